intents:
  request_parcel: {aka: get_food_help, about: ask for an emergency food parcel, form: adults children diet extra_items can_cook postcode}
  give_money: {aka: donate, about: make a donation, form: amount frequency}
  faq_referral: {aka: need_voucher, about: whether a referral is needed}
  faq_most_needed: {about: which groceries the food bank is short of}
  faq_privacy: {aka: who_will_know, about: who gets to see personal details}
slots:
  adults: {kind: number, aka: over_18s, about: adults in the household, asks: "How many adults live with you, counting yourself?"}
  children: {kind: number, aka: under_18s, about: children in the household, asks: "How many children?"}
  diet: {kind: choice, about: dietary requirement, asks: "Any dietary needs?", values: standard | vegetarian | halal | gluten free}
  extra_items: {kind: list, aka: non_food, about: toiletries and household goods, asks: "Need anything besides food?"}
  can_cook: {kind: bool, aka: has_cooker, about: whether they are able to cook at home, asks: "Are you able to cook where you are?"}
  postcode: {kind: postcode, about: where the parcel goes, asks: "What's your postcode?"}
  amount: {kind: money, aka: gift, about: size of the donation, asks: "How much would you like to give?"}
  frequency: {kind: choice, about: how often to give, asks: "How often?", values: once | monthly | yearly}
chats:
- |
  request_parcel> wages didnt come and ive got [3](children) kids and nothing in til the 28th
  ? adults
  > just the [1](adults), and we're out of [nappies](extra_items)
  ? diet
  > [they eat everything, no allergies](diet=standard)
  ? can_cook
  deny,answer> [gas and leccy both ran out last night](can_cook=false)
  ? postcode
  faq_privacy> the school wont get told will they
- |
  give_money> you fed us in 2019 and im back on my feet, want to put in [£15](amount) [every payday, end of each month](frequency=monthly)
  ! That's £15 monthly. Shall I go ahead?
  > ah sod it [£20](amount)
  ! £20 monthly, then?
  affirm> do it
  faq_most_needed> and if i drop a bag in, is pasta any use or have you got loads
  thank> you lot are angels
- |
  request_parcel> salam, we are new here in hotel, [two](children) small boys and [four](adults) grown people, we need food please
  ? diet
  > [meat only if it is slaughtered islamic way](diet=halal)
  ? can_cook
  deny,answer> [room has kettle only](can_cook=false)
  ? extra_items
  > [soap](extra_items), [toothpaste](extra_items), [razors](extra_items)
  ? postcode
  > [B16 8LD](postcode). my brother left to Glasgow so now [three](adults)
- |
  faq_referral> do i have to see my GP first or can i just ask
  ! You can just ask.
  request_parcel> ok then i could do with a box. im [coeliac](diet=gluten free) if that matters
  ? postcode
  > [NE6 2XJ](postcode)
  ? extra_items: We have washing powder or cat litter this week. Want either?
  > no pets so [the laundry stuff](extra_items=washing powder)
  ? can_cook
  affirm,answer> [oven and hob both work](can_cook=true)
- |
  give_money> Our office did a cake sale, 40 people came and we made [£212.50](amount)
  ? frequency
  > [it's not something we'll repeat](frequency=once)
  ! A single gift of £212.50. OK?
  > [Scrub that figure](amount=none), Priyanka has found another tin
  ? amount
  none> still counting
  ? amount
  > grand total [£247](amount)
  none> could someone come and give a talk at our staff day?
- |
  request_parcel> my neighbours are too proud to ask but their cupboards are bare. [2](adults) pensioners at [LS11 5QP](postcode)
  ? children
  > [0](children), theirs are in their fifties
  ? diet: Shall I put a standard box?
  deny,answer> better not, [neither touches meat or fish](diet=vegetarian)
  ? extra_items
  > [loo roll](extra_items) and [shampoo](extra_items)
  ? can_cook
  > just checked, theyve plenty of [the second thing](extra_items-=shampoo). [bin bags](extra_items) would be more use
- |
  give_money> instead of cards id like to send you something [each Christmas](frequency=yearly)
  ? amount: £10 buys a breakfast pack, £35 a family box and £90 a month of milk.
  > [the family box one](amount=£35)
  ! Lovely. £35 yearly.
  faq_privacy> you dont pass my name on to other charities do you
  ! Never.
  > in that case do it [monthly](frequency=monthly)
  goodbye> all the best
- |
  request_parcel> sanctioned again. need food and [tampons](extra_items) and [deodorant](extra_items)
  ? diet
  > [honestly ill take whatever there is](diet=any)
  ? postcode
  > [CF24 1RT](postcode)
  ? adults
  > [dont bother with the toiletries](extra_items=none) my sister just brought some round
  ? adults
  > theres [two](adults) of us plus [one](children) baby, 7 months
  ! Two adults and one child at CF24 1RT.
  > thats the old flat sorry, [CF11 6NB](postcode)
