intents:
  REFILL:
    aka: order_jugs | req_refill
    about: Order more water
    form: cust_id full_qty empty_qty water_type drop_date
    reply: The truck will bring your water.
    says: |
      cooler is dry | we are on last bottle | pls bring water | office is thirsty, need more
      {full_qty} jugs on {drop_date} | bring {full_qty} and take {empty_qty} empties | {full_qty} {water_type} for account {cust_id} | need {water_type} water {drop_date} | {cust_id} refill | have {empty_qty} empty, want {full_qty} new
  FIX_COOLER:
    aka: dispenser_repair | svc_call
    about: Dispenser is not working
    form: cust_id symptom rented drop_date
    reply: A technician is scheduled.
    says: |
      machine is broke | dispenser have problem | send technician | the cooler is acting up
      cooler has {symptom} | {symptom} on our unit, account {cust_id} | repair {drop_date} possible? | dispenser bad, [it is your rental](rented=true) | we got {symptom}, come {drop_date} | {cust_id} needs someone to look at the machine
  INFO_DEPOSIT:
    aka: jug_deposit
    about: The deposit on bottles
    reply: Each jug has a refundable $6 deposit.
    says: |
      what is this 6 dollar per bottle | do I get deposit back | why I pay for the container | charge if I lose a jug? | is the bottle fee one time | how deposit works | money back for the jugs when I quit?
  INFO_QUALITY:
    aka: lab_report
    about: What is in the water
    reply: Lab reports are published monthly.
    says: |
      has it fluoride | what is the pH | is it tested | safe for baby formula? | can I see the analysis | how much sodium inside | any microplastics
  INFO_SANITIZE:
    aka: clean_dispenser
    about: How to clean the dispenser
    reply: Flush it with diluted vinegar every three months.
    says: |
      how to clean the tank | can I use bleach in it | how often to sanitize | drip tray goes in dishwasher? | way to descale | best way to wash the taps | never cleaned it, what I do
  MISSED_STOP:
    aka: no_show
    about: The truck did not come
    reply: Sorry, you'll be first on the next route.
    says: |
      truck never came | driver skipped us again | my empties still sit outside | waited all day for nothing | saw him drive right past | it says delivered but no | you forgot our street
slots:
  cust_id:
    kind: code
    aka: acct
    about: customer number
    values: W%%%%% | %%-%%%%%
    asks: Customer ID? | What number is on your bill?
    says: |
      account {} | customer no {} | bill shows {} | our id is {}
  full_qty:
    kind: number
    range: 2 20
    aka: jugs_out
    about: full jugs to bring
    asks: How many full jugs? | How many should we bring?
    says: |
      bring {} | {} full ones | we need {} new | deliver {} jugs
  empty_qty:
    kind: number
    range: 1 20
    aka: jugs_back
    about: empty jugs to collect
    asks: How many empties? | How many go back?
    says: |
      {} empties | take away {} | returning {} | {} used ones to collect
  water_type:
    kind: choice
    aka: product
    about: kind of water
    asks: Which water type? | Spring, distilled or alkaline?
    values:
      spring: spring | natural mineral
      distilled: distilled | demineralized
      alkaline: alkaline | ionized
    implies:
      spring: the one from the mountain | straight from the source
      distilled: it's for my CPAP | with zero minerals
      alkaline: the high pH one | least acidic you have
    says: |
      {} water | we drink {} | the {} kind | only {}
  drop_date:
    kind: date
    aka: route_day
    about: day of the visit
    asks: Which date? | When can we come?
    says: |
      come {} | {} is ok | we are open {} | schedule for {}
  symptom:
    kind: text
    aka: fault
    about: what is wrong
    values: a leak | no cold water | no hot water | a loud buzzing | a stuck tap | slow flow | a cracked tray | ice in the tank | no power | a burning smell
    asks: What's the symptom? | What is it doing?
    says: |
      there is {} | problem is {} | we noticed {} | it has {}
  rented:
    kind: bool
    aka: is_rental
    about: whether the dispenser is rented
    asks: Is it rented? | Does the unit belong to us?
    implies:
      true: we rent it | pay monthly for the machine | it came with the contract | it's your unit
      false: we own it | bought it at a store | not a rental | it's my own machine
