intents:
  RFQ:
    aka: request_rate | freightQuote
    about: Shipper requests a sea freight rate.
    form: shipper origin_country dest_country commodity equipment n_containers hazmat
    reply: Our pricing desk will send a rate today.
    says: |
      Dear sir, we have cargo to export | need your best rate | what would sea shipment cost | pls quote
      {n_containers} x {equipment} from {origin_country} to {dest_country} | rate for {commodity} into {dest_country} | {shipper} wishes to move {commodity} | we buy {commodity} in {origin_country}, advise freight | {n_containers} containers, [non-DG](hazmat=false) | price to {dest_country}, [must stay frozen](equipment=reefer)
  TRACE_CNTR:
    aka: vessel_eta | trackContainer
    about: Shipper asks where a container is.
    form: bl_no
    reply: It is on the water and on schedule.
    says: |
      has the vessel sailed | advise ETA | our buyer is chasing the goods | where is our box now
      status {bl_no} | did our {commodity} leave {origin_country} | when does {bl_no} berth in {dest_country} | {shipper} here, any news of our shipment | is {bl_no} transshipped yet | position of our {equipment} pls
  FAQ_DEMURRAGE:
    aka: free_time
    about: Free days and charges at the port.
    reply: Seven free days, then daily demurrage.
    says: |
      how many free days | what if we collect late from terminal | detention tariff | when do storage charges start | how long may we keep the empty | cost per day sitting at port | demurrage rules pls
  FAQ_DOCS:
    aka: paperwork
    about: Documents needed for export.
    reply: Commercial invoice, packing list and certificate of origin.
    says: |
      which papers do you need | is packing list enough | certificate of origin required? | first time exporting, what must I prepare | what does customs want to see | originals or scans | document checklist
  FAQ_INCOTERMS:
    aka: trade_terms
    about: Meaning of trade terms.
    reply: Our Incoterms guide shows who pays for each leg.
    says: |
      FOB vs CIF? | what means EXW | who pays freight under DAP | when does risk pass to buyer | supplier says FCA, explain | which term is best for importer | does DDP include duty
  INVOICE_DISPUTE:
    aka: overbilled
    about: The invoice differs from the quote.
    reply: Accounts will review the invoice.
    says: |
      bill is higher than agreed | we never accepted this surcharge | charged twice for handling | please issue credit note | figures do not match your offer | we refuse to pay this amount | wrong exchange rate on invoice
slots:
  shipper:
    kind: company
    aka: account_name
    about: The exporting company.
    asks: Who is the shipper? | Your company name?
    says: |
      shipper is {} | on behalf of {} | I write from {} | account {}
  origin_country:
    kind: country
    aka: POL_ctry
    about: Country of loading.
    asks: Origin country? | Where does it load?
    says: |
      ex {} | loading in {} | factory is in {} | from {}
  dest_country:
    kind: country
    aka: POD_ctry
    about: Country of discharge.
    asks: Destination country? | Where is it discharged?
    says: |
      to {} | buyer is in {} | discharge in {} | bound for {}
  commodity:
    kind: text
    aka: goods
    about: What is shipped.
    asks: Which commodity? | What are you shipping?
    values: ceramic tiles | green coffee | cotton yarn | auto parts | shrimp | plywood | solar panels | rice | steel coils | garments | resin pellets
    says: |
      cargo is {} | we ship {} | loaded with {} | goods are {}
  equipment:
    kind: choice
    aka: cntr_type
    about: Container type.
    asks: Which equipment? | Dry, reefer or flat rack?
    values:
      dry: dry van | standard box | 40HC
      reefer: reefer | refrigerated unit
      flat_rack: flat rack | platform
    implies:
      dry: ordinary cartons, nothing special | just closed and weatherproof
      reefer: keep at minus eighteen | it spoils when warm
      flat_rack: too wide for the doors | out of gauge, crane loaded
    says: |
      in {} | we require {} | equipment {} | quote on {} basis
  n_containers:
    kind: number
    range: 1 40
    aka: units
    about: Number of containers.
    asks: How many containers? | What volume?
    says: |
      {} containers | {} boxes | volume {} units | lot of {} FCL
  hazmat:
    kind: bool
    aka: is_DG
    about: Whether goods are dangerous.
    asks: Is it hazmat? | Any dangerous goods?
    implies:
      true: it is class 3 flammable | has a UN number | contains corrosives | DG declaration will follow
      false: harmless general cargo | non hazardous | no IMO class applies | nothing that burns or leaks
  bl_no:
    kind: code
    aka: bill_of_lading
    about: Bill of lading number.
    asks: B/L number? | Which shipment reference?
    values: MSC?%%%%%%% | HBL-%%%%%%
    says: |
      BL {} | bill of lading {} | our ref {} | under {}
