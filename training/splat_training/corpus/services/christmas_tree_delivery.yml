intents:
  orderTree:
    aka: buy_tree | tree_delivery
    about: The user wants a real Christmas tree delivered.
    form: species feet deliveryDay homeAddress needStand trimmings
    reply: Your tree is tagged and on the route.
    says: |
      I want a christmas tree | kids keep asking when the tree's coming | no car, can u bring me a real tree | we're ditching the plastic one this year
      {feet} ft {species} to {homeAddress}
      Could you bring a {species} {deliveryDay}? [We don't own a stand](needStand=true)
      want [whichever sheds least](species=fraser), {feet} feet, plus {trimmings}
      Just moved into {homeAddress}, first Christmas here! {feet} footer on {deliveryDay} please
      tree and {trimmings} for {deliveryDay}
      lobby at {homeAddress} needs a {feet} foot tree, [we have last year's base](needStand=false)
      {deliveryDay} works, {species}, {feet} ft, add {trimmings}
      sending my grandma a {species}, she's at {homeAddress}
      ceiling's low so {feet} feet max, {species} if you have it
      one with [that silvery color](species=blue_spruce) delivered {deliveryDay}
  schedulePickup:
    aka: recycle_tree | haul_away
    about: The user wants an old tree taken away.
    form: homeAddress pickupDay curbNote
    reply: We'll collect it and chip it.
    says: |
      come get my dead tree | holidays are over and it's still here | tree removal | it's brown and I want it gone | book a recycling pickup
      take it away {pickupDay} | old tree at {homeAddress} | haul ours from {homeAddress} on {pickupDay} | decorations come down so collect {pickupDay}
  askWatering:
    aka: tree_care
    about: The user asks how to keep a tree fresh.
    reply: Top up the water daily and keep it away from heat.
    says: how often do I water it | how do I keep it fresh | does sugar in the water help | ok near a radiator? | care tips | should I trim the trunk | how to stop it drying out
  askPetSafety:
    aka: toxic_to_pets
    about: The user asks whether trees harm pets.
    reply: Needles can upset stomachs, so sweep up and cover the water.
    says: is it toxic to cats | my dog eats everything, is that a risk | pet safe? | what if the puppy drinks the water | are needles poisonous | can my rabbit chew it | will sap hurt a kitten
  askOrigin:
    aka: where_grown
    about: The user asks where trees are grown.
    reply: On our own farm, forty miles away.
    says: where are they grown | are they local | do you import them | which farm are they from | is it your own plantation | how far do the trees travel | grown in state?
  askStairs:
    aka: carry_in
    about: The user asks if we carry the tree inside.
    reply: We carry it to any room on any floor.
    says: do you bring it inside | I'm in a fifth floor walkup, ok? | will you carry it upstairs | or is it left at the door | I can't lift, will the driver help | no elevator, problem? | is it curbside only
slots:
  species:
    kind: choice
    aka: tree_type
    about: The variety of tree.
    asks: Which species? | Fraser, balsam or blue spruce? | What kind of tree?
    values:
      fraser: Fraser | Fraser fir | non-drop Fraser
      balsam: balsam | balsam fir | Canadian balsam
      blue_spruce: blue spruce | Colorado spruce | spruce
    implies:
      fraser: whichever sheds least | I hate vacuuming needles | the longest lasting
      balsam: the most fragrant | I want the house to smell like a forest | scent matters most
      blue_spruce: the silvery one | the prickliest, to keep the cat off | the frosty looking kind
    says: |
      a {} | we always get {} | make it a {} | {} if in stock | I prefer {}
  feet:
    kind: number
    range: 3 14
    aka: height_ft
    about: The height in feet.
    asks: How many feet? | How tall? | What size fits your room?
    says: |
      {} feet | a {} footer | {} ft tall | about {} foot | no taller than {} feet
  deliveryDay:
    kind: date
    aka: drop_date
    about: The day the tree comes.
    asks: Which delivery day? | When should we bring it? | When do you want to decorate?
    says: |
      bring it {} | deliver {} | we want it up {} | drop it off {} | have it arrive {}
  pickupDay:
    kind: date
    aka: removal_date
    about: The day the tree is taken away.
    asks: Which pickup day? | When should we haul it? | When will it be bare?
    says: |
      collect it {} | take it away {} | pickup {} | haul it off {} | get rid of it {}
  homeAddress:
    kind: address
    aka: addr
    about: The street address.
    asks: Your address? | Where do you live? | Where's the truck headed?
    says: |
      we're at {} | address is {} | I live at {} | come to {} | house is {}
  needStand:
    kind: bool
    aka: add_stand
    about: Whether to supply a stand.
    asks: Need a stand? | Should we add a stand? | Want something to hold it upright?
    implies:
      true: add a stand | we have nothing to put it in | our old base cracked | I need a holder too | lost ours in the move
      false: we have a stand | just the tree | last year's base is fine | no holder needed | dad built one we always use
  trimmings:
    kind: list
    aka: addons
    about: Extras to bring.
    asks: Any trimmings? | Anything else on the truck? | Which extras?
    values: string lights | a tree skirt | mistletoe | garland | a door wreath | a disposal bag | pine cones | a star topper
    says: |
      add {} | also {} | throw in {} | bring {} too | with {}
  curbNote:
    kind: free
    aka: where_left
    about: Where the old tree will be left.
    asks: Any curb note? | Where will we find it? | Where are you leaving it?
    values: |
      by the mailbox | in the alley next to the blue bins | still in the living room, you'll have to knock | on the porch | leaning on the garage, might be under snow by then | down in the loading dock, ask the super for the key | just inside the side gate | out on the balcony of unit 4
    says: |
      it'll be {} | you'll find it {} | the old one is {} | look for it {} | tree's sitting {}
