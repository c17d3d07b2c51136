intents:
  requestEngineer:
    aka: gen_fault | callout
    about: Get a mechanic to come and repair a generator
    form: genBrand capacity symptom landmark visitDay surname urgent
    reply: Our engineer will call you when he is close.
    says: |
      my gen has packed up | Good morning sir, please I need somebody to look at our generator | abeg come fix my gen | I don't know the brand or the size but it is not working
      my {capacity} {genBrand} is {symptom} | send someone {visitDay}, we are {landmark} | {genBrand} {symptom}, come {visitDay}
      Good afternoon, this is Mrs {surname}, our {genBrand} has been {symptom} since they took light and we are just {landmark}
      Please can your boy check one {capacity} {landmark} {visitDay} | gen is {symptom} and [my freezer is full of fish that will spoil](urgent=true)
      Mr {surname} here, I have a {capacity} {genBrand} for repair, [no rush at all](urgent=false) | {visitDay} I want you people to come and see why it is {symptom}
  joinServicePlan:
    aka: maintenance_contract | subscribe
    about: Sign up for regular servicing
    form: plan genBrand capacity firstName surname parts deposit monthlyBudget
    reply: You are on the plan. We will send the schedule.
    says: |
      I want you to be servicing it regularly | put me on maintenance | tired of breakdowns, let's do a contract | I want to subscribe, we can discuss the deposit
      {firstName} {surname}, {plan} plan for my {genBrand} | I can drop {deposit} now and {monthlyBudget} every month for upkeep | register my {capacity} for {plan} servicing
      My name is {firstName} and I would like a contract that covers {parts} for not more than {monthlyBudget} a month | {plan} package with {parts} included
      [it runs day and night for our cold room](plan=weekly) so we need a standing arrangement | open a plan for {surname}, {capacity} {genBrand}, {deposit} down | for {monthlyBudget} monthly keep my {genBrand} in shape
  whereIsEngineer:
    aka: eta
    about: Asks when the mechanic will arrive
    reply: I will ask him to call you now.
    says: |
      your man has not come | I have been waiting since morning | is he on the way | how far with my appointment | has he left the shop | what time should I expect him | nobody has shown up o
  cancelVisit:
    aka: no_longer_needed
    about: Call off a mechanic's visit
    reply: The visit is cancelled.
    says: |
      tell him not to come again | it has started by itself, don't worry | my neighbour has fixed it | we bought a new one so forget it | no need to send anybody | call it off please | leave it, it was only fuel that finished
  faultCameBack:
    aka: workmanship_complaint
    about: Complains that a repair did not last
    reply: Sorry about that. We redo our work free within 30 days.
    says: |
      the thing you repaired has spoilt again | it only worked two days after he left | same problem has returned | I paid and it is still misbehaving | your boy did a bad job | it's worse than before you touched it | do you people stand by your work
slots:
  genBrand:
    kind: text
    aka: make
    about: brand of the generator
    asks: Which brand is it? | What make is the generator?
    values: Sumec Firman | Elepaq | Tiger | Mikano | Perkins | Honda | Thermocool | Lutian | FG Wilson | Senwei | Maxi | Kipor | Yamaha | Cummins | Tigmax | Jubaili Bros
    says: |
      it is a {} | the make is {} | we are using {} | they wrote {} on the body
    answers: |
      the old one was Suzuki but this one is {} | {}, original | let me check... {}
    changes: |
      sorry the brand is {} | it's {}, not {old}
  capacity:
    kind: text
    aka: rating | size
    about: power rating of the generator
    asks: What size is it? | What is the rating?
    values: 2.5 kVA | 3.5kva | 950 watt | 5 kVA | 7.5 kVA | ten kVA | 20kva | 1.8 kW | 6500 watt | 13 kVA | 45 kVA | 100 kVA | three kilowatt | 650W | 8.8kva | 60 kVA three phase
    says: |
      the size is {} | it's rated {} | it is the {} one | output is {}
    answers: |
      I wanted 15 kVA but I could only afford {} | {} I think, the sticker has peeled | the seller told me {}
    changes: |
      I checked the plate, it's {} | the rating is {} and not {old}
  symptom:
    kind: text
    aka: fault
    about: what the generator is doing wrong
    asks: What is it doing? | What is the problem with it?
    values: bringing out black smoke | refusing to start | going off by itself | leaking petrol | making a knocking sound | running without giving light | overheating | shocking people | drinking too much fuel | surging up and down | blowing our bulbs | backfiring | tripping under load | vibrating badly | dripping oil | giving low current
    says: |
      it is {} | the gen keeps {} | it has started {} | the problem is that it's {}
    answers: |
      it was fine at Easter but now it's {} | my gateman says it is {} | {}, and I'm tired
    changes: |
      it's no longer {old}, now it is {} | actually the real fault is that it's {}
  landmark:
    kind: text
    aka: directions
    about: where the premises are, by a landmark
    asks: Where are you located? | Any landmark?
    values: opposite Ikeja City Mall | behind the Total filling station | beside Zenith Bank | after the second gate | near Ojota bus stop | at the back of Tejuosho market | facing the mosque | two streets from the stadium | inside Magodo estate | by the big mango tree | just before Ajah roundabout | on top of the pharmacy | off Allen Avenue | next to the primary school | close to Yaba Tech | at the end of the close
    says: |
      we are {} | the house is {} | he will find us {} | my shop is {}
    answers: |
      we have left Surulere, we're now {} | very easy to find, {} | {}, anybody will show him
    changes: |
      tell him we are {} instead | the place is {}, not {old}
  visitDay:
    kind: date
    aka: appointment
    about: day of the mechanic's visit
    asks: Which day should he come? | When will somebody be around?
    says: |
      let him come {} | I will be around {} | fix the visit for {} | we'll expect him {}
    answers: |
      I'm travelling till the 11th so {} | {} by God's grace | {} if he can make it
    changes: |
      shift the visit to {} | {old} won't work again, make it {}
    any: any day, somebody is always at home | whenever he is free
  firstName:
    kind: first_name
    aka: given_name
    about: customer's first name
    asks: Your first name please? | What should we call you?
    says: |
      my first name is {} | call me {} | I go by {} | given name {}
    answers: |
      people call me Junior but it's {} | {}, sir | just write {}
    changes: |
      correct my first name to {} | first name is {}, not {old}
  surname:
    kind: last_name
    aka: family_name
    about: customer's surname
    asks: And your surname? | Which family name should I write?
    says: |
      my surname is {} | family name {} | this is Chief {} | it's the {} residence
    answers: |
      it was Lawal before I married, now {} | {}, same as on the gate | use {} please
    changes: |
      the surname should be {} | you wrote {old} but my family name is {}
  urgent:
    kind: bool
    aka: priority
    about: whether the job is an emergency
    asks: Is it an emergency? | Should we treat it as urgent?
    implies:
      true: we can't do without it even one night | my mother's oxygen machine depends on it | this thing cannot wait | I am losing customers every hour
      false: we have an inverter to manage with | take your time | light has been steady so we are okay | it is only the spare one
  plan:
    kind: choice
    aka: service_interval
    about: how often it is serviced
    asks: Weekly, monthly or quarterly? | How often should we come?
    values:
      weekly: weekly | once-a-week
      monthly: monthly | once-a-month
      quarterly: quarterly | three-monthly
    implies:
      weekly: as often as you can | come every Saturday | don't let seven days pass | the most frequent one
      monthly: twelve times in a year | each time salary enters | the middle one | not the most frequent and not the least
      quarterly: four times a year is enough | we hardly put it on | as seldom as possible | I don't want to see you people too often
    says: |
      I want the {} plan | do {} servicing | put me on {} | {} visits will do
    answers: |
      my husband said {} | let's start with {} and see | {} should be okay
    changes: |
      change the plan to {} | {} visits instead of {old}
    any: whichever you recommend
  parts:
    kind: list
    aka: covered_items
    about: parts the plan should cover
    asks: Which parts should be covered? | What should the plan include?
    values: engine oil | spark plug | air filter | carburettor | battery | fan belt | AVR | starter rope | fuel pump | carbon brushes | piston rings | changeover switch
    says: |
      it should cover {} | include {} | you will be supplying {} | I want {} inside the package
    answers: |
      I buy coolant myself so only {} | {}, that's what spoils most | for now {}
    changes: |
      add {} to it | cover {} also | remove {old} | I'll buy {old} myself | replace {old} with {}
  deposit:
    kind: money
    range: 5000 90000
    aka: upfront
    about: amount paid at the start
    asks: How much will you pay up front? | What deposit can you make?
    says: |
      I'll pay {} up front | deposit of {} | I can drop {} to start | take {} as advance
    answers: |
      I planned 100k but I only have {} | {} for now, things are hard | I can manage {}
    changes: |
      make the deposit {} | the advance will be {}, not {old}
  monthlyBudget:
    kind: money
    range: 3000 60000
    aka: per_month
    about: most they will pay each month
    asks: What is your budget per month? | How much can you pay each month?
    says: |
      {} per month | every month I can pay {} | my budget each month is {} | not above {} a month
    answers: |
      the last man took 70k but I can only do {} | {} last | let's say {}
    changes: |
      bring the budget down to {} a month | per month it's {} instead of {old}
remarks: we have not seen light for 9 days | my brother Emeka uses you in Abuja | fuel is now 900 a litre | I just came back from Ibadan on Monday | my landlord has a Caterpillar | this heat is too much
unsupported: do you install solar | can I rent one for a wedding | I want to sell my old one | do you deliver diesel | help me recharge my prepaid meter | can my nephew be your apprentice
