intents:
  admit_patient:
    aka: new_repair | bookToyIn
    about: Send in a soft toy to be mended
    form: toy_name creature maker injuries toy_age finish wash history
    reply: There's a bed waiting. We'll send you a postage label.
    says: |
      my daughter's cuddly toy is falling to bits, can you save it | I found my old bear in the loft and he's in a sorry state | no idea who made her or how old she is but she needs mending | one patient for you
      {toy_name} is a {toy_age} year old {maker} {creature} with {injuries} | Could you take a look at a {creature} with {injuries}? | mend {toy_name} please
      Hello, I hope you can help, my son has slept with {toy_name} every night for {toy_age} years and now we've got {injuries} to deal with
      I'd like a {finish} job on my {maker} {creature} | got a {creature} called {toy_name} who needs stitching, and [a bath wouldn't go amiss](wash=true)
      it's a {maker} with {injuries}, [I want every bald patch left as it is](finish=conserve) | please fix our {creature} but [keep her away from soap](wash=false)
  arrange_discharge:
    aka: send_home | returnShipping
    about: Have a mended toy posted back
    form: toy_name sender child post_on birthday
    reply: Discharge papers signed. We'll pack the patient with care.
    says: |
      you said he's ready so can he come home | please post her back to us | time to get our bear back in the mail | I need to give you a name for the return parcel
      send {toy_name} home to {child} | post it {post_on} so {child} has it for the birthday on {birthday} | from {sender} to {child}, in the post {post_on} please
      {child} turns six {birthday} and it would be magical if {toy_name} came through the letterbox | This is {sender}, could {toy_name} leave you {post_on}?
      ship the {creature} back {post_on} | it's a surprise for {child}, so sign the tag {sender} and get it on its way | discharge {toy_name} on {post_on}, the birthday's {birthday}
  ward_update:
    aka: repair_status
    about: Asks how a repair is going
    reply: We email a photo from the ward every Friday.
    says: |
      how is he getting on | has the operation happened yet | any news on {toy_name} | my little boy keeps asking if she's better | did our parcel reach you | have you started on the {creature} | is she nearly finished
  call_off_repair:
    aka: cancel_admission
    about: Cancel a repair that has not begun
    reply: We've stopped, and there is nothing to pay.
    says: |
      don't go ahead after all | my mum says she'll sew it herself | we can't bear to part with {toy_name}, forget the booking | take us off the list | I've decided against it | please leave him unmended | scrap the job, it's too dear
  fees:
    aka: faq_prices
    about: Asks what mending costs
    reply: Most patients cost between £30 and £120.
    says: |
      how much is it likely to be | is it expensive | do you quote first | what do you charge | is postage on top | will I have to pay up front | rough idea of the bill?
slots:
  toy_name:
    kind: text
    aka: patient | called
    about: the name the toy goes by
    asks: What's the patient called? | Does the toy have a name?
    values: Mr Buttons | Big Ted | Floppy | Captain Marmalade | Nuh-Nuh | Sir Wigglesworth | Other Bunny | Pudding | Bobo | Mrs Tuesday | Old Blue | Snuffkin | Doctor Paws | Wumpus | Little Fella | Biscuit | Zuzu | No Nose
    says: |
      he's called {} | she answers to {} | we've always known him as {} | the patient's name is {}
    answers: |
      it started out as Edward but it's been {} for years | don't laugh, {} | {}, my son chose it when he was two
    changes: |
      I'm told he's {} and not {old} | put the toy's name down as {} instead
  creature:
    kind: text
    aka: animal | toy_type
    about: what animal the toy is
    asks: What sort of animal is it? | Bear, or something else?
    values: panda | lop-eared rabbit | polar bear | sock monkey | giraffe | duck-billed platypus | Highland cow | koala | triceratops | sausage dog | donkey | sea turtle | woolly mammoth | penguin | red squirrel | narwhal
    says: |
      it's a {} | she's a stuffed {} | the toy is a {} | he's meant to be a {}
    answers: |
      people think it's a sheep but it's a {} | hard to tell these days, a {} | a {} according to the label
    changes: |
      sorry, it's a {}, not a {old} | on a closer look the animal is a {}
  maker:
    kind: text
    aka: brand
    about: who manufactured the toy
    asks: Do you know who made it? | What's on the label?
    values: Steiff | Merrythought | Chad Valley | Jellycat | Gund | Dean's Rag Book | Chiltern | Pedigree | Build-A-Bear | Hermann | Wendy Boston | Keel Toys | Farnell | Russ Berrie | Moulin Roty | Schuco
    says: |
      made by {} | the tag says {} | he's a genuine {} | it came from the {} factory
    answers: |
      very faded but I can make out {} | I'd assumed Harrods, but a dealer told me {} | {} I believe
    changes: |
      found the label, the maker is {} | it isn't a {old}, it's a {}
  injuries:
    kind: list
    aka: damage | faults
    about: what needs mending
    asks: What's the matter with the patient? | What needs mending?
    values: a missing eye | a torn ear | flat stuffing | moth holes | a split seam | worn paw pads | a wobbly head | a silent growler | a chewed tail | scorch marks | a loose arm | felt tip stains
    says: |
      he's got {} | she's suffering from {} | the trouble is {} | we need help with {}
    answers: |
      the puppy got hold of him, so {} | the nose is fine, it's just {} | {}, poor old thing
    changes: |
      I've also spotted {} | add {} to the chart | don't bother about {old} | I was wrong about {old}, take that off | it's {} rather than {old}
  toy_age:
    kind: number
    range: 3 95
    aka: years_old
    about: age of the toy in years
    asks: How old is the toy? | Roughly how many years has it been around?
    says: |
      he's {} years old | she was made {} years ago | been in the family {} years | the toy is about {}
    answers: |
      not quite 100, more like {} | {} or thereabouts | going by the photos he must be {}
    changes: |
      I've done the sums again and he's {} | {} years old, not {old}
  finish:
    kind: choice
    aka: treatment_level
    about: whether to preserve the wear or make it like new
    asks: Conservation or full restoration? | How far should we take it?
    values:
      conserve: conservation | light touch | minimal
      restore: full restoration | complete makeover | good as new
    implies:
      conserve: she must still recognise him | the wear is part of his charm | please don't make him look shop-bought | only stop it getting worse
      restore: like the day he left the factory | don't hold back | I don't want to see a single worn patch | replace whatever looks tired
    says: |
      go for the {} option | we'd like the {} treatment | a {} job please | I'm thinking {}
    answers: |
      we talked it over and it's {} | {}, if that's possible | probably {}, though I keep dithering
    changes: |
      switch to the {} treatment | {} rather than {old}
    any: whatever you think is best | I'll leave it to the surgeon
  wash:
    kind: bool
    aka: spa_bath
    about: whether the toy should be washed
    asks: Shall we give the patient a bath? | Would you like it washed too?
    implies:
      true: I wouldn't say no to a wash | he's filthy, please scrub him | don't send her back unwashed | a bit of shampoo would do wonders
      false: she loves the way he smells | keep him dry | I'm happy to skip the bath | we laundered it last week so no need
  history:
    kind: free
    aka: life_story
    about: the toy's story, for the case notes
    asks: Tell us a bit of the patient's story. | Anything for the case notes?
    values: |
      My grandad won him at Hull Fair in 1958. He has moved house with us eleven times.
      she went into hospital with Amy for three operations and never left the pillow
      Left on a ferry in August and posted back by a kind man called Geoff.
      My aunt replaced both ears in the seventies with bits of a coat. Please keep those, they matter to us.
      bought for £2 at a jumble sale and loved far beyond that
      He spent twenty years in a damp garage. I only found him on Sunday when we cleared Dad's house.
      been through the tumble dryer twice by accident and hasn't been the same since
      It was the first thing my husband ever gave me, on our second date in York.
    says: |
      for the notes, {} | a bit of background: {} | the story is this. {} | you might like to know, {}
  sender:
    kind: first_name
    aka: from_name
    about: who the parcel is from
    asks: Who shall we say it's from? | Whose name goes at the bottom of the tag?
    says: |
      it's from {} | sign it {} | with love from {} | {} is the one giving it
    answers: |
      I was going to put Granny but {} is better | just {}, they'll know | me, {}
    changes: |
      make it from {} instead | sign it {}, not {old}
  child:
    kind: first_name
    aka: to_name
    about: who the parcel is for
    asks: Who is the parcel for? | Who'll be opening it?
    says: |
      it's going to {} | address it to {} | {} will be opening it | the parcel's for {}
    answers: |
      my youngest, {} | we all say Midge but please write {} | {}, who has been counting the sleeps
    changes: |
      it should go to {}, not {old} | change who it's for to {}
  post_on:
    kind: date
    aka: dispatch_date
    about: day to post the toy back
    asks: When should we post it? | Which day should it leave us?
    says: |
      post it {} | it can leave you {} | dispatch {} | put it in the mail {}
    answers: |
      we're away until the 9th so {} | {} should leave enough time | would {} be too soon?
    changes: |
      post it {} instead | move the dispatch from {old} to {}
    any: whenever you're next at the post office | any day is fine
  birthday:
    kind: date
    aka: occasion_date
    about: date of the birthday it must arrive for
    asks: When is the birthday? | What date is the big day?
    says: |
      the birthday is {} | her big day is {} | he's a year older {} | it's for a birthday {}
    answers: |
      the party's on the 20th but the actual day is {} | {}, it's crept up on me | it falls {} this year
    changes: |
      silly me, the birthday's {} | the big day is {}, not {old}
remarks: I had a Paddington myself in 1982 | my neighbour Sheila recommended you | we saw you on telly last Thursday | there are about 40 others on her bed | my sister in Leeds has the twin of it | I can't even thread a needle
unsupported: do you mend porcelain dolls | what would he fetch at auction | can I buy a new bear from you | do you run sewing classes | could we visit the workshop | I'd like to donate a bag of toys
