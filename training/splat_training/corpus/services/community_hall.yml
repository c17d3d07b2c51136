intents:
  hire_hall:
    aka: room_hire | bookRoom
    about: hire a room for an event
    form: occasion room hire_date from_time to_time alcohol kit
    reply: Pencilled in. Our secretary will confirm.
    says: |
      need somewhere for nan's 90th | can I hire the hall | our group's looking for a place to meet | have you a room going spare
      {room} on {hire_date} from {from_time} to {to_time} | want to hold a {occasion} on {hire_date} | is the {room} free for a {occasion} | {occasion}, [soft drinks only](alcohol=false), need {kit} | could we have the place till {to_time} | {hire_date} at {from_time}, anything free?
  cancel_hire:
    aka: release_booking
    about: give up a room booking
    form: hirer hire_date
    reply: Cancelled, thanks for telling us.
    says: |
      we don't need the hall now | event's off | cancel our booking | not sold enough tickets so we're pulling it
      the {occasion} isn't happening | release {hire_date} | {hirer} here, scrub {hire_date} | someone else can have the {room} on {hire_date} | cancel the one under {hirer} | calling off our {occasion} at {from_time}
  report_fault:
    aka: something_broken
    about: report damage or a fault in the building
    form: room fault
    reply: Thanks, the caretaker's been told.
    says: |
      something's broken | want to report a fault | caretaker needs to look at something | building's got a problem
      problem in the {room} | {fault} | in the {room}, {fault} | fyi {fault} | found damage in the {room} on {hire_date} | {hirer} here, {fault}
  faq_keys:
    aka: access
    about: how hirers get in and lock up
    reply: The key safe code is sent the day before.
    says: |
      how do we get in | who has the key | will someone unlock | where's the key safe | do we lock up ourselves | door code? | where do I leave keys after
  faq_whats_on:
    aka: regular_groups
    about: regular activities at the hall
    reply: The weekly timetable is on our noticeboard and website.
    says: |
      what's on this week | is there a toddler group | anything for pensioners | new to the village, any clubs | is bingo still running | timetable pls | what night is choir
  noise_complaint:
    aka: neighbour_complaint
    about: a neighbour complains of disturbance
    reply: Sorry. We'll take it up with the hirer.
    says: |
      bass was shaking my windows | people shouting outside at 1am | I live next door and can't sleep | turn it down!! | your lot woke my baby | racket every saturday | car doors slamming all night from your place
slots:
  occasion:
    kind: text
    aka: event_type
    about: what the room is for
    asks: What's the occasion? | What are you planning?
    values: baby shower | quiz night | christening tea | jumble sale | kids disco | residents meeting | ceilidh | wake | craft fair | retirement do | Diwali party
    says: |
      it's a {} | for a {} | we're running a {} | hosting a {}
  room:
    kind: choice
    aka: space
    about: which room
    asks: Main hall, meeting room or kitchen? | Which part of the building?
    values:
      main_hall: main hall | big hall
      meeting_room: meeting room | committee room
      kitchen: kitchen | servery
    implies:
      main_hall: the one with the stage | where the dance floor is
      meeting_room: the little one with the long table | small one upstairs
      kitchen: where the ovens are | the bit with the sink and urn
    says: |
      the {} | in the {} | it's the {} | just the {}
  hire_date:
    kind: date
    aka: event_dt
    about: day of the hire
    asks: What date? | When is it?
    says: |
      on {} | it's {} | date is {} | happening {}
  from_time:
    kind: time
    aka: start
    about: when the hire starts
    asks: From what time? | When do you need to get in?
    says: |
      from {} | starting {} | setting up at {} | doors open {}
  to_time:
    kind: time
    aka: finish
    about: when the hire ends
    asks: Until what time? | When will you be out?
    says: |
      till {} | finishing {} | cleared up by {} | ends at {}
  alcohol:
    kind: bool
    aka: bar_needed
    about: whether alcohol is served
    asks: Will there be alcohol? | Are you serving anything stronger than tea?
    implies:
      true: there'll be alcohol | bringing a few beers | prosecco for the toast | we're running a bar
      false: no booze | just tea and squash | it's a dry event | we're all teetotal
  kit:
    kind: list
    aka: equipment
    about: equipment to borrow
    asks: Need any kit? | What should we put out?
    values: trestle tables | chairs | projector | PA system | tea urn | crockery | piano | bunting
    says: |
      we'll need {} | put out {} | can we borrow {} | plus {}
  hirer:
    kind: person
    aka: booked_by
    about: who made the booking
    asks: Hirer's name? | Who booked it?
    says: |
      booked by {} | I'm {} | it's under {} | organiser is {}
  fault:
    kind: free
    aka: issue
    about: what is wrong
    asks: What's the fault? | What did you find?
    values: |
      water is dripping through the ceiling by the window | The radiators are stone cold even on full | fire door won't shut unless you slam it | two of the lights flicker and buzz constantly | a floorboard has lifted and someone nearly tripped
    says: |
      the problem is {} | we noticed {} | tell the caretaker {} | heads up, {}
