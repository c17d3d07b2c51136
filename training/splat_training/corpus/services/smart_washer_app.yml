intents:
  startWash:
    aka: run_cycle | washer.start
    about: Start or schedule a wash
    form: load cycle degrees spin_rpm options ready_by
    reply: The wash is set.
    says: |
      {cycle} {degrees} degrees | wash the {load} at {degrees} spin {spin_rpm} | {cycle} with {options} ready {ready_by} | {load} {cycle} {degrees} {spin_rpm}
      I've just shoved the {load} in and I need everything out by {ready_by}, so do {cycle} with {options} | run {cycle} | {spin_rpm} rpm {options} go
      put the {load} through at {degrees} | have the {load} washed for {ready_by} | start {cycle}, {degrees}, {options} | can you do the {load} on {cycle} but only {spin_rpm} on the spin | finish {ready_by} {cycle}
      start the machine | put a wash on | it's loaded, off you go | run a cycle, not sure what temperature
  startDry:
    aka: tumble | dryer.start
    about: Start the dryer
    form: load dryness ready_by low_heat
    reply: The dryer is set.
    says: |
      dry the {load} | {load} {dryness} by {ready_by} | tumble to {dryness} | {dryness} [and keep it cool](low_heat=true) | dryer done {ready_by}
      it's started pouring so the {load} will have to go in the dryer, {dryness}, and I'm out the door at {ready_by} | tumble the {load} [as hot as you like](low_heat=false)
      get the {load} {dryness} | dry the {load} [so I can put it all straight away](dryness=cupboard) | {ready_by} {load} tumble dry | run the dryer to {dryness} before {ready_by} | the {load} came out sopping, dry please
      start the dryer | these are still wet | tumble this lot | dry a load
  stainAdvice:
    aka: treat_stain | stainGuide
    about: Get the right treatment for a stain
    form: stain load fabric
    reply: Here's how to treat it.
    says: |
      {stain} on {fabric} | how do I get {stain} out of the {load} | {fabric} {load} {stain} | remove {stain} | {load} covered in {stain}
      my youngest has managed to get {stain} all down the {load} and the label says {fabric}, is there any hope | what shifts {stain} from {fabric}
      there's a mark on the {fabric} {load} | best treatment {stain} {fabric} | will {stain} come out | spilled {stain} over the {load} | stain guide for {fabric}
      I've got a stain | something's been spilled | how do I get a mark out | help, it's ruined
  timeLeft:
    aka: cycle_status
    about: Asks how long the cycle has left
    reply: 23 minutes to go.
    says: is it nearly done | how long to go | has it finished | what stage is it at | can I hang it out yet | still going? | when can I unload
  pauseCycle:
    aka: add_garment
    about: Pause so that the door can be opened
    reply: Paused, the door will unlock shortly.
    says: I dropped a sock | my phone's in there | hold on, one more thing to go in | let me open the door | wait a second | I left a tissue in the pocket | halt it for a moment
  cancelCycle:
    aka: abort_and_drain
    about: Cancel the cycle and drain
    reply: Cancelled and draining.
    says: scrap this wash | abort | drain it and stop | wrong programme, end it | give up on this load | empty the water out | call the whole thing off
  errorHelp:
    aka: fault_code
    about: Asks about a fault
    reply: Check the filter and the hose, then restart.
    says: it's flashing a code | there's water on the floor | it's banging like mad | the drum won't turn | why is it beeping at me | it won't fill | something smells burnt
slots:
  load:
    kind: text
    aka: items
    about: what is being laundered
    asks: What's going in? | What are the items?
    values: towels | school uniforms | bed sheets | rugby kit | baby clothes | jeans | dog blanket | work shirts | curtains | bridesmaid dress | duvet | cloth nappies | ski jacket | tablecloth | hospital scrubs | sofa covers | cardigan
    says: it's the {} | I'm doing the {} | the load is the {} | I've put in the {}
    answers: socks can wait, it's the {} | only the {} | the {}, again
    changes: it's the {} actually | I took out the {old} and put in the {}
  cycle:
    kind: text
    aka: programme
    about: wash programme
    asks: Which programme? | What cycle?
    values: Cottons | Easy Care | Quick Wash | Delicates | Eco | Hand Wash | Mixed Load | Allergy Care | Dark Wash | Rinse and Spin | Heavy Duty | Night Mode | Outdoor | Super Speed | Drum Clean | Daily | Permanent Press
    says: use {} | on the {} programme | the cycle is {} | set the dial to {}
    answers: Intensive takes forever so {} | just {} | I normally use {}
    changes: switch the programme to {} | use {} instead of {old}
    any: whichever suits
  degrees:
    kind: number
    range: 20 90
    aka: temperature
    about: water temperature in degrees
    asks: What temperature? | How hot?
    says: at {} degrees | water at {} | temperature {} | heat it to {}
    answers: 95 shrank the last lot, so {} | label says {} | oh, {} will do
    changes: make it {} degrees | temperature {} not {old}
    any: whatever the programme uses
  spin_rpm:
    kind: number
    range: 400 1600
    aka: spin_speed
    about: spin speed in rpm
    asks: What spin speed? | How fast a spin?
    says: spin at {} | at {} rpm | spin speed {} | with a {} spin
    answers: it walks across the floor at 1800, so {} | try {} | no more than {}
    changes: spin at {} instead | change the spin from {old} to {}
    any: default spin is fine
  options:
    kind: list
    aka: extras
    about: extra wash options
    asks: Any extra options? | Which extras?
    values: prewash | extra rinse | steam | soak | crease guard | fabric softener | half load | rinse hold | child lock | bubble boost | auto dosing | more water
    says: with {} | turn on {} | include {} | I want {}
    answers: no bleach, just {} | he's got eczema so {} | maybe {}
    changes: add {} | put {} on as well | turn off {old} | skip the {old} | do {} instead of {old}
  ready_by:
    kind: time
    aka: end_time
    about: time by which it should be finished
    asks: Ready by when? | What time should it finish?
    says: ready by {} | finish at {} | done for {} | I need it out by {}
    answers: cheap rate starts at 12, so finish by {} | I'm home at {} so then | say {}
    changes: have it done by {} instead | finish at {}, not {old}
    any: no rush
  dryness:
    kind: choice
    aka: dry_level
    about: how dry it should get
    asks: Iron dry, cupboard dry or extra dry? | How dry?
    values:
      iron: iron dry | slightly damp | damp dry
      cupboard: cupboard dry | normal dry | wardrobe dry
      extra: extra dry | bone dry | very dry
    implies:
      iron: I'll be pressing them after | don't dry them fully | leave a little moisture in | they'll finish on the line
      cupboard: so I can put it all straight away | ready to fold | not damp but not baked | fit to wear, no more
      extra: not a hint of moisture | the thick seams never dry | it's going in vacuum bags for a year | you can't overdo it
    says: get it {} | dry level {} | take it to {} | I want it {}
    answers: I think {} | go for {} | probably {} for these
    changes: make it {} instead | take it to {}, not {old}
  low_heat:
    kind: bool
    aka: gentle_dry
    about: whether to dry on low heat
    asks: Use low heat? | Should I keep the heat gentle?
    implies:
      true: keep it cool | I don't want anything shrinking | the print will melt otherwise | it can't take much heat
      false: as hot as you like | nothing delicate in there | full heat is good | no need to be gentle
  stain:
    kind: text
    aka: substance
    about: what caused the stain
    asks: What's the stain? | What was spilled?
    values: red wine | grass | turmeric | engine oil | biro | blood | chocolate ice cream | sun cream | beetroot | candle wax | lipstick | mud | bolognese sauce | chewing gum | poster paint | black coffee | lily pollen
    says: the stain is {} | it's got {} on it | someone spilled {} | it's marked with {}
    answers: I hoped it was ketchup but it's {} | smells like {} | I'm afraid it's {}
    changes: turns out the stain is {} | it's {} on it, not {old}
  fabric:
    kind: text
    aka: material
    about: what the item is made of
    asks: What's it made of? | Which fabric?
    values: cotton | silk | merino wool | linen | polyester | denim | cashmere | viscose | corduroy | Gore-Tex | bamboo jersey | velvet | nylon | poly cotton blend | fleece | Tencel
    says: it's made of {} | the fabric is {} | the label says {} | material is {}
    answers: feels like satin but the label says {} | mostly {} | I'd guess {}
    changes: it's made of {} actually | the fabric's {}, not {old}
remarks: that's the 4th load this week | our old Hoover lasted 18 years | Callum never empties his pockets | it was £549 in the sale | we're back from Tenby on Sunday | Mum had a twin tub
unsupported: iron my shirts | collect my dry cleaning | extend the warranty | start the dishwasher | take away my old machine | sew a button on
