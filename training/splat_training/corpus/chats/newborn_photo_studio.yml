intents:
  bookSession: {aka: babyShoot, about: book a newborn photo session, form: parentFirst parentLast babyName birthDate sessionDate setting props styleNotes mobileNo}
  resendGallery: {aka: lostLink, about: get the photo gallery link again, form: parentLast babyName galleryEmail}
  faqBestAge: {aka: whenToShoot, about: best age for newborn photos}
  faqPackages: {about: packages and prices}
  faqSiblings: {aka: familyJoin, about: whether siblings and pets can join}
slots:
  parentFirst: {kind: first_name, about: parent's first name, asks: "What's your first name?"}
  parentLast: {kind: last_name, aka: clientSurname, about: parent's last name, asks: "And your last name?"}
  babyName: {kind: first_name, aka: littleOne, about: baby's name, asks: "What's baby called?"}
  birthDate: {kind: date, aka: bornOrDue, about: baby's birth or due date, asks: "When was baby born, or when are you due?"}
  sessionDate: {kind: date, about: day of the shoot, asks: "When would you like the session?"}
  setting: {kind: choice, about: where the shoot happens, asks: "Studio, home or outdoors?", values: studio | home | outdoors}
  props: {kind: list, about: props wanted, asks: "Any props?"}
  styleNotes: {kind: free, aka: vision, about: the look they want, asks: "What look are you after?"}
  mobileNo: {kind: phone, about: mobile number, asks: "Your mobile?"}
  galleryEmail: {kind: email, about: email for the gallery, asks: "Which email for the gallery?"}
  shareOnline: {kind: bool, aka: socialConsent, about: whether we may post the photos, asks: "May we share a few online?"}
chats:
- |
  bookSession> [Otis](babyName) arrived on [Sunday](birthDate)! I'm [Hannah](parentFirst) and we'd love pics before he uncurls
  ? setting
  > [had a c-section so I'm not leaving the sofa](setting=home)
  ? styleNotes
  > [soft and natural, no posing, just us being tired and happy](styleNotes)
  ? sessionDate
  none> he's just been sick on me brb
  ? sessionDate
  > [the 26th](sessionDate)? text [07700 900237](mobileNo)
- |
  resendGallery> link expired before grandma saw it, we're the [Castellano](parentLast) family
  ? babyName
  > [Gianna](babyName), her brother Nico was in some too
  ? galleryEmail
  > send it straight to her, [nonna.rosa@example.com](galleryEmail)
  ! Sent.
  > she can't log in. mine then, [pcastellano@example.net](galleryEmail)
  ! Sent again.
  thank> you're an angel
- |
  bookSession> due [October 9](birthDate), can I pencil in [October 20](sessionDate)
  ? parentFirst
  > [Adaeze](parentFirst) [Nwosu](parentLast)
  ? props
  > a [basket](props), a [flower crown](props), that [moon pillow](props) from your page
  ? shareOnline
  > [we're keeping her face off the internet](shareOnline=false)
  ? mobileNo
  faqSiblings> could our 3 year old Tobi be in a few
  ? mobileNo: Of course. Your mobile?
  > [832-555-0126](mobileNo) and no [flower crown](props-), hubby vetoed
- |
  faqBestAge> is 5 weeks too late
  ! Not at all, they're just more awake.
  bookSession> then yes please. I'm [Siddharth](parentFirst), daughter is [Anvi](babyName)
  ? styleNotes
  > my wife wants [traditional, wrapped in her wedding saree with brass lamps](styleNotes)
  ? setting
  > [we'll come to your place](setting=studio)
  ? sessionDate: I have 2 March or 9 March.
  > in-laws leave on the 5th so [before that](sessionDate=2 March)
- |
  bookSession> want to book a shoot as a surprise for my wife Erin
  ? parentFirst
  > [Caleb](parentFirst), and dont call the house, use [615 555 0193](mobileNo)
  ? babyName
  > [Wyatt](babyName)
  ? styleNotes
  > no clue. [something with my fire helmet maybe](styleNotes)
  ? setting
  > [you're the expert](setting=any)
  ? sessionDate
  faqPackages> whats the $350 one include
- |
  resendGallery> hi, [Maaike](parentFirst) [van der Berg](parentLast), never got our photos
  ? galleryEmail
  none> let me look in spam first
  ? galleryEmail
  > nothing there. [maaike.vdb@example.nl](galleryEmail)
  ? babyName
  > at the shoot she had no name yet, now [Fenna](babyName)
  ? shareOnline
  > [show her off all you like](shareOnline=true)
- |
  bookSession> could we do [under the jacarandas in the park](setting=outdoors) on [Saturday week](sessionDate)
  ? birthDate
  > [1st Nov](birthDate), three weeks early
  ? props
  > [sheepskin](props) and a [bonnet](props)
  ? parentLast
  > [Tuiasosopo](parentLast). it'll be too hot, [ditch all the props](props=none)
  ? mobileNo
  none> do you do baby passport applications too
- |
  bookSession> session for baby [Idris](babyName) please, [black and white close ups of hands and feet](styleNotes)
  ? sessionDate: Would Friday suit?
  deny,answer> that's prayers, [Monday](sessionDate) is easier
  ? parentFirst
  > [Samira](parentFirst), last name [Warsame](parentLast)
  ? galleryEmail
  > [samira.w@example.org](galleryEmail)
  ! Monday for baby Idris. All good?
  deny,answer> we spell him [Idrees](babyName), my mistake
