intents:
  reserve_cruise:
    aka: book_voyage | RES_NEW
    about: Guest wishes to book a cruise.
    form: region sail_date stateroom guests past_guest
    reply: Your stateroom is on hold for 48 hours.
    says: |
      we'd like a vacation at sea | thinking of sailing for our anniversary | any cabins left | book me a cruise
      {region} leaving {sail_date} | {stateroom} for {guests} | {guests} guests to {region} | {region} again, [it's our fifth with you](past_guest=true) | sailing {sail_date}, [I want to sit outside my room](stateroom=balcony) | {stateroom} to {region} on {sail_date} for {guests}
  book_excursion:
    aka: shore_trip | SHOREX
    about: Guest wishes to book a trip ashore.
    form: excursion port cabin_no guests
    reply: Tickets will be delivered to your stateroom.
    says: |
      want something to do when we dock | sign us up for a day ashore | don't want to stay on the ship in port | add a tour
      {excursion} in {port} | {guests} for the {excursion} | put the {excursion} on cabin {cabin_no} | get us on something in {port} | {cabin_no} would like the {excursion} | a guided outing at {port} for {guests}
  faq_gratuities:
    aka: tipping
    about: Tips on board.
    reply: A daily gratuity is added to your account.
    says: |
      are tips included | what do I leave the steward | what's this daily service charge | can I remove gratuities | should I bring cash for the waiters | tipping etiquette | can I prepay the crew's share
  faq_drinks:
    aka: beverage_pkg
    about: Drinks packages.
    reply: The beverage package is $65 a day.
    says: |
      is booze included | all you can drink price | do sodas cost extra | does the package cover lattes | must we both buy the bar plan | cocktail limit per day? | is wine free at dinner
  faq_missed_ship:
    aka: all_aboard
    about: Returning late to the ship.
    reply: The ship waits only for our own excursions.
    says: |
      will the ship wait for us | what if we're late back | when is all aboard | would you really leave without me | how do I catch up if I'm left behind | when's the gangway pulled | last tender time
  cabin_issue:
    aka: housekeeping
    about: Something is wrong in the stateroom.
    reply: Your steward is on the way.
    says: |
      toilet won't flush | our room is freezing | sewage smell in here | beds weren't made | the safe is jammed | no hot water | door key quit working
slots:
  region:
    kind: text
    aka: itinerary
    about: Cruise destination.
    asks: Which region? | Where would you like to sail?
    values: Alaska | the Caribbean | the Greek Isles | the fjords | Hawaii | the Baltic | Panama Canal | Bermuda | Antarctica | the Med
    says: |
      to {} | we dream of {} | cruising {} | the one around {}
  sail_date:
    kind: date
    aka: embark
    about: Embarkation day.
    asks: Sail date? | When would you leave?
    says: |
      sailing {} | embarking {} | leave {} | boarding {}
  stateroom:
    kind: choice
    aka: cabin_cat
    about: Cabin category.
    asks: Which stateroom? | What kind of cabin?
    values:
      inside: inside cabin | interior
      oceanview: ocean view | outside cabin
      balcony: balcony | veranda
      suite: suite | penthouse
    implies:
      inside: don't need a window | dark and cheap is fine
      oceanview: a porthole is enough | just a window for daylight
      balcony: our own bit of deck | fresh air from the room
      suite: with a butler | separate living room please
    says: |
      we'd like the {} | {} category | book the {} | {} please
  guests:
    kind: number
    range: 1 8
    aka: pax
    about: Number of guests.
    asks: How many guests? | How many in your party?
    says: |
      {} guests | {} of us | party of {} | {} adults
  past_guest:
    kind: bool
    aka: repeat_cruiser
    about: Whether they have sailed with us before.
    asks: Are you a past guest? | Have you sailed with us?
    implies:
      true: we sailed with you last spring | I'm in your loyalty club | we're regulars | loved your ship last time
      false: first cruise ever | we've only used other lines | new to you | never set foot on a ship
  excursion:
    kind: text
    aka: tour
    about: The trip ashore.
    asks: Which excursion? | What would you like to do?
    values: whale watch | zipline | winery tour | glacier hike | catamaran snorkel | ruins tour | cooking class | jeep safari | beach day | dog sledding
    says: |
      the {} | we'd enjoy the {} | down for the {} | tickets for the {}
  port:
    kind: city
    aka: port_of_call
    about: Port of call.
    asks: Which port? | At which stop?
    says: |
      in {} | when we dock at {} | the {} stop | ashore in {}
  cabin_no:
    kind: code
    aka: room
    about: Stateroom number.
    asks: Cabin number? | What's on your door?
    values: D%%% | R%%%%
    says: |
      cabin {} | we're in {} | charge to {} | stateroom {}
