intents:
  raise_service_req:
    aka: ac_complaint | bookTechnician
    about: customer wants AC repaired or serviced at home
    form: ac_type brand no_of_units visit_dt mob alt_mob under_amc
    reply: Request is registered. Technician will call before coming.
    says: |
      AC not cooling | kindly send technician | only hot air is coming since morning | water is dripping on bed from the indoor unit
      my {brand} {ac_type} AC is not working, pls come {visit_dt} | {no_of_units} ACs for servicing, contact {mob}
      Sir {brand} AC giving noise, [AMC is there](under_amc=true) | call {mob} or else {alt_mob}, gas filling needed
      need wet service {visit_dt} for {no_of_units} {ac_type} units | {brand} [with compressor kept on balcony](ac_type=split) is tripping, do the needful
      too much heat, kids not sleeping. {brand}, send someone {visit_dt}, my no {mob} | [no contract](under_amc=false), want paid repair of {ac_type} AC
      {visit_dt} itself send mechanic, if I dont pick try {alt_mob} | our office has {no_of_units} {brand} machines, all need checking
  shift_ac:
    aka: relocation | uninstallReinstall
    about: customer wants AC removed and fitted at a new house
    form: no_of_units new_addr visit_dt
    reply: Shifting is booked.
    says: |
      we are shifting house, AC also has to go | need uninstall and reinstall | vacating flat, pls remove AC and fit in new one | AC relocation
      shift {no_of_units} ACs to {new_addr} | dismantle on {visit_dt} and refit at new flat | got transfer, AC to be put up at {new_addr} | {visit_dt} move my {no_of_units} units | take AC to {new_addr} on {visit_dt}
  faq_gas_rate:
    aka: refill_price
    about: price of gas refilling
    reply: Gas refill is Rs 2,400.
    says: |
      gas filling charges? | R32 rate | how much for top up of gas | refrigerant is costing what | full refill price tell | is gas charged extra | local fellow asks 3000 for gas, yours?
  faq_visit_charge:
    aka: inspection_fee
    about: fee for the technician's visit
    reply: Rs 299, waived if you repair.
    says: |
      visiting charge is there? | only checking, how much | do I pay if no repair done | inspection is free? | minimum fee for coming | will visit fee be adjusted in bill | what you take just to see
  faq_amc_cover:
    aka: amc_details
    about: what the annual contract covers
    reply: Three services and unlimited breakdown calls.
    says: |
      what all comes in AMC | yearly plan details | compressor covered in contract? | how many free services | benefit of annual package | are spares included in amc | explain maintenance plan
  faq_power_saving:
    aka: reduce_bill
    about: how to use less electricity
    reply: Set 24 degrees and clean filters monthly.
    says: |
      how to reduce current bill | best temperature to save power | eco mode really helps? | fan with AC saves units or not | light bill too high any tips | dry mode consumes less? | keep on whole night or use timer
slots:
  ac_type:
    kind: choice
    aka: unit_type
    about: type of air conditioner
    asks: Which type of AC? | Split, window or cassette? | How is it fitted?
    values:
      split: split | hi-wall | wall mounted
      window: window | window type | window model
      cassette: cassette | ceiling | four-way
    implies:
      split: one part inside one outside | compressor is on balcony | slim one above the bed
      window: single box in the grill | oldest style, back sticks out | all in one piece in a wooden frame
      cassette: square panel overhead | flush with the POP | throws air on all sides from above
    says: |
      it is {} AC | {} only | we have {} | {} unit | type is {}
  brand:
    kind: text
    aka: company
    about: AC manufacturer
    asks: Which brand? | AC is of which company? | What is written on the remote?
    values: Voltas | Daikin | Blue Star | LG | Lloyd | Hitachi | Godrej | O General | Carrier | Panasonic | Haier | Onida
    says: |
      {} company | brand is {} | it is {} make | we bought {} | from {}
  no_of_units:
    kind: number
    range: 2 9
    aka: ac_count
    about: how many ACs
    asks: How many units? | Number of ACs? | How many machines are there?
    says: |
      {} ACs | total {} units | {} nos | {} machines are there | for {} rooms
  visit_dt:
    kind: date
    aka: pref_date
    about: date of visit
    asks: Preferred visit date? | Which day? | When will you be home?
    says: |
      come {} | {} is convenient | send him {} | I am available {} | {} itself
  mob:
    kind: phone
    aka: primary_no
    about: main mobile number
    asks: Mobile number please? | Your primary number? | Where should technician call?
    says: |
      my no is {} | call on {} | registered mobile {} | main number {} | contact me {}
  alt_mob:
    kind: phone
    aka: secondary_no
    about: backup number
    asks: Alternate mobile? | Any second number? | If you are unreachable, whom to call?
    says: |
      alternate is {} | if not reachable try {} | backup no {} | otherwise wife's number {} | second contact {}
  under_amc:
    kind: bool
    aka: has_contract
    about: whether an annual contract is active
    asks: Is it under AMC? | Do you have our contract? | Have you paid for the yearly plan?
    implies:
      true: AMC is there | renewed the plan last month | one free service is pending | I am contract customer | already paid for full year
      false: no contract | AMC got expired | first time calling you | I will pay per visit | never took any plan
  new_addr:
    kind: address
    aka: shift_to
    about: address of the new house
    asks: New address? | Where to install? | Where are you moving?
    says: |
      new flat is {} | install at {} | shifting to {} | we go to {} | refit at {}
