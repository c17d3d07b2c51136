intents:
  at_risk_of_losing_home:
    aka: prevention_referral | evictionHelp
    about: Get help when about to lose a home
    form: surname cause tenure notice_date leave_date rent arrears has_children
    reply: A housing officer will ring you within two working days.
    says: |
      I'm going to lose my home | we've been told to get out and I don't know what to do | I've had a letter with a date on it and I'm frightened
      got notice {notice_date} and have to be out by {leave_date} | I'm {arrears} behind on a rent of {rent} because of {cause}
      Hello, it's Mrs {surname}, I'm a {tenure} and due to {cause} we have to leave by {leave_date}, [I've two little ones](has_children=true)
      being evicted over {arrears} | [the bank is repossessing](tenure=owner) {leave_date} | I pay {rent} a month and can't keep it up after {cause}
      {tenure} facing eviction, letter came {notice_date}, [no kids](has_children=false) | [my housing association](tenure=social) wants me out unless I find {arrears} by {leave_date}
      because of {cause} I won't have anywhere to live soon, surname {surname}
  report_rough_sleeper:
    aka: outreach_alert | streetReferral
    about: Tell the outreach team about someone sleeping outside
    form: pitch seen_at concerns notes
    reply: Thank you. Outreach will look for them tonight.
    says: |
      there's a man sleeping outside and I'm worried | can someone check on a homeless lady | I keep passing someone in a sleeping bag, not sure of the street name | alert for your outreach team
      someone's bedded down {pitch} | saw a young lad {pitch} at {seen_at} with {concerns} | woman sleeping rough, {concerns}
      I was walking the dog at {seen_at} and noticed an elderly gentleman asleep {pitch}, and I can't stop thinking about him | tent {pitch}, please send somebody
      he's there about {seen_at} each day and has {concerns} | rough sleeper with {concerns} {pitch} | Someone's on the street. {notes}
  bed_tonight:
    aka: emergency_accommodation
    about: Has nowhere to sleep tonight
    reply: Ring the emergency line now and we'll find you somewhere.
    says: I've nowhere to go right now | I'm on the street with my bags | is there a hostel with space | locks have been changed and it's getting dark | I need a roof straight away | can't face another night in the car | where can I sleep
  join_housing_register:
    aka: faq_waiting_list
    about: How to apply for social housing
    reply: Apply online, then bid for homes each week.
    says: how do I get a council flat | how long's the waiting list | what do the bands mean | how does bidding work | do I need a local connection | who gets priority | can I put my name down for a bungalow
  case_update:
    aka: chase_officer
    about: Ask about an open case
    reply: I'll ask your officer to contact you.
    says: my officer never rings back | any news for me | has a decision been made | did you speak to my landlord yet | I sent the documents, what now | who's dealing with my file | I'm still waiting for my plan
slots:
  surname:
    kind: last_name
    aka: last_name
    about: applicant's surname
    asks: What's your surname? | Can I take your last name?
    says: surname's {} | my last name is {} | it's Mr {} | the tenancy's in the name of {}
    answers: the letter says Barnes but I'm {} now | it's {} | {}, sorry, hands are shaking
    changes: my surname is {}, not {old} | you've got my name wrong, it's {}
  cause:
    kind: text
    aka: main_reason
    about: why the home is at risk
    asks: What has put your home at risk? | What's the main reason?
    values: redundancy | a rent rise | the landlord selling up | a break-up | a benefit sanction | long term illness | my hours being cut | a section 21 | my partner dying | a family falling-out | gambling debts | a spell in hospital | complaints from neighbours | my business folding | the building being condemned | a flatmate leaving
    says: it's because of {} | it all started with {} | the reason is {} | this is down to {}
    answers: they say it's the dog but really {} | in a word, {} | it was {}, it came out of nowhere
    changes: the reason is {}, not {old} | put the cause down as {}
  tenure:
    kind: choice
    aka: housing_status
    about: how the person holds their home
    asks: Are you a private tenant, a social tenant or an owner? | What's your housing situation?
    values:
      private: private tenant | private renter | private sector tenant
      social: social tenant | council tenant | social housing tenant
      owner: homeowner | owner occupier | mortgage holder
    implies:
      private: I rent through a letting agent | it's a buy to let | not council, some bloke owns it | found it on Rightmove and pay a landlady
      social: you're my landlord | it's a housing association place | I got it off the waiting list | it's a council house
      owner: I don't rent, I bought it | there's a mortgage on it | my name's on the deeds | it's mine, or the building society's
    says: I'm a {} | I live there as a {} | I've been a {} for years | put {}
    answers: a {}, I think that's the term | {}, for now anyway | I'm a {}, always have been
    changes: I'm a {}, not a {old} | I misunderstood, I'm a {}
  notice_date:
    kind: date
    aka: notice_received
    about: day the notice arrived
    asks: When did you get the notice? | What day did the letter come?
    says: the letter came {} | I was given notice {} | they served it {} | I was told {}
    answers: it's dated the 2nd but it came {} | I think {} | {}, pushed under the door
    changes: the notice came {}, not {old} | I actually got the letter {}
  leave_date:
    kind: date
    aka: eviction_date
    about: day by which they must leave
    asks: When do you have to leave? | What date must you be out?
    says: I have to be out by {} | the bailiffs come {} | the notice runs out {} | our last day is {}
    answers: I begged for the 31st but it's {} | it says {} | {}, which is no time at all
    changes: they've moved the eviction to {} | I must leave by {}, not {old}
  rent:
    kind: money
    range: 350 1800
    aka: monthly_cost
    about: monthly rent or mortgage payment
    asks: How much do you pay a month? | What's the monthly payment?
    says: I pay {} a month | the rent is {} | it costs {} monthly | my payment is {}
    answers: it was £300 when I moved in, now {} | {} without bills | about {}
    changes: the monthly payment is {} | I pay {} a month, not {old}
  arrears:
    kind: money
    range: 200 6000
    aka: amount_behind
    about: amount owed in missed payments
    asks: How much are you behind? | What do you owe altogether?
    says: I owe {} | I'm {} behind | the arrears are {} | I've fallen short by {}
    answers: I paid off £50 so it's {} | I'm ashamed to say {} | they reckon {}
    changes: I owe {}, not {old} | the arrears have gone to {}
  has_children:
    kind: bool
    aka: dependants
    about: whether children live in the home
    asks: Do any children live with you? | Are there under-18s in the household?
    implies:
      true: my son's only six | I'm not on my own, there's the baby | the twins would have to change schools | I'm a single dad
      false: it's only me | I've three kids, all grown and gone | just the two of us pensioners | the children live with their mum
  pitch:
    kind: text
    aka: sleep_site
    about: where the person is sleeping
    asks: Where exactly are they? | Where should outreach look?
    values: in the doorway of Boots | behind the bus station | under the ring road bridge | on level 3 of the multi-storey | by the canal lock | opposite the town hall | in St Mary's churchyard | next to the cashpoint | at the far end of the park | between Aldi and the car wash | in the subway | on a bench near the war memorial | round the back of the cinema | outside the old Debenhams | in the woods off Kiln Lane | beside the bottle bank
    says: he's {} | she sleeps {} | you'll find them {} | the spot is {}
    answers: he was at the library but now he's {} | tucked away {} | {}, easy to miss
    changes: they've moved, now {} | it's {}, not {old}
  seen_at:
    kind: time
    aka: sighting_time
    about: time the person was seen
    asks: What time did you see them? | When are they there?
    says: I saw them at {} | he's there around {} | I went past at {} | spotted at {}
    answers: nobody there at dusk, but there at {} | must have been {} | on my way to work, {}
    changes: I saw them at {}, not {old} | it was nearer {} when I passed
  concerns:
    kind: list
    aka: welfare_flags
    about: welfare concerns about the person
    asks: Is anything worrying you in particular? | Any concerns for their welfare?
    values: a bad cough | no coat | soaked bedding | an injured leg | no shoes | signs of confusion | a cut on the head | nothing to eat | slurred speech | swollen hands | trouble walking | a black eye
    says: he has {} | I noticed {} | she's got {} | I'm worried about {}
    answers: no sign of drink, but {} | mainly {} | I'm no doctor but {}
    changes: add {} | I noticed {} as well | ignore {old} | I was wrong about {old} | it's {} rather than {old}
  notes:
    kind: free
    aka: extra_info
    about: anything else that would help outreach
    asks: Anything else that would help us? | What else can you tell us?
    values: |
      He told me his name's Kev and he was in the army. He has a brown terrier.
      she hides if she sees a uniform so go gently
      He's been there about 3 weeks. I think he speaks Polish and not much English.
      the security guard moves him on at 7 so come before that
      I gave her £5 and a tea. She said she'd been turned away on Monday.
      looks no older than seventeen to me
      There may be two of them. I only saw one but there were two rucksacks.
      it's forecast minus 4 and he's only got cardboard under him
    says: tell outreach {} | it might help that {} | one more thing, {} | for the team, {}
remarks: I've lived in Derby 20 years | my credit runs out soon | my sister Dawn said to try you | the bus was £2.50 | I start work at 2 | I watched that Panorama about it
unsupported: my boiler's broken | I want to evict my tenant | apply for a blue badge | when's bin day | can I buy my council house | I need a food voucher
