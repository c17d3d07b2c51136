intents:
  on_hire:
    aka: hire_kit | newHire
    about: Hire a machine
    form: machine from_day period site_postcode operator
    reply: It's booked out to you.
    says: |
      need some kit for a job | got anything to dig a trench with | after hiring a machine | what you got in the yard
      {machine} for {from_day} | {machine} on {period} rate to {site_postcode} | get a {machine} out to {site_postcode} {from_day} | {machine} [with a driver](operator=true) | need a {machine} [just for a few hours](period=day) | plant wanted {from_day}, [I've got my own ticket](operator=false)
  off_hire:
    aka: collect_kit | endHire
    about: End a hire and have it collected
    form: fleet_no collect_day access_notes
    reply: It's off hire. The wagon will collect.
    says: |
      done with it, come get it | job's finished | stop charging me, it's ready to go | take it away
      off hire {fleet_no} | fetch the {machine} {collect_day} | finished with the {machine} at {site_postcode} | {fleet_no} can go back {collect_day} | send the wagon {collect_day} | don't need the {machine} no more
  faq_fuel:
    aka: refuel
    about: Fuel on hired machines
    reply: It goes out full. Return it full or pay per litre.
    says: |
      does it come with a full tank | red or white diesel | do I top it up after | refuelling charge? | what do I put in it | is petrol included | two stroke mix supplied?
  faq_cleaning:
    aka: return_state
    about: Cleaning before return
    reply: Hose it down or a cleaning fee applies.
    says: |
      it's caked in mud, matter? | do I have to wash it | cleaning fee? | concrete's set in the drum | how clean does it need to be | can it go back filthy | should I jet wash the tracks
  faq_trade_account:
    aka: credit_terms
    about: Trade accounts
    reply: Trade accounts get 30 days and a discount.
    says: |
      do builders get a rate | can I pay monthly on invoice | 30 day terms? | I hire loads, any deal | trade account | put it on tick? | credit for limited companies
  wont_start:
    aka: machine_down
    about: The hired machine doesn't work
    reply: A fitter will be with you in two hours.
    says: |
      thing's dead | been pulling the cord for ages | hydraulics have gone | lads stood about cos it won't fire | track's come off | keeps stalling | you've sent a duff one
slots:
  machine:
    kind: text
    aka: item
    about: what is hired
    asks: Which machine? | What do you need?
    values: mini digger | wacker plate | cement mixer | cherry picker | dumper | floor sander | breaker | rotavator | generator | scissor lift | telehandler
    says: |
      a {} | after a {} | it's the {} | the job needs a {}
  from_day:
    kind: date
    aka: start_dt
    about: first day of hire
    asks: From what day? | When do you want it?
    says: |
      on site {} | starting {} | drop it {} | from {}
  collect_day:
    kind: date
    aka: end_dt
    about: collection day
    asks: Collection day? | When can we fetch it?
    says: |
      collect {} | done by {} | pick it up {} | ready to go back {}
  period:
    kind: choice
    aka: rate
    about: hire period
    asks: What hire period? | How long for?
    values:
      day: daily | one-day
      week: weekly | seven-day
      long_term: monthly | long term
    implies:
      day: you'll have it back by teatime | only a morning's work
      week: Monday through Friday | five or six shifts
      long_term: job runs all summer | till the estate's built
    says: |
      {} rate | on a {} hire | {} basis | price it {}
  site_postcode:
    kind: postcode
    aka: site_pc
    about: where the job is
    asks: Site postcode? | Where's the job?
    says: |
      site's at {} | deliver to {} | postcode {} | we're working in {}
  operator:
    kind: bool
    aka: with_driver
    about: whether an operator is supplied
    asks: Need an operator? | Want one of ours to drive it?
    implies:
      true: send a man with it | none of us can work one | need it operated | wouldn't know where to start, you do it
      false: self drive | I'll run it myself | my lad's qualified | just the machine
  fleet_no:
    kind: code
    aka: asset
    about: number on the machine
    asks: Fleet number? | What's painted on the side?
    values: PL%%%% | E-%%%
    says: |
      fleet no {} | side says {} | asset {} | machine number {}
  access_notes:
    kind: free
    aka: driver_notes
    about: how to get at it
    asks: Any access notes? | What should the driver know?
    values: |
      round the back behind the skip, key's on the track | narrow lane so dont send the big wagon
      Report to the site cabin first and wear a hard hat | gate's chained but next door will let you through | avoid school run, you can't stop outside and the warden is keen
    says: |
      tell the driver {} | for access, {} | heads up, {} | note that {}
