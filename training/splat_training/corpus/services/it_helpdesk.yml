intents:
  raise_ticket:
    aka: new_incident | logIssue
    about: Report a fault with work equipment to IT
    form: device asset_tag urgency restarted symptoms
    reply: Your ticket is logged and a technician will be in touch.
    says: |
      something's broken, need IT | my {device} just died | can someone look at the {device}, tag {asset_tag} | log a fault pls
      {device} keeps cutting out and [I can't do any work at all](urgency=critical) | [already rebooted](restarted=true) and the {device} still wont go
      I wish to report faulty equipment | got a {urgency} priority problem with {asset_tag} | nothing happens when i press anything | {device} is flickering, [no rush tho](urgency=low)
  ticket_status:
    aka: chase_incident | tktUpdate
    about: Ask about progress on an existing ticket
    form: ticket_no
    reply: That ticket is in a technician's queue.
    says: |
      any news on {ticket_no} | i reported this monday and heard nothing | has anyone picked up my case | {ticket_no} status | where are we with {ticket_no}?
      still waiting on the {device} I told you about | is {ticket_no} closed | chasing {ticket_no}, the {device} one | did you lot forget me | kindly update on my earlier complaint
  request_software:
    aka: install_app | sw_req
    about: Get an application installed for an employee
    form: software end_user approver
    reply: The installation is queued for approval.
    says: |
      can i get {software} | {end_user} needs {software} on their machine | need a program putting on | {approver} said I could have {software} | it wants admin rights to install
      pls add {software} for {end_user}, signed off by {approver} | how do I get a new app | {software} on {asset_tag} please | I'm missing a tool I need for my job | licence for {software}?
  faq_password:
    aka: locked_out | pwd_reset
    about: Cannot sign in to the work account
    reply: Use Forgot password on the sign-in screen to unlock your account.
    says: |
      locked out again | back from holiday and can't remember my login | too many attempts it says | reset pw | my credentials expired | it keeps rejecting what I type at sign in | forgot my password sorry
  faq_mfa:
    aka: authenticator_help | two_factor
    about: Trouble with the second sign-in step
    reply: Re-enrol your authenticator from the security page.
    says: |
      new phone so no authenticator | six digit code never arrives | approve prompt isnt popping up | 2fa broken | lost my little security key | password is fine but the next step fails | how to move MFA to another mobile
  report_phishing:
    aka: suspicious_email
    about: The user received a message that may be a scam
    reply: Don't click anything. Use the Report button in your mail client.
    says: |
      got a dodgy email | the CEO is asking me for gift cards?? | i clicked a link i shouldnt have | is this invoice attachment legit | phishing | weird sender wants my login | this mail smells fake
slots:
  device:
    kind: text
    aka: hardware | equip
    about: the equipment that is faulty
    asks: Which device is it? | What's playing up?
    values: laptop | second monitor | docking station | headset | keyboard | webcam | desk phone | ThinkPad | wireless mouse | MacBook Pro | scanner
    says: |
      it's the {} | my {} is the problem | the fault is on the {} | {} has packed in
  asset_tag:
    kind: code
    aka: assetId
    about: inventory label on the equipment
    asks: What's the asset tag? | What does the sticker underneath say?
    values: AT-%%%%% | LT%%%%?
    says: |
      asset tag {} | the sticker says {} | machine is labelled {} | inventory no {}
  ticket_no:
    kind: code
    aka: inc_ref
    about: reference of an existing ticket
    asks: What's the ticket number? | Which reference did we email you?
    values: INC%%%%%%% | REQ-%%%%
    says: |
      ticket {} | my case is {} | it was logged as {} | incident ref {}
  urgency:
    kind: choice
    aka: priority | prio
    about: how urgent the fault is
    asks: What's the urgency? | How badly is this affecting you?
    values:
      low: low | minor
      medium: medium | normal | moderate
      critical: critical | top | highest
    implies:
      low: whenever you get a sec | next week is fine
      medium: it slows me down but I'm coping | I have a workaround for a day or so
      critical: I'm completely stuck | whole team has stopped
    says: |
      priority is {} | mark it {} | I'd say {} urgency | treat as {} priority
  restarted:
    kind: bool
    aka: tried_reboot
    about: whether the user has restarted it
    asks: Have you restarted it? | Did you try turning it off and on?
    implies:
      true: rebooted twice | did the off and on thing | I pulled the plug and powered back up | same after a restart
      false: haven't rebooted yet | it's been on for weeks | I daren't switch it off | not tried restarting
  symptoms:
    kind: free
    aka: issue_desc
    about: description of what goes wrong
    asks: Describe the symptoms. | What exactly happens?
    values: |
      screen goes black after ten minutes and the fan screams | It shows a blue error page every time I join a call | no lights at all even when plugged in | disconnects whenever i bump the desk, started after the update on friday | Makes a clicking noise and then everything freezes
    says: |
      what happens is {} | for the tech, {} | symptoms are {} | here's the issue, {}
  software:
    kind: text
    aka: app_name
    about: application to install
    asks: Which software? | What should we install?
    values: Visio | Adobe Acrobat Pro | AutoCAD | Power BI Desktop | python | Tableau | 7-Zip | Photoshop | VS Code | SPSS | docker desktop
    says: |
      the program is {} | install {} | it's {} I'm after | we need a copy of {}
  end_user:
    kind: person
    aka: requested_for
    about: employee who will use the software
    asks: Who is the end user? | Who is it for?
    says: |
      it's for {} | {} will be using it | put it on the machine of {} | user is {}
  approver:
    kind: person
    aka: approvedBy
    about: manager who signs off the request
    asks: Who is the approver? | Which manager signs this off?
    says: |
      {} approved it | send it to {} for sign off | my manager is {} | got the ok from {}
