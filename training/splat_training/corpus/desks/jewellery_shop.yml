intents:
  ring/find_size:
    aka: MeasureFinger
    about: working out a ring size
    says: |
      how do I find my ring size | want to propose but no clue how big her finger is | I'd rather not resize later, how do I measure | 54mm round is what letter
  ring/request_resize:
    aka: AlterBand
    about: having a ring altered
    says: |
      I need my ring resized | she said yes but it won't go past her knuckle | found out my size is M, please take it down from O | band keeps slipping off, make it smaller
  ring/resize_cost:
    aka: AlterationPrice
    about: what resizing costs
    reply: The first resize is free.
    says: |
      what does resizing cost | do I pay to have the band made bigger | before I request it, is the first resize free | price to go up 2 sizes
  ring/resize_status:
    aka: AlterationProgress
    about: progress of a resize
    says: |
      status of my resize | you've had my band three weeks to make it smaller | paid the cost already, is the resizing done | ring back from sizing yet?
  ring/matching_wedding_band:
    aka: PairWithEngagement
    about: a band to go with a ring
    says: |
      find a matching wedding band | what would sit flush against my oval solitaire | same size and metal as my engagement ring, to wear beside it | curved band for the Aria
  engraving/add:
    aka: InscribeIt
    about: ordering an inscription
    says: |
      add engraving | I'd love our date written inside | can you put some text on the locket | initials JM on the cufflinks
  engraving/change_text:
    aka: EditInscription
    about: changing wording before it is done
    says: |
      change my engraving text | I asked for Forever this morning, make it Always | typed the wrong date, fix it before you engrave | Katy not Katie if its not too late
  engraving/character_limit:
    aka: HowManyLetters
    about: how much text fits
    reply: Up to 25 characters.
    says: |
      engraving character limit? | would a whole line of a poem fit | how many letters can I add | max length inside a 2mm band
  engraving/mistake:
    aka: InscriptionWrong
    about: the finished inscription is wrong
    says: |
      there's a mistake in the engraving | it came today and says Micheal | I never changed the text yet you've cut the wrong year | inscription misspelt on arrival
  diamond/lab_vs_mined:
    aka: GrownOrNatural
    about: lab and natural stones compared
    says: |
      lab vs mined diamonds | are the man made ones real | same clarity, so why is the grown one half the price | synthetic or natural
  diamond/clarity_explained:
    aka: InclusionGrades
    about: what clarity grades mean
    says: |
      explain clarity | would I see flaws with the naked eye | certificate says SI1, meaning? | VS2 vs VVS1
  diamond/certificate_copy:
    aka: GradingReport
    about: getting the grading report
    says: |
      copy of my diamond certificate | lost the GIA paper in the move | can you email the lab report for my stone | resend IGI cert
  diamond/conflict_free:
    aka: EthicalSourcing
    about: ethical sourcing
    says: |
      are your diamonds conflict free | I don't want my money funding a war | how do you know the mined ones are ethical | Kimberley process?
  stone/fell_out:
    aka: GemLost
    about: a stone has come out
    says: |
      a stone fell out | looked down and there's an empty hole where the sapphire was | it was loose for days and now it's gone | lost a side diamond
  stone/loose:
    aka: GemWobbles
    about: a stone moves in its setting
    says: |
      my stone is loose | I hear a tiny rattle when I tap it | hasn't fallen out yet but the diamond wiggles | emerald spins in the claws
  chain/snapped:
    aka: BrokenLinks
    about: a chain has broken
    says: |
      my chain snapped | baby yanked my necklace and it's in two | clasp's ok, it broke in the middle | link gave way
  chain/clasp_faulty:
    aka: FastenerWontClose
    about: the clasp fails
    says: |
      the clasp is faulty | little hook won't spring shut so it drops off my neck | chain isn't snapped, the catch is jammed | lobster stuck open
  chain/length_guide:
    aka: WhereItSits
    about: choosing necklace length
    says: |
      chain length guide | I want it to sit just under the collarbone | what size necklace for a tall man | 16 or 18 inch
  metal/tarnished:
    aka: GoneBlack
    about: the metal has discoloured
    says: |
      my bracelet has tarnished | gone nearly black within a month | plating's not worn, the silver's just turned dark | discoloured already
  metal/replating:
    aka: RenewGoldLayer
    about: renewing the plating
    says: |
      do you do replating | gold's rubbed off and I'd like a new coat | cleaning won't help, it needs dipping again | rhodium redo
  metal/nickel_allergy:
    aka: Hypoallergenic
    about: metals for sensitive skin
    says: |
      I have a nickel allergy | cheap earrings make my lobes itch, will yours | is the plated metal hypoallergenic | ok for sensitive skin?
  metal/hallmark:
    aka: PurityStamp
    about: what the stamp means
    says: |
      is it hallmarked | there's a tiny 750 inside, what's that | not my engraving, the little official symbols, meaning? | 925 stamp
  earrings/buy_single:
    aka: ReplaceLostOne
    about: buying one earring
    says: |
      can I buy a single earring | one of the pair went down the plughole | have the backs, just need one matching stud | 1 hoop only
  earrings/spare_backs:
    aka: Butterflies
    about: getting earring backs
    says: |
      need spare earring backs | lost the little bit that holds it on behind | can I buy a single butterfly | screw backs x4
  bespoke/design_consultation:
    aka: CustomPiece
    about: commissioning a piece
    says: |
      book a bespoke consultation | I've a sketch of something I'd love made | could you design a pendant round my gran's stone | custom ring chat
  gift/discreet_packaging:
    aka: KeepItSecret
    about: an unmarked parcel
    reply: Outer boxes are always unmarked.
    says: |
      is the packaging discreet | she works from home and mustn't guess what it is | no gift wrap, just no logo on the parcel | plain box?
  gift/wrapping:
    aka: RibbonAndCard
    about: gift wrap
    says: |
      add gift wrapping | going straight to Mum so make it pretty with a bow | fancy packaging with a note please | wrap it
  sell_old_gold:
    aka: ScrapBuying
    about: selling gold to the shop
    says: |
      I want to sell old gold | drawer full of bits I never wear, would you pay for them | what do you give for a snapped 9ct chain | scrap price per gram
unsupported: |
  do you pierce ears | best place to propose in Paris | do you sell handbags | parking near the shop | unsubscribe me | goldsmith apprenticeships
