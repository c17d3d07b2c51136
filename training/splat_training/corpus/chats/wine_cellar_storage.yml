intents:
  store_wine: {aka: open_locker, about: put wine into storage, form: holder cases locker needs_collection declared_value}
  withdraw_wine: {aka: call_off_stock, about: take wine out of storage, form: account_no wines collector out_date}
  faq_conditions: {aka: temperature, about: cellar temperature and humidity}
  faq_term: {aka: minimum_stay, about: minimum storage period}
  faq_visits: {aka: see_my_wine, about: visiting the cellar}
slots:
  holder: {kind: person, aka: owner, about: account holder, asks: "Whose account is it?"}
  collector: {kind: person, about: who fetches the wine, asks: "Who's picking it up?"}
  cases: {kind: number, about: cases to store, asks: "How many cases?"}
  locker: {kind: choice, aka: space_type, about: type of space, asks: "Shared rack, cage or vault?", values: rack | cage | vault}
  needs_collection: {kind: bool, about: whether we fetch the wine from them, asks: "Shall we collect it?"}
  declared_value: {kind: money, about: what the wine is worth, asks: "Roughly what's it worth?"}
  account_no: {kind: code, about: account number, asks: "Account number?"}
  wines: {kind: list, about: wines to take out, asks: "Which wines?"}
  out_date: {kind: date, about: day the wine leaves, asks: "For when?"}
chats:
- |
  store_wine> downsizing, [18](cases) cases need a home
  ? locker
  > [happy to share](locker=rack)
  ? needs_collection
  affirm,answer> [my back says yes](needs_collection=true)
  ? declared_value
  > paid 4k, worth [£7,000](declared_value) now
  ? holder
  > [Alistair Finch](holder)
- |
  withdraw_wine> need my [Barolo](wines) and [Chablis](wines) out [Friday](out_date)
  ? account_no
  > [CW118](account_no)
  ? collector
  > [Sam Reyes](collector), account's under [Carmen Reyes](holder)
  ! Barolo and Chablis, Friday.
  > no fish course now, leave [the white](wines-=Chablis)
  ! Just the Barolo. OK?
  affirm> just so
- |
  faq_conditions> steady 12 degrees down there?
  ! All year round.
  store_wine> then ill take a [cage](locker=cage)
  ? cases
  > 72 bottles, so [six](cases)
  ? needs_collection
  deny,answer> [fits in my boot](needs_collection=false)
  ? declared_value
  faq_term> am i tied in for a year
- |
  withdraw_wine> [Henrik Dahl](holder) here, taking out the [port](wines)
  ? collector
  > [myself](collector=Henrik Dahl)
  ? out_date: 20 Dec or 23 Dec?
  > [nearer christmas](out_date=23 Dec)
  ? account_no
  none> never remember it, hold on
  ? account_no
  > [CW047](account_no), and the [Sauternes](wines) too
- |
  store_wine> inherited about [£25k](declared_value) of claret, need storage
  ? locker: For that I'd suggest the vault.
  affirm,answer> [better safe than sorry](locker=vault)
  ? holder
  > was Uncle Rex's, put [Imogen Shaw](holder)
  ? cases
  > [31](cases). [strike the value](declared_value=none), only a guess
  ? needs_collection
  none> could you auction it for me
- |
  withdraw_wine> sending [Tariq](collector) for some bottles [tomorrow](out_date)
  ? wines
  > [Rioja](wines), [Krug](wines)
  ? account_no
  > he's ill, [Noor](collector) will come
  ? account_no
  > [CW390](account_no)
  ! Rioja and Krug ready for Noor.
  > [put them both back](wines=none), ill choose tonight
- |
  store_wine> room for [4](cases) cases? [ill drop them off](needs_collection=false)
  ? locker
  > [makes no odds](locker=any)
  ? holder
  faq_visits> can i pop in sundays to look
  ? holder: By appointment. Account name?
  > [Joon Park](holder)
  ! 4 cases for Joon Park.
  > just bought more, [7](cases)
- |
  withdraw_wine> withdrawal on [CW265](account_no)
  ? wines
  > the [2015 Shiraz](wines), not the 2018
  ? out_date
  > [any time next week or after, no rush](out_date=any)
  ? collector: Is Beth Lowry collecting as usual?
  affirm,answer> [who else](collector=Beth Lowry)
  ! All arranged.
  thank> much obliged
