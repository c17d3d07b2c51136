intents:
  order_favours:
    aka: bulk_candles | customPour
    about: Order a batch of personalised candles
    form: vessel scent how_many need_by vegan_wax label_line
    reply: We'll pour your batch this week.
    says: |
      I'd like personalised candles | need a little something for every guest to take home | candle favours pls | want our own candles for the shop
      {how_many} {scent} candles in {vessel}
      Hi lovely, baby shower on {need_by}, could I get {how_many} in {scent}
      {vessel} please, [nothing from animals](vegan_wax=true), {how_many} of them
      [guests are flying home so nothing breakable](vessel=tins), by {need_by}
      {scent} for {need_by}, [beeswax is lovely](vegan_wax=false)
      my salon wants {how_many} own-label {vessel}
      can you pour {scent} into [your most luxurious pots](vessel=ceramic)
      {need_by} wedding, {how_many} guests, {vessel}, {scent}
      it's for Nan's memorial on {need_by}, she always smelled of {scent}
      quote for {how_many} by {need_by}
  request_samples:
    aka: scent_strips | sampleSet
    about: Get scent samples posted
    form: sample_scents post_to
    reply: Samples go out tomorrow.
    says: |
      can I smell them first | send samples | can't choose a fragrance through a screen | tester pack please | I'd like to try a few before ordering
      samples of {sample_scents} | post testers to {post_to} | could I try {sample_scents}, I'm at {post_to} | sniff strips for {sample_scents} pls
  faq_burn_time:
    aka: hours
    about: Burn time
    reply: About twenty hours.
    says: how long do they burn | burn time? | how many hours from one | will it last a whole dinner | do they go quickly | how many evenings will I get | hours for the small size
  faq_tunnelling:
    aka: uneven_burn
    about: Candles that burn unevenly
    reply: Let the wax melt to the edge each time.
    says: it's burning down the middle | how to stop tunnelling | wax left round the sides | wick keeps drowning | why's there a hole in mine | uneven melt | does the foil trick work
  faq_refills:
    aka: reuse
    about: Refilling empties
    reply: We refill at half price.
    says: do you refill | can I bring empties back | reuse scheme? | would you repour my old jar | discount for returning pots | hate binning the containers | refill price
  faq_asthma:
    aka: sensitivities
    about: Fragrance sensitivities
    reply: They're phthalate free, and we do unscented too.
    says: ok with asthma? | perfume gives me migraines | are they non toxic | phthalate free? | any allergens in the oils | safe to breathe when pregnant | will they set off my sneezing
slots:
  vessel:
    kind: choice
    aka: container
    about: Container
    asks: Which vessel? | Tins, glass or ceramic? | What shall we pour into?
    values:
      tins: tins | travel tins | metal pots
      glass: glass jars | glass votives | tumblers
      ceramic: ceramic pots | stoneware | pottery cups
    implies:
      tins: nothing breakable | the cheapest | lightest for posting
      glass: I want to see the flame through it | something clear | the see-through ones
      ceramic: your most luxurious | the hand thrown ones | the glazed clay ones
    says: |
      in {} | {} please | use {} | we love the {} | pour into {}
  scent:
    kind: text
    aka: fragrance
    about: Fragrance of the batch
    asks: Which scent? | What fragrance? | How should they smell?
    values: lavender | wild fig | sea salt | vanilla bean | sandalwood | lime and basil | peony | fresh linen | spiced orange | eucalyptus | honeysuckle | black pepper
    says: |
      {} scent | smelling of {} | fragrance is {} | all in {} | scent them with {}
  how_many:
    kind: number
    range: 10 300
    aka: qty
    about: Number of candles
    asks: How many? | Number of candles? | Batch size?
    says: |
      {} candles | {} of them | for {} guests | a batch of {} | need {}
  need_by:
    kind: date
    aka: due
    about: Date needed
    asks: When do you need them? | By what date? | When's the event?
    says: |
      by {} | event's {} | here for {} | before {} | needed {}
  vegan_wax:
    kind: bool
    aka: plant_only
    about: Plant wax only
    asks: Vegan wax? | Plant based only? | Should we leave out beeswax?
    implies:
      true: vegan please | nothing from animals | soy only | no beeswax | the bride's strictly plant based
      false: beeswax is lovely | doesn't need to be vegan | any wax is fine | your normal honey blend | none of us are vegan
  label_line:
    kind: free
    aka: label
    about: Label wording
    asks: What's the label line? | Label wording? | What should we print?
    values: |
      A perfect match | Light me when baby arrives | Thank you for sharing our day | Forever in our hearts, light this and think of her | Smells like a promotion | Let love glow | With thanks from all of Class Four | Burn after a long day with your feet up
    says: |
      label says {} | print {} | put {} on them | wording is {} | they should read {}
  sample_scents:
    kind: list
    aka: testers
    about: Scents to sample
    asks: Which samples? | What would you like to try? | Which ones tempt you?
    values: amber | jasmine | cedar | rhubarb | coconut | bergamot | tobacco leaf | rose
    says: |
      samples of {} | try {} | testers in {} | curious about {} | let me sniff {}
  post_to:
    kind: address
    aka: addr
    about: Postal address
    asks: Where do we post them? | Your address? | Where do you live?
    says: |
      post to {} | I'm at {} | send to {} | address is {} | I live at {}
