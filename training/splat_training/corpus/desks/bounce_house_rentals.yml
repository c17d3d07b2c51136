intents:
  reserve_bounce_house:
    aka: HireJumpingCastle
    about: book a standard inflatable
    says: |
      I'd like to reserve a bounce house for Saturday, June 14. | Ava turns five on the 9th and she's set on that pink castle, so put our name on it. | No water slide for us, only the regular dry jumper on Sunday. | The 13 by 13 dinosaur one, 2 to 6 pm, 18 May, for Thabo Nkosi.
  reserve_water_slide:
    aka: HireWetInflatable
    about: book a water slide
    says: |
      Can I reserve a water slide for July 4? | It'll be scorching on Sunday, so bring us the tall one with the splash pool. | We had the bounce house last year, this time book us the wet slide. | 18 ft Tropical Wave for the Ramirez party, August 2, noon onward.
  reserve_obstacle_course:
    aka: HireInflatableRace
    about: book an inflatable assault course
    says: |
      We want to reserve the obstacle course for field day on May 22. | Our teens want to race each other through tunnels and over walls, so we'll take that one Friday. | They're too old for a bounce house, please hold the long two-lane run for us. | 40 foot Ninja Dash for Grace Youth Camp, 11 August, 9 to 3.
  add_snack_machine:
    aka: PopcornOrCandyFlossExtra
    about: add a concession machine to a booking
    says: |
      Please add a snack machine to my reservation. | The kids are begging for cotton candy, so throw that in with Saturday's castle. | Could the popcorn cart come along with our water slide? | Put a snow cone maker and 50 servings on BH-2209.
  cancel_reservation:
    aka: CallOffHire
    about: drop a booking
    says: |
      I need to cancel reservation BH-2144. | We're taking the kids to the zoo in place of a party, so don't bring anything. | I don't want a different date, just take us off the schedule. | The birthday boy broke his arm. The Wilsons won't need the castle at all.
  change_party_date:
    aka: RescheduleHire
    about: move a booking to another day
    says: |
      Can I change my party date from the 7th to the 14th? | Half his class is away that weekend, so we're celebrating a week later. | Rather than cancel, could you bring the same unit on Sunday? | BH-2310 is for 3 March but it should be 3 April.
  swap_inflatable:
    aka: DifferentThemeOrSize
    about: change the booked unit for another
    says: |
      I'd like to swap the inflatable I picked for a different one. | She's gone off mermaids and now it's all about space. Can we have the rocket? | Keep the date, but give us the bigger castle in place of the toddler one. | On BH-2088 replace Jungle Fun with the Spider one please.
  keep_overnight:
    aka: ExtendUntilMorning
    about: keep the unit until the next day
    says: |
      Could we keep it overnight and have you collect on Sunday? | The cousins are sleeping over and would love another jump after breakfast. | Skip the 7 pm pickup and come tomorrow, I'll pay the extra. | Extend BH-2251 till 10 next morning if nobody else has it.
  school_event_quote:
    aka: EstimateForFunFair
    about: cost for a school's event
    says: |
      Can you send a quote for our school carnival in October? | The PTA wants three units and two attendants for 400 pupils. What would the total be? | Your rental prices are per item, but we need a package figure for the school fete. | Sports day at Greenfield Academy, 21 June, five hours, four inflatables. Kindly estimate.
  rental_prices:
    aka: HireCharges
    about: standard prices
    reply: Bounce houses start at $150 a day.
    says: |
      What are your rental prices for a day? | I've got about two hundred dollars for this birthday. What would that get me? | How much is the water slide for four hours? | what is the rate of small jumping castle
  delivery_eta:
    aka: WhenIsSetupComing
    about: when the unit arrives today
    says: |
      What's the delivery ETA for BH-2402 today? | The party starts in forty minutes and my yard is still empty. | I know we're in your zone, I just need to know if the truck is close. | Mrs Pillay at 6 Acacia Road, we were told 9 am. Where are your guys?
  delivery_zone:
    aka: TownsServed
    about: places the firm delivers to
    reply: We deliver within 30 miles.
    says: |
      Is Maple Grove in your delivery zone? | We're on a ranch about 45 minutes west of town. Would you come out here? | I can't get to your warehouse, which suburbs do you bring them to? | Do you serve Centurion or only Joburg?
  pickup_late:
    aka: NotCollectedYet
    about: the crew has not come to collect
    says: |
      Your pickup is late, it was supposed to be at six. | Everyone went home hours ago and this thing is still on my grass. | We never asked to keep it overnight, so why hasn't anyone come for it? | The park locks at 8 and BH-2377 is still standing here at 7:45.
  opening_hours:
    aka: OfficeTimes
    about: when the office is open
    says: |
      What are your opening hours? | I can only call after the kids are in bed. Is anyone there at nine? | Is the warehouse open on Sunday mornings? | Do you work on Good Friday?
  warehouse_location:
    aka: DepotAddress
    about: where the firm is
    says: |
      Where is your warehouse located? | I'd like to look at them in person first. Where do I drive to? | I'll come during opening hours, just send me the address. | Are you the unit behind Home Depot on 5th, or across the road?
  payment_options:
    aka: WaysToPay
    about: accepted forms of payment
    reply: Card online or cash on delivery.
    says: |
      What payment options do you offer? | Grandma is treating us and she only uses checks. Will you take one? | Can I hand cash to the driver at delivery? | Is a debit card okay for the $175?
  yard_size_needed:
    aka: WillItFit
    about: space required
    says: |
      What size yard is needed for the large castle? | We've only got about fifteen feet between the patio and the fence. Will it fit? | How much room does the obstacle course take up? | My compound is 6 by 9 metres, is that sufficient?
  setup_surface:
    aka: GrassOrConcrete
    about: which ground is suitable
    reply: Grass, concrete and turf are all fine.
    says: |
      What kind of surface can you set up on? | We have no lawn, only a paved driveway. Can it be anchored there? | The yard is big enough, but it's all gravel. Is that a problem? | Can it stand on sand or artificial turf?
  power_supply_needed:
    aka: OutletOrGenerator
    about: electricity required
    says: |
      What power supply is needed to run it? | The pavilion we've booked has nowhere to plug anything in. What do we do? | Will a normal household outlet handle the blower? | We have load shedding from 2 to 4, can it run on my small generator?
  age_and_weight_limits:
    aka: WhoCanJump
    about: who may use the unit
    reply: Ages 3 to 12, up to 150 pounds.
    says: |
      Are there age and weight limits on your castles? | My husband is 220 pounds and determined to have a go. Can he? | Is a two-year-old allowed on the water slide? | Can grown-ups jump also or it is for small children only?
  how_units_are_sanitized:
    aka: HygieneBetweenHires
    about: cleaning between customers
    reply: Every unit is disinfected after each hire.
    says: |
      How are your units sanitized between rentals? | My daughter has a weak immune system. Do you disinfect after every party? | I'd hate to get a dirty one, what's your cleaning routine? | Which product do you wipe them down with?
  blower_stopped:
    aka: FanNotRunning
    about: the fan has quit
    says: |
      The blower has stopped and I can't restart it. | The motor went quiet all of a sudden and the whole thing is sinking. | There's no tear and the power is on, but the fan won't spin. | That yellow machine at the back clicked, smelled hot and died at 3:10.
  report_tear:
    aka: RipOrPuncture
    about: the inflatable is torn
    says: |
      I need to report a tear in the side wall. | Our dog got his claws into it and now air is hissing out of the corner. | The blower is running fine, but a seam has split near the entrance. | A boy's belt buckle made a 10 cm hole in the floor of BH-2366.
  report_lawn_damage:
    aka: CrewHarmedGarden
    about: the garden was damaged
    says: |
      I want to report damage to my lawn from your setup. | One of your stakes went through our sprinkler line and the grass is flooded. | At pickup they dragged the cart across my new sod and ripped it up. | There are deep tyre tracks in the front garden at 52 Linden Way since Saturday.
  report_child_injury:
    aka: SomeoneGotHurt
    about: a child was hurt
    says: |
      I need to report that a child was injured on your inflatable. | My niece fell off the step and we're at urgent care with her wrist. | A loose strap by the tear caught a boy's foot and he split his lip. | Ethan, age 6, hit his head on a metal peg at about 4 pm yesterday.
  complain_dirty_unit:
    aka: ArrivedFilthy
    about: the unit came unclean
    says: |
      I want to complain, the unit you brought is dirty. | There's old cake and somebody's sock inside, and it smells of mildew. | You claim they're sanitized, but the kids came out with black feet. | BH-2290 was covered in mud and I spent an hour wiping it myself.
  complain_rude_driver:
    aka: BadStaffBehaviour
    about: the driver behaved badly
    says: |
      I'd like to complain about your driver, he was very rude. | The guy who set it up yelled at my kids and cursed at my mother. | The delivery was on time, but he demanded a tip and slammed my gate. | Travis told me to shut up on Saturday when I asked a simple question.
  deposit_not_returned:
    aka: WaitingForBondRefund
    about: the security deposit has not come back
    says: |
      My deposit has not been returned yet. | You collected it in perfect shape on the 2nd and I'm still out a hundred dollars. | There was no damage, so when do I get my security money? | Three weeks now and the R500 you held for BH-2175 hasn't come back.
unsupported: |
  Do you know a clown or a face painter? | Can I buy one of your used castles? | What games are good for six-year-olds? | Do you bake birthday cakes? | Are you hiring for the summer? | Can you print our invitations?
