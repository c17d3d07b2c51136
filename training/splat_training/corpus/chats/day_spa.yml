intents:
  massage.reserve: {aka: book_massage, about: book a massage, form: guest pressure minutes focusAreas oil startTime couples}
  package.gift: {aka: send_spa_day, about: send a spa package as a present, form: packageName guest sender}
  info.facilities: {aka: pool_and_sauna, about: which facilities guests can use}
  info.tipping: {about: whether to tip}
  info.whatToBring: {aka: robes_towels, about: what to bring}
slots:
  guest: {kind: person, aka: recipient, about: who has the treatment, asks: "Who is the treatment for?"}
  sender: {kind: person, aka: giftFrom, about: who the gift is from, asks: "Who is it from?"}
  packageName: {kind: title, about: name of the package, asks: "Which package?"}
  pressure: {kind: choice, about: massage pressure, asks: "What pressure?", values: light | medium | firm}
  minutes: {kind: number, aka: duration, about: length in minutes, asks: "How many minutes?"}
  focusAreas: {kind: list, about: areas to concentrate on, asks: "Any areas to focus on?"}
  oil: {kind: text, aka: scent, about: massage oil, asks: "Which oil?"}
  startTime: {kind: time, about: when it begins, asks: "What time?"}
  couples: {kind: bool, about: whether it is a massage for two, asks: "Is it a couples massage?"}
chats:
- |
  massage.reserve> ran a marathon yesterday, my [calves](focusAreas) and [hamstrings](focusAreas) need [90](minutes) minutes of help
  ? pressure
  > [use your elbows, make me cry](pressure=firm)
  ? oil
  > [they all smell alike to me](oil=any)
  ? couples
  deny,answer> [flying solo](couples=false), name's [Rafael Soto](guest)
  info.facilities> can I hit the steam room for 20 after
- |
  package.gift> [Nadia](guest) just finished chemo and I want to send her the [Total Reset](packageName)
  ? sender
  > [Auntie Bea](sender)
  ! Total Reset for Nadia from Auntie Bea.
  > the others want in, sign it [the Hamdan cousins](sender)
  info.whatToBring> will she need her own slippers
  ! No, we supply everything.
  thank> you're very kind
- |
  massage.reserve> anniversary treat, [me and my wife side by side](couples=true) around [4pm](startTime)
  ? minutes: We do 30, 60 or 120 minutes.
  > [go for the longest](minutes=120)
  ? oil
  > lavender makes her sneeze so [sweet orange](oil)
  ? guest
  > put it under [Imran Qureshi](guest)
  > sitter's delayed, push it an hour to [5pm](startTime)
- |
  massage.reserve> would like a massage, [I bruise like a peach so go easy](pressure=light)
  ? focusAreas
  > [scalp](focusAreas), [feet](focusAreas), [shoulders](focusAreas)
  ? startTime: 10:00 is free.
  affirm,answer> [lovely I'll take it](startTime=10:00)
  ? minutes
  > [45](minutes). on reflection I'm too ticklish for [feet](focusAreas-), do [hands](focusAreas)
  info.tipping> is 15% expected
- |
  package.gift> from [Jonas](sender) to [Annika](guest), a spa day
  ? packageName: Quiet Hour is a short visit and Dawn to Dusk is all day.
  > [she deserve the whole day](packageName=Dawn to Dusk)
  ! Dawn to Dusk for Annika from Jonas.
  > [take my name away](sender=none), it should be secret
  none> can you also send chocolates to her office
  ! Sorry, we can't.
  goodbye> ok tschüss
- |
  massage.reserve> booking [sixty](minutes) mins for my dad [Walter Obi](guest)
  ? pressure
  > he likes [eucalyptus](oil)
  ? pressure
  none> asking him now
  > he says [not too hard not too soft](pressure=medium)
  ? startTime: How's 8:30?
  deny,answer> he's not human before coffee. [11:30](startTime)
- |
  package.gift> nobody buys me presents so im gifting the [Rose Ritual](packageName) to myself
  ? guest
  > [Tanya Brooks](guest)
  ? sender
  > [also me lol](sender=Tanya Brooks)
  ! Rose Ritual for Tanya Brooks.
  > ooh just saw [Volcanic Glow](packageName) on your site, that instead
  bot_challenge> are u even real or am i oversharing to software
- |
  massage.reserve> desk job has wrecked my [upper back](focusAreas), need a rub with [coconut](oil) oil
  ? couples
  affirm,answer> [my flatmate wants in so sure](couples=true)
  ? startTime
  > [we're both off, no preference](startTime=any)
  ? minutes
  > [75](minutes), and [no special areas actually](focusAreas=none) just all over
  > [ditch the oil choice](oil=none) too, want to sniff them first
