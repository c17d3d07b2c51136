sections:
- heading: Shifts and breaks
  text: >-
    Earlies run from 6am to 2pm, lates from 2pm to 10pm and nights from 10pm to 6am. Each shift has an unpaid meal break
    of 30 minutes and a paid rest of 15 minutes. Rotas are posted three weeks ahead. To swap a shift, both colleagues must
    sign the form held by the team leader.
  answers:
    "30 minutes": how long do I get for lunch | meal break length
    "three weeks ahead": when does the schedule come out | how far in advance is the rota up
    "both colleagues must sign the form held by the team leader": how do I trade days with a mate | how to swap a shift
- heading: Pay
  text: >-
    Wages reach your account every other Friday. Night work earns an extra £1.85 an hour, and hours beyond 40 in a week
    are paid at time and a half. The company does not give advances on wages. Take any payslip error to Donna in Payroll
    by the following Tuesday.
  answers:
    "every other Friday": when's payday | how often do we get our money
    "£1.85 an hour": what's the night premium | how much more do I make on the graveyard shift
    "The company does not give advances on wages": can I get a sub till next week | is it possible to be paid early
    "Donna in Payroll": I've been underpaid, who do I see | who fixes payslip mistakes
- heading: Holidays
  text: >-
    Full-time colleagues have 28 days a year, rising to 31 days after five years' service. No leave is granted between 15
    November and 24 December, because that is when our order volumes double. Unused days cannot be carried into the next
    year.
  answers:
    "31 days": how much annual leave once I've been here 5 years | holiday entitlement for long servers
    "because that is when our order volumes double": why can't I book time off before christmas | reason for the November leave ban
    "Unused days cannot be carried into the next year": does leftover holiday roll over | I've 4 days spare, can I save them for next yr
- heading: If you are ill
  text: >-
    Telephone the shift office at least one hour before you are due to start. Texts and messages through friends do not
    count. A doctor's note is needed from the eighth day. Company sick pay begins after six months' service and lasts up
    to four weeks.
  answers:
    "Telephone the shift office at least one hour before you are due to start": how do I call in sick | woke up with flu, what do I do
    "Texts and messages through friends do not count": can I just whatsapp my boss that I'm unwell | is a text ok
    "from the eighth day": when do I need a fit note | at what point do you want something from my GP
    "up to four weeks": how long does sick pay last | for how long will I get wages while signed off
- heading: On the floor
  text: >-
    Safety boots and a high-visibility vest must be worn beyond the yellow line. We refund up to £45 a year towards boots.
    Earphones are banned in all working areas. Do not lift more than 20 kg on your own. Record every accident, however
    small, in the red book at the first aid room.
  answers:
    "up to £45 a year": what's the boot allowance | how much can I claim for steel toe caps
    "Earphones are banned in all working areas": can I listen to music while picking | airpods allowed?
    "20 kg": heaviest box I should carry alone | solo lifting limit
    "in the red book at the first aid room": cut my finger, where do I log it | where are accidents recorded
- heading: Site security
  text: >-
    Phones and bags stay in your locker during the shift. Guards may search anyone leaving the building, and you can ask
    for a witness. A lost pass costs £7 to replace. Damaged stock may not be taken home, even from the skip. Smoking and
    vaping are confined to the shelter by Gate C.
  answers:
    "£7": can't find my badge, how much is another | replacement pass fee
    "Damaged stock may not be taken home": can I keep stuff that's being thrown out | are we allowed dented goods
    "the shelter by Gate C": where can I go for a cig | vaping area
- heading: Starting and leaving
  text: >-
    Probation lasts twelve weeks, during which either side may give one week's notice. After that you must give four
    weeks' notice in writing. Introduce a friend who passes probation and you receive £250. Our references confirm only
    your job title and dates.
  answers:
    "twelve weeks": how long is the trial period | probation length
    "four weeks' notice": been here two years and want to quit, how much warning do I give | notice after probation
    "£250": referral bonus? | what do I get if my cousin joins through me
    "Our references confirm only your job title and dates": will you tell my next employer about my sickness | do references comment on performance
unanswered: |
  what's the basic hourly rate | how do I get a forklift licence | is there a christmas bonus | I've lost my locker key, what do I do | how much paternity leave do I get | what does the canteen serve | who are the first aiders | is there a union | how much goes into my pension | do we get paid extra on bank holidays
