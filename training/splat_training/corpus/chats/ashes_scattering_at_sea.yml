intents:
  arrange.scattering: {aka: book_voyage, about: arrange to scatter ashes from our boat, form: deceased organiser harbour sail_date attending ceremony tributes wheelchair}
  order.certificate: {aka: position_chart, about: order a certificate showing where ashes were scattered, form: deceased sail_date email}
  faq.permission: {about: whether a licence is needed}
  faq.urns: {aka: containers, about: which urns may go in the sea}
  faq.duration: {aka: trip_length, about: how long the trip takes}
slots:
  deceased: {kind: person, aka: in_memory_of, about: the person who died, asks: "Whose ashes are they?"}
  organiser: {kind: person, aka: contact, about: who is making the arrangements, asks: "Who should we deal with?"}
  harbour: {kind: city, about: port of departure, asks: "Which harbour?"}
  sail_date: {kind: date, about: day of the scattering, asks: "Which day?"}
  attending: {kind: bool, aka: family_aboard, about: whether family will be on the boat, asks: "Will family be aboard?"}
  ceremony: {kind: choice, about: style of service, asks: "What kind of ceremony?", values: religious | secular | military}
  tributes: {kind: list, about: tributes during the service, asks: "Any tributes?"}
  wheelchair: {kind: bool, aka: ramp_needed, about: whether wheelchair access is needed, asks: "Is wheelchair access needed?"}
  email: {kind: email, about: where to send the certificate, asks: "Your email?"}
chats:
- |
  arrange.scattering> My dad [Norman Tregear](deceased) wanted to go back to the sea off [Falmouth](harbour). I'm [Jenna Tregear](organiser)
  ? ceremony
  > [He did 22 years in the Navy and wanted full honours](ceremony=military)
  ? attending
  affirm,answer> [Wild horses wouldn't keep us away](attending=true)
  ? wheelchair
  affirm,answer> [Mum can't get out of hers these days](wheelchair=true)
  ? tributes: Shall we sound eight bells?
  affirm,answer> [He'd have loved that](tributes=eight bells)
- |
  arrange.scattering> i have had my aunt in the wardrobe for six years and its time
  ? attending
  deny,answer> [i get sick on a lilo, you go without me](attending=false)
  ? ceremony
  > [she hadnt set foot in a church since 1960 and wouldnt want god mentioned](ceremony=secular)
  ? deceased
  > [Maud Ellery](deceased)
  ? sail_date
  > [pick a calm one, i dont mind which](sail_date=any)
  faq.urns> shes in a plastic tub is that a problem
- |
  order.certificate> You scattered my husband on [5 September](sail_date) and I'd like the chart with the coordinates
  ? deceased
  > [Lars Wikander](deceased)
  ? email
  > [gwikander@telia.example](email)
  ! I'll send it there.
  > No wait, [don't use that address](email=none), I'm locked out of it. My son will make me a new one
  thank> Thank you for your patience
- |
  arrange.scattering> We wish to immerse the ashes of [Savitri Joshi](deceased), [our pandit will come to recite the prayers](ceremony=religious)
  ? tributes
  > [marigolds](tributes), [floating lamps](tributes) and [milk](tributes)
  ? harbour: We sail from Poole or Lymington.
  > [The former](harbour=Poole)
  ? wheelchair
  deny,answer> [All are able to walk nicely](wheelchair=false)
  ! Flames aren't allowed on deck, I'm afraid.
  > Then [leave those](tributes-=floating lamps)
- |
  faq.permission> do we need some kind of permit for this
  ! No, we file the notice for you.
  arrange.scattering> good. book [March 12](sail_date) out of [Monterey](harbour), [nine of us are coming along](attending=true)
  ? organiser
  > [Dale Whitcomb](organiser), it's for my partner [Ray Ochoa](deceased)
  ? tributes: Would you like a piper?
  deny> good heavens no
  ? ceremony
  > his sister can't fly that week. [release the date](sail_date=none) please
- |
  arrange.scattering> Funeral director here, arranging a sea scattering for a client family
  ? organiser
  > Myself, [Thandi Mokoena](organiser)
  ? ceremony
  > [Hymns and a minister](ceremony=religious)
  ? sail_date: Would 21 June suit?
  affirm,answer> [That will do nicely](sail_date=21 June)
  ? attending
  > The children are now disputing the type of service, so [leave it unspecified](ceremony=none)
  faq.duration> Would they be ashore within two hours?
- |
  arrange.scattering> grandad [Alf Noakes](deceased), from [Brixham](harbour), with a [wreath](tributes) and a [tot of rum](tributes) over the side
  ? attending
  affirm,answer> [me and my brother wouldnt miss it](attending=true)
  ? wheelchair
  deny,answer> [we're both scaffolders, we'll cope](wheelchair=false)
  ? organiser
  none> gimme a min this is harder than i thought
  > [Kyle Noakes](organiser). and [skip the tributes altogether](tributes=none), he hated fuss
- |
  arrange.scattering> can you scatter my friend for us? [we all live in Japan and cannot travel](attending=false)
  ? ceremony
  > [only a poem, she had no faith](ceremony=secular)
  ? harbour: May I suggest Oban?
  affirm,answer> [by all means](harbour=Oban)
  ? tributes
  > [paper cranes](tributes)
  none> can you also make a diamond from part of the ashes
  ! That isn't something we do.
  > I see. her cousin will decide the port, so [please erase my choice](harbour=none)
