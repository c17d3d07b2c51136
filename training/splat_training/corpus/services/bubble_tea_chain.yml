intents:
  order_ahead:
    aka: mobile_order | grabDrink
    about: order drinks for pickup
    form: drink sugar add_ins iced pickup_at cup_name
    reply: Order's in, see you soon.
    says: |
      need boba rn | can i order and skip the queue | thirsty lah, one drink | make me my fix
      {drink} w {add_ins} | {drink}, {sugar}, for {cup_name} | one {drink} at {pickup_at} | {drink} [served hot](iced=false) pls | {cup_name} picking up {pickup_at}, {drink} {sugar} | anything with {add_ins}, [freezing cold](iced=true)
  apply_job:
    aka: careers | hiring
    about: apply to work at a store
    form: applicant city hours_pw
    reply: Thanks! The store manager will be in touch.
    says: |
      u guys hiring? | i wanna work here | looking for part time | where do i drop my cv
      any jobs in {city} | im {applicant}, want to apply | can work {hours_pw} hrs a week | {applicant}, {city}, free {hours_pw} hours weekly | student in {city} needing shifts | barista application for {applicant}
  faq_calories:
    aka: nutrition
    about: nutrition of the drinks
    reply: Nutrition facts are in the app under each drink.
    says: |
      how many cals | are pearls fattening | healthiest drink? | carbs in a large | im tracking macros | nutrition info | will this wreck my diet
  faq_milk:
    aka: dairy_free
    about: non-dairy options
    reply: Oat and soy are available.
    says: |
      got oat milk | im lactose intolerant | anything dairy free | is the creamer vegan | can sub soy? | cow milk kills my stomach | almond an option?
  faq_stamps:
    aka: stamp_card
    about: the stamp card
    reply: Collect nine stamps and the tenth drink is free.
    says: |
      how many till a free one | do u have a stamp card | loyalty thing? | can i merge two cards | perks for regulars | do app orders get chops | buy 9 get 1 still on?
  leaked_cup:
    aka: spill
    about: a drink leaked
    reply: Sorry! Show this chat for a remake.
    says: |
      seal popped in my bag | half of it spilled | cup was cracked | lid wasnt on properly | tea all over my car | its dripping from the bottom | film came off and im soaked
slots:
  drink:
    kind: text
    aka: bev
    about: the drink
    values: taro milk tea | matcha latte | jasmine green | thai tea | mango fruit tea | oolong milk tea | wintermelon | lychee black tea | hojicha | honeydew | earl grey
    asks: Which drink? | What are you having?
    says: |
      a {} | gimme {} | feeling like {} | ill get the {}
  sugar:
    kind: choice
    aka: sweetness
    about: sugar level
    asks: Sugar level? | How sweet?
    values:
      none: no sugar | unsweetened | 0%
      half: half sugar | 50%
      full: full sugar | 100%
    implies:
      none: skip the syrup totally | not sweet at all
      half: kinda sweet but not too much | go easy on the syrup
      full: i have a massive sweet tooth | sweet as it gets
    says: |
      {} pls | make it {} | sweetness {} | i take it {}
  add_ins:
    kind: list
    aka: toppings
    about: toppings
    values: pearls | grass jelly | pudding | aloe | red bean | cheese foam | popping boba | coconut jelly
    asks: Any add-ins? | Want anything in it?
    says: |
      add {} | with {} | extra {} | top it w {}
  iced:
    kind: bool
    aka: cold
    about: whether served iced
    asks: Iced? | Want it cold?
    implies:
      true: iced pls | lots of ice | its boiling out, i need to cool down | chilled
      false: hot pls | warm, got a sore throat | i want it steaming | something to heat my hands
  pickup_at:
    kind: time
    aka: eta
    about: pickup time
    asks: Pickup time? | When will you get here?
    says: |
      there at {} | ready by {} | coming {} | collect at {}
  cup_name:
    kind: first_name
    aka: label
    about: name on the cup
    asks: Name for the cup? | Who do we call out?
    says: |
      write {} on it | for {} | call out {} | cup name {}
  applicant:
    kind: person
    aka: full_name
    about: job applicant's name
    asks: Your full name? | Who's applying?
    says: |
      my full name is {} | applying as {} | cv is under {} | i am {}
  city:
    kind: city
    aka: store_loc
    about: where they want to work
    asks: Which city? | Where would you work?
    says: |
      in {} | the {} outlet | i stay in {} | near {}
  hours_pw:
    kind: number
    range: 6 40
    aka: availability
    about: hours available weekly
    asks: Hours per week? | How much can you work?
    says: |
      {} hours a week | can do {} hrs | up to {}h | free {} hours weekly
