intents:
  apply_as_au_pair: {aka: candidateSignup, about: apply to work as an au pair, form: name_first name_last home_country destination childcare_background languages can_drive stay_length e_mail}
  book_interview: {aka: screeningCall, about: arrange the screening interview, form: name_first name_last interview_day whatsapp}
  about_pocket_money: {aka: stipend, about: what au pairs are paid}
  about_visa: {about: visa requirements}
  about_rematch: {aka: changeFamily, about: changing host family}
slots:
  name_first: {kind: first_name, about: candidate's given name, asks: "What's your given name?"}
  name_last: {kind: last_name, about: candidate's family name, asks: "And family name?"}
  home_country: {kind: country, aka: origin, about: where the candidate is from, asks: "Where are you from?"}
  destination: {kind: country, aka: hostCountry, about: where they want to go, asks: "Where would you like to go?"}
  childcare_background: {kind: free, aka: kidsExperience, about: experience with children, asks: "What's your experience with children?"}
  languages: {kind: list, about: languages spoken, asks: "Which languages do you speak?"}
  can_drive: {kind: bool, about: whether they hold a licence, asks: "Do you drive?"}
  stay_length: {kind: choice, about: length of placement, asks: "How long for?", values: summer | semester | year}
  e_mail: {kind: email, about: email address, asks: "Your email address?"}
  whatsapp: {kind: phone, aka: mobileNo, about: WhatsApp number, asks: "Your WhatsApp number?"}
  interview_day: {kind: date, about: day of the interview, asks: "Which day for the interview?"}
chats:
- |
  apply_as_au_pair> oi! I'm [Camila](name_first) from [Brazil](home_country) and my dream is be au pair in [Ireland](destination)
  ? childcare_background
  > [I raised my twin brothers while mom worked and I teach sunday school](childcare_background)
  ? languages
  > [portuguese](languages), [english](languages), little [spanish](languages)
  ? name_last
  about_visa> my cousin went to Canada with no visa, is same?
  ? name_last: You'd need a study visa. Family name?
  > [dos Santos Reis](name_last)
- |
  book_interview> Maren emailed that I passed stage one and should pick a call. [Lukas](name_first) [Oberholzer](name_last)
  ? interview_day: Monday the 4th or Friday the 8th?
  > [sooner is better](interview_day=Monday the 4th)
  ? whatsapp
  none> moment, I never know my own number
  ? whatsapp
  > [+43 660 555 0172](whatsapp)
  ! Booked for Monday the 4th.
  > oh no that's my exam. [the other one](interview_day=Friday the 8th) please
- |
  apply_as_au_pair> looking to do [July and August](stay_length=summer) with a family before uni
  ? destination
  > did Spain on holiday already so [Italy](destination)
  ? can_drive
  > [failed my test three times](can_drive=false)
  ? childcare_background
  > um [babysitting next door's toddler every Friday](childcare_background) does that count
  ? e_mail
  > [poppy.hart06@example.com](e_mail), [Poppy](name_first) [Hart](name_last) obviously
- |
  about_pocket_money> how much they give per week in Denmark
  ! About 1,100 kroner.
  apply_as_au_pair> ok i apply for [there](destination=Denmark)
  ? home_country
  > working in Singapore now but im from the [Philippines](home_country)
  ? childcare_background
  > [5 yrs live in nanny, newborn up to school age](childcare_background)
  ? name_first
  > [Jocelyn](name_first) po. message me at [+65 8555 0136](whatsapp)
- |
  apply_as_au_pair> I want to go to [France](destination), coming from [Namibia](home_country)
  ? languages
  > [Afrikaans](languages), [German](languages) and [French](languages)
  ? stay_length
  > [the full twelve months](stay_length=year). honestly remove [French](languages-), it's only Duolingo
  ? can_drive
  > [been driving the farm bakkie forever, licensed since 18](can_drive=true)
  ? e_mail
  about_rematch> what if the family is horrible
  ? e_mail: We move you within two weeks. Email?
  > [annelie@example.na](e_mail)
- |
  book_interview> can we do my interview [this Thursday](interview_day), number is [+90 532 555 0119](whatsapp)
  ? name_first
  > [Yildirim](name_last)
  ? name_first
  > ah that was surname sorry. [Elif](name_first)
  ! Elif Yildirim, this Thursday.
  none> should my mother join the call, she is nervous
  ! She's welcome to.
  > she works that day, so [cancel the date](interview_day=none) and I will ask her
- |
  apply_as_au_pair> do you take guys? if so sign me up, [I coach under 9s soccer and did two seasons as a camp counselor](childcare_background)
  ? destination
  > [surprise me](destination=any)
  ? stay_length: Most families want a year. OK?
  deny,answer> can only get [one term](stay_length=semester) off school
  ? name_first
  > friends say DJ, passport says [Demetrius](name_first)
  ? e_mail
  > [djw@example.edu](e_mail), the w is [Whitlock](name_last)
- |
  greet> hello hello
  ! Hi! How can I help?
  apply_as_au_pair> I want become au pair, family name [Nguyen](name_last), given name [Thao](name_first)
  ? e_mail
  > [thao.ng@example.vn](e_mail)
  ? childcare_background
  none> please wait I use translator
  ? childcare_background
  > [assistant in kindergarten for eighteen months](childcare_background), here in [Vietnam](home_country) my country
  ? destination
  > first I thought Belgium but now [Netherlands](destination)
