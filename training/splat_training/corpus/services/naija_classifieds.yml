intents:
  find_listing:
    aka: search_ads | browse
    about: Search adverts for a gadget
    form: gadget area min_price max_price condition comes_with
    reply: Here are the adverts that match.
    says: |
      I want to buy a phone or something | who is selling around me | show me what you have, my budget is not much | good afternoon, I am looking for a gadget
      {condition} {gadget} in {area} under {max_price} | Abeg find me {gadget} between {min_price} and {max_price}
      My own fell inside water last week so I need {gadget} with {comes_with}, anywhere around {area}, and I can't pass {max_price}
      any {gadget} for {area}? | {max_price} is all I have for {gadget}, but anything below {min_price} is surely fake so hide those
      looking for {gadget} [that nobody has opened](condition=new) | who has {condition} {gadget} plus {comes_with} | {area} sellers from {min_price} upward
  make_offer:
    aka: bid_on_item | negotiate
    about: Send an offer to a seller
    form: gadget shop max_price use_escrow message
    reply: Your offer has gone to the seller.
    says: |
      I want to price this thing | the seller's price is too much, let me negotiate | can I send an offer | help me beg him to reduce it
      tell {shop} I can go up to {max_price} for the {gadget} | {max_price} last for that {gadget}
      I saw the {gadget} that {shop} posted in {area} and I like it, but honestly the highest I can pay is {max_price}
      offer {shop} {max_price} and [hold the money till I test it](use_escrow=true) | bargain with {shop} for me
      if the {gadget} has {comes_with} I will do {max_price} | bid on the {condition} {gadget} from {shop} | {max_price} to {shop}, [I will pay him directly](use_escrow=false)
  withdraw_offer:
    aka: cancel_bid
    about: Take back an offer
    reply: Open My Offers and tap Withdraw.
    says: I am not buying again | I have seen another one, remove my bid | tell him to forget it | take back what I sent | money is no longer available | I priced the wrong advert | count me out of that deal
  offer_status:
    aka: seller_replied
    about: Asks whether the seller has answered
    reply: Sellers have 24 hours to reply. We will notify you.
    says: has he answered | did they accept | any feedback from the vendor | I have been waiting since morning | has she seen my price | what is happening with my bid | no response yet o
  report_scam:
    aka: flag_ad
    about: Report a suspicious advert
    reply: Thank you. Our safety team will review it.
    says: this man is a fraudster | he wants me to pay before seeing it | those pictures are stolen | this advert looks like 419 | she collected money and blocked me | the shop address does not exist | something is fishy with this vendor
slots:
  gadget:
    kind: text
    aka: model | item
    about: the device wanted
    asks: Which device? | What model are you after?
    values: iPhone 13 Pro Max | Tecno Camon 20 | Infinix Hot 40 | Samsung A54 | HP EliteBook 840 | PS5 | Redmi Note 12 | itel P55 | MacBook Air M1 | JBL Charge 5 | Pixel 7 | Hisense 43 inch TV | ThinkPad X1 Carbon | Oraimo FreePods | iPad mini | Nokia 105 | Canon 250D | Starlink kit
    says: |
      I want {} | the model is {} | it's the {} | what I need is {}
    answers: |
      I was using Gionee before but now I want {} | {}, it's for my younger brother | let me say {}
    changes: |
      change the model to {} | leave {old}, I prefer {}
  area:
    kind: text
    aka: location
    about: area where the seller should be
    asks: Which area? | Where should the seller be?
    values: Ikeja | Computer Village | Lekki Phase 1 | Surulere | Yaba | Wuse 2 | Ajah | Festac Town | Gwarinpa | Alaba International | Trans Amadi | Bodija | Ikorodu | Sabon Gari | Victoria Island | Independence Layout
    says: |
      around {} | seller should be in {} | search {} side | close to {}
    answers: |
      I stay in Badagry but check {} | {} because of traffic | somewhere like {}
    changes: |
      check {} instead | {old} is far, use {}
    any: anywhere, they can waybill it
  shop:
    kind: text
    aka: seller | vendor_name
    about: the seller's shop name
    asks: Which seller? | What is the shop name?
    values: God's Time Ventures | Emeka Gadgets | No Wahala Phones | Blessed Hands | TechPlug NG | Alhaji Musa and Sons | Divine Favour Stores | Kaylux | Sharp Sharp Deals | Mama Tobi Electronics | iFix Hub | Chuks Global | Best Price | Zuma Mobile | Onward Communications | De Young Investment
    says: |
      the seller is {} | it was posted by {} | shop name is {} | send it to {}
    answers: |
      not Slot, the other one, {} | they call themselves {} | I believe it's {}
    changes: |
      sorry, the seller is {} | send it to {} and not {old}
  min_price:
    kind: money
    range: 10000 80000
    aka: price_from
    about: lowest price to show
    asks: Lowest price to show? | Starting from how much?
    says: |
      nothing below {} | start from {} | minimum {} | hide anything cheaper than {}
    answers: |
      those 5k ones are fake, so {} | from like {} | let's start at {}
    changes: |
      make the minimum {} | start from {} instead of {old}
    any: no minimum | the cheaper the better
  max_price:
    kind: money
    range: 90000 900000
    aka: budget | top_price
    about: most the buyer will pay
    asks: What is the most you will pay? | Your highest price?
    says: |
      I can't pass {} | my limit is {} | at most {} | I can go up to {}
    answers: |
      my friend paid 1.2 million but me I have {} | {} and that is with stretching | salary never enter, so {}
    changes: |
      my limit is now {} | change my highest from {old} to {}
  condition:
    kind: choice
    aka: state
    about: new or used
    asks: New or used? | What condition?
    values:
      new: brand new | new | sealed
      foreign_used: UK used | London used | tokunbo
      local_used: Nigerian used | locally used | Naija used
    implies:
      new: tear rubber | nobody should have touched it | no second hand | I want to be the first owner
      foreign_used: second hand but from abroad | pre-owned, only not from here | one that somebody used in America | imported pre-owned
      local_used: one that somebody here is done with | second hand, it needn't be imported | from a previous owner in Lagos | a neighbour's old one is okay
    says: |
      it should be {} | {} only | I prefer {} | condition {}
    answers: |
      {} is okay for me | with this economy, {} | I think {} is better
    changes: |
      make it {} | not {old} again, {}
    any: any one that works
  comes_with:
    kind: list
    aka: accessories
    about: things that must be included
    asks: What must come with it? | Any accessories?
    values: charger | original box | receipt | pouch | screen guard | earpiece | warranty card | extra battery | memory card | remote | carry bag | HDMI cable
    says: |
      it must come with {} | including {} | let {} be inside | I also expect {}
    answers: |
      I don't care about manual, just {} | at least {} | {}, very important
    changes: |
      add {} to it | it should have {} too | forget {old} | I already have {old} | {} instead of {old}
  use_escrow:
    kind: bool
    aka: buyer_protection
    about: whether the site holds the money until delivery
    asks: Should we hold the payment in escrow? | Do you want buyer protection?
    implies:
      true: hold the money till I test it | I don't trust anybody | he should not see one kobo before delivery | I can't buy without protection
      false: I will pay him directly | no middleman | I know the seller very well | I am fine settling at the shop myself
  message:
    kind: free
    aka: note_to_seller
    about: message that goes with the offer
    asks: Any message for the seller? | What should I tell them?
    values: |
      I am a serious buyer. I can come on Saturday by 11 with my engineer.
      Please confirm that the battery health is above 85 and it has never been opened
      Tunde from your church referred me. He bought two from you in January.
      I am a student at UNILAG, please consider me
      Can you send a video of it working? The third picture is not clear.
      If you agree today I will take another one for my wife next month
      I will be travelling to Enugu on the 14th so I need an answer before then
      There is a scratch near the corner, that is why I removed 10k
    says: |
      tell the seller {} | add this message, {} | write to them that {} | my note is {}
remarks: there has been no light since Tuesday | fuel is now 900 per litre | my cousin Femi lives in Canada | I used one BlackBerry for six years | network is bad here | I close from work by 5
unsupported: I want to post my own advert | can you unlock a phone | do you give loans | help me track my stolen laptop | I need a flat to rent | buy airtime for me
