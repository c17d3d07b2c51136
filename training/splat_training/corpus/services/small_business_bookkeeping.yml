intents:
  onboard_client:
    aka: get_bookkeeper | newClient
    about: A business wants its books looked after
    form: business_name entity services software vat_registered
    reply: We'll send an engagement letter.
    says: |
      drowning in receipts | I need an accountant | spend every sunday on spreadsheets and I've had enough | can you take over our books
      need {services} for {business_name} | {entity} looking for help with {services} | we use {software} and it's a mess, take it on? | {business_name} is a {entity} on {software}, want to sign up | [we charge VAT](vat_registered=true) and need someone for {services} | new accountant wanted for {business_name}
  raise_invoice:
    aka: bill_customer | createInv
    about: Issue an invoice to the client's customer
    form: customer invoice_total due_date work_done
    reply: The invoice has been sent.
    says: |
      job's finished, time to get paid | send an invoice | need to bill someone | can you charge a customer for me
      invoice {customer} for {invoice_total} | bill {invoice_total} due {due_date} | from {business_name} to {customer}, {invoice_total} | {customer} needs a bill payable by {due_date} | raise one for {invoice_total} | charge {customer} {invoice_total}, due {due_date}
  faq_pricing:
    aka: monthly_fee
    about: Price of the service
    reply: Packages start at 60 a month.
    says: |
      what do you charge | is it hourly or monthly | how dear are you | any setup cost | cheapest package? | Does the fee rise with turnover? | rough price for a tiny firm
  faq_records:
    aka: retention
    about: How long records are kept
    reply: Keep records for six years.
    says: |
      can I bin old receipts | how many years do I keep stuff | are photos enough or do I need originals | loft is full of ledgers, safe to shred? | record retention rules | how far back can the taxman ask | must I store paper copies
  faq_expenses:
    aka: allowable_costs
    about: What counts as a business expense
    reply: Costs must be wholly for the business.
    says: |
      can I put lunch through the business | is my van deductible | does a suit count | claim home broadband? | What expenses are allowable? | client drinks, yes or no | can the company pay for my phone
  complain_error:
    aka: books_wrong
    about: The firm made a mistake
    reply: Sorry. A manager will review the work.
    says: |
      your figures are wrong | we got fined because you filed late | you've entered the same bill twice | nothing matches the bank | sloppy work again | I am unhappy with last month's accounts | half my sales are missing from your report
slots:
  business_name:
    kind: company
    aka: trading_name
    about: The client's own business
    asks: What's your business called? | Who do you trade as?
    says: |
      we're {} | I run {} | my firm is {} | trading as {}
  customer:
    kind: company
    aka: bill_to
    about: Company being invoiced
    asks: Who's the customer? | Who owes the money?
    says: |
      bill it to {} | customer is {} | we did the job for {} | {} is paying
  entity:
    kind: choice
    aka: legal_form
    about: Legal structure
    asks: What type of entity? | How is the business set up?
    values:
      sole_trader: sole trader | sole proprietor
      limited: limited company | ltd
      partnership: partnership | LLP
      charity: charity | non-profit
    implies:
      sole_trader: just me, never incorporated | I work for myself under my own name
      limited: I'm director and shareholder | we're incorporated with shares
      partnership: two of us split the profits | my brother and I are equal partners
      charity: we run on donations | we've trustees and volunteers
    says: |
      it's a {} | set up as a {} | registered as a {} | structure is {}
  services:
    kind: list
    aka: scope
    about: Work wanted
    asks: Which services? | What should we handle?
    values: payroll | year-end accounts | bank reconciliation | credit control | cash flow forecasts | corporation tax | management reports | supplier payments
    says: |
      we need {} | handle our {} | mainly {} | help with {}
  software:
    kind: text
    aka: ledger_app
    about: Accounting software in use
    asks: Which software? | What do you keep the books in?
    values: Xero | QuickBooks | sage | FreeAgent | Excel | Zoho Books | a paper cashbook | Wave | google sheets | Tally
    says: |
      we use {} | it's all in {} | books are on {} | currently running {}
  vat_registered:
    kind: bool
    aka: has_vat_no
    about: Whether registered for VAT
    asks: Are you VAT registered? | Do you add sales tax to your prices?
    implies:
      true: we have a VAT number | we add 20% to everything | went over the threshold and signed up | we do quarterly VAT returns
      false: we're under the threshold | we don't charge VAT | deregistered last year | too small for VAT
  invoice_total:
    kind: money
    range: 40 25000
    aka: amt
    about: Amount invoiced
    asks: What's the total? | How much do they owe?
    says: |
      total {} | it comes to {} | charge them {} | we agreed {}
  due_date:
    kind: date
    aka: pay_by
    about: Payment deadline
    asks: What's the due date? | When must they pay?
    says: |
      due {} | payable by {} | give them until {} | want the money by {}
  work_done:
    kind: free
    aka: line_desc
    about: Description on the invoice
    asks: What description goes on it? | What was the job?
    values: |
      supply and fit of new shelving in the stock room | three days consulting plus travel to the northern site | Logo redesign including two rounds of changes
      emergency callout to fix the leaking roof over reception | catering for the staff summer party, drinks not included
    says: |
      describe it as {} | the line should read {} | the job was {} | word it {}
