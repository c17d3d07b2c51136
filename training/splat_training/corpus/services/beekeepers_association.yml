intents:
  beginners_course:
    aka: learn_beekeeping | courseSignup
    about: Enrol on the beginners' beekeeping course
    form: name format suit_size allergic hive_site
    reply: You're on the course. We supply the suit.
    says: |
      I'd like to do the beginners course | inherited a hive and haven't a clue | always fancied keeping bees | teach me beekeeping
      {name}, {format} course please | {format} one for me, suit size {suit_size} | planning a hive in {hive_site} so I'd better learn, I'm {name}
      enrol {name}, [stings don't bother me](allergic=false) | want to learn though [I carry an EpiPen](allergic=true), {format} if poss
      Good afternoon, {name} here. The {format} course, a {suit_size} suit, bees will go in {hive_site} | [can only study after work](format=evening), take a {suit_size}, sign me up
      wife's agreed to bees in {hive_site}! {format} lessons please | place for {name}, who's a {suit_size} | [I live too far away to attend](format=online) but want the course, hive's going in {hive_site}
  renew_subs:
    aka: annual_renewal | renew
    about: Renew association membership for the year
    form: name colonies lost borrow
    reply: Renewed, thank you.
    says: |
      time to renew | got the reminder about subs | think my membership's lapsed | keep me on for another season
      renewing with {colonies} colonies, lost {lost} over winter | {name}, another year please | renew me and reserve the {borrow} | {lost} died out but I'm staying on, {colonies} left | subs for {name}, {colonies} hives now
  swarm_advice:
    aka: faq_swarm
    about: What to do about a swarm
    reply: Keep back and ring our swarm line.
    says: there's a swarm in my tree | big ball of bees on the fence | who collects swarms | thousands just landed in the garden | will a swarm move on by itself | is swarm removal free | cloud of bees outside help
  buy_bees:
    aka: faq_nucs
    about: Where to obtain bees
    reply: Members sell nucs from May.
    says: where do I get bees | anyone selling a nuc | how much is a colony | need a new queen, who has them | when can you buy bees | local stock for sale? | best source for a first colony
  buy_honey:
    aka: faq_honey
    about: Where to buy members' honey
    reply: At the Saturday market.
    says: do you sell honey | where can I get a local jar | any honeycomb for sale | price of a jar | want raw honey for hay fever | is there a honey stall | who sells set honey
  startup_cost:
    aka: faq_kit_cost
    about: What it costs to start keeping bees
    reply: About £500 for hive, suit and tools.
    says: is it an expensive hobby | what does a hive cost | budget to get started? | how much for all the kit | can it be done cheaply | first year outlay | what will smoker and suit set me back
slots:
  name:
    kind: person
    aka: keeper
    about: name of the beekeeper
    asks: Your name? | Who shall I put down? | Who's this?
    says: I'm {} | put down {} | the name's {} | it's for {} | yours, {}
  format:
    kind: choice
    aka: course_type
    about: how the course is taken
    asks: Which format? | How would you like to learn? | Evening, weekend or online?
    values:
      evening: evening | weeknight | night-class
      weekend: weekend | two-day | Saturday-Sunday
      online: online | Zoom | remote
    implies:
      evening: after work suits | once the children are in bed I can pop over | a couple of hours after tea each week
      weekend: the quickest way through it | all in one go on my days off | Monday to Friday is impossible
      online: from my sofa | I can't travel | whichever needs no driving
    says: the {} course | I'd prefer {} | format {} | book the {} one | doing it {} style
  suit_size:
    kind: choice
    aka: size
    about: size of the loan bee suit
    asks: Suit size? | What do you take in overalls? | Small, medium or large?
    values:
      small: small | size S | petite
      medium: medium | size M | mid-size
      large: large | size L | big
    implies:
      small: the tiniest you have | I'm five foot nothing | I often buy children's clothes
      medium: average build | the middle one | neither tall nor short
      large: the roomiest | I'm six foot four | built like a prop forward
    says: I take a {} | a {} suit | suit in {} | usually {} in overalls | lend me a {}
  allergic:
    kind: bool
    aka: sting_allergy
    about: allergic to stings
    asks: Are you allergic to stings? | Ever reacted badly to one? | Do you carry adrenaline?
    implies:
      true: I'm allergic | a sting put me in hospital | I carry an EpiPen | my throat swelled last time | had anaphylaxis as a child
      false: not allergic | stung plenty and always fine | just a little itch | allergy test was clear | stings do nothing to me
  hive_site:
    kind: text
    aka: apiary_location
    about: where the hive will stand
    asks: Where's the hive site? | Where would the bees live? | Got a spot in mind?
    values: the back garden | our orchard | a farmer's field | the school grounds | the paddock | a roof garden | the churchyard | my sister's smallholding | the vegetable patch | a woodland clearing | the club apiary | the meadow
    says: hive will go in {} | I've space in {} | keeping them in {} | site is {} | they'd live in {}
  colonies:
    kind: number
    range: 2 30
    aka: live_hives
    about: colonies kept now
    asks: How many colonies have you? | How many are alive? | Current hive count?
    says: I keep {} colonies | running {} hives | I've {} going strong | down to {} live ones | currently {} hives
  lost:
    kind: number
    range: 1 9
    aka: winter_losses
    about: colonies lost over winter
    asks: How many lost? | How many didn't make it? | Winter losses?
    says: lost {} | I had {} die out | winter took {} | losses were {} | varroa killed {}
  borrow:
    kind: list
    aka: loan_kit
    about: club equipment to borrow
    asks: Anything to borrow? | Which club kit do you need? | What shall we reserve?
    values: extractor | wax melter | refractometer | uncapping tray | microscope | settling tank | observation hive | honey press
    says: I'd borrow the {} | reserve the {} | need the {} | lend me the {} | could use the {}
