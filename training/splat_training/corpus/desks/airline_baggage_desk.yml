intents:
  add_checked_bag:
    aka: buyHoldLuggage
    about: put a hold suitcase on a booking
    says: |
      I want to add a checked bag | booked hand luggage only but there's no way three weeks of clothes will fit | price is fine, put one suitcase on my booking | 1 x 23kg for the Faro leg pls
  remove_checked_bag:
    aka: dropPurchasedLuggage
    about: take a purchased suitcase off a booking
    says: |
      remove the checked bag from my trip | We've decided to travel light so won't need the second case we bought | added one too many suitcases, take one off | cancel my hold luggage
  checked_bag_price:
    aka: holdLuggageCost
    about: what a hold suitcase costs
    says: |
      How much is a checked bag? | what would a suitcase to Malaga set me back | is it dearer if I add luggage at the airport | 20kg cost
  checked_weight_limit:
    aka: maxKilosInHold
    about: how heavy a hold suitcase may be
    reply: Each hold bag may weigh up to 23 kg.
    says: |
      weight limit for checked bags? | Bathroom scales say 22.6, am I ok | how heavy can my case be before it's overweight | 50 lbs or 70
  overweight_fee:
    aka: excessKiloCharge
    about: the charge for going over the allowed weight
    says: |
      what's the overweight fee | I know I'm four kilos over. What will they sting me for? | do you charge per kg above the limit | excess baggage rates to Lagos
  cabin_bag_size:
    aka: carryOnDimensions
    about: measurements allowed for hand luggage
    says: |
      What size can my cabin bag be? | mine is 55x40x23 with the wheels, can it go overhead | not checked, the one I carry on, how big | does a 40L Osprey count as hand luggage
  bag_not_arrived:
    aka: reportMissingSuitcase
    about: a first report that a suitcase did not come off the flight
    says: |
      my bag didn't arrive | The belt has stopped, everyone's gone and I'm stood here with nothing. | checked two in at Dublin and only one came out | landed at JFK, no suitcase!!
  missing_bag_status:
    aka: traceExistingReport
    about: progress on a suitcase already reported
    says: |
      any update on my missing bag | I filled in the form on Monday and have heard nothing since | has the case I reported arrived in Rome yet | trace LHRXY20418
  change_bag_delivery_address:
    aka: redirectFoundLuggage
    about: send a delayed suitcase somewhere else
    says: |
      change the delivery address for my bag | We move on to another hotel tomorrow so the courier should bring it there | when my missing case turns up send it to my office instead | not the Hilton anymore, deliver to 14 Rua Nova
  claim_essentials_expenses:
    aka: interimPurchasesReimbursement
    about: repayment for necessities bought while waiting for luggage
    says: |
      I'd like to claim expenses for essentials | had to buy underwear and a toothbrush, who's paying for that | bag was missing 3 days, where do I send the clothes receipts | 86 euros at Zara while I waited for my stuff. Want it back.
  damaged_bag:
    aka: brokenSuitcaseClaim
    about: a suitcase came back broken
    says: |
      my bag was damaged on the flight | it came round the carousel with three wheels | case arrived but the shell is cracked right across | Brand new Samsonite, handle ripped off
  items_stolen_from_bag:
    aka: pilferedContents
    about: things were taken out of a suitcase
    says: |
      something was stolen from my bag | unpacked at the hotel and the perfume box is empty | My camera is missing from inside the suitcase | lock cut, jewellery gone
  took_wrong_bag:
    aka: luggageMixUp
    about: the passenger left with someone else's suitcase
    says: |
      I took the wrong bag by accident | got home, unzipped it and these are not my clothes | the tag on the case I picked up says Mr Okafor, that's not me | grabbed a stranger's identical black suitcase, help
  item_left_on_plane:
    aka: onboardLostProperty
    about: a belonging forgotten in the cabin
    says: |
      I left something on the plane | my kindle's still in the seat pocket of 14C | forgot my duty free bag in the cabin | did the cleaners find a toy rabbit after flight 212
  bag_drop_hours:
    aka: counterOpeningTimes
    about: when luggage can be handed in
    reply: Bag drop opens three hours before departure.
    says: |
      when does bag drop open | Flight's at 6am, can I hand my case over the evening before? | latest time to get luggage checked in | counter cutoff time
  bag_drop_location:
    aka: whereToHandInLuggage
    about: where to hand in luggage
    says: |
      Where is bag drop? | I'm in terminal 2 with a trolley and can't see your desks | already printed my tags, which counter do I go to | luggage desk zone at Gatwick
  bag_transfer_on_connection:
    aka: throughCheckedLuggage
    about: whether luggage continues to the next flight
    says: |
      will my bag transfer to my connection | Two hours in Doha. Do I have to collect everything and hand it in again? | is it checked all the way to Sydney | layover recheck needed?
  print_bag_tag:
    aka: selfServiceLabel
    about: getting a luggage label
    says: |
      how do I print a bag tag | where do I get the sticky barcode strip for the handle | can I do the label at home before drop off | kiosk luggage labels how
  bring_sports_equipment:
    aka: flyWithGear
    about: travelling with skis, clubs or boards
    says: |
      can I bring sports equipment | off to Chamonix and I'd rather use my own skis | do golf clubs go as a checked item | 7ft surfboard
  bring_musical_instrument:
    aka: musiciansLuggage
    about: travelling with an instrument
    says: |
      Can I fly with a musical instrument? | I've a concert in Vienna and my cello has to come too | is a violin ok in the cabin | guitar in hard case
  bring_stroller:
    aka: pushchairPolicy
    about: travelling with a pram
    reply: One stroller per child travels free.
    says: |
      can we bring a stroller | I'd like to wheel the baby right up to the aircraft door | is there a fee for a pram | double buggy allowed?
  liquids_rules:
    aka: fluidsAndGels
    about: what liquids may be carried
    says: |
      what are the rules on liquids | my shampoo is 150ml but half empty | what size sun cream can go in the cabin | two bottles of olive oil ok?
  battery_rules:
    aka: lithiumRestrictions
    about: how batteries must be packed
    says: |
      can I pack lithium batteries | I carry a 20000mAh thing for charging my phone, is that a problem | power bank in checked luggage? | drone spares, 99Wh each
  pool_allowance:
    aka: shareKilosWithCompanion
    about: combining allowances between travellers
    says: |
      can we pool our allowance | hers is 15 and mine's 28, does that even out | is the weight limit shareable across the family | combine kilos for 2 pax
  bag_charged_twice:
    aka: duplicateLuggagePayment
    about: one suitcase was paid for two times
    says: |
      I was charged twice for one bag | paid for my case online and then the desk made me pay again | two identical luggage fees on my statement | $35 and $35, I only had one suitcase
  paid_bag_not_showing:
    aka: luggageAbsentFromBooking
    about: purchased luggage does not appear on the booking
    says: |
      the bag I paid for isn't showing | bought 20kg yesterday yet the app says hand luggage only | luggage I added is missing from my itinerary | got the receipt but boarding pass says 0 PC
  bag_payment_failed:
    aka: luggageCheckoutError
    about: paying for luggage does not go through
    says: |
      payment for my bag failed | I pick 23kg, hit confirm and get a red error each time | trying to add a case but checkout declines me | luggage purchase wont go thru
  why_bag_gate_checked:
    aka: carryOnTakenAtBoarding
    about: why hand luggage was put in the hold
    reply: When lockers fill up, larger bags go in the hold.
    says: |
      why was my bag gate checked | They took my wheelie off me as I boarded and put it underneath. How come? | it was the right size so why did staff send it to the hold | reason my carry-on got taken at boarding
unsupported: |
  can I get a window seat | is there wifi on board | my surname is misspelt on the ticket | do I need a visa for Turkey | is flight 88 on time | order a vegan meal
