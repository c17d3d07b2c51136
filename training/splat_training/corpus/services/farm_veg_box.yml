intents:
  getBox:
    aka: join_scheme | csa_signup
    about: Start getting a veg box
    form: boxSize dislikes safePlace addEggs
    reply: You're on the round.
    says: |
      want to eat more local veg | can you add us to your round | neighbour gets your boxes and I'm jealous | sign up
      {boxSize} box please | start a box but no {dislikes} | {boxSize} one, leave it {safePlace} | weekly veg [and half a dozen from the hens](addEggs=true) | veg for us, [it's only me at home](boxSize=small) | {boxSize} box without {dislikes}, drop it {safePlace}
  pickYourOwn:
    aka: pyo_booking | farm_visit
    about: Book a visit to pick fruit
    form: visitDate adults kids
    reply: Booked. Bring boots.
    says: |
      can we come and pick strawberries | pumpkin patch tickets | day out at the farm pls | want to gather our own apples
      picking on {visitDate} | {adults} adults {kids} kids for pyo | bringing {kids} children to pick berries {visitDate} | {adults} grown ups for the orchard | field tickets {visitDate}, {adults} adults and {kids} little ones | any picking slots {visitDate}
  isOrganic:
    aka: pesticides
    about: How the crops are grown
    reply: We're certified organic.
    says: |
      do you spray | is it all organic | any chemicals used | GM free? | soil association certified? | what fertiliser goes on | weedkiller on the fields?
  mysteryVeg:
    aka: identify_veg
    about: Customer doesn't recognise a vegetable
    reply: The leaflet in the box names everything, with recipes.
    says: |
      what's this knobbly thing | got a purple alien in my box | is this a turnip or what | never seen these leaves before | can't identify one | looks like a white carrot?? | what on earth is the green spiky one
  emptyCrates:
    aka: return_boxes
    about: Giving back empty boxes
    reply: Leave them out and the driver will take them.
    says: |
      I've a tower of empties | do you want the crates back | driver didn't take last week's box | do you reuse the cartons | where do I leave old boxes | should I fold them flat for you | shed's full of your trays
  bugsInBox:
    aka: pests
    about: Creatures or dirt in the veg
    reply: That comes with unsprayed veg; a soak in salt water helps.
    says: |
      slug in my lettuce | caterpillars!! | spuds are caked in mud | something crawled out | greenfly all over the kale | leaves full of holes | found a worm
slots:
  boxSize:
    kind: choice
    aka: share
    about: Size of box
    asks: Which box size? | How much do you get through?
    values:
      small: small | mini
      medium: medium | mid-size
      large: large | bumper
    implies:
      small: I live alone | only a few bits
      medium: the middle one | average sort of amount
      large: we've a houseful | as much as you can fit
    says: |
      the {} box | {} will do | go {} | a {} share
  dislikes:
    kind: list
    aka: never_send
    about: Veg to leave out
    values: beetroot | sprouts | celery | swede | fennel | kale | parsnips | radishes | cabbage
    asks: Any dislikes? | What should we never pack?
    says: |
      no {} | can't stand {} | skip the {} | kids won't touch {}
  safePlace:
    kind: text
    aka: drop_spot
    about: Where to leave the box
    values: in the porch | behind the bins | by the back door | in the greenhouse | under the bench | with the neighbour | in the garage | inside the side gate | on the top step | at reception
    asks: Is there a safe place? | Where do we leave it if you're out?
    says: |
      leave it {} | pop it {} | if we're out, {} | it can go {}
  addEggs:
    kind: bool
    aka: eggs
    about: Whether to add eggs
    asks: Add eggs? | Fancy half a dozen from our hens?
    implies:
      true: eggs too please | we love an omelette | add a half dozen | I bake loads so I'll use them
      false: no eggs | we keep our own hens | veg only | we're vegan
  visitDate:
    kind: date
    aka: pyo_day
    about: Day of the visit
    asks: Visit date? | When are you coming?
    says: |
      coming {} | we're free {} | book {} | visit on {}
  adults:
    kind: number
    range: 1 8
    aka: n_adults
    about: Adults visiting
    asks: How many adults? | How many over 16?
    says: |
      {} adults | {} grown ups | {} full price | adult tickets x {}
  kids:
    kind: number
    range: 1 9
    aka: n_children
    about: Children visiting
    asks: How many kids? | Any under 16, and how many?
    says: |
      {} kids | {} children | {} little ones | child tickets x {}
