intents:
  bookNails: {aka: manicure_appt, about: book a nail appointment, form: clientName nailShape colour addOns needsRemoval slotTime}
  bookParty: {aka: group_pamper, about: book a group visit, form: clientName guestOfHonour headcount partyDate}
  howLongLasts: {aka: faq_wear, about: how long a set lasts}
  hygienePolicy: {about: how tools are cleaned}
  minimumAge: {aka: faq_kids, about: youngest age served}
slots:
  clientName: {kind: person, aka: bookedBy, about: person making the booking, asks: "What's your name?"}
  guestOfHonour: {kind: person, aka: celebrating, about: who the party is for, asks: "Who's the party for?"}
  nailShape: {kind: choice, about: nail shape, asks: "Which shape?", values: square | round | almond | stiletto}
  colour: {kind: text, aka: shade, about: polish colour, asks: "What colour?"}
  addOns: {kind: list, about: extras and nail art, asks: "Any add-ons?"}
  needsRemoval: {kind: bool, aka: soakOff, about: whether an old set must be removed, asks: "Do you have an old set to take off?"}
  slotTime: {kind: time, about: appointment time, asks: "What time works?"}
  headcount: {kind: number, about: size of the group, asks: "How many of you?"}
  partyDate: {kind: date, about: day of the party, asks: "What date?"}
chats:
- |
  bookNails> prom tonight and my dress is green so I want [gold](colour) nails w [rhinestones](addOns), [2pm](slotTime)?
  ? clientName
  > [Destiny Cole](clientName)
  ? nailShape
  > [sharp af like claws](nailShape=stiletto)
  ? needsRemoval
  deny,answer> [theyre bare rn](needsRemoval=false)
  minimumAge> im 16 is that ok
- |
  bookParty> I'm [Roz](clientName), maid of honour, sorting a pamper for [Chiamaka](guestOfHonour) on [17 May](partyDate)
  ? headcount
  > invited 11, [eight](headcount) said yes
  ! Eight people on 17 May for Chiamaka.
  > her mum's tagging along, [nine](headcount)
  none> can you get a cake in for us
  ! We can't, but you may bring one.
  thank> no worries thank u
- |
  bookNails> [my acrylics have grown out and need to come off](needsRemoval=true), then a fresh set
  ? nailShape
  > [burgundy](colour)
  ? nailShape: Lovely. Square, round or almond?
  > [that last one](nailShape=almond)
  ? addOns
  > [paraffin wax](addOns) and [chrome powder](addOns)
  ? slotTime: 5:30 is open.
  deny,answer> cant get there that quick, [6:15](slotTime)
- |
  hygienePolicy> got an infection at another salon, do you sterilise between people
  ! Everything is autoclaved.
  bookNails> ok then. [Thuy Pham](clientName), [flat across the tip](nailShape=square)
  ? colour
  > [surprise me](colour=any)
  ? addOns: A cuticle treatment helps after an infection. Want one?
  affirm,answer> [twist my arm](addOns=cuticle treatment)
  ? slotTime
  > my break starts at 12 so [10 past 12](slotTime)
- |
  bookParty> birthday thing for [5](headcount) girls
  ? clientName
  > its for [Lola](guestOfHonour), shes turning 13
  ? clientName
  > [Marisol Vega](clientName)
  ? partyDate
  > her bday is the 2nd but do [the 5th](partyDate)
  > ugh soccer tournament. [pull that date](partyDate=none) til I see the schedule
- |
  bookNails> gel in [dusty pink](colour) with [french tips](addOns) and [tiny daisies](addOns)
  ? slotTime
  howLongLasts> will they survive 3 weeks in Bali
  ? slotTime: They should. What time?
  > [9.45](slotTime). lose [the flowers](addOns-=tiny daisies), bit much
  ? needsRemoval
  affirm,answer> [theres some sad shellac hanging on](needsRemoval=true)
  > ooh no make them [coral](colour)
- |
  bookParty> throwing myself a divorce party, name's [Yvonne Gault](clientName)
  ? guestOfHonour
  > [yours truly](guestOfHonour=Yvonne Gault)
  ? headcount
  none> counting the whatsapp replies hang on
  > [six](headcount)
  ? partyDate: We could close the studio for you on 9 August.
  affirm,answer> [sold](partyDate=9 August)
- |
  bookNails> I am nurse so nails must be simple, [clear](colour) and [round](nailShape=round)
  ? addOns
  > [hand massage](addOns), [strengthener](addOns)
  ? clientName
  > [Oksana Melnyk](clientName)
  ! With extras that's $68.
  > too much for me, [without all extras](addOns=none)
  ? slotTime
  > today I am free, [every hour is ok](slotTime=any)
