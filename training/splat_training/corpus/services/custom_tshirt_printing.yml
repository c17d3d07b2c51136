intents:
  bulk_order:
    aka: team_shirts | newRun
    about: Order printed apparel for a group
    form: apparel count sizes placement has_art need_by
    reply: We'll send a mockup tomorrow.
    says: |
      need matching shirts for a family reunion | our band wants merch | put our logo on some stuff | custom tees pls
      {count} {apparel} by {need_by} | {apparel} with a {placement} print | {count} pieces in {sizes} | staff {apparel}, [logo file's ready](has_art=true) | gotta outfit {count} volunteers by {need_by} | {count} {apparel}, {placement}, sizes {sizes}
  change_quantity:
    aka: update_count | editQty
    about: Change how many pieces an existing order has
    form: po old_count count
    reply: The quantity is updated.
    says: |
      more people signed up | we ordered too many | can I bump the numbers | few folks dropped out, trim the order
      make it {count} not {old_count} | {po} should be {count} now | up {po} from {old_count} to {count} | I said {old_count} but that's wrong | adjust the amount on {po} | we actually need {count} total
  faq_minimum:
    aka: moq
    about: Smallest run
    reply: Our minimum is 12 pieces.
    says: |
      can I get just one | what's the MOQ | do you do tiny runs | is five too few | least I can order? | only need a couple, that ok | minimums?
  faq_washing:
    aka: print_care
    about: How to wash printed clothes
    reply: Wash cold, inside out, and hang dry.
    says: |
      dryer safe? | will the ink crack in the wash | can I iron over it | hot or cold water | do they shrink | how to keep it from fading | laundry instructions
  faq_copyright:
    aka: licensed_art
    about: Printing designs owned by others
    reply: We need the rights holder's permission.
    says: |
      can you print a disney character | ok to use an NFL logo | found the pic on google, is that fine | do I have to own the image | celebrity face allowed? | what about parody of a brand | trademark rules
  faq_sample:
    aka: sample_first
    about: Seeing a sample before a full run
    reply: A sample costs $15, credited to your order.
    says: |
      can I feel the fabric first | do you send samples | wanna see one before we commit | test print possible? | mail me a blank to try on | try before we buy? | boss needs to hold one before approving
slots:
  apparel:
    kind: text
    aka: garment
    about: item to print on
    values: t-shirts | hoodies | tank tops | polos | crewnecks | long sleeves | jerseys | windbreakers | aprons | v-necks | zip-ups
    asks: What apparel? | What are we printing on?
    says: |
      on {} | we want {} | go with {} | thinking {}
  count:
    kind: number
    range: 12 400
    aka: qty
    about: number of pieces wanted
    asks: What's the count you need? | How many should we make?
    says: |
      we need {} | {} pieces | make {} in total | headcount is now {}
  old_count:
    kind: number
    range: 12 400
    aka: orig_qty
    about: number first ordered
    asks: What was the old count? | How many did you first order?
    says: |
      originally {} | we'd ordered {} | it was {} before | invoice still shows {}
  sizes:
    kind: list
    aka: size_mix
    about: sizes needed
    values: XS | small | medium | large | XL | 2XL | youth M | toddler
    asks: Which sizes? | What fits your crew?
    says: |
      sizes {} | we wear {} | mix of {} | in {}
  placement:
    kind: choice
    aka: print_location
    about: where the print goes
    asks: Which placement? | Where does the design go?
    values:
      front: front | chest
      back: back | rear
      sleeve: sleeve | arm
    implies:
      front: right over the heart | where you see it facing me
      back: between the shoulder blades | so people behind us can read it
      sleeve: on the bicep | down by the cuff
    says: |
      print on the {} | {} print | logo on the {} | {} only
  has_art:
    kind: bool
    aka: artwork_ready
    about: whether the design exists
    asks: Do you have artwork? | Is the design done?
    implies:
      true: I've got the vector file | our designer finished it | art's ready | I can upload it right now
      false: no design yet | it's just an idea in my head | you'd have to draw it | we don't have a logo
  need_by:
    kind: date
    aka: in_hands
    about: deadline
    asks: When do you need them by? | When's the event?
    says: |
      by {} | event is {} | gotta have them {} | deadline {}
  po:
    kind: code
    aka: orderNo
    about: order number
    values: PO-%%%% | TS%%%%%
    asks: PO number? | Which order?
    says: |
      order {} | it's {} on the invoice | our PO is {} | ref {}
