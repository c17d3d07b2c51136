intents:
  edit_box: {aka: changeNextBox, about: change the size or recipes of the next box, form: people meals_per_week recipes menu}
  move_box: {aka: shiftDelivery, about: have a box come on another day, form: usual_day wanted_day safe_place}
  cancel_plan: {aka: closeSubscription, about: end the subscription, form: cancel_reason keep_emails}
  faq_cutoff: {aka: editDeadline, about: last moment to change a box}
  faq_ice_packs: {about: how long food stays cold and what to do with ice packs}
  faq_allergens: {about: allergen handling}
slots:
  people: {kind: number, aka: servings, about: how many people each meal feeds, asks: "For how many people?"}
  meals_per_week: {kind: number, aka: dinners, about: how many meals in the box, asks: "How many meals?"}
  recipes: {kind: list, about: dishes chosen, asks: "Which recipes?"}
  menu: {kind: choice, aka: diet_plan, about: menu type, asks: "Classic, vegetarian or low calorie?", values: classic | vegetarian | low calorie}
  usual_day: {kind: date, aka: scheduled_for, about: day the box is due now, asks: "When is the box due?"}
  wanted_day: {kind: date, about: day it should come instead, asks: "When would you like it?"}
  safe_place: {kind: text, about: where to leave the box, asks: "Where can we leave it?"}
  cancel_reason: {kind: free, about: why the customer is leaving, asks: "May I ask why?"}
  keep_emails: {kind: bool, aka: marketing_opt_in, about: whether to keep sending offers, asks: "Can we still email you offers?"}
chats:
- |
  edit_box> in-laws are staying so [3](meals_per_week) dinners for [6](people), [none of them eat meat](menu=vegetarian), and include the [mushroom risotto](recipes)
  ? recipes: Two more to pick. There's halloumi wraps, dal makhani or squash gnocchi.
  > [the curry](recipes=dal makhani) and [the last one](recipes=squash gnocchi)
  faq_allergens> any walnuts in those? FIL swells up
  ! The gnocchi has walnuts.
  > swap [that](recipes-=squash gnocchi) for [the wraps](recipes=halloumi wraps) then
  > and his brother's not coming, [5](people)
- |
  move_box> wont be home [monday](usual_day), can it come [thursday](wanted_day) and go in the [garage](safe_place)
  faq_ice_packs> itll sit there til like 7, that ok
  ! It stays cold for 12 hours.
  > garage gets hot tho, [side porch](safe_place) is better
  ! Thursday, side porch.
  > shoot [friday](wanted_day). i fly back thursday night
  thank> perfect ty
- |
  cancel_plan> I'd like to stop, [I'm sick of chopping onions at 9pm](cancel_reason), and [no begging emails](keep_emails=false)
  ! Would 40% off a smaller box change your mind?
  affirm,edit_box> oh you devils. fine, [two](meals_per_week) meals, [one](people) person
  ? menu
  > [I've a wedding dress to fit into](menu=low calorie)
  > make it [three](meals_per_week) while it's cheap
  faq_cutoff> have I got till Sunday to choose
- |
  edit_box> want to change quantity
  ? people
  > [4](meals_per_week) nights a week is enough
  ? people
  > [same number](people=4), me, wife and two boys
  ? menu: Stay on classic?
  affirm,answer> [no need to touch that](menu=classic). add [butter chicken](recipes) and [fish tacos](recipes)
  > boys have voted out the [fish tacos](recipes-), they want [beef sliders](recipes)
- |
  greet> hello!
  move_box> I would like the box on [23 December](wanted_day), now it is planned [27 December](usual_day)
  ? safe_place
  > [anywhere, the building is safe](safe_place=any)
  ! 23 December is full. 22 December is open.
  > [that goes also](wanted_day=22 December)
  none> how long must I roast a goose of 5 kilo
  goodbye> ok, happy holidays
- |
  cancel_plan> close my account please
  ? cancel_reason
  > [we're relocating to Gaborone](cancel_reason)
  ? keep_emails
  > [you may, we could be back in a year](keep_emails=true)
  move_box> the final box due [the 16th](usual_day) must come [the 13th](wanted_day), leave it at the [guard house](safe_place)
  > sorry it's due [the 17th](usual_day). and on second thought [unsubscribe me](keep_emails=false)
- |
  edit_box> [2](people) of us, [5](meals_per_week) meals, [laksa](recipes), [lamb koftas](recipes) and [chicken parma](recipes) for starters
  none> hang on the other half's yelling something
  > apparently we had all those last month. [clear the lot](recipes=none)
  ? menu
  > [surprise us](menu=any), and drop to [4](meals_per_week), we're out Saturday
  ! Four meals for two people. Save?
  affirm> too easy
- |
  faq_cutoff> is it too late to change this weeks
  ! You have until midnight.
  move_box> ok push [tomorrow](usual_day)s to [the weekend](wanted_day), [behind the recycling bin](safe_place)
  > actually [no safe spot](safe_place=none), foxes got the last one
  cancel_plan> you know what just cancel after that, [its gotten too expensive](cancel_reason)
  ? keep_emails
  > [only if theres a deal, so sure](keep_emails=true)
  > put the reason as [portions got smaller](cancel_reason), thats what really bugs me
