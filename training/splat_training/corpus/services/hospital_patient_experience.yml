intents:
  rateStay:
    aka: discharge_survey | giveFeedback
    about: Fill in the survey after a hospital stay
    form: ward admitted discharged score food wouldRecommend improvements comments
    reply: Thank you. Your answers go to the ward manager.
    says: |
      I got a text asking about my stay | happy to do the survey | I'd like to give the ward some marks, food included
      {score} out of ten for {ward} | I was on {ward} from {admitted} to {discharged} and I'd give it a {score}
      Came home {discharged} and wanted to say the meals were {food} but you really need to sort out {improvements}
      feedback for {ward}, [I'd send my own mother there](wouldRecommend=true) | they took me in {admitted}, overall a {score}, [my wife had to bring sandwiches](food=poor)
      It's a {score} from me, mostly because of {improvements}, and [I'd tell friends to go elsewhere](wouldRecommend=false) | survey please, discharged {discharged}
      rating my time on {ward}, {food} food, could do better on {improvements} | For your questionnaire. {comments}
  thankStaff:
    aka: nominate_star | compliment
    about: Send thanks to a member of staff
    form: staffName staffRole ward patientName comments
    reply: We'll make sure they see it.
    says: |
      I want to say thank you to someone | one of your people was an angel, wish I'd caught her name | how do I nominate somebody for an award | credit where it's due, pass on my gratitude
      please thank {staffName} on {ward} | {staffName} the {staffRole} was wonderful | {patientName} would like to thank {staffName}
      There was a {staffRole} on {ward} who sat with me when I was frightened and I've never forgotten it | big shout out to {staffName} for looking after my dad, {patientName}
      I'm {patientName}, went home {discharged}, and the {staffRole} deserves a medal | nominate {staffName}, {staffRole}, {ward} | tell {staffName} this from me. {comments}
  formalComplaint:
    aka: faq_complaints_process
    about: How to make a formal complaint
    reply: Write to the complaints office within twelve months.
    says: I want this investigated properly | who do I write to about negligence | how do I escalate | a survey isn't enough, I need an official response | can I go to the ombudsman | is there a time limit for grievances | I demand an apology in writing
  lostBelongings:
    aka: faq_property
    about: Belongings left in the hospital
    reply: The cashier's office keeps property for three months.
    says: I left my glasses by the bed | mum's dentures never came home | has a ring been handed in | where do forgotten things end up | my charger's still in the locker | dressing gown went missing | who has my walking stick
  stopSurveys:
    aka: optOut
    about: Stop receiving survey invitations
    reply: You won't be asked again.
    says: stop texting me | I don't want to take part | remove my number | no more questionnaires | leave me in peace please | why do you keep asking, just quit it | take dad off your list
slots:
  ward:
    kind: text
    aka: unit | department
    about: ward or unit where the patient stayed
    asks: Which ward were you on? | Where in the hospital were you?
    values: Ward 7B | Nightingale | the stroke unit | coronary care | Beech Ward | the surgical day unit | AMU | Seacole | Level 4 East | intensive care | the renal ward | Kingfisher | C22 | orthopaedics | the Macmillan suite | Jenner North
    says: I was on {} | my bed was in {} | the ward was {} | they put me in {}
    answers: I came through A&E but ended up on {} | I think the sign said {} | mostly {}
    changes: the ward was {}, not {old} | I've muddled the wards, it was {}
  admitted:
    kind: date
    aka: admission_date
    about: day of admission
    asks: When were you admitted? | What day did you come in?
    says: I went in {} | admitted {} | they brought me in {} | my stay began {}
    answers: it was booked for the 4th but I went in {} | the letter says {} | it's a blur, {} I believe
    changes: I was admitted {}, not {old} | the day I went in should be {}
  discharged:
    kind: date
    aka: discharge_date
    about: day of going home
    asks: When did you go home? | What was your discharge date?
    says: I came home {} | discharged {} | they let me out {} | I was in until {}
    answers: they promised the 11th but it was {} | finally got out {} | late on {}, after waiting for tablets
    changes: I went home {} actually | discharge was {} rather than {old}
  score:
    kind: number
    range: 1 10
    aka: rating
    about: overall mark out of ten
    asks: How would you score your stay out of ten? | What mark would you give us?
    says: I'd give it {} | overall {} out of ten | my score is {} | it deserves a {}
    answers: my husband says zero but I'll say {} | hmm, {} seems fair | all things considered, {}
    changes: make my score {} | {old} was hasty, I'll give it {}
  food:
    kind: choice
    aka: meals_rating
    about: opinion of the meals
    asks: How was the food? | Were the meals good, fair or poor?
    values:
      good: good | excellent | lovely
      fair: fair | okay | average
      poor: poor | awful | dreadful
    implies:
      good: I cleared my plate every time | couldn't fault the dinners | better than I cook at home | I never left a crumb
      fair: the meals were nothing to write home about | edible, I suppose | some dinners were nice and some weren't | I've eaten worse and I've eaten better
      poor: I wouldn't feed it to the dog | I lived on biscuits from the shop | the dinners were a great way to lose weight | everything came cold and grey
    says: the food was {} | meals were {} | I found the catering {} | I had {} dinners
    answers: breakfast aside, {} | sorry to the cooks, or not, but it was {} | on the whole {}
    changes: put the food down as {} | meals were {} really, not {old}
  wouldRecommend:
    kind: bool
    aka: friends_and_family
    about: would recommend the hospital
    asks: Would you recommend us to friends and family? | Would you suggest this hospital to others?
    implies:
      true: I wouldn't go anywhere else | I've been singing your praises | I'd not hesitate to send a friend | can't recommend you enough
      false: I wouldn't wish that place on anyone | I've warned all my neighbours | I'd gladly drive fifty miles to avoid you | never again
  improvements:
    kind: list
    aka: areas_to_improve
    about: things that should be better
    asks: What could we improve? | Where did we fall short?
    values: noise at night | the toilets | pain relief | call bell waits | car parking | privacy | visiting hours | the wifi | signage | discharge paperwork | how doctors explain things | room temperature | staffing levels
    says: you should work on {} | the weak spots were {} | please look at {} | I was let down by {}
    answers: the nursing was fine, it's {} | if I must pick, {} | only a small thing, {}
    changes: put {} on the list too | oh and {} needs work | forget what I said about {old} | scrub {old}, that was unfair | swap {old} for {}
  staffName:
    kind: person
    aka: nominee
    about: member of staff being thanked
    asks: Who would you like to thank? | What's the staff member's name?
    says: my thanks go to {} | the badge said {} | I was looked after by {} | I'm nominating {}
    answers: Sister Moyo was nice too but it's {} | I wrote it down, {} | I hope I've got it right, {}
    changes: the one to thank is {}, not {old} | I got the badge wrong, it said {}
  patientName:
    kind: person
    aka: patient
    about: name of the patient
    asks: What's the patient's name? | Who was being treated?
    says: the patient was {} | it's from {} | they cared for {} | sign it from {}
    answers: I'm Jean, the daughter, the patient was {} | that's me, {} | they'll remember me as {}
    changes: the patient is {}, not {old} | sign it from {} instead
  staffRole:
    kind: text
    aka: job_title
    about: job of the staff member
    asks: What's their job? | What role do they have?
    values: staff nurse | porter | healthcare assistant | night sister | registrar | tea lady | student midwife | consultant surgeon | phlebotomist | ward clerk | chaplain | physio | radiographer | cleaner | junior doctor | dietitian
    says: she's a {} | he works as a {} | their job is {} | it was the {}
    answers: I took her for the matron but she's a {} | a {}, I think, green uniform | some sort of {}
    changes: their job is {}, not {old} | turns out he's a {}
  comments:
    kind: free
    aka: verbatim
    about: message in the patient's own words
    asks: What would you like to say? | Any comments in your own words?
    values: |
      Somebody held my hand at 4 in the morning when I thought I was dying, and I won't forget it.
      you were all rushed off your feet and still found time to smile
      I was moved 3 times in two nights. Only one person bothered to ring my son Paul and tell him.
      We made it to our granddaughter's wedding on 14 August because of you.
      it was the first time anyone explained it so that I understood
      I'm 82 and this was my first operation. I was treated like a person and not a bed number.
      The man opposite shouted all night. Finding me earplugs was a small thing but it mattered.
      I walked to the end of Mill Lane today without stopping
    says: I'd like to say {} | my message is {} | please write {} | in the comments put {}
remarks: I've got 14 stitches | my daughter drove up from Bristol | I was born there in 1958 | the district nurse comes on Thursday | the taxi home was £22 | I'm halfway through a Richard Osman
unsupported: move my outpatient appointment | send me my scan results | my wound is leaking, what do I do | I'd like to volunteer in the shop | can I claim travel costs | which bed is my neighbour in
