intents:
  DepositLegalMaximum:
    aka: bond_cap
    about: the most a landlord may ask as a deposit
    says: |
      What is the maximum deposit a landlord can legally ask for? | The owner wants ten months as security before giving keys. Is it allowed? | My rent will be $1,400, so how high can the deposit go? | Is there a cap on the bond for a furnished unit
  DepositNotReturned:
    aka: still_waiting_for_bond
    about: the deposit has not come back after leaving
    says: |
      I moved out two months ago and my deposit has not been returned. | I handed back the keys in May and he is still sitting on my 1,800 | She agreed there would be no deductions, but I've still seen none of the money. | My former landlord has refused to pick my calls about the caution fee
  DisputeDepositDeductions:
    aka: unfair_move_out_charges
    about: challenging sums taken from the deposit
    reply: Ask for receipts. Normal wear cannot be charged.
    says: |
      How do I dispute the deductions they made from my deposit? | They kept $600 for a carpet that was already threadbare when I came. | Only half was returned, the rest went on so-called repairs I never caused | Owner has cut one month for painting charges, can I challenge this?
  CheckDepositProtected:
    aka: bond_scheme_lookup
    about: whether the deposit is held in an approved scheme
    says: |
      How can I check that my deposit is protected in a scheme? | I never got a certificate saying where my security money is being held | I'm not leaving yet, but shouldn't the bond be in escrow, not his own pocket? | Can I look up whether the agent registered it with the DPS?
  ChallengeRentIncrease:
    aka: contest_price_hike
    about: objecting to a higher rent
    says: |
      I want to challenge a rent increase that seems far too high. | It was 900 a month and the new letter says 1,350. Can I fight this? | He gave proper notice, but forty percent more is robbery. Where do I appeal? | Can they really put it up for the third time this year
  BehindOnRent:
    aka: arrears_help
    about: the tenant owes rent
    says: |
      I am two months behind on rent, what are my options? | I lost my job and there's no way I can pay on the first. | There's no eviction letter yet but I owe 2,000 and want to offer instalments | Salary has not come since August and my arrears are piling up
  LateFeeLimits:
    aka: overdue_penalty_rules
    about: what can be charged for paying late
    says: |
      Is there a limit on the late fees my landlord can charge? | I paid on the 3rd instead of the 1st and they added $150. | The rent is all settled, but is a daily penalty for the delay lawful? | how much interest can they put on an overdue payment
  WithholdRent:
    aka: stop_paying_in_protest
    about: whether rent may be held back to force action
    reply: Withholding can risk eviction. Get advice first.
    says: |
      Am I allowed to withhold rent until he sorts things out? | I have the money but I don't see why she should get a cent for this dump | Can I stop paying until the repairs are done? | The whole building wants to go on a payment strike. Is that legal?
  RequestRentReceipts:
    aka: proof_of_payments
    about: getting a record of rent paid
    says: |
      Does my landlord have to give me rent receipts? | I hand over cash every month and get nothing in writing. | I'm not behind, I just need a statement of everything I have paid | Need proof of payments for my HRA claim but owner is not giving
  ReceivedEvictionNotice:
    aka: served_papers_to_quit
    about: the tenant has been formally told to leave
    says: |
      I received an eviction notice today, what should I do first? | There's a paper taped to my door saying I have 30 days to get out. | My lease runs until June but he has served me a quit notice | Got a letter demanding possession by the 14th. Is it even valid?
  IllegalLockout:
    aka: shut_out_of_home
    about: the landlord has barred the tenant from the home
    says: |
      My landlord has locked me out illegally and I need help now. | I got home from work and my key doesn't turn. My bags are on the sidewalk. | He changed the locks with no court order, and my medicine is inside | The caretaker has put his own padlock on my door
  PrepareForCourtHearing:
    aka: tribunal_day_guidance
    about: getting ready for a housing hearing
    says: |
      How should I prepare for my court hearing next week? | I go before the judge on Tuesday and have no idea what to bring. | The eviction case is listed for the 9th, can I call a witness? | What will they ask me at the tribunal
  FindFreeLawyer:
    aka: legal_aid_referral
    about: getting a lawyer at no cost
    reply: Your local legal aid office can check eligibility.
    says: |
      Where can I find a free lawyer for a housing problem? | I need somebody to represent me but I only earn minimum wage. | Is there an attorney who would come to court with me pro bono? | do I qualify for legal aid as a student
  EndLeaseEarly:
    aka: break_fixed_term
    about: leaving before the term is over
    says: |
      Can I end my lease early without a big penalty? | I signed for a year but my company is transferring me to Pune after five months. | I don't want to sublet, I want out of the remaining eight months completely | We split up and neither of us can stay until the contract finishes
  HowMuchNoticeToGive:
    aka: tenant_leaving_warning_period
    about: the notice a tenant must give on a rolling tenancy
    says: |
      How much notice do I have to give before moving out? | I'm month to month and want to be gone by April. When must I tell her? | My lease ended ages ago and just rolls on. Is four weeks' warning enough? | Should I inform the owner one month before vacating or two
  RenewLease:
    aka: extend_tenancy
    about: staying for another term
    says: |
      Do I have a right to renew my lease when it expires? | Our year is up in September and we would love to stay on. | No increase is proposed, so do we just sign again for twelve more months? | The eleven month agreement is finishing, what is the process to extend
  SubletPermission:
    aka: rent_out_my_place
    about: letting the home to someone else
    says: |
      Do I need permission to sublet my apartment? | I'll be abroad all summer and a colleague would pay to use my place. | The lease says nothing about Airbnb, so can I list it on weekends? | Can I let my room to another student while I'm on exchange
  AddPersonToLease:
    aka: new_joint_tenant
    about: putting another tenant on the agreement
    says: |
      How do I add my girlfriend to the lease? | I just got married and want my husband to be an official tenant too. | It's not a sublet, my brother would sign and be equally responsible with me | can we put a third name on the contract
  RemovePersonFromLease:
    aka: take_off_joint_tenant
    about: taking a co-tenant off the agreement
    reply: All tenants and the landlord usually must agree.
    says: |
      How can I remove my ex from the lease? | My flatmate went back to Spain but her name is still on everything. | I don't want to end the tenancy, only to take my late father off it | Three of us signed and one has left. We need the paper to show two.
  LandlordIgnoringRepairs:
    aka: nothing_gets_fixed
    about: reported faults are not being fixed
    says: |
      My landlord keeps ignoring my repair requests, what can I do? | I've texted five times about the broken stove and no one has come. | I always pay rent on time, yet the toilet has been out since January | He says next week, next week, and the front step is still collapsed
  DampAndMould:
    aka: mildew_in_home
    about: rights when the home is damp
    says: |
      Who is responsible for damp and mould in a rented flat? | Black patches are spreading behind the wardrobe and the walls feel wet. | The landlord blames my laundry for the mildew. Is he right? | Everything smells musty and my shoes have grown green fur
  PestInfestation:
    aka: vermin_responsibility
    about: rights when there are insects or rodents
    says: |
      Does the landlord have to deal with a pest infestation? | We hear scratching at night and find droppings in the cupboards. | There were bedbugs from the day my lease began. Who pays the exterminator? | cockroaches everywhere, is fumigation on me or on the owner
  LandlordCutOffUtilities:
    aka: power_or_water_disconnected
    about: services were deliberately shut off
    says: |
      Is it legal for my landlord to cut off the utilities? | After our argument she removed the fuse for my floor and we're in darkness. | I'm a week behind and he has shut off the water to punish me | The owner disconnected our gas on purpose so that we will go
  EntryWithoutNotice:
    aka: unannounced_visits
    about: the landlord comes in without warning
    reply: Except in emergencies, advance notice is usually required.
    says: |
      Can my landlord enter the apartment without giving notice? | I stepped out of the shower and the super was standing in my kitchen. | She says it's for repairs but lets herself in whenever she likes | Somebody from the agency has been inside while I was at work
  RentalDiscrimination:
    aka: refused_for_who_i_am
    about: unfair treatment because of identity
    says: |
      I believe I was discriminated against when applying for a flat. | It was available until they heard my surname, then suddenly it was taken. | I had the deposit ready but he said he doesn't take Muslims | They turned me down because I use a wheelchair. Can they do that?
  KeepingPets:
    aka: animals_in_rental
    about: whether a tenant may have an animal
    says: |
      Can my landlord stop me from keeping a pet? | We want to adopt a greyhound but we don't own our place. | The lease bans dogs, does that cover a rabbit too? | do I have to ask before bringing home a kitten
  PropertyBeingSold:
    aka: new_owner_effects
    about: what a sale means for the tenant
    says: |
      The property I rent is being sold. What are my rights? | A realtor put a sign on our lawn this morning. Where does that leave us? | Does the buyer have to honour my lease? | Landlord's children want to put the compound on the market
  PermissionToDecorate:
    aka: tenant_alterations
    about: painting or altering a rented home
    reply: Get written consent before making changes.
    says: |
      Do I need permission to decorate a rented house? | I'd like to make the nursery green and put up some shelves. | Nothing needs repair, I just hate the wallpaper. May I change it? | Am I allowed to drill the wall for mounting my TV
unsupported: |
  My employer hasn't paid my overtime, can I sue? | Can you find me a two bedroom near the university? | How do I make a will? | The people upstairs play drums until 3am | Which moving company is cheapest in Houston? | I own a shop and want to register a trademark
