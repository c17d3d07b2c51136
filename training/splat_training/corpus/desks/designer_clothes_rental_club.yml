intents:
  reserve-item:
    aka: bookGarment
    about: booking a piece for a date
    says: |
      I want to reserve the green silk gown for June 8. | My cousin is getting married on the 14th and I need that Zimmermann set aside. | Please book the navy blazer as my next rental. | hold the red jumpsuit for me next weekend
  cancel-reservation:
    aka: dropBooking
    about: calling off a booked piece
    says: |
      Please cancel my reservation for the sequin dress. | The gala has been called off, so don't send the gown. | Keep my membership, I only want to drop Friday's booking. | no longer need the tux i booked
  extend-rental:
    aka: keepLonger
    about: keeping a piece for more days
    says: |
      Can I extend my rental by four days? | My trip got longer and I'd like the coat until Tuesday. | I don't want a late fee, so please push my due date back. | one more week with the Ganni skirt pls
  buy-item:
    aka: keepForever
    about: purchasing a rented piece
    says: |
      Can I buy the item I have at home? | I'm in love with this jacket and never want to give it back. | Rather than return the dress, I'd like to own it. | purchase the Staud bag im renting
  item-limit:
    aka: piecesAtOnce
    about: how many pieces may be out together
    reply: Four pieces at a time.
    says: |
      What's the limit on items I can have at once? | I have a five day wedding in Jaipur. Can I take seven outfits together? | How many pieces fit in one swap on my plan? | it wont let me put a fifth dress in the bag
  swap-limit:
    aka: exchangesPerMonth
    about: how often the box can be exchanged
    reply: Two swaps a month.
    says: |
      Is there a limit to how many swaps I get a month? | I'd like a fresh box every single week, is that allowed? | How often may I trade my items for new ones? | already changed boxes twice in May, do i get a third
  item-too-small:
    aka: tightFit
    about: the piece is too tight
    says: |
      The dress I received is too small for me. | I can't get the zipper past my ribs and the party is tomorrow. | Nothing wrong with the label, it's the 10 I chose, but I can barely breathe. | trousers wont go over my hips
  item-too-big:
    aka: looseFit
    about: the piece is too loose
    says: |
      This blazer is much too big on me. | The straps keep sliding off and there's room for two of me inside. | I ordered a small and I'm still swimming in it. | waist is so loose it falls down
  wrong-item:
    aka: differentGarmentSent
    about: a different piece was sent
    says: |
      You have sent me the wrong item. | I chose a black gown and I am looking at a yellow romper. | The bag arrived on time but this is somebody else's jacket. | ordered Reformation, got Free People
  item-missing:
    aka: boxIncomplete
    about: a piece is absent from the box
    says: |
      One item is missing from my box. | The slip lists four pieces but I count only three. | Delivery came today, only the belt wasn't in it. | got the top but no matching skirt
  arrived-dirty:
    aka: uncleanOnReceipt
    about: the piece came unclean
    says: |
      The blouse arrived dirty, with makeup on the collar. | I just unpacked it and it smells of another person's sweat. | It isn't damaged but it clearly wasn't washed before you sent it. | cat hair all over the coat straight out of the bag
  arrived-damaged:
    aka: brokenOnReceipt
    about: the piece came torn or broken
    says: |
      My dress arrived damaged, the seam is split. | I took it out of the packaging and two buttons were already hanging off. | Don't charge me a fee, the hole was there when I opened it. | zip was broken before i even tried it on
  accidental-stain:
    aka: memberSpill
    about: the member spilled something
    reply: Send it back unwashed.
    says: |
      I accidentally stained the skirt, what should I do? | Somebody knocked red wine all over me at the reception. | It arrived clean but now it's dirty from my jollof, sorry. | got turmeric on the white kurta
  damage-fee:
    aka: repairCharge
    about: the charge for harm to a piece
    says: |
      How much is the damage fee if something rips? | There's $45 on my statement marked repair, what is that? | Would I have to pay for a stain that doesn't come out? | what do u charge for a torn hem
  late-fee:
    aka: overdueCharge
    about: the charge for returning after the due date
    reply: It is $10 a day.
    says: |
      What is the late fee per day? | I sent it back three days after the due date. What will that cost me? | Why was I billed $30 for an overdue return? | penalty for missing the deadline?
  delivery-fee:
    aka: shippingCharge
    about: the charge for shipping a box
    reply: Standard shipping is free.
    says: |
      Is there a delivery fee on each box? | I live in Hawaii. Do I pay extra to get the clothes here? | Does the membership cover shipping or is it billed separately? | how much is next day courier
  delivery-late:
    aka: boxOverdue
    about: the box has not come on time
    says: |
      My delivery is late, it was due yesterday. | The dinner is in five hours and I still have nothing to wear from you. | I paid the express fee and the box is still in Ohio. | no sign of my order, was promised monday
  change-delivery-address:
    aka: shipElsewhere
    about: sending the box to another place
    says: |
      I need to change the delivery address on my order. | I'll be at the Marriott that week, so send it there instead. | Same reservation, but ship it to my office please. | moved house, new place is 14 Elm Road
  return-label:
    aka: prepaidSticker
    about: getting a label for sending back
    says: |
      Can you email me a new return label? | I threw out the prepaid sticker along with the packaging. | I'm not asking for a pickup, I just need the barcode to print. | nothing in the bag to stick on for sending back
  return-pickup:
    aka: homeCollection
    about: having a return collected
    says: |
      I'd like to schedule a pickup for my return. | I have no car, could someone come to my door for the bag? | The label is on and it's ready, send the courier on Monday. | collect the clothes from my flat tmrw
  return-not-registered:
    aka: sentBackStillShowing
    about: a returned piece is still shown as out
    says: |
      My return has not been registered in the app. | I dropped the bag at UPS nine days ago and you say I still have it. | The pickup happened last week yet the dresses show as at home. | why the reminders, i already sent it all back
  membership-cost:
    aka: planPricing
    about: price of the plans
    reply: Plans start at $79 a month.
    says: |
      What does the membership cost per month? | I'm thinking about joining. What would I be paying? | How much is the plan with the eight item limit? | your monthly rates please
  pause-membership:
    aka: takeABreak
    about: a temporary break
    says: |
      I would like to pause my membership for two months. | I'm on maternity leave till spring and will want clothes again after that. | Can I skip January without having to cancel? | freeze my plan for a bit
  resume-membership:
    aka: endBreak
    about: restarting after a break
    says: |
      How do I resume my membership? | I'm back at the office next week and ready for boxes again. | Please end my pause early, starting today. | unfreeze me
  cancel-membership:
    aka: quitClub
    about: leaving for good
    says: |
      Cancel my membership before the next billing date. | I work from home permanently now, so I am done with the club. | A pause won't help, I want out completely. | end my subscription pls
  deposit-reason:
    aka: whySecurityHold
    about: why a deposit is taken
    reply: It covers unreturned designer pieces.
    says: |
      Why do you need a deposit from me? | I already pay monthly, so what is the $200 hold for? | I know there's a refund later, but why take security money at all? | purpose of the upfront bond?
  deposit-refund:
    aka: releaseSecurityHold
    about: getting the deposit back
    says: |
      When will my deposit be refunded? | You've had the Chanel back for two weeks and still hold my $200. | There was no damage, so kindly release the security amount. | want my bond back
  charged-twice:
    aka: duplicateBilling
    about: the same payment was taken two times
    says: |
      I was charged twice this month. | My statement has two identical $79 lines from you on the same day. | The membership payment went out on the 1st and again on the 2nd. | double billed for one gown
unsupported: |
  Can I sell you my own dresses? | What shoes go with a teal gown? | Do you carry children's clothes? | I'm a designer and want to partner with you | is there a showroom in Atlanta | Do you sell gift cards?
