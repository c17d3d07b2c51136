sections:
- heading: Sick visits
  text: >-
    Woke up with a sick kid? Established patients can come in without an appointment from 7:30 to 8:30 a.m. on weekdays.
    Saturday visits run from 9 a.m. to noon and must be scheduled. If your child has a cough or rash, please use the
    green door on Alder Street so our newborns stay healthy.
  answers:
    "from 7:30 to 8:30 a.m. on weekdays": when are walk-in hours | what time can we just show up
    "Saturday visits run from 9 a.m. to noon and must be scheduled": can we drop in on the weekend | do I need an appointment saturday
    "the green door on Alder Street": my son is covered in spots, which entrance do we use | where do we come in with a cough
- heading: When should I call the nurse?
  text: >-
    Call right away if a baby under three months has a temperature of 100.4°F or higher. For older children, call when a
    fever has lasted more than three days. Our overnight line is 555-0164, and a nurse will get back to you within 30
    minutes. Portal messages are not read after 5 p.m.
  answers:
    "100.4°F or higher": what counts as a worrying fever in a newborn | my 6 week old feels hot, at what reading do I phone you
    "555-0164": after hours number | who do I dial at 2am
    "within 30 minutes": how fast does the nurse call back | left a voicemail tonight, when will I hear from someone
    "Portal messages are not read after 5 p.m": will anyone see my online note this evening | do you check the portal at night
- heading: Shots
  text: >-
    We follow the standard national schedule and do not accept families who decline all vaccines. Flu clinics begin in
    the last week of September. Parents can get their own flu shot at the same time for $32. Travel vaccines such as yellow
    fever are given by the county health department.
  answers:
    "do not accept families who decline all vaccines": will you see unvaccinated kids | we don't immunize, can we still join
    "the last week of September": when do flu shots start | how early in the fall can she get the influenza vaccine
    "the county health department": where can I get yellow fever vaccine | who does shots for going abroad
- heading: Paperwork
  text: >-
    School, camp and sports forms are free when you bring them to a checkup. At other times they cost $15 and take five
    business days, or $40 for next-day service. We can't sign a sports form unless your child had a physical in the past
    twelve months. You can print an immunization record yourself from the Documents tab in the portal.
  answers:
    "$40": how much to rush a form | need the camp paperwork by tomorrow, what's the charge
    "five business days": normal turnaround on school forms? | how long does the daycare paperwork take
    "We can't sign a sports form unless your child had a physical in the past twelve months": last exam was 2 years ago, can you clear him for soccer | will you sign a sports form without a recent physical
    "print an immunization record yourself from the Documents tab in the portal": how do I get her shot history | how can i download immunization records
- heading: Refills
  text: >-
    Ask your pharmacy to send us the request electronically, and allow 48 hours. Children on ADHD medication need a
    recheck every three months, and those with asthma every six months. We never prescribe antibiotics over the phone,
    since ears and throats have to be looked at.
  answers:
    "Ask your pharmacy to send us the request electronically": how do I get a refill | we're running out of his meds, how do i order more
    "every six months": how often do asthma patients come in | she uses an inhaler, how frequent are follow ups
    "We never prescribe antibiotics over the phone": can you just call in amoxicillin | can I get antibiotics without a visit
- heading: Brand-new babies
  text: >-
    Expecting parents are invited to a free meet-and-greet on the first Wednesday of each month. Once your baby arrives,
    we'd like to see you two days after you leave the hospital. Marisol Vega, our lactation consultant, holds feeding
    sessions at $55 an hour. We do not perform circumcisions in the office.
  answers:
    "the first Wednesday of each month": I'm pregnant, when can I come get to know the doctors | when is the meet and greet
    "two days after you leave the hospital": when is a newborn's first appointment | how soon after discharge do we bring her
    "Marisol Vega": who can help with breastfeeding | name of the lactation consultant
- heading: As they grow
  text: >-
    Starting at age 13, patients spend part of each checkup alone with the doctor. A grandparent or sitter may bring your
    child if we have your signed consent on file. We care for young adults until their 21st birthday and then help them
    find a family physician.
  answers:
    "age 13": when do kids start seeing the doctor privately | how old before I'm asked to step out of the room
    "A grandparent or sitter may bring your child if we have your signed consent on file": can our nanny take him in | does a parent have to be there
    "until their 21st birthday": how long can my daughter stay a patient | whats your upper age limit
unanswered: |
  how much does a sick visit cost | what dose of Tylenol for a 2 year old | do you pierce ears | how do I reset my portal password | do you diagnose ADHD | what does the yellow fever vaccine cost | is there parking on Alder Street | do any doctors speak Korean | what is the no-show fee | how long does the meet-and-greet last
