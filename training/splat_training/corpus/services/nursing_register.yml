intents:
  renew_registration:
    aka: revalidate | annualRenewal
    about: A registrant renews their entry on the professional register.
    form: registrant pin reg_part practice_hrs confirmer cautions
    reply: Your renewal has been submitted.
    says: |
      I need to renew my registration | manager says my PIN runs out this month | revalidation is due | don't want to drop off the register
      renew {pin}, name {registrant} | {reg_part} revalidating with {practice_hrs} hours | I'm {registrant} and {confirmer} has confirmed my portfolio, ready to renew
      {pin} due for renewal, [nothing to declare](cautions=false) | [I deliver babies](reg_part=midwife), done {practice_hrs} hours, renew me pls
      Good day. I am {registrant}, {reg_part}, PIN {pin}, with {practice_hrs} practice hours, signed off by {confirmer}. Kindly renew | renewing {pin} but [I got a caution in March](cautions=true)
      just off nights, {registrant}, {reg_part}, do my renewal | {practice_hrs} hrs logged and {confirmer} signed, what next to revalidate | keep {pin} active as {reg_part}
  overseas_application:
    aka: intl_apply | trainedAbroad
    about: Someone trained abroad applies to join the register.
    form: registrant trained_in specialty reg_part
    reply: Your application is open. Next is the document check.
    says: |
      I qualified abroad and want to register | how can I work as nurse in your country, I want apply | start international application | hospital offered me job but my licence is foreign
      trained in {trained_in}, want to apply | I am {registrant} from {trained_in}, working in {specialty} | {reg_part} with diploma from {trained_in}, need registration | six years {specialty} overseas, want to join register | open overseas file for {registrant}
  faq_english_test:
    aka: language_req
    about: Accepted evidence of English.
    reply: We accept IELTS Academic or OET.
    says: which english test you accept | is OET ok | what IELTS score is needed | can I combine two sittings | my course was in English, am I exempt | TOEFL accepted? | how old can language results be
  faq_fee:
    aka: annual_fee
    about: The yearly registration fee.
    reply: £120 a year, payable quarterly if you prefer.
    says: how much is the fee | can I pay quarterly | has it gone up | part timers pay less? | annual cost | any reduction on maternity leave | what do you charge to stay registered
  faq_lapsed:
    aka: working_lapsed
    about: Whether one may work after registration lapses.
    reply: No. You must be readmitted first.
    says: can I work if it's lapsed | what happens if I miss the deadline | is there a grace period | would I be sent home from shift | is practising expired illegal | consequences of late renewal | am I struck off if I forget
  faq_check_someone:
    aka: search_register
    about: How to check another person's registration.
    reply: Use the public search on our website.
    says: how do I check a nurse is registered | is the register public | verify a job candidate | look up my mum's carer | can employers see status | where to search by surname | is she really qualified, how can I tell
slots:
  registrant:
    kind: person
    aka: full_name
    about: The professional's name.
    asks: Registrant's name? | Who am I helping? | Your name as on your passport?
    says: I am {} | my name is {} | registered as {} | this is {} | record is under {}
  confirmer:
    kind: person
    aka: signed_by
    about: Who confirmed the portfolio.
    asks: Who is your confirmer? | Who signed you off? | Which manager checked your evidence?
    says: confirmed by {} | my confirmer is {} | ward manager {} signed | signed off by {} | portfolio checked by {}
  pin:
    kind: code
    values: "%%?%%%%?"
    aka: reg_number
    about: Registration PIN.
    asks: Your PIN? | Registration number? | What identifies you on the register?
    says: PIN {} | my number is {} | registration {} | I'm listed as {} | pin's {}
  reg_part:
    kind: choice
    aka: profession
    about: Part of the register.
    asks: Which part of the register? | What do you practise as? | Nurse, midwife, health visitor or associate?
    values:
      nurse: registered nurse | RN | staff nurse
      midwife: midwife | RM | registered midwife
      health_visitor: health visitor | HV | SCPHN
      associate: nursing associate | NA | associate
    implies:
      nurse: I'm a ward sister | I run drug rounds and lead a surgical ward | charge of a bay in ICU
      midwife: I deliver babies | labour ward is my home | I attend home births
      health_visitor: I see under-fives at home | I do the two year development checks | public health calls on young families
      associate: the newest role you regulate | the bridge role above healthcare assistant | band 4 with the foundation degree
    says: I practise as {} | role is {} | register me as {} | qualified as {} | my part is {}
  practice_hrs:
    kind: number
    range: 450 4500
    aka: hours
    about: Hours practised in three years.
    asks: How many practice hours? | How much have you worked in three years? | Total on your log?
    says: I've done {} hours | logged {} | practice hours {} | worked {} hrs | total comes to {} hours
  cautions:
    kind: bool
    aka: has_declaration
    about: Has a caution or conviction to declare.
    asks: Any cautions or convictions? | Anything to declare? | Been in trouble with the police?
    implies:
      true: I have a caution | was convicted of drink driving | there's a court matter to tell you about | I was charged last year | something will show on my DBS
      false: nothing to declare | clean record | no convictions | never had police trouble | my DBS is clear
  trained_in:
    kind: country
    aka: qual_country
    about: Country of training.
    asks: Where did you train? | Which country awarded your qualification? | Where did you study?
    says: trained in {} | diploma from {} | I studied in {} | qualified in {} | my licence is from {}
  specialty:
    kind: text
    aka: clinical_area
    about: Area of practice.
    asks: Your specialty? | Which unit do you work in? | What's your clinical area?
    values: intensive care | oncology | theatres | paediatrics | dialysis | emergency | elderly care | cardiology | neonatal | orthopaedics | palliative care | psychiatry
    says: I work in {} | specialty is {} | experience in {} | my unit is {} | mostly {}
