intents:
  StampCodePending:
    aka: digital postage still generating
    about: purchased digital postage is not ready yet
    says: |
      How long until the online postage I just bought is ready? | I need to get a birthday card off today. The order hasn't failed, but my digital stamp is still processing. | I paid for a letter in the app, and where the characters to write on it should be it says generating. | My stamp code has been pending for twenty minutes.
  StampCodeExpired:
    aka: digital postage out of date
    about: digital postage was not used in time
    reply: Codes last 14 days. We can issue a new one.
    says: |
      I bought postage in the app a few weeks ago. I don't need a refund, just a fresh code, as mine timed out. | My stamp code has expired before I posted the letter. | My digital stamp was only valid until Friday. | I wrote the nine characters on the envelope last month and left it in my bag. Now they're out of date.
  StampOrderNotArrived:
    aka: books of stamps overdue
    about: ordered stamps have not been delivered
    says: |
      I bought four Christmas books from your online shop on the 1st, and my cards are still sitting here waiting. | Where is the sheet of first class I paid for two weeks ago? | The stamps I ordered have not arrived. | I used your online shop about a fortnight ago. My order isn't incomplete, none of it has come at all.
  StampOrderIncomplete:
    aka: part of stamps short
    about: part of a stamp order was left out
    says: |
      My stamp order was incomplete when it came. | The envelope from your shop came this morning. The order arrived, but the presentation pack is missing from it. | You've sent the first class but left out the second class. | I paid for five books of eight, and there were only three in the envelope.
  StampOrderWrongItems:
    aka: other stamps sent
    about: different stamps were sent
    says: |
      I've just opened the packet from your online shop. Nothing is missing, but these are large letter and I wanted standard. | I asked for international stamps and received domestic ones. | You have sent the wrong items in my stamp order. | I chose the wildflower set for my wedding invitations and got dinosaurs.
  StampsFlaggedCounterfeit:
    aka: accused of fake postage
    about: the customer's stamps were judged fake
    says: |
      You're calling my first class forged and I want them checked. | My aunt got my card with a yellow sticker saying the postage wasn't genuine. I bought it at your counter. | Why have my stamps been flagged as counterfeit? | Two of my friends had to pay to get my cards. These came in a stamp order from you, so how can they be fake?
  SwapOldStamps:
    aka: exchange withdrawn postage
    about: exchange stamps that are no longer valid
    reply: Post them to us with the swap form.
    says: |
      I've got a drawer full of stamps from years ago. I hear the plain ones have expired, so where do I trade them in? | Is there a form to exchange non-barcoded stamps? | I found two hundred without barcodes in my late father's desk. Can they be exchanged? | How do I swap my old stamps for new ones?
  StampSwapPending:
    aka: exchange replacements awaited
    about: replacement stamps have not come back
    says: |
      Have you processed the trade-in form I sent? | My stamp swap has been pending for six weeks. | I posted you £90 worth of the old kind in March, and I'm still waiting for the barcoded ones. | I sent my old ones off to you in the spring. This wasn't an order, it was an exchange, and nothing has come back yet.
  LabelPurchaseDeclined:
    aka: shipping payment refused
    about: paying for a label is refused
    says: |
      My label purchase was declined at the checkout. | I've entered the weight and address for my box, but it says payment not authorised. | I'm trying to send a present to my grandson. It's not a customs payment, I'm just buying postage and being refused. | Why won't the site take my money for a tracked label?
  LabelPurchaseDuplicated:
    aka: shipping bought twice
    about: one label was bought two times
    says: |
      I was sending something I'd sold last night. The printing failed so I bought it again, and now I have two the same. | My label purchase has been duplicated. | The page reloaded, and now I've paid two lots of £6.85 to send one box. | I was charged twice for postage on one parcel.
  LabelPrintFailed:
    aka: shipping pdf unusable
    about: the label cannot be printed
    reply: Reprint it free from My Orders.
    says: |
      I paid, but the PDF comes out as a blank page with half a barcode. | My label failed to print, how do I get it again? | I click print postage and nothing at all happens. | I paid for a tracked parcel ten minutes ago. The purchase went through, it's the download that keeps erroring.
  LabelWrongAddress:
    aka: destination typo
    about: the label has an incorrect address
    says: |
      I've just noticed that autofill used my sister's old house. I haven't posted it yet. | Can I change 14 to 41 on the postage I just bought? | I'm just about to take this to the post office. The weight is right, but I mistyped the postcode. | I've put the wrong address on my label.
  LabelWrongWeight:
    aka: parcel heavier than declared
    about: the label was bought for another weight
    says: |
      My box is heavier than the postage I chose, what now? | I was filling in your form far too quickly. The address is fine, but I entered grams as kilos. | I bought a label for the wrong weight. | I guessed one kilo, and now it's packed the scales say 2.4. Can I pay the difference?
  VoidUnusedLabel:
    aka: cancel shipping not needed
    about: cancel a label and get the money back
    reply: Void it within 14 days under My Orders.
    says: |
      I bought postage for a present on Monday. There's nothing wrong with the label, I just delivered it by hand instead. | How do I void a label I haven't used? | My buyer has pulled out, so I've nothing to send. Can I have the postage back? | Please cancel the shipping I bought this morning.
  LabelRefundPending:
    aka: voided shipping money awaited
    about: money for a voided label has not come
    says: |
      My label refund has been pending for a month. | I cancelled some postage on the 3rd and still haven't had the £12 back. | Is there any news on the money for my unused shipping? | I cancelled some postage about three weeks ago. The void was accepted, so when will I be repaid?
  LabelRefundRejected:
    aka: voided shipping money refused
    about: money for a voided label was refused
    says: |
      Please reconsider denying my claim for unused shipping. | Why was my label refund rejected? | You say the postage was scanned so I can't have my money back, but it never left my desk. | I bought postage last week and never used it. I tried to void it in time and you've still refused to repay me.
  PayCustomsFee:
    aka: settle import charge
    about: how to pay import charges
    reply: Pay online with the reference on your card.
    says: |
      A card says that I owe £23 before you'll bring my order from Japan. Where do I settle that? | How do I pay the customs fee on my parcel? | I've got a jacket waiting that came from America. I'm not saying the amount is wrong, I just need the link to pay the duty. | Can I give the import VAT to the postman?
  CustomsPaymentFailed:
    aka: import charge wont go through
    about: paying import charges does not work
    says: |
      Why do I get an error when settling my import VAT? | I enter the reference from the grey card to clear the duty, and the page crashes at the last step. | My customs payment has failed three times. | There's a parcel from Canada waiting for me. I know how to pay the fee, but the transaction is unsuccessful every time.
  CustomsFeePaidTwice:
    aka: import charge duplicated
    about: import charges were paid two times
    says: |
      My wife and I both settled the same import charge. | The American shop collected the import tax at checkout, and then I had to give it to you as well. | Your website was very slow when I used it yesterday. I thought my payment had failed and did it again, so you have two lots of duty. | I have paid the customs fee twice.
  CustomsFeeWrongAmount:
    aka: import charge miscalculated
    about: the import charge looks miscalculated
    says: |
      You want £140 of tax on a £30 shirt. I think someone read the yen as pounds. | The customs fee on my parcel is the wrong amount. | My sister sent me some clothes from Australia. I'm willing to pay, but the duty has been worked out on twice the real value. | It was a low value gift, so this import charge is far too high.
  CustomsFeePaidParcelNotReleased:
    aka: settled but still held
    about: charges are paid but the parcel has not moved
    says: |
      The duty is cleared. When do I get my box? | This is about a guitar pedal coming from Japan. My payment didn't fail, I have a receipt, so why are you still holding it? | I've paid the customs fee but my parcel has not been released. | I settled the £18 eight days ago, and tracking still says awaiting payment at the depot.
  CustomsDeadlineExpired:
    aka: too late for import charge
    about: the time to pay import charges has passed
    says: |
      The deadline for paying customs has expired, what happens now? | I've only just found your card behind the door. I want to pay the fee but the site says I'm too late. | I missed the cut off for the import VAT by one day. | I was on holiday when the card about the duty came, and the 21 days are up.
  CustomsClearancePending:
    aka: awaiting border inspection
    about: the parcel is still being assessed at the border
    says: |
      How long does presented to customs usually last? | My parcel's customs clearance has been pending for two weeks. | My order from Korea reached Heathrow on the 6th and has been awaiting inspection ever since. | I ordered some car parts from the States. No fee has been asked for yet, it's just sitting with the border people.
  CustomsFormMissing:
    aka: no declaration attached
    about: an outgoing parcel has no declaration
    says: |
      I'm told the customs form is missing from my parcel. | I sent a box to my cousin in Boston yesterday. The label printed but there was no CN22 with it. | Can I add a declaration after sending without one? | I posted a present to Canada and forgot to stick on the slip saying what's inside.
  CustomsFormRejected:
    aka: declaration not accepted
    about: a declaration was not accepted
    says: |
      I wrote gift as the contents, and you say the description isn't good enough for Ireland. | I'm trying to send some craft supplies to Germany. The declaration isn't missing, but the site calls my tariff code invalid. | Why has my customs form been rejected? | My CN23 keeps getting refused.
  ParcelSeizedAtBorder:
    aka: goods confiscated
    about: the authorities have confiscated the contents
    reply: Contact the border agency named in your notice.
    says: |
      Can I get back a knife that customs impounded? | My parcel has been seized at the border. | Instead of the seeds I ordered, I got a letter saying that officers have confiscated them. | I've had an official letter about my order from China. It's no longer pending clearance, they say they're keeping it and will destroy it.
  DestinationBlocked:
    aka: country service suspended
    about: post to a country is not being accepted
    says: |
      I want to send a box to my family in Sudan, but the country is greyed out. | When will you start accepting post for Yemen again? | I send my mother a parcel every couple of months. The address isn't wrong, it says service to Haiti is suspended. | Why is my destination blocked on your website?
  ProhibitedItemsCheck:
    aka: may i send this
    about: whether something may be posted
    reply: Check our restricted goods list before sending.
    says: |
      I'd like to send my son in Australia some homemade jam. Is that allowed? | Is perfume on your list of prohibited items? | I'm putting together a package for a friend overseas. I don't want it seized, so can I post a lithium battery? | Am I permitted to mail medicines abroad?
unsupported: |
  What time does my local branch close? | My postman keeps leaving the gate open. | What is my Penny Black worth? | Can I get passport photos taken with you? | I'm moving and need my letters forwarded. | Do you sell packing tape?
