intents:
  donate:
    aka: book_collection | giveFurniture
    about: Offer a piece of furniture for collection
    form: item size condition fire_label position collect_day gone_by
    reply: Thank you! The van crew will ring when they're on their way.
    says: |
      I've some furniture you might like | clearing mum's house and hate to see it go to the tip | can you take a thing off my hands, I haven't measured it
      {item} free to a good home, {condition} | could you fetch a {item} {collect_day}, it's {position}
      We're moving and the {item} has to be out by {gone_by}, so {collect_day} would be ideal if the van's about | got a {item}, {size}, [not a mark on it](condition=like_new)
      {condition} {item} to give away, [the fire tag's still sewn on](fire_label=true) | collection {collect_day} please, {gone_by} at the very latest
      Hello, there's a {item} {position} that we never use, roughly {size}, [a few scuffs but solid](condition=good) | would you want a {item}, [I cut the label off I'm afraid](fire_label=false)
      need something big gone before {gone_by}, happy to donate it
  refer:
    aka: request_furniture | clientReferral
    about: Ask for furniture for a household in need
    form: agency wanted urgency circumstances
    reply: Referral received. We'll match it against our stock.
    says: |
      I have a client with an empty flat | how do I get furniture for a family | making a referral, list of items to follow | someone I support has nothing to sit on
      {agency} here, client needs {wanted} | {urgency} referral for {wanted} | can you supply {wanted}, [the children are on the floor tonight](urgency=urgent)
      I'm a support worker with {agency} and one of my tenants could do with {wanted}, though [he doesn't get the keys for a month](urgency=routine)
      referral from {agency} | a young mum I visit has no way of buying {wanted} | {wanted}, {urgency}, on behalf of {agency} | I'd like to refer someone. {circumstances}
  rebook:
    aka: move_collection
    about: Move a collection that is already booked
    reply: The office will ring with other dates.
    says: I won't be in when the van comes | can the lads come another day | need to shift my slot | something's come up, could we rearrange | can you make it later than we said | push my pickup back | is there an earlier van than the one I've got
  call_off:
    aka: cancel_collection
    about: Cancel a collection
    reply: That's cancelled. Thanks for thinking of us.
    says: don't send the van | my niece is having it after all | I've sold it, sorry | we've decided to keep it | scrap the pickup | the council took it already | no longer have anything for you
  gift_aid:
    aka: faq_tax
    about: How Gift Aid works on donated goods
    reply: If you pay UK tax we can claim 25p per pound raised.
    says: can you claim tax back on it | do I sign a declaration | I'm a taxpayer, does that help you | why did I get a letter about what it sold for | does HMRC top it up | I'm on a pension, can I still tick the box | what's the extra 25 percent about
slots:
  item:
    kind: text
    aka: donated_item
    about: piece being donated
    asks: What would you like to give? | What's the item?
    values: three seater sofa | Welsh dresser | pine wardrobe | drop leaf table | Billy bookcase | chest of drawers | wingback chair | futon | nest of tables | G Plan sideboard | king size divan | writing bureau | blanket box | corner unit | Parker Knoll recliner | chaise longue | tallboy
    says: it's a {} | I'm giving a {} | I've a {} to donate | you can have the {}
    answers: the footstool's gone, so just the {} | I think you'd call it a {} | a {}, it was my gran's
    changes: I'm giving the {}, not the {old} | make the donation a {} instead
  size:
    kind: text
    aka: dimensions
    about: size of the piece
    asks: Roughly how big is it? | What does it measure?
    values: 6 foot long | 180 by 90 cm | two metres wide | about waist height | 4ft by 3ft | 120cm | five and a half feet | 75 inches across | a metre square | 200 x 60 x 45 | as tall as a door | 1.5 m | three feet deep | 900mm wide | just under seven foot | 54 inches
    says: it measures {} | it's {} in size | size is {} | the tape says {}
    answers: I guessed 8 foot but it's {} | give or take, {} | {} with the legs off
    changes: I remeasured and it's {} | the size is {}, not {old}
  condition:
    kind: choice
    aka: state
    about: condition of the piece
    asks: What condition is it in? | Is it like new, good or worn?
    values:
      like_new: like new | immaculate | mint
      good: good | decent | gently used
      worn: worn | tatty | shabby
    implies:
      like_new: still has the plastic on | nobody's ever used it | you couldn't find a scratch | could go straight back in the showroom
      good: the odd mark but nothing much | not perfect, not bad | used but looked after | normal for its age and perfectly sound
      worn: the cat has thoroughly enjoyed it | it's seen better days | not what you'd call pretty any more | needs glue and a lot of love
    says: it's {} | condition is {} | I'd describe it as {} | it looks {}
    answers: being honest, {} | {} I'd say, though I'm biased | fairly {}
    changes: in daylight it's more {} | condition is {} rather than {old}
  fire_label:
    kind: bool
    aka: has_fire_tag
    about: whether the fire safety label is attached
    asks: Is the fire label still attached? | Does it have its fire safety tag?
    implies:
      true: found the tag under the cushion | we never took the label off | there's one with a match symbol on it | the label's not missing, I checked
      false: I snipped the tag off years ago | looked everywhere and no label | it's from before they had those tags | the puppy made a lovely job of eating the label
  position:
    kind: text
    aka: where_in_home
    about: where the piece is standing
    asks: Where in the property is it? | Where will the crew find it?
    values: in the garage | up two flights of stairs | in the back bedroom | on the landing | just inside the front door | down in the cellar | under a sheet on the drive | in the conservatory | on the ninth floor | behind the shed | up in the loft | in the hall | at the end of the corridor | in a lock-up round the corner | next to the lift | downstairs
    says: it's {} | they'll find it {} | we keep it {} | I'll leave it {}
    answers: it was in the lounge but now it's {} | {}, sorry lads | at the moment {}
    changes: we've shifted it, it's {} now | it's {}, not {old}
  collect_day:
    kind: date
    aka: pickup_date
    about: preferred day of collection
    asks: Which day would suit for collection? | When shall we come?
    says: come {} | I'm in {} | collect it {} | send the van {}
    answers: I'm away until the 9th so {} | {} would be lovely | could you manage {}
    changes: come {} instead | collect {} rather than {old}
    any: I'm always in | whenever the van's passing
  gone_by:
    kind: date
    aka: deadline
    about: last day by which it must be gone
    asks: When must it be gone by? | What's the latest we could take it?
    says: it has to be gone by {} | my deadline is {} | no later than {} | we hand the keys back {}
    answers: the new one arrives on the 30th so {} | {} at a push | absolute latest is {}
    changes: the deadline's now {} | it must be out by {}, not {old}
    any: there's no deadline | no rush at all
  agency:
    kind: text
    aka: referrer_org
    about: organisation making the referral
    asks: Which organisation are you from? | Who's referring?
    values: Women's Aid | Citizens Advice | Shelter | the leaving care team | Home Start | Refugee Action | Riverside Housing | probation | St Mungo's | Age UK | Fresh Start | adult social care | the Salvation Army | Turning Point | Barnardo's | Open Door Trust
    says: I'm with {} | I work for {} | the referrer is {} | writing from {}
    answers: I was at Mind, now {} | {}, the local branch | I volunteer with {}
    changes: the agency is {}, not {old} | put the referral under {}
  wanted:
    kind: list
    aka: items_needed
    about: things the household needs
    asks: What do they need? | Which items are required?
    values: a single bed | bunk beds | a cot | a fridge | a microwave | curtains | dining chairs | a settee | bedding | pots and pans | a washing machine | a desk | a kettle
    says: they need {} | please find them {} | the family is asking for {} | we're requesting {}
    answers: they've been given a telly, so {} | top of the list is {} | just {} to start with
    changes: add {} | they could use {} too | they've found {old} elsewhere | remove {old} | {} instead of {old} please
  urgency:
    kind: choice
    aka: priority
    about: how soon the household needs it
    asks: Is it urgent or routine? | How pressing is this?
    values:
      urgent: urgent | emergency | high priority
      routine: routine | non-urgent | low priority
    implies:
      urgent: it can't wait | they're sleeping on bare boards | he's discharged to an empty flat in the morning | not one for the waiting list
      routine: they can manage for a few weeks | no panic | it isn't desperate | happy to wait our turn
    says: it's {} | mark it {} | treat this as {} | the case is {}
    answers: I'd have to say {} | {}, going by my visit | probably {}
    changes: it's become {} | change it from {old} to {}
  circumstances:
    kind: free
    aka: client_background
    about: the household's circumstances
    asks: Tell us briefly about their circumstances. | Why is help needed?
    values: |
      She left with 2 children and one suitcase. The tenancy started on 6 January.
      he slept rough for three years and this is his first home since
      Their benefits are stopped pending appeal. They're living on £35 a week.
      they arrived from Sudan in the spring and have no family here
      Everything had to be thrown out because of bedbugs. The flat's been treated twice and is clear.
      just turned 18 and out of foster care with no savings
      Mr Ellis was widowed last year and sold most of what he had to pay for the funeral.
      the last place was furnished so they own nothing at all
    says: the background is {} | their situation is that {} | for context, {} | the reason for referring is {}
remarks: we paid £900 for it in 2009 | we're off to live in Whitby | my husband Geoff did his back in | I pass your shop on the 42 bus | the new one's from John Lewis | I've got the school run at 3
unsupported: will you buy my antiques | can you take garden rubble | help me move house | do you repair chairs | I'd like a job on the vans | can I return a lamp I bought
