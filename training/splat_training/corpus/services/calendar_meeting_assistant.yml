intents:
  mtg_create:
    aka: schedule_meeting | ScheduleEvent
    about: Puts a meeting in the diary
    form: invitee topic mtg_date mtg_time length_min mode
    reply: Invitation sent.
    says: |
      I need some face time with {invitee} | set up a meeting | find us a slot
      {topic} with {invitee} {mtg_date} at {mtg_time} | grab {length_min} mins with {invitee} | book a {mode} catch-up about {topic}
      we should get together on {topic}, sort it out | pencil in {mtg_date} {mtg_time}, [send a Zoom link](mode=video) | get something in the diary | {length_min} minute sync {mtg_date}
  mtg_cancel:
    aka: drop_meeting | DeleteEvent
    about: Removes a meeting
    form: topic mtg_date tell_others
    reply: It's off your calendar.
    says: |
      that could have been an email, bin it | cancel a meeting | get me out of {topic}
      {topic} on {mtg_date} isn't happening | kill my {mtg_time} and [let everyone know](tell_others=true) | not seeing {invitee} after all
      delete {topic}, [quietly](tell_others=false) | I'm ill, can't do it | scrub the one on {mtg_date} | no longer need that slot
  set_ooo:
    aka: out_of_office | AwayMode
    about: Sets an away period with an auto-reply
    form: away_from back_on cover auto_msg
    reply: Your out-of-office is set.
    says: |
      I'm off to the beach, hold the fort | set my ooo | away {away_from}, back {back_on}
      on leave from {away_from}, {cover} is covering | tell people I'm gone till {back_on} | point everyone to {cover} while I'm on holiday
      turn on auto reply | vacation starts {away_from} | taking some time off | back {back_on}, off from {away_from}, {cover} has my stuff
  next_up:
    aka: whats_next
    about: Asks for the next appointment
    reply: Your next event is shown above.
    says: |
      what's next | where am I meant to be | who am I seeing after this | Anything coming up? | next appt | do i have time for lunch before the next one | am I late for something
  faq_privacy:
    aka: who_can_see
    about: Asks who can view the calendar
    reply: Colleagues see only free or busy.
    says: |
      can my boss see my events | is my diary private | do coworkers see titles | Who has access? | how do I hide an appointment | are personal entries visible | do you share my schedule
  wrong_timezone:
    aka: tz_issue
    about: Times display incorrectly
    reply: Update your time zone under Settings.
    says: |
      everything's an hour out | still showing New York time | clocks changed and it's all off | Why is standup at 3am | times are wrong since I flew | wrong zone | invites land shifted by five hours
slots:
  invitee:
    kind: person
    aka: attendee
    about: Person to meet
    asks: Who's the invitee? | Who with?
    says: |
      with {} | invite {} | meeting {} | {} should attend
  cover:
    kind: person
    aka: backup
    about: Colleague covering the absence
    asks: Who's covering? | Who should people contact?
    says: |
      {} is covering | refer them to {} | my stand-in is {} | urgent stuff goes to {}
  topic:
    kind: text
    aka: subject
    about: Meeting subject
    asks: What's the topic? | What's it about?
    values: budget review | Q3 planning | onboarding | the website redesign | hiring | sprint retro | contract renewal | pricing | the offsite | quarterly targets
    says: |
      about {} | subject is {} | to discuss {} | title it {}
  mtg_date:
    kind: date
    aka: day
    about: Meeting day
    asks: Meeting date? | Which day?
    says: |
      meeting's {} | meet on {} | hold it {} | the one on {}
  mtg_time:
    kind: time
    aka: starts
    about: Meeting start
    asks: What time? | When does it begin?
    says: |
      at {} | starts {} | {} sharp | begin at {}
  length_min:
    kind: number
    range: 10 90
    aka: duration
    about: Length in minutes
    asks: Length in minutes? | How long?
    says: |
      {} minutes | for {} mins | block {} min | shouldn't take over {} minutes
  mode:
    kind: choice
    aka: channel
    about: How people meet
    asks: Which mode? | How will you meet?
    values:
      in_person: in-person | face to face
      video: video | virtual
      phone: phone | voice-only
    implies:
      in_person: grab us a room | they'll come to my office
      video: send a Zoom link | cameras on, over Teams
      phone: I'll ring their mobile | I'll be driving so dial me
    says: |
      make it {} | a {} meeting | {} works | keep it {}
  tell_others:
    kind: bool
    aka: notify
    about: Whether attendees are told
    asks: Tell the others? | Should I send a cancellation?
    implies:
      true: let everyone know | send my apologies | I don't want them turning up | notify the group
      false: do it quietly | they already know | no emails | I'll tell them myself
  away_from:
    kind: date
    aka: ooo_start
    about: First day away
    asks: Away from when? | What's your first day off?
    says: |
      off from {} | leave starts {} | I go {} | gone as of {}
  back_on:
    kind: date
    aka: return_date
    about: Day of return
    asks: Back on which day? | When do you return?
    says: |
      back {} | returning {} | at my desk again {} | away until {}
  auto_msg:
    kind: free
    aka: reply_text
    about: Auto-reply wording
    asks: What's the auto message? | What should senders be told?
    values: |
      I am on annual leave and will reply when I return | gone hiking, no signal, sorry in advance | Thanks for writing. I'm at a conference and replies will be slow | on parental leave so please resend anything important later | not reading mail, call the front desk if it can't wait
    says: |
      have it say {} | message should read {} | reply with {} | put {}
