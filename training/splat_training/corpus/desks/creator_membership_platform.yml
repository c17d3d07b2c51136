intents:
  payout.schedule:
    aka: when_creators_get_paid
    about: the regular dates earnings are sent
    reply: Payouts go out on the 5th.
    says: |
      What is the payout schedule for creators? | I just launched and need to plan my rent. Which day do you normally send earnings? | Once I am over the minimum, is it weekly or monthly? | how often do we get paid
  payout.minimum:
    aka: withdrawal_threshold
    about: the least that can be withdrawn
    says: |
      What is the minimum amount for a payout? | I have only earned seven dollars so far. Is that enough to take out? | Fees aside, how much must build up before I can withdraw? | lowest i can cash out
  payout.pending:
    aka: withdrawal_still_processing
    about: a payout is still in progress
    says: |
      My payout has been pending for six days now. | I cashed out on Monday and the status is still showing in progress. | It has not failed, it just sits on processing. How much longer? | withdrawal of $340 still on the way since last week
  payout.failed:
    aka: withdrawal_error
    about: a payout could not be sent
    says: |
      My payout failed and I do not know why. | Every time I hit withdraw, a red banner says it could not be completed. | It was pending for a minute and then changed to unsuccessful | cash out error P-22, tried twice
  payout.reversed:
    aka: earnings_bounced_back
    about: a completed payout came back to the balance
    says: |
      Why was my payout reversed after it was completed? | It said paid on Tuesday, but today the whole $500 is back in my creator balance. | The amount went out successfully and then got returned to you | got a mail that my sent earnings were recalled
  payout.wrong_amount:
    aka: paid_less_than_shown
    about: the sum received differs from the statement
    says: |
      I was paid the wrong amount this month. | My statement says 820 net but only 610 reached me. | Even after your fees, the payout is forty dollars short of the dashboard figure | the money came but it doesnt match what you said you sent
  payout.supported_countries:
    aka: where_creators_can_be_paid
    about: countries that can receive earnings
    says: |
      Which countries are supported for creator payouts? | I draw comics in Lagos. Will I be able to collect what I earn from here? | Before I verify anything, do you pay people living in Pakistan? | is Philippines on the list for withdrawals
  fees.platform_commission:
    aka: your_cut
    about: the share the platform keeps
    reply: We keep 8 percent of earnings.
    says: |
      How much commission does the platform take? | If a fan gives me ten dollars, how much of it do you keep? | Is your percentage the same for every tier price? | whats your cut
  identity.why_required:
    aka: reason_for_id_check
    about: why creators must prove who they are
    says: |
      Why is identity verification required for creators? | I write under a pen name. What do you need my passport for? | I do not see what my ID has to do with getting a payout | whats the point of the selfie check
  identity.under_review:
    aka: id_check_waiting
    about: documents were sent and no decision has come
    says: |
      My identity check is still under review after a week. | I uploaded my Aadhaar on the 2nd and have heard nothing till now. | Neither approved nor rejected yet, is anyone looking at my passport? | still waiting on my ID result
  identity.rejected:
    aka: id_check_refused
    about: the documents were not accepted
    says: |
      My identity document was rejected, what should I do? | I sent a clear photo of my driver's license and you said it is not acceptable. | The review finished and you turned my passport down again | selfie didnt match apparently, third refusal
  tax_form.submit:
    aka: provide_w8_or_w9
    about: how to give tax details
    reply: Fill it in under Settings, Tax.
    says: |
      Where do I submit my tax form? | A banner is asking for a W-8BEN and I do not know where to fill it. | My identity is approved, now how do I give you my taxpayer number? | need to upload a W-9
  tax_form.annual_missing:
    aka: year_end_statement_not_received
    about: the yearly tax statement has not come
    says: |
      My annual tax form is missing from the documents page. | It is February and my accountant is still waiting for the 1099 from you. | I must submit my return soon and you never sent last year's statement | no 1099-K this year??
  member.payment_declined:
    aka: fan_charge_refused
    about: a fan's payment did not go through
    says: |
      Several of my members have declined payments this month. | Twelve fans show a red mark saying you could not collect from them. Will you retry? | She did not cancel, but her monthly charge was refused | one supporter says his card keeps bouncing on my page
  member.chargeback:
    aka: fan_disputed_charge
    about: a fan disputed a payment already made
    says: |
      A member filed a chargeback against me, can I contest it? | Someone downloaded everything and then claimed he never authorised it. Now I am minus $50. | I never agreed to a refund, the fan opened a dispute and clawed it back | what is this dispute deduction from a supporter
  member.refund:
    aka: give_fan_money_back
    about: return a fan's payment voluntarily
    says: |
      How do I refund one of my members? | I was sick and posted nothing in May, so I want to give everyone that month back. | A fan picked the wrong tier and I am happy to return her payment | send Tunde his $15 back
  member.block:
    aka: ban_a_fan
    about: keep a person off the page
    says: |
      How can I block a member from my page? | One man keeps sending me creepy messages and I want him gone for good. | Can I stop a person from seeing any post or joining ever again? | ban user darkwolf88
  member.charged_twice:
    aka: fan_double_billed
    about: a fan paid twice for one period
    says: |
      One of my members was charged twice this month. | A fan sent me a screenshot with two identical $5 debits on the same day. | Her payment was not declined, in fact it went through two times. Why? | supporters are complaining of double billing
  tier.create:
    aka: add_membership_level
    about: add a new membership level
    says: |
      How do I create a new tier on my page? | I would like to offer an extra $25 option with signed prints. | Can I add a third level at a higher price and leave the others alone? | set up a VIP level
  tier.change_price:
    aka: reprice_membership_level
    about: alter what a level costs
    reply: Edit the tier and enter the new price.
    says: |
      Can I change the price of an existing tier? | Postage has gone up, so my sticker club needs to be $8 instead of $5. | I do not want to create another level, only make Bronze cheaper | raise Gold to 12 a month
  tier.delete:
    aka: retire_membership_level
    about: remove a membership level
    says: |
      I want to delete one of my tiers. | Nobody joins the coaching option and I no longer wish to offer it. | Keep my page, just get rid of the level with the highest price | remove Silver for good
  post.upload_failed:
    aka: media_would_not_attach
    about: a file could not be uploaded
    says: |
      The upload failed when I tried to post my video. | It climbs to 90 percent and then says something went wrong. | My file is well under the size limit but errors out each time | episode 14 wont attach, tried chrome and safari
  post.file_size_limit:
    aka: largest_attachment
    about: how big an attachment may be
    reply: Files can be up to 5 GB.
    says: |
      What is the file size limit for a post? | I have recorded a three hour class in 4K. Would that be too big? | Before I upload, how many gigabytes can one attachment be? | biggest zip you allow
  post.removed_by_moderators:
    aka: content_taken_down
    about: staff took down a post
    says: |
      Why was my post removed by the moderators? | My figure drawing lesson has been replaced with a guidelines violation notice. | My page is still up, but you deleted yesterday's video and I want to appeal | you took down chapter 9 for no reason
  page.suspended:
    aka: creator_account_frozen
    about: the whole page was disabled by staff
    says: |
      My page has been suspended and I need it back. | Fans get a notice that this creator is unavailable, and I am locked out of everything. | It is not one post, your moderators shut down my entire profile | whole account frozen by trust and safety
  page.pause_billing:
    aka: take_a_month_off
    about: stop charging fans for a while
    reply: You can pause one month at a time.
    says: |
      How do I pause billing for my page? | I am having a baby in June and do not want fans paying while I am away. | Can I skip next month so no member is charged, then resume? | going on break, hold all charges till September
  discount.create:
    aka: run_a_promotion
    about: set up an offer for fans
    says: |
      How do I create a discount for new members? | For Diwali I would like newcomers to get their first month half off. | Can I make a promo code without changing the tier price itself? | set up a 20% black friday offer
  discount.expired_early:
    aka: promotion_ended_too_soon
    about: an offer stopped before its end date
    says: |
      My discount expired earlier than the date I set. | The sale should run until Sunday, but fans are already told it is over. | The code I created for all of March stopped working on the 20th | why did my promo end a day ahead
unsupported: |
  Can you feature me on your home page? | How do I connect my Discord server? | I want to change my banner picture | Which of my posts got the most views? | Can my assistant have her own login? | Do you print and ship T-shirts?
