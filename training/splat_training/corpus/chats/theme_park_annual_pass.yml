intents:
  moveParkDay: {aka: change_reservation, about: move a reserved park visit, form: passNumber bookedDay newDay guests}
  renewPass: {aka: extend_membership, about: renew an annual pass, form: passNumber tier perks payMonthly}
  replaceCard: {aka: lost_pass, about: replace a lost pass card, form: holderFirstName holderLastName pickupTime}
  faqBlackoutDates: {about: days when passes are not valid}
  faqHeightLimits: {aka: ride_restrictions, about: how tall riders must be}
  faqOutsideFood: {about: bringing food in}
slots:
  passNumber: {kind: code, about: number of the pass, asks: "What's your pass number?"}
  bookedDay: {kind: date, aka: original_date, about: day reserved at present, asks: "Which day are you booked for?"}
  newDay: {kind: date, about: day to move the visit to, asks: "Which day would you like instead?"}
  guests: {kind: number, aka: party_size, about: people coming, asks: "How many are coming?"}
  tier: {kind: choice, about: pass level, asks: "Silver, gold or platinum?", values: silver | gold | platinum}
  perks: {kind: list, aka: bolt_ons, about: extras on the pass, asks: "Any extras?"}
  payMonthly: {kind: bool, about: whether to pay in instalments, asks: "Pay monthly?"}
  holderFirstName: {kind: first_name, about: pass holder's first name, asks: "Pass holder's first name?"}
  holderLastName: {kind: last_name, about: pass holder's surname, asks: "And last name?"}
  pickupTime: {kind: time, about: when the new card is collected, asks: "What time will you collect it?"}
chats:
- |
  moveParkDay> chickenpox has struck. can we do [the 24th](newDay) instead of [the 10th](bookedDay), [4](guests) of us, pass [AP-558120](passNumber)
  ! Moving 4 guests to the 24th.
  > nan wants to come so [5](guests)
  faqHeightLimits> youngest is 102cm, can she go on the dragon
  ! She needs to be 110cm.
  > she'll be gutted. oh the 24th is swimming, [the 25th](newDay)
  affirm> yep book it
- |
  renewPass> re-up [7720045](passNumber) at [the top level](tier=platinum) with [parking](perks) and [photo package](perks), [split into payments](payMonthly=true)
  ! That's $96 a month.
  > oof. [one level down](tier=gold)
  faqBlackoutDates> does that one lock me out July 4
  ! No, only Christmas week.
  > cool. trade the [photo package](perks-) for [drink refills](perks)
  thank> sweet thanks
- |
  replaceCard> my son's card flew off on the coaster, he's [Idris](holderFirstName) [Warsame](holderLastName), we can come to the desk at [2.30](pickupTime)
  ! A new card for Idris Warsame at 2.30.
  > they'd swapped cards apparently so the lost one is his sister's, [Hodan](holderFirstName)
  > and this queue is long, say [3.15](pickupTime)
  none> has anyone handed in a blue cap
  ! Please ask at guest services.
  goodbye> will do bye
- |
  moveParkDay> want to postpone our visit
  ? bookedDay
  > to [next Sunday](newDay) if possible
  ? bookedDay: I see bookings on 2nd October and 30th October. Which one is moving?
  > [the nearer one](bookedDay=2nd October). we are [seven](guests) including 2 kids
  ? passNumber
  > [WL90417](passNumber)
  faqOutsideFood> can we carry theplas and water
- |
  greet> Hi there
  renewPass> Got your email that my pass lapses in 9 days
  ? tier: You're on silver. Same again?
  affirm,answer> [It's served me well](tier=silver). Number is [3308-221](passNumber) and [I'll pay it in one go](payMonthly=false)
  ? perks: You could add a locker, fast lane or water park. Any?
  > [The first](perks=locker) and [the wet one](perks=water park)
  > Hmm, I never used them last time. [No extras](perks=none)
- |
  moveParkDay> we have [Friday](bookedDay) but it will storm, we prefer [Wednesday](newDay), [3](guests) persons
  ? passNumber
  none> my husband has the card, one minute
  > [NL44873](passNumber). he says the reservation is for [Saturday](bookedDay), not Friday
  ! Wednesday is sold out.
  > then [any day with place](newDay=any)
  > and we are only [2](guests), the teenager refuses
- |
  replaceCard> wallet got stolen, pass was in it
  ? holderFirstName
  > [Bex](holderFirstName) [Tuiasosopo](holderLastName)
  ? pickupTime: Collect at 9:00 when gates open?
  deny,answer> lol no. [lunchtime](pickupTime). its probably under [Rebecca](holderFirstName) btw
  renewPass> may as well renew while im here, [cheapest](tier=silver), [monthly](payMonthly=true), add [halloween nights](perks)
  > [scrap the pickup time](pickupTime=none), not sure i can get a lift
- |
  faqBlackoutDates> Is Good Friday blocked
  ! Only on silver.
  renewPass,moveParkDay> Then renew [GR-10966](passNumber) as [gold](tier=gold) and shift my [12 March](bookedDay) visit to [Good Friday](newDay)
  ? guests
  > Just me, so [one](guests)
  ? payMonthly
  > [I don't like owing anybody](payMonthly=false)
  > Apologies, that's last year's card. The current one is [GR-21450](passNumber)
