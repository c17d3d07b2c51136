intents:
  RentGear:
    aka: new_rental | gearUp
    about: Reserve ski or snowboard equipment
    form: Items Ability HeightCm ShoeSize FirstDay Waiver
    reply: Your gear will be waiting.
    says: |
      I come for skiing but have nothing | need equipment for the slopes | want to rent please | can you kit me out
      {Items} for {FirstDay} | I am {Ability}, {HeightCm} cm, shoe {ShoeSize} | need {Items}, [never skied in my life](Ability=beginner) | is possible to take {Items} from {FirstDay}? | set for {Ability} rider, [with damage cover](Waiver=true) | something in size {ShoeSize} for {FirstDay}
  SwapBoots:
    aka: exchange | wrongFit
    about: Exchange boots that do not fit
    form: TagNo ShoeSize
    reply: Come to the counter, the new pair is ready.
    says: |
      my toes are dying | heel is lifting all the time | these boots make me pain | need other pair
      give me {ShoeSize} instead | {TagNo} is too tight | change {TagNo} for size {ShoeSize} | foot swims inside, maybe {ShoeSize} is better | blisters from pair {TagNo} | the ones I took {FirstDay} don't fit
  FaqLockers:
    aka: overnight_storage
    about: Leaving gear at the shop overnight
    reply: Heated lockers are free for renters.
    says: |
      must I carry all to the hotel | can skis sleep in your shop | have you lockers | where to dry boots in the night | is there a depot | where I leave my street shoes | storage overnight?
  FaqLiftPass:
    aka: skipass
    about: Whether lift passes are included
    reply: Lift passes are sold at the gondola.
    says: |
      is skipass inside the price | do you sell lift tickets | can I go on gondola with this | where to pay for the chairlift | bundle with mountain access? | how much is day pass | need I separate card for lifts
  FaqNoSnow:
    aka: closure_refund
    about: Refunds when the slopes are closed
    reply: We refund days when all lifts are closed.
    says: |
      what if there is no snow | mountain is closed, I still pay? | money back for storm days | all is green, rental is useless | lifts stopped for wind, refund? | avalanche closure and my money | do you charge when pistes are shut
  GearStolen:
    aka: missing_skis
    about: Rented equipment has disappeared
    reply: Please get a police report and come to the shop.
    says: |
      somebody took my skis | came out from lunch and rack is empty | board disappeared | I think a man left with my pair | theft at the hut | cannot find the rental stuff anywhere | I was robbed of the poles
slots:
  Items:
    kind: list
    aka: equipment
    about: Equipment wanted
    asks: Which items? | What do you need?
    values: skis | snowboard | boots | poles | helmet | goggles | back protector | snowshoes | touring skins | sledge
    says: |
      I take {} | give me {} | I am missing {} | only {} I need
  Ability:
    kind: choice
    aka: skill
    about: Skill level
    asks: What is your ability? | How well do you ski?
    values:
      beginner: beginner | novice
      intermediate: intermediate | medium level
      expert: expert | advanced
    implies:
      beginner: first time on snow | I still do snowplough
      intermediate: red slopes are ok, black not | I did few seasons, parallel mostly
      expert: I raced as a junior | only steep and off piste
    says: |
      I am {} | level is {} | put {} | I ski like {}
  HeightCm:
    kind: number
    range: 110 205
    aka: height
    about: Height in centimetres
    asks: Your height? | How tall are you?
    says: |
      {} cm | I am {} tall | height {} | I measure {} centimetres
  ShoeSize:
    kind: number
    range: 30 48
    aka: eu_size
    about: European shoe size
    asks: Shoe size? | How big are your feet?
    says: |
      size {} | my feet are {} | I wear {} in shoes | EU {}
  FirstDay:
    kind: date
    aka: start
    about: First rental day
    asks: What is the first day? | When do you collect?
    says: |
      from {} | I collect {} | starting {} | on snow {}
  Waiver:
    kind: bool
    aka: damage_cover
    about: Whether the damage waiver is added
    asks: Add the damage waiver? | Want protection against breakage?
    implies:
      true: I want to be covered | I break always something | add the waiver | better safe, there are many rocks
      false: I take the risk | no extra protection | if I break I pay | without waiver
  TagNo:
    kind: code
    aka: sticker
    about: Number on the equipment
    asks: Tag number? | What is written on the sticker?
    values: B-%%%% | SK%%%
    says: |
      tag {} | sticker says {} | pair number {} | they are marked {}
