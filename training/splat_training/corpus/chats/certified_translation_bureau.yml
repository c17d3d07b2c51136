intents:
  translate.order: {aka: new_job, about: have documents translated, form: documents source_lang target_lang deadline notarised delivery}
  interpreter.book: {aka: live_interpreting, about: book an interpreter, form: source_lang target_lang appointment_time venue_city}
  faq.pricing: {about: how translations are priced}
  faq.confidentiality: {aka: ask_privacy, about: how documents are kept private}
  faq.originals: {about: whether original papers must be sent}
slots:
  documents: {kind: list, aka: papers, about: documents to translate, asks: "Which documents?"}
  source_lang: {kind: text, aka: from_language, about: language translated from, asks: "From which language?"}
  target_lang: {kind: text, aka: into_language, about: language translated into, asks: "Into which language?"}
  deadline: {kind: date, about: when the translation is due, asks: "When do you need it?"}
  notarised: {kind: bool, about: whether a notary must stamp it, asks: "Should it be notarised?"}
  delivery: {kind: choice, aka: return_method, about: how the translation is handed over, asks: "How do you want to receive it?", values: email | post | collection}
  appointment_time: {kind: time, about: when the interpreter is needed, asks: "What time?"}
  venue_city: {kind: city, about: where the interpreter should go, asks: "In which city?"}
chats:
- |
  translate.order> immigration wants my [birth certificate](documents) and [police clearance](documents) in [English](target_lang), they're in [Amharic](source_lang)
  ? deadline
  > interview is on the 12th so [the 9th](deadline)
  ? notarised
  affirm,answer> [the checklist says notary stamp required](notarised=true)
  ? delivery
  faq.originals> must I post you the real ones? I'm scared to lose them
  ? delivery: Scans are fine. How do you want to receive it?
  > [I work round the corner, I'll come by](delivery=collection)
- |
  interpreter.book> a supplier's visiting our [Cleveland](venue_city) plant and he only speaks [Korean](source_lang)
  ? target_lang
  > [american english](target_lang)
  ? appointment_time: I have someone at 8:30 am or 1:30 pm.
  > [after lunch](appointment_time=1:30 pm)
  ! Korean interpreter in Cleveland at 1:30 pm. Book it?
  deny,answer> they just moved the tour to [Akron](venue_city)
  none> what's a polite gift to give him
- |
  translate.order> I got job offer in Munich and need [degree certificate](documents), [marksheets](documents) and [CV](documents) done in [German](target_lang)
  ? source_lang
  > [Marathi](source_lang). [soft copy is sufficient](delivery=email)
  ? deadline
  > [resume](documents-=CV) I will do myself, leave it
  ? deadline: Would 21 August work?
  affirm,answer> [that is ample time](deadline=21 August)
  ? notarised
  > [not asked for](notarised=false)
- |
  faq.confidentiality> who gets to see the files? it's a merger
  ! Only one translator, under an NDA.
  translate.order> Fine. [Share purchase agreement](documents), [Portuguese](source_lang) to [Spanish](target_lang), by [close of week](deadline)
  ? notarised
  none> Checking with counsel, hold on
  ? notarised
  deny,answer> [Internal reading only](notarised=false). And the buyer's in Milan, so [Italian](target_lang), my error
  human_handoff> Put me through to a project manager
- |
  translate.order> found my nan's [diary](documents) and some [letters](documents), would love to know what they say
  ? source_lang
  > she lived in Poland but wrote in [Yiddish](source_lang)
  ? deadline
  > [they've waited 80 years, any time is fine](deadline=any)
  ? delivery
  > [pop it in an envelope](delivery=post), I don't do computers
  faq.pricing> is it by the page? there's about 60
- |
  interpreter.book> need somebody at a tribunal at [10.15](appointment_time) to put things into [French](target_lang) from [Wolof](source_lang)
  ? venue_city: Is that in Paris?
  deny,answer> the client lives there but hearing's in [Rouen](venue_city)
  ! Rouen at 10.15. Confirm?
  deny,answer> clerk says the list is being reshuffled, [remove the hour](appointment_time=none)
  ? appointment_time
  > ok she's back, [14.00](appointment_time)
  thank> perfect merci
- |
  translate.order> we export kettles and the [user manual](documents) and [warranty card](documents) must be in [Arabic](target_lang)
  ? source_lang
  > due [October 30](deadline)
  ? source_lang
  > [Mandarin](source_lang), and do the [box label](documents) in place of [the card](documents-=warranty card)
  ? delivery: Shall we post it?
  deny,answer> [PDF to my inbox](delivery=email)
  > launch slipped, you've got until [November 20](deadline)
- |
  translate.order> getting married in Athens, they need my [divorce decree](documents) translated and [notarized](notarised=true)
  ? target_lang: Into Greek, I take it?
  affirm,answer> [you got it](target_lang=Greek)
  ? source_lang
  > [Swedish](source_lang)
  ? delivery
  > [whichever is easiest for you](delivery=any)
  > ugh the planner says that's the wrong paper. [clear the documents](documents=none) til I hear more
