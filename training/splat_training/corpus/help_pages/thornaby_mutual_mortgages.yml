sections:
- heading: Who we lend to
  text: >-
    Applicants must be at least 21, and the mortgage must end before their 80th birthday. We lend up to 4.5 times
    household income. Self-employed applicants must supply two years of accounts. We cannot consider anyone who has been
    bankrupt in the last six years.
  answers:
    "up to 4.5 times household income": how much can I borrow | what salary multiple do you use
    "two years of accounts": I run my own business, what proof do you want | documents for self employed
    "We cannot consider anyone who has been bankrupt in the last six years": went bust three years ago, can I apply | do you accept recent bankrupts
- heading: Deposits and properties
  text: >-
    The minimum deposit is 5% for a house and 15% for a newly built flat. Money given by close family is acceptable with
    a signed letter. Leasehold homes must have 85 years left to run. We do not lend on houseboats or park homes.
  answers:
    "15%": how much do I put down on a brand new apartment | new build flat deposit
    "Money given by close family is acceptable with a signed letter": can my parents help with the down payment | are gifted deposits ok
    "85 years": shortest lease you'll accept | how long must be remaining on a leasehold
    "We do not lend on houseboats or park homes": can I get a mortgage for a narrowboat | would you finance a static caravan to live in
- heading: From enquiry to offer
  text: >-
    A decision in principle takes about fifteen minutes and is valid for 90 days. It leaves no mark on your credit file.
    A full application is usually assessed in twelve working days. The formal offer then stands for six months.
  answers:
    "90 days": how long does a DIP last | when does my agreement in principle run out
    "It leaves no mark on your credit file": will getting a decision in principle hurt my score | is the first check a hard search
    "six months": how long is the offer good for | once approved, how long do I have to complete
- heading: Tariff of charges
  text: >-
    The product fee is £995 and may be added to the loan, where it will attract interest. A standard valuation is free,
    while a homebuyer's survey costs £425. We charge £20 to send funds to your solicitor and £90 to close the account at
    the end.
  answers:
    "may be added to the loan, where it will attract interest": must I pay the arrangement charge upfront | can the product fee go on the mortgage
    "£425": price of the more detailed property inspection | homebuyers survey cost
    "£90": what's the exit fee | charge for closing the account
- heading: Paying more, or sooner
  text: >-
    During a fixed rate you may overpay 10% of the balance each year without penalty. Anything above that incurs a charge
    of 3%. Overpayments shorten the term unless you ask us to lower the instalment. Money once overpaid cannot be
    withdrawn again.
  answers:
    "10% of the balance each year": how much extra can I put in for free | overpayment allowance
    "3%": what is the early repayment charge | penalty if I go over the limit
    "Money once overpaid cannot be withdrawn again": can I get my lump sum back if I need it | can overpayments be withdrawn
- heading: When life changes
  text: >-
    You may take your current rate with you to a new home, subject to fresh checks. Letting the property requires our
    written consent and adds 1% to your rate. Short holiday lets are not permitted. To remove a former partner from the
    mortgage, ask for a transfer of equity form.
  answers:
    "You may take your current rate with you to a new home": is the mortgage portable | do I lose my deal if we move
    "Short holiday lets are not permitted": can I put the house on airbnb | are holiday lets allowed
    "ask for a transfer of equity form": how do I take my ex off | getting divorced, how to put it in my name only
- heading: Worried about payments?
  text: >-
    Speak to our Member Support team on 01632 960772 as early as you can. We may offer interest-only payments for up to
    six months. We charge no fees for being in arrears. Your fixed deal can be replaced from four months before it ends,
    failing which you move to our variable rate of 7.24%.
  answers:
    "01632 960772": lost my job and can't pay, what number do I ring | member support phone
    "We charge no fees for being in arrears": is there a penalty for falling behind | do you add arrears fees
    "from four months before it ends": how early can I lock in a new rate | when can I replace my fixed deal
    "7.24%": what's your SVR | what interest do I pay if my fix lapses
unanswered: |
  what's your five year fixed rate | do you offer savings accounts | which solicitors can I use | how much stamp duty will I pay | what is the longest term you offer | which credit agency do you use | can I apply on a work visa | where's my nearest branch | how long does the survey take | can I change my payment date
