intents:
  BookHoliday:
    aka: new_vacation_request
    about: asking for annual leave
    says: |
      I'd like to book some holiday | off to Crete 3rd to 17th June, put it in for me | use two days of my balance for thursday and friday | PTO next monday
  CancelHoliday:
    aka: withdraw_vacation
    about: giving back booked leave
    says: |
      cancel my holiday | Trip's fallen through so I'll be working that week after all. | the days I booked in May, don't need them now | scrap friday's PTO
  MoveHolidayDates:
    aka: reschedule_vacation
    about: shifting leave already booked
    says: |
      Can I move my holiday dates? | airline changed the flight so I need 9th-13th instead of 8th-12th | don't cancel it, just push it back a week | swap my monday off for the wednesday
  HolidayBalance:
    aka: vacation_days_left
    about: how much leave remains
    says: |
      what's my holiday balance | Lost track of what I've used. Have I still got enough for a fortnight? | how many days have I left to book | pto remaining
  HolidayBalanceWrong:
    aka: vacation_total_miscounted
    about: the leave figure is incorrect
    says: |
      My holiday balance is wrong | system says 4 left but I've only taken 10 of 25 | I cancelled a week and the days never came back | you counted a saturday against my PTO
  HolidayApprovalPending:
    aka: vacation_not_yet_answered
    about: no decision yet on a leave request
    says: |
      holiday request still pending | Asked for half term three weeks ago, heard nothing, and flights are going up | not refused, not approved, just sitting there | has Maria ok'd my august days yet
  HolidayRefused:
    aka: vacation_denied
    about: a leave request was turned down
    says: |
      Why was my holiday refused? | boss said no to my brother's wedding week, can I challenge that | I had plenty of balance and it still got declined | PTO denied AGAIN
  CarryOverHoliday:
    aka: vacation_rollover
    about: keeping unused days for next year
    reply: Up to five days roll over.
    says: |
      can I carry over holiday | It's December and I have six days I can't fit in. Do I lose them? | does my balance move into next year | use it or lose it?
  BuyExtraHoliday:
    aka: purchase_vacation_days
    about: paying for additional days
    says: |
      I want to buy extra holiday | 25 days isn't enough, happy to give up some salary for five more | what would an additional week cost, I've nothing carried over | leave purchase scheme
  SellUnusedHoliday:
    aka: cash_out_vacation
    about: exchanging days for money
    says: |
      Can I sell unused holiday? | I'd rather have the money than the time off | will the company buy three days back off me | leave encashment
  PublicHolidayList:
    aka: national_days_off_calendar
    about: which national days the firm closes
    says: |
      list of public holidays please | Is the office shut on Juneteenth? | do we all get Easter Monday without having to book it | diwali closure?
  ReportSickToday:
    aka: call_in_ill
    about: telling work about illness
    says: |
      calling in sick today | Been throwing up all night, no way I can come in | migraine, staying home, will see the doctor later | flu. not coming
  SickDuringHoliday:
    aka: ill_on_vacation_reclaim
    about: reclaiming leave spoiled by illness
    says: |
      I was sick during my holiday | spent my whole week in Spain in bed with covid, can I have those days back | do my vacation days return to my balance if I was in hospital | broke my ankle on day 1 of annual leave, does it still count
  SickPayAmount:
    aka: wages_while_ill
    about: what is paid during illness
    says: |
      how much is sick pay | I'll be out six weeks after my op and I'm worried about the mortgage | With a doctor's note is it full salary or half? | SSP rate
  UploadDoctorsNote:
    aka: send_medical_certificate
    about: handing in a medical certificate
    says: |
      where do I upload my doctor's note | GP gave me a bit of paper signing me off, who gets it | attaching the certificate for last week's sick days | got my MC here, can I send a photo
  IsDoctorsNoteRequired:
    aka: faq_self_certification
    about: when medical proof is needed
    reply: Only after seven days off.
    says: |
      Do I need a doctor's note? | only off two days with a cold, is my word enough | after how many sick days do you want proof | can i self certify
  ReturnAfterIllness:
    aka: phased_back_to_work
    about: coming back after sickness
    says: |
      ready to return after my illness | I'm on the mend and could manage mornings from Monday | sick note runs out friday, how do I start back | phased return after chemo
  ApplyMaternityLeave:
    aka: notify_pregnancy_absence
    about: arranging leave for giving birth
    says: |
      How do I apply for maternity leave? | I'm 20 weeks pregnant and want to stop work in early March | start my mat leave straight after my holiday | got my MATB1, what next
  MaternityPay:
    aka: wages_for_new_mothers
    about: pay during maternity leave
    says: |
      what's the maternity pay | what will I be living on while I'm home after giving birth | Before I apply, how many weeks of mat leave are on full salary? | SMP amount
  ExtendMaternityLeave:
    aka: new_mother_stay_off_longer
    about: lengthening maternity leave
    says: |
      extend my maternity leave | Had my daughter in January, due back in July, but there's no nursery place till October | can I delay my return from mat leave | want the full 52 weeks now not 39
  PaternityLeave:
    aka: new_father_time_off
    about: leave for the other parent
    says: |
      I need paternity leave | wife is due on the 9th and I want a couple of weeks at home | do dads get anything like maternity | gonna be a father!! what time off is there
  AdoptionLeave:
    aka: time_off_child_placement
    about: leave when adopting
    says: |
      is there adoption leave | We've been matched with a little boy who moves in next month | we're adopting, do I get the same as maternity | time off once the agency places our child
  BereavementLeave:
    aka: time_off_after_death
    about: leave when someone dies
    reply: We're sorry. You have five paid days.
    says: |
      requesting bereavement leave | My dad passed away last night. | do I have to use holiday for nan's funeral | father in law expired, must travel for last rites
  JuryDuty:
    aka: court_service_absence
    about: absence for jury service
    says: |
      I've got jury duty | letter came picking me to sit on a trial for two weeks | is being a juror unpaid or do you cover it | summoned, county court, 4 March
  ChildcareEmergency:
    aka: dependant_urgent_absence
    about: sudden absence to look after a child
    says: |
      childcare emergency, can't come in | nursery's flooded and I have nobody to take the twins | my son is sick and school want him collected now | nanny no-show
  RequestSabbatical:
    aka: career_break
    about: a long break from work
    says: |
      Can I take a sabbatical? | ten years here and I'd love six months away to travel, then come back | more than a holiday, I mean a whole year out | career break form
  TimeOffInLieu:
    aka: comp_time
    about: time back for extra hours
    says: |
      how do I claim time off in lieu | worked all Sunday at the trade show, can I have a weekday back | covered the public holiday so I'm owed a day | comp off
  WhoIsAway:
    aka: team_absence_calendar
    about: seeing colleagues' absences
    says: |
      who is away this week | need to see if anyone on my team will be in on the 23rd | Is Tom on holiday Friday? | team absence calendar
unsupported: |
  when is payday | best places to go in october | reset my email password | I want to hand in my notice | order me a new chair | how do I get promoted
