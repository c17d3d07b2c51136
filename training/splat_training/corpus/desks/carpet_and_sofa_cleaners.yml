intents:
  book_carpet_clean:
    aka: ScheduleFloorShampoo
    about: arrange cleaning of fitted carpet
    says: |
      I'd like to book a carpet clean for three bedrooms on March 12. | We hand back the keys on the 30th and the landlord wants the floors steamed, so come the 29th. | Leave the sofa this time, just come and do the hall and stairs carpet. | Wall-to-wall in the den, 14 by 18 feet, Tuesday morning please, name is Brooks.
  book_sofa_clean:
    aka: ScheduleUpholstery
    about: arrange cleaning of seating
    says: |
      Please book a sofa clean for this Saturday afternoon. | The kids have turned our couch gray and my in-laws land Friday. Send someone Thursday. | The carpet is fine, I need you to come for two armchairs and a loveseat. | One L-shape 7 seater and 6 dining chairs, Whitefield, 18th at 11 am.
  book_mattress_clean:
    aka: ScheduleBedSanitising
    about: arrange cleaning of a mattress
    says: |
      Can I book a mattress clean for next Monday? | My son wet the bed again and it's soaked right through. Please come and wash it. | You did our sofa last month, now I want the two beds done. | King size memory foam, both sides, 4 June after 2, for Mrs Wanjiru.
  book_rug_collection:
    aka: TakeRugToWorkshop
    about: have a rug picked up for washing
    says: |
      I want to book a rug collection for Wednesday. | My Persian is rolled up by the door, ready for you to take away and wash. | It's a loose piece and not fitted carpet, so please send the van to fetch it. | Pick up two wool kilims, 5 by 8, from 61 Maple Court on the 9th.
  request_quote:
    aka: EstimateForMyJob
    about: a total for a specific job
    says: |
      Could I get a quote for a four-bedroom house with stairs? | We have 3,200 square feet of office and my boss needs a figure by tomorrow. | Before I book, what would one sofa, two rugs and a hallway come to altogether? | Guest house with 11 rooms and two corridors in Kilimani, kindly send an estimate.
  price_per_room:
    aka: StandardRates
    about: the usual unit price
    reply: Each room is $45.
    says: |
      What is your price per room? | I'm only shopping around. What do you normally charge for an average bedroom? | No need for a full quote, just tell me your basic rate. | Is the $39 each on your flyer still the going rate?
  cancel_visit:
    aka: CallOffCleaners
    about: drop an appointment
    says: |
      Please cancel my visit on Friday, job number 5582. | We've decided to rip it all out and put in hardwood, so don't come. | I don't want to reschedule, just take me off the calendar. | Tenant has done it himself, so 8B on the 21st is no longer required.
  reschedule_visit:
    aka: MoveAppointment
    about: change an appointment's time
    says: |
      I need to reschedule my visit from the 6th to the 13th. | The painters won't be out until Wednesday. Could you come the day after? | No need to cancel, only make it afternoon and not morning. | Job 6017 for Gupta is at 9 but I have a dentist, is 12 possible?
  add_item_to_visit:
    aka: ExtraWorkSameDay
    about: add something to a booked job
    says: |
      Can I add one more item to tomorrow's visit? | While your guys are here on Monday, could they do the landing as well? | I've already booked the carpets, please put a mattress on the same job. | Include an ottoman and 2 cushions in 5940.
  technician_eta:
    aka: WhereIsTheVan
    about: when the cleaner will arrive today
    says: |
      What's the technician's ETA for my ten o'clock? | I've moved all the chairs out and I'm still waiting. Is he close? | My visit was between 1 and 3 and it's now 3:20, where are they? | Has Marcus left for 27 Juniper Drive yet? I have school pickup soon.
  rug_return_status:
    aka: IsMyRugReady
    about: progress of a rug at the workshop
    says: |
      Can you check the return status of my rug, tag R-311? | You took my grandmother's Bokhara two weeks ago and the room looks bare. Any news? | The collection was on the 5th, has it been washed yet? | Is the cream 9 by 12 for Hoffman coming back this week?
  areas_covered:
    aka: DoYouComeHere
    about: places the firm serves
    reply: We cover the city and 25 miles around.
    says: |
      Which areas are covered by your vans? | We have just moved out to Round Rock. Is that too far for you? | Does rug collection reach as far as Thika? | I'm in 78660, do you work over here?
  business_hours:
    aka: OpeningTimes
    about: days and times of work
    says: |
      What are your business hours? | I'm never home before six. Do you people work evenings? | Is the workshop open on Sunday, and till what time? | Are you closed over Thanksgiving weekend?
  workshop_address:
    aka: WhereToDropOff
    about: where the premises are
    says: |
      What is the address of your workshop? | I have a runner in my trunk and want to bring it myself. Where do I go? | I don't need a collection, just directions to your place. | I'm in the industrial park on Dell Road, which unit are you?
  accepted_payments:
    aka: WaysToPay
    about: forms of payment taken
    reply: Cards, cash and checks are all fine.
    says: |
      Which payments are accepted when the job is done? | I never keep cash in the house. Will he have a card reader? | Can I write the technician a personal check? | Is it okay if I pay the 4,500 by till number?
  drying_time:
    aka: WhenCanWeWalkOnIt
    about: how long things take to dry
    reply: Allow four to six hours.
    says: |
      What is the usual drying time after a clean? | If you finish at noon, can we walk on it by dinner? | How many hours before a cleaned mattress can be slept on? | Guests come at seven that same day, will the cushions be okay to sit on?
  still_wet_after_days:
    aka: LeftSoaking
    about: has not dried long after the job
    says: |
      My carpet is still wet three days after you came. | You were here Monday and my socks get soaked even now, on Thursday. | I was told the drying time was six hours and it has been forty-eight. | Job 5733 from last week, the seat cushions still squelch when pressed.
  stain_came_back:
    aka: MarkReappeared
    about: a removed mark has returned
    says: |
      The stain came back two days after your visit. | It looked perfect when he left, but this morning the coffee ring is showing again. | Now that it's no longer wet, the same brown patch has risen up by the door. | That wine spot Luis got out on May 3 is visible again.
  can_you_remove_stain:
    aka: WillThisMarkComeOut
    about: whether a kind of mark can be treated
    says: |
      Can you remove an old red wine stain from beige wool? | My toddler got hold of a permanent marker. Is there any hope? | Before I book a sofa clean, does turmeric actually come out? | Hair dye, about six months old, size of a plate. Possible or not?
  pet_odor_treatment:
    aka: AnimalSmellRemoval
    about: dealing with animal smells
    says: |
      Do you offer a pet odor treatment? | The last owners had four cats and you can tell the moment you walk in. | There's no stain to see, but the corner reeks of dog pee. | What can you do about the smell from our old Labrador's favourite spot?
  are_chemicals_safe:
    aka: NonToxicProducts
    about: safety of the cleaning products
    reply: Our products are child and pet safe.
    says: |
      Are the chemicals you use safe for children? | My baby is crawling and puts everything in her mouth. Should I worry about residue? | Could your shampoo harm my pet parrot? | I am asthmatic, does the solution give off fumes?
  moving_furniture:
    aka: WhoShiftsHeavyThings
    about: whether the crew moves furniture
    says: |
      Is moving the furniture included, or do I do it? | I'm 81 and can't lift the dresser. Will your men handle that? | Does the sofa have to be out of the room before you arrive? | There is a heavy almirah and a double cot, who will shift them?
  report_shrinkage:
    aka: GotSmallerAfterWash
    about: cleaning shrank something
    says: |
      I need to report shrinkage after last week's cleaning. | There's now a two-inch gap all along the wall where it used to meet the baseboard. | The color is fine, but the cushion covers are too small to zip up now. | My rug left as 8 by 10 and returned as 7 and a half by 9.
  report_color_damage:
    aka: DyeRanOrBleached
    about: cleaning faded or bled the colours
    says: |
      Your cleaning caused color damage to my living room rug. | The red border has bled into the cream and everything looks pink. | It's not the old stain, it's a new bleached patch where he sprayed. | My navy velvet couch went pale and blotchy after job 5861.
  report_household_breakage:
    aka: CrewBrokeSomething
    about: the crew damaged something else in the home
    says: |
      I want to report a breakage, your cleaner knocked over my floor lamp. | The hose was dragged round the corner and took a chunk out of our door frame. | While moving the furniture they snapped a leg off the coffee table. | My 55 inch Samsung has a cracked screen since your team came on the 14th.
  complain_about_technician:
    aka: UnprofessionalWorker
    about: bad behaviour by the cleaner
    says: |
      I'd like to complain about the technician you sent today. | He smoked on my porch and was rude when I asked him to stop. | The carpet looks okay, but your man's comments made my daughter uncomfortable. | Kevin took personal calls for an hour and helped himself to our fridge.
  charged_more_than_quoted:
    aka: BillHigherThanAgreed
    about: final bill exceeded the estimate
    says: |
      I was charged more than you quoted on the phone. | We agreed on 180 and my card shows 265. | Your technician added a deodorizer fee I never said yes to. | Invoice 7724 lists five rooms, and my apartment only has three.
  request_receipt:
    aka: ProofForLandlord
    about: wants a document for a paid job
    says: |
      Could you email me a receipt for last Tuesday's job? | My letting agent won't release the deposit without proof it was professionally done. | The payment went through fine, I just need the paperwork for it. | Send a paid invoice for 5490 in the name of Kestrel Homes LLC.
unsupported: |
  Do you install new carpet as well? | Which vacuum cleaner do you recommend? | Can you get rid of the cockroaches in my kitchen? | I'm interested in buying a franchise. | Do you clean gutters? | Would you like to buy my old rug?
