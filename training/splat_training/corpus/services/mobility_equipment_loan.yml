intents:
  borrow_item:
    aka: new_loan | hire_equipment
    about: Borrow a mobility or daily living aid
    form: equipment user_kg loan_start loan_end handover has_steps
    reply: It is reserved for you.
    says: |
      I need to borrow some equipment | broke my leg and can't get about | gran's visiting and can't walk far | need something to help after my hip op
      {equipment} from {loan_start} to {loan_end} | have you a {equipment} for someone of {user_kg} kg | {equipment} by {handover} please | need a {equipment} on {loan_start}, [we're up two flights](has_steps=true) | lend me a {equipment} until {loan_end} | after a {equipment}, [I'll fetch it myself](handover=collection)
  renew_loan:
    aka: keep_longer
    about: Keep borrowed equipment for longer
    form: asset_tag loan_end
    reply: Your loan is renewed.
    says: |
      can I keep it a bit longer | still not back on my feet | renew please | cast is staying on another month
      extend {asset_tag} to {loan_end} | still need the {equipment} | keep the {equipment} until {loan_end}? | renew {asset_tag} | not ready to give up the {equipment}, tag {asset_tag} | push my return to {loan_end}
  return_item:
    aka: end_loan
    about: Give equipment back
    form: equipment asset_tag
    reply: Thank you. We'll arrange the return.
    says: |
      we've finished with it | walking again, you can have it back | how do I return this | dad's passed and your things are still here
      done with the {equipment} | returning {asset_tag} | please take the {equipment} away | {equipment} {asset_tag} no longer needed | your {equipment} is just gathering dust now | close the loan on {asset_tag}
  faulty_item:
    aka: unsafe_equipment
    about: Borrowed equipment is broken
    reply: Stop using it. We will swap it today.
    says: |
      brakes don't hold | a wheel's come loose | it wobbles badly | battery won't charge | footrest snapped | the one you lent us is unsafe | flat tyre on it
  faq_deposit:
    aka: charges
    about: Deposits and charges
    reply: Loans are free with a £20 refundable deposit.
    says: |
      is there a deposit | is it free to borrow | do I get my money back after | weekly charge? | what if I damage it, do I pay | any fees | what's it cost
  faq_fits_car:
    aka: transporting
    about: Taking equipment in a vehicle
    reply: Most items fold to fit a small boot.
    says: |
      does it fold | will it go in a Fiesta | can I take it on a plane | how heavy to lift into the boot | ok in a taxi? | does it come apart | folded size?
slots:
  equipment:
    kind: text
    aka: item
    about: the aid borrowed
    asks: Which equipment? | What do you need?
    values: wheelchair | rollator | commode | zimmer frame | shower stool | knee scooter | bed rail | hoist | raised toilet seat | pair of crutches | portable ramp
    says: |
      a {} | it's the {} | the item is a {} | OT suggested a {}
  user_kg:
    kind: number
    range: 35 160
    aka: weight
    about: user's weight in kilos
    asks: User's weight in kg? | How heavy is the person?
    says: |
      {} kg | he weighs {} kilos | I'm about {} kg | must take {} kilos
  loan_start:
    kind: date
    aka: from_dt
    about: first day of the loan
    asks: Start date? | When do you need it?
    says: |
      from {} | need it by {} | starting {} | she's discharged {}
  loan_end:
    kind: date
    aka: to_dt
    about: last day of the loan
    asks: End date? | When will we get it back?
    says: |
      until {} | back to you {} | ending {} | I'll return it {}
  handover:
    kind: choice
    aka: method
    about: how they receive it
    asks: Collection, home delivery or ward delivery? | How will you get it?
    values:
      collection: collection | pick-up
      home: home delivery | doorstep delivery
      ward: ward delivery | hospital drop-off
    implies:
      collection: I'll come to the depot | my son will fetch it
      home: bring it to the house | drop it at my flat
      ward: bring it to my hospital bed | leave it with the nurses
    says: |
      {} please | by {} | we'd prefer {} | put {}
  has_steps:
    kind: bool
    aka: stairs
    about: whether the home has steps
    asks: Are there steps? | Any stairs at home?
    implies:
      true: there are steps | bedroom's upstairs | third floor, no lift | steep climb to the front door
      false: no steps | it's a bungalow | all on one level | flat access throughout
  asset_tag:
    kind: code
    aka: item_no
    about: number on the sticker
    asks: Asset tag? | What's on the yellow sticker?
    values: EQ%%%% | M?-%%%%%
    says: |
      tag {} | sticker says {} | item number {} | it's marked {}
