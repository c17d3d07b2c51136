intents:
  credits-buy:
    aka: purchase_token_pack
    about: get more credits
    says: |
      How do I buy more credits for my account? | I have run dry in the middle of a client job and need another 500 now. | Can I get a one-off pack without changing my plan? | top me up with 1000 tokens
  credits-balance:
    aka: tokens_left
    about: how many credits remain
    says: |
      Where can I see my credit balance? | I have a big batch tonight and want to know how much I have to play with. | Before I buy more, tell me how many are left | tokens remaining?
  credits-cost-per-image:
    aka: tokens_per_render
    about: how many credits one picture uses
    reply: A standard image uses four credits.
    says: |
      How many credits does one image cost? | If I have 200 tokens, how many pictures will that make? | Does an HD generation take more from my balance than a normal one? | rate per render on the new model
  credits-not-added:
    aka: paid_pack_missing
    about: bought credits did not arrive
    says: |
      The credits I bought were not added to my account. | I paid ten dollars an hour ago and the counter still says zero. | Payment succeeded for the 500 pack but my balance has not changed | amount debited, tokens not reflecting
  credits-expired:
    aka: tokens_lapsed
    about: unused credits ran out of time
    says: |
      My credits expired before I could use them. | I had 900 saved up, and the history says they lapsed on the 1st. | The pack I bought last year is marked out of date, can you reinstate it? | was away 3 months and my tokens timed out
  credits-deducted-twice:
    aka: double_token_spend
    about: one job was charged twice
    says: |
      Credits were deducted twice for a single image. | I pressed the button once and my history shows two lines of minus four. | The generation worked but it took double from my balance | job 7731 charged 2 times
  credits-transfer:
    aka: give_tokens_to_someone
    about: move credits to another account
    reply: Credits cannot be moved between accounts.
    says: |
      Can I transfer credits to another account? | I have far more than I need and my sister has none. May she have some? | I want to move my balance from my personal login to the work one | send 200 tokens to my friend Kofi
  generation-stuck-in-queue:
    aka: render_waiting
    about: a job has not started
    says: |
      My generation has been stuck in the queue for forty minutes. | It keeps saying position 212, waiting to start, and nothing is happening. | It has not failed, it simply never begins | three jobs pending since lunch
  generation-failed:
    aka: render_error
    about: a job ended in an error
    says: |
      Every generation has failed for me today. | It reaches about 80 percent and then shows a grey box saying something went wrong. | It gets through the queue quickly and then crashes with a server error | error 500 on each render
  generation-cancel:
    aka: abort_render
    about: stop a running job
    says: |
      How do I cancel a generation that is running? | I started a batch of fifty with a typo. Make it stop! | Please pull my last job out of the queue, I no longer want it | abort current render
  prompt-blocked:
    aka: wording_hit_filter
    about: the filter refused the text
    says: |
      Why was my prompt blocked by the filter? | I only asked for a chicken breast on a plate and got a content warning. | My account is fine, but any description with the word shooting is refused | it wont let me type blood orange
  prompt-length-limit:
    aka: max_description_size
    about: how long the text may be
    reply: Prompts can be 1500 characters.
    says: |
      What is the length limit for a prompt? | My scene description runs to three paragraphs. Will all of it be read? | How many words can I type for one image? | max characters in the text box
  account-banned:
    aka: user_barred
    about: the account was disabled
    says: |
      My account has been banned and I want to appeal. | I logged in and it says my access is permanently revoked for policy reasons. | After two blocked prompts you have locked me out altogether | kicked off the whole site, why
  images-missing-from-gallery:
    aka: saved_pictures_vanished
    about: earlier pictures are gone
    says: |
      Some of my images are missing from the gallery. | Everything I made before August has vanished and I never deleted it. | I went to download my dragon series and the folder is empty | had 300 pics, now only 12
  image-download-failed:
    aka: cannot_save_picture
    about: a picture cannot be saved
    says: |
      The image download fails every time I try. | I click save and get a file of zero bytes on my laptop. | I can see it in the gallery but it will not export to my phone | zip of my pics stops with network error
  images-make-private:
    aka: hide_from_public_feed
    about: keep pictures from others
    says: |
      How do I make my images private? | These are for a secret product launch and strangers are liking them on the feed. | Can I keep my gallery hidden from other users? | dont want anyone else seeing my work
  watermark-remove:
    aka: get_rid_of_logo
    about: get pictures without the mark
    reply: Paid plans have no watermark.
    says: |
      How can I remove the watermark from my pictures? | Your little logo sits in the corner of everything and spoils my posters. | Is there a way to download without your name stamped on it? | want clean pics, no branding
  commercial-use-rights:
    aka: may_i_sell_outputs
    about: whether pictures may be used in business
    reply: Paid plans include commercial rights.
    says: |
      Do I have the rights for commercial use? | I want to print these on mugs and sell them on Etsy. Is that legal? | Can my client put an image from the free plan in her adverts? | ok to use for my book cover that i sell?
  phone-verification-why:
    aka: reason_for_mobile_number
    about: why a number is demanded
    says: |
      Why do you need phone verification to sign up? | I just want to draw cats. What has my mobile number got to do with it? | Before you send any code, explain what my number is used for | whats the reason for the sms step
  phone-code-not-received:
    aka: otp_never_came
    about: the text did not arrive
    says: |
      I have not received the code on my phone. | I pressed resend five times and no SMS has come to my MTN line. | It accepted my number for verification but the text never shows up | otp not coming
  phone-code-expired:
    aka: otp_too_old
    about: the code ran out before entry
    says: |
      The phone code expired before I could enter it. | The SMS takes ten minutes to reach me and by then the site says too late. | I received the six digits but they had timed out | otp no longer valid it says
  phone-already-registered:
    aka: number_in_use
    about: the number belongs to another account
    says: |
      It says my phone is already registered to someone. | I got this SIM last month, and apparently the previous owner used it with you. | Verification stops because my number is linked to another account | mobile in use?? i never signed up before
  plan-compare:
    aka: tier_differences
    about: how the plans differ
    says: |
      Can you compare the Basic and Pro plans for me? | I make about ten pictures a week as a hobby. Which option would suit me? | Apart from more credits, what do I get on the top tier? | standard vs studio, whats different
  plan-pause:
    aka: hold_subscription
    about: stop the plan for a while
    says: |
      Is it possible to pause my plan for two months? | I have exams until June and will come back after. Can billing rest till then? | I do not want to cancel, only take a short break | freeze my sub for august
  plan-cancel:
    aka: end_subscription
    about: end the plan
    says: |
      Please cancel my plan before the next billing date. | The project is finished and I will not be needing this again. | A pause is no use, I want the subscription ended for good | unsubscribe me from Pro
  plan-payment-declined:
    aka: subscription_charge_refused
    about: the plan charge was refused
    says: |
      The payment for my plan was declined. | I am trying to join Pro but the checkout refuses my RuPay each time. | I did not cancel, your monthly charge just would not go through | card rejected on subscribing
  referral-bonus-reversed:
    aka: invite_reward_taken_back
    about: an invite reward was withdrawn
    says: |
      Why was my referral bonus reversed? | I got 100 for inviting my roommate and today you took them away again. | The credits for my friend's signup were added and then clawed back | invite reward now says revoked
  supported-countries:
    aka: where_service_is_offered
    about: where the service can be used
    reply: We operate in over 150 countries.
    says: |
      Which countries is the service supported in? | I am moving to Vietnam next year. Will I still be able to use you? | Can people living in Ethiopia sign up and buy a plan? | available in hong kong?
unsupported: |
  Why do the hands have six fingers? | Can you make videos too? | What data was your model trained on? | Is there a Photoshop plugin? | Give me ideas for a birthday poster | How do I change my username?
