intents:
  return.file:
    aka: submit yearly declaration
    about: how to send in a tax return
    says: |
      how do I file my return | got all last year's figures ready, where do they go | not amending anything, I'm sending this year's in | lodge online
  return.who_must_file:
    aka: am I obliged to declare
    about: whether a return is required
    says: |
      do I have to file a return | made 600 on Etsy, do you need to hear about it | I only have a pension, am I one of the people who must register and declare | are students required to lodge
  return.deadline:
    aka: declaration due date
    about: when the return is due
    reply: Returns are due by 31 January.
    says: |
      whats the deadline for returns | how long have I got to send the form in | last day to file without a penalty? | paper one due Oct or Jan
  return.extension:
    aka: more time to declare
    about: asking to file later
    says: |
      I need a filing extension | accountant's in hospital so the form won't be ready, can I have another month | can you push my deadline back | extra 2 weeks to lodge pls
  return.amend:
    aka: fix submitted declaration
    about: correcting a return already sent
    says: |
      amend my return | pressed send then realised I'd left out the rental income | filed with a wrong figure in box 7 | typed 52000 rather than 25000, its already gone
  return.rejected:
    aka: e-file bounced
    about: the submission was not accepted
    says: |
      my return was rejected | TurboTax says you wouldn't accept it | tried to file and it bounced with an ID mismatch | submission refused code 507
  return.copy:
    aka: past year transcript
    about: getting a previous return
    says: |
      copy of my 2022 return | the embassy wants to see what I declared for the last three years | can I download what I filed before | transcript needed
  refund.status:
    aka: where is my rebate
    about: progress of an expected refund
    says: |
      refund status | you owe me 840 and it's been nine weeks | return was accepted in Feb, when does the money land | wheres my rebate
  refund.less_than_expected:
    aka: rebate short
    about: the refund was too small
    says: |
      my refund is less than expected | calculation said 1200 and I got 700 | status shows paid but part of it's missing | why only half my rebate
  refund.unexpected:
    aka: money I did not claim
    about: a refund came that the user cannot explain
    says: |
      got a refund I wasn't expecting | a cheque from you turned up and I've no idea why | I never filed for anything, why have you paid me 312 | is this surprise money really mine
  payment.make:
    aka: settle what I owe
    about: paying the tax in full
    says: |
      make a payment | ready to clear my bill, where do I send the money | no instalments, all of it today | pay 2,140 now
  payment.instalments:
    aka: time to pay arrangement
    about: spreading the tax owed
    says: |
      can I pay in instalments | I owe 6k and simply don't have it all | could the payment be split over a year | 200 a month ok?
  payment.not_credited:
    aka: paid but still shown owing
    about: a payment is missing from the account
    says: |
      my payment hasn't been credited | sent the money on the 12th and you're still chasing me | I made a payment but the balance is unchanged | used the wrong ref, where did my 900 go
  penalty.explain:
    aka: reason for fine
    about: why a penalty was charged
    says: |
      explain this penalty | what's the extra 100 on my statement for | not appealing, only want to know why I was fined | dont understand the surcharge
  penalty.appeal:
    aka: contest fine
    about: asking for a penalty to be lifted
    says: |
      I want to appeal a penalty | I was in intensive care, that 100 should be wiped | missed the deadline because your site was down so cancel the fine | not paying this surcharge, I contest it
  tax_code.meaning:
    aka: what the payslip letters stand for
    about: explains a tax code
    reply: The number shows your tax-free amount.
    says: |
      what does my tax code mean | payslip has 1257L on it, what's that | not saying it's wrong, just what does the K stand for | BR?
  tax_code.wrong:
    aka: employer withholding incorrectly
    about: the code needs correcting
    says: |
      my tax code is wrong | you think I have two jobs and are docking my wages for both | I know what emergency code means and I shouldn't be on it | still being taxed for a company car I gave back
  tax_id.apply:
    aka: obtain taxpayer number
    about: getting a number for the first time
    says: |
      apply for a tax ID | new to the country and payroll want a number I've never had | not forgotten, I was never issued one | how get TIN first time
  tax_id.forgotten:
    aka: look up taxpayer number
    about: finding an existing number
    says: |
      forgot my tax ID | had the ten digit reference on a letter I've binned | I applied years ago, remind me what my number is | whats my UTR
  deduction.home_office:
    aka: remote work relief
    about: relief for working at home
    says: |
      home office deduction | I work from the spare room, can I write off some heating | no mileage as I'm fully remote, can I claim broadband | wfh relief
  deduction.mileage:
    aka: business driving relief
    about: relief for work journeys
    says: |
      how do I deduct mileage | I drive my own car between clients all day, anything back for that | can I claim for trips from the office to sites | 8000 work miles, what rate
  deduction.donations:
    aka: charitable giving relief
    about: relief for gifts to charity
    says: |
      are donations deductible | gave 500 to Oxfam, does that lower what I owe | where on the return do gifts to charity go | write off church tithes?
  self_employed.register:
    aka: start as sole trader
    about: telling the agency about a new business
    says: |
      register as self employed | quit my job and I'm cutting hair on my own now | already have a tax ID, need to tell you I've gone freelance | new sole trader
  self_employed.stop:
    aka: ceased trading
    about: telling the agency a business ended
    says: |
      I've stopped being self employed | sold the van and I'm back on a payroll | take me off the register of sole traders | shut my stall for good in May
  audit.notice_received:
    aka: under examination
    about: what to do when selected for a check
    says: |
      I received an audit notice | an inspector wants to go through three years of my books | letter says my return is under enquiry, what happens now | being audited help
  report.evasion:
    aka: tip off about a cheat
    about: reporting someone who hides income
    says: |
      report tax evasion | my boss keeps a second till off the books | you should audit my landlord, he declares none of the rent | anonymous tip about a cash only builder
  report.scam_message:
    aka: phishing in our name
    about: a fake message claiming to be the agency
    reply: Do not click. Forward it to us.
    says: |
      report a scam text | robot voice said I'd be arrested unless I bought iTunes vouchers | dodgy email offering a refund with your logo | fake sms from you lot
  agent.authorise:
    aka: appoint accountant
    about: letting someone act for the taxpayer
    says: |
      authorise an agent | I want my daughter to deal with you for me | give my accountant permission to file | add Baker and Co as my representative
unsupported: |
  customs duty on a parcel from Japan | when do I get my state pension | which shares should I buy | my bins weren't emptied | who sets the budget | register a trademark
