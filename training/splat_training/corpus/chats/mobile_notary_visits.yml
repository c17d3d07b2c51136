intents:
  book_notary: {aka: schedule_signing, about: have a notary come out, form: document first_name last_name meeting_address visit_day witness_needed phone id_type}
  request_copy: {aka: journal_copy, about: get a copy of a past notarization record, form: first_name last_name signed_on email}
  faq_fees: {aka: ask_price, about: signature and travel fees}
  faq_id: {aka: accepted_id, about: which identification is accepted}
  faq_duration: {about: how long a signing takes}
slots:
  first_name: {kind: first_name, aka: given, about: first name of the signer, asks: "Signer's first name?"}
  last_name: {kind: last_name, aka: family, about: last name of the signer, asks: "And the last name?"}
  document: {kind: list, aka: papers, about: documents to notarize, asks: "What needs notarizing?"}
  meeting_address: {kind: address, about: where the notary should come, asks: "Where should we meet?"}
  visit_day: {kind: date, aka: appt_date, about: day of the new visit, asks: "What day works?"}
  signed_on: {kind: date, about: when the past document was signed, asks: "When was it signed?"}
  witness_needed: {kind: bool, about: whether we must bring a witness, asks: "Should we bring a witness?"}
  phone: {kind: phone, aka: cell, about: number to call, asks: "Best number for you?"}
  email: {kind: email, about: where copies are sent, asks: "What's your email?"}
  id_type: {kind: choice, about: ID the signer will show, asks: "Which ID will be shown?", values: passport | license | military}
chats:
- |
  book_notary> my dad [Walter](first_name) [Przybylski](last_name) has to sign a [power of attorney](document) and he can't leave the house
  ? meeting_address
  > he's at [418 Alder Court](meeting_address), I'm over on Grant Ave but that doesn't help you
  ? visit_day
  none> one sec the nurse is calling
  ? visit_day
  > ok [Thursday](visit_day). she says do his [living will](document) while you're there
  ? witness_needed
  > [two neighbors already offered](witness_needed=false)
  ? phone
  faq_id> would a license that expired in 2021 still count
- |
  request_copy> you stamped a deed for me on [March 3](signed_on) and the county lost it. can the record go to [l.ferrante@example.com](email)
  ? first_name
  > the L is for [Lucia](first_name)
  ? last_name
  > back then I signed as [Delvecchio](last_name)
  ! Lucia Delvecchio, signed March 3. Shall I search?
  deny,answer> just found the receipt, says [February 27](signed_on)
  ! Searching February 27.
  thank> lifesaver
- |
  greet> morning
  ! Hello, how can I help?
  book_notary> signed an offer last Monday, now they want the [affidavit of title](document) notarized [tomorrow](visit_day)
  ? first_name
  > [Oyelaran](last_name) is the surname, [Bisi](first_name) comes first
  ? meeting_address
  > call [312-555-0147](phone) when you set off, the buzzer is dead
  ? meeting_address
  faq_fees> is it extra if I'm past the 15 mile mark
  ? meeting_address: A dollar a mile after that. Where are we meeting?
  > then come to my office, [90 W Kinzie St Suite 4](meeting_address)
- |
  book_notary> need a [travel consent](document) and a [name change form](document) done
  ? visit_day: We have Tuesday morning or Saturday afternoon.
  > [the weekend one](visit_day=Saturday)
  ? id_type
  > [the card the Navy gave me](id_type=military)
  ? witness_needed
  > [I live alone and know nobody here yet so please do](witness_needed=true)
  ? phone
  > [(619) 555-0182](phone). skip the [name change form](document-), court isn't ready
- |
  book_notary> This is [Hye-jin](first_name), my attorney Mark Feld said you come to hospitals
  ? document
  > A [healthcare proxy](document).
  ? last_name
  none> Sorry, do you know if the parking garage there takes cash?
  ? last_name: I don't, sorry. Your last name?
  > [Seo](last_name). The building is [2200 Fulton Road](meeting_address).
  ? visit_day
  > I'm not going anywhere, [whenever suits you](visit_day=any)
- |
  request_copy> lender wants proof of a signing, name's [Rourke](last_name)
  ? signed_on
  > they need it by Friday but it happened [June 12th](signed_on)
  ? email
  > [tjr1966@example.net](email) not the work one you have on file
  ? first_name
  bot_challenge> is this an actual notary typing
  ? first_name: I'm an automated assistant. Your first name?
  > [Terrence](first_name), and add my cell [505 555 0110](phone)
- |
  faq_duration> could a signing fit in a 30 min lunch break
  ! Most take ten minutes.
  book_notary> great, [bill of sale](document), [the 19th](visit_day), at [7 Commerce Plaza](meeting_address)
  ? id_type: Will you show a driver's license?
  deny,answer> never learned to drive, I got [the booklet I fly with](id_type=passport)
  ? first_name
  > ugh buyer just texted, [scrap that day](visit_day=none) til I hear more
  ? first_name
  > [Anselm](first_name)
- |
  request_copy> hi i need copy of old record, i am [Dariush](first_name) [Kaveh](last_name), we signed [last October](signed_on)
  ? email
  > [dkaveh@example.org](email)
  ! I'll send it there.
  book_notary> also new appointment for a [sponsor letter](document) on [Wednesday](visit_day)
  ? witness_needed
  none> what means this word, wait i ask my son
  ? witness_needed
  > he says [yes bring one](witness_needed=true). use his number [240-555-0166](phone) his english is better
