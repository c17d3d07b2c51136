intents:
  paint_quote:
    aka: decorating_job | getPrice
    about: Get decorating priced
    form: spaces wall_colour trim_colour sheen supply_paint
    reply: We'll send a price tomorrow.
    says: |
      can't look at this magnolia any longer | need a decorator | place wants freshening up before we sell
      {spaces} in {wall_colour} | walls {wall_colour}, woodwork {trim_colour} | paint the {spaces}, [I've bought the tins](supply_paint=true)
      how much to do the {spaces} in {sheen} | new plaster, needs a few coats | Could you redo our {spaces}? [No shine at all](sheen=matt) | fancy going {wall_colour}, can you quote
  change_colour:
    aka: amend_spec | colourSwap
    about: Change the colour on a booked job
    form: quote_no wall_colour start_day
    reply: We've updated the job.
    says: |
      tester looked awful once it dried | changed my mind on the shade | wife hates what I picked
      make it {wall_colour} instead | on {quote_no} swap the walls to {wall_colour} | you start {start_day}, not too late to go {wall_colour}?
      different colour for {quote_no} | don't buy the paint yet, rethinking | skirting to be {trim_colour} now | second thoughts, switch {quote_no} to {wall_colour}
  faq_fumes:
    aka: ask_voc
    about: Smell and safety of paint
    reply: We use low-odour water-based paint.
    says: |
      will it stink | i'm pregnant, is it safe | can we sleep in there after | Low VOC? | fumes bad for the budgie? | son has asthma, any risk | how long to air the room
  faq_prep:
    aka: ask_furniture
    about: What to do before we arrive
    reply: Clear small things; we move and cover the rest.
    says: |
      do I need to empty the room | will you shift the sofa | do you bring dust sheets | Should I take pictures down? | what do i do beforehand | curtains off? | who covers the carpet
  faq_wallpaper:
    aka: ask_papering
    about: Whether we hang or strip paper
    reply: We hang and strip all papers.
    says: |
      do you do wallpaper | can you get woodchip off | hang murals? | Any good at pattern matching? | do you put up lining paper | is papering something you offer | got a steamer for stripping?
  poor_finish:
    aka: snag
    about: Unhappy with the result
    reply: We'll return to fix the snags.
    says: |
      it's all streaky | old colour showing through | drips down the door | Peeling already! | splashes on my floorboards | edges are wobbly as anything | he missed behind the radiator
slots:
  spaces:
    kind: list
    aka: rooms
    about: rooms to paint
    asks: Which spaces? | What are we painting?
    values: lounge | hall | landing | nursery | kitchen | box room | dining room | downstairs loo | conservatory
    says: |
      the {} | just do the {} | it's our {} | rooms are {}
  wall_colour:
    kind: text
    aka: main_shade
    about: colour for walls
    asks: Wall colour? | What's the main shade?
    values: sage | duck egg | warm white | terracotta | navy | dove grey | mustard | dusky pink | olive | teal | cream
    says: |
      walls in {} | {} on the walls | main colour {} | emulsion in {}
  trim_colour:
    kind: text
    aka: woodwork
    about: colour for woodwork
    asks: Trim colour? | And the skirting and doors?
    values: brilliant white | ivory | charcoal | black | cream | navy | stone | pale grey | forest green | taupe
    says: |
      woodwork in {} | {} skirting | doors and frames {} | trim to be {}
  sheen:
    kind: choice
    aka: finish
    about: paint finish
    asks: What sheen? | How shiny?
    values:
      matt: matt | flat matt
      satin: satin | eggshell
      gloss: gloss | high gloss
    implies:
      matt: no shine at all | chalky looking
      satin: a soft glow | only a hint of shine
      gloss: like a mirror | shiny as you can get
    says: |
      {} finish | in {} | use {} | we prefer {}
  supply_paint:
    kind: bool
    aka: own_materials
    about: whether the customer provides paint
    asks: Are you supplying paint? | Have you bought the tins?
    implies:
      true: I've bought the tins | paint's in the shed | I'll get it myself | labour only
      false: you get the paint | haven't bought anything | use your trade discount for it | include materials
  quote_no:
    kind: code
    aka: ref
    about: quote number
    asks: Quote number? | What's at the top of our letter?
    values: Q%%%% | DEC-%%%
    says: |
      quote {} | ref {} | job {} | paperwork says {}
  start_day:
    kind: date
    aka: begins
    about: day work starts
    asks: What's the start day? | When are we due?
    says: |
      you start {} | booked for {} | work begins {} | you're coming {}
