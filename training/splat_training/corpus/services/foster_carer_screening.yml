intents:
  initial_enquiry:
    aka: couldIFoster | eligibility_quiz
    about: Take the first questionnaire for would-be foster carers
    form: applicant partner borough placement spare_room job motivation
    reply: Thank you. A social worker will be in touch.
    says: |
      could I foster | our kids have left and the house feels empty | I'd like to give a child a home | would someone like me be accepted
      I'm {applicant} from {borough}, interested in fostering | me and my partner {partner} are thinking about {placement} care | I work as a {job} and [we've a bedroom going spare](spare_room=true), would we qualify
      {applicant} here, applying with {partner}, we live in {borough} | could a {job} do {placement} fostering? that's me
      [only the odd weekend](placement=respite), I'm in {borough} | [no free bedroom yet](spare_room=false) but keen on {placement} placements
      Hello, my name is {applicant} and I want to foster because {motivation} | {borough} resident, {job}, want to see if I'm suitable | {partner} and I [would keep a child until they're grown](placement=long_term)
  book_info_evening:
    aka: openEvent | info_session
    about: Reserve a seat at an information evening
    form: applicant borough
    reply: Your seat is reserved.
    says: |
      any open evenings | I'd like to hear from real carers first | book the info session | not ready to apply, can I come to a talk | save me a seat at the next event
      info night in {borough}? | put {applicant} down for the talk | {applicant}, attending the {borough} evening | want to come along to the meeting in {borough}
  faq_allowance:
    aka: ask_pay
    about: What carers are paid
    reply: You get a weekly allowance and a fee.
    says: |
      do carers get paid | how much is the allowance | who pays for clothes and food | is it taxed | could I live on it | weekly rate? | what money support is there
  faq_timescale:
    aka: ask_how_long
    about: How long approval takes
    reply: Usually four to six months.
    says: |
      how long is approval | when would a child arrive | is the assessment slow | months or years? | how soon is panel | timeline please | can it be fast tracked
  faq_vs_adoption:
    aka: ask_difference
    about: How fostering differs from adoption
    reply: Adoption transfers legal parenthood; fostering does not.
    says: |
      is it the same as adopting | fostering vs adoption | would I be the legal parent | can it lead to adoption | do they take my surname | who has parental responsibility | I mix the two up
  faq_training:
    aka: ask_courses
    about: What training is given
    reply: There's a three-day course and ongoing workshops.
    says: |
      is there training | do you teach us what to do | any courses first | what's Skills to Foster | will I learn about trauma | are workshops compulsory | how do you prepare people
slots:
  applicant:
    kind: person
    aka: applicant_1
    about: the person enquiring
    asks: Applicant's name? | Who am I talking to? | What should we call you?
    says: |
      I'm {} | my name is {} | {} speaking | this is {} | put me down as {}
  partner:
    kind: person
    aka: applicant_2
    about: the person applying with them
    asks: Your partner's name? | Who is applying with you? | Who is the second carer?
    says: |
      my partner is {} | applying with {} | married to {} | my other half {} too | second carer would be {}
  borough:
    kind: text
    aka: local_authority
    about: where they live
    asks: Which borough? | Where do you live? | Who is your council?
    values: Croydon | Tower Hamlets | Stockport | Barking and Dagenham | Solihull | wirral | Gateshead | Kingston upon Thames | Dudley | North Tyneside | Ealing | Bury
    says: |
      we live in {} | {} council | based in {} | home is {} | I'm a {} resident
  job:
    kind: text
    aka: occupation
    about: the applicant's work
    asks: Your job? | What do you do for a living? | Line of work?
    values: teaching assistant | bus driver | retired nurse | childminder | Tesco manager | police officer | hairdresser | self-employed builder | youth worker | bookkeeper | postman | NHS receptionist
    says: |
      I'm a {} | I work as a {} | job is {} | {} by profession | been a {} for years
  placement:
    kind: choice
    aka: care_type
    about: kind of fostering
    asks: Which placement type? | How long could a child stay? | Emergency, respite or long-term?
    values:
      emergency: emergency | crisis | urgent
      respite: respite | short break | relief
      long_term: long-term | permanent | long stay
    implies:
      emergency: ring me at 2am if a child needs a bed | at the shortest notice | same-night arrivals
      respite: one weekend a month | giving other carers a rest | just school holidays
      long_term: until they're grown up | the longest commitment there is | part of the family for good
    says: |
      {} care | interested in {} placements | we'd do {} | {} fostering suits us | leaning to {}
  spare_room:
    kind: bool
    aka: hasBedroom
    about: whether a bedroom is free
    asks: Do you have a spare room? | Would a child have their own space to sleep? | Is a bedroom free?
    implies:
      true: we have a spare room | son's old room is empty | three beds and only us two | guest room's ready | box room is free
      false: no spare room | it's a studio flat | every bedroom's taken | they'd have to share | only the sofa
  motivation:
    kind: free
    aka: why_foster
    about: why they want to foster
    asks: What's your motivation? | Why now? | What draws you to it?
    values: |
      I love children | I was in care myself | we have time and love to spare | my parents fostered and it shaped me | I see children at work every week who just need one steady adult and I keep thinking it could be me | our neighbour does it and inspired us | I want to give something back | siblings shouldn't be split up
    says: |
      because {} | my reason is {} | mainly as {} | what drives me is {} | the truth is {}
