intents:
  modify_stay: {aka: amendReservation, about: change an existing hotel booking, form: confirmation_no check_in check_out adults children bed_type breakfast}
  claim_missing_points: {aka: retroCredit, about: get loyalty points for a past stay, form: member_id hotel_city}
  ask_late_checkout: {about: leaving the room later than usual}
  ask_parking: {aka: faqCarPark, about: parking at the hotel}
  ask_points_expiry: {about: when loyalty points run out}
slots:
  confirmation_no: {kind: code, aka: resNumber, about: number of the booking, asks: "What's the confirmation number?"}
  member_id: {kind: code, aka: loyaltyNo, about: rewards membership number, asks: "What's your member number?"}
  hotel_city: {kind: city, about: where the past stay was, asks: "Which city did you stay in?"}
  check_in: {kind: date, aka: arrival, about: day of arrival, asks: "When will you arrive?"}
  check_out: {kind: date, aka: departure, about: day of leaving, asks: "When will you leave?"}
  adults: {kind: number, about: number of grown-ups, asks: "How many adults?"}
  children: {kind: number, aka: kids, about: number of children, asks: "How many children?"}
  bed_type: {kind: choice, about: beds in the room, asks: "King or twin?", values: king | twin}
  breakfast: {kind: bool, about: whether breakfast is included, asks: "Add breakfast?"}
chats:
- |
  modify_stay> booking [7741902](confirmation_no) is now [2](adults) adults and [3](children) kids, getting in [July 2](check_in) and out [July 6](check_out)
  ? bed_type
  > [one big bed](bed_type=king), the kids have sleeping bags
  ? breakfast
  > [they wake up starving so yeah](breakfast=true). oldest is staying at camp, so only [2](children) of them
  ask_parking> can i fit a 22 foot camper in your lot
  ! Yes, in the outdoor lot. Save the changes?
  affirm> sure thing
- |
  claim_missing_points> Four nights in [Doha](hotel_city) and not one point on [GX200418](member_id)
  ! I can't see a stay in Doha.
  > My mistake, Doha was the layover. The hotel was in [Muscat](hotel_city)
  ask_points_expiry> Do the 12,000 I already have vanish in December?
  ! Not while you stay once a year.
  modify_stay> Good. On [5520871](confirmation_no) I'll now leave [Wednesday](check_out), [no breakfast](breakfast=false)
  > Rather, [Thursday morning](check_out)
- |
  modify_stay> me and my mate got given a double by mistake, we want [a bed each](bed_type=twin)
  ? confirmation_no
  > [HB-33019](confirmation_no). there's [two](adults) of us, arriving [fri](check_in)
  ? check_out: Still leaving on Sunday?
  deny,answer> nah stopping till [monday](check_out) now
  ? breakfast
  > [we won't be up before noon](breakfast=false)
  ask_late_checkout> speaking of, can we keep the room til 2
- |
  greet> Namaste
  modify_stay> I want to prepone my arrival from 18th to [16th November](check_in), departure remains [20th November](check_out)
  ? confirmation_no
  > membership is [PL884120](member_id) and reservation is [9910345](confirmation_no)
  ? adults
  > [one](children) child and [three](adults) elders
  ! Three adults and one child, 16th to 20th November.
  > father-in-law is also joining, so [four](adults)
- |
  claim_missing_points> my points from the conference never posted
  ? member_id
  > it was the one in downtown [Tulsa](hotel_city), room 1408
  ? member_id
  none> hold please, digging thru my wallet
  > [603117](member_id)
  > nope thats my airline card. yours is [RW771560](member_id)
  none> i think i left a belt in that room too
- |
  modify_stay> we must change reservation [DE40077](confirmation_no), the ferry is cancelled
  ? check_in: I have rooms from 9 May or from 13 May. Which is better?
  > [the second](check_in=13 May), until [17 May](check_out), bed [is all the same to us](bed_type=any)
  ? breakfast: Breakfast is 18 euros each. Add it?
  affirm,answer> [why not, it is holiday](breakfast=true)
  > please [leave the last day empty](check_out=none) until we have the boat back
  thank> many thanks
- |
  ask_late_checkout> whats the latest we can clear out
  ! 1 pm for members.
  modify_stay> not enough, just extend [6084413](confirmation_no) to [the 29th](check_out)
  ? adults
  > [5](adults), plus [4](children) littlies
  > other way round sorry, [4](adults) big [5](children) small
  ? bed_type
  > [singles](bed_type=twin) and [chuck brekky in](breakfast=true)
- |
  modify_stay> Our choir trip has shrunk. [Six](adults) adults, [zero](children) minors, from [Easter Monday](check_in), ref [AC18820](confirmation_no)
  ? check_out
  claim_missing_points> before I forget, I was never credited for [Kumasi](hotel_city), my number is [SV310092](member_id)
  ? check_out: Claim sent. When will you leave?
  > [11 April](check_out). And the tenor has dropped out, we are [five](adults)
  ? breakfast
  > [the church is feeding us](breakfast=false)
  goodbye> That will be all
