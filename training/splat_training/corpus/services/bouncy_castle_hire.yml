intents:
  bookInflatable:
    aka: hire_castle | new_booking
    about: User wants to rent a jumping castle
    form: unit theme partyDate dropTime pickupTime kidCount hasPower accessNotes
    reply: Beauty, you're locked in.
    says: |
      wanna hire a jumping castle | need something to wear out a yard full of kids | castle for a bday pls | my son's turning five and all he wants is to bounce
      G'day, after a {theme} {unit} for {partyDate}
      can you drop one at {dropTime} and grab it at {pickupTime}, {kidCount} kids
      {kidCount} little terrors coming {partyDate}, birthday girl loves {theme} stuff
      it's gonna be a scorcher {partyDate} so [something that gets them wet](unit=water_slide)
      we're at the park, [no electricity there](hasPower=false), want a {unit} from {dropTime}
      {unit} {partyDate} {dropTime} till {pickupTime}
      Hi I run a playgroup of {kidCount}, [they're all still in nappies](unit=toddler_pen), what can I book for {partyDate}
      got anything {theme}? would keep it til {pickupTime}, [there's an outlet on the deck](hasPower=true)
      other mob cancelled on us!! need a {unit} by {dropTime} on {partyDate} for {kidCount} children
      keen on the {unit}, in {theme} if poss
  moveBooking:
    aka: reschedule | change_date
    about: User wants another date for an existing hire
    form: bookingNo partyDate
    reply: Done, we've shifted it.
    says: |
      need to change my date | birthday boy has chickenpox, can we do it later | party's been postponed | reschedule pls | I booked the wrong weekend
      move {bookingNo} to {partyDate} | can we have it {partyDate} instead | booking {bookingNo} needs a new day | push ours back to {partyDate}, ref is {bookingNo}
  faqAdults:
    aka: weight_limit
    about: User asks if grown-ups may use it
    reply: Only the obstacle course takes adults.
    says: can adults go on | is there a weight limit | the dads will want a turn | max age? | would it hold me, I'm 90kg | ok for grown ups? | are teenagers too big
  faqSupervision:
    aka: attendant
    about: User asks who watches the children
    reply: An adult of yours must supervise throughout.
    says: does someone stay with it | who watches the kids | is an attendant included | do I have to stand there all day | do your staff supervise | can they jump unsupervised | do you just set up and leave
  faqSpace:
    aka: dimensions
    about: User asks how much room is needed
    reply: Allow six by six metres of flat ground.
    says: how big are they | will it fit a small backyard | dimensions? | how much room do I need | how tall is it blown up | would it go under a carport | what clearance from the fence
  faqWetWeather:
    aka: rain_policy
    about: User asks what happens if it rains
    reply: Rain-outs are refunded in full.
    says: what if it rains | do I lose my money if it's pouring | wet weather policy | can they jump in drizzle | do you still come in a storm | refund for bad weather? | who calls it off if it's bucketing
slots:
  unit:
    kind: choice
    aka: inflatable_type
    about: Which inflatable
    asks: Which unit do you want? | Castle, water slide, obstacle course or toddler pen? | What should we bring?
    values:
      castle: classic castle | standard bouncer | bounce house
      water_slide: water slide | splash slide | slip n slide
      obstacle: obstacle course | assault course | ninja run
      toddler_pen: toddler pen | soft play | ball pit
    implies:
      castle: the plain one with turrets | they just want to jump | your most traditional
      water_slide: they'll be in their bathers | something to cool them off | the one you hook a hose to
      obstacle: they want to race each other | the most challenging one | tunnels and climbing walls
      toddler_pen: the gentlest you have | they can barely walk | it's for one year olds
    says: |
      the {} thanks | we'll take a {} | reckon the {} | bring the {} | kids voted for the {}
  theme:
    kind: text
    aka: artwork
    about: Design on the banner
    asks: Which theme? | Any theme in mind? | What's the birthday kid into?
    values: dinosaur | unicorn | pirate | jungle | outer space | mermaid | superhero | monster truck | fairy | footy | circus | under the sea
    says: |
      {} theme | she's mad on {} things | put the {} banner on | it's a {} party | a {} design
  partyDate:
    kind: date
    aka: hire_date
    about: Day of the party
    asks: What date's the party? | Which day? | When do you want it?
    says: |
      party's {} | we want it {} | it's on {} | book it for {} | big day is {}
  dropTime:
    kind: time
    aka: start
    about: When we set up
    asks: What drop-off time? | When should it be ready? | When do the kids arrive?
    says: |
      drop it at {} | set up by {} | starting {} | have it blown up for {} | deliver at {}
  pickupTime:
    kind: time
    aka: finish
    about: When we collect
    asks: What pickup time? | When do you wrap up? | When can we take it away?
    says: |
      grab it at {} | we finish at {} | collect after {} | keep it until {} | pack down at {}
  kidCount:
    kind: number
    range: 4 45
    aka: n_children
    about: Number of children
    asks: How many kids? | What's the kid count? | How many will be jumping?
    says: |
      {} kids | {} children coming | there'll be {} jumpers | a class of {} | expecting {} littlies
  hasPower:
    kind: bool
    aka: mains_nearby
    about: A power point is within reach
    asks: Is there power nearby? | Got a power point handy? | Can we plug the blower in?
    implies:
      true: there's a socket in the shed | we've got power | you can run a lead from the kitchen | outlet's right there | the hall has mains
      false: no power on site | you'll need a generator | it's the middle of an oval | nowhere to plug in | we're off grid
  accessNotes:
    kind: free
    aka: driver_note
    about: How to get in
    asks: Any access notes? | How do we get into the yard? | Anything the driver should know?
    values: |
      side gate is unlocked | there's twelve steps down to the yard and they're steep | ring first so I can lock the dog up | come via the back lane, green roller door | watch the sprinkler heads | driveway is shared so don't block the neighbour, he gets cranky | we'll be next to the barbecues by the lake | you'll have to carry it through the garage
    says: |
      for access, {} | tell the driver {} | heads up, {} | getting in - {} | note for the crew, {}
  bookingNo:
    kind: code
    aka: ref
    about: Booking number
    values: JC%%%% | B-%%%%%
    asks: Booking number? | What's your booking ref? | What's the code on your confirmation?
    says: |
      booking {} | ref is {} | it's under {} | confirmation says {} | my number's {}
