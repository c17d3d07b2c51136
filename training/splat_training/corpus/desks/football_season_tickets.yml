intents:
  renewalPending:
    aka: next_season_unconfirmed
    about: a submitted renewal is not confirmed yet
    says: |
      My renewal has been pending since Monday, should I be worried? | I signed up again for next year and paid, but it still says awaiting confirmation. | I did the form on the day the window opened. Nothing says it failed, I just haven't had word that my seat is renewed. | When will you finish processing my renewal? The deadline is Friday.
  renewalFailed:
    aka: next_season_checkout_error
    about: renewing ends in an error
    says: |
      Auto renew was unsuccessful according to your email. What went wrong? | I tried to renew online and it failed at the checkout. | I've been trying to sort next season all weekend. The deadline hasn't passed yet, but the site won't let my renewal go through. | Every time I click to keep my seat for next year the basket empties and I get an error.
  renewalChargedTwice:
    aka: double_payment_next_season
    about: one renewal was paid for two times
    says: |
      I've just been going through what I paid in June. I renewed by hand because I thought the automatic one had failed, and you took both. | I've been charged twice for my season ticket renewal. | Can you refund the duplicate payment for next season? | I have one seat, but two payments of £585 went to the club on 1 June.
  renewalDeadlineMissed:
    aka: priority_window_expired
    about: the window to renew has closed
    says: |
      I missed the renewal deadline. Is there anything you can do? | My priority period expired yesterday, am I too late? | We had a death in the family and I forgot everything. I've had that seat for twenty years and I'm two days late renewing. | I was working offshore all of May and now the window to keep my place has closed.
  instalmentDeclined:
    aka: monthly_payment_bounced
    about: a monthly payment was refused
    reply: We will try again in five working days.
    says: |
      I spread the cost over ten months and you've texted to say October's bounced. | This month's instalment was declined, how can I pay it? | I pay for mine and my son's over the year. My renewal went through fine, but the third direct debit has been refused. | Will you retry the monthly payment that didn't clear?
  instalmentWrongAmount:
    aka: monthly_payment_incorrect
    about: a monthly payment differs from the plan
    says: |
      You have taken the wrong amount for my latest instalment. | I'm on the ten month plan for the West Stand. I wasn't charged twice, but this month's direct debit is higher than we agreed. | The monthly figure doesn't match my payment schedule. | My plan says £48 a month, so why did £63 go out on the first?
  concessionDeclined:
    aka: reduced_rate_refused
    about: an application for a reduced price was refused
    says: |
      I sent off for the reduced price back in July. You've rejected my son for the student rate even though his proof hasn't expired. | I turned 66 in July and sent my birth certificate, but you say I must pay full price. | Why was my application for a concession declined? | I want to appeal being refused the disabled supporter discount.
  seasonCardNotArrived:
    aka: smartcard_still_in_post
    about: the physical card has not been delivered
    says: |
      My season card has not arrived and the first game is Saturday. | Everyone I sit with got their pack in the post weeks ago. I've had nothing. | Have the smartcards for the East Stand been sent out yet? | I paid for my seat at the end of May. I haven't lost it, the card was never delivered in the first place.
  seasonCardLost:
    aka: replace_mislaid_smartcard
    about: the card is lost or stolen
    reply: Replacements are £10 from the ticket office.
    says: |
      My lad dropped his smartcard on the train home, what do we do? | I've turned the whole house upside down looking. The card arrived in July but I've no idea where I put it. | I've lost my season card and need a replacement. | My wallet went missing in the pub after the derby, with my pass for the ground inside.
  seasonCardBlocked:
    aka: smartcard_suspended_by_club
    about: the club has disabled the card
    says: |
      I've had a letter saying my access is suspended for the next three home games. | My account shows the smartcard as deactivated by the ticket office. | Why has the club blocked my season card? | I fell a month behind over Christmas, which I've sorted. I paid the late instalment, so can you switch my card back on?
  turnstileScanFailed:
    aka: gate_wont_read_pass
    about: the gate reader does not accept a valid ticket
    says: |
      My ticket failed to scan at the turnstile again. | A steward has to let me in every week because the scanner gives a red light. | I'm outside gate 14 holding it to the reader and nothing happens. Kick off is in ten minutes. | This has now happened at three home games running. The office says my card isn't blocked, yet the barrier never reads it.
  mobilePassMissing:
    aka: digital_ticket_not_in_app
    about: the digital ticket is not on the phone
    says: |
      Why is there no barcode on my phone for tonight? | I got a new phone yesterday, and the My Tickets screen is now empty. | My mobile pass is missing from the club app. | I opened the app to get ready for Saturday. I don't use a season card, only the digital one, and it has vanished.
  wrongSeatAllocated:
    aka: not_the_place_i_chose
    about: the club assigned a different seat from the one chosen
    says: |
      I've sat in the same place for eleven years. I never asked to move, so why does my renewal show a different block? | I picked row F next to my dad, but the confirmation puts me in row T. | It should say 112 in the North Stand and it says 211. | I've been allocated the wrong seat for this season.
  seatDoubleBooked:
    aka: same_place_sold_to_two
    about: two people hold tickets for the same seat
    says: |
      There was an awkward argument at last night's game. Neither of us was in the wrong seat, both our tickets say K44. | Why have you sold my place to a second person as well? | I think my seat has been double booked. | Another man turned up on Saturday with exactly the same row and number as me.
  moveSeat:
    aka: relocate_in_stadium
    about: the holder wants to sit elsewhere
    reply: The seat move window opens in June.
    says: |
      My knees can't manage all those steps any more. Is there anything lower down? | I've been in the upper tier for two seasons now. There's nothing wrong with my allocation, I'd just prefer to be by my mates. | I'd like to move my seat to the Family Stand. | Can I relocate nearer the halfway line next year?
  listSeatForResale:
    aka: sell_on_exchange
    about: offer a single match for sale
    says: |
      How do I list my seat for resale? | I'm at a wedding on the day of the Villa game. Can I get some money back by letting another fan have it? | I'm going to be on holiday for the Arsenal game. I don't want to forward it to anyone, I want to sell it through the club. | Put my Boxing Day ticket on the exchange please.
  resaleListingRejected:
    aka: exchange_wont_accept
    about: the exchange refuses to list a seat
    says: |
      Why won't the exchange let me sell my junior ticket? | My resale listing was rejected, can you tell me why? | I tried offering Saturday's match on the exchange and it says not eligible. | I can't make it to the match this weekend. I know how to list my seat, but it refuses mine every time.
  resalePayoutPending:
    aka: exchange_money_awaited
    about: a seat sold but the money has not come
    reply: We pay within ten days after the match.
    says: |
      Somebody bought my place for the Leeds game three weeks ago. When do I get the money? | I'm still waiting for £38 from the exchange. | I put the Brighton game on the exchange last month. The listing says sold, but I haven't been paid yet. | The payout from my resale is still pending.
  resaleReversed:
    aka: exchange_sale_undone
    about: a completed resale was undone
    says: |
      On Tuesday you told me it had sold. Now it's back in my name as if nobody bought it. | Why has the resale of my seat been reversed? | The exchange has undone my sale and taken back the credit. | You emailed last week to say I had a buyer. I was expecting a payout, but the sale has been voided.
  withdrawResaleListing:
    aka: take_off_exchange
    about: stop offering a seat for sale
    says: |
      My shift has changed and I can go after all, so please don't sell it. | Can I withdraw my resale listing for Sunday? | How do I get my ticket back off the exchange? | I was in a rush when I used the exchange yesterday. I listed my seat for the wrong match and want it taken down.
  forwardTicketToFriend:
    aka: share_match_with_someone
    about: let a named person use the seat
    reply: Choose the match in the app and tap Share.
    says: |
      Can I send the Everton game to my niece's phone? | How do I forward my ticket to a friend? | I'm working late on Tuesday and can't get there. I don't want a resale, just to pass it to my neighbour for free. | I'm poorly and my brother would like to go in my place tonight.
  forwardedTicketNotReceived:
    aka: shared_match_never_came
    about: the friend did not get the shared ticket
    says: |
      I shared tonight's match first thing this morning. It shows as shared at my end, but it's missing from my sister's app. | I sent tomorrow's game to Dave two hours ago and he says nothing has come through. | My friend has not received the ticket I forwarded. | Why hasn't my dad had the email with the seat I passed on?
  loyaltyPointsMissing:
    aka: attendance_credits_absent
    about: points for a match were not added
    says: |
      I was at the Wolves game two weeks ago. I scanned in at the turnstile, so why hasn't my total gone up? | My loyalty points are missing for the last two matches. | I went all the way to Plymouth on a Tuesday night and got no credit for it. | I should be on 240 points but it shows 220.
  awayBallotUnsuccessful:
    aka: lost_draw_for_away_game
    about: the supporter did not get an away ticket
    says: |
      How come my mate was drawn for Newcastle away and I wasn't? | Why was I unsuccessful in the away ballot again? | That's six times I've put in for a trip to Anfield and never once been picked. | I put in for the derby at their place. I have plenty of loyalty points and still missed out on the away allocation.
  leaveAutoCupScheme:
    aka: stop_automatic_cup_tickets
    about: stop buying cup matches automatically
    says: |
      I can't do midweek games, so please stop buying them for me every time we get a home draw. | The extra games are getting too expensive for me. Don't cancel my season ticket, just opt me out of the cup matches. | I want to leave the auto cup scheme. | How do I untick the automatic FA Cup purchases?
  postponedMatchRefund:
    aka: money_back_rearranged_game
    about: money back for a rearranged match
    says: |
      Can I get a refund for the postponed match? | Saturday was called off for a frozen pitch and I can't make the new date. I'd like my money back. | I'd already booked time off for the original date. You moved the game to a Monday, so will you reimburse me for that one? | Do we get anything back for the rearranged Fulham fixture?
  waitingListPosition:
    aka: place_in_queue
    about: how close the supporter is to an offer
    reply: Your number is shown under My Account.
    says: |
      Has my number in the queue moved at all? | I put my name down in 2019. How many people are still ahead of me? | I've been on the list for about five years now. Am I near enough the top to be allocated a seat next summer? | What is my position on the waiting list?
  cancelSeasonTicket:
    aka: give_up_seat_for_good
    about: give up the season ticket
    says: |
      How do I hand my seat back permanently? | We're emigrating in November, so I won't be coming to any more games. | I would like to cancel my season ticket. | My health isn't what it was and I rarely get there. I don't mean a resale for one match, I want to give it up for good.
unsupported: |
  When is the new away shirt out? | Can my son be a mascot? | Where can I park on match days? | Do you run stadium tours? | Who are we signing in January? | The pies in the South Stand were cold.
