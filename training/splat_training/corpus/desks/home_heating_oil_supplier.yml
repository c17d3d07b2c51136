intents:
  PlaceOrder:
    aka: buy_kerosene
    about: order oil
    says: |
      Can I get 500 of kerosene to Hill Farm next week? | The gauge is down to a quarter and winter's coming. Can you come and fill us up? | I'd like to place an order for 900 litres. | I spoke to someone at your depot this morning. I'm happy with the quote, so please book me a delivery.
  GetPriceQuote:
    aka: todays_cost_per_litre
    about: what oil costs
    reply: Enter your postcode and litres for today's price.
    says: |
      Could I have a price quote for 1,000 litres? | We've just moved to a house with an oil boiler. I'm not ready to order, I just want to know what 500 would cost. | I'm ringing round a few suppliers. What are you charging per litre today? | How much is kerosene in Norfolk this week?
  QuoteExpired:
    aka: offer_timed_out
    about: a quoted price is no longer valid
    says: |
      My quote has expired, can you still honour it? | You offered me 62p on Monday. I went to accept today and it says no longer available. | I looked at your website a couple of days ago. I was about to place the order when the saved price timed out. | I missed the 24 hours on that offer by ten minutes.
  OrderPending:
    aka: purchase_unconfirmed
    about: an order has not been confirmed
    says: |
      My order has been pending since Saturday. | I went through your website on Friday evening. It hasn't been cancelled, but nobody has accepted my order either. | I asked for 700 litres online, and it still says awaiting confirmation from the depot. | Has my request gone through? It's still marked as processing.
  OrderDuplicated:
    aka: two_purchases_by_mistake
    about: two orders exist in place of one
    says: |
      I think my order has been duplicated. | I have two confirmations for 500 litres with different numbers. | I didn't get an email straight away last night. The first looked pending so I ordered again. I only want one lot. | My husband rang you while I was doing it online, so now two tankers are booked.
  OrderCancelledBySupplier:
    aka: depot_dropped_purchase
    about: the supplier called off the order
    says: |
      Why have you cancelled my order? | I was expecting oil on Thursday, and now an email says the depot won't be fulfilling it. | I had a message from the depot this afternoon. I didn't ask to cancel, but my purchase has been voided at your end. | You've dropped my booking just as prices went up. Explain please.
  CancelOrder:
    aka: call_off_purchase
    about: the customer calls off an order
    reply: Cancelling is free until the tanker is loaded.
    says: |
      It turns out the tank is much fuller than I thought, so please don't come. | I booked with you first thing this morning. I've found a better quote elsewhere and no longer want the delivery. | Please call off number 55210. | I need to cancel the order I placed yesterday.
  ChangeOrderQuantity:
    aka: amend_litres
    about: order more or fewer litres
    says: |
      Is it too late to up Friday's load to a full tank? | I've measured the tank again and there's less room. Don't cancel it, just bring two hundred litres less. | Can I change the quantity on my order? | I asked for 500, but with this cold snap I'd better make it 900.
  PaymentDeclined:
    aka: checkout_refused
    about: paying for an order is refused
    says: |
      We're getting low and I'm trying to buy some today. This isn't my monthly plan, it's a one-off payment that keeps being refused. | I've put my details in three times for the £640 and it says not authorised. | Why won't your website take my money? | My payment was declined when I tried to order.
  ChargedTwice:
    aka: duplicate_payment
    about: one delivery was paid for two times
    says: |
      I've been going through the household accounts. The order wasn't duplicated, only the payment was. | I've been charged twice for one delivery. | I paid the driver and then you took it online as well. | Only one tanker came, but £580 has gone out on both Monday and Wednesday.
  InvoiceWrongPrice:
    aka: billed_above_agreed_rate
    about: the rate on the invoice differs from that agreed
    says: |
      We agreed 64p on the phone, and you've billed me at 71p. | My invoice shows the wrong price per litre. | Your bill for last week's oil came today. The quantity is right, but the rate is higher than my quote. | Why am I paying the delivery day rate rather than the one I booked at?
  DeliveryLate:
    aka: tanker_overdue
    about: the promised date has passed
    says: |
      We're having to ration the heating at this point. The order is confirmed, not pending, but the five working days are up. | I've stayed in for three days now and there's been no sign of the tanker. | Where's my oil? You promised it by yesterday. | My delivery is late, it was due on Tuesday.
  DeliveryFailedNoAccess:
    aka: driver_could_not_get_in
    about: the driver came but could not reach the tank
    reply: We will rebook once access is clear.
    says: |
      There's a note saying he came but our side gate was padlocked. | Your lorry couldn't fit past the scaffolding, can it come again? | They were resurfacing our road yesterday morning. He wasn't late, but the lane was blocked and he turned round. | The delivery failed because the driver had no access.
  DeliveredWrongQuantity:
    aka: litres_short_or_over
    about: the litres delivered differ from the order
    says: |
      The tanker came while we were out shopping. I never changed my order, so why did he pump 200 more than I asked for? | You have delivered the wrong quantity. | I paid for a thousand litres, but the ticket through the door says 740. | The gauge has barely moved, I think we were short measured.
  DeliveredWrongFuel:
    aka: incorrect_product_in_tank
    about: another product was put in the tank
    reply: Turn off the boiler. We will call you today.
    says: |
      You've put gas oil in my tank! | The ticket says red diesel, and our boiler runs on kerosene. | I've just read the slip your driver left. The quantity is right but I got standard instead of the premium for my Aga. | I think the driver delivered the wrong fuel.
  DeliveredToWrongAddress:
    aka: filled_neighbours_tank
    about: the oil went to another property
    says: |
      My neighbour has just told me she got my 500 litres. | There are two houses with similar names on our lane. The fuel went to Rose Cottage and we are Rose Farm. | Your text says it's done, but it was next door's tank that he filled. | My oil has been delivered to the wrong address.
  DeliveryTicketMissing:
    aka: no_meter_slip_left
    about: no delivery note was left
    reply: We can email you a copy today.
    says: |
      Your driver came on Wednesday while I was at work. I have the invoice, but not the printed note from the tanker's meter. | The delivery ticket is missing, can you send me a copy? | There was no docket through the door this time. | The driver filled us up while we were out but left no slip showing how much.
  ReportSpill:
    aka: oil_leaked_on_ground
    about: oil has escaped
    reply: Keep it from drains and ring our emergency line.
    says: |
      Kerosene is seeping out from under the tank. | I need to report a spill in my garden. | Your driver left here about half an hour ago. During the delivery the hose dripped all over our patio. | There's a big rainbow puddle on the drive and it's running towards the stream.
  RunOutEmergency:
    aka: tank_empty_urgent
    about: the tank is empty and oil is needed at once
    says: |
      The boiler cut out in the night and it's freezing. A normal order will be too late, we have nothing left at all. | The tank is bone dry, the boiler has stopped and my mother is ninety. Can anyone come today? | We've run out of oil and need an emergency delivery. | Empty tank and no heating, can you bring a drum tonight?
  AutoTopUpMissed:
    aka: automatic_refill_not_triggered
    about: the automatic refill was not arranged
    says: |
      You have missed my auto top up. | You're meant to come by yourselves when we reach 30%. We're at 12% and nothing is booked. | The automatic fill didn't happen this autumn. | We signed up so that we'd never have to check. The monitor is online and shows low, so why was no refill triggered?
  TankMonitorOffline:
    aka: sensor_not_reporting
    about: the level sensor sends nothing
    says: |
      You fitted the sensor for us last autumn. The reading isn't wrong, there's just no reading at all. | The app hasn't heard from the gadget on top of the tank since the storm. | My tank monitor has been offline for a week. | My level sensor says no signal.
  TankMonitorWrongLevel:
    aka: sensor_inaccurate
    about: the level sensor reports an incorrect level
    says: |
      I've been keeping an eye on the app this month. It's not offline, it updates daily, but the figure jumps between full and empty. | The app says 70 percent, but I put a stick in and it's more like a quarter. | My sensor reads low right after a fill. | The tank monitor is showing the wrong level.
  MonthlyPlanPaymentFailed:
    aka: budget_instalment_bounced
    about: a budget plan instalment was not collected
    says: |
      I've had a letter about this month's instalment. No order was declined, it's the regular direct debit that didn't go through. | Can you retry my budget instalment on Friday? | My monthly plan payment failed, how do I catch up? | I spread my oil over the year, and November's £95 has bounced.
  MonthlyPlanAmountIncreased:
    aka: budget_instalment_raised
    about: the budget plan instalment has gone up
    says: |
      Why has my monthly plan amount increased? | I've paid £80 for years, and your letter says it'll be £135 from January. | Your annual review letter arrived this morning. I've never had a failed payment, so why are you raising my direct debit? | My budget instalment has nearly doubled after the review.
  CreditRefundPending:
    aka: surplus_repayment_awaited
    about: a refund of credit has not arrived
    reply: Refunds take up to ten working days.
    says: |
      I was £310 ahead when I left, and you said you'd send it back a month ago. | The refund of my credit is still pending. | We've had a heat pump put in and left you. I closed my monthly plan in May. When do I get the surplus? | I'm still waiting for the overpayment you agreed to return.
  AccountBlocked:
    aka: on_stop
    about: the account is barred from ordering
    says: |
      You've suspended me after fifteen years as a customer. | Why is my account blocked? | When I log in it says I'm on stop and must speak to credit control. | I was a bit late settling up last time. I've paid the overdue invoice, so please lift the hold on my account.
  FuelVoucherRejected:
    aka: support_coupon_refused
    about: a support voucher is not accepted
    says: |
      Your depot refused my charity coupon. | The council gave me a £200 code towards heating and your checkout calls it invalid. | I was given some help with heating by a charity. The voucher hasn't expired, so why won't you accept it? | My fuel voucher has been rejected on your website.
  MinimumOrderSize:
    aka: smallest_delivery
    about: the least that can be ordered
    reply: The minimum is 500 litres.
    says: |
      Is 300 enough for you to send a tanker? | Money is tight this month. Would you come out for just 200 litres? | What is your minimum order size? | We only have a very small tank at the cottage. What's the smallest quantity you'll deliver?
unsupported: |
  Do you sell new tanks? | Can you service my boiler? | Someone has stolen oil from my tank overnight. | Do you deliver coal as well? | Is vegetable oil fuel any good for heating? | I have a tanker licence, are there any jobs?
