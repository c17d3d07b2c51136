sections:
- heading: Editions
  text: >-
    The Dukaan edition costs ₹2,999 per year and supports one user. The Vyapari edition costs ₹7,499 per year and
    supports five. All prices are exclusive of 18% GST. You may evaluate either edition for 14 days without any
    payment.
  answers:
    "₹2,999 per year": rate for single user | what is the price of the smaller package
    "All prices are exclusive of 18% GST": is tax included in the price | will gst be charged on top
    "14 days": how long is the free trial | demo period is how many days
- heading: Raising invoices
  text: >-
    Press F2 from any screen to start a new invoice. Twelve templates are provided, including two for thermal
    printers. To show your logo, upload a PNG under Company Profile. An invoice cannot be edited once it has been
    reported to the government portal; kindly issue a credit note instead.
  answers:
    "F2": shortcut for making a bill | which key opens a fresh invoice
    "Twelve": how many bill designs are there | number of templates
    "upload a PNG under Company Profile": how to put my shop's emblem on the bill | how do I add a logo
    "An invoice cannot be edited once it has been reported": can I correct a bill already sent to the portal | is modification possible after reporting
- heading: Returns and your accountant
  text: >-
    The software prepares GSTR-1 and GSTR-3B from your entries. It does not file them on your behalf. Your chartered
    accountant may be given a free view-only login. A reminder is sent five days before each due date.
  answers:
    "GSTR-1 and GSTR-3B": which returns are generated | what tax forms can it make
    "It does not file them on your behalf": will it submit my return automatically | is filing done by you
    "Your chartered accountant may be given a free view-only login": can my CA see the books | do I need to pay for my auditor's access
    "five days before each due date": when do I get the filing alert | how early will it warn me about deadlines
- heading: Stock
  text: >-
    Quantities are reduced as soon as a sale is saved. Any USB barcode scanner will work without drivers. Multiple
    godowns are available only in the Vyapari edition. Items appear in red when they fall below the reorder level you
    have set.
  answers:
    "as soon as a sale is saved": when does inventory update | at what point is the count deducted
    "Any USB barcode scanner will work without drivers": can I plug in my existing bar code gun | scanner supported?
    "only in the Vyapari edition": which plan handles two warehouses | in which version do I get multi godown
    "they fall below the reorder level you have set": why are some products showing red | why has the item name changed colour
- heading: What you will need
  text: >-
    A Windows 10 or later computer with 4 GB of RAM is sufficient. There is no version for Mac. Billing continues
    during internet outages, but you must connect once every seven days to validate the licence. The Android app is
    meant for viewing reports only.
  answers:
    "4 GB": how much memory is required | minimum ram
    "There is no version for Mac": will it run on my MacBook | apple computer supported?
    "Billing continues during internet outages": can I make bills when net is down | does it work offline
    "viewing reports only": what can I do on mobile | what is the phone app for
- heading: Safety of data
  text: >-
    A backup is taken every night at 11 pm and retained for 60 days. To shift to a new computer, sign in there and
    click Restore from Cloud. After your licence expires, records can be exported for a further six months.
  answers:
    "every night at 11 pm": when does the backup run | at what time is my data copied
    "sign in there and click Restore from Cloud": bought a new PC, how to move everything | how do i transfer to another system
    "a further six months": if I don't renew how long can I download my records | export window after expiry
- heading: Reach us
  text: >-
    The helpline works from 9 am to 8 pm, Monday to Saturday. Online training is free, whereas a visit to your
    premises is charged at ₹1,500. Unresolved complaints may be escalated to Mrs Kavita Rao. Licence fees are not
    refundable after activation.
  answers:
    "9 am to 8 pm, Monday to Saturday": customer care timings | when can I phone you
    "₹1,500": how much for someone to come to my shop and teach | onsite training charges
    "Mrs Kavita Rao": nobody is solving my issue, whom to contact | who is the grievance officer
    "Licence fees are not refundable after activation": can I get my money back, already started using it | refund possible?
unanswered: |
  what is the helpline number | cost of adding a sixth user | can invoices be printed in Gujarati | does it generate e-way bills | is an iPhone app planned | can it do payroll | how to become a dealer | can I import from Tally | where is your head office | is there a Diwali discount
