intents:
  streakLost:
    aka: daily_run_reset
    about: the count of consecutive days went to zero
    says: |
      I lost my streak even though I practised yesterday. | I was on 412 days in a row and this morning the flame shows zero. | I had no freeze and missed one day in hospital. Can you restore my count? | flew to Sydney and my daily run got wiped
  buyStreakFreeze:
    aka: get_day_off_protection
    about: get protection for a missed day
    reply: Freezes are in the Shop tab.
    says: |
      How do I buy a streak freeze? | I will be in the village without network on Sunday. Can I protect my run beforehand? | Can I spend gems now so that skipping tomorrow does not count? | need a day off pass for next week
  courseProgressMissing:
    aka: completed_units_gone
    about: finished lessons have vanished
    says: |
      All my course progress is missing since the update. | I was on unit 30 of French and now it has me learning bonjour again. | My streak is intact but every lesson I finished shows as not started | six months of German gone overnight
  resetCourse:
    aka: start_over
    about: deliberately begin again
    says: |
      How can I reset my Spanish course? | I have been away two years and forgot everything. I want to begin from the alphabet. | Please wipe my progress in Korean so I can do it afresh | start italian over from zero
  availableLanguages:
    aka: what_can_i_learn
    about: which languages are taught
    says: |
      Which languages are available to learn on the app? | My in-laws speak Yoruba and I want to surprise them. Do you teach it? | Is there a course for Tamil or only Hindi? | do you have icelandic
  changeInterfaceLanguage:
    aka: menu_locale
    about: change the language of menus
    says: |
      How do I change the interface language? | All the menus and buttons are in Russian and I cannot read them. | Keep my course the same but show the settings and instructions in Portuguese | want app menus in english
  gemsNotReceived:
    aka: coin_pack_missing
    about: bought gems did not arrive
    says: |
      I have not received the gems that I bought. | I paid $4.99 for the chest of 1200 and my total is still 35. | The payment was successful but no coins were added | got the apple receipt, didnt get the pack
  gemsDeductedTwice:
    aka: coins_double_spent
    about: one item took gems twice
    says: |
      My gems were deducted twice for one item. | The outfit costs 200 but my total dropped by 400. | I received a single freeze and you took the coins two times | one refill, double the gems gone
  howToEarnGems:
    aka: ways_to_get_free_coins
    about: ways to gain gems without paying
    reply: Finish lessons and daily quests.
    says: |
      How can I earn more gems in the app? | My friend has thousands of those blue things and never spent a cent. How? | Is there a way to collect coins without having to buy them? | do quests give gems
  dailyLessonLimit:
    aka: free_tier_cap
    about: how many lessons free users get a day
    reply: Free accounts get five lessons a day.
    says: |
      Is there a daily limit on lessons? | After the fifth one it tells me to come back tomorrow. Why can't I continue? | Without premium, how many exercises can I do in a day? | how much can free users study per day
  premiumPrice:
    aka: paid_tier_cost
    about: what the paid plan costs
    says: |
      What is the price of premium for a year? | I am tired of the ads. How much would I pay to be rid of them? | After the trial, what does it cost each month in naira? | how much is the paid version
  premiumNotActivated:
    aka: paid_but_still_free_tier
    about: paid features are still locked
    says: |
      I paid for premium but it is not activated. | You took my money on Tuesday and I am still seeing ads after every exercise. | I subscribed, yet the daily limit still stops me like a free user | receipt says Plus, profile says Basic
  cancelPremium:
    aka: end_paid_tier
    about: end the paid plan
    says: |
      I want to cancel my premium subscription. | My exam is over, so I would like to go back to the free version. | Please make sure there is no renewal next month | stop billing me, im done with it
  chargedAfterTrial:
    aka: surprise_first_bill
    about: a trial turned into a charge
    says: |
      I was charged after my trial and did not expect it. | I only signed up for the two free weeks and now $84 is gone. | I meant to cancel before the test period ended, and you billed a whole year | thought it was free for 14 days, woke up to a debit
  renewalPaymentFailed:
    aka: recurring_charge_refused
    about: the renewal could not be collected
    says: |
      My renewal payment failed, how do I fix it? | You wrote that you could not collect this month's fee and my benefits will stop. | I do not want to cancel, but the yearly charge keeps being declined | auto debit bounced this month
  addFamilyMember:
    aka: invite_relative
    about: put someone on the family plan
    reply: Send an invite from the Family tab.
    says: |
      How do I add a member to my family plan? | My daughter wants to learn too and I have spare seats. How does she join? | Where do I send my husband an invite from? | put Amara on my subscription
  removeFamilyMember:
    aka: drop_relative
    about: take someone off the family plan
    says: |
      I need to remove a member from my family plan. | We broke up and I do not want to pay for his Japanese anymore. | Take my brother off so that I can add someone else later | kick Diego from the group
  familyInviteExpired:
    aka: relative_link_too_old
    about: the invitation ran out
    says: |
      The family invite expired before my mother opened it. | My son sent me a link last month and now it says too late to join. | I tried to add my wife but her invitation has timed out | link to join dads plan is out of date
  studentDiscountEligibility:
    aka: who_gets_education_rate
    about: who qualifies for the student rate
    says: |
      Am I eligible for the student discount? | I attend community college part time. Would I qualify for the cheaper rate? | Before I start verification, do PhD scholars count as students? | do high schoolers get the reduced price
  studentVerificationPending:
    aka: enrolment_proof_waiting
    about: student proof is still being checked
    says: |
      My student verification is still pending after five days. | I sent my college ID on Monday and nobody has come back to me. | It is not rejected, my enrolment letter just shows in review | any update on the uni proof i uploaded
  studentVerificationRejected:
    aka: enrolment_proof_refused
    about: student proof was refused
    says: |
      Why was my student verification rejected? | I am really at Makerere, but you said my admission letter is not enough. | It was pending all week and now my campus card is turned down | .edu address refused as proof
  certificateNotReceived:
    aka: diploma_missing
    about: an earned certificate has not come
    says: |
      I have not received my certificate for the B1 level. | I passed the final test last week and still have nothing to show my employer. | The course shows complete but the PDF was never sent | finished A2, wheres my diploma
  certificateWrongName:
    aka: diploma_misspelt
    about: the certificate shows an incorrect name
    says: |
      My certificate has the wrong name on it. | The diploma says coolcat99 where it should say Maria Santos. | I received the PDF but my surname is misspelled | its Nguyen not Ngyuen, please reissue
  microphoneNotWorking:
    aka: speech_not_picked_up
    about: speaking exercises hear nothing
    says: |
      The microphone is not working in speaking exercises. | I say the sentence loudly and the app tells me it heard nothing. | Audio plays fine but my own voice never gets recorded | mic button greyed out on android
  lessonAudioSilent:
    aka: no_sound_in_listening
    about: exercises play no sound
    says: |
      The lesson audio is completely silent on my phone. | It asks me to type what I hear, but nothing comes out. | My microphone is okay, it is the characters who make no sound | tap the speaker icon and hear nothing
  correctAnswerMarkedWrong:
    aka: grading_error
    about: a right answer was refused
    reply: Tap the flag to report the exercise.
    says: |
      My correct answer was marked wrong in today's lesson. | I wrote exactly what the solution shows and still lost a heart. | I am a native speaker and that translation should not be rejected | carro and coche are both right, why the red cross
  mergeDuplicateAccounts:
    aka: combine_two_profiles
    about: join two accounts
    says: |
      Can you merge my duplicate accounts into one? | I signed up once with Google and once with Facebook, and now there are two of me. | My progress is split over two logins and I want it together | combine old profile with new one
  offlineLessons:
    aka: study_without_internet
    about: whether lessons work without a connection
    reply: Premium members can download lessons.
    says: |
      Can I do lessons while I am offline? | I have a fourteen hour flight with no wifi. Will I be able to study? | Is downloading units available, so I can save mobile data? | does it work on the subway with no signal
unsupported: |
  What is the difference between ser and estar? | Can I book a live teacher? | How do I leave the weekly leaderboard? | Do you sell a plush of the mascot? | Please stop the evening reminders | I want to volunteer as a translator
