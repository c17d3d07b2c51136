intents:
  SCREEN_REPAIR_PRICE:
    aka: displayFixQuote
    about: cost of a new screen
    says: |
      how much for a screen repair | dropped my S22 face down, it's a spiderweb, what's the damage in dollars | battery's fine, just price the front glass | iphone 13 display cost
  SCREEN_REPAIR_TIME:
    aka: displayFixTurnaround
    about: how long a screen takes
    reply: About an hour.
    says: |
      how long does a screen repair take | could the cracked glass be done in my lunch break | never mind price, how fast can you do a display | same day for a smashed front?
  BATTERY_REPLACEMENT_PRICE:
    aka: newCellQuote
    about: cost of a new battery
    says: |
      battery replacement cost | dies by noon, what would you charge to sort that | screen's ok, how much for just the battery | pixel 6 new cell $?
  WATER_DAMAGE_ADVICE:
    aka: wetPhoneFirstAid
    about: what to do with a wet phone
    reply: Switch it off and do not charge it.
    says: |
      what do I do about water damage | it went down the toilet two minutes ago | screen's flickering after a swim, should I use rice | spilled a pint on it help
  SWOLLEN_BATTERY_SAFETY:
    aka: bulgingCellDanger
    about: what to do with a bulging battery
    says: |
      is a swollen battery dangerous | the back's lifting off and it's puffed up like a pillow | something's bulging under the screen, safe to charge? | phone got fat, will it catch fire
  BOOK_STORE_APPOINTMENT:
    aka: reserveWalkInSlot
    about: reserving a time in store
    says: |
      book an appointment | can I come by Saturday at 11 and have someone see it | rather not mail it, give me a slot in the shop | Westfield branch tomorrow 3pm
  CANCEL_STORE_APPOINTMENT:
    aka: dropWalkInSlot
    about: giving up a slot
    says: |
      cancel my appointment | won't be coming in after all, give my slot away | booked for 2 but it's working again | scrap tomorrow's visit
  MAIL_IN_REPAIR:
    aka: sendByPost
    about: posting a phone for repair
    says: |
      can I mail my phone in | I live four hours from any of your shops | can't get to a store, send me a shipping label | postal service how
  REPAIR_STATUS:
    aka: jobProgress
    about: progress of a repair
    says: |
      status of my repair | left it with you Monday, is it ready | I mailed it in, have you started | ticket 88213 update
  APPROVE_QUOTE:
    aka: acceptEstimate
    about: agreeing to the quoted work
    says: |
      I approve the quote | 140 is fine, go ahead | price is steep but do the repair | got your estimate, crack on
  DECLINE_QUOTE:
    aka: rejectEstimate
    about: refusing the quoted work
    says: |
      I'm declining the quote | 300 is more than it's worth, give it back as is | I don't approve, leave it unrepaired | no deal on that estimate
  CHARGED_MORE_THAN_QUOTE:
    aka: billExceedsEstimate
    about: the bill was above the estimate
    says: |
      charged more than I was quoted | you said 89 and took 129 | I approved one price and the receipt shows another | where's the extra $40 from
  DIAGNOSTIC_FEE:
    aka: faqInspectionCost
    about: the cost of an inspection
    reply: Inspection is free.
    says: |
      is there a diagnostic fee | do I pay just for you to look at it | if I decline the quote is the inspection still free | cost to find out what's wrong
  LOAN_PHONE:
    aka: courtesyHandset
    about: borrowing a phone in the meantime
    says: |
      do you offer a loan phone | I'm on call and can't be unreachable while you have mine | anything I can borrow during the repair | courtesy handset?
  BACK_UP_DATA:
    aka: saveCopyBeforeService
    about: saving data before handing over
    says: |
      how do I back up first | want my photos copied somewhere safe before I hand it over | so I won't need recovery later, how do I save everything | icloud copy steps
  RECOVER_DATA:
    aka: rescueFilesFromDeadPhone
    about: getting data off a dead phone
    says: |
      can you recover my data | it's dead and the only videos of my late dad are on it | no backup, won't boot, need the contacts | pull photos off a crushed Oppo
  TRANSFER_DATA:
    aka: migrateToNewHandset
    about: moving data between phones
    says: |
      transfer data to my new phone | got two working handsets and want everything from the old on the new | not a backup, move it straight to the Samsung | whatsapp android to iphone
  WHY_PASSCODE_NEEDED:
    aka: faqReasonForUnlockCode
    about: why staff ask for the passcode
    says: |
      why do you need my passcode | not comfortable giving a stranger my PIN, what's it for | it's only a screen repair so why unlock it | form asks for my pattern, how come
  GENUINE_PARTS:
    aka: faqOemComponents
    about: whether parts are original
    says: |
      are your parts genuine | is it real Apple glass or a knockoff | is the replacement battery an original | OEM or aftermarket
  REPAIR_GUARANTEE_LENGTH:
    aka: faqWorkmanshipCover
    about: how long work is guaranteed
    says: |
      how long is the repair guaranteed | if it packs up in three months am I covered | what warranty comes with a new screen | 90 days or a year on your work?
  NEW_FAULT_AFTER_REPAIR:
    aka: cameBackWorse
    about: something else broke during the work
    says: |
      new problem since the repair | Face ID worked when I gave it to you and now doesn't | screen's lovely but now the speaker is dead | got it back and the camera won't focus anymore
  SOMEONE_ELSE_COLLECTS:
    aka: thirdPartyPickup
    about: another person picking up
    says: |
      can someone else collect it | stuck at work, my sister could swing by for it | what does my husband need to show at the store | authorise Dev Patel for pickup
  TRADE_IN_VALUE:
    aka: buybackEstimate
    about: what an old phone is worth
    says: |
      what's my trade in value | what would you give me for an old iPhone 11 | not worth repairing, what price will you buy it at | S20 128gb, offer?
  TRADE_IN_OFFER_REDUCED:
    aka: buybackRegraded
    about: the offer fell after inspection
    says: |
      why was my trade in offer cut | website said 200, now you've seen it it's 60 | you dropped the value over a scratch that wasn't there | regraded to poor?!
  TRADE_IN_PAYMENT_LATE:
    aka: buybackMoneyOverdue
    about: trade-in money has not come
    says: |
      trade in payment hasn't arrived | you've had my old handset three weeks and I've not seen a cent | accepted the offer, still unpaid | where's my $180
  NETWORK_UNLOCK:
    aka: removeCarrierRestriction
    about: freeing a phone for other carriers
    says: |
      can you network unlock it | it only takes AT&T sims and I want to use another | I know the passcode, it's the carrier lock I need off | make it sim free
  BUY_REFURBISHED_PHONE:
    aka: shopUsedHandsets
    about: buying a used phone
    says: |
      I want to buy a refurbished phone | need something cheap and secondhand for my kid | not a loan, I'd like to purchase a used one | any preowned iPhone 12s
  FIT_SCREEN_PROTECTOR:
    aka: applyTemperedGlass
    about: having a protector applied
    says: |
      can you fit a screen protector | I always get bubbles when I stick those films on, will you do it | no repair needed, just tempered glass put on | apply a privacy film
unsupported: |
  do you fix laptops | are you hiring | is there parking nearby | I forgot my Google password | can you track my stolen phone | do you sell gift vouchers
