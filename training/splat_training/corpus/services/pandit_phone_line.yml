intents:
  bookPuja:
    aka: priest_for_ceremony | puja_request
    about: Book a priest to conduct a ceremony
    form: puja pujaDate pujaTime locality tradition samagri guestCount surname
    reply: Panditji is booked and will call you the day before.
    says: |
      hello ji we want to do {puja} {pujaDate} at our flat in {locality}
      haan actually i need one pandit for {puja} around {pujaTime} some {guestCount} people will come
      this is mrs {surname} from {locality} can panditji come {pujaDate} at {pujaTime}
      {puja} {pujaDate} {tradition} style
      see my mother has been telling since long that we should keep {puja} so i i thought let me book and he can bring {samagri}
      we are in {locality} and [we are from chennai originally](tradition=south) so someone who knows our way for {puja}
      uh {surname} family {guestCount} guests {pujaDate} please send somebody
      can he start by {pujaTime} {pujaDate} and [our society does not allow any smoke](havan=false)
      i want to book a pandit | hello we have a function at home date is not fixed but we need a priest | ji one one puja has to be done | can you send someone to do the rituals
  horoscopeAppointment:
    aka: kundli_reading | meetAstrologer
    about: Book a horoscope consultation
    form: givenName surname birthDate birthTime birthPlace pujaDate
    reply: Your consultation is booked.
    says: |
      myself {givenName} {surname} born {birthDate} in {birthPlace} i want to show my kundli
      can i come {pujaDate} to get my chart read birth time is {birthTime}
      uh it is for my child {givenName} born at {birthTime} in {birthPlace} we want the horoscope made
      i was born at {birthTime} and i want to meet guruji at {pujaTime} for a reading
      date of birth {birthDate} appointment {pujaDate} for horoscope please
      hello {givenName} here nothing is going right in my job so i want to consult the astrologer {pujaDate}
      {birthPlace} born {birthDate} {birthTime} please give one slot for kundli
      mr {surname} speaking i want my my stars checked {pujaDate} around {pujaTime}
      i want to show my horoscope | can guruji see my chart i don't know the exact birth time | need an appointment with the astrologer | uh somebody told i have sade sati i want to consult
  dakshina:
    aka: faq_charges
    about: Asks about the priest's fee
    reply: Fees depend on the ceremony and are told before you confirm.
    says: how much we have to give | uh what are the charges | is it fixed or as per our wish | travelling is extra or what | should we pay in cash to him | what is the dakshina | just tell me the the total expense
  fastingRules:
    aka: faq_prepare
    about: Asks how the family should prepare
    reply: Bathe beforehand, and have only fruit or milk until it ends.
    says: can we eat before | uh tea is allowed or no | what should we wear | do both husband and wife have to fast | which direction should we arrange the seating | anything to be done the previous night | can i take my tablets that morning
  priestNotArrived:
    aka: where_is_pandit
    about: Reports that the priest has not come
    reply: Sorry. We are calling him now.
    says: everybody is sitting and he has not come | muhurat is passing where is he | uh his phone is switched off | has panditji started or not | how much more time he will take | nobody reached till now | we are we are waiting since so long
slots:
  puja:
    kind: text
    aka: ceremony
    about: which ceremony
    asks: Which puja is it? | What ceremony would you like?
    values: griha pravesh | satyanarayan katha | ganapati homam | namkaran | mundan | the thread ceremony | vastu shanti | rudrabhishek | annaprashan | a new car blessing | shraddh | lakshmi puja | sundarkand path | bhoomi pujan | an office opening | seemantham | navagraha shanti
    says: |
      we want to do {} | it is for {} | uh the ceremony is {} | we are keeping {}
    answers: |
      last year we did durga puja this time {} | haan {} | elders are saying {}
    changes: |
      no no not {old} it is {} | change the ceremony to {}
  pujaDate:
    kind: date
    aka: appointment_date
    about: day of the ceremony or consultation
    asks: Which day would you like? | For which date should I book?
    says: |
      book it for {} | we want him {} | uh the good day is {} | keep the appointment {}
    answers: |
      eighth is amavasya so {} | {} ji | relatives can come only {}
    changes: |
      shift the booking to {} | we want it {} not {old}
    any: whichever day is auspicious
  pujaTime:
    kind: time
    aka: appointment_time
    about: time of the ceremony or consultation
    asks: At what time should it start? | What time shall I book?
    says: |
      start at {} | muhurat is {} | uh keep the slot at {} | we will be ready by {}
    answers: |
      rahu kaal is till nine so {} | {} will be good | say around uh {}
    changes: |
      start at {} instead of {old} | make the slot {}
    any: as panditji says
  birthDate:
    kind: date
    aka: dob
    about: date of birth for the chart
    asks: What is the date of birth? | On which date was the birth?
    says: |
      date of birth is {} | born {} | uh birthday is {} | the birth was {}
    answers: |
      school certificate says first june but real one is {} | it is {} | {} as per english calendar
    changes: |
      birth date is {} not {old} | sorry date of birth should be {}
  birthTime:
    kind: time
    aka: time_of_birth
    about: time of birth for the chart
    asks: What was the time of birth? | At what time was the birth?
    says: |
      born at {} | birth time is {} | uh delivery happened at {} | the hospital record shows birth at {}
    answers: |
      father says five but mother is sure it was {} | approximately {} | {} it is written in the diary
    changes: |
      birth time was {} not {old} | sorry born at {}
  birthPlace:
    kind: city
    aka: place_of_birth
    about: town of birth
    asks: And the place of birth? | In which town was the birth?
    says: |
      born in {} | birth place is {} | uh the birth happened in {} | place of birth {}
    answers: |
      brought up in indore but born in {} | {} at my nani's place | it was uh {}
    changes: |
      birth place is {} not {old} | no no born in {}
  locality:
    kind: text
    aka: area
    about: area where the family lives
    asks: Which area are you in? | Where should he come?
    values: andheri east | whitefield | dwarka sector twelve | kothrud | salt lake | gachibowli | thane west | indirapuram | jp nagar | powai | vasant kunj | electronic city | navi peth | model town | kharghar | old washermanpet
    says: |
      we stay in {} | house is in {} | uh he has to come to {} | {} side
    answers: |
      earlier we were in dadar now {} | {} near the water tank | it comes under {}
    changes: |
      area is {} not {old} | he should come to {} instead
  tradition:
    kind: choice
    aka: paddhati
    about: regional tradition to follow
    asks: North Indian, South Indian or Bengali style? | Which tradition do you follow?
    values:
      north: north indian | up side | northern
      south: south indian | southern | tamil
      bengali: bengali | bangali | bengal
    implies:
      north: we are from lucknow | like it is done in banaras | we are punjabis | we live in bangalore but we follow delhi customs
      south: we are iyengars | like in tirupati | our native is madurai | not the hindi way we are from mysore
      bengali: we are from kolkata | the way they do at kalighat | our family is from howrah | we can't do without the conch and ulu dhwani
    says: |
      {} style | we follow {} customs | uh a {} priest | do it the {} way
    answers: |
      {} ji | my in laws want {} | better to keep {}
    changes: |
      make it {} style | not {old} we follow {}
  samagri:
    kind: list
    aka: items_to_bring
    about: materials the priest should bring
    asks: Which items should he bring? | What samagri do you need from us?
    values: mango leaves | camphor | ghee | a kalash | betel nuts | sandalwood paste | ganga jal | coconuts | sacred thread | incense | kumkum | cotton wicks
    says: |
      he should bring {} | we don't have {} | uh please arrange {} | send {} with him
    answers: |
      only {} rest we have | {} we are not getting here | i think uh {}
    changes: |
      {} also | one more thing add {} | {old} we got so leave it | no need for {old} | instead of {old} bring {}
  havan:
    kind: bool
    aka: fire_ritual
    about: whether the fire ritual is included
    asks: Should havan be included? | Do you want the fire ritual?
    implies:
      true: without havan it is not complete | we have kept the kund ready | we want to offer ahuti | don't skip the fire part
      false: society does not allow smoke | just aarti is enough | baby is there so no fire | the detector will go off in our flat
  guestCount:
    kind: number
    range: 5 80
    aka: attendees
    about: number of people attending
    asks: How many people will attend? | How many guests?
    says: |
      {} people will come | some {} guests | uh we will be {} | prasad for {}
    answers: |
      we called hundred but {} will come | {} maximum | only close family so {}
    changes: |
      guests are {} now | {} people not {old}
  givenName:
    kind: first_name
    aka: first_name
    about: first name of the person concerned
    asks: First name, please? | What is the given name?
    says: |
      myself {} | first name is {} | uh {} speaking | given name {}
    answers: |
      at home they say chintu but it is {} | {} ji | write {}
    changes: |
      first name is {} not {old} | no no the given name is {}
  surname:
    kind: last_name
    aka: family_name
    about: family name
    asks: And the surname? | What is the family name?
    says: |
      surname is {} | we are the {} family | uh mr {} | last name {}
    answers: |
      before marriage sharma now {} | {} ji | we write {}
    changes: |
      surname is {} not {old} | correct the family name to {}
remarks: |
  one minute the cooker is whistling | our old panditji went back to ayodhya | my neighbour mrs kapoor gave this number
  we paid ninety lakhs for this flat | my son is in canada since 2020 | network is very bad here
unsupported: |
  do you sell gemstones | uh can you find a match for my daughter | we need a caterer also
  can you get vip darshan | i want to learn sanskrit | do you give tent and chairs
