intents:
  FindEvents:
    aka: whats_on
    about: browse events
    says: |
      find events near me | in Glasgow this weekend and bored, what's on | any comedy shows with tickets on sale in May | is Hozier touring
  OnSaleDate:
    aka: when_booking_opens
    about: when general sale starts
    says: |
      when do tickets go on sale | what morning do I need to be at my laptop for Oasis | not the presale, when can everyone buy | general release time
  GetPresaleCode:
    aka: early_access_signup
    about: obtain early access
    says: |
      how do I get a presale code | some fans can buy two days ahead, how do I become one | want access before the on sale date | register for early access
  PresaleCodeInvalid:
    aka: early_access_rejected
    about: an early access code fails
    says: |
      presale code is invalid | typed the password from the fan club email and it won't unlock anything | I did get a code but it says already used | early access not letting me in
  StuckInQueue:
    aka: waiting_room_frozen
    about: the online queue is not moving
    says: |
      I'm stuck in the queue | 20,000 people ahead of me for an hour now, same number | presale waiting room froze | progress bar not moving, refresh?
  TicketLimitPerPerson:
    aka: max_purchase_quantity
    about: how many one may buy
    reply: Most shows allow six per person.
    says: |
      what's the ticket limit per person | there are nine of us, can I get them all in one go | max I can order in presale | why capped at 4
  JoinSoldOutWaitlist:
    aka: notify_if_returns
    about: be told if more appear
    says: |
      join the waitlist | they've all gone, ping me if more turn up | alert me when someone resells for Friday | sold out, put my name down
  ExplainServiceFee:
    aka: booking_charge_reason
    about: what the added fee is for
    says: |
      what is the service fee for | advertised at 50 and basket says 63, how come | why a handling charge on a mobile ticket | explain these extras
  TicketsNotInApp:
    aka: order_not_showing
    about: bought tickets do not appear
    says: |
      my tickets aren't in the app | paid in January and my orders page is blank | event's tonight and I can't find what I bought | no barcode showing
  TransferTicket:
    aka: send_to_friend
    about: give a ticket to someone
    says: |
      transfer a ticket | Sam's arriving later so he needs his on his own phone | not selling, just giving one to my niece | send 2 to jo
  AcceptTransfer:
    aka: claim_from_friend
    about: receive a ticket from someone
    says: |
      how do I accept a transfer | my mate sent me one, what do I do with the link | get the ticket she transferred into my app | claim gifted seat
  CancelTransfer:
    aka: take_back_sent
    about: undo sending a ticket
    says: |
      cancel the transfer | sent it to the wrong email, pull it back! | he hasn't accepted and I want it returned | undo send
  ListForResale:
    aka: sell_my_seats
    about: put tickets up for sale
    says: |
      list my tickets for resale | can't make it, could another fan buy them off me | if there's no refund I'll sell them | flog 2 Coldplay seats
  ChangeResalePrice:
    aka: edit_asking_amount
    about: alter the asking price
    says: |
      change my resale price | nobody's biting at 120, try 90 | keep them listed but ask more | knock a tenner off my ad
  RemoveResaleListing:
    aka: stop_selling
    about: take tickets off sale
    says: |
      remove my resale listing | turns out I can go, don't let anyone buy them | cancel the sale of my seats | delist
  ResalePayoutStatus:
    aka: seller_money_when
    about: payment for sold tickets
    says: |
      where's my resale payout | somebody bought mine last week, when do I see the cash | listing sold but I've not been paid | seller money due?
  EventCancelledRefund:
    aka: show_called_off_money
    about: money back for a scrapped event
    says: |
      event was cancelled, I want a refund | band split up and the tour's off, do I get my money | not postponed, scrapped entirely, so repay me | festival axed, £240 back when
  EventPostponedNewDate:
    aka: show_rescheduled
    about: the new date of a moved event
    says: |
      what's the new date for the postponed show | singer's ill and they've moved it, to when | it's not cancelled right, just rescheduled? which night | Adele rearranged for?
  UpgradeToVIP:
    aka: hospitality_add_on
    about: move to a VIP package
    says: |
      upgrade to VIP | it's her 40th, can I turn ours into the backstage and champagne ones | pay the price difference for hospitality | add meet and greet
  AccessibleSeating:
    aka: disabled_places
    about: places for disabled fans
    says: |
      I need accessible seating | I use a powerchair and come with a carer | is there a viewing platform for disabled fans | step free seats
  RestrictedViewMeaning:
    aka: obstructed_sightline
    about: what limited view means
    says: |
      what does restricted view mean | will there be a pillar between me and the stage | seating says obstructed, how bad | side view, can I see anything
  EventAgeLimit:
    aka: minimum_years_to_attend
    about: how old one must be
    says: |
      is there an age limit | my daughter's 13, will they let her in | can a person under 18 go in standing | all ages show?
  DoorsOpenTime:
    aka: when_to_arrive
    about: when entry starts
    says: |
      what time do doors open | how early will they let us inside | when does the queue start going in at the venue | gates at 6 or 7
  VenueBagPolicy:
    aka: backpack_rules
    about: which bags are allowed
    reply: Bags must be smaller than A4.
    says: |
      what's the bag policy | coming straight from work with a rucksack, problem? | size limit on handbags | clear totes only?
  TicketRefusedAtDoor:
    aka: scan_denied_entry
    about: entry was denied
    says: |
      my ticket was refused at the door | steward says it's already been scanned, I'm outside | bought on resale and the gate shows invalid | they wont let us in, red X
  ReportFakeSeller:
    aka: scam_tout
    about: report a scammer
    says: |
      report a fake seller | paid a guy on Instagram and he blocked me | someone's listing counterfeit tickets with your logo | scam site pretending to be you
  ChangeNameOnTicket:
    aka: edit_attendee
    about: fix the printed name
    says: |
      change the name on my ticket | it says Liz but my ID says Elizabeth | no transfer, it's still me, surname is just misspelt | fix attendee details
  AddEventParking:
    aka: car_space_add_on
    about: buy parking at the venue
    says: |
      add parking for the event | we're driving to the arena and want a spot reserved | can I get a car pass with my tickets | Lot C permit
unsupported: |
  what's the setlist | how do I promote my own gig here | where can I buy tour shirts | I left my jacket at the venue | stop emailing me | hotels near Wembley
