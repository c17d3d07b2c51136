intents:
  pay_daily_charge:
    aka: SettleDayOfDriving
    about: how to pay for a day in the zone
    reply: Pay online by midnight on the third day after.
    says: |
      I have a hospital appointment in the centre. I don't have autopay, so where do I pay for tomorrow's trip? | I drove my old van through the city centre this morning. How do I settle up? | Can I give you the £12.50 for yesterday here? | I need to pay the daily charge for today.
  daily_charge_payment_pending:
    aka: DayPaymentProcessing
    about: a day's payment is not confirmed yet
    says: |
      I paid for Tuesday last night, but it still says processing and the cut off is midnight. | I went through the website about an hour ago. It hasn't been declined or confirmed, so am I covered for today? | How long does a day's payment sit at awaiting confirmation? | My payment for the daily charge is still pending.
  daily_charge_payment_declined:
    aka: DayPaymentRefused
    about: a one-off payment is refused
    says: |
      I'm trying to settle up for this morning's trip and the site keeps saying not authorised. | Why won't the website take my £12.50? | My payment for today's charge has been declined. | I had to drive in for work this morning. I don't want a penalty, but you've refused my one-off payment three times.
  daily_charge_paid_twice:
    aka: DuplicateDayPayment
    about: the same day was paid two times
    says: |
      My wife and I each settled Friday's trip without telling the other. | There are two receipts for 6 March on one car, can I have one back? | I have paid the daily charge twice for the same day. | I only registered the car with you last month. I forgot I was on autopay and paid by hand as well.
  paid_for_wrong_date:
    aka: IncorrectDaySelected
    about: the payment was made for another day
    says: |
      I've paid for the wrong date, can you change it? | I selected next Monday when I meant last Monday. | I drove in on Wednesday but clicked Thursday on the calendar. | I've just checked the email you sent me. The vehicle is right, only my receipt says the 18th rather than the 17th.
  paid_for_wrong_vehicle:
    aka: IncorrectPlateEntered
    about: the payment was made against another registration
    says: |
      We changed cars a couple of weeks ago. The date is correct but the payment went on my old car's plate. | I typed a zero instead of the letter O in my registration when I paid. | I paid for the wrong vehicle by accident. | I was in the courtesy car and entered my own reg out of habit.
  payment_deadline_expired:
    aka: TooLateToPayDay
    about: the time to pay for a day has passed
    says: |
      I drove in for a concert two weekends ago. I haven't had a penalty yet, but I've missed the three day window. | The deadline to pay has expired, what happens now? | I drove in nine days ago and only just remembered. The calendar won't go back that far. | Is it too late to settle a trip from last month?
  unused_day_refund:
    aka: PaidButDidNotDrive
    about: money back for a day not driven
    says: |
      Can I get a refund for a day I didn't use? | I prepaid the whole week and only drove in on two days. | I'd planned to drive to a meeting on Tuesday. It wasn't the wrong date, I just took the train in the end. Can I have it back? | I paid ahead for Friday, but my appointment was cancelled and I stayed home.
  refund_not_received:
    aka: RepaymentOverdue
    about: an agreed refund has not arrived
    reply: Refunds take up to ten working days.
    says: |
      I wrote to you about this back in February. You accepted that I paid twice, so where's my money? | I have not received the refund you agreed to. | It's been six weeks since my repayment was approved. | Your letter of 3 April said £37.50 was on its way back to me. Nothing has come.
  set_up_autopay:
    aka: RegisterAutomaticBilling
    about: start automatic billing
    reply: Register your vehicle online. It is free.
    says: |
      I drive in most days and I'm terrified of forgetting. Can you just bill me monthly? | I've started a new job right in the middle of town. I'd like the daily charge taken automatically from now on. | Where do I register for direct debit? | How do I set up autopay for my car?
  autopay_collection_failed:
    aka: MonthlyDebitBounced
    about: the monthly automatic payment was not collected
    says: |
      You've emailed to say that the direct debit for February's statement came back unpaid. | My autopay collection failed this month, can you retry? | Why did my monthly debit bounce? | I got a message from you about last month's statement. The account isn't suspended yet, but the automatic payment didn't go through.
  autopay_suspended:
    aka: AutomaticBillingBlocked
    about: automatic billing has been switched off by the operator
    says: |
      How do I get Auto Pay reinstated after you froze it? | I logged in and a red notice says you've stopped covering my journeys automatically. | I drive in every day for my plumbing business. I've cleared the failed collection, so please unblock my automatic billing. | Why has my autopay been suspended?
  remove_vehicle_from_autopay:
    aka: TakeCarOffAccount
    about: stop paying automatically for a vehicle
    says: |
      Please remove my Astra from autopay. | How do I delete a registration from my account? | I'm selling the van on Saturday and don't want to be billed for the new owner's trips. | We're going down to one car from next week. Keep autopay set up for the Golf, but take the other car off.
  journey_not_recognised:
    aka: BilledForTripNotMade
    about: the statement lists a trip the driver did not make
    says: |
      You've billed me for 9 May, when the car was in my garage and I was in Spain. | I think your camera misread someone else's plate as mine. | There's a journey on my statement that I don't recognise. | I've been checking last month's charges against my diary. My autopay shows a Sunday trip, but I never went near the zone.
  check_vehicle_compliance:
    aka: DoesMyCarMeetStandard
    about: whether a vehicle meets the emission standard
    reply: Enter your registration in our vehicle checker.
    says: |
      Can you check whether my vehicle is compliant? | I'm thinking of buying a 2014 diesel Focus. Is it clean enough to drive in free? | I'm visiting my son in the city next weekend. Does a Euro 4 petrol have to pay the daily charge? | Does my motorbike meet the emissions standard?
  vehicle_wrongly_classed:
    aka: EmissionRecordIncorrect
    about: the record of the vehicle's standard or type is wrong
    says: |
      My vehicle has been wrongly classed as non compliant. | You have my electric car down as a diesel. | I have a certificate from Ford saying it's Euro 6, but your records say Euro 5. | I paid a lot to have it converted last year. Your checker lists my little camper as a heavy lorry. Please correct it.
  resident_discount_pending:
    aka: LocalRateAwaitingDecision
    about: the resident's application is undecided
    says: |
      My resident discount application is still pending. | I live inside the zone and sent my council tax bill a month ago. Is there a decision yet? | How much longer until my 90% reduction is approved? | I sent in all my documents at the start of May. I haven't been rejected, but I've heard nothing about the locals' rate.
  resident_discount_rejected:
    aka: LocalRateRefused
    about: the resident's application was refused
    says: |
      You turned me down for the residents' rate because it's a company car. | I've lived on Canal Street for twelve years, and you say my proof isn't good enough for the lower rate. | I applied when we moved inside the zone in spring. After weeks of pending, I've been refused the locals' reduction. | Why was my resident discount rejected?
  resident_discount_expired:
    aka: LocalRateLapsed
    about: the resident's discount has run out
    says: |
      I still live in the zone, but my year at the reduced rate ended in August without a reminder. | I've had the reduction ever since the scheme began. I was never rejected, I just forgot to renew the locals' rate and it lapsed. | My resident discount has expired, how do I get it back? | My 90% off ran out last week.
  disabled_exemption_apply:
    aka: BlueBadgeRelief
    about: get an exemption for disability
    says: |
      My mother has a Blue Badge and I drive her to hospital. Can we register to go free? | How do I apply for the disabled exemption? | What do I need to send to be exempt on PIP? | I have to come in twice a week for treatment. I'm not a resident, but I use a wheelchair van. Is there a discount?
  penalty_pay:
    aka: SettleFine
    about: pay a penalty notice
    reply: Pay online with the number on your notice.
    says: |
      I'd like to pay a penalty notice I received today. | A letter came asking for £90 because I forgot. Fair enough, where do I send it? | I completely forgot about my trip on the 8th. I'm not going to appeal, I just want to clear the fine. | Can I settle PCN ZN4471 over the phone?
  penalty_appeal:
    aka: ChallengeFine
    about: contest a penalty notice
    says: |
      You've fined me, but a police diversion sent me into the zone. That can't be right. | I want to appeal against a penalty notice. | How do I challenge a fine? | A letter came from you this morning demanding £180. I refuse to pay this PCN because the signs were covered up.
  penalty_appeal_pending:
    aka: ChallengeUndecided
    about: a challenge has had no answer
    says: |
      I wrote in to contest the fine in January and have had no reply at all. | My penalty appeal has been pending for seven weeks. | I sent you my evidence nearly two months ago. Has my challenge been accepted or rejected yet? I've heard nothing. | When will someone look at the representation I sent?
  penalty_appeal_rejected:
    aka: ChallengeTurnedDown
    about: a challenge was refused
    reply: You have 28 days to go to the tribunal.
    says: |
      I contested the fine with photos, and your letter says it still stands. | My appeal was rejected. What can I do next? | Why did you turn down my representation? | Your decision letter arrived in the post today. I don't want to pay just because you dismissed my challenge. Is there a tribunal?
  penalty_duplicated:
    aka: TwoFinesOneDay
    about: two notices were issued for one day
    says: |
      I think my penalty has been duplicated. | Two envelopes came today, with different reference numbers, fining me for the very same trip. | I only drove into the zone once that month. I haven't paid twice, but I've been sent two PCNs for 14 May. | Can you really fine me two times for one day?
  penalty_amount_increased:
    aka: FineWentUp
    about: the sum owed on a penalty has risen
    says: |
      I put your first letter aside and came back to it. I went to pay the fine and it has doubled since last week. | Why has the amount of my penalty increased? | The first letter said £90. This new one demands £270. | What's this extra fifty percent added to my PCN?
  penalty_letter_missing:
    aka: NoticeNeverCame
    about: the penalty notice never arrived or is lost
    says: |
      Your site says I've been fined, but nothing has ever come in the post. | My penalty letter is missing, could you send a copy? | A text from you says I have an outstanding fine. I can't pay or appeal because I never got the notice with the reference. | I think the PCN went to my old house. Can you resend it?
  zone_boundary:
    aka: WhichStreetsIncluded
    about: which places are inside the zone
    reply: The zone covers everything inside the ring road.
    says: |
      I'm taking my son to the children's hospital. Is that inside or outside? | Where exactly is the boundary of the zone? | Is there a map of the streets that are covered? | I need to get across town to the airport. If I stay on the ring road, do I enter the charge area?
unsupported: |
  There's a huge pothole on Bridge Street. | Is there a grant for scrapping my van? | What is all this money spent on? | What time is the last park and ride bus? | My car has been towed, where is it? | Has air quality improved since it started?
