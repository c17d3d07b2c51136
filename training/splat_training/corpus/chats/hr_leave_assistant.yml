intents:
  bookLeave: {aka: timeOffRequest, about: request time off work, form: leaveType firstDayOff lastDayOff coverPerson reachable}
  requestLetter: {aka: employmentProof, about: get a letter confirming employment, form: firstName lastName addressee letterDetails}
  askCarryOver: {about: whether unused days roll into next year}
  askPayday: {aka: salaryDate, about: when salaries are paid}
  askSickNote: {about: when a doctor's note is required}
slots:
  leaveType: {kind: choice, aka: absenceReason, about: kind of leave, asks: "What kind of leave is it?", values: vacation | medical | parental | bereavement}
  firstDayOff: {kind: date, aka: fromDate, about: first day away, asks: "What's your first day off?"}
  lastDayOff: {kind: date, aka: untilDate, about: last day away, asks: "And your last day off?"}
  coverPerson: {kind: person, aka: deputy, about: colleague who covers the work, asks: "Who's covering for you?"}
  reachable: {kind: bool, about: whether the employee may be contacted while away, asks: "Can the team contact you while you're away?"}
  firstName: {kind: first_name, about: employee's given name, asks: "Your first name?"}
  lastName: {kind: last_name, about: employee's surname, asks: "Your last name?"}
  addressee: {kind: company, about: organisation the letter is for, asks: "Who should the letter be addressed to?"}
  letterDetails: {kind: list, about: facts the letter should state, asks: "What should it mention?"}
chats:
- |
  bookLeave> found stupidly cheap flights for [a beach week in Crete](leaveType=vacation), I'd be gone from [May 6](firstDayOff)
  ? lastDayOff
  > thru [May 12](lastDayOff). [Joaquin](coverPerson) says he'll watch my inbox
  ? reachable
  deny,answer> [my phone's staying in the hotel safe](reachable=false)
  ! Vacation May 6 to May 12, with Joaquin covering. Send it?
  deny,answer> tack one more on the end, [May 13](lastDayOff)
  askCarryOver> that leaves me 4 days, do they vanish in January?
- |
  requestLetter> [Foxhill Lettings](addressee) want proof I work here, showing [salary](letterDetails) and [job title](letterDetails)
  ? firstName
  > [Siobhan](firstName) [Adeyemi](lastName)
  ! Anything else to include?
  > [length of service](letterDetails) too, and I'd sooner leave out [what I earn](letterDetails-=salary)
  ! A letter for Siobhan Adeyemi to Foxhill Lettings. OK?
  deny,answer> oh my passport still has my maiden name, use [Doyle](lastName)
  thank> lifesaver
- |
  bookLeave> [my grandfather passed away](leaveType=bereavement) last night, I have to travel to Kisumu
  ? firstDayOff
  > I'll be away until [Friday](lastDayOff), starting [today](firstDayOff)
  ? coverPerson: Wanjiru Kamau and Peter Otieno are both free.
  > [the second](coverPerson=Peter Otieno), he knows my clients
  ? reachable
  affirm,answer> [they may text me](reachable=true)
  goodbye> I must go now
- |
  bookLeave> [having my knee operated on](leaveType=medical) so won't be in on [11 October](firstDayOff)
  ? lastDayOff
  > [just that one day](lastDayOff=11 October)
  ? coverPerson
  askSickNote> do you need something from the surgeon if it's under 3 days
  ? coverPerson: Only for a week or more. Who's covering?
  > [anybody on the team will do](coverPerson=any)
  ? reachable
  deny,answer> [I'll be unconscious mate](reachable=false)
- |
  requestLetter> hello I am [Nakamura](lastName), given name [Haruto](firstName). I need certificate of employment
  ? addressee
  > it must show my [contract type](letterDetails) and [weekly hours](letterDetails)
  ? addressee
  none> one moment I check the email
  ? addressee: No rush. Who is it for?
  > not the agency, direct to [Little Acorns Nursery](addressee)
  > they say now a simple letter is enough, [no details inside](letterDetails=none)
- |
  bookLeave> [baby's due soon](leaveType=parental)!! planning to be off [Feb 2](firstDayOff) to [April 28](lastDayOff)
  ? coverPerson: Last time Hollis Grant covered. Him again?
  deny,answer> god no. [Mireille](coverPerson)
  ? reachable
  > [leave the end open](lastDayOff=none), we haven't got daycare sorted
  ? reachable
  > [happy to take the odd call](reachable=true)
  none> how do I add the baby to my emergency contacts
- |
  askPayday> does money go in before the 25th in december
  ! Yes, on the 20th that month.
  bookLeave> nice, then I'll use some [annual leave](leaveType=vacation), with [Anil](coverPerson) as my backup
  ? firstDayOff: The office goes quiet from 22 December. Start then?
  affirm,answer> [suits me](firstDayOff=22 December)
  ? lastDayOff
  > [New Year's Eve](lastDayOff)
  ? reachable
  > just learnt Anil is also off, [take his name out](coverPerson=none)
- |
  bot_challenge> is this an actual HR person
  ! I'm the HR bot.
  requestLetter> ok, [Deakin University](addressee) won't enrol me without something saying I'm on staff
  ? firstName
  > everyone calls me Bec but put [Rebecca](firstName)
  ? lastName
  > [van der Merwe](lastName), and mention my [department](letterDetails), [grade](letterDetails) and [office location](letterDetails)
  ! I'll include department, grade and office location.
  > [middle one](letterDetails-=grade) is none of their business actually
