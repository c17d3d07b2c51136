intents:
  find_trail:
    aka: trailSearch | suggest_hike
    about: Find a hike that fits
    form: park difficulty max_miles max_gain sights with_dog
    reply: Here are some trails you'll like.
    says: |
      wanna go hiking | I need to get out in the woods | good trails? | got new boots and nowhere to wear them
      {difficulty} hike in {park} | under {max_miles} miles with {sights} | We're camping at {park} and [the beagle's coming](with_dog=true), where can we walk
      [taking my 80 year old grandma](difficulty=easy), she'd love {sights} | max {max_gain} feet of climbing and {max_miles} miles, near {park}
      hey, photographer here, hunting {sights} around {park}, {difficulty} is fine | [toughest route](difficulty=hard) in {park}, [no pets along](with_dog=false)
      knees can take {max_gain} ft of gain, want to see {sights} | {park}, {difficulty}, {max_miles} mi | something {difficulty} for the weekend that stays below {max_gain} feet of ascent
  report_conditions:
    aka: trailUpdate | hazard_report
    about: Tell others about the state of a trail
    form: trail_name condition_note
    reply: Thanks, the report is posted.
    says: |
      just got back and people should know what it's like | report a hazard | want to post a trail update | the path's in bad shape | heads up for other hikers
      update for {trail_name} | on {trail_name}, {condition_note} | did {trail_name} today and it's a mess | warn folks that {condition_note}
  faq_permits:
    aka: need_permit
    about: Asks if hiking needs a permit
    reply: Day hikes rarely do; overnights usually do.
    says: |
      do I need a permit | is there a lottery | can I just show up and hike | paperwork for overnights? | are there daily quotas | wilderness pass required? | will a ranger ask for anything
  faq_parking:
    aka: trailhead_lot
    about: Asks about trailhead parking
    reply: Lots tend to fill by 8 am.
    says: |
      where do I leave the car | does the lot fill up | trailhead parking? | need a parking pass | ok to park on the shoulder | room for an RV at the start? | how early to get a spot
  faq_offline:
    aka: download_maps
    about: Asks about maps without signal
    reply: Download the map or GPX before you go.
    says: |
      does it work without signal | offline maps? | can I get a gpx | no bars up there, how do I navigate | printable map? | save the route to my phone | works in airplane mode?
  faq_bears:
    aka: wildlife_safety
    about: Asks about dangerous animals
    reply: Make noise, carry spray and keep your distance.
    says: |
      are there bears | should I carry spray | what if I meet a cougar | scared of rattlesnakes | any dangerous animals | what do I do around moose | will something eat me lol
slots:
  park:
    kind: text
    aka: region
    about: park or area to hike in
    asks: Which park? | Where are you headed? | What area?
    values: Yosemite | the Smokies | Zion | Acadia | Mount Rainier | the Catskills | Big Bend | Joshua Tree | white mountains | Glacier | Red River Gorge | Shenandoah
    says: |
      in {} | we're visiting {} | around {} | staying by {} | somewhere inside {}
  trail_name:
    kind: text
    aka: route
    about: trail being reported on
    asks: What's the trail name? | Which one did you walk? | Where was this?
    values: Angels Landing | Mist Trail | Old Rag | Skyline Loop | the Beehive | Lost Mine | Devil's Path | alum cave | Highline | Hidden Lake Overlook | Eagle Creek | Bright Angel
    says: |
      I hiked {} | the trail is {} | this was on {} | just came down {} | halfway along {}
  difficulty:
    kind: choice
    aka: effort
    about: how demanding the hike is
    asks: What difficulty? | How much do you want to sweat? | Easy, moderate or hard?
    values:
      easy: easy | gentle | beginner
      moderate: moderate | medium | intermediate
      hard: hard | strenuous | challenging
    implies:
      easy: flattest you have | we're pushing a stroller | just a stroll
      moderate: some hills but nothing crazy | a bit of a workout | middle of the road
      hard: steepest one there is | I want my legs destroyed | training for Denali
    says: |
      keep it {} | a {} one | rated {} | we want {} | {} trails only
  max_miles:
    kind: number
    range: 2 20
    aka: length
    about: longest distance in miles
    asks: Max miles? | How far will you walk? | What distance?
    says: |
      up to {} miles | {} mi round trip | no longer than {} miles | we can walk {} miles | a {} miler
  max_gain:
    kind: number
    range: 200 4500
    aka: elev_ft
    about: most elevation gain in feet
    asks: Max gain? | How much climbing? | How many feet uphill?
    says: |
      {} feet of gain | climbing under {} ft | {} vertical at most | ascent below {} feet | elevation up to {}
  sights:
    kind: list
    aka: features
    about: things to see
    asks: Which sights? | What do you hope to see? | Any scenery wishes?
    values: waterfalls | wildflowers | a lake | summit views | caves | old growth | hot springs | fall colors
    says: |
      with {} | I want to see {} | passing {} | hoping for {} | we love {}
  with_dog:
    kind: bool
    aka: dogFriendly
    about: whether a dog is coming
    asks: Hiking with a dog? | Any four-legged company? | Must it allow pets?
    implies:
      true: bringing my dog | the pup goes everywhere I do | our lab needs a run | I'll have a leash in hand | two huskies coming
      false: no dog | humans only | the pup's staying home | I don't have pets | he's at the kennel that week
  condition_note:
    kind: free
    aka: report
    about: what the trail was like
    asks: How were conditions? | What did you run into? | What should others know?
    values: |
      very icy today | big tree down past the second bridge | creek is thigh deep and moving fast | mosquitoes are brutal | The markers disappear after the burn area and we wandered for most of an hour before finding the path again | mud the whole way | wasp nest by the bench | snow above treeline, bring spikes
    says: |
      report that {} | tell hikers {} | what I found, {} | heads up, {} | post that {}
