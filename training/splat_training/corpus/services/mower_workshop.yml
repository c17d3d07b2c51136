intents:
  book_machine_in:
    aka: workshop_booking | serviceMower
    about: Get a mower or other garden machine serviced or fixed
    form: machine power drop_day spend_cap needs_pickup trouble owner
    reply: Too easy, she's booked in.
    says: |
      mower won't start | been yanking the cord for an hour, nothing | due for a service | grass is knee high and the old girl's carked it
      G'day, {owner} here, my {machine} died, can I bring it {drop_day} | {power} {machine} needs a look, don't go over {spend_cap}
      {machine} is cactus and [I've got no trailer](needs_pickup=true) | {drop_day} ok for a service? its a {power} one, name's {owner}
      happy to spend {spend_cap} getting the {machine} going | my {machine} [that I mix oil and fuel for](power=two_stroke) keeps stalling
      [I'll chuck it in the ute](needs_pickup=false) {drop_day}, {machine} for repair | hit a stump with the {machine}, oops. {owner}. limit {spend_cap}
      reckon you could fix a {power} {machine} for under {spend_cap} {drop_day} | book a tune up under {owner} for {drop_day} ta
  order_spares:
    aka: buy_parts | partsOrder
    about: Buy parts to fit yourself
    form: machine parts owner collector
    reply: We'll put those aside for you.
    says: |
      need some spares | after a part, I'll fit it myself | can you order bits in for me | just want parts not a repair
      sell me {parts} for a {machine} | put aside {parts}, {collector} will grab them | chasing {parts} | spares for my {machine} pls | {owner} here, need to buy {parts}
  faq_fuel:
    aka: which_fuel
    about: What fuel to use
    reply: Fresh 91 unleaded, no ethanol.
    says: |
      is E10 ok | what petrol do I use | mix ratio? | 91 or 98 | does premium make a difference | what goes in the jerry can | is 50 to 1 right
  faq_storage:
    aka: winterising
    about: How to store a machine over winter
    reply: Run it dry, clean it and keep it under cover.
    says: |
      how do I store it over winter | drain the tank before putting it away? | won't use it for six months, tips | can it live outside under a tarp | is stabiliser worth it for the off season | ok to stand it on end in the shed | laying it up, what do I do
  faq_loaner:
    aka: loan_mower
    about: Whether a loan machine is available
    reply: Loan mowers are $20 a week.
    says: |
      got one I can borrow meanwhile | loan mower? | how do I cut the lawn while you have mine | any courtesy machines | I'm a contractor, can't be without one | do you lend gear | can I hire a stand-in
  faq_trade_in:
    aka: buy_old_machines
    about: Whether old machines are bought or traded
    reply: We trade most running machines.
    says: |
      do you take trade ins | wanna buy my old victa | what's a dead mower worth | can I swap mine toward a new one | cash for used gear? | part exchange | would you take two off my hands
slots:
  machine:
    kind: text
    aka: equipment
    about: the machine
    asks: What machine is it? | Which bit of gear? | What are we working on?
    values: ride-on | whipper snipper | push mower | hedge trimmer | leaf blower | Victa | zero turn | edger | mulcher | brushcutter | rotary hoe | Honda mower
    says: |
      it's a {} | my {} | the machine's a {} | got a {} | for the {}
  power:
    kind: choice
    aka: engine_type
    about: how it is powered
    asks: How's it powered? | Two stroke, four stroke or battery? | What does it run on?
    values:
      two_stroke: two stroke | 2 stroke | 2T
      four_stroke: four stroke | 4 stroke | 4T
      battery: battery | cordless | lithium
    implies:
      two_stroke: I mix oil in the fuel | the smokiest kind | takes premix
      four_stroke: straight unleaded | it has a dipstick | oil goes in separately
      battery: I charge it overnight | the quietest kind | takes a 36 volt pack
    says: |
      it's {} | a {} model | {} motor | the {} version | runs as a {}
  drop_day:
    kind: date
    aka: in_date
    about: day it comes to the workshop
    asks: What day for drop off? | When's it coming in? | When suits?
    says: |
      bring it {} | book it for {} | {} suits | you can have it {} | in on {}
  spend_cap:
    kind: money
    range: 60 900
    aka: max_spend
    about: most to spend without a call
    asks: What's your spend cap? | Budget? | At what point should we ring you first?
    says: |
      don't go over {} | budget's {} | ring me past {} | {} tops | not worth more than {}
  needs_pickup:
    kind: bool
    aka: collect
    about: whether we fetch it
    asks: Need a pickup? | Want us to collect it? | Shall we send the truck?
    implies:
      true: I've got no trailer | won't fit in the Corolla | come and grab it | can't lift it with my back | I don't drive
      false: I'll chuck it in the ute | I can bring it down | mate's lending a trailer | no pickup needed | I'll wheel it round
  trouble:
    kind: free
    aka: symptoms
    about: what it's doing wrong
    asks: What's the trouble? | Describe the fault. | What's she doing?
    values: |
      starts then dies | blowing white smoke | shakes so hard my hands go numb | sat in the shed two years and now won't even cough | cord won't pull out | runs fine for ten minutes then bogs down as soon as it gets hot | revs up and down on its own | leaks all over the floor
    says: |
      thing is, {} | fault is {} | tell the mechanic {} | symptom, {} | what I get is {}
  owner:
    kind: person
    aka: customer
    about: owner's name
    asks: Owner's name? | Who's it for? | What do I write on the tag?
    says: |
      I'm {} | under {} | belongs to {} | tag it {} | owner is {}
  collector:
    kind: person
    aka: picked_up_by
    about: who fetches it when finished
    asks: Who's collecting? | Name of the collector? | Who do we hand it to after?
    says: |
      {} will fetch it | hand it to {} | {} is collecting | I'll send {} for it | release it to {}
  parts:
    kind: list
    aka: spares
    about: parts wanted
    asks: Which parts? | What spares do you need? | What are you after?
    values: a spark plug | an air filter | a drive belt | a pull cord | a catcher | wheels | a carby kit | trimmer line
    says: |
      I need {} | order {} | after {} | grab me {} | parts are {}
