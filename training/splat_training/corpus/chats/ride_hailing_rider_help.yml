intents:
  lost_item: {aka: left_in_car, about: get back things left in a car, form: items driver_name trip_date callback_number}
  fare_review: {aka: overcharged, about: challenge the price of a trip, form: trip_date quoted_fare final_fare refund_to}
  edit_reserved_ride: {aka: amend_reservation, about: change a ride booked in advance, form: pickup destination child_seat}
  faq_cancellation_fee: {about: when cancelling costs money}
  faq_surge: {aka: why_prices_rise, about: why prices go up at busy times}
  faq_pets: {about: riding with animals}
slots:
  items: {kind: list, aka: belongings, about: things left behind, asks: "What did you leave?"}
  driver_name: {kind: person, about: who drove the trip, asks: "Who was your driver?"}
  trip_date: {kind: date, about: day of the past trip, asks: "When was the trip?"}
  callback_number: {kind: phone, about: number the driver can ring, asks: "What number can the driver call?"}
  quoted_fare: {kind: money, aka: upfront_price, about: price shown before the trip, asks: "What price were you shown?"}
  final_fare: {kind: money, aka: billed, about: price paid in the end, asks: "What did you end up paying?"}
  refund_to: {kind: choice, about: where a refund goes, asks: "Refund to card or ride credit?", values: card | ride credit}
  pickup: {kind: address, aka: origin, about: where the ride starts, asks: "Where should we pick you up?"}
  destination: {kind: address, about: where the ride ends, asks: "Where are you going?"}
  child_seat: {kind: bool, about: whether a child seat is needed, asks: "Need a child seat?"}
chats:
- |
  lost_item> left my [keys](items) and a [grey scarf](items) in [Mustafa](driver_name)'s prius [last night](trip_date)
  ? callback_number
  > mine's dead, use my flatmate's [07700 900412](callback_number)
  > oh the [grey scarf](items-) is on the bannister. but i can't find my [lanyard](items) either
  ! I'll ask Mustafa about keys and a lanyard.
  > he was the way there sorry, [Piotr](driver_name) drove me home
  thank> lifesaver
- |
  fare_review> paid [KSh 1,450](final_fare) on [Friday](trip_date) yet the app showed me [KSh 800](quoted_fare)
  ? refund_to
  faq_surge> is it because of rain that you people double prices
  ? refund_to: Prices rise with demand, but never after booking. Card or ride credit?
  > [just leave it in the app, I ride daily](refund_to=ride credit)
  ! Reviewing Friday's trip.
  > it was past midnight so technically [Saturday](trip_date)
  affirm> yes submit
- |
  edit_reserved_ride> my reservation needs to go to [410 Alder St](destination) now, and get me from [88 Kenmore Ave](pickup), [my toddler's coming too](child_seat=true)
  ! From 88 Kenmore Ave to 410 Alder St with a child seat.
  > ugh I flipped them. I start at [410 Alder St](pickup) and end at [88 Kenmore Ave](destination)
  faq_pets> is a 20 lb beagle ok
  ! Yes, in a carrier.
  > grandma's keeping the kid after all so [no seat](child_seat=false)
  goodbye> that's all, bye
- |
  fare_review> driver took full round of the ring road and bill came [Rs 940](final_fare)
  ? trip_date
  > estimate was only [Rs 520](quoted_fare)
  ? trip_date: I see trips on 3 May and 7 May. Which one?
  > [the later one](trip_date=7 May), and [send it back to my visa](refund_to=card)
  > with toll it is actually [Rs 1010](final_fare) that I paid
  none> how can my cousin join as a driver
- |
  greet> hiya
  lost_item> think my [sunnies](items) fell out on the back seat
  ? driver_name: Was your driver Thuy?
  affirm,answer> [that's her](driver_name=Thuy), [Sunday](trip_date) arvo, she can get me on [0491 570 156](callback_number)
  > actually I'm at work, [02 5550 4471](callback_number) is better
  ! I've passed that on.
  faq_cancellation_fee> while I'm here, do I cop a fee if I cancel after 3 minutes
- |
  edit_reserved_ride> I have to modify the ride I reserved
  ? pickup: Still from 5 Rue Lepic?
  affirm,answer> [no change there](pickup=5 Rue Lepic), but I go to [Gare de Lyon](destination) and not the airport
  ? child_seat
  > [my son is 17](child_seat=false)
  ! 5 Rue Lepic to Gare de Lyon, no seat.
  > pardon, the train leaves from [Gare Montparnasse](destination)
  > and [erase the starting point](pickup=none), maybe we sleep at my sister
- |
  lost_item,fare_review> two things. my [umbrella](items) is still in the car from [tuesday](trip_date) and a [$14](quoted_fare) ride somehow cost [$38](final_fare)
  ? driver_name
  none> lemme look at the receipt
  > [DeShawn](driver_name). and it says the quote was [$16](quoted_fare), my bad
  ? refund_to
  > [dont care as long as i get it](refund_to=any)
  > [forget the lost stuff](items=none), it was a cheap one anyway
- |
  edit_reserved_ride> we're staying at the [Harbour Lodge](pickup) now so send the car there, still heading to [Terminal 2](destination)
  ? child_seat
  > [the baby's eight months so yes](child_seat=true)
  faq_cancellation_fee> what if the flight's scrapped and I bin it an hour before
  ! That's free up to 60 minutes ahead.
  > boarding pass says [Terminal 1](destination), glad I checked
  ! Harbour Lodge to Terminal 1. Confirm?
  affirm,thank> grand, thanks a million
