intents:
  reserve_unit:
    aka: rent_unit | UNIT_NEW
    about: reserve a storage unit
    form: unit_size contents climate start_dt months
    reply: Your unit is reserved.
    says: |
      garage is overflowing, need somewhere for it all | rent a unit | going abroad and my stuff isnt
      need a {unit_size} unit from {start_dt} | somewhere to keep {contents} for {months} months | space for {contents}, [has to stay cool and dry](climate=true)
      got anything {unit_size}? | stash my {contents} starting {start_dt} | downsizing mom's house, need room | {months} months storage, [just a few boxes](unit_size=small)
  vacate_unit:
    aka: move_out | UNIT_END
    about: give notice on a unit
    form: unit_no end_dt
    reply: Notice received.
    says: |
      done with my unit | I've cleared it out, stop billing me | giving notice
      leaving {unit_no} on {end_dt} | I'll be out by {end_dt} | close out {unit_no}
      finally have a basement so you can have {unit_no} back | end my rental {end_dt} | dont need the space anymore | last day for {unit_no} will be {end_dt}
  add_access:
    aka: authorize_person
    about: let another person into the unit
    form: unit_no tenant guest
    reply: They have been added.
    says: |
      my brother needs to get in without me | add someone to my account | can my wife have her own code
      let {guest} into {unit_no} | this is {tenant}, please authorize {guest} | {guest} is grabbing some things for me
      second user on {unit_no} | give {guest} gate access, unit's rented by {tenant} | sending a friend over, put her on the list | {guest} should be allowed in too
  gate_code_fail:
    aka: locked_out
    about: cannot get through the gate
    reply: Press the call button and staff will let you in.
    says: |
      keypad says denied | stuck outside | forgot my pin | gate won't budge | My code worked last week and now it doesn't | im at the entrance and it just beeps | cant get in
  faq_hours:
    aka: access_times
    about: when units can be visited
    reply: Gates open 6am to 10pm daily.
    says: |
      can I come at midnight | open sundays? | is it 24/7 | when do gates close | How early can I get to my things? | holiday hours | what time does the office open
  faq_security:
    aka: ask_safety
    about: how the site is protected
    reply: We have cameras and a sensor on every door.
    says: |
      got cameras? | ever had break ins | who else has a key | Is there a guard overnight? | will my stuff be safe | is it fenced | how do you stop thieves
slots:
  unit_size:
    kind: choice
    aka: sz
    about: unit size
    asks: What size unit? | How much room do you need?
    values:
      small: small | locker-size | 5x5
      medium: medium | mid-size | 10x10
      large: large | big | 10x30
    implies:
      small: only a few boxes | about a closet's worth
      medium: a one bedroom apartment's worth | roughly a van load
      large: everything from a four bedroom house | enough to fill a semi
    says: |
      a {} unit | {} should do | give me the {} one | size {}
  contents:
    kind: text
    aka: goods
    about: what will be stored
    asks: What are the contents? | What will you keep in it?
    values: furniture | business inventory | vinyl records | winter tires | tax files | camping gear | dorm stuff | power tools | oil paintings | baby clothes | holiday decorations
    says: |
      storing {} | it's mostly {} | I'm putting {} in | it'll hold {}
  climate:
    kind: bool
    aka: temp_ctrl
    about: climate control wanted
    asks: Need climate control? | Should it be heated and cooled?
    implies:
      true: climate controlled please | humidity would ruin it | it can't freeze | needs a steady temperature
      false: no need for climate control | heat and cold won't hurt it | unheated is fine | not paying extra for AC
  start_dt:
    kind: date
    aka: move_in
    about: first day of rental
    asks: Start date? | When will you bring things?
    says: |
      starting {} | moving in {} | I'll bring it {} | need it from {}
  end_dt:
    kind: date
    aka: vacate_on
    about: last day of rental
    asks: End date? | When will it be empty?
    says: |
      out by {} | last day {} | it'll be empty {} | ending {}
  months:
    kind: number
    range: 2 24
    aka: term
    about: rental length in months
    asks: How many months? | For how long?
    says: |
      for {} months | about {} months | a {} month term | keeping it {} months
  unit_no:
    kind: code
    aka: door
    about: unit number
    asks: Unit number? | What's painted on your door?
    values: |
      ?%%% | ?-%%
    says: |
      unit {} | mine is {} | door {} | I rent {}
  tenant:
    kind: person
    aka: acct_holder
    about: person renting the unit
    asks: Tenant's name? | Who is on the lease?
    says: |
      lease is under {} | I'm {}, the renter | account holder is {} | rented by {}
  guest:
    kind: person
    aka: authorized_user
    about: person being given access
    asks: Guest's name? | Who should we let in?
    says: |
      let {} in | add {} | {} needs a code | access is for {}
