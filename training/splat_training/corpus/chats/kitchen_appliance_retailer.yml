intents:
  buy_appliance: {aka: salesOrder, about: buy a large appliance, form: appliance brand finish services take_old delivery_town}
  price_match: {aka: beatCompetitor, about: ask us to match another shop's price, form: appliance rival our_price their_price}
  faq_energy: {aka: runningCosts, about: energy ratings and running costs}
  faq_stairs: {aka: upperFloors, about: whether we carry appliances upstairs}
  faq_extended_cover: {aka: warrantyLength, about: how long the warranty is}
slots:
  appliance: {kind: text, aka: productType, about: kind of appliance, asks: "Which appliance?"}
  brand: {kind: company, aka: manufacturer, about: who makes it, asks: "Any particular brand?"}
  rival: {kind: company, aka: otherRetailer, about: shop with the lower price, asks: "Which shop has it cheaper?"}
  finish: {kind: choice, about: colour, asks: "Which finish?", values: white | black | stainless}
  services: {kind: list, about: paid services on delivery, asks: "Any services on the day?"}
  take_old: {kind: bool, aka: haulAway, about: whether we remove the old one, asks: "Shall we take the old one away?"}
  delivery_town: {kind: city, about: where it is delivered, asks: "Which town are you in?"}
  our_price: {kind: money, aka: listedPrice, about: the price on our site, asks: "What's our price?"}
  their_price: {kind: money, aka: competitorPrice, about: the other shop's price, asks: "What's their price?"}
chats:
- |
  buy_appliance> our [washing machine](appliance) died mid spin with 3 kids in the house. need a [Bosch](brand) in [Stockport](delivery_town) asap
  ? finish
  > [could be purple for all I care](finish=any)
  ? take_old
  affirm,answer> [I never want to see it again](take_old=true)
  ? services
  > [plumbing in](services) and [unpacking](services)
  ! That adds £45.
  > I can open a box myself, drop [that second one](services-=unpacking)
- |
  price_match> [Lowe's](rival) has the same [LG](brand) [dishwasher](appliance) for [$549](their_price) and you want [$629](our_price)
  ! I see $579 on their site.
  none> lemme refresh
  ! Sure.
  > ok yeah [what you said](their_price=$579). but it was [Home Depot](rival) I was looking at
  ! We'll match it.
  faq_extended_cover> do I still get the 2 years at that price
  ! You do.
  buy_appliance> then I'll take it, [brushed steel](finish=stainless)
- |
  buy_appliance> Looking for [double door fridge](appliance) for new flat
  ? brand
  > Had bad experience with Whirlpool. [Godrej](brand) is better
  ? take_old
  deny,answer> [It is our first one, nothing to remove](take_old=false)
  ? delivery_town
  faq_stairs> We are on 4th floor without lift, your boys will carry?
  ? delivery_town: Yes, at no charge. Which town?
  > [Mysuru](delivery_town), and colour [black](finish=black)
- |
  price_match> saw my [chest freezer](appliance) cheaper elsewhere
  ? rival
  > you're at [R5299](our_price)
  ? rival
  > checked Game and Makro, [Makro](rival) is the low one
  ? their_price
  > [R4799](their_price)
  ! I need a live link to confirm.
  > ag the special ended. [scratch their price](their_price=none), I'll look again
- |
  buy_appliance> I want to buy [induction hob](appliance) with [installation](services)
  ? brand: We stock Miele, which is premium, and Beko, which is budget.
  > [the economic one](brand=Beko)
  ? services: Shall we add a safety check of the wiring?
  affirm,answer> [the house is from 1930 so it is wise](services=safety check)
  ? take_old
  deny,answer> [my nephew takes it for his cabin](take_old=false)
  ? delivery_town
  > I write from Oslo but deliver to [Drammen](delivery_town)
- |
  faq_energy> do heat pump ones really cost half as much to run
  ! About half, yes.
  buy_appliance> righto, one [dryer](appliance) to [Toowoomba](delivery_town) with [wall mounting](services) and [door reversal](services)
  ? finish: White is in stock today. OK?
  affirm,answer> [she'll be right](finish=white)
  ? brand
  > [not loyal to any of them](brand=any)
  ! Your total is $1310.
  > brother in law's a sparky so [no services](services=none)
- |
  price_match> Why is your [range cooker](appliance) [£1,150](our_price) when it's [£999](their_price) down the road
  ? rival: Is that at Currys?
  deny,answer> No, a family firm, [Hobbs and Son](rival)
  ? brand
  > [Rangemaster](brand)
  ! So £1,150 against £999.
  > Yours is [£1,105](our_price), I transposed it
  ! I'll ask for approval.
  none> Would you happen to fit worktops too
- |
  buy_appliance> need a [Hisense](brand) [microwave](appliance) and [you can carry the spoilt one](take_old=true)
  ? finish
  > [silver metal look](finish=stainless)
  ? delivery_town
  > [Eldoret](delivery_town). make it a [built in oven](appliance) instead, wife has spoken
  ! A Hisense built in oven to Eldoret.
  > in that case [we keep the old one](take_old=false), and [remove the brand](brand=none) she wants to compare
  ! Updated.
  goodbye> we'll continue tomorrow
