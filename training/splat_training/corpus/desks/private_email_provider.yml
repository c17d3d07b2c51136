intents:
  addAlias:
    aka: extra_address
    about: creating another address on the same inbox
    says: |
      How do I add an alias to my mailbox? | I'd like a separate address for shopping that lands in the same inbox. | I'm below the limit, so where do I make another alias? | want sales@ to come to me as well
  deleteAlias:
    aka: drop_extra_address
    about: removing an extra address
    says: |
      Please delete one of my aliases. | The extra address I made for that contest is no use now, get rid of it. | Keep the account, only remove my shopping address. | kill my spare deals@ address
  aliasLimit:
    aka: max_extra_addresses
    about: how many extra addresses are allowed
    reply: Fifteen aliases on paid plans.
    says: |
      What is the limit on aliases? | I want a different address for every website. How many may I have? | How many more aliases can I add on Basic? | max spare addresses
  addDomain:
    aka: use_own_web_name
    about: connecting a custom domain
    says: |
      I want to add my own domain. | I own okaforlaw.com and would like my address to end with that. | Not an alias, I want to connect my company's web name. | how to start using @mybakery.in here
  domainVerificationFailed:
    aka: dns_check_error
    about: the ownership check fails
    says: |
      My domain verification failed again. | I pasted the TXT record at GoDaddy and you say it can't be found. | I did add the domain but the ownership check gives a red cross. | dns check wont pass
  storageFull:
    aka: out_of_space
    about: the mailbox has no space left
    says: |
      It says my storage is full, what do I do? | There's a red bar at 100 percent and a warning about quota. | I don't want to buy anything, how can I clear room in my packed mailbox? | out of space again
  buyStorage:
    aka: purchase_gigabytes
    about: purchasing more space
    says: |
      Can I buy more storage? | I'd like to pay for another fifty gigabytes. | It's not full yet but sell me extra space now. | put 100GB on my bill
  sendingLimit:
    aka: daily_outgoing_cap
    about: how many emails may be sent
    reply: You may send 500 a day.
    says: |
      What's the daily sending limit? | I need to write to 700 club members today. Will you allow that many? | How many emails can go out before I get blocked? | max outgoing per hour
  attachmentLimit:
    aka: max_file_size
    about: the largest file that can be sent
    reply: Attachments may total 25 MB.
    says: |
      What is the size limit for an attachment? | I have a 40 MB video for my sister, will it go? | When sending a PDF, how big can it be? | largest file i can include
  mailBounced:
    aka: returned_undeliverable
    about: a sent email came back
    says: |
      My mail to a client bounced this morning. | I wrote to my professor and got a reply from mailer-daemon with error 550. | It didn't go to spam, it came straight back as undeliverable. | address not found notice after i hit send
  mailNotArriving:
    aka: no_incoming
    about: incoming email does not come
    says: |
      New mail is not arriving in my inbox. | Three people say they wrote to me and I have nothing since Sunday. | My storage isn't full and I checked spam, yet nothing comes in. | never got the email HR sent
  sentMarkedSpam:
    aka: landing_in_their_junk
    about: the user's emails go to others' junk
    says: |
      Everything I send is being marked as spam. | My customers keep finding my quotes in their junk folder. | Nothing has bounced, but Gmail users see my messages flagged as suspicious. | why do i land in ppls junk
  tooMuchSpam:
    aka: flooded_with_junk
    about: receiving lots of junk
    says: |
      I'm getting far too much spam lately. | Every morning there are fifty offers for pills and crypto in my inbox. | I can't block each sender, the junk comes from hundreds of them. | drowning in rubbish emails
  blockSender:
    aka: blacklist_address
    about: stopping one person's emails
    says: |
      How do I block a sender? | I never want to see another message from my old landlord. | It isn't spam, it's one particular man I want kept out. | blacklist greg@example.com
  unblockSender:
    aka: lift_blacklist
    about: allowing a blocked person again
    says: |
      I need to unblock a sender. | I barred my aunt last year and now I'd like to hear from her. | I hit block on the school by accident, please undo it. | take my boss off the blacklist
  importMail:
    aka: migrate_in
    about: bringing in old emails
    says: |
      Can I import my mail from Yahoo? | I have twelve years of messages at Gmail and want them over here. | I did an export from Outlook, how do I load it in? | bring my old inbox across
  exportMail:
    aka: download_archive
    about: downloading all emails
    says: |
      How can I export all my mail? | I'd like a copy of every message on my own hard drive. | Before I delete anything, give me an archive to download. | need an mbox of my inbox
  recoverMail:
    aka: undelete_messages
    about: getting deleted emails back
    says: |
      Can you recover mail I removed by mistake? | I emptied the trash and my visa letter was in there. | My account is fine, I just need last week's deleted messages back. | undelete my Taxes folder pls
  recoverAccount:
    aka: reopen_closed_mailbox
    about: getting a closed account back
    says: |
      I want to recover an account that was closed. | I didn't log in for two years and now it says my mailbox no longer exists. | I chose to delete my account last week and regret it. | reopen my old mailbox
  deleteAccount:
    aka: close_mailbox
    about: closing the account for good
    says: |
      Please delete my account permanently. | I've moved to another provider and want this whole mailbox wiped. | Don't just cancel the plan, erase me entirely. | close my email for good
  changePassword:
    aka: update_passphrase
    about: setting a new password while knowing the old one
    says: |
      Where do I change my password? | My ex knows what I type to log in, so I'd like a new secret. | I haven't forgotten it, I only want a stronger one. | update my passphrase
  forgotPassword:
    aka: lost_passphrase
    about: cannot remember the password
    says: |
      I forgot my password and can't get in. | I've tried every combination I can think of and none opens my inbox. | I made a change to my password last week and now can't remember it. | no idea what my passphrase is
  enableTwoFactor:
    aka: turn_on_second_step
    about: turning on two-step login
    says: |
      How do I enable two factor login? | I'd like it to ask for a code from my phone each time I sign in. | A password alone feels weak, can I add an authenticator? | set up my yubikey
  disableTwoFactor:
    aka: turn_off_second_step
    about: turning off two-step login
    says: |
      I want to disable two factor. | Typing six digits at every login is too much for my mother, take it away. | Let me sign in with only the password again. | switch 2fa off
  twoFactorCodeRejected:
    aka: second_step_fails
    about: the login code is not accepted
    says: |
      My two factor code keeps being rejected. | I type the six digits from Authy and it says incorrect. | The password is accepted but the second step fails every time. | otp invalid though its fresh
  whyPhoneRequired:
    aka: mobile_number_reason
    about: why signup asks for a phone
    reply: It helps us stop bulk signups.
    says: |
      Why is a phone number required to sign up? | You claim to be private, so what do you want my mobile for? | I'm not using two factor, why ask for my cell? | reason for the sms check at signup
  cancelPlan:
    aka: back_to_free
    about: ending the paid plan
    says: |
      I'd like to cancel my paid plan. | The free version is enough for me, so stop the billing. | Don't delete my account, only end Premium. | no renewal next year please
  refundPlan:
    aka: subscription_money_back
    about: money back for the plan
    says: |
      Can I have a refund for my plan? | You took $48 for another year yesterday and I want it back. | I meant to cancel earlier, kindly return the payment. | reverse my premium charge
unsupported: |
  How do I set an out of office reply? | Do you have a calendar? | Can you write a cover letter for me? | change the font in my signature | Is your code open source? | Can I unsend a message?
