intents:
  appt.create:
    aka: book_hair | newAppt
    about: Client wants a hair appointment
    form: service stylist day start length new_client
    reply: You're on the books!
    says: |
      my roots are out of control | need a hair appt | bangs are in my eyes lol | got a chair open?
      {service} with {stylist} {day} | can I come in at {start} for a {service} | {stylist} free {day} at {start}? | [never been to you](new_client=true), want a {service} | {service} for {length} hair pls | squeeze me in {day}, gotta be out by {leave_by}
  appt.cancel:
    aka: drop_appt
    about: Client calls off an appointment
    form: day stylist
    reply: Canceled. Hope to see you soon.
    says: |
      gotta cancel | I'm sick, not coming in | decided to grow it out so nvm | take me off the schedule
      cancel my {service} | tell {stylist} I can't make it | {day} at {start} is off sorry | won't be there {day} | free up my {start} with {stylist} | no longer want the {service} on {day}
  faq.patch_test:
    aka: allergy_test
    about: Skin test before color
    reply: Stop by 48 hours before any color for a skin test.
    says: |
      do I need a patch test | what if I'm allergic to dye | can you try it on my skin first | I reacted to box color once, is it safe | how early is the allergy check | can I skip the dab behind the ear | sensitive to PPD, what's the process
  faq.prices:
    aka: how_much
    about: What services cost
    reply: Cuts start at $55 and color at $110.
    says: |
      price list? | how much do you charge | will it break the bank | what would 100 bucks get me | are junior stylists cheaper | ballpark cost for going blonde | rates pls
  faq.tipping:
    aka: gratuity
    about: How to tip staff
    reply: Tips are optional, by cash or card.
    says: |
      can I tip on card | is gratuity included | do I leave something for the shampoo girl | is 20 percent normal | should I bring cash to thank my stylist | tip etiquette? | does the owner take tips
  complaint.result:
    aka: redo
    about: Client dislikes the finished hair
    reply: We're sorry. Fixes are free for ten days.
    says: |
      my hair is ORANGE | she took off way too much | one side's longer | looks nothing like the pic | color washed out in three days | cried in the car after | ends are totally fried since my visit
slots:
  service:
    kind: text
    aka: treatment
    about: Hair service wanted
    asks: Which service? | What are we doing with your hair?
    values: trim | balayage | root touch-up | blowout | keratin treatment | silk press | perm | gloss | pixie cut | partial highlight | updo
    says: |
      I want a {} | it's for a {} | thinking a {} | just a {}
  stylist:
    kind: first_name
    aka: staff
    about: Stylist doing the hair
    asks: Which stylist? | Who do you like to see?
    says: |
      with {} | {} always does my hair | put me in {}'s chair | my stylist is {}
  day:
    kind: date
    aka: appt_date
    about: Appointment date
    asks: What day? | Which date is it for?
    says: |
      on {} | the day is {} | for {} | appt date {}
  start:
    kind: time
    aka: start_time
    about: When the appointment starts
    asks: Start time? | When can you get here?
    says: |
      starting {} | I can get there at {} | the {} slot | begin at {}
  leave_by:
    kind: time
    aka: hard_stop
    about: When the client must be finished
    asks: When must you leave? | Any hard stop?
    says: |
      out by {} | I have to leave at {} | done before {} | hard stop {}
  length:
    kind: choice
    aka: hair_len
    about: Current hair length
    asks: Short, medium or long? | Where does your hair fall?
    values:
      short: short | cropped
      medium: medium | mid-length
      long: long | super long
    implies:
      short: above my ears | basically a buzz
      medium: hits my shoulders | around the collarbone
      long: down to my waist | I can almost sit on it
    says: |
      my hair's {} | I have {} hair | it's {} right now | {} hair here
  new_client:
    kind: bool
    aka: firstVisit
    about: Whether this is a first visit
    asks: Are you a new client? | First time with us?
    implies:
      true: I'm new | never been before | just found you online | this would be my first visit
      false: I'm a regular | been coming for years | you did my color last month | I'm already in your system
