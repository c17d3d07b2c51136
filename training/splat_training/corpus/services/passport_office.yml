intents:
  applyPassport:
    aka: new_application | pp_renew
    about: User wants a new or renewed passport.
    form: holderName birthCity speed travelDate nameChanged
    reply: Your application has been opened.
    says: |
      my passport expired | never been abroad and need the document | I want to renew | no blank pages left in mine
      passport for {holderName} please | flying {travelDate} and just saw its out of date | {speed} renewal for {holderName}, born in {birthCity}
      need a new one, [I took my wife's surname](nameChanged=true) | can i do a {speed} application, trip is {travelDate} | first passport, I was born in {birthCity}
  trackApplication:
    aka: app_status | whereIsIt
    about: User asks how far an application has got.
    form: appRef sentDate
    reply: It is with an examiner.
    says: |
      still nothing in the mail | has mine been printed yet | its been nine weeks guys | any news on my renewal
      status of {appRef} | sent the forms {sentDate}, heard nothing | applied {sentDate} ref {appRef} and I fly {travelDate} | is {holderName}'s approved yet | track {appRef} pls | I posted it {sentDate}, did it arrive
  reportLost:
    aka: lost_stolen | voidDocument
    about: User's passport is missing or stolen.
    form: holderName lostPlace
    reply: The passport is now void.
    says: |
      cant find my passport anywhere | bag got snatched with all my ID in it | it's gone, block it | I was pickpocketed
      left it at {lostPlace} and nobody handed it in | {holderName}'s passport was stolen | went missing at {lostPlace}, name on it is {holderName} | someone took it at {lostPlace} | report lost for {holderName} | last had it at {lostPlace}
  askPhotoRules:
    aka: faq_photo
    about: What the photo must look like.
    reply: Use a plain background and a neutral face.
    says: |
      can I smile | are glasses allowed in the pic | would a selfie do | what size photo | I wear a hijab, is that ok for the picture | baby wont keep her eyes open for the camera | does the background have to be white
  askFees:
    aka: faq_cost
    about: What a passport costs.
    reply: An adult passport costs 95.
    says: |
      how much is it | cheaper for kids? | What is the fee for renewal? | do seniors pay | whats the extra for rushing it | price list | is it more expensive on paper than online
  askValidity:
    aka: months_left_rule
    about: How long a passport is good for travel.
    reply: It lasts ten years. Many countries want six months left.
    says: |
      how many years does one last | can i fly with 3 months left | is the six month rule real | do kids' ones run out sooner | Can I travel right up to expiry? | how long is it good for | does unused time carry over
slots:
  holderName:
    kind: person
    aka: applicant | full_name
    about: Person the passport belongs to.
    asks: What is the holder's name? | Who is it for?
    says: |
      it's for {} | the holder is {} | name on it is {} | applicant {}
  birthCity:
    kind: city
    aka: pob
    about: Place of birth.
    asks: City of birth? | Where were you born?
    says: |
      born in {} | my birthplace is {} | birth certificate says {} | mom had me in {}
  speed:
    kind: choice
    aka: service_tier
    about: How fast it is processed.
    asks: Standard, fast track or same day? | How soon do you need it?
    values:
      standard: standard | routine | normal
      fast_track: fast track | expedited | one-week
      same_day: same day | emergency
    implies:
      standard: no rush at all | whichever is cheapest
      fast_track: within seven days or so | quicker than usual but not today
      same_day: I need it in my hand tonight | in a matter of hours
    says: |
      use the {} service | {} processing please | I'll pay for {} | go with {}
  travelDate:
    kind: date
    aka: departure
    about: When the user travels.
    asks: What is your travel date? | When do you leave?
    says: |
      I fly {} | trip starts {} | we leave {} | my flight's booked for {}
  sentDate:
    kind: date
    aka: submitted_on
    about: When the application was sent.
    asks: When was it sent? | What day did you apply?
    says: |
      I applied {} | mailed it {} | forms went off {} | submitted {}
  appRef:
    kind: code
    values: PEX%%%%%%% | ??-%%%%%%
    aka: ref_no
    about: Application reference.
    asks: Your application reference? | What number is on the receipt?
    says: |
      ref is {} | receipt says {} | application {} | my number's {}
  nameChanged:
    kind: bool
    aka: new_name
    about: Whether the name differs from the last passport.
    asks: Has your name changed? | Are you called something different now?
    implies:
      true: I got married and took his surname | I did a deed poll | went back to my maiden name | the old one shows my former name
      false: same name as always | I kept my surname | name hasn't changed | I'm still called what the old one says
  lostPlace:
    kind: text
    aka: last_seen
    about: Where it went missing.
    asks: Where was it lost? | Where did you last have it?
    values: the airport | a hostel | the beach | a nightclub | the hotel lobby | the ferry terminal | a street market | my old apartment | the car rental desk | a music festival
    says: |
      lost it at {} | last saw it at {} | it vanished at {} | must have dropped it at {}
