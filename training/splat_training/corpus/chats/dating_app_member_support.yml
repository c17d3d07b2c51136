intents:
  update_discovery: {aka: match_filters, about: change who is shown to the member, form: min_age max_age dealbreakers}
  set_travel_mode: {aka: passport, about: appear in another city, form: home_city visiting_city travel_until hide_distance}
  report_profile: {aka: flag_user, about: report another member, form: reported_name report_reason}
  faq_screenshots: {about: whether people are told about screenshots}
  faq_verification: {aka: blue_tick, about: how to get verified}
  faq_boost: {about: what a boost does and costs}
slots:
  min_age: {kind: number, aka: age_floor, about: youngest age shown, asks: "What's the youngest you'd like to see?"}
  max_age: {kind: number, aka: age_ceiling, about: oldest age shown, asks: "And the oldest?"}
  dealbreakers: {kind: list, about: traits to filter out, asks: "Any dealbreakers?"}
  home_city: {kind: city, about: where the member lives, asks: "Where do you live?"}
  visiting_city: {kind: city, aka: show_me_in, about: where the member wants to appear, asks: "Which city are you visiting?"}
  travel_until: {kind: date, about: last day of travel mode, asks: "Until when?"}
  hide_distance: {kind: bool, about: whether to hide how far away the member is, asks: "Hide your distance?"}
  reported_name: {kind: person, about: name on the reported profile, asks: "Whose profile is it?"}
  report_reason: {kind: choice, about: why it is reported, asks: "What's the issue?", values: scam | harassment | fake photos}
chats:
- |
  update_discovery> im 34 and keep getting grandpas. nobody over [42](max_age) or under [30](min_age), and no [smokers](dealbreakers)
  ! Ages 30 to 42, no smokers.
  > eh stretch it to [45](max_age)
  > add [long distance](dealbreakers) to the no list
  faq_boost> is the $7 lightning thing worth it
  ! It puts you first for half an hour.
  none> can u write my bio for me
- |
  set_travel_mode> off to [Lisbon](visiting_city) till [the 19th](travel_until), normally in [Cardiff](home_city), [don't show how far away I am](hide_distance=true)
  ! You'll appear in Lisbon until the 19th.
  > mates have changed the plan, it's [Porto](visiting_city)
  > and we fly home [the 21st](travel_until)
  faq_screenshots> if I screenshot someone for the group chat do they find out
  ! No, they aren't notified.
  thank> tidy, cheers
- |
  report_profile> This [Colonel Richard](reported_name) [has asked me for 2000 dollars in gift cards](report_reason=scam)
  ! I'm sorry. Please send nothing. Report Colonel Richard?
  affirm,answer> Yes, though he's changed it to [Rick Stanton](reported_name) now
  faq_verification> How do the real ones get that check mark
  ! They record a short selfie video.
  update_discovery> Well from here on [58](min_age) to [70](max_age) only and leave out [unverified profiles](dealbreakers)
  > make the bottom [62](min_age)
- |
  set_travel_mode> company is sending me onsite
  ? visiting_city
  > I stay in [Pune](home_city), posting is at [Toronto](visiting_city)
  ? travel_until
  > [no fixed date, anything is fine](travel_until=any)
  ? hide_distance
  > [let them see, nothing to hide](hide_distance=false)
  > technically office is in [Mississauga](visiting_city), put that
- |
  greet> heyy
  update_discovery> my filters r too strict i get like 2 ppl a day
  ? min_age: Your youngest is 27. Keep that?
  affirm,answer> [ya thats fine](min_age=27), top end can be [39](max_age)
  ? dealbreakers
  > [hunting](dealbreakers), [wants kids](dealbreakers), [crypto](dealbreakers)
  > ok im doing it again. [no dealbreakers](dealbreakers=none)
  > and [lose the upper limit](max_age=none) too why not
- |
  report_profile> one man [is sending insults every hour since I said no](report_reason=harassment)
  ? reported_name: Your recent chats are with Matteo and Goran. Which one?
  > Matteo is nice, [the other](reported_name=Goran)
  set_travel_mode> also I don't want he knows where I am. show me in [Graz](visiting_city) not [Maribor](home_city) where I live, until [end of June](travel_until)
  ? hide_distance
  > [of course](hide_distance=true)
  human_handoff> I would like to speak with safety team person
- |
  report_profile> [Tasha](reported_name) is [using my cousin's pictures](report_reason=fake photos)
  none> let me go and check the spelling
  > it's [Tashia](reported_name), 26, says she's in Durban
  ! Reporting Tashia for fake photos.
  > now [she's asking me to send airtime money](report_reason=scam), rather report it as that
  goodbye> ok I'm out
- |
  set_travel_mode> Home for the holidays in [Boise](visiting_city) through [Jan 2](travel_until)
  ? home_city: Is Seattle still where you live?
  deny,answer> moved to [Tacoma](home_city) in the spring
  update_discovery> while I'm there cap it at [36](max_age), floor [28](min_age), filter out [vapers](dealbreakers) and [night shifts](dealbreakers)
  > [the second one](dealbreakers-=night shifts) is unfair, remove it. and [29](min_age) not 28, my brother's friends are all 28
  ! Ages 29 to 36, no vapers. Save?
  affirm> lock it in
