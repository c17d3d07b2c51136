intents:
  appt_new:
    aka: see_podiatrist | makeAppointment
    about: Make a foot care appointment
    form: complaint how_long wanted_day wanted_time setting diabetic forename surname
    reply: You're booked in and we'll send a reminder.
    says: |
      hello yes erm i've had {complaint} for {how_long} and i wondered if someone could look at it {wanted_day}
      it's {forename} {surname} have you got anything {wanted_day} about {wanted_time}
      erm {wanted_day} {wanted_time} if you've got it it's for {complaint}
      i'm ringing for my mum mrs {surname} she's got {complaint} and [she can't get out of the house](setting=home)
      right so [i'm type two](diabetic=true) and the nurse said i i should get seen because of {complaint}
      i've been putting it off for {how_long} to be honest but i need a {setting} appointment
      hiya it's {forename} can i come in for {treatments} {wanted_day}
      could you fit me in at {wanted_time} for er for {treatments} the name's {surname}
      i need someone to do my feet | erm can i make an appointment i don't mind what day | yes hello i'd like to see the chiropodist | i've got something wrong with my foot and it wants looking at
  appt_move:
    aka: rearrange | changeAppointment
    about: Move an existing appointment
    form: surname booked_day wanted_day wanted_time
    reply: That's been moved for you.
    says: |
      i'm down for {booked_day} but erm could i come {wanted_day} instead
      can i have {wanted_day} at {wanted_time} rather than {booked_day}
      hello it's mr {surname} i can't i can't do {booked_day} any more have you got another day
      {forename} {surname} here can you swap me to {wanted_day}
      the hospital's gone and given me {booked_day} as well so i'll have to move yours to {wanted_day} sorry
      er same day's fine but could it be {wanted_time}
      my {setting} appointment {booked_day} needs shifting
      i was meant to be having {treatments} {booked_day} but my lift's fallen through is {wanted_day} any good
      i need to rearrange | erm the day you gave me is no good | can i put it back a bit | sorry i've double booked myself can we find another time
  appt_check:
    aka: when_am_i_due
    about: Asks when an appointment is
    reply: We'll text your appointment details now.
    says: i've lost my little card | erm when am i meant to be coming | can you remind me what time i'm in | i can't read my own writing on the calendar | have i got one booked or not | have i missed it | what what day did we say
  appt_cancel:
    aka: not_coming
    about: Cancel without rebooking
    reply: That's noted. Ring us whenever you need us.
    says: it's cleared up by itself so i won't bother | erm take me out of the diary | give my slot to someone else | i shan't be coming | we've moved away so we don't need it | just cancel it please | no i don't want another one just cross it off
  fees:
    aka: faq_price
    about: Asks what treatment costs
    reply: A routine visit is forty-two pounds.
    says: how much is it | erm is it on the nhs | do pensioners get anything off | what do you charge these days | is the first one dearer | will i have to pay | what what am i looking at money wise
slots:
  complaint:
    kind: text
    aka: problem
    about: what is wrong with the foot
    asks: What's the trouble? | What would you like us to look at?
    values: an ingrowing toenail | a verruca | cracked heels | a corn | pins and needles | a bunion | athlete's foot | a black nail | pain under the arch | plantar fasciitis | hard skin | a blister that won't heal | chilblains | hammer toes | burning in the soles | morton's neuroma | a lump between the toes
    says: |
      i've got {} | it's erm it's {} | i'm suffering with {} | the trouble is {}
    answers: |
      i thought it was gout but the doctor says {} | well it's a bit embarrassing it's {} | er {} i think
    changes: |
      no it's not {old} it's more {} | actually put the problem down as {}
  how_long:
    kind: text
    aka: duration
    about: how long the problem has lasted
    asks: How long have you had it? | How long has it been going on?
    values: a fortnight | three weeks | a couple of days | six months | donkey's years | about a year | ten days | the best part of a month | ages | a week or so | eighteen months | most of the winter | forty eight hours | a good while | two or three years | nearly a decade
    says: |
      i've had it {} | it's been going on for {} | erm it's been like this {} | i've been limping for {}
    answers: |
      it's only hurt for a day but it's been there {} | ooh {} i should think | er {} on and off
    changes: |
      no it's been {} not {old} | thinking about it i've had it {}
  booked_day:
    kind: date
    aka: current_date
    about: day of the existing appointment
    asks: When is your current appointment? | What day are you booked for now?
    says: |
      i'm down for {} at the moment | the card says {} | i was meant to come {} | erm the one i've got is {}
    answers: |
      i rang on the first and you gave me {} | it's {} i think | hang on where's my glasses {}
    changes: |
      sorry the one i've already got is {} | my card says {} not {old}
  wanted_day:
    kind: date
    aka: new_date
    about: day the caller wants to come
    asks: What day would you like? | When would suit you?
    says: |
      i'd like to come {} | erm {} would suit me | have you anything {} | i'm free {}
    answers: |
      i have the grandkids on mondays so {} | er {} if there's a space | my daughter can bring me {}
    changes: |
      actually i'd rather come {} | no don't put me in {old} try {}
    any: whenever you can | just the soonest you've got
  wanted_time:
    kind: time
    aka: slot_time
    about: time the caller wants
    asks: What time suits? | And what sort of time?
    says: |
      about {} | i could get there for {} | erm say {} | the {} slot
    answers: |
      my bus pass doesn't start till half nine so {} | {} would be lovely | ooh er {}
    changes: |
      make it {} not {old} | sorry could the time be {}
    any: i'm retired love any time
  setting:
    kind: choice
    aka: visit_type
    about: at the clinic or at home
    asks: At the clinic or a home visit? | Where would you like to be seen?
    values:
      clinic: clinic | surgery | high street
      home: home | house call | domiciliary
    implies:
      clinic: i'll come to you | no need to send anyone out | the walk will do me good | i'm in town anyway
      home: i'm housebound | you'd have to come to me | i can't get down your steps | dad doesn't leave his bed now
    says: |
      a {} appointment | erm i want the {} service | put it as a {} one | it's a {} booking
    answers: |
      er {} please | {} same as last time | i think {} is easier
    changes: |
      change it to a {} appointment | not {old} sorry {}
  treatments:
    kind: list
    aka: procedures
    about: treatments requested
    asks: What would you like done? | Which treatments are you after?
    values: nail cutting | callus removal | a gait analysis | new insoles | cryotherapy | a circulation check | strapping | a wax bath | nail bracing | a fresh dressing | a foot massage | toe spacers
    says: |
      i'd like {} | erm book me for {} | she said i'd need {} | i'm due {}
    answers: |
      just {} this time | well the doctor's note says {} | erm {} if there's time
    changes: |
      oh and {} too | can you add on {} | don't bother with {old} | erm take off {old} | i'll have {} instead of {old}
  diabetic:
    kind: bool
    aka: has_diabetes
    about: whether the patient has diabetes
    asks: Are you diabetic? | Do you have diabetes?
    implies:
      true: i'm on insulin | i take metformin for my sugars | i've been type one since i was a lad | i can't go anywhere without my glucose meter
      false: my sugars are fine | they tested me for diabetes and it was clear | erm i've no conditions at all | that's the one thing i haven't got
  forename:
    kind: first_name
    aka: first_name
    about: patient's first name
    asks: What's the patient's first name? | First name, please?
    says: |
      it's {} | first name {} | erm my name's {} | i'm on your system as {}
    answers: |
      everyone calls me peg but it's {} | er {} | {} that's my proper name
    changes: |
      no {} not {old} | the first name should be {}
  surname:
    kind: last_name
    aka: last_name
    about: patient's surname
    asks: And the surname? | What's the last name?
    says: |
      surname's {} | it's mrs {} | erm last name {} | you'll have me under {}
    answers: |
      it might still be under taylor but it's {} | {} dear | it's erm {} shall i spell it
    changes: |
      no the surname's {} | it's mr {} not {old}
remarks: |
  i'm eighty four you know | sorry that's the kettle | i used to see a mr dobson in halifax
  we're off to tenerife in june | i was a postman for thirty years | my slippers are from marks and spencer
unsupported: |
  do you do ear syringing | erm can you renew my tablets | do you sell wide shoes
  i need a sick note | can someone look at my knee | could you order me a taxi home
