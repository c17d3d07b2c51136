intents:
  new_appt: {aka: see_podiatrist, about: book a foot appointment, form: foot_problem fname lname appt_day appt_time diabetic tel}
  home_visit: {aka: domiciliary, about: have a podiatrist visit at home, form: fname lname home_addr foot_problem appt_day tel}
  info_cost: {aka: prices, about: treatment prices}
  info_access: {about: parking and step-free access}
  info_referral: {aka: need_gp_letter, about: whether a referral is needed}
slots:
  foot_problem: {kind: free, aka: reason, about: why they are booking, asks: "What's the trouble with the feet?"}
  fname: {kind: first_name, about: patient first name, asks: "Patient's first name?"}
  lname: {kind: last_name, about: patient last name, asks: "Patient's last name?"}
  dob: {kind: date, aka: born, about: patient date of birth, asks: "Date of birth?"}
  appt_day: {kind: date, about: day of the appointment, asks: "Which day would you like?"}
  appt_time: {kind: time, about: time of the appointment, asks: "What time?"}
  diabetic: {kind: bool, about: whether the patient has diabetes, asks: "Is the patient diabetic?"}
  tel: {kind: phone, aka: contact_num, about: phone number, asks: "A phone number?"}
  home_addr: {kind: address, about: where the patient lives, asks: "What's the address?"}
  which_foot: {kind: choice, aka: side, about: foot affected, asks: "Which foot?", values: left | right | both}
chats:
- |
  new_appt> can I get seen [friday](appt_day), [my big toenail has grown into the skin and it throbs](foot_problem)
  ? which_foot
  > [the one I use for the clutch, left](which_foot=left)
  ? fname
  > [Gareth](fname) [Oakes](lname), [4/11/1983](dob)
  ? appt_time: I have 9:20 or 16:40.
  info_access> is there parking at 9 in the morning
  ? appt_time: It's usually full until ten.
  > [later one then](appt_time=16:40)
- |
  home_visit> My husband [Stanley](fname) is housebound since his stroke. Could someone come to [27 Coronation Terrace](home_addr)?
  ? foot_problem
  > [His nails are too thick for me to cut any more](foot_problem).
  ? lname
  > [Brightwell](lname). I am Edna.
  ? appt_day
  none> Just a moment dear, I must fetch the calendar
  ? appt_day
  > The nurse comes Monday so [Tuesday](appt_day) please. We are on [01632 960844](tel).
- |
  info_referral> do i have to go through Dr Rao first
  ! No, you can book directly.
  new_appt> then book me, [Meenakshi](fname), [day after tomorrow](appt_day) around [11am](appt_time)
  ? foot_problem
  > [stabbing heel pain for the first few steps every morning](foot_problem)
  ? diabetic
  > [my father is, my sugar is normal](diabetic=false)
  ? lname
  > number is [98450 55012](tel)
  ? lname
  > [Iyer](lname)
- |
  new_appt> appointment for my kid please, born [2 May 2015](dob), ideally [12 August](appt_day)
  ? foot_problem
  > we think [verrucas from the pool that won't shift](foot_problem)
  ? which_foot
  > [a couple on each](which_foot=both)
  ? fname
  > [Zofia](fname). she has her dad's name, [Lindqvist](lname), not mine
  ? appt_time
  > school hols so [we're free all day](appt_time=any)
  ! Zofia Lindqvist, 12 August.
  > sorry it's spelt [Sofia](fname), autocorrect
- |
  home_visit> do you come out to sheltered housing? resident is Mr [Abubakar](lname), I'm the warden
  ? home_addr
  > [Flat 19, Hazel House](home_addr)
  ? diabetic
  > [insulin twice a day](diabetic=true)
  ? foot_problem
  > [hard skin cracking round the heels](foot_problem), the carer spotted it
  ? tel
  info_cost> he's asking if it's still £38
  ? tel: It is. A number?
  > office line [020 7946 0355](tel)
- |
  new_appt> marathon in 5 weeks and [I keep getting blood blisters under the arch](foot_problem), need a slot
  ? appt_day: How about Wednesday?
  affirm,answer> [works for me](appt_day=Wednesday), [7.45](appt_time) if you open that early
  ? fname
  none> what trainers do you rate for overpronation
  ? fname: The podiatrist can advise. First name?
  > [Mateus](fname)
  ? lname
  > [Figueira](lname). [hold off on the time](appt_time=none), gotta check with work
- |
  new_appt> hi its [Joyce](fname) [Wanjiru](lname) again, I'd like to come back in
  ? tel: Still on 0722 555 018?
  deny,answer> that line was stolen, now it's [0711 555 093](tel)
  ? foot_problem
  > [the corn you removed has come back](foot_problem), [right](which_foot=right) side
  ? appt_day
  > [next Monday](appt_day)
  ? appt_time
  human_handoff> can I just talk to Helen at the desk
- |
  home_visit> broke my hip so can't get to you, can you do a house call on [the 21st](appt_day)
  ? home_addr
  > normally Elm Drive but I'm recovering at my daughter's, [140 Shoreham Road](home_addr)
  ? dob
  > [christmas eve 1949](dob)
  ? foot_problem
  > [simply can't reach them to do anything](foot_problem)
  ? fname
  > [Vincenzo](fname), surname [Gallo](lname)
  ! Booked for the 21st.
  thank,goodbye> much obliged, cheerio
