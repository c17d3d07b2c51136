intents:
  fix_ding:
    aka: repair_booking | ding
    about: Book a damaged surfboard in for repair
    form: shaper length damage_spot construction drop_off pick_up loaner
    reply: Too easy, she's booked in.
    says: |
      dinged my board | had a run-in with the rocks this morning and she's taking on water | can you patch a board, not sure yet when I can drop it | need some glass work done
      got a {length} {shaper} cracked {damage_spot} | can I leave my {shaper} with you {drop_off} and grab it {pick_up} | hole {damage_spot}, {construction} board, need it back {pick_up}
      G'day, some kook dropped in on me and now my {length} {construction} {shaper} has a gash {damage_spot}, alright if I swing by {drop_off}?
      in {drop_off} out {pick_up}, one {shaper} to patch | crease {damage_spot} and [I can't go a week without a surf](loaner=true)
      repair my {length}, [it's one of those learner foamies](construction=soft) | {shaper} needs fixing by {pick_up}, [I've got a spare to ride](loaner=false)
  order_custom:
    aka: new_board | shapeOrder
    about: Order a board shaped to measure
    form: length construction rider_kg litres add_ons
    reply: You're in the shaping queue, about six weeks.
    says: |
      keen to get a board made | can you shape me something | after a new stick, no clue on volume | time I treated myself to a custom
      shape me a {length} in {construction} | I'm {rider_kg} kilos and want a new one around {litres} litres | {length}, {litres} litres, with {add_ons} thanks
      Been riding hand-me-downs forever and reckon I've earned a {construction} {length} with {add_ons}, I weigh {rider_kg} | new board for a {rider_kg} kg surfer
      build me one at {litres}L with {add_ons} | want a fresh {length}, [the old school resin and blank](construction=poly) | could you make a {construction} one that floats {rider_kg} kg
  is_it_ready:
    aka: job_status
    about: Asks whether a job is finished
    reply: We text you as soon as it's sanded.
    says: |
      how's my board going | has the resin gone off yet | can I come get her | done yet? | any word on my {shaper} | swell's coming, please tell me you've finished | where am I in the queue
  temp_patch:
    aka: faq_first_aid
    about: Asks what to do until the repair
    reply: Dry it out and keep it out of the water. Wax won't seal it.
    says: |
      can I just shove wax in it | will duct tape hold | is it ok to surf it like this | how do I dry it out | what do I do in the meantime | does that sun cure stuff work | how do I stop water getting in
  cancel_job:
    aka: pull_out
    about: Cancel a repair or an order
    reply: No worries, it's off the list.
    says: |
      don't worry about it anymore | sold the board so I won't be in | mate's going to do it for a slab | scratch my booking | can't afford it this month, pull the pin | I'm out, sorry | bin that order
slots:
  shaper:
    kind: text
    aka: brand | label
    about: who made the board
    asks: What's the board? | Who shaped it?
    values: Channel Islands | Firewire | JS Monsta | DHD | Pyzel Ghost | McTavish | Haydenshapes Hypto Krypto | Lost Puddle Jumper | Chilli | Mark Richards | Torq | Bennett | Sharp Eye | Gordon and Smith | Misfit | Album Twinsman
    says: |
      it's a {} | the board's a {} | logo says {} | I ride a {}
    answers: |
      not the Rusty you did last time, the {} | a {}, got it second hand | pretty sure it's a {}
    changes: |
      I'm bringing the {} instead | my bad, it's a {} not a {old}
  length:
    kind: text
    aka: board_size
    about: length of the board
    asks: How long's the board? | What length?
    values: 5'8 | 6'2" | six foot | 9'1 | seven six | 5 foot 10 | 8ft | 6'6 | nine and a half foot | 183 cm | 5'4" | 7ft 2in | ten footer | 6'0 | five eleven | 2.4 metre
    says: |
      length is {} | it's a {} | she measures {} | a {} board
    answers: |
      my last one was 6'10 but this one's {} | {} give or take | says {} on the stringer
    changes: |
      make the length {} | {} rather than {old}
    any: whatever length you reckon
  damage_spot:
    kind: text
    aka: location
    about: where on the board the damage is
    asks: Where's the damage? | Whereabouts on the board?
    values: on the nose | along the left rail | just behind the fin box | right on the tail | under my front foot | next to the leash plug | across the middle | on the bottom near the logo | a hand span from the tip | either side of the stringer | on the deck | between the fins | halfway down the right side | where my knee goes | at the widest point | underneath up the front
    says: |
      it's cracked {} | the ding is {} | there's a hole {} | she copped it {}
    answers: |
      the old patch is holding, this one's {} | {}, size of a 50 cent piece | mostly {} I think
    changes: |
      had another look and the crack's {} | it's {}, not {old}
  construction:
    kind: choice
    aka: material
    about: what the board is made from
    asks: Poly, epoxy or soft top? | What's the construction?
    values:
      poly: poly | PU | polyester
      epoxy: epoxy | EPS
      soft: soft top | softboard
    implies:
      poly: the traditional sort | old school resin, nothing high tech | same as they made them in the seventies | not epoxy and not soft
      epoxy: the light stiff kind | hard shell with the beady esky core | the newer tougher stuff | rigid, but definitely not polyester
      soft: like the surf schools use | squishy on top | the kind that doesn't hurt when it hits you | no hard shell at all
    says: |
      it's {} | {} construction | a {} one | the build is {}
    answers: |
      bloke at the shop said {} | {} as far as I know | yeah {}, mate
    changes: |
      construction should be {} | nah it's {}, not {old}
  drop_off:
    kind: date
    aka: in_date
    about: day the board is brought in
    asks: When can you drop it in? | What day are you bringing it?
    says: |
      I'll drop it in {} | bringing it round {} | you'll have it {} | can leave it with you {}
    answers: |
      I'm on shift till the 6th so {} | {} arvo if that suits | probably {}, need to borrow the ute
    changes: |
      I'll bring it in {} instead | drop-off's {} now, not {old}
    any: any day, I live round the corner
  pick_up:
    kind: date
    aka: needed_by
    about: day the board is wanted back
    asks: When do you need it back? | What day do you want to collect?
    says: |
      need it back {} | I'll collect {} | has to be done by {} | hoping to grab it {}
    answers: |
      the comp's on the 28th so {} at the latest | {} would be unreal | is {} pushing it?
    changes: |
      can I collect {} instead | move pick-up from {old} to {}
    any: whenever it's done | no rush, you tell me
  loaner:
    kind: bool
    aka: courtesy_board
    about: wants to borrow a board meanwhile
    asks: Want a loaner while it's in? | Need a board to borrow?
    implies:
      true: wouldn't knock back a loaner | it's my only board and I surf daily | lend me anything that floats | don't leave me stuck on the sand
      false: got a shed full of others | I'm out of the water with my shoulder anyway | happy to go without | keep your spare for someone else
  rider_kg:
    kind: number
    range: 45 115
    aka: weight
    about: surfer's weight in kilos
    asks: What do you weigh? | How many kilos are you?
    says: |
      I'm {} kilos | I weigh {} | about {} kg in a wettie | scales say {}
    answers: |
      used to be 120 but I'm {} now | {} on a good day | ah, {} since Christmas
    changes: |
      put my weight as {} | honestly I'm {} kilos, not {old}
  litres:
    kind: number
    range: 24 80
    aka: volume
    about: board volume in litres
    asks: How many litres? | What volume are you after?
    says: |
      {} litres | volume around {} | I like about {}L | give it {} litres of foam
    answers: |
      22 was way too little so {} | my coach reckons {} | {} ish
    changes: |
      change the volume to {} | {} litres instead of {old}
    any: you're the shaper, you pick
  add_ons:
    kind: list
    aka: options
    about: extras on a new board
    asks: Any extras? | What do you want on it?
    values: a resin tint | carbon strips | a tail pad | glassed-in fins | a gloss polish | pinlines | a five fin setup | a day bag | heavier glassing | a custom spray | a leg rope | a timber tail block
    says: |
      throw in {} | I'd like {} on it | with {} | it's got to have {}
    answers: |
      no stickers, just {} | {} if it's not heaps more | was thinking {}
    changes: |
      chuck in {} too | add {} | lose {old} | can't afford {old} after all | swap {old} for {}
remarks: it was 6 foot and offshore on Sunday | Davo sent me | I learnt at Noosa in 2009 | my brother snapped his Rusty last week | water's only 17 degrees | we're off to Bali in June
unsupported: do you fix wetsuits | can I book a lesson | what's the surf doing tomorrow | will you buy my old mal | do you sell roof racks | can you store it over winter
