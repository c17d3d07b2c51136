intents:
  tickets_buy:
    aka: PurchaseDayAdmission
    about: buy day entry
    says: |
      I want to buy tickets | sort me out with entry for four this Saturday | just a day, not the annual pass, two adults please | 3 for tomorrow
  tickets_price:
    aka: AdmissionCost
    about: cost of day entry
    says: |
      how much are tickets | what does a day cost for a family of five | is it dearer to buy at the gate | adult entry £?
  tickets_change_date:
    aka: MoveVisitDay
    about: come on another day
    says: |
      change the date of my tickets | little one has chickenpox, could we come next month instead | no refund needed, swap us to Sunday | 14th to 21st pls
  tickets_refund:
    aka: AdmissionMoneyBack
    about: money back for entry
    says: |
      refund my tickets | we can't come at all now and I'm out 180 | no other date works, I want the money | cancel our day and repay me
  annual_pass_buy:
    aka: JoinYearlyMembership
    about: get a year pass
    says: |
      I'd like an annual pass | we live round the corner and want to come whenever we like all year | can today's ticket go towards a membership | sign me up for Gold season
  annual_pass_renew:
    aka: ContinueMembership
    about: renew a year pass
    says: |
      renew my annual pass | ours run out in March and the kids want another year | membership expired, buy the next 12 months | passholder renewal
  annual_pass_cancel:
    aka: EndMembership
    about: end a year pass
    says: |
      cancel my annual pass | we've moved away, stop the monthly payments | do not renew my membership | quit Platinum
  annual_pass_blackout_dates:
    aka: MemberExcludedDays
    about: days a year pass is not valid
    says: |
      what are the blackout dates | will my Silver get me in on Halloween | days when members need to buy a ticket | pass valid in August?
  fast_lane_buy:
    aka: PurchaseQueueSkip
    about: buy queue skipping
    says: |
      buy fast lane | I'll pay anything not to stand in these lines | add queue jump to our tickets | express x4
  fast_lane_not_working:
    aka: QueueSkipRejected
    about: queue skipping fails
    says: |
      my fast lane isn't working | paid to skip and the attendant's scanner goes red | bought express but the ride says invalid | priority band wont scan
  ride_wait_times:
    aka: QueueLengths
    about: current queues
    says: |
      what are the wait times | is it worth walking over to Dragon Drop or is the line huge | how long for the flume without fast lane | shortest queue now
  ride_height_limits:
    aka: HowTallToBoard
    about: minimum heights
    reply: Big coasters need 1.4 m, family rides 0.9 m.
    says: |
      ride height limits? | my son's 112cm, what can he go on | how tall must a child be for Viper | 48 inch minimum on which ones
  ride_closures:
    aka: AttractionsDown
    about: rides not running
    says: |
      which rides are closed today | coming just for Kraken, will it be running | is anything down for maintenance during opening hours | why's the big wheel not moving
  ride_while_pregnant:
    aka: ExpectantMotherRules
    about: rides during pregnancy
    says: |
      can I ride while pregnant | I'm 20 weeks along, what's safe for me | any limits for mums to be | expecting, teacups ok?
  ride_photos:
    aka: OnboardPictures
    about: get pictures taken on rides
    says: |
      how do I get my ride photos | the camera caught dad screaming on the drop and we need a copy | can I buy the coaster picture later online | download snap 4471
  lost_child:
    aka: MissingKid
    about: a child cannot be found
    says: |
      I've lost my child | turned around and she was gone, she's five, red coat | my son never came out of the ride exit HELP | cant find Oliver, age 7
  lost_property:
    aka: MissingBelongings
    about: an item cannot be found
    says: |
      where's lost property | phone flew out of my pocket on the loop | my child dropped her teddy somewhere | anyone hand in Ray-Bans
  first_aid:
    aka: MedicalHelp
    about: help for injury or illness
    says: |
      we need first aid | grandma's fainted by the carousel | my child cut his knee getting off a ride | wasp sting, swelling up
  rent_locker:
    aka: BagStorage
    about: store belongings
    says: |
      can I rent a locker | don't want to lug this rucksack round all day | where do I stash my property while on rides | bag storage
  rent_stroller:
    aka: PushchairHire
    about: hire a pushchair
    says: |
      do you rent strollers | toddler's legs have given up and we left the pram at home | something to push a small child in? | double buggy hire
  rent_wheelchair:
    aka: MobilityHire
    about: hire a wheelchair or scooter
    says: |
      I need to rent a wheelchair | my father can't walk far, anything he could borrow | scooter for an adult to ride around the park? | ECV hire
  food_bring_own:
    aka: PicnicPolicy
    about: bringing food in
    reply: Picnics are welcome, but no glass.
    says: |
      can we bring our own food | will security take our sandwiches | rather not buy lunch there, is a cool box ok | picnic allowed?
  food_allergies:
    aka: AllergenInfo
    about: safe food for allergies
    says: |
      food allergy information | daughter's coeliac, where can she eat | which of your own stalls are nut free | dairy in the churros?
  opening_hours:
    aka: GateTimes
    about: when the park opens and shuts
    says: |
      what are your opening hours | how early can we get in on Sunday | what time does the park close | open til?
  reentry_same_day:
    aka: LeaveAndComeBack
    about: going out and returning
    reply: Get a hand stamp at the exit.
    says: |
      is same day re-entry allowed | we'd like to nip to the hotel for a nap and return | do I need a new ticket if I pop to the car | hand stamp?
  parade_time:
    aka: ProcessionSchedule
    about: when the parade starts
    says: |
      what time is the parade | when do the floats come down Main Street | is the procession before the fireworks | parade today when
  fireworks_time:
    aka: NightDisplaySchedule
    about: when the fireworks start
    says: |
      when are the fireworks | what time does the sky light up over the castle | how long after the parade do the rockets go off | pyro finale start
  meet_characters:
    aka: MascotGreetings
    about: meeting mascots
    says: |
      where can we meet the characters | my girl is desperate to hug the ice princess | can we get a photo with the mascot | Captain Otter autograph
unsupported: |
  summer jobs at the park | can I fly a drone | do you host weddings | which bus goes there | hoodie I bought has a hole | who built the wooden coaster
