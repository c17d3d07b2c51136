intents:
  NotGettingMatches:
    aka: no_one_likes_me_back
    about: the member gets few or no matches
    says: |
      why am I not getting any matches | Three weeks of swiping right and not one person back | my photos are approved and I'm verified, still zero matches | is it me or the algorithm
  MatchDisappeared:
    aka: conversation_vanished
    about: an existing match is no longer there
    says: |
      One of my matches disappeared | was chatting to Priya last night and today she's just not in my list | I didn't unmatch him so where did he go | whole convo gone overnight??
  UnmatchSomeone:
    aka: end_connection
    about: removing a match
    says: |
      how do i unmatch | We had coffee, no spark, I'd like him off my list | no need to block or report her, just remove the match | get rid of Tom from my chats
  UndoLeftSwipe:
    aka: rewind_pass
    about: taking back an accidental pass
    reply: Tap the yellow rewind arrow straight away.
    says: |
      Can I undo a left swipe? | thumb slipped and I said no to the cutest guy | I meant to like her and passed instead, bring the profile back | rewind
  DailyLikeLimit:
    aka: swipe_cap
    about: how many likes are allowed each day
    reply: Free members get 25 likes a day.
    says: |
      how many likes do I get a day | It says I'm all out and to come back in 11 hours | without premium what's the max people I can like | when do swipes refill
  SeeWhoLikedMe:
    aka: reveal_admirers
    about: viewing people who already liked the member
    says: |
      How can I see who liked me? | there's 14 blurry faces in the heart tab, who are they | show me the people who swiped right on me before we match | unblur admirers
  UploadProfilePhoto:
    aka: add_picture
    about: adding a picture to the profile
    says: |
      how do I upload a photo | Got a great shot from my sister's wedding that I want on there | want a fifth photo, order doesn't matter | add pic from camera roll
  ProfilePhotoRejected:
    aka: picture_taken_down
    about: moderation refused a picture
    says: |
      Why was my photo rejected? | it's just me at the beach and you say it breaks guidelines | every time I upload the one with my nephew you remove it | pic not approved
  ReorderProfilePhotos:
    aka: choose_main_picture
    about: changing which picture comes first
    says: |
      change the order of my photos | I want people to see the one with the dog first | already uploaded them, how do I swap 2 and 5 | make hiking pic my main
  GetVerifiedBadge:
    aka: blue_tick_howto
    about: how to get verified
    says: |
      How do I get verified? | others have a blue tick and I want one | people think I'm a fake profile, how can I prove I'm real | where do i do the pose selfie
  VerificationFailed:
    aka: blue_tick_denied
    about: the selfie check did not pass
    says: |
      my verification failed | Copied the pose four times and it says that isn't me | badge refused because selfie doesn't match my photos, I only shaved | face check won't pass
  ChangeSearchDistance:
    aka: set_radius
    about: how far away suggested people can be
    says: |
      change my max distance | I don't drive and everyone I'm shown is 60 miles off | my location's right, I just want a wider radius | within 10km only
  ChangeMyLocation:
    aka: switch_city
    about: setting where the member is
    says: |
      How do I change my location? | moved to Denver but it still thinks I live in Tampa | keep the distance the same but put me in Lisbon for next week | wrong city on me
  ChangeAgeFilter:
    aka: preferred_years_range
    about: the ages of people shown
    says: |
      adjust the age range I see | I'm 52 and keep being shown people younger than my son | distance is fine, but nobody over 40 please | 28 to 35 only
  CorrectMyAge:
    aka: wrong_birthday
    about: the member's own age is wrong
    says: |
      My age is wrong on my profile | typed 1968 rather than 1986 when I joined | not the filter, MY age, it says 41 and I'm 31 | fix dob
  ReportFakeProfile:
    aka: catfish_alert
    about: a profile is not who it claims
    says: |
      I want to report a fake profile | reverse searched her pics and they belong to a Brazilian model | he has a verified badge but those photos are of an actor | catfish
  ReportHarassment:
    aka: abusive_messages
    about: another member is abusive
    says: |
      Someone is harassing me | I said no to a date and now he's threatening to find where I work | my match keeps sending explicit photos after I said stop | she called me a slur, do something
  BlockPhoneContacts:
    aka: avoid_people_i_know
    about: hiding from people in the address book
    says: |
      can I block my contacts | I'd die if my ex or my boss came across me on here | hide my profile only from numbers saved in my phone | don't show me to my cousins
  PauseProfile:
    aka: snooze_mode
    about: hiding the profile for a while
    says: |
      pause my profile | Need a break for a month but I want to keep my chats | don't delete anything, just take me out of the deck for now | snooze til after exams
  DeleteAccount:
    aka: leave_for_good
    about: removing the account permanently
    says: |
      Delete my account | getting married! wipe me off here for good | pausing isn't enough, I want everything erased | close it permanently
  AppealBan:
    aka: contest_suspension
    about: disputing a ban
    says: |
      I want to appeal my ban | opened the app and it says I violated the terms and can't come back. I did nothing | my ex reported me as fake out of spite and you kicked me off | unban me
  PremiumPrice:
    aka: gold_tier_cost
    about: what the paid plan costs
    reply: Premium is 19.99 a month.
    says: |
      how much is premium | What would six months of the paid version set me back? | I know the features, just tell me the monthly cost | gold price uk
  PremiumFeatures:
    aka: gold_tier_perks
    about: what the paid plan includes
    says: |
      What do I get with premium? | is paying any different from the free one | never mind the price, what extras are included | gold perks
  CancelPremium:
    aka: stop_gold_renewal
    about: ending the paid plan
    says: |
      cancel my premium | I don't want to be billed again next month | keep my account but put me back on free | turn off auto renew
  RefundPremium:
    aka: gold_money_back
    about: money back for the paid plan
    says: |
      I'd like a refund for premium | you took 119 for a year I never wanted, give it back | already cancelled, now I want last week's payment returned | bought Gold by accident, money back pls
  HowBoostWorks:
    aka: spotlight_explained
    about: what a boost does
    reply: A boost shows you first for thirty minutes.
    says: |
      how does a boost work | What's the purple lightning button for? | does boosting put me in front of more matches, and for how long | explain spotlight
  BoostNotReceived:
    aka: spotlight_purchase_missing
    about: paid boosts did not arrive
    says: |
      I bought boosts and didn't get them | paid for five of the lightning things, counter says 0 | premium is meant to come with a monthly boost and mine never showed | receipt yes, boost no
  MessageNotSending:
    aka: chat_delivery_error
    about: chat messages fail to go out
    says: |
      My messages won't send | red exclamation mark next to everything I write to Jo | match is still there but my replies just spin | chat stuck on sending
unsupported: |
  write me a good opening line | where should I take someone on a first date | can I link my Instagram | do you run singles events | is there a dark mode | how do I start a video call
