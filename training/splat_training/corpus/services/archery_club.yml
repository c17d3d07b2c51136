intents:
  membership.join:
    aka: become_member | signUp
    about: Join the club
    form: forename surname tier bow_style draw_weight previous_club start_date own_kit
    reply: Welcome. Your card will be at the clubhouse.
    says: |
      I'd like to become a member | finished the beginners' course and I'm hooked | how do I get on your books, I used to shoot at another club | sign me up
      {forename} {surname}, {tier}, from {start_date} | I shoot a {draw_weight} {bow_style} and would like to transfer from {previous_club} | {tier} membership for {forename} please
      Having spent some happy years with {previous_club} I've moved to the area, and hope to bring my {bow_style} along to you from {start_date} | the name's {surname} and I want to join as of {start_date}
      joining with a {bow_style}, [I'm doing my A levels](tier=student) | I'm {forename}, keen to join but [I haven't so much as an arrow](own_kit=false) | ex {previous_club}, pull {draw_weight}, after a {tier} place
  score.submit:
    aka: log_round | recordScore
    about: Hand in a score for the club records
    form: round score golds bow_style shot_on witness
    reply: Recorded. Your handicap will update overnight.
    says: |
      I've a scoresheet to hand in | new personal best, put it in the book | can you log my round | got a result for the records officer, it was witnessed
      {score} on a {round} {shot_on} | shot a {round} with the {bow_style}, {score} with {golds} golds | {witness} watched me get {score}
      Despite a horrible crosswind I managed {golds} golds and {score} overall in the {round} {shot_on}, and {witness} signed the sheet | log {round}, {score}
      {shot_on} I did a {round} with {witness} marking | {golds} in the gold for a total of {score} | please enter {score} under {bow_style}
  membership.leave:
    aka: resign
    about: Give up membership
    reply: We're sorry to see you go. Please return your gate key.
    says: |
      I won't be renewing | my shoulder's had it so I'm hanging up the bow | please take me off the roll | I wish to resign | stop my subs | we're emigrating, so that's me done | I never get down there, time to call it a day
  membership.check:
    aka: am_i_paid_up
    about: Asks whether membership is current
    reply: The expiry date is on your card and in the members' area.
    says: |
      am I paid up | when do my subs run out | did my renewal go through | have I lapsed | am I still on the books | is anything owing | how long have I got left on my card
  range.hours:
    aka: faq_when_open
    about: Asks when members can shoot
    reply: The field is open from dawn to dusk, and the hall on Tuesday evenings.
    says: |
      when can I shoot | is the field open on Sundays | what night is indoors | can I come down on my own early | do you close in winter | how late can we stay | is anybody there midweek
slots:
  forename:
    kind: first_name
    aka: first
    about: member's first name
    asks: First name? | What's your forename?
    says: |
      my first name's {} | I'm {} | call me {} | forename {}
    answers: |
      everyone says Chip but it's {} | {}, as on my passport | oh sorry, {}
    changes: |
      my first name is spelt {} | forename {}, not {old}
  surname:
    kind: last_name
    aka: last
    about: member's surname
    asks: Surname? | And your family name?
    says: |
      surname {} | my last name is {} | it's Dr {} | file me under {}
    answers: |
      my old card says Briggs but I'm {} now | {}, people always misspell it | that would be {}
    changes: |
      the surname's {} actually | last name {} rather than {old}
  tier:
    kind: choice
    aka: membership_type
    about: class of membership
    asks: Adult, student or family? | Which class of membership?
    values:
      adult: adult | individual | single
      student: student | under-25 student
      family: family | household
    implies:
      adult: only me, and I left college long ago | I don't qualify for any discount | one grown-up in full-time work | just myself, the kids aren't interested
      student: I'm in my second year at uni | I'm doing my A levels | not earning yet, still studying | I've an NUS card
      family: me, my wife and the twins | all four of us want to shoot | the children won't be left out | not just me, the whole lot of us
    says: |
      the {} rate | {} membership | put me down as {} | we'd want the {} one
    answers: |
      I suppose {} makes most sense | {}, if I've read the page right | {} for this year
    changes: |
      change it to {} membership | {} rate, not {old}
  bow_style:
    kind: text
    aka: discipline
    about: type of bow
    asks: What do you shoot? | Which bow style?
    values: recurve | compound | longbow | barebow | flatbow | horse bow | Korean traditional bow | takedown recurve | yumi | self bow | Mongolian bow | field recurve | compound limited | Turkish composite | hybrid longbow | primitive bow
    says: |
      I shoot {} | my bow's a {} | with a {} | style is {}
    answers: |
      I dabbled with crossbow but it's {} these days | {}, for my sins | mostly {}
    changes: |
      put the bow as {} | I've gone from {old} to {}
  draw_weight:
    kind: text
    aka: poundage
    about: draw weight of the bow
    asks: What's your draw weight? | What poundage are you pulling?
    values: 18 lb | 22 pound | 24lbs | twenty-six pound | 28 lb | 30lb | thirty-two pound | 34 lbs | 36 pound | 38lb | forty pound | 44 lb | 50 pound | 55lbs | 14 kg | sixty pound
    says: |
      I pull {} | it's {} on the fingers | {} limbs | draw weight {}
    answers: |
      I was on 48 before the injury, {} now | {} or near enough | the shop measured {}
    changes: |
      the draw weight's {} | I'm pulling {}, not {old}
  previous_club:
    kind: text
    aka: former_club
    about: club the member shot with before
    asks: Which club were you with before? | Where did you shoot previously?
    values: Bowmen of Glen | Sherwood Archers | Royal Toxophilite Society | Cleve Archers | Green Dragon Bowmen | Assheton Bowmen | Deer Park Archers | Company of Sixty | Black Arrow | Pentref Bowmen | Long Mynd Archers | Noak Hill | Silver Spoon Bowmen | Grey Goose Wing | Foxes Field Archers | Warwick University Archery
    says: |
      I was with {} | transferring from {} | my old club is {} | I used to shoot for {}
    answers: |
      I learnt in the Scouts, then {} | {}, until it folded | {} for about six years
    changes: |
      my last club was really {} | I came from {}, not {old}
  start_date:
    kind: date
    aka: from
    about: day membership begins
    asks: When should it start? | From what date?
    says: |
      starting {} | begin my membership {} | I'd like to be a member from {} | first visit {}
    answers: |
      my old one runs to the 30th so {} | {} if the paperwork allows | let's say {}
    changes: |
      start me {} instead | push the start from {old} to {}
    any: whenever suits the secretary
  own_kit:
    kind: bool
    aka: has_equipment
    about: has their own equipment
    asks: Do you have your own kit? | Will you bring your own equipment?
    implies:
      true: I shan't need to borrow anything | the boot's full of my gear | I bought the lot last spring | no need for a club bow
      false: I'd be glad of a club bow | I sold everything when I moved | I haven't so much as an arrow | I'll have to hire for now
  round:
    kind: text
    aka: round_name
    about: name of the round shot
    asks: Which round was it? | What round did you shoot?
    values: Portsmouth | York | Hereford | Bristol II | Short Metric | WA 720 | Long National | Western | St George | Windsor | Worcester | Bray I | Vegas | Junior Warwick | Stafford | Frostbite
    says: |
      it was a {} | the round was a {} | I shot a {} | enter it as a {}
    answers: |
      meant to be an Albion but we did a {} | a {}, my first | just a {}
    changes: |
      the round was a {}, not a {old} | sorry, log it as a {}
  score:
    kind: number
    range: 150 600
    aka: total
    about: total score
    asks: What did you score? | And the total?
    says: |
      I scored {} | total {} | it came to {} points | finished on {}
    answers: |
      I was hoping for 650 and got {} | {}, we added it twice | a measly {}
    changes: |
      recounted and the total's {} | I scored {}, not {old}
  golds:
    kind: number
    range: 2 50
    aka: centre_hits
    about: number of arrows in the gold
    asks: How many golds? | Number in the gold?
    says: |
      {} golds | I put {} in the middle | gold count {} | {} arrows hit the yellow
    answers: |
      out of 60 arrows, {} | only {} I'm afraid | {} counting line cutters
    changes: |
      make that {} golds | golds should be {}, not {old}
  shot_on:
    kind: date
    aka: score_date
    about: day the round was shot
    asks: When did you shoot it? | What date is on the sheet?
    says: |
      I shot it {} | the sheet's dated {} | the round took place {} | the score is from {}
    answers: |
      we were rained off on the 7th so it was {} | {}, in the morning | it says {}
    changes: |
      it was shot {}, not {old} | date the score {} please
  witness:
    kind: person
    aka: countersigned_by
    about: who witnessed the score
    asks: Who witnessed it? | Who signed your sheet?
    says: |
      {} witnessed it | signed by {} | {} was marking | my target captain was {}
    answers: |
      Old Bernard had gone home so {} did | {}, on the next target | I believe it's {}
    changes: |
      the witness was {} | {} signed it, not {old}
remarks: I lost 3 arrows in the long grass | my grandfather shot at Bisley | I watched the Paris final twice | Colin says hello | a dozen shafts cost me £90 | it was blowing a gale on Saturday
unsupported: can I hire the field for a stag do | do you sell strings | is bow hunting legal | can you refletch my arrows | do you do axe throwing | I'd like to stand for treasurer
