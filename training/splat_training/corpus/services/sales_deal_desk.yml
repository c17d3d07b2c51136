intents:
  approve_discount:
    aka: pricing_exception | discountReq
    about: Ask for approval of a discount
    form: account plan deal_size discount term competitor close_date sweeteners business_case
    reply: Submitted. Deal desk answers within four hours.
    says: |
      I need a discount approved | customer's pushing back on price | can I go below list on this one | got a deal that needs an exception, still working out the percentage
      {discount} percent off {plan} for {account} | {account} will sign {close_date} if we do {discount}% and throw in {sweeteners}
      So I just got off with {account}, it's a {deal_size} deal over {term}, but {competitor} is undercutting us and I need some room
      to beat {competitor} I need {discount} points | can I offer {sweeteners} on {term} of {plan} | {deal_size} at {discount} percent off, closing {close_date}
      need special pricing for {account}, {business_case} | ok to cut {discount}% on {plan}? [they'll pay the whole thing up front](prepaid=true)
  register_partner_deal:
    aka: deal_reg | channelLead
    about: Register a deal that goes through a reseller
    form: account reseller margin deal_size deal_type prepaid
    reply: Registered and protected for ninety days.
    says: |
      I need to register a channel deal | a partner brought us an opportunity | this one's going through a reseller | lock this lead in for my partner before someone else does
      {reseller} is selling to {account} | register {account} under {reseller} at {margin} percent margin | {deal_size} {deal_type} through {reseller}
      Heads up, {account} only buys through {reseller}, who want to keep {margin} points on top of the customer's {discount} percent off
      deal reg for {plan} at {account}, [they've never bought from us](deal_type=new) | {reseller} sourced a {deal_size} opp closing {close_date} | partner keeps {margin}% on {term}, [billed as they go](prepaid=false) | log a partner {deal_type} for {account}
  approval_status:
    aka: any_word | checkRequest
    about: Asks where an approval stands
    reply: The approval chain is shown on the opportunity.
    says: did it get signed off | who's sitting on my request | customer's waiting, any word | has finance looked yet | can I send the quote now | am I cleared | how much longer
  withdraw_ask:
    aka: withdraw | recallApproval
    about: Withdraws a request
    reply: Withdrawn. You can resubmit at any time.
    says: never mind, they took list price | we lost it, close the request | recall my submission | I entered it twice, kill one | deal went dark so drop it | don't bother approving that | take it out of the queue
  my_authority:
    aka: faq_limits | discountMatrix
    about: Asks what they may offer without approval
    reply: Reps may give up to ten percent on their own.
    says: how low can I go by myself | when does a VP have to weigh in | what's my limit | show me the matrix | do small ones need sign-off | what can I give without asking | what are the thresholds
  commission_effect:
    aka: faq_comp | myPayout
    about: Asks how discounts affect commission
    reply: Commission is paid on the net first-year value.
    says: does this hurt my paycheck | am I paid on list or net | do I still get full quota credit | what do I make on a partner deal | does it count toward accelerators | is year two commissionable | will my comp take a hit
slots:
  account:
    kind: company
    aka: customer | end_user
    about: the end customer
    asks: Who's the customer? | Which account?
    says: the customer is {} | it's for {} | the end user is {} | {} is buying
    answers: |
      the parent is Omnicorp but the contract's with {} | {}, finally | it's in the CRM as {}
    changes: |
      the customer's actually {} | end user is {}, not {old}
  reseller:
    kind: company
    aka: partner | var
    about: the reseller
    asks: Which partner? | Who's reselling it?
    says: the partner is {} | it goes through {} | {} is reselling | {} brought us in
    answers: |
      CDW passed so it's {} | {}, they own the relationship | looks like {}
    changes: |
      route it through {} instead | the partner changed from {old} to {}
  plan:
    kind: text
    aka: sku | edition
    about: product being sold
    asks: Which product? | What are they buying?
    values: Enterprise Plus | the Growth tier | Insights Cloud | Starter | the full suite | Guardian Pro | Team Edition | the API bundle | Flow Builder | Business Premium | Vault | the analytics add-on | Connect 360 | Scale | Nimbus One | the on-prem version
    says: they're buying {} | the product is {} | it's a quote for {} | they want {}
    answers: |
      they trialed Basic but they're going with {} | {}, nothing else | most likely {}
    changes: |
      quote {} instead | they moved from {old} to {}
  competitor:
    kind: text
    aka: rival | up_against
    about: the rival in the deal
    asks: Who are we up against? | Any competitor in the deal?
    values: Salesforce | Oracle | an in-house build | Zoho | ServiceNow | HubSpot | Brightloop | SAP | some open source tool | Monday | Workday | Freshworks | a local startup | Kwikstack | Microsoft | their current vendor
    says: we're up against {} | the competition is {} | they're also talking to {} | {} has a bid in
    answers: |
      IBM dropped out so it's just {} | {}, and they're being aggressive | my champion hinted at {}
    changes: |
      the real threat is {} | we're fighting {}, not {old}
  term:
    kind: text
    aka: contract_length | commitment
    about: length of the contract
    asks: How long is the contract? | What's the term?
    values: 12 months | three years | 24 months | one year | 18 months | five years | six months | 36 mos | two years | 15 months | a single quarter | 4 yrs | thirty months | a year and a half | 90 days | 60 months
    says: the term is {} | they'll commit to {} | it runs {} | signing for {}
    answers: |
      I pitched seven years and got {} | {}, with an option to renew | probably {}
    changes: |
      the term's now {} | they want {} instead of {old}
  deal_size:
    kind: money
    range: 8000 750000
    aka: tcv | amount
    about: total contract value
    asks: How big is the deal? | What's the contract value?
    says: it's worth {} | contract value is {} | the deal comes to {} | we'd book {}
    answers: |
      I forecast a million but it's {} | {} all in | ballpark {}
    changes: |
      the deal's now {} | value is {}, not {old}
  discount:
    kind: number
    range: 11 45
    aka: pct_off | discount_pct
    about: percent taken off for the customer
    asks: What percent off? | How much of a discount?
    says: they want {} percent off | a {}% discount | knock {} percent off list | customer gets {} points off
    answers: |
      they asked for 50 and I talked them down to {} | {} gets it done | I think {} would do it
    changes: |
      make the discount {} percent | {}% off, not {old}
    any: whatever you can get me
  margin:
    kind: number
    range: 3 25
    aka: partner_pct | reseller_cut
    about: percent kept by the reseller
    asks: What's the partner margin? | What percent does the reseller keep?
    says: the partner keeps {} percent | reseller margin is {}% | their cut is {} points | {} percent goes to the channel
    answers: |
      they used to get 30, now it's {} | {}, per their agreement | should be {}
    changes: |
      partner margin should be {} | the reseller gets {} percent instead of {old}
  close_date:
    kind: date
    aka: sign_date | expected_close
    about: day the deal should be signed
    asks: When will it close? | Expected signature date?
    says: it closes {} | they'll sign {} | I'm forecasting it for {} | ink by {}
    answers: |
      their board meets on the 19th so {} | {}, knock on wood | realistically {}
    changes: |
      it slipped to {} | closing {} instead of {old}
  sweeteners:
    kind: list
    aka: concessions | freebies
    about: extras offered with the deal
    asks: Any other concessions? | What else are you offering?
    values: free onboarding | premium support | a price lock | extra storage | conference passes | a sandbox | an opt-out clause | training credits | delayed billing | a dedicated CSM | data migration | custom branding
    says: throw in {} | they also want {} | I'm offering {} | include {}
    answers: |
      I said no to source code, so just {} | {}, costs us nothing | maybe {}
    changes: |
      add {} | they're asking for {} too | pull {old} | they don't care about {old} | trade {old} for {}
  deal_type:
    kind: choice
    aka: opp_type | motion
    about: kind of deal
    asks: New business, renewal or upsell? | What type of deal?
    values:
      new: new logo | first sale | net new deal
      renewal: renewal | re-sign | contract extension
      upsell: upsell | expansion | upgrade
    implies:
      new: they've never been a customer | it came from a cold call | we have no footprint there yet | first time they'll pay us a cent
      renewal: their contract's about to run out | same thing for another round | no growth, just keeping them | we can't let them churn
      upsell: they love it and want more seats | rolling out to a second division | they've outgrown what they have | adding to what they already own
    says: it's a {} | log it as {} | deal type is {} | counts as {}
    answers: |
      {}, technically | ops has it as {} | I'd call it {}
    changes: |
      reclassify it as {} | {} rather than {old}
  prepaid:
    kind: bool
    aka: upfront | pays_in_advance
    about: whether the customer pays it all in advance
    asks: Are they paying up front? | Is it prepaid?
    implies:
      true: one check on day one | they have budget to burn before year end | they don't mind paying it all now | no installments needed
      false: they want to spread the payments | cash is tight over there | they'd love to be invoiced in arrears | no chance of getting it all at signing
  business_case:
    kind: free
    aka: justification | why
    about: why the discount is justified
    asks: What's the justification? | Why should we approve it?
    values: |
      This is a pilot for one plant and they have 31 more. Land it and the rest follow next year.
      their new CFO froze anything over last year's spend
      We had two outages in April and they're still sore. Janet promised we'd make it right.
      they'll do a case study and speak at our event in Vegas
      Procurement has a written offer that's way under ours. I've seen it. Our champion can't defend the gap past Friday.
      it's a nonprofit and the grant is capped
      I inherited a bad quote from Rick and the customer is holding us to it.
      first hospital we'd have in Canada, and the others all copy them
    says: |
      the justification is {} | here's why: {} | tell the approver {} | my case is {}
remarks: |
  I'm at 82 percent of quota | Brad closed a monster last week | kickoff is in Orlando again
  I've made 50 calls today | my flight boards at 4 | I used to sell Xerox copiers
unsupported: |
  find me some new leads | write a cold email | change my territory
  redline the contract | expense a client dinner | book a sales engineer for my demo
