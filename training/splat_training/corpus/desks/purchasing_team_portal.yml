intents:
  create_requisition:
    aka: RaiseBuyingRequest
    about: starting a request to buy
    says: |
      create a new requisition | my team needs ten monitors, how do I get them bought | want to put in a request for gloves from our usual supplier | raise PR, 40 boxes A4
  requisition_approval_status:
    aka: BuyingRequestProgress
    about: where a request is in sign-off
    says: |
      has my requisition been approved | asked for a laptop two weeks ago, whose queue is it sitting in | I created REQ-2291 on Monday, any movement? | PR still pending
  requisition_rejected:
    aka: BuyingRequestDeclined
    about: a request was turned down
    says: |
      why was my requisition rejected | Finance bounced my request for the new plotter with no reason | expected approval, got a no on REQ-881 | PR declined, now what
  my_approval_limit:
    aka: SignOffThreshold
    about: how much the user may authorise
    says: |
      What's my approval limit? | am I senior enough to sign for 18k | biggest requisition I can authorise alone | sign-off ceiling for grade 7
  delegate_approvals:
    aka: AppointStandInSigner
    about: letting someone else approve
    says: |
      delegate my approvals | I'm in Peru for three weeks, let Hannah sign things for me | send requisitions to my deputy while I'm off | set up stand-in approver
  find_po_number:
    aka: LookUpOrderReference
    about: looking up a purchase order reference
    says: |
      find my PO number | Dell want our reference for the docks and I don't know it | which PO should the supplier quote on the invoice | order ref for the May toner?
  increase_po_value:
    aka: TopUpOrder
    about: adding funds to an order
    says: |
      increase the value of my PO | consultants are staying another month and the original 20k won't cover it | add 500 to PO number 45011 | uplift order by 10%
  cancel_po:
    aka: WithdrawOrder
    about: calling off an order
    says: |
      Cancel this PO | project's been axed, tell Grainger not to ship anything | created the order twice, kill the second | void 450982
  why_po_required:
    aka: faq_no_order_no_pay
    about: the reason for purchase orders
    reply: Orders confirm budget before we commit.
    says: |
      why is a PO required | What's the point of all this paperwork for a 60 quid kettle? | explain why an invoice alone isn't good enough | reason for the no PO no pay rule
  confirm_goods_received:
    aka: PostGRN
    about: recording a delivery
    says: |
      confirm goods received | all 12 chairs turned up fine, where do I tick them off | mark the PO as delivered | do a GRN
  goods_damaged:
    aka: ArrivedBroken
    about: a delivery came in damaged
    says: |
      the goods are damaged | opened the pallet and half the screens are cracked | Received the cabinets but every door is dented | drums arrived split
  goods_overdue:
    aka: ChaseLateDelivery
    about: an order has not come
    says: |
      my goods are overdue | Promised for the 3rd, it's the 19th and no sign of the van | supplier still hasn't delivered | chase Lyreco pls
  add_new_supplier:
    aka: VendorOnboarding
    about: setting up a firm not yet on file
    says: |
      add a new supplier | found a great local printer we've never used, how do I get them on the system | can't raise a PO till Acme is set up as a vendor | vendor onboarding form
  search_preferred_suppliers:
    aka: WhoToBuyFrom
    about: finding approved firms
    says: |
      search the preferred suppliers | Who are we meant to use for translation? | need a new desk, which vendors are on our list | approved firms for signage
  update_supplier_address:
    aka: VendorMoved
    about: changing a supplier's address
    says: |
      update a supplier's address | Brightwell have moved to Leeds and our letters go to the old place | POs show the vendor's former street | new postcode for Hale Ltd
  block_supplier:
    aka: BlacklistVendor
    about: preventing further orders with a firm
    says: |
      block this supplier | They've gone into liquidation, nobody should be able to order from them. | don't just cancel one order, bar Norvik altogether | deactivate vendor 3302
  rate_supplier:
    aka: VendorScorecard
    about: scoring a firm's performance
    says: |
      I'd like to rate a supplier | the movers were superb and I want that on record | two stars for Kestrel, always overdue | fill in vendor scorecard
  submit_invoice:
    aka: SendInBill
    about: where to send a bill
    reply: Upload it under Payables.
    says: |
      how do I submit an invoice | photographer emailed her bill straight to me, who do I pass it to | got the supplier's invoice here ready to upload | AP inbox for bills?
  invoice_payment_date:
    aka: WhenVendorGetsPaid
    about: when a bill will be settled
    says: |
      when will this invoice be paid | caterer keeps ringing to ask when she'll get her money | submitted INV-77 last month, which run is it in | due date for the Oracle bill
  invoice_price_mismatch:
    aka: BilledDifferentFromOrder
    about: billed price differs from the order
    says: |
      invoice price doesn't match | we agreed 14 a unit and they've charged 17 | PO value is 900, bill says 1,140 | price variance hold
  duplicate_invoice:
    aka: BilledTwice
    about: the same bill came twice
    says: |
      this is a duplicate invoice | They've billed us again for the job we settled in March. | same price, same date, entered two times | INV-204 in twice
  how_many_quotes_needed:
    aka: faq_competition_rules
    about: the number of quotes required
    reply: Three quotes above 5,000.
    says: |
      how many quotes do I need | for a 7k job is one firm's estimate enough | must I get prices from three suppliers | min number of bids under 10k
  single_source_waiver:
    aka: SoleVendorException
    about: exemption from competition
    says: |
      request a single source waiver | Only Zeiss make this part so there's nobody to compare against | need an exemption from the three quotes | sole source justification
  start_tender:
    aka: LaunchRFP
    about: running a formal competition
    says: |
      I need to start a tender | we want firms to compete for five years of cleaning, about 2m | put the security contract out to bid | launch RFP
  renew_contract:
    aka: ExtendAgreement
    about: continuing an agreement
    says: |
      renew our contract | Salesforce runs out in June and we want to keep it | no tender, just take the optional extra year | roll the Xerox deal on
  terminate_contract:
    aka: ExitAgreement
    about: ending an agreement
    says: |
      terminate a contract | we want out of the three year vending deal | serve notice on Iron Mountain before it renews | use the break clause
  remaining_budget:
    aka: FundsLeft
    about: unspent departmental money
    says: |
      what's my remaining budget | Can marketing still afford anything this quarter? | how much is left in cost centre 410 | unspent funds
  change_cost_centre:
    aka: RecodeCharge
    about: charging a different department
    says: |
      change the cost centre | that order should be charged to Sales, not us | move it onto IT's budget | recode 410 to 520
unsupported: |
  book a meeting room | what's our share price | how many sick days have I had | write me a sales pitch | the lift is stuck | can I buy my old laptop for personal use
