intents:
  faq_collection_day:
    aka: whenIsPickup
    about: the regular day bins are emptied
    says: |
      what's my collection day | just moved here, which night do I wheel it out | don't want to miss it, is it recycling this week | bin day for Oak Ave
  faq_holiday_collections:
    aka: festiveTimetable
    about: changes around public holidays
    reply: Collections run one day later after holidays.
    says: |
      are collections different over the holidays | do the lorries come on Boxing Day | my usual day falls on Good Friday | xmas bin dates
  missed_general_waste:
    aka: rubbishNotEmptied
    about: the ordinary rubbish was not collected
    says: |
      my general waste was missed | black bin's been out since 6 and is still full | you took the recycling but left the normal rubbish | trash not picked up
  missed_recycling:
    aka: recyclablesNotEmptied
    about: recycling was not collected
    says: |
      missed recycling collection | cans and cardboard still sat at the kerb, lorry drove past | general waste went but not the recycling | nobody came for our bottles and paper
  missed_garden_waste:
    aka: greenCuttingsNotEmptied
    about: garden waste was not collected
    says: |
      garden waste was missed | grass cuttings still out front two days on | I pay the subscription and you didn't empty it | hedge clippings not taken
  bin_tagged_contaminated:
    aka: refusedWrongItems
    about: the crew refused a bin for its contents
    says: |
      bin was tagged as contaminated | crew left a red sticker saying wrong items | recycling wasn't missed, they looked inside and refused it | rejected over one nappy?!
  replace_broken_bin:
    aka: damagedContainer
    about: a bin is damaged
    says: |
      my bin is broken | lid's hanging off and a wheel has gone | crew cracked it during collection | big split down the side, need another
  replace_stolen_bin:
    aka: containerVanished
    about: a bin has gone
    says: |
      my bin's been stolen | put it out last night and it's vanished | not broken, just gone | someone nicked our wheelie
  request_larger_bin:
    aka: moreCapacity
    about: a bigger bin
    says: |
      can I get a larger bin | seven of us and it's overflowing by day five | replace mine with a bigger size | 360 litre pls
  remove_unwanted_bin:
    aka: takeSpareContainerAway
    about: taking away a surplus bin
    says: |
      remove an unwanted bin | last owners left three and I only use one | got my larger one, come and fetch the old | spare wheelie cluttering the yard
  garden_waste_subscribe:
    aka: joinGreenScheme
    about: signing up for garden collections
    says: |
      subscribe to garden waste | I'd like you to start taking my lawn clippings | I know the price, sign me up for the garden bin | join the leaves and prunings round
  garden_waste_price:
    aka: greenSchemeCost
    about: the yearly cost
    reply: It costs 55 a year.
    says: |
      price of garden waste collection | what do you charge a year for taking grass and leaves | how much before I subscribe | garden bin still 50?
  garden_waste_cancel:
    aka: leaveGreenScheme
    about: ending the subscription
    says: |
      cancel garden waste | paved over the lawn so don't need it any more | at that price I won't be renewing the garden bin | composting myself now, take me off
  bulky_pickup_book:
    aka: arrangeLargeItemRemoval
    about: booking removal of big items
    says: |
      book a bulky pickup | need an old mattress taken away | can you come and collect a broken fridge | sofa + 2 chairs, next week
  bulky_pickup_price:
    aka: largeItemCost
    about: the cost of removing big items
    says: |
      how much is a bulky pickup | what would you charge to take a wardrobe | cost for three large items before I book | is sofa removal free
  bulky_pickup_change_date:
    aka: moveLargeItemSlot
    about: moving a booked removal
    says: |
      change my bulky pickup date | new bed's delayed so don't fetch the old one till Friday | booked for the 4th, need the 11th | push the fridge collection back
  faq_what_can_be_recycled:
    aka: sortingGuide
    about: which items go in recycling
    says: |
      what can be recycled | do yoghurt pots go in with the cans | pizza box, general waste or not? | tetra paks
  faq_hazardous_waste:
    aka: dangerousMaterialsDisposal
    about: getting rid of chemicals and the like
    says: |
      how to dispose of hazardous waste | shed's full of old weedkiller and paint thinner | can asbestos go to the tip | engine oil where
  clinical_waste_collection:
    aka: sharpsPickup
    about: collecting medical waste from home
    says: |
      arrange clinical waste collection | I inject insulin and the yellow box is full | need a pickup for used dressings | needles from home treatment
  assisted_collection:
    aka: helpWheelingOut
    about: crew fetches the bin for those who cannot
    says: |
      apply for assisted collection | I'm 88 and can't drag it to the kerb | broken hip, could the crew get the bin from my door | disabled, need help putting out
  tip_opening_hours:
    aka: dumpTimes
    about: when the tip is open
    reply: Open 8 to 6 every day.
    says: |
      tip opening hours | car's loaded, will the dump still let me in at 5 | is the recycling centre open Sundays | when does Mill Rd site shut
  tip_van_permit:
    aka: dumpVehiclePass
    about: a pass to bring a van or trailer
    says: |
      van permit for the tip | got turned away at the dump for being in a Transit | need a pass to bring bulky stuff in a trailer | hired Luton allowed in?
  report_fly_tipping:
    aka: illegalDumping
    about: waste dumped on land
    says: |
      report fly tipping | someone's left tyres and rubble in the layby | a van just dumped a load in our alley | mattresses chucked in the woods
  report_full_litter_bin:
    aka: streetBasketOverflowing
    about: a public bin needs emptying
    says: |
      litter bin is full | the one by the bus stop is spilling chip wrappers | park bin needs a collection | overflowing basket outside Greggs
  report_dog_fouling:
    aka: petMessOnPavement
    about: dog mess in public
    says: |
      report dog fouling | poo all along the school path again | owner never picks up after his spaniel though there's a bin right there | dog muck Church St
  report_dead_animal:
    aka: carcassRemoval
    about: an animal body in public
    says: |
      report a dead animal | badger's been hit and is lying on the verge | there's a dog's body by the bypass | fox carcass outside no 40
  complain_about_crew:
    aka: binmenConduct
    about: collectors behaved badly
    says: |
      complaint about the crew | one of your men swore at my wife | they do the collection then fling the bins across my drive | rude binman
  business_waste_contract:
    aka: tradeRefuseService
    about: collections for businesses
    says: |
      I need a business waste contract | opening a salon and need the rubbish taken weekly | do you do recycling for offices | trade refuse quote
unsupported: |
  pay my council tax | streetlight is out | renew library books | planning permission for a porch | wasps in my loft | who is my councillor
