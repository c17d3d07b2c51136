intents:
  Book Clinic Appointment:
    aka: arrange_outpatient_visit
    about: choosing a first slot
    says: |
      book a clinic appointment | letter says to get in touch and pick a day with cardiology | referral's accepted so I'd like a slot | need to be seen in dermatology, whats free
  Reschedule Appointment:
    aka: move_visit
    about: changing the date
    says: |
      reschedule my appointment | I'm on holiday on the 14th, got anything the week after | don't cancel it, just make it later | swap mon for thurs
  Cancel Appointment:
    aka: visit_not_needed
    about: giving up the slot
    says: |
      cancel my appointment | knee's better, give my slot to someone else | no need to reschedule, I went private | not coming on the 3rd or at all
  Missed Appointment:
    aka: did_not_attend
    about: the patient failed to come
    says: |
      I missed my appointment | was meant to be there yesterday and clean forgot | never cancelled, just didn't turn up, am I discharged? | got a did not attend letter
  Running Late:
    aka: delayed_on_the_way
    about: the patient will arrive late today
    says: |
      I'm running late | stuck on the ring road and due in at 10 | will miss the start by 15 mins, keep my slot | bus delayed, nearly there
  Hospital Cancelled My Appointment:
    aka: called_off_by_clinic
    about: the hospital called off the visit
    says: |
      why did you cancel my appointment | text says Friday's off because of strikes, what now | I never asked to reschedule, you lot pulled it | turned up and the consultant wasn't in, sent home
  Confirm Referral Received:
    aka: did_gp_letter_arrive
    about: whether the referral has reached the hospital
    says: |
      have you received my referral | GP says she wrote to you in May, did it get there | before I book, am I even on your system | anything from Dr Shah about me?
  Referral Declined:
    aka: gp_request_turned_down
    about: the hospital would not accept the referral
    says: |
      why was my referral declined | my doctor wrote to you and you said I don't meet the criteria | you received it and bounced it straight back | ENT refused to see me
  Surgery Waiting Time:
    aka: how_long_until_operation
    about: the wait for an operation
    says: |
      waiting time for surgery | listed for a new hip in January, how much longer | not the clinic, how many months till the actual op | cataract queue length
  Join Short Notice List:
    aka: standby_for_earlier_slot
    about: being offered freed slots
    says: |
      put me on the short notice list | I live five minutes away and can come if anyone drops out | ring me if you get a cancellation | standby pls
  Change Consultant:
    aka: different_specialist
    about: moving to another doctor
    says: |
      can I change consultant | I don't want to be under Mr Reid any more | keep the appointment but with a different doctor | switch me to a female specialist
  Request Medical Records:
    aka: copy_of_my_notes
    about: getting one's own notes
    reply: Copies are free and take a month.
    says: |
      request my medical records | I want to read everything you've written about me | nothing to correct, just want a copy of my file | maternity notes from 2019
  Correct Medical Records:
    aka: error_in_my_notes
    about: fixing wrong information
    says: |
      correct my records | it says I smoke and I never have | I request you fix the allergy listed in my notes | file says left knee, its the right
  Transfer Medical Records:
    aka: send_notes_to_other_provider
    about: sending notes elsewhere
    says: |
      transfer my records | moved to Bristol and the team there need my history | my new consultant at Bupa requests my file, send it over | forward my scans to St Mary's
  Test Results Not Received:
    aka: chasing_scan_outcome
    about: results have not come
    says: |
      haven't received my test results | MRI was five weeks ago and silence | nothing in the portal about my biopsy | still no word on bloods
  Request Sick Note:
    aka: certificate_for_employer
    about: a note for time off work
    says: |
      I need a sick note | boss wants something in writing for my six weeks off | can the consultant sign me off work | fit note after op
  Book Patient Transport:
    aka: arrange_hospital_ride
    about: a ride to the hospital
    says: |
      book patient transport | I'm in a wheelchair and have no way of getting to you | can someone drive me to my appointment | need picking up for dialysis tues
  Patient Transport Not Arrived:
    aka: ride_no_show
    about: the booked ride has not come
    says: |
      my transport hasn't arrived | sat here in my coat since 8 and no minibus | the driver you booked is an hour late | wheres dads pickup
  Claim Travel Costs:
    aka: fare_reimbursement
    about: getting fares back
    says: |
      claim travel costs | I'm on benefits and the train was 28, can I get it back | do you repay public transport fares | reimburse taxi
  Parking Charges:
    aka: car_park_tariff
    about: what parking costs
    reply: Parking is 2 an hour.
    says: |
      what are the parking charges | how much to leave the car for three hours | cost of the multi storey, don't want a fine | blue badge free?
  Appeal Parking Fine:
    aka: contest_car_park_ticket
    about: challenging a ticket
    says: |
      appeal a parking fine | clinic overran and I came out to a yellow ticket | paid the charge and still got a penalty | ParkingEye want 70, unfair
  Book Interpreter:
    aka: language_help
    about: a translator for the visit
    says: |
      book an interpreter | my mother only speaks Sylheti | I'm deaf and need a signer at my appointment | arabic translator 6 june
  Visiting Hours:
    aka: when_can_i_see_inpatient
    about: when wards admit visitors
    reply: Wards are open 2pm to 8pm.
    says: |
      visiting hours? | when can I pop in and see Grandad | is 9pm too late to come to the ward | sunday times for maternity visitors
  Find Department:
    aka: wayfinding
    about: where a department is
    says: |
      help me find a department | I'm at the main entrance, which way is x-ray | what floor is my clinic on | wheres outpatients B
  Lost Property:
    aka: belongings_left_behind
    about: items left in the hospital
    says: |
      lost property | Mum came home without her dentures | did anyone find a phone in the waiting room | left my glasses on ward 7
  Update Next Of Kin:
    aka: emergency_contact_change
    about: changing who is contacted
    says: |
      update my next of kin | if anything happens ring my sister, not my ex | put my son on my records as emergency contact | husband died so list Priya instead
  Patient Portal Login Problem:
    aka: locked_out_online
    about: cannot sign in
    says: |
      can't log in to the portal | MyChart keeps saying wrong password | want to see my results but the sign in code never comes | locked out of the app
  Overseas Visitor Charges:
    aka: non_resident_fees
    about: what non-residents pay
    says: |
      charges for overseas visitors | my father's here from India on holiday, will he be billed | I'm just visiting from Canada, is treatment free | tourist fees for a scan
unsupported: |
  is this rash serious | can I take ibuprofen with warfarin | nursing vacancies | find me a dentist | I want to give blood | whats on the canteen menu
