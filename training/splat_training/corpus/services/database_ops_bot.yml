intents:
  db-provision:
    aka: create_database | newInstance
    about: Create a new database instance
    form: target_db engine disk replicas extensions environment has_pii
    reply: Provisioning has started. It takes about ten minutes.
    says: |
      I need a new database | kindly spin up an instance for our service | we are starting a project and have nowhere to store data | want a fresh DB, engine is not decided yet
      {engine} with {disk} called {target_db} | create {target_db} in {environment} with {replicas} replicas
      Hi team, for the new feature we will be needing {engine}, around {disk} should suffice, and please enable {extensions} also
      give me a {environment} box, {disk}, {replicas} read copies | set up {target_db} on {engine}, [it will hold customer addresses](has_pii=true)
      one {engine} instance [just for me to play around](environment=dev) | new db having {extensions}, [only synthetic data](has_pii=false) | {replicas} replicas of {engine} under the name {target_db} please
  db-restore:
    aka: recover_backup | pointInTime
    about: Restore a backup of one database into another
    form: source_db target_db restore_time justification
    reply: The restore is queued.
    says: |
      I deleted some rows by mistake | we need to get data back from backup | someone dropped a table, please help | can you roll the data back, I will confirm the time
      restore {source_db} into {target_db} as of {restore_time} | fill {target_db} from the backup of {source_db}
      Actually a script went wrong this morning, so we need {source_db} exactly how it was at {restore_time}, you can put it in {target_db}
      bring back the {restore_time} snapshot | recover {source_db} to {environment} | overwrite {target_db} with the {restore_time} state of {source_db} | need a restore of {source_db} because {justification} | load last good backup into {target_db}
  db-upgrade:
    aka: schedule_maintenance | versionBump
    about: Schedule a version upgrade
    form: target_db engine window_start max_downtime
    reply: The upgrade is on the maintenance calendar.
    says: |
      our version is going end of life | please schedule an upgrade | we want to move to the newer release | need a maintenance window for patching
      take {target_db} to {engine} at {window_start} | upgrade {target_db}, we can be down {max_downtime} minutes
      Traffic is lowest around {window_start} so kindly do the move to {engine} then, business has agreed to {max_downtime} minutes of outage
      bump our {environment} cluster to {engine} | at {window_start} patch {target_db} and its {replicas} replicas | {max_downtime} mins max for the {engine} upgrade | begin upgrading at {window_start} | {target_db} is overdue for a version bump
  db-health:
    aka: is_it_down | status
    about: Asks whether a database is healthy
    reply: Live health is on the database dashboard.
    says: is the db down | queries are crawling | what is the replication lag | getting timeouts, anything at your end | CPU looks high no | are connections maxed out | all green or not
  db-backup-policy:
    aka: faq_retention | howBackedUp
    about: Asks how backups are kept
    reply: Nightly snapshots are kept for 35 days.
    says: how long do you keep snapshots | are we backed up at all | how far back can one go | what is the RPO | auditor is asking about retention | are the dumps stored in another region | when does the nightly run
  db-delete:
    aka: decommission | tearDown
    about: Wants an instance removed
    reply: Tag it as retired and it is removed after seven days.
    says: we are not using it anymore | tear down my instance | project is closed, free the resources | stop billing us for that old one | please decommission | get rid of the whole cluster | how to retire a database
slots:
  target_db:
    kind: text
    aka: db_name | instance
    about: the database being created, upgraded or written to
    asks: What is the target database called? | Which instance is the target?
    values: orders_v2 | billing-scratch | reporting | kestrel | user_profiles | tmp_recovery | ledger-copy | inventory | sandbox7 | catalog_new | blue whale | events-eu | loyalty | auth_next | search-meta | tiffany
    says: the target is {} | name it {} | write it into {} | it should end up in {}
    answers: |
      test1 is taken so {} | {}, all lowercase | let us go with {}
    changes: |
      make the target {} | it should go to {}, not {old}
  source_db:
    kind: text
    aka: backup_of | from_instance
    about: the database whose backup is read
    asks: Which database's backup? | What is the source?
    values: orders | payments-main | crm_live | inventory | ledger | monolith | customer_master | pricing-01 | hr_core | shipments | reporting | old faithful | tenant_442 | sessions | warehouse-primary | gandalf
    says: the source is {} | use the backup of {} | the data was lost from {} | copy out of {}
    answers: |
      first I thought analytics but it is {} | {} only, others are fine | should be {}
    changes: |
      take it from {} instead | the source is {}, not {old}
  engine:
    kind: text
    aka: dbms | engine_version
    about: database engine and version
    asks: Which engine and version? | What should it run?
    values: Postgres 16 | MySQL 8.4 | MariaDB | MongoDB 7 | SQL Server 2022 | Redis | ClickHouse | Oracle 19c | Cassandra 5 | CockroachDB | pg 17 | Aurora Serverless | Neo4j | TimescaleDB | Valkey 8 | Db2
    says: it should run {} | the engine is {} | we want {} | go with {}
    answers: |
      locally we use SQLite but here {} | {}, as per the architect | {} if it is supported
    changes: |
      change the engine to {} | {} rather than {old}
    any: whichever you recommend
  disk:
    kind: text
    aka: storage | volume_size
    about: amount of storage
    asks: How much storage? | What disk size?
    values: 100 GB | 2 TB | 50 gigs | half a terabyte | 20GiB | 750 GB | ten gigabytes | 1.5TB | 256G | 4 terabytes | 80 gb | 300 GiB | 5 GB | one TB | 640 gigs | 12 TiB
    says: give it {} | storage of {} | we need {} of disk | size it at {}
    answers: |
      today it is 8 GB but it will grow, so {} | {} to begin with | roughly {}
    changes: |
      make the disk {} | {old} is wrong, allocate {}
    any: default size is fine
  replicas:
    kind: number
    range: 2 6
    aka: read_replicas | standby_count
    about: number of read replicas
    asks: How many replicas? | Number of read copies?
    says: add {} replicas | we want {} standbys | {} read copies | replica count {}
    answers: |
      I asked for eight but budget allows {} | {}, one per zone | {} should do
    changes: |
      make it {} replicas | {} standbys instead of {old}
  max_downtime:
    kind: number
    range: 5 90
    aka: outage_mins | allowed_downtime
    about: minutes of downtime that are acceptable
    asks: How many minutes of downtime can you take? | What outage is acceptable, in minutes?
    says: we can be down {} minutes | outage of {} mins at most | keep downtime under {} minutes | {} minutes offline is okay
    answers: |
      last time it took 120, this time {} maximum | {}, not more please | say {}
    changes: |
      downtime limit is now {} minutes | {} minutes of outage, not {old}
  restore_time:
    kind: time
    aka: as_of | recovery_point
    about: moment to which the data is restored
    asks: To what time should I restore? | When was the data last good?
    says: as it was at {} | data was fine until {} | rewind to {} | recovery point {}
    answers: |
      the alert came at 11:52, so take {} | {} to be on the safer side | around {} I think
    changes: |
      rewind to {} instead | the recovery point should be {}, not {old}
  window_start:
    kind: time
    aka: maintenance_time | begin_at
    about: time at which maintenance begins
    asks: When should the work begin? | What time does the window open?
    says: start the work at {} | the window opens at {} | take it offline at {} | kick off at {}
    answers: |
      batch jobs finish by 1:20 so {} | {} suits us | {}, if someone is on duty
    changes: |
      shift the window to {} | start work at {} instead of {old}
  extensions:
    kind: list
    aka: features | addons
    about: features to switch on
    asks: Which features should be enabled? | Any extensions?
    values: PostGIS | pgvector | connection pooling | slow query log | audit logging | full text search | change data capture | auto scaling | IAM login | pg_cron | compression | query insights
    says: enable {} | we need {} | switch on {} | it should come with {}
    answers: |
      no sharding, only {} | {}, the app depends on it | for now {}
    changes: |
      enable {} also | add {} | {old} is not required | turn off {old} | {} in place of {old}
  environment:
    kind: choice
    aka: env | tier
    about: environment it belongs to
    asks: Dev, staging or production? | Which environment?
    values:
      dev: dev | development | local-dev
      staging: staging | UAT | pre-prod
      production: production | prod | live
    implies:
      dev: only for my own experiments | nobody will care if it breaks | just to write code against | throwaway, not even QA will see it
      staging: QA will test there before release | the dress rehearsal one | for client sign-off before go-live | not real traffic but it must mirror it
      production: real customers will hit it | we cannot afford it going down | it takes actual orders | this is not a test
    says: it is for {} | in the {} environment | put it in {} | this is a {} system
    answers: |
      {} for now | {} only | my lead says {}
    changes: |
      it should be in {} | {} instead of {old}
  has_pii:
    kind: bool
    aka: personal_data | sensitive
    about: whether it holds personal data
    asks: Will it hold personal data? | Any PII?
    implies:
      true: it has names and phone numbers | we store PAN and Aadhaar | I can't say it is anonymous | patient records will go in
      false: only machine metrics | everything is anonymised | it is all public catalogue data | nothing in it points to a person
  justification:
    kind: free
    aka: reason | incident_note
    about: why the restore is needed
    asks: What happened? | Reason for the restore?
    values: |
      Rohit ran an update without a where clause and 40,000 prices became zero.
      the migration in release 5.2 dropped a column that finance still uses
      Auditors want to see the balances as of 31 March. They are visiting on Thursday.
      a cleanup job treated every account older than 90 days as inactive
      I thought I was connected to my laptop. I was not. Three tables are gone and Meera is aware.
      customer says their records vanished after the import and we need to compare
      Our quarterly recovery drill is due. Nothing is broken, we only have to prove it works within 2 hours.
      duplicate messages got replayed overnight and every total is doubled
    says: |
      the reason is {} | what happened is {} | for the ticket, write {} | justification: {}
remarks: |
  I have been on call since Saturday | Suresh set all this up before he left | our Pune office is closed today
  this is my 4th ticket this week | in college we only learnt FoxPro | standup is in ten minutes
unsupported: |
  optimise this query for me | design my schema | restart the web servers
  renew our SSL certificate | what is our cloud bill | export everything to Excel
