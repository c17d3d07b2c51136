intents:
  exercise_options:
    aka: buy_my_shares | exerciseGrant
    about: Exercise vested share options
    form: grant_name exercise_count method trade_date broker is_insider
    reply: Your instruction has been lodged.
    says: |
      I'd like to exercise | how do I turn my options into actual shares | some of my grant has vested and I want to use it | ready to buy in, I just need to check how many
      exercise {exercise_count} from the {grant_name} | {exercise_count} options, {method}, {trade_date}
      Hello, we're doing up the kitchen so I thought I'd finally use the {grant_name}, say {exercise_count} of them, with the shares going to {broker}
      take up {exercise_count} and sell {sell_count} of them straight away | can I do a {method} exercise {trade_date}
      into my {broker} account please, everything in the {grant_name}, [I'll pay from my savings](method=cash) | I want to exercise {trade_date}, bearing in mind [I see the results before they're published](is_insider=true) | {grant_name} into {broker}, {method}
  sell_shares:
    aka: place_sale | cashOut
    about: Sell shares already held in the plan
    form: sell_count floor_price trade_date is_insider
    reply: Your sale order is placed.
    says: |
      I want to sell some shares | time to cash in my holding | can I get my money out of the plan | I'd like to sell if the price is right
      sell {sell_count} at {floor_price} or better | offload {sell_count} shares {trade_date} | nothing under {floor_price}, but get rid of {sell_count}
      I've been watching the price all month and if it touches {floor_price} {trade_date} I'd like to let {sell_count} go
      sell what I got from the {grant_name} | {sell_count} to sell and [I know nothing the public doesn't](is_insider=false) | have {broker} sell at {floor_price} | cash out the {grant_name} shares {trade_date}
  leaver_statement:
    aka: leaving_company | exitOptions
    about: Find out what happens to their awards on leaving
    form: last_day leaving_reason papers
    reply: We'll email your leaver pack.
    says: |
      I'm leaving, what happens to my options | do I lose everything when I go | I need a leaver statement | not sure of my last day yet but I want to know where I stand
      I finish {last_day} because of {leaving_reason} | what does {leaving_reason} do to my {grant_name} | send my {papers} before I go {last_day}
      It's all been rather sudden, but it's {leaving_reason} and I'm out {last_day}, so I'd be grateful for the {papers}
      last day {last_day}, what can I keep | going on account of {leaving_reason}, could I have the {papers} | will the {grant_name} survive if I'm gone {last_day} | leaver pack with the {papers} please
  vesting_schedule:
    aka: when_vest | nextTranche
    about: Asks when their awards vest
    reply: A quarter vests after one year, then monthly.
    says: when do they become mine | have I passed the cliff | when's the next lot due | how many can I use so far | how long till I get them all | what's still locked up | show me the timeline
  cancel_instruction:
    aka: pull_order | stopTrade
    about: Withdraws an order that has not been carried out
    reply: Open orders can be withdrawn until the market opens.
    says: stop that sale | I've got cold feet | don't go ahead with it | pull my order | I'd rather hang on after all | scrap what I asked for this morning | is it too late to back out
  tax_question:
    aka: faq_tax | whatDoIOwe
    about: Asks how awards are taxed
    reply: Tax on exercise goes through payroll. We can't give personal advice.
    says: what will HMRC take | is it counted as income | do I pay capital gains | does it go on my self assessment | will it show on my payslip | is national insurance due | how much do I actually keep
slots:
  grant_name:
    kind: text
    aka: award | plan_name
    about: the award concerned
    asks: Which grant? | Which award is this from?
    values: new hire grant | 2021 refresher | Sharesave scheme | promotion award | retention grant | Founders Pool | EMI plan | Long Term Incentive Plan | IPO bonus award | five year service grant | Project Atlas award | spring top-up | performance tranche | Own It scheme | CSOP | acquisition rollover
    says: it's from the {} | use the {} | the award is the {} | I mean my {}
    answers: |
      the 2017 one's underwater so the {} | the {}, it's the oldest | the portal calls it the {}
    changes: |
      take them from the {} instead | the {}, not the {old}
    any: whichever expires first
  exercise_count:
    kind: number
    range: 50 5000
    aka: options_qty | num_exercised
    about: number of options to exercise
    asks: How many options will you exercise? | How many do you want to take up?
    says: exercise {} options | take up {} of them | I'll buy {} | convert {} options
    answers: |
      I've 8000 vested but only {} for now | {}, that's all I can afford | let's say {}
    changes: |
      exercise {} instead | take up {} rather than {old}
  sell_count:
    kind: number
    range: 10 2000
    aka: sale_qty | num_sold
    about: number of shares to sell
    asks: How many shares do you want to sell? | How many should go?
    says: sell {} shares | let {} of them go | put {} up for sale | cash in {}
    answers: |
      I want to keep 3000, so sell {} | just {} to test the water | {} should cover the holiday
    changes: |
      sell {} instead | make the sale {} shares, not {old}
  floor_price:
    kind: money
    range: 4 180
    aka: limit | min_price
    about: lowest acceptable price per share
    asks: What's the lowest price you'd accept? | Your limit per share?
    says: no less than {} a share | set the limit at {} | only if it reaches {} | my floor is {}
    answers: |
      I paid 2.10 so I'd be happy with {} | {}, perhaps optimistically | anything from {} up
    changes: |
      change my limit to {} | {} a share rather than {old}
    any: whatever the market gives
  trade_date:
    kind: date
    aka: deal_date | execute_on
    about: day on which to deal
    asks: When should we deal? | Which day do you want it done?
    says: do the deal {} | put it through {} | trade {} | carry it out {}
    answers: |
      results are out on the 7th so {} | {}, once I've been paid | {} if the window's open
    changes: |
      deal {} instead | move the trade from {old} to {}
    any: as soon as you're able
  last_day:
    kind: date
    aka: termination_date | leave_date
    about: last day of employment
    asks: When's your last day? | When does your employment end?
    says: my last day is {} | I leave {} | my contract ends {} | I'm on the payroll until {}
    answers: |
      garden leave starts on the 2nd but officially {} | {}, all being well | HR have it as {}
    changes: |
      I'm now leaving {} | my last day's {}, not {old}
  broker:
    kind: text
    aka: platform | custodian
    about: broker that receives the shares
    asks: Which broker should receive them? | Where's your share account?
    values: Hargreaves Lansdown | Fidelity | AJ Bell | Interactive Investor | Charles Schwab | Freetrade | Trading 212 | Saxo | Computershare | Morgan Stanley at Work | Halifax Share Dealing | Degiro | Pemberton and Vale | Equiniti | IG | Bestinvest
    says: my broker is {} | I've an account with {} | send the shares to {} | I deal through {}
    answers: |
      I closed the Barclays one so {} | {}, same as my ISA | I think it's {}
    changes: |
      transfer them to {} instead | I've moved from {old} to {}
  leaving_reason:
    kind: text
    aka: leaver_type | why_leaving
    about: why they are leaving
    asks: Why are you leaving? | What's the reason for leaving?
    values: redundancy | early retirement | ill health | a new job | a career break | the site closing | going back to university | dismissal | emigration | caring for a parent | the end of my contract | a settlement agreement | starting my own business | the sale of my division | burnout | my partner's posting
    says: I'm going because of {} | the reason is {} | it's down to {} | put the cause as {}
    answers: |
      it's not a resignation, it's {} | {}, I'm afraid | officially, {}
    changes: |
      the reason should say {} | it's {} rather than {old}
  papers:
    kind: list
    aka: documents | statements
    about: documents they want sent
    asks: Which documents would you like? | What should be in the pack?
    values: grant letter | plan rules | holding statement | tax certificate | dividend history | valuation report | exercise notice | transaction history | share certificate | option agreement | contract notes | leaver guide
    says: send me the {} | I'd like the {} | include the {} | my accountant wants the {}
    answers: |
      I've got my P45, so only the {} | the {}, if it's no trouble | just the {} I think
    changes: |
      add the {} | the {} as well please | I've found the {old}, leave it out | no need for the {old} | the {} instead of the {old}
  method:
    kind: choice
    aka: funding | pay_how
    about: how the exercise is paid for
    asks: Cash, cashless or payroll? | How will you fund it?
    values:
      cash: cash | self-funded | pay-upfront
      cashless: cashless | sell-to-cover | net
      payroll: payroll | salary deduction | pay deduction
    implies:
      cash: I'll do a bank transfer | I've the money put by | I don't want to give up a single share to pay for it | leave my wages alone, I'll send a cheque
      cashless: I haven't a penny spare | use some of the shares to pay for the rest | nothing out of my own pocket | let it pay for itself
      payroll: take it out of my wages | dock next month's pay | I won't miss it if it never reaches my account | knock it off my payslip
    says: use the {} method | go the {} route | make it a {} exercise | I'll take the {} option
    answers: |
      {}, it seems simplest | my wife says {} | probably {}
    changes: |
      switch to {} | {} rather than {old}
  is_insider:
    kind: bool
    aka: restricted_person | needs_clearance
    about: whether they have inside information
    asks: Are you on the insider list? | Do you have access to unpublished results?
    implies:
      true: I prepare the quarterly accounts | I can't deal without clearance | I sit in on board meetings | I'm not supposed to say, but I'm on the merger team
      false: nobody tells me anything | I read our results in the paper like everyone else | I'm free to deal whenever I like | I just drive the van
remarks: |
  I was employee number 38 | Nigel sold at the very top, the jammy thing | I never understood the stock market
  the Reading office is closing for refurbishment | my dad had shares in British Gas | it's my birthday on Saturday
unsupported: |
  will the price go up | can I have a bigger grant | change my pension contributions
  buy me some Apple stock | when's the company being sold | lend me money against my shares
