intents:
  exam_registration:
    aka: book_exam | examSignup
    about: Register for a ham license exam session
    form: examinee lic_class exam_date town remote
    reply: You're registered. Bring photo ID.
    says: |
      I want to take the ham test | been acing practice exams, ready for the real one | sign me up for a VE session | bought a radio and can't legally transmit yet
      {lic_class} exam on {exam_date} | I'm {examinee} in {town}, testing for {lic_class} | seat for {examinee} on {exam_date}, [over webcam](remote=true)
      [going for the top ticket](lic_class=extra) on {exam_date} | anything near {town} for {lic_class}? [I'd rather sit it in a room](remote=false)
      Hello, {examinee} from {town}. Please register me for {lic_class} on {exam_date}. 73 | my kid {examinee} studied all summer, [first license](lic_class=technician), book it
      in {town} on {exam_date}, want to test then | retaking {lic_class}, name {examinee} | {lic_class} [from home](remote=true) pls
  pay_dues:
    aka: renew_membership | dues
    about: Renew club membership
    form: callsign years modes donation rig
    reply: Dues recorded, thanks.
    says: |
      renew my membership | treasurer says I'm behind | time to pay dues | keep me on the roster
      {callsign} renewing for {years} years | dues plus {donation} for the repeater | renew {callsign}, mostly on {modes} these days | another {years} years and add {donation} | re-up {callsign}, now running the {rig}
  faq_morse:
    aka: cw_required
    about: Whether Morse code is required
    reply: No Morse is required.
    says: do I need morse | is there still a code test | CW required? | how many wpm to pass | can I get licensed without dits and dahs | did they drop the code | must I learn to use a key
  faq_study:
    aka: study_guides
    about: How to study for the exam
    reply: Use the public question pool and our free classes.
    says: what should I study | any good books | are the questions public | practice tests? | is there much math | best way to prepare | which manual is current
  faq_repeater:
    aka: repeater_freq
    about: The club repeater's settings
    reply: 146.940, minus offset, tone 100.
    says: what's the repeater frequency | PL tone? | what offset | how do I program your machine | is the repeater open to all | 2m settings pls | what do I tune to for the club
  faq_callsign_wait:
    aka: when_on_air
    about: How soon a call sign is issued
    reply: Usually within a week of passing.
    says: how long till I get my call | when can I transmit after passing | does the FCC take long | where will my callsign show up | is it issued same day | passed saturday, when am I legal | wait time for the license
slots:
  examinee:
    kind: person
    aka: candidate
    about: Person taking the exam
    asks: Examinee's name? | Who's testing? | Legal name?
    says: I'm {} | name is {} | candidate {} | register {} | my ID says {}
  lic_class:
    kind: choice
    aka: element
    about: License class sought
    asks: Which license class? | What are you testing for? | Technician, General or Extra?
    values:
      technician: Technician | Tech | element 2
      general: General | general class | element 3
      extra: Extra | Amateur Extra | element 4
    implies:
      technician: the easiest one | I have no license at all | entry level
      general: the middle one | my first upgrade | second of the three
      extra: the hardest | I want every privilege there is | the last upgrade left
    says: testing for {} | the {} exam | going for {} | class is {} | I studied for {}
  exam_date:
    kind: date
    aka: session
    about: Exam day
    asks: Which exam date? | When do you want to test? | What session?
    says: test on {} | the {} session | I'm ready {} | sit it {} | exam day {}
  town:
    kind: city
    aka: qth
    about: Where they live
    asks: What town? | Where are you located? | QTH?
    says: I'm in {} | QTH is {} | live near {} | located in {} | coming from {}
  remote:
    kind: bool
    aka: online_exam
    about: Wants to test remotely
    asks: Testing remotely? | Want to do it over video? | Take it from home?
    implies:
      true: remote please | over Zoom works | I can't leave the house | I've got two cameras ready | nearest site is too far to drive
      false: in person | I'll come to the firehouse | my internet's too flaky for that | pencil and paper for me | not online
  callsign:
    kind: code
    values: K%??? | W%?? | KD%??? | N%???
    aka: call
    about: Call sign
    asks: Call sign? | Who are you on the air? | What's on your license plate and license?
    says: my call is {} | this is {} | de {} | callsign {} | licensed as {}
  years:
    kind: number
    range: 2 5
    aka: term
    about: Years of dues
    asks: How many years? | How far ahead are you paying? | What term?
    says: for {} years | pay {} yrs ahead | a {} year term | cover {} years | make it {} years
  modes:
    kind: list
    aka: interests
    about: Operating interests
    asks: Which modes? | What do you operate? | Interests for the roster?
    values: FT8 | SSB | CW | satellites | DMR | APRS | contesting | fox hunts
    says: I work {} | into {} | mostly on {} | list me for {} | I enjoy {}
  donation:
    kind: money
    range: 5 200
    aka: extra_gift
    about: Extra gift for the repeater fund
    asks: What donation shall I add? | How much for the repeater fund? | Chipping in how much?
    says: add {} | donating {} | plus {} for the repeater | chip in {} | a gift of {}
  rig:
    kind: text
    aka: radio
    about: Their main radio
    asks: What's your rig? | What are you running? | Main radio?
    values: IC-7300 | Baofeng | FT-891 | Elecraft K3 | Kenwood TS-590 | Xiegu G90 | FT-60 | Flex 6400 | Heathkit | IC-705 | homebrew QRP set | Anytone 878
    says: running the {} | rig is the {} | I use my {} | radio's the {} | just got the {}
