intents:
  get_number:
    aka: newLine
    about: obtaining a virtual number
    says: |
      How do I get a number with a Houston area code? | I'm starting a side business and need a separate line for customers. | I have nothing to port, just give me a fresh one. | i want one UK mobile line please
  change_number:
    aka: swapDigits
    about: replacing the current number
    says: |
      Can I change my number to a different one? | Everyone who rings wants some guy called Dave, so give me other digits instead. | Release this one and replace it with a 212 please. | swap my line for one thats easier to remember
  release_number:
    aka: giveUpLine
    about: giving up a number
    says: |
      I want to release one of my three numbers. | The car is sold, so the line I used in the ad can go. | Keep my subscription but delete the 415 one. | burn the line ending 0932
  recover_number:
    aka: reclaimLapsedLine
    about: getting a lost number back
    says: |
      Is it possible to recover the number I had last month? | I was away and my line lapsed. All my clients know it, I need it back. | I hit release by mistake, please restore it. | give me my old 646 again
  number_limit:
    aka: maxLines
    about: how many numbers an account may hold
    reply: Up to five numbers.
    says: |
      What is the limit of numbers on one account? | I run six shops. Could each have its own line under my login? | How many can I get before you stop me? | max lines per user
  port_in:
    aka: bringMyLine
    about: moving a number into the app
    says: |
      How do I port my existing number in to your app? | I'm emigrating and want my Verizon line to live here with you. | I don't want to get a new number, can I bring my own? | move my landline over to you guys
  port_out:
    aka: takeLineElsewhere
    about: moving a number to another carrier
    says: |
      I need to port my number out to another carrier. | T-Mobile is asking for a transfer PIN so they can take over this line. | Before I cancel, how do I carry these digits to Google Voice? | leaving you but taking my line along
  port_fee:
    aka: transferCost
    about: the charge for moving a number
    reply: Porting costs $10 either way.
    says: |
      Is there a fee for porting? | What will you charge me to move a line between carriers? | If I port in, does that cost anything? | whats this $10 line transfer item
  port_rejected:
    aka: transferDeclined
    about: a number move was refused
    says: |
      My port was rejected and I don't understand the reason. | AT&T turned down the move, saying the zip code doesn't match. | I paid the fee and then the transfer came back declined. | line move failed for the second time
  port_status:
    aka: transferProgress
    about: progress of a number move
    says: |
      What is the status of my port? | I applied to move my line eight days ago. Any news? | It hasn't been rejected, but how far along is the transfer? | is my carrier switch done yet
  buy_credit:
    aka: addFunds
    about: adding calling credit
    says: |
      How can I buy more credit? | I'm down to twelve cents and I need to ring my mother tonight. | Just a one time recharge of $10, nothing auto. | load 20 dollars of airtime
  credit_not_added:
    aka: paidButNoBalance
    about: a purchase did not reach the balance
    says: |
      I paid but the credit was not added. | Apple sent me a receipt for $20 and my balance is still zero. | The recharge went through an hour ago, so where is it? | money gone, airtime no show
  credit_expiry:
    aka: balanceValidity
    about: when credit lapses
    reply: Credit lasts twelve months.
    says: |
      Does my credit ever expire? | I hardly ring anybody. Will my $15 still be there next year? | If I buy a big bundle, how long is it valid? | do unused minutes lapse
  refund_credit:
    aka: cashOutBalance
    about: money back for unused credit
    says: |
      Can you refund my unused credit? | I have $32 sitting in the app and would like it back in my pocket. | I meant to buy 5 and tapped 50, please return the difference. | pay me back my leftover balance
  stop_auto_recharge:
    aka: disableAutomaticTopUp
    about: turning off automatic top ups
    says: |
      Please stop the auto recharge on my account. | Each time I go below $2 you take another ten, and I don't want that. | I'll buy credit by hand from now on, switch the automatic thing off. | no more topping up by itself
  call_rates:
    aka: perMinutePrice
    about: what calls cost
    says: |
      What are your rates for calls to Nigeria? | If I talk to my brother in Dhaka for an hour, what will I spend? | How much credit does one minute to Mexico use? | price to ring a french mobile
  text_rates:
    aka: perSmsPrice
    about: what messages cost
    reply: Domestic texts are one cent.
    says: |
      What's the rate for a text to India? | Do I pay more when I send a picture message? | I never call, so just tell me what one SMS costs. | price per sms to Kenya
  text_limit:
    aka: dailySmsCap
    about: how many messages may be sent
    reply: You may send 200 a day.
    says: |
      Is there a limit on texts per day? | I need to message 400 wedding guests tonight. Will you allow so many? | What number of SMS can I send in an hour? | whats the cap on outgoing messages
  texts_not_sending:
    aka: outgoingSmsFails
    about: outgoing messages fail
    says: |
      My texts are not sending since this morning. | Whatever I write to people gets a red exclamation mark beside it. | I'm nowhere near the limit but every SMS I write fails. | msg to my boss wont go out
  texts_not_received:
    aka: incomingSmsAbsent
    about: messages from people do not come in
    says: |
      I have not received any texts from my friends today. | My sister says she wrote me three times and my inbox is empty. | Sending works fine, but people's replies never show up. | customers sms isnt reaching me
  otp_not_received:
    aka: verificationCodeAbsent
    about: sign-in codes from other services do not come
    says: |
      The OTP from Uber is not being received on this line. | I'm trying to register WhatsApp and the six digits never come. | Texts from friends arrive but verification codes don't. | no login code from telegram
  calls_dropping:
    aka: cutOffMidConversation
    about: calls disconnect
    says: |
      My calls keep dropping after about a minute. | I'm in the middle of talking and the line just goes dead. | I have lots of credit but get disconnected every time. | cut off 4 times speaking to my aunt
  calls_not_ringing:
    aka: silentIncoming
    about: incoming calls give no alert
    says: |
      Incoming calls are not ringing on my phone. | Clients try to reach me and I only find out from the missed list. | Everyone goes straight to voicemail and my phone makes no sound. | app stays silent when someone dials me
  forward_calls:
    aka: divertIncoming
    about: diverting calls to another phone
    says: |
      How do I forward calls to my regular cell? | While I'm on vacation I want my assistant's phone to get them instead. | Can I have it ringing on my landline rather than the app? | divert everything to 555 0142
  block_caller:
    aka: barContact
    about: stopping someone from calling
    says: |
      I need to block a caller who won't leave me alone. | The same salesman rings ten times a day, make it stop. | I don't want to change my number, only keep this man from reaching me. | blacklist the one ending 7781
  unblock_caller:
    aka: unbarContact
    about: letting a blocked person call again
    says: |
      How do I unblock a caller? | My brother and I made up, so let him get through again. | I put my dentist on the block list by accident. | take Ama off my blacklist
  number_flagged_spam:
    aka: scamLikelyLabel
    about: the user's number is labelled spam to others
    says: |
      My number is being flagged as spam when I call people. | Customers tell me their screen shows Scam Likely when it's me. | Truecaller marks me as a suspicious caller, can you clear that? | why do i show up as a telemarketer
  cancel_subscription:
    aka: endPlan
    about: ending the paid plan
    says: |
      I'd like to cancel my subscription. | I'm finished with this app, please end the monthly plan. | Stop the yearly Premium renewal, I'm not continuing. | how do i unsubscribe from pro
unsupported: |
  Can I record my conversations? | Does this work for dialling 911? | Is there a Windows version? | I want to send a fax | how to import my contacts | Do you sell mobile data?
