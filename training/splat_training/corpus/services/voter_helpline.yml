intents:
  enrol:
    aka: new_voter | form6
    about: Apply to join the electoral roll
    form: given surname dob town occupation docs
    reply: Your application is submitted.
    says: |
      I want to get my name on the voter list | just turned eighteen, kindly register me | never voted till now and want to apply | please start my enrolment, documents I will tell
      register {given} {surname} of {town} | myself {given}, born {dob}, want to become a voter | I am a {occupation} staying in {town} and wish to enrol | enrol me, surname {surname}, I have {docs}
      good morning, I am {given} {surname}, date of birth {dob}, working as {occupation}, kindly add me to the roll | new voter, {town}, {dob} | I have {docs} ready so please do my registration | first name {given}, want to apply as voter
  postal_req:
    aka: apply_postal | mail_ballot
    about: Apply for a postal ballot
    form: surname reason away_from send_to needs_braille
    reply: Your postal ballot request is recorded.
    says: |
      please send my ballot by post | I want to apply for postal voting | cannot come to the booth, issue me a mail ballot | start a postal application, address I will give after
      post my ballot to {send_to} | I am away from {away_from} so send the paper to {send_to} | postal vote for {given} {surname}, on {reason} grounds | [I am eighty-eight years old](reason=age), kindly issue postal ballot
      sir, [my office has posted me out for polling week](reason=duty) starting {away_from}, so I need to vote by mail | mail ballot for {surname}, and [I read only by touch](needs_braille=true) | registered in {town} but want the ballot posted to {send_to} | I am a {occupation}, out of station from {away_from}, need postal vote
  on_roll:
    aka: check_name | am_i_listed
    about: How to check whether one is registered
    reply: Search the roll by name or card number.
    says: am I registered or not | how to see if I am in the list | can I search the electoral register online | not sure whether my father enrolled me | want to verify my entry before the election | where is the PDF of voters for my area | how do I confirm I can vote this time
  struck_off:
    aka: name_deleted | dropped
    about: A name that was on the roll has been removed
    reply: File a claim with the registration officer.
    says: I voted last time but now my name is gone | why was I removed | whole family is there, only I have vanished | they have marked me as dead | it shows deleted against my entry | twenty years I am voting and suddenly not in the list | who cut my name without notice
  app_status:
    aka: track | pending
    about: Progress of a submitted application
    reply: Track it with your reference number.
    says: applied one month back, any update | still showing under process | has my form been approved | how long does verification take | no officer has visited after I submitted | what is happening with my request | got acknowledgement but nothing after that
  card_eta:
    aka: id_not_recd | card_post
    about: An approved voter card has not arrived
    reply: Cards are posted within six weeks of approval.
    says: approved long ago but the postman has brought nothing | when will the plastic reach me | is my ID dispatched | SMS said printed, still not received | neighbours got theirs and mine has not come | any speed post number for the card | name is on the roll but I never got the ID
  card_dup:
    aka: id_lost | reissue
    about: Replacing a lost or damaged voter card
    reply: Ask for a replacement. It is free.
    says: my purse was stolen with the voter ID inside | card got spoiled in the floods | need a second copy | it has broken in two pieces | misplaced it while whitewashing the house | how to get a replacement | the old laminated one is totally faded
  fix_details:
    aka: correction | typo
    about: Correcting wrong details in an entry
    reply: Submit a correction with one proof.
    says: my name is spelt wrongly | they have printed somebody else's photo | gender is showing male, I am female | birth year is incorrect on the card | husband's name is put in father's column | how to rectify a mistake in my entry | need my married name to appear
  moved:
    aka: shift | new_addr
    about: Moving one's entry after a change of home
    reply: Apply to shift your entry to the new address.
    says: we have shifted house | got transferred to another state for good | can I vote where I live now | after marriage I am in a different constituency | still listed at my old flat | how to bring my vote to this city | changed lanes within the same colony, anything to do
  booth:
    aka: where_vote | station
    about: Where the polling place is
    reply: It is printed on your voter slip.
    says: where do I go on the day | is it the same school as last time | which polling centre is mine | can I use any station | how far is the place from my house | need directions for casting my vote | which room number should I queue at
  hours:
    aka: poll_times | timing
    about: When polling opens and closes
    reply: From 7am to 6pm. Anyone in the queue may vote.
    says: till what time can I vote | how early do they open | can I come after office | what if I am still in line at closing | is there a lunch break | when is it least crowded | will the gates be open late evening
  id_needed:
    aka: what_to_bring | alt_id
    about: Which identification is accepted at the poll
    reply: Any of twelve photo documents is accepted.
    says: what should I carry to the booth | can I vote without the card | will they accept a soft copy on my phone | is the slip alone enough | which proofs does the polling officer allow | do I have to show a photo document | will a photocopy work on the day
  postal_late:
    aka: ballot_missing | no_ballot
    about: A requested postal ballot has not arrived
    reply: Ask the returning officer to reissue it.
    says: I applied for mail voting but no envelope has come | when are the ballots being sent | election is next week and I have no paper yet | my postal packet is not delivered | wife received her ballot and I did not | has my voting kit been posted | still waiting for the thing to mark
  postal_recd:
    aka: ballot_counted | returned_ok
    about: Whether a returned postal ballot was received
    reply: Returned ballots show in the tracker within two days.
    says: I mailed it back, did you get it | how do I know my envelope reached | was my postal vote accepted | posted it quite late, will it be counted | any acknowledgement after I return it | was mine rejected for signature | sent the marked paper ten days back and no news
  access:
    aka: assist | wheelchair
    about: Help at the polling place for those who need it
    reply: Every station has a ramp and volunteers.
    says: is there a ramp | can I go inside with my mother to help her | do elderly have to stand in the queue | any pickup vehicle for disabled voters | I cannot climb stairs | will there be chairs for pregnant ladies | my hands shake, can someone press the button
  dup_entry:
    aka: listed_twice | two_votes
    about: A voter appears on the roll twice
    reply: Ask for the extra entry to be deleted.
    says: my name is coming two times | I am on the list in my village and in the city also | received two cards with different numbers | is it an offence to be registered in both places | how to surrender the extra one | same person, two serial numbers | old entry was never removed and now there is a pair
slots:
  given:
    kind: first_name
    aka: fname
    about: applicant's first name
    asks: Your first name? | What is your given name?
    says: first name is {} | myself {} | given name {} | I am called {}
    answers: at home they call me Pinky but officially {} | {}, as per my certificate | it is {} only
    changes: first name should be {} | my given name is {}, not {old}
  surname:
    kind: last_name
    aka: lname | family_name
    about: applicant's surname
    asks: And your surname? | Family name, please?
    says: surname is {} | family name {} | last name is {} | we are the {} family
    answers: before marriage it was Saxena, now {} | {}, kindly mind the spelling | same as my father, {}
    changes: surname should read {} | last name is {}, you have {old}
  dob:
    kind: date
    aka: birth_date
    about: date of birth
    asks: What is your date of birth? | When were you born?
    says: born {} | my birth date is {} | DOB {} | I was born {}
    answers: school wrongly put 1 June, really it is {} | as per records {} | {}, I have proof
    changes: birth date is actually {} | I was born {}, not {old}
  away_from:
    kind: date
    aka: absent_from
    about: first day on which the voter is away
    asks: From when are you away? | When does your absence begin?
    says: I leave {} | away from {} | out of station starting {} | not at home from {}
    answers: ticket for the 4th was waitlisted so {} | most probably {} | {}, early morning itself
    changes: now I am leaving {} | departure is preponed from {old} to {}
  town:
    kind: city
    aka: home_town
    about: town where the voter lives and is registered
    asks: In which town do you live? | Where is your ordinary residence?
    says: I stay in {} | resident of {} | my home is in {} | living at {}
    answers: native place is Madurai but I stay in {} | {}, since ten years | we are settled in {}
    changes: my residence is {} actually | I live in {}, not {old}
  send_to:
    kind: city
    aka: mail_town
    about: town to which the ballot is posted
    asks: To which town should we post it? | Where will you be to receive it?
    says: post it to {} | I will receive it in {} | send the ballot to {} | deliver at {}
    answers: one night in Nagpur and then {}, so there | my daughter's place in {} | {} will be safest
    changes: post it to {} instead | ballot should go to {}, not {old}
  occupation:
    kind: text
    aka: job
    about: applicant's occupation
    asks: What is your occupation? | What work do you do?
    values: student | homemaker | software tester | tailor | staff nurse | lorry driver | retired headmaster | daily wage worker | chartered accountant | paddy farmer | merchant navy cadet | shopkeeper | lab assistant | temple cook | field sales executive | handloom weaver
    says: I work as a {} | by profession {} | I am a {} | occupation is {}
    answers: earlier I was a clerk, now {} | you can write {} | {}, for the time being
    changes: put my occupation as {} | I am {} now, no longer {old}
  docs:
    kind: list
    aka: proofs
    about: proofs that the applicant can supply
    asks: Which documents do you have? | What proofs can you upload?
    values: passport | birth certificate | Aadhaar | PAN card | driving licence | ration card | electricity bill | rent agreement | tenth marksheet | gas connection book | pension order | water bill
    says: I have {} | for proof there is {} | I can upload {} | attaching {}
    answers: college ID is expired, so only {} | right now {} with me | {}, all originals
    changes: I found my {} also | add {} to the proofs | my {old} is not traceable | remove {old} from the proofs | I will give {} in place of {old}
  reason:
    kind: choice
    aka: ground
    about: ground for voting by post
    asks: On what ground are you applying? | Is it age, health or duty?
    values:
      age: age | old age | senior citizen
      health: health | medical | illness
      duty: duty | work | official duty
    implies:
      age: I am eighty-eight years old | I was born before Independence | not sick, just very old | crossed ninety last year
      health: doctor has advised complete bed rest | my operation is that week | I will be admitted in hospital | I am on dialysis and cannot stand
      duty: my office has posted me out for polling week | my regiment is at the border | boss will not give leave | I am on shift at the rig
    says: on {} grounds | the reason is {} | applying under {} | category is {}
    answers: I think it comes under {} | the officer told me to put {} | {}, certificate is there
    changes: change the ground to {} | reason is {} rather than {old}
  needs_braille:
    kind: bool
    aka: braille
    about: whether a braille ballot is needed
    asks: Do you need a braille ballot? | Should the ballot be in braille?
    implies:
      true: I read only by touch | ordinary print is no use to me | I am blind from birth | cannot manage without the raised dots
      false: normal print is fine | nothing wrong with my eyes | I can read well with specs | I never learnt braille
remarks: my grandfather voted in 1952 | it is 41 degrees here today | my friend Suresh gave this number | last time the queue took two hours | my son is studying in Canada | our street has 60 houses
unsupported: which party is best | apply for a ration card | who is leading in the exit polls | I want to stand as a candidate | complain about my street light | renew my passport
