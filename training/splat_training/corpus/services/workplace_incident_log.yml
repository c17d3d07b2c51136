intents:
  log_injury:
    aka: accident_report | HSE_INJURY
    about: Record an accident in which a person was hurt
    form: injured first_aider area inc_time severity body_parts off_work narrative
    reply: The accident is logged and the safety lead notified.
    says: |
      someone got hurt on shift | need the accident book | I've done my back lifting | one of my team just came off a ladder
      {injured} slipped in the {area} at {inc_time} | {severity} injury to {injured}, {first_aider} treated it
      at {inc_time} {injured} hurt their {body_parts} and [has gone home](off_work=true) | accident in {area}, [ambulance took him](severity=major)
      {first_aider} patched up {injured} after a fall, {body_parts} | Reporting a {severity} accident, {area}, approx {inc_time}
      bashed my {body_parts} in the {area}, [carried on working](off_work=false) | {injured} got cut, [only needed a plaster](severity=minor)
      supervisor says log it so, {inc_time}, {body_parts}, seen by {first_aider} | pallet fell on {injured} in the {area}, {severity}
  log_hazard:
    aka: near_miss | HSE_HAZARD
    about: Record a danger or near miss where nobody was hurt
    form: area narrative inc_time
    reply: Thank you. The hazard is logged.
    says: |
      near miss to report | that racking is going to kill someone | forklift nearly hit me | spotted something unsafe
      oil on the floor in the {area} | close call at {inc_time}, nobody hurt | exit blocked in {area} | {area}, {inc_time}, load dropped but missed everyone | bare wires hanging in the {area}
  faq_blame:
    aka: no_blame_policy
    about: Whether reporting leads to discipline
    reply: Nobody is disciplined for reporting.
    says: |
      will I get in trouble | does reporting go on my record | can I be sacked for logging this | will it hit our bonus | don't want to drop a mate in it | is it no blame | could agency staff lose shifts for speaking up
  faq_riddor:
    aka: reportable
    about: Which accidents go to the regulator
    reply: Specified injuries and absences over seven days.
    says: |
      what is riddor | when must HSE be told | which injuries are notifiable | seven day rule? | who informs the regulator | do fractures get reported externally | legal threshold for notifying
  faq_kits:
    aka: first_aid_location
    about: Where first aid equipment is
    reply: Kits and defibrillators are by each clocking point.
    says: |
      where's the first aid kit | nearest defib | need plasters where are they | eyewash station? | where are ice packs kept | is there a medical room | location of burn gel
  faq_ppe:
    aka: get_ppe
    about: How to obtain protective equipment
    reply: Stores issue PPE free.
    says: |
      where do I get gloves | need new safety boots | is ppe free | hi vis replacement | who issues goggles | my hard hat's expired | ear defenders from where
slots:
  injured:
    kind: person
    aka: casualty
    about: Person hurt
    asks: Who was injured? | Casualty's name? | Who did it happen to?
    says: |
      {} was hurt | casualty is {} | it happened to {} | injured person {} | {} took the knock
  first_aider:
    kind: person
    aka: treated_by
    about: Person who gave aid
    asks: Who was the first aider? | Who treated them? | Who came to help?
    says: |
      {} treated it | first aider was {} | seen by {} | {} did the bandage | aid given by {}
  area:
    kind: text
    aka: zone
    about: Place on site
    asks: Which area? | Where on site? | Where was this?
    values: loading bay | canteen | cold store | paint shop | yard | mezzanine | packing hall | goods in | stairwell | car park | press shop | wash bay
    says: |
      in the {} | area is {} | over by the {} | location {} | happened at the {}
  inc_time:
    kind: time
    aka: time_of_event
    about: Time of the incident
    asks: What time? | Time of the incident? | When in the shift?
    says: |
      at {} | around {} | time was {} | happened about {} | just gone {}
  severity:
    kind: choice
    aka: sev
    about: How bad the injury is
    asks: What severity? | Minor, moderate or major? | How bad is it?
    values:
      minor: minor | slight | superficial
      moderate: moderate | medium | middling
      major: major | serious | severe
    implies:
      minor: only needed a plaster | lowest category | barely a scratch
      moderate: a few stitches at the walk-in | saw the GP for a sprain | more than first aid but no hospital stay
      major: ambulance took him | worst I've seen | she was knocked unconscious
    says: |
      it's {} | {} injury | class it {} | severity {} | looks {}
  body_parts:
    kind: list
    aka: injury_site
    about: Parts of the body hurt
    asks: Which body parts? | Where is the injury? | What hurts?
    values: left hand | ankle | lower back | forehead | right knee | shoulder | thumb | ribs
    says: |
      hurt the {} | injury to {} | pain in the {} | caught their {} | {} affected
  off_work:
    kind: bool
    aka: lost_time
    about: Whether work time was lost
    asks: Are they off work? | Any lost time? | Did they have to leave the shift?
    implies:
      true: has gone home | signed off for a week | couldn't finish the shift | won't be in tomorrow | we've had to get cover
      false: carried on working | back on the line already | no time lost | finished the shift as normal | she's at her desk now
  narrative:
    kind: free
    aka: details
    about: What happened
    asks: Give the details. | Describe the event. | Talk me through it.
    values: |
      floor was wet with no sign out | strap snapped under tension | the truck reversed round the corner without sounding its horn while people were crossing | guard had been taken off | box slid from the top shelf | light has been out for weeks so you can't see the bottom step | cable across the walkway | shutter came down without warning
    says: |
      what happened was {} | details, {} | for the record {} | cause being {} | from what I saw {}
