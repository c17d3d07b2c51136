intents:
  meat.order: {aka: place_order, about: order meat to collect, form: cuts guests boned pickup_day name}
  hog_roast.book: {aka: spit_roast_hire, about: order a whole roast for an event, form: animal guests event_day drop_time serve_time}
  faq.provenance: {aka: which_farm, about: where the meat comes from}
  faq.freezing: {aka: can_i_freeze, about: whether meat can be frozen}
  faq.parking: {aka: where_to_park, about: parking near the shop}
slots:
  cuts: {kind: list, aka: items, about: meat wanted, asks: "What can we get you?"}
  guests: {kind: number, aka: headcount, about: how many are eating, asks: "How many are you feeding?"}
  boned: {kind: bool, aka: remove_bone, about: whether to take the bones out, asks: "Shall we take the bones out?"}
  pickup_day: {kind: date, about: day meat is collected from the shop, asks: "When will you call in?"}
  name: {kind: person, about: name on the order, asks: "What name is it?"}
  animal: {kind: choice, about: what goes on the spit, asks: "Which roast?", values: pig | lamb | goat}
  event_day: {kind: date, about: day of the event, asks: "When's the event?"}
  drop_time: {kind: time, aka: setup_at, about: when we arrive to set up, asks: "When can we set up?"}
  serve_time: {kind: time, aka: eat_at, about: when food is served, asks: "When do you want to eat?"}
chats:
- |
  meat.order> in-laws descending, [seven](guests) of us. after a [rib of beef](cuts) and some [chipolatas](cuts)
  ? boned
  deny,answer> [leave them in, that's where the flavour is](boned=false)
  ? pickup_day
  > eating on the 25th so [the 23rd](pickup_day)
  ? name
  > [Fenwick](name). oh and [goose fat](cuts)
  ! Rib of beef, chipolatas and goose fat for seven.
  > forgot to count myself, [eight](guests)
- |
  hog_roast.book> rugby club do on [14 September](event_day), [90](guests) hungry lads, want to eat at [6](serve_time)
  ? animal
  > [has to be crackling](animal=pig)
  ? drop_time
  > groundsman unlocks at [10](drop_time)
  ! Setting up at 10, serving at 6.
  > match might overrun so carve at [half six](serve_time)
  ! Changed.
  none> do you do a bar as well
- |
  meat.order> do me [oxtail](cuts), [cow foot](cuts) and [tripe](cuts) for [Saturday](pickup_day)
  ? guests
  faq.freezing> if it's plenty can I keep half in the freezer 2 months
  ? guests: Yes, it's all fresh. How many are you feeding?
  > [5](guests)
  ? name
  > [Mrs Campbell-Osei](name), and leave off [the last item](cuts-=tripe), the children won't eat it
  ? boned
  deny,answer> [how will I make soup then](boned=false)
- |
  hog_roast.book> For Greek Easter we want [whole lamb](animal=lamb) in our garden
  ? event_day
  > [20 April](event_day). You can come [7am](drop_time) and we sit down [1pm](serve_time)
  ? guests
  none> wait I count the cousins
  ! No hurry.
  > [34](guests) without the 2 babies
  ! Lamb for 34 on 20 April.
  > My father insists on [goat](animal=goat), sorry
- |
  faq.provenance> are your chickens local
  ! From a farm four miles away.
  meat.order> lovely, I'll have [chicken thighs](cuts), [filleted as I'm hopeless with a knife](boned=true)
  ? pickup_day: Would tomorrow suit?
  affirm,answer> [don't see why not](pickup_day=tomorrow)
  ? cuts: We also have smoked bacon or lamb merguez on offer.
  > [the spicy sausage thing](cuts=lamb merguez) please
  ? name
  > Jo's away so [Alun Rees](name) will fetch it
- |
  hog_roast.book> pricing up a spit for our wedding, roughly [120](guests)
  ? animal
  > [we'd be happy with any of them](animal=any)
  ? event_day
  > [June 7th next year](event_day)
  ? serve_time: We can serve at 4:30 or at 7:45.
  > [the evening one](serve_time=7:45)
  ? drop_time
  > [remove the headcount](guests=none) for now, RSVPs are chaos
- |
  meat.order> its [Big Kev](name), firing up the smoker [this arvo](pickup_day) so I'll swing by for [brisket](cuts) n [pork ribs](cuts)
  ? guests
  > [short ribs](cuts) instead of [the pork](cuts-=pork ribs) actually
  ? guests
  > [a dozen](guests)
  ? boned
  > [up to you mate](boned=any)
  ! Ready at 3.
  faq.parking> anywhere out the front for a ute and trailer
- |
  meat.order> Could you put by [venison haunch](cuts) and [pheasant](cuts) for [New Year's Eve](pickup_day)
  ? boned
  affirm,answer> [If you'd be so kind](boned=true)
  ? name
  > Oh dear, our guests are vegetarian bar one. [Strike the lot](cuts=none)
  ? cuts
  > A single [sirloin steak](cuts), for [Lady Pemberton](name)
  ! One sirloin steak for New Year's Eve.
  > You shut early then, don't you. [The 30th](pickup_day) is safer
