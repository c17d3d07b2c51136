intents:
  WARRANTY_CLAIM:
    aka: raise_claim | wty_clm
    about: customer reports a failed appliance under warranty
    form: device serial bought_on failed_on fault has_invoice
    reply: Your claim is registered.
    says: |
      product is not working, kindly do the needful | it died and it is only 4 months old | want to claim warranty | new item stopped, pls repair
      my {device} stopped on {failed_on} | purchased {device} on {bought_on} and already it is dead | claim for serial {serial}, [bill is with me](has_invoice=true) | bought {bought_on}, conked off {failed_on} | {device} is faulty. {fault} | {device} {serial} needs repair under guarantee
  EXTEND_COVER:
    aka: buy_extended_warranty | ext_wty
    about: customer wants a longer warranty period
    form: device serial plan
    reply: The extension has been added.
    says: |
      my guarantee is finishing soon, can I top up | want extended warranty | can I pay for more years | how to keep it covered longer
      {plan} extension for my {device} | extend {serial} | add {plan} cover please | {device} warranty is about to lapse, renew it | I will take {plan} on {serial} | more cover on the {device}, [the longest you have](plan=three_year)
  CLAIM_STATUS:
    aka: repair_update | chk_job
    about: customer follows up on an existing repair
    form: job_id
    reply: The latest status has been sent by SMS.
    says: |
      any update on my repair | gave it ten days back, no news | is it fixed yet | when will I get my unit back
      status of {job_id} | {job_id} is pending since long | kindly revert on {job_id} | has technician seen {job_id} | job {job_id} ready or not | following up {job_id}
  FAQ_COVERAGE:
    aka: what_is_covered
    about: which kinds of damage the warranty includes
    reply: Manufacturing defects are covered; drops and liquid are not.
    says: |
      is water damage included | if I drop it will you pay | what all is covered | does battery come under warranty | voltage surge counts? | are cracked screens excluded | what makes it void
  FAQ_TRANSFER:
    aka: second_owner
    about: whether warranty passes to a new owner
    reply: The warranty stays with the product.
    says: |
      I bought it second hand, is it valid for me | selling my tv, does buyer get the cover | bill is in my father's name, problem? | can warranty be transferred | it was a gift so I'm not the purchaser | change of owner allowed? | does guarantee go with the item
  FAQ_CENTRES:
    aka: service_centre_location
    about: where to find a service centre
    reply: All centres are listed on our store locator.
    says: |
      nearest service centre | where can I drop it in person | any walk-in counter nearby | address of your workshop pls | do you have a branch in my town | where do your technicians sit | which place to carry it to
slots:
  device:
    kind: text
    aka: product | appliance_type
    about: the product concerned
    values: mixer grinder | LED TV | laptop | soundbar | microwave | air cooler | water purifier | tablet | inverter | washing machine | geyser | printer
    asks: Which device is it? | What did you purchase?
    says: |
      it is a {} | product is {} | regarding my {} | I am having your {}
  serial:
    kind: code
    aka: sn | serialNo
    about: serial number of the unit
    values: SN%%%%??%% | ??%%%%%%%
    asks: Serial number please? | What is printed on the rear sticker?
    says: |
      serial is {} | s/n {} | sticker shows {} | unit number {}
  job_id:
    kind: code
    aka: claim_no
    about: reference of the repair job
    values: JOB-%%%%% | C%%%%%%
    asks: What is the job ID? | Which reference did we give you?
    says: |
      job id {} | complaint number is {} | my claim is {} | job sheet says {}
  bought_on:
    kind: date
    aka: dop | purchase_date
    about: date of purchase
    asks: Date of purchase? | When did you get it?
    says: |
      bought it {} | purchased on {} | I paid for it {} | took it from your showroom {}
  failed_on:
    kind: date
    aka: fault_date
    about: date the fault appeared
    asks: On what date did it fail? | When did the trouble begin?
    says: |
      it stopped {} | problem started {} | not working since {} | broke down on {}
  fault:
    kind: free
    aka: symptoms
    about: description of the fault
    values: |
      It switches on for two seconds and then goes off by itself | burning smell is coming and the light keeps blinking red
      No power at all, I tried three different sockets and changed the cable also | loud rattling noise from inside whenever it runs more than five minutes | buttons are not responding after the power cut
    asks: Please describe the fault. | What exactly is happening?
    says: |
      the issue is {} | what happens is {} | tell the technician {} | symptom, {}
  has_invoice:
    kind: bool
    aka: proof_of_purchase
    about: whether the customer has the invoice
    asks: Do you have the invoice? | Can you show proof of purchase?
    implies:
      true: I have the bill | invoice pdf is in my mail | kept all the papers in the box | I can send a photo of the receipt
      false: bill is misplaced | shop never gave a receipt | papers got lost while shifting | I have no invoice
  plan:
    kind: choice
    aka: ext_term
    about: length of the extension
    asks: Which plan would you like? | For how long?
    values:
      one_year: one year | 12 month
      two_year: two year | 24 month
      three_year: three year | 36 month
    implies:
      one_year: shortest one is enough | only the minimum
      two_year: the middle option | a couple of years
      three_year: maximum possible | as long as you allow
    says: |
      give me the {} plan | {} extension | I prefer {} cover | go for {}
