intents:
  change_plan:
    aka: sub_update | switchTier
    about: Move the subscription to another tier or seat count
    form: workspace tier seats pay_annually
    reply: Your subscription is updated.
    says: |
      we've outgrown what we're on | bump us to {tier} | need {seats} seats on {workspace} | {tier} for {seats} users, [bill us once a year](pay_annually=true) | upgrade
      hired more reps and can't add them | move {workspace} onto {tier} | go down to {seats} licenses | want a smaller package | [we need the biggest one you have](tier=enterprise)
  close_account:
    aka: churn | sub_cancel
    about: End the subscription
    form: workspace end_on competitor leaving_reason
    reply: Your subscription will not renew.
    says: |
      we're done with this product | shut down {workspace} | moving to {competitor} so stop billing us | cancel as of {end_on} | dont renew
      terminate {workspace} on {end_on} | how do i get out of this | we signed with {competitor}, last day {end_on} | company is folding so we won't need it | pull the plug on {workspace}
  faq_invoice_copy:
    aka: get_invoice
    about: Where to download invoices
    reply: Invoices are under Settings, Billing.
    says: |
      accountant wants last months bill | need a pdf receipt | where's billing history | invoice w/ our VAT number | resend the March statement | paperwork for the charge pls | tax invoice?
  dispute_charge:
    aka: overbilled
    about: Customer thinks they were charged wrongly
    reply: Billing will review the charge within two days.
    says: |
      you took the money twice | why's it higher this month | charged for people who left | I never agreed to this amount | trial was supposed to be free | this bill is wrong | whats this extra fee
  faq_update_card:
    aka: payment_method
    about: Changing how the account pays
    reply: An admin can change the card under Settings, Billing.
    says: |
      our amex expired | payment failed banner | swap the card on file | can we pay by wire | bank gave us new plastic | stop using my personal visa | got a declined email
  faq_export:
    aka: download_data
    about: Getting data out of the product
    reply: Choose Export in any list to get a CSV.
    says: |
      can I get my contacts as csv | want a backup of everything | dump deals to excel | how do we take our records with us | bulk download? | need an offline copy | export button where
slots:
  workspace:
    kind: text
    aka: tenant | org_slug
    about: Name of the customer's workspace
    asks: Which workspace? | What name shows at the top left?
    values: acme-sales | Northwind EU | bluefin | teamrocket | Harbor Realty | kite-labs | Pinecone Ops | mm-consulting | Zenith APAC | growth2
    says: |
      workspace is {} | our account's called {} | we log in to {} | the org is {}
  tier:
    kind: choice
    aka: plan
    about: Subscription level wanted
    asks: Which tier? | Starter, Pro or Enterprise?
    values:
      starter: Starter | basic | entry level
      pro: Pro | professional
      enterprise: Enterprise | corporate
    implies:
      starter: the cheapest you have | bare minimum is fine
      pro: the middle one | one step up from the bottom
      enterprise: top of the range | everything unlimited
    says: |
      put us on {} | the {} plan | we want {} | switch to {}
  seats:
    kind: number
    range: 2 400
    aka: licenses
    about: Number of paid users
    asks: How many seats? | How many people will log in?
    says: |
      {} seats | we have {} users | licenses for {} | {} logins in total
  pay_annually:
    kind: bool
    aka: yearly
    about: Whether to bill yearly
    asks: Pay annually? | Shall we bill twelve months at once?
    implies:
      true: yearly billing please | we'll prepay twelve months | one invoice a year is easier | go annual
      false: month to month | can't commit to a year | keep it monthly | we'd rather spread the cost
  end_on:
    kind: date
    aka: termination_date
    about: Last day of service
    asks: When should it end? | Until when do you need access?
    says: |
      end it {} | last day {} | keep us live until {} | effective {}
  competitor:
    kind: text
    aka: moving_to
    about: Product used instead
    asks: Which competitor are you moving to? | What will you use instead?
    values: HubSpot | Salesforce | pipedrive | Zoho | Google Sheets | Dynamics 365 | Freshsales | Airtable | an in-house tool | Copper
    says: |
      switching to {} | we picked {} | {} is replacing you | going with {}
  leaving_reason:
    kind: free
    aka: churn_note
    about: Why the customer leaves
    asks: What's your reason for leaving? | What went wrong for you?
    values: |
      the price doubled and we use half the features | Reps never logged in because the mobile version is so slow | we got acquired and have to use the parent's systems | reports are too limited for what the board wants | support took nine days to answer when our sync broke, that was the last straw
    says: |
      because {} | reason being {} | honestly {} | we're leaving since {}
