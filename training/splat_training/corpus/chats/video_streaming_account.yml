intents:
  change_plan: {aka: switch_tier, about: move to another plan or change add-on channels, form: account_email plan channels annual_billing}
  pause_membership: {aka: hold_account, about: suspend the membership for a while, form: account_email pause_from resume_on}
  dispute_charge: {aka: wrong_bill, about: report being billed the wrong amount, form: amount_charged amount_expected account_email}
  faq_screens: {aka: ask_simultaneous_streams, about: how many people can watch at once}
  faq_downloads: {aka: ask_offline, about: watching without internet}
  faq_abroad: {aka: ask_travel_use, about: using the service in another country}
slots:
  account_email: {kind: email, aka: login, about: email on the account, asks: "Which email do you sign in with?"}
  plan: {kind: choice, aka: tier, about: plan wanted, asks: "Basic with ads, standard or premium 4K?", values: basic | standard | premium}
  channels: {kind: list, aka: add_ons, about: extra channels to add, asks: "Any add-on channels?"}
  annual_billing: {kind: bool, about: whether to pay yearly, asks: "Would you like to pay yearly?"}
  pause_from: {kind: date, aka: hold_start, about: day the pause begins, asks: "When should the pause begin?"}
  resume_on: {kind: date, aka: hold_end, about: day the membership restarts, asks: "When should we switch you back on?"}
  amount_charged: {kind: money, about: what was actually taken, asks: "How much were you charged?"}
  amount_expected: {kind: money, about: what should have been taken, asks: "What did you expect to pay?"}
chats:
- |
  dispute_charge> the promo said [$6.99](amount_expected) but you pulled [$17.99](amount_charged) out of my account, its under [tbrandt@fastmail.com](account_email)
  ! I'll query a charge of $17.99 against an expected $6.99. Correct?
  deny,answer> looked at the statement again and its even worse, [$19.99](amount_charged)
  ! Updated. Shall I send it to billing?
  affirm> fire away
  faq_screens> also can 3 tvs be going at the same time
  ! Premium allows four at once.
  change_plan> ok [that one](plan=premium) then, with [hockey](channels) and [anime](channels), [month to month](annual_billing=false)
- |
  pause_membership> I'm on the rig till [9 April](resume_on), flying out [2 March](pause_from), no sense paying in between
  ? account_email
  faq_downloads> unless I could save 20 episodes and take them with me?
  ? account_email: Downloads expire after a week offline. What's your sign-in email?
  > useless then. [calum.rennie@btinternet.com](account_email)
  ! Paused from 2 March until 9 April.
  > they've just extended the rotation, I'm not home before [the 23rd of April](resume_on)
  thank,goodbye> cheers, that's me done
- |
  change_plan> money is tight, put me on [the cheapest one](plan=basic)
  ? account_email
  > i still want [Nollywood](channels) and [cartoons](channels) added for the children
  ? account_email
  > [ifeoma.uzo@yahoo.com](account_email)
  ? annual_billing: Paying for the year saves 15%. Interested?
  deny,answer> [where will i find that kind of money at once](annual_billing=false)
  ! Basic with Nollywood and cartoons, billed monthly.
  > remove [the children's one](channels-=cartoons) and put [football](channels), their father is complaining
- |
  greet> evening
  change_plan> just bought an 85 inch telly and want [the 4K picture](plan=premium), login [moss.h@sky.com](account_email), [happy to pay the year upfront](annual_billing=true)
  ? channels: You can add Crime Vault, Kitchen TV or Westerns. Any of those?
  > [first](channels=Crime Vault) and [last](channels=Westerns)
  ! Premium, yearly, with two channels on moss.h@sky.com.
  > hang on that's my wife's address, the account is on [moss.d@sky.com](account_email)
  > and she says [no extra channels at all](channels=none)
- |
  faq_abroad> will it work in Portugal
  ! Only for the first 30 days of a trip.
  pause_membership> then kindly freeze [rkulkarni77@gmail.com](account_email) from [Monday](pause_from) up to [15 August](resume_on)
  > sorry not Monday, [Wednesday](pause_from), I have to finish one series
  ! Pausing Wednesday, back on 15 August. All right?
  deny,answer> [keep the restart open](resume_on=none), return ticket is not yet booked
  none> who is the actress in that lighthouse drama
- |
  dispute_charge> why is my bill [31 euro](amount_charged) this month, I am customer since 6 years
  ? amount_expected
  none> moment, I search the old invoice
  > always it was [13 euro](amount_expected). my mail is [j.vondra@seznam.cz](account_email)
  > ah I mixed the digits, what you took is [32 euro](amount_charged) and normal is [12 euro](amount_expected)
  human_handoff> can a real employee look at this
- |
  pause_membership> need to lock myself out of this thing until exams are over
  ? pause_from: I can start the pause tonight or at the end of the month. Which?
  > [the sooner one](pause_from=tonight) lol, last paper is june 11 so wake it up [june 12](resume_on)
  ? account_email
  > not my uni one, its [zaraxo@icloud.com](account_email)
  bot_challenge> are u a person btw
  ! I'm an automated assistant. Pause starts tonight.
  > eh make it [tomorrow](pause_from), one last binge
- |
  change_plan> Could you add [cricket](channels), [documentaries](channels) and [horror](channels) to [bevandlen@bigpond.com](account_email)
  ? plan: You're on basic. Stay on that?
  deny,answer> the ads drive Len mad, [go up one step](plan=standard)
  ? annual_billing
  > [whichever is easier for you](annual_billing=any). Scrap the [horror](channels-), the grandkids use it
  faq_screens> can they watch in the spare room while we've got it on?
  ! Yes, standard covers two screens.
  thank> beauty, thanks
