intents:
  commission_suit: {aka: NEW_GARMENT, about: have a suit made, form: occasion_date fitting_date cut waistcoat details price_ceiling forename surname}
  check_progress: {aka: ORDER_STATUS, about: find out how a suit is coming along, form: docket surname}
  faq_fittings: {aka: HOW_MANY_VISITS, about: how many fittings are needed}
  faq_own_cloth: {aka: CUSTOMER_FABRIC, about: whether customers can supply cloth}
  faq_weight_change: {aka: LATER_ALTERATIONS, about: whether a suit can be let out or taken in later}
slots:
  occasion_date: {kind: date, aka: wear_on, about: when the suit will be worn, asks: "When will you wear it?"}
  fitting_date: {kind: date, aka: measure_on, about: when the customer comes to be measured, asks: "When can you come in?"}
  cut: {kind: choice, aka: silhouette, about: how close it fits, asks: "Which cut?", values: slim | classic | relaxed}
  waistcoat: {kind: bool, aka: with_vest, about: whether a waistcoat is included, asks: "With a waistcoat?"}
  details: {kind: list, about: special features, asks: "Any special details?"}
  price_ceiling: {kind: money, about: budget, asks: "What budget do you have in mind?"}
  forename: {kind: first_name, about: customer's first name, asks: "Your first name?"}
  surname: {kind: last_name, about: customer's surname, asks: "Your surname?"}
  docket: {kind: code, about: order docket number, asks: "What's on your docket?"}
chats:
- |
  commission_suit> getting married [October 18](occasion_date) and want a [three piece](waistcoat=true), could pop in [next Tuesday](fitting_date)
  ? cut
  > [close to the body](cut=slim)
  ? details
  > [peak lapels](details) and a [paisley lining](details)
  ? price_ceiling
  faq_weight_change> im planning to drop 10 kilos, can it be taken in after
  ? price_ceiling: Yes, free for a year. Your budget?
  > [£1,400](price_ceiling). fiancée has seen this and says no [paisley](details-=paisley lining)
- |
  check_progress> This is Mr [Oyelaran](surname), any news of my navy suit?
  ? docket
  > [B/1187](docket)
  ! I can't find that one.
  > My eyes. It's [B/1137](docket)
  ! It's with the finisher.
  faq_fittings> Must I come a third time or is two enough
  ! Two is usually enough.
  none> And do you dry clean agbada?
- |
  commission_suit> I'm [Renee](forename), made partner and want a real suit for once, up to [$2000](price_ceiling)
  ? cut
  > [roomy, think Katharine Hepburn](cut=relaxed)
  ? waistcoat
  deny,answer> [jacket and pants will do](waistcoat=false)
  ? fitting_date: We have Wednesday the 6th or Saturday the 9th.
  > [the weekend one](fitting_date=Saturday the 9th)
  ? surname
  > [Kowalczyk](surname), and I want [deep pockets](details)
- |
  commission_suit> Need suit stitched for convocation
  ? occasion_date
  > I can come for measurement on [2nd Jan](fitting_date), function is [24th Jan](occasion_date)
  ? cut: Classic suits most people. Shall I note that?
  affirm,answer> [As you advise](cut=classic)
  ? forename
  > [Venkatesh](forename) [Iyer](surname)
  ! Measuring 2nd Jan for 24th Jan.
  > University has postponed it to [7th Feb](occasion_date)
  ! Amended.
  faq_own_cloth> My uncle gifted 3 metres Raymond material, can you use?
- |
  commission_suit> after something with [horn buttons](details), [side adjusters](details) and a [ticket pocket](details)
  ? occasion_date
  > haven't got an event. free to come in [Friday](fitting_date)
  ? waistcoat: A waistcoat is only 180 more. Add one?
  affirm,answer> [in for a penny](waistcoat=true)
  ? price_ceiling
  > [whatever it takes](price_ceiling=any)
  ! See you Friday.
  > ah I'm in court then. [pull that appointment](fitting_date=none) and I'll ring
- |
  check_progress> wondering if my tux is done, slip says [4402](docket)
  ? surname
  > first name's [Alejandro](forename)
  ? surname
  > [Ruiz Montoya](surname)
  ! Nothing under that name.
  > try [Ruiz](surname) on its own
  ! Found it. It's ready.
  thank> what a relief, gracias
- |
  commission_suit> my son has his matric dance on [22 Sept](occasion_date), we have [R4500](price_ceiling) saved
  ? cut
  none> let me shout upstairs and ask him
  ! Please do.
  > he says [skinny](cut=slim) with [satin trim](details)
  ? waistcoat
  > [he couldn't care less](waistcoat=any)
  ? fitting_date: Could you come on 1 August?
  deny,answer> he writes exams that day, [4 August](fitting_date) rather
- |
  commission_suit> I am [Bjørn](forename), I want [traditional fit](cut=classic) with [monogram](details) and [working cuffs](details)
  ? price_ceiling
  > [900 pounds](price_ceiling)
  ! With those details it comes to 1100.
  > Then [without any special things](details=none)
  ? fitting_date
  > I fly in [5 May](fitting_date)
  ? occasion_date
  > The dinner is [that very evening](occasion_date=5 May), is it a problem
