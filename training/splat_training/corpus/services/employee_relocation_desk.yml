intents:
  open_relocation_case:
    aka: start_move | newTransfer
    about: Start support for an employee moving to another office
    form: given_name family_name job_title from_city to_city start_date support package with_family circumstances
    reply: Your case is open and a coordinator will write to you.
    says: |
      I am being transferred and HR said to contact you | what do I do to start my relocation | I accepted the position in another city, now I need help | my manager says the company will pay for my move
      I move from {from_city} to {to_city} and begin {start_date} | {given_name} {family_name}, new {job_title} in {to_city}
      Good afternoon, my name is {given_name}, I have signed as {job_title} and they expect me in {to_city} {start_date}, but I am still in {from_city} and honestly a bit lost
      for my transfer to {to_city} I will need {support} | please open a case for {family_name}, first name {given_name}, on the {package} package
      leaving {from_city} soon and [my wife and children come too](with_family=true) | I am going to {to_city} [all by myself](with_family=false), [just send me the money and I will arrange things](package=lump_sum) | starting as {job_title} {start_date}, can you organise {support}
  request_temporary_housing:
    aka: short_let | interimStay
    about: Ask for a furnished flat for the first period
    form: to_city move_in stay_length location_wish family_name
    reply: We will send you three flats to choose from.
    says: |
      I have nowhere to live when I arrive | can the company give me a furnished flat at first | I need somewhere to sleep until I find my own place | hotel is too expensive, is there an apartment
      a flat in {to_city} for {stay_length} from {move_in} | something {location_wish} for {stay_length} please
      My work begins {start_date} but I would like to have the keys {move_in}, if possible {location_wish} | book housing under {family_name} in {to_city}
      we need a place {location_wish}, [the kids are with us](with_family=true) | could you put me up for {stay_length} | I land from {from_city} {move_in} and need an apartment in {to_city} | {given_name} here, looking for a short let from {move_in}
  check_case_progress:
    aka: case_status | anyUpdate
    about: Asks how their case is going
    reply: Each step is shown on your relocation checklist.
    says: is there any news for me | nobody has contacted me yet | what is the next step in my file | has my budget been approved | I sent documents, did you get them | how far are we | who is handling mine
  cancel_relocation:
    aka: stop_move | transferOff
    about: Says that the move will not happen
    reply: Your coordinator will stop all bookings.
    says: I have decided to stay where I am | the transfer is off | please close my file | they withdrew the offer | I will work remotely after all | we are not going anymore | stop everything you have booked
  repayment_rules:
    aka: faq_clawback | ifIResign
    about: Asks whether costs must be repaid on leaving
    reply: If you resign within a year, you repay half.
    says: what if I quit after some months | must I give the money back | is there a clawback | how long am I bound to the company | do I owe anything if I am laid off | what happens if I hate it and go home | is this a gift or a loan
slots:
  given_name:
    kind: first_name
    aka: first | forename
    about: the employee's first name
    asks: What is your first name? | Your given name, please?
    says: my first name is {} | I am called {} | given name {} | you can call me {}
    answers: |
      friends say Kiki but officially {} | {}, like my grandparent | in the passport it is {}
    changes: |
      my first name is written {} | given name {}, not {old}
  family_name:
    kind: last_name
    aka: surname | last
    about: the employee's surname
    asks: And your family name? | What is your surname?
    says: my surname is {} | family name {} | last name is {} | in the HR system I am under {}
    answers: |
      before marriage it was Berger, now {} | {}, sorry, it is difficult to spell | it is {}, same as on my badge
    changes: |
      the surname should be {} | you wrote {old} but my family name is {}
  job_title:
    kind: text
    aka: new_role | position
    about: the job they are moving for
    asks: What will your job title be? | Which position are you taking?
    values: plant controller | senior data engineer | head of procurement | country manager | process chemist | staff designer | key account executive | site reliability lead | VP of Operations | graduate trainee | tooling specialist | regulatory affairs officer | chief of staff | buyer | legal counsel | shift supervisor
    says: my new role is {} | I will work as {} | they hired me as {} | the contract says {}
    answers: |
      now I am an analyst but there I will be {} | {}, it is a promotion | I think in English you say {}
    changes: |
      the title has become {} | I will be {}, not {old}
  from_city:
    kind: city
    aka: origin | home_location
    about: city they are leaving
    asks: Where do you live now? | Which city are you leaving?
    says: I live now in {} | I am leaving {} | our home today is {} | the furniture is in {}
    answers: |
      I was born in Brno but I live in {} | {}, since many years | just outside {}
    changes: |
      I actually leave from {} | my present home is {}, not {old}
  to_city:
    kind: city
    aka: destination | host_location
    about: city they are moving to
    asks: Where are you moving to? | In which city is the new office?
    says: I am moving to {} | the new office is in {} | they send me to {} | destination is {}
    answers: |
      first they said Tallinn but finally it is {} | {}, I have never been there | to {}, I hope it is nice
    changes: |
      they are now sending me to {} | the job is in {} instead of {old}
  start_date:
    kind: date
    aka: first_day | job_start
    about: first day in the new job
    asks: When does the new job begin? | What is your first working day?
    says: I start work {} | my first day in the office is {} | the contract runs from {} | I must be at my desk {}
    answers: |
      my notice ends on the 15th so {} | {}, if the permit comes in time | they told me {}
    changes: |
      my first working day moved to {} | I start the job {}, not {old}
  move_in:
    kind: date
    aka: check_in | keys_date
    about: day they move into the temporary flat
    asks: From when do you need the flat? | When would you move in?
    says: I want the keys {} | we move in {} | the flat is needed from {} | check-in {}
    answers: |
      I stay with a cousin until the 4th, so {} | {}, quite late in the evening | maybe {} is best
    changes: |
      change the check-in to {} | we need the keys {} instead of {old}
  stay_length:
    kind: text
    aka: duration | how_long
    about: how long the flat is needed
    asks: For how long? | How long will you need it?
    values: six weeks | two months | 30 days | a fortnight | half a year | ten nights | one month | about three weeks | 90 days | the whole summer | a couple of months | eight to ten weeks | one school term | 45 nights | a week and a half | four months
    says: I need it for {} | we would stay {} | the stay is {} | reserve it for {}
    answers: |
      I wanted a full year but policy allows {} | {} should be enough to find something | let us say {}
    changes: |
      make the stay {} | {old} is not right, I need {}
  location_wish:
    kind: text
    aka: area_pref | position_wanted
    about: where the flat should be
    asks: Where would you like to be? | Any wish for the location?
    values: close to the office | near a park | in the old town | by the river | away from the nightlife | walking distance from a school | next to the metro | on the north side | in the centre | within 5 km of work | outside the ring road | opposite the campus | near the airport | in a quiet suburb | not far from a hospital | beside the sea
    says: ideally {} | I would like to live {} | the flat should be {} | find something {}
    answers: |
      I have no car, so {} | {} would be a dream | not in the business district, rather {}
    changes: |
      on second thought, somewhere {} | better {} than {old}
    any: anywhere is fine | you know the city better than me
  support:
    kind: list
    aka: services | help_needed
    about: kinds of help wanted
    asks: What help do you need? | Which services should we arrange?
    values: work permit | shipping | school search | tax advice | pet transport | flights | language lessons | storage | city registration | partner career coaching | airport pickup | orientation tour | lease termination
    says: I need help with {} | please arrange {} | the main worry is {} | can you take care of {}
    answers: |
      a car I have already, so only {} | {}, the rest I can manage | for sure {}
    changes: |
      please add {} | I also need {} | {old} is not necessary anymore | remove {old} | instead of {old} I prefer {}
  package:
    kind: choice
    aka: policy_type | plan
    about: how the move is funded
    asks: Lump sum, managed or reimbursed? | Which package do you prefer?
    values:
      lump_sum: lump sum | cash | allowance
      managed: managed | full service | assisted
      reimbursed: reimbursed | claim-back | expenses
    implies:
      lump_sum: one payment and no questions | I do not want to collect receipts, just transfer it | give me the money upfront | if I spend less I want to keep the rest
      managed: I do not want to organise anything | you book and you pay | I have zero time for this | I would not mind somebody doing it all for me
      reimbursed: I pay first and send the bills | I will keep all receipts | pay me back afterwards | nothing in advance, only what I really spent
    says: I take the {} package | the {} option please | my offer includes the {} plan | put me on {}
    answers: |
      {}, a colleague recommended it | I think {} is easier | after long discussion, {}
    changes: |
      switch me to the {} package | {} instead of {old}
  with_family:
    kind: bool
    aka: accompanied | dependants
    about: whether family members move too
    asks: Is your family moving with you? | Will anyone accompany you?
    implies:
      true: I would never go without my kids | my husband comes too | we are four with the baby | nobody is staying behind
      false: it is only me | my partner stays at home for now | I am single, no children | the family is very happy to remain where they are
  circumstances:
    kind: free
    aka: case_notes | other_info
    about: anything the coordinator should know
    asks: Anything your coordinator should know? | Are there special circumstances?
    values: |
      My passport expires on 12 March and the embassy has no appointments before May.
      our daughter Ines has final exams in June so we cannot do anything loud or stressful that month
      I use a wheelchair. Doors must be at least 80 cm and there has to be a lift.
      My lease has 3 months notice and the landlord, Mr Weiss, is not flexible. I may pay double rent for a while.
      please write and do not call, my spoken English is not so good
      I am on a project in Oman until the 20th with very bad internet. Carla from my team can answer for me.
      we have a 200 litre aquarium and no idea what to do with it
      My current team does not know yet. Please keep it confidential until Friday.
    says: |
      for the coordinator: {} | you should know that {} | please note in my file, {} | one special thing, {}
remarks: |
  this is my 3rd move in ten years | my mother is not happy about it | I visited Vienna once as a student
  my colleague Pavel did the same last spring | we own about 900 books | it has been raining since Sunday
unsupported: |
  can you negotiate my salary | I want to sell my house | book my summer holiday
  are there open jobs in other offices | I need a new laptop | find me a dentist
