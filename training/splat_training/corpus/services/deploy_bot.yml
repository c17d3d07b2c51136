intents:
  deploy:
    aka: ship_release | rel_push
    about: Release a build to an environment
    form: svc target_ver env run_migrations
    reply: Deployment started.
    says: |
      ship it | push {svc} to {env} | get {target_ver} out | {svc} {target_ver} {env} go | PR merged, can we roll it out
      release {svc} and [apply the schema changes](run_migrations=true) | [put it in front of customers](env=prod), version {target_ver} | kick off a deploy | promote {target_ver} to {env} | new build is ready to go out
  rollback:
    aka: revert_release | undoDeploy
    about: Return a service to an earlier build
    form: svc env bad_ver target_ver why
    reply: Rolling back now.
    says: |
      undo undo undo | revert {svc} to {target_ver} | {bad_ver} is broken, go back to {target_ver} | last release wrecked everything | pull {bad_ver} from {env}
      put the old one back | back out {svc} on {env} | we need yesterday's build again | {svc} {bad_ver} is bad, yank it | restore last known good
  scale:
    aka: set_replicas
    about: Change the number of running instances
    form: svc env replicas
    reply: Scaling applied.
    says: |
      need more pods | {svc} to {replicas} replicas | traffic spike coming, add capacity | drop {env} to {replicas} instances | {svc} can't keep up with load
      we're overprovisioned | run {replicas} copies of {svc} in {env} | spin up a few extra | shrink {svc} | gimme {replicas} workers
  faq_freeze:
    aka: change_window
    about: When releases are permitted
    reply: Releases are frozen from Friday noon to Monday.
    says: |
      are we in a freeze | ok to ship on fridays? | when's the change window | when does the lockdown lift | blackout dates | any rule about releasing at night | are deploys allowed over xmas
  faq_logs:
    aka: find_logs
    about: Where to see application output
    reply: Logs are in the observability dashboard.
    says: |
      where's stdout go | how do i tail a pod | need a stack trace | link to logs | how far back can I search errors | wanna see what it printed | where to look when it crashes
  ci_flaky:
    aka: pipeline_complaint
    about: Build pipeline is slow or unreliable
    reply: The platform team has been told. Try a rerun.
    says: |
      CI is red for no reason | build queued 40 mins | runners dead? | passes locally fails there | tests keep timing out randomly | pipeline's crawling | third rerun ugh
slots:
  svc:
    kind: text
    aka: service_name | app
    about: service to act on
    asks: Which service? | What are we touching?
    values: checkout-api | auth | web-frontend | billing worker | search-indexer | gateway | notif_svc | image resizer | ledger | admin-ui | recommendations
    says: |
      service is {} | for {} | the app's {} | do it on {}
  target_ver:
    kind: code
    aka: to_version
    about: version that should be running afterwards
    asks: Which target version? | What should end up running?
    values: v%.%%.% | build-%%%%
    says: |
      go to {} | target is {} | we want {} running | the good one is {}
  bad_ver:
    kind: code
    aka: from_version
    about: faulty version to remove
    asks: Which version is bad? | What's running right now?
    values: v%.%%.% | build-%%%%
    says: |
      {} is the broken one | get rid of {} | currently on {} | the bug came in with {}
  env:
    kind: choice
    aka: stage
    about: environment
    asks: Which environment? | Where to?
    values:
      dev: dev | development | sandbox
      staging: staging | preprod | UAT
      prod: prod | production | live
    implies:
      dev: the one engineers mess about in | our scratch cluster
      staging: where QA signs off | the last stop before customers
      prod: where real users are | the customer-facing cluster
    says: |
      in {} | env is {} | on the {} cluster | {} only
  run_migrations:
    kind: bool
    aka: migrate
    about: whether to run database migrations
    asks: Run migrations? | Does the schema change?
    implies:
      true: migrate the db too | there's a new column | it adds two tables | schema needs updating
      false: skip migrations | code only | leave the database alone | just a css tweak
  replicas:
    kind: number
    range: 2 64
    aka: pod_count
    about: instances to run
    asks: How many replicas? | Scale to what?
    says: |
      {} replicas | make it {} pods | {} instances | run {} of them
  why:
    kind: free
    aka: audit_note
    about: reason for the audit log
    asks: Why the rollback? | What goes in the audit log?
    values: |
      error rate jumped to 12 percent right after release | memory leak, pods get killed every few minutes | Customers can't finish paying on Safari | someone merged a debug flag by accident | p99 latency tripled and the queue is backing up
    says: |
      reason is {} | note that {} | because {} | for the log, {}
