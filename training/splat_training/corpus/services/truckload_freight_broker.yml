intents:
  quote_load:
    aka: get_rate | spotQuote
    about: Get a price to move a truckload
    form: origin destination commodity weight pickup_date delivery_date trailer accessorials hazmat
    reply: A rate is coming your way in ten minutes.
    says: |
      I need a truck | what would you charge to move a load | looking for a spot rate, I'll have the weight shortly | our regular carrier fell through, can y'all help
      {weight} of {commodity}, {origin} to {destination} | price a {trailer} into {destination} out of {origin} {pickup_date}
      We've got {commodity} sitting in {origin} that'll be ready {pickup_date} and the customer is screaming for it by {delivery_date}, what are we looking at
      how much for {weight} to {destination} with {accessorials} | deliver {delivery_date}, load {pickup_date}, {trailer}, give me a number
      rate on {commodity} from {origin}, [it needs placards](hazmat=true) | quote {weight} going to {destination}, [it has to be craned on from above](trailer=flatbed) | need {accessorials} on a {trailer} load, [nothing dangerous in it](hazmat=false)
  file_claim:
    aka: cargo_damage | reportLoss
    about: Report freight that arrived damaged or short
    form: load_id commodity damage claim_amount cargo_value
    reply: The claim is open. Hang on to the damaged goods.
    says: |
      our freight showed up wrecked | I need to be paid for a bad delivery | receiver refused half the load | somebody owes me for this shipment
      load {load_id} arrived with {damage} | claiming {claim_amount} on {cargo_value} worth of {commodity}
      When they opened the doors in {destination} they found {damage}, the whole load was worth {cargo_value} and I figure we're out {claim_amount}
      {damage} all through the {commodity} | I want {claim_amount} back for {load_id} | the {commodity} you hauled out of {origin} got ruined | put in a claim for {damage}, {claim_amount} | {cargo_value} shipment, number {load_id}, came in damaged
  track_load:
    aka: wheres_my_truck | checkCall
    about: Asks where a shipment is
    reply: Live tracking is linked from your rate confirmation.
    says: where's my freight | has the driver loaded yet | got an ETA | is he going to make the appointment | did it deliver | truck's not here, what's going on | can I get a location update
  cancel_load:
    aka: tonu | callOffTruck
    about: Calls off a booked truck
    reply: There is no charge until the driver is dispatched.
    says: we don't need the truck anymore | customer pulled the order | turn the driver around | product won't be ready, scrap the pickup | I covered it with someone else | take that one off the board | kill the booking
  haul_for_us:
    aka: carrier_setup | becomeCarrier
    about: A trucker asks to carry loads for the broker
    reply: Fill in the carrier packet on our site.
    says: I'm an owner operator looking for work | send me a carrier packet | we've got five trucks sitting empty | how do I get on your board | do you take new authorities | I want to pull for y'all | need freight for my drivers
slots:
  origin:
    kind: city
    aka: ship_from | pickup_city
    about: where the load is picked up
    asks: Where does it pick up? | What's the origin?
    says: it loads in {} | pickup is in {} | shipping out of {} | the plant's in {}
    answers: |
      our office is in Tulsa but it ships from {} | {}, right off the interstate | just outside {}
    changes: |
      it's loading in {} now | pickup's {}, not {old}
  destination:
    kind: city
    aka: ship_to | drop_city
    about: where the load is delivered
    asks: Where's it going? | What's the delivery city?
    says: it's going to {} | drops in {} | the receiver's in {} | headed for {}
    answers: |
      we bill Omaha but it delivers to {} | {}, one stop | that'd be {}
    changes: |
      reroute it to {} | it delivers to {} instead of {old}
  commodity:
    kind: text
    aka: freight | product
    about: what is being shipped
    asks: What's the commodity? | What are we hauling?
    values: steel coils | bottled water | sweet potatoes | drywall | baled cardboard | auto parts | patio furniture | resin pellets | roofing shingles | craft beer | PVC pipe | cotton seed | washing machines | peanut butter | sod | Gatorade | school lockers
    says: it's {} | we're shipping {} | the product is {} | a full load of {}
    answers: |
      last time was lumber, this one's {} | {}, all shrink wrapped | mostly {}
    changes: |
      the product's actually {} | {} instead of {old}
  weight:
    kind: text
    aka: gross_weight | lbs
    about: weight of the load
    asks: What does it weigh? | How heavy is it?
    values: 42,000 lbs | 18 tons | 9500 pounds | 44k | twenty thousand pounds | 12 metric tons | 31,250 lb | six tons | 15000 kg | 38k lbs | half a ton | 27,800 pounds | 21.5 tons | forty thousand lbs | 7,200 kilos | 3 tons
    says: it weighs {} | weight is {} | comes to {} | scales at {}
    answers: |
      the order said 46,000 but it scaled at {} | {} with the pallets | call it {}
    changes: |
      weight went to {} | it's {}, not {old}
  damage:
    kind: text
    aka: loss_type | condition
    about: what was wrong with the freight
    asks: What was the damage? | What did the receiver find?
    values: crushed corners | water stains | a broken seal | two missing pallets | forklift holes | mold | a diesel smell | rust | toppled stacks | torn wrap | heat damage | rodent droppings | leaking cases | strap marks | road salt | shattered glass
    says: they found {} | it came in with {} | the problem is {} | the receiver noted {}
    answers: |
      no dents, but {} | {}, I've got pictures | they wrote down {}
    changes: |
      list the damage as {} | it was {} rather than {old}
  pickup_date:
    kind: date
    aka: ready_date | ship_date
    about: day of the pickup
    asks: When is it ready? | What day do we load?
    says: it's ready {} | pick it up {} | we can load {} | ship date is {}
    answers: |
      production wraps on the 12th so {} | {}, first thing | they're telling me {}
    changes: |
      push the pickup to {} | loading {} instead of {old}
  delivery_date:
    kind: date
    aka: due_date | must_arrive
    about: day by which it must arrive
    asks: When does it need to be there? | What's the delivery date?
    says: it has to be there {} | deliver by {} | the receiver wants it {} | due {}
    answers: |
      they're closed on the 3rd so {} | {} or we get fined | ideally {}
    changes: |
      delivery's now {} | it needs to arrive {}, not {old}
    any: whenever it gets there
  claim_amount:
    kind: money
    range: 200 15000
    aka: loss | amount_claimed
    about: amount being claimed
    asks: How much are you claiming? | What's your loss?
    says: we're claiming {} | we're out {} | the loss comes to {} | I want {} back
    answers: |
      we salvaged 150 bucks' worth so {} | {}, and that's being generous | about {}
    changes: |
      revise the claim to {} | the loss is {}, not {old}
  cargo_value:
    kind: money
    range: 16000 120000
    aka: declared_value | load_worth
    about: value of the whole load
    asks: What was the whole load worth? | What's the declared value?
    says: the whole load was worth {} | declared value is {} | the full shipment invoiced at {} | total cargo value {}
    answers: |
      retail it's 200 grand but our cost is {} | {} per the invoice | somewhere around {}
    changes: |
      the full load was worth {} | declared value should be {} rather than {old}
  load_id:
    kind: code
    aka: pro_number | bol
    about: load number
    asks: What's the load number? | Got the BOL number?
    values: L%%%%%%% | %%%-%%%%% | ??%%%%%
    says: load number {} | the BOL is {} | it's under {} | reference {}
    answers: |
      our PO is 7741 but yours is {} | {}, top of the sheet | looks like {}
    changes: |
      the load number's {} | I read it wrong, {} not {old}
  accessorials:
    kind: list
    aka: extras | special_services
    about: extra services needed
    asks: Any extras needed? | Which accessorials?
    values: tarps | liftgate | team drivers | inside delivery | straps | driver assist | load bars | a lumper | blanket wrap | a scale ticket | weekend delivery | edge protectors
    says: we'll need {} | it requires {} | include {} | figure in {}
    answers: |
      no escort, just {} | {}, the receiver insists | probably {}
    changes: |
      add {} | we'll want {} too | skip {old} | take {old} off | {} in place of {old}
  trailer:
    kind: choice
    aka: equipment | trailer_type
    about: kind of trailer
    asks: Dry van, reefer or flatbed? | What equipment?
    values:
      van: dry van | box trailer | van
      reefer: reefer | refrigerated trailer | temp-controlled trailer
      flatbed: flatbed | open deck | flat
    implies:
      van: just keep the rain off it | enclosed, no cooling | a plain old 53 footer with doors | temperature doesn't matter but it can't ride outside
      reefer: hold it at 36 degrees | it'll spoil if it gets warm | it can't go without cooling | it'd melt otherwise
      flatbed: it won't fit through trailer doors | we load from the side with a crane | no roof, no walls | it gets chained down in the open
    says: we need a {} | put it on a {} | equipment is {} | send a {}
    answers: |
      a {} ought to do it | shipper wants a {} | {}, same as last time
    changes: |
      make it a {} | a {} instead of a {old}
  hazmat:
    kind: bool
    aka: dangerous_goods | placarded
    about: whether the load is hazardous
    asks: Is it hazmat? | Any dangerous goods?
    implies:
      true: it's class 3 flammable | you can't haul it without placards | there's a UN number on the drums | I wouldn't light a match near it
      false: it's perfectly harmless | nothing regulated in there | any driver can take it, no endorsement | safe as can be
remarks: |
  I-40 has been a mess all week | I've shipped freight for 22 years | Dwayne handled our account before
  fuel hit four dollars here | my kid starts college in August | we just bought a new Toyota forklift
unsupported: |
  ship a container to Europe | I need to move my apartment | sell me a used trailer
  raise our credit limit | do you have warehouse space | overnight an envelope for me
