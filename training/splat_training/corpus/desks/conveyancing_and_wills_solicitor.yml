intents:
  make_a_will:
    aka: draft_new_testament
    about: wants a first will written
    says: |
      I want to make a will | we've just had a baby and nothing's written down about who gets what if we die | nothing to update, I've never had a will at all | mirror wills for me and Jan
  update_existing_will:
    aka: add_codicil
    about: wants to change a will
    says: |
      I need to update my will | since the divorce I don't want Paul getting the house when I go | can you make my daughter executor in place of my brother | add new grandson as beneficiary
  will_cost:
    aka: testament_fee
    about: what a will costs
    reply: A simple will is 220 pounds.
    says: |
      How much does a will cost? | what would you charge to put my last wishes on paper | is it cheaper to make two wills together | codicil price
  request_copy_of_will:
    aka: duplicate_testament
    about: wants a copy of a stored will
    says: |
      Could I have a copy of my will? | you keep the one I signed in 2014 and I'd like to reread who I left things to | no update, just send me the will you hold | scan of my will pls
  start_probate:
    aka: administer_estate
    about: needs help with an estate after a death
    says: |
      I need to start probate | Dad died last month and I don't know where to begin with his house and things | I'm named in my aunt's will as executor and she's passed away | help applying for the grant
  probate_progress:
    aka: estate_status
    about: asks how an estate is progressing
    says: |
      Any progress on the probate? | six months since you took on Mum's affairs, when do we see anything | you started in January, has the grant come | update on the late Mr Okafor's estate
  set_up_power_of_attorney:
    aka: arrange_lpa
    about: wants authority to act for someone
    says: |
      We'd like to set up a power of attorney | Mum's memory is going and she wants me able to decide things for her | will's done, now I want my son to act for me if I lose capacity | LPA health and welfare
  conveyancing_quote:
    aka: property_legal_fees_estimate
    about: wants a price for a house move
    says: |
      Can I get a conveyancing quote? | offer accepted at 285k, what would you charge to do the legal side | total cost for a house sale including searches? | fees for leasehold flat purchase
  house_purchase_status:
    aka: buying_progress
    about: asks how a purchase is going
    says: |
      What's the status of my house purchase? | are we any nearer to owning 9 Birch Road | never mind the sale, where are we on the one we're buying | seller is chasing, how far along r we
  house_sale_status:
    aka: selling_progress
    about: asks how a sale is going
    says: |
      Where are we with my house sale? | the couple taking our flat have gone quiet, have their lawyers been in touch | has the purchaser of my bungalow signed yet | news from our buyers?
  pull_out_of_purchase:
    aka: abandon_buying
    about: no longer wants to buy the property
    says: |
      We're pulling out of the purchase | survey found subsidence and we don't want the place any more | don't exchange, tell the seller the house deal is off | walking away from Birch Rd
  change_completion_date:
    aka: move_handover_day
    about: wants another completion day
    says: |
      Can we change the completion date? | removals can't do the 14th, would the chain agree to the 21st | purchase is still on but we need the keys a week later | complete before xmas instead?
  why_searches_needed:
    aka: local_checks_explained
    about: questions the need for property searches
    says: |
      Why do I need searches? | I've lived on this street all my life, what's the use of asking the council about drains and mines | the quote lists an environmental search, what's that for | point of chancel check?
  book_consultation:
    aka: arrange_first_meeting
    about: wants a meeting with a solicitor
    says: |
      I'd like to book a consultation | could I sit down with one of your people and talk something through | not sure I have a case, can I come in for half an hour | appt with Ms Reid next wk
  cancel_consultation:
    aka: call_off_meeting
    about: drops a meeting
    says: |
      Cancel my consultation please | we've patched things up so Thursday won't be necessary | booked for the 8th but no longer need advice | drop my 2pm
  reschedule_consultation:
    aka: move_meeting
    about: wants the meeting at another time
    says: |
      Can I reschedule my consultation? | train strike on Tuesday, could Mr Bell see me Wednesday | I don't wish to cancel, merely to come later in the day | 4 rather than 11?
  accepted_id_documents:
    aka: which_proof_of_identity
    about: which identity papers will do
    reply: Photo ID and a recent utility bill.
    says: |
      Which ID documents do you accept? | no passport and I don't drive, would a bus pass do | for the check, is a council tax bill enough as proof of address | birth cert ok?
  id_check_failed:
    aka: verification_rejected
    about: the online identity check did not work
    says: |
      My ID check failed | the app keeps saying my face doesn't match | passport is on your accepted list but it got rejected three times | thirdfort says unable to verify
  why_id_required:
    aka: reason_for_verification
    about: questions the need for identification
    says: |
      Why do you require ID? | you've known me thirty years and now I've to prove who I am? | I have the documents but what do you want them for | whats the reason for the passport stuff
  documents_received:
    aka: did_paperwork_arrive
    about: asks whether sent papers arrived
    says: |
      Have you received my documents? | posted the signed forms first class Monday, just checking they got to you | did the copy of my ID turn up | get my TA6?
  witness_signature:
    aka: swear_or_certify
    about: needs a signature witnessed
    says: |
      Can someone witness my signature? | this form says it has to be signed in front of a solicitor | no consultation needed, only five minutes to swear a document | stat dec today?
  pay_bill:
    aka: settle_account
    about: wants to pay the firm
    says: |
      How can I pay my bill? | your letter says 640 is due and I'd like to clear it | no query on the invoice, can I bring a cheque | settling up today
  query_bill:
    aka: challenge_fees
    about: questions the amount billed
    says: |
      I have a query about my bill | forty pounds for reading one email?? | I won't pay until you explain why it's above the quote | what are these disbursements
  solicitor_not_responding:
    aka: no_reply_complaint
    about: complains of unanswered messages
    says: |
      My solicitor isn't responding | five voicemails and three emails to Ms Reid and total silence | I want to complain, nobody ever rings me back | ignored for 3 weeks now
  move_to_another_firm:
    aka: end_retainer
    about: takes the matter to other solicitors
    says: |
      I'm moving to another firm | Hartley and Co act for me from today, send them everything | the purchase goes ahead but not with you | ending my instructions, release my file
  legal_aid_eligibility:
    aka: public_funding
    about: whether public funding is available
    says: |
      Am I eligible for legal aid? | I'm on universal credit, would the government cover your time | can't pay a bill myself, do you take publicly funded cases | legal aid y/n
  office_hours:
    aka: opening_times
    about: when the office is open
    reply: Weekdays from nine until half past five.
    says: |
      What are your office hours? | is anyone in between Christmas and New Year | how late can I drop documents at reception | open sat?
  office_location:
    aka: find_us
    about: where the office is
    says: |
      Where is your office? | I'm on Market Square, is it the door by the chemist | which building do I go to for my consultation | directions from station
unsupported: |
  can you fight my speeding ticket | do you offer training contracts | recommend a surveyor | how do I trademark a name | what's my house worth | I've been called for jury service
