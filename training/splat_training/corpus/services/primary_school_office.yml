intents:
  report_absence:
    aka: child_off | absenceLine
    about: Tell the school a pupil is ill and won't attend
    form: pupil class_name symptoms back_on
    reply: We've marked the register.
    says: |
      keeping my son home today | she's been up all night poorly | reporting an absence | little one won't be in
      {pupil} is off with {symptoms} | {pupil} in {class_name} is staying in bed | he's got {symptoms}, should be back {back_on} | no school for {pupil} until {back_on} | {pupil}, {class_name}, {symptoms}, back {back_on} hopefully | my daughter from {class_name} is unwell
  change_pickup:
    aka: different_collector | homeTimeChange
    about: Someone else will collect the child
    form: pupil collector pickup_time known_to_staff
    reply: We'll tell the teacher.
    says: |
      I can't get there for home time so someone else is coming | stuck at work, nan's doing the school run | different person collecting | it won't be me at the gate
      {collector} is getting {pupil} today | let {pupil} go home with {collector} | my sister's fetching him at {pickup_time} | {collector} will come at {pickup_time}, [you've not met before](known_to_staff=false) | change who collects {pupil} | {collector} is on pickup for {class_name}
  order_lunch:
    aka: school_dinners | mealChoice
    about: Order school meals for a pupil
    form: pupil meal class_name
    reply: The kitchen has the order.
    says: |
      fed up of making sandwiches, can he eat with you | want to start school dinners | forgot her lunchbox can you feed her | book meals
      {meal} lunch for {pupil} | put {pupil} on dinners | {pupil} in {class_name} wants the {meal} option | dinners please, [she doesn't eat animals](meal=vegetarian) | can I order {meal} meals | one hot lunch for my boy in {class_name}
  faq_term_dates:
    aka: holidays
    about: When terms begin and end
    reply: Term dates are on the school calendar.
    says: |
      when do they break up | half term dates | is there an inset day coming | first day back after xmas? | how long is the summer holiday | When does term finish? | need the calendar for next year
  faq_term_time_leave:
    aka: holiday_fine
    about: Taking a child away during term
    reply: Leave is only granted in exceptional cases.
    says: |
      will I be fined for taking them to spain | flights are cheaper the week before, can she miss it | is a family wedding authorised | rules on holidays in term | would the head allow a few days away | what's the penalty for unauthorised leave | can kids skip school for a trip
  faq_uniform:
    aka: dress_code
    about: Uniform rules
    reply: Navy jumper, white polo and black shoes.
    says: |
      where do i buy the jumpers | are trainers allowed | does it need the logo | what's the PE kit | can girls wear shorts | any second hand uniform | earrings ok?
slots:
  pupil:
    kind: first_name
    aka: child
    about: the child's name
    asks: What's the pupil's name? | Which child?
    says: |
      my child is {} | it's for {} | the pupil is {} | I'm {}'s mum
  collector:
    kind: person
    aka: adult_name
    about: adult who collects
    asks: Who is collecting? | Who should we expect at the gate?
    says: |
      {} will collect | hand her over to {} | {} is doing pickup | the adult coming is {}
  class_name:
    kind: text
    aka: form_group
    about: the child's class
    asks: Which class? | Which group are they in?
    values: Reception | Year 3 | Owls | 4B | Mrs Patel's class | year six | Hedgehogs | nursery | Oak class | Y2
    says: |
      she's in {} | class is {} | he goes to {} | from {}
  symptoms:
    kind: list
    aka: illness
    about: what is wrong with the child
    asks: What are the symptoms? | What's the matter?
    values: a temperature | a cough | tummy ache | earache | a rash | sore throat | sickness | chickenpox | a headache
    says: |
      he's got {} | woke up with {} | suffering from {} | she has {}
  back_on:
    kind: date
    aka: return_dt
    about: expected return
    asks: When will they be back? | What day should we expect them?
    says: |
      back {} | should return {} | off until {} | we'll try again {}
  pickup_time:
    kind: time
    aka: collect_at
    about: time of collection
    asks: What time is pickup? | When will they arrive?
    says: |
      collecting at {} | they'll be there {} | pickup {} | have him ready for {}
  known_to_staff:
    kind: bool
    aka: on_contact_list
    about: whether staff already know the collector
    asks: Are they known to staff? | Have they collected before?
    implies:
      true: she's picked up loads of times | he's on the contact list | the teacher knows her | you'll recognise him
      false: it's her first time | he's not on your list | nobody there has met him | she's never been to the school
  meal:
    kind: choice
    aka: menu_opt
    about: type of lunch
    asks: Which meal? | What will they eat?
    values:
      meat: meat | standard
      vegetarian: vegetarian | veggie
      halal: halal | halal-certified
    implies:
      meat: the roast chicken | he loves sausages
      vegetarian: she doesn't eat animals | no meat or fish
      halal: we're Muslim so it must be permitted | prepared the Islamic way
    says: |
      the {} option | {} meals please | he'll have {} | put her down for {}
