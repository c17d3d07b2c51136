intents:
  SearchCars:
    aka: find_vehicle | listings_query
    about: Browse second-hand cars with filters
    form: model body min_price max_price suburb auto features
    reply: Here's what's for sale near you.
    says: |
      need new wheels | old banger finally died | what's for sale | me daughter just got her licence and has nothing to drive
      any {model} under {max_price} | {body} between {min_price} and {max_price} round {suburb} | g'day, chasing a {model} with {features}, [can't drive manual](auto=true)
      I'm in {suburb} and [need to cart timber to site](body=ute) | got {max_price} saved, after a {body} with {features}
      {model}, {suburb}, [stick shift](auto=false) | nothing below {min_price}, those are always lemons, show me a {body}
      Wife wants a {model} and we can stretch to {max_price}, anything close to {suburb}? | must have {features}, from {min_price} up | [tiniest thing going](body=hatch) for {max_price} or less
  HistoryCheck:
    aka: rego_lookup | vehicleReport
    about: Look up a car's recorded history
    form: rego model
    reply: The history report is ready.
    says: |
      has this car been written off | is there money owing on it | reckon the odo's been wound back | run a history check | how do I know it's not nicked
      check rego {rego} | any prangs on {rego} | seller swears the {model} is clean, plate {rego}, is it | look into the past of this {model}
  FaqTestDrive:
    aka: ask_test_drive
    about: How test drives work
    reply: Arrange a test drive with the seller.
    says: |
      can i take it for a spin | how do test drives work | try before I buy? | who organises a drive | do sellers let you drive it | need my licence to try one? | I'd want a lap round the block first
  FaqWarranty:
    aka: ask_guarantee
    about: Whether cars have a warranty
    reply: Dealer cars have three months; private sales have none.
    says: |
      any warranty | what if it blows up next week | are private sales guaranteed | do dealers fix faults after | is it sold as is | how long's the guarantee | comeback if it's a dud?
  FaqOnRoad:
    aka: ask_drive_away
    about: Whether prices include duty and transfer fees
    reply: Duty and transfer fees are extra.
    says: |
      is that drive away | stamp duty included? | any fees on top | who pays the transfer | is the listed price the total | what about on-roads | hidden costs?
  FaqHaggle:
    aka: ask_negotiate
    about: Whether prices can be negotiated
    reply: Most sellers take offers.
    says: |
      can I haggle | is the price firm | what's ono mean | do they take offers | any wiggle room | would they knock a bit off for cash | rude to lowball?
slots:
  model:
    kind: text
    aka: make_model
    about: make and model
    asks: Which model? | What car are you eyeing? | Got a make in mind?
    values: Toyota Corolla | hilux | Mazda 3 | Ford Ranger | Subaru Forester | i30 | Honda Jazz | VW Golf | Kia Sportage | commodore | Suzuki Swift | Nissan X-Trail
    says: |
      a {} | keen on the {} | the car's a {} | model is {} | always liked the {}
  suburb:
    kind: text
    aka: searchArea
    about: suburb to search around
    asks: Which suburb? | Where are you based? | Where should I look?
    values: Parramatta | Geelong | St Kilda | Ipswich | Fremantle | wagga | Penrith | Glenelg | Surfers Paradise | Dandenong | Coffs Harbour | belconnen
    says: |
      near {} | I live in {} | out {} way | sellers around {} | close to {}
  body:
    kind: choice
    aka: bodyType
    about: body style
    asks: What body style? | Hatch, SUV or ute? | What shape of car?
    values:
      hatch: hatch | hatchback | five-door hatch
      suv: SUV | 4WD wagon | crossover
      ute: ute | pickup | dual cab
    implies:
      hatch: smallest you have | easiest to park in town | just a little runabout
      suv: want to sit up high with the family | seven seats and some clearance | three kids and a labrador to fit
      ute: need a tray for tools | I haul hay bales | something with an open back
    says: |
      make it a {} | {} only | after a {} | prefer a {} | body style {}
  min_price:
    kind: money
    range: 2000 12000
    aka: price_from
    about: lowest price to show
    asks: Minimum price? | Where should the range start? | What's the bottom figure?
    says: |
      from {} up | nothing under {} | at least {} | starting at {} | skip anything cheaper than {}
  max_price:
    kind: money
    range: 13000 60000
    aka: budget
    about: highest price to show
    asks: Maximum price? | What's your budget? | How high can you go?
    says: |
      up to {} | {} tops | can't go past {} | budget's {} | under {}
  auto:
    kind: bool
    aka: automatic_only
    about: whether it must be automatic
    asks: Auto only? | Should it change gears by itself? | Do you need an automatic?
    implies:
      true: has to be auto | never learnt a clutch | two pedals only | my left knee's shot so no manuals | automatic thanks
      false: manual's fine | I like changing gears myself | either gearbox | give me a stick | don't care about the transmission
  features:
    kind: list
    aka: options
    about: equipment wanted
    asks: Which features? | What should it come with? | Any must-haves?
    values: a tow bar | reversing camera | cruise control | roof racks | CarPlay | leather seats | a bull bar | sunroof
    says: |
      with {} | needs {} | gotta have {} | fitted with {} | I'd love {}
  rego:
    kind: code
    values: |
      ???%%% | %??%?? | ??%%??
    aka: plate
    about: registration number
    asks: What's the rego? | What's on the number plate? | Registration please?
    says: |
      rego {} | plate is {} | registered as {} | plates read {} | tag says {}
