intents:
  reportSickStock:
    aka: disease_notification | notify
    about: Report unusual illness or deaths in livestock
    form: property breed numSick numDead signs spread vetCalled
    reply: Keep the animals where they are. A district vet will ring within the hour.
    says: |
      something's going through my stock | I need to report a possible disease | found some dead this morning, haven't counted yet
      {numSick} of my {breed} have {signs} | {numDead} dead and {numSick} crook at {property}
      Yeah g'day, I'm out at {property} and we've lost {numDead} {breed}, the rest are showing {signs} and [it's in every paddock now](spread=widespread)
      seeing {signs} in the {breed}, [our vet's already been out](vetCalled=true) | {spread} outbreak of something at {property}
      we brought {breed} in from {fromTown} and now {numSick} are down | is {signs} notifiable? [only the one pen so far](spread=contained)
      buried {numDead} today and [haven't rung a vet](vetCalled=false) | {property}, {breed}, {signs}, want someone to look
  recordMovement:
    aka: stock_transfer | waybill
    about: Record a movement of animals between places
    form: breed head fromTown toTown moveDate carrier
    reply: The movement is recorded and your waybill is on its way.
    says: |
      I'm shifting some stock | need a waybill | got to log a transfer, truck's not confirmed yet | sending a load to the sales
      {head} {breed} from {fromTown} to {toTown} {moveDate} | {carrier} is taking {head} head to {toTown} | moving {breed} off {property} {moveDate}
      We've run out of feed at {fromTown} so I'm putting {head} {breed} on a truck with {carrier} {moveDate} | log {head} head into {toTown} out of {fromTown}
      bought some {breed} in {fromTown} and need the paperwork to bring them home | {moveDate}, {toTown}, carted by {carrier} | trucking {head} head {moveDate}
  orderTags:
    aka: faq_ear_tags
    about: How to get identification tags
    reply: Order through your rural store with your property code.
    says: I've run out of NLIS buttons | where do I buy eartags | one's ripped its tag out | what colour is it this year | do they all need electronic ID | how much are the chips | can I reuse old devices
  currentRestrictions:
    aka: faq_quarantine_zones
    about: Asks about quarantine zones
    reply: The current zones are on our outbreak map.
    says: is there a standstill on | are we in the control area | is the border open for animals | has the lockdown been lifted | any outbreaks near me | are the saleyards shut | where does the red zone end
  carcassDisposal:
    aka: faq_burial
    about: How to dispose of carcasses
    reply: Bury them well away from water, unless a vet tells you to wait.
    says: can I burn the bodies | how deep does the pit need to be | will the knackery pick up | how far from the creek can I bury | does the tip take carcasses | is composting them legal | what do I do with the remains
slots:
  property:
    kind: text
    aka: holding_name
    about: name of the farm
    asks: What's the property called? | Which holding is it?
    values: Glenroy | Wirrabilla Station | Stony Creek | Dunrovin | Kurrajong Park | The Pines | Belah Downs | Last Chance | Mount Hope | Yarrawonga North | Three Gates | Boonderoo | Fairview | Lot 14 | Bindaree | Back of Beyond
    says: the property is {} | we're at {} | the farm's called {} | it's on {}
    answers: we own Rosedale too but this is {} | {}, it's on the mailbox | place called {}
    changes: the property is {}, not {old} | sorry, they're on our other block, {}
  breed:
    kind: text
    aka: stock_type
    about: kind of animals
    asks: What sort of animals? | Which breed or class of stock?
    values: Angus steers | merino ewes | Boer goats | laying hens | weaner pigs | Friesian heifers | alpacas | Dorper lambs | Brahman cows | Muscovy ducks | red deer | poddy calves | Droughtmasters | turkeys | stock horses | Wiltipolls | water buffalo
    says: they're {} | it's the {} | we run {} | the mob is {}
    answers: the rams are fine, it's the {} | {}, mostly | all {}
    changes: they're {}, not {old} | change the stock to {}
  numSick:
    kind: number
    range: 2 80
    aka: affected_count
    about: number of animals that are ill
    asks: How many are sick? | How many are showing signs?
    says: there's {} sick | {} are crook | I count {} showing signs | we've {} unwell
    answers: out of six hundred, about {} | {} at last look | could be more but {}
    changes: it's {} sick now | the sick count is {}, not {old}
  numDead:
    kind: number
    range: 2 40
    aka: deaths
    about: number of animals that have died
    asks: How many have died? | How many deaths so far?
    says: we've lost {} | {} have died | I found {} dead | deaths are at {}
    answers: it was one last night, now {} | {} that I've found | {}, I'm sorry to say
    changes: we've lost {} now | it's {} dead, not {old}
  signs:
    kind: list
    aka: clinical_signs
    about: signs of illness
    asks: What signs are you seeing? | What's wrong with them?
    values: drooling | lameness | mouth blisters | scours | staggering | skin lumps | swollen heads | nasal discharge | laboured breathing | weight loss | fits | loss of appetite | abortions
    says: they've got {} | I'm seeing {} | they're showing {} | there's a fair bit of {}
    answers: no bloat, just {} | {} mainly | never seen anything like it, {}
    changes: add {} | some have {} as well | scratch {old} | the {old} was something else, leave it off | it's {} more than {old}
  spread:
    kind: choice
    aka: extent
    about: how far it has spread on the farm
    asks: Is it contained or widespread? | How far has it spread?
    values:
      contained: contained | localised | isolated
      widespread: widespread | farm-wide | general
    implies:
      contained: it hasn't left the one shed | the other mobs look fine | only the bottom paddock | no sign of it anywhere else
      widespread: there's not a paddock without it | it's gone through the lot | both ends of the farm have it | we had no luck keeping it to one yard
    says: it's {} | the problem looks {} | I'd call the outbreak {} | so far it seems {}
    answers: by the look of it, {} | pretty {} | been round on the quad and it's {}
    changes: it's {} after all | not {old}, it's {}
  vetCalled:
    kind: bool
    aka: vet_involved
    about: whether a private vet has been told
    asks: Has your own vet been contacted? | Is a vet involved?
    implies:
      true: the vet told me to ring you | she's been and taken bloods | didn't waste any time getting the vet | our vet's on his way
      false: you're the first I've told | I was hoping to save the vet bill | we've got a great vet but I haven't tried her | no vet's seen them
  head:
    kind: number
    range: 5 450
    aka: head_count
    about: number of animals being moved
    asks: How many head are moving? | How many on the truck?
    says: we're moving {} head | {} on the truck | it's a load of {} | sending {} of them
    answers: was going to be 500 but it's {} | {} if they all fit | we counted {} through the gate
    changes: it's {} head going, not {old} | make the load {}
  fromTown:
    kind: city
    aka: origin
    about: place the animals come from
    asks: Where are they coming from? | Nearest town to the pickup?
    says: they're coming from {} | loading at {} | out of {} | they leave from {}
    answers: bred at Tamworth but loading at {} | near {} | just west of {}
    changes: they load at {}, not {old} | change the origin to {}
  toTown:
    kind: city
    aka: destination
    about: place the animals go to
    asks: Where are they going? | What's the destination?
    says: they're going to {} | unloading at {} | headed for {} | bound for {}
    answers: Wagga's sale was cancelled so {} | a feedlot near {} | {}, all being well
    changes: they're going to {} now | destination is {}, not {old}
  moveDate:
    kind: date
    aka: travel_day
    about: day of the movement
    asks: What day do they travel? | When's the move?
    says: they travel {} | the truck comes {} | we load {} | the move is {}
    answers: road's shut till the 5th so {} | {}, weather permitting | first thing {}
    changes: the truck's now {} | they go {}, not {old}
  carrier:
    kind: text
    aka: transporter
    about: who carts the animals
    asks: Who's carting them? | Which carrier?
    values: Martins Stock Haulage | Frasers | O'Toole Transport | Road Runner Livestock | my brother-in-law | Shanahans | Outback Freight | K and J Cartage | Stockmaster | our own driver | Curley Cattle Transport | Move Em Out | the buyer | Hoofit | Dawson Bros | Big Sky Logistics
    says: the carrier is {} | carted by {} | they're going with {} | I've booked {} to haul them
    answers: Byrnes were booked out so {} | {}, same as always | should be {}
    changes: the carrier's now {} | they're going with {} instead of {old}
remarks: we had 40 mil of rain | hay's $350 a tonne | my old man ran this place from 1974 | reception's only good up the hill | Bruce next door is away in Bali | I've got shearers at 7
unsupported: what's the cattle price | apply for drought relief | wild dogs are getting in | renew my gun licence | my kelpie needs desexing | I want a permit for a dam
