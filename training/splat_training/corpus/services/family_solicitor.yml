intents:
  book_consultation:
    aka: first_meeting | newEnquiry
    about: Arrange a first meeting with a family lawyer
    form: matter client_name other_party occupation meeting_day in_court background
    reply: We will confirm after a conflict check.
    says: |
      I think I need a lawyer | things have broken down at home and I want to know where I stand | could I sit down with somebody | need legal advice re my ex
      need advice on {matter} | I'm {client_name} and I'm splitting from {other_party} | appointment {meeting_day} about {matter}
      [she won't let me see the kids](matter=children), can someone see me {meeting_day} | need representing against {other_party}, [there's a hearing listed](in_court=true) | first consultation for {client_name}
  move_meeting:
    aka: reschedule_appt | changeSlot
    about: Change the time of an existing meeting
    form: file_ref meeting_day meeting_time
    reply: The meeting has been moved.
    says: |
      can't make my appointment, is there another | work has put me on shift when I'm meant to see you | need to rearrange | childcare fell through, could we do a different day
      move me to {meeting_day} | could we do {meeting_time} instead | file {file_ref}, shift it to {meeting_day} at {meeting_time} | {client_name} here, need a later slot | rebook {file_ref} | push it back to {meeting_time} please
  faq_rates:
    aka: hourly_cost
    about: What the firm charges
    reply: Rates start at 220 an hour.
    says: |
      what's your hourly rate | how much does a divorce set you back | is the first half hour free | do you do fixed fees | Is a retainer required? | ballpark cost | do you charge for emails
  faq_legal_aid:
    aka: public_funding
    about: Whether state funding is available
    reply: Legal aid depends on your means and the type of case.
    says: |
      do you take legal aid | I'm on benefits and can't pay a lawyer | will the government cover it | any pro bono help | I've no money of my own, what are my options | Would I qualify for public funding? | is there help for low earners
  faq_mediation:
    aka: out_of_court
    about: Settling without going to court
    reply: We can refer you to an accredited mediator.
    says: |
      can we sort it without a judge | what's a MIAM | is mediation compulsory | we'd like to keep it amicable | could a neutral person help us agree | how does mediating work | I really don't want a courtroom fight
  complaint_no_contact:
    aka: solicitor_unresponsive
    about: The client cannot get hold of their solicitor
    reply: We're sorry. A partner will ring you today.
    says: |
      my solicitor never rings back | four emails and no answer | I'm being ignored | paying you a fortune for silence | she's always in a meeting when I call | Nobody keeps me informed. | not heard a peep in a month, not good enough
slots:
  matter:
    kind: choice
    aka: case_type
    about: area of family law
    asks: What kind of matter is it? | What do you need help with?
    values:
      divorce: divorce | dissolution
      children: custody | child arrangements
      finances: a financial settlement | division of assets
      prenup: a prenup | a prenuptial agreement
    implies:
      divorce: I want to end the marriage | I don't want to be his wife any more
      children: who the boys live with | I only get my daughter once a month
      finances: who keeps the house | he's after half my savings
      prenup: protecting my business before the wedding | something to sign before we marry
    says: |
      it's about {} | the issue is {} | I need help with {} | regarding {}
  client_name:
    kind: person
    aka: your_name
    about: the person seeking advice
    asks: Your full name? | Who am I speaking to?
    says: |
      I'm {} | my name is {} | book it under {} | {} speaking
  other_party:
    kind: person
    aka: opponent | respondent
    about: the partner or ex-partner
    asks: Who is the other party? | What is your partner or ex called?
    says: |
      my ex is {} | the other side is {} | it's against {} | my partner's name is {}
  meeting_day:
    kind: date
    aka: appt_date
    about: day of the meeting
    asks: Which day? | When can you come in?
    says: |
      I can come in {} | {} is best | I'm off work {} | see me {}
  meeting_time:
    kind: time
    aka: appt_time
    about: time of the meeting
    asks: What time? | At which hour would suit?
    says: |
      at {} | make it {} | I can be there by {} | a {} start
  in_court:
    kind: bool
    aka: proceedings_issued
    about: whether a court case has begun
    asks: Is it already in court? | Have proceedings been issued?
    implies:
      true: I've been served papers | we have a hearing coming | a judge has already made an order | the case is under way
      false: nothing's been filed | we've only talked so far | no court involved yet | neither of us has applied
  file_ref:
    kind: code
    values: FAM/%%%% | ???%%%
    aka: matter_no
    about: the firm's file reference
    asks: Your file reference? | What's quoted at the top of our letter?
    says: |
      file {} | my reference is {} | your letter quotes {} | matter number {}
  background:
    kind: free
    aka: summary
    about: short account of the situation
    asks: Could you give some background? | What has happened so far?
    values: |
      married twelve years, he moved out at Easter and has stopped paying the bills | we agreed on weekends but she keeps cancelling last minute
      The house is in my name only but we both paid for the extension | partner wants to move abroad and take our son | we get on fine and just want it all written down properly
    says: |
      the background is {} | tell the solicitor {} | in short, {} | for context {}
  occupation:
    kind: text
    aka: job
    about: the client's line of work
    asks: Your occupation? | What do you do for a living?
    values: nurse | lorry driver | teacher | shop manager | plumber | civil servant | dentist | care worker | web designer | chef
    says: |
      I work as a {} | I'm a {} by trade | my job is {} | employed as a {}
