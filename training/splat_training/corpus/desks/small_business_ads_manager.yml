intents:
  create_ad:
    aka: New promotion
    about: making a new ad
    says: |
      How do I create my first ad? | I've opened a bakery and want people nearby to hear about it. | I have a budget ready, where do I start a new promotion? | want to advertise my saree sale
  edit_ad:
    aka: Change creative
    about: changing an ad's text or picture
    says: |
      Can I edit the text of my ad? | The photo in my promotion is old and I have a better one. | No need to pause it, I just want to fix the headline. | phone number in the advert has a typo
  pause_ad:
    aka: Hold promotion
    about: stopping an ad for a while
    says: |
      Please pause my ad for the weekend. | We're out of stock till Thursday, so hold the promotion until then. | Don't delete it, only switch it off for a few days. | freeze the wig advert for now
  resume_ad:
    aka: Restart promotion
    about: turning a paused ad on again
    says: |
      How do I resume the ad I stopped? | The shop is open again, so switch my promotion back on. | Take my campaign off pause please. | restart the one i froze in june
  delete_ad:
    aka: Erase promotion
    about: removing an ad for good
    says: |
      I want to delete an old ad. | We don't sell that product now, so get rid of the promotion forever. | Keep my account but erase the Easter campaign. | bin the draft advert
  ad_in_review:
    aka: Awaiting approval
    about: an ad is waiting for approval
    says: |
      My ad has been in review for three days. | The sale begins tomorrow and your team still hasn't looked at my promotion. | It isn't rejected, it just says awaiting approval. | when will my advert be checked
  ad_rejected:
    aka: Promotion disapproved
    about: an ad was refused
    says: |
      Why was my ad rejected? | You say my candle photo breaks a policy and I can't see how. | The review finished and my advert is marked disapproved. | promo denied for too much text
  ad_no_impressions:
    aka: Not being shown
    about: a live ad is seen by nobody
    says: |
      My ad is active but has no impressions. | It's been live since Monday and not one person has seen it. | It passed review, so why are views at zero? | approved and reach is 0
  ad_no_clicks:
    aka: Seen but ignored
    about: an ad is seen but not clicked
    says: |
      Why is my ad getting no clicks? | Nine thousand people saw it and nobody came through to my site. | Impressions are high but no one taps. | lots of views, 0 visits
  fake_clicks:
    aka: Bot traffic
    about: suspects invalid clicks
    says: |
      I believe I am paying for fake clicks. | Four hundred visits came at 3am and each left after one second. | A competitor keeps tapping my ad to drain my budget. | this traffic is all bots
  raise_budget:
    aka: Spend more
    about: increasing spend
    says: |
      I'd like to raise my daily budget. | Business is good, so let's go from ten dollars a day to thirty. | I'm on the minimum and want to put in more. | double my spend for black friday
  lower_budget:
    aka: Spend less
    about: decreasing spend
    says: |
      How can I lower my budget? | Money is tight, bring me down to five a day. | Don't pause anything, just spend half as much. | cut it from 2000 rupees to 800
  minimum_budget:
    aka: Smallest spend
    about: the least one can spend
    reply: One dollar a day.
    says: |
      What is the minimum budget you allow? | I can afford only two dollars a day, is that enough to run? | Is there anything lower than $5, or is that the floor? | least i can spend?
  budget_exceeded:
    aka: Overspent
    about: more was spent than was set
    says: |
      You exceeded my budget yesterday. | I set twenty a day and the dashboard says thirty four was spent. | I never asked to raise it, so why did it go over? | cap was 100, u spent 140
  change_audience:
    aka: Retarget
    about: changing who sees the ad
    says: |
      I need to change the audience for my campaign. | It's going to teenagers and I want it shown to mothers over thirty. | The ad itself needs no edit, only aim it at Abuja instead. | target within 5 miles only
  audience_too_small:
    aka: Targeting too narrow
    about: a warning that targeting is too narrow
    says: |
      It warns me that my audience is too small. | The needle is in the red and says fewer than 1,000 people match. | After one change to the ages it complains my targeting is too narrow. | not enough matching users error
  verify_business:
    aka: Prove company
    about: how to verify the business
    says: |
      How do I verify my business with you? | I have my company registration certificate, where should I upload it? | Which papers do I send to get the account confirmed? | steps to submit our GST document
  why_verify:
    aka: Reason for proof
    about: why verification is required
    reply: It protects people from scam advertisers.
    says: |
      Why must I verify anything just to advertise? | I only sell cupcakes. What do you need my documents for? | What's the reason you ask for business papers? | purpose of the advertiser check
  verification_failed:
    aka: Proof refused
    about: the business proof was refused
    says: |
      My business verification failed again. | I sent our licence and you say the address doesn't match. | You rejected my company documents with no explanation. | CAC certificate not accepted
  claim_promo_credit:
    aka: Enter coupon
    about: how to apply an advertising coupon
    reply: Enter it under Billing.
    says: |
      How do I claim my promo credit? | I got a letter offering $100 of free advertising, where does the code go? | Before I create anything I want to enter my coupon. | where to type WELCOME50
  promo_credit_missing:
    aka: Coupon not granted
    about: an earned coupon has not appeared
    says: |
      My promo credit is missing from the account. | I spent the required $500 and the matching bonus never came. | I did claim the coupon last week but there's no sign of it. | wheres my free 100 i qualified for
  promo_credit_expiry:
    aka: Coupon deadline
    about: when the coupon lapses
    reply: It lasts sixty days.
    says: |
      When does my promo credit expire? | Can I save the free $100 for Christmas or will it be gone? | After I claim the coupon, how long do I have? | deadline on the bonus money
  billing_threshold:
    aka: When am I charged
    about: the spend level that triggers a bill
    reply: We bill each time you reach $50.
    says: |
      What is my billing threshold? | You take money every time I reach fifty dollars. Is that how it works? | At what level of spend does a payment get triggered? | why many small bills and not one monthly
  payment_declined:
    aka: Charge bounced
    about: a payment did not go through
    says: |
      My payment was declined and I don't know why. | You tried to collect $80 last night and it bounced. | I hit the threshold and the charge failed to go through. | keeps saying transaction unsuccessful
  download_invoice:
    aka: Get tax receipt
    about: getting an invoice
    says: |
      Where can I download my invoice for March? | My accountant wants paperwork for everything I paid you. | The payment went through, now I need the VAT receipt. | pdf of last months bill
  refund_balance:
    aka: Unspent money back
    about: getting prepaid money back
    says: |
      Can you refund my remaining balance? | I loaded $300, used half, and would like the rest back. | The budget I prepaid wasn't spent, please return it. | send back my leftover funds
  account_disabled:
    aka: Advertiser banned
    about: the whole account was blocked
    says: |
      My ad account has been disabled. | I logged in to a red notice saying I can no longer advertise at all. | I didn't close it, you shut me down for unusual activity. | banned as an advertiser, want to appeal
  close_account:
    aka: Quit advertising
    about: closing the account
    says: |
      I want to close my account permanently. | I've sold the salon and won't be needing your platform again. | Delete my whole advertiser profile, not only one campaign. | shut it all down, im leaving
unsupported: |
  Can you design a logo for me? | How do I get more followers for free? | I want to show ads on my blog and earn | what are my competitors spending | Do you offer a marketing course? | Give my nephew admin access
