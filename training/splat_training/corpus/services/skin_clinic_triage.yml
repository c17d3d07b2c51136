intents:
  report_skin_problem:
    aka: new_consult | startSkinTriage
    about: Describe a skin problem so that a dermatologist can assess it
    form: body_site symptoms trend duration tried family_history story
    reply: Thanks. A dermatologist will review this within two working days.
    says: |
      I've got something on my skin that I'd like a doctor to look at | weird patch, bit worried | not sure how long it's been there but I think someone should see it
      I've had {symptoms} on my {body_site} for {duration} and {tried} hasn't touched it | {body_site}, {symptoms}, {duration} now
      Hi, sorry to bother you, but there's a mark on my {body_site} and [it's twice the size it was](trend=worse), so my wife said to get in touch
      been using {tried} for a rash and it's {trend} | [my dad had a melanoma](family_history=true) so I'm nervous about this spot on my {body_site}
      After {duration} of {symptoms} I've finally decided to ask for help | can someone check a mole? [no skin cancer in the family](family_history=false) and [it looks just like it always has](trend=same)
      I've tried every cream going and I need a proper opinion | the pharmacist gave me {tried} for the {symptoms} on my {body_site} and told me to contact you
      New problem for the doctor. {story}
  repeat_treatment:
    aka: refill_cream | reorderPrescription
    about: Ask for more of a treatment that the clinic has prescribed
    form: wanted body_site trend runs_out away_from
    reply: Your request has gone to the prescriber.
    says: |
      I need another tube | can the doctor send a repeat | nearly out of the stuff you gave me | same prescription again please, I'll find the name in a sec
      more {wanted} please | my {wanted} will only last until {runs_out} and I fly out {away_from} | I'm off on holiday {away_from}, could I get extra {wanted} for my {body_site} first
      [It's clearing up beautifully](trend=better) but the tub will be empty by {runs_out} | can you prescribe {wanted} again, the {tried} I bought myself was useless
      Good morning, my {body_site} is {trend} and I was hoping for a second course of {wanted} | refill before {runs_out} pls | leaving {away_from} and need a top up
  photo_tips:
    aka: faq_pictures
    about: How to take usable photos
    reply: Use daylight, one close-up and one from further back.
    says: my pictures keep coming out blurry | flash on or off? | how close should I hold the phone | do you need a ruler in the shot | how many images do you want | is a selfie camera good enough | what lighting works best
  consult_status:
    aka: check_review
    about: Ask whether a submitted case has been reviewed
    reply: You'll get a text as soon as the doctor has replied.
    says: has anyone looked at mine yet | still waiting to hear back | I sent everything in and it's gone quiet | where am I in the queue | any word from the doctor | did my case go through | when will I get an answer
  withdraw_consult:
    aka: cancel_case
    about: Withdraw a case that has not been reviewed
    reply: I've closed your case.
    says: it's gone by itself so don't bother the doctor | take me out of the queue | I saw my own GP instead | please close my case | no longer need the review | scrap what I sent in | I submitted that by mistake
slots:
  body_site:
    kind: text
    aka: area | affectedPart
    about: part of the body that is affected
    asks: Where on your body is it? | Which area is affected?
    values: left forearm | scalp | upper back | right shin | neck | lower lip | eyelid | chest | inner thigh | big toe | shoulder blade | hairline | ring finger | left cheek | ankle | stomach | earlobe | right armpit
    says: it's on my {} | the trouble is my {} | mostly around the {} | my {} is the bad bit
    answers: my knee cleared up so only the {} now | hard to see it myself, but the {} I think | bit embarrassing, it's my {}
    changes: sorry, it's my {} not my {old} | I got the area wrong, should be {}
  symptoms:
    kind: list
    aka: signs | complaints
    about: what the skin is doing
    asks: What are you noticing? | Which symptoms do you have?
    values: itching | redness | flaking | small blisters | bleeding | a burning feeling | crusting | swelling | painful cracks | raised bumps | oozing | dark patches | hair loss | tenderness
    says: I'm getting {} | there's {} as well | it comes with {} | I keep noticing {}
    answers: no fever or anything, just {} | mainly {}, especially in bed | I suppose you'd call it {}
    changes: add {} to my symptoms | I forgot to mention the {} | take off {old}, that's stopped | I don't really have {old} | it's more {} than {old}
  trend:
    kind: choice
    aka: progress
    about: how the problem is changing
    asks: Is it getting better, worse or staying the same? | How has it changed?
    values:
      better: getting better | improving | on the mend
      same: unchanged | about the same | stable
      worse: getting worse | worsening | deteriorating
    implies:
      better: it's nowhere near as bad as it was | you can hardly see it now | it has shrunk a lot | not half as angry lately
      same: no better and no worse | looks exactly like the first photo | it hasn't budged | can't see any difference
      worse: it's spreading | it used to be a pea and now it's a coin | it's never been this bad | every morning there's more of it
    says: it's {} | overall it seems {} | I'd say the skin is {} | lately it's been {}
    answers: hard to judge but probably {} | my partner reckons it's {} | honestly {}, I've been comparing photos
    changes: looking again, it's actually {} | I said {old} but really it's {}
  duration:
    kind: text
    aka: how_long | onset_period
    about: how long the problem has been there
    asks: How long have you had it? | How long has this been going on?
    values: three days | about a week | a fortnight | six weeks | a couple of months | over a year | 48 hours | ten days or so | most of my life | 5 years | nearly a month | the whole winter | a few days | eighteen months | 2 or 3 weeks | half a year
    says: I've had it for {} | it's been {} now | this has gone on {} | I've put up with it for {}
    answers: I told the nurse four days but it's really been {} | oh gosh, {} maybe? | going by my photos, {}
    changes: it's been {} actually, not {old} | I miscounted, I've had it {}
  tried:
    kind: text
    aka: self_treatment
    about: remedy the patient has already tried on their own
    asks: What have you tried so far? | Have you put anything on it yourself?
    values: Sudocrem | hydrocortisone | coconut oil | E45 | tea tree oil | calamine lotion | an oatmeal bath | CeraVe | aloe vera gel | Canesten | benzoyl peroxide | witch hazel | coal tar shampoo | Vaseline | manuka honey | Eumovate
    says: I've already tried {} | so far I've only used {} | I had a go with {} | been treating it myself with {}
    answers: my sister said Germolene but I went with {} | only {}, fat lot of good it did | just {} from the cupboard
    changes: what I tried was {}, not {old} | checked the cupboard, the one I used was {}
  wanted:
    kind: text
    aka: rx_name | medicationRequested
    about: prescribed treatment the patient wants more of
    asks: Which treatment do you need more of? | What should we prescribe again?
    values: Betnovate | tacrolimus ointment | Epiduo | lymecycline | Dermol 500 | Enstilar foam | Eumovate | hydrocortisone | azelaic acid | Soolantra | Fucibet | tretinoin 0.025% | ketoconazole shampoo | Dovobet gel | Elocon | doxycycline
    says: I need more {} | please prescribe {} | the repeat is for {} | send over another lot of {}
    answers: I've plenty of Diprobase left, it's the {} I need | the label says {} | I think it's called {}, sorry if I've spelt it wrong
    changes: make the repeat {} instead | don't prescribe {old}, I meant {}
  family_history:
    kind: bool
    aka: fhx_skin_cancer
    about: whether a close relative has had skin cancer
    asks: Has a close relative had skin cancer? | Any skin cancer in the family?
    implies:
      true: my mum had a melanoma removed | skin cancer runs in the family | my brother wasn't so lucky with his mole, it was malignant | both my parents have had carcinomas cut out
      false: none of my relatives has had skin cancer | dad had a scare but it was benign | the family's all clear on that front | we've been spared melanoma so far
  runs_out:
    kind: date
    aka: supply_end
    about: day the current supply runs out
    asks: When will you run out? | How long will your supply last?
    says: I run out {} | there's enough until {} | my last dose is {} | it'll be empty by {}
    answers: I thought it'd see out the month but {} | if I'm careful, {} | probably {}, I'm scraping the tube
    changes: I found a bit more so it lasts until {} | I run out {}, not {old}
  away_from:
    kind: date
    aka: travel_date
    about: day the patient next goes away
    asks: When are you next going away? | What day do you travel?
    says: I leave {} | my flight is {} | I'm away from {} | we set off {}
    answers: we're back on the 28th but we go {} | not until {} | it's a work trip, {}
    changes: my trip has moved to {} | I'm leaving {} now rather than {old}
  story:
    kind: free
    aka: history | patient_notes
    about: how the problem began, in the patient's words
    asks: Tell us how it started. | Anything else the doctor should know?
    values: |
      It came up two days after we switched washing powder. My son Theo has it too but much milder.
      I work in a salon and wear gloves for 8 hours a day, it always calms down when I'm off
      Dr Mehta froze something similar in 2019 and said to come back if it ever returned.
      started after a camping trip in Devon, I assumed it was a bite
      I'm 22 weeks pregnant so I'm scared to take anything. It wakes me at about 3 every night.
      my barber spotted it, I had no idea it was even there
      It flares whenever I'm stressed and I have exams on 12 June. Nothing else has changed, same food, same soap.
      I caught it on a rose bush in March and it has never properly healed
    says: for background, {} | here's how it began, {} | the doctor should know this, {} | add to my history that {}
remarks: my sister in Leeds is a nurse | I'm 47 next month, falling apart | it was 31 degrees here yesterday | my dog has been on steroids since April | Dr Patel recommended you | I'm typing this with one thumb
unsupported: do you do Botox | can I get a tattoo lasered off | I need a sick note for work | which foundation would suit me | can you look at my tooth | send my records to a clinic abroad
