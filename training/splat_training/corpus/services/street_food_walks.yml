intents:
  join_food_walk:
    aka: bookTasting | walk_bkg
    about: Guest wants to book a street food walk
    form: bazaar walk_date heads spice pure_veg must_try lead_guest
    reply: Booked. Come hungry!
    says: |
      want to eat like a local | book food walk | too nervous to try stalls alone, take me | any tasting tour available
      {bazaar} walk for {heads} people | {walk_date}, {spice} food, [strictly no meat](pure_veg=true) | Namaste, this is {lead_guest}, we are {heads} and want {bazaar} on {walk_date}
      saw {must_try} on youtube and must have it, slot on {walk_date}? | cousins visiting from US, {heads} total, [they cry at black pepper](spice=mild)
      take us round {bazaar} for {must_try}, [kebabs welcome](pure_veg=false) | under {lead_guest} pls book {walk_date}
      {spice} is our style, {heads} pax, {bazaar} | {lead_guest} here, dying for {must_try} | kindly arrange {bazaar} on {walk_date} itself, keep it {spice}
  gift_walk:
    aka: sendVoucher | gift_req
    about: Guest wants to gift a walk to someone
    form: recipient lead_guest gift_msg
    reply: The voucher is on its way.
    says: |
      can I gift this | my friend is big foodie and birthday is coming | need a voucher | want to surprise my parents with a walk | Diwali present idea, one of your tours
      gift a walk to {recipient} | voucher for {recipient} from {lead_guest} | {recipient} would love this as a present | gift card saying {gift_msg}
  faq_hygiene:
    aka: stomach_safety
    about: Whether the stalls are safe
    reply: We use vetted stalls and bottled water.
    says: |
      will I fall sick | are stalls clean | is water filtered | sensitive stomach, safe? | worried about delhi belly | do you check vendors | is the ice ok
  faq_quantity:
    aka: how_much_food
    about: How much food is served
    reply: Ten tastings, more than a full meal.
    says: |
      should I eat before | how many tastings | will it fill me | is it a full dinner | portions are small? | how many stalls we cover | need to skip lunch?
  faq_inclusions:
    aka: price_covers
    about: What the ticket covers
    reply: All food and drinks are included.
    says: |
      is food included in price | need to carry cash? | do we pay stalls separately | drinks extra? | what does ticket cover | any other charges | rickshaw ride is included or not
  faq_distance:
    aka: how_far
    about: How much walking there is
    reply: About two kilometres, slowly.
    says: |
      how much walking | total km? | can my grandmother manage the distance | is it tiring on feet | any sitting breaks | are stops far apart | pace is slow or fast
slots:
  bazaar:
    kind: text
    aka: locality
    about: Market area of the walk
    asks: Which bazaar? | Where would you like to eat? | Which neighbourhood?
    values: Chandni Chowk | Mohammed Ali Road | VV Puram | Sarafa | Charminar | Manek Chowk | old delhi | Sowcarpet | Aminabad | Girgaon Chowpatty | Dacres Lane | Johari Bazaar
    says: |
      the {} walk | around {} | in {} | {} side | take us to {}
  must_try:
    kind: text
    aka: wish_dish
    about: Dish the guest most wants
    asks: Any must-try? | Which dish are you dreaming of? | What should we not skip?
    values: pani puri | jalebi | vada pav | chole bhature | kulfi | Mysore pak | momos | pav bhaji | daulat ki chaat | masala dosa | Irani chai | aloo tikki
    says: |
      must try {} | don't skip {} | I want {} for sure | craving {} | include {}
  walk_date:
    kind: date
    aka: dt
    about: Day of the walk
    asks: Walk date? | When are you coming? | Which day?
    says: |
      on {} | we are free {} | {} only | keep it {} | coming {}
  heads:
    kind: number
    range: 2 15
    aka: groupSize
    about: Number of guests
    asks: How many heads? | Group size? | How many are coming?
    says: |
      we are {} | {} people | {} pax | total {} members | group of {}
  spice:
    kind: choice
    aka: heat_level
    about: Chilli tolerance
    asks: Spice level? | How much chilli can you take? | Mild, medium or hot?
    values:
      mild: mild | non-spicy | less spicy
      medium: medium | moderately spicy | normal spicy
      hot: hot | extra spicy | fiery
    implies:
      mild: least chilli possible | ketchup burns me | small kids are eating
      medium: a little kick is fine | neither bland nor burning | like regular home food
      hot: spiciest you can find | I chew raw chillies | make me sweat
    says: |
      keep it {} | we like {} | {} food | tell vendors {} | {} for us
  pure_veg:
    kind: bool
    aka: vegOnly
    about: Whether food must be vegetarian
    asks: Pure veg? | Should we skip the meat stalls? | Vegetarian only?
    implies:
      true: we are vegetarian | Jain family | no meat or egg | never tasted chicken and won't | veg only
      false: we eat everything | non-veg is fine | bring on the mutton | love chicken | not vegetarian
  lead_guest:
    kind: person
    aka: booker
    about: Person making the booking
    asks: Lead guest's name? | Who am I speaking with? | Your good name?
    says: |
      myself {} | this is {} | book under {} | my name is {} | booked by {}
  recipient:
    kind: person
    aka: giftee
    about: Person receiving the gift
    asks: Recipient's name? | Who is it for? | Who's the lucky one?
    says: |
      it's a gift for {} | send it to {} | {} is receiving it | present for {} | treat for my friend {}
  gift_msg:
    kind: free
    aka: card_text
    about: Words on the voucher
    asks: Gift message? | What should the card say? | Any words for them?
    values: |
      Happy birthday bhai | eat one jalebi for me | Congrats on the new job, now go get fat | with love always | You fed me through four years of hostel so it is high time I returned the favour, enjoy every bite | wear loose pants | Happy anniversary Mummy Papa | sorry I missed the wedding
    says: |
      card should say {} | write {} | message is {} | print {} on it | add the line {}
