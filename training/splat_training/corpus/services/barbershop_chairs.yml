intents:
  GetInTheChair:
    aka: book_cut | appointment
    about: Book a haircut
    form: cut barber day time addons hot_towel client
    reply: You're on the books.
    says: |
      Can {barber} do {cut} {day} at {time}?
      It's {client}, I need {cut} before {occasion} and I'm looking rough
      {client} with {barber}, {day}, {time}
      My son {client} wants {cut} like his cousin's, do you have anything around {time}
      trying to get {cut} plus {addons} {day}
      I've got {occasion} coming up so put me with {barber} and [don't skip the hot towel](hot_towel=true)
      {barber} cut me last time and it was the best I've had, so same chair {day} please, name's {client}
      anything at {time}? just {cut}, [and I'm not much of a talker](chat=quiet)
      I need a haircut | any chairs open, don't know what style yet | it's getting out of hand, when can I come in | book me with one of your guys
  GroupGrooming:
    aka: party_booking | reserve_shop
    about: Reserve the shop for a group
    form: occasion day time heads shaves addons surname
    reply: The shop is reserved for your group.
    says: |
      We've got {occasion} and need {heads} cuts and {shaves} shaves {day}
      Can the {surname} party take over the shop {day} from {time}?
      {shaves} straight razor shaves, {heads} haircuts, {time} start
      I'm {client} {surname} and I'd like to treat all the guys before {occasion}, with {addons} for everybody
      group booking {day}, {heads} getting cut, and we'd like {barber} to be one of the barbers
      My uncles are flying in for {occasion} and {shaves} of them want a proper shave, can we come together at {time}
      Reserve every chair {day} under {surname}
      all {heads} of us want {cut} for {occasion}
      Can I book for a group? | we want the whole shop to ourselves | I've got a bunch of guys who need cleaning up, count to follow | do you take parties, I'd like to set one up
  WalkInWait:
    aka: queue_length
    about: Asks how long the walk-in wait is
    reply: The live wait is on our home page.
    says: how busy are you right now | is there a line | if I came over would I be sitting long | how many ahead of me | is it packed | can I just show up | what's the wait like
  FixMyCut:
    aka: redo | unhappy
    about: Is unhappy with a recent cut
    reply: Come back within a week and we'll fix it for free.
    says: one side is longer than the other | he pushed my hairline back | this isn't what I asked for | my wife says the back is crooked | you missed a patch | I've been wearing a hat since I left | can somebody even this out
  CantMakeIt:
    aka: cancel_cut
    about: Cancel an appointment
    reply: Thanks for letting us know.
    says: stuck at work, not gonna get there | take me off the books | I'm growing it out so never mind | give my spot to a walk-in | need to cancel | woke up sick, staying home | I won't be in after all
slots:
  cut:
    kind: text
    aka: style
    about: haircut wanted
    asks: What cut are you getting? | What style?
    values: a skin fade | a low taper | a buzz cut | short back and sides | a flat top | a mullet | a number two all over | a French crop | a Caesar | a pompadour | a burst fade | an Ivy League | a little off the top | a high and tight | a two block | a frohawk | a scissor trim
    says: |
      I want {} | give me {} | the style is {} | I usually get {}
    answers: |
      Had a crew cut for years but let's try {} | just {} | {}, I'll bring a picture
    changes: |
      make it {} instead of {old} | changed my mind on the cut, {}
    any: whatever he thinks suits me
  barber:
    kind: first_name
    aka: with_barber
    about: barber who should do the cut
    asks: Which barber? | Who do you want cutting?
    says: |
      with {} | I want {} to cut it | my barber is {} | put me with {}
    answers: |
      Since Tony left I go to {} | {} if there's an opening | I heard {} is good
    changes: |
      put me with {} instead of {old} | switch my barber to {}
    any: first one free | they're all good
  client:
    kind: first_name
    aka: first_name
    about: first name of the person getting the cut
    asks: Who's the cut for? | What's your first name?
    says: |
      I'm {} | the cut is for {} | name's {} | put {} on the list
    answers: |
      My dad Lou is paying but it's for {} | {}, I've been in before | it's {}
    changes: |
      the cut's for {}, not {old} | my name is {} actually
  surname:
    kind: last_name
    aka: last_name
    about: last name for the booking
    asks: Last name? | What last name is the party under?
    says: |
      last name {} | it's the {} party | under Mr. {} | family name is {}
    answers: |
      The groom's a Bennett but book it under {} | {}, same as on my card | it's {}
    changes: |
      last name is {}, not {old} | change the party name to {}
  day:
    kind: date
    aka: date
    about: day of the appointment
    asks: What day? | When do you want to come in?
    says: |
      I can come in {} | book it for {} | I'm off {} | looking at {}
    answers: |
      I get paid on the 15th so {} | {} works | has to be {}
    changes: |
      switch the day to {} | {} instead of {old}
  time:
    kind: time
    aka: slot
    about: time of the appointment
    asks: What time? | What time's good?
    says: |
      at {} | around {} | I can be there by {} | the {} slot
    answers: |
      I clock out at 3 so {} | {} if you've got it | let's say {}
    changes: |
      push it to {} | {}, not {old}
    any: I'm open all day
  occasion:
    kind: text
    aka: event
    about: event the grooming is for
    asks: What's the occasion? | Getting ready for something?
    values: a wedding | prom | a job interview | graduation | Eid | picture day | a first date | the playoffs | a bar mitzvah | my court date | a retirement dinner | homecoming | a baptism | our album shoot | the military ball | a class reunion
    says: |
      it's for {} | we've got {} coming up | I need to look sharp for {} | the occasion is {}
    answers: |
      Not a funeral this time, {} | {}, so no pressure | just {}
    changes: |
      it's for {}, not {old} | the event is actually {}
  heads:
    kind: number
    range: 3 12
    aka: haircuts
    about: number of haircuts
    asks: How many haircuts? | How many are getting cut?
    says: |
      {} cuts | {} haircuts | {} guys need their hair done | {} getting trimmed
    answers: |
      There's fourteen of us but some are bald, so {} | {} for sure | figure {}
    changes: |
      {} haircuts now | make it {} cuts, not {old}
  shaves:
    kind: number
    range: 2 9
    aka: num_shaves
    about: number of shaves
    asks: How many shaves? | How many want a shave?
    says: |
      {} shaves | {} want the straight razor | {} are losing their beards | wet shaves for {}
    answers: |
      I thought just one but it's {} | {}, the rest are keeping their beards | probably {}
    changes: |
      {} shaves instead of {old} | change the shaves to {}
  addons:
    kind: list
    aka: extras
    about: extra services
    asks: Any add-ons? | Anything besides the cut?
    values: a beard trim | a line-up | gray blending | a nose wax | a shampoo | an eyebrow cleanup | a hard part | a scalp massage | a charcoal mask | a razor design | ear singeing | a shoe shine
    says: |
      throw in {} | I'd like {} too | with {} on top | also do {}
    answers: |
      Just {} | {} if there's time | my girlfriend says I need {}
    changes: |
      add {} | tack on {} | skip {old} | leave off {old} this time | {} instead of {old}
  hot_towel:
    kind: bool
    aka: towel_finish
    about: whether to finish with a hot towel
    asks: Want the hot towel finish? | Hot towel at the end?
    implies:
      true: the towel's the best part | I never turn down a hot towel | steam me up | can't leave without the towel
      false: I hate things over my face | no time for pampering | heat makes my skin flare up | I can live without the towel
  chat:
    kind: choice
    aka: conversation
    about: quiet or chatty appointment
    asks: Quiet chair or happy to chat? | Do you like conversation during a cut?
    values:
      quiet: quiet | silent | no-talk
      chatty: chatty | social | talkative
    implies:
      quiet: I'll have my earbuds in | don't ask about my weekend | I might nap | small talk wears me out
      chatty: I come for the gossip | I never shut up | wouldn't mind arguing about the Knicks | silence makes me nervous
    says: |
      a {} appointment | I like a {} chair | keep it {} | mark me as {}
    answers: |
      {}, no offense | usually {} | {} is more my thing
    changes: |
      make it a {} appointment | {} rather than {old}
    any: I'll follow his lead
remarks: |
  My grandpa paid $2 for a cut | I've been coming since 2012 | I just moved from Philly
  My boy Dre sent me | It's been like seven weeks | That game on Sunday was brutal
unsupported: |
  Do you sell clippers? | can I rent a chair from you | do you do hair transplants
  can you dye my wife's hair | I left my jacket there | where can I get a barber's license
