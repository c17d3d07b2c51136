intents:
  ct_move_home:
    aka: change_of_address | movingHouse
    about: Tell the council about a house move
    form: old_address new_address move_date tenure
    reply: A revised bill will follow.
    says: |
      we're moving | just got the keys to a new place | I don't live there any more | change my address
      leaving {old_address} on {move_date} | moved from {old_address} to {new_address} | I'll be {tenure} at {new_address} from {move_date} | new home is {new_address}, [we bought it](tenure=owner) | removal van's booked for {move_date}, update my bill | going to {new_address}, was at {old_address}
  ct_discount:
    aka: claim_reduction | spd_apply
    about: Apply for money off the bill
    form: account_ref lives_alone occupation
    reply: We'll assess your discount.
    says: |
      shouldn't I be paying less | want to claim a reduction | can I get the 25% off | think we're exempt
      [it's only me here now](lives_alone=true), can the bill come down | discount on {account_ref} | I'm a {occupation}, do I get money off | {occupation} here, apply a reduction to {account_ref} | [I share with two others](lives_alone=false) but I'm a {occupation} so want the discount | [wife moved out and I'm by myself](lives_alone=true), lower it please
  ct_direct_debit:
    aka: setup_dd | autoPay
    about: Pay by monthly Direct Debit
    form: account_ref instalments first_payment
    reply: Your Direct Debit is set up.
    says: |
      keep forgetting to pay, can you just take it | set up a direct debit | want it to come out automatically | tired of going to the post office each month
      DD for {account_ref} | collect it in {instalments} instalments | take it from my bank starting {first_payment} | {instalments} automatic payments from {first_payment} | {account_ref} onto direct debit, first one {first_payment} | auto pay over {instalments} months
  faq_band:
    aka: valuation_band
    about: How bands are set and challenged
    reply: The Valuation Office sets bands and hears challenges.
    says: |
      why am I band E | next door is identical and in a lower band | how are bands worked out | can I challenge the valuation | will an extension put my band up | who decides what category my house is | is it still based on 1991 prices
  faq_spending:
    aka: where_money_goes
    about: What the tax pays for
    reply: Most goes on social care, schools and roads.
    says: |
      what do I actually get for this | where does it all go | how much goes to the police | whats the social care precept | Is there a budget breakdown? | what are you spending it on | does it fund the fire brigade
  faq_summons:
    aka: arrears_action
    about: Court or bailiff action over arrears
    reply: Please ring the recovery team straight away.
    says: |
      I've had a court summons | bailiffs are at the door | what's a liability order | final notice came and I'm panicking | can you take it from my wages | could I go to prison for not paying | red letter arrived
slots:
  old_address:
    kind: address
    aka: prev_addr
    about: home being left
    asks: What's the old address? | Where are you moving from?
    says: |
      leaving {} | used to live at {} | old place is {} | moving out of {}
  new_address:
    kind: address
    aka: fwd_addr
    about: home being moved into
    asks: What's the new address? | Where are you going?
    says: |
      moving to {} | new place is {} | we'll be at {} | send future bills to {}
  move_date:
    kind: date
    aka: moveDt
    about: day of the move
    asks: What's the moving date? | When do you get the keys?
    says: |
      we move {} | keys on {} | moving day is {} | in the new place from {}
  first_payment:
    kind: date
    aka: dd_start
    about: day of the first debit
    asks: When should the first payment go? | What day can we start collecting?
    says: |
      first payment {} | start taking it {} | debit me from {} | don't collect before {}
  tenure:
    kind: choice
    aka: occupancy
    about: basis on which the home is occupied
    asks: Owner, tenant or lodger? | On what basis will you live there?
    values:
      owner: the owner | the homeowner
      tenant: a tenant | renting
      lodger: a lodger | lodging
    implies:
      owner: we bought it | it's mine, with a mortgage
      tenant: signed a twelve month lease | it's through a letting agent
      lodger: I've the spare room in my landlady's home | just a room in a family's house
    says: |
      I'm {} | I'll be {} there | list me as {} | at the new place I'm {}
  account_ref:
    kind: code
    values: 5%%%%%%%? | CT%%%%%%
    aka: ctax_no
    about: account reference
    asks: Your account reference? | What number is on the bill?
    says: |
      account {} | bill says {} | ref {} | my number is {}
  lives_alone:
    kind: bool
    aka: sole_adult
    about: whether the payer is the only adult
    asks: Do you live alone? | Are you the only adult there?
    implies:
      true: just me and the cat | I'm on my own now | no other adults | everyone else has moved out
      false: my partner lives here too | there's three of us sharing | I have a housemate | grown-up son's still at home
  occupation:
    kind: text
    aka: circumstance
    about: what the payer does
    asks: What's your occupation? | What do you do?
    values: full-time student | student nurse | live-in carer | pensioner | soldier | trainee | jobseeker | part-time cleaner | foster carer | diplomat
    says: |
      I'm a {} | currently a {} | put me down as a {} | my status is {}
  instalments:
    kind: number
    range: 2 12
    aka: n_payments
    about: number of payments
    asks: How many instalments? | Over how many months?
    says: |
      {} instalments | split it in {} | over {} months | {} payments
