intents:
  placeBuy:
    aka: buy_order | ord_buy
    about: Purchase shares
    form: security qty orderType account
    reply: Your buy order is in.
    says: |
      wanna pick up some stock | time to buy the dip | I'd like to add to a position | put my spare cash into shares
      buy {qty} {security} | get me into {security} with a {orderType} order | grab {qty} shares of {security} in my {account} | going long {security} | purchase {security} [at whatever it's trading for](orderType=market) | {orderType} buy, {qty} shares, {security}, {account}
  placeSell:
    aka: sell_order | ord_sell
    about: Dispose of shares
    form: security qty orderType
    reply: Your sell order is in.
    says: |
      get me out of this stock | taking profits | I want to sell | cutting my losses
      dump {qty} {security} | close my {security} position | offload {security} from the {account} | {orderType} sell on {qty} shares | trim {security} by {qty} | done with {security}, [bail if it drops any further](orderType=stop)
  recurringInvest:
    aka: auto_invest | dca_setup
    about: Set up automatic monthly investing
    form: security monthlyAmt firstDate reinvest
    reply: Your plan is set up.
    says: |
      want to invest a bit every month on autopilot | set and forget please | start dollar cost averaging | drip feed from each paycheck
      {monthlyAmt} a month into {security} | auto invest starting {firstDate} | monthly {security} plan, [roll the payouts back in](reinvest=true) | from {firstDate} put {monthlyAmt} in {security} every month | recurring {monthlyAmt} in my {account} | schedule regular buys of {security}
  faqCommission:
    aka: trading_fees
    about: Cost per trade
    reply: Stock trades are commission free.
    says: |
      what do you charge per trade | any hidden fees | is it really zero commission | fx markup? | do I pay if I don't trade | What are your account charges? | does selling cost anything
  faqSettlement:
    aka: t_plus_one
    about: When sale proceeds are available
    reply: Trades settle the next business day.
    says: |
      why can't I withdraw what I just sold | what's unsettled cash | how long till proceeds clear | t+1 or t+2 | money's there but greyed out | when is the cash actually mine | settlement time
  faqMarketHours:
    aka: session_times
    about: When trading is open
    reply: The market runs 9.30 to 4 Eastern.
    says: |
      when's the opening bell | can I trade after hours | market closed today? | premarket times | do you trade weekends | how late can i put an order through | Is the exchange open on Good Friday?
slots:
  security:
    kind: text
    aka: ticker | sym
    about: Stock or fund
    asks: Which security? | What are we trading?
    values: AAPL | Tesla | nvidia | VOO | Coca-Cola | MSFT | the S&P 500 fund | Berkshire B | amzn | Costco | QQQ | Home Depot
    says: |
      ticker is {} | the stock's {} | I mean {} | do it for {}
  qty:
    kind: number
    range: 2 500
    aka: shares
    about: Number of shares
    asks: What quantity? | How many shares?
    says: |
      {} shares | quantity {} | {} units | a lot of {} shares
  orderType:
    kind: choice
    aka: exec_type
    about: How the order executes
    asks: Market, limit or stop? | How should it be filled?
    values:
      market: market | at-best
      limit: limit | price-capped
      stop: stop | stop-loss
    implies:
      market: right now at any price | just fill it immediately
      limit: only at my price or better | I'll name the price
      stop: trigger it if it falls through my level | only kick in once it crosses a threshold
    says: |
      as a {} order | use {} | order type {} | make it a {} order
  account:
    kind: text
    aka: acct_name
    about: Account to use
    asks: Which account? | Where should it be held?
    values: Roth IRA | taxable account | joint account | rollover IRA | margin account | custodial account | solo 401k | trust account | SEP IRA | main portfolio
    says: |
      in my {} | use the {} | this is for the {} | book it to my {}
  monthlyAmt:
    kind: money
    range: 25 3000
    aka: contribution
    about: Amount invested monthly
    asks: What monthly amount? | How much each time?
    says: |
      {} a month | put in {} each time | I can spare {} monthly | contribution of {}
  firstDate:
    kind: date
    aka: start_dt
    about: First automatic purchase
    asks: What's the first date? | When should it begin?
    says: |
      starting {} | first buy {} | kick off {} | from {} onward
  reinvest:
    kind: bool
    aka: drip
    about: Whether dividends are reinvested
    asks: Reinvest dividends? | Should payouts buy more shares?
    implies:
      true: roll the payouts back in | let it compound | turn DRIP on | use dividends for more shares
      false: pay dividends as cash | I live off the income | no DRIP | send the payouts to my bank
