intents:
  order-pending:
    aka: purchase_processing
    about: the order has not completed yet
    says: |
      How long does it take for my purchase to finish going through? | I bought a Europe plan about an hour ago. It wasn't declined, but the purchase hasn't been confirmed either. | My order has been pending for forty minutes now. | I paid for the Japan plan at the gate. It still says processing and we're about to board.
  order-declined:
    aka: checkout_refused
    about: the purchase is refused
    says: |
      Why does my order keep getting declined? | I fly to Istanbul first thing tomorrow morning. This is my first purchase, not a top up, and you've refused it three times. | Your site won't take my money for a new eSIM. | I'm trying to buy 10GB for Turkey, and the checkout says payment not authorised.
  order-duplicated:
    aka: bought_same_plan_twice
    about: the same eSIM was bought two times
    says: |
      The page hung so I pressed pay again, and now I own two identical Thailand plans. | I've been charged twice and sent two eSIMs for one trip. | My order seems to have been duplicated. | The airport wifi was awful when I was paying. The first one looked pending so I bought another. I only need one.
  ordered-wrong-country:
    aka: incorrect_destination
    about: the plan bought is for another place
    reply: We can swap it if it is not installed.
    says: |
      Can you swap my China plan for Hong Kong? I picked it by mistake. | I was booking in a hurry late last night. The dates are fine, but I bought Dominica instead of the Dominican Republic. | I ordered an eSIM for the wrong country. | I'm going to Austria and I've just noticed that I tapped Australia.
  qr-code-missing:
    aka: setup_email_not_received
    about: the QR code never came
    says: |
      I've checked spam and there's no email with the barcode. | The QR code is missing from my confirmation email. | I paid this morning and my flight is tonight. My order is complete, not pending, so where is the setup code? | I got a receipt an hour ago, but you haven't sent me anything to scan.
  qr-code-expired:
    aka: setup_link_out_of_date
    about: the QR code timed out before use
    says: |
      I bought this months ago and only opened it today. I never started the plan, but the setup code is past its 90 days. | It says my QR code has expired, can I have a new one? | My install link timed out before I used it. | I bought this in January for a trip that got delayed. Now the square I'm meant to scan is out of date.
  qr-code-already-used:
    aka: setup_code_consumed
    about: the code is reported as used before
    says: |
      My phone says the QR code has already been used. | This is the first time I've travelled without a plastic SIM. The code hasn't expired, but apparently it's been claimed once before. | How can my activation barcode be taken when I only just got it? | I scanned it for the very first time and was told another device has redeemed it.
  how-to-install:
    aka: setup_steps
    about: steps to add the eSIM
    reply: Open Settings, choose Add eSIM and scan the code.
    says: |
      What are the setup steps for a Pixel 8? | I've never used one of these before. Could you walk me through getting it onto my mobile? | How do I install the eSIM on an iPhone? | I'm trying to get this ready before we leave tomorrow. I have the QR code in front of me, what do I do next?
  install-failed:
    aka: cannot_add_profile
    about: adding the eSIM ends in an error
    says: |
      I've followed your guide step by step. The QR code scans fine, but then setup stops with an error. | The installation failed and I've tried restarting twice. | It gets halfway through downloading and says unable to add mobile plan. | My Samsung keeps saying couldn't add eSIM, try again later.
  activation-stuck:
    aka: activating_forever
    about: the installed eSIM stays on activating
    says: |
      Is it normal for the line to say Activating all night? | We landed in Bangkok a couple of hours ago. The install worked, it just never gets past turning on. | My eSIM has been stuck on activating since we landed. | It's in my settings, but there's been a little wheel spinning next to it for three hours.
  esim-deleted-by-mistake:
    aka: removed_profile
    about: the customer erased the eSIM
    says: |
      I deleted my eSIM by mistake, can I get it back? | I did a factory reset and erased your profile along with everything else. | I let the kids play with my phone on the train. It was installed and working until my son pressed remove. | I was tidying my settings and wiped the travel line, with 8GB still on it.
  move-to-new-phone:
    aka: switch_device
    about: use the eSIM on another handset
    says: |
      I set this up at home without really thinking. I installed it on my iPad but would rather have it on my mobile. | Is it possible to transfer what's left to my wife's Galaxy? | Can I move my eSIM to a new phone? | My handset fell in the pool so I've bought another here. How do I carry my plan over?
  phone-compatibility:
    aka: supported_devices
    about: whether a model supports eSIM
    reply: Most phones made since 2020 are supported.
    says: |
      I have quite an old handset, a Huawei P30. Will this work on it? | Is my phone compatible with your eSIMs? | My mother is travelling alone and has an older phone. Before I order, does the iPhone XR support it? | Where can I see a list of supported models?
  phone-carrier-locked:
    aka: network_restricted_handset
    about: the handset is tied to the home carrier
    reply: Only your home carrier can unlock the phone.
    says: |
      I've just found out my phone is carrier locked. What can I do? | My settings show SIM restrictions from my home network. Can you get round that? | I got this handset on a contract last year. The model is compatible, but it's tied to Vodafone. | I'm still paying AT&T for this handset, and it says other providers aren't allowed.
  no-signal:
    aka: no_network_found
    about: the eSIM finds no network
    says: |
      It has said No Service ever since we got off the ferry. | We're in the middle of Marrakech and the top of my screen shows SOS and zero bars. | I've just arrived in Lima and need to call a taxi. Activation finished, but it can't find any network to join. | I have no signal at all on the eSIM.
  connected-but-no-internet:
    aka: bars_without_data
    about: there is signal but nothing loads
    reply: Turn on data roaming and check the APN.
    says: |
      It says I'm connected but there is no internet. | I'm trying to find my hotel in the middle of Rome. The signal is strong and I have data left, yet every app says offline. | I've got four bars on Movistar, and not a single page or message will load. | Shows 5G but I get a PDP authentication failure when I browse.
  data-too-slow:
    aka: poor_speed
    about: the connection works but is slow
    says: |
      Are you throttling me? It has been crawling since lunchtime. | Things do load eventually, but a map takes two minutes and video calls are hopeless. | The data is too slow to be of any use. | I'm supposed to be working remotely from Bali this week. I have good signal and I'm only getting 0.3 Mbps.
  data-usage-wrong:
    aka: allowance_counter_disputed
    about: recorded usage looks too high
    says: |
      My phone says I've used 900MB, but you claim the whole 5GB is gone. | I've just had a warning that I'm nearly out. I was on hotel internet all night, so how did two gigs disappear? | The data usage shown in your app is wrong. | There's no way I burned through that much in one afternoon.
  check-remaining-data:
    aka: allowance_left
    about: how much data is left
    says: |
      How much of my 20GB is still there? | We've been using maps a lot on this road trip. Before I top up, can you tell me what's left? | How can I check my remaining data? | I have four more days in Peru and want to know how many gigs I've got to play with.
  plan-expired:
    aka: validity_ended
    about: the plan's days have run out
    says: |
      Our flight home was pushed back, and my seven days ran out this morning. | My plan has expired but I'm still abroad. | I bought the ten day package for my Canada trip. I had 6GB remaining when the validity ended. Is it lost? | The app says my package finished at midnight, can it be revived?
  plan-started-early:
    aka: validity_began_before_trip
    about: the days began counting before travel
    says: |
      I followed your advice and set it up at home. I only installed it to be ready. Why is the clock running? | I'm still at home in Dublin and the countdown already shows twelve of fifteen days. | Can you reset the validity? It kicked in a week before my holiday. | My plan has started early, I don't travel until Thursday.
  top-up-failed:
    aka: add_data_error
    about: buying more data for an existing eSIM does not work
    says: |
      My top up failed and I'm nearly out of data. | Why won't the recharge go through on my Mexico eSIM? | I'm halfway through my trip and running low. The original order was fine, but buying extra gigs errors every time. | I'm trying to add another 3GB to the line I have, and it just says something went wrong.
  top-up-missing:
    aka: added_data_not_applied
    about: paid extra data has not been added
    says: |
      I paid for a top up and it's missing from my balance. | Where is the extra data I bought an hour ago? | I added three gigs at the hotel this morning. The recharge didn't fail, it says successful, only nothing was added. | I have a receipt for five more gigs, but the counter still reads zero.
  hotspot-blocked:
    aka: tethering_not_working
    about: sharing the connection does not work
    says: |
      Why can't my kids tether to me? | I need to get my laptop online through my mobile, but it says contact your carrier. | Is hotspot blocked on my plan? I can't turn it on. | We have a long drive and two bored teenagers. The internet works on the phone itself, just not on anything I share it with.
  esim-blocked:
    aka: line_suspended
    about: the provider has suspended the eSIM
    says: |
      Why have you blocked my eSIM in the middle of my trip? | Everything was working until about an hour ago. The plan hasn't expired, but the app shows it as disabled by provider. | I got an email saying my line is suspended for breaking the fair use policy. | Please lift the bar you've put on my line.
  request-refund:
    aka: want_money_back
    about: ask for money back
    reply: Unused eSIMs can be refunded within 30 days.
    says: |
      My hotel ended up giving me a local SIM. I never installed it, so will you reimburse me? | I'd like to request a refund for an unused eSIM. | How do I return the Vietnam plan and get my $19? | Our holiday has been cancelled, so I've no use for this now. Can I have my money back?
  refund-pending:
    aka: money_back_awaited
    about: an approved refund has not arrived
    says: |
      I spoke to your team about this last month. You approved my request, so when does the money arrive? | Any update on the reimbursement I'm waiting for? | My refund has been pending for two weeks. | Your colleague promised on the 5th that I'd get my $26 back. I haven't seen it.
  refund-rejected:
    aka: money_back_denied
    about: a refund was refused
    says: |
      I asked for my money back after my Egypt trip. My request is no longer pending, it says denied, and I want to appeal. | Why was my refund rejected when I barely used it? | Please reconsider your decision not to reimburse me. | You've said I can't have my money back because I used 2MB. That seems very unfair.
unsupported: |
  Do I get a local phone number with it? | Do you have an affiliate programme? | What plug adapter do I need in Brazil? | Can I get a company invoice with our VAT number? | Please delete my personal details. | Is there a student discount?
