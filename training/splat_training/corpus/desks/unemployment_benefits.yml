intents:
  check eligibility:
    aka: do_i_qualify
    about: whether the user can get the benefit
    says: |
      am I eligible for unemployment | I quit because of my boss, would I get anything | before I start a claim, is 5 months of work enough | do gig drivers qualify
  start new claim:
    aka: initial_application
    about: applying for the first time
    says: |
      start a new claim | Plant closed Friday and I need to sign up. Never done this. | I know I'm eligible, just give me the application | laid off, want to apply
  reopen claim:
    aka: resume_benefits
    about: restarting an earlier claim
    says: |
      reopen my claim | was collecting in spring, took a temp job, now that's over | do I start over or can you switch the old one back on | reactivate pls
  close claim:
    aka: stop_benefits
    about: ending the claim
    says: |
      close my claim | got hired full time so I won't need the checks | I start a new job Monday, end my payments | take me off unemployment
  backdate claim:
    aka: earlier_effective_date
    about: covering weeks before the application
    says: |
      can my claim be backdated | let go in May but only applied in July, can I get those weeks | move the start date earlier | retro pay for before I filed?
  claim pending:
    aka: awaiting_decision
    about: no decision has been made yet
    says: |
      my claim is still pending | applied six weeks ago and not a word | not approved, not denied, whats going on | stuck on under review
  why claim denied:
    aka: refusal_reason
    about: the reason for a refusal
    says: |
      why was my claim denied | letter says disqualified and I don't get the reason | before I appeal I want to know what you turned me down for | whats misconduct mean on my determination
  file appeal:
    aka: challenge_decision
    about: contesting a decision
    says: |
      I want to file an appeal | my employer lied and I want a judge to look at it | got denied and I'm fighting it | contest determination of 4/12
  reschedule appeal hearing:
    aka: postpone_tribunal
    about: moving the hearing
    says: |
      reschedule my hearing | I'm in surgery the day the judge is calling | appeal is filed but my witness can't do the 9th | need a continuance
  submit weekly certification:
    aka: sign_on_this_week
    about: confirming this week's unemployment
    says: |
      do my weekly certification | it's Sunday, here to answer the usual questions | haven't missed one yet, let me certify for this week | certify
  missed weekly certification:
    aka: forgot_to_sign_on
    about: a past week was not certified
    says: |
      I missed a certification | was at a funeral and forgot last Sunday's questions | can I still submit for two weeks ago | window closed before I certified
  correct weekly certification:
    aka: wrong_answer_signing_on
    about: fixing an answer already given
    says: |
      need to correct my certification | clicked no on able to work by accident | submitted this week's with a wrong answer | oops said I refused a job, I didnt
  benefit amount:
    aka: how_much_per_week
    about: how much is paid
    reply: About half your former wage, up to a cap.
    says: |
      what's my benefit amount | I made 52k, what would I be living on | how big is the weekly payment | max rate?
  benefit duration:
    aka: how_many_weeks
    about: how long payments last
    reply: Up to 26 weeks.
    says: |
      how long do benefits last | when will the checks run out | not asking to extend, just how many weeks do I have left | is it 26 wks
  extend benefits:
    aka: exhausted_need_more
    about: more weeks after they run out
    says: |
      can I extend my benefits | used up all 26 weeks and still no job | balance hit zero, any way to keep the payments going | extension program?
  payment schedule:
    aka: which_day_paid
    about: the usual pay day
    reply: Payments go out each Wednesday.
    says: |
      what is the payment schedule | which day does the money normally land | nothing's late, just wondering if Thanksgiving shifts pay day | weekly or biweekly
  payment late:
    aka: money_not_arrived
    about: a due payment has not come
    says: |
      my payment is late | always comes Wednesday and it's Saturday now | did my certification but no deposit | WHERE IS MY MONEY rent is due
  repay overpayment:
    aka: return_excess
    about: paying back money received in error
    says: |
      how do I repay an overpayment | you gave me 900 too much, where do I send it | dont need a waiver, I'll pay it back monthly | settle my debt with you
  waive overpayment:
    aka: forgive_debt
    about: asking not to pay it back
    says: |
      request an overpayment waiver | it was your error and the money's spent, please write it off | if I have to repay I'll lose my apartment | forgive the $3,400
  work search requirements:
    aka: job_hunt_rules
    about: what job seeking is required
    says: |
      what are the work search requirements | how many places must I apply to | does a career fair count as something I can log | is updating linkedin enough
  log work search:
    aka: record_job_contacts
    about: recording applications made
    says: |
      log my work search | applied at Target and Costco today, put that down | met the requirements, where do I enter the employers | add an interview to my record
  report part time earnings:
    aka: declare_wages
    about: declaring pay while claiming
    says: |
      report part time earnings | picked up two bar shifts and made 140 | dont close my claim but I did get paid for a day's work | declare $85 doordash
  report fraudulent claim:
    aka: identity_misused
    about: someone is claiming falsely
    says: |
      report a fraudulent claim | got an award letter but I'm employed and never applied | someone started a claim with my SSN | my cousin collects while working full time
  verify identity:
    aka: prove_who_i_am
    about: completing the ID check
    says: |
      how do I verify my identity | you want proof I'm me, will a license do | where do I upload ID to clear the fraud flag | selfie check link
  get tax form:
    aka: year_end_statement
    about: the annual statement of benefits paid
    says: |
      I need my tax form | accountant wants the paper showing what you paid me last year | where's the statement with my total benefits and withholding | 1099-G
  change tax withholding:
    aka: deductions_on_off
    about: starting or stopping tax deductions
    says: |
      change my withholding | stop taking 10 percent out for the IRS | is there a form to have tax held back from each check | turn on federal deduction
  retraining programs:
    aka: funded_courses
    about: courses for claimants
    says: |
      any retraining programs | my trade is dead, would you pay for me to learn welding | are there classes I can take while on benefits | free CDL course?
  travel while claiming:
    aka: away_from_home_rules
    about: going away during a claim
    says: |
      can I travel while claiming | sister's wedding is in Mexico, will a week there cause trouble | ok to do my certification from overseas? | vacation allowed?
unsupported: |
  apply for food stamps | my old boss owes me wages, can I sue | what's the minimum wage | write my resume for me | I got hurt at work | replace my social security card
