intents:
  alterGarment: {aka: book_fitting, about: have clothes altered, form: garment work fittingDate wearDate express customer}
  complainFit: {aka: redo_work, about: complain about an alteration we did, form: receiptNo complaint remedy}
  faqPrice: {aka: how_much, about: alteration prices}
  faqBring: {aka: fitting_prep, about: what to bring to a fitting}
  faqFabrics: {aka: materials, about: which fabrics we work on}
slots:
  garment: {kind: text, about: item to alter, asks: "What's the garment?"}
  work: {kind: list, aka: areas, about: parts to alter, asks: "Which parts need altering?"}
  fittingDate: {kind: date, about: day of the fitting, asks: "When can you come for a fitting?"}
  wearDate: {kind: date, aka: neededFor, about: day it will be worn, asks: "When are you wearing it?"}
  express: {kind: bool, aka: rush, about: whether to pay for express service, asks: "Express service?"}
  customer: {kind: person, about: customer name, asks: "Your name?"}
  receiptNo: {kind: code, about: receipt number, asks: "Receipt number?"}
  complaint: {kind: free, about: what is wrong with our work, asks: "What's the problem?"}
  remedy: {kind: choice, about: how to put it right, asks: "Redo, refund or credit?", values: redo | refund | credit}
chats:
- |
  alterGarment> [bridesmaid dress](garment) too long, wedding is [Aug 16](wearDate)
  ? work
  > [hem](work) and maybe [straps](work)
  ? fittingDate
  faqBring> should i bring my heels
  ? fittingDate: Yes please. Which day?
  > [july 28](fittingDate)
  ? express
  deny,answer> [theres loads of time](express=false)
- |
  complainFit> you did my trousers and [one leg is shorter](complaint)
  ? receiptNo
  > [55120](receiptNo)
  ? remedy: Shall we redo them?
  deny,answer> [just want my money back](remedy=refund)
  ! Refund requested.
  none> im really not happy
  ! I'm sorry about that.
  human_handoff> put Maria on
- |
  alterGarment> interview [thursday](wearDate), [suit](garment) is huge, can come [today](fittingDate)
  ? express
  affirm,answer> [whatever it costs](express=true)
  ? work
  > [waist](work), [sleeves](work), [shoulders](work)
  ? customer
  > [Kwame Asante](customer)
  ! Shoulders add £40.
  > ouch leave [those](work-=shoulders)
- |
  faqFabrics> do you handle silk
  ! We do.
  alterGarment> pls loosen my [saree blouse](garment)
  ? fittingDate: Friday morning or Saturday afternoon?
  > [weekend one](fittingDate=Saturday)
  ? wearDate
  > [Diwali](wearDate). name is [Revathi](customer)
  ? work
  > [armholes](work) only, length is ok
- |
  alterGarment> lost weight, need [jeans](garment) taken in
  ? fittingDate
  > [any day im retired](fittingDate=any)
  ? work
  faqPrice> is a waistband under 20
  ? work: It's £16. Which parts?
  > [waistband](work) then
  ? express
  > do my [cords](garment) instead, jeans can wait
- |
  complainFit> receipt [A-3096](receiptNo), [your seam came undone](complaint)
  ? remedy
  none> hmm let me think
  ? remedy
  > [third option](remedy=credit)
  ! I'll add store credit.
  > no wait [sew it again](remedy=redo)
  ! We'll redo it. OK?
  affirm> please do
- |
  alterGarment> its [Joanne Pike](customer), [blazer](garment) needs the [cuffs](work) doing
  ? fittingDate
  > he wears it [3 Sept](wearDate)
  ? fittingDate: Fitting on 27 August?
  affirm,answer> [we can manage that](fittingDate=27 August)
  ? express
  deny,answer> [normal speed](express=false)
  ! Booked.
  none> do you sell school ties
- |
  alterGarment> fitting for a [prom gown](garment) on [the 2nd](fittingDate)?
  ? work
  > [bodice](work) + [train](work)
  ? wearDate
  > [the 26th](wearDate)
  ? customer
  > [Yesenia](customer). [cancel the fitting day](fittingDate=none), got an exam
  ? fittingDate
  > [the 5th](fittingDate), and do the [neckline](work) too
