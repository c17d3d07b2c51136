intents:
  start_tiffin:
    aka: new_dabba | subscribe_meals
    about: Start daily home-style meal delivery
    form: diet rotis address start_date spicy
    reply: Your tiffin is confirmed.
    says: |
      new in the city and missing home food | want daily lunch dabba | pls start tiffin for me | fed up of canteen, need monthly meals
      {diet} tiffin from {start_date} | daily lunch at {address} with {rotis} rotis | start {diet} meals, [less chilli pls](spicy=false) | dabba needed from {start_date} at {address} | {diet} thali daily, {rotis} chapati | monthly plan, [no onion garlic](diet=jain)
  shift_address:
    aka: change_location | addr_chg
    about: Deliver to a different address from now on
    form: old_address address start_date
    reply: The delivery boy has been informed.
    says: |
      I am shifting flat | office has moved | send it to other place now onwards | update my address
      shifted from {old_address} to {address} | from {start_date} deliver at {address} | not staying at {old_address} anymore | new place is {address} | leaving {old_address}, change from {start_date} | bring to {address} instead of {old_address}
  add_extra:
    aka: addon_dish | extra_item
    about: Add a dish to one day's tiffin
    form: dish
    reply: Added. It will come in your monthly bill.
    says: |
      want something extra today | can I add one item | feeling more hungry, put a side also | addon pls
      add {dish} today | one {dish} also bhaiya | send {dish} along with dabba | can I get {dish} extra | craving {dish}, put it in | {dish} with today's lunch
  menu_query:
    aka: todays_menu
    about: Asks what is being cooked
    reply: The week's menu is posted every Sunday.
    says: |
      what is there today | which sabzi | share weekly menu | is it same dal every day | what's for lunch | any special on sunday | what are you cooking tomorrow
  payment_query:
    aka: how_to_pay
    about: Asks how to pay
    reply: Pay by UPI or cash before the 5th.
    says: |
      UPI accepted? | can I give cash to delivery boy | advance or month end | send QR code | how to clear my dues | meal card will work? | where to pay
  oily_complaint:
    aka: taste_feedback
    about: Complains about the cooking
    reply: Sorry, we have told the cook.
    says: |
      too much oil these days | dal is like water | rotis were hard like papad | no salt at all | found hair in food | quality has gone down | rice was half cooked
slots:
  diet:
    kind: choice
    aka: meal_pref
    about: type of food
    asks: Which diet? | Veg, non-veg or Jain?
    values:
      veg: veg | pure veg | vegetarian
      non_veg: non-veg | nonveg
      jain: jain | jain style
    implies:
      veg: I don't take meat | only sabzi and dal
      non_veg: chicken is must | I eat mutton and fish
      jain: nothing grown underground | no potato, onion or garlic
    says: |
      I am {} | {} food only | keep it {} | {} tiffin
  rotis:
    kind: number
    range: 2 8
    aka: chapati_count
    about: rotis per meal
    asks: How many rotis? | How many breads per meal?
    says: |
      {} rotis | {} chapatis enough | put {} phulkas | I eat {} roti
  address:
    kind: address
    aka: deliver_to
    about: address for delivery
    asks: Delivery address? | Where should it come?
    says: |
      deliver at {} | now I stay at {} | send to {} | going forward {}
  old_address:
    kind: address
    aka: prev_addr
    about: address used until now
    asks: Old address? | Where were we delivering till now?
    says: |
      earlier it was {} | I have vacated {} | stop coming to {} | previous place {}
  start_date:
    kind: date
    aka: wef
    about: date from which it applies
    asks: Start date? | From when?
    says: |
      from {} | starting {} | with effect from {} | {} onwards
  spicy:
    kind: bool
    aka: hot
    about: whether food should be spicy
    asks: Do you want it spicy? | Shall we put full chilli?
    implies:
      true: make it spicy | more mirchi the better | I like it fiery | bland food I can't eat
      false: keep it mild | I have acidity so go easy | no chilli | small kids will be eating it
  dish:
    kind: text
    aka: addon
    about: extra dish
    values: gulab jamun | curd | jeera rice | buttermilk | paneer bhurji | kheer | aloo paratha | boondi raita | masala papad | gajar halwa | sprout salad
    asks: Which dish? | What shall we add?
    says: |
      add {} | {} also | I want {} on the side | include {}
