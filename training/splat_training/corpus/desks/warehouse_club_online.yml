intents:
  Join Club:
    aka: become_member
    about: becoming a member
    says: |
      How do I join the club? | A warehouse just opened near us and I'd like to start shopping there. | I know the fee, just send me the signup form. | want to become a member today
  Annual Fee:
    aka: yearly_dues
    about: what membership costs
    reply: Basic is $60 a year.
    says: |
      How much is the annual fee? | What would a year with you cost my family? | Before I join, tell me the price of each tier. | executive dues?
  Renew Membership:
    aka: another_year
    about: paying for another year
    says: |
      I need to renew my membership. | The cashier told me my year is up and I want to carry on. | Can I pay the annual fee here for the next twelve months? | mine lapsed in may, extend it
  Upgrade Membership:
    aka: move_to_top_tier
    about: moving to a higher tier
    says: |
      Can I upgrade my membership to Executive? | We spend so much that we should be on the top level, switch us. | I want to earn the reward, so move me up a tier. | basic to plus please
  Downgrade Membership:
    aka: move_to_basic
    about: moving to a lower tier
    says: |
      I'd like to downgrade my membership. | The kids have left home and the basic level will do for us. | Don't cancel, just put me on the cheaper tier. | drop me from executive to standard
  Cancel Membership:
    aka: leave_club
    about: leaving the club
    says: |
      Please cancel my membership. | We're moving overseas and won't be shopping with you again. | I don't want to renew or downgrade, I want out. | end it, member 1118204
  Add Cardholder:
    aka: second_shopper
    about: adding a person
    says: |
      How do I add a cardholder? | My husband wants to shop without me being there. | We're under the limit, so put my daughter on too. | include Rosa Diaz on my account
  Remove Cardholder:
    aka: drop_shopper
    about: taking a person off
    says: |
      I want to remove a cardholder. | My roommate moved out and shouldn't shop under my name now. | Cancel my ex's access but leave mine. | take Vikram off the account
  Cardholder Limit:
    aka: max_shoppers
    about: how many people may be on an account
    reply: Two adults per membership.
    says: |
      What is the limit on cardholders? | There are five adults in our house. Can all be on one account? | How many people am I allowed to add? | max names per membership
  Replace Card:
    aka: new_member_badge
    about: replacing a lost or worn member card
    says: |
      I need to replace my member card. | I lost my wallet and now have nothing to show at the door. | It arrived years ago and the barcode has worn off, send another. | dog chewed my club badge
  Card Not Arrived:
    aka: badge_still_awaited
    about: the member card has not come
    says: |
      My member card has not arrived. | I signed up online three weeks back and the mailman has brought nothing. | My order came fine but I'm still waiting for my club badge. | welcome envelope never showed up
  Reward Balance:
    aka: rebate_so_far
    about: how much reward has built up
    says: |
      What's my reward balance so far? | How much has my two percent added up to this year? | I'm not ready to redeem, only curious what I've earned. | rebate total pls
  Redeem Reward:
    aka: spend_rebate
    about: spending the reward
    says: |
      How do I redeem my reward? | I got a certificate for $212 and want to put it toward a TV. | Can I spend my balance on an online order? | use my rebate at checkout how
  Reward Not Received:
    aka: rebate_never_came
    about: the yearly reward has not come
    says: |
      I have not received my annual reward. | My two percent certificate usually comes in February and it's April now. | I did renew, but the rebate was never sent. | neighbors got their yearly rebate, i didnt
  Reward Amount Wrong:
    aka: rebate_too_low
    about: the reward is miscalculated
    says: |
      The amount of my reward is wrong. | We spent ten thousand dollars and the certificate is for only forty. | I received the rebate but it's half what it should be. | your 2% math is off
  Reward Cap:
    aka: max_rebate
    about: the most reward that can be earned
    reply: Up to $1,000 a year.
    says: |
      Is there a cap on the reward? | If my business spends $90,000, do I get two percent on all of it? | What's the yearly limit on what I can earn back? | highest rebate possible
  Purchase Limit:
    aka: max_units
    about: how many of an item may be bought
    says: |
      Is there a purchase limit on baby formula? | I want twelve bags of rice and the cart stops at two. | What's the cap on eggs per member? | how many PS5s can one person buy
  Delivery Minimum:
    aka: smallest_basket
    about: the smallest order that is delivered
    reply: Orders must total $35.
    says: |
      What's the minimum for delivery? | My cart is only twenty dollars. Is that enough for you to bring it? | I'll pay the fee, but how small can the order be? | least i must spend to get it shipped
  Delivery Fee:
    aka: shipping_cost
    about: what delivery costs
    says: |
      How much is your delivery fee? | What do you charge to bring a sofa to my house? | I'm above the minimum, so what's this $8 for shipping? | same day drop off cost
  Delivery Area:
    aka: zip_coverage
    about: where deliveries go
    says: |
      Is my town in your delivery area? | I live forty miles from the warehouse. Do your trucks come this far? | I can't do pickup, do you reach zip 59718? | do u ship to Puerto Rico
  Delivery Late:
    aka: truck_overdue
    about: a delivery is overdue
    says: |
      My delivery is two hours late. | I took the morning off for the freezer and no truck has come. | The driver was in my area at noon and still isn't here. | groceries were due by 5, its 8
  Reschedule Delivery:
    aka: new_drop_off_day
    about: changing the delivery time
    says: |
      Can I reschedule my delivery? | Nobody will be home Thursday, bring the mattress on Saturday instead. | I'm working late, so move the truck to tomorrow. | different day for my shipment pls
  Reschedule Pickup:
    aka: new_collection_time
    about: changing the collection time
    says: |
      I need to reschedule my pickup. | I can't get to the warehouse by four, may I collect in the morning? | It's ready, but I'd like to come for it on Sunday. | move my curbside slot to 6
  Pickup Not Ready:
    aka: collection_wait
    about: the order is not ready at collection time
    says: |
      My pickup is not ready and my slot was at ten. | I've been parked in bay 3 for forty minutes and nobody has come out. | You're late, the app still says preparing and I'm here to collect. | counter says they havent packed it yet
  Cancel Order:
    aka: stop_purchase
    about: calling off an order
    says: |
      Please cancel the order I placed today. | I found the grill cheaper elsewhere, so don't ship it. | Not my membership, only stop the patio set. | void purchase 90331
  Return Item:
    aka: send_back_goods
    about: returning something
    says: |
      How do I return an item I bought online? | The vacuum is too heavy for me and I want to give it back. | It's too late to cancel, the blender is here, please take it back. | sending back the Samsung monitor
  Return Window:
    aka: days_to_send_back
    about: how long one has to return
    reply: Ninety days for electronics.
    says: |
      How long is the return window? | If I buy a laptop as a Christmas present now, until when can it go back? | How many days do I have to change my mind on an item? | deadline for bringing back a tv
  Tax Exemption:
    aka: no_sales_levy
    about: buying without sales tax
    says: |
      How do I apply for tax exemption? | We're a registered church and shouldn't be paying the state's 7 percent. | Can I add my resale certificate to the membership? | nonprofit here, take sales tax off our account
unsupported: |
  What time do you open on Sunday? | How much is gas today? | Are you hiring cashiers? | is the rotisserie chicken gluten free | I want to supply my sauce to you | Can I book a tire fitting?
