intents:
  book assembly:
    aka: hire_a_builder
    about: having furniture put together
    says: |
      book assembly for my wardrobe | I'm hopeless with an allen key, send someone to do it | don't want the instructions, I want a fitter | builder for the bunk bed on Saturday pls
  assembly price:
    aka: faq_fitter_cost
    about: what building costs
    reply: Assembly starts at £35 an item.
    says: |
      how much is assembly | what do you charge to put a bed together | before I book, what would the fitter cost | quote to build 3 bookcases
  assembly duration:
    aka: faq_build_time
    about: how long building takes
    says: |
      how long does assembly take | could I get the desk up in one evening | instructions look long, how many hours are we talking | build time for the Oslo cot
  assembler did not turn up:
    aka: fitter_no_show
    about: the fitter missed the appointment
    says: |
      the assembler never came | took the morning off and it's all still in boxes, nobody's knocked | I booked a build for 10 and it's now 2 | fitter no show
  assembly done badly:
    aka: poor_workmanship
    about: the fitter built it wrong
    says: |
      assembly was done badly | your man put the back on upside down and left | The fitter turned up, but the doors he hung are all crooked. | paid for a build and it's a bodge
  get assembly instructions:
    aka: manual_pdf
    about: finding the build manual
    says: |
      I need the assembly instructions | threw out the booklet with the cardboard | screws are all here but where's the manual | diagram for the Fjord dresser
  missing screws or fittings:
    aka: hardware_bag_short
    about: small hardware was not included
    says: |
      screws are missing | step 6 wants eight dowels and I have five | all panels present, no bag of fittings | short 2 cam locks
  missing carton:
    aka: one_of_several_boxes_absent
    about: a whole package did not come
    says: |
      one carton is missing | I have 1 of 3 and 3 of 3 | the delivery crew left only two of the four boxes | package with the headboard never came
  panel arrived damaged:
    aka: chipped_board
    about: a board was broken on arrival
    says: |
      a panel arrived damaged | opened it up and the table top has a big gouge | carton looked fine but the side piece is snapped | chipped door out the box
  holes do not line up:
    aka: misdrilled_part
    about: a part is drilled wrongly
    says: |
      the holes don't line up | drilled a good centimetre off so the shelf can't attach | following the instructions but the screw misses the predrilled bit | left side is misdrilled
  buy spare part:
    aka: replacement_piece_purchase
    about: purchasing a part for older furniture
    says: |
      can I buy a spare part | lost a leg off the table when we moved, happy to pay for one | do you sell extra shelves separately | price of one drawer handle
  product dimensions:
    aka: how_big_is_it
    about: the size of the furniture
    says: |
      dimensions of the Bergen sofa | how tall is the bookcase | once assembled how wide is the desk | depth in cm?
  will it fit through door:
    aka: access_check
    about: getting it into the home
    says: |
      will it fit through my door | we've a narrow staircase with a tight turn, can they get it up | dimensions suit the room but I'm worried about the 70cm hallway | will the corner unit go in our lift
  weight limit:
    aka: max_load
    about: how much it can hold
    says: |
      what's the weight limit | can a grown man sleep on the top bunk | the tank fits on the sideboard but would it hold 90kg | max load per shelf
  wall anchoring:
    aka: anti_tip_safety
    about: fixing furniture to a wall
    reply: Anchor anything taller than 75cm.
    says: |
      does it need wall anchoring | worried my toddler will pull the drawers over on himself | which screws for the anti tip strap on plasterboard | must i fix it to the wall
  order fabric swatch:
    aka: material_samples
    about: getting samples of upholstery
    says: |
      order some swatches | can't tell the colour on screen, post me a little square | I'd like to feel the fabric before choosing a sofa | sample of moss velvet
  change sofa fabric:
    aka: amend_upholstery_choice
    about: changing upholstery on an order
    says: |
      change the fabric on my sofa order | went for cream last week, then got a puppy. Can it be charcoal? | saw the swatch and want my order switched to linen | make mine the blue instead
  fabric cleaning:
    aka: upholstery_care
    about: cleaning upholstery
    says: |
      how do I clean the fabric | red wine all down the armchair, help | can the sofa covers go in the machine | biro on velvet
  wood care:
    aka: oiling_timber
    about: looking after wood
    says: |
      wood care tips | hot mug left a white ring on the oak | should I oil the table after cleaning | wax for walnut?
  sofa lead time:
    aka: made_to_order_wait
    about: how long a sofa takes to make
    reply: Sofas take six to eight weeks.
    says: |
      what's the lead time on sofas | if I buy the three seater today will we be sitting on it by Christmas | is the wait longer with a custom fabric | how many weeks to make a couch
  sofa sagging:
    aka: cushions_collapsed
    about: seats have lost support
    says: |
      my sofa is sagging | eight months old and you sink right to the frame | fabric's perfect but the seat has collapsed | big dip in the couch
  mattress trial terms:
    aka: faq_100_nights
    about: how the sleep trial works
    reply: You have 100 nights to decide.
    says: |
      how does the mattress trial work | how many nights do I get to make up my mind | if I buy one, could I return it after sleeping on it | trial conditions
  return mattress:
    aka: send_back_after_sleep_trial
    about: sending a bought mattress back
    says: |
      I want to return my mattress | three weeks on your Cloud Hybrid and my back's wrecked, take it away | still in the trial and I've decided against it | refund the king memory foam
  mattress firmness advice:
    aka: soft_or_hard
    about: choosing a feel
    says: |
      which firmness should I get | I sleep on my side and weigh 60kg, what suits | want to avoid a return, is medium quite hard | soft or firm for a heavy guy
  old furniture removal:
    aka: haul_away
    about: taking away the previous furniture
    says: |
      do you remove old furniture | when the new one comes what do I do with my knackered settee | can the crew take my 15 year old mattress to the tip | haul away service
  deliver to room of choice:
    aka: carry_upstairs
    about: carrying goods inside
    says: |
      can you deliver to a room of my choice | I'm 80 and can't lift, will they bring it upstairs | don't leave it at the door, I need it in the bedroom | add carry in to 3rd floor
  see in showroom:
    aka: on_display_where
    about: viewing a piece in person
    says: |
      is it in the showroom | I want to sit on it before I spend that much | which branch has the Bergen sofa on display | view the table in person
  plan wardrobe layout:
    aka: storage_design_appointment
    about: help designing a wardrobe
    says: |
      help me plan a wardrobe | got a 3m alcove and no idea what mix of rails and drawers to use | book me a closet design session | layout for a walk in
unsupported: |
  do you sell paint | is the cafe open | gift card balance | student discount? | I want to cancel the newsletter | do you ship to Norway
