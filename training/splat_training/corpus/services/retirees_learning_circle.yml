intents:
  join_group:
    aka: enrol_in_group | groupSignup
    about: Join one of the daytime interest groups
    form: member_name subject when_free telephone needs_lift newsletter
    reply: The group leader will telephone you.
    says: |
      I would like to join a group | Since my wife died the days are rather long and I thought I might learn something | PUT ME DOWN FOR A CLASS PLEASE | need to keep the brain ticking over
      {subject} please, I am {member_name} | I am free {when_free} and fancy {subject} | ring {telephone} about a place in {subject}
      my mother {member_name} would enjoy a group but [she no longer drives](needs_lift=true) | [I'm best before lunch](when_free=mornings), is there room in {subject}
      Dear Secretary, I wish to join {subject}, {when_free} if possible. My telephone is {telephone}. Yours, {member_name} | {member_name} {telephone} any group will do
      always meant to try {subject}, [I have my own car](needs_lift=false) | something {when_free} for {member_name} | my daughter set this up for me. {subject} please. {telephone}
  lead_group:
    aka: offer_to_teach | newGroup
    about: Offer to run a new group
    form: member_name subject max_people credentials
    reply: Splendid. The coordinator will be in touch.
    says: |
      I'd like to start a group | could I teach something | forty years of knowledge going to waste here | do you need leaders, I'm willing
      I could run {subject} for {max_people} people | {member_name} offering to lead {subject} | my lounge seats {max_people} so I could host a class | nobody does {subject} so I shall | put {member_name} down as a convenor
  ask_who_can_join:
    aka: age_rule
    about: Who is eligible
    reply: Anyone no longer in full-time work.
    says: is there a minimum age | must I be fully retired | I'm 55, too young? | I still work two days, does that matter | is 88 too old | who is it for | do I need qualifications to come
  ask_exams:
    aka: tests_homework
    about: Whether there are exams or homework
    reply: None. We learn for pleasure.
    says: are there exams | is there homework | do we get marked | will I be tested | does it lead to a certificate | must I write essays | is it like being back at school
  ask_hearing_loop:
    aka: accessibility
    about: Accessibility of the rooms
    reply: Our rooms are step-free with a hearing loop.
    says: is there a hearing loop | are there stairs | can I bring my walking frame | wheelchair access? | do you do large print | is there a disabled toilet | I'm rather deaf, shall I manage
  ask_cheque:
    aka: ways_to_pay
    about: How the subscription can be paid
    reply: Cheque, cash or standing order.
    says: may I pay by cheque | I don't do online banking | do you take cash | who do I make it out to | standing order possible? | how does one pay | can I hand the money in at the hall
slots:
  member_name:
    kind: person
    aka: name
    about: The member's name
    asks: Your name, please? | Who is writing? | Whom shall I put on the list?
    says: I am {} | my name is {} | yours sincerely {} | it is for {} | this is {} writing
  subject:
    kind: text
    aka: group
    about: Subject of the group
    asks: Which subject? | What interests you? | Which group had you in mind?
    values: family history | watercolours | bridge | French conversation | birdwatching | philosophy | Latin | local history | mahjong | creative writing | astronomy | play reading
    says: the {} group | subject is {} | I'm interested in {} | I had {} in mind | it would be {}
  when_free:
    kind: choice
    aka: time_of_day
    about: Part of the day that suits
    asks: When are you free? | What part of the day suits? | Mornings, lunchtimes or afternoons?
    values:
      mornings: mornings | in the morning | a.m.
      lunchtimes: lunchtimes | midday | around noon
      afternoons: afternoons | in the afternoon | p.m.
    implies:
      mornings: the earliest you have | straight after breakfast | I'm no use after eleven
      lunchtimes: I could bring a sandwich | twelve till one | the very middle of the day
      afternoons: the latest you run | once I've had my nap | about three, with a cup of tea
    says: I am free {} | I prefer {} | it must be {} | best for me is {} | I can manage {}
  telephone:
    kind: phone
    aka: landline
    about: Telephone number
    asks: Your telephone number? | How may we ring you? | What number shall the leader use?
    says: my telephone is {} | ring me on {} | landline {} | the number is {} | leave a message on {}
  needs_lift:
    kind: bool
    aka: transport_help
    about: Whether they need a lift
    asks: Do you need a lift? | Shall someone collect you? | Is getting here a difficulty?
    implies:
      true: I would need a lift | I've given up the car | our bus has been stopped | someone would have to fetch me | I can't walk that far now
      false: no lift needed | I still drive | it's five minutes on foot | I have my bus pass and use it | my son will bring me
  max_people:
    kind: number
    range: 4 25
    aka: capacity
    about: Most people the group can take
    asks: Maximum number of people? | How many could you take? | How big a group?
    says: up to {} people | no more than {} | I could take {} | room for {} | limit it to {}
  credentials:
    kind: free
    aka: background
    about: The would-be leader's background
    asks: What are your credentials? | How did you come to know it? | Tell us a little of your past.
    values: I taught it for thirty years | merely a keen amateur | I took an Open University degree in it after leaving the bank | my late husband and I did it every weekend | I wrote a small book on it | I ran a similar group in Harrogate until we moved to be near the grandchildren | entirely self taught | I was a county adviser
    says: by way of background, {} | I should say {} | as to experience, {} | you may like to know {} | my qualification is that {}
  newsletter:
    kind: bool
    aka: paper_copy
    about: Wants the newsletter on paper
    asks: Would you like the newsletter on paper? | Shall we post you the bulletin? | Printed copy?
    implies:
      true: post me the newsletter | I like it on paper | I can't read off a screen | a printed one for the fridge please | I haven't got email
      false: no paper copy | email will do | save the stamp | I read it on my tablet | I get too much post already
