answer: |
  {} please | um, {} I think | it's {} | that would be {} | {}, thanks | {} pls | I'd say {} | let's say {} | probably {} | should be {}
  oh, {} | hmm {} | well, {} | sure, {} | ok {} | right, so {} | yeah it's {} | its {} | that's {} | that'll be {}
  put {} | put down {} please | you can put {} | just write {} | {} I guess | {} I believe | {}, I reckon | {} mate | {}, cheers | {} thx
  it is {} only | kindly note {} | please note down {} | {} sir | {} ji | is {} | I am thinking {} | it will be {} | the answer is {} | that one is {}
  let me check... {} | one sec, ok it's {} | just looked, {} | pretty sure it's {} | if I remember right, {} | as far as I know it's {} | erm {} | uh {} | {} lol | easy, {}
  like I said, {} | I already told you, {} | good question, {} | go with {} | {} if that helps | {}, if you would | of course, it's {} | here you go: {} | gonna say {} | I believe that it is {}, thank you
answer_person: |
  the name is {} | name's {} | it's {} | {} is the name | put it under {} | under {} please | name: {} | that would be {} | full name {} | the name would be {}
  under the name {} | in the name of {} | use the name {} | good name is {} | name is {} | you can write {} | it should say {} | goes by {} | {}, spelled how it sounds | that's {}
  put {} down | someone called {} | the person is {} | please register {} | sure, the name's {} | it'll be under {} | on the ID it says {} | {}, just like that | it's for {} | oh sorry, {} is the name
answer_place: |
  it's {} | that's {} | the place is {} | {} is the place | it'd be {} | location is {} | location: {} | {}, if you know it | a place called {} | over in {}
  in {} | it's in {} | around {} | near {} | {} area | {} side | out in {} | right in {} | down in {} | up in {}
  use {} as the location | the location would be {} | {}, not far | on the map it's {} | somewhere around {} I think
answer_date: |
  {} works | {} would be good | how about {} | let's do {} | {} if possible | ideally {} | {} suits me | the date is {} | make it {} | for {} please
  can we do {}? | I was thinking {} | {} is best for me | maybe {}? | {} is the day | it's {} | date: {} | {} would be convenient | shall we say {} | {} at the latest
  looking at my calendar, {} | put it down for {} | {} itself | preferably {} | would {} be ok | {} I hope | my diary says {} | pencil in {} | the day would be {} | {}, all being well
answer_time: |
  at {} | around {} | about {} | {} works for me | say {} | {} or so | {} if you can | let's make it {} | is {} possible? | {} sharp
  the time is {} | roughly {} | by {} | ideally {} | {} would suit | how's {} | can you do {} | {} give or take | timing is {} | for {} pls
  {} on the dot | aim for {} | {} or thereabouts | sometime around {} | {} is a good time
answer_number: |
  just {} | only {} | about {} | {} in total | {} altogether | {} of them | there are {} | it's {} | make it {} | around {}
  {} I think | exactly {} | roughly {} | total {} | {} all up | {} in all | that'd be {} | let's say {} | I count {} | {}, give or take
  the number is {} | like {} | {} or so | {} should do | approx {} | it comes to {} | {} only | {} at the moment | {} all told | hmm let me count, {}
answer_money: |
  about {} | around {} | {} or so | roughly {} | it's {} | {} in total | the amount is {} | let's say {} | {} exactly | {} only
  it comes to {} | make it {} | something like {} | {} give or take | approx {} | {} all in | in the region of {} | ballpark {} | amount: {} | {} even
  a total of {} | I'd put it at {} | the figure is {} | close to {} | {}, more or less
answer_code: |
  it's {} | the number is {} | it says {} | ref {} | {} is what I have | I've got {} here | it reads {} | here it is: {} | found it, {} | the code is {}
  on the screen it shows {} | the email says {} | hang on... {} | should be {} | no. {} | I have it written down as {} | {}, I think that's the one | try {} | is it {}? | copied it: {}
  reference is {} | the one I was given is {} | looks like {} | please find it here {} | {} if I'm reading it right
answer_email: |
  it's {} | email is {} | use {} | send it to {} | the address is {} | mail id is {} | {} is the best one | you can write to {}
  {}, all lowercase | e-mail: {} | try {} | {} is the one I check | drop a line to {} | best email would be {} | kindly mail on {}
answer_phone: |
  it's {} | the number is {} | call {} | ring {} | mobile is {} | cell: {} | {} is the best number | you can text {}
  try {} | contact no {} | reachable on {} | phone {} | use {}, it's always on | best to call on {} | {}, that's a mobile
answer_choice: |
  {} please | I'll take {} | I'll go with {} | let's go for {} | the {} one | {} for me | I'd like {} | I prefer {} | {} sounds good | definitely {}
  give me {} | gimme {} | I choose {} | I pick {} | {} it is | make it {} | the {} option | I think {} is best | {} would be better | I'd rather have {}
  going with {} | {}, obviously | {} I suppose | can I get {} | could I have {} please | I am preferring {} | I will opt for {} | has to be {} | leaning towards {} | {} will do
  just {} | {} all the way | put me down for {} | select {} | in that case {} | it's {} | {} is what I'm after | reckon {} | hmm, tough one, {} | we'll do {} thanks
answer_list: |
  {} please | I'd like {} | just {} | {}, that's all | let's have {} | it's {} | put down {} | these: {}
  {} and that's it | I'll go with {} | {}, nothing else | that would be {} | so, {} | the list is {} | {} should cover it
answer_free: |
  so basically {} | well, {} | ok so {} | here's the thing: {} | please note: {} | just put {} | write this: {} | um, {}
  in short, {} | right, {} | to be honest {} | you can say {} | it's like this, {} | long story short, {} | sure: {}
correct: |
  sorry, make that {} | actually {} | I meant {} | no wait, {} | oops, {} | change that to {} | scratch that, {} | correction: {} | my bad, it's {} | sorry I meant to say {}
  actually it's {} | can you make it {} instead | {} instead please | on second thought, {} | on second thoughts let's do {} | typo, {} | *{} | hang on, it should be {} | that should have been {} | I got that wrong, it's {}
  let's switch to {} | changed my mind, {} | could we change it to {}? | wait no {} | sry {} | kindly change it to {} | by mistake I typed wrong, it is {} | please correct to {} | {}, sorry | {} rather
  or rather {} | I mean {} | ignore that, it's {} | update that to {} | whoops, meant {} | nah make it {} | I misspoke, {} | apologies, the correct one is {} | better make it {} | is it too late to change to {}?
  I said wrong before, is {} | just checked and it's actually {} | autocorrect, ugh. {} | tell a lie, it's {} | I'd like to amend that to {}
correct_old: |
  not {old}, {} | {}, not {old} | I meant {} not {old} | change {old} to {} | {} instead of {old} | instead of {old} make it {} | I said {old} but it's {} | sorry, {} rather than {old} | swap {old} for {} | replace {old} with {}
  it's not {old}, it's {} | it should be {}, not {old} | {old} was wrong, it's {} | forget {old}, go with {} | switch from {old} to {} | can you change it from {old} to {}? | scrap {old}, {} please | I typed {old} by mistake, should be {} | you have {old} but I need {} | {old} was a typo, {}
  make it {} and not {old} | {} in place of {old} | kindly update {old} to {} | did I say {old}? I meant {} | {old} won't work after all, so {} | let's do {}, forget about {old} | it's {}, I don't know why I said {old} | no not {old}!! {} | rather than {old}, could it be {} | I told {old} earlier but actually it is {}
  put {} where I said {old} | {old} should read {} | {old} -> {} | actually {}, ignore the {old} | I need {} now, no longer {old} | was {old}, now {} | please use {} as {old} is incorrect | oops {old} is the old one, it's {} | {} is right, {old} is wrong | I know I said {old}, but {} would be better
correct_named: |
  change the {name} to {} | actually the {name} is {} | sorry, the {name} should be {} | can you update the {name} to {}? | make the {name} {} | I got the {name} wrong, it's {} | wrong {name}, it's {} | for the {name} I meant {} | correction, {name} is {} | set the {name} to {} instead
  {name} should be {} | switch my {name} to {} | please amend the {name} to {} | kindly correct the {name} as {} | use {} for the {name} instead | {} is the right {name} | about the {name}, make it {} | go back to the {name}, it's {} | new {name}: {} | the {name} has changed to {}
  I gave you the wrong {name}, should be {} | oops, my {name} is actually {} | could the {name} be {} instead | fix the {name} pls, {} | put {} as the {name}, not what I said | I want to change {name} to {} | typo in the {name}: {} | wait, {name} {} | I'd rather have {} as the {name} | there's a mistake in the {name}, it needs to be {}
correct_lead: |
  oh wait, | actually, | sorry, | no wait, | hang on, | scratch that, | my mistake, | correction: | oops, | on second thought,
  change of plan, | I got that wrong, | sorry I messed up, | wait wait | actually no, | my bad | hold on, | let me correct that: | I've changed my mind, | small change,
  apologies, | ignore what I said, | whoops | one correction please, | come to think of it, | ah no sorry | I just realised | forget that, | thinking about it again, | sorry for the confusion,
named: |
  the {name} is {} | my {name} is {} | {name}: {} | {name} {} | {name} is {} | for the {name}, {} | {} for the {name} | {} is the {name} | put {} as the {name} | the {name} would be {}
  as for the {name}, it's {} | set the {name} to {} | {name} will be {} | {name} - {} | use {} as my {name} | regarding {name}, it is {} | {name} = {} | the {name} should be {} | you'll need the {name}, it's {} | please note the {name} as {}
rejected_other: |
  {}, not {old} | not {old}, {} | {} rather than {old} | definitely not {old}, so {} | {old} is no good, {} please | I thought about {old} but let's go with {} | {} please, {old} won't work | can't do {old}, so {} | it used to be {old} but now it's {} | {}, and not {old}
  I'd pick {} over {old} | I was going to say {old}, but {} | {} because {old} is out | normally {old}, but this time {} | no {old}, {} | it's {}, people often put {old} by mistake | {old} is not possible so kindly put {} | {}, whatever you do not {old} | forget {old}, I want {} | it isn't {old}, it's {}
negated: |
  not {old} | anything but {old} | definitely not {old} | {old} won't work | I don't want {old} | {old} is no good | can't do {old} | it isn't {old} | just not {old} please | {old} is out
  well it's not {old} | no way {old} | please avoid {old} | {old} is not possible for me | I'd rather not have {old} | something other than {old} | rule out {old} | {old} doesn't suit | certainly not {old}, I know that much | don't put {old}
withdraw: |
  remove the {name} | forget the {name} | clear the {name} please | take the {name} off | delete my {name} | scratch the {name} | ignore the {name} I gave you | leave the {name} blank for now | the {name} I gave was wrong | I take back the {name}
  can you unset the {name}? | drop the {name} | never mind the {name} I said | wipe the {name} | kindly remove the {name} | don't use that {name} | I'm no longer sure about the {name}, take it out | undo the {name} | reset the {name} | scrap the {name} for now
  please disregard the {name} | cross out the {name} | that {name} isn't right, erase it | get rid of the {name} | I'd like to withdraw the {name} I provided
withdraw_old: |
  forget {old} | remove {old} | scratch {old} | ignore {old}, that was wrong | take {old} off | I shouldn't have said {old} | {old} was a mistake | delete {old} pls
  don't use {old} after all | never mind about {old} | {old} isn't right any more | kindly disregard {old} | scrap {old}, I'll have to check | I take back {old} | actually not {old}
same_as: |
  same as the {name} | same as my {name} | the same as {name} | use the {name} | it's the same as the {name} | just copy the {name} | identical to the {name} | same one as the {name} | whatever I put for the {name} | as per the {name}
  same as {name} only | use what I gave for {name} | match the {name} | it matches my {name} | see {name} | like the {name} | no different from the {name} | reuse the {name} please | make it the same as the {name} | that's also my {name}
  same with the {name} | take it from the {name} | what I said for the {name} | keep it same as {name} | the {name} again
same_again: |
  same | the same | same again | same as before | ditto | same one | as above | that one again | same as I just said | use the same
  it's the same one | same thing | same only | likewise for that | what I just gave you | also the same | both are the same | copy the last one | keep it the same pls | identical to the previous one
dontcare: |
  any | anything | whatever | I don't mind | I don't care | doesn't matter | no preference | either is fine | any is fine | whichever
  you choose | you pick | up to you | surprise me | I'm easy | not fussed | not bothered | all the same to me | makes no difference | whatever works
  whatever's available | anything will do | any of them | I'm flexible | dont care | idc | either way | anything is ok for me | as you wish | your call
  I have no particular preference | I'll leave it to you | whatever you recommend | whichever is easiest | it's not important | I'm open to anything | no strong feelings | any will do thanks | not picky | they're all fine
  dealer's choice | happy with whatever | anything goes | really doesn't matter to me | whatever you've got | just pick one | any one is okay | no such preference | for me is equal | couldn't care less
  meh, any | whatevs | I can work with any of those | whatever you think is best | don't mind which | no specific requirement | I'm good with anything | choose for me | either or | six of one, half a dozen of the other
dontcare_named: |
  any {name} is fine | I don't mind about the {name} | the {name} doesn't matter | no preference on {name} | whatever {name} you have | any {name} will do | I'm flexible on the {name} | you pick the {name} | not fussed about {name} | don't care what {name}
  {name} can be anything | the {name} is up to you | whichever {name} is easiest | {name} is not important for me | I'm easy on the {name} | happy with any {name} | {name}: any | no particular {name} | I'll leave the {name} to you | makes no difference which {name}
list_add: |
  add {} | also {} | and {} too | oh and {} | plus {} | {} as well | can you add {}? | throw in {} | I forgot {} | include {} too
  put {} on there as well | one more: {} | add {} to the list | I'd also like {} | don't forget {} | chuck in {} | kindly add {} also | {} also | and also {} pls | on top of that, {}
  tack on {} | could I have {} in addition | keep those and add {} | I missed out {} | along with that {} | let's have {} too | + {} | stick {} on too | there's {} as well | please include {} with the others
list_remove: |
  remove {} | take off {} | drop {} | no {} after all | without {} | minus {} | take {} off the list | I don't need {} any more | skip {} | leave out {}
  lose {} | cancel {} but keep the rest | delete {} | scratch {} | actually no {} | can you take {} out? | get rid of {} | kindly remove {} | {} is not needed | forget {}, the rest is fine
  everything except {} | cross off {} | ditch {} | I didn't mean to include {} | {} can go | exclude {} please | hold {} | {} shouldn't be on there | let's not do {} | keep all but {}
list_swap: |
  swap {old} for {} | {} instead of {old} | replace {old} with {} | take off {old} and add {} | add {} and drop {old} | change {old} to {}, keep the rest | {} in place of {old} | not {old} but {}, others are fine
  switch {old} out for {} | lose {old}, put {} in | can I trade {old} for {}? | sub {} for {old} | remove {old}, I want {} | rather than {old} include {} | kindly put {} and remove {old}
propose: |
  How about {}? | Would {} work? | Is {} OK? | Shall I put {}? | Does {} suit you? | I can offer {}. Is that all right? | What about {}? | Shall we go with {}? | Would you be happy with {}? | I'd suggest {}. Sound good?
  Should I use {}? | I have {} on file. Shall I use that? | Is it {}? | Did you mean {}? | We could do {}. Does that work for you? | Can I put you down for {}? | The closest I have is {}. Will that do? | Last time it was {}. Same again? | May I suggest {}? | Would {} be acceptable?
  Is {} any good? | Are you OK with {}? | Our records show {}. Is that still right? | Most people choose {}. Want that? | Let's say {}, OK? | Do you want to go ahead with {}? | {} is available. Shall I take it? | Will {} be fine? | I recommend {}. Do you agree? | Happy with {}?
  Would you like {}? | One option is {}. Interested? | Is {} correct? | Could you do {}? | I'll enter {} if that's fine with you?
propose_named: |
  Shall I put {} as the {name}? | Is {} OK for the {name}? | For the {name}, how about {}? | Is the {name} {}? | I have {} as your {name}. Is that right? | Would {} work as the {name}? | Should I set the {name} to {}? | Is your {name} still {}?
  The {name} could be {}. Does that suit you? | I suggest {} for the {name}. OK? | Can I use {} for your {name}? | Our records give the {name} as {}. Keep it? | As for the {name}, would {} do? | Happy with {} as the {name}? | May I record the {name} as {}?
mention: |
  By the way, {} has been popular lately. | Another customer asked about {} earlier. | Our leaflet uses {} as an example. | We get a lot of questions about {}. | You may have seen {} on our website. | Just so you know, {} is not available. | The old system used to default to {}. | Our sample form shows {}.
  A colleague is dealing with {} separately. | Please ignore any mention of {} in our emails. | There was a notice about {} last month. | For reference, our help page mentions {}. | We had a mix-up over {} recently, which is now fixed. | Our newsletter had a piece on {}. | Note that {} appears in our adverts only as an illustration.
accept: |
  yes | yes please | yeah that's fine | sure | ok | that works | sounds good | perfect | go ahead | that'll do
  fine by me | works for me | great, let's do that | yep | that's the one | go for it | suits me | lovely | I'll take it | deal
  why not | alright then | that's fine | good idea | let's go with that | I can live with that | couldn't be better | just what I wanted | no problem | no objections
  can't see why not | that would be ideal | spot on | yup use that | okay do that | that is acceptable | I'm happy with that | sweet as | no worries, that's good | yes kindly proceed
  ok fine | it is good for me | put that down | lock it in | sold | you read my mind | I suppose so | if that's all there is, ok | guess that'll have to do | brilliant, thanks
  that suits me nicely | cool | k | sounds like a plan | I was about to say that | exactly | correct | absolutely | please do | that should be ok
  not bad, I'll go with it | I don't have a problem with that | nothing wrong with that | even better | ya that only | grand | keep that | stick with it | all good | go on then
refuse: |
  no | no thanks | nope | that doesn't work | not that | that's no good | I'd rather not | not really | afraid not | that won't do
  nah | something else please | got anything else? | that doesn't suit me | no, not that one | I don't like that | definitely not | hmm, no | not ideal | I'll pass on that
  that's not going to work for me | is there another option? | no way | not possible for me | sorry, no | that is not suitable | I was hoping for something different | don't use that | not keen | yeah nah
  anything but that | that's not what I want | no good I'm afraid | I wish, but no | please not this | for me is not ok | that's not right | wrong one | I must decline | not a chance
  rather something else | ugh no | what else have you got | doesn't work for us | I don't think so | kindly suggest another | not happy with that | thanks but that won't suit | no, don't put that | that's out of the question
refuse_with: |
  no, {} | no, make it {} | nope, {} please | I'd prefer {} | I'd rather have {} | not that, {} | can we do {} instead? | {} would be better | no thanks, {} | nah {}
  that doesn't work, how about {} | actually {} | no it's {} | what about {} instead | hmm, I was thinking {} | sorry no, it has to be {} | no, use {} | not really, {} suits me more | {} instead | any chance of {} instead?
  that's no good, put {} | no no, {} only | kindly make it {} instead | I'm afraid not, could it be {} | close, but it's {} | wrong, {} | yeah nah, {} | better for me is {} | thanks, but I'll go with {} | rather {} if you can
want: |
  yes please | yes I would | sure | I'd love that | go on then | please do | that would be great | sounds good | why not | count me in
  definitely | I'll take it | add it | sign me up | I'd like that | might as well | that'd be handy | good idea | absolutely | yeah go for it
  I could use that | I do need that | wouldn't say no | can't hurt | oh, that would help a lot | include it please | I was going to ask for that | if you don't mind | by all means | let's do it
  ya sure | keen | yes, kindly do the needful | I want it | it would be nice | don't mind if I do | I'm in | that's a must | hit me | would be much appreciated
  I think I'd better | you bet | can't do without it | ok let's have it | twist my arm
dont_want: |
  no thanks | no I wouldn't | I'm good | I'll pass | not this time | don't bother | no need | skip it | I can do without | not for me
  I'd rather not | leave it | maybe another time | not interested | I'm fine without | that won't be necessary | nah | count me out | not required | I'll manage
  leave that off | I don't need it | I'm all set | not today | give it a miss | wouldn't use it | it'd be wasted on me | thanks, but I'm OK | you can keep it | hard pass
  without, please | I don't want | no need of that | nah you're right mate | I'm alright thanks | save yourself the trouble | I don't see the point | let's not | please don't | rather go without
  kind of you, but no | not my thing | I have no use for that | I shall decline, thank you | think I'll skip that one
acknowledge: |
  Got it. | OK. | Thanks. | Thank you. | Great. | Perfect. | Noted. | All right. | Sure. | Understood.
  Lovely. | No problem. | Of course. | Right. | Okay, thanks. | That's helpful. | I've noted that. | Sounds good. | Excellent. | Very well.
  Thanks for that. | Cool. | Certainly. | Nearly there. | Just a few more details. | Happy to help. | Brilliant. | Duly noted. | No worries. | That's saved.
acknowledge_value: |
  {}, got it. | OK, {}. | I've noted {}. | Great, {} it is. | Thanks, I have {}. | {}, perfect. | Noted: {}. | I've put down {}.
  All right, {}. | {} has been saved. | So that's {}. | Got {}, thanks. | We'll go with {}. | Understood, {}. | I have recorded {}.
confirm: |
  I have {}. Is that correct? | To confirm: {}. Shall I go ahead? | So that's {}. All good? | Let me read that back: {}. Is that right? | Here's what I've got: {}. OK? | Please confirm these details: {}. | Just checking: {}. Correct? | Your details are {}. Shall I submit them? | Summary: {}. Does that look right? | Before I finish, is this right: {}?
  I've noted {}. Can I proceed? | You told me {}. Have I got that right? | Okay, {}. Ready to confirm? | Kindly verify: {}. Is everything in order? | To recap, {}. Happy with that? | That makes {}. Is it all correct? | I'm about to send {}. Go ahead? | One last check: {}. Yes? | We have {}. Do you confirm? | Does this match what you want: {}?
welcome: |
  Hi! How can I help? | Hello, what can I do for you? | Welcome! What do you need today? | Hi there. What brings you here? | Good morning. How may I assist you? | Hey! What's up? | Hello! I'm the virtual assistant. Ask me anything. | Thanks for getting in touch. How can I help? | Welcome back! What can I help with? | Hi, what would you like to do?
  Good afternoon, how can I be of service? | Hello. Tell me what you need. | Hi! Type your question below. | G'day! What can I do for you? | Hello and welcome. | Hi, I'm here to help. | What can I help you with today? | Good evening. What are you looking for? | Hiya! Need a hand? | You're through to our assistant. How can I help?
  Greetings! Please describe your query. | Hello! Where shall we start? | Hi, thanks for visiting. What's on your mind? | Welcome. Please let me know how I can assist. | Hey there, what can I sort out for you?
anything_else: |
  Anything else? | Is there anything else I can help with? | Can I do anything else for you? | What else can I help with? | Will that be all? | Need anything more? | Anything else today? | Do you have any other questions? | Let me know if you need anything else. | Is there something else you need?
  May I assist with anything further? | What would you like to do next? | Anything more I can do? | Was there anything else? | Can I help with something else? | Any other queries? | How else can I help? | Anything else on your mind? | I'm here if you need more. | Would you like help with anything else?
cannot_help: |
  Sorry, I can't help with that. | I'm afraid that's beyond me. | That's not something I can do. | Sorry, I didn't understand. | I don't have an answer to that. | That's outside what I know. | Hmm, I'm not sure about that one. | Unfortunately I can't assist with that here.
  Sorry, I didn't catch that. | I haven't been set up for that. | I don't know about that, sorry. | Apologies, that isn't supported. | I wish I could help with that, but I can't. | That one's out of my area. | I couldn't make sense of that, sorry.
ask_named: |
  What is the {name}? | What's your {name}? | Please give me the {name}. | Could you tell me the {name}? | And the {name}? | I need your {name}, please.
  May I have the {name}? | Please enter the {name}. | What should I put for the {name}? | Kindly provide the {name}. | Next, the {name}? | Can you let me know your {name}?
opener: |
  hi there, | hi, | hello, | hey | Good morning, | good evening, | hiya | yo | g'day, | Dear team,
  hello sir, | namaste, | excuse me, | quick one, | ok so | so | right, | um, | hey guys, | sorry to bother you,
  hope you can help, | hi, hope you're well. | To whom it may concern, | hey mate, | listen, | morning! | hi again, | howdy, | Hello. | first time here,
  not sure if this is the right place but | sorry for my english, | alright, | good afternoon, | hey bot,
aside: |
  before I answer, | wait, | hang on, | quick question, | one thing first, | by the way, | btw | just wondering, | hold on, | sorry, but first,
  before we go on, | out of curiosity, | side question: | oh, while I remember, | actually, first, | can I just ask, | I'll get to that, but | one doubt, | real quick, | unrelated, but
  sorry to interrupt, | before I forget, | just to check, | hmm, first tell me, | that reminds me, | in a second, but | while I look that up, | may I first ask, | random question, | before going further,
closer: |
  thanks | thank you | cheers | please | pls | thx | ta | thanks a lot | many thanks | thanks in advance
  if that's ok | if possible | much appreciated | cheers mate | kind regards | ty | :) | appreciate it | if you don't mind | thank you kindly
  hope that's alright | thanks so much | please and thank you | that'd be great | regards
joiner: |
  and | oh and | also | and also | plus | and then | as well as that, | oh, also | and by the way | one more thing, | and yeah | besides that,
unsure: |
  I don't know | not sure | no idea | dunno | idk | I can't remember | I'd have to check | I haven't decided | good question | no clue
  I don't have it on me | I'd rather not say | prefer not to answer | that's private | can't find it | let me think | hmm | I forget | can I tell you later? | not sure yet
  haven't the foggiest | beats me | I am not knowing | I don't have that information | couldn't tell you | I need to ask my partner | still thinking about it | hard to say | I'm not comfortable sharing that | none of your business
  can we come back to that? | it's slipped my mind | I really couldn't say | haven't worked that out yet | where would I find that? | not telling | I have no idea sorry | I will check and revert | your guess is as good as mine | it depends, I don't know yet
