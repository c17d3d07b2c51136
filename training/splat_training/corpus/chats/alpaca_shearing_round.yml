intents:
  book_shearing: {aka: join_round, about: book the travelling shearer, form: county alpacas llamas breed shear_date husbandry has_power under_cover}
  sell_fleece: {aka: fibre_offer, about: sell fleeces to us, form: breed asking_price county}
  faq_restraint: {aka: is_it_humane, about: how animals are held while shorn}
  faq_per_head: {about: price per animal}
  faq_how_often: {about: how often shearing is needed}
slots:
  county: {kind: region, aka: area, about: county of the farm, asks: "Which county?"}
  alpacas: {kind: number, about: number of alpacas, asks: "How many alpacas?"}
  llamas: {kind: number, about: number of llamas, asks: "How many llamas?"}
  breed: {kind: choice, aka: coat_type, about: fleece type, asks: "Fluffy huacaya or long-locked suri?", values: huacaya | suri | mixed}
  shear_date: {kind: date, about: shearing day, asks: "Which date?"}
  husbandry: {kind: list, aka: extra_jobs, about: other jobs done at the same time, asks: "Any other jobs while they're down?"}
  has_power: {kind: bool, aka: mains_available, about: whether there is electricity at the pen, asks: "Is there power at the pen?"}
  under_cover: {kind: bool, about: whether there is a roofed place to shear, asks: "Can we work under cover?"}
  asking_price: {kind: money, about: price wanted per kilo, asks: "What do you want per kilo?"}
chats:
- |
  book_shearing> my [five](alpacas) alpacas are melting and so are the [two](llamas) llamas. we're in [Shropshire](county)
  ? breed
  > [they look like walking teddy bears](breed=huacaya)
  ? has_power
  deny,answer> [nearest socket is three fields away](has_power=false)
  ? husbandry: Toenails as well?
  affirm,answer> [oh would you](husbandry=Toenails)
  ? under_cover
  affirm,answer> [I'll clear out the hay barn](under_cover=true)
- |
  sell_fleece> Have 30 kg of fibre to shift, [hangs in silky dreadlocks](breed=suri)
  ? asking_price
  > The mill offered 8 but I want [£14](asking_price)
  ? county: We could do £11. And where are you?
  > [Meet you there then](asking_price=£11). [Powys](county)
  ! £11 a kilo, from Powys.
  > On reflection [take my price off the table](asking_price=none) until it's been graded
  goodbye> Speak soon
- |
  faq_restraint> i saw a video where they were tied down, is that normal
  ! Yes, soft ropes keep them safe for a few minutes.
  book_shearing> ok. first timer, [3](alpacas) boys need doing
  ? shear_date: We pass you on 8 May and 2 June.
  > [before it gets hot, so the first](shear_date=8 May)
  ? under_cover
  deny,answer> [just a field and a hedge im afraid](under_cover=false)
  ? has_power
  affirm,answer> [extension lead reaches](has_power=true)
- |
  book_shearing> Put us on the [Cumbria](county) round with [teeth](husbandry), [vitamin jabs](husbandry) and [worming](husbandry)
  ? alpacas
  > Llamas [4](llamas), alpacas [26](alpacas)
  ? breed
  > [Some of each](breed=mixed)
  ? shear_date
  > Vet's already done [the injections](husbandry-=vitamin jabs) so knock those off
  faq_per_head> Is there a discount over 25?
- |
  book_shearing> we run a trekking place and need the herd clipped before [half term](shear_date)
  ? has_power
  affirm,answer> [shed's fully wired](has_power=true)
  ? alpacas
  > [eleven](alpacas)
  ? llamas
  > some are being sold actually, [don't hold me to that number, wipe it](alpacas=none)
  none> know anyone who wants a grumpy gelding
- |
  book_shearing> inherited [one](llamas) llama with the house. he resembles a sofa. help
  ? county
  > [County Clare](county)
  ? under_cover
  deny,answer> [storm had the roof off](under_cover=false)
  ? shear_date: Would 27 April do?
  affirm,answer> [grand so](shear_date=27 April)
  faq_how_often> is this a yearly thing now
- |
  book_shearing> shearing for [7](alpacas) please, [the crimpy puffball kind](breed=huacaya), plus [microchipping](husbandry) and [fleece sampling](husbandry)
  ? shear_date
  > [we're retired, all days are alike](shear_date=any)
  ? has_power
  deny,answer> [off grid here](has_power=false)
  ! Seven, with both jobs and our generator, comes to 410.
  > ouch. [haircuts only then](husbandry=none)
  ! That's 245. Go ahead?
  affirm> that's more like it
- |
  greet> Kia ora
  book_shearing> after a shearer in [Waikato](county) on [Nov 9](shear_date)
  ? under_cover
  affirm,answer> [old woolshed's dry as](under_cover=true)
  ? husbandry: Want their teeth trimmed?
  deny> yeah nah
  ? alpacas
  > [sixteen](alpacas). two are due to give birth that week tho so [flag that date](shear_date=none), I'll find another
