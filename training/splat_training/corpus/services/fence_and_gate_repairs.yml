intents:
  mend_fence:
    aka: fence_quote | stormDamage
    about: Get a damaged fence put right
    form: style post_type n_panels n_posts client neighbour take_old survey_day
    reply: We'll pop round and price it.
    says: |
      fence blew down | can see straight into next door's garden now | dog keeps escaping through the gap | its leaning like a drunk
      {n_panels} {style} panels down and {n_posts} posts snapped | {client} here, fence I share with {neighbour} is flat
      can you look {survey_day}, {style} fence, want {post_type} posts | gale took {n_panels} panels, [cart the wreckage off too](take_old=true)
      {n_posts} posts rotten, replace with [whatever lasts longest](post_type=concrete) | {neighbour} next door reversed into my {style}, I'm in {survey_day}
      name's {client}, {n_panels} bays to redo, [I'll keep the old bits](take_old=false) | {post_type} posts x {n_posts} needed on a wobbly {style} run
      Would {survey_day} suit to view our broken {style}? Regards, {client} | going halves with {neighbour} on {n_panels} smashed panels
  fix_gate:
    aka: gate_repair | gateJob
    about: Get a gate repaired
    form: gate_fault client survey_day neighbour
    reply: The gate job is noted.
    says: |
      gate won't shut | side gate's off its hinges | have to lift it to get the bins out | latch broke
      gate repair {survey_day}? | I'm {client}, my gate has dropped | drive gates are dragging, come {survey_day} | {client}, sagging gate, free {survey_day} | {neighbour} next door is moaning about my gate banging
  faq_whose_fence:
    aka: boundary_owner
    about: Who owns a boundary fence
    reply: Check your deeds; there is no left-hand rule.
    says: |
      which fence is mine | is it always the left one | who's responsible for the boundary | what do T marks mean | can I make next door pay | how do I find who owns it | does the good side show ownership
  faq_max_height:
    aka: height_rules
    about: Permitted height
    reply: Two metres, or one beside a road.
    says: |
      how high can I go | is 7ft allowed | need planning for a tall one? | front garden height limit | does trellis count in the height | legal maximum | can I go taller for privacy
  faq_staining:
    aka: wood_treatment
    about: Painting or treating timber
    reply: Let new timber weather, then stain every two years.
    says: |
      should I paint it | is the wood pressure treated | best preservative | when can I stain new panels | creosote still ok? | how to stop rot | how often to recoat
  faq_hedgehog:
    aka: wildlife_gaps
    about: Gaps for wildlife
    reply: We cut hedgehog holes free.
    says: |
      can you leave a hedgehog hole | wildlife friendly options | will frogs get through | do you do hog highways | gap for small animals? | don't want to block the hedgehogs | gravel boards with an arch for critters
slots:
  style:
    kind: text
    aka: fence_type
    about: style of fence
    asks: What style? | Type of fence? | What does it look like?
    values: closeboard | larch lap | picket | featheredge | trellis | post and rail | chain link | slatted | hit and miss | willow hurdle | palisade | waney edge
    says: |
      it's {} | {} fencing | style is {} | the {} sort | match the {}
  post_type:
    kind: choice
    aka: post_material
    about: material for new posts
    asks: Which type of post? | Timber, concrete or steel? | What should hold it up?
    values:
      timber: timber | wooden | softwood
      concrete: concrete | cement | precast
      steel: steel | metal | galvanised
    implies:
      timber: the cheapest | most natural looking | something I can stain and nail into
      concrete: whatever lasts longest | the heavy grey slotted ones | the stone-like ones
      steel: the slimmest | those powder coated ones | DuraPost kind
    says: |
      {} posts | use {} | go with {} uprights | I'd like {} | in {} this time
  n_panels:
    kind: number
    range: 2 16
    aka: panel_count
    about: panels to replace
    asks: How many panels? | Number of bays? | How many sections are down?
    says: |
      {} panels | {} bays down | lost {} sections | panels, {} | {} panels to replace
  n_posts:
    kind: number
    range: 2 12
    aka: post_count
    about: posts to replace
    asks: How many posts? | Number of posts gone? | How many uprights have failed?
    says: |
      {} posts | {} uprights snapped | {} posts are rotten | posts, {} | need {} new posts
  client:
    kind: person
    aka: customer
    about: customer's name
    asks: Your name? | Who's the client? | Who do we address the quote to?
    says: |
      I'm {} | quote to {} | {} here | my name is {} | bill {}
  neighbour:
    kind: person
    aka: adjoining_owner
    about: person on the other side
    asks: Neighbour's name? | Who's next door? | Whose garden will we be stepping in?
    says: |
      neighbour is {} | {} lives next door | shared with {} | other side is {} | it backs on to {}
  take_old:
    kind: bool
    aka: disposal
    about: whether old fencing is removed
    asks: Shall we take the old fence? | Need disposal? | Want the rubbish gone?
    implies:
      true: cart the wreckage off | I can't get to the tip | leave nothing behind | clear it all please | don't want a pile left
      false: I'll keep the old bits | got a skip already | making planters from it | just stack it by the shed | no disposal needed
  survey_day:
    kind: date
    aka: visit
    about: day to view the job
    asks: Which day for the survey? | When can we look? | When are you about?
    says: |
      come {} | I'm in {} | look at it {} | {} suits | pop round {}
  gate_fault:
    kind: free
    aka: gate_problem
    about: what is wrong with the gate
    asks: What's the gate's fault? | What's wrong with it? | How is it misbehaving?
    values: |
      scrapes on the path | top hinge pulled out | swells every winter so we have to kick it open | bolt doesn't line up | bottom has gone soft and the boards are dropping off one by one | bangs all night | key turns but nothing happens | swings open by itself
    says: |
      problem is {} | with the gate, {} | fault being {} | thing is {} | what's up is {}
