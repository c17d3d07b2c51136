intents:
  list_card:
    aka: sell | createListing
    about: List a card for sale
    form: card set_name wear ask floor flaws foil
    reply: Your listing is live.
    says: |
      I want to sell a card | found my old binder and want to cash out | how do I put one up, haven't settled on a price | new listing
      selling {card} from {set_name} for {ask} | list my {wear} {card} at {ask}, I'd take {floor}
      Pulled a {card} out of {set_name} last night and I don't play that deck, so put it up for {ask} and auto-decline anything under {floor}
      {card}, [the shiny version](foil=true), {ask} | WTS {set_name} {card}, has {flaws}
      won't go below {floor} on my {card} but start it at {ask} | got a {card} to sell [that went straight from pack to sleeve](wear=mint) | {wear} {card} with {flaws}, [plain printing](foil=false), asking {ask}
  propose_trade:
    aka: swap_cards | offerTrade
    about: Offer one card in exchange for another
    form: card wanted_card wear foil
    reply: Your trade offer is posted.
    says: |
      anyone want to trade | I'd rather swap than sell | set up a card for card deal | I have doubles to exchange
      my {card} for a {wanted_card} | I need {wanted_card} and can give {card}
      I'm one {wanted_card} short of finishing my collection and I'd happily part with a {wear} {card} to get it
      have {card} want {wanted_card} | who'd take my {set_name} {card} in trade | looking to swap for {wanted_card}
      get me a {wanted_card} in return for this {card}, [mine's holo](foil=true) | trading away a {card} with {flaws} for any {wanted_card}
  delist:
    aka: remove_listing
    about: Take a card off sale
    reply: Open your inventory and tap Remove.
    says: take it down | I sold it at my local store | changed my mind, I'm keeping it | pull my ad | it's not available anymore | end that sale early | hide everything I have up
  payout_when:
    aka: faq_get_paid
    about: Asks when sellers are paid
    reply: Payouts go out two days after the buyer confirms delivery.
    says: when do I get my money | buyer has it but my balance is zero | how do I cash out | why are my funds pending | how long is the hold | do you pay weekly | it sold, now where's the cash
  fake_card:
    aka: faq_counterfeit
    about: Asks what to do about a counterfeit
    reply: Send us photos. Confirmed fakes are refunded in full.
    says: I think I bought a proxy | the font looks off | it fails the light test | am I covered if it isn't real | seller sent a bootleg | do you authenticate | the back is the wrong blue
slots:
  card:
    kind: text
    aka: my_card
    about: the card that the user owns
    asks: Which card have you got? | What card are you offering?
    values: Charizard ex | Black Lotus | Lightning Bolt | Blue-Eyes White Dragon | Umbreon VMAX | The One Ring | Sol Ring | Force of Will | Pot of Greed | Professor's Research | Time Walk | Dark Magician Girl | Ragavan | Mewtwo GX | Path to Exile | Rhystic Study | Gengar | Called by the Grave
    says: |
      I've got a {} | my card is {} | I'm offering {} | the one I own is {}
    answers: |
      keeping the Blastoise, this is {} | my spare {} | it says {} at the top
    changes: |
      the one I have is {} actually | I'm offering {} instead of {old}
  wanted_card:
    kind: text
    aka: looking_for
    about: the card wanted in exchange
    asks: What do you want for it? | Which card are you after?
    values: Pikachu Illustrator | Mox Diamond | Sol Ring | Ash Blossom | Lugia V | Cyclonic Rift | Demonic Tutor | Red-Eyes Black Dragon | Rare Candy | Gengar | Sheoldred | Wrath of God | Infinite Impermanence | Rayquaza VMAX | Birds of Paradise | Force of Will | Change of Heart
    says: |
      I want {} for it | I'm hunting {} | in return I'd like {} | I still need {}
    answers: |
      already found a Snorlax so {} | {}, any printing | long shot but {}
    changes: |
      I'd rather get {} | I don't need {old} anymore, I need {}
    any: open to offers
  set_name:
    kind: text
    aka: expansion
    about: set that the card was printed in
    asks: Which set is it from? | What expansion?
    values: Base Set | Evolving Skies | Modern Horizons 2 | Alpha | Legend of Blue Eyes | Hidden Fates | Double Masters | Neo Genesis | Crown Zenith | War of the Spark | Metal Raiders | Obsidian Flames | Ice Age | Lost Origin | Urza's Saga | Battles of Legend
    says: |
      it's from {} | the set is {} | {} printing | pulled from {}
    answers: |
      I thought Jungle but the symbol is {} | {} I believe | the scanner app says {}
    changes: |
      the set's really {} | it's from {}, not {old}
  ask:
    kind: money
    range: 60 900
    aka: list_price
    about: asking price
    asks: What's your asking price? | List it at how much?
    says: |
      I'm asking {} | list at {} | price it at {} | sticker price {}
    answers: |
      one sold for 1200 but mine can go up at {} | let's try {} | {} seems fair
    changes: |
      change the asking price to {} | list at {} instead of {old}
    any: just use market price
  floor:
    kind: money
    range: 10 59
    aka: min_offer
    about: lowest offer to accept
    asks: Lowest you'd accept? | What's your minimum offer?
    says: |
      I'd take {} at the least | nothing under {} | my floor is {} | reject offers below {}
    answers: |
      the shop offered 5 bucks, I need {} | {} and not a cent less | I could live with {}
    changes: |
      set my minimum to {} | move the floor from {old} to {}
  wear:
    kind: choice
    aka: condition
    about: overall condition
    asks: What condition? | Near mint, lightly played or heavily played?
    values:
      mint: near mint | NM | mint
      light: lightly played | LP | gently used
      heavy: heavily played | HP | beat up
    implies:
      mint: straight from pack to sleeve | never been shuffled | can't find a thing wrong | it's flawless
      light: not perfect but you have to look closely | saw a few games in sleeves | nearly new, not quite | fine at arm's length
      heavy: it survived the playground | went through the wash | it's seen better days | lived in a rubber band for years
    says: |
      it's {} | condition is {} | I'd grade it {} | mark it {}
    answers: |
      I'd say {} | to be honest, {} | {} by my eye
    changes: |
      regrade it as {} | more {} than {old}
  flaws:
    kind: list
    aka: defects
    about: defects to disclose
    asks: Any flaws to mention? | What damage does it have?
    values: edge whitening | a crease | scratches | a dinged corner | print lines | off centering | curling | an ink mark | water spots | a binder dent | sun fading | clouding
    says: |
      it has {} | mention {} | there's {} on the back | buyers should know about {}
    answers: |
      no tears, just {} | under a lamp you can see {} | only {}
    changes: |
      also note {} | add {} | remove {old} | {old} was just the sleeve, delete that | it's {} rather than {old}
  foil:
    kind: bool
    aka: is_holo
    about: whether the card is foil
    asks: Is it foil? | Is it a holo?
    implies:
      true: it's the shiny version | mine's holo | it rainbows when you tilt it | definitely not the plain one
      false: plain printing | no shine at all | I wish it were holo | it's the ordinary matte one
remarks: I started collecting in 1999 | my mom threw out two shoeboxes | Marcus beat me at locals on Friday | a booster box is $140 now | there's a convention in Columbus | I mostly play Commander
unsupported: build me a deck | how does trample work | find a tournament near me | do you sell comics | can you send it to PSA for me | should I invest in sealed boxes
