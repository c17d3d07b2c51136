intents:
  frame.order_new:
    aka: getPictureFramed
    about: have a flat picture framed
    says: |
      I'd like to order a new frame for a watercolor. | My diploma has been in a tube for six years and I want you to make it ready for the wall. | The quote is fine, go ahead and make the walnut one. | A2 print, thin black moulding, white mat, for Meera Joshi, two of them.
  shadow_box.order:
    aka: displayCaseForObjects
    about: have objects mounted in a deep case
    says: |
      I want to order a shadow box for some keepsakes. | I have my grandfather's medals and cap and want you to mount them together in a case. | A flat frame won't work, please make a deep one for baby shoes. | Signed Lakers jersey, size XL, with two ticket stubs, in a 32 by 40 display.
  canvas.order_stretching:
    aka: putPaintingOnBars
    about: have a loose canvas stretched
    says: |
      I need to order stretching for a canvas. | I brought an oil painting back from Zanzibar rolled up and want it pulled tight on wooden bars. | No frame around it, just gallery wrap the canvas for me. | Unmounted acrylic on cloth, 90 by 120 cm, on 38 mm stretchers please.
  glass.replace:
    aka: reglazeOldFrame
    about: new glass for an existing frame
    says: |
      Can you replace the glass in an old frame of mine? | The cat knocked our wedding photo off the shelf and the front shattered. I need a new pane. | I don't need a new frame, only fresh glass put in it. | Antique 11 by 14 from my aunt, cracked across one corner, please reglaze it.
  order.cancel:
    aka: stopFramingJob
    about: call off an order
    says: |
      Please cancel order F-2716. | I've decided to sell the print, so don't build anything for it. | I don't want to change the moulding, I want to stop the job altogether. | The Bennett map is no longer going ahead, I'll take it back as it is.
  order.status:
    aka: isItReadyYet
    about: progress of an order
    says: |
      What's the status of order F-2650? | I left a Tanjore painting with you on the 3rd and haven't had a call. | Is my shadow box finished and ready to pick up? | Any news on the three botanical prints for Adeleke?
  order.change_moulding:
    aka: differentFrameStyle
    about: change the frame material on an order
    says: |
      Can I change the moulding on my order to oak? | I got home and realized that shiny gold surround will clash with everything. Use plain black wood. | Keep the mat, but I'd like a thinner frame. | For F-2733 go with the 20 mm silver profile, not the 40 mm.
  order.change_mat:
    aka: differentMountBoard
    about: change the card border on an order
    says: |
      I'd like to change the mat on my order to off-white. | The card border around the photo should be wider than I said, about three inches. | The moulding is right, but make the mount gray. | On F-2702 swap the single cream board for a double with navy underneath.
  order.rush:
    aka: needItSooner
    about: speed up an order
    says: |
      Could you rush my order for this Friday? | Her retirement party has been brought forward to the 10th and this is the gift. | I know the turnaround is two weeks, but I'll pay to have it in three days. | The exhibition hangs on Monday, please do F-2760 first.
  consultation.book:
    aka: designAppointment
    about: arrange a visit to choose framing
    says: |
      I'd like to book a design consultation for Saturday. | I have no idea what would suit this etching. Can I sit down with you Tuesday at four? | Before I order, give me an appointment to go through samples. | Mr and Mrs Liu, five pictures to discuss, 19 April at 11.
  consultation.move:
    aka: rescheduleDesignVisit
    about: change an appointment time
    says: |
      Can I move my consultation to next Wednesday? | A meeting has landed on top of our two o'clock. Could I come at five? | Don't cancel my appointment, just make it a day later. | Hannah Weiss, down for the 8th to look at samples, would prefer the 15th.
  consultation.cancel:
    aka: dropDesignVisit
    about: call off an appointment
    says: |
      Please cancel my consultation tomorrow morning. | I've already picked everything online, so I won't be coming in on Thursday. | Keep my order going, but I no longer need the appointment. | Take Osei off your diary for 3 pm on the 12th, no new time needed.
  hanging.book:
    aka: putItOnMyWall
    about: have pictures hung at home
    says: |
      I want to book your hanging service for next week. | It weighs forty pounds and I don't trust myself with a drill. Send someone Friday. | After the delivery, can your man come and fix it above the fireplace? | Nine pictures to go up the stairwell at 30 Grove Park, June 6.
  price.quote:
    aka: estimateForMyPicture
    about: cost of a specific job
    says: |
      Could I have a quote for framing a 24 by 36 poster? | I've got a silk scarf about a metre square. What would you charge to do it? | Before I order a shadow box, what would one for a cricket bat cost? | 42 hotel prints, 50 by 70 cm, in ash. Please send a total.
  price.ready_made:
    aka: offTheShelfCosts
    about: prices of stock frames
    reply: Ready-made frames start at $14.
    says: |
      What are the prices of your ready-made frames? | How much are the ones stacked in your window that I can just take away? | I don't need a custom quote, what do the stock sizes sell for? | Off-the-shelf A4 is how much?
  shop.turnaround:
    aka: usualWait
    about: how long jobs normally take
    reply: Usually ten working days.
    says: |
      What's your normal turnaround at the moment? | If I brought something in today, when would I typically get it back? | Without a rush fee, how long does stretching take? | Generally how many days you take for one photo?
  shop.hours:
    aka: openingTimes
    about: when the shop is open
    says: |
      What are the shop's hours on Saturday? | I can't leave the office until 5:30. Will I make it before you lock up? | My order is ready, how early can I come tomorrow? | Are you open on Labor Day?
  shop.location:
    aka: whereAreYou
    about: where the shop is
    says: |
      Where is your shop located? | I'm carrying a huge painting down Church Street and can't spot you. | What address do I come to for my consultation? | Are you still next to the post office or have you shifted?
  shop.delivery_area:
    aka: placesWeDeliver
    about: where finished work can be delivered
    says: |
      Is Westfield in your delivery area? | It won't fit in my car and I live twenty miles out. Does your van go that far? | I'm nowhere near your location, can you send to Oregon? | Do you drop off in Gurgaon side also?
  shop.payment_methods:
    aka: cashOrCard
    about: accepted ways to pay
    reply: We take cash and all cards.
    says: |
      What payment methods does the shop take? | I've left my purse at home. Can I tap with my phone? | Can I pay for the order by check at pickup? | Is Amex okay for the $340?
  glass.uv_protection:
    aka: stopFading
    about: glazing that guards against light damage
    says: |
      Do you offer glass with UV protection? | It'll be on a wall that gets sun all afternoon. How do I keep it from fading? | Glare doesn't bother me, but which option stops the ink bleaching? | Will my Ali autograph be safe from daylight behind your glazing?
  glass.anti_glare:
    aka: nonReflectiveOption
    about: glazing that cuts reflections
    reply: Yes, we stock non-reflective glass.
    says: |
      Do you have anti-glare glass? | It's going opposite a window and I don't want to see myself in it. | I'm not worried about UV, only about reflections from the lamps. | Is there a matte kind that doesn't shine under tube lights?
  damage.in_delivery:
    aka: arrivedBroken
    about: a finished job was harmed in transit
    says: |
      My frame was damaged in delivery this morning. | I heard tinkling when the courier put the box down, and sure enough it's smashed. | The artwork is safe, but it arrived with one corner crushed. | F-2688 came off your van with a long scrape down the left side.
  damage.to_artwork:
    aka: youHarmedMyOriginal
    about: the shop damaged the customer's picture
    says: |
      My artwork has been damaged while it was in your shop. | There's a crease across my mother's portrait that wasn't there when I handed it over. | The frame is lovely, but somebody trimmed the signature off the print. | My 1962 lithograph came back with glue marks and a tear at the top.
  complaint.wrong_size:
    aka: dimensionsAreOff
    about: made to the wrong measurements
    says: |
      You made my frame the wrong size. | I asked for 60 cm across to fit the alcove and this is 70. | The moulding is what I chose, but it's an inch too small for my picture. | F-2671 should be 16 by 20 and it measures 18 by 24.
  complaint.dust_under_glass:
    aka: debrisTrappedInside
    about: dirt sealed in the frame
    says: |
      I have to complain, there is dust under the glass. | There's a hair trapped right across the bride's face and I can't wipe it off. | Nothing is damaged, but you've sealed black specks and a thumbprint inside. | I paid $260 for F-2695 and there's a dead gnat in it.
  complaint.picture_slipped:
    aka: printDroppedInMount
    about: the picture has shifted in its frame
    says: |
      The picture has slipped inside the frame you made. | After a month on the wall the photo has slid down and sits at an angle. | The hanging is level, but the print has dropped behind the mat. | The certificate from F-2590 has come unstuck at the top and is sagging.
  artwork.storage_limit:
    aka: howLongYouKeepIt
    about: how long uncollected work is kept
    reply: We keep finished work for 90 days.
    says: |
      Is there a limit on how long you'll store finished artwork? | I'm overseas until November. Can it stay with you till then? | I know my order's done, but what's the last day to collect it? | What happens to pictures nobody comes for after three months?
unsupported: |
  Can you tell me if my painting is genuine? | Do you take passport photos? | Would you sell my art in your window? | Do you stock oil paints and brushes? | Can you fix the frames of my glasses? | Do you know a good portrait artist?
