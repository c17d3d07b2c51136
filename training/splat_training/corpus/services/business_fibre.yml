intents:
  order_line:
    aka: new_connection | provide
    about: Get broadband installed at business premises
    form: premises speed go_live static_ip
    reply: We've placed your order.
    says: |
      opening a new shop and need internet | get {premises} connected | {speed} fibre by {go_live} please | sign us up | office has no line yet
      want {speed} at {premises}, [we host our own server](static_ip=true) | can you hook us up for {go_live} | new broadband for my firm | install at {premises} on {go_live} | [fastest you've got](speed=gigabit) for our studio
  relocate_line:
    aka: office_move | mv_service
    about: Move existing service to other premises
    form: account_no old_premises premises go_live
    reply: Your move is arranged.
    says: |
      we're moving offices | shift us from {old_premises} to {premises} | lease ends, can the internet come with us | {account_no} relocating {go_live} | leaving {old_premises} soon
      transfer the line to {premises} | new unit, same contract? | take our connection across town | we'll be at {premises} from {go_live} rather than {old_premises} | move service on {account_no}
  line_down:
    aka: outage
    about: No connection at all
    reply: We're testing your line. Leave the router on.
    says: |
      no internet | red light on the box | tills are offline | is there an outage | nothing loads for anybody | digger cut the cable outside | been dead since we opened
  line_slow:
    aka: poor_speed
    about: Connection works but is slow
    reply: Run a wired speed test and send us the result.
    says: |
      its crawling | calls keep going robotic | not getting what we pay for | uploads take all afternoon | laggy after lunch every day | speedtest says 8 meg | works but painfully
  faq_sla:
    aka: downtime_credit
    about: Guarantees and compensation
    reply: We fix within six hours or credit a day's rental.
    says: |
      do we get money back for downtime | what uptime do you promise | guaranteed fix time? | lost a day's trade, who pays | sla terms | how do service credits work | what if you miss the repair target
  faq_router_login:
    aka: wifi_settings
    about: Changing router settings
    reply: The admin details are on the router's label.
    says: |
      change wifi name | set up a guest network | whats the admin password for the hub | port forwarding how | need to get into the box settings | rename our ssid | want a new wireless key
slots:
  premises:
    kind: address
    aka: install_addr
    about: address to be connected
    asks: Which premises should we connect? | Where do you need service?
    says: |
      install at {} | new place is {} | connect {} | we're going to {}
  old_premises:
    kind: address
    aka: cease_addr
    about: address being left
    asks: What are the old premises? | Where is the line now?
    says: |
      we're leaving {} | currently at {} | disconnect {} | old office is {}
  speed:
    kind: choice
    aka: package
    about: bandwidth
    asks: Which speed? | Which package suits you?
    values:
      essential: essential | 100 meg
      plus: plus | 500 meg
      gigabit: gigabit | 1 gig | 1000 Mbps
    implies:
      essential: it's only a till and email | slowest is fine
      plus: the mid range one | something in between
      gigabit: as fast as it goes | we upload raw video all day
    says: |
      the {} package | we'll take {} | {} speed | go with {}
  go_live:
    kind: date
    aka: activation
    about: day service should start
    asks: What's the go-live date? | When must it be working?
    says: |
      live by {} | switch on {} | we get the keys {} | activate it {}
  static_ip:
    kind: bool
    aka: fixed_ip
    about: whether a static IP is wanted
    asks: Need a static IP? | Must your network address stay the same?
    implies:
      true: we need a fixed IP | our supplier whitelists our address | staff VPN into the office | add a static one
      false: dynamic is fine | we don't host anything | no fixed IP | don't care if the address changes
  account_no:
    kind: code
    aka: acct
    about: customer account number
    asks: Account number? | What's at the top of your bill?
    values: BF%%%%%%% | GB-%%%%-%%
    says: |
      account {} | bill says {} | customer no {} | we're under {}
  business_type:
    kind: text
    aka: sector
    about: what the business does
    asks: What type of business? | What do you do there?
    values: dental practice | cafe | law firm | design studio | car showroom | call centre | nail bar | nursery | print shop | builders merchant
    says: |
      we're a {} | it's for a {} | I run a {} | the site is a {}
