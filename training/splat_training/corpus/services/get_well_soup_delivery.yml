intents:
  send_soup:
    aka: care_package | sendGift
    about: Send a soup package to someone
    form: soup sides to_name to_city ailment arrive from_name note contactless
    reply: It's simmering. We'll email you when it's delivered.
    says: |
      my friend is sick and I live too far away to help | I want to send somebody dinner | need a get well gift, not sure what kind they like | care package please
      {soup} to {to_name} in {to_city} | {to_name} is recovering from {ailment}, send {soup} and {sides} | from {from_name} to {to_name}, arriving {arrive}
      Hi, it's {from_name}, my old roommate in {to_city} is laid up with {ailment} and I'd love for some {soup} to show up {arrive} | get {sides} and a quart of {soup} to {to_city} by {arrive}
      something warm for {to_name}, [she's contagious so don't wait at the door](contactless=true) | what with {ailment}, {to_name} could use a meal {arrive} | send {soup} with a card that says {note}
  recurring_meals:
    aka: meal_plan | subscription
    about: Set up repeated deliveries for someone
    form: to_name rhythm duration servings diet spend
    reply: The plan is set up.
    says: |
      I'd like to keep sending meals for a while | can this be a regular thing | one delivery won't be enough | set up a plan, I need to think about how often
      feed {to_name} {rhythm} for {duration} | {servings} servings {rhythm}, {diet} | a plan for {duration} at about {spend} a delivery
      Our office has chipped in so {to_name} doesn't have to cook for {duration}, and we can do {spend} each time for {servings} people | {diet} meals {rhythm} to {to_city}
      keep it coming {rhythm}, [he won't touch anything from an animal](diet=vegan) | {duration} of dinners for a family of {servings} | regular drop-offs while {to_name} gets over {ailment}
  delivery_check:
    aka: track
    about: Asks whether a package has arrived
    reply: Your email has a tracking link and a doorstep photo.
    says: |
      did it get there | I haven't had a thank you and I'm wondering | has {to_name} received it | where's the driver | is it out for delivery | was anybody home | can I see the doorstep photo
  stop_order:
    aka: cancel
    about: Cancel a package or plan
    reply: Canceled, and anything unsent is refunded.
    says: |
      she's all better, no need | he's been readmitted so nobody's home | their freezer is overflowing, please stop | don't send it | end the deliveries to {to_name} | I ordered by mistake | I'd like my money back before it ships
  reheating:
    aka: faq_heat
    about: Asks how to heat or keep the soup
    reply: Five minutes in a pan. It keeps four days chilled.
    says: |
      does it arrive hot | can the jar go in the microwave | how long does it keep | can they freeze it | is there any cooking involved | what if it sits on the porch | are there instructions in the box
slots:
  soup:
    kind: text
    aka: dish
    about: which soup
    asks: Which soup? | What would they like?
    values: chicken noodle | matzo ball | tomato basil | ginger congee | split pea | Italian wedding | pho ga | butternut squash | avgolemono | red lentil dal | clam chowder | caldo de pollo | French onion | borscht | broccoli cheddar | tom kha | minestrone | beef and barley
    says: |
      send the {} | {} for the soup | he loves {} | make it {}
    answers: |
      I'd pick gumbo but she'd want {} | {} always does the trick | the {} sounds gentle
    changes: |
      change the soup to {} | {} instead of {old}
    any: chef's choice | whatever's most comforting
  sides:
    kind: list
    aka: add_ons
    about: extras in the box
    asks: Anything on the side? | What else goes in the box?
    values: dinner rolls | oatmeal cookies | ginger tea | fuzzy socks | saltines | cornbread | a ladle | throat lozenges | a crossword book | rice pudding | clementines | a heat pack
    says: |
      tuck in {} | include {} | with {} on the side | pack {} too
    answers: |
      no candy, but {} | {} would cheer him up | oh, definitely {}
    changes: |
      add {} | squeeze in {} as well | take out {old} | she can't have {old} | swap {old} for {}
  to_name:
    kind: person
    aka: recipient
    about: who receives the food
    asks: Who's it for? | Who are we feeding?
    says: |
      it's for {} | deliver to {} | {} is the patient | address it to {}
    answers: |
      her husband Walt will answer but it's for {} | my coworker {} | {}, poor thing
    changes: |
      it should go to {} | the recipient is {}, not {old}
  from_name:
    kind: person
    aka: sender
    about: who is sending it
    asks: Who's it from? | And your name?
    says: |
      it's from {} | I'm {} | sign it {} | tell them {} sent it
    answers: |
      it's on Marty's card but say {} | me, {} | use my full name, {}
    changes: |
      make it from {} | the sender's {}, not {old}
  to_city:
    kind: city
    aka: destination
    about: city where the recipient lives
    asks: What city are they in? | Where's it going?
    says: |
      she lives in {} | it's going to {} | he's over in {} | ship to {}
    answers: |
      I'm in Boise but they're in {} | {}, staying with family | just outside {}
    changes: |
      they're in {} now | send it to {}, not {old}
  ailment:
    kind: text
    aka: reason
    about: what the recipient is getting over
    asks: What are they getting over? | What's the matter, if you don't mind us asking?
    values: the flu | a broken ankle | knee surgery | a bad cold | wisdom teeth removal | a C-section | shingles | pneumonia | a rough breakup | strep throat | chemo | a slipped disc | mono | a concussion | burnout | food poisoning
    says: |
      she's getting over {} | he's dealing with {} | it's because of {} | they're recovering from {}
    answers: |
      we feared covid but it's {} | {}, nothing too scary | {}, and living alone
    changes: |
      turns out it's {} | it's {}, not {old}
  arrive:
    kind: date
    aka: delivery_day
    about: day it should arrive
    asks: When should it arrive? | Which day?
    says: |
      have it arrive {} | deliver {} | get it there by {} | she's home {}
    answers: |
      he's discharged on the 13th so {} | {} if you can | ideally {}
    changes: |
      deliver {} instead | move it from {old} to {}
    any: as soon as you can
  note:
    kind: free
    aka: card
    about: message on the card
    asks: What should the card say? | Want to add a note?
    values: |
      Eat this, take a nap, and do not open your laptop until Monday.
      Wish I could bring it myself. Seattle is too far. Love you.
      The third floor is falling apart without you, and Priya has stolen your chair
      Not as good as Mom's but it's the best I can do from 900 miles
      Rest up! We'll take the kids Saturday at 10, no arguments.
      no need to write back, just know we're thinking of you every day
      Next time let somebody else climb the ladder, okay?
      Two down, four to go. You're the toughest person I know.
    says: |
      the card should say {} | write {} | add a note: {} | my message is {}
  contactless:
    kind: bool
    aka: leave_at_door
    about: whether to leave it at the door
    asks: Should we leave it at the door? | Contactless drop-off?
    implies:
      true: she's contagious so don't wait | don't ring, he's sleeping | the porch is fine | she won't want to be seen in pajamas
      false: please hand it to her | he can't bend to pick it up | packages get stolen there | she'd love a friendly face
  rhythm:
    kind: text
    aka: frequency
    about: how often to deliver
    asks: How often? | How frequently should we come?
    values: every Sunday | twice a week | every other day | weekly | on weeknights | every three days | once a month | Tuesdays and Fridays | every two weeks | daily | each weekend | three times a week | every Monday night | on the first of the month | biweekly | every ten days
    says: |
      deliver {} | send it {} | {} is about right | they should get one {}
    answers: |
      twice a day is overkill, so {} | {} to start with | I was thinking {}
    changes: |
      make it {} instead | {} rather than {old}
  duration:
    kind: text
    aka: how_long
    about: how long the plan lasts
    asks: For how long? | How long should it run?
    values: six weeks | a month | two months | ten days | the rest of the year | 3 weeks | the whole summer | half a year | 12 weeks | a couple of weeks | 30 days | one semester | four months | the winter | eight weeks | a full year
    says: |
      keep going for {} | run it for {} | it should last {} | cover {}
    answers: |
      the doctor said five weeks so let's do {} | {}, then we'll see | {} at least
    changes: |
      have it run for {} | for {}, not {old}
  servings:
    kind: number
    range: 2 9
    aka: portions
    about: servings in each delivery
    asks: How many servings? | How many people are eating?
    says: |
      {} servings | enough for {} | there are {} in the house | {} portions each time
    answers: |
      normally one but with relatives staying it's {} | {}, counting the kids | {} so there are leftovers
    changes: |
      make it {} servings | feed {} instead of {old}
  diet:
    kind: choice
    aka: dietary
    about: dietary need
    asks: Any dietary needs? | Vegan, gluten free or regular?
    values:
      vegan: vegan | plant-based
      gluten_free: gluten free | GF
      regular: regular | unrestricted
    implies:
      vegan: nothing from an animal | no meat, eggs or dairy | she won't even eat honey | strictly plants
      gluten_free: he's celiac | wheat makes her ill | no flour or pasta | bread is off limits
      regular: there's nothing he won't eat | no allergies at all | she's never turned down a dish | they're total omnivores
    says: |
      keep it {} | {} meals | their diet is {} | everything {} please
    answers: |
      {}, last I heard | better go {} to be safe | her daughter says {}
    changes: |
      switch to {} meals | {}, not {old}
  spend:
    kind: money
    range: 25 150
    aka: budget
    about: budget for each delivery
    asks: What's your budget per delivery? | How much each time?
    says: |
      {} a delivery | up to {} each time | my budget is {} | keep each under {}
    answers: |
      I'd love to say $200 but {} | around {} | {} including tip
    changes: |
      make the budget {} | {} each instead of {old}
remarks: I had the same thing in February | my grandma swore by garlic | flights are $600 right now | we've been friends for 25 years | Lena sent me one last year | I'm on my lunch break
unsupported: can you pick up a prescription | is a fever of 102 dangerous | can I have the recipe | do you cater weddings | can the driver walk her dog | do you have a dining room
