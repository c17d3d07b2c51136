intents:
  order_cards: {aka: print_cards, about: order business cards, form: company card_name quantity finish double_sided details ordered_by}
  reorder: {aka: repeat_job, about: repeat an earlier print job, form: job_ref quantity}
  faq_artwork: {aka: file_formats, about: what artwork files we accept}
  faq_turnaround: {aka: how_long, about: how long printing takes}
  faq_proof: {aka: see_sample, about: seeing a proof before printing}
slots:
  company: {kind: company, about: business named on the card, asks: "Business name?"}
  card_name: {kind: person, aka: name_to_print, about: person named on the card, asks: "Whose name goes on the card?"}
  ordered_by: {kind: person, aka: billing_contact, about: person who gets the invoice, asks: "Who do we invoice?"}
  quantity: {kind: number, aka: qty, about: how many cards, asks: "How many?"}
  finish: {kind: choice, about: card surface, asks: "Which finish?", values: matt | gloss | linen}
  double_sided: {kind: bool, about: whether the back is printed, asks: "Print on both sides?"}
  details: {kind: list, about: things to show on the card, asks: "What else should it show?"}
  job_ref: {kind: code, about: earlier job reference, asks: "Old job reference?"}
chats:
- |
  order_cards> just opened [Fade Republic](company), need [500](quantity) cards
  ? card_name
  > [Marlon Pryce](card_name)
  ? finish
  > [shiny](finish=gloss)
  ? double_sided
  affirm,answer> [loyalty stamps go on the back](double_sided=true)
  ? ordered_by
  > [same guy](ordered_by=Marlon Pryce)
- |
  order_cards> cards for [Ingrid Solheim](card_name), bill [Pat Doyle](ordered_by)
  ? company
  > [Doyle & Webb Surveyors](company)
  ? quantity: 250 is our usual box. That do?
  deny,answer> she'll never use that many, [100](quantity)
  ? details
  > [mobile](details) and [website](details), no fax
  ? finish
  faq_proof> can i see a linen one first
- |
  reorder> ran out, same again pls
  ? job_ref
  > [P-7726](job_ref)
  ? quantity: Last time was 750. Same?
  affirm,answer> [yeah stick with it](quantity=750)
  ! 750 of P-7726.
  faq_turnaround> will they take over 3 days
  ! Two working days.
  > in that case make it [1000](quantity)
- |
  faq_artwork> is canva pdf ok
  ! PDF is perfect.
  order_cards> i want visiting cards for [Sri Lakshmi Textiles](company)
  ? details
  > [logo](details), [GST number](details), [map](details)
  ? double_sided
  deny,answer> [front only](double_sided=false)
  ? quantity
  > [2000](quantity). [map](details-) will not fit, leave it
- |
  order_cards> [200](quantity) [matt](finish=matt) business cards
  ? card_name
  > [Liz Tran](card_name)
  ? company
  > put [Elizabeth Tran](card_name), sounds better
  ? company
  > [Tran Tiling](company)
  ? details
  > [hold the company name](company=none), not registered yet
- |
  order_cards> new hire needs cards
  ? card_name
  > invoice goes to [Sipho Dube](ordered_by)
  ? card_name
  none> checking how she spells it
  ? card_name
  > [Naledi Mokoena](card_name)
  ? finish: We have gloss, matt or linen.
  > [last one sounds posh](finish=linen)
- |
  order_cards> cards with my [instagram](details) on for [Wick & Wild](company)
  ? finish
  > [no preference really](finish=any)
  ? quantity: Packs of 50 or 150?
  > [bigger pack](quantity=150)
  ? double_sided
  > [QR code](details) instead of the [insta](details-=instagram)
  ? double_sided
  none> do you print on candle jars
- |
  greet,order_cards> morning, after some [two sided](double_sided=true) cards
  ? card_name
  > [Hamish Orr](card_name), [300](quantity) of them
  ? ordered_by
  > was Jen, now its [Callum Reid](ordered_by)
  ! 300 two-sided for Hamish Orr, billed to Callum Reid?
  deny,answer> [leave the back blank](double_sided=false) actually
  ! Single-sided. OK?
  affirm> print em
