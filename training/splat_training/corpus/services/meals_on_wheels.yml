intents:
  start_meals:
    aka: enroll | new_client
    about: Begin home-delivered meals for a senior
    form: diner street meals_per_week texture avoid has_microwave
    reply: Deliveries will start next week.
    says: |
      I would like to have meals brought in | Dad is living on toast | I can't stand at the range to cook anymore | sign my neighbor up
      {meals_per_week} meals a week for {diner} | please begin delivering to {street} | Mother needs {texture} meals, no {avoid} | {diner} at {street} could use your dinners | I'd like {meals_per_week} a week, [I can heat them up](has_microwave=true) | enroll {diner}, [he can't chew at all](texture=pureed)
  skip_delivery:
    aka: not_home
    about: Skip one day's meal
    form: diner skip_day
    reply: We won't come that day.
    says: |
      I won't be home for my meal | my daughter is taking me to lunch | skip one delivery | no need to come that day, I have the doctor
      nothing on {skip_day} please | {diner} is out {skip_day} | skip {street} on {skip_day} | hold the tray for {diner} | don't send the {entree} {skip_day}, I'm away | I have company cooking for me {skip_day}
  swap_entree:
    aka: menu_change
    about: Ask for a different main dish
    form: diner entree
    reply: We've changed the order.
    says: |
      could I have something different | I don't care for what's on the menu | change my dinner choice | tired of the same dish
      I'd rather have {entree} | give {diner} the {entree} instead | swap mine for {entree} | {entree} in place of the fish please | {diner} wants another main | make it {texture} {entree} this time
  meal_not_here:
    aka: late_delivery
    about: Today's meal has not come
    reply: We'll call the driver right away.
    says: |
      my lunch hasn't come | it's past one and no driver | did you forget me | I've been at the window an hour | nothing on the porch | no knock today | where is my dinner
  faq_contribution:
    aka: cost
    about: What meals cost
    reply: We suggest $4 a meal. No one is turned away.
    says: |
      what do the meals cost | I'm on a fixed income, must I pay | is it free for seniors | do you take food stamps | how much per tray | will I get a bill | suggested donation?
  faq_reheating:
    aka: storage
    about: Keeping and warming meals
    reply: Refrigerate for two days at most, and heat until steaming.
    says: |
      can I save it for supper | how long does it keep | may I freeze them | how do I warm it | can the tray go in the oven | is yesterday's still safe | do I take the film off first
slots:
  diner:
    kind: person
    aka: client_name
    about: Person who gets the meals
    asks: Diner's name? | Who are the meals for?
    says: |
      this is {} | they're for {} | my father, {} | the name is {}
  street:
    kind: address
    aka: deliver_to
    about: Delivery address
    asks: Street address? | Where do we bring them?
    says: |
      I live at {} | bring them to {} | she's at {} | the house is {}
  meals_per_week:
    kind: number
    range: 2 14
    aka: qty
    about: Meals each week
    asks: How many meals per week? | How many shall we send?
    says: |
      {} a week | {} meals weekly | send {} dinners | {} would be plenty
  texture:
    kind: choice
    aka: consistency
    about: Food texture
    asks: Regular, chopped or pureed? | How should the food be prepared?
    values:
      regular: regular | ordinary
      chopped: chopped | diced
      pureed: pureed | blended
    implies:
      regular: I chew just fine | no need to do anything to it
      chopped: cut it up small | I can't work a knife
      pureed: it must be smooth | no lumps or he chokes
    says: |
      {} food | make it {} | she needs it {} | {} please
  avoid:
    kind: list
    aka: exclusions
    about: Foods to leave out
    asks: Anything to avoid? | What should we leave out?
    values: salt | sugar | pork | shellfish | onions | dairy | nuts | spinach
    says: |
      no {} | leave out {} | doctor says avoid {} | I can't have {}
  has_microwave:
    kind: bool
    aka: can_reheat
    about: Whether they can reheat meals
    asks: Is there a microwave? | Can you warm food up?
    implies:
      true: I have a microwave | I can heat things | my son bought me one of those zappers | reheating is no trouble
      false: no microwave | it must arrive hot | nothing to warm it in | she isn't safe using appliances
  skip_day:
    kind: date
    aka: away_on
    about: Day to skip
    asks: Which day to skip? | When will you be out?
    says: |
      I'm out {} | skip {} | not on {} | away {}
  entree:
    kind: text
    aka: main_dish
    about: Main dish
    asks: Which entree? | What would you like to eat?
    values: meatloaf | pot roast | baked cod | chicken pot pie | mac and cheese | turkey with gravy | lasagna | beef stew | tuna casserole | Salisbury steak
    says: |
      I'd like {} | send the {} | {} sounds good | he enjoys {}
