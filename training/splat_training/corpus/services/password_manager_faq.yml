intents:
  teamQuote:
    aka: sales | bizPricing
    about: Get a quote for a team plan
    form: org role seats admins tier features
    reply: A quote is on its way.
    says: |
      I'd like a quote for my company | we're looking to roll this out at work, can sales price it | need a formal estimate for procurement | get me a quote, not sure of the headcount yet
      quote for {seats} people at {org} | I'm the {role} at {org} and we need pricing for {seats} users on {tier} | {tier}, {seats} seats, {admins} admins, send a quote | price up a plan with {features}
      hi, {org} is finally ditching its spreadsheet of logins and as {role} I've been told to get a number for {seats} staff with {features} | we'd be moving {seats} folks off {oldTool}, what can you offer
      quote for {org}, [cheapest thing you've got](tier=starter) | {role} here, need an estimate with {admins} people managing it
  migrate:
    aka: bookImport | assistedMove
    about: Book an assisted move from another tool
    form: oldTool org seats moveDay keepHistory
    reply: Your migration is booked.
    says: |
      can your team move our data over for us | book the white glove migration | we want somebody to handle the switch | schedule a migration, the date's still open
      move us off {oldTool} {moveDay} | book a migration for {org}, {seats} users | we're on {oldTool} and want you to bring it all across, [old versions included](keepHistory=true) | {moveDay} migration please
      our contract is ending so I'm hoping your engineers could get {org} out of {oldTool} {moveDay} | {seats} accounts to be moved by your team, [current passwords only](keepHistory=false) | I'm the {role}, set up an assisted switch from {oldTool} | migrate {org} {moveDay}
  forgotMaster:
    aka: mpLost | recover
    about: The master password is forgotten
    reply: Use your recovery kit. We can't reset it for you.
    says: I can't remember the main one | the one password I'm supposed to know has gone out of my head | can you guys reset it for me | came back from vacation and I'm blanking on how to get in | is there a hint I can see | tried every variation I can think of | no clue what I picked when I signed up
  changeMaster:
    aka: mpUpdate | rotateMain
    about: How to change a master password that is known
    reply: Go to Settings, Security, Master password.
    says: I know my main password but want a stronger one | where do I pick a new passphrase for the vault | my ex knows how I unlock this, I need it different | mine's too long to type, can I swap it | time to rotate the big one | will I be logged out everywhere if I set another | how do I update what I sign in with
  lost2fa:
    aka: noAuthenticator | mfaGone
    about: The second-factor device is gone
    reply: Sign in with one of your backup codes.
    says: my phone's at the bottom of a lake and it had the authenticator | I misplaced my YubiKey | deleted the app that makes the six digits | know my password but have nothing to get the code from | traded in my handset without moving the tokens | the second step goes to a number I no longer own | my security key snapped
  badCode:
    aka: otpInvalid | mfaReject
    about: The second-factor code is refused
    reply: Set your device's clock to automatic and retry.
    says: the six digits keep getting rejected | it says invalid even though I typed it right away | authenticator's right here and none of its numbers work | token expired, every single time | second step fails since I changed time zones | why won't it take what my app shows | entered three in a row, all wrong apparently
  setup2fa:
    aka: mfaOn | addKey
    about: How to turn on a second factor
    reply: Choose Two-step login under Security.
    says: how do I add a second step at sign in | can I use a hardware key | I want more than a password protecting this | where's the QR for my authenticator | turn on MFA | do you support Authy | I'd like it to ask for a code too
  noFill:
    aka: autofillBroken | fillFail
    about: Saved logins are not filled in
    reply: Check the extension is unlocked and the site address matches.
    says: the boxes stay empty on login pages | I have to copy and paste everything now | little icon doesn't show up in the field | it's in my vault but the site doesn't get it | stopped populating after the Chrome update | clicking the entry does nothing | suggestions don't pop up over my keyboard
  noSave:
    aka: savePrompt | captureFail
    about: New logins are not offered for saving
    reply: Turn on Offer to save in the extension.
    says: it never asks to remember new logins | signed up somewhere and it didn't get captured | where did the add this banner go | I keep having to create entries by hand | changed a password on a site and it didn't offer to update | hit never for this site by accident | new accounts aren't being picked up
  sync:
    aka: outOfDate | devicesDiffer
    about: Devices show different contents
    reply: Pull down to refresh, and check both use one account.
    says: added it on my laptop and my phone doesn't have it | tablet still shows the old password | my two computers disagree | edits aren't carrying over | how long before changes show up elsewhere | desktop has more items than mobile | the work machine is days behind
  undelete:
    aka: trash | restoreItem
    about: How to get a deleted item back
    reply: Deleted items stay in the trash for 30 days.
    says: I removed an entry by mistake | is there a recycle bin | got carried away tidying and wiped a folder | can I undo that delete | how long do you keep stuff I threw out | my kid erased a login | need back a note I binned last week
  export:
    aka: backup | dataOut
    about: How to download the vault
    reply: Choose Tools, Export.
    says: can I get everything as a CSV | I want an offline copy | how do I take my logins with me if I leave | download the whole vault | is there a way to print them all | need a file of my entries for safekeeping | get my data out
  import:
    aka: csvIn | dataIn
    about: How to load passwords from a file oneself
    reply: Choose Tools, Import, and pick your file.
    says: I've got a CSV, where do I upload it | which file formats can you read | do I have to retype everything from before | how do I load a list in myself | what columns does the file need | can I bulk add logins | is there a do it yourself way to bring my stuff in
  share:
    aka: sendItem | giveAccess
    about: How to share an item with someone now
    reply: Open the item and choose Share.
    says: how can my wife get the wifi login | give a coworker one entry without the rest | can I send a link that expires | we both need the streaming password | can they use it without seeing it | set up a folder for the two of us | does the other person need an account to receive it
  legacy:
    aka: emergencyAccess | trustedContact
    about: Access for someone if the owner dies or is incapacitated
    reply: Name an emergency contact and a waiting period.
    says: what happens to my vault when I die | could my son get in if I were in a coma | I want someone to have it only if something happens to me | how does the waiting period for a next of kin work | planning my estate, what about all this | can my executor be given a way in | if I get hit by a bus who can open it
  leakAlert:
    aka: pwned | exposedFlag
    about: What a warning on a leaked password means
    reply: That password appeared in another site's leak. Change it there.
    says: there's a red triangle next to one of my logins | it says found on the dark web | what does compromised mean on this entry | got a warning that a site I use was breached | twelve items are marked at risk | should I worry about the exposed label | why's it nagging me about my forum password
  isItSafe:
    aka: encryption | zeroKnowledge
    about: How the service itself protects vaults
    reply: Vaults are encrypted on your device. We can't read them.
    says: can your staff see my stuff | what if you get hacked | have you ever had a breach | all my eggs in one basket makes me nervous | what cipher do you use | has anyone independent audited you | why should I trust your servers
slots:
  org:
    kind: text
    aka: employer | companyName
    about: the customer's organization
    asks: What's the organization called? | Who do you work for?
    values: Blue Heron Dental | Kettle & Finch | Northside Charter School | Quillon Labs | City of Marlow | Good Neighbor Pantry | Ostrander Freight | Two Left Feet Studio | Vexa | St. Brendan's Hospice | Pine Ridge Credit Counseling | Just Add Water | Hadley Moss LLP | Tri-County Electric | Okapi Games | Third Rail Media
    says: I'm with {} | it's for {} | the company is {} | we're called {}
    answers: we were Dunmore Group until the merger, now {} | {}, you won't have heard of us | I'm a contractor but the client is {}
    changes: put the company as {} instead | we're {} now, not {old}
  role:
    kind: text
    aka: jobTitle
    about: the contact's job title
    asks: What's your role? | And your job title?
    values: IT manager | office manager | CTO | head of people | sysadmin | founder | security analyst | practice administrator | VP of operations | help desk lead | bookkeeper | chief of staff | compliance officer | general dogsbody | principal | DevOps engineer
    says: I'm the {} | I work as {} | my title is {} | speaking as their {}
    answers: officially {}, though I do a bit of everything | was an intern, now {} | my boss is the CFO, I'm the {}
    changes: my title's really {} | I'm {}, not {old}
  oldTool:
    kind: text
    aka: source | currentVendor
    about: where the passwords are kept now
    asks: What do you use today? | Where are the passwords now?
    values: LastPass | KeePassXC | Dashlane | Bitwarden | a shared Google Sheet | Keeper | iCloud Keychain | RoboForm | Zoho Vault | an Access database | Passbolt | Secret Server | Enpass | Password Safe | our internal wiki | Sticky Password
    says: we're on {} at the moment | coming from {} | everything's in {} | currently using {}
    answers: embarrassingly, {} | we trialed NordPass but stayed with {} | {}, and everyone hates it
    changes: the data's actually in {} | we're leaving {}, not {old}
  seats:
    kind: number
    range: 8 900
    aka: users | licenses
    about: number of people who will use it
    asks: How many users? | How many seats do you need?
    says: |
      {} users | we're {} people | licenses for {} | headcount is {}
    answers: we had 6 when we started, {} now | call it {} with the contractors | HR tells me {}
    changes: make it {} seats | {old} users was low, it's {}
  admins:
    kind: number
    range: 2 9
    aka: numAdmins
    about: number of administrators
    asks: How many admins? | How many people will manage it?
    says: |
      {} admins | {} of us will manage it | admin rights for {} | we'd have {} administrators
    answers: one isn't enough for cover, so {} | just the {} in IT | {}, counting me
    changes: bump the admins to {} | {} administrators rather than {old}
  tier:
    kind: choice
    aka: plan
    about: which team plan
    asks: Starter, business or enterprise? | Which plan interests you?
    values:
      starter: starter | entry level | basic
      business: business | mid-tier
      enterprise: enterprise | top tier
    implies:
      starter: cheapest thing you've got | no bells and whistles | we're on a shoestring | the bare minimum will do
      business: the middle one | not the smallest, not the biggest | one step up from the bottom | somewhere in between
      enterprise: the whole works | money's no object | nothing less than your best | the biggest package
    says: on the {} plan | we want {} | price the {} level | plan would be {}
    answers: probably {}, if finance agrees | your comparison page points to {} | {} to begin with
    changes: quote the {} plan instead | switch the plan from {old} to {}
    any: whichever plan you'd recommend
  features:
    kind: list
    aka: mustHaves
    about: features that the team needs
    asks: Which features do you need? | Any must-haves?
    values: single sign-on | audit logs | SCIM | self-hosting | guest accounts | custom roles | EU data residency | phone support | passkeys | a command line tool | usage reports | free family plans
    says: we need {} | it has to have {} | can't go without {} | include {}
    answers: our auditors insist on {} | don't care about dark mode, just {} | mainly {}, I think
    changes: we also need {} | add {} to the must-haves | we can live without {old} | drop {old} from the quote | {} matters, {old} doesn't
  moveDay:
    kind: date
    aka: cutover
    about: day of the migration
    asks: When should we do the move? | What's the cutover date?
    says: do it {} | cut over {} | we'd switch {} | schedule the move for {}
    answers: we've got a freeze until the 2nd, so {} | {}, when the office is quiet | the boss wants {}
    changes: push the move to {} | cutover {} instead of {old}
    any: whenever your engineers are free
  keepHistory:
    kind: bool
    aka: withHistory
    about: whether earlier versions of passwords are moved too
    asks: Do you want password history moved too? | Should we bring over old versions?
    implies:
      true: old versions included | we can't afford to lose the history | leave nothing behind | auditors need to see past changes
      false: current passwords only | happy to lose the old versions | a clean slate is fine | nobody looks at the history
remarks: I must have 400 logins by now | my cousin in Denver swears by you | our printer died on Monday | I heard about you on a podcast | my last boss kept his on a Post-it | I'm on my third coffee
unsupported: do you sell a VPN | remove a virus from my laptop | unlock my Instagram | write our security policy | recover files from a dead drive | are you hiring
