intents:
  reserve-room: {aka: meeting-space, about: reserve a meeting room, form: meeting_name day starts ends headcount layout kit guests}
  report-defect: {aka: fix-it, about: report something broken in the building, form: location defect}
  faq-lost-badge: {about: what to do about a lost access badge}
  faq-building-hours: {aka: access-times, about: when the building is open}
  faq-recycling: {about: where waste and recycling go}
slots:
  meeting_name: {kind: title, aka: subject, about: name shown on the door screen, asks: "What's the meeting called?"}
  day: {kind: date, about: day of the meeting, asks: "Which day?"}
  starts: {kind: time, about: when the meeting begins, asks: "Starting when?"}
  ends: {kind: time, about: when the meeting finishes, asks: "Until when?"}
  headcount: {kind: number, aka: pax, about: people attending, asks: "How many people?"}
  layout: {kind: choice, about: seating arrangement, asks: "How should the room be set?", values: boardroom | theatre | standing}
  kit: {kind: list, aka: av-items, about: equipment wanted in the room, asks: "Any equipment?"}
  guests: {kind: bool, aka: external-visitors, about: whether people from outside attend, asks: "Any external visitors?"}
  location: {kind: text, about: where the defect is, asks: "Where is it?"}
  defect: {kind: free, about: what is broken, asks: "What's the trouble?"}
chats:
- |
  reserve-room> got [nine](headcount) people descending on me [Thursday](day) and nowhere to put them
  ? starts
  > we have to be done by [noon](ends) so say [9:45](starts)
  ? layout
  > [everyone round one big table](layout=boardroom)
  ? guests
  affirm,answer> [two of them are the auditors from outside](guests=true)
  ? meeting_name
  > [Year End Review](meeting_name). oh and it's [eleven](headcount) now, I forgot legal
- |
  report-defect> [water dripping through a ceiling tile](defect) in the [4th floor kitchen](location)
  ! Thanks. Shall I send someone to the 4th floor kitchen?
  deny,answer> my mistake, I'm one down, [3rd floor kitchen](location)
  faq-recycling> which bin for the soggy cardboard
  ! Wet card goes in general waste.
  none> could I expense new shoes, mine are soaked
  goodbye> worth a try. bye
- |
  reserve-room> need a space for [Sales Kickoff](meeting_name) with a [projector](kit) and [two mics](kit)
  ? day
  > [45](headcount) attending, [chairs in rows facing the front](layout=theatre)
  ? day: The big room is free on the 8th or the 22nd.
  > [later one](day=the 22nd) gives me more time
  ? starts
  faq-building-hours> can people even get in at 7am?
  ? starts: Doors open at 6:30. Starting when?
  > then [7:30](starts), and a [big TV](kit) rather than the [projector](kit-)
- |
  reserve-room> any room free [this afternoon](day)? quick huddle, [no chairs needed](layout=standing)
  ? starts: I have one from 2:15. Take it?
  affirm,answer> [grab it](starts=2:15)
  ? ends
  > [quarter to three](ends)
  ? guests
  deny,answer> [all staff](guests=false)
  ? meeting_name
  > [call it anything you like](meeting_name=any)
- |
  faq-lost-badge> left my pass on the 38 bus, what now
  ! Reception will print a new one.
  report-defect> also [the lock is jammed shut](defect) on one of the doors
  ? location
  none> sec, asking Femi what that room's called
  ? location
  > [east stairwell store](location), not the one by the lifts
  thank> appreciate it
- |
  reserve-room> Kindly block a hall from [3 pm](starts) to [6 pm](ends) for [Fire Warden Training](meeting_name)
  ? day
  > [19 July](day). Trainer is [coming from an outside agency](guests=true)
  ? kit
  > [flipchart](kit), [markers](kit), [extension board](kit)
  ? headcount
  > he just messaged that he carries everything himself, so [cancel those items](kit=none)
  ! Fire Warden Training on 19 July, 3 pm to 6 pm. Confirm?
  deny,answer> please prepone the beginning to [2.30 pm](starts)
- |
  reserve-room> I would like make reservation of a room for interview, we are [3](headcount)
  ? layout
  > [is not important for me](layout=any)
  ? day: Is next Tuesday all right?
  deny,answer> that day I am in Lyon, better [next Wednesday](day)
  ? kit
  > a [speakerphone](kit) and [whiteboard](kit)
  ? starts
  > no need of [the thing for writing](kit-=whiteboard) finally. we begin [10h](starts)
- |
  reserve-room> [Design Crit](meeting_name) needs a new home on [Aug 30](day), wrapping up at [5](ends)
  ? starts
  > [1ish](starts)
  ? headcount: Last time you had 14. Same?
  affirm,answer> [yup same crowd](headcount=14)
  ? guests
  > [no outsiders this round](guests=false). [drop the finish time](ends=none) though, might run long
  none> can you order us pizza too
