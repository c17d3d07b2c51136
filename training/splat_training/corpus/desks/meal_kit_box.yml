intents:
  skipWeek:
    aka: miss_one_box
    about: missing a single delivery
    says: |
      skip next week | we're at my in-laws on the 14th so nothing that time | don't cancel anything, just miss one box | no box this tues only
  undoSkip:
    aka: restore_missed_box
    about: restoring a skipped delivery
    says: |
      undo my skip | trip fell through so we do want food on the 14th after all | I skipped the wrong week, put it back | unskip
  pauseSubscription:
    aka: long_break
    about: stopping for a longer time
    says: |
      pause my subscription | kitchen's being ripped out, hold everything for a couple of months | rather than skip each week can I freeze it till fall | on hold until March
  cancelSubscription:
    aka: quit_for_good
    about: ending the plan
    says: |
      cancel my subscription | can't afford this anymore, we're done | Not a pause. I want out permanently. | end my plan
  reactivateSubscription:
    aka: come_back
    about: restarting an ended plan
    says: |
      reactivate my subscription | left last year and honestly we miss it | I cancelled in May, can I start up again | restart the boxes
  chooseRecipes:
    aka: pick_weekly_menu
    about: selecting meals
    says: |
      choose my recipes | I fancy the katsu and the tacos this time | where do I pick meals for next week's box | put the risotto in place of the chili
  recipeDeadline:
    aka: faq_menu_cutoff
    about: when choices close
    reply: Choose five days before delivery.
    says: |
      when's the recipe deadline | how long have I got to make up my mind on dinners | what's the last day to choose | menu locks when
  recipeSoldOut:
    aka: dish_unavailable
    about: a meal cannot be selected
    says: |
      the recipe I want is sold out | bibimbap is greyed out, will there be more | It's before the deadline but the lasagne says none left. | no more salmon bowls??
  rateRecipe:
    aka: dish_feedback
    about: giving an opinion on a meal
    says: |
      rate a recipe | tell your chefs the dal was the best thing we've had | ingredients were fine but the stew was bland, 2 stars | thumbs down for the meatloaf
  recipeCardMissing:
    aka: no_instructions
    about: the printed instructions are absent
    says: |
      recipe card is missing | I've a bag of food and nothing telling me how to cook it | all ingredients present, no instruction sheet | need the pdf for the gnocchi, wasnt in the box
  recipeStepUnclear:
    aka: cooking_help
    about: help with an instruction
    says: |
      step 4 is unclear | what does deglaze mean | card says add the rest of the stock but never said to add any before | lid on or off for the rice
  ingredientMissing:
    aka: left_out_of_bag
    about: an ingredient was not packed
    says: |
      an ingredient is missing | halfway through the fajitas and there's no tortillas | card lists two limes, I got none | no garlic in bag 3
  ingredientSpoiled:
    aka: rotten_produce
    about: an ingredient has gone bad
    says: |
      got spoiled ingredients | cilantro is black slime | ice packs were solid but the tomatoes are moldy | pork smells rank
  ingredientSourcing:
    aka: faq_where_food_from
    about: where the food comes from
    says: |
      where do you source ingredients | are the hens free range | which farms does the protein come from | shrimp wild or farmed
  ingredientStorage:
    aka: faq_keeping_fresh
    about: how to keep the food
    reply: Refrigerate everything; freeze meat if needed.
    says: |
      how should I store the ingredients | won't get to the beef till Sunday, can it go in the freezer | best way to keep herbs so they don't spoil | potatoes fridge or cupboard
  swapProtein:
    aka: different_meat
    about: changing the meat in a meal
    says: |
      swap the protein | could the stir fry come with tofu rather than pork | keep that recipe but make it chicken | beef instead of lamb
  changeServings:
    aka: number_of_people
    about: how many people each meal feeds
    says: |
      change servings to four | my mother's moved in so there's another mouth to feed | same meals per week but portions for 2 | feeding 6 now
  changeMealsPerWeek:
    aka: number_of_dinners
    about: how many meals come in a box
    says: |
      change to five meals a week | we only manage to cook two nights, four is too many | servings are right, I just need one more dinner each time | drop to 3 recipes
  changeDeliveryDay:
    aka: different_weekday
    about: the weekday the box comes
    says: |
      change my delivery day | I'm in the office Mondays now, Thursdays would suit | don't skip it, just bring it Saturday | fridays from now on
  setDietPreference:
    aka: eating_style
    about: setting a standing diet
    says: |
      set my diet to vegetarian | we've given up meat, so only suggest things without it | when you choose recipes for me make them low carb | pescatarian profile
  allergenInfo:
    aka: faq_contains_nuts
    about: allergens in meals
    says: |
      where's the allergen info | is the satay safe for someone who reacts to cashews | do any ingredients in the pie contain gluten | soy in the glaze?
  nutritionInfo:
    aka: faq_calories_macros
    about: calories and nutrients
    says: |
      nutrition info please | how fattening is the mac and cheese | grams of protein per serving in the burrito bowl? | sodium in the ramen
  addExtras:
    aka: desserts_and_sides
    about: buying add-ons
    says: |
      add extras to my box | could you throw in a cheesecake | recipes are chosen, I'd like garlic bread on top | 2 breakfast smoothies too
  boxArrivedWarm:
    aka: cold_chain_failed
    about: the box was not chilled
    says: |
      my box arrived warm | everything's room temperature, even the milk | ice packs totally melted and the meat isn't cold | thermometer reads 65F inside
  boxNotArrived:
    aka: no_show_delivery
    about: the box did not come
    says: |
      my box hasn't arrived | 9pm, empty porch, nothing for dinner | today's my delivery day and I didn't skip, so where is it | no kit yet
  icePackDisposal:
    aka: faq_gel_packs
    about: getting rid of ice packs
    reply: Bin the gel and recycle the film.
    says: |
      how do I dispose of ice packs | can the blue goo go down the sink | no storage left for these freezer pouches, are they recyclable | gel packs trash?
  sendFreeBox:
    aka: invite_friend_trial
    about: giving a friend a trial
    says: |
      send a free box to a friend | my coworker wants to try you and I have three invites | can my sister get a week on the house through my subscription | give Tom my freebie
  premiumRecipeSurcharge:
    aka: faq_gourmet_upcharge
    about: extra cost of some meals
    reply: Gourmet meals cost $8 more a serving.
    says: |
      what's the premium surcharge | why does the filet have +7.99 next to it | do gourmet recipes cost extra per serving | lobster upcharge
unsupported: |
  do you sell saucepans | I'm an influencer, want to collab | reset password | update my billing address | who owns the company | your driver ran over my hedge
