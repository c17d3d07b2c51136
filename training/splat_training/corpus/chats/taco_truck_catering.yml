intents:
  book.truck: {aka: cater_event, about: book the taco truck for an event, form: event_date adults kids fillings heat power_on_site budget}
  send.menu: {aka: email_menu, about: get the menu emailed, form: email}
  faq.minimum: {aka: smallest_order, about: minimum spend or headcount}
  faq.allergens: {aka: dietary_info, about: allergens in the food}
  faq.travel: {aka: service_area, about: how far the truck travels}
slots:
  event_date: {kind: date, about: day of the event, asks: "What's the date?"}
  adults: {kind: number, about: adults eating, asks: "How many adults?"}
  kids: {kind: number, aka: child_count, about: children eating, asks: "How many kids?"}
  fillings: {kind: list, about: taco fillings, asks: "Which fillings?"}
  heat: {kind: choice, aka: spice_level, about: salsa strength, asks: "How spicy?", values: mild | medium | hot}
  power_on_site: {kind: bool, about: whether there is an outlet for the truck, asks: "Is there an outlet we can use?"}
  budget: {kind: money, about: most they will spend, asks: "What's your budget?"}
  email: {kind: email, about: where to send the menu, asks: "Your email?"}
chats:
- |
  book.truck> block party [July 12](event_date), [25](kids) kids [60](adults) grownups
  ? fillings
  > [carnitas](fillings) and [al pastor](fillings)
  ? heat
  > [we're all wimps](heat=mild)
  ? power_on_site
  affirm,answer> [can run a cord from my garage](power_on_site=true)
  ? budget
  > [$1200](budget) tops. also more like [70](adults) grownups
- |
  faq.travel> yall come out to Buda?
  ! Anywhere within 40 miles.
  book.truck> sweet, want you for my 40th
  ? adults
  > [35](adults)
  ? kids
  > [0](kids) thank god
  ? event_date: We have Sept 6 or Sept 20.
  > [the sooner one](event_date=Sept 6)
  ? heat
  > [melt our faces](heat=hot)
- |
  send.menu> can u email what you serve
  ? email
  > [tasha.b@example.com](email)
  ! Send to tasha.b@example.com?
  deny,answer> use work, [tboyd@example.org](email)
  ! Sent.
  faq.allergens> any dairy in the chicken
  ! None.
  none> are you hiring
- |
  book.truck> need [shrimp](fillings) and [barbacoa](fillings) tacos for a graduation
  ? event_date
  > we've got [900 bucks](budget)
  ? event_date
  > ceremony's the 15th, party's [the 17th](event_date)
  ? adults
  > [forty](adults). cousin's allergic, kill the [seafood](fillings-=shrimp)
  ? kids
  > [same number](kids=forty), big family
- |
  book.truck> truck for staff lunch [next Friday](event_date)
  ? adults
  faq.minimum> is 18 too few
  ? adults: The minimum is 30. Put down 30?
  affirm,answer> [fine, leftovers](adults=30)
  ? fillings
  > [chef's pick](fillings=any)
  ? power_on_site
  deny,answer> [just a bare parking lot](power_on_site=false)
- |
  book.truck> catering a quince, [110](adults) adults, around [$2,500](budget)
  ? fillings
  > [birria](fillings), [nopales](fillings), [lengua](fillings)
  ? heat: Most pick hot. OK?
  deny,answer> [one notch down](heat=medium)
  ? kids
  > [forget the budget](budget=none), padrino is paying
  ? kids
  > [22](kids) counting babies
- |
  book.truck> tacos for our wedding [10/4](event_date)?
  ? fillings
  > [fish](fillings) and [chorizo](fillings)
  ? heat
  > [wipe the fillings](fillings=none), fiance wants a say
  ? heat
  none> texting him brb
  ? heat
  > [he says either way](heat=any)
- |
  book.truck> little league banquet, [48](kids) kids, [asada](fillings)
  ? adults
  > [16](adults) and [the field has outlets](power_on_site=true)
  ! 48 kids, 16 adults, asada. Good?
  deny,answer> 48 should be [52](kids)
  ? budget: That comes to about $780. Use that as the budget?
  affirm,answer> [we can swing it](budget=$780)
  ? event_date
  human_handoff> lemme talk to the owner first
