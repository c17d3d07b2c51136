sections:
- heading: The spaces
  text: >-
    The Great Barn seats 140 for a meal and holds 200 for the evening party. Civil ceremonies take place in the Old Granary
    or, from May to September, under the oak in the orchard. We only ever host one wedding a day. Underfloor heating keeps both buildings snug in winter.
  answers:
    "140": how many people can sit down to dinner | seated capacity
    "from May to September": which months can we marry outdoors | When is the orchard available for ceremonies?
    "We only ever host one wedding a day": will there be another couple there at the same time | is it exclusive use?
- heading: What it costs
  text: >-
    Summer Saturdays are £7,400, summer weekdays are £4,900, and any date from November to March is £3,200. All our prices include VAT.
    A deposit of £1,500 secures your day, with the remainder due twelve weeks beforehand. We're happy to pencil in a date for ten days while you think.
  answers:
    "£3,200": how much for a February wedding | winter hire price
    "All our prices include VAT": is tax on top | do we need to add vat?
    "twelve weeks beforehand": when do we pay the rest | final balance deadline
    "ten days": How long can you hold a date without payment? | how long does a provisional booking last
- heading: Food and drink
  text: >-
    You're free to bring any caterer who holds a five-star hygiene rating. If you supply your own wine, corkage is £11 a
    bottle, or £15 for sparkling. The bar is run by our own team and takes last orders at 11.30pm. Please give us final numbers a fortnight before the day.
  answers:
    "You're free to bring any caterer who holds a five-star hygiene rating": do we have to use your chef | can we hire an outside food company?
    "£15": what's the charge for opening our own prosecco | sparkling corkage
    "11.30pm": when do you stop serving drinks | bar closing time
- heading: Making it yours
  text: >-
    You can start decorating at 2pm the day before. Candles are allowed as long as they stand inside glass holders. Dried
    petal confetti is the only kind we permit. Fireworks and sky lanterns are ruled out because our neighbours keep horses.
  answers:
    "2pm the day before": when can we get in to set up | earliest time for decorating
    "Candles are allowed as long as they stand inside glass holders": can we have real flames on the tables | are tea lights ok
    "because our neighbours keep horses": why no fireworks | How come we can't release lanterns?
- heading: Music
  text: >-
    Live bands are very welcome indoors. A limiter cuts the stage power if the level passes 95 decibels. Music must end at
    midnight, and everyone not sleeping here should be away by 12.30am.
  answers:
    "Live bands are very welcome indoors": can my brother's rock group play | do you allow bands or just DJs?
    "95 decibels": how loud can we go | noise limit
    "at midnight": what time does the dancing have to stop | when must the DJ finish
- heading: Staying over
  text: >-
    A night in the Dovecote is our gift to the newlyweds. Six further rooms in the stable yard are £125 each with breakfast.
    Cars may be left overnight, provided they're collected by 11am. Taxis are scarce out here, so book them a month ahead.
  answers:
    "the Dovecote": where do the bride and groom sleep | what's the honeymoon suite called
    "£125 each with breakfast": what do our guests pay for a bed | stable yard room rate
    "Cars may be left overnight": can people pick their vehicle up next morning | if I've had a drink can I leave my car?
- heading: Next steps
  text: >-
    Open days fall on the first Sunday of each month. For a private tour, email Harriet with two dates that suit you. You
    must book the registrar yourselves, and the county charges separately for that. Our coordinator Tom looks after you on the day itself.
  answers:
    "the first Sunday of each month": when can we drop in for a look round | next open day?
    "email Harriet with two dates that suit you": how do we arrange our own viewing | how to book a private tour
    "You must book the registrar yourselves": do you sort out the official who marries us | is the registrar included
    "Tom": who runs things during the wedding | name of the coordinator
unanswered: |
  how much is a summer Sunday | how many does the Old Granary seat | what does the registrar charge | is the deposit refundable | how much is a pint at the bar | can our dog be ring bearer | do you allow drones | Can you recommend a photographer? | are the tables round or long | is there a disabled toilet
