intents:
  OrderSculpture: {aka: NewCarving, about: order an ice sculpture for an event, form: Design Occasion EventDate Venue SetupTime RevealTime Outdoors Lighting FrozenInside}
  BookCarvingClass: {aka: Workshop, about: book an ice carving lesson, form: EventDate Carvers}
  AskMeltTime: {aka: HowLongLasts, about: how long a sculpture lasts}
  AskDrainage: {about: where the melt water goes}
  AskPrices: {about: what sculptures cost}
slots:
  Design: {kind: text, aka: Shape, about: what is to be carved, asks: "What shall we carve?"}
  Occasion: {kind: choice, about: type of event, asks: "What's the occasion?", values: wedding | birthday | corporate | memorial}
  EventDate: {kind: date, about: day of the event or class, asks: "What date?"}
  Venue: {kind: company, aka: DeliverTo, about: the venue's name, asks: "Which venue?"}
  SetupTime: {kind: time, aka: LoadIn, about: when the crew can install it, asks: "When can we get in to set up?"}
  RevealTime: {kind: time, about: when guests first see it, asks: "When do guests see it?"}
  Outdoors: {kind: bool, about: whether it stands outside, asks: "Will it be outdoors?"}
  Lighting: {kind: bool, aka: LedBase, about: whether a lit base is wanted, asks: "Would you like a lit base?"}
  FrozenInside: {kind: list, aka: Inclusions, about: objects frozen into the ice, asks: "Anything frozen inside?"}
  Carvers: {kind: number, about: people taking the class, asks: "How many will carve?"}
chats:
- |
  OrderSculpture> [We're tying the knot](Occasion=wedding) at [Hedsor House](Venue) on [9 August](EventDate) and I've always wanted a [pair of swans](Design)
  ? SetupTime
  > Guests walk in at [6](RevealTime), room is yours from [3.30](SetupTime)
  ? Outdoors
  deny,answer> [Middle of the ballroom](Outdoors=false)
  ? Lighting
  affirm,answer> [In for a penny](Lighting=true)
  ? FrozenInside
  > [peonies](FrozenInside) and [eucalyptus](FrozenInside)
  AskMeltTime> Will they still have necks at midnight?
- |
  OrderSculpture> need a giant [sneaker](Design) in ice
  ? Occasion
  > [product launch, press and investors](Occasion=corporate)
  ? Outdoors
  affirm,answer> [rooftop, nothing overhead](Outdoors=true)
  ? Lighting
  deny,answer> [pointless in broad daylight](Lighting=false)
  ? EventDate
  > marketing just pinged, [the shape is back to TBD](Design=none). date's firm tho, [Oct 2](EventDate)
- |
  BookCarvingClass> me and my sisters fancy a go with the chisels, [four](Carvers) of us
  ? EventDate: There's space on 12 Jan or 9 Feb.
  > [the sooner the better](EventDate=12 Jan)
  ! Four on 12 Jan. Shall I confirm?
  deny,answer> hold fire, Bev might be away. [dont put a number yet](Carvers=none)
  none> is there parking for a motorhome
  ! I can't help with that one.
  > shes coming and bringing Tony so [five](Carvers)
- |
  OrderSculpture> [Daddy is turning 70](Occasion=birthday) and we want an [eagle](Design), a big one o
  ? Venue
  > We left Eko Hotel, it's now [Harbour Point](Venue)
  ? Lighting
  affirm,answer> [Let it shine well well](Lighting=true)
  ? RevealTime: Shall we unveil at 8pm?
  affirm,answer> [No wahala](RevealTime=8pm)
  ? FrozenInside
  > His [chieftaincy beads](FrozenInside) and a [photograph](FrozenInside)
  ! Beads and a photograph inside the eagle.
  > Mummy has refused, [the beads must not enter](FrozenInside-=chieftaincy beads)
- |
  AskPrices> what would a small tabletop piece be
  ! Those start at $280.
  OrderSculpture> I'd like a [sailboat](Design). [we're gathering to remember my brother, he died in spring](Occasion=memorial)
  ? Lighting
  deny,answer> [he'd have hated anything flashy](Lighting=false)
  ? FrozenInside: We could set seashells in the hull?
  affirm,answer> [oh that's him all over](FrozenInside=seashells)
  ? SetupTime
  > [makes no odds to us](SetupTime=any)
  thank> you've been kind
- |
  OrderSculpture> [vodka luge](Design) for [the staff xmas do](Occasion=corporate), [Dec 18](EventDate)
  ? FrozenInside
  > [holly](FrozenInside), [baubles](FrozenInside), [cranberries](FrozenInside)
  ? Venue
  AskDrainage> is it gonna drip all over their carpet
  ? Venue: No, it drains into a hidden tank. Where is it?
  > [The Midland](Venue). health n safety want [nothing in the ice after all](FrozenInside=none)
  ? Lighting
  affirm,answer> [company's paying so](Lighting=true)
- |
  greet> hola good morning
  OrderSculpture> [my daughter makes 15 years](Occasion=birthday), I want order a [carriage](Design) of ice [for the garden](Outdoors=true)
  ? RevealTime
  > [7:15](RevealTime)
  ? SetupTime: Can we set up at 2?
  deny,answer> impossible, too much sun. [6:30](SetupTime)
  ? Lighting
  > mm my husband says maybe rain, [remove the outside part, we didn't decide](Outdoors=none)
  ? Lighting
  affirm,answer> [she loves everything that glows](Lighting=true)
- |
  OrderSculpture> planner here, [bride and groom](Occasion=wedding) want a [lotus](Design) at [Taj Falaknuma](Venue)
  ? SetupTime
  > [11 am](SetupTime)
  ? Lighting: I can add the lit base for 40 extra.
  deny,answer> [we'll manage without](Lighting=false)
  ? RevealTime
  none> one sec client calling
  > they've changed it to a [peacock](Design). also [drop the venue](Venue=none), contract fell through
