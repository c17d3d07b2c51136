intents:
  meat_order:
    aka: click_collect | placeOrder
    about: order meat to collect
    form: cut kg boned collect_on surname
    reply: That'll be wrapped and waiting.
    says: |
      need a joint for the weekend | got the family coming, want something to roast | can I put an order in | set some meat by for me
      {kg} kg of {cut} | {cut} for {collect_on} | {cut} for {surname}, [take the bone out](boned=true) | {kg} kilos {cut}, in on {collect_on} | it's {surname}, need an order for {collect_on} | save us some {cut}
  book_class:
    aka: butchery_course | classSignup
    about: book a place on a butchery class
    form: course class_date surname attendee
    reply: Booked. Aprons are provided.
    says: |
      I'd love to learn the trade | do a course with you | teach me to cut meat | want to get my dad a lesson
      {course} class on {class_date} | put {attendee} on the {course} course | {surname} booking a lesson for {attendee} | any room in the workshop {class_date} | I want to learn [to stuff my own bangers](course=sausage) | place for {attendee} on {class_date}
  q_provenance:
    aka: which_farm
    about: where the animals come from
    reply: All from free-range farms within 30 miles.
    says: |
      is it local | grass fed? | which farm's your pork from | are the hens free range | anything imported | how were they reared | where do you get your beef
  q_halal:
    aka: religious_slaughter
    about: halal or kosher meat
    reply: We can order certified halal or kosher meat.
    says: |
      is it halal | any kosher | my guests are muslim, can they eat it | do you have a zabiha certificate | suitable for a jewish household? | is it slaughtered the religious way | need lamb that's ok for eid
  q_cooking:
    aka: roasting_times
    about: how to cook meat
    reply: There's a cooking guide on every label.
    says: |
      how long in the oven | what temp for medium rare | secret to crackling? | should I rest it | foil on or off | mine always comes out dry | can I do it in the slow cooker
  short_weight:
    aka: overcharged
    about: customer got less than was paid for
    reply: Sorry, bring the label in and we'll put it right.
    says: |
      weighed it at home and it's light | paid for more than I got | your scales are off | charged twice for the mince | only five in a pack of six | label price doesn't match the till | I've been overcharged
slots:
  cut:
    kind: text
    aka: meat
    about: cut of meat
    values: leg of lamb | pork belly | rib of beef | brisket | chicken thighs | gammon | sirloin | lamb shoulder | turkey crown | venison haunch | pork loin
    asks: Which cut? | What can I get you?
    says: |
      some {} | I'll have {} | {} please | we fancy {}
  kg:
    kind: number
    range: 1 9
    aka: weight
    about: weight in kilos
    asks: How many kg? | How heavy?
    says: |
      {} kilos | about {} kg | weighing {} kilo | {}kg should do
  boned:
    kind: bool
    aka: boneless
    about: whether to remove the bone
    asks: Want it boned? | Shall we make it boneless?
    implies:
      true: boneless please | bone it and roll it | I want nothing to carve round | just the meat
      false: on the bone | leave it whole | I want the bone in for flavour | don't debone it
  collect_on:
    kind: date
    aka: pickup
    about: collection day
    asks: When will you collect? | What day's it for?
    says: |
      collecting {} | I'll fetch it {} | have it ready {} | in for it {}
  class_date:
    kind: date
    aka: course_dt
    about: day of the class
    asks: Which class date? | When do you want to learn?
    says: |
      the class on {} | lesson {} | the {} session | course date {}
  surname:
    kind: person
    aka: customer_name
    about: person ordering
    asks: Your name? | Who's ordering?
    says: |
      I'm {} | order's under {} | {} is paying | this is {}
  attendee:
    kind: person
    aka: student
    about: person taking the class
    asks: Attendee's name? | Who'll be coming along?
    says: |
      the place is for {} | {} will attend | it's a present for {} | the student is {}
  course:
    kind: choice
    aka: class_type
    about: which class
    asks: Which course? | What do you want to learn?
    values:
      sausage: sausage | sausage making
      curing: curing | charcuterie
      poultry: poultry | chicken
    implies:
      sausage: making my own chipolatas | filling skins and linking them
      curing: home-made bacon and salami | salting and drying
      poultry: jointing a bird | ducks and hens
    says: |
      the {} class | {} course | interested in {} | the {} one
