intents:
  restore-backup: {aka: rollback, about: restore data from a backup, form: source_server target_server snapshot_date components overwrite}
  open-incident: {aka: outage_ticket, about: report a service problem, form: source_server symptom severity notify_email}
  faq-retention: {about: how long backups are kept}
  faq-sla: {aka: uptime_credit, about: uptime guarantee and credits}
  faq-maintenance: {about: when planned maintenance happens}
slots:
  source_server: {kind: code, aka: affected_host, about: server with the problem or whose backup is used, asks: "Which server?"}
  target_server: {kind: code, aka: dest_host, about: server to restore onto, asks: "Which server should it be restored onto?"}
  snapshot_date: {kind: date, about: day of the backup, asks: "From which day?"}
  components: {kind: list, about: what to restore, asks: "What should be restored?"}
  overwrite: {kind: bool, aka: replace_existing, about: whether to replace existing data, asks: "Overwrite what's there?"}
  symptom: {kind: free, about: what is going wrong, asks: "What's happening?"}
  severity: {kind: choice, aka: priority, about: how serious it is, asks: "How severe is it?", values: minor | major | critical}
  notify_email: {kind: email, about: address for updates, asks: "Where should updates go?"}
chats:
- |
  restore-backup> someone dropped a table on [db-prod-2](source_server), need [yesterday](snapshot_date)'s copy back
  ? target_server
  > not prod!! put it on [db-scratch](target_server)
  ? components
  > [orders database](components)
  ? overwrite
  affirm,answer> [nothing on there matters, flatten it](overwrite=true)
  ! Restoring yesterday's backup. Go?
  deny,answer> logs say the damage is older. use [Sunday](snapshot_date)
- |
  open-incident> [every request returns 502](symptom) on [web-14](source_server), [whole business is down](severity=critical)
  ? notify_email
  > [oncall@tiffinbox.io](notify_email)
  faq-sla> its been 50 mins, do we get credit for this
  ! Yes, after 43 minutes in a month.
  > half the requests work again, downgrade [one notch](severity=major)
  human_handoff> still want an engineer on this chat
- |
  restore-backup> load [stg-03](target_server) with the backup of [app-01](source_server), just [uploads](components) and [nginx config](components)
  ? snapshot_date: I have 2 April, 9 April and 16 April.
  > [oldest](snapshot_date=2 April)
  ? overwrite
  deny,answer> [put it alongside, QA is using those files](overwrite=false)
  ! Anything else to restore?
  > [cron jobs](components) too, and skip [the config](components-=nginx config)
  thank> thx
- |
  faq-retention> Do you still have anything from 6 weeks back?
  ! We keep 60 days.
  restore-backup> Then kindly bring back the [mailboxes](components) as on [1st December](snapshot_date)
  ? source_server
  > [mx-blr-1](source_server)
  ? target_server
  > [Onto itself](target_server=mx-blr-1)
  ? overwrite
  none> Two minutes, I am taking approval
- |
  open-incident> [no big deal, purely cosmetic](severity=minor) but [the cpu graph shows the wrong timezone](symptom)
  ? source_server
  > vm-220 is fine, its [vm-221](source_server)
  ? notify_email: Send updates to gwen@larkhill.org?
  deny,answer> she'd panic. [ivor@larkhill.org](notify_email)
  faq-maintenance> is the reboot still happening at 2am saturday
  ! Yes, as planned.
  > actually [take my email off](notify_email=none), ill just check the portal
- |
  restore-backup> my wordpress was hacked, I want go back to before, [theme](components) [plugins](components) and [media library](components)
  ? snapshot_date
  > [any of them is good](snapshot_date=any), site never changes
  ? source_server
  > [wp-7731](source_server). not the [plugins](components-), the virus came from there
  ? overwrite
  > [yes destroy the infected](overwrite=true)
  none> can you design me new logo also
- |
  open-incident> something's off with [cache-syd](source_server)
  ? symptom
  > mail [dev@quokka.au](notify_email) when you know anything
  ? symptom
  > [it restarts itself every ten minutes](symptom)
  ? severity: I'd call that major. Agree?
  affirm,answer> [fair call](severity=major)
  > sorry wrong city, [cache-mel](source_server)
- |
  bot_challenge> human or script?
  ! I'm an automated assistant.
  restore-backup> k. recover [home directories](components) from [nas-a](source_server) over to [nas-b](target_server)
  ? snapshot_date
  > whoops got those backwards, from [nas-b](source_server) to [nas-a](target_server)
  ? snapshot_date: The latest is from last night.
  > [thatll be fine](snapshot_date=last night)
  ? overwrite
  > [clear the destination field](target_server=none) first, im not sure that box has room
