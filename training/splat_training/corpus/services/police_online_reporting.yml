intents:
  report_crime:
    aka: make_report | new_incident
    about: Report a non-urgent crime that has already happened
    form: offence scene happened_on victim relation witness cctv account
    reply: Your report has been recorded.
    says: |
      I need to report a crime | someone's been in my shed | we've been robbed | woke up and the car's been keyed
      My name is {victim} and I wish to report {offence} at {scene} | {offence} on {happened_on}, {witness} saw it all
      [they forced the back door and went through the house](offence=burglary) at {scene} | reporting for my nan {victim}, it happened {happened_on} outside {scene}
      there was {offence} at {scene} and [my doorbell filmed it](cctv=true) | {witness} watched some lads [spray paint our wall](offence=damage) {happened_on}
      {happened_on}, {scene}, {offence}, [no cameras sadly](cctv=false) | still shaking. im {victim}, [a man ran off with my bag](offence=theft)
      neighbour {witness} said to tell you about {offence} at ours, {scene} | want it logged that {victim} suffered {offence} on {happened_on}
  add_to_report:
    aka: update_crime | more_info
    about: Add missing property or a witness to an existing report
    form: crime_ref stolen witness
    reply: We've added that to the file.
    says: |
      noticed more things missing since I reported | can I add to my statement | forgot to tell the officer something | new info on my case
      add {stolen} to {crime_ref} | ref {crime_ref}, a witness has come forward, {witness} | turns out they also got {stolen} | update for {crime_ref} | put {witness} on my existing report
  ask_emergency:
    aka: which_number
    about: When to ring 999 rather than report online
    reply: Ring 999 if anyone is in danger or it is happening now.
    says: |
      should I ring 999 | what counts as an emergency | 101 or 999? | they're still outside, is this the right place | is this chat monitored for urgent stuff | who do I call if its happening now | is it serious enough to phone
  ask_anonymous:
    aka: no_name
    about: Whether a report can be anonymous
    reply: Crimestoppers takes anonymous reports.
    says: |
      can I stay anonymous | do I have to give my name | will they find out it was me | scared of comeback if I tell you | is it confidential | can you trace who reported | tip off without details?
  ask_next_steps:
    aka: what_happens_next
    about: What happens after a report
    reply: An officer reviews it within two days.
    says: |
      what happens next | will an officer come round | does anyone actually investigate | when do I hear back | will I have to go to court | who reads these | do you follow up every report
  ask_victim_support:
    aka: support_services
    about: Help for people affected by crime
    reply: Victim Support is free and open all hours.
    says: |
      can't sleep since it happened, who can I talk to | is there counselling | victim support number | my kids are frightened, any help | I don't feel safe at home any more | any support groups | need emotional help after this
slots:
  offence:
    kind: choice
    aka: crime_type
    about: type of crime
    asks: What type of offence? | Which crime are you reporting? | What did they do, broadly?
    values:
      theft: a theft | stealing | pickpocketing
      burglary: a burglary | a break-in | housebreaking
      damage: vandalism | criminal damage | malicious damage
      harassment: harassment | stalking | intimidation
    implies:
      theft: a man ran off with my bag | parcel was swiped off the step | wallet lifted in the queue
      burglary: they forced the back door | came home to every drawer tipped out | someone climbed in while we slept
      damage: wall's been spray painted | all four tyres slashed | they kicked the gate to bits
      harassment: he follows me home daily | constant threatening notes | she won't leave me alone
    says: |
      it was {} | log it as {} | this is about {} | a case of {} | I'd say {}
  scene:
    kind: address
    aka: locus
    about: where it took place
    asks: Address of the scene? | Where did it happen? | Where should officers go?
    says: |
      it happened at {} | outside {} | location {} | took place at {} | right by {}
  happened_on:
    kind: date
    aka: incident_date
    about: day of the crime
    asks: When did it happen? | Date of the incident? | Which day was this?
    says: |
      it was {} | happened {} | they came {} | incident date {} | this was on {}
  victim:
    kind: person
    aka: aggrieved
    about: person the crime was against
    asks: Victim's name? | Who was affected? | Who was it done to?
    says: |
      victim is {} | it happened to {} | they targeted {} | the property belongs to {} | on behalf of {}
  witness:
    kind: person
    aka: seen_by
    about: person who saw it
    asks: Name of the witness? | Who saw it? | Who can back this up?
    says: |
      {} saw it | witness is {} | {} was watching from across the road | seen by {} | {} will give a statement
  cctv:
    kind: bool
    aka: has_footage
    about: whether video exists
    asks: Is there CCTV? | Any footage? | Was it caught on film?
    implies:
      true: my doorbell filmed it | I have dashcam | the shop's camera got his face | I recorded it on my phone | can send you the clip
      false: no cameras round here | ours was switched off | nobody filmed | it's only a dummy camera | the recording got wiped
  stolen:
    kind: list
    aka: property_taken
    about: things taken
    asks: What was stolen? | List the property. | What's gone?
    values: cash | jewellery | a laptop | car keys | power tools | passports | a tablet | medals
    says: |
      they took {} | missing {} | {} gone too | made off with {} | can't find {}
  crime_ref:
    kind: code
    aka: urn
    about: crime reference number
    asks: Crime reference? | Which report is it? | What number were you given?
    values: CR/%%%%%/%% | ??%%%%%%%
    says: |
      crime ref {} | my report is {} | reference {} | officer gave me {} | log number {}
  account:
    kind: free
    aka: narrative
    about: what happened in the reporter's words
    asks: Give your account. | Describe the incident. | In your own words, what went on?
    values: |
      heard a bang and saw two people running | lock was cut | I was only gone twenty minutes and when I came back the side gate was hanging open | a van pulled up and a tall man got out and tried the handles | same group as always, shouting | he bumped into me then sprinted off | found it like that in the morning | they wore hoods and left toward the park
    says: |
      what happened is {} | my account is {} | so basically {} | for the statement, {} | all I know is {}
  relation:
    kind: text
    aka: reporter_role
    about: who the reporter is to the victim
    asks: What's your relation to the victim? | How do you know them? | And you are their what?
    values: daughter | son | neighbour | carer | employer | friend | landlord | sister | husband | colleague | grandson | flatmate
    says: |
      I'm their {} | I am her {} | speaking as his {} | this is the {} writing | relationship is {}
