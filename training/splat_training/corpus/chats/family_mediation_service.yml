intents:
  book_intake: {aka: first_meeting, about: book a first mediation meeting, form: my_first_name my_last_name other_party dispute_summary topics meeting_format meeting_date safe_to_leave_voicemail my_phone}
  invite_other_party: {aka: send_invitation, about: have us contact the other person, form: other_party other_party_email my_last_name}
  faq_legal_aid: {aka: funding, about: costs and legal aid}
  faq_binding: {about: whether agreements are legally binding}
  faq_privacy: {aka: is_it_confidential, about: what stays confidential}
slots:
  my_first_name: {kind: first_name, about: client's first name, asks: "What's your first name?"}
  my_last_name: {kind: last_name, about: client's surname, asks: "What's your surname?"}
  other_party: {kind: person, aka: respondent, about: the other person in the dispute, asks: "Who is the other person?"}
  dispute_summary: {kind: free, aka: situation, about: what the disagreement is, asks: "Briefly, what's going on?"}
  topics: {kind: list, aka: agenda, about: matters to discuss, asks: "What would you like to cover?"}
  meeting_format: {kind: choice, about: how to meet, asks: "Office, video or phone?", values: office | video | phone}
  meeting_date: {kind: date, about: day of the meeting, asks: "What day suits?"}
  safe_to_leave_voicemail: {kind: bool, aka: vm_ok, about: whether we may leave messages, asks: "Can we leave a voicemail?"}
  my_phone: {kind: phone, about: client's number, asks: "Your phone number?"}
  my_email: {kind: email, aka: client_mail, about: client's own email, asks: "Your own email?"}
  other_party_email: {kind: email, aka: respondent_mail, about: the other person's email, asks: "What's their email?"}
chats:
- |
  book_intake> solicitor says I have to try mediation with my ex [Darren Pike](other_party) first. I'm [Kerry](my_first_name)
  ? dispute_summary
  > [he wants to move the boys to Cornwall and I'd only see them in holidays](dispute_summary)
  ? my_phone
  > [07700 900351](my_phone)
  ? safe_to_leave_voicemail
  > [the kids play on my phone so best not](safe_to_leave_voicemail=false)
  ? meeting_date
  faq_legal_aid> I earn 19k, would I have to pay
- |
  invite_other_party> please write to my sister at [lakshmi.r@example.com](other_party_email) and copy me on [venkat.r@example.com](my_email)
  ? other_party
  > [Lakshmi Raghavan](other_party)
  ? my_last_name
  > [same as hers](my_last_name=Raghavan)
  ! I'll send the invitation today.
  faq_privacy> she won't see what I told Margaret on Tuesday?
  ! No, that stays private.
  thank> good, that was my worry
- |
  book_intake> we're separating fairly amicably and need help with [the house](topics), [pensions](topics) and [the dog](topics)
  ? meeting_format
  > [I'm on a rig so it'd have to be Teams](meeting_format=video)
  ? my_first_name
  > [Euan](my_first_name) [Strachan](my_last_name), she's [Isla Munro](other_party)
  ? meeting_date
  none> alarm drill, back in ten
  ? meeting_date
  > [5 February](meeting_date). she's just said I can have [the dog](topics-) so that's sorted
- |
  book_intake> I would like an appointment. [My son has not let me see my granddaughter since we argued at Easter](dispute_summary).
  ? my_last_name
  > Mrs [Oduya](my_last_name), [Beatrice](my_first_name)
  ? meeting_format
  > [I prefer to sit across from a person](meeting_format=office)
  ? meeting_date: We have Wednesday or the following Monday.
  > [The earlier, I have waited long enough](meeting_date=Wednesday)
  ? my_phone
  > [020 7946 0912](my_phone), and [the machine takes messages if I'm out](safe_to_leave_voicemail=true)
- |
  invite_other_party> can you contact [Stefan Marku](other_party), he ignores me
  ? other_party_email
  > mine is [drita88@example.net](my_email)
  ? other_party_email: Thanks, and his?
  > oh his, [s.marku@example.org](other_party_email)
  ? my_last_name
  > I went back to [Leka](my_last_name)
  ! I'll write to s.marku@example.org.
  > thats his work and he'll be furious, [don't use it](other_party_email=none). I'll find another
- |
  faq_binding> if we agree something can she just change her mind
  ! A court can make it binding.
  book_intake> fine, set me up. last name [Tillman](my_last_name)
  ? dispute_summary
  > long story short [she emptied the joint savings and says it was owed to her](dispute_summary)
  ? meeting_date
  > I'm laid off so [every day's the same](meeting_date=any)
  ? my_first_name
  none> you know any cheap apartments
  ? my_first_name: I don't, sorry. First name?
  > [Russ](my_first_name), cell [503-555-0187](my_phone)
- |
  book_intake> hi could I speak to a mediator [on a call](meeting_format=phone) [tomorrow](meeting_date)
  ? dispute_summary
  > [my brothers and I can't agree who looks after dad or whether to sell his farm](dispute_summary)
  ? other_party
  > Sean's fine really, it's [Declan Moran](other_party)
  ? topics
  > [care rota](topics), [selling the land](topics)
  ? my_phone
  > [086 555 0149](my_phone). and push it to [Friday](meeting_date), we've a calving
- |
  invite_other_party> [Yuki](my_first_name) [Brandt](my_last_name) here, I'm ready for you to approach my husband
  ? other_party
  none> deep breath. ok
  ? other_party
  > [Florian Brandt](other_party), at [flo.brandt@example.de](other_party_email)
  ? my_email: Shall I copy you at brandts@example.de?
  deny,answer> we share that one. I made a new one, [yuki.private@example.com](my_email)
  ! It will go out this afternoon.
  human_handoff> could my mediator call before it does
