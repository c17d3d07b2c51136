intents:
  book_demo:
    aka: lead.demo | see_product
    about: prospect wants to be shown the product
    form: org work_email modules demo_day timeline decision_maker
    reply: A calendar invite is on its way.
    says: |
      can someone show me how it works | demo on {demo_day}? | I'm with {org} and we'd like a walkthrough | want to see {modules} in action | show me round
      send an invite to {work_email} for {demo_day} | [I hold the budget](decision_maker=true) at {org}, let's see it | a live tour would help | we're buying {timeline}, can u present | screen share with a rep pls
  get_quote:
    aka: lead.pricing | rfq
    about: prospect wants a tailored price
    form: org staff sites modules work_email
    reply: We'll email a quote today.
    says: |
      what would it cost us | ballpark for {staff} employees | price up {modules} for {org} | {staff} staff over {sites} sites, how much | need numbers for my CFO
      mail a proposal to {work_email} | Please share your commercials | whats the damage for {sites} branches | quote pls | estimate for {org}, [we need it live yesterday](timeline=now)
  ask_trial:
    aka: free_trial
    about: can it be tried for free
    reply: There is a 14-day trial, no card needed.
    says: |
      can i play with it myself first | free version? | try before we buy | is there a sandbox | how long's the trial | do I need a card to test it | just wanna poke around without a sales call
  ask_security:
    aka: compliance_q
    about: certifications and data protection
    reply: We are SOC 2 and ISO 27001 certified.
    says: |
      soc2? | where is our data stored | are you GDPR ok | our infosec team has questions | is it encrypted | got a pen test report | who at your end can see our records
  ask_references:
    aka: case_studies
    about: who else uses the product
    reply: Customer stories are on our website.
    says: |
      who else uses you | any clients in retail | can I speak to a customer | got success stories | never heard of you tbh, who trusts you | proof it works for firms like ours | case study pls
  stop_outreach:
    aka: opt_out
    about: person wants no more sales contact
    reply: We won't contact you again.
    says: |
      stop calling me | take me off your list | not interested, quit it | your rep emails every day | unsubscribe | leave us alone | how'd you get my number, delete it
slots:
  org:
    kind: company
    aka: account_name
    about: prospect's employer
    asks: Which organisation are you with? | Where do you work?
    says: |
      I work at {} | company is {} | on behalf of {} | we're {}
  work_email:
    kind: email
    aka: contactEmail
    about: business email
    asks: What's your work email? | Where should we write?
    says: |
      reach me at {} | email {} | send it to {} | my address is {}
  modules:
    kind: list
    aka: interests
    about: product areas of interest
    asks: Which modules interest you? | What would you use us for?
    values: scheduling | time tracking | analytics | invoicing | inventory | e-signatures | forecasting | approvals
    says: |
      mostly interested in {} | we care about {} | focus on {} | we'd use {}
  demo_day:
    kind: date
    aka: call_date
    about: day for the demo
    asks: Which day for the demo? | When are you free?
    says: |
      {} is good for a call | show us {} | I'm free {} | set it for {}
  timeline:
    kind: choice
    aka: buying_horizon
    about: when they plan to buy
    asks: What's your timeline? | How soon would you buy?
    values:
      now: immediately | right away
      quarter: this quarter | within three months
      later: next year | further out
    implies:
      now: our old system just died | the PO is ready to go
      quarter: in six to eight weeks | give us a couple of months
      later: only browsing for now | locked in for another 18 months
    says: |
      we'd buy {} | rollout {} | looking to sign {} | purchase would be {}
  decision_maker:
    kind: bool
    aka: has_authority
    about: whether this person decides
    asks: Are you the decision maker? | Is it your call?
    implies:
      true: I own the company | I sign the cheques | it's my decision | buck stops with me
      false: I'm researching for my boss | the board decides | I'm just the intern | someone above me has to approve
  staff:
    kind: number
    range: 10 5000
    aka: company_size
    about: number of employees
    asks: How many staff? | How big is the company?
    says: |
      {} employees | we're {} people | headcount {} | about {} on payroll
  sites:
    kind: number
    range: 2 60
    aka: locations
    about: number of premises
    asks: How many sites? | How many places do you operate from?
    says: |
      {} sites | across {} offices | we run {} branches | {} locations
  job_title:
    kind: text
    aka: position
    about: prospect's role
    asks: What's your job title? | What do you do there?
    values: COO | head of operations | founder | IT director | procurement lead | finance manager | VP Sales | office admin | business analyst | plant manager
    says: |
      I'm the {} | my title is {} | I work as {} | speaking as {}
