intents:
  book_party:
    aka: hire_entertainer | party_new
    about: Hire an entertainer for a child's party
    form: birthday_kid turning act theme party_date venue_addr outdoors
    reply: Woohoo, the party's booked!
    says: |
      need someone to keep a room of kids busy | my son's birthday is coming and I've got nothing | do you do parties, I want one | like to hire an entertainer
      {act} for {party_date} please | {birthday_kid} is turning {turning} and loves {theme} | {theme} party for {headcount} kids | can you send a {act} to {venue_addr} | party {party_date} [in our backyard](outdoors=true) | want [someone pulling rabbits from hats](act=magician) for {birthday_kid}
  change_party:
    aka: edit_booking
    about: Change details of a booked party
    form: birthday_kid party_date theme
    reply: All updated.
    says: |
      need to change our booking | she's gone off the theme we picked | we've had to move the party | few updates for you
      switch us to {theme} | move it to {party_date} | it's {headcount} kids now | new location is {venue_addr} | {birthday_kid} now wants a {act} instead | change the party for {birthday_kid} to {party_date}
  faq_space:
    aka: setup_needs
    about: Space and power the entertainer needs
    reply: We need a three metre square and one outlet.
    says: |
      how much room do you need | will it fit in a small lounge | do you need a power point | should I move the furniture | what do I set up for you | is a flat too cramped | need a table?
  faq_party_bags:
    aka: favors
    about: Whether prizes and bags are included
    reply: Prizes are included and bags are $3 each.
    says: |
      do you do goodie bags | are prizes included | does every kid get something | should I buy sweets for the games | party favors? | anything for them to take home | what's in the loot bags
  faq_sensory:
    aka: quiet_party
    about: Adapting for children with extra needs
    reply: We offer a calm version with no loud sounds.
    says: |
      my son's autistic can you adapt | she hates loud noise | can you skip the flashing lights | one guest is in a wheelchair | any calm version | balloons popping cause meltdowns | experience with special needs?
  entertainer_missing:
    aka: no_show
    about: The entertainer has not arrived
    reply: So sorry. We're ringing them right now.
    says: |
      party's started and nobody's here | where is he | kids are waiting!! | your performer is half an hour late | is she lost | we've done the cake and still no sign | no one turned up
slots:
  birthday_kid:
    kind: first_name
    aka: child
    about: the birthday child
    asks: Birthday kid's name? | Who's the star?
    says: |
      it's for {} | birthday girl is {} | my son {} | we're celebrating {}
  turning:
    kind: number
    range: 3 11
    aka: age
    about: age the child is turning
    asks: What age are they turning? | How many candles?
    says: |
      turning {} | she'll be {} | {} years old | he's {} that day
  headcount:
    kind: number
    range: 6 40
    aka: n_children
    about: children attending
    asks: What's the headcount? | How many kids are coming?
    says: |
      {} kids | {} little guests | invited {} | a class of {}
  act:
    kind: choice
    aka: performer
    about: type of entertainer
    asks: Magician, clown, face painter or DJ? | Who shall we send?
    values:
      magician: magician | conjurer
      clown: clown | circus clown
      face_painter: face painter | face artist
      dj: DJ | disco host
    implies:
      magician: card tricks and wands | making things disappear
      clown: red nose and big shoes | custard pie slapstick
      face_painter: turn them all into tigers | butterflies on their cheeks
      dj: they just want to dance | music and lights
    says: |
      a {} please | send the {} | she wants a {} | we'd like your {}
  theme:
    kind: text
    aka: party_theme
    about: theme of the party
    asks: What's the theme? | What are they into?
    values: dinosaurs | unicorns | pirates | Frozen | Minecraft | outer space | mermaids | superheroes | Bluey | jungle animals | Pokemon
    says: |
      theme is {} | mad about {} | make it all {} | he's into {}
  party_date:
    kind: date
    aka: date
    about: day of the party
    asks: Party date? | When's the fun?
    says: |
      party's {} | on {} | we're holding it {} | invites say {}
  venue_addr:
    kind: address
    aka: location
    about: where the party is
    asks: Venue address? | Where are we going?
    says: |
      it's at {} | come to {} | venue is {} | we're at {}
  outdoors:
    kind: bool
    aka: is_outside
    about: whether the party is outside
    asks: Is it outdoors? | Will you be in the open air?
    implies:
      true: it's outside | on the lawn | we'll be at the park | picnic on the beach
      false: it's indoors | in our living room | we've hired a hall | down in the basement
