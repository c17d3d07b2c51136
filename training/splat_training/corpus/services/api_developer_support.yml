intents:
  file_bug:
    aka: defect_report | bugNew
    about: Developer reports wrong API behaviour
    form: endpoint sdk request_id reproducible steps
    reply: Filed with engineering.
    says: |
      think I found a bug | {endpoint} returns 500 | {sdk} client blows up on {endpoint} | response doesn't match the docs | look at {request_id}, garbage came back
      {endpoint} fails [every single time](reproducible=true) | this worked yesterday and I changed nothing | null fields from {endpoint}, req {request_id} | your api is broken | [installed from npm](sdk=node) and it crashes
  raise_quota:
    aka: limit_increase | moreRPM
    about: Developer asks for a higher rate limit
    form: endpoint current_rpm wanted_rpm
    reply: We'll review the increase within a day.
    says: |
      need more headroom | take us from {current_rpm} to {wanted_rpm} | launch next week, lift our cap | {wanted_rpm} rpm on {endpoint} pls | stop throttling us
      {current_rpm} a minute isn't enough | we've outgrown our allowance | bump {endpoint} | can we get {wanted_rpm} calls per min | higher quota
  faq_get_key:
    aka: credentials_howto
    about: Obtaining an API key
    reply: Create keys in the dashboard under Developers.
    says: |
      where's my token | how do I authenticate | need test creds | what goes in the bearer header | generate api key | just signed up, how to make first call | client id location
  key_leaked:
    aka: revoke_secret
    about: A key was exposed
    reply: Roll the key in the dashboard right away.
    says: |
      pushed my secret to github | someone else is using our token | key was in a screenshot | ex employee still has the creds | rotate now | calls we didnt make on our account | our env file went public
  faq_webhooks:
    aka: callbacks
    about: Event notifications
    reply: Webhooks are signed and retried for three days.
    says: |
      can you ping me instead of polling | do you retry callbacks | verify the signature how | push events? | replay a missed event | webhook setup | get notified when something changes
  faq_deprecation:
    aka: sunset
    about: When old versions stop
    reply: Old versions run for a year after notice.
    says: |
      when does v1 die | do I have to migrate | saw a sunset header | how long is the old one supported | breaking changes coming? | eol date | can we stay on legacy
slots:
  endpoint:
    kind: text
    aka: route
    about: API route
    asks: Which endpoint? | What are you calling?
    values: /v2/orders | POST /users | /search | the uploads route | GET /invoices | /oauth/token | batch export | /v1/events | geocode | DELETE /sessions
    says: |
      calling {} | on {} | endpoint is {} | when I hit {}
  sdk:
    kind: choice
    aka: lang
    about: client library
    asks: Which SDK? | What language are you in?
    values:
      python: Python | py
      node: Node | JavaScript | TypeScript
      java: Java | JVM
      ruby: Ruby | rb
    implies:
      python: got it with pip | it's a Django app
      node: we run Express | added it with yarn
      java: it's Spring Boot | pulled from Maven
      ruby: it's a Rails app | using the gem
    says: |
      using {} | the {} sdk | we're in {} | {} library
  request_id:
    kind: code
    aka: trace
    about: ID of a failing call
    asks: Request ID? | What's in the trace header?
    values: req_%%??%%%? | tr-%%%%%%
    says: |
      request id {} | trace {} | header shows {} | failing call was {}
  reproducible:
    kind: bool
    aka: consistent
    about: whether it happens every time
    asks: Is it reproducible? | Does it always happen?
    implies:
      true: 100% of calls | I can trigger it on demand | never once succeeds | repros on a clean install
      false: only saw it once | seems random | can't make it happen again | comes and goes
  steps:
    kind: free
    aka: repro
    about: how to trigger it
    asks: Steps to reproduce? | What did you do?
    values: |
      send a name with an emoji in it and read it back | ask for page two with a limit above 100 | Create a record, delete it, then create another with the same id | upload anything bigger than 5mb over a slow link | fire two updates at the same moment
    says: |
      to repro {} | steps are {} | you just {} | try this, {}
  current_rpm:
    kind: number
    range: 30 900
    aka: limit_now
    about: present requests per minute
    asks: Current limit? | What are you capped at?
    says: |
      capped at {} | currently {} rpm | we have {} now | today's limit is {}
  wanted_rpm:
    kind: number
    range: 500 9000
    aka: limit_new
    about: requests per minute wanted
    asks: What limit do you want? | How high should it go?
    says: |
      raise to {} | we need {} rpm | {} would do | aiming for {} a minute
