intents:
  buyUniform:
    aka: order_schoolwear | kitOut
    about: Order uniform for a pupil
    form: school pupil garments height house stage nameTapes
    reply: That's in your basket.
    says: |
      I need to get uniform sorted | she's grown out of absolutely everything | new starter, where do I begin | can I order without knowing his height
      {garments} for {pupil} at {school} | {pupil} is starting at {school} and is {height}, so I need {garments}
      Sorry, last minute as usual, we've just heard {pupil} has been put in {house} and we haven't got {garments} in the right colours
      {school}, {house} house, {garments} | have you got {garments} to fit a child of {height}, [with labels sewn in](nameTapes=true)
      full {stage} kit for {school} | my daughter's [going into Reception](stage=infant) at {school} and needs {garments} | kit out {pupil} please, {height}, {stage}, [I'll write the name in myself](nameTapes=false)
  reserveInShop:
    aka: click_and_collect | holdItems
    about: Have items put by for someone to collect
    form: garments school collector holdUntil pupil
    reply: They'll be behind the till for you.
    says: |
      can you put some things by for me | I'd rather pick up than pay postage | somebody else will be collecting, can I reserve | keep one behind the counter
      hold {garments} for {collector} until {holdUntil} | {collector} will pop in for {pupil}'s {garments}
      I'm at work all week, so could you keep {garments} for {school} to one side and {collector} will be in by {holdUntil}
      put by {garments} till {holdUntil} | reserve {pupil}'s {school} things, {collector} is fetching them
      save me {garments} in {house} colours | {garments} to fit {height}, collecting by {holdUntil} | click and collect for {pupil} with {collector} picking up
  orderProgress:
    aka: chase_order
    about: Asks whether an order is ready
    reply: Embroidered items take a week. We text when they're done.
    says: has my order come in | is the embroidery done | will it be here before term | I paid a fortnight ago and heard nothing | any update on our things | has it been posted | still waiting on the back order
  swapOutgrown:
    aka: faq_exchange
    about: Asks about exchanging things that don't fit
    reply: Unworn, unnamed items can be exchanged until October.
    says: what if it doesn't fit | he shot up over the summer, can I change it | the sleeves are too long | can I bring it back for a bigger one | do you take returns | it swamps her | can I try two sizes and return one
  secondHandRail:
    aka: faq_preloved
    about: Asks about used uniform
    reply: Our used rail is in the shop, with everything at half price or less.
    says: do you have any used stuff | I can't afford it all new | is there a hand-me-down section | anything pre-loved | can I donate what he's finished with | got any nearly new | where do old ones go
slots:
  school:
    kind: text
    aka: school_name
    about: the pupil's school
    asks: Which school? | Where do they go?
    values: St Cuthbert's | Oakfield Academy | Our Lady of Lourdes | King Edward VI | Meadow View | Hartsdown | Ysgol Glan Clwyd | The Grange | Bishop Luffa | Ark Pioneer | All Saints | Queen's Park | Thornleigh Salesian | Holy Family | Nishkam | Three Bridges
    says: |
      the school is {} | she goes to {} | he's got a place at {} | with the {} badge
    answers: |
      we wanted Fairlawn but got {} | {}, the one by the bypass | moving up to {}
    changes: |
      sorry, the school's {} | it's {} now, we've left {old}
  house:
    kind: text
    aka: school_house
    about: the house that the pupil is in
    asks: Which house are they in? | Do you know their house?
    values: Darwin | Nightingale | Phoenix | Brunel | Red Kestrel | Tudor | Seacole | Attenborough | Willow | Saxon | Turing | Endeavour | Snowdon | Pankhurst | Griffin | Mercia
    says: |
      she's in {} house | his house is {} | in {} colours | they've been sorted into {}
    answers: |
      her brother was Nelson but she's {} | the letter says {} | {}, whichever colour that is
    changes: |
      the house is {} actually | they've moved him from {old} house to {}
  height:
    kind: text
    aka: child_height
    about: how tall the pupil is
    asks: How tall are they? | What's their height?
    values: 122cm | 4 foot 6 | 140 cm | five foot | 1.35m | 5'2 | 110 centimetres | four foot ten | 158cm | 52 inches | a metre twenty | 5ft 7 | 1.7 metres | 128 cm | three foot nine | 164cm
    says: |
      she's {} tall | he measures {} | height is {} | to fit someone {}
    answers: |
      was 105cm at Christmas, now {} | about {} in socks | {} if he'd stand up straight
    changes: |
      I've remeasured and it's {} | height should be {}, not {old}
  garments:
    kind: list
    aka: items
    about: pieces of uniform
    asks: What do you need? | Which items?
    values: a blazer | polo shirts | a pinafore | grey trousers | a clip-on tie | PE shorts | a book bag | a V-neck jumper | rugby socks | a summer dress | a kilt | plimsolls | a fleece | tights
    says: |
      we need {} | I'm after {} | put in {} | the list says {}
    answers: |
      shoes we've got, so {} | only {} for now | {}, I think that's everything
    changes: |
      add {} | we'd better have {} too | take off {old} | we've been given {old} so lose that | swap {old} for {}
  pupil:
    kind: first_name
    aka: child_name
    about: first name of the child
    asks: What's your child's name? | Who will be wearing it?
    says: |
      it's for {} | my child is {} | the pupil's called {} | {} will be wearing it
    answers: |
      Alfie's sorted, this is for {} | my youngest, {} | {}, the fussy one
    changes: |
      wrong child, it's for {} | {} is wearing it, not {old}
  collector:
    kind: person
    aka: picked_up_by
    about: adult who will collect
    asks: Who's collecting? | Who should we hand it to?
    says: |
      {} will collect | hand it to {} | {} is picking up | I'm sending {} in for it
    answers: |
      Grandad can't so {} | our childminder, {} | probably {}
    changes: |
      {} is collecting now | give it to {} rather than {old}
  holdUntil:
    kind: date
    aka: collect_by
    about: last day to hold the items
    asks: How long shall we hold it? | Collecting by when?
    says: |
      hold it until {} | we'll be in by {} | keep it till {} | collection by {}
    answers: |
      we're camping until the 20th so {} | {} at the very latest | could you stretch to {}
    changes: |
      hold it till {} instead | can't do {old}, keep it until {}
    any: as long as you're able
  stage:
    kind: choice
    aka: phase
    about: part of the school
    asks: Infant, junior or senior? | Which part of the school?
    values:
      infant: infant | early years | KS1
      junior: junior | KS2 | prep
      senior: senior | secondary | upper school
    implies:
      infant: going into Reception | she's only just turned five | never been to school before | straight from nursery
      junior: he'll be in Year 4 | she's nine | not with the tinies but not at big school yet | last year of primary
      senior: starting Year 7 | doing GCSEs | he's a teenager | finished with primary at last
    says: |
      the {} uniform | she's in {} | from the {} range | it's {} kit
    answers: |
      {} from September | {}, where does the time go | he counts as {} now
    changes: |
      I need the {} range actually | {} uniform, not {old}
  nameTapes:
    kind: bool
    aka: sew_labels
    about: whether the shop sews in name labels
    asks: Shall we sew in name tapes? | Would you like it all labelled?
    implies:
      true: sew the labels in | he loses anything that isn't named | I can't thread a needle so you'd better | I wouldn't object to it coming labelled
      false: I'll write the name in myself | leave it unmarked | I've a drawer full of iron-ons | Nana loves doing the labels
remarks: term starts on the 3rd | he lost two coats last year | the trip to York was £85 | Mrs Patterson is a lovely teacher | mine was bottle green in 1994 | I've three at three different places
unsupported: how do I appeal a school place | do you sell calculators | can I pay for dinners here | when is half term | do you do adult workwear | can you recommend a tutor
