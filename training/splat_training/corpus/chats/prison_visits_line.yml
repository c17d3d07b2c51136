intents:
  book_visit: {aka: visiting_order, about: book to see a prisoner, form: prisoner_name prisoner_no visitor_name visit_date visit_type visitor_address support_needs bringing_children}
  raise_concern: {aka: safer_custody, about: report a worry about a prisoner, form: prisoner_name concern visitor_name visitor_phone}
  faq_dress_code: {aka: what_to_wear, about: clothing rules}
  faq_bring_items: {about: what may be brought in}
  faq_travel: {aka: getting_there, about: buses and parking}
slots:
  prisoner_name: {kind: person, aka: inmate, about: person in custody, asks: "Who is in custody?"}
  visitor_name: {kind: person, about: person contacting us, asks: "What's your own full name?"}
  prisoner_no: {kind: code, about: prison number, asks: "Their prison number?"}
  visit_date: {kind: date, about: day of the visit, asks: "What date?"}
  visit_type: {kind: choice, aka: mode, about: kind of visit, asks: "Social, legal or video?", values: social | legal | video}
  visitor_address: {kind: address, about: visitor's home address, asks: "Your home address?"}
  visitor_phone: {kind: phone, aka: ring_back, about: visitor's number, asks: "What number can staff call?"}
  support_needs: {kind: free, aka: adjustments, about: help the visitor needs, asks: "Do you need any support on the day?"}
  bringing_children: {kind: bool, about: whether children are coming, asks: "Any children coming?"}
  concern: {kind: free, about: what they are worried about, asks: "What's worrying you?"}
chats:
- |
  book_visit> I'm [Donna Pryce](visitor_name) and I want to see my lad [Kyle Pryce](prisoner_name) on his birthday, [3rd July](visit_date)
  ? prisoner_no
  none> its on his letter wait there
  ? prisoner_no
  > [A4471DX](prisoner_no)
  ? bringing_children
  > [his little sister, she's 6](bringing_children=true)
  ? visitor_address
  faq_bring_items> can she give him a card she made
  ? visitor_address: Please post it instead. Your address?
  > [71 Stanhope Avenue](visitor_address)
- |
  raise_concern> [he rang last night slurring and said he owes people on the wing](concern), someone needs to check on him
  ? prisoner_name
  > [Marlon Beckford](prisoner_name), B wing
  ? visitor_phone
  > [07700 900553](visitor_phone) any hour I mean it
  ? visitor_name
  > his partner, [Simone Clarke](visitor_name)
  ! Staff are being alerted now.
  human_handoff> I want to hear it from an officer
- |
  book_visit> [I'm counsel and need to take instructions](visit_type=legal) from [Artur Hoxha](prisoner_name), [A9023CF](prisoner_no)
  ? visit_date
  > Trial opens on the 20th, so [the 16th](visit_date)
  ? support_needs
  > We'll need [a room big enough for an Albanian interpreter to sit in](support_needs)
  ? visitor_name
  > [Philippa Strang](visitor_name). Chambers is [020 7946 0681](visitor_phone)
  ! Legal visit on the 16th. Confirm?
  deny,answer> Clerk tells me I'm in court. [The 17th](visit_date).
- |
  faq_travel> does the 42 bus stop outside
  ! It stops a mile away.
  book_visit> too far for my knees, book me [one on the screen](visit_type=video)
  ? visitor_name
  > [Errol Simms](prisoner_name) is my grandson, I'm [Hyacinth Simms](visitor_name)
  ? visit_date
  > [I'm home every day, you pick](visit_date=any)
  ? support_needs
  > [somebody to talk me through the buttons beforehand](support_needs) would be kind
- |
  book_visit> first time doing this. my brother got sent down last week
  ? visitor_address
  > ID says Cedar Road but I've moved to [5 Pinfold Court](visitor_address)
  ? visit_date: There's Sunday or Thursday.
  > [not the weekday](visit_date=Sunday)
  ? bringing_children
  > [don't want them seeing that place](bringing_children=false)
  ? prisoner_name
  faq_dress_code> are ripped jeans a problem
  ? prisoner_name: They aren't allowed. His name?
  > [Imran Shafiq](prisoner_name)
- |
  raise_concern> This is [Ruta Kalnina](visitor_name), I am worried for my father
  ? concern
  > He writes that [his heart tablets have not come for nine days](concern)
  ? prisoner_name
  > [Janis Kalnins](prisoner_name), number [A1188EE](prisoner_no)
  ? visitor_phone
  > [+371 2555 0140](visitor_phone)
  ! We'll call you today.
  > I land in England at noon, then it's [07700 900019](visitor_phone)
- |
  book_visit> [just a normal catch up](visit_type=social) with my mate [Tyler Goss](prisoner_name) [next saturday](visit_date)
  ? support_needs
  > [on crutches so a seat near the door](support_needs)
  ? visitor_name
  none> how do I send him money for canteen
  ? visitor_name: That's a separate service. Your name?
  > [Owen Batty](visitor_name), [12a Foundry Street](visitor_address)
  ? prisoner_no
  > cast comes off friday come to think so [no help needed](support_needs=none)
- |
  raise_concern> not sure if this is the right place but I'm uneasy about [Leanne Foy](prisoner_name)
  ? concern
  > [she's stopped phoning and she missed our last two visits](concern) which isn't like her
  ? visitor_phone: Is 0151 496 0374 still your number?
  affirm,answer> [that's the one](visitor_phone=0151 496 0374)
  ? visitor_name
  > Chaplain Moss knows me, [Bernadette Foy](visitor_name)
  ! Someone will see her within the hour.
  thank> that's a weight off
