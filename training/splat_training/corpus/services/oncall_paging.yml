intents:
  declareIncident:
    aka: inc_open | page_team
    about: Start an incident and wake the responders
    form: system severity began_at customer_facing
    reply: Incident opened and responders paged.
    says: |
      everything's on fire | {system} is down | open a {severity} for {system} | 500s since {began_at} | wake somebody up
      {system} fell over at {began_at} and [clients are phoning in](customer_facing=true) | we have an outage | [nothing works for anyone](severity=sev1), get help | need a war room now | {system} throwing errors, [internal only](customer_facing=false)
  swapShift:
    aka: rota_override | cover_oncall
    about: Hand an on-call shift to someone else
    form: giver taker shift_date
    reply: The override is in the schedule.
    says: |
      can't carry the pager this weekend | {taker} is taking {shift_date} | give {taker} the shift that {giver} has | need an override | {giver} is sick so {taker} steps in {shift_date}
      trade my night with someone | take {giver} off the rota {shift_date} | I'll be on a plane during my turn | put {taker} on instead | rota change pls
  whoIsOn:
    aka: faq_current_oncall
    about: Who is on call now
    reply: The current responder is pinned on the schedule page.
    says: |
      who's got the pager | whos primary tonight | is it my week | who do I bug about the db after hours | show rota | who's secondary | anyone on duty rn
  askOncallPay:
    aka: faq_standby_pay
    about: Compensation for being on call
    reply: Standby pays a flat weekly rate plus time in lieu.
    says: |
      do we get paid for this | was up at 3, can I start late | standby rate? | extra for holidays on the pager? | how do I claim callout hours | time in lieu rules | whats in it for me being on call
  noisyAlerts:
    aka: alert_fatigue
    about: Complaint about needless pages
    reply: Flag the alert as noisy and its owner will tune it.
    says: |
      paged six times for nothing | that disk alert is useless | make it stop buzzing | false positives all night | thresholds way too twitchy | woken for something that fixed itself | so much alert spam
  missedPage:
    aka: no_notification
    about: Pages do not reach the user
    reply: Send a test page from your profile and allow critical alerts.
    says: |
      my phone never rang | it escalated and I got nothing | no sound on alerts | pages don't get past do not disturb | only saw it in email hours later | not receiving sms | why wasnt i notified
slots:
  system:
    kind: text
    aka: component
    about: what is failing
    asks: Which system? | What's broken?
    values: postgres | the load balancer | login | Kafka | DNS | the mobile API | redis cache | checkout | the data warehouse | VPN gateway
    says: |
      it's {} | {} is affected | problem's in {} | errors come from {}
  severity:
    kind: choice
    aka: sev
    about: how serious it is
    asks: What severity? | How bad is it?
    values:
      sev1: sev1 | P1 | critical
      sev2: sev2 | P2 | major
      sev3: sev3 | P3 | minor
    implies:
      sev1: total blackout | we're losing data
      sev2: about a third of requests fail | one big feature is out
      sev3: barely noticeable | it can wait for morning
    says: |
      call it {} | this is a {} | severity {} | raise as {}
  began_at:
    kind: time
    aka: start_ts
    about: when trouble started
    asks: When did it begin? | What time was the first error?
    says: |
      since {} | started {} | first alert at {} | graphs dip at {}
  customer_facing:
    kind: bool
    aka: external_impact
    about: whether customers are affected
    asks: Is it customer facing? | Can people outside see it?
    implies:
      true: users are tweeting about it | support is flooded | customers are hit | orders are failing for shoppers
      false: only staff notice | no customer impact | it's back office stuff | public site is fine
  giver:
    kind: person
    aka: original_oncall
    about: person giving up the shift
    asks: Who is giving up the shift? | Who's on the rota now?
    says: |
      {} can't do it | it was assigned to {} | take it off {} | replacing {}
  taker:
    kind: person
    aka: substitute
    about: person taking the shift
    asks: Who's taking it? | Who steps in?
    says: |
      {} will cover | hand it to {} | {} volunteered | page {} instead
  shift_date:
    kind: date
    aka: day
    about: day of the shift
    asks: Which shift date? | When is this for?
    says: |
      the shift on {} | for {} | swap is {} | just {}
