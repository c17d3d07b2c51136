intents:
  book_bulky_collection:
    aka: bulkyPickup | large_item_req
    about: Arrange for large household items to be taken away
    form: items home_address pickup_day left_at needs_lifting
    reply: The crew is booked.
    says: |
      need some old furniture taking away | got stuff too big for the bin and no car | bulky collection please | clearing out mums house, can the council fetch the big things
      can you take my {items} | {items} to go from {home_address} on {pickup_day} | could the van come {pickup_day} for the {items}, it'll be {left_at}
      want rid of the {items} but [I can't carry anything](needs_lifting=true) | big item pickup at {home_address} | I'd like a large waste collection {pickup_day}
  report_missed_bin:
    aka: missed_coll | binNotEmptied
    about: The resident's bin was not emptied
    form: bin_type due_day home_address
    reply: We'll return within two working days.
    says: |
      lorry drove straight past us again | my bin is still full | whole street got done except mine | Nobody came for the rubbish.
      {bin_type} bin wasnt emptied {due_day} | you skipped {home_address} | put it out {due_day} and its still sat there
      [all my cans and cardboard](bin_type=recycling) got left behind | missed {bin_type} collection at {home_address}, was due {due_day} | they forgot the {bin_type} one
  order_bin:
    aka: replacement_container | newBin
    about: Request a new or replacement bin
    form: bin_type household_size home_address
    reply: It will be delivered within ten days.
    says: |
      someone nicked my wheelie bin | lid's snapped off | just moved in and theres nothing to put rubbish in | need a bigger bin
      can I get a new {bin_type} bin | send a {bin_type} bin to {home_address} | there's {household_size} of us and one bin isn't enough
      wheel came off the [one for grass cuttings](bin_type=garden) | replacement for {home_address} pls | family of {household_size}, want a second {bin_type} bin
  faq_what_goes_where:
    aka: ask_sorting
    about: Which things can be recycled
    reply: Clean paper, card, tins and plastic bottles can be recycled.
    says: |
      can pizza boxes be recycled | where do batteries go | is polystyrene ok in the blue one | do i need to rinse jars | which bin for nappies | What plastics do you accept? | foil, yes or no
  faq_tip_hours:
    aka: hwrc_opening
    about: Opening times of the recycling centre
    reply: The centre opens 8 to 6 daily.
    says: |
      when's the tip open | is the dump shut on sundays | recycling centre hours | how late can I drive over with a load | What time do the gates close at the waste site? | tip open bank holidays? | earliest i can drop stuff off myself
  complain_crew:
    aka: crewConduct
    about: Complaint about how the collection crew behaved
    reply: Sorry. A supervisor will look into it.
    says: |
      binman swore at me | they left litter all down the road | your lot keep dumping the empty bin across my drive | the truck clipped my hedge and drove off | I wish to complain about the crew | so much shouting from the loaders | they chuck the boxes about like they don't care
slots:
  items:
    kind: list
    aka: bulky_items | stuff
    about: large things to be removed
    asks: Which items are going? | What are we taking away?
    values: sofa | double mattress | fridge freezer | wardrobe | washing machine | dining table | armchair | rolled carpet | chest of drawers | bed frame
    says: |
      the {} can go | take the {} | I'm getting rid of the {} | it's just the {} to load
  home_address:
    kind: address
    aka: addr | property
    about: where the resident lives
    asks: What's your address? | Where do you live?
    says: |
      I live at {} | we're at {} | the house is {} | address is {}
  pickup_day:
    kind: date
    aka: coll_dt
    about: day the van should come
    asks: Which day for the pickup? | When shall we come?
    says: |
      fetch it {} | send the van {} | I'll have it ready for {} | {} suits for the pickup
  due_day:
    kind: date
    aka: missedOn
    about: day the bin should have been emptied
    asks: Which day was it due? | When should it have been emptied?
    says: |
      it was due {} | they should have come {} | you missed us {} | nobody turned up {}
  bin_type:
    kind: choice
    aka: container | waste_stream
    about: which bin is meant
    asks: Which bin is it? | What do you put in it?
    values:
      general: general waste | black | refuse
      recycling: recycling | mixed recycling
      garden: garden | green waste
      food: food | kitchen waste
    implies:
      general: the one for everything else | stuff that goes to landfill
      recycling: tins and bottles | where the cardboard goes
      garden: leaves and hedge clippings | the one I empty the mower into
      food: peelings and leftovers | little caddy for plate scrapings
    says: |
      it's the {} bin | the {} one | I mean our {} container | this is about the {} bin
  left_at:
    kind: text
    aka: pickup_spot
    about: where on the property the items will be
    asks: Where will the items be left? | Where should the crew look?
    values: on the drive | by the front gate | in the back alley | next to the garage | under the carport | on the lawn | in the porch | beside the bin store | at the kerb | behind the side fence
    says: |
      I'll leave it {} | everything will be {} | look {} | they'll find it {}
  needs_lifting:
    kind: bool
    aka: assisted
    about: whether the resident needs help carrying things out
    asks: Do you need help lifting? | Should the crew carry it out for you?
    implies:
      true: I'm 86 and can't shift it | my back's gone | I'll need a hand getting it out | I use a wheelchair so they'd have to fetch it
      false: I can drag it out myself | my son will carry it down | no help needed | it's already outside
  household_size:
    kind: number
    range: 2 10
    aka: occupants
    about: people living in the home
    asks: How big is the household? | How many people live there?
    says: |
      there's {} of us | {} people live here | we're a family of {} | household of {}
