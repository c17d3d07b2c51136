intents:
  extra towels:
    aka: MoreBathLinen
    about: bring more towels
    says: |
      extra towels please | three of us and only one thing to dry off with | no need to clean, just drop off two bath sheets | facecloths to 412
  extra pillows:
    aka: MoreHeadCushions
    about: bring more pillows
    says: |
      can I have extra pillows | I sleep propped up and one under my head isn't enough | bed's fine, just needs another pillow | 2 more foam ones for my neck, rm 9
  extra bed:
    aka: RollawayRequest
    about: set up another bed
    says: |
      we need an extra bed | my nephew is staying over and has nowhere to sleep | rather than change rooms could you wheel in a fold-up | rollaway for 305
  clean room now:
    aka: SendHousekeeping
    about: ask for the room to be serviced
    says: |
      please clean my room | we're out till two if someone wants to make the beds and hoover | taken the do not disturb off, maid can come in | housekeeping to 118
  skip cleaning:
    aka: NoHousekeepingToday
    about: decline service
    says: |
      skip cleaning today | baby's napping, please nobody come in to tidy | we've plenty of towels so the maid can leave us out | no service till Friday
  room too cold:
    aka: HeatingProblem
    about: the room is not warm enough
    says: |
      my room is too cold | I'm in bed with my coat on | radiator never gets hot | freezing in 27
  room too hot:
    aka: CoolingProblem
    about: the room is too warm
    says: |
      it's too hot in the room | thermostat reads 29 and we're dripping | AC isn't blowing cold | like an oven up here
  no hot water:
    aka: ShowerRunsCold
    about: water does not heat
    says: |
      there's no hot water | ran the shower ten minutes and it's still icy | bath tap is too cold to wash the kids | lukewarm at best from the taps
  blocked toilet:
    aka: CloggedLoo
    about: the toilet will not drain
    says: |
      the toilet is blocked | flushed and it's rising towards the rim | water won't go down in the loo | plunger needed, 506, sorry
  noise complaint:
    aka: LoudNeighbours
    about: disturbance from others
    says: |
      I want to complain about noise | it's 1am and next door are having a party | can you ask the room above to stop stomping | kids screaming in the corridor AGAIN
  change room:
    aka: MoveMeElsewhere
    about: move to another room
    says: |
      can I change rooms | we'd be happier on a higher floor facing the sea | don't send anyone to clean, just put us in a different one | swap to a twin?
  key card not working:
    aka: DoorWontUnlock
    about: the key fails at the door
    says: |
      my key card isn't working | lock flashes red every time I tap | haven't lost it, it just won't open the door | keycard demagnetised i think
  lost key card:
    aka: MislaidRoomKey
    about: the key is gone
    says: |
      I've lost my key card | the thing for opening my door is somewhere on the beach | can't find my room key, need a replacement | dropped the key in a taxi
  safe locked:
    aka: StrongboxWontOpen
    about: the room safe cannot be opened
    says: |
      the safe is locked and I can't open it | passports are in the metal box and I've forgotten my four digits | keypad on the safe not working | safe says ERR
  wifi password:
    aka: InternetLoginDetails
    about: how to join the network
    reply: The password is on your key sleeve.
    says: |
      what's the wifi password | how do I get my laptop online here | is the network code on the key card | guest internet login
  wifi slow:
    aka: PoorInternetSpeed
    about: the connection is poor
    says: |
      wifi is really slow | my video calls keep freezing | password worked but pages take forever | 0.4 Mbps, seriously
  breakfast hours:
    aka: MorningMealTimes
    about: when breakfast is served
    reply: Breakfast runs from 6.30 to 10.
    says: |
      what time is breakfast | if we come down at ten will there still be eggs | does the buffet run late on Sundays | brekkie til when
  add breakfast:
    aka: IncludeMorningMeal
    about: add breakfast to the stay
    says: |
      add breakfast to my stay | booked room only but we'd like to eat here in the mornings | put the morning buffet on my bill for both days | switch us to B&B
  order room service:
    aka: FoodToMyDoor
    about: have food brought up
    says: |
      I'd like to order room service | starving and can't face going downstairs | send breakfast up, two omelettes | club sandwich and a Peroni to 220
  room service late:
    aka: StillWaitingForFood
    about: ordered food has not come
    says: |
      room service is late | you said 25 minutes for the burger, it's been an hour | where's the dinner I ordered | still no pizza
  late checkout:
    aka: LeaveLaterInDay
    about: keep the room for a few more hours
    says: |
      can I get a late checkout | flight isn't until evening, could we hang on here till 3 | not another night, just extend by two hours | leave at 1pm ok?
  extend stay:
    aka: AddMoreNights
    about: stay more nights
    says: |
      I want to extend my stay | loving it here, we'd rather go Sunday than Friday | move checkout back two days | one more night pls
  store luggage:
    aka: HoldBags
    about: leave bags with reception
    says: |
      can you store our luggage | don't want to drag suitcases round town all afternoon | somewhere safe for bags after checkout? | hold 2 cases til 6
  set wake up call:
    aka: RingMeInMorning
    about: arrange a morning call
    says: |
      set a wake up call for 6 | I don't trust my alarm and must be up by five | ring me at 7 so I make breakfast | buzz 314 at 4.45am
  cancel wake up call:
    aka: DontRingMe
    about: remove a morning call
    says: |
      cancel my wake up call | meeting's off so let me sleep, no need to phone | I set a 6am ring, scrap it | already up, dont ring
  view bill:
    aka: CurrentFolio
    about: see charges so far
    says: |
      can I see my bill | what have we run up so far | total including minibar and room service? | folio pls
  minibar charge wrong:
    aka: DisputeFridgeItems
    about: billed for minibar items not consumed
    says: |
      the minibar charge is wrong | I only moved the little bottles to fit my milk in and now I owe 40 | bill lists a Toblerone from the fridge we never ate | didn't drink those miniatures
  restock minibar:
    aka: RefillFridge
    about: refill the minibar
    says: |
      please restock the minibar | we've drunk everything in the little fridge | extra tonics in the minibar, charge is fine | fridge needs more cokes
unsupported: |
  is the pool heated | book me a massage | where's the nearest pharmacy | tv remote is dead | can I get a shirt pressed | how many loyalty points do I have
