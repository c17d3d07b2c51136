intents:
  fit_tyres:
    aka: new_tyres | fitBooking
    about: Buy tyres and have them fitted
    form: tyre_size how_many grade fit_day alignment
    reply: Booked in, no worries.
    says: |
      mine are bald as | need new rubber | failed rego on tread | due for a fresh set
      {how_many} in {tyre_size} | {grade} tyres {fit_day} | {how_many} {grade} ones, [line her up too](alignment=true) | got {tyre_size} for {fit_day}? | {how_many} tyres, [cheapest legal ones](grade=budget) | replace the {wheel} {fit_day}
  flat_callout:
    aka: puncture | mobileRepair
    about: Get a van out to a flat tyre
    form: where wheel callback
    reply: The van's on its way.
    says: |
      got a flat | ran over a nail and I'm stuck | blowout, send someone | sitting on the rim here
      {wheel} is flat | stranded at {where} | {wheel} blew outside {where} | puncture, ring {callback} | come to {where}, I'm on {callback} | screw in the {wheel}, can't drive
  faq_pressure:
    aka: psi
    about: Correct tyre pressure
    reply: Check the placard inside the driver's door.
    says: |
      what psi should I run | how much air goes in | pump em up more for towing? | where's the pressure written | do I check hot or cold | they look a bit soft, what number | let down for sand?
  faq_rotation:
    aka: rotate
    about: When to rotate tyres
    reply: Every 10,000 km, free if you bought from us.
    says: |
      how often do I swap front to back | is rotation free | fronts wear quicker, move em? | worth rotating? | should the spare go in the cycle | when to switch them around | how do I get even wear
  faq_price_match:
    aka: beat_quote
    about: Matching a rival's price
    reply: We'll match any written quote.
    says: |
      mob down the road is cheaper | will you beat a quote | saw em for less online | price match? | any wiggle room | got a better offer, can ya top it | do you honour competitor ads
  wobble_complaint:
    aka: bad_balance
    about: Problem after fitting
    reply: Bring it back and we'll rebalance for free.
    says: |
      shakes since you fitted them | pulling left ever since | wheel nuts were loose | steering judders now | you didn't balance em | thumping noise after I left your shop | drove better on the old ones
slots:
  tyre_size:
    kind: code
    aka: sidewall
    about: tyre size
    asks: What size? | What's on the sidewall?
    values: 2%5/55R1% | 1%5/65 R1%
    says: |
      size {} | sidewall says {} | they're {} | running {}
  how_many:
    kind: number
    range: 1 6
    aka: qty
    about: number of tyres
    asks: How many? | Number of tyres?
    says: |
      {} tyres | replace {} | need {} of em | {} new ones
  grade:
    kind: choice
    aka: range
    about: quality level
    asks: Which grade? | Budget, mid or premium?
    values:
      budget: budget | cheapie
      mid: mid-range | middle of the road
      premium: premium | top shelf
    implies:
      budget: selling the car so spend nothing | lowest price you've got
      mid: decent without going silly | not the worst, not the dearest
      premium: Michelins or similar | best grip money buys
    says: |
      {} ones | go {} | something {} | {} will do
  fit_day:
    kind: date
    aka: appt
    about: fitting day
    asks: Fitting day? | When can you come in?
    says: |
      come in {} | fit them {} | {} suits | book it {}
  alignment:
    kind: bool
    aka: tracking
    about: whether to align the wheels
    asks: Alignment too? | Want us to check it tracks straight?
    implies:
      true: do the alignment | she drifts so straighten her up | sort the tracking as well | check toe and camber
      false: just the tyres | had it aligned last month | drives straight, leave it | no extras
  wheel:
    kind: text
    aka: position
    about: which tyre
    asks: Which wheel? | Which corner?
    values: front left | front right | rear left | rear right | driver's side front | passenger rear | back left | trailer tyre | nearside front | offside rear
    says: |
      it's the {} | {} is gone | the {} one | problem's on the {}
  where:
    kind: address
    aka: location
    about: where the car is
    asks: Your location? | Where's the car?
    says: |
      I'm at {} | pulled over outside {} | car's at {} | stuck near {}
  callback:
    kind: phone
    aka: mobile
    about: contact number
    asks: Callback number? | How do we reach you?
    says: |
      ring {} | mobile's {} | I'm on {} | text {}
