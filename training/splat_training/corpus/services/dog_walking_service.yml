intents:
  walks.setup:
    aka: book_walks | newWalk
    about: Arrange walks for a dog
    form: dog walk_type mins first_walk pickup_time off_leash entry
    reply: Walks are set up!
    says: |
      need a dog walker | back in the office and he's home all day | she's eating the couch from boredom, can u take her out | someone to let my pup out at lunch
      {walk_type} for {dog} starting {first_walk} | {mins} minutes at {pickup_time} | can someone take {dog} out {first_walk} at {pickup_time} | {mins} min {walk_type} pls | walks for {dog}, [keep him leashed](off_leash=false) | want her exercised [with other dogs](walk_type=group) from {first_walk}
  walks.skip:
    aka: cancel_walk
    about: Cancel one walk
    form: dog skip_date
    reply: That walk is off.
    says: |
      no walk needed | working from home so I'll take him | cancel the walk | she's limping, let her rest
      skip {skip_date} | {dog} is at my mom's {skip_date} | tell {walker} not to come {skip_date} | cancel the {pickup_time} for {dog} | don't need {walker} this once | no {walk_type} on {skip_date}
  faq.tracking:
    aka: walk_report
    about: Seeing where the dog went
    reply: You get a map and photos after each walk.
    says: |
      do I get a GPS map | how do I know they really went | will u send pics | can I follow along live | is there a report card | do u tell me if he pooped | what route did they take
  faq.weather:
    aka: heat_policy
    about: Walks in bad weather
    reply: We walk in rain, and play indoors in extreme heat.
    says: |
      do u walk in the rain | pavement's scorching, still going? | what about snow days | will u towel him off | too hot policy | thunderstorm plan? | is it ever too cold
  faq.reactive:
    aka: difficult_dogs
    about: Whether difficult dogs are accepted
    reply: Yes, with a senior walker after a meet and greet.
    says: |
      do u take reactive dogs | he lunges at joggers is that ok | she wears a muzzle, problem? | any breed restrictions | can u handle a strong puller | bit someone once, would u still | other walkers have fired us
  complaint.walker:
    aka: service_issue
    about: Complaint about a walker
    reply: Sorry. A manager will look into it today.
    says: |
      front door was left unlocked | paid for an hour, camera shows 20 min | mud all over my carpet | saw your guy yanking the leash | harness left on all day | walker just sat on a bench | water bowl was left empty again
slots:
  dog:
    kind: text
    aka: dogName
    about: the dog's name
    asks: Dog's name? | Who are we walking?
    values: Cooper | Roxy | Bear | Pickle | Duke | Winnie | Scout | Taco | Maple | Chewie | Olive
    says: |
      my dog {} | he's called {} | it's for {} | pup's name is {}
  walker:
    kind: first_name
    aka: handler
    about: the usual walker
    asks: Who's your walker? | Who usually comes?
    says: |
      our walker is {} | {} usually comes | {} has our key | we get {}
  walk_type:
    kind: choice
    aka: svc_type
    about: kind of outing
    asks: Solo walk, group walk or potty break? | What kind of outing?
    values:
      solo: solo walk | private walk
      group: group walk | pack walk
      potty: potty break | pee break
    implies:
      solo: just him and the walker | no other dogs along
      group: she loves having buddies | let him socialize
      potty: only out to do her business | quick trip to the nearest tree
    says: |
      a {} | book the {} | he needs a {} | {} is best
  mins:
    kind: number
    range: 15 90
    aka: length
    about: minutes per walk
    asks: How many minutes? | How long?
    says: |
      {} minutes | {} min each | out for {} mins | a {} minute one
  first_walk:
    kind: date
    aka: start_on
    about: day walks begin
    asks: Date of the first walk? | When do we begin?
    says: |
      starting {} | from {} | first one {} | begin {}
  skip_date:
    kind: date
    aka: off_day
    about: day with no walk
    asks: Which date to skip? | When shouldn't we come?
    says: |
      skip {} | not {} | we're away {} | leave out {}
  pickup_time:
    kind: time
    aka: tm
    about: when the dog is picked up
    asks: Pickup time? | When should we come by?
    says: |
      come at {} | around {} | get him at {} | {} pickup
  off_leash:
    kind: bool
    aka: offLeadOk
    about: whether the dog may run free
    asks: OK off leash? | Can they run free?
    implies:
      true: off leash is fine | perfect recall | let her run | he always comes when called
      false: leash at all times | he'll bolt after squirrels | never unclip her | zero recall
  entry:
    kind: free
    aka: access_notes
    about: how to get into the home
    asks: Entry instructions? | How do we get in?
    values: |
      ask the doorman, he has a spare key | Lockbox is on the gas meter around the side | back door is open, just lift the gate latch | buzz my roommate, she works nights so be patient | go through the garage and the leash is on the hook
    says: |
      to get in, {} | for access {} | tell the walker {} | entry wise, {}
