intents:
  request_lawyer:
    aka: intake | newClient
    about: Apply for free legal help with an immigration matter
    form: given family matter birth_country came_from arrived papers detained
    reply: Thank you. A paralegal will call you for a confidential interview.
    says: |
      I need immigration lawyer but I have no money | can somebody take my case | I have problem with my papers, I don't know the name of the form
      I am {given} {family} from {birth_country} and I need help with {matter} | born in {birth_country}, came here from {came_from} {arrived}
      Hello, sorry for my English, I am here since {arrived} and I want lawyer for {matter}, I have my {papers}
      need attorney for my husband {given}, [they are holding him at the county jail](detained=true) | {matter}, can you represent me? family name {family}
      I lived in {came_from} before but I was born in {birth_country}, please I need legal advice | I only have {papers}, can you help with {matter}
      my name is {given}, [I am free, living with my aunt](detained=false), and I am looking for a lawyer | new case, {matter}
  report_notario_fraud:
    aka: scam_report | fakeLawyer
    about: Report someone who took money for bad or fake legal help
    form: provider matter paid pay_method story
    reply: We are sorry. Our fraud attorney will review your report.
    says: |
      I think my lawyer was not real lawyer | somebody took my money and filed nothing | I want to report a scam, it was a lot of money | I was cheated by a visa consultant
      {provider} took {paid} from me and disappeared | I paid {paid} by {pay_method} for {matter} and nothing was sent
      I want to warn you about {provider}, they promised to do {matter} and [I gave them bills in an envelope](pay_method=cash) | report {provider}
      lost {paid} to a fake attorney, paid by {pay_method} | This is {given} {family}, I was tricked by {provider} | {provider} lied to me about {matter} | I was scammed. {story}
  is_it_confidential:
    aka: faq_safe_to_talk
    about: Whether information is passed to the government
    reply: Everything you tell us is confidential.
    says: will you tell ICE | is it safe to give my name | are you part of the government | I'm scared to write here | who can see my information | can my boss find out | do you report people
  know_your_rights:
    aka: faq_officers_at_door
    about: Rights when stopped or visited by officers
    reply: You may stay silent and ask to see a warrant signed by a judge.
    says: do I have to open the door | what do I say if police stop me | can they come in my workplace | must I sign what they give me | can they look in my phone | what is a real warrant | can I stay silent
  reach_my_attorney:
    aka: existing_client
    about: An existing client wants their attorney
    reply: I will ask your attorney to call you.
    says: I'm already your client, any news | please tell my lawyer to call me | I got a new letter for my file | who has my case now | did you send my application | nobody updated me for months | I need to speak with the lady who is helping me
slots:
  given:
    kind: first_name
    aka: first_name
    about: client's first name
    asks: What is your first name? | First name of the client?
    says: first name is {} | my name is {} | I am called {} | given name {}
    answers: at work they say Joe but it's {} | it is {} | {}, like in my documents
    changes: first name is {}, not {old} | sorry I wrote wrong, first name {}
  family:
    kind: text
    aka: last_name
    about: client's family name
    asks: What is your family name? | And the last name?
    values: Ramirez Ortega | Jean-Baptiste | Ahmadzai | Diallo | Shevchenko | Huang | Gebremedhin | Quispe | Al-Khatib | Tamang | Mukendi | Dos Santos | Rahman | Htoo | Castillo | Abdi | Grigoryan | Pham | Sandhu | Cruz
    says: family name is {} | last name {} | my surname is {} | our family is called {}
    answers: they wrote Lopez by mistake, it is {} | {}, from my father | it's {}
    changes: family name is {}, not {old} | please correct last name to {}
  matter:
    kind: text
    aka: case_type
    about: legal matter
    asks: What do you need help with? | What kind of case is it?
    values: asylum | a work permit | green card renewal | citizenship | DACA | bringing my wife here | a deportation order | TPS | a U visa | a bond hearing | form I-130 | an overstayed visa | a fee waiver | adjustment of status | a missed court date | advance parole
    says: it's about {} | I need help with {} | my case is {} | the matter is {}
    answers: my friend said lottery but I need {} | I think it's called {} | {}, if it is possible
    changes: my case is {}, not {old} | change the matter to {}
  birth_country:
    kind: country
    aka: country_of_birth
    about: country of birth
    asks: In which country were you born? | What is your country of birth?
    says: I was born in {} | my home country is {} | originally from {} | I'm a native of {}
    answers: my parents are from Bhutan but I was born in {} | {}, in a small village | it is {}
    changes: I was born in {}, not {old} | country of birth should be {}
  came_from:
    kind: country
    aka: last_residence
    about: country lived in just before arriving
    asks: Where did you live just before coming here? | Which country did you travel from?
    says: before here I lived in {} | I traveled here from {} | my last country was {} | I was staying in {} until I came
    answers: I passed Panama only, I lived in {} | {}, for some years | last was {}
    changes: I came here from {}, not {old} | the last country I lived in was {} actually
  arrived:
    kind: date
    aka: entry_date
    about: day of arrival
    asks: When did you arrive? | What was your date of entry?
    says: I arrived {} | I entered {} | I am here since {} | we landed {}
    answers: I left home on the 7th and arrived {} | the stamp says {} | I am not sure, maybe {}
    changes: I arrived {}, not {old} | entry date is really {}
  papers:
    kind: list
    aka: documents_held
    about: documents the client has
    asks: Which documents do you have? | What papers can you bring?
    values: passport | birth certificate | I-94 | marriage certificate | notice to appear | national ID | school records | tax returns | medical reports | consular card | pay stubs | denial letter
    says: I have my {} | I can bring {} | I kept the {} | with me I have {}
    answers: they took my license, I have only {} | just {}, is it ok | I have copy of {}
    changes: I found also my {} | add {} | I lost the {old} | remove {old} please | I have {}, not {old}
  detained:
    kind: bool
    aka: in_custody
    about: whether the client is in detention
    asks: Is the client in detention? | Is the person being held now?
    implies:
      true: they took him and did not let him go | she calls me from the detention center | he is not free | still locked up
      false: they released me already | I am at home with my family | nobody arrested me | he is out on bond, thanks God
  provider:
    kind: text
    aka: business_reported
    about: business that took the money
    asks: What is the business called? | Who took your money?
    values: Servicios Latinos | Fast Visa Center | Liberty Documents | American Dream Consulting | Multiservicios Lupita | Papers Now | Global Path | Golden Gate Travel and Tax | New Life Agency | EZ Immigration | Notaria San Jose | Welcome Home LLC | Visaria | One Stop Forms | Eagle Legal Help | Trust Us Services
    says: the business is {} | it was {} | I went to {} | the sign says {}
    answers: now they use name Apex but it was {} | on Facebook it's {} | {}, near my church
    changes: the business is {}, not {old} | I checked the receipt, the office is {}
  paid:
    kind: money
    range: 200 9000
    aka: amount_lost
    about: amount paid
    asks: How much did you pay? | How much money did they take?
    says: I paid {} | they took {} | it cost me {} | I lost {}
    answers: first they said $100 but in total {} | {}, all my savings | about {}
    changes: I paid {}, not {old} | I counted again, it was {}
  pay_method:
    kind: choice
    aka: payment_type
    about: how the money was paid
    asks: How did you pay? | Cash, card or transfer?
    values:
      cash: cash | cash in hand | paper money
      card: card | debit card | credit card
      transfer: transfer | wire | bank transfer
    implies:
      cash: I counted the bills on his desk | no bank, from my hand to his | I took it from the ATM and brought it | all in twenties
      card: they swiped my Mastercard | I put my PIN in their machine | I gave the sixteen numbers by phone | I just tapped it
      transfer: I sent it to his account | Western Union | I never met them, my bank sent it | she gave me a routing number
    says: I paid by {} | it was by {} | they wanted {} | payment was {}
    answers: they accept only {} | by {}, it was my mistake | I think {}
    changes: I paid by {}, not {old} | sorry, the payment was {}
  story:
    kind: free
    aka: what_happened
    about: what the provider did
    asks: Tell us what happened. | What did they promise, and what did they do?
    values: |
      He said he has a friend in the government and it takes only 3 months. Now the office is empty.
      she made me sign empty forms and did not give me copies
      They kept my original documents. When I ask for them they want $500 more.
      I missed my hearing on May 8 because they never told me about it
      A man called Mr. Vega showed me a receipt number. I checked online and it does not exist.
      they wrote things in my application that I never said
      My cousin in Houston paid also. When we complained they said they will call the police on us.
      every week they say next week, and now my number is blocked
    says: what happened is {} | I want to explain, {} | my story is {} | please write that {}
remarks: my daughter is 7 and speaks perfect English | I finish work at 11 | Father Miguel told me about you | the bus to your office takes 2 hours | it is very cold in Chicago | I was engineer before
unsupported: find me a job | I need English classes | book me a flight | help with my taxes | I want to fight a parking ticket | where can I rent a room
