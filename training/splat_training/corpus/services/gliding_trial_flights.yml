intents:
  book_trial_flight:
    aka: air_experience | fly
    about: Book a trial lesson in a glider
    form: flyer booker fly_date weight height launch aerobatics keepsakes
    reply: The flight is booked. Ring on the morning to check the weather.
    says: |
      I'm {booker} and I'd like to book a flight for {flyer} {fly_date}
      {flyer} is {height} and about {weight}, could you take him up {fly_date}?
      {launch} flight {fly_date} please, I weigh {weight}
      My mum, {flyer}, has watched your gliders from her garden for years and we'd like to get her up in one, [nothing upside down though](aerobatics=false)
      Any slots {fly_date}? I'm {height}, {weight}, and I'd love to fly over {landmark}
      from {booker}, for {flyer}, one {launch} lesson with {keepsakes}
      I'd like a go {fly_date} and [I wouldn't say no to a loop](aerobatics=true)
      This is {booker}, I've got voucher {voucher} and I want to use it to see {landmark} from the air
      I'd like to try gliding | can I book someone a flight, I'll have to find out what he weighs | always wanted to fly without an engine, sign me up | trial lesson please
  extend_voucher:
    aka: voucher_expiry | moreTime
    about: Extend a flight voucher that is running out
    form: voucher expiry fly_date flyer
    reply: We've extended the voucher.
    says: |
      Voucher {voucher} runs out {expiry} but I can't come until {fly_date}
      Could you extend {voucher}? It belongs to {flyer}
      We've been rained off three times and the voucher's only good until {expiry}
      I'm {booker}, I bought {flyer} a flight and it expires {expiry}, can we have longer
      would you still honour {voucher} {fly_date}
      my {launch} voucher lapses {expiry}, more time please
      {flyer} won't be out of plaster before {fly_date} and the gift card says use by {expiry}
      Just found {voucher} at the back of a drawer with {expiry} on it as the last day, can anything be done?
      my voucher is about to run out | can I have a few more months to use my gift | is the expiry date flexible | I need an extension
  flying_today:
    aka: weather_check
    about: Asks whether flying is going ahead
    reply: The duty instructor posts a decision by half past eight.
    says: Is it on? | looks very cloudy here, should we set off | is it too windy | are you launching | has the fog lifted at the airfield | shall we bother driving over | is the field waterlogged
  bring_spectators:
    aka: faq_visitors
    about: Asks about people coming to watch
    reply: Visitors are welcome at the clubhouse and the launch point.
    says: can the family come and watch | is there anywhere to sit and wait | is there a café for my wife | can friends take photos near the runway | do onlookers pay | will the kids be able to see me land | may we bring a picnic
  learn_to_solo:
    aka: faq_training
    about: Asks about learning to fly properly
    reply: Most members go solo in about a year.
    says: how long to get a licence | I'm hooked, what next | could I become a pilot | do you run week-long courses | how many lessons before I'm up alone | what does joining involve | am I too old to take it up seriously
slots:
  flyer:
    kind: person
    aka: passenger
    about: person who will fly
    asks: Who's flying? | What's the name of the person going up?
    says: |
      {} is flying | it's a treat for {} | the one going up is {} | {} will be in the cockpit
    answers: |
      Graham lost his nerve so it's {} | {}, who has no idea yet | that'll be {}
    changes: |
      {} is flying instead of {old} | change the passenger to {}
  booker:
    kind: person
    aka: contact
    about: person making the booking
    asks: And your own name? | Who's making the booking?
    says: |
      I'm {} | booked by {} | my own name is {} | contact {} about it
    answers: |
      {}, and I'm staying on the ground | Sue usually does this but put me, {} | it's {}
    changes: |
      my name's {}, not {old} | the contact should be {}
  fly_date:
    kind: date
    aka: flight_day
    about: day of the flight
    asks: When would you like to fly? | Which day?
    says: |
      we'd like to fly {} | the flight would be {} | we can get to the airfield {} | book the lesson for {}
    answers: |
      His birthday's the 21st so {} | {}, weather permitting | the forecast looks best {}
    changes: |
      fly {} instead of {old} | move the flight to {}
    any: the first fine day
  expiry:
    kind: date
    aka: valid_until
    about: day on which the voucher expires
    asks: When does the voucher expire? | What's the use-by date on it?
    says: |
      it expires {} | it's valid until {} | the voucher runs out {} | the use-by is {}
    answers: |
      It was issued on 1 April and ends {} | {}, I'm afraid | the small print says {}
    changes: |
      I misread, it expires {} | it runs out {}, not {old}
  voucher:
    kind: code
    aka: voucher_no
    about: voucher number
    asks: What's the voucher number? | Which code is printed on it?
    values: GL-%%%%% | TF%%%?? | ??%%-%%%
    says: |
      voucher {} | the code is {} | it's numbered {} | my gift card says {}
    answers: |
      There's an order number 5521 but the voucher is {} | {}, I think, it's smudged | here we are, {}
    changes: |
      the code's {}, not {old} | sorry, voucher number {}
  weight:
    kind: text
    aka: flyer_weight
    about: weight of the person flying
    asks: Roughly what does the flyer weigh? | What weight, in clothes?
    values: 12 stone | 80 kg | eleven and a half stone | 175 lbs | 64 kilos | 14st 3 | nine stone | 95kg | 140 pounds | 13 stone 10 | seventy kilos | 102 kg | ten stone four | 58 kilograms | 200lb | fifteen stone
    says: |
      I weigh {} | he's about {} on the scales | weight is {} | she weighs {}
    answers: |
      I was 17 stone but I'm down to {} | {} or thereabouts | must you ask? {}
    changes: |
      the weight's {}, not {old} | just got on the scales and it's {}
  height:
    kind: text
    aka: flyer_height
    about: height of the person flying
    asks: How tall is the flyer? | And height?
    values: 6 foot | 5ft 4 | 178 cm | five foot nine | 1.85m | six two | 5'7" | 160cm | five feet | 6ft 3in | one metre seventy | 191 cm | five eleven | 1.55 metres | 4 foot 11 | 168 centimetres
    says: |
      I'm {} tall | height is {} | he stands {} | she's {} in her socks
    answers: |
      He claims 6ft 5 but he's {} | about {} | {}, mostly legs
    changes: |
      the height is {}, not {old} | make that {} tall
  landmark:
    kind: text
    aka: fly_over
    about: what the flyer hopes to see from the air
    asks: Anything you'd like to fly over? | What would you like to see?
    values: the White Horse | our house | Ludlow Castle | the reservoir | Sutton Bank | the estuary | the Long Mynd | my old school | Ivinghoe Beacon | the cathedral | Devil's Dyke | the wind farm | Grandad's old farm | the Malverns | the abbey ruins | Cheddar Gorge
    says: |
      I'd love to see {} from above | can we go over {} | head towards {} | a pass over {} would be great
    answers: |
      London's too far I suppose, so {} | {} if the wind allows | oh, {} please
    changes: |
      fly over {} instead | never mind {old}, I'd rather see {}
    any: wherever the thermals take us
  launch:
    kind: choice
    aka: launch_method
    about: winch or aerotow launch
    asks: Winch or aerotow? | Which launch would you like?
    values:
      winch: winch | cable | ground-launched
      aerotow: aerotow | tug | towed
    implies:
      winch: the one like a catapult | not behind a plane | I want that rocket take-off | the short cheap one
      aerotow: pulled up by the little aeroplane | as high as possible | nothing sudden on take-off | I'd not complain about a longer, gentler climb
    says: |
      the {} launch | go for the {} option | we'd like the {} flight | make it the {} one
    answers: |
      {}, I think | a friend recommended {} | let's be brave, {}
    changes: |
      change the launch to {} | {} rather than {old}
  aerobatics:
    kind: bool
    aka: loops
    about: whether aerobatics are wanted
    asks: Would you like aerobatics? | Fancy a loop or two?
    implies:
      true: throw it about as much as you like | he lives for roller coasters | don't go easy on me | it wouldn't be the same without a loop
      false: straight and level please | I get sick on the swings | I'd like to keep my lunch | she only wants the view
  keepsakes:
    kind: list
    aka: souvenirs
    about: souvenirs of the flight
    asks: Any souvenirs? | What would you like to take home?
    values: a cockpit video | a certificate | a logbook | a club cap | a framed photo | the GPS trace | a mug | a cloth badge | a model glider | an air chart | a polo shirt | a key ring
    says: |
      we'd like {} to take home | include {} | with {} as a memento | can we have {} afterwards
    answers: |
      Just {} | {}, or nobody will believe it | he'd love {}
    changes: |
      add {} | pop {} in too | leave off {old} | we don't want {old} after all | {} in place of {old}
remarks: |
  My uncle flew Vulcans in the sixties | We're about 40 minutes from you | I went up in a helicopter in Vegas once
  There were six of them circling on Sunday | It beats another £20 jumper | Margaret thinks I'm mad
unsupported: |
  Can I land my Cessna with you? | do you do parachute jumps | I want to sell a glider
  can I fly my drone on the airfield | could you scatter ashes from the air | your tug plane is too noisy
