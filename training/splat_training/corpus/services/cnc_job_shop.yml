intents:
  rfq:
    aka: request_quote | priceMyPart
    about: Customer wants a price for machined parts.
    form: part material pieces finishes has_cad
    reply: An estimator will reply within a day.
    says: |
      how much to make this | {pieces} pcs {part} in {material} | can you machine a {part} | need some parts cut | price on {material} with {finishes}
      quote a {part}, [STEP file ready](has_cad=true) | we look for supplier of turned component | cost for a run of {pieces} | prototype {part}, [only have a napkin sketch](has_cad=false) | bid on a job for us?
  expedite:
    aka: pull_in_date | rush_order
    about: Customer wants an order sooner.
    form: work_order promised wanted
    reply: Planning will confirm the earlier date.
    says: |
      need them sooner | pull {work_order} in to {wanted} | you said {promised} but I need {wanted} | can we jump the queue | customer's breathing down my neck, speed it up
      rush {work_order} | {promised} is too late | I'll pay extra for faster | any way to get the {part} by {wanted} | our build moved up
  out_of_spec:
    aka: ncr | bad_parts
    about: Delivered parts do not match the drawing.
    reply: Quality will contact you to arrange rework.
    says: |
      holes are in the wrong place | these failed inspection | threads won't take a bolt | bore is oversize | burrs all over | not to print | the batch doesn't fit our assembly
  faq_tolerance:
    aka: precision_q
    about: How accurately the shop can machine.
    reply: We hold 0.01 mm on request.
    says: |
      how tight can you hold | can you do a thou | standard tolerance? | is H7 possible | what accuracy do your mills get | flatness capability | down to microns?
  faq_max_size:
    aka: envelope_q
    about: Largest part the shop can make.
    reply: Up to 1200 by 600 by 500 mm.
    says: |
      biggest part you can do | will a 2 meter piece fit | bed size | max turning diameter | weight limit on the table | is mine too large | work envelope?
  faq_certs:
    aka: paperwork_q
    about: Quality certificates.
    reply: We are ISO 9001 and supply mill certs on request.
    says: |
      are you iso 9001 | do parts come with mill certs | need traceability | AS9100? | can I get a first article report | certificate of conformity included? | auditor wants your approvals
slots:
  part:
    kind: text
    aka: component
    about: What is being made.
    asks: What's the part? | What are we making?
    values: mounting bracket | drive shaft | manifold block | spacer | pump housing | flange | heat sink | gear blank | bushing | motor plate
    says: |
      it's a {} | the part is a {} | we need a {} made | drawing shows a {}
  material:
    kind: choice
    aka: stock
    about: What it is made of.
    asks: Which material? | What should we cut it from?
    values:
      aluminum: aluminum | aluminium | 6061
      steel: steel | stainless | 316
      brass: brass | C360
      plastic: plastic | Delrin | nylon
    implies:
      aluminum: the light metal drink cans are made of | usual lightweight aircraft alloy
      steel: something ferrous and tough | a magnet must stick to it
      brass: the yellow copper alloy | same golden metal as a trumpet
      plastic: nothing metallic | some kind of polymer
    says: |
      in {} | made from {} | material is {} | use {}
  pieces:
    kind: number
    range: 2 2000
    aka: lot_size
    about: Quantity.
    asks: How many pieces? | What size of run?
    says: |
      {} pcs | run of {} | {} off | we need {} of them
  finishes:
    kind: list
    aka: post_process
    about: Treatments after machining.
    asks: Which finishes? | Anything done after machining?
    values: anodizing | bead blasting | powder coat | zinc plating | polishing | heat treatment | laser marking | passivation
    says: |
      with {} | finish is {} | add {} | then {} afterwards
  has_cad:
    kind: bool
    aka: model_available
    about: Whether a 3D model exists.
    asks: Do you have CAD? | Can you send a 3D model?
    implies:
      true: it's drawn in SolidWorks | I can upload the STEP | model is finished | our engineer exported an IGES
      false: just a pencil sketch | only have the broken original | no CAD | you'd have to draw it up
  work_order:
    kind: code
    aka: wo
    about: Order reference.
    asks: Work order number? | Which job?
    values: WO-%%%%% | SO%%%%
    says: |
      job {} | order is {} | acknowledgment says {} | ref {}
  promised:
    kind: date
    aka: current_due
    about: Date currently agreed.
    asks: What date was promised? | When is it due now?
    says: |
      you promised {} | currently due {} | it's scheduled for {} | original date {}
  wanted:
    kind: date
    aka: new_due
    about: Earlier date wanted.
    asks: What date is wanted? | When do you really need them?
    says: |
      now need it {} | bring it forward to {} | must have by {} | new deadline {}
