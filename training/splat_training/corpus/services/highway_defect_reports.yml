intents:
  report_defect:
    aka: road_fault | logPothole
    about: Tell the roads authority about a defect
    form: defect road from_town toward_town position depth_cm danger_now
    reply: An inspector will assess it.
    says: |
      massive pothole | road's falling apart out here | everyone's swerving round a crater | want to report a road problem
      {defect} on the {road} heading to {toward_town} | between {from_town} and {toward_town} there's a {defect}
      hole {depth_cm} cm deep in the {position}, {road} | {defect} just out of {from_town}, [cars are swerving into oncoming](danger_now=true)
      I drive the {road} from {from_town} daily and the {defect} is getting worse | {defect} [where people walk](position=footway), [not urgent](danger_now=false)
      {road} {toward_town} bound, {position}, {defect} | measured it myself, {depth_cm}cm! on the way into {toward_town}
      Sir, I draw your attention to a {defect} in the {position} of the {road} | leaving {from_town} theres a {defect} about {depth_cm} cm down
  claim_damage:
    aka: compensation | vehicleDamageClaim
    about: Seek payment for vehicle damage caused by the road
    form: road hit_on repair_cost defect
    reply: Your claim has been registered.
    says: |
      your pothole wrecked my wheel | I want compensation | who's paying for my suspension | sending you the garage bill
      burst a tyre on the {road}, cost me {repair_cost} | claiming {repair_cost} | hit a hole {hit_on} and want paying back | {hit_on}, {road}, cracked alloy, {repair_cost} | you owe me for what that {defect} did to my car
  faq_fix_times:
    aka: repair_targets
    about: How fast defects are repaired
    reply: Dangerous ones in a day, others in 28.
    says: |
      how quickly do you fill them | repair target times | how long after a report | will it be months | is there a legal deadline to mend | typical wait for patching | how soon do crews go out
  faq_threshold:
    aka: what_qualifies
    about: How bad a defect must be
    reply: We repair holes deeper than 40 mm.
    says: |
      how deep before you bother | what counts as a pothole | minimum size? | why fix one and leave the next | intervention level | do cracks qualify | criteria for repair
  faq_gritting:
    aka: winter_salting
    about: Which roads are gritted
    reply: We salt all A and B roads.
    says: |
      do you grit my road | gritter routes | when do you salt | are side streets treated for ice | lorries out tonight? | who ploughs snow | map of salted roads
  faq_roadworks:
    aka: closures
    about: Planned works and closures
    reply: See the live roadworks map.
    says: |
      any closures this week | when do the roadworks end | why the temporary lights | diversion route? | is the bridge shut | planned resurfacing list | overnight works where
slots:
  defect:
    kind: text
    aka: fault_type
    about: what is wrong with the road
    asks: What's the defect? | Type of fault? | What have you spotted?
    values: pothole | sunken manhole | blocked gully | broken kerb | sinkhole | collapsed edge | loose drain cover | deep rut | failed patch | long crack | missing grate | washout
    says: |
      there's a {} | it's a {} | nasty {} | reporting a {} | spotted a {}
  road:
    kind: code
    aka: road_no
    about: road number
    asks: Which road? | Road number? | What were you travelling on?
    values: A%%% | B%%%% | A%%
    says: |
      on the {} | road is {} | along the {} | the {} | stretch of the {}
  from_town:
    kind: city
    aka: coming_from
    about: town behind the driver
    asks: Coming from which town? | Where had you left? | What was behind you?
    says: |
      coming from {} | out of {} | after leaving {} | I'd just passed {} | set off from {}
  toward_town:
    kind: city
    aka: direction
    about: town ahead
    asks: Toward which town? | Which direction? | Where were you heading?
    says: |
      toward {} | heading to {} | {} bound | on the way into {} | before you reach {}
  position:
    kind: choice
    aka: part_of_road
    about: where across the road it is
    asks: What position is it in? | Carriageway, footway or verge? | Where exactly should we look?
    values:
      carriageway: carriageway | traffic lane | roadway
      footway: footway | pavement | footpath
      verge: verge | grass edge | roadside strip
    implies:
      carriageway: right where your wheels go | by the white centre line | the busiest bit, where lorries run
      footway: where people walk | prams have to dodge it | among the paving slabs
      verge: the green bit by the hedge | where you mow | outermost part, next to the ditch
    says: |
      in the {} | on the {} | it affects the {} | {} side | middle of the {}
  depth_cm:
    kind: number
    range: 3 40
    aka: depth
    about: depth in centimetres
    asks: Depth in cm? | How deep? | How far down does it go?
    says: |
      {} cm deep | depth {} | goes down {} centimetres | about {}cm | a {} cm drop
  danger_now:
    kind: bool
    aka: urgent
    about: whether it is an immediate danger
    asks: Is it dangerous right now? | Is it urgent? | Could someone get hurt today?
    implies:
      true: cars are swerving into oncoming | someone will be killed | three vehicles pulled over already | invisible in the dark on a fast bend | a woman just fell
      false: not urgent | more of an eyesore | easy to avoid | it's coned off | can wait for the next round
  hit_on:
    kind: date
    aka: incident_date
    about: day of the damage
    asks: When did you hit it? | Incident date? | Which day was it?
    says: |
      hit it {} | happened {} | on {} | damage done {} | it was {}
  repair_cost:
    kind: money
    range: 50 1400
    aka: claim_amount
    about: cost of the vehicle repair
    asks: Repair cost? | How much are you claiming? | What did the garage charge?
    says: |
      cost me {} | bill was {} | claiming {} | I'm {} out of pocket | garage charged {}
