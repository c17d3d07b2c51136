intents:
  rentBooth: {aka: book_booth, about: rent a photo booth, form: firstName lastName boothType startTime endTime props attendant stripText}
  getGallery: {aka: event_photos, about: get the pictures from a past event, form: eventCode}
  faqPrints: {aka: print_limit, about: how many prints are included}
  faqOutdoors: {aka: outside_use, about: using the booth outside}
  faqPricing: {aka: packages, about: rental prices}
slots:
  firstName: {kind: first_name, about: renter's first name, asks: "First name?"}
  lastName: {kind: last_name, about: renter's last name, asks: "Last name?"}
  boothType: {kind: choice, about: booth style, asks: "Enclosed, mirror or spinner?", values: enclosed | mirror | spinner}
  startTime: {kind: time, aka: opens, about: when the booth opens, asks: "Start time?"}
  endTime: {kind: time, aka: closes, about: when the booth closes, asks: "End time?"}
  props: {kind: list, about: props to bring, asks: "Any props?"}
  attendant: {kind: bool, aka: staffed, about: whether an attendant stays, asks: "Want an attendant?"}
  stripText: {kind: title, about: caption on the prints, asks: "Caption for the prints?"}
  eventCode: {kind: code, about: gallery code, asks: "Event code?"}
chats:
- |
  rentBooth> booth for a sweet 16, [7](startTime) to [11](endTime)
  ? boothType
  > [the spinning video one](boothType=spinner)
  ? props
  > [tiaras](props) n [boas](props)
  ? attendant
  affirm,answer> [30 teenagers, so yeah](attendant=true)
  ? stripText
  > [Maya Turns 16](stripText)
- |
  getGallery> where are saturdays pics
  ? eventCode
  none> is that on the strip?
  ? eventCode: Yes, bottom corner.
  > [SNAP62](eventCode)
  ! No match.
  > oh its a Z, [SNAP6Z](eventCode)
  ! Here's your gallery.
  none> can you photoshop my ex out
- |
  rentBooth> [Denise](firstName) [Whitlock](lastName), want the [curtain kind](boothType=enclosed)
  ? startTime
  > venue closes at [midnight](endTime) so end then
  ? startTime: Open at 8pm?
  deny,answer> speeches run long, [9pm](startTime)
  ? attendant
  deny,answer> [we can push a button](attendant=false)
  ? props
  faqPrints> can 150 guests all get a copy
- |
  faqOutdoors> does it work on a patio
  ! Under cover, yes.
  rentBooth> cool reserve the [mirror](boothType=mirror)
  ? props
  > [wigs](props), [signs](props), [mustaches](props)
  ? firstName
  > [Andre](firstName). no [wigs](props-), kinda gross
  ? lastName
  > [Baptiste](lastName)
- |
  rentBooth> office party booth, caption [Team Zenith](stripText)
  ? boothType
  > [whichever is available](boothType=any)
  ? startTime
  > done by [9:30](endTime), going from [6](startTime)
  ? props
  > [no caption](stripText=none), legal said no
  ? attendant: An attendant is free this month. Add one?
  affirm,answer> [cant argue with free](attendant=true)
- |
  rentBooth> need a photobooth under [Nakamura](lastName)
  ? firstName
  > [Emi](firstName)
  ? boothType
  faqPricing> is mirror more than $400
  ? boothType: Mirror $450, enclosed $350.
  > [the less expensive](boothType=enclosed)
  ? stripText: We could print Just Married or Best Day Ever.
  > [second, we're not married](stripText=Best Day Ever)
- |
  rentBooth> reunion, want a booth with [sunglasses](props) and [leis](props)
  ? startTime
  > [5:30](startTime)
  ? endTime: Most finish at 8:30. Same for you?
  affirm,answer> [we're old, thats plenty](endTime=8:30)
  ! 5:30 to 8:30 with props.
  > push the start to [6:15](startTime)
  ? firstName
  > [Gail](firstName), and committee says [zero props](props=none)
- |
  greet> hey hey
  ! Hi! Need a booth?
  affirm,rentBooth> yes, [unstaffed](attendant=false), for a baby shower
  ? firstName
  > its for Tia but im booking, [Rosalind](firstName)
  ? lastName
  > [Achebe](lastName). put [Roz](firstName) actually
  ? props
  > [bring whatever's cute](props=any)
