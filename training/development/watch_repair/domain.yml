version: "3.1"
intents:
- general.hello
- general.bye
- general.yes
- general.no
- general.thanks
- general.inform
- repair.new
- repair.status
- valuation.request
- faq.warranty
- faq.opening_hours
- faq.turnaround
- faq.postage_insurance
- complaint
entities: [brand, movement, fault, money, express, ticket, phone, year, box]
slots:
  watch_brand:
    type: text
    mappings: [{type: from_entity, entity: brand}]
  movement:
    type: categorical
    values: [quartz, automatic, manual]
    mappings: [{type: from_entity, entity: movement}]
  fault_description:
    type: text
    mappings: [{type: from_entity, entity: fault}]
  max_budget:
    type: float
    mappings: [{type: from_entity, entity: money}]
  express_service:
    type: bool
    mappings: [{type: from_entity, entity: express}]
  phone_number:
    type: text
    mappings: [{type: from_entity, entity: phone}]
  ticket_id:
    type: any
    mappings: [{type: from_entity, entity: ticket}]
  year_made:
    type: float
    mappings: [{type: from_entity, entity: year}]
  has_original_box:
    type: bool
    mappings: [{type: from_entity, entity: box}]
forms:
  repair_form:
    required_slots: [watch_brand, movement, fault_description, max_budget, express_service, phone_number]
  status_form:
    required_slots: [ticket_id]
  valuation_form:
    required_slots: [watch_brand, year_made, has_original_box]
responses:
  utter_hello: [{text: "Welcome to Escapement Watch Repairs."}]
  utter_bye: [{text: "Goodbye."}]
  utter_ask_watch_brand: [{text: "What make is the watch?"}]
  utter_ask_movement: [{text: "Is the movement quartz, automatic or manual?"}]
  utter_ask_fault_description: [{text: "What's wrong with it?"}]
  utter_ask_max_budget: [{text: "Up to what amount may we go without calling you first?"}]
  utter_ask_express_service: [{text: "Do you want express service for €30 extra?"}]
  utter_ask_phone_number: [{text: "Your phone number?"}]
  utter_ask_ticket_id: [{text: "What's the ticket number on your receipt?"}]
  utter_ask_year_made: [{text: "In what year was it made?"}]
  utter_ask_has_original_box: [{text: "Do you still have the original box?"}]
  utter_warranty: [{text: "Our work is guaranteed for 12 months."}]
  utter_opening_hours: [{text: "Tuesday to Saturday, 9 to 6."}]
  utter_turnaround: [{text: "Most repairs take two to three weeks."}]
  utter_postage_insurance: [{text: "Our prepaid mailers are insured up to €10,000."}]
  utter_complaint: [{text: "I'm sorry to hear that. The owner will contact you."}]
