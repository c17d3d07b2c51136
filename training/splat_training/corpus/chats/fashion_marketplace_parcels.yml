intents:
  ReturnClothes: {aka: start_rma, about: send clothes back, form: OrderId Items Reason HasPrinter}
  RedirectParcel: {aka: change_shipping, about: send an order to a different address, form: OrderId OldAddress NewAddress Phone}
  ClaimPriceDrop: {aka: price_adjustment, about: get the difference back after a price fell, form: OrderId PricePaid PriceNow}
  FaqSaleItems: {aka: final_sale_policy, about: whether sale items can be returned}
  FaqCourier: {aka: which_carrier, about: which company delivers}
  FaqSizing: {aka: size_guide, about: how sizes run}
slots:
  OrderId: {kind: code, about: order number, asks: "Which order is it?"}
  Items: {kind: list, aka: returning, about: clothes going back, asks: "What are you sending back?"}
  Reason: {kind: choice, aka: return_code, about: why they are going back, asks: "What's the reason?", values: poor fit | faulty | changed mind}
  HasPrinter: {kind: bool, about: whether the customer can print a label, asks: "Can you print a label?"}
  OldAddress: {kind: address, aka: original_ship_to, about: address now on the order, asks: "What address is on the order?"}
  NewAddress: {kind: address, aka: updated_ship_to, about: address it should go to, asks: "Where should it go instead?"}
  Phone: {kind: phone, about: number for the courier, asks: "A phone number for the courier?"}
  PricePaid: {kind: money, about: what the customer paid, asks: "What did you pay?"}
  PriceNow: {kind: money, aka: current_price, about: the price today, asks: "What's the price now?"}
chats:
- |
  ReturnClothes> keeping the scarf but the [jumpsuit](Items) and [denim skirt](Items) [wont do up](Reason=poor fit)
  ? OrderId
  > [ZL5509321](OrderId)
  ? HasPrinter
  deny,answer> [who owns a printer these days](HasPrinter=false)
  ! I'll send a QR code.
  > my sister wants [the skirt](Items-=denim skirt) so thats staying
  ! Only the jumpsuit, then.
  FaqSizing> do your 12s usually come up tiny
- |
  RedirectParcel> autofill sent my order to my ex's at [77 Birch Ave](OldAddress)!! I'm at [410 Kent St Apt 2](NewAddress)
  ? OrderId
  > [113-88420](OrderId) please hurry
  ? Phone
  FaqCourier> is it fedex? they never find my door
  ? Phone: It's UPS. A number for them?
  > [646 555 0139](Phone)
  ! Redirecting to 410 Kent St Apt 2.
  > safer to do my job actually, [1 Court Square](NewAddress)
- |
  ClaimPriceDrop> that coat is [£59](PriceNow) today and I gave you [£95](PricePaid) on Monday. fuming
  ? OrderId
  none> bear with, app's loading
  ! No problem.
  > [UK-70334](OrderId)
  ! I see a voucher on that order.
  > oh true so I paid [£85.50](PricePaid)
  ! I'll refund the gap.
  > its just gone to [£54](PriceNow) as we speak
- |
  ReturnClothes> [stitching opened on first wear](Reason=faulty), order [MY8812](OrderId)
  ? Items: That order has a linen kurta and palazzo pants. Which?
  > [the top](Items=linen kurta)
  ? HasPrinter
  affirm,answer> [I'll take printout at office](HasPrinter=true)
  ! Label sent.
  > take back [the other piece](Items=palazzo pants) also, same issue
  ! Added.
  none> how can I become a seller on your site
- |
  RedirectParcel> Please deliver to [Calle Mayor 8](NewAddress) and not [Avenida del Puerto 31](OldAddress)
  ? OrderId: Is it yesterday's order, ES-4410?
  affirm,answer> [this is it](OrderId=ES-4410)
  ? Phone
  > [612 345 908](Phone), from 9 to 5
  ! All changed.
  > [Delete the telephone](Phone=none) please, it is from my company
  ? Phone
  > My personal is [699 020 417](Phone)
- |
  FaqSaleItems> can stuff from the 70% off bit go back
  ! Yes, within 14 days.
  ReturnClothes> sweet. [bucket hat](Items), [board shorts](Items). [nothing wrong, I was just shopping at 2am](Reason=changed mind)
  ? HasPrinter
  > order's [AU20776](OrderId)
  ? HasPrinter
  deny,answer> [out of ink since forever](HasPrinter=false)
  ! Two items going back.
  > eh they're growing on me, [take both off the return](Items=none)
- |
  ClaimPriceDrop> I noticed my blazer got cheaper right after it shipped, [Q-19055](OrderId)
  ? PricePaid: Our records show $148. Is that right?
  affirm,answer> [Sadly yes](PricePaid=$148)
  ? PriceNow
  > The gray is $120 but mine, the camel, is [$109](PriceNow)
  ! I can't see that price.
  > Huh, it vanished. [Disregard that figure](PriceNow=none) until I get a screenshot
  ! Will do.
  bot_challenge> Is there a person reading these?
- |
  ReturnClothes> I need to return [ankara dress](Items)
  ? Reason: Is it faulty?
  deny,answer> it's well made, just that [I'm swimming inside it](Reason=poor fit)
  ? OrderId
  > [NG66201](OrderId), put the [belt](Items) too
  ! Return opened.
  RedirectParcel> my other order [NG66390](OrderId) should go to [3 Aba Road](NewAddress)
  ? OldAddress
  > [Block C, Trans Amadi Estate](OldAddress), and they can call [0803 555 2147](Phone)
