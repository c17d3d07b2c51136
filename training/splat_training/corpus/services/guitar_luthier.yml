intents:
  bench_request:
    aka: book_setup | repair.instrument
    about: Put an instrument on the bench for setup or repair
    form: instrument work action drop_date gig_date has_case player
    reply: You're on the bench list.
    says: |
      my guitar buzzes everywhere | needs a setup bad | it fell off the stand and I can't look | won't stay in tune no matter what
      hey it's {player}, my {instrument} needs {work} | can I leave the {instrument} {drop_date}? playing a show {gig_date}
      set up my {instrument} with {action} action | {work} before {gig_date} possible? [it's in a hard case](has_case=true)
      just inherited a {instrument}, want {work} and [the easiest thing on my fingers](action=low) | {player}. {instrument}. bringing it {drop_date}
      studio's booked {gig_date} and the {instrument} is unplayable, help | {action} action plus {work}, I can swing by {drop_date}
      {instrument} coming in for repair [naked, no bag](has_case=false) | This is {player}, I'd like {work} done, need it in hand {gig_date}
  request_appraisal:
    aka: valuation | value.instrument
    about: Get a written valuation
    form: instrument serial player
    reply: We'll prepare the appraisal.
    says: |
      what's my guitar worth | need an appraisal | found grandpa's old axe, is it valuable | think mine might be a fake, can you verify
      value my {instrument} | serial {serial}, can you date and price it | {player} here, selling a {instrument} and need a figure in writing | appraise {instrument} number {serial} | is this {instrument} worth anything
  faq.strings:
    aka: strings_included
    about: Are new strings part of a setup
    reply: A setup includes one standard set.
    says: |
      are strings included | should I bring my own set | do you stock flatwounds | strings extra? | what brand do you restring with | can I supply elixirs | got 11s in the shop?
  faq.humidity:
    aka: care_tips
    about: Protecting wood from dry or damp air
    reply: Keep it at 45 to 50 percent humidity.
    says: |
      do I need a humidifier | best humidity for an acoustic | is the basement bad for it | how do I stop it cracking in winter | ok to hang near a heater? | I live in the desert, tips | does damp air warp necks
  faq.amps:
    aka: amp_repair
    about: Whether amps and pedals are repaired
    reply: We only do stringed instruments.
    says: |
      do you fix amps | pedal repairs? | can you bias tubes | anyone there recone speakers | is PA gear something you do | would you look at my wah | do u work on combos too
  faq.setup_contents:
    aka: what_is_setup
    about: What a setup involves
    reply: Truss rod, nut, saddle, intonation and a clean.
    says: |
      what is a setup exactly | does it cover intonation | what do you actually adjust | is the truss rod part of it | setup vs fret dress? | what do I get in the standard package | explain the process
slots:
  instrument:
    kind: text
    aka: axe
    about: The instrument
    asks: Which instrument? | Make and model? | What do you play?
    values: Strat | Les Paul | Telecaster | Martin D-28 | P bass | Taylor 214 | banjo | mandolin | SG | Jazzmaster | ukulele | Gretsch
    says: |
      it's a {} | I play a {} | my {} | instrument is a {} | on a {}
  work:
    kind: list
    aka: tasks
    about: Work requested
    asks: What work is needed? | Which repairs? | What should I do to it?
    values: a refret | a bone nut | new tuners | a pickup swap | a neck reset | rewiring | a fret level | a bridge reglue
    says: |
      needs {} | I want {} | do {} | thinking {} | quote me {}
  action:
    kind: choice
    aka: string_height
    about: Preferred string height
    asks: What action do you like? | Low, medium or high? | How should it feel under the fingers?
    values:
      low: low | super low | slammed
      medium: medium | standard | mid
      high: high | raised | tall
    implies:
      low: easiest on the fingers | fastest possible, I shred | as close to the frets as it goes
      medium: like it left the factory | somewhere in between | I play a bit of everything
      high: I mostly play slide | most clearance you can give | I dig in hard and hate rattle
    says: |
      {} action | keep the strings {} | I like it {} | set it {} | go {} on the height
  drop_date:
    kind: date
    aka: intake
    about: Day it's dropped off
    asks: Drop-off date? | When can you bring it? | When will I see you?
    says: |
      dropping it {} | I'll swing by {} | can leave it {} | bringing it {} | you'd get it {}
  gig_date:
    kind: date
    aka: deadline
    about: Day it's needed back
    asks: When's the gig? | Deadline? | When do you need it back?
    says: |
      gig is {} | need it back {} | we play {} | done by {} | tour starts {}
  has_case:
    kind: bool
    aka: cased
    about: Whether it arrives in a case
    asks: Does it have a case? | Coming in a case or bag? | Will it be protected in storage?
    implies:
      true: it's in a hard case | got a gig bag | original tweed comes with it | it lives in a flight case | I'll bring it in the Mono
      false: no case | I just carry it by the neck | wrapped in a blanket is all | sold the bag | it's coming bare
  player:
    kind: person
    aka: client
    about: Customer name
    asks: Your name? | Who's the player? | Who am I talking to?
    says: |
      I'm {} | name is {} | it's {} here | ticket under {} | call me {}
  serial:
    kind: code
    aka: sn
    about: Serial number
    asks: Serial number? | Got the serial? | What's stamped on the headstock?
    values: US%%%%%%%% | ?%%%%%%
    says: |
      serial {} | stamped {} | s/n is {} | neck plate reads {} | numbered {}
