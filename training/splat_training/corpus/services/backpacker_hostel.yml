intents:
  get_bed:
    aka: book_dorm | bedReq
    about: guest want a bed
    form: arrival nights dorm nationality towel
    reply: Bed is yours, see you!
    says: |
      hola, you have place? | need cheap bed | somewhere to crash | is there free bunk for me
      {dorm} for {nights} nights | i come {arrival} | bed from {arrival}, [girls only pls](dorm=female) | traveller from {nationality}, need {nights} nights | {dorm} {arrival}, [i have no towel](towel=true) | can i sleep {nights} nights from {arrival}
  join_activity:
    aka: signup_event | addMe
    about: guest want to join hostel activity
    form: activity guest friends
    reply: You're on the list, meet at reception.
    says: |
      put me on the list for tonight thing | i want to join with the group | saw the poster, im in | sign me up
      me too for {activity} | {guest} for the {activity} | {activity}, i bring {friends} friends | still space in {activity}? | write {guest} plus {friends} | we are in the {dorm} and want do {activity}
  faq_kitchen:
    aka: self_cook
    about: guest kitchen
    reply: The kitchen is open until 11 pm.
    says: |
      can i cook | there is fridge? | you have pots and pans | where i make my pasta | microwave? | kitchen close when | i want save money and not eat restaurant
  faq_lockers:
    aka: valuables
    about: keeping things safe
    reply: Every bed has a locker. Bring a padlock.
    says: |
      where i put passport safe | need own padlock? | laptop is secure in room? | lockers big enough for backpack | im afraid someone steal | you have safe box | can i lock my things
  faq_work_exchange:
    aka: volunteer
    about: working for a free bed
    reply: Volunteers stay free for 20 hours a week.
    says: |
      can i work for bed | you need volunteers? | i clean and stay free? | workaway possible | money is finish, i can help reception | looking for staff? | i paint murals in change of accommodation
  bedbugs:
    aka: bites_complaint
    about: guest found insects
    reply: So sorry. Come to reception and we'll move you.
    says: |
      woke up full of bites | little brown insects in mattress | something crawling in my sheet | i am itching everywhere | blood spots on pillow and bugs | you have bedbugs!! | my bunk is infested
slots:
  arrival:
    kind: date
    aka: checkin
    about: day guest comes
    asks: Arrival date? | When do you get here?
    says: |
      i arrive {} | my bus comes {} | from {} | i am there {}
  nights:
    kind: number
    range: 1 14
    aka: los
    about: how many nights
    asks: How many nights? | How long are you staying?
    says: |
      {} nights | i stay {} nights | for {} sleeps | maybe {} nights
  dorm:
    kind: choice
    aka: room_kind
    about: type of room
    asks: Which dorm? | Mixed, female or private?
    values:
      mixed: mixed dorm | co-ed room
      female: female dorm | women's room
      private: private room | private twin
    implies:
      mixed: boys and girls together no problem | i share with anybody
      female: no men please | only with other girls
      private: i want sleep alone | no strangers snoring
    says: |
      in {} | i prefer {} | {} is good | give me {}
  nationality:
    kind: country
    aka: passport_ctry
    about: country of passport
    asks: Nationality? | Where is your passport from?
    says: |
      i am from {} | passport of {} | citizen of {} | my country is {}
  towel:
    kind: bool
    aka: rent_towel
    about: if guest rents towel
    asks: Rent a towel? | Need something to dry off with?
    implies:
      true: i lost mine in last hostel | one towel please | i have nothing for dry myself | forgot to pack towel
      false: i have my own | i carry microfiber one | no towel needed | my sarong does the job
  activity:
    kind: text
    aka: event
    about: which activity
    asks: Which activity? | What do you want to join?
    values: pub crawl | salsa class | family dinner | sunset hike | karaoke | walking tour | beer pong | movie night | beach trip | taco night
    says: |
      for the {} | i join {} | {} sounds fun | count me in {}
  guest:
    kind: first_name
    aka: name
    about: guest first name
    asks: Your name? | Who do I write down?
    says: |
      i am {} | my name {} | write {} | they call me {}
  friends:
    kind: number
    range: 1 6
    aka: plus
    about: extra people
    asks: How many friends? | How many come with you?
    says: |
      plus {} friends | with {} others | {} more come with me | i bring {} people
