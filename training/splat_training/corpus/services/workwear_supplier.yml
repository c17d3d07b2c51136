intents:
  order_uniforms:
    aka: kit_out_staff | new_order
    about: Buy clothing for a workforce
    form: garments colour wearers branding logo_on_file
    reply: We'll send a proof to approve.
    says: |
      need to kit out the crew | {garments} for {wearers} staff | {colour} {garments} with {branding} | the lads look scruffy, need new gear | uniform order
      {wearers} sets in {colour}, [you've got our artwork](logo_on_file=true) | want {garments} with [the badge stitched on](branding=embroidery) | matching tops for the team | after some {garments} mate | clothes with our name on
  swap_size:
    aka: exchange | wrongFit
    about: Exchange garments for another size
    form: order_ref size_have size_need
    reply: An exchange label is on its way.
    says: |
      these dont fit | swap {size_have} for {size_need} | {order_ref} too tight | he's swimming in it | got {size_have}, need a {size_need} on {order_ref}
      exchange the {garments} for bigger | ordered too small my bad | can I get {size_need} instead | sleeves way too long, change it? | different size for {order_ref}
  ask_sizing:
    aka: size_chart
    about: How sizes run before buying
    reply: Each product page has a size chart.
    says: |
      do they run small | chest measurements for large | ladies fit available? | how big do you go | how should I measure the team | size guide | got tall lengths?
  ask_standards:
    aka: safety_rating
    about: Safety ratings of garments
    reply: Ratings are listed on each data sheet.
    says: |
      is it flame retardant | class 3 hi vis? | ok for roadworks at night | are the boots steel cap rated | will it pass a site audit | arc flash rating | meets EN 20471?
  ask_washing:
    aka: care
    about: Laundering
    reply: Wash inside out at 40 degrees.
    says: |
      can they go in the dryer | what temp to wash | will they shrink | ok to iron the logo | getting grease out | industrial laundry safe? | bleach alright?
  logo_complaint:
    aka: bad_branding
    about: The logo came out badly
    reply: Send a photo and we'll remake them.
    says: |
      you spelt our name wrong | logo's peeling | badge is wonky | thats not our shade of red on the crest | stitching coming undone on the emblem | looks nothing like the proof | it's on the wrong side
slots:
  garments:
    kind: list
    aka: items
    about: clothing wanted
    asks: Which garments? | What will they wear?
    values: polos | hi vis vests | hoodies | aprons | cargo pants | fleeces | caps | overalls | softshell jackets
    says: |
      we want {} | {} for everyone | items are {} | chuck in {}
  colour:
    kind: text
    aka: shade
    about: fabric colour
    asks: What colour? | Which shade?
    values: navy | black | bottle green | charcoal | royal blue | fluoro orange | white | burgundy | khaki | heather grey
    says: |
      in {} | colour {} | make them {} | {} fabric
  wearers:
    kind: number
    range: 3 300
    aka: staff_count
    about: people to clothe
    asks: How many wearers? | How big's the team?
    says: |
      {} staff | crew of {} | for {} people | {} of us
  branding:
    kind: choice
    aka: decoration
    about: how the logo is applied
    asks: What branding? | How should the logo go on?
    values:
      embroidery: embroidery | embroidered logos
      print: print | screen printing
      plain: plain finish | no branding
    implies:
      embroidery: sewn in thread | stitched on the chest
      print: inked big on the back | a heat transfer
      plain: leave them blank | nothing on them
    says: |
      with {} | go for {} | we'd like {} | {} on all of them
  logo_on_file:
    kind: bool
    aka: have_artwork
    about: whether we already hold the logo
    asks: Is your logo on file? | Have we got your artwork?
    implies:
      true: same logo as last time | I sent it last year | you have it already | use the one from our previous order
      false: we're new to you | we've rebranded since | I'll need to send it | you haven't seen it
  order_ref:
    kind: code
    aka: ord
    about: order number
    asks: Order ref? | What's on the packing slip?
    values: WW%%%%% | U-%%%%
    says: |
      order {} | slip says {} | ref {} | from {}
  size_have:
    kind: text
    aka: old_size
    about: size received
    asks: What size do you have? | What's on the tag?
    values: XS | small | medium | large | XL | 2XL | 3XL | size 12 | 34 waist | size 16
    says: |
      we got {} | tag says {} | sending back {} | currently {}
  size_need:
    kind: text
    aka: new_size
    about: size wanted
    asks: What size do you need? | What should we send?
    values: XS | small | medium | large | XL | XXL | 4XL | size 14 | 36 waist | size 10
    says: |
      need {} instead | replace with {} | {} would fit | change to {}
