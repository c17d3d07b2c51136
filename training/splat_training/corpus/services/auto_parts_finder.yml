intents:
  PartSearch:
    aka: find_part | fitmentLookup
    about: Find a part that fits a vehicle
    form: part vehicle year position grade also_need
    reply: These fit your vehicle.
    says: |
      I need a part for my car | not sure what year it is but I need something for my truck | do you have what my mechanic asked for | help me find one that fits
      {position} {part} for a {year} {vehicle} | got a {grade} {part} for my {vehicle}?
      So I've got this {year} {vehicle} I'm fixing up for my kid and the {part} is shot, {position}, and I'd better grab {also_need} while I'm at it
      {vehicle} {part} | price me a {part} for the {year}, [cheapest you have, rebuilt is fine](grade=reman)
      my {vehicle} failed inspection on the {position} {part} | {year} {vehicle}, need {also_need} and a {part}, {grade} | looking for a {part} [just like the dealer would fit](grade=oem)
  WrongPartReturn:
    aka: doesnt_fit | misshipment
    about: Return a part because a different one was needed
    form: part got_part vehicle installed
    reply: We'll ship the correct part with a return label.
    says: |
      you sent me the wrong thing | what's in the box isn't what I ordered | the bolt holes don't line up | this isn't the right part
      I ordered a {part} and got a {got_part} | there's a {got_part} in the box where my {part} should be
      I've had the {vehicle} up on stands all weekend waiting on a {part} and what shows up is a {got_part}, come on guys
      received {got_part}, needed {position} {part} | what am I supposed to do with a {got_part}, [it's still in the plastic](installed=false)
      the {part} you sent won't go on a {year} {vehicle} | [I bolted it on before I noticed](installed=true) it's not the {grade} {part} I paid for | take back this {got_part} and send the {part} for my {vehicle}
  CoreRefund:
    aka: faq_core_charge
    about: Asks about the deposit on the old part
    reply: Send the old unit back within 45 days for the deposit.
    says: what's a core charge | how do I get my deposit back | do you want the old one | why's there an extra fee on the rebuild | where do I send the dead unit | does the old one need to be drained | how long do I have to turn in the used one
  WarrantyInfo:
    aka: faq_guarantee
    about: Asks how long parts are covered
    reply: Most parts are covered for two years.
    says: how long is it covered | what if it dies in six months | is it lifetime | do you stand behind these | does coverage include labor | is it void if I put it in myself | any guarantee
  ShipStatus:
    aka: track
    about: Asks where an order is
    reply: Tracking is under Order History.
    says: has it left the warehouse | my car's in pieces, when's it coming | where's my order | will I have it for the weekend | tracking number please | the shop keeps asking when it'll land | is it still backordered
slots:
  part:
    kind: text
    aka: part_needed
    about: the part that the customer needs
    asks: Which part do you need? | What part were you after?
    values: wheel bearing | brake caliper | control arm | CV axle | tie rod end | strut assembly | window regulator | oxygen sensor | door handle | ball joint | motor mount | fog light | sway bar link | ABS sensor | rotor | mud flap | shock absorber | coil spring
    says: |
      I need a {} | the part I want is a {} | I'm replacing the {} | my order was for a {}
    answers: |
      thought it was the muffler but it's the {} | mechanic says {} | a {}, if that's what you call it
    changes: |
      what I need is a {} | I don't need a {old}, I need a {}
  got_part:
    kind: text
    aka: part_received
    about: the part that came by mistake
    asks: What did you receive? | What was in the box?
    values: water pump | starter | brake drum | radiator hose | fuel pump | timing belt | control arm | wiper motor | thermostat housing | cabin filter | rotor | ignition coil | gas cap | idler pulley | tail light | blower motor
    says: |
      what came was a {} | you sent a {} | the box had a {} | I received a {}
    answers: |
      the label says horn but it's a {} | looks like a {} to me | some kind of {}
    changes: |
      what came is really a {} | you sent a {}, I was wrong about the {old}
  vehicle:
    kind: text
    aka: make_model
    about: make and model
    asks: What do you drive? | Make and model?
    values: Honda Civic | F-150 | Toyota Tacoma | Subaru Outback | Chevy Silverado 1500 | Jeep Grand Cherokee | Mazda CX-5 | Kia Soul | Ram 2500 | Nissan Altima | Town and Country | VW Golf | Ford Escape | Buick LeSabre | Hyundai Santa Fe | Miata | BMW 328i | Honda Fit
    says: |
      I drive a {} | it's for a {} | the car is a {} | it's going on my {}
    answers: |
      sold the Camry, this is a {} | my wife's {} | an old beat up {}
    changes: |
      wrong car, it's the {} | it's for the {}, not the {old}
  year:
    kind: number
    range: 1995 2024
    aka: model_year
    about: model year
    asks: What year is it? | Model year?
    says: |
      it's a {} | model year {} | built in {} | the {} model
    answers: |
      I bought it in 2025 but it's a {} | title says {} | {} I'm almost positive
    changes: |
      the year's {} actually | it's a {}, not a {old}
  position:
    kind: text
    aka: side | fitting_location
    about: where on the vehicle it goes
    asks: Which side? | Where on the vehicle?
    values: front left | rear right | driver side | passenger side | front | rear | upper | lower | front passenger | left rear | outer | inner | lower left | right hand | back driver's side | upper right
    says: |
      the {} one | position is {} | it goes {} | I need it for the {} spot
    answers: |
      I did the other corner last year, now it's {} | {}, where the noise is | sitting in the car, {}
    changes: |
      make that the {} one | {} not {old}, I had it backwards
  grade:
    kind: choice
    aka: part_quality
    about: genuine, aftermarket or rebuilt
    asks: OEM, aftermarket or remanufactured? | What grade of part?
    values:
      oem: OEM | genuine | factory
      aftermarket: aftermarket | third party | off brand
      reman: remanufactured | reman | refurbished
    implies:
      oem: same as the dealer would fit | no knockoffs | with the carmaker's logo on it | exactly what it came with
      aftermarket: new but I won't pay dealer prices | a Moog or Dorman is fine | a new copy will do | not used, doesn't need the badge
      reman: an overhauled used one's fine | it needn't be new | one that's been redone | I'll trade my old one for a rebuilt
    says: |
      I want {} | go with {} | {} only | show me {} ones
    answers: |
      {} if it's not crazy money | I've had luck with {} | probably {}
    changes: |
      make it {} | {} rather than {old}
    any: whatever's on the shelf
  also_need:
    kind: list
    aka: shop_supplies
    about: supplies for the job
    asks: Need any supplies for the job? | Anything else?
    values: brake cleaner | threadlocker | anti-seize | shop towels | cotter pins | grease | nitrile gloves | zip ties | penetrating oil | lug nuts | gasket maker | hand cleaner
    says: |
      throw in {} | I'm out of {} | I'll need {} for the job | add {} to the cart
    answers: |
      got plenty of coolant, just {} | {} wouldn't hurt | oh right, {}
    changes: |
      add {} too | grab me {} as well | lose the {old} | I found some {old}, take it off | {} instead of {old}
  installed:
    kind: bool
    aka: was_fitted
    about: whether the part has been put on the car
    asks: Has it been installed? | Did you put it on the car?
    implies:
      true: I already bolted it on | I drove on it for a day | didn't notice till it was torqued down | can't say it's unused
      false: it's still in the plastic | never touched the car | I just looked and closed the box | it's good as new, I caught it in time
remarks: she's got 210,000 miles on her | the dealer quoted me $900 | my buddy Ray has a lift | they salt the roads like crazy in Buffalo | I learned on a Pinto | I'm off Thursday
unsupported: why is my engine light on | can you install it | what's my car worth | I need a tow | do you buy junk cars | renew my registration
