intents:
  change_subscription: {aka: billing.modify, about: change plan or seats, form: workspace plan seats addons annual}
  transfer_ownership: {aka: account.handover, about: hand the account to another user, form: workspace current_owner new_owner}
  report_bug: {aka: support.defect, about: report something not working, form: workspace bug}
  faq_data_location: {aka: faq.hosting, about: where customer data is stored}
  faq_api_limits: {about: API rate limits}
  faq_refunds: {about: whether unused time is refunded}
slots:
  workspace: {kind: title, aka: tenant, about: name of the workspace, asks: "Which workspace?"}
  plan: {kind: choice, aka: tier, about: subscription tier, asks: "Which plan?", values: starter | growth | enterprise}
  seats: {kind: number, aka: licences, about: number of paid users, asks: "How many seats?"}
  addons: {kind: list, about: optional modules, asks: "Any add-ons?"}
  annual: {kind: bool, aka: pay_yearly, about: whether billed yearly, asks: "Would you like annual billing?"}
  current_owner: {kind: email, aka: from_user, about: email of the present owner, asks: "What's the current owner's email?"}
  new_owner: {kind: email, aka: to_user, about: email of the next owner, asks: "Who should own it from now on?"}
  bug: {kind: free, about: what is misbehaving, asks: "What are you seeing?"}
chats:
- |
  change_subscription> we hired a bunch of reps, 10 logins doesn't cut it anymore, need [26](seats) on [Northwind Sales](workspace)
  ? plan: At that size Growth fits best. Switch?
  affirm,answer> [sold](plan=growth)
  ? addons
  > [dialer](addons) plus [lead scoring](addons)
  ? annual
  faq_refunds> if we shrink after 5 months do we get anything back
  ? annual: No, there are no refunds. Annual billing?
  deny,answer> [month to month then](annual=false)
- |
  transfer_ownership> [priya@lumora.in](new_owner) should take over from [vikram@lumora.in](current_owner) as he has resigned
  ? workspace
  > [Lumora Leads](workspace)
  ! Moving Lumora Leads to priya@lumora.in. Proceed?
  deny,answer> boss is saying give to [ops@lumora.in](new_owner) instead
  ! Updated. Proceed?
  affirm> please go ahead
  none> can you also shut down his gmail
- |
  report_bug> since this morning [csv exports come out with blank phone columns](bug)
  ? workspace
  > sandbox is fine, it's [Acme Live](workspace)
  faq_api_limits> could i pull 80000 contacts by api instead or will you throttle me
  ! You can make 100 calls a minute.
  > looked again, the issue is [exports drop every custom field](bug)
  goodbye> ok heading to lunch
- |
  change_subscription> money's tight, drop us to [your cheapest tier](plan=starter) and [get rid of every add-on](addons=none)
  ? seats
  > me and two others so [3](seats)
  ? workspace: You have Kiln Studio and Kiln Archive.
  > [not the archive](workspace=Kiln Studio)
  ? annual: Paying yearly saves 20%. Want that?
  affirm,answer> [twist my arm](annual=true)
  > Jo's just told me she never logs in. [2](seats)
- |
  transfer_ownership> im retiring and the account's in my name, [hal@brixby.com](current_owner)
  ? new_owner
  > its the one called [Brixby Donors](workspace)
  ? new_owner: The other admins are noor@brixby.com and stan@brixby.com.
  > [Noor](new_owner=noor@brixby.com), stan would lose the password
  ! Ready to hand over to Noor.
  > hmm [leave the successor blank](new_owner=none) until the board meets on the 4th
  bot_challenge> am i typing to a machine by the way
- |
  faq_data_location> our DPO asks if the servers are in Germany
  ! EU accounts are hosted in Frankfurt.
  change_subscription> good, then we move up to [the top plan](plan=enterprise) with [SSO](addons), [audit log](addons) and [e-signature](addons)
  ? seats
  > [140](seats), [one invoice per year](annual=true) please
  ? workspace
  > [Vertrieb DACH](workspace). we have Docusign already so without [the signing](addons-=e-signature)
  human_handoff> for the discount I want a sales person
- |
  change_subscription> keen to bolt [SMS campaigns](addons) onto [Coastal Realty](workspace)
  ? plan
  > [don't care which so long as it runs](plan=any)
  ? seats: You have 7 seats now. Keep that?
  deny,answer> one short, go [eight](seats)
  ? annual
  > actually [WhatsApp inbox](addons) not [SMS campaigns](addons-), nobody reads texts
  ? annual
  > [can't front a whole year](annual=false)
- |
  report_bug> [Team Baobab](workspace) is acting up
  ? bug
  > [deals jump back to the first stage after saving](bug)
  ! Logged. Only the owner, thabo@baobab.co.za, will get updates.
  transfer_ownership> eish [that guy](current_owner=thabo@baobab.co.za) left ages ago, can we put someone else in charge
  ? new_owner
  none> just now, checking the spelling
  ? new_owner
  > [lerato.m@baobab.co.za](new_owner)
