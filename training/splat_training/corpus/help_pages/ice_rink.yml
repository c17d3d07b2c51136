sections:
- heading: Public skating
  text: >-
    Sessions last 90 minutes and start at 10am, 1pm and 3.30pm daily. Disco night is Friday, 7.30pm. Entry £10.50, or £8 with your
    own skates. Spectators do not pay.
  answers:
    "90 minutes": how long do we get on the ice | session length
    "Friday, 7.30pm": when's the one with music and lights | ice disco time
    "£8": I've got my own boots, what do I pay | price without skate hire
    "Spectators do not pay": is there a charge if I'm only watching | does grandma need a ticket to sit at the side?
- heading: Skate hire
  text: >-
    Sizes run from child 6 to adult 14. Smaller feet get strap-on double blades. Wrong fit? Swap at the
    blue counter as often as you like. Speed skates are not allowed in public sessions.
  answers:
    "adult 14": what's the biggest boot you have | largest skate size
    "strap-on double blades": what do you have for a toddler with tiny feet | what if my kid is under size 6
    "Swap at the blue counter": these pinch, how do I change them | how to get a different size
- heading: Rules on the ice
  text: >-
    Skate anticlockwise. No phones or headphones while moving. Never carry a child, as a fall would injure you both. Gloves are
    recommended but not compulsory. Under-8s must have an adult on the ice with them.
  answers:
    "anticlockwise": which way round do we go | skating direction
    "as a fall would injure you both": why can't I hold my baby while skating | reason for no carrying
    "Gloves are recommended but not compulsory": do I have to wear mittens | are gloves required
    "Under-8s must have an adult on the ice with them": can my six year old go on while I watch | do small children need a parent skating too?
- heading: Wobbly?
  text: >-
    Penguin pushers are £4 a session, for children under 1.2 metres. Seal seats, for any age, are £6.
    Wheelchairs, manual or powered, are welcome on the ice. Fallen and can't get up? Raise one arm and a marshal will come.
  answers:
    "£4 a session": how much are the penguins | cost of the stabiliser for little kids
    "Wheelchairs, manual or powered, are welcome on the ice": my son uses an electric chair, can he join in | can wheelchair users go on the rink
    "Raise one arm and a marshal will come": how do I get help after a tumble | what should I do if I fall
- heading: Lessons
  text: >-
    Six-week courses cost £72, skates included. Children learn on Saturdays at 8.30am, adults on Tuesdays at 7pm. Missed classes
    cannot be made up. Pass Grade 4 to try out for junior hockey.
  answers:
    "£72": how much is learn to skate | course fee
    "Tuesdays at 7pm": I'm 40 and want to learn, when's the class | adult lesson time
    "Missed classes cannot be made up": we're away one week, can she do a catch-up | can I reschedule a lesson
    "Grade 4": what level does my boy need for the hockey team | grade required for junior hockey
- heading: Parties and private hire
  text: >-
    Birthday package £16 a child, minimum ten children. Includes skating, hot dogs and an hour in the Igloo Room. Cake is not
    provided. The whole pad can be hired for £210 an hour, after 9pm only.
  answers:
    "ten children": what's the smallest party you do | minimum number for a birthday
    "Cake is not provided": do we need to bring our own cake | does the package come with a birthday cake?
    "£210 an hour": how much to have the rink to ourselves | private ice cost
- heading: Also
  text: >-
    The hall is kept at about 9°C, so dress for it. Lockers take a £1 coin, returned after use. Parking is free for three hours if
    you enter your registration on the tablet at reception. Tickets can be moved to another date up to 24 hours before.
  answers:
    "about 9°C": how cold is it inside | temperature in the rink
    "enter your registration on the tablet at reception": how do I avoid a fine in the car park | how do i get free parking
    "up to 24 hours before": how late can I rebook | deadline for changing my ticket
unanswered: |
  do you sell gloves | how much is a one to one lesson | what time does disco night finish | is there a veggie option for parties | when are hockey tryouts | how big is the rink | do you do curling | is it safe to skate while pregnant | Do you sell gift vouchers? | is there a cafe
