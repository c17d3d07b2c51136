intents:
  find_cottage: {aka: SearchProperty, about: find a holiday cottage, form: area week_of sleeps weekly_budget amenities bringing_dog}
  report_issue: {aka: MaintenanceCall, about: report a problem during a stay, form: cottage issue urgency}
  ask_keys: {aka: KeySafe, about: how to get the keys}
  ask_linen: {about: whether bedding and towels are provided}
  ask_cleaning: {about: what to clean before leaving}
slots:
  area: {kind: region, about: where to stay, asks: "Which area?"}
  week_of: {kind: date, about: start of the holiday, asks: "Starting when?"}
  sleeps: {kind: number, about: people to sleep, asks: "For how many people?"}
  weekly_budget: {kind: money, about: most to pay for the week, asks: "What's your budget for the week?"}
  amenities: {kind: list, about: features wanted, asks: "Anything it must have?"}
  bringing_dog: {kind: bool, about: whether a dog is coming, asks: "Bringing a dog?"}
  cottage: {kind: title, aka: PropertyName, about: name of the cottage, asks: "Which cottage are you in?"}
  issue: {kind: free, about: what is wrong, asks: "What's wrong?"}
  urgency: {kind: choice, about: how soon it needs fixing, asks: "How urgent is it?", values: right now | today | after we leave}
chats:
- |
  find_cottage> mum's 70th, [nine](sleeps) of us want a week in [Cornwall](area), [hot tub](amenities) essential
  ? week_of
  > [May half term](week_of)
  ? bringing_dog
  affirm,answer> [she wont go anywhere without her spaniel](bringing_dog=true)
  ? weekly_budget
  > we paid 3k last year and it hurt, so [£2,200](weekly_budget)
  ! There's nothing in Cornwall at that price.
  > try [Devon](area)
- |
  report_issue> [water is pouring through the kitchen ceiling](issue) at [Puffin Lodge](cottage)
  ? urgency
  > [did you read what i wrote, immediately](urgency=right now)
  ! A plumber is going to Puffin Lodge.
  > sorry thats next door, we're [Little Puffin](cottage)
  ! Corrected.
  none> will we get money off for this
  ! The office will be in touch.
  human_handoff> no i want to talk to them myself
- |
  find_cottage> writing a novel, need a hideaway for [one](sleeps) with a [desk](amenities) and [log burner](amenities)
  ? area
  > [the where is irrelevant](area=any)
  ? week_of: It's quiet from January 10th. Would that work?
  affirm,answer> [bleak, perfect](week_of=January 10th)
  ? weekly_budget
  > [400 quid](weekly_budget). could live without [the fire](amenities-=log burner) if theres a [bath](amenities)
  ? bringing_dog
  ask_linen> would i have to lug my own sheets on the train
- |
  report_issue> not a big deal, just so you know [the toaster only browns one side](issue)
  ? cottage
  none> uh let me go look at the sign
  ? cottage
  > [The Old Forge](cottage)
  ? urgency: Shall I send someone today?
  deny,answer> no no, [sort it once we're gone](urgency=after we leave)
  ! Thanks for telling us.
  ask_cleaning> do we strip the beds on Sunday
- |
  find_cottage> we are family from Lyon, [5](sleeps) persons, we search a house from [8 August](week_of)
  ? area: We have houses in the Lake District and on the Norfolk coast.
  > [near the sea](area=Norfolk coast)
  ? amenities
  > [dishwasher](amenities), [garden](amenities), TV is not necessary
  ? bringing_dog
  deny,answer> [he stays with the neighbour](bringing_dog=false). maximum [1300 euros](weekly_budget)
  ! Five people from 8 August. Correct?
  deny,answer> grand-mere comes also, [6](sleeps)
- |
  report_issue> we're at [Bramble Barn](cottage) and something's up with the boiler
  ? issue
  > [radiators are cold and it flashes F22](issue)
  ? urgency
  > we're out walking so [any time before bed tonight](urgency=today)
  ! An engineer will come by six.
  ask_keys> can he get in without us, is the key box still 4410
  ! He has his own key.
  > change of plan, came back early and the baby's freezing, [send him asap](urgency=right now)
- |
  find_cottage> anything in [the Catskills](area) under [$1,500](weekly_budget) that takes [our two huskies](bringing_dog=true)
  ? sleeps
  > [3](sleeps) humans
  ? amenities
  > [sauna](amenities), [fenced yard](amenities), [lake access](amenities)
  ! No matches.
  > ok [forget my wishlist](amenities=none) and [the price limit too](weekly_budget=none)
  ? week_of
  > [Thanksgiving](week_of)
- |
  find_cottage> friends stayed with you in Pembrokeshire and raved about it
  ? area
  > [where they went](area=Pembrokeshire), obviously
  ? sleeps
  > must be [step free](amenities), my husband uses a frame
  ? sleeps
  > [four](sleeps), from [the 3rd of June](week_of)
  ? weekly_budget: Those start at £850. Set that as your budget?
  deny,answer> we can run to [£1,000](weekly_budget)
