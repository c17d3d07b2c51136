intents:
  po_create:
    aka: order_supplies | restock
    about: Places an order for office supplies.
    form: supplies cost_centre requester approver shipping
    reply: The order has been sent for approval.
    says: |
      The stationery cupboard is bare | need to restock | I wish to raise a purchase order | new starters next week and no kit for them
      We need {supplies} | {supplies}, charge to {cost_centre} | order for {requester}, sign-off by {approver} | {supplies} by {shipping} please | {approver} has asked me to order {supplies} | raise a PO on {cost_centre}, [we'll fetch it ourselves](shipping=collect)
  credit_increase:
    aka: raise_limit | creditReview
    about: Asks for a higher credit limit.
    form: firm new_limit overdue
    reply: Credit control will reply within two days.
    says: |
      we keep hitting our ceiling | Could we have more on account? | limit increase | we've grown and need more headroom
      raise us to {new_limit} | {firm} requests a higher limit | {new_limit} credit for {firm} please | more credit, [we're fully paid up](overdue=false) | Would {new_limit} a month be possible? | review the terms for {firm}
  toner_lookup:
    aka: find_cartridge | inkFinder
    about: Finds the cartridge for a printer.
    form: printer
    reply: I have sent the matching cartridges.
    says: |
      which ink do I need | never know what cartridge fits | toner finder | copier says replace black, with what?
      toner for a {printer} | what fits the {printer} | {printer} ink? | We have a {printer} running low | cartridge number for {printer} | is there a compatible for {printer}
  faq_catalogue:
    aka: brochure
    about: Asks for the catalogue.
    reply: The catalogue can be downloaded from our homepage.
    says: |
      send me your catalogue | is there a full price list | I'd like to browse the range | do you still do the big book | pdf of products? | what else do you sell | ours is last year's edition
  faq_terms:
    aka: payment_terms
    about: Asks when invoices are due.
    reply: Invoices are due in 30 days.
    says: |
      when is payment due | net 30? | how long do we have to settle | any interest on late invoices | discount for paying early? | What are your terms | can it wait for our month-end run
  backorder_gripe:
    aka: partial_delivery
    about: Complains about items on back order.
    reply: We apologise. Back orders ship free as soon as stock arrives.
    says: |
      half the order says to follow | why list it if you haven't got it | third week on back order | it comes in dribs and drabs | the due date keeps slipping | out of stock AFTER I paid | still owed items from last time
slots:
  supplies:
    kind: list
    aka: line_items
    about: Goods required.
    values: A4 paper | staples | biros | sticky notes | lever arch files | envelopes | whiteboard markers | paper clips | notebooks
    asks: Which supplies? | What are you short of?
    says: |
      we need {} | send {} | low on {} | put down {}
  cost_centre:
    kind: code
    aka: cc
    about: Budget code to charge.
    values: CC-%%% | ??%%%%
    asks: Cost centre? | Which budget is paying?
    says: |
      charge {} | cost centre {} | book it to {} | budget code is {}
  requester:
    kind: person
    aka: ordered_for
    about: Person who needs the goods.
    asks: Who is the requester? | Who needs them?
    says: |
      requested by {} | they're for {} | {} needs them | mark the box for {}
  approver:
    kind: person
    aka: authoriser
    about: Manager who approves.
    asks: Who is the approver? | Who signs it off?
    says: |
      {} will approve | sign-off is {} | my manager is {} | authorised by {}
  shipping:
    kind: choice
    aka: fulfilment
    about: How the goods travel.
    asks: Which shipping option? | How should it get to you?
    values:
      standard: standard delivery | normal van
      express: express | same-day courier
      collect: collection | click and collect
    implies:
      standard: whenever you're next passing | no hurry
      express: we need it within hours | it can't wait
      collect: I'll drive over for it | hold it at the trade counter
    says: |
      by {} | use {} | {} is fine | we'd like {}
  firm:
    kind: company
    aka: account_name
    about: Account holder.
    asks: Name of the firm? | Whose account is it?
    says: |
      we are {} | account of {} | writing from {} | for {}
  new_limit:
    kind: money
    range: 500 20000
    aka: limit_req
    about: Limit requested.
    asks: What new limit? | How much do you need?
    says: |
      up to {} | a limit of {} | {} would cover us | increase to {}
  overdue:
    kind: bool
    aka: in_arrears
    about: Whether any invoices are overdue.
    asks: Any overdue invoices? | Are you behind on payments?
    implies:
      true: one invoice is late | we still owe for last quarter | we had a red reminder | a bit behind
      false: all paid | we owe nothing | always settled on time | the account is clear
  printer:
    kind: text
    aka: model
    about: Printer model.
    values: HP LaserJet Pro | Brother HL-L2350 | Canon Pixma | Epson EcoTank | Kyocera Ecosys | Xerox VersaLink | Lexmark B2236 | OfficeJet 8020 | Ricoh SP 230 | Samsung Xpress
    asks: Which printer? | What does it say on the front of the machine?
    says: |
      it's a {} | we use the {} | model {} | our machine is a {}
