version: "3.1"

intents:
- greet
- goodbye
- thank
- affirm
- deny
- inform
- stop
- bot_challenge
- order_firewood: {description: buy logs or firewood and have them delivered}
- book_chimney_sweep: {description: have a chimney or flue swept}
- ask_prices: {description: asks how much something costs}
- ask_opening_hours
- splat_question  # any question that the pages in help/ answer

# A description hands a slot to SPLAT. A slot with a from_entity mapping needs none.
# "Any is fine" gives the value `dontcare`, unless the mapping forbids it.
slots:
  wood_type:
    type: categorical
    values: [oak, ash, birch]
    influence_conversation: false
    mappings:
    - {type: custom, description: kind of wood}
  bags:
    type: float
    influence_conversation: false
    mappings:
    - {type: custom, description: number of bags of logs}
  day:
    type: text
    influence_conversation: false
    mappings:
    - {type: custom, description: day of the delivery or the visit, dontcare: false}
  stacking:
    type: bool
    influence_conversation: false
    mappings:
    - {type: custom, description: whether the driver should stack the logs}
  fireplace:
    type: categorical
    values: [open fire, stove, gas fire]
    influence_conversation: false
    mappings:
    # In Rasa, only the answer to its question would fill this slot. With `relax_conditions` in config.yml, the
    # message that opens the form can too, and a later one can correct it.
    - type: custom
      description: kind of fireplace under the chimney
      dontcare: false
      conditions:
      - {active_loop: sweep_form, requested_slot: fireplace}
  customer_name:
    type: text
    influence_conversation: false
    mappings:
    - {type: custom, description: the customer's name, dontcare: false}
  address:
    type: text
    influence_conversation: false
    mappings:
    - {type: custom, description: the customer's street address, dontcare: false}

forms:
  firewood_form:
    required_slots: [wood_type, bags, day, address, stacking]
  sweep_form:
    required_slots: [fireplace, day, customer_name, address]

responses:
  utter_ask_wood_type:
  - text: Would you like oak, ash or birch?
  utter_ask_bags:
  - text: How many bags?
  utter_ask_firewood_form_day:
  - text: Which day should we deliver?
  utter_ask_stacking:
  - text: Would you like the driver to stack the logs?
  utter_ask_fireplace:
  - text: Is it an open fire, a stove or a gas fire?
  utter_ask_sweep_form_day:
  - text: Which day should the sweep come?
  utter_ask_customer_name:
  - text: What is your name?
  utter_ask_address:
  - text: What is the address?

  utter_firewood_ordered:
  - condition:
    - {type: slot, name: wood_type, value: dontcare}
    text: "Ordered: {bags} bags of mixed logs to {address}, {day}."
  - text: "Ordered: {bags} bags of {wood_type} to {address}, {day}."
  utter_stacking:
  - condition:
    - {type: slot, name: stacking, value: true}
    text: We will stack them.
  - text: We will leave them by the door.
  utter_sweep_booked:
  - text: "Booked for {customer_name}: we sweep the {fireplace} at {address}, {day}."

  utter_greet:
  - text: Welcome to Oak & Ember. I can order firewood or book a chimney sweep.
  utter_goodbye:
  - text: Goodbye, and stay warm.
  utter_thank:
  - text: You are welcome.
  utter_stop:
  - text: All right, I have dropped that.
  utter_bot_challenge:
  - text: I am a bot.
  utter_ask_prices:
  - text: Logs are £9 a bag, and a sweep is £70.
  utter_ask_opening_hours:
  - text: The yard is open from 8 to 5, Monday to Saturday.
  utter_quote:
  - text: "{splat_sentence}"
  utter_not_understood:
  - text: Sorry, I did not catch that.
  utter_default:
  - text: Sorry, I can only help with firewood and chimneys.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
