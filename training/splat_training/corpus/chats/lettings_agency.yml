intents:
  arrange_viewing: {aka: see_property, about: view a home to rent, form: development viewing_time first_name last_name in_person}
  register_search: {aka: findRental, about: register what home you are looking for, form: area min_rent max_rent furnishing must_haves}
  faq_referencing: {aka: checks, about: what checks and documents tenants need}
  faq_pets: {aka: animals_ok, about: whether pets are allowed}
  faq_holding_deposit: {aka: reserve_fee, about: what it costs to hold a property}
slots:
  development: {kind: title, aka: building, about: name of the building to view, asks: "Which building?"}
  viewing_time: {kind: time, about: time of the viewing, asks: "What time?"}
  first_name: {kind: first_name, about: applicant's first name, asks: "Your first name?"}
  last_name: {kind: last_name, about: applicant's last name, asks: "Your last name?"}
  in_person: {kind: bool, about: whether they attend rather than view by video, asks: "Will you come in person?"}
  area: {kind: city, aka: town, about: where they want to live, asks: "Where are you looking?"}
  min_rent: {kind: money, aka: floor, about: lowest monthly rent, asks: "Lowest rent to show?"}
  max_rent: {kind: money, aka: ceiling, about: highest monthly rent, asks: "What's your top rent?"}
  furnishing: {kind: choice, about: furniture supplied, asks: "Furnished or not?", values: furnished | part furnished | unfurnished}
  must_haves: {kind: list, about: required features, asks: "Any must-haves?"}
chats:
- |
  register_search> new job is dragging me from Derby to [Bristol](area), can stretch to [£1,300](max_rent) and I need [parking](must_haves)
  ? furnishing
  > [I own two suitcases and a kettle](furnishing=furnished)
  ? min_rent
  > [cheap as you like](min_rent=any)
  ! Bristol up to £1,300 with parking. Right?
  deny,answer> did the sums again, [£1,200](max_rent) tops
  ! Saved.
  faq_referencing> is a contract starting 1 Sept enough proof of income
- |
  arrange_viewing> saw the 2 bed in [The Old Maltings](development), could I look round at [half five](viewing_time)
  ? first_name
  > [Siobhan](first_name), Siobhan [Achebe](last_name)
  ? in_person
  deny,answer> [I'm in Dubai til June so it'd have to be facetime](in_person=false)
  ! Booked for half five.
  > ugh time zones. [2pm](viewing_time) your time
  ! Moved.
  faq_holding_deposit> if I love it what do I pay to take it off the market
- |
  register_search> looking for a house, nothing above [£950](max_rent) nothing under [£700](min_rent), those are always damp
  ? area
  > must have a [garden](must_haves) and a [bath](must_haves)
  ? area
  > [Stockport](area), anywhere but near my ex in Hyde
  ? furnishing
  faq_pets> would a greyhound be a problem
  ? furnishing: Most landlords allow dogs. Furnished or not?
  > [bringing all my own](furnishing=unfurnished). can live without the [bath](must_haves-) tbh
- |
  arrange_viewing> Good day, I wish to inspect one of your flats
  ? development: We have Kestrel House, Wharf Point and Regent Mews.
  > [The last you mentioned](development=Regent Mews)
  ? viewing_time: Is 10:15 convenient?
  affirm,answer> [That is in order](viewing_time=10:15), [I will come myself](in_person=true)
  ? last_name
  > Dr is not needed, just [Olawale](last_name)
  ? first_name
  > [Folake](first_name). My colleague Peter recommended you
- |
  register_search> me and 2 mates need somewhere in [Norwich](area) with a [dishwasher](must_haves), [bike store](must_haves) and [en suites](must_haves)
  ? max_rent: Three-beds there run to £1,650. Use that as your limit?
  affirm,answer> [ouch but fine](max_rent=£1,650)
  ? furnishing
  > [got beds, need the sofa and the rest](furnishing=part furnished)
  ! No matches, I'm afraid.
  > ok [bin the whole wishlist](must_haves=none)
  ! Four matches now.
  none> can you sort our council tax exemption
- |
  arrange_viewing> its [Huw](first_name), walking past [Albion Works](development) now, any chance of a look
  ? viewing_time
  > i finish at 4 so [4.30](viewing_time)
  ? last_name
  none> two secs crossing the road
  ? last_name
  > [Prosser](last_name). and the sign actually says [Albion Lofts](development)
  ? in_person
  affirm,answer> [well I'm stood outside](in_person=true)
- |
  faq_referencing> I have no UK guarantor, is it possible to rent
  ! Yes, with extra references.
  register_search> then please search for me in [Reading](area) from [800 pounds](min_rent) upward
  ? must_haves
  > [lift](must_haves), because of my knee
  ? max_rent
  > [remove the city](area=none), company has not decided which office
  ? furnishing
  > [both ways is ok](furnishing=any)
- |
  arrange_viewing> booking a viewing for my son [Arjun](first_name) at [Cedar Court](development)
  ? last_name
  > I am Mrs Rao but he goes by [Menon](last_name)
  ? viewing_time: There's 9am or 6pm.
  > he is no early bird, [evening](viewing_time=6pm)
  ? in_person
  > [hold off on the time](viewing_time=none) he's not picking up
  ? in_person
  human_handoff> easier if one of the agents just rings me
