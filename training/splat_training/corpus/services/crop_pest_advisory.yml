intents:
  diagnose_crop:
    aka: plant_problem | askAgronomist
    about: Find out what is attacking a crop
    form: crop previous_crop signs stage area sprayed observation
    reply: An extension officer will send you advice today.
    says: |
      something is spoiling my farm | my plants are dying and I don't know why | please I need an expert, I can't describe the signs well
      my {crop} has {signs} | {signs} on {area} of {crop}, it's at {stage} stage
      Good morning sir, I planted {crop} where I had {previous_crop} last season and now I am seeing {signs} everywhere
      what causes {signs}? [I have not applied anything](sprayed=false) | {crop} [just came out of the ground](stage=seedling) and already {area} is affected
      I'm about to lose {area} to {signs} even though [I sprayed twice](sprayed=true) | after {previous_crop} I put {crop} and it's not doing well at all
      wetin dey worry my {crop}, e don reach {stage} stage | Help with my field. {observation}
  order_inputs:
    aka: buy_agrochemical | requestSupplies
    about: Order subsidised farm inputs
    form: product packs crop depot
    reply: Your order is reserved. Bring your farmer card.
    says: |
      I want to buy chemical | do you have inputs for sale | let me book supplies, I'll tell you how many | I need to use my subsidy
      {packs} packs of {product} | reserve {product} for me at {depot} | I need {product} for my {crop}
      Please the officer said I should get {packs} packs of {product} for my {area}, and I can collect in {depot} | {product}, {packs} packs, {depot}
      send {packs} packs to {depot} for my {crop} | keep {product} for me abeg | I want to pick up my allocation at {depot}
  when_to_plant:
    aka: faq_season
    about: Asks when the planting season begins
    reply: Wait for two good rains within one week.
    says: have the rains truly started | is it too early to sow | what's the forecast for this season | should I put seed down now | will there be a dry spell | am I late already | best month to begin
  market_prices:
    aka: faq_prices
    about: Asks what produce is selling for
    reply: This week's prices have been sent to you by SMS.
    says: how much is a bag now | should I sell or store | which market pays best | is the buyer cheating me | what are traders offering | will it go up after harvest | today's rates please
  spray_safety:
    aka: faq_protective_gear
    about: How to handle chemicals safely
    reply: Cover your skin, nose and eyes, and never reuse containers.
    says: must I wear gloves | can I keep water in the empty bottle | how long before my children can enter the field | is it harmful to breathe | how do I wash the knapsack | can a pregnant woman apply it | where should I store the leftover
slots:
  crop:
    kind: text
    aka: current_crop
    about: crop growing now
    asks: Which crop is it? | What are you growing now?
    values: maize | cassava | cowpea | tomato | white yam | sorghum | upland rice | okra | groundnut | cocoa | ugu | sweet potato | scotch bonnet | plantain | sesame | egusi melon | pearl millet | ginger
    says: I'm growing {} | the crop is {} | it's my {} | this season I planted {}
    answers: the onions are fine, it's the {} | na {} | {}, the improved type
    changes: the crop is {}, not {old} | sorry, what I'm growing now is {}
  previous_crop:
    kind: text
    aka: last_season_crop
    about: crop grown on that land last season
    asks: What was on that land last season? | What did you grow there before?
    values: soybean | maize | cotton | cocoyam | garden egg | groundnut | watermelon | guinea corn | cassava | bambara nut | cabbage | sugarcane | tomato | acha | tobacco | waterleaf
    says: last season it was {} | before this I had {} | the land was under {} | I harvested {} there last year
    answers: two years back it was wheat, then {} | I believe {}, it was my brother farming | only {}
    changes: last season was {}, not {old} | the earlier crop was {} actually
  signs:
    kind: list
    aka: symptoms
    about: what is seen on the plants
    asks: What are you seeing on the plants? | Describe the damage.
    values: yellow leaves | holes in the stem | wilting | white powder | brown spots | small green caterpillars | stunted growth | rotten roots | curling leaves | sticky black coating | purple streaks | tiny white flies | webbing
    says: I'm seeing {} | there is {} | the plants have {} | it shows {}
    answers: no locusts, only {} | when I look closely, {} | plenty {}
    changes: add {} | now I also see {} | remove {old} | there's no {old}, I checked again | it's {} and not {old}
  stage:
    kind: choice
    aka: growth_stage
    about: growth stage of the crop
    asks: What stage is the crop at? | Seedling, flowering or mature?
    values:
      seedling: seedling | sprouting | germination
      flowering: flowering | blooming | blossom
      mature: mature | ripening | harvest
    implies:
      seedling: it has only two leaves | I sowed just last week | not even up to my ankle | barely above the soil
      flowering: the bees are all over it | buds have opened but no fruit yet | the petals are out | it's shedding pollen
      mature: I was about to bring it in | it has finished growing | almost ready for market | nothing remains but to dry and pick
    says: it's at {} stage | the crop has reached {} stage | we're in the {} period | stage is {}
    answers: I'd say {} | most of it is at {} stage | should be {} by now
    changes: it's at {} stage, not {old} | correct the stage to {}
  area:
    kind: text
    aka: affected_area
    about: how much land is concerned
    asks: How much land is affected? | What size of area?
    values: two hectares | half an acre | 3 plots | about ten ridges | 1.5 ha | five acres | a quarter hectare | 200 heaps | one football field | 50 by 100 feet | four rows | 12 hectares | one small corner | 800 square metres | six beds | nearly an acre
    says: it covers {} | the area is {} | up to {} is affected | we're talking about {}
    answers: I have nine hectares but it's on {} | roughly {} | so far {}, and spreading
    changes: the area is {}, not {old} | I measured and it's {}
  sprayed:
    kind: bool
    aka: treated_already
    about: whether the crop has been sprayed
    asks: Have you sprayed it? | Have you applied any treatment?
    implies:
      true: I've emptied two knapsacks on it | the chemical I used did nothing | there's no insecticide I haven't tried | my boy treated it on market day
      false: I wanted to ask you before spraying | no money for chemical so far | I bought some but it's still sealed | I've left it to nature
  product:
    kind: text
    aka: input_name
    about: input being ordered
    asks: Which product? | What do you want to buy?
    values: NPK 15-15-15 | urea | Ampligo | neem oil | Ridomil Gold | mancozeb | Force Up | Aflasafe | Apron Star | agricultural lime | copper fungicide | sticky traps | Caterpillar Force | NoduMax | single super phosphate | Best Action
    says: I want {} | the product is {} | give me {} | I'm buying {}
    answers: Karate didn't work so {} | the officer wrote {} | {}, the original o
    changes: give me {} instead of {old} | change the product to {}
    any: whichever you recommend | any one that works
  packs:
    kind: number
    range: 2 30
    aka: quantity
    about: number of packs
    asks: How many packs? | What quantity?
    says: I need {} packs | make it {} packs | quantity is {} | I'll take {} of them
    answers: I wanted forty but my money reaches {} | just {} for now | {} should do
    changes: make it {} packs instead | {} packs, not {old}
  depot:
    kind: city
    aka: pickup_town
    about: town where the order is collected
    asks: Which town will you collect in? | Where is your nearest depot?
    says: I'll collect in {} | send it to {} | my depot is {} | pickup at {}
    answers: the Zaria road is bad so {} | {} is nearer to me | let it be {}
    changes: I'll collect in {} instead | not {old}, send it to {}
    any: any depot that has stock | anywhere is okay
  observation:
    kind: free
    aka: farmer_notes
    about: anything else the farmer has noticed
    asks: What else have you noticed? | Anything more the officer should know?
    values: |
      It started from the side near the stream after 3 days of heavy rain.
      my neighbour Alhaji Musa has the same thing but his own is worse
      I bought the seed from the open market in April. It had no label.
      they hide in the daytime and come out around 7 in the evening
      I put wood ash as my father used to do. It helped for one week and then came back.
      the ones under the mango tree are perfectly fine
      I borrowed 200,000 naira for this farm. If it fails I don't know what I will do.
      cattle passed through the place shortly before it began
    says: I also noticed {} | tell the officer {} | another thing, {} | please note that {}
remarks: I have farmed for 25 years | my son is studying in Ibadan | I heard you on Radio Kaduna | fuel is 900 a litre now | our cooperative meets on Thursday | Mallam Sani gave me this number
unsupported: my goat is sick | I need a loan | help me settle a land dispute | I want to hire a tractor | how do I export to Europe | recharge my line
