intents:
  plan_session:
    aka: whatsUp | sky_plan
    about: Plan what to observe on a given night
    form: town night start stop optics target dark_site
    reply: Here is your observing plan.
    says: |
      what's up in the sky | clouds finally cleared, what now | plan my observing | want to show the kids some stars
      can I see {target} from {town} | {night} from {start} to {stop} with {optics} | Hi, got {optics} for my birthday and want to find {target}
      [camping miles from any lights](dark_site=true) on {night} | I'm in {town}, out at {start}, [no equipment at all](optics=eyes)
      best moment for {target} on {night}? must be in bed by {stop} | {town}, {optics}, [streetlamps everywhere](dark_site=false)
      club night is {night} near {town}, need a list | [hauling out the big Dobsonian](optics=telescope) at {start} for {target} | what's worth a look in {town} before {stop}
  satellite_pass:
    aka: flyover | sat_lookup
    about: Find the next visible pass of a spacecraft
    form: satellite town
    reply: Here is the next pass.
    says: |
      when's the next flyover | want to wave at the astronauts | satellite pass times | any spacecraft going over | when will that moving dot come back
      {satellite} over {town} | next pass of {satellite} | when does {satellite} cross my sky | satellites passing {town}?
  faq_magnitude:
    aka: brightness_scale
    about: What magnitude means
    reply: Lower numbers are brighter.
    says: |
      what is magnitude | why negative numbers | is mag 6 bright | explain the brightness scale | lower is brighter?? | what's the mag column | apparent vs absolute
  faq_bortle:
    aka: darkness_scale
    about: What the Bortle scale means
    reply: It rates sky darkness from one to nine.
    says: |
      what's bortle | how is light pollution measured | is class 4 good | meaning of the map colours | explain sky darkness ratings | what does sqm mean | bortle 9 is worst right
  faq_sun:
    aka: solar_safety
    about: Looking at the sun safely
    reply: Never without a certified solar filter.
    says: |
      can I look at the sun | are sunglasses enough for an eclipse | need a solar filter? | how to see sunspots safely | will the sun blind me | welding glass ok? | is daytime viewing dangerous
  faq_horoscope:
    aka: astrology
    about: Asks for astrology
    reply: I only do astronomy.
    says: |
      what's my horoscope | I'm a leo, good week? | read my birth chart | are we compatible signs | do you do astrology | will retrograde ruin my love life | what's my rising sign
slots:
  town:
    kind: city
    aka: observer_loc
    about: observer's location
    asks: Which town? | Where will you be? | Your location?
    says: |
      from {} | I'm in {} | just outside {} | observing at {} | we live near {}
  night:
    kind: date
    aka: obs_date
    about: date of observing
    asks: Which night? | What date? | When are you going out?
    says: |
      on {} | going out {} | for {} | clear skies due {} | the night is {}
  start:
    kind: time
    aka: t0
    about: when observing begins
    asks: Start time? | When will you be set up? | From when?
    says: |
      from {} | out at {} | set up by {} | starting {} | beginning around {}
  stop:
    kind: time
    aka: t1
    about: when observing ends
    asks: Stop time? | When will you pack up? | Until when?
    says: |
      until {} | packing up at {} | in bed by {} | finish {} | no later than {}
  optics:
    kind: choice
    aka: gear
    about: what they observe with
    asks: What optics? | What will you look through? | Eyes, binoculars or telescope?
    values:
      eyes: naked eye | my own eyes | unaided eyes
      binoculars: binoculars | binos | field glasses
      telescope: a telescope | a scope | my telescope
    implies:
      eyes: no equipment | just lying on a blanket looking up | simplest way, nothing to carry
      binoculars: a pair of 10x50s | the pair I use for birds | the handheld ones on a neck strap
      telescope: an eight inch Dobsonian | biggest mirror in the club | my refractor on its mount
    says: |
      using {} | with {} | I'll rely on {} | viewing by {} | only {}
  target:
    kind: text
    aka: object
    about: object they most want to see
    asks: Any target? | What do you most want to see? | Which object?
    values: Saturn | the Orion Nebula | Andromeda | M13 | the Pleiades | Jupiter's moons | the milky way | Albireo | Mars | the Perseids | the Double Cluster | venus
    says: |
      I want to see {} | hunting {} | target is {} | aiming at {} | hoping to catch {}
  satellite:
    kind: text
    aka: craft
    about: spacecraft to spot
    asks: Which satellite? | What craft are you after? | What should I track?
    values: the ISS | Hubble | Tiangong | starlink | Envisat | the space station | BlueWalker 3 | Crew Dragon | Terra | NOAA 19 | Landsat 9 | Aqua
    says: |
      track {} | the satellite is {} | passes of {} | waiting for {} to go over | follow {}
  dark_site:
    kind: bool
    aka: ruralSky
    about: whether the sky is free of light pollution
    asks: Is it a dark site? | Are you away from city glow? | Is the sky properly black there?
    implies:
      true: pitch black out here | middle of the desert | no lights for miles | it's a dark sky reserve | can't see my own hand
      false: lots of light pollution | downtown balcony | the sky glows orange | next to a floodlit stadium | streetlights all round
