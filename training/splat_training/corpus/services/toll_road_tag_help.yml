intents:
  order_tag:
    aka: new_tag | get_tag
    about: Order a toll tag for a vehicle
    form: vehicle plate veh_class roads auto_topup
    reply: Your tag is on its way.
    says: |
      I need one of those beeper things for the windscreen | sick of paying trip by trip, set me up | just bought a car and I'll be on the motorway daily, can you send me a tag | tag please, I'll go find my rego
      send a tag for my {vehicle} | need a tag for a {vehicle}, rego {plate} | I drive the {roads} most days in a {vehicle} so I'd better get a tag | one {veh_class} tag for {plate} thanks
      g'day, starting a new job and I'll be taking the {vehicle} on the {roads}, can you post me a tag and [top it up by itself](auto_topup=true) | {plate}, {veh_class}, new tag
      after a tag for the {vehicle} but [I'll load the credit myself](auto_topup=false) | [it's a semi with a trailer](veh_class=heavy), plate {plate}, and it needs a tag
  dispute:
    aka: contest_toll | challenge_trip
    about: Formally dispute a trip on the account
    form: plate trip_day entry exit charged expected story
    reply: Your dispute is lodged.
    says: |
      I want to lodge a dispute | please open a case about one of my trips | I'm contesting this toll, where do I give the details | put a formal objection on that trip, I've got the date here somewhere
      dispute the {charged} from {trip_day} | I got on at {entry} and off at {exit} and you took {charged}, I'm disputing it | contesting {trip_day}, should've been {expected} not {charged} | open a case for {plate}, {entry} to {exit}
      look, I only went as far as {exit} {trip_day} and that's {expected} tops, so I want it formally reviewed | lodge an objection, {vehicle}, {trip_day}, {charged} | {charged} for a run from {entry}? Dispute that | review the trip {plate} made {trip_day} please, I make it {expected}
  no_beep:
    aka: tag_silent | tag_dead
    about: The tag makes no sound at the gantry
    reply: The battery may be flat. We'll match your plate meanwhile.
    says: went under the gantry and heard nothing | it's gone quiet on me | is the battery flat, it used to chirp | not a peep out of it all week | I don't think it's being picked up any more | dead silent at every toll point | drove through this morning and it didn't make its noise, will I be in trouble
  many_beeps:
    aka: beep_codes | tag_sounds
    about: What several beeps from the tag mean
    reply: One is fine, three is low credit, four means call us.
    says: it chirped three times today | why's it making more noise than usual | what do four in a row mean | used to be one pip and now it's a few | is a double tone bad | the thing went off like mad under the gantry | can you explain the different sounds
  tag_lost:
    aka: tag_gone | tag_stolen
    about: A tag that the driver had is lost or stolen
    reply: We'll block it and send another.
    says: someone nicked it out of my car | had the glass replaced and the tag went with it | can't find the thing anywhere | it was on the dash yesterday and now it's not | car got broken into and they took the beeper | I think it fell out at the servo | kids have put it somewhere and it's never turned up
  tag_late:
    aka: tag_eta | tag_not_here
    about: An ordered tag has not arrived
    reply: Allow ten working days. You can drive meanwhile.
    says: ordered two weeks ago and the letterbox is still empty | has it been posted yet | how long does delivery take | still waiting on mine | signed up ages back but never got the device | is there tracking for the parcel | you said it was sent but nothing's come
  mount:
    aka: tag_fit | placement
    about: Where and how to fix the tag
    reply: Stick it behind the mirror, on the dotted area.
    says: where on the glass does it go | can I keep it in the glovebox | the bracket won't stick | which way up should it face | does tinting get in the way | it keeps dropping off in the heat | just opened the box, how do I put it on
  double_toll:
    aka: dup_trip | billed_twice
    about: Why one trip appears twice
    reply: Tag and plate were both read. The copy drops off in three days.
    says: same trip's on there two times | why are there two identical lines for one drive | I went through once and paid for two | looks like you got both the tag and the plate | there's a repeat on my statement, same minute | one crossing, a pair of charges, how come | seeing a duplicate
  not_my_trip:
    aka: unknown_toll | wrong_car
    about: Why a trip appears that the driver never made
    reply: A plate may have been misread. The photo is in your account.
    says: there's a toll here for a road I've never driven | car was in the garage that whole day | I was overseas, how can I have a charge | could someone have cloned my plates | don't recognise this one at all | that's not my vehicle in the photo | who's been driving on my account
  match_fee:
    aka: plate_fee | video_fee
    about: The small fee for reading the plate instead of the tag
    reply: It's 55 cents whenever we have to read your plate.
    says: what's this little extra on every trip | why do I pay more when the camera reads my rego | what is video matching | there's a few cents tacked on each toll | how do I avoid the image processing charge | is it dearer without the tag in the car | explain the surcharge next to each crossing
  notice:
    aka: toll_letter | overdue
    about: What to do about a letter for an unpaid toll
    reply: Pay it online or move it to your account within 14 days.
    says: got a letter saying I owe you | there's a final demand in the mail | what happens if I ignore this invoice | can the admin fee on this letter be waived | will this turn into a fine | a nasty envelope turned up about an unpaid trip | how long have I got before it goes to collections
  no_tag_trip:
    aka: pay_after | casual_pass
    about: How to pay for a recent trip made without an account
    reply: Buy a pass within five days of the trip.
    says: took a wrong turn onto the tollway, what now | there were no booths, how do I pay | just visiting and drove through the tunnel last night | don't have an account but I used your road | can I settle up before you send me anything | satnav sent me over the bridge by accident | one-off trip, where do I hand over the money
  sold_car:
    aka: remove_veh | old_car
    about: What to do when a vehicle is sold
    reply: Remove it under Vehicles and keep the tag.
    says: I've traded the ute in, what do I need to do | don't want to pay for the new owner's driving | car's been written off | how do I take a vehicle off | it's not mine any more | buyer picks it up this arvo, anything I should do your end | got rid of the old one, does it stay linked
  hire_car:
    aka: rental | temp_veh
    about: Using the account with a rented or borrowed vehicle
    reply: Add it as a temporary vehicle, with an end date.
    says: can I use my tag in a rental | borrowing mum's for the week, can it go on my account | mechanic's given me a loaner | can I add a plate just for a few days | will Avis bill me as well if I bring my own | driving a courtesy vehicle at the moment | renting a van to move house, how do tolls work
  topup_fail:
    aka: recharge_err | no_credit
    about: A top-up did not go through
    reply: Check your payment details and try again.
    says: tried adding credit and it errored | the recharge bounced | why didn't it refill like it normally does | keeps saying unsuccessful when I put money on | automatic payment never happened | can't load any funds | got a text that you couldn't take the money
  topup_early:
    aka: threshold | why_recharged
    about: Why a top-up was taken while credit remained
    reply: We top up when the balance drops under your trigger amount.
    says: you took more money and I still had credit | why did it refill already | what sets off the automatic payment | I wasn't at zero yet | how low does it get before you debit me | it recharged three times this month, why so often | can the trigger point be lower
slots:
  vehicle:
    kind: text
    aka: make_model | car
    about: make and model of the vehicle
    asks: What do you drive? | Make and model?
    values: Toyota HiLux | Mazda 3 | Ford Ranger | Kia Carnival | old Commodore | Subaru Outback | Tesla Model Y | Isuzu D-Max | Honda Jazz | BYD Atto 3 | Kenworth T610 | Suzuki Swift | Mercedes Sprinter | Great Wall Cannon | Yamaha MT-07 | Land Cruiser 79 Series
    says: it's a {} | I drive a {} | the vehicle's a {} | we've got the {}
    answers: used to have a Corolla but it's a {} now | a {}, bit of a bomb but it goes | the wife has the Tiguan, mine's the {}
    changes: sorry, the car's the {}, not the {old} | I'll be driving the {} instead
  plate:
    kind: code
    aka: rego | lpn
    about: number plate
    asks: What's the rego? | Number plate, please?
    values: |
      ???%%% | ??%%?? | %??%?? | %%%-???
    says: rego's {} | the plate is {} | it's registered as {} | plates read {}
    answers: hang on, I'll look out the window, {} | was ABK221 till I changed plates, now {} | {}, pretty sure
    changes: got the rego wrong, it's {} | plate's {} not {old}
  veh_class:
    kind: choice
    aka: toll_class
    about: tolling class of the vehicle
    asks: Which class of vehicle is it? | Car, motorcycle or heavy?
    values:
      car: car | passenger car | light vehicle
      motorcycle: motorcycle | motorbike
      heavy: heavy | truck | heavy vehicle
    implies:
      car: just the family runabout | five seats and a boot | nothing big, a hatchback | four doors, does the school run
      motorcycle: two wheels and a helmet | I ride it, I don't drive it | there's no cabin, just handlebars | it's got a sidestand
      heavy: twelve tonnes loaded | it's a semi with a trailer | needs a special licence, five axles | not exactly small, it carts cattle
    says: class is {} | it counts as {} | put it in the {} class | tolled as {}
    answers: I'd guess {}, going by the rego papers | {}, last I checked | the dealer said {}
    changes: class should be {}, sorry | it's tolled as {} rather than {old}
  roads:
    kind: list
    aka: usual_routes
    about: toll roads that the driver uses regularly
    asks: Which toll roads do you use? | What roads will you mostly be on?
    values: M2 | M7 | Harbour Tunnel | Eastern Distributor | CityLink | EastLink | Gateway Bridge | Logan Motorway | Legacy Way | Cross City Tunnel | NorthConnex | Go Between Bridge
    says: I mostly use the {} | my commute takes in the {} | regular roads are the {} | I'm forever on the {}
    answers: depends on traffic but usually the {} | I dodge the M5, so just the {} | the {}, for work
    changes: I use the {} too | add the {} to my roads | I'm never on the {old} now | take the {old} off | it's the {} I use, not the {old}
    any: all over the place, put any
  auto_topup:
    kind: bool
    aka: auto_recharge
    about: whether credit is topped up automatically
    asks: Would you like automatic top-ups? | Should we recharge it when it runs low?
    implies:
      true: top it up by itself | I'd never remember otherwise | don't let it run dry | set and forget suits me
      false: I'll load the credit myself | nobody takes money without asking me | I like doing it by hand | happy to keep an eye on the balance
  trip_day:
    kind: date
    aka: travel_date
    about: day of the disputed trip
    asks: When was the trip? | Which day did you travel?
    says: the trip was {} | I drove it {} | it's dated {} | went through {}
    answers: only noticed it on the 30th but the drive was {} | statement says {} | {}, coming back from the airport
    changes: the trip was really {} | I travelled {}, not {old}
  entry:
    kind: text
    aka: on_ramp | from_point
    about: where the driver joined the toll road
    asks: Where did you get on? | Which entry did you use?
    values: Pennant Hills Road | Bell Street | Light Horse Interchange | Toorak Road | the airport ramp | Kingsford Smith Drive | Old Windsor Road | junction 14 | Ringwood Bypass | Port Drive | Beecroft Road | the northern portal | Power Street | Sunnyholt Road | Wembley Road | Church Street
    says: got on at {} | I joined from {} | entered at {} | started from {}
    answers: normally it's Punt Road but that was shut so {} | {}, just after the lights | think it was {}
    changes: I actually got on at {} | entry was {}, not {old}
  exit:
    kind: text
    aka: off_ramp | to_point
    about: where the driver left the toll road
    asks: Where did you get off? | Which exit did you take?
    values: Burnley Street | Lane Cove Road | exit 9 | Moreland Road | the stadium turn-off | Richmond Road | Thompson Road | Kings Way | the southern portal | Old Cleveland Road | Elizabeth Drive | Bell Street | High Street Road | Paradise Road | William Street | Toorak Road
    says: got off at {} | I left at {} | came out at {} | only went as far as {}
    answers: missed Hoddle Street so it ended up being {} | {}, same as always | pulled off at {} for petrol
    changes: I came off at {}, sorry | the exit was {} rather than {old}
  charged:
    kind: money
    range: 9 80
    aka: billed_amt
    about: amount that was charged
    asks: How much were you charged? | What does the statement show?
    says: you billed me {} | I was charged {} | {} came off my balance | got stung {}
    answers: a whopping {} | the week's total is 140 but that trip is {} | says {} here
    changes: the charge was {}, I misread it | you took {}, not {old}
  expected:
    kind: money
    range: 2 20
    aka: correct_amt
    about: amount that the driver thinks is right
    asks: What should it have been? | What do you normally pay for it?
    says: it should be {} | I usually pay {} | your calculator says {} | the right toll is {}
    answers: the sign said {} | years ago it was a dollar, these days {} | no more than {}, surely
    changes: the proper toll would be {}, actually | it ought to be {}, not {old}
  story:
    kind: free
    aka: grounds
    about: why the charge is wrong
    asks: Why do you think it's wrong? | Tell me what happened.
    values: |
      Police diverted everyone onto the tollway after a crash at about 5pm. | I was billed as a truck but I only had a box trailer on
      The car was on the back of a tow truck from Dave's Towing, so it wasn't being driven. | Your sign said tolls were suspended from 3 March for the roadworks
      I left after one section. The exit camera must have missed me and I got the full length. | My daily cap had already been reached by 11 that morning
      It was a Sunday and the weekend rate wasn't applied. Rang on the 12th and Priya said to lodge this. | the ramp was closed so I had to loop round and go through again
    says: |
      my grounds are this: {} | what happened is, {} | reason for the dispute: {} | tell the reviewer {}
remarks: I've been driving 31 years | my brother in Geelong never pays a cent | petrol was 2 bucks a litre today | my first car was a Datsun | the traffic on Friday was shocking | I'm parked outside Bunnings typing this
unsupported: renew my rego | is there a crash on the motorway right now | pay my speeding fine | send a tow truck | where's the cheapest fuel | book a driving test
