sections:
- heading: Rates
  text: >-
    I charge $145 to tune an upright and $170 for a grand. If the piano has drifted well flat, it'll need a pitch
    raise first, which adds $65. Repairs are billed at $80 an hour plus parts. Music teachers get 15% off, and
    churches get 10%. I take cash, checks or Zelle at the end of the visit.
  answers:
    "$170": how much for a baby grand tuning
    "$80 an hour plus parts": what's your labor rate for fixing things
    "15% off": I give lessons for a living, what discount do I get?
    "cash, checks or Zelle": ways to pay
- heading: How often does a piano need it?
  text: >-
    Twice a year is right for most homes. A brand-new instrument needs four visits in its first year, because the
    strings are still stretching. Even a piano nobody plays will drift, since the soundboard swells and shrinks
    with the seasons. After a move, give it three weeks to settle before you call me.
  answers:
    "Twice a year": how regularly should a family piano be tuned
    "the strings are still stretching": why does a new one need so many appointments?
    "Even a piano nobody plays will drift": ours just sits there unused, will it still go out of tune
    "three weeks": we just relocated, how long should we wait
- heading: On the day
  text: >-
    A regular tuning takes about 90 minutes, or closer to three hours for a neglected instrument. Please clear
    photos, lamps and sheet music off the lid before I arrive. Normal conversation doesn't bother me, but vacuums
    and leaf blowers make the job impossible. You don't have to stay home as long as an adult can let me in.
  answers:
    "about 90 minutes": how long is a typical appointment
    "clear photos, lamps and sheet music off the lid": how should I get ready for your visit
    "You don't have to stay home as long as an adult can let me in": ok if I'm at work and my neighbor opens the door?
- heading: Where I go
  text: >-
    I cover all of Dane County with no travel charge. Past the county line it's 70 cents a mile, up to a limit of
    60 miles from my shop in Middleton. House calls run Tuesday through Saturday, starting at 9 AM, with the last
    one beginning at 4 PM. Mondays are set aside for bench work.
  answers:
    "70 cents a mile": what's the travel fee outside dane county
    "Middleton": where are you based
    "4 PM": latest slot in the afternoon?
- heading: What I do and don't fix
  text: >-
    Sticking keys, squeaky pedals and broken strings can usually be handled on the spot. Full regulation means
    taking the action back to the shop for about ten days. I don't work on digital pianos or organs. Player
    mechanisms go to my colleague Ruth Okafor, and cabinet refinishing goes to Lindqvist Woodworks.
  answers:
    "Sticking keys, squeaky pedals and broken strings can usually be handled on the spot": middle C stays down when pressed, can that be sorted at my house
    "about ten days": how long does regulation take
    "I don't work on digital pianos or organs": can you look at my electric keyboard
    "Lindqvist Woodworks": the case is all scratched up, who do you recommend
- heading: Wisconsin winters
  text: >-
    Keep relative humidity between 40 and 50 percent and room temperature near 68°F. Place the instrument against
    an inside wall, away from heat registers and direct sun. An in-piano humidity control system costs $575
    installed; replacement pads are $14 a pair. Do not use furniture polish on the keys. Wipe them with a barely
    damp cloth and dry them right away.
  answers:
    "between 40 and 50 percent": ideal humidty level
    "against an inside wall": where's the best spot in the room for it
    "Wipe them with a barely damp cloth and dry them right away": how do i clean the keys
- heading: Before you take that free piano
  text: >-
    I'll inspect a used instrument at the seller's home for $75 and email you a report within two days. A written
    appraisal for an estate or a donation is $130. Walk away from anything with a cracked plate, because the repair
    costs more than most pianos are worth. I don't buy or sell instruments myself.
  answers:
    "$75": found one on craigslist, what do you charge to check it out
    "Walk away from anything with a cracked plate": the iron frame has a crack, should I still get it?
    "I don't buy or sell instruments myself": would you be interested in purchasing my grandmother's Baldwin
- heading: The fine print
  text: >-
    Please give 24 hours' notice if you need to cancel; a missed appointment is billed at $50. If a note slips
    within 30 days of my visit, I'll come back and touch it up free. Parts I install are guaranteed for two years.
    Old strings occasionally snap during tuning, and replacing them is at the owner's expense.
  answers:
    "$50": no-show fee?
    "If a note slips within 30 days of my visit, I'll come back and touch it up free": you were here last week and the F sounds off already, do I have to pay again
    "two years": how long is the warranty on new parts
unanswered: |
  how much is a full regulation | what's Ruth's phone number | do schools get a discount too | what does one replacement string cost | how often do the humidity pads need changing | can you tune to 432 Hz | what brand of upright is best for a beginner | how much would it cost to move a grand upstairs | do you tune by ear or with an app | are you a registered technician? | do you offer gift certificates | how far out are you booked right now | where do I find the serial number | do you take apprentices | is it legal to sell ivory keys | can you tune a harpsichord
