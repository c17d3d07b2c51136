intents:
  How to cast on:
    aka: start_first_row
    about: putting the first stitches on the needle
    says: |
      Can you show me how to cast on? | I have a ball of wool and two empty needles. How do I get the first loops on? | How long a tail of yarn do I leave for making the starting stitches? | I made the slip knot, what comes next
  How to bind off:
    aka: finish_last_row
    about: taking finished work off the needles
    says: |
      How do I bind off at the end of a scarf? | It's long enough now. How do I get it off the needles without it unravelling? | I learned to cast on but nobody showed me casting off | what do I do to close the very last row
  Bind off too tight:
    aka: finished_edge_wont_stretch
    about: the finished edge has no give
    reply: Redo it with a needle two sizes larger.
    says: |
      My bind off is too tight, how can I loosen it? | I finished the neckline and the last row won't stretch over my head. | The cast on end is nice and wide but the final edge is pinched | toe up socks and the closing round cuts into my calf
  How to purl:
    aka: reverse_stitch_basics
    about: making the purl stitch
    says: |
      Could you explain how to purl step by step? | I can do the plain stitch, now I want the bumpy one worked from the front. | Does the yarn go in front or behind for a purl? | my aunt calls it the ulta stitch, how is it made
  How to increase:
    aka: add_stitches
    about: deliberately adding stitches
    says: |
      What's the neatest way to increase? | The sleeve has to get wider as it goes up. How is that done? | I need to go from 40 to 48 stitches without leaving holes | teach me to make one extra in the middle of a row
  How to decrease:
    aka: reduce_stitches
    about: deliberately removing stitches
    says: |
      How do I decrease at the crown of a hat? | I need the mitten to taper to a point at the top. | Before I bind off I have to get from 60 stitches down to 8 | how do I turn two loops into one so it narrows
  How to knit cables:
    aka: twisted_rope_motif
    about: crossing stitches into cables
    says: |
      I would like to learn how to knit cables. | How do people make those raised ropes on Aran jumpers? | Do I hold the little bent needle in front or behind for a left cross? | is the braided look hard to do
  Fix dropped stitch:
    aka: rescue_ladder
    about: recovering a stitch that fell off
    says: |
      How do I fix a dropped stitch? | One loop slid off and now there's a ladder running down six rows. | Can I rescue a fallen stitch with a crochet hook and not undo everything? | my cat pulled it and there's a loose loop hanging below the needle
  Accidental extra stitches:
    aka: count_keeps_growing
    about: the stitch count rises unintentionally
    says: |
      Why do I keep getting extra stitches by accident? | I started with 30 and somehow there are 37 now. | I never meant to increase but the scarf keeps getting wider | my square is turning into a triangle, every row has one more
  Undo several rows:
    aka: frogging
    about: ripping back to an earlier point
    says: |
      How can I undo several rows safely? | I did the wrong thing three inches ago and need to go back to there. | I want to rip back without ending up with dropped stitches | how to frog only as far as the ribbing
  Edges curling:
    aka: fabric_rolls_up
    about: the fabric rolls at the sides
    reply: Stockinette curls. Add a garter or ribbed border.
    says: |
      Why are the edges of my scarf curling? | It rolls itself into a tube whenever I let go. | I knit one row and purl the next and the sides won't lie flat | the hem keeps flipping up
  Uneven tension:
    aka: inconsistent_stitches
    about: stitches vary in size
    says: |
      How can I fix my uneven tension? | Some loops are huge and some are tiny, so it all looks lumpy. | My purl rows come out looser than my knit rows | Mine looks so messy and irregular next to my grandmother's
  Measure gauge:
    aka: swatch_check
    about: making and measuring a swatch
    says: |
      How do I measure my gauge correctly? | It says 22 stitches to 10 cm. How do I check that I match? | How big should the tension square be before I count? | where do I put the ruler on my swatch
  Choose needle size:
    aka: which_needles
    about: picking needles for a yarn
    says: |
      What needle size should I use for chunky yarn? | I have 4 mm and 6 mm pairs. Which goes with DK? | The label is gone from this sock wool, what thickness of needles suits it? | are US 8s right for worsted
  Yarn amount needed:
    aka: how_many_skeins
    about: how much yarn a project takes
    says: |
      How much yarn will I need for an adult sweater? | I'm planning a baby blanket. Will four balls be enough? | How many yards should I buy for a size large cardigan? | grams of wool for one muffler?
  Substitute yarn:
    aka: swap_fibre
    about: using a different yarn from the pattern's
    says: |
      Can I substitute a different yarn for the one in the pattern? | The Rowan it calls for isn't sold in Kenya. What else would work? | I'm allergic to wool, could I use the same amount of cotton instead? | what's closest to Malabrigo Rios but cheaper
  Join new ball:
    aka: next_skein
    about: continuing when the yarn runs out
    reply: Overlap both strands for a few stitches.
    says: |
      How do I join a new ball of yarn? | I've got six inches left and I'm halfway along the row. | It's the same colour, should I just knot the next skein on? | first hank is finishing, how to continue with second
  Change colours:
    aka: make_stripes
    about: switching shade for stripes
    says: |
      How do I change colours neatly? | I want four rows of red and then four of white. | When I join the blue for a stripe, do I cut the grey? | making a Hogwarts scarf, how do I switch from maroon to gold
  Untangle yarn:
    aka: knotted_skein
    about: sorting out a tangled skein
    says: |
      Is there a trick to untangle yarn? | The kitten got in my basket and now it's one giant bird's nest. | My new ball collapsed into a mess of knots | pulled from the centre and out came a huge snarl
  Weave in ends:
    aka: hide_tails
    about: securing loose tails
    says: |
      What's the best way to weave in ends? | The hat is done but it has strings dangling all over the inside. | All those colour changes left forty tails, how do I hide them? | can I just snip off the loose bits
  Sew pieces together:
    aka: seaming
    about: seaming finished pieces
    says: |
      How do I sew the pieces of my cardigan together? | I have a front, a back and two sleeves lying on the table. Now what? | What's an invisible way to join the side seams? | explain mattress stitch please
  Block finished piece:
    aka: pin_to_shape
    about: wetting and pinning into shape
    says: |
      How do I block a finished shawl? | The lace looks crumpled and I hear I should wet it and pin it out. | Should I steam the pieces into shape before I sew them? | do I need foam mats and wires to open up the design
  Wash handknits:
    aka: laundering_wool
    about: routine washing
    reply: Hand wash cool and dry flat.
    says: |
      How should I wash my handknit sweaters? | My husband spilled tea down the merino jumper I made. Can it go in the machine? | What detergent is gentle enough that it won't shrink? | socks have been worn all week, how to clean them
  Rescue shrunken sweater:
    aka: unshrink_jumper
    about: restoring a shrunk garment
    says: |
      Can I rescue a sweater that has shrunk? | It went through the dryer and would now fit a doll. | After one hot wash my cardigan is two sizes smaller | does hair conditioner really stretch it back
  Mend hole:
    aka: darning
    about: repairing worn or eaten knitwear
    says: |
      How do I mend a hole in an old jumper? | Moths have eaten through the elbow of my dad's cardigan. | It's not a dropped stitch, the heel has worn right through | teach me to darn socks
  Pattern abbreviations:
    aka: decode_shorthand
    about: what the shorthand means
    says: |
      Can you explain the abbreviations in my pattern? | Row 5 says yo, ssk, psso and it might as well be Greek. | In the written instructions under the chart, what does tbl stand for? | what do RS and WS mean
  Read a chart:
    aka: follow_grid_diagram
    about: following a charted design
    says: |
      How do I read a knitting chart? | There's just a grid of little squares. Which corner do I start from? | Do I follow the cable diagram right to left on every row? | why are the numbers on alternate sides of the graph
  Beginner project ideas:
    aka: easy_first_make
    about: simple things to make
    reply: Try a garter stitch dishcloth or scarf.
    says: |
      What's a good project for a complete beginner? | I only learned last week and want to make something I'll actually finish. | I can cast on and purl, so what simple thing could I try? | something easy my nine year old could make
unsupported: |
  How do I thread my sewing machine? | What should I charge for hats at a craft fair? | Can I take needles on a plane? | Is there a knitting group in Leeds? | My wrists ache after an hour | How do I dye wool with onion skins?
