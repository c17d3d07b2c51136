intents:
  PickupCodeMissing:
    aka: no_collection_pin
    about: the collection code never came
    reply: Your code is also shown in the app.
    says: |
      The seller says my order was delivered this morning. It can't have expired because I never got a PIN to begin with. | Where do I find the collection number? No email came. | My pickup code is missing, could you send it again? | Tracking says my order is waiting at the Lidl, but I've had no text with the digits to open it.
  PickupCodeRejected:
    aka: collection_pin_invalid
    about: the locker does not accept the code
    says: |
      The locker has rejected my pickup code. | Why won't the machine accept my collection QR? | I'm typing the six digits exactly as in your text and the screen says not recognised. | I'm standing at the machine outside the petrol station. I only got the PIN today, so it hasn't expired, but it comes up invalid.
  PickupWindowExpired:
    aka: missed_collection_deadline
    about: the time to collect has run out
    says: |
      The app says collection time ended, am I too late? | I've been in bed with flu for most of the week. I meant to extend it but the deadline has already passed. | My pickup window expired last night. Where is my parcel now? | I was away for the weekend and missed the three days you give people to fetch things.
  ExtendPickupWindow:
    aka: more_time_to_collect
    about: get longer to collect
    reply: You can add 48 hours once in the app.
    says: |
      I'm stuck at work in Glasgow until Thursday. Could you leave it in there a bit longer? | Please keep my parcel until Saturday morning. | Can I extend my pickup window by a couple of days? | My car is in the garage until the weekend. My code expires tonight and I need more time to get there.
  DoorFailedToOpen:
    aka: compartment_jammed
    about: the door stays shut after a valid code
    says: |
      The door failed to open when I entered my code. | I came to fetch my order on my way home. My code wasn't rejected, the compartment is just jammed. | Number 23 is stuck fast, can you release it remotely? | I heard a click and the screen said take your item, but everything stayed shut.
  DoorClosedWithParcelInside:
    aka: shut_before_taking_item
    about: the door shut before the parcel was taken out
    says: |
      The wind slammed it before I could grab my box, and now the app thinks I've collected. | I had my hands full with the shopping. It did open, but my toddler pushed it shut again with the package in there. | The door closed with my parcel still inside. | I took one of two bags out and closed it by accident.
  CompartmentEmpty:
    aka: nothing_behind_door
    about: the door opened on nothing
    says: |
      I walked twenty minutes, the door popped, and there was nothing in there at all. | I've just been down to collect my new headphones. It's not the wrong parcel, there's simply no parcel in the slot. | Box 9 opened on thin air. Where are my trainers? | The compartment was empty when it opened.
  WrongParcelInCompartment:
    aka: someone_elses_package
    about: the compartment held another person's parcel
    says: |
      My code gave me a stranger's package, what should I do with it? | There was a wrong parcel in my compartment. | I went to pick up my order this afternoon. The locker wasn't empty, but the label has somebody else's name on it. | I expected a small book and found a huge box addressed to a Mrs Okafor.
  ParcelSentToWrongLocker:
    aka: delivered_to_other_site
    about: the parcel is at another location than chosen
    says: |
      My parcel has been sent to the wrong locker. | I chose the one at the end of my road, but you've left it four miles away at a petrol station. | I've just had the message that my order is ready. I never asked to change location, so why is it at Tesco instead of the station? | It's gone to Newport in Wales and I'm on the Isle of Wight.
  ChangePickupLocker:
    aka: choose_other_site
    about: the customer wants delivery to another location
    reply: You can redirect it until it leaves our depot.
    says: |
      Can I change my pickup locker before it's delivered? | I'll be at the office all week, so somewhere near King's Cross would suit me better. | Please divert my order to the Mill Road machine. | My order hasn't left your depot yet. There's nothing wrong with the first site, I'd just prefer the one at Aldi.
  ParcelDamaged:
    aka: contents_broken
    about: the parcel came crushed, wet or broken
    says: |
      The box had been forced into a slot too small for it, and the vase is in pieces. | My package looks like a van drove over it. | I've just got my order home and had a proper look. It was in the right compartment, but soaked through and torn. | The parcel I've just collected is damaged.
  ParcelStuckInTransit:
    aka: tracking_not_moving
    about: tracking has not moved for days
    says: |
      I bought a dress for a wedding this Saturday. It was collected from the sender's locker but hasn't moved for a week. | The last update was at your Rugby hub on the 2nd and nothing has happened since. | Why has my Vinted order said on its way since last Monday? | My parcel has been stuck in transit for eight days.
  MarkedCollectedButNotByMe:
    aka: someone_took_my_package
    about: the record shows a collection the recipient did not make
    says: |
      My parcel is marked as collected, but not by me. | I was planning to go and get it after work. I never shared my code or went near the locker, yet someone has taken it. | Who fetched my package? I haven't been there yet. | I got a thanks for picking up message at 2am, when I was in bed.
  LockerFull:
    aka: no_free_compartments
    about: there is no room to drop off
    reply: The app shows live space at nearby lockers.
    says: |
      I've come three days running with my returns and it always says no space available. | I've got three sales that need to go today. The machine is working but there isn't one empty compartment. | The locker is full every time I try to drop off. | When will there be room at the Morrisons one?
  LockerOutOfOrder:
    aka: machine_dead
    about: the whole locker is not working
    says: |
      The locker on Station Road is out of order. | I've come out specially to get my order. It isn't just my door, the whole machine has frozen. | When will the dead unit outside the Co-op be repaired? | The screen is black and there's a queue of us here who can't do anything.
  CompartmentTooHigh:
    aka: cannot_reach_slot
    about: the customer cannot reach the compartment
    says: |
      I'm at the locker by the library right now. The door opened, but I'm five foot and can't get my hand in up there. | I use a wheelchair and the driver has put my order in the very top row. | My compartment is too high for me to reach. | Could you move my package to a lower slot?
  LabelPaymentDeclined:
    aka: postage_purchase_refused
    about: paying to send a parcel is refused
    says: |
      My payment for a label was declined. | Why won't the app take my £3.49 for shipping? | I'm trying to send a box to my sister and the checkout keeps saying not authorised. | I sold some boots and need to get them off today. I've not been charged at all, it just refuses me when I buy postage.
  LabelChargedTwice:
    aka: duplicate_postage
    about: one label was paid for two times
    says: |
      I'm only sending one box, but two payments of £4.99 have gone out. | The app was being slow when I used it earlier. It looked declined the first time, so I paid for postage again and both went through. | Please refund the duplicate shipping payment from today. | I have been charged twice for one label.
  LabelExpired:
    aka: postage_out_of_date
    about: the label was not used in time
    reply: Labels last 30 days. We can reissue it once.
    says: |
      I bought postage five weeks ago and forgot about it. Now it's past its use by date. | I've only just got round to packing this up. The label scans, but the screen says it's too old. | Can you reissue a drop off code that ran out yesterday? | My label has expired before I could send the parcel.
  LabelWontScan:
    aka: barcode_unreadable
    about: the locker cannot read the sending label
    says: |
      My label won't scan at the locker. | I'm at the machine with a return for Zara. The label hasn't expired, the reader just can't pick it up. | I'm trying to send a return, waving the barcode under the red light, and nothing beeps. | My printer smudged the shipping barcode and the machine can't read it.
  LabelWrongRecipient:
    aka: addressee_mistake
    about: the sender entered wrong recipient details
    says: |
      Can I correct who my package is addressed to? | I sold a coat to Anna but typed in my previous buyer's name and mobile. | I've put the wrong recipient on my label. | I was doing several parcels at once last night. The label scans fine, but it has the phone number of the wrong person to receive it.
  DropOffNotRegistered:
    aka: deposit_unrecorded
    about: a deposited parcel is not shown in tracking
    says: |
      I got no confirmation after depositing my return. | My drop off has not been registered on the tracking. | I took my parcel down on Sunday evening. It isn't even in transit, there's no record I ever left it in the locker. | I put the box in and shut the door yesterday, but the app still tells me to send it.
  DropOffAwaitingCourier:
    aka: deposit_not_picked_up
    about: a deposited parcel is still in the locker
    says: |
      I sold a jumper and sent it off straight away. It's registered all right, it's just still sitting in the locker where I put it. | The app confirms I left it on Monday, but no driver has been to empty the machine. | When will someone come for the box I deposited? My buyer is chasing. | My drop off has been awaiting the courier for four days.
  OversizeSurcharge:
    aka: extra_fee_for_size
    about: an added fee for size or weight
    says: |
      My package was under 15kg, so please remove the weight adjustment. | Why have I been given an oversize surcharge? | I sent some books to my nephew last week. I wasn't charged twice, it's an extra fee saying my box was too heavy. | I paid for a small, and now you want another £6 because you measured it as a large.
  FileClaim:
    aka: ask_for_compensation
    about: how to ask for compensation
    reply: Use the claim form within 28 days.
    says: |
      A mirror I sent was smashed on the way. I've already reported the damage, now I need the form to get my money. | How do I file a claim for compensation? | You've confirmed my £80 jacket can't be found. What do I do to be paid for it? | What evidence do I need to be compensated?
  ClaimPending:
    aka: compensation_undecided
    about: a claim has no decision yet
    says: |
      What's the latest on case 88213? It still says under review. | This is about a phone that went astray in June. I filed it weeks ago. Has anyone decided on my compensation? | I sent photos and the receipt for my broken lamp on the 4th and have heard nothing. | My claim has been pending for over a month.
  ClaimRejected:
    aka: compensation_refused
    about: a claim was refused
    says: |
      You smashed my plates and now say you won't pay because of my packaging. | I've just read your email about my case. My parcel was clearly damaged, yet you've refused any compensation. | I want to appeal the decision to pay me nothing. | Why was my claim rejected?
  ClaimPaidWrongAmount:
    aka: compensation_short
    about: the compensation paid is too low
    says: |
      Some money from you arrived this morning. It wasn't rejected, but the compensation leaves out the postage you agreed to. | Why is my payout less than your email promised? | You have paid the wrong amount on my claim. | The boots were worth £95 and you've sent me twenty.
unsupported: |
  Could we have one of your lockers outside our shop? | Do you ship to Canada? | Your driver was very rude to me. | The light on the machine shines into my bedroom. | Can I store my suitcase in one for the day? | Are you hiring couriers?
