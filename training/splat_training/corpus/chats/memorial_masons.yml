intents:
  quote_new_stone: {aka: headstone_estimate, about: get a price for a new headstone, form: deceased_name cemetery stone inscription motifs client_name client_email}
  quote_restoration: {aka: repair_memorial, about: get a price to clean or repair a memorial, form: cemetery deceased_name damage regild client_name client_phone}
  faq_ground_settling: {aka: how_soon, about: how long to wait after burial}
  faq_permits: {about: churchyard and cemetery rules}
  faq_instalments: {aka: payment_plan, about: paying in stages}
slots:
  deceased_name: {kind: person, aka: in_memory_of, about: person who died, asks: "Whose memorial is it?"}
  client_name: {kind: person, aka: enquirer, about: person asking for the quote, asks: "And your own name?"}
  cemetery: {kind: text, about: burial ground, asks: "Which cemetery?"}
  stone: {kind: choice, aka: material, about: type of stone, asks: "Which stone would you like?", values: granite | marble | slate}
  inscription: {kind: free, aka: epitaph, about: words to be carved, asks: "What should it say?"}
  motifs: {kind: list, about: carved decorations, asks: "Any carvings?"}
  damage: {kind: free, about: what is wrong with the memorial, asks: "What needs attention?"}
  regild: {kind: bool, about: whether to renew gold lettering, asks: "Shall we regild the letters?"}
  client_email: {kind: email, about: email for the estimate, asks: "Where may we email the estimate?"}
  client_phone: {kind: phone, about: phone number, asks: "May we have a phone number?"}
chats:
- |
  quote_new_stone> We lost my mother [Ivy Rowntree](deceased_name) in the spring and she's at [Lawnswood](cemetery) with only a wooden marker
  ? inscription
  > We all agreed on [She never let anyone leave hungry](inscription)
  ? motifs
  > a [robin](motifs), and some [bluebells](motifs)
  ? stone
  none> sorry, give me a minute, this is harder than I thought
  ? stone: Take your time. Granite, marble or slate?
  > [the white one](stone=marble)
- |
  quote_restoration> I'm [Colm Hanratty](client_name), over from Boston, and found great grandad's grave in a sorry way
  ? damage
  > [leaning badly and the cross has snapped off the top](damage)
  ? cemetery
  > [Glasnevin](cemetery), stone reads [Patrick J Hanratty](deceased_name)
  ? regild
  > [there was never any gold on it, keep it plain](regild=false)
  ? client_phone
  > I fly back on the 17th so [+1 617 555 0108](client_phone)
- |
  faq_ground_settling> funeral was 3 months ago, too early?
  ! We suggest six, but can quote now.
  quote_new_stone> please do, in [Welsh slate](stone=slate)
  ? client_name
  > it's for [Emlyn Rees](deceased_name) and I'm his niece [Cerys Vaughan](client_name)
  ? inscription
  > [Hedd perffaith hedd](inscription)
  ? client_email
  > [cerysv@example.cymru](client_email), and could there be a [sheepdog](motifs) at the bottom
- |
  quote_new_stone> cost of a headstone with a [lotus](motifs) and a [dove](motifs) please
  ? stone: Granite weathers best. Shall I price that?
  affirm,answer> [if it lasts then yes](stone=granite)
  ? inscription
  faq_permits> does St Mark's allow Tamil script
  ? inscription: Usually, with a translation. What should it say?
  > put [Beloved Appa, our guiding lamp](inscription) for now
  ? deceased_name
  > [Joseph Selvaraj](deceased_name). my sister says no [dove](motifs-)
- |
  quote_restoration> [lichen has covered the names so you can't read them](damage), what would cleaning be
  ? deceased_name
  > [Miriam Adler](deceased_name)
  ? regild
  > [I'd love to see it shine again](regild=true)
  ? client_phone
  > I'm deaf so write to [r.adler@example.net](client_email) instead
  ? cemetery
  none> do you put flowers on graves for anniversaries as well
  ? cemetery: We don't, I'm sorry. Which cemetery?
  > [Rainsough](cemetery)
- |
  quote_new_stone> Mr Tibbet the undertaker gave me your name. Estimate to [hgrant@example.com](client_email) please
  ? inscription
  > [Gone fishing, back never](inscription). He'd have laughed
  ? deceased_name
  > my husband, [Desmond Grant](deceased_name)
  ? stone
  > [I've no preference, he wouldn't either](stone=any)
  ? cemetery
  > Our son hates the wording. [Leave it blank for the moment](inscription=none)
- |
  quote_restoration> council mower hit my wife's stone at [Arnos Vale](cemetery), they want a written price
  ? damage
  > well [a chunk is out of the base and the vase is cracked through](damage)
  ? client_name
  > [Leszek Baran](client_name) [0117 496 0233](client_phone)
  ? deceased_name
  faq_instalments> if they won't pay could I do 40 a month
  ? deceased_name: Yes. Whose memorial is it?
  > [Halina Baran](deceased_name)
- |
  greet> good afternoon
  ! Good afternoon. How may we help?
  quote_new_stone> a small tablet for [Chidi Eze](deceased_name), saying [Rest well, brother](inscription)
  ? cemetery: Is that Streatham Park or West Norwood?
  > [the second](cemetery=West Norwood)
  ? client_email
  > [ngozi.eze@example.org](client_email), I am [Ngozi Eze](client_name)
  ! A tablet for Chidi Eze at West Norwood. Is that right?
  deny,answer> use his full name please, [Chidiebere Eze](deceased_name)
