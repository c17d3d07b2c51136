intents:
  repairShoes:
    aka: new_ticket | book_resole
    about: Customer wants footwear mended
    form: footwear jobs sole pairs dropDay needBy postBack
    reply: Lovely, bring them to the counter.
    says: |
      my boots let water in | heel snapped off | can you mend shoes for me | I can feel the pavement through these
      got {pairs} pairs of {footwear} wanting {jobs} | if I bring my {footwear} in {dropDay} can I have them by {needBy}
      {sole} soles on my {footwear} please, dropping off {dropDay} | Wedding coming up so I need {jobs} by {needBy}
      {pairs} pairs, {jobs}, and [post them home after](postBack=true) | resole my {footwear} with [whatever grips best](sole=rubber)
      hiya, dad's old {footwear} need {jobs} and {sole} soles, would love them for {needBy} | in town {dropDay} with {pairs} pairs to fix, [I'll fetch them myself](postBack=false)
      need them back {needBy}. {footwear}, worn right through | dog chewed my {footwear} lol. can pop in {dropDay}
  repairFailed:
    aka: complaint | redo_work
    about: Customer says a repair we did has not held
    form: ticket footwear whatHappened
    reply: Sorry about that. We'll redo it free.
    says: |
      the heel you put on fell off | not happy with your stitching | only had them back a week and they're flapping | your repair didnt last
      ticket {ticket}, come unstuck already | you did my {footwear} and they're worse | {footwear} on {ticket} need doing again | complaint about job {ticket} | paid you to fix these {footwear}, look at them now
  askTurnaround:
    aka: how_long
    about: Customer asks how long repairs take
    reply: Heels take an hour, resoles five days.
    says: |
      how long for a resole | do you do while u wait | same day possible? | usual turnaround | can heels be done in my lunch break | is there a backlog | how many days would I be without them
  askUncollected:
    aka: holding_period
    about: Customer asks how long finished shoes are kept
    reply: We keep finished work for three months.
    says: |
      how long do you hold on to them | left some in spring, would you still have them | do you bin uncollected shoes | can they stay with you while I'm abroad | is there a deadline to pick up | what if I forget to collect | do unclaimed ones go to charity
  askBags:
    aka: other_leather_goods
    about: Customer asks about mending things other than shoes
    reply: We mend bags, belts and jackets too.
    says: |
      do you do handbags | can you punch holes in a belt | is it only shoes | satchel strap, is that your sort of thing | leather jackets? | would you look at a suitcase | do u stitch wallets
  askHours:
    aka: opening_times
    about: Customer asks when the shop is open
    reply: Monday to Saturday, 8 to 5.30.
    says: |
      what time do you shut | open sundays? | hours | are you there before work | do you close for lunch | anyone in the shop now | bank holiday opening
slots:
  footwear:
    kind: text
    aka: shoe_type
    about: the kind of shoes
    asks: What footwear is it? | What sort of shoes? | What are you bringing us?
    values: brogues | Chelsea boots | Doc Martens | loafers | stilettos | walking boots | Birkenstocks | oxfords | cowboy boots | ballet flats | court shoes | Red Wings
    says: |
      they're {} | it's my {} | a pair of {} | some old {} | the shoes are {}
  jobs:
    kind: list
    aka: work_items
    about: the work wanted
    asks: Which jobs need doing? | What work do you want? | What shall we do to them?
    values: new heels | stitching | a new zip | stretching | insoles | toe plates | a polish | eyelets
    says: |
      they need {} | I'd like {} | put me down for {} | could do with {} | {} is what they want
  sole:
    kind: choice
    aka: sole_material
    about: material for the new sole
    asks: Which sole? | Leather, rubber or crepe? | What would you like underfoot?
    values:
      leather: leather | oak bark | hide
      rubber: rubber | Vibram | commando
      crepe: crepe | gum | natural latex
    implies:
      leather: the dressiest | most traditional you have | I need to glide on a dance floor
      rubber: best grip | I'm on wet hills all day | the hardest wearing
      crepe: the softest | spongy like desert boots | most cushioning please
    says: |
      {} soles | go with {} | resole in {} | {} underneath | I prefer {}
  pairs:
    kind: number
    range: 2 8
    aka: qty
    about: number of pairs
    asks: How many pairs? | Number of pairs? | How many are you bringing?
    says: |
      {} pairs | there's {} pairs in all | I've {} pairs | a bag of {} pairs | {} lots of shoes
  dropDay:
    kind: date
    aka: date_in
    about: when they are brought in
    asks: Which day will you drop off? | When are you coming in? | When should we expect you?
    says: |
      I'll bring them {} | dropping off {} | can hand them in {} | you'll get them {} | popping by with them {}
  needBy:
    kind: date
    aka: due
    about: when they must be ready
    asks: When do you need them by? | Any deadline? | When must they be finished?
    says: |
      need them by {} | ready for {} please | I'm wearing them {} | no later than {} | want them back {}
  postBack:
    kind: bool
    aka: return_by_mail
    about: whether to post them back
    asks: Shall we post them back? | Want them mailed? | Should we send them to your home?
    implies:
      true: post them to me | I can't get back into town | mail them when done | happy to pay postage | send them to the house
      false: I'll collect | I work next door so I'll pop in | don't post them | my husband will fetch them | keep them behind the counter for me
  ticket:
    kind: code
    aka: stub_no
    about: repair ticket number
    asks: Ticket number? | Which ticket was it? | What's printed on your stub?
    values: |
      ?%%%% | %%%%%
    says: |
      ticket {} | stub says {} | job number {} | my slip is {} | ref {}
  whatHappened:
    kind: free
    aka: problem
    about: how the repair failed
    asks: What happened? | How has it failed? | Tell us what's wrong.
    values: |
      sole peeled at the toe | left heel is higher than the right and I walk lopsided | a nail is poking through inside | wore them once in the rain and the glue just gave up on the way to the bus | zip jams halfway | dye rubbed off on my trousers | they squeak with every step now | stitches unravelled along the side after two days
    says: |
      trouble is {} | what happened was {} | the issue, {} | basically {} | I'm complaining because {}
