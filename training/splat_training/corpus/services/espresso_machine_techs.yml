intents:
  machineDown:
    aka: cafe_callout | urgent_repair
    about: A cafe's coffee machine needs a technician
    form: cafe machine groups priority opensAt closesAt hasBackup symptom
    reply: A tech has been assigned.
    says: |
      coffee machine's dead | no steam and a queue out the door | need a tech | shots are just dribbling
      {cafe} here, our {machine} is leaking | {groups} group {machine}, no pressure, {priority} please
      we open at {opensAt} and the {machine} wont heat, [it's our only one](hasBackup=false) | come after we shut at {closesAt}, {cafe}, dripping group head
      {machine} blew a seal, [send your quickest](priority=emergency) | barista at {cafe}, boss said book a {priority} repair
      trading {opensAt} to {closesAt}, {groups} group needs fixing | [we're on the spare](hasBackup=true) so [whenever you're passing](priority=routine), {machine} is noisy
      ciao, the {machine} at {cafe} makes only cold water, we are here until {closesAt} | {priority} callout, {cafe}, {groups} groups all down, staff in from {opensAt}
  orderSupplies:
    aka: buy_consumables | parts_order
    about: Order cleaning supplies and small parts
    form: supplies cafe machine
    reply: Those will go out today.
    says: |
      need to restock cleaning stuff | want to order bits | we've run out of consumables | put a supplies order through
      send {supplies} | {supplies} for {cafe} pls | low on {supplies} | order {supplies} to suit a {machine} | {cafe} needs its usual supplies
  faqBackflush:
    aka: daily_cleaning
    about: How to backflush
    reply: Blind basket, half a teaspoon, five short runs.
    says: |
      how do I backflush | daily clean routine | how much powder in the blind basket | chemical flush every night? | closing clean steps | what's the disc with no holes for | how many rinse cycles
  faqScale:
    aka: hard_water
    about: Limescale and water treatment
    reply: Fit a filter and leave descaling to us.
    says: |
      can I descale with vinegar | do we need a softener | hard water a problem? | how to prevent limescale | ideal water hardness | is tap water ok | what's the white crust
  faqLeaveOn:
    aka: overnight_power
    about: Whether to leave it on overnight
    reply: Switch it off overnight.
    says: |
      leave it on overnight? | is turning off daily bad | can I put it on a timer | does it waste power staying hot | shut down on weekends? | on 24h or not | should it cool at night
  faqDomestic:
    aka: home_machines
    about: Whether home machines are repaired
    reply: Home machines can be left at our workshop.
    says: |
      do you do home machines | commercial only? | I'm not a cafe, can you help | would you touch a kitchen Breville | pod machines? | private customers ok | domestic repairs
slots:
  cafe:
    kind: company
    aka: venue
    about: business name
    asks: Which cafe? | Venue name? | Who's the account with?
    says: |
      we're {} | this is {} | venue is {} | account {} | I work at {}
  machine:
    kind: text
    aka: make
    about: machine make
    asks: Which machine? | What make? | What's on your bench?
    values: La Marzocco | Linea PB | Wega | Sanremo | Synesso | Rancilio | Faema E61 | La Cimbali | Slayer | Fracino | Astoria | Nuova Simonelli
    says: |
      it's a {} | we run a {} | machine is {} | our {} | make {}
  groups:
    kind: number
    range: 1 4
    aka: group_heads
    about: number of group heads
    asks: How many groups? | Number of heads? | How many handles lock in?
    says: |
      {} group | it has {} heads | a {} grouper | {} groups | takes {} handles
  priority:
    kind: choice
    aka: sla
    about: response level
    asks: What priority? | Emergency, next day or routine? | How fast do you need us?
    values:
      emergency: emergency | urgent | top priority
      next_day: next day | 24 hour | following day
      routine: routine | non-urgent | low priority
    implies:
      emergency: send your quickest | losing money by the minute | turning customers away right now
      next_day: we can limp through today only | one more shift is ok | in the morning will do
      routine: whenever you're passing | cheapest callout | any time this month
    says: |
      it's {} | {} callout | mark it {} | {} response | treat as {}
  opensAt:
    kind: time
    aka: open_time
    about: opening time
    asks: When do you open? | Opening time? | How early is someone there?
    says: |
      we open {} | doors at {} | staff in from {} | start trading {} | first coffee is {}
  closesAt:
    kind: time
    aka: close_time
    about: closing time
    asks: When do you close? | Closing time? | How late is someone there?
    says: |
      we shut {} | here until {} | close at {} | lock up {} | last orders {}
  hasBackup:
    kind: bool
    aka: spare_machine
    about: whether another machine is available
    asks: Got a backup? | Is there a spare machine? | Can you serve from something else?
    implies:
      true: we're on the spare | there's a second one upstairs | roaster lent us one | using the cart machine | we have two
      false: it's our only one | no spare | serving instant, god help us | nothing to fall back on | just tea till it's fixed
  supplies:
    kind: list
    aka: items
    about: supplies wanted
    asks: Which supplies? | What items? | What shall we send?
    values: group seals | shower screens | Cafetto | baskets | milk line cleaner | steam tips | a water filter | brushes
    says: |
      send {} | we need {} | out of {} | add {} | a box of {}
  symptom:
    kind: free
    aka: fault
    about: what the machine does
    asks: What's the symptom? | Describe the fault. | What's it doing?
    values: |
      gauge sits on zero | puddle under the bench | trips the breaker as soon as the element kicks in | left side runs and won't stop | wand only spits water | buttons all flash and it won't fill even though the tap is on | pump is howling | handle pops off mid shot
    says: |
      symptom is {} | basically {} | tell the tech {} | since this morning {} | fault, {}
