intents:
  order_kit:
    aka: buyDnaTest
    about: wants to purchase a test
    says: |
      I would like to order two kits for me and my husband. | My dad turns 80 soon and I want to get him one of your tests. | No need to tell me the price again, just show me where to buy | can i purchase the saliva test through this chat
  kit_price:
    aka: testCost
    about: what a test costs to buy
    reply: A kit is $89.
    says: |
      How much is one kit at the moment? | I have only 60 dollars to spend, will that be enough for the test? | Before I order, kindly tell me what it comes to in rupees. | what do you charge for the basic heritage test
  kit_delivery_time:
    aka: shippingEstimate
    about: how long a test takes to reach a buyer
    says: |
      How many days does the kit take to be delivered? | If I pay tonight, will the box be here by Mother's Day? | I plan to order from Accra. How long is shipping usually? | is it days or weeks for the parcel to reach Perth
  kit_not_arrived:
    aka: parcelOverdue
    about: a purchased test has not come
    says: |
      My kit still hasn't arrived and I paid three weeks ago. | I check the mailbox every day and there is nothing from you people. | The delivery time you gave was five days, today is day sixteen | Tracking stopped in Memphis on the 4th. Where is my box?
  kit_damaged:
    aka: brokenTube
    about: the test came broken
    says: |
      The kit is damaged, the tube has a crack down the side. | I opened the box and blue liquid had leaked over everything. | It arrived today but the cap is snapped off | looks like a truck ran over it, the funnel is in pieces
  activate_kit:
    aka: registerBarcode
    about: how to link a test to an account
    says: |
      How do I activate the kit I got for Christmas? | There is a 15 digit number on the tube, where do I type it? | Do I register the barcode online before giving my sample, and how? | need to link this tube with my profile
  activation_failed:
    aka: barcodeRejected
    about: the registration code is not accepted
    says: |
      Activation keeps failing, I have tried on two different computers. | I typed the number from the tube and it says already in use. | My kit code comes back as invalid every single time | error 41 when i submit the barcode
  kit_expiry:
    aka: shelfLife
    about: how long an unused test stays good
    reply: Unused kits last two years.
    says: |
      Does the kit expire if I don't use it? | I found an unopened box from 2021 in my closet. Is it still good? | How long can it sit on a shelf before I activate it? | is there a use by date on these tubes
  results_time:
    aka: reportTurnaround
    about: the usual wait for a report
    reply: Usually six to eight weeks.
    says: |
      How long do the results normally take? | I am mailing my tube tomorrow. When should I expect to learn my origins? | Once you have the kit back, how many weeks is typical? | whats the usual turnaround for the report
  results_overdue:
    aka: reportStuckProcessing
    about: the report is past its promised date
    says: |
      My results were due on March 3 and they are still not in. | It has said analyzing for four months, my sister got hers long back. | You are well past the time you promised for my report. | week 13 and still waiting to see my origins!!
  results_look_wrong:
    aka: disputeEthnicity
    about: doubts the ethnicity estimate
    says: |
      I think my results are wrong, they make no sense for my family. | All four grandparents were born in Sicily and you say I am Swedish. | My tree is Yoruba on every side, so 60% Korean cannot be correct. | did you mix me up with somebody else
  results_changed:
    aka: estimateShifted
    about: the percentages differ from before
    says: |
      Why have my results changed since the last time I looked? | Last year I was 22% Irish and this morning it says 9. | Not saying it's wrong, but Portugal was on my map and now it's gone. | my percentages moved overnight, how come
  download_dna_data:
    aka: exportRawFile
    about: getting a copy of the raw genetic file
    says: |
      Where can I download my raw DNA data? | I want the genotype file saved on my own laptop. | I need a copy of my genetic file so I can upload it to GEDmatch. | pls send the zip with all my markers
  upload_dna_data:
    aka: importRawFile
    about: bringing in a genetic file from elsewhere
    says: |
      Can I upload DNA data from another company? | I tested with 23andMe already and would rather bring that over than spit again. | I did the download at MyHeritage, now how to put it in your site? | importing a genotype txt file here
  delete_dna_data:
    aka: eraseGeneticRecord
    about: permanent removal of genetic information
    says: |
      Please delete all my DNA data permanently. | I am no longer comfortable with my genes sitting on your servers. | Keep my tree but wipe the genetic information. | erase my genome under GDPR
  hide_from_matches:
    aka: goInvisibleToRelatives
    about: not appearing to genetic relatives
    says: |
      How can I hide myself from my matches? | I was a donor in the nineties and don't want any offspring finding me. | Don't delete anything, just stop cousins from seeing my name. | make me invisible to relatives please
  message_match:
    aka: contactRelative
    about: writing to a genetic relative
    says: |
      How do I send a message to one of my matches? | A half sister showed up in my list and I'd love to say hello. | There is a second cousin with a huge tree, can I write to him? | want to get in touch with Denise R, 412 cM
  match_missing:
    aka: relativeNotListed
    about: an expected relative does not appear
    says: |
      A match I expected is missing from my list. | My brother tested with you too, but we can't see each other anywhere. | Auntie got her results on Monday and she isn't among my relatives. | there was a cousin called Tunde here yesterday, he has vanished
  share_tree:
    aka: inviteToPedigree
    about: letting someone see a family tree
    says: |
      I want to share my tree with my daughter. | My uncle would like to look at the ancestors I've charted so far. | Can I give one match access to view my family chart? | invite priya to see our pedigree
  delete_tree:
    aka: removePedigree
    about: removing a family tree
    says: |
      How do I delete a tree I no longer need? | I charted the wrong Johnson family and want the whole thing gone. | Leave my DNA alone, only remove the duplicate family chart. | get rid of the pedigree called Test 2
  tree_size_limit:
    aka: maxAncestors
    about: how many people a tree can hold
    reply: Free trees hold 250 people.
    says: |
      Is there a limit on the size of my tree? | I reached 250 ancestors and it will not let me add another. | How many people can I chart without a paid membership? | would 12,000 names fit in one pedigree
  membership_price:
    aka: recordsPlanCost
    about: cost of the records subscription
    reply: Membership is $19 a month.
    says: |
      What is the price of a yearly membership? | I'd like to search the census archives. What would I pay each month? | I own the kit already, how much is the subscription on top? | cost of the World Explorer plan?
  pause_membership:
    aka: suspendPlan
    about: a temporary break from the subscription
    reply: You can pause for three months.
    says: |
      Can I pause my membership for the summer? | I have no time for research until October, but I will be back then. | I don't want to cancel, only skip two months of billing. | put my plan on hold while im in hospital
  cancel_membership:
    aka: endPlan
    about: ending the subscription
    says: |
      I want to cancel my membership today. | I've found every ancestor I am going to find, so stop billing me. | Not a pause, I want the subscription ended for good. | kindly discontinue my records plan
  membership_refund:
    aka: planMoneyBack
    about: money back for a subscription payment
    says: |
      Can I get a refund for this year's membership? | The trial rolled over and took $119, I would like that back. | I forgot to cancel and never logged in. Please return last month's payment. | reverse the renewal, i didnt use it
  kit_refund:
    aka: testMoneyBack
    about: money back for an unused test
    says: |
      I'd like a refund on a kit I never opened. | Mum refuses to take the test, can I send it back for my money? | The membership stays, but I want my $89 back for the spare test. | bought one tube too many, can you reimburse it
  why_consent_needed:
    aka: permissionFormReason
    about: the reason for the consent form
    reply: Genetic testing legally requires your permission.
    says: |
      Why do you need me to sign a consent form? | What is the purpose of all these permission boxes before testing? | I don't see why I must agree to a waiver just to activate. | whats the reason grandpa has to sign himself
  withdraw_research_consent:
    aka: leaveStudies
    about: opting out of scientific studies
    says: |
      I wish to withdraw my consent for research. | I said yes to the scientific studies but I have changed my mind. | No need to delete my data, just keep it out of university projects. | opt me out of the pharma studies
unsupported: |
  Can you translate this old Polish birth record? | Do you have a test for dogs? | I want to hire a genealogist for a week | Will a court accept this for paternity? | how do i change my login email | What does my surname mean?
