intents:
  ReportBurstPipe:
    aka: flooding_emergency
    about: water is pouring from a pipe now
    says: |
      A pipe has burst, I need someone now | water's pouring through the kitchen ceiling!! | this is no dripping tap, it's spraying all over the loft | Drilled into the wall and hit something. Hall is flooding.
  ReportDrippingTap:
    aka: leaky_faucet
    about: a tap will not shut off fully
    says: |
      My bathroom tap is dripping | plink plink in the basin all night however tight I turn it | no burst or anything, the mixer just dribbles when it's off | faucet needs a new washer i think
  ReportBlockedDrain:
    aka: clogged_waste
    about: waste water will not go away
    says: |
      We've got a blocked drain | I'm ankle deep by the end of every shower | the tap's fine but the sink won't empty | loo fills to the brim when flushed
  ReportNoHotWater:
    aka: taps_run_cold
    about: the water does not heat
    says: |
      We have no hot water | been filling the kids' bath from the kettle since Sunday | radiators are toasty but the shower's freezing | hot tap stone cold
  ReportColdRadiators:
    aka: heating_not_warming
    about: the rooms do not heat
    says: |
      The radiators are staying cold | thermostat's on 25 and we're sat here in coats | hot water works, central heating doesn't | upstairs rads not warming up
  ReportGasSmell:
    aka: suspected_fuel_leak
    about: suspects escaping gas
    reply: Go outside and ring the gas emergency line.
    says: |
      I can smell gas | there's a rotten egg stink and a hiss by the meter | whiff of gas in the boiler cupboard, getting stronger | cooker's off but kitchen reeks like it's on unlit
  BookBoilerService:
    aka: schedule_annual_maintenance
    about: wants the yearly boiler check
    says: |
      I want to book a boiler service | it's been twelve months since you gave the Worcester its once-over, can you come again | don't need a new boiler, just send someone for the yearly check | combi service next week pls
  BoilerServicePrice:
    aka: annual_maintenance_cost
    about: what the yearly check costs
    reply: A service is eighty-five pounds.
    says: |
      How much is a boiler service? | British Gas want 110 to look the combi over each year, are you cheaper | before I book, what does the annual check cost | servicing price vaillant
  RequestNewBoilerQuote:
    aka: replacement_heater_estimate
    about: wants a price for replacing the boiler
    says: |
      Could I get a quote for a new boiler? | Ours is 25 years old and we want rid. What would a modern one set us back? | not worth another service, price me a replacement | 30kw combi supplied and fitted, how much
  RequestBathroomQuote:
    aka: washroom_refit_estimate
    about: wants a price for fitting a bathroom
    says: |
      I'd like a quote for a bathroom refit | we want the tub out and a walk-in shower in, what sort of money is that | boiler can wait, can you price up an ensuite | new loo basin and bath, ballpark?
  QuoteNotReceived:
    aka: chase_estimate
    about: still waiting for a promised price
    says: |
      I still haven't received my quote | Steve measured up a fortnight ago and we've heard nothing | you said the bathroom figures would be emailed Monday, where are they | any sign of that estimate
  AcceptQuote:
    aka: approve_estimate
    about: agrees to the price and wants the work done
    says: |
      I accept the quote | We've talked it over and 2,400 is fine. Go ahead. | happy with your price for the new boiler, order it | Q1187 approved
  DeclineQuote:
    aka: turn_down_estimate
    about: will not go ahead at the price given
    says: |
      I'm going to decline your quote | we saw your figures and have gone with another firm | can't accept that price I'm afraid, we'll leave it | too dear for us, close the enquiry
  CancelVisit:
    aka: call_off_job
    about: the booked plumber is no longer needed
    says: |
      Cancel tomorrow's visit please | my brother in law sorted it so no need to send anyone | the drain cleared itself, take us out of the diary | scrap thursday
  RescheduleVisit:
    aka: change_job_date
    about: wants the plumber on another day
    says: |
      I need to reschedule the visit | nobody will be home Wednesday now, Friday would work | rather than cancel can he come in the afternoon | push the service to next wk
  EngineerArrivalTime:
    aka: plumber_eta
    about: asks when today's plumber will come
    says: |
      What time will the engineer arrive? | have I got time to nip to the shops before he gets here | today's visit says 12 to 6, can you narrow it down | eta?
  EngineerDidNotCome:
    aka: plumber_no_show
    about: the plumber missed the booking
    says: |
      Your engineer never came yesterday | took a whole day off and not one knock at the door | arrival time was 8 till 12, it's now evening and nobody turned up | stood up AGAIN
  RepairFailedAgain:
    aka: fault_came_back
    about: a recent fix did not last
    says: |
      The repair you did has failed again | three days after your man left it's doing exactly the same thing | tap you fixed on Monday is back to dripping | that new valve lasted a week
  ComplainAboutMess:
    aka: workman_left_dirt
    about: the home was left dirty
    says: |
      I want to complain about the mess you left | black bootprints all up my cream stair carpet | the repair's fine but the engineer left rubble and packaging everywhere | does he not own a dust sheet
  CallOutFee:
    aka: attendance_charge
    about: the charge just for coming out
    reply: Sixty pounds, including the first half hour.
    says: |
      Is there a call-out fee? | if he looks and does nothing do I still owe you | what's the minimum for a visit before any repair | charge just to come out on a sunday?
  PayInvoice:
    aka: settle_bill
    about: wants to pay for work done
    says: |
      How do I pay my invoice? | I owe you 140 for last week and want to square up | no dispute with the bill, just send a payment link | settling 4471 today
  DisputeInvoice:
    aka: bill_too_high
    about: thinks the bill is wrong
    says: |
      I'm disputing this invoice | he was here forty minutes and you've put three hours | the quote said 300 so I won't pay 480 | billed for a pump that was never fitted
  RequestGasSafetyCertificate:
    aka: landlord_cp12
    about: needs the landlord's gas record
    says: |
      I need a gas safety certificate | tenants move in on the 1st and the agent wants paperwork for the appliances | not a service, the landlord inspection with the cert | CP12 for 14 Mill Rd
  JoinCarePlan:
    aka: start_maintenance_subscription
    about: wants the monthly maintenance plan
    says: |
      Sign me up to the care plan | I'd sooner give you a bit each month and have it all looked after | instead of paying per service can I go on your monthly scheme | want to start the £12 a month thing
  LeaveCarePlan:
    aka: end_maintenance_subscription
    about: wants to stop the monthly plan
    says: |
      I want to leave the care plan | we've sold the house so the monthly payments can stop | only joined in spring but please cancel my membership | not renewing the scheme
  AreasCovered:
    aka: do_you_come_to_my_town
    about: where the firm works
    says: |
      Which areas do you cover? | we're on a farm ten miles past Otley, too far for you? | would an engineer visit Harrogate | LS17 ok?
  OfficeHours:
    aka: when_phones_staffed
    about: when the office is open
    reply: Weekdays from eight until five.
    says: |
      What are your office hours? | rang at 7 and got the machine, when's someone at the desk | is the office open saturday if I come to pay | what time do phones close
  WorkmanshipGuarantee:
    aka: labour_warranty_length
    about: how long work is guaranteed
    says: |
      Is your work guaranteed? | supposing it goes wrong in six months, do you put it right free | before I accept the quote, how long is the warranty on labour | 1 yr or 2 on your fitting
unsupported: |
  can you rewire a socket | do you take scrap copper | my son wants work experience | how do I read my water meter | do you fix roofs | which energy supplier is cheapest
