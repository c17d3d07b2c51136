intents:
  search.product:
    aka: FindItemForSale
    says: |
      Find me waterproof boots in size 9 under eighty dollars | Our kettle died this morning, show me what's out there | Look for a Prestige five litre cooker, I'm not ordering yet | Who sells Lego Technic cranes?
  compare.products:
    aka: SideBySide
    says: |
      Compare the Pixel 9 with the Galaxy S24 | I can't decide between the Dyson V11 and the Shark Stratos | Apart from price, how is a Kindle different from a Kobo? | Tecno Spark vs Infinix Hot, which is better?
  get.price:
    aka: HowMuchIsIt
    says: |
      What's the price of AirPods Pro at Best Buy? | I want to know how much I must save for a Hero Splendor | Before I order, what does a 50 kg bag of Mama Gold go for? | How much is the Instant Pot Duo today?
  watch.price:
    aka: AlertWhenCheaper
    reply: I'll tell you when it drops.
    says: |
      Watch the price of the LG C4 and alert me under 1200 | That Osprey backpack is too dear now, tell me if it ever goes on sale | Track the Ninja air fryer and ping me on any discount | Notify me when Sambas fall below 60
  check.stock:
    aka: StoreAvailability
    says: |
      Is the Billy bookcase in stock at IKEA Croydon? | I don't want to drive to Lowe's for nothing, have they any DeWalt drills left? | Never mind the price, does Croma in Andheri have the PS5 on the shelf? | Is Pampers size 4 sold out at Shoprite?
  order.product:
    aka: BuyNow
    reply: Your order has been placed.
    says: |
      Order two boxes of Nespresso Arpeggio to my home | I'll take the blue Hydro Flask, go ahead and have it sent | Skip the list and buy the Duracell 24 pack right now | Purchase one HP 305 black cartridge
  cancel.order:
    aka: StopPurchase
    says: |
      Cancel the order I placed for the desk lamp | My husband already bought a toaster, so stop mine before it ships | Don't let those Crocs go out, I'd only have to return them | Call off 114-55820
  track.parcel:
    aka: WhereIsMyDelivery
    says: |
      Track my parcel from Jumia please | The headphones were meant to be here by noon and there's no sign | Has my Zara order left the warehouse yet? | Where has 1Z884X02 got to?
  return.product:
    reply: Your return label is ready.
    aka: SendItemBack
    says: |
      I want to return the Levi's jeans that came on Monday | These Nikes pinch my toes and I'd like my money back | Make a label for the parcel, the blender is going back to Amazon | Send back the green kurta
  rate.product:
    aka: ScorePurchase
    says: |
      Rate the Anker charger five stars | That Philips trimmer broke in a week, it gets one out of five | I won't return the Casper pillow but mark it a 3 | Give my new Bata sandals full marks
  find.coupon:
    aka: PromoCodeLookup
    says: |
      Find a coupon for Old Navy that works today | The checkout at Myntra has a box for a code, have you got one? | Any voucher I can use on my first Takealot order? | promo for Sephora
  suggest.gift:
    aka: PresentIdeas
    says: |
      Suggest a gift for a ten year old who loves space | My father-in-law turns seventy and I have no clue what to get him | What product would make a good housewarming present under 2000 rupees? | Secret Santa ideas, twenty bucks max
  add.shopping_list:
    aka: NeedToBuy
    reply: It's on the list.
    says: |
      Add eggs, okra and dish soap to the shopping list | We just used the last of the Colgate, note it for Saturday's run | Don't order it, just put basmati on my Costco list | Jot down two lemons and foil
  remove.shopping_list:
    aka: CrossOffGroceries
    says: |
      Take bananas off the shopping list | Turns out we have plenty of flour, so strike that | I asked you to add Milo but Tunde got it already, cross it out | Scratch the paper towels
  read.shopping_list:
    aka: WhatToBuy
    says: |
      Read out everything on my shopping list | I'm standing in Aldi and forgot what I came for | Did anyone add milk, or is it not on there? | What do we need from Kroger?
  share.shopping_list:
    aka: SendGroceriesToSomeone
    says: |
      Share the shopping list with Miguel | Nisha is passing DMart, so let her have what we need on her phone | Text the grocery list to Mom so she can read it | Give my flatmate access to Weekly Shop
  create.reminder:
    aka: NudgeMeLater
    reply: I'll remind you.
    says: |
      Remind me to collect the suit at five on Thursday | I always forget the bins, so poke me Tuesday at 8 pm | When I get home, remind me to check on the parcel | Don't let me forget to ring Auntie Bisi tomorrow
  postpone.reminder:
    aka: SnoozeNudge
    says: |
      Push the plumber reminder back by two hours | I'm driving and can't deal with that now, ask me again after lunch | Don't delete the one about the haircut, move it to Friday | Snooze that for twenty minutes
  delete.reminder:
    aka: ClearNudge
    says: |
      Delete my reminder about the library books | I've spoken to the landlord already, so you needn't nag me at six | Cancel the daily 7 am prompt to water the ferns | Get rid of tomorrow's nudge about stamps
  book.haircut:
    aka: SalonAppointment
    says: |
      Book a haircut with Andre on Saturday at eleven | My fringe is in my eyes, get me in at Toni and Guy this week | Find a slot at Supercuts at 4 and put my name on it | Fade and beard trim tomorrow, usual barber
  book.cleaner:
    aka: HireHousekeeper
    says: |
      Book a cleaner for three hours on Friday morning | The in-laws land on Sunday and the flat is filthy, send someone | Order a deep scrub of the kitchen and two bathrooms for the 9th | Get Maria to come mop and dust Monday
  book.courier:
    reply: A rider will collect it.
    aka: ArrangePickupAndDrop
    says: |
      Book a courier to take documents to Gurgaon by three | Femi left his keys here and somebody needs to run them over to Yaba | I have a parcel for Boston, get FedEx to collect it today | Send a rider to carry this cake to 12 Park Lane
  find.handyman:
    aka: LocalRepairPerson
    says: |
      Find a handyman near Oak Park who works weekends | The wardrobe door came off and I own no tools, who can help? | Search for somebody local to mount a 55 inch TV | Who puts up shelves in Kilimani?
  find.recycling_point:
    aka: WhereToDispose
    says: |
      Where is the nearest recycling point for glass? | I have a bag of dead batteries and know they can't go in the trash | Is there a place in Leeds where I can drop a broken printer, not return it? | Who takes old paint cans around Tucson?
  create.sale_listing:
    aka: SellMyItem
    reply: Your ad is live.
    says: |
      List my Graco stroller for sale at sixty dollars | We don't use the oak table anymore, see if someone will pay 150 for it | Post my iPhone 12 on OLX, price 18000 | Put the old Weber up on Craigslist
  get.warranty:
    aka: StillUnderGuarantee
    says: |
      When does the warranty on my Bosch dishwasher end? | The MacBook is fourteen months old, would Apple still fix it free? | Check whether the Sony TV I ordered last May is still guaranteed | How many years did the Whirlpool come with?
  convert.size:
    aka: ClothingSizeEquivalent
    says: |
      Convert a UK size 8 shoe to European | I wear a 12 in America, what do I pick on an Italian site? | What does a 40 inch chest compare to in S, M or L? | EU 44 sneakers in US
  scan.barcode:
    aka: ReadCodeWithCamera
    says: |
      Scan the barcode on this cereal box | I'm holding the stripes up to the camera, can you pick them up? | Read the QR on this product for me | Open the UPC reader
unsupported: |
  What's the capital of Mongolia? | Dim the bedroom lights | Book me a flight to Accra | Tell the kids a bedtime story | How many steps did I walk today? | Translate this letter into French
