sections:
- heading: The school day
  text: >-
    Gates open at 8.35am and the register is taken at 8.50am. Infants finish at 3.10pm and juniors at 3.20pm. Latecomers
    must be signed in at the front office. Only Year 6 pupils may walk home alone, and we need your permission in writing.
  answers:
    "8.35am": what's the earliest I can drop off | when do the gates open
    "3.20pm": what time is pick up for juniors | when do the older children come out
    "Only Year 6 pupils may walk home alone": can my year 4 make her own way back | are children allowed to leave without an adult
- heading: Absence
  text: >-
    Leave a message on the absence line before 9.15am on each day your child is off. After sickness or diarrhoea, children
    must stay at home for 48 hours. There is no need to keep a child off for head lice. The head cannot authorise holidays
    in term time, and the council may fine each parent £80.
  answers:
    "Leave a message on the absence line before 9.15am": how do I tell you he's poorly | how to report an absence
    "48 hours": she threw up last night, how long must she be off | exclusion period for diarrhoea
    "There is no need to keep a child off for head lice": can he come in with nits | do head lice mean staying home
    "£80": what's the penalty for taking them away in term | how much is the holiday fine
- heading: Lunches
  text: >-
    Hot dinners are free up to the end of Year 2 and cost £2.65 a day after that. Choose meals online by midnight on
    Sunday for the week ahead. Please keep nuts and sesame out of lunchboxes, because two of our pupils have severe
    allergies. Milk is £14 a term.
  answers:
    "£2.65 a day": how much are school meals in year 5 | dinner money for juniors?
    "by midnight on Sunday": when's the cut off for ordering food | deadline to choose meals
    "Please keep nuts and sesame out of lunchboxes": can I send a peanut butter sandwich | is hummus with sesame allowed
- heading: What to wear
  text: >-
    Children wear a bottle-green jumper with grey trousers or a grey skirt. Jumpers with our badge are sold by Pickard's
    on Market Street, but plain supermarket ones are perfectly fine. For PE they need a white T-shirt and black shorts.
    Anything mislaid ends up in the blue chest outside the hall.
  answers:
    "Pickard's on Market Street": where do I buy uniform | which shop does the badged jumpers
    "plain supermarket ones are perfectly fine": does the sweatshirt have to have the logo | can I get a cheap jumper from asda
    "a white T-shirt and black shorts": whats the PE kit | what should she have for games lessons
    "the blue chest outside the hall": where is lost property | he's come home without his coat, where should I look
- heading: Before and after
  text: >-
    Early Birds starts at 7.30am and costs £4.50, with toast and cereal included. Night Owls runs until 5.45pm and costs
    £11. Late collection is charged at £5 for each quarter of an hour. Neither club takes nursery children.
  answers:
    "£4.50": how much is breakfast club | Early Birds price
    "until 5.45pm": how late does after school care go | I work full time, when does the evening club end
    "Neither club takes nursery children": can my 3 year old do wraparound | is Night Owls open to nursery
- heading: Medicines
  text: >-
    We give prescribed medicine only when it is needed four times a day. Hand it to Mrs Dhillon in its original box, with
    a signed consent form. Inhalers are kept in the child's own classroom, and everything else in the office fridge or safe.
    Pupils must not carry throat sweets.
  answers:
    "We give prescribed medicine only when it is needed four times a day": will staff do his antibiotics at lunchtime | can school give medicine
    "Mrs Dhillon": who do I leave the tablets with | who takes in medication
    "in the child's own classroom": where are inhalers stored | where will her asthma pump be
- heading: Starting with us
  text: >-
    We have 45 Reception places each year. Apply through the county council's website, not to the school, by 15 January.
    Offers are sent on 16 April. Attending our nursery does not guarantee a Reception place.
  answers:
    "45": how many children do you admit | number of reception places
    "15 January": closing date for applications | when do I need to have put his name in by
    "16 April": when do we find out if she got in | offer day?
    "Attending our nursery does not guarantee a Reception place": he's in your preschool, does he move up automatically | are nursery children guaranteed a place
unanswered: |
  when is half term | how much is a badged jumper | are the hot dinners halal | who is the head teacher | what was your last Ofsted grade | which day is PE for year 3 | how do I appeal if we don't get a place | can I volunteer to hear readers | what are the nursery fees | how much homework do they get
