intents:
  book_jabs:
    aka: travel_consult | vacc_appt
    about: Arrange vaccinations before a trip
    form: destination depart_date clinic_date trip_style vaccines egg_allergy
    reply: Your travel consultation is booked.
    says: |
      I need travel jabs | going abroad and not protected against anything | tour company says get vaccinated | can the nurse sort me out before my trip
      off to {destination} on {depart_date} | need {vaccines} for {destination} | can I come {clinic_date}, flying {depart_date} | {trip_style} trip to {destination}, need shots | {vaccines} please, [eggs give me hives](egg_allergy=true) | heading to {destination} via {stopover}, book me in
  replace_certificate:
    aka: lost_yellow_card | dup_cert
    about: Get another copy of a vaccination certificate
    form: traveller depart_date
    reply: A duplicate will be ready tomorrow.
    says: |
      lost my yellow card | need proof of the jabs I had with you | certificate went through the wash | can you reprint my record
      duplicate certificate for {traveller} | {destination} wants proof and I can't find mine | need a copy of my record before {depart_date} | evidence that {traveller} had {vaccines} | my booklet's gone and I fly {depart_date} | reissue the card for {traveller}, it's for {destination}
  ask_side_effects:
    aka: faq_reactions
    about: Side effects of vaccines
    reply: A sore arm and mild fever are common for a day or two.
    says: |
      will I feel rough afterwards | are there side effects | is a sore arm normal | can I work the next day | bit feverish since the jab | how risky are they | safe to drive after?
  ask_malaria:
    aka: faq_antimalarials
    about: Malaria prevention
    reply: We supply tablets after a short risk check.
    says: |
      do you sell malaria tablets | malarone or doxy | when do I start the antimalarials | is mosquito spray enough | how long do I keep taking the pills once home | is there a jab for malaria | what stops mozzie diseases
  ask_lead_time:
    aka: faq_how_early
    about: How early to be vaccinated
    reply: Ideally six to eight weeks before you go.
    says: |
      how far ahead should I come | have I left it too late | how long before they kick in | is a week enough notice | any point last minute | when does protection start | ideal timing before a trip?
  ask_boosters:
    aka: faq_duration
    about: How long protection lasts
    reply: It ranges from three years to life, by vaccine.
    says: |
      do they wear off | had them ten years ago, still covered? | when's a booster due | is it for life | how long does immunity last | do school ones still count | need them again every trip?
slots:
  destination:
    kind: country
    aka: dest
    about: main country visited
    asks: What's your destination? | Where are you off to?
    says: |
      going to {} | the trip is to {} | I'll be staying in {} | final stop is {}
  stopover:
    kind: country
    aka: transit
    about: country passed through
    asks: Any stopover? | Where do you change planes?
    says: |
      via {} | layover in {} | changing in {} | transiting {}
  depart_date:
    kind: date
    aka: fly_on
    about: day the trip begins
    asks: Departure date? | When do you leave?
    says: |
      flying {} | I leave {} | trip starts {} | we set off {}
  clinic_date:
    kind: date
    aka: appt
    about: day of the clinic visit
    asks: Which day for the clinic? | When can you see the nurse?
    says: |
      I can come in {} | appointment {} | see the nurse {} | jab me on {}
  trip_style:
    kind: choice
    aka: travel_type
    about: kind of trip
    asks: Resort, backpacking, business or family visit? | How will you be travelling?
    values:
      resort: resort | package
      backpacking: backpacking | trekking
      business: business | work
      family: family | family visit
    implies:
      resort: all inclusive by the pool | won't leave the beach hotel
      backpacking: hostels and night buses | roughing it in the jungle
      business: meetings all week | it's for a conference
      family: staying at my grandparents' | seeing cousins back home
    says: |
      it's a {} trip | {} travel | mostly {} | a {} thing
  vaccines:
    kind: list
    aka: jabs
    about: vaccines wanted
    asks: Which vaccines? | What do you need protecting against?
    values: typhoid | hep A | hep B | rabies | yellow fever | cholera | tetanus | Japanese encephalitis | polio
    says: |
      I need {} | jabs for {} | was told to get {} | cover me for {}
  egg_allergy:
    kind: bool
    aka: allergicToEgg
    about: whether allergic to egg
    asks: Any egg allergy? | Do you react to eggs?
    implies:
      true: allergic to egg | omelettes make my throat swell | I carry an epipen for eggs | even mayo brings me out in a rash
      false: no allergies | I eat eggs daily | had a boiled egg this morning | never reacted to any food
  traveller:
    kind: person
    aka: passport_name
    about: name as on the passport
    asks: Traveller's name? | What does the passport say?
    says: |
      I'm {} | passport name {} | it's for {} | record's under {}
