intents:
  order_flag:
    aka: customFlag | flag_quote
    about: Order a custom flag
    form: fabric flag_for length_ft copies two_sided in_hand artwork
    reply: You'll get a proof in one business day.
    says: |
      I need a custom flag | want our logo flying out front | can you put my design on a flag | our pole's bare and we've got a crest
      {copies} flags for our {flag_for}, {length_ft} ft
      {fabric}, {length_ft} foot, by {in_hand}
      I run a {flag_for} and [the wind here shreds everything](fabric=polyester)
      need {copies} by {in_hand}, [must read right from both sides](two_sided=true)
      Hello, our {flag_for} has a parade {in_hand} and wants a {fabric} flag
      {length_ft} footer, [mirror image on the back is fine](two_sided=false)
      quote {copies} in {fabric}
      for a {flag_for}, [the most historically accurate cloth](fabric=cotton), {length_ft} feet
      {in_hand} deadline, {copies} flags, {length_ft} ft, {fabric}
      could you sew {copies} for my {flag_for}
  mend_flag:
    aka: rehem | repairFlag
    about: Have a worn flag repaired
    form: length_ft fabric ship_addr
    reply: Mail it in and we'll re-hem it.
    says: |
      my flag is fraying | can you re-hem one | grommet ripped out | storm tore the end to ribbons | needs stitching back up
      fix my {length_ft} ft flag | got a torn {fabric} one | {length_ft} foot {fabric} flag with a split seam | mend a {fabric} banner?
  faq_retire:
    aka: disposal
    about: Disposing of old flags
    reply: Drop it in our box for respectful retirement.
    says: how do I dispose of an old flag | can I throw it in the trash | do you retire flags | is burning the proper way | drop box for worn ones? | respectful way to get rid of it | do you recycle them
  faq_half_staff:
    aka: etiquette
    about: Flag etiquette
    reply: Our etiquette page lists the rules and half-staff days.
    says: when is half staff | which flag goes on top | can it fly at night | rules for hanging vertically | do I take it down at sunset | flag etiquette | which side of the podium
  faq_washing:
    aka: care
    about: Washing flags
    reply: Hand wash cold and air dry.
    says: can I wash it | machine washable? | how to get bird mess off | ok to iron | dryer safe? | will colors run in the laundry | cleaning instructions
  faq_poles:
    aka: hardware
    about: Poles and hardware
    reply: We sell poles, rope and clips.
    says: do you sell poles | need a wall bracket | got halyard rope? | are clips available | do you carry finials | telescoping poles? | anything to fly it from
slots:
  fabric:
    kind: choice
    aka: material
    about: Cloth
    asks: Which fabric? | Nylon, polyester or cotton? | What conditions will it face?
    values:
      nylon: nylon | lightweight nylon | ripstop
      polyester: polyester | two-ply poly | heavy poly
      cotton: cotton | cotton bunting | natural cotton
    implies:
      nylon: the lightest | should fly in the faintest breeze | the shiny quick drying one
      polyester: the toughest | wind here shreds everything | it's up all year on the coast
      cotton: the most traditional | no synthetics | like they made in 1860
    says: |
      in {} | {} please | it's {} | made of {} | the {} kind
  flag_for:
    kind: text
    aka: org_type
    about: Who will fly it
    asks: Who's the flag for? | What organization? | Where will it fly?
    values: scout troop | fire department | brewery | marching band | summer camp | car dealership | fraternity | ranch | church | reenactment group | supporters club | middle school
    says: |
      for our {} | we're a {} | I run a {} | it'll fly at the {} | it's a {} flag
  length_ft:
    kind: number
    range: 3 30
    aka: fly_len
    about: Length in feet
    asks: Length in feet? | How long? | What size?
    says: |
      {} ft | {} feet long | a {} footer | length {} | {} foot fly
  copies:
    kind: number
    range: 2 100
    aka: qty
    about: Number of flags
    asks: How many copies? | How many flags? | Quantity?
    says: |
      {} flags | {} copies | make {} | we need {} | a run of {}
  two_sided:
    kind: bool
    aka: double_sided
    about: Reads correctly on both faces
    asks: Two-sided? | Double sided print? | Must the back read correctly too?
    implies:
      true: double sided | it must read right from both sides | backwards text would bug me | different art on each face | people will see it from either direction so no mirroring
      false: single sided | mirror image is fine | it hangs against a wall | nobody sees the back | one face is enough
  in_hand:
    kind: date
    aka: deadline
    about: Date needed
    asks: In-hand date? | When do you need it? | Any deadline?
    says: |
      by {} | parade is {} | in hand {} | need it {} | we raise it {}
  artwork:
    kind: free
    aka: design
    about: Design description
    asks: Describe the artwork. | What's the design? | What goes on it?
    values: |
      just our logo | a white pine on dark green | red and gold stripes with a rooster in the middle | a skull wearing a chef hat over two crossed spatulas, on black | three stars above a wavy blue line | our family crest with the motto underneath | a drawing my daughter did of our goat | orange diagonal cross
    says: |
      design is {} | it shows {} | artwork, {} | put on it {} | I'm picturing {}
  ship_addr:
    kind: address
    aka: ship_to
    about: Where the flag is shipped
    asks: Shipping address? | Where do we send it? | Where are you located?
    says: |
      ship to {} | we're at {} | send it to {} | address is {} | mail it to {}
