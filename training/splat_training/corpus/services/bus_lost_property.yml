intents:
  report_lost_item:
    aka: lost_report | leftOnBus
    about: passenger left something on a bus
    form: item route travel_date boarded_in got_off_in seat_area labelled marks
    reply: We'll message you if it's handed in.
    says: |
      left something on the bus | got off and my bag didn't | has anything been handed in, im missing stuff | the bus drove away with my things!!
      lost my {item} on the {route} {travel_date} | I went from {boarded_in} to {got_off_in} and forgot my {item}
      {item}, {seat_area}, route {route} | daughter left her {item} on your bus {travel_date}, [her name's inside](labelled=true)
      got off at {got_off_in} half asleep without my {item}. was the {route} | Dear Sir, on {travel_date} I boarded at {boarded_in} and have mislaid my {item}
      was sat [right behind the driver](seat_area=front) on the {route} and dropped something | pls help my {item} is still on the bus to {got_off_in}, {seat_area}
      {travel_date}, the {route} out of {boarded_in}, think my {item} slid under the seat | missing {item} since my ride {travel_date}, [no name on it](labelled=false)
  hand_in_found:
    aka: found_item | foundSomething
    about: passenger found someone else's property
    form: item route phone
    reply: Thank you. Any driver can take it.
    says: |
      I found something on a seat | picked up someone else's bag | the lady next to me forgot her stuff and I have it | want to hand something in
      found somebody's {item} on the {route} | I've got a stranger's {item}, ring me on {phone} | someone left their {item}, I kept it safe | took home a {item} that isn't mine | owner can call {phone}, I found it on route {route}
  faq_fee:
    aka: reclaim_charge
    about: charge for getting an item back
    reply: There is a £2 handling fee.
    says: |
      do I pay to get it back | is collecting free | admin fee? | how much to reclaim | should I bring cash | why is there a charge for my own stuff | what's the release cost
  faq_proof:
    aka: id_needed
    about: what to bring to prove ownership
    reply: Bring photo ID and be ready to describe it.
    says: |
      do i need ID | how do I prove it's mine | will a student card do | what documents to bring | my ID was in it, now what | do you want a receipt | is a photo enough proof
  faq_office:
    aka: where_collect
    about: location of the lost property office
    reply: It's beside stand A at the central bus station.
    says: |
      where do I collect | office address | which depot has lost things | how do I find your counter | is it at the bus station | directions pls | where does everything get taken
  faq_retention:
    aka: how_long_kept
    about: how long items are stored
    reply: We keep items for 28 days.
    says: |
      how long do you keep things | when does stuff get thrown out | is two months too late | what happens to unclaimed items | do you auction it | storage time limit? | will it still be there after my holiday
slots:
  item:
    kind: text
    aka: article
    about: the object
    asks: What's the item? | Which object is it? | What got left behind?
    values: umbrella | rucksack | purse | laptop | PE kit | scarf | walking stick | teddy | glasses case | phone | lunchbox | denim jacket
    says: |
      it's a {} | the item is a {} | one {} | about the {} | a small {}
  route:
    kind: number
    range: 1 199
    aka: service_no
    about: bus route number
    asks: Which route? | Service number? | What was on the front of the bus?
    says: |
      route {} | on the {} bus | service {} | it was a number {} | I caught the {}
  travel_date:
    kind: date
    aka: journey_dt
    about: day of the journey
    asks: Date of travel? | Which day was it? | When were you on board?
    says: |
      I travelled {} | it happened {} | journey was {} | lost it {} | rode it {}
  boarded_in:
    kind: city
    aka: origin
    about: town where they got on
    asks: Where did you board? | Where did you get on? | Where did the trip begin?
    says: |
      got on at {} | from {} | boarded in {} | started in {} | caught it in {}
  got_off_in:
    kind: city
    aka: destination
    about: town where they got off
    asks: Where did you get off? | Your destination? | Where were you heading?
    says: |
      got off at {} | going to {} | my stop was {} | left the bus in {} | as far as {}
  seat_area:
    kind: choice
    aka: where_sat
    about: part of the bus they sat in
    asks: Which seating area? | Where did you sit? | Where should the cleaners look?
    values:
      front: at the front | front seats | up front
      back: at the back | back row | in the rear
      upper: upstairs | top deck | upper deck
    implies:
      front: right behind the driver | nearest the doors | in the priority seats
      back: furthest from the driver | over the engine | the long bench at the end
      upper: I climbed the steps | the highest seats | where the branches hit the roof
    says: |
      I sat {} | was {} | look {} | my seat was {} | we were sitting {}
  labelled:
    kind: bool
    aka: has_name
    about: whether the owner's name is on it
    asks: Is it labelled? | Is your name on it? | Would anything on it identify you?
    implies:
      true: my name's inside | it has an address tag | initials are engraved | I wrote my number on it | school name tape is sewn in
      false: no name on it | never got round to labelling it | nothing says whose it is | the tag fell off ages ago | totally unmarked
  marks:
    kind: free
    aka: description
    about: distinguishing features
    asks: Any distinguishing marks? | Please describe it. | How would we recognise it?
    values: |
      navy with white spots | has a panda sticker on one corner | pretty battered, mended with silver tape | brand new and still in the carrier bag from the shop with the receipt | bright orange all over | there's an ink stain on the bottom | black, plain, a bit scuffed | green ribbon tied to it so I could tell it from my sister's
    says: |
      to describe it, {} | you'll know it, {} | looks wise {} | description is {} | what stands out, {}
  phone:
    kind: phone
    aka: contact_no
    about: contact number
    asks: Phone number? | Best number for you? | How can we reach you?
    says: |
      ring {} | my number's {} | text me on {} | mobile {} | I'm on {}
