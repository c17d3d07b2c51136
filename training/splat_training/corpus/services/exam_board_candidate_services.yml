intents:
  access_arrangements:
    aka: request_accommodations | specialNeedsApply
    about: Apply for adjustments in an exam because of a disability or injury
    form: given_name surname paper condition adjustments has_evidence
    reply: Your application is in. We will reply within three weeks.
    says: |
      I need some help in the exam hall because of my disability | how to apply for special arrangement ah | my son cannot sit the paper the normal way
      I have {condition} and need {adjustments} for {paper} | {given_name} {surname}, {paper}, requesting {adjustments}
      Hi, my girl {given_name} was diagnosed with {condition} and her teacher say can ask for {adjustments}, [we have the specialist letter already](has_evidence=true)
      can get {adjustments} or not | sitting {paper} with {condition}, what can you arrange, [haven't seen a doctor yet](has_evidence=false)
      candidate {surname} needs {adjustments} on account of {condition} | apply accommodations for {given_name} | with my {condition} I don't think I can finish like the others | please allow {adjustments} during {paper}
  appeal_grade:
    aka: remark | reviewOfMarking
    about: Ask for a paper to be marked again
    form: given_name surname paper got_mark expected_mark speed grounds
    reply: Your review is lodged. The fee is refunded if the grade changes.
    says: |
      I think my paper was marked wrongly | want a recheck | my marks cannot be so low | please have another examiner look at my script
      got {got_mark} for {paper} but I was expecting {expected_mark} | {speed} remark of {paper} for {given_name} {surname}
      I always score around {expected_mark} in school so {got_mark} must be a mistake, and [my uni offer lapses next week](speed=priority)
      {surname}, {given_name}, appealing {paper} | only {got_mark}?? re-mark please | Good afternoon, I would like a {speed} review as my {paper} result came back at {got_mark}
      should have been at least {expected_mark} for {paper}, [no hurry, just check properly](speed=standard) | I want to appeal. {grounds}
  appeal_outcome:
    aka: remark_status
    about: Ask whether a review is finished
    reply: The outcome is emailed as soon as it is ready.
    says: is my recheck done | did my grade go up | I paid already, how come no news | how much longer for the second marking | has the senior examiner decided | any outcome yet | still showing pending leh
  replacement_certificate:
    aka: faq_lost_cert
    about: How to replace a certificate
    reply: Order a certified statement of results online.
    says: I lost my cert | employer wants proof of my old results | the original got wet | can print another copy for me | where to get a duplicate | my slip went missing when we shifted house | need an official record of what I passed
  allowed_items:
    aka: faq_what_to_bring
    about: What may be brought into the hall
    reply: Bring ID, pens and an approved calculator in a clear case.
    says: can bring water bottle or not | is my calculator approved | where do I put my phone | is correction tape ok | what ID do I need | can wear jacket inside | must the pencil case be transparent
slots:
  given_name:
    kind: first_name
    aka: forename
    about: candidate's given name
    asks: Candidate's given name? | What is the first name?
    says: first name is {} | given name {} | the candidate is called {} | I go by {}
    answers: friends call me Boon but officially {} | it's {} | on the IC it's {}
    changes: given name should be {} | first name is {}, not {old}
  surname:
    kind: last_name
    aka: family_name
    about: candidate's family name
    asks: And the surname? | What is the family name?
    says: surname is {} | family name {} | registered under the surname {} | my last name's {}
    answers: mine is Chua but my son's is {} | {}, same as the father | it's {}, hope I typed correctly
    changes: surname is {}, not {old} | please fix the family name to {}
  paper:
    kind: text
    aka: subject | component
    about: exam paper concerned
    asks: Which paper? | Which subject is this for?
    values: Additional Mathematics | General Paper | H2 Chemistry | Higher Chinese | Principles of Accounts | English oral | Physics Paper 3 | Social Studies | Literature in English | Design and Technology | Malay listening | Biology practical | Econs | Food and Nutrition | Computing | Tamil composition | Knowledge and Inquiry
    says: it's for {} | the paper is {} | subject is {} | this concerns {}
    answers: Geography is fine, only {} | {}, my worst one | should be {}
    changes: the paper is {}, not {old} | change subject to {}
  condition:
    kind: text
    aka: diagnosis
    about: disability, illness or injury
    asks: What is the condition? | What is the medical reason?
    values: dyslexia | ADHD | a fractured wrist | type 1 diabetes | low vision | hearing loss | autism | cerebral palsy | severe anxiety | a stammer | epilepsy | colour blindness | chronic fatigue | Tourette's | a slipped disc | Irlen syndrome
    says: I have {} | diagnosed with {} | it's because of {} | the medical reason is {}
    answers: they first thought asthma but it's {} | doctor says {} | {}, since primary school
    changes: the diagnosis is {}, not {old} | put the condition as {} instead
  adjustments:
    kind: list
    aka: arrangements
    about: adjustments requested
    asks: Which arrangements do you need? | What would help in the exam?
    values: extra time | a scribe | a separate room | rest breaks | large print | a laptop | a reader | coloured overlays | a front seat | a braille script | permission to eat | a standing desk | ear defenders
    says: I need {} | please provide {} | requesting {} | it would help to have {}
    answers: no need a prompter, just {} | school normally gives {} | if possible {}
    changes: can add {} also | I'll need {} on top | no need {old} already | drop {old} | give me {} instead of {old}
  has_evidence:
    kind: bool
    aka: medical_report
    about: whether a medical report is available
    asks: Do you have a medical report? | Have you got supporting documents?
    implies:
      true: the psychologist's report is ready | got memo from the hospital | paperwork is no problem | I can upload the doctor's letter now
      false: still waiting to be assessed | nothing in writing | the clinic promised a letter but it never came | you'll have to take my word for it
  got_mark:
    kind: number
    range: 20 68
    aka: awarded_mark
    about: mark that was awarded
    asks: What mark did you get? | What was the awarded mark?
    says: I got {} | they gave me {} | my slip shows {} | I was awarded {} marks
    answers: my friend got 99 and I only got {} | so paiseh, {} | it says {}
    changes: I was given {}, not {old} | the slip actually shows {}
  expected_mark:
    kind: number
    range: 55 95
    aka: predicted_mark
    about: mark that was expected
    asks: What mark did you expect? | What were you predicted?
    says: I expected {} | my teacher predicted {} | I should have got {} | I was counting on {}
    answers: not saying 100 but at least {} | based on prelims, {} | around {} lor
    changes: my prediction was {}, not {old} | make the expected mark {}
  speed:
    kind: choice
    aka: service_level
    about: how fast the review should be
    asks: Standard or priority review? | How quickly do you need it?
    values:
      standard: standard | normal | regular
      priority: priority | express | fast-track
    implies:
      standard: I'm not rushing | the cheaper one can | nothing depends on it, take your time | I won't pay extra for speed
      priority: my scholarship depends on hearing this week | cannot wait a month | not the slow one | I don't mind paying more to know sooner
    says: make it {} | I want the {} review | use the {} service | go with {} processing
    answers: my mum says take {} | {} should be ok | I think {} better
    changes: switch to the {} review | {} service please, not {old}
    any: either one can | up to you
  grounds:
    kind: free
    aka: appeal_reason
    about: why the mark is thought to be wrong
    asks: Why do you think the mark is wrong? | What are your grounds?
    values: |
      I used 2 extra answer booklets and I suspect only the first was marked.
      my teacher Mdm Teo went through my answers and found hardly any mistakes
      Question 5 had a misprint. The invigilator only announced it at 10.40, when I had already finished.
      I topped my class for two years and every other subject was a distinction
      The section totals on my script do not add up. Page 7 has no ticks at all.
      I solved it by a different method but the final answers are the same
      There was drilling next door on 28 October and the audio could not be heard from the back.
      the candidate beside me has nearly the same name, maybe our scripts were swapped
    says: my reason is {} | the grounds are that {} | tell the examiner {} | I'm appealing because {}
remarks: my brother took it in 2020 | we stay in Tampines | tuition cost us $400 a month | I enlist in July | Mr Koh asked me to message you | there were 38 in my class
unsupported: sell me past year papers | register me as a private candidate | which JC can I get into | I want to be a marker | what questions are coming out | change my exam centre
