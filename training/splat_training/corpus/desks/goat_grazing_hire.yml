intents:
  book_herd:
    aka: hireGoats
    about: reserve goats to clear land
    says: |
      I would like to book a herd for the week of May 12 at 88 Canyon Road. | Our back slope is buried in brush and we're ready for your animals to come eat it, any week in June. | The quote looks fine to us, so go ahead and put us down for April 3. | Send twenty goats to St. Mark's churchyard from Monday please, under the name Delgado.
  request_site_quote:
    aka: estimate_for_my_land
    about: wants a figure worked out for a particular property
    says: |
      Could you prepare a quote for our lot on Miller Lane, about two acres of blackberry? | The HOA board needs a written figure for the ravine behind units 14 to 30 before it votes Thursday. | Before I book anything, can somebody walk the property and work out a total? | We have 3.5 acres, steep, mostly kudzu, zip 30605. What would that come to?
  ask_daily_rate:
    aka: standardPrices
    about: the general price list
    reply: Twenty goats cost $400 a day.
    says: |
      What is your daily rate for a standard group of goats? | Just curious, roughly what do people pay for this kind of thing? | I don't need a site visit yet, only your usual charge per day. | how much one goat is costing for 24 hours
  cancel_grazing:
    aka: call_off_job
    about: no longer wants a booked job
    says: |
      Please cancel the grazing job under Whitaker, reference G-2281. | We sold the house last week, so there's no need to bring the animals on the 19th. | I don't want to move the dates, I want to drop the whole thing. | My husband went and mowed it all on Saturday. Take us off your calendar.
  move_grazing_dates:
    aka: rescheduleJob
    about: shift a booked job to other days
    says: |
      Can we move our grazing from June 2 to June 16? | The roofers will be all over the yard that week, would the one after work for you? | Please don't cancel, we only need them to start a few days later. | Job G-1907 is down for Friday but the fire marshal comes Wednesday, so we need it sooner.
  extend_stay:
    aka: keep_goats_longer
    about: add days to a job under way
    says: |
      I'd like to extend their stay by three days if possible. | They're meant to leave tomorrow and the whole north corner is still standing. Can they carry on? | Could you push back the pickup? I'm happy to pay for two more nights with them. | Leave them with us till Sunday instead of Thursday, we have opened another patch.
  request_early_pickup:
    aka: collectGoatsSooner
    about: end a running job ahead of time
    says: |
      Can you pick the goats up early, say tomorrow morning? | They finished everything in four days and now they're just standing on bare dirt until Friday. | No need for them to stay the full week, come and fetch them today. | We must travel to Houston tonight for a funeral, kindly take the animals back now.
  trailer_arrival_status:
    aka: where_is_the_drop_off
    about: when the goats will get there today
    says: |
      What time is the trailer arriving at 41 Oak Hollow today? | I've had the gate open since eight and there's no sign of anybody yet. | Is the herd on the road already? My kids are waiting in the driveway. | Job G-3310, Mrs Okafor, we were told before noon. How far is your driver?
  service_area:
    aka: townsCovered
    about: how far the firm travels
    reply: We travel up to 60 miles.
    says: |
      Is Sonoma County within your service area? | We're about ninety minutes north of you, out past Ukiah. Is that too far? | Would you haul the trailer as far as Lake Tahoe? | My land is in 95472, do you people come this side?
  office_hours:
    aka: when_open
    about: when staff can be reached
    says: |
      What are your office hours during the summer? | I work until six most days. Will anyone still pick up the phone then? | Is someone at the ranch desk on Saturdays, or is it weekdays only? | Are you open on Memorial Day?
  ranch_location:
    aka: farmAddress
    about: where the business is based
    says: |
      Where exactly is your ranch located? | I'm driving over to sign the papers and my GPS has left me at a vineyard. | I know your office hours, I just need the street address. | Coming from Highway 12, which turn do I take to reach you?
  payment_methods:
    aka: ways_to_pay
    about: which forms of payment are taken
    reply: We take checks, cards and cash.
    says: |
      Which payment methods do you accept for a residential job? | Our school district only issues paper checks. Would that be a problem? | Can I settle the invoice with a card when the driver comes? | is cash ok for the $1,200
  invoice_too_high:
    aka: overchargedOnBill
    about: billed more than agreed
    says: |
      Invoice 5521 is too high, it should be $1,600 and not $2,000. | They were here five days but you have me down as owing for seven. | The quote said nothing about a $250 hauling fee, so why is it on my bill? | I counted eighteen animals and I am being charged for thirty.
  goat_escaped:
    aka: loose_animal
    about: a goat is outside the pen
    says: |
      One of the goats has escaped and is heading down Birch Street. | There's a brown one standing on my neighbor's porch right now. | The fence looks fine but somehow two of them are out on the road. | You left twelve with us and this morning I can only count eleven!
  goat_sick_or_hurt:
    aka: animalUnwell
    about: a goat seems ill or injured
    says: |
      I think one of the goats is sick, she has foam around her mouth. | The little white one with tag 47 won't put any weight on its back leg. | A goat scraped itself on the fence and its ear is bleeding quite a lot. | One has been lying down since morning, not eating, and the stomach is very swollen.
  fence_fault:
    aka: electric_netting_down
    about: the temporary fence is broken or off
    says: |
      There is a fault with the fence, the charger is flashing red. | A branch came down overnight and flattened about ten feet of the netting. | None have escaped yet, but three posts are leaning right over. | That solar box has stopped clicking and the wire gives no shock at all.
  report_property_damage:
    aka: goatsRuinedSomething
    about: the goats or crew harmed the customer's things
    says: |
      I need to report damage to our shed door caused by your goats. | They stripped all the bark off my Japanese maple, which was marked to be left alone. | Your trailer backed over two sprinkler heads at 17 Alder Court on Tuesday. | There are hoof dents all across the hood of my Subaru.
  complain_poor_clearing:
    aka: brush_left_behind
    about: unhappy with how much was eaten
    says: |
      I want to complain, the clearing was very poor for what we paid. | Your crew called it finished on Friday and the weeds are still up to my waist. | No damage or anything, but they barely touched the ivy and I'm really disappointed. | After $2,400 and nine days, we still failed our fire inspection. Not acceptable.
  complain_noise_or_smell:
    aka: nuisanceReport
    about: the animals are disturbing people
    says: |
      I have a complaint about the noise from the goats on Pine Ridge. | Nobody in our building has slept since Monday with all that bleating. | The herd next door stinks so badly we cannot open our windows. | Your guard dog barked from 2 until 5 this morning, and I have a newborn.
  ask_toxic_plants:
    aka: poisonous_vegetation
    about: which plants would harm goats
    reply: Oleander, yew and azalea must be fenced off.
    says: |
      Which plants are toxic to goats? I want to check my yard first. | We have a row of oleander along the driveway. Is that dangerous for them? | Would they get sick if they nibbled on my rhododendrons? | There is a yew hedge and some foxglove at the back, safe or not?
  ask_what_goats_clear:
    aka: weedsTheyWillEat
    about: which growth goats deal with
    says: |
      What kinds of vegetation can the goats actually clear? | My problem is mostly thorny bramble and thistle. Will they even go for that? | Are they any good on woody plants, or only the soft leafy stuff? | Can they get rid of bamboo around six feet tall?
  ask_job_duration:
    aka: how_many_days_needed
    about: how long clearing takes
    says: |
      How long does a job usually take for one acre? | If they began on a Monday, would a half-acre yard be done by the weekend? | Never mind the rate for now, how many days would thirty goats need? | How quickly do they get through a football field's worth of scrub?
  water_supply_needs:
    aka: drinkingTroughSetup
    about: what water the customer must provide
    says: |
      Do I need to supply water for the goats while they're here? | It's a vacant lot with no spigot. What are they going to drink? | The nearest tap is 200 feet from the fence line, is that close enough? | Who fills the trough each day, me or your herder?
  feeding_treats_rules:
    aka: can_we_give_snacks
    about: whether people may feed the goats
    reply: Please don't feed them anything.
    says: |
      Are we allowed to feed them treats while they are working? | My grandkids have saved up a bag of carrots and apple cores for them. Is that okay? | I know bread isn't toxic, but do you mind if I toss them some? | We have leftover chapati and vegetable peels daily, may we give?
  permit_requirements:
    aka: cityPermissionNeeded
    about: whether official approval is needed
    says: |
      Do I need a permit to have goats on my property for a week? | Our town bans livestock in residential zones, so is this even legal for me? | Before the grazing starts, is there anything I must file with city hall? | Does Oakland make you get approval for this?
  deposit_refund_status:
    aka: waiting_for_money_back
    about: a promised deposit return has not come
    says: |
      What is the status of my deposit refund for job G-1544? | You said the $300 would be back with me in a week and that was March 9. | I cancelled a month ago and still haven't seen my money. | Has the check for our down payment been mailed back yet? Name is Tran.
  buy_a_goat:
    aka: adoptRetiredAnimal
    about: wants to own one of the goats
    says: |
      Can I buy one of your goats for our smallholding? | My daughter has fallen in love with Biscuit and we would like him to be ours for good. | When animals retire from the herd, do you sell them on? | I am looking to purchase two young Boer females.
  request_completion_certificate:
    aka: proof_work_was_done
    about: a document confirming the land was cleared
    reply: We email certificates within two days.
    says: |
      Please send a completion certificate for the work at 902 Summit Drive. | The fire department wants something in writing showing the hillside was done in May. | I have the invoice, but the county needs a signed letter confirming you finished. | Can I get proof of the abatement for parcel 044-210-18?
unsupported: |
  Do you sell goat cheese or milk soap? | I'm a vet student looking for summer work with animals. | Can you cut down a dead oak tree for us? | What grass seed should I put down afterwards? | Do you run goat yoga sessions? | I write for the local paper and would like an interview.
