intents:
  find_recipe:
    aka: whatToCook | recipe_lookup
    about: Look up recipes from what is in the kitchen
    form: ingredients avoid meal max_mins servings has_oven cook_level
    reply: These recipes should do the trick.
    says: |
      what can i cook | fridge is nearly bare, ideas? | sick of making the same thing | recipe pls
      got {ingredients} and {max_mins} minutes | {meal} for {servings} people without {avoid} | need to use up {ingredients}, [only have a microwave](has_oven=false)
      Mum's coming for {meal} and she can't eat {avoid}, what do I make | feeding {servings} in under {max_mins} mins, there's {ingredients} in the house
      [just woke up](meal=breakfast), what can be done with {ingredients} | no {avoid} please, a {meal} idea, {max_mins} min tops
      hiya, [oven's already hot](has_oven=true) and I've {servings} mouths to feed | {ingredients} on offer at the shop so I bought loads, {meal} ideas? | anything serving {servings} that skips {avoid}
  scale_recipe:
    aka: adjustPortions | resize
    about: Recalculate a recipe for a different number of people
    form: dish servings
    reply: Here are the new quantities.
    says: |
      can you double this | this makes way too much | more guests turned up, redo the amounts | halve a recipe | I can't do the maths on these portions
      scale {dish} to {servings} people | quantities for {servings} portions instead | need a bigger batch of {dish} | how much of everything if {servings} are eating {dish}
  ask_units:
    aka: faq_metric
    about: Asks about metric and cup measures
    reply: Switch between cups and grams at the top of any recipe.
    says: |
      can I get grams | what even is a cup | show metric | I don't do ounces | is there a celsius option | my scales only do kilos | switch to US measures
  ask_freezing:
    aka: faq_freezer
    about: Asks whether dishes freeze
    reply: Recipes with a snowflake freeze for three months.
    says: |
      will it freeze | how long in the freezer | which ones are freezable | can i batch it for next month | what's the snowflake mean | ok to freeze once cooked? | does freezing ruin it
  ask_leftovers:
    aka: faq_fridge_life
    about: Asks how long cooked food keeps in the fridge
    reply: Eat chilled leftovers within three days.
    says: |
      how long do leftovers keep | still good tomorrow? | days in the fridge? | made it monday is it safe | when should I bin the rest | can I take what's left to work later this week | does it go off quickly
  ask_nutrition:
    aka: faq_calories
    about: Asks where to see nutrition figures
    reply: Nutrition per portion is under the method.
    says: |
      do you show calories | where are the macros | how much protein's in it | is salt content listed | I count carbs, can I see them | nutrition info? | is it fattening
slots:
  ingredients:
    kind: list
    aka: pantry
    about: foods to cook with
    asks: Which ingredients have you got? | What's in the fridge? | What needs using up?
    values: eggs | chicken thighs | spinach | tinned tomatoes | leftover rice | chickpeas | feta | half a cabbage | sweet potato
    says: |
      I've got {} | using {} | there's {} in the fridge | need to finish the {} | based on {}
  avoid:
    kind: text
    aka: excluded_item
    about: a food to leave out
    asks: What should I avoid? | Anything you can't eat? | What must be left out?
    values: peanuts | gluten | mushrooms | dairy | coriander | shellfish | raw onion | pork | soy sauce | Marmite | chilli | sesame
    says: |
      no {} | allergic to {} | leave out {} | the kids hate {} | nothing containing {}
  dish:
    kind: text
    aka: recipeName
    about: name of the recipe
    asks: Which dish? | What are you making? | Name of the recipe?
    values: toad in the hole | shakshuka | Beef Wellington | mac and cheese | chana masala | Eton mess | pad thai | banana bread | Coq au Vin | fish pie | Nana's Lemon Drizzle | jollof rice
    says: |
      I'm making {} | the {} recipe | it's for {} | cooking {} | the dish is {}
  meal:
    kind: choice
    aka: course
    about: which meal it is for
    asks: Which meal? | Breakfast, dinner or dessert? | What sort of occasion are you cooking for?
    values:
      breakfast: breakfast | brekkie | brunch
      dinner: dinner | supper | evening meal
      dessert: dessert | pudding | afters
    implies:
      breakfast: first thing in the morning | before the school run | with my wake-up coffee
      dinner: for when we get in from work | tonight's main | the last big feed of the day
      dessert: the sweetest thing you've got | to follow the main course | I'm craving sugar
    says: |
      it's for {} | a {} recipe | {} ideas | I'm on {} duty | planning {}
  max_mins:
    kind: number
    range: 10 90
    aka: time_limit
    about: longest cooking time in minutes
    asks: Max minutes? | How long have you got? | How quick must it be?
    says: |
      under {} minutes | I have {} mins | ready in {} min | {} minutes tops | no longer than {} mins
  servings:
    kind: number
    range: 2 14
    aka: portions
    about: people to feed
    asks: How many servings? | How many are eating? | For how many people?
    says: |
      serves {} | {} of us eating | for {} people | make {} portions | feeding {}
  has_oven:
    kind: bool
    aka: can_bake
    about: whether an oven is available
    asks: Do you have an oven? | Can you bake or roast? | Is there a working oven?
    implies:
      true: oven works fine | I can roast things | fully fitted kitchen | happy to bake | already preheating
      false: no oven | just a microwave here | we're camping with one pan | the oven's broken | my room only has a kettle
  cook_level:
    kind: choice
    aka: skill
    about: cooking experience
    asks: What's your cooking level? | How confident are you in the kitchen? | Beginner, intermediate or expert?
    values:
      beginner: beginner | novice | newbie
      intermediate: intermediate | average | middling
      expert: expert | advanced | pro
    implies:
      beginner: I burn toast | easiest you have | never cooked before
      intermediate: I get by | can follow most cookbooks | not bad, not brilliant
      expert: I trained as a chef | hardest you've got | souffles don't scare me
    says: |
      I'm {} level | {} cook here | pitch it at {} | my cooking is {} standard | skill wise {}
