intents:
  kit.order_pending:
    aka: DishNotShippedYet
    about: the equipment order has not shipped
    says: |
      When are you going to send out my equipment? | We have no other way to get online out here. It hasn't been cancelled, has it? The hardware just never ships. | I paid for the dish on the 2nd, and my account still says preparing with no tracking. | My kit order has been pending for three weeks.
  kit.order_cancelled_unexpectedly:
    aka: DishPurchaseVoided
    about: the company called off the equipment order
    says: |
      I waited a month for the dish, and today you sent my money back with no explanation. | I checked my account this morning and got a shock. It went from pending to voided and I never asked for that. | Why did you call off my hardware purchase? | My kit order was cancelled unexpectedly, can you tell me why?
  kit.order_duplicated:
    aka: TwoDishesOrdered
    about: two kits were ordered in place of one
    says: |
      My kit order has been duplicated. | There was some confusion when I first signed up. I thought the first was cancelled and reordered, but both are live. | I only need one set of hardware and I've bought two. | The checkout hung and I clicked again, so now two dishes are coming to one cabin.
  kit.lost_in_shipping:
    aka: DishNeverDelivered
    about: shipped equipment has not arrived
    says: |
      The dish left your warehouse eighteen days ago and the courier can't tell me where it is. | FedEx has no trace of my equipment since Memphis. | I think my kit has been lost in shipping. | I got a tracking number at the start of the month. The order isn't pending, it shipped, but nothing ever reached the farm.
  kit.part_missing:
    aka: BoxIncomplete
    about: something was left out of the box
    reply: We will send the part free of charge.
    says: |
      The installer is here and we've opened the box. Nothing is damaged, but the box had no stand in it. | Shouldn't a power supply have been included? | I've unpacked everything, and there's a dish and a router but no cable to join them. | There is a part missing from my kit.
  kit.arrived_damaged:
    aka: BrokenOnDelivery
    about: the equipment came broken
    reply: Send us photos and we will replace it.
    says: |
      The courier dropped it off about an hour ago. No part is missing, but the router was in pieces when I opened it. | My kit arrived damaged this morning. | The box had a forklift hole in it, and the face of the dish is cracked right across. | The mast came bent out of the packaging.
  kit.wrong_model:
    aka: OtherDishSent
    about: a different model was sent
    says: |
      I ordered the little portable one for my van and received the big rooftop version. | I've just unpacked the box that came today. It isn't damaged, but this is a Gen 2 and I paid for Gen 3. | You have sent me the wrong model of kit. | The dish in the box is not the one I chose.
  kit.return:
    aka: SendDishBack
    about: how to send equipment back
    reply: Print a prepaid label from your account.
    says: |
      We have too many trees for this to work. Where do I send the dish back to? | I've decided that this isn't right for our house. Before we talk about a refund, I need a label to ship the hardware to you. | How do I return my kit within the thirty days? | Can someone collect the equipment I no longer want?
  activation.pending:
    aka: SetupStillInProgress
    about: activation has not finished
    says: |
      I plugged everything in at noon, and the app still says setting up your service. | My activation has been pending for six hours. | How long should a new dish take to go live? | I put the dish on the roof early this morning. It hasn't failed, it just sits on activating. Is that normal?
  activation.failed:
    aka: SetupError
    about: activation ends in an error
    says: |
      I'm setting up for the first time and the last screen says something went wrong. | It says invalid identifier and won't start my service. | I've followed every step in the setup guide. My kit is brand new, but it errors every time I try to activate. | The activation failed when I entered my serial number.
  activation.locked_to_previous_owner:
    aka: SecondhandDishTied
    about: used equipment is still on someone else's account
    says: |
      I picked this up secondhand from a guy in town. I can't activate because the seller never released it from his account. | My dish is still locked to its previous owner. | The people we bought the house from left their dish, but it's still in their name. | I bought this on Marketplace, and the app says it's assigned to somebody else.
  payment.declined:
    aka: MonthlyChargeRefused
    about: the monthly payment was refused
    says: |
      I've had three emails from you this week. I'm not suspended yet, but my bill keeps being refused. | My payment was declined this month, can you retry it? | Why won't you accept my payment when it worked in May? | You emailed to say you couldn't collect the $120. I've moved money across now.
  payment.pending:
    aka: MonthlyChargeProcessing
    about: a payment is still processing
    says: |
      I settled the bill four days ago, and the billing page still says processing. | How long until you confirm the $120 I sent? | I paid this month's bill over the weekend. It wasn't declined, it just hasn't cleared. Should I pay again? | My payment has been showing as pending since Friday.
  payment.taken_twice:
    aka: DoubleMonthlyCharge
    about: one bill was collected two times
    says: |
      I was checking my billing history last night. I paid by hand while autopay was pending and both went through. | I have one dish and one plan, but two charges of $120 on the 9th. | Please send back the duplicate for October. | My payment has been taken twice this month.
  payment.reversed:
    aka: PaidBillReopened
    about: a completed payment was undone
    says: |
      The bill showed as paid last week. Now the money has come back to me and I owe it again. | I thought I was all paid up for the summer. I never asked for a refund, but you returned my June payment. | Why has my payment been reversed? | My settled invoice has flipped back to unpaid and says returned.
  bill.wrong_plan:
    aka: InvoicedForOtherTier
    about: the bill is for another plan than the one chosen
    says: |
      I switched down to Lite in April, and you're still invoicing me for Residential. | I've just downloaded my statement for September. The payment was only taken once, but at the Roam price, which I never chose. | My bill is for the wrong plan. | Why does my invoice say Business when I'm a home user?
  bill.unexpected_data_charge:
    aka: OverageSurprise
    about: the bill includes extra data fees
    says: |
      You've added $86 for extra gigabytes, and I never agreed to go over. | This month's total is much higher than usual. The plan is right, but what is this line for priority overage? | There's an unexpected data charge on my bill. | Why am I paying for 43 additional GB?
  outage_credit.missing:
    aka: DowntimeCompensationAbsent
    about: a promised credit for downtime was not applied
    says: |
      We were down for five days back in the spring. I got my referral month, but not the compensation for the downtime. | Support said I'd get a week free for being down in March, but nothing came off my bill. | Where's the $30 you offered for the blackout? | The outage credit you promised is missing.
  referral_credit.missing:
    aka: FriendRewardAbsent
    about: a reward for a referral was not applied
    reply: It applies 30 days after your friend activates.
    says: |
      My referral credit is missing from my account. | I gave my link to a few family members. My brother's activation went through, so where's my reward for recommending you? | My neighbor signed up with my link two months ago, and I never got my free month. | I've brought you three customers and received nothing.
  service.suspended:
    aka: CutOffByProvider
    about: the company has switched off the service
    says: |
      I've cleared the overdue balance, so please switch me back on. | Why has my service been suspended? | The internet was gone when we woke up today. I didn't pause anything, you cut me off. | Every page redirects to a notice that you've disabled my account. I work from home!
  service.blocked_in_this_location:
    aka: OutsideRegisteredArea
    about: service is refused at the dish's current place
    says: |
      It says my service is blocked in this location. | We towed the trailer into Mexico and now the app says not available in this region. | Why do I get a restricted area message at the lake? | We've brought the dish with us on a camping trip. I'm not suspended, but it won't work forty miles from my registered address.
  service.pause:
    aka: SeasonalBreak
    about: stop the service for a time
    reply: Pause from your account before the next billing date.
    says: |
      We shut up the cabin from November to April and don't want to pay while it's empty. | Can I pause my service over the winter? | We're going to be overseas for most of the summer. I don't want to cancel, just take a couple of months off. | Please put my plan on standby.
  service.resume_failed:
    aka: CannotUnpause
    about: restarting after a pause does not work
    says: |
      I tried to resume my service and it failed. | We're back at the cabin, but the button to turn it on again only gives an error. | I put the account on hold back in November. The pause worked fine, it's coming off it that doesn't. | Why can't I get out of standby mode?
  service.cancel:
    aka: EndSubscription
    about: end the service
    reply: Service ends at the close of your billing month.
    says: |
      I want to cancel my service at the end of the month. | We've sold the ranch and are moving into town. This isn't a pause, I'm leaving for good. | How do I end my subscription? | Fiber has finally reached our road, so we won't be needing you any more.
  address_change.declined:
    aka: NewLocationRefused
    about: a move to a new address was refused
    says: |
      You rejected my request to move the account to our ranch. | We're moving to Idaho, and your site says the area is at capacity and won't let me switch. | Why was my address change declined? | We close on our new place next Friday. My service is fine here, but you've refused to register my new home.
  warranty.expired:
    aka: GuaranteeOver
    about: the equipment is past its warranty
    says: |
      The dish quit at thirteen months, and I gather that you only cover twelve. What are my options? | What does a replacement cost once the guarantee is over? | My warranty has expired and the router has died. | My dish has started dropping out after two years. I haven't made a claim because my cover ran out in June.
  warranty.claim_rejected:
    aka: GuaranteeRefused
    about: a warranty claim was refused
    says: |
      I want to appeal your decision that the fault is my doing. | Why has my warranty claim been rejected? | You're blaming lightning and refusing to replace a dish that's five months old. | The router stopped working only eight months in. My cover hasn't expired, but you turned down the replacement.
  refund.pending:
    aka: MoneyBackAwaited
    about: an agreed refund has not arrived
    reply: Refunds take ten days from when we receive the kit.
    says: |
      My refund has been pending for a month. | Is there any update on the reimbursement you approved? | You signed for the dish I sent back on the 4th, and I still don't have my $349. | I shipped everything back to you in early May. The return is complete, so when do I get my money?
unsupported: |
  How do I change my wifi password? | Will snow melt off the dish by itself? | When can I see your satellites pass overhead? | Is it fast enough for gaming? | Can you recommend someone to mount it on my roof? | Do you offer a static IP?
