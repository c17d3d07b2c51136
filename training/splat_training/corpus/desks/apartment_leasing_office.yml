intents:
  CheckUnitAvailability:
    aka: any_vacancies
    about: which apartments are free
    says: |
      Do you have any two bedroom units available in August? | I'm relocating for work and need a place by the first. Is anything open? | Before I schedule a tour, is the corner studio still vacant? | Any 2BHK is empty in your building now?
  ScheduleTour:
    aka: book_viewing
    about: arrange to see an apartment
    says: |
      Can I schedule a tour for Saturday morning? | The photos look great but I'd like to walk through it in person. | Since 4B is available, when could you show it to me? | I wish to come and inspect the flat tomorrow by 4.
  JoinWaitlist:
    aka: notify_when_free
    about: queue for a future vacancy
    says: |
      Please put me on the waitlist for a one bedroom. | I know you're full. Could you take my name and call when somebody leaves? | As no unit is available now, add me to the queue for the next one. | Keep me in line for any ground floor flat that opens up.
  IncomeRequirements:
    aka: minimum_salary_to_qualify
    about: earnings needed to rent
    reply: Income must be three times the rent.
    says: |
      What are your income requirements for renters? | I make about 3,800 a month. Is that enough to qualify? | Without a guarantor, how much would I have to earn? | Will you count my salary and my wife's together for eligibility?
  UseGuarantor:
    aka: cosigner_option
    about: have someone back the lease
    says: |
      Can I use a guarantor for my lease? | I'm a student and my dad is willing to sign and be responsible if I don't pay. | My income is too low, would you take a cosigner? | My uncle lives in Nigeria, can he stand surety for me?
  ApplicationFee:
    aka: cost_to_apply
    about: the charge for applying
    reply: It is 45 dollars per adult.
    says: |
      How much is the application fee? | Do we each have to pay just to get screened? | Separate from the deposit, what does it cost to apply? | Is there any charge for submitting the form?
  ApplicationStatus:
    aka: am_i_approved_yet
    about: progress of an application
    says: |
      What is the status of my application? | I sent all my paperwork on Monday and I'm wondering if there's a decision. | I paid the fee four days ago, have I been approved yet? | Any update on our file for unit 210, name is Nguyen?
  ApplicationDenied:
    aka: why_was_i_turned_down
    about: an application was refused
    says: |
      Why was my application denied? | I got a letter saying you won't rent to me and it gives no reason. | I meet the income requirement, so how come you rejected me? | You people turned us down for 3C, can it be reconsidered?
  WithdrawApplication:
    aka: no_longer_applying
    about: the applicant pulls out
    says: |
      I would like to withdraw my application. | We found another place closer to school, so you can stop processing ours. | Whatever the status is, please cancel my application, I'm no longer interested. | My transfer got cancelled, kindly take back my form.
  SecurityDepositAmount:
    aka: how_much_bond
    about: the size of the deposit
    reply: The deposit is one month's rent.
    says: |
      How much is the security deposit on a studio? | How much money do you hold against damage while I'm living there? | Is the deposit one month's rent or two? | What is the caution fee for the three bedroom?
  DepositNotReturned:
    aka: chase_bond_refund
    about: the deposit has not come back
    says: |
      My deposit still hasn't been returned. | I handed in the keys six weeks ago and you're still holding my 1,500. | You said there would be no deductions, so where is my refund? | I vacated in March and till date caution money has not come.
  DisputeDepositDeductions:
    aka: contest_move_out_charges
    about: disagrees with money withheld
    says: |
      I want to dispute the deductions from my deposit. | You kept 400 for a carpet that was already stained when I arrived. | The deposit was returned but minus a cleaning charge I don't agree with. | Why did you cut painting charges? That is normal wear and tear.
  SetUpRentAutopay:
    aka: recurring_monthly_payment
    about: pay rent automatically
    says: |
      How do I set up autopay for my rent? | I keep forgetting the first of the month. Can you just pull it from my account? | To avoid late fees I'd like my rent to go out automatically. | I want to put a debit order for unit 12.
  RentWillBeLate:
    aka: need_more_time_to_pay
    about: warns of a delayed payment
    says: |
      I wanted to let you know my rent will be late this month. | My paycheck is delayed, so I won't have the money until the 10th. | I've turned off autopay because I can only pay next Friday. | Please bear with me, salary has not entered. Give me one week.
  WaiveLateFee:
    aka: forgive_penalty
    about: asks to remove a late charge
    says: |
      Could you waive the late fee on my account? | I was one day behind for the first time in three years. Can you drop the 75? | Your autopay failed, so I shouldn't have to pay the penalty. | Kindly remove the fine for October, I was in hospital.
  QuestionRentIncrease:
    aka: why_price_went_up
    about: challenges a higher rent
    says: |
      Why is my rent increasing so much? | Going from 1,400 to 1,650 is a huge jump. Is there room to negotiate? | The renewal offer is twelve percent higher and I'd like to know why. | Last year also you hiked it, on what basis again?
  RenewLease:
    aka: stay_another_term
    about: sign for a further term
    says: |
      I'd like to renew my lease for another year. | We love it here and want to stay on past June. What do we sign? | I'm fine with the rent increase, send over the renewal. | Please extend our agreement for 11 more months.
  BreakLeaseEarly:
    aka: leave_before_term_ends
    about: leave before the lease is up
    says: |
      What happens if I break my lease early? | I got a job in Denver but I still have seven months left here. How do I get out? | I don't want to sublet, I want to end the contract before it's up. | Can I vacate during the lock-in period?
  GiveEndOfLeaseNotice:
    aka: not_renewing
    about: will leave when the term ends
    says: |
      This is my notice that I'm leaving at the end of my lease. | Our year is up on May 31 and we'll be gone that day. | I won't be renewing, please take this as my sixty days. | We shall pack out once the tenancy expires in December.
  SubletApartment:
    aka: temporary_subtenant
    about: let to someone else for a while
    reply: Subletting needs our written consent.
    says: |
      Am I allowed to sublet my apartment? | I'll be abroad all summer. Can someone else live there and pay me meanwhile? | Rather than break the lease, could I rent it on to a colleague for three months? | Is it ok to put my place on Airbnb?
  TransferToAnotherUnit:
    aka: swap_apartments
    about: move within the building
    says: |
      Can I transfer to another unit in the building? | With the baby coming we need more room but want to stay in this complex. | I saw 8A is available, could I swap my current flat for it? | The stairs are hard for my mother, shift us to ground floor please.
  AddRoommate:
    aka: new_person_on_lease
    about: put another adult on the lease
    says: |
      How do I add a roommate to my lease? | My boyfriend is moving in next month. What do you need from him? | It's not a sublet, my sister will live with me and should be on the contract. | Please include my cousin Tunde as second tenant.
  RemoveRoommate:
    aka: take_name_off_lease
    about: take someone off the lease
    says: |
      I need to remove my roommate from the lease. | We split up and he has gone. I'm staying and want it in my name only. | When we renew, Priya should be taken off because she's moved to Boston. | One of us three has left, how to delete his name?
  PetPolicy:
    aka: animals_allowed
    about: rules on animals
    reply: Up to two pets under 50 pounds.
    says: |
      What is your pet policy? | I have a sixty pound Labrador. Would he be welcome? | My roommate wants to get a cat, is that allowed? | Can we keep a parrot in the flat?
  ReserveParkingSpace:
    aka: rent_garage_spot
    about: get a resident parking spot
    says: |
      I'd like to reserve a parking space. | I just bought a car and need somewhere in the garage to keep it. | Can you add a covered spot to my lease? | Please allot one basement slot for my Honda.
  UtilitiesIncluded:
    aka: which_bills_are_covered
    about: which bills the rent covers
    reply: Water and trash are included.
    says: |
      Which utilities are included in the rent? | Do I pay for heat and water myself or do you? | Is the 1,200 rent with bills or without? | Light bill and wifi are separate?
  RequestRepair:
    aka: maintenance_ticket
    about: something in the apartment is broken
    says: |
      I need to request a repair in apartment 305. | The kitchen faucet has been dripping for days and the disposal is jammed. | Since the day our lease began the bedroom window won't close, please send someone. | Geyser is not working from yesterday.
  RequestLandlordReference:
    aka: rental_history_letter
    about: a letter confirming a good tenancy
    says: |
      Could you write me a landlord reference? | My next building wants a letter saying I always paid on time. | I'm putting in an application elsewhere and they need my rental history from you. | Please confirm to Oakwood Realty that I was a good tenant.
unsupported: |
  Is the building for sale? | What time does the pool close? | The people upstairs are playing drums at midnight. | Can you recommend a moving company? | Has a parcel come for me? | Which school district is this?
