intents:
  order_feed:
    aka: feed_order | placeOrder
    about: Order livestock feed
    form: ration tonnes pack delivery_day farm_name forklift
    reply: That's on the lorry list.
    says: |
      bin's nearly empty | need more feed | cattle will be eating the gates by the weekend
      {tonnes} tonne of {ration} for {delivery_day} | {ration} to {farm_name} please | send {ration} in {pack}, [loader's here to lift it off](forklift=true)
      {farm_name} here, {tonnes} ton {ration}, [blow it in the silo](pack=bulk) | can you get a load out {delivery_day} | usual again please | running low on {ration}
  book_nutritionist:
    aka: ration_advice | farmVisit
    about: Request a visit from the nutrition adviser
    form: farm_name head_count concern
    reply: Our adviser will ring to fix a time.
    says: |
      yields are down and I think it's the diet | can your adviser call in | want someone to go over the ration
      send the nutritionist to {farm_name} | need a diet plan for {head_count} head | {head_count} ewes at {farm_name} not thriving, can someone look
      get your feed specialist out to {farm_name} | could do with an expert eye on the stock | advice visit for {head_count} cows | who can work out a winter diet for {head_count} stores
  bad_batch:
    aka: quality_complaint
    about: Feed is mouldy or poor
    reply: Stop feeding it and we will replace the batch.
    says: |
      last lot's mouldy | it's all dust | they won't touch it and it smells sour | Weevils in the bags | pellets came damp | found plastic in the mix | set like concrete in the bin
  short_load:
    aka: weight_dispute
    about: Less was delivered than billed
    reply: We'll check the weighbridge ticket.
    says: |
      ticket says 8 ton, never is | two bags short | pallet was missing a layer | Billed for more than came | only half the order got tipped | load looked light | count doesn't match the note
  faq_credit:
    aka: payment_terms
    about: Asks about credit terms
    reply: Accounts are due on the 28th of the next month.
    says: |
      can I settle after harvest | how long to pay | do you do 60 days | Any discount for paying early? | interest on overdue? | can it wait for the milk cheque | what are your terms
  faq_organic:
    aka: ask_gm
    about: Asks about organic or GM status
    reply: Our green label range is certified organic and non-GM.
    says: |
      is it GM free | do you do organic | where's the soya from | Will it pass my Soil Association audit? | any modified maize in it | got certified lines? | is the grain grown without sprays
slots:
  ration:
    kind: text
    aka: product
    about: feed product
    asks: Which ration? | What are you after?
    values: ewe nuts | dairy cake | layers pellets | rolled barley | calf starter | beef finisher | lamb creep | sugar beet pulp | sow rolls | mixed corn | maize gluten
    says: |
      it's {} we want | send {} | same {} as before | we feed {}
  tonnes:
    kind: number
    range: 1 28
    aka: qty_t
    about: weight ordered in tonnes
    asks: How many tonnes? | How much do you want?
    says: |
      {} tonne | make it {} ton | {} tonnes should do | a {} tonne load
  head_count:
    kind: number
    range: 20 900
    aka: herd_size
    about: number of animals
    asks: What's the head count? | How many animals?
    says: |
      we run {} head | {} animals | herd of {} | milking {}
  pack:
    kind: choice
    aka: packaging
    about: how the feed is packed
    asks: What pack type? | Loose, totes or sacks?
    values:
      bulk: bulk | loose form
      tote: totes | dumpy bags
      sack: sacks | 25kg bags
    implies:
      bulk: blow it in the silo | tip it on the shed floor
      tote: the big ones with lifting loops | half tonne lots I can hang on the tines
      sack: something I can carry on my shoulder | small enough to lift by hand
    says: |
      in {} | we take it in {} | {} please | deliver as {}
  delivery_day:
    kind: date
    aka: del_date
    about: delivery day
    asks: Delivery day? | When do you need it?
    says: |
      bring it {} | need it by {} | lorry for {} | drop it {}
  farm_name:
    kind: text
    aka: holding
    about: name of the farm
    asks: Farm name? | Where are we coming to?
    values: High Fell Farm | Brook End | Manor Farm | Ty Coch | Westerton Mains | Cold Harbour | Glebe Farm | Nether Hall | Oak Tree Dairy | Long Acre
    says: |
      we're {} | it's for {} | up at {} | the holding is {}
  forklift:
    kind: bool
    aka: can_unload
    about: whether the farm can unload by machine
    asks: Got a forklift? | Can you lift pallets off yourselves?
    implies:
      true: we've a telehandler | forklift's in the yard | I'll lift it off with the tractor | loader will be ready
      false: no forklift | loader's broken down | it'll have to come off by hand | nothing here to lift with
  concern:
    kind: free
    aka: issue
    about: what is worrying the farmer
    asks: What's your concern? | What have you noticed in the stock?
    values: |
      butterfat has dropped since we opened the second clamp | ewes are too thin coming up to lambing | calves scouring and not putting weight on after weaning | Shells have gone thin and we lose a tray a day | finishers are taking a month longer than last year on the same silage
    says: |
      worry is {} | tell the adviser {} | what I'm seeing is {} | trouble being {}
