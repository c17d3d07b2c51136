intents:
  attack_log:
    aka: newEpisode | record_headache
    about: Records a migraine attack
    form: pain_score hours side aura triggers drug relief
    reply: Attack recorded. Rest up.
    says: |
      another one | head's splitting again | log migraine | lost the whole afternoon in a dark room
      {pain_score} out of 10 on the {side} | lasted {hours} hours, took {drug} | [saw zigzags first](aura=true), I blame {triggers}
      woke with one, {side}, pain {pain_score}, {relief} helped | after {triggers} I got a {hours} hour monster
      screen hurts so quick, {drug} taken, pain {pain_score}, [no warning signs](aura=false) | [whole skull throbbing](side=both) for {hours} hrs
      Please note an attack brought on by {triggers}, eased by {drug} and {relief} | {side} again, {hours} hours so far | tried {relief} but it's still a {pain_score}
  doctor_report:
    aka: makeSummary | neuro_pdf
    about: Builds a summary for a clinician
    form: since drug
    reply: Your summary is ready.
    says: |
      seeing my neurologist soon | make me a summary | GP wants to know how often I get them | print my history | need something to show at the clinic
      report since {since} | summarise how {drug} has worked | doc wants everything from {since} on {drug} | pull together attacks starting {since}
  info_aura:
    aka: faq_what_is_aura
    about: Explains aura
    reply: Aura is a passing change in sight or sensation before an attack.
    says: |
      what is aura | does tingling count as aura | why do people see sparkles | define aura | how long do auras usually last | can you get aura with no pain | not sure what the aura question means
  info_scale:
    aka: faq_pain_rating
    about: Explains the pain scale
    reply: One is barely there and ten is the worst imaginable.
    says: |
      how does the scale work | what counts as a 7 | is ten the worst | I never know what number to pick | explain pain ratings | mild would be what number | guide to scoring?
  info_rebound:
    aka: faq_overuse
    about: Explains medication overuse headache
    reply: Frequent painkillers can cause headaches; ask your doctor.
    says: |
      can painkillers cause headaches | what's rebound | how many pill days is too many | what is MOH | am I overusing meds | why the overuse warning | is taking tablets daily bad
  info_dark_mode:
    aka: faq_display
    about: Explains how to dim the app
    reply: Tap the moon for dark mode.
    says: |
      too bright | dark mode? | this white screen hurts | dim the app | night theme pls | can the background be black | how to cut the glare
slots:
  pain_score:
    kind: number
    range: 1 10
    aka: intensity
    about: Pain out of ten
    asks: Pain score? | How bad, 1 to 10? | Rate the intensity.
    says: |
      pain {} | {} out of 10 | it peaked at {} | intensity {} | hurts about a {}
  hours:
    kind: number
    range: 2 72
    aka: dur_h
    about: Length in hours
    asks: How many hours? | How long did it last? | Duration?
    says: |
      {} hours | lasted {} hrs | went on {}h | took {} hours to lift | {} hours straight
  side:
    kind: choice
    aka: laterality
    about: Side of the head
    asks: Which side? | Where does it hurt? | Left, right or both?
    values:
      left: left | left side | left temple
      right: right | right side | right temple
      both: both sides | left and right | two sides
    implies:
      left: same side as my heart | worst on the port side | opposite my right ear
      right: the side away from my heart | worst on the starboard side | opposite my left ear
      both: all over | like a band round my head | each temple equally
    says: |
      on the {} | pain is {} | {} this time | it hit {} | throbbing {}
  aura:
    kind: bool
    aka: had_aura
    about: Whether aura came first
    asks: Any aura? | Did your vision change first? | Any flashing lights beforehand?
    implies:
      true: had aura | zigzags beforehand | a blind spot came first | everything shimmered | saw flashing lights
      false: no aura | vision was normal | hit with no warning | straight to pain | no visual stuff
  triggers:
    kind: list
    aka: causes
    about: Suspected causes
    asks: Likely triggers? | What brought it on? | Anything unusual beforehand?
    values: red wine | stress | skipped lunch | perfume | bad sleep | my period | thundery weather | screen time
    says: |
      I blame {} | triggered by {} | probably {} | came after {} | set off by {}
  drug:
    kind: text
    aka: rx
    about: Medicine used
    asks: Which drug? | What did you take? | Any tablets?
    values: sumatriptan | Excedrin | naproxen | Nurtec | rizatriptan | Migraleve | aspirin | Ubrelvy | Advil | zomig | propranolol | Panadol Extra
    says: |
      took {} | medicine was {} | I'm on {} | swallowed {} | dosed with {}
  relief:
    kind: text
    aka: non_drug_aid
    about: Other thing that helped
    asks: Any other relief? | What helped besides pills? | How did you ease it?
    values: an ice pack | a dark room | sleep | Tiger Balm | a hot shower | strong coffee | neck massage | ginger tea | my Cefaly | earplugs | peppermint oil | lying flat
    says: |
      {} helped | eased by {} | got relief from {} | resorted to {} | better after {}
  since:
    kind: date
    aka: from_date
    about: First day of the summary
    asks: Since when? | What start date? | How far back should it go?
    says: |
      since {} | from {} on | starting {} | go back to {} | begin the report at {}
