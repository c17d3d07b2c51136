version: "3.1"
intents:
- salutation: {description: "User says hello"}
- end_conversation: {description: "User says goodbye"}
- confirm_yes: {description: "User confirms"}
- confirm_no: {description: "User denies or declines"}
- appreciation: {description: "User says thanks"}
- enter_data: {description: "User provides or corrects job details"}
- request_pickup: {description: "User needs blood samples collected and taken to a lab"}
- track_shipment: {description: "User asks where a consignment is or whether it has arrived"}
- order_supplies: {description: "User needs more packaging or consumables"}
- faq_packaging: {description: "User asks how samples must be packed or labelled"}
- faq_cutoff: {description: "User asks for the latest booking time for same-day delivery"}
- faq_weekend_service: {description: "User asks whether we run on weekends and holidays"}
- faq_billing: {description: "User asks about charges or invoices"}
- escalate_to_dispatcher: {description: "User wants a human dispatcher"}
slots:
  pickup_site:
    type: text
    mappings: [{type: custom, description: "Clinic or ward where the samples are collected"}]
  destination_lab:
    type: text
    mappings: [{type: custom, description: "Laboratory that receives the samples"}]
  tube_count:
    type: float
    mappings: [{type: custom, description: "Number of sample tubes"}]
  temperature:
    type: categorical
    values: [ambient, refrigerated, frozen]
    mappings: [{type: custom, description: "Transport temperature"}]
  is_urgent:
    type: bool
    mappings: [{type: custom, description: "Whether the job is urgent (STAT) rather than routine"}]
  ready_time:
    type: text
    mappings: [{type: custom, description: "Time when the samples are ready"}]
  contact_person:
    type: text
    mappings: [{type: custom, description: "Person the driver should ask for"}]
  tracking_number:
    type: any
    mappings: [{type: custom, description: "Consignment tracking number"}]
  supplies:
    type: list
    mappings: [{type: custom, description: "Consumables being ordered"}]
  supplies_site:
    type: text
    mappings: [{type: custom, description: "Site that the consumables are delivered to"}]
forms:
  pickup_form:
    required_slots: [pickup_site, destination_lab, tube_count, temperature, is_urgent, ready_time, contact_person]
  tracking_form:
    required_slots: [tracking_number]
  supplies_form:
    required_slots: [supplies, supplies_site]
responses:
  utter_salutation: [{text: "VitaRun dispatch. How can I help?"}]
  utter_end_conversation: [{text: "Goodbye."}]
  utter_ask_pickup_site: [{text: "Where are we collecting from?"}]
  utter_ask_destination_lab: [{text: "Which lab are they going to?"}]
  utter_ask_tube_count: [{text: "How many tubes?"}]
  utter_ask_temperature: [{text: "Ambient, refrigerated or frozen?"}]
  utter_ask_is_urgent: [{text: "Is this urgent?"}]
  utter_ask_ready_time: [{text: "When will they be ready?"}]
  utter_ask_contact_person: [{text: "Who should the driver ask for?"}]
  utter_ask_tracking_number: [{text: "Please enter the tracking number."}]
  utter_ask_supplies: [{text: "Which supplies do you need?"}]
  utter_ask_supplies_site: [{text: "Where should we drop them off?"}]
  utter_faq_packaging: [{text: "Use triple packaging marked UN3373."}]
  utter_faq_cutoff: [{text: "Book by 16:00 for same-day delivery."}]
  utter_faq_weekend_service: [{text: "We run every day of the year."}]
  utter_faq_billing: [{text: "We invoice monthly, per job."}]
  utter_escalate: [{text: "Connecting you to a dispatcher."}]
