intents:
  rent standard unit:
    aka: order_basic_porta_potty
    about: hire ordinary portable toilets
    says: |
      I need to rent two standard units at 550 Harbor Road from March 4. | We break ground Monday and my crew of eight has nowhere to go. Send one over. | Nothing luxury, just three plain plastic ones for the weekend of the 16th. | Kindly supply 6 ordinary mobile toilets to Mensah Construction, Plot 14, starting Thursday.
  rent luxury trailer:
    aka: book_vip_restrooms
    about: hire an upmarket restroom trailer
    says: |
      We'd like to rent the luxury trailer for our wedding on September 20. | Our gala guests will be in gowns, so reserve us the one with mirrors, lights and air conditioning. | A standard unit won't do for this crowd, put us down for the fancy one. | Book the four-stall VIP coach for Chief Okonkwo's 70th on 2 December.
  rent accessible unit:
    aka: order_wheelchair_toilet
    about: hire a toilet for disabled users
    says: |
      Please send one accessible unit to Lincoln Park for May 18. | My father uses a wheelchair and will be at the reunion, so we need one he can roll into. | The standard doors are too narrow, we want the kind with a ramp and grab bars. | Two ADA compliant ones for the Riverside 5K, October 6, contact Janelle.
  rent handwash station:
    aka: order_portable_sink
    about: hire a freestanding sink
    says: |
      Can I rent a handwash station for this Saturday's market? | The inspector says our food vendors must have somewhere to clean their hands, so bring us two. | We have enough toilets, we just need a foot-pump sink next to them. | One double basin with soap dispenser for Sunrise Orchard, June 1 to 30.
  get event quote:
    aka: written_estimate
    about: a total worked out for a particular job
    says: |
      Could you send an event quote for ten toilets over three days in July? | Our festival committee is comparing three vendors and needs your total in writing by Friday. | What would the luxury trailer plus two sinks come to for August 9 in Marietta? | Church convention, 14 to 17 April, 20 cabins with attendant. Please send a proforma.
  weekly rates:
    aka: price_list
    about: general hire prices
    reply: Standard units are $45 a week.
    says: |
      What are your weekly rates for a single toilet? | Just getting a feel for it, what do these things usually go for? | I don't need a formal quote, only the normal charge per unit. | Is it cheaper per week if somebody keeps it six months?
  how many units needed:
    aka: toilets_per_guest
    about: advice on quantity
    reply: Allow one toilet per 50 guests.
    says: |
      How many units do I need for 300 people? | We expect 150 guests for six hours with an open bar. Would two be enough? | Before asking for a quote, what number do you recommend for an event of 1,000? | What is the correct ratio for 45 workers on one site?
  cancel rental:
    aka: call_off_order
    about: drop a hire before delivery
    says: |
      Please cancel rental R-6620, due on the 11th. | The wedding is off, so don't bring anything on Saturday. | I'm not after a new delivery date, we don't need them at all now. | The venue has bathrooms after all. Take Patterson, June 8, out of your system.
  change delivery date:
    aka: reschedule_drop_off
    about: have the toilets brought on another day
    says: |
      Can we change the delivery date from the 3rd to the 10th? | Our permit is delayed and nobody will be on site until the week after next. | Don't cancel R-5104, just bring it on Thursday instead of Friday. | The burial has been shifted to 27 January, so the toilets should come then.
  relocate unit on site:
    aka: reposition_toilet
    about: shift a delivered toilet to another spot
    says: |
      Could someone relocate the unit to the other end of the site? | It's sitting exactly where we're pouring concrete tomorrow and needs to go by the back gate. | I don't want a pickup, only to have it shifted twenty feet off the driveway. | Number 212 is under my neighbor's window, please put it beside the garage.
  extend rental:
    aka: keep_it_longer
    about: add time to a hire
    says: |
      I'd like to extend the rental by another four weeks. | The bathroom remodel is running behind and we'll need that thing until Easter. | Hold off on Friday's pickup, we're keeping both through the 30th. | Contract R-4877 ends tomorrow but the job goes on until mid November.
  request final pickup:
    aka: off_hire_collection
    about: finished, take the toilets away
    says: |
      Please schedule the final pickup at 72 Elm Street. | The house is finished and the crew has gone, so you can have it back. | No need to extend, come and haul all three away on Monday. | We are through with the ones at Grace Chapel grounds, send your truck.
  pickup overdue:
    aka: still_not_collected
    about: a promised collection did not happen
    says: |
      The pickup is overdue, it was promised for last Tuesday. | Our party was twelve days ago and I'm still looking at that blue box on my lawn. | This is my third request, your driver never came to take them away as arranged. | R-3391 should have been gone on 5 May and now the city is threatening a fine.
  delivery status:
    aka: truck_eta
    about: when the toilets will arrive
    says: |
      What's the delivery status of order R-7015? | Guests start arriving at three and there's still nothing in the field. | I'm not changing the date, I only want to know if the truck has left your yard. | Foreman Luis has been waiting at gate 2 since seven. How far out is the driver?
  delivery area:
    aka: counties_served
    about: how far the firm goes
    reply: We cover 50 miles around Macon.
    says: |
      Is Jones County in your delivery area? | Our cabin is seventy miles out, near the state line. Do you go that far? | Would you bring a trailer to a location in Savannah? | do you serve zip 31088
  request extra pump out:
    aka: additional_emptying
    about: an unscheduled emptying
    says: |
      We need an extra pump out before the weekend, please. | We had double the workers this week and it's nearly up to the seat. | Monday's service was done fine, but can you come and empty them again tomorrow? | Tanks on all four at the fairground are full, add a visit tonight and bill us.
  missed cleaning service:
    aka: scheduled_visit_skipped
    about: the regular clean did not happen
    says: |
      You missed our cleaning service this week. | Your guy normally comes on Wednesdays, but the sticker hasn't been signed since the 2nd. | I shouldn't pay for an extra pump out when the regular one never happened. | Nobody showed up to do the toilets at Lot 9 for two Fridays running.
  restock supplies:
    aka: out_of_paper_or_soap
    about: needs more consumables
    says: |
      Can you restock the supplies in both toilets on Cedar Avenue? | We're down to the last roll and it's only Tuesday. | The handwash station works, but it has run out of soap and towels. | Sanitizer is finished in cabin 31, please drop off some more.
  unit tipped over:
    aka: toilet_on_its_side
    about: a toilet has fallen
    says: |
      The unit at 19 Prospect Street has tipped over. | Last night's wind left it lying flat on its back in the road. | I can't see any damage, but some teenagers pushed it onto its side. | Number 88 toppled into the ditch, can someone come stand it up?
  report unit damage:
    aka: toilet_broken_or_vandalised
    about: the hired toilet is damaged
    says: |
      I need to report damage to one of your units, the door is off its hinge. | Our forklift clipped the corner and there's now a hole in the wall. | It's still upright, not tipped, but somebody melted the seat and sprayed graffiti inside. | The latch on cabin 140 snapped this morning and the roof is cracked.
  truck damaged my property:
    aka: driver_caused_harm
    about: the firm's vehicle damaged something
    says: |
      Your truck damaged my driveway when it came on Thursday. | There are two foot-deep ruts across my new lawn where the driver turned around. | During the pickup he reversed into our gate and bent it. | The tanker took out the mailbox at 406 Willow Lane around 9:15. Who is paying?
  complain arrived dirty:
    aka: filthy_on_delivery
    about: toilets were unclean when delivered
    says: |
      I want to complain because the toilets arrived dirty. | Nobody had used it yet and it already stank, with old paper stuck to the floor. | Delivery was on time, but clearly no cleaning was done after the last customer. | We paid $1,400 for R-6802 and my mother had to scrub it before the guests came.
  trailer power requirements:
    aka: electric_hookup_needed
    about: what electricity the trailer needs
    reply: It needs two 20 amp outlets.
    says: |
      What are the power requirements for the restroom trailer? | The reception is in a meadow with no outlets. Will we need a generator? | Can the luxury one run from a normal household socket? | Is 5 kVA enough for its lights and AC?
  street permit question:
    aka: permission_for_sidewalk
    about: whether approval is needed to place a toilet
    says: |
      Do I need a permit to put one on the street? | We have no yard, so it would stand on the sidewalk. Does the city allow that? | Who gets approval for placing a unit in a public park, you or me? | Will I be fined if it sits in the parking lane without paperwork?
  office hours:
    aka: opening_times
    about: when the firm is open
    says: |
      What are your office hours during the week? | We start at five in the morning. Is anyone answering phones that early? | Is the yard open on Saturdays, and until when? | Will you people be working on Boxing Day?
  yard location:
    aka: depot_address
    about: where the firm is
    says: |
      What is the location of your yard? | I'd like to come see them in person, where should I drive to? | I'm bringing the contract to your office, what street is it on? | Are you the place behind the Shell on Route 41, or further down?
  payment methods:
    aka: how_to_pay
    about: accepted forms of payment
    reply: Card, check or purchase order.
    says: |
      Which payment methods can I use with you? | We're a county department and can only do purchase orders. Does that work? | Can I give the driver cash on delivery? | Do you take Visa over the phone for the $380?
  billing error:
    aka: invoice_is_wrong
    about: charged incorrectly
    says: |
      There is a billing error on invoice 90412. | We only ever had two on site and you've charged us for three. | Why am I paying the weekly rate for May when it was collected in April? | The same $185 was taken twice, on the 6th and the 7th.
unsupported: |
  Do you also rent tents and chairs? | My kitchen sink is blocked, can you send a plumber? | Are you hiring CDL drivers? | I'd like to put my company's advert on your trucks. | Where does all the waste end up? | Can I get a dumpster for roofing debris?
