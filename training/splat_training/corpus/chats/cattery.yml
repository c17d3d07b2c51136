intents:
  reserveStay: {aka: board_cat, about: book cats in to board, form: catName checkIn checkOut numCats suite vaccinated vetPractice}
  addBelongings: {aka: bringing_items, about: list things coming with the cat, form: catName belongings}
  faqWebcam: {aka: see_my_cat, about: photos or video during the stay}
  faqHeating: {about: whether pens are heated}
  faqNightlyRate: {aka: price, about: cost per night}
slots:
  catName: {kind: title, about: name of the cat, asks: "What's the cat's name?"}
  checkIn: {kind: date, aka: arrive, about: first day of the stay, asks: "Arriving when?"}
  checkOut: {kind: date, aka: depart, about: day the cat goes home, asks: "Going home when?"}
  numCats: {kind: number, about: how many cats, asks: "How many cats?"}
  suite: {kind: choice, aka: penType, about: type of pen, asks: "Which pen would you like?", values: standard | garden view | penthouse}
  vaccinated: {kind: bool, about: whether jabs are up to date, asks: "Are vaccinations up to date?"}
  vetPractice: {kind: company, about: the vet the cat is registered with, asks: "Who is your vet?"}
  belongings: {kind: list, about: items brought from home, asks: "What will you bring?"}
chats:
- |
  reserveStay> we're in Crete till [the 23rd](checkOut) and [Marmite](catName) needs somewhere from [the 11th](checkIn)
  ? numCats
  > just him, [1](numCats) is plenty
  ? suite
  > [he'd love watching the birds on the lawn](suite=garden view)
  ? vaccinated
  affirm,answer> [booster was last month](vaccinated=true) at [Oakfield Vets](vetPractice)
  faqWebcam> will you send the kids a picture or two
- |
  addBelongings> can you note [Luna](catName) is coming with her [igloo bed](belongings) and [scratch post](belongings)
  ! Noted. Anything else?
  > her [renal food](belongings)
  ! Added.
  > [the post](belongings-=scratch post) won't go in the car, never mind that
  faqHeating> she's 17, is it warm at night
  ! Every pen is kept at 20 degrees.
  thank> thats a relief thank you
- |
  reserveStay> builders are in, got [three](numCats) cats to get out of the dust by [Monday](checkIn)
  ? catName
  > put it under [Sir Pounce](catName)
  ? checkOut
  > they say 2 weeks so [June 30](checkOut)
  ? suite: Only the penthouse holds three. Take it?
  affirm,answer> [looks like I have no choice](suite=penthouse)
  > neighbour's taking the kitten so its [two](numCats) now
- |
  faqNightlyRate> what's the penthouse per night
  ! £29, or £16 for standard.
  reserveStay> [cheap one](suite=standard) please for [Tiggy](catName), [dec 24](checkIn) to [dec 27](checkOut)
  ? vaccinated
  deny,answer> [think they lapsed in spring](vaccinated=false)
  ? vetPractice
  none> could you do the jabs while shes there
  ? vetPractice: We can't, sorry. Who's your vet?
  > [Paws and Claws Clinic](vetPractice)
- |
  reserveStay> hello my cat [Simit](catName) need hotel when I go to Izmir
  ? checkIn
  > I take her back [5 September](checkOut)
  ? checkIn: We have space from 20 August or 25 August.
  > [earlier is better](checkIn=20 August)
  ? suite
  > she only sleeps, [all same for her](suite=any)
  > [the return date please erase](checkOut=none), I didnt buy ticket yet
- |
  reserveStay> one day only, [Saturday week](checkIn), while the house is fumigated
  ? checkOut
  > [that same day](checkOut=Saturday week)
  ? catName
  > [Gus](catName), [fully jabbed](vaccinated=true)
  ? vetPractice
  > we left Medivet, he's with [Harbour Animal Hospital](vetPractice) now
  none> can my rabbit come too
- |
  addBelongings> im sending some bits in with my cat
  ? catName
  > a [fleece blanket](belongings), [feather wand](belongings), [my old jumper](belongings)
  ? catName
  > [Pickle](catName)
  ! Pickle has three items listed.
  > husband says theyll only get lost. [we'll bring nothing](belongings=none)
  > ok maybe just [treats](belongings)
- |
  reserveStay> Boarding for [Duchess](catName) pls, [the fanciest you have](suite=penthouse)
  ? checkIn
  > in [Feb 3](checkIn) out [Feb 10](checkOut)
  ? numCats
  > I own four but only [one](numCats) is coming
  ! Duchess, penthouse, Feb 3 to Feb 10. Correct?
  deny,answer> we land near midnight so she'd better stay to [Feb 11](checkOut)
  affirm> yes now it's right
