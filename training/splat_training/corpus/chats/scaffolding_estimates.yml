intents:
  request.estimate: {aka: price_scaffold, about: get a price for scaffolding, form: purpose site_addr storeys hire_weeks property_type on_pavement contact_name contact_email}
  report.unsafe: {aka: scaffold_problem, about: report a problem with standing scaffolding, form: site_addr defect contact_name contact_tel}
  faq.overrun: {aka: extra_weeks, about: charges for keeping it longer}
  faq.lead_time: {about: how soon it can go up}
  faq.inspections: {about: how often scaffolds are inspected}
slots:
  purpose: {kind: free, aka: job, about: work the scaffold is for, asks: "What's the scaffold for?"}
  site_addr: {kind: address, about: address of the site, asks: "Site address?"}
  storeys: {kind: number, aka: floors, about: height in storeys, asks: "How many storeys?"}
  hire_weeks: {kind: number, aka: duration, about: weeks needed, asks: "For how many weeks?"}
  property_type: {kind: choice, about: kind of building, asks: "What sort of building?", values: terraced | semi | detached | commercial}
  on_pavement: {kind: bool, about: whether it stands on a public footway, asks: "Will it stand on the pavement?"}
  contact_name: {kind: person, about: who to deal with, asks: "Who's the contact?"}
  contact_email: {kind: email, about: email for the estimate, asks: "Email for the estimate?"}
  contact_tel: {kind: phone, aka: mob, about: phone number, asks: "Contact number?"}
  defect: {kind: free, aka: fault, about: what is wrong with the scaffold, asks: "What's wrong with it?"}
chats:
- |
  request.estimate> roofer says I need scaffold for [4](hire_weeks) weeks on a [2](storeys) storey house, ballpark?
  ? purpose
  > [stripping the slates and replacing the felt and battens](purpose)
  ? property_type
  > [joined to next door on one side](property_type=semi)
  ? site_addr
  faq.overrun> and if he takes 6 what do I owe
  ? site_addr: Ten percent a week. Site address?
  > [39 Thornfield Road](site_addr), send it to [a.kapoor@example.com](contact_email)
- |
  report.unsafe> your scaffold at [8 Albion Place](site_addr), [a board is flapping in the wind right over the bus stop](defect)
  ? contact_name
  > just a passer by, [Greta Olsen](contact_name)
  ? contact_tel
  none> hold on, warning a woman with a pram
  ? contact_tel
  > [07700 900385](contact_tel)
  ! A crew is on its way.
  faq.inspections> does nobody check these things weekly
- |
  request.estimate> [Lee Garrity](contact_name) from LG Render, got another one for you to price
  ? site_addr
  > [Unit 6, Brook Trading Estate](site_addr), it's [a warehouse](property_type=commercial)
  ? purpose
  > [hacking off and re-rendering the gable end](purpose)
  ? hire_weeks
  > [three](storeys) floors, [five](hire_weeks) weeks
  ? contact_email: Still lee@example.biz?
  affirm,answer> [aye same as ever](contact_email=lee@example.biz)
- |
  request.estimate> I'd like to [paint the upstairs windows myself without dying on a ladder](purpose), what would a tower cost
  ? on_pavement
  > [front door opens straight on the street so it'd have to](on_pavement=true)
  ? property_type
  > [middle of a row](property_type=terraced)
  ? hire_weeks
  > [1](hire_weeks)
  ? contact_name
  > who am I kidding, [3](hire_weeks). name's [Bronwen Ashby](contact_name)
- |
  report.unsafe> something isn't right with the one you put up Tuesday
  ? defect
  > [one leg has sunk in the lawn and the whole side leans out](defect)
  ? site_addr
  > [Rosedale, Kiln Lane](site_addr)
  ? contact_name
  > I'm at work so deal with my dad [Mohan Gill](contact_name), [01632 960733](contact_tel)
  ! We'll ring him now.
  > he's in the garden and won't hear that, try [07700 900941](contact_tel)
- |
  faq.lead_time> any chance before the 12th
  ! We usually need five days.
  request.estimate> lets get a number then, [chimney needs repointing](purpose) at [110 Victoria Drive](site_addr)
  ? on_pavement
  > [all inside our own garden](on_pavement=false)
  ? contact_email
  none> can you recommend a brickie
  ? contact_email: Sorry, no. Your email?
  > [the.okafors@example.net](contact_email)
- |
  request.estimate> quotation please to [facilities@example.org](contact_email), attention [Marta Sobczak](contact_name)
  ? purpose
  > We are [replacing cladding panels on the rear elevation](purpose), as the fire survey demanded
  ? storeys
  > [seven](storeys), there are 28 flats
  ? hire_weeks: Shall I assume 12?
  affirm,answer> [reasonable](hire_weeks=12)
  ? site_addr
  > the contractor disagrees, [leave duration open](hire_weeks=none)
- |
  request.estimate> price for a [house standing on its own plot](property_type=detached) pls
  ? purpose
  > [loft conversion, needs a tin roof over](purpose)
  ? site_addr
  > we're renting on Ash Street meanwhile, job is [2 The Paddocks](site_addr)
  ? contact_name
  none> sorry wrong chat that 👍 was for my wife
  ? contact_name
  > [Sandeep Bains](contact_name) / [07700 900604](contact_tel) / [sbains@example.co.uk](contact_email)
