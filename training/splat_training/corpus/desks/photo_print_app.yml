intents:
  free_prints_limit:
    aka: monthlyAllowance
    about: how many free prints are included
    reply: You get 45 a month.
    says: |
      What's the limit on free prints each month? | I have 200 wedding pictures. How many can I get without paying? | How many are included before the normal price starts? | monthly freebie allowance?
  free_prints_reset:
    aka: allowanceRefreshDate
    about: when the allowance refreshes
    reply: On the first of each month.
    says: |
      When do my free prints reset? | I've used up this month's lot. What day do I get more? | I hit the limit, so when does the counter start again? | does the allowance refresh on the 1st
  print_price:
    aka: costPerPhoto
    about: what loose prints cost
    says: |
      What is the price of an 8x10 print? | How much for twenty glossy copies of one picture? | After the free ones are gone, what does each cost? | 5x7 matte, how much
  print_sizes:
    aka: availableDimensions
    about: which sizes are offered
    says: |
      Which print sizes do you offer? | I have a square frame, twelve inches. Do you make anything to fit? | Never mind the price, what's the largest you do? | do u have A4
  prints_blurry:
    aka: fuzzyPhotos
    about: prints are out of focus
    says: |
      The prints I received are all blurry. | They look sharp on my phone but on paper the faces are fuzzy. | The colours are nice but everything came out pixelated. | grainy and soft, cant see my babys eyes
  prints_cropped:
    aka: edgesCutOff
    about: part of the picture is cut off
    says: |
      My prints have been cropped badly. | The top of my father's head is not in the picture. | The size is right but people at the edges are cut off. | half of grandma got chopped
  prints_wrong_colour:
    aka: tintOff
    about: colours are off
    says: |
      The colour is wrong on all my prints. | Everybody's skin looks orange and my white dress is yellow. | They aren't blurry, but there's a green tint on each one. | blue sky came out purple
  prints_damaged:
    aka: bentOrWet
    about: prints came physically harmed
    says: |
      My prints came damaged in the mail. | The envelope was folded in half and every picture has a crease. | Delivery was in the rain and they're all stuck together. | corners torn on six of them
  prints_missing:
    aka: shortCount
    about: fewer prints came than ordered
    says: |
      Some prints are missing from my envelope. | I paid for sixty and I've counted forty eight. | The order came, but without any of the beach ones. | 5 short
  prints_not_mine:
    aka: strangersPhotos
    about: received another person's pictures
    says: |
      These prints are not mine at all. | I opened the packet and it's some other family's graduation. | My address is on the envelope but I don't know anyone in these pictures. | got a strangers cat photos
  upload_failed:
    aka: photosWontSend
    about: pictures do not upload
    says: |
      My upload has failed three times today. | The progress bar gets to picture 17 and then gives an error. | I'm well below the limit but my photos won't go through. | stuck on sending images
  upload_size_limit:
    aka: maxFileMegabytes
    about: the largest file accepted
    reply: Up to 50 MB a photo.
    says: |
      Is there a size limit for an upload? | My camera makes 80 MB files. Is that too heavy for you? | For a big print, how many megabytes can the file be? | max mb per image
  upload_formats:
    aka: supportedFileTypes
    about: which file types are accepted
    reply: JPEG, PNG and HEIC.
    says: |
      Which formats can I upload? | My iPhone saves everything as HEIC, can you work with that? | Size is no issue, but do you take TIFF files? | is png ok
  create_photobook:
    aka: startAlbum
    about: making a photobook
    says: |
      How do I create a photobook? | I'd like our Zanzibar trip bound as a hardback for the coffee table. | Instead of loose prints I want to put together an album. | start a baby's first year book
  photobook_price:
    aka: albumCost
    about: what a photobook costs
    says: |
      What's the price of a hardcover photobook? | How much would a forty page wedding album come to? | Before I create the book, tell me what extra pages cost. | softcover album in rand?
  photobook_page_limit:
    aka: maxAlbumPages
    about: how many pages a book may have
    reply: Up to 120 pages.
    says: |
      What is the page limit for a photobook? | I have ten years of memories. How thick can one album be? | At any price, could the book run to 200 pages? | max spreads in an album
  photobook_draft_lost:
    aka: albumProjectVanished
    about: an unfinished book has disappeared
    says: |
      I have lost the draft of my photobook. | I spent six hours arranging an album and today it's gone. | My half finished book is missing from saved projects. | app updated and my layout vanished
  track_order:
    aka: whereIsParcel
    about: locating an order
    says: |
      Can I track my order from Monday? | Have my pictures left your lab yet, and where are they? | I'd like to see how far along my delivery is. | status of 66120
  cancel_order:
    aka: stopPurchase
    about: calling off an order
    says: |
      Please cancel the order I just placed. | My toddler pressed buy on ninety pictures of the floor, stop it. | Leave my subscription alone, only call off today's purchase. | dont make 66188, changed my mind
  edit_order:
    aka: amendPurchase
    about: changing the contents of an order
    says: |
      Can I edit my order before it's printed? | I checked out five minutes ago and need to swap one picture. | Don't cancel, just make them matte instead of glossy. | add 2 more copies to what i just bought
  repeat_order:
    aka: buySameAgain
    about: ordering the same again
    says: |
      I'd like to repeat my order from December. | My mother-in-law saw the album and wants an identical one. | Can I get the same set again without another upload? | same as last time please
  change_address:
    aka: shipElsewhere
    about: changing where orders go
    says: |
      I need to change my address. | We moved last week and you still have the old flat. | Send the delivery to my office and not my house. | zip should be 30318 not 30381
  delivery_fee:
    aka: postageCost
    about: what postage costs
    says: |
      How much is the delivery fee? | What will I pay to have them posted to Ireland? | The prints are free, so what's the $3.99 shipping line? | express postage cost
  delivery_time:
    aka: usualWait
    about: how long orders normally take
    reply: Usually five to seven days.
    says: |
      What is your usual delivery time? | If I buy tonight, would they be here for the funeral on Friday? | Before I order, how many days does it take to Texas? | how fast is standard post
  promo_code_invalid:
    aka: couponRefused
    about: a discount code is refused
    says: |
      It says my promo code is invalid. | I typed SPRING20 from your email and the box turns red. | My coupon for free shipping won't work at checkout. | discount not accepted
  delete_photos:
    aka: eraseStoredImages
    about: erasing stored pictures
    says: |
      How do I delete my photos from your servers? | I don't like you keeping pictures of my kids after the job is done. | Keep my account but erase everything I uploaded. | wipe my stored images
  cancel_subscription:
    aka: endPlus
    about: ending the monthly plan
    says: |
      I want to cancel my Plus subscription. | I hardly use this now, so stop taking $5 every month. | Send my last order, then end the monthly plan. | unsubscribe me from premium
  delete_account:
    aka: eraseProfile
    about: erasing the whole account
    says: |
      Please delete my account completely. | I want my login, name and history gone from your company. | Not only the photos, remove my entire profile. | close my login forever
unsupported: |
  Do you develop 35mm film? | Can you restore a torn picture from 1950? | I need a photographer for Saturday | do you sell picture frames | Which camera should I buy? | Can I collect from a store?
