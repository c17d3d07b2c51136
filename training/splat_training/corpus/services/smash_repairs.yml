intents:
  quote_bodywork:
    aka: panel_quote | dentRepair
    about: Get a quote for panel and paint damage
    form: car panels paint_finish rego inspect_day drivable how
    reply: Beauty, you're booked for a quote.
    says: |
      had a bingle | someone reversed into me at the shops | need a dent pulled | the pole came out of nowhere
      roo took out the {panels} on my {car} | {car} in {paint_finish}, scraped {panels}, can you look {inspect_day}
      rego {rego}, got rear ended, [still drives fine](drivable=true) | hail smashed the {car}, free {inspect_day} for a quote
      P plater son crunched the {panels} and [it had to be towed](drivable=false) | respray {panels}, paint's [the kind with sparkly flakes](paint_finish=metallic)
      {inspect_day} ok? {car}, {rego}, bit of a prang | Selling my {car} and want the {panels} tidied first
      keyed right along, {paint_finish} paint, plate {rego} | price to fix {panels} on {rego}, I'm around {inspect_day}
  repair_progress:
    aka: job_status | isItReady
    about: Check on a car already in the shop
    form: rego left_on car
    reply: The foreman will text you an update.
    says: |
      is my car ready | any news on mine | has it been painted yet | been catching the bus for weeks, what's happening
      update on {rego} | left the {car} with you {left_on}, how's it going | {rego} done yet? | you've had it since {left_on} | where's my {car} up to, rego {rego}
  faq_colour_match:
    aka: paint_match
    about: Whether new paint will match
    reply: We scan and blend for an exact match.
    says: |
      will the colour match | can you match faded paint | will I see where it was sprayed | do you blend | need my paint code? | worried about an odd coloured door | how close is the shade
  faq_wash_after:
    aka: fresh_paint_care
    about: Caring for fresh paint
    reply: Hand wash only and no wax for six weeks.
    says: |
      when can I wash it | carwash ok on new paint? | how soon can I wax | caring for a respray | is pressure washing safe after | can fresh paint sit in the sun | when can I ceramic coat
  faq_genuine_parts:
    aka: oem_parts
    about: Where replacement panels come from
    reply: Genuine unless you ask for recycled.
    says: |
      are parts genuine | do you use wreckers panels | oem or aftermarket | can I go secondhand to save | where do you source bumpers | no knockoffs right | are replacements brand new
  faq_pay_plan:
    aka: instalments
    about: Paying in instalments
    reply: We offer four interest-free payments.
    says: |
      do you do afterpay | can I pay it off | payment plans? | bit skint, must it be all at once | is finance available | half now half later? | weekly instalments
slots:
  car:
    kind: text
    aka: vehicle
    about: make or model
    asks: What car is it? | Make and model? | What do you drive?
    values: HiLux | Commodore | Mazda 3 | Ranger | Corolla | i30 | Prado | Forester | Falcon | Triton | CX-5 | Camry
    says: |
      it's a {} | I drive a {} | my {} | car's a {} | on the {}
  panels:
    kind: list
    aka: damaged_areas
    about: damaged panels
    asks: Which panels? | What's damaged? | Where did it get hit?
    values: bonnet | front bar | tailgate | driver's door | left guard | roof | rear quarter | sill
    says: |
      damage to the {} | it got the {} | dented {} | {} copped it | fix the {}
  paint_finish:
    kind: choice
    aka: paint_type
    about: type of paint
    asks: What paint finish? | Solid, metallic or matte? | How does it look in the sun?
    values:
      solid: solid | plain gloss | non-metallic
      metallic: metallic | mica | pearl
      matte: matte | satin | frozen
    implies:
      solid: basic fleet white | the cheapest, no sparkle | shiny but one even colour
      metallic: it has sparkly flakes | glitters in the light | shimmers as you walk round
      matte: no shine at all | the dullest, stealth look | doesn't reflect anything
    says: |
      {} paint | finish is {} | it's {} | done in {} | a {} colour
  rego:
    kind: code
    aka: plate
    about: registration
    asks: Rego? | Registration number? | What's on the plates?
    values: |
      ???%%% | %??%??
    says: |
      rego {} | plate {} | registration is {} | plates read {} | under rego {}
  inspect_day:
    kind: date
    aka: quote_date
    about: day of the inspection
    asks: Which day for the inspection? | When can we see it? | When suits?
    says: |
      look at it {} | I'm around {} | quote on {} | can come {} | {} suits
  left_on:
    kind: date
    aka: date_in
    about: day the car was left with us
    asks: When did you leave it? | Date it came in? | Since when have we had it?
    says: |
      left it {} | dropped off {} | been there since {} | it went in {} | you got it {}
  drivable:
    kind: bool
    aka: roadworthy
    about: whether it can be driven
    asks: Is it drivable? | Does it still drive? | Can it get here under its own steam?
    implies:
      true: still drives fine | been commuting in it | only cosmetic | drove it home after | runs and steers straight
      false: had to be towed | wheel's folded under | airbags went off and it won't start | radiator emptied on the road | it's not going anywhere
  how:
    kind: free
    aka: circumstances
    about: how the damage happened
    asks: How did it happen? | Circumstances? | What's the story?
    values: |
      clipped the carport | trolley rolled into it | was stopped at the lights and a ute ploughed into the back | gum branch came down | came back from the beach and it was like that, no note or anything | backed into the letterbox | slid on gravel into a post | hit a wombat at dusk
    says: |
      what happened was {} | story is {} | long story short {} | cause, {} | basically {}
