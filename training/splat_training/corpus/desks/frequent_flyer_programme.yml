intents:
  flight_miles_pending:
    aka: earningsNotYetCleared
    about: miles for a flight are listed but not usable yet
    reply: They clear within seven days of flying.
    says: |
      I flew to Chicago with you last Wednesday. They aren't missing, the trip is listed, but it has said processing all week. | How long before the miles marked awaiting confirmation become usable? | I got back from Toronto on Sunday. I can see the 3,500 in grey but can't spend them yet. | Why are the miles from my flight still showing as pending?
  flight_miles_missing:
    aka: tripNeverCredited
    about: a flight does not appear in the account
    says: |
      Can I make a retro claim for Lisbon on 4 May? | I forgot to give my number at check in, and the trip has never appeared on my statement. | The miles for my flight to Singapore last month are missing. | I went to Cape Town and back in February. The outbound was credited, but there's nothing for the return leg, not even pending.
  flight_miles_wrong_amount:
    aka: tripUnderCredited
    about: a flight earned a different number than expected
    says: |
      Why did my wife earn twice what I did on the same fare? | I paid for business class to Tokyo but seem to have earned at the economy rate. | I was given the wrong amount of miles for my last flight. | I've been checking my statement after my Delhi trip. The trip isn't missing, but I got 900 when your calculator said 2,400.
  partner_miles_missing:
    aka: hotelOrCarEarningsAbsent
    about: miles from a hotel, shop or car hire never came
    says: |
      I'm missing miles from one of your partner companies. | I always give my membership number when I travel. The flight was credited, so why did I get nothing for four nights at the Hilton? | I bought a laptop through your shopping portal and never saw the 2,000 miles. | I rented from Hertz in March and gave them my number, but nothing has been added.
  miles_expired:
    aka: balanceLapsed
    about: miles have already lapsed
    says: |
      I've been saving up for a big trip for years. I went to book an award and found my whole balance lapsed in January. | All my miles have expired. Is there any way to get them back? | Nobody warned me they would run out, please reinstate them. | I didn't travel for three years while caring for my dad, and you've wiped 80,000 for inactivity.
  prevent_miles_expiry:
    aka: keepBalanceAlive
    about: how to stop miles from lapsing
    reply: Any earning or spending resets the 24 months.
    says: |
      Your email says I'll lose 42,000 at the end of June. I have no trips planned, so how do I keep them? | I won't be able to fly at all this year. Would a small partner purchase be enough to reset the clock? | I want to save my balance before it lapses next month. | What can I do to prevent my miles from expiring?
  miles_reversed:
    aka: earningsClawedBack
    about: credited miles were taken off again
    says: |
      I noticed my balance had dropped this morning. They hadn't expired and I didn't spend them, your office just removed my bonus again. | You gave me 5,000 for Dubai and then took the same 5,000 off, labelled adjustment. | There's a minus entry from you cancelling out what I earned in April. | Why have the miles you credited last week been reversed?
  miles_spent_by_someone_else:
    aka: fraudulentRedemption
    about: a redemption the member did not make
    says: |
      I logged in today for the first time in months. There's an award booking on my account that I didn't make. | I think I've been hacked, 120,000 went on vouchers overnight. | I've just had a confirmation for two seats to Lagos in names I have never heard of. | Someone else has spent my miles without my permission.
  buy_miles:
    aka: purchaseExtraPoints
    about: how to pay for more miles
    reply: You can buy up to 100,000 a year online.
    says: |
      I'm only 3,000 short of a seat to Rome. Could I just pay for the difference? | I'm a little short for the trip I have in mind. I don't want a transfer from anyone, I'd like to purchase some myself. | Where on the site do you sell extra miles? | Can I buy miles, and what do they cost?
  miles_purchase_declined:
    aka: pointsOrderRefused
    about: an attempt to buy miles was refused
    says: |
      My purchase of 10,000 miles was declined and I can't see why. | It says order not authorised whenever I pay for extra points. | I'm trying to top up my balance during the sale, but it refuses me at the last step. | I need a few thousand more for our honeymoon. I know how to buy miles, the trouble is the payment keeps being rejected.
  miles_transfer_failed:
    aka: giftingPointsError
    about: sending miles to another member did not work
    says: |
      I keep trying to give my husband 15,000 and it says unable to complete. | My brother needs a few more for his flight home. I have the right member number, not a wrong one, but sharing points just errors. | The transfer of miles to my daughter has failed twice. | Why can't I send some of my balance to my mum?
  miles_transferred_to_wrong_member:
    aka: pointsSentToStranger
    about: miles went to an unintended account
    says: |
      I got one digit of my son's number muddled, and now a stranger has my 20,000. | I picked the other J Patel by mistake when gifting points. | I've transferred miles to the wrong member, can you undo it? | I meant to send some to my sister for her birthday. The transfer didn't fail, unfortunately. It went to my ex instead of my sister.
  award_booking_failed:
    aka: redemptionError
    about: booking with miles ends in an error
    says: |
      I get code RX12 every time I try to redeem for Madrid. | I've been trying to get two reward tickets all evening. Seats are available and I have enough miles, but it errors when I confirm. | My award booking failed on the final page. | I pick the flight, choose to pay with points, and it throws me back to the start.
  award_seats_unavailable:
    aka: noRedemptionSpace
    about: no seats are offered for miles
    says: |
      What's the use of points if there's never anything left to spend them on to Tokyo? | Why are award seats unavailable on every date I search? | I've looked at the whole of August for Orlando and there's only ever a cash fare. | We want to visit our grandchildren over Christmas. I can't even begin a booking because no reward space shows to Sydney.
  award_miles_deducted_twice:
    aka: doubleRedemptionDebit
    about: one booking took the miles two times
    says: |
      One seat to Athens should be 18,000, but my statement shows two lots of 18,000 gone. | Please remove the duplicate redemption from 9 July. | The miles for my award ticket have been deducted twice. | The site was very slow when I redeemed last night. I thought the booking failed and clicked again. I have one ticket and paid double the points.
  cancel_award_booking:
    aka: giveUpRewardFlight
    about: call off a trip booked with miles
    reply: Cancel online up to 24 hours before departure.
    says: |
      Please release my redemption ticket, reference K7PQ2L. | I need to cancel an award booking for next month. | Something has come up at work and I can't go. Can I drop my reward flight and have the miles returned? | The wedding's been called off, so we won't be using the Naples seats I got with points.
  cancelled_award_miles_not_returned:
    aka: redepositOverdue
    about: miles have not come back after a cancellation
    says: |
      You called off my reward flight and refunded the taxes. Where are the 50,000 points? | I cancelled my award three weeks ago and the miles have not been returned. | How much longer will my redeposit take? | I had to call off a trip at short notice. I'm still missing the miles from the redemption I gave up in May.
  upgrade_request_pending:
    aka: cabinWaitlist
    about: an upgrade has not been decided
    says: |
      My upgrade request is still pending and I fly tomorrow. | I put in to move up a cabin on Friday's flight. It hasn't been declined yet, so when will I hear about the better cabin? | Has my upgrade to Boston cleared yet? | I offered points to move up to business a fortnight ago. It still says waitlisted.
  upgrade_request_declined:
    aka: cabinMoveRefused
    about: an upgrade was refused
    says: |
      The email says my fare isn't eligible for business. Why not? | I was hoping for a flat bed on the way to Seoul. I have Gold status and still got turned down for an upgrade. | Can you tell me why my upgrade request was declined? | I asked to move up to premium with points and you said no, though half the cabin was empty.
  status_not_updated:
    aka: tierPromotionOverdue
    about: the member qualified but the tier has not risen
    says: |
      I hit the threshold on Monday. When does my new level show? | I passed 600 tier points two weeks ago, yet the app still calls me Blue. | I've qualified for Gold but my status has not updated. | I've been flying with you every week since January. All my flights are credited, so why haven't I been upgraded to Silver?
  status_downgraded:
    aka: tierDropped
    about: the member was moved to a lower tier
    says: |
      Why has my status been downgraded this year? | I've been Platinum for a decade, and this morning I woke up as Silver. | I've just opened the app for the first time this year. My miles are all there but you've dropped me a tier. | I was on maternity leave and lost my Gold. Can you reconsider?
  status_match_request:
    aka: honourRivalTier
    about: get a tier on the strength of another airline's
    reply: Send a recent statement from your current airline.
    says: |
      I would like to request a status match. | I'm top tier with Lufthansa and thinking of moving my travel to you. Would you give me the equivalent? | My company is moving all of its travel to you. Can you upgrade me to Gold since I hold it with Delta? | Do you honour elite levels from other carriers?
  companion_voucher_missing:
    aka: twoForOneNotIssued
    about: an earned companion voucher never appeared
    says: |
      Where's the second passenger certificate I'm due this year? | I reached the qualifying spend about two months ago. It can't have expired, because I never received my 2-for-1 at all. | I earned the bring a friend for free reward in February and it has never been issued. | My companion voucher is missing from my account.
  companion_voucher_expired:
    aka: twoForOneOutOfDate
    about: the voucher passed its end date
    says: |
      My companion voucher expired last week, could you extend it? | We had to put off our holiday because of illness. I still have the miles, but the certificate for my partner's seat is out of date. | Can you revive a lapsed companion pass? | We were saving the 2-for-1 for our anniversary and didn't notice it ended in March.
  account_blocked:
    aka: membershipFrozen
    about: the account is suspended
    says: |
      How long is my membership going to stay suspended? | When I sign in it says my membership is under audit and all activity is frozen. | I sent some miles to my cousin last week. Ever since that transfer I've been locked out of my whole profile. | My account has been blocked and I don't know why.
  duplicate_accounts:
    aka: mergeTwoMemberships
    about: one person has two memberships
    reply: Send both numbers and we will merge them.
    says: |
      I seem to have joined once at work and once at home. Half my miles are under an old membership of mine. Can you transfer it all into one? | I forgot I'd joined as a student and signed up again, so now I have two numbers. | Please merge 4471902 and 8830215, they're both me. | I have duplicate accounts and would like them combined.
  wrong_name_on_account:
    aka: memberNameMisspelt
    about: the member's name is recorded incorrectly
    reply: Upload your passport and we will correct it.
    says: |
      There's a typo in my profile, it should be Nguyen and not Ngyuen. | The name on my account is wrong, how do I fix it? | The check in agent pointed something out to me today. I only have one account, but my first name and surname are swapped round on it. | You have me down as Jon, but my passport says Jonathan.
  membership_card_not_received:
    aka: welcomePackOverdue
    about: the physical card has not come
    says: |
      I still have not received my membership card. | I reached Silver at the start of the summer. My status updated in the app, but the plastic one hasn't arrived in the post. | Was my new card ever mailed? It's been eight weeks. | I made Gold in April and the pack with the luggage tags has never come.
unsupported: |
  My suitcase didn't come out at Heathrow. | Can I order a vegan meal? | Is flight 212 on time? | May I bring my cat in the cabin? | Do I need a visa for Vietnam? | Is there wifi on board?
