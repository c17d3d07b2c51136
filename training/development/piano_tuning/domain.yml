version: "3.1"
intents:
- hello: {description: "The customer opens the chat or says hello"}
- bye: {description: "The customer ends the chat"}
- agree: {description: "Says yes or accepts a suggestion"}
- disagree: {description: "Says no or turns a suggestion down"}
- thanks: {description: "Expresses gratitude"}
- give_details: {description: "Supplies or changes details for a visit"}
- schedule_tuning: {description: "Wants a tuner to come and tune a piano"}
- request_repair: {description: "Reports something broken on a piano or asks for a repair"}
- ask_rates: {description: "Asks what we charge"}
- ask_how_often: {description: "Asks how often a piano should be tuned"}
- ask_visit_length: {description: "Asks how long a visit takes"}
- ask_payment_methods: {description: "Asks how they can pay"}
- talk_to_human: {description: "Wants to speak to a person"}
slots:
  piano_type:
    type: categorical
    values: [upright, baby_grand, concert_grand]
    mappings: [{type: custom, description: "The kind of piano"}]
  brand:
    type: text
    mappings: [{type: custom, description: "Maker of the piano"}]
  years_since_tuning:
    type: float
    mappings: [{type: custom, description: "Years since the piano was last tuned"}]
  address:
    type: text
    mappings: [{type: custom, description: "Street address where the piano is"}]
  billing_address:
    type: text
    mappings: [{type: custom, description: "Address that the invoice goes to"}]
  visit_day:
    type: text
    mappings: [{type: custom, description: "Day of the visit"}]
  visit_time:
    type: text
    mappings: [{type: custom, description: "Time of the visit"}]
  has_parking:
    type: bool
    mappings: [{type: custom, description: "Whether the tuner can park at the property"}]
  problem:
    type: text
    mappings: [{type: custom, description: "What is wrong with the piano, in the customer's words"}]
  phone:
    type: any
    mappings: [{type: custom, description: "The customer's phone number"}]
forms:
  tuning_form:
    required_slots: [piano_type, years_since_tuning, address, billing_address, visit_day, visit_time, has_parking]
  repair_form:
    required_slots: [problem, brand, phone]
responses:
  utter_hello: [{text: "Hello, this is Middle C Piano Care."}]
  utter_bye: [{text: "Goodbye, and happy playing."}]
  utter_ask_piano_type: [{text: "Is it an upright, a baby grand or a concert grand?"}]
  utter_ask_brand: [{text: "Who made the piano?"}]
  utter_ask_years_since_tuning: [{text: "How many years since its last tuning?"}]
  utter_ask_address: [{text: "Where is the piano?"}]
  utter_ask_billing_address: [{text: "Where should the invoice go?"}]
  utter_ask_visit_day: [{text: "What day is good for you?"}]
  utter_ask_visit_time: [{text: "And what time?"}]
  utter_ask_has_parking: [{text: "Can the tuner park there?"}]
  utter_ask_problem: [{text: "What seems to be the trouble?"}]
  utter_ask_phone: [{text: "What number can the technician reach you on?"}]
  utter_rates: [{text: "A standard tuning is $140. Repairs are $80 an hour."}]
  utter_how_often: [{text: "Twice a year is ideal."}]
  utter_visit_length: [{text: "About ninety minutes."}]
  utter_payment_methods: [{text: "We take cash, checks and cards."}]
  utter_handoff: [{text: "I'll get someone from the workshop."}]
