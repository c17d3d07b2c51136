intents:
  get_print_quote:
    aka: priceMyJob
    about: wants a price for a new print job
    says: |
      Can you give me a quote for 2,000 double sided flyers? | We are opening a salon next month and need 500 brochures. What would that run us? | Kindly tell the rate for 300 wedding cards, artwork is already with me. | how much for 50 glossy posters in A2
  minimum_print_run:
    aka: smallestQuantity
    about: the fewest copies that can be ordered
    reply: Runs start at 25 copies.
    says: |
      What is the minimum number of copies you will print? | I only need ten booklets for a family reunion, is that too few for you? | Before I ask for a quote, do you even take jobs under 100 pieces? | Is it must to take 500 or we can take less?
  upload_artwork:
    aka: sendDesignFile
    about: how to submit the design
    says: |
      Where do I upload the artwork for the order I just placed? | My designer has finished the PDF. How do I get it over to you? | I have the right format ready, I just can't find where to attach it | Can I share a Dropbox link with the menu design in it?
  artwork_upload_failed:
    aka: fileTransferError
    about: the file will not go through
    says: |
      The upload keeps failing every time I try to send my artwork. | It climbs to 90 percent and then the page just freezes, three times now. | Nobody has rejected anything, the file won't even go through your website | I am trying since morning to attach the PDF but it is showing network error.
  artwork_rejected:
    aka: prepressRefusedFile
    about: prepress checked the file and turned it down
    says: |
      Why was my artwork rejected by your prepress team? | I got an email saying my design can't be used because the pictures are too low resolution. | The upload went fine yesterday but today the file is marked not suitable for press. | Your people sent back my banner design, please what is wrong with it?
  accepted_file_formats:
    aka: faq_file_types
    about: which kinds of file can be used
    reply: We take PDF, AI, EPS and TIFF.
    says: |
      Which file formats do you accept for printing? | I made the whole thing in PowerPoint. Can you work from that? | Should the artwork be a PDF or is JPG okay? | We use CorelDraw in our office, CDR will do?
  bleed_and_margins:
    aka: trimAllowanceSpec
    about: how much space to allow at the edges
    reply: Allow 3 mm on every edge.
    says: |
      How much bleed should I add to a postcard? | My background runs right to the edge. How far past the cut line should it go? | I don't want the artwork rejected, so how close to the trim can text sit? | is an eighth of an inch enough safe area
  hire_designer:
    aka: layoutService
    about: wants the printer to create the design
    says: |
      I would like to hire one of your designers for our catalog. | All I have is a logo and some wording. Could somebody there make it look nice? | We have no artwork at all, can you create it for us? | Please I need someone to lay out my late father's funeral programme.
  request_hard_copy_proof:
    aka: physicalTestPrint
    about: wants one printed example before the run
    says: |
      Can you mail me a hard copy proof before the full run? | I don't trust my screen. I'd like to hold one finished brochure before you do all 5,000. | I won't approve from a PDF, please send a printed one first. | My boss wants to see one real piece of our box before production.
  approve_proof:
    aka: signOffForPress
    about: gives the go-ahead on the proof
    says: |
      I approve the proof for job 4471. | We have all looked it over and it's perfect, go ahead and run it. | No corrections on this version, you can send it to press. | Second draft is fine from our side, kindly proceed.
  correct_proof:
    aka: amendDraft
    about: wants changes before printing
    says: |
      I need to make two corrections to the proof you sent. | On the draft our phone number ends in 42 and it should be 24. | I can't approve this yet, the logo has to move to the left. | Chairman's name is spelt wrongly on page 3, fix it before printing please.
  proof_not_received:
    aka: stillWaitingForDraft
    about: the proof has not come
    says: |
      It has been three days and I haven't received my proof. | You said I'd get a preview to check by Monday, and my inbox is still empty. | How can I approve something you never emailed me? | Still waiting on the mockup for our calendars, it's not in spam either.
  paper_stock_advice:
    aka: whichPaperWeight
    about: help choosing paper
    says: |
      Which paper stock would you recommend for a trifold brochure? | I want my cards to feel thick and expensive. Is 350gsm enough? | No need to send samples, just tell me if silk or uncoated is better for writing on. | What is difference between 80 lb text and 80 lb cover?
  order_paper_samples:
    aka: swatchPack
    about: wants a pack of paper swatches
    reply: Swatch packs are free and ship tomorrow.
    says: |
      Could you send me a pack of paper samples? | I'd like to touch the different card types at home before deciding, can you post some? | Please mail a swatch of each recycled stock you carry. | Do you have a swatch book you can courier to our Pune studio?
  binding_options:
    aka: howPagesAreHeld
    about: ways of binding a book
    says: |
      What binding options do you have for a 120 page report? | It's a cookbook so it has to lie flat when open. What can you do? | With this paper would you staple the booklet or glue the spine? | Do you people do spiral or only hardcover?
  add_lamination:
    aka: protectiveCoating
    about: wants the job laminated
    says: |
      Please add matte lamination to my business card order. | These menus will get spilled on every day, so put a wipe clean film on them. | Keep the same paper but laminate both sides. | I forgot to tick the glossy plastic coating on job 882, can you include it?
  standard_turnaround_time:
    aka: normalLeadTime
    about: how long jobs normally take
    reply: Most jobs take five working days.
    says: |
      What is your usual turnaround on business cards? | I'm planning for the spring. How many days should I allow you for catalogs? | There's no rush, I just want to know how long booklets normally take. | Generally how much time you take for 1000 letterheads?
  rush_my_job:
    aka: expeditePrinting
    about: needs the job sooner
    says: |
      Can you rush my order? I'm happy to pay extra. | Our conference got moved up and now we need the banners by tomorrow morning. | Standard turnaround won't work for us, please bump us up the queue. | Abeg the rally is on Saturday, I need those posters today today.
  check_job_status:
    aka: productionProgress
    about: where an order has got to
    says: |
      What's the status of print job 5520? | Just wondering if our annual reports have gone on the press yet. | I approved the proof on Tuesday, where has the order got to? | Are the stickers for Mensah Foods ready or still in finishing?
  change_quantity:
    aka: moreOrFewerCopies
    about: alter the number of copies on an open order
    says: |
      I need to change the quantity on my order from 500 to 750. | More guests have said they're coming, so make it 220 invitations instead of 180. | Don't cancel the job, just cut it down to half the copies. | By mistake I typed 10000, we want only 1000.
  cancel_print_job:
    aka: stopOrder
    about: call off an order
    says: |
      Please cancel the flyer job I placed this morning. | The event has been called off and we won't be needing the programs after all. | Forget the proof, we're pulling the whole order. | Client has backed out, kindly do not print anything.
  reorder_previous_job:
    aka: repeatRun
    about: the same job again
    says: |
      I want to reorder the letterheads you did for us in March. | We are down to our last box of envelopes. Same again please. | Same artwork and same quantity as last time, run another batch. | Can you repeat invoice books from last year, nothing is changed
  printed_colors_wrong:
    aka: shadeMismatch
    about: delivered prints have the wrong color
    says: |
      The colors on the brochures you delivered are wrong. | Our logo is navy and on every one of these it came out purple. | The proof looked bright but the finished cards are dull and muddy. | Everybody's face is looking orange in the yearbooks we received.
  prints_cut_crooked:
    aka: badTrimming
    about: delivered prints were trimmed badly
    says: |
      My business cards have been cut crooked. | The border is fat on one side and slants away to nothing on the other. | I left the margins you asked for and your guillotine still sliced off the last line. | Got the postcards today and not one of them is square.
  copies_missing:
    aka: shortCount
    about: fewer delivered than ordered
    says: |
      There are about 200 copies missing from my delivery. | We paid for five boxes of leaflets and the driver only left four. | The quantity on the label says 1,000 but I counted 850. | We have counted the diaries twice and they are not complete.
  prints_damaged_in_transit:
    aka: crushedParcel
    about: the order was harmed in shipping
    says: |
      My posters were damaged in shipping. | The carton turned up soaking wet and the pages are all stuck together. | None are missing but the courier crushed the tube and creased every print. | UPS must have dropped it, all the book corners are bashed in.
  mail_to_address_list:
    aka: directMailFulfilment
    about: have the printer post items to recipients
    reply: Send a spreadsheet and we handle postage.
    says: |
      Can you mail the postcards straight to our address list? | We have 3,000 donors in a spreadsheet and no time to stuff envelopes and stamp them. | Once the job is printed, could you post one to each of our members? | Do you handle USPS bulk drops to every customer for us?
  collect_from_works:
    aka: customerPickup
    about: picking up the order in person
    reply: Collect at door 2, weekdays until five.
    says: |
      Can I collect my order from your works myself? | I'm only ten minutes away, so I could swing by and grab the boxes. | Don't mail them, I will come for them on Friday. | Which gate should my driver come to for picking the cartons?
unsupported: |
  Are you hiring press operators at the moment? | Can you 3D print a spare part for me? | We'd like to buy your old folding machine. | Could you translate my leaflet into French? | I need a copy of last month's tax invoice. | Do you build websites too?
