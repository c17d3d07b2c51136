intents:
  match_scholarships:
    aka: findFunding | schol_search
    about: Student looks for scholarships they qualify for
    form: level subject home_country study_country amount first_gen activities
    reply: You may qualify for these awards.
    says: |
      I cannot afford tuition | any scholarships for me | got admission but no money | help to find funding
      {level} scholarships in {subject} | I am from {home_country} and wish to study in {study_country}, who can sponsor | Dear sir, I need {amount} for {subject} in {study_country}
      [nobody in my family went to university](first_gen=true), want to read {subject} | awards for {home_country} citizens who do {activities}
      [finishing secondary school](level=undergraduate) and dreaming of {study_country} | my gap is {amount}, {level}, passport of {home_country}
      I did years of {activities}, does that get me money for {subject}? | {study_country} {level} {subject} at least {amount} | [both parents are graduates](first_gen=false) but we still lack {amount}
  check_deadline:
    aka: closingDate | award_due
    about: Student looks up when one award closes
    form: award level
    reply: Here is the closing date.
    says: |
      when does it close | am I too late to apply | look up a deadline | how many days left for submitting | is the call still open
      deadline of {award} | has {award} closed for {level} | last date {award} | I hope I didn't miss {award}
  faq_repay:
    aka: pay_back
    about: Whether awards must be repaid
    reply: Scholarships are not repaid.
    says: |
      must I pay it back | is it a loan | any interest? | is it really free money | will I owe after graduating | difference from borrowing? | do they want refund later
  faq_stack:
    aka: multiple_awards
    about: Whether awards can be combined
    reply: Partial awards can usually be combined.
    says: |
      can I hold two | possible to combine awards | if I win several must I choose | is stacking allowed | does one cancel other | limit on how many I accept? | two sponsors same time ok?
  faq_essay:
    aka: statement_tips
    about: Advice on the personal statement
    reply: Be specific and keep to the word limit.
    says: |
      essay tips | what to write in motivation letter | how long is personal statement | I'm bad at writing about myself | sample essays? | how to begin my SOP | what do judges like to read
  faq_referees:
    aka: recommendation_letters
    about: Advice on reference letters
    reply: Most ask for two academic referees.
    says: |
      how many references | who should recommend me | can my boss write the letter | are referees compulsory | my teacher retired, who else to ask | is family friend ok as referee | recommendation letters needed?
slots:
  level:
    kind: choice
    aka: study_stage
    about: stage of study to be funded
    asks: Which level? | What degree will you take? | Undergraduate, masters or PhD?
    values:
      undergraduate: undergraduate | bachelor | first degree
      masters: masters | MSc | taught postgraduate
      phd: PhD | doctoral | doctorate
    implies:
      undergraduate: I'm just leaving high school | never been to university | I'll be a freshman
      masters: one more year after my BA | I got into an MBA | the step after my BSc
      phd: the highest degree | four years of my own research | I want to be called Doctor
    says: |
      for {} study | {} level | applying for {} | a {} programme | I need {} funding
  subject:
    kind: text
    aka: discipline
    about: field of study
    asks: Which subject? | What will you study? | Your field?
    values: medicine | Public Policy | agriculture | data science | law | architecture | Renewable Energy | music | pharmacy | International Relations | geology | journalism
    says: |
      studying {} | my field is {} | course in {} | I want to read {} | admitted for {}
  award:
    kind: text
    aka: scheme
    about: name of the scholarship
    asks: Which award? | What is the scheme called? | Which one are you applying to?
    values: Chevening | Fulbright | DAAD | Erasmus Mundus | Rhodes | Gates Cambridge | MEXT | Commonwealth Shared | Women in STEM Bursary | vanier | Eiffel Excellence | Australia Awards
    says: |
      the {} one | applying to {} | it's called {} | I mean {} | scheme is {}
  home_country:
    kind: country
    aka: nationality
    about: country of citizenship
    asks: Your home country? | Where are you from? | Who issued your passport?
    says: |
      I'm from {} | citizen of {} | my passport is from {} | born and raised in {} | home is {}
  study_country:
    kind: country
    aka: destination
    about: country of the university
    asks: Country of study? | Where do you want to go? | Where is the university?
    says: |
      to study in {} | the university is in {} | going to {} | my offer is in {} | destination {}
  amount:
    kind: money
    range: 500 40000
    aka: fundingNeed
    about: money needed
    asks: What amount? | How much do you need? | How big is the shortfall?
    says: |
      I need {} | short by {} | worth at least {} | fees are {} | must cover {}
  first_gen:
    kind: bool
    aka: firstInFamily
    about: first in the family at university
    asks: Are you first-gen? | Will you be the earliest in your household to get a degree? | First in your family at university?
    implies:
      true: I'm the first in my family | my parents never finished school | no graduates at home | first generation student | none of us has been to college
      false: my mother has a degree | dad is a professor | not first gen | both parents graduated | my parents met at university
  activities:
    kind: list
    aka: extracurriculars
    about: things done outside class
    asks: Your activities? | What do you do outside class? | Any clubs or service?
    values: debate | volunteering | football | robotics club | choir | student council | chess | peer tutoring
    says: |
      I do {} | active in {} | outside class there's {} | my CV has {} | I spent years on {}
