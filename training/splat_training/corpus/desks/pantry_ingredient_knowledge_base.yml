intents:
  Ingredient.Substitute:
    aka: what_to_use_instead
    about: what can replace an ingredient
    says: |
      What can I use instead of buttermilk? | The cake needs three eggs and I've just found the carton empty. | is there something with the same flavor as tamarind that I can swap in | no crayfish at home, alternatives?
  Ingredient.Pair:
    aka: what_goes_with
    about: what goes well with an ingredient
    says: |
      What goes well with beetroot? | I have a bag of figs and want something that will complement them. | which herbs suit lamb, I don't want to substitute anything | best partners for miso
  Ingredient.DescribeFlavor:
    aka: what_it_tastes_like
    about: what something tastes like
    says: |
      What does sumac taste like? | I've never tried durian and I'm a little nervous. Is it sweet or savoury? | is fennel really like licorice, I mean the vegetable | how is the taste of uziza
  Ingredient.TranslateName:
    aka: called_in_other_language
    about: what an ingredient is called elsewhere
    says: |
      What is methi called in English? | I'm in a Madrid supermarket and need to ask for cilantro. What do I say? | what do Americans call the vegetable we know as aubergine | ugu in English
  Ingredient.GetOrigin:
    aka: where_food_comes_from
    about: where an ingredient first came from
    says: |
      Where did potatoes first come from? | My teacher said chillies aren't native to India. Is that right? | which country gave us the spice nutmeg | homeland of okra
  Ingredient.CheckSpoilage:
    aka: has_it_gone_off
    about: whether something has gone bad
    reply: If in doubt, throw it out.
    says: |
      How can I tell if shrimp has gone bad? | The paneer feels slimy and smells a bit sour. Is it still okay? | there's white fuzz on the jam I stored in June | egg floats, toss it?
  Ingredient.GetShelfLife:
    aka: how_long_it_keeps
    about: how long something keeps
    says: |
      How long does tahini last once opened? | If I buy a sack of flour today, will it be good until Christmas? | how many days before fresh milk spoils | ghee keeps for how many months
  Ingredient.GetStorageMethod:
    aka: where_to_keep_it
    about: where and how to keep something
    says: |
      Should tomatoes go in the fridge or on the counter? | My coriander wilts overnight. How should I be keeping it? | is an open shelf fine for onions or do they need the dark | best place to keep yams
  Ingredient.CheckFreezable:
    aka: can_it_be_frozen
    about: whether something freezes well
    says: |
      Can you freeze ricotta? | I've too many avocados. Would they survive a month at minus 18? | will cream split if I store it in the deep freeze | tofu in the icebox ok?
  Ingredient.GetNutrition:
    aka: calories_and_nutrients
    about: calories and nutrients in a food
    says: |
      How much protein is in chickpeas? | I'm watching my iron. Is spinach really a good source? | calories in one ripe plantain | carbs per 100g of quinoa
  Ingredient.CheckAllergen:
    aka: contains_allergy_trigger
    about: whether a food contains an allergen
    reply: Here are its allergens. Always check the label.
    says: |
      Is there gluten in soy sauce? | My son reacts badly to tree nuts. Is marzipan a danger to him? | does margarine have any dairy in it, I'm allergic | shellfish in shito?
  Ingredient.CheckDietSuitability:
    aka: vegan_halal_kosher
    about: whether a food suits a religious or ethical diet
    says: |
      Is gelatin halal? | My guests are strict Jains. Can I serve them ginger? | allergens aside, can a vegan have honey | is parmesan vegetarian
  Produce.CheckRipeness:
    aka: is_it_ready_to_eat
    about: how to tell that fruit is ready
    says: |
      How do I know when a pineapple is ready? | I'm at the stall knocking on watermelons and don't know what to listen for. | it's early in the season, is a mango with green shoulders ready to cut | persimmon firm, eat or wait
  Produce.Ripen:
    aka: speed_up_softening
    about: make fruit ready sooner
    says: |
      How can I make bananas go yellow faster? | The avocados are like rocks and I need guacamole by tomorrow. | does storing pears in a paper bag hurry them along | soften pawpaw quickly
  Produce.GetSeason:
    aka: best_months_to_buy
    about: when a fruit or vegetable is in season
    reply: Here are its best months.
    says: |
      Which months are best for asparagus? | I'm waiting for Alphonsos. When do they start coming to the market? | what time of year are local peaches ripe | when's agbalumo around
  Produce.Peel:
    aka: remove_skin
    about: how to get the skin off
    says: |
      What's the easy way to skin a butternut squash? | I spend ages picking the papery bits off garlic cloves. Any trick? | how to take the bark off cassava before I cut it | get kiwi skin off neatly
  Produce.Cut:
    aka: chop_or_slice
    about: how to chop or slice
    says: |
      How do I dice an onion? | I need my carrots in thin matchsticks but they come out all uneven. | the mango is peeled, now how do I slice around the stone | cauliflower into florets
  Produce.Wash:
    aka: clean_fruit_and_veg
    about: how to clean fruit and vegetables
    says: |
      How should I rinse strawberries? | There is always sand in my leeks when we sit down to eat. | getting pesticide off apples without peeling | clean palak properly
  Meat.Thaw:
    aka: defrost_safely
    about: how to defrost meat
    says: |
      How do I defrost a turkey? | I forgot to take the mince out and it's a solid brick. Dinner's at seven. | pork chops straight from the freezer, can they sit in cold water | goat is iced solid help
  Meat.Tenderize:
    aka: make_less_tough
    about: how to make meat less tough
    says: |
      How do I make flank steak less tough? | My mutton always comes out like rubber. Does raw papaya help? | should I pound this cheap cut of beef first | soften old layer chicken
  Meat.GetSafeTemperature:
    aka: internal_doneness
    about: how hot meat must be inside
    reply: Here's the safe reading for the thickest part.
    says: |
      What should chicken read inside when it's done? | My probe says 140 in the pork loin. Can I take it out? | how many degrees in the middle for burgers made from thawed beef | duck breast core temp
  Seafood.Clean:
    aka: gut_scale_devein
    about: how to gut, scale or devein
    says: |
      How do I gut and scale a tilapia? | These prawns have a black line down the back. How do I get it out? | do I just wash mussels or pull the beards too | remove squid innards
  Legume.Soak:
    aka: presoak_beans
    about: soaking beans and pulses
    says: |
      How long should rajma sit in water first? | I forgot to put the chickpeas in a bowl last night. Is there a shortcut? | after washing, do red lentils need steeping too | black-eyed peas overnight or no
  Grain.GetWaterRatio:
    aka: liquid_per_cup
    about: how much liquid a grain needs
    says: |
      How much water for two cups of basmati? | My couscous turns to mush, I think I'm adding too much liquid. | if the millet is soaked already how many cups go in the pot | oats to milk proportion
  Spice.Toast:
    aka: dry_roast_seeds
    about: how to dry roast spices
    says: |
      How do I dry roast cumin? | My coriander seeds burn in the pan before they smell of anything. | how long in the skillet for cloves before I grind them | heat for browning fennel seed
  Spice.Grind:
    aka: make_powder
    about: how to turn whole spices into powder
    says: |
      How do I powder cardamom without a mill? | I only have whole cinnamon sticks and I need it fine like dust. | peppercorns are toasted, mortar or blender now? | crush ehuru finely
  Fat.GetSmokePoint:
    aka: oil_heat_limit
    about: how hot an oil or fat can get
    reply: Here's how hot it can safely go.
    says: |
      How hot can olive oil get before it burns? | Every time I sear in butter the kitchen fills with haze. What's its limit? | what temperature can groundnut oil take | ghee at 250C ok?
  Measurement.Convert:
    aka: change_kitchen_units
    about: change one kitchen unit to another
    says: |
      How many grams is a cup of sugar? | The American recipe says two sticks of butter and I only have scales. | 300 ml of water in fluid ounces | tablespoons in a quarter cup
unsupported: |
  Give me a full recipe for lasagne | Which chef's knife should I buy? | add onions to my shopping list | My oven won't heat up | how much are eggs at Aldi this week | Set a timer for 12 minutes
