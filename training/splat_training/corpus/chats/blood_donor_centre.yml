intents:
  book-donation: {aka: give_blood, about: book a time to donate, form: donor donation_type town appointment_date last_donated recent_tattoo countries_visited}
  host-drive: {aka: workplace_session, about: host a blood drive, form: host_org town expected_donors}
  faq-eating: {aka: before_donating, about: what to eat or drink beforehand}
  faq-blood-group: {about: finding out your blood group}
  faq-exercise: {aka: after_donating, about: exercise after donating}
slots:
  donor: {kind: person, about: who is donating, asks: "Donor's name?"}
  donation_type: {kind: choice, about: what is donated, asks: "What would you like to give?", values: whole blood | plasma | platelets}
  town: {kind: city, aka: venue_town, about: where it takes place, asks: "Which town?"}
  appointment_date: {kind: date, aka: next_visit, about: day to donate, asks: "When would you like to come?"}
  last_donated: {kind: date, aka: previous_donation, about: when they last gave, asks: "When did you last give?"}
  recent_tattoo: {kind: bool, about: whether they had a tattoo in the past four months, asks: "Any tattoos in the past four months?"}
  countries_visited: {kind: list, aka: recent_travel, about: countries visited this year, asks: "Been abroad this year?"}
  host_org: {kind: company, about: organisation hosting, asks: "Which organisation?"}
  expected_donors: {kind: number, about: how many will donate, asks: "How many donors do you expect?"}
chats:
- |
  book-donation> heard you're short of O neg. havent given since [February](last_donated) but could come [Monday](appointment_date)
  ? donor
  > [Callum Reid](donor), in [Dundee](town)
  ? donation_type
  > [the ordinary pint](donation_type=whole blood)
  ? recent_tattoo
  deny,answer> [my newest is from 2015](recent_tattoo=false)
  faq-exercise> can I play five a side at 7 that night
- |
  host-drive> a colleague needed a transfusion so we at [Orion Textiles](host_org) want to run a camp
  ? town
  > head office is Mumbai but this is for [Surat](town)
  ? expected_donors
  > 300 staff, maybe [80](expected_donors) will come forward
  ! Orion Textiles, Surat, 80 donors.
  > second shift also wants to join, make it [120](expected_donors)
  none> will you give certificates for our CSR report
- |
  book-donation> id like to donate [plasma](donation_type=plasma) in [Tulsa](town)
  ? countries_visited
  > [Belize](countries_visited) and [Canada](countries_visited), going to Japan in the fall
  ? appointment_date
  > last time was [Jan 8](last_donated)
  ? appointment_date: How about April 22?
  affirm,answer> [pencil me in](appointment_date=April 22)
  > come to think [Canada](countries_visited-) was last year
- |
  faq-blood-group> will you tell me what type i am
  ! Yes, after your first donation.
  book-donation> cool book [Wanjiru Kamau](donor) in
  ? town: We're in Nakuru this week and Eldoret next week.
  > [next week's place](town=Eldoret)
  ? donation_type
  > [whatever you need most](donation_type=any)
  ? recent_tattoo
  affirm,answer> [got a little butterfly 3 weeks ago](recent_tattoo=true)
- |
  book-donation> [platelets](donation_type=platelets) again pls, on [the 29th](appointment_date), previous was [the 1st](last_donated)
  ? donor
  > [Hugh Merriman](donor)
  ? countries_visited
  none> let me look at my passport stamps
  > [Morocco](countries_visited)
  > got a cold coming, [unbook that day](appointment_date=none) and ill tell you when
- |
  host-drive> could your van come to our college
  ? host_org
  > its in [Galway](town)
  ? host_org
  > [Corrib Institute](host_org)
  ? expected_donors: We need at least 40. Can you get that many?
  affirm,answer> [ah we'll manage that handy](expected_donors=40)
  faq-eating> should I tell them to have a breakfast first
- |
  book-donation> I want give blood, I was in [Turkey](countries_visited) and [Georgia](countries_visited), is [Andrei Popa](donor)
  ? town
  > [I have car, anywhere](town=any)
  ? appointment_date: Friday?
  deny,answer> friday I work, [sunday](appointment_date)
  ? last_donated
  > [October 2023](last_donated)
  > ah you ask only this year? then [no countries](countries_visited=none), that was before
- |
  book-donation> my sister and I said we'd donate on dad's anniversary, [11 June](appointment_date)
  ? donor
  > do mine first, [Keisha Laurent](donor)
  ? donation_type: Plasma takes an hour, whole blood about ten minutes.
  > [the quick one](donation_type=whole blood)
  ? town
  > [Croydon](town), and [never been near a tattoo gun](recent_tattoo=false)
  none> how do I join the organ register
