intents:
  listing.create:
    aka: putItemUpForSale
    about: posting something to sell
    says: |
      how do I create a listing | cleared out my wardrobe and want to flog a few coats | got photos and a price ready, where do I post it | sell my Doc Martens
  listing.edit:
    aka: updateAdDetails
    about: changing a live listing
    says: |
      edit my listing | I put size 10 on the dress and it's actually a 12 | don't want to delete the ad, just swap the photos | change my jeans to £15
  listing.delete:
    aka: takeAdDown
    about: the seller removes a listing
    says: |
      delete a listing | gave the jacket to my sister so it shouldn't be up any more | no point boosting it, just take the ad down for good | remove my red skirt
  listing.removed_by_moderator:
    aka: adTakenDownByUs
    about: the site pulled a listing
    says: |
      why did moderators remove my listing | Woke up to an email saying my perfume broke the rules and it's gone. | I never deleted it, you did. why | ad pulled for catalogue violation?
  listing.boost:
    aka: promoteAd
    about: paying for more views
    says: |
      boost my listing | I'd pay to get my boots to the top of search | I'll happily pay a fee for more buyers to see it | 3 day bump please
  listing.prohibited_items:
    aka: faq_what_cant_be_sold
    about: what may not be sold
    reply: No fur, used cosmetics or replicas.
    says: |
      what items are prohibited | am I allowed to put up my gran's real mink | before I create the ad, are opened lipsticks banned | worn swimwear ok to sell?
  offer.make:
    aka: proposeLowerPrice
    about: a buyer proposes a price
    says: |
      make an offer | it's up for 40 but I'd only go to 30, can I ask her | how do I see if the seller would accept less | haggle on the Barbour
  offer.accept:
    aka: agreeToBid
    about: a seller agrees to a proposed price
    says: |
      accept the offer | someone's said £18 for my scarf and that'll do me | no need to counter, I'll take her price | ok the bid from jess_92
  offer.counter:
    aka: replyWithOwnPrice
    about: a seller responds with another price
    says: |
      send a counter offer | he said 20, I want to go back with 26 | can't accept that low but I'd meet her halfway | reply to the bid with £35
  offer.withdraw:
    aka: retractBid
    about: a buyer takes back an offer
    says: |
      withdraw my offer | told her I'd pay 50 but I've found one elsewhere, can I undo that | I made an offer by accident | retract bid
  label.get:
    aka: downloadPostage
    about: obtaining the prepaid label
    says: |
      where's my shipping label | just sold a jumper, what do I stick on the parcel | buyer's paid, need the postage pdf | resend Evri QR
  label.expired:
    aka: postageOutOfDate
    about: the label is no longer valid
    says: |
      my label has expired | took too long getting to the shop and now the barcode's out of date | I did get a label but it ran out yesterday | QR past its 5 days
  label.wrong_parcel_size:
    aka: postageTooSmall
    about: the postage does not cover the parcel
    says: |
      picked the wrong parcel size | coat weighs 3kg and the postage only covers 1 | label says small but it's a huge box | counter refused it, too heavy for whats paid
  purchase.not_as_described:
    aka: differsFromAd
    about: the item differs from its listing
    says: |
      item is not as described | she said like new and there's a hole under the arm | It's genuine, but the listing said navy and it's green. | undisclosed stains
  purchase.counterfeit:
    aka: receivedFake
    about: the item received seems fake
    says: |
      I was sold a counterfeit | the logo says Guccy and the serial doesn't exist | described as authentic but Nike store says they're replicas | fake Stone Island badge on what i got
  purchase.does_not_fit:
    aka: wrongSizeForMe
    about: correct item but a bad fit
    says: |
      it doesn't fit | lovely dress but I can't get the zip past my ribs | Exactly as described, just too big on me. Options? | shoes pinch
  purchase.seller_not_shipped:
    aka: neverPosted
    about: the seller has not sent the item
    says: |
      seller hasn't shipped | paid nine days ago and she still hasn't been to the post office | tracking just says label created since Monday | he keeps saying he'll send it tomorrow
  purchase.bundle:
    aka: combineFromOneSeller
    about: buying several things from one seller
    says: |
      how do I buy a bundle | I like three of her tops, can they come in one parcel | several listings, same seller, one postage? | combine these 4 babygrows
  purchase.authentication_service:
    aka: expertCheckBeforeDelivery
    about: having an item verified first
    reply: Add verification at checkout for £10.
    says: |
      do you have an authentication service | before I spend £900 on a Chanel can an expert look it over | want it checked for being counterfeit before it's sent to me | add legit check
  fees.buyer_protection:
    aka: faq_checkout_surcharge
    about: the fee added for buyers
    says: |
      what's the buyer protection fee | top was £10, why is it £11.20 before postage | does that extra 5% I pay when buying go to the seller | protection charge optional?
  fees.seller_commission:
    aka: faq_our_cut
    about: what the site takes from a sale
    reply: We take 8% of each sale.
    says: |
      what commission do sellers pay | if my bag goes for 100 how much do I keep | what's your cut once a buyer pays me | selling fees
  member.block:
    aka: stopUserContact
    about: blocking another user
    says: |
      block this member | I never want to hear from that woman again | stop him sending me offers or messages | block tom_vintage
  member.report_scam:
    aka: flagFraudster
    about: reporting a suspected fraudster
    says: |
      report a scammer | someone sent me a dodgy link and wants my login to complete the sale | This "buyer" emailed a fake payment screenshot. | phishing in my inbox from user kk771
  member.follow:
    aka: subscribeToWardrobe
    about: following a seller
    says: |
      follow a member | love her style, want to see whenever she puts up something | show this seller's new listings in my feed | follow retro_rita
  review.leave:
    aka: giveStars
    about: rating a trade
    says: |
      leave a review | she wrapped it beautifully and I want others to know | how do I rate the seller | give 5 stars
  review.dispute:
    aka: challengeUnfairRating
    about: contesting feedback received
    says: |
      dispute a review | got one star because the courier was slow, that's not my fault | buyer left lies on my profile, take them off | unfair feedback
  holiday_mode.on:
    aka: hideShopWhileAway
    about: hiding listings for a while
    says: |
      turn on holiday mode | in Spain for a fortnight and can't post anything | hide my listings for a bit without deleting them | pause my shop
  holiday_mode.off:
    aka: reopenShop
    about: showing listings again
    says: |
      turn off holiday mode | I'm home again and ready to sell | unhide all my listings | back from my trip, reopen wardrobe
unsupported: |
  do I owe tax on what I sell | change my username | how do I get wine out of silk | app crashes on launch | are you launching in Canada | stop the marketing emails
