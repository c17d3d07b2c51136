intents:
  buy_pass:
    aka: getYearlyEntry
    about: get an annual pass
    reply: Buy online or at any entrance station.
    says: |
      We're planning a big road trip out west. It's not a renewal, this would be my first one. Where do I order? | We're visiting six parks this summer and don't want to pay at every gate. What do we get? | I'd like to buy an annual pass for my family. | Can I purchase the yearly pass at the Zion entrance?
  pass_order_pending:
    aka: purchaseStillProcessing
    about: the pass order is not confirmed yet
    says: |
      My pass order has been pending for five days. | I ordered through your online store last Tuesday. It wasn't declined, but my annual pass purchase hasn't been completed either. | I paid the $80 on Sunday, and the site still says processing with no confirmation. | When will you finish processing the pass I ordered?
  pass_order_declined:
    aka: purchaseRefused
    about: paying for the pass is refused
    says: |
      Why was my pass order declined? | We leave for Yellowstone in about two weeks. I'm trying to buy a pass, but you've refused my payment three times. | I put in my details for the yearly one and the checkout says payment not authorized. | Your store won't take my $80 no matter what I try.
  pass_order_duplicated:
    aka: boughtTwoByAccident
    about: two passes were bought in place of one
    says: |
      I never got an email after my first try. It looked pending so I ordered again, and now I've paid for two passes. | My husband picked one up at the gate, not knowing that I'd got one online that morning. | I was charged twice for the annual pass. | My pass order was duplicated and I only need one.
  pass_not_delivered:
    aka: mailedCopyOverdue
    about: the mailed pass has not come
    says: |
      You emailed that it shipped three weeks ago, but my mailbox has been empty. | The order is complete, so where's the envelope with my pass? | I ordered well ahead of our vacation. I haven't lost it, it never got here. | My pass has not been delivered and we leave on Friday.
  pass_lost:
    aka: mislaidOrStolenCopy
    about: the pass is lost or stolen
    says: |
      I left it hanging on the mirror of a rental car in Las Vegas. | We're heading to the Grand Canyon next weekend. It was delivered in March, but now it's missing and I've searched everywhere. | Someone broke into our camper and took the pass. | I've lost my annual pass, can it be replaced?
  pass_damaged:
    aka: meltedOrCrackedCopy
    about: the pass is physically damaged
    reply: Exchange it at any entrance station.
    says: |
      My pass is damaged, will you exchange it? | It sat on the dashboard in Death Valley and has curled up like a potato chip. | The puppy chewed through half of my pass. | I keep it in the door pocket of my truck. It's not lost, but it has cracked and the number has worn off.
  pass_expired:
    aka: yearRanOut
    about: the pass is past its end date
    says: |
      Mine was good through May and it's June 2nd. What do I do? | My pass has expired, is there a grace period? | We got to the gate and realized our twelve months ended last Tuesday. | We've been too busy to travel much this year. I didn't try a renewal in time, and now it has run out.
  pass_wrong_expiry_date:
    aka: endMonthIncorrect
    about: the pass shows an incorrect end date
    says: |
      I only bought this one four months ago. It shouldn't have expired yet, you've printed last year by mistake. | Why does a one year pass end after only nine months? | My pass has the wrong expiry date on it. | I bought it in September, but the ranger punched March, which cheats me of six months.
  pass_wrong_name:
    aka: holderIncorrect
    about: the holder's name is incorrect
    says: |
      My pass says Bob and my license says Robert, can you fix that? | The envelope came in the mail this afternoon. The date is correct, but you've spelled Gutierrez with one R. | The name on my pass is wrong. | It was a present for my brother, but it came with me printed as the holder.
  pass_blocked:
    aka: deactivatedByAgency
    about: the pass has been deactivated
    says: |
      Why has my pass been blocked? | How do I get a suspended pass turned back on? | The ranger scanned it and said your office has deactivated it for suspected sharing. | We were turned away at Yosemite this morning. It isn't expired or damaged, but your system lists it as revoked.
  renewal_failed:
    aka: nextYearError
    about: renewing does not work
    says: |
      I click to add another year and it says it can't find my existing record. | My renewal failed on your website. | Why didn't auto renew work this time? | I've had one every year since I retired. My pass hasn't expired yet, but the renew button only gives me an error.
  senior_pass_eligibility:
    aka: olderVisitorRules
    about: who can get the senior pass
    reply: Residents aged 62 or over qualify.
    says: |
      Am I eligible for the senior pass? | My parents are coming on a trip with us. Before I send any documents, does my Canadian mother qualify at 70? | I turn 62 in November. Can I get the lifetime one for older folks before then? | What age do you have to be for the retiree price?
  proof_documents_pending:
    aka: evidenceUnderReview
    about: documents for a discounted pass are being checked
    says: |
      My proof documents have been pending review for a month. | How much longer to verify the disability letter I sent? | I uploaded my discharge papers for the veterans' pass and have heard nothing since. | I applied for the free disability pass in April. They haven't been rejected, but has anyone looked at my ID yet?
  proof_documents_rejected:
    aka: evidenceNotAccepted
    about: documents for a discounted pass were refused
    says: |
      I sent a letter from my doctor, and you say it isn't acceptable evidence. | Can you tell me why my proof documents were rejected? | I got an email from your office yesterday. I'm clearly eligible for the senior pass, but you refused my birth certificate. | My military ID was turned down as unreadable.
  charged_entry_despite_pass:
    aka: paidAtGateAnyway
    about: a pass holder had to pay the entrance fee
    says: |
      We drove up to Maine for the long weekend. My pass isn't expired or blocked, so can I get the gate fee back? | Why did I have to pay admission at Acadia as a passholder? | I was charged for entry despite having a pass. | I showed my annual at the booth and they still made us pay $35.
  timed_entry_book:
    aka: reserveArrivalSlot
    about: reserve an arrival slot
    reply: Slots open online on the first of each month.
    says: |
      We'd like to drive in around nine on July 3rd. Can you hold us a slot? | I need a vehicle reservation for Saturday morning. | We're visiting Rocky Mountain in the middle of July. I already have a pass, so where do I reserve my arrival window? | How do I book timed entry for Arches?
  timed_entry_booking_failed:
    aka: arrivalSlotError
    about: reserving a slot ends in an error
    says: |
      I've been on your website since eight this morning. It isn't sold out, there are slots showing, but I get an error on each one. | My timed entry booking failed at the last step. | I had the 8am slot in my cart, and the site crashed as I confirmed. | Why does it kick me out whenever I reserve an arrival window?
  timed_entry_sold_out:
    aka: noArrivalSlotsLeft
    about: no slots are left
    reply: More slots are released at 7pm the night before.
    says: |
      We only have two days in Montana this August. I'd book one, but all the windows for Glacier show zero left. | Is there any way in once the reservations are all taken? | We've flown from Germany and every arrival slot this week is gone. Will there be more? | Timed entry is sold out for our whole trip.
  timed_entry_wrong_date:
    aka: arrivalSlotOtherDay
    about: the slot was booked for another day
    says: |
      We arrive on June 12th, and I see that I picked a slot on July 12th. | I booked my timed entry for the wrong date. | I just looked again at our Arches reservation. The booking didn't fail, but it says Tuesday and I meant Wednesday. | Can you move an arrival window that I reserved for the wrong day?
  timed_entry_expired:
    aka: missedArrivalSlot
    about: the slot has passed
    says: |
      We were meant to be at the gate by ten and it's now half past eleven. Will they let us in? | Our timed entry expired while we were stuck in traffic. | We got a flat tire on the way to the park. The date isn't wrong, we just missed our two hour window. | We overslept and our slot has passed.
  timed_entry_confirmation_missing:
    aka: arrivalTicketNotSent
    about: the slot's confirmation never came
    says: |
      I reserved our arrival time last night. The booking didn't fail, it said success, but nothing was sent to me. | I paid the two dollars for a slot, but I have no email or barcode to show the ranger. | Can you resend the QR code for our arrival window? | The confirmation for my timed entry is missing.
  permit_lottery_enter:
    aka: applyForHikeDraw
    about: enter the draw for a hiking permit
    reply: Apply online during March.
    says: |
      Four of us dream of hiking the Wave next spring. How do we put our names in? | How do I enter the permit lottery for Half Dome? | Where's the application for the river trip drawing? | My brother and I are going to Zion in October. I don't need timed entry, I want to apply for the Angels Landing draw.
  permit_lottery_result_pending:
    aka: hikeDrawUndecided
    about: the result of the draw is not known yet
    says: |
      My permit lottery result is still pending. | I put in for Mount Whitney in February. When do I find out if I was picked? | I entered for a hiking permit back in March. It doesn't say unsuccessful, only submitted. Has the draw happened? | My friends have heard about the drawing and I haven't yet.
  permit_lottery_unsuccessful:
    aka: hikeDrawLost
    about: the applicant was not drawn
    says: |
      Why do I never win the hiking draw? | I was unsuccessful in the permit lottery, what are my options? | This is the fifth year running that my name wasn't picked for the Enchantments. | I checked my account first thing this morning. My result changed from pending to not selected. Is there a second chance?
  permit_award_reversed:
    aka: hikeWinWithdrawn
    about: a permit that was won has been taken away
    says: |
      Why has my permit award been reversed? | We'd already planned our whole summer around this hike. I wasn't unsuccessful, I won, and then you withdrew it. | On Monday you congratulated me on winning Half Dome, and today it has been taken away. | You rescinded our river permit after we had booked flights.
  refund_pending:
    aka: moneyBackAwaited
    about: an agreed refund has not arrived
    reply: Refunds can take up to four weeks.
    says: |
      Is there an update on the reimbursement I'm waiting for? | You promised my money back when the wildfire closed the park, and I haven't seen it. | I called your help line about this last month. You agreed that the order was duplicated, so when do I get the $80? | My refund has been pending since July.
  refund_denied:
    aka: moneyBackRefused
    about: a refund was refused
    says: |
      I mailed the pass back unused, and your letter says all sales are final. | I want to appeal your decision not to reimburse me. | Why was my refund denied? | I asked for my money back after our trip fell through. After weeks of pending, you've refused to return my money.
unsupported: |
  Are there bears on the Mist Trail? | Can I fly my drone in the canyon? | Is Tioga Road open yet? | How do I become a volunteer ranger? | When does Old Faithful erupt next? | Can we scatter ashes in a park?
