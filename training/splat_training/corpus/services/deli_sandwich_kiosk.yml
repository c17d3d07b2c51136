intents:
  make_sandwich:
    aka: byo | customSub
    about: Build a sandwich
    form: filling bread cheese toppings length toasted
    reply: Coming right up.
    says: |
      I want a sandwich | can I build my own | lunch order, haven't picked the bread | hook me up with a sub
      {filling} and {cheese} on {bread} | Can I get a {length} {filling} with {toppings}, [run through the oven](toasted=true)
      Alright I've been thinking about this all morning, {bread}, pile on the {filling}, a little {cheese}, and finish it with {toppings}
      {bread} with {filling}, [keep it cold](toasted=false) | do me a {filling} [big enough for two meals](length=whole)
      {cheese}, {toppings} and {filling} on a {length} | I'll have {toppings} on my {filling} sandwich | melt some {cheese} over {filling} in a sub
  slice_to_go:
    aka: deli_counter | coldCuts
    about: Order sliced meat by weight to take home
    form: filling amount ready_at leaving_at
    reply: It'll be in the cooler by the register.
    says: |
      I need cold cuts | can you slice some meat while I shop | deli counter order, not sure how much | I want lunch meat for the week
      {amount} of {filling} | slice me {amount} {filling} for {ready_at}
      I'm doing the rest of my shopping and have to be out the door by {leaving_at}, so could you have {amount} of the {filling} wrapped by {ready_at}
      {filling} by weight, {amount}, and some {cheese} | I leave at {leaving_at} and need {filling} sliced
      have {amount} waiting at {ready_at} | wrap up some {filling} to take home at {ready_at} | {ready_at} for {amount} of {filling} since my ride goes at {leaving_at}
  usual:
    aka: reorder_last
    about: Repeat the previous order
    reply: Same as last time, you got it.
    says: same as last time | you know what I like | repeat my previous one | my regular | do that again | what I had before was perfect, one more | reorder my favorite
  ticket_status:
    aka: my_number
    about: Asks if the order is ready
    reply: Your number shows on the board when it's up.
    says: did you call me yet | how long's it gonna be | what number are you on | is mine done | I think you skipped me | am I next | been standing here a while
  allergens:
    aka: faq_allergy
    about: Asks about allergens
    reply: The allergen binder is at the counter, and we'll change gloves on request.
    says: do you use the same slicer for everything | I'm celiac, is it safe | any nuts in the kitchen | can you change gloves | where's the ingredient list | what has dairy in it | my kid can't have sesame
slots:
  filling:
    kind: text
    aka: meat | protein
    about: the meat
    asks: Which meat? | What's the main filling?
    values: pastrami | smoked turkey | roast beef | Genoa salami | Black Forest ham | mortadella | corned beef | capicola | buffalo chicken | liverwurst | prosciutto | bologna | soppressata | honey maple ham | Ovengold | pepperoni | tongue | London broil
    says: |
      the meat is {} | I'll go with {} | load it with {} | I want the {}
    answers: |
      I had tuna yesterday so {} | {}, if it's lean | eh, gimme {}
    changes: |
      change the meat to {} | {} instead of the {old}
  bread:
    kind: text
    aka: roll
    about: the bread
    asks: What bread? | On what?
    values: rye | sourdough | a kaiser roll | whole wheat | ciabatta | pumpernickel | a hero | an everything bagel | focaccia | marble rye | a spinach wrap | white | Dutch crunch | a baguette | nine grain | a pretzel bun
    says: |
      on {} | for bread, {} | put it on {} | use {}
    answers: |
      out of brioche? then {} | {} if it's fresh | let's do {}
    changes: |
      switch the bread to {} | on {}, not {old}
    any: whatever's freshest
  cheese:
    kind: text
    aka: cheese_type
    about: the cheese
    asks: Which cheese? | What cheese with that?
    values: Swiss | provolone | American | pepper jack | sharp cheddar | muenster | fresh mozzarella | havarti | smoked gouda | brie | Colby | horseradish cheddar | Cooper Sharp | fontina | Jarlsberg | blue cheese
    says: |
      with {} | for cheese, {} | add a slice of {} | the cheese is {}
    answers: |
      feta's too salty, {} | {} goes with that, right | just {}
    changes: |
      make the cheese {} | trade the {old} for {}
    any: any cheese works
  toppings:
    kind: list
    aka: fixings
    about: vegetables and dressings
    asks: What toppings? | What else on it?
    values: lettuce | tomato | red onion | hot peppers | oil and vinegar | sauerkraut | Russian dressing | pickles | spicy mustard | mayo | arugula | black olives | oregano | roasted peppers
    says: |
      top it with {} | throw on {} | dress it with {} | plenty of {}
    answers: |
      skip the sprouts, just {} | {} and that's it | oh, {} for sure
    changes: |
      add {} | put {} on too | no {old} after all | take off the {old} | {} instead of {old}
  amount:
    kind: text
    aka: weight
    about: how much meat to slice
    asks: How much? | What weight?
    values: half a pound | a pound | a quarter pound | 2 lbs | three quarters of a pound | 8 ounces | a pound and a half | 12 oz | 1/2 lb | ten slices | a third of a pound | 200 grams | three pounds | a dozen slices | 1.25 lb | six ounces
    says: |
      I need {} | weigh out {} | give me {} of it | slice {}
    answers: |
      five pounds went bad last time so {} | about {}, a little over is fine | {} oughta do
    changes: |
      make it {} by weight | {} rather than {old}
  length:
    kind: choice
    aka: size
    about: half or whole sandwich
    asks: Half or whole? | What size?
    values:
      half: half | six inch | shortie
      whole: whole | footlong | full size
    implies:
      half: I'm not that hungry | the smaller one | I could never finish the big one | just a light bite
      whole: big enough for two meals | I skipped breakfast | not the little one | we're splitting it so go big
    says: |
      make it a {} | a {} sub | size is {} | I'll take a {}
    answers: |
      a {} is good | {} today | better be a {}
    changes: |
      change it to a {} | a {}, not a {old}
  toasted:
    kind: bool
    aka: heated
    about: whether to toast it
    asks: Want it toasted? | Should we heat it?
    implies:
      true: run it through the oven | I like it warm and melty | can't eat it cold | wouldn't hurt to press it
      false: keep it cold | don't heat it | it's fine as it is, it's for later | I like my bread soft
  ready_at:
    kind: time
    aka: pickup_time
    about: when it should be ready
    asks: When should it be ready? | What time will you grab it?
    says: |
      have it ready at {} | I'll grab it at {} | wrapped by {} | pickup at {}
    answers: |
      I was thinking 9:10 but {} is better | {} or so | can you do {}
    changes: |
      have it ready {} instead | pickup at {}, not {old}
    any: whenever you get to it
  leaving_at:
    kind: time
    aka: must_leave
    about: when the customer has to leave the store
    asks: When do you have to leave? | How late can you stay?
    says: |
      I have to leave at {} | my ride goes at {} | I'm out the door by {} | I can't stay past {}
    answers: |
      my shift's at 7:45 so {} | {} at the latest | meter runs out at {}
    changes: |
      I actually have to leave at {} | I'm leaving {} now, not {old}
remarks: I've been coming here 20 years | Sal used to give me a free slice | Katz's charges $28 now | the Mets play at 7 | my doctor wants me eating salads | I drove in from Yonkers
unsupported: where's the laundry detergent | can I order a birthday cake | do you cash checks | my cart has a bad wheel | do you deliver | can I return this milk
