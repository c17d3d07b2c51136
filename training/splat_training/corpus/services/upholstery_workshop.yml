intents:
  reupholster_quote:
    aka: get_estimate | recoverFurniture
    about: Ask for furniture to be re-covered
    form: piece covering colour budget collect_from return_to springs_gone
    reply: We shall send an estimate shortly.
    says: |
      cat has shredded the sofa | want a chair recovered | stuffing's coming out of the arms | love the frame, hate the fabric
      could you redo my {piece} in {colour} {covering} | {piece} to be re-covered, about {budget} to spend
      fetch the {piece} from {collect_from}, redo it and take it to {return_to} | Mother's {piece} is threadbare and [one sinks to the floor](springs_gone=true)
      thinking {covering}, {colour}, under {budget}. doable? | new cover on a {piece}, [whatever wipes clean easiest](covering=leather)
      I'm at {collect_from} with a very sad {piece} | ebay bargain! {piece}, [seat's still firm](springs_gone=false), just want it {colour}
      have {budget} for a {covering} makeover, deliver to {return_to} after | Good afternoon, I should like a price for a {piece} in {covering}, collected from {collect_from}
  send_swatches:
    aka: samples | orderSwatch
    about: Have fabric samples posted
    form: covering colour email
    reply: Swatches go out tomorrow.
    says: |
      can I get samples | want to feel the fabric first | hard to judge shades on a screen | post me some cuttings
      {covering} swatches please | samples in {colour}, confirm to {email} | a few bits of {colour} {covering} to hold against the curtains | swatch pack, I'm {email} | send me a snippet of the {covering}
  faq_own_fabric:
    aka: customer_material
    about: Using the customer's own cloth
    reply: Yes, if it is upholstery grade.
    says: |
      can I supply my own fabric | already bought material, ok? | would curtain cloth work | do you do labour only | must I pick from your books | got a roll from the market, will you use it | surcharge for bringing my own?
  faq_metres:
    aka: yardage
    about: How much cloth a piece takes
    reply: About 6 metres for a chair and 15 for a sofa.
    says: |
      how many metres for a sofa | yardage for an armchair | is 5m enough | does a pattern need extra cloth | how much material does it take | how do I work out the quantity | what length per dining seat
  faq_fire_regs:
    aka: fr_compliance
    about: Fire safety of materials
    reply: All our materials meet the fire regulations.
    says: |
      is the foam fire retardant | do I get a fire label | does it meet regs for a rental | crib 5? | is it flammable | are flame treatments used | do antiques need a barrier cloth
  faq_lead_time:
    aka: wait_time
    about: How long the work takes
    reply: Usually four to six weeks.
    says: |
      how long will we be without it | lead time | is there a waiting list | done in a fortnight? | how busy are you | how many weeks roughly | can it be rushed
slots:
  piece:
    kind: text
    aka: furniture_item
    about: item of furniture
    asks: Which piece is it? | What furniture? | What are we re-covering?
    values: wingback | chesterfield | chaise longue | footstool | sofa | headboard | nursing chair | ottoman | window seat | Parker Knoll | tub chair | settee
    says: |
      it's a {} | my {} | an old {} | the piece is a {} | for our {}
  covering:
    kind: choice
    aka: fabric
    about: material for the new cover
    asks: Which covering? | What fabric do you fancy? | What should it be done in?
    values:
      velvet: velvet | velour | plush
      leather: leather | hide | aniline
      linen: linen | flax | linen union
      wool: wool | tweed | boucle
    implies:
      velvet: the most glamorous | soft pile with a sheen | like a theatre seat
      leather: whatever wipes clean easiest | gentleman's club look | something that creaks and gets a patina
      linen: coolest in summer | light and a bit crumpled | airy French farmhouse feel
      wool: the warmest | like a Harris jacket | something off a sheep
    says: |
      in {} | {} please | cover it with {} | I fancy {} | we've settled on {}
  colour:
    kind: text
    aka: shade
    about: colour wanted
    asks: What colour? | Which shade? | What would go with the room?
    values: mustard | teal | bottle green | oatmeal | navy | blush pink | charcoal | rust | oxblood | cream | duck egg | plum
    says: |
      colour {} | make it {} | a nice {} | shade of {} | {} to match the walls
  budget:
    kind: money
    range: 150 2500
    aka: max_price
    about: amount available
    asks: What's the budget? | How much can you spend? | Have you a figure in mind?
    says: |
      budget {} | up to {} | I can stretch to {} | {} at most | set aside {}
  collect_from:
    kind: address
    aka: pickup_addr
    about: where it is fetched
    asks: Where do we collect from? | Pickup address? | Where is it now?
    says: |
      collect from {} | it's now at {} | pick it up at {} | fetch from {} | currently sitting at {}
  return_to:
    kind: address
    aka: delivery_addr
    about: where it goes afterwards
    asks: Where do we return it? | Delivery address? | Where will it live?
    says: |
      deliver to {} | afterwards it goes to {} | bring it back to {} | its new home is {} | drop it at {} when done
  springs_gone:
    kind: bool
    aka: needs_respring
    about: whether the seat has collapsed
    asks: Have the springs gone? | Does it need respringing? | Does the seat sag?
    implies:
      true: you sink to the floor | a coil pokes my leg | webbing is hanging underneath | it sags terribly | need a hand to climb out of it
      false: seat's still firm | springs are fine | purely cosmetic | sits as well as ever | it was resprung last year
  email:
    kind: email
    aka: mail
    about: contact email
    asks: Your email? | Email address, please? | Where shall we write?
    says: |
      email {} | write to {} | I'm {} | confirm to {} | reach me at {}
