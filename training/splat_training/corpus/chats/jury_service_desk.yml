intents:
  jury.postpone: {aka: defer_service, about: move jury service to a later date, form: juror_id summons_date new_date reason deferred_before}
  jury.accommodations: {aka: access_request, about: arrange disability support at the courthouse, form: juror_id courthouse supports travel_mode}
  faq.pay: {aka: juror_stipend, about: what jurors are paid}
  faq.dress: {aka: what_to_wear, about: the dress code}
  faq.length: {about: how long jury service lasts}
  faq.penalty: {aka: no_show, about: what happens if a juror fails to appear}
slots:
  juror_id: {kind: code, aka: badge_no, about: juror number on the summons, asks: "What's your juror number?"}
  summons_date: {kind: date, aka: original_date, about: date they were told to appear, asks: "What date were you summoned for?"}
  new_date: {kind: date, aka: deferred_to, about: date they would serve instead, asks: "When could you serve instead?"}
  reason: {kind: free, about: why they cannot attend, asks: "Why can't you attend?"}
  deferred_before: {kind: bool, about: whether they have postponed already, asks: "Have you postponed before?"}
  courthouse: {kind: city, about: town of the courthouse, asks: "Which courthouse?"}
  supports: {kind: list, aka: aids, about: accommodations needed, asks: "What support do you need?"}
  travel_mode: {kind: choice, about: how they will get to court, asks: "How will you get here?", values: car | transit | walk}
chats:
- |
  jury.postpone> you want me on [March 4](summons_date) but [I'm having a c-section that week](reason)
  ? new_date
  > baby will be in daycare from Aug 1 so [August 19](new_date)
  ? deferred_before
  deny,answer> [never even been summoned until now](deferred_before=false)
  ? juror_id
  > [J-4410928](juror_id)
  faq.length> is it usually more than 2 days
- |
  jury.accommodations> I'm hard of hearing and will need [live captions](supports) when I report in [Modesto](courthouse)
  ? juror_id
  > [77301156](juror_id), and a [front row seat](supports) so I can read lips
  ? travel_mode
  > [the 22 bus stops right outside](travel_mode=transit)
  ! We can offer an assistive headset too.
  affirm,answer> [sure throw that in](supports=assistive headset)
  faq.pay> do I get anything for the lost shifts
- |
  jury.postpone> can i do [jan 13](new_date) instead of [nov 18](summons_date)
  ? reason
  > [i drive for UPS and its peak season](reason)
  ? deferred_before
  affirm,answer> [pushed it once back in spring](deferred_before=true)
  ? juror_id
  faq.penalty> hypothetically what if i just dont come on the 18th
  ? juror_id: You could be fined. Your juror number?
  > ok ok [B6620417](juror_id)
- |
  jury.postpone> Juror [5589-031](juror_id). [I will be in Manila caring for my mother](reason) so I cannot come.
  ? summons_date
  none> Wait po, the letter is in the car
  ? summons_date
  > It was printed April 2 and says report [May 6](summons_date)
  ? new_date: I have July 8, September 9 or December 2.
  > [The furthest away please](new_date=December 2)
  ! Moved from May 6 to December 2.
  > Sorry without glasses I misread, the letter says [May 8](summons_date)
- |
  jury.accommodations> broke my hip, gonna need [elevator access](supports) and a [cushioned chair](supports) for jury duty
  ? courthouse
  > I live in Ceres but they're sending me to [Turlock](courthouse)
  ? travel_mode
  > [grandson's dropping me off in his Honda](travel_mode=car)
  ? juror_id
  > skip [the chair](supports-=cushioned chair), I'll bring my own pillow
  faq.dress> are sweatpants ok, cant get slacks on
- |
  jury.postpone> got a summons in the middle of finals, help
  ? new_date
  > [literally any other time](new_date=any)
  ? summons_date: Our records show December 11. Is that it?
  affirm,answer> [thats the one](summons_date=December 11)
  ? reason
  > [three nursing exams in four days](reason), and [this is my first time asking](deferred_before=false)
  none> also can i pay a speeding ticket on here
- |
  jury.postpone> [harvest starts and I've got no hired hands](reason), put me off till [February 3rd](new_date)
  ? juror_id
  > [K90215](juror_id)
  ? summons_date
  > [dont lock in february yet](new_date=none), wife says thats calving
  ? new_date: How about April 14th?
  deny,answer> planting. [June 23rd](new_date) is about my only gap
  human_handoff> might be easier to explain to the clerk
- |
  jury.accommodations> im diabetic, serving at [Merced](courthouse) next week, need [snack breaks](supports) and a [fridge for insulin](supports)
  ? travel_mode: Will you be driving?
  deny,answer> [its 3 blocks, ill go on foot](travel_mode=walk)
  ! Snack breaks and a fridge, at Merced. Right?
  > huh the card says [Los Banos](courthouse). guess im [taking the truck](travel_mode=car)
  ! Los Banos offers both to all jurors as standard.
  > oh then [you can drop my requests](supports=none)
  thank> easier than i expected thx
