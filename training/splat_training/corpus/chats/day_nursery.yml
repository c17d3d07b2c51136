intents:
  apply_for_place: {aka: enrol_child, about: ask for a nursery place, form: child_name birth_date start_date session allergies potty_trained}
  authorise_pickup: {aka: someone_else_collecting, about: let another adult collect a child, form: child_name collector password}
  ask_fees: {about: what the nursery costs}
  ask_ratios: {aka: faq_staffing, about: how many staff look after the children}
  ask_naps: {aka: faq_sleep, about: how naps are handled}
slots:
  child_name: {kind: person, about: the child, asks: "What's your child's name?"}
  birth_date: {kind: date, aka: dob, about: when the child was born, asks: "Date of birth?"}
  start_date: {kind: date, about: first day at nursery, asks: "When would they start?"}
  session: {kind: choice, aka: attendance, about: part of the day, asks: "Which session?", values: mornings | afternoons | full day}
  allergies: {kind: list, about: foods the child must avoid, asks: "Any allergies?"}
  potty_trained: {kind: bool, about: whether the child uses the toilet, asks: "Are they potty trained?"}
  collector: {kind: person, aka: picked_up_by, about: adult who will collect, asks: "Who will collect?"}
  password: {kind: text, aka: pickup_word, about: word the collector gives at the door, asks: "What word will they give at the door?"}
chats:
- |
  apply_for_place> mat leave ends soon and I need somewhere for [Aoife](child_name) from [6 January](start_date), [8 till 6](session=full day)
  ? birth_date
  > she was due on the 1st but came [19 February](birth_date)
  ? allergies
  > [egg](allergies) and [sesame](allergies)
  ? potty_trained
  deny,answer> [she can't even walk yet](potty_trained=false)
  ask_naps> would she get a cot in the afternoons
- |
  authorise_pickup> stuck on the M6, [Gloria Mensah](collector) is coming for [Kofi](child_name)
  ? password
  > [pineapple](password)
  ! Gloria Mensah will collect Kofi with the word pineapple.
  > she's just texted she cant, it'll be [Uncle Yaw](collector)
  ? password: Keep the word as it is?
  deny,answer> better change it, [tractor](password)
  thank> lifesaver
- |
  apply_for_place> do you have room for a boy born [12/08/2023](birth_date) to begin [after Easter](start_date)
  ? child_name
  > [Arjun Pillai](child_name)
  ? session
  > [only up to lunch](session=mornings), his dadi has him after that
  ? allergies
  > he dislikes peas but the real allergy is [cashew](allergies)
  ? potty_trained
  affirm,answer> [dry since Diwali](potty_trained=true)
- |
  ask_ratios> how many babies per adult with you
  ! One adult to three babies.
  apply_for_place> good enough, sign up [Wren](child_name). she reacts to [dairy](allergies), [soy](allergies) and [kiwi](allergies)
  ? birth_date
  > [may 30](birth_date). she passed the hospital challenge for [soy](allergies-) actually so thats off
  ? start_date: We have openings on 2 September or 4 November.
  > [the later one](start_date=4 November)
  ? session
  > [i'll take whatever you've got](session=any)
- |
  authorise_pickup> somebody different is fetching my daughter today
  ? child_name
  > [Lindiwe](child_name), in Miss Carol's room
  ? collector
  > they'll say [rainbow](password)
  ? collector
  none> just a minute, checking which of them is free
  > [Sipho Dube](collector), not Thandi like last time
- |
  apply_for_place> We relocate from Lyon and search a creche for [Hugo Perrin](child_name), he is [still in nappies](potty_trained=false)
  ? birth_date
  > he would start [1 October](start_date) and is born [7 July 2024](birth_date)
  ? session: Full day?
  deny,answer> it's too much for him, [only after lunch](session=afternoons)
  ? allergies
  > [Delete the start for the moment](start_date=none), visa is late
  none> can you recommend an agency for apartments
- |
  apply_for_place> need a spot for [Maisie](child_name), no [gluten](allergies) or [strawberries](allergies) for her
  ? birth_date
  ask_fees> is it still 62 a day
  ? birth_date: It's £66 now. When was she born?
  > [christmas eve 2022](birth_date)
  ? start_date: Could she start on 10 March?
  affirm,answer> [dont see why not](start_date=10 March)
  > oh im muddling her with her brother, [she has no allergies, wipe those](allergies=none)
- |
  authorise_pickup> [Theo Banks](child_name) is going home with our neighbour [Mrs Adeyemi](collector)
  ? password
  > can just use [his own first name](password=Theo)
  ! Mrs Adeyemi will collect Theo Banks.
  > hm thats too guessable, [take that word off](password=none)
  ? password
  > [marmalade](password)
  none> did he eat his lunch btw
