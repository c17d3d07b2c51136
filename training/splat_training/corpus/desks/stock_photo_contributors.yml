intents:
  apply_as_contributor:
    aka: becomeASeller
    about: how to join
    reply: Send ten sample photos to apply.
    says: |
      How do I apply to become a contributor? | I have thousands of wildlife shots on my drive and want to earn from them. Where to begin? | What do you need from me before I can upload my first photo? | want to join and sell my pics
  application_pending:
    aka: joiningUndecided
    about: no decision on joining yet
    says: |
      My contributor application is still pending after two weeks. | I sent ten samples to join in March and nobody has answered. | I have not been accepted or rejected as a seller, any news? | still waiting to hear if im in
  application_rejected:
    aka: joiningRefused
    about: the request to join was refused
    says: |
      Why was my contributor application rejected? | You wrote that I am not a fit for your agency. May I try again? | After a month pending, you have refused to let me join | turned down as a seller, what did i do wrong
  upload_failed:
    aka: fileTransferError
    about: files do not reach the site
    says: |
      The upload failed for all of my files. | I drag my JPEGs in and each one stops halfway with a red cross. | I am nowhere near the limit but my batch errors out while sending | ftp keeps timing out on my pics
  upload_weekly_limit:
    aka: submissionCap
    about: how many files may be sent
    reply: You can submit 500 files a week.
    says: |
      What is the weekly limit on uploads? | I came back from Ladakh with 2000 shots. Can I send them all in one go? | As a new contributor, how many photos may I submit each week? | cap on submissions?
  minimum_resolution:
    aka: smallestImageSize
    about: how large images must be
    reply: Images must be at least four megapixels.
    says: |
      What is the minimum resolution you accept? | My old camera only makes six megapixel pictures. Is that big enough? | How many pixels does a photo need so it is not rejected? | 2000x1500 too small?
  photo_review_pending:
    aka: imagesInModerationQueue
    about: submitted photos await review
    says: |
      My photos have been pending review for nine days. | The Christmas batch I sent is still not looked at and the season is passing. | The upload worked but all forty are waiting for a moderator | when will my latest shots get checked
  photo_rejected_quality:
    aka: technicalRefusal
    about: a photo was refused for technical faults
    says: |
      My photo was rejected for quality and I disagree. | Your inspector says out of focus, but the eyes are perfectly sharp. | The resolution is huge, yet it was refused for noise and bad exposure | turned down for grain again
  photo_rejected_duplicate:
    aka: tooSimilarRefusal
    about: a photo was refused as a repeat
    says: |
      Why was my photo rejected as a duplicate? | These are two different sunsets and you say I already sent this one. | The quality was fine but they refused it for being similar to my other shot | flagged as repeat content, its a new angle
  photo_rejected_trademark:
    aka: logoRefusal
    about: a photo was refused over a brand
    says: |
      My photo was rejected because of a trademark. | You turned down my runner since a tiny Nike swoosh can be seen. | I have a model release, but they refused it for a logo on the laptop | declined for visible branding, where?
  approved_photo_missing:
    aka: acceptedButNotListed
    about: an accepted photo is not on the site
    says: |
      An approved photo is missing from my portfolio. | You said yes to my market scenes on Friday and I cannot find them anywhere. | It passed review but does not show on my public page | 20 accepted, only 14 live
  delete_photo:
    aka: withdrawImage
    about: take a photo off sale
    says: |
      How can I delete a photo from my portfolio? | My sister no longer wants her portrait on sale. Please take it down. | Can I withdraw one approved picture and keep the rest? | pull image 55821
  edit_keywords:
    aka: changeTags
    about: change a photo's tags
    says: |
      Can I edit the keywords after submitting? | I labelled a leopard as a cheetah and buyers will never find it. | Do not delete the photo, I only need to fix its tags | add more search terms to my beach shot
  model_release_when_needed:
    aka: consentFormRules
    about: when a consent form is required
    says: |
      When is a model release needed for a photo? | There is a fisherman in my shot, seen from behind. Must he sign something? | Will crowd scenes be rejected if I have no consent forms? | do i need paperwork for a selfie
  model_release_invalid:
    aka: consentFormRefused
    about: a consent form was not accepted
    says: |
      Why do you say my model release is invalid? | She signed and dated the paper, but you sent it back for lacking a witness. | I attached the consent form as needed and it was not accepted | guardian form refused twice
  royalty_rate:
    aka: shareOfEachSale
    about: what contributors earn per sale
    reply: Contributors earn 30 percent.
    says: |
      What royalty rate do contributors get? | When somebody buys my picture for ten dollars, how much comes to me? | Is my percentage of a sale higher for videos? | how much do i make per download
  royalty_wrong_amount:
    aka: saleUnderpaid
    about: a sale was credited with too little
    says: |
      The royalty on yesterday's sale is the wrong amount. | An extended licence went for $80 and I was credited ten cents. | My rate is 30 percent but this download paid only 15 | maths on sale 9912 doesnt add up
  sale_reversed:
    aka: earningsClawedBack
    about: a sale was taken back
    says: |
      Why was one of my sales reversed? | I earned $24 on Monday and today there is a minus $24 beside it. | The royalty was credited and then taken back as a customer refund | negative line in my earnings??
  sale_not_recorded:
    aka: purchaseAbsentFromReport
    about: a known sale is not shown
    says: |
      A sale has not been recorded in my dashboard. | My friend bought my picture from you last week and my report shows nothing. | The buyer showed me his receipt, but the download is missing from my earnings | client licensed 3, i only see 2
  payout_threshold:
    aka: leastToWithdraw
    about: the balance needed to be paid
    reply: You are paid once you reach 25 dollars.
    says: |
      What is the threshold for getting a payout? | I am sitting at eighteen dollars. Is that enough to be sent anything? | What minimum must my royalties reach before I can withdraw? | how much before i can cash out
  payout_not_received:
    aka: earningsNeverArrived
    about: a payout has not arrived
    says: |
      I have not received this month's payout. | You marked $130 as sent on the 7th and nothing has reached me. | I passed the threshold in April and am still waiting for the money | june earnings never landed
  payout_on_hold:
    aka: earningsFrozen
    about: staff have frozen payment
    says: |
      Why has my payout been put on hold? | A banner says my earnings are frozen while you look into unusual downloads. | My account is not suspended, but withdrawals are locked by compliance | please unfreeze my balance
  change_payout_method:
    aka: newPaymentDestination
    about: change where earnings go
    says: |
      How do I change my payout method? | I closed the PayPal you have for me and want future earnings sent elsewhere. | Before the next royalty run, can I switch to Payoneer? | update where u send my money
  tax_withholding_why:
    aka: reasonForDeduction
    about: why tax is taken from earnings
    says: |
      Why are you withholding tax from my earnings? | I live in Kenya, so how come thirty percent goes to the American government? | What is the reason for the IRS deduction on each sale? | explain this tds line
  tax_form_expired:
    aka: w8NeedsRenewing
    about: the tax form is out of date
    reply: Submit a new form in the Tax Center.
    says: |
      I got a notice that my tax form has expired. | My W-8BEN is three years old and now shows in red as out of date. | To avoid withholding, how do I renew the form that lapsed in December? | w8 ran out, what now
  report_stolen_photo:
    aka: someoneCopiedMyWork
    about: someone else is using the user's work
    says: |
      I want to report that my photo was stolen. | Another seller has my Taj Mahal shot in his portfolio under his own name. | Some contributor uploaded a duplicate of my work and is earning from it | user pixking is selling my pictures
  account_suspended:
    aka: sellerBanned
    about: the account was disabled
    says: |
      My account has been suspended without explanation. | I cannot sign in, and a message says I was disabled for violating terms. | You banned me over a stolen photo claim, but all the work is mine | whole profile deactivated by staff
  close_account:
    aka: leaveTheAgency
    about: leave for good
    says: |
      I would like to close my account permanently. | I am going exclusive with another agency and need to leave you entirely. | Delete my profile and every photo, I am finished here | quitting as a seller, how
unsupported: |
  Which lens is best for portraits? | I want to buy a picture for my website | What subjects are trending this month? | Can you lend me a camera? | Do you run a photo contest? | How do I change my profile picture?
