intents:
  vendor_onboard:
    aka: become_supplier | vnd_reg
    about: A company wants to be set up as a supplier
    form: supplier supply_kind country sponsor vat_registered
    reply: We have sent the onboarding questionnaire.
    says: |
      we'd like to sell to you | please add {supplier} to your system | {sponsor} told us to register | we supply {supply_kind} from {country} | how to get on approved list
      {supplier}, based in {country}, [we have a VAT number](vat_registered=true) | need a vendor code | empanelment request | set us up so {sponsor} can order | [we're consultants](supply_kind=services) starting work with you
  chase_invoice:
    aka: payment_status | ap_query
    about: A supplier asks about an unpaid invoice
    form: invoice_no po_no invoice_total
    reply: Accounts payable will confirm the payment date.
    says: |
      we still haven't been paid | {invoice_no} is overdue | you owe us {invoice_total} | invoice {invoice_no} against order {po_no} | our money is not arrived
      when will {invoice_total} be released | gentle reminder on outstanding dues | {supplier} here chasing {invoice_no} | sixty days and counting | billed {invoice_total} on PO {po_no}, any news
  faq_submit_invoice:
    aka: where_to_bill
    about: How to send an invoice
    reply: Upload a PDF in the portal, quoting the PO.
    says: |
      where do we send the bill | is pdf ok | which entity do I address | paper or email | what must be on it | job's done, how do I charge you | do you take e-invoices
  invoice_rejected:
    aka: bounced_invoice
    about: An invoice was refused
    reply: Check that it matches the PO, then resubmit.
    says: |
      portal kicked it back | what does three way match failed mean | why was our bill refused | says price mismatch | got a rejection notice | flagged as duplicate but isnt | returned for no goods receipt
  faq_remittance:
    aka: identify_payment
    about: Which invoices a payment covers
    reply: Remittance advices are under Payments.
    says: |
      got money, what's it for | need remittance advice | can't allocate your transfer | breakdown of the lump sum | which bills did that cover | payment came with no reference | reconciling your deposit
  faq_tenders:
    aka: open_bids
    about: Current tenders
    reply: Open tenders are listed on our sourcing page.
    says: |
      any contracts out for bid | upcoming RFPs | when is catering retendered | where are opportunities posted | bid deadline? | how are proposals scored | tender documents pls
slots:
  supplier:
    kind: company
    aka: legal_name
    about: supplier's company name
    asks: Supplier name? | Who do you represent?
    says: |
      we are {} | trading as {} | writing from {} | company is {}
  supply_kind:
    kind: choice
    aka: spend_category
    about: what they supply
    asks: What kind of supply? | What do you sell?
    values:
      goods: goods | physical products
      services: services | professional work
      software: software | SaaS
    implies:
      goods: we make nuts and bolts | desks and chairs
      services: we clean offices | legal advice
      software: a cloud app | licences for our program
    says: |
      we provide {} | category {} | we sell {} | it's {}
  country:
    kind: country
    aka: domicile
    about: country of registration
    asks: Which country? | Where are you incorporated?
    says: |
      based in {} | registered in {} | we operate from {} | head office in {}
  sponsor:
    kind: person
    aka: buyer_contact
    about: their contact with us
    asks: Who is your sponsor? | Who do you deal with here?
    says: |
      we deal with {} | {} invited us | our contact is {} | your buyer {}
  vat_registered:
    kind: bool
    aka: tax_reg
    about: whether they charge VAT
    asks: Are you VAT registered? | Do you add sales tax?
    implies:
      true: we charge VAT | we have a GSTIN | 20% goes on top | we file VAT returns
      false: under the threshold | not registered | no tax on our bills | we're exempt
  invoice_no:
    kind: code
    aka: inv
    about: supplier's invoice number
    asks: Invoice number? | Which bill is it?
    values: INV-%%%% | SI%%%%%
    says: |
      invoice {} | our bill {} | we billed it as {} | inv no {}
  po_no:
    kind: code
    aka: purchase_order
    about: our purchase order number
    asks: PO number? | Which of our orders was it for?
    values: 45%%%%%% | P-%%%%%
    says: |
      PO {} | your order {} | raised against {} | purchase order is {}
  invoice_total:
    kind: money
    range: 80 60000
    aka: gross
    about: amount billed
    asks: Invoice total? | How much is owed?
    says: |
      for {} | {} outstanding | total {} | we're owed {}
  site:
    kind: text
    aka: plant
    about: our site that is supplied
    asks: Which site? | Where do you deliver to us?
    values: head office | North Plant | the Leeds depot | DC2 | the research campus | Pune works | the east warehouse | Plant 7 | the service centre | Rotterdam terminal
    says: |
      we supply {} | delivered to {} | for {} | site is {}
