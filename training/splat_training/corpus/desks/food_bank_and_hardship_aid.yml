intents:
  request_food_parcel:
    aka: GetGroceriesHelp
    about: asking for emergency food
    says: |
      I need a food parcel | cupboards are bare and the kids haven't eaten | I have a voucher and can collect, put one by for me | need food today
  food_parcel_eligibility:
    aka: WhoCanUseYou
    about: who qualifies
    says: |
      am I eligible for a parcel | I work full time, are people like me allowed | before I request one, is there an income cutoff | do students qualify
  food_parcel_contents:
    aka: WhatsInTheBag
    about: what a parcel holds
    reply: Three days of tins, pasta, cereal and milk.
    says: |
      what's in a parcel | is it all tins or any fresh stuff | how many days of meals in what I collect | does it include milk
  food_parcel_dietary_needs:
    aka: AllergyOrFaithDiet
    about: adapting a parcel to a diet
    says: |
      I have dietary needs | my son's coeliac so no wheat please | can the contents be halal | vegan + nut allergy
  food_parcel_limit:
    aka: HowOftenCanICome
    about: how many times one may be helped
    says: |
      is there a limit on parcels | been three times since June, can I come again | how often am I eligible | weekly ok?
  food_parcel_home_delivery:
    aka: BringItToMe
    about: delivery for those who cannot come
    says: |
      can you deliver to my home | I'm on crutches and can't get to you | no way to collect, could someone bring it | housebound, drop at door pls
  food_parcel_delivery_missing:
    aka: DriverNeverCame
    about: a promised delivery did not come
    says: |
      my delivery is missing | was told a bag would come by 2 and it's dark now | stayed home all day and no parcel | van never came
  food_parcel_out_of_date:
    aka: SpoiledItems
    about: food given was expired or off
    says: |
      food in my parcel is out of date | the bread you gave me is green | delivery came but the yoghurts expired last week | tins say 2021, safe?
  collection_times:
    aka: WhenAreYouOpen
    about: when parcels can be picked up
    says: |
      collection times | are you there Saturday morning | how late can I come with my voucher | open today?
  collect_for_someone_else:
    aka: PickupOnBehalf
    about: another person picking up
    says: |
      can I collect for someone else | my neighbour's ill, ok if I fetch hers | no delivery needed, my brother will get it for me | sending a friend instead
  get_referral_voucher:
    aka: WhoIssuesTickets
    about: getting a referral
    says: |
      how do I get a referral voucher | told I need a red slip from someone first, who | can my GP refer me for a parcel | where do i get a code
  referral_voucher_expired:
    aka: TicketTooOld
    about: the referral has run out
    says: |
      my voucher expired | the red slip is from last month, still good? | missed collection and now the code's out of date | referral ran out yesterday
  become_referral_agency:
    aka: PartnerToIssueTickets
    about: an organisation wants to refer people
    says: |
      become a referral agency | our school would like to send families to you officially | how can my team get authorised to issue vouchers | partner signup for social workers
  fuel_voucher:
    aka: EnergyTopUpHelp
    about: help with a prepay meter
    says: |
      can I get a fuel voucher | meter's on 12p and the flat's freezing | got food but no gas to cook it | help with electric
  baby_supplies:
    aka: NappiesAndFormula
    about: things for infants
    says: |
      I need baby supplies | down to two nappies | could you add formula to my parcel | wipes and size 4s
  toiletries:
    aka: HygieneProducts
    about: soap and period products
    says: |
      do you have toiletries | can't afford pads this month | no food needed, just shampoo and toothpaste | soap, deodorant?
  pet_food:
    aka: FeedMyAnimal
    about: food for animals
    says: |
      do you have pet food | been giving the dog my dinner | anything for a cat in the parcel | kibble pls
  school_uniform_help:
    aka: KidsTermClothing
    about: help with uniform
    says: |
      help with school uniform | he starts year 7 and the blazer is 45 quid | any voucher for PE kit and school shoes | need grey trousers age 9 for term
  school_holiday_meals:
    aka: SummerLunchClub
    about: children's meals outside term
    says: |
      school holiday meals | kids get free dinners in term but what about August | is the half term food club running | easter lunches for children
  apply_hardship_grant:
    aka: CrisisCashRequest
    about: asking for emergency money
    says: |
      apply for a hardship grant | cooker's died and I've no money for another | not a voucher, I need cash help after the fire | crisis fund form
  hardship_grant_status:
    aka: CrisisCashProgress
    about: news of an application
    says: |
      status of my grant | asked for money for a bed two weeks ago, any word | I applied on the 3rd, decided yet? | crisis fund update
  hardship_grant_refused:
    aka: CrisisCashTurnedDown
    about: the application was declined
    says: |
      why was my grant refused | you said no to the washing machine money | status says unsuccessful, can you look again | turned down by the fund, gutted
  debt_advice:
    aka: MoneyWorriesCounsellor
    about: help with what is owed
    says: |
      I need debt advice | owe five companies and bailiffs keep knocking | a grant won't fix it, I need someone to sort my arrears | drowning in red letters
  donate_food:
    aka: GiveGroceries
    about: giving food
    says: |
      I want to donate food | got a boot full of tins for you, where do I bring them | dropping off our harvest festival collection | can I give 10kg of rice
  most_needed_items:
    aka: ShortageList
    about: what the shelves lack
    reply: Long-life milk, tinned meat and coffee.
    says: |
      what items are most needed | heading to Aldi, what are you short of | which toiletries are you low on | shopping list this week
  donate_money:
    aka: GiveFunds
    about: giving money
    says: |
      donate money | I'd like to send you 30 | is cash more use than food? I'd give that | chip in a tenner monthly
  business_surplus_offer:
    aka: TradeLeftovers
    about: a firm offers unsold stock
    says: |
      our business has surplus to offer | I run a bakery and bin 40 loaves a night | warehouse can donate six pallets of unsold soup | supermarket overstock, interested?
  is_it_confidential:
    aka: WillAnyoneKnow
    about: privacy of those helped
    reply: We tell nobody that you came.
    says: |
      is it confidential | will social services find out I came | does the school get told about my referral | so embarrassed, who sees my name
unsupported: |
  I've nowhere to sleep tonight | recipe for lentils | help me find a job | can I hire your hall | need an immigration lawyer | is there a free dentist
