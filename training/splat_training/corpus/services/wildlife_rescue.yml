intents:
  report_casualty:
    aka: injured_animal | rescueRequest
    about: Report a wild animal that needs help
    form: creature condition spot contained callback scene
    reply: A rescuer will ring you shortly.
    says: |
      found a hurt animal | something's flapping on the road and can't get up | need a rescuer | poor little thing's not moving much
      {condition} {creature} at {spot} | there's a {creature} in trouble, ring {callback} | got a {creature} [in a shoebox](contained=true) | {creature} [caught in fruit netting](condition=trapped) near {spot} | just hit a {creature} with the car | can someone get to {spot}, animal's {condition}
  patient_update:
    aka: case_status
    about: Ask how a rescued animal is doing
    form: case_no callback
    reply: The carer will text you an update.
    says: |
      did it survive | how's the little guy I brought in | kids keep asking if he's been released | any news on my rescue
      update on {case_no} | how's the {creature} going | did the {creature} from {spot} make it | case {case_no}, text me on {callback} | is the {creature} I dropped off {found_on} ok | wondering about the one you collected {found_on}
  faq_feeding:
    aka: what_to_feed
    about: Whether to feed wild animals
    reply: Please don't feed them. Shallow water is fine.
    says: |
      can I give it milk | is bread ok for birds | what do they eat | should I put water out | ok to leave fruit on the deck for them | is mince bad for them | should I try feeding it
  faq_nuisance:
    aka: unwanted_guest
    about: Healthy wildlife causing a bother
    reply: We don't move healthy animals, but can suggest deterrents.
    says: |
      something's thumping in my roof every night | getting swooped on the way to work | they're eating my veggies | how do I get them out of the shed | brush turkey's wrecking the garden | humane deterrents? | can you relocate a noisy one
  faq_keep_as_pet:
    aka: can_i_keep_it
    about: Keeping a wild animal
    reply: It is illegal without a licence.
    says: |
      can I keep it | is it legal to raise one myself | kids want it as a pet | do I need a permit to have one | it's really tame, can it stay | could I adopt one of yours | what if I just look after it for good
  faq_pouches:
    aka: donate_supplies
    about: Supplies the rescue accepts
    reply: We love towels, pouches and clean cages.
    says: |
      want old towels? | mum knits pouches, any use | got a spare aviary | what supplies do you need | where do I drop blankets | do you take newspapers | could you use a heat pad
slots:
  creature:
    kind: text
    aka: species
    about: kind of animal
    asks: What sort of creature? | What have you found?
    values: possum | kookaburra | wombat | magpie | wallaby | blue-tongue | koala | lorikeet | flying fox | turtle | tawny frogmouth
    says: |
      it's a {} | looks like a {} | pretty sure it's a {} | a young {}
  condition:
    kind: choice
    aka: state
    about: what is wrong with it
    asks: Is it injured, orphaned, trapped or sick? | What's wrong with it?
    values:
      injured: injured | hurt | wounded
      orphaned: orphaned | abandoned
      trapped: trapped | stuck
      sick: sick | unwell
    implies:
      injured: it's bleeding | wing's hanging at an angle
      orphaned: mum's dead beside it | tiny and no parent about
      trapped: tangled in the fence | can't get out of the drain
      sick: crusty eyes and losing fur | drooling and very thin
    says: |
      it's {} | seems {} | looks {} to me | definitely {}
  spot:
    kind: address
    aka: location
    about: where the animal is
    asks: What's the exact spot? | Where is it?
    says: |
      outside {} | it's at {} | on the verge by {} | backyard of {}
  contained:
    kind: bool
    aka: is_secured
    about: whether it has been caught
    asks: Is it contained? | Have you managed to catch it?
    implies:
      true: it's contained | I've boxed it | wrapped in a towel on my lap | it's under a washing basket
      false: still loose | can't get near it | it's way up a tree | haven't touched it
  callback:
    kind: phone
    aka: mobile
    about: finder's number
    asks: Callback number? | How do we reach you?
    says: |
      ring {} | my mobile's {} | I'm on {} | call me at {}
  case_no:
    kind: code
    aka: ref
    about: rescue case number
    asks: Case number? | What reference did we give you?
    values: WR%%%%% | R-%%%-??
    says: |
      case {} | ref {} | the slip says {} | number was {}
  found_on:
    kind: date
    aka: rescue_date
    about: day it was found
    asks: When was it found? | Which day was that?
    says: |
      found it {} | that was {} | brought in {} | first saw it {}
  scene:
    kind: free
    aka: directions
    about: how to find the animal
    asks: Any directions at the scene? | How will the rescuer find it?
    values: |
      I tied a red bag to the nearest post | go down the side gate and look under the trampoline | About fifty metres past the bridge on the creek side | I'm parked next to it with my hazards on | halfway up the big gum so bring a ladder
    says: |
      to find it, {} | tell the rescuer {} | directions, {} | when they arrive, {}
