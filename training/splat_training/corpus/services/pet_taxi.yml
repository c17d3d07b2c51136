intents:
  book-journey:
    aka: new_transport | ride
    about: Book transport for an animal
    form: animal weight from_town to_town travel_day handing_over receiving quirks riding_along
    reply: Booked. The driver will ring the night before.
    says: |
      I need my dog taken somewhere and I don't drive | can you move a pet across the country | we're moving house and the cat can't come in the lorry | animal transport please, date to be confirmed
      {animal} from {from_town} to {to_town} {travel_day} | collect a {weight} {animal} from {handing_over} and take it to {receiving} | {to_town} from {from_town}, one {animal}
      Hello, I've adopted a {animal} who's being fostered by {handing_over} in {from_town}, and I need him brought to {to_town} {travel_day} | {receiving} in {to_town} is expecting a {animal} {travel_day}
      can you carry a {weight} {animal} with {quirks} | {travel_day} to {to_town} and [I'd like to sit in with her](riding_along=true) | pick up in {from_town} {travel_day}, [he'll be on his own](riding_along=false)
  get-price:
    aka: fare_estimate | quote
    about: Get a fare without booking
    form: from_town to_town animal service
    reply: We'll text you the fare in a moment.
    says: |
      how much would a trip be | just after a rough cost for now | what are your rates like for a long distance | not booking yet, only want a figure
      what's the fare from {from_town} to {to_town} | price for a {animal} to {to_town}, {service} | how much is a {service} run out of {from_town}
      I'm comparing a few firms, what would you charge to get my {animal} to {to_town} from {from_town}? | would a {weight} {animal} be expensive
      quote to {to_town}, [he can't be near other animals](service=private) | cost of {service} for a {animal} | {from_town} to {to_town}, ballpark only, [cheapest way](service=shared)
  where-is-van:
    aka: track_pet
    about: Asks how a journey is going
    reply: The driver sends a photo and location at every stop.
    says: |
      have they set off | how's she coping | how far away are you | has he been picked up | are they stuck in traffic | has my {animal} arrived | what time should I put the kettle on
  call-off:
    aka: cancel_journey
    about: Cancel a journey
    reply: That's cancelled.
    says: |
      the adoption fell through | a friend is driving him now | vet says she's not fit to travel | we don't need the van | scrub the trip to {to_town} | the move's off | please take it out of the diary
  comfort-stops:
    aka: faq_welfare
    about: Asks how animals are cared for on the way
    reply: The vans are air conditioned and stop every two hours.
    says: |
      do they get a wee break | is there air con | will he be given water | how big are the crates | are they ever left alone | can she have her own blanket | do you feed them on the way
slots:
  animal:
    kind: text
    aka: pet
    about: kind of animal
    asks: What kind of animal? | Who's travelling?
    values: greyhound | Persian cat | house rabbit | bearded dragon | Great Dane | cockapoo | macaw | corn snake | guinea pig | pygmy goat | Staffie | Bengal kitten | chinchilla | pot-bellied pig | Newfoundland | barn owl | tortoise | springer spaniel
    says: |
      it's a {} | the passenger is a {} | she's a {} | I have a {}
    answers: |
      the hamster's coming with us, so only the {} | a very old {} | a {}, if you take those
    changes: |
      it's the {} travelling, not the {old} | sorry, he's a {}
  weight:
    kind: text
    aka: size
    about: the animal's weight
    asks: How much does it weigh? | Roughly what weight?
    values: 4 kg | 30 kilo | two stone | 900 gram | 12kg | 55 lb | six kilo | 65 kg | ten pound | 2.5kg | 22 kilo | five stone | 450g | 18 kg | forty kilo | 8lb
    says: |
      he weighs {} | she's about {} | weight {} | {} at the last weigh-in
    answers: |
      should be 3 kg less, but {} | {} or so | the vet's card says {}
    changes: |
      the weight's nearer {} | she's {}, not {old}
  from_town:
    kind: city
    aka: origin
    about: town to collect from
    asks: Where are we collecting from? | Starting where?
    says: |
      from {} | collect in {} | he's in {} at the moment | setting off from {}
    answers: |
      the charity's in Stoke but the dog's in {} | {}, near the ring road | she's currently in {}
    changes: |
      collect from {} instead | the start is {}, not {old}
  to_town:
    kind: city
    aka: destination
    about: town to deliver to
    asks: Where to? | Where's the drop-off?
    says: |
      to {} | drop off in {} | her new home is in {} | he needs to end up in {}
    answers: |
      it was going to be Truro but now {} | all the way to {} | {}, sorry it's so far
    changes: |
      take her to {} instead | the destination's {}, not {old}
  travel_day:
    kind: date
    aka: date
    about: day of travel
    asks: Which day? | When's the journey?
    says: |
      travelling {} | collect him {} | it needs to be {} | do the run {}
    answers: |
      we get the keys on the 16th so {} | {}, once the jabs are done | {} with luck
    changes: |
      can we travel {} instead | change {old} to {}
    any: whenever you've a van going that way
  handing_over:
    kind: person
    aka: pickup_contact
    about: who hands the animal over
    asks: Who will hand the animal over? | Who's the contact at pickup?
    says: |
      {} will hand him over | collect from {} | she's staying with {} for now | {} will see her off
    answers: |
      Maureen's at work so {} | the breeder, {} | {} should be in
    changes: |
      {} is handing over now | collect from {}, not {old}
  receiving:
    kind: person
    aka: dropoff_contact
    about: who receives the animal
    asks: Who'll be there at the other end? | Who is receiving the animal?
    says: |
      {} will take him in | deliver her to {} | {} is waiting at the other end | the new owner is {}
    answers: |
      I'd hoped Keith could, but it's {} | my daughter, {} | {}, who'll have ID
    changes: |
      deliver to {} instead | {} will receive her, not {old}
  quirks:
    kind: list
    aka: special_needs
    about: things the driver should know about the animal
    asks: Anything the driver should know? | Any health or behaviour issues?
    values: travel sickness | arthritis | diabetes | a fear of men | separation anxiety | fresh stitches | poor eyesight | epilepsy | a habit of bolting | deafness | a heart murmur | a weak bladder
    says: |
      he has {} | she suffers from {} | be aware of {} | the driver should know about {}
    answers: |
      no biting, just {} | {}, but it's under control | only {}
    changes: |
      I forgot to mention {} | note {} too | take off {old} | {old} isn't an issue now | it's {}, not {old}
  riding_along:
    kind: bool
    aka: owner_travels
    about: whether the owner travels too
    asks: Will you be travelling too? | Do you need a seat?
    implies:
      true: I'd like to sit in with her | he's not going anywhere without me | save me a seat | I couldn't let her go alone
      false: he'll be on his own | I'm flying down separately | she's calmer without me | I'd love to come but I'm working
  service:
    kind: choice
    aka: run_type
    about: shared or private van
    asks: Shared or private? | Which service?
    values:
      shared: shared | group | economy
      private: private | exclusive | direct
    implies:
      shared: cheapest way | she doesn't mind company | a few detours are no bother | no need for a whole van
      private: he can't be near other animals | door to door without other pickups | the van to herself | I'll pay more to avoid the rounds
    says: |
      a {} run | the {} service | go {} | we'd want {}
    answers: |
      {} I should think | probably {}, depending on price | the rescue suggested {}
    changes: |
      make it {} | {} rather than {old}
    any: either is fine
remarks: I failed my test 3 times | our last dog came from Romania | the removal men want £1,200 | Janet at the kennels recommended you | the M6 was shut on Friday | my neighbour keeps ferrets
unsupported: can you fly her to Spain | do you do pet passports | could you keep him overnight | can you take my sofa too | do you sell carriers | can you give him a sedative
