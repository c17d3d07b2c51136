intents:
  join_club:
    aka: StartUnlimitedPlan
    about: become a member
    reply: Sign up online or at any pay station.
    says: |
      I come through about twice a week and pay each time. I'd rather go monthly. | I'd like to put my Tacoma on the $25 all you can wash deal. | How do I join the unlimited wash club? | You've just opened a location near my office. I've never had a membership before, can I sign up here?
  signup_pending:
    aka: NewPlanNotActiveYet
    about: a new membership is not active yet
    says: |
      How long does it take before a brand new membership goes live? | My signup has been pending since yesterday afternoon. | I enrolled online this morning and paid, but the app still says we're setting up your plan. | I signed up on your website last night. I just joined and nothing was declined, so when does it become active?
  monthly_payment_declined:
    aka: RechargeRefused
    about: the monthly payment was refused
    says: |
      You tried to collect my dues on the 12th and it didn't go through. Can you run it again? | I got a notice from you this morning. I don't want to cancel, so how do I fix the recharge that bounced? | I got a text that my monthly payment was declined. | Why does the app say billing unsuccessful for this month?
  monthly_payment_duplicated:
    aka: DoubleRecharge
    about: the monthly payment was taken two times
    says: |
      Could you give me back the second set of dues from Tuesday? | I only have one car with you, but I see two charges of $34.99 on the same day. | My monthly payment was duplicated in August. | I was going over my bills this weekend. The amount isn't wrong, you just took it twice.
  monthly_payment_wrong_amount:
    aka: RechargeNotAsAgreed
    about: the monthly sum is not what was agreed
    says: |
      The attendant promised $9.99 for three months, and in the second you took $39.99. | I'm on Basic but got billed the Ceramic price this month. | I've been on the cheapest plan since last spring. I never asked for an upgrade, so why are my dues ten dollars higher? | My monthly payment was for the wrong amount.
  billed_after_cancelling:
    aka: StillPayingAfterQuitting
    about: payments continue after leaving
    says: |
      I'm still being billed after cancelling in January. | I thought I was done with you back in March. Why was there a monthly payment when my membership already ended? | I quit at the counter three months ago, and you've kept taking thirty dollars ever since. | I have an email confirming that I left, yet you charged me today.
  member_charged_for_single_wash:
    aka: PaidAtKioskDespitePlan
    about: a member had to pay for an individual wash
    says: |
      I'm a member but I was charged for a single wash. | The kiosk made me pay $18 on Saturday even though I have unlimited. Can I get that back? | I've been in the club for over a year. On top of my monthly payment, there's a one-off fee for going through on the 6th. | My wife paid full price in our covered car.
  cancel_membership:
    aka: QuitPlan
    about: end the membership
    says: |
      How do I quit before the next billing date? | I would like to cancel my membership. | We're moving to Maine, where you have no locations, so I won't be needing this any more. | I've sold my car and take the bus now. A pause won't do, I want to stop for good.
  cancellation_pending:
    aka: QuitRequestUnconfirmed
    about: a request to leave has not been confirmed
    says: |
      My cancellation has been pending for ten days. | I asked to leave at the start of the month. I haven't been billed again yet, but nobody has confirmed that I'm out. | I sent in the form to leave last week, and the app still says request received. | Did my request to quit ever get processed?
  pause_membership:
    aka: TemporaryFreeze
    about: suspend the plan for a time
    reply: You can pause for up to three months.
    says: |
      I'm in the Army and I ship out next month. I don't want to cancel, only take a break while I'm deployed. | Can I pause my membership over the winter? | Please freeze my plan until April. | My truck will be in the body shop for two months. Can I skip paying until it's back?
  membership_expired:
    aka: PrepaidTermOver
    about: a prepaid term has ended
    says: |
      My membership has expired, how do I start it again? | The screen told me my annual pass lapsed on the 1st. | I paid for twelve months up front last fall. It's not blocked, the prepaid year just ended last week. | My kids bought me six months for Father's Day, and I guess the time has run out.
  membership_blocked:
    aka: PlanSuspendedForMisuse
    about: the company has suspended the plan
    says: |
      I was turned away at your Mesa location today. My payments are current and it hasn't expired, but I've been barred for misuse. | How do I get my plan reinstated after you flagged it? | Why has my membership been blocked? | The manager says you've suspended me because you think I drive for Uber.
  upgrade_plan:
    aka: MoveToHigherTier
    about: move to a better plan
    reply: Upgrades start at once and are prorated.
    says: |
      How do I move up from Basic? | I want to upgrade my plan to Platinum. | I just got a new car and want to look after it. Can I raise my monthly payment and get the top wash? | With all the road salt, I'd like the underbody spray and wax included from now on.
  upgrade_not_applied:
    aka: HigherTierMissing
    about: a paid upgrade is not on the account
    says: |
      My upgrade has not been applied to my account. | I paid to go up to Ceramic last week, but the app still lists me as Basic. | When will the higher plan I bought actually show up? | I switched to a better package on Monday. The payment wasn't declined, so why does my profile show the old tier?
  plate_not_recognized:
    aka: CameraMissesMyCar
    about: the entry camera does not identify the car
    says: |
      I come through your Oak Street location most mornings. The plate on my account isn't wrong, your reader just never picks it up. | The camera has not recognized my plate all week. | I pull up and the screen treats me like a stranger, so the attendant has to type in my license number. | Why doesn't the lane know my car when it's snowing?
  wrong_plate_on_account:
    aka: LicenseNumberTypo
    about: the plate was recorded incorrectly
    says: |
      I was looking at my profile in the app. I didn't change my vehicle, there's just a typo in the license number. | My profile says Ohio tags and they're Indiana. | You have the wrong plate on my account. | The kid who signed me up typed 7KLM when it's really 7KML.
  change_vehicle:
    aka: SwapCarOnPlan
    about: move the plan to another car
    reply: Update the vehicle in the app under My Garage.
    says: |
      Please switch my membership to my new truck. | My lease ended and I picked up something different. I don't want to add a car, just replace the old one. | I need to change the vehicle on my plan. | I traded in the Civic for a RAV4 this weekend. Can my washes carry over?
  add_vehicle:
    aka: SecondCarOnPlan
    about: cover another car as well
    says: |
      How do I get both our cars on a family plan? | Can I add a second vehicle to my account? | My wife keeps borrowing my car because it's cleaner. No change to the Subaru, but please put the minivan on too. | My son just got his first car, and I'd like his covered along with mine.
  gate_failed_to_open:
    aka: BarrierStuckDown
    about: the barrier stays down after a valid entry
    says: |
      Lane two's arm is stuck at your Tempe site. | The gate failed to open in the members' lane. | I was at your Main Street site this morning. My plate was recognized and the barrier still wouldn't lift. | The screen said welcome back, but the arm stayed down and there are six cars behind me.
  wash_stopped_midway:
    aka: TunnelHalted
    about: the wash halted before the end
    says: |
      The wash stopped midway with my car inside. | The tunnel quit halfway through my cycle today. | The conveyor halted, the brushes died, and I had to drive out covered in soap. | I went through at about five o'clock yesterday. The gate opened fine, but everything shut off before the rinse.
  wrong_wash_given:
    aka: LesserPackageRan
    about: the machine ran another package than the one due
    says: |
      I watched the lights as I went through today. My upgrade shows in the app, yet the tunnel ran the basic cycle. | My account says Platinum, but the wax and tire shine arches never came on. | I selected The Works and the sign lit up Express. | I was given the wrong wash this morning.
  car_still_dirty:
    aka: PoorCleanRewash
    about: the full wash did not clean the car
    reply: Come back within 48 hours for a free rewash.
    says: |
      There are streaks and brake dust everywhere, can I get a redo? | I went through the tunnel about an hour ago. The wash never stopped, it just didn't get anything clean. | My car is still dirty after going through. | I got home and the whole tailgate is covered in mud, with bugs all over the grille.
  report_vehicle_damage:
    aka: TunnelHurtMyCar
    about: tell the company that the car was damaged
    reply: Please see the site manager before you leave.
    says: |
      I need to report damage to my vehicle. | One of your brushes tore off my rear wiper and scratched the paint. | Your track has scraped both of my left rims. | I've just pulled over by the vacuums to look. I haven't made a claim yet, but my mirror got cracked in the wash today.
  damage_claim_pending:
    aka: IncidentAwaitingAnswer
    about: a damage claim has no decision yet
    says: |
      My damage claim has been pending for three weeks. | The manager took photos of my broken antenna on the 2nd and promised a call. I'm still waiting. | Is there any update on incident 4471? | This is about the scratch on my door from June. I already filed the report, so when will I get a decision?
  damage_claim_denied:
    aka: IncidentRefused
    about: a damage claim was refused
    says: |
      I got a letter from your head office today. After a month pending you've refused to fix my mirror. | Your letter says the scratches were there before and you won't pay. They were not. | I want to appeal your decision on my dented hood. | Why was my damage claim denied?
  free_wash_code_expired:
    aka: CouponOutOfDate
    about: a free wash code passed its date
    says: |
      It rained for my whole birthday month, and now the coupon you sent is past its date. | Will you honor a voucher that was only good through June? | My free wash code expired before I could use it. | You texted me a coupon a couple of months back. The code isn't missing, it just ran out on Sunday.
  free_wash_code_missing:
    aka: CouponNeverSent
    about: a promised code never came
    says: |
      I filled out your survey for a coupon and nothing was ever texted to me. | Where's my reward for referring a coworker? | The free wash code I was promised is missing. | Your app says members get a gift every year. It can't be expired, I never received my birthday voucher at all.
  refund_pending:
    aka: MoneyBackAwaited
    about: an agreed refund has not arrived
    reply: Refunds take five to seven business days.
    says: |
      Your site manager said I'd have my $35 back by Friday. That was two Fridays ago. | I'm still waiting on the reimbursement you approved. | How much longer will my refund be pending? | I talked to your billing team two weeks ago. You agreed the payment was duplicated, but the money hasn't come back.
unsupported: |
  What time do you close on Sundays? | Do you do interior detailing? | Can I go through with a roof box? | Do you recycle your water? | Can our school hold a fundraiser with you? | I left my floor mats by the vacuums.
