intents:
  port_in:
    aka: mnp_request | bringNumber
    about: Customer wants to bring number from other operator
    form: port_number operator alt_number want_esim
    reply: Porting is initiated and will complete in three days.
    says: |
      want to join you but keep same number | port {port_number} from {operator} | fed up with {operator}, take me | MNP process start pls | shifting my number to your network
      bring {port_number} over, call me on {alt_number} meanwhile | leaving {operator}, [no plastic sim needed](want_esim=true) | kindly do the needful for porting | switch {port_number} to you | can my old no. come along
  recharge:
    aka: top_up | addBalance
    about: Add a pack or credit
    form: pack amount
    reply: Recharge is successful.
    says: |
      balance khatam, add some | top up {amount} | {pack} pack for {amount} | recharge pls | put {amount} on my phone
      [my GBs are finished](pack=data) | validity ending today, extend | [flying to Dubai tomorrow](pack=roaming) add something for it | need {pack} pack urgently | outgoing stopped, want to pay
  block_sim:
    aka: phone_stolen
    about: SIM is lost and must be barred
    reply: Your SIM is barred. Collect a duplicate at any store.
    says: |
      mobile got snatched | left my phone in the auto | someone else has my sim | bar my number fast | handset missing since morning | stop all calls, its stolen | lost sim
  no_signal:
    aka: coverage_complaint
    about: Weak network
    reply: We have informed the network team.
    says: |
      no tower at my home | calls dropping every minute | one bar only | have to go terrace to talk | emergency calls only showing | network very worst | 5g never comes
  balance_deducted:
    aka: wrong_deduction
    about: Credit vanished unexpectedly
    reply: See the last five deductions under Usage.
    says: |
      where did my money go | you cut 49 without asking | I never activated caller tune | balance reducing automatically | recharged yesterday now zero | why deducted | charged for calls i didnt make
  faq_dnd:
    aka: stop_spam
    about: Blocking promotional calls
    reply: Turn on Do Not Disturb in your account.
    says: |
      too many loan calls | stop promo sms | activate DND | telemarketers whole day | dont want offers | how to block spam | ads keep coming on my number
slots:
  port_number:
    kind: phone
    aka: msisdn
    about: Number to be ported
    asks: Which number is to be ported? | What do you want to keep?
    says: |
      number to port is {} | I want to keep {} | transfer {} | bring over {}
  alt_number:
    kind: phone
    aka: alternate_contact
    about: Other number for contact
    asks: Any alternate number? | How do we reach you meanwhile?
    says: |
      alternate is {} | meanwhile call {} | send updates on {} | my brother's phone {} for contact
  operator:
    kind: text
    aka: donor_network
    about: Present network
    asks: Which operator are you with? | Who gives you service now?
    values: Airtel | Jio | Vi | BSNL | MTNL | Vodafone | idea | Lyca | Tata Docomo | Lebara
    says: |
      presently with {} | coming from {} | my sim is {} | using {} now
  want_esim:
    kind: bool
    aka: esim
    about: Whether eSIM is wanted
    asks: Do you want an eSIM? | Shall we activate by QR code?
    implies:
      true: esim please | my phone has no tray | just send the QR | digital one is better
      false: physical card only | my handset is too old for that | courier me a normal sim | no esim
  pack:
    kind: choice
    aka: recharge_type
    about: Kind of pack
    asks: Which pack? | What do you need more of?
    values:
      data: data | internet
      voice: voice | talktime | calling
      roaming: roaming | international travel
    implies:
      data: I watch lots of videos | only for browsing
      voice: just to ring my mother | I ran out of minutes
      roaming: going abroad | must work in Singapore
    says: |
      {} pack | give {} one | I need {} | only {} recharge
  amount:
    kind: money
    range: 10 999
    aka: mrp
    about: Value of recharge
    asks: What amount? | For how much?
    says: |
      for {} | add {} | I'll pay {} | worth {}
  home_city:
    kind: city
    aka: circle
    about: City where customer lives
    asks: Which city? | Where do you stay?
    says: |
      I stay in {} | based at {} | my city is {} | living in {}
