intents:
  purchase_admission:
    aka: buy_tickets | tix
    about: The visitor would like to buy entry tickets.
    form: exhibition visit_date adults children audio_guide
    reply: Your tickets have been issued.
    says: |
      I should like to come and see the paintings | tickets please | how do I get us in | we'd love to visit
      {adults} adults and {children} children for {visit_date} | is there space in {exhibition} {visit_date} | I want to see {exhibition} | {adults} adults, [with the headsets](audio_guide=true) | bringing {children} kids to {exhibition} | entry for {visit_date}
  join_friends:
    aka: membership | becomeMember
    about: The visitor would like an annual membership.
    form: tier member_name email
    reply: Welcome. Your card is in the post.
    says: |
      I come so often I ought to have a pass | sign me up as a Friend | annual card please | I'd like unlimited visits
      {tier} membership please | enrol {member_name} | a year's pass for {member_name}, {email} | joining at the {tier} level | yearly pass [for me and my husband](tier=joint) | send the joining pack to {email}
  ask_photography:
    aka: photo_policy
    about: Whether photographs may be taken.
    reply: Photographs without flash are welcome.
    says: |
      may I take pictures | is flash ok | selfie sticks allowed? | can I film in the galleries | would a tripod be a problem | want some shots for instagram | must my camera stay in my bag
  ask_sketching:
    aka: drawing_policy
    about: Whether visitors may draw.
    reply: Pencil sketching is welcome, and stools are provided.
    says: |
      can I sit and draw | may I bring an easel | are watercolours permitted | I'm an art student wanting to copy a portrait | pencils allowed? | is charcoal all right | any stools for sketchers
  ask_access:
    aka: step_free
    about: Access for disabled visitors.
    reply: All floors have lifts, and wheelchairs may be borrowed.
    says: |
      my father can't manage stairs | is there a lift | do you lend wheelchairs | ramp at the entrance? | will a mobility scooter fit | accessible toilets | anything for partially sighted people
  overcrowding:
    aka: complaint_crowds
    about: The galleries were too busy.
    reply: We apologise. Weekday mornings are quietest.
    says: |
      couldn't see a thing for heads | you let far too many in | packed like sardines | we were jostled throughout | timed entry and still a scrum | it was unbearably busy | had to elbow my way to every picture
slots:
  exhibition:
    kind: text
    aka: show_title
    about: The exhibition to be seen.
    asks: Which exhibition? | What would you like to see?
    values: Dutch Masters | Monet in Winter | Women of the Bauhaus | the permanent collection | Ink and Silk | Pop Now | Turner at Sea | Faces of Egypt | Surreal Objects | Goya Prints | Blue
    says: |
      we're coming for {} | the show is {} | keen to see {} | entry to {}
  visit_date:
    kind: date
    aka: day
    about: The day of the visit.
    asks: On what date? | When will you come?
    says: |
      visiting {} | we'll come {} | valid for {} | our outing is {}
  adults:
    kind: number
    range: 1 10
    aka: n_adult
    about: Full-price visitors.
    asks: How many adults? | How many are over eighteen?
    says: |
      {} adults | {} grown-ups | {} at full price | {} over eighteen
  children:
    kind: number
    range: 1 8
    aka: n_child
    about: Visitors under eighteen.
    asks: How many children? | How many are under eighteen?
    says: |
      {} children | {} kids | {} little ones | {} child tickets
  audio_guide:
    kind: bool
    aka: headset
    about: Whether an audio guide is wanted.
    asks: Would you like an audio guide? | Shall I add recorded commentary?
    implies:
      true: add the audio guide | I like hearing about each work | we'll take headsets | commentary would be lovely
      false: I prefer to look in silence | the wall labels will do | no headphones for us | leave off the guide
  tier:
    kind: choice
    aka: level
    about: The membership level.
    asks: Which tier? | Individual, joint or patron?
    values:
      individual: individual | solo
      joint: joint | dual
      patron: patron | benefactor
    implies:
      individual: only for myself | I always come alone
      joint: for my partner and me | two names on the card
      patron: I wish to give generously | the one with the curator dinners
    says: |
      the {} level | {} membership | make it {} | I'll join as {}
  member_name:
    kind: person
    aka: cardholder
    about: The name on the card.
    asks: The member's name? | Who is the card for?
    says: |
      the card should read {} | in the name of {} | the member is {} | I am {}
  email:
    kind: email
    aka: contact
    about: Where confirmation is sent.
    asks: Your email? | Where shall we write to you?
    says: |
      write to {} | my email is {} | confirmation to {} | reach me at {}
