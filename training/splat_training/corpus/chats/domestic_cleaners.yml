intents:
  bookClean: {aka: hire_maid, about: book a home cleaning, form: bedrooms bathrooms frequency cleanDate extraTasks bringSupplies}
  swapCleaner: {aka: change_housekeeper, about: ask for a different cleaner, form: currentCleaner wantedCleaner reason}
  faqKeys: {aka: access_q, about: how cleaners get in and keep keys}
  faqRates: {aka: hourly_price, about: what cleaning costs}
  faqVetting: {aka: background_checks, about: how cleaners are screened}
slots:
  bedrooms: {kind: number, aka: beds, about: number of bedrooms, asks: "How many bedrooms?"}
  bathrooms: {kind: number, aka: baths, about: number of bathrooms, asks: "How many bathrooms?"}
  frequency: {kind: choice, about: how often we come, asks: "How often?", values: once | weekly | biweekly | monthly}
  cleanDate: {kind: date, about: day of the first clean, asks: "When's the first clean?"}
  extraTasks: {kind: list, about: extra chores, asks: "Any extra tasks?"}
  bringSupplies: {kind: bool, about: whether we bring products, asks: "Should we bring supplies?"}
  currentCleaner: {kind: person, aka: outgoing, about: cleaner who comes now, asks: "Who cleans for you now?"}
  wantedCleaner: {kind: person, aka: replacement, about: cleaner wanted instead, asks: "Who would you like?"}
  reason: {kind: free, about: why they want a change, asks: "May I ask why?"}
chats:
- |
  bookClean> in-laws land Sunday and my [3](bedrooms) bed [2](bathrooms) bath is a disaster, can someone come [Saturday](cleanDate)
  ? frequency
  > [just this emergency](frequency=once)
  ? extraTasks
  > [oven](extraTasks) and [baseboards](extraTasks), she checks
  ? bringSupplies
  affirm,answer> [I have half a bottle of windex, so](bringSupplies=true)
  ! Booked.
  faqKeys> I'll be at Costco til 11, can they use a lockbox
- |
  swapCleaner> could we have [Marisol](wantedCleaner) back instead of [Tina](currentCleaner)
  ? reason
  > [she keeps showing up an hour late](reason)
  ? wantedCleaner: Marisol is full. Yolanda or Chen could come.
  faqVetting> has Chen been background checked
  ? wantedCleaner: Both have. Which one?
  > [the first then](wantedCleaner=Yolanda)
  ! Done.
  thank> appreciate it
- |
  bookClean> broke my hip and need help around the house [every other week](frequency=biweekly)
  ? bedrooms
  > well there's only [one](bathrooms) bathroom
  ? bedrooms
  > [two](bedrooms), I'm 78 and don't need more
  ? extraTasks: Would you like laundry added?
  affirm,answer> [that would be a blessing](extraTasks=laundry)
  ? bringSupplies
  deny,answer> [I'm particular, she can use mine](bringSupplies=false)
- |
  bookClean> need regular cleaning w [ironing](extraTasks), [fridge](extraTasks) and [blinds](extraTasks)
  ? frequency: Is weekly right?
  deny,answer> cant afford that, [every four weeks or so](frequency=monthly)
  ? bedrooms
  > [4](bedrooms)
  ? bathrooms
  > [one for each bedroom](bathrooms=4). kill [the last extra](extraTasks-=blinds)
  ? cleanDate
  faqRates> is it still $35 an hr
- |
  swapCleaner> not happy with who you send us
  ? currentCleaner
  > [Brandon](currentCleaner), [he let the cat out twice](reason)
  ? wantedCleaner
  > [anybody who shuts doors](wantedCleaner=any)
  ! Replacing Brandon. Correct?
  deny,answer> wife says his name's [Brendan](currentCleaner)
  ! Corrected.
  none> do you guys do pet sitting
- |
  bookClean> shared house, [2](bathrooms) toilets with showers and [five](bedrooms) rooms we sleep in, start [Nov 8](cleanDate)
  ? frequency
  > [each Friday](frequency=weekly)
  ? extraTasks
  > [dishes](extraTasks) obviously and [trash cans](extraTasks)
  ? bringSupplies
  none> brb asking the group chat
  ? bringSupplies
  affirm,answer> [bring everything](bringSupplies=true), but they say [no extras, we'll do those](extraTasks=none)
- |
  bookClean> moving out of a [1](bedrooms) bedroom and want my $1500 deposit back, [single deep clean](frequency=once)
  ? cleanDate: I have May 27, May 29 or June 2.
  > [the June one](cleanDate=June 2)
  ? extraTasks
  > [inside cabinets](extraTasks). skip windows, the building does them
  ? bathrooms
  > [un-book that day](cleanDate=none) movers just rescheduled on me
  ? bathrooms
  > [1.5](bathrooms)
- |
  swapCleaner> my neighbor Gail raves about [Precious](wantedCleaner), can I get her
  ? currentCleaner
  > a girl called [Oksana](currentCleaner)
  ? reason
  > nothing bad, [our schedules no longer line up](reason)
  ! I'll ask Precious.
  > hmm [don't put anyone down yet](wantedCleaner=none), Gail might be mad if I poach
  ! Removed.
  faqKeys> who holds my spare in the meantime
