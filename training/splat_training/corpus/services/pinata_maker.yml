intents:
  order_pinata:
    aka: pedido | customPinata
    about: order a handmade piñata
    form: figure size colors child_name child_age fiesta_day filled design_notes
    reply: Gracias, we start the paper tomorrow.
    says: |
      I want order a piñata | need something for the kids to smash | you make custom pinatas? I need one | party is missing the thing with candy inside
      {size} {figure} for {fiesta_day}
      my son {child_name} makes {child_age} years and he want a {figure}
      a {figure} in {colors}, [with candy already inside](filled=true)
      hola, for {fiesta_day} I need [the most big you have](size=giant)
      is for {child_name}, she like {colors}, party {fiesta_day}
      {figure}, {size}, [I put my own sweets](filled=false)
      turning {child_age} on {fiesta_day}, can you do a {figure} in {colors}
      one {size} with the name {child_name} on it
      my niece saw your {figure} in the window, she will be {child_age}, we want it {size}
      {colors} {figure} for {child_name} pls
  join_workshop:
    aka: taller | classSignup
    about: sign a child up for the piñata class
    form: child_name child_age
    reply: The place is saved for Saturday class.
    says: |
      sign up for the class | my daughter want to learn making them | is there space in the workshop | can my kid come build his own | register for taller
      put {child_name} in the class | workshop for my {child_age} year old | {child_name}, age {child_age}, for the craft morning | enroll {child_name} please
  faq_stick:
    aka: bat_rope
    about: is stick and rope included
    reply: Stick, rope and blindfold are included.
    says: it comes with stick? | rope included | do I need my own bat | you give the blindfold? | what do they hit it with | palo is extra? | I have to buy cord separate?
  faq_hardness:
    aka: how_tough
    about: how hard it is to break
    reply: It lasts about thirty good hits.
    says: is hard to break? | how many hits it takes | I don't want it break with first kid | can small children open it | is strong? | will everyone get a turn before it bursts | last one was like concrete, yours too?
  faq_where_hang:
    aka: hanging
    about: where to hang it
    reply: A branch, a beam or a pole held by two adults.
    says: where I can hang it | we have no tree | how high should it be | can it hang indoors | how to tie it up | ceiling hook is enough? | ideas to hang in apartment
  faq_materials:
    aka: eco
    about: what it is made from
    reply: Newspaper, flour paste and tissue.
    says: what is it made of | is clay or cardboard | can recycle after? | has staples or wire? | any plastic in it | which glue you use | is real paper mache
slots:
  figure:
    kind: text
    aka: shape
    about: shape of piñata
    asks: Which figure? | What shape? | What should it look like?
    values: donkey | seven point star | T-rex | llama | soccer ball | rocket | butterfly | fire truck | cactus | shark | princess | watermelon
    says: |
      a {} | shape of {} | like a {} | figure is {} | he want a {}
  size:
    kind: choice
    aka: tamano
    about: how big
    asks: What size? | Mini, regular or giant? | How big is the party?
    values:
      mini: mini | small | little
      regular: regular | medium | normal size
      giant: giant | jumbo | extra large
    implies:
      mini: the most tiny | only for table decoration | just three kids coming
      regular: the one most people take | not so big not so small | the usual for a birthday
      giant: the most big you have | taller than my son | all the school is coming
    says: |
      {} please | make it {} | the {} one | size {} | I prefer {}
  colors:
    kind: list
    aka: palette
    about: paper colors
    asks: Which colors? | Favorite colors? | What paper we use?
    values: pink | turquoise | gold | purple | orange | green | red | silver
    says: |
      in {} | colors {} | she like {} | with {} paper | use {}
  child_name:
    kind: first_name
    aka: kid
    about: name of the child
    asks: Child's name? | What is the name? | Who is it for?
    says: |
      for {} | her name is {} | he is called {} | my kid {} | name {}
  child_age:
    kind: number
    range: 3 15
    aka: years
    about: age of the child
    asks: What age? | How old? | How many candles?
    says: |
      she is {} | turning {} | he has {} years | age {} | {} years old
  fiesta_day:
    kind: date
    aka: party_dt
    about: party day
    asks: What day is the fiesta? | For when? | Party date?
    says: |
      for {} | party is {} | I need it {} | ready {} | we celebrate {}
  filled:
    kind: bool
    aka: with_candy
    about: we fill it
    asks: You want it filled? | With candy? | Should we put the sweets?
    implies:
      true: with candy inside | fill it please | I have no time to buy sweets | ready to hit, everything in | load it with tamarind and lollipops
      false: empty please | I put my own | we already bought the candy | my sister will stuff it with toys | only the shell
  design_notes:
    kind: free
    aka: change_req
    about: special design wishes
    asks: Any design notes? | Some special detail? | Tell me the idea.
    values: |
      give it sunglasses | put a big number on the chest | not scary face please, she is easily afraid | add ribbons to pull because the little cousins cannot use the stick | more long tail | make the hat same like in the photo I sent | no glitter, my wife hates it | write feliz cumple on one side
    says: |
      for the design, {} | my idea is {} | one detail, {} | tell the maker {} | special request, {}
