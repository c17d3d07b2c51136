intents:
  exterior.change: {aka: arc_request, about: ask approval to change the outside of a home, form: owner_first owner_last project body_color trim_color contractor}
  clubhouse.reserve: {aka: party_room, about: reserve a shared space, form: owner_last space event_date equipment alcohol}
  faq.dues: {aka: assessment_info, about: when and how dues are paid}
  faq.review_time: {aka: approval_wait, about: how long approval takes}
  faq.quiet_hours: {aka: noise_rules, about: rules about noise}
slots:
  owner_first: {kind: first_name, about: homeowner's first name, asks: "Your first name?"}
  owner_last: {kind: last_name, about: homeowner's last name, asks: "Your last name?"}
  project: {kind: free, about: the planned work, asks: "What are you planning?"}
  body_color: {kind: text, aka: wall_paint, about: color of the main walls, asks: "What color for the walls?"}
  trim_color: {kind: text, about: color of the trim, asks: "And the trim color?"}
  contractor: {kind: company, about: firm doing the work, asks: "Which company is doing the work?"}
  space: {kind: choice, about: which shared space, asks: "Which space?", values: clubhouse | pavilion | boardroom}
  event_date: {kind: date, about: day of the event, asks: "For what date?"}
  equipment: {kind: list, about: things to borrow, asks: "Need to borrow anything?"}
  alcohol: {kind: bool, aka: serving_drinks, about: whether alcohol is served, asks: "Will there be alcohol?"}
chats:
- |
  exterior.change> need the board's ok to [repaint the whole house](project) in [sage green](body_color)
  ? trim_color
  > [match it to the walls](trim_color=sage green)
  ? contractor
  > got a quote from CertaPro but we went with [Two Brothers Painting](contractor)
  ? owner_first
  > [Annika](owner_first)
  faq.review_time> any chance of hearing back before July
- |
  clubhouse.reserve> baby shower on [Feb 8](event_date), need the [clubhouse](space=clubhouse) and some [folding tables](equipment)
  ? alcohol
  deny,answer> [lemonade and that's it](alcohol=false)
  ? owner_last
  > it's for my niece Carly but the house is under [Nakagawa](owner_last)
  ? equipment: Want the coffee urn as well?
  affirm,answer> [ooh good call](equipment=coffee urn)
  ! Clubhouse on Feb 8 with tables and urn. Confirm?
  deny,answer> caterer brings her own [folding tables](equipment-) turns out
- |
  exterior.change> [Desmond](owner_first) [Achebe](owner_last) here, I'd like to [add a backyard shed](project)
  ? body_color: Approved colors are Desert Tan, Slate Blue and Barn Red.
  > anything but red.. [the blue](body_color=Slate Blue)
  ? trim_color
  > [committee can pick, I truly don't mind](trim_color=any)
  ? contractor
  > [Tuff Shed](contractor)
  ! Submitted with Tuff Shed as the builder.
  > they just canceled on me, [leave the builder blank](contractor=none)
- |
  faq.quiet_hours> how late can we play music on a Saturday
  ! Until 10 pm.
  clubhouse.reserve> then I'll take [the outdoor covered spot](space=pavilion) for my 40th
  ? event_date: August 16 is free.
  affirm,answer> [lock it in](event_date=August 16)
  ? alcohol
  affirm,answer> [there's a keg involved](alcohol=true)
  ? equipment
  > [speaker](equipment) and [grill](equipment), don't need chairs
  none> can you tell my neighbor to move his boat
- |
  exterior.change> hail wrecked us so we have to [replace the siding](project)
  ? body_color
  > [white](trim_color) for the trim, [charcoal](body_color) everywhere else
  ? contractor: Is it Apex Exteriors, like the rest of your street?
  affirm,answer> [the very same](contractor=Apex Exteriors)
  ? owner_last
  > [Villanueva](owner_last). oh and husband vetoed the charcoal, [wipe that for now](body_color=none)
  goodbye> ttyl
- |
  clubhouse.reserve> our scout leaders need somewhere to meet for an hour
  ? space
  > there's only five of us, [any room works](space=any)
  ? event_date
  > not this Monday, [the 21st](event_date)
  ? equipment
  > [projector](equipment), [whiteboard](equipment)
  ! The projector has a $100 deposit.
  > eh, [we'll do without all of it](equipment=none)
- |
  exterior.change> do I file here to [build a detached garage](project)? [Redline Builders](contractor) is lined up
  ? trim_color: Your file shows almond trim on the house. Use that?
  affirm,answer> [yeah keep it consistent](trim_color=almond)
  ? body_color: And beige walls?
  deny> I am so sick of beige
  ? body_color
  > [navy](body_color)
  ? owner_first
  faq.dues> btw is the quarterly payment due the 1st or the 15th
- |
  clubhouse.reserve> [Feldman](owner_last) family, want the [boardroom](space=boardroom) on [Dec 13](event_date)
  ? alcohol
  affirm,answer> [a little wine](alcohol=true)
  ! Alcohol needs a security guard at $35 an hour.
  > in that case [we'll keep it dry](alcohol=false)
  ! Dec 13 is taken, sorry. Do you have another date?
  > [literally any day that's open](event_date=any)
  human_handoff> could the property manager call me
