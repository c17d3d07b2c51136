intents:
  orderEngravedPiece: {aka: personalise_item, about: order engraved jewellery, form: piece metal engraving giftBox spendLimit firstName lastName}
  resizeRing: {aka: ring_alteration, about: have a ring made bigger or smaller, form: currentSize targetSize firstName lastName}
  faqTarnish: {aka: ask_discolouring, about: whether the jewellery tarnishes}
  faqCharacterLimit: {aka: ask_max_letters, about: how much text fits}
  faqReturns: {aka: ask_personalised_refund, about: whether engraved items can be returned}
slots:
  piece: {kind: text, aka: itemType, about: kind of jewellery, asks: "What would you like engraved?"}
  metal: {kind: choice, about: what it is made of, asks: "Which metal?", values: silver | gold | steel}
  engraving: {kind: free, aka: inscriptionText, about: words to engrave, asks: "What should it say?"}
  giftBox: {kind: bool, about: whether to gift box it, asks: "Gift box?"}
  spendLimit: {kind: money, about: most the customer will spend, asks: "How much would you like to spend?"}
  firstName: {kind: first_name, about: customer's first name, asks: "What's your first name?"}
  lastName: {kind: last_name, aka: surname, about: customer's last name, asks: "And your last name?"}
  currentSize: {kind: number, aka: sizeNow, about: the ring's present size, asks: "What size is the ring now?"}
  targetSize: {kind: number, aka: sizeAfter, about: the size it should become, asks: "What size should it be?"}
chats:
- |
  orderEngravedPiece> 10 years with Carla next month, thinking a [gold](metal=gold) [locket](piece), around [$400](spendLimit) tops
  ? engraving
  faqCharacterLimit> would a whole line of a poem fit
  ? engraving: Up to 30 letters. What should it say?
  > [still you, always you](engraving)
  ? giftBox
  affirm,answer> [I wrap like a toddler so please](giftBox=true)
  ? firstName
  > [Desmond](firstName), last name [Whitlock](lastName)
- |
  resizeRing> lost weight and my band keeps sliding off, needs to go down to [6](targetSize) from [7.5](currentSize)
  ? firstName
  > [Ruthanne](firstName)
  ? lastName
  > was Becker when I bought it, now [Szabo](lastName)
  ! 7.5 down to 6 for Ruthanne Szabo?
  deny,answer> my knuckles swell in summer, say [6.5](targetSize)
  ! Updated.
  none> could you tell me what my grandmother's brooch is worth
- |
  orderEngravedPiece> [cufflinks](piece) for my best man saying [Cheers Baz](engraving)
  ? metal: Steel is £35, silver £80 and gold £310.
  > [cheapest](metal=steel), he'll lose them
  ? giftBox
  deny,answer> [I'll hand them over in the pub as they are](giftBox=false)
  ? firstName
  > he never wears proper shirts tho, do a [tie clip](piece)
  ? firstName
  > [Callum](firstName)
- |
  faqTarnish> does your silver go black in humid places, I stay in Kochi
  ! It's rhodium plated, so it stays bright.
  orderEngravedPiece> ok then one [anklet](piece) in [that](metal=silver)
  ? engraving
  > [Ammu 2019](engraving)
  ? spendLimit
  > [cost is not a concern](spendLimit=any)
  ? lastName
  > [Kurian](lastName). and [remove the wording](engraving=none) for now, I must confirm the year
- |
  resizeRing> I inherited ring from my aunt and it does not pass my finger
  ? currentSize
  > my finger is [56](targetSize)
  ? currentSize
  none> let me look inside with a loupe
  ! OK.
  > there is stamp 585 for the gold, and size [52](currentSize)
  ? firstName
  > [Ferreira](lastName), [Inês](firstName)
- |
  orderEngravedPiece> looking for a [bangle](piece) for a graduation, [nicely boxed](giftBox=true)
  ? spendLimit: Most people spend about R900. Is that right for you?
  deny,answer> yoh, more like [R500](spendLimit)
  ? metal
  > [she wears all sorts, you pick](metal=any)
  ? engraving: How about "The world is yours"?
  affirm,answer> [oh I love that](engraving=The world is yours)
  ? firstName
  > the graduate is Lerato but I'm [Nomvula](firstName)
- |
  resizeRing> she said yes!! but the ring is a [5](currentSize) and won't go on
  ? targetSize: Our sizer read between 5.75 and 6.25 for her. Which?
  > [the roomier](targetSize=6.25)
  ? firstName
  > [Minh](firstName) [Truong](lastName)
  ! Booked in.
  > [don't lock in the new size](targetSize=none) yet, she wants to try some on
  ! No problem.
  thank> you rock
- |
  orderEngravedPiece> I'm Mrs [Adeyemi](lastName) and I would like [Walk in faith](engraving) put on a [pendant](piece)
  ? metal
  faqReturns> If my godson dislikes it may I send it back?
  ? metal: Engraved items can't be returned. Which metal?
  > [Sterling](metal=silver), no more than [seventy pounds](spendLimit)
  ? giftBox
  > [Yes](giftBox=true)
  ! A boxed silver pendant reading Walk in faith.
  > On reflection [the box is a waste](giftBox=false), and let it read [Walk in love](engraving)
