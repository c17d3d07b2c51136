intents:
  convert:
    aka: unit_conversion | convertMeasure
    about: Convert a measurement to another unit
    form: quantity target_unit decimals show_working
    reply: Here's the conversion.
    says: |
      {quantity} in {target_unit} | how many {target_unit} is {quantity} | {quantity} to {target_unit} {decimals} places | convert {quantity}
      the manual says {quantity} but everything I own is marked in {target_unit}, so what does that come to | {target_unit} for {quantity} please
      what's {quantity} as {target_unit}, [and show me how you got it](show_working=true) | give me {quantity} to {decimals} dp | I need something in {target_unit}
      {quantity} {target_unit} [just the number](show_working=false) | my son's homework wants {quantity} expressed in {target_unit} rounded to {decimals} decimals | turn {quantity} into {target_unit}
      convert a measurement | I don't understand these units | can you do metric | what's that in old money
  scale_ingredient:
    aka: resize_recipe | scaleAmount
    about: Scale an ingredient to a different number of servings
    form: ingredient recipe_amount serves_now serves_wanted cup_standard
    reply: Here's the scaled amount.
    says: |
      {recipe_amount} {ingredient} for {serves_now}, how much for {serves_wanted} | scale {ingredient} to {serves_wanted} people | {serves_now} to {serves_wanted} servings {recipe_amount} {ingredient}
      I've {serves_wanted} coming and the recipe only does {serves_now}, so what do I do about the {recipe_amount} of {ingredient}
      resize {recipe_amount} of {ingredient} using {cup_standard} measures | how much {ingredient} for {serves_wanted} if {serves_now} takes {recipe_amount} | {cup_standard} recipe serves {serves_now} need {serves_wanted}
      [it's off a blog from Texas](cup_standard=us) and calls for {recipe_amount} {ingredient}, adjust that for me | stretch {recipe_amount} to feed {serves_wanted} | adjust the {ingredient} | it's written for {serves_now}, rework the {ingredient}
      scale a recipe | I've more guests than the recipe allows for | adjust an ingredient amount | need to change the servings | {ingredient} {recipe_amount} feeds {serves_now} make it {serves_wanted}
  exchange:
    aka: fx | currencyConvert
    about: Convert a price into other currencies
    form: price currencies rate_date
    reply: Here's what it's worth.
    says: |
      {price} in {currencies} | what's {price} worth in {currencies} at the rate for {rate_date} | {currencies} for {price} | change {price}
      they're asking {price} for the room and I've no notion what that is in {currencies} | {price} to {currencies} {rate_date} | how many {currencies} would {price} get me
      value {price} as of {rate_date} | show it in {currencies} | I'm doing expenses, need {price} as {currencies} dated {rate_date} | rate for {currencies} please | is {price} a lot in {currencies}
      currency conversion | what's that in foreign money | work out an exchange rate | convert a price for me
  reverse_last:
    aka: swap_units
    about: Do the last conversion in the other direction
    reply: Here it is the other way round.
    says: other way round | flip it | no, backwards | swap the two | do the opposite | I had them the wrong way | invert that
  history:
    aka: recent_conversions
    about: Show earlier conversions
    reply: Here are your last ten.
    says: what did I ask before | show my recent ones | I've forgotten the earlier answer | list what we've done | scroll back | bring up my old sums | what was that figure again
  rate_source:
    aka: faq_accuracy
    about: Asks where the rates come from
    reply: Mid-market rates, refreshed hourly.
    says: where do you get your rates | are these live | will the bureau give me the same | how fresh are the figures | is commission included | how accurate is this | is that mid-market
slots:
  quantity:
    kind: text
    aka: source_measure
    about: measurement to convert, with its unit
    asks: What do you want converted? | What's the measurement?
    values: 5 foot 11 | 12 stone 4 | 350 Fahrenheit | 26.2 miles | three quarters of an inch | 32 psi | 2.5 acres | 90 km/h | half a gallon | 180 cm | 7 lb 6 oz | 1200 square feet | forty knots | 9000 BTU | 110 horsepower | a furlong | 64 fluid ounces | 0.8 mm | minus 15 Celsius
    says: I have {} | the measurement is {} | starting from {} | it reads {}
    answers: I said 3 yards earlier but it's {} | the label says {} | about {}, give or take
    changes: sorry, the measurement is {} | convert {} rather than {old}
  target_unit:
    kind: text
    aka: to_unit
    about: unit to convert into
    asks: Into which unit? | What should I convert it to?
    values: centimetres | kilos | Celsius | kilometres | bar | hectares | miles per hour | litres | feet and inches | square metres | kilowatts | stones and pounds | millimetres | Kelvin | nautical miles | imperial pints | metres per second | thou
    says: into {} | give the answer in {} | I want it as {} | expressed in {}
    answers: yards mean nothing to me, {} | the form asks for {} | ah, {} I suppose
    changes: give it in {} instead | I wanted {}, not {old}
    any: whatever's usual
  decimals:
    kind: number
    range: 2 6
    aka: precision
    about: number of decimal places
    asks: How many decimal places? | How precise?
    says: to {} decimal places | round to {} dp | with {} digits after the point | precision {}
    answers: 10 would be overkill, {} | teacher wants {} | sure {} is grand
    changes: make it {} decimal places | round to {} places, not {old}
    any: doesn't matter
  show_working:
    kind: bool
    aka: explain
    about: whether to show the working
    asks: Want to see the working? | Shall I show the formula?
    implies:
      true: show me how you got it | I'd like to learn to do it myself | don't skip the steps | I wouldn't say no to the formula
      false: just the number | spare me the maths | I'll take your word for it | the bare answer is perfect
  ingredient:
    kind: text
    aka: foodstuff
    about: ingredient to scale
    asks: Which ingredient? | What's being measured?
    values: plain flour | caster sugar | buttermilk | golden syrup | arborio rice | bread soda | ground almonds | double cream | pinhead oats | chicken stock | tahini | desiccated coconut | red lentils | gochujang | cocoa powder | rapeseed oil | carrageen moss
    says: the ingredient is {} | it's for the {} | I'm measuring {} | we're talking about {}
    answers: I've the eggs sorted, it's the {} | the {}, sorry | just the {} for now
    changes: I meant the {} | do the {} instead of the {old}
  recipe_amount:
    kind: text
    aka: original_amount
    about: amount that the recipe calls for
    asks: How much does the recipe call for? | What amount is written?
    values: 2 cups | 250 g | a tablespoon | one and a half cups | 3 tsp | 8 oz | half a pint | 400 ml | a third of a cup | 1 lb | two dessertspoons | 75 grams | a quart | 1/4 cup | 1.5 kg | three heaped spoons
    says: the recipe says {} | it calls for {} | originally it's {} | the book has {}
    answers: I read it as 9 oz but it's {} | looks like {}, the page is stained | it says {}
    changes: the recipe actually says {} | it calls for {}, not {old}
  serves_now:
    kind: number
    range: 2 12
    aka: original_servings
    about: servings the recipe is written for
    asks: How many does the recipe serve? | It's written for how many?
    says: the recipe serves {} | it's written for {} | as printed it feeds {} | the original makes {} portions
    answers: the old edition said 14 but this one says {} | supposedly {} | it claims {}
    changes: the recipe serves {} actually | it's written for {}, not {old}
  serves_wanted:
    kind: number
    range: 2 40
    aka: target_servings
    about: servings wanted
    asks: How many are you feeding? | Scale it to how many?
    says: I'm feeding {} | there'll be {} of us | I need {} portions | scale it for {}
    answers: we invited 50 but only {} are coming | with the cousins, {} | say {} to be safe
    changes: we're {} at the table now | I'm feeding {} rather than {old}
  cup_standard:
    kind: choice
    aka: measure_system
    about: country whose cups and spoons the recipe uses
    asks: US, UK or Australian measures? | Whose cups and spoons does it use?
    values:
      us: US | American | US customary
      uk: UK | British | English
      au: Australian | Aussie | AU
    implies:
      us: it's off a blog from Texas | it talks about cilantro and broiling | my aunt in Boston sent it | it's a Thanksgiving recipe
      uk: it's one of Mary Berry's | from a Yorkshire parish cookbook | it's off the BBC site | printed in London
      au: my cousin in Perth wrote it | it's from a Sydney cafe | it's from down under | a Queensland granny's recipe
    says: use {} measures | it's in {} cups | the spoons are {} | go by {} sizes
    answers: I'd guess {} | by the spelling, {} | must be {}
    changes: they're {} measures actually | use {} cups, not {old}
    any: no idea, pick one
  price:
    kind: money
    range: 5 5000
    aka: amount
    about: sum of money to convert
    asks: How much money? | What's the amount?
    says: the price is {} | it costs {} | I've {} to change | the sum is {}
    answers: it was 6000 before the discount, now {} | comes to {} | roughly {}
    changes: the price is {} actually | make the amount {} not {old}
  currencies:
    kind: list
    aka: to_currencies
    about: currencies to convert into
    asks: Into which currencies? | What money do you want it in?
    values: yen | Swiss francs | zloty | Thai baht | Mexican pesos | dirhams | Norwegian kroner | rand | Turkish lira | forints | Korean won | ringgit | Brazilian reais
    says: show it in {} | convert to {} | I need {} | price it in {}
    answers: we're done with koruna, so {} | just {} thanks | for this trip, {}
    changes: add {} | do {} as well | drop {old} | never mind {old} | use {} instead of {old}
  rate_date:
    kind: date
    aka: as_of
    about: date of the exchange rate
    asks: The rate for which date? | As of when?
    says: use the rate for {} | as of {} | value it on {} | the rate date is {}
    answers: the invoice is from the 2nd but use {} | accounts want {} | make it {}
    changes: use the rate for {} instead | as of {}, not {old}
    any: whatever's latest
remarks: I failed maths in 1998 | Mammy never weighed a thing | we're off to Lanzarote on the 12th | the scales were 15 euro in Lidl | Cormac is taller than me now | my oven's a Neff
unsupported: solve this quadratic | order me some foreign cash | suggest a dessert | should I buy bitcoin | do my tax return | calibrate my scales
