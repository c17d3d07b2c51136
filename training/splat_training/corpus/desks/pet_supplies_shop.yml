intents:
  ask_dog_food_recommendation:
    aka: WhichKibble
    about: choosing food for a dog
    says: |
      recommend a dog food | what should I feed a ten year old lab | my puppy's outgrowing his current bag, which brand next | best kibble for a frenchie
  ask_cat_food_recommendation:
    aka: WhichFelineDiet
    about: choosing food for a cat
    says: |
      which cat food is best | just adopted a kitten, what do I buy her to eat | dog's sorted, now need dinner ideas for our Siamese | good pouches for an indoor tabby
  ask_feeding_amount:
    aka: DailyPortion
    about: how much to feed
    says: |
      what's the right feeding amount | how many cups a day for a 30lb beagle | happy with the cat food, but how much per meal | grams daily for a 4 month pup
  ask_food_transition:
    aka: SwitchingDietsSlowly
    about: moving between foods
    reply: Mix old and new over seven days.
    says: |
      how do I transition foods | do I mix the new stuff with the old at first | over how many days should I swap his dog food | changing from Purina to Acana gradually
  ask_food_recall:
    aka: SafetyNotice
    about: whether a food was recalled
    says: |
      has this food been recalled | saw salmonella on the news and I have that brand | is lot 44B of the cat food on the safety notice | any recalls on Hill's
  report_pet_refuses_food:
    aka: FussyEaterRefund
    about: the pet will not eat a purchase
    says: |
      my dog refuses this food | she sniffs it and walks off, $60 wasted | did the slow transition and he still won't touch it | cat hates the new pate
  report_bugs_in_food:
    aka: InfestedBag
    about: pests in a bag
    says: |
      there are bugs in the food | opened the bird seed and moths flew out | is there a recall? my kibble is crawling with weevils | larvae in the bag
  upload_vet_prescription:
    aka: SendRx
    about: providing a prescription
    says: |
      upload my prescription | I have the paper from the clinic, where do I send a photo | you said one's required so here's the script for approval | attach Rx for Apoquel
  ask_prescription_required:
    aka: NeedRxOrNot
    about: whether a product needs a prescription
    says: |
      is a prescription required | can I get the kidney diet without seeing a vet | do I have to upload anything to buy Bravecto | Heartgard over the counter?
  check_prescription_approval:
    aka: RxStillPending
    about: progress of a prescription check
    says: |
      has my prescription been approved | order's said waiting on clinic for four days | uploaded it Monday, any news | did Dr Lee sign off yet
  start_autoship:
    aka: SetUpRepeat
    about: beginning repeat deliveries
    says: |
      start autoship | I keep forgetting to buy hay, just send it every month | make this litter a repeat delivery | subscribe to the 30lb bag
  change_autoship_date:
    aka: MoveRepeat
    about: moving the next repeat delivery
    says: |
      change my autoship date | still have half a sack, push the next one to the 25th | don't stop it, just bring it a week sooner | next repeat on friday
  stop_autoship:
    aka: EndRepeat
    about: ending repeat deliveries
    says: |
      stop autoship | Bella passed away on Sunday. Please don't send any more. | no new date, end the recurring order | cancel the monthly litter
  ask_harness_size:
    aka: WalkingGearFit
    about: sizing a harness
    says: |
      what size harness | he's 24 inches round the chest, medium or large for walks | don't want to exchange later, how do I measure for the no-pull | Ruffwear fit for a whippet
  exchange_harness:
    aka: SwapWalkingGear
    about: swapping a bought harness
    says: |
      exchange this harness | she wriggles straight out of the Ruffwear I bought, can I swap it | got the wrong size harness, need one up | trade my M no-pull for an L
  ask_crate_size:
    aka: KennelDimensions
    about: sizing a crate
    says: |
      which crate size | how big a cage will a full grown shepherd need to sleep in | he's a large in harnesses, is a 36 inch kennel enough | crate for a corgi
  ask_airline_approved_carrier:
    aka: CabinTravelBag
    about: carriers for flights
    says: |
      is this carrier airline approved | flying Delta with my cat, what can she go in | need a soft crate that's allowed in the cabin | under seat pet bag
  ask_aquarium_size:
    aka: TankLitres
    about: how big a tank is needed
    says: |
      what size aquarium do I need | how many gallons for two goldfish | is the 20 litre tank too small for live guppies | min tank for a betta
  ask_aquarium_filter:
    aka: TankPumpMatch
    about: choosing a filter or cartridge
    says: |
      which aquarium filter | need something to keep the water clean in my 55 gallon | what size cartridge goes in a Fluval 207 | sponge or canister
  report_fish_dead_on_arrival:
    aka: LivestockLoss
    about: shipped fish died
    says: |
      fish were dead on arrival | three of the tetras were floating when I opened the box | never made it to the aquarium, the pleco died in transit | DOA guppies
  ask_reptile_heating:
    aka: VivariumLamp
    about: heat for reptiles
    says: |
      advice on reptile heating | how do I keep a bearded dragon warm enough | what size basking bulb for a gecko tank | mat or lamp for a corn snake
  ask_litter_type:
    aka: ClumpingOrNot
    about: choosing litter
    says: |
      which litter type is best | the tray stinks and there's dust everywhere, what else can I fill it with | recommend a clumping one for my cat | clay vs tofu
  ask_toy_for_heavy_chewer:
    aka: ToughPlaythings
    about: finding durable toys
    says: |
      toys for a heavy chewer | my staffy shreds everything in minutes, what'll last | recommend a dog toy that won't get destroyed | tougher than a Kong?
  report_toy_broke:
    aka: PlaythingFellApart
    about: a bought toy failed
    says: |
      the toy broke | squeaker came out on day one, I'd like my money back | sold as for heavy chewers and it split in an hour | your rope ball fell apart
  order_engraved_tag:
    aka: PersonalisedIdDisc
    about: buying a name tag
    says: |
      order an engraved tag | want a little disc for his collar with my number on | how do I get a tag made with the right spelling, Zoë | brass bone saying MILO
  report_tag_misspelled:
    aka: EngravingError
    about: a tag has wrong text
    says: |
      the tag is misspelled | her name is Luna and it says Lena | engraved order came with a digit wrong | typo on the ID disc
  book_grooming:
    aka: BathAndTrimAppointment
    about: booking the salon
    says: |
      book grooming | my doodle's a matted mess, can you fit him in Saturday | whatever the price, I need a bath appointment | nail trim tomorrow 3pm
  ask_grooming_price:
    aka: SalonCost
    about: what the salon charges
    reply: Baths start at $30.
    says: |
      grooming prices | what do you charge to wash and clip a poodle | before booking, how much is a deshed | cost of nail trim
unsupported: |
  do you board dogs over holidays | I found a stray | can I adopt a rabbit from you | puppy training classes | my login doesn't work | do you sell saddles
