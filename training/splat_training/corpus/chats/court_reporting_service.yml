intents:
  scheduleDeposition: {aka: book_reporter, about: book a court reporter for a deposition, form: caseName witness attorney depoDate setting addOns}
  orderTranscript: {aka: get_transcript, about: order a copy of a transcript, form: caseName witness rush sendTo}
  cancellationPolicy: {about: fees for late cancellation}
  pageRate: {aka: ask_cost_per_page, about: transcript price per page}
  errataProcess: {about: how a witness corrects a transcript}
slots:
  caseName: {kind: title, aka: caption, about: name of the case, asks: "What's the case?"}
  witness: {kind: person, aka: deponent, about: person being questioned, asks: "Who is the witness?"}
  attorney: {kind: person, aka: taking_counsel, about: lawyer asking the questions, asks: "Which attorney is taking it?"}
  depoDate: {kind: date, about: day of the deposition, asks: "What date?"}
  setting: {kind: choice, about: how people attend, asks: "In person, remote or hybrid?", values: in person | remote | hybrid}
  addOns: {kind: list, about: extra services, asks: "Any extra services?"}
  rush: {kind: bool, aka: expedited, about: whether the transcript is expedited, asks: "Do you need it expedited?"}
  sendTo: {kind: email, about: where to send the transcript, asks: "Where should we send it?"}
chats:
- |
  scheduleDeposition> [Carla Ruiz](attorney) is deposing [Dr. Feldman](witness) on [March 18](depoDate) and we don't have a reporter yet
  ? caseName
  > [Boyd v. Mercy Health](caseName)
  ? setting
  > [he's in the room, opposing counsel dials in](setting=hybrid)
  ? addOns
  > [videographer](addOns) and [realtime feed](addOns)
  > Carla's in trial that week, [Ben Sato](attorney) is covering
- |
  orderTranscript> need what [Loretta Simms](witness) said in [Estate of Whitlock](caseName), the full record
  ? rush
  affirm,answer> [our motion is due in 48 hours](rush=true)
  ? sendTo
  pageRate> it ran about 300 pages, what's that going to cost
  ? sendTo: $6.50 a page. Where should we send it?
  > [docket@harmonlaw.com](sendTo)
  > judge just granted an extension so [regular speed](rush=false)
- |
  scheduleDeposition> Witness is [Arjun Mehra](witness), to be examined by [Ms. Okafor](attorney), [fully on Zoom](setting=remote)
  ? depoDate: We have reporters on May 20 and May 27.
  > 27th is a holiday for us, [the other](depoDate=May 20)
  ? addOns
  > [Hindi interpreter](addOns), [exhibit sharing](addOns)
  ? caseName
  > [Mehra v. Transglobal](caseName). He is comfortable in English so no [interpreter](addOns-=Hindi interpreter)
  thank> Thanks for the quick help
- |
  cancellationPolicy> if we settle the night before do we get charged
  ! It's free until 5 pm the day before.
  scheduleDeposition> ok book [next Thursday](depoDate) for [In re Palisade Mining](caseName)
  ? witness
  > not the CFO anymore, the controller, [Dana Voss](witness)
  ? setting: Remote, as usual?
  deny,answer> I want to look her in the eye, [face to face](setting=in person)
  ? attorney
  > [Raymond Achebe](attorney), and get us a [conference room](addOns)
- |
  orderTranscript> can I get a copy of a depo from [Nguyen v. Cortland](caseName) sent to [jlee@parkbell.com](sendTo)
  ? witness: There were two, Officer Tate in June and Minh Nguyen in August.
  > [the cop](witness=Officer Tate)
  ? rush
  deny,answer> [trial's not till next year](rush=false)
  errataProcess> he says line 14 is wrong, how does he fix that
  ! He has 30 days to file an errata sheet.
  > got it. send to my paralegal instead, [rosa@parkbell.com](sendTo)
- |
  scheduleDeposition> I'm [Walter Abernathy](attorney), solo practice, and I need a stenographer [at my office with everyone present](setting=in person)
  ? witness
  > The landlord, [Gus Petrakis](witness)
  ? depoDate: Would October 9 suit?
  affirm,answer> [I see no objection](depoDate=October 9)
  ? addOns
  > A [rough draft](addOns) and a [word index](addOns)
  > On second thought my client can't afford frills. [Strike the extras](addOns=none)
- |
  scheduleDeposition> setting up a depo in [Alder Bay v. Kwan](caseName) for [Nov 14](depoDate)
  ? attorney
  none> one sec partner's on the other line
  ? attorney
  > we're questioning [Felix Kwan](witness), [Imani Brooks](attorney) will lead
  ? setting
  > [we can make any format work](setting=any)
  > he dodged the subpoena. [vacate the date](depoDate=none) for now
- |
  bot_challenge> is this a live scheduler
  ! I'm a virtual one.
  orderTranscript> fine. [ASAP](rush=true) copy of [Yusuf Demir](witness)'s testimony please
  ? caseName
  > [Demir v. Skyline Freight](caseName)
  ? sendTo: Use the address on file, files@oakes.legal?
  affirm,answer> [that one's good](sendTo=files@oakes.legal)
  none> can you serve a summons for us too
