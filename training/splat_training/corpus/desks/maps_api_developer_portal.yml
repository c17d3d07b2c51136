intents:
  CreateApiKey:
    aka: issue-credentials
    about: getting a new API key
    says: |
      How do I create an API key? | just signed up and the sample code wants a token, where do I get one | need a second key for staging, not rotating the first | new key
  RotateApiKey:
    aka: roll-credentials
    about: replacing a key with a fresh one
    says: |
      rotate my key | Security makes us swap credentials every 90 days, how without downtime? | replace the key but don't revoke the old one for a day | regenerate secret
  RevokeApiKey:
    aka: kill-credentials
    about: disabling a key for good
    says: |
      Revoke a key | that app's retired, its token should never work again | delete the key I created for the hackathon, no replacement | kill pk_81f
  RestrictApiKey:
    aka: scope-credentials
    about: limiting where a key works
    says: |
      restrict my api key | It's visible in our JavaScript so it should only work from our site | limit the key to two IP addresses | referrer allowlist
  ApiKeyInvalid:
    aka: unauthorized-401
    about: a key is not accepted
    says: |
      It says my API key is invalid | every call comes back 401 | created it five minutes ago and get unauthorized | bad credentials but I copy pasted
  WhatIsRateLimit:
    aka: requests-per-second-info
    about: how fast requests may be sent
    reply: Fifty requests a second on every plan.
    says: |
      what's the rate limit | How many calls a second can I fire at you? | haven't exceeded anything, just planning, what's the max rps | qps allowed
  RateLimitExceeded:
    aka: throttled-429
    about: requests are being throttled
    says: |
      I'm getting rate limit exceeded | half our calls bounce with 429 at lunchtime | usage is low for the month yet it says too many requests | throttled, why
  RaiseRateLimit:
    aka: more-throughput
    about: asking for a higher limit
    says: |
      Please raise our rate limit | launching on TV next week and we'll need 500 a second | I know what the limit is, I need it doubled | bump qps
  ViewUsage:
    aka: call-counts
    about: how many requests were made
    says: |
      show my usage | How many calls did we make in April? | break down requests by API key | traffic so far today
  SetSpendingCap:
    aka: hard-budget-stop
    about: stopping service at a set cost
    says: |
      Set a spending cap | I'm a student, cut me off before it ever goes over 20 dollars | not just an alert, stop requests at my budget | hard stop at 500
  SetUsageAlert:
    aka: threshold-warning
    about: a warning at a usage level
    says: |
      set up a usage alert | Drop me an email when we pass 80% of the allowance | don't cap anything, only warn me | notify at 1M calls
  FreeTierAllowance:
    aka: no-cost-quota
    about: what is included free
    reply: The first 50,000 requests a month are free.
    says: |
      What does the free tier include? | hobby project, how far can I go without paying | how much usage before you start charging | free calls per month
  DisputeUnexpectedBill:
    aka: surprise-invoice
    about: a bill far above what was expected
    says: |
      I got an unexpected bill | normally 30 dollars, this month 4,200, that can't be right | thought I was on the free tier and you charged me | a loop ran all night, can you waive it
  AddWebhook:
    aka: register-callback
    about: setting a URL for events
    says: |
      add a webhook | I'd like you to POST to my server when a batch is done | where do I register the URL you deliver events to | new callback endpoint
  WebhookNotDelivered:
    aka: callback-silent
    about: events do not arrive
    says: |
      Webhooks aren't arriving | jobs finish but my endpoint never gets hit | added the webhook yesterday and not one event since | no callbacks
  WebhookSignatureMismatch:
    aka: callback-hmac-fails
    about: event signatures do not verify
    says: |
      webhook signature doesn't match | The HMAC I compute is never the one in your header | events are delivered but fail verification | sha256 check fails in express
  ReplayWebhook:
    aka: resend-callback
    about: sending past events again
    says: |
      Can you replay webhooks? | our server was down an hour, send what we missed again | it was delivered but we dropped it, fire it once more | resend evt_992
  InstallSdk:
    aka: client-library-setup
    about: adding the client library
    says: |
      how do I install the SDK | What's the package called on npm? | I know Python's supported, what do I pip | gradle line pls
  SupportedSdkLanguages:
    aka: client-library-list
    about: which languages have a library
    reply: Python, JavaScript, Java, Go and Swift.
    says: |
      Which languages have an SDK? | we're a Rust shop, anything official for us | is there even a Ruby library to install | php client exist?
  MigrateToNewVersion:
    aka: upgrade-guide
    about: how to move to the newer API
    says: |
      how do I migrate to v3 | What has to change in our code to get off the old endpoints? | I know v2 is deprecated, give me the upgrade steps | breaking changes guide
  VersionDeprecationDate:
    aka: sunset-timeline
    about: when an old version stops
    reply: Version 2 shuts down next December.
    says: |
      When is v2 deprecated? | how long until the old endpoints get switched off | what's the last day before we have to migrate | v1 EOL
  CorsError:
    aka: cross-origin-blocked
    about: browsers block the call
    says: |
      getting a CORS error | Works in curl, but Chrome says no Access-Control-Allow-Origin | key is valid but the browser blocks the preflight | cross origin fail from react
  SlowResponses:
    aka: high-latency
    about: calls succeed but take long
    says: |
      Responses are slow | calls that took 80ms now take four seconds | no outage, all 200s, just sluggish | p95 through the roof
  ServiceOutage:
    aka: api-down
    about: the service is unavailable
    reply: See the status page for live updates.
    says: |
      is there an outage | Everything's been 503 for ten minutes, just us? | not slow, completely down | api dead??
  GeocodingWrongResult:
    aka: address-misplaced
    about: an address resolves to the wrong place
    says: |
      Geocoding gives the wrong result | I look up our Paris office and the pin lands in Texas | tiles draw fine but the address coordinates are 2km off | bad lat long for 12 Elm St
  RoutingWrongResult:
    aka: bad-directions
    about: directions are wrong
    says: |
      the routing is wrong | It sends our trucks the wrong way down a one way street | both ends geocode right but the path takes a 40 mile detour | directions go through a lake
  MapTilesNotLoading:
    aka: blank-basemap
    about: the map does not draw
    says: |
      Map tiles aren't loading | markers float on a grey checkerboard | no CORS error in the console but the map is blank | white squares past zoom 15
  AttributionRequirements:
    aka: credit-rules
    about: how the provider must be credited
    says: |
      what attribution is required | Can I take your logo off the corner? | do I have to credit you on tiles in a printed brochure | copyright line needed?
unsupported: |
  do you sell satellite photos | add my colleague to the project | are you hiring engineers | how do I center a div | can we get an on-premise licence | I need a signed DPA
