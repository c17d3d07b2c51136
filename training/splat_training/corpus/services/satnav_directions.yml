intents:
  get_directions:
    aka: navigate | planRoute
    about: Get directions to a place
    form: destination dest_town start_town arrive_by travel_mode avoid
    reply: Route's ready, head off when you like.
    says: |
      take me to {destination} | {destination} {dest_town} | {start_town} to {dest_town} no {avoid} | {travel_mode} directions {destination} by {arrive_by}
      I've got to be at {destination} in {dest_town} by {arrive_by} and I'm still in {start_town}, what's my best bet
      {dest_town} from {start_town} {travel_mode} | get us to {destination} without {avoid} | navigate {dest_town} {arrive_by} arrival
      how do I get to {destination} [if I leave the car at home and hoof it](travel_mode=walk) | leaving {start_town}, heading {destination}, steer clear of {avoid} thanks
      reckon you could find a way into {dest_town} that dodges {avoid}, Nan gets carsick | route {destination} [I'm behind the wheel](travel_mode=drive)
      I'm lost | need directions | plan a route, I'll give you the town in a sec | show me the way
  add_stop:
    aka: detour | searchAlongRoute
    about: Add a stop along the current route
    form: stop_kind stop_position max_detour open_now
    reply: Stop added.
    says: |
      {stop_kind} {stop_position} | find a {stop_kind} within {max_detour} minutes | swing by a {stop_kind} [that's not shut](open_now=true) | add {stop_kind}
      the kids are going feral so we need a {stop_kind} {stop_position}, no more than {max_detour} minutes out of the way
      pull in somewhere {stop_position} | any {stop_kind} on the way, [doesn't matter if it's closed](open_now=false) | {max_detour} min detour tops, {stop_kind}
      {stop_position} I'd like to stop at a {stop_kind} | via a {stop_kind} please | chuck in a {stop_kind} {stop_position} if it only adds {max_detour} mins | nearest {stop_kind} on route
      I need to stop somewhere | add a waypoint | can we make a small detour | break the trip up for me
  cancel_route:
    aka: stop_nav
    about: Stop the guidance
    reply: Guidance ended.
    says: I know the way from here | we're not going anymore | quit navigating | that'll do, we've arrived | clear the trip | end guidance | forget the whole journey
  ask_eta:
    aka: time_remaining
    about: Asks when they will arrive
    reply: About 35 minutes to go.
    says: are we there yet | how much longer | when do we get in | how many k's left | will I be late | far to go? | what's our arrival looking like
  repeat_turn:
    aka: say_again
    about: Repeat the last instruction
    reply: Take the second exit at the roundabout.
    says: which exit was that | sorry, left or right | missed what you said | what lane do I want | where do I go next | is it this one | come again, the window was down
  report_hazard:
    aka: flag_incident
    about: Warn other drivers about something on the road
    reply: Thanks, other drivers will be warned.
    says: there's a dead roo in the lane | crash up ahead | tree down here | warn the others about this pothole | someone's lost a ladder | car broken down on the shoulder | mark debris on the road
slots:
  destination:
    kind: text
    aka: place | poi
    about: place they want to reach
    asks: Where to? | What's the place called?
    values: Bunnings | the Royal Children's Hospital | Luna Park | Terminal 2 departures | St Brigid's Primary | the Big Banana | Queen Victoria Market | Officeworks | the Commercial Hotel | Mount Coot-tha Lookout | Westfield | the botanic gardens | Wirrabara Bowls Club | Cape Schanck Lighthouse | the magistrates court | Harry's Cafe de Wheels | the showgrounds | IKEA
    says: I'm going to {} | the place is {} | destination {} | we need to end up at {}
    answers: we were going to do Kmart but make it {} | the invite says {} | ah, {} thanks mate
    changes: take me to {} instead | not {old}, go to {}
  dest_town:
    kind: city
    aka: to_city
    about: town where the trip ends
    asks: Which town are you heading to? | What town is that in?
    says: heading to {} | the one in {} | we finish in {} | it's over in {}
    answers: there's one in Dubbo too but I want {} | just outside {} | should be {}
    changes: we're heading to {} now | finish in {}, not {old}
  start_town:
    kind: city
    aka: from_city
    about: town where the trip starts
    asks: Where are you starting from? | Leaving from which town?
    says: leaving from {} | I'm setting off in {} | starting at {} | we're coming from {}
    answers: I grew up in Wagga but I'll be leaving from {} | we're staying in {} so there | from {}, sorry
    changes: start from {} instead | I'm leaving from {} not {old}
  arrive_by:
    kind: time
    aka: arrival_time
    about: time by which to arrive
    asks: When do you need to be there? | Arrive by what time?
    says: be there by {} | I'm due at {} | arriving {} | can't get in later than {}
    answers: they said 9 originally, now it's {} | let's say {} so I can park | by {} or I'm in strife
    changes: I need to arrive by {} now | make arrival {} not {old}
    any: no rush | whenever we get there
  travel_mode:
    kind: choice
    aka: mode
    about: way of travelling
    asks: How are you travelling? | Driving, walking or bus?
    values:
      drive: driving | car | motoring
      walk: walking | pedestrian | foot
      bus: bus | public transport | transit
    implies:
      drive: I'm taking the ute | I'll be behind the wheel | just filled the tank so may as well | not going anywhere without the Corolla
      walk: I need to get my steps up | no wheels at all | I wouldn't say no to a stroll | on my own two legs
      bus: I've topped up my Opal card | no licence and it's too far to hoof it | I'll wait at the stop | happy to pay a fare and sit down
    says: use {} mode | give me the {} route | I want {} directions | set it to {}
    answers: weather's all right so {} | better go with {} | today it's {}
    changes: switch to {} directions | do the {} route, not {old}
  avoid:
    kind: list
    aka: route_exclusions
    about: things the route should avoid
    asks: Anything to avoid? | What should I keep you away from?
    values: tolls | motorways | unsealed roads | ferries | tunnels | school zones | steep hills | roadworks | low bridges | hook turns | the city centre | river crossings | narrow lanes
    says: avoid {} | keep me off {} | no {} | go around {}
    answers: just {}, can't stand them | I don't mind traffic lights but not {} | probably {} with this load
    changes: avoid {} too | also no {} | I'm fine with {old} after all | allow {old} again | dodge {} rather than {old}
  stop_kind:
    kind: text
    aka: category
    about: kind of place to stop at
    asks: What sort of stop? | What are you looking for?
    values: servo | bakery | public toilet | bottle shop | chemist | playground | drive-through coffee place | rest area | car wash | post office | fruit stall | dog park | supermarket | motel | caravan dump point | fish and chip shop | cash machine
    says: we need a {} | stop at a {} | look for a {} | find us a {}
    answers: we've passed the pub so a {} | a {} would be a lifesaver | um, a {} if there is one
    changes: make the stop a {} | a {} instead of a {old}
  stop_position:
    kind: text
    aka: where_on_route
    about: where on the route to stop
    asks: Whereabouts on the route? | How soon do you want to stop?
    values: about halfway | near the end | before the highway | in the next ten k | just past the bridge | close to here | on this side of the road | after the next exit | before we hit the coast | at the top of the range | right at the start | a third of the way along | not far from the destination | once we're out of town | by the state border | within cooee
    says: stop {} | ideally {} | I'd like the break {} | somewhere {}
    answers: not straight away, {} | I can hold on, so {} | maybe {} if that works
    changes: put the stop {} instead | rather than {old}, stop {}
    any: anywhere along the way | wherever's easy
  max_detour:
    kind: number
    range: 2 30
    aka: detour_mins
    about: most minutes the detour may add
    asks: How many extra minutes is okay? | Longest detour you'd accept?
    says: no more than {} minutes extra | a {} minute detour is fine | add {} mins at most | I can spare {} minutes
    answers: last one cost us 45, so {} tops | oh, {} or so | we're early, {} is fine
    changes: allow {} minutes for the detour | cut the detour from {old} to {}
  open_now:
    kind: bool
    aka: only_open
    about: whether to show only places that are open
    asks: Only places that are open? | Does it need to be open right now?
    implies:
      true: it has to be open | no use to me if it's shut | skip anything that's closed | I don't want locked doors
      false: closed ones are fine too | I'm only meeting someone out the front | opening hours don't matter | show the lot, shut or not
remarks: this car's done 210,000 k | Davo reckons he did it in 3 hours | we went to Broome for our honeymoon | rego's due on the 14th | I used to have a TomTom | it's 38 degrees out there
unsupported: pay my toll bill | book me a motel room | contest a speeding fine | call a tow truck | change your voice to a pirate | what's petrol going to cost next week
