intents:
  arrangeTransport: {aka: ship_pet, about: move a pet to another country, form: petName species fromCountry toCountry flyDate microchipped services}
  checkProgress: {aka: where_is_my_pet, about: get an update on a travelling pet, form: caseId}
  faqQuarantine: {about: quarantine rules}
  faqSedation: {aka: calming_drugs, about: whether animals are sedated}
  faqCrateSize: {about: how big the crate must be}
slots:
  petName: {kind: title, about: the animal's name, asks: "What's your pet called?"}
  species: {kind: choice, aka: animalType, about: kind of animal, asks: "What kind of animal?", values: dog | cat | bird | rabbit}
  fromCountry: {kind: country, aka: origin, about: country the pet leaves, asks: "Which country is your pet in now?"}
  toCountry: {kind: country, aka: dest, about: country the pet goes to, asks: "Which country is it going to?"}
  flyDate: {kind: date, about: day of travel, asks: "When should your pet travel?"}
  microchipped: {kind: bool, about: whether the pet has a microchip, asks: "Is your pet microchipped?"}
  services: {kind: list, about: extra help wanted, asks: "Any extra services?"}
  caseId: {kind: code, aka: fileNo, about: case number, asks: "What's your case number?"}
chats:
- |
  arrangeTransport> ive been posted to [Singapore](toCountry) and im not going without my [labrador](species=dog) [Biscuit](petName)
  ? fromCountry
  > im Irish but we live in [Belgium](fromCountry)
  ? flyDate
  faqQuarantine> would he be locked up for 30 days on arrival
  ? flyDate: Not from Belgium. When should he travel?
  > [early February](flyDate)
  ? microchipped
  affirm,answer> [done when he was a pup](microchipped=true)
- |
  checkProgress> [Mochi](petName) was supposed to land an hour ago and im going out of my mind
  ? caseId
  > flight QF12? oh you mean [PR-8820](caseId)
  ! Mochi has landed and is with the vet.
  faqSedation> she wasnt given anything to knock her out was she
  ! Never.
  none> what should i feed her tonight
  ! Your vet can advise.
  thank> ok thank you i can breathe again
- |
  arrangeTransport> bringing my [African grey](species=bird) to [Canada](toCountry) from [Kenya](fromCountry)
  ? petName
  > [Captain Jack](petName)
  ? microchipped
  deny,answer> [he only has a leg ring](microchipped=false)
  ? services
  > [export permit](services), [vet check](services) and [home pickup](services)
  ! All three added.
  > I will drive him myself so minus [the last](services-=home pickup)
- |
  arrangeTransport> our [kitten](species=cat) is with my parents in [India](fromCountry), want her here by [15 August](flyDate)
  ? toCountry
  > [Germany](toCountry). her name is [Laddoo](petName)
  ? services: Would you like us to do the rabies titre test?
  affirm,answer> [yes better you handle it](services=rabies titre test)
  ! Laddoo, India to Germany on 15 August. Right?
  deny,answer> my offer changed, we will be in [the Netherlands](toCountry)
  ? microchipped
  none> have to ask papa, hold please
- |
  arrangeTransport> can you fly a [bunny](species=rabbit) overseas
  ? petName
  > my daughter Ava named him [Sir Hops](petName)
  ? fromCountry
  > leaving [Mexico](fromCountry), headed for [Spain](toCountry)
  ? flyDate: There are flights on March 3 via Dallas or March 9 nonstop.
  > [the direct one](flyDate=March 9) for sure
  ? services
  faqCrateSize> is his 24 inch carrier big enough
- |
  arrangeTransport> need to get [Duke](petName) home to [New Zealand](toCountry), [chipped](microchipped=true) and vaccinated already
  ? species
  > [staffy cross](species=dog)
  ? flyDate
  > [no fixed day, whenever theres space](flyDate=any)
  ? services
  > [custom crate](services) and [a week's boarding](services)
  ! Those add $1,400.
  > far out. [none of that then](services=none)
- |
  checkProgress> status of file [AN4417](caseId) please
  ! Luna arrived safely in Portugal from Brazil.
  arrangeTransport> wonderful, now her brother [Pipoca](petName) must go to [the same country](toCountry=Portugal)
  ? fromCountry
  > [also same as her](fromCountry=Brazil)
  ? species
  > [siamese](species=cat), to travel [20 de maio](flyDate)
  ? microchipped
  > [suspend the date](flyDate=none), he has a ear infection
- |
  arrangeTransport> adopting a rescue from [Romania](fromCountry) and the shelter said to contact you
  ? species: Is it a dog?
  affirm,answer> [allegedly, she looks like a mop](species=dog)
  ? petName
  > they call her [Zuzu](petName). shes coming to [Scotland](toCountry)
  ? services
  > [airport collection](services)
  ! Noted for Zuzu.
  > her passport says [Zuzana](petName) so use that, and [door delivery](services) rather than [airport collection](services-)
