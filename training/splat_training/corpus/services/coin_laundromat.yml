intents:
  refund_machine:
    aka: ate_my_money | machineRefund
    about: get money back for a failed cycle
    form: branch machine_no machine_kind lost_amt paid_card
    reply: Refund's on the way.
    says: |
      it ate my quarters | paid and nothing happened | want my money back
      {machine_kind} {machine_no} took {lost_amt} | out {lost_amt} at {branch} | number {machine_no} quit halfway, [i tapped my visa](paid_card=true)
      yall owe me {lost_amt} | [ran 40 min and clothes still wet and cold](machine_kind=dryer), refund pls | machine {machine_no} at {branch} robbed me | charged me and never started
  left_behind:
    aka: lost_found | forgotLaundry
    about: look for things left at the laundromat
    form: branch belongings left_on first
    reply: The attendant will check.
    says: |
      think i left a load there | got a lost and found? | came home short some stuff
      forgot my {belongings} | anyone turn in {belongings} at {branch} | left {belongings} there {left_on}
      this is {first}, my {belongings} never made it home | was in {left_on} and spaced on a whole basket | stuff might still be in number {machine_no} | did u find anything
  last_wash:
    aka: faq_hours
    about: opening and last wash times
    reply: Open 6am to 11pm, last wash at 10.
    says: |
      when's last wash | u open | how late can i start a load | Open on holidays? | 24 hours? | what time do doors lock | earliest i can come
  how_busy:
    aka: faq_availability
    about: whether machines are free
    reply: The app shows free machines live.
    says: |
      is it packed rn | any machines free | quietest time to go | Will I have to wait | sundays crazy? | how crowded is it | line for dryers?
  big_loads:
    aka: faq_capacity
    about: washing large items
    reply: Our 60 lb washers take king comforters.
    says: |
      will a king comforter fit | biggest washer u got | can i do a rug | Sleeping bags ok? | how many pounds do they hold | got the giant ones? | dog bed too big?
  dirty_store:
    aka: cleanliness
    about: complaint about the premises
    reply: Sorry, we'll send someone to clean.
    says: |
      place is nasty | floor's all sticky | trash overflowing again | The restroom is disgusting | lint and hair everywhere | smells like mildew in here | folding tables are filthy
slots:
  branch:
    kind: text
    aka: store
    about: which laundromat
    asks: Which branch? | Where were you?
    values: Elm Street | Downtown | Southside | College Ave | Harbor Plaza | Westgate | Midtown | Route 9 | Lakeview | Grand and 12th
    says: |
      at {} | the {} one | {} location | i go to {}
  machine_no:
    kind: number
    range: 1 48
    aka: unit
    about: number on the machine
    asks: Machine number? | What's on the sticker?
    says: |
      number {} | machine {} | it was no. {} | sticker says {}
  machine_kind:
    kind: choice
    aka: equip
    about: type of machine
    asks: What kind of machine? | What were you using?
    values:
      washer: washer | washing machine
      dryer: dryer | tumble dryer
      changer: changer | change machine
      vending: vending machine | soap dispenser
    implies:
      washer: never filled with water | stopped before the rinse
      dryer: it turned but no heat | hot air never came on
      changer: fed it a bill and no coins came | was trying to break a twenty
      vending: the Tide box got stuck | was buying softener sheets
    says: |
      it was a {} | the {} | using the {} | your {} did it
  lost_amt:
    kind: money
    range: 2 25
    aka: amount
    about: money lost
    asks: What amount? | How much did it take?
    says: |
      took {} | im out {} | put in {} | lost {}
  paid_card:
    kind: bool
    aka: by_card
    about: whether paid by card
    asks: Did you pay by card? | Was it a cashless payment?
    implies:
      true: tapped my visa | used debit | it's on my bank statement | swiped for it
      false: used quarters | paid cash | fed it coins | dont even have a card
  belongings:
    kind: list
    aka: items
    about: what was left
    asks: Which belongings? | What's missing?
    values: gray hoodie | work scrubs | blue towels | baby blanket | jeans | laundry bag | earbuds | pillowcases | jersey
    says: |
      my {} | missing the {} | looking for {} | i left {}
  left_on:
    kind: date
    aka: visit_day
    about: day of the visit
    asks: What day was it left? | When were you in?
    says: |
      was there {} | left it {} | did my wash {} | happened {}
  first:
    kind: first_name
    aka: name
    about: customer's first name
    asks: First name? | Who do we hold it for?
    says: |
      im {} | hold it for {} | this is {} | name's {}
