version: "3.1"

rules:
- rule: start firewood_form
  steps:
  - intent: order_firewood
  - action: firewood_form
  - active_loop: firewood_form

- rule: finish firewood_form
  condition:
  - active_loop: firewood_form
  steps:
  - action: firewood_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_firewood_ordered
  - action: utter_stacking
  - action: action_restart  # empties the slots, with no action server

- rule: start sweep_form
  steps:
  - intent: book_chimney_sweep
  - action: sweep_form
  - active_loop: sweep_form

- rule: finish sweep_form
  condition:
  - active_loop: sweep_form
  steps:
  - action: sweep_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_sweep_booked
  - action: action_restart

- rule: stop
  steps:
  - intent: stop
  - action: utter_stop
  - action: action_restart

# In the middle of a form, each of these is answered and the form asks its question again.
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: goodbye
  steps:
  - intent: goodbye
  - action: utter_goodbye

- rule: thank
  steps:
  - intent: thank
  - action: utter_thank

- rule: bot_challenge
  steps:
  - intent: bot_challenge
  - action: utter_bot_challenge

- rule: ask_prices
  steps:
  - intent: ask_prices
  - action: utter_ask_prices

- rule: ask_opening_hours
  steps:
  - intent: ask_opening_hours
  - action: utter_ask_opening_hours

- rule: a question that the help pages answer
  steps:
  - intent: splat_question
  - action: utter_quote

- rule: nlu_fallback
  steps:
  - intent: nlu_fallback
  - action: utter_default

- rule: an answer that filled no slot
  steps:
  - or:
    - intent: inform
    - intent: affirm
    - intent: deny
  - action: utter_not_understood
