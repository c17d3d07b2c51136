intents:
  ChangeGamertag: {aka: RenameProfile, about: change the public player name, form: CurrentTag NewTag}
  RefundPurchase: {aka: ReturnGame, about: get money back for a digital game, form: GameTitle PurchaseDate Played}
  SetParentalControls: {aka: FamilyLimits, about: restrict a child's account, form: WeekdayHours WeekendHours BlockedFeatures AgeRating}
  FaqOutage: {aka: ServerStatus, about: whether the network is down}
  FaqRenameCost: {about: what a name change costs}
  FaqGameSharing: {about: sharing games between consoles}
slots:
  CurrentTag: {kind: text, aka: OldName, about: player name in use now, asks: "What's your gamertag now?"}
  NewTag: {kind: text, aka: DesiredName, about: player name wanted, asks: "What would you like it to be?"}
  GameTitle: {kind: title, about: game to refund, asks: "Which game?"}
  PurchaseDate: {kind: date, about: when it was bought, asks: "When did you buy it?"}
  Played: {kind: bool, aka: Launched, about: whether the game has been started, asks: "Has it been played?"}
  WeekdayHours: {kind: number, about: hours of play allowed on school days, asks: "How many hours on weekdays?"}
  WeekendHours: {kind: number, about: hours of play allowed on Saturday and Sunday, asks: "How many hours at weekends?"}
  BlockedFeatures: {kind: list, about: features to switch off, asks: "Anything to block?"}
  AgeRating: {kind: choice, aka: ContentLevel, about: highest content level allowed, asks: "Which content level?", values: everyone | teen | mature}
chats:
- |
  ChangeGamertag> i picked [xXNoobSlayerXx](CurrentTag) at 12 and im now 29. make me [QuietHeron](NewTag)
  ! QuietHeron is taken. QuietHeron88 and TheQuietHeron are free.
  > [the one without numbers](NewTag=TheQuietHeron)
  FaqRenameCost> is this gonna be 10 bucks
  ! Your first change is free.
  > hmm actually try [HeronAtDusk](NewTag)
  ! That's available. Apply it?
  affirm> do it
- |
  SetParentalControls> My son is glued to it. [1](WeekdayHours) hour on school nights, [3](WeekendHours) on Sat and Sun, and no [voice chat](BlockedFeatures) or [purchases](BlockedFeatures)
  ? AgeRating
  > he's seven, so [only the stuff fit for all ages](AgeRating=everyone)
  ! 1 hour on weekdays, 3 at weekends, two features blocked.
  > his dad thinks 3 is mean, say [4](WeekendHours)
  > and he talks to his cousin on it so allow [voice chat](BlockedFeatures-), block [friend requests](BlockedFeatures)
  thank> brilliant, thank you
- |
  RefundPurchase> meant to get Iron Tide 2 and bought [Iron Tide](GameTitle) by mistake [yesterday](PurchaseDate), [havent even downloaded it](Played=false)
  ! Refund for Iron Tide, unplayed. Right?
  deny,answer> so my brother just told me [he booted it up for a bit](Played=true)
  > and the receipt is dated [the 8th](PurchaseDate)
  ! I'll send that for review.
  FaqOutage> store wont load now, are you guys down
  none> any tips for the swamp boss
- |
  SetParentalControls> want to put limits for my daughter's profile
  ? WeekdayHours
  > on weekends she can have [five](WeekendHours) hours
  ? WeekdayHours
  > [two](WeekdayHours) only, boards are coming. [teen](AgeRating=teen) games are ok
  ? BlockedFeatures: Most parents block the web browser. Shall I?
  affirm,answer> [good idea](BlockedFeatures=web browser), [live streaming](BlockedFeatures) also
  > and make weekends [same as the other days](WeekendHours=two) till March
- |
  ChangeGamertag> can I be [Mbali_Plays](NewTag) instead of [Mbali_n_Sipho](CurrentTag), long story
  none> one sec he's phoning
  ! Take your time.
  > [hold off on the new name](NewTag=none)
  FaqGameSharing> does he still get my games on his console if I change it
  ! Yes, until you remove his console.
  > right. [SoloMbali](NewTag). final answer
- |
  greet> yo
  RefundPurchase> [Starfall Drifters](GameTitle) crashes every 5 min i want my 70 dollars back
  ? PurchaseDate: I see a purchase on October 3. Is that it?
  affirm,answer> [sounds right](PurchaseDate=October 3)
  ? Played
  > [how else would i know it crashes](Played=true)
  > oh its the [Starfall Drifters Deluxe](GameTitle) one btw, not the regular
- |
  SetParentalControls> for the twins: weekend [6](WeekendHours) hours, in the week [0](WeekdayHours), block [messaging](BlockedFeatures), [nothing above teen](AgeRating=teen)
  ! No play on weekdays and 6 hours at weekends. Save?
  deny,answer> they are protesting. ok [1.5](WeekdayHours) in the week but then weekend goes down to [4.5](WeekendHours)
  > and [unblock everything](BlockedFeatures=none), they need it for the team
  bot_challenge> do you have children or are you a program
  ! I'm a program. Save now?
  affirm> yes save
- |
  ChangeGamertag> got a warning that my name breaks the rules
  ? CurrentTag
  > [DrunkWombat](CurrentTag)
  ? NewTag
  > [couldnt care less, generate one](NewTag=any)
  > the flagged one has a 7 on the end actually, [DrunkWombat7](CurrentTag). and ooh can i have [SoberWombat](NewTag)
  RefundPurchase> also refund [Kart Kings](GameTitle) from [last saturday](PurchaseDate), [never opened](Played=false)
