intents:
  apply_for_export_tariff:
    aka: startSellingPower
    about: sign up to be paid for exported power
    reply: Apply online with your installation certificate.
    says: |
      The installers finished on our roof last Friday. I have my certificate ready, so where do I sign up to sell my power? | Can I join the export scheme if another firm supplies my electricity? | We had twelve panels put on last week. I'd like to be paid for what we don't use. | How do I apply for your export tariff?
  application_pending:
    aka: signUpUndecided
    about: the application has no decision yet
    says: |
      I filled in the joining form eight weeks ago. It hasn't been rejected, has it? The portal still says in review. | When will my sign up finally be approved? | My export application has been pending for two months. | I sent in all the forms in March, and I'm giving you free sunshine while I wait to hear.
  application_rejected:
    aka: signUpRefused
    about: the application was refused
    says: |
      Can you explain why my application was rejected? | I'd like to appeal being refused an export account. | I had an email from your team this morning. You accepted my certificate but still turned me down for the scheme. | I asked to join last month, and today's email says that my home isn't eligible.
  application_duplicated:
    aka: signedUpTwice
    about: two applications exist for one home
    says: |
      I think my application has been duplicated. | I accidentally submitted the joining form twice. | I wasn't sure the form had gone through the first time. Both of my applications are pending, can you delete one? | My installer signed me up without telling me, and I did it too. Now there are two reference numbers.
  certificate_missing:
    aka: noInstallerPaperwork
    about: the customer does not have the installation certificate
    says: |
      My installation certificate is missing, what can I do? | We bought this house with the panels already on it. I want to apply but can't find the MCS document anywhere. | The firm that fitted the panels went bust and never gave me any paperwork. | The previous owners didn't leave the certificate. Where can I get a copy?
  certificate_upload_failed:
    aka: paperworkWontAttach
    about: the certificate will not upload
    says: |
      I pick the PDF from my installer, the bar reaches ninety percent, and then it errors. | The upload of my certificate has failed three times. | It says file too large when I add my MCS scan. | I'm partway through your online form at the moment. The document isn't missing, your website just won't let me attach it.
  export_payment_pending:
    aka: earningsOnTheWay
    about: a payment is being processed
    reply: Payments arrive within ten working days.
    says: |
      How much longer until my summer earnings clear? | I sent in my reading at the end of June. It hasn't failed, the money just still shows as scheduled. | My export payment has been pending since the 5th. | The statement says I earned £112 this quarter and it's marked as processing. When will I get it?
  export_payment_failed:
    aka: earningsBounced
    about: a payment could not be delivered
    says: |
      Why did this quarter's payout bounce? | I've been told my export payment failed. | Your letter says you tried to send my £86 and it came back to you undelivered. | I was expecting about ninety pounds from you this month. It went from pending to unsuccessful. Can you send my earnings again?
  export_payment_wrong_amount:
    aka: earningsMiscalculated
    about: the total paid does not match the statement
    says: |
      My export payment is the wrong amount this quarter. | The statement totals £140, but only £104 reached me. | I've been paid about thirty pounds less than you said I'd earned. | I keep my own spreadsheet of what we generate. The rate and readings are both right, yet the sum you paid doesn't add up.
  export_payment_reversed:
    aka: earningsClawedBack
    about: a payment was taken back
    says: |
      Why has my last export payment been reversed? | There's a minus line cancelling my spring payout. | I've just looked at my latest statement online. The amount wasn't wrong, so why did you claw my earnings back? | You credited £97 for my solar in June, and in July the same £97 was taken off again.
  export_payment_paid_twice:
    aka: earningsReceivedDouble
    about: the customer received the same payment two times
    says: |
      I got my solar money two times over, should I send some back? | Two lots of £73.20 came in from you this week, and I'm only owed one. | I thought I'd better be honest about this. My quarterly payout is duplicated. Will you reverse the second? | I think you have paid me twice for my export.
  payment_schedule:
    aka: howOftenPaid
    about: how often payments are made
    reply: We pay every three months.
    says: |
      We only joined your scheme a few weeks ago. Nothing is pending yet, I just wondered which months you pay in. | How often will I be paid for my solar? | I'm new to this and trying to budget. Do you send the money monthly or yearly? | What is the payment schedule for export customers?
  submit_export_reading:
    aka: giveMeterFigure
    about: give a reading
    reply: Enter it online with a photo of the meter.
    says: |
      The meter in the garage shows 04821 today. Can you put that on my account? | You sent me a reminder that a reading is due. Where do I enter the figure so that my payment can be worked out? | Here's my number for September, 7,302 kWh. | I'd like to submit my export reading for this quarter.
  export_reading_rejected:
    aka: meterFigureRefused
    about: the system refuses a reading
    says: |
      We've had a very sunny few months here. I tried to submit my figure with a photo, but you won't accept it. | My export reading was rejected as too high. | Why does the form keep refusing 11,540? | I typed in exactly what the display shows and the site says that can't be right.
  entered_wrong_reading:
    aka: correctMyMeterFigure
    about: the customer gave an incorrect reading
    says: |
      I swapped two digits round and sent you 5,926 when it should be 5,296. | Please delete the figure I sent on Monday, I misread the dial. | There are several different screens on my meter. It wasn't rejected, but I gave you the import number by mistake. | I entered the wrong reading yesterday, can I correct it?
  export_data_missing:
    aka: gapsInSmartRecords
    about: smart meter export data is absent
    says: |
      Export data is missing from my account for most of May. | The graph in the app has been blank since the 12th, though my inverter shows we're sending plenty out. | We had a new meter fitted in the spring. I shouldn't have to submit anything, but the smart meter's half hourly figures aren't reaching you. | Why are there gaps in my daily export chart?
  current_export_rate:
    aka: pricePaidPerUnit
    about: what is paid per unit
    says: |
      I'm comparing a few different companies at the moment. Before I apply, what do you pay per kWh? | Is the price you pay higher between four and seven? | If I send a unit to the grid today, how many pence do I get for it? | What is your current export rate?
  wrong_export_rate_applied:
    aka: incorrectUnitPrice
    about: the statement uses another rate than agreed
    says: |
      You paid my peak exports at the off peak figure. | The wrong export rate has been applied to my statement. | I joined on the two year offer last autumn. My fixed deal hasn't expired, so why am I on the basic price? | I signed up for 15p a unit, but you've worked it all out at 4.1p.
  fixed_rate_expired:
    aka: dealEnded
    about: the fixed term has ended
    says: |
      The twelve months at 15p finished on Sunday. Can I lock in again? | My fixed rate has expired, what are my options now? | I signed up with you exactly a year ago. I know the rate isn't wrong, my deal just ran out. Can I renew? | What happens now that my fixed term has ended?
  statement_missing:
    aka: noEarningsSummary
    about: a statement has not been issued
    says: |
      My statement for last quarter is missing. | I normally get a PDF showing what I sent out and earned, but there's been none since April. | I need the figures for my tax return. The payment arrived, but without any breakdown to go with it. | Why is there no summary for spring in my documents?
  export_account_suspended:
    aka: payoutsBlocked
    about: the account has been put on hold
    says: |
      What must I do to get the hold on my solar account lifted? | A letter says that you've frozen everything until someone inspects my meter. | I logged in today and saw a warning banner. It's not one failed payment, you have blocked my account entirely. | Why has my export account been suspended?
  transfer_to_new_owner:
    aka: houseSoldWithPanels
    about: pass the agreement to a buyer
    reply: Send the completion date and a final reading.
    says: |
      I've bought a home with solar. Can the seller's contract be put in my name? | We've accepted an offer on our bungalow. I don't want to cancel it, just have the payments go to my buyers. | We complete on the house sale on Friday, and the panels are staying on the roof. | How do I transfer the export agreement to the new owner?
  ownership_transfer_pending:
    aka: nameChangeOverdue
    about: a change of owner is not complete
    says: |
      We bought this house nearly four months ago. It isn't a new application, I'm chasing the change of owner form I returned. | How long until the handover from the previous owner is finished? | Our solicitor sent you the deeds in February, but the panels are still in the seller's name. | The ownership transfer has been pending since we moved in.
  register_battery:
    aka: addHomeStorage
    about: tell the supplier about a battery
    reply: Upload the battery's certificate in your account.
    says: |
      The electrician was here doing some work last week. I haven't added panels, only storage. Which form do I use? | We've just had a Powerwall fitted in the garage. How do I get it on your records? | Do I need to register my new battery with you? | Please put my 9.5kWh GivEnergy on the account.
  register_extra_panels:
    aka: arrayEnlarged
    about: tell the supplier the system has grown
    says: |
      We've covered the garage roof as well, so the system has gone from 4kW to 6kW. | I need to register some extra panels. | Who do I tell that my array is bigger now? | We had the installers back again last month. There's no battery, just six more modules. How do I update you?
  grid_approval_pending:
    aka: networkOperatorWait
    about: the network operator has not answered
    says: |
      How long does the DNO usually keep people waiting? | My grid approval is still pending with the network operator. | The installer wrote to the people who own the cables nine weeks ago and they haven't answered. | Our system is a bit larger than the usual size. I can't apply to you until my G99 comes back. Can you chase it?
  grid_approval_declined:
    aka: networkOperatorRefusal
    about: the network operator refused the connection
    says: |
      Our G99 came back as refused. | The people who run the local cables say the street can't take any more solar. | My grid approval has been declined, what now? | Our installer phoned with some bad news today. It's the DNO that rejected me, not you. Is there a way forward?
  cancel_export_tariff:
    aka: leaveScheme
    about: end the export agreement
    reply: There is no exit fee.
    says: |
      How much notice do I give to leave the scheme? | I want to cancel my export tariff. | I've been offered a better deal somewhere else. There's no new owner, I simply wish to end the agreement. | Another company is offering me more per unit, so I'll be selling to them from next month.
unsupported: |
  How often should panels be cleaned? | Pigeons are nesting under my array. | Can you recommend an installer in Devon? | We have a power cut on our street. | Do you sell heat pumps? | My inverter is making a buzzing noise.
