intents:
  LogFood:
    aka: add_meal | trackIntake
    about: Record something eaten
    form: food grams kcal meal_slot drink homemade toppings
    reply: Logged.
    says: |
      just ate | add a meal | ugh I caved, better write it down | track what I had
      {food} for {meal_slot} | {grams}g of {food}, label says {kcal} cal | had {food} with {toppings} and washed it down with {drink}
      [cooked it myself](homemade=true), {food}, about {grams} grams | put {kcal} calories under {meal_slot}
      [on my noon break](meal_slot=lunch) I grabbed {food} and {drink} | don't judge but {meal_slot} was {food}, [from the drive thru](homemade=false)
      {drink} plus {food}, {kcal} kcal total | weighed it this time! {grams} g {food} topped with {toppings} | {meal_slot} today came to {kcal} cals incl {drink}
  SetGoal:
    aka: daily_target | changeBudget
    about: Change the daily calorie target
    form: daily_goal
    reply: Your target is updated.
    says: |
      change my target | my allowance is too low | dietitian gave me a new number | I'm always hungry on this plan, raise it | switching to maintenance
      set my goal to {daily_goal} | {daily_goal} a day from now on | new limit {daily_goal} kcal | I should be aiming at {daily_goal} daily
  AskBarcode:
    aka: faq_scan
    about: Scanning packaged food
    reply: Tap the camera to scan a barcode.
    says: |
      can I scan barcodes | is there a scanner | typing labels is tedious | can it read the packet | where's the camera thing | does upc lookup work | snap the wrapper instead?
  AskAccuracy:
    aka: faq_estimates
    about: Reliability of calorie figures
    reply: Figures are estimates from national food tables.
    says: |
      how accurate is this | those numbers seem off | where do values come from | other app says different | are the counts verified | can I trust the estimates | margin of error?
  AskMacros:
    aka: faq_protein
    about: Whether macros are tracked
    reply: Protein, carbs and fat are on the Macros tab.
    says: |
      do you track protein | where are my carbs | can I see fat too | macro breakdown? | I'm keto, is that shown | is it only calories | what about fiber
  AskReset:
    aka: faq_day_rollover
    about: When the daily total resets
    reply: The day resets at midnight, your time.
    says: |
      when does the day reset | does 1am count as today | do spare calories roll over | why's my total zero | what timezone is the diary | I work nights, when's the cutoff | when does a new day start
slots:
  food:
    kind: text
    aka: item
    about: Food eaten
    asks: Which food? | What did you eat? | What was on the plate?
    values: oatmeal | a Big Mac | chicken salad | greek yogurt | pepperoni pizza | Cheerios | rice and beans | salmon | a burrito | Ben and Jerry's | scrambled eggs | ramen
    says: |
      I ate {} | had {} to eat | the food was {} | polished off {} | munched on {}
  drink:
    kind: text
    aka: beverage
    about: Drink with it
    asks: Any drink? | What did you wash it down with? | What was in your glass?
    values: Diet Coke | black coffee | orange juice | an oat latte | water | Gatorade | red wine | sweet tea | Dr Pepper | a protein shake | kombucha | whole milk
    says: |
      drank {} | {} to drink | washed down with {} | sipping {} | my drink was {}
  grams:
    kind: number
    range: 30 600
    aka: portion_g
    about: Portion weight
    asks: How many grams? | What did it weigh? | Portion size?
    says: |
      {} grams | weighed {} | a {}g portion | scale said {} | roughly {} g
  kcal:
    kind: number
    range: 80 1100
    aka: cals
    about: Calories in this meal
    asks: How many kcal? | What does the label say for energy? | Calories in it?
    says: |
      it was {} calories | label says {} kcal | {} cals in it | came to {} cal | count this as {} calories
  daily_goal:
    kind: number
    range: 1500 3400
    aka: target
    about: Calories per day to aim for
    asks: New daily goal? | What should I aim you at? | Calories per day?
    says: |
      goal {} | {} a day | target of {} | daily limit {} | aim for {} per day
  meal_slot:
    kind: choice
    aka: mealType
    about: Diary section
    asks: Which meal? | Where in the diary does it go? | Breakfast, lunch, dinner or snack?
    values:
      breakfast: breakfast | bfast | morning meal
      lunch: lunch | midday meal | lunchtime
      dinner: dinner | supper | evening meal
      snack: snack | a nibble | snack time
    implies:
      breakfast: right after I woke | earliest thing I ate | before my commute
      lunch: on my noon break | at my desk halfway through work | in the school cafeteria
      dinner: with the family tonight | last proper plate of the day | after work, sat at the table
      snack: between meals | tiniest bite to tide me over | just grazing
    says: |
      for {} | under {} | that was {} | log as {} | counts as {}
  homemade:
    kind: bool
    aka: cooked_at_home
    about: Whether it was made at home
    asks: Homemade? | Did you cook it yourself? | From your own kitchen?
    implies:
      true: made it myself | from scratch | my husband cooked | out of my meal prep | own recipe
      false: it was takeout | store bought | we ate out | came by DoorDash | from the vending machine
  toppings:
    kind: list
    aka: extras
    about: Things added on top
    asks: Any toppings? | What did you add? | Sauces or extras?
    values: ranch | cheese | honey | avocado | butter | hot sauce | walnuts | mayo
    says: |
      topped with {} | added {} | {} on top | extra {} | smothered in {}
