intents:
  start_plan:
    aka: new_subscription | buildPlan
    about: Set up regular deliveries of tailored dog food
    form: dog breed weight_kg life_stage no_feed neutered
    reply: The first box is being packed.
    says: |
      I'd like to start a plan | fed up lugging kibble from the shop | subscribe my dog | we keep running out of food, want it sent monthly
      {dog} is a {breed}, {weight_kg}kg, sign her up | {life_stage} plan for my {breed} | need monthly food without {no_feed} for {dog}
      new sub for {dog}, [he's been snipped](neutered=true), {weight_kg} kilos | [she's thirteen and slowing down](life_stage=senior), a {breed}, start deliveries please
      Hi there! We've adopted {dog}, a {weight_kg} kg {breed}, {life_stage}, can't have {no_feed}. Set us up | vet suggested you, {breed} who reacts to {no_feed}
      {life_stage} boxes for {dog} pls | subscribe, {weight_kg}kg, [not spayed](neutered=false) | get {dog} started, [only ten weeks old](life_stage=puppy)
  delay_box:
    aka: skip_delivery | snooze
    about: Push back the next delivery
    form: dog delay_wks next_box
    reply: Your next box is pushed back.
    says: |
      skip the next one | we're drowning in kibble | pause deliveries for a bit | still got most of the last bag
      delay by {delay_wks} weeks | nothing till {next_box} please | {dog} is at my mum's, hold the box until {next_box} | snooze {dog}'s food {delay_wks} weeks | away {delay_wks} weeks so don't send any
  stop_plan:
    aka: cancel_sub | endDeliveries
    about: End the subscription altogether
    form: dog stop_reason
    reply: It's cancelled and nothing more will be sent.
    says: |
      cancel for good | we lost him on Tuesday, please no more boxes | close my account | going back to shop food
      end {dog}'s plan | {dog} won't touch it, we're done | rehomed {dog} so no need any more | stop everything for {dog} permanently | unsubscribe {dog}
  ask_switching:
    aka: faq_transition
    about: How to move a dog onto the new food
    reply: Mix it in gradually over a week.
    says: how do I switch her over | mix with old food? | will changing upset his tummy | how many days to transition | can we swap overnight | tips for introducing it | half and half at first?
  ask_sourcing:
    aka: faq_ingredients
    about: Where the ingredients come from
    reply: British farms, cooked in Yorkshire.
    says: where's the meat from | is it made in the UK | human grade? | any fillers | free range? | who manufactures it | what actually goes in it
  ask_storage:
    aka: faq_shelf_life
    about: How long the food keeps
    reply: Eight weeks once opened, somewhere cool.
    says: how long does it keep | fridge or cupboard | can I freeze it | shelf life? | does an open bag go off | ok to store in the garage | need an airtight tub?
slots:
  dog:
    kind: first_name
    aka: pet_name
    about: the dog's name
    asks: What's your dog called? | Who are we feeding? | Pup's name?
    says: my dog is {} | she's called {} | it's for {} | his name's {} | answers to {}
  breed:
    kind: text
    aka: dog_type
    about: the dog's breed
    asks: What breed? | What sort of dog? | Pedigree or mix, and which?
    values: labrador | cockapoo | whippet | staffie | border collie | French bulldog | dachshund | German shepherd | lurcher | Jack Russell | golden retriever | pug
    says: he's a {} | we have a {} | breed is {} | a rescue {} | mostly {} we think
  weight_kg:
    kind: number
    range: 3 50
    aka: kg
    about: weight in kilos
    asks: Weight in kg? | How heavy are they? | What did the vet's scales say?
    says: weighs {} kg | about {} kilos | she's {}kg | weight {} | tips the scales at {}
  delay_wks:
    kind: number
    range: 2 10
    aka: snooze_weeks
    about: weeks to delay
    asks: How many weeks' delay? | How long will your supply last? | Push back by how much?
    says: delay {} weeks | enough for {} weeks | push it {} wks | hold off {} weeks | a gap of {} weeks
  life_stage:
    kind: choice
    aka: age_band
    about: stage of life
    asks: Which life stage? | Puppy, adult or senior? | How far along in years are they?
    values:
      puppy: puppy | pup | junior
      adult: adult | fully grown | grown-up
      senior: senior | elderly | veteran
    implies:
      puppy: still teething | the one for the very youngest | born this spring
      adult: four and in his prime | done growing but not old | she's three
      senior: grey round the muzzle | the one for the oldest dogs | fourteen next month
    says: the {} recipe | she counts as {} | stage is {} | needs {} food | he's on {} portions
  no_feed:
    kind: list
    aka: exclusions
    about: ingredients to leave out
    asks: Anything not to feed? | Any intolerances? | What should we leave out?
    values: chicken | beef | grain | dairy | egg | soya | lamb | fish
    says: no {} | allergic to {} | leave out {} | gets itchy on {} | can't digest {}
  neutered:
    kind: bool
    aka: is_fixed
    about: whether the dog is neutered
    asks: Are they neutered? | Spayed or castrated? | Have they had the op?
    implies:
      true: he's neutered | she was spayed | had the snip | the rescue had him done | no puppies possible since the op
      false: not neutered | he's entire | she still has seasons | we plan to breed from her | op isn't until next year
  next_box:
    kind: date
    aka: resume_date
    about: date of the next delivery
    asks: When do you want the next box? | When will you run out? | Restart on?
    says: next box {} | nothing until {} | restart {} | send it {} | we'll run out {}
  stop_reason:
    kind: free
    aka: exit_reason
    about: why they are stopping
    asks: May we ask the reason? | Why are you leaving? | What went wrong?
    values: she just won't eat it | vet has put him on a prescription kidney diet | costs too much | he passed away last week | the wind was unbearable honestly | boxes kept being left in the rain and the bags split | we're emigrating | decided to try raw feeding
    says: reason is {} | stopping because {} | sadly {} | the truth is {} | for your records, {}
