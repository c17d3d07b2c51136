intents:
  plants_for_shade:
    aka: darkCornerIdeas
    about: outdoor plants for little sun
    says: |
      plants for shade | north facing border that never sees the sun, what'll grow | something for under a big tree where it's dark | shade lovers
  plants_for_pollinators:
    aka: beeFriendly
    about: plants that attract insects
    says: |
      plants for pollinators | I want more bees and butterflies about | sun or shade, just nectar rich | bumblebee favourites
  plants_for_privacy:
    aka: screeningHedge
    about: plants that block a view
    says: |
      plants for privacy | next door can see straight into our kitchen | a tall evergreen tree to hide the road | fast screening
  plants_safe_for_pets:
    aka: nonToxic
    about: whether plants harm animals
    says: |
      which plants are pet safe | my cat nibbles everything, will a monstera hurt her | is that privacy hedge poisonous to dogs | non toxic for rabbits
  plant_hardiness:
    aka: survivesFrost
    about: whether a plant takes cold
    says: |
      how hardy is it | would an olive get through an Aberdeen winter outside | will this tree die in frost | ok to minus 10?
  plant_mature_height:
    aka: eventualSize
    about: how big it will grow
    says: |
      what's the mature height | how big will the magnolia be in ten years | forget size on delivery, how tall does it end up | final spread of the acer
  plant_size_on_delivery:
    aka: howBigWhenSupplied
    about: size when supplied
    says: |
      what size is it on delivery | will I be getting a twig or a proper bush | not mature height, how tall is it now | how big is a 9cm pot one
  plant_arrived_wilted:
    aka: limpInBox
    about: a plant came in poor health
    says: |
      plant arrived wilted | opened the box to a limp brown mess | no pests, but it came shrivelled and bone dry | fern was drooping on unpacking
  plant_arrived_with_pests:
    aka: infestedOnDelivery
    about: a plant came with insects
    says: |
      plant arrived with pests | just unboxed it and there's webbing and tiny crawling things | not wilted but it came covered in greenfly | mealybugs on my new hoya
  plant_wrong_variety:
    aka: mislabelled
    about: the plant is not the one ordered
    says: |
      I got the wrong variety | bought a white rose and it's come out orange | arrived healthy, but it's a Bramley, not a Cox | mislabelled clematis
  plant_died_guarantee:
    aka: failedAfterPlanting
    about: claiming for a plant that later died
    says: |
      my plant died, is it guaranteed | the birch I put in last spring never came back, will you replace it | arrived fine, dead six months on | claim for dead lavender
  watering_advice:
    aka: howOftenToWater
    about: how much water to give
    says: |
      watering advice please | how often does a snake plant want a drink | how many cans a week so the new tree doesn't wilt | soak daily?
  pruning_advice:
    aka: whenToCutBack
    about: cutting plants back
    says: |
      pruning advice | hydrangea's got leggy, when can I chop it | how do I trim the hedge to keep its height down | cut back wisteria in feb?
  repotting_advice:
    aka: biggerContainer
    about: moving to a larger pot
    says: |
      when should I repot | roots are poking out of the bottom | got the compost, how do I move it to a bigger container | potbound yucca
  bare_root_dispatch:
    aka: dormantStockTiming
    about: when bare root plants are sent
    reply: Bare roots ship from November to March.
    says: |
      when are bare roots dispatched | ordered dormant hedging whips in August, when do they come | will my bare root tree be delivered before Christmas | bareroot season start
  bare_root_storage:
    aka: heelingIn
    about: keeping bare roots until planting
    says: |
      how do I store bare roots | whips came today but the ground's frozen solid, what do I do with them | dispatched early and I can't plant for a week | heel them in?
  seeds_when_to_sow:
    aka: sowingCalendar
    about: sowing times
    says: |
      when do I sow these seeds | is February too soon to start tomatoes | best month for sweet peas to germinate well | sow cosmos now?
  seeds_not_germinating:
    aka: nothingSprouted
    about: seeds failed
    says: |
      seeds aren't germinating | a month on the windowsill and the tray's still bare | sowed when the packet said and got zero | dud chilli packet
  bulbs_planting_depth:
    aka: howDeep
    about: how deep bulbs go
    reply: Plant at three times the bulb's height.
    says: |
      planting depth for bulbs | how far down do tulips go | how much compost on top of daffs | alliums 6 inches?
  bulbs_mouldy:
    aka: rottenCorms
    about: bulbs came rotten
    says: |
      my bulbs are mouldy | tulips in the net are squishy with blue fur | went to plant them and half the crocus are rotten | mushy corms
  compost_which_type:
    aka: rightGrowingMedium
    about: choosing compost
    says: |
      which type of compost | what do blueberries like to be planted in | repotting an orchid, which mix | ericaceous or multipurpose
  compost_how_much:
    aka: litresCalculator
    about: quantity of compost
    says: |
      how much compost do I need | raised bed is 2m by 1m by 30cm, how many bags | picked the type, now how many litres for ten pots | is one bulk sack enough
  turf_how_much:
    aka: lawnRollsCalculator
    about: quantity of turf
    says: |
      how much turf do I need | new lawn is 6 by 9 metres, how many rolls | before laying, what extra should I order for offcuts | rolls for 40 sqm
  turf_laying:
    aka: installLawn
    about: how to lay turf
    says: |
      how do I lay turf | rolls come tomorrow, how do I prep the ground | do I put compost under the new grass | stagger the joints?
  turf_turning_yellow:
    aka: newLawnDiscoloured
    about: new turf is discolouring
    says: |
      my turf is turning yellow | new lawn looks like straw after a week | been watering since laying but it's going pale | brown patches on the rolls
  pot_arrived_cracked:
    aka: brokenPlanter
    about: a pot came broken
    says: |
      pot arrived cracked | the terracotta's in three pieces | plant is fine but its planter came split | smashed urn
  return_plastic_pots:
    aka: containerTakeBack
    about: recycling nursery pots
    reply: Drop clean pots at any branch.
    says: |
      can I return plastic pots | shed's full of empty black containers, do you reuse them | after repotting, will you take the old ones | tray recycling
  tree_planting_service:
    aka: putItInForMe
    about: having a tree planted
    says: |
      do you offer tree planting | my back's bad, could your people dig the hole and put it in | on delivery can the crew plant the oak too | install 3 birches for me
unsupported: |
  is the tearoom dog friendly | do you sell hot tubs | mower won't start | santa's grotto tickets | gift card balance | any saturday jobs
