intents:
  book_cottage:
    aka: new_stay | reserveProperty
    about: Reserve a self-catering cottage
    form: cottage area arrival departure guests must_haves beds dog first_name surname
    reply: The cottage is held for you for 48 hours.
    says: |
      We're after somewhere in {area} for {guests} of us from {arrival} to {departure}, ideally with {must_haves}
      Could you hold {cottage} for {first_name} {surname} until {departure}, arriving {arrival}?
      {cottage}, {arrival}, {guests} people
      My sister stayed at {cottage} and hasn't stopped going on about it, so I thought we'd try it ourselves, and [the spaniel would be coming too](dog=true)
      anything with {must_haves} and {beds} beds going in {area}
      Hello, it's Mrs {surname} here, I'd like to take a place around {area} and we'd need to be away again by {departure}
      {guests} of us fancy {area}, [no animals](dog=false), getting there {arrival}
      This is {first_name}. Please reserve {cottage}, made up as {beds} if you can
      I'd like to rent a cottage | We haven't settled on dates or numbers yet but I want to get a holiday booked
      desperate for a break somewhere quiet, can you find us a house | Can I reserve one of the places on your site?
  move_stay:
    aka: change_dates | amendBooking
    about: Move an existing stay to other dates
    form: surname cottage arrival departure
    reply: I've asked the owner about the new dates.
    says: |
      Can we shift our stay at {cottage} so it starts {arrival} instead?
      It's {first_name} {surname}, we'd like to stay on until {departure} if nobody's in after us
      move the {surname} booking to {arrival} through {departure}
      Work have messed up my leave, so the earliest we can now get to {area} is {arrival}
      We've got {cottage} under {surname} and would rather leave {departure} and come {arrival}
      push checkout at {cottage} back to {departure}
      {first_name} here, sorry to be a pain, could our holiday begin {arrival} rather than when we said
      The {guests} of us can't get away until {arrival} now, can you rejig it?
      I've booked the wrong week | We still want to come, just not then | can the arrival day be altered | Is it too late to swap our dates?
  cancel_stay:
    aka: call_off
    about: Give up a booked stay altogether
    reply: Use the cancellation link in your confirmation. Refunds depend on notice.
    says: We won't be coming after all | please call the whole thing off | Dad's in hospital so the holiday isn't happening | release our week to someone else | I need to cancel | how do I pull out and get my deposit back | scrap our reservation
  key_collection:
    aka: faq_access
    about: Asks how to get into the property
    reply: We text the key safe code on the morning you arrive.
    says: How do we get in? | will the owner meet us | what's the code for the little box by the door | where do I pick up the keys | If we turn up after dark will it be locked? | do we have to call at your office first | who lets us in
  balance_due:
    aka: faq_payment
    about: Asks when the rest of the money is payable
    reply: The balance is due six weeks before arrival.
    says: When do I pay the rest? | do you take the remainder automatically | I've only paid the deposit so far, what happens next | is it all up front | can I spread the cost | what's the deadline for settling up | will I get a reminder before the money goes out
slots:
  cottage:
    kind: text
    aka: property | house_name
    about: name of the cottage
    asks: Which cottage is it? | What's the property called?
    values: Puffin's Rest | The Old Forge | Ty Gwyn | Dunroamin | Seldom Seen | Lower Trewint Barn | Half Past Nowhere | Bramble End | The Piggery | Tigh na Mara | Keeper's Lodge | Wit's End | Salt Loft | Little Owl Bothy | Over the Way | Miss Garbutt's House | Chy an Dour | Nether Gill
    says: |
      the house is called {} | we like the look of {} | it's {} we're interested in | we'd be staying at {}
    answers: |
      We had Rose Bank last year and it was poky, so {} | I think it's {}, the one with the green door | {}, if I've spelt that right
    changes: |
      sorry, the cottage is {}, not {old} | could we have {} as the house instead
    any: whichever one's free | we're not attached to any of them
  area:
    kind: text
    aka: region | destination
    about: part of the country for the holiday
    asks: Which part of the country? | Where would you like to go?
    values: the Lake District | Pembrokeshire | north Norfolk | the Yorkshire Dales | Skye | the Cotswolds | Dartmoor | the Scottish Borders | west Cornwall | the Isle of Wight | Snowdonia | the Forest of Dean | Swaledale | the Jurassic Coast | Argyll | the Gower
    says: |
      somewhere in {} | we want to explore {} | it needs to be handy for {} | we're heading for {}
    answers: |
      We live in Leicester so {} would make a change | My husband wanted Kent but I've won, {} | probably {}, we honeymooned there
    changes: |
      forget {old}, look in {} | we've decided on {} as the area now
    any: anywhere pretty | open to suggestions
  arrival:
    kind: date
    aka: check_in | startDate
    about: first day of the stay
    asks: When would you arrive? | What day does the stay begin?
    says: |
      we'd drive down {} | the first night is {} | checking in {} | we can be there from {}
    answers: |
      The kids don't break up until the 19th so {} | {}, traffic permitting | I'd hoped for Monday but it'll have to be {}
    changes: |
      we'll arrive {} rather than {old} | make the first night {}
  departure:
    kind: date
    aka: check_out | endDate
    about: day the guests leave
    asks: And when would you leave? | What's your last day?
    says: |
      we'd head home {} | staying until {} | we'll hand the keys back {} | the last morning would be {}
    answers: |
      I'm back at work on the 28th, so {} | {} I suppose, much as I'd like longer | let's say {} for now
    changes: |
      we're leaving {} now, not {old} | change checkout to {}
  guests:
    kind: number
    range: 2 14
    aka: party_size | pax
    about: number of people staying
    asks: How many of you are there? | How many does it need to sleep?
    says: |
      it has to sleep {} | there'll be {} of us | we're a party of {} | {} people counting the children
    answers: |
      We were sixteen last Christmas but only {} this time | {}, assuming my brother turns up | I make it {} with Gran
    changes: |
      we're {} people now, not {old} | the headcount has changed to {}
  must_haves:
    kind: list
    aka: features
    about: facilities the cottage must have
    asks: What must the cottage have? | Any features you can't do without?
    values: a sea view | wifi | an enclosed garden | a dishwasher | off-road parking | a downstairs bedroom | a travel cot | a games room | a proper bath | a barbecue | step-free access | a tumble dryer | a pub within walking distance
    says: |
      it must have {} | we'd really want {} | only show places with {} | we can't manage without {}
    answers: |
      Nothing fancy, just {} | {}, the last place didn't and it was miserable | my wife insists on {}
    changes: |
      add {} to the wish list | we'd also need {} | we can live without {old} | drop {old} | never mind {old}, {} matters more
    any: we'll take it as it comes
  beds:
    kind: choice
    aka: bed_setup
    about: how the zip-and-link beds are made up
    asks: Should the beds be made up as twin or double? | How would you like the beds?
    values:
      twin: twin | single | separate
      double: double | king-size | joined
    implies:
      twin: we're just friends so one each | not pushed together please | he kicks, I want my own | leave a gap between them
      double: we're all couples | it's our honeymoon | don't split them | we've never slept apart and won't start now
    says: |
      we'd like {} beds | make the beds up as {} | ask the housekeeper for {} beds | the rooms should have {} beds
    answers: |
      {} if it's no bother | I checked with the others and they said {} | better go with {}
    changes: |
      beds should be {}, not {old} | switch the beds to {}
    any: either way suits us
  dog:
    kind: bool
    aka: bringing_dog
    about: whether a dog is coming
    asks: Are you bringing a dog? | Will there be a dog with you?
    implies:
      true: the labrador's coming | we couldn't possibly leave the puppy behind | we never go anywhere without our whippet | there'll be one on four legs
      false: he's going into kennels | humans only | the neighbour's having our terrier for the week | we lost our old collie in the spring so it's just us
  first_name:
    kind: first_name
    aka: forename
    about: lead guest's first name
    asks: What's your first name? | And your forename?
    says: |
      my first name's {} | I'm {} | you can call me {} | {} is my forename
    answers: |
      It's {}, Colin is my husband who rang before | {}, though nobody uses it | oh sorry, {}
    changes: |
      my first name is {}, not {old} | correct the forename to {}
  surname:
    kind: last_name
    aka: last_name
    about: lead guest's surname
    asks: What's the surname? | Which family name is it under?
    says: |
      the surname is {} | we're the {} family | it's under Mr {} | last name {}
    answers: |
      It was Hobbs when we last came but I'm {} now | {}, spelt how it sounds | should be under {}
    changes: |
      the surname should read {} | not {old}, our family name is {}
remarks: |
  We had a week in Brittany in 2019 and it poured | My mother turns 80 in March | Janet next door recommended you
  I've been on your website since 7 this morning | We sold the caravan two years ago | Your brochure only came on Tuesday
unsupported: |
  I'd like to list my own barn with you | Are any of the cottages for sale? | can you arrange a hire car
  I left my coat in the wardrobe last month | Do you do villas in Portugal? | could you send a chef round one evening
