intents:
  list_item:
    aka: sell | createListing
    about: put a piece of clothing up for sale
    form: garment condition ask_price floor_price smoke_free
    reply: Your listing is live.
    says: |
      clearing out my wardrobe | wanna sell smth | got clothes i never wear, want cash for them | new listing
      selling a {garment} for {ask_price} | {condition} {garment} to put up | list at {ask_price}, won't go under {floor_price} | flog my {garment}, [tags still on](condition=new) | put my {garment} up, [nobody smokes here](smoke_free=true) | {garment}, {condition}, asking {ask_price}
  open_dispute:
    aka: not_as_described | snad
    about: buyer says a purchase differs from its listing
    form: txn garment what_happened
    reply: We've frozen the payment while we look into it.
    says: |
      seller lied | this is not what was in the pics | think i got sold a fake | open a case
      dispute {txn} | the {garment} i bought is nothing like the ad | got ripped off on {txn}, {what_happened} | {garment} arrived and {what_happened} | don't pay the seller for {txn} | scammed on a {garment}, order {txn}
  faq_fees:
    aka: commission
    about: what selling costs
    reply: We take 8% of each sale.
    says: |
      whats ur cut | is it free to list | how much do i keep | seller fees? | do u take a percent | why did i get less than it sold for | any charge if it doesn't sell
  faq_payout:
    aka: when_paid
    about: when sellers get their money
    reply: You're paid two days after delivery.
    says: |
      when do i get paid | sold it last week wheres my money | balance stuck on pending | how long till it hits my bank | do i wait for the buyer to confirm | payout time? | earnings not released yet
  faq_banned_items:
    aka: allowed_items
    about: what may be sold
    reply: No replicas, real fur or used cosmetics.
    says: |
      is real fur allowed | can ppl sell opened perfume | what's banned | are dupes ok if i say so | rules on swimwear? | is it clothes only on here | anything im not allowed to post
  account_suspended:
    aka: locked_out
    about: user's account was restricted
    reply: Use the appeal link in the email we sent.
    says: |
      why am i banned | my shop disappeared | says account restricted wtf | i did nothing wrong unblock me | all my listings got hidden | how do i appeal | got kicked off for no reason
slots:
  garment:
    kind: text
    aka: item_title
    about: the piece of clothing
    values: denim jacket | midi dress | wool coat | band tee | leather skirt | puffer | cashmere jumper | jumpsuit | silk scarf | trench coat | hoodie | blazer
    asks: What's the garment? | Which piece is it?
    says: |
      it's a {} | item is a {} | the {} | this is about a {}
  condition:
    kind: choice
    aka: wear_grade
    about: state of the item
    asks: What condition? | How much wear has it had?
    values:
      new: brand new | bnwt | unused
      good: gently used | good
      worn: well worn | tatty
    implies:
      new: never had it on | still sealed in the bag
      good: wore it a few times, no marks | barely any signs of use
      worn: few holes and faded | it's seen better days
    says: |
      condition is {} | i'd call it {} | mark it {} | its {}
  ask_price:
    kind: money
    range: 20 200
    aka: list_price
    about: price shown on the listing
    asks: Asking price? | What should buyers see on the tag?
    says: |
      list it for {} | asking {} | price it at {} | hoping for {}
  floor_price:
    kind: money
    range: 5 80
    aka: min_offer
    about: lowest offer accepted
    asks: What's your floor price? | Lowest you'd take?
    says: |
      nothing under {} | lowest is {} | i'd go down to {} | reject offers below {}
  smoke_free:
    kind: bool
    aka: smokeFreeHome
    about: whether it comes from a smoke-free home
    asks: Is your home smoke free? | Has it been kept away from cigarettes?
    implies:
      true: smoke free home | none of us smoke | never been near a cig | we're all non smokers
      false: i smoke indoors | my flatmate's a smoker | might smell of tobacco | not smoke free sorry
  txn:
    kind: code
    aka: purchase_id
    about: transaction id
    values: T%%%%%%%% | ??-%%%%%
    asks: Transaction ID? | Which purchase?
    says: |
      transaction {} | id is {} | order {} | purchase ref {}
  what_happened:
    kind: free
    aka: dispute_details
    about: how the item differs
    values: |
      there's a massive stain on the back they never showed | label is sewn on crooked and the logo is spelt wrong | listed as a medium but it's a kids size
      it reeks of damp and two buttons are gone, seller is ignoring me now | photos were black but this is clearly brown
    asks: What happened? | How is it different from the ad?
    says: |
      problem is {} | basically {} | my complaint is {} | for the case, {}
