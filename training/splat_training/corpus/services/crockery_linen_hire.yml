intents:
  hire_tableware:
    aka: new_order | rentSettings
    about: Hire plates, glasses and linen
    form: china settings n_tables linen_colour pieces out_date return_dirty
    reply: Your crates are reserved.
    says: |
      I need to hire plates | sixty for lunch and I own eight forks | crockery and tablecloths pls | don't want paper plates at the wedding
      {settings} settings of {china} for {out_date}
      {n_tables} tables in {linen_colour}, {settings} people
      Hello, I'm doing Mum's 90th on {out_date}, [mismatched like granny's dresser](china=vintage), with {pieces}
      {china} for {settings}, [we're not washing up](return_dirty=true)
      can I get {pieces} and {linen_colour} cloths
      church supper {out_date}. {settings} diners, {n_tables} tables, [volunteers will wash everything](return_dirty=false)
      {linen_colour} linen with the {china} please
      need {pieces} for {settings} by {out_date}
      [your poshest plates](china=gold_rim) and cloths for {n_tables} tables
      caterer here: {china}, {settings} covers, {linen_colour}, {pieces}, {out_date}
  report_breakage:
    aka: damaged | declareLoss
    about: Own up to broken or lost items
    form: hire_no pieces
    reply: Thanks, we'll adjust the deposit.
    says: |
      we broke a few things | uncle dropped a whole tray | some bits have gone missing | need to report damage | the crate's going back short, sorry
      smashed some {pieces} | breakage on {hire_no} | hire {hire_no}, can't find the {pieces} | a couple of {pieces} got chipped
  faq_replacement_cost:
    aka: breakage_prices
    about: What breakages cost
    reply: Replacement prices are on your quote, from two pounds.
    says: what do you charge if a glass breaks | is there a damage waiver | price per broken plate? | do you allow for a few breakages | what would a lost fork cost | what happens if something gets smashed | replacement fees
  faq_stains:
    aka: linen_marks
    about: Stains on linen
    reply: Food and wine are fine; wax and burns are charged.
    says: what about red wine on the cloths | are stains charged | is candle wax a problem | we're serving curry, will marks matter | do I launder the napkins | kids with felt tips, worried for the linen | stain policy
  faq_oven_safe:
    aka: warming_plates
    about: Heating the china
    reply: Only plain white may be heated.
    says: can plates go in the oven | microwave safe? | ok in a hot cupboard | can we warm them | will heat crack them | are the dishes ovenproof | what temperature can they take
  faq_hire_period:
    aka: how_many_days
    about: Length of a standard hire
    reply: Four days.
    says: how long do we get it | is the price per day | can we keep it over the weekend | when's it due back | standard hire length? | could I have it a week | how many days are included
slots:
  china:
    kind: choice
    aka: range
    about: China range
    asks: Which china? | White, vintage or gold rim? | What style of table?
    values:
      white: plain white | white porcelain | hotel white
      vintage: vintage | antique china | retro floral
      gold_rim: gold rim | gilt edge | gold band
    implies:
      white: the simplest | cheapest will do | no pattern whatsoever
      vintage: like granny's dresser | mismatched with little roses | a 1940s tea party feel
      gold_rim: your poshest | it's a state banquet sort of thing | a bit of shine round the edge
    says: |
      the {} | {} plates | we like {} | go with {} | from the {} range
  settings:
    kind: number
    range: 12 300
    aka: covers
    about: Place settings
    asks: How many settings? | How many covers? | How many are eating?
    says: |
      {} settings | {} diners | lay for {} | {} covers | {} people eating
  n_tables:
    kind: number
    range: 2 35
    aka: cloths
    about: Tables to cover
    asks: How many tables? | Table count? | How many cloths?
    says: |
      {} tables | cloths for {} | {} rounds to cover | {} trestles | {} tablecloths
  linen_colour:
    kind: text
    aka: cloth_col
    about: Colour of linen
    asks: What colour linen? | Which colour? | What shade for the cloths?
    values: ivory | sage | navy | dusky pink | burgundy | charcoal | mustard | duck egg | terracotta | lilac | forest green | oatmeal
    says: |
      {} cloths | linen in {} | {} napkins | our colour is {} | dress the tables in {}
  pieces:
    kind: list
    aka: items
    about: Individual pieces
    asks: Which pieces? | What items? | What shall I list?
    values: champagne flutes | cake stands | soup bowls | teapots | water jugs | gravy boats | steak knives | platters
    says: |
      the {} | also {} | put down {} | some {} | list {}
  out_date:
    kind: date
    aka: hire_from
    about: Day the hire starts
    asks: What date? | When do you need it? | Which day's the meal?
    says: |
      for {} | deliver {} | meal is {} | from {} | needed {}
  return_dirty:
    kind: bool
    aka: wash_service
    about: Sent back unwashed
    asks: Returning it dirty? | Want our washing service? | Shall we do the dishes?
    implies:
      true: you do the dishes | we'll send it back dirty | the hall has no sink | I'm not scrubbing at midnight | add the wash service
      false: we'll wash up | it'll come back clean | there's a dishwasher we can use | the scouts are on sink duty | skip the washing charge
  hire_no:
    kind: code
    aka: contract
    about: Hire number
    values: H%%%%% | TW-%%%
    asks: Hire number? | Which contract? | What's on the crate label?
    says: |
      hire {} | contract {} | crate says {} | ref {} | order {}
