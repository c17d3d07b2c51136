intents:
  billing.renewal.declined:
    aka: subscription_payment_refused
    about: the regular payment was refused
    reply: Update your details and we will retry tonight.
    says: |
      You've emailed to say you couldn't collect this month's £14. There's plenty of money there. | My renewal payment was declined, can you try it again? | I've been a reader of yours for fifteen years. I don't want to cancel, but my latest payment bounced. | Why does my account say payment unsuccessful?
  billing.renewal.pending:
    aka: subscription_payment_processing
    about: the payment is still being processed
    says: |
      My annual payment was due at the start of the week. It isn't declined as far as I can tell, it just hasn't cleared. | My renewal has been showing as pending for four days. | I paid for another year on Monday and the billing page still says processing. | When will this month's payment be confirmed?
  billing.charged_twice:
    aka: duplicate_payment
    about: two payments were taken for one period
    says: |
      There are two payments of $17 to you on the 3rd, and I only read one newspaper. | Please return the duplicate payment from last Tuesday. | I was going over my outgoings last night. The price is right, but you took the renewal two times. | I have been charged twice this month.
  billing.wrong_price:
    aka: amount_not_as_offered
    about: the amount differs from the offer
    says: |
      You are billing me the wrong price for my subscription. | The advert said $4 a month, so why does my receipt say $9? | I signed up at a pound a week for a year. In month two you've taken £26. | I rang up in May and agreed a new deal. I was only charged once, but it's more than your agent quoted me.
  billing.charged_after_cancelling:
    aka: still_billed_after_leaving
    about: payments continue after the subscription ended
    says: |
      I quit during the free trial and you billed me anyway. | I left you two months ago and have the email to prove it, yet money is still going out. | I've been charged again after cancelling in March. | I thought I'd sorted all this out in the spring. Why was there a renewal payment when I'd already ended my subscription?
  refund.pending:
    aka: money_back_awaited
    about: a promised refund has not arrived
    says: |
      Any sign of the reimbursement you promised? | How much longer will my refund be pending? | I was told on the phone that £52 would be back with me in five days. That was three weeks ago. | I spoke to one of your agents last month. You admitted I was charged twice, but the money still hasn't come back.
  refund.wrong_amount:
    aka: money_back_short
    about: the refund received is not the agreed sum
    says: |
      I had nine months left on my year and you've only given me back three. | The refund you sent me is the wrong amount. | You agreed to pay me back for the missed weeks. It's no longer pending, but I got £12 back instead of £48. | Why is my reimbursement twenty dollars short?
  subscription.cancel:
    aka: stop_subscribing
    about: end the subscription
    reply: You can cancel under Manage Account.
    says: |
      I just don't find time to read it any more, so I'd like to call it a day. | I would like to cancel my subscription please. | How do I make sure it doesn't renew in June? | I'm cutting back on everything now that I've retired. I don't want to pause, I want to leave altogether.
  subscription.cancellation_failed:
    aka: cannot_complete_leaving
    about: the cancel process does not work
    says: |
      I've been trying to leave since the weekend. I haven't been charged yet, but the cancel link does nothing at all. | I click the final button to leave and it just loops me back to the offers page. | I tried to cancel online and it failed with an error. | Your end subscription form has crashed on me four times.
  subscription.expired:
    aka: term_ran_out
    about: the subscription has lapsed
    says: |
      My account says lapsed as of the 30th. | I paid for a year last spring and didn't notice that it ran out in April. | I took out a one year deal last autumn. I never cancelled, my twelve months simply ended. How do I come back? | My subscription has expired and I'd like to restart it.
  subscription.not_recognised:
    aka: paywall_despite_paying
    about: a paid subscriber is treated as a non-subscriber
    reply: Sign out, sign in and tap Restore Purchases.
    says: |
      I'm signed in and fully paid up, but every article fades out and asks me to join. | I paid for the full digital package only last month. It hasn't expired, so why am I hitting the paywall? | I pay through Apple and my laptop treats me as a free reader. | The website doesn't recognise my subscription.
  login.blocked:
    aka: account_locked_out
    about: the account is locked
    says: |
      You've shut me out for suspicious activity. | I tried to read the paper on my iPad this morning. I don't need a reset, I know the password, but it says account locked. | I got my password wrong five times and now it tells me to contact customer care. | My login has been blocked, can you unlock it?
  login.reset_email_missing:
    aka: password_link_never_came
    about: the reset email does not arrive
    says: |
      I've clicked forgot password four times and nothing comes, not even in junk. | How long should the reset message take? It's been an hour. | The password reset email is missing from my inbox. | I've forgotten my password and I'm trying to get back in. I get your newsletters fine, but never the link to choose a new password.
  login.reset_link_expired:
    aka: password_link_timed_out
    about: the reset link is no longer valid
    says: |
      My password reset link has expired. | I asked to change my password a couple of days ago. The email isn't missing, it came, but the link had already timed out. | Every link you send for a new password is out of date when I click it. | I opened your message the next morning, and the button says it's no longer valid.
  login.device_limit:
    aka: too_many_screens
    about: too many devices are signed in
    reply: You can use five devices at once.
    says: |
      I read on several different things around the house. Why am I blocked from adding my work laptop as a sixth? | I've bought a new tablet and it wants me to sign out somewhere else first. | How many phones and computers can I be signed in on? | It says I have reached my device limit.
  paper.missing:
    aka: no_copy_today
    about: the printed paper did not come
    reply: We will credit your account for the missed copy.
    says: |
      It's now the evening and nothing was ever put through the door. | My paper is missing today, and it was on Saturday too. | We have it delivered six days a week. It wasn't just late, yesterday's copy never came at all. | I've had no delivery all week at 14 Elm Road.
  paper.late:
    aka: copy_arrives_after_hours
    about: the printed paper comes later than promised
    says: |
      My paper has been late every day this week. | I like to read it over breakfast before work. It's never missing, it just doesn't come until lunchtime. | Could the carrier get here earlier, like he used to? | You promise it by seven, but it turns up at half ten when I've left for work.
  paper.damaged:
    aka: wet_or_torn_copy
    about: the printed paper is wet or torn
    says: |
      It was thrown in a puddle with no bag, and it's a soggy lump. | This morning's paper arrived damaged and I can't read it. | The letterbox has mangled my copy again. | It poured with rain here early this morning. No section is missing, but the front page is ripped to shreds.
  paper.wrong_title:
    aka: different_publication_left
    about: another newspaper was delivered
    says: |
      The wrong title was delivered to me today. | I take the Herald, but I found the Racing Post on the mat. | I think we may have a new delivery boy. My paper wasn't late, it just wasn't mine. I got a tabloid instead. | Why do I keep being left a different publication?
  paper.section_missing:
    aka: supplement_left_out
    about: part of the paper was not included
    says: |
      The travel section was missing from my paper. | I only take the weekend edition these days. The right title arrived on time, but there was no TV guide inside. | Where were the sports pages today? | Sunday's came without the magazine, which is the only bit my wife reads.
  paper.pause:
    aka: holiday_stop
    about: stop deliveries for a while
    reply: Give us two days' notice under Holiday Stops.
    says: |
      We're off to Portugal on the 8th and don't want copies piling up on the step. | Can I pause my paper for two weeks in July? | Please put a holiday hold on from Monday. | I'm having an operation at the end of the month. I'm not cancelling, just stop deliveries until I'm out of hospital.
  paper.delivered_during_pause:
    aka: holiday_stop_ignored
    about: papers came despite a pause
    says: |
      I told you we'd be away, and came home to eleven copies on the porch. | Papers are still being delivered during my pause. | The carrier has ignored my vacation hold. | We're staying with family until the end of August. My holiday stop was confirmed, so why is my neighbour picking one up each morning?
  gift.code_missing:
    aka: present_email_not_sent
    about: the gift code never arrived
    says: |
      When will my friend receive her gift voucher? It was due yesterday. | I paid for a year for my dad's birthday and he hasn't been sent anything. | My daughter says she ordered it for my birthday. I can't redeem my daughter's present because no email with a code ever came. | The code for the gift subscription I bought is missing.
  gift.code_expired:
    aka: present_out_of_date
    about: the gift code passed its date
    says: |
      My present had to be redeemed by 1 May. Am I too late? | My gift code has expired, could you extend it? | My son gave me six months two Christmases ago, and I've only now found the envelope. The date has passed. | I was given a subscription when I retired last year. The voucher was missing for ages and now it's too old to use.
  student_discount.rejected:
    aka: academic_rate_refused
    about: student verification was refused
    says: |
      I'm in my second year at Leeds, but you say you can't verify my enrolment. | It won't accept my .edu address for the academic rate. | My application for the student discount was rejected. | I started my master's degree in September. My university ID hasn't expired, so why was I refused the cheaper price?
  comment.pending:
    aka: post_awaiting_moderation
    about: a comment has not been published yet
    says: |
      Why is my comment still pending after six hours? | How long do the moderators take to approve a post? | I replied to the piece about housing this morning. It hasn't been removed, it just says awaiting moderation. | I wrote something under the budget story this morning and only I can see it so far.
  comment.removed:
    aka: post_deleted_by_moderator
    about: a comment was taken down
    says: |
      Can you tell me why my comment was removed? | Please put back my post about the rail strike. | I joined the discussion on the election story yesterday. I'm not blocked, but a moderator deleted my reply. | What I wrote under the editorial had forty likes, and now it says it broke community standards.
  commenting.blocked:
    aka: banned_from_discussion
    about: the reader may no longer comment
    says: |
      I can read everything, but the box under articles says my posting privileges are suspended. | I seem to have been blocked from commenting. | I've taken part below the line for years. One remark was removed and now I can't post at all. | How long does my ban from the discussions last?
unsupported: |
  I have a story for your news desk. | How do I place a death notice? | There's a mistake in today's crossword. | Can I buy a front page from 1966? | What are your advertising rates? | May I reprint an article in my textbook?
