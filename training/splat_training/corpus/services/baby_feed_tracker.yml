intents:
  log_feed:
    aka: addFeed | fed_baby
    about: Note a feed
    form: baby feed_type start_time end_time amount_ml spat_up
    reply: Feed saved.
    says: |
      just fed her | another feed done | he's finally full | log feed, one handed sorry
      {baby} had {amount_ml}ml of {feed_type} | fed from {start_time} to {end_time} | {feed_type} at {start_time}, [half came back up](spat_up=true)
      so tired. {baby} started {start_time} finished {end_time} | grandma here, gave {baby} {feed_type}, [it all stayed down](spat_up=false)
      {baby} [latched on the left](feed_type=breast) at {start_time} | {amount_ml} ml, done by {end_time}
      forgot to add the {start_time} feed, {feed_type}, {amount_ml} mls | [mixed up some powder](feed_type=formula) and {baby} drank {amount_ml} ml | {baby} dozed off at {end_time} after {feed_type}
  log_milestone:
    aka: firstTime | add_memory
    about: Note a developmental first
    form: baby milestone place
    reply: Added to the baby book.
    says: |
      omg she did something new | add a milestone | one for the baby book | big first today | never want to forget this moment
      {baby} managed {milestone}! | {milestone} at {place} today | save {milestone} for {baby} | we were at {place} and {baby} had a big first
  faq_share:
    aka: add_caregiver
    about: Sharing the log with another carer
    reply: Invite carers from the Family tab.
    says: |
      can my husband log too | share with the nanny | two phones one baby? | how do I invite someone | does it sync with my partner | give daycare access | add another parent
  faq_twins:
    aka: multiple_children
    about: Tracking more than one baby
    reply: Add a profile for each child.
    says: |
      does it work for twins | can I track two babies | add a sibling how | triplets?? | separate logs per child | is there a limit on kids | second baby due, need a new account?
  faq_milk_storage:
    aka: keep_milk
    about: How long milk keeps
    reply: See the storage chart under Help.
    says: |
      how long does pumped milk keep | can I reuse a half bottle | is it ok left out | freezing milk rules | make bottles ahead? | thawed milk lasts how long | fridge time for expressed
  faq_enough:
    aka: intake_worry
    about: Whether the baby is getting enough
    reply: Your midwife or health visitor can check weight gain.
    says: |
      is she eating enough | how much should a newborn drink | worried he's underfed | how many feeds a day is normal | signs of enough milk | are these totals low | always hungry, is that ok
slots:
  baby:
    kind: first_name
    aka: child
    about: baby's name
    asks: Which baby? | Who was it? | Which little one?
    says: |
      it was {} | for {} | baby {} | this is {}'s | on the log for {}
  feed_type:
    kind: choice
    aka: method
    about: what the baby had
    asks: What type of feed? | Breast, formula or solids? | What did they have?
    values:
      breast: breast milk | breast | mum's milk
      formula: formula | infant formula | formula milk
      solids: solids | solid food | baby food
    implies:
      breast: I nursed her | left side then right | best latch yet
      formula: mixed from the tin | a few scoops of Aptamil | the powdered stuff
      solids: mashed banana | messiest spoonful of carrot ever | porridge in the high chair
    says: |
      had {} | it was {} | gave {} | {} this time | type {}
  start_time:
    kind: time
    aka: t_start
    about: when the feed began
    asks: Start time? | When did it begin? | From when?
    says: |
      started {} | began at {} | from {} | sat down to feed at {} | first sip at {}
  end_time:
    kind: time
    aka: t_end
    about: when the feed finished
    asks: End time? | When were they done? | Until when?
    says: |
      finished {} | until {} | done by {} | stopped at {} | ended {}
  amount_ml:
    kind: number
    range: 20 240
    aka: volume
    about: millilitres taken
    asks: What amount? | How many ml? | How much went down?
    says: |
      {} ml | took {} mls | drank {}ml | got through {} millilitres | about {} ml in total
  spat_up:
    kind: bool
    aka: reflux
    about: whether milk came back up
    asks: Any spit-up? | Was baby sick afterwards? | Did any come back?
    implies:
      true: spat up loads | it's all down my shirt | bit of sick after | needed a full outfit change | half came back
      false: kept it all down | no spit up | muslin stayed clean | just a dry burp | wasn't sick at all
  milestone:
    kind: text
    aka: achievement
    about: the new thing done
    asks: Which milestone? | What did they do? | What's the big news?
    values: rolling over | a first smile | sitting up | crawling | waving bye bye | first steps | saying Dada | clapping | a proper giggle | pulling to stand | sleeping through | holding a spoon
    says: |
      managed {} | the milestone is {} | we got {} | new trick is {} | surprised us with {}
  place:
    kind: text
    aka: where
    about: where it happened
    asks: In what place? | Where were you? | Where did it happen?
    values: Nana's house | daycare | the park | home | IKEA | baby group | the beach | Auntie Jo's | the clinic | Rhyme Time | Center Parcs | the cafe
    says: |
      at {} | we were at {} | happened at {} | while visiting {} | place was {}
