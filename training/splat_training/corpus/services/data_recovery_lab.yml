intents:
  open_case:
    aka: recover_files | newCase
    about: Customer has lost data and wants it back.
    form: media capacity cause wanted_files encrypted
    reply: Your case is open. We'll email a shipping label.
    says: |
      all my files are gone | {media} won't mount | need {wanted_files} off a dead {media} | {capacity} GB drive, [knocked it off the table](cause=impact) | can you save my thesis
      [I wiped it by mistake](cause=deletion) and need the {wanted_files} | disk just clicks | {media} with {cause} trouble, [BitLocker is on](encrypted=true) | ten years of memories on there, help | {capacity} gig {media} unreadable
  approve_work:
    aka: accept_quote | go_ahead
    about: Customer authorises recovery after diagnosis.
    form: case_no spend_cap return_to
    reply: We'll start the recovery.
    says: |
      price is fine, do it | go ahead with {case_no} | proceed up to {spend_cap} | I accept the estimate | {case_no} approved, post it to {return_to}
      saw the diagnosis, crack on | green light on the {media} | You have my authorisation | do {case_no} but stay under {spend_cap} | happy to pay, start please
  faq_odds:
    aka: success_rate
    about: Likelihood of recovery.
    reply: We recover data in about nine cases of ten.
    says: |
      what are my chances | is it hopeless | success rate | do you usually get everything | how often do you fail | be honest will it work | odds after another shop tried?
  faq_no_data_fee:
    aka: pay_if_fail
    about: Charges when nothing is recovered.
    reply: No data, no fee.
    says: |
      do I pay if you get nothing | is diagnosis free | no fix no fee? | what if I refuse the quote | any upfront cost | dont want to pay for a failed try | charge just to look?
  faq_diy:
    aka: try_myself
    about: Whether to attempt recovery at home.
    reply: Switch it off and don't run any tools on it.
    says: |
      should I put it in the freezer | ok to run recuva first | can i open it up | does rice work | is it safe to keep plugging in | windows offers to repair, click yes? | youtube says swap the board
  faq_packing:
    aka: how_to_send
    about: How to ship a drive safely.
    reply: Use an antistatic bag and plenty of padding.
    says: |
      how do I wrap it | is an envelope enough | send the cables too? | worried about the post damaging it | whole laptop or only disk | what box | packing tips
slots:
  media:
    kind: text
    aka: storage_type
    about: Storage device.
    asks: What media is it? | What was the data on?
    values: external hard drive | SSD | SD card | USB stick | Synology NAS | RAID array | WD Passport | laptop disk | microSD | NVMe drive
    says: |
      it's on my {} | device is a {} | from the {} | stored on a {}
  capacity:
    kind: number
    range: 16 8000
    aka: size_gb
    about: Size in gigabytes.
    asks: What capacity in GB? | How big is it?
    says: |
      {} GB | holds {} gigs | size {} gb | a {} gigabyte one
  cause:
    kind: choice
    aka: failure
    about: How the data was lost.
    asks: What was the cause? | What happened to it?
    values:
      impact: impact | drop
      liquid: liquid | water
      deletion: deletion | formatting
      electrical: electrical | power surge
    implies:
      impact: it fell down the stairs | I trod on it
      liquid: coffee went all over it | the basement flooded
      deletion: emptied the recycle bin | erased the wrong disk
      electrical: lightning hit the house | used the wrong adapter and it smoked
    says: |
      cause was {} | {} damage | it's a {} case | down to {}
  wanted_files:
    kind: list
    aka: priority_data
    about: Files that matter most.
    asks: Which files are wanted? | What matters most?
    values: wedding photos | tax records | emails | videos | spreadsheets | music projects | dissertation | CAD drawings
    says: |
      mainly the {} | I need my {} | priority is {} | please save the {}
  encrypted:
    kind: bool
    aka: locked
    about: Whether it is encrypted.
    asks: Is it encrypted? | Does it need a password to open?
    implies:
      true: FileVault was on | it asks for a passphrase | IT encrypts all our disks | there's a recovery key
      false: no encryption | anyone could plug it in and read it | never set a password | it just opened normally
  case_no:
    kind: code
    aka: ref
    about: Case reference.
    asks: Case number? | What's on the estimate?
    values: DR-%%%%% | LAB%%%%
    says: |
      case {} | estimate {} | my ref is {} | filed under {}
  spend_cap:
    kind: money
    range: 150 2500
    aka: max_budget
    about: Most the customer will pay.
    asks: What's your spending cap? | How high can we go?
    says: |
      up to {} | no more than {} | budget {} | stop at {}
  return_to:
    kind: address
    aka: ship_addr
    about: Where recovered data is sent.
    asks: Return address? | Where do we send it?
    says: |
      send it to {} | return to {} | I'm at {} | ship back to {}
