sections:
- heading: When we fly
  text: >-
    Our season runs from late March to the end of October. Morning passengers meet at around 5.30am and evening
    passengers at about 6pm, though both shift with the daylight. We never launch in the middle of the day, as
    warm air rising off the fields makes the balloon hard to control. Allow four hours for the whole outing, of
    which roughly sixty minutes is spent aloft.
  answers:
    "from late March to the end of October": which months do you operate?
    "around 5.30am": how early would I have to be there for a sunrise trip
    "warm air rising off the fields makes the balloon hard to control": why are there no lunchtime slots
    "roughly sixty minutes": How long are we actually in the air?
- heading: Vouchers
  text: >-
    A Weekday voucher is £149 a head, and an Anytime voucher, which includes Saturdays and Sundays, is £195. If
    you'd like the basket to yourselves, a private flight for two comes to £820. Vouchers last for eighteen months
    and can be extended by a further six for £30. You may pass yours on to someone else at no charge, provided you
    tell us their name.
  answers:
    "£195": price for one person at the weekend
    "£820": I'm planning to propose, what would it cost with just the two of us?
    "eighteen months": how long before my gift expires
    "You may pass yours on to someone else at no charge": dad's too nervous to go, can my sister take his place
- heading: Who can come aboard?
  text: >-
    Children must be at least seven years old and 1.3 metres tall, so that they can see over the side. Anyone under
    sixteen needs a paying adult with them. We cannot carry passengers at any stage of pregnancy. Our baskets have
    no door, so you climb in using footholds cut into the wicker. If you weigh more than 120 kg, please mention it
    when you choose your date.
  answers:
    "seven years old": minimum age?
    "We cannot carry passengers at any stage of pregnancy": my wife is 10 weeks along, is she ok to go up
    "you climb in using footholds cut into the wicker": how do you get into the basket
- heading: The great British weather
  text: >-
    Rain, fog or a surface wind above eight knots will keep us on the ground. The pilot records a message on the
    flight line by 10pm the night before a morning launch, and by 2pm for an evening one. If we call it off, you
    simply pick another date through your online account. We return your money only after five weather
    cancellations in a row.
  answers:
    "above eight knots": how windy is too windy
    "by 2pm": When will I know if this evening's flight is going ahead?
    "pick another date through your online account": ours got scrubbed today, how do i rebook
    "We return your money only after five weather cancellations in a row": rained off twice now. can I just have a refund
- heading: Good to know
  text: >-
    Dress as you would for a country walk, in long sleeves and flat, closed shoes. It's no colder in the basket
    than on the ground, thanks to the burners. Tall passengers are often glad of a cap. Phones and cameras are
    welcome as long as they're on a strap, but rucksacks stay behind in the crew's Land Rover.
  answers:
    "long sleeves and flat, closed shoes": what should I wear
    "It's no colder in the basket than on the ground": will it be freezing up there?
    "Phones and cameras are welcome as long as they're on a strap": am i allowed to take photos
- heading: Launch sites
  text: >-
    Most flights leave from Hallam Park, just outside Ludlow. When the wind is easterly we use the showground at
    Tenbury instead. Parking is free at the park, while the showground asks £3 a car. Friends and family are
    welcome to watch the inflation from behind the rope. There are no toilets at either site, so do stop on the way.
  answers:
    "Hallam Park, just outside Ludlow": where do you normally take off
    "£3 a car": how much to park at tenbury
    "There are no toilets at either site": is there a loo we can use beforehand
- heading: Back to earth
  text: >-
    We usually cruise at about 2,000 feet and cover anything from five to fifteen miles. The basket sometimes
    tips gently on to its side on landing, which is perfectly normal. Once everything is packed away there's a glass of
    English sparkling wine, or elderflower pressé for those who don't drink. Our minibus then takes everyone back to
    the launch field. Pictures from the on-board camera can be downloaded for £18.
  answers:
    "about 2,000 feet": how high does it go
    "elderflower pressé": whats the non alcoholic option
    "Our minibus then takes everyone back to the launch field": How do I get to my car afterwards?
- heading: Changing your date
  text: >-
    A confirmed date may be moved without charge up to seven days before departure. Later changes incur an
    administration fee of £45 per passenger. Passengers who arrive after the safety briefing has begun will not be
    permitted to fly, and their voucher will be treated as used.
  answers:
    "up to seven days before departure": what's the cutoff for rescheduling for free
    "£45 per passenger": need to move tomorrow's flight, what will that set me back
    "Passengers who arrive after the safety briefing has begun will not be permitted to fly": if we're stuck in traffic and miss the start of the talk can we still go
unanswered: |
  how many people fit in the basket? | how long does the safety briefing take | what's the number for the flight line | how much is a private flight for four | is there a cheaper voucher for children | what is the postcode for Hallam Park | how much does the balloon weigh | can spectators bring a dog | do you sell video from the on-board camera | How many years has your pilot been flying? | could we put our company logo on a balloon | any hotels you'd recommend for the night before | are you hiring ground crew | can i scatter my mums ashes during the ride | what fuel do the burners use | do you go to the Bristol fiesta
