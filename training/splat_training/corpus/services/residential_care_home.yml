intents:
  admission_enquiry:
    aka: find_a_room | placement
    about: Ask for a place for a relative
    form: resident enquirer care_need move_in weekly_budget self_funding
    reply: Our manager will telephone to arrange an assessment.
    says: |
      Have you any vacancies? | Mother can no longer live at home | we're looking at homes for my uncle | the hospital won't discharge him without a placement
      {care_need} place from {move_in} | I am {enquirer}, enquiring about a room for {resident} | we can manage {weekly_budget} a week for {care_need} care | could {resident} move in on {move_in} | need a room for Dad, [we're paying privately](self_funding=true) | a place for my wife, [she wanders and forgets who we are](care_need=dementia)
  arrange_outing:
    aka: take_out | sign_out
    about: Take a resident out for the day
    form: resident outing outing_day back_by
    reply: We'll have them ready.
    says: |
      I'd like to take Mum out | can Grandad come to ours for the day | please have her coat on, I'm fetching her | borrowing Dad for the afternoon
      taking {resident} out on {outing_day} | it's {outing} on {outing_day} and I want her there | {resident} is coming with me to {outing}, back by {back_by} | may I sign him out until {back_by} | {enquirer} here, collecting {resident} for {outing} | day out {outing_day}, home at {back_by}
  laundry_lost:
    aka: missing_belongings
    about: A resident's things are missing
    reply: We're sorry and will search today.
    says: |
      her cardigans keep vanishing | he was in someone else's trousers | dentures have gone missing | where are her slippers | nothing comes back from the wash | his watch isn't in the drawer | labelled everything and it's still lost
  care_concern:
    aka: safeguarding
    about: Worry about a resident's treatment
    reply: The manager will ring you today.
    says: |
      she has bruises nobody can explain | call bell rang for half an hour | he was left in wet clothes | I think she's being neglected | a carer shouted at him | why wasn't I told about the fall | he's losing weight and no one's noticed
  faq_activities:
    aka: daily_life
    about: What residents do all day
    reply: There are activities daily and a weekly trip.
    says: |
      what do they do all day | is there entertainment | will he be bored | any gardening or crafts | do you run trips | is it just sitting round a telly | activity calendar please
  faq_own_furniture:
    aka: personalise_room
    about: Bringing belongings for the room
    reply: Residents are welcome to bring small furniture.
    says: |
      can she bring her armchair | may we hang pictures | are rooms furnished | own television allowed? | can we make it feel like home | would his bureau fit | can we bring her bedding
slots:
  resident:
    kind: person
    aka: resident_name
    about: Person living or to live in the home
    asks: The resident's name? | Who is your relative?
    says: |
      my mother is {} | it concerns {} | the resident is {} | for my father, {}
  enquirer:
    kind: person
    aka: contact
    about: Relative who is writing
    asks: Your own name? | To whom am I speaking?
    says: |
      I am {} | this is her son, {} | ask for me, {} | {} speaking
  care_need:
    kind: choice
    aka: careCategory
    about: Type of care
    asks: Residential, nursing, dementia or respite? | What sort of support is needed?
    values:
      residential: residential | personal
      nursing: nursing | nurse-led
      dementia: dementia | memory
      respite: respite | short stay
    implies:
      residential: only a hand with washing and meals | frail but sharp and fairly well
      nursing: he has a feeding tube | needs injections and wound dressings daily
      dementia: she has Alzheimer's | he no longer recognises us
      respite: only while we're on holiday | a fortnight to give me a break
    says: |
      {} care | she needs {} care | a {} bed | assessed for {} care
  move_in:
    kind: date
    aka: admit_dt
    about: Day of moving in
    asks: Move-in date? | When is the room needed?
    says: |
      moving in {} | room from {} | he's discharged {} | admission on {}
  weekly_budget:
    kind: money
    range: 700 2000
    aka: fee_limit
    about: Weekly fee affordable
    asks: Weekly budget? | What can the family afford?
    says: |
      {} a week | up to {} weekly | our limit is {} | we can pay {}
  self_funding:
    kind: bool
    aka: private_payer
    about: Whether fees are paid privately
    asks: Are you self-funding? | Will the family pay the fees?
    implies:
      true: we're self funding | it'll come from the house sale | she has ample savings | paying privately
      false: the council is paying | he has no savings | it's NHS funded | social services will cover it
  outing:
    kind: text
    aka: occasion
    about: Purpose of the outing
    asks: What's the outing? | Where are you off to?
    values: Sunday lunch | a christening | the garden centre | church | a wedding | the seaside | a birthday tea | the theatre | a graduation | the cricket
    says: |
      going to {} | it's for {} | taking her to {} | we're off to {}
  outing_day:
    kind: date
    aka: trip_date
    about: Day of the outing
    asks: Which day is the outing? | When will you collect?
    says: |
      out on {} | I'll fetch him {} | the trip is {} | have her ready {}
  back_by:
    kind: time
    aka: return_time
    about: Time of return
    asks: Back by when? | What time will you return?
    says: |
      back by {} | home at {} | I'll return her at {} | no later than {}
