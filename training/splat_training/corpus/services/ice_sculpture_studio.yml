intents:
  commission_sculpture:
    aka: newCommission | order_ice
    about: The client wishes to commission an ice carving.
    form: format subject inclusions unveil_date unveil_time host_company outdoors
    reply: Our carver will send a sketch within two days.
    says: |
      I'd like an ice sculpture | we need a frozen showstopper for the foyer | can you carve something for our gala | ice carving quote
      a {subject} as a {format} for {unveil_date}
      I'm writing from {host_company}; we would like a {subject} in place by {unveil_time}
      could you freeze {inclusions} inside a {subject}
      we want [one you pour vodka through](format=luge) on {unveil_date}
      {unveil_date} at {unveil_time}, [on an open terrace](outdoors=true), a {subject}
      {host_company} turns fifty and the chairman fancies a {format} with {inclusions}
      [it's in the ballroom](outdoors=false), {format}, doors at {unveil_time}
      price for a {subject} w/ {inclusions}, {unveil_date}
      Event for {host_company} on {unveil_date}, one {format} shaped like a {subject}
      [something small for each table](format=centrepiece) containing {inclusions}
  order_clear_cubes:
    aka: barIce | cube_order
    about: The client wants clear cubes for drinks.
    form: cube_count unveil_date
    reply: Your cubes will arrive in a cold box.
    says: |
      I need clear cubes | our bar's out of the big blocks for whisky | cocktail ice order | send more of those two inch squares | want fancy ice for drinks
      {cube_count} cubes please | {cube_count} clear cubes for {unveil_date} | drinks ice for {unveil_date} | restock us with {cube_count}
  info_melt_time:
    aka: how_long_lasts
    about: How long a carving lasts.
    reply: About six hours at room temperature.
    says: how long before it melts | will it last the evening | hours of display? | will it still look good at midnight | how quickly does detail go | does it survive a warm room | lifespan?
  info_drainage:
    aka: meltwater
    about: Where meltwater goes.
    reply: Into a hidden drip tray and tank.
    says: where does the water go | will it flood the floor | is there a drip tray | venue is worried about puddles | do I need a bucket | will the carpet get wet | does it need a drain
  info_weight:
    aka: table_strength
    about: Weight of a carving.
    reply: Up to 120 kg; we supply a plinth.
    says: how heavy is it | will a trestle table hold it | weight? | can two people move it | do I need a reinforced stand | how many kilos | too heavy for a glass table?
  info_removal:
    aka: after_event
    about: Removal after the event.
    reply: We collect everything next morning.
    says: who takes it away | do you come back after | what do we do with it at the end | is breakdown included | must we return the plinth | do you clear up | collection afterwards?
slots:
  format:
    kind: choice
    aka: piece_type
    about: The type of piece.
    asks: Which format? | Luge, centrepiece or statue? | How will it be used?
    values:
      luge: luge | drinks luge | shot chute
      centrepiece: centrepiece | table piece | tabletop carving
      statue: statue | full-size figure | freestanding sculpture
    implies:
      luge: drinks should run through it | people will put their glass under it | the most interactive
      centrepiece: the smallest you do | to sit among the plates | low enough to talk over
      statue: as tall as a person | your most imposing | it should tower over the entrance
    says: |
      as a {} | we'd like a {} | a {} please | make it a {} | the {} option
  subject:
    kind: text
    aka: shape
    about: What it depicts.
    asks: What subject? | Which shape? | What shall we carve?
    values: swan | dragon | polar bear | racing car | pair of doves | stag | violin | globe | seahorse | crown | lighthouse | elephant
    says: |
      carve a {} | shaped like a {} | it should be a {} | depicting a {} | subject is a {}
  inclusions:
    kind: list
    aka: frozen_in
    about: Objects frozen inside.
    asks: Any inclusions? | Anything frozen inside? | What should we embed?
    values: gold leaf | lemon slices | glitter | holly | seashells | playing cards | LED lights | berries
    says: |
      with {} inside | embed {} | freeze in {} | containing {} | suspend {} in it
  unveil_date:
    kind: date
    aka: evt_date
    about: The event date.
    asks: On what date? | When's the event? | Which day is it needed?
    says: |
      on {} | the gala is {} | needed {} | deliver {} | our date is {}
  unveil_time:
    kind: time
    aka: ready_at
    about: When it must be in place.
    asks: What time is the unveiling? | Ready by what time? | When do doors open?
    says: |
      in place by {} | doors at {} | unveiling at {} | ready for {} | guests walk in at {}
  host_company:
    kind: company
    aka: client
    about: The hosting firm.
    asks: Which company? | Who is hosting? | Whom do we invoice?
    says: |
      I'm with {} | hosted by {} | bill {} | client is {} | on behalf of {}
  outdoors:
    kind: bool
    aka: is_outside
    about: Whether it stands outside.
    asks: Will it be outdoors? | Is it outside? | In the open air?
    implies:
      true: it's outside | on the lawn | it'll be by the pool in the sun | it's a rooftop party | there's no roof over it
      false: it's indoors | in the ballroom | the room is air conditioned | it's for the hotel lobby | we're in a basement club
  cube_count:
    kind: number
    range: 50 900
    aka: qty
    about: Number of cubes.
    asks: How many cubes? | Quantity? | How many drinks will you pour?
    says: |
      {} cubes | send {} | {} pieces | we need {} | a case of {}
