intents:
  order_feed: {aka: bulk_order, about: order animal feed, form: farm_name species tonnes herd_size additives delivery_day bagged}
  complain_batch: {aka: quality_issue, about: report a problem with delivered feed, form: batch_no complaint}
  ask_minimum: {aka: faq_smallest_load, about: smallest order delivered}
  ask_shelf_life: {about: how long feed keeps}
  ask_gm_content: {about: whether feed contains GM ingredients}
slots:
  farm_name: {kind: company, aka: account, about: the customer's farm, asks: "Which farm is it for?"}
  species: {kind: choice, aka: livestock, about: animals being fed, asks: "What are you feeding?", values: cattle | sheep | pigs | poultry}
  tonnes: {kind: number, aka: qty, about: tonnes of feed, asks: "How many tonnes?"}
  herd_size: {kind: number, aka: head_count, about: number of animals, asks: "How many animals?"}
  additives: {kind: list, about: supplements mixed in, asks: "Anything mixed in?"}
  delivery_day: {kind: date, about: day of delivery, asks: "When do you want it?"}
  bagged: {kind: bool, about: whether it comes in bags rather than loose, asks: "Do you want it bagged?"}
  batch_no: {kind: code, aka: lot, about: batch number, asks: "What's the batch number?"}
  complaint: {kind: free, about: what is wrong with the feed, asks: "What's wrong with it?"}
chats:
- |
  order_feed> [320](herd_size) [ewes](species=sheep) about to lamb and the bin's near empty, send [6](tonnes) tonne
  ? farm_name
  > [Cwm Isaf](farm_name)
  ? bagged
  deny,answer> [blow it straight in the silo](bagged=false)
  ? delivery_day: The lorry is your way on Saturday. Any good?
  affirm,answer> [champion](delivery_day=Saturday), and put [magnesium](additives) in
  ! 6 tonnes loose with magnesium, on Saturday. Right?
  deny,answer> round it up to [8](tonnes), grass is late
- |
  complain_batch> opened Tuesday's load and [it's clumped and smells of mould](complaint)
  ? batch_no
  none> docket's in the ute, gimme a minute
  ? batch_no
  > invoice is 55102, batch is [B7-3391](batch_no)
  ask_shelf_life> how long should it last in a dry shed anyway
  ! About three months.
  human_handoff> get the rep to come on here would ya
- |
  order_feed> Good day, this is [Adebayo Integrated Farms](farm_name). Our [layers](species=poultry) need mash before [month end](delivery_day)
  ? tonnes
  > we have [5000](herd_size) birds
  ? tonnes: For that flock I'd suggest 4 tonnes.
  deny,answer> store cannot contain it, make it [two](tonnes)
  ? additives
  > [oyster shell](additives) and [toxin binder](additives)
  ? bagged
  affirm,answer> [the boys will carry it by hand so sacks](bagged=true)
- |
  ask_minimum> would yall come out for just 1 ton
  ! One tonne is our minimum.
  order_feed> ok [1](tonnes) then, for my [hogs](species=pigs), with [lysine](additives) and [zinc](additives)
  ? delivery_day
  > [I'm always home so whenever](delivery_day=any)
  ? herd_size
  > had 30, sold some, [eighteen](herd_size) now
  ? farm_name
  > [Rocking K Ranch](farm_name). vet says no [zinc](additives-) so pull that
- |
  order_feed> usual nuts for the [milking herd](species=cattle) at [Ballyduff Dairy](farm_name) please
  ? tonnes: Your last two loads were 12 and 16 tonnes.
  > [the bigger](tonnes=16)
  ? additives
  ask_gm_content> is the soya in it modified? creamery keeps asking
  ? additives: It's all non-GM. Anything mixed in?
  > [yeast](additives), [biotin](additives)
  ? delivery_day
  > [the 27th](delivery_day), and try [seaweed meal](additives) in place of [that first one](additives-=yeast)
- |
  order_feed> want [3](tonnes) tons for [90](herd_size) animals, [in 50kg bags](bagged=true)
  ? species
  > [buffaloes no, only cows](species=cattle)
  ? delivery_day
  > [day after tomorrow](delivery_day)
  ? farm_name
  > road is flooded sir, [hold the date](delivery_day=none), I will inform later
  none> do you purchase maize from farmers also
- |
  greet> hiya
  complain_batch> not happy with lot [PX5520](batch_no)
  ? complaint
  > [half of it is dust instead of pellets](complaint)
  ! I've logged dusty pellets from PX5520.
  > hold up that was the good pallet. bad one's [PX5526](batch_no)
  order_feed> and I'll need [1.5](tonnes) tonnes more to keep the [turkeys](species=poultry) going
- |
  order_feed> [weaner piglets](species=pigs) arriving so I need starter on [2 September](delivery_day), with [probiotic](additives) and [iron](additives)
  ? herd_size
  > [240](herd_size), going to [Hoeve De Linde](farm_name)
  ? bagged
  > [both ways work here](bagged=any)
  ? tonnes
  > [five](tonnes). and [keep it plain after all](additives=none), I dose by the water
  thank,goodbye> thanks, until next time
