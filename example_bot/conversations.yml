# `splat test example_bot example_bot/conversations.yml` scores these, and `play.py` sends them to a Rasa server.
conversations:
- name: several values in one message
  turns:
  - user: Can I get 6 bags of birch delivered on Friday?
    intent: order_firewood
    slots: {bags: 6, wood_type: birch, day: Friday}
  - bot: What is the address?
    asks: address
  - user: we're at 27 Quarry Bank
    intent: inform
    slots: {address: 27 Quarry Bank}
  - bot: Would you like the driver to stack the logs?
    asks: stacking
  - user: yes please
    intent: affirm
    slots: {stacking: true}
  - bot: "Ordered: 6 bags of birch to 27 Quarry Bank, Friday."
  - bot: We will stack them.

- name: bare answers
  turns:
  - user: hello
    intent: greet
  - bot: Welcome to Oak & Ember. I can order firewood or book a chimney sweep.
  - user: my chimney needs cleaning
    intent: book_chimney_sweep
  - bot: Is it an open fire, a stove or a gas fire?
    asks: fireplace
  - user: stove
    intent: inform
    slots: {fireplace: stove}
  - bot: Which day should the sweep come?
    asks: day
  - user: next tuesday
    intent: inform
    slots: {day: next tuesday}
  - bot: What is your name?
    asks: customer_name
  - user: Ifeoma Brandt
    intent: inform
    slots: {customer_name: Ifeoma Brandt}
  - bot: What is the address?
    asks: address
  - user: 3 Tanner Row
    intent: inform
    slots: {address: 3 Tanner Row}
  - bot: "Booked for Ifeoma Brandt: we sweep the stove at 3 Tanner Row, next tuesday."

- name: a correction and an interruption
  turns:
  - user: I'd like to order some oak logs
    intent: order_firewood
    slots: {wood_type: oak}
  - bot: How many bags?
    asks: bags
  - user: how much do they cost?
    intent: ask_prices
  - bot: Logs are £9 a bag, and a sweep is £70.
  - bot: How many bags?
    asks: bags
  - user: twelve
    intent: inform
    slots: {bags: 12}
  - bot: Which day should we deliver?
    asks: day
  - user: sorry, make that ash instead of oak
    intent: inform
    slots: {wood_type: ash}
  - bot: Which day should we deliver?
    asks: day
  - user: tomorrow
    intent: inform
    slots: {day: tomorrow}
  - bot: What is the address?
    asks: address
  - user: 118 Mill Lane
    intent: inform
    slots: {address: 118 Mill Lane}
  - bot: Would you like the driver to stack the logs?
    asks: stacking
  - user: no thanks
    intent: deny
    slots: {stacking: false}
  - bot: "Ordered: 12 bags of ash to 118 Mill Lane, tomorrow."
  - bot: We will leave them by the door.
  - user: thanks!
    intent: thank
  - bot: You are welcome.

- name: a conditioned slot is given early and corrected late
  turns:
  - user: I need the chimney swept, it's a stove
    intent: book_chimney_sweep
    slots: {fireplace: stove}
  - bot: Which day should the sweep come?
    asks: day
  - user: Monday
    intent: inform
    slots: {day: Monday}
  - bot: What is your name?
    asks: customer_name
  - user: sorry, I meant an open fire
    intent: inform
    slots: {fireplace: open fire}
  - bot: What is your name?
    asks: customer_name
  - user: Tomas Reyes
    intent: inform
    slots: {customer_name: Tomas Reyes}
  - bot: What is the address?
    asks: address
  - user: 40 Kiln Road
    intent: inform
    slots: {address: 40 Kiln Road}
  - bot: "Booked for Tomas Reyes: we sweep the open fire at 40 Kiln Road, Monday."

- name: the help pages answer a question in the middle of a form
  turns:
  - user: I want to order 2 bags of ash
    intent: order_firewood
    slots: {bags: 2, wood_type: ash}
  - bot: Which day should we deliver?
    asks: day
  - user: do I have to be at home?
  - bot: You do not need to be at home, as long as the driver can reach your porch or shed.
  - bot: Which day should we deliver?
    asks: day
  - user: Wednesday
    intent: inform
    slots: {day: Wednesday}
  - bot: What is the address?
    asks: address
