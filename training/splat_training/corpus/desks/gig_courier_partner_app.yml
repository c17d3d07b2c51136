intents:
  signup_requirements:
    aka: whoCanDeliver
    about: what is needed to become a courier
    says: |
      What do I need to sign up? | I'm 19 with a moped and a student visa, would you take me | which documents are required before applying | min age to ride for you
  background_check_pending:
    aka: screeningDelay
    about: the background check has not finished
    says: |
      my background check is still pending | Checkr has had my details for 3 weeks and I can't start | documents approved, only the criminal record bit is outstanding | dbs taking ages
  background_check_failed:
    aka: screeningRefused
    about: the applicant did not pass screening
    says: |
      Why did I fail the background check? | turned down over a speeding ticket from 2015 | it went from pending to not eligible because of my record | the conviction on that report isn't mine
  upload_driving_licence:
    aka: submitPermit
    about: sending in a licence
    says: |
      how do I upload my licence | DVLA sent my new photocard, where do you want it | same vehicle, renewed licence, need to add it | send DL pic
  driving_licence_rejected:
    aka: permitRefused
    about: a submitted licence was refused
    says: |
      My licence was rejected | sent both sides of my photocard and got a red not accepted | uploaded it 3 times and you keep declining my license | whats wrong with my Texas DL
  change_vehicle:
    aka: switchTransport
    about: delivering with another vehicle
    says: |
      I need to change my vehicle | sold the Corolla, on a scooter now | got my licence so switch me from bicycle to car | new reg plate
  book_shift:
    aka: reserveBlock
    about: reserving a time to work
    says: |
      How do I book a shift? | I'd like to work Saturday 5 to 9 | any slots in my zone tomorrow I can grab | put me down for lunch
  cancel_shift:
    aka: dropBlock
    about: giving up a reserved time
    says: |
      cancel my shift | Kid's ill, can't make tonight | I booked Sunday by mistake, take me off | drop 6pm block
  change_delivery_zone:
    aka: switchWorkArea
    about: working in another area
    says: |
      Can I change zone? | moving to Bristol next month and want to keep riding | I'd like my shifts to be downtown rather than the suburbs | transfer me to Queens
  not_getting_orders:
    aka: noOffers
    about: online but no jobs are offered
    says: |
      I'm not getting any orders | been online two hours and not one ping | on shift, in my zone, phone is silent | dead today or is it my app
  unassign_order:
    aka: releaseAcceptedJob
    about: giving back an accepted job
    says: |
      unassign me from this order | Accepted before I saw it's 14 miles, give it to someone else | cancel just this job, I'm staying on shift | flat tyre, can't do this pickup
  order_not_ready:
    aka: waitingAtMerchant
    about: the shop has not prepared the order
    says: |
      The order isn't ready | stood in KFC 25 mins and they haven't started it | store is open but they say another half hour | still bagging it, do I wait
  store_closed:
    aka: merchantShut
    about: the pickup place is shut
    reply: Send a photo and we will cancel the job.
    says: |
      store is closed | Shutters down, lights off, nobody here | came for the order and the sign says back Monday | Walgreens locked up
  customer_not_answering:
    aka: recipientUnreachable
    about: nobody responds at the drop-off
    reply: Start the five minute timer in the app.
    says: |
      Customer isn't answering | knocked, rang twice, standing here with a pizza | address is right but no one comes to the door | goes to voicemail, can i leave it
  wrong_customer_address:
    aka: badDropoffPin
    about: the drop-off address is incorrect
    says: |
      the address is wrong | Pin took me to an empty field | customer answered and says she's actually 3 miles away | there is no 48 on this street
  order_spilled:
    aka: goodsDamagedEnRoute
    about: the order was damaged on the way
    says: |
      I spilled the order | hit a pothole and there's curry all over the bag | drinks tipped before I reached the customer, what now | dropped the eggs
  how_pay_is_calculated:
    aka: fareFormula
    about: what makes up the pay for a job
    says: |
      How is pay calculated? | is it by the mile or by the minute | apart from tips what goes into each fee | base rate breakdown
  payout_schedule:
    aka: whenIsPayday
    about: when earnings are normally paid
    reply: Earnings are paid every Tuesday.
    says: |
      when do I get paid | Just started. Is the money weekly or fortnightly? | which day will this weekend's shifts be paid out | payday?
  payout_not_received:
    aka: earningsOverdue
    about: a due payment has not arrived
    says: |
      I haven't received my payout | Tuesday's been and gone and rent is due, nothing from you | scheduled for the 3rd, says sent, not here | wheres my 412
  tip_missing:
    aka: gratuityNotShown
    about: a tip is not in the earnings
    says: |
      My tip is missing | lady showed me she added five dollars for me and I can't see it | payout came but without the tips | no gratuity on job 5521
  bonus_not_paid:
    aka: questRewardMissing
    about: an earned incentive was not added
    says: |
      bonus wasn't paid | Did all 30 drops for the weekend challenge, where's the extra 50 | tips are there but the rain incentive isn't | quest complete, no reward
  current_bonuses:
    aka: activeIncentives
    about: which incentives are on offer
    says: |
      Any bonuses on this week? | is it worth more if I go out on New Year's Eve | which shifts have peak pay right now | promos tonight
  download_tax_statement:
    aka: annualEarningsForm
    about: the yearly summary for tax
    says: |
      where's my tax statement | Accountant wants everything I made last year on one sheet | need all my payouts summed up for self assessment | 1099
  dispute_low_rating:
    aka: contestBadReview
    about: challenging an unfair rating
    says: |
      I want to dispute a rating | got one star because the shop forgot the fries, not fair | customer marked me down when the order wasn't ready, remove it | take that thumbs down off
  acceptance_rate_rules:
    aka: decliningOffersPolicy
    about: how declining jobs affects the courier
    reply: Declining offers never affects your account.
    says: |
      Does acceptance rate matter? | what happens if I keep saying no to the cheap ones | can I be deactivated for declining lots | how's AR worked out
  appeal_deactivation:
    aka: reinstateCourier
    about: disputing removal from the platform
    says: |
      I want to appeal my deactivation | 4000 deliveries and you end my contract by email, look at it again | kicked off over one false rating, let me back | reactivate me i did nothing
  report_road_accident:
    aka: crashOnDuty
    about: a collision while working
    says: |
      I've had an accident | A van pulled out and knocked me off, my wrist is bad | got rear ended on the way to the customer | crashed
  replace_delivery_bag:
    aka: newThermalKit
    about: getting another insulated bag
    says: |
      Need a new delivery bag | zip's gone on my backpack and the food goes cold | mine stinks since the spill, can I order another | thermal box stolen, send one
unsupported: |
  I got a parking ticket on a job | can my brother use my account | where's the nearest toilet | how do I refer a friend | switch the maps to Waze | I want to list my shop on your app
