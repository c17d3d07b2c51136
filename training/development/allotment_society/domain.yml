version: "3.1"
intents:
- greeting: {description: "hello, good morning and the like"}
- farewell: {description: "goodbye"}
- answer_yes: {description: "yes, agreement"}
- answer_no: {description: "no, refusal"}
- gratitude: {description: "thank you"}
- join_waiting_list: {description: "someone would like an allotment and wants to go on the list"}
- report_problem: {description: "a member reports damage, theft or a nuisance on the site"}
- pay_rent: {description: "a member wants to pay the annual plot rent"}
- faq_waiting_time: {description: "how long the wait for a plot is"}
- faq_bonfires: {description: "rules on fires and burning waste"}
- faq_livestock: {description: "whether hens, bees or other animals may be kept"}
- faq_sheds: {description: "rules on sheds, greenhouses and polytunnels"}
slots:
  applicant_name:
    type: text
    mappings: [{type: custom, description: "name of the person applying"}]
  postcode:
    type: text
    mappings: [{type: custom, description: "home postcode"}]
  plot_size:
    type: categorical
    values: [full, half, raised bed]
    mappings: [{type: custom, description: "size of plot wanted"}]
  crops:
    type: list
    mappings: [{type: custom, description: "what the applicant plans to grow"}]
  grown_before:
    type: bool
    mappings: [{type: custom, description: "true if they have gardened before"}]
  contact_email:
    type: text
    mappings: [{type: custom, description: "e-mail address"}]
  own_plot:
    type: any
    mappings: [{type: custom, description: "number of the member's own plot"}]
  affected_plot:
    type: any
    mappings: [{type: custom, description: "number of the plot where the problem is"}]
  problem_details:
    type: text
    mappings: [{type: custom, description: "account of the problem"}]
  payment_amount:
    type: float
    mappings: [{type: custom, description: "sum being paid, in pounds"}]
forms:
  waiting_list_form:
    required_slots: [applicant_name, postcode, plot_size, crops, grown_before, contact_email]
  problem_form:
    required_slots: [own_plot, affected_plot, problem_details]
  rent_form:
    required_slots: [own_plot, payment_amount]
responses:
  utter_greeting: [{text: "Good day from Mill Lane Allotment Society."}]
  utter_farewell: [{text: "Happy digging."}]
  utter_ask_applicant_name: [{text: "May I take your name?"}]
  utter_ask_postcode: [{text: "Your home postcode, please?"}]
  utter_ask_plot_size: [{text: "Would you like a full plot, a half plot or a raised bed?"}]
  utter_ask_crops: [{text: "What do you hope to grow?"}]
  utter_ask_grown_before: [{text: "Have you done any growing before?"}]
  utter_ask_contact_email: [{text: "What e-mail address may the secretary use?"}]
  utter_ask_own_plot: [{text: "Which plot is yours?"}]
  utter_ask_affected_plot: [{text: "On which plot is the problem?"}]
  utter_ask_problem_details: [{text: "Please describe what has happened."}]
  utter_ask_payment_amount: [{text: "How much are you paying today?"}]
  utter_faq_waiting_time: [{text: "The wait is about two years at present."}]
  utter_faq_bonfires: [{text: "Bonfires are allowed from November to March, after dusk."}]
  utter_faq_livestock: [{text: "Hens and bees need the committee's consent. No cockerels."}]
  utter_faq_sheds: [{text: "One structure of up to 8 by 6 feet is allowed."}]
