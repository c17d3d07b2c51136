intents:
  get_pass:
    aka: buy_pass | passSignup
    about: customer wants the monthly movie pass
    form: holder pass_lvl theater starts is_student
    reply: Your pass is live in the app.
    says: |
      I want the pass | I'm here 3x a week, may as well subscribe | sign me up for unlimited | tickets are killing me, gimme the monthly thing
      {pass_lvl} pass for {holder} | start me {starts} at {theater} | {pass_lvl} at {theater}, [I have a college ID](is_student=true)
      oscar season's coming so {pass_lvl} from {starts} | [gotta have the giant screen](pass_lvl=premium), I go to {theater}, sign me up
      yo its {holder}, {pass_lvl} pass, {theater}, starting {starts}, [not in school](is_student=false) | I'm {holder} and I live next to {theater} so I need this pass
      can my pass begin {starts}? name {holder} | [I only go in the afternoons](pass_lvl=matinee), enroll me from {starts} | [sophomore here](is_student=true), want {pass_lvl}
  freeze_pass:
    aka: hold_pass | pause
    about: customer wants to suspend the pass for a time
    form: pass_id months resume_on freeze_note
    reply: Frozen. No charges until it resumes.
    says: |
      freeze my pass | can I put it on hold | won't see a movie for a while but don't wanna quit | skip a few payments pls
      pause {pass_id} for {months} months | hold it until {resume_on} | deployed for {months} months, suspend it | pass {pass_id}, freeze, back {resume_on} | no movies for me till {resume_on}, stop billing til then
  faq_limits:
    aka: movies_per_day
    about: how many films the pass covers
    reply: One movie a day.
    says: is it really unlimited | how many movies a week | can I do a double feature | see the same film twice? | is there a daily cap | what's the catch on number of shows | max reservations at once
  faq_exclusions:
    aka: blackouts
    about: what the pass does not cover
    reply: Live broadcasts and festivals are excluded.
    says: any blackout dates | does it work opening night | are concerts films covered | what's not included | live opera too? | can I use it on holidays | do special screenings count
  faq_snacks:
    aka: concession_discount
    about: food discounts for pass holders
    reply: 10% off all concessions.
    says: do I get cheaper popcorn | snack discount? | free refills with the pass | any deal on drinks | does it take money off nachos | food perks | is the bar discounted
  faq_lend:
    aka: transferable
    about: whether another person can use the pass
    reply: It's personal and we check ID.
    says: can my brother use my pass | do you check ID | is it transferable | could we share one | ok to lend it out | can I book for a friend with it | does the photo have to match
slots:
  holder:
    kind: person
    aka: passholder
    about: name on the pass
    asks: Pass holder's name? | Who's it for? | Name as on your ID?
    says: I'm {} | name is {} | for {} | ID says {} | put {} on the pass
  pass_lvl:
    kind: choice
    aka: tier
    about: level of pass
    asks: Which level? | Matinee, classic or premium? | How do you like your movies?
    values:
      matinee: matinee | daytime | off-peak
      classic: classic | standard | regular
      premium: premium | all-access | platinum
    implies:
      matinee: the cheapest | I'm always out by 4pm | retired so mornings work
      classic: any showtime, normal screens | the middle one | evenings but no 3D stuff
      premium: the best you got | IMAX every time | recliners and Dolby or nothing
    says: the {} pass | go {} | I want {} | level {} | hook me up with {}
  theater:
    kind: text
    aka: home_cinema
    about: usual theater
    asks: Which theater? | Where do you usually go? | Home location?
    values: Riverside 12 | the Rialto | Northgate Mall | Lakeview | Downtown 8 | the Majestic | Town Center | Harbor Point | Westfield 16 | the Orpheum | College Ave | Sunset Plaza
    says: I go to {} | home theater is {} | usually {} | closest is {} | mostly at {}
  starts:
    kind: date
    aka: start_dt
    about: day the pass begins
    asks: When should it start? | First day? | When's your first movie?
    says: start it {} | from {} | first day {} | kick off {} | activate on {}
  resume_on:
    kind: date
    aka: unfreeze_dt
    about: day the frozen pass comes back
    asks: Resume on what date? | When are you back? | When do we unfreeze?
    says: back {} | resume {} | frozen until {} | unpause on {} | turn it back on {}
  is_student:
    kind: bool
    aka: student_rate
    about: qualifies as a student
    asks: Are you a student? | Currently in school? | Got a campus ID?
    implies:
      true: I'm a student | junior at State | I have a college ID | doing my masters | got finals next week
      false: not a student | graduated years ago | I work full time, no school | my campus days are over | I dropped out
  pass_id:
    kind: code
    values: MP%%%%%% | ?%%-%%%%
    aka: card_no
    about: pass number
    asks: Pass ID? | What number's in the app? | Which card is it?
    says: pass ID {} | my number's {} | app shows {} | card {} | it's pass {}
  months:
    kind: number
    range: 2 6
    aka: freeze_len
    about: months to freeze
    asks: How many months? | For how long? | How many payments to skip?
    says: for {} months | skip {} payments | gone {} months | a {} month hold | freeze {} mos
  freeze_note:
    kind: free
    aka: why
    about: reason for the freeze
    asks: Reason for the freeze? | What's up? | Mind saying why?
    values: new baby | studying for the bar and I need zero temptations | nothing good is coming out | knee surgery, can't sit that long | working on a fishing boat in Alaska all summer | saving for a wedding | my car died and the bus doesn't go out there | between jobs
    says: reason is {} | thing is, {} | fyi {} | why? {} | note on the hold, {}
