intents:
  register_camper:
    aka: camp_registration | enrollCamper
    about: Register a child for a summer session
    form: camper grade program arrive bunk_buddy takes_bus
    reply: Registered! Health forms are due in May.
    says: |
      I want to register my kid | ten weeks of summer and nothing for him to do | any bunks left | she's begging to come back this year
      {camper}, going into grade {grade}, for {program} | sign up {camper} starting {arrive}, bunk with {bunk_buddy} | {program} from {arrive} and [she'll ride the bus](takes_bus=true)
      my son {camper} [lives for the lake](program=waterfront), get him a spot | grade {grade} girl, arriving {arrive}, [we'll drive her](takes_bus=false)
      Hi! Enrolling {camper} (grade {grade}) in {program} on {arrive}, hoping to share a cabin with {bunk_buddy} | her friend {bunk_buddy} is going so {camper} has to as well
      room in {program} for grade {grade}? we'll take it | we're away from {arrive} so that's when {camper} needs camp | {program} for {camper} pls
  request_aid:
    aka: campership | financialAid
    about: Apply for help with tuition
    form: camper can_pay situation
    reply: The aid committee will reply in two weeks.
    says: |
      apply for financial aid | we can't swing the full price | I'd like a campership | money's tight but I don't want him to miss out
      we can only manage {can_pay} | scholarship for {camper} please | could {camper} come if we paid {can_pay} | got laid off, {can_pay} is my limit | need tuition help for {camper}
  faq_phones:
    aka: electronics_policy
    about: Whether campers may have phones
    reply: Camp is screen free.
    says: are phones allowed | can he bring his switch | electronics policy | do you confiscate devices | is a kindle ok | ipad for rest hour? | is it screen free
  faq_contact:
    aka: letters
    about: How parents keep in touch
    reply: Send letters any time. We post photos daily.
    says: how do I reach my kid | can I send care packages | what's the mailing address for letters | do you post photos | can I call her | will I hear from him | can grandma write
  faq_homesick:
    aka: homesickness
    about: How homesickness is handled
    reply: Counselors are trained for it and we call if it lasts.
    says: what if she gets homesick | he's never slept away | what do you do when they cry at night | worried she'll want to leave | how do first timers cope | do counselors help with missing home | he's anxious about being away from us
  faq_packing:
    aka: packing_list
    about: What to pack
    reply: The packing list is in the parent portal.
    says: what should we pack | trunk or duffel | does he need a sleeping bag | should I label clothes | how many outfits | packing list? | do you supply sheets
slots:
  camper:
    kind: first_name
    aka: child
    about: Camper's first name
    asks: Camper's name? | Who's coming to us? | What's your child called?
    says: my kid is {} | camper is {} | it's for {} | my daughter {} | our son's name is {}
  bunk_buddy:
    kind: first_name
    aka: cabin_request
    about: Friend to share a cabin with
    asks: Any bunk buddy? | Who would they like in their cabin? | Which friend is coming too?
    says: bunk with {} | best friend is {} | same cabin as {} | keep her with {} | buddy request {}
  grade:
    kind: number
    range: 2 11
    aka: school_grade
    about: School grade in the fall
    asks: What grade? | Where are they in school this fall? | Entering which grade?
    says: going into grade {} | grade {} | she'll be in grade {} | starts grade {} in fall | school grade is {}
  program:
    kind: choice
    aka: track
    about: Activity track
    asks: Which program? | What are they into? | Waterfront, arts, riding or wilderness?
    values:
      waterfront: waterfront | water sports | aquatics
      arts: arts | creative arts | arts and drama
      riding: riding | equestrian | horseback
      wilderness: wilderness | backcountry | outdoor survival
    implies:
      waterfront: can't get him out of the lake | kayaks all day | the wettest one
      arts: always painting something | she wants to be in the musical | happiest with clay and glitter
      riding: pony obsessed | she'd sleep in the barn | anything with a saddle
      wilderness: the most rugged one | wants to sleep under the stars | maps, trails and shelters
    says: the {} program | track is {} | he picked {} | put her in {} | first choice {}
  arrive:
    kind: date
    aka: session_start
    about: Day the camper arrives
    asks: Arrival date? | When do they start? | Which session opening day?
    says: arriving {} | starting {} | drop off {} | the session from {} | first day {}
  takes_bus:
    kind: bool
    aka: needs_transport
    about: Uses the camp bus
    asks: Taking the bus? | Need a ride from the city? | Should we provide transportation?
    implies:
      true: he'll take the bus | we don't have a car | save a seat on the coach | can't drive up that day | she loves riding up with the others
      false: no bus | we'll drive | grandpa's dropping her off | we live ten minutes away | I want to bring him myself
  can_pay:
    kind: money
    range: 100 1800
    aka: contribution
    about: What the family can afford
    asks: What can you pay? | How much is manageable? | Your family's contribution?
    says: we can pay {} | I've saved {} | our max is {} | could contribute {} | only have {}
  situation:
    kind: free
    aka: need_statement
    about: The family's circumstances
    asks: What's your situation? | Why do you need aid? | What should the committee know?
    values: single mom, two jobs | my husband was laid off in March and we're behind on rent | big medical bills | we're raising our grandson on social security | three kids wanting camp at once | the farm had a bad year | I went back to school so we're on one income for now | our house flooded
    says: our situation is {} | tell the committee {} | we need it because {} | for context, {} | the hardship is {}
