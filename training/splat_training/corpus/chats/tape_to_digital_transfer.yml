intents:
  convertTapes: {aka: digitise_order, about: have old tapes or film copied to digital, form: formats itemCount output copies label returnOriginals}
  resendLink: {aka: lost_download, about: get a download link sent again, form: orderCode email}
  askMould: {aka: damaged_media, about: whether mouldy or broken tapes can be saved}
  askQuality: {aka: picture_quality, about: how good the picture will be}
  askCost: {aka: price_list, about: transfer prices}
slots:
  formats: {kind: list, about: types of tape or film, asks: "What formats have you got?"}
  itemCount: {kind: number, aka: tapes, about: how many tapes or reels, asks: "How many are there?"}
  copies: {kind: number, aka: sets, about: how many finished copies, asks: "How many copies?"}
  output: {kind: choice, about: what they get back, asks: "USB, DVD or download?", values: usb | dvd | download}
  label: {kind: title, about: title for the collection, asks: "What shall we call it?"}
  returnOriginals: {kind: bool, about: whether they want the tapes back, asks: "Want the originals back?"}
  orderCode: {kind: code, about: order code, asks: "Order code?"}
  email: {kind: email, about: where to send the link, asks: "Which email?"}
chats:
- |
  convertTapes> found [14](itemCount) [VHS](formats) in the loft, want them digitised
  ? output
  > [memory stick](output=usb)
  ? copies
  > me and 2 sisters so [3](copies)
  ? label
  > [Growing Up in Hull](label)
  ? returnOriginals
  deny,answer> [bin them](returnOriginals=false)
- |
  resendLink> my download expired
  ? orderCode
  > send it to [raj.m@example.net](email)
  ? orderCode
  > [TD90155](orderCode)
  ! Sending to raj.m@example.net.
  > that inbox is full, [rajm62@example.com](email)
  ! Sent there.
  thank> got it thanks
- |
  askMould> white fuzz on tape, ruined?
  ! Usually we can clean it.
  convertTapes> then copy my [Hi8](formats) and [MiniDV](formats)
  ? itemCount
  > [two](copies) copies of [nine](itemCount) tapes
  ? output: Download is cheapest. OK?
  deny,answer> mum only has [a disc player](output=dvd)
  ? returnOriginals
  affirm,answer> [theyre precious](returnOriginals=true)
- |
  convertTapes> need grandads [Super 8](formats) transferring
  ? itemCount
  none> still counting
  ? itemCount
  > [23](itemCount), from 1968 on
  ? label: How about Family Reels?
  affirm,answer> [that has a nice ring](label=Family Reels)
  ? output
  askQuality> will it look ok on a 55 inch tv
- |
  convertTapes> [betamax](formats) and [cassettes](formats) to [a link](output=download) pls
  ? itemCount
  > [7](itemCount)
  ? label
  > [call it anything](label=any)
  ? returnOriginals
  > skip the [cassettes](formats-), so [4](itemCount) total
  ? returnOriginals
  none> do you want to buy the player
- |
  convertTapes> wedding video onto [DVD](output=dvd), titled [Sue and Alan 1991](label)
  ? itemCount
  > only [1](itemCount)
  ? copies
  > [likewise](copies=1)
  ! One tape, one DVD, Sue and Alan 1991.
  > oh dear it was [Sue and Alan 1992](label)
  ! Corrected.
  > [post the tape back](returnOriginals=true) wont you
- |
  convertTapes> want camcorder stuff converted, [six](itemCount) tapes
  ? formats
  > says [VHS-C](formats) on them
  ? copies
  askCost> are 5 copies much more
  ? copies: £4 each. How many?
  > [5](copies), call it [Lagos Days](label)
  ? output
  > [the first](output=usb). [no title](label=none) actually
- |
  resendLink> never got the email for [TD77208](orderCode)
  ? email: We have kim@example.org and kimberly.w@example.com. Which?
  > [the short one](email=kim@example.org)
  ! Sent.
  none> looking
  ! Take your time.
  > nothing, [try the other](email=kimberly.w@example.com)
  ! Sent again.
  human_handoff> still nope, real person pls
