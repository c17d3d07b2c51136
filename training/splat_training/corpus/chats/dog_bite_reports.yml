intents:
  report_bite: {aka: animal_attack, about: report a bite or attack by a dog, form: incident_story incident_address incident_date dog_description skin_broken victim owner contact_phone}
  request_report_copy: {aka: get_paperwork, about: get a copy of a filed report, form: report_id victim contact_email}
  faq_quarantine: {aka: what_happens_to_dog, about: what happens to the dog}
  faq_fines: {about: penalties for owners}
  faq_officer_contact: {aka: when_call, about: when an officer gets in touch}
slots:
  incident_story: {kind: free, aka: circumstances, about: how it happened, asks: "How did it happen?"}
  incident_address: {kind: address, aka: scene, about: where it happened, asks: "Where did it happen?"}
  incident_date: {kind: date, about: day it happened, asks: "What day was it?"}
  dog_description: {kind: free, aka: animal_desc, about: what the dog looks like, asks: "Describe the dog."}
  skin_broken: {kind: bool, about: whether the bite broke skin, asks: "Did it break the skin?"}
  victim: {kind: person, aka: bitten_person, about: who was bitten, asks: "Who was bitten?"}
  owner: {kind: person, aka: dog_keeper, about: who owns the dog, asks: "Who owns the dog?"}
  contact_phone: {kind: phone, about: number for the officer, asks: "What number can the officer call?"}
  contact_email: {kind: email, about: email for the report, asks: "Where should I email it?"}
  report_id: {kind: code, about: report number, asks: "What's the report number?"}
  restraint: {kind: choice, about: how the dog was kept at the time, asks: "Was it leashed, fenced or loose?", values: leashed | fenced | loose}
chats:
- |
  report_bite> I deliver mail and got bit at [726 Sycamore Dr](incident_address) [this afternoon](incident_date)
  ? incident_story
  > [it pushed through the screen door and grabbed my calf as I turned around](incident_story)
  ? skin_broken
  > [four stitches](skin_broken=true)
  ? victim
  > me, [Darnell Hayes](victim). the mail there goes to [Patty Sorensen](owner), it's her dog
  ? contact_phone
  faq_quarantine> they won't put him down right? he's usually sweet
- |
  request_report_copy> lawyer wants the paperwork on my daughter's bite, [AC-24-1187](report_id)
  ? victim
  > [Mila Petrov](victim), I'm her father Anton
  ? contact_email
  none> wait I have his card in the car
  ? contact_email
  > [intake@example.com](contact_email)
  ! I'll send it there.
  > better I read it first, [anton.petrov@example.net](contact_email)
- |
  report_bite> [Gus Malone](owner)'s dog went for my husband [Ray Dietz](victim) again
  ? dog_description
  > [stocky brindle thing with one white paw and a chain collar](dog_description)
  ? restraint
  > [roaming the street like always](restraint=loose)
  ? incident_date
  > first time was in May, this one was [Saturday](incident_date)
  ? contact_phone
  faq_fines> does he get more than the $50 this time
  ? contact_phone: Repeat fines are higher. Your number?
  > [419-555-0162](contact_phone)
- |
  report_bite> this is awkward, my own dog nipped someone. I'm [Celeste Abara](owner)
  ? incident_story
  > [a jogger came up behind us fast and she spun and caught his wrist](incident_story)
  ? restraint
  > [I had the lead in my hand](restraint=leashed)
  ? skin_broken
  > [only a red mark](skin_broken=false)
  ? victim
  > he said [Tom Ridley](victim), and I'm on [720 555 0104](contact_phone) if you need me
- |
  report_bite> dog bite me [yesterday night](incident_date), [small, yellow, long hair, no collar](dog_description)
  ? incident_address
  > front of laundromat [55 Delmar Street](incident_address)
  ? owner
  none> sorry my bus is coming
  ? owner
  > ok on bus. maybe [Mr Phan](owner)
  ? victim
  > [Rosa Quispe](victim). I'm not sure about the owner, [please erase him](owner=none)
- |
  request_report_copy> could you email [hr@example.org](contact_email) the report for our meter reader
  ? victim
  > [Jamal Whitaker](victim)
  ? report_id: I see AC-23-0442 from last year and AC-24-0906 from this month.
  > poor guy. [the new one](report_id=AC-24-0906)
  ! Sent.
  faq_officer_contact> he says nobody has phoned him in 6 days, is that usual
  ! It should be within three.
  > have them try [314-555-0129](contact_phone)
- |
  report_bite> my son [reached through the railings to get his ball and got bitten on the thumb](incident_story)
  ? restraint: So the dog was fenced in?
  affirm,answer> [it was, to be fair](restraint=fenced)
  ? incident_address
  > we're number 10, the dog's at [14 Juniper Loop](incident_address)
  ? victim
  > [Arlo Feng](victim), he's 8
  ? dog_description
  > he says [black and huge with pointy ears](dog_description)
- |
  greet> hello?
  ! Animal control, how can I help?
  report_bite> urgent care told me I have to file this. name [Noelani Kahale](victim), bitten [Monday](incident_date)
  ? incident_story
  > [I was breaking up a fight at the dog park and one latched onto my hand](incident_story)
  ? contact_phone
  none> typing left handed, bear with me
  ? contact_phone
  > [808-555-0141](contact_phone)
  ! Noelani Kahale, bitten Monday. File it?
  deny,answer> Monday was the clinic, it happened [Sunday](incident_date)
