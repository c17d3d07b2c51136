intents:
  hireTub:
    aka: book_spa | new_rental
    about: Rent a hot tub at home
    form: tubSize startDate endDate postcode addOns outsideTap
    reply: Booked. Get your towels ready.
    says: |
      wanna hire a hot tub | fancy a weekend of bubbles in the garden | jacuzzi rental | can't afford a holiday so bringing the spa to us
      {tubSize} tub {startDate} to {endDate}
      hen do at {postcode} from {startDate}, want {addOns}
      [just me and the missus](tubSize=small), {startDate}, with {addOns}
      could we have one till {endDate}? we're {postcode}, [hose is by the back door](outsideTap=true)
      Hiya hun after the {tubSize} one with {addOns} x
      collect {endDate}, drop {startDate}, {postcode}
      [biggest you've got](tubSize=large) for my 40th on {startDate}
      {postcode}, {tubSize}, [you'd have to fill from the kitchen](outsideTap=false)
      family's over until {endDate} so a tub and {addOns} would be ace
      {startDate} til {endDate}, {tubSize}, {addOns}, {postcode} ta
  tubFault:
    aka: not_working | report_problem
    about: Something is wrong with a hired tub
    form: errorCode symptom postcode
    reply: An engineer will ring within the hour.
    says: |
      tub's not working | we're sat in a cold bath here | it keeps beeping | something's up with the pump | need someone out to fix it
      showing {errorCode} | tub at {postcode} has packed in | {errorCode} flashing, we're at {postcode} | how do I clear {errorCode}
  faqHeatUp:
    aka: warm_time
    about: Time to heat
    reply: We fill it hot, ready in two hours.
    says: how long to heat up | can we get in straight away | is it warm on delivery | hours till it's ready? | does it take all day to warm | when can we use it after setup | do you fill it hot
  faqElectric:
    aka: running_cost
    about: Electricity cost
    reply: About eight pounds a day.
    says: how much leccy does it use | will my bill be massive | running cost? | I'm on a prepay meter, how much to top up | kwh per day | dear to keep hot? | cost to leave on overnight
  faqHygiene:
    aka: cleaning
    about: Cleaning between hires
    reply: Each is disinfected and gets a new filter.
    says: are they cleaned between hires | bit grossed out by other people using it | new filter each time? | how do you sanitise | is it hygienic | any legionella risk | do you flush the pipes
  faqDecking:
    aka: surface
    about: Suitable surfaces
    reply: Any flat ground that takes a tonne and a half.
    says: can it go on decking | ok on fake grass? | would a balcony hold it | garden slopes a bit | is gravel alright | what base does it need | can it sit on the patio
slots:
  tubSize:
    kind: choice
    aka: capacity
    about: Size of tub
    asks: What size tub? | Small, medium or large? | Who's getting in?
    values:
      small: small | compact | two-seater
      medium: medium | mid size | family size
      large: large | XL | party size
    implies:
      small: just the two of us | tiniest you do | it's a romantic night in
      medium: us and the two kids | the in-between one | two couples
      large: biggest you've got | the whole netball team | ten of us at once
    says: |
      the {} one | a {} tub | {} please | go {} | we need {}
  startDate:
    kind: date
    aka: from
    about: First day
    asks: Start date? | When do we set up? | From when?
    says: |
      from {} | set up {} | drop it {} | starting {} | bring it {}
  endDate:
    kind: date
    aka: to
    about: Last day
    asks: End date? | When do we collect? | Till when?
    says: |
      till {} | collect {} | ending {} | keep it to {} | take it back {}
  postcode:
    kind: postcode
    aka: pc
    about: Home postcode
    asks: Postcode? | What's your postcode? | Where are you?
    says: |
      we're {} | postcode's {} | house is at {} | over in {} | come to {}
  addOns:
    kind: list
    aka: extras
    about: Extras
    asks: Any add-ons? | Want extras? | Anything to go with it?
    values: a gazebo | disco lights | a speaker | robes | a drinks tray | headrests | a projector | steps
    says: |
      with {} | add {} | chuck in {} | we'd like {} too | plus {}
  outsideTap:
    kind: bool
    aka: has_tap
    about: There is an outdoor tap
    asks: Got an outside tap? | Is there a garden tap? | Can we connect a hose outdoors?
    implies:
      true: there's an outside tap | hose is by the back door | we've a tap on the garage wall | same one I wash the car with | sprinkler's hooked up out there
      false: no outside tap | only the kitchen sink | you'd need to go through a window | all our taps are indoors | garden one got capped off
  errorCode:
    kind: code
    aka: err
    about: Code on the display
    values: E%% | ER-%%
    asks: Any error code? | Which code? | What's on the display?
    says: |
      showing {} | says {} | error {} | {} on the screen | flashing {}
  symptom:
    kind: free
    aka: issue
    about: What's wrong
    asks: What's the symptom? | What's it doing? | Describe the problem.
    values: |
      no bubbles at all | water's gone green and foamy | trips the fuse every time the heater kicks in | one side is going soft | it was 38 last night and this morning it's barely lukewarm | pump's making a grinding noise | level's dropped about a foot | buttons don't respond
    says: |
      problem is {} | thing is {} | the issue, {} | what's happening is {} | fault is {}
