intents:
  NoSurveysAvailable:
    aka: empty_dashboard
    about: there are no studies to take
    says: |
      There have been no surveys available for me all week. | I log in every morning and the page just says check back later. | I want to earn points but my list is totally empty | nothing to answer since tuesday, is it only me
  SurveyScreenedOut:
    aka: disqualified_from_study
    about: told they do not qualify after starting
    says: |
      Why do I keep getting screened out of surveys? | I answer five questions and then it says I am not a good fit. | Plenty are available but each one disqualifies me after my age. | told "you don't qualify" ten minutes in, again
  SurveyFroze:
    aka: questionnaire_crashed
    about: a study stops working midway
    says: |
      The survey froze when I was nearly at the end. | I am on question 31 and the next button does nothing. | The screen went white halfway through the shampoo questionnaire. | stuck spinning at 85 percent
  SurveyDailyLimit:
    aka: max_studies_per_day
    about: how many studies are allowed a day
    reply: You can take fifteen a day.
    says: |
      Is there a daily limit on how many surveys I can take? | I'm free all Saturday. Could I do thirty questionnaires or will you stop me? | Forget the points, what's the most studies allowed in 24 hours? | max questionnaires per day
  ReportSurvey:
    aka: flag_bad_study
    about: complaining about improper study content
    says: |
      I need to report a survey with racist questions. | One of your studies asked for my social security number, somebody should look into it. | Study 8841 pretended to be a product test and then pushed a sales pitch. Flag it. | who do i tell about an offensive questionnaire
  PointsValue:
    aka: credit_worth
    about: what points are worth in money
    reply: One hundred points is one dollar.
    says: |
      What is the value of a single point? | My balance says 4,300. What does that mean in real money? | How many dollars of voucher does 1000 points equal? | 500 pts is how much in naira
  PointsMissing:
    aka: completion_not_credited
    about: a finished study earned nothing
    says: |
      My points are missing for the study I finished yesterday. | I reached the thank you page but nothing was added, not even a line in history. | Completed a 40 minute survey and there's no trace of any credit. | did the Pepsi one, got zero
  PointsPending:
    aka: credit_awaiting_approval
    about: points are listed but not yet released
    says: |
      Why are my points still showing as pending? | There is a grey 600 in my history with a clock beside it. | They aren't missing, I can see them, but they say awaiting approval. | when will the researcher release my credit
  PointsDeducted:
    aka: credit_clawed_back
    about: points were taken away after being given
    says: |
      You deducted 350 points from me and I want to know why. | My history shows minus 200 with the word reversal next to it. | The credit for Monday's survey was given and then taken back. | why did u claw back what i earned
  PointsExpiry:
    aka: credit_validity
    about: when points lapse
    reply: Points lapse after twelve inactive months.
    says: |
      Do my points have an expiry date? | I'm going away for a year. Will my balance still be there afterwards? | How long can I hold my points before I must redeem them? | does what i earned lapse if unused
  DonatePoints:
    aka: give_to_charity
    about: giving earnings to a good cause
    says: |
      I would like to donate my points to charity. | Can what I've earned go to the Red Cross rather than me? | Skip the voucher, send it all to the flood appeal. | give my 2000 to an animal shelter
  RedeemVoucher:
    aka: claim_gift_code
    about: how to turn points into a voucher
    says: |
      How do I redeem a voucher with my balance? | I've saved up plenty and now I want to spend it at Amazon. | I am above the minimum, so where do I click to claim? | swap my earnings for a Flipkart code please
  RedemptionMinimum:
    aka: payout_threshold
    about: the smallest balance that can be claimed
    reply: You need 1,000 points.
    says: |
      What is the minimum I need for a redemption? | I only have 380 so far. Is that enough to claim anything? | How many points must I reach before the first voucher? | lowest amount i can take out
  VoucherNotReceived:
    aka: gift_code_never_came
    about: a claimed voucher has not come
    says: |
      I have not received the voucher I claimed last week. | I picked the Target reward on Friday and my inbox is still empty. | Points were deducted as expected but the code never came. | still waiting on my Takealot code, checked spam also
  VoucherNotWorking:
    aka: gift_code_invalid
    about: a shop rejects the voucher
    says: |
      The voucher you sent me is not working. | The cashier scanned it three times and said there's nothing on it. | I received the code fine but Amazon calls it invalid. | walmart says already used, i never used it
  VoucherWrongAmount:
    aka: gift_code_short
    about: the voucher is for a different sum
    says: |
      My voucher came with the wrong amount on it. | I asked for twenty five dollars and the email shows ten. | The code is working but its value is half what I claimed. | chose Rs 500, got Rs 250
  ExchangeVoucher:
    aka: swap_gift_brand
    about: swapping an issued voucher for another
    says: |
      Can I exchange my voucher for a different store? | I tapped Starbucks by mistake and I don't even drink coffee. | The amount is right but I'd prefer Tesco to the Argos one I got. | switch my unused nike code to adidas
  VerifyIdentity:
    aka: submit_id
    about: how to complete the identity check
    says: |
      How do I verify my identity on the panel? | I have my passport ready, where do I send the picture? | Please walk me through the ID check so that I can redeem. | steps for the selfie thing?
  WhyVerify:
    aka: id_check_reason
    about: why identity proof is asked for
    reply: It keeps fake members off the panel.
    says: |
      Why do I have to verify who I am? | It seems excessive to want my driver's license just for giving opinions. | What does a survey site need my passport for? | explain the reason for the selfie
  VerificationRejected:
    aka: id_check_failed
    about: the identity proof was refused
    says: |
      My verification was rejected and I don't know what was wrong. | I sent my voter card twice and both times it came back unreadable. | It went from pending to declined after I sent my passport. | says my face doesnt match the document
  VerificationPending:
    aka: id_check_waiting
    about: the identity review has not finished
    says: |
      My verification has been pending for six days now. | I uploaded my licence last Monday and have heard nothing since. | Not rejected, not approved, my ID is just sitting in review. | has anyone looked at my Aadhaar yet
  ReferFriend:
    aka: get_invite_link
    about: how to invite someone
    says: |
      How can I refer a friend to the panel? | My roommate wants to join through me, what do I send her? | I'd like the bonus, so where is my invite link? | need my code to sign up my cousin
  ReferralBonusMissing:
    aka: invite_reward_unpaid
    about: no reward came for an invitation
    says: |
      I never got my referral bonus. | Kofi joined with my link a month ago and I have seen nothing for it. | My friend has done three surveys, so where are my 500 points? | invited 2 people, both active, no reward
  ProductTestSignup:
    aka: join_home_trials
    about: applying to try products at home
    says: |
      How do I sign up for product tests? | I heard some members get free things to try at home. Count me in. | I'd rather review real samples than do surveys, can I apply? | put my name down for the diaper trial
  ProductNotDelivered:
    aka: trial_item_late
    about: a home trial item has not come
    says: |
      The product I'm meant to test was not delivered. | My review is due Friday and I still don't have the toothpaste. | Signup was confirmed two weeks back but no parcel has come. | where is the face cream you were sending
  AccountSuspended:
    aka: member_banned
    about: the panel has blocked the member
    says: |
      Why has my account been suspended? | I tried logging in and it says I've been removed for violating terms. | I never asked to close anything, yet you have locked me out for quality reasons. | banned for vpn but i dont use one
  CloseAccount:
    aka: leave_panel
    about: leaving the panel
    says: |
      Please close my account and remove my details. | This isn't worth my evenings any more, I want to leave for good. | I've spent my last points so you can delete my profile now. | how to quit the panel permanently
  HouseholdAccountLimit:
    aka: members_per_home
    about: how many members may share an address
    reply: Two members per household.
    says: |
      How many accounts are allowed in one household? | My wife and I share the same wifi. May we both be members? | Would we get suspended if three of us joined from one address? | can everybody in my flat have their own login
unsupported: |
  I want to run a survey for my own business | Do I have to pay tax on this? | Is there a dark mode? | can I answer in Spanish | Where can I read the findings of the election poll? | I forgot my password
