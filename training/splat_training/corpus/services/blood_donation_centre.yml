intents:
  book_donation:
    aka: give_blood | DONATE
    about: Reserve a time to donate
    form: donation_kind town on_date at_time recent_travel
    reply: Booked. Thanks for rolling up your sleeve!
    says: |
      I'd like to give blood | heard stocks are low, count me in | happy to roll up my sleeve | got a pint to spare
      {donation_kind} in {town} on {on_date} | any chairs at {at_time} | I'm {blood_group}, when can you have me | can I give {donation_kind} {on_date} at {at_time} | last gave {last_given}, book me for {on_date} | keen to donate in {town}, [just back from Bali](recent_travel=true)
  host_drive:
    aka: mobile_unit_request
    about: Ask for the mobile unit to visit an organisation
    form: organisation town donors on_date
    reply: Our drives team will be in touch.
    says: |
      can the van come to our office | we want to run a blood drive | our whole school would give if you came to us | could you set up in our car park
      {organisation} would like to host | got {donors} staff willing, can you come {on_date} | bring the bus to {town} | drive at {organisation} for {donors} people | we've a hall in {town} you could use on {on_date} | {donors} workmates signed up, send a team out
  faq_eligibility:
    aka: can_i_give
    about: Who is allowed to donate
    reply: Most healthy adults over 50 kg can. Try our online quiz.
    says: |
      does a new tattoo rule me out | am I too old at 72 | is there a weight minimum | I'm on tablets, does that matter | ok if pregnant? | who can donate | would you take a diabetic
  faq_interval:
    aka: how_often
    about: Wait between donations
    reply: Wait twelve weeks for blood, or two for plasma.
    says: |
      how often can I give | what's the gap between goes | is a month too soon | how many times a year | when am I allowed back | how long to make it back up | minimum wait?
  unwell_after:
    aka: adverse_reaction
    about: Donor feels bad after giving
    reply: Lie down, drink water and ring our nurse line.
    says: |
      fainted on the way home | massive bruise on my arm | still woozy since this arvo | needle spot keeps bleeding | fingers tingling after donating | feel crook since I gave | elbow's swollen where it went in
  stop_contact:
    aka: unsubscribe
    about: Donor wants no more reminders
    reply: We've turned off reminders.
    says: |
      stop ringing me | too many texts | take me off your list | quit nagging | unsubscribe | no more appeals thanks | leave me alone I'll come when I can
slots:
  donation_kind:
    kind: choice
    aka: product
    about: what is donated
    asks: Whole blood, plasma or platelets? | What would you like to give?
    values:
      whole_blood: whole blood | regular blood
      plasma: plasma | blood plasma
      platelets: platelets | thrombocytes
    implies:
      whole_blood: the ordinary pint | the quick standard one
      plasma: the yellow liquid part | the straw coloured stuff
      platelets: the clotting cells | the tiny cells that stop bleeding
    says: |
      giving {} | {} this time | put me down for {} | I do {}
  town:
    kind: city
    aka: centre_location
    about: town for the donation
    asks: Which town? | Where's handy for you?
    says: |
      in {} | I'm near {} | the {} centre | we're based in {}
  on_date:
    kind: date
    aka: appt_date
    about: date of the coming donation
    asks: What date? | When are you free?
    says: |
      book it for {} | I can come {} | {} suits | aiming for {}
  last_given:
    kind: date
    aka: prev_donation
    about: date of the previous donation
    asks: When did you last give? | And your most recent donation?
    says: |
      last gave {} | previous one was {} | haven't donated since {} | my last go was {}
  at_time:
    kind: time
    aka: slot
    about: appointment time
    asks: What time? | When in the day suits?
    says: |
      at {} | about {} | my break's at {} | {} if there's a chair
  blood_group:
    kind: text
    aka: abo
    about: donor's blood group
    asks: Your blood group? | Do you know your type?
    values: O negative | O positive | A positive | A neg | B positive | B negative | AB positive | AB neg | O neg | B pos
    says: |
      I'm {} | my type is {} | group {} | card says {}
  recent_travel:
    kind: bool
    aka: been_overseas
    about: whether the donor was abroad lately
    asks: Any recent overseas travel? | Have you left the country lately?
    implies:
      true: I've been overseas | just flew in from Kenya | was in Fiji last month | still jetlagged from Europe
      false: no travel | haven't left the country in years | don't even own a passport | been home all year
  organisation:
    kind: company
    aka: host
    about: organisation hosting the drive
    asks: Which organisation? | Who's hosting?
    says: |
      I'm with {} | hosted by {} | at {} head office | our firm is {}
  donors:
    kind: number
    range: 15 150
    aka: headcount
    about: people expected to donate
    asks: How many donors? | What turnout do you expect?
    says: |
      {} donors | {} have signed up | reckon {} people | around {} volunteers
