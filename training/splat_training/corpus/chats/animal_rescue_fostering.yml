intents:
  APPLY_TO_FOSTER: {aka: temp_home, about: offer to foster an animal, form: FIRST_NAME LAST_NAME SPECIES FREE_FROM FREE_UNTIL HAS_GARDEN SUPPLIES}
  REPORT_STRAY: {aka: found_animal, about: report a stray animal, form: SPECIES FOUND_AT CONDITION}
  FAQ_VET_BILLS: {aka: who_pays, about: who pays for a foster animal's treatment}
  FAQ_KEEPING: {aka: foster_to_adopt, about: whether a fosterer can keep the animal}
  FAQ_HOME_CHECK: {about: what the home visit involves}
slots:
  FIRST_NAME: {kind: first_name, about: applicant's first name, asks: "What's your first name?"}
  LAST_NAME: {kind: last_name, aka: FAMILY_NAME, about: applicant's surname, asks: "And your surname?"}
  SPECIES: {kind: choice, aka: ANIMAL, about: kind of animal, asks: "What kind of animal?", values: dog | cat | rabbit}
  FREE_FROM: {kind: date, aka: START, about: first day they can foster, asks: "When could you start?"}
  FREE_UNTIL: {kind: date, aka: END, about: last day they can foster, asks: "Until when?"}
  HAS_GARDEN: {kind: bool, aka: YARD, about: whether the home has a garden, asks: "Do you have a garden?"}
  SUPPLIES: {kind: list, about: things to borrow from the rescue, asks: "What would you need to borrow?"}
  FOUND_AT: {kind: address, about: where the stray was seen, asks: "Where did you see it?"}
  CONDITION: {kind: free, about: state the stray is in, asks: "How does it look?"}
chats:
- |
  APPLY_TO_FOSTER> teacher here, rattling round the house from [22 July](FREE_FROM) to [1 September](FREE_UNTIL) and would love some [kittens](SPECIES=cat)
  ? FIRST_NAME
  > [Imogen](FIRST_NAME) [Achterberg](LAST_NAME)
  ? HAS_GARDEN
  deny,answer> [fourth floor flat](HAS_GARDEN=false)
  ? SUPPLIES
  > [litter tray](SUPPLIES) and a [carrier](SUPPLIES), got bowls
  FAQ_KEEPING> what if i fall in love and cant give them back
- |
  REPORT_STRAY> theres a [lurcher](SPECIES=dog) tied to the railings on [Dock Street](FOUND_AT), been there since 7
  ? CONDITION
  > [ribs showing and holding up a back paw](CONDITION)
  ! A driver is heading to Dock Street.
  > hang about the sign says [Wharf Street](FOUND_AT)
  ! Updated.
  FAQ_VET_BILLS> if i ended up fostering him would the leg be on me to pay
  human_handoff> can you put me through to the driver
- |
  APPLY_TO_FOSTER> we lost our spaniel in May. not ready for another dog but could mind a [bunny](SPECIES=rabbit)
  ? HAS_GARDEN
  affirm,answer> [half an acre, all fenced](HAS_GARDEN=true)
  ? FREE_FROM: Could you take one this Friday?
  affirm,answer> [dont see why not](FREE_FROM=this Friday)
  ? FREE_UNTIL
  > [as long as you need us](FREE_UNTIL=any)
  ? SUPPLIES
  > a [hutch](SUPPLIES), [hay](SUPPLIES), [water bottle](SUPPLIES)
  ? FIRST_NAME
  > farmer next door can do [the hay](SUPPLIES-=hay). I'm [Alun](FIRST_NAME)
- |
  APPLY_TO_FOSTER> My name is [Chidinma](FIRST_NAME), I travel on [15th December](FREE_UNTIL) but before then I can house one animal
  ? SPECIES
  > [Whichever has waited longest, I have no preference](SPECIES=any)
  ? LAST_NAME
  > [Eze](LAST_NAME), and I can begin [Monday next](FREE_FROM)
  ? HAS_GARDEN
  FAQ_HOME_CHECK> Will someone come to inspect the compound first?
  ! Yes, a 20 minute visit.
  > Alright. The airline has moved me to [12th December](FREE_UNTIL) by the way
- |
  REPORT_STRAY> something's been living under my porch, [keeps meowing](SPECIES=cat)
  ? FOUND_AT
  > [looks pregnant and one eye is gunky](CONDITION)
  ? FOUND_AT
  > [608 Larkspur Drive](FOUND_AT)
  APPLY_TO_FOSTER> honestly i could look after her myself starting [today](FREE_FROM) if you lend me a [crate](SUPPLIES)
  ? LAST_NAME
  > [Dombrowski](LAST_NAME)
  none> do you also remove raccoons
- |
  APPLY_TO_FOSTER> wfh now so i can finally take a [pup](SPECIES=dog) for you, [got a decent backyard](HAS_GARDEN=true)
  ? FREE_FROM: We have litters arriving on 3 Feb and 24 Feb.
  > [sooner one](FREE_FROM=3 Feb)
  ? SUPPLIES
  > [playpen](SUPPLIES) and [pee pads](SUPPLIES)
  ? FREE_UNTIL
  > [scratch the start date](FREE_FROM=none), havent actually asked the landlord
  ? FIRST_NAME
  > [Bronte](FIRST_NAME), like the beach
- |
  FAQ_HOME_CHECK> do all 3 housemates have to be in for the visit
  ! Just one of you.
  APPLY_TO_FOSTER> cool sign us up, under [Petrov](LAST_NAME), [Ilya](FIRST_NAME). we'd need a [bed](SUPPLIES) and [lead](SUPPLIES)
  ? SPECIES: A dog, then?
  affirm,answer> [obviously](SPECIES=dog)
  ? FREE_UNTIL: Could you go to the end of June?
  deny,answer> lease is up before that, [31 May](FREE_UNTIL) tops
  > oh and [we dont need to borrow anything after all](SUPPLIES=none), Sam's mum has it all
- |
  REPORT_STRAY> saw somebodys pet loose by the school
  ? SPECIES
  > white, [lop ears, hopping about](SPECIES=rabbit)
  ? FOUND_AT
  none> 1 sec checking maps
  ? FOUND_AT
  > i was walking from Elm Grove, it was on [Priory Gardens](FOUND_AT)
  ? CONDITION
  > [seems well fed, just muddy](CONDITION)
  thank> hope you catch it, thank u
