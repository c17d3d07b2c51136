intents:
  tour_book:
    aka: bookPaddle | kayak_res
    about: book a guided paddle
    form: route day singles doubles experience can_swim gear
    reply: Sweet as, you're on the water.
    says: |
      keen for a paddle | can we go kayaking | want to see the coast from the water | book me on a tour
      {route} on {day} | {singles} singles and {doubles} doubles for {route} | Kia ora, we're {experience} paddlers hoping for {day}
      [never held a paddle](experience=beginner) but {route} looks amazing, sign me up | {day} with {doubles} tandems, we'd need {gear}
      team outing, {singles} solo boats, [everyone swims](can_swim=true) | {experience} level, {route}, can we borrow {gear} as well
      I'd like {day} though [I can't swim](can_swim=false) | off the cruise ship {day} and want {route}, {doubles} doubles | {singles} single kayaks plus {gear} thanks
  get_photos:
    aka: tripPics | photo_request
    about: get the guide's photos of a past tour
    form: guide route
    reply: We'll send the album link.
    says: |
      where are our pics | guide took heaps of photos, can we have them | never got the album | want the shot of me with the seal | send the gopro stuff
      photos from {route} please | {guide} said we'd get pictures | did {route} with {guide}, after the snaps | has {guide} uploaded ours yet
  faq_capsize:
    aka: tip_over
    about: risk of capsizing
    reply: It's rare, and guides get you back in quickly.
    says: |
      will I tip over | what if we capsize | are they stable | scared of being stuck upside down | do people fall in | how do you get back in | how tippy are the boats
  faq_weight:
    aka: max_load
    about: paddler weight limit
    reply: Up to 120 kg per seat.
    says: |
      weight limit? | I'm a big bloke will I fit | max kg | too heavy to kayak? | how much can a boat carry | is the cockpit roomy | plus size friendly?
  faq_age:
    aka: min_age
    about: minimum age
    reply: Paddlers must be eight or older.
    says: |
      minimum age | can a toddler come | is my 7 year old allowed | do you take kids | how old must you be | baby on my lap ok? | youngest you accept
  faq_lockers:
    aka: bag_storage
    about: storing belongings
    reply: Free lockers at the base.
    says: |
      got lockers? | where do bags go | somewhere safe for car keys | can we leave luggage | what about my wallet | will you mind our packs | storage at base?
slots:
  route:
    kind: text
    aka: trip
    about: tour route
    asks: Which route? | Where do you want to paddle? | Which tour?
    values: Cathedral Cove | Seal Island | the glow worm trip | Split Apple Rock | Sunrise Lagoon | mangrove maze | Three Bays | Shag Point | the sea caves | Tonga Arches | Harbour Lights | Hidden Falls
    says: |
      the tour is {} | out to {} | doing {} | route {} | we picked {}
  guide:
    kind: text
    aka: leader
    about: guide's name
    asks: Who was your guide? | Who took you out? | Who led the group?
    values: Tama | Big Steve | Aroha | Jess | Kiwi Dan | Mateo | Hemi | Sophie B | Lars | ngaire | Captain Jo | Finn
    says: |
      guide was {} | {} took us out | we had {} | led by {} | in the group with {}
  day:
    kind: date
    aka: tourDate
    about: day of the tour
    asks: Which day? | When suits? | What date?
    says: |
      on {} | we're here {} | go out {} | {} works | book {}
  singles:
    kind: number
    range: 2 8
    aka: n_solo
    about: one-seat kayaks
    asks: How many singles? | How many paddling alone? | One-seaters?
    says: |
      {} singles | {} solo boats | {} one-seaters | {} going on their own | single kayaks {}
  doubles:
    kind: number
    range: 2 6
    aka: n_tandem
    about: two-seat kayaks
    asks: How many doubles? | How many pairs? | Two-seaters?
    says: |
      {} doubles | {} tandems | {} two-seaters | {} pairs sharing | double kayaks {}
  experience:
    kind: choice
    aka: ability
    about: paddling experience
    asks: Your experience? | Paddled much before? | Beginner, intermediate or advanced?
    values:
      beginner: beginner | novice | first-time
      intermediate: intermediate | fairly practised | mid-level
      advanced: advanced | expert | very experienced
    implies:
      beginner: never been in one | greenest you'll ever meet | which end is the front
      intermediate: a few times each summer | fine on calm water | know the basic strokes
      advanced: I can roll in surf | used to instruct | rougher the better
    says: |
      we're {} paddlers | {} level | put {} | I'd say {} | a {} group
  can_swim:
    kind: bool
    aka: swimmers
    about: whether everyone can swim
    asks: Can everyone swim? | All confident in deep water? | Could you all manage 50 metres unaided?
    implies:
      true: we all swim | ex lifeguards | like fish, the lot of us | grew up in the surf | deep water's no problem
      false: I can't swim | my partner never learnt | I sink like a stone | one non-swimmer | need my feet on the bottom
  gear:
    kind: list
    aka: loan_kit
    about: kit to borrow
    asks: Need any gear? | What would you like to borrow? | Anything from the kit shed?
    values: dry bags | wetsuits | spray jackets | booties | sun hats | gloves | a phone case | head torches
    says: |
      we need {} | lend us {} | add {} | didn't bring {} | can we borrow {}
