intents:
  propose_swap:
    aka: new_exchange | requestSwap
    about: Offer your home to another member in return for a stay in theirs
    form: home_town wanted_town home_type arrive leave travellers must_haves lend_car
    reply: Your offer has gone out to matching members.
    says: |
      we'd love to trade houses with someone this year | I've a town in mind and roughly the dates, how do I put an offer out | start a swap | find us a family to exchange with
      We fancy {wanted_town} and can offer {home_town} | {home_town} is home, {wanted_town} is the dream | {travellers} travellers, destination {wanted_town}
      I want to see {wanted_town} while somebody else enjoys my {home_type} in {home_town} | we'd clear out {leave} having turned up {arrive}, {travellers} of us
      Hello! My husband has finally retired so we're hoping to visit {wanted_town}, arriving {arrive}, and our {home_type} will be standing empty anyway
      offering {home_town} seeking {wanted_town}, must have {must_haves} | arrive {arrive} leave {leave}, [they can drive our Volvo](lend_car=true), anyone want to swap
      anyone living in {wanted_town} who'd like to try {home_town}? it's a {home_type} but [the car stays locked up](lend_car=false)
  change_swap:
    aka: amend_exchange | moveDates
    about: Change the dates or the party of an agreed swap
    form: swap_ref arrive leave travellers reason
    reply: We've asked your swap partner to approve the change.
    says: |
      our plans have shifted a bit | can the dates we agreed be altered | the swap's still on but the flights moved | one more person is coming with us now
      change swap {swap_ref} | swap {swap_ref} {travellers} guests | we'll head home {leave} and we now land {arrive} | amend {swap_ref}, {reason}
      {arrive} is when we get the keys now and {leave} is when we hand them back | Sorry to be a pain, {reason}, so could {swap_ref} end {leave}?
      push our arrival to {arrive} | there'll be {travellers} of us after all and we can't get there before {arrive}
  cancel_swap:
    aka: call_off | withdrawExchange
    about: Call off an agreed swap
    form: swap_ref reason
    reply: The swap is cancelled and your partner has been told.
    says: |
      we have to pull out | I'm afraid the trip is off | cancel our exchange, I'll dig out the reference | tell the other family we aren't coming
      cancel swap {swap_ref} | {swap_ref} cancel | scrap the {wanted_town} trip, {reason} | we won't be visiting {wanted_town} and nobody can use {home_town} either
      {reason}, so {swap_ref} can't go ahead | drop the stay starting {arrive} | withdraw our {home_type} from exchange {swap_ref} | all {travellers} of us are staying put, call off {swap_ref}
  faq_breakages:
    aka: damage
    about: What happens if guests break something
    reply: Report it within ten days and we'll settle it from the deposit.
    says: what if they smash something | who pays for a stained sofa | I'm nervous about strangers wrecking the place | we cracked their teapot | is there a deposit | guests scratched the floor | suppose things go missing
  faq_keys:
    aka: handover
    about: How keys are passed over
    reply: Most members use a neighbour or a key safe.
    says: how do we get in | do we meet the owners | should I post a spare set | can a neighbour let them in | is a lockbox ok | who opens up when we land | what if we cross in mid air
  faq_fee:
    aka: membership_cost
    about: What membership costs
    reply: It's £150 a year for unlimited swaps.
    says: how much is it a year | does money change hands | do I pay per night | is it really free to stay | what's the subscription | any hidden charges | price to join?
slots:
  home_town:
    kind: city
    aka: my_city | offered_location
    about: town where the member's own home is
    asks: Where is your home? | Which town are you offering?
    says: |
      we live in {} | our guests would get {} | {} is what we can offer | home town {}
    answers: |
      {}, though the post still says Stockport | we left Hull years ago, it's {} now | just on the edge of {}
    changes: |
      we live in {}, not {old} | our own place is in {} sorry | put {} as home where I said {old}
  wanted_town:
    kind: city
    aka: destination | wishCity
    about: town the member wants to visit
    asks: Where would you like to go? | Which town do you want to stay in?
    says: |
      we're dying to see {} | {} is where we'd holiday | destination {} | looking for a host in {}
    answers: |
      we did Lisbon last year so {} | {} if anyone there will have us | the kids voted for {}
    changes: |
      we'd rather visit {} than {old} | {} replaces {old} as the destination
    any: anywhere warm | we're open to offers
  home_type:
    kind: text
    aka: property | dwelling
    about: sort of home offered
    asks: What sort of home is it? | How would you describe your place?
    values: two-bed terrace | converted chapel | top floor flat | thatched cottage | log cabin | narrowboat | 1930s semi | studio over a bakery | farmhouse | loft apartment | dormer bungalow | old school house | townhouse with a courtyard | granny annexe | A-frame | maisonette
    says: |
      ours is a {} | we own a {} | they'd be staying in our {} | property type {}
    answers: |
      nothing grand, a {} | we sold the villa, it's a {} these days | I suppose you'd call it a {}
    changes: |
      list ours as a {} rather than a {old} | it's really more of a {}
  arrive:
    kind: date
    aka: start_date | checkIn
    about: first day of the stay
    asks: When would you arrive? | What's the first day?
    says: |
      we get there {} | {} is our first night | arrival {} | we'd unpack {}
    answers: |
      term ends on the 18th so {} | {}, flights permitting | probably {}
    changes: |
      we land {} and not {old} | {} is the arrival now, forget {old}
  leave:
    kind: date
    aka: end_date | checkOut
    about: last day of the stay
    asks: When would you leave? | And the last day?
    says: |
      we fly home {} | {} we'd lock up and go | departure {} | staying until {}
    answers: |
      I'm back at work on the 30th, so {} | {} at the very latest | let's say {}
    changes: |
      we'll go home {} instead of {old} | make the last day {}
    any: no fixed end | whenever they want it back
  travellers:
    kind: number
    range: 2 9
    aka: party_size | guests
    about: how many people will travel
    asks: How many of you are going? | How big is your party?
    says: |
      {} travellers | there are {} of us | party of {} | we need beds for {}
    answers: |
      it was going to be twelve but it's {} now | {} counting the baby | just {}, I think
    changes: |
      {} of us, not {old} | the party's now {}
  must_haves:
    kind: list
    aka: amenities
    about: things the other home must have
    asks: What must the home have? | Any essentials?
    values: a cot | fast wifi | parking | a dishwasher | air conditioning | step-free access | a fenced garden | a desk | a bath | blackout curtains | a pool | a tumble dryer
    says: |
      it must have {} | we can't manage without {} | we'll need {} there | only places with {}
    answers: |
      {}, the rest we can live without | last time we really missed {} | ideally {}
    changes: |
      add {} to the essentials | we also need {} | we can do without {old} | {} matters more, drop {old} | swap {old} for {}
    any: we're easy | a roof will do
  lend_car:
    kind: bool
    aka: car_included
    about: whether guests may use the member's car
    asks: May guests use your car? | Is a car part of the swap?
    implies:
      true: they can drive our car | I've no objection to them taking the Fiat | no sense in it sitting on the drive | car keys will be on the hook
      false: nobody drives my car but me | we don't own a vehicle | they'll be fine on the bus | I'd be happier if they hired their own
  swap_ref:
    kind: code
    values: HX-%%%%% | %%%%%% | SW%%%?
    aka: exchange_id
    about: reference of the agreed swap
    asks: What's the swap reference? | Which exchange is it?
    says: |
      swap {} | reference {} | it's exchange {} | {} is our ref
    answers: |
      the email says {} | {}, HX-10442 was last summer's | hang on, {}
    changes: |
      the ref is {}, not {old} | sorry, swap {}
  reason:
    kind: text
    aka: why
    about: why plans have changed
    asks: What's happened? | What reason shall we give?
    values: my mother is unwell | the airline moved us | our roof is leaking | work cancelled my leave | exams were rescheduled | the builders overran | a passport has expired | we're expecting a baby | I broke my ankle | the ferry is on strike | money is tight | we've sold up | a family wedding came up | the dog needs surgery | I start a new job | our visas are late
    says: |
      it's because {} | tell them {} | the trouble is {} | reason being {}
    answers: |
      well, {} | {}, I'm sorry to say | nothing they did, {}
    changes: |
      tell them {} rather than that {old} | the real reason is {}
remarks: My sister swapped with a couple in Bergen once. | We've been members since 2016. | Our cat is 14 and hates visitors. | It rained all of last August. | Janet next door thinks we're mad. | Hotels wanted £200 a night.
unsupported: book our flights too | can I rent my place out for cash | find me a cleaner | value my house | I need a dog sitter | sort out a hire car
