intents:
  remove_snake: {aka: urgent_callout, about: have a snake caught and relocated, form: suburb spot in_sight look pets phone}
  book_yard_check: {aka: proofing_inspection, about: book an inspection to keep snakes away, form: suburb inspection_day pets backup_phone written_report}
  q_fee: {aka: callout_cost, about: the call-out charge}
  q_release: {about: where caught snakes are released}
  q_repellents: {aka: do_deterrents_work, about: whether snake repellents work}
slots:
  suburb: {kind: city, aka: locality, about: suburb or town, asks: "What suburb?"}
  spot: {kind: choice, about: where the snake is, asks: "Where is the snake?", values: indoors | garden | car | roof}
  in_sight: {kind: bool, aka: eyes_on, about: whether the snake can still be seen, asks: "Can you still see it?"}
  look: {kind: free, aka: description, about: what the snake looks like, asks: "What does it look like?"}
  pets: {kind: list, about: animals kept at the property, asks: "Any pets there?"}
  phone: {kind: phone, about: main number to ring, asks: "Best number?"}
  backup_phone: {kind: phone, aka: alt_contact, about: number to try if the first fails, asks: "A backup number?"}
  inspection_day: {kind: date, about: day of the inspection, asks: "What day suits?"}
  written_report: {kind: bool, about: whether a written report is wanted, asks: "Want a written report?"}
chats:
- |
  remove_snake> theres a snake [behind my fridge](spot=indoors) in [Buderim](suburb) pls hurry
  ? in_sight
  affirm,answer> [havent blinked in ten minutes](in_sight=true)
  ? look
  > [olive brown, skinny, about a metre](look)
  ? pets
  > a [kelpie](pets), shut her in the laundry
  ? phone
  > if i dont pick up try [0491 570 157](backup_phone), but mine is [0491 570 006](phone)
- |
  book_yard_check> Found two shed skins this month, I'd like the place looked over [next Thursday](inspection_day)
  ? pets
  > [chooks](pets), a [cat](pets), [guinea pigs](pets)
  ? written_report
  affirm,answer> [The landlord won't lift a finger without one](written_report=true)
  ? suburb
  > [Eltham](suburb). Leave off the [guinea pigs](pets-), they're going to my ex's
  q_repellents> Are those solar buzzer things any good?
- |
  remove_snake> something big is sliding about [above the ceiling, up in the rafters](spot=roof)
  ? in_sight
  deny,answer> [only hearing it now](in_sight=false)
  ? look
  > earlier i saw [a thick tail with diamond blotches](look)
  ? suburb
  q_fee> is it dearer after 9pm
  ? suburb: It's $160 at any hour. Where are you?
  > [Mullumbimby](suburb)
- |
  remove_snake> Eish, a snake just went [under the bonnet of my bakkie](spot=car). I'm in [Ballito](suburb)
  ? in_sight
  deny,answer> [It's vanished somewhere by the battery](in_sight=false)
  ? phone
  > [082 555 0147](phone)
  ? look
  > [Don't use that number](phone=none), phone's on 1 percent. Let me borrow one
  > [073 555 0921](phone)
  thank> Sharp, thanks
- |
  book_yard_check> we just bought in [Gawler](suburb) and want it snake proofed before the baby crawls
  ? inspection_day: I can do the 4th or the 11th.
  > [second one](inspection_day=the 11th)
  ? written_report
  deny,answer> [just tell us on the day, save a tree](written_report=false)
  ? backup_phone
  > [08 5550 3312](backup_phone)
  ! Booked for the 11th in Gawler.
  > bugger, settlement's been delayed. [pull the date](inspection_day=none)
- |
  remove_snake> [black with a red belly](look), sunning itself [among my tomatoes](spot=garden)
  ? in_sight
  affirm,answer> [we're having a staring contest](in_sight=true)
  ? pets
  > [two staffies](pets) and a [budgie](pets)
  q_release> you dont just let it go round the corner do ya
  ! We take them to bushland well away from homes.
  > daughter's just driven off with all the animals so [theres none here now](pets=none)
- |
  greet> Hello sir
  remove_snake> One cobra has come [in the pooja room](spot=indoors)
  ? suburb
  > [Whitefield](suburb)
  ? in_sight
  deny,answer> [We all ran outside](in_sight=false)
  ? phone
  > Watchman says it may have come out, [cancel that location, we don't know where it is](spot=none)
  human_handoff> Please connect the catcher directly
- |
  none> can you get a possum out of a chimney
  ! Sorry, reptiles only.
  book_yard_check> fair enough. while Ive got you, our kindy needs its yearly snake inspection
  ? inspection_day: Would Monday do?
  affirm,answer> [too easy](inspection_day=Monday)
  ? written_report
  affirm,answer> [auditors will want to see it](written_report=true)
  ? backup_phone
  > front desk, [07 5550 8841](backup_phone)
  ! Monday, with a report.
  > [bin that backup](backup_phone=none), desk is unmanned this term
