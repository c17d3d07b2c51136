intents:
  ApplyForApprenticeship:
    aka: new_application | apply
    about: Apply for an apprenticeship
    form: applicant trade homeTown workTown schooling tickets drives pitch
    reply: Application received. A field officer will ring you.
    says: |
      I want to learn a trade | keen to get an apprenticeship, not sure what in yet | done with school and want to earn while I learn
      {applicant}, want to be a {trade} | I live in {homeTown} but I'd like to train as a {trade} in {workTown}
      G'day, I'm {applicant} from {homeTown}, I've got my {tickets} and [my own ute](drives=true), and I'm chasing a start as a {trade}
      any {trade} spots going in {workTown}? I'd like to put in for one | [left after Year 10](schooling=year10), hold {tickets}, ready to go
      just finished {schooling} and always wanted to be a {trade} | put me forward for something in {workTown}, [I'd be getting the bus](drives=false) from {homeTown}
      applying with {schooling} and {tickets} | I'd like to apply. {pitch}
  ChangeHostEmployer:
    aka: transfer_request | rotate
    about: Ask to move to a different employer
    form: applicant trade currentHost workTown moveReason
    reply: Your field officer will look for a new host.
    says: |
      I need a different boss | can I finish my time somewhere else | want a transfer, I'll explain why later | this placement isn't working
      get me out of {currentHost} | I'm a second year {trade} at {currentHost} and want to move because of {moveReason} | {applicant} here, after a new host in {workTown}
      Look I don't want to make a fuss but with {moveReason} I can't see myself staying at {currentHost}, is there anyone in {workTown} who'd take me
      transfer please, {moveReason} | I've shifted to {homeTown} so {currentHost} is no good any more | move {applicant} from {currentHost} to someone else | apprentice {trade} looking to swap employers
  QuitApprenticeship:
    aka: cancel_contract
    about: End the training contract altogether
    reply: Talk to your field officer first. They can send the cancellation form.
    says: I'm chucking it in | trade life isn't for me | how do I get out of my contract for good | I've decided to go to uni instead | I want to resign completely | don't find me another place, I'm finished | tear up my indenture
  WageRates:
    aka: faq_pay
    about: What apprentices are paid
    reply: You get the award rate, which rises each year.
    says: how much will I earn | what's the money like | do I get paid for TAFE days | is there a tool allowance | do adults get more | does it go up each year | what's the hourly
  ApplicationProgress:
    aka: check_application
    about: Ask about an application already made
    reply: We contact shortlisted people within a fortnight.
    says: did I get in | heard nothing since the interview | am I shortlisted | did you get my resume | when do I find out | just following up | have the spots been filled or am I still a chance
slots:
  applicant:
    kind: person
    aka: full_name
    about: name of the apprentice
    asks: What's your full name? | Who's this for?
    says: I'm {} | my name's {} | it's for {} | put it under {}
    answers: everyone calls me Macca but it's {} | yeah it's {} | {}, mum's helping me type
    changes: name should be {} | it's {}, not {old}, autocorrect got me
  trade:
    kind: text
    aka: occupation
    about: trade being learned
    asks: Which trade? | What do you want to qualify as?
    values: sparky | carpenter | diesel mechanic | boilermaker | pastry chef | bricklayer | fitter and turner | hairdresser | refrigeration tech | stonemason | cabinet maker | greenkeeper | wall and floor tiler | signwriter | tree surgeon | panel beater | farrier | data cabler
    says: I want to be a {} | my trade is {} | training as a {} | I see myself as a {}
    answers: dad wants me to be a plumber but {} | {} if there's anything going | leaning towards {}
    changes: change my trade to {} | I meant {}, not {old}, for the trade
    any: anything with my hands | whatever's going
  homeTown:
    kind: city
    aka: lives_in
    about: town where the applicant lives
    asks: Where do you live? | What town are you in?
    says: I live in {} | home's {} | I'm at my parents' in {} | I'm based in {}
    answers: grew up in Dubbo, live in {} now | just outside {} | {} for the time being
    changes: I live in {} now, not {old} | home should say {}
  workTown:
    kind: city
    aka: preferred_location
    about: town where they want to work
    asks: Where would you like to work? | Which town should the job be in?
    says: I'd like to work in {} | find me a host in {} | the job should be around {} | place me in {}
    answers: Mackay's too far so {} | ideally {} | {}, my girlfriend's there
    changes: look for work in {} instead | I'd rather be placed in {} than {old}
    any: I'll go anywhere | wherever the work is
  schooling:
    kind: choice
    aka: education_level
    about: highest education finished
    asks: How far did you go with study? | What's your highest level of education?
    values:
      year10: Year 10 | grade ten | junior secondary
      year12: Year 12 | the HSC | senior secondary
      tertiary: a degree | uni | a diploma
    implies:
      year10: I left at sixteen | never did the last two years | dropped out as soon as I was allowed | didn't stick around for senior
      year12: finished school but nothing after | I got an ATAR and never used it | stayed right to the end of high school | did my final exams and went to schoolies
      tertiary: I've got a Bachelor of Arts | graduated in marketing and hated it | still paying off my HECS | I did honours, believe it or not
    says: I finished {} | I've completed {} | highest is {} | got through {}
    answers: only {}, is that enough | {}, scraped through | I did {} a while back
    changes: I actually completed {} | education is {}, not {old}
  tickets:
    kind: list
    aka: certificates
    about: licences and certificates held
    asks: Which tickets do you hold? | Got any certificates?
    values: white card | first aid | forklift ticket | working at heights | Cert II in Construction | RSA | confined spaces | traffic control | food handling | EWP card | asbestos awareness | chainsaw ticket
    says: I've got my {} | I hold {} | already done {} | I'm certified with {}
    answers: no dogging yet but I have {} | just {} so far | did {} through school
    changes: add my {} | forgot I've also got {} | my {old} has expired | take {old} off | it's {} I've got, not {old}
  drives:
    kind: bool
    aka: own_transport
    about: can drive to work
    asks: Can you drive yourself to work? | Do you have a licence and a car?
    implies:
      true: got my Ps and a Corolla | getting to site is no drama, I drive | never without my car | I've been driving for years
      false: still on my Ls | mum would have to drop me | I had a lovely licence until the magistrate took it | I don't drive
  currentHost:
    kind: text
    aka: employer
    about: present employer
    asks: Who are you with now? | Which employer are you at?
    values: Brennan and Sons | Top End Diesel | Rightway Builders | Coastal Air | Hutchinson | Cut Above | Nguyen Joinery | the shire council | Bright Spark Electrical | WesTrac | Flour Power | JDM Fabrication | Solid As | Karratha Motors | All Hours Maintenance | Quorrel Engineering
    says: I'm with {} | I work at {} | my host is {} | currently placed at {}
    answers: started at Downer, now {} | mob called {} | {}, for my sins
    changes: my host is {}, not {old} | sorry the business is called {}
  moveReason:
    kind: text
    aka: transfer_reason
    about: reason for wanting to move
    asks: Why do you want to move? | What's the reason?
    values: the long commute | unpaid overtime | lack of work | unsafe scaffolding | no proper supervision | the boss retiring | constant yelling | family reasons | late wages | only ever sweeping floors | a personality clash | the business closing | night shifts | my bad back | missing trade school | too much time away
    says: it's because of {} | the reason is {} | I'm leaving over {} | it comes down to {}
    answers: the crew's fine, it's {} | between us, {} | mainly {}
    changes: put the reason as {} | it's less {old} and more {}
  pitch:
    kind: free
    aka: motivation
    about: why the applicant would be a good apprentice
    asks: Why should an employer pick you? | Tell us a bit about yourself.
    values: |
      I rebuilt a 1998 Hilux with my uncle Ray and loved every minute.
      never missed a shift in two years at Woolies
      I'm 34 and sick of sitting at a desk. I know I'll be the oldest but I'm not too proud to learn.
      Did work experience in August and they said they'd have kept me if they could. Ask for Tony.
      I grew up on a farm so 5am starts don't bother me
      School wasn't my thing but give me something to pull apart and I'll be there all day.
      I captain the under 18s and I'm used to being told what I did wrong
      I want my own business one day. Nobody in my family has a qualification and I'd be the first.
    says: about me, {} | tell employers {} | my pitch is {} | you should pick me because {}
remarks: my cousin's on $60 an hour in the mines | I turn 18 in March | saw you at the Brisbane expo | footy's at 6 so I'll be quick | just bought Steel Blue boots | Mr Harris said to say hi
unsupported: I want to hire an apprentice | can you write my resume | get my overseas trade recognised | book my forklift course | do my tax return | I need a loan for a ute
