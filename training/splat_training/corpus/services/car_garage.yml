intents:
  book_in:
    aka: workshop_booking | newJob
    about: Book a car into the workshop
    form: car job_type symptoms drop_day courtesy
    reply: You're in the diary.
    says: |
      can someone look at my car | motor needs seeing to | got a slot in the workshop? | warning light's come on
      {job_type} for my {car} | can I bring the {car} {drop_day} | {job_type} {drop_day}, [I'll need a loan car](courtesy=true) | my {car} is poorly | fit me in {drop_day}? [certificate's about to run out](job_type=mot) | {car} due its {job_type}
  job_status:
    aka: is_it_ready | chkJob
    about: Check progress on a car in the workshop
    form: job_no
    reply: It's on the ramp. We'll text when done.
    says: |
      is she done yet | when can I fetch it | any news on the car | you've had it all day
      how's {job_no} going | {car} ready? | left it {drop_day}, heard nothing | finished the {job_type} yet | update on the {car}, job {job_no} | has my {car} been looked at
  approve_work:
    aka: go_ahead | authRepair
    about: Authorise extra work up to an amount
    form: job_no spend_cap
    reply: Thanks, we'll crack on.
    says: |
      got your quote, do it | crack on with the brakes | happy with the estimate | you have my go ahead
      ok up to {spend_cap} | green light on {job_no} | fix {job_no} but keep it under {spend_cap} | do what the {car} needs | {spend_cap} is fine, order the parts | authorising the extra on the {car}, max {spend_cap}
  faq_labour:
    aka: hourly_rate
    about: Labour charges
    reply: Labour is £70 an hour.
    says: |
      whats your hourly | how dear are you | labour rate | do you charge just to look | cheaper than the dealer? | is vat on top | what's a mechanic's time cost
  faq_own_parts:
    aka: customer_parts
    about: Fitting parts the customer bought
    reply: We can fit them, without a parts guarantee.
    says: |
      can I supply the bits | bought pads on ebay will you fit them | ive already got the exhaust | fitting only? | will you use a scrapyard alternator I found | do parts have to come from you | ok to bring my own oil
  fault_returned:
    aka: comeback
    about: A repair has not worked
    reply: Sorry. Bring it back and we'll recheck it free.
    says: |
      same noise is back | paid you and it's no better | you didn't fix it | leaking again after a week | worse than when I brought it | what a bodge job | light came back on the drive home
slots:
  car:
    kind: text
    aka: make_model
    about: the vehicle
    asks: What car is it? | Make and model?
    values: Astra | Honda Jazz | BMW 320d | Transit | Audi A3 | Clio | Volvo estate | Dacia Duster | Polo | Mazda MX-5 | Peugeot 208
    says: |
      it's a {} | I've got a {} | the car's a {} | on my {}
  job_type:
    kind: choice
    aka: work
    about: kind of work
    asks: What type of job? | MOT, service or diagnostics?
    values:
      mot: MOT | annual test
      service: service | full service
      diagnostic: diagnostic | fault check
    implies:
      mot: need it legal for another year | can't tax it till it passes
      service: oil and filters | the routine 12 month stuff
      diagnostic: plug it in and see what's wrong | find out why it's misbehaving
    says: |
      it needs its {} | in for the {} | {} please | just the {}
  symptoms:
    kind: free
    aka: fault_desc
    about: what the driver has noticed
    asks: Any symptoms? | What's it doing?
    values: |
      grinding from the front when I brake downhill | takes three goes to start on cold mornings and then idles lumpy
      Steering wheel shakes above sixty but it's fine round town | sweet smell in the cabin and the windows keep misting | clunk over speed bumps, passenger side I think, been getting worse since we hit a pothole
    says: |
      what I've noticed is {} | tell the mechanic {} | the trouble is {} | symptoms, {}
  drop_day:
    kind: date
    aka: in_date
    about: day the car is left
    asks: Which day to drop it? | When can you bring it?
    says: |
      bringing it {} | drop off {} | I can spare it {} | {} suits for leaving it
  courtesy:
    kind: bool
    aka: loaner
    about: whether a loan car is needed
    asks: Need a courtesy car? | Want something to drive meanwhile?
    implies:
      true: can't be without wheels | I'll need a loan car | got the school run so lend me something | no other way to get to work
      false: I'll walk home | wife's picking me up | I'll wait in reception | don't need a loaner
  job_no:
    kind: code
    aka: job_card
    about: job card number
    asks: Job number? | What's on your slip?
    values: J%%%% | WK-%%%%%
    says: |
      job {} | slip says {} | card number {} | ref {}
  spend_cap:
    kind: money
    range: 80 1500
    aka: max_cost
    about: most the customer will pay
    asks: What's your spending cap? | How high can we go?
    says: |
      no more than {} | up to {} | ring me if it tops {} | {} max
