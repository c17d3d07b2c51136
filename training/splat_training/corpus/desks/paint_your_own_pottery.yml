intents:
  painting_table.book:
    aka: reserveSeatsToPaint
    about: reserve a table for painting pottery
    says: |
      I'd like to book a painting table for four on Sunday at 2. | My niece is visiting on the 18th and we want to come decorate some mugs around eleven. | It's not a party, just save two seats for me and Mom on Friday. | Adeyemi, three adults and one child, 7 June, 10:30, to paint plates.
  wheel_lesson.book:
    aka: throwingClassSignup
    about: reserve a lesson on the wheel
    says: |
      Can I book a wheel lesson for next Thursday evening? | I have always wanted to throw my own bowl from wet clay. Put me down for Saturday. | We've done the painting before, this time sign us up to learn throwing. | Two places with Marta on March 9 at 6 pm, both total beginners at the wheel.
  kids_party.book:
    aka: childrensBirthdayReservation
    about: reserve a children's party
    says: |
      I want to book a kids' party for October 14 in the afternoon. | Zoe turns eight on the 3rd and she wants to celebrate at your place with ten friends. | We need more than a table, please hold the back room for my son's birthday. | Twelve six-year-olds, unicorn theme, Saturday 21st at 1, we'll bring the cake.
  booking.cancel:
    aka: dropReservation
    about: call off a visit
    says: |
      Please cancel my booking for tomorrow, reference PB-4410. | Both twins have chickenpox, so we won't be coming and you can give our seats away. | Scrap my wheel lesson on the 12th, I don't want another date. | The Hendersons won't make it Saturday at 3 after all. Take us off the list.
  booking.move:
    aka: rescheduleVisit
    about: change a visit's day or time
    says: |
      Could I move my booking from Tuesday to Friday at the same time? | Soccer practice now clashes with our ten o'clock. Would two o'clock be possible instead? | I'd hate to cancel, so can the party go to the following weekend? | PB-3928 is for 5 May but my flight lands on the 6th, we need the 7th.
  booking.change_headcount:
    aka: moreOrFewerPeople
    about: alter the number coming
    says: |
      I need to change the headcount on our booking from six to nine. | My sister and her boyfriend have decided to tag along on Sunday. | Cancel just one of the seats, the other three of us are still coming. | Only 8 children have replied for Maya's birthday, not the 14 I told you.
  dinner_set.order:
    aka: buyStudioTableware
    about: order the studio's standard tableware
    says: |
      I would like to order the speckled dinner set for six people. | We've just redone the kitchen and I'll take eight of your blue plates with bowls to match. | Nothing custom, just the standard twelve-piece set from your shelf, sent to Dayton. | 4 dinner plates 27 cm and 4 side plates in Moss Green, for Priya Nair.
  custom_work.quote:
    aka: commissionEstimate
    about: cost of a specially made piece
    says: |
      Can I get a quote for a custom serving platter with our wedding date? | I run a cafe and need sixty cups stamped with our logo. What would that run me? | What price would you put on making a one-off urn about ten inches tall? | 40 hand-lettered tiles, 15 by 15 cm, needed by August. Please send an estimate.
  session.prices:
    aka: costOfAVisit
    about: what painting or lessons cost
    reply: Painting starts at $15, lessons at $55.
    says: |
      What are your prices for a painting session? | I've got about fifty dollars for me and two kids. Will that cover an afternoon? | How much is one wheel lesson per person? | Is there a studio fee on top of the mug, and how much?
  order.cancel:
    aka: stopTablewarePurchase
    about: call off an order of goods
    says: |
      Please cancel order 20817 for the four pasta bowls. | My aunt already bought the couple the same plates, so don't make the ones I asked for. | Keep my table booking, but I no longer want the dinner set. | I bought that teapot on your site by mistake ten minutes ago, undo it please.
  firing.status:
    aka: isMyPieceReady
    about: whether a piece is out of the kiln
    says: |
      What's the firing status of the vase I left on April 2? | My son asks every morning about his green dinosaur. Can we come and get it yet? | Before I drive over to your location, is ticket 662 finished? | We did two mugs last Saturday under Kowalski and haven't had a text.
  firing.turnaround:
    aka: usualKilnWait
    about: how long firing normally takes
    reply: Pieces are ready in seven days.
    says: |
      What is the usual turnaround for firing? | If we came in on the 10th, would we have things back by Mother's Day? | I haven't booked yet. Is the kiln a matter of hours or days? | Do people take their pot home same day or they must wait?
  firing.rush_request:
    aka: expediteMyPiece
    about: asks for a piece to be fired sooner
    says: |
      Could you rush the firing on ticket 781? I'll pay extra. | We fly home to Lagos on Wednesday, so please put our bowls in tonight's load. | I know the turnaround is a week, but I need mine by Friday. | Grandpa's birthday is in two days, any way to bump Liam's mug up the line?
  firing.outside_work:
    aka: kilnSpaceForHomePotters
    about: firing things made elsewhere
    says: |
      Do you fire outside work that wasn't made in your studio? | I make little sculptures in my garage but have no kiln. Could I use yours? | I don't need a lesson, only shelf space for twelve pots I threw at home. | Our school has 30 cone 04 pinch pots, can we bring them to be bisqued?
  shipping.track:
    aka: whereIsMyParcel
    about: progress of a shipped box
    says: |
      Can you track the shipment for order 19954? | You mailed our plates nine days ago and nothing has turned up. | I know the firing is done and it was sent, but where is the box now? | The UPS number you gave me for Chen in Tucson hasn't updated since Monday.
  shipping.area:
    aka: placesWeDeliverTo
    about: where pieces can be sent
    says: |
      Which areas do you ship finished pieces to? | We're only here on vacation and live in Ontario. Can things be sent that far? | If I order a dinner set, do you deliver to Hawaii? | Is posting to Germany possible or only inside the country?
  shipping.arrived_broken:
    aka: smashedInTransit
    about: goods damaged in the mail
    says: |
      Order 20133 arrived broken, two of the six plates are in pieces. | The box rattled when the mailman handed it over and the teapot has no spout. | The glaze is lovely but the bowl got chipped on its way to me. | Courier left a crushed carton today and my 12 inch platter is in three parts.
  piece.cracked_in_kiln:
    aka: splitDuringFiring
    about: a piece came out of the kiln damaged
    says: |
      My bowl cracked in the kiln, what can be done about it? | It was perfect when I left it with you, and at pickup there was a split right down the side. | Your text says my mug lost its handle during firing. What now? | Ticket 540, the elephant, came out of the oven with its base blown off.
  piece.glaze_complaint:
    aka: badColourFinish
    about: unhappy with colours or surface
    says: |
      I'm unhappy with the glaze on my plate, it is full of bubbles. | I chose bright red and it has come out a muddy brown. | Nothing is cracked, but the lettering ran and the surface feels like sandpaper. | Two hours on that Totoro cup and now it's all streaky and cloudy. So disappointed.
  piece.given_wrong_one:
    aka: someoneElsesPottery
    about: took home another person's item
    says: |
      I was given the wrong piece when I collected yesterday. | I unwrapped it at home and it says Olivia underneath. We don't have an Olivia. | This is nicely painted but it's a cat, and my son did a rocket. | The bag has my number, 318, but the jug inside is not mine.
  piece.holding_period:
    aka: collectionDeadline
    about: how long finished items are kept
    reply: We keep finished pieces for 60 days.
    says: |
      How long do you hold finished pieces before getting rid of them? | I got the text but I'm abroad until September. Will it still be there? | I know the firing is done, what's the last day I can collect? | Is there a cutoff after which unclaimed mugs get donated?
  piece.dishwasher_safe:
    aka: washingAndCare
    about: how to clean finished pottery
    reply: Hand washing keeps the colours best.
    says: |
      Are the finished pieces dishwasher safe? | I hate doing dishes by hand. Will the machine ruin my new mug? | Will the glaze hold up on a hot rinse cycle? | Can the blue bowls go in my Bosch with everything else?
  studio.hours:
    aka: openingTimes
    about: when the studio is open
    says: |
      What hours is the studio open on Sundays? | I can't get away from work before 6:30. Will the door be locked by then? | My piece is ready, so until what time can I come today? | Are you guys open July 4th?
  studio.location:
    aka: howToFindUs
    about: address and directions
    says: |
      Where is the studio located exactly? | We're on Main Street outside the pharmacy and can't see you anywhere. | I have a booking at three, what address do I give the cab? | Which bus stop is nearest to your shop?
  studio.payment_methods:
    aka: cashOrCard
    about: accepted ways to pay
    reply: Cash and all major cards.
    says: |
      What payment methods does the studio take? | I never carry a wallet these days. Can I just tap my phone? | The prices are fine, but do you accept American Express? | My teenager is coming alone with two twenties, is cash alright?
  staff.complaint:
    aka: poorServiceFromEmployee
    about: unhappy with how staff behaved
    says: |
      I want to make a complaint about a member of staff on Saturday. | The woman at the counter snapped at my five-year-old and made him cry. | Our wheel teacher spent the entire lesson on his phone and ignored us. | Kyle rolled his eyes at my accent on 12 May and I want the owner to know.
  gift_voucher.buy:
    aka: purchasePresentCertificate
    about: get a voucher for someone
    says: |
      I'd like to buy a $60 gift voucher for my sister. | My coworker is retiring and I want to treat her to a visit whenever she chooses. | Can I pay for a wheel lesson as a present and leave the date open? | Two certificates of 25 each, made out to Amara and Chidi please.
  gift_voucher.not_working:
    aka: certificateCodeRejected
    about: a voucher is refused
    says: |
      My gift voucher is not working at checkout. | I typed the code from my Christmas present three times and it says invalid. | I'm trying to book a table and the site claims my certificate was already used. | CLAY-88K2 should have $40 on it but shows zero.
unsupported: |
  Can you tell me what my grandmother's antique vase is worth? | I think I left my umbrella there yesterday. | Do you have any part-time jobs? | Which kiln brand should I buy for home? | Do you teach glass blowing as well? | Would you donate a prize to our school raffle?
