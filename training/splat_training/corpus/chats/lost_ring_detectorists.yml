intents:
  request_search: {aka: find_my_item, about: get a metal detectorist to search for something lost, form: item metal ground lost_date search_date town own_land reward}
  volunteer: {aka: join_finders, about: join as a volunteer searcher, form: town gear}
  faq_success_rate: {aka: odds, about: how often things are found}
  faq_callout_fee: {about: what a search costs}
  faq_depth: {aka: detector_range, about: how deep detectors can sense}
slots:
  item: {kind: text, aka: lost_object, about: what was lost, asks: "What have you lost?"}
  metal: {kind: choice, about: what it is made of, asks: "What metal is it?", values: gold | silver | steel}
  ground: {kind: choice, aka: search_surface, about: where it was lost, asks: "What sort of ground?", values: sand | grass | water | snow}
  lost_date: {kind: date, about: when it was lost, asks: "When did you lose it?"}
  search_date: {kind: date, aka: visit_day, about: when to search, asks: "When shall we search?"}
  town: {kind: city, about: town of the search, asks: "Which town?"}
  own_land: {kind: bool, aka: is_landowner, about: whether the user owns the land, asks: "Is it your own land?"}
  reward: {kind: money, about: reward offered to the finder, asks: "Are you offering a reward?"}
  gear: {kind: list, about: equipment the volunteer has, asks: "What gear do you have?"}
chats:
- |
  request_search> [wedding band](item) flew off [while I was building a castle with the kids by the tide line](ground=sand) at [Tenby](town) [yesterday](lost_date)
  ? metal
  > [18 carat, the yellow sort](metal=gold)
  ? own_land
  deny,answer> [ha I wish I owned a beach](own_land=false)
  ? search_date: Low tide is early tomorrow. Shall we go then?
  affirm,answer> [I'll be there with bells on](search_date=tomorrow)
  faq_success_rate> be honest, what are my chances
- |
  request_search> dropped my [truck keys](item) somewhere in the yard
  ? ground
  > [we got 14 inches of powder overnight](ground=snow)
  ? own_land
  affirm,answer> [me and the mortgage company](own_land=true)
  ? reward
  > [$75](reward), a new fob is $400
  ? town
  > [Duluth](town). wife says [no reward, take that back off](reward=none), she'll make you lunch
- |
  volunteer> Retired, [Whitby](town) based, and I'd like to put my hobby to some use
  ? gear
  > [Equinox 800](gear), a [pinpointer](gear), [waders](gear)
  ! Thanks, all three noted.
  > Come to think of it [those last ones leak](gear-=waders), don't list them. I do have a [scoop](gear)
  none> Is there a club for Roman coins round here
  ! I don't know of one.
  goodbye> Right you are, bye now
- |
  faq_depth> will your machine pick up something under a metre of lake
  ! Yes, ours are submersible.
  request_search> then please come [Sunday](search_date), my [anklet](item) is gone since [Thursday](lost_date), [I was swimming](ground=water)
  ? metal
  > [it has 925 stamped and goes black if i dont polish](metal=silver)
  ? own_land
  deny,answer> [belongs to the municipality](own_land=false)
  ? reward: Some people offer 20 euros. Would you like to?
  affirm,answer> [gladly](reward=20 euros)
- |
  request_search> My mother's [mangalsutra](item) fell during a function on [14th Nov](lost_date)
  ? ground
  > [On the lawn only](ground=grass)
  ? own_land
  affirm,answer> [It is in our family since three generations](own_land=true)
  ? search_date
  > [Whichever day your person is free](search_date=any)
  ? town
  > [Mysuru](town). She is now unsure which day it went missing, so [please remove that date](lost_date=none)
  faq_callout_fee> Any charges if nothing is found?
- |
  request_search> lost my [dog tags](item) [mid pitch at footy training](ground=grass), [stainless](metal=steel)
  ? search_date: Wednesday or Saturday?
  > [not the weekend one, there's games on](search_date=Wednesday)
  ? own_land
  deny,answer> [council oval mate](own_land=false)
  ? reward: Put down a $50 reward?
  deny,answer> bit steep, [$30](reward)
  ! Searching Wednesday, $30 reward.
  > [scrub the day](search_date=none), just got rostered on
- |
  request_search> this is embarrassing. I threw my [engagement ring](item) in a row
  ? ground
  > [it went plop off the end of the jetty](ground=water)
  ? metal
  > [silver](metal=silver) I think
  ? lost_date
  > [New Year's Eve](lost_date). actually [don't record a metal](metal=none), he never told me and I'm guessing
  ? reward
  > [£100](reward) if you never tell him
- |
  greet,volunteer> hey, how do i sign up to help find stuff
  ? town
  > moving from Tampa to [Sarasota](town) so put the new one
  ? gear
  > [Garrett Ace](gear) and a [sifter](gear)
  ! Got it.
  > both are my roommates and he's keeping them, so [zero gear really](gear=none)
  bot_challenge> is anyone actually reading this
