intents:
  enroll:
    aka: join_rewards | signUp
    about: Join the rewards program
    form: member_name email birthday fav_dept marketing_ok
    reply: Welcome to Rewards!
    says: |
      I shop here all the time, should be earning something | sign me up for rewards | how do I get one of those cards | want to start collecting points
      enroll {member_name} | new member, {member_name}, {email} | I'd like to join, birthday is {birthday} | join with {email} but [no spam](marketing_ok=false) | I mostly buy {fav_dept} and want a card | this is {member_name}, make me a member
  missing_points:
    aka: retro_credit | claimPoints
    about: Have points added for a past purchase
    form: card_no spent shop_date
    reply: The points will show within a day.
    says: |
      cashier never scanned my card | my last trip isn't showing | forgot my card at checkout, can you add it after | points didn't post
      spent {spent} on {shop_date} and got nothing | credit {card_no} for a {spent} purchase | no points from {shop_date} | {spent} receipt not on my account | card {card_no} is missing a visit | shopped {shop_date}, {spent}, card {card_no}, zero points
  redeem:
    aka: spend_points | getReward
    about: Turn points into a reward
    form: card_no points reward
    reply: Your reward is on its way.
    says: |
      time to cash in | I want to use my points | treat me with what I've saved up | redeem please
      turn {points} points into a {reward} | I'll take the {reward} | use {points} from {card_no} | cash in {points} pts | spend my balance, [give it to people in need](reward=donation) | {reward} for card {card_no}
  faq_expiry:
    aka: points_expire
    about: Do points expire?
    reply: Points last 24 months.
    says: |
      do points expire | will I lose them if I don't shop | how long are they good for | is there a use-by on my balance | do they roll over to next year | deadline for spending them? | haven't been in for ages, are they gone
  faq_earn_rate:
    aka: how_points_work
    about: How many points does a purchase earn?
    reply: You earn two points per dollar.
    says: |
      how many points per dollar | what do I get for spending 100 | do sale items earn too | how fast does it add up | when are double point days | explain the earning | same rate online?
  lost_card:
    aka: replacement_card
    about: The plastic card is lost or broken
    reply: Any register can issue a new card.
    says: |
      lost my card | wallet got stolen with my rewards card in it | barcode's worn off | it snapped in half | need a new plastic one | can't find the keytag anywhere | dog chewed my card lol
slots:
  member_name:
    kind: person
    aka: fullName
    about: Name of the member
    asks: What's your name? | Who is the card for?
    says: |
      I'm {} | name's {} | put {} on the card | register it to {}
  email:
    kind: email
    aka: login
    about: Member's email
    asks: Your email? | Where do we send the welcome note?
    says: |
      use {} | my email's {} | send it to {} | login should be {}
  birthday:
    kind: date
    aka: bday
    about: Member's birthday
    asks: When's your birthday? | Which day should we send your yearly treat?
    says: |
      my birthday is {} | bday {} | I turn 40 {} | I celebrate on {}
  shop_date:
    kind: date
    aka: txn_date
    about: Day of the purchase
    asks: What's the purchase date? | When were you in?
    says: |
      I shopped {} | receipt is dated {} | was in the store {} | bought it {}
  fav_dept:
    kind: text
    aka: interest
    about: Favorite department
    values: menswear | cosmetics | kitchenware | kids clothes | handbags | bedding | fragrance | home decor | luggage | activewear | toys
    asks: Favorite department? | What do you shop for most?
    says: |
      I mainly buy {} | I'm into {} | usually here for {} | {} is my weakness
  marketing_ok:
    kind: bool
    aka: opt_in
    about: Consent to promotional email
    asks: May we send you promotions? | Want to hear about sales?
    implies:
      true: send me the offers | I hate missing a sale | keep me in the loop | newsletters are welcome
      false: no marketing | my inbox is full enough | keep me off the mailing list | don't send ads
  card_no:
    kind: code
    aka: memberId
    about: Rewards card number
    values: 60%% %%%% %%%% | R%%%%%%%
    asks: Card number? | What's under the barcode?
    says: |
      card {} | member id is {} | my account is {} | barcode reads {}
  spent:
    kind: money
    range: 10 600
    aka: receipt_total
    about: Total of the purchase
    asks: How much was spent? | What's the receipt total?
    says: |
      I paid {} | total was {} | it came to {} | dropped {} that day
  points:
    kind: number
    range: 100 5000
    aka: pts
    about: Points to redeem
    asks: How many points? | How much of your balance?
    says: |
      use {} points | take {} pts off | redeem {} | {} points worth
  reward:
    kind: choice
    aka: rewardType
    about: What the points become
    asks: Which reward? | What would you like for them?
    values:
      voucher: voucher | store coupon
      donation: donation | charity gift
      makeover: makeover | beauty session
    implies:
      voucher: money off my next shop | something I can spend at the register
      donation: let the food bank have it | pass it to a good cause
      makeover: I want my face done | pamper me at the makeup counter
    says: |
      I pick the {} | make it a {} | as a {} | a {} sounds nice
