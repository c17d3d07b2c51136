intents:
  joinCourse: {aka: enrol_dog, about: join a dog training course, form: dogName ageMonths issues format handler goodWithDogs}
  swapClass: {aka: change_week, about: swap one class for another date, form: dogName missedDate catchUpDate phone}
  methodsQuestion: {aka: faq_rewards, about: which training methods are used}
  rainQuestion: {about: whether classes run in the rain}
  equipmentQuestion: {aka: faq_lead_harness, about: what equipment to bring}
slots:
  dogName: {kind: title, about: name of the dog, asks: "Dog's name?"}
  ageMonths: {kind: number, about: age of the dog in months, asks: "How many months old?"}
  issues: {kind: list, aka: behaviours, about: behaviours to work on, asks: "What do you want to work on?"}
  format: {kind: choice, about: kind of training, asks: "Group, home visit or residential?", values: group | home visit | residential}
  handler: {kind: person, aka: owner, about: who will handle the dog, asks: "Who'll be handling?"}
  goodWithDogs: {kind: bool, about: whether the dog gets on with other dogs, asks: "Is your dog OK with other dogs?"}
  missedDate: {kind: date, aka: cantAttend, about: class they will miss, asks: "Which class will you miss?"}
  catchUpDate: {kind: date, aka: attendInstead, about: class to attend instead, asks: "Which date instead?"}
  phone: {kind: phone, about: number for the confirmation, asks: "Best number?"}
chats:
- |
  joinCourse> [Loki](dogName) is [5](ageMonths) months and has eaten 2 sofas, help with [chewing](issues) please
  ? format
  > [take him away and bring him back fixed](format=residential)
  ? goodWithDogs
  affirm,answer> [best mates with every dog he meets](goodWithDogs=true)
  methodsQuestion> you dont use shock collars do you
  ! Never, rewards only.
  > good. add [jumping up](issues)
- |
  swapClass> can [Pepper](dogName) do [the 24th](catchUpDate) since we're at a funeral on [the 17th](missedDate)
  ? phone
  > [0412 555 908](phone)
  ! Pepper moves from the 17th to the 24th.
  > sorry the funeral's [the 10th](missedDate), my head's all over
  rainQuestion> is it still on if it buckets down
  ! Yes, we have a barn.
  thank> appreciate it
- |
  joinCourse> adopted a street dog who [goes berserk at other dogs](goodWithDogs=false), need a trainer
  ? dogName
  > shelter named her Daisy, we call her [Zuri](dogName)
  ? format: I'd suggest a home visit. Agreed?
  affirm,answer> [probably safest](format=home visit)
  ? issues
  > [lunging](issues) n [barking](issues)
  ? handler
  > im at work so my partner [Sam Adler](handler)
- |
  joinCourse> want [Bruno](dogName) to learn [recall](issues), [sit](issues) and [loose lead](issues) [alongside other pups](format=group)
  ? ageMonths
  > [Aditi](handler) will bring him
  ? ageMonths
  > [4](ageMonths), 12 kg already
  > he has mastered [sit](issues-) from youtube so not needed
  equipmentQuestion> is a 2 metre leash fine
- |
  swapClass> gonna have to skip [next Thursday](missedDate)
  ? catchUpDate: There's space on 3 March indoors or 8 March in the park.
  > [park sounds more fun](catchUpDate=8 March)
  ? dogName
  > [Hank](dogName)
  ? phone
  > [312-555-0176](phone)
  > [take my number off](phone=none), I get enough texts
- |
  joinCourse> my mother has a puppy too strong for her
  ? dogName
  > [Bijou](dogName), [nine](ageMonths) months
  ? handler
  > herself, [Colette Marchand](handler)
  ? format
  > [we are open to all three](format=any)
  ? issues: Shall I note pulling?
  affirm,answer> [that is the whole problem](issues=pulling)
  none> do you know who would adopt him if it fails
- |
  joinCourse> sign [Tank](dogName) up for [toilet training](issues) and [digging](issues)
  ? ageMonths
  none> gotta check his papers
  > [7](ageMonths)
  ? handler
  > my son wanted to but hes only 10, so me, [Kim Tolliver](handler)
  ? goodWithDogs
  > [wipe the problem list](issues=none), vet thinks its medical
- |
  swapClass> [Willow](dogName)'s in season so no class for us [12 Sept](missedDate)
  ? catchUpDate: Would 19 Sept work?
  deny> she'll still be in it then
  ? catchUpDate
  > [3 Oct](catchUpDate) to be safe, text [07911 204466](phone)
  ! Willow is booked for 3 Oct.
  none> can you recommend a stud dog
  goodbye> no bother, see ya
