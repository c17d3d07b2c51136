intents:
  schedule_pickup:
    aka: new_order | bookPickup
    about: User wants clothes collected for washing
    form: service garments pickup_time drop_time flat_addr starch
    reply: Pickup is scheduled.
    says: |
      no clean clothes left yaar | kindly send someone for laundry | basket is full, please do the needful
      collect {garments} at {pickup_time} | {service} for {garments}, return by {drop_time} | pickup from {flat_addr} at {pickup_time} and give back {drop_time}
      take my {garments}, [make them stiff and crisp](starch=true) | want {service} done | maid is on leave and washing has piled up | come to {flat_addr}, [only creases need removing](service=iron)
  track_order:
    aka: order_status | whereIsOrder
    about: User asks progress of an order
    form: order_id reg_mobile
    reply: Your clothes are washed and will be dispatched soon.
    says: |
      clothes are ready or not | gave three days back, any update | when will I get my things
      status {order_id} | check for number {reg_mobile} | is {order_id} out for delivery
      my {garments} are done? order {order_id} | Kindly update on {order_id}, mobile {reg_mobile} | still waiting for my bag | what happened to the {garments} I gave
  cloth_spoiled:
    aka: damage_complaint
    about: A garment came back damaged
    reply: We are sorry. Please share a photo for compensation.
    says: |
      white shirt has become pink | sweater shrunk fully | there is a burn mark | Buttons are broken after your wash | you people tore my dupatta | colour has faded totally | zari work is ruined
  wrong_clothes:
    aka: mixup
    about: Received someone else's items
    reply: A rider will exchange the bag today.
    says: |
      these are not mine | got somebody else's bag | whose jeans are these | Tag has another name | ladies kurti came, I am living alone | orders got swapped i think | one extra unknown towel in my packet
  faq_rates:
    aka: price_list
    about: Asks charges
    reply: Washing is Rs 80 per kg.
    says: |
      per kg how much | rate card pls | what you charge for one saree | Is delivery free? | any monthly package | minimum order is there? | cost for blanket
  faq_detergent:
    aka: ask_chemicals
    about: Asks which products are used
    reply: We use a mild, fragrance-free liquid.
    says: |
      which powder you use | safe for baby skin? | I get rashes from strong soap | Do you put bleach? | is it eco friendly | softener is added or not | any perfume in the wash
slots:
  service:
    kind: choice
    aka: svc_type
    about: Treatment required
    asks: Which service? | What should we do with the clothes?
    values:
      wash_fold: wash and fold | normal wash
      dry_clean: dry cleaning | dry wash
      iron: ironing | steam press
    implies:
      wash_fold: just put in the machine and stack them | daily wear, soap and water is enough
      dry_clean: label says no water | pure silk, use solvent only
      iron: already clean, only wrinkled | just remove the creases
    says: |
      I want {} | {} only | do {} for these | book {}
  garments:
    kind: list
    aka: items
    about: Clothes being sent
    asks: Which garments? | What all are you giving?
    values: shirts | sarees | kurtas | bedsheets | trousers | curtains | blazers | towels | school uniforms
    says: |
      sending {} | bag has {} | I am giving {} | there are some {}
  pickup_time:
    kind: time
    aka: collect_at
    about: Time of collection
    asks: Pickup time? | When should the rider collect?
    says: |
      collect at {} | pickup {} | take them at {} | bag will be ready by {}
  drop_time:
    kind: time
    aka: deliver_at
    about: Time of return
    asks: Drop time? | When do you want them back?
    says: |
      return at {} | need them back by {} | deliver {} | bring back around {}
  flat_addr:
    kind: address
    aka: location
    about: Collection address
    asks: Your address? | Where should the rider come?
    says: |
      I stay at {} | come to {} | address is {} | collect from {}
  starch:
    kind: bool
    aka: add_starch
    about: Whether to starch
    asks: Shall we add starch? | Do you like them stiff?
    implies:
      true: put starch | I like collars crisp | make them nice and stiff | heavy starch please
      false: no starch | keep them soft | stiff cloth irritates me | skip the starching
  order_id:
    kind: code
    aka: ord_no
    about: Order number
    asks: Order ID please? | What is printed on the receipt?
    values: LD%%%%%% | W-%%%%
    says: |
      order {} | receipt shows {} | ID is {} | slip number {}
  reg_mobile:
    kind: phone
    aka: phone
    about: Registered mobile
    asks: Registered mobile? | Which number did you sign up with?
    says: |
      my number is {} | registered with {} | mobile {} | account is on {}
