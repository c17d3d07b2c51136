intents:
  subscribe:
    aka: start_sub | createAccount
    about: Start a streaming subscription
    form: plan login_email devices promo kids_profile fav_show
    reply: You're subscribed. Happy watching.
    says: |
      i want to subscribe | everyone's talking about that dragon show and I can't watch it | make me an account | ditching cable, set me up
      {plan} plan, email {login_email} | sign me up for {plan} with code {promo} | want to watch on {devices}, use {login_email} for the account
      got {promo} off a cereal box, new account pls, [we have little ones](kids_profile=true) | [cheapest you have](plan=ads), for my {devices}
      hey, {login_email}, {plan}, promo {promo}, we use {devices}, [adults only here](kids_profile=false) | just bought a {devices} so lets go {plan}
      start {plan} and [add a child profile](kids_profile=true) | redeem {promo} on a new sub for {login_email} | new customer, {login_email}, [has to be 4K](plan=ultra)
  cancel_sub:
    aka: unsubscribe | endPlan
    about: Cancel the subscription
    form: login_email cancel_why
    reply: Cancelled. You can watch until the period ends.
    says: |
      cancel | stop taking my money | finished the series so im done | I don't want this to renew
      cancel {login_email} | close the sub on {login_email} pls | never use it, account is {login_email} | unsubscribe {login_email} before the next bill | my late dad's account {login_email} is still being charged
  change_email:
    aka: update_login | newEmail
    about: Change the account's email address
    form: login_email new_email
    reply: Check the new inbox to confirm.
    says: |
      change my email | I'm losing my work address soon | typo in my login | account's on an inbox I don't use
      switch {login_email} to {new_email} | use {new_email} from now on | {new_email} should replace {login_email} | need to get off {login_email} as my login | my new address is {new_email}, update it
  faq_sharing:
    aka: household_rule
    about: Sharing an account with other people
    reply: Accounts are for one household.
    says: can I share my password | can my son use it at college | what counts as a household | ok to split with a friend | does it work at two homes | can my ex still log in legally | sharing rules
  faq_offline:
    aka: downloads
    about: Watching without a connection
    reply: Downloads last thirty days.
    says: can I download shows | watch on a plane? | does it work without wifi | how long do downloads last | offline mode | save episodes for a road trip? | is there a download limit
  faq_trial:
    aka: free_trial
    about: Whether there is a free trial
    reply: New customers get seven days free.
    says: free trial? | can I try before paying | is the first month free | how long's the trial | do you charge on day one | any way to test it | do returning customers get a free week
slots:
  plan:
    kind: choice
    aka: package
    about: subscription tier
    asks: Which plan? | With ads, Standard or Ultra? | How would you like to watch?
    values:
      ads: ad-supported | with ads | lite
      standard: standard | regular HD | normal
      ultra: ultra | premium | UHD
    implies:
      ads: lowest price | commercials don't bother me | I'm broke, whatever costs least
      standard: the middle one | no commercials but nothing fancy | 1080p is enough
      ultra: best picture possible | I have a home theater to feed | the top one
    says: the {} plan | give me {} | I'll go {} | put me on {} | tier is {}
  login_email:
    kind: email
    aka: account_email
    about: email the account is under
    asks: What's the login email? | What do you sign in with? | Which address is the account under?
    says: I log in with {} | account is under {} | my login is {} | sign-in address {} | registered as {}
  new_email:
    kind: email
    aka: replacement_email
    about: email to change to
    asks: New email? | What should it be changed to? | Which address from now on?
    says: change it to {} | new one is {} | from now on {} | move it over to {} | replace it with {}
  devices:
    kind: list
    aka: screens
    about: what they watch on
    asks: Which devices? | What will you watch on? | What screens do you have?
    values: Roku | iPad | Samsung TV | PS5 | Fire Stick | laptop | Chromecast | Android phone
    says: I watch on {} | we have {} | set it up for {} | devices are {} | mostly using my {}
  promo:
    kind: code
    values: WATCH%% | ????%%
    aka: coupon
    about: promotional code
    asks: Promo code? | Got a coupon to enter? | What's printed on the offer?
    says: code is {} | apply {} | I have coupon {} | promo {} | the offer says {}
  kids_profile:
    kind: bool
    aka: parental
    about: wants a children's profile
    asks: Add a kids profile? | Will children be watching? | Need parental controls?
    implies:
      true: add a kids profile | my five year old grabs the remote | need the scary stuff locked away | the grandkids watch here | cartoons-only login for the twins please
      false: no kids profile | only adults here | I live alone | our children moved out years ago | skip the parental stuff
  fav_show:
    kind: text
    aka: first_pick
    about: a title they like, to seed recommendations
    asks: Favorite show? | What will you watch first? | Name a title you love.
    values: Breaking Bad | The Office | Bluey | Succession | Planet Earth | Friends | The Bear | Dark | Fleabag | Star Trek | Bake Off | Squid Game
    says: I love {} | first up is {} | recommend stuff like {} | favorite is {} | here for {}
  cancel_why:
    kind: free
    aka: reason
    about: why they cancel
    asks: Why are you cancelling? | What made you decide? | Any feedback before you go?
    values: too expensive now | you cancelled the only show I liked on a cliffhanger | buffers all the time | we have four of these services and one has to go | nothing new to watch | moving in with my girlfriend and she already has it | trying to read more | subtitles are always out of sync
    says: reason is {} | leaving because {} | tbh {} | my feedback is {} | if you must know, {}
