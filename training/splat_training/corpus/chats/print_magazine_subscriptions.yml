intents:
  gift_subscription: {aka: giveAsPresent, about: buy a magazine subscription for someone, form: magazine recipient_first recipient_last edition auto_renew}
  moving_house: {aka: redirectIssues, about: have issues sent to a new town, form: subscriber_id old_town new_town}
  cancel_subscription: {aka: stopMagazine, about: end a subscription, form: subscriber_id magazine cancel_reason}
  faq_back_issues: {aka: oldCopies, about: whether past issues can be bought}
  faq_overseas: {aka: postAbroad, about: whether magazines are posted abroad}
  faq_first_issue: {aka: whenStarts, about: when the first issue arrives}
slots:
  magazine: {kind: title, aka: publication, about: name of the magazine, asks: "Which magazine?"}
  recipient_first: {kind: first_name, about: first name of the person getting the gift, asks: "What's their first name?"}
  recipient_last: {kind: last_name, about: surname of the person getting the gift, asks: "And their surname?"}
  edition: {kind: choice, aka: format, about: paper or screen, asks: "Print, digital or both?", values: print | digital | both}
  auto_renew: {kind: bool, aka: rolling, about: whether it renews by itself, asks: "Should it renew automatically?"}
  subscriber_id: {kind: code, about: subscriber number, asks: "What's your subscriber number?"}
  old_town: {kind: city, aka: movingFrom, about: town being left, asks: "Where are you moving from?"}
  new_town: {kind: city, aka: movingTo, about: town being moved to, asks: "Where are you moving to?"}
  cancel_reason: {kind: free, about: why they are leaving, asks: "May I ask why?"}
chats:
- |
  gift_subscription> grandad [Wilf](recipient_first) is mad on trains so I thought [Steam and Signal](magazine) for his 90th
  ? edition
  > [he's never owned a computer](edition=print)
  ? recipient_last
  > [Hargreaves](recipient_last)
  ? auto_renew
  deny,answer> [just the one year and see how he gets on](auto_renew=false)
  ! Steam and Signal in print for Wilf Hargreaves.
  > better put [Wilfred](recipient_first) or the care home won't know who it is
- |
  moving_house> got a job in [Tucson](new_town) so we're saying bye to [Duluth](old_town), need my issues to follow
  ? subscriber_id
  none> where'd I put that wrapper
  ! It's above your name on the label.
  > [MN4471902](subscriber_id)
  ! Redirecting from Duluth to Tucson.
  > technically the house is in [Marana](new_town)
  ! Updated.
  faq_back_issues> movers lost my March copy, can I buy another
- |
  cancel_subscription> please stop [The Home Potter](magazine), [I never get round to reading it](cancel_reason)
  ? subscriber_id
  > [00583-K](subscriber_id)
  ! Would three months free change your mind?
  deny> kind of you but my mind's made up
  ! Cancelled.
  gift_subscription> my niece [Saoirse](recipient_first) [Doyle](recipient_last) would love [that same one](magazine=The Home Potter) though
  ? edition
  > [she lives on her ipad](edition=digital)
- |
  gift_subscription> I want to present a science magazine to my nephew
  ? magazine: Little Lab is for ages 5 to 8 and Quantum Teen for 12 and up.
  > [he is thirteen](magazine=Quantum Teen)
  ? recipient_first
  faq_overseas> he stays in Dubai, you post till there?
  ? recipient_first: We post worldwide. His first name?
  > [Rehan](recipient_first), and [keep it going every year](auto_renew=true)
  ? edition
  > [paper plus the app](edition=both)
- |
  moving_house> change of address for [AU-99215](subscriber_id)
  ? old_town: Are you still listed in Ballarat?
  affirm,answer> [that's the one](old_town=Ballarat)
  ? new_town
  > was going to be Geelong but we ended up buying in [Torquay](new_town)
  ! Moving you to Torquay.
  > agent just rang, sale's fallen over. [scrub the new place](new_town=none)
  ! Removed.
  none> know any decent conveyancers
- |
  cancel_subscription> how do I get out of this thing, number is [7120558](subscriber_id)
  ? magazine: You get Trail Notes and Modern Angler. Which one?
  > [the fishing one](magazine=Modern Angler)
  ? cancel_reason
  > [its 60% adverts now](cancel_reason)
  ! I'll cancel Modern Angler.
  > hang on no my son reads that. I meant [the other](magazine=Trail Notes)
  ! I'll cancel Trail Notes instead. Confirm?
  affirm> yep pull the plug
- |
  gift_subscription> A year of [Cuisine du Monde](magazine) for my colleague Dr [Haddad](recipient_last) please
  ? recipient_first
  > [Leila](recipient_first). The card should be from Tomas
  ? edition
  > [I have no opinion about it](edition=any)
  ? auto_renew
  affirm,answer> [Fine, less for me to remember](auto_renew=true)
  ! All set.
  faq_first_issue> Will she receive one before 6 May?
- |
  moving_house> I have been transferred out of [Kumasi](old_town)
  ? subscriber_id
  > the new station is [Takoradi](new_town)
  ? subscriber_id
  > [GH30077](subscriber_id)
  ! From Kumasi to Takoradi.
  > sorry, the copies were going to my mother's in [Obuasi](old_town), not Kumasi
  ! Corrected.
  thank> God bless, well done
