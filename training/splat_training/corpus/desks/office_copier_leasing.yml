intents:
  order-toner:
    aka: sendCartridges
    about: request more toner
    says: |
      We need to order toner for the copier on the second floor. | The screen says black is at five percent and we have no spare in the cupboard. | No staples this time, just one cyan and one magenta please. | Kindly send two TK-8345K to our Andheri office.
  toner-not-delivered:
    aka: chaseCartridgeShipment
    about: ordered toner has not come
    says: |
      The toner we asked for last week hasn't been delivered. | You said the cartridge shipped Monday and reception has seen nothing. | I don't want to order again, I want to know where the first toner went. | Still waiting on that yellow, it's been nine days.
  wrong-toner-sent:
    aka: cartridgeMismatch
    about: the wrong cartridge came
    says: |
      You have sent us the wrong toner. | The cartridge in today's box is for some other model and won't slide in. | It was delivered on time but it's magenta and we asked for black. | We have a Ricoh and you brought Canon bottles.
  recycle-empty-toner:
    aka: usedCartridgePickup
    about: dispose of used cartridges
    reply: We will email a free return label.
    says: |
      How do we recycle our empty toner cartridges? | There's a pile of used ones in the storeroom and I hate to bin them. | When you deliver the next order, can the driver take our empties? | Do you collect finished cartridges or we throw them?
  order-staples:
    aka: finisherRefill
    about: request staples for the finisher
    says: |
      Can I order more staples for the finisher? | The machine has run out of the little wires that fasten the booklets. | We have plenty of toner, it's staple refills we need. | Send three boxes of type K staples to Accounts please.
  submit-meter-reading:
    aka: reportPageCount
    about: give the current counter figures
    says: |
      I'd like to submit this month's meter reading. | We're on 84,210 black and 12,077 colour as of today. | I found the counter, so where do I send the numbers? | Month end count for machine 3312 is 150443, please record.
  find-meter-reading:
    aka: whereIsTheCounter
    about: how to see the counter on the machine
    reply: Press Counter on the control panel.
    says: |
      Where do I find the meter reading on this copier? | Which button shows how many pages it has done in total? | You asked me to submit a reading but I can't see it in any menu. | On bizhub C258 how to see the counter?
  correct-meter-reading:
    aka: fixMistypedCount
    about: amend a figure already sent
    says: |
      I need to correct the meter reading I gave yesterday. | I typed an extra zero, it should have been 41,300. | When I submitted I swapped the colour and mono figures, can you fix that? | My colleague sent the count of the wrong machine, please amend.
  cost-per-page:
    aka: clickRate
    about: the price of each copy
    says: |
      What is our cost per page for colour? | How much are we charged each time somebody prints one sheet? | Does the lease count an A3 copy at double the click rate? | What is per copy rate for black and white?
  monthly-page-allowance:
    aka: includedVolume
    about: how many pages the plan includes
    says: |
      What is our monthly page allowance? | How many copies can we make before you start billing extra? | I know the cost per page, but how many are included free? | Does our plan cover 5,000 prints or 10,000?
  dispute-overage-charge:
    aka: contestExcessCopiesBill
    about: disagrees with a bill for extra pages
    says: |
      I want to dispute the overage charge on this invoice. | You billed 9,000 extra copies in a month when the school was closed. | We stayed under our allowance, so why is there an excess fee? | This additional usage amount of R2,300 cannot be right.
  paper-jam:
    aka: sheetStuckInside
    about: paper gets stuck
    says: |
      The copier has a paper jam we can't clear. | Sheets keep getting crumpled up somewhere behind the side door. | Every double sided page gets stuck, even with new paper. | Paper is hooking inside the machine every few copies.
  streaks-on-copies:
    aka: linesAndSmudges
    about: marks on the output
    says: |
      There are streaks on all of our copies. | A black line runs down every sheet that comes out. | We changed the toner and the pages still have grey bands across them. | Xerox is coming with dirty marks on left side.
  copier-wont-power-on:
    aka: machineDead
    about: the machine does not start
    says: |
      The copier won't power on this morning. | The screen is black, no lights and no fan, and the outlet is fine. | I switched it off to clear a jam and now it's totally dead. | Since the outage the machine has refused to come on.
  scan-to-email-failing:
    aka: scansNotArriving
    about: scanned documents are not sent
    says: |
      Scan to email keeps failing for everyone. | I feed the contract in, choose my name, and nothing reaches my inbox. | I'm in the address book but my scans bounce with an SMTP error. | After we moved to Office 365 the PDFs stopped arriving from the copier.
  add-address-book-entry:
    aka: newScanDestination
    about: store a new recipient on the machine
    says: |
      How do I add someone to the copier's address book? | Our new hire wants her name on the panel so she needn't type it every time. | Scan to email works fine, I just need to save another recipient. | Please show me how to store the HR mailbox as a shortcut.
  install-print-driver:
    aka: connectMyComputer
    about: set up a computer to print
    reply: Drivers are on our downloads page.
    says: |
      Where can I get the print driver for Windows 11? | I have a new MacBook and need to set it up to send jobs to the copier. | Walk-up copying works, but my laptop needs the software installed. | Please share the link for Kyocera PCL setup file.
  set-user-pin-codes:
    aka: staffAccessCodes
    about: require a code to use the machine
    says: |
      Can we set a PIN code for each user? | Anyone can walk up and use it. I want staff to identify themselves first. | I don't want to restrict colour, just make each department key in a number. | How do I give every teacher their own passcode?
  restrict-color-printing:
    aka: forceMonoOnly
    about: block or limit color use
    says: |
      How do we restrict color printing in the office? | People run off holiday photos all day. Can we lock it to black and white? | The cost per page is killing us, so disable colour for everyone but marketing. | Make it mono only please.
  technician-arrival-time:
    aka: engineerEta
    about: when a booked technician will come
    says: |
      What time will the technician arrive today? | We logged a call yesterday and I need to know when to expect your guy. | The jam is already reported, I'm only asking when the engineer gets here. | Ticket 7781, is he coming before lunch?
  cancel-technician-visit:
    aka: callOffEngineer
    about: the service call is not needed
    says: |
      Please cancel the technician visit for tomorrow. | It started working again by itself, so nobody needs to come out. | We cleared the jam ourselves, call off the engineer. | Issue is resolved, no need to send your person.
  request-loan-machine:
    aka: temporaryStandbyUnit
    about: a stand-in during a repair
    says: |
      Can we have a loan machine while ours is being fixed? | The part will take two weeks and we can't go without copying during exams. | I'm not after an upgrade, only a temporary copier until the repair is done. | Please provide standby unit till ours returns from workshop.
  relocate-copier:
    aka: moveToNewOffice
    about: have the machine moved
    says: |
      We need you to relocate the copier to our new office. | We're changing premises on the 30th and that thing weighs a ton. Can you take it over? | The lease continues, the machine just has to go up to the fifth floor. | Can your team shift it from Westlands to our Karen branch?
  upgrade-copier:
    aka: swapForBetterModel
    about: change to a better machine
    says: |
      We'd like to upgrade to a faster copier. | We've doubled our staff and this little one can't keep up anymore. | Can we swap mid lease for a model that does A3? | What would it take to trade our 2554 for the newest one?
  lease-end-date:
    aka: contractExpiry
    about: when the agreement finishes
    says: |
      When does our lease end? | I'm new in this job. How many more months are we tied in with you? | We aren't terminating, I just need the expiry date for our budget. | Till when is agreement 20917 running?
  terminate-lease-early:
    aka: exitContract
    about: end the agreement before term
    says: |
      We want to terminate our lease early. | The branch is closing and we need out, even with two years to go. | The end date is 2028 but we'd like to hand it back now. | What is the settlement figure to exit this month?
  buy-out-copier:
    aka: purchaseLeasedMachine
    about: buy the leased machine
    reply: We will send a purchase figure today.
    says: |
      Can we buy out the copier we have been leasing? | We like this machine and would rather own it. What would you take for it? | At lease end, can we purchase it instead of returning it? | After 36 months how much to make it ours?
  wipe-hard-drive:
    aka: eraseStoredDocuments
    about: erase data held on the machine
    reply: We erase drives and issue a certificate.
    says: |
      Will you wipe the hard drive before the machine leaves? | We've copied thousands of client files on it and need them all erased. | When the lease ends we require a data destruction certificate. | How do I permanently clear everything stored in its memory?
unsupported: |
  Do you supply office chairs? | Can you fix our phone system? | I'd like to apply for your sales job. | Could you print 500 flyers for us? | Do you sell shredders? | Will you sponsor our charity golf day?
