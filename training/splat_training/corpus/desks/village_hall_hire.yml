intents:
  hire hall once:
    aka: one_off_booking
    about: wants the hall for a single event
    says: |
      I'd like to hire the hall on 12 April | Gran turns 90 and we need somewhere for the do, please put us down for the 3rd | not a weekly thing, just book us one Saturday afternoon | reserve 8 nov 2-6 for a christening
  hire hall weekly:
    aka: regular_slot_request
    about: wants a recurring slot
    says: |
      Can I hire the hall every week? | our choir needs a new home on Tuesday evenings | we used it once and now want every Monday in term time | pilates thursdays 7pm ongoing
  end weekly hire:
    aka: give_up_regular_slot
    about: stops a recurring slot for good
    says: |
      We're ending our weekly hire | the bridge club is folding so Wednesdays are yours again from May | cancel all our Mondays for good | giving notice on the toddler group slot
  skip one week:
    aka: miss_single_session
    about: a regular hirer will miss one session
    says: |
      We need to skip next week | no Brownies at half term, back as normal after | not ending the hire, only cancel the 17th | no class this tues only
  cancel event:
    aka: call_off_one_off
    about: drops a single event booking
    says: |
      Please cancel our event on the 20th | the engagement's off so there won't be a party | we hired the hall for a wake but won't need it after all | scrap the june 4 booking
  change event date:
    aka: move_to_another_day
    about: wants the event on another day
    says: |
      Can we change the date of our event? | half the family can't make the 5th, the 19th would be better | don't cancel the quiz, shift it to October | sunday instead of saturday pls
  extend hire time:
    aka: add_extra_hours
    about: wants longer on the same day
    says: |
      Can I extend my hire by an hour? | we'll never be cleared up by five, could we have till seven | same date, but we need it from noon as well for decorating | add 2 hrs to sat
  booking confirmation status:
    aka: has_request_been_approved
    about: asks whether a request went through
    says: |
      Has my booking been confirmed? | sent the form ten days ago and daren't post the invitations yet | paid the deposit but heard nothing, have we got it or not | is 3 May definitely ours
  hire rates:
    aka: hourly_price
    about: what the hall costs
    reply: Fifteen pounds an hour.
    says: |
      What are your hire rates? | what would four hours on a Sunday come to | leaving aside the deposit, how much for an evening | price per hr
  charity discount:
    aka: nonprofit_reduction
    about: whether good causes pay less
    says: |
      Is there a discount for charities? | every penny goes to the hospice, could you knock something off | do the usual rates apply to a fundraiser | cheaper for Macmillan coffee morning?
  deposit amount:
    aka: damage_bond_size
    about: how large the deposit is
    reply: The deposit is one hundred pounds.
    says: |
      How much deposit do you need? | what do you hold in case something gets broken | on top of the hire rate how big is the bond | 50 or 100 down?
  deposit not returned:
    aka: bond_refund_overdue
    about: still waiting for the deposit
    says: |
      My deposit hasn't been returned | party was a month ago and you've still got our hundred pounds | we returned the key on the 2nd, when does the money come back | still no bond refund
  dispute deposit deduction:
    aka: contest_cleaning_charge
    about: objects to money kept back
    says: |
      I disagree with the deduction from my deposit | we mopped for an hour and you've kept £40 for cleaning | only half was returned, and that damage was there before us | we never scratched that floor, why are we paying
  collect key:
    aka: how_to_get_in
    about: how to get the key before a hire
    says: |
      Where do I collect the key? | will somebody be there to let us in on Saturday | I know where to return it but who gives me the key | lockbox code for tomorrow?
  return key:
    aka: hand_back_after_locking
    about: what to do with the key afterwards
    reply: Post it through the office letterbox.
    says: |
      How do I return the key? | all locked up, who do I give this to | collected it from Maureen, does it go back to her | key still in my coat, where shall i drop it
  door will not unlock:
    aka: stuck_outside
    about: the key or code does not work
    says: |
      The door won't unlock | twenty kids out here in the rain and the thing just won't turn | collected the key fine but it doesn't open anything | code 4412 not working
  heating not working:
    aka: room_is_freezing
    about: the hall is cold
    says: |
      The heating isn't working | we can see our breath in here | kitchen's warm but the main hall radiators are dead | pressed boost 3 times, still perishing
  report damage:
    aka: we_broke_something
    about: owns up to or reports a breakage
    says: |
      I need to report some damage | a football went through the side window, so sorry | one of the tables snapped while we were stacking it | we pulled the curtain rail down
  hall left dirty:
    aka: previous_hirer_mess
    about: found the hall unclean
    says: |
      The hall was dirty when we arrived | sticky floor and overflowing bins from whoever had it last night | no damage but the kitchen was filthy before we started | toilets disgusting on arrival
  noise complaint:
    aka: neighbour_disturbed
    about: a neighbour is bothered by an event
    says: |
      I'm complaining about the noise | I live opposite and the bass is rattling my windows at midnight | whoever hired the hall tonight has woken my baby | turn that disco DOWN
  hall capacity:
    aka: max_guests
    about: how many people are allowed
    reply: 120 standing or 80 seated.
    says: |
      What's the capacity of the hall? | guest list has crept up to 130, will we all fit | how many people are allowed in if we don't use chairs | max headcount
  tables and chairs:
    aka: furniture_provided
    about: what furniture comes with the hire
    says: |
      How many tables and chairs are there? | do we have to bring things for people to sit on | does the hire include trestles | any little seats for toddlers
  kitchen facilities:
    aka: cooking_equipment
    about: what the kitchen has
    says: |
      What's in the kitchen? | we'd need to keep a chilli hot and some trifles cold | besides tables, are there plates and an urn | oven? dishwasher?
  alcohol rules:
    aka: drinks_licence
    about: whether drink may be served
    says: |
      Are we allowed alcohol? | hoping to sell wine by the glass in the interval | can guests bring their own beer to our event | prosecco for the toast ok?
  bouncy castle allowed:
    aka: inflatables_policy
    about: whether inflatables may be used
    says: |
      Can we have a bouncy castle? | the kids want one of those big blow-up things to jump on | any rules against an inflatable slide indoors | 12ft disco dome alright?
  hall directions:
    aka: how_to_find_us
    about: where the hall is
    says: |
      Can you give me directions to the hall? | satnav has dumped me in a farmyard | coming to view it tomorrow, are you before or after the church | address for the invites
  arrange viewing:
    aka: look_round_first
    about: wants to see the hall before hiring
    says: |
      Can I arrange a viewing? | I'd want to see it with my own eyes before deciding | could we pop in and look at the kitchen and stage before we hire | quick look round fri?
  join committee:
    aka: become_trustee
    about: wants to help run the hall
    says: |
      I'd like to join the committee | newly retired and keen to help run the place | we hire weekly and I'd like a seat at your management meetings | still need a treasurer? I'll do it
unsupported: |
  can you recommend a DJ | when is the parish council election | is there a defibrillator outside | who do I tell about the pothole on Church Lane | when was the hall built | can I put a poster on your noticeboard
