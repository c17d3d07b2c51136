intents:
  join_choir: {aka: becomeMember, about: join the choir, form: singerName voicePart readsMusic tasterDate}
  hire_choir: {aka: singAtMyEvent, about: have the choir perform at an event, form: gigDate gigTown songs fee}
  faq_audition: {aka: doIHaveToTryOut, about: whether there is an audition}
  faq_rehearsal_venue: {about: where rehearsals are held}
  faq_dues: {aka: membershipCost, about: what members pay}
slots:
  singerName: {kind: person, about: the new member, asks: "Who's joining?"}
  voicePart: {kind: choice, aka: section, about: voice type, asks: "What part do you sing?", values: soprano | alto | tenor | bass}
  readsMusic: {kind: bool, aka: sightReader, about: whether they can read sheet music, asks: "Can you read music?"}
  tasterDate: {kind: date, aka: firstRehearsal, about: rehearsal they will try first, asks: "When would you like to come along?"}
  gigDate: {kind: date, aka: performanceOn, about: day of the performance, asks: "When is your event?"}
  gigTown: {kind: city, about: town of the event, asks: "Where is it?"}
  songs: {kind: list, aka: setList, about: pieces to be sung, asks: "Which pieces would you like?"}
  fee: {kind: money, aka: offer, about: what they can pay the choir, asks: "What can you offer as a fee?"}
chats:
- |
  join_choir> havent sung since school and I miss it. [voice like a foghorn, lowest in any room](voicePart=bass)
  ? readsMusic
  deny,answer> [just tadpoles on a fence to me](readsMusic=false)
  ? tasterDate
  faq_audition> you wont make me sing on my own first will you
  ? tasterDate: No auditions here. How about next Tuesday?
  affirm,answer> [oh go on, before i chicken out](tasterDate=next Tuesday)
  ? singerName
  > [Winston Clarke](singerName)
- |
  hire_choir> getting married in [Kilkenny](gigTown) on [14 June](gigDate) and id love [Caledonia](songs) as I walk in
  ? fee
  > the string quartet wanted 900, we have [€450](fee)
  ! That covers three pieces.
  > oh then [Ave Verum](songs) and [Lean on Me](songs) as well
  ! Caledonia, Ave Verum and Lean on Me.
  > himself hates [the latin one](songs-=Ave Verum). [The Parting Glass](songs) instead
  thank> youre very good
- |
  join_choir,hire_choir> I'd like to try a rehearsal on [6 Nov](tasterDate), and also book you for our care home on [19 Dec](gigDate)
  ? singerName
  > [Precious Moyo](singerName), [alto](voicePart=alto)
  ? readsMusic
  affirm,answer> [grade 6 clarinet](readsMusic=true)
  ? songs
  > [your choice entirely](songs=any)
  ? gigTown
  > manager says the residents party is now [20 Dec](gigDate). it's in [Luton](gigTown)
- |
  join_choir> my neighbour Pat sings with you and says you need [tenors](voicePart=tenor), well here I am
  ? tasterDate: New people can start on 9 January or 6 February.
  > doing nights all january so [the second](tasterDate=6 February)
  ? singerName
  > [Rhodri Vaughan](singerName)
  faq_rehearsal_venue> is it still the methodist on Bridge St
  ! It is.
  none> could anyone give me a lift from Pontypool
- |
  hire_choir> We open a new shop in [Stroud](gigTown) and want singers outside, can pay [£200](fee)
  ? songs
  > [Mr Blue Sky](songs), [Happy](songs)
  ? gigDate
  > [ignore those songs](songs=none), head office must approve first
  ? fee: Our outdoor minimum is £275. Could you meet that?
  deny,answer> meet me at [£250](fee)?
  ? gigDate
  > fitters finish the 3rd, opening is [the 5th](gigDate)
- |
  faq_dues> is it pay weekly or by term
  ! £40 a term.
  join_choir> fine. its for my wife [Ingrid Solheim](singerName), she [gets all the really high notes](voicePart=soprano)
  ? readsMusic
  none> shes in the garden ill shout
  ? readsMusic
  affirm,answer> [she says of course she can](readsMusic=true), and that she's dropped to [alto](voicePart=alto) these days
  ? tasterDate
  > [the week after Easter](tasterDate)
- |
  hire_choir> mum's memorial is [Thursday week](gigDate), would you sing [Abide With Me](songs)
  ? gigTown
  > she lived in Whitby but the service is [Scarborough](gigTown)
  ? fee: We usually ask £150 for memorials.
  affirm,answer> [that's more than fair](fee=£150)
  ! Would you like Amazing Grace or Moon River to close?
  > [not the hymn, the other](songs=Moon River). she adored Audrey Hepburn
  thank> this means a lot
- |
  join_choir> hola, I'm [Ximena Paz](singerName), new in town, can I come sing [this week](tasterDate)?
  ? voicePart
  > [put me where you have a gap](voicePart=any)
  ? readsMusic
  deny,answer> [I learn everything by ear](readsMusic=false)
  ! See you this week, Ximena.
  > ay no I forgot my shift, [cancel that day](tasterDate=none) and I tell you later
  goodbye> chao
