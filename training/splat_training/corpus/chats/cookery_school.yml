intents:
  class_signup: {aka: book_workshop, about: book places on a cookery class, form: class_name class_date adults children diet avoid own_apron}
  private_event: {aka: team_cookoff, about: arrange a class for a company, form: organisation adults class_date spend}
  q_take_home: {aka: leftovers, about: whether you keep the food you make}
  q_experience: {about: whether you need cooking experience}
  q_accessibility: {aka: step_free, about: wheelchair access}
slots:
  class_name: {kind: title, aka: workshop, about: title of the class, asks: "Which class?"}
  class_date: {kind: date, about: day of the class, asks: "For what date?"}
  adults: {kind: number, about: number of adults, asks: "How many adults?"}
  children: {kind: number, aka: under_16s, about: number of children, asks: "How many children?"}
  diet: {kind: choice, about: diet to cater for, asks: "Which diet?", values: omnivore | vegetarian | vegan | pescatarian}
  avoid: {kind: list, aka: excluded_ingredients, about: ingredients to leave out, asks: "Any ingredients to avoid?"}
  own_apron: {kind: bool, about: whether they bring their own apron, asks: "Bringing your own apron?"}
  organisation: {kind: company, about: company booking, asks: "Which company?"}
  spend: {kind: money, aka: total_budget, about: budget for the event, asks: "What's the budget?"}
chats:
- |
  class_signup> half term's looming, thought [Pasta From Scratch](class_name) might keep [3](children) kids busy, plus [2](adults) of us
  ? class_date
  > [28 October](class_date)
  ? diet
  > [fish yes, meat no](diet=pescatarian)
  ? avoid
  > [pine nuts](avoid). oh the eldest is 18 so thats [3](adults) grown ups and [2](children) little ones
  q_take_home> should we bring tupperware for whats left
- |
  private_event> boss at [Nimbus Logistics](organisation) gave me [$1,500](spend) to make [fourteen](adults) engineers bond
  ? class_date
  q_accessibility> one of the team uses a wheelchair, is that workable
  ? class_date: Fully step free. Which date?
  > [last Friday in June](class_date)
  ! Fourteen people, $1,500.
  > finance just trimmed it to [$1,200](spend)
  none> do you know a karaoke bar near you for after
- |
  class_signup> want to learn something spicy
  ? class_name: There's Thai Street Food, Taste of Kerala or Mexican Fiesta.
  > [the indian one](class_name=Taste of Kerala)
  ? diet
  > [nothing from an animal, not even ghee](diet=vegan)
  ? own_apron
  deny,answer> [i'll need to borrow](own_apron=false)
  ? class_date
  > [whenever it next runs, all dates fine](class_date=any)
- |
  q_experience> i burn toast. will i be laughed at
  ! Not at all, beginners are welcome.
  class_signup> ok [one](adults) adult for [Knife Skills 101](class_name)
  ? avoid
  > [coriander](avoid), [mushrooms](avoid), [olives](avoid)
  ? diet
  > [ill eat any creature](diet=omnivore). and i should be brave, put [mushrooms](avoid-) back in the food
  ? own_apron
  affirm,answer> [got one that says kiss the cook](own_apron=true)
- |
  class_signup> Please reserve [Sourdough Sunday](class_name) on [March 16](class_date) for my grandchildren and their parents
  ? adults
  > The grandchildren are [two](children)
  ? adults
  > [Equal number](adults=two)
  ! Two and two for Sourdough Sunday.
  > They tell me they would prefer [Pizza Party](class_name)
  thank> Much obliged
- |
  private_event> we'd like an end of year function with you
  ? organisation
  > used to be Dlamini & Co, now [Ubuntu Legal](organisation)
  ? adults
  > [25](adults) heads
  ? spend: For 25 we'd quote R18000. Does that fit?
  affirm,answer> [ja we can swing that](spend=R18000)
  ? class_date
  > [6 Dec](class_date)
  > eish partners are arguing, [leave the day open again](class_date=none), I'll confirm
- |
  class_signup> [Dumpling Masterclass](class_name) for [4](adults), no [shellfish](avoid) or [peanuts](avoid) pls
  ? class_date: Does 2 February suit?
  deny> thats my mums birthday
  ? class_date: 9 February then?
  affirm,answer> [better](class_date=9 February)
  ? children
  > [0](children), thank god
  > the allergic friend dropped out so [no restrictions now](avoid=none) and we're [3](adults)
- |
  class_signup> hello i like to join [French Patisserie](class_name), [i dont eat meat or fish but egg and butter ok](diet=vegetarian)
  ? avoid
  > [gelatine](avoid)
  ? class_date
  none> let me see my shifts
  > [23rd](class_date), and also no [rum](avoid)
  none> is there job for kitchen porter with you
