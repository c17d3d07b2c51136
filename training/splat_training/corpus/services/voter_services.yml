intents:
  register_to_vote:
    aka: new_registration | enrollVoter
    about: Register as a new voter
    form: first_name last_name home_address citizen id_docs ballot_method
    reply: Your registration is submitted. Watch for your voter card.
    says: |
      I've never voted and I'd like to start | how do I get on the rolls | sign me up for the next election | I don't have my ID on me but can I register
      register {first_name} {last_name} at {home_address} | I'm {first_name}, [just took the oath of citizenship](citizen=true), and I want to vote {ballot_method}
      Hi there, first-time voter living at {home_address}, I can show my {id_docs} if you need proof | {last_name}, {first_name}, new voter
      [born and raised in Ohio](citizen=true) and finally registering, [just send the ballot to my house](ballot_method=mail) | can I register with only my {id_docs}
      [I have a green card](citizen=false) and want to sign up | add me to the list at {home_address} so I can vote {ballot_method}, last name {last_name}
  update_address:
    aka: moved_house | changeRegistration
    about: Move an existing registration to a new address
    form: last_name old_address home_address moved_on
    reply: Your record is updated.
    says: |
      I moved and need to update my registration | you still have my old place on file | new apartment, same voter | my card shows the wrong street
      moved from {old_address} to {home_address} | I've been at {home_address} since {moved_on} but I'm still registered at {old_address}
      This is {first_name} {last_name}, we closed on {home_address} {moved_on} and I don't want to get turned away at the polls | change {last_name} to {home_address}
      I left {old_address} {moved_on} | {home_address} is where I live now, not {old_address} | no longer at {old_address}, please fix it | relocated {moved_on}, update my record
  work_the_polls:
    aka: poll_worker_signup | electionJudge
    about: Apply to be a poll worker
    form: first_name last_name site position day_job
    reply: Thanks. We'll email your training date.
    says: |
      I'd like to help out on election day | do you need people at the precincts, any location is a start | poll worker application | I want to staff a voting site
      put me at {site} as a {position} | {first_name} {last_name}, available as a {position} | I'm a {day_job} and could take the day off to work at {site}
      After years as a {day_job} I think I'd make a decent {position}, and {site} is walking distance | can I work {site} this year | {position} please, name's {first_name}
      {day_job} here wanting to serve at the polls | I was a {position} last time and I'd do it again
  am_i_registered:
    aka: lookup_status
    about: Check an existing registration
    reply: You can look up your status on the voter portal.
    says: am I on the list | was I purged | is my record still active | did my signup at the DMV go through | not sure if I'm good to vote | check if you have me | I skipped a few elections, am I still in the system
  track_ballot:
    aka: wheres_my_ballot
    about: Follow a ballot that was sent in
    reply: The tracker shows when it was received and accepted.
    says: did my vote count | have you received my envelope | was my signature accepted | I dropped it in the box, did it arrive | nothing's come and my neighbors have theirs | was mine rejected | has it been tallied
  cancel_registration:
    aka: remove_voter
    about: Remove someone from the rolls
    reply: Send us the signed cancellation form.
    says: take me off the rolls | my father passed and still gets election stuff | I've left the country for good | delete my voter record | I don't want to be listed anymore | remove my late wife | I vote in another state now so close this one
slots:
  first_name:
    kind: first_name
    aka: given
    about: voter's first name
    asks: Legal first name? | What's your first name?
    says: first name {} | I'm {} | my given name is {} | you can call me {}
    answers: I go by Skip but legally {} | it's {} | sure, {}
    changes: first name is {}, not {old} | fix my first name, it's {}
  last_name:
    kind: last_name
    aka: surname
    about: voter's last name
    asks: Last name? | And your surname?
    says: last name {} | my surname is {} | the family name's {} | I'm listed as Ms. {}
    answers: my maiden name was Doyle, it's {} now | {}, just like it sounds | that'd be {}
    changes: last name should be {} | my surname is {}, not {old}
  home_address:
    kind: address
    aka: residence
    about: address where the voter lives now
    asks: Where do you live now? | What's your current address?
    says: I live at {} | my new address is {} | I'm now at {} | we moved into {}
    answers: I get letters at PO Box 12 but I live at {} | it's {}, upstairs unit | as of now, {}
    changes: my current address is {}, not {old} | typo, I live at {}
  old_address:
    kind: address
    aka: previous_residence
    about: address on the old registration
    asks: What was your previous address? | Where were you registered before?
    says: I used to live at {} | my old address is {} | we moved out of {} | previously at {}
    answers: I've moved a lot, probably {} | not the dorm on College Ave, it'd be {} | my parents' place, {}
    changes: the old address was {} | I moved out of {}, not {old}
  moved_on:
    kind: date
    aka: move_date
    about: day of the move
    asks: When did you move? | What was your move-in date?
    says: I moved {} | got the keys {} | move-in was {} | we've been here since {}
    answers: lease began on the 1st but I moved {} | I want to say {} | officially {}
    changes: I moved {}, not {old} | change the move date to {}
  citizen:
    kind: bool
    aka: us_citizen
    about: whether the person is a US citizen
    asks: Are you a US citizen? | Do you hold US citizenship?
    implies:
      true: I was born in Texas | naturalized last spring | I've never been anything but American | I'm not on a green card anymore, I was sworn in
      false: I'm here on a student visa | permanent resident only | my naturalization is going great, interview's next month | I'm Canadian and nothing else
  id_docs:
    kind: list
    aka: proof_documents
    about: identity documents available
    asks: Which documents can you show? | What ID do you have?
    values: driver's license | state ID | utility bill | bank statement | student card | lease | pay stub | tribal ID | Social Security card | Medicare card | tax return | vehicle registration
    says: I can show my {} | I have my {} | for ID there's my {} | I'll bring my {}
    answers: lost my birth certificate, but I have my {} | would my {} do | just my {}
    changes: I also have my {} | add my {} | can't find my {old} after all | scratch the {old} | use my {} instead of my {old}
  ballot_method:
    kind: choice
    aka: voting_preference
    about: how the voter wants to vote
    asks: How would you like to vote? | By mail, early or on election day?
    values:
      mail: by mail | absentee | by post
      early: early | in advance | at early voting
      election_day: on election day | on the day | on polling day
    implies:
      mail: I'd like to fill it out at my kitchen table | I'm housebound | I'm never standing in line again, send it to me | I'll be overseas all fall
      early: I'll come in the week before | in person but ahead of the crowds | I'll stop by the clerk's office beforehand | a booth, just not on the Tuesday
      election_day: I like the buzz of the big Tuesday | I don't trust envelopes and I wait till the last day | I'll go when everyone else does | the traditional way, with the line and the sticker
    says: I'll vote {} | I prefer voting {} | set me up to vote {} | I plan to cast it {}
    answers: probably {} | {}, if that's allowed | with my schedule, {}
    changes: I'd rather vote {} | switch me from voting {old} to {}
    any: no preference | whichever is easiest for you
  site:
    kind: text
    aka: polling_place
    about: polling place to work at
    asks: Which polling place would you like? | Where do you want to serve?
    values: Jefferson Middle School | Fire Station 9 | the Elks Lodge | St. Casimir's | Precinct 41 | the senior center | Oak Park Library | VFW Post 302 | City Hall | the fairgrounds | First Baptist | the Grange | Eastside Rec Center | the armory | Temple Beth El | the student union
    says: assign me to {} | I'd like to work at {} | my preferred site is {} | station me at {}
    answers: the courthouse has no parking so {} | {} is closest | {} if there's an opening
    changes: assign me to {} instead | not {old}, I'd rather work at {}
    any: wherever you're short | any site
  position:
    kind: text
    aka: poll_role
    about: role wanted at the polls
    asks: Which role would you like? | What position are you applying for?
    values: greeter | check-in clerk | chief judge | machine operator | ballot runner | line monitor | curbside helper | precinct captain | tech rover | signature checker | deputy inspector | provisional ballot clerk | setup crew member | floater | counter | site supervisor
    says: I'd like to serve as a {} | make me a {} | the role I want is {} | I'm applying as a {}
    answers: I was a marshal once but {} this time | maybe {} | {}, if you'll train me
    changes: change my role to {} | I'd rather serve as a {} than a {old}
    any: whatever you need | any role is fine
  day_job:
    kind: text
    aka: occupation
    about: the person's ordinary job
    asks: What's your regular job? | What do you do for a living?
    values: librarian | mail carrier | retired teacher | bookkeeper | realtor | college student | barista | software developer | nurse practitioner | store manager | bank teller | landscaper | court reporter | receptionist | machinist | social worker
    says: I work as a {} | by day I'm a {} | my regular job is {} | professionally I'm a {}
    answers: was a chef, now a {} | I'm a {}, part time | nothing fancy, {}
    changes: my day job is {}, not {old} | list my occupation as {}
remarks: my grandma voted in every election since 1956 | I've gotten 12 flyers this week | my sister's in Phoenix | the debate's on at 9 | I met Senator Collins once | rent went up $200
unsupported: who should I vote for | I want to run for council | who won the primary | renew my driver's license | stop the campaign robocalls | how do I donate to a candidate
