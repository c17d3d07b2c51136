intents:
  RedirectMail: {aka: ForwardPost, about: forward post after a move, form: OldAddress NewAddress StartDate Duration Recipients}
  HoldMail: {aka: KeepSafe, about: keep post at the depot while away, form: StartDate ResumeDate DeliverAfterHold}
  PayCustomsFee: {aka: ReleaseParcel, about: pay duty on a held parcel, form: TrackingNumber FeeAmount}
  AskForwardingPrice: {about: what redirection costs}
  AskProofOfIdentity: {aka: WhichDocuments, about: which ID is needed}
  AskScamText: {about: whether a text from the post office is real}
slots:
  OldAddress: {kind: address, aka: MovingFrom, about: address being left, asks: "What's the old address?"}
  NewAddress: {kind: address, aka: MovingTo, about: address to forward to, asks: "What's the new address?"}
  StartDate: {kind: date, about: first day of the service, asks: "When should it start?"}
  ResumeDate: {kind: date, about: when normal delivery restarts, asks: "When should deliveries restart?"}
  Duration: {kind: choice, about: how long to forward, asks: "For 3, 6 or 12 months?", values: 3 months | 6 months | 12 months}
  Recipients: {kind: list, aka: Names, about: people whose post is forwarded, asks: "Whose post should we forward?"}
  DeliverAfterHold: {kind: bool, about: whether held post is brought to the door afterwards, asks: "Shall we deliver the held post afterwards?"}
  TrackingNumber: {kind: code, about: parcel number, asks: "What's the tracking number?"}
  FeeAmount: {kind: money, about: duty to pay, asks: "How much is the fee?"}
chats:
- |
  RedirectMail> we get the keys to [8 Larch Way](NewAddress) on [5 Sept](StartDate) and leave [112 Mill Road](OldAddress), want it for [a full year](Duration=12 months)
  ? Recipients
  > [Tom Ashby](Recipients), [Nia Ashby](Recipients) and [Owen Ashby](Recipients)
  AskForwardingPrice> is it dearer with 3 names
  ! It's £10 for each extra adult.
  > [the last one](Recipients-=Owen Ashby) only gets pizza leaflets, drop him. and [half that long](Duration=6 months) will do
  > solicitor's just rung, completion's now [12 Sept](StartDate)
- |
  HoldMail> on a cruise, back [March 30](ResumeDate), so stop my mail [March 14](StartDate) and [I'll come get it myself](DeliverAfterHold=false)
  ! Holding March 14 to March 30, for collection.
  AskProofOfIdentity> what do I show at the counter
  ! Any photo ID.
  > you know what, parking there is awful, [have the carrier bring it](DeliverAfterHold=true)
  > and we're spending two extra nights in Miami so [April 1](ResumeDate)
  thank> thanks hon
- |
  AskScamText> got sms saying pay 2.99 for a parcel, is it you
  ! We never text links. Real fees come on a grey card.
  PayCustomsFee> ok i have grey card too. [RR482910557CN](TrackingNumber), it says [€23.40](FeeAmount)
  ! With handling it comes to €29.40. Pay that?
  affirm,answer> [if i must](FeeAmount=€29.40)
  > wait the end is TW not CN, [RR482910557TW](TrackingNumber)
  none> can you tell what is inside
- |
  RedirectMail> I have been transferred and letters are still going to the previous quarters
  ? OldAddress
  > now I am at [C-42 Vasant Kunj](NewAddress), earlier [19 Railway Colony](OldAddress)
  ? StartDate
  > [immediately](StartDate), for [Alok Tiwari](Recipients) and [Meena Tiwari](Recipients)
  ? Duration: Most people take 6 months. Will that do?
  deny,answer> [the shortest](Duration=3 months) is sufficient
  > small mistake, block is D. [D-42 Vasant Kunj](NewAddress)
- |
  greet> kia ora
  HoldMail> going into hospital [Tuesday week](StartDate) and don't want the box overflowing
  ? ResumeDate
  > say [20 May](ResumeDate)
  ? DeliverAfterHold
  > [I won't be driving for a while after](DeliverAfterHold=true)
  > surgeon can't say how long really, [leave the end open](ResumeDate=none)
  goodbye> righto, bye
- |
  RedirectMail> My late aunt's post, [Edith Crane](Recipients), needs to come from [Rose Cottage](OldAddress) to me at [27 Harold Street](NewAddress)
  ? StartDate: The earliest is 8 January, or 15 January if you pay by cheque. Which?
  > [The earliest](StartDate=8 January)
  ? Duration
  > [Whatever you think](Duration=any). Some comes addressed to [E. M. Crane](Recipients), include that
  ! Rose Cottage to 27 Harold Street.
  > On second thoughts it should go to the executor at [1 Priory Chambers](NewAddress)
  affirm> Yes, that's in order
- |
  PayCustomsFee> my sneakers are stuck at customs
  ? TrackingNumber
  > they want [R610](FeeAmount), shoes only cost R900
  ? TrackingNumber
  none> hold on finding the slip
  > [CP771204638US](TrackingNumber), and it's [R670](FeeAmount), the 7 looked like a 1
  human_handoff> I want to argue this with a human
- |
  RedirectMail> broke up w my bf. from [530 W Elm Apt 3](OldAddress) to [91 Sycamore Ct](NewAddress), just [Kayla Dunn](Recipients), NOT Brett, starting [friday](StartDate)
  ? Duration
  > [six](Duration=6 months)
  > ugh my sister says i cant stay. [take the new address off](NewAddress=none)
  HoldMail> just hold it all from [that same day](StartDate=friday) until [nov 1](ResumeDate)
  ? DeliverAfterHold
  > [god no, hed get it](DeliverAfterHold=false)
