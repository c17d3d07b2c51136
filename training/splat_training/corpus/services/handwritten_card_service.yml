intents:
  mail_card:
    aka: sendNote | write_for_me
    about: Have a card handwritten and mailed
    form: card_kind addressee mail_addr signer penmanship mail_on wax_seal body
    reply: We'll ink it and drop it in the mail.
    says: |
      send a card for me | my handwriting is awful and I owe someone a note | I need a real letter mailed | a text won't cut it this time
      {card_kind} card to {addressee} at {mail_addr}
      from {signer} to {addressee}, in {penmanship}
      I'm {signer} and I keep forgetting, so mail a {card_kind} card {mail_on}
      write to {addressee}, [she's 94 and needs it easy to read](penmanship=block)
      {card_kind} note, {penmanship}, [with the red wax](wax_seal=true)
      Please post one to {mail_addr} on {mail_on}, signed {signer}
      client {addressee} just closed on {mail_addr}, want a {card_kind} card out {mail_on}
      [your fanciest lettering](penmanship=calligraphy) for {addressee}
      sign it {signer}, {card_kind}, [plain envelope](wax_seal=false)
      {addressee} should get a {card_kind} card from {signer}
  fix_address:
    aka: editAddress | wrong_addr
    about: Correct the address on a queued card
    form: addressee mail_addr
    reply: We'll redo the envelope.
    says: |
      I gave the wrong address | turns out they moved | typo in the street name | can you redirect my card | forgot the apartment number
      change it to {mail_addr} | {addressee} now lives at {mail_addr} | address for {addressee} is wrong | reroute my note to {mail_addr}
  faq_real_person:
    aka: robot_or_human
    about: Who does the writing
    reply: People write every card with a real pen.
    says: is it a real person writing | do you use robots | is it just a font | actual ink? | pen plotter or human | who writes them | is it printed to look handwritten
  faq_branding:
    aka: will_they_know
    about: Whether our name appears
    reply: Our name appears nowhere.
    says: will they know I used a service | is your logo on it | any branding on the back | does the envelope give it away | is a receipt enclosed | white label? | whose return address shows
  faq_word_limit:
    aka: max_length
    about: Longest message
    reply: Up to 120 words.
    says: how much can I write | word limit? | can it run two pages | max characters | what if my message is long | how many lines fit | is a whole poem too much
  faq_enclosures:
    aka: inserts
    about: Putting things in the envelope
    reply: We can add a photo or a gift card.
    says: can you put a gift card in | may I include a photo | can I enclose cash | add my business card? | inserts possible? | could you tuck something inside | confetti in the envelope?
slots:
  card_kind:
    kind: text
    aka: occasion
    about: Kind of card
    asks: What kind of card? | Occasion? | Why are you writing?
    values: thank you | sympathy | birthday | get well | apology | congratulations | new baby | anniversary | good luck | welcome home | retirement | thinking of you
    says: |
      a {} card | it's a {} note | {} design | occasion is {} | pick a {} one
  addressee:
    kind: person
    aka: to
    about: Who receives it
    asks: Who's the addressee? | Who is it to? | Name on the envelope?
    says: |
      to {} | it's for {} | address it to {} | {} gets it | write to {}
  signer:
    kind: person
    aka: from
    about: Who signs it
    asks: Who's the signer? | How do we sign it? | Who is it from?
    says: |
      from {} | sign it {} | I'm {} | signed {} | sender is {}
  mail_addr:
    kind: address
    aka: street
    about: Where it's mailed
    asks: Mailing address? | Where do they live? | Where's it going?
    says: |
      mail to {} | they're at {} | she lives at {} | address is {} | goes to {}
  penmanship:
    kind: choice
    aka: hand
    about: Writing style
    asks: Which penmanship? | Cursive, block or calligraphy? | How should the writing look?
    values:
      cursive: cursive | joined-up | longhand
      block: block letters | capitals | all caps
      calligraphy: calligraphy | copperplate | formal script
    implies:
      cursive: loopy like an everyday letter | the most natural | how my mom writes, all connected
      block: easiest to read | he's six and just learning letters | her eyesight is poor
      calligraphy: your fanciest | like a royal invitation | dip pen with flourishes
    says: |
      in {} | use {} | {} please | write it in {} | I prefer {}
  mail_on:
    kind: date
    aka: send_date
    about: Mailing day
    asks: Mail on what date? | When should it go out? | Which day do we post it?
    says: |
      mail it {} | send {} | hold until {} | out on {} | post it {}
  wax_seal:
    kind: bool
    aka: sealed
    about: Add a wax seal
    asks: Add a wax seal? | Want it sealed in wax? | A stamped crest on the flap?
    implies:
      true: add the seal | red wax please | seal it like in Bridgerton | I'll pay extra for wax | stamp the flap the old way
      false: no wax | plain envelope | a seal would be too much | just lick it shut | nothing on the flap
  body:
    kind: free
    aka: message
    about: The message
    asks: What's the body of the card? | Your message? | What should we write?
    values: |
      Miss you lots | Thank you for the interview, I enjoyed meeting the team | I was wrong and I'm sorry it took me so long to say so | There are no words. We loved him too and we are here whenever you need us | Rest up, the office is dull without you | So proud of you kiddo | The blender is perfect and we use it daily | Wishing you many happy years in your new home
    says: |
      write {} | it should say {} | message is {} | inside put {} | the note reads {}
