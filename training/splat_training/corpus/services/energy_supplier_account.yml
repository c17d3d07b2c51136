intents:
  submit_reading:
    aka: meter_read | giveReading
    about: give meter readings
    form: acct_no day_read night_read read_date
    reply: Thanks, your readings are saved.
    says: |
      got my meter numbers for you | you keep estimating, let me give you the real figure | meter reading
      day {day_read} night {night_read} | account {acct_no}, daytime register shows {day_read} | I read the meter {read_date}
      off peak is on {night_read} as of {read_date} | just been under the stairs with a torch, ready for the digits? | readings for {acct_no} | peak says {day_read}, cheap rate {night_read}, taken {read_date}
  switch_tariff:
    aka: change_plan | newTariff
    about: move onto another tariff
    form: acct_no tariff smart_meter
    reply: Your tariff change is under way.
    says: |
      my deal's ending, put me on something else | want a cheaper plan | change tariff
      put me on {tariff} | Could account {acct_no} go on the {tariff} plan? | new plan pls, [I want the price locked](tariff=fixed)
      [got a smart meter now](smart_meter=true) so id like {tariff} | these rates are killing me, move me | switch {acct_no} over, [still on the old dial meter](smart_meter=false) | sign me up to your {tariff} rate
  change_dd:
    aka: amend_direct_debit
    about: change the monthly payment
    form: acct_no monthly_amt dd_reason
    reply: Your Direct Debit is updated.
    says: |
      you're taking too much each month | change my direct debit | I'd like to pay more before winter
      drop it to {monthly_amt} a month | set the DD on {acct_no} to {monthly_amt} | can I do {monthly_amt} monthly from now
      up my payments to {monthly_amt} | adjust the instalment for {acct_no} | monthly amount needs altering | only take {monthly_amt} in future
  high_bill:
    aka: bill_dispute
    about: thinks a bill is wrong
    reply: We will review the bill and reply in five days.
    says: |
      this bill can't be right | we were abroad all month and it's doubled | am I paying for next door too | Charged twice for March | no way a flat uses that much | nearly fainted at my statement | your sums are off
  faq_standing_charge:
    aka: ask_daily_fee
    about: asks about the daily standing charge
    reply: It covers the cost of your connection.
    says: |
      what's a standing charge | why pay when I use nothing | what is the 60p a day for | Explain the daily fee please | does everyone pay the fixed daily bit | who sets the per day cost | is there a charge just for being connected
  faq_read_meter:
    aka: how_to_read
    about: asks how to read a meter
    reply: Write the digits left to right and ignore red ones.
    says: |
      do I include the red numbers | which button shows the reading | how do the dials work | screen cycles through loads of figures, which one | where would my meter be | R1 and R2 meaning | do i count the decimals
slots:
  acct_no:
    kind: code
    aka: account | custRef
    about: energy account number
    asks: Your account number? | What's the reference at the top of your bill?
    values: A-%%%%%%%% | EN%%%%%%
    says: |
      account {} | my customer ref is {} | bill has {} on it | it's under {}
  day_read:
    kind: number
    range: 1000 89999
    aka: peak_kwh
    about: daytime register reading
    asks: What's the day reading? | What does the peak register show?
    says: |
      day is {} | peak shows {} | {} on the normal rate | daytime figure {}
  night_read:
    kind: number
    range: 500 49999
    aka: offpeak_kwh
    about: night register reading
    asks: What's the night reading? | And the off-peak register?
    says: |
      night is {} | off peak shows {} | {} on the low rate | overnight figure {}
  read_date:
    kind: date
    aka: taken_on
    about: day the reading was taken
    asks: Date of the reading? | When did you look?
    says: |
      taken {} | I read it {} | that's as of {} | checked the meter {}
  tariff:
    kind: choice
    aka: plan
    about: tariff wanted
    asks: Which tariff? | Fixed, variable or green?
    values:
      fixed: fixed | fixed-rate
      variable: variable | flexible
      green: green | renewable
    implies:
      fixed: lock my price for a year | I don't want any surprise rises
      variable: happy to follow the market | let it go up and down
      green: only wind and solar | nothing from fossil fuels
    says: |
      I'd like {} | the {} plan | go with {} | {} tariff for me
  smart_meter:
    kind: bool
    aka: has_smets
    about: whether a smart meter is fitted
    asks: Do you have a smart meter? | Does your meter send readings by itself?
    implies:
      true: we have a smart meter | it reports to you automatically | there's a live usage display in the kitchen | you fitted the smart one last year
      false: it's an old dial meter | never had the smart one put in | ours has a spinning disc | I refused the upgrade
  monthly_amt:
    kind: money
    range: 30 400
    aka: dd_amount
    about: new monthly payment
    asks: What monthly amount? | How much should we collect?
    says: |
      take {} a month | make it {} | I can manage {} | set payments at {}
  dd_reason:
    kind: free
    aka: why
    about: reason for changing the payment
    asks: What's the reason? | Why the change?
    values: |
      my son moved out so we use a lot less | We've just had a baby and the heating is on all day | hours got cut at work and money is tight | I'm hundreds in credit and would rather have it in my own bank | got an electric car and charge it most nights
    says: |
      it's because {} | reason being {} | I'm changing it as {} | the thing is {}
