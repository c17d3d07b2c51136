intents:
  tour_tickets:
    aka: visit | buyTourPlaces
    about: Book places on a distillery tour
    form: tour day time tasters drivers peat access_notes lead_name
    reply: You're booked. Please arrive ten minutes early.
    says: |
      {tasters} tasting and {drivers} driving for {tour} {day}, please
      Is there room on {tour} at {time}? We're off the ferry {day} and have nothing else planned
      {lead_name}, {tour}, {day} at {time}
      My father-in-law has drunk {bottling} for forty years and I'd love to bring him round the place {day}
      We'd like a look round at {time}, {tasters} having the drams, and [the smokier the better](peat=peated)
      Could you put {lead_name} down for {day} with the {peat} flight
      there's {drivers} who'll need takeaway samples and {tasters} who won't, any tour about {time} will do
      I'm a {job} with a rare day off {day} and I fancy {tour}
      I'd like to see round the distillery | can we come and see how it's made? Not sure who's driving yet | tickets please | We're on the island soon and want to book a visit
  trade_visit:
    aka: industry_day | professionalVisit
    about: Arrange a hosted visit for someone in the drinks trade
    form: lead_name job employer day areas bottling
    reply: Our brand team will confirm your visit.
    says: |
      I'm {lead_name}, {job} at {employer}, and I'd like a trade visit {day}
      We pour a lot of {bottling} at {employer} and I'd like to bring the team to see {areas}
      {job} here, any chance of getting behind the scenes {day}?
      {employer} is sending me over {day} to taste {bottling} before we list it
      As a {job} I've done the public tour to death, what I really want is time in {areas}
      trade visit for {lead_name} of {employer}, {time} {day}
      Could your brand team host me at {time}? I'm the new {job} with {employer}
      We're thinking of stocking {bottling}, so could I come professionally {day} and see {areas}
      I work in the industry and would like to visit | do you host people from bars | I'd like to arrange a visit on behalf of my employer | we're stockists, can we come and meet the team
  children_allowed:
    aka: faq_age
    about: Asks whether children may come
    reply: Over-eights may join tours but cannot taste.
    says: Can we bring the wee ones? | is it over 18s only | my teenager wants to tag along | is a baby in a sling ok | what's the minimum age | will a pram get round | do we need to find a sitter
  missed_slot:
    aka: running_late
    about: Says they will be late for a booked tour
    reply: Come to reception and we'll put you on the next one with space.
    says: The ferry's delayed | we're stuck behind a tractor, will you wait | can we catch the group up | we're not going to make the start | took a wrong turn, be there shortly | has it set off without us | sorry, we slept in
  shop_hours:
    aka: faq_opening
    about: Asks when the shop is open
    reply: The shop opens ten to five daily, with no ticket needed.
    says: When do you shut? | can I just pop in for a bottle | are you open Sundays | do I need a ticket to browse | what time do the doors open | is the gift shop closed in winter | will anyone be on the till at lunchtime
slots:
  tour:
    kind: text
    aka: experience
    about: which tour
    asks: Which tour? | Which experience would you like?
    values: Grain to Glass | the Angel's Share | Warehouse No. 9 | Meet the Maker | the Classic | Blend Your Own | Straight from the Cask | the Manager's Walk | Water of Life | A Wee Taste | Behind Closed Doors | the Smugglers' Trail | Old and Rare | Slàinte | the Night Shift | Back to the Source
    says: |
      we'd like to do {} | the tour we want is {} | book us on {} | tickets for {}
    answers: |
      We did the Heritage one last time, so {} | {} sounds more our thing | {}, if it's still running
    changes: |
      switch the tour to {} | we'll do {} rather than {old}
    any: whichever has space
  day:
    kind: date
    aka: visit_date
    about: day of the visit
    asks: Which day? | When are you visiting?
    says: |
      we're over {} | we'd visit {} | it's for {} | our free day is {}
    answers: |
      We sail home on the 17th so {} | {}, weather allowing | och, say {}
    changes: |
      make the day {} | {old} is out, can we come {}
  time:
    kind: time
    aka: start_time
    about: start time
    asks: What time? | Which departure suits?
    says: |
      the {} one | starting at {} | we can be there for {} | about {} would suit
    answers: |
      The bus gets in at 9.40 so {} | {} ideally | I saw one at {} on the website
    changes: |
      move us to {} | {} rather than {old}
    any: we've all day
  tasters:
    kind: number
    range: 2 12
    aka: full_tickets
    about: number who will taste on site
    asks: How many will be tasting? | How many are having the drams?
    says: |
      {} tasting | {} of us are drinking | drams for {} | {} full tickets
    answers: |
      It was fourteen at one point but {} now | {}, and keen ones | just {} I'm afraid
    changes: |
      {} are tasting, not {old} | make it {} drinking
  drivers:
    kind: number
    range: 2 5
    aka: driver_packs
    about: number who take their samples away
    asks: How many need a driver's pack? | How many are driving?
    says: |
      {} driving | {} driver's packs | {} will take their samples home | {} of us have to stay sober
    answers: |
      We'd hoped for one but it's {} | {}, they drew the short straws | {} I think
    changes: |
      it's {} driving now | {} driver's packs instead of {old}
  peat:
    kind: choice
    aka: flight
    about: peated or unpeated tasting
    asks: Peated or unpeated drams? | Which tasting flight?
    values:
      peated: peated | smoky | heavily peated
      unpeated: unpeated | fruity | sherried
    implies:
      peated: I like it to taste of bonfire | can't get enough of Laphroaig | no such thing as too much smoke | nothing tame for us
      unpeated: not the stuff that tastes like TCP | we're Speyside people | can't abide smoke | something gentle and sweet
    says: |
      the {} flight | pour us the {} ones | we prefer {} whisky | {} drams please
    answers: |
      {}, no question | the majority want {} | let's try {} for a change
    changes: |
      swap the flight to {} | {} drams, not {old}
    any: we'll drink anything
  bottling:
    kind: text
    aka: expression
    about: whisky of particular interest
    asks: Which bottling interests you? | Any whisky in particular?
    values: the 12 year old | Cask Strength Batch 7 | An Cuan Mòr | the port wood finish | Winter Gale | the Founder's Reserve | Three Ships Home | the new make | Dark Harbour | the 1998 vintage | Bere Barley | the quarter cask | Sgàil | the festival release | Last Orders | the Madeira hogshead
    says: |
      I'm keen to taste {} | the bottle we care about is {} | please have {} open | we're most interested in {}
    answers: |
      We already know the 10, so {} | {}, customers keep asking for it | mainly {}
    changes: |
      the bottling I meant is {} | open {} instead of {old}
  job:
    kind: text
    aka: role
    about: visitor's job title
    asks: What's your role? | What do you do?
    values: head bartender | spirits buyer | sommelier | bar manager | drinks writer | brand ambassador | beverage director | shop owner | category manager | cask broker | trainee blender | mixologist | duty free supervisor | pub landlord | wholesale rep | food and beverage lead
    says: |
      I'm a {} | I work as {} | my title is {} | my role there is {}
    answers: |
      I was a chef but now I'm {} | {}, for my sins | officially {}
    changes: |
      my job title is {}, not {old} | put my role as {}
  employer:
    kind: company
    aka: business
    about: business the visitor works for
    asks: Which business are you with? | Who do you work for?
    says: |
      I'm with {} | I work for {} | on behalf of {} | the firm is {}
    answers: |
      I left Oddbins, it's {} now | {}, we've an account with you | a wee outfit called {}
    changes: |
      the company is {} | I'm with {}, not {old}
  areas:
    kind: list
    aka: stops
    about: parts of the distillery to see
    asks: Which parts would you like to see? | Where should we take you?
    values: the malting floor | the still house | the cooperage | the dunnage warehouse | the mash room | the bottling hall | the kiln | the blending room | the filling store | the barley fields | the archive | the tun room
    says: |
      I want to see {} | take us through {} | we'd like time in {} | don't let us miss {}
    answers: |
      {}, if visitors are allowed in | above all {} | I've never been inside {}, so that
    changes: |
      add {} | could we fit in {} too | skip {old} | no need to see {old} | {} instead of {old}
  lead_name:
    kind: person
    aka: name
    about: name on the booking
    asks: What name? | Who's the booking for?
    says: |
      I'm {} | put it under {} | the name is {} | tickets in the name of {}
    answers: |
      Hamish is paying but put {} | {}, that's me | better use {}
    changes: |
      the name should be {} | put {} instead of {old}
  needs_step_free:
    kind: bool
    aka: avoid_stairs
    about: whether a route without stairs is needed
    asks: Do you need a step-free route? | Should we avoid the stairs?
    implies:
      true: my wife uses a wheelchair | one of us is on crutches | Dad can't do without his walking frame | we'd not say no to the lift
      false: stairs are no bother | we're all hillwalkers | nobody has trouble getting about | we can manage ladders if need be
  access_notes:
    kind: free
    aka: guide_notes
    about: note for the guide
    asks: Anything the guide should know? | Any notes for us?
    values: |
      It's Alasdair's 60th and he doesn't know we're coming. A wee mention would be lovely.
      My grandfather worked in your maltings from 1951 to 1978 and I'm bringing his photos
      Two of the group are from Osaka and would appreciate a slower pace of talking
      we have to be away by 3 sharp for the last boat
      I lip-read, so it helps if the guide faces us when the machinery is running.
      One of us is coeliac, so no oatcakes with the tasting please
      We bought a share in cask 412 back in 2016. Could we say hello to it?
      strong fumes can set off my asthma so I may step outside now and then
    says: |
      tell the guide: {} | one thing to note, {} | for the booking notes: {} | just so you know, {}
remarks: |
  We've done six distilleries in three days | My pal Fraser says yours is the best | I once paid £90 for a single nip
  We're camping at Port Ellen | It's rained since Monday | I was more of a gin drinker until 2015
unsupported: |
  Can you ship a case to Canada? | what's my old bottle worth | I'd like to buy an empty barrel
  can we get married there | will you sponsor our shinty team | could you book us a hotel
