intents:
  lawn_mowing_book:
    aka: arrangeGrassCut
    about: wants the grass cut
    says: |
      I'd like to book lawn mowing | back from three weeks away and the grass is up to my knees, please come | hedge is fine, just send someone to mow | grass cut thurs?
  lawn_mowing_price:
    aka: grassCutCost
    about: what mowing costs
    reply: From twenty-five pounds a cut.
    says: |
      How much is lawn mowing? | what would you want for doing a patch of grass about ten metres square | before I book, what's a mow cost | half acre cut £
  lawn_cut_too_short:
    aka: scalpedGrassComplaint
    about: the lawn was scalped
    says: |
      You cut the lawn too short | there's bare earth and yellow rings wherever the machine went | I paid for mowing, not scalping | grass shaved to nothing
  lawn_new_turf_quote:
    aka: relayGrassEstimate
    about: wants a price for a new lawn
    says: |
      Can I get a quote for new turf? | builders left us a mud bath and we want it green again, what would that cost | lawn's beyond mowing, price for replacing it | 60 sqm laid, how much
  hedge_trim_book:
    aka: arrangePrivetCut
    about: wants a hedge cut
    says: |
      Book me a hedge trim | the privet's so far over the pavement that prams go in the road, can you come | while you do the lawn please tidy the hedge too | leylandii row needs topping next wk
  hedge_trim_price:
    aka: privetCutCost
    about: what hedge cutting costs
    says: |
      What do you charge for hedges? | twenty metres of laurel, head height, what am I looking at | is a hedge trim dearer than mowing, how much | beech both sides cost
  tree_prune:
    aka: cutBackBranches
    about: wants a tree cut back
    says: |
      I need a tree pruned | the apple's branches are scraping the bedroom window | don't remove the birch, only thin it | crown reduce a cherry
  tree_remove:
    aka: fellCompletely
    about: wants a tree taken down
    says: |
      Can you remove a tree? | the old ash is dead and I want it gone before it falls | pruning won't do, take it to the ground | fell 1 conifer
  stump_grinding:
    aka: digOutTrunkBase
    about: wants a stump taken out
    says: |
      Do you do stump grinding? | keep tripping on what's left where the sycamore used to be | tree was removed years ago but the base is still there | grind out 2 stumps
  fence_repair:
    aka: mendBoundaryPanels
    about: a fence needs mending
    says: |
      My fence needs repairing | storm's put two panels flat on next door's roses | don't want a new fence, just one rotten post sorted | boundary boards flapping loose
  fence_new_quote:
    aka: boundaryReplacementEstimate
    about: wants a price for a new fence
    says: |
      I'd like a quote for a new fence | getting a puppy and the garden's open on one side, what would enclosing it cost | past repair, how much to replace the whole run | 18m closeboard £?
  weeding_request:
    aka: clearBorders
    about: wants weeds cleared
    says: |
      Can you do some weeding? | the beds are all bindweed and dandelions | leave the lawn, spend the time pulling nettles from the borders | ground elder everywhere help
  green_waste_collection:
    aka: haulAwayMyPile
    about: wants their own garden waste taken
    says: |
      Do you collect green waste? | had a big tidy myself and have twelve bags and no car | I trimmed the hedge on my own, can you take the pile away | tip run for my prunings?
  clippings_left_behind:
    aka: crewDidNotTidy
    about: the crew left a mess
    says: |
      Your team left clippings behind | they drove off with the path still covered in bits | I paid for the waste to go and it's heaped by the shed | didnt sweep up again
  plants_damaged:
    aka: flowersDestroyedByCrew
    about: the crew harmed plants
    says: |
      Your gardener damaged my plants | he's strimmed straight through my late wife's peonies | the weeding took out all my seedlings too | hostas trampled flat
  regular_visits_start:
    aka: beginMaintenanceContract
    about: wants ongoing visits
    says: |
      I'd like to start regular visits | can't keep on top of it at 82, could someone come every fortnight | rather than book each time, put me on your rota | weekly from april
  regular_visits_stop:
    aka: endMaintenanceContract
    about: ends ongoing visits
    says: |
      Please stop our regular visits | Mum's gone into a home and the house is sold, so that's the end of it | not a pause, cancel for good | ending the contract
  regular_visits_pause:
    aka: winterBreak
    about: wants a break from visits
    says: |
      Can we pause visits over winter? | nothing's growing, leave us be until March | don't stop altogether, just give it two months | on hold till spring
  visit_cancel:
    aka: dropOneJob
    about: drops one visit
    says: |
      Cancel Wednesday's visit | grandson did it at the weekend so you're not needed tomorrow | keep the regular ones, only drop this week's | no need fri
  visit_reschedule:
    aka: moveOneJob
    about: wants another day
    says: |
      Can I reschedule my visit? | marquee's still up on Monday, would Thursday do | don't cancel, come the day after | pm instead of am
  visit_arrival_time:
    aka: crewEta
    about: when the crew will come
    says: |
      What time will you arrive? | need to know when to shut the dog in today | is tomorrow's visit morning or afternoon | eta pls
  visit_missed:
    aka: crewNoShow
    about: the crew did not come
    says: |
      You missed yesterday's visit | had the kettle on all Tuesday and not a sign of your van | I never cancelled, so why did nobody arrive | no show last wk
  quote_still_waiting:
    aka: chaseEstimate
    about: a promised price has not come
    says: |
      Still waiting for my quote | chap paced it all out ten days ago and then silence | you promised the fence price by Friday | estimate coming or not
  invoice_pay:
    aka: settleUp
    about: wants to pay
    says: |
      How do I pay the invoice? | I owe you for June and want to get straight | amount's not wrong, just tell me where to send it | can i give the lads cash
  invoice_wrong:
    aka: billingError
    about: the bill is incorrect
    says: |
      This invoice is wrong | charged for four cuts and you came three times | I'm not paying for a visit you missed | says 180, agreed 120
  pet_safe_chemicals:
    aka: spraySafetyForAnimals
    about: whether treatments are safe for pets
    reply: Keep pets off until it has dried.
    says: |
      Are your chemicals pet safe? | our tortoise grazes out there, will the spray hurt him | how long must the dog stay off the lawn after weedkiller | feed toxic to cats?
  service_area:
    aka: villagesCovered
    about: where the crew works
    says: |
      What's your service area? | we're just over the river in Marlow, is that within reach | would you visit as far out as Henley | SL7?
  working_hours:
    aka: daysAndTimes
    about: when the crew works
    reply: Weekdays from eight until four.
    says: |
      What are your working hours? | are your lot ever out on Saturdays | in general how early do visits start | evenings at all?
unsupported: |
  what's this plant called | can you mend my mower | do you sell compost | wasp nest in the shed | do you build extensions | when should I sow tomatoes
