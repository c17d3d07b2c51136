intents:
  bookPhotoSession:
    aka: schedule_shoot | new_session
    about: Book a family photo session
    form: sessionKind location shootDate rainDate adults kids lastName aboutUs
    reply: You're on my calendar!
    says: |
      We'd love {sessionKind} at {location} {shootDate}, with {rainDate} as a backup
      {adults} adults and {kids} kids, {shootDate}, last name {lastName}
      My parents are visiting {shootDate} and it's the first time in years we'll all be together, so could you photograph us at {location}?
      Looking to book {sessionKind} for the {lastName} family
      Could you do {shootDate}, or {rainDate} if it storms? There are {kids} little ones and {adults} of us grown-ups
      I saw the pictures you took at {location} and I want exactly that, in {finish}
      need {sessionKind} {shootDate}, [please erase my double chin](retouch=true)
      Hi, it's Mrs. {lastName}, I've got {kids} children who won't sit still and I'd like to try {location} anyway
      I'd like to get family pictures done | do you have any openings? we haven't picked a spot | we haven't had a decent photo in years, help | I want to schedule a shoot
  orderPrints:
    aka: buy_products | print_order
    about: Order prints from a finished session
    form: lastName products printSize finish retouch
    reply: Your order is off to the lab.
    says: |
      I'd like {products} from the {lastName} gallery, in {finish}
      Can I get the one of us laughing as a {printSize}? [Leave every wrinkle in](retouch=false)
      {printSize}, {finish}, plus {products}
      We finally went through the pictures from {location} and we want {products} for the grandparents
      This is Mr. {lastName}, please print our favorite at {printSize}
      I want to order from {sessionKind} you did for us, one {printSize} [like an old movie still](finish=mono)
      could you make {products} out of the shot with all {kids} kids
      We've got a bare wall that's begging for a {printSize} in {finish}
      I'm ready to order | how do I buy copies, not sure on size yet | I want some of these on paper | we picked our favorites and want them printed
  galleryStatus:
    aka: photos_ready
    about: Asks whether the photos are ready
    reply: Galleries go out within three weeks.
    says: Are our pictures done yet? | dying to see how they turned out | any chance of a sneak peek | still no link in my inbox | how's the editing going | when do we get to look | did I miss your email with the proofs
  outfitAdvice:
    aka: faq_what_to_wear
    about: Asks what to wear
    reply: Coordinate soft colors and skip big logos.
    says: should we all match | are stripes a bad idea | what colors look best on camera | can we change clothes halfway | is denim too casual | do I keep my glasses on | I have no clue how to dress everyone
  usageRights:
    aka: faq_sharing
    about: Asks how the photos may be used
    reply: Share them freely. I only post with your permission.
    says: can I put these on Facebook | who owns the copyright | will you post my kids online | do they come watermarked | am I allowed to use one for LinkedIn | do I have to credit you | will we end up in your ads
slots:
  sessionKind:
    kind: text
    aka: package
    about: type of session
    asks: What kind of session? | Which package are you thinking of?
    values: a newborn session | a cake smash | maternity photos | a fall mini | senior portraits | holiday card pictures | a day in the life | a generations portrait | quinceañera photos | an adoption day shoot | the golden hour package | a mommy and me | a homecoming shoot | sibling portraits | a gender reveal | the Just Because package
    says: |
      we want {} | I'm interested in {} | it would be {} | sign us up for {}
    answers: |
      We did engagement photos with you, now it's {} | {}, I think you call it | leaning toward {}
    changes: |
      make it {} instead of {old} | change the session to {}
  location:
    kind: text
    aka: spot
    about: where the photos are taken
    asks: Where would you like to shoot? | Do you have a spot in mind?
    values: the botanical garden | our backyard | Miller's Pond | the sunflower field | your studio | the old covered bridge | Zilker Park | the downtown murals | my in-laws' ranch | the pier | Red Rock overlook | the pumpkin patch | our front porch | the arboretum | Lake Nokomis | the courthouse steps
    says: |
      let's shoot at {} | meet us at {} | we love {} as a backdrop | the spot is {}
    answers: |
      The zoo's too crowded, so {} | maybe {}? | {}, it's where he proposed
    changes: |
      let's use {} instead of {old} | change the location to {}
    any: you know the best spots | wherever the light's good
  shootDate:
    kind: date
    aka: date
    about: first-choice day for the session
    asks: What day would you like? | When should we shoot?
    says: |
      our first choice is {} | let's shoot {} | we're aiming for {} | everyone's in town {}
    answers: |
      Haircuts are on the 3rd so {} | {} would be ideal | fingers crossed for {}
    changes: |
      move the shoot to {} | our first choice is {} now, not {old}
  rainDate:
    kind: date
    aka: backup_date
    about: fallback day in case of bad weather
    asks: What's a good rain date? | And a backup day?
    says: |
      if it rains, {} | our backup is {} | hold {} just in case | plan B would be {}
    answers: |
      We've got soccer Saturday, so {} | I guess {} | {}, but let's hope we don't need it
    changes: |
      make the rain date {} | backup should be {} instead of {old}
    any: whatever you have open
  adults:
    kind: number
    range: 2 12
    aka: grownups
    about: number of adults
    asks: How many adults? | How many grown-ups will be in the photos?
    says: |
      {} adults | there are {} grown-ups | {} of us are over 18 | {} not counting the kids
    answers: |
      It'd be thirteen with the cousins but just {} | {} if Grandpa cooperates | {} total
    changes: |
      {} adults, not {old} | we're at {} grown-ups now
  kids:
    kind: number
    range: 2 8
    aka: children
    about: number of children
    asks: How many kids? | How many children?
    says: |
      {} kids | we have {} children | plus {} little ones | all {} grandkids
    answers: |
      Feels like twenty but it's {} | {}, including the baby | {} and they're all wiggly
    changes: |
      it's {} kids actually | {} children instead of {old}
  printSize:
    kind: text
    aka: dimensions
    about: size of the main print
    asks: What size? | How big should the main print be?
    values: 8x10 | 5 by 7 | 11x14 | 16 x 20 inch | 24 by 36 | 12 inch square | 4x6 | 30x40 | 50 by 70 cm | three foot panorama | 20x24 | eight by twelve | 10x10 | poster size | 18 by 24 inches | 40x60
    says: |
      print it as a {} | the size should be {} | one {} for the wall | my frame takes a {}
    answers: |
      A 9x12 looked tiny, so {} | {} should fit | I measured and it's {}
    changes: |
      go with {} instead of {old} | change the size to {}
  products:
    kind: list
    aka: items
    about: photo products to order
    asks: Which products would you like? | Anything besides the main print?
    values: a canvas | a linen album | wallet prints | holiday cards | a desk calendar | magnets | an acrylic block | an ornament | a USB drive | a jigsaw puzzle | birth announcements | a brag book
    says: |
      I'd like {} | we want {} as gifts | put {} in the order | please make {}
    answers: |
      Just {} for now | my mom asked for {} | {}, I can't resist
    changes: |
      add {} | let's also do {} | take out {old} | we can skip {old} | replace {old} with {}
  finish:
    kind: choice
    aka: tone
    about: color or black and white
    asks: Color or black and white? | Which finish?
    values:
      color: color | full color | vivid color
      mono: black and white | monochrome | grayscale
    implies:
      color: I want her red hair to show | nothing gray and moody | we didn't coordinate those sweaters for nothing | the fall leaves have to pop
      mono: like Ansel Adams | drain all the color out | it has to match my grandparents' 1940s portraits | I wouldn't miss the color at all
    says: |
      in {} | do them in {} | we prefer {} | I picture them in {}
    answers: |
      {}, I think | my husband votes {} | tough call but {}
    changes: |
      switch to {} | {} rather than {old}
    any: you're the artist
  retouch:
    kind: bool
    aka: airbrush
    about: whether retouching is wanted
    asks: Would you like retouching? | Should I touch up blemishes?
    implies:
      true: I wouldn't object to looking younger | please lose the scratch on his nose | work your Photoshop magic | don't you dare leave my eye bags in
      false: we want to look like ourselves | keep the freckles and all | I earned these wrinkles | no airbrushing
  lastName:
    kind: last_name
    aka: family_name
    about: family's last name
    asks: What's your last name? | What family name should I use?
    says: |
      we're the {} family | last name is {} | file it under {} | this is Mrs. {}
    answers: |
      The kids are Turner but I'm {} | {}, same as last year | it's {}
    changes: |
      our last name is {}, not {old} | the family name should be {}
  aboutUs:
    kind: free
    aka: family_notes
    about: what the photographer should know about the family
    asks: Tell me a bit about your family. | Anything I should know beforehand?
    values: |
      Owen is 4 and hates being told to smile. Dinosaur jokes work every time.
      My husband deploys on June 9, so these will mean a lot to us.
      My parents are divorced and would rather not stand next to each other
      We'd like to include a framed picture of my sister Beth, who passed in 2021.
      the baby naps from 12 to 2 and is a monster if she misses it
      Grandma can only stand for about five minutes, so please get her shots first.
      I'm secretly 14 weeks pregnant and want to tell everyone while you're shooting!
      Our oldest is autistic and doesn't like flash or being posed by hand
    says: |
      you should know: {} | a little about us, {} | heads up, {} | for your notes: {}
remarks: |
  Our last portrait was at Sears in 2009 | My friend Kayla raves about you | I have 12,000 pictures on my phone
  We just got back from Orlando | I spent $80 on one tiny dress | school pickup is at 3 so I may go quiet
unsupported: |
  Do you shoot weddings? | can you restore an old photo | what camera should I buy
  I need passport pictures | do you do real estate listings | could you teach me Lightroom
