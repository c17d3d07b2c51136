intents:
  order:
    aka: build_meal | takeOrder
    about: Order a meal
    form: sandwich count side soda leave_off meal_size rewards
    reply: Got it. Pull forward to the second window.
    says: |
      yeah hi I'm ready | can I get some food | gimme a sec, still picking a drink, but I wanna order | I'd like a combo
      lemme get {count} of the {sandwich} with {side} and a {soda} | {sandwich} no {leave_off}
      Okay so my wife wants the {sandwich}, {meal_size}, hold the {leave_off}, and she'll do {side} with that and I guess a {soda}
      {meal_size} {sandwich} meal, {soda} to drink | {count} {sandwich} and [I've got the app to scan](rewards=true)
      I'll take {side}, a {soda} and uh the {sandwich} | a {sandwich} meal [for my five year old](meal_size=kids) | could you do {count} {meal_size} combos without {leave_off}
  overcharged:
    aka: wrong_total | billing_problem
    about: Report being charged more than the menu price
    form: sandwich menu_price charged rewards
    reply: Sorry about that. We'll refund the difference at the window.
    says: |
      that total can't be right | you rang me up wrong | the price on the board is different from my receipt | I think I paid too much
      the sign says {menu_price} but you took {charged} | I got charged {charged} for a {sandwich}
      Hey I just came through and I'm looking at my receipt, {charged} for {count} of the {sandwich}, and it ought to be {menu_price}
      {charged}? it's {menu_price} on the board | since when is a {meal_size} {sandwich} {charged} | should've been {menu_price} with the {side}
      my card shows {charged} and [I'm a member](rewards=true) so it should be {menu_price} | you double billed the {soda}
  read_back:
    aka: repeat_order
    about: Hear the order so far
    reply: Everything so far is on the screen.
    says: what do you have so far | can you repeat that to me | did you get all that | run through it again | what's on my ticket | let me hear it | I lost track of what I said
  start_over:
    aka: clear_order
    about: Wipe the order
    reply: Okay, I've cleared it.
    says: scratch all that | wipe it, the kids changed their minds | forget the whole thing | take everything off | from the top please | clear the screen | we're doing something totally different
  breakfast_hours:
    aka: faq_morning_menu
    about: Asks when breakfast is served
    reply: Breakfast runs from 5 to 10:30.
    says: am I too late for biscuits | when do you switch to lunch | still doing hotcakes? | how early can I get eggs | is the morning menu all day | when does breakfast end | do you serve it later on weekends
slots:
  sandwich:
    kind: text
    aka: main | entree
    about: the burger or sandwich
    asks: Which sandwich? | What's the main item?
    values: double cheeseburger | Big Buckaroo | spicy chicken | bacon deluxe | patty melt | Triple Threat | fish fillet | mushroom Swiss | Hot Mess | veggie stack | Junior Wrangler | grilled chicken club | Western barbecue | chili dog | Plain Jane | smash burger | Five Alarm Melt | steak wrap
    says: |
      the sandwich is the {} | I'll do the {} | for the main, the {} | gimme the {}
    answers: |
      I was eyeing the ribs but the {} | uhh the {} I guess | the {}, that one on the poster
    changes: |
      make the sandwich a {} | not the {old}, the {}
  side:
    kind: text
    aka: side_item
    about: the side
    asks: What side? | And on the side?
    values: fries | curly fries | onion rings | tater tots | apple slices | coleslaw | cheese curds | mac and cheese | side salad | sweet potato fries | fried okra | mozzarella sticks | hush puppies | baked potato | loaded wedges | corn on the cob
    says: |
      with {} on the side | for the side {} | side of {} | {} to go with it
    answers: |
      I had chips at lunch so {} | {} if they're fresh | let's go {}
    changes: |
      switch the side to {} | {} instead of {old}
    any: whatever comes with it
  soda:
    kind: text
    aka: drink | beverage
    about: the drink
    asks: To drink? | What drink with that?
    values: Coke | Diet Coke | Dr Pepper | Sprite | sweet tea | root beer | pink lemonade | Mountain Dew | vanilla shake | bottled water | Arnold Palmer | orange Fanta | cherry limeade | iced coffee | Baja Blast | chocolate milk
    says: |
      a {} to drink | the drink is {} | wash it down with a {} | fill the cup with {}
    answers: |
      no Pepsi? okay {} | just a {} | he says {}
    changes: |
      change the drink to {} | dump the {old}, I want {}
    any: anything cold
  leave_off:
    kind: list
    aka: hold | without
    about: toppings to leave off
    asks: Anything you want left off? | What should we hold?
    values: pickles | onions | mayo | tomato | lettuce | mustard | ketchup | special sauce | jalapenos | American cheese | sesame seeds | ranch dressing
    says: |
      hold the {} | no {} on it | leave off the {} | I can't stand {}
    answers: |
      bacon's fine, just the {} | {}, I'm allergic | yeah the {}, she picks it off anyway
    changes: |
      also hold the {} | no {} either | actually {old} can stay on | put the {old} back | keep the {old} and hold the {} instead
  count:
    kind: number
    range: 2 8
    aka: qty
    about: how many sandwiches
    asks: How many? | How many of those?
    says: |
      I need {} of them | make {} of those | {} sandwiches total | times {}
    answers: |
      there's ten of us but only {} eating | uh, {} | better do {}, they're teenagers
    changes: |
      make that {} sandwiches | {} of them, not {old}
  meal_size:
    kind: choice
    aka: combo_size
    about: size of the meal
    asks: What size meal? | Kids, medium or large?
    values:
      kids: kids | child size | kiddie
      medium: medium | regular | normal size
      large: large | king size | jumbo
    implies:
      kids: it's for a five year old | the one with the toy | she's in first grade | not a grown-up portion
      medium: the middle one | don't upsize it | an ordinary adult portion | not the little one or the huge one
      large: go ahead and upsize | I haven't eaten all day | wouldn't say no to the biggest | as big as it gets
    says: |
      make the meal {} | a {} combo | I want it {} | size {}
    answers: |
      {} is good | eh, {} | it's only fifty cents different so {}
    changes: |
      change the combo to {} | {} meal, not {old}
  menu_price:
    kind: money
    range: 4 12
    aka: advertised_price
    about: price shown on the menu
    asks: What does the menu say? | What price did you expect?
    says: |
      the board says {} | it's listed at {} | it should be {} | the ad said {}
    answers: |
      used to be $3 but the sign now says {} | I'm looking right at it, {} | pretty sure {}
    changes: |
      sorry, the board says {} | it's listed at {}, not {old}
  charged:
    kind: money
    range: 13 45
    aka: amount_paid
    about: amount that was charged
    asks: How much were you charged? | What's on the receipt?
    says: |
      I paid {} | you took {} | receipt shows {} | my card got hit for {}
    answers: |
      I handed over a fifty and she kept {} | {}, can you believe it | hold on, it says {}
    changes: |
      the receipt really says {} | I was charged {}, not {old}
  rewards:
    kind: bool
    aka: is_member
    about: is a rewards member
    asks: Are you a rewards member? | Using the app today?
    implies:
      true: I've got the app | put the points on my account | I never order without scanning | been a member for years
      false: I never signed up | I've got enough apps, thanks | keep meaning to join | I don't collect points
remarks: we've been driving since Tulsa | Tyler, put your seatbelt on | there's like nine cars behind me | practice starts at 6 | gas was $3.40 back there | I worked at a Wendy's in high school
unsupported: can I get the restroom code | do you do birthday parties | I want a job application | can you jump my car | how do I get to the interstate | will you sponsor our team
