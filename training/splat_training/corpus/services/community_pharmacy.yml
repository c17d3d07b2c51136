intents:
  refillRx:
    aka: order_refill | rx_renew
    about: Customer wants more of a prescribed medicine.
    form: drug rxNumber supplyDays handoff genericOk
    reply: We're filling it now.
    says: |
      refill please | down to my last two pills | bottle's empty | time to re-up my meds
      running low on {drug} | refill {rxNumber} | {supplyDays} days of {drug} for {handoff} | need more {drug}, [off-brand is fine](genericOk=true) | {rxNumber} again and [bring it to my house](handoff=delivery) | can I get a {supplyDays} day supply
  rxStatus:
    aka: is_it_ready | check_rx
    about: Customer checks on a prescription being filled.
    form: rxNumber birthDate
    reply: I've texted you the current status.
    says: |
      is my script ready | did my doctor send it over yet | should I head over now or wait | still no text about my meds
      status on {rxNumber} | has the {drug} been filled | any word on {rxNumber}, birthday {birthDate} | dropped off {drug} earlier, done yet? | where's my {drug} at | checking on {drug}, rx {rxNumber}
  transferRx:
    aka: move_prescription
    about: Customer moves a prescription here from another pharmacy.
    form: drug oldPharmacy birthDate neededBy
    reply: We'll contact them and move it over.
    says: |
      transfer my prescriptions | I want to use you guys from now on | my old drugstore shut down | switching pharmacies
      pull my {drug} over from {oldPharmacy} | done with {oldPharmacy}, can you take over | move {drug} here by {neededBy} | {oldPharmacy} has my file, dob {birthDate}, I want it with you | bring everything from {oldPharmacy} before {neededBy} | can my {drug} be filled here instead
  askInteractions:
    aka: faq_mixing_meds
    about: Asks if medicines are safe together.
    reply: Please speak with our pharmacist before combining anything.
    says: |
      can I take these two together | ok to have a beer on antibiotics | does grapefruit mess with my pills | will cold syrup clash with what I'm on | drug interaction question | are supplements safe with my heart meds | is mixing painkillers bad
  askDisposal:
    aka: faq_take_back
    about: Asks how to get rid of unused medicine.
    reply: Use the take-back box by the counter.
    says: |
      what do I do with expired pills | can I flush old meds | grandpa left a cabinet full of bottles | got a drop box? | where do used needles go | dont need these anymore can u destroy them | medication disposal
  wrongMedication:
    aka: dispensing_error
    about: Reports a mistake in what was dispensed.
    reply: Don't take it. A pharmacist will call right away.
    says: |
      these aren't my pills | someone else's name is on the bag | you shorted me ten tablets | label has the wrong dose | I got a stranger's inhaler | what's in the bottle doesn't match the sticker | you filled it wrong
slots:
  drug:
    kind: text
    aka: med_name | medication
    about: Name of the medicine.
    asks: Which medication? | What drug is it?
    values: lisinopril | metformin | atorvastatin | Synthroid | albuterol | sertraline | omeprazole | Eliquis | gabapentin | insulin glargine | losartan 50mg
    says: |
      it's my {} | the medicine is {} | I take {} | label says {}
  rxNumber:
    kind: code
    aka: rx_no
    about: Prescription number on the label.
    asks: What's the Rx number? | Which digits are at the top of the label?
    values: RX%%%%%%% | %%%%%%-%%
    says: |
      rx number {} | the script is {} | prescription no. {} | number on the bottle is {}
  supplyDays:
    kind: number
    range: 7 90
    aka: days_supply
    about: Days of medicine to dispense.
    asks: How many days' supply? | How long should it last?
    says: |
      {} days worth | enough for {} days | a {} day fill | make it last {} days
  handoff:
    kind: choice
    aka: fulfillment
    about: How the medicine reaches the customer.
    asks: Counter, drive-thru or delivery? | How do you want to get it?
    values:
      counter: counter pickup | in-store pickup
      drive_thru: drive-thru | drive through
      delivery: delivery | home delivery
    implies:
      counter: I'll walk in for it | I'm shopping inside anyway
      drive_thru: I'd rather stay in my car | I'll pull up to the window
      delivery: I can't leave the house | send it to my door
    says: |
      I'll do {} | set it for {} | {} works | go with {}
  genericOk:
    kind: bool
    aka: allow_substitution
    about: Whether a generic may be used.
    asks: Is a generic OK? | May we substitute a cheaper equivalent?
    implies:
      true: generic is fine | whatever's cheapest | don't care about the brand | any manufacturer works
      false: brand name only | no substitutes | the knockoff made me sick | doctor said dispense as written
  oldPharmacy:
    kind: company
    aka: from_store
    about: Pharmacy that holds the prescription now.
    asks: What's your old pharmacy? | Where do you fill it now?
    says: |
      it's at {} now | I used to go to {} | coming from {} | {} filled it last
  birthDate:
    kind: date
    aka: DOB
    about: Patient's birth date.
    asks: Birth date? | When were you born?
    says: |
      I was born {} | DOB is {} | birthday {} | my birth date's {}
  neededBy:
    kind: date
    aka: due_dt
    about: Day the medicine is needed.
    asks: When is it needed by? | When do you run out?
    says: |
      need it by {} | I run out {} | no later than {} | have it ready {}
