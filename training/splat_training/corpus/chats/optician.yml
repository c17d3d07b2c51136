intents:
  EYE_TEST: {aka: book_sight_test, about: book an eye examination, form: NAME BRANCH TEST_DAY WEARS_CONTACTS}
  ORDER_GLASSES: {aka: new_specs, about: order a pair of glasses, form: FRAME LENS_TYPE COATINGS LEFT_POWER RIGHT_POWER}
  FAQ_TURNAROUND: {aka: when_ready, about: how long glasses take to make}
  FAQ_FREE_TEST: {about: who gets a free eye test}
  FAQ_WARRANTY: {aka: guarantee, about: cover for broken or scratched glasses}
slots:
  NAME: {kind: person, about: patient name, asks: "What name is it?"}
  BRANCH: {kind: city, aka: store, about: town of the branch, asks: "Which branch?"}
  TEST_DAY: {kind: date, about: day of the test, asks: "What day?"}
  WEARS_CONTACTS: {kind: bool, about: whether the patient wears contact lenses, asks: "Do you wear contact lenses?"}
  FRAME: {kind: title, aka: model, about: name of the frame, asks: "Which frame?"}
  LENS_TYPE: {kind: choice, about: what the lenses are for, asks: "What type of lens?", values: distance | reading | varifocal}
  COATINGS: {kind: list, aka: lens_extras, about: lens coatings, asks: "Any coatings?"}
  LEFT_POWER: {kind: number, aka: os_sphere, about: strength for the left eye, asks: "Left eye strength?"}
  RIGHT_POWER: {kind: number, aka: od_sphere, about: strength for the right eye, asks: "Right eye strength?"}
chats:
- |
  ORDER_GLASSES> tried on the [Harlow Round](FRAME) at lunch and can't stop thinking about them, they're [for driving](LENS_TYPE=distance)
  ? LEFT_POWER
  > right is [-2.25](RIGHT_POWER), left [-1.75](LEFT_POWER)
  ? COATINGS
  > [anti glare](COATINGS) definitely, dont need blue light
  FAQ_TURNAROUND> any chance theyre done by the 20th
  ! Usually five working days.
  thank> perfect cheers
- |
  EYE_TEST> been 4 years since anyone checked my eyes, I'm in [Geelong](BRANCH) on [Thursday](TEST_DAY)
  ? NAME
  > [Lachlan Pruitt](NAME)
  ? WEARS_CONTACTS
  deny,answer> [can't stand touching my eyeballs](WEARS_CONTACTS=false)
  ! Lachlan Pruitt, Geelong, Thursday.
  > job's been moved, [Ballarat](BRANCH) if you've got a shop there
  none> do you do hearing aids for my old man
- |
  ORDER_GLASSES> need a pair [just for books and my phone](LENS_TYPE=reading)
  ? FRAME: The Aster is £59, the Bexley £99 and the Corso £140.
  > [whichever costs least](FRAME=Aster)
  ? LEFT_POWER
  > [+1.50](LEFT_POWER)
  ? RIGHT_POWER
  > [matches the other eye](RIGHT_POWER=+1.50)
  ? COATINGS: Add scratch resistance?
  affirm,answer> [with my track record I'd better](COATINGS=scratch resistance)
- |
  FAQ_FREE_TEST> im 61 do i still pay
  ! It's free from 60.
  EYE_TEST> lovely put [Maureen Stott](NAME) in then
  ? BRANCH
  > [next weds](TEST_DAY)
  ? BRANCH
  > [got a bus pass so I'll go to any](BRANCH=any)
  ? WEARS_CONTACTS
  affirm,answer> [dailies, for bowls](WEARS_CONTACTS=true)
- |
  ORDER_GLASSES> tired of carrying two pairs, want [near and far in one lens](LENS_TYPE=varifocal) with [photochromic](COATINGS) and [anti fog](COATINGS)
  ? FRAME
  > [Titan Edge 2](FRAME)
  ? LEFT_POWER
  > I can only read the right one on this slip, [-4](RIGHT_POWER)
  ? LEFT_POWER
  none> wait let me get a torch
  > [-3.5](LEFT_POWER). and drop [the one that goes dark](COATINGS-=photochromic), too costly
- |
  EYE_TEST> teacher says [Zainab](NAME) is squinting at the board, can she be tested
  ? BRANCH: Is Luton your nearest?
  affirm,answer> [round the corner yeah](BRANCH=Luton)
  ? TEST_DAY: Tomorrow?
  deny,answer> she has a trip, [the 19th](TEST_DAY) is an inset day tho
  ? WEARS_CONTACTS
  deny,answer> [shes six, no](WEARS_CONTACTS=false)
  > [undo the day](TEST_DAY=none) sorry, need to check with her dad
- |
  ORDER_GLASSES> sat on my [Milano Cat Eye](FRAME), same again pls. L [-0.75](LEFT_POWER) R [-1.25](RIGHT_POWER)
  ? LENS_TYPE
  FAQ_WARRANTY> hold on they're only 7 months old, isnt that covered
  ? LENS_TYPE: Accidents aren't, sorry. Which lens type?
  > [seeing far away](LENS_TYPE=distance)
  ? COATINGS
  > [UV](COATINGS) and a [rose tint](COATINGS)
  ! That comes to £212.
  > ouch. [strip all the extras](COATINGS=none)
- |
  ORDER_GLASSES> I want to buy spectacles
  ? FRAME
  > [style is not important, anything](FRAME=any)
  ? LEFT_POWER
  > [2.75](LEFT_POWER), and the other side [2.00](RIGHT_POWER)
  ! Left 2.75, right 2.00.
  > the 2.75 was a mistake it says [2.25](LEFT_POWER)
  none> how much is laser surgery
