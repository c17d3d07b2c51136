intents:
  book_catering:
    aka: cater_event | newEvent
    about: Order food for a meeting or office event
    form: org headcount veg_count cuisine event_day serve_at service
    reply: Your catering is booked.
    says: |
      I have to feed the whole sales team | need lunch brought in for a board meeting | catering request | clients visiting and nothing to give them
      {cuisine} for {headcount} on {event_day} | lunch for {headcount}, {veg_count} of them vegetarian | {org} needs food {event_day} at {serve_at} | {service} for {headcount} people | can you do {cuisine} at {serve_at}, [everyone gets their own box](service=boxed) | all-hands at {org}, thinking {cuisine}
  request_invoice:
    aka: billing_copy | resendInvoice
    about: Get an invoice for a past event
    form: org event_day ap_email tax_exempt
    reply: The invoice has been sent.
    says: |
      finance is chasing me for paperwork | need a receipt for expenses | never got the bill | invoice copy please
      send the invoice to {ap_email} | bill for the {event_day} lunch? | {org} needs a receipt for {event_day} | invoice {org}, [we're a nonprofit so no tax](tax_exempt=true) | accounts at {ap_email} want the statement | itemized receipt for {org} to {ap_email}
  policy_cancellation:
    aka: cancel_terms
    about: Terms for calling off an event
    reply: Cancel free up to 48 hours ahead.
    says: |
      what if the meeting gets called off | is there a cancellation fee | how late can we back out | deposit refundable? | plans may change, are we locked in | cutoff to cancel? | would we owe anything if it snows
  policy_tableware:
    aka: utensils
    about: Whether plates and cutlery are included
    reply: Compostable plates, cutlery and napkins are included.
    says: |
      do we need our own plates | forks included? | our kitchen has no cups | do you bring napkins | real china or disposable | serving spoons come with it? | what do people eat off
  policy_tipping:
    aka: gratuity
    about: Whether to tip
    reply: Gratuity is optional and not included.
    says: |
      should I tip the driver | is gratuity included | what's customary for the crew | service charge already in there? | can I add something for the staff | do I need cash for the servers | tip on card ok
  ran_out:
    aka: not_enough_food
    about: There was too little food
    reply: We apologize. Your account manager will call today.
    says: |
      half the team got nothing | trays were empty in ten minutes | portions were tiny | we ran out | my boss went hungry | no way that fed everyone | had to order pizza on top
slots:
  org:
    kind: company
    aka: account
    about: Client company
    asks: Which organization? | Where do you work?
    says: |
      we're {} | it's for {} | company is {} | I'm the office manager at {}
  headcount:
    kind: number
    range: 15 250
    aka: attendees
    about: Total people eating
    asks: What's the headcount? | How many are eating?
    says: |
      {} people | {} in total | expecting {} | headcount {}
  veg_count:
    kind: number
    range: 2 14
    aka: n_veg
    about: Number of vegetarians
    asks: How many vegetarians? | How many skip meat?
    says: |
      {} are vegetarian | {} veggie meals | {} don't eat meat | meatless for {}
  cuisine:
    kind: text
    aka: menu
    about: Kind of food
    values: tacos | sandwiches | sushi | barbecue | Mediterranean | Thai | salad bowls | pasta | dim sum | bagels | soul food
    asks: Which cuisine? | What does the team like?
    says: |
      we'd like {} | let's do {} | team voted for {} | serve {}
  event_day:
    kind: date
    aka: eventDate
    about: Day of the event
    asks: Event date? | When's the meeting?
    says: |
      on {} | the event date is {} | meeting's {} | for {}
  serve_at:
    kind: time
    aka: meal_time
    about: Serving time
    asks: Serving time? | When do you break?
    says: |
      we eat at {} | set up by {} | break is at {} | serve at {}
  service:
    kind: choice
    aka: service_style
    about: How it is served
    asks: Which service style? | How should it be laid out?
    values:
      buffet: buffet | self-serve
      boxed: boxed lunches | individually packed
      plated: plated | table service
    implies:
      buffet: big trays, people help themselves | everyone lines up
      boxed: grab and go with names on | one sealed meal each
      plated: waiters bring it to us | a formal sit-down
    says: |
      {} please | we prefer {} | do it as {} | style is {}
  ap_email:
    kind: email
    aka: billing_email
    about: Email for invoices
    asks: Billing email? | Where should it be sent?
    says: |
      send to {} | accounts payable is {} | cc {} | billing contact {}
  tax_exempt:
    kind: bool
    aka: no_sales_tax
    about: Whether the client is tax exempt
    asks: Are you tax exempt? | Should we leave off sales tax?
    implies:
      true: we're exempt | we're a registered charity | our exemption certificate is on file | public school, we don't pay sales tax
      false: we pay tax as normal | regular for-profit business | no exemption | go ahead and add the tax
