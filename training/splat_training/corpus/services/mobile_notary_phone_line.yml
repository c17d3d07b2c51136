intents:
  schedule_signing:
    aka: book_notary | NotaryVisit
    about: Schedule a notary to come to a signing
    form: document meeting_place signing_day signing_time signer caller id_type needs_witness
    reply: A notary is scheduled and will call when on the way.
    says: |
      hi um this is {caller} i need {document} notarized {signing_day} at {meeting_place}
      yeah my father {signer} has to sign {document} and he he can't really travel so could somebody come to {meeting_place}
      {document} {signing_day} {signing_time} can you do that
      uh {caller} calling on behalf of {signer} we'd need you around {signing_time}
      so the lawyer says it has to be in by {deadline} so i was hoping you could come out {signing_day}
      can a notary meet me at {meeting_place} at {signing_time} and um [i don't have anybody to witness](needs_witness=true)
      i've got {document} due {deadline} and all i have for id is my {id_type}
      it's for {signer} uh {signing_day} at {meeting_place} and this is {caller} by the way
      i need something notarized | um do you guys come to people i've got some papers | hi i need to set up a signing the deadline's pretty tight | yeah i need a a stamp on a form
  reschedule_signing:
    aka: move_visit | ChangeSigning
    about: Move a scheduled signing
    form: caller signing_day signing_time reason
    reply: The signing has been moved.
    says: |
      hi it's {caller} again we need to move the signing to {signing_day}
      um {signer} isn't gonna be up to it can we do {signing_day} at {signing_time} instead
      push my appointment to {signing_time} please
      can the notary come {signing_day} instead it's just that {reason}
      yeah i had you coming for {document} but we'll have to redo the day as long as it's before {deadline}
      this is {caller} could we could we make it {signing_time} and switch it to {meeting_place}
      so {reason} so i'd like to move it to {signing_day}
      the visit for {signer} needs to be later like {signing_time}
      i need to reschedule | uh that time's not gonna work anymore | can we pick a different day for the notary | something came up and i have to move it
  notary_fee:
    aka: faq_cost
    about: Asks what a visit costs
    reply: It's fifteen dollars a signature plus travel.
    says: what's it gonna run me | um is it per page or per signature | do you charge for mileage | is it more on weekends | how much do you guys get | can you give me a ballpark | is there a a minimum
  sign_beforehand:
    aka: faq_prepare
    about: Asks how to prepare the papers
    reply: Print everything and leave the signatures blank.
    says: should i fill it out before you get here | uh i already signed it is that bad | do i need to print it | does the ink have to be blue | what do i need to have ready | do i leave the date blank | should i make copies first
  call_off_signing:
    aka: cancel
    about: Cancel a scheduled signing
    reply: Okay, we'll take it off the calendar.
    says: we got it stamped somewhere else | um the deal fell through so don't come | never mind about the appointment | turns out it doesn't need a notary | please cancel | tell her not to drive out | we're we're not going ahead with it
slots:
  document:
    kind: text
    aka: paper_type
    about: document to be notarized
    asks: What kind of document is it? | What's being signed?
    values: a power of attorney | a quitclaim deed | a car title | an advance directive | a travel consent letter | refinance papers | a prenup | an affidavit of heirship | a lien release | adoption paperwork | a living trust | a bill of sale | a name change petition | a lease guarantee | proof of life | an easement agreement
    says: |
      it's {} | we're signing {} | uh the document is {} | i need the seal on {}
    answers: |
      i thought it was a will but it's {} | hang on it says {} | um {} i believe
    changes: |
      sorry it's {} not {old} | the document's actually {}
  meeting_place:
    kind: text
    aka: location
    about: where the notary should come
    asks: Where should the notary meet you? | Where will the signing be?
    values: mercy general | my office | the starbucks on main | the county jail | brookdale assisted living | her apartment | the title company | the branch library | the truck stop off the interstate | the rehab center | our kitchen table | the courthouse lobby | the dealership | panera | the va hospice | my job site
    says: |
      meet us at {} | we'll be at {} | um come to {} | we can sign at {}
    answers: |
      not the house it's a mess so {} | uh {} would be easiest | {} there's parking out front
    changes: |
      meet at {} instead of {old} | the place changed it's {} now
    any: anywhere that's good for the notary
  signing_day:
    kind: date
    aka: visit_date
    about: day of the visit
    asks: What day should the notary come? | When do you want to sign?
    says: |
      come out {} | we'd like to sign {} | uh the visit should be {} | we're all available {}
    answers: |
      he's got dialysis tuesday so {} | um {} if you have it | i'm out of town till the ninth so {}
    changes: |
      come {} instead of {old} | make the visit {}
    any: soon as you can
  deadline:
    kind: date
    aka: due_by
    about: day by which the paper must be filed
    asks: When is the paperwork due? | Is there a filing deadline?
    says: |
      it's due {} | it has to be filed by {} | um the deadline's {} | the court needs it no later than {}
    answers: |
      the letter's dated the third and it says {} | uh {} or we lose the deal | they gave us till {}
    changes: |
      the deadline is {} not {old} | oh it's actually due {}
  signing_time:
    kind: time
    aka: visit_time
    about: time of the visit
    asks: What time? | What time works for everyone?
    says: |
      come at {} | uh around {} | we can sign at {} | be here by {}
    answers: |
      she naps at two so {} | let's say uh {} | {} would be perfect
    changes: |
      make it {} not {old} | sorry change the time to {}
  signer:
    kind: person
    aka: signatory
    about: person who will sign
    asks: Who will be signing? | What's the signer's full name?
    says: |
      the signer is {} | {} will be signing | uh the name on the document is {} | it needs a signature from {}
    answers: |
      not my uncle ray just {} | it's {} that's how it is on the id | um {}
    changes: |
      the signer's {} not {old} | actually {} is the one signing
  caller:
    kind: person
    aka: contact
    about: person calling to arrange the visit
    asks: And your name? | Who am I speaking with?
    says: |
      this is {} | my name's {} | uh {} speaking | i'm {} i'm just setting it up
    answers: |
      oh me i'm {} | {} i talked to linda before | yeah it's {}
    changes: |
      no my name is {} | i'm {} not {old}
  id_type:
    kind: choice
    aka: identification
    about: ID that the signer will show
    asks: What ID will the signer show? | Driver's license, passport or military ID?
    values:
      license: driver's license | license | driving permit
      passport: passport | passport card | passport book
      military: military id | service id | armed forces card
    implies:
      license: the one from the dmv | what you show when you get pulled over | nothing special just the card i drive with | the one with the organ donor heart on it
      passport: the little blue booklet | what i use to fly overseas | i don't drive but i travel abroad a lot | the one with all the visa stamps
      military: the card that gets me on base | what the navy issued me | not a civilian one | i'm active duty so that
    says: |
      i'll show my {} | we have a {} | um id is a {} | he's got a {}
    answers: |
      uh {} it's still valid | just a {} | {} if that's accepted
    changes: |
      we'll use the {} instead | the {old} expired so {}
  needs_witness:
    kind: bool
    aka: bring_witness
    about: whether the notary must bring a witness
    asks: Do you need us to bring a witness? | Should we supply a witness?
    implies:
      true: i've got nobody to witness | everyone here's family so they don't count | an extra person wouldn't hurt | we can't do it unless you bring someone
      false: my neighbor's gonna witness | the form doesn't call for one | uh we have two friends coming for that | just the notary is plenty
  reason:
    kind: free
    aka: why
    about: why the signing has to move
    asks: May I ask why it's moving? | What's the reason for the change?
    values: |
      the lender sent the wrong packet and the new one won't get here for three days
      my mom's surgery got moved up to the twelfth and she'll be too groggy to sign anything
      my brother kevin is driving in from ohio and his truck broke down outside dayton
      the attorney found a typo on page four and she's redoing the whole thing
      i got called in to work a double and i don't get off till eleven
      the facility has a flu outbreak and they aren't letting any visitors in
      the buyer's five thousand dollars short and asked us for a little more time
      we've got a foot of snow and nobody has plowed our road yet
    says: |
      the reason is {} | it's because {} | um what happened is {} | see the thing is {}
remarks: |
  sorry i'm on speaker in the car | we've owned the house since ninety four | my sister carol usually handles this stuff
  the lawyer's like four hundred an hour | i tried two other places already | we just moved here from tulsa
unsupported: |
  can you write up the will for me | um should i even be signing this | how do i become a notary
  do you do fingerprinting | can you serve papers on my ex | do you guys officiate weddings
