intents:
  restore_rug:
    aka: rug_collection | bookRugCare
    about: Arrange washing or mending of a rug
    form: rug fibre treatments length_ft width_ft pickup moths
    reply: Our driver will collect your rug.
    says: |
      red wine all over the rug | my carpet is unravelling at the ends | rug needs professional help | puppy has had his way with the Persian
      {fibre} {rug} needing {treatments} | {length_ft} by {width_ft} {rug}, please collect {pickup}
      unrolled my {rug} and [little grubs fell out](moths=true) | {treatments} for a rug {length_ft} ft long, {pickup} possible?
      My late aunt's {rug} is [the finest shiny kind, from cocoons](fibre=silk) and wants {treatments} | {pickup} pickup, {fibre}, {width_ft} feet wide, very dirty
      [no insects](moths=false), the {rug} just needs {treatments} | we brought a {rug} from my country, is {fibre}, has hole now
      can u do {treatments} on a {length_ft} x {width_ft} | moving house so take the {rug} {pickup} and give it {treatments}
  arrange_return:
    aka: deliver_back | rugDelivery
    about: Set a day for a finished rug to come home
    form: docket return_day rug
    reply: Delivery is arranged.
    says: |
      got your text that it's finished | bring my rug back | floor looks bare, ready to have it home | schedule the return
      deliver {docket} on {return_day} | can I have it back {return_day} | docket {docket} is done I hear | return my {rug} {return_day} | {docket}, the {rug}, send it home
  faq_colour_run:
    aka: dye_bleed
    about: Risk of dyes running
    reply: We test every dye before washing.
    says: |
      will the colours run | is washing safe for vegetable dyes | could reds bleed | do you test dyes | will it fade in the wash | scared the cream will go pink | colourfast check?
  faq_vacuum:
    aka: home_care
    about: Routine care at home
    reply: Vacuum without a beater bar and rotate yearly.
    says: |
      can I hoover it | is a dyson too harsh | how to look after it day to day | should I beat it outside | how often to rotate | robot vacuum ok? | brush with or against the pile
  faq_underlay:
    aka: rug_pads
    about: Underlay for sale
    reply: We cut underlay to size.
    says: |
      do you sell underlay | how to stop it slipping | rug pad prices | it creeps across the floor, got anything | anti slip mat? | best pad for floorboards | can you cut a gripper to fit
  faq_in_home:
    aka: onsite_cleaning
    about: Whether work is done in the home
    reply: All work is done at our workshop.
    says: |
      can you clean it in my house | does it have to go away | on site service? | why not do it in place | do you bring a machine round | where is the work done | rather it didn't leave home
slots:
  rug:
    kind: text
    aka: rug_style
    about: style of rug
    asks: What sort of rug? | Which style? | Do you know where it was woven?
    values: kilim | Tabriz | Afghan runner | Bokhara | Beni Ourain | dhurrie | Heriz | Aubusson | gabbeh | Kashan | shag pile | Isfahan
    says: |
      it's a {} | an old {} | dealer called it a {} | my {} | style is {}
  fibre:
    kind: choice
    aka: material
    about: what it is made from
    asks: Which fibre? | Wool, silk or synthetic? | What's it made of?
    values:
      wool: wool | woollen | lambswool
      silk: silk | pure silk | silken
      synthetic: synthetic | polypropylene | nylon
    implies:
      wool: smells of sheep when damp | spun from the nomads' flock | the warmest, full of lanolin
      silk: made from cocoons | the finest, most precious thread | from mulberry worms
      synthetic: some sort of plastic | cheapest man-made stuff | it melted where a match fell
    says: |
      it's {} | made of {} | {} pile | label says {} | woven in {}
  treatments:
    kind: list
    aka: services
    about: work wanted
    asks: Which treatments? | What work is wanted? | What shall we do for it?
    values: a hand wash | new fringes | reweaving | stain removal | edge binding | deodorising | blocking | recolouring
    says: |
      it needs {} | I'd like {} | please do {} | quote for {} | wants {}
  length_ft:
    kind: number
    range: 5 18
    aka: len
    about: length in feet
    asks: Length in feet? | How long is it? | What's the bigger side?
    says: |
      {} feet long | length {} | {} ft end to end | long side is {} | runs {} feet
  width_ft:
    kind: number
    range: 2 12
    aka: wid
    about: width in feet
    asks: Width in feet? | How wide? | And the shorter side?
    says: |
      {} feet wide | width {} | {} ft across | short side is {} | {} in breadth
  pickup:
    kind: date
    aka: collection_date
    about: collection day
    asks: Pickup day? | When shall we collect? | When can the van call for it?
    says: |
      collect {} | take it {} | pickup {} | fetch it {} | it'll be rolled ready {}
  return_day:
    kind: date
    aka: delivery_date
    about: day it comes back
    asks: Return day? | When shall we deliver? | When would you like it home?
    says: |
      bring it back {} | deliver {} | return {} | want it home {} | lay it again {}
  moths:
    kind: bool
    aka: infested
    about: whether it has moth
    asks: Any moths? | Is it infested? | Seen anything living in it?
    implies:
      true: grubs fell out | there's webbing and eaten patches | things flutter up from it | full of larvae | moth has got in
      false: no insects | checked the back and it's clear | never seen a moth | nothing's been eating it | bug free
  docket:
    kind: code
    aka: job_no
    about: docket number
    asks: Docket number? | Job number? | What's on the slip the driver left?
    values: R-%%%% | %%%%?
    says: |
      docket {} | slip says {} | job {} | tagged {} | ref {}
