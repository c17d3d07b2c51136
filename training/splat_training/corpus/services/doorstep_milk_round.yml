intents:
  StartRound:
    aka: new_customer | standing_order
    about: Start regular doorstep deliveries
    form: milk pints how_often groceries village leave_where glass
    reply: Grand, you're on the round.
    says: |
      I'd like to get the milk delivered | saw the van on our road, could he call to us as well | we're forever running out, sign us up | want to start an order but haven't decided how many
      {pints} pints of {milk} {how_often} to {village} | could you leave {milk} and {groceries} {leave_where} {how_often} | start us on {pints} {milk}
      Hello there, we're after moving to {village} and would love {pints} pints {how_often}, and maybe {groceries} along with it | {how_often} would suit us, {milk}, left {leave_where}
      new order for {village}, [no plastic please](glass=true) | put me down for {pints} of [the one with the cream on top](milk=whole) | I'd take {groceries} with the milk {how_often} if you'll have me
  PauseDeliveries:
    aka: holiday_hold
    about: Stop deliveries for a while
    form: stop_from back_on village
    reply: We'll hold it while you're away.
    says: |
      we're going on holidays | hold the milk for a bit | I'll be in hospital a while, don't know the dates yet | skip us while we're away
      nothing from {stop_from} until {back_on} | we fly out {stop_from} so hold it | back {back_on}, none till then please
      We're heading to the daughter's {stop_from} and I don't want bottles piling up, you can start again {back_on} | pause {village} from {stop_from}
      resume {back_on}, stop {stop_from} | house in {village} will be empty {stop_from} to {back_on} | take a break with ours until {back_on}
  ReportBadDrop:
    aka: missing_or_broken | complaint
    about: Report a missing, sour or broken delivery
    form: what_happened village
    reply: Sorry about that. We'll credit your account.
    says: |
      nothing on the step this morning | there's a problem with today's delivery | the milk was off | bottles were smashed | I think someone is lifting our order
      we were skipped again in {village} | the {groceries} never came | I have a complaint. {what_happened} | our {milk} was sour
      {village} here and I'm not happy, {what_happened} | it should have been {leave_where} but there's no sign of it | all {pints} pints were broken when I came out
  CloseAccount:
    aka: stop_for_good
    about: End deliveries permanently
    reply: Sorry to lose you. A final bill will follow.
    says: |
      we're moving away for good | don't call any more | I'll get it in the shop from now on | take us off the round altogether | my mother has passed so it's no longer needed | finish us up | we won't be wanting it again
  HowToPay:
    aka: faq_billing
    about: Asks about paying the bill
    reply: By direct debit or card at the end of the month.
    says: |
      can I leave cash out | when does the bill come | do you take cards | what do I owe | is there a direct debit | does he collect the money himself | where do I settle up
  DeliveryHours:
    aka: faq_time
    about: Asks what time the van comes
    reply: Always before seven in the morning.
    says: |
      what time does he come | will it be there before school | is it the middle of the night | how early is the van | would I have it for breakfast | will it be sitting out long | when should I look out for it
slots:
  milk:
    kind: choice
    aka: milk_type
    about: kind of milk
    asks: Which milk would you like? | Whole, skimmed or oat?
    values:
      whole: whole | full fat | full cream
      skimmed: skimmed | fat free | skim
      oat: oat | oat milk
    implies:
      whole: nothing taken out of it | none of that watery stuff | the creamiest you have | the way it left the cow
      skimmed: dairy, but I'm watching the cholesterol | the lightest cow's milk | no cream in it at all | doctor says cut out the fat
      oat: we're vegan | nothing from a cow | lactose doesn't agree with me | the plant one
    says: |
      we drink {} | make it {} | {} for us | it's {} we want
    answers: |
      himself will only touch {} | ah {}, I suppose | {} please, we're used to it
    changes: |
      change the milk to {} | {} in place of {old}
  pints:
    kind: number
    range: 2 10
    aka: qty
    about: pints per delivery
    asks: How many pints each time? | How many will I put down?
    says: |
      {} pints | leave {} each time | we'd go through {} bottles | {} pints a drop
    answers: |
      it was twelve when the lads were home but {} now | {} should do us | say {} and we'll see
    changes: |
      make that {} pints | {old} is wrong, leave {} bottles
  how_often:
    kind: text
    aka: frequency
    about: how often to deliver
    asks: How often do you want it? | Which mornings?
    values: every morning | twice a week | every second day | Mondays and Thursdays | once a fortnight | weekdays only | three times a week | at weekends | every Saturday | daily | on school days | weekly | every day bar Sunday | alternate Fridays | every three days | six days a week
    says: |
      call {} | we'd want it {} | deliver {} | {} would be plenty
    answers: |
      once a month is no use, so {} | {} if he's passing | I'd say {}, there's only the two of us
    changes: |
      have him come {} instead | {} rather than {old}
    any: whenever he's on our road
  groceries:
    kind: list
    aka: extras
    about: other goods to deliver with the milk
    asks: Anything along with the milk? | Any groceries?
    values: free range eggs | butter | soda bread | orange juice | buttermilk | rashers | natural yoghurt | mature cheddar | potatoes | black pudding | honey | porridge oats | scones
    says: |
      bring {} as well | we'll take {} too | {} on the side | put {} in with it
    answers: |
      I make my own jam so just {} | go on so, {} | {} would save me a trip
    changes: |
      add {} to the order | we'd like {} too | no more {old} | cross off {old} | {} instead of {old}
  village:
    kind: text
    aka: area | townland
    about: where the customer lives
    asks: Where are you living? | Which village?
    values: Ballinspittle | Kilbrittain | Innishannon | Crosshaven | Watergrasshill | Ovens | Newtwopothouse | Carrigtwohill | Timoleague | Halfway | Belgooly | Upper Glanmire | Cloyne | Minane Bridge | Tower | Ladysbridge
    says: |
      we're in {} | we live just outside {} | the house is in {} | out by {}
    answers: |
      the post says Bandon but it's really {} | {}, past the church | {} these thirty years
    changes: |
      the village is {}, sorry | we're in {} not {old}
  leave_where:
    kind: text
    aka: drop_spot
    about: where to leave the bottles
    asks: Where should he leave it? | Where's the best spot for the bottles?
    values: inside the porch | behind the gate pillar | on the back step | in the cool box | under the bench | on the kitchen windowsill | beside the bins | left of the front door | in the shade of the hedge | on top of the wall | round the side | in the old churn | at the foot of the stairs | with the neighbour | between the two pots | just inside the shed
    says: |
      leave it {} | put the bottles {} | it can go {} | he can tuck it {}
    answers: |
      not on the mat, the dog gets it, so {} | {} would be safest | {} if it's no bother
    changes: |
      leave it {} from now on | not {old}, put it {}
    any: anywhere he likes | doesn't matter where
  glass:
    kind: bool
    aka: returnable_bottles
    about: wants glass bottles
    asks: Would you like glass bottles? | Will we do it in glass?
    implies:
      true: no plastic please | it never tastes right from a carton | I'll rinse and return them | you can't beat the old foil tops
      false: cartons are grand | I'd only break them | plastic's safer with the toddler | I couldn't be bothered putting out empties
  stop_from:
    kind: date
    aka: hold_start
    about: first day with no delivery
    asks: When should we stop? | From what day?
    says: |
      stop from {} | we leave {} | nothing starting {} | first day off is {}
    answers: |
      we were to go on the 2nd but it's {} now | {}, early flight | from {} I think
    changes: |
      we're leaving {} instead | stop it {}, not {old}
  back_on:
    kind: date
    aka: resume_date
    about: day deliveries start again
    asks: When will we start again? | When are you back?
    says: |
      start again {} | we're home {} | resume {} | we'll want it again {}
    answers: |
      we land late on the 18th so {} | {} all going well | make it {} to be safe
    changes: |
      we're now home {} | restart {} rather than {old}
  what_happened:
    kind: free
    aka: details
    about: what went wrong with the delivery
    asks: What happened? | Tell me what was wrong.
    values: |
      Two of the bottles were in bits on the path at half six. I had to sweep up before Aoife left for school.
      it curdled in the tea although the cap says the 14th
      the crows had pecked through every lid by the time I got up
      I think ours went to number 12 again. Mrs Daly brought it over at lunchtime, warm.
      We were charged €9 for Tuesday and nothing came at all.
      he left the gate open and the pony got out on the road
      There was a chip out of the rim of one. I poured it down the sink to be safe.
      third time this month it's arrived after we've gone to work
    says: |
      what happened is {} | here's the problem: {} | just so you know, {} | tell the dairy {}
remarks: my father did a round in Mallow for 30 years | it's €1.20 in the supermarket | Nuala next door swears by you | we had 14 for dinner on Sunday | fierce frost this morning | I'm only back from Galway
unsupported: can the school tour the farm | are you hiring drivers | do you bring newspapers | could I buy a calf | have you a recipe for brown bread | will you sponsor the under tens
