intents:
  search_product:
    aka: BrowseItems
    about: look for something to buy
    says: |
      search for waterproof boots size 9 | my kettle's died, what have you got under 30 quid | show me Lego sets with good reviews | blue linen shirts mens
  get_price:
    aka: HowMuchIsIt
    about: what an item costs
    says: |
      price of the Dyson V15 | what would a Kindle Paperwhite set me back | how much are the AirPods on my wishlist | Nescafe Gold 200g costs?
  check_stock:
    aka: ItemAvailability
    about: whether an item is available
    says: |
      is the PS5 Slim in stock | any Sambas left in a 6 | before I order, does the Reading branch have the Billy in oak | Stanley cup still sold out?
  get_specs:
    aka: ItemDetails
    about: size, material and other facts about an item
    says: |
      specs for the LG C3 | how wide is the Bosch Series 4, my gap is 60cm | what's the jumper in my cart made of | Pixel 8 weight
  compare_products:
    aka: SideBySide
    about: set items side by side
    says: |
      compare the Ninja AF300 and the Tefal Easy Fry | torn between the iPad Air and the Tab S9 | specs of both drills side by side | Pampers vs Huggies
  read_reviews:
    aka: BuyerOpinions
    about: hear what buyers said
    says: |
      read reviews of the Emma mattress | are people happy with the Anker 737 | what did those who returned it write | one star comments on Crocs Classic
  rate_product:
    aka: LeaveStars
    about: give an item a score
    says: |
      rate the Philips OneBlade 4 stars | that Joseph Joseph bin deserves a 1 out of 5 | post my review of the tent, five stars, bone dry | give the socks a three
  find_deals:
    aka: TodaysOffers
    about: see what is on offer
    says: |
      find deals in garden furniture | anything going cheap today | what's half price in toys | Black Friday offers Samsung
  add_to_cart:
    aka: PutInBasket
    about: put an item in the cart
    reply: It's in your basket.
    says: |
      add 2 Colgate Total to my cart | I'll take the green one in medium, then keep looking | move Catan from my wishlist to the basket | chuck in a Duracell 12 pack
  remove_from_cart:
    aka: TakeOutOfBasket
    about: take an item out of the cart
    says: |
      remove the Pringles from the cart | on second thoughts leave out the candle | take out the HDMI cable I just added | lose the Nutella before I pay
  change_quantity:
    aka: UpdateItemCount
    about: change how many of an item
    says: |
      change the quantity of Oatly to 6 | one box of Whiskas won't last, make it three | there's 11 mugs in my cart and I meant 1 | double the lemons
  view_cart:
    aka: ShowBasket
    about: see what is in the cart
    says: |
      view cart | what have I picked so far | did I add the Sharpies to the basket already | run through my trolley
  empty_cart:
    aka: ClearBasket
    about: take everything out of the cart
    says: |
      empty my cart | my son's put 40 things in there, wipe the lot | remove everything from the basket | clear it all and start again
  checkout:
    aka: PayNow
    about: pay for what is in the cart
    says: |
      check out | that's everything, ring it up | buy what's in the cart and send it to Oak Road | place the order, all 7 items
  apply_coupon:
    aka: UsePromoCode
    about: use a discount code
    says: |
      apply coupon SPRING20 | I've got a voucher from the magazine, it's HELLO5 | put FREESHIP on before checkout | use my birthday code
  add_to_wishlist:
    aka: SaveForLater
    about: keep an item for another time
    says: |
      add the Le Creuset to my wishlist | can't afford the Leica yet but keep it for someday | not the cart, save the Barbour under Birthday Ideas | heart this lamp
  share_wishlist:
    aka: SendGiftIdeas
    about: send the wishlist to someone
    says: |
      share my wishlist with Auntie Pat | Leon keeps asking what I want for Christmas, show him | send Baby Shower with all I've added to Mum | link to Wedding Gifts for the family
  set_price_alert:
    aka: WatchForDrop
    about: be told when an item gets cheaper
    reply: I'll tell you if it drops.
    says: |
      price alert on the Sonos Era 100 | tell me when the Vitamix goes under 300 | ping me if there's ever a deal on this pram | watch the Steam Deck for a drop
  set_restock_alert:
    aka: NotifyWhenAvailable
    about: be told when an item is back
    says: |
      restock alert for the Jellycat bunny | they've no 10s, let me know when more arrive | whatever the price, ping me once the RTX 5080 is back | notify me when navy returns
  reorder:
    aka: BuyAgain
    about: buy something bought before
    says: |
      reorder the Brita filters | same printer ink as last time | repeat my order from 2 May, just the once | another bag of that Lavazza I had
  track_order:
    aka: WhereIsMyParcel
    about: where an order has got to
    says: |
      track order 55102 | will the trampoline be here by Saturday | where's the shampoo I reordered | has my Kobo shipped
  cancel_order:
    aka: StopPurchase
    about: stop an order before it comes
    says: |
      cancel order 88317 | bought the Weber an hour ago and regret it, don't ship it | stop the boots going out, I found a better price | call off last night's purchase
  return_item:
    aka: SendBack
    about: send back something received
    says: |
      return the Levi's 501s | the duvet came and it's the wrong size, I want it collected | send back the toaster from order 4410 | these Nikes pinch, take em back
  get_receipt:
    aka: ProofOfPurchase
    about: get the receipt for an order
    says: |
      receipt for the Dell monitor | work needs proof I paid for that chair | email the invoice for order 7002 | VAT paperwork for January's toner
  start_subscription:
    aka: RepeatDelivery
    about: have an item sent regularly
    says: |
      subscribe to Andrex 24 rolls | we get through a sack of Purina every month, just keep them coming | reorder razor blades automatically every 6 weeks | Huel fortnightly
  cancel_subscription:
    aka: EndRepeatDelivery
    about: stop regular deliveries
    says: |
      cancel the Nespresso subscription | Milo's potty trained so no more monthly nappies | end the recurring order of vitamins | quit sending Gillette every month
  book_delivery_slot:
    aka: ChooseDropOffTime
    about: choose when the shopping comes
    says: |
      book the Friday 6 to 7 slot | I'm only in on Sunday morning so bring it then | have this order come between 2 and 4 tomorrow | van on the 23rd, 8am
  add_gift_wrap:
    aka: WrapAsPresent
    about: have an item wrapped
    reply: We'll wrap it.
    says: |
      gift wrap the Chanel No 5 | it's for Nan's 80th so nice paper and a bow | have the scarf in my cart wrapped | ribbon and tag on the Jenga, love from Kit
unsupported: |
  I want to sell my old sofa | are you hiring in Swindon | how do I get wine out of a carpet | change my login email | set an alarm for 7 | who founded this company
