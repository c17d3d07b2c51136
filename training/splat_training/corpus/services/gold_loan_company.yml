intents:
  new_gold_loan:
    aka: pledge_gold | GL_APPLY
    about: customer wants to borrow against jewellery
    form: ornaments weight_grams loan_amt scheme doorstep
    reply: Our appraiser will call you shortly.
    says: |
      need money urgently, having some jewellery | I want to pledge gold | sir one loan is required | can I get cash on my wife's ornaments without selling
      need {loan_amt} against my {ornaments} | having {weight_grams} grams, kindly sanction {loan_amt} | gold loan on {scheme} scheme | want to keep {ornaments} and take money, [please send someone home](doorstep=true) | {ornaments} total {weight_grams} gm, want loan | apply for {loan_amt} with {scheme} repayment
  close_loan:
    aka: release_ornaments | GL_CLOSE
    about: repay in full and take the gold back
    form: loan_no visit_date branch_city
    reply: Your packet will be kept ready.
    says: |
      I want my gold back | ready to clear full amount | wedding is there so need the jewels returned | foreclose my loan
      close {loan_no} | will come {visit_date} to settle and collect | releasing my {ornaments} from {branch_city} branch | loan {loan_no}, full payment on {visit_date} at {branch_city} | keep my packet ready {visit_date} | kindly do closure of {loan_no}
  part_payment:
    aka: pay_some | GL_PARTPAY
    about: pay down part of the loan
    form: loan_no pay_amt
    reply: A payment link has been sent.
    says: |
      want to reduce principal little bit | got bonus, can put some towards it | part payment | not full, only some amount I will give
      paying {pay_amt} now | adjust {pay_amt} in {loan_no} | borrowed {loan_amt}, returning {pay_amt} for now | send link for {pay_amt} | partial deposit to {loan_no} | bring my balance down by {pay_amt}
  ask_interest:
    aka: roi_query
    about: interest rate on loans
    reply: Rates begin at 9.9% a year.
    says: |
      what is the ROI | how much interest per month | is it flat or reducing | your rate is less than bank? | kindly tell percentage charged | any concession in rate for farmers | how costly is borrowing from you
  ask_safety:
    aka: vault_security
    about: how pledged gold is stored
    reply: Gold is sealed and kept in a guarded vault.
    says: |
      where you keep my gold | what if branch is robbed | will staff wear or swap my items | is packet sealed in front of me | locker is safe na | I am scared it will go missing | cctv is there in strongroom?
  ask_auction:
    aka: default_rules
    about: what happens on non-payment
    reply: We send three notices before any auction.
    says: |
      if I can't pay will you sell it | got auction notice | what happens after missing 3 EMIs | how long before I lose the jewels | tenure is over and no money, now what | do you warn before selling | defaulter rules pls
slots:
  ornaments:
    kind: list
    aka: pledged_items
    about: jewellery offered
    asks: Which ornaments? | What will you pledge?
    values: bangles | chain | necklace | earrings | mangalsutra | coins | ring | anklets | bracelet
    says: |
      I have {} | pledging {} | items are {} | will bring the {}
  weight_grams:
    kind: number
    range: 8 400
    aka: gross_wt
    about: weight in grams
    asks: How many grams? | How heavy is it altogether?
    says: |
      around {} grams | weight is {} gm | it weighs {} g | {} grams in total
  loan_amt:
    kind: money
    range: 10000 800000
    aka: principal
    about: amount borrowed
    asks: What loan amount? | How much do you need?
    says: |
      I need {} | loan of {} | want to borrow {} | requirement is {}
  pay_amt:
    kind: money
    range: 500 50000
    aka: repay_value
    about: amount being repaid now
    asks: What amount will you pay? | How much are you putting in today?
    says: |
      I will pay {} | depositing {} | returning {} now | can give back {}
  scheme:
    kind: choice
    aka: repay_plan
    about: way of repaying
    asks: Which scheme? | How will you repay?
    values:
      emi: EMI | monthly instalment
      bullet: bullet | lump sum
      overdraft: overdraft | OD
    implies:
      emi: equal amount every month | little by little from salary
      bullet: everything at the end | one shot after harvest
      overdraft: withdraw as and when needed | a limit I can keep using
    says: |
      {} scheme | I prefer {} | repayment by {} | keep it {} only
  doorstep:
    kind: bool
    aka: home_visit
    about: whether the appraiser comes to the home
    asks: Do you want doorstep service? | Shall we come to your house?
    implies:
      true: send your person home | I can't travel with so much gold | do the checking at my flat | mother is bedridden so I can't step out
      false: I will come to branch | don't send anyone home | your office is nearby, I'll walk in | neighbours will talk, I'll come myself
  loan_no:
    kind: code
    values: GL%%%%%%%% | ???/%%%%%
    aka: pledge_id
    about: loan account number
    asks: Loan number please? | What is printed on the pledge card?
    says: |
      loan no {} | pledge card shows {} | account is {} | my GL number is {}
  visit_date:
    kind: date
    aka: release_dt
    about: day of branch visit
    asks: Which date will you visit? | When are you coming?
    says: |
      coming {} | I will collect {} | visit on {} | {} I am free
  branch_city:
    kind: text
    aka: branch
    about: branch holding the gold
    asks: Which branch? | Where did you pledge it?
    values: Andheri East | T Nagar | Koramangala | Thrissur | Karol Bagh | MG Road | Salt Lake | Madurai | Kukatpally | Navrangpura
    says: |
      {} branch | pledged at {} | it's kept in {} | your {} office
