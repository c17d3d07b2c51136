intents:
  new_assessment:
    aka: initial_consult | book_physio
    about: First appointment for an injury or pain
    form: body_part cause weeks referred appt_date
    reply: You're booked for an assessment.
    says: |
      done my back in | need a physio | can barely get up the stairs, can you help | keen to get this niggle sorted
      my {body_part} has hurt for {weeks} weeks | {cause} injury, can I come {appt_date} | stuffed my {body_part} [playing netball](cause=sport) | [GP sent me](referred=true) about my {body_part} | hurt my {body_part} on {injury_date}, any spots {appt_date} | {weeks} weeks of pain and over it
  resend_exercises:
    aka: home_program
    about: Get the home exercise program again
    form: physio email
    reply: We've emailed your program.
    says: |
      lost my exercise sheet | forgot what stretches I'm meant to do | video link's dead | can I get my program again
      send my exercises to {email} | {physio} gave me a routine and I've lost it | {body_part} stretches to {email} pls | never got the plan from {physio} | can {physio} flick the sheet to {email} | need another copy of the {body_part} rehab
  sore_after:
    aka: flare_up
    about: Pain is worse after treatment
    reply: A day or two of soreness is normal. Ring us if it lasts.
    says: |
      worse since yesterday's session | is it meant to ache this much after | the exercises flared it up | bruised where he worked on it | can't move after that treatment | normal to be stiff next day? | think the stretches made it angry
  faq_ice_or_heat:
    aka: self_care
    about: Whether to use ice or heat
    reply: Ice for fresh swelling and heat for stiffness.
    says: |
      ice or heat | hot water bottle ok? | how long do I leave frozen peas on | will a warm bath help | cold pack for swelling? | is a wheat bag any good | should I be icing it
  faq_how_many_sessions:
    aka: recovery_time
    about: How long treatment takes
    reply: Most people need four to six visits.
    says: |
      how many visits will it take | is one go enough | will I be coming for months | typical number of sessions | how long till I'm fixed | do I need to come weekly | when do people usually finish up
  faq_dry_needling:
    aka: acupuncture
    about: Whether needling is offered
    reply: Yes, two of our physios do dry needling.
    says: |
      do you do dry needling | anyone do acupuncture | do the needles hurt | mate had pins stuck in his calf, you do that? | is needling extra | trigger point needles available? | can I say no to needles
slots:
  body_part:
    kind: text
    aka: area
    about: part of the body affected
    asks: Which body part? | Where's it sore?
    values: left knee | shoulder | lower back | ankle | neck | hamstring | right hip | wrist | achilles | elbow | groin
    says: |
      it's my {} | sore {} | pain's in the {} | my {} is playing up
  cause:
    kind: choice
    aka: injury_type
    about: how the injury came about
    asks: Is it sport, work, road or surgery related? | How did you do it?
    values:
      sport: sport | sporting
      work: work | workplace
      road: road accident | car crash
      surgery: post-op | surgery
    implies:
      sport: got tackled at footy | went over in a tennis match
      work: lifting boxes on shift | happened on the job site
      road: got rear-ended at the lights | a ute hit me
      surgery: just had a joint replaced | since my reconstruction
    says: |
      it's a {} injury | {} related | a {} thing | put it down as {}
  weeks:
    kind: number
    range: 2 30
    aka: duration_wks
    about: weeks the problem has lasted
    asks: For how many weeks? | How long has it gone on?
    says: |
      {} weeks now | going on {} weeks | had it {} wks | for the past {} weeks
  referred:
    kind: bool
    aka: has_referral
    about: whether a doctor referred them
    asks: Do you have a referral? | Did a doctor send you?
    implies:
      true: I've got a referral | GP wrote a letter | my surgeon sent me | doc put me on a care plan
      false: no referral | haven't seen a doctor | just googled you | coming off my own bat
  appt_date:
    kind: date
    aka: booking_day
    about: day of the appointment
    asks: Appointment date? | When can you come in?
    says: |
      can come {} | book me {} | {} is good | see me on {}
  injury_date:
    kind: date
    aka: doi
    about: day the injury happened
    asks: Date of injury? | When did it happen?
    says: |
      did it on {} | happened {} | injured {} | it went on {}
  physio:
    kind: first_name
    aka: clinician
    about: treating physiotherapist
    asks: Who's your physio? | Who treated you?
    says: |
      I see {} | {} treated me | physio's {} | it was {} who set it
  email:
    kind: email
    aka: send_to
    about: email for the program
    asks: Your email? | Where do we send it?
    says: |
      send to {} | email's {} | use {} | I'm at {}
