intents:
  ticket_purchase_pending:
    aka: entryStillProcessing
    about: a ticket order has not been confirmed yet
    says: |
      How much longer until my Saturday entry is confirmed? | My ticket purchase has been pending for half an hour, is that normal? | I bought two lines on my lunch break today. It hasn't failed, but it hasn't confirmed either. Am I in the draw or not? | I picked my lines for tonight and paid. The order still shows a little clock and says processing.
  ticket_purchase_failed:
    aka: checkoutError
    about: buying a ticket ends in an error
    reply: No entry was made. Please try buying again.
    says: |
      The app won't let me get a EuroMillions line, it just says error 204. | I choose my six numbers, press play, and get a page saying something went wrong. | Why does it fail every time I try to buy a ticket? | I've been trying to play since I got home from work. There's plenty in my balance from yesterday's deposit, but the checkout keeps throwing an error.
  ticket_bought_twice:
    aka: duplicateEntry
    about: the same entry was purchased two times
    reply: Entries are final, but we will review the duplicate.
    says: |
      I've accidentally bought the same ticket twice for Friday's draw. | The signal on the train was terrible this morning. I thought the first purchase had failed so I redid it, and both went through. | The screen froze so I tapped again. Now I have two identical sets of lines. | Why am I entered double for Wednesday when I only wanted one go?
  ticket_wrong_numbers:
    aka: linesNotAsChosen
    about: the ticket shows other numbers than those picked
    says: |
      I spent ages choosing my line for this weekend. My purchase went through fine, but it gave me a lucky dip instead of my own picks. | i chose 7 as the bonus ball and the confirmation says 9 | The numbers on my ticket are not the ones I selected. | I always play my children's birthdays. This week there's a 41 where the 14 should be.
  ticket_wrong_draw_date:
    aka: enteredOtherDay
    about: the entry is for a different draw than intended
    says: |
      Can you move my entry? I picked the 12th instead of the 19th. | I've just been looking over the confirmation email. The numbers are right, only it says Wednesday and I meant to play Saturday. | I wanted to be in tonight's big rollover, but it has put me in next Tuesday's. | My ticket has been issued for the wrong draw date.
  ticket_missing_from_account:
    aka: entryVanishedOnline
    about: a confirmed online ticket is not listed
    says: |
      Where have the three lines I could see here yesterday gone? | I have the confirmation email from Monday, yet the My Games page is completely empty. | I always play on my phone rather than in a shop. I logged in to check for a prize and last night's entry has disappeared from the app. | A ticket I bought online is missing from my account.
  paper_ticket_lost:
    aka: mislaidShopSlip
    about: a ticket from a shop cannot be found
    reply: Report it in writing within 30 days of the draw.
    says: |
      My husband cleared out the car and I think Saturday's slip went in the bin. | I have lost the paper ticket I got at the newsagent, what can I do? | Left my lotto slip on the bus. | I played at the garage on my way home last week. I'm sure my numbers won a prize but I can't find the thing the shop printed anywhere.
  paper_ticket_damaged:
    aka: tornOrWashedSlip
    about: a shop ticket is torn, wet or unreadable
    says: |
      I left my ticket on the coffee table overnight. I haven't lost it, but the dog chewed one corner and the shop can't scan it. | My slip is ripped in half. Is it okay to tape it together? | It went through the wash in my jeans and the barcode has mostly rubbed off. | Will you still accept a paper ticket that is badly damaged?
  prize_payment_pending:
    aka: awaitingWinnings
    about: a confirmed win has not been paid yet
    says: |
      I got the email saying I'd matched four last week. Still no sign of the money. | I had a nice win at the start of the month. You accepted my claim ten days ago and I'm still waiting to be paid. | How much longer before I see my £140 win? | When will my prize be paid? It has shown as pending since Sunday.
  prize_amount_wrong:
    aka: winningsTooLow
    about: the sum paid for a win is not as expected
    says: |
      The table says five matches gets £1,750, so why have I only been given £140? | I think the prize amount you credited me is wrong. | I run a small syndicate for the people at work. Two of my lines had winning numbers but you seem to have paid for just one. | My winnings are about twenty quid short of what was advertised.
  prize_claim_rejected:
    aka: winRefused
    about: a claim was turned down
    says: |
      I sent in the form for my £900 win and got a letter saying you won't pay. | Can you tell me why my prize claim was rejected? | I posted everything off to you three weeks ago. The ticket wasn't damaged and I was in time, yet your claims team turned me down. | I want to appeal your decision not to honour my win.
  prize_claim_period_expired:
    aka: tooLateToCollect
    about: the deadline for claiming has passed
    reply: Prizes cannot be paid after 180 days.
    says: |
      The claim period on my winning ticket has expired, is there anything I can do? | I found a winning ticket in an old coat pocket. The draw date was 183 days ago. Have I really missed out by three days? | Am I too late to collect on last year's Christmas draw? | I was clearing out a drawer and found a winner from two years ago. Is it worthless now?
  prize_reversed:
    aka: winningsTakenBack
    about: a credited win was removed again
    says: |
      I've been going through my transactions this evening. I didn't make any withdrawal, but you credited my win and then took it away. | Why has the prize you paid me on Thursday been reversed? | You can't just give me thirty pounds for matching three and then claw it back! | I had £50 of winnings in there at breakfast. Now there's a minus fifty line marked correction.
  how_to_claim_prize:
    aka: collectWinningsSteps
    about: what to do to collect a win
    reply: Shops pay up to £500. Above that, call us.
    says: |
      How do I go about claiming a prize of two thousand pounds? | I've won five hundred pounds and I'm new to all this. Do I take my paper ticket to the post office to get the money? | First time winner here, where do I collect? | I've just checked and I think I've got five balls! What on earth do I do now?
  deposit_declined:
    aka: addFundsRefused
    about: adding money to the player account is refused
    says: |
      I wanted to put a bit on before tonight's draw. I'm nowhere near my limit, so why won't it accept my top up? | Tried adding funds three times tonight and was refused each time. | I'm trying to put ten pounds on so I can play, but it says not authorised. | My deposit keeps being declined and I don't know why.
  deposit_not_showing:
    aka: addedFundsAbsent
    about: money was added but the balance is unchanged
    reply: Funds can take two hours to appear.
    says: |
      I made a deposit an hour ago and it isn't showing. | Where's the tenner I just loaded? | I added fifteen pounds just before I left for work. The top up wasn't declined, the money has left me, but there's nothing to play with. | I put £20 on this morning and got a receipt. My balance still reads zero.
  deposit_limit_reached:
    aka: weeklyCapHit
    about: the player cannot add more because of the cap
    says: |
      What does "monthly funding allowance used up" mean? | Apparently I've already put in the most I'm allowed this week, but it's only been forty pounds. | I wanted one more go before the rollover tonight. I can't add money for another ticket because I've hit the weekly maximum. | It says I have reached my deposit limit. When does that reset?
  lower_deposit_limit:
    aka: tightenSpendingCap
    about: reduce how much can be added
    reply: Lower caps take effect at once under Safer Play.
    says: |
      I still want to play, but money's tight. Can you stop me putting in over £25 a month? | I would like to lower my deposit limit to ten pounds a week. | I've been looking at what I spend each month. Don't block my account, just bring down the most I can add. | Please halve my weekly cap.
  withdrawal_pending:
    aka: cashOutInProgress
    about: money being taken out has not arrived yet
    says: |
      My withdrawal has been pending for six working days now. | Any news on the £85 I requested to take out on the 3rd? | I asked for my balance to be sent to me last Friday and I'm still waiting. | I had a small win about two weeks ago. The prize was credited fine, but since I cashed out it just says in progress.
  withdrawal_failed:
    aka: cashOutBounced
    about: taking money out did not work
    says: |
      Each time I try to take my money out it lands straight back in my lottery balance. | I've had an email saying my withdrawal failed. What went wrong? | I asked for my balance to be paid out on Monday. It was pending for a day and now the cash out is marked unsuccessful. | Why do I get an error when I try to move my £60 out?
  subscription_payment_failed:
    aka: autoPlayNotCollected
    about: the regular payment for automatic play was not taken
    says: |
      I've been playing the same way for about five years. I didn't cancel anything, so why did the direct debit for my regular lines bounce? | I play automatically every week, but you've written to say this month's money couldn't be collected. | My monthly subscription payment failed, can you try taking it again? | Auto play says unpaid for March.
  cancel_subscription:
    aka: stopAutoPlay
    about: end automatic weekly entries
    says: |
      I've had the same lines running for nine years and never won. I'd like them to stop. | Please cancel my subscription after this Saturday's draw. | I'd rather just play now and then when I fancy it. Keep my account open, but don't enter me automatically any more. | How do I end the monthly direct debit for Thunderball?
  account_locked:
    aka: tooManyLoginAttempts
    about: sign-in is barred after failed attempts
    says: |
      My account has been locked, could you unlock it for me? | I mistyped my password a few times and now it won't even let me try. | It says too many attempts, contact us. | I couldn't remember which password I used for this. After three failed logins I'm shut out, and the draw closes at half seven.
  play_blocked_abroad:
    aka: locationRestriction
    about: play is refused because of the player's location
    reply: You must be in the country to play.
    says: |
      I'm away for work until the end of the month. My account isn't locked, it just refuses to sell me anything since I landed in Dubai. | The app thinks I'm outside the UK and won't let me in. | We're in Tenerife for a fortnight and the site says it's not available in my region. | Why am I blocked from playing while I'm abroad?
  self_exclude:
    aka: barMeFromGambling
    about: the player wants to be prevented from playing
    reply: You can exclude yourself for six months to five years.
    says: |
      I want to self exclude from all games for a year. | Can you shut me out for six months even if I ask to come back? | I've been spending far more than I can afford lately. A lower limit isn't enough, I need you to ban me completely. | This is getting out of hand and my family are worried. Please don't let me play any more.
  age_check_failed:
    aka: over18NotVerified
    about: the player's age could not be confirmed
    says: |
      Apparently you think I'm a minor. I'm a pensioner! | I failed your age check even though I'm 46. | I uploaded my driving licence, but you still say you can't confirm I'm over eighteen. | I tried to open an account with you last night. My date of birth isn't wrong, so why was it rejected when I registered?
  instant_game_froze:
    aka: scratchcardCrashed
    about: an online instant game stopped midway
    says: |
      I was playing on my tablet about ten minutes ago. I don't know if I won a prize because the online scratchcard crashed halfway. | I had uncovered two of the three gold bars when the screen went black. | The instant win game froze before I could finish it. | Cashword is stuck on the spinning wheel after taking my £2.
  check_draw_results:
    aka: winningNumbersLookup
    about: which numbers were drawn
    says: |
      I was at work and missed the show. Which balls came out? | Where can I see the results of last night's draw? | I don't have a television and my eyesight isn't great. I have my paper ticket here, can you read me Saturday's winning numbers? | What was the bonus ball on 14 June?
unsupported: |
  How can my corner shop become one of your retailers? | Our youth club would like to apply for a grant. | What are the odds of hitting the jackpot? | I've got married and need to change my surname. | Can I be in the studio audience? | Please stop sending me marketing emails.
