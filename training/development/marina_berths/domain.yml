version: "3.1"
intents:
- greet: {description: "Skipper greets the marina office."}
- sign_off: {description: "Skipper closes the conversation."}
- affirmative: {description: "Skipper agrees or confirms."}
- negative: {description: "Skipper declines or says something is wrong."}
- thank_you: {description: "Skipper thanks us."}
- inform: {description: "Skipper gives or amends vessel or stay details."}
- reserve_berth: {description: "Request a visitor berth for one or more nights."}
- book_haul_out: {description: "Request to have a boat lifted out of the water for yard work."}
- cancel_reservation: {description: "Cancel an existing berth reservation."}
- ask_fuel: {description: "Question about diesel, petrol or the fuel dock."}
- ask_vhf_channel: {description: "Question about how to call the marina by radio."}
- ask_facilities: {description: "Question about showers, laundry, wifi or other shore facilities."}
- ask_fees: {description: "Question about berthing charges."}
- report_emergency: {description: "Fire, sinking, injury or another urgent danger."}
slots:
  vessel_name:
    type: text
    mappings: [{type: custom, description: "Name of the boat."}]
  vessel_type:
    type: categorical
    values: [sailing yacht, motorboat, catamaran]
    mappings: [{type: custom, description: "Type of boat."}]
  length_m:
    type: float
    mappings: [{type: custom, description: "Overall length in metres."}]
  draft_m:
    type: float
    mappings: [{type: custom, description: "Depth of the boat below the waterline in metres."}]
  arrival_date:
    type: text
    mappings: [{type: custom, description: "Day the boat arrives."}]
  departure_date:
    type: text
    mappings: [{type: custom, description: "Day the boat leaves."}]
  shore_power:
    type: bool
    mappings: [{type: custom, description: "Whether an electricity hook-up is needed."}]
  lift_date:
    type: text
    mappings: [{type: custom, description: "Day of the haul-out."}]
  yard_jobs:
    type: list
    mappings: [{type: custom, description: "Jobs to be done while the boat is ashore."}]
  reservation_code:
    type: any
    mappings: [{type: custom, description: "Code of an existing reservation."}]
forms:
  berth_form:
    required_slots: [vessel_name, vessel_type, length_m, draft_m, arrival_date, departure_date, shore_power]
  haul_out_form:
    required_slots: [vessel_name, lift_date, yard_jobs]
  cancellation_form:
    required_slots: [reservation_code]
responses:
  utter_greet: [{text: "Gull Point Marina, go ahead."}]
  utter_sign_off: [{text: "Fair winds."}]
  utter_ask_vessel_name: [{text: "Name of the vessel?"}]
  utter_ask_vessel_type: [{text: "Sailing yacht, motorboat or catamaran?"}]
  utter_ask_length_m: [{text: "Length overall, in metres?"}]
  utter_ask_draft_m: [{text: "What does she draw?"}]
  utter_ask_arrival_date: [{text: "When do you arrive?"}]
  utter_ask_departure_date: [{text: "When do you leave?"}]
  utter_ask_shore_power: [{text: "Will you need shore power?"}]
  utter_ask_lift_date: [{text: "Which day for the lift?"}]
  utter_ask_yard_jobs: [{text: "What work should the yard do?"}]
  utter_ask_reservation_code: [{text: "Your reservation code?"}]
  utter_fuel: [{text: "The fuel dock is open 0800 to 1800."}]
  utter_vhf_channel: [{text: "Call us on channel 80."}]
  utter_facilities: [{text: "Showers, laundry and wifi are included."}]
  utter_fees: [{text: "Visitors pay 3.40 per metre per night."}]
  utter_emergency: [{text: "Call the coastguard on channel 16 now. Staff are on their way."}]
