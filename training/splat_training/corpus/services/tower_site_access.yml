intents:
  request_site_access:
    aka: access_permit | bookSiteVisit
    about: Ask for a permit to work at a telecom tower
    form: site operator contractor task height visit_date time_in time_out certs outage
    reply: Your permit request is with the site owner.
    says: |
      I need to get onto one of your masts | requesting an access permit | we have work on a tower and need the gate code | can I book a visit, I'll confirm the times just now
      {contractor} at {site} {visit_date} for {task} | {time_in} to {time_out} at {site}, working at {height}
      Good day, {operator} has asked us to do {task} at {site}, we'd be there from {time_in} and [their sectors will have to go dark](outage=true)
      permit for {task} on behalf of {operator} {visit_date} | we're {contractor}, crew holds {certs}, and we need to climb to {height}
      can we be on site until {time_out} {visit_date}, [everything stays on air](outage=false) | {task} at {height} on {site} please | book {contractor} in for the {operator} job, arriving {time_in} and gone by {time_out}
  extend_permit:
    aka: overrun | stayLonger
    about: Stay on site later than the permit allows
    form: site time_out task
    reply: Extended. Remember to sign out.
    says: |
      we're running over | need more time on site | job's taking longer than planned, can we stay | my permit is about to lapse and we're still up top
      extend {site} to {time_out} | the {task} won't be done before {time_out} | {contractor} needs until {time_out}
      Eish, we only got through the gate at {time_in} so there's no way we finish, can you give us till {time_out}
      still busy with {task} at {site} | keep the {operator} permit open till {time_out} | guys are still at {height}, push our sign-out later | more time at {site} please
  report_site_hazard:
    aka: unsafe_site | flagProblem
    about: Report a danger found at a site
    form: site hazard urgency
    reply: Logged. Stay clear of it.
    says: |
      this site isn't safe | I want to report something dangerous | found a problem when we opened up | somebody needs to come look at this compound
      there's {hazard} at {site} | {hazard} at about {height}, I'd call it {urgency} | {site} has a problem, log it as {urgency}
      We got here at {time_in} to do {task} and first thing we see is {hazard}, [someone could die today](urgency=emergency)
      log {hazard} | the {contractor} crew found {hazard} | at {site} I noticed {hazard}, [it can wait for the next service](urgency=routine) | hazard at {site}
  sign_out:
    aka: leaving_site | closePermit
    about: Says they have finished and are leaving
    reply: Signed out. Drive safely.
    says: we're done here | all locked up and heading off | everyone's down and the gate is shut | close my permit | finished for the day | crew is off site | packing up, you can book us out
  cancel_visit:
    aka: not_coming | withdrawPermit
    about: Calls off a visit
    reply: The permit is withdrawn.
    says: we're not going anymore | wind's too strong, call it off | parts didn't arrive so scrap the booking | client postponed indefinitely | drop my request | won't be needing that access | take us off the schedule
  permit_status:
    aka: approved_yet | checkPermit
    about: Asks whether a permit has been granted
    reply: Approved permits are sent by SMS with the gate code.
    says: are we good to go | has the landlord said yes | still no SMS from you | is it approved | can I send my team yet | what's holding up my application | did you get my request
slots:
  site:
    kind: text
    aka: site_name | tower
    about: name of the tower site
    asks: Which site? | What's the tower called?
    values: Signal Hill | Kloof Water Tower | Midrand North | Baboon Ridge | Old Brickworks | Sandton Rooftop 3 | Vaal Dam East | Three Sisters | Mpophomeni | Airport Monopole | Grain Silo | Botha's Farm | N1 Toll Plaza | St Mary's Steeple | Witkoppie | Harbour View
    says: the site is {} | it's the {} tower | we're going to {} | the mast at {}
    answers: |
      we finished Blue Crane, this is {} | {}, the one up the dirt road | work order says {}
    changes: |
      wrong site, it's {} | {} rather than {old}
  operator:
    kind: company
    aka: tenant | client
    about: company that owns the equipment
    asks: Whose equipment is it? | Which operator is the work for?
    says: the work is for {} | the equipment belongs to {} | our client is {} | {} is the tenant
    answers: |
      it was Telkom's but now it's {} | {}, they sent the order | I'm told {}
    changes: |
      the client is actually {} | the kit belongs to {}, not {old}
  contractor:
    kind: company
    aka: employer | crew_company
    about: company that sends the crew
    asks: Which company is the crew from? | Who do you work for?
    says: I work for {} | the crew is from {} | {} is doing the work | we're with {}
    answers: |
      Ericsson subbed it to us, {} | {}, we should be on your list | it's {}
    changes: |
      {} is sending the crew now | the contractor is {} instead of {old}
  task:
    kind: text
    aka: scope | work_type
    about: the work to be done
    asks: What work will you do? | What's the scope?
    values: an antenna swap | microwave link alignment | battery replacement | a structural survey | fibre splicing | the 5G upgrade | feeder testing | generator refuelling | a tilt adjustment | bolt tightening | painting | a radio install | decommissioning | aircon repairs | earthing checks | a line of sight test
    says: the job is {} | we're there for {} | scope is {} | we'll be doing {}
    answers: |
      the audit's done, so only {} | {}, nothing major | basically {}
    changes: |
      the scope changed to {} | it's {} instead of {old}
  height:
    kind: text
    aka: work_level | elevation
    about: how high up it is
    asks: At what height? | How high will you go?
    values: 30 metres | 45m | ground level | 120 feet | twelve metres | 54 m | the very top | the second platform | 18.5 metres | 80 ft | roof level | sixty metres | 6m | the halfway mark | 72 metres | the lowest bracket
    says: we'll be working at {} | it's up at {} | height is {} | we climb to {}
    answers: |
      the mast is 90m but we only go to {} | {}, more or less | drawing shows {}
    changes: |
      the height is {} | we'll be at {}, not {old}
  hazard:
    kind: text
    aka: danger | finding
    about: the danger that was found
    asks: What did you find? | What's the hazard?
    values: a swarm of bees | a loose ladder rung | exposed live wiring | a diesel leak | a cut fence | a snake in the cabinet | heavy rust | a frayed safety cable | standing water | a dangling dish | a cracked foundation | an eagle's nest | missing bolts | a smell of burning | a fallen tree | a slack guy wire
    says: there's {} | we found {} | the problem is {} | I spotted {}
    answers: |
      not vandalism this time, it's {} | {}, I took photos | looks like {}
    changes: |
      on a closer look it's {} | log {} instead of {old}
  visit_date:
    kind: date
    aka: access_day | date
    about: day of the visit
    asks: Which day? | When do you want access?
    says: we want to go {} | the visit is {} | access for {} | the job's planned for {}
    answers: |
      the crane's busy till the 11th so {} | {}, weather permitting | {} if that's enough notice
    changes: |
      move the visit to {} | {} instead of {old}
  time_in:
    kind: time
    aka: arrival | start_time
    about: time of arrival on site
    asks: What time will you arrive? | From what time?
    says: we arrive at {} | on site from {} | we'll start at {} | open the gate for {}
    answers: |
      we leave the yard at 5:10 so {} | {}, before the heat | round about {}
    changes: |
      we'll arrive at {} instead | start is {}, not {old}
  time_out:
    kind: time
    aka: departure | end_time
    about: time of leaving the site
    asks: What time will you leave? | Until what time?
    says: we'll be gone by {} | finishing at {} | off site at {} | we need it until {}
    answers: |
      I'd hoped for 2:40 but say {} | {} at the latest | {}, if nothing's seized
    changes: |
      we'll finish at {} instead | sign-out should be {}, not {old}
  certs:
    kind: list
    aka: tickets | qualifications
    about: certificates the crew holds
    asks: What certificates does the crew hold? | Which tickets do you have?
    values: fall arrest | RF awareness | first aid | tower rescue | rope access | rigging | fire fighting | wireman's licence | confined spaces | medical fitness | cherry picker | risk assessment
    says: we're certified in {} | the crew holds {} | our tickets are {} | everyone has {}
    answers: |
      scaffolding lapsed but we have {} | {}, all current | {}, I can send copies
    changes: |
      we also have {} | add {} | {old} has expired | take off {old} | I meant {}, not {old}
  urgency:
    kind: choice
    aka: priority | risk_level
    about: how soon the hazard must be dealt with
    asks: Emergency, urgent or routine? | How serious is it?
    values:
      emergency: emergency | immediate | extreme
      urgent: urgent | elevated | important
      routine: routine | ordinary | everyday
    implies:
      emergency: it could come down on someone any minute | lives are at risk | this cannot wait an hour | send people right now
      urgent: nobody's in danger yet but fix it this week | don't leave it more than a few days | before the next crew climbs | not tonight, but soon
      routine: next time someone's passing | no hurry at all | it's been like that for years | just so it's on record
    says: class it as {} | priority is {} | treat it as {} | I'd rate it {}
    answers: |
      {}, in my view | my supervisor says {} | put {} for now
    changes: |
      change it to {} | it's {} rather than {old}
  outage:
    kind: bool
    aka: needs_shutdown | service_affecting
    about: whether transmitters must be switched off
    asks: Do you need the transmitters off? | Will service be affected?
    implies:
      true: we can't work with it radiating | the sectors must be powered down | customers will lose signal for a bit | no way I'm going past those panels live
      false: everything can stay on | we won't be near the antennas | subscribers won't notice a thing | happy to work with it live
remarks: |
  I've climbed over 600 of these | Sipho forgot the lunch again | the Hilux needs new shocks
  it hailed in Pretoria last night | the rugby's on Saturday | you can see for 40 km from up there
unsupported: |
  I want to lease my land for a mast | my phone has no signal at home | order us new harnesses
  when will our invoice be paid | how much is space on the tower | book a guesthouse for the crew
