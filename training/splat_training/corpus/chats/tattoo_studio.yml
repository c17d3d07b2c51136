intents:
  tattoo_enquiry: {aka: new_ink, about: request a tattoo, form: idea placement style width_cm height_cm artist first_tattoo max_price}
  piercing_booking: {aka: get_pierced, about: book piercings, form: piercings day}
  aftercare: {aka: faq_healing, about: looking after a new tattoo or piercing}
  numbing: {about: whether numbing cream is allowed}
  id_rules: {aka: faq_age_id, about: age limits and ID}
slots:
  idea: {kind: free, aka: design, about: what the tattoo shows, asks: "What's the design?"}
  placement: {kind: text, about: where on the body, asks: "Where on the body?"}
  style: {kind: choice, about: ink style, asks: "Colour or black and grey?", values: colour | black and grey}
  width_cm: {kind: number, about: width in centimetres, asks: "How wide in cm?"}
  height_cm: {kind: number, about: height in centimetres, asks: "How tall in cm?"}
  artist: {kind: person, about: preferred artist, asks: "Which artist?"}
  first_tattoo: {kind: bool, about: whether it is their first, asks: "Is this your first tattoo?"}
  max_price: {kind: money, aka: budget, about: most they will spend, asks: "What's your budget?"}
  piercings: {kind: list, about: piercings wanted, asks: "Which piercings?"}
  day: {kind: date, about: day of the piercing, asks: "What day?"}
chats:
- |
  tattoo_enquiry> lost my dog in june and want [his paw print with a halo](idea) on my [forearm](placement)
  ? style
  > [no colour at all](style=black and grey)
  ? width_cm
  > [9](height_cm) tall and [6](width_cm) across
  ? first_tattoo
  affirm,answer> [blank canvas here](first_tattoo=true)
  numbing> can i slap on some emla an hour before
- |
  piercing_booking> in town [saturday](day) and fancy a [helix](piercings) and a [septum](piercings)
  ! Helix and septum on saturday.
  id_rules> will a student card do, im 19
  ! We need a passport or driving licence.
  > ok. chickening out of [the nose one](piercings-=septum)
  ! Just the helix then.
  > go on add a [tragus](piercings)
  thank> sweet cheers
- |
  tattoo_enquiry> saw [Marta](artist)'s work on insta, got [£350](max_price) saved
  ? idea
  > [a koi swimming up through lotus flowers](idea)
  ? placement
  > was thinking ribs but im a wimp so [calf](placement)
  ? style
  > [bright oranges and pinks](style=colour)
  ? first_tattoo
  deny,answer> [both sleeves are full mate](first_tattoo=false)
- |
  tattoo_enquiry> i want tattoo of [a compass](idea), [10](width_cm) cm wide
  ? height_cm
  > is a circle so [identical](height_cm=10)
  ? artist: Dex does bold traditional and Suki does fine line.
  > [thin lines person](artist=Suki)
  ? max_price: She'd charge about €220. OK?
  deny,answer> I can go only to [€180](max_price)
  ? placement
  > [shoulder blade](placement)
- |
  tattoo_enquiry> need to book a tat on my [collarbone](placement)
  ? idea
  > [my girlfriend's name in script](idea)
  ? artist
  > [dont care who does it](artist=any)
  ? width_cm
  none> brb finding a ruler
  > [12](width_cm). mates talked me out of the name, do [a swallow](idea)
  none> do yous do laser removal just in case
- |
  piercing_booking> my daughter and I want matching [lobes](piercings)
  ? day: We have Tuesday free.
  affirm,answer> [suits us fine](day=Tuesday)
  aftercare> how soon can she swim, she has a gala on the 15th
  ! Not for four weeks.
  > oh dear. [forget that day then](day=none)
  ? day
  > [the 16th](day)
- |
  tattoo_enquiry> [never been inked](first_tattoo=true), thinking [Table Mountain outline](idea)
  ? width_cm
  > on the [ankle](placement)
  ? width_cm
  > [7](width_cm) by [3](height_cm) high
  ? max_price
  > [R900](max_price)
  ! Table Mountain outline, ankle, 7 by 3, R900.
  > bit squashed, go [4](height_cm) high. and [no cap, scratch the figure I gave](max_price=none)
- |
  piercing_booking> book me [eyebrow](piercings) + [navel](piercings) [tmrw](day)
  ! Eyebrow and navel, tomorrow. Confirm?
  deny,answer> just read my work dress code, [cancel both](piercings=none)
  ? piercings: A conch or a daith is easy to hide.
  > [2nd one](piercings=daith)
  ! Daith it is. Confirm?
  affirm> yh do it
  none> can i bring in my own design tshirts to sell
