intents:
  commissionQuilt:
    aka: new_quilt | order
    about: Order a quilt made from the customer's clothes
    form: clothes pieceCount quiltSize pattern backing giftFor needBy returnScraps
    reply: Lovely! I'll mail you a box for the clothes.
    says: |
      I have a tub of old clothes I can't throw out, can you make something | I'd like a keepsake blanket | want to order, haven't counted what I have | could you sew one for me
      a {quiltSize} from {pieceCount} {clothes} | {pattern} with a {backing} back for {giftFor} | can you turn {clothes} into a {quiltSize} by {needBy}
      I've been saving {clothes} for years and would love to surprise {giftFor} with a {pattern} quilt {needBy} | {pieceCount} pieces, {quiltSize}, {backing} underneath
      make {giftFor} [something to go over the knees in a recliner](quiltSize=throw) | {pattern} out of {clothes} please, and [don't toss a single thread](returnScraps=true) | I need a quilt by {needBy} and have {pieceCount} things to use
  addLabel:
    aka: dedication | stitched_tag
    about: Add an embroidered label to a quilt
    form: giftFor giftFrom dedication threadColor
    reply: I'll stitch that on the back corner.
    says: |
      can you embroider something on it | I'd like a little tag on the back | forgot to ask for a dedication | I want names on it but haven't picked a color
      stitch to {giftFor} from {giftFrom} | a label for {giftFor} in {threadColor} | could the corner say {dedication}
      If it's not too late, I'd love a patch in {threadColor} showing that {giftFrom} had it made for {giftFor} | sign it {giftFrom} in {threadColor}
      {threadColor} lettering on a tag please | embroider this for {giftFor}: {dedication} | {giftFor} should see it came from {giftFrom}, can you sew that on
  checkQuilt:
    aka: progress
    about: Asks how a quilt is coming along
    reply: I send photos at each stage.
    says: |
      did my box get there | have you started cutting | can I have a sneak peek | how's it looking | is it on schedule | has it shipped | how far along is the one for {giftFor}
  cancelQuilt:
    aka: stop_order
    about: Cancel a quilt
    reply: If nothing is cut yet, I'll send it all back.
    says: |
      I can't go through with it | please mail everything back uncut | my sister wants to keep the shirts as they are | I need to back out | money's tight, let's not | put the scissors down, I changed my mind | call off my order
  washing:
    aka: faq_care
    about: Asks how to care for a finished quilt
    reply: Cold, gentle cycle, and tumble dry low.
    says: |
      can it go in the machine | is the dryer okay | will the colors run | how do I clean it | will it shrink | can I iron it | the dog threw up on it, now what
slots:
  clothes:
    kind: list
    aka: materials
    about: kinds of clothing to use
    asks: What clothes will you send? | What am I working with?
    values: baby onesies | concert tees | flannel shirts | neckties | soccer jerseys | scrubs | aprons | army uniforms | blue jeans | Sunday dresses | pajamas | race shirts | handkerchiefs
    says: |
      I'm sending {} | use the {} | it'll be made of {} | I saved the {}
    answers: |
      the sweaters got moths so just {} | mostly {} | {}, all washed
    changes: |
      I also found some {} | work in the {} too | leave out the {old} | I'm keeping the {old} | use {} instead of {old}
  pieceCount:
    kind: number
    range: 6 70
    aka: items
    about: number of garments
    asks: How many items? | About how many pieces of clothing?
    says: |
      there are {} items | {} pieces | I counted {} garments | {} things in the box
    answers: |
      I started with 100 and got it down to {} | {}, give or take | {} if you count the tiny ones
    changes: |
      it's {} items now | {} pieces, not {old}
  quiltSize:
    kind: choice
    aka: size
    about: size of the quilt
    asks: Crib, throw or queen? | What size?
    values:
      crib: crib quilt | baby quilt
      throw: throw | lap quilt
      queen: queen | queen size
    implies:
      crib: for a newborn's bed | the tiniest you do | it only has to cover an infant | to fit the bassinet
      throw: for snuggling on the couch | not for a bed, just the armchair | to go over her knees | neither the biggest nor the smallest
      queen: to cover our bed | big enough for two adults | don't go small | it's for the master bedroom
    says: |
      make it a {} | I'd like a {} | size-wise a {} | a {} would be right
    answers: |
      a {} if there's enough fabric | I'm leaning toward a {} | just a {}
    changes: |
      change the size to a {} | a {} rather than a {old}
  pattern:
    kind: text
    aka: design
    about: patchwork pattern
    asks: Which pattern? | Do you have a design in mind?
    values: log cabin | flying geese | nine patch | Ohio star | rail fence | Dresden plate | trip around the world | simple squares | bear paw | double wedding ring | pinwheel | Irish chain | drunkard's path | herringbone | storm at sea | churn dash
    says: |
      the {} pattern | lay it out as {} | I love the {} design | piece it in {}
    answers: |
      hexagons look too busy, so {} | {}, like my grandma made | is {} doable?
    changes: |
      switch the pattern to {} | {} instead of {old}
    any: surprise me | you're the artist
  backing:
    kind: text
    aka: back_fabric
    about: fabric for the back
    asks: What would you like on the back? | Which backing?
    values: gray minky | cream muslin | red plaid | navy fleece | yellow gingham | chambray | white sateen | polka dot cotton | sherpa | sage linen | ticking stripe | buffalo check | tan corduroy | star print | pink seersucker | batik
    says: |
      back it with {} | {} on the reverse | the underside in {} | backing should be {}
    answers: |
      velvet's too hot so {} | {} sounds cozy | maybe {}
    changes: |
      make the back {} | backing in {}, not {old}
    any: whatever goes with it
  threadColor:
    kind: text
    aka: lettering_color
    about: color of the embroidery
    asks: What color thread? | Which color for the lettering?
    values: navy | dusty rose | gold | forest green | charcoal | ivory | cherry red | lavender | sky blue | burnt orange | silver | teal | chocolate brown | plum | mustard | plain black
    says: |
      {} thread | letters in {} | stitch the words in {} | the writing should be {}
    answers: |
      white won't show so {} | {}, her favorite | let's do {}
    changes: |
      change the thread to {} | lettering in {} instead of {old}
    any: any color that shows up
  giftFor:
    kind: first_name
    aka: recipient
    about: who the quilt is for
    asks: Who is it for? | Who's getting the quilt?
    says: |
      it's for {} | {} is getting it | I'm giving it to {} | a present for {}
    answers: |
      Bobby has one already, this is for {} | my oldest, {} | {}, who has no idea
    changes: |
      it's going to {} instead | for {}, not {old}
  giftFrom:
    kind: first_name
    aka: giver
    about: who is giving the quilt
    asks: Who is it from? | Who should I put as the giver?
    says: |
      it's from {} | {} is giving it | love from {} | signed {}
    answers: |
      not Mom, use my name, {} | {}, that's me | it was all {}'s idea so put that
    changes: |
      it should be from {} | signed {} rather than {old}
  needBy:
    kind: date
    aka: deadline
    about: day the quilt is needed
    asks: When do you need it? | Is there a deadline?
    says: |
      I need it by {} | it has to arrive {} | I'm giving it {} | deadline is {}
    answers: |
      we fly on the 21st so {} | {} would be perfect | is {} crazy?
    changes: |
      I now need it {} | deadline moved from {old} to {}
    any: no deadline at all
  returnScraps:
    kind: bool
    aka: send_leftovers
    about: wants leftover fabric back
    asks: Do you want the scraps back? | Should I return the leftovers?
    implies:
      true: don't toss a single thread | I couldn't stand to lose the leftovers | send back whatever's unused | I have plans for the offcuts
      false: feel free to keep the rest | I don't need more clutter | donate what's left | I'd be glad never to see the scraps
  dedication:
    kind: free
    aka: label_text
    about: words for the label
    asks: What should the label say? | What words would you like?
    values: |
      These were shirts he used to wear. When you hold them, he is there.
      Class of 2026. Go far, and call home on Sundays.
      Your first 12 months, all in one place, so you know how small you were
      Made from Grandma Ruth's kitchen, Omaha, 1961 to 2019
      For cold nights in Chicago and any other time you need a hug
      Forty years, three kids, one dog after another. I'd do it all again.
      Every mile you ran, we were at the finish line
      Wrap up warm and remember who loved you first
    says: |
      have it say {} | the label should read {} | embroider: {} | my wording is {}
remarks: I took one sewing class in 1994 | my friend Carol cried when she got hers | I saw your booth in Paducah | we have 5 grandkids | shipping was $18 last time | it's been a hard year
unsupported: can you fix an antique quilt | do you sell fabric | can I rent your longarm | do you make curtains | would you appraise one | do you teach
