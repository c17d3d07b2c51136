intents:
  enter_race: {aka: signUp, about: enter the charity run, form: runner_first runner_last distance fundraising_goal own_donation team_name wheelchair}
  volunteer: {aka: helpOnTheDay, about: help out on race day, form: runner_first runner_last jobs available_from}
  faq_route: {aka: courseInfo, about: what the course is like}
  faq_bag_drop: {about: where to leave belongings}
  faq_medals: {aka: finisherPrize, about: what finishers receive}
slots:
  runner_first: {kind: first_name, aka: fname, about: first name of the participant, asks: "First name?"}
  runner_last: {kind: last_name, aka: lname, about: surname of the participant, asks: "Surname?"}
  distance: {kind: choice, about: race length, asks: "Which distance?", values: 5k | 10k | half marathon}
  fundraising_goal: {kind: money, aka: sponsor_target, about: what they hope to raise from sponsors, asks: "How much do you hope to raise?"}
  own_donation: {kind: money, aka: gift_today, about: what they give themselves now, asks: "Would you like to add a gift of your own?"}
  team_name: {kind: title, about: name of their team, asks: "What's your team called?"}
  wheelchair: {kind: bool, about: whether they take part in a wheelchair, asks: "Will you be racing in a wheelchair?"}
  jobs: {kind: list, aka: roles, about: volunteer jobs they would do, asks: "Which jobs would you do?"}
  available_from: {kind: time, about: when the volunteer can arrive, asks: "What time can you get there?"}
chats:
- |
  enter_race> lost a bet so apparently im running [13.1 miles](distance=half marathon) with [The Wheezy Riders](team_name)
  ? runner_first
  > [Callum](runner_first), surname [Ferrie](runner_last)
  ? fundraising_goal
  > ill chuck in [£25](own_donation) myself and try get [£400](fundraising_goal) off the lads
  ? wheelchair
  deny,answer> [on foot](wheelchair=false) god help me
  faq_route> is it hilly after mile 8
- |
  volunteer> knee op means no running this year but I could do [marshalling](jobs) or the [water station](jobs)
  ? available_from: Could you be there for 6.30am?
  deny,answer> first bus gets in at [7.45](available_from)
  ? runner_first
  > [Bernadette](runner_first)
  ? runner_last
  > [Oyelaran](runner_last). thinking about it [the first job](jobs-=marshalling) is too much standing
  thank> thanks pet
- |
  enter_race> The hospice looked after my wife Anne. I want to do [the shortest one](distance=5k) for her and raise [£1,000](fundraising_goal)
  ? runner_last
  > [Whitlock](runner_last)
  ? runner_first
  > [Desmond](runner_first), and [I'll be pushing myself in my chair](wheelchair=true)
  ? own_donation: Many people add £10. Would you like to?
  affirm,answer> [Gladly](own_donation=£10)
  ! All set, Desmond.
  > My daughter says aim higher, so [£1,500](fundraising_goal)
- |
  enter_race> hi im [Sipho](runner_first) [Dlamini](runner_last), did the 5k last year and keen to [double it](distance=10k)
  ? team_name: Your company has two teams, Ledger Legends and Audit Trail Blazers.
  > [the blazers](team_name=Audit Trail Blazers), thats my floor
  ? fundraising_goal
  > [R3000](fundraising_goal)
  ? own_donation
  faq_bag_drop> is there somewhere safe for my laptop till 12
  ? own_donation: Yes, there's a staffed tent. Add a gift?
  > eish month end, only [R50](own_donation)
- |
  volunteer> need 20 service hours for school, can i help? free from [8](available_from)
  ? jobs
  > [ill do literally anything](jobs=any)
  ? runner_first
  > [Kenzie](runner_first)
  ? runner_last
  > [Rasmussen](runner_last) oh and it should prob say [Mackenzie](runner_first) for the form
  none> can u write me a college recommendation after
- |
  enter_race> put me in the [10k](distance=10k) w [Mums on the Run](team_name), target [$250](fundraising_goal)
  ? own_donation
  > [match my target](own_donation=$250)
  ? runner_first
  > ugh the others just bailed, [no team anymore](team_name=none)
  ? runner_first
  > [Noor](runner_first). and if im alone [drop me to the five](distance=5k)
  faq_medals> do i still get the bling for that one
- |
  enter_race> I would like to inscribe my father, Mr [Takahashi](runner_last), he is 71
  ? distance: Shall I put him in the 5k?
  deny,answer> he would be offended. [the longest you have](distance=half marathon)
  ? runner_first
  > [Hiroshi](runner_first)
  ? wheelchair
  deny,answer> [his legs are better than mine](wheelchair=false)
  ? fundraising_goal
  none> a moment, I telephone him
  ? fundraising_goal
  > he gives [€100](own_donation) from his pocket, from friends maybe [€300](fundraising_goal)
- |
  volunteer> [Rosa](runner_first) here again, up for [face painting](jobs) and [litter picking](jobs) like last time
  ? available_from: Shifts start at 7am, 9am and 11am.
  > [the last one](available_from=11am), im no early bird
  ! The late shift only covers the finish line.
  > oh then [wipe what i picked](jobs=none)
  ? jobs
  > [handing out bananas](jobs)
  goodbye> see you on the day
