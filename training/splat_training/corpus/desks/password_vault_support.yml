intents:
  Forgot Master Password:
    aka: lost_main_passphrase
    about: the user cannot remember the master password
    says: |
      I forgot my master password | the one phrase that opens everything has gone clean out of my head | can't change it because I don't remember the current master | locked out, no idea what I set
  Change Master Password:
    aka: new_main_passphrase
    about: replacing a known master password
    says: |
      How do I change my master password? | my flatmate watched me type the main one so I want a different one | haven't forgotten it, just want a longer master | rotate vault passphrase
  Find Recovery Key:
    aka: emergency_kit_location
    about: where the recovery key is
    says: |
      where's my recovery key | I was told to print a sheet with a long code at signup and never did | in case I ever forget the master, where do I view the backup code | emergency kit pdf
  Generate Password:
    aka: random_string_maker
    about: making a strong random password
    says: |
      Generate a password | site wants 20 characters with symbols, make something up | mine's weak, give me a random one | diceware 5 words
  Save New Login:
    aka: add_vault_entry
    about: storing a login
    says: |
      how do I save a new login | Just joined Etsy and want you to remember it | not a whole import, only adding one site by hand | add entry
  Edit Saved Login:
    aka: update_vault_entry
    about: changing a stored login
    says: |
      Edit a saved login | you've still got my old Netflix details, need to put the current ones | don't save a new one, fix the username on the existing entry | update URL on item
  Delete Saved Login:
    aka: remove_vault_entry
    about: removing a stored login
    says: |
      delete a login | Closed my MySpace years ago, no need to keep it in here | remove one saved site, not my account | trash the Yahoo entry
  Restore Deleted Login:
    aka: undo_entry_removal
    about: getting a removed item back
    reply: Deleted items stay in Trash for thirty days.
    says: |
      Can I restore a deleted login? | was tidying up and binned my work one by accident | hit delete instead of edit, help | get Amazon entry out of trash
  View Password History:
    aka: previous_values
    about: seeing earlier passwords of an item
    says: |
      show password history | What did I have for Dropbox before I overwrote it? | I edited the entry and need to see the earlier value | old versions of a pw
  Import Passwords:
    aka: migrate_in
    about: bringing passwords from elsewhere
    says: |
      How do I import passwords? | I've 300 of them in Chrome and don't fancy retyping | got a LastPass export, how do I load it | coming from KeePass
  Export Passwords:
    aka: migrate_out
    about: taking passwords out as a file
    says: |
      export my passwords | I want everything in a file on a USB stick for the safe | need a CSV I can import into another app | dump vault to json
  Share Login:
    aka: give_item_access
    about: letting someone use a login
    says: |
      How do I share a login? | wife needs the Disney+ details and I don't want to text them | send one password to a person outside my family plan | give Omar the wifi entry
  Stop Sharing Login:
    aka: revoke_item_access
    about: taking back a shared login
    says: |
      stop sharing a login | We broke up and he can still see my Hulu details | don't delete the item, just cut off the contractor | unshare
  Autofill Not Working:
    aka: fields_stay_empty
    about: logins are not filled in
    says: |
      Autofill isn't working | the boxes stay blank and I have to copy and paste | extension is installed but nothing pops up on sign in pages | no fill on android
  Turn Off Autofill:
    aka: disable_form_popups
    about: stopping automatic filling
    says: |
      turn off autofill | Your little dropdown covers every form, make it stop | autofill is working too well, I don't want it on this site | never fill automatically
  Install Browser Extension:
    aka: get_addon
    about: adding the browser add-on
    says: |
      How do I install the extension? | switched to Firefox and want your icon in the toolbar | where do I get the add-on that does autofill | edge plugin link
  Vault Not Syncing:
    aka: devices_out_of_step
    about: changes do not reach other devices
    says: |
      my vault isn't syncing | Added something on the laptop and my phone doesn't have it | saved logins differ between my two devices | ipad is a week behind
  Device Limit:
    aka: how_many_machines
    about: how many devices are allowed
    reply: Free accounts work on two devices.
    says: |
      How many devices can I use? | phone, tablet and two PCs, is that too many for free | is there a cap on how many things I sync | max devices
  Sign Out Lost Device:
    aka: remote_deauthorize
    about: removing access from a missing device
    says: |
      sign out my lost phone | Left my iPad in a taxi with everything open on it | stolen laptop has fingerprint unlock, kick it off remotely | deauthorize missing Pixel
  Enable Fingerprint Unlock:
    aka: biometric_setup
    about: opening the vault by fingerprint
    says: |
      Set up fingerprint unlock | can I just use my thumb to open it | tired of typing the master password, I want Touch ID | biometrics on
  Change Auto Lock Time:
    aka: idle_timeout
    about: how soon the vault locks itself
    says: |
      change the auto lock time | It shuts itself after one minute idle, way too quick | I unlock it 40 times a day, keep it open longer | timeout 4 hours
  Enable Two Factor:
    aka: second_step_setup
    about: adding a second sign-in step
    says: |
      How do I turn on two factor? | bought a YubiKey and want it required to get in | I want a code asked for on top of the master password | 2fa setup
  Lost Two Factor Access:
    aka: second_step_unavailable
    about: the second step cannot be completed
    says: |
      I've lost my 2FA | wiped my phone and the authenticator went with it | I know my master password but can't get the six digit code any more | yubikey snapped, cant get in
  Breach Alert Meaning:
    aka: leak_warning
    about: what a data breach warning means
    reply: That site leaked data, so change its password.
    says: |
      What does this breach alert mean? | email says my details were found on the dark web | why does my LinkedIn password have a red compromised flag | pwned warning??
  Find Weak Passwords:
    aka: security_audit
    about: listing weak or reused passwords
    says: |
      which of my passwords are weak | I used my dog's name all over the place, show me where | no breach, I just want a list of the easy to guess ones | health report
  Invite Family Member:
    aka: add_relative_to_plan
    about: adding someone to the family plan
    says: |
      Invite someone to my family plan | son's off to uni and should have his own vault under ours | not sharing a login, I want mum on the subscription | add husband
  Family Plan Price:
    aka: household_tier_cost
    about: what the family plan costs
    reply: Five dollars a month covers six people.
    says: |
      how much is the family plan | What would it come to for the four of us? | does the cost go up for each member I invite | household yearly cost
  Set Emergency Contact:
    aka: digital_legacy
    about: naming someone who can get in if needed
    reply: Add a trusted person under Emergency Access.
    says: |
      Set up an emergency contact | if I die my daughter needs to be able to get into all this | can a family member be let in only if I'm incapacitated | next of kin access
unsupported: |
  what encryption do you use | can I self host | do you include a VPN | I need a receipt | attach a scan of my passport | is the code open source
