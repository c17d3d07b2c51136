intents:
  commission_piece:
    aka: custom_order | new_commission
    about: The client would like furniture made to order.
    form: furniture timber width_cm depth_cm finish_type assembled
    reply: We shall send drawings and a price.
    says: |
      nothing in the shops fits our alcove | I should like something made | can you build to my measurements
      a {furniture} in {timber} | {furniture}, {width_cm} wide by {depth_cm} deep | Could you make a {timber} {furniture}, {finish_type}?
      need a {furniture} {width_cm}cm across, [in pieces as the stairs are tight](assembled=false) | after a one-off {furniture} | something in {timber} for the hall | I've a sketch and need a maker
  restore_piece:
    aka: repair_antique | restoration
    about: The client has old furniture to be restored.
    form: furniture condition client_email
    reply: Please reply to our email with photographs.
    says: |
      granny's old {furniture} has seen better days | do up an antique for me | can you bring a {furniture} back to life
      inherited a wreck, hoping to save it | restore my {furniture}, write to {client_email} | needs stripping and regluing
      auction find, a {timber} {furniture}, rather battered | puppy chewed the {furniture} | restoration quote to {client_email} pls | it's wobbly and scratched but I love it
  faq_wood_source:
    aka: sustainability
    about: Where our timber comes from.
    reply: All timber is certified and locally felled.
    says: |
      where's your wood from | FSC certified? | no rainforest stuff I hope | Is it locally grown? | do you use reclaimed boards | are trees replanted | ethical sourcing
  faq_aftercare:
    aka: wood_care
    about: Looking after furniture.
    reply: Wipe with a damp cloth and wax yearly.
    says: |
      how do I look after it | can i use pledge | mug left a ring, tips? | Is beside a radiator all right? | how often to re-oil | will sun fade it | best way to clean the top
  faq_waiting_list:
    aka: lead_time
    about: The present lead time.
    reply: About fourteen weeks.
    says: |
      how long's the wait | are you very booked up | if I ordered now when would it come | Lead time? | is there a queue | months or weeks at the moment | how far out are you
  workshop_visit:
    aka: showroom
    about: Coming to see the workshop.
    reply: Visitors are welcome on Saturdays.
    says: |
      have you a showroom | can I come and see your work | id like to feel the samples | Where is the workshop? | open to the public? | may we watch you at the bench | ok to drop in
slots:
  furniture:
    kind: text
    aka: piece_type
    about: The item of furniture.
    asks: What piece of furniture? | What is it to be?
    values: dining table | bookcase | sideboard | writing desk | wardrobe | bench | chest of drawers | coffee table | dresser | blanket box | bedside cabinet
    says: |
      it's a {} | the piece is a {} | we have a {} in mind | concerning a {}
  timber:
    kind: text
    aka: species
    about: The wood.
    asks: Which timber? | What should it be made from?
    values: oak | walnut | ash | cherry | elm | maple | beech | yew | sweet chestnut | Douglas fir
    says: |
      in {} | made of {} | solid {} | I love {}
  width_cm:
    kind: number
    range: 60 280
    aka: w
    about: Width in centimetres.
    asks: What width? | How far from side to side?
    says: |
      {} cm wide | {} across | width {} | {}cm side to side
  depth_cm:
    kind: number
    range: 20 110
    aka: d
    about: Depth in centimetres.
    asks: What depth? | How far from front to back?
    says: |
      {} cm deep | {} front to back | depth {} | sticking out {}cm
  finish_type:
    kind: choice
    aka: surface
    about: Surface finish.
    asks: Which finish? | How should the surface look?
    values:
      oiled: oiled | oil-rubbed
      lacquered: lacquered | varnished
      painted: painted | paint-finished
    implies:
      oiled: natural and matt so I feel the grain | just linseed
      lacquered: a hard clear gloss | shiny and sealed against spills
      painted: sage green to match the walls | a solid colour hiding the grain
    says: |
      have it {} | {} please | I'd like it {} | the {} look
  assembled:
    kind: bool
    aka: deliver_built
    about: Whether it is delivered in one piece.
    asks: Deliver it assembled? | Can it come in one piece?
    implies:
      true: bring it fully built | our doors are wide enough for it whole | I don't want to put it together | one piece is fine
      false: it must come apart for the stairs | flat pack it | I'll bolt it together myself | it'd never get through the door whole
  condition:
    kind: free
    aka: state
    about: The present state of the piece.
    asks: What condition is it in? | What is wrong with it?
    values: |
      veneer is lifting and one foot is missing | it sat in a barn for twenty years and has woodworm | Someone covered it in white gloss in the seventies | the drawers stick and there's a long split in the top | mostly sound but every joint is loose
    says: |
      as it stands {} | sadly {} | condition wise {} | the trouble is {}
  client_email:
    kind: email
    aka: email
    about: The client's email.
    asks: Your email address? | Where may we write?
    says: |
      write to {} | I'm on {} | email {} | send it to {}
