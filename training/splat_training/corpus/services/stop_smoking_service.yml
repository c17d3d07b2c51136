intents:
  enrol:
    aka: join_programme | start_quit
    about: Sign up for support to stop smoking
    form: first_name per_day years brand quit_day support pregnant
    reply: You're signed up. An adviser will be in touch before your quit day.
    says: |
      I want to give up the smokes | sick of coughing, help me pack it in | haven't picked a day yet but I'm ready to stop
      {per_day} a day for {years} years and I've had enough | I'm {first_name} and I'd like to be off the {brand} by {quit_day}
      Howya, I'm after promising the kids I'd stop {quit_day}, I'm on about {per_day} {brand} a day and I'd say I'll need {support} help
      [I'm due in the spring](pregnant=true) so I have to quit | sign me up for {support} support starting {quit_day} | {years} years smoking, time to stop
      {first_name} here, want to quit but [I'd hate sitting in a circle of strangers, just ring me](support=phone)
      The doctor says {years} years of {brand} is plenty and sent me to you | put me on the programme, I get through {per_day} daily, [not pregnant](pregnant=false)
  log_slip:
    aka: report_relapse | hadOne
    about: Record having smoked after quitting
    form: slip_day slip_count triggers aid reflection
    reply: One slip isn't the end. It's logged for your adviser.
    says: |
      I caved | fell off the wagon I'm afraid | I smoked, don't ask how many | need to own up to something, I lit up
      had {slip_count} {slip_day} | {triggers} got the better of me {slip_day} and I smoked {slip_count} | slipped even with the {aid}
      I quit {quit_day} and was flying until I had {slip_count} because of {triggers} | mark me down for {slip_count} cigarettes
      Ah I'm raging with myself, I left the {aid} at home {slip_day} and ended up buying a box of {brand} | it's {first_name}, I relapsed, blame {triggers} | I had a slip. {reflection}
  craving_now:
    aka: sos
    about: Wants help with an urge right now
    reply: It will pass in five minutes. Sip water and breathe slowly.
    says: I'm dying for one | talk me out of it | standing outside the shop about to buy a pack | I'm climbing the walls here | haven't lit it yet but it's in my hand | distract me quick | how do I get through the next while
  leave_programme:
    aka: opt_out
    about: Stop taking part in the programme
    reply: You're off the list. Come back any time.
    says: take me off your books | I don't want the adviser contacting me any more | I'm not ready, count me out | close my file | I'll manage by myself from here | unsubscribe me | I'm dropping out
  weight_worry:
    aka: faq_weight
    about: Asks about weight gain after quitting
    reply: A small gain is common and your adviser can help with it.
    says: will I get fat | does everyone pile on the pounds | why am I so hungry | I can't stop snacking since I stopped | does quitting slow your metabolism | my jeans won't close | how do I stay slim without them
slots:
  first_name:
    kind: first_name
    aka: known_as
    about: what to call the client
    asks: What's your first name? | What will we call you?
    says: I'm {} | call me {} | the name's {} | this is {}
    answers: only the mammy uses my full name, {} is grand | Bernie's my sister, I'm {} | just {} thanks
    changes: my name is {}, not {old} | typo in my name, it's {}
  per_day:
    kind: number
    range: 4 50
    aka: cpd | daily_cigs
    about: cigarettes usually smoked in a day
    asks: How many do you smoke a day? | What's a normal day's total?
    says: I smoke {} a day | I'm on {} daily | a normal day is {} cigarettes | I go through {} every day
    answers: it was sixty at my worst but {} now | I tell the doctor three, it's really {} | about {}, more at weekends
    changes: make that {} a day | daily it's nearer {} than {old}
  years:
    kind: number
    range: 2 45
    aka: years_smoked
    about: years spent smoking
    asks: How many years have you smoked? | For how many years now?
    says: I've smoked for {} years | been at it {} years | I started {} years ago | it's a {} year habit
    answers: I started at 14 so that's {} years | God, it must be {} | on and off, {}
    changes: it's {} years, not {old} | I did the sums and I've smoked {} years
  slip_count:
    kind: number
    range: 2 12
    aka: lapse_cigs
    about: cigarettes smoked during the slip
    asks: How many did you have? | How many did you smoke that time?
    says: I had {} that night | the slip was {} cigarettes | I ended up smoking {} | I bummed {} off a friend
    answers: I meant to have one and had {} | bought twenty, smoked {}, binned the rest | only {}, I swear
    changes: the slip was really {} | I had {} that time, not {old}
  brand:
    kind: text
    aka: tobacco_product
    about: what the client smokes
    asks: What do you smoke? | Which brand?
    values: John Player Blue | Marlboro Gold | Amber Leaf | Silk Cut Purple | Benson and Hedges | rollies | Carrolls | Mayfair | Golden Virginia | Camel Blue | Superkings | Cutters Choice | Major | Lucky Strike | Pall Mall Red | little cigars
    says: I smoke {} | my brand is {} | I always buy {} | I'm on the {}
    answers: Rothmans got too dear so {} | usually {} | whatever's going, but {} if I'm paying
    changes: I smoke {} these days, not {old} | change the brand to {}
  quit_day:
    kind: date
    aka: quit_date
    about: day of stopping smoking
    asks: What's your quit day? | When do you want to stop?
    says: my quit day is {} | I'm stopping {} | smoke free from {} | I've picked {} to give up
    answers: there's a wedding on the 9th so {} | let's say {} before I lose my nerve | would {} be too soon
    changes: move my quit day to {} | I'll stop {} instead of {old}
    any: you pick a day | whenever you think best
  slip_day:
    kind: date
    aka: lapse_date
    about: day of the slip
    asks: When did it happen? | What day did you smoke?
    says: I slipped {} | it happened {} | I gave in {} | the bad day was {}
    answers: I was fine over Easter, it was {} | it was {}, I'm mortified | I think {}
    changes: the slip was {}, not {old} | no wait, I gave in {}
  support:
    kind: choice
    aka: channel
    about: kind of support wanted
    asks: Group, phone or one-to-one? | How would you like to be supported?
    values:
      group: group | class | peer
      phone: phone | telephone | call-back
      in_person: one-to-one | face to face | in-person
    implies:
      group: I'd like to meet others in the same boat | I'm no good on my own, I need a gang | the more the merrier | I wouldn't say no to a room full of quitters
      phone: I can't leave the house so ring me | anything that doesn't mean travelling | I'll talk from the van on my break | give me a buzz each week
      in_person: just me and an adviser in a room | I'll come in but no crowds | I need someone to look me in the eye, privately | not a call and not a class
    says: I'd like {} support | put me in for {} sessions | the {} option suits | I'd do best with {} help
    answers: I'll try {} I suppose | my friend did {} and swears by it, so that | probably {}, with work the way it is
    changes: switch me to {} support | I'd prefer {} sessions to {old}
    any: whichever has a space | I'm easy
  pregnant:
    kind: bool
    aka: is_pregnant
    about: whether the client is pregnant
    asks: Are you pregnant? | Are you expecting at the moment?
    implies:
      true: I'm twelve weeks gone | there's a baby on the way | just had my first scan | I didn't plan it but I'm expecting
      false: I'm not expecting | I'm a man | my baby days are long over | had the baby last year and that's me done
  triggers:
    kind: list
    aka: causes
    about: what set off the urge
    asks: What set it off? | What were the triggers?
    values: a few pints | work stress | boredom | a row at home | morning coffee | being around smokers | a long drive | bad news | money worries | loneliness | a funeral | lack of sleep
    says: it was down to {} | what set me off was {} | I blame {} | the trigger was {}
    answers: it wasn't hunger anyway, it was {} | ah, {}, the usual | no excuse really, but {}
    changes: add {} as a trigger | there was {} as well | leave out {old} | it had nothing to do with {old} | it was {} rather than {old}
  aid:
    kind: text
    aka: nrt | medication
    about: stop-smoking aid in use
    asks: Which aid are you using? | What are you taking to help?
    values: 21mg patches | Nicorette gum | QuickMist | inhalator | varenicline | mini lozenges | vape | Zyban | cytisine tablets | NiQuitin Clear | nasal spray | hypnosis tapes | Allen Carr book | Nicotinell | 4 mg gum | microtabs
    says: I'm using the {} | I've the {} to help | the chemist gave me the {} | I rely on the {}
    answers: Champix made me sick so the {} | only the {} | the {}, when I remember
    changes: I'm on the {} now, not the {old} | my aid should be the {}
  reflection:
    kind: free
    aka: next_time_plan
    about: what the client will do differently
    asks: What will you do differently next time? | Anything to tell your adviser?
    values: |
      I'll stay inside when the lads go out to the beer garden
      I've given Siobhan my lighter and told her not to give it back. Day 1 again on Monday.
      going to walk the dog at 6 instead of sitting on the back step
      Honestly I don't know. I did 19 days and I thought I had it beaten.
      I'll put the 17 euro in a jar every morning, we want to go to Lanzarote in September
      Next time I'll ring my brother first. He's off them since 2016.
      no more paying for diesel at the counter, I'll use the pump
      It tasted rotten and I felt sick after, so I'm going to try and remember that.
    says: my plan is this, {} | tell my adviser {} | note for next time, {} | for the diary, {}
remarks: my granny lived to 94 | they're nearly 19 euro a box now | it's lashing in Galway | Declan at work gave up in January | I saw your ad on the 46A | I've the dentist at 3
unsupported: can you help me cut down on drink | where's the cheapest tobacco | I want to report a shop selling to kids | book me a chest x-ray | my neighbour's smoke comes through the wall | can I get a medical card
