intents:
  bind_thesis: {aka: bindingOrder, about: print and bind a thesis, form: given_name family_name spine_title pages copies binding colour_print}
  send_upload_link: {aka: uploadFile, about: get a link for uploading a file, form: email}
  faq_margins: {aka: pageSetup, about: margins and page setup}
  faq_same_day: {aka: speed, about: how fast binding is}
  faq_discount: {aka: studentRate, about: student discounts}
slots:
  given_name: {kind: first_name, about: author's first name, asks: "Your first name?"}
  family_name: {kind: last_name, about: author's family name, asks: "Family name?"}
  spine_title: {kind: title, about: title for the spine, asks: "Title for the spine?"}
  pages: {kind: number, aka: page_count, about: pages in the thesis, asks: "How many pages?"}
  copies: {kind: number, about: copies to bind, asks: "How many copies?"}
  binding: {kind: choice, aka: cover, about: binding type, asks: "Hard, soft or spiral?", values: hard | soft | spiral}
  colour_print: {kind: bool, about: whether to print in colour, asks: "Print in colour?"}
  email: {kind: email, about: where to send the link, asks: "Email address?"}
chats:
- |
  bind_thesis> phd done!! need [3](copies) [hardbacks](binding=hard), [286](pages) pages
  ? given_name
  > [Eleni](given_name) [Stavrou](family_name)
  ? spine_title
  > [Salt and Empire](spine_title)
  ? colour_print
  deny,answer> [its all text](colour_print=false)
  ! 3 hardbound, 286 pages. OK?
  deny,answer> mum wants one, [4](copies)
- |
  faq_same_day> due at 4, can you do it in time
  ! Spiral takes twenty minutes.
  bind_thesis> [do that](binding=spiral), [two](copies) of them
  ? pages
  none> word is frozen hang on
  ? pages
  > [64](pages)
  ? colour_print
  affirm,answer> [graphs are useless otherwise](colour_print=true)
- |
  bind_thesis> I would like to bind my dissertation
  ? given_name
  > family name [Zhou](family_name), given [Yiran](given_name)
  ? spine_title
  > [Soil Carbon in Yunnan](spine_title)
  ? binding
  faq_margins> 2.5cm left side is enough?
  ? binding: Yes. Which binding?
  > [like a paperback](binding=soft)
- |
  send_upload_link> where do i send the pdf
  ? email
  > [s1902@example.edu](email)
  ! Send the link to s1902@example.edu?
  deny,answer> uni closed it, use [freya.k@example.com](email)
  ! Sent.
  none> could you proofread chapter 5
  ! We don't proofread.
  goodbye> worth a try, bye
- |
  bind_thesis> [112](pages) page masters thesis to bind
  ? copies: Departments usually want 2. Go with it?
  affirm,answer> [if thats normal](copies=2)
  ? binding
  > [uni doesnt mind which](binding=any)
  ? spine_title
  > forgot appendix, its [131](pages)
  ? spine_title
  > [Nurses at Night](spine_title)
- |
  bind_thesis> binding for [Abubakar](family_name), [black and white](colour_print=false)
  ? given_name
  > [Halima](given_name)
  ? spine_title
  > [Microcredit in Kano](spine_title)
  ? pages
  > [leave spine blank](spine_title=none), supervisor may change it
  ? pages
  > [five](copies) copies, [198](pages) each
- |
  bind_thesis> need my project report bound
  ? binding: Hard is £30, soft £12, spiral £5.
  faq_discount> anything off with student id
  ? binding: Ten percent. Which one?
  > [the 12 quid one](binding=soft)
  ? given_name
  > everyone says Sid but print [Siddharth](given_name)
  ? family_name
  > [Menon](family_name), [single](copies) copy
- |
  bind_thesis> print and bind [The Quiet Border](spine_title) in [colour](colour_print=true)
  ? binding: Soft cover?
  deny,answer> library insists on [the rigid kind](binding=hard)
  ? family_name
  > [O'Rourke](family_name)
  ! Colour comes to £96.
  > yikes [greyscale then](colour_print=false)
  ? copies
  none> let me ask the office
