intents:
  engraving_order:
    aka: personalise | engraveItem
    about: Have a piece engraved.
    form: piece metal inscription gift_wrap
    reply: Our engraver will have it ready in five days.
    says: |
      I'd like some words put on it | Do engrave something for me | can you etch a message inside | want it personalised
      engrave a {metal} {piece} | {piece} with the words {inscription} | Please inscribe {inscription} | lettering on my {piece}, [and do make it look like a present](gift_wrap=true) | a message cut into {metal} | personalise the {piece} in {metal}
  resize_ring:
    aka: ring_adjustment | resize
    about: Make a ring larger or smaller.
    form: current_size target_size metal drop_off
    reply: The workshop is expecting your ring.
    says: |
      my ring keeps slipping off | It won't go over her knuckle | resizing please | band is too snug since the baby
      from a {current_size} to a {target_size} | take my {metal} ring to size {target_size} | it's a {current_size} and spins round | can I bring a ring {drop_off} to be stretched | need {target_size}, have {current_size}, can come {drop_off} | {metal} band wants making smaller
  ask_care:
    aka: cleaning_advice
    about: How to clean and look after jewellery.
    reply: Warm soapy water and a soft cloth are best.
    says: |
      how do I get the shine back | can I shower in it | It's gone a bit black | is toothpaste safe on it | best way to clean pearls | will perfume harm it | how should it be stored
  ask_certificate:
    aka: authenticity
    about: Proof that stones and metals are real.
    reply: Every piece is hallmarked and diamonds are certified.
    says: |
      are the diamonds real | does it come with papers | GIA certified? | is it hallmarked | how do I know it's genuine | solid or just plated | any proof of the carat
  ask_allergy:
    aka: nickel_free
    about: Suitability for sensitive skin.
    reply: All our pieces are nickel free.
    says: |
      earrings always make me itch | any nickel in these | hypoallergenic? | I get a rash from cheap metal | ok for new piercings | safe for sensitive skin | she has eczema, will it irritate
  stone_fell_out:
    aka: broken_piece
    about: A piece broke after purchase.
    reply: Bring it in and we shall mend it free.
    says: |
      the stone has dropped out | clasp snapped after a week | chain broke first time I wore it | one of the claws is bent | gem is rattling about | It fell apart at dinner | there's a hole where the sapphire was
slots:
  piece:
    kind: text
    aka: item
    about: The piece of jewellery.
    values: locket | signet ring | bangle | pendant | wedding band | pocket watch | bracelet | tie clip | anklet | brooch | dog tag
    asks: Which piece? | What are we working on?
    says: |
      it's a {} | on the {} | the piece is a {} | I've chosen the {}
  metal:
    kind: choice
    aka: material
    about: The metal.
    asks: Which metal? | What is it made of?
    values:
      gold: gold | yellow gold
      silver: silver | sterling
      platinum: platinum | plat
    implies:
      gold: the 18 carat yellow | stamped 750
      silver: it's marked 925 | the sort that tarnishes
      platinum: stamped PT950 | the heavy, dearest white one
    says: |
      in {} | it's {} | made of {} | the {} one
  inscription:
    kind: free
    aka: engraving_text
    about: Words to engrave.
    values: |
      To the moon and back, always | with you every step of the way | For my darling wife on our anniversary | be brave little one, we love you | Still the best decision I ever made
    asks: What inscription? | What should it say?
    says: |
      it should read {} | engrave {} | the wording is {} | put {} on the back
  gift_wrap:
    kind: bool
    aka: wrapped
    about: Whether to gift wrap.
    asks: Gift wrapped? | Shall we add paper and ribbon?
    implies:
      true: wrap it please | ribbon and all | I'm useless at wrapping so you do it | it should be ready to hand over as a gift
      false: no wrapping | it's only for me | I'll wrap it myself | a plain bag will do
  current_size:
    kind: number
    range: 4 13
    aka: size_now
    about: Present ring size.
    asks: Its current size? | What does it measure now?
    says: |
      it's a {} now | currently size {} | was sold as a {} | at present {}
  target_size:
    kind: number
    range: 4 13
    aka: size_new
    about: Ring size wanted.
    asks: Target size? | What should it become?
    says: |
      make it a {} | her finger is a {} | needs to be {} | alter it to {}
  drop_off:
    kind: date
    aka: bring_in_date
    about: Day the ring is brought in.
    asks: Drop-off date? | When can you call in?
    says: |
      I'll bring it {} | can pop in {} | dropping it off {} | expect me {}
