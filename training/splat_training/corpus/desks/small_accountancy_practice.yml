intents:
  Become a client:
    aka: onboard_new_customer
    about: wants the firm to act for them
    says: |
      I'd like to become a client | gone self employed and need someone to look after the numbers from now on | leaving my old accountant, will you take me on | room for a small cafe on your books?
  Leave the practice:
    aka: disengage
    about: ends the relationship
    says: |
      I'm leaving your practice | Moss and Co will be looking after us from April, expect their letter | the company carries on but not as your client | wont need you after this year
  Book meeting:
    aka: arrange_appointment
    about: wants a meeting
    says: |
      Can I book a meeting? | could do with half an hour across the desk from Helen | I'd like to come in and talk through the accounts | zoom w/ Raj next wk
  Cancel meeting:
    aka: drop_appointment
    about: calls off a meeting
    says: |
      Cancel Thursday's meeting | your email answered everything so no need for me to come in | booked for the 3rd but please take it out | scrap our 2pm
  Move meeting:
    aka: rearrange_appointment
    about: wants another time
    says: |
      Could we move our meeting? | stuck on site Tuesday, is Helen free Friday instead | don't cancel, just make it an hour later | 4 not 3 ok?
  Tax return fee:
    aka: self_assessment_price
    about: what the firm charges for a return
    reply: Returns start at 240 pounds.
    says: |
      What's your fee for a tax return? | one rental flat and a salary, what would you charge to do my year | not the tax owed, your price for preparing it | SA100 cost
  Tax return deadline:
    aka: self_assessment_due_date
    about: when the return is due
    reply: 31 January for online returns.
    says: |
      When is the tax return deadline? | how long have I got before the Revenue wants my figures | by what date must it be filed to avoid a penalty | jan 31 or oct?
  Tax return filed yet:
    aka: self_assessment_status
    about: asks whether the return went in
    says: |
      Has my tax return been filed? | signed it last week, has it gone off to HMRC | deadline's tomorrow, tell me you've submitted mine | SA sent?
  Mistake in tax return:
    aka: amend_self_assessment
    about: something in the return is wrong
    says: |
      There's a mistake in my tax return | just realised I never told you about the dividends and it's already gone in | you filed it with the wrong salary | rent shows 19k should be 9k
  Tax owed amount:
    aka: my_liability
    about: how much tax they must pay
    says: |
      How much tax do I owe? | what should I have put by for HMRC in January | now the return's filed what's the figure to pay | july payment on account?
  Tax refund not received:
    aka: rebate_overdue
    about: is waiting for a repayment
    says: |
      I haven't received my tax refund | you said 800 was coming back to me and that was ten weeks ago | HMRC owe me and still nothing | rebate where
  Cannot afford tax bill:
    aka: time_to_pay
    about: cannot pay the tax due
    says: |
      I can't afford my tax bill | there's no way I'll have six grand for the Revenue by the 31st | I know the amount owed, can HMRC let me spread it | skint, tax due, help
  Penalty notice received:
    aka: fined_by_revenue
    about: has been fined
    says: |
      I've received a penalty notice | brown envelope says I'm fined £100 | thought you filed before the deadline so why are they charging me for lateness | appeal this HMRC fine pls
  Tax investigation letter:
    aka: compliance_check
    about: the tax office is enquiring
    says: |
      I've had a letter about a tax investigation | an inspector wants three years of my books and I feel sick | no penalty so far, but they've opened an enquiry | s9A compliance check??
  Which records to send:
    aka: paperwork_checklist
    about: what papers the firm needs
    says: |
      Which records do you need from me? | I've a carrier bag of paper, what do you actually want out of it | do I have to upload my P60 too | checklist pls
  Upload records failed:
    aka: portal_file_error
    about: files will not upload
    says: |
      My records won't upload | the spreadsheet just spins then says error | logged in to the portal fine but it rejects my PDFs | file too large it says
  Portal login problem:
    aka: cannot_sign_in
    about: cannot get into the portal
    says: |
      I can't log in to the portal | it says my password's wrong and the reset email never comes | want to upload but I'm locked out | 2fa code not accepted
  Register for VAT:
    aka: get_sales_tax_number
    about: needs VAT registration
    says: |
      I need to register for VAT | turnover's about to go past 90k so I'll have to start adding the twenty percent | company's set up, now get us a VAT number | vat reg pls
  Deregister from VAT:
    aka: cancel_sales_tax_number
    about: wants to end VAT registration
    says: |
      Please deregister us from VAT | takings have halved and I'd like to stop adding 20% to everything | we registered in 2019 but are now below the threshold, get us out | cancel vat no.
  Add employee to payroll:
    aka: new_starter
    about: a new worker needs paying
    says: |
      Add a new employee to payroll | Chloe starts Monday on 12.50 an hour | hired someone to replace the lad who's leaving, set her up | starter form for J Novak
  Remove employee from payroll:
    aka: process_leaver
    about: a worker has left
    says: |
      Remove Dan from the payroll | our chef walked out Friday and won't be back | the employee we added in May has resigned | P45 for Kim
  Payslip wrong:
    aka: wage_error
    about: a payslip has an error
    says: |
      One of the payslips is wrong | Maria did 38 hours and has been paid for 28 | this month's payroll missed the overtime | pension taken twice off Ali
  Set up limited company:
    aka: incorporate
    about: wants to form a company
    says: |
      I want to set up a limited company | done with being a sole trader, make me a director | can you register my business at Companies House | form Brightside Joinery Ltd
  Close limited company:
    aka: strike_off
    about: wants to wind up a company
    says: |
      I want to close my limited company | retiring, and the business has stopped trading so it needs winding up | staying as a personal client but dissolve the Ltd | DS01 pls
  Proof of income letter:
    aka: earnings_reference
    about: needs earnings confirmed
    says: |
      I need a proof of income letter | letting agent wants someone official to confirm what I make | can you write a reference with the profit from my last two returns | accountant's certificate for visa
  Dispute our invoice:
    aka: challenge_practice_bill
    about: objects to the firm's bill
    says: |
      I'm disputing your invoice | we agreed 600 and you've asked for 950 | why a fee for a five minute phone call | billed for payroll we dont have
  Office hours:
    aka: opening_times
    about: when the office is open
    reply: Weekdays from nine until five.
    says: |
      What are your office hours? | anyone about on Saturdays in January | till when can I drop my records off | shut for lunch?
  Office address:
    aka: where_to_find_us
    about: where the office is
    says: |
      What's your office address? | what do I write on the envelope to post things to you | where do I come for the meeting | which floor r u
unsupported: |
  which shares should I buy | can you write my will | any trainee vacancies | how do I appeal business rates | recommend a till system | can you chase a customer who won't pay me
