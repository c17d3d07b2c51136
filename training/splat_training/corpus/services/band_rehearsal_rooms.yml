intents:
  oneOffSession:
    aka: book_practice | single_slot
    about: Book a rehearsal room once
    form: band day from till heads amp backline size
    reply: Room's yours. The door code comes by text.
    says: |
      {band} need a room {day}, {from} till {till}
      Got a gig coming up and we're nowhere near ready, any chance of getting {heads} of us in {day} with {backline}?
      {size} room, {day}, {from}
      can we have somewhere with the {amp} until {till}, it's for {band}
      We're a {genre} outfit, {heads} players, just after a one-off {day}
      I can't get there before {from} and the drummer leaves at {till}, book us whatever fits {day}
      Hi it's {band}, [we've a full brass section with us](size=large), could we come in at {from}
      just the once, {day}, and we'll want the {amp} plus {backline}
      need somewhere to practise | can I book a room, not sure what gear we need yet | neighbours have had enough of us, got any space? | we want to run through our set
  weeklyResidency:
    aka: regular_slot | standing_booking
    about: Set up a repeating rehearsal slot
    form: band genre frequency day from till locker
    reply: Your regular slot is set up.
    says: |
      {band} would like a regular slot {frequency}, {from} to {till}
      Could we come {frequency} starting {day}? [We're sick of lugging the kit about](locker=true)
      standing booking {frequency} for {heads} people
      We play {genre} and we've finally agreed to practise {frequency}, so can we have the same room each time from {from}
      Put {band} in {frequency}, first one {day}
      after the {size} room {frequency}, finishing by {till}
      New {genre} band called {band}, looking for a permanent home
      can you keep the {amp} aside for us {frequency} on a rolling booking
      we want a regular slot | can we make it a repeating thing, haven't agreed how often | fed up of booking every time, can it just roll on | do you have any residencies free
  gearFault:
    aka: broken_kit
    about: Reports faulty equipment in a room
    reply: Sorry! Someone's on their way with a spare.
    says: the PA's humming like mad | no sound from the left speaker | snare skin's split | mic keeps cutting out | something smells of burning behind the desk | half the sockets are dead | the kick pedal has come apart
  loadIn:
    aka: faq_parking
    about: Asks about parking and unloading
    reply: Use the yard at the back, where there's a goods lift.
    says: where do we put the van | is there a lift for the cabs | can we pull up by the door | how far do we have to carry stuff | will I get a ticket outside | which entrance for unloading | have you got a trolley
  dropSession:
    aka: cancel_slot
    about: Cancel a booked rehearsal
    reply: Cancel from your booking text. It's free with a day's notice.
    says: singer's got tonsillitis so we're not coming | we've split up, free the room | need to bin our booking | let someone else have it | practice is off | cancel us please | nobody can make it now
slots:
  band:
    kind: text
    aka: act_name
    about: name of the band
    asks: What's the band called? | What name's it under?
    values: Wet Cement | The Late Fees | Mothlight | Sorry About Dave | Kestrel Youth | Nine Bar Blues | Public Footpath | Vorthax | Tuesday Club | Ask Your Mother | Los Perdidos | Soft Play Area | The Hollow Kings | Glass Onion Trio | No Refunds | Ngoma Collective | Yes Chef
    says: |
      we're called {} | the band is {} | stick it under {} | I play in {}
    answers: |
      We were Dead Pigeon but now it's {} | {}, don't ask | {} until we think of something better
    changes: |
      the band's {} now, not {old} | change the name to {}
  genre:
    kind: text
    aka: style
    about: style of music
    asks: What sort of music? | What do you play?
    values: doom metal | ska | shoegaze | wedding covers | afrobeat | gypsy jazz | post-punk | bluegrass | math rock | northern soul | bhangra fusion | folk | synth pop | gospel | klezmer | dad rock
    says: |
      we play {} | it's mostly {} | we're a {} band | our sound is {}
    answers: |
      Started as grunge, ended up {} | sort of {} | people tell us it's {}
    changes: |
      more {} than {old} really | put the style as {}
  frequency:
    kind: text
    aka: how_often
    about: how often the slot repeats
    asks: How often? | How regularly do you want it?
    values: every week | fortnightly | once a month | twice a week | every other week | every three weeks | weekly in term time | most weekends | on alternate Sundays | every ten days | twice a month | each weekday | every six weeks | three times a month | quarterly | week in week out
    says: |
      we'd come {} | repeat it {} | we rehearse {} | we want the room {}
    answers: |
      Daily would be nice but realistically {} | {} to begin with | we can afford {}
    changes: |
      make it {} rather than {old} | we'll come {} from now on
  day:
    kind: date
    aka: first_date
    about: day of the (first) rehearsal
    asks: What day? | When do you want to come in?
    says: |
      we want to come in {} | everyone can do {} | book it {} | first session {}
    answers: |
      Gig's on the 30th so {} | {} apparently | bassist's away till Monday so {}
    changes: |
      swap the day to {} | can't do {old}, try {}
  from:
    kind: time
    aka: start
    about: start time
    asks: From what time? | When do you want to start?
    says: |
      from {} | we'll get there at {} | starting {} | let us in at {}
    answers: |
      I finish work at 4 so {} | {}, the drummer will be late anyway | say {}
    changes: |
      start at {} not {old} | we'll arrive at {} instead
  till:
    kind: time
    aka: finish
    about: finish time
    asks: Till when? | What time will you finish?
    says: |
      till {} | we'll be packed up by {} | finishing at {} | kick us out at {}
    answers: |
      Last tram's 11.45 so {} | {} should do it | no later than {}
    changes: |
      finish at {} rather than {old} | we'll go on till {} actually
  heads:
    kind: number
    range: 2 14
    aka: members
    about: number of musicians
    asks: How many of you? | How many musicians?
    says: |
      we're a {} piece | {} of us | {} musicians | there'll be {} playing
    answers: |
      Fifteen on the record but {} live | {} since the keyboard player left | usually {}
    changes: |
      we're {} now | {} musicians, not {old}
  amp:
    kind: text
    aka: guitar_amp
    about: guitar amplifier to hire
    asks: Which guitar amp? | What amp do you want in the room?
    values: Marshall JCM800 | Fender Twin | Vox AC30 | Orange Rockerverb | Peavey 5150 | Roland Jazz Chorus | Blues Junior | Mesa Dual Rectifier | Laney Lionheart | Hiwatt DR103 | Boss Katana | Blackstar HT Club | Hot Rod Deluxe | Sunn Model T | Victory Duchess | little Supro
    says: |
      we'll use the {} | put the {} in | I want to play through the {} | amp-wise, the {}
    answers: |
      My own Yamaha's blown, so the {} | the {} if it's been fixed | {} please
    changes: |
      swap the {old} for the {} | make the amp the {}
    any: anything loud | whatever's already in there
  backline:
    kind: list
    aka: hire_gear
    about: other gear to hire
    asks: Any other gear? | What else do you need to hire?
    values: cymbals | a bass rig | a keyboard stand | vocal mics | a double pedal | floor monitors | DI boxes | congas | music stands | jack leads | a drum throne | ear plugs
    says: |
      we need {} | can we hire {} | set up {} for us | we haven't got {}
    answers: |
      Only {}, we bring the rest | {} ta | {}, ours got nicked
    changes: |
      add {} | oh and {} | lose {old} | we're bringing {old} ourselves now | {} rather than {old}
  size:
    kind: choice
    aka: room_size
    about: small or large room
    asks: Small or large room? | What size of room?
    values:
      small: small | basic | compact
      large: large | big | showcase
    implies:
      small: not the big one | we don't mind a squeeze | cheapest you've got | a cupboard would do
      large: we need to practise our stage moves | not that shoebox again | there's a choir joining us | we can't play without elbow room
    says: |
      the {} room | a {} studio | one of the {} ones | give us a {} space
    answers: |
      {} is fine | {} if it's going | reckon we need {}
    changes: |
      move us to a {} room | {} not {old}
  locker:
    kind: bool
    aka: storage
    about: whether they want gear storage
    asks: Want a storage cage? | Do you need to store gear with us?
    implies:
      true: we'd leave the drums with you | wouldn't say no to a cage | none of us has a car to haul it home | no room for the cabs at my flat
      false: we take everything home | it all lives in the van | I don't let my guitar out of my sight | nothing to keep there
remarks: |
  We played to nine people in Stoke once | Our single's out on the 5th | Gaz has just bought a seven-string
  We made £30 off streaming last year | I saw Radiohead in 2008 | my ears are still ringing
unsupported: |
  can you master our EP | know any bassists looking for a band | do you buy second-hand pedals
  can you get us a gig | I want drum lessons | do you press vinyl
