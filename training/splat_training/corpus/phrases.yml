answer: |
  {} please | um, {} I think | it's {} | that would be {} | {}, thanks | {} pls | I'd say {} | let's say {} | probably {} | should be {}
  oh, {} | hmm {} | well, {} | sure, {} | ok {} | right, so {} | yeah it's {} | its {} | that's {} | that'll be {}
  put {} | put down {} please | you can put {} | just write {} | {} I guess | {} I believe | {}, I reckon | {} mate | {}, cheers | {} thx
  it is {} only | kindly note {} | please note down {} | {} sir | {} ji | is {} | I am thinking {} | it will be {} | the answer is {} | that one is {}
  let me check... {} | one sec, ok it's {} | just looked, {} | pretty sure it's {} | if I remember right, {} | as far as I know it's {} | erm {} | uh {} | {} lol | easy, {}
  like I said, {} | I already told you, {} | good question, {} | go with {} | {} if that helps | {}, if you would | of course, it's {} | here you go: {} | gonna say {} | I believe that it is {}, thank you
  oh right, sorry, I should have said, it's {} | I had to go and look it up, but it's {} | yeah so that would be, uh, {} | I'm fairly sure it's {}, though don't hold me to it | sorry for the slow reply, {} | {}, unless something has changed | we talked it over and it's {} | off the top of my head, {} | {}, hope that's what you were after | last time I checked it was {}
  okay so um it's it's {} | let me see, let me see, yes, {} | I suppose you'd better put {} | {}, but tell me if that's a problem | for that one you can go ahead and enter {} | thought you might ask, it's {} | ah, that'd be {}, so it would | {} lah | na {} | it's {} o
  {} eh | och, it's {} | {}, love | aye, {} | {}, ma'am | see, actually it is {} | I would like to inform you that it is {} | as per my knowledge, {} | sorry my english, I want say {} | for me it is {}
  right you are, {} | bear with me, I've got it somewhere, here we are, {} | to the best of my knowledge, {} | after a bit of back and forth we landed on {} | I keep forgetting this one but I think it's {} | no problem at all, it's {} | happy to tell you, it's {} | {}. Do you need anything more than that? | {}, sorry, I'm typing with one hand | apologies, got distracted there. {}
  so the short answer is {} | if you need something definite then {} | I wrote it down so I wouldn't forget: {} | that's an easy one, it's {} | I've just been told it's {} | {}, or so I'm told | you'd think I'd know this by heart. {} | mm, yeah, {}, I think, yeah | it's gonna be {} | it's, like, {}
  I mean, I guess {} | honestly I'd just put {} | {} is my answer | in our case it's {} | in my situation that's {} | for now let's put {} and I'll tell you if it changes | I double checked and it is {} | {}, I'm certain of it | {} as far as I can tell | ah yes, I forgot to mention, {}
  that's going to be {} for us | well now, that would be {} | uh let's see here {} | oh gosh, um, {} | sure thing, that's {} | {}, if I've understood the question | I assume you mean this: {} | not sure if this is the format you want but {} | {} and thanks for being patient | I was just about to tell you, {}
  here it is, {} | please be informed it is {} | {}, please and thank you | you can go ahead with {} | I'd have to say {} | my best guess would be {} | {}, for what it's worth | it turns out to be {} | so I asked around and apparently it's {} | glad you asked, it's {}
  I should think {} | it ought to be {} | all things considered, {} | {}, same as it's always been | yeah no it's {} | ja, it's {} hey | {} po | should be {} ah | okay okay, {} | abeg put {}
  just a moment while I find my glasses. Right, {} | signal's bad here so I hope this sends, {} | sorry, the phone rang. It's {} | alright so what I have is {} | what I've got is {} | could you note down {} for me | would you mind putting {} | I'd be grateful if you could enter {} | {} - let me know if that went through | {}. Next question?
  in answer to your question, {} | to answer that, {} | oh, that. {} | that bit I do know, {} | not a hundred percent but {} | {}, I'm almost positive | I want to say {} | I'm going to go ahead and say {} | well it was always {} so I assume it still is | {} then, I suppose
  hang on a tick, yep, {} | reckon it'd be {} | it'd have to be {} really | {}, believe it or not | it's just {}, nothing fancy | thanks for waiting, I've confirmed it's {} | okay I'm back, so it's {} | the thing to put there is {} | you may write it as {} | so yeah, {}, that's it really
answer_person: |
  the name is {} | name's {} | it's {} | {} is the name | put it under {} | under {} please | name: {} | that would be {} | full name {} | the name would be {}
  under the name {} | in the name of {} | use the name {} | good name is {} | name is {} | you can write {} | it should say {} | goes by {} | {}, spelled how it sounds | that's {}
  put {} down | someone called {} | the person is {} | please register {} | sure, the name's {} | it'll be under {} | on the ID it says {} | {}, just like that | it's for {} | oh sorry, {} is the name
  oh sorry, I never gave the name, it's {} | it should go down as {} | {}, and yes that's the real spelling | the name you want is {} | people always misspell it, it's {} | officially it's {} | on all the paperwork it's {} | um, the name is, uh, {} | you should have it as {} | please make it out to {}
  that'll be {}, thanks for asking | could you put the name {} on it | I'd like it to read {} | it's a bit of a mouthful, {} | {} - shout if you need it spelled | the name to use is {} | known to everyone as {} | as printed on the card, {} | name as per records is {} | the name na {}
  it's under the name of {}, or it should be | I think it was put down as {} | try looking under {} | you'll find it under {} | let's put {} as the name | {} would be the person | the person in question is {} | we're talking about {} | that would be a {} | one {}, if you please
  sure, so the name on that is {} | yeah it's gonna be {} | I'll type it out for you: {} | {}, exactly as I've written it | legal name is {} | sorry, autocorrect hates this name. {} | the correct spelling is {} | name-wise, {} | kindly enter the name as {} | the name he is {}
  it needs to say {} or it won't match | just {} is fine | {} will do for the name | to keep it simple, put {} | it's {}, no title needed | oh, the name? {} | who? oh, {} | right, yes, {} is who you need | I believe the name given was {} | go ahead and list {}
  have it down as {} please | the name I was told is {} | {}, you might have that on file already | mark it for the attention of {} | best to use {} | it has always been under {} | okay so name, {} | of course, it is {}, thank you | I'd better give it properly: {} | {} is how it's written
answer_place: |
  it's {} | that's {} | the place is {} | {} is the place | it'd be {} | location is {} | location: {} | {}, if you know it | a place called {} | over in {}
  in {} | it's in {} | around {} | near {} | {} area | {} side | out in {} | right in {} | down in {} | up in {}
  use {} as the location | the location would be {} | {}, not far | on the map it's {} | somewhere around {} I think
  it's a place called {}, you may not have heard of it | that'd be over by {} | we're talking {} | {}, if that's somewhere you cover | I hope {} isn't too far for you | so it's, um, it's in {} | technically it counts as {} | the location you need is {} | you'd be looking for {} | stick {} in the satnav
  if you search for {} it comes right up | {}, it's easy enough to find | it's a bit out of the way, {} | just outside {} | right in the middle of {} | over {} way | out towards {} | it comes under {} | it is located at {} only | the place na {}
  location-wise it's {} | where? oh, {} | sorry, should have said where, {} | for the place put {} | my map says {} | I think the proper name is {} | I'm probably spelling it wrong but {} | {}, do you know it at all? | that's going to be in {} | it'll be {}, all being well
  we settled on {} in the end | {} would be handiest | somewhere in {} ideally | please put the location down as {} | the place, it is {} | {}, lovely spot | good old {} | it's all happening in {} | I'll copy it from the letter: {} | {} is where it is
  yeah so the place is like {} | it's {}, for my sins | {}, hope you can find it | kindly take the location as {} | I looked it up and it's {} | that's in {}, I believe | down by {} there | the spot I mean is {} | {} is the one I have in mind | as for where, {}
answer_date: |
  {} works | {} would be good | how about {} | let's do {} | {} if possible | ideally {} | {} suits me | the date is {} | make it {} | for {} please
  can we do {}? | I was thinking {} | {} is best for me | maybe {}? | {} is the day | it's {} | date: {} | {} would be convenient | shall we say {} | {} at the latest
  looking at my calendar, {} | put it down for {} | {} itself | preferably {} | would {} be ok | {} I hope | my diary says {} | pencil in {} | the day would be {} | {}, all being well
  I've had a look at the calendar and it's {} | let me just open my diary, okay, {} | it would have to be {}, I'm afraid | I think we said {} | the date I've got written down is {} | um, that'd be, let me think, {} | {}, if I've got my dates right | I'm hopeless with dates but I believe it's {} | we're looking at {} | the plan is {}
  sorry, I know it's awkward, but {} | is there any chance of {} | I was rather hoping for {} | {} would be a real help | {}, assuming nothing comes up | could you put down {} for the date | date-wise, {} | when? oh, {} | I've circled {} on the calendar | going by my phone it's {}
  it falls on {} | it works out as {} | {} is the only one that fits | after juggling a few things, {} | let's aim for {} and see | I'd go for {} if it's all the same to you | kindly keep it for {} | the date will be {} only | {} can or not | make we put am {}
  {} would be grand | {} suits us down to the ground | reckon {} would be the go | for me is good {} | so we were thinking like maybe {} | I checked with everyone and {} it is | it says {} on the letter | the date on it is {} | {}, I'm nearly sure | I make it {}
  oh, the date, sorry, {} | put {} for now | provisionally {} | {} seems the most sensible | I'm inclined to say {} | realistically {} | {}, fingers crossed | I'd appreciate it if it could be {} | {} is what we agreed | I had {} in my head
  we've been going back and forth but {} | as things stand, {} | hang on, counting on my fingers here, {} | the day in question is {} | {}, unless that's a problem your end | I've a note here saying {} | shall we try for {} | please mark the date as {} | yeah so the date's gonna be {} | it has to be {}, I can't move it
answer_time: |
  at {} | around {} | about {} | {} works for me | say {} | {} or so | {} if you can | let's make it {} | is {} possible? | {} sharp
  the time is {} | roughly {} | by {} | ideally {} | {} would suit | how's {} | can you do {} | {} give or take | timing is {} | for {} pls
  {} on the dot | aim for {} | {} or thereabouts | sometime around {} | {} is a good time
  I was thinking somewhere around {} | would {} be too awkward | let's call it {} | {} would give me enough breathing room | time-wise, {} | what time? oh, {} | um, probably like {} | I'd say {}, traffic permitting | it's down as {} | the time I have is {}
  I've checked my schedule and {} is clear | {} if that's not a bother | could we possibly manage {} | sorry to be fussy but it has to be {} | {} or as near as you can get | as close to {} as possible | {} would be spot on | kindly keep the timing {} | by {} like that | {} can?
  we usually go for {} so let's stick with that | I make it {} | going by my clock, {} | round about {}, I'd imagine | let's shoot for {} | {} fits in nicely with everything else | I'm hoping for {} | realistically it'll be {} | pop me in for {} | put the time as {} please
  for the hour, {} is good for me | {} local time | {} our time | it's {}, if memory serves | oh, I don't know, say {} | {} seems reasonable | to be on the safe side, {} | I suppose {} would do | yeah so like {} or something | we agreed on {}
  I'd be happiest with {} | {} would be grand altogether | any chance you could do {} | the best time would be {} | I've blocked out {} for it | {}, and I'll try to be punctual | it needs to be {}, sorry | let me think what else is on. {} | shall we pencil in {} | in an ideal world, {}
answer_number: |
  just {} | only {} | about {} | {} in total | {} altogether | {} of them | there are {} | it's {} | make it {} | around {}
  {} I think | exactly {} | roughly {} | total {} | {} all up | {} in all | that'd be {} | let's say {} | I count {} | {}, give or take
  the number is {} | like {} | {} or so | {} should do | approx {} | it comes to {} | {} only | {} at the moment | {} all told | hmm let me count, {}
  I've just counted again and it's {} | by my reckoning, {} | it works out at {} | we're looking at {} | I make it {} | um, let me think, {} I guess | it should be {} if I haven't miscounted | {} at the last count | put {} to be on the safe side | I'd estimate {}
  somewhere in the region of {} | call it {} | it's only {}, sorry | {}, if that's not too many | {}, if that's allowed | the figure I have is {} | all together that makes {} | when you add it all up, {} | number-wise, {} | how many? oh, {}
  {} is about right | a grand total of {} | no more than {} | I'm going to say {} | like, I dunno, {} | {} nos | total comes {} only | na just {} | {} can already | are {} in total
  we worked it out and got {} | {} as things stand | as of now it's {} | I'd have thought {} | my maths isn't great but {} | it's {}, I checked twice | {}, near enough | pretty much bang on {} | {} on the nose | could you put {} in that box
  {} ought to cover it | I think {} is realistic | let's go with {} and hope for the best | sorry, had to work it out. {} | the count is {} | it stands at {} | I've got {} written here | that would come to {} I believe | yeah so it's, uh, {} | just the {}, thanks
  {} all in | probably {}, thereabouts | if I'm honest it's {} | it's ended up being {} | the exact number is {} | kindly enter {} as the figure | {}, no more no less | best guess, {} | we're at {} now | I'm told it's {}
answer_money: |
  about {} | around {} | {} or so | roughly {} | it's {} | {} in total | the amount is {} | let's say {} | {} exactly | {} only
  it comes to {} | make it {} | something like {} | {} give or take | approx {} | {} all in | in the region of {} | ballpark {} | amount: {} | {} even
  a total of {} | I'd put it at {} | the figure is {} | close to {} | {}, more or less
  I've done the sums and it's {} | we're talking about {} | it works out to {} | somewhere around the {} mark | I'd say {}, roughly speaking | um, it's like {} or something | the amount I had in mind is {} | it's {} according to the paperwork | {} including everything | call it {}
  money-wise, {} | how much? oh, {} | I was thinking along the lines of {} | {}, if that sounds reasonable | it's not a lot, {} | a fair bit, {} | {}, believe it or not | let me check my statement, okay, {} | I've got a figure of {} here | the sum in question is {}
  put down {} for the amount | kindly enter an amount of {} | it is coming to {} only | na {} be the money | about {} lor | {}, there or thereabouts | I'd be comfortable with {} | we agreed on {} | all told it's {} | it adds up to {}
  off the top of my head, about {} | to be exact, {} | rounding it off, {} | {} at a guess | sorry, I had to get the calculator out. {} | I reckon we're looking at {} | in money it is {} | it should be {} unless I've added it wrong | the total I get is {} | let's put it at {}
  I hate talking about money but {} | {} seems fair to me | realistically, {} | it's {} as near as I can tell | the last figure I saw was {} | {} flat | yeah so the amount would be {} | I'd estimate {} or thereabouts | {}, to the best of my memory | go ahead and put {} in
answer_code: |
  it's {} | the number is {} | it says {} | ref {} | {} is what I have | I've got {} here | it reads {} | here it is: {} | found it, {} | the code is {}
  on the screen it shows {} | the email says {} | hang on... {} | should be {} | no. {} | I have it written down as {} | {}, I think that's the one | try {} | is it {}? | copied it: {}
  reference is {} | the one I was given is {} | looks like {} | please find it here {} | {} if I'm reading it right
  let me dig out the email, okay, it's {} | I'll read it out, {} | it's printed here as {} | the one at the top says {} | I think this is what you want: {} | there's a few things on here but I think it's {} | sorry, the print is tiny, {} | pasting it now {} | it's, uh, hang on, {} | right, got it in front of me, {}
  I took a photo of it, it says {} | according to the letter it's {} | the text you sent has {} | {} - does that come up? | {}, see if that finds it | can you look up {} | you should find it under {} | it ought to be {} | I scribbled down {} | mine is {}
  bear with me while I find it. {} | took some finding, but {} | {}, exactly as shown | I've typed it carefully: {} | in the corner it has {} | the same is {}, kindly check | please find the details: {} | the thing wey dey there na {} | it writes {} | this one ah, {}
  okay ready? {} | here goes, {} | would it be {} | could it be this, {} | I've only got {}, is that it? | it's a bit smudged but it looks like {} | from memory it's {} | I know it by heart, {} | saved it in my notes, {} | they gave me {}
  what I was quoted is {} | on my copy it's {} | yeah so that's {} | the full thing is {} | {}, hopefully no typos | it's showing as {} on my end | oh, that, yes, {} | for your reference it is {} | I've just found the slip, {} | I believe the one you need is {}
answer_email: |
  it's {} | email is {} | use {} | send it to {} | the address is {} | mail id is {} | {} is the best one | you can write to {}
  {}, all lowercase | e-mail: {} | try {} | {} is the one I check | drop a line to {} | best email would be {} | kindly mail on {}
  best to use {}, I check it most | you can reach the inbox at {} | it's {}, sorry it's so long | pop it over to {} | please send everything to {} | the email to use is {} | um, it's {}, all one word | {}, don't laugh, I made it years ago | I'd prefer you wrote to {} | my mail is {}
  kindly revert on {} | email id would be {} | just shoot it to {} | flick it through to {} | anything sent to {} will get seen | let me type it carefully, {} | {} should work | it should be on file as {} | for email put {} | go with {}, the other one's full
  you can use {} for that | correspondence to {} please | {}, and I'll keep an eye on the spam folder | sure, that's {} | could you copy it to {} | I think it was set up with {} | the current one is {} | oh, email, right, {} | please to write at {} | {} is where it should go
answer_phone: |
  it's {} | the number is {} | call {} | ring {} | mobile is {} | cell: {} | {} is the best number | you can text {}
  try {} | contact no {} | reachable on {} | phone {} | use {}, it's always on | best to call on {} | {}, that's a mobile
  the best one to try is {} | you can get through on {} | give us a bell on {} | it's {}, leave a message if no one picks up | I never remember it, hang on, {} | um, the number's {} | {}, texting is better than calling | please ring {} | kindly call on {} | you can flash {}
  whatsapp is {} | handphone {} | my cell is {} | for phone put {} | it should be on file as {} | try {} first | the current number is {} | {}, reception's patchy but it works | let me read it off the screen, {} | sure, that's {}
  someone always answers {} | you'll get an answer on {} | the contact number would be {} | oh, phone, right, {} | {} is the one to use | just buzz {} | it's a new one, {} | calls to {} please | the telephone it is {} | {}, if you need to get in touch
answer_choice: |
  {} please | I'll take {} | I'll go with {} | let's go for {} | the {} one | {} for me | I'd like {} | I prefer {} | {} sounds good | definitely {}
  give me {} | gimme {} | I choose {} | I pick {} | {} it is | make it {} | the {} option | I think {} is best | {} would be better | I'd rather have {}
  going with {} | {}, obviously | {} I suppose | can I get {} | could I have {} please | I am preferring {} | I will opt for {} | has to be {} | leaning towards {} | {} will do
  just {} | {} all the way | put me down for {} | select {} | in that case {} | it's {} | {} is what I'm after | reckon {} | hmm, tough one, {} | we'll do {} thanks
  I think I'll go for {}, if that's all right | after some thought, {} | I've been dithering but let's say {} | {} seems like the sensible one | um, I guess {} | it would have to be {} | I'm tempted by {}, so let's do that | we'd like to go with {} please | {} is the one that applies | that would come under {}
  I'd describe it as {} | the closest would be {} | I suppose you'd call it {} | it's {}, as far as I can tell | in my case {} | {} is what I had in mind | I was told to ask for {} | everyone tells me {}, so that | I've always gone for {} | let's try {} and see how it goes
  could you do {} for me | if it's no trouble, {} | would it be possible to have {} | I'd be happiest with {} | my preference would be {} | my vote goes to {} | I'll plump for {} | I'll have {}, so I will | {} would be grand | {} thanks mate
  {} can | I want {} one | make I take {} | kindly go ahead with {} | {} will be fine for me, no issues | I like more {} | for me better {} | I am interested in {} only | oh, {}, no question | easy, {} every time
  it's a close call but {} | sorry, took me a while to decide. {} | on balance, {} | weighing it up, I'd say {} | {} makes the most sense for us | {} fits best | {} sounds about right | {} is probably nearest the mark | yeah so I was thinking like {} | uh, the, the {} I think
  we had a chat and settled on {} | I came here wanting {} so I'll stick to that | I've set my heart on {} | I'm after {} really | what I need is {} | what we've got is {} | it says {} here | I believe it's called {} | the one I mean is {} | it's known as {}, I think
  I may be spelling it wrong but {} | {}, if you've heard of it | {}, assuming that's an option | tick {} for me | mark it as {} please | you can list it as {} | go on then, {} | oh why not, {} | let's keep it simple, {} | {} will do nicely, thank you
  I don't know much about these things, but {} | I read up a bit and I think {} | my gut says {} | if I have to pick, {} | I'd lean toward {} | I'm going to be boring and say {} | it's definitely a case of {} | that'd be {} for this one | {} this time round | please proceed with {}
answer_list: |
  {} please | I'd like {} | just {} | {}, that's all | let's have {} | it's {} | put down {} | these: {}
  {} and that's it | I'll go with {} | {}, nothing else | that would be {} | so, {} | the list is {} | {} should cover it
  let me think, {}, and I think that's everything | I've jotted down {} | so what I've got is {} | we'd need {} if that's doable | um, {}, yeah, that's it | off the top of my head, {} | for now just {} | it would be {}, as far as I know | I went through it all and it's {} | could you put down {} for me
  {}, unless I've forgotten something | {}, in no particular order | here's my list: {} | mainly {} | that comes to {} | I'd better say {} | kindly include {} | the following: {} | we have {} like that | {} lah, that's all
  I had a think and it's {} | sorry if it's a lot, {} | nothing much, only {} | please tick {} | let's start with {} | {} ought to do it | what it boils down to is {} | okay so there's {} | {} and we're done | I'm told it should be {}
answer_free: |
  so basically {} | well, {} | ok so {} | here's the thing: {} | please note: {} | just put {} | write this: {} | um, {}
  in short, {} | right, {} | to be honest {} | you can say {} | it's like this, {} | long story short, {} | sure: {}
  okay, let me try to explain. {} | I'll keep it brief: {} | sorry if this is long. {} | how do I put this, {} | so, uh, yeah, {} | here's what I'd like written: {} | in my own words, {} | the gist is this: {} | could you note the following: {} | what I want to say is {}
  right, here goes. {} | well, since you ask, {} | bear with me. {} | for the record, {} | I'd put it like this: {} | see, the thing is, {} | kindly note the below. {} | sorry for my english. {} | word for word please: {} | yeah so basically, um, {}
  I suppose the main thing is this. {} | just so you know, {} | you can type this in: {} | glad you asked. {} | not sure how much detail you want, but {} | let me think how to word it. {} | simply put, {} | okay here it is. {} | ah look, {} | this should cover it: {}
correct: |
  sorry, make that {} | actually {} | I meant {} | no wait, {} | oops, {} | change that to {} | scratch that, {} | correction: {} | my bad, it's {} | sorry I meant to say {}
  actually it's {} | can you make it {} instead | {} instead please | on second thought, {} | on second thoughts let's do {} | typo, {} | *{} | hang on, it should be {} | that should have been {} | I got that wrong, it's {}
  let's switch to {} | changed my mind, {} | could we change it to {}? | wait no {} | sry {} | kindly change it to {} | by mistake I typed wrong, it is {} | please correct to {} | {}, sorry | {} rather
  or rather {} | I mean {} | ignore that, it's {} | update that to {} | whoops, meant {} | nah make it {} | I misspoke, {} | apologies, the correct one is {} | better make it {} | is it too late to change to {}?
  I said wrong before, is {} | just checked and it's actually {} | autocorrect, ugh. {} | tell a lie, it's {} | I'd like to amend that to {}
  sorry, I wasn't thinking straight, it's {} | oh hang on, I've just looked again and it's {} | I do apologise, that should be {} | ugh, fat fingers, {} | no, sorry, ignore me, {}
  wait, that's not right, it's {} | I was reading the wrong line, it's {} | sorry to mess you about but can we say {} | would it be a pain to change that to {} | I've just been told it's actually {}
  hmm, thinking about it, {} would be better | let me take that back, {} | uh no I mean {} sorry | no no no, {} | what am I saying, it's {}
  I spoke too soon, make it {} | silly me, it's {} | brain fade, I meant {} | my mistake entirely, please put {} | that came out wrong, I meant {}
  before you go on, that last one should be {} | can I go back a step? It's {} | please overwrite that with {} | could you amend what I just said to {} | I hit send too early, it's {}
  voice typing got that wrong, I said {} | you've misheard me, it's {} | that's not what I meant, I meant {} | plans have changed, so it's {} now | actually, you know what, let's do {}
  sorry sorry, {} is the correct one | small mistake from my side, it is {} | please do the correction as {} | abeg change am to {} | eh sorry, wrong already, should be {}
  ah wait no, it's {}, so it is | yeah nah, make that {} | excuse me, I did a mistake, is {} | pardon, I wanted to write {} | stuffed that up, it's {}
  I've had a rethink and I'd prefer {} | having slept on it, {} | on reflection it had better be {} | come to think of it, it's {} | now that I check, it's {}
  turns out it's {} | I stand corrected, it's {} | strike that and put {} | disregard that last message, {} | let me try again: {}
  I know I just told you otherwise, but {} | don't hate me, but can it be {} | last change, I promise, {} | sorry to be a nuisance, {} instead | if it's not too late I'd like {} instead
  that was the old one, it's {} now | I gave you out of date info, it's {} | I muddled them up, it's {} | I was looking at the wrong thing, should be {} | oh dear, that's wrong, it's {}
  make that {}, my apologies | {} is what I meant to type | {}, I mean. Sorry | {}, I should say | {} actually, not what I said
  no, wait, sorry, uh, {} | or no, hang on, {} | well, actually, more like {} | let's revise that to {} | please update my last answer to {}
  I need to correct myself there, {} | quick fix, it's {} | edit: {} | sorry, slip of the tongue, {} | oh shoot, it's {}
  dang, I meant {} | I lied, it's {} | can you redo that one as {} | I'd feel better if we changed it to {} | we'd better switch that to {}, sorry
  hold that thought, it's really {} | just noticed an error, it ought to be {} | reading it back, it should say {} | that's my fault, the right answer is {} | I answered too quickly, go with {}
  erm, can I change my answer to {} | let's just go with {} after all | scrub that, {} | forgive me, it is in fact {} | second guessing myself here, put {}
correct_old: |
  not {old}, {} | {}, not {old} | I meant {} not {old} | change {old} to {} | {} instead of {old} | instead of {old} make it {} | I said {old} but it's {} | sorry, {} rather than {old} | swap {old} for {} | replace {old} with {}
  it's not {old}, it's {} | it should be {}, not {old} | {old} was wrong, it's {} | forget {old}, go with {} | switch from {old} to {} | can you change it from {old} to {}? | scrap {old}, {} please | I typed {old} by mistake, should be {} | you have {old} but I need {} | {old} was a typo, {}
  make it {} and not {old} | {} in place of {old} | kindly update {old} to {} | did I say {old}? I meant {} | {old} won't work after all, so {} | let's do {}, forget about {old} | it's {}, I don't know why I said {old} | no not {old}!! {} | rather than {old}, could it be {} | I told {old} earlier but actually it is {}
  put {} where I said {old} | {old} should read {} | {old} -> {} | actually {}, ignore the {old} | I need {} now, no longer {old} | was {old}, now {} | please use {} as {old} is incorrect | oops {old} is the old one, it's {} | {} is right, {old} is wrong | I know I said {old}, but {} would be better
  sorry, I know I told you {old}, but it's really {} | I've just realised {old} is wrong and it should be {} | where you've got {old}, could you put {} | I don't know where I got {old} from, it's {} | would you mind changing {old} to {}
  it turns out it's {} and not {old} after all | {old} was my mistake, please make it {} | ignore the bit about {old}, I meant {} | I was thinking of something else when I said {old}, it's {} | we've had to move from {old} to {}
  uh, not {old}, sorry, {} | {old}, no wait, {} | I said {old}, didn't I? Should be {} | did I really type {old}? It's {} | my phone turned it into {old}, I wanted {}
  you heard {old} but I said {} | it's showing {old} and it needs to show {} | take out {old} and put in {} | cross out {old} and write {} | {old} is out of date, it's {} now
  please make it {}, as {old} no longer applies | {} is what I meant when I wrote {old} | can we have {} where it says {old} | I'd like {} now, even though I said {old} | it's actually {}, so {old} can go
  {} please, I was wrong about {old} | go with {}, I've gone off {old} | let's say {}, because {old} isn't going to work | the right one is {}, {old} was a slip | {}, sorry, I shouldn't have said {old}
  by mistake I have given {old}, kindly make it {} | earlier I mentioned {old}, please read it as {} | no be {old}, na {} | not {old} lah, {} | I wrote {old} but correct is {}
  ah, it's not {old} at all, it's {} | scrub {old} mate, it's {} | please to change {old} for {} | {old} is wrongly entered, it should be {} only | I gave you {old} by accident there, it's {}
  having checked, it isn't {old}, it's {} | I was so sure it was {old}, but it's {} | on reflection {} makes more sense than {old} | sorry to be a pain, but {old} needs to become {} | is it possible to go from {old} to {} at this stage
  we originally wanted {old} but have settled on {} | I've been told {old} won't do, so {} | as much as I liked {old}, it'll have to be {} | {old} was only a guess, the real answer is {} | a moment ago I said {old}; please amend that to {}
  so that {old}, yeah, that should actually be {} | um, you know how I said {old}, it's {} | remember the {old} I gave you? Make it {} | about {old}, I need that to be {} | hang on, why does it say {old}? I want {}
  the {old} part is wrong, it should be {} | everything's right except {old}, which should be {} | keep the rest but change {old} to {} | just one fix, {} for {old} | update from {old} to {} please
  {old}? No, sorry, {} | oops, {old} was from last time, now it's {} | I copied {old} off the wrong page, it's {} | I muddled {old} up with {}, the second is the right one | don't go with {old}, go with {}
  I take back {old}, let's have {} | drop {old} in favour of {} | could {} replace {old} | I'd be grateful if {old} could be corrected to {} | things have changed since I said {old}, it's now {}
  it was meant to be {}, but I put {old} | I wanted {} and somehow typed {old} | should have been {} all along, never {old} | please record {} and disregard {old} | make sure it says {} and not {old} like before
  {} would suit better than {old}, now I think of it | we're going for {} these days, so lose {old} | can you put {} over the top of {old} | {} is the new one, {old} is the old one | my apologies, it's {} as opposed to {old}
correct_named: |
  change the {name} to {} | actually the {name} is {} | sorry, the {name} should be {} | can you update the {name} to {}? | make the {name} {} | I got the {name} wrong, it's {} | wrong {name}, it's {} | for the {name} I meant {} | correction, {name} is {} | set the {name} to {} instead
  {name} should be {} | switch my {name} to {} | please amend the {name} to {} | kindly correct the {name} as {} | use {} for the {name} instead | {} is the right {name} | about the {name}, make it {} | go back to the {name}, it's {} | new {name}: {} | the {name} has changed to {}
  I gave you the wrong {name}, should be {} | oops, my {name} is actually {} | could the {name} be {} instead | fix the {name} pls, {} | put {} as the {name}, not what I said | I want to change {name} to {} | typo in the {name}: {} | wait, {name} {} | I'd rather have {} as the {name} | there's a mistake in the {name}, it needs to be {}
  sorry, I've just noticed the {name} is wrong, it should be {} | could we go back to the {name}? I'd like it to be {} | I made a mess of the {name}, it's really {} | would you mind changing the {name} to {} | about the {name} I gave earlier, it's actually {}
  I've had second thoughts on the {name}, make it {} | before we carry on, the {name} needs to be {} | I checked and the {name} is in fact {} | the {name} you have is out of date, it's {} now | is it too late to make the {name} {}
  uh, the {name}, sorry, that should be {} | oh wait, for {name} I should have said {} | so the {name}, yeah, change that to {} | hang on, I told you the wrong {name}. It's {} | my fault, the {name} ought to be {}
  one correction on the {name}: {} | just the {name} needs fixing, {} | everything's fine apart from the {name}, which is {} | leave the rest, but the {name} is now {} | please overwrite the {name} with {}
  {} is what the {name} should say | it should be {} for the {name}, sorry | can I have {} as the {name} instead | I meant {} when you asked for the {name} | let's switch to {} for the {name}
  {} would be a better {name}, on reflection | please put {} under {name} in place of the earlier one | make it {} for the {name} after all | I'd like {} to be the new {name} | {}, that's the correct {name}
  {name} I have given wrongly, it is {} | kindly update my {name} to {} at the earliest | abeg change the {name} to {} | the {name} wrong already, should be {} | I did mistake in {name}, is {}
  stuffed up the {name}, it's {} | ah, the {name} is meant to be {}, sorry about that | request you to modify the {name} as {} | please, the good {name} is {}, not the other | can change the {name} to {} or not
  there's been a change to the {name}, it's {} | we've had to alter the {name} to {} | I've just been told the {name} is really {} | turns out the {name} is {} | I misread the {name}, it says {}
  autocorrect mangled the {name}, it's {} | reading it back, the {name} should be {} | I don't think you got the {name} right, it's {} | you've taken the {name} down wrong, I said {} | edit {name} to {}
  sorry to be awkward, but could the {name} become {} | I hate to do this, but the {name} has to change to {} | if you can still edit the {name}, it's {} | let me redo the {name}: {} | scrap the {name} I gave and use {}
  forget my earlier {name}, go with {} | swap the {name} over to {} | the {name} needs updating to {} | I was too hasty with the {name}, put {} | while I remember, correct the {name} to {}
correct_lead: |
  oh wait, | actually, | sorry, | no wait, | hang on, | scratch that, | my mistake, | correction: | oops, | on second thought,
  change of plan, | I got that wrong, | sorry I messed up, | wait wait | actually no, | my bad | hold on, | let me correct that: | I've changed my mind, | small change,
  apologies, | ignore what I said, | whoops | one correction please, | come to think of it, | ah no sorry | I just realised | forget that, | thinking about it again, | sorry for the confusion,
  sorry, I've just checked and | oh hang on, I told you wrong, | I do apologise, | wait, that's not right, | sorry to mess you about, but | I need to change something, | can I go back a step? | uh, no, sorry, | hmm, on reflection, | now that I look at it,
  I spoke too soon, | silly me, | ugh, I got muddled, | before you go on, a correction: | let me take that back, | I was looking at the wrong thing, | things have changed, | slight change, sorry, | don't hate me, but | one more change and then I'm done,
  small mistake from my side, | kindly note the correction, | abeg no vex, | eh sorry, wrong already, | ah wait now, | yeah nah, hang on, | excuse me, I did a mistake, | stuffed that up, | pardon me, | oh shoot,
  I've had a rethink, | we've just talked it over and actually | turns out I was wrong, | I've just been corrected, | strike that, | disregard my earlier answer, | please update this: | edit: | no no, wait, | or actually, no,
  if it's not too late to change, | sorry to be a nuisance, | reading that back, I made an error, | that was out of date, | I answered too fast, | let me try that again, | contrary to what I said, | despite what I told you, | having double checked, | oh dear, I've misled you,
  um, so, actually, | you know what, change it, | I wasn't thinking, | forgive me, | quick fix, | I stand corrected, | scrub that, | new plan, | hold up, I goofed, | I ought to put something right,
named: |
  the {name} is {} | my {name} is {} | {name}: {} | {name} {} | {name} is {} | for the {name}, {} | {} for the {name} | {} is the {name} | put {} as the {name} | the {name} would be {}
  as for the {name}, it's {} | set the {name} to {} | {name} will be {} | {name} - {} | use {} as my {name} | regarding {name}, it is {} | {name} = {} | the {name} should be {} | you'll need the {name}, it's {} | please note the {name} as {}
  in case you need the {name}, it's {} | I should mention the {name} is {} | oh, and for the {name} you can put {} | the {name}, if you need it, is {} | just so you have it, my {name} is {} | as far as the {name} goes, {} | when it comes to the {name}, I'd say {} | {name}-wise it's {} | um, the {name} is, uh, {} | so for {name} we've got {}
  I think the {name} is {} | I'm pretty sure my {name} is {} | the {name} is going to be {} | our {name} is {} | the {name} I want is {} | I'd like the {name} to be {} | could you put the {name} down as {} | please enter {} under {name} | you can take {} as the {name} | let's have {} for the {name}
  {} would be my {name} | {}, that's the {name} | it's {} for {name} | I've got {} down as the {name} | we decided on {} as the {name} | with {} as the {name} | with a {name} of {} | the {name} being {} | where it asks for {name}, put {} | under {name} write {}
  my {name} is {} only | kindly take the {name} as {} | the {name} na {} | {name} is {} lah | for {name} I have {} | coming to the {name}, it is {} | before I forget, the {name} is {} | for your records the {name} is {} | according to my notes the {name} is {} | I looked up the {name} and it's {}
rejected_other: |
  {}, not {old} | not {old}, {} | {} rather than {old} | definitely not {old}, so {} | {old} is no good, {} please | I thought about {old} but let's go with {} | {} please, {old} won't work | can't do {old}, so {} | it used to be {old} but now it's {} | {}, and not {old}
  I'd pick {} over {old} | I was going to say {old}, but {} | {} because {old} is out | normally {old}, but this time {} | no {old}, {} | it's {}, people often put {old} by mistake | {old} is not possible so kindly put {} | {}, whatever you do not {old} | forget {old}, I want {} | it isn't {old}, it's {}
  I did consider {old}, but in the end it's {} | everyone assumes {old}, but it's actually {} | it would have been {old}, only things changed, so {} | I'd love to say {old}, but it has to be {} | we ruled out {old}, which leaves {}
  {old} fell through, so {} | last time it was {old} and I regretted it, so {} | someone suggested {old} but I want {} | my first thought was {old}, though really {} is better | don't put {old}, put {}
  {} please, since {old} is no use to me | {}, because I can't manage {old} | I'd go for {}, as {old} doesn't suit | it's {}, although it was nearly {old} | {}, and please don't mix it up with {old}
  {} for sure, never {old} | let's have {}; I've had enough of {old} | {} suits me far better than {old} | {} as opposed to {old} | {}, even if the old form says {old}
  um, not {old}, I think, more like {} | so it's not gonna be {old}, it's gonna be {} | I was torn between {old} and {}, and I'll take the latter | between {} and {old}, the first one | if the choice is {old} or {}, then the second
  {old} is tempting but no, {} | {old}? God no. {} | anything like {old} is out, so let's say {} | I know {old} is the usual, but I need {} | you might expect {old}, but no, {}
  {old} will not be convenient, so {} only | {old} no go work, make am {} | {old} cannot, {} can | not {old} at all, it's {} | {old} is for me not good, better {}
  {old}'s a no-go mate, {} | instead of going for {old} I am preferring {} | I'd steer clear of {old} and go with {} | sadly {old} is off the table, so {} | please, {} and no {old}
  we tried {old} before and this time we'd like {} | originally the idea was {old}, now it's {} | the letter wrongly says {old}, it's {} | I keep wanting to say {old} but it's {} | I almost typed {old} there, it's {}
  much as I like {old}, I'll say {} | {old} would be a struggle, so can we do {} | since {old} isn't an option for us, {} | others wanted {old}, but I get to decide and it's {} | no point in {old}, go with {}
  {} is the one, forget {old} | {} ideally, and certainly not {old} | I need {}, whereas {old} would be useless | make it {}, I've gone right off {old} | it's {} these days, it hasn't been {old} for ages
  {}, though I did wonder about {old} | I'll say {}, having given up on {old} | {} beats {old} for me | put {}, as I doubt {old} would work | {}, sorry, I know {old} would be easier for you
negated: |
  not {old} | anything but {old} | definitely not {old} | {old} won't work | I don't want {old} | {old} is no good | can't do {old} | it isn't {old} | just not {old} please | {old} is out
  well it's not {old} | no way {old} | please avoid {old} | {old} is not possible for me | I'd rather not have {old} | something other than {old} | rule out {old} | {old} doesn't suit | certainly not {old}, I know that much | don't put {old}
  I don't know yet, but it won't be {old} | all I can say is not {old} | please, whatever happens, not {old} | I'd really prefer to avoid {old} | {old} would be a problem for me | sorry, {old} just isn't going to happen | we've already ruled out {old} | I tried {old} before and never again | um, well, not {old} anyway | I'm not keen on {old}
  {old} is off the table | {old} is the one thing I can't do | don't even suggest {old} | I was told to stay away from {old} | I doubt it's {old} | it can't be {old} | it's no longer {old} | I wouldn't say {old} | I'm afraid {old} is impossible | let's steer clear of {old}
  {old} will not be convenient | {old} no go work | {old} cannot lah | {old} is for me not good | {old}'s a no-go | kindly do not put {old} | not {old} anyhow, that's for sure | yeah nah, not {old} | no to {old} | never {old}
  what is there apart from {old} | have you got something that isn't {old} | I need an alternative to {old} | I'm still deciding, but {old} is out | you can cross {old} off straight away | I can tell you what it's not, and that's {old} | {old} wouldn't be right | I've gone off {old} | count {old} out | I hope you're not going to say {old}
withdraw: |
  remove the {name} | forget the {name} | clear the {name} please | take the {name} off | delete my {name} | scratch the {name} | ignore the {name} I gave you | leave the {name} blank for now | the {name} I gave was wrong | I take back the {name}
  can you unset the {name}? | drop the {name} | never mind the {name} I said | wipe the {name} | kindly remove the {name} | don't use that {name} | I'm no longer sure about the {name}, take it out | undo the {name} | reset the {name} | scrap the {name} for now
  please disregard the {name} | cross out the {name} | that {name} isn't right, erase it | get rid of the {name} | I'd like to withdraw the {name} I provided
  sorry, could you take the {name} back out for now | I'm not sure the {name} I gave is right, so please clear it | let's leave the {name} empty until I've checked | I shouldn't have given you that {name}, delete it | on second thoughts I'd rather you didn't keep the {name}
  pretend I never told you the {name} | um, the {name}, can you just, like, remove that | I need to find out the proper {name}, so scrap that one | that {name} was only a guess, take it off | please don't hold on to my {name}
  the {name} is up in the air again, so blank it | I spoke too soon about the {name} | strike the {name} from the form | would you mind erasing the {name} | I'd like to retract the {name}
  the {name} no longer applies | we haven't really settled the {name}, so remove it | can we un-say the {name} | take out what I put for {name} | empty the {name} field please
  kindly delete the {name}, I will confirm later | abeg comot the {name} | the {name} don't want already | please to erase the {name} | bin the {name}, it's wrong
  scrub the {name} for now mate | ah, leave out the {name} altogether | {name} I have given wrongly, please remove | cancel only the {name} | clear {name}
  keep everything else but lose the {name} | I've got the {name} wrong and I don't have the right one on me | don't go by the {name} I said | hold off on the {name}, take it out | I'll get back to you on the {name}, wipe what's there
  the {name} shouldn't be on there | I'd feel better if the {name} was removed | forget I mentioned the {name} | throw out the {name}, I need to think | roll back the {name} please
  you'd better delete that {name}, I mixed it up | sorry, that {name} belongs to something else, clear it | set the {name} back to nothing | I want the {name} taken off the record | let's start the {name} from blank
  my answer for {name} doesn't count | oops, that {name} wasn't meant for you, remove it | please discard the {name} entered earlier | I'm withdrawing the {name} for the moment | just rub out the {name}
withdraw_old: |
  forget {old} | remove {old} | scratch {old} | ignore {old}, that was wrong | take {old} off | I shouldn't have said {old} | {old} was a mistake | delete {old} pls
  don't use {old} after all | never mind about {old} | {old} isn't right any more | kindly disregard {old} | scrap {old}, I'll have to check | I take back {old} | actually not {old}
  sorry, please take {old} back out, I need to check | I'm not sure about {old} any more, so remove it | pretend I never said {old} | {old} was only a guess, better delete it | I spoke too soon with {old}
  um, that {old}, can you get rid of it | don't go by {old}, I'll find out properly | strike {old} for now | {old} has fallen through, take it off | I'd like to retract {old}
  could you wipe {old} until I know more | where it says {old}, just leave it blank | forget I mentioned {old} | {old} doesn't apply after all | I got {old} from the wrong place, clear it
  kindly delete {old}, I will confirm later | abeg remove {old} | {old} don't want already | bin {old} mate | please to erase {old}
  keep the rest, but {old} has to go | I regret saying {old}, take it out | hold off on {old}, it isn't settled | undo {old} please | you'd better cross out {old}
  {old} shouldn't be there, sorry | I said {old} without thinking, scrub it | would you mind discarding {old} | we can't commit to {old}, so drop it | {old} is wrong and I don't know the right one yet
same_as: |
  same as the {name} | same as my {name} | the same as {name} | use the {name} | it's the same as the {name} | just copy the {name} | identical to the {name} | same one as the {name} | whatever I put for the {name} | as per the {name}
  same as {name} only | use what I gave for {name} | match the {name} | it matches my {name} | see {name} | like the {name} | no different from the {name} | reuse the {name} please | make it the same as the {name} | that's also my {name}
  same with the {name} | take it from the {name} | what I said for the {name} | keep it same as {name} | the {name} again
  oh, that's just the same as the {name} | you can use the {name} I gave you earlier | it'll be the same as the {name}, to keep things simple | no need to type it again, it's the {name} | um, same as, same as the {name}
  just go with whatever's down for the {name} | I've already given it, it's the {name} | copy it over from the {name} please | that one matches the {name} | it's no different to my {name}
  let's keep it in line with the {name} | exactly what I told you for the {name} | put the {name} there too | the {name} works for that as well | my {name} covers that too
  as it happens it's the same as the {name} | funnily enough, identical to the {name} | could you repeat the {name} for this one | duplicate the {name} | refer to the {name} above
  kindly take the same as {name} | na the same with the {name} | same like the {name} lah | is equal to the {name} | same as the {name} there, so
  just chuck in the {name} again | same as mentioned in {name} | ditto the {name} | as for the {name}, so for this | please consider the {name} for this also
  I'd like it to be whatever the {name} is | it should mirror the {name} | this and the {name} are one and the same | look at the {name}, it's that | you've got it already under {name}
  I think it's easiest if we use the {name} | sorry, I thought I'd said, it's the same as the {name} | stick with the {name} for that | carry the {name} across | fill it in from the {name}
  there's only the one, so same as the {name} | nothing new, just the {name} again | probably best to match it to the {name} | I suppose the same as my {name} | that'd be the {name} as well
  use my {name} for both | same answer as for the {name} | go by the {name} | it hasn't changed from the {name} | yeah so that's gonna be the same as the {name}
same_again: |
  same | the same | same again | same as before | ditto | same one | as above | that one again | same as I just said | use the same
  it's the same one | same thing | same only | likewise for that | what I just gave you | also the same | both are the same | copy the last one | keep it the same pls | identical to the previous one
  oh, it's the same as the one I just gave | just use that one again please | no change, same as before | um, same, yeah | that'll be the same too | they're one and the same | same answer as last time you asked | you can put the same for both | I've already told you, it's the same | repeat the previous one
  exactly the same, as it happens | let's keep them the same, it's simpler | copy that across | same deal | same goes for this one | no different | as previously stated | see my earlier answer | that again, please | the one you already have
  same as above only | na the same | same same | is the same like before | the very same | same again, ta | kindly take the same | they match | use it for this as well | I'd like both to be identical
  sorry to be boring, but the same | nothing new there, same one | stick with what I said before | it's that one too | once more the same | ditto for that | I think it's easiest to keep it the same | just duplicate it | what I said a moment ago applies here too | yeah so, like, the same thing
dontcare: |
  any | anything | whatever | I don't mind | I don't care | doesn't matter | no preference | either is fine | any is fine | whichever
  you choose | you pick | up to you | surprise me | I'm easy | not fussed | not bothered | all the same to me | makes no difference | whatever works
  whatever's available | anything will do | any of them | I'm flexible | dont care | idc | either way | anything is ok for me | as you wish | your call
  I have no particular preference | I'll leave it to you | whatever you recommend | whichever is easiest | it's not important | I'm open to anything | no strong feelings | any will do thanks | not picky | they're all fine
  dealer's choice | happy with whatever | anything goes | really doesn't matter to me | whatever you've got | just pick one | any one is okay | no such preference | for me is equal | couldn't care less
  meh, any | whatevs | I can work with any of those | whatever you think is best | don't mind which | no specific requirement | I'm good with anything | choose for me | either or | six of one, half a dozen of the other
  honestly I really don't mind, whatever's easiest for you | I haven't got a preference, so you decide | um, I mean, anything really | it makes no odds to me | I'm not particular about that | go with whatever most people pick | I'll fit in with whatever you have | I trust your judgement on that | you know better than I do, so you pick | I'm happy either way
  whichever comes up first is fine | that's not something I care about | it really isn't a big deal, any | I could go with any of them, to be honest | just give me whatever's going | I'll take what I can get | beggars can't be choosers, anything | put down whatever you like | I've no strong views on it | it's neither here nor there to me
  anything is fine, no issues | as per your convenience | whichever is suitable for you, I am okay | any one wey dey | anyhow also can | anything lah | ah sure, whatever suits | I'm not pushed | no dramas, any | whatever's easiest mate
  for me it is the same | is not important which | all is good for me | kindly choose on my behalf | I leave it in your hands | do as you see fit | use your discretion | feel free to choose | pick at random for all I care | flip a coin, I don't mind
  I'm completely open on that | we're totally flexible | we can work around anything | there's nothing I'd say no to | I wouldn't object to any | none of them would bother me | I have no requirement there | no restrictions on my side | don't filter on that | leave it open, any is good
  sorry, I'm useless at choosing, you do it | I can't tell the difference so any | they all sound good to me | each is as good as the next | I've thought about it and I truly don't mind | I'm not going to be fussy | whatever causes the least hassle | whatever you'd go for yourself | oh, any old one | just whatever, really
  doesn't bother me in the slightest | it's all one to me | much of a muchness, you choose | I could care less, honestly | no biggie, whichever | I'm down for whatever | I'm cool with any | any and all | literally any | anything at all
  yeah no I don't, I don't really mind | uh, whichever, it's fine | hmm, no, no preference really | oh I'm easy, me | we're not choosy | that's of no consequence to me | I am indifferent | I have no preference whatsoever, thank you | any option is acceptable | I'd be content with any
  whatever fits your schedule | go with what's free | I'll go along with whatever you suggest | so long as it gets sorted I don't mind | as long as it happens, any | the main thing is getting it done, so whichever | that part's not a priority, anything goes | not a dealbreaker either way | I'll adapt | you tell me, I'm fine with all of it
  nothing specific in mind, any will do | I'm open to suggestions, put what you like | don't worry about me, pick any | whichever you have most of | take your pick | be my guest and choose | any which way | it's your shout | no pref | dm, any
dontcare_named: |
  any {name} is fine | I don't mind about the {name} | the {name} doesn't matter | no preference on {name} | whatever {name} you have | any {name} will do | I'm flexible on the {name} | you pick the {name} | not fussed about {name} | don't care what {name}
  {name} can be anything | the {name} is up to you | whichever {name} is easiest | {name} is not important for me | I'm easy on the {name} | happy with any {name} | {name}: any | no particular {name} | I'll leave the {name} to you | makes no difference which {name}
  honestly the {name} makes no odds to me | I haven't got a preference for the {name}, so you decide | um, any {name} really | go with whichever {name} suits you | I'm not particular about the {name}
  as for the {name}, I'm happy with anything | the {name} is the least of my worries, pick any | I trust you to choose the {name} | put whatever you like for the {name} | we're completely flexible about {name}
  I'll take any {name} that's going | it really doesn't bother me what the {name} is | no strong views on the {name} | leave the {name} open, anything works | I can work around any {name}
  whatever {name} most people go for | surprise me on the {name} | the {name} isn't a dealbreaker, any | I have no requirement as to {name} | don't worry about the {name}, whichever
  {name} as per your convenience | any {name} also can | any {name} wey dey is fine | I'm not pushed about the {name} | for me the {name} is equal
  no dramas on the {name}, any | kindly choose the {name} yourself | any {name} is okay, no issues | {name}-wise I'm easy | any old {name}
  sorry, I can't choose, so any {name} | one {name} is as good as another | I wouldn't object to any {name} | use your judgement for the {name} | I'm open to whatever {name} you suggest
  I couldn't care less about the {name} | it's all the same to me which {name} | just give me the first {name} you find | regardless of {name} is fine | the {name} is your call
list_add: |
  add {} | also {} | and {} too | oh and {} | plus {} | {} as well | can you add {}? | throw in {} | I forgot {} | include {} too
  put {} on there as well | one more: {} | add {} to the list | I'd also like {} | don't forget {} | chuck in {} | kindly add {} also | {} also | and also {} pls | on top of that, {}
  tack on {} | could I have {} in addition | keep those and add {} | I missed out {} | along with that {} | let's have {} too | + {} | stick {} on too | there's {} as well | please include {} with the others
  oh, I nearly forgot, could you add {} as well | while you're at it, put {} on too | sorry, one more thing for the list, {} | I've just remembered we need {} too | would it be possible to include {} as well | um, and, uh, {} too | and I suppose {} while we're here | might as well have {} too | better add {} to be safe | I left {} off by mistake
  keep what's there and put {} with it | in addition to those, {} | as well as what I said, {} | can you squeeze in {} too | is it too late to add {} | I've been reminded to mention {} also | there's one I missed, {} | {} should be on there too | {} needs adding | {} belongs on the list as well
  please add {} also along with that | abeg add {} join | add {} also can? | throw {} in there too, would you | bung {} on as well | whack {} on the list | I want also {} | one more is there, {} | kindly append {} | pop {} on the end
  come to think of it, {} as well | actually, let's add {} to that | not instead, as well: {} | and another one, {} | last one, I promise, {} | on reflection I'd like {} included | could the list also have {} | we'd appreciate {} in addition | don't take anything off, just add {} | extend that with {}
  oh yeah and {} | oh, and how could I forget {} | make sure {} is in there too | count {} in as well | tick {} too | I should also have said {} | add on {} if you would | let's not leave out {} | it wouldn't be complete without {} | can't do without {} either
  sorry to keep adding, but {} too | go on, {} as well | same list plus {} | all of that and {} | together with {}, please | and then there's {} | further to that, {} | I'd like to top that up with {} | room for {} as well? | just thought of another: {}
list_remove: |
  remove {} | take off {} | drop {} | no {} after all | without {} | minus {} | take {} off the list | I don't need {} any more | skip {} | leave out {}
  lose {} | cancel {} but keep the rest | delete {} | scratch {} | actually no {} | can you take {} out? | get rid of {} | kindly remove {} | {} is not needed | forget {}, the rest is fine
  everything except {} | cross off {} | ditch {} | I didn't mean to include {} | {} can go | exclude {} please | hold {} | {} shouldn't be on there | let's not do {} | keep all but {}
  sorry, could you take {} back off | on second thoughts we can do without {} | I don't know why I said {}, remove it | turns out {} isn't needed | um, actually, not {}, the rest is okay | leave everything else but drop {} | I've changed my mind about {} | {} was a mistake, take it out | would you mind deleting {} from that | we won't be needing {} after all
  let's cut {} | I'd like to trim {} from the list | strike {} please | {} doesn't belong there | {} got in there by accident | {} no longer applies | you can lose {} | untick {} | knock {} off | all of those apart from {}
  kindly delete {} from the same | abeg comot {} | {} no need already | scrub {} mate | bin {} | please to take away {} | {} is not required, rest is okay | ah, leave {} out of it | I not want {} more | do away with {}
  I've been told to take {} off | thinking about it, {} is overkill | {} is already taken care of, so remove it | is it too late to drop {} | same list minus {} | I'd rather not include {} | don't bother with {} | never mind {}, keep the others | pretend I didn't say {} | one less, take out {}
  sorry to mess you around, but {} has to go | can we shorten it by dropping {} | I shouldn't have listed {} | please omit {} | the list is right except that {} shouldn't be there | pull {} from it | axe {} | nix {} | I'm having doubts about {}, so take it off | we'll pass on {} this time
  yeah so {} can come off | oh, and no {}, sorry | not {} though, I take that back | I only want the others, not {} | let's save {} for another time | withdraw {} please | could {} be removed | I'd be grateful if you'd cross out {} | rub out {} | just the rest, without {}
list_swap: |
  swap {old} for {} | {} instead of {old} | replace {old} with {} | take off {old} and add {} | add {} and drop {old} | change {old} to {}, keep the rest | {} in place of {old} | not {old} but {}, others are fine
  switch {old} out for {} | lose {old}, put {} in | can I trade {old} for {}? | sub {} for {old} | remove {old}, I want {} | rather than {old} include {} | kindly put {} and remove {old}
  sorry, could I have {} where I said {old} | I've changed my mind on {old}, make that one {} | keep the others, but {old} should be {} | um, not {old}, I meant {}, the rest is right | let's lose {old} and have {} in its place
  would you mind exchanging {old} for {} | {} would be more use than {old}, so switch them | out with {old}, in with {} | I listed {old} by mistake, it was meant to be {} | put {} on and take {old} off
  same list, only with {} replacing {old} | turns out we need {} and not {old} | is it too late to swap {old} to {} | cross out {old} and write in {} | substitute {} for {old} please
  kindly replace {old} by {} in the list | abeg remove {old} put {} | {old} don't want, change to {} | ditch {old} and chuck in {} | I want {} at the place of {old}
  one swap: {old} goes, {} comes in | on reflection I'd take {} over {old} | everything stays except {old}, which becomes {} | I mixed up two things, drop {old} and include {} | can {} take the place of {old}
  we don't need {old} now but we do need {} | add {}, and that means {old} can go | untick {old}, tick {} | I'd like to trade in {old} and get {} | make the {old} one {} instead
propose: |
  How about {}? | Would {} work? | Is {} OK? | Shall I put {}? | Does {} suit you? | I can offer {}. Is that all right? | What about {}? | Shall we go with {}? | Would you be happy with {}? | I'd suggest {}. Sound good?
  Should I use {}? | I have {} on file. Shall I use that? | Is it {}? | Did you mean {}? | We could do {}. Does that work for you? | Can I put you down for {}? | The closest I have is {}. Will that do? | Last time it was {}. Same again? | May I suggest {}? | Would {} be acceptable?
  Is {} any good? | Are you OK with {}? | Our records show {}. Is that still right? | Most people choose {}. Want that? | Let's say {}, OK? | Do you want to go ahead with {}? | {} is available. Shall I take it? | Will {} be fine? | I recommend {}. Do you agree? | Happy with {}?
  Would you like {}? | One option is {}. Interested? | Is {} correct? | Could you do {}? | I'll enter {} if that's fine with you?
  I could put {} if you like. Shall I? | Would it help if I entered {}? | From what you've said, {} might fit. Is that right? | I've found {}. Would that suit? | How does {} sound?
  What would you say to {}? | There's {}, if that's of interest? | The next option is {}. Do you want it? | Can I tempt you with {}? | Shall we try {}?
  Am I right in thinking it's {}? | Just to check, is it {}? | I think you mean {}. Is that so? | Your profile says {}. Should I go with that? | You used {} before. Keep it?
  The system suggests {}. Is that okay with you? | Our default is {}. Are you happy to keep that? | Would you consider {}? | Might {} be suitable? | Is {} convenient for you?
  I can do {}, if that works? | We have {} at the moment. Any good? | My best match is {}. Shall I select it? | Do you mind if I put {}? | Shall I go ahead and enter {}?
  Shall I pencil in {}? | Want me to lock in {}? | Kindly confirm if {} is fine. | Will {} do? | {}, perhaps?
  It looks like {} would work. Go with that? | A lot of customers pick {}. Would you like the same? | If you have no preference, I'd go with {}. All right? | I'm seeing {} here. Does that sound right? | Could we settle on {}?
propose_named: |
  Shall I put {} as the {name}? | Is {} OK for the {name}? | For the {name}, how about {}? | Is the {name} {}? | I have {} as your {name}. Is that right? | Would {} work as the {name}? | Should I set the {name} to {}? | Is your {name} still {}?
  The {name} could be {}. Does that suit you? | I suggest {} for the {name}. OK? | Can I use {} for your {name}? | Our records give the {name} as {}. Keep it? | As for the {name}, would {} do? | Happy with {} as the {name}? | May I record the {name} as {}?
  For your {name} I could put {}. Would that be all right? | Am I right that the {name} is {}? | How does {} sound for the {name}? | Last time the {name} was {}. Use it again? | Shall we make the {name} {}?
  Do you want {} as the {name}? | The usual {name} is {}. Does that work? | I've found {} for the {name}. Any good? | Just checking, is {} the correct {name}? | Kindly confirm whether the {name} is {}.
  Your account lists {} under {name}. Still current? | Would you be happy for the {name} to be {}? | I can offer {} as the {name}. Shall I take it? | Let's put {} for the {name}, okay? | Is it all right if I enter {} as your {name}?
mention: |
  By the way, {} has been popular lately. | Another customer asked about {} earlier. | Our leaflet uses {} as an example. | We get a lot of questions about {}. | You may have seen {} on our website. | Just so you know, {} is not available. | The old system used to default to {}. | Our sample form shows {}.
  A colleague is dealing with {} separately. | Please ignore any mention of {} in our emails. | There was a notice about {} last month. | For reference, our help page mentions {}. | We had a mix-up over {} recently, which is now fixed. | Our newsletter had a piece on {}. | Note that {} appears in our adverts only as an illustration.
  Someone asked me about {} just this morning. | You might see {} in the sample confirmation; that's only a placeholder. | Our brochure mentions {}, but that's just an example. | I was reading a note about {} a moment ago. | In the demo video they use {}.
  A previous enquiry involved {}, which has nothing to do with yours. | We're updating our page about {}. | Don't worry if the app briefly shows {}. | One of our reviews talks about {}. | The team has been discussing {} this week.
  Our test account is set to {}. | There's a poster about {} at the front desk. | An earlier version of this form was prefilled with {}. | People sometimes write {} here by mistake. | As an aside, {} came up in our last survey.
accept: |
  yes | yes please | yeah that's fine | sure | ok | that works | sounds good | perfect | go ahead | that'll do
  fine by me | works for me | great, let's do that | yep | that's the one | go for it | suits me | lovely | I'll take it | deal
  why not | alright then | that's fine | good idea | let's go with that | I can live with that | couldn't be better | just what I wanted | no problem | no objections
  can't see why not | that would be ideal | spot on | yup use that | okay do that | that is acceptable | I'm happy with that | sweet as | no worries, that's good | yes kindly proceed
  ok fine | it is good for me | put that down | lock it in | sold | you read my mind | I suppose so | if that's all there is, ok | guess that'll have to do | brilliant, thanks
  that suits me nicely | cool | k | sounds like a plan | I was about to say that | exactly | correct | absolutely | please do | that should be ok
  not bad, I'll go with it | I don't have a problem with that | nothing wrong with that | even better | ya that only | grand | keep that | stick with it | all good | go on then
  yes, that would suit me very well | oh that's perfect, thank you | yeah, I think that should be fine | um, yeah, okay, let's do that | that's actually better than I'd hoped | I've checked and that works | go on, put that down | yes, that's the one I meant | I don't see any problem with that | that'll do nicely
  sure, I can make that work | it's not my first choice but okay | fine, if that's what there is | I wouldn't say no to that | can't argue with that | no complaints here | that's exactly right | you've got it | yes, still the same | that's correct, well remembered
  yes yes, that is fine | okay, no issues | that will be convenient | please go ahead with the same | e good like that | no wahala | can, can | ok can | that's grand, thanks | ah yeah, that'll do the job
  beauty, go with that | too easy | yeah nah that's fine actually | lekker, that works | for me is perfect | yes, I am agree | it's okay like this | aye, that'll do | champion | right you are
  I'd be glad to take that | that would be most welcome | I'm content with that, thank you | that is entirely satisfactory | by all means use that | yes, please proceed on that basis | I'll accept that | agreed | confirmed | approved
  oh good, I was hoping you'd say that | just the thing | that's what I had in mind anyway | I was going to suggest the same | great minds, yes | couldn't have picked better myself | that fits in well | that's handy actually | ideal, thanks so much | that takes a weight off, yes
  hmm, let me think. Yes, okay | sorry, was just checking. That's fine | I had to ask, but yes, we're good with that | uh huh, yeah, that one | yeah yeah that's, that's good | mm, okay, sure | well, alright, why not | oh go on, yes | I guess that works | I suppose that's as good as any
  no, that's fine, really | no need to change it | no reason not to | I've nothing against that | don't change a thing | not a problem at all | that doesn't clash with anything | I can't think of anything better | wouldn't have it any other way | never a bad choice, yes
  let's run with it | book that in | pencil that in | I'm on board with that | count me in for that | I'm good with that | that's cool with me | works great | totally fine | bingo
  yes, leave it as that | happy to go along with that | if you recommend it, then yes | I'll trust you on that one | we'll take that, thanks | that seems reasonable | fair enough, do that | sounds about right | that should do the trick | yep, that's us sorted
  that'd be lovely, if you're sure | yes, if it's no trouble | please, that would help | good shout | nice, go with it | love it | okey dokey | sure, sounds fine to me | yes, thanks for suggesting it | that's a yes on that one
refuse: |
  no | no thanks | nope | that doesn't work | not that | that's no good | I'd rather not | not really | afraid not | that won't do
  nah | something else please | got anything else? | that doesn't suit me | no, not that one | I don't like that | definitely not | hmm, no | not ideal | I'll pass on that
  that's not going to work for me | is there another option? | no way | not possible for me | sorry, no | that is not suitable | I was hoping for something different | don't use that | not keen | yeah nah
  anything but that | that's not what I want | no good I'm afraid | I wish, but no | please not this | for me is not ok | that's not right | wrong one | I must decline | not a chance
  rather something else | ugh no | what else have you got | doesn't work for us | I don't think so | kindly suggest another | not happy with that | thanks but that won't suit | no, don't put that | that's out of the question
  sorry, that's not going to be possible | oh, no, that wouldn't work for us at all | um, no, I don't think that's right | I've just checked and I can't do that | I appreciate the suggestion, but no | that's kind, but it isn't what I'm after | hmm, I'd prefer something different | no, that's out of date | no, that's not it | I'm afraid that clashes with something
  I'd love to say yes but I can't | that would be tricky, so no | is that really all you've got? It won't do | could you suggest something else | can we look at other options | I'm not sold on that | that's not quite what I had in mind | close, but no | no, you've got that wrong | I never said that
  that will not be convenient | no no, not that | kindly give some other option | that one no go work | cannot lah | ah no, that wouldn't suit at all | nah, no good mate | for me it doesn't go | no, I am not agree | och no
  I would prefer not to, thank you | regrettably that is unsuitable | I shall have to say no | that isn't acceptable, I'm sorry | please don't put that down | let's not go with that | I'll have to turn that down | not that one, if you don't mind | I'd sooner not | thank you, but I'd like an alternative
  oh dear, no | ooh, no, sorry | yeah, no, that's not gonna fly | uh, no, not, not that | mm, not so much | well, no, not really, no | sorry to be difficult, but no | I hate to be fussy, but that's no good | don't take this the wrong way, but no | I know it's awkward, but I can't
  that's the one thing I can't do | that's the worst one for me | I tried that before and didn't like it | we've moved on from that | that used to be right but not now | that was last time, not this time | that's somebody else's, not mine | I don't recognise that | that doesn't ring a bell | where did you get that from? No
  nice try, but no | sounds lovely but it won't work | fine for some, not for me | I'd be happier with something else | good idea in theory, but I can't | sure, if I could, but I can't | I can't make that work | it's a no on that | hard no | pass
  try again | next option please | any others? | keep looking please | not feeling that one | doesn't grab me | that's way off | not even close | I'd have to say no to that | no, leave that out
  I asked and they said no | we talked about it and it doesn't suit | having thought about it, no | on balance I don't think so | probably best not | I doubt that would work | that's not really an option for me | that would cause problems | I'm not comfortable with that | no, I need to think of another
  no, scrap that idea | please, not that again | that's not the one I meant | that isn't correct, sorry | no, it's changed since then | I'd rather you didn't | I can't accept that | that just won't fit | unfortunately that's no use to me | no, but thanks for offering
refuse_with: |
  no, {} | no, make it {} | nope, {} please | I'd prefer {} | I'd rather have {} | not that, {} | can we do {} instead? | {} would be better | no thanks, {} | nah {}
  that doesn't work, how about {} | actually {} | no it's {} | what about {} instead | hmm, I was thinking {} | sorry no, it has to be {} | no, use {} | not really, {} suits me more | {} instead | any chance of {} instead?
  that's no good, put {} | no no, {} only | kindly make it {} instead | I'm afraid not, could it be {} | close, but it's {} | wrong, {} | yeah nah, {} | better for me is {} | thanks, but I'll go with {} | rather {} if you can
  sorry, that won't work, but {} would | oh, no, I was hoping for {} | um, no, could it be {} | I appreciate the suggestion, but I'd like {} | no, that's out of date, it's {} now
  I'm afraid that's wrong, it should be {} | not quite, it's {} | that's kind, but I had {} in mind | I can't do that, though I could do {} | would {} be possible instead
  no, you've got the wrong one, it's {} | it used to be, but now it's {} | that was last time, this time {} | hmm, I think {} would suit us better | sorry to be difficult, but can I have {}
  if it's all the same to you, I'd sooner have {} | I'd be happier with {} | let's go with {} rather than that | no, scrap that, {} | instead of that, please put {}
  that will not be convenient, kindly make it {} | no be that one, na {} | cannot lah, {} can? | ah no, {} would suit better | nah mate, go {}
  no, for me is better {} | no no, I am wanting {} | och no, make it {} | no man, {} rather | not that one please, I said {}
  I've just checked and it's actually {} | we talked it over and we'd prefer {} | nice idea, but it really has to be {} | sounds good, only I need {} | I would, except {} works better
  tempting, but I'll stick to {} | fine for some, but I want {} | nearly, it's {} though | good guess, but it's {} | I see why you'd think so, but it's {}
  {} would be more like it | {} is what I need, not that | {}, actually, if you don't mind | {} please, that other one's no use | {} suits me better, sorry
  uh, no, it's, it's {} | yeah, no, I'm gonna say {} | well, not really, more like {} | oh, could we make that {} | can I be cheeky and ask for {} instead
  I must decline that; please use {} | I would prefer {}, if it can be arranged | might I suggest {} instead | how would {} be, as that doesn't suit | that clashes with something, so {}
  no, change it to {} | don't use that, use {} | no, I've switched to {} | is there no way to get {} instead | I'll pass on that and take {}
want: |
  yes please | yes I would | sure | I'd love that | go on then | please do | that would be great | sounds good | why not | count me in
  definitely | I'll take it | add it | sign me up | I'd like that | might as well | that'd be handy | good idea | absolutely | yeah go for it
  I could use that | I do need that | wouldn't say no | can't hurt | oh, that would help a lot | include it please | I was going to ask for that | if you don't mind | by all means | let's do it
  ya sure | keen | yes, kindly do the needful | I want it | it would be nice | don't mind if I do | I'm in | that's a must | hit me | would be much appreciated
  I think I'd better | you bet | can't do without it | ok let's have it | twist my arm
  oh yes, that would be really useful | yes, I think I would, actually | um, yeah, go on, why not | I was hoping you'd offer | that would save me a lot of bother | yes please, if it's no trouble | I'd be silly not to | it'd be rude not to | I wouldn't mind that at all | I won't say no
  I'd hate to miss out, so yes | better safe than sorry, yes | I may as well while I'm here | you've talked me into it | I hadn't thought of that, but yes | now you mention it, I would | that's just what I need | I'd really appreciate that | yes, put that on | please include that
  yes, that would be very helpful for me | kindly arrange the same | yes o, I want am | can, I want | ah go on, so | that'd be grand | yeah, chuck it in | too right I would | yes, I would like very much | aye, please
  I should be glad of it | that would be most welcome | yes, if you would be so kind | I'd be delighted | I'll gladly take you up on that | I accept, thank you | do, please | please go ahead and arrange it | I'd certainly like that | yes, I'm interested
  heck yeah | oh for sure | totally, add that | I'm up for that | I'm down | yes pls | gimme | love to | bring it on | sounds useful, okay
  I'd be lost without it | I wouldn't want to go without | don't leave that out | no harm in it, yes | no reason not to | how could I refuse | can't say no to that | not going to turn that down | I never skip that | no question, I want it
  I've been meaning to, so yes | we talked about it and we'd like to | I regretted not having it last time | I think that would be wise | it's probably worth it | let's give it a go | I'll try it this once | hmm, alright, you can add it | on balance, yes please | sorry, yes, I should have asked for that
  yeah that'd, that'd be good | uh, sure, I'll have that | oh, lovely, yes | that would put my mind at rest | I'd feel better having it | it would make life easier | we could really do with that | that's half the reason I'm here | yes, and thanks for asking | opt me in
dont_want: |
  no thanks | no I wouldn't | I'm good | I'll pass | not this time | don't bother | no need | skip it | I can do without | not for me
  I'd rather not | leave it | maybe another time | not interested | I'm fine without | that won't be necessary | nah | count me out | not required | I'll manage
  leave that off | I don't need it | I'm all set | not today | give it a miss | wouldn't use it | it'd be wasted on me | thanks, but I'm OK | you can keep it | hard pass
  without, please | I don't want | no need of that | nah you're right mate | I'm alright thanks | save yourself the trouble | I don't see the point | let's not | please don't | rather go without
  kind of you, but no | not my thing | I have no use for that | I shall decline, thank you | think I'll skip that one
  oh, no, I don't think I'll need that | thanks for offering, but I'll leave it | um, no, I'm okay, thanks | I think I can manage without, thank you | that's kind, but there's no need | I've already got that covered | not on this occasion | I had it before and never used it | I'd only be wasting it | let's keep it simple and skip that
  sorry, it's not something I'm after | I'm trying to keep things basic, so no | I'll think about it, but not for now | maybe down the line, not now | I appreciate it, but no | don't go to any trouble | please leave that out | you needn't bother | it's more than I need | that would be overkill for me
  not needed, thank you so much | no, it is not required as of now | I no need am | no need lah | ah no, you're grand | nah, she'll be right | no, I don't need this, thanks you | I'll no bother | no thanks hey | kindly exclude the same
  I would prefer not to, thank you | that will not be required | I'll respectfully decline | I believe I can forgo that | thank you, I am quite all right without | I have no wish to | I'd sooner not | please omit it | not for us, thank you | we shan't be needing it
  nah I'm set | I'm straight, thanks | nope, all good | pass | no ta | meh, skip | not fussed on having it, leave it off | god no | I'm out on that one | opt me out
  I'm happy as I am | it's fine as it is | I'm perfectly okay without it | sounds nice, but I'll go without | tempting, but no | good of you to ask, but I'm sorted | sure, it's handy for some, just not me | I can happily live without that | yes, well, I think I'll skip it | I'd love to but I'd better not
  we discussed it and decided against | I was told not to bother with that | I never go for those | I can't see myself using it | I don't think it's worth it | I doubt I'd get anything out of it | I've gone off the idea | on balance, no thanks | I'll take my chances without | I'll sort that out myself
  uh, no, that's, that's okay | yeah no, don't worry about it | hmm, nah, leave it out | oh, no no, no need | not right now, thanks all the same | I'd rather keep things as they are | don't add that please | let's give that a miss | no extras for me | thanks anyway, but no
acknowledge: |
  Got it. | OK. | Thanks. | Thank you. | Great. | Perfect. | Noted. | All right. | Sure. | Understood.
  Lovely. | No problem. | Of course. | Right. | Okay, thanks. | That's helpful. | I've noted that. | Sounds good. | Excellent. | Very well.
  Thanks for that. | Cool. | Certainly. | Nearly there. | Just a few more details. | Happy to help. | Brilliant. | Duly noted. | No worries. | That's saved.
  Thanks, that's gone in. | Okay, I have that. | Great, thank you for confirming. | Wonderful. | Good, that helps. | Right, that's on the form. | Thanks for letting me know. | Appreciate it. | Super. | Fine.
  That's all noted. | Got that, thanks. | Okay, moving on. | Good stuff. | Thanks, almost done. | That makes sense. | I see. | Not a problem. | Fantastic. | Thank you for your patience.
  Alright, next one. | That's recorded. | Gotcha. | Sure thing. | Many thanks. | Okay, good to know. | We're making progress. | That's clear, thank you. | Righto. | I've added that.
acknowledge_value: |
  {}, got it. | OK, {}. | I've noted {}. | Great, {} it is. | Thanks, I have {}. | {}, perfect. | Noted: {}. | I've put down {}.
  All right, {}. | {} has been saved. | So that's {}. | Got {}, thanks. | We'll go with {}. | Understood, {}. | I have recorded {}.
  Thanks, that's {} on the form. | Right, I've entered {}. | {}, lovely. | Okay, {} is in. | I'll use {}. | Good, I have you down for {}. | {} - thanks for that. | That's {} noted. | Very good, {}. | I've made a note of {}.
  Sure, {} it is. | Thank you, {} is now recorded. | Gotcha, {}. | We have {} so far. | Fine, I'll put {}.
confirm: |
  I have {}. Is that correct? | To confirm: {}. Shall I go ahead? | So that's {}. All good? | Let me read that back: {}. Is that right? | Here's what I've got: {}. OK? | Please confirm these details: {}. | Just checking: {}. Correct? | Your details are {}. Shall I submit them? | Summary: {}. Does that look right? | Before I finish, is this right: {}?
  I've noted {}. Can I proceed? | You told me {}. Have I got that right? | Okay, {}. Ready to confirm? | Kindly verify: {}. Is everything in order? | To recap, {}. Happy with that? | That makes {}. Is it all correct? | I'm about to send {}. Go ahead? | One last check: {}. Yes? | We have {}. Do you confirm? | Does this match what you want: {}?
  Let me make sure I have this right: {}. Do I? | Here's a quick summary: {}. Shall I send it through? | I've got {} written down. Is that what you wanted? | Before I submit, please look over this: {}. All correct? | So we're going with {}. Right?
  Could you confirm the following: {}? | The form now reads {}. Is that accurate? | Just to be sure, you said {}. Correct? | Everything's ready: {}. Shall I finalise it? | Reading back, {}. Are you happy for me to continue?
  This is what will be sent: {}. Okay to proceed? | Am I right with {}? | Your request shows {}. Is that as it should be? | Okay, so {}. Did I get it all? | Please check: {}. Good to go?
  If {} is right, I'll go ahead. Is it? | Final details are {}. Confirm? | I understood {}. Is that so? | Almost done. I have {}. Shall I save that? | We've ended up with {}. Sound right?
welcome: |
  Hi! How can I help? | Hello, what can I do for you? | Welcome! What do you need today? | Hi there. What brings you here? | Good morning. How may I assist you? | Hey! What's up? | Hello! I'm the virtual assistant. Ask me anything. | Thanks for getting in touch. How can I help? | Welcome back! What can I help with? | Hi, what would you like to do?
  Good afternoon, how can I be of service? | Hello. Tell me what you need. | Hi! Type your question below. | G'day! What can I do for you? | Hello and welcome. | Hi, I'm here to help. | What can I help you with today? | Good evening. What are you looking for? | Hiya! Need a hand? | You're through to our assistant. How can I help?
  Greetings! Please describe your query. | Hello! Where shall we start? | Hi, thanks for visiting. What's on your mind? | Welcome. Please let me know how I can assist. | Hey there, what can I sort out for you?
  Hello, and thanks for stopping by. What do you need? | Hi! I can answer questions or get a request started. | Welcome. What can I do for you today? | Hi there, how can I make your day easier? | Hello! Tell me in your own words what you're after.
  Good day. How may I help? | Hey, good to see you. What do you need? | Hi, you've reached the help desk. Go ahead. | Hello! Ask away. | Thanks for your message. What's it about?
  Hi! What are you hoping to get done? | Welcome along. How can I help? | Hello there. Is there something I can look into for you? | Hi, I'm the automated helper. What's the question? | Morning! What can I get you?
  Kia ora! How can I help? | Namaste, how may I assist you today? | Hello, nice to hear from you. What's up? | Hi! Ready when you are. | You're welcome here. What would you like to know?
  Hello. Briefly, what do you need help with? | Hi, let's get you sorted. What's going on? | Hey! Got a question? | Good to have you back. What's next? | Hello, I'm listening.
anything_else: |
  Anything else? | Is there anything else I can help with? | Can I do anything else for you? | What else can I help with? | Will that be all? | Need anything more? | Anything else today? | Do you have any other questions? | Let me know if you need anything else. | Is there something else you need?
  May I assist with anything further? | What would you like to do next? | Anything more I can do? | Was there anything else? | Can I help with something else? | Any other queries? | How else can I help? | Anything else on your mind? | I'm here if you need more. | Would you like help with anything else?
  Is there anything more you'd like to ask? | Can I help with anything else while you're here? | Was that everything? | Is that all for today? | Do you need help with something else?
  What else can I do for you? | Any more questions for me? | Is there another thing I can look into? | Are we all done, or is there more? | Feel free to ask if there's anything further.
  Anything else before you go? | Shall I help with anything else? | Do you require any further assistance? | Got anything else for me? | Does that cover everything?
  Anything else I can sort out? | Just say if you need something more. | Is there more I can do today? | Something else, perhaps? | What's next?
cannot_help: |
  Sorry, I can't help with that. | I'm afraid that's beyond me. | That's not something I can do. | Sorry, I didn't understand. | I don't have an answer to that. | That's outside what I know. | Hmm, I'm not sure about that one. | Unfortunately I can't assist with that here.
  Sorry, I didn't catch that. | I haven't been set up for that. | I don't know about that, sorry. | Apologies, that isn't supported. | I wish I could help with that, but I can't. | That one's out of my area. | I couldn't make sense of that, sorry.
  I'm sorry, that's not one I can answer. | I don't think I can help with that here. | That's a bit outside my job, I'm afraid. | Sorry, I'm not able to do that. | I didn't quite follow that.
  I have no information on that, sorry. | That isn't something we handle. | I'm only a simple assistant and can't do that. | Apologies, I'm not trained for that. | You'd need to ask elsewhere about that.
  Sorry, that one has me stumped. | I regret that I am unable to assist with this. | I'm not sure what you mean, sorry. | That's not among the things I can do. | No luck with that one, I'm afraid.
ask_named: |
  What is the {name}? | What's your {name}? | Please give me the {name}. | Could you tell me the {name}? | And the {name}? | I need your {name}, please.
  May I have the {name}? | Please enter the {name}. | What should I put for the {name}? | Kindly provide the {name}. | Next, the {name}? | Can you let me know your {name}?
  Can I get the {name}? | What would you like for the {name}? | Now I just need the {name}. | Do you have the {name} handy? | Would you mind giving me your {name}? | How about the {name}? | Please type in your {name}. | What {name} should I use? | Could you confirm the {name} for me? | Let me have the {name}, please.
  To continue, tell me the {name}. | Your {name}?
opener: |
  hi there, | hi, | hello, | hey | Good morning, | good evening, | hiya | yo | g'day, | Dear team,
  hello sir, | namaste, | excuse me, | quick one, | ok so | so | right, | um, | hey guys, | sorry to bother you,
  hope you can help, | hi, hope you're well. | To whom it may concern, | hey mate, | listen, | morning! | hi again, | howdy, | Hello. | first time here,
  not sure if this is the right place but | sorry for my english, | alright, | good afternoon, | hey bot,
  hi, sorry, I've never used one of these before, | hello, I wonder if you can help me, | good morning, I hope this is the right chat, | hi, I tried ringing but couldn't get through, so | hey, a friend told me to message you, | hello, I've been meaning to get in touch, | okay so, um, | yeah hi, so, uh, | hi yes hello, | oh hello, right,
  sorry if this is a silly one, but | apologies if you get this a lot, but | forgive the long message, | I had a look on the website and got lost, so | I couldn't find this anywhere, so | bit of a random one, | long story, but | here's the situation, | so here's the thing, | I'll get straight to the point,
  Dear Sir or Madam, | Respected sir, | Greetings of the day, | good day, please, | abeg, | hello, good day to you, | eh hello, | howya, | well, how's things, | kia ora,
  howzit, | hey y'all, | alright pal, | hi folks, | hello dear, | hi po, | salaam, | excuse my bad english, | hello, I am writing because | good afternoon to you all,
  hi, hope I'm not too late, | hello, me again, | hi, typing this on the bus so bear with me, | hey, I'm in a bit of a rush, | hi, no hurry on this, | when you get a moment, | hello, I'm not very good with computers, but | hi, thanks for picking up, | hi, I was passed on to you, | hello, just following up,
  right then, | now then, | look, | okay, here goes, | so basically | hey, real quick, | hi! so | well hello, | um hi, yeah, | hello hello,
  I'd be grateful for some help, | I hope you don't mind me asking, | just a quick message, | hi, I saw your advert and | hi, I've been putting this off, but | sorry to trouble you, | pardon me, | hi, hopefully an easy one, | evening all, | hello, thanks in advance,
aside: |
  before I answer, | wait, | hang on, | quick question, | one thing first, | by the way, | btw | just wondering, | hold on, | sorry, but first,
  before we go on, | out of curiosity, | side question: | oh, while I remember, | actually, first, | can I just ask, | I'll get to that, but | one doubt, | real quick, | unrelated, but
  sorry to interrupt, | before I forget, | just to check, | hmm, first tell me, | that reminds me, | in a second, but | while I look that up, | may I first ask, | random question, | before going further,
  sorry, before I give you that, | I'll answer in a moment, but first, | hang on, something's just occurred to me, | can we pause for a second, | oh, I meant to ask earlier, | this might be a silly question, but | sorry to go off on a tangent, | while I've got you, | while I'm finding that, | just so I understand,
  um, wait, so, | uh, quick thing, | oh, hold on, hold on, | okay but, like, | yeah, one sec, though, | hmm, before that, | right, but tell me, | so, hang on, | wait, sorry, | ooh, actually,
  I have one small doubt, | kindly clarify first, | abeg, first, | eh, ask you ah, | come here to me, | quick one before that mate, | excuse me, one question before, | first please explain me, | just a wee question, | one clarification,
  my answer depends on this: | I can't decide until I know, | before I commit to anything, | I need to know something first, | it would help to know, | let me check one thing with you, | I don't want to go further without asking, | park that a moment, | we'll come back to that, | not to change the subject, but
  on a different note, | incidentally, | as an aside, | separately, | slightly off topic, | someone here is asking, | I've just been asked to check, | it's been nagging at me, | I keep forgetting to ask, | while we're on the subject,
  apologies for jumping around, | forgive the interruption, | if I may, | might I just check, | sorry, I know you asked me something, but | bear with me, | humour me a second, | just for my peace of mind, | in case I forget later, | oh, and another thing,
closer: |
  thanks | thank you | cheers | please | pls | thx | ta | thanks a lot | many thanks | thanks in advance
  if that's ok | if possible | much appreciated | cheers mate | kind regards | ty | :) | appreciate it | if you don't mind | thank you kindly
  hope that's alright | thanks so much | please and thank you | that'd be great | regards
  thanks very much for your help | I'd really appreciate it | if it's not too much trouble | sorry for the bother | hope that makes sense | let me know if that's a problem | whenever you get a chance | no rush | thanks for your patience | if you'd be so kind
  kindly do the needful | thanking you in advance | please revert | abeg | thanks ah | thanks a mil | ta very much | thanks heaps | God bless | best wishes
  with thanks | yours sincerely | warm regards | I look forward to hearing from you | grateful for any help | that would be a big help | you'd be doing me a favour | if that can be done | if that's doable | sorry for rambling
  apologies for the typos | sorry for my english | I think that's everything | that's about it | so yeah | if that makes sense | you know | anyway, thanks | okay thanks | tia
  plz | thanks!! | many thanks indeed | appreciate your time | hope you can help | fingers crossed | thanks, you're a star | please advise | all the best
joiner: |
  and | oh and | also | and also | plus | and then | as well as that, | oh, also | and by the way | one more thing, | and yeah | besides that,
  oh, and before I forget, | and while I think of it, | I should also say | and just so you know, | and in case it matters, | and, um, | and, uh, also | not to mention | on top of that, | in addition,
  and another thing, | and I may as well tell you now, | and to save you asking, | also, for what it's worth, | and I nearly forgot, | furthermore | and one more point, | also kindly note | and then also | oh yeah, and
  and if it helps, | while we're at it, | and for the record, | apart from that,
unsure: |
  I don't know | not sure | no idea | dunno | idk | I can't remember | I'd have to check | I haven't decided | good question | no clue
  I don't have it on me | I'd rather not say | prefer not to answer | that's private | can't find it | let me think | hmm | I forget | can I tell you later? | not sure yet
  haven't the foggiest | beats me | I am not knowing | I don't have that information | couldn't tell you | I need to ask my partner | still thinking about it | hard to say | I'm not comfortable sharing that | none of your business
  can we come back to that? | it's slipped my mind | I really couldn't say | haven't worked that out yet | where would I find that? | not telling | I have no idea sorry | I will check and revert | your guess is as good as mine | it depends, I don't know yet
  honestly I have no idea, sorry | I'd have to go and look that up | um, I'm, I'm not really sure | that's a good question and I don't know the answer | I knew you'd ask that and I've forgotten | it's on a bit of paper somewhere at home | I haven't got that in front of me | sorry, my mind's gone blank | it's on the tip of my tongue | I wouldn't like to guess
  we haven't got that far yet | we're still talking it over | that's still up in the air | I'm waiting to hear back about that | nobody's told me | someone else deals with that | I'll need to ask at home | I won't know until later | too early to say | I'm in two minds
  I am not having that detail right now | I will confirm and let you know | I no sabi | I don't know leh | I haven't a notion | wouldn't have a clue mate | I dinnae ken | I don't know how to say | I am not sure of it, sorry | eish, I don't know
  I'd prefer to keep that to myself | I would rather not give that out | do you mind if I don't answer | I'm not happy putting that in a chat | I'll tell you that in person | I'm afraid I'm not at liberty to say | let me skip that for now | can I leave that one and come back | ask me again in a bit | I'll have to get back to you
  oh gosh, no clue | uhh | erm, let me see | hmm, tricky | search me | who knows | you've got me there | I'm drawing a blank | I'm stumped | not a scooby
  I looked but I can't see it anywhere | I've lost the email that had it | I thought I knew but now I'm doubting myself | I don't want to tell you the wrong thing | I never wrote it down | it was so long ago I can't recall | I didn't think to check | how would I find that out | I'm not the right person to ask | I wasn't expecting that question
  I can't make up my mind | I need a bit longer to think | give me time to work it out | I've not given it any thought | I really should know this, but I don't | embarrassingly I can't remember | I wish I knew | not off the top of my head | I couldn't say for certain | tbd
withdraw_reason: |
  I need to ask first | it's not decided yet | I'll confirm later | that was the old one | I have to double-check it | plans have changed | I typed it by accident
  my partner might not agree | I was looking at the wrong page | it's about to change | I'll let you know once I know | we're rethinking it | it isn't mine
  I'm waiting to hear back | that was from last year | I jumped the gun | it depends on a few things | I'll send the right one later | somebody else has to approve it
  I muddled it up | it's no longer valid | I should speak to my boss | that's fallen through | I can't promise it | it was only a placeholder | I'll look it up tonight
busy: |
  I'm working {old} | I have the dentist {old} | we're away {old} | I'm tied up {old} | {old} I've got the kids | I'm on shift {old} | nobody's home {old}
  I'm travelling {old} | {old} clashes with a meeting | I'm already booked {old} | {old} is too soon | {old} is too late for us | I won't be around {old}
  ah, {old} is my mum's birthday | I've got an exam {old} | we're closed {old} | {old}? I'll be on a train | I'm in hospital {old}, sorry | I have plans {old}
wait: |
  hold on | just a moment | give me a minute | wait | brb | bear with me | two secs | let me go and find it | hang on a tick | one moment please
  sorry, someone's at the door | just looking for it now | let me grab my glasses | wait, my phone's ringing | I'll just fetch the paperwork | checking, one minute
  sorry, the baby's crying | hold on, I'm driving | let me ask my wife | just a sec, it's loading | sorry, got distracted | back in five | kindly wait | I'm searching for it
  oops, wrong chat | sorry, dropped my phone | the kettle's boiling, hang on | let me just scroll up | my battery's nearly dead | sorry, bad signal here | still there, just typing
