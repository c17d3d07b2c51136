intents:
  order_rolls_for_collection:
    aka: takeaway | orderSushi
    about: Order sushi to collect
    form: roll boxes rice condiments given_name surname
    reply: Thank you. It will be ready in twenty minutes.
    says: |
      I would like to order for take away | hello, is possible to make an order and I come for it? | sushi please | I want some rolls but I don't know how many yet
      {boxes} boxes of {roll} for {given_name} {surname} | Can I have the {roll} with {rice} rice and some {condiments}
      Good evening, my name is {given_name}, I was there last week and liked very much the {roll}, so please {boxes} boxes again with {condiments}
      {roll}, name {surname} | {surname}, {given_name}, picking up {boxes} {roll} | do the {roll} [with the wholegrain one](rice=brown) please
      Mr {surname} will come for {boxes} boxes on {rice} rice | put {condiments} in with a {roll} for {given_name}
  reserve_party_platter:
    aka: platter_preorder | bigOrder
    about: Reserve a large platter for an event
    form: platter guests event_day raw_ok surname kitchen_note
    reply: Your platter is reserved.
    says: |
      I need food for a party | do a big tray for my office please | we have many guests coming and I cannot cook | I want to reserve a platter, the date is not sure
      the {platter} for {guests} people {event_day} | {event_day} we celebrate my father's retirement, around {guests} persons, and I think the {platter} is good for us
      reserve one {platter} under {surname} | {guests} guests, [everything must be cooked](raw_ok=false), for {event_day}
      This is {given_name} {surname}, I'd like your {platter} ready {event_day} | a tray for {guests} with plenty of {condiments}, [sashimi very welcome](raw_ok=true)
      family {surname} needs the {platter} {event_day} for {guests} | is the {platter} available {event_day}? I take it
  amend_existing_order:
    aka: modify
    about: Change an order already placed
    reply: Please ring the counter and we will change it if it is not rolled yet.
    says: I forgot something on what I sent before | can I still add to it | I chose the wrong thing earlier | more people are coming than I told you | need to edit what I asked for | is it too late to swap one | small correction to my takeaway
  cancel_existing_order:
    aka: cancel
    about: Cancel an order already placed
    reply: It is cancelled. Platters need one day's notice.
    says: the party is not happening | I cannot come for it, sorry | please don't prepare it | we don't need the food any more | everyone is sick, call it off | delete my reservation | I take back my order
  ask_how_long_it_keeps:
    aka: faq_storage
    about: Asks how to store sushi
    reply: Keep it cold and eat it the same day.
    says: can I eat it tomorrow | should it go in the fridge | is it safe after some hours in the car | may I freeze leftovers | how long can the tray stay on the table | when does it go bad | will it survive until lunch
slots:
  roll:
    kind: text
    aka: maki | item
    about: kind of roll
    asks: Which roll? | What would you like?
    values: California roll | spicy tuna | salmon avocado | dragon roll | kappa maki | ebi tempura | rainbow roll | Philadelphia | unagi cucumber | Kiss of Fire | futomaki | spider roll | chicken katsu | negitoro | Green Goddess | inari | volcano | oshinko
    says: |
      the roll is {} | I take the {} | for rolls, {} | I'd like {}
    answers: |
      my wife says gyoza but I want {} | maybe {}, it is good? | the {} as always
    changes: |
      change the roll to {} | no {old}, better {}
    any: the chef can choose
  platter:
    kind: text
    aka: tray | set_name
    about: name of the party platter
    asks: Which platter? | Which set would you like?
    values: Sakura set | Mount Fuji | Tokyo Nights | Omakase Deluxe | Garden Party | Love Boat | Shogun feast | Matsuri tray | Little Bit of Everything | Hokkaido selection | Koi Pond | Sumo | Rising Sun | Office Hero | nigiri moriawase | Four Seasons
    says: |
      the platter is the {} | we want the {} tray | reserve the {} | for the set, the {}
    answers: |
      last year we had the Ninja, this time the {} | I think it is called {} | the {}, from the photo
    changes: |
      make the platter the {} | instead of the {old} we take the {}
    any: whichever is most popular
  surname:
    kind: last_name
    aka: last_name
    about: customer's family name
    asks: Your family name? | And the surname?
    says: |
      my surname is {} | family name {} | last name {} | book it under Mrs {}
    answers: |
      it is {}, sorry, difficult to spell | my card says Schmidt but please write {} | {}, like on the last order
    changes: |
      the surname should be {} | family name is {}, not {old}
  given_name:
    kind: first_name
    aka: first_name
    about: customer's first name
    asks: Your first name? | What is your given name?
    says: |
      my first name is {} | call me {} | given name {} | I am {}
    answers: |
      friends say Bibi but it is {} | just {} | {}, nice to meet you
    changes: |
      first name is {} actually | I am {}, not {old}
  boxes:
    kind: number
    range: 2 9
    aka: quantity
    about: number of boxes
    asks: How many boxes? | How many orders of it?
    says: |
      I need {} boxes | pack {} boxes | {} orders of it | {} portions to go
    answers: |
      one is never enough, so {} | I think {} | {}, we are hungry
    changes: |
      make it {} boxes | not {old} boxes but {}
  guests:
    kind: number
    range: 10 60
    aka: headcount
    about: number of guests
    asks: For how many guests? | How many people will eat?
    says: |
      we are {} people | {} guests are coming | it must feed {} | party of {}
    answers: |
      I invited 70 but {} said yes | more or less {} | {} with the children
    changes: |
      now we are {} guests | {} people instead of {old}
  event_day:
    kind: date
    aka: needed_on
    about: day of the event
    asks: For which day? | When is the event?
    says: |
      the party is {} | we need it {} | I collect it {} | have it ready {}
    answers: |
      the birthday is the 4th but we celebrate {} | {}, if it's not too soon | it should be {}
    changes: |
      the party moved to {} | we need it {} and not {old}
  rice:
    kind: choice
    aka: rice_type
    about: kind of rice
    asks: White or brown rice? | Which rice?
    values:
      white: white | classic | normal
      brown: brown | wholegrain | genmai
    implies:
      white: the traditional way | not the healthy one | like in Japan | I don't like the chewy dark kind
      brown: the healthier one | I need more fibre | nothing refined | the nutty darker kind
    says: |
      with {} rice | use {} rice | rice should be {} | on {} rice
    answers: |
      {} please | I try {} this time | {}, if no extra cost
    changes: |
      change the rice to {} | {} rice, not {old}
    any: rice doesn't matter
  condiments:
    kind: list
    aka: extras
    about: sauces and extras in the bag
    asks: Any sauces or extras? | What should go in the bag?
    values: wasabi | pickled ginger | soy sauce | spicy mayo | eel sauce | ponzu | tamari | sesame dressing | crispy onion | chopsticks | togarashi | yuzu kosho
    says: |
      put in {} | with {} on the side | don't forget {} | extra {} please
    answers: |
      teriyaki we have at home, only {} | a lot of {} | {} would be nice
    changes: |
      also {} please | add some {} | no need for {old} | leave out {old} | replace {old} with {}
  raw_ok:
    kind: bool
    aka: include_raw_fish
    about: whether raw fish may be included
    asks: Is raw fish okay? | May we include sashimi?
    implies:
      true: we love sashimi | nobody minds raw | it isn't sushi without uncooked fish | no need to cook anything
      false: everything must be cooked | several guests are pregnant | nothing raw | we are happy with only grilled and fried
  kitchen_note:
    kind: free
    aka: comments
    about: note for the chef
    asks: Any note for the chef? | Something else we should know?
    values: |
      Please keep 8 pieces separate for Hana, she has a sesame allergy
      It is for a 40th birthday. If you can write the number with carrot it would be wonderful.
      Last time on 2 March the rice was a bit hard, maybe it waited too long
      My colleague Pavel will come with a van at 5. Please pack it flat.
      Cut the pieces smaller because there will be many children
      No coriander anywhere please, half of us cannot eat it
      We drive 45 minutes after, so add ice packs. I can pay for them.
      Can you label each row in English and Japanese for our visitors from Osaka
    says: |
      note for the chef, {} | tell the kitchen {} | please write down {} | one request, {}
remarks: I lived in Kyoto for two years | my son Luca eats only pasta | the shop near us closed in April | it takes me 15 minutes on foot | I paid 60 euros for ramen once | my English is not so good
unsupported: do you teach sushi classes | can I buy a whole fish | do you sell gift vouchers | can the chef come to my house | where is the parking | I would like to work for you
