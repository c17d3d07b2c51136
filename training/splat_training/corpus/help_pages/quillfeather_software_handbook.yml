sections:
- heading: Where we work
  text: >-
    Nobody is required to come into the Denver office. We do ask everyone to be reachable from 10 a.m. to 2 p.m. Mountain
    Time. You can work from another country for up to 45 days a year. Moving to a new state needs sign-off from People Ops
    first, since it changes our tax filings.
  answers:
    "Nobody is required to come into the Denver office": can I be fully remote | are there mandatory in-person days
    "from 10 a.m. to 2 p.m. Mountain Time": what are core hours | when do I have to be online
    "up to 45 days a year": how long can I work abroad | want to log in from Portugal, what's the limit
    "since it changes our tax filings": why do I need permission to relocate | why does moving states need sign-off
- heading: Time away
  text: >-
    You get 22 vacation days and 10 sick days each year. Up to five unused vacation days roll over, and they expire on
    March 31. New parents receive 16 weeks at full pay, whether by birth or adoption. After six years with us, you earn a
    two-month sabbatical.
  answers:
    "22": how many days of PTO | number of vacation days
    "March 31": when do carried over days expire | by when must I use last year's leftover time
    "16 weeks at full pay": we're having a baby, how much leave is there | parental leave length
- heading: Your gear
  text: >-
    New hires get $900 to set up a desk at home, plus $50 a month for internet. Laptops are replaced every three years.
    Company code must never be copied to a personal computer. When you leave, the chair and monitor are yours to keep, but
    the laptop comes back.
  answers:
    "$50 a month": wifi stipend? | how much do you chip in for broadband
    "every three years": when am I due a new machine | laptop refresh schedule
    "Company code must never be copied to a personal computer": can I clone the repo on my own mac | ok to work from my personal desktop
    "the chair and monitor are yours to keep": do I have to return my screen if I resign | does the chair go back when I leave
- heading: Spending company money
  text: >-
    Submit receipts in Ledgerly within 30 days. On trips, meals are covered up to $75 a day and hotels up to $240 a night.
    Fly economy unless the flight is longer than eight hours. We don't reimburse alcohol or parking tickets.
  answers:
    "Submit receipts in Ledgerly within 30 days": how do I get paid back for something I bought | how to file expenses
    "up to $75 a day": food per diem | what can I spend on eating while traveling
    "Fly economy unless the flight is longer than eight hours": can I book business class to Chicago | are premium seats allowed on flights
    "We don't reimburse alcohol or parking tickets": can I expense a beer | will the company cover wine at dinner
- heading: Carrying the pager
  text: >-
    Engineers join the on-call rotation after their first 90 days. A shift lasts one week, starts on Tuesday at noon and
    pays $400. Acknowledge an alert within ten minutes, or it goes to the backup. If you were paged after midnight, take
    the next morning off.
  answers:
    "after their first 90 days": when do new devs start on-call | how soon will I be put on the rotation
    "$400": on call compensation | what extra do I earn for a pager week
    "within ten minutes": how fast must I respond to a page | ack time for alerts
- heading: Growing here
  text: >-
    Reviews happen in April and October, and raises take effect on June 1. Everyone has $1,500 a year for books, courses
    and conferences. Salaries aren't adjusted for where you live. Side projects are fine as long as they don't compete
    with us.
  answers:
    "June 1": when does a pay bump kick in | date raises take effect
    "$1,500 a year": learning budget | how much can I spend on a class
    "Salaries aren't adjusted for where you live": will I earn less if I move somewhere cheap | is pay location based
    "Side projects are fine as long as they don't compete with us": can I moonlight | am I allowed to sell my own app
- heading: When something feels wrong
  text: >-
    Bring concerns about anyone's behavior to Tomasz Reyes, our head of People. If the concern involves an executive,
    write to the board chair instead. Forward suspicious emails to the security team without clicking anything. You may
    accept vendor gifts worth less than $100.
  answers:
    "Tomasz Reyes": a coworker is bullying me, who do I talk to | who's head of People
    "the board chair": who do I go to if it's about the CEO | where do concerns about executives go
    "Forward suspicious emails to the security team without clicking anything": how do I report phishing | got a weird message asking for my login, what now
unanswered: |
  what's the 401k match | when do my stock options vest | what is the Denver office address | how big is the typical raise | can I choose a Linux laptop | is jury duty paid | what's the mileage rate | which public holidays do we get | can I split my sabbatical in two | do you sponsor visas
