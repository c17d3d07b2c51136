intents:
  enroll_course: {aka: join_class, about: sign up for a language course, form: given_name family_name target_language native_language level online goals budget}
  request_certificate: {aka: proof_of_study, about: get a certificate for a finished course, form: family_name student_id}
  faq_class_size: {about: how many students per class}
  faq_textbooks: {aka: materials, about: whether books are included}
  faq_trial: {aka: free_taster, about: whether there is a trial lesson}
slots:
  given_name: {kind: first_name, about: first name of the student, asks: "Your first name?"}
  family_name: {kind: last_name, about: surname of the student, asks: "Your family name?"}
  target_language: {kind: text, aka: wants_to_learn, about: language to study, asks: "Which language do you want to learn?"}
  native_language: {kind: text, aka: mother_tongue, about: first language of the student, asks: "What is your first language?"}
  level: {kind: choice, about: current level, asks: "What's your level?", values: beginner | intermediate | advanced}
  online: {kind: bool, aka: remote, about: whether to study online, asks: "Would you like to study online?"}
  goals: {kind: list, about: skills to improve, asks: "What do you want to work on?"}
  budget: {kind: money, about: most to spend per term, asks: "What's your budget per term?"}
  student_id: {kind: code, about: student number, asks: "Your student number?"}
chats:
- |
  enroll_course> my in-laws only speak [Greek](target_language) and [I can't even say hello](level=beginner)
  ? given_name
  > [Hannah](given_name), about to be [Stavrou](family_name) so use that
  ? native_language
  > [English](native_language), plus a bit of school French
  ? online
  deny,answer> [I stare at a screen enough at work](online=false)
  faq_trial> can I sit in on one on Tuesday before paying
- |
  enroll_course> I am [Arabic](native_language) speaker needing [German](target_language) for nurse job, mostly [speaking](goals) and [medical words](goals)
  ? given_name
  > [Rania](given_name) [Khalil](family_name)
  ? level: Shall I put beginner?
  deny,answer> I have B1 already, so [one higher](level=intermediate)
  ? budget
  > maximum [400 euro](budget), and add [report writing](goals)
  ? online
  affirm,answer> [I live 3 hours from you so must be](online=true)
- |
  request_certificate> HR wants proof I finished the spring term
  ? family_name
  > my number is [S-44810](student_id)
  ? family_name
  > [Mbeki](family_name)
  ! Certificate for Mbeki, S-44810.
  > sorry that was my old one, [S-51277](student_id)
  none> can you translate my birth certificate too
- |
  enroll_course> fancy picking up an asian language
  ? target_language: We run Korean on Mondays and Mandarin on Thursdays.
  > mondays are out so [the other](target_language=Mandarin)
  ? level
  faq_class_size> are there more than 12 in the beginner group
  ? level: Eight at most. Your level?
  > [total newbie](level=beginner)
  ? budget
  > [moneys not an issue](budget=any)
- |
  enroll_course> want to polish my [Spanish](target_language), [I read novels in it without a dictionary](level=advanced)
  ? native_language
  > [the same, technically](native_language=Spanish), but I grew up in Ohio
  ? goals
  > [spelling](goals), [formal emails](goals), [slang](goals)
  ? budget: That course is $520 a term. Set that as your budget?
  affirm,answer> [I can live with that](budget=$520). nix [the third thing](goals-=slang)
  faq_textbooks> does that cover the workbook
- |
  enroll_course> [Italian](target_language) lessons for a [Polish](native_language) native, [over zoom](online=true)
  ? given_name
  > [Kasia](given_name)
  ? family_name
  > [Dudek](family_name). our transfer got changed to Lisbon lol so [Portuguese](target_language)
  ? budget
  > [£300](budget)
  > hm [leave the figure blank](budget=none), company might pay
- |
  greet> Good afternoon
  request_certificate> Student [LX2093](student_id), [Fernando](family_name), requesting my completion letter
  ? family_name: Is Fernando your family name?
  affirm> It is, common in Sri Lanka
  ! It'll be ready tomorrow.
  enroll_course> I would also like to start [Japanese](target_language), [in the classroom](online=false)
  ? given_name
  > [Nuwan](given_name), and I speak [Sinhala](native_language) at home
- |
  enroll_course> need [french](target_language) for canada PR, [listening](goals) and [grammar](goals) are killing me
  ? level
  > [i get by, somewhere in the middle](level=intermediate)
  ? online
  > [either way is cool](online=any)
  ? native_language
  > [Igbo](native_language). put [exam practice](goals) where you have [grammar](goals-)
  none> how many points do i need for express entry
