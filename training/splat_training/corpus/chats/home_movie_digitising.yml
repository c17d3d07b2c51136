intents:
  digitiseMedia: {aka: startOrder, about: have old tapes or reels converted, form: mediaType itemCount copies output mouldy returnOriginals touchUps}
  trackOrder: {aka: whereIsMyBox, about: check an order's progress, form: orderId postcode}
  faqQuality: {aka: resolution, about: how good the picture will be}
  faqWhoWatches: {about: whether staff view the footage}
  faqPricePerItem: {about: cost per tape or reel}
slots:
  mediaType: {kind: choice, aka: sourceFormat, about: what the originals are, asks: "What are the originals?", values: videotape | cine film | slides | audio cassette}
  itemCount: {kind: number, about: how many originals are sent, asks: "How many are you sending?"}
  copies: {kind: number, aka: duplicateSets, about: how many finished copies, asks: "How many copies?"}
  output: {kind: choice, aka: deliverAs, about: format of the result, asks: "USB, DVD or download?", values: usb | dvd | download}
  mouldy: {kind: bool, about: whether the originals have mould, asks: "Any mould on them?"}
  returnOriginals: {kind: bool, aka: sendBack, about: whether originals are sent back, asks: "Do you want the originals back?"}
  touchUps: {kind: list, about: enhancements, asks: "Any enhancements?"}
  orderId: {kind: code, about: order number, asks: "Order number?"}
  postcode: {kind: postcode, about: delivery postcode, asks: "Your postcode?"}
chats:
- |
  digitiseMedia> found [14](itemCount) [of those chunky things we used to rewind for Blockbuster](mediaType=videotape), all family stuff, want them saved
  ? output
  > [something I can text a link to](output=download)
  ? mouldy
  deny,answer> [clean as a whistle](mouldy=false)
  ? returnOriginals
  deny,answer> [I just got that closet back](returnOriginals=false)
  faqWhoWatches> does somebody sit through these? one is me giving birth
- |
  digitiseMedia> I need [3](copies) sets made from my father's [20](itemCount) originals
  ? mediaType
  > [Little spools he ran through a clattering projector](mediaType=cine film)
  ? mouldy
  affirm,answer> [There is a white fuzz round the edges](mouldy=true)
  ? output
  > [Mother only knows how to put a disc in](output=dvd)
  ? returnOriginals
  affirm,answer> [They're heirlooms!](returnOriginals=true)
  ? touchUps: Shall we add colour correction?
  affirm,answer> [Might as well](touchUps=colour correction)
- |
  trackOrder> sent my box 5 weeks ago and not a peep
  ? orderId
  > [HM-77310](orderId), going to [NE6 5XB](postcode)
  ! It ships on Friday.
  > ah [dont send it to that postcode](postcode=none), we're mid move
  ? postcode
  none> need to ask the wife
  > [DH1 4RT](postcode)
- |
  digitiseMedia> ive got about [400](itemCount) [tiny see through photos in cardboard squares](mediaType=slides) to scan
  ? touchUps
  > [dust removal](touchUps), [captions](touchUps), [enhancement](touchUps)
  ? output
  > [the stick](output=usb). and i cant face writing [captions](touchUps-) so not those
  ? copies
  > just opened another crate. [forget my count](itemCount=none), could be double
  faqPricePerItem> does it get cheaper over 500
- |
  digitiseMedia> My late grandmother recorded folk songs, [sound only, the kind for a Walkman](mediaType=audio cassette). Can you rescue them?
  ? mouldy
  affirm,answer> [Thirty monsoons in Kochi have left their green mark](mouldy=true)
  ? touchUps: Would you like hiss reduction?
  deny> I'd sooner hear it as it was
  ? copies
  > One each for the cousins, so [six](copies)
  ? output
  > [All are equally fine](output=any)
- |
  faqQuality> will it look 4k
  ! It will only be as sharp as the original.
  digitiseMedia> fine do my [camcorder minidv](mediaType=videotape) skate footage, with [stabilising](touchUps) and [chapter marks](touchUps)
  ? itemCount
  > [nine](itemCount)
  ? returnOriginals
  deny,answer> [chuck em](returnOriginals=false)
  ! Nine tapes, stabilised, with chapters.
  > ykw [raw is better, no edits at all](touchUps=none)
- |
  digitiseMedia> our museum has [Super 8](mediaType=cine film) to transfer
  ? copies: Two copies is usual for archives. Go with that?
  affirm,answer> [sounds sensible](copies=Two)
  ? itemCount
  > [the same number](itemCount=Two)
  ? returnOriginals
  affirm,answer> [they're on loan so we'd be sued otherwise](returnOriginals=true)
  ? output
  > [thumb drives](output=usb)
  ! Two reels, two copies on USB.
  > IT has objections. [clear the format](output=none) and I'll come back to you
- |
  greet> good evening
  trackOrder> is order [HM-60482](orderId) finish? it is my wedding from 1994
  ? postcode
  > [3011 AD](postcode)
  ! It's being checked today.
  none> can you also get photos out from a broken iphone
  ! We don't do phones.
  thank,goodbye> ok thanks, good night
