intents:
  request_parcel:
    aka: need_food | emergencyParcel
    about: someone needs a food parcel
    form: adults children diet can_cook postcode essentials
    reply: A parcel will be ready for you.
    says: |
      cupboards are bare and payday's next week | i need a food parcel | cant feed the kids | benefits stopped, nothing to eat
      food for {adults} adults and {children} kids | can i get a {diet} box | we're in {postcode} and have run out of everything | need help, [only got a kettle](can_cook=false), also out of {essentials} | {children} children and an empty fridge | {diet} parcel for {adults} grown ups in {postcode}
  offer_donation:
    aka: give_food | donate_goods
    about: someone wants to give food
    form: goods drop_date donor
    reply: Thank you, bring it to the side door.
    says: |
      I'd like to donate some food | our office did a collection | got more than we can eat, want it? | have a boot full of groceries for you
      can bring {goods} on {drop_date} | {donor} has surplus {goods} | dropping off a donation {drop_date} | could you use my {goods} | we at {donor} want to give you stock | spare {goods} going from {donor}, ready {drop_date}
  faq_referral:
    aka: voucher_needed
    about: is a referral required
    reply: No referral is needed for your first three visits.
    says: |
      do i need a voucher | does someone have to refer me | can anyone just turn up | will you check my income | i work, do i still qualify | what proof do you ask for | must it go through a social worker
  faq_most_needed:
    aka: shortage_list
    about: which items are in short supply
    reply: We most need long-life milk and tinned fish.
    says: |
      what are you short of | what should I buy for the basket | most needed items | anything you've too much of | is there a wish list | what's running low on your shelves | which things help most
  faq_privacy:
    aka: confidential
    about: whether visits are kept private
    reply: Your visit is confidential.
    says: |
      will anyone find out | i'm embarrassed, is it discreet | do you tell the school | are the bags unmarked | who sees my details | does the jobcentre get told | is this confidential
  spoiled_food:
    aka: parcel_problem
    about: parcel held food that had gone off
    reply: Sorry. Please don't eat it, and we will replace it.
    says: |
      the bread was mouldy | half of it's out of date | milk had turned | tins were bulging | veg was rotten at the bottom | there's bugs in the flour you gave us | the yoghurt smelled off
slots:
  adults:
    kind: number
    range: 1 6
    aka: n_adults
    about: adults in the household
    asks: How many adults? | How many over-18s live with you, counting you?
    says: |
      {} adults | {} grown ups here | there's {} of us over 18 | adults, {}
  children:
    kind: number
    range: 1 7
    aka: n_kids
    about: children in the household
    asks: How many children? | And under-18s?
    says: |
      {} kids | i have {} children | {} little ones to feed | {} under 18
  diet:
    kind: choice
    aka: parcel_type
    about: dietary type of the parcel
    asks: Any special diet? | Standard, vegetarian, halal or gluten free?
    values:
      standard: standard | normal
      vegetarian: vegetarian | veggie
      halal: halal
      gluten_free: gluten free | GF
    implies:
      standard: we eat anything | no restrictions
      vegetarian: no meat or fish | we don't eat animals
      halal: we follow Muslim food rules | meat must be zabiha
      gluten_free: i'm coeliac | wheat makes me ill
    says: |
      {} food please | we need {} | make it a {} one | our diet is {}
  can_cook:
    kind: bool
    aka: has_cooker
    about: whether they can cook at home
    asks: Can you cook at home? | Have you a working hob or oven?
    implies:
      true: we have a cooker | full kitchen here | hob works fine | i can make meals from scratch
      false: no way to cook | gas has been cut off | we're in a hotel room with no kitchen | i'm living in my car
  postcode:
    kind: postcode
    aka: area_code
    about: home postcode
    asks: Your postcode? | Whereabouts do you live?
    says: |
      postcode {} | we live in {} | staying at {} | i'm in {}
  essentials:
    kind: list
    aka: non_food
    about: non-food things needed
    asks: Any other essentials? | Need toiletries or household bits?
    values: nappies | loo roll | toothpaste | sanitary pads | soap | washing powder | cat food | shampoo
    says: |
      we also need {} | could you add {} | run out of {} | put in {} if you can
  goods:
    kind: text
    aka: donation_item
    about: food being given
    asks: What goods are you donating? | What have you got for us?
    values: tinned soup | pasta | cereal | UHT milk | baked beans | rice | apples | tea bags | cooking oil | mince pies | baby food
    says: |
      we're giving {} | it's mostly {} | I've boxes of {} | donating {}
  drop_date:
    kind: date
    aka: delivery_day
    about: day the donation arrives
    asks: Drop-off date? | When can you bring it?
    says: |
      I'll bring it {} | drop off {} | expect us {} | can deliver on {}
  donor:
    kind: company
    aka: org
    about: organisation that is giving
    asks: Who is the donor? | Which organisation should we thank?
    says: |
      it's from {} | on behalf of {} | staff at {} collected it | I work for {}
