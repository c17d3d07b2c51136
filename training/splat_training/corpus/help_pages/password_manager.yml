sections:
- heading: Plans
  text: >-
    The Free plan stores 50 logins on one device. Personal removes both limits for $3 a month, and Family covers six
    people for $5.50. Teams pay $6 per seat. If you stop paying, your vault becomes read-only and nothing is deleted.
  answers:
    "50 logins": how many passwords can I save without paying | free tier login cap
    "six people": how many relatives can be on one subscription | family plan size
    "$6 per seat": business pricing | what would it cost for each employee
    "your vault becomes read-only and nothing is deleted": will I lose my stuff if my subscription lapses | what happens when i don't renew
- heading: Your master password
  text: >-
    It must be at least 14 characters long. Our staff cannot reset it, because it never leaves your device. If you
    forget it, enter the recovery code from your printed emergency sheet. After ten wrong attempts, sign-in is blocked
    for 15 minutes.
  answers:
    "at least 14 characters": minimum length for the main password | how long does my passphrase need to be
    "because it never leaves your device": why can't support reset it for me | how come you guys don't know my master pw
    "enter the recovery code from your printed emergency sheet": can't remember my master password, how do I get in | how to regain access to my vault
    "15 minutes": locked out after too many tries, how long do I wait | lockout duration
- heading: Moving in and out
  text: >-
    To bring in existing logins, choose File, then Import, and select a CSV file. Delete that file afterward, since
    anyone can read it. A single import can hold 5,000 rows. Attachments are not carried over and must be added by
    hand.
  answers:
    "choose File, then Import, and select a CSV file": how do I transfer from my old manager | how to load my saved chrome passwords
    "since anyone can read it": why should I delete the csv | why not keep the spreadsheet around
    "Attachments are not carried over": will my scanned documents migrate too | does import include attached files
- heading: Two-step sign-in
  text: >-
    You can use an authenticator app or a hardware key as your second step. Text message codes are not supported. A
    trusted computer is remembered for 30 days, a trusted phone for 90. Up to four hardware keys can be registered.
  answers:
    "an authenticator app or a hardware key": what 2FA methods are there | mfa options
    "Text message codes are not supported": can I get the code by SMS | will you text me a one time pin
    "30 days": how long before my laptop asks for a code again | how long does a pc stay trusted
- heading: Sharing
  text: >-
    Put an item in a shared folder to give another member ongoing access. For anyone else, create a link, which
    expires after seven days or one view. Recipients of a link do not need an account. Family organizers cannot see
    other members' private items.
  answers:
    "Put an item in a shared folder": how do I let my wife on the plan use a login permanently | how to give a teammate lasting access
    "after seven days or one view": when does the link stop working | share url lifetime
    "Recipients of a link do not need an account": does my plumber have to sign up to open it | can i send one to a non user
    "Family organizers cannot see other members' private items": can my dad read my passwords | is my own stuff hidden from the admin
- heading: Under the hood
  text: >-
    Vaults are encrypted with AES-256 and stored in Frankfurt. An outside firm audits our code every March. The apps
    keep a local copy, so everything works without an internet connection. Self-hosting is not available.
  answers:
    "AES-256": what cipher do you use | encryption standard?
    "Frankfurt": where are your servers | in which city is my data kept
    "everything works without an internet connection": can I use it offline | will it open with no wifi
    "Self-hosting is not available": can I run it on my own server | on prem version?
- heading: Undoing mistakes
  text: >-
    Deleted items stay in the trash for 45 days. Each login also keeps its last 20 passwords under the History tab.
    Closing your account erases the vault at once and cannot be reversed.
  answers:
    "45 days": removed an entry by accident, how long can I get it back | trash retention
    "under the History tab": where can I see a previous password | I overwrote one, where's the earlier version
    "Closing your account erases the vault at once and cannot be reversed": can I reopen after deleting my profile | is account closure permanent
unanswered: |
  which firm does the audit | what's the maximum attachment size | is there a yearly discount on Family | can I sign in with my fingerprint | does Teams support single sign-on | is there a Linux app | have you ever been hacked | do you include a VPN | is there a dark mode | do nonprofits get a deal
