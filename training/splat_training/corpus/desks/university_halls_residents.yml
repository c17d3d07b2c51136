intents:
  apply for room:
    aka: new_housing_application
    about: applying to live in halls
    says: |
      how do I apply for a room | starting in September and I've nowhere to live | I'd like a place in halls, can pay the deposit today | fresher housing form
  room allocation result:
    aka: which_hall_did_i_get
    about: the outcome of an application
    says: |
      is my room allocation out | put my choices in back in May, where have you put me | applied already, did I get Maple Court | which hall am I in
  change room:
    aka: transfer_within_halls
    about: moving to another room
    says: |
      I want to change room | ground floor makes me nervous, is anything free higher up | not ending my contract, just want a different block | swap to an ensuite
  accessible room:
    aka: disability_adapted_housing
    about: rooms adapted for disability
    says: |
      do you have accessible rooms | I use a powerchair and need wide doors | deaf student, is there a room with a flashing fire alarm | hoist and wet room?
  move in date:
    aka: arrival_day
    about: when residents can arrive
    says: |
      what's the move in date | flight lands on the 12th, will my bed be ready by then | first day I can pick up keys | arrivals weekend when
  move out date:
    aka: departure_day
    about: when residents must leave
    says: |
      when is move out | dad needs to know what day to fetch me and my stuff in June | last day of my contract? | vacate by when
  stay over summer:
    aka: vacation_extension
    about: staying on in the long vacation
    says: |
      can I stay over summer | got a job in town July and August and want to keep my bed | rather not move out in June, can I remain till autumn | long vac stay
  end contract early:
    aka: tenancy_release
    about: leaving before the contract ends
    says: |
      end my contract early | found a house with friends from January, how do I get out of this | want to move out now and stop the rent | tenancy release form
  rent due dates:
    aka: instalment_calendar
    about: when rent is due
    reply: October, January and April.
    says: |
      when is rent due | what day does the next chunk come out | dates for paying each term | 2nd instalment when
  cannot afford rent:
    aka: arrears_hardship
    about: trouble paying
    says: |
      I can't afford my rent | funding hasn't come through and I have 40 quid to my name | it's due Friday and I'm 600 short | broke, need a payment plan
  deposit return time:
    aka: when_bond_comes_back
    about: when the deposit is repaid
    reply: Within 28 days of leaving.
    says: |
      when is my deposit returned | left three weeks ago, how long till I see my 250 again | how soon after move out is the bond repaid | deposit back when
  dispute deposit deduction:
    aka: contest_damage_charge
    about: challenging money kept back
    says: |
      dispute a deposit deduction | you kept 80 for a stain that was there when I came | only half was returned and I left it spotless | unfair mattress charge
  locked out:
    aka: key_left_inside
    about: shut out with the key inside
    says: |
      I'm locked out | in the corridor in a towel and the door's clicked shut | key isn't lost, it's on my desk inside | need letting into C204
  lost key:
    aka: replacement_fob
    about: a key is gone
    says: |
      lost my key | fob fell out of my pocket somewhere in town | room's not locked but my key has been missing for days | dropped keys in the river, need new
  heating not working:
    aka: radiator_cold
    about: no heat
    says: |
      heating isn't working | I can see my breath in bed | water's hot but the radiator is stone cold | flat 9 freezing
  no hot water:
    aka: cold_showers
    about: taps run cold
    says: |
      no hot water | shower's been icy for two days | heating's fine but taps only run cold | cant get a warm wash in block D
  mould in room:
    aka: damp_problem
    about: mould or damp
    says: |
      there's mould in my room | black fuzzy patches spreading behind the wardrobe | even with heating on the wall's damp and green | mildew on ceiling
  kitchen appliance broken:
    aka: cooker_fridge_fault
    about: a faulty kitchen appliance
    says: |
      kitchen appliance is broken | milk keeps going off, fridge is warm inside | oven isn't heating | microwave sparks, flat 3
  laundry location:
    aka: where_to_wash_clothes
    about: finding the laundry
    says: |
      where's the laundry | out of clean socks, which building do I go to | is there a room with dryers in my block | nearest washers
  laundry machine took money:
    aka: washer_refund
    about: paid for a wash that did not run
    says: |
      laundry machine took my money | paid 3.20 and the drum never turned | dryer's broken but charged me anyway | refund failed wash
  noisy neighbours:
    aka: loud_residents
    about: noise from other residents
    says: |
      my neighbours are so noisy | 3am, bass through the wall, exam at 9 | flatmate's guests are shouting all night | party upstairs AGAIN
  messy flatmates:
    aka: shared_space_dirty
    about: others leave shared areas dirty
    says: |
      my flatmates are messy | week-old pans in the sink and nobody but me takes bins out | the others leave the kitchen disgusting | living with slobs, help
  food stolen:
    aka: fridge_theft
    about: someone takes a resident's food
    says: |
      my food's being stolen | bought cheese yesterday, labelled it, gone | a flatmate keeps helping himself to my groceries | who ate my pizza, third time
  overnight guest rules:
    aka: can_visitors_sleep_over
    about: having someone to stay
    reply: One guest, two nights at most.
    says: |
      rules on overnight guests? | can my girlfriend sleep here this weekend | how many nights may my brother stay over | mate crashing on floor ok?
  pet rules:
    aka: animals_allowed
    about: keeping animals
    says: |
      what are the rules on pets | would a hamster get me in trouble | can my cat stay in my room | goldfish allowed?
  collect parcel:
    aka: post_room_pickup
    about: picking up deliveries
    says: |
      where do I collect my parcel | Amazon says it's with reception, when can I get it | got the address right and it's arrived, who has it | pick up package
  postal address:
    aka: how_to_address_mail
    about: the address for mail
    says: |
      what's my postal address | gran wants to send a card, what should she write on the envelope | which postcode do I put for a parcel | zip for Birch Hall
  fire alarm test times:
    aka: weekly_siren_check
    about: when alarms are tested
    says: |
      when are fire alarm tests | does that siren go off every Wednesday morning | what time's the noisy weekly bell check | next drill?
unsupported: |
  where's my lecture | best takeaway round here | how do I join the rowing club | renew my library books | I need an essay extension | bus times into town
