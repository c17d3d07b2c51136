intents:
  browse.Footwear:
    aka: shop_shoes
    about: look for shoes, boots or sandals
    says: |
      Show me Adidas Sambas. | I start as a nurse next week and will be standing twelve hours a day. What can I put on my feet? | kolhapuri chappals to go with my outerwear | kids' wellies
  browse.Outerwear:
    aka: shop_coats
    about: look for coats and jackets
    says: |
      Do you have any down parkas? | I'm moving from Lagos to Toronto in January and own nothing warmer than a shirt. | a leather biker jacket with silver hardware | Barbour or similar
  browse.Cookware:
    aka: shop_pots_and_pans
    about: look for pots and pans
    says: |
      I'm after a cast iron skillet. | My dosas stick to everything I own, so I need something new to make them on. | a big stockpot, stovetop and not electronic | Le Creuset casserole
  browse.ConsumerElectronics:
    aka: shop_gadgets
    about: look for phones, computers and TVs
    says: |
      Show me Samsung phones. | My son is starting college and needs something to type his assignments on. | a 50 inch TV for watching sporting events | noise cancelling headphones
  browse.SeatingFurniture:
    aka: shop_chairs_and_sofas
    about: look for chairs, sofas and stools
    says: |
      I want a grey corner sofa. | We've built a breakfast bar and have nothing to perch on. | an armchair to put under my reading light | rattan rocker
  browse.LightingFixture:
    aka: shop_lamps
    about: look for lamps and lights
    says: |
      Have you got brass floor lamps? | The hallway is gloomy and there's only a bare wire hanging from the ceiling. | a chandelier to go above our seating area | bedside sconces
  browse.SportingGoods:
    aka: shop_bats_and_balls
    about: look for sports kit
    says: |
      I need a Kashmir willow cricket bat. | My daughter made the tennis team and has nothing to play with. | a proper size 5 football, not a toy | Spalding hoop
  browse.ToysAndGames:
    aka: shop_playthings
    about: look for toys, puzzles and board games
    says: |
      Show me Lego Ninjago sets. | My niece turns four on Sunday and she's mad about dinosaurs. | a doll's house with little furniture | Catan or Ticket to Ride
  browse.PersonalCare:
    aka: shop_toiletries
    about: look for toiletries and cosmetics
    says: |
      I'm looking for sulfate free shampoo. | My skin cracks every harmattan and I need something to rub on it. | travel size deodorant that fits in hand luggage | Nivea sunscreen
  browse.Luggage:
    aka: shop_bags_and_cases
    about: look for suitcases and bags
    says: |
      Show me hard shell carry-ons. | I'm flying abroad for the first time and have nothing to pack my clothes in. | a duffel with a separate footwear pocket | Samsonite 28 inch
  browse.PowerTool:
    aka: shop_drills_and_saws
    about: look for drills, saws and sanders
    says: |
      I need a cordless drill. | I have thirty planks to cut for a deck and my arm won't manage by hand. | a sander for stripping old furniture | Makita angle grinder
  product.getDimensions:
    aka: how_big
    about: the measurements of a product
    says: |
      How wide is the Kivik sofa? | My alcove is just 60 cm. Will this fridge go in? | height and depth of the bookcase, weight doesn't matter | rug length in feet
  product.getWeight:
    aka: how_heavy
    about: how heavy a product is
    says: |
      How heavy is the MacBook Air? | I live on the fourth floor with no lift. Could I carry this stroller up alone? | I saw the dimensions but how many kilos is the empty suitcase | tent in pounds?
  product.getMaterial:
    aka: made_of_what
    about: what a product is made of
    says: |
      Is this kurta pure cotton? | The table looks like oak in the picture but I suspect veneer. | is the black colour strap real leather | kettle steel or plastic inside
  product.getColorOptions:
    aka: other_shades
    about: which colours a product comes in
    says: |
      Does the KitchenAid come in red? | I like the hoodie but beige washes me out. What else is there? | which shades can I have the sofa in, same material | iPhone in green?
  product.getCountryOfOrigin:
    aka: made_where
    about: where a product is made
    says: |
      Where are these Clarks manufactured? | I try to buy local. Was this blanket woven in Kenya? | is the wok from China or only its material | Made in USA?
  product.getCareInstructions:
    aka: how_to_wash
    about: how to clean and look after a product
    reply: Here's the maker's cleaning advice.
    says: |
      Can this cardigan go in the washing machine? | I don't want to ruin the new pan. Is the dishwasher all right for it? | how do I clean the suede material on these boots | iron the silk saree or not
  product.checkCompatibility:
    aka: works_with_mine
    about: whether a product works with another
    says: |
      Will this charger work with a Pixel 8? | I have an induction hob at home. Is this kadai any good on it? | does the 18V battery fit my older Ryobi power tool | these pods ok for Nespresso Vertuo
  product.checkAvailability:
    aka: in_stock
    about: whether a product is in stock
    says: |
      Is the Switch OLED in stock? | I need eight of those stools. Do you have that many on hand? | any Crocs left in a 9 or are they sold out | Instant Pot there now?
  product.compare:
    aka: which_is_better
    about: compare two products
    says: |
      What's the difference between the Kindle and the Kobo? | I'm torn between the Dyson and the Shark and can't decide. | put the two strollers side by side on price and weight | Tecno vs Infinix
  product.findAccessory:
    aka: add_ons_for_it
    about: find extras for a product
    says: |
      What cases do you have for my iPad? | I bought the GoPro yesterday. What mounts and extras should go with it? | show attachments compatible with the stand mixer | straps for my Fitbit
  offer.getPrice:
    aka: how_much
    about: what a product costs
    reply: Here's today's price.
    says: |
      How much is the Ninja blender? | I have 20,000 rupees saved. What would that Redmi set me back? | cost of the trampoline without shipping | Air Max, how much
  offer.negotiate:
    aka: haggle_with_seller
    about: propose a lower price
    says: |
      Would the seller take 80 for the desk? | The guitar has a scratch, so I think he should come down a bit. | abeg that price is too high for the generator, I'll pay 150k | offer 30 on the boots
  offer.watchPrice:
    aka: alert_when_cheaper
    about: be told when a product gets cheaper
    reply: We'll tell you when it drops.
    says: |
      Tell me if the AirPods drop below 150. | I'm in no hurry for the sewing machine, so ping me when it goes on sale. | I won't negotiate, just alert me once the drone is cheaper | track this jacket for discounts
  offer.getShippingTime:
    aka: how_soon_delivered
    about: how soon a product would arrive
    says: |
      How soon could the mattress get to Denver? | Her birthday is on Friday. If I order the necklace now will it make it? | since the printer is available, how many days to Kisumu | helmet by tomorrow?
  cart.addItem:
    aka: put_in_basket
    about: put a product in the basket
    reply: It's in your basket.
    says: |
      Put two of the blue towels in my basket. | That Prestige cooker is exactly what I wanted, I'll take it. | price is fine, throw in the Timberlands too | I'll have one yoga mat
  cart.removeItem:
    aka: take_out_of_basket
    about: take a product out of the basket
    reply: Taken out of your basket.
    says: |
      Take the toaster out of my basket. | The total is more than I expected, so lose the sunglasses. | I added the lamp by mistake | drop the socks
  seller.getReputation:
    aka: can_i_trust_vendor
    about: how trustworthy a seller is
    reply: Here's their feedback and sales record.
    says: |
      Is GadgetHub a reliable shop? | I've been cheated before. What do other buyers say about this man with the camera? | the offer seems too good, does Bella's Boutique have decent feedback | stars for Raj Traders
unsupported: |
  Where is the order I placed last week? | I want to return these jeans | how do I open my own shop here | Reset my password | Can I get an invoice with my company name? | stop sending me promotional emails
