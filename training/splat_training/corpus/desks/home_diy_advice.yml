intents:
  PAINT_QUANTITY:
    aka: how_many_tins
    about: how much paint to buy
    reply: One litre covers about twelve square metres per coat.
    says: |
      How much paint do I need for a 12 by 14 bedroom? | I have four walls and two coats to do. Will one gallon stretch? | I've picked the finish, now how many litres should I buy? | is a 20 litre bucket enough for a 2BHK
  PAINT_FINISH_CHOICE:
    aka: matt_or_gloss
    about: which sheen to use
    says: |
      Which paint finish is best for a bathroom? | The kids put their hands all over the hallway. Eggshell or satin? | Does a shiny or a flat look hide uneven drywall better? | can't decide between matt and silk for the lounge
  PAINT_DRYING_TIME:
    aka: recoat_wait
    about: how long paint takes to dry
    says: |
      How long does emulsion paint take to dry? | I did the first coat at noon. Can I do the second before dinner? | After I finish painting, how many hours until the furniture can go back? | It's been a day and the gloss is tacky, how much longer
  PAINT_PEELING:
    aka: flaking_coat
    about: paint is coming off
    says: |
      Why is the paint peeling only months after I did it? | The colour is coming away from the wall in big rubbery strips. | It had plenty of drying time but now it's bubbling and flaking | white flakes keep falling from the ceiling I rolled in spring
  PAINT_BRUSH_CLEANING:
    aka: wash_rollers
    about: cleaning painting tools
    says: |
      How do I clean paint out of my brushes? | I left the roller overnight and it's gone stiff. Can it be saved? | Do I rinse the bristles in water or turpentine when I finish? | best way to get enamel off my good Purdy
  WALLPAPER_REMOVAL:
    aka: strip_old_paper
    about: taking wallpaper off
    says: |
      What's the easiest way to remove old wallpaper? | The last owners left three layers of floral stuff and I want bare plaster. | I want to paint, but the woodchip has to come off first | Do I need a steamer or will soaking and scraping do
  WALLPAPER_HANGING:
    aka: put_up_paper
    about: putting wallpaper on
    says: |
      How do I hang wallpaper for the first time? | I've got four rolls and a bucket of paste. Which corner do I start in? | The old stuff is removed, now how do I line up the new pattern? | tips for papering around a window
  DRYWALL_HOLE_PATCH:
    aka: fill_wall_damage
    about: mending a hole in a wall
    says: |
      How do I patch a hole in drywall? | My son put his elbow right through the plasterboard. | The door handle has punched a fist sized gap in the wall | I took the shelves down and have six ugly screw holes to fill
  FIND_WALL_STUD:
    aka: locate_timber_framing
    about: finding framing behind a wall
    reply: Use a magnet to find the drywall screws.
    says: |
      How can I find a stud without a stud finder? | I keep knocking and it all sounds hollow. Where is the wood behind it? | How far apart are the uprights behind drywall? | need to locate the timber inside this partition
  PUT_UP_SHELF:
    aka: mount_shelving
    about: installing shelves
    says: |
      How do I put up a floating shelf so it's level? | I have a plank and two brackets and want my cookbooks above the desk. | I've found the studs, what's next for mounting the shelving? | Steps for fixing an IKEA Lack ledge to the wall please
  CHOOSE_DRILL_BIT:
    aka: which_bit_for_material
    about: picking the right bit
    says: |
      Which drill bit should I use for concrete? | My set has black, gold and arrow shaped ones. Which is for metal? | Do I need a diamond tip to get through porcelain tile? | what size do I bore for a brown wall plug
  REMOVE_STRIPPED_SCREW:
    aka: chewed_screw_head
    about: extracting a damaged screw
    says: |
      How do I get a stripped screw out? | The cross on the head is worn round and my driver just spins. | Must I drill it out now that I've mangled the screw head? | Tried the rubber band trick and the chewed up Phillips still won't turn
  TILE_CUTTING:
    aka: shape_tiles
    about: cutting tiles to fit
    says: |
      How do I cut tiles without a wet saw? | The last row needs pieces just 4 cm wide and I've only got whole ones. | They crack every time I score and snap, what's the technique? | how to notch ceramic around a pipe
  TILE_CRACKED_REPLACE:
    aka: swap_broken_tile
    about: replacing one broken tile
    says: |
      How can I replace one cracked tile? | I dropped a cast iron pan and one square of the kitchen floor split. | The grout is fine but one piece is broken, can I swap just that? | I have a spare, how do I get the smashed one out
  REGROUT_TILES:
    aka: renew_grout_lines
    about: renewing grout
    says: |
      What are the steps to regrout my shower tiles? | The cement lines between the squares are crumbling out like sand. | No tile is cracked but the joints need raking out and refilling | Can new grout go on top of the old?
  RESEAL_BATHTUB:
    aka: redo_caulk
    about: renewing sealant round a bath
    reply: Remove all old silicone and dry the joint first.
    says: |
      How do I reseal around the bathtub? | The rubbery strip along the edge has gone black and is lifting. | There's a gap in the caulk where the tub meets the tile | how do I get a neat bead of silicone
  FAUCET_DRIPPING:
    aka: leaky_tap
    about: a tap will not shut off fully
    says: |
      How do I fix a dripping faucet myself? | However hard I close it, I hear plink plink in the basin all night. | Water keeps running from the kitchen spout in drops | Tap is leaking continuously, is it the washer?
  SINK_CLOGGED:
    aka: blocked_basin
    about: a sink will not drain
    says: |
      What's the best way to clear a clogged sink? | The dishwater has been standing there since last night. | When I run the faucet the basin fills and takes ages to empty | wash basin is choked with hair
  TOILET_KEEPS_RUNNING:
    aka: cistern_wont_stop
    about: water flows constantly into the toilet
    says: |
      My toilet keeps running after every flush. | The tank hisses and refills by itself unless I jiggle the handle. | It isn't clogged, but water trickles into the bowl all day | The cistern never stops filling, is it the float?
  TOILET_CLOGGED:
    aka: blocked_loo
    about: the toilet will not clear
    says: |
      How do I unclog a toilet with no plunger? | I flushed and it rose right up to the rim. | The sink drains fine, but nothing goes down the loo | My toddler sent half a roll down the commode and now it's stuck
  DOOR_STICKING:
    aka: door_rubs_frame
    about: a door binds in its frame
    says: |
      How do I fix a door that keeps sticking? | Since the rains began I have to shoulder my way into the bedroom. | The door scrapes the floor and jams halfway | should I plane the edge where it rubs the frame
  DOOR_SQUEAKING:
    aka: noisy_hinges
    about: a door makes noise
    reply: Lift the hinge pins and oil them.
    says: |
      How can I stop a door from squeaking? | Every time I open the nursery it sounds like a haunted house. | It isn't sticking, the hinges just screech | WD-40 or grease for a creaky door?
  FLOOR_SQUEAKING:
    aka: creaky_boards
    about: floorboards make noise
    says: |
      What can I do about a squeaking floor? | Each step across the landing groans loud enough to wake everyone. | There's one board by the door that creaks underfoot | can I screw through carpet to silence the subfloor
  FLOOR_SCRATCHES:
    aka: scuffed_hardwood
    about: repairing marks in a floor
    says: |
      How do I get scratches out of a wooden floor? | We dragged the fridge and left two long white lines in the oak. | The dog's claws have marked the laminate, can I hide it? | Will a wax stick fill a gouge in parquet
  LAY_LAMINATE_FLOOR:
    aka: install_click_planks
    about: installing laminate
    says: |
      How do I lay laminate flooring in my living room? | I've pulled up the carpet and have twelve boxes of click planks waiting. | Can the new boards go straight over tile or do I need underlay? | what expansion gap do I leave along the first row
  WINDOW_DRAFTS:
    aka: draughtproof_windows
    about: cold air round windows
    says: |
      How can I stop drafts coming through my windows? | The curtains move on windy nights even with everything shut. | Should I reseal the sash with foam tape to keep the cold out? | I feel icy air all round the edge of the glass
  BLEED_RADIATOR:
    aka: release_trapped_air
    about: letting air out of a radiator
    reply: Turn the heating off, then open the valve slowly.
    says: |
      How do I bleed a radiator? | It's hot at the bottom, cold at the top, and it gurgles. | Do I keep the air valve open until water starts dripping? | I found the little brass key for the heater, which way does it turn
  CLEAR_GUTTERS:
    aka: unblock_eaves
    about: cleaning out roof gutters
    says: |
      What's the safest way to clear my gutters? | When it rains, water pours over the roof edge and there's grass growing up there. | The downspout is clogged with leaves | can I scoop the eavestroughs without a ladder
unsupported: |
  My car won't start this morning | How much value would a loft conversion add? | Do I need a permit for a garage? | Can you recommend an electrician in Denver? | How do I rewire the fuse box? | What time does the hardware store close?
