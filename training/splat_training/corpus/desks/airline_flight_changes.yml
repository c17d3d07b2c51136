intents:
  flight.change.date:
    aka: travel_another_day
    about: choose to fly on another day
    says: |
      change my flight date | wedding got postponed so I'd like to go in October instead | don't cancel it, push it to Friday | 12th not 10th for the return
  flight.change.fee:
    aka: cost_to_amend
    about: what a change costs
    says: |
      what's the change fee | if my plans shift will it cost me | how much extra for a different date on a saver fare | amendment charge?
  flight.change.route:
    aka: different_airport
    about: fly from or to another place
    says: |
      I want to change my route | could I land in Milan rather than Rome | same date but leaving from Manchester | swap SFO for LAX
  flight.cancel.by_passenger:
    aka: call_off_my_trip
    about: the traveller no longer wants to fly
    says: |
      please cancel my flight | I've decided not to go | no changes, just scrap the whole booking | void QX7P2L
  flight.cancelled.by_airline:
    aka: service_axed_rebook
    about: the airline dropped the flight
    says: |
      you cancelled my flight, what now | text says tonight's Oslo service isn't operating, how do I get there | airline scrapped it and I need rebooking on any route | board says CANCELLED help
  flight.missed:
    aka: no_show_options
    about: the traveller did not make it in time
    says: |
      I missed my flight | overslept and it left twenty minutes ago | checked in but got to the gate after it shut | security queue, plane's gone
  flight.status:
    aka: is_it_on_time
    about: live timings
    says: |
      flight status for 432 | has my son's plane from Delhi landed | any delay on the 6pm to Boston | on time?
  flight.standby.earlier:
    aka: same_day_waitlist
    about: try for an earlier departure today
    says: |
      can I go standby on an earlier flight | meeting wrapped up and I'm at the airport four hours ahead, any chance of going sooner | list me for a spare seat on the 2pm | waitlist for the one before mine
  delay.compensation:
    aka: late_arrival_claim
    about: money for arriving late
    says: |
      claim compensation for my delay | we landed five hours behind, I believe you owe 400 euros | want cash not a voucher for last week's late flight | EU261
  delay.meal_voucher:
    aka: food_while_waiting
    about: food during a delay
    says: |
      can I get a meal voucher | been sat at the gate since noon, are you going to feed us | don't need a hotel, just dinner during this delay | food coupons for the wait?
  delay.hotel:
    aka: overnight_accommodation
    about: a bed during a delay
    says: |
      I need a hotel because of the delay | nothing leaves till morning, where are we meant to sleep | is there a voucher for a room tonight | stuck overnight w 2 kids, need beds
  denied_boarding.overbooked:
    aka: bumped_passenger
    about: no room despite a ticket
    says: |
      denied boarding because you overbooked | valid ticket and they told me the plane's full | checked in on time yet they gave my seat away and left me | got bumped
  refund.status:
    aka: money_back_progress
    about: progress of a refund
    says: |
      refund status please | it's been six weeks and the money hasn't come back | I cancelled in March, when am I repaid | still waiting on my $412
  refund.wrong_amount:
    aka: repaid_too_little
    about: a refund was short
    says: |
      my refund is the wrong amount | paid 600 and only 48 came back | you repaid the fare but left out the seat fees | only one of two passengers refunded
  voucher.redeem:
    aka: spend_travel_credit
    about: how to use travel credit
    says: |
      how do I redeem my voucher | got credit from last year and want to put it toward Lisbon | where do I enter the code before it expires | use eCredit
  voucher.not_accepted:
    aka: travel_credit_error
    about: a credit code is rejected
    says: |
      voucher not accepted | checkout says my credit code is invalid | error every time I try to redeem | eCredit wont apply
  voucher.expiry:
    aka: travel_credit_validity
    about: how long credit lasts
    reply: Vouchers last twelve months from issue.
    says: |
      when does my voucher expire | how long have I got to spend that credit | last date to redeem? | eCredit good until when
  passenger.fix_name:
    aka: spelling_correction
    about: correct a name
    says: |
      fix the name on my ticket | it says Jon and my passport says Jonathan | same passenger, just change maiden to married surname | typo, Smtih
  passenger.transfer_ticket:
    aka: give_to_someone_else
    about: let another person fly
    says: |
      can I transfer my ticket | I can't go but my colleague could in my place | put a completely different person's name on it | give my flight to my brother
  passenger.add_infant:
    aka: lap_baby
    about: add a baby
    says: |
      add an infant to my booking | she wasn't born when we booked and now she's coming too | baby on my lap, no seat, how do I include him | 5 month old joining us
  passenger.child_alone:
    aka: unaccompanied_minor
    about: a child flying without an adult
    says: |
      can my child fly alone | sending my 10 year old to his grandma and I'm not going | do staff escort young passengers at the transfer | UM service
  seat.select:
    aka: pick_where_to_sit
    about: choose a seat
    says: |
      select my seat | I like being by the window | no upgrade, just an aisle in economy | 14A if free
  seat.separated_from_family:
    aka: party_split_up
    about: a group is seated apart
    says: |
      I'm seated separately from my family | my six year old is in row 30 and I'm in 8 | check in scattered us all over the plane | why aren't we together
  seat.upgrade_business:
    aka: premium_cabin_move
    about: move to business class
    says: |
      upgrade to business | fourteen hours, I'd pay to lie flat | use my voucher to move up a cabin | bump me to club class
  checkin.opening_time:
    aka: when_can_i_register_online
    about: when check-in opens
    reply: Online check-in opens 48 hours before departure.
    says: |
      when does check-in open | flying Sunday, how soon can I do the online bit | how many hours ahead can I check in for a boarding pass | checkin window
  checkin.failed:
    aka: online_registration_error
    about: check-in gives an error
    says: |
      online check-in failed | enter my passport details and it says see an agent | it's open but the app won't accept me for check in | error 503 checking in
  boarding_pass.resend:
    aka: mobile_barcode_again
    about: get the pass again
    says: |
      resend my boarding pass | deleted the barcode I need at the gate | already checked in, need another copy of the pass | text me the QR again
  meal.special_request:
    aka: dietary_order
    about: order a special meal on board
    says: |
      request a special meal | I don't eat meat, can you note that for the Tokyo leg | kosher food for one passenger please | gluten free onboard
unsupported: |
  my suitcase is broken | where's the lounge | can my cat come in the cabin | pilot training scheme | what aircraft is it | miles didn't post
