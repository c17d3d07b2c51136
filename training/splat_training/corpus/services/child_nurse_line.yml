intents:
  sick_child:
    aka: symptom_check | kidUnwell
    about: Get nurse advice for a child who is ill
    form: child age symptoms temperature alertness drinking parent
    reply: A nurse will ring you shortly. Call 000 if breathing becomes hard.
    says: |
      my little one's crook | should I take my son to the doctor or wait it out | she feels hot but I can't find the thermometer
      {child} is {age} and has had {symptoms} all night | {symptoms} and a temp of {temperature}, he's {age}
      Hi it's {parent}, sorry, I'm probably overreacting, but {child} came home from daycare with {symptoms} and [won't take even a sip](drinking=false)
      she's reading {temperature} but [still tearing round the lounge](alertness=normal) | need a nurse, {child} is {alertness} with {symptoms}
      [I can barely wake him](alertness=floppy) and he's {temperature} | what do I do for {symptoms} in a kid who's {age}
      {parent} here about my daughter {child}, she's unwell though [she's finishing her bottles](drinking=true) | my boy's sick, only {age}
  swallowed_something:
    aka: ingestion_report | ateSomething
    about: Report that a child has swallowed something they should not have
    form: child age substance how_long_ago alertness what_happened
    reply: Stay by the phone. A nurse is calling now.
    says: |
      my toddler ate something he shouldn't | she's swallowed something, not sure what | help he put it in his mouth and it's gone | I think my kid's been poisoned
      {child} swallowed {substance} {how_long_ago} | is {substance} dangerous, she's {age} and just ate it | {how_long_ago} I caught him eating {substance}, [he seems his usual self](alertness=normal)
      This is {parent}, my grandson {child} got hold of {substance} and gulped it down and now he has {symptoms} | {substance}, down the hatch, {how_long_ago}
      she's {alertness} after swallowing {substance} | {child}, {age}, ingested something | He's swallowed something. {what_happened}
  daycare_exclusion:
    aka: faq_stay_home
    about: How long a child must stay away from school or care
    reply: Usually until 24 hours after symptoms stop.
    says: when can she go back to kindy | is he still contagious | do I have to keep them home | the centre says he can't come in, are they right | is it ok to send her to school | how long before playdates | what's the quarantine rule
  dose_question:
    aka: faq_medicine_amount
    about: How much medicine a child may have
    reply: Follow the weight chart on the bottle, or ask a pharmacist.
    says: how many mls do I give | can I alternate the two painkillers | is it by weight or age | how soon can she have another lot | can kids have half an adult tablet | he spat it out, do I give it again | what's the daily maximum
  callback_eta:
    aka: chase_nurse
    about: Asks when the nurse will ring
    reply: Most calls are returned in twenty minutes.
    says: nobody's rung me yet | how long's the wait | I think I missed your call | am I still in the queue | have you forgotten us | will it be a private number | been sitting by the phone for ages
  cancel_callback:
    aka: no_longer_needed
    about: Cancel the nurse's call
    reply: Done. Get back in touch if anything changes.
    says: no need to ring now | we got in to the GP | we're heading to emergency instead so take us off | give our spot to someone else | all settled, don't worry about the call | drop my request | please don't phone, everyone's asleep
slots:
  child:
    kind: first_name
    aka: patient_name
    about: child's first name
    asks: What's your child's name? | Who's unwell?
    says: my child is {} | it's about little {} | the patient is {} | my kid's name is {}
    answers: Banjo's fine, it's his twin {} | it's {}, poor thing | our youngest, {}
    changes: the child is {}, not {old} | wrong kid sorry, it's {} who's sick
  parent:
    kind: first_name
    aka: caller_name
    about: first name of the adult calling
    asks: And your own name? | Who should the nurse ask for?
    says: I'm {} | ask for {} when you ring | this is {}, the mum | dad here, name's {}
    answers: Shaz is at work so ask for {} | oh me? {} | I'm {}, the babysitter
    changes: have the nurse ask for {} instead | my own name is {}, not {old}
  age:
    kind: text
    aka: child_age
    about: how old the child is
    asks: How old are they? | What age is your child?
    values: 18 months | three | six weeks old | nearly two | 4 years old | two and a half | 9 months old | seven | just turned five | eleven months | 10 | 14 weeks | almost eight | 6 yrs | one year old | twelve
    says: she's {} | he is {} | age is {} | my kid's {}
    answers: his sister's nine and he's {} | only {} | she's {}, but small for it
    changes: he's {}, not {old} | sorry no sleep, the age is {}
  symptoms:
    kind: list
    aka: presenting_signs
    about: the child's symptoms
    asks: What symptoms are you seeing? | What's wrong with them?
    values: a barking cough | vomiting | diarrhoea | a runny nose | earache | a blotchy rash | a sore tummy | wheezing | gunky eyes | a sore throat | swollen glands | mouth ulcers | the shivers | a stiff neck
    says: she's got {} | he has {} | we're seeing {} | it started with {}
    answers: no fits or anything, just {} | so far {} | well there's {}, same as half the class
    changes: now there's {} too | add {} | cross off {old} | she hasn't got {old} after all | it's {} rather than {old}
  temperature:
    kind: text
    aka: temp_reading
    about: latest temperature reading
    asks: What's their temperature? | What does the thermometer say?
    values: 38.5 | 39 degrees | 37.2 | 40.1 | 38 C | thirty nine point four | 101 F | 36.8 degrees | just under 38 | 39.7°C | a bit over 40 | thirty eight | 37.9 | 102.5 | about 38 and a half | 35.9
    says: temp is {} | the thermometer says {} | she's running {} | I just measured {}
    answers: it was 37.5 at tea but now {} | under the arm I got {} | I did it twice, {} both times
    changes: took it again and it's {} | the temp's {} now, not {old}
  alertness:
    kind: choice
    aka: responsiveness
    about: how alert the child is
    asks: How are they in themselves? | Are they alert, quiet or floppy?
    values:
      normal: alert | bright | lively
      quiet: quiet | subdued | a bit flat
      floppy: floppy | limp | unresponsive
    implies:
      normal: you wouldn't know anything was wrong | he hasn't stopped playing | she's jumping on the couch | no less cheeky than usual
      quiet: just wants cuddles and Bluey | not herself but she's chatting | lying on the couch watching telly | awake but not interested in toys
      floppy: like a rag doll | I can't keep him awake | she doesn't react to my voice | he can't hold his head up
    says: she seems {} | he's {} in himself | behaviour is {} | she's been {} since lunch
    answers: I'd say {} | pretty {} to be honest | hard to tell at this hour, {} I think
    changes: he's gone {} now | she's more {} than {old}
  drinking:
    kind: bool
    aka: taking_fluids
    about: whether the child is taking fluids
    asks: Are they drinking? | Are fluids going down?
    implies:
      true: she can't get enough water | he's had two cups of juice | feeding as usual | hasn't refused a bottle yet
      false: she pushes the cup away | nothing has passed his lips all day | he's great at clamping his mouth shut when I offer water | won't feed at all
  substance:
    kind: text
    aka: item_swallowed
    about: what was swallowed
    asks: What did they swallow? | What was it?
    values: a button battery | dishwasher powder | a Lego head | eucalyptus oil | one of Nan's heart pills | a ten cent coin | hand sanitiser | a wild mushroom | silica gel | snail bait | a fridge magnet | nappy cream | glow stick liquid | a marble | oleander leaves | bubble mix | Ratsak
    says: he swallowed {} | she ate {} | what went down was {} | I found him chewing {}
    answers: I thought it was a lolly but it was {} | pretty sure {} | her brother says {}
    changes: turns out he swallowed {} | it wasn't {old}, it was {}
  how_long_ago:
    kind: text
    aka: time_since
    about: how long ago it was swallowed
    asks: How long ago? | When did they swallow it?
    values: five minutes ago | just now | half an hour ago | about an hour ago | right after breakfast | 20 mins ago | before her nap | a couple of hours back | at bath time | moments ago | earlier this arvo | last night | 45 minutes ago | during dinner | on the drive home | first thing this morning
    says: it happened {} | that was {} | he swallowed it {} | she got into it {}
    answers: I only noticed at noon but it would've been {} | can't be sure, {} | it was {}, I came straight here
    changes: it was {}, not {old} | my husband says it happened {}
  what_happened:
    kind: free
    aka: circumstances
    about: how the child got hold of it
    asks: Tell me what happened. | How did they get hold of it?
    values: |
      I was hanging out the washing and he dragged a chair over to the bench
      There were 6 in the packet and now I can only find 4. I've looked everywhere.
      We're staying at my mother-in-law's in Ballarat and nothing here is childproof.
      her cousin Jayden dared her to and only just owned up
      I turned round for ten seconds. He coughed, went red, then said all gone.
      the cleaner left the cupboard unlocked on Tuesday and none of us noticed
      She was in the shed with Pop. He wiped her mouth out with a wet cloth and gave her milk.
      it fell out of my handbag in the back seat while I was driving
    says: what happened was {} | tell the nurse {} | the story is {} | so basically {}
remarks: I've had 3 hours sleep | we only moved to Geelong in May | my husband's on night shift till 6 | it's 35 outside | I had the flu myself last week | our usual doctor is Dr Kerr
unsupported: my dog ate chocolate | book her vaccinations | I need a carer's certificate | how do I toilet train | can you add the baby to my Medicare | recommend a good pram
