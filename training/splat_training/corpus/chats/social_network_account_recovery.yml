intents:
  recover_account: {aka: lockedOut, about: get back into one's own account, form: handle lockout_cause old_phone new_phone has_photo_id}
  memorialise_account: {aka: deceasedUser, about: turn a dead person's profile into a memorial, form: deceased_first_name deceased_last_name date_of_death handle}
  download_data: {aka: archiveRequest, about: get a copy of one's own content, form: handle content_types}
  faq_review_time: {about: how long a review takes}
  faq_id_storage: {aka: idPrivacy, about: what happens to uploaded ID}
  faq_inactive: {about: whether unused accounts are deleted}
slots:
  handle: {kind: text, aka: username, about: account username, asks: "What's the username?"}
  lockout_cause: {kind: choice, about: why the user cannot sign in, asks: "Why can't you get in?", values: hacked | forgot password | suspended}
  old_phone: {kind: phone, aka: number_on_file, about: number linked to the account before, asks: "Which number was on the account?"}
  new_phone: {kind: phone, aka: reach_me_on, about: number the user has now, asks: "Which number do you use now?"}
  has_photo_id: {kind: bool, about: whether the user can show photo ID, asks: "Can you upload photo ID?"}
  deceased_first_name: {kind: first_name, about: first name of the person who died, asks: "What was their first name?"}
  deceased_last_name: {kind: last_name, about: surname of the person who died, asks: "And their surname?"}
  date_of_death: {kind: date, about: when they died, asks: "When did they pass away?"}
  content_types: {kind: list, about: what the archive should hold, asks: "What should we include?"}
chats:
- |
  recover_account> [somebody is posting bitcoin ads as me](lockout_cause=hacked) on [lena.bakes](handle). codes go to [312-555-0144](old_phone) which i dont have, im on [773-555-0190](new_phone)
  ? has_photo_id
  faq_id_storage> what do you do with my license after
  ? has_photo_id: It's deleted within 30 days. Can you upload it?
  > [ok then i can](has_photo_id=true)
  > they just renamed it!! its [lena.invests](handle) now
  faq_review_time> how long is this gonna take i have 14 cake orders in my dms
- |
  memorialise_account> My brother [Declan](deceased_first_name) [Furey](deceased_last_name) died on [6 February](date_of_death) and it keeps telling people it's his birthday
  ? handle
  > I'm aoife_f, his was [decfurey82](handle)
  ! I'm so sorry. Declan Furey, 6 February. Is that right?
  deny,answer> The certificate has [7 February](date_of_death), it was just after midnight
  ! Thank you, I've corrected it.
  none> Could I read his messages
  thank> I understand. Thanks for being kind
- |
  download_data> quitting this app, give me my [photos](content_types), [messages](content_types) and [reels](content_types) from [tomi_wavy](handle)
  ! That's about 40 GB.
  > ha my data cannot carry that. remove [the videos](content_types-=reels), add [contacts](content_types)
  faq_inactive> if i just leave it 2 years will you delete it
  ! No, it stays until you delete it.
  > the one i want is my main, [tomiwa.ade](handle), not that one
  affirm> yes go ahead
- |
  recover_account> unable to login
  ? lockout_cause
  > [password is not coming to my mind](lockout_cause=forgot password), id is [suresh_vlogs](handle)
  ? old_phone
  > [98450 11872](old_phone), and [I am using that same one still](new_phone=98450 11872)
  ? has_photo_id
  > [aadhaar is there](has_photo_id=true)
  > that sim has no balance for sms, contact me on [99001 45263](new_phone)
- |
  greet> hello?
  recover_account> [it says I violated community standards](lockout_cause=suspended), I only post quilts. I'm [quiltsbymarge](handle)
  ? old_phone
  > You can reach me at [555-0163](new_phone). The account had the landline, [555-0118](old_phone)
  ? has_photo_id
  > [I gave up my license and never had a passport](has_photo_id=false)
  > My husband says the landline was [555-0181](old_phone)
  human_handoff> Is there someone I could telephone
- |
  memorialise_account> I want to make memory page for my grandmother
  ? deceased_first_name
  > family name [Takahashi](deceased_last_name), name [Fumiko](deceased_first_name), she passed [last October](date_of_death)
  ? handle: I found fumiko.t and fumi_garden. Which is hers?
  > she loved plants so [surely the second](handle=fumi_garden)
  > on the profile she used her maiden name, [Mori](deceased_last_name)
  > and [please remove the date](date_of_death=none), I will confirm with my mother
- |
  download_data> lawyer told me to save everything from my account
  ? content_types: Shall I start with posts?
  affirm,answer> [yeah those](content_types=posts) plus [comments](content_types) and [login history](content_types)
  ? handle
  none> sec, she's emailing me
  > [big_rob_tx](handle). she says skip [comments](content_types-), get [tagged pics](content_types)
  goodbye> alright we're good, bye
- |
  recover_account> new number [0491 571 266](new_phone), old number [0491 572 549](old_phone), user [jazzy.k](handle), cant get in
  ? lockout_cause
  > [think i just forgot it](lockout_cause=forgot password)
  > no wait theres an email saying [someone in another country changed my password](lockout_cause=hacked)
  ! I'll text 0491 571 266.
  > [dont use that number](new_phone=none), its mums and shes at work
  bot_challenge> is this even a real person
