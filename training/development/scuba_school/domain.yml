version: "3.1"
intents:
- say_hi
- say_bye
- confirm
- reject
- say_thanks
- provide_info
- enrol_course
- rent_gear
- ask_medical_requirements
- ask_flying_after_diving
- ask_water_temperature
- ask_location
- chitchat
entities: [course, date, name, age, swimmer, gear, days, cert_number, language]
slots:
  course:
    type: categorical
    values: [try_dive, open_water, advanced, rescue]
    mappings: [{type: from_entity, entity: course}]
  start_date:
    type: text
    mappings: [{type: from_entity, entity: date}]
  student_name:
    type: text
    mappings: [{type: from_entity, entity: name}]
  student_age:
    type: float
    mappings: [{type: from_entity, entity: age}]
  can_swim:
    type: bool
    mappings: [{type: from_entity, entity: swimmer}]
  teaching_language:
    type: text
    mappings: [{type: from_entity, entity: language}]
  gear_items:
    type: list
    mappings: [{type: from_entity, entity: gear}]
  rental_days:
    type: float
    mappings: [{type: from_entity, entity: days}]
  cert_number:
    type: any
    mappings: [{type: from_entity, entity: cert_number}]
forms:
  enrolment_form:
    required_slots: [course, start_date, student_name, student_age, can_swim, teaching_language]
  rental_form:
    required_slots: [gear_items, rental_days, cert_number]
responses:
  utter_hi: [{text: "Hey! Blue Manta Dive School here."}]
  utter_bye: [{text: "See you underwater!"}]
  utter_ask_course: [{text: "Which course: try dive, open water, advanced or rescue?"}]
  utter_ask_start_date: [{text: "When do you want to start?"}]
  utter_ask_student_name: [{text: "Student's full name?"}]
  utter_ask_student_age: [{text: "How old is the student?"}]
  utter_ask_can_swim: [{text: "Can the student swim 200 m unaided?"}]
  utter_ask_teaching_language: [{text: "Which language should we teach in?"}]
  utter_ask_gear_items: [{text: "What gear do you need?"}]
  utter_ask_rental_days: [{text: "For how many days?"}]
  utter_ask_cert_number: [{text: "What's the number on your certification card?"}]
  utter_medical: [{text: "Everyone fills in a medical form. Some conditions need a doctor's note."}]
  utter_flying: [{text: "Leave 24 hours between your last dive and a flight."}]
  utter_temperature: [{text: "The sea is 26 to 29 °C all year."}]
  utter_location: [{text: "We're at the north end of the beach, by the pier."}]
  utter_chitchat: [{text: "Just blowing bubbles over here."}]
