intents:
  book-public-sailing:
    aka: buyTripTickets
    about: reserve places on a scheduled trip
    says: |
      I'd like to book two adults on the public sailing this Friday at 9. | We're in town on July 8 and want to go see the humpbacks, so save us four spots. | We don't need a private boat, just three seats on the regular afternoon run. | Sharma family, 2 adults and kids aged 7 and 11, August 15, morning departure.
  book-private-charter:
    aka: reserveWholeBoat
    about: reserve the boat for one party
    says: |
      We want to book a private charter for June 21. | I'm proposing on the 3rd and want nobody else aboard but us and the crew. Lock it in. | Your quote works for us, please hold the whole vessel for that Saturday. | Reserve the Sea Lark exclusively for Brightwell Inc, 28 staff, September 12 at 1.
  charter-quote:
    aka: wholeBoatEstimate
    about: cost of hiring the whole boat
    says: |
      Could you give me a charter quote for 20 people for half a day? | What would it cost to have the boat all to ourselves for Dad's retirement? | I've seen the ticket prices, but I need a figure for taking the entire vessel. | Film crew of six, dawn to dusk, May 4 and 5. Please send an estimate.
  ticket-prices:
    aka: faresPerPerson
    about: cost of seats on scheduled trips
    reply: Adults are $68 and children $42.
    says: |
      What are the ticket prices for adults and children? | There are five of us and I'm trying to budget. What does each person pay? | Is the sunset sailing more expensive than the morning one? | How much for a senior of 72 years?
  cancel-reservation:
    aka: giveUpOurSeats
    about: customer calls off their trip
    says: |
      Please cancel reservation WW-8841 for tomorrow. | Our road trip has fallen through and we won't be on the coast at all. | I don't want to move to another sailing, just release our seats. | Nakamura, party of three on the 19th, we are no longer coming.
  move-to-another-sailing:
    aka: rescheduleTrip
    about: switch day or time
    says: |
      Can you move us to another sailing, preferably Sunday morning? | Our train gets in at 9:40, so we'll never make the ten o'clock. Is the two o'clock possible? | Rather than cancel, could we go on Thursday? | I clicked 6 July by mistake on WW-9022, it should be 7 June.
  add-passenger:
    aka: oneMoreSeat
    about: add people to an existing booking
    says: |
      I need to add a passenger to my booking for Saturday. | My mother-in-law has decided she'd like to come with us after all. | Keep the same sailing, but make it six tickets and not four. | Please put Diego, age 9, on WW-7730 with the rest of us.
  is-trip-going-ahead:
    aka: departureStatus
    about: whether a booked trip will run
    says: |
      Is today's 1 pm trip still going ahead? | We have a two-hour drive and the sea looks rough on the webcam. Should we set off? | Has the captain cancelled tomorrow morning, or are we sailing? | You needed ten people minimum for the 14th. Is it confirmed now?
  refund-status:
    aka: moneyNotBackYet
    about: progress of a promised refund
    says: |
      What's the status of my refund for WW-6518? | You called off our trip on May 2 and the $272 still hasn't come back. | I cancelled three weeks ago and was told five days. Where is my money? | Has the repayment to Mrs Oyelaran been sent out yet?
  departure-times:
    aka: dailySchedule
    about: when boats leave
    reply: Boats leave at 9, 1 and 5.
    says: |
      What are your departure times in August? | We have a toddler who naps at noon. When does the first boat go out? | Is there a sailing after four on weekdays? | Please send the timetable for Sundays.
  ticket-office-hours:
    aka: kioskOpeningTimes
    about: when the booth is staffed
    says: |
      What hours is the ticket office open? | I'd like to stop by your booth tonight around seven. Will anybody be in it? | I know the departure times, but how early does the front desk open? | Is your kiosk staffed on Mondays in winter?
  boarding-location:
    aka: whereToMeet
    about: where the boat leaves from
    says: |
      Where is the boarding location for the morning trip? | We're at the harbor and there are three different piers. Which one is yours? | We've found parking, now where do we go to get on the boat? | What address should I put in Uber to reach the Sea Lark?
  parking-nearby:
    aka: whereToLeaveCar
    about: parking for passengers
    says: |
      Is there any parking near the dock? | We're coming in a 28 foot RV. Where can it stay while we're out? | How far from the boarding point can I leave my car? | Are the meters on Wharf Street good for four hours?
  hotel-pickup-area:
    aka: shuttleCoverage
    about: which places the shuttle serves
    says: |
      Is the Seaview Inn inside your hotel pickup area? | We have no car and we're staying in Carmel. Does your van come out there? | Which towns does the shuttle to the boarding point cover? | Our Airbnb is 12 km south, can you collect guests from so far?
  payment-methods:
    aka: cardsOrCash
    about: accepted ways to pay
    reply: We accept cash and major cards.
    says: |
      What payment methods do you take at the dock? | I am visiting from India and have only a RuPay card. Will it work? | Can I pay for the tickets in cash on the day? | Do you take Discover or traveler's checks?
  recent-sightings:
    aka: whatWasSeenLately
    about: animals seen in the last few days
    says: |
      Have there been any recent sightings of orcas? | I'm deciding about tomorrow. What did this morning's boat come across? | I know it's the season, but have the blues actually shown up this week? | Did yesterday's 1 pm group get any breaching?
  best-season:
    aka: whichMonthToCome
    about: best time of year
    reply: May to October is best.
    says: |
      What is the best season for seeing gray whales? | We can take our vacation any time next year. When would you come? | Are sightings generally better in April or in September? | In which months do the mothers pass with their calves?
  claim-no-whale-guarantee:
    aka: freeRetryVoucher
    about: claim a free trip after seeing none
    says: |
      I'd like to claim on the guarantee since we saw no whales on Tuesday. | Three hours out and nothing but seagulls. The captain said we could go again for free. | We had zero sightings, so how do I get my complimentary ticket? | WW-8107, 11 April, not a single spout. Please issue our four return passes.
  seasickness-advice:
    aka: avoidingNausea
    about: how to avoid feeling ill aboard
    says: |
      Do you have any advice for avoiding seasickness? | My wife turns green on ferries. Where should she sit? | How long before departure should I take Dramamine? | I am fearing I will vomit on the boat, what can help?
  what-to-wear:
    aka: clothingTips
    about: suitable clothes
    reply: Bring layers and flat shoes.
    says: |
      What should we wear on the boat in June? | I only packed shorts and sandals. Am I going to freeze out there? | For the sunset sailing, do I need a waterproof jacket? | Is a saree practical on deck or better trousers?
  minimum-age:
    aka: babiesAllowed
    about: how young passengers may be
    says: |
      Is there a minimum age for children on your trips? | Our daughter will be fourteen months in July. Can she come aboard? | Before I add him as a passenger, is three too young for the fast boat? | Are newborns permitted if they are in a carrier?
  wheelchair-access:
    aka: stepFreeBoarding
    about: access for people with limited mobility
    says: |
      Does the boat have wheelchair access? | My dad can't manage stairs and uses a mobility scooter. Could he get on? | Is there a ramp at boarding, or is it a ladder? | My power chair is 27 inches wide, will it pass along the gangway?
  running-late:
    aka: delayedOnTheWay
    about: passenger will arrive late
    says: |
      We're running late for the nine o'clock, about ten minutes away. | There's a crash on Highway 1 and we're crawling. Please don't leave without us! | We're just parking now, can the captain hold on two minutes? | Fischer, party of 5, our taxi only came now, we reach at 12:58.
  order-trip-photos:
    aka: buyCrewPictures
    about: buy pictures the crew took
    says: |
      I'd like to order the photos from our trip on August 3. | Your naturalist caught that breach with her big lens and I'd love to buy a copy. | My phone missed every sighting, can I purchase the crew's shots? | One 16 by 20 print of the tail from Sunday's 9 am, please.
  lost-item-on-board:
    aka: leftSomethingBehind
    about: belongings left on the boat
    says: |
      I lost an item on board yesterday, a gray North Face fleece. | We got back to the hotel and my son's backpack isn't with us. Is it under the bench? | Did the crew find a camera lens after the afternoon sailing? | Ray-Bans in a brown case, upper deck, 22 July. Anyone hand them in?
  report-damaged-belongings:
    aka: myGearWasBroken
    about: a passenger's things were damaged
    says: |
      I need to report that my belongings were damaged during the trip. | A deckhand dropped my stroller on the gangway and the frame is bent. | It isn't lost, but my bag came out of your locker soaked in diesel. | Wet paint on your railing ruined my $200 jacket on June 9.
  complain-about-crew:
    aka: rudeStaffOnBoat
    about: unhappy with staff conduct
    says: |
      I want to complain about the crew on Monday's trip. | The guide made fun of my mother's English over the loudspeaker. | When my kid got seasick your deckhand just laughed and walked off. | Captain Rick swore at passengers twice on the 5 pm. That is unprofessional.
  complain-overcrowding:
    aka: tooManyPeopleAboard
    about: unhappy that the boat was packed
    says: |
      I have a complaint about overcrowding on Saturday's boat. | People were four deep at the rail and we stood for three hours with nowhere to sit. | The crew were lovely, but you sold far too many tickets. | Your site promises 30 guests maximum and I counted 52.
unsupported: |
  Do you run salmon fishing trips too? | How long can a sperm whale hold its breath? | Where's a good place for chowder afterwards? | I have a captain's license, are you hiring? | There is an injured seal on the beach near my house. | Can I rent a kayak from you?
