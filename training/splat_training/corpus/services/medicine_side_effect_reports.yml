intents:
  submit_adverse_reaction_report:
    aka: report_adr | sideEffect
    about: Report a suspected side effect of a medicine
    form: suspect_drug dose reactions started_drug reaction_began seriousness still_taking other_drug narrative
    reply: Thank you. Your report is with the safety assessors.
    says: |
      I think my tablets are making me ill | want to report a side effect | I don't remember the dose but I reacted badly to a medicine
      {suspect_drug} is giving me {reactions} | I started {suspect_drug} {started_drug} and by {reaction_began} I had {reactions}
      Respected sir, my mother was given {suspect_drug} {dose} along with her regular {other_drug} and [she had to be admitted](seriousness=hospital), kindly register the same
      {reactions} since {reaction_began}, I suspect the {suspect_drug}, [I have thrown the strip away](still_taking=false)
      never had trouble with {other_drug} but ever since they added {suspect_drug} I'm getting {reactions} | log a {seriousness} reaction to {suspect_drug}
      on {dose} since {started_drug} and not feeling right at all, [I'm continuing it for now](still_taking=true) | is this where I tell someone about {reactions} after a new medicine | Reporting a reaction. {narrative}
  report_defective_product:
    aka: quality_defect | badBatch
    about: Report a medicine that looks faulty or fake
    form: suspect_drug batch defect still_taking
    reply: Please keep the pack. An inspector may collect it.
    says: |
      something is wrong with this pack | I think the chemist sold me a fake | quality complaint, I have the batch number somewhere | the medicine doesn't look like it should
      my {suspect_drug} has {defect} | batch {batch}, {defect} | opened a new box of {suspect_drug} from lot {batch} and found {defect}
      I wish to bring to your notice {defect} in the {suspect_drug} I purchased, [I have stopped using it](still_taking=false) | please test {batch}, it seems spurious
      is it normal for {suspect_drug} to come with {defect}? I'd like it investigated | faulty {suspect_drug} | noticed {defect} but [I'm using it as I have no other](still_taking=true)
  check_report_progress:
    aka: report_status
    about: Ask what became of an earlier report
    reply: Assessment takes up to fifteen days.
    says: any update on what I sent | has it been assessed | I never got an acknowledgement | what action was taken | is my complaint still open | kindly revert on my earlier submission | did anyone read it
  ask_about_confidentiality:
    aka: faq_privacy
    about: Asks who sees the reporter's details
    reply: Your identity is never shared without consent.
    says: will my doctor come to know | can I stay anonymous | does the company get my name | who sees this | is my data safe | I don't want my family finding out | will it be published
  ask_about_recalls:
    aka: faq_recalls
    about: Asks which medicines have been withdrawn
    reply: Current recalls are on our alerts page.
    says: which drugs are banned now | has anything been pulled from shops | I saw news about a withdrawal | where's the list of unsafe lots | any new safety alerts | how do I know if mine was called back | show the latest warnings
slots:
  suspect_drug:
    kind: text
    aka: medicine | suspectProduct
    about: medicine thought to be at fault
    asks: Which medicine do you suspect? | Which product is this about?
    values: metformin | Augmentin 625 | atorvastatin | Dolo 650 | sertraline | Pan D | amlodipine | Ozempic | cough syrup | ciprofloxacin | Combiflam | lamotrigine | iron tablets | Telma H | insulin glargine | montelukast | Zerodol SP
    says: I suspect the {} | the culprit is {} | my report is about {} | the problem medicine is {}
    answers: first I blamed the antacid but it must be {} | the strip says {} | most probably {}, that is the only new one
    changes: the suspect one is {}, not {old} | sorry, I want to report {} instead
  other_drug:
    kind: text
    aka: concomitant_med
    about: another medicine being taken, which is not suspected
    asks: What other medicine is being taken? | Anything else you take regularly?
    values: Thyronorm | aspirin | metformin | vitamin D sachets | warfarin | amlodipine | ashwagandha | the contraceptive pill | Shelcal | losartan | an asthma inhaler | folic acid | Ecosprin 75 | fish oil | cetirizine | triphala churna
    says: I also take {} | my regular medicine is {} | alongside it I'm on {} | I've been on {} for years with no trouble
    answers: I left the multivitamin long back, so only {} | just {} | nothing much, {} at night
    changes: my other medicine is {}, not {old} | the one I take alongside is actually {}
  dose:
    kind: text
    aka: dosage
    about: amount and frequency taken
    asks: What dose? | How much and how often?
    values: 500 mg twice daily | one tablet at night | 10 ml three times a day | 20mg | half a tablet | two puffs | 12 units before dinner | once a week | 5 mg every morning | one every eight hours | 1 g daily | two teaspoons | 0.25 mg weekly | 40 mg on alternate days | three capsules a day | 75 micrograms
    says: the dose is {} | I was told to take {} | prescribed as {} | dosage {}
    answers: it began at 2 mg but now {} | as per the prescription, {} | I think {}, the handwriting is bad
    changes: the dose was {}, not {old} | correct the dosage to {}
  reactions:
    kind: list
    aka: side_effects
    about: unwanted effects
    asks: What effects did you notice? | What was the reaction?
    values: giddiness | loose motions | hives | swollen lips | muscle cramps | palpitations | a metallic taste | blurred vision | nausea | ringing in the ears | a dry cough | yellow eyes | strange dreams | easy bruising
    says: it gave me {} | I developed {} | the side effects are {} | I'm suffering from {}
    answers: no fever as such, only {} | mainly {} | it sounds silly but {}
    changes: please include {} also | one more effect, {} | delete {old} | I had {old} from before, so remove it | write {} in place of {old}
  started_drug:
    kind: date
    aka: therapy_start
    about: day the medicine was started
    asks: When was the medicine started? | Date of the first dose?
    says: first dose was {} | I began taking it {} | I've been on it since {} | the course started {}
    answers: it was prescribed on the 2nd but I began {} | if I recall, {} | the bill is dated {}, so that day
    changes: the first dose was {}, not {old} | I actually started taking it {}
  reaction_began:
    kind: date
    aka: onset_date
    about: day the reaction began
    asks: When did the reaction begin? | When did you first feel unwell?
    says: the symptoms came {} | I first felt ill {} | the reaction began {} | trouble started {}
    answers: I was fine at Diwali, it came {} | around {} | my wife noticed it {}
    changes: the symptoms began {} actually | change onset from {old} to {}
  seriousness:
    kind: choice
    aka: severity
    about: how serious the reaction was
    asks: How serious was it? | Was it mild, disabling or did it need hospital?
    values:
      mild: mild | minor | non-serious
      disabling: disabling | debilitating | incapacitating
      hospital: hospital-level | life-threatening | critical
    implies:
      mild: nothing I can't live with | I went to office as usual | only a nuisance | didn't even need to lie down
      disabling: I couldn't go to work for a week | stuck in bed at home | I can't cook or drive because of it | no admission, but I needed help to bathe
      hospital: they kept me two nights in ICU | we had to call an ambulance | they wouldn't let me go home from casualty | I woke up on a drip in the ward
    says: it was {} | mark it as {} | a {} reaction | the doctor called it {}
    answers: I would say {} only | frankly it was {} | not sure of your scale, maybe {}
    changes: make the severity {} | it was {} rather than {old}
  still_taking:
    kind: bool
    aka: ongoing
    about: whether the medicine is still being taken
    asks: Are you still taking it? | Is the medicine being continued?
    implies:
      true: I haven't stopped it | can't do without it | took one this morning also | doctor said not to discontinue
      false: I gave it up at once | the rest went in the dustbin | happily I'm off it | doctor has switched me to another
  batch:
    kind: code
    aka: lot_no
    about: batch number on the pack
    asks: What is the batch number? | Which lot is printed on the pack?
    values: B%%%%%? | ??%%-%%% | L%%?%%%
    says: batch is {} | lot number {} | the pack is stamped {} | from batch {}
    answers: expiry is 08/27 and batch is {} | very small print, looks like {} | one minute, {}
    changes: I misread the batch, it's {} | lot {} and not {old}
  defect:
    kind: text
    aka: fault
    about: what is wrong with the product
    asks: What is wrong with it? | What defect did you see?
    values: black specks | a broken seal | crumbling tablets | a fishy smell | empty blisters | spelling mistakes on the label | no expiry date | floating particles | a leaking cap | the wrong colour | a hair inside | two different shapes mixed | sticky capsules | a missing hologram | mould | a cracked vial
    says: it has {} | I found {} | the defect is {} | the pack came with {}
    answers: the outer box is fine but there's {} | you won't believe, {} | looks like {}
    changes: the defect is really {} | not {old}, what I found is {}
  narrative:
    kind: free
    aka: case_description
    about: the reporter's own account
    asks: Please describe what happened. | Anything more for the assessor?
    values: |
      Within 30 minutes of the second tablet my face went hot. Dr Iyer gave an injection and it settled by evening.
      the same thing happened in 2018 with a different brand
      I am 67 and have one kidney. Nobody asked about this before prescribing.
      I skipped it on Sunday to check and felt perfectly fine that whole day
      We were travelling to Pune for a marriage and I had to get down from the bus twice.
      it's worst on an empty stomach and eases after some curd rice
      My sugar dropped to 54 at night. Luckily my son Arjun was awake and gave me glucose.
      the leaflet says nothing about this, and I feel other patients should be warned
    says: in my own words, {} | for the assessor, {} | kindly note that {} | the details are, {}
remarks: my nephew is doing MBBS in Manipal | the strip cost 240 rupees | I have a checkup on the 18th | Apollo is just 2 km from us | sorry, network is slow here | my neighbour Mrs Rao told me about you
unsupported: suggest a cheaper generic | deliver my medicines home | I want compensation from the company | how do I get a pharmacy licence | can I drink alcohol with antibiotics | book a specialist
