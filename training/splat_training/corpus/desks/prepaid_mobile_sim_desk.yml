intents:
  order_sim:
    aka: requestSimByPost
    about: getting a physical SIM sent out
    says: |
      I'd like to order a SIM | can you post me one of the little chips so I can join your network | don't want an esim, send me a plastic one | nano, to 14 Garth Road please
  sim_not_arrived:
    aka: starter_pack_late
    about: a SIM was ordered and has not come
    says: |
      my sim still hasn't come | Signed up nine days ago and the postman has brought nothing. | placed the order on the 3rd, where is it | no envelope from you yet and I fly Friday
  sim_delivery_time:
    aka: faq_postage_days
    about: how long a SIM normally takes to arrive
    reply: Usually two working days.
    says: |
      How long do SIMs take to deliver? | if I sign up tonight will I have it by the weekend | before I order, how many days is the post | typical wait for shipping to Orkney?
  activate_sim:
    aka: startNewLine
    about: bringing a new SIM into service
    says: |
      activate my sim pls | Got your envelope this morning, what do I do to get it going? | the SIM arrived, how do I make it live | where do i enter the 6 digit code on the starter pack
  sim_not_detected:
    aka: no_card_inserted_error
    about: the handset cannot read the SIM
    says: |
      phone doesn't detect the SIM | it's in the tray the right way round but the screen says insert one | Activated months ago, dropped my phone today and now it says No SIM | samsung thinks slot 1 is empty
  lost_sim:
    aka: barStolenLine
    about: a SIM is missing or stolen and needs barring
    says: |
      I've lost my SIM | someone snatched my phone on the bus, stop them making calls | sim's gone missing with £30 credit on it, block it | Left it in a hotel in Porto. They can't find it.
  get_puk_code:
    aka: unblock_after_wrong_pin
    about: the code needed after too many wrong PINs
    says: |
      what's my PUK | toddler typed the wrong pin three times and now it wants eight digits | SIM says locked, enter puk | need that personal unblocking key thing
  switch_to_esim:
    aka: convertToDigitalSim
    about: moving from a plastic SIM to an eSIM
    says: |
      Move me over to eSIM | new iphone has no tray so I need my line put on digitally | can I swap my plastic sim for the downloadable kind | send me a QR, I'm done with the physical card
  esim_supported_phones:
    aka: faq_embedded_sim_compatibility
    about: which handsets can take an eSIM
    says: |
      which phones support esim | would a Pixel 4a work without a physical card? | before I switch, is my Galaxy A14 even eSIM capable | list of handsets that take the digital one
  esim_install_failed:
    aka: qrProfileError
    about: the eSIM profile will not download
    says: |
      eSIM won't install | scanned the square and it says this code is no longer valid | My phone is supported but adding the esim errors every time. | "unable to complete cellular plan change"
  top_up:
    aka: rechargeAirtime
    about: adding credit now
    says: |
      top up £10 | I've run dry and need to ring my mum, let me put some money on | add twenty to my balance | bought a voucher at the Spar, want to load it
  top_up_not_credited:
    aka: paid_recharge_missing
    about: paid for credit that has not appeared
    says: |
      My top up hasn't shown up | you took 15 quid an hour ago and I'm still on zero | balance didn't move after I paid | got the receipt, no airtime. Sort it out
  top_up_wrong_number:
    aka: rechargedSomeoneElse
    about: credit was sent to another line by mistake
    says: |
      I topped up the wrong number | mistyped the last digit and a stranger has my tenner | it was credited, but to my ex's phone, not mine | meant 07700 900123, typed 132, can the £20 be moved
  enable_auto_top_up:
    aka: setup_recurring_recharge
    about: starting automatic credit
    says: |
      turn on auto top up | Dad always forgets, can it refill itself when he's low? | add £10 whenever my balance drops under 2 | recharge me on the 1st of every month
  stop_auto_top_up:
    aka: cancel_recurring_recharge
    about: ending automatic credit
    says: |
      cancel automatic top-ups | quit refilling it by yourselves, I'll do it when I want | I enabled auto recharge by accident, undo that | no more monthly tenner thanks
  check_balance:
    aka: airtimeRemaining
    about: how much credit is left
    says: |
      balance? | how much money have I got on here | what's left of last week's top up | Am I down to pennies yet?
  credit_expiry:
    aka: faq_airtime_validity
    about: how long unused credit lasts
    reply: Credit lasts 180 days from last use.
    says: |
      does credit expire | It's an emergency phone in the glovebox. Will the £10 still be there next year? | how long is a top up valid for | is it use it or lose it with airtime
  unexpected_credit_deduction:
    aka: airtimeVanishing
    about: credit goes down without known use
    says: |
      why was credit deducted | had 12 pounds at bedtime, 7 now, and I called nobody | checked my balance and something's eating it | 1.50 disappears every Thursday??
  buy_data_bundle:
    aka: purchase_gigabytes
    about: buying mobile data
    says: |
      I want to buy a data bundle | need more internet to see me through till Monday | use my credit to get 5GB | gimme the 20 gig pack
  check_data_left:
    aka: remainingGigabytes
    about: how much data remains
    says: |
      how much data do I have left | have I nearly used up my internet this month | what's the balance on my 10GB bundle | MB remaining
  data_rollover:
    aka: faq_carry_over_unused_gb
    about: whether unused data carries forward
    reply: Unused data carries over for one month.
    says: |
      Does data roll over? | only used 2 of my 8 gigs, do I keep the rest next month | what happens to data left when the bundle renews | do spare GB carry forward
  mobile_data_not_working:
    aka: noCellularInternet
    about: calls work but data does not
    says: |
      mobile data isn't working | can ring people but nothing loads once I leave the house | I have 6GB left and full signal yet no internet | whatsapp only goes through on wifi
  no_signal:
    aka: zero_bars_reception
    about: no network reception
    says: |
      I've got no signal | not a single bar anywhere in the village since lunch | sim is detected fine but it just says searching | SOS only
  port_number_in:
    aka: bringMyNumber
    about: bringing a number from another network
    says: |
      port my number to you | I'm coming from Vodafone and want people to reach me on the same digits | new sim is activated, now move my old number onto it | here's the PAC that O2 gave me
  port_number_out:
    aka: request_pac_to_leave
    about: taking the number to another network
    says: |
      I want to port out | off to EE, what do I give them so my 07 comes with me | your signal's awful so I'm taking my number elsewhere | send me my PAC
  port_delayed:
    aka: numberMoveStuck
    about: a number move has overrun
    says: |
      my port is overdue | Was meant to move across on Tuesday. It's Friday and I'm still on the temporary one. | sim arrived and works but my old number still hasn't come over | gave you the PAC a week ago, nothing
  roaming_rates:
    aka: faq_cost_abroad
    about: prices for using the phone overseas
    says: |
      what are your roaming charges | going to Turkey, how dear is it to use my phone there | price of data while I'm in Spain | cost to ring home from New York?
  international_call_rates:
    aka: faq_cost_to_ring_overseas
    about: prices for calling other countries from home
    says: |
      international call prices | my gran's in Lagos, what's it per minute to ring her | not roaming, I'm at home, how much to phone Poland | tariff for dialling +91
unsupported: |
  do you sell phone cases | how do I turn off voicemail | can I get a list of everyone I rang in March | I keep getting scam texts | any student discount | can I pick a memorable number
