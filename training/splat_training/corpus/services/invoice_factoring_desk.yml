intents:
  fundInvoice:
    aka: get_advance | discount_invoice
    about: Get cash in advance against an unpaid invoice
    form: myBusiness debtor suppliedItem invoiceValue advance terms documents disclosed
    reply: Received. You will get an offer within one working day.
    says: |
      my customer has not paid and I need cash | good day, I want to discount an invoice | I have salaries to pay and all my money is outside | can you advance me something against what I am owed
      {debtor} owes us {invoiceValue} and we need {advance} | advance {advance} on a {invoiceValue} invoice for {suppliedItem}
      Good morning, I run {myBusiness}, we supplied {suppliedItem} to {debtor} but their terms are {terms} and I cannot wait that long
      I have the {documents} for a job we did for {debtor}, please fund it | abeg I need {advance} sharp sharp, the invoice is {terms}
      {myBusiness} would like {advance} upfront, [the customer must not hear about it](disclosed=false) | we billed {invoiceValue} for {suppliedItem} and [you are free to call them](disclosed=true) | can {myBusiness} raise money on what {debtor} is owing
  applyForFacility:
    aka: open_account | new_client
    about: Apply for an ongoing factoring facility
    form: myBusiness trade yearsTrading facilityType
    reply: Thank you. A relationship officer will call you.
    says: |
      I want to become a client | how do we set up a standing line with you | we would like to register our company for factoring | I need something ongoing, not only one time
      {myBusiness} has been in {trade} for {yearsTrading} years and wants a facility | open a {facilityType} line for {myBusiness}
      We are into {trade}, our biggest customer is {debtor}, and I am tired of chasing money every month so please sign us up
      {yearsTrading} years in business, can we get a {facilityType} facility | do you take on {trade} firms, I want to apply
      register us, [and if a customer goes bust the loss should be yours](facilityType=non_recourse) | all our clients pay {terms} so {myBusiness} needs a permanent arrangement | applying as a {trade} business of {yearsTrading} years
  payoutStatus:
    aka: where_is_money | disbursement
    about: Asks whether the advance has been paid
    reply: Advances are paid within 24 hours of your accepting the offer.
    says: I have not seen the money | have you people credited us | when will it drop | you approved it but my account is empty | has the transfer gone | how far with my funds | is it entering today
  feeQuestion:
    aka: faq_cost | charges
    about: Asks what it costs
    reply: We charge three percent for each thirty days.
    says: what is your cut | how much will you deduct | any hidden charges | what's the rate | is it cheaper than overdraft | do I pay anything to start | what does this cost me in the end
  customerPaidMe:
    aka: misdirected_payment | paid_direct
    about: Says the customer paid them instead of the factor
    reply: Please forward it to our collection account within two days.
    says: they sent it to our old account | the client settled with me directly | money meant for you landed with us | they gave me a cheque by hand | what do I do, they didn't use your details | buyer ignored the notice and paid us | I am holding funds that are yours
slots:
  myBusiness:
    kind: company
    aka: client_name | seller
    about: the user's own business
    asks: What is your business called? | Your company name, please?
    says: my company is {} | we trade as {} | I am the owner of {} | I'm writing on behalf of {}
    answers: |
      people know us as Mama Tee but we are registered as {} | {}, it is a family business | the name is {} please
    changes: |
      our own name is {} | we are {}, not {old}
  debtor:
    kind: company
    aka: buyer | customer_name
    about: the customer who owes the money
    asks: Who owes the money? | Which customer was invoiced?
    says: the customer is {} | we invoiced {} | {} is the one owing | we supplied {}
    answers: |
      Dangote has paid, so this one is {} | {}, they are slow but they pay | it is {} o
    changes: |
      the one owing is {} | the invoice is addressed to {}, not {old}
  invoiceValue:
    kind: money
    range: 8000 900000
    aka: face_value | invoice_total
    about: total of the invoice
    asks: What is the invoice total? | How much are you owed?
    says: the invoice is for {} | they owe {} | we billed {} | face value is {}
    answers: |
      we quoted 950,000 but finally billed {} | {} including VAT | everything together is {}
    changes: |
      the invoice total is really {} | they owe {}, not {old}
  advance:
    kind: money
    range: 2000 400000
    aka: amount_needed | cash_wanted
    about: amount wanted in advance
    asks: How much do you want advanced? | How much cash do you need now?
    says: I need {} now | advance us {} | {} upfront will do | please release {}
    answers: |
      I would love 1 million but {} will carry us | {}, just to cover payroll | let me manage {}
    changes: |
      change the advance to {} | I need {} upfront instead of {old}
    any: the most you can give | whatever you can approve
  suppliedItem:
    kind: text
    aka: goods_or_services | invoice_for
    about: what the invoice is for
    asks: What did you supply? | What is the invoice for?
    values: diesel | 600 bags of cement | school uniforms | generator servicing | palm oil | office chairs | security guards | borehole drilling | printed calendars | frozen chicken | network cabling | radio adverts | roofing sheets | staff lunches | cassava starch | surgical gloves
    says: it was for {} | what we supplied was {} | the bill covers {} | the order was {}
    answers: |
      {}, all delivered and accepted | usually we do tyres but this was {} | mainly {}
    changes: |
      the invoice is for {}, sorry | we supplied {} rather than {old}
  terms:
    kind: text
    aka: payment_terms | credit_period
    about: when the customer is meant to pay
    asks: What are the payment terms? | How long do they have to pay?
    values: net 30 | 60 days | ninety days from delivery | end of next month | 45 days | net 120 | three months | six weeks after inspection | quarterly in arrears | 30 days end of month | on project completion | two months | net 75 | 21 working days | after sign-off | eight weeks
    says: terms are {} | they pay {} | the contract says {} | credit period is {}
    answers: |
      it used to be 14 days, now it's {} | {}, on paper at least | I believe {}
    changes: |
      the terms are actually {} | they changed it from {old} to {}
  trade:
    kind: text
    aka: sector | industry
    about: the user's line of business
    asks: What line of business are you in? | Which sector?
    values: haulage | oilfield services | commercial printing | agro processing | facility management | civil engineering | medical supplies | outsourcing | plastics | event production | poultry farming | IT consulting | metal fabrication | industrial cleaning | textiles | cold chain logistics
    says: we are into {} | our sector is {} | the business does {} | my line is {}
    answers: |
      we started in retail but now it's {} | {}, mostly | you can put {}
    changes: |
      put our sector as {} | we do {}, not {old}
  yearsTrading:
    kind: number
    range: 2 30
    aka: years_active | business_age
    about: years the business has traded
    asks: How many years have you been trading? | How old is the business?
    says: we have traded for {} years | the company is {} years old | I started {} years ago | {} years in operation
    answers: |
      only one under this name but {} altogether | {} by God's grace | going to {} now
    changes: |
      it's {} years, I miscounted | {} years trading, not {old}
  documents:
    kind: list
    aka: evidence | papers
    about: supporting documents they hold
    asks: Which documents do you have? | What proof can you upload?
    values: purchase order | waybill | signed contract | goods received note | job completion certificate | bank statement | tax clearance | award letter | delivery photos | timesheets | email confirmation | inspection report
    says: I have the {} | I can upload the {} | we are holding the {} | as proof there is the {}
    answers: |
      the receipt is missing but I have the {} | the {}, stamped and everything | for now only the {}
    changes: |
      I also found the {} | add the {} | I can't locate the {old} | remove the {old} | it's the {} I have, not the {old}
  facilityType:
    kind: choice
    aka: risk_basis | product
    about: who bears the loss if a customer does not pay
    asks: Recourse or non-recourse? | Which kind of facility?
    values:
      recourse: recourse | standard | own-risk
      non_recourse: non-recourse | protected | no-comeback
    implies:
      recourse: if they default I will refund you | I can carry the risk myself | the cheaper one, my customers never fail | I don't need you to cover bad debts
      non_recourse: don't come back to me if they fail | I can't afford a bad debt | I'll pay more for you to take the risk | once I sell it, it's your headache
    says: we want the {} facility | on a {} basis | make it {} | the {} one is better for us
    answers: |
      my accountant advised {} | {}, I think | let's try {} first
    changes: |
      change it to {} | {} rather than {old}
  disclosed:
    kind: bool
    aka: may_contact_debtor | notify
    about: whether the customer may be told
    asks: May we contact your customer? | Can we tell them you are factoring?
    implies:
      true: I have nothing to hide from them | no wahala, call their accounts office | they already know we use a factor | I don't object to you writing to them
      false: keep it between us | they will think we are broke | I'd be grateful if they never found out | it has to be confidential
remarks: |
  we have had no light since Monday | my uncle Emeka introduced me to you | traffic in Ikeja was terrible
  I have 12 staff depending on me | my bank kept me for three hours | my daughter graduates in July
unsupported: |
  I need a personal loan | can you take my debtor to court | help me file my taxes
  I want to buy dollars | finance a new truck for me | design an invoice template
