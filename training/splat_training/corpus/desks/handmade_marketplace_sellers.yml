intents:
  Open Shop:
    aka: become_a_seller
    about: starting to sell
    says: |
      how do I open a shop | I knit toys and friends say I should sell them on here | got a name picked, want to get my storefront going | seller signup
  Close Shop:
    aka: quit_selling
    about: shutting down for good
    says: |
      close my shop | retiring from pottery, take the whole thing down | not a vacation, shut it permanently | delete my storefront
  Rename Shop:
    aka: new_store_title
    about: changing the shop's name
    says: |
      rename my shop | I'm KatesCandles but mostly do soap now, can I be called something else | keep it open but under a new name | change to WillowAndWax
  Shop Suspended:
    aka: store_frozen
    about: the site disabled the shop
    says: |
      my shop is suspended | red banner says my selling privileges are revoked | I didn't close it, you froze it. why | appeal store ban
  Shop Banner And Logo:
    aka: storefront_branding
    about: the shop's header images
    says: |
      change my shop banner | the picture across the top of my page is ancient | not listing photos, my logo, how do I swap it | header image size
  Shop Traffic Stats:
    aka: visitor_analytics
    about: seeing visits
    says: |
      show my traffic stats | how many people looked at my stuff this week | do my visitors come from search or Pinterest | views for march
  Add Listing Variations:
    aka: size_colour_options
    about: options on a listing
    says: |
      add variations | same mug comes in three glazes, can people choose | want a size dropdown, not a personalisation box | S M L options
  Add Personalisation Field:
    aka: buyer_text_box
    about: letting buyers enter text
    says: |
      add a personalisation field | customers need somewhere to type the name for engraving | variations won't do, I need free text | box for initials
  Listing Photo Upload Failed:
    aka: image_error
    about: photos will not upload
    says: |
      photo upload failed | pics of my earrings spin forever then vanish | banner went up fine but product images give an error | jpg rejected on listing
  Listing Not In Search:
    aka: item_invisible
    about: a listing cannot be found
    says: |
      my listing isn't in search | typed the exact title and my quilt doesn't come up | it's active with stock, yet nobody can find it | item not showing in results
  Renew Listing:
    aka: reactivate_expired_item
    about: renewing an expired listing
    says: |
      renew a listing | my prints timed out after four months, put them back up | fine with the fee, reactivate the expired ones | renew all
  Update Stock Quantity:
    aka: inventory_count
    about: changing how many are available
    says: |
      update stock quantity | made six more over the weekend and it still says one left | set the blue variation to 0 available | inventory to 12
  Sell Digital Download:
    aka: pdf_products
    about: selling files
    says: |
      can I sell digital downloads | I write crochet patterns, can people get the PDF instantly | listing with no shipping, just a file | sell SVGs
  Listing Fee:
    aka: faq_cost_to_post
    about: the cost to list
    reply: Each listing costs 20 cents.
    says: |
      what's the listing fee | do I pay just to put something up even if nobody buys | apart from transaction fees, what's the cost to post an item | 20c per item?
  Transaction Fee:
    aka: faq_cut_per_sale
    about: the cut of each sale
    reply: We take 6% of each sale.
    says: |
      what's the transaction fee | sold a $50 bowl, what's your share | once a listing sells what percent do you keep | commission rate
  Start Ads:
    aka: promote_my_items
    about: beginning paid promotion
    says: |
      start running ads | I'd pay to get in front of more people | want sponsored spots in search | promote my rings
  Stop Ads:
    aka: end_promotion
    about: ending paid promotion
    says: |
      stop my ads | paying for clicks and getting nowhere, switch it off | not a lower budget, no advertising at all | end campaign
  Change Ad Budget:
    aka: daily_spend_cap
    about: changing ad spending
    says: |
      change my ad budget | bump me from $2 a day to $10 for December | don't stop the ads but spend less | cap at 5 daily
  Create Coupon:
    aka: make_discount_code
    about: making a code for buyers
    says: |
      create a coupon | want a word my regulars can type for 10% off | not a shopwide sale, only a code | make THANKYOU15
  Run Shopwide Sale:
    aka: mark_everything_down
    about: discounting everything
    says: |
      run a shopwide sale | knock 20% off everything for Black Friday | all prices reduced with no coupon needed | storewide markdown this wknd
  Set Processing Time:
    aka: days_to_make
    about: time needed before dispatch
    says: |
      set my processing time | each blanket takes me three weeks, buyers should know | show 10 days to make before shipping | turnaround to 5 days
  Set Shipping Rates:
    aka: postage_prices
    about: postage charged to buyers
    says: |
      set shipping rates | I'm losing money posting to Australia, need to charge more | free postage with no coupon for domestic orders | $4 first item $1 each extra
  Quote Custom Order:
    aka: price_a_commission
    about: offering a bespoke piece
    says: |
      send a custom order quote | a lady wants her dog painted, how do I give her a price | private listing for one buyer's commission | bespoke ring, bill him 300
  Refund Buyer:
    aka: give_money_back
    about: refunding a customer
    says: |
      refund a buyer | her vase cracked in the post and I want to give the $40 back | no case opened, I'd just like to repay him | partial refund on 1182
  Respond To Buyer Case:
    aka: answer_dispute
    about: answering a formal complaint
    says: |
      respond to a case | customer escalated and I've 48 hours to give my side | she wants a refund and opened a dispute, where does my proof go | reply to claim
  Report Copied Design:
    aka: someone_stole_my_work
    about: another seller copied work
    says: |
      report a copied design | another seller has traced my fox drawing | I want to send a copyright notice to a shop ripping me off | knockoffs of my pins
  Received Copyright Notice:
    aka: accused_of_infringing
    about: the seller is accused of copying
    says: |
      I got a copyright notice | Disney's lawyers had my mouse ears pulled | someone reported me for copying but it's my own design | counter a DMCA
  Handmade Policy:
    aka: faq_what_counts_as_craft
    about: what qualifies as handmade
    reply: You must make or design it yourself.
    says: |
      what's the handmade policy | I draw it but a factory prints it, is that allowed | can my shop sell things assembled from bought beads | does 3D printed count
unsupported: |
  where can I buy cheap yarn | craft fairs near Bristol | how do I fire stoneware | do I need an LLC | two factor code not arriving | is there a seller forum
