intents:
  SearchRecipe:
    aka: find_dish_instructions
    says: |
      Find a recipe for jollof rice for eight people | I have paneer, two peppers and no plan for dinner | Don't save anything yet, just show me some lemon tarts | How is Ottolenghi's shakshuka made?
  AddToCookbook:
    aka: keep_recipe
    reply: Saved to your cookbook.
    says: |
      Add this recipe to my Weeknight cookbook | Everyone loved that chili and I never want to lose it | Keep the dal makhani from that search under Mum's Favourites | File Key Lime Pie in Desserts
  RateRecipe:
    aka: score_dish
    says: |
      Rate this recipe four out of five | That moussaka came out soggy, it gets a two | The bobotie in my cookbook deserves five stars | Nine points for Nigella's brownies
  ShareRecipe:
    aka: send_dish_to_friend
    says: |
      Share the gumbo recipe with Renee | My neighbour asked how I made the biryani, send it over to her | Email Yaw the waakye page from my cookbook | Pass the focaccia on to Luca
  ScaleRecipe:
    reply: I've adjusted all the quantities.
    aka: change_servings
    says: |
      Scale this recipe up to twelve servings | It's written for six but only two of us are eating | Double every ingredient in the pancakes | Make the sambar enough for thirty
  FindSubstitute:
    aka: swap_ingredient
    says: |
      What can I substitute for buttermilk? | I'm halfway through the cake and there are no eggs in the house | The recipe wants tamarind, would lime do? | Instead of mirin?
  GetNutrition:
    aka: calories_and_macros
    says: |
      Give me the nutrition facts for one avocado | I'm watching my carbs, how bad are three chapatis? | How much protein is in a serving of this recipe? | Calories in fried plantain
  GetShelfLife:
    aka: how_long_it_keeps
    says: |
      What's the shelf life of opened coconut milk? | This rice has been in the fridge since Sunday, is it still okay? | How many months will flour keep in the pantry? | Does ghee go off?
  GetWinePairing:
    aka: bottle_to_match_food
    says: |
      Which wine pairs well with grilled salmon? | Guests are coming for lamb curry and I don't know what to pour | Red or white with this mushroom recipe? | Is Pinotage good with a braai?
  ConvertMeasure:
    aka: cups_to_grams
    says: |
      Convert two cups of flour into grams | The book is American and says a stick of butter, what's that for me? | My scale is broken, how many tablespoons is 60 ml? | 350 F in gas mark
  PreheatOven:
    aka: warm_up_cooker
    reply: The oven is heating.
    says: |
      Preheat the oven to 200 degrees | The bread goes in at six, so have it hot at 425 by then | No timer yet, just get the top oven warming on fan | Fire up the Bosch to 180
  SetTimer:
    aka: kitchen_countdown
    says: |
      Set a timer for eighteen minutes | The pasta has just gone in, call me in nine | Beep in half an hour so I check the oven | Four minutes for the tea
  AddToPantry:
    aka: record_food_in_stock
    says: |
      Add three tins of chickpeas to my pantry | I came back from the market with five kilos of garri, note we have it | The groceries arrived, so count two more jars of Skippy in stock | We now have saffron in the cupboard
  CheckPantry:
    aka: do_we_have_it
    says: |
      Check the pantry for brown sugar | I'm at the shop and can't recall if there's any cumin at home | Before I order groceries, how much rice is left? | Have we still got Maggi cubes?
  OrderGroceries:
    reply: Your food delivery is booked.
    aka: food_shop_delivery
    says: |
      Order groceries for tomorrow, milk, bread and onions | The fridge is bare, have BigBasket bring my usual by seven | Get everything for this recipe delivered from Safeway | Send six limes and a chicken from Checkers
  OrderSeeds:
    aka: buy_packets_to_sow
    reply: Your packets are on the way.
    says: |
      Order two packets of basil seeds | I want to grow Cherokee Purple this year, get me some from Burpee | Buy marigold and okra in time for planting | One pack of Kelvedon Wonder peas
  IdentifyPlant:
    aka: whats_growing_here
    says: |
      Identify this plant with the spotted leaves | Something tall with yellow bells came up by the fence and I never sowed it | I see no pests on it, I only want this shrub's name | Is this mint or lemon balm?
  IdentifyPest:
    aka: whats_eating_my_leaves
    says: |
      Identify the pest on my kale | Tiny green things are clustered all over the rosebuds | What is this white fluffy insect on my money plant? | Fat striped caterpillar on the maize, what is it?
  GetPlantingTime:
    aka: when_to_sow
    says: |
      When is the planting time for garlic in Michigan? | It's late February, is that too soon to put potatoes in? | Which month should these carrot seeds go in the ground? | Best season to start methi in Pune
  GetHarvestTime:
    aka: when_to_pick
    says: |
      When can I harvest my butternut squash? | The onion tops have flopped over, do I pull them now? | How many months after planting is cassava ready? | Are green Romas okay to pick yet?
  GetCareAdvice:
    aka: how_to_look_after_plant
    says: |
      How do I care for a fiddle leaf fig? | I was given an orchid and I tend to kill things | How much sun and watering does tulsi like? | Should lavender be pruned and fed?
  AddToGarden:
    aka: record_new_planting
    says: |
      Add two blueberry bushes to my garden record | I put a row of Swiss chard in the back bed today, note it | List the plant you identified under Balcony Pots | New in bed 3, six Scotch bonnets
  StartWatering:
    aka: sprinklers_on
    reply: The sprinklers are on.
    says: |
      Start watering the front lawn for fifteen minutes | The tomatoes are wilting, give them a drink | Run the drip line in the herb garden | Zone 2 sprinklers on
  StopWatering:
    aka: sprinklers_off
    says: |
      Stop watering the back beds right now | The postman is getting soaked on the path! | I started the sprinklers by accident, shut them off | Kill zone 4
  StartMower:
    reply: The mower is heading out.
    aka: cut_the_grass
    says: |
      Start the robot mower on the side lawn | The grass is up to my ankles, send the Husqvarna out | Once the watering ends, trim the front yard | Mow at 4 cm
  GetSoilMoisture:
    aka: how_damp_is_the_bed
    says: |
      What's the soil moisture in the raised bed? | I'm away in Abuja, what does the probe in the fern pot say? | Don't start watering, only tell me how dry the ground is | Dampness reading for the greenhouse
  FindFarmersMarket:
    aka: local_produce_stalls
    says: |
      Find a farmers market open on Sunday near Athens | I'd like to buy eggs and greens straight from the growers, where? | Rather than order groceries, are there produce stalls in Stroud today? | Nearest rythu bazaar
  BookCookingClass:
    aka: reserve_kitchen_lesson
    says: |
      Book a sushi cooking class for two on the 10th | I want a chef to teach me croissants in person, get me a place | Recipes aren't enough, sign me up for Thai Basics at Sur La Table | One spot in Saturday's dumpling lesson
unsupported: |
  Who's ringing the doorbell? | My fridge is making a rattling noise | Book a taxi for eight | What's the news this morning? | Find a plumber | How far away is the moon?
