intents:
  vendor_apply:
    aka: stall_application | becomeVendor
    about: Apply to sell at the market
    form: biz products booth miles needs_power pitch
    reply: Thanks, the committee meets on the first Monday.
    says: |
      I'd like to be a vendor | got way more tomatoes than we can eat, want to sell | how do I get a booth | application for next season please
      we're {biz} and sell {products} | {booth} booth for {products} | farm's {miles} miles out, growing {products}, we want in
      {biz} applying, [need an outlet for the freezer](needs_power=true) | [just a card table's worth](booth=half) of {products}, can I apply
      Howdy, {biz} here, {miles} miles from town. We'd bring {products} and want a {booth} space, [no electric](needs_power=false) | folks keep saying my {products} should be at market so here's {biz} applying
      apply {biz} for {booth} | {booth} spot pls, we're {miles} miles away | want to vend {products}, [I run a griddle off the mains](needs_power=true)
  report_absence:
    aka: skip_market | callOut
    about: A vendor will miss a market day
    form: biz out_date stall_no
    reply: Noted, we'll fill your spot that day.
    says: |
      can't make market | truck broke down, we're out this week | frost got everything, nothing to bring | give my spot away for a day
      {biz} is out {out_date} | stall {stall_no} will be empty {out_date} | wedding on {out_date} so no booth from us | mark {biz} absent, space {stall_no} | skipping {out_date}
  faq_booth_fee:
    aka: stall_cost
    about: What a booth costs
    reply: $30 a day or $600 a season.
    says: how much is a booth | daily rate? | do you take a cut of sales | season price | is there an application fee | what do vendors pay | cheaper if I prepay
  faq_permits:
    aka: licenses
    about: Permits vendors need
    reply: Prepared food needs a county health permit.
    says: do I need a permit | is a cottage food license enough | does the health dept inspect | can I bake in my home kitchen | need a sales tax number? | paperwork for samples | do scales have to be certified
  faq_resale:
    aka: producer_only
    about: Whether bought-in goods may be sold
    reply: No, you must grow or make it yourself.
    says: is reselling allowed | can I bring my neighbor's peaches | producer only? | ok to buy wholesale and sell | must I grow it all myself | can I fill in with auction produce | rule on bought-in goods
  faq_setup:
    aka: load_in
    about: Set-up times and rules
    reply: Load in from 6, vehicles out by 7.30.
    says: what time is setup | can I drive up to my spot | when do gates open for vendors | are tent weights required | can I pack up early | where does my van go | load in rules
slots:
  biz:
    kind: company
    aka: vendor_name
    about: Vendor's business name
    asks: Business name? | What's on your banner? | Who are you selling as?
    says: we're {} | business is {} | selling as {} | banner says {} | I own {}
  products:
    kind: list
    aka: goods
    about: What they sell
    asks: Which products? | What would you bring? | What's on your table?
    values: eggs | goat cheese | heirloom tomatoes | jam | mushrooms | tamales | soap | maple syrup | microgreens | pies
    says: we sell {} | I'd bring {} | products are {} | known for our {} | mostly {}
  booth:
    kind: choice
    aka: space_size
    about: Size of the booth
    asks: What booth size? | How much room do you need? | Half, single or double?
    values:
      half: half | shared | half-size
      single: single | standard | 10x10
      double: double | 10x20 | double-wide
    implies:
      half: the smallest | one little table does it | I could split with someone
      single: one regular canopy | what most folks get | room for one pop-up tent
      double: the biggest you have | two canopies side by side | we bring six tables
    says: a {} booth | need a {} space | size {} | we'd take a {} | go with {}
  miles:
    kind: number
    range: 2 120
    aka: distance
    about: Miles from the market
    asks: How many miles away are you? | How local are you? | How far do you haul?
    says: we're {} miles out | about {} miles from you | a {} mile drive | distance is {} miles | farm is {} mi away
  stall_no:
    kind: number
    range: 1 80
    aka: space_id
    about: Assigned stall number
    asks: Stall number? | Which spot is yours? | Where are you on the map?
    says: stall {} | we're in space {} | spot number {} | our place is no. {} | usually at {} on the map
  needs_power:
    kind: bool
    aka: electric
    about: Needs electricity
    asks: Need power? | Anything to plug in? | Want an outlet?
    implies:
      true: we need power | the freezer has to stay plugged in | put us near an outlet | I run a blender | need 20 amps
      false: no power needed | coolers and ice do us | nothing to plug in | we run on batteries | we bring our own solar
  out_date:
    kind: date
    aka: absent_on
    about: Market day they will miss
    asks: Which date will you be out? | When can't you come? | What day are you missing?
    says: out {} | can't come {} | missing {} | absent on {} | no booth {}
  pitch:
    kind: free
    aka: story
    about: What makes the vendor special
    asks: Give us your pitch. | What sets you apart? | Why should the committee pick you?
    values: everything's picked that morning | fourth generation on the same forty acres and we've never sprayed | they're my abuela's recipes | nobody else at your market does this | we hire veterans | I started in my garage during lockdown and now three restaurants buy from me | zero plastic packaging | we sell out everywhere we go
    says: what sets us apart is {} | our story, {} | tell the committee {} | pick us because {} | selling point is {}
