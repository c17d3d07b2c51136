intents:
  BOOK_ONSITE_ROAST:
    aka: hirePitmasterForEvent
    about: have the crew cook at an event
    says: |
      We'd like to book an on-site roast for our reunion on August 16. | Bring the smoker and a whole pig to our farm on the 4th, we're having ninety people. | We don't want drop-off trays, we want your crew cooking in the yard that Saturday. | Lock in October 11 for the Jackson wedding, pit and carver at Willow Barn.
  ORDER_DROP_OFF_TRAYS:
    aka: deliveredPans
    about: order cooked food delivered without staff
    says: |
      I want to order drop-off trays for an office lunch on Thursday. | Just leave enough pulled pork and slaw for twenty at our front desk at noon, we'll serve ourselves. | No on-site roast needed, only three pans of ribs brought to the house. | 10 lb brisket, 2 full mac and cheese, 40 buns to Suite 300 on May 9.
  ORDER_BOTTLED_SAUCE:
    aka: buyHouseCondiment
    about: buy bottles of sauce
    says: |
      Can I order four bottles of your sauce? | My dad hasn't stopped talking about that mustard stuff, so ship him some to keep in his pantry. | No trays this time, just a case of the sauce in glass. | Two 12 oz Carolina Gold and one Hot Vinegar to Renee Cole in Tampa.
  BOOK_TASTING:
    aka: sampleBeforeDeciding
    about: arrange to try the food
    says: |
      I'd like to book a tasting for me and my fiancee. | We can't choose between brisket and pork without trying them. Could we come by Tuesday? | Before we settle the menu, set up a time for us to sample things. | Three from the Rotary committee want to try the food on 6 March at 2.
  REQUEST_EVENT_QUOTE:
    aka: estimateMyParty
    about: a total for a specific event
    says: |
      Please send a quote for an event with 140 guests in June. | Our church turns fifty in the fall and the board wants to see a total for feeding everybody. | Before I book, what would a pig, three sides and two servers come to? | Company picnic, 220 adults and 60 kids, Lake Park, September 7. Estimate please.
  PRICE_PER_HEAD:
    aka: standardPlateCost
    about: usual per-person price
    reply: Plates start at $18 a person.
    says: |
      What is your usual price per head? | I have no date yet, I'm just wondering what each plate tends to run. | I don't need a full quote, only the basic rate for one guest. | Is fifteen dollars a person realistic with you guys?
  CHECK_DATE_AVAILABLE:
    aka: areYouFreeThatDay
    about: whether a date is open
    says: |
      Is July 19 still available on your calendar? | We're looking at the Saturday before Labor Day. Has anyone taken it? | I'm not ready to book, just checking whether you're free on the 2nd. | Do you have any open weekends left in May?
  CANCEL_EVENT:
    aka: callOffCatering
    about: cancel the catering
    says: |
      I need to cancel our event on the 23rd, contract B-904. | The company has scrapped the picnic this year, so we won't need any food. | We're not postponing, the party is off for good. | Sadly there will be no Alvarez wedding on June 7. Please release it.
  POSTPONE_EVENT:
    aka: moveToLaterDate
    about: move the catering to another date
    says: |
      We have to postpone our event from April 5 to May 3. | Grandpa's having surgery that week, so his party will be two Saturdays later. | Please don't cancel, just carry our deposit over to a date in the fall. | B-871 should now be 14 November because the hall is being repaired.
  CHANGE_VENUE:
    aka: newPartyAddress
    about: the event is now somewhere else
    says: |
      We've changed the venue to the Elks Lodge on Route 9. | The park double-booked us, so come to my brother's backyard, 77 Pecan Drive. | Same date and guest count, but it's at a different place now. | For B-933 go to Gate C at the fairground and not the school.
  UPDATE_GUEST_COUNT:
    aka: reviseNumbers
    about: change the number of people
    says: |
      Please update our guest count from 80 to 105. | The RSVPs are in and about twenty fewer are coming than we thought. | The menu stays the same, but you'll be feeding fifteen more. | Final numbers for Nwosu on 12 July are 130 adults and 22 children.
  CHANGE_MENU:
    aka: swapDishes
    about: change dishes on a booking
    says: |
      Can we change our menu to include cornbread? | My mother says nobody eats collards, so give us baked beans in their place. | Guest count is the same, but swap the ribs for chicken. | On B-915 drop the banana pudding and do peach cobbler.
  CHANGE_SERVING_TIME:
    aka: eatEarlierOrLater
    about: change the hour food is served
    says: |
      I'd like to change the serving time from five to six thirty. | The speeches will run long, so hold the food until about eight on the night. | We're not postponing the day, only eating an hour earlier. | Kickoff is now at 1, so have lunch out by 11:45 for the Tigers tailgate.
  CREW_ARRIVAL_STATUS:
    aka: whereIsTheTruck
    about: where the crew or food is today
    says: |
      Can you tell me when the crew will arrive today? | Sixty hungry people are standing on my lawn and I don't see a truck. | Our trays were due at 11:30, has the driver left? | B-948 here, the gate is unlocked since six. How far away is Big Earl?
  DELIVERY_RADIUS:
    aka: areasServed
    about: how far the caterer goes
    reply: We travel 75 miles from Raleigh.
    says: |
      What is your delivery radius? | The lake house is just over the Virginia line. Do you go that far? | We haven't picked a venue, but would you travel to Wilmington? | Do y'all come out to 27549?
  SMOKEHOUSE_HOURS:
    aka: openingTimes
    about: when the premises are open
    says: |
      What are the smokehouse hours on Fridays? | I get off work at seven. Will somebody still be at the counter? | How early do you open if I want to stop in for sauce? | Are you closed on Mondays?
  SMOKEHOUSE_ADDRESS:
    aka: whereToFindUs
    about: where the premises are
    says: |
      What's the address of your smokehouse? | I can smell the hickory but I can't find the entrance. Where are you? | Where do we go for our tasting tomorrow? | Which exit off I-40 gets me to your place?
  PAYMENT_METHODS:
    aka: howCanWePay
    about: accepted forms of payment
    reply: Check, cash or any major card.
    says: |
      What payment methods do you accept? | My father is covering it and he only trusts cashier's checks. Is that OK? | Can the deposit go on a corporate Amex? | Will you take cash from us on the day?
  DEPOSIT_AMOUNT:
    aka: downPaymentSize
    about: how much is due up front
    reply: The deposit is 25 percent.
    says: |
      How much is the deposit to hold a date? | What do I have to put down now, and what can wait until the day? | On a quote of $3,200, what payment is due up front? | Is the advance half of the total or less?
  VEGETARIAN_OPTIONS:
    aka: meatFreeDishes
    about: food for people who eat no meat
    says: |
      Do you have vegetarian options for a few of our guests? | The groom's family is from Gujarat and none of them eat meat. What could they have? | Is anything on the menu plant-based besides the buns? | Do you do smoked jackfruit or grilled paneer?
  ALLERGEN_INFO:
    aka: nutsGlutenDairy
    about: allergens in the food
    says: |
      Can you send allergen information for your dishes? | My nephew carries an EpiPen for peanuts. Is there anything he has to avoid? | Does the bottled sauce contain gluten or soy? | Is there egg in the slaw? One colleague reacts badly to it.
  SETUP_SPACE_NEEDED:
    aka: roomForTheSmoker
    about: how much room the rig needs
    reply: We need a flat 20 by 15 feet.
    says: |
      How much space do you need for your setup? | We live in a townhouse with a tiny patio. Would your rig even fit? | The venue wants to know the footprint of your trailer and tent. | Is a driveway of 3 by 8 metres big enough?
  KEEPING_LEFTOVERS:
    aka: whoGetsExtraFood
    about: whether the customer keeps uneaten food
    reply: Leftovers are boxed up for you.
    says: |
      Do we get to keep the leftovers afterwards? | If half the pig goes uneaten, does it stay with us or go with you? | Will the crew pack up whatever remains for guests to take home? | Can the extra meat be boxed so we may give it to the shelter?
  COMPLAIN_FOOD_RAN_OUT:
    aka: notEnoughToEat
    about: there was too little food
    says: |
      I have to complain, the food ran out halfway through our party. | The last three tables got nothing but pickles and bread. I was mortified. | We gave you the right guest count and there still wasn't enough meat. | Paid for 120 on May 18 and the pans were empty after about 85.
  COMPLAIN_FOOD_QUALITY:
    aka: dryOrUndercooked
    about: the food was badly cooked
    says: |
      I'm very unhappy with the quality of the food on Saturday. | The brisket was like shoe leather and the chicken was pink at the bone. | Nothing ran out, because it was so salty no one could eat it. | Order T-552 was burnt on top and ice cold in the middle.
  COMPLAIN_MESS_LEFT:
    aka: crewDidNotCleanUp
    about: rubbish was left behind
    says: |
      I want to complain about the mess your team left. | We woke up to bones, ash and six trash bags all over the yard. | Nothing is damaged, but your crew drove off without clearing a single table. | The Grange kept our $150 because your foil and scraps were everywhere.
  REPORT_PROPERTY_DAMAGE:
    aka: smokerHarmedSomething
    about: the crew damaged property
    says: |
      I need to report property damage from Sunday's roast. | The heat from your pit melted the siding on our garage. | This is more than a mess, there's a hole burned right through my deck. | Your trailer clipped the stone gatepost at Willow Barn on the 11th.
  RETURN_SERVING_EQUIPMENT:
    aka: giveBackChafers
    about: getting borrowed equipment back to the caterer
    says: |
      How do I return the serving equipment you lent us? | Your warmers and tongs are still in our break room. Will somebody come for them? | The trays are eaten, do I bring the metal stands back to you? | I have 4 chafing dishes and a Cambro from B-890 washed and ready to go back.
unsupported: |
  What's in your dry rub recipe? | Do you know a good bluegrass band? | I raise hogs and would like to supply you. | Are you hiring weekend servers? | Which smoker should I buy for home? | Can you make our wedding cake?
