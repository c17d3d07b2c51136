intents:
  make_prints:
    aka: order_prints | printPhotos
    about: Order a photo product
    form: photo_product width height paper auto_fix
    reply: Upload your pictures and we'll print them.
    says: |
      want my holiday pics off my phone and on the wall | print some photos | got a wedding shot I'd love blown up | need a real copy of a picture
      {photo_product} {width} by {height} | a {paper} {photo_product} | {width} cm wide {photo_product} pls | print it {height} tall and {width} across | one {photo_product}, [don't touch my edits](auto_fix=false) | {photo_product} in {paper}, {width} x {height}
  recover_project:
    aka: lost_draft | restoreAlbum
    about: Get back a saved project that disappeared
    form: project acct_email last_seen
    reply: We've restored your project.
    says: |
      hours of work just vanished | my draft's gone | deleted my album by accident | logged in and it's empty
      can't find {project} | {project} was there {last_seen} | restore drafts for {acct_email} | bring back {project}, login {acct_email} | saved it {last_seen} and now nothing | where did {project} go
  help_resolution:
    aka: low_res_warning
    about: Whether a picture is sharp enough
    reply: A yellow triangle means it may print blurry; choose a smaller size.
    says: |
      what's the yellow triangle | will it look pixelated | are phone pics good enough | how many megapixels do I need | says low quality, does it matter | can a screenshot be enlarged | old scan sharp enough?
  help_upload:
    aka: upload_stuck
    about: Pictures fail to upload
    reply: Try smaller batches of JPEG files.
    says: |
      stuck at 99% | pics won't load in | upload failed again | it rejects my heic files | spinner just goes round | can't import from my camera roll | only half of them went through
  help_privacy:
    aka: photo_retention
    about: Who can see pictures and how long they are kept
    reply: Pictures are private and erased after 90 days.
    says: |
      do staff look at my photos | how long do you keep them | they're of my kids, are they safe | will you use them in ads | are files deleted after | who else gets access | do you sell my images
  prints_too_dark:
    aka: colour_complaint
    about: Delivered prints look wrong
    reply: We'll reprint them free.
    says: |
      way darker than on screen | everyone looks orange | you cropped grandma's head off | colours are washed out | got them today and they're awful | green tint on every page | lines across the faces
slots:
  photo_product:
    kind: text
    aka: productType
    about: product to make
    values: canvas | framed print | photo book | poster | wall calendar | acrylic block | collage | metal print | jigsaw | photo tile | panorama
    asks: Which product? | What shall we make?
    says: |
      as a {} | I'd like a {} | turn it into a {} | the {} option
  width:
    kind: number
    range: 10 120
    aka: w_cm
    about: width in cm
    asks: What width? | How many cm across?
    says: |
      {} wide | width {} cm | {} cm across | {} side to side
  height:
    kind: number
    range: 10 120
    aka: h_cm
    about: height in cm
    asks: What height? | How many cm top to bottom?
    says: |
      {} high | height {} cm | {} cm tall | {} top to bottom
  paper:
    kind: choice
    aka: tone
    about: colour treatment
    asks: Which tone? | Colour, black and white, or sepia?
    values:
      colour: full colour | colour
      mono: black and white | b&w | monochrome
      sepia: sepia | sepia-toned
    implies:
      colour: keep all the blues and reds | bright like the original
      mono: just shades of grey | like a newspaper
      sepia: that old brown look | like a Victorian portrait
    says: |
      do it in {} | {} please | I want it {} | print {}
  auto_fix:
    kind: bool
    aka: enhance
    about: whether to auto-enhance
    asks: Apply auto-fix? | Shall we touch up the lighting?
    implies:
      true: enhance them | they're a bit dim so do your magic | fix the red eye and stuff | improve whatever you can
      false: print as is | I already edited them | no filters | leave them exactly how they are
  project:
    kind: text
    aka: album_name
    about: name of the saved project
    values: Summer Road Trip | Our Wedding | Baby's First Year | Nan's Memories | Safari | Graduation | Family Yearbook | Honeymoon | Puppy Days | Camping
    asks: Project name? | What did you save it as?
    says: |
      it's named {} | saved as {} | the {} album | I called it {}
  acct_email:
    kind: email
    aka: login
    about: account email
    asks: Account email? | What do you sign in with?
    says: |
      I log in as {} | account {} | registered with {} | it's under {}
  last_seen:
    kind: date
    aka: lastEdited
    about: when it was last opened
    asks: When did you last see it? | When were you working on it?
    says: |
      last opened {} | I edited it {} | still had it {} | saved {}
