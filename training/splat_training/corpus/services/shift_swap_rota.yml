intents:
  swap:
    aka: trade_shift | shiftExchange
    about: Trade a shift with a colleague
    form: my_day their_day colleague station shift agreed
    reply: Grand, that's gone to your manager to approve.
    says: |
      can I swap a shift | I'm rostered on a day I can't do and want to trade | any chance of switching with one of the others | need to do a swap, I'll tell you who with in a minute
      I'll do {their_day} for {colleague} if they take mine {my_day} | swap my {shift} shift {my_day} with {colleague}
      Howya, I'm down for {station} {my_day} but I've a christening, and [they've already said it's no bother](agreed=true) so could {colleague} and myself switch
      {colleague} takes {my_day}, I take {their_day} | could I work {their_day} in place of {my_day} | trade me off {station} {my_day}
      I'd like the shift {colleague} has {their_day} in exchange for one of mine, [haven't asked yet mind](agreed=false) | get me out of the {shift} one and I'll do {their_day} in return
  sick:
    aka: call_in_sick | reportAbsence
    about: Say they are too ill to work
    form: my_day ailment time_off manager
    reply: Mind yourself. We'll find cover.
    says: |
      I'm not well, won't be in | ringing in sick | I'm dying here, there's no way I can work | doctor says I've to stay home
      I've {ailment} and can't do {my_day} | tell {manager} I'm out for {time_off} with {ailment}
      Really sorry to leave ye stuck but I woke up with {ailment}, I was meant to be on {station} and I'd say it'll be {time_off}
      off sick {my_day} | GP signed me off for {time_off} | can't make the {shift} shift, {ailment} | let {manager} know I'm too ill for {my_day} | it's {ailment} so someone else will have to do {station}
  extra:
    aka: more_hours | offerAvailability
    about: Offer to work more hours
    form: hours trained_on shift manager
    reply: You're on the list for open shifts.
    says: |
      any overtime going | I could do with more work | put me down if anyone drops out | saving for a car so I'll take what you have
      I can do {hours} more hours a week | free for extra {shift} shifts and I'm signed off on {trained_on}
      College is finished so I could manage another {hours} hours, I know {trained_on} if that helps | tell {manager} I want more hours
      looking for overtime, [only once the shop's shut and everyone's asleep](shift=night) | {hours} extra hours on the {shift} shift would suit me | I've my cert for {trained_on}, any spare shifts | {manager} said there might be {hours} hours going
  roster:
    aka: my_shifts | whenAmIOn
    about: Asks when they are working
    reply: Your shifts are under My Week.
    says: when am I in next | what have I this week | am I working the bank holiday | is the new one up yet | show my hours | what time do I start | have I the weekend off
  swap_status:
    aka: trade_approved | checkSwap
    about: Asks whether a swap was approved
    reply: You'll get a text as soon as it's decided.
    says: did the boss ok it | has my trade gone through | still showing my old shift, is that right | any word on the switch | was it approved | did the other person accept | am I covered or not
  undo_swap:
    aka: cancel_trade | keepMyShift
    about: Takes back a swap request
    reply: Done, you're back on your original shift.
    says: I'll keep my own shift after all | forget that trade | put it back the way it was | plans fell through, I can work it | withdraw my request | we've both changed our minds | don't need the switch now
slots:
  my_day:
    kind: date
    aka: shift_date | day_off
    about: day of the user's own shift that they cannot work
    asks: Which of your shifts can't you do? | What day do you need off?
    says: I can't work {} | my own shift is {} | I need {} off | I'm rostered for {}
    answers: |
      the wedding's on the 8th so I'd need {} | {}, sorry for the short notice | it's {} that's the problem
    changes: |
      the day I need off is {} | I'm fine for {old}, it's {} I can't do
  their_day:
    kind: date
    aka: return_date | cover_day
    about: day of the colleague's shift that the user takes in return
    asks: Which day will you work in return? | When is their shift?
    says: I'll take theirs {} | in return I'll work {} | their shift is {} | I'll pay it back {}
    answers: |
      they offered the 21st but we settled on {} | {} I think | {}, I've nothing on then
    changes: |
      I'll cover them {} instead | their shift is {}, not {old}
    any: whichever suits them
  colleague:
    kind: first_name
    aka: swap_with | coworker
    about: colleague they swap with
    asks: Who are you swapping with? | Who's taking it?
    says: I'm swapping with {} | {} will cover me | the trade is with {} | {} is taking mine
    answers: |
      asked Fiachra and got nowhere so {} | {}, they owe me one | hopefully {}
    changes: |
      I'm trading with {} now | {old} pulled out, {} will cover
  manager:
    kind: first_name
    aka: supervisor | boss
    about: their manager
    asks: Who's your manager? | Who do you report to?
    says: my manager is {} | I report to {} | {} is the supervisor | {} does our roster
    answers: |
      {} while Bernie's on leave | it's {}, the new one | that'd be {}
    changes: |
      my supervisor's actually {} | I report to {}, not {old}
  station:
    kind: text
    aka: section | work_area
    about: where in the store the shift is worked
    asks: What section is the shift in? | Where are you working?
    values: the deli | checkouts | the off licence | goods inwards | click and collect | the bakery | fruit and veg | customer service | the forecourt | trolleys | the dairy wall | self scan | homewares | the hot counter | the cash office | aisle nine
    says: I'm on {} | the shift's on {} | they have me down for {} | it's a day on {}
    answers: |
      normally the stockroom but that day it's {} | {}, worse luck | {} as far as I know
    changes: |
      I've been moved to {} | the section is {}, not {old}
  ailment:
    kind: text
    aka: illness | sick_reason
    about: what is wrong with them
    asks: What's wrong, if you don't mind saying? | What'll I put as the reason?
    values: a chest infection | the flu | a vomiting bug | a bad back | tonsillitis | a sprained wrist | food poisoning | shingles | a splitting headache | vertigo | a high temperature | Covid | an abscess | a heavy cold | conjunctivitis | a kidney stone
    says: I have {} | I've come down with {} | doctor says it's {} | I'm laid up with {}
    answers: |
      thought it was hay fever but it's {} | {}, I'm in bits | seems to be {}
    changes: |
      turns out it's {} | put {} instead of {old}
  time_off:
    kind: text
    aka: expected_absence | howLong
    about: how long they expect to be off
    asks: How long will you be out? | Any idea how long for?
    values: a day or two | three days | the rest of the week | 48 hours | a fortnight | just the one shift | ten days | a week | the weekend | five working days | a few days | a month | 24 hours | a week or so | two or three shifts | a good while
    says: I'll be out for {} | I need {} to recover | the cert covers {} | expect me gone for {}
    answers: |
      last time it took six weeks but I'd say {} | {}, please God | hard to know, {} maybe
    changes: |
      I'll be out {} now | it's looking like {} rather than {old}
  hours:
    kind: number
    range: 3 24
    aka: extra_hours | hrs
    about: extra hours wanted each week
    asks: How many more hours a week? | How many hours could you take on?
    says: I can do {} extra hours | up to {} hours more | another {} hours a week | {} hours on top
    answers: |
      I'm on 25 already so another {} | {} at a push | ah, say {}
    changes: |
      make it {} hours | {old} is wrong, I can manage {}
    any: whatever's going
  trained_on:
    kind: list
    aka: skills | certs
    about: tasks they are trained for
    asks: What are you trained on? | Which sign-offs do you have?
    values: food safety | manual handling | the meat slicer | first aid | pallet trucks | age checks | the baler | stocktaking | key holding | refunds | the floor scrubber | allergen labelling
    says: I'm trained on {} | I'm signed off for {} | I did the course on {} | I'm qualified for {}
    answers: |
      my fire warden one lapsed, so only {} | {}, did it last year | just {} so far
    changes: |
      I have {} as well | add {} | take off {old}, it's expired | I never finished {old} | not {old}, I meant {}
  shift:
    kind: choice
    aka: shift_type | band
    about: part of the day
    asks: Early, late or night? | Which shift?
    values:
      early: early | morning | opening
      late: late | evening | closing
      night: night | overnight | graveyard
    implies:
      early: the one where you're done by lunch | in before the doors open | home in time for the school pickup | not the late and not nights
      late: in after lunch till we lock up | the one where you get a lie-in and still sleep at home | through teatime | finishing as the shutters come down
      night: when there's no customers at all | the one where you sleep all day after | through till dawn | never see daylight on it
    says: it's the {} shift | I'm talking about the {} one | on the {} crew | put {} shift
    answers: |
      the {} one, unfortunately | {}, same as always | I'd say {}
    changes: |
      it's the {} shift, sorry | {} rather than {old}
  agreed:
    kind: bool
    aka: colleague_ok | consent
    about: whether the colleague has already agreed
    asks: Have they agreed to it? | Is it okay with them?
    implies:
      true: they've no problem with it | we shook on it at break | it was their idea | they didn't take any convincing
      false: I haven't mentioned it to them | still waiting on a text back | I'm sure they'd love to, if I'd asked | they said they'd think about it
remarks: |
  the 46 bus was late again | Aoife's leaving do was great craic | I'm here four years in June
  the canteen's out of milk | my sister's home from Perth | match kicks off at 8
unsupported: |
  my wages are short | I need a new uniform | book me two weeks' holidays
  I want to transfer to another store | what's my staff discount | I'm handing in my notice
