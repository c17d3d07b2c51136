intents:
  report_theft: {aka: shoplifting, about: report goods stolen from a shop, form: store_name store_address stolen_items stock_value suspect_description cctv staff_first staff_last}
  report_abuse: {aka: staff_threatened, about: report abuse of shop staff, form: store_name account_of_events suspect_description staff_first staff_last staff_phone}
  faq_police: {aka: crime_number, about: whether reports reach the police}
  faq_upload: {about: how to send footage}
  faq_banning: {aka: exclusion, about: banning someone from shops}
slots:
  store_name: {kind: company, aka: retailer, about: name of the shop, asks: "Which shop?"}
  store_address: {kind: address, about: address of the shop, asks: "Shop address?"}
  stolen_items: {kind: list, aka: goods_taken, about: what was taken, asks: "What was taken?"}
  stock_value: {kind: money, aka: loss, about: value of goods taken, asks: "What were the goods worth?"}
  damage_cost: {kind: money, about: cost of repairs, asks: "Any repair costs?"}
  suspect_description: {kind: free, aka: offender, about: what the person looked like, asks: "What did they look like?"}
  account_of_events: {kind: free, aka: statement, about: what was said or done, asks: "Tell me what happened."}
  cctv: {kind: bool, about: whether it was recorded, asks: "Is it on CCTV?"}
  staff_first: {kind: first_name, about: reporter's first name, asks: "Your first name?"}
  staff_last: {kind: last_name, about: reporter's surname, asks: "Your surname?"}
  staff_phone: {kind: phone, about: reporter's number, asks: "A number to reach you?"}
  follow_up: {kind: choice, about: how a warden should follow up, asks: "Visit, call or no follow-up?", values: visit | call | nothing}
chats:
- |
  report_theft> [Nisha](staff_first) at [Corner Fresh](store_name), someone's just cleared our shelf of [steaks](stolen_items) and [cheddar](stolen_items)
  ? suspect_description
  > [tall, thirties, red puffer jacket, slight limp](suspect_description)
  ? stock_value
  none> customer, sec
  ? stock_value
  > about [£85](stock_value)
  ? cctv
  > [looked right into the lens](cctv=true)
  ? staff_last
  faq_upload> the clip's 200mb how do I get it to you
- |
  report_abuse> [a man threw his change at me and said he'd be waiting at closing](account_of_events). I'm still shaking
  ? store_name
  > [Bright's Pharmacy](store_name), [64 Northgate](store_address)
  ? follow_up
  > [please can someone come and walk me to my car](follow_up=visit)
  ? suspect_description
  > [bald with a grey goatee and paint on his trousers](suspect_description)
  ? staff_first
  > [Ewa](staff_first) [Jankowska](staff_last), [07700 900816](staff_phone)
- |
  report_theft> they smashed a cabinet, [£400](damage_cost) to fix, and got away with [£1,900](stock_value) of stock
  ? stolen_items
  > [earbuds](stolen_items), [two tablets](stolen_items), [a drone](stolen_items)
  ? store_name
  > [Gadget Den](store_name). [the last thing](stolen_items-=a drone) was out the back after all
  ? staff_last
  faq_police> do I still need to ring 101
  ? staff_last: We forward it for you. Surname?
  > owner's Mr Chaudhry, I'm [Pemberton](staff_last)
- |
  faq_banning> can we get someone barred from the whole high street
  ! Yes, after two reports.
  report_abuse> here's the first then, she was vile to me at [Pages & Co](store_name)
  ? account_of_events
  > I refused a refund and [she screamed in my face and swept the display onto the floor](account_of_events)
  ? staff_phone
  > shop line [0161 496 0148](staff_phone), ask for [Toby](staff_first)
  ? follow_up
  > [just have it on file](follow_up=nothing)
- |
  report_theft> boy took [vapes](stolen_items) from my shop [203 Green Lanes](store_address)
  ? cctv
  > [camera is only dummy](cctv=false)
  ? suspect_description
  > maybe [school uniform, curly hair, silver scooter](suspect_description)
  ? staff_first
  > [Kemal](staff_first)
  ? stock_value
  > [30 pound](stock_value). no wait whole box is gone, [120 pound](stock_value)
- |
  report_abuse> Logging an incident from yesterday, surname [Achterberg](staff_last)
  ? store_name: Are you with Vine Cellars or Shoe Loft?
  > [the wine place](store_name=Vine Cellars)
  ? account_of_events
  > [Asked a lad for ID and he spat on the counter and kicked the door](account_of_events)
  ? damage_cost
  > glazier quoted [£160](damage_cost)
  ? staff_phone
  none> is the Christmas lights meeting still on the 7th
  ? staff_phone: I don't have that. Your number?
  > [07700 900290](staff_phone), [a quick ring will do](follow_up=call)
- |
  report_theft> got hit again, [Harlow Beauty](store_name)
  ? store_address
  > not the mall one, [915 Peachtree Ave](store_address)
  ? suspect_description
  > [woman with a stroller and big sunglasses](suspect_description)
  ? stolen_items
  > [perfume](stolen_items). hm my coworker says that lady paid, [strike the description](suspect_description=none)
  ? staff_first
  > coworker is Dee, I'm [Latoya](staff_first) [Banks](staff_last)
- |
  report_theft> [Ferguson](staff_last), first name [Angus](staff_first), reporting a stolen [chainsaw](stolen_items)
  ? stock_value
  > cost us 310, sells at [£499](stock_value), use that
  ? follow_up: Would you like a warden to drop in?
  affirm,answer> [kettle's on](follow_up=visit)
  ? store_address
  bot_challenge> is there a human at the other end of this
  ? store_address: No, I'm a bot. The address?
  > [7 Tolbooth Wynd](store_address)
