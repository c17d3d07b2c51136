intents:
  reserveStay:
    aka: book_boarding | new_stay
    about: Book a cat in while the owner is away
    form: catName checkIn checkOut pen jabsCurrent food careNotes
    reply: The pen is reserved.
    says: |
      off on holiday and nobody to have the cat | need boarding | got the builders in, can you take her for a week | any room over half term
      {catName} from {checkIn} to {checkOut} | a {pen} for {catCount} cats please | can you have {catName} on {checkIn}, [boosters all done](jabsCurrent=true) | space for {catCount} until {checkOut}? | book the {pen} from {checkIn} | {catName} needs somewhere to stay, eats {food}
  extendStay:
    aka: stay_longer
    about: Keep a boarding cat for longer
    form: catName checkOut
    reply: No problem, we've extended the stay.
    says: |
      flight's cancelled, can you keep him | need a few more nights | we're not back when we said | extend please
      hang on to {catName} till {checkOut} | can't fetch her before {checkOut} now | {catName} will need to stay longer | add nights up to {checkOut} | is the {pen} free for a bit longer | stuck abroad, {catName} ok with you until {checkOut}?
  howIsMyCat:
    aka: welfare_update
    about: Owner asks after a cat that is boarding
    reply: We'll send a photo and update this afternoon.
    says: |
      is she eating | has he settled | send a pic pls | missing my boy, all ok? | is she still hiding | any update on our fluffball | does he seem sad
  faqVaccines:
    aka: jab_rules
    about: Vaccinations required to board
    reply: Flu and enteritis jabs must be up to date.
    says: |
      which jabs do you require | must I bring the vet card | do indoor cats need boosters to stay | how long before must the injection be | is leukaemia vaccine compulsory | do you accept titre tests | vaccination rules
  faqHeating:
    aka: pen_comfort
    about: Warmth and comfort of the pens
    reply: Every pen has a heated sleeping area.
    says: |
      are the pens heated | will she be cold at night | what about in a heatwave | is it draughty in winter | do they get a warm bed | is there air con | he's bald, will he be warm enough
  faqTour:
    aka: look_round
    about: Seeing the cattery first
    reply: Pop in any day between 10 and 12.
    says: |
      can I look round first | I'd like to see where she'd be | do you do viewings | ok to pop in and inspect | open days? | want to meet you before deciding | may we have a tour
slots:
  catName:
    kind: text
    aka: guest
    about: Name of the cat
    asks: What's the cat's name? | Who's our guest?
    values: Mittens | Salem | Marmalade | Tigger | Cleo | Lord Fluff | Smudge | Simba | Pumpkin | Boots | Misty
    says: |
      she's called {} | cat's name is {} | it's our {} | his name's {}
  checkIn:
    kind: date
    aka: arrival
    about: Day the cat arrives
    asks: Check-in date? | When will you bring them?
    says: |
      arriving {} | dropping off {} | from {} | we fly out {}
  checkOut:
    kind: date
    aka: departure
    about: Day the cat goes home
    asks: Check-out date? | When will you collect?
    says: |
      collecting {} | until {} | going home {} | we'll fetch her {}
  catCount:
    kind: number
    range: 2 5
    aka: num_cats
    about: Number of cats
    asks: How many cats? | How many are coming?
    says: |
      {} cats | we have {} of them | {} moggies | bringing {}
  pen:
    kind: choice
    aka: room_type
    about: Kind of pen
    asks: Standard pen, family pen or penthouse? | Which accommodation?
    values:
      standard: standard pen | single pen
      family: family pen | double pen
      penthouse: penthouse | luxury suite
    implies:
      standard: your cheapest is fine | nothing fancy
      family: one big enough to share | keep the siblings together
      penthouse: the best you've got | spare no expense
    says: |
      the {} please | we'll take a {} | in a {} | {} like last time
  jabsCurrent:
    kind: bool
    aka: vaccinated
    about: Whether vaccinations are current
    asks: Are the jabs up to date? | Vaccinated in the past year?
    implies:
      true: fully vaccinated | had her booster last month | the vet card's all stamped | jabs done in spring
      false: jabs have lapsed | never been vaccinated | booster's overdue | hasn't seen a vet in five years
  food:
    kind: text
    aka: diet
    about: What the cat eats
    asks: Which food? | What do they eat?
    values: Whiskas | Felix pouches | Royal Canin | renal biscuits | raw mince | Sheba | dry kibble | boiled chicken | Purina One | tuna in jelly
    says: |
      she eats {} | feed him {} | only touches {} | dinner is {}
  careNotes:
    kind: free
    aka: special_care
    about: Care instructions
    asks: Any care notes? | What else should we know?
    values: |
      thyroid tablet every morning hidden in cheese | He swipes if you touch his tummy so be warned | only drinks from a running tap or fountain | Please leave my old jumper in her bed | bolts for any open door and is very quick
    says: |
      just so you know, {} | note for staff, {} | one thing, {} | bear in mind {}
