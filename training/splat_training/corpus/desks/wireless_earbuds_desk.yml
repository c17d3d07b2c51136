intents:
  pair_first_time:
    aka: InitialBluetoothSetup
    about: connecting new earbuds
    reply: Hold the case button until it flashes.
    says: |
      how do I pair them the first time | just out of the box, how does my phone see them | only one device, brand new buds, how do I connect | initial setup android
  pair_two_devices:
    aka: Multipoint
    about: being connected to two things at once
    says: |
      can I pair two devices | want them on laptop and phone at once | first pairing's done, add my iPad alongside | multipoint how
  connection_cuts_out:
    aka: AudioStutters
    about: the link keeps breaking
    says: |
      connection cuts out | goes choppy when my phone's in my back pocket | paired ok but they drop every few steps | stuttering at the train station
  one_bud_silent:
    aka: SingleSideDead
    about: one side gives no sound
    says: |
      one bud is silent | nothing at all in my left ear | both charged, only the right makes sound | L side mute
  one_bud_quieter:
    aka: UnevenBalance
    about: one side is lower
    says: |
      one bud is quieter | everything sounds lopsided to the right | left's not silent but about half the volume | balance is off
  one_bud_not_charging:
    aka: SingleSideFlat
    about: one side takes no charge
    says: |
      one bud won't charge | morning comes and it's left 100, right 0 | case is full but the left never tops up | R always flat after a night docked
  case_not_charging:
    aka: CradleTakesNoPower
    about: the case takes no charge
    says: |
      case isn't charging | plug the little box in and no light comes on | both buds fine, it's the case that stays at 0 | cradle dead on any cable
  case_lid_loose:
    aka: CradleHingeWobbly
    about: the lid does not stay shut
    says: |
      case lid is loose | flops open in my bag and they spill everywhere | case charges fine but the hinge wobbles | top won't snap shut
  case_light_meaning:
    aka: faqLedColours
    about: what the LED shows
    says: |
      what do the case lights mean | it blinks amber twice, what's that telling me | does green mean charging or done | LED colour key
  replace_lost_bud:
    aka: BuySingleSide
    about: buying one earbud
    says: |
      replace a lost bud | left one went down a drain, can I buy just that | gave up trying to find it, sell me a right | single earpiece price
  replace_lost_case:
    aka: BuyCradleOnly
    about: buying a case
    says: |
      replace my lost case | the box they charge in is still on a plane somewhere, need another | have both buds, want to buy only the case | spare cradle
  find_lost_bud:
    aka: LocateEarpiece
    about: locating an earbud
    says: |
      find my lost bud | it's somewhere in the duvet, can it chirp | before I replace it, show where it was last | ping the left one
  ear_tip_size:
    aka: FitTest
    about: choosing tips that fit
    says: |
      which ear tip size | they fall out when I chew, should I go bigger | don't need to order any, which of the three in the box suits me | S M or L
  order_ear_tips:
    aka: BuySiliconeSleeves
    about: buying tips
    says: |
      order ear tips | rubber ends have torn, send more | I know my size, medium, two pairs please | buy foam sleeves
  skin_irritation:
    aka: AllergicReaction
    about: a reaction to wearing them
    says: |
      they're irritating my skin | ears go red and itchy after an hour | the tips gave me a rash | allergic to something in these
  noise_cancelling_turn_on:
    aka: EnableAnc
    about: switching on cancellation
    says: |
      turn on noise cancelling | how do I shut out the office | go from transparency to ANC | which press blocks the world
  noise_cancelling_weak:
    aka: AncIneffective
    about: cancellation does too little
    says: |
      noise cancelling is weak | used to hush the tube, now I hear all of it | ANC is turned on and barely does anything | engine drone comes straight through on max
  transparency_mode:
    aka: HearSurroundings
    about: letting outside sound in
    says: |
      how do I use transparency mode | I need to hear traffic while walking | opposite of noise cancelling, let voices in | ambient on
  wind_noise:
    aka: GustRoar
    about: wind roars in the buds
    says: |
      too much wind noise | slightest breeze and it's a hurricane in my ears | in transparency every gust roars | whooshing on the seafront
  callers_cant_hear_me:
    aka: MicMuffled
    about: poor microphone on calls
    says: |
      callers can't hear me | mum says I sound like I'm in a cupboard | no wind, indoors, and my voice is still muffled to others | mic too faint
  audio_delay:
    aka: VideoLag
    about: sound lags behind video
    says: |
      there's an audio delay | lips move then the words come | no cutting out, just half a second behind | gunshots late in PUBG
  customise_touch_controls:
    aka: RemapTaps
    about: changing what taps do
    says: |
      customise touch controls | I'd like double tap to do volume | don't disable taps, just change what they do | long press for Siri instead
  disable_touch_controls:
    aka: LockTaps
    about: switching taps off
    says: |
      disable touch controls | my hood keeps hanging up on people, make them ignore it | no custom gestures, I want none at all | lock the taps
  in_ear_detection:
    aka: AutoPauseOnRemoval
    about: pausing when a bud is taken out
    says: |
      in ear detection setting | why does everything stop when I take one out | no touch involved, it pauses once removed, can I change that | wear sensor off
  water_resistance:
    aka: faqIpRating
    about: how much water they withstand
    reply: Splashes and sweat are fine; swimming is not.
    says: |
      are they water resistant | can I wear them in the shower | haven't got them wet yet, would rain damage them | IPX what
  dropped_in_water:
    aka: SoakedRescue
    about: what to do after a soaking
    says: |
      dropped them in water | went through a 40 degree wash in my jeans | I know they're resistant but one sat in my tea, now what | fell in the bath
  clean_earwax:
    aka: UnclogMesh
    about: cleaning the buds
    says: |
      how to clean out earwax | the little grille is full of orange gunk | can I use water to get the mesh clean | alcohol wipes ok?
  verify_authenticity:
    aka: CounterfeitCheck
    about: checking they are real
    says: |
      verify they're authentic | got them for £20 off a market, are they fake | logo on the case looks off, are these real | check serial is legit
unsupported: |
  do they come in pink | can I return them | do you make over ear ones | is there a student price | can they translate speech | app wants my location, why
