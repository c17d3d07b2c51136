intents:
  apply_for_grade:
    aka: membership_application | applyMember
    about: Submit an application for professional membership
    form: applicant grade discipline years_exp sponsor accredited
    reply: Your application has been lodged with the panel.
    says: |
      I wish to apply for membership | want letters after my name | my firm says I need to get professionally registered | start an application
      applying for {grade}, {years_exp} years in {discipline} | I am {applicant} and {sponsor} has agreed to sponsor my application | {discipline} background, [degree is accredited](accredited=true), want to join
      Dear Sirs, {applicant} here, seeking {grade} status after {years_exp} years of {discipline}, supported by {sponsor} | [still at university](grade=student) doing {discipline}, can I join
      {sponsor} keeps nagging me to go for {grade} so here I am | I have {years_exp} years experience but [no degree](accredited=false), like to apply
      please open a {grade} application for {applicant} | I work in {discipline} since {years_exp} years and want become member | {grade} please, field is {discipline}
  log_cpd:
    aka: record_training | addCPD
    about: Record continuing professional development
    form: cpd_hours learned applicant
    reply: Added to your CPD record.
    says: |
      log some CPD | went to a seminar, need it on my record | add training hours | my development log is behind, let's update it
      add {cpd_hours} hours to my log | {applicant}, {cpd_hours} hrs CPD to record | did a {cpd_hours} hour webinar, note it down | CPD entry for {applicant} | credit me {cpd_hours} hours for the site visit
  faq_cpd_minimum:
    aka: cpd_rules
    about: How much CPD is required
    reply: Thirty hours a year.
    says: how much CPD must I do | is there a yearly minimum | what counts as CPD | do you audit training records | what if I fall short on hours | does reading journals count | cpd requirement?
  faq_interview:
    aka: professional_review
    about: What the review interview involves
    reply: An hour with two assessors, including a short presentation.
    says: what's the interview like | do I give a presentation | who is on the panel | how long is the review | can the interview be remote | what will assessors ask | is there a viva
  faq_overseas:
    aka: mutual_recognition
    about: Recognition of the title abroad
    reply: We have agreements with twenty countries.
    says: is it recognised in Australia | does the title transfer abroad | valid in the Gulf? | equivalent to a US PE? | I may emigrate, will it count | which countries accept it | mutual recognition list
  faq_tax_relief:
    aka: fees_deductible
    about: Whether subscriptions are tax deductible
    reply: Yes, the subscription qualifies for tax relief.
    says: are fees tax deductible | can I claim subs from HMRC | tax relief? | are you on the approved bodies list for tax | does it go on my self assessment | can I write off the dues | is the subscription an allowable expense
slots:
  applicant:
    kind: person
    aka: full_name
    about: Name of the engineer
    asks: Applicant's name? | Who is this for? | How should we address you?
    says: I am {} | applicant is {} | my name is {} | file it under {} | regards, {}
  sponsor:
    kind: person
    aka: proposer
    about: Member who supports the application
    asks: Who is your sponsor? | Who will vouch for you? | Name of your proposer?
    says: sponsored by {} | my proposer is {} | I have {} vouching for me | supporter is {} | my mentor {} will sign
  grade:
    kind: choice
    aka: member_class
    about: Grade of membership sought
    asks: Which grade? | What level are you applying at? | Student, Graduate, Chartered or Fellow?
    values:
      student: student | undergraduate | student affiliate
      graduate: graduate | associate | grad member
      chartered: chartered | CEng | chartered engineer
      fellow: fellow | fellowship | FEng
    implies:
      student: I'm in second year | the lowest rung | haven't finished my course
      graduate: just got my degree | first job out of uni | I finished studying last summer
      chartered: I need to sign off designs | the full professional licence | one below the very top
      fellow: the most senior grade | the highest honour you give | for those who have led the profession for decades
    says: applying for {} | grade is {} | at {} level | I'm going for {} | consider me for {}
  discipline:
    kind: text
    aka: field
    about: Branch of engineering
    asks: Your discipline? | What field are you in? | What sort of engineering?
    values: geotechnics | bridge design | power systems | aerospace | water treatment | building services | robotics | highways | process safety | acoustics | offshore wind | tunnelling
    says: I work in {} | my field is {} | specialising in {} | discipline {} | career has been in {}
  years_exp:
    kind: number
    range: 2 35
    aka: experience
    about: Years in practice
    asks: Years of experience? | How long have you practised? | How long in industry?
    says: I have {} years behind me | practising {} years | been at it {} yrs | experience is {} years | after {} years in industry
  cpd_hours:
    kind: number
    range: 2 30
    aka: hrs
    about: Hours of development to record
    asks: How many CPD hours? | How long did it last? | Time to record?
    says: it took {} hours | log {} hours | worth {} CPD hours | course ran {} hrs | claiming {} hours
  accredited:
    kind: bool
    aka: accredited_degree
    about: Holds an accredited degree
    asks: Is your degree accredited? | Is your course on our approved list? | Do you hold a recognised qualification?
    implies:
      true: my degree is accredited | found my course on your list | it's a Washington Accord degree | you approved my MEng programme | the certificate carries your seal
      false: it isn't accredited | I never went to university | my course isn't on the list | I came up through the shop floor | my degree was in history
  learned:
    kind: free
    aka: reflection
    about: What they learned from the activity
    asks: What did you learn? | Give a short reflection. | What did you take away from it?
    values: new Eurocode load cases | how to run a HAZOP without it taking all week | I now understand why our welds were cracking and will change the inspection plan | basics of carbon accounting | mentoring is mostly listening | Python for checking survey data | the changes to fire regulations for tall buildings | better contract wording for delays
    says: I learned {} | for the reflection put {} | takeaway was {} | it covered {} | main lesson, {}
