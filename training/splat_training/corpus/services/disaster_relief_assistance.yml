intents:
  apply_for_aid:
    aka: request_relief | disasterClaim
    about: Apply for help after a disaster
    form: event home_town staying_in damage needs has_medical_need situation
    reply: You're registered. A caseworker will call within 48 hours.
    says: |
      we lost everything and need help | how do I sign up for assistance | I don't even know what we need yet, we just got out
      {event} hit our place in {home_town} and we need {needs} | we're from {home_town}, sleeping in {staying_in} for now, [there's nothing left but the slab](damage=destroyed)
      Hi, I'm sorry, I've never asked for anything before, but our house was {damage} in {event} and we could really use {needs}
      need {needs}, [my husband is on oxygen](has_medical_need=true) | evacuated to {staying_in} because of {event}
      home in {home_town} is {damage}, please register us | {needs} for a family stuck in {staying_in} after {event}, [we're all healthy](has_medical_need=false)
      [just some shingles and a fence gone](damage=minor) but I'm told I should apply | I need to apply. {situation}
  find_missing_person:
    aka: reunification | locateRelative
    about: Ask for help finding someone after a disaster
    form: missing caller last_seen description has_medical_need
    reply: We're checking shelter lists now and will call you.
    says: |
      I can't reach my mom since it happened | is my brother in one of your shelters | help me find someone, I don't know where he was last | we got separated
      looking for {missing}, last seen {last_seen} | this is {caller} and I haven't heard from {missing} since {event}
      Please, {missing} was {last_seen} when the phones went down, {description}, and [she needs her insulin](has_medical_need=true)
      has anyone checked in {missing} from {home_town} | my uncle's missing, {description} | if you find {missing} tell him {caller} is looking
      {caller} here, my neighbor was {last_seen} and nobody's seen her since | trace {missing}, {description}
  mark_found:
    aka: cancel_search
    about: Say that a missing person has been found
    reply: That's wonderful. We'll close the search.
    says: she just called, she's ok | we found him | you can stop looking | he turned up at a friend's | everyone's accounted for now | take her off the missing list | good news, we're back together
  aid_status:
    aka: check_case
    about: Ask about an application already made
    reply: Your caseworker will text you an update today.
    says: was I approved | when does the money come | no caseworker has called | I signed up days ago | is my case moving | did you lose my paperwork | how much longer do we wait
  how_to_give:
    aka: faq_donate
    about: How to help people affected
    reply: Cash gifts help most. See our giving page.
    says: I want to pitch in | where can I drop off donations | do you need volunteers | can I send a check | I have a spare room to offer | our church collected supplies | what can I do for those poor people
slots:
  event:
    kind: text
    aka: disaster_name
    about: the disaster
    asks: Which disaster affected you? | What happened in your area?
    values: Hurricane Delia | the tornado | the Creek Fire | the flash flood | the ice storm | the earthquake | Tropical Storm Otis | the mudslide | the levee break | the derecho | the refinery explosion | the wildfire | the storm surge | the blizzard | the dam failure | Typhoon Mawar
    says: we were hit by {} | it was {} | this is because of {} | we got caught in {}
    answers: we made it through the hail, it was {} | {}, like everybody here | they're calling it {}
    changes: it was {}, not {old} | list the disaster as {}
  home_town:
    kind: city
    aka: damaged_location
    about: town of the damaged home
    asks: Where is your home? | Which town do you normally live in?
    says: our house is in {} | we're from {} | the damage is in {} | we fled {}
    answers: I work in Mobile but the house is in {} | right outside {} | {}, what's left of it
    changes: the house is in {}, not {old} | our home town should be {}
  staying_in:
    kind: city
    aka: current_location
    about: town where they are staying now
    asks: Where are you staying now? | Which town are you in at the moment?
    says: we're staying in {} | we evacuated to {} | at a motel in {} | right now we're in {}
    answers: Shreveport was full so {} | at my cousin's in {} | {} for tonight at least
    changes: we've moved on to {} | we're staying in {} now, not {old}
  damage:
    kind: choice
    aka: damage_level
    about: how badly the home is damaged
    asks: How badly is your home damaged? | What shape is the house in?
    values:
      minor: lightly damaged | slightly damaged | mostly okay
      major: badly damaged | unlivable | heavily damaged
      destroyed: destroyed | a total loss | wiped out
    implies:
      minor: a couple of broken windows | we can still sleep there | nothing a weekend won't fix | it's not bad, just the porch
      major: it's standing but we can't go in | four feet of water inside | half the roof is off | fixable but it'll take months
      destroyed: there's no house anymore | only the front steps are left | it burned to the ground | nothing there to repair
    says: the house is {} | our home was {} | the inspector says it's {} | the place is {}
    answers: from the pictures, {} | I'm afraid it's {} | neighbor says {}
    changes: we got back and the house is {} | it's {}, not {old}
  needs:
    kind: list
    aka: assistance_needed
    about: help that is needed
    asks: What do you need most? | What can we get you?
    values: drinking water | diapers | a tarp | hot meals | clothes | baby formula | gas money | blankets | cleaning supplies | temporary housing | a generator | pet food | debris removal | phone chargers
    says: we need {} | we could use {} | please send {} | we're desperate for {}
    answers: we have flashlights, but {} | {} more than anything | if you can spare it, {}
    changes: we need {} too | please add {} | somebody gave us {old} already | no need for {old} now | {} instead of {old}
  has_medical_need:
    kind: bool
    aka: medical_priority
    about: whether someone has an urgent medical need
    asks: Are there any medical needs? | Does anyone depend on medicine or equipment?
    implies:
      true: she can't go without dialysis | the heart pills got left behind | he won't last long without his inhaler | there's a diabetic to think of
      false: no health problems | nobody takes any medicine | fit as a fiddle, thank God | shaken up but medically fine
  situation:
    kind: free
    aka: case_notes
    about: description of the household's situation
    asks: Tell us about your situation. | What should the caseworker know?
    values: |
      There are 5 of us in one car. I have $40 and the ATMs are down.
      the plant where I work is closed so there's no paycheck coming
      Our IDs were all in the house. My landlord, Mr. Boudreaux, isn't answering.
      the shelter won't take dogs and I'm not leaving him
      We can only stay here until Sunday. After that I honestly don't know.
      I'm 78 and on my own, and I can't lift any of this
      This is the second time since 2020. We had just finished rebuilding.
      the bridge on Route 9 is out so trucks have to come from the north
    says: our situation is {} | tell the caseworker {} | you should know {} | please note {}
  missing:
    kind: person
    aka: sought_person
    about: person who is missing
    asks: Who are you looking for? | What's the missing person's name?
    says: I'm looking for {} | {} is missing | we can't find {} | no word from {}
    answers: Earl's safe, it's {} | full name is {} | {}, please hurry
    changes: the missing person is {}, not {old} | search under {} instead
  caller:
    kind: person
    aka: inquirer
    about: person who is asking
    asks: What's your own name? | Who should we say is looking?
    says: my name is {} | this is {} | say {} is asking | call back and ask for {}
    answers: I'm on Tammy's phone but I'm {} | me? {} | {}, next of kin
    changes: my own name is {} | the contact should be {}, not {old}
  last_seen:
    kind: text
    aka: last_known_position
    about: where the person was last seen
    asks: Where were they last seen? | Where were they when you last heard?
    values: on the roof | near the water tower | at the Dollar General | heading north on Highway 49 | in the church basement | behind the high school | at home | boarding an evacuation bus | two blocks from the river | outside the clinic | in the trailer park | across from the post office | at work | under the overpass | on the way to the shelter | down by the boat ramp
    says: last seen {} | she was {} when we last spoke | someone spotted him {} | last I knew they were {}
    answers: supposed to be at my place but was {} | I think {} | a neighbor said {}
    changes: last seen {}, not {old} | I just heard he was spotted {}
  description:
    kind: text
    aka: appearance
    about: what the person looks like
    asks: What do they look like? | How would we recognize them?
    values: tall with a gray beard | short red hair | about 5 foot 2 | walks with a cane | yellow raincoat | bald and heavyset | thick glasses | rose tattoo on one arm | long braids | Saints cap and overalls | very thin | scar over one eye | blue scrubs | six feet tall | white ponytail | green hoodie
    says: description is {} | to recognize them, {} | as for looks, {} | appearance, {}
    answers: the photo shows a suit but now, {} | hard to miss, {} | let me think, {}
    changes: change the description to {} | for looks put {}, not {old}
remarks: my battery's at 8 percent | we'd lived there 31 years | my son in Atlanta gave me this link | curfew starts at 7 | gas is $6 if you can find it | the governor came Tuesday
unsupported: when will the power be back | what's the forecast | recommend a contractor | is the interstate open | are schools closed | pause my mortgage
