intents:
  top up pending:
    aka: vend_still_processing
    about: a top-up is still being processed
    says: |
      I put £20 on through the app at six. It still says processing with a spinning circle. | I paid on my phone about half an hour ago. It doesn't say declined, it just says awaiting confirmation. Should I wait? | My top up has been pending for over an hour. | How long until my payment finishes going through? The house is getting cold.
  top up declined:
    aka: vend_refused
    about: the payment for a top-up is refused
    says: |
      The website won't take my money and I'm down to 80p. | I've tried to buy ten pounds of gas three times and it says payment not authorised. | Why is my top up being declined? | I need to get some gas on before the kids come home. My meter is fine, it's the app that refuses my payment every time.
  top up not on meter:
    aka: paid_credit_never_landed
    about: a completed top-up has not reached the meter
    reply: Key in the 20-digit code from your receipt.
    says: |
      I put twenty pounds on first thing this morning. It's no longer pending, it says successful, but my balance hasn't gone up. | Paid £15 and got no gas for it, where has it gone? | I have a receipt for £30 from this morning. The box outside still reads zero. | My top up went through but it isn't on the meter.
  top up taken twice:
    aka: duplicate_vend
    about: one top-up was charged two times
    says: |
      The app was playing up when I used it last night. I thought it was declined so I pressed again, and now I've paid double. | You have taken my top up twice today. | There are two identical £10 payments a minute apart. | I meant to put on £25, but two lots have gone out and that was my food money.
  top up reversed:
    aka: vend_undone
    about: a top-up was applied and then undone
    says: |
      The £20 went on all right. Overnight it came off again and the money was sent back to me. | I've just looked at my payment history in the app. I never asked for a refund, but you cancelled my payment after it had been credited. | Why was yesterday's top up reversed? | My history shows Monday's £40 as voided, though it worked at the time.
  topped up wrong meter:
    aka: credit_sent_elsewhere
    about: credit went to another meter
    reply: Send us the receipt and we will move it.
    says: |
      Can you move the twenty I accidentally put on my mum's supply? | I pay for both fuels through the same app. The amount was right but it went on the electric instead of the gas. | The app still had my old flat saved, so the new tenants have got my £50. | I've topped up the wrong meter by mistake.
  topped up wrong amount:
    aka: mistyped_vend_value
    about: the customer entered a sum they did not intend
    says: |
      My thumb slipped and I put on £200 when I only meant £20. | I topped up the wrong amount, can you correct it? | I asked the shopkeeper for fifteen and he keyed in fifty. | I wasn't wearing my glasses when I paid last night. It went to the right meter, but I typed an extra zero.
  where to top up:
    aka: find_vend_outlet
    about: places that sell credit
    reply: Any PayPoint shop or Post Office.
    says: |
      I've only just moved to this part of town. My new card has arrived, so which shops can I take it to? | Where can I top up near Moss Side? | Our corner shop has closed down. Who else sells gas credit round here? | Is there anywhere open after ten where I can pay cash?
  top up code rejected:
    aka: utrn_not_accepted
    about: the meter refuses the manually typed code
    says: |
      I'm outside in the rain with the receipt in my hand. I'm sure I haven't got the number wrong, but the keypad won't accept it. | Why does it say UTRN failed? | I typed in all twenty digits from the receipt and it just flashes invalid. | The meter has rejected my top up code three times.
  auto top up failed:
    aka: scheduled_vend_missed
    about: the automatic top-up did not run
    says: |
      We woke up to a cold house this morning. I haven't cancelled the weekly scheduled payment, so why did nothing happen on Friday? | It's supposed to add £20 by itself whenever I drop below five, and this time it didn't. | The automatic refill never kicked in. | My auto top up failed last night.
  cancel auto top up:
    aka: stop_scheduled_vend
    about: turn off automatic top-ups
    says: |
      My wages are all over the place now. I'd rather add money myself than have you take it every Monday. | I'd like to keep a closer eye on my money. It hasn't failed or anything, I just want the automatic payments switched off. | Please stop the recurring £25. | How do I cancel my auto top up?
  gas card lost:
    aka: mislaid_meter_card
    about: the top-up card is gone
    reply: We can issue a new one at a local shop.
    says: |
      I've lost my gas card and need a new one. | The kids have hidden the yellow card somewhere and it's gone for good. | I was in town yesterday and had an awful day. I can't top up because my purse was stolen with the card inside. | I think I left it on the shop counter, and now I've nothing to put in the meter.
  gas card not reading:
    aka: meter_card_faulty
    about: the card is not read by the meter or shop
    says: |
      I've been to two different newsagents this afternoon. I haven't lost the card, but the shop's machine can't detect it. | My card has a crack across it and nothing happens when it goes in. | The meter is not reading my gas card. | I push it in the slot and get CARD FAIL, even after wiping the chip.
  gas card not arrived:
    aka: meter_card_awaited
    about: a posted card has not come
    says: |
      Has my card actually been posted yet? | The new gas card you sent has not arrived. | I'm having to borrow from my sister to get by. I reported it lost last week and I'm still waiting for the new one. | I was told three days for the replacement. It's been nine and the postman has brought nothing.
  gas card blocked:
    aka: meter_card_deactivated
    about: the supplier has disabled the card
    says: |
      Why did you disable my card without telling me? | The shop says my gas card has been blocked. | I went to put ten pounds on this morning. The card reads fine, but it comes up as barred by supplier. | The man at the till told me you've deactivated it at your end and I must contact you.
  activate emergency credit:
    aka: borrow_reserve
    about: how to start using emergency credit
    reply: Press A when your balance is under £2.
    says: |
      How do I activate the emergency credit? | The shops are shut and I'm nearly out. I can't top up tonight, so how do I switch on the reserve? | I'm down to 30p and don't get paid until Friday. Which button lets me borrow the tenner? | The screen is offering EmCr, what do I press to accept?
  emergency credit used up:
    aka: reserve_exhausted
    about: the reserve is spent and the customer needs help
    says: |
      I've used up all my emergency credit and have no money left. | The £10 you lent me ran out this morning. I have a baby here and nothing until Tuesday. | Even the backup has hit zero. | My benefits have been delayed until next week. I activated the reserve on Sunday and now that's gone too. Can you help?
  debt deduction too high:
    aka: lower_arrears_recovery
    about: too much of each top-up goes towards arrears
    says: |
      Out of every ten pounds I put on, seven goes to what I owe. I can't heat the house like this. | Please drop my repayments to £3 a week. | The weekly debt deduction is too high for me to manage. | My hours at work have been cut in half. Could you take less from each top up for my arrears?
  debt not mine:
    aka: previous_tenant_arrears
    about: the meter collects someone else's debt
    says: |
      We only got the keys on Saturday and it already says we owe £340. | Please wipe the previous owner's arrears off my meter. | The debt on this meter is not mine. | I moved into this house at the start of the month. Why are there deductions for what the last tenant ran up?
  standing charge explained:
    aka: daily_fixed_cost
    about: why the balance falls without any usage
    reply: A fixed daily charge applies even with no usage.
    says: |
      What is this daily fixed fee? | I've been away at my son's for two weeks. I have no debt, so why does a little come off every night when I use nothing? | The boiler was off all summer, yet my balance drops about 30p each day. | Can you explain what the standing charge is for?
  support voucher missing:
    aka: fuel_grant_not_received
    about: a promised voucher has not come
    says: |
      My winter support voucher is missing. | I had an email saying I qualify for help this winter. It can't have expired because I never received the voucher in the first place. | All my neighbours got their £150 from the government scheme and I've had nothing. | When is my Warm Home letter coming? It was due in November.
  support voucher expired:
    aka: fuel_grant_out_of_date
    about: a voucher was not used in time
    reply: We can reissue it once.
    says: |
      I was in hospital when the £66 letter came, and the use by date has now passed. | I've been having a clear out of the kitchen drawer. I found the missing voucher but the post office says it's too old. | My support voucher has expired, could you reissue it? | My fuel coupon was only valid until 31 March.
  meter screen blank:
    aka: dead_display
    about: the meter shows nothing
    says: |
      The screen on my meter has gone completely blank. | I went out to see how much I had left and there are no numbers at all, whatever I press. | Has the battery gone? The little window shows nothing. | I went out to the meter cupboard just now. I can't tell if my top up landed because the display is dead.
  supply not restored after top up:
    aka: valve_still_closed
    about: the meter has credit but gas stays off
    says: |
      We went off supply while I was at work. The credit is on the meter, yet it says valve closed. | I'm back in the black, so how do I get the gas flowing again? | We ran out overnight. It now shows £18 but the hob still won't light. | My supply hasn't been restored since I topped up.
  credit refund request:
    aka: claim_leftover_balance
    about: ask for unused credit back
    says: |
      I'd like to request a refund of the credit on my meter. | I'm leaving this flat on Friday with £46 unused. Can I have that back? | There's nearly three hundred pounds sitting on my meter. I topped up all summer and built up far too much. How do I get some paid out? | Can I cash in my leftover balance?
  credit refund pending:
    aka: leftover_balance_awaited
    about: an agreed refund has not come
    says: |
      You agreed in June to send back the £72 I left behind. I'm still waiting. | Any update on the leftover balance you promised me? | My credit refund has been pending for a month. | I moved out of my old place five weeks ago. I already made the request, I just want to know when the cheque will come.
  switch to monthly billing:
    aka: leave_pay_as_you_go
    about: move off prepayment
    says: |
      I'm sick of running to the shop in the rain. I'd rather use it first and pay afterwards. | I want to come off pay as you go. | Can I switch to monthly billing instead of prepay? | I've been with you for three years and have steady work. My debt is cleared now, so can I have a normal credit meter?
  report gas smell:
    aka: suspected_leak
    about: the customer suspects a leak
    reply: Open windows, leave, and ring the gas emergency line now.
    says: |
      Strong gassy odour in the hallway since this morning. | There's a hissing from the pipe under the stairs and it stinks of rotten eggs. | I need to report a smell of gas in my kitchen. | I've just got home and there's a horrible smell. This is an emergency, I think the meter is leaking.
unsupported: |
  Do you service boilers? | Can I get my letters in large print? | Who supplies the water at this address? | I'd like the meter moved so we can build a porch. | Are you hiring engineers? | Do you offer grants for loft insulation?
