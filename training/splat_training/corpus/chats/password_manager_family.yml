intents:
  account.change_email: {aka: update_login, about: change the sign-in email, form: old_email new_email has_recovery_kit}
  account.setup_2fa: {aka: two_step, about: set up a second sign-in step, form: second_factor mobile}
  family.invite: {aka: add_member, about: add someone to the family plan, form: invitee_first invitee_last shared_vaults}
  faq.breach: {about: whether stored passwords are safe if the company is hacked}
  faq.seats: {aka: member_limit, about: how many people a plan holds}
  faq.import: {about: bringing passwords in from elsewhere}
slots:
  old_email: {kind: email, aka: current_login, about: address used until now, asks: "Which email is on the account now?"}
  new_email: {kind: email, about: address to use from now on, asks: "What should it change to?"}
  has_recovery_kit: {kind: bool, about: whether the user still has the recovery kit, asks: "Do you have your recovery kit?"}
  second_factor: {kind: choice, aka: mfa_method, about: kind of second step, asks: "Text, authenticator app or hardware key?", values: sms | app | hardware key}
  mobile: {kind: phone, about: number for codes and alerts, asks: "What's your mobile number?"}
  invitee_first: {kind: first_name, about: new member's first name, asks: "What's their first name?"}
  invitee_last: {kind: last_name, about: new member's surname, asks: "And their last name?"}
  shared_vaults: {kind: list, aka: folders, about: vaults the new member can open, asks: "Which vaults should they see?"}
chats:
- |
  account.change_email> last day at this job so [pnair@corvex.com](old_email) dies at 5. move me to [priya.n@proton.me](new_email), [kit is printed and in my drawer](has_recovery_kit=true)
  ! Moving you to priya.n@proton.me.
  > no dot sorry, [priyan@proton.me](new_email)
  account.setup_2fa> the work phone goes back too, so [text codes](second_factor=sms) to [415-555-0172](mobile) from now on
  ! An authenticator app is safer. Use that?
  affirm,answer> [ok you've convinced me](second_factor=app)
  thank> thx
- |
  family.invite> add my dad [Walter](invitee_first) [Ossowski](invitee_last), he should see [Utilities](shared_vaults) and [Medical](shared_vaults) but definitely not Personal
  faq.seats> that makes 6 of us, is that over
  ! Six is the limit, so you're fine.
  > give him [Streaming](shared_vaults) too and take [Utilities](shared_vaults-) back off, he'll only fiddle
  ! Invite Walter Ossowski to Medical and Streaming?
  affirm,answer> yes but he goes by [Walt](invitee_first)
  goodbye> see ya
- |
  account.change_email> i want to use [kofi@asantedesign.gh](new_email) for logging in
  ? old_email
  > either kofi.a@ymail.com or the hotmail, let me check
  > it's [kasante@hotmail.com](old_email)
  ? has_recovery_kit
  > [that paper got lost when we moved house](has_recovery_kit=false)
  ! Then we'll need to verify you another way.
  > wait o, [my wife has found it](has_recovery_kit=true)
- |
  faq.breach> saw the news about your competitor, could that happen to my 300 logins
  ! Vaults are encrypted with a key we never hold.
  account.setup_2fa> still, I bought [one of those usb things you tap](second_factor=hardware key) and want it on
  ? mobile: Shall I use 07700 900881 for alerts?
  deny,answer> had that one years ago, it's [07700 900236](mobile) these days
  > on reflection [I'd rather you had no number for me](mobile=none)
  none> which antivirus do you rate
- |
  family.invite> our au pair starts monday and needs access
  ? invitee_first
  > surname [Lindqvist](invitee_last), first name [Maja](invitee_first)
  ? shared_vaults: You have Wifi, School and Investments. Which?
  > [all but the last](shared_vaults=Wifi), so [School](shared_vaults) as well
  > her contract spells it [Lindkvist](invitee_last)
  faq.import> can she pull hers over from chrome
- |
  greet> hi good morning
  account.change_email> change from [luis.p@terra.com.br](old_email) to [lpacheco@outlook.com](new_email) please
  ! I can't find an account for luis.p@terra.com.br.
  > ah I said inverted. the account is [lpacheco@outlook.com](old_email) and I want [luis.p@terra.com.br](new_email)
  ? has_recovery_kit
  > [I have the pdf](has_recovery_kit=true)
  bot_challenge> is a human reading this?
- |
  account.setup_2fa> my son says I must turn on the two step business
  ? second_factor
  > [I don't mind, dear, whichever is usual](second_factor=any). My mobile is [0491 570 737](mobile)
  family.invite> And he wants adding. [Angus](invitee_first) [McPhee](invitee_last), for [House](shared_vaults) and [Pension](shared_vaults)
  ! Invite Angus McPhee to House and Pension?
  deny,answer> Actually [don't share any of them yet](shared_vaults=none), I'd like a word with him first
  thank> You've been very patient
- |
  family.invite> pls send invite to [Harpreet](invitee_first), vaults [Travel](shared_vaults), [Shopping](shared_vaults), [Tax](shared_vaults)
  ? invitee_last: Is the surname Gill, like yours?
  affirm,answer> [same as mine yes](invitee_last=Gill)
  > oops Harpreet is already in. I meant [Manpreet](invitee_first), and she is [Sandhu](invitee_last) after marriage
  > drop [the third vault](shared_vaults-=Tax)
  ! Manpreet Sandhu, Travel and Shopping. Send?
  affirm> haan send it
