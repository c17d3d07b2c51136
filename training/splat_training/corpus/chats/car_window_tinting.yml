intents:
  BOOK_TINT: {aka: install_film, about: have car windows tinted, form: car_model front_percent rear_percent film branch drop_time other_work wait_in_lounge}
  WARRANTY_CLAIM: {aka: film_defect, about: report a fault in film we fitted, form: defect plate_no branch}
  ASK_LEGAL_LIMIT: {aka: police_rule, about: darkest tint allowed}
  ASK_AFTERCARE: {aka: when_to_wash, about: care after fitting}
  ASK_OFFERS: {aka: promotions, about: current discounts}
slots:
  car_model: {kind: text, aka: vehicle, about: the car, asks: "Which car?"}
  front_percent: {kind: number, about: tint percent on the front windows, asks: "What percent for the front?"}
  rear_percent: {kind: number, about: tint percent on the rear windows, asks: "What percent for the rear?"}
  film: {kind: choice, about: type of film, asks: "Which film?", values: dyed | carbon | ceramic}
  branch: {kind: city, about: which workshop, asks: "Which branch?"}
  drop_time: {kind: time, about: when the car is brought in, asks: "What time will you bring it?"}
  other_work: {kind: list, about: other jobs on the car, asks: "Any other work?"}
  wait_in_lounge: {kind: bool, about: whether the customer waits on site, asks: "Will you wait in our lounge?"}
  defect: {kind: free, about: what is wrong with the film, asks: "What's wrong with the film?"}
  plate_no: {kind: code, about: number plate, asks: "Plate number?"}
chats:
- |
  BOOK_TINT> my new [Patrol](car_model) is an oven, I want [50](front_percent) in front
  ? rear_percent
  > [same all around](rear_percent=50)
  ? film: Dyed is cheapest and ceramic blocks the most heat.
  > [the one for heat](film=ceramic) my friend, it's August
  ? branch
  > [Mussafah](branch)
  ? wait_in_lounge
  deny,answer> [my driver will take me to office](wait_in_lounge=false)
- |
  WARRANTY_CLAIM> you did my car in March and there's [bubbles all over the back glass](defect)
  ? plate_no
  > [K 48213](plate_no)
  ? branch: It was fitted in Ajman. Go back there?
  deny,answer> too far now, I shifted to [Al Quoz](branch)
  ASK_AFTERCARE> is it because I washed after 2 days
  ! That shouldn't cause it.
  none> you buy used cars also?
- |
  BOOK_TINT> kids sit behind so [40](rear_percent) there and only [20](front_percent) for me. it's a [Kia Carnival](car_model)
  ? film
  > [I don't know the difference, any](film=any)
  ? other_work
  > [seat covers](other_work) and [headlight polish](other_work)
  ? drop_time: Is 8:30 good?
  affirm,answer> [right after school drop, perfect](drop_time=8:30)
  ! The total is 1,150.
  > leave [the polish](other_work-=headlight polish) for next salary
- |
  BOOK_TINT> want full dark, [70](front_percent) on the front of my [Charger](car_model)
  ? rear_percent
  ASK_LEGAL_LIMIT> wait will police stop me above 30
  ! In Riyadh they will.
  > then [cancel the front number](front_percent=none), I'll think. back make it [30](rear_percent)
  ? branch
  > [all are near me, doesn't matter](branch=any)
  ? wait_in_lounge
  affirm,answer> [if there's karak I'm staying](wait_in_lounge=true)
- |
  ASK_OFFERS> any National Day deal
  ! Carbon film is half price this week.
  BOOK_TINT> yalla [give me that](film=carbon) for my [Sunny](car_model)
  ? front_percent: Most people take 35. Okay?
  affirm,answer> [I'll follow the crowd](front_percent=35)
  ? drop_time
  > I'm on leave, [all timings ok](drop_time=any)
  ? other_work: Add a dashcam?
  deny> have one already
- |
  WARRANTY_CLAIM> [film turned purple](defect) on plate [662019](plate_no)
  ! I can't find that plate.
  > oh that's my wife's car, [remove it](plate_no=none)
  ? plate_no
  none> going down to parking to look
  ? plate_no
  > [318774](plate_no)
  ? branch: Al Wakrah or Lusail?
  > [not Lusail](branch=Al Wakrah)
- |
  BOOK_TINT> selling my [Pajero](car_model) soon so [your most basic dyed stuff](film=dyed), plus [paint touch up](other_work) and [engine wash](other_work)
  ? drop_time: 5 pm?
  deny,answer> fasting, so after iftar, [9 pm](drop_time)
  ? rear_percent
  > [25](rear_percent)
  ? front_percent
  > [match the back](front_percent=25)
  ! The extra jobs need the car overnight.
  > can't. [tint only](other_work=none)
- |
  BOOK_TINT> appointment in [Seeb](branch) at [10](drop_time) please
  ? car_model: For the Lexus ES on your profile?
  affirm,answer> [aiwa, that one](car_model=Lexus ES)
  ? film
  > last time carbon, not happy. [ceramic](film=ceramic)
  ? wait_in_lounge
  > [can stay or go, as you like](wait_in_lounge=any)
  ! See you at 10.
  > boss put a meeting, [take off the timing](drop_time=none) and I'll call
