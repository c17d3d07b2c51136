intents:
  FindRecipe:
    aka: search_dishes
    about: look for a recipe by dish, cuisine or ingredient
    says: |
      find a recipe for Hungarian goulash | I've got two leeks, some feta and half a cabbage, what could I make | something like the laksa I saved but Korean | Nigella's chocolate Guinness cake
  SaveRecipe:
    aka: bookmark_dish
    about: keep a recipe among the favourites
    reply: It's in your favourites now.
    says: |
      save Marry Me Chicken | this dal is a keeper, I'll want it again | put the Ottolenghi aubergine in my favourites so I can find it later | bookmark Sunday Pot Roast pls
  RemoveSavedRecipe:
    aka: unbookmark_dish
    about: drop a recipe from the favourites
    says: |
      remove Tuna Noodle Bake from my saved ones | never making that beetroot risotto again, no point keeping it | unfavourite Five Minute Fudge | I don't want the lamb tagine I rated last week in my collection any more
  RateRecipe:
    aka: give_stars
    about: give a recipe a score
    says: |
      rate Best Ever Banana Bread 4 out of 5 | the shakshuka gets two stars from me | Give the saved paella a 3 | full marks for Aunt May's Cobbler
  ReadReviews:
    aka: other_cooks_comments
    about: hear what others thought of a recipe
    says: |
      read the reviews for No Knead Focaccia | did people who tried the vegan pavlova like it | how is Jamie's fish pie rated? | top comments on Midnight Pasta
  ShareRecipe:
    aka: send_dish_to_friend
    about: send a recipe to someone
    says: |
      share the jollof rice with Temi | Mum keeps asking how I did the lemon tart, get it over to her | text my saved pho recipe to Daniel | email Texas Chili to rosa and pete
  PrintRecipe:
    aka: paper_copy
    about: print a recipe
    says: |
      print Beef Wellington | I want the stollen on paper to stick on the fridge | two hard copies of the ramen, ingredients and steps | send Key Lime Pie to the Epson
  ScaleRecipe:
    aka: change_servings
    about: adjust amounts for more or fewer people
    says: |
      scale the moussaka to 10 | it says serves four but there'll be seven of us | halve all the ingredients for the brownies | Triple batch of snickerdoodles
  ListIngredients:
    aka: what_goes_in
    about: hear everything a dish needs
    says: |
      list the ingredients for tiramisu | what should I get out of the cupboard for this korma | before the first step tell me everything that goes in | whats in Cullen skink
  GetQuantity:
    aka: how_much_of_item
    about: the amount of one ingredient in the recipe
    says: |
      what quantity of flour for the scones | was it two eggs or three | how much cumin goes in at this step? | grams of butter in the Victoria sponge
  SubstituteIngredient:
    aka: swap_for_alternative
    about: what to use in place of something
    says: |
      substitute for buttermilk | we're out of mirin and the shops are shut | can I use honey where the recipe has golden syrup | No pine nuts. Would cashews work in the pesto?
  ConvertUnits:
    aka: measurement_equivalent
    about: turn one kitchen measure into another
    says: |
      convert 3/4 cup to ml | my scales only do grams and this says 6 oz | 425 Fahrenheit oven temperature in celsius | how many teaspoons make 2 tablespoons
  StartCooking:
    aka: begin_guided_mode
    about: begin being talked through a recipe
    says: |
      start cooking Chicken Kiev | apron's on, talk me through the gnocchi | let's make the saved bibimbap now, from step one | walk me thru Eggs Benedict
  NextStep:
    aka: continue_instructions
    about: move on to the following instruction
    says: |
      next step | ok the onions are golden, now what | timer's done and the pasta is drained, carry on | Whites are stiff. And then?
  RepeatStep:
    aka: say_instruction_again
    about: hear the current instruction again
    says: |
      repeat that step | the blender was going and I missed all of it | don't go to the next one, say that once more | fold in the what?
  ExplainTechnique:
    aka: cooking_term_meaning
    about: how a kitchen method is done
    says: |
      explain how to temper chocolate | it says deglaze and I've no idea what that is | what does julienne mean in step 4 | how do u spatchcock
  SetTimer:
    aka: start_countdown
    about: start a kitchen timer
    reply: Counting down now.
    says: |
      set a timer for 18 minutes | rice just went on, shout in a quarter of an hour | beep after 90 seconds so I can check the caramel | eggs, 6 mins, go
  CheckTimer:
    aka: countdown_remaining
    about: how long a running timer has left
    says: |
      check the lasagne timer | how long till you beep for the potatoes | what's left on the 40 minutes I set | is the bread countdown nearly up
  CancelTimer:
    aka: stop_countdown
    about: stop a running timer
    says: |
      cancel the broccoli timer | took the cookies out early so no need to beep | scrap the 25 minute one I set | kill both countdowns
  GetCookingTime:
    aka: dish_duration
    about: how long a dish takes
    says: |
      cooking time for a 2kg chicken | would osso buco be ready by eight if I began now | no timer yet, just how long do the meringues take | how many hours for pulled pork
  GetOvenTemperature:
    aka: how_hot_to_bake
    about: the heat a dish is baked at
    says: |
      oven temperature for Yorkshire puddings | what do I preheat to for the ziti | how hot should it be when I start the sourdough | gas mark for shortbread?
  GetNutrition:
    aka: calories_and_macros
    about: calories and nutrients in a dish
    says: |
      nutrition for Cobb salad | how fattening is a slice of the Basque cheesecake | protein per portion in this recipe | carbs in pad see ew
  CheckAllergens:
    aka: allergy_safe_lookup
    about: whether a dish contains an allergen
    says: |
      allergens in the Bakewell tart | Noah's coeliac, is the katsu curry safe for him | are any of the romesco ingredients tree nuts | satay sauce ok with a sesame allergy?
  AddToMealPlan:
    aka: schedule_dinner
    about: put a dish on a day of the week's plan
    says: |
      add fish tacos to the meal plan for Friday | we'll have the stroganoff on the 14th | put my saved minestrone down for Tuesday lunch | Sunday dinner = roast pork
  ShowMealPlan:
    aka: weekly_menu_view
    about: see what is planned
    says: |
      show this week's meal plan | what are we eating Thursday | which dinners did I add for the weekend | tomorrow's menu
  AddToGroceryList:
    aka: need_to_buy
    about: put things on the list to buy
    reply: That's on your list.
    says: |
      add 2 limes and coriander to the grocery list | remind me to buy tahini when I'm at Lidl | all the ingredients for Coq au Vin onto my shopping | need to pick up 500g mince
  SuggestDrinkPairing:
    aka: wine_match
    about: a drink to go with a dish
    says: |
      suggest a drink to pair with duck confit | red or white with the monkfish | find a beer that suits vindaloo | what should I pour alongside Stilton
  GetStorageAdvice:
    aka: keeping_leftovers
    about: how to keep a dish and for how long
    says: |
      how do I store macarons | made far too much ragu, will it freeze | will the hummus last in the fridge till Monday's meal | leftover risotto keeps how many days
unsupported: |
  order a large pepperoni from Domino's | turn the kitchen lights up | my Kenwood mixer won't start | sign me up for a sushi class in Leeds | what time does Aldi shut | upload a video of me icing this
