intents:
  view_latest_bill:
    aka: CurrentStatement
    about: seeing this month's bill
    says: |
      show my latest bill | what do I owe this month | not paying yet, only want to see the total | open November's statement
  pay_bill:
    aka: SettleBalance
    about: paying now
    says: |
      pay my bill | let me clear what I owe | I've viewed it, take the £42 now | settle up
  ask_more_time_to_pay:
    aka: DeferralRequest
    about: a one-off delay
    says: |
      can I have more time to pay | wages are late, could you hold off till the 28th just this once | keep my usual date but let this one bill wait a week | skint till Friday, don't cut me off
  change_billing_date:
    aka: MoveMonthlyDueDay
    about: moving the regular due date
    says: |
      change my billing date | I get paid on the 25th now so take it after that from here on | can I always pay on the 1st | move due day permanently
  first_bill_higher:
    aka: faqProRata
    about: why the opening bill is larger
    reply: It includes a part month plus a month ahead.
    says: |
      why's my first bill higher | just joined on £20 a month and you're asking 31 | new customer, what's this part month charge | opening statement says pro rata?
  billed_twice:
    aka: DuplicateDebit
    about: the same bill was taken twice
    says: |
      I was billed twice | two lots of 35 went to you on Monday | I paid by hand and then you collected it too | duplicate for March
  billed_after_leaving:
    aka: ChargedOnClosedAccount
    about: charges after the contract ended
    says: |
      still billed after leaving | I moved to Three in June, why are you taking money in August | got a new bill for a line that's been closed for months | not even your customer anymore and you want £18
  waive_late_fee:
    aka: OverduePenaltyRefund
    about: removing a late charge
    says: |
      please waive the late fee | ten years with you, one day behind, and you fine me £5? | I've paid the bill, now drop the penalty | was in hospital, remove the overdue charge
  discount_not_applied:
    aka: PromoMissing
    about: a promised reduction is absent
    says: |
      my discount wasn't applied | was promised half price for six months and I'm paying full | bill doesn't show the NHS 20% | where's my fiver off gone
  dispute_roaming_charges:
    aka: ContestOverseasUsage
    about: challenging charges from abroad
    says: |
      I dispute these roaming charges | I was on a beach in Dover and you say I was in France | £200 for data in Morocco with my phone off? no way | never left the country, remove the overseas usage
  dispute_premium_texts:
    aka: ContestShortcodeFees
    about: challenging paid text charges
    says: |
      I dispute the premium texts | £4.50 a week for horoscopes I never asked for, give it back | you should have blocked these, refund the 88222 charges | never signed up to that quiz sms thing, want my money
  block_premium_numbers:
    aka: BarPaidServices
    about: preventing costly calls and texts
    says: |
      block premium numbers | make it so Grandad can't ring those TV competitions | no dispute, just bar 09 calls in future | bar paid shortcodes
  set_spend_cap:
    aka: LimitExtras
    about: capping extra charges
    says: |
      set a spend cap | never let me go more than a tenner over my plan | limit everything extra including roaming to £5 | cap at zero
  remove_spend_cap:
    aka: LiftExtrasLimit
    about: taking off the cap
    says: |
      remove my spend cap | hit my £10 ceiling and I need it gone | I set a limit ages ago, lift it | uncap me
  request_itemised_calls:
    aka: DetailedUsageLog
    about: a list of every call
    says: |
      I need itemised calls | list every number I rang in May | bill only has totals, I want each call and its length | full dialled log pls
  go_paperless:
    aka: EmailStatementsOnly
    about: stopping posted bills
    says: |
      go paperless | stop sending envelopes, think of the trees | no more paper bills, email them | online statements only
  request_paper_bills:
    aka: PostedStatements
    about: getting bills by post
    says: |
      I'd like paper bills | I'm 84 and prefer things through the letterbox | paperless doesn't suit me, post them | printed statement each month
  check_upgrade_eligibility:
    aka: NewHandsetDate
    about: when a new phone is allowed
    says: |
      am I eligible to upgrade | when can I get a new phone | do I have to pay off this handset before I qualify for the next | had it 20 months, due yet?
  order_upgrade:
    aka: ChooseNewHandset
    about: ordering the next phone
    says: |
      order my upgrade | I'll take the S24 in black | I know I'm eligible, send the iPhone 16 | renew me with the Pixel 9, 256gb
  handset_balance_remaining:
    aka: DeviceInstalmentsLeft
    about: what is still owed on the phone
    says: |
      what's the remaining handset balance | how many more instalments until the iPhone is mine | not paying it off today, just tell me what's left on the device | still owing on the phone itself?
  pay_off_handset:
    aka: SettleDeviceEarly
    about: clearing the phone's cost
    says: |
      pay off my handset | got a bonus and want to own the thing outright today | take the whole remaining device balance now | clear my last 8 instalments
  switch_to_sim_only:
    aka: AirtimeOnlyPlan
    about: moving to a plan without a phone
    says: |
      switch me to sim only | happy with my old phone, I just want minutes and data from now on | no upgrade, put me on a plan without a handset | £10 simo deal
  add_line:
    aka: ExtraNumberOnAccount
    about: another number on the account
    says: |
      add a line | daughter's starting secondary and needs her own number under me | second sim on the same bill | put my partner on too with a new number
  remove_line:
    aka: DropOneNumber
    about: closing one number
    says: |
      remove a line | nobody uses the tablet's number, get rid of it | added a second sim last year, close only that one | go from 3 numbers to 2
  suspend_line_temporarily:
    aka: ParkMyNumber
    about: pausing service
    says: |
      suspend my line for a while | deploying for six months, can it be put on ice | don't remove the number, just pause it | park it till September
  restore_service_after_nonpayment:
    aka: ReconnectArrears
    about: being reconnected after arrears
    says: |
      restore my service, I've paid the arrears | you cut me off for owing, it's cleared, I still can't ring out | suspended over a missed bill, switch me back on | debt settled, unbar me
  transfer_account_holder:
    aka: ChangeOfOwnership
    about: putting the contract in another name
    says: |
      transfer the account to someone else | my son's 18 and should take it over in his own name | don't close the line, make my ex-wife the holder | move from my employer's name to mine
  report_bereavement:
    aka: CustomerHasDied
    about: the account holder has died
    says: |
      I need to report a bereavement | Mum passed away last week and she was with you | bills keep coming for my late husband | executor for Mr J Okafor, what do you need
unsupported: |
  is there 5G in Truro | voicemail won't play | my screen is cracked | where's your nearest shop | how do I turn on wifi calling | do you sponsor local teams
