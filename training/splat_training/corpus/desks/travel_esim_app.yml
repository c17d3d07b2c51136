intents:
  ask_phone_compatibility:
    aka: SupportedHandsets
    about: whether a phone can take an eSIM
    says: |
      Is my phone compatible with your eSIM? | I have a Redmi Note 12 bought in India. Will this work on it? | Before I install anything, which handset models do you support? | iphone XR ok or too old
  ask_country_coverage:
    aka: SupportedDestinations
    about: where the service works
    says: |
      Which countries do you have coverage in? | I am going to Rwanda and then Uganda next month. Will it work there? | Does the Europe plan include Switzerland and Turkey too? | anything for Fiji
  ask_plan_price:
    aka: BundleCost
    about: what a data plan costs
    says: |
      What is the price of a data plan for Japan? | I will be in Dubai for a week and need about 5 GB. How much will I spend? | Is the regional bundle cheaper than buying for each country? | cost of 20gb usa
  ask_when_validity_starts:
    aka: ClockStartTime
    about: when the plan's days begin counting
    reply: Days count from your first connection abroad.
    says: |
      When does the validity of my plan start? | If I buy today but fly on Friday, am I wasting three of my seven days? | Does the countdown begin when I install or when I land? | do the 30 days run from purchase
  how_to_install:
    aka: SetupSteps
    about: steps for adding the eSIM
    says: |
      How do I install the eSIM on my phone? | I just bought it and have never used one of these. What do I do now? | I have the QR code, so which menu do I scan it from? | setup steps for pixel 8 please
  installation_failed:
    aka: UnableToAddProfile
    about: adding the eSIM ends in an error
    says: |
      The installation failed with an error on my Samsung. | I followed every step and it ends with unable to add mobile plan. | The QR code scans fine but then setup crashes halfway | tried adding it 4 times, always could not complete
  activation_pending:
    aka: StuckOnActivating
    about: the eSIM is added but still activating
    says: |
      My activation has been pending for two hours. | The new line is in my settings with a wheel that keeps spinning next to it. | The install went okay, but it still says activating since I landed | still waiting for the line to go live
  qr_code_not_received:
    aka: NoSetupEmail
    about: the QR code never came
    says: |
      I have not received my QR code yet. | I paid an hour ago and you have sent me nothing to scan. | Payment is confirmed but the email with the installation code is missing | no barcode in inbox or spam, flight is tonight
  qr_code_already_used:
    aka: SetupCodeConsumed
    about: the QR code reports it was used before
    says: |
      It says that my QR code has already been used. | I scan the picture and get told another handset has claimed it. | I received the code just today, how can it be redeemed previously? | error says this barcode was scanned before
  esim_deleted_by_mistake:
    aka: RestoreErasedProfile
    about: the user erased the eSIM
    reply: We can issue one free replacement.
    says: |
      I deleted my eSIM by mistake, can I get it back? | I was tidying my settings and removed the travel line with 6 GB still on it. | Did a factory reset and wiped it. Can I install it again? | oops erased the wrong profile
  move_to_new_phone:
    aka: TransferProfile
    about: carry the eSIM to another phone
    says: |
      Can I move my eSIM to a new phone? | I bought an iPhone 15 here in Seoul and want my remaining gigs on that instead. | Both handsets are compatible, so how do I shift the plan across? | transfer it from my old samsung to the new one
  no_internet_after_activation:
    aka: ActiveButOffline
    about: the line is active but nothing loads
    says: |
      I have no internet even after activation. | I am at Rome airport with four bars and not a single page will load. | Plenty of data remaining and the line shows active, but I am totally offline | its on, signal is there, whatsapp not going at all
  data_speed_slow:
    aka: SluggishNetwork
    about: data works but slowly
    says: |
      The data speed is very slow here in Bali. | Maps takes two minutes to appear and it only ever shows 3G. | I do have internet, but one photo takes forever to send | getting 0.4 mbps, is that all
  check_remaining_data:
    aka: UsageBalance
    about: how much data is left
    reply: Your balance is on the My eSIMs tab.
    says: |
      How can I check my remaining data? | I have three more days in Spain and wonder how many gigs I still have. | Before I top up, tell me what is left on the plan | mb balance pls
  data_usage_incorrect:
    aka: DisputedConsumption
    about: the counted usage looks too high
    says: |
      The data usage in your app is incorrect. | My phone counted 800 MB but you claim I burned through five gigs. | How can nothing be remaining when it was switched off all night? Your meter is wrong. | no way i used 3GB in one hour
  buy_top_up:
    aka: AddMoreData
    about: add data to a plan
    says: |
      I would like to buy a top up for my eSIM. | I am nearly out and the trip is not over. Can I get two more gigs? | Only 100 MB remaining, so how do I add extra? | recharge 5gb on my thailand line
  top_up_missing:
    aka: ExtraDataNotCredited
    about: purchased extra data has not appeared
    says: |
      The top up I paid for is missing. | I added 3 GB this morning and have the receipt, but the meter still reads zero. | Payment went through for extra data and nothing was added | recharge done, amount debited, balance same
  plan_expired:
    aka: BundleTimeRanOut
    about: the plan's days have ended
    says: |
      My plan has expired with data still on it. | The seven days ended last night and I had 4 GB unused. Is it all lost? | Validity finished yesterday, is there any way to revive it? | app says my bundle has lapsed
  bought_wrong_destination:
    aka: SwapMistakenCountry
    about: the plan was bought for the wrong place
    says: |
      I bought a plan for the wrong destination. | I am flying to Austria but tapped Australia. Can you swap it? | I picked the wrong country at checkout, I need Niger and not Nigeria | meant to get Canada, got USA
  payment_declined:
    aka: CheckoutRefused
    about: the purchase is refused
    says: |
      My payment keeps getting declined in the app. | I have tried two cards at the checkout and it will not take either. | I want to buy a top up but the transaction is refused | purchase not authorised it says, why
  duplicate_order:
    aka: PurchasedTwice
    about: two identical orders were made
    says: |
      I have a duplicate order on my account. | The page hung, I pressed again, and now I own two Mexico bundles. | I thought the payment was declined so I retried, and both went through | two receipts, two esims, only needed one
  refund_unused_plan:
    aka: MoneyBackTripCancelled
    about: money back for a plan never used
    reply: Unused plans are refundable for 30 days.
    says: |
      Can I get a refund on a plan I never used? | My visa was denied so I am not travelling. Please return the $18. | I did not install it and the trip is off, I want my money back | conference got cancelled, reimburse the Germany one
  refund_status:
    aka: TrackReimbursement
    about: progress of an agreed refund
    says: |
      What is the status of my refund? | You agreed on Monday to send my money back and I have not seen it. | The unused plan was cancelled ten days ago, when will the promised amount land? | still waiting for my $18 to come back
  referral_credit_missing:
    aka: InviteRewardNotGiven
    about: a reward for inviting a friend did not come
    says: |
      My referral credit is missing from the app. | My colleague signed up with my invite and bought Kenya, but I never got the three dollars. | Two friends used my code and I have received no reward | wheres my bonus for bringing Priya
  voucher_rejected:
    aka: PromoCodeError
    about: a discount code is refused
    says: |
      My voucher was rejected at the checkout. | I typed FLY15 from the airline magazine and it says not applicable. | The price stays the same and the promo box turns red | welcome discount wont apply
  ask_hotspot_allowed:
    aka: TetheringPolicy
    about: whether data may be shared
    reply: Tethering is allowed on every plan.
    says: |
      Am I allowed to use a hotspot with this eSIM? | My wife has no plan of her own. Can she get online through my phone? | Can I share the internet to my laptop while I work? | tethering ok?
  ask_calls_and_texts:
    aka: VoiceAndSmsIncluded
    about: whether a number, calls and texts are included
    reply: Plans are data only.
    says: |
      Does the eSIM include calls and texts? | I will need to ring hotels while I am there. Do I get a local number? | Is the plan only data, or can I also receive SMS? | any voice minutes with it
  ask_why_passport_needed:
    aka: ReasonForIdCheck
    about: why some destinations demand ID
    reply: Some countries require ID by law.
    says: |
      Why is my passport needed to buy an eSIM? | You never asked who I was for France, so how come Taiwan wants my documents? | What is the reason for an ID photo before activation? | why kyc just for data
unsupported: |
  Can you post me a plastic SIM card? | Do I need a visa for Vietnam? | I want to resell your plans in my travel agency | Please delete my account | How do I change the app to French? | Do you rent pocket wifi routers?
