intents:
  download_payslip:
    aka: getWageSlip
    about: obtaining a copy of a pay statement
    says: |
      where can I download my payslip | Landlord wants proof of what I earned in the last three months. | need the march statement as a pdf, the one with my overtime on | wage slips pls
  payslip_wont_open:
    aka: wageSlipFileError
    about: the pay statement file is locked or broken
    says: |
      My payslip won't open | the pdf you sent on the 28th is just a blank grey page | I can download it fine but Adobe says the file is damaged | june slip keeps rejecting the password??
  explain_payslip_codes:
    aka: wageSlipAbbreviations
    about: what the abbreviations on a statement mean
    says: |
      what do the codes on my payslip mean | theres a column headed YTD and I have no clue what that stands for | Is "OT1.5" short for overtime? | BIK = ?
  next_payday:
    aka: faq_when_wages_due
    about: the date of the coming pay run
    reply: Wages go out on the 28th.
    says: |
      When's the next payday? | trying to work out if the money lands before my rent goes on the 1st | is salary early in December | the 28th is a sunday so do we get it friday
  salary_not_received:
    aka: wagesNeverArrived
    about: nothing was paid on the due date
    says: |
      I haven't received my salary | Everyone else on the team got theirs this morning and I've had nothing. | payday was yesterday, still zero | not been paid!!!
  salary_underpaid:
    aka: basicWagesShort
    about: basic pay came in too low
    says: |
      I've been underpaid this month | contract says 2,400 basic but you've put 2,150 | received it on time but three normal working days are missing | why am I still on the trainee rate, I'm 180 short
  salary_overpaid:
    aka: tooMuchInWages
    about: the employee got more than was due
    says: |
      think you overpaid me | I dropped to three days a week in May yet I'm still getting the full-time amount | There's an extra 900 and it isn't a bonus. Do I send it back? | got paid twice lol
  request_salary_advance:
    aka: drawWagesEarly
    about: asking for part of pay ahead of time
    says: |
      Can I get an advance on my salary? | boiler's died and I can't last till the end of the month, could you release some now | need 300 before payday | Kindly sanction 15,000 early for my sister's wedding.
  advance_repayment_schedule:
    aka: earlyWagesPaybackPlan
    about: how money drawn early is paid back
    says: |
      what's the repayment schedule on my advance | You lent me 600 in January, how many more months until it's cleared? | when do the deductions for what I borrowed finish | instalments left
  submit_overtime:
    aka: logExtraHours
    about: recording extra hours for payment
    says: |
      I want to submit overtime | stayed till 10 last night for stocktake, where do I put that down | add 4 extra hours to this week's timesheet | Log Saturday 8-2 on top of my normal week please
  overtime_rate:
    aka: faq_extra_hours_pay
    about: what extra hours are worth
    reply: Extra hours earn time and a half.
    says: |
      What is the overtime rate? | boss asked me to come in on my day off, how much would I make per hour | before I submit anything, are hours over 40 time and a half | sundays double?
  overtime_not_paid:
    aka: extraHoursMissingFromWages
    about: approved extra hours were left out of pay
    says: |
      my overtime wasn't paid | I did three additional Saturdays, all signed off, and only got my basic | payslip shows none of the 12 extra hours | Where's the money for staying late all through October?
  overtime_limit:
    aka: maxExtraHours
    about: the cap on extra hours
    says: |
      is there a limit on overtime | Already on 56 hours this week, am I allowed another shift? | most extra hrs I can submit in a month | cap on additional hours
  correct_timesheet:
    aka: amendRecordedHours
    about: fixing hours already entered
    says: |
      need to correct my timesheet | I typed 80 instead of 8 for Tuesday and hit send | Put the wrong finish time in, can it be fixed before the deadline? | oops, booked thursday to the wrong project
  timesheet_deadline:
    aka: hoursCutoffDate
    about: when hours must be in
    reply: Hours are due by the 18th.
    says: |
      When are timesheets due? | how late can I leave putting my hours in | last day to submit hours for this payday | november cutoff
  timesheet_awaiting_approval:
    aka: hoursNotSignedOff
    about: a manager has not yet approved the hours
    says: |
      timesheet still waiting for approval | Sent my hours to Dev on Monday and he hasn't touched them | the deadline is tonight and my manager still hasnt signed it off | week 32 stuck on pending
  wrong_tax_code:
    aka: taxedOnIncorrectBasis
    about: tax is being worked out on the wrong code
    says: |
      My tax code is wrong | you're treating this as my second job and it's my only one | payslip has BR, should be 1257L | still on emergency tax after 3 months
  year_end_tax_statement:
    aka: annualEarningsCertificate
    about: the annual summary of pay and tax
    says: |
      I need my year end tax statement | accountant is asking for the form with everything I earned in 2023 | where to download my W-2 | P60
  unrecognised_deduction:
    aka: mysteryAmountTakenOff
    about: an unknown sum was taken from pay
    says: |
      There's a deduction I don't recognise | who is taking 42.50 off me each month? never agreed to it | 18 quid came out and it isn't tax or pension | Docked $60 under misc. For what?
  stop_union_dues:
    aka: endUnionSubs
    about: ending union subscriptions through pay
    says: |
      stop my union dues | I left Unison in April so please don't keep sending them my money | cancel the Teamsters deduction | no more union subs thanks
  join_pension:
    aka: enrolRetirementPlan
    about: entering the workplace pension
    says: |
      How do I join the pension? | turning 40 with nothing put by for old age, want to start saving through work | I opted out last year but want in now | sign me up for the 401k
  opt_out_of_pension:
    aka: leaveRetirementPlan
    about: leaving the workplace pension
    says: |
      opt me out of the pension | You put me in the retirement scheme automatically and I want no part of it. | never asked to join, take me off Nest | quit 401k
  change_pension_contribution:
    aka: adjustRetirementPercent
    about: paying in more or less
    says: |
      change my pension contribution | I'd like 8% going to retirement rather than 5 | don't want to opt out, just pay in a bit less | max out my 401k from january
  employer_pension_match:
    aka: faq_company_retirement_topup
    about: what the company adds
    reply: We match up to six percent.
    says: |
      does the employer match my pension | If I put in 5%, what do you lot put in? | how big is the company's contribution | 401k match %
  bonus_eligibility:
    aka: whoQualifiesForIncentive
    about: who gets a bonus
    says: |
      Am I eligible for the bonus? | only started in September, do I still get a cut of the profit share | is the bonus paid to temps as well | part timers get the xmas extra or not
  bonus_payment_date:
    aka: whenIncentiveArrives
    about: when the bonus is paid
    says: |
      what date is the bonus paid | Hit my Q3 target, when do I see the reward? | I know I'm eligible, just which month does it come | profit share when
  final_pay_on_leaving:
    aka: lastWagesSettlement
    about: what a leaver receives
    says: |
      what will my final pay be | I finish for good on the 12th, what am I owed? | does my last salary include unused holiday | full and final settlement details
  back_pay_after_raise:
    aka: payAwardArrears
    about: arrears from a backdated rise
    says: |
      Will I get back pay for my raise? | The 4% was agreed in August but runs from April. What about the months between? | is the salary increase backdated | promotion arrears
unsupported: |
  what's on in the canteen | how much does my colleague earn | my laptop won't start | book me a week off in july | any jobs going in finance? | I lost my door pass
