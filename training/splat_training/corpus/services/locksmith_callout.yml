intents:
  lockout:
    aka: locked_out | gainEntry
    about: Customer can't get in
    form: door location has_id phone_no
    reply: A locksmith is heading over.
    says: |
      keys are inside and im not | wind blew it shut behind me | locked out
      cant open the {door} at {location} | key snapped in the {door}, ring {phone_no} | stuck outside {location}, [licence is in my pocket](has_id=true)
      stood on the step in my pyjamas at {location} | {door} won't unlock | Lost my keys on a night out, need in | need letting in, [wallet's inside too so no ID](has_id=false), {phone_no}
  change_locks:
    aka: rekey | newLocks
    about: Replace existing locks
    form: lock_count spare_keys grade fit_date location
    reply: Fitting is booked.
    says: |
      my ex still has a key | just moved in, who knows who's got copies | want new locks
      swap {lock_count} locks {fit_date} | {grade} lock on the {door} | {lock_count} cylinders and {spare_keys} keys please
      rekey {location} on {fit_date} | lodger left on bad terms, need {lock_count} changing | upgrade me to {grade} | new lock, [one I can open with my phone](grade=smart)
  ask_key_copy:
    aka: faq_cutting
    about: Asks about duplicating keys
    reply: Bring the key to the shop; copies start at 5 pounds.
    says: |
      do you cut keys | need a spare for the cleaner | can you copy from a photo | Price of a duplicate? | it says do not duplicate, can you | want a second one of my yale | can fobs be cloned
  ask_damage:
    aka: faq_drilling
    about: Asks if entry will cause damage
    reply: Most locks are picked without a mark.
    says: |
      will you have to drill | is the door gonna get wrecked | can it be picked instead | Will the landlord be able to tell? | does it leave marks | will the lock still work after | non destructive?
  ask_safes:
    aka: faq_safe_opening
    about: Asks whether we work on safes
    reply: We open and service most safes.
    says: |
      do you do safes | grandad's strongbox, nobody knows the combination | can you reset a combination | Do you service vaults? | gun cabinet keypad died, your kind of job? | floor safe any good to you | can you crack a Chubb safe
  overcharged:
    aka: price_complaint
    about: Bill was above the quote
    reply: A manager will review the invoice.
    says: |
      quoted 60 charged 240 | daylight robbery | five minutes work for that?! | Nobody mentioned a night fee | invoice is way over what you said | been ripped off | want the difference back
slots:
  door:
    kind: text
    aka: entry_point
    about: Which door is affected
    asks: Which door? | What won't open?
    values: front door | back door | garage | patio slider | shed | side gate | shop shutter | porch | French doors | office door
    says: |
      it's the {} | the {} is the one | on the {} | problem's with the {}
  location:
    kind: address
    aka: addr
    about: Address of the job
    asks: Your location? | Where are you?
    says: |
      I'm at {} | outside {} | come to {} | property is {}
  has_id:
    kind: bool
    aka: proof
    about: Whether the caller can show ID
    asks: Have you got ID? | Can you prove you live there?
    implies:
      true: licence is in my pocket | got my passport on me | I can show a bill with my name | yep ID's in my bag here
      false: my wallet's locked inside | no ID on me | everything was in the stolen bag | nothing to show you
  phone_no:
    kind: phone
    aka: mob
    about: Contact number
    asks: Phone number? | What do we ring on arrival?
    says: |
      ring {} | I'm on {} | borrowed phone, {} | call {} when close
  lock_count:
    kind: number
    range: 1 8
    aka: n_locks
    about: Locks to replace
    asks: How many locks? | How many doors need doing?
    says: |
      {} locks | {} cylinders | change {} barrels | {} doors to do
  spare_keys:
    kind: number
    range: 2 12
    aka: n_keys
    about: Keys to supply
    asks: How many keys? | How many copies do you want?
    says: |
      {} keys | cut {} spares | {} copies | keys for {} people
  grade:
    kind: choice
    aka: lock_type
    about: Standard of lock
    asks: Which grade? | What sort shall we fit?
    values:
      standard: standard | basic
      high: high security | anti-snap
      smart: smart | keyless
    implies:
      standard: cheapest you've got | nothing fancy
      high: toughest thing you sell | something burglars can't beat
      smart: open it with my phone | one with a fingerprint reader
    says: |
      fit {} ones | go for {} | {} locks please | I want the {} kind
  fit_date:
    kind: date
    aka: when
    about: Day of fitting
    asks: Fitting date? | When shall we come?
    says: |
      fit them {} | do it {} | I'm in {} | before {} ends
