intents:
  BuyTicket:
    aka: purchase_train_journey
    about: purchase a rail ticket
    says: |
      I'd like to buy a ticket | get me on the 9.15 to Leeds tomorrow | book two returns to York, I have a railcard | one adult single Bath pls
  TicketPrice:
    aka: fare_enquiry
    about: what a journey costs
    says: |
      how much is a ticket to Glasgow | what would it run me to visit my son in Durham and back | cheapest off peak fare to Exeter? | london bristol cost
  ChangeTicketDate:
    aka: move_journey_day
    about: travel on a different day
    says: |
      change the date on my ticket | meeting's been pushed to Thursday so I need to go then instead | don't want a refund, just move it to next week | booked the 3rd, meant the 13th
  RefundUnusedTicket:
    aka: money_back_not_travelling
    about: money back for a journey not made
    says: |
      refund my unused ticket | Came down with flu and never went. Can I have the money back? | no change of date needed, trip's off, I want my £64 | not travelling, cancel and repay
  RefundStatus:
    aka: chase_repayment
    about: progress of a refund already requested
    says: |
      where's my refund | you said five working days for the money and it's been twelve | sent back my unused tickets in May, any news | RF20931 paid yet?
  RefundRejected:
    aka: repayment_turned_down
    about: a refund request was refused
    says: |
      why was my refund rejected | email says I'm not getting a penny back and I disagree | status now reads declined, on what grounds | appeal refused refund
  ClaimDelayCompensation:
    aka: late_arrival_payout
    about: claim money for a late train
    says: |
      I want compensation for a delay | We got into Euston 70 minutes after we should have. What am I owed? | part refund for yesterday's late train | delay repay form
  LiveTrainStatus:
    aka: is_it_running
    about: whether a train is on time now
    says: |
      is the 17:04 on time | picking mum up from the Cardiff service, should I set off yet | any delays on the Brighton line right now | where's my train got to
  FindPlatform:
    aka: departure_track_number
    about: which platform a train uses
    says: |
      which platform for Manchester | I'm on the concourse at Reading, where do I stand for the Oxford one | where in the station does the last train leave from | track no. for 8:12
  LastTrainTime:
    aka: final_service_tonight
    about: the latest departure of the day
    says: |
      when's the last train to Derby | gig ends at 11, can I still get home to Woking | latest Sunday departure from any platform at Crewe | how late do you run
  ReserveSeat:
    aka: book_place_to_sit
    about: add a seat reservation
    says: |
      reserve a seat please | I really don't fancy standing for four hours on Friday | already have a ticket, just need a seat with it | book us 2 at a table
  ChangeSeat:
    aka: swap_allocated_place
    about: switch an existing reservation
    says: |
      can I change my seat | you've put me facing backwards and it makes me sick | reserved C12 but I'd prefer the quiet coach | move me next to my wife
  ReservedSeatOccupied:
    aka: someone_in_my_place
    about: another passenger is in the booked seat
    says: |
      my reserved seat is occupied | there's a bloke in B34 and he won't shift | lady with no reservation is sitting where I booked | we both have 22A?? she got there first
  UpgradeFirstClass:
    aka: move_to_premium_carriage
    about: pay to travel in first class
    says: |
      upgrade me to first class | standard is rammed, can I pay extra for the posh carriage | change my ticket up to 1st | weekend first supplement, I'll take it
  BuyRailcard:
    aka: get_discount_pass
    about: purchase a first railcard
    says: |
      I want to buy a railcard | sign me up for the third off thing for under 25s | I know I'm eligible, where do I order the senior card | Two Together, new application
  RenewRailcard:
    aka: extend_discount_pass
    about: renew an expiring railcard
    says: |
      renew my railcard | my 26-30 runs out on Friday and I want another year | do I buy it again or can the expired railcard be extended | senior card renewal
  RailcardEligibility:
    aka: who_qualifies_for_discount
    about: who can have a railcard
    says: |
      am I eligible for a railcard | I'm 34 but a full time student, do I qualify | before I buy, how old must you be for the senior one | do veterans get one
  ForgotRailcard:
    aka: discount_pass_left_home
    about: travelling without the railcard to hand
    reply: Pay the difference now and reclaim it later.
    says: |
      I forgot my railcard | I'm on board with a discounted fare and the proof is on my kitchen table | will I get a penalty, 16-25 is in my other coat | left the card at home, what now
  CollectTicketAtStation:
    aka: machine_pickup
    about: printing prepaid tickets at a machine
    reply: Enter your reference at any ticket machine.
    says: |
      how do I collect my ticket at the station | I've an eight letter code, how does that become the paper ones | bought online, can I pick up at any machine | collection at Preston
  ETicketNotReceived:
    aka: no_barcode_email
    about: the digital ticket never came
    says: |
      haven't received my e-ticket | paid an hour ago and inbox is empty, spam too | bought it but there's no barcode in the app | resend pdf, never came
  TicketWontScan:
    aka: barrier_rejects_barcode
    about: the gate will not read a ticket
    says: |
      my ticket won't scan | barrier just beeps and says seek assistance | can't get to the platform, reader ignores my QR | gate not opening for my phone
  LostPaperTicket:
    aka: mislaid_printed_pass
    about: a printed ticket has gone missing
    says: |
      I lost my paper ticket | the return half must have fallen out of my pocket | collected them yesterday and now can't find them anywhere | orange card gone, reprint?
  AppealPenaltyFare:
    aka: contest_inspector_fine
    about: challenge a fine
    says: |
      I want to appeal a penalty fare | inspector wrote me up for £100 though the machine was broken | fined because I couldn't buy a ticket, that's unfair | contest notice PF7781
  PayPenaltyFare:
    aka: settle_inspector_fine
    about: pay a fine
    says: |
      pay my penalty fare | got caught without one, fair enough, where do I send the fifty quid | not going to appeal, just want to settle the fine | clear notice PF1020
  OffPeakHours:
    aka: cheap_fare_validity_times
    about: when off-peak tickets are valid
    reply: Off-peak starts at 9.30 on weekdays.
    says: |
      what are the off-peak hours | is 9:10 too early for the cheaper fare to be valid | what time does the peak price stop | evening rush restrictions?
  MissedConnection:
    aka: onward_train_gone
    about: the onward train left before the passenger arrived
    says: |
      I missed my connection | pulled into Crewe just as the Chester one was leaving, what do I do | because of the delay my second train has gone, can I take the next | stranded halfway at Doncaster
  BreakJourney:
    aka: stop_off_en_route
    about: getting off partway and continuing later
    says: |
      can I break my journey | fancy hopping off at York for lunch then carrying on | is a stopover allowed on an off-peak ticket | get off midway and resume next day?
  BookStationAssistance:
    aka: mobility_help_request
    about: arrange help boarding
    says: |
      book assistance at the station | Dad uses a wheelchair and will need a ramp at both ends | I'm blind, can someone walk me to the platform | passenger assist for Tuesday
unsupported: |
  is there a buffet car | I left my umbrella on the train | how do I become a driver | car park charges at Didcot | can my dog come | the toilet in coach D is blocked
