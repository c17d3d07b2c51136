intents:
  search_cruises:
    aka: voyage.browse
    about: find a sailing
    says: |
      show me cruises in May | we fancy seeing the fjords for about a week | what sails from Miami with a stop at Cozumel | Alaska 2027 options
  cancel_cruise:
    aka: voyage.call_off
    about: cancel the whole trip
    says: |
      cancel my cruise | husband's having surgery so we can't sail at all | not just the excursion, call off the entire holiday | withdraw booking 7XK2
  final_payment_due_date:
    aka: balance.deadline
    about: when the balance is due
    reply: The balance is due 90 days before sailing.
    says: |
      when is final payment due | put the deposit down, how long have I got for the rest | last date to pay before you cancel us | balance deadline
  upgrade_cabin:
    aka: stateroom.better
    about: move to a better cabin
    says: |
      upgrade my cabin | we booked an inside but now I'd love a balcony | can onboard credit go toward moving up to a suite | bid for ocean view
  connecting_cabins:
    aka: stateroom.adjoining
    about: rooms with a shared door
    says: |
      do you have connecting cabins | want a door between us and the kids | no upgrade, only two rooms that join | adjoining staterooms
  accessible_cabin:
    aka: stateroom.disability
    about: rooms for limited mobility
    says: |
      I need an accessible cabin | mum requires a roll-in shower and grab rails | will my scooter get through the stateroom door | ADA room
  add_guest_to_cabin:
    aka: passenger.extra
    about: bring one more person
    says: |
      add a guest to our cabin | our granddaughter wants to come along too | can a third person go on the sofa bed | put Jo on the booking as well
  replace_guest:
    aka: passenger.substitute
    about: swap one traveller for another
    says: |
      replace a guest on my booking | we broke up and my sister's taking his place | not adding anyone, Ann goes instead of Sue | swap second passenger
  book_excursion:
    aka: shore_tour.reserve
    about: reserve a shore tour
    says: |
      book an excursion | we'd love a guided trip to Pompeii while docked | two places on the port tour in Juneau | sign us up for dog sledding
  cancel_excursion:
    aka: shore_tour.drop
    about: drop a shore tour
    says: |
      cancel my excursion | knee's playing up so we'll skip tomorrow's hike | booked the Rome coach tour, take us off it | drop the glacier trip
  excursion_sold_out:
    aka: shore_tour.waitlist
    about: a tour has no places
    says: |
      the excursion is sold out | no places left on the whale watching, any hope | tell me if someone cancels the Ephesus tour | waitlist for the train trip
  buy_drinks_package:
    aka: beverage_plan.add
    about: buy a drinks plan
    says: |
      buy the drinks package | I'd rather pay once than per cocktail, sign me up | I know what's included, add the bar plan for two | deluxe beverage x2
  drinks_package_inclusions:
    aka: beverage_plan.covers
    about: what the drinks plan covers
    says: |
      what's included in the drinks package | do lattes count or are they extra on my plan | before I buy, is champagne covered | Red Bull part of it?
  drinks_package_daily_limit:
    aka: beverage_plan.cap
    about: the most drinks per day
    reply: Up to 15 alcoholic drinks a day.
    says: |
      is there a daily limit on the drinks package | barman cut me off at fifteen, is that the rule | how many beers a day are included at most | unlimited really unlimited?
  bring_own_alcohol:
    aka: wine.carry_on
    about: taking alcohol aboard
    says: |
      can I bring my own alcohol | we've a special bottle of Rioja we'd like to pack | can rum I buy in port come on board | BYO wine
  buy_wifi_package:
    aka: internet.add
    about: buy internet
    says: |
      buy a wifi package | I'll have to answer work emails at sea | use my credit to get internet for two devices | add streaming plan
  wifi_not_connecting:
    aka: internet.fault
    about: paid internet fails
    says: |
      wifi won't connect | the login page never loads on my iPad | bought the package and still offline | no internet deck 9
  onboard_credit_balance:
    aka: spending_money.left
    about: remaining credit
    says: |
      what's my onboard credit balance | how much of that free spending money is left | any credit remaining after the drinks | OBC left?
  onboard_credit_missing:
    aka: spending_money.not_applied
    about: promised credit is absent
    says: |
      my onboard credit is missing | agent promised $200 to spend and it never appeared | balance should include the promo hundred but doesn't | OBC not applied
  remove_gratuities:
    aka: auto_tips.opt_out
    about: stop automatic tips
    says: |
      remove the gratuities | I prefer to hand the crew cash, take off the 18 a day | cancel the daily service charge | opt out of auto tips
  prepay_gratuities:
    aka: auto_tips.pay_ahead
    about: pay tips before sailing
    says: |
      can I prepay gratuities | like to get the crew's tips out of the way before we sail | add the service charge to my final payment | tips upfront
  embarkation_time:
    aka: boarding.first_day
    about: when to board on day one
    says: |
      what time is embarkation | when should we show up at Southampton on the first day | how early can we get onboard to start the cruise | boarding slot
  disembarkation_time:
    aka: leaving.last_day
    about: when to leave at the end
    says: |
      when is disembarkation | would we be off in time for an 11am flight home | what time must we leave the ship on the final morning | earliest walk off
  missed_ship_in_port:
    aka: left_behind.ashore
    about: the ship left without the guest
    says: |
      we missed the ship | I'm on the pier in Nassau watching it sail away | our own tour ran late and you've left without us | stranded in Naples, boat gone
  why_port_skipped:
    aka: itinerary.stop_dropped
    about: why a stop was dropped
    says: |
      why was the port skipped | we were meant to wake up in Santorini and it's just sea | how come the ship is missing out Bermuda | Venice removed, reason?
  formal_night_dress_code:
    aka: gala.attire
    about: what to wear on formal night
    reply: A suit or cocktail outfit is fine.
    says: |
      formal night dress code? | does he really have to pack a tux | can guests wear jeans to the captain's gala | long gown needed?
  kids_club_ages:
    aka: childcare.age_range
    about: who can join the kids club
    says: |
      what ages does the kids club take | he's two and a half, can we leave him with the play staff | is there an upper limit for the youth club | 13 too old for camp?
  seasickness_help:
    aka: motion.remedies
    about: help with nausea at sea
    says: |
      anything for seasickness | all this rocking has me throwing up | can you bring nausea tablets to my cabin | dramamine where
unsupported: |
  is there a casino | can the captain marry us | how do I do laundry | jobs on board | how big is the ship | where can I smoke
