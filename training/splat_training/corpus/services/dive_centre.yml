intents:
  bookDive:
    aka: reef_trip | join_boat
    about: Join a dive boat
    form: site diveDay cert loggedDives hireGear nitrox
    reply: You're on the boat. Be at the jetty by 7.
    says: |
      keen to get underwater | any spots on the boat | wanna see the reef up close | after a couple of fun dives
      {site} on {diveDay} | I'm {cert} with {loggedDives} dives, take me out | boat {diveDay}, need {hireGear} | {site}, [enriched air thanks](nitrox=true) | room {diveDay}? [never breathed off a tank](cert=none) | going to {site} anytime? I'd need {hireGear}
  serviceGear:
    aka: workshop | reg_service
    about: Have dive equipment serviced
    form: brand needBy
    reply: Drop it in and we'll sort it.
    says: |
      my reg is free flowing | kit's due its annual | got a leaky inflator | can your tech look at my stuff
      service my {brand} | need it overhauled by {needBy} | {brand} reg is hissing, want it back {needBy} | do you fix {brand} | new o-rings before {needBy}? | my {brand} has sat in the shed for years
  askFlying:
    aka: no_fly_time
    about: Flying after diving
    reply: Wait 24 hours before flying.
    says: |
      flight's next morning is that ok | how long before I can get on a plane | no fly time | can I dive on my last day | is altitude a problem after | doing a skydive that arvo, safe? | heading to the airport straight after
  askMedical:
    aka: fit_to_dive
    about: Health conditions and diving
    reply: Some conditions need a dive medical first.
    says: |
      I've got asthma | ok while pregnant? | need a doctor's note? | on blood pressure tablets | got a head cold, can I still go | burst an eardrum once | are diabetics allowed
  askMarineLife:
    aka: what_see
    about: Animals likely to be seen
    reply: Turtles all year and mantas in winter.
    says: |
      will we see sharks | when's manta season | any turtles about | what lives down there | whales around yet? | reckon we'll spot nemo | good for macro critters?
  askNonDiver:
    aka: ride_along
    about: Bringing someone who does not dive
    reply: Passengers and snorkellers are welcome for $60.
    says: |
      can my missus just come for the ride | mate only snorkels | price for someone staying dry | kids on board while I'm down? | bubble watchers allowed | partner wants to sunbake on deck | non diver ticket
slots:
  site:
    kind: text
    aka: diveSite
    about: dive site
    asks: Which site? | Where do you want to go?
    values: Cod Hole | the Yongala | Flynn Reef | Julian Rocks | Navy Pier | Fish Rock | Manta Bommie | the outer reef | Wolf Rock | Steve's Bommie
    says: |
      out to {} | wanna dive {} | {} is on my list | the trip to {}
  diveDay:
    kind: date
    aka: trip_date
    about: day of the dive
    asks: What day? | When are you heading out?
    says: |
      diving {} | the boat {} | going out {} | in the water {}
  needBy:
    kind: date
    aka: due
    about: when serviced gear is needed
    asks: Needed by when? | When do you want it back?
    says: |
      ready by {} | back before {} | collecting it {} | finished by {}
  cert:
    kind: choice
    aka: ticket
    about: certification level
    asks: What cert do you hold? | How qualified are you?
    values:
      none: uncertified | unqualified
      open_water: Open Water | OW
      advanced: Advanced | AOW
      pro: Divemaster | instructor level
    implies:
      none: never done a course | first timer
      open_water: just the basic card | good to 18 metres
      advanced: good to 30 metres | did the second course with the deep dive
      pro: I teach it | I guide divers for a living
    says: |
      I'm {} | level is {} | put me down as {} | currently {}
  loggedDives:
    kind: number
    range: 4 400
    aka: experience
    about: dives logged
    asks: How many logged dives? | What's in your logbook?
    says: |
      {} dives | logged {} | been down {} times | {} in the book
  hireGear:
    kind: list
    aka: rental
    about: gear to hire
    asks: What hire gear? | What haven't you got?
    values: wetsuit | BCD | regs | fins | mask | computer | torch | weights | booties | hood
    says: |
      need to hire {} | lend me {} | haven't got {} | sort me out with {}
  nitrox:
    kind: bool
    aka: eanx
    about: whether nitrox is wanted
    asks: Want nitrox? | Enriched fills?
    implies:
      true: fill mine with EAN32 | nitrox thanks | I want the richer mix | the green and yellow tanks for me
      false: plain air | not trained for nitrox | normal fills are fine | nothing fancy in the tank
  brand:
    kind: text
    aka: maker
    about: equipment maker
    asks: What brand? | Who makes it?
    values: Scubapro | Apeks | Aqualung | Mares | Cressi | Oceanic | Atomic | Hollis | Poseidon | Tusa
    says: |
      it's {} | made by {} | {} gear | brand's {}
