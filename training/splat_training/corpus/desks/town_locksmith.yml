intents:
  locked_out_of_house:
    aka: HomeEntryEmergency
    about: cannot get into their home
    says: |
      I'm locked out of my house | took the bins out and the door slammed behind me, I'm in my slippers | car keys I have, flat keys are on the kitchen table and I'm outside | cant get in, 14 Albion St
  locked_out_of_car:
    aka: VehicleEntryEmergency
    about: cannot get into their vehicle
    says: |
      I'm locked out of my car | shut the boot with the fob inside it | parked outside my house and the keys are on the driver's seat, doors locked | transit locked itself at Asda
  safe_wont_open:
    aka: StrongboxStuck
    about: cannot open a safe
    says: |
      My safe won't open | late father's strongbox and nobody knows the combination | locked out of the shop safe, keypad's dead | our Chubb floor one is jammed shut
  key_snapped_in_lock:
    aka: BrokenBladeExtraction
    about: a key has broken off inside
    says: |
      My key has snapped in the lock | I'm holding half and the other half's still in the door | it was stiff, I forced it, key sheared off | broken bit stuck in barrel
  lock_stiff:
    aka: HardToTurn
    about: a lock is hard to work
    says: |
      My lock is really stiff | takes two hands and a lot of jiggling every morning | key hasn't snapped yet but it barely turns | back door mortice sticking
  door_wont_lock:
    aka: CannotSecure
    about: a door cannot be secured
    says: |
      My door won't lock | handle lifts and nothing catches, anyone could walk in | it's not stiff, the key just spins and it stays open | upvc wont secure
  burglary_repair:
    aka: SecureAfterBreakIn
    about: needs securing after a break-in
    says: |
      I need repairs after a burglary | police have just left and the frame's in splinters | thieves forced the lock last night, please make it safe | been broken into, need boarding up
  book_lock_change:
    aka: ReplaceCylinders
    about: wants locks replaced
    says: |
      I'd like to book a lock change | lodger's moved out and never gave his set back, I don't want it to work any more | no burglary, we've just bought the house and want new barrels | swap front + back cylinders fri
  lock_change_price:
    aka: CylinderReplacementCost
    about: what new locks cost
    reply: From seventy pounds fitted.
    says: |
      How much to change a lock? | what would two anti-snap barrels come to, fitted | before I book, price for replacing a Yale | 5 lever deadlock £
  key_cutting:
    aka: DuplicateRequest
    about: wants spare keys
    says: |
      I need some keys cut | carer's starting Monday and needs her own to get in | don't change the lock, just copy this key | 3 spares of a yale
  key_cutting_price:
    aka: DuplicateCost
    about: what spare keys cost
    says: |
      How much is key cutting? | would a fiver cover a spare for the front door | price of one copy, no call-out | dimple key cost
  cut_key_not_working:
    aka: BadDuplicate
    about: a copied key does not work
    says: |
      The key you cut doesn't work | original's fine, the one I got from you Saturday won't even go in | lock isn't stiff, it's your copy that's off | both spares useless
  replace_car_key:
    aka: NewVehicleFob
    about: wants a new car key
    says: |
      I need a replacement car key | only fob for the Polo is at the bottom of a lake | not locked out, I want a second remote for the van | program a Fiesta transponder?
  install_smart_lock:
    aka: KeylessEntryFitting
    about: wants a keyless lock fitted
    says: |
      Can you install a smart lock? | I'd like to open the front door from my phone | want to change to keyless for our holiday let | fit a Nuki?
  install_key_safe:
    aka: OutdoorLockboxFitting
    about: wants a wall key box fitted
    says: |
      I want a key safe installed | the nurses need one of those little coded boxes on Mum's wall | nothing smart, just an outside box to hold the spare key | supra C500 fitted pls
  security_survey:
    aka: HomeWeakSpotCheck
    about: wants security assessed
    says: |
      Do you do security surveys? | could someone walk round and tell me where a thief would get in | next door had a burglary and I'd like ours assessed | check if my doors are up to standard
  night_call_out_fee:
    aka: AfterHoursCharge
    about: what night attendance costs
    says: |
      What's your night call-out fee? | is it dearer if you come at 2am | price for attending outside shop hours | midnight rate?
  locksmith_eta:
    aka: HowFarAway
    about: asks when the locksmith will arrive
    says: |
      What's the locksmith's ETA? | you said half an hour and I'm freezing on this step, how much longer | already rang about being locked out, is he close | where's the van
  cancel_call_out:
    aka: StandDown
    about: no longer needs the locksmith
    says: |
      Cancel the call-out | neighbour had a spare, we're in! | not locked out any more, turn him round | found them in my other coat, dont come
  move_appointment:
    aka: RescheduleJob
    about: wants another time
    says: |
      Can I move my appointment? | we don't get the house till Monday now so Friday's no good | don't cancel the lock change, just come later | weds instead pls
  proof_of_residence_needed:
    aka: OwnershipCheck
    about: what proof is needed before entry
    reply: We check ID and proof of address.
    says: |
      Do you need proof of residence? | all my ID's indoors, how do I show it's my place | will a tenancy agreement on my phone satisfy the locksmith | what docs do u check
  door_damaged_by_locksmith:
    aka: WorkmanshipComplaint
    about: the locksmith caused damage
    says: |
      Your locksmith damaged my door | he got us in but left great gouges in the paint | new lock works, but the drill has cracked the panel | your guy split the frame
  overcharged:
    aka: BillHigherThanAgreed
    about: paid more than agreed
    says: |
      I've been overcharged | told 80 on the phone, made to pay 260 on the doorstep | you added the night fee at four in the afternoon | billed 2 cylinders, fitted 1
  request_receipt:
    aka: ProofOfPayment
    about: wants a receipt
    says: |
      Could I have a receipt? | landlord will pay me back if I show him something in writing | need proof of what I paid for the lock change | email invoice pls
  parts_warranty:
    aka: GuaranteeLength
    about: how long parts are guaranteed
    reply: Twelve months on parts and labour.
    says: |
      Is there a warranty on parts? | if it packs up next spring do I pay again | how long is the smart lock guaranteed | 12 months cover?
  coverage_area:
    aka: PlacesServed
    about: where they travel
    says: |
      What area do you cover? | we're out past the bypass in Kelby, do you go that far | do your call-outs reach the coast | NG31?
  shop_hours:
    aka: CounterOpeningTimes
    about: when the shop is open
    says: |
      What are the shop hours? | will the counter be manned at half five | how late are you open for key cutting | open sat pm?
  shop_address:
    aka: WhereIsTheCounter
    about: where the shop is
    says: |
      Where's your shop? | are you the one behind the bus station | where do I bring a key for cutting | address pls
unsupported: |
  do you engrave trophies | can you fit CCTV | I forgot my phone passcode | do you take apprentices | my garage door motor has died | can you reglaze a window
