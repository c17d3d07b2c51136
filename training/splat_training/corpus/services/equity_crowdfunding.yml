intents:
  make_investment:
    aka: pledge | backStartup
    about: Invest in a company that is raising money
    form: pitch stake investor_type wants_relief
    reply: Your pledge is in. You have seven days to change your mind.
    says: |
      I'd like to invest | I've seen a pitch I want to back | how do I get a slice of one of these startups | count me in, I just need to decide how much
      {stake} into {pitch} | put me down for {pitch} as a {investor_type} investor | I'll back {pitch} with {stake}
      I've been a customer of {pitch} for ages and now they're raising I'd love to chip in {stake}, [and I wouldn't turn down the tax break](wants_relief=true)
      can I get in on {pitch}, [I've never bought a share in my life](investor_type=everyday) | pledge {stake}, I'm {investor_type}
      {stake} on {pitch} please, [I don't pay tax here so skip the certificate](wants_relief=false) | is there still room in {pitch}, I want in
  apply_to_raise:
    aka: start_campaign | founderApplication
    about: Apply to raise money for their own company
    form: own_company sector target valuation equity_pct launch_date close_date spend_on elevator_pitch
    reply: Thanks. Our team reviews applications within a week.
    says: |
      I want to raise money for my startup | how do founders get listed | we're looking for investors | I'd like to run a campaign but haven't fixed a valuation
      {own_company} is raising {target} at {valuation} | {target} for {equity_pct} percent of a {sector} business
      Hi, I co-founded {own_company}, we're in {sector}, and we'd like to go live {launch_date} to raise {target}, mostly for {spend_on}
      valued at {valuation}, we're after {target} | run our round from {launch_date} to {close_date} | offering {equity_pct}% of {own_company} to pay for {spend_on}
      list us please, {elevator_pitch} | our {sector} company needs {target} in the bank by {close_date}
  set_deal_alert:
    aka: notify_me | watchSector
    about: Be told about new pitches
    form: sector alert_rate
    reply: We'll let you know when something matches.
    says: |
      tell me when new pitches go up | I keep missing the good ones | can I get notified | I'd like updates for a particular industry
      let me know about {sector} deals {alert_rate} | email me {alert_rate} with what's new | watch {sector} for me
      I used to work in {sector} so that's all I really understand, could you send a roundup {alert_rate} | flag anything valued under {valuation}
      {alert_rate} is fine for news of {sector} raises | ping me about {sector} pitches [that qualify for the tax break](wants_relief=true) | I have {stake} to place, keep me posted on {sector}
  cancel_pledge:
    aka: cooling_off | withdrawInvestment
    about: Takes back a pledge
    reply: You can cancel from your portfolio until the cooling-off period ends.
    says: I've changed my mind | don't take the money | I want out before it closes | got carried away last night, undo it | my partner says no | withdraw my offer | am I still within cooling off
  sell_holding:
    aka: exit | secondaryMarket
    about: Asks how to sell shares they own
    reply: Shares can be offered on our secondary market each month.
    says: how do I get my money back out | can someone buy my shares | I've held these for years and need the cash | is there a resale market | when can I exit | can I offload my stake | how liquid is this
  risk_question:
    aka: faq_risk | ifItFails
    about: Asks about the risk
    reply: Most startups fail and you may lose all you put in.
    says: what if they go bust | is my money protected | could I lose the lot | how many of these succeed | is it safe | do you vet the founders | am I liable for their debts
slots:
  pitch:
    kind: text
    aka: campaign | startup
    about: the company they want to invest in
    asks: Which company do you want to back? | Which pitch?
    values: Oat Cuisine | Zapwell | Second Nature Homes | Brew and Barrow | Kelpie Foods | Loop | Tiny Giant Games | Voltaway | Honest Socks | Mycelia Labs | Park It | The Cheeky Goat | Nuvo Health | Good Egg | Rainmakr | Fern and Field | Just Add Water
    says: I want to back {} | the pitch is {} | my money's going on {} | it's the {} round
    answers: |
      Solaris closed before I got there so {} | {}, I liked the video | I think they're called {}
    changes: |
      put it into {} instead | I've gone off {old}, make it {}
  own_company:
    kind: company
    aka: business_name | issuer
    about: the founder's own company
    asks: What's your company called? | Name of your business?
    says: my company is {} | we're called {} | I founded {} | I'm the CEO of {}
    answers: |
      we were Blip until the rebrand, now {} | {}, you won't have heard of us | legally it's {}
    changes: |
      our name is {} | we're registered as {}, not {old}
  sector:
    kind: text
    aka: industry | category
    about: industry
    asks: Which sector? | What industry?
    values: clean energy | food and drink | fintech | pet care | medical devices | vertical farming | edtech | sustainable fashion | video games | robotics | craft spirits | property tech | space | elder care | cyber security | plant based meat
    says: the sector is {} | it's {} | the industry would be {} | file it under {}
    answers: |
      people assume retail but really {} | {}, broadly speaking | I'd say {}
    changes: |
      change the sector to {} | more {} than {old}
    any: I'm open to any industry
  alert_rate:
    kind: text
    aka: frequency | digest
    about: how often to be told
    asks: How often would you like to hear? | How frequently should we write?
    values: weekly | once a month | as they launch | every morning | fortnightly | twice a week | each Sunday | daily | every few days | quarterly | in real time | at weekends | every other week | once a day | every evening | a few times a year
    says: tell me {} | send updates {} | I'd like to hear {} | write {}
    answers: |
      not every hour, just {} | {} is plenty | {}, or I'll stop reading
    changes: |
      make the updates {} | {} rather than {old}
    any: as often as you like
  stake:
    kind: money
    range: 10 10000
    aka: amount | pledge_amount
    about: amount they invest
    asks: How much would you like to invest? | What amount?
    says: I'll put in {} | invest {} | my pledge is {} | I can spare {}
    answers: |
      my mate did 20k but I'll stick to {} | {}, no more than I can lose | just {} to start
    changes: |
      change my pledge to {} | I'll invest {} rather than {old}
  target:
    kind: money
    range: 50000 600000
    aka: raise | funding_goal
    about: amount the company wants to raise
    asks: How much do you want to raise? | What's your target?
    says: we're raising {} | the target is {} | we need {} | our goal is {}
    answers: |
      last round was 30k, this time {} | {} at a minimum | we're thinking {}
    changes: |
      the target's now {} | we'll raise {} instead of {old}
  valuation:
    kind: money
    range: 700000 9000000
    aka: pre_money | company_value
    about: what the company is valued at
    asks: At what valuation? | What's the company worth?
    says: we're valued at {} | pre-money is {} | the business is worth {} | at a {} valuation
    answers: |
      I wanted 15 million but our adviser says {} | {}, and we can defend it | around {}
    changes: |
      the valuation should be {} | we're worth {}, not {old}
  equity_pct:
    kind: number
    range: 3 35
    aka: equity | share_offered
    about: percent of the company on offer
    asks: What percentage are you offering? | How much equity?
    says: we're offering {} percent | {}% equity | we'll give up {} percent | investors get {} per cent
    answers: |
      I have to keep 51 so {} | {} at most | somewhere near {}
    changes: |
      make it {} percent | {}% equity rather than {old}
  launch_date:
    kind: date
    aka: go_live | opens
    about: day the campaign opens
    asks: When do you want to launch? | When should it open?
    says: we launch {} | go live {} | open the round {} | kick off {}
    answers: |
      the video's ready on the 6th so {} | {}, ideally | we've told everyone {}
    changes: |
      push the launch to {} | open {} instead of {old}
  close_date:
    kind: date
    aka: deadline | closes
    about: day the campaign closes
    asks: When should it close? | What's the closing date?
    says: close it {} | the round ends {} | keep it open until {} | last pledges {}
    answers: |
      our cash runs out on the 29th so {} | {} at the latest | let's say {}
    changes: |
      close {} instead | move the end from {old} to {}
  spend_on:
    kind: list
    aka: use_of_funds | purpose
    about: what the money is for
    asks: What will you spend it on? | How will the funds be used?
    values: hiring | marketing | a second site | new machinery | stock | patents | product development | going international | clinical trials | a mobile app | paying off debt | working capital
    says: it's for {} | we'll spend it on {} | the money goes to {} | it'll fund {}
    answers: |
      not founder salaries, it's for {} | {}, we badly need it | mainly {}
    changes: |
      add {} | some will go on {} too | take out {old} | we've shelved {old} | {} instead of {old}
  investor_type:
    kind: choice
    aka: category | classification
    about: investor category
    asks: Everyday, sophisticated or high net worth? | What kind of investor are you?
    values:
      everyday: everyday | retail | restricted
      sophisticated: sophisticated | self-certified | experienced
      wealthy: high net worth | HNW | high earning
    implies:
      everyday: I'm a nurse with a bit of savings | I'm no expert and I'm not rich | this is my first go | just an ordinary punter
      sophisticated: I'm in an angel network | this is hardly my first startup deal | I work in private equity | not wealthy but I've backed a dozen of these
      wealthy: I earn well into six figures | I'm not short of a million or two | I sold my firm and live off the proceeds | money's no object, though I'm new to this
    says: I count as {} | class me as {} | I'm in the {} category | register me as {}
    answers: |
      {}, going by your definitions | I suppose {} | {}, last I checked
    changes: |
      reclassify me as {} | I'm {}, not {old}
  wants_relief:
    kind: bool
    aka: eis | tax_relief
    about: whether they will claim tax relief
    asks: Will you claim tax relief? | Do you want an EIS certificate?
    implies:
      true: I wouldn't do it without the tax break | anything to shrink my tax bill | send me the EIS form | I'd be daft not to claim
      false: I'm not a UK taxpayer | can't be bothered with the claim | I've used up my allowance | happy to go without the relief
  elevator_pitch:
    kind: free
    aka: summary | about_business
    about: short description of the business
    asks: Describe the business in a line or two. | What does your company do?
    values: |
      We turn stale bread into beer and sell it in 140 pubs.
      an app that tells landlords a pipe is about to burst before it does
      My sister Amy and I started in a garage in Bristol in 2020. Sales have doubled every year since and we broke even in March.
      school shoes that grow two sizes with the child
      We rent out refurbished power tools from lockers. There are 12 so far and each pays for itself in eight months.
      think of a dating site, but for farmers and spare fields
      Our sensor spots lame cows three days before a vet can. It is on trial with 25 dairies in Devon.
      we make packaging from seaweed that dissolves in the sink
    says: |
      in a nutshell, {} | our pitch is {} | here's what we do: {} | describe us like this, {}
remarks: |
  I watch Dragons' Den religiously | my brother Tom lost a fortune on crypto | I turn 40 next year
  I nearly bought Tesla in 2012 | saw your advert in Manchester | I've only got ten minutes
unsupported: |
  which one will make me rich | open a savings account | I want to raise money for a charity run
  write my business plan | get me a job at one of these startups | buy government bonds
