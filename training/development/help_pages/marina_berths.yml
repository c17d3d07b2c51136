sections:
- heading: Visiting yachts
  text: >-
    Call us on VHF channel 80 when you pass the fairway buoy and we'll allocate a berth. Overnight stays are £3.60
    per metre, and a short stop of up to four hours is a flat £12. If you arrive after the office has shut, tie up
    on the hammerhead of pontoon C and see us in the morning. Departing boats should be clear by midday.
  answers:
    "VHF channel 80": how do I raise you on the radio, which channel
    "a flat £12": just popping in for a couple of hours, what's the charge
    "on the hammerhead of pontoon C": we won't get in till 11pm, where do we go?
    "by midday": checkout time
- heading: Approach and lock
  text: >-
    The channel is dredged to 2.1 m below chart datum, and the basin is held at 3.5 m. The lock operates three hours
    either side of high water. Maximum length is 22 m; maximum beam is 6.4 m. Do not enter while three red lights
    are showing. The speed limit is 6 knots in the channel and 3 knots inside the basin.
  answers:
    "three hours either side of high water": what's the tidal window for getting in
    "6.4 m": widest boat you can take?
    "3 knots": how fast can I go once inside the marina
- heading: Annual licences
  text: >-
    The annual fee is £415 per metre on a finger pontoon and £290 per metre on the quay wall. Length is measured
    overall, including davits and bowsprit. Fees may be paid in ten monthly instalments, subject to a 5% surcharge.
    The licence is personal to the holder and does not pass to a purchaser of the vessel. Either party may end it on
    three months' written notice.
  answers:
    "£290 per metre": yearly rate alongside the wall
    "Fees may be paid in ten monthly instalments": can I spread the cost
    "The licence is personal to the holder and does not pass to a purchaser of the vessel": selling my boat, does the buyer get my spot
    "three months' written notice": how much warning do you need if I'm leaving for good
- heading: Can I live on my boat?
  text: >-
    Sorry, we have no residential moorings, because our planning consent doesn't allow them. Berth holders may
    sleep aboard for up to 90 nights a year, and no more than 21 in a row. Letting your boat to paying guests is
    forbidden. We'll happily hold parcels at the office for a fortnight.
  answers:
    "our planning consent doesn't allow them": why don't you take liveaboards
    "up to 90 nights a year": how often can we stay over in total
    "Letting your boat to paying guests is forbidden": can i put her on airbnb
- heading: Ashore
  text: >-
    Showers and toilets are in the blue building at the head of the ramp and never close. The door code is printed
    on your receipt. In the laundry, a wash is £4.50 and a dry is £3, using tokens from the office. Wi-Fi is free,
    but it's too weak for streaming beyond pontoon D. Each berth comes with two parking permits.
  answers:
    "printed on your receipt": where do I find the number to get into the showers
    "£4.50": how much is a load of washing
    "Wi-Fi is free": do you charge for internet
- heading: Fuel, power, waste
  text: >-
    Diesel is sold at the fuel pontoon from 0830 to 1700 daily. No petrol on site. Shore power is 16 amp, metered at
    34p a unit; 32 amp by arrangement. Holding tank pump-out is £15. Used oil and filters go in the black tank behind
    the workshop, never in the general bins.
  answers:
    "from 0830 to 1700 daily": when can I fill up with diesel
    "No petrol on site": can I get unleaded for the outboard
    "34p a unit": electricity price?
    "in the black tank behind the workshop": where do i dump old engine oil
- heading: The yard
  text: >-
    Our hoist lifts boats of up to 25 tonnes, and the small crane handles masts and engines up to 2 tonnes. Annual
    berth holders get six weeks on the hard free each winter. You're welcome to do your own antifouling, provided you
    sand wet and lay a groundsheet. Outside contractors must sign in and pay £20 a day. Book lifts with Carys, our
    yard foreman, at least a week ahead.
  answers:
    "25 tonnes": heaviest boat you can haul out
    "You're welcome to do your own antifouling, provided you sand wet and lay a groundsheet": am I allowed to paint the bottom myself
    "£20 a day": bringing my own engineer in, what does he get charged
    "Carys, our yard foreman": who do I speak to about a lift out
- heading: Being a good neighbour
  text: >-
    Please keep things quiet between 10.30pm and 7am, and tie off your halyards before going home. Children under
    twelve must wear lifejackets on the pontoons, and we lend them free. Swimming and fishing are not permitted
    anywhere in the basin. Barbecues belong on the lawn by the flagpole, not on deck.
  answers:
    "between 10.30pm and 7am": what are the noise curfew hours
    "Swimming and fishing are not permitted anywhere in the basin": can the kids have a dip off the stern
    "on the lawn by the flagpole": where can we bbq
unanswered: |
  how much is diesel per litre | what's the wifi password | what does a lift out cost | what time does the office shut | is there a waiting list for annual berths | how long does it take to get through the lock | do catamarans pay extra | can I buy a third parking permit | when is high water on saturday | is there a sailmaker nearby? | do you swap gas bottles | how far is the nearest supermarket | can I clear customs here coming from France | do you have any boats for sale | are dogs allowed | is there a slipway for jet skis
