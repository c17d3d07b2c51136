version: "3.1"
intents:
- Greeting
- Goodbye
- Affirm
- Deny
- ThankYou
- Inform
- HireCostume
- ExtendHire
- ReportDamage
- AskDeposit
- AskCleaning
- AskTryOn
- AskLateFee
- TellJoke
- OutOfStockAlert
entities: [costume, size, accessory, date, delivery, person, order, number, damage]
slots:
  costume:
    type: text
    mappings: [{type: from_entity, entity: costume}]
  size:
    type: categorical
    values: [child, small, medium, large, extra large]
    mappings: [{type: from_entity, entity: size}]
  accessories:
    type: list
    mappings: [{type: from_entity, entity: accessory}]
  partyDate:
    type: text
    mappings: [{type: from_entity, entity: date, role: party}]
  startDate:
    type: text
    mappings: [{type: from_entity, entity: date, role: start}]
  homeDelivery:
    type: bool
    mappings: [{type: from_entity, entity: delivery}]
  customerName:
    type: text
    mappings: [{type: from_entity, entity: person}]
  orderNo:
    type: any
    mappings: [{type: from_entity, entity: order}]
  extraDays:
    type: float
    mappings: [{type: from_entity, entity: number}]
  damageNote:
    type: text
    mappings: [{type: from_entity, entity: damage}]
forms:
  hireForm:
    required_slots: [costume, size, accessories, partyDate, startDate, homeDelivery, customerName]
  extendForm:
    required_slots: [orderNo, extraDays]
  damageForm:
    required_slots: [orderNo, damageNote]
responses:
  utter_greeting: [{text: "Hiya, welcome to Masquerade! 🎭"}]
  utter_goodbye: [{text: "Have a fab party!"}]
  utter_ask_costume: [{text: "Who or what do you want to go as?"}]
  utter_ask_size: [{text: "What size are we looking at?"}]
  utter_ask_accessories: [{text: "Which accessories shall I throw in?"}]
  utter_ask_partyDate: [{text: "When's the party?"}]
  utter_ask_startDate: [{text: "And when should the hire start?"}]
  utter_ask_homeDelivery: [{text: "Want it delivered to your door?"}]
  utter_ask_customerName: [{text: "What name goes on the order?"}]
  utter_ask_orderNo: [{text: "What's your order number?"}]
  utter_ask_extraDays: [{text: "How many more days do you need?"}]
  utter_ask_damageNote: [{text: "Uh oh! What happened to it?"}]
  utter_deposit: [{text: "We hold £25 and refund it when the outfit comes back."}]
  utter_cleaning: [{text: "Please don't wash it, we do that!"}]
  utter_try_on: [{text: "Pop in any time, we have two fitting rooms."}]
  utter_late_fee: [{text: "Late returns cost £8 a day."}]
  utter_joke: [{text: "Why did the skeleton skip the party? He had no body to go with."}]
  utter_stock_alert: [{text: "I'll let you know when it's back."}]
