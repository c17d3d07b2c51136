intents:
  refillRx: {aka: order_refill, about: refill prescription medicines, form: firstName lastName medications delivery readyBy capType}
  transferRx: {aka: switch_pharmacy, about: move prescriptions between pharmacies, form: lastName fromStore toStore rxNumber}
  askHours: {aka: faq_open, about: when the counter is open}
  askDisposal: {about: how to get rid of unused medicine}
  askGenerics: {aka: faq_cheaper_brand, about: whether generic versions are available}
slots:
  firstName: {kind: first_name, about: given name of the patient, asks: "Patient's first name?"}
  lastName: {kind: last_name, aka: surname, about: family name of the patient, asks: "Last name?"}
  medications: {kind: list, aka: drugs, about: medicines to refill, asks: "Which medications?"}
  delivery: {kind: bool, about: whether to deliver to the home, asks: "Would you like it delivered?"}
  readyBy: {kind: date, about: when it is needed, asks: "When do you need it?"}
  capType: {kind: choice, about: bottle cap, asks: "Which kind of cap?", values: childproof | easy open}
  fromStore: {kind: company, aka: oldPharmacy, about: pharmacy that has the prescription now, asks: "Which pharmacy has it now?"}
  toStore: {kind: company, aka: newPharmacy, about: pharmacy it should go to, asks: "Where should it go?"}
  rxNumber: {kind: code, about: prescription number, asks: "What's the Rx number?"}
chats:
- |
  refillRx> down to my last 3 [metformin](medications) and the [lisinopril](medications) is not far behind
  ? firstName
  > [Darnell](firstName) [Whitaker](lastName)
  ? delivery
  deny,answer> [I walk past you every day anyhow](delivery=false)
  ? readyBy
  > [Thursday](readyBy). just found a full bottle of [the blood pressure one](medications-=lisinopril), skip it
  ? capType
  > [got toddlers who get into everything](capType=childproof)
- |
  transferRx> [Hartley Drug](fromStore) is closing down so I want everything over at [Maple Apothecary](toStore)
  ? lastName
  > [Nguyen](lastName)
  ? rxNumber
  none> one sec the bottle's upstairs
  > theres a phone number 555-0142 and then [7730914](rxNumber)
  askHours> you guys open on the 4th of July?
- |
  refillRx> ordering for my mom [Estela](firstName), she's [housebound so it has to come to her](delivery=true)
  ? lastName
  > she needs [warfarin](medications), [furosemide](medications) and her [eye drops](medications)
  ? lastName
  > mine is Cole but hers is [Barragan](lastName)
  ? readyBy: We can do Saturday, okay?
  affirm,answer> [that'll hold her](readyBy=Saturday)
  ? capType
  > [her arthritis can't manage the push and twist ones](capType=easy open)
- |
  askDisposal> what do i do with half a box of expired codeine
  ! Drop it in the bin by our counter.
  refillRx> cool. also need more [sertraline](medications) before i fly out, by [march 2](readyBy)
  ? firstName
  > [Tove](firstName)
  ? lastName
  > [Lindqvist](lastName). wait doc switched me, [escitalopram](medications) in place of [sertraline](medications-)
  askGenerics> is there a cheaper no-name version of that
- |
  transferRx> moved house, pls send my script to your nearest branch
  ? toStore: We have Corner Chemist, open till 6, and Parkside Pharmacy, open all night.
  > I work shifts so [the 24 hour one](toStore=Parkside Pharmacy)
  ? fromStore
  > used to be Walgreens but lately [Rite Value](fromStore)
  ? lastName
  > [Abubakar](lastName), script is [RX-20981](rxNumber)
  ! Moving RX-20981 from Rite Value to Parkside Pharmacy.
  > last two digits are flipped, [RX-20918](rxNumber)
- |
  refillRx> [Kowalczyk](lastName), [Anne](firstName). refill [levothyroxine](medications) and [omeprazole](medications)
  ? delivery
  affirm,answer> [if it saves me the bus ride](delivery=true)
  ? readyBy
  > [no rush whenever](readyBy=any)
  ? capType
  > hmm [clear both meds](medications=none), I see the doctor tomorrow and doses may change
  none> do you do passport photos there
- |
  transferRx> can [Bayview Rx](toStore) take over from [Costco](fromStore) for me
  ? lastName
  bot_challenge> is this an actual pharmacist typing
  ? lastName: I'm an automated assistant. Last name?
  > [O'Rourke](lastName)
  ? rxNumber
  > [hold off on where it's going](toStore=none), my wife says that one has no drive thru
  human_handoff> easier if I talk to somebody
- |
  refillRx> kid's [albuterol](medications) ran out, need it [tonight](readyBy), [i'll swing by for it](delivery=false)
  ? firstName
  > she's [Imani](firstName), 9 years old
  ? lastName
  > [Greer](lastName) and throw in the [montelukast](medications) too
  ? capType: Childproof cap on the tablets?
  affirm,answer> [you bet](capType=childproof)
  ! Albuterol and montelukast for Imani Greer, pickup tonight.
  > car wont start ugh. [can you bring it out after all](delivery=true)
