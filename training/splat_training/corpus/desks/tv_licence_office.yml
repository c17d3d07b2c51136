intents:
  licence_buy:
    aka: get new permit
    about: take out a licence
    reply: You can buy one online in five minutes.
    says: |
      I've just moved out of my parents' house. This isn't a renewal, I've never had one. Where do I start? | We've just got our first telly and want to be legal before the match tonight. | I need to buy a TV licence for my new flat. | Can I take out a licence through this chat?
  licence_needed:
    aka: do i have to have one
    about: whether a licence is required
    says: |
      Do I need a licence if I only watch Netflix? | My daughter is going into halls with just a laptop. Does the law apply to her? | We've got a little place by the sea for weekends. Before I buy one, is it required for a holiday caravan? | Must I be licensed to watch live sport on my phone?
  licence_expired:
    aka: cover lapsed
    about: the licence has run out
    says: |
      I've been in and out of hospital since the spring. I didn't cancel it, it just ran out. Am I in trouble? | My account says lapsed, how do I put that right? | My licence expired last month and I've only just noticed. | I found the reminder under a pile of post. Apparently we haven't been covered since April.
  licence_revoked:
    aka: cover withdrawn by office
    about: the office has ended the licence
    says: |
      Why has my licence been revoked? | A very alarming letter came from you this morning. I never asked to cancel, so why have you terminated it? | How do I get reinstated after you took my licence away? | Your letter says you've withdrawn my cover, though it should run until December.
  licence_duplicated:
    aka: two for one home
    about: one household has two licences
    says: |
      My partner and I have each been paying for our own since we moved in together. | Our licence is duplicated, we have two for the same house. | I've discovered Dad has a second licence running at his address. | I've been sorting out my mother's paperwork. It isn't one payment taken twice, there are two separate licence numbers here.
  licence_document_missing:
    aka: paper copy never came
    about: the licence document has not been received
    says: |
      I paid six weeks ago and have had nothing in writing, by post or email. | My licence document is missing, could you send a copy? | I bought mine online at the end of August. It hasn't expired, I just never received the certificate. | My landlord wants to see the paper and it never came.
  licence_wrong_address:
    aka: property recorded incorrectly
    about: the address was recorded incorrectly
    says: |
      You've licensed my neighbour's door number instead of mine. | My licence shows the wrong address. | I live in Flat 2B, but you've put me down as 2A. | I've lived at the same place for nine years. I haven't moved house, there's just a mistake in the postcode you hold.
  licence_wrong_name:
    aka: holder misspelt
    about: the name was recorded incorrectly
    says: |
      Please correct Cathrine to Catherine on your records. | You keep writing to Mr Sandhu, but I'm Mrs Sidhu. | The paper copy came through the door today. The address is right, but my surname has been misspelt. | The name on my licence is wrong.
  licence_move_house:
    aka: take cover to new home
    about: carry the licence to a new home
    reply: Update your address online up to three months ahead.
    says: |
      We've just exchanged contracts on a new place. The address isn't wrong yet, but it will change next week. | We get the keys to a place in Derby on the 14th. Will we be covered there? | I'm moving house and want to take my licence with me. | How do I transfer it to my new flat?
  licence_cancel:
    aka: end my cover
    about: end the licence
    says: |
      I'm moving in with my partner, who already has one. Don't wait until it expires, stop it from today. | I'm going into a care home next month, so please bring it to an end. | I want to cancel my TV licence. | We've got rid of the telly and would like to stop being licensed.
  direct_debit_set_up:
    aka: start automatic payments
    about: begin paying by direct debit
    reply: Choose monthly, quarterly or yearly online.
    says: |
      I've always paid in one lump, but I'd like it to go out automatically each month. | It's getting hard for me to walk to the shop. Can I swap from cash payments to automatic ones? | How do I set up a direct debit? | I'd like you to start collecting quarterly.
  direct_debit_failed:
    aka: instalment bounced
    about: a collection did not go through
    says: |
      My wages came in late, so there was nothing there when you tried to collect. | My direct debit failed this month, what should I do? | Will you try again for the payment that came back unpaid? | I've had a text from you about my account. It's set up properly, but the June instalment bounced.
  direct_debit_taken_twice:
    aka: instalment collected double
    about: one instalment was collected two times
    says: |
      Why did you collect two times in March? | I was checking what went out this week. I only have one licence, but the instalment was duplicated. | Two payments of £14.50 went to you on the first of the month. | My direct debit has been taken twice.
  direct_debit_wrong_amount:
    aka: instalment not as agreed
    about: the sum collected is unexpected
    says: |
      You took the wrong amount by direct debit. | My plan says £14.50 a month, but £29 went out in a single payment. | Why have you collected £43 instead of the usual? | I've paid the same every month for two years. The date was right, but the instalment is higher than your letter said.
  direct_debit_wrong_date:
    aka: instalment collected early
    about: money was collected on another day than agreed
    says: |
      My direct debit went out on the wrong date. | We agreed the 28th, after payday, and you helped yourselves on the 15th. | I have to budget very carefully on my pension. The amount is fine but it was collected a week early. | Why was my instalment taken on the 1st this time?
  direct_debit_change_date:
    aka: pick another collection day
    about: choose a different collection day
    says: |
      All my other bills go out at the same time. You've done nothing wrong, I'd just prefer collection on the 10th. | Can I change the date of my direct debit? | My new job pays on the 25th, so the end of the month would suit me better. | Please move my instalments to the first Monday.
  cash_payment_missing:
    aka: shop payment not credited
    about: a payment made in a shop is not on the account
    says: |
      I handed over £20 at the newsagent on Friday and have the slip, but you have no trace. | A cash payment I made is missing from my account. | You've written to say that I'm behind. I don't use direct debit, I pay at PayPoint, and last week's isn't showing. | Where has the tenner I paid over the counter gone?
  online_payment_declined:
    aka: website refuses payment
    about: a one-off web payment is refused
    says: |
      I'd like to get the whole year paid today. It's a one-off payment rather than a direct debit, and the site refuses it. | My online payment keeps being declined. | Why won't the app accept my £174.50? | I'm on your website trying to pay for the year, and it says not authorised.
  arrears_payment_plan:
    aka: help catching up
    about: spread what is overdue
    reply: We can spread what you owe over smaller payments.
    says: |
      I lost my job and I'm three months behind. Could I catch up a little at a time? | Can I arrange a payment plan for my arrears? | I fell behind while I was off work sick. I don't want it revoked, but I can't clear £60 in one go. | Would you accept five pounds a week towards what I owe?
  free_licence_pending:
    aka: over 75 claim undecided
    about: the application for a free licence is undecided
    says: |
      My application for a free licence is still pending. | How long until you decide on my no-fee application? | I'm 78 and sent you my Pension Credit letter in May. I've heard nothing since. | I look after all of my mother's affairs. It hasn't been declined as far as I know, but is Mum's over 75 claim approved?
  free_licence_declined:
    aka: over 75 claim refused
    about: the application for a free licence was refused
    says: |
      I am eighty-one years old and you have written to say I must still pay. | Why was my free licence declined? | I'd like to challenge your refusal, as I do get Pension Credit. | I helped my father apply back in the spring. After months pending, Dad's over 75 claim has been turned down.
  blind_discount_apply:
    aka: sight loss concession
    about: get the reduced fee for sight loss
    reply: Send your certificate to get half off.
    says: |
      My wife has just been registered severely sight impaired. Do we pay less now? | My eyesight has got much worse over the past year. I know it isn't free, but how do I get half off for sight loss? | Where do I send my ophthalmologist's certificate? | How do I apply for the blind discount?
  refund_pending:
    aka: repayment awaited
    about: a refund has not arrived yet
    says: |
      My refund has been pending for five weeks. | I moved abroad during the summer. I cancelled in July, so when will the money you promised arrive? | You agreed to repay the months I didn't use, and I'm still watching for it. | Has my £43 been sent yet?
  refund_declined:
    aka: repayment refused
    about: a refund was refused
    says: |
      I don't understand why my refund was declined. | Please look again at your decision not to reimburse me. | I had four unused months when I left the country, but you say I get nothing back. | I gave up my flat with five months still paid for. You let me cancel and then refused to repay anything.
  refund_cheque_expired:
    aka: repayment out of date
    about: a refund cheque is too old to cash
    says: |
      The refund cheque you sent me has expired. | Could you reissue an out of date cheque? | I found your £58 in a drawer, dated last year, and it's too old to pay in. | You sent me some money back last spring. The cheque isn't missing, it's just more than six months old.
  warning_letter_despite_licence:
    aka: chased although covered
    about: enforcement letters reach a licensed home
    says: |
      Please stop the threatening post, we are fully covered. | This is the third one you've sent us this year. Mine hasn't expired, so why does this red notice call us unlicensed? | You're threatening me with an investigation, but I've paid every month for ten years. | I've had a warning letter despite having a licence.
  officer_visit_complaint:
    aka: doorstep conduct
    about: complain about a visiting officer
    reply: Tell us the date and we will investigate.
    says: |
      This happened at about six o'clock yesterday evening. There was no warning letter, your inspector just turned up and was very rude. | I want to complain about a visit from one of your officers. | Who do I report an aggressive doorstep caller of yours to? | A man from your office put his foot in my mother's door and frightened her.
  report_scam_message:
    aka: fake email or text
    about: a suspicious message claims to be from the office
    reply: Don't click anything. Forward it to us.
    says: |
      My elderly neighbour showed me something on her phone. An email from a Gmail address says my direct debit failed. It looks fake. | I got a text full of spelling mistakes with a strange link. Is it really from you? | Someone is sending phishing emails with your logo. | I'd like to report a scam message using your name.
unsupported: |
  Why are there so many repeats on? | My aerial has blown down. | What time is the news tonight? | The subtitles are out of sync on iPlayer. | How do I get tickets to a recording? | Which television should I buy?
