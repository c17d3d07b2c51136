intents:
  dye_to_order:
    aka: custom_yarn | orderSkeins
    about: Order yarn dyed to order
    form: colourway yarn_weight skeins wound ship_country
    reply: Into the dye pot it goes!
    says: |
      casting on a jumper and need enough all matching | can you dye some for me | my stash needs feeding
      {skeins} skeins of {colourway} | {colourway} on {yarn_weight} please | {skeins} hanks {yarn_weight}, [caked if you can](wound=true)
      I'd love {colourway}, posting to {ship_country} | some {colourway} [for socks](yarn_weight=fingering) | yarn order | could you do {skeins} in {colourway} to {ship_country}
  borrow_tool:
    aka: equipment_hire | rentLoom
    about: Hire craft equipment
    form: tool out_date return_date
    reply: It's reserved for you.
    says: |
      want to try weaving before I buy anything | do you lend kit out, I'd like to book some | hire a {tool}
      {tool} from {out_date} to {return_date} | is the {tool} free {out_date} | could I take a {tool} home till {return_date}
      got a fleece and nothing to process it with | borrow equipment | need a {tool} just for one project | I'd collect {out_date} and return {return_date}
  colour_bleed:
    aka: dye_complaint
    about: Dye is running
    reply: Soak in cool water with vinegar, or we'll replace it.
    says: |
      my hands are blue from knitting | red ran into the white | rinse water's like wine | Colour came off on my needles | stained my blocking mats | it's bleeding everywhere | stripes ruined after one soak
  faq_washing:
    aka: care
    about: How to wash the yarn
    reply: Hand wash cool and dry flat.
    says: |
      is it superwash | can it go in the machine | will it felt | How should I dry it? | what temp | which soap for wool | tumble dry ok
  faq_how_much:
    aka: yardage
    about: How much yarn a project takes
    reply: Our yardage chart lists common projects.
    says: |
      how many for a cardigan | metres per skein? | is one enough for a hat | What would a blanket take | yardage pls | scared of running out, how do I work it out | how much warp for a scarf
  stuck_project:
    aka: knit_clinic
    about: Needs help with a project
    reply: Bring it to our free Thursday clinic.
    says: |
      dropped a stitch ten rows back | pattern makes no sense | my edges keep pulling in | Can someone show me how to turn a heel | theres a hole and idk why | count's off again | about to frog the lot, help
slots:
  colourway:
    kind: text
    aka: shade
    about: Named colour
    asks: Which colourway? | What shade takes your fancy?
    values: Storm Petrel | Bramble | Moss Agate | Burnt Toffee | Heather Moor | Sea Glass | Foxglove | Midnight Ink | Marmalade | Barn Owl | Rhubarb
    says: |
      in {} | the {} shade | dyed {} | I love {}
  yarn_weight:
    kind: choice
    aka: base
    about: Yarn thickness
    asks: Which weight? | How thick?
    values:
      lace: laceweight | 2 ply
      fingering: fingering | 4 ply
      dk: DK | double knit
      chunky: chunky | bulky
    implies:
      lace: cobweb thin | the very finest you do
      fingering: it's for socks | for 2.5mm needles
      dk: the everyday middle one | for 4mm needles
      chunky: fattest you have | for huge needles and a quick knit
    says: |
      on {} | {} base | pattern calls for {} | make it {}
  skeins:
    kind: number
    range: 1 14
    aka: qty
    about: Number of skeins
    asks: How many skeins? | How much would you like?
    says: |
      {} skeins | {} hanks | I'll need {} | {} of them
  wound:
    kind: bool
    aka: caked
    about: Whether to wind it
    asks: Would you like it wound? | Shall we make it into cakes?
    implies:
      true: cake it please | I haven't got a winder | want to cast on straight from the parcel | ball it up for me
      false: leave it twisted | I enjoy winding it myself | I've my own swift | unwound is fine
  ship_country:
    kind: country
    aka: destination
    about: Delivery country
    asks: Which country? | Where are we posting?
    says: |
      post to {} | I'm in {} | going to {} | I live in {}
  tool:
    kind: text
    aka: equipment
    about: Equipment hired
    asks: Which tool? | What would you like to borrow?
    values: rigid heddle loom | spinning wheel | drum carder | table loom | warping board | knitting machine | tufting gun | blending board | tapestry frame | drop spindle
    says: |
      the {} | borrow a {} | I'm after a {} | try the {}
  out_date:
    kind: date
    aka: hire_from
    about: Collection date
    asks: What date does it go out? | When will you collect?
    says: |
      from {} | collecting {} | pick it up {} | starting {}
  return_date:
    kind: date
    aka: hire_to
    about: Return date
    asks: Return date? | When will we have it back?
    says: |
      until {} | back {} | returning it {} | keep it till {}
