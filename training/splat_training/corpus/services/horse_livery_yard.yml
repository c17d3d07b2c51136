intents:
  livery_enquiry:
    aka: stable_wanted | new_horse
    about: Owner wants to keep a horse at the yard
    form: horse livery hands arrive_on good_in_herd bedding
    reply: We've a space. The yard manager will ring.
    says: |
      any stables free | just bought a horse and nowhere to put him | our yard's closing down | looking to move my mare
      {livery} for a {hands} hand gelding | can {horse} come on {arrive_on} | after {livery} from {arrive_on} | space for {horse}? [she kicks other horses](good_in_herd=false) | need a box with {bedding} for {horse} | want to move to you, [I'd do all the work myself](livery=diy)
  book_arena:
    aka: school_slot
    about: Reserve the riding arena
    form: ride_day ride_time horse
    reply: The arena's yours.
    says: |
      can I book the school | is the arena free | instructor's coming and we need somewhere to ride | want to put some jumps up
      arena {ride_day} at {ride_time} | schooling {horse} at {ride_time} | anyone in the manege {ride_day} | put me down to lunge {horse} {ride_day} | {ride_time} for the indoor pls | lesson {ride_day}, need sole use
  holiday_cover:
    aka: extra_services
    about: Ask staff to do jobs for a horse
    form: horse jobs
    reply: It's on the board.
    says: |
      can't get up to the yard, can you do him | need cover | I've got flu, can the girls see to her | away this weekend, help
      {jobs} for {horse} pls | can someone do {horse} tonight | need {jobs} doing | stuck at work, could you sort {jobs} | look after {horse} while I'm gone | {horse} needs {jobs} and fresh {bedding}
  faq_turnout:
    aka: grazing
    about: Field access through the year
    reply: Horses go out daily all year.
    says: |
      is there winter turnout | how many acres | do they stay in when it's wet | can they live out in summer | what's the grazing like | do you shut the fields | hours out per day?
  faq_hacking:
    aka: trails
    about: Riding routes near the yard
    reply: There are ten miles of bridleways from the gate.
    says: |
      what's the hacking like | much road work? | any bridleways near | somewhere for a good canter | can you reach the woods from there | off road riding? | are the lanes quiet
  horse_unwell:
    aka: yard_emergency
    about: A horse is ill, hurt or loose
    reply: Ring the yard phone now. Staff are on their way.
    says: |
      he's rolling and sweating, think it's colic | there's a pony loose on the drive | mare's cast in her box | grey's caught in the wire | she's hopping lame come quick | blood all down his leg | one's down in the field and won't get up
slots:
  horse:
    kind: text
    aka: horse_name
    about: horse's name
    asks: Horse's name? | Who's it for?
    values: Apollo | Bramble | Murphy | Star | Duchess | Paddy | Toffee | Red Admiral | Willow | Guinness | Bertie
    says: |
      he's called {} | my mare {} | it's for {} | stable name {}
  livery:
    kind: choice
    aka: package
    about: level of livery
    asks: DIY, full or grass livery? | How much do you want us to do?
    values:
      diy: DIY | do it yourself livery
      full: full livery | full board
      grass: grass livery | field livery
    implies:
      diy: just rent me a stable | I'll muck out and feed myself
      full: you do everything | I only want to turn up and ride
      grass: he lives out all year | no stable needed
    says: |
      {} please | we're after {} | on {} | I'd want {}
  hands:
    kind: number
    range: 10 18
    aka: height
    about: height in hands
    asks: How many hands? | How tall?
    says: |
      {} hands | he's {} hh | stands {} hands | about {} hands high
  arrive_on:
    kind: date
    aka: move_date
    about: day the horse arrives
    asks: Arrival date? | When would you move?
    says: |
      arriving {} | transport's booked {} | moving {} | box needed from {}
  good_in_herd:
    kind: bool
    aka: group_turnout
    about: whether it can share a field
    asks: Good in a herd? | Can they share a field?
    implies:
      true: fine in a herd | gets on with everyone | he loves company | always been out with others
      false: needs individual turnout | she's a bully in the field | he fights other geldings | must be kept apart
  bedding:
    kind: text
    aka: bed_type
    about: stable bedding
    asks: Which bedding? | What do they sleep on?
    values: straw | shavings | wood pellets | hemp | shredded paper | miscanthus | flax | cardboard | sawdust | chopped rape straw
    says: |
      bed on {} | we use {} | he's on {} | {} for the bed
  ride_day:
    kind: date
    aka: arena_date
    about: day of the arena slot
    asks: Which day are you riding? | When do you want the arena?
    says: |
      riding {} | school on {} | lesson's {} | arena for {}
  ride_time:
    kind: time
    aka: slot
    about: time of the arena slot
    asks: What time? | When will you be on board?
    says: |
      at {} | mounting at {} | the {} slot | from {}
  jobs:
    kind: list
    aka: chores
    about: jobs for staff
    asks: Which jobs? | What needs doing?
    values: mucking out | turnout | bringing in | rug change | haynets | evening feed | grooming | picking out feet
    says: |
      just {} | please do {} | needs {} | cover {}
