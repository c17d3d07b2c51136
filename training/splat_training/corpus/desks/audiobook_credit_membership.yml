intents:
  UseCredit:
    aka: spend_token
    about: how to spend a credit
    says: |
      How do I use my credit on an audiobook? | I want the new Grisham with my monthly token and not with cash. | I don't need to buy more, just show me how to spend the one I have. | put my token toward Becoming
  BuyCredits:
    aka: extra_tokens
    about: purchasing extra credits
    says: |
      Can I buy three more credits? | I've spent this month's token and there's a long drive coming up. | I don't want to change plan, only purchase a couple of extras. | sell me the 5 token bundle
  CreditMissing:
    aka: token_not_issued
    about: the monthly credit did not appear
    says: |
      My credit for this month is missing. | You billed me on the 4th and my counter still says zero. | I didn't use it, the new token just never showed up. | paid for june, got no token
  CreditExpiry:
    aka: token_lifetime
    about: when credits lapse
    reply: Credits last twelve months.
    says: |
      When do my credits expire? | I have some tokens from last spring. How long are they good for? | Is there a deadline to use each credit? | do tokens go stale
  CreditLimit:
    aka: max_saved_tokens
    about: how many credits can be saved up
    reply: You can hold six.
    says: |
      Is there a limit to how many credits I can hold? | I've piled up six tokens. Will a seventh still be added? | Expiry aside, what's the most I can have saved at once? | cap on stockpiling tokens?
  ReturnTitle:
    aka: give_book_back
    about: returning an audiobook
    says: |
      I would like to return a title I got yesterday. | I picked the German edition by mistake, can you take it back? | Take Dune back and give me my credit again please. | cant stand this narrator, want to exchange it
  ReturnLimit:
    aka: max_exchanges
    about: how many returns are allowed
    reply: Four returns a year.
    says: |
      What's the limit on returns each year? | I've given back three books already. How many more am I allowed? | How often can a member exchange a title? | max exchanges per year
  ReturnRefused:
    aka: exchange_denied
    about: a return was turned down
    says: |
      Why was my return refused? | I tried to give a book back and it says not eligible. | I'm under the limit and you still denied the exchange. | request to send back Sapiens got declined
  TitleMissing:
    aka: book_gone_from_library
    about: an owned book is not in the library
    says: |
      A title I own is missing from my library. | I paid for Born a Crime last year and it's not on my shelf now. | I never made a return, so where has my book gone? | had 52 books, now 51
  TitleRegionLocked:
    aka: not_sold_in_country
    about: a book is not offered in the user's country
    says: |
      This title says it's locked in my region. | My friend in Boston can get it but here in Lagos it says unavailable. | I have a credit but the book isn't sold in India. Why? | not offered in your country, it tells me
  ChapterMissing:
    aka: incomplete_recording
    about: part of a recording is absent
    says: |
      There's a chapter missing from my audiobook. | The story jumps from eleven to thirteen and makes no sense. | The download finished but the recording lacks the last part. | no epilogue in this one, print has it
  DownloadFailed:
    aka: offline_save_error
    about: a book will not download
    says: |
      The download has failed five times now. | I'm trying to save a book for my flight and it stops at 40 percent. | The title is in my library but won't come onto my phone. | error 12 saving for offline
  RemoveDownload:
    aka: free_up_space
    about: clearing a book off the device
    says: |
      How do I remove a download from my phone? | My storage is full of books I've already finished. | I don't want to return it, only clear it off this device. | wipe the offline copy of Shogun
  DeviceLimit:
    aka: max_gadgets
    about: how many devices are allowed
    reply: Up to five devices.
    says: |
      What is the device limit on one account? | We have two phones, three tablets and a laptop. Too many? | Onto how many gadgets can I download? | how many phones can be signed in
  RemoveDevice:
    aka: deregister_gadget
    about: signing a device off the account
    says: |
      Please remove a device from my account. | I sold my old iPad and it's still signed in as me. | I'm at the limit, so take the Galaxy off the list. | deregister my stolen phone
  PreorderTitle:
    aka: reserve_upcoming
    about: ordering a book before release
    says: |
      Can I preorder a title that's out in May? | The next Sanderson isn't released yet but I want mine lined up. | I'd like to put a credit down on an upcoming book. | reserve book 4 ahead of launch
  CancelPreorder:
    aka: drop_upcoming
    about: calling off a preorder
    says: |
      I need to cancel a preorder I made. | I reserved a book that comes out next month and changed my mind. | My membership continues, only drop the unreleased one. | undo my advance order for the Obama memoir
  SendGift:
    aka: buy_for_someone
    about: giving a book or membership
    says: |
      How can I send an audiobook as a gift? | My mother's eyesight is going and I'd like to treat her to three months. | Can I use a credit to get a book for my friend? | birthday present for Chidi, the Achebe one
  RedeemGift:
    aka: claim_present
    about: claiming a present
    says: |
      Where do I redeem the gift I was given? | My son emailed me a code for Christmas and I don't know what to do. | Someone was kind enough to send me a book, how do I claim it? | got a present voucher, where to enter
  GiftNotDelivered:
    aka: present_never_came
    about: a present did not reach the recipient
    says: |
      The gift I bought was not delivered. | My niece's birthday was Monday and she never got your email. | Dad can't redeem anything because the code never reached him. | paid for a present, she has nothing, not even in spam
  TrialLength:
    aka: free_period_days
    about: how long the trial runs
    reply: The trial lasts thirty days.
    says: |
      What is the length of the free trial? | If I sign up today, how many days do I get without paying? | How long can I try it before I'm charged? | is the free bit 14 days or 30
  TrialEligibility:
    aka: who_gets_free_period
    about: who may take a trial
    reply: Trials are for new members only.
    says: |
      Am I eligible for a free trial? | I was a customer in 2019. Can I have the free month again? | If I cancel and come back, do I qualify for another trial? | is the free offer for newcomers only
  ChargedDuringTrial:
    aka: billed_in_free_period
    about: money was taken within the trial
    says: |
      I was charged during my trial, why? | It's only day three of my free month and $14.95 has gone. | The trial length is thirty days but you billed me after ten. | said free till the 28th, money taken today
  ChargedAfterCancelling:
    aka: billed_after_leaving
    about: money was taken after leaving
    says: |
      I've been charged again after cancelling. | I left in March and have the email, yet you took money in April. | My membership ended months ago, so why this new payment? | quit already and still being billed
  ChangePlan:
    aka: switch_tier
    about: moving to another plan
    says: |
      I'd like to change to the annual plan. | One book a month isn't enough, put me on the tier with two. | Rather than cancel, can I drop to the cheaper option? | switch me from gold to silver
  ChangeBillingDate:
    aka: move_payment_day
    about: moving the monthly payment day
    says: |
      Can I change my billing date to the 28th? | My salary comes at month end, so the 15th is a bad day for you to collect. | Same plan, but take the money a week later each month. | move payment day to the 1st
  PauseMembership:
    aka: temporary_hold
    about: a temporary break
    says: |
      Can I pause my membership for a while? | I have a huge backlog and need three months off to catch up. | I don't want to cancel, only stop until September. | put me on hold till exams finish
  CancelMembership:
    aka: leave_service
    about: leaving for good
    says: |
      I want to cancel my membership now. | I no longer commute so I have no need of this any more. | Don't offer me a pause, I'm leaving. | end my subscription for good
unsupported: |
  How can I become a narrator? | Do you sell paperbacks? | Where is the sleep timer? | I want to publish my own novel here | can i speed up the voice | Is there a student discount?
