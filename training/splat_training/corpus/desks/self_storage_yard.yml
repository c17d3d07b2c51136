intents:
  RentUnit:
    aka: reserve_storage_space
    about: wants to take a unit
    says: |
      I'd like to rent a unit | house sale's gone through early and our furniture needs somewhere to live from Friday | I know the size and price, reserve me a 50 sq ft | one container from 1st may
  UnitPrices:
    aka: storage_rates
    about: what units cost
    reply: From eighteen pounds a week.
    says: |
      What are your unit prices? | what would three months in a garage sized one come to | how much is the rent on the smallest | 100sqft per week £
  WhichSizeUnit:
    aka: space_estimate
    about: which size they need
    says: |
      Which size unit do I need? | sofa, double bed and about thirty boxes, how much room is that | would a one bed flat fit in the smaller one or must I go bigger | 35 or 50 for a piano + desk?
  SwitchToBiggerUnit:
    aka: upsize
    about: a tenant needs more space
    says: |
      I need to switch to a bigger unit | mine's rammed to the roof and Mum's stuff is still to come | this size is too small, move me to the next one | upgrade B12 to a 150
  SwitchToSmallerUnit:
    aka: downsize
    about: a tenant needs less space
    says: |
      Can I switch to a smaller unit? | sold most of it and I'm paying for thin air | not moving out, but mine's bigger than I need | drop me to a locker
  ChangeMoveInDate:
    aka: shift_start_day
    about: wants another start date
    says: |
      Can I change my move-in date? | van's now coming on the 9th, not the 2nd, so we'll start then | keep the reservation but begin a week later | start fri instead
  CancelReservation:
    aka: drop_booking_before_start
    about: no longer needs a reserved unit
    says: |
      Cancel my reservation | my uncle's lending us his garage so we won't be bringing anything after all | was due to move in Monday, no longer need it | release the one you're holding for me
  GiveMoveOutNotice:
    aka: vacate
    about: a tenant is leaving
    says: |
      I'm giving notice to move out | new place is finally ready so C4 will be empty by the 30th | been with you two years, cancel my unit from next month | clearing out sunday for good
  NoticePeriod:
    aka: how_much_warning_to_leave
    about: how much notice is required
    reply: Fourteen days.
    says: |
      What's the notice period? | whenever I do finish, how far ahead must I tell you | not ready to move out, but is it two weeks' warning or four | notice = 1 month?
  GateAccessHours:
    aka: when_can_i_reach_my_things
    about: when tenants can get in
    says: |
      What are the gate access hours? | could I fetch my tools at five in the morning | can I get to my unit when the office is shut | 24/7 entry?
  OfficeHours:
    aka: reception_staffed_times
    about: when reception is staffed
    reply: Nine until five, Monday to Saturday.
    says: |
      When is the office open? | what time is there an actual person behind the desk | I know the gate's always on, but is reception manned Sunday | staff in till when
  ForgotGateCode:
    aka: pin_reminder
    about: cannot remember the entry code
    says: |
      I've forgotten my gate code | not been since last summer and the number's gone clean out of my head | keypad's working, I just don't recall my PIN | resend entry digits
  GateNotOpening:
    aka: barrier_fault
    about: the gate is not working
    says: |
      The gate isn't opening | barrier beeps, shudders and stays put, and there's a queue behind me | code is right and it goes green but nothing moves | stuck inside the yard!
  LostPadlockKey:
    aka: need_lock_cut
    about: cannot unlock their own padlock
    says: |
      I've lost my padlock key | got bolt cutters? the thing that opens my door vanished in the move | through the gate ok but no key for my own lock | need A7's lock cut off
  AddAuthorisedPerson:
    aka: grant_someone_entry
    about: lets another person in
    says: |
      Add my brother as an authorised person | I'm abroad and Jen needs to get in for the cot | give my business partner his own gate code | let Tom Reeve use my unit
  RemoveAuthorisedPerson:
    aka: revoke_someones_entry
    about: stops another person getting in
    says: |
      Remove an authorised person from my account | we've split up and I don't want him near my things | the employee I added has left, kill her code | take Tom off
  PayRent:
    aka: make_payment
    about: wants to pay
    says: |
      I want to pay my rent | this month's 96 is due and I'd like to get it done | send a link so I can settle before there's a late fee | paying for B12 now
  DisputeLateFee:
    aka: contest_overdue_charge
    about: objects to a late charge
    says: |
      I dispute this late fee | money left me on the 1st, so why the £15 penalty | always pay my rent on time, remove that charge | fined for being 1 day over, really
  RentIncreaseQuery:
    aka: why_rate_went_up
    about: questions a price rise
    says: |
      Why has my rent increased? | letter says 96 becomes 124 from April, how do you justify that | my price has jumped though it's the same unit | 30% rise??
  LockedOutForArrears:
    aka: overlocked_unpaid
    about: has been shut out over a debt
    says: |
      I've been locked out for arrears | there's a red clamp on my door and a note about money owing | I have my key but you've put your own padlock on because I'm behind | overlocked, 2 months unpaid, what now
  DepositRefundStatus:
    aka: bond_not_back_yet
    about: is waiting for the deposit
    says: |
      Where is my deposit refund? | swept it out three weeks ago and you still have my fifty | moved out in June, when do I get the bond | deposit back yet?
  ReportLeak:
    aka: water_getting_in
    about: water is entering the unit
    says: |
      There's a leak in my unit | boxes are sodden and there's a puddle by the back wall | no break-in, but rain's coming through the roof | drips on my mattress D3
  ReportPests:
    aka: vermin
    about: signs of mice or insects
    says: |
      I want to report pests | droppings everywhere and something's chewed through the sofa | no leak, but moths are all over my rugs | saw a rat in row C
  ReportBreakIn:
    aka: theft_from_unit
    about: the unit has been broken into
    says: |
      My unit's been broken into | door's been forced and my drills are gone | somebody cut my padlock and went through everything | robbed. check cctv
  ProhibitedItems:
    aka: what_cannot_be_kept
    about: what may not be stored
    reply: No fuel, food, gas or living things.
    says: |
      Which items are prohibited? | is it ok to leave a mower with petrol in it | can I keep paint tins in my unit | camping gas allowed?
  BuyPackingSupplies:
    aka: boxes_and_tape
    about: wants packing materials
    says: |
      Do you sell packing supplies? | nothing to put the crockery in and I'm out of tape | can I get boxes from the office before I move in | bubble wrap x2 rolls
  BorrowTrolley:
    aka: handling_equipment
    about: wants something to move heavy things
    says: |
      Can I borrow a trolley? | how do I get a washing machine from the van to my door on my own | is there a sack truck to use on move-in day | pallet jack?
  SiteDirections:
    aka: find_the_yard
    about: how to find the site
    says: |
      Can I get directions to the site? | driver's on the ring road and doesn't know which exit | which road is your main gate on | address for satnav
unsupported: |
  do you auction abandoned units | can you recommend a removals firm | any offices to let | can you take my old fridge to the tip | do you ship to Australia | are you hiring
