intents:
  request-structural-repair:
    aka: FixWallsRoofsFloors
    about: mend walls, roofs, floors or stairs
    says: |
      I need a mason for a cracked wall. | The storm took several sheets off our roof and we can see the sky. | two stair treads have rotted through, it's not pests, just age | sagging porch beam
  request-appliance-repair:
    aka: FixHouseholdMachine
    about: mend a household machine
    says: |
      My Whirlpool washer won't spin. | The milk keeps going warm even though the fridge light comes on. Send someone. | the oven you installed last year has stopped heating | wet grinder motor dead
  request-sanitary-repair:
    aka: FixPlumbing
    about: mend toilets, taps and drains
    says: |
      I need a plumber for a dripping faucet. | Whenever we flush, it all comes back up into the bowl. | the sink drain is blocked and cleaning it myself did nothing | burst pipe under the bath
  request-electrical-repair:
    aka: FixWiring
    about: mend wiring, sockets and breakers
    says: |
      A socket in the bedroom is sparking. | Half the house went dark and the breaker won't stay up. | the MCB trips even with every appliance unplugged | light switch buzzing, smells burnt
  request-equipment-installation:
    aka: FitNewHardware
    about: fit or mount something new
    says: |
      Can someone mount my 55 inch TV? | The new split AC was delivered and it's still in its carton on the floor. | fit a brand new ceiling fan, nothing to repair | put up a DStv dish
  request-furniture-assembly:
    aka: BuildFlatPack
    about: put furniture together
    says: |
      I need someone to build an IKEA Pax. | The crib came as forty pieces and a bag of screws and I've given up. | put together a desk that was transported flat | bunk bed, still boxed
  request-surface-cleaning:
    aka: ScrubFloorsAndGlass
    about: clean floors, carpets, tiles or glass
    says: |
      I'd like my carpets shampooed. | After the party the kitchen tiles are so sticky that our shoes come off. | pressure wash the patio, no coating needed | windows inside and out, 3 bed flat
  request-surface-coating:
    aka: PaintOrVarnish
    about: paint, stain or varnish
    says: |
      I need two bedrooms painted. | The nursery is a gloomy brown and we'd like it pale yellow before the baby. | the deck is clean already and just needs varnish | whitewash compound wall before Diwali
  request-pest-removal:
    aka: Exterminator
    about: get rid of insects or rodents
    says: |
      We have cockroaches all over the kitchen. | Something scratches in the ceiling at night and there are droppings by the rice. | termites are eating our furniture | wasp nest above the door
  request-waste-removal:
    aka: HaulJunk
    about: take away rubbish
    says: |
      Can you haul an old mattress to the dump? | The builders left a heap of rubble in the drive and I want it gone. | take away a dead fridge, it's beyond repair | 20 bags of junk, today
  request-goods-transport:
    aka: MoversAndVans
    about: move belongings from one place to another
    says: |
      I need a van to take a sofa across town. | We're shifting from Andheri to Thane on the 1st with about thirty cartons. | bring a wardrobe from my mum's to mine, no assembly | pickup truck for 10 bags of cement
  request-vegetation-maintenance:
    aka: MowPruneWeed
    about: mow, prune or weed
    says: |
      Can somebody mow my lawn this week? | The mango tree has grown over the neighbour's side and she is complaining. | trim the hedge, I'll deal with the waste myself | weeds knee high in the back
  request-animal-care:
    aka: PetSitter
    about: walk, feed or mind a pet
    says: |
      I need a walker for my beagle. | We're away for five days and somebody has to feed Whiskers. | someone to mind our parrot, he's very dependent on company | rabbit sitter over Easter
  request-dependent-care:
    aka: BabysitterOrCarer
    about: look after a child or older person
    says: |
      I need a babysitter on Friday night. | My mother is 88 and can't be left alone while I'm at the office. | a nanny for two boys, must be fine around animals | ayah for newborn, mornings
  request-academic-instruction:
    aka: HomeTutor
    about: get a tutor
    says: |
      I'm looking for an algebra tutor. | My daughter writes WAEC in May and she is failing chemistry. | someone to teach my son essay structure at home | JEE physics coaching twice a week
  request-personal-grooming:
    aka: HairAndBeautyAtHome
    about: hair, nails or make-up at home
    says: |
      Can a barber come to my house? | I'm a bridesmaid on Saturday and need my face and hair done at six in the morning. | manicure at home, with cuticle care | mehndi for four ladies
  request-textile-alteration:
    aka: TailorVisit
    about: hem, take in or let out clothes and curtains
    says: |
      I need three pairs of trousers hemmed. | I've lost weight and my suit hangs off me like a tent. | shorten the curtains so they clear the floor surface | let out a blouse one inch
  request-property-inspection:
    aka: HomeSurvey
    about: have a building checked over
    says: |
      I need a surveyor to look over a bungalow. | We're about to buy a condo and want to know if anything is wrong with it. | just a written report on the structure, no work yet | pre-purchase check of a duplex
  get-provider-location:
    aka: WhereIsMyWorker
    about: where the worker is now
    reply: Here's their live position.
    says: |
      How far away is the plumber? | It's twenty past ten and I'm still at the window waiting for the movers. | has the electrician for my appointment set off yet | where has the maid reached
  get-provider-credentials:
    aka: IsWorkerVetted
    about: a worker's licences and checks
    reply: Here are their licences and checks.
    says: |
      Is the electrician licensed? | This nanny will be alone with my kids. Has she been police checked? | what certificates does the gas fitter hold for installation | tutor's degree verified?
  replace-provider:
    aka: SendSomeoneElse
    about: get a different worker
    says: |
      Please send a different cleaner next time. | My father isn't comfortable with Joseph and would prefer another carer. | keep the appointment but swap the painter | anyone but that same carpenter
  tip-provider:
    aka: AddGratuity
    about: give a worker something extra
    reply: They receive the full amount.
    says: |
      Add ten dollars for the movers. | The gardener stayed late in the heat and I'd like to give him something extra. | put 200 rupees on top of the invoice for Sunita herself | a little dash for the plumber
  report-provider-conduct:
    aka: WorkerMisbehaved
    about: complain about a worker's behaviour
    says: |
      The handyman was very rude to my wife. | Your painter smoked in our bedroom and smelled of beer. | the locksmith demanded a tip and shouted when I refused | sitter was asleep on the job
  reschedule-appointment:
    aka: MoveVisit
    about: change when the worker comes
    says: |
      Can the exterminator come Thursday instead? | I've been called to the office, so nobody will be in for the carpenter until four. | don't cancel the tutor, just make it next week | push the haircut to 6
  cancel-appointment:
    aka: CallOffVisit
    about: call off a visit
    reply: The visit has been called off.
    says: |
      I don't need the plumber anymore. | My brother fixed the dryer himself, so tell your man not to come. | call off the dog walker, no need to reschedule | scrap tomorrow's mowing
  get-price-estimate:
    aka: HowMuchWouldItCost
    about: what a job would cost
    says: |
      Roughly how much to tile a small bathroom? | I'm only budgeting for now. What do people pay to have a gate welded? | ballpark for a boiler installation, not booking yet | nanny hourly rate
  get-invoice:
    aka: SendBill
    about: get the bill for a finished job
    reply: We've emailed the bill.
    says: |
      Send me the bill for Monday's rewiring. | My landlord will pay me back for the fumigation if I show him paperwork. | I need the final GST receipt for the painting, not the estimate | receipt for the movers
  claim-workmanship-guarantee:
    aka: RedoFaultyJob
    about: have a bad job redone free
    says: |
      The tap your man fixed last week is leaking again, I want it redone free. | It's been only a month and the paint your crew put on is peeling. | your repair on my cooker failed after two days, come back at no charge | shelf you put up fell down
unsupported: |
  How do I join as a carpenter? | My promo code isn't working | Do you sell spare parts? | change the phone number on my account | Can you find me a tenant? | I want a pizza delivered
