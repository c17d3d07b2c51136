intents:
  household.complete:
    aka: fill_census | startReturn
    about: Complete the household part of the census
    form: access_code adults children dwelling owns amenities water
    reply: Thank you. Your household has been counted.
    says: |
      I want to do the census for my house | nobody came to count us | let me answer the questions online | I don't know how many to put but let's start
      we are {adults} adults and {children} children in a {dwelling} | code {access_code}, household of {adults} adults
      Good afternoon, please I want to register my family, [we pay rent](owns=false) for a {dwelling} and we fetch from {water}
      {children} kids and {adults} grown-ups here, [I built the place myself](owns=true) | count us, we have {amenities} and our water is from {water}
      the slip they left says {access_code} and I'm ready to fill it | [we are on the third floor of a block](dwelling=flat) with {children} children, please enumerate us
      Abeg record my {dwelling}, we get {amenities}, code na {access_code}
  person.add:
    aka: add_member | forgotSomeone
    about: Add a person to a household's return
    form: member relation birthplace last_town livelihood
    reply: That person has been added.
    says: |
      I left somebody out | one more person lives here | need to add a name to our form | forgot a relative, I'll confirm where she was born
      add my {relation} {member} | {member} was born in {birthplace} and came to us from {last_town} | please include my {relation}, a {livelihood}
      Sorry o, I forgot that {member}, my {relation}, has been staying with us since leaving {last_town}, she's a {livelihood}
      put {member} on {access_code} | my {relation} from {birthplace} by birth is missing from the list | {member}, {livelihood}, born {birthplace}, lived in {last_town} last year | we have a {livelihood} in the house who was not counted
  person.remove:
    aka: counted_twice
    about: Take a person off a return
    reply: An officer will call to confirm the removal.
    says: my son was counted at school and at home | I listed a visitor by mistake | delete one name | she doesn't live here again | the same person appears twice | take somebody off our form | I entered too many people
  faq.mandatory:
    aka: must_i
    about: Whether taking part is compulsory
    reply: Yes, the law requires every household to answer.
    says: is it by force | what if I refuse | will I be fined | can I skip this | do foreigners have to take part | must everybody answer | is there a law about it
  faq.verify_officer:
    aka: genuine_enumerator
    about: How to know that an enumerator is real
    reply: Officers wear a green vest and carry photo ID. They never ask for money.
    says: a man is at my gate with a tablet, is he yours | how do I know it's not a scam | do your people wear uniform | she asked for my bank details, is that normal | should I let them in | what ID do they carry | someone is collecting money in your name
slots:
  access_code:
    kind: code
    aka: household_id
    about: code on the census slip
    asks: What is the code on your slip? | Please give your household code.
    values: HH-%%%%%% | ??%%%%?? | EA%%%-%%%
    says: our code is {} | the slip says {} | household number {} | they wrote {} on our door
    answers: rain has touched it but I see {} | below the 2025 it says {} | hold on, {}
    changes: the code is {}, not {old} | I read the slip wrong, {}
  adults:
    kind: number
    range: 2 9
    aka: num_adults
    about: adults living in the household
    asks: How many adults live there? | How many are eighteen or over?
    says: there are {} adults | we are {} grown-ups | {} of us are over eighteen | {} adults sleep here
    answers: we were ten before, now {} | counting myself, {} | {} if you include Mama
    changes: adults should be {} | it's {} adults, not {old}
  children:
    kind: number
    range: 2 10
    aka: num_children
    about: children living in the household
    asks: How many children live there? | How many are under eighteen?
    says: we have {} children | there are {} kids | {} little ones live here | {} are under eighteen
    answers: one is away in boarding school, so {} | by God's grace, {} | {} including the baby
    changes: the children are {}, not {old} | make it {} kids
  dwelling:
    kind: choice
    aka: housing_type
    about: type of home
    asks: What type of home is it? | Is it a house, a flat or a single room?
    values:
      house: house | bungalow | duplex
      flat: flat | apartment | mini flat
      room: single room | face-me-I-face-you | rooming unit
    implies:
      house: it stands alone with its own fence | nobody above, below or beside us | the whole building is just our family | we have our own compound and roof
      flat: second floor of a block | our own kitchen but neighbours upstairs | one of six units in the building | not the whole building, only the top floor
      room: we all sleep in one space and share the toilet outside | just four walls along a corridor | we cook in the passage with other families | no parlour, nothing, only where we sleep
    says: we live in a {} | it's a {} | our home is a {} | the place is a {}
    answers: just a small {} | I would call it a {} | a {}, we're managing
    changes: it's a {}, not a {old} | change the home type to {}
  owns:
    kind: bool
    aka: owner_occupied
    about: whether the household owns its home
    asks: Do you own the home? | Does the place belong to you?
    implies:
      true: I inherited it from my father | no landlord can disturb us | we don't pay rent to anybody, it's ours | the C of O is in my name
      false: we are tenants | our landlord is a very good man | it's company quarters | I wish it was mine
  amenities:
    kind: list
    aka: assets
    about: things the household has
    asks: Which items does the household have? | What appliances or assets do you have?
    values: a generator | a fridge | a television | a radio | solar panels | a motorcycle | a car | a ceiling fan | a computer | a sewing machine | a deep freezer | air conditioning | internet
    says: we have {} | the house has {} | we make use of {} | there is {} at home
    answers: no washing machine, but {} | only {} for now | thank God we have {}
    changes: add {} | we also have {} | remove {old}, it has spoilt | we sold {old} | it's {} we have, not {old}
  water:
    kind: text
    aka: water_source
    about: main source of drinking water
    asks: Where does your drinking water come from? | What is your main water source?
    values: a borehole | the public tap | a covered well | the stream | a tanker | sachets | rain barrels | the water board | a cart vendor | our neighbour's pump | a spring | the mosque tank | dispenser bottles | the river | a hand pump | the estate supply
    says: our water is from {} | we fetch from {} | we drink from {} | for water we depend on {}
    answers: the pipe has been dry for years so {} | mostly {} | in dry season, {}
    changes: our water comes from {}, not {old} | change the water source to {}
  member:
    kind: person
    aka: person_name
    about: name of the person to add
    asks: What is the person's name? | Who should be added?
    says: the name is {} | she is called {} | please write {} | his name is {}
    answers: we call him Junior but it's {} | full name is {} | I believe it's spelt {}
    changes: the name is {}, not {old} | correct the name to {}
  relation:
    kind: text
    aka: relationship
    about: relationship to the head of the household
    asks: How is this person related to you? | What is their relationship to the head?
    values: niece | mother-in-law | younger brother | house help | grandson | lodger | cousin | stepdaughter | wife's sister | great aunt | old school friend | adopted son | fiancee | late brother's child | godson | half sister
    says: it's my {} | this person is my {} | related as my {} | I'm adding my {}
    answers: like a daughter to me but really my {} | my {} | you can put {}
    changes: it's my {}, not my {old} | relationship should be {}
  birthplace:
    kind: city
    aka: born_in
    about: town of birth
    asks: Where was the person born? | Town of birth?
    says: born in {} | birthplace is {} | she was delivered in {} | the birth certificate says {}
    answers: the family is from Nsukka but born in {} | I think {} | a village near {}
    changes: born in {}, not {old} | change the birthplace to {}
  last_town:
    kind: city
    aka: previous_residence
    about: town lived in a year ago
    asks: Where were they living a year ago? | Which town did they move from?
    says: moved here from {} | was living in {} last year | he relocated from {} | before now she stayed in {}
    answers: passed through Lokoja but was living in {} | that time, {} | {}, for work
    changes: last year it was {}, not {old} | they moved from {} actually
  livelihood:
    kind: text
    aka: occupation
    about: the person's work
    asks: What work does the person do? | What is their occupation?
    values: trader | tailor | keke driver | civil servant | youth corper | fish seller | vulcanizer | POS agent | teacher | cassava farmer | pensioner | barber | phone repairer | caterer | student | night guard
    says: works as a {} | she's a {} | occupation is {} | he earns a living as a {}
    answers: studied engineering but now a {} | a {}, small small | for now, {}
    changes: occupation is {}, not {old} | put the work as {} instead
remarks: there has been no light for 3 days | the last one I remember was 2006 | my brother is in Houston | I have church by 5 | data is now 1500 naira | Chief Okon told us about it
unsupported: I want to work as an enumerator | what is the population of Kano | help me get my NIN | when will government fix our road | I need a birth certificate | is there payment for taking part
