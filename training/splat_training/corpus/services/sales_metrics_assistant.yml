intents:
  query.run:
    aka: get_numbers | askMetric
    about: Look up a figure for a period
    form: metric segment start_date end_date breakdowns chart exclude_tests
    reply: Running it now. The result will appear here.
    says: |
      I need some numbers pulled | can you look something up in the warehouse for me | how did we do, I'll give you the dates in a sec | got a quick data question about one of our segments
      {metric} for {segment} from {start_date} to {end_date} | show {metric} by {breakdowns} as a {chart}
      I've got the board pack due and I'm missing {metric}, could you run it up to {end_date} starting {start_date} and split it by {breakdowns}
      what's our {metric} among {segment} | {chart} of {metric} since {start_date}, [leave out the dummy accounts](exclude_tests=true)
      how are {segment} doing on {metric}, [I want to see the trend over time](chart=line) | through {end_date}, per {breakdowns}, what was {metric}
      just give me {metric}, [raw, with the internal stuff left in](exclude_tests=false)
  query.compare:
    aka: compare_segments | versus
    about: Compare one group of customers against another
    form: metric segment baseline start_date
    reply: Here come the two side by side.
    says: |
      put two groups side by side | I want to benchmark one cohort against another | which lot is doing better | can you do a head to head
      {segment} versus {baseline} on {metric} | using {baseline} as the benchmark, how do {segment} look
      is {metric} any higher for {segment} than for {baseline} | compare {metric} between two cohorts since {start_date}
      My boss is convinced that {segment} beat {baseline} and I'd love to prove it one way or the other, going back to {start_date}
      stack {segment} up against {baseline} in a {chart} | relative to {baseline}, where's {metric} for everyone else | measure {segment} against a control from {start_date} until {end_date}
  report.schedule:
    aka: subscribe | sendRegularly
    about: Have a figure emailed regularly
    form: metric frequency recipient breakdowns
    reply: Scheduled. The first one is on its way.
    says: |
      can this land in my inbox automatically | set up a recurring report | I'm tired of asking you the same thing | I want a regular email of one metric
      send {metric} to {recipient} {frequency} | {frequency} I'd like {metric} by {breakdowns} | email me a {chart} {frequency}
      our investor at {recipient} keeps asking about {metric} so let's just automate it | subscribe {recipient} to {metric} for {segment}
      starting {start_date} mail out {metric} {frequency} | keep {recipient} posted {frequency} until {end_date} | put {metric} on a schedule
  report.stop:
    aka: unsubscribe | endSchedule
    about: Stop a scheduled report
    reply: Use the link at the foot of the report to end it.
    says: quit emailing me those | I never read that digest | take me off the distribution | turn off the automatic one | too many charts in my inbox | we don't need it sent any more | kill the schedule
  data.freshness:
    aka: last_refresh | howCurrent
    about: Asks how recent the data is
    reply: Tables refresh every four hours.
    says: is this up to date | when did the tables last load | does it include this morning | how stale are these figures | is it real time | the deal I just closed isn't showing yet | what's the lag
  data.source:
    aka: lineage | whereFrom
    about: Asks where the figures come from
    reply: Everything comes from the billing system and the CRM.
    says: where do you get this | which system feeds you | can I trust these | what's underneath the dashboard | is this from billing or the CRM | who owns the tables | finance asked what it's based on
slots:
  metric:
    kind: text
    aka: measure | kpi
    about: the figure wanted
    asks: Which metric? | What would you like to measure?
    values: net revenue | churn | average order value | gross margin | win rate | ARR | time to first purchase | refund rate | daily active users | cost per lead | NPS | units sold | lifetime value | cart abandonment | days to close | expansion MRR | trial to paid conversion | basket size
    says: the metric is {} | I'm interested in {} | measure {} | {} is the figure I need
    answers: |
      I already have page views, so {} | {}, or whatever we call it now | let's start with {}
    changes: |
      show {} instead | forget {old}, the metric should be {}
  segment:
    kind: text
    aka: cohort | audience_filter
    about: the customers being looked at
    asks: Which customers? | What segment should I look at?
    values: enterprise accounts | first-time buyers | students | resellers | people on the free plan | EMEA customers | lapsed subscribers | nonprofits | big spenders | Black Friday signups | mobile shoppers | sole traders | Gold members | webinar attendees | schools and colleges | self-serve users
    says: only look at {} | filter to {} | the group I care about is {} | narrow it to {}
    answers: |
      {}, they're the ones I worry about | we did wholesalers last time so {} | um, {} I guess
    changes: |
      filter on {} instead | the focus should be {}, not {old}
    any: any group will do
  baseline:
    kind: text
    aka: control_group | compare_to
    about: the customers used as the benchmark
    asks: Compared with whom? | What's the benchmark group?
    values: repeat buyers | small businesses | all other customers | resellers | desktop shoppers | US accounts | the holdout group | paying users | walk-ins | Silver members | last year's intake | organic signups | students | mid-market firms | early adopters | legacy plan holders
    says: compare against {} | use {} as the baseline | the control is {} | benchmarked on {}
    answers: |
      {} seems the fairest comparison | not staff, there's too few, use {} | try {} and we'll see
    changes: |
      change the benchmark to {} | compare with {} rather than {old}
  frequency:
    kind: text
    aka: cadence | how_often
    about: how often the report is sent
    asks: How often? | On what schedule?
    values: daily | every Monday morning | once a fortnight | at each month end | twice a week | quarterly | every other day | on weekdays | hourly | every ten days | first thing each week | nightly | three times a year | after every close | weekly | every six weeks
    says: send it {} | it should go out {} | I'd like it {} | run it {}
    answers: |
      every minute would be overkill, so {} | {} is plenty | oh, {} I should think
    changes: |
      make it go out {} | send it {} instead of {old}
  start_date:
    kind: date
    aka: from_dt | period_start
    about: first day of the period
    asks: Starting when? | What's the first day?
    says: start from {} | the period opens {} | beginning {} | nothing before {}
    answers: |
      the launch was on the 2nd but count from {} | {}, when the prices change | roughly {}
    changes: |
      move the start to {} | begin {} rather than {old}
  end_date:
    kind: date
    aka: to_dt | period_end
    about: last day of the period
    asks: Up to when? | What's the last day?
    says: up to {} | cut it off {} | ending {} | nothing after {}
    answers: |
      {} inclusive | the books shut on the 30th but stop at {} | let's go through {}
    changes: |
      run it through {} instead | the end should be {}, not {old}
  breakdowns:
    kind: list
    aka: group_by | dimensions
    about: dimensions by which to split the figure
    asks: How should I split it? | Group by what?
    values: region | sales rep | product line | channel | currency | industry | discount code | store | company size | lead source | age band | payment method | campaign
    says: split by {} | group it on {} | broken down by {} | slice it per {}
    answers: |
      {} would tell me the most | postcode's too fine, use {} | by {}, if that's not too slow
    changes: |
      also split by {} | throw in {} | drop the {old} split | I don't need {old} | group on {} instead of {old}
  recipient:
    kind: email
    aka: send_to | mail_address
    about: address that receives the report
    asks: Where should I send it? | Which email address?
    says: send it to {} | it goes to {} | deliver to {} | my email's {}
    answers: |
      info@oldfirm.com bounces so use {} | {}, that's the shared one | best use {}
    changes: |
      mail it to {} instead | {old} is wrong, it's {}
  chart:
    kind: choice
    aka: viz | output_format
    about: how the result is shown
    asks: Line, pie or table? | How should I display it?
    values:
      line: line chart | line graph | time series
      pie: pie chart | donut | pie
      table: table | grid | spreadsheet
    implies:
      line: I want to see it rise and fall | show how it moves over time | something that makes the trend obvious | dates along the bottom
      pie: show each one's share of the whole | the round one | I like seeing slices | no axes, just wedges
      table: no pictures please | rows and columns | I need to paste exact figures into Excel | I can't stand graphs
    says: draw a {} | as a {} | put it in a {} | I'd like a {} of it
    answers: |
      a {} reads best on a slide | my director likes a {} | a {}, I suppose
    changes: |
      redo it as a {} | a {} rather than a {old}
    any: whatever looks clearest
  exclude_tests:
    kind: bool
    aka: drop_internal | realOnly
    about: whether test accounts are left out
    asks: Should I exclude test accounts? | Leave out internal accounts?
    implies:
      true: real customers only | I don't want QA's fake orders in there | those demo logins skew everything | don't count our own people
      false: count absolutely everything | don't strip anything out | keep the dummy accounts in | I need it to match the raw export
remarks: |
  I failed statistics twice | Priyanka used to do these by hand | the all-hands is on Thursday
  we've got 14 dashboards nobody opens | I'm dialling in from Lisbon | my last company was obsessed with bounce rate
unsupported: |
  predict next year's sales | correct a wrong order in the database | what are our competitors making
  build the slides for me | give me admin rights | how much does my colleague earn
