intents:
  report_power_cut:
    aka: Blackout
    about: the supply is off
    says: |
      report a power cut | whole street just went dark | I've got credit on the meter but nothing's on, neighbours too | no leccy in LS6
  power_restoration_time:
    aka: WhenBackOn
    about: when a known outage ends
    says: |
      when will power be restored | been sat by candles four hours, how much longer | already reported the cut, any estimate? | back on before the freezer thaws?
  planned_outage_schedule:
    aka: UpcomingMaintenance
    about: future shutoffs for works
    says: |
      any planned outages | card through the door says you're switching us off one day next week, which | will the works cut my power on Tuesday | maintenance shutoff dates
  report_fallen_line:
    aka: CableDown
    about: a dangerous cable
    reply: Stay well back. We are sending a crew.
    says: |
      a line has fallen | wire sparking on the road after the storm | we still have power but a cable's lying in the field | pole snapped, wires on my hedge
  lights_flickering:
    aka: UnstableVoltage
    about: the supply dips or surges
    says: |
      my lights keep flickering | bulbs go dim then bright all evening | not a full power cut, just constant dips | voltage all over the place
  smart_meter_install:
    aka: UpgradeToDigital
    about: getting a smart meter
    says: |
      install a smart meter | I want the kind that sends you the numbers itself | sick of giving readings, upgrade me | book SMETS2 fitting
  smart_meter_opt_out:
    aka: RefuseDigital
    about: declining a smart meter
    says: |
      opt out of a smart meter | I'm keeping my old dial one, stop pestering | do not install that thing in my house | can i refuse the upgrade
  smart_meter_not_sending:
    aka: RemoteReadsLost
    about: the meter is not communicating
    says: |
      smart meter isn't sending data | app has had no usage from my house since March | display works but you aren't getting my readings | meter gone dumb
  home_display_broken:
    aka: KitchenMonitorDead
    about: the usage screen does not work
    says: |
      in home display is broken | little screen on the worktop has gone blank | smart meter's fine but the monitor won't turn on | IHD frozen
  prepay_top_up:
    aka: AddCredit
    about: adding credit
    says: |
      top up my prepay | put 20 on please | not an emergency, just want to add credit | where can I load my key
  prepay_top_up_missing:
    aka: CreditNotApplied
    about: bought credit has not appeared
    says: |
      my top up is missing | paid 30 at the shop and the meter still shows 2 | credit I bought never reached the display | money taken, balance same
  prepay_emergency_credit:
    aka: BorrowUntilPayday
    about: an advance when credit runs out
    says: |
      I need emergency credit | 40p left and no money till Friday | can't afford to top up, lend me some | about to go off, skint, baby in the house
  prepay_key_lost:
    aka: ReplacementFob
    about: the top-up key is missing
    says: |
      lost my prepay key | can't find the plastic stick I take to the shop | can't top up as the fob's gone | new key pls dropped mine on the bus
  compare_tariffs:
    aka: WhichPlanCheapest
    about: looking at the plans on offer
    says: |
      compare your tariffs | would fixed or variable suit me better | not switching yet, what plans are there | anything cheaper for EV owners
  switch_tariff:
    aka: MoveToPlan
    about: moving to a chosen plan
    says: |
      switch my tariff | put me on the 12 month fix | I've compared and I'll take Saver 24 | move me to Economy 7
  current_unit_rate:
    aka: PricePerKwh
    about: the price the customer pays per unit
    says: |
      what's my unit rate | how many pence per kWh am I on | price per unit on my tariff | my night rate?
  standing_charge_explained:
    aka: WhyDailyFee
    about: why there is a fixed daily cost
    reply: It pays for the network, whatever you use.
    says: |
      what is the standing charge | house was empty and I still pay 60p a day, why | used no units so what's this fixed bit on the bill | daily fee for what
  exit_fee:
    aka: EarlyLeavingPenalty
    about: the cost of leaving early
    says: |
      is there an exit fee | what would it cost to go before my fix ends | will you charge me if I switch to Octopus | penalty for leaving?
  switched_without_consent:
    aka: ErroneousTransfer
    about: the supply was moved without permission
    says: |
      I was switched without consent | welcome pack from a company I've never heard of | why the sorry you're leaving email, I never asked to exit | EDF took over my supply by mistake
  estimated_bill_dispute:
    aka: GuessedUsageWrong
    about: the bill rests on a wrong estimate
    says: |
      my estimated bill is wrong | you guessed 900 units and I used 300 | bill has an E by the reading and it's way off | stop making up my usage
  credit_balance_refund:
    aka: ReturnSurplus
    about: getting overpaid money back
    says: |
      refund my credit balance | you're sitting on 400 of mine | bills came in lower than I paid, send the rest back | withdraw surplus
  change_billing_date:
    aka: MovePaymentDay
    about: paying on another day
    says: |
      change my billing date | I get paid on the 28th so the 15th is awkward | same charge, different day of the month please | take it on the 1st
  paperless_billing:
    aka: EmailStatements
    about: getting bills electronically
    says: |
      go paperless | stop the envelopes and email me | change my bills to online only | e-statements pls
  disconnection_notice:
    aka: ThreatOfShutoff
    about: a warning about unpaid bills
    says: |
      I got a disconnection notice | red letter says pay in 7 days or else | are you really going to cut my power over 300 | final warning came, terrified
  reconnect_after_nonpayment:
    aka: RestoreAfterDebt
    about: getting supply back after a shutoff for debt
    says: |
      reconnect me, I've paid | you shut us off for arrears and I cleared them this morning | how do I undo the disconnection now the debt is settled | paid up, turn it back on
  solar_export_signup:
    aka: SellMyGeneration
    about: joining the export scheme
    says: |
      sign up for solar export | panels went on the roof and I want to sell you the spare | how do I start getting payments for what I generate | SEG application
  solar_export_payment_late:
    aka: GenerationMoneyOverdue
    about: export money has not come
    says: |
      my export payment is late | not had a penny for my panels since June | signed up a year ago, this quarter's solar money never came | FIT overdue
  report_meter_tampering:
    aka: EnergyTheft
    about: someone is stealing electricity
    says: |
      report meter tampering | landlord has wired round the box so it doesn't count | next door ran a line off the mains to dodge paying | electricity theft tip off
unsupported: |
  my toaster's broken | do you sell broadband | water is brown | need an electrician to add a socket | share price today | sponsor our football team
