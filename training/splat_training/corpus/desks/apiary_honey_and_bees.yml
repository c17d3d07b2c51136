intents:
  honey_order:
    aka: buyJars
    about: buy honey
    says: |
      I'd like to order six jars of wildflower honey. | We scraped the last of the clover onto our toast this morning, so send two more pounds. | No candles this time, just a big tub of the raw stuff. | 3 x 500 g acacia and one cut comb for Mrs Achieng, 14 Riverside Close.
  candle_order:
    aka: buyBeeswaxLights
    about: buy beeswax candles
    says: |
      Can I order a dozen beeswax candles for Christmas? | I want four pairs of those hand-dipped tapers for my dining table. | I have plenty of honey, please just send a box of tea lights. | Two 6 inch pillars and 20 votives for St. Anne's, needed by April 2.
  live_bees_order:
    aka: buyStarterColony
    about: buy a colony of bees
    says: |
      I want to order live bees for this spring. | My new boxes are painted and empty, so put me down for two colonies. | I need more than a queen, I'll take a full five-frame nuc. | One 3 lb package of Italians for Dale Foster, pickup May 10.
  queen_order:
    aka: buyMatedQueen
    about: buy a queen bee
    says: |
      Please can I order one marked queen for next week? | My colony has had no eggs for three weeks, so send me a new laying mother for it. | I have enough live bees, I only need a queen to head the split. | Four mated Carniolans in cages with attendants, to ship June 3.
  order_cancel:
    aka: stopMyPurchase
    about: call off an order
    says: |
      Please cancel order H-3092, I placed it this morning. | It turns out my wife already bought some at the market, so don't send ours. | Keep my tour, but I no longer want the candles I paid for. | The neighbors objected, so I won't be taking those two nucs in May.
  order_status:
    aka: whereIsMyParcel
    about: progress of an order
    says: |
      What is the status of order H-2877? | I paid on the 4th and have been checking the porch every day since. | Has my queen been shipped yet? I need to be home for her. | Any update on the 12 jars for Banerjee in Edison?
  tour_book:
    aka: reserveApiaryVisit
    about: reserve a guided visit
    says: |
      I'd like to book the apiary tour for two on June 15. | My kids want to put on the suits and look inside, so can we come Saturday at ten? | We don't want the full course, just places on the one-hour guided visit. | Five adults for the walk and tasting on 9 August, name Lindqvist.
  tour_move:
    aka: rescheduleApiaryVisit
    about: change the date of a visit
    says: |
      Can we move our tour from Saturday to Sunday? | My sister's flight changed and we can't be with you until the following weekend. | I don't want to cancel, is there room on the 2 pm in place of the 10? | T-418 is for 6 July, please make it 20 July.
  tour_cancel:
    aka: dropApiaryVisit
    about: call off a visit
    says: |
      I need to cancel our tour on the 22nd. | We just found out my son is allergic to stings, so we won't be visiting. | Still send my honey order, but give up our places on Sunday's walk. | Remove the Okoro family from tomorrow's 11 o'clock group, no new date needed.
  beekeeping_course_enroll:
    aka: joinBeginnerClasses
    about: sign up for training
    says: |
      I want to enroll in the beekeeping course starting in March. | I've just retired and want to learn to look after my own colony. Sign me up. | I loved the tour, now put me in the six-week class. | Two seats for the beginners' weekend on April 12 and 13, Tom and Rosa Vega.
  swarm_removal_request:
    aka: collectWildCluster
    about: have a swarm taken away
    says: |
      Can you come and remove a swarm from my garden? | There's a buzzing ball the size of a football hanging off our apple tree. | I don't keep hives, but thousands of live bees just settled on my mailbox. | Big cluster on the swing at Little Oaks Daycare since 11 am, please come quickly.
  pollination_quote:
    aka: hiveHireEstimate
    about: cost of renting hives for crops
    says: |
      Could you send a pollination quote for 30 acres of almonds? | Our blueberries set poorly last year. What would it cost to have your colonies here during bloom? | I don't want to buy bees, what's your figure for lending ten hives for a month? | Avocado farm in Murang'a, 8 hectares, flowering in September. Kindly estimate.
  wedding_favor_quote:
    aka: miniJarsEstimate
    about: cost of small gift jars for an event
    says: |
      Can I get a quote for 120 wedding favors? | We're getting married in May and want a tiny jar at each plate. What would that cost? | What price would you do on mini honeys with our names for the reception? | 200 pots of 40 g with dippers, labelled Asha and Neil, 7 December. Total please?
  honey_prices:
    aka: costPerJar
    about: retail prices
    reply: A one pound jar is $12.
    says: |
      What are your honey prices this year? | I'm sending my son over with a twenty. Is that enough for the large jar? | Before I order, how much is a single pound? | Is the creamed one costlier than the runny one?
  wholesale_account:
    aka: stockInMyShop
    about: buying to resell
    says: |
      How do I open a wholesale account with you? | I own a deli downtown and would love to have your jars on my shelves. | Do you have trade terms for stores that order every month? | We are Green Basket, three branches, and wish to become a reseller.
  farm_shop_hours:
    aka: openingTimes
    about: when the shop is open
    reply: Wednesday to Sunday, ten to four.
    says: |
      What are the farm shop hours on weekends? | I'll be driving past around 5:30. Will the gate still be open? | Does the shop stay open after the last tour ends? | Are you open Easter Monday?
  farm_directions:
    aka: howToGetThere
    about: where the farm is
    says: |
      Can you give me directions to the farm? | We've passed the red barn twice and the map says we're in a field. | Our tour starts at ten, what address should we head to? | Coming from Naivasha, is it before or after the petrol station?
  delivery_area:
    aka: whereWeShip
    about: places goods can be sent
    says: |
      Is Brookfield inside your delivery area? | My daughter lives in Alaska. Could a jar be sent to her there? | Which states can you ship live bees to? | Do you post outside the country, for example to Ireland?
  payment_methods:
    aka: cashOrCard
    about: accepted ways to pay
    reply: Cash or card, at the shop or online.
    says: |
      What payment methods do you take? | I've come out without any notes. Is there a card machine at the stand? | Does the farm shop accept personal checks? | Can I use farmers market tokens with you?
  jar_arrived_broken:
    aka: glassSmashedInPost
    about: honey damaged in transit
    says: |
      One jar arrived broken in order H-2950. | The box was sticky on the outside and full of glass when I opened it. | The candles survived delivery but the honey pot is cracked and leaking. | Two of the four 16 oz buckwheat were smashed when FedEx dropped them off.
  bees_arrived_dead:
    aka: deadOnArrival
    about: shipped bees did not survive
    says: |
      The bees arrived dead this morning, nearly all of them. | I opened the cage straight from the post office and she isn't moving at all. | The package wasn't broken, but there's a two-inch layer of bodies on the bottom. | Order Q-771, three queens, and two were lifeless when the courier came.
  wrong_item_received:
    aka: notWhatIOrdered
    about: got different goods
    says: |
      I received the wrong item in my parcel today. | I asked for orange blossom and the label on this says heather. | Nothing is broken, but you sent candles and I paid for comb. | H-3011 should be two 1 kg tubs, and inside was somebody's lip balm set.
  honey_crystallized:
    aka: goneSolid
    about: honey has set hard
    reply: That's natural. Warm the jar gently.
    says: |
      My honey has crystallized, is it still okay to eat? | It's turned hard and grainy and won't come off the spoon. | The jar arrived runny in October and now it's solid white. How do I fix it? | Why is there sugar-like sand forming at the bottom of the bottle?
  honey_taste_complaint:
    aka: badFlavour
    about: unhappy with the flavour
    says: |
      I want to complain about the taste of my last batch. | It's sour and smells like beer, nothing like what you sold me before. | It hasn't crystallized, it just has a horrible smoky, bitter flavor. | Lot 24-07 is like burnt rubber and my children refuse it. Very disappointed.
  neighbor_sting_complaint:
    aka: yourBeesBotherUs
    about: the farm's bees trouble people nearby
    says: |
      I'm your neighbor and I'm complaining because I was stung twice this week. | Since you put those boxes by our fence we can't use the pool. | It's not a swarm, it's your bees chasing my kids in our yard every day. | Our dog at 9 Orchard Lane got attacked again on Sunday. Do something about them.
  is_honey_raw:
    aka: heatedOrFiltered
    about: how the honey is processed
    reply: It is unheated and only lightly strained.
    says: |
      Is your honey raw or has it been pasteurized? | I want the enzymes intact. Do you heat it at any stage? | Before I order, is the pollen filtered out? | Does it go straight from comb to bottle without processing?
  safe_for_babies:
    aka: infantsAndHoney
    about: whether infants may have honey
    reply: Never give honey to children under one.
    says: |
      Is honey safe for babies to eat? | My mother-in-law wants to put a drop on our newborn's tongue. Is that okay? | Since it's raw, can my ten-month-old have it in porridge? | From what age can a child start taking it?
  empty_jar_return:
    aka: bringBackGlass
    about: giving back used jars
    says: |
      Can I return my empty jars to you? | I've got about twenty washed ones in the garage and hate to throw them out. | Do I get anything off my next order for bringing the glass back? | Do you reuse the old bottles and lids if I drop them by?
unsupported: |
  Can you kill a wasp nest in my attic? | Do you sell eggs or vegetables? | How do I brew mead at home? | Could we camp in your field overnight? | Any summer jobs for a 17 year old? | Which flowers grow well in shade?
