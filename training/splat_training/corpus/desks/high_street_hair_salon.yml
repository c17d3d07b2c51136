intents:
  book_haircut:
    aka: newTrimAppointment
    about: wants an appointment for a cut
    says: |
      I'd like to book a haircut for Friday | my fringe is in my eyes and the ends are a mess, can someone fit me in | no colour this time, just put me down for a cut | short back and sides tmrw pls
  book_colour:
    aka: scheduleDyeSession
    about: wants an appointment for dye or highlights
    says: |
      Can I book in for a colour next week? | The greys are coming through again and I need them gone by the 14th. | had my haircut last week, now I want to come in for highlights | balayage, any saturday in may
  book_bridal_styling:
    aka: weddingHairRequest
    about: wants hair done for a wedding day
    says: |
      looking to book bridal hair | I'm getting married on 6 June and need someone to put my hair up that morning | No haircut needed, just updos for the bride and three bridesmaids | can u do me and my maid of honour before the ceremony
  cancel_appointment:
    aka: dropVisit
    about: calls off a visit without a new date
    says: |
      Please cancel my appointment on Tuesday | we won't be needing the slot after all | I booked a colour for the 9th but take me off, I've changed my mind | Not coming tomorrow. Give my 3pm to someone else.
  move_appointment:
    aka: rescheduleVisit
    about: wants the same visit at another time
    says: |
      can i move my appointment to thursday | Work's put a meeting right on top of my 2 o'clock. Could I come at five instead? | I don't want to cancel, just push it back a week | swap sat for mon?
  check_appointment_time:
    aka: whenIsMyVisit
    about: asks when an existing booking is
    says: |
      What time is my appointment? | lost the little card you wrote it on, was it the 12th or the 13th | remind me when I'm booked for my haircut | am i down for 10 or half 10
  running_late:
    aka: clientDelayed
    about: is on the way but will not be on time
    says: |
      I'm running about ten minutes late | bus hasn't turned up, I'll be with you by quarter past | Don't cancel me! Nearly there, just stuck at the lights | omw 5 mins
  join_waiting_list:
    aka: notifyIfSlotFrees
    about: wants to be told if a space opens up
    says: |
      Put me on the waiting list for Saturday | I know you're full before Christmas but text me if anyone drops out | if someone cancels could I have their appointment | standby for Jo this week please
  haircut_price:
    aka: trimCost
    about: what a cut costs
    says: |
      How much is a haircut? | would thirty quid cover a couple of inches off | what do you charge for just the cut without any colour | skin fade price
  colour_price:
    aka: dyeCost
    about: what colouring costs
    says: |
      what are your prices for colour | Thinking of going blonde and need to know how much to save up. | I know what the haircut is, how much more for a tint? | half head foils £?
  colour_duration:
    aka: howLongDyeTakes
    about: how long a colour visit lasts
    reply: Allow two to three hours.
    says: |
      How long does a colour take? | if you start my roots at noon will I make the school run | price is fine, but how many hours am I in the chair for highlights | full bleach, is that an all afternoon job
  colour_went_wrong:
    aka: dyeResultComplaint
    about: unhappy with the shade they got
    says: |
      The colour you did yesterday has come out wrong | I asked for ash and I look like a carrot | haircut's lovely but the dye is all patchy at the back | Two washes and it's gone green. I paid £120 for this.
  haircut_went_wrong:
    aka: badTrimComplaint
    about: unhappy with the cut they got
    says: |
      I'm really unhappy with my haircut | got home and the left side is an inch longer than the right | No problem with the colour, but she took far too much off | my layers look hacked
  book_patch_test:
    aka: arrangeAllergyCheck
    about: wants to come in for the skin test
    says: |
      I need to book a patch test | when can I pop in for the dab behind the ear | my colour is on Friday so can I do the skin test Wednesday | allergy test today at 4 ok?
  why_patch_test:
    aka: allergyCheckReason
    about: questions the need for the skin test
    reply: Dye allergies can start at any time.
    says: |
      Why do I need a patch test? | I've dyed it for twenty years with no trouble, so what's the point of the extra trip | why can't I book colour without being tested first | skin test again?? what for
  report_scalp_reaction:
    aka: irritationAfterTreatment
    about: skin is sore after a treatment
    says: |
      I've had a reaction on my scalp since my visit | head's been burning all night and there are blisters along my hairline | the patch test was fine but after the full dye I'm covered in a rash | itchy + swollen ears since u did my roots
  change_stylist:
    aka: switchHairdresser
    about: wants someone else to do their hair
    says: |
      Can I change to a different stylist? | Nothing against Kelly but I'd rather have someone else next time | don't move the appointment, just put me with Marco instead | anyone but dan please
  stylist_working_days:
    aka: hairdresserRota
    about: when a particular stylist is in
    says: |
      Which days does my stylist work? | is Priya back from maternity yet | I know your opening hours, but is Tom in on Mondays | jo in this wk?
  deposit_amount:
    aka: upfrontPaymentSize
    about: how much is due in advance
    reply: We take twenty pounds when you book.
    says: |
      How much is the deposit? | what do I have to put down to hold the chair | do you take the full price when I book or only part | is it 20 or 50 upfront
  deposit_refund:
    aka: returnUpfrontPayment
    about: wants the advance payment back
    says: |
      I'd like my deposit refunded | you called it off, not me, and you've still got my £20 | cancelled a week ahead so please send back what I prepaid | booking fee back pls
  dispute_no_show_fee:
    aka: contestMissedVisitCharge
    about: objects to a charge for not turning up
    says: |
      I want to dispute this no-show fee | You've billed me for not turning up but I was there and the door was locked | I did cancel, by voicemail, so why the missed appointment charge | £25 for missing it when I was in A&E is not on
  buy_gift_voucher:
    aka: purchasePresentCard
    about: wants to buy a voucher for someone
    says: |
      Can I buy a gift voucher? | mum turns 60 and I'd like to treat her to something with you, she can pick the day | want to give my sister a haircut as a present | one £50 gift card please
  gift_voucher_expired:
    aka: presentCardOutOfDate
    about: has a voucher that is past its date
    says: |
      My gift voucher has expired, can I still use it | found last year's birthday present from you in a drawer and it says valid until March | my son bought me a voucher and it ran out before I could book | card's 2 weeks out of date, any leeway
  opening_hours:
    aka: whenOpen
    about: when the salon is open
    reply: Tuesday to Saturday, nine until six.
    says: |
      What are your opening hours? | will anyone still be there if I come by after six | do you have a late night during the week | sundays?
  salon_location:
    aka: addressAndDirections
    about: where the salon is
    says: |
      Where is the salon? | I'm outside Greggs and can't see your sign anywhere | got an appointment next week, which street are you on | postcode pls
  parking_options:
    aka: whereToLeaveCar
    about: where clients can park
    reply: There is a free car park behind us.
    says: |
      Is there parking nearby? | I'll be driving and it's all double yellows round you | does the salon have its own spaces | nearest multi storey
  left_item_behind:
    aka: lostProperty
    about: forgot a belonging at the salon
    says: |
      I think I left my scarf behind | took my earrings out at the basin and came home without them | after my haircut did anyone hand in some glasses | blue umbrella, by the door, still there?
  stop_marketing_texts:
    aka: unsubscribeOffers
    about: wants no more promotions
    says: |
      Stop sending me marketing texts | I moved to Leeds two years ago and my phone still pings with your deals | keep the appointment reminders but no more offers | unsubscribe
unsupported: |
  do you do gel nails | are you taking on apprentices | which shampoo is best for curls | can I donate my ponytail to charity | is there wifi | I'd like to rent a chair from you
