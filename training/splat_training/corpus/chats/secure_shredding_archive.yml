intents:
  ScheduleShred: {aka: destroy_records, about: arrange collection and destruction of records, form: media boxes floor frequency witnessed visit_date}
  RetrieveFile: {aka: recall_from_archive, about: get a stored box back from the archive, form: barcode recipient visit_date}
  CertificateInfo: {about: proof of destruction}
  StaplesInfo: {aka: prep_question, about: whether staples and binders must be removed}
  SecurityInfo: {about: how records are protected}
slots:
  media: {kind: list, aka: materials, about: things to destroy, asks: "What needs destroying?"}
  boxes: {kind: number, about: number of boxes, asks: "How many boxes?"}
  floor: {kind: number, aka: storey, about: floor they are on, asks: "Which floor?"}
  frequency: {kind: choice, about: how often to collect, asks: "How often?", values: once | weekly | monthly}
  witnessed: {kind: bool, aka: watch_onsite, about: whether the customer watches the shredding, asks: "Do you want to witness it?"}
  visit_date: {kind: date, about: day of the visit, asks: "When should we come?"}
  barcode: {kind: code, aka: box_id, about: barcode of the archived box, asks: "What's the barcode?"}
  recipient: {kind: person, about: who signs for the box, asks: "Who will sign for it?"}
chats:
- |
  ScheduleShred> we're closing the branch and there's [35](boxes) boxes of [client files](media) up on floor [4](floor)
  ? frequency
  > [one and done](frequency=once)
  ? witnessed
  affirm,answer> [compliance wants eyes on it](witnessed=true)
  ? visit_date
  > lease ends the 31st so [the 29th](visit_date). some [hard drives](media) as well
  > opened another closet. [52](boxes) now
- |
  RetrieveFile> counsel needs box [AR-009413](barcode) back for a hearing, by [Thursday morning](visit_date)
  ? recipient
  > I'm in court, so [Nadia Haddad](recipient)
  ! AR-009413 to Nadia Haddad. Confirm?
  deny,answer> she's off too apparently. [Colm](recipient) in the post room
  SecurityInfo> does the van stop anywhere on the way, is it locked?
  ! It's locked and tracked.
  affirm> good, book it
- |
  ScheduleShred> our clinic wants a pickup [every Friday](frequency=weekly) for [patient forms](media) and [x-ray films](media)
  ? floor
  > around [3](boxes) cartons each time, level [2](floor)
  ? witnessed
  CertificateInfo> we get some certificate afterwards na?
  ? witnessed: Yes, every time. Do you want to witness it?
  deny,answer> [then no need to stand there](witnessed=false)
  > [films](media-=x-ray films) go to a silver recycler I am told, remove
- |
  StaplesInfo> do i seriously have to pull out 10 years of paperclips
  ! No, leave them in.
  ScheduleShred> thank god. come get my [old ledgers](media) then
  ? boxes
  > [seven](boxes)
  ? floor
  > [same number funnily enough](floor=seven)
  ? visit_date: We're nearby on 6 May. Shall we call in?
  affirm,answer> [by all means](visit_date=6 May)
- |
  RetrieveFile> I need our 2018 payroll records out of storage
  ? barcode: January to June is in KX-114, July to December in KX-115.
  > it's about a November payment so [that one](barcode=KX-115)
  ? visit_date
  > [Mr Banda](recipient) will receive it
  ? visit_date
  > [Whenever your driver is passing](visit_date=any)
  none> Do you also sell filing cabinets?
- |
  ScheduleShred> got [ID badges](media), [uniforms](media) and [backup tapes](media) that can't go in the skip
  ? frequency: Most offices go weekly. Same for you?
  deny,answer> overkill, [twelve times a year](frequency=monthly) is plenty
  ? boxes
  none> hold on ill count
  ? boxes
  > [eleven](boxes). oh [the clothing](media-=uniforms) is off to charity now
  ? floor
  > [16](floor), lift's a bit dodgy
- |
  ScheduleShred> please come [June 3](visit_date) to destroy [exam papers](media), [I must be present to see](witnessed=true)
  ? boxes
  > [20](boxes), in room 108
  ? floor
  > [1](floor)
  ! All set for June 3.
  > a student made appeal, we must keep them longer. [no date for the moment](visit_date=none)
  goodbye> I will return, good day
- |
  greet> g'day
  RetrieveFile> can you send [BX77120](barcode) over to [Trish Malouf](recipient)
  ? visit_date: Is Monday OK?
  deny,answer> public holiday here, go [Tuesday week](visit_date)
  ! Trish Malouf will need photo ID.
  > hmm [scrub her name](recipient=none), not sure who's rostered on
  thank> cheers for that
