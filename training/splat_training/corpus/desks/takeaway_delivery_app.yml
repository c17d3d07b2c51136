intents:
  TrackRider:
    aka: where_is_my_food
    about: seeing where the courier is now
    says: |
      track my rider | how far away is my curry | has the food left the kitchen, can I see it on a map | eta?
  RiderNotMoving:
    aka: courier_stuck_on_map
    about: the courier has stayed in one place
    says: |
      my rider isn't moving | little bike icon has sat on Elm Street for 25 minutes | I've been tracking him and he's just parked in one spot | courier frozen at a petrol station??
  NoRiderAssigned:
    aka: awaiting_courier_match
    about: nobody has taken the delivery job
    says: |
      no rider has been assigned | Kitchen says it's been bagged for ages but nobody has taken the job. | order accepted but app still searching for a courier | "finding you a driver" since 7
  CallRider:
    aka: contact_courier
    about: speaking to the courier
    says: |
      let me call the rider | I need to talk to the guy bringing it, our gate is tricky | tracking's fine, I just want his phone number | message Ahmed for me
  ReportRiderBehaviour:
    aka: courier_misconduct
    about: complaining about a courier's conduct
    says: |
      I want to report a rider | he swore at me and threw the bag on the step | Your courier got aggressive because I hadn't tipped. | delivery guy keeps texting me asking if im single
  AddTip:
    aka: leave_gratuity
    about: tipping the courier
    says: |
      add a tip | she came out in a storm, I'd like to give her a little something | my rider deserves an extra five dollars | forgot to tip, do $3
  ChangeTipAmount:
    aka: correct_gratuity
    about: editing a tip already given
    says: |
      change my tip | meant to give him 2.00 and typed 20 | I added a tip at checkout, can it be lowered? | bump the gratuity from 10% to 15%
  WhoGetsTips:
    aka: faq_gratuity_split
    about: where tip money goes
    reply: Riders keep every cent of tips.
    says: |
      who gets the tip | if I leave something extra do you lot take a cut | does the kitchen share the rider's tips | 100% to the courier?
  FoodCold:
    aka: meal_not_hot
    about: the meal arrived cold
    says: |
      food was cold | had to microwave the whole lot before we could eat | Rider was quick, but the fries are like ice. | lukewarm pho
  FoodSpilled:
    aka: container_leaked
    about: the meal leaked in transit
    says: |
      my food spilled | lid came off and there's korma all through the bag | half my drink is missing because the cup tipped over | ramen everywhere
  FoodUndercooked:
    aka: raw_meal
    about: the meal is not cooked through
    says: |
      this is undercooked | chicken is pink and bloody in the middle | not cold, it's hot, but the dough is raw | bit into the wings and they're not done
  ForeignObjectInFood:
    aka: hair_or_plastic_found
    about: something inedible was in the meal
    says: |
      found a foreign object in my meal | theres a long hair in the noodles | Right dish, plus a piece of blue plastic that I nearly swallowed. | a BUG in my salad
  WrongDish:
    aka: incorrect_meal_sent
    about: a different dish came
    says: |
      got the wrong dish | asked for pad thai and this is green curry | the order number matches but it's a burger, not my wrap | pepperoni instead of margherita
  MissingSideOrDrink:
    aka: extras_left_out
    about: part of the meal was left out
    says: |
      my drink is missing | mains are here, no sign of the naan | They sent the right dish but forgot the fries. | wheres my Sprite
  AddAllergyNote:
    aka: warn_kitchen_allergen
    about: telling the kitchen about an allergy
    says: |
      add an allergy note | please tell the chef peanuts could put my daughter in hospital | flag on my order that I'm coeliac | let them know no sesame, I carry an epipen
  FilterByDiet:
    aka: browse_dietary_options
    about: finding places for a diet
    says: |
      filter by vegan | only show me places that are halal | no allergy, I just want to browse meat free menus | kosher near me
  RequestCutlery:
    aka: include_utensils
    about: asking for forks and napkins
    says: |
      please include cutlery | I'm in a hotel room with nothing to eat it with | add chopsticks to the order | 3 forks n napkins
  ScheduleOrder:
    aka: preorder_for_later
    about: ordering for a later time
    says: |
      schedule an order | want to choose now and have it turn up at half time | can I set lunch for delivery tomorrow at 1 | preorder for 8pm friday
  StartGroupOrder:
    aka: shared_basket
    about: several people filling one basket
    says: |
      start a group order | nine of us in the office and everyone wants to pick their own | send me a link so friends can add their dishes | shared cart how
  SwitchToPickup:
    aka: collect_it_myself
    about: collecting instead of delivery
    says: |
      switch to pickup | I'm walking past the place anyway, I'll grab it | don't bother with a rider, I will collect | make it carryout
  CancelOrder:
    aka: stop_my_meal
    about: the customer wants to cancel
    says: |
      cancel my order | toddler pressed buy, we don't want any of it | Forget finding a rider, just cancel and I'll cook. | stop the Nando's
  OrderRejectedByKitchen:
    aka: venue_declined
    about: the venue turned the order down
    says: |
      why did the kitchen reject my order | says Luigi's is unable to accept, second time tonight | I didn't cancel, the shop did. What happened? | declined by venue??
  ServiceFeeExplained:
    aka: faq_platform_charge
    about: what the service fee is for
    reply: It covers running the app.
    says: |
      what is the service fee | what's the 10% you stick on every checkout for | I already pay delivery so why a service charge too | explain platform fee
  SmallOrderFee:
    aka: faq_low_basket_surcharge
    about: the surcharge for low totals
    reply: Baskets under $12 carry a $2 fee.
    says: |
      why a small order fee | only wanted one coffee and it adds $2 for being under some limit | how much more food must I add to lose the low basket surcharge | penalty for spending under 12?
  SurgePricing:
    aka: faq_busy_time_cost
    about: higher delivery fees at busy times
    says: |
      is surge pricing on | was 1.99 to bring it at five and now it's 6.99 | does the delivery fee always jump on Friday nights | when do peak rates end
  PromoCodeNotWorking:
    aka: voucher_invalid
    about: a discount code fails
    says: |
      promo code isn't working | typed HUNGRY20 and the total stayed the same | my voucher gets rejected at checkout | coupon says expired but you sent it today
  FindPromoCodes:
    aka: current_deals
    about: looking for offers
    says: |
      any promo codes | bit skint, anything going cheap tonight | are there vouchers for a first order | 2 for 1 deals?
  HandoverPin:
    aka: delivery_confirmation_code
    about: the number given to the courier
    reply: It's on your order screen.
    says: |
      where's my handover pin | man at the door wants four digits before he'll give me the bag | what code do I tell the rider | cant find the delivery PIN
unsupported: |
  how do I become a courier | list my cafe with you | delete my account | calories in a doner | do you have dark mode | I need a VAT receipt for March
