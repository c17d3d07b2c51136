sections:
- heading: What you can pledge
  text: >-
    We lend against household ornaments of 18 to 22 carat purity. Gold bars and silver articles are not accepted. The
    weight of stones is deducted before valuation. You can receive up to 75% of the gold's value, starting from a minimum
    loan of Rs 3,000.
  answers:
    "18 to 22 carat": what purity is needed | which karat jewellery do you take
    "Gold bars and silver articles are not accepted": can I get a loan on a gold biscuit | will you take my silver anklets
    "The weight of stones is deducted before valuation": do the diamonds in my necklace count | are stones included in the weight
    "Rs 3,000": smallest amount I can borrow | minimum loan
- heading: At the branch
  text: >-
    Just bring your ornaments, Aadhaar and one photograph. No salary slip or credit score is required. Testing is done in
    front of you, and the money is released in about 20 minutes. Cash is given only below Rs 20,000, with larger sums sent
    to your bank account.
  answers:
    "your ornaments, Aadhaar and one photograph": what should I carry | documents needed for gold loan
    "No salary slip or credit score is required": my CIBIL is poor, can I still apply | I am a housewife without income proof, is it a problem
    "in about 20 minutes": how fast will I get the amount | disbursal time
- heading: Our schemes
  text: >-
    Under Easy Monthly, interest is 11.9% a year and is paid every month. Under Bullet, interest is 16% a year and
    everything is paid at the end. Both schemes run for twelve months. The processing fee is 0.5% of the loan, capped at
    Rs 1,500.
  answers:
    "11.9% a year": what is your lowest rate | Easy Monthly interest
    "16% a year": rate if I pay everything at maturity | bullet scheme interest
    "twelve months": what is the tenure | how much time do I get to repay
    "0.5% of the loan, capped at Rs 1,500": processing charges? | what upfront fee do you cut
- heading: Repaying
  text: >-
    You may pay at any branch or through UPI in our app. There is no penalty for closing the loan early, though a minimum
    of seven days' interest applies. Overdue amounts attract an additional 2% a year. Individual ornaments can be released
    by paying their share of the loan.
  answers:
    "pay at any branch or through UPI in our app": how do I make a payment | I shifted to another city, how can I remit interest
    "There is no penalty for closing the loan early": any foreclosure charges | will it cost extra to settle before time
    "Individual ornaments can be released by paying their share of the loan": need just one bangle for a wedding, can I take it out | is part release possible
- heading: Is my gold safe?
  text: >-
    Your ornaments are sealed in a tamper-proof packet and kept in the branch strong room. The room opens only with two
    keys, held by the manager and the joint custodian. Auditors check the packets every quarter. Pledged jewellery is never
    melted or lent out while your loan is running.
  answers:
    "in the branch strong room": where do you store my jewels | where is the gold kept
    "the manager and the joint custodian": who has access to the vault | who holds the keys
    "Pledged jewellery is never melted or lent out while your loan is running": will I get the very same chain back | do you melt the gold
- heading: Taking your gold back
  text: >-
    Collect your ornaments from the branch where you pledged them, on any working day before 4.30 pm. A relative cannot
    collect for you without a notarised authority letter. If the pledge slip is lost, sign an indemnity bond on Rs 200
    stamp paper. Packets left beyond 30 days after closure are charged Rs 100 a month.
  answers:
    "the branch where you pledged them": where do I pick up my jewellery | which office returns the ornaments
    "A relative cannot collect for you without a notarised authority letter": can my brother go instead of me | can a relative collect
    "sign an indemnity bond on Rs 200 stamp paper": misplaced my loan receipt, what to do | how to get gold back without the pledge slip
    "Rs 100 a month": storage fee if I don't pick it up | charge for leaving the packet after closure
- heading: Important notice
  text: >-
    Gold may be auctioned when a loan remains unpaid 90 days after maturity. We send a registered letter 21 days before
    the sale. You can stop the auction by clearing all dues up to the previous evening. Any surplus from the sale is
    credited to you within seven working days.
  answers:
    "90 days after maturity": when will you sell my gold if I default | after how long does auction happen
    "21 days before the sale": how much warning do I get | when is the auction letter sent
    "by clearing all dues up to the previous evening": how can I save my jewellery from being sold | how to stop the auction
unanswered: |
  what is today's rate per gram | what is the maximum loan | do you give two wheeler loans | can I bid in your auctions | is there a branch in Madurai | can I switch from Bullet to Easy Monthly | app is not sending OTP | do you come home to value the gold | can an NRI apply | do you take fixed deposits
