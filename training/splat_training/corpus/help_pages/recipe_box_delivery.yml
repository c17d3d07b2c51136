sections:
- heading: How it works
  text: >-
    Choose from 32 recipes each week, for two or four people. A box must contain at least three meals. Menus lock at
    11pm on Wednesday for the following week. If you forget, our chefs pick for you based on past orders.
  answers:
    "32": how many dishes are on the menu | how big is the weekly selection
    "at least three meals": whats the smallest order | minimum number of dinners
    "11pm on Wednesday": when do I have to choose by | selection deadline
    "our chefs pick for you based on past orders": what happens if I don't select anything | missed the cutoff, will I still get food
- heading: What you pay
  text: >-
    Portions cost £5.60 in a two-person box and £4.30 in a family box. Steak and seafood dishes carry a £3 supplement
    per head. Delivery is £4.99. We take payment on the Friday before your box arrives.
  answers:
    "£4.30": price per serving for four of us | how much is each plate in the family size
    "£3": how much extra is the sirloin | surcharge for prawns
    "on the Friday before your box arrives": when am I charged | what day does the money come out
- heading: On the day
  text: >-
    Vans run between 7am and 9pm, and you'll get a one-hour slot by text that morning. You needn't be in, as the
    driver will leave it in your safe spot. Wool liners keep everything cold for 18 hours. We don't yet reach Northern
    Ireland or the Highlands.
  answers:
    "between 7am and 9pm": what time could it turn up | delivery hours
    "You needn't be in": do I have to wait at home | is it ok if nobody answers the door
    "18 hours": how long can it sit on the step | how long does the food stay chilled
    "We don't yet reach Northern Ireland or the Highlands": do you come to Belfast | can I get it in the scottish highlands
- heading: Allergies and diets
  text: >-
    There are ten vegetarian and six vegan recipes every week. Our boxes are not suitable for severe nut allergies, as
    everything is packed in one room. The chicken is halal certified but the beef is not. Allergens are printed in
    bold on each recipe sheet.
  answers:
    "six": how many plant based meals are there | number of vegan choices
    "Our boxes are not suitable for severe nut allergies": my son gets anaphylaxis from peanuts, is it safe | ok for a serious nut allergy?
    "The chicken is halal certified but the beef is not": is the meat halal | can muslims eat your chicken
    "on each recipe sheet": where are allergens listed | where do I check if a dish has gluten
- heading: In your kitchen
  text: >-
    You supply oil, salt, pepper and butter; we send the rest. Most dinners take 35 minutes, and the Speedy range
    takes 15. Cook fish within two days and other meals within five. Raw meat can be frozen on the day it arrives.
  answers:
    "oil, salt, pepper and butter": what do I need to have in already | which staples aren't provided
    "35 minutes": how long does a normal recipe take | average cooking time
    "within two days": how soon must I eat the salmon | use by for fish
    "Raw meat can be frozen on the day it arrives": can the mince go in the freezer | plans changed, ok to freeze the pork?
- heading: Oops
  text: >-
    If an ingredient is missing or past its best, tap Report a Problem in the app within four days. We'll credit your
    account, but we can't send out single replacements. Credit expires after 90 days. Occasionally we swap a vegetable
    because a harvest has failed our checks.
  answers:
    "tap Report a Problem in the app": how do I tell you my tomatoes were mouldy | no garlic in the box, how to complain
    "we can't send out single replacements": can you drop off the missing onion | will you resend the item
    "after 90 days": when does my balance run out | credit expiry
    "because a harvest has failed our checks": why did I get kale instead of spinach | why the substitution
- heading: All that packaging
  text: >-
    The ice packs hold plain water, so snip a corner and drain them in the sink. Cardboard goes in household
    recycling. Save up five wool liners and the driver will take them back. Sauce sachets cannot be recycled yet.
  answers:
    "snip a corner and drain them in the sink": how do I get rid of the cool packs | how to dispose of ice bags
    "five": how many liners before you collect | how many of the woolly things should I save
    "Sauce sachets cannot be recycled yet": can the little soy packets go in the recycling | are sachets recyclable
unanswered: |
  how many calories are in a portion | is there a box for one person | is the chicken free range | can I pay extra for a morning slot | how many gluten free recipes are there | do you sell wine | how do I delete my account | any jobs going | do you offer a student discount | who owns the company
