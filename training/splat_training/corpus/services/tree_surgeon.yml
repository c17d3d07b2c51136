intents:
  get_quote:
    aka: site_visit | treeWorkEnquiry
    about: Arrange a visit to quote for tree work
    form: species height position job visit_day protected extras
    reply: We'll come and have a look and price it on the spot.
    says: |
      I've a tree that needs seeing to | the neighbours are complaining about the shade, can someone come out | no idea what kind it is or how tall but it's got out of hand | after a price for some tree work
      how much for {job} on a {height} {species} | there's a {species} {position} I'd like looked at {visit_day} | {species}, about {height}, {position}
      We've just bought the house and inherited a {species} that must be {height} tall, and [honestly we want it gone](job=fell) | could you pop round {visit_day} to price {job} plus {extras}
      quote me for the {species} {position}, [the council has an order on it](protected=true) | need {job} and {extras} | come {visit_day} and see the one {position}
  storm_damage:
    aka: fallen_tree | emergency
    about: Report a tree or limb that has come down
    form: species landed_on address damage_account
    reply: Keep well clear. A crew is being called out.
    says: |
      a tree's come down | huge branch snapped off in the night | help, it's blown over and it's hit something | the wind has split it in two
      our {species} has fallen on the {landed_on} | limb through the {landed_on} at {address} | {address}, {species} down
      I heard an almighty crack and now there's {height} of {species} lying across the {landed_on} | the one that stood {position} is now on the {landed_on}
      get someone to {address}, the {landed_on} is crushed | tree down. {damage_account} | the {species} {position} has toppled
  move_visit:
    aka: reschedule
    about: Move an arranged visit to another day
    form: old_day visit_day
    reply: That's moved.
    says: |
      can we rearrange | I won't be in when you're due | something's come up, I need a different day | I've double booked myself
      move {old_day} to {visit_day} | you're down for {old_day} but I'm at a funeral | could you come {visit_day} instead | {visit_day} would be better than {old_day}
      Terribly sorry, I know we said {old_day}, but is there any chance of {visit_day}? | shift my quote to {visit_day} | can't do {old_day} any more, find me another slot | rebook the {species} for {visit_day}
  cancel_visit:
    aka: not_needed
    about: Call off a visit
    reply: Cancelled, no charge.
    says: |
      we've gone with another firm | don't come | we've decided to leave it be | my son-in-law has done it | please cross us out of the diary | the sale fell through so it's not our problem | no longer needed thanks
  nesting_season:
    aka: faq_best_time
    about: Asks what time of year work can be done
    reply: Winter is best. We can't disturb nesting birds.
    says: |
      is spring a bad time | there are pigeons living in it, does that matter | what's the best month | should I wait till the leaves drop | can you work all year round | will cutting now harm it | what about birds
  credentials:
    aka: faq_qualified
    about: Asks about the crew's qualifications
    reply: All our climbers hold NPTC certificates.
    says: |
      are your lads trained | do you have chainsaw tickets | how long have you been trading | can I see references | are you council approved | how do I know you're not cowboys | do you belong to a trade body
slots:
  species:
    kind: text
    aka: tree_type
    about: kind of tree
    asks: What kind of tree is it? | Do you know the species?
    values: sycamore | silver birch | leylandii | copper beech | weeping willow | horse chestnut | monkey puzzle | Scots pine | Bramley apple | lime | holm oak | tree of heaven | rowan | Lombardy poplar | walnut | cedar of Lebanon | yew | London plane
    says: |
      it's a {} | the tree's a {} | we have a big {} | I'm told it's a {}
    answers: |
      I thought elm but my app says {} | a {}, I think | {}, going by the leaves
    changes: |
      it turns out to be a {} | it's the {}, not the {old}
  height:
    kind: text
    aka: size
    about: height of the tree
    asks: Roughly how tall? | What sort of height?
    values: 20 foot | 6 metres | thirty feet | 12m | 45 ft | fifteen metres | 8 m | 60 foot | three storeys | 25ft | ten metres | 18 feet | seventy foot | 4.5 metres | 35 feet | 20 metres
    says: |
      it's about {} tall | it stands {} | height's around {} | it's grown to {}
    answers: |
      it was 5 foot when we planted it and now it's {} | {} at a guess | I'm hopeless at this, {}?
    changes: |
      it's nearer {} tall | height is {} rather than {old}
  position:
    kind: text
    aka: where
    about: where the tree stands
    asks: Where does it stand? | Whereabouts on the property?
    values: at the bottom of the garden | right by the front gate | on the boundary | behind the garage | in the middle of the lawn | next to the pond | halfway up the bank | in the far left corner | alongside the drive | out the front | close to the kitchen window | at the edge of the paddock | between us and next door | under the phone line | in the courtyard | beyond the veg patch
    says: |
      it stands {} | it's growing {} | the one {} | you'll find it {}
    answers: |
      not the one by the patio, the one {} | {}, a bit awkward to reach | it's {} unfortunately
    changes: |
      I meant the one {} | it's {}, not {old}
  job:
    kind: choice
    aka: work_type
    about: the work wanted
    asks: Felling, pruning or a survey? | What would you like done?
    values:
      fell: felling | removal | dismantling
      prune: pruning | a crown reduction | trimming
      survey: a survey | an inspection | a health check
    implies:
      fell: I never want to see it again | right down to the ground | we want it gone | it's not worth keeping
      prune: just a haircut | I'd hate to lose it, only smaller | take a third off | let some light through but keep it
      survey: don't cut anything, just tell me if it's safe | the lender wants a report | I want to know if it's diseased | only an expert opinion for now
    says: |
      it needs {} | I'm after {} | the job is {} | price it for {}
    answers: |
      my wife says {} | {}, I should think | sadly it's {}
    changes: |
      make it {} instead | we want {} now, not {old}
    any: whatever you advise
  visit_day:
    kind: date
    aka: new_day
    about: day the customer wants the visit
    asks: What day would you like us? | When would suit?
    says: |
      come {} | I'm free {} | {} would suit | I'd like the visit {}
    answers: |
      we've guests until the 15th so {} | {}, I'm working from home | how about {}
    changes: |
      come {} rather than {old} | on second thoughts I'd like you {}
    any: I'm retired, any day | whenever you're in the area
  old_day:
    kind: date
    aka: booked_day
    about: day the visit is currently booked for
    asks: When is it booked for at the moment? | Which day were we due?
    says: |
      you were due {} | it's currently {} | we'd agreed {} | the existing booking is {}
    answers: |
      I rang on the 4th and you gave me {} | the calendar says {} | {}, unless I've muddled it
    changes: |
      sorry, the original booking was {} | you were due {}, not {old}
  protected:
    kind: bool
    aka: tpo
    about: whether the tree is legally protected
    asks: Is the tree protected? | Is there a preservation order or conservation area?
    implies:
      true: there's a TPO on it | we can't touch it without the council's say-so | we're in a conservation area | you'll need to apply for consent first
      false: the council says we can do as we like | the searches came back clear | no restrictions on it | we're free to go ahead without permission
  extras:
    kind: list
    aka: also
    about: other jobs to price
    asks: Anything else while we're there? | Any other jobs?
    values: stump grinding | hedge cutting | ivy clearance | waste disposal | replanting | a bat box | mulching | root barriers | cable bracing | bramble clearing | gutter cleaning | a written method statement
    says: |
      include {} | we could do with {} as well | price up {} too | there's also {}
    answers: |
      the mowing's sorted, so just {} | maybe {} | {}, depending on cost
    changes: |
      add on {} | oh and {} | leave out {old} | I'll sort {old} myself | {} in place of {old}
  landed_on:
    kind: text
    aka: hit
    about: what the tree fell on
    asks: What has it landed on? | What did it hit?
    values: conservatory | greenhouse | neighbour's Volvo | shed roof | trampoline | public footpath | oil tank | summer house | dry stone wall | carport | chicken run | back porch | main road | polytunnel | bus shelter | loft extension
    says: |
      it's landed on the {} | it hit the {} | it's lying across the {} | the {} took the weight
    answers: |
      missed the house by inches but got the {} | the {}, what's left of it | mainly the {}
    changes: |
      now it's light I can see it's on the {} | it hit the {}, not the {old}
  address:
    kind: address
    aka: site
    about: address of the property
    asks: What's the address? | Where should the crew go?
    says: |
      we're at {} | the address is {} | come to {} | the property is {}
    answers: |
      I'm ringing from Rose Cottage but it's at {} | {}, you can't miss it | it's my mother's, {}
    changes: |
      the address should be {} | go to {}, not {old}
  damage_account:
    kind: free
    aka: situation
    about: account of what happened
    asks: Tell us what happened. | What's the situation now?
    values: |
      It went at about 3am. Nobody's hurt but we can't get either car out.
      half of it is still standing and creaks every time there's a gust
      The roots have lifted two metres of paving and I can smell gas. Cadent are on their way.
      there's a cable tangled in the branches and I daren't go near
      Mr Pryce next door had a go with a bow saw on Sunday and has made it worse.
      lightning hit it and the bark is all over the garden
      It had been leaning since January. Rain is getting in and we've put buckets down.
      one big piece is hanging by a strip directly over where the children play
    says: |
      the situation is {} | tell the crew {} | you should know {} | what happened: {}
remarks: we lost a lovely elm in 1987 | the last man wanted £2000 | Mrs Okafor at number 9 gave me your card | they're forecasting 60 mph on Thursday | my father planted roses in Kent | the squirrels will be furious
unsupported: do you lay turf | can you build a treehouse | will you get my cat down | do you sell saplings | can you make my neighbour cut his | could I borrow your chipper
