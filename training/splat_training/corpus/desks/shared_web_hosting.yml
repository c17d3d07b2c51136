intents:
  signup_under_review:
    aka: new_order_awaiting_approval
    about: a new order is waiting for a manual check
    says: |
      My signup has been under review since yesterday. | I ordered hosting this morning and it says staff must approve me first. How long? | The payment went through but my new account is still awaiting a manual check | just joined, order stuck on pending approval
  signup_rejected:
    aka: new_order_flagged_fraud
    about: a new order was refused
    says: |
      Why was my signup rejected by your system? | I tried to become a customer from Cameroon and was told you cannot accept my order. | After the review you cancelled my application as high risk | first order marked as fraud, im a real person
  account_suspended_unpaid:
    aka: overdue_bill_shutdown
    about: service stopped over an overdue bill
    reply: Pay the invoice and service resumes automatically.
    says: |
      My account was suspended for an unpaid invoice. | I forgot the bill while travelling and now you have switched everything off. | There is no malware, I was just late paying. When do I get turned back on? | site shut off, 12 days overdue
  account_suspended_malware:
    aka: infected_site_quarantined
    about: service stopped over infected files
    says: |
      You suspended my account because of malware, what now? | Your scanner found bad scripts in my uploads folder and took me offline. | Every invoice is paid, but I am locked for hosting infected files | quarantined for a virus in wp-content
  install_ssl:
    aka: enable_https
    about: how to add a certificate
    reply: Click Enable under Security, SSL.
    says: |
      How do I install SSL on my website? | I have just built my shop and want the padlock next to the address. | I bought a certificate elsewhere for my domain. Where do I paste it? | turn on https for my blog
  ssl_pending:
    aka: certificate_still_issuing
    about: a certificate is still being issued
    says: |
      My SSL has been pending for a whole day. | I asked for the padlock last night and the panel still says issuing. | I clicked install hours ago and the certificate is still awaiting validation | https request still in the queue
  ssl_expired:
    aka: certificate_out_of_date
    about: the certificate has lapsed
    says: |
      The SSL on my website has expired. | Visitors get a warning that the security certificate ran out on the 4th. | It was installed last year and now Chrome says CERT_DATE_INVALID | padlock lapsed overnight, customers are scared
  ssl_wrong_domain:
    aka: certificate_name_mismatch
    about: the certificate is for another name
    says: |
      My SSL is issued for the wrong domain. | The browser says the certificate belongs to server42 and not to my bakery. | It has not expired, but it covers the .net while my site is the .com | getting common name mismatch warning
  request_migration:
    aka: move_my_site_in
    about: ask to have a site moved in
    says: |
      I would like to request a migration of my website. | My blog is with Bluehost at present. Can your people bring it over for me? | If I give you a backup from my old host, will you move everything? | shift my 3 sites to you pls
  migration_status:
    aka: site_move_progress
    about: how an ongoing move is going
    says: |
      What is the status of my migration? | I gave you my old host's login on Monday. Are you nearly done? | I made the request four days ago, how far along is the move? | eta on my site transfer
  migration_failed:
    aka: site_move_error
    about: the move ended in an error
    says: |
      The migration failed and I need help. | Your import tool stopped at the database step and said aborted. | The status changed to unsuccessful and nothing was copied over | site transfer crashed twice at 60%
  restore_backup:
    aka: roll_back_site
    about: return to an earlier copy
    says: |
      How do I restore a backup of my site? | I broke the whole theme today. Can you put things back as they were on Sunday? | Some pages are missing after my edit, so please roll back to last night's copy | revert everything to 3 March
  backup_missing:
    aka: no_snapshots_listed
    about: expected backups are not there
    says: |
      Last week's backups are missing from my panel. | You promise a copy every night, but the newest one listed is from January. | I went to restore and the list of snapshots is empty | why is there no snapshot for tuesday
  backup_retention_period:
    aka: how_long_snapshots_kept
    about: how long copies are kept
    reply: Backups are kept for 30 days.
    says: |
      What is your retention period for backups? | Suppose I only notice a mistake after two months. Would you still hold an older copy? | How many days back can a restore go, in general? | how long do you keep snapshots
  disk_quota_exceeded:
    aka: storage_full
    about: the storage allowance is used up
    says: |
      I got a warning that my disk quota is exceeded. | I cannot save even one more picture, it says no space left. | Bandwidth is fine but my files are at 10 of 10 GB | storage bar is red, what can i delete
  bandwidth_exceeded:
    aka: monthly_traffic_used_up
    about: the traffic allowance is used up
    says: |
      My site says the bandwidth limit has been exceeded. | A post went viral and now I have used the whole month's traffic in two days. | I have lots of disk space, yet visitors get error 509 | data transfer allowance finished already
  create_mailbox:
    aka: new_email_address
    about: add an email account
    says: |
      How do I create a mailbox on my domain? | We have hired a new girl at reception and she needs her own address. | I want to set up sales@ for outgoing and incoming email | add info@ for my shop
  outgoing_email_blocked:
    aka: cannot_send_mail
    about: sent mail is refused
    says: |
      My outgoing email is being blocked since Monday. | Everything I write to Gmail customers bounces back with a 550. | Incoming is fine but nothing can leave my mailbox | your server is blacklisted and my quotes arent going out
  incoming_email_missing:
    aka: not_receiving_mail
    about: mail from others does not arrive
    says: |
      Incoming email is missing from my inbox. | Clients swear they wrote to me, but I have seen nothing since Friday. | Outgoing works, only I never get anybody's replies | no new messages reaching info@ for 3 days
  email_sending_limit:
    aka: messages_per_hour
    about: how much mail may be sent
    reply: You can send 300 emails an hour.
    says: |
      What is the sending limit for email? | I plan to write to 900 church members at once. Is that too many? | How many messages per hour can go out before I get blocked? | daily smtp cap?
  upgrade_plan:
    aka: bigger_package
    about: move to a larger plan
    says: |
      I want to upgrade my hosting plan today. | Business is growing and we have outgrown Starter. Move us to the next one up. | Please put me on the package with more disk and bandwidth | switch me up to Pro
  downgrade_plan:
    aka: smaller_package
    about: move to a smaller plan
    says: |
      Can I downgrade to a smaller plan? | I closed four of my five sites and am paying for far more than I need. | The upgrade was unnecessary, kindly put me back on Basic | cheapest package is enough for me now
  cancel_hosting:
    aka: close_service
    about: end the service
    says: |
      I would like to cancel my hosting completely. | The restaurant blog is finished and I do not need anything from you anymore. | I do not want a cheaper plan, I want to leave at month end | terminate my service
  invoice_paid_shows_unpaid:
    aka: payment_not_applied
    about: a settled bill still shows as due
    says: |
      I paid my invoice but it still shows unpaid. | The money left on the 1st and you keep sending me reminders. | I am not suspended yet, but bill 4471 says due although I cleared it | already settled this, why is it still red
  duplicate_invoice:
    aka: two_bills_same_period
    about: two bills for the same period
    says: |
      You have sent me a duplicate invoice. | I have bills 881 and 882, both for the same site and the same year. | I paid for March and now there is a second bill also for March | why billed two times for one term
  data_centre_locations:
    aka: where_are_servers
    about: where sites can be hosted
    reply: We host in Virginia, Frankfurt and Mumbai.
    says: |
      Where are your data centres located? | Most of my visitors are in South Africa. Do you have machines near them? | For legal reasons my site and backups must stay in the EU. Can they? | any servers in india
  supported_php_versions:
    aka: runtime_compatibility
    about: which PHP releases are offered
    reply: PHP 7.4 to 8.3 are available.
    says: |
      Which PHP versions do you support? | My Laravel app needs 8.2 at least. Will it run with you? | Before I request a migration, do you still offer PHP 7.4? | is php 8.3 there yet
  ip_blocked_by_firewall:
    aka: my_network_is_banned
    about: the user's own address was banned
    says: |
      I think your firewall has blocked my IP. | After some wrong passwords, the site times out from my office but opens on mobile data. | The account is not suspended, everyone can see it except me on home wifi | please unban my home connection
unsupported: |
  Can you design a logo for me? | How do I rank higher on Google? | Do you have an affiliate programme? | I want to sell my domain name | Which WordPress theme is best for photos? | Do you rent Minecraft servers?
