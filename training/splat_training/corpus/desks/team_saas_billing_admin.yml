intents:
  add-seats:
    aka: buy_more_licences
    about: paying for more users
    says: |
      I need to add seats | Four people start Monday and we're at 20 of 20 | same plan, just three more licences | bump us to 50 users
  remove-seats:
    aka: reduce_licences
    about: paying for fewer users
    says: |
      remove some seats | After the layoffs we're paying for 12 people who aren't here | not a downgrade, only fewer licences | 30 down to 18
  reassign-seat:
    aka: swap_licence_holder
    about: giving one user's seat to another
    says: |
      Can I reassign a seat? | Raj left and Mei is taking his place | don't add one, give Tom's licence to Ana | swap user on a licence
  seat-price:
    aka: cost_per_user
    about: what one user costs
    reply: Each seat is 12 dollars a month.
    says: |
      how much is a seat | What would one more person cost us? | before I add anyone, what's the per-user rate | price per head
  upgrade-plan:
    aka: move_to_higher_tier
    about: moving to a bigger plan
    says: |
      Upgrade our plan | we've outgrown Starter, put us on Business | compared them already, go ahead with the top tier | Pro to Enterprise today
  downgrade-plan:
    aka: move_to_lower_tier
    about: moving to a smaller plan
    says: |
      I want to downgrade | we never touch the fancy stuff, Starter would do | not cancelling, just want the cheaper tier | back to Basic
  compare-plans:
    aka: tier_differences
    about: how the plans differ
    says: |
      compare your plans | What does Business have that Pro doesn't? | unsure about upgrading, what's different between tiers | feature table
  switch-to-annual-billing:
    aka: pay_yearly
    about: paying once a year
    says: |
      Switch us to annual billing | finance would rather pay once and forget it for twelve months | we're monthly now and want yearly | prepay the year
  switch-to-monthly-billing:
    aka: pay_each_month
    about: paying month by month
    says: |
      change to monthly billing | One big lump hurts cash flow, can we spread it over the year? | when the annual term ends go month to month | monthly instead pls
  start-trial:
    aka: try_for_free
    about: beginning a free trial
    says: |
      How do I start a trial? | we'd like to kick the tyres before paying | can we test Business free before we upgrade | 14 day thing, sign me up
  extend-trial:
    aka: more_evaluation_time
    about: making the trial longer
    says: |
      can you extend our trial | Half the team was away and we've barely tested it, another week? | trial ends tomorrow and we need longer | 10 more free days
  trial-end-date:
    aka: evaluation_days_left
    about: when the trial finishes
    says: |
      When does my trial end? | how many free days have we got left | started the trial on the 3rd I think, what's the last day | trial expiry
  cancel-subscription:
    aka: terminate_contract
    about: ending the subscription
    says: |
      cancel our subscription | We've moved to a competitor and won't be needing you | don't renew, we're finished | end it at term
  pause-subscription:
    aka: seasonal_hold
    about: suspending billing for a time
    says: |
      Can we pause the subscription? | we're a ski school and shut May to October, can billing stop till then | rather than cancel, freeze it two months | put on hold
  reactivate-subscription:
    aka: come_back
    about: restarting an ended subscription
    says: |
      reactivate our subscription | We left last year and want our old workspace running again | cancelled by mistake, turn it back on | resubscribe
  renewal-date:
    aka: next_bill_day
    about: when the next charge falls
    says: |
      When do we renew? | what day does the next payment go out | when's the annual subscription up | next bill date
  renewal-price-increase:
    aka: why_rates_went_up
    about: the price rose at renewal
    says: |
      why has the renewal price gone up | Last year 2,400, this year 3,100, same team | we added no seats and you want 20% more | explain the hike
  download-invoice:
    aka: get_billing_pdf
    about: getting a copy of an invoice
    reply: Invoices are under Settings, then Billing.
    says: |
      Where can I download invoices? | bookkeeper needs the paperwork for March | email never came, can I get the invoice PDF somewhere | copy of INV-2291
  change-invoice-recipient:
    aka: billing_contact_email
    about: who gets the invoices
    says: |
      send invoices to a different email | Karen's retired and the bills still go to her | I'm sick of downloading them, have them go to ap@ instead | new billing contact
  correct-invoice-address:
    aka: company_details_on_bill
    about: fixing the address printed on invoices
    says: |
      The address on our invoice is wrong | we moved to King Street but your bills show the old office | recipient is right, postcode on the PDF isn't | reissue with our Berlin address
  add-po-number:
    aka: purchase_order_reference
    about: showing a purchase order on the invoice
    says: |
      add a PO number | Procurement bounces anything without their reference on it | invoice has to show purchase order 45001 | PO field?
  add-vat-number:
    aka: tax_id_entry
    about: recording a tax ID
    says: |
      Where do I enter our VAT number? | we're a registered EU business so it should be reverse charged | put our tax ID on the invoice | GSTIN update
  charged-twice:
    aka: duplicate_billing
    about: the same bill was taken two times
    says: |
      we were charged twice | Two identical 480s went out on the 1st | one invoice, two payments taken | double billed
  charged-after-cancelling:
    aka: billed_post_termination
    about: billing went on after cancellation
    says: |
      I was charged after cancelling | we left in January so why did you take money in March | subscription shows ended yet you renewed it | closed account, still billed!
  explain-prorated-charge:
    aka: partial_period_amount
    about: a part-month amount on the bill
    reply: Mid-cycle changes are billed for the days remaining.
    says: |
      What's this prorated charge? | odd 7.43 line saying remaining time | added a seat mid month and don't get the partial amount | how does proration work
  nonprofit-discount:
    aka: charity_pricing
    about: lower prices for charities
    reply: Registered charities get half off.
    says: |
      do you have a nonprofit discount | We're a small animal rescue run on donations, any help on cost? | is the seat price lower for charities | 501c3 rate
  education-discount:
    aka: academic_pricing
    about: lower prices for schools and students
    reply: Schools and students get 70 percent off.
    says: |
      Is there an education discount? | I teach year 9 and want it for my class, any deal | we're a university, not a nonprofit as such, cheaper rate? | student price
  transfer-workspace-ownership:
    aka: new_account_owner
    about: making someone else the owner
    says: |
      transfer ownership of the workspace | I set this up but I'm leaving, Dev should be in charge of it all | I keep my seat, but make Lena the owner | hand over top admin
unsupported: |
  how do I export a report | is the app down | set up SSO with Okta | do you have a reseller programme | where is our data hosted | dark theme?
