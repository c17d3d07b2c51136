intents:
  RegisterPlayer: {aka: join_team, about: sign a child up to the club, form: PlayerName PlayerAge GuardianName Position KitItems PhotoConsent}
  ReportAbsence: {aka: cant_make_it, about: say a player will miss a session, form: PlayerName AbsenceDate Reason}
  AskSubs: {aka: season_fees, about: what membership costs}
  AskTrainingTimes: {about: when training takes place}
  AskFootwear: {aka: which_boots, about: which boots are allowed on the pitch}
slots:
  PlayerName: {kind: person, aka: Child, about: the child who plays, asks: "What's the player's name?"}
  GuardianName: {kind: person, aka: ResponsibleAdult, about: parent or carer, asks: "Who is the parent or carer?"}
  PlayerAge: {kind: number, about: age of the child, asks: "How old are they?"}
  Position: {kind: choice, about: preferred position, asks: "Where do they like to play?", values: goalkeeper | defence | midfield | attack}
  KitItems: {kind: list, aka: Uniform, about: kit to order, asks: "What kit do you need?"}
  PhotoConsent: {kind: bool, aka: MediaOk, about: whether photos of the child may be published, asks: "May we post photos of them?"}
  AbsenceDate: {kind: date, about: day that will be missed, asks: "Which day will they miss?"}
  Reason: {kind: free, about: why they will be away, asks: "What's the reason?"}
chats:
- |
  RegisterPlayer> g'day, just moved from Darwin and [Lachie Burke](PlayerName) is busting for a team. he's [10](PlayerAge)
  ? GuardianName
  > me, [Shaz Burke](GuardianName)
  ? Position
  > [never takes his gloves off, lives between the sticks](Position=goalkeeper)
  ? KitItems
  > [shorts](KitItems) n [socks](KitItems), his cousin gave him a shirt
  ? PhotoConsent
  affirm,answer> [knock yourselves out](PhotoConsent=true)
- |
  ReportAbsence> tell coach Danny that [Amara](PlayerName) wont be there [Saturday](AbsenceDate), [she's sprained her wrist](Reason)
  ! Noted. Get well soon, Amara.
  > the match is [Sunday](AbsenceDate) this week isnt it, thats what i meant
  ! Changed to Sunday.
  AskSubs> do we still pay the full whack if shes out for 3 weeks
  ! Fees cover the whole season, I'm afraid.
  none> who's top of the under 12s league at the mo
  goodbye> k laters
- |
  RegisterPlayer> I am [Kwabena Osei](GuardianName) and I wish to enrol my ward [Efua Osei](PlayerName)
  ? PlayerAge
  > She is [thirteen](PlayerAge), her brother of nine is not interested
  ? Position: We're short in midfield. Would she try there?
  deny,answer> She will refuse oo, [she only wants to score goals](Position=attack)
  ? PhotoConsent
  deny,answer> [Please keep her off the internet](PhotoConsent=false)
  ? KitItems
  AskFootwear> Are metal studs permitted
- |
  RegisterPlayer> got a [7](PlayerAge) yr old with too much energy, any room? [happy for pics to go up](PhotoConsent=true) etc
  ? PlayerName
  > [Teddy Lomax](PlayerName)
  ? Position
  > [stick him anywhere](Position=any)
  ? KitItems
  > [home shirt](KitItems), [rain jacket](KitItems), [shin pads](KitItems)
  ? GuardianName
  > how about a [hoodie](KitItems) rather than [the waterproof](KitItems-=rain jacket)
  ! Done. Anything else?
  > his mum's just said [no photos](PhotoConsent=false) actually
- |
  ReportAbsence> [we have a family wedding in Izmir](Reason) so my son must skip one training
  ? PlayerName
  > [Emre Yildiz](PlayerName), not Emre Kaya, there is two
  ? AbsenceDate: The next sessions are 4 April, 11 April and 18 April.
  > [middle one](AbsenceDate=11 April)
  AskTrainingTimes> and the week after it starts still at 6?
  ! Yes, 6pm.
  thank> super thanks
- |
  RegisterPlayer> signing up my foster son, was a [centre back](Position=defence) at his old school
  ? PlayerName
  > hes [Jayden Cole](PlayerName), put [Ruth Abernethy](GuardianName) as the adult
  ? PlayerAge
  > [14](PlayerAge) since last week
  ? PhotoConsent
  none> give me a sec, texting his social worker
  ? PhotoConsent
  deny,answer> [she says its not allowed](PhotoConsent=false)
  ! Jayden Cole, 14, carer Ruth Abernethy. All correct?
  > use my husband [Col Abernethy](GuardianName), he'll be the one driving
- |
  AskTrainingTimes> what night do the 8 year olds train
  ! Wednesdays at 5.
  RegisterPlayer> that works, put [Mei Lin Chow](PlayerName) down, with a [tracksuit](KitItems) and [boot bag](KitItems)
  ? PlayerAge: Is she 8?
  affirm,answer> [she is indeed](PlayerAge=8)
  ? Position
  > [in the middle of the park](Position=midfield) i think
  ? GuardianName
  > [cancel the kit for now](KitItems=none), lets see if she sticks with it
- |
  ReportAbsence> no [Oisin](PlayerName) [tomorrow](AbsenceDate) im afraid
  ? Reason
  > [grounded for skipping school](Reason)
  ! I'll pass that on to the coach.
  > god dont tell him that, [leave the reason blank](Reason=none)
  ! Removed.
  bot_challenge> does an actual person read these
  ! I'm a bot, and the coach only sees the final note.
  thank> grand so, thanks a mil
