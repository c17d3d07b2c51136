intents:
  plan_visit: {aka: see_resident, about: arrange to visit a resident, form: resident visitor visit_day arrival meeting_place staying_for_meal bringing}
  respite_enquiry: {aka: short_stay, about: ask for a short respite stay, form: resident visit_day weeks weekly_budget}
  faq_activities: {aka: whats_on, about: activities for residents}
  faq_dogs: {about: whether visitors may bring pets}
  faq_inspection: {aka: rating, about: the latest inspection result}
slots:
  resident: {kind: person, about: person living or staying at the home, asks: "Which resident?"}
  visitor: {kind: person, aka: guest_name, about: person coming to visit, asks: "Who is visiting?"}
  visit_day: {kind: date, aka: date, about: day of coming, asks: "Which day?"}
  arrival: {kind: time, about: arrival time, asks: "What time will you arrive?"}
  meeting_place: {kind: choice, about: where to meet, asks: "Where would you like to sit?", values: bedroom | lounge | garden}
  staying_for_meal: {kind: bool, about: whether the visitor eats with us, asks: "Will you stay for a meal?"}
  bringing: {kind: list, aka: items_brought, about: things brought for the resident, asks: "Bringing anything in?"}
  weeks: {kind: number, aka: stay_length, about: weeks of respite, asks: "For how many weeks?"}
  weekly_budget: {kind: money, about: most to pay a week, asks: "What's your weekly budget?"}
chats:
- |
  plan_visit> it's [Edith Lowe](resident)'s 95th on [Sunday](visit_day), I'm popping in with a [sponge cake](bringing) and [balloons](bringing)
  ? visitor
  > her grandson [Toby](visitor)
  ? meeting_place
  > [outside by the roses](meeting_place=garden)
  ? staying_for_meal
  affirm,answer> [wouldn't miss your roast](staying_for_meal=true)
  > remembered she hates [balloons](bringing-), not those
- |
  respite_enquiry> I'm having an operation and nobody can mind [Stanley](resident) for [three](weeks) weeks
  ? visit_day
  > I go in on the 10th so from [the 9th](visit_day)
  ? weekly_budget: Respite is £1,350 a week. Is that manageable?
  deny,answer> I can only stretch to [£1,100](weekly_budget)
  faq_activities> he loves dominoes, is there anything like that
  ! Games every afternoon.
  > surgeon said allow longer, say [four](weeks)
- |
  plan_visit> [Father Okeke](visitor) would like to call on [Mrs Brennan](resident)
  ? visit_day
  > around [half ten](arrival)
  ? visit_day
  > [Ash Wednesday](visit_day)
  ? meeting_place
  > [she can't get out of bed these days](meeting_place=bedroom)
  ? staying_for_meal
  deny,answer> [he'll be fasting](staying_for_meal=false)
- |
  plan_visit> flying in from Toronto to see my uncle [Chen Wei](resident)
  ? visit_day: He has hospital on 5 May but is free on 6 May.
  > [the free day then](visit_day=6 May)
  ? arrival
  > plane lands at 9, so [2pm](arrival)
  ? visitor
  > [Vivian Chen](visitor)
  ? meeting_place
  > [wherever he's comfy](meeting_place=any)
- |
  faq_dogs> can i bring mums old spaniel in
  ! Yes, on a lead.
  plan_visit> fab. [tomorrow](visit_day) at [3](arrival) to see [Jean Harker](resident)
  ? bringing
  > [new slippers](bringing), [sherry](bringing), [photo album](bringing)
  ? meeting_place: Will the lounge do?
  affirm,answer> [thats grand](meeting_place=lounge). better leave [the booze](bringing-=sherry) with her new tablets
  none> did she sleep ok last night
- |
  faq_inspection> what did the regulator rate you in 2024
  ! Good in all areas.
  respite_enquiry> Then I want short stay for my father [Gurmeet Singh](resident), up to [£1,500](weekly_budget) weekly
  ? weeks: Stays are 1, 2 or 6 weeks.
  > [the middle option](weeks=2)
  ? visit_day
  > [18 August](visit_day)
  > my brother's tickets are not confirmed, [erase the date](visit_day=none) please
- |
  plan_visit> want to come see [Albert](resident), this is [Dot Fairley](visitor)
  ? bringing
  > [toffees](bringing) and [the racing post](bringing)
  ? arrival
  none> wait while I find the bus times
  > [11.20](arrival)
  > I'll be on two sticks so [I shan't carry anything after all](bringing=none)
- |
  plan_visit> [Lucia Ferraro](resident) will get a visit from [Enzo](visitor) on [saturday](visit_day), [he will eat with her](staying_for_meal=true)
  ? arrival: Lunch is at 12:15. Arrive then?
  affirm,answer> [perfetto](arrival=12:15)
  ! Enzo, saturday at 12:15, with lunch.
  > he has the flu now, [Paola](visitor) goes in his place
  ! Changed to Paola.
  > and [she wont eat](staying_for_meal=false), she is on diet
  none> can somebody cut mamma's hair this week
