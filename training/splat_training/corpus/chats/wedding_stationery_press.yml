intents:
  order_invitations: {aka: newSuite, about: order printed wedding invitations, form: design quantity wedding_date rsvp_by inserts print_style address_envelopes}
  fix_wording: {aka: amendProof, about: correct text on a proof, form: proof_id wrong_text right_text}
  faq_samples: {aka: samplePack, about: whether samples are available}
  faq_when_to_send: {aka: mailingEtiquette, about: how early invitations should be posted}
  faq_paper: {aka: cardStock, about: what paper is used}
slots:
  design: {kind: title, aka: collection, about: name of the design, asks: "Which design?"}
  quantity: {kind: number, about: how many invitations, asks: "How many invitations?"}
  wedding_date: {kind: date, aka: bigDay, about: day of the wedding, asks: "When is the wedding?"}
  rsvp_by: {kind: date, aka: replyDeadline, about: when guests must reply, asks: "When should guests reply by?"}
  inserts: {kind: list, aka: enclosures, about: extra cards, asks: "Any extra cards?"}
  print_style: {kind: choice, about: printing method, asks: "How should they be printed?", values: flat | letterpress | foil}
  address_envelopes: {kind: bool, about: whether we print guest addresses, asks: "Shall we address the envelopes?"}
  proof_id: {kind: code, about: proof number, asks: "What's the proof number?"}
  wrong_text: {kind: text, aka: currentlyReads, about: the words printed wrongly, asks: "What does it say now?"}
  right_text: {kind: text, aka: shouldRead, about: the correct words, asks: "What should it say?"}
chats:
- |
  order_invitations> we tie the knot [Sept 6](wedding_date) and caterer needs numbers so replies by [Aug 1](rsvp_by). obsessed with [Wild Meadow](design)
  ? quantity
  > 140 guests but lots are couples so [85](quantity)
  ? print_style
  > [the shiny metallic one](print_style=foil)
  ? address_envelopes
  affirm,answer> [have you seen my handwriting](address_envelopes=true)
  ? inserts
  > [map](inserts) and [menu card](inserts). oh caterer now says [July 25](rsvp_by)
- |
  fix_wording> you've put [Katherine](wrong_text) and my own daughter is [Catharine](right_text)
  ? proof_id
  none> Just finding my glasses
  ! Take your time.
  > [PF-3318](proof_id)
  ! I'll correct it.
  faq_paper> Is the real thing thicker than 300gsm
  ! It's 450gsm cotton.
  none> Could you recommend a harpist
- |
  order_invitations> Need [400](quantity) cards for my brother's marriage with separate [sangeet card](inserts), [haldi card](inserts) and [reception card](inserts)
  ? design: Peacock Court is ornate and Ivory Line is minimal.
  > [the grand one](design=Peacock Court) of course
  ? wedding_date
  > [haldi card](inserts-) not needed, that is family only
  ? wedding_date
  > [11 December](wedding_date)
  ? address_envelopes
  deny,answer> [we give by hand house to house](address_envelopes=false), and make it [450](quantity)
- |
  fix_wording> should be [half past two](right_text) where it says [half past three](wrong_text)
  ? proof_id: Is that on proof 9051?
  deny,answer> the newer one, [9064](proof_id)
  ! Changing it to half past two.
  > vicar's just emailed, [two o'clock](right_text)
  ! Updated. Shall I send a fresh proof?
  affirm> if you wouldn't mind
  ! On its way.
  thank> lifesaver x
- |
  faq_samples> can we touch one before ordering 60
  ! Yes, sample packs are free.
  order_invitations> eh no time, lets just order [that many](quantity=60) in [Coastline](design)
  ? print_style
  > [where the letters are pressed into the card](print_style=letterpress)
  ? rsvp_by
  > weddings on [14 Feb](wedding_date)
  ? rsvp_by: A month before is usual, so 14 January?
  affirm,answer> [lock it in](rsvp_by=14 January)
- |
  order_invitations> Hello, invitations for small civil wedding, only [24](quantity), [normal printing without effects](print_style=flat)
  ? design
  > [We like all of them equally](design=any)
  ? wedding_date
  faq_when_to_send> For guests in Brazil is 3 months before enough?
  ? wedding_date: Four is safer. When is the wedding?
  > Answers until [30 April](rsvp_by), ceremony [21 June](wedding_date)
  ! Noted.
  > Town hall did not confirm yet, [take out the ceremony date](wedding_date=none)
- |
  fix_wording> there's a mistake on [TX-775](proof_id)
  ? wrong_text
  > it needs to read [Chief and Lolo Nwosu](right_text)
  ? wrong_text
  > [Mr and Mrs Nwosu](wrong_text). my father will faint
  ! I'll replace it.
  > wait [don't use my wording yet](right_text=none), let me confirm his full titles
  ! On hold.
  human_handoff> I'd prefer to talk with the designer
- |
  order_invitations> want the [Art Deco Nights](design) set w/ [registry card](inserts) + [hotel info](inserts)
  ? print_style: Letterpress looks great on that one. Interested?
  deny,answer> not at that price, [basic](print_style=flat)
  ? address_envelopes
  > [sure](address_envelopes=true), [110](quantity) of them
  ! 110 Art Deco Nights with two inserts.
  > we're putting it all on the website so [nix the extra cards](inserts=none)
  ! Removed.
  > and Marcus prefers [Gatsby Gold](design), fine, he wins
