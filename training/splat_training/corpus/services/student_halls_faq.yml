intents:
  apply:
    aka: book_room | room_app
    about: Apply for a room in halls
    form: hall subject room_type arrive leave quiet
    reply: Your application is in.
    says: |
      I need somewhere to live for first year | I would like to apply for a room | got my offer, now I want accommodation | put me down for halls, I don't know my dates yet
      {room_type} in {hall} please | I will study {subject} and need a room from {arrive} until {leave} | applying for {hall}, arriving {arrive} | room till {leave}, [somewhere I can sleep early](quiet=true)
      hello, I am exchange student of {subject}, I come {arrive} and would like {room_type} at {hall} | want a place in {hall} with [my own kitchen and bathroom](room_type=studio) | {arrive} to {leave}, {room_type}, apply | {subject} fresher after a room, [the louder the better](quiet=false)
  fault:
    aka: log_repair | broken
    about: Report something broken in a room or flat
    form: hall items spot details
    reply: The repair is logged.
    says: |
      something's broken in my flat | can you send maintenance | I need to log a repair | please send someone to fix a few things, I'll tell you where
      the {items} stopped working | problem with the {items} {spot} | I'm in {hall} and need the {items} fixed | repair needed {spot}
      sorry to bother you, but the {items} {spot} packed in last night, this is {hall} | {hall}, {items}, broken | something is leaking {spot}, send someone to {hall} | please can a technician look at the {items}
  lockout:
    aka: shut_out | key_inside
    about: The resident is shut out with the key inside
    reply: Security will let you in. Call the lodge.
    says: door shut behind me and my key's on the desk | I'm in the corridor in a towel | can someone let me into my room | left the fob inside | went to the kitchen and it slammed | who has a master at this hour | I know exactly where my card is, on my bed, and I'm outside
  key_lost:
    aka: new_fob | replace_key
    about: A key or fob is lost
    reply: Reception issues a new one for £15.
    says: dropped my fob somewhere in town | how much is a replacement card | haven't seen my keys since the club | my lanyard was stolen | it fell down a drain | searched everywhere, I need a new one | should the old one be blocked in case someone finds it
  key_fail:
    aka: fob_dead | reader
    about: The fob is in hand but does not open the door
    reply: Tap it on the updater in the lobby.
    says: reader flashes red when I tap | I have my card but the door ignores it | opens the block but not my flat | takes ten tries to get in | has my fob been deactivated | it worked this morning and now nothing | the lock just buzzes at me
  rent_due:
    aka: instalments | pay_dates
    about: When rent is due
    reply: In three instalments, one at the start of each term.
    says: when do I pay | is it termly or monthly | what's the date of the next instalment | do you take it all up front | where's the payment schedule | does it line up with student finance | how is the year split up
  rent_late:
    aka: arrears | cant_pay
    about: The resident cannot pay on time
    reply: Talk to us and we'll agree a plan.
    says: my loan hasn't come and I can't cover it | will I be evicted if I miss one | can I have a few more weeks | I'm behind already | is there a penalty for paying after the date | money from home is delayed | I'm skint, what are my options
  dep_back:
    aka: deposit_eta | dep_return
    about: When the deposit is returned
    reply: Within 28 days of moving out.
    says: when do I get my deposit | moved out weeks ago and no money yet | is the bond returned automatically | can it go to a foreign account | how long after handing in keys am I repaid | do I have to ask for the security money | still waiting for what I put down at the start
  dep_cut:
    aka: deductions | damage_fee
    about: Why money was kept from the deposit
    reply: See the inspection report. You can appeal within 14 days.
    says: I only got part of it back | why was I charged for cleaning | that stain was there before me | you kept money for a kitchen I never used | how do I appeal the damages | can I see photos of what I supposedly broke | the refund came but it's short
  swap:
    aka: move_room | transfer
    about: Changing to another room in halls
    reply: Swaps open in week three.
    says: can I change to a different flat | my friend and I want to trade rooms | I'd like to stay in halls but not this one | any vacancies on a higher floor | how do I get relocated | is there a fee for switching blocks | don't get on with my flatmates, can I go elsewhere on site
  quit_early:
    aka: release | break_contract
    about: Leaving halls before the contract ends
    reply: You're released once a replacement is found.
    says: I'm dropping out, do I still owe the year | how do I get out of my contract | want to move to a private house mid-year | going back to live with my parents | what notice do I give to leave for good | must I find someone to take over | can the tenancy end sooner
  stay_on:
    aka: summer | extend
    about: Staying after the contract ends
    reply: Summer rooms can be booked by the week.
    says: can I remain over the summer | my flight is after the contract finishes | need a few more weeks for my dissertation | got resits, can I keep the room | is it possible to move out later | I have an internship here in the vacation | what do extra nights at the end cost
  guests:
    aka: overnight | visitors
    about: Rules for visitors
    reply: One guest, up to three nights, signed in.
    says: can my boyfriend sleep over | how many nights may a friend stay | do people need signing in | my mum wants to crash on my floor | is my little brother allowed, he's sixteen | can someone use my bed while I'm there for the weekend | what time must non-residents leave
  noise:
    aka: loud | disturbance
    about: What to do about noisy neighbours
    reply: Call the warden on duty.
    says: upstairs are partying again | can't sleep for the bass | who do I ring about shouting at night | when are quiet hours | next door plays drums | I've an exam and the corridor's like a nightclub | can I report a racket anonymously
  parcels:
    aka: post | mailroom
    about: Receiving post and parcels
    reply: Collect them from reception with your ID.
    says: where do deliveries go | what address do I give Amazon | courier says delivered, where do I pick it up | will reception sign for things | is there a pigeonhole for letters | how long do you hold packages | can my flatmate collect a box for me
  storage:
    aka: leave_stuff | trunk_room
    about: Leaving belongings during vacations
    reply: The trunk room takes three boxes each.
    says: can I leave my things over the summer | do I have to empty the room at Easter | anywhere to keep boxes while I fly home | can't carry it all back with me | is there a locked room for suitcases | I'm going but can my stuff stay | how much to keep a few crates here till autumn
  banned:
    aka: not_allowed | prohibited
    about: Which things may not be brought
    reply: No candles, heaters, fryers or pets.
    says: are candles ok | can I bring an air fryer | is a hamster allowed | what will get confiscated | may I have a rice cooker in the bedroom | are fairy lights against the rules | is there a list of things to leave at home
slots:
  hall:
    kind: text
    aka: residence | block
    about: hall of residence
    asks: Which hall? | What's the name of the residence?
    values: Wolfson Court | The Maltings | Block C | Mary Seacole House | Riverside | New Hall | Upper Quad | St Aidan's | Liberty Point | The Old Print Works | Park View East | Turing Tower | Glen Eyre | Student Village 2 | Home Farm | Ty Gwyn
    says: the hall is {} | over in {} | at {} | residence is {}
    answers: my sister was in Founders but for me it's {} | {}, the one by the library | I think it is named {}
    changes: the hall should be {} | it's {}, not {old}, I mix the buildings up
  subject:
    kind: text
    aka: degree
    about: subject of study
    asks: What will you study? | Which degree are you on?
    values: history | marine biology | PPE | mechanical engineering | midwifery | French and linguistics | computer science | drama | international relations | dentistry | sport and exercise science | classics | product design | economics | war studies | music technology
    says: I'm studying {} | my degree is {} | doing {} | I've a place for {}
    answers: applied for law but got {} through clearing | {}, if I get the grades | in English I think you say {}
    changes: I've switched degree to {} | I'm studying {}, not {old}
  spot:
    kind: text
    aka: position | where
    about: where in the flat the fault is
    asks: Whereabouts is the problem? | Where exactly should they look?
    values: under the window | in the shared kitchen | next to my bed | behind the door | at the end of the corridor | in my bathroom | above the desk | on the second floor landing | by the front entrance | in the far corner | opposite the lift | inside the cupboard | left of the sink | in the common room | near the stairs | just outside room 12
    says: it's {} | you'll find it {} | the fault is {} | they should look {}
    answers: not in the laundry like last time, it's {} | {}, you can't miss it | hard to explain, sort of {}
    changes: the fault's actually {} | tell them to look {}, not {old}
  room_type:
    kind: choice
    aka: category
    about: type of room
    asks: Standard, en suite or studio? | What type of room?
    values:
      standard: standard | basic single
      ensuite: en suite | ensuite
      studio: studio | studio flat
    implies:
      standard: the cheapest there is | I don't mind sharing a bathroom | just a bed and a desk | showers down the hall are fine
      ensuite: own shower, shared kitchen | I'll cook with others but not share a loo | private bathroom is all I ask | the middle option
      studio: my own kitchen and bathroom | I don't want to share anything | fully self-contained | no flatmates at all
    says: a {} room | room type {} | I'd like {} | looking for {}
    answers: my parents say {} | {}, if any are left | budget stretches to {}
    changes: change the room type to {} | {} room rather than {old}
    any: any room with a bed in it
  arrive:
    kind: date
    aka: move_in
    about: move-in date
    asks: When do you move in? | Arrival date?
    says: I arrive {} | moving in {} | from {} | I need the keys {}
    answers: I land on the 1st but come to campus {} | {}, dad's driving me | if visa is ready, {}
    changes: I'm now arriving {} | move-in is {}, not {old}
  leave:
    kind: date
    aka: move_out
    about: move-out date
    asks: When will you move out? | Until when do you need it?
    says: until {} | moving out {} | I leave {} | last night is {}
    answers: exams end on the 6th, so {} to be safe | probably {} | my return ticket is {}
    changes: I'll move out {} instead | leaving {} rather than {old}
  quiet:
    kind: bool
    aka: quiet_flat
    about: whether a quiet flat is wanted
    asks: Would you like a quiet flat? | Do you want to be on a quiet floor?
    implies:
      true: somewhere I can sleep early | I can't stand parties | no noise for me | I need silence to study
      false: the louder the better | I'm here for the social life | silence would drive me mad | I'll be the one hosting pre-drinks
  items:
    kind: list
    aka: faulty
    about: things that need repair
    asks: What needs fixing? | Which things are broken?
    values: radiator | ceiling light | extractor fan | plug socket | tap | blind | fridge | towel rail | desk lamp | microwave | door handle | ethernet port
    says: the {} stopped working | trouble with the {} | please fix the {} | it's the {} playing up
    answers: the kettle's fine now, it's the {} | the {}, and it wasn't me | sorry, again the {}
    changes: the {} needs looking at too | add the {} to the job | the {old} is working again | forget the {old} | it's the {} that's broken, not the {old}
  details:
    kind: free
    aka: notes
    about: more about the fault
    asks: Can you describe the problem? | Anything the technician should know?
    values: |
      It started on Monday with a buzzing and now there is a burning smell. | Please don't come before 10, I work nights
      A man called Steve looked at it 2 weeks ago and said he'd order a part. Nothing since. | it works for five minutes and then cuts out
      There is water on the floor each morning. I have put a pan underneath. | My flatmate Yuki tried to mend it and made it worse
      All 6 of us have noticed it and it gets worse when it rains | Knock loudly because I wear headphones, or just let yourself in.
    says: |
      tell the technician {} | some detail: {} | for the notes, {} | what's happening is {}
remarks: my brother went to Durham | I've got a 9am lecture, tragically | there are 300 people on my course mailing list | I spent 60 pounds on one textbook | my birthday is in October | Priya from my school is coming here too
unsupported: change my timetable | renew my library books | find me a part-time job | register me with a doctor | what did I get in my exam | join the hockey society
