set_lights:
  says: |
    {room} {fixture} {colour}
    dim the {fixture} to {brightness} percent over {fade}
    {power} with the {room} lights
    everything but the {except_room} to {brightness}
    Make it {colour} in the {room}, taking {fade} to get there
    [kill](power=off) the {fixture}, leave the {except_room} alone
    80 is blinding, try {brightness} in the {room}
    {brightness}% {colour} {fixture}
    [I can't see a thing](power=on) in the {room}
    apart from the {except_room}, switch them all {power}
    Could you ease the {fixture} into {colour} across {fade}?
    turn the {room} {fixture} {power}
    skip the {except_room}, I only want the {room} {colour}
    {fade} fade down to {brightness}
  slots:
    room: {kind: text, aka: zone, about: room to change, asks: "Which room?", values: "kitchen | master bedroom | lounge | upstairs hall | den | dining room | conservatory | kids' room"}
    except_room: {kind: text, about: room to leave unchanged, asks: "Which room should be left?", values: "nursery | porch | study | guest room | landing | bathroom | garage | back kitchen"}
    fixture: {kind: text, about: which light, asks: "Which light?", values: "floor lamp | spots | LED strip | ceiling light | pendants | reading lamp | wall lights | chandelier"}
    colour: {kind: text, about: light colour, asks: "What colour?", values: "warm white | amber | deep red | daylight | lavender | ice blue | peach | 2700K"}
    brightness: {kind: number, aka: level, range: 5 75, about: brightness in percent, asks: "How bright?"}
    fade: {kind: text, about: length of the transition, asks: "Over how long?", values: "ten seconds | 5 minutes | half an hour | 30 secs | two minutes | 20 min | 1.5 seconds | one minute"}
    power: {kind: choice, about: on or off, asks: "On or off?", values: {"on": "on", "off": "off"}}
add_device_to_scene:
  says: |
    add the {device} to {scene}
    {scene} should set the {brand} {device} to {state}
    take the {device} from {old_scene} and put it in {scene}
    {room} {device} {state} {scene}
    When {scene} runs, wait {delay} and then have the {device} go {state}
    into {scene} rather than {old_scene}, the {brand} one
    I bought 3 new {brand} gadgets, the {room} one belongs in my {scene} scene
    {state} after {delay}, [and try it now](test_run=true)
    Can {scene} include the {room} too?
    the {device} doesn't belong in {old_scene}
    {brand} {device}, {delay} lag, [don't trigger it yet](test_run=false)
    give {scene} the {device} that {old_scene} has
    pop the {device} in the {room} onto {scene} and [show me how it looks](test_run=true)
    {state} is what I want for {scene}
  slots:
    device: {kind: text, aka: entity, about: device to add, asks: "Which device?", values: "ceiling fan | diffuser | smart plug | air purifier | lava lamp | heater | dehumidifier | fountain"}
    scene: {kind: text, about: scene it joins, asks: "Which scene?", values: "Wind Down | honey I'm home | Rise and Shine | dinner for two | Do Not Disturb | lazy sunday | Lights Out | back from the pub"}
    old_scene: {kind: text, about: scene it leaves, asks: "Out of which scene?", values: "Good Night | away for the day | Party Time | reading nook | Up and Out | homework hour | Cosy Evening | all off"}
    brand: {kind: text, about: device maker, asks: "Which make?", values: "Philips Hue | IKEA | Dyson | tp-link | Govee | Aqara | Eve | Xiaomi"}
    room: {kind: text, about: where the device is, asks: "Which room?", values: "bedroom | office | snug | front room | basement | sun room | hallway | loft"}
    state: {kind: text, about: setting in the scene, asks: "Set to what?", values: "low | full power | auto | half speed | standby | 40 percent | eco | level 3"}
    delay: {kind: text, about: wait before it acts, asks: "After how long?", values: "5 seconds | a minute | ten minutes | 30 sec | half an hour | 2 mins | 90 seconds | an hour"}
    test_run: {kind: bool, about: whether to run it now, asks: "Test it now?"}
schedule_thermostat:
  says: |
    {zone} {target_temp} from {start_time} to {end_time}
    {hvac_mode} to {target_temp} {scale} {days}
    hold {target_temp} until {end_time} then drop back to {setback_temp}
    [I'm freezing](hvac_mode=heat), get the {zone} to {target_temp}
    {days}, {setback_temp} while we're out and {target_temp} when we're in
    Finish at {end_time}, kick in at {start_time}, {zone} only
    it says 14 on the dial, I want {target_temp} by {start_time}
    let the {zone} idle at {setback_temp} {scale}
    Could you {hvac_mode} the {zone} {days}?
    {start_time} {days} {target_temp} degrees
    [run the AC](hvac_mode=cool) till {end_time}
    outside those hours {setback_temp} is plenty
    {days} start the {zone} at {start_time}
    go {target_temp} {scale}, falling to {setback_temp} at {end_time}
  slots:
    zone: {kind: text, about: part of the house, asks: "Which zone?", values: "ground floor | bedrooms | annexe | whole house | east wing | attic office | living area | granny flat"}
    target_temp: {kind: text, aka: setpoint, about: temperature wanted, asks: "What temperature?", values: "21 | 19.5 | twenty two | 70 | 20.5 | 68 | twenty | 23"}
    setback_temp: {kind: text, about: temperature at other times, asks: "And the rest of the time?", values: "16 | 15.5 | seventeen | 60 | 12 | 62 | eighteen | 16.5"}
    scale: {kind: text, aka: unit, about: temperature unit, asks: "Which unit?", values: "Celsius | Fahrenheit | C | F | centigrade | celsius | fahrenheit | °C"}
    start_time: {kind: time, about: when it begins, asks: "Starting when?"}
    end_time: {kind: time, about: when it ends, asks: "Until when?"}
    days: {kind: text, about: days it applies, asks: "On which days?", values: "weekdays | every day | at weekends | Mondays and Fridays | all week | on school days | Saturdays | Tuesday to Thursday"}
    hvac_mode: {kind: choice, about: heating or cooling, asks: "Heat or cool?", values: {heat: "heat | warm", cool: "cool | chill"}}
run_robot_vacuum:
  says: |
    have {robot_name} {job} the {rooms}
    {rooms} at {start_at}, {suction}
    {passes} passes and stay away from the {avoid}
    {robot_name}, {job} round the {avoid}
    the baby's down till 3 so go {suction} in the {rooms}
    [the floor's sticky, it needs a wet clean](job=mop), {passes} times over
    At {start_at} start {robot_name} on {saved_route}
    run {saved_route} {suction}
    Mind the {avoid} when you do the {rooms}
    Can {robot_name} go over the {rooms} {passes} times?
    {saved_route} {start_at} {job}
    [crumbs everywhere](job=vacuum), wake {robot_name} up
    do my {saved_route} routine but keep off the {avoid}
    {suction}, x{passes}, not before {start_at}
  slots:
    robot_name: {kind: text, about: the robot's given name, asks: "Which robot?", values: "Dusty | Sir Sweeps a Lot | the little guy | Crumb Hunter | Rosie | Clean Eastwood | downstairs bot | Mr Tidy"}
    job: {kind: choice, about: type of cleaning, asks: "Vacuum or mop?", values: {vacuum: "vacuum | hoover", mop: "mop | wash"}}
    rooms: {kind: list, about: rooms to clean, asks: "Which rooms?", values: "kitchen | hall | living room | bathroom | playroom | pantry | office"}
    avoid: {kind: text, aka: no_go, about: thing to keep clear of, asks: "Avoid what?", values: "dog bowl | Christmas tree | shaggy rug | Lego table | cables | plant stand | drying rack | cot"}
    suction: {kind: text, about: how hard it works, asks: "How powerfully?", values: "quietly | on max | gently | full blast | in eco | on turbo | silently | at medium power"}
    passes: {kind: number, range: 2 4, about: times to cover the floor, asks: "How many passes?"}
    start_at: {kind: time, about: start time, asks: "When?"}
    saved_route: {kind: text, about: saved cleaning routine, asks: "Which routine?", values: "After Dinner | quick once over | Guests Are Coming | muddy paws | Top to Bottom | edges only | Monday Blitz | under the table"}
grant_door_code:
  says: |
    let {guest} in the {door} on {valid_from}
    {pin} for the {role}, good till {valid_until}
    {guest} {door} {valid_from} to {valid_until}
    Our {role} {guest} needs a code, [one use only](single_use=true)
    expire it {valid_until}, start it {valid_from}, label it {code_label}
    we're in Spain, so give the {role} the {door}
    make {pin} open the {door} and save it as {code_label}
    {code_label} is for {guest}, [to come and go as they please](single_use=false)
    Can {guest} use {pin} from {valid_from}?
    not 1234, use {pin}
    until {valid_until} the {door} should accept {code_label}
    {role} arriving {valid_from}, [it should stop working after they're in](single_use=true)
    set {guest} up with {pin} through {valid_until}
    new key called {code_label} for my {role}
  slots:
    guest: {kind: person, about: who gets access, asks: "Who is it for?"}
    role: {kind: text, about: who they are to the household, asks: "Who are they?", values: "cleaner | dog walker | plumber | babysitter | lodger | house sitter | nephew | carer"}
    door: {kind: text, aka: lock, about: lock to open, asks: "Which door?", values: "front door | side gate | garage | back door | patio door | workshop | main entrance | cellar hatch"}
    pin: {kind: code, about: keypad code, asks: "Which code?", values: "%%%% | %%%%%% | %%%%%"}
    valid_from: {kind: date, about: first day of access, asks: "From when?"}
    valid_until: {kind: date, about: last day of access, asks: "Until when?"}
    code_label: {kind: text, about: name for the code, asks: "What should it be called?", values: "While We're Away | tuesday help | Feed the Cat | spare for trades | In Case of Emergency | guest two | Half Term | just this once"}
    single_use: {kind: bool, about: whether it works only once, asks: "Single use?"}
create_automation:
  says: |
    when {trigger}, {action}
    {action} if {trigger} after {not_before}
    call it {rule_name} and put it in {group}
    {rule_name}: {action} between {not_before} and {not_after}
    only [if someone's in](only_when_home=true), {action} as soon as {trigger}
    Add {rule_name} to my {group} rules, at most once every {cooldown}
    up to {not_after} but never earlier than {not_before}, react when {trigger}
    it fired 20 times yesterday, leave {cooldown} between runs of {rule_name}
    I'd like you to {action} whenever {trigger}, [home or not](only_when_home=false)
    {group} {rule_name} {cooldown} gap
    Could something in {group} {action}?
    {trigger} is the cue for {rule_name}
    stop at {not_after} and rest {cooldown} each time
    make a rule named {rule_name} to {action}
  slots:
    trigger: {kind: text, about: event that starts it, asks: "What sets it off?", values: "the front door opens | I leave work | the sun goes down | the washer finishes | there's motion on the drive | a window is left open | the cat flap moves | everyone has left"}
    action: {kind: text, about: what should happen, asks: "What should happen?", values: "turn on the porch light | lock up | close the blinds | start the fan | flash the hall lamp | switch off the heating | boil the kettle | open the garage"}
    rule_name: {kind: text, about: name of the automation, asks: "What is it called?", values: "Welcome Back | who goes there | Last One Out | night owl | Keep It Cool | save the planet | Just in Time | mind the step"}
    group: {kind: text, about: folder of automations, asks: "Which group?", values: "Safe and Sound | outdoors | Energy Savers | pets | Work in Progress | winter only | Daily Life | silly ones"}
    not_before: {kind: time, about: earliest time it may run, asks: "From what time?"}
    not_after: {kind: time, about: latest time it may run, asks: "Until what time?"}
    cooldown: {kind: text, about: minimum gap between runs, asks: "How long between runs?", values: "5 minutes | two hours | 30 seconds | ten mins | 24 hours | 45 min | three days | 1.5 hours"}
    only_when_home: {kind: bool, about: whether it needs someone at home, asks: "Only when someone is home?"}
adjust_blinds:
  says: |
    {motion} the {room} {covering}
    {covering} to {position} at {at_time}
    {side} side, {position}
    [sun's in my eyes](motion=close), do the {side} {covering} {speed}
    {room} {position} {speed}
    At {at_time} {motion} them and put them back at {revert_time}
    Undo it at {revert_time}, but for now {position} in the {room}
    all 4 {covering} {position} please
    [let some light in](motion=open) on the {side} side of the {room}
    Would you {speed} {motion} the {covering}?
    from {at_time} till {revert_time} keep the {side} ones {position}
    {speed} does it, {room}
    I like the {covering} {position} until {revert_time}
    {at_time} {room} {motion}
  slots:
    covering: {kind: text, aka: device_type, about: window covering, asks: "Which covering?", values: "blinds | curtains | shutters | roller shades | drapes | venetians | blackouts | sheers"}
    room: {kind: text, about: room, asks: "Which room?", values: "bedroom | studio | breakfast room | lounge | nursery | home office | en suite | family room"}
    side: {kind: text, about: which windows, asks: "Which side?", values: "south | left | street | garden | west | right-hand | north east | courtyard"}
    motion: {kind: choice, about: open or close, asks: "Open or close?", values: {open: "open | raise", close: "close | lower | shut"}}
    position: {kind: text, about: how far, asks: "How far?", values: "halfway | 30% | three quarters | a third | 80 percent | half mast | two thirds | 15%"}
    speed: {kind: text, about: how fast they move, asks: "How fast?", values: "slowly | quickly | gently | quietly | gradually | smoothly | swiftly | very slowly"}
    at_time: {kind: time, about: when to move them, asks: "When?"}
    revert_time: {kind: time, about: when they go back, asks: "When should they go back?"}
start_washer:
  says: |
    {program} at {temp}, spin {spin}
    wash the {load} so they're done by {finish_by}
    start {start_at}, {program}, with {options}
    {spin} rpm {temp} degrees {load}
    Power's cheap after 11, so run the {load} at {start_at}
    {options} please, and remember this as {preset_name}
    use {preset_name} but at {temp} degrees
    I need it finished {finish_by}, don't begin before {start_at}
    Can you do {program} for the {load}, spinning at {spin}?
    {preset_name} {finish_by} latest
    not cottons, {program}, plus {options}
    save {temp} and {spin} revs under {preset_name}
    the {load} are in, give them {options}
    kick off {preset_name} at {start_at}
  slots:
    program: {kind: text, aka: cycle, about: wash programme, asks: "Which programme?", values: "delicates | quick wash | eco | wool | easy care | heavy duty | hand wash | rinse and spin"}
    load: {kind: text, about: what is being washed, asks: "What is in it?", values: "towels | school uniforms | sheets | jeans | work shirts | dog blankets | nappies | curtains"}
    temp: {kind: number, range: 20 90, about: water temperature, asks: "How hot?"}
    spin: {kind: number, range: 400 1600, about: spin speed, asks: "What spin?"}
    start_at: {kind: time, about: start time, asks: "Start when?"}
    finish_by: {kind: time, about: time it must be done, asks: "Done by when?"}
    options: {kind: list, about: extra settings, asks: "Any extras?", values: "extra rinse | prewash | steam | anti crease | soak | stain boost"}
    preset_name: {kind: text, about: saved wash setting, asks: "Which saved setting?", values: "Muddy Kit | my usual | Handle with Care | sunday sheets | In a Hurry | the big one | Nothing Shrinks | baby things"}
save_camera_clip:
  says: |
    save the {camera} clip of the {subject}
    {clip_start} to {clip_end} {day}, {camera}
    keep the bit with the {subject} as {clip_title}
    {clip_title} goes in {archive} for {retention}
    We got back at 9 and saw a {subject} on the {camera}, hang on to that
    end it at {clip_end}, begin {clip_start}, call it {clip_title}
    {day} {subject} {archive}
    Could you hold {day}'s {camera} footage for {retention}?
    from {clip_start} on the {camera}, into {archive}
    add {clip_title} to my {archive} folder
    cut at {clip_end}, just after the {subject} leaves
    store for {retention} whatever it caught {day}
    {archive} needs that {subject} from {clip_start}
    {camera} up to {clip_end}, {retention}
  slots:
    camera: {kind: text, aka: source, about: camera that recorded it, asks: "Which camera?", values: "doorbell | driveway cam | back garden camera | Ring | porch cam | Nest Cam | bird box camera | garage cam"}
    subject: {kind: text, about: what was filmed, asks: "What does it show?", values: "fox | delivery driver | hedgehog | white van | raccoon | stray cat | postman | deer"}
    day: {kind: date, about: day recorded, asks: "Which day?"}
    clip_start: {kind: time, about: start of the clip, asks: "From what time?"}
    clip_end: {kind: time, about: end of the clip, asks: "To what time?"}
    clip_title: {kind: text, about: name of the clip, asks: "What shall I call it?", values: "Caught in the Act | who ate the tulips | Midnight Visitor | parcel over the fence | Not Again | bin thief part 2 | Look Who's Back | the great escape"}
    archive: {kind: text, about: folder of clips, asks: "Which folder?", values: "Wildlife | show the neighbours | Funny Ones | deliveries | Things That Go Bump | keep forever | Best of the Year | odd goings on"}
    retention: {kind: text, about: how long it is kept, asks: "Keep it how long?", values: "30 days | a year | six months | two weeks | 90 days | a fortnight | 3 years | one month"}
water_garden_zone:
  says: |
    water the {area} for {run_length}
    {emitter} {area} {start}
    give the {plants} {volume} {repeat}
    {repeat} at {start}, {area}
    Add the {area} to {schedule_name}, {run_length} a go
    it hit 35 today, put the {emitter} on the {plants}
    {volume} through the {emitter}
    {schedule_name} should run {repeat}
    Could the {plants} in the {area} get {run_length} at {start}?
    {run_length} {repeat}, save as {schedule_name}
    no more than {volume} on the {area}
    at {start} start {schedule_name} with the {emitter}
    {plants} look thirsty, {volume} please
    put the {plants} on my {schedule_name} plan
  slots:
    area: {kind: text, aka: zone, about: part of the garden, asks: "Which area?", values: "front lawn | raised beds | greenhouse | side border | patio | back yard | balcony | rockery"}
    plants: {kind: list, about: plants to water, asks: "Which plants?", values: "tomatoes | ferns | herbs | seedlings | fruit trees | hostas | strawberries"}
    emitter: {kind: text, about: watering equipment, asks: "Using what?", values: "sprinklers | drip line | soaker hose | misters | pop-ups | micro jets | rotor | bubblers"}
    run_length: {kind: text, about: how long to water, asks: "For how long?", values: "ten minutes | 20 mins | half an hour | 45 minutes | an hour | 5 min | a quarter of an hour | 90 seconds"}
    volume: {kind: text, about: amount of water, asks: "How much water?", values: "10 litres | 2.5 gallons | half an inch | 15 mm | forty litres | 6 L | five gallons | 0.75 inches"}
    start: {kind: time, about: start time, asks: "At what time?"}
    repeat: {kind: text, about: how often, asks: "How often?", values: "daily | every other day | twice a week | on odd days | weekly | every third day | on Sundays | nightly"}
    schedule_name: {kind: text, about: named watering plan, asks: "Which plan?", values: "High Summer | little and often | While We're Gone | new turf | Dawn Soak | keep them alive | Dry Spell | pots only"}
