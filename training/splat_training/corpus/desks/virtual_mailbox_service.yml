intents:
  scan.request:
    aka: open_and_digitise
    about: asks for a letter to be opened and scanned
    says: |
      Please scan the letter that came in this morning. | There's an envelope from the IRS and I need to see what is inside. | Don't forward item 204, just open it and show me online. | can u make a pdf of the one from my landlord
  scan.price:
    aka: cost_per_page
    about: what scanning costs
    reply: Extra pages are 50 cents each.
    says: |
      What is the price for scanning a letter? | If you digitise a forty page contract, what will I owe? | Once I'm over my limit, how much is each page? | do you charge for opening and making the pdf
  scan.limit:
    aka: monthly_page_allowance
    about: how many scans are included
    reply: Thirty scans a month are included.
    says: |
      What is my monthly limit for scans? | I get a lot of letters. How many will you digitise before I run out? | How many pages does the Starter plan include? | is there a cap on pdfs per month
  scan.delayed:
    aka: pdf_still_waiting
    about: a requested scan is not done
    says: |
      My scan is delayed, it has been four days. | I asked you to open the court letter on Monday and still see only the envelope. | I put in the request last week and there is no PDF yet. | item 88 says queued for imaging since friday
  scan.unreadable:
    aka: blurry_pdf
    about: a scan is of poor quality
    says: |
      The scan you uploaded is completely unreadable. | Page two is so dark that I cannot make out the figures. | The letter doesn't look damaged, but your image cuts off the right side. | pdf is all blurry, pls redo
  forward.request:
    aka: ship_my_items
    about: asks for items to be sent on
    says: |
      Please forward everything in my box to me in Lisbon. | I need the original of that certificate in my hands, send it here. | A scan won't do, mail me the actual paper. | ship items 12 and 15 to my sister in Pune
  forward.price:
    aka: shipping_quote
    about: what sending items on costs
    says: |
      What's the price to forward two letters to Canada? | Roughly what would I pay to get a 3 kg box to Nairobi? | Before I make the request, give me a postage quote. | dhl vs usps rates to Manila
  forward.time:
    aka: transit_days
    about: how long sent items take
    reply: Abroad usually takes seven to ten days.
    says: |
      How much time does forwarding to Germany take? | If it leaves you tomorrow, would I have it in Dubai by the 20th? | Never mind the price, how many days is express? | usual transit to Cape Town?
  forward.lost:
    aka: shipment_never_came
    about: a shipment sent on never arrived
    says: |
      I think the bundle you forwarded has been lost. | You shipped my letters six weeks ago and they never reached me. | The address was correct but tracking died in Chicago and nothing came. | fedex cant locate the envelope you sent out
  forward.cancel:
    aka: stop_shipment
    about: calling off a shipment
    says: |
      Cancel the forwarding I set up this morning. | I'm leaving this hotel early, so please don't send that bundle after all. | I made a shipping request by accident, can you stop it? | dont dispatch order 5521, keep it there
  forward.countries:
    aka: supported_destinations
    about: where items can be sent
    says: |
      Which countries can you forward to? | I am moving to Rwanda next year. Do you ship there at all? | Is an address in mainland China somewhere you can send to? | do u deliver to Brazil
  shred.request:
    aka: destroy_item
    about: asks for an item to be destroyed
    says: |
      Please shred the three letters from last week. | Those old statements have private details, so destroy them securely. | I've saved the scan, you can get rid of the paper. | put item 61 through the machine, dont need it
  shred.undo:
    aka: rescue_item
    about: taking back a destroy instruction
    says: |
      Can I undo a shred I just clicked? | I marked my birth certificate for destruction by mistake, please save it! | Cancel that, item 61 must not be destroyed. | hit trash on the wrong envelope, is it too late
  storage.fee:
    aka: holding_charge
    about: the charge for keeping items
    says: |
      How much is the storage fee for a box? | You billed me $2 a day for something sitting on your shelf, why? | What does it cost to keep a parcel there past the free limit? | will i pay for leaving my letters with you
  storage.limit:
    aka: max_holding_period
    about: how long items can be kept
    reply: We keep items up to six months.
    says: |
      What is the time limit on storage? | I'll be at sea until November. Will you keep my letters that long? | I don't mind a fee, but what's the longest you'll hold things? | how many months till you throw stuff out
  parcel.size_limit:
    aka: max_package_dimensions
    about: the largest package accepted
    reply: Up to 50 pounds and 36 inches.
    says: |
      Is there a size limit for parcels sent to my box? | I want to have a 65 inch television sent to you. Too big? | What's the heaviest package you will take into storage? | would you accept a 40kg crate
  parcel.refused:
    aka: package_turned_away
    about: the site turned a delivery away
    says: |
      Why was my parcel refused at your location? | UPS says your front desk would not sign and it's going back to the seller. | It was well under the size limit and you still turned it away. | amazon shows rejected by recipient, that was you guys
  mail.not_showing:
    aka: item_not_logged
    about: incoming mail is absent from the inbox
    says: |
      Mail that was sent to me is not showing in the app. | The DMV posted it three weeks ago but my inbox has nothing. | A parcel was signed for at your office Tuesday and isn't listed. | lawyer says it reached you, i see no new item
  mail.not_mine:
    aka: wrong_persons_item
    about: someone else's item is in the inbox
    says: |
      This piece of mail in my inbox is not mine. | I can see an envelope for a Mr Okafor and I've never heard of him. | Item 90 is showing under my box but belongs to another recipient. | you gave me suite 114's letter, im 141
  recipient.add:
    aka: extra_name
    about: adding a name to the box
    says: |
      How do I add another recipient to my box? | My husband would like his letters to come here as well. | I started an LLC and want it to get mail at this address too. | put Meera Nair on my box
  recipient.remove:
    aka: drop_name
    about: taking a name off the box
    says: |
      Please remove a recipient from my account. | My business partner has left and shouldn't get letters here any more. | Don't cancel the box, just take my ex-wife's name off. | drop Carlos from suite 210
  notary.book:
    aka: schedule_witnessing
    about: arranging the signing appointment
    says: |
      I need to book the online notary. | Is anybody free on Thursday to witness me signing form 1583? | I understand why it's required, just give me a notary slot. | video signing appointment tomorrow morning?
  notary.why:
    aka: witnessing_reason
    about: why the form must be notarised
    reply: Postal rules require a witnessed signature.
    says: |
      Why does the form have to go through a notary? | I don't get the reason somebody must watch me sign a paper. | Before I book, what is the point of notarizing this? | whats the stamp on 1583 even for
  notary.price:
    aka: witnessing_cost
    about: cost of notarising
    reply: Notarising costs $25.
    says: |
      How much does your notary charge? | Do I have to pay the person who witnesses my signature? | Is notarizing included in the plan or is it extra money? | cost of the 1583 video session
  id.rejected:
    aka: document_declined
    about: an identity document was refused
    says: |
      My ID was rejected, can you tell me why? | I uploaded my Ghana card and got a red cross next to it. | The notary was happy with my passport but your team declined it. | email says my licence photo failed review
  id.accepted_types:
    aka: which_documents
    about: which identity documents are allowed
    says: |
      What types of ID do you accept? | I have no US license, only an Indian passport. Will that do? | I don't want to get rejected, so which two documents should I prepare? | does a student card count
  plan.upgrade:
    aka: bigger_tier
    about: moving to a higher tier
    says: |
      I'd like to upgrade my plan starting today. | We have outgrown Starter, please move us to Business. | I hit the scan limit each month so put me on the next tier. | switch me up to premium
  plan.cancel:
    aka: close_box
    about: ending the service
    says: |
      I want to cancel my plan at month end. | I've settled in a permanent home and don't need your service now. | There is nothing left to forward, so close my box for good. | terminate suite 330 and stop billing
unsupported: |
  Can you act as my registered agent? | Do you rent meeting rooms? | I need to send a fax | how do I turn on two factor login | Can I own a franchise location? | Will somebody answer phone calls for my company?
