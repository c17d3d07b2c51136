intents:
  onboard_hire:
    aka: jml_join | newStarter
    about: Manager sets up a new colleague
    form: worker line_mgr dept start_on contract systems ship_home
    reply: Accounts and kit will be ready on day one.
    says: |
      got someone joining | {worker} starts {start_on} | new {contract} in {dept} | set up {worker} reporting to {line_mgr} | offer accepted, what now
      {worker} joins {dept} on {start_on} and needs {systems} | newbie needs a laptop and logins | we hired {worker}, [post the kit to their house](ship_home=true) | add a team member | [summer student](contract=intern) arriving {start_on}
  offboard_leaver:
    aka: jml_leave | terminateAccess
    about: Manager reports that a colleague is leaving
    form: worker final_day line_mgr
    reply: Access will end on their final day.
    says: |
      one of my team quit | {worker} finishes {final_day} | close accounts for {worker} | someone's handed in notice | {worker} is retiring, managed by {line_mgr}
      leaver form | cut off {systems} after {final_day}, he's going | we let somebody go | losing a person from {dept} | contract ends {final_day} and we're not extending
  faq_first_day:
    aka: day_one
    about: What a new employee should expect
    reply: Come to reception at 9.30 with photo ID.
    says: |
      I'm new, where do I go | what should i bring monday | dress code for induction | who meets me | what time do I turn up first day | is there orientation | nervous, what happens when I arrive
  faq_probation:
    aka: trial_period
    about: Probation rules
    reply: Probation lasts three months.
    says: |
      how long's probation | when am I confirmed | can the trial period be extended | what's the 90 day review | how do I pass | when do i stop being on trial | confirmation letter timing
  faq_notice:
    aka: notice_period
    about: Length of notice
    reply: Standard notice is one month.
    says: |
      how much notice must I give | if I resign how soon can I go | can notice be bought out | is it 4 weeks or 12 | garden leave rules | hypothetically how fast could i quit | can holiday shorten my notice
  faq_return_kit:
    aka: give_back_laptop
    about: Returning equipment
    reply: We send a prepaid box.
    says: |
      where do I hand in my laptop | can I keep the monitor | left last week still have your stuff | need a return label | who takes my badge | will a courier collect | do you want the charger back
slots:
  worker:
    kind: person
    aka: employee_name
    about: Person joining or leaving
    asks: What's the worker's name? | Who is this about?
    says: |
      the employee is {} | it's for {} | they're called {} | this concerns {}
  line_mgr:
    kind: person
    aka: reports_to
    about: Their manager
    asks: Who's the line manager? | Who do they report to?
    says: |
      reporting to {} | boss is {} | under {} | {} manages them
  dept:
    kind: text
    aka: team
    about: Department
    asks: Which department? | Where will they sit?
    values: Finance | customer success | Legal | R&D | marketing | field sales | People Ops | logistics | data science | procurement
    says: |
      in {} | team is {} | part of {} | they belong to {}
  start_on:
    kind: date
    aka: doj
    about: First working day
    asks: Start date? | When do they join?
    says: |
      starts {} | joining {} | day one is {} | with us from {}
  final_day:
    kind: date
    aka: lwd
    about: Last working day
    asks: Final day? | When do they go?
    says: |
      leaves {} | last day {} | finishing {} | gone after {}
  contract:
    kind: choice
    aka: worker_type
    about: Type of engagement
    asks: Which contract type? | On what basis are they hired?
    values:
      permanent: permanent employee | FTE
      contractor: contractor | freelancer
      intern: intern | trainee
    implies:
      permanent: on payroll with no end date | regular salaried staff
      contractor: they invoice a day rate | through their own company
      intern: on a university placement | here for work experience
    says: |
      hired as {} | they're our new {} | status {} | coming in as {}
  systems:
    kind: list
    aka: access
    about: Systems needed
    asks: Which systems? | What must they log in to?
    values: Jira | SAP | GitHub | Salesforce | shared drive | Workday | VPN | Confluence
    says: |
      needs {} | access to {} | logins for {} | they use {}
  ship_home:
    kind: bool
    aka: remote_kit
    about: Whether kit is sent to their home
    asks: Ship the kit home? | Should we courier the laptop?
    implies:
      true: send it to their house | they live 400 miles away | courier it | they won't ever be in the office
      false: they'll pick it up | leave it on the desk | no shipping | I'll hand it over myself
