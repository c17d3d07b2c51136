intents:
  join_waiting_list:
    aka: add_child | waitlist
    about: Put a child on the list for a place in the group
    form: young_person section school carer can_help mobile
    reply: They're on the list and we'll ring when a place comes up.
    says: |
      can my son join | all her friends go and she's desperate to as well | add us to the waiting list | he needs to get off the xbox and into a tent
      {young_person} would love to do {section} | I'm {carer}, please list {young_person}, my number's {mobile} | any {section} places? she's at {school}
      {young_person} from {school} wants to join, [I can lend a hand too](can_help=true) | ring {mobile} when there's a space in {section}
      [he's only just six](section=beavers), name's {young_person}, can he go on the list | Evening. {carer} here on {mobile}, hoping for {section} for {young_person} who goes to {school}
      we'd like a {section} place but [I work evenings so can't volunteer](can_help=false) | saw your leaflet at {school}, {young_person} is keen | {carer}, {mobile}, wanting a place for my niece
  camp_signup:
    aka: registerForCamp | book_camp
    about: Register an existing member for camp
    form: young_person activities backup_adult
    reply: Camp place saved. The kit list follows.
    says: |
      put him down for camp | she wants to go on the weekend away | is it too late to get a tent spot | returning the camp form
      {young_person} is coming to camp and fancies {activities} | camp yes please, emergency contact {backup_adult} | one camp place with {activities}
      sign {young_person} up for camp, if you can't get me try {backup_adult} | count {young_person} in for the summer trip
  q_uniform:
    aka: uniform_info
    about: What uniform is needed and where to get it
    reply: A jumper from the district shop. We give the necker.
    says: where do I buy the uniform | does he need a woggle | what do they wear | any second hand jumpers | are the trousers compulsory | what colour's the necker | uniform cost?
  q_badges:
    aka: badge_placement
    about: Where badges go on the uniform
    reply: Activity badges on the left sleeve, challenges on the chest.
    says: where do I sew this badge | which sleeve | is there a badge diagram | she came home with a patch, where's it go | can I glue badges on | left or right arm for the hiking one | badge positions pls
  q_wait_length:
    aka: how_long_wait
    about: How long the wait for a place is
    reply: Usually about two terms.
    says: how long is the wait | is the list long | do places come up often | how many are ahead of us | will it be years | typical waiting time? | does the queue move fast
  q_safeguarding:
    aka: leader_checks
    about: How leaders are vetted
    reply: All leaders are DBS checked and trained.
    says: are leaders DBS checked | who supervises them | is it safe | what vetting do adults get | safeguarding policy? | are kids ever alone with one adult | are the helpers trained
slots:
  young_person:
    kind: first_name
    aka: child_name
    about: first name of the child
    asks: What's the young person called? | Who wants to come? | Child's first name?
    says: my child is {} | he's called {} | it's for {} | daughter's name is {} | the young person is {}
  carer:
    kind: person
    aka: parent
    about: parent making the request
    asks: Parent or carer's name? | And you are? | Who's filling this in?
    says: I'm {} | my own name is {} | parent is {} | this is their mum, {} | signed {}
  backup_adult:
    kind: person
    aka: emergency_contact
    about: second adult to call in an emergency
    asks: Who's the backup adult? | Who do we ring if we can't reach you? | Emergency contact?
    says: emergency contact is {} | failing me, ring {} | backup is {} | in a crisis try {} | second contact {}
  section:
    kind: choice
    aka: age_group
    about: age section of the group
    asks: Which section? | Beavers, Cubs or Explorers? | Which age group would they be in?
    values:
      beavers: Beavers | the Beaver colony | beaver scouts
      cubs: Cubs | the Cub pack | cub scouts
      explorers: Explorers | the Explorer unit | explorer scouts
    implies:
      beavers: the youngest lot | she's still in infants | the one for six year olds
      cubs: the middle group | he's nine | the green jumper ones
      explorers: the oldest group | she's doing her GCSEs | the one for teenagers
    says: a place in {} | the section is {} | he'd go into {} | we want {} | right age for {}
  school:
    kind: text
    aka: schoolName
    about: school the child attends
    asks: Which school? | Where are they a pupil? | Where do they go in the daytime?
    values: St Mary's | Oakfield Primary | Hillside Academy | Park Lane Juniors | King Edward's | Brookvale | Holy Trinity | Westgate High | Elm Tree School | Northcote | Priory Road | The Grange
    says: she goes to {} | school is {} | he's a pupil at {} | attends {} | just started at {}
  can_help:
    kind: bool
    aka: parent_volunteer
    about: whether the parent will volunteer
    asks: Can you help out? | Would you volunteer? | Could you join the parent rota?
    implies:
      true: happy to volunteer | stick me on the rota | I can drive the minibus for you | I'd love to be a leader | shout if you need an extra adult
      false: I can't volunteer | no time to help, sorry | it'll be drop and run | leave me off the rota | my hands are full with the baby
  mobile:
    kind: phone
    aka: tel
    about: parent's phone number
    asks: Mobile number? | How do we ring you? | Best number?
    says: my mobile is {} | ring {} | text me on {} | I'm on {} | number's {}
  activities:
    kind: list
    aka: camp_options
    about: camp activities chosen
    asks: Which activities? | What would they like to try? | Pick their camp options.
    values: archery | canoeing | climbing | orienteering | raft building | night hike | abseiling | den building
    says: he wants to try {} | tick {} | she's picked {} | activities are {} | keen on {}
