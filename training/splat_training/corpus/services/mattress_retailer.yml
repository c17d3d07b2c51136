intents:
  buy_mattress:
    aka: purchase | orderBed
    about: Buy a mattress
    form: bed_size firmness ship_addr haul_away
    reply: Your mattress is ordered.
    says: |
      springs are poking me, time for a new one | need something to sleep on | ready to order | furnishing the guest room
      {firmness} {bed_size} please | a {bed_size} to {ship_addr} | I'll take a {bed_size}, [and get rid of my old one](haul_away=true) | want one [like sleeping on a cloud](firmness=soft) | ship a {firmness} one to {ship_addr} | new {bed_size} mattress
  trial_return:
    aka: end_trial | sleepTrialRefund
    about: Return a mattress during the sleep trial
    form: order_num nights feedback
    reply: We'll pick it up and refund you.
    says: |
      gave it a fair shot, not for me | come get this thing | using the 100 night guarantee | I sleep worse than before, refund
      {nights} nights in and I hate it | return {order_num} | take it back, {feedback} | {order_num}, tried {nights} nights, want out | ending my trial because {feedback} | refund on {order_num} pls
  price_match:
    aka: beat_price | matchCompetitor
    about: Match a lower price seen elsewhere
    form: rival our_price their_price
    reply: We'll verify it and match the price.
    says: |
      saw it cheaper elsewhere | will you match | other guys are undercutting you | can you beat a quote
      {rival} has it for {their_price} | you want {our_price}, they want {their_price} | match {rival}? | found it at {their_price} | why pay {our_price} when {rival} is less | {their_price} at {rival} vs your {our_price}
  ask_smell:
    aka: off_gassing
    about: New mattress odor
    reply: The smell is harmless and fades in three days.
    says: |
      it smells like chemicals | how long does the odor last | bedroom stinks since unboxing | are the fumes safe | should I air it out | weird plastic whiff | off gassing normal?
  ask_expand:
    aka: unboxing_time
    about: How long it takes to expand
    reply: It reaches full height in 24 hours.
    says: |
      still flat at the corners | can I sleep on it tonight | how long to puff up | just unrolled it and it's thin | when is it full height | hasn't risen yet | wait time after opening?
  ask_base:
    aka: frame_compat
    about: Which bed bases are suitable
    reply: Any flat or slatted base works.
    says: |
      do I need a box spring | ok on slats? | can it go on the floor | works with adjustable frames? | will my old base do | what goes under it | platform bed fine?
slots:
  bed_size:
    kind: text
    aka: size
    about: mattress size
    values: twin | twin XL | full | queen | king | California king | split king | crib size | short queen | small double
    asks: What size? | How big is your frame?
    says: |
      a {} | our bed is a {} | size {} | frame takes a {}
  firmness:
    kind: choice
    aka: feel
    about: how firm it is
    asks: Which firmness? | How should it feel?
    values:
      soft: soft | plush
      medium: medium | balanced
      firm: firm | hard
    implies:
      soft: I want to sink in | like a marshmallow
      medium: somewhere in between | neither squishy nor stiff
      firm: no give at all | like a board
    says: |
      I like it {} | {} feel | the {} model | go {}
  ship_addr:
    kind: address
    aka: address
    about: delivery address
    asks: Shipping address? | Where's it headed?
    says: |
      ship to {} | I'm at {} | deliver to {} | house is {}
  haul_away:
    kind: bool
    aka: remove_old
    about: whether to remove the old mattress
    asks: Need haul-away? | Should we take the old one?
    implies:
      true: take the old one | I can't get it to the dump myself | removal please | I want the lumpy one gone
      false: keeping the old one | it's going to my brother | nothing to remove | the room's empty
  order_num:
    kind: code
    aka: conf
    about: order number
    values: MZ-%%%%%% | Z%%%%%
    asks: Order number? | What's on your confirmation?
    says: |
      order {} | confirmation {} | purchase no {} | it's under {}
  nights:
    kind: number
    range: 5 99
    aka: nights_slept
    about: nights tried
    asks: How many nights so far? | How long have you slept on it?
    says: |
      {} nights | slept on it {} times | it's been {} days | on night {}
  feedback:
    kind: free
    aka: return_why
    about: why it didn't suit
    values: |
      I wake up drenched in sweat every single night | my lower back aches until lunchtime now | the edge collapses when I sit to put my socks on
      I feel every move my husband makes and we both roll into the middle | my arm goes numb when I lie on my side
    asks: Any feedback? | What didn't work for you?
    says: |
      the trouble is {} | reason being {} | honestly {} | my issue is {}
  rival:
    kind: company
    aka: competitor
    about: store with the lower price
    asks: Which competitor? | Where did you see it?
    says: |
      saw it at {} | {} sells it | the ad is from {} | over at {}
  our_price:
    kind: money
    range: 600 1800
    aka: listed
    about: price on our site
    asks: What's our price? | What are we charging?
    says: |
      yours is {} | you charge {} | your site says {} | you quoted {}
  their_price:
    kind: money
    range: 400 1400
    aka: comp_price
    about: the competitor's price
    asks: What's their price? | How low did you find it?
    says: |
      theirs is {} | they charge {} | elsewhere it's {} | the other store wants {}
