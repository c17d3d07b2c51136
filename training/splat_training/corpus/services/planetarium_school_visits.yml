intents:
  request_field_trip:
    aka: school_booking | GroupVisit
    about: Book a class visit to the planetarium
    form: school trip_date arrive leave students chaperones show workshops teacher_surname
    reply: Your field trip is on hold. We'll email the invoice.
    says: |
      I teach at {school} and would like to bring {students} students and {chaperones} adults {trip_date}
      Could we see {show} {trip_date}? The bus would get us there at {arrive} and we have to be gone by {leave}
      {students} kids, {chaperones} chaperones, {show}
      This is Ms. {teacher_surname}. My class has been obsessed with {topic} all semester and I'd love to bring them in {trip_date}
      {school}, {trip_date}, {arrive} to {leave}
      We have {chaperones} parents lined up to supervise {students} {level} students, and we'd like {workshops} too
      As long as we're back on the bus at {leave}, we'd like to do {show}, and [they'll need somewhere to eat](lunch_room=true)
      field trip for Mr. {teacher_surname} at {school}, [they're all in second grade](level=elementary)
      I'd like to bring my class | We want to plan a field trip but don't have a headcount | how do schools reserve | our science department would like to come visit
  request_portable_dome:
    aka: outreach | DomeAtSchool
    about: Have the inflatable dome come to the school
    form: school trip_date students level topic teacher_surname
    reply: Our outreach team will confirm the visit.
    says: |
      Can you bring the inflatable dome to {school} {trip_date}?
      We can't afford buses, so could someone come to us and teach {students} kids about {topic}
      portable planetarium, {school}, {level} level, {topic}
      I'm Dr. {teacher_surname}, the principal, and I'd like your van here by {arrive} {trip_date}
      Could your educator set up in our cafeteria at {arrive} and be packed up by {leave}?
      We'd like you to come out {trip_date} and rotate {students} students through {show}
      [My seniors are about to graduate](level=high) and I want the traveling dome here for a lesson on {topic}
      outreach visit to {school} with {workshops}, contact is Mrs. {teacher_surname}
      can you come to us instead | I'd like to book the blow-up dome | we want an in-school program, topic to be decided | please send the mobile planetarium to our campus
  fee_assistance:
    aka: faq_grants
    about: Asks about financial help
    reply: Title I schools can apply for free admission.
    says: a lot of our families can't pay | do you have scholarships | is there a Title I rate | our budget got cut, any help | can admission be waived | is there money for transportation | who sponsors low-income classes
  sensory_needs:
    aka: faq_accessibility
    about: Asks about accommodations
    reply: We offer captions, headphones and a lights-up option.
    says: one of mine is scared of the dark | how loud does it get | are there captions | any flashing lights I should know of | can a child step out midway | is there wheelchair seating | do people get dizzy in there
  invoice_copy:
    aka: billing_paperwork
    about: Asks for billing documents
    reply: Our office will resend the paperwork.
    says: our bookkeeper needs the bill | can you send a W-9 | I never got a receipt | the district wants something in writing to cut a check | please resend the invoice | where does the purchase order go | I need proof that we paid
slots:
  school:
    kind: text
    aka: institution
    about: name of the school
    asks: Which school? | What's your school called?
    values: Maple Grove | P.S. 118 | St. Brendan's | Cesar Chavez Academy | Little Scholars | Northfield Prep | Harriet Tubman Charter | Al-Noor School | Two Rivers Montessori | KIPP Inspire | Our Lady of Lourdes | Pine Ridge | New Horizons | Roosevelt Magnet | Beth Shalom Day School | Wapsie Valley
    says: |
      we're from {} | I teach at {} | the school is {} | on behalf of {}
    answers: |
      I booked for Lincoln last year but I'm at {} now | {}, across the river | it's {}
    changes: |
      the school is {}, not {old} | list us as {}
  trip_date:
    kind: date
    aka: visit_date
    about: day of the visit
    asks: What date? | Which day works?
    says: |
      we're hoping for {} | the visit would be {} | put us down for {} | the principal approved {}
    answers: |
      Testing ends the 16th, so {} | {} if it's open | our only window is {}
    changes: |
      move it to {} | {old} is picture day, so {}
  arrive:
    kind: time
    aka: start_time
    about: when the visit starts
    asks: What time will the visit start? | What's the arrival time?
    says: |
      arriving at {} | we can start at {} | the bus gets in at {} | expect us around {}
    answers: |
      The bell rings at 7:50, so {} | {} with no traffic | roughly {}
    changes: |
      arrival is {} now | we'll start at {}, not {old}
  leave:
    kind: time
    aka: end_time
    about: when the visit must end
    asks: When must it end? | What's the departure time?
    says: |
      we have to leave by {} | wrap up at {} | the bus pulls out at {} | we need to be done by {}
    answers: |
      Dismissal is 3:10, so {} | {} at the latest | the driver says {}
    changes: |
      we need to leave at {} instead | end at {}, not {old}
  students:
    kind: number
    range: 15 140
    aka: pupils
    about: number of students
    asks: How many students? | How many children are taking part?
    says: |
      {} students | I have {} kids | a class of {} | {} children altogether
    answers: |
      There are 150 enrolled but {} returned slips | {}, barring the flu | about {}
    changes: |
      we're at {} students | {} kids rather than {old}
  chaperones:
    kind: number
    range: 2 18
    aka: adults
    about: number of supervising adults
    asks: How many chaperones? | How many adults are coming?
    says: |
      {} chaperones | {} adults | {} parents are helping | {} staff will supervise
    answers: |
      I asked twenty parents and got {} | {}, counting me | at least {}
    changes: |
      {} chaperones now | make it {} adults, not {old}
  show:
    kind: text
    aka: program
    about: title of the dome show
    asks: Which show? | What would you like to see?
    values: One World, One Sky | Back to the Moon | We Are Stars | The Sky Tonight | Dark Universe | Earth, Moon and Sun | Who Stole Pluto | Big Astronomy | Follow the Drinking Gourd | Oasis in Space | Are We Alone | The Little Star That Could | Dynamic Earth | Wayfinders | Far Out | Max Goes to Mars
    says: |
      we'd like to see {} | the show we want is {} | please run {} | put on {} for them
    answers: |
      They saw Cosmic Safari last year, so {} | {} fits our unit | the team picked {}
    changes: |
      switch the show to {} | play {} instead of {old}
    any: whatever suits their age
  topic:
    kind: text
    aka: unit
    about: subject that the class is studying
    asks: What topic should we cover? | What are they studying?
    values: moon phases | black holes | why we have seasons | constellations | eclipses | the outer planets | gravity | exoplanets | day and night | the life cycle of stars | comets | tides | light pollution | Mayan calendars | how rockets work | Kepler's laws
    says: |
      we're studying {} | our unit is on {} | please cover {} | focus the lesson on {}
    answers: |
      We just finished volcanoes and next is {} | {}, it's on the state test | mainly {}
    changes: |
      cover {} instead of {old} | our topic changed to {}
  level:
    kind: choice
    aka: grade_band
    about: school level
    asks: Elementary, middle or high school? | What grade level?
    values:
      elementary: elementary | primary | grade school
      middle: middle school | junior high | intermediate
      high: high school | secondary | upper school
    implies:
      elementary: they're just learning to read | third graders | most are missing their front teeth | none of them is over nine
      middle: seventh grade | they're twelve and thirteen | not little kids but not freshmen yet | all eighth graders
      high: it's my AP Physics class | some of them drive | sophomores | they're applying to college
    says: |
      they're {} students | pitch it at {} level | it's a {} group | I teach {}
    answers: |
      {}, heaven help me | {} this year | mostly {}
    changes: |
      the level is {}, not {old} | aim it at {} instead
  workshops:
    kind: list
    aka: activities
    about: hands-on activities
    asks: Any hands-on activities? | Which workshops would you like?
    values: straw rockets | solar viewing | crater making | meteorite handling | the scale walk | rover coding | star wheels | the spectroscope lab | sundials | the scavenger hunt | astronaut training | dry ice demos
    says: |
      we'd also like {} | sign them up for {} | leave time for {} | they'd enjoy {}
    answers: |
      Only {}, we're short on time | {} sounds great | a colleague recommended {}
    changes: |
      add {} | squeeze in {} too | cut {old} | we won't have time for {old} | do {} instead of {old}
  lunch_room:
    kind: bool
    aka: needs_lunch_space
    about: whether the group needs a room for lunch
    asks: Do you need our lunch room? | Will the group eat here?
    implies:
      true: they're bringing sack lunches | we've nowhere else to feed them | a few tables at noon wouldn't hurt | they can't last without eating there
      false: we'll eat back at school | we're picnicking in the park after | the cafeteria is holding lunch for us | no food on this trip
  teacher_surname:
    kind: last_name
    aka: lead_teacher
    about: lead teacher's last name
    asks: Lead teacher's last name? | What's your last name?
    says: |
      I'm Ms. {} | the lead teacher is Mr. {} | last name {} | it's Mrs. {} who's in charge
    answers: |
      Mr. Davis retired, so it's me, {} | {}, the kids can't say it either | put {}
    changes: |
      the teacher's name is {}, not {old} | change the last name to {}
remarks: |
  I came here myself in 1994 | I only have a 20 minute prep period | Our class hamster is named Neptune
  We went to the aquarium in October | Jayden wants to be an astronaut | I've spent $200 on glue sticks this year
unsupported: |
  Can I name a star? | do you host birthday parties | will you judge our science fair
  I found a rock that may be a meteorite | can we borrow a telescope | do you offer internships
