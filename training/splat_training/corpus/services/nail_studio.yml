intents:
  bookSet:
    aka: nail_appt | new_set
    about: book nails
    form: product shape color day removal
    reply: ur booked!
    says: |
      need my nails done asap | my hands look tragic | any openings for a set | grown out so bad lol save me
      {product} set {day}? | want {shape} {product} in {color} | can {tech} take me {day} | {color} nails for {day}, [still got my old set on](removal=true) | lemme get {product} w {tech} | new set, [super pointy](shape=stiletto), {color}
  groupParty:
    aka: bridal_party | group_booking
    about: book several people together
    form: party_size day contact_phone
    reply: We'll text to confirm the group.
    says: |
      can u do my whole bridal party | me and the girls wanna come together | group booking | mani birthday for my daughter and friends
      {party_size} of us on {day} | {product} for {party_size} people | bachelorette {day}, can u seat us all | party of {party_size}, text {contact_phone} | whole team wants matching {color} | got {party_size} bridesmaids needing nails {day}
  fixNail:
    aka: repair
    about: get a damaged nail redone
    form: tech day
    reply: Swing by, fixes are free the first week.
    says: |
      one popped off already | chipped after 2 days | broke my thumb nail can u fix | they're lifting
      {tech} did them and one cracked | can i come {day} for a repair | my {product} is peeling | the {color} chipped, need a touch up {day} | snapped one, can {tech} redo it {day} | lost a tip off my {shape} set
  faq_hygiene:
    aka: sanitation
    about: how tools are cleaned
    reply: Tools are sterilized and files are single use.
    says: |
      do u sterilize ur tools | are files reused | how clean are the foot tubs | got fungus at another place so im paranoid | u have an autoclave? | fresh kit each client? | is it sanitary
  faq_walkins:
    aka: no_appt
    about: whether walk-ins are taken
    reply: Walk-ins are welcome before 3.
    says: |
      do u take walk ins | can i just show up | is it appt only | whats the wait if i pull up | do i have to book | ok to drop by unannounced | first come first served?
  faq_lasting:
    aka: wear_time
    about: how long a set lasts
    reply: Most sets last two to three weeks.
    says: |
      how long do they last | will they survive a 2 week trip | when would i need a fill | which kind holds up best | i wash dishes all day will they stay on | tips to keep them nice longer | how many weeks do i get
slots:
  product:
    kind: choice
    aka: system
    about: nail product
    asks: Gel, acrylic, dip or regular polish? | What are we putting on?
    values:
      gel: gel | shellac
      acrylic: acrylic | acrylics
      dip: dip | dip powder
      polish: regular polish | plain polish
    implies:
      gel: the one cured under the lamp | the UV kind
      acrylic: the hard sculpted fake ones | liquid and powder extensions
      dip: where u dunk ur finger in the jar | SNS
      polish: something that air dries | kind i can wipe off at home
    says: |
      i want {} | do {} | {} pls | i always get {}
  shape:
    kind: choice
    aka: tipShape
    about: nail shape
    asks: What shape? | How do u want them filed?
    values:
      square: square | squared
      round: round | rounded
      stiletto: stiletto | claw
    implies:
      square: flat across the top | straight edge w corners
      round: soft curve like my fingertip | no corners
      stiletto: sharp as a dagger | filed to a point
    says: |
      {} shape | make em {} | file them {} | {} tips
  color:
    kind: text
    aka: shade
    about: color wanted
    asks: What color? | Which shade u feeling?
    values: cherry red | milky white | baby pink | chrome | lilac | matte black | nude | sage green | navy | gold glitter | neon orange
    says: |
      in {} | color is {} | paint them {} | thinking {}
  day:
    kind: date
    aka: when
    about: day of the visit
    asks: What day? | When u wanna come?
    says: |
      {} works | on {} | im free {} | for {}
  tech:
    kind: first_name
    aka: artist
    about: nail technician
    asks: Which tech? | Who does ur nails?
    says: |
      with {} | my tech is {} | i go to {} | {} did them
  removal:
    kind: bool
    aka: soak_off
    about: whether old product must come off
    asks: Need a removal? | Got anything on them now?
    implies:
      true: need a soak off | old set's still on | have another salon's work on | leftover stuff has to come off
      false: nails are bare | no removal | already took them off | nothing on rn
  party_size:
    kind: number
    range: 3 12
    aka: heads
    about: people in the group
    asks: Party size? | How many of u?
    says: |
      {} of us | {} people | group of {} | we're {} total
  contact_phone:
    kind: phone
    aka: cell
    about: number to text
    asks: Phone number? | Where can we text u?
    says: |
      text {} | my cell is {} | hmu at {} | number's {}
