intents:
  arrange_care: {aka: new_care_package, about: set up carer visits at home, form: client contact tasks visits_per_day days_per_week carer_gender lives_alone postcode}
  raise_concern: {aka: report_issue, about: report a worry about a care visit, form: client concern}
  faq_vetting: {aka: background_checks, about: how carers are checked}
  faq_funding: {about: council help with the cost}
  faq_notice: {aka: ending_contract, about: notice needed to stop care}
slots:
  client: {kind: person, aka: service_user, about: who receives care, asks: "Who is the care for?"}
  contact: {kind: person, aka: next_of_kin, about: relative we should deal with, asks: "Who is our main contact?"}
  tasks: {kind: list, about: what help is needed, asks: "What do they need help with?"}
  visits_per_day: {kind: number, about: calls each day, asks: "How many visits a day?"}
  days_per_week: {kind: number, about: days of care each week, asks: "How many days a week?"}
  carer_gender: {kind: choice, about: preferred gender of carer, asks: "Male or female carer?", values: male | female}
  lives_alone: {kind: bool, about: whether the client lives alone, asks: "Do they live alone?"}
  postcode: {kind: postcode, about: where the client lives, asks: "What's their postcode?"}
  concern: {kind: free, about: what the worry is, asks: "What's worrying you?"}
chats:
- |
  arrange_care> Dad's coming out of hospital and can't manage [showering](tasks) or [stairs](tasks), he's [been on his own since mum died](lives_alone=true)
  ? client
  > [Ronald Pike](client), 87. I'm [Susan Pike](contact), ring me about everything
  ? visits_per_day
  > [7](days_per_week) days, [two](visits_per_day) calls on each
  ? carer_gender
  > [he'd be mortified with a woman washing him](carer_gender=male)
  faq_funding> does the council pay if he has under 23 thousand saved
- |
  raise_concern> [nobody turned up for the bedtime call](concern) at my aunt's
  ? client
  > [Winifred Osei](client)
  ! I've logged a missed call for Winifred Osei.
  > ok she now says [the carer came but left after five minutes](concern), put that instead
  faq_notice> how quickly could we leave if this keeps up
  ! Two weeks' notice.
  human_handoff> get me the coordinator please
- |
  arrange_care> Looking for [a lady](carer_gender=female) to attend my mother [Kamala Iyer](client) at [HA3 8LP](postcode)
  ? contact
  > I am in Dubai so better my sister [Deepa](contact)
  ? tasks
  > [cooking](tasks), [tablets](tasks), [laundry](tasks)
  ? visits_per_day: For that we'd suggest 3 a day.
  affirm,answer> [as you advise](visits_per_day=3). the maid does [laundry](tasks-) so not required
  ? lives_alone
  deny,answer> [father is also there](lives_alone=false)
- |
  arrange_care> its for myself, [Alan Dritz](client), had a hip done
  ? contact
  > [me again](contact=Alan Dritz), still got my marbles
  ? tasks
  > only need you [3](days_per_week) days
  ? tasks
  > [shopping](tasks) mainly
  ? carer_gender
  > [couldnt care less so long as they make a decent brew](carer_gender=any)
  none> do you fit grab rails
- |
  faq_vetting> are your people police checked
  ! All have an enhanced check.
  arrange_care> good. speak to [Tomasz Wrona](contact) about starting visits for [Halina Wrona](client)
  ? days_per_week: We offer 2, 5 or 7 days.
  > [the one that covers just weekdays](days_per_week=5)
  ? postcode
  > [LS9 6QT](postcode)
  > no wait thats mine. hers is [LS14 2AB](postcode)
- |
  arrange_care> need help for gran with [dressing](tasks) and [breakfast](tasks), [1](visits_per_day) visit in the morning
  ? client
  > [Ivy Clarke](client)
  ? lives_alone
  affirm,answer> [unless you count the budgie](lives_alone=true)
  ? days_per_week
  > [cross out the jobs for now](tasks=none), the OT is assessing her on the 5th
  ? days_per_week
  none> bear with, mums on the other line
- |
  raise_concern> something's been bothering me about [Mr Haddad](client)'s visits
  ? concern
  > [the key safe keeps being left open](concern)
  ! Thank you, we'll look into it today.
  faq_vetting> do you even take references for these staff
  ! Two for each carer.
  none> and who do I ask about a blue badge for him
  goodbye> right, that's all
- |
  arrange_care> my wife [Noreen](client) has parkinsons and I cant do the [lifting](tasks) any more
  ? visits_per_day: Would four visits a day suit?
  deny,answer> thats a lot of strangers in the house. [2](visits_per_day)
  ? contact
  > our son [Declan](contact)
  ? postcode
  > [BT9 5FN](postcode). on second thoughts [dont put him down](contact=none), he has enough on
  ? contact
  > use me, [Frank Magee](contact)
