intents:
  fileMark: {aka: NEW_APPLICATION, about: apply to register a trademark, form: markName markType applicant territories inUse}
  reportCopycat: {aka: INFRINGEMENT, about: report someone misusing your mark, form: markName applicant infringer firstSeen evidence}
  askFees: {about: what filing costs}
  askRenewal: {aka: HOW_LONG_VALID, about: how long a registration lasts}
  askSymbols: {about: when the TM and R symbols may be used}
slots:
  markName: {kind: title, aka: BRAND, about: the brand name, asks: "What's the mark?"}
  markType: {kind: choice, about: form of the mark, asks: "Is it a word, logo or sound mark?", values: word | logo | sound}
  applicant: {kind: company, aka: OWNER, about: company that owns the mark, asks: "Which company owns it?"}
  infringer: {kind: company, aka: OTHER_PARTY, about: company misusing the mark, asks: "Who is using it?"}
  territories: {kind: list, about: places to be covered, asks: "Where do you want protection?"}
  inUse: {kind: bool, about: whether the mark is already used in trade, asks: "Are you already trading under it?"}
  firstSeen: {kind: date, about: when the misuse was noticed, asks: "When did you first notice?"}
  evidence: {kind: free, about: proof the client holds, asks: "What evidence do you have?"}
chats:
- |
  fileMark> launching a hot sauce called [Dragon's Nap](markName) and I wanna lock it down in the [US](territories) and [Canada](territories)
  ? markType
  > [just the name, no artwork](markType=word)
  ? inUse
  deny,answer> [first bottles don't ship til fall](inUse=false)
  ? applicant
  askFees> would adding Mexico double the price
  ? applicant: No, it adds about $400. Which company owns it?
  > [Ember Pantry LLC](applicant). ok include [Mexico](territories)
- |
  reportCopycat> [Glowbay Trading](infringer) is selling fakes under our [Silkroot](markName) name, we are [Ananya Herbals](applicant)
  ? firstSeen
  > a customer alerted us on [Diwali](firstSeen)
  ? evidence
  > [screenshots and one test purchase](evidence)
  ! I'll open a case against Glowbay Trading.
  > they are only the shop actually, manufacturer [Jupiter Cosmo](infringer) is the culprit
  human_handoff> I want to discuss with an advocate
- |
  fileMark> can we protect [the little jingle from our ads](markType=sound)? [been on the radio for years](inUse=true)
  ? markName
  > we call it [Three Bells](markName)
  ? applicant: Is that Bellamy Tyres or Bellamy Holdings?
  > [the holding company](applicant=Bellamy Holdings)
  ? territories
  > [UK](territories), [Ireland](territories), [Jersey](territories)
  > [that last place](territories-=Jersey) isn't worth it, we shut the depot
- |
  askSymbols> am i allowed the little R in a circle yet
  ! Only once it's registered.
  fileMark> better register then. its [a drawing of a wombat](markType=logo) for [Burrow Brew](markName)
  ? applicant
  > [company's called the same](applicant=Burrow Brew)
  ? territories: Australia only?
  affirm,answer> [that'll do for now](territories=Australia)
  ? inUse
  > [on tap in nine pubs already](inUse=true)
- |
  reportCopycat> somebody copy our brand, I saw it [last Sunday](firstSeen) in a fair
  ? markName
  > owner is [Yilmaz Mobilya](applicant) and the copier is [Casa Nova Import](infringer)
  ? markName
  > [Divanetta](markName)
  ? evidence
  > [photos of their stand](evidence). and it was [Saturday](firstSeen), I check the photo
  none> can you also make them pay my old invoice
- |
  fileMark> Please file [Kente Cloud](markName) on behalf of [Asare Digital](applicant)
  ? markType
  > [Whichever type you think is fine](markType=any)
  ? territories
  > [Ghana](territories) and [Kenya](territories)
  ? inUse
  > Make it [Rwanda](territories) rather than [Kenya](territories-). [We have paying users, yes](inUse=true)
  askRenewal> Is it true it expires after 10 years?
- |
  fileMark> I need a trademark for my podcast, [Night Shift Notes](markName)
  ! There's a very similar mark on the register.
  > ugh. [take the name off](markName=none) while I think
  ? markName
  none> gimme a sec, texting my cohost
  ? markName: Ward Whispers and After Rounds are both free.
  > ooh [the first](markName=Ward Whispers), as a [word mark](markType=word)
  thank> you've been great
- |
  greet> Hello there
  reportCopycat> A former distributor, [Penrose Outdoor](infringer), is still putting [Fellwalker](markName) on their own boots
  ? firstSeen
  > The contract ended in April but we only spotted it in [September](firstSeen)
  ? evidence
  > [their printed catalogue](evidence)
  ? applicant
  > [Garside Footwear](applicant). Oh, [strike the evidence](evidence=none), it seems we've thrown it out
