intents:
  start_session:
    aka: chargeNow | begin_chg
    about: Start charging at a station
    form: charger_id connector target_pct
    reply: Charging has started.
    says: |
      plugged in, go | need some juice | battery's nearly flat, turn it on | start please
      fire up {charger_id} | take me to {target_pct} percent | {connector} on {charger_id} | I'm at {location}, switch it on | on {current_pct} percent, fill to {target_pct} | start {charger_id}, [it's an old Leaf](connector=chademo)
  report_charger:
    aka: unit_down | faultRpt
    about: Report a broken charger
    form: location charger_id car_stuck
    reply: An engineer has been alerted.
    says: |
      screen's dead on this thing | keeps cutting out | red light and an error | your charger is broken again
      {charger_id} is out of order | nothing works at {location} | {connector} plug is smashed on {charger_id} | unit crashed and [it won't release my cable](car_stuck=true) | died at {current_pct} percent | fault at {location}, [I've driven on](car_stuck=false)
  faq_tariff:
    aka: kwh_price
    about: Cost of charging
    reply: Rapid charging is 69p per kWh.
    says: |
      price per kwh | what'll a full battery cost | cheaper at night? | is rapid dearer | rates | any connection fee | how much to top up
  faq_idle_fee:
    aka: overstay
    about: Fee for staying after charging ends
    reply: Idle fees start 15 minutes after charging ends.
    says: |
      can I leave it there once it's full | what's an idle fee | do I have to rush back | time limit on the bay? | ok to stay plugged in overnight | penalty for not moving | it'll finish while I'm in the cinema, problem?
  bay_blocked:
    aka: iced
    about: A vehicle is blocking the bay
    reply: We've told the site warden.
    says: |
      diesel van parked in the spot | been ICEd | someone's in the bay not even plugged in | can't get near it for a lorry | petrol cars in every space | get this guy moved | a skip is sitting in the EV bay
  faq_rfid:
    aka: charge_card
    about: Ways to pay without the app
    reply: Use contactless or order a free RFID card.
    says: |
      do I need the app | can I just tap my bank card | got a fob? | no signal here, other way to pay | rfid card | take apple pay? | use it without an account
slots:
  charger_id:
    kind: code
    aka: evse
    about: ID on the unit
    asks: Charger ID? | What's on the sticker?
    values: GB-%%%%% | CP%%%?
    says: |
      unit {} | charger {} | post number {} | sticker reads {}
  connector:
    kind: choice
    aka: plug
    about: plug type
    asks: Which connector? | Which plug are you using?
    values:
      ccs: CCS | combo
      chademo: CHAdeMO | chademo DC
      type2: Type 2 | Mennekes
    implies:
      ccs: the rapid one with two extra pins below | the usual European fast plug
      chademo: the big round Japanese one | what old Nissans use
      type2: slow AC with my own lead | same as my home wallbox
    says: |
      using {} | the {} lead | {} socket | my car takes {}
  target_pct:
    kind: number
    range: 60 100
    aka: stop_at
    about: battery level to stop at
    asks: Target percentage? | When should it stop?
    says: |
      stop at {} percent | up to {} percent | I need {} percent to get home | cut off at {}
  current_pct:
    kind: number
    range: 2 55
    aka: soc
    about: battery level now
    asks: Current percentage? | How much have you got left?
    says: |
      I'm on {} percent | down to {} percent | dash shows {} | {} percent left
  location:
    kind: text
    aka: site
    about: charging site
    asks: Which location? | Where are you?
    values: Watford Gap | the retail park | Tebay services | Mill Lane car park | Lidl Swindon | the leisure centre | Gretna | Harbour Road | Exeter services | IKEA Leeds
    says: |
      at {} | the site is {} | I've stopped at {} | the ones at {}
  car_stuck:
    kind: bool
    aka: cable_locked
    about: whether the car is stuck on the charger
    asks: Is your car stuck? | Is the cable locked in?
    implies:
      true: can't unplug | I'm tethered to it | plug won't budge | it's holding my car hostage
      false: cable came out fine | I've already left | never plugged in | I'm free to drive off
  email:
    kind: email
    aka: receipt_to
    about: address for receipts
    asks: Your email? | Where do we send the receipt?
    says: |
      receipt to {} | account is {} | mail me on {} | login's {}
