version: "3.1"
intents:
- greet
- goodbye
- affirm
- deny
- thank
- inform
- book_flight
- buy_gift_voucher
- cancel_flight
- faq_weather
- faq_prices
- faq_what_to_wear
- faq_age_limit
- bot_challenge
entities: [date, time_of_day, number, launch_site, champagne, person, email, amount, booking_reference]
slots:
  flight_date:
    type: text
    mappings: [{type: from_entity, entity: date}]
  flight_time:
    type: categorical
    values: [sunrise, sunset]
    mappings: [{type: from_entity, entity: time_of_day}]
  passengers:
    type: float
    mappings: [{type: from_entity, entity: number}]
  launch_site:
    type: text
    mappings: [{type: from_entity, entity: launch_site}]
  champagne:
    type: bool
    mappings: [{type: from_entity, entity: champagne}]
  customer_name:
    type: text
    mappings: [{type: from_entity, entity: person}]
  recipient_name:
    type: text
    mappings: [{type: from_entity, entity: person}]
  voucher_amount:
    type: float
    mappings: [{type: from_entity, entity: amount}]
  email:
    type: text
    mappings: [{type: from_entity, entity: email}]
  booking_reference:
    type: any
    mappings: [{type: from_entity, entity: booking_reference}]
forms:
  flight_form:
    required_slots: [flight_date, flight_time, passengers, launch_site, champagne, customer_name]
  voucher_form:
    required_slots: [recipient_name, voucher_amount, email]
  cancel_form:
    required_slots: [booking_reference]
responses:
  utter_greet: [{text: "Welcome to Skylark Balloons! How can I help?"}]
  utter_goodbye: [{text: "Soft landings!"}]
  utter_ask_flight_date: [{text: "Which day would you like to fly?"}]
  utter_ask_flight_time: [{text: "Sunrise or sunset?"}]
  utter_ask_passengers: [{text: "How many of you will be in the basket?"}]
  utter_ask_launch_site: [{text: "Where would you like to take off from?"}]
  utter_ask_champagne: [{text: "Would you like champagne after landing?"}]
  utter_ask_customer_name: [{text: "What name shall I book under?"}]
  utter_ask_recipient_name: [{text: "Who is the voucher for?"}]
  utter_ask_voucher_amount: [{text: "How much should the voucher be worth?"}]
  utter_ask_email: [{text: "Which email should we send it to?"}]
  utter_ask_booking_reference: [{text: "What is your booking reference?"}]
  utter_faq_weather: [{text: "We don't fly in rain or strong wind. You can rebook for free."}]
  utter_faq_prices: [{text: "Flights are £165 a head."}]
  utter_faq_what_to_wear: [{text: "Layers, a hat and flat shoes."}]
  utter_faq_age_limit: [{text: "Passengers must be 7 or older. There is no upper limit."}]
  utter_iamabot: [{text: "I'm a bot."}]
