intents:
  startUnlimitedPlan:
    aka: join_wash_club | new_member
    about: Sign a car up for a monthly wash plan
    form: plan vehicle plate homeSite autoRenew
    reply: You're in. The gate will read your plate.
    says: |
      I want the monthly pass | I'm here every week anyway so I might as well join | sign me up, I'll have to go look at my plate | how do I get in the members lane
      {plan} for my {vehicle} | put {plate} on the {plan} plan at {homeSite} | I go to {homeSite} and want a pass for the {vehicle}
      Hey, I just picked up a {vehicle}, tag {plate}, and I'd like to keep it nice so [give me everything you've got](plan=ceramic) | enroll {plate}
      one month of {plan} and [don't charge me again after that](autoRenew=false) | membership at {homeSite} for a {vehicle}, {plate} | I'd like to join on {plan}, [just keep it rolling](autoRenew=true)
  swapVehicle:
    aka: transfer_plan
    about: Move a plan from an old car to a new one
    form: oldVehicle vehicle plate
    reply: Your plan now covers the new car.
    says: |
      I got a new car | need my pass moved over | traded in my ride and the gate won't open | different plates now, can you update it
      sold the {oldVehicle} and bought a {vehicle} | move it to my {vehicle}, {plate} | take the {oldVehicle} off and put {plate} on
      My {oldVehicle} finally died so I'm driving a {vehicle} these days, can the membership come with me? | the {vehicle} replaces the {oldVehicle}
      switch my pass to {plate} | I don't have the {oldVehicle} anymore, it's a new one | {vehicle} in, {oldVehicle} out, tag is {plate}
  fileDamageReport:
    aka: wash_damage | incident
    about: Report damage caused by the wash
    form: vehicle damagedParts washDate washTime estimate narrative
    reply: The site manager will review the video and call you within two days.
    says: |
      your machine wrecked my car | something got torn off in the tunnel | I have scratches that weren't there before and I'm getting an estimate | who do I talk to about damage
      the brushes got my {damagedParts} {washDate} | went through {washDate} at {washTime} and my {vehicle} came out scraped | you owe me {estimate} for the {damagedParts}
      I'm pretty upset, I took my {vehicle} to {homeSite} {washDate} and the body shop says the {damagedParts} will run {estimate} | {damagedParts} broken around {washTime}
      reporting damage. {narrative} | {estimate} of damage to a {vehicle} | check your cameras for {washTime} {washDate}, that's when {plate} got hit
  cancelPlan:
    aka: quit
    about: End a wash plan
    reply: Your plan ends with this billing period.
    says: |
      stop billing me | I hardly use it | I'm moving out of state so close it | I want out | end my membership | I'll wash it in the driveway from now on | no more monthly charges please
  freezePlan:
    aka: hold
    about: Suspend a plan for a while
    reply: You can freeze it for up to three months in the app.
    says: |
      can I put it on hold | I'm deployed for a while but I'll be back | skip next month only | car's in the shop for weeks, can I take a break | pause it, don't cancel | I'm gone all summer | suspend me temporarily
  clearanceLimits:
    aka: faq_will_it_fit
    about: Asks which vehicles can go through
    reply: Up to 7 feet 2 inches. No duallies or ladder racks.
    says: |
      will a lifted truck fit | are roof racks ok | how tall is the tunnel | can convertibles go through | what about a dually | do I take the cargo box off | is my van too big
slots:
  plan:
    kind: choice
    aka: tier
    about: level of wash plan
    asks: Basic, Shine or Ceramic? | Which plan do you want?
    values:
      basic: Basic | Express
      shine: Shine | Shine Plus
      ceramic: Ceramic | Platinum
    implies:
      basic: soap and water is all I need | the cheapest | nothing fancy | I'm not paying for wax
      shine: the middle one | not the top but not the bottom | one step up from the cheapest | some wax, without going overboard
      ceramic: give me the works | money's no object | I won't settle for less than the best | your top package
    says: |
      the {} plan | I'll take {} | put me on {} | {} level
    answers: |
      my buddy has {} so that | {} I guess | let's try {} for now
    changes: |
      switch the plan to {} | {} instead of {old}
    any: whatever most people get
  vehicle:
    kind: text
    aka: current_car
    about: the car the customer drives now
    asks: What do you drive now? | Make and model?
    values: Honda CR-V | Tesla Model Y | Ford F-150 | Subaru Outback | Kia Telluride | 2022 Camry | Jeep Wrangler | Mazda CX-5 | Chevy Bolt | Rivian R1T | Hyundai Santa Fe | Mini Cooper | Ram 1500 | Nissan Leaf | Dodge Caravan | Ford Focus
    says: |
      I drive a {} | my car is a {} | I've now got a {} | it's for the {}
    answers: |
      my wife has the Prius, mine's the {} | a {}, kind of beat up | {}, just got it
    changes: |
      what I drive now is a {} | my car's a {}, not a {old}
  oldVehicle:
    kind: text
    aka: previous_car
    about: the car coming off the plan
    asks: Which car is coming off the plan? | What did you drive before?
    values: Honda Civic | Ford Focus | Dodge Caravan | Buick LeSabre | 2009 Corolla | Chevy Malibu | Pontiac Vibe | Subaru Outback | VW Jetta | Nissan Leaf | Jeep Liberty | Saturn Ion | Kia Soul | Mazda CX-5 | Lincoln Town Car | Toyota Tacoma
    says: |
      I sold the {} | the old one was a {} | I used to have a {} | take off the {}
    answers: |
      keep the Lexus on, it's the {} that's gone | the {}, may it rest in peace | should be a {} in your system
    changes: |
      the one I got rid of was the {} | old car was a {}, not a {old}
  plate:
    kind: code
    aka: tag
    about: license plate
    asks: What's the plate? | License plate number?
    values: |
      %???%%% | ???-%%%% | ??? %%%
    says: |
      plate is {} | tag {} | license number {} | the plate reads {}
    answers: |
      the paper one said T4410 but the real one is {} | hang on, it's {} | {} I'm pretty sure
    changes: |
      typo, the plate's {} | tag is {} not {old}
  homeSite:
    kind: text
    aka: location
    about: the branch the customer uses
    asks: Which location do you use? | Which of our sites?
    values: Airport Road | Westgate Plaza | Fifth and Main | Lakeshore | Exit 42 | Cedar Crossing | North Loop | University Drive | Old Town | Route 17 | Riverside Commons | Eastside | Mall Boulevard | Prairie View | Harbor Point | Twin Oaks
    says: |
      I use {} | the {} location | I usually go to {} | your {} site
    answers: |
      Downtown is always packed so {} | {}, it's on my commute | mostly {}
    changes: |
      make my location {} | {} site, not {old}
    any: any of them works
  autoRenew:
    kind: bool
    aka: recurring
    about: whether the plan renews itself
    asks: Should it renew automatically? | Want auto-renew on?
    implies:
      true: just keep it rolling | I don't want to think about it every month | never let it lapse | bill me until I say stop
      false: one month and done | ask before you charge me again | I love paying manually | I've been burned by subscriptions so let it expire
  damagedParts:
    kind: list
    aka: parts
    about: parts of the car that were damaged
    asks: What was damaged? | Which parts?
    values: side mirror | rear wiper | antenna | hood | front bumper | spoiler | passenger door | left rim | tail light | sunroof | door handle | roof rails | backup camera
    says: |
      it damaged the {} | my {} got hit | damage is to the {} | it messed up the {}
    answers: |
      the windshield's fine, it's the {} | {}, I have pictures | so far just the {}
    changes: |
      also the {} | I just noticed the {} too | drop the {old}, that was already there | forget the {old} | it's the {}, not the {old}
  washDate:
    kind: date
    aka: incident_date
    about: day of the wash
    asks: What day was the wash? | When did it happen?
    says: |
      I came through {} | it happened {} | the wash was {} | my receipt is dated {}
    answers: |
      I noticed on the 10th but the wash was {} | {}, per my receipt | must have been {}
    changes: |
      the wash was {}, not {old} | sorry, it happened {}
  washTime:
    kind: time
    aka: incident_time
    about: time of the wash
    asks: About what time? | What time did you go through?
    says: |
      it was around {} | I went in at {} | the time was {} | receipt's stamped {}
    answers: |
      I got in line at 7:05 and went through at {} | {}, give or take | I want to say {}
    changes: |
      it was closer to {} | time was {}, not {old}
  estimate:
    kind: money
    range: 60 3000
    aka: repair_cost
    about: estimated cost of the repair
    asks: What's the repair estimate? | How much will it cost to fix?
    says: |
      the shop quoted {} | it'll cost {} to fix | estimate is {} | I'm out {}
    answers: |
      the dealer wanted $4,000 but my guy will do it for {} | {} with labor | about {}, believe it or not
    changes: |
      the estimate came back at {} | repair is {}, not {old}
  narrative:
    kind: free
    aka: description
    about: account of the incident
    asks: Describe what happened. | In your own words, what went on?
    values: |
      The pickup ahead of me hit his brakes and the belt pushed me right into him. The attendant, Kyle, saw it.
      I heard a loud bang in the dryer section and pieces were on the ground behind me
      The gate arm came down on me as I pulled forward. It was green, I have it on my dashcam.
      one of the spinning things got stuck and kept beating the same spot for 30 seconds
      Your guy waved me onto the track crooked. I told him twice.
      there must have been gravel in the cloth because the swirls go all the way around
      The whole line stopped for five minutes, then jerked forward. I've been a member since 2021 and never seen that.
      a hose came loose overhead and whipped around until somebody shut it off
    says: |
      what happened is {} | for the report: {} | tell the manager {} | here's my side, {}
remarks: the pollen's been awful since April | my brother in Tampa pays 15 bucks | my kids love the colored foam | I once had a Camaro | there were 9 cars in line | Denise at the booth is always nice
unsupported: do you do oil changes | can you shampoo the seats | the vacuum ate my quarters | can we hold a fundraiser there | do you tint windows | I'd like to apply for a job
