intents:
  Create Listing:
    aka: add_new_property
    about: advertise a new place
    says: |
      how do I create a listing | we've done up the barn and want to start taking visitors | I already have photos, want to put my flat on the site | add second property
  Pause Listing:
    aka: snooze_property
    about: hide a place for a while
    says: |
      pause my listing | builders are in indefinitely, hide the cottage until I say | don't delete it, just take it offline for now | snooze ad
  Delete Listing:
    aka: remove_property_forever
    about: remove a place permanently
    says: |
      delete my listing | we've sold the house | not a pause, I want it gone for good | remove Seaview permanently
  Listing Not Visible:
    aka: absent_from_search
    about: a place does not appear in search
    says: |
      my listing isn't visible | friends search our village and we don't come up | I never paused it yet nobody can find the page | published yesterday, not on the map
  Update Photos:
    aka: swap_pictures
    about: change listing pictures
    says: |
      update my photos | people are still seeing the old kitchen in the gallery | change the cover image on my listing | upload new pics
  Change Nightly Rate:
    aka: set_price_per_night
    about: alter the price
    says: |
      change my nightly rate | next door gets 150 and I'm only asking 90, put mine up | raise the price for festival dates | weekends 120
  Set Cleaning Fee:
    aka: turnover_charge
    about: charge guests for cleaning
    says: |
      set a cleaning fee | my housekeeper costs 60 a changeover and I want to pass that on | one-off charge for cleaning on top of the nightly rate | add 40 for turnover
  Set Minimum Stay:
    aka: fewest_nights_rule
    about: require a number of nights
    says: |
      set a minimum stay | sick of one nighters | block bookings shorter than 3 nights | full weeks only in July
  Offer Weekly Discount:
    aka: long_booking_deal
    about: reduce the price for longer stays
    says: |
      I'd like to offer a weekly discount | people who take seven nights should pay a bit less | lower rate for long stays | 10% off 7+ days
  Block Dates:
    aka: mark_unavailable
    about: close certain days
    says: |
      block some dates | we're using the place ourselves over Easter | close 3-9 May on my calendar | no guests xmas week
  Sync Calendar:
    aka: ical_link
    about: share availability with other sites
    says: |
      sync my calendar | I'm on Vrbo too and want the two to talk to each other | automatically block nights sold on other sites | ical url
  Accept Booking Request:
    aka: approve_guest
    about: say yes to a request
    says: |
      accept the booking request | the Dutch couple sound lovely, let them come | I nearly declined but yes, confirm Sam | approve Hannah
  Decline Booking Request:
    aka: turn_guest_down
    about: say no to a request
    says: |
      decline this request | a stag do is asking for June and I don't want them | I won't accept the pending one from Rick | reject enquiry
  Cancel Confirmed Booking:
    aka: host_calls_off_stay
    about: call off an agreed stay
    says: |
      cancel a confirmed booking | pipe burst so the family due Friday can't come | I already accepted but can no longer host them | call off Lee's stay
  Payout Schedule:
    aka: when_hosts_get_paid
    about: when earnings are sent
    reply: Payouts go out a day after check-in.
    says: |
      what's the payout schedule | do I get the money before or after they stay | how soon after a booking are hosts normally paid | paid monthly?
  Payout Missing:
    aka: earnings_not_arrived
    about: earnings have not come
    says: |
      my payout is missing | they left two weeks ago and I haven't seen a cent | was scheduled for the 3rd, never landed | where's my 640
  Payout Too Low:
    aka: earnings_short
    about: earnings were less than expected
    says: |
      payout is too low | dashboard promised 800 and 610 turned up | got paid but one night's worth is missing | you've underpaid me
  Host Commission:
    aka: platform_cut
    about: the share the site keeps
    reply: We keep 3 percent of each booking.
    says: |
      what commission do hosts pay | how big a slice do you lot take | what percent fee comes off each payout | your cut?
  Guest Caused Damage:
    aka: breakage_claim
    about: claim for breakage
    says: |
      a guest damaged my property | red wine all over the sofa and the TV's cracked | beyond cleaning, they burnt the worktop | claim for smashed shower door
  Guest Won't Leave:
    aka: overstaying_occupant
    about: a guest remains after checkout
    says: |
      my guest won't leave | checkout was at 10, it's 4 and he's bolted the door | booking ended yesterday, they're still inside | squatter situation
  Guest Not Responding:
    aka: no_reply_from_visitor
    about: a guest does not answer
    says: |
      guest isn't responding | sent three messages about arrival time, silence | left voicemails for tomorrow's booking, no answer | can't reach Paolo
  Guest Broke House Rules:
    aka: report_violation
    about: a guest is ignoring the rules
    says: |
      guest broke my house rules | doorbell cam shows thirty people and a DJ | no damage but they smoked indoors | sneaked in 2 dogs
  Edit House Rules:
    aka: change_dos_and_donts
    about: change the rules
    says: |
      edit my house rules | from now on I want it to say shoes off and quiet after ten | tell future guests no candles in the listing | allow pets going forward
  Write Guest Review:
    aka: rate_visitor
    about: review a guest
    says: |
      write a review for my guest | they left it spotless and other owners should know | where do I rate the people who just checked out | 5 stars for Mei
  Reply To Review:
    aka: public_response
    about: answer a review
    says: |
      reply to a review | she said it was noisy and I'd like my side shown underneath | leave it up, but let me write a response | answer Tom's comment publicly
  Remove Unfair Review:
    aka: take_down_rating
    about: have a review taken down
    says: |
      remove an unfair review | that one star is pure lies and shouldn't be on my page | delete the rating from the guest who never stayed | revenge feedback, take it down
  Add Co-Host:
    aka: invite_helper
    about: let someone help manage
    says: |
      add a co-host | my sister will run things while I'm abroad and needs access | let my manager accept bookings on her own login | invite Dan to help manage
  Annual Tax Statement:
    aka: yearly_earnings_report
    about: a yearly income summary
    says: |
      I need my annual tax statement | accountant wants everything I earned last year | one document with all 2024 payouts | 1099
unsupported: |
  find me a cabin in Norway | which smart lock is best | does my council require a licence | change my login email | recommend a plumber | how do I become a top host
