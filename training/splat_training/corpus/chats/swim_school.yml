intents:
  enrol_swimmer: {aka: start_lessons, about: sign up for swimming lessons, form: first last age ability lesson_day private}
  change_pool: {aka: switch_venue, about: move lessons to another town, form: member_no current_pool new_pool}
  order_kit: {aka: buy_gear, about: order swim kit, form: kit member_no}
  water_temp: {aka: faq_cold, about: how warm the water is}
  makeup_lessons: {about: catching up a missed lesson}
  spectators: {aka: faq_viewing, about: whether parents can watch}
slots:
  first: {kind: first_name, about: first name of the swimmer, asks: "Swimmer's first name?"}
  last: {kind: last_name, about: surname of the swimmer, asks: "Swimmer's last name?"}
  age: {kind: number, about: age of the swimmer, asks: "How old?"}
  ability: {kind: choice, aka: stage, about: how well they swim, asks: "How well do they swim?", values: non-swimmer | improver | strong}
  lesson_day: {kind: date, about: day of lessons, asks: "Which day?"}
  private: {kind: bool, aka: one_to_one, about: whether lessons are private, asks: "Private lessons?"}
  member_no: {kind: code, about: membership number, asks: "Membership number?"}
  current_pool: {kind: city, aka: from_site, about: town where they swim now, asks: "Where do you swim now?"}
  new_pool: {kind: city, aka: to_site, about: town to move to, asks: "Where would you like to move to?"}
  kit: {kind: list, about: items to buy, asks: "What kit do you need?"}
chats:
- |
  enrol_swimmer> we've bought a place with a pool and [Harper](first) is [4](age) and [sinks like a stone](ability=non-swimmer)
  ? last
  > [Donnelly](last)
  ? private
  deny,answer> [she learns better copying other kids](private=false)
  ? lesson_day
  spectators> can I sit poolside with the baby
  ? lesson_day: Of course. Which day?
  > [Tuesdays](lesson_day)
- |
  change_pool> new job means [Penrith](new_pool) is way easier than [Parramatta](current_pool) for us
  ? member_no
  > [SW7731](member_no)
  ! Moving SW7731 to Penrith.
  > hubby reckons [Blacktown](new_pool) is closer still, go with that
  makeup_lessons> we missed the 3rd, do we get that one back
  ! Yes, within the term.
  thank> beauty ta
- |
  enrol_swimmer> I'm [52](age) and embarrassed so [no group please](private=true)
  ? ability
  > [can do a width but it isn't pretty](ability=improver)
  ? first
  > [Olumide](first) [Bankole](last)
  ? lesson_day: The pool is quiet on Mondays and busy on Saturdays.
  > [when fewer people will see me](lesson_day=Mondays)
  water_temp> is it heated, I hate cold water
- |
  order_kit> she's outgrown everything, need [goggles](kit), a [cap](kit) and [fins](kit)
  ? member_no
  none> its on her bag tag hold on
  > [40-1182](member_no)
  ! Goggles, cap and fins for 40-1182.
  > coach says a [kickboard](kit) not [fins](kit-)
  none> do you hire the pool for parties
- |
  enrol_swimmer> My daughter [Ishita](first) [has won district medals in freestyle](ability=strong), wants coaching
  ? age
  > turning 12 in March so [11](age)
  ? lesson_day: Is Sunday convenient?
  deny,answer> Sunday is tuition. [Friday](lesson_day) is possible
  ? private
  > [both are acceptable](private=any)
  ? last
  > [Deshpande](last)
- |
  change_pool> want to swap venue
  ? current_pool
  > we want [Stirling](new_pool)
  ? current_pool
  > [Falkirk](current_pool) since 2022, number's [K5590](member_no)
  ! Stirling has a six month wait.
  > och. [take Stirling off](new_pool=none) then
  ? new_pool: Alloa has space now.
  affirm,answer> [that'll do us](new_pool=Alloa)
- |
  order_kit> a [nose clip](kit) and [swim nappy](kit) on account [M-0264](member_no)
  ! That's £19. Place the order?
  deny,answer> found them cheaper, [empty the basket](kit=none)
  ? kit
  > tho i do need [armbands](kit)
  ! Armbands on M-0264.
  > use his sisters account, [M-0265](member_no)
  goodbye> thats me done bye
- |
  greet> hola good evening
  enrol_swimmer> classes for my son, last name [Quispe](last), [he is afraid even to put the face in](ability=non-swimmer)
  ? first
  > [Thiago](first), [six](age) years
  ? private
  affirm,answer> [he needs teacher only for him](private=true)
  ? lesson_day
  > [all days we can](lesson_day=any). sorry he is [seven](age), birthday was yesterday
