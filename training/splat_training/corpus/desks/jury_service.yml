intents:
  ConfirmSummons:
    aka: accept_call_up
    about: replying that the juror will attend
    says: |
      confirm my summons | got your letter and I'll be there on the 6th | no need to defer, count me in | juror 40912 attending
  LostSummons:
    aka: replacement_letter
    about: the letter is missing
    says: |
      I lost my summons | the letter went out with the recycling | can't confirm as I can't find the paper with my number | resend it pls, toddler shredded it
  SummonsForSomeoneElse:
    aka: addressee_not_here
    about: the letter is for a person not at the address
    says: |
      this summons is for someone else | no Mr Kowalski has lived here for years | letter's addressed to the previous tenant, she moved | wrong person, not me
  WhyWasISelected:
    aka: how_names_are_drawn
    about: how jurors are chosen
    reply: Names are drawn at random.
    says: |
      why was I selected | how did you get my name | my wife's never had a summons so why me | is it random
  DeferService:
    aka: postpone_to_later_date
    about: serving at another time
    says: |
      defer my service | flights booked that fortnight, could I do October | don't want to be excused, just later | exams in May, after pls
  ExcusalMedical:
    aka: too_ill_to_serve
    about: being let off for health reasons
    says: |
      I need a medical excusal | I'm on chemo and can't do this at all | deferring won't help, my condition is permanent | severe agoraphobia, doctor says no
  ExcusalCarer:
    aka: dependant_relies_on_me
    about: being let off to look after someone
    says: |
      excuse me as I'm a carer | my husband has dementia and can't be left | I look after a child with medical needs round the clock, let me off | nobody else can mind mum
  ExcusalServedRecently:
    aka: already_did_it
    about: being let off after recent service
    says: |
      I served recently, excuse me | sat on a trial only last spring | selected again?? did this 10 months ago | second time in a year, let me off
  ExcusalRefused:
    aka: appeal_must_attend_decision
    about: a request to be let off was denied
    says: |
      my excusal was refused | asked to be let off and you said no | sent medical proof and was still turned down | appeal the denial
  EligibilityCriminalRecord:
    aka: convictions_disqualify
    about: whether convictions bar service
    says: |
      can I serve with a criminal record | did 18 months inside in 2015, do you still want me | I'm on bail awaiting my own trial | old felony, eligible?
  EligibilityAge:
    aka: too_old_or_young
    about: age limits
    reply: Jurors are aged 18 to 75.
    says: |
      is there an age limit | I'm 79, surely not | got a summons but I only turn 18 next month | do over 70s have to
  EligibilityCitizenship:
    aka: foreign_national_rules
    about: whether non-citizens serve
    says: |
      do I need citizenship to serve | I'm Brazilian, here on a work visa | was selected but only have a green card | not a citizen, still go?
  ClaimLostEarnings:
    aka: wage_compensation
    about: money for missed work
    says: |
      claim lost earnings | I'm a plumber and two weeks off cost me 1500 | my employer isn't paying me while I serve, will you | form for missed wages
  ClaimTravel:
    aka: fares_and_mileage
    about: money for getting to court
    says: |
      claim travel | it's 14 a day on the train, do I get that back | mileage to the court location repaid? | kept my bus tickets for you
  ClaimChildcare:
    aka: nursery_costs
    about: money for childcare
    says: |
      claim childcare | I'll need extra nursery days, who pays | don't want an excusal, just the sitter covered | after school club 60 quid
  ClaimMeals:
    aka: subsistence_allowance
    about: money for food
    says: |
      can I claim for meals | do you pay for my lunch | food allowance per day of the trial | spent 7 on a sandwich and tea
  ClaimNotPaid:
    aka: reimbursement_overdue
    about: a submitted claim is unpaid
    says: |
      my claim hasn't been paid | handed in all the receipts a month ago and nothing | still waiting on my travel money | you owe me 412 since March
  EmployerWontRelease:
    aka: boss_threatening_job
    about: an employer objects
    says: |
      my employer won't release me | manager says if I go I'm fired | can work refuse me time off for a summons | boss is making it impossible
  ProofOfAttendance:
    aka: certificate_of_days_served
    about: a record of days attended
    says: |
      I need proof of attendance | HR want something showing I was really there | letter for my employer listing the days I sat | completion certificate
  AmINeededTomorrow:
    aka: nightly_reporting_check
    about: whether to come the next day
    says: |
      am I needed tomorrow | is group 14 being called in the morning | on standby, do I attend Tuesday or not | report tmrw?
  LengthOfService:
    aka: how_many_days
    about: how long it lasts
    reply: Usually ten working days.
    says: |
      how long is jury service | could this drag on for months | how many days should I tell my employer | 2 weeks max?
  SickToday:
    aka: absence_through_illness
    about: a serving juror is unwell
    says: |
      I'm sick today | been throwing up all night and I'm due in at 9 | not a medical excusal, just flu, back Thursday | tested positive this morning, mid trial
  PenaltyForNotAttending:
    aka: no_show_fine
    about: what happens to those who do not come
    says: |
      penalty for not attending | what if I just ignore it | could I get a criminal record for skipping | fine for no show
  DressCode:
    aka: what_to_wear
    about: suitable clothing
    says: |
      is there a dress code | are jeans alright | do I need a suit tomorrow | trainers ok
  ItemsAllowedInCourt:
    aka: what_can_i_bring
    about: what passes security
    says: |
      what items are allowed | will security take my laptop | can I bring my own meals and a flask | knitting needles?
  ChangeCourtLocation:
    aka: serve_nearer_home
    about: serving at another court
    says: |
      change my court location | Reading is two hours off, can I do Oxford | too far to travel, is there one nearer | swap to downtown courthouse
  ReportJurorIntimidation:
    aka: approached_about_case
    about: someone pressured a juror
    says: |
      report intimidation | defendant's brother followed me to my car | someone offered me money to vote not guilty | got threats about the verdict
  CounsellingAfterTrial:
    aka: emotional_support
    about: help after a distressing case
    says: |
      is counselling available | it's over but I can't stop seeing those photos | since my service ended I need someone to talk to | nightmares after the murder case
unsupported: |
  how do I become a magistrate | I want to sue my neighbour | pay a court fine | what sentence does burglary get | find me a solicitor | can I volunteer for a famous case
