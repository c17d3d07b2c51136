intents:
  reserve_site: {aka: camp.book, about: reserve a campsite in a county park, form: park_name arrive_on leave_on rig party_size bringing_pet rentals}
  cancel_stay: {aka: camp.cancel, about: cancel a campsite reservation, form: confirmation_no}
  ask_fire_rules: {aka: burn_ban, about: whether campfires are allowed}
  ask_showers: {aka: facilities, about: showers and toilets on site}
  ask_quiet_hours: {about: when campers must keep the noise down}
slots:
  park_name: {kind: title, aka: campground, about: name of the park, asks: "Which park?"}
  arrive_on: {kind: date, aka: first_night, about: day of arrival, asks: "When do you arrive?"}
  leave_on: {kind: date, aka: checkout, about: day of departure, asks: "When do you leave?"}
  rig: {kind: choice, aka: site_type, about: what they will sleep in, asks: "Tent, RV or cabin?", values: tent | rv | cabin}
  party_size: {kind: number, about: number of campers, asks: "How many campers?"}
  bringing_pet: {kind: bool, about: whether an animal is coming, asks: "Bringing any pets?"}
  rentals: {kind: list, aka: gear, about: gear to rent from the ranger station, asks: "Want to rent any gear?"}
  confirmation_no: {kind: code, about: reservation number, asks: "What's your confirmation number?"}
chats:
- |
  reserve_site> just retired and bought a [28 foot Winnebago](rig=rv), figured we'd break it in at [Heron Bluff](park_name)
  ? arrive_on
  > gotta head home [June 12](leave_on), so pull in [June 9](arrive_on)
  ? party_size
  > [2](party_size) plus [the beagle](bringing_pet=true)
  ? rentals
  ask_quiet_hours> can I run a generator after 10
  ? rentals: Not between 10pm and 7am. Any gear?
  > a [canoe](rentals) sounds fun
- |
  reserve_site> taking [eleven](party_size) scouts and leaders from troop 340 out [under canvas](rig=tent)
  ? park_name: There's room at Cedar Hollow, up in the hills, or Mirror Cove, on the lake.
  > they'll want to swim, [the one by the water](park_name=Mirror Cove)
  ? arrive_on
  > [Friday the 2nd](arrive_on)
  ? leave_on
  > one kid dropped so [ten](party_size). out on [Sunday the 4th](leave_on)
  ask_fire_rules> are smores gonna be possible in august
- |
  cancel_stay> whole family has the flu, no way we're making it this weekend
  ? confirmation_no
  > i see an invoice 4471 and a confirmation [CP88213](confirmation_no)
  ! Cancel CP88213?
  affirm> sadly yes
  reserve_site> can we try again [Sept 20](arrive_on)? [something with real beds and a roof](rig=cabin)
  ? park_name
  > [not picky, wherever has one](park_name=any)
- |
  reserve_site> first time camping, coming from Brazil, we need borrow [sleeping bags](rentals) and [stove](rentals) and [lantern](rentals)
  ? park_name
  > my friend said [Otter Creek](park_name) is more beautiful than Pine Flats
  ? bringing_pet
  deny,answer> [the cat stays with neighbor](bringing_pet=false)
  ? arrive_on
  > remove [the one for cooking](rentals-=stove), we will eat sandwich
  ask_showers> there is hot water for bath?
- |
  reserve_site> need a night away. [1](party_size) person, [tonight](arrive_on), [little backpacking tent](rig=tent)
  ? leave_on: Checking out tomorrow, then?
  affirm,answer> [yup back to the grind](leave_on=tomorrow)
  ? park_name
  none> brb gas station
  ? park_name
  > [Sawmill Ridge](park_name)
  ! One tent at Sawmill Ridge, tonight to tomorrow.
  > screw it im calling in sick, stay thru [Thursday](leave_on)
- |
  reserve_site> Family reunion at [Lost Elk Meadow](park_name) from [July 3rd](arrive_on) to [July 7th](leave_on), need a spot
  ? rig: Shall I look for a cabin?
  deny,answer> No need, [we tow an Airstream](rig=rv)
  ? bringing_pet
  affirm,answer> [Does a parrot count? He goes everywhere with us](bringing_pet=true)
  ? party_size
  > [Leave the departure open](leave_on=none), I have to check with my sister
  none> Where do I get a fishing license?
- |
  ask_showers> do the cabins have their own toilet
  ! Yes, all of them do.
  reserve_site> sold. [one of those](rig=cabin) for [five](party_size) w a [kayak](rentals) and [paddleboard](rentals)
  ? arrive_on: The next openings are Oct 6 and Oct 27.
  > [later the better](arrive_on=Oct 27)
  ? leave_on
  > hm water will be freezing by then, [nix the rentals](rentals=none)
  ? leave_on
  > [Oct 30](leave_on)
- |
  greet> howdy
  cancel_stay> booked twice by accident, kill [CP40977](confirmation_no) and keep CP40976
  ! Cancel CP40977?
  deny,answer> shoot, other way round, [the one ending in 6](confirmation_no=CP40976) goes
  ! Cancel CP40976?
  affirm> thats the ticket
  human_handoff> can a ranger call me about the double charge
