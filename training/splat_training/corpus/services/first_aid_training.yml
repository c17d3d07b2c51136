intents:
  book_course:
    aka: crs_booking | bookTraining
    about: Book delegates onto a first aid course.
    form: crs_type delegates org crs_date on_site
    reply: Booked. Joining instructions will follow.
    says: |
      need to book first aid training | inspector says we've no trained staff | I'd like to learn CPR | get me on a course
      {crs_type} for {delegates} on {crs_date} | {org} needs {delegates} people trained | {crs_type} on {crs_date}, [at our premises](on_site=true)
      [we look after toddlers](crs_type=paediatric), {delegates} staff to train | any {crs_type} places {crs_date}? [we'll come to you](on_site=false)
      Good morning, I'm booking for {org}. {delegates} delegates, {crs_type}, ideally {crs_date} | had a scare at {org} last week so we want {crs_type} asap
      {crs_date} is our quiet day, train {delegates} of us then | {crs_type} x {delegates} pls | invoice {org} for a course on {crs_date}
  requalify:
    aka: renew_cert | refresher
    about: Renew a certificate that is running out.
    form: holder cert_no expires needs
    reply: You're on the next requalification day.
    says: |
      renew my certificate | my three years are nearly up | need a refresher | first aid ticket's about to lapse
      cert {cert_no} expires {expires} | {holder} needs to requalify by {expires} | refresher for {holder}, certificate {cert_no} | mine runs out {expires}, book me in again | requal {cert_no}
  faq_validity:
    aka: cert_length
    about: How long a certificate lasts.
    reply: Three years.
    says: how long is the cert valid | does it expire | how often must staff retrain | is it one year or three | validity period? | is it for life | how many years does it cover
  faq_assessment:
    aka: is_there_exam
    about: How learners are assessed.
    reply: A practical and a short quiz.
    says: is there an exam | can you fail | how are we assessed | written test? | what's the pass mark | do I get watched doing CPR | can I resit the quiz
  faq_legal_ratio:
    aka: how_many_aiders
    about: How many first aiders a workplace needs.
    reply: It depends on your risk assessment. One per fifty is typical.
    says: how many first aiders do we need | what does the law require | is one enough for an office | need one per shift? | HSE ratio | do small firms need any | legal minimum of trained staff
  faq_dress:
    aka: what_to_wear
    about: What to wear on the day.
    reply: Something comfortable for kneeling.
    says: what should I wear | dress code? | is a skirt ok | can I come in uniform | do I need flat shoes | are jeans alright | old clothes needed?
slots:
  crs_type:
    kind: choice
    aka: course
    about: Which course.
    asks: Which course type? | Who would you be treating? | Workplace, paediatric, outdoor or mental health?
    values:
      workplace: workplace first aid | first aid at work | EFAW
      paediatric: paediatric | child first aid | baby and child
      outdoor: outdoor first aid | wilderness | expedition first aid
      mental_health: mental health first aid | MHFA | mental health
    implies:
      workplace: the usual one for offices | cover for our warehouse | the most common one employers want
      paediatric: I'm a childminder | in case an infant chokes | Ofsted requires it
      outdoor: I lead hill walks | for when an ambulance is hours away | the most rugged one
      mental_health: supporting colleagues in distress | spotting anxiety and depression | handling panic attacks
    says: we need {} | the {} course | book {} | type is {} | looking for {}
  delegates:
    kind: number
    range: 2 24
    aka: num_learners
    about: Number of learners.
    asks: How many delegates? | How many are we training? | Group size?
    says: there are {} of us | for {} staff | need {} places | group of {} | sending {} people
  org:
    kind: company
    aka: employer
    about: Organisation booking.
    asks: Which organisation? | Who do we invoice? | Company name?
    says: we're {} | invoice {} | I'm with {} | booking for {} | employer is {}
  crs_date:
    kind: date
    aka: training_day
    about: Day of the course.
    asks: Which course date? | When suits? | When can you spare them?
    says: train on {} | the course on {} | we can do {} | book it for {} | staff are free {}
  expires:
    kind: date
    aka: expiry_dt
    about: Expiry of the current certificate.
    asks: When does it expire? | When does it run out? | Valid until?
    says: expires {} | runs out {} | valid till {} | lapses {} | only covered until {}
  on_site:
    kind: bool
    aka: at_client
    about: Trainer travels to the customer.
    asks: Do you want it on site? | Shall the trainer come to you? | At your own premises?
    implies:
      true: come to us | we have a room you can use | on site please | staff can't leave the building | send the trainer here
      false: we'll come to you | no space here | your centre is fine | we all work from home so use your venue | not on site
  holder:
    kind: person
    aka: first_aider
    about: Certificate holder.
    asks: Holder's name? | Who is requalifying? | What name is printed on it?
    says: I'm {} | it's for {} | issued to {} | first aider is {} | name {}
  cert_no:
    kind: code
    values: FA-%%%%%% | Q%%??%%%
    aka: certificate_id
    about: Certificate number.
    asks: Certificate number? | What's in the bottom corner? | Reference on the old one?
    says: cert number {} | certificate {} | reference is {} | old one says {} | serial {}
  needs:
    kind: free
    aka: adjustments
    about: Adjustments the learner needs.
    asks: Any access needs? | How can we make the day easier? | Anything the trainer should know?
    values: I can't kneel | dyslexic so I'd like the quiz read aloud | I'm seven months pregnant | I lip read, please face me when talking and put subtitles on videos | latex allergy | I go faint at pictures of blood | need a short break at one for prayers | step-free room please
    says: trainer should know {} | access note, {} | please be aware {} | one thing, {} | for adjustments put {}
