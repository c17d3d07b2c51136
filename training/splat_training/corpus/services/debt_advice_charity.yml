intents:
  start_debt_plan:
    aka: dmp_setup | getHelp
    about: Set up an affordable plan for repaying debts
    form: debt_kinds total_owed spare_monthly housing working
    reply: An adviser will build your plan.
    says: |
      I'm drowning | can't keep up with all the repayments | scared to open the post, need a way out | set up a debt management plan
      I owe {total_owed} | behind on {debt_kinds} | {total_owed} across {debt_kinds} and only {spare_monthly} spare | [lost my job](working=false) and the {debt_kinds} got out of hand | {housing} and {total_owed} in the red | could offer {spare_monthly} a month to clear it all
  add_creditor:
    aka: new_debt | creditorAdd
    about: Add another debt to an existing plan
    form: client_ref creditor debt_balance
    reply: We'll write to them.
    says: |
      forgot to tell you about one | another company's come out of the woodwork | add a debt to my plan | one's missing from my list
      put {creditor} on my plan | {creditor} want {debt_balance} too, include it | plan {client_ref}, extra debt of {debt_balance} | missed off {creditor} | add {creditor} {debt_balance} to {client_ref} | there's one more for {debt_balance}
  faq_bailiffs:
    aka: enforcement_rights
    about: What bailiffs may do
    reply: You usually need not let them in.
    says: |
      can they force my door | do I have to let them in | will they take my telly | man outside says he's here for my goods | bailiff rights | can they clamp my car | are they allowed to come at night
  faq_bankruptcy:
    aka: insolvency
    about: What bankruptcy involves
    reply: It clears most debts but has lasting effects.
    says: |
      should I go bankrupt | whats an IVA | can it all be written off legally | debt relief order? | would insolvency cost me the house | how long does bankruptcy last | is going bust public
  faq_credit_file:
    aka: score_impact
    about: Effect on credit rating
    reply: Reduced payments show for six years.
    says: |
      will this wreck my score | does talking to you show on my file | could I ever borrow again | how long do defaults stay | will I be blacklisted | affect my partner's rating? | would a landlord's check see it
  faq_is_free:
    aka: our_fees
    about: Whether the charity charges
    reply: Our help is always free.
    says: |
      do you charge | what's the catch | do you take a slice of my payments | who funds you | is it really free | can't afford to pay for advice | any fees later on
slots:
  debt_kinds:
    kind: list
    aka: debt_types
    about: Sorts of debt held
    asks: What kinds of debt? | What are you behind on?
    values: credit cards | overdraft | payday loans | catalogues | car finance | gas bill | store cards | water rates | buy now pay later
    says: |
      it's {} | behind with {} | mostly {} | I owe on {}
  total_owed:
    kind: money
    range: 2000 70000
    aka: total_debt
    about: All debts added up
    asks: What's the total owed? | What does it all come to?
    says: |
      {} in total | I owe {} altogether | it adds up to {} | {} in the hole overall
  spare_monthly:
    kind: money
    range: 10 600
    aka: surplus
    about: Money left each month
    asks: What's spare each month? | What can you afford?
    says: |
      {} left after bills | I can manage {} a month | could pay {} monthly | only {} spare
  debt_balance:
    kind: money
    range: 60 6000
    aka: new_bal
    about: Balance of the added debt
    asks: What's that balance? | How much do they want?
    says: |
      that one's {} | they're asking for {} | their letter demands {} | the extra debt is {}
  housing:
    kind: choice
    aka: living_situation
    about: Housing situation
    asks: What's your housing situation? | Do you rent or own?
    values:
      renting: renting | a tenant
      owner: a homeowner | mortgaged
      family: living with family | staying with relatives
    implies:
      renting: I pay a landlord | it's a council flat
      owner: we bought the house | the place is ours
      family: back in my old room at mum's | on my sister's sofa
    says: |
      I'm {} | currently {} | housing wise I'm {} | put me as {}
  working:
    kind: bool
    aka: employed
    about: Whether in paid work
    asks: Are you working? | Do you have a wage coming in?
    implies:
      true: I do nights at a warehouse | got a full time job | I'm on a salary | I work three days a week
      false: lost my job | benefits are all I get | I'm retired | been unemployed since winter
  creditor:
    kind: text
    aka: owed_to
    about: Company owed
    asks: Which creditor? | Who's chasing you?
    values: Barclaycard | Lowell | Klarna | British Gas | Capital One | Very | vodafone | Cabot Financial | Thames Water | Argos
    says: |
      it's owed to {} | {} are chasing | creditor is {} | letter's from {}
  client_ref:
    kind: code
    values: DA%%%%%% | R%%%%?
    aka: plan_no
    about: Client reference
    asks: Your client reference? | What number did we give you?
    says: |
      my ref is {} | plan {} | client number {} | you gave me {}
