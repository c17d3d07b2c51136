intents:
  raise_dispute:
    aka: challenge_deductions | startAdjudication
    about: Tenant challenges money kept from a deposit
    form: deposit_total withheld deductions moved_out agent home_type furnishing has_inventory
    reply: Your dispute has been opened.
    says: |
      landlord won't give my deposit back | these deductions are a joke | I want to go to adjudication | left it spotless and they're still charging me
      {agent} is keeping {withheld} of my {deposit_total} | moved out {moved_out} and they want {withheld} for {deductions}
      being charged for {deductions} but [there was never an inventory](has_inventory=false) | I paid {deposit_total} on a {furnishing} {home_type} and {agent} won't release it
      {withheld} for {deductions}?? no way | I wish to contest deductions by {agent}. The tenancy ended {moved_out}
      [I've got the check-in report](has_inventory=true) and it proves {deductions} isn't on me | [place was completely bare](furnishing=unfurnished) yet they've docked {withheld}
      student here, keys back {moved_out}, {deposit_total} deposit, getting nothing | {furnishing} let through {agent}, disagree about {deductions}
  make_offer:
    aka: settle | proposeSplit
    about: Propose a compromise on an open dispute
    form: case_ref offer agent
    reply: We've passed on your offer.
    says: |
      I'd like to settle | can we meet halfway | just want it over, I'll give them something | propose a compromise
      offer them {offer} | on {case_ref} I'll concede {offer} | settle {case_ref} | tell {agent} they can have {offer} | {offer} and we call it quits, case {case_ref}
  faq_wear_tear:
    aka: fair_wear
    about: What counts as fair wear and tear
    reply: Ordinary ageing cannot be charged to a tenant.
    says: |
      what's fair wear and tear | do scuffs count as damage | is faded carpet normal ageing | are blu tack marks chargeable | does length of stay matter for wear | can they claim new for old | where's the line between worn and damaged
  faq_appeal:
    aka: decision_final
    about: Whether a decision can be appealed
    reply: Decisions are final and binding.
    says: |
      can I appeal | is the ruling final | what if I lose | could I still go to court after | is it binding | can a decision be reviewed | second opinion on the verdict?
  faq_who_decides:
    aka: adjudicators
    about: Who rules on disputes
    reply: An independent adjudicator, on the documents.
    says: |
      who decides | are you on the landlord's side | is the adjudicator a lawyer | are you independent | is there a hearing with a judge | who looks at my case | is it a real person ruling
  faq_cost:
    aka: fees
    about: Whether the service costs anything
    reply: It is free to both sides.
    says: |
      is this free | do you take a cut | fee to open a case? | does the loser pay costs | can't afford charges, are there any | what's adjudication cost | who pays you
slots:
  deposit_total:
    kind: money
    range: 700 3000
    aka: deposit_paid
    about: whole deposit paid
    asks: Total deposit? | How much was the deposit? | What did you put down at the start?
    says: |
      deposit was {} | I put down {} | paid {} up front | {} in total | out of {}
  withheld:
    kind: money
    range: 50 690
    aka: disputed_sum
    about: amount being kept
    asks: How much is withheld? | Sum in dispute? | What do they want to keep?
    says: |
      they're keeping {} | docked {} | {} withheld | they claim {} | I'm short by {}
  offer:
    kind: money
    range: 20 400
    aka: settlement
    about: amount the tenant will concede
    asks: What's your offer? | How much would you concede? | What could you live with?
    says: |
      I'll offer {} | they can have {} | settle at {} | willing to give up {} | final offer {}
  deductions:
    kind: list
    aka: claim_heads
    about: what is being charged for
    asks: What are the deductions for? | Which items are claimed? | What do they say you owe for?
    values: cleaning | repainting | carpet stains | gardening | mould | lost keys | rent arrears | rubbish removal
    says: |
      it's for {} | charging me for {} | they list {} | deductions are {} | blaming me for {}
  moved_out:
    kind: date
    aka: tenancy_end
    about: day the tenancy ended
    asks: When did you move out? | Tenancy end date? | When did the keys go back?
    says: |
      moved out {} | left {} | tenancy ended {} | keys back {} | checkout was {}
  agent:
    kind: company
    aka: letting_firm
    about: letting agent
    asks: Who's the agent? | Which letting firm? | Who managed the place?
    says: |
      agent is {} | rented through {} | managed by {} | against {} | {} handled the let
  furnishing:
    kind: choice
    aka: let_type
    about: how furnished the home was
    asks: Was it furnished? | What level of furnishing? | What came with the place?
    values:
      furnished: furnished | fully furnished | fully equipped
      part: part furnished | semi-furnished | partly furnished
      unfurnished: unfurnished | non-furnished | empty
    implies:
      furnished: everything down to teaspoons | I only brought clothes | beds, sofas, the lot
      part: a wardrobe and table but no bed | some bits theirs, some ours | just a few pieces
      unfurnished: completely bare | we brought every stick ourselves | four walls and carpet
    says: |
      it was {} | a {} let | rented {} | came {} | advertised as {}
  has_inventory:
    kind: bool
    aka: checkin_report
    about: whether a check-in inventory exists
    asks: Is there an inventory? | Do you have a check-in report? | Was the condition recorded when you arrived?
    implies:
      true: I've got the check-in report | a clerk listed everything on day one | we both signed a condition list | have the move-in pdf | inventory's attached
      false: there was never an inventory | he just handed me keys | nothing was written down | no check-in was done | they skipped that paperwork
  case_ref:
    kind: code
    aka: dan
    about: dispute reference
    asks: Case reference? | Which dispute? | What number is in our email?
    values: TD%%%%%%% | ADJ-%%%%%
    says: |
      case {} | ref {} | dispute no {} | it's under {} | email quotes {}
  home_type:
    kind: text
    aka: property_type
    about: sort of home rented
    asks: What type of home? | Property type? | What were you renting?
    values: studio | bedsit | terraced house | maisonette | bungalow | houseshare | basement flat | cottage | semi | loft apartment | annexe | townhouse
    says: |
      it was a {} | I rented a {} | our {} | property is a {} | lived in a {}
