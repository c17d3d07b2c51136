intents:
  apply_for_place:
    aka: enrol_child | waitlist.join
    about: A parent applies for a nursery place
    form: child age_months session start_date allergies toilet_trained
    reply: Thank you. We shall confirm availability this week.
    says: |
      I should like to enrol my daughter | maternity leave is ending and I need childcare | any spaces in the baby room | put us on the waiting list
      place for {child} from {start_date} | looking for {session} for a {age_months} month old | can {child} start {start_date}, {session} | my son is {age_months} months and [still in nappies](toilet_trained=false), have you room | back at work {start_date}, need care [nine to five](session=full_day) | we want to sign up {child}, allergic to {allergies}
  report_absence:
    aka: child_off | absent
    about: A parent says that the child will not attend
    form: child absence_reason return_date
    reply: Thank you, the register is updated.
    says: |
      keeping her home today | he won't be in | reporting an absence | don't expect us this morning
      {child} is off with {absence_reason} | no {child} until {return_date} | staying home due to {absence_reason}, back {return_date} | mark {child} absent | we're away till {return_date} | {child} can't come, {absence_reason}, should be in {return_date}
  authorise_collection:
    aka: different_pickup
    about: A parent names another adult to collect the child
    form: child collector
    reply: Noted. They will need the family password.
    says: |
      someone else is picking up today | stuck at work, sending my sister | add a person to the pickup list | granny's fetching him
      {collector} will get {child} | please let {child} go home with {collector} | {collector} is doing the nursery run | it won't be me collecting {child} | I give permission for {collector} to collect | my neighbour {collector} is coming instead of me
  faq_funded_hours:
    aka: ask_funding
    about: Question on government funded childcare
    reply: We accept funded hours for all eligible children.
    says: |
      do you take the 30 free hours | where do I send my eligibility code | does the government pay any of it | tax free childcare accepted? | can funding be stretched over holidays | any help with fees | when do the free sessions kick in
  faq_exclusion_period:
    aka: ask_illness_policy
    about: Question on how long an ill child must stay away
    reply: Children stay home for 48 hours after the last symptom.
    says: |
      how long off after vomiting | is a runny nose ok to send in | what's the 48 hour rule | are kids allowed in on antibiotics | sickness policy please | do spots have to scab over first | what temperature is too high to attend
  faq_what_to_pack:
    aka: ask_bag
    about: Question on what to bring each day
    reply: Please pack spare clothes, a coat and a comforter.
    says: |
      what goes in her bag | do I supply wipes | should he bring wellies | can teddy come too | how many spare outfits | do we send in formula | kit list?
slots:
  child:
    kind: first_name
    aka: child_name
    about: The child's first name
    asks: What is your child's name? | Who is this regarding?
    says: |
      my daughter is {} | it's about {} | our little boy {} | the child is called {}
  collector:
    kind: person
    aka: pickup_adult
    about: Adult who will collect
    asks: Who is the collector? | Whom should we expect at the door?
    says: |
      {} is collecting | hand her over to {} | pickup will be {} | {} will fetch him
  age_months:
    kind: number
    range: 4 48
    aka: childAge
    about: Age of the child in months
    asks: Age in months? | How old is your little one?
    says: |
      she's {} months | {} months old | he just turned {} months | aged {} months
  session:
    kind: choice
    aka: attendance_pattern
    about: Part of the day attended
    asks: Mornings, afternoons or full days? | Which hours do you need?
    values:
      morning: mornings | morning sessions
      afternoon: afternoons | pm sessions
      full_day: full days | whole days
    implies:
      morning: only until lunch | eight till noon
      afternoon: from after lunch | one till six
      full_day: breakfast through to tea | I work nine to five
    says: |
      we need {} | {} please | she'd do {} | put him down for {}
  start_date:
    kind: date
    aka: first_day
    about: First day at nursery
    asks: Preferred start date? | When would they join us?
    says: |
      starting {} | first day would be {} | we need care from {} | to begin on {}
  return_date:
    kind: date
    aka: back_on
    about: Day the child is back after absence
    asks: Expected return date? | When shall we see them again?
    says: |
      back on {} | she'll return {} | off until {} | should be in again {}
  absence_reason:
    kind: text
    aka: why_off
    about: Why the child is away
    asks: Reason for absence? | What is keeping them away?
    values: chickenpox | a tummy bug | a temperature | conjunctivitis | a family holiday | an ear infection | croup | a hospital visit | teething | a bad cold
    says: |
      off because of {} | the reason is {} | it's down to {} | absent with {}
  allergies:
    kind: list
    aka: allergens
    about: Foods the child must avoid
    asks: Which allergies should we record? | What must the kitchen leave out?
    values: peanuts | egg | cow's milk | sesame | wheat | kiwi | soya | fish
    says: |
      allergic to {} | she can't have {} | he reacts to {} | keep {} off the plate
  toilet_trained:
    kind: bool
    aka: pottyTrained
    about: Whether the child is toilet trained
    asks: Is your child toilet trained? | Are they out of nappies?
    implies:
      true: fully potty trained | she takes herself to the loo | he's in big boy pants | dry all day
      false: still in nappies | not trained yet | we haven't started the potty | he'll need changing
