intents:
  start_therapy:
    aka: intake | find_therapist
    about: Get matched with a counsellor
    form: format concern budget had_therapy goals
    reply: We'll email you two matches tomorrow.
    says: |
      i think i need to talk to someone | not been myself lately and want help | looking for a therapist | everything feels like too much
      want {format} sessions for {concern} | struggling with {concern}, can pay {budget} | anyone who deals with {concern} | [never done this before](had_therapy=false) but id like help with {concern} | [my wife and i](format=couples) keep fighting, can someone see us | {format} counselling under {budget}?
  reschedule_session:
    aka: move_session
    about: Move a session to another date
    form: counsellor old_date new_date
    reply: Your session has been moved.
    says: |
      can i move my session | this week's no good | got a clash with my usual hour | need a different day for therapy
      move {old_date} to {new_date} | can {counsellor} do {new_date} instead | cant see {counsellor} on {old_date}, another day? | {new_date} rather than {old_date} pls | push my {format} session to {new_date} | rebook me with {counsellor} for later
  change_counsellor:
    aka: bad_fit
    about: Client wants a different counsellor
    reply: That's fine. We'll rematch you at no cost.
    says: |
      we just dont click | can i see somebody else | i feel judged by mine | would rather have a woman instead | switch therapists | he talks more than i do, not working | is it rude to ask for another one
  faq_confidentiality:
    aka: privacy
    about: Who can learn what is said in sessions
    reply: Sessions are private unless someone is at serious risk.
    says: |
      will my parents be told | does it go on my record | is what i say private | can my employer find out | who reads the notes | when would you break confidence | does it stay in the room
  faq_medication:
    aka: prescribing
    about: Whether counsellors prescribe
    reply: Counsellors can't prescribe. Please see your doctor.
    says: |
      can you give me antidepressants | do you prescribe | is there a psychiatrist there | can they up my dose | could i get something to help me sleep | is it only talking or pills too | who does meds
  faq_first_session:
    aka: what_to_expect
    about: What a first session is like
    reply: It is a relaxed fifty minute conversation.
    says: |
      what happens the first time | do i lie on a couch | what will they ask me | should i prepare anything | what if i dont know what to say | how long does a session run | do i have to go into childhood straight away
slots:
  format:
    kind: choice
    aka: session_type
    about: who attends the sessions
    asks: Individual, couples, family or group? | Who would be attending?
    values:
      individual: individual | one to one
      couples: couples | marriage
      family: family | whole family
      group: group | peer group
    implies:
      individual: just me | id come by myself
      couples: me and my partner | my husband is coming too
      family: us and the kids | me, mum and my brothers
      group: with others going through the same | a circle of people like me
    says: |
      {} sessions | id like {} therapy | the {} kind | {} counselling please
  concern:
    kind: text
    aka: presenting_issue
    about: main difficulty
    asks: What's the main concern? | What brings you here?
    values: anxiety | grief | low mood | burnout | panic attacks | anger | OCD | loneliness | trust issues | self esteem | work stress
    says: |
      mostly {} | im dealing with {} | its about {} | {} is the big one
  budget:
    kind: money
    range: 20 180
    aka: max_fee
    about: most they can pay per session
    asks: Your budget per session? | What can you afford?
    says: |
      i can pay {} | {} a session max | nothing over {} | budget is {}
  had_therapy:
    kind: bool
    aka: prior_counselling
    about: whether they have had therapy before
    asks: Have you had therapy before? | Ever seen someone about this sort of thing?
    implies:
      true: ive had therapy before | did CBT at uni | my last therapist retired | saw someone for a year
      false: never had counselling | this is all new to me | first time reaching out | never talked to a professional
  goals:
    kind: free
    aka: hopes
    about: what they hope to gain
    asks: What are your goals? | What would you like to be different?
    values: |
      i want to get through a work day without crying | To stop snapping at the people I love | be able to go to the shops on my own again | figure out whether to stay or leave | sleep properly and not replay every conversation at 3am
    says: |
      my goal is {} | what im hoping for, {} | ideally {} | the aim is {}
  counsellor:
    kind: first_name
    aka: therapist
    about: their current counsellor
    asks: Who is your counsellor? | Who do you see?
    says: |
      i see {} | my therapist is {} | its with {} | im {}'s client
  old_date:
    kind: date
    aka: current_dt
    about: date now booked
    asks: What's the current date of the session? | Which one are we moving?
    says: |
      its booked for {} | currently {} | i cant do {} | was meant to be {}
  new_date:
    kind: date
    aka: wanted_dt
    about: date wanted instead
    asks: What's the new date? | When would be better?
    says: |
      move it to {} | {} instead | id prefer {} | change to {}
