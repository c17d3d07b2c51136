intents:
  book_family_shoot:
    aka: GroupPortraitSession
    about: wants a family portrait session
    says: |
      I'd like to book a family shoot | all three generations are together in August for once and we want it captured | no newborns, just us and two teenagers for a portrait | 5 of us + dog, a sunday
  book_newborn_shoot:
    aka: BabySession
    about: wants pictures of a new baby
    says: |
      Can I book a newborn shoot? | due on 3 March and I'd love those curled up sleepy pictures | not the whole family, only our ten day old | baby's here! when can we come
  book_headshots:
    aka: ProfessionalProfilePictures
    about: wants work portraits
    says: |
      I need to book headshots | my LinkedIn picture is a cropped holiday snap and I'm job hunting | not a passport photo, something smart for the company website | spotlight pics for acting
  passport_photos:
    aka: IdPictures
    about: wants pictures for official documents
    reply: Walk in any time, no booking needed.
    says: |
      Do you do passport photos? | embassy wants two 2x2 inch on white for my visa | my newborn needs a picture for her travel document | digital code for HMPO?
  cancel_shoot:
    aka: CallOffSession
    about: drops a session
    says: |
      Please cancel our shoot | things have changed at home and we won't be wanting Saturday | booked headshots for the 2nd, no longer needed | take us out of the diary
  reschedule_shoot:
    aka: MoveSession
    about: wants another date
    says: |
      Can we reschedule the shoot? | toddler's got a black eye, could we give it a fortnight | not cancelling, we just need an afternoon | 16th instead of 9th
  shoot_price:
    aka: SessionFee
    about: what a session costs
    says: |
      How much is a shoot? | what do you charge for an hour in front of the camera | sitting fee, not counting prints? | newborn package £
  shoot_length:
    aka: SessionDuration
    about: how long a session lasts
    reply: About an hour.
    says: |
      How long does a shoot last? | will two hours on the parking meter be enough | how much time should I allow for headshots | done by lunch if we start at 10?
  what_to_wear:
    aka: OutfitAdvice
    about: clothing advice
    says: |
      What should we wear? | are stripes a bad idea on camera | should the family all match | jeans or smart
  outdoor_shoot_possible:
    aka: OnLocationOption
    about: whether sessions can be outside
    says: |
      Is an outdoor shoot possible? | we'd love the bluebell woods behind us rather than a backdrop | does it have to be in the studio | beach?
  gallery_ready:
    aka: ProofsStatus
    about: asks whether the pictures are up
    says: |
      Is our gallery ready? | came in two weeks ago and we're dying to see how they turned out | are the photos from Saturday's shoot online yet | proofs up?
  gallery_password:
    aka: ProofsLogin
    about: cannot get into the gallery
    says: |
      What's my gallery password? | link asks for a code and I never got one | you said it's ready but it won't let me log in | pin for our pics
  gallery_expired:
    aka: ReopenProofs
    about: the gallery has closed
    says: |
      Our gallery has expired | left it too long and the page says no longer available | password's right but it says closed on 1 May | reopen ours for a week?
  download_failed:
    aka: CannotSaveFiles
    about: files will not download
    says: |
      The download keeps failing | zip gets to 80% and dies | I can see the gallery but nothing saves to my laptop | files corrupt when i open them
  request_retouching:
    aka: AskForEdits
    about: wants a picture edited
    says: |
      Could you retouch one of the photos? | any way to lose the spot on my chin in number 14 | before it's printed please take out the plug socket | fix dad's closed eyes in 22
  too_much_retouching:
    aka: OverEditedComplaint
    about: the editing went too far
    says: |
      There's too much retouching | I look like a waxwork and my freckles have vanished | never requested smoothing, put my face back | way over airbrushed
  order_prints:
    aka: BuyPaperCopies
    about: wants prints
    says: |
      I'd like to order prints | number 7 needs to be on Nan's mantelpiece, make me one | no album, just three 8x10s | 2 x A4 of img 31
  order_album:
    aka: BuyPhotoBook
    about: wants an album
    says: |
      I want to order an album | could you bind our favourite thirty into something for the coffee table | rather than loose prints we'll have the book | linen 20 page one pls
  print_prices:
    aka: PaperCopyCost
    about: what prints cost
    says: |
      How much are prints? | what would a big one for over the sofa cost | price of a 10x8 before I order | A3 framed £
  print_order_status:
    aka: WhereAreMyCopies
    about: asks after ordered prints
    says: |
      What's the status of my print order? | paid for the framed one on the 2nd and her birthday's Friday, any news | are my enlargements ready | canvas shipped?
  change_print_order:
    aka: AmendCopies
    about: alters ordered prints
    says: |
      Can I change my print order? | I put 12 but meant 21, hope it's not too late | don't cancel, just make the big one black and white | oak frame not white
  print_arrived_damaged:
    aka: CopyBrokenInPost
    about: a print came damaged
    says: |
      My print arrived damaged | postman folded the envelope and there's a crease across her face | order came but the glass is smashed | canvas corner crushed
  print_colours_wrong:
    aka: CopyLooksOff
    about: a print differs from the screen
    says: |
      The colours on my print are wrong | we're all orange on paper but fine on screen | not damaged, just far darker than the gallery | green tinge on the 10x8
  usage_rights:
    aka: CopyrightPermission
    about: how the pictures may be used
    reply: Personal use is included.
    says: |
      What usage rights do I have? | am I allowed to put it on my book jacket | can I get my downloads printed elsewhere legally | ok to post on insta?
  remove_from_portfolio:
    aka: TakeDownMyPictures
    about: wants pictures out of the studio's publicity
    says: |
      Remove us from your portfolio | just seen my kids in your shop window and I'm not comfortable | I never gave you the right to use my headshot in ads | take us off ur facebook
  redeem_voucher:
    aka: UseGiftCertificate
    about: wants to use a voucher
    says: |
      How do I redeem my voucher? | work gave me a certificate for you as a leaving present, what do I do with it | can I put my gift card towards prints | code XMAS44, apply it
  studio_hours:
    aka: OpeningTimes
    about: when the studio is open
    reply: Tuesday to Saturday, ten until five.
    says: |
      What are the studio hours? | anybody there on a Monday | until what time can I collect prints | open now?
  studio_address:
    aka: FindUs
    about: where the studio is
    says: |
      What's the studio address? | we're in the mill courtyard, which door | where do we go for our shoot | nearest tube
unsupported: |
  which camera should I buy | do you develop 35mm film | can you transfer VHS tapes | do you need an assistant | do you teach photography | drone survey of my roof?
