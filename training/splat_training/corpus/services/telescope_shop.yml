intents:
  recommend_scope:
    aka: buy_telescope | scopeFinder
    about: The customer wants help choosing and buying a telescope.
    form: design targets budget skies_city wants_goto accessories
    reply: We will hold the best match for you.
    says: |
      I want to buy a telescope | which scope should I get | saw Saturn through a friend's and now I'm hooked | my kid won't stop asking about the stars, sell me something
      {design} under {budget} for {targets}
      I live in {skies_city} and want to see {targets}
      Retired at last with {budget} to spend. [I'd like it to find things for me](wants_goto=true)
      [most aperture for the money](design=reflector), {budget} max
      a {design} with {accessories}, shipping to {skies_city}
      for {targets}, [happy to star hop](wants_goto=false), around {budget}
      balcony in {skies_city}, need [the most compact tube](design=catadioptric)
      upgrading to a {design}, mainly {targets}, also need {accessories}
      {budget} including {accessories}, what scope
      beginner from {skies_city}, {budget}, thinking {design}
  book_service:
    aka: collimation | scopeRepair
    about: The customer wants a telescope serviced.
    form: scope_model dropoff
    reply: The workshop will expect you.
    says: |
      my scope needs servicing | stars look like comets lately | can you align my mirrors | focuser is stuck | there's fungus on the lens
      service my {scope_model} | can I bring it for collimation {dropoff} | dropped my {scope_model}, could leave it with you {dropoff} | {scope_model} needs a tune-up
  faq_solar:
    aka: sun_viewing
    about: Viewing the Sun.
    reply: Only ever with a certified front-mounted solar filter.
    says: can I look at the sun | safe for an eclipse? | how do I see sunspots | are sunglasses enough | solar filter needed? | would sunlight damage it | is it dangerous pointed at the sun
  faq_daytime:
    aka: terrestrial
    about: Using a telescope on land.
    reply: Refractors work well with an erecting prism.
    says: can I use it for birds | good for watching ships? | is the image upside down on land | does it double as a spotting scope | daytime scenery? | can I look at mountains | ok for wildlife
  faq_phone_photos:
    aka: smartphone
    about: Taking pictures with a phone.
    reply: A clamp adapter fits any phone.
    says: can I take pics with my phone | iphone adapter? | how do I photograph through it | will my android attach | can I get moon shots for instagram | is there a phone holder | do I need a proper camera
  faq_star_party:
    aka: events
    about: Public observing nights.
    reply: First Friday of each month, if clear.
    says: do you run stargazing nights | when's the next star party | any events | is there a club | can I come and look through some | public observing? | do you host meetups
slots:
  design:
    kind: choice
    aka: optics
    about: Optical design.
    asks: Which design? | Refractor, reflector or compound? | What matters most in the tube?
    values:
      refractor: refractor | lens scope | apo
      reflector: reflector | Newtonian | Dobsonian
      catadioptric: compound scope | Maksutov | Cassegrain
    implies:
      refractor: the least maintenance | the classic kind like Galileo's | no mirrors
      reflector: most aperture for the money | a big light bucket | the one you look into from the side
      catadioptric: the most compact tube | long focal length that fits a backpack | lens and mirror combined
    says: |
      a {} | I prefer a {} | thinking {} | make it a {} | {} ideally
  targets:
    kind: list
    aka: objects
    about: What they want to see.
    asks: Which targets? | What do you want to see? | What draws you to the sky?
    values: the Moon | Saturn's rings | galaxies | nebulae | Jupiter | comets | double stars | Mars
    says: |
      to see {} | mainly {} | interested in {} | for viewing {} | I love {}
  budget:
    kind: money
    range: 100 4000
    aka: max_price
    about: Spending limit.
    asks: Your budget? | Price range? | What can you spend?
    says: |
      under {} | {} to spend | budget is {} | around {} | {} at most
  skies_city:
    kind: city
    aka: location
    about: Where they observe.
    asks: Which city? | Where do you observe? | Where's home?
    says: |
      I live in {} | observing from {} | near {} | home is {} | under {} skies
  wants_goto:
    kind: bool
    aka: computerised
    about: Wants a motorised mount.
    asks: Do you want GoTo? | A computerised mount? | Should it find objects itself?
    implies:
      true: it should find things for me | GoTo please | I can't read star charts | I want to steer it from an app | it needs motor tracking
      false: manual is fine | I like star hopping | no electronics | hunting is half the fun | I'd rather push it by hand
  accessories:
    kind: list
    aka: acc
    about: Accessories.
    asks: Any accessories? | What extras? | Anything else in the box?
    values: a Barlow | a moon filter | a red torch | a carry case | a star atlas | a dew shield | a zoom eyepiece | a power pack
    says: |
      with {} | add {} | also need {} | include {} | plus {}
  scope_model:
    kind: text
    aka: model
    about: Telescope to service.
    asks: Which model? | What scope is it? | What's written on the tube?
    values: NexStar 8SE | Skyliner 200P | ETX-90 | Heritage 130 | Evostar 80ED | AstroMaster 114 | StarBlast | Skymax 127 | LX200 | RedCat 51 | Orion XT8 | Tal-1
    says: |
      it's a {} | my {} | model {} | I own a {} | tube says {}
  dropoff:
    kind: date
    aka: bring_in
    about: Drop-off day.
    asks: Drop-off day? | When can you bring it? | Which day suits?
    says: |
      I'll bring it {} | dropping off {} | in town {} | come by {} | leave it {}
