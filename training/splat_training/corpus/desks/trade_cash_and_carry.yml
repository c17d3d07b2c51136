intents:
  open_trade_account:
    aka: RegisterBusiness
    about: applying to buy wholesale
    says: |
      open a trade account | just took over a corner shop and want to start buying from you | I've got my documents ready, where do I apply | register my cafe
  trade_account_documents:
    aka: ProofOfBusiness
    about: the paperwork needed to apply
    reply: Photo ID and one proof of trading.
    says: |
      what documents do you need | would a utility bill in the shop's name do as proof | which papers should I bring to open an account | ID required to register?
  trade_application_pending:
    aka: AwaitingApproval
    about: the application is not yet decided
    says: |
      my application is still pending | sent the forms a fortnight ago and heard nothing | you have my documents, when will I be approved | any news on Patel Stores signup
  trade_application_declined:
    aka: RegistrationRefused
    about: the application was turned down
    says: |
      why was my application declined | email says we don't qualify but we're a real business | tried to open an account and got refused | appeal rejected signup
  add_authorised_buyer:
    aka: StaffAccess
    about: letting an employee buy
    says: |
      add an authorised buyer | I want my chef to be able to come in without me | put my nephew on the trade account | second pass for Lucy
  remove_authorised_buyer:
    aka: RevokeStaff
    about: stopping an employee buying
    says: |
      remove a buyer | sacked my manager and he can still get stock in our name | I added Sam last year, take him off | revoke Lucy's pass
  case_size:
    aka: UnitsPerOuter
    about: how many units are in a case
    says: |
      what's the case size | how many cans do I get in one outer of Red Bull | never mind price, is the box 24 or 48 | Walkers units per box
  split_case:
    aka: BuySingles
    about: buying less than a case
    says: |
      can you split a case | I only need three bottles, not all twelve | case size is too big for us, do you sell singles | half a box of Twix?
  pallet_price:
    aka: FullSkidQuote
    about: cost of a full pallet
    says: |
      pallet price for sugar | what would you do me for a full skid of water | quote on 2 pallets of Coke, I'll collect | best rate per pallet, rapeseed oil
  pallet_return:
    aka: CollectEmptySkids
    about: sending empty pallets back
    says: |
      I need to return pallets | ten of your blue wooden things are blocking my yard | can the next delivery take the empty pallets away | CHEP pickup
  keg_deposit_refund:
    aka: EmptyBarrelMoneyBack
    about: getting barrel deposits back
    says: |
      refund my keg deposit | brought back four empty barrels, where's my £120 | do I get the money back when I return the Guinness empties | cask deposit owed
  minimum_order_for_delivery:
    aka: DropThreshold
    about: the least that will be delivered
    reply: We deliver orders over £500.
    says: |
      minimum order for delivery? | would you send the lorry out for £300 worth | how many cases before you'll bring it to me | smallest drop you do
  request_tail_lift:
    aka: NoForkliftOnSite
    about: asking for a vehicle that can unload
    says: |
      we need a tail lift | no forklift or dock here so how will it get off the truck | send a wagon that can lower the pallet to the ground | liftgate pls
  short_delivery:
    aka: FewerCasesThanBilled
    about: less came than was billed
    says: |
      delivery was short | paperwork says 20 sacks and I count 17 | invoiced for six cases of gin, only five on the pallet | 2 trays of beans down
  over_delivery:
    aka: ExtraCasesReceived
    about: more came than was ordered
    says: |
      you over delivered | asked for 5 drums of oil and there's 15 in my kitchen | there are extra cases here that aren't on the invoice | too many crisps dropped off
  invoice_copy:
    aka: ResendBill
    about: getting an invoice again
    says: |
      send a copy invoice | accountant needs the paperwork from 3 March and I've lost it | nothing wrong with the bill, I just need a duplicate | pdf of INV-5521
  invoice_price_wrong:
    aka: BilledAboveQuote
    about: an invoice shows the wrong price
    says: |
      price on my invoice is wrong | rep agreed 14.50 a sack and you've billed 17 | full delivery, but charged above the list rate | overcharged on chips
  invoice_due_date:
    aka: WhenToPay
    about: when payment is due
    says: |
      when is my invoice due | how long have I got to settle last week's load | don't need a copy, only the pay-by date | 5521 payable when
  credit_note_status:
    aka: ChaseAdjustment
    about: chasing a promised credit note
    says: |
      where's my credit note | you promised to knock the broken jars off my statement and it isn't showing | short delivery was agreed weeks ago, has the credit been raised | CN for claim 88?
  create_standing_order:
    aka: RecurringSupply
    about: setting up a repeating order
    says: |
      set up a standing order for milk | we get through the same every week, can it just come automatically | make this delivery repeat every Monday | 10 trays eggs weekly ongoing
  amend_standing_order:
    aka: AdjustRecurring
    about: changing a repeating order
    says: |
      amend my standing order | trade's picked up so make the weekly baps 200 from now on | don't stop the regular drop, just add butter | weekly milk down to 30
  stop_standing_order:
    aka: EndRecurring
    about: ending a repeating order
    says: |
      stop my standing order | kiosk is closing for good so no more Monday bread | no amendments, end the weekly delivery altogether | kill the recurring eggs
  request_product_sample:
    aka: TryBeforeBulk
    about: trying a product first
    says: |
      can I get a sample | chef wants to taste the sausages before we commit | send one to try before I take a pallet | tester of the own brand mayo
  download_price_list:
    aka: CatalogueFile
    about: getting the full list of prices
    says: |
      download the price list | want everything you sell and what it costs in a spreadsheet | full catalogue with case prices please | this months rates csv
  retail_margin:
    aka: ProfitOnReturn
    about: profit at the recommended price
    says: |
      what's the retail margin | if I sell these at 1.25 what do I make | profit per case at RRP? | POR on Monster
  alcohol_licence_required:
    aka: LiquorPermitRule
    about: whether a licence is needed for drink
    reply: Resellers must show a premises licence.
    says: |
      do I need an alcohol licence | can I get vodka off you without a permit | my account's open, so why does beer ask for a licence number | premises licence needed for wine?
  depot_stock_check:
    aka: BranchAvailability
    about: whether a branch has a product
    says: |
      check stock at the depot | before I drive over, have you got 20kg basmati in | any cases of Fanta left in Croydon | pizza boxes in at Leeds?
  depot_opening_hours:
    aka: BranchTimes
    about: when a branch is open
    reply: Depots open 6am to 8pm daily.
    says: |
      depot opening hours | can I get in at half five before my shop opens | need stock Sunday, what time do you shut | croydon open boxing day?
unsupported: |
  I'd like to supply you with my sauces | forklift driver vacancies | how do I get a hygiene rating | someone dented my van in your car park | website login broken | can you fit out my shop
