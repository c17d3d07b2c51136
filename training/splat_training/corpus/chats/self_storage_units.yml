intents:
  reserve_unit: {aka: rentSpace, about: reserve a storage unit, form: branch unit_size climate_control move_in move_out supplies}
  change_access: {aka: authorised_users, about: change who may open a unit, form: unit_no add_person remove_person}
  faq_gate_hours: {aka: opening_times, about: when units can be reached}
  faq_security: {aka: cameras_alarms, about: how the site is protected}
  faq_prohibited: {aka: not_allowed, about: what cannot be stored}
slots:
  branch: {kind: city, aka: location, about: town of the storage site, asks: "Which branch?"}
  unit_size: {kind: choice, about: size of unit, asks: "Locker, room or garage size?", values: locker | room | garage}
  climate_control: {kind: bool, about: whether temperature is controlled, asks: "Need climate control?"}
  move_in: {kind: date, about: first day of storage, asks: "Moving in when?"}
  move_out: {kind: date, about: last day of storage, asks: "Until when?"}
  supplies: {kind: list, about: packing goods to buy, asks: "Any packing supplies?"}
  unit_no: {kind: code, about: unit number, asks: "Which unit?"}
  add_person: {kind: person, aka: grant_to, about: person gaining access, asks: "Who should get access?"}
  remove_person: {kind: person, aka: revoke_from, about: person losing access, asks: "Who should lose access?"}
chats:
- |
  reserve_unit> going home to Lagos for summer, need to stash [just a couple of boxes](unit_size=locker) in [Coventry](branch) from [20 June](move_in)
  ? move_out
  > term starts on the 30th so [27 September](move_out)
  ? climate_control
  deny,answer> [its only pots and duvets](climate_control=false)
  ? supplies
  > [tape](supplies) and a [padlock](supplies)
  ! Reserved.
  > roommate gave me her [padlock](supplies-), no need again
- |
  change_access> take [Greg Mallory](remove_person) off my unit and put [Anita Bose](add_person) on
  ? unit_no
  > [C14](unit_no)
  ! C14 is not in your name.
  > we moved last year didnt we. [D22](unit_no)
  ! Updated.
  faq_security> is there cctv in case he tries anyway
  ! Yes, on every corridor.
  thank> thats a relief thank you
- |
  reserve_unit> house sale went through before the purchase so [everything we own needs a home, biggest you have](unit_size=garage)
  ? branch: We have space in Luton or Bedford.
  > [not Luton](branch=Bedford)
  ? move_in
  > out by [1 April](move_out) hopefully, in on [9 Feb](move_in)
  ? climate_control
  affirm,answer> [there's a cello that can't get cold](climate_control=true)
  ? supplies
  faq_prohibited> can the mower go in with petrol in it
- |
  change_access> my new employee needs to get into [B07](unit_no)
  ? add_person
  > [Luis](add_person), he started on Monday
  ? remove_person
  > the guy he replaced, [Owen Tate](remove_person)
  ! Adding Luis, removing Owen Tate. OK?
  deny,answer> use full name [Luis Arriaga](add_person). and [dont remove anyone yet](remove_person=none), Owen's tools are still there
  ! Done.
  faq_gate_hours> can he get in at 5am
- |
  reserve_unit> need storage for my ebay stock, with [bubble wrap](supplies) and [shelving](supplies)
  ? unit_size: Most sellers take a room. Shall I?
  affirm,answer> [lets try that](unit_size=room)
  ? branch
  > [I drive so wherever](branch=any)
  ? move_in
  > payday, [the 28th](move_in)
  ? move_out
  > [forget the supplies](supplies=none) theyre cheaper online
- |
  reserve_unit> floors are being sanded [16 May](move_in) and the furniture must go somewhere in [Swindon](branch)
  ? move_out
  > [we'd collect that same evening](move_out=16 May)
  ? unit_size: Would a locker do?
  deny,answer> for two sofas? [next one up](unit_size=room)
  ? supplies
  > [dust sheets](supplies). oh varnish needs drying, make it [19 May](move_out)
  ? climate_control
  none> could you send two men to carry it
- |
  faq_prohibited> is it allowed to keep wine
  ! Yes, wine is fine.
  reserve_unit> then I take a unit, [must stay at steady temperature](climate_control=true)
  ? branch
  none> let me see the map
  ? branch
  > I live in Hove but [Crawley](branch) is on my way to work
  ? move_in: From next Tuesday?
  affirm,answer> [yes suits me well](move_in=next Tuesday), the [smallest kind](unit_size=locker)
- |
  change_access> mum has passed and her unit still lists her carer
  ? unit_no
  > the carer is [Beata Nowak](remove_person), she shouldn't be on it now
  ? unit_no
  > key fob says [F31](unit_no)
  ? add_person: The file names Colin Reid and Fiona Reid as next of kin. Add one?
  > [my sister, the second name](add_person=Fiona Reid)
  ! Done, and I'm sorry for your loss.
  human_handoff> I'd like to talk to someone about the arrears
