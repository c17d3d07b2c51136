intents:
  buy_permit:
    aka: resident_permit | permitNew
    about: Get a permit to park on one's own street
    form: plate street fuel has_driveway
    reply: Your permit is active.
    says: |
      just moved in and it's all residents only | want to park outside my own house | need a permit | how do I stop getting ticketed on my road, I live here
      permit for {plate} | I live on {street} and have a {fuel} car | {plate}, {fuel}, {street}, annual please | resident pass, [we've no drive](has_driveway=false) | register {plate} for {street} | permit for my car, [it plugs in](fuel=electric)
  visitor_voucher:
    aka: guest_parking | visitorPass
    about: Let a guest park for some hours
    form: plate visit_day from_time to_time
    reply: The visitor session is booked.
    says: |
      mum's driving over, where can she leave the car | plumber needs to park | guest pass | friends coming for the day by car
      visitor {plate} on {visit_day} | guest parking {from_time} to {to_time} | cover my builder {visit_day} from {from_time} | my sister's car {plate} is here till {to_time} | voucher for {visit_day}, {plate}, {from_time} until {to_time} | got someone visiting {street} {visit_day}
  challenge_pcn:
    aka: appeal_fine | ticketDispute
    about: Contest a parking penalty
    form: pcn_no plate defence
    reply: The penalty is on hold while we review.
    says: |
      this ticket is a joke | I'm not paying that, I did nothing wrong | appeal a fine | warden got it wrong
      contest {pcn_no} | {plate} was unfairly ticketed | {pcn_no} on {street} should be cancelled | got fined on {street} for no reason | dispute {pcn_no} for {plate} | quash {pcn_no} please
  faq_pay_fine:
    aka: how_to_pay_pcn
    about: Ways to pay a penalty
    reply: Pay online within 14 days for half price.
    says: |
      fair cop, where do I pay | is it half if I pay quickly | can I settle a ticket by phone | do you take cash for fines | pay penalty in instalments? | how long to pay before it doubles | link for paying pcn
  faq_blue_badge:
    aka: disabled_parking
    about: Parking with a disability badge
    reply: Badge holders park free in resident bays.
    says: |
      can blue badges use resident bays | is it free if you're disabled | how long on double yellows with a badge | where are the accessible spaces | do I show the clock | wheelchair user, what are the rules | does a badge from another borough work
  faq_towed:
    aka: car_pound
    about: Vehicle has been removed
    reply: Ring the pound with your registration.
    says: |
      my car's gone | have you towed me | where's the pound | saw it going off on a lorry | how do I get my van released | came back to an empty space | impound fee?
slots:
  plate:
    kind: code
    values: |
      ??%% ??? | ??%%???
    aka: vrm | reg
    about: vehicle registration
    asks: What's the registration? | Which vehicle?
    says: |
      reg is {} | plate {} | the car's {} | number plate {}
  street:
    kind: text
    aka: road
    about: street concerned
    asks: Which street? | Where will it be parked?
    values: Albert Road | Mill Lane | victoria terrace | Church St | Kings Avenue | The Crescent | Station Approach | Elm Grove | Harbour Way | Park Row
    says: |
      on {} | street is {} | parked in {} | it's for {}
  fuel:
    kind: choice
    aka: engine
    about: fuel type
    asks: Which fuel? | What does it run on?
    values:
      petrol: petrol | unleaded
      diesel: diesel | TDI
      electric: electric | EV
      hybrid: hybrid | part-electric
    implies:
      petrol: I use the green pump | takes E10
      diesel: black pump | it needs AdBlue
      electric: battery only | no exhaust at all
      hybrid: both an engine and a battery | switches between motor and fuel
    says: |
      it's {} | a {} car | engine is {} | I drive a {} model
  has_driveway:
    kind: bool
    aka: off_street
    about: whether the home has its own parking
    asks: Do you have a driveway? | Any off-street space?
    implies:
      true: we have a garage | there's room for one on the drive | flat comes with a bay | we've a carport
      false: front door opens onto the pavement | no drive | the road's the only option | nowhere of our own to park
  visit_day:
    kind: date
    aka: session_date
    about: day of the visit
    asks: Which day? | When are they coming?
    says: |
      they come {} | visiting {} | for {} | guest is here {}
  from_time:
    kind: time
    aka: start
    about: arrival time
    asks: From what time? | When do they arrive?
    says: |
      from {} | arriving {} | they get here at {} | start it at {}
  to_time:
    kind: time
    aka: end
    about: leaving time
    asks: Until what time? | When do they go?
    says: |
      until {} | leaving at {} | gone by {} | end it at {}
  pcn_no:
    kind: code
    values: PN%%%%%%%% | ??%%%%%%%A
    aka: ticket_ref
    about: penalty notice number
    asks: PCN number? | What's at the top of the ticket?
    says: |
      ticket {} | PCN is {} | notice number {} | the fine's ref is {}
  defence:
    kind: free
    aka: appeal_text
    about: why the penalty is wrong
    asks: What's your defence? | Why should it be cancelled?
    values: |
      the sign was completely hidden behind a tree | machine was broken and the app wouldn't load | I was unloading a wheelchair for my father
      I had paid but typed one letter of the reg wrong | car had broken down and I was waiting for recovery
    says: |
      my case is {} | appealing because {} | what happened was {} | tell them {}
