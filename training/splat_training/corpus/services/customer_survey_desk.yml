intents:
  give_feedback:
    aka: start_survey | csat
    about: Customer wishes to rate a recent visit
    form: branch mood staff_score value_score comment may_contact
    reply: Thank you for your feedback.
    says: |
      I'd like to tell you how it went | was {mood} with the {branch} store | staff get {staff_score}, value {value_score} | receipt said to do a survey | got some thoughts on my visit
      {branch} branch, [best service in years](mood=happy) | {staff_score} out of 10 for the team | rate my experience | I'm {mood} and [you can ring me about it](may_contact=true) | leaving a review of {branch}
  praise_employee:
    aka: compliment | kudos
    about: Recognise one member of staff
    form: employee branch
    reply: We'll pass your thanks on.
    says: |
      {employee} was brilliant | someone there deserves a raise | shout out to {employee} at {branch} | please thank the lad who helped me | one of your girls went above and beyond
      tell the boss that {employee} is a star | nominate for employee of the month | a cashier at {branch} made my day | big thanks to {employee} | {employee} in {branch} saved me
  ask_anonymous:
    aka: faq_confidential
    about: Whether answers are linked to the person
    reply: Answers are anonymous unless you ask to be contacted.
    says: |
      will they know it was me | is this anonymous | who reads these | does my name go on it | dont want staff finding out | are answers confidential | do you sell my responses
  ask_length:
    aka: faq_duration
    about: How long the survey takes
    reply: It takes about two minutes.
    says: |
      will this take long | how many questions | only got a minute | is it a quick one | nearly done? | how much more of this | time needed to complete?
  ask_prize:
    aka: faq_incentive
    about: Reward for taking part
    reply: Each response enters a monthly voucher draw.
    says: |
      what do i get for it | when's the draw | did I win | is there a voucher | any freebie for answering | how are winners told | whats the reward
  too_many_surveys:
    aka: stop_invites
    about: Does not want survey invitations
    reply: We've stopped your invitations.
    says: |
      stop asking me to rate things | every purchase another questionnaire | no more of these | opt out | sick of the how did we do emails | remove me from the panel | quit nagging for reviews
slots:
  branch:
    kind: text
    aka: store
    about: Store visited
    asks: Which branch? | Where did you shop?
    values: High Street | Westfield | Riverside | Airport | Mill Lane | downtown | Northgate | Harbour Point | Kings Park | Old Town
    says: |
      at the {} store | I went to {} | {} branch | it was your {} shop
  mood:
    kind: choice
    aka: satisfaction
    about: Overall satisfaction
    asks: How satisfied were you? | How did it go overall?
    values:
      happy: happy | satisfied | delighted
      neutral: neutral | indifferent
      unhappy: unhappy | dissatisfied | disappointed
    implies:
      happy: loved every minute | couldn't fault it
      neutral: meh | nothing special, nothing bad
      unhappy: never again | total shambles
    says: |
      overall I'm {} | I left {} | feeling {} about it | put me as {}
  staff_score:
    kind: number
    range: 1 10
    aka: service_rating
    about: Rating of the staff
    asks: Score the staff from 1 to 10. | How helpful were our people, out of ten?
    says: |
      staff get {} | {} for service | the team were a {} | helpfulness {}
  value_score:
    kind: number
    range: 1 10
    aka: price_rating
    about: Rating of value for money
    asks: Score value from 1 to 10. | How fair were prices, out of ten?
    says: |
      value gets {} | {} for prices | value for money is a {} | on cost I'd give {}
  comment:
    kind: free
    aka: verbatim
    about: Open remarks
    asks: Any comments? | What could we do better?
    values: |
      only one till open and the queue went to the door | Lovely layout but the music is far too loud | please bring back the bigger sizes | I found everything quickly and someone even carried it to the car for me | shelf prices didnt match what i was charged
    says: |
      my comment is {} | I'd add that {} | one thing, {} | write down {}
  may_contact:
    kind: bool
    aka: followup_ok
    about: Consent to a follow-up
    asks: May we contact you? | Could a manager follow up?
    implies:
      true: happy to chat further | call me any time | I'd like to hear back | feel free to email
      false: don't contact me | I've said all I want to | keep me anonymous | no calls please
  employee:
    kind: first_name
    aka: served_by
    about: Staff member praised
    asks: Which employee? | Who served you?
    says: |
      {} served me | badge said {} | I was helped by {} | their name was {}
