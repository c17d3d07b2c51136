intents:
  reset_forgotten_password:
    aka: lostLoginSecret
    about: the employee cannot remember their password
    says: |
      I need my password reset | Back from three weeks in Greece and my mind's blank on what I type to get in | not locked yet but I can't remember my password and only have one try left | forgot pw
  unlock_account:
    aka: tooManyAttemptsLockout
    about: the account was locked after failed sign-ins
    says: |
      please unlock my account | had caps on, got it wrong five times, now it says contact your administrator | I know my password, I'm just locked out | AD lockout again, user jpatel
  ask_password_rules:
    aka: complexityPolicy
    about: what a new password must contain
    reply: Use fourteen characters, including a digit and a symbol.
    says: |
      What are the password requirements? | does it have to have a capital and a symbol in it | I'm on the reset page, how long must the new one be? | min characters?
  ask_password_expiry_date:
    aka: whenMustIRotate
    about: when the current password runs out
    says: |
      when does my password expire | How many days have I got before Windows makes me pick a new one? | will my password run out while I'm out of office in May | is it every 60 or 90 days we have to change it
  set_up_vpn:
    aka: remoteAccessInstall
    about: getting the VPN working for the first time
    says: |
      How do I set up the VPN? | First day working from home tomorrow, what do I need to reach the internal sites? | new laptop has no vpn client on it, where do I get it | GlobalProtect portal address pls
  vpn_keeps_dropping:
    aka: tunnelUnstable
    about: the VPN connects and then disconnects
    says: |
      vpn disconnects all the time | AnyConnect goes to reconnecting every ten minutes and I lose my work | Home wifi is solid but the VPN cuts out over and over | kicked off the tunnel 6 times since lunch
  vpn_slow:
    aka: remoteAccessLag
    about: everything crawls while on the VPN
    says: |
      The VPN is really slow today | pages take a full minute whenever GlobalProtect is on | it isn't dropping, I just get 1 Mbps through the vpn | Normally I have 300 meg. Tunnel into the office and it's like dial-up.
  request_new_laptop:
    aka: orderComputer
    about: asking for a first or replacement laptop
    says: |
      I'd like to request a new laptop | my machine is six years old, am I due an upgrade | if I return this one can I have a MacBook instead | need a ThinkPad X1 ordering
  check_laptop_order_status:
    aka: whereIsMyComputer
    about: progress of a laptop already ordered
    says: |
      any update on my laptop order? | Manager signed off the Dell a month ago and nothing's turned up | has the new laptop I requested shipped yet | macbook eta
  return_laptop:
    aka: handBackComputer
    about: giving a laptop back to IT
    says: |
      Where do I return my laptop? | friday's my last day, who do I give the ThinkPad to | got the new laptop, old one's still in my drawer, want it back? | need a box and label to post the Dell back to you
  report_laptop_stolen:
    aka: missingComputerIncident
    about: a work laptop was taken or lost
    reply: We will wipe it remotely right away.
    says: |
      my laptop has been stolen | Someone smashed my car window and took the bag with my work computer | came to return my laptop but it was nicked on the train | MacBook gone from hotel room!!
  report_laptop_damage:
    aka: brokenComputerRepair
    about: physical harm to a laptop
    says: |
      I've damaged my laptop | knocked a latte over the keyboard and half the keys are dead | don't need a new laptop, just the cracked screen fixing | hinge snapped
  borrow_loaner_laptop:
    aka: temporarySpareComputer
    about: a spare machine for a short time
    says: |
      Can I borrow a laptop for the day? | left mine on the kitchen table, got a spare till 5? | need a laptop just for the conference, I'll return it Monday | any loaners free
  add_printer:
    aka: connectToCopier
    about: connecting a computer to a printer
    says: |
      how do I add a printer | Moved to the third floor and the Ricoh here isn't in my list | need to install the colour printer on my laptop | map me to PRN-204
  printer_jammed:
    aka: paperStuck
    about: paper is stuck in a printer
    says: |
      The printer is jammed | there's a crumpled sheet in the rollers I can't pull out | changed the toner and now paper's wedged in tray 2 | Xerox by reception ate my document
  printer_out_of_toner:
    aka: cartridgeEmpty
    about: a printer needs a new cartridge
    says: |
      printer needs toner | Everything comes out so faint you can hardly read it | no jam this time, it says replace black cartridge | cyan 0% in room 12
  request_software_install:
    aka: getAnApplication
    about: having a program put on a computer
    says: |
      I need some software installed | have to edit a drawing and there's no AutoCAD on this thing | don't want admin rights, just put Python on for me | Visio please
  renew_software_licence:
    aka: productKeyExpired
    about: a program's licence has run out
    says: |
      Please renew my software licence | Acrobat says my subscription ended and has gone read only | it's installed fine but the MATLAB key expires Friday | another year of Tableau needed
  request_admin_rights:
    aka: elevatedPrivileges
    about: local administrator permission
    says: |
      can I get admin rights | I'm a developer and can't keep ringing you each time it needs elevating | make me local admin so I can install software myself | sudo access
  request_shared_drive_access:
    aka: networkFolderPermission
    about: permission to a team folder
    says: |
      I need access to the shared drive | Just joined Legal and their folder says permission denied | vpn's fine but I'm not allowed into the S drive | add me to the HR share, read only is ok
  restore_deleted_file:
    aka: recoverFromBackup
    about: getting a file back from backup
    says: |
      Can you restore a file I deleted? | hit shift delete on the Q3 deck, I could cry | a spreadsheet vanished from the shared drive, need tuesday's copy | get budget.xlsx back from backup
  mailbox_full:
    aka: emailQuotaExceeded
    about: email storage has run out
    says: |
      my mailbox is full | Outlook says 49.9 of 50 GB used and won't send | deleted loads of emails and I'm still over quota | bigger inbox pls
  request_shared_mailbox_access:
    aka: teamInboxPermission
    about: permission to a team inbox
    says: |
      Give me access to the shared mailbox | I'm covering for Dana and need to read what comes in to sales@ | I have the team's drive but not their inbox | can't open helpdesk@, no permission
  set_out_of_office:
    aka: automaticReplies
    about: turning on an away message
    reply: In Outlook, choose File, then Automatic Replies.
    says: |
      how do I set my out of office | Off next week and want anyone who writes to be told I'm back on the 9th | make my mailbox auto reply while I'm away | OOO setup
  report_phishing_email:
    aka: suspiciousMessage
    about: an email that looks like a scam
    says: |
      I want to report a phishing email | the CEO apparently wants me to buy gift cards, from a gmail address | Got a mail saying mailbox full click here, looks fake | dodgy DHL link in my inbox
  release_quarantined_email:
    aka: heldBySpamFilter
    about: a real email was held by the filter
    says: |
      please release an email from quarantine | My client's contract got caught by Mimecast and I need it now | it's not phishing, it's our supplier, let it through | unblock held msg from Acme
  get_guest_wifi:
    aka: visitorInternet
    about: wireless access for visitors
    reply: Reception issues day codes for visitors.
    says: |
      How do guests get on the wifi? | three auditors are coming and they'll need to get online | whats the password for the visitor network | internet code for my client
  office_wifi_down:
    aka: wirelessOutage
    about: the office wireless is not working
    reply: The network team has been alerted.
    says: |
      office wifi is down | Nobody on the 4th floor can get online without a cable | guest network works but the staff one has disappeared | no wireless in Leeds since 9
unsupported: |
  how many holiday days do I have left | my desk chair is broken | can I get a second monitor | the door badge reader won't let me in | how do I do a vlookup | forward my desk phone to my mobile
