intents:
  sponsorFamily: {aka: dependent_visa, about: apply for a family member's residence visa, form: applicantGivenName applicantFamilyName relation nationality currentCountry addOnServices urgent}
  trackFile: {aka: application_status, about: check on a submitted application, form: fileNumber smsNumber}
  faqSalaryRule: {aka: minimum_income, about: salary needed to sponsor}
  faqOverstay: {aka: fines, about: overstay fines}
  faqPhoto: {aka: picture_spec, about: photo requirements}
  faqTimings: {aka: opening_hours, about: when the centre is open}
slots:
  applicantGivenName: {kind: first_name, about: given name of the person sponsored, asks: "Applicant's given name?"}
  applicantFamilyName: {kind: last_name, about: family name of the person sponsored, asks: "Applicant's family name?"}
  relation: {kind: choice, about: how the applicant is related to the sponsor, asks: "Who are you sponsoring?", values: spouse | child | parent}
  nationality: {kind: country, aka: passportCountry, about: country that issued the passport, asks: "Which country's passport?"}
  currentCountry: {kind: country, about: where the applicant is now, asks: "Which country is the applicant in now?"}
  addOnServices: {kind: list, about: extra services, asks: "Any other services?"}
  urgent: {kind: bool, aka: express, about: whether to pay for fast processing, asks: "Do you want urgent processing?"}
  fileNumber: {kind: code, about: application number, asks: "Application number?"}
  smsNumber: {kind: phone, about: number for status messages, asks: "Which mobile for SMS updates?"}
chats:
- |
  sponsorFamily> I want to bring my [wife](relation=spouse) [Anjali](applicantGivenName) to Sharjah, she has [India](nationality) passport
  ? currentCountry
  > [she is there only](currentCountry=India)
  ? applicantFamilyName
  > mine is Nair but her passport still says [Menon](applicantFamilyName)
  ? urgent
  deny,answer> [she has notice period till June, no rush](urgent=false)
  ? addOnServices: Shall I add medical typing?
  affirm,answer> [ok put that also](addOnServices=medical typing)
- |
  trackFile> ten days no news on [201/2291/77](fileNumber)
  ? smsNumber: Updates go to 050 555 7712. Keep it?
  deny,answer> that sim is finished, use [056 555 0349](smsNumber)
  ! Your file is under review.
  faqOverstay> her visit visa ends on 14th, then it's 50 per day?
  ! Yes, 50 dirhams daily.
  > ya Allah. also [delete the mobile](smsNumber=none), I will check here myself
  thank> shukran
- |
  sponsorFamily> [our baby was born last week](relation=child) and needs residency
  ? nationality
  > born here in [UAE](currentCountry) and never left, but passport is [Jordan](nationality)
  ? applicantGivenName
  > [Layan](applicantGivenName) [Al Masri](applicantFamilyName)
  ? addOnServices
  > [Emirates ID](addOnServices) and [attestation](addOnServices)
  ? urgent
  affirm,answer> [we fly in nine days so must be](urgent=true). hospital did the [attestation](addOnServices-), remove
- |
  faqSalaryRule> I get 9500 with accommodation, enough for my mother?
  ! It may be, with a deposit.
  sponsorFamily> then start the file for [her](relation=parent)
  ? nationality: Is she from Egypt like you?
  affirm,answer> [of course habibi](nationality=Egypt)
  ? currentCountry
  > with my brother in [Kuwait](currentCountry)
  ? urgent
  > [normal or fast, same for me](urgent=any)
- |
  sponsorFamily> visa for my [husband](relation=spouse) pls, with [status change](addOnServices) and [courier](addOnServices)
  ? currentCountry
  > [Oman](currentCountry) for now
  ? nationality
  > [Philippines](nationality)
  ! Status change only applies if he's inside the country.
  > ah ok [remove all the add ons](addOnServices=none). and he's on a ship next week so [don't put any location](currentCountry=none) yet
  none> do you have job opening for him
- |
  trackFile> checking my son's application
  ? fileNumber: I see two, DX-40117 from January and DX-48862 from last week.
  > [the recent one](fileNumber=DX-48862)
  ! It was returned because of the photo.
  faqPhoto> background must be white or blue is ok
  ? smsNumber: White only. Which mobile should get updates?
  > you have mine and my wife's, [send to any](smsNumber=any)
  faqTimings> are you open after Friday prayer
- |
  sponsorFamily> need to sponsor [Bilal](applicantGivenName), he's living in [Pakistan](currentCountry)
  ? relation
  > not brother, everyone thinks so. he's my [son](relation=child)
  ? nationality
  > [same country he's staying](nationality=Pakistan)
  ? applicantFamilyName: Shall I use your family name, Qureshi?
  affirm,answer> [yes same like me](applicantFamilyName=Qureshi)
  ! Bilal Qureshi, child. Correct?
  deny,answer> wait his passport may show something else, [keep surname empty](applicantFamilyName=none) till I check
- |
  greet> salam alaikum
  sponsorFamily> my [dad](relation=parent) is alone in [Canada](currentCountry) and I want him with us
  ? nationality: Canadian passport, then?
  deny,answer> he never took it, still [Lebanon](nationality)
  ? addOnServices: Would you like the VIP lounge?
  deny> he'd call that a waste of money
  ? applicantGivenName
  > [Georges](applicantGivenName), with an s
