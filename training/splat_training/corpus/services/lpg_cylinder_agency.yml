intents:
  BOOK_REFILL:
    aka: refill | cylinderBooking
    about: Consumer books a cooking gas refill
    form: consumer_no cyl_size cyl_qty pay_online
    reply: Refill booked.
    says: |
      gas is finished | flame went off in middle of cooking | book cylinder
      {cyl_qty} {cyl_size} cylinders for {consumer_no} | refill for consumer {consumer_no}, [will give cash to delivery boy](pay_online=false) | send {cyl_size} one
      need {cyl_qty} refills [for my restaurant](cyl_size=commercial) | bottle feels very light, send next | one more gas pls, [paying by UPI now](pay_online=true) | {consumer_no} refill
  TRANSFER_CONN:
    aka: shift_connection | relocate
    about: Move the connection to another city
    form: consumer_no old_city new_city shift_date id_doc
    reply: Your transfer voucher will be issued.
    says: |
      I got posted elsewhere, what about my gas | transfer my connection | we are shifting house
      moving from {old_city} to {new_city} | shift {consumer_no} to {new_city} | leaving {old_city} on {shift_date}, need transfer voucher
      want my connection in {new_city} from {shift_date} | relocating, I have {id_doc} as proof | need distributor changed to my new town | {new_city} transfer, presently {old_city}
  GAS_SMELL:
    aka: leak_emergency
    about: Reports a suspected leak
    reply: Close the regulator, open windows, avoid switches and call the emergency line.
    says: |
      smell of gas in kitchen | hissing from regulator | I think it is leaking | Pipe is cracked and smelling | bubbles when I put soap on valve | whole house stinking like rotten egg | leak urgent
  SUBSIDY_QUERY:
    aka: faq_subsidy
    about: Asks about the subsidy
    reply: Subsidy reaches your linked account within a week.
    says: |
      subsidy not came | when will govt amount be credited | am I eligible for Ujjwala | Which account gets the benefit? | how many subsidised per year | cashback from government stopped | how to give up subsidy
  PRICE_QUERY:
    aka: faq_rate
    about: Asks the current price
    reply: This month's prices are on our rate page.
    says: |
      today rate | price increased again? | how much for refill | What is this month's cost | cylinder kitne ka | latest price pls | has it become cheaper
  UNDERWEIGHT:
    aka: seal_complaint
    about: Cylinder was light or tampered with
    reply: We will weigh and replace it.
    says: |
      seal was already broken | it lasted only ten days | weighed it, 2 kg less | Somebody has removed gas from it | came half empty | cap was tampered | not full as marked
slots:
  consumer_no:
    kind: code
    aka: lpg_id
    about: Consumer number
    asks: Consumer number please? | What is written on your gas book?
    values: CX%%%%%% | 7%%%%%%%
    says: |
      consumer no {} | my ID is {} | passbook shows {} | connection {}
  cyl_size:
    kind: choice
    aka: cylinder_type
    about: Cylinder size
    asks: Which size? | Which type do you use?
    values:
      mini: mini | 5 kg
      domestic: domestic | 14 kg
      commercial: commercial | 19 kg
    implies:
      mini: the tiny one for a hostel room | smallest you have
      domestic: regular red one for home | usual family kitchen type
      commercial: it is for my restaurant | big blue one for canteen
    says: |
      {} cylinder | we use {} | send {} type | size is {}
  cyl_qty:
    kind: number
    range: 1 6
    aka: qty
    about: Number of cylinders
    asks: What quantity? | How many shall we send?
    says: |
      {} cylinders | send {} nos | {} refills | I have {} empties
  pay_online:
    kind: bool
    aka: prepaid
    about: Whether paying online in advance
    asks: Will you pay online? | Shall I send a payment link?
    implies:
      true: paying by UPI now | send me the link | I will prepay by card | no cash at home, I'll use netbanking
      false: cash on delivery | I will pay the boy at door | don't have any payment app | notes only
  old_city:
    kind: city
    aka: from_loc
    about: Present city
    asks: Old city? | Where is the connection now?
    says: |
      presently in {} | from {} | leaving {} | connection is at {} now
  new_city:
    kind: city
    aka: to_loc
    about: City moving to
    asks: New city? | Where are you shifting?
    says: |
      shifting to {} | posted to {} | new home is in {} | transfer to {}
  shift_date:
    kind: date
    aka: move_dt
    about: Date of moving
    asks: Shifting date? | When do you leave?
    says: |
      leaving on {} | we shift {} | with effect from {} | travelling {}
  id_doc:
    kind: text
    aka: proof_doc
    about: Proof document
    asks: Which ID document? | What proof can you show?
    values: Aadhaar | passport | voter card | rent agreement | ration card | driving licence | electricity bill | bank passbook | employer letter | PAN card
    says: |
      I have {} | proof is {} | can submit {} | will bring my {}
