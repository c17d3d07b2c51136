intents:
  Profile_UnderReview:
    aka: awaitingApproval
    about: a new profile has not been decided on
    says: |
      My profile is still under review | signed up nine days ago and still waiting to be let in | not rejected, just no decision on my profile yet | approval eta
  Profile_Rejected:
    aka: applicationDeclined
    about: a profile was turned down
    says: |
      why was my profile rejected | You said there's too many people with my skills and I can't join | review finished and it's a no, what was wrong | denied twice as a translator
  Profile_AddPortfolio:
    aka: showWorkSamples
    about: adding work samples
    says: |
      How do I add to my portfolio? | I've some logos I'm proud of that buyers should see | can I show work from a finished contract on my page | upload showreel
  Profile_ChangeHourlyRate:
    aka: editListedPrice
    about: changing the advertised rate
    says: |
      change the hourly rate on my profile | My page says 25 an hour and I'm worth 40 now | not for current contracts, only the rate new clients see | raise listed price
  Profile_SetUnavailable:
    aka: vacationMode
    about: showing that one is not taking work
    reply: Switch off Available in your profile.
    says: |
      Set me as unavailable | fully booked till June, stop people inviting me | no new jobs while I'm on holiday | vacation mode
  Job_Search:
    aka: browseGigs
    about: finding work
    says: |
      how do I search for jobs | Anything going for a React dev? | no alerts, just show what's open now in copywriting | voiceover gigs over 200
  Job_CreateAlert:
    aka: notifyNewGigs
    about: being told about new jobs
    says: |
      Create a job alert | ping me whenever someone posts Shopify work | save this search and email me new matches | daily digest of SEO gigs
  Job_ReportScam:
    aka: flagFraudulentPosting
    about: a posting looks fraudulent
    says: |
      report a scam job | They want me on Telegram and to pay 50 for a starter kit | client answered my proposal with a fake cheque scheme | this listing is fraud
  Proposal_Submit:
    aka: placeBid
    about: applying to a job
    says: |
      How do I submit a proposal? | found a gig I'm perfect for, how do I put myself forward | I have credits, where do I apply | bid 300 on this
  Proposal_Edit:
    aka: reviseBid
    about: changing a sent proposal
    says: |
      edit my proposal | Quoted 50 when I meant 500 and it's already gone | don't withdraw it, just let me fix the cover letter | add attachment to my bid
  Proposal_Withdraw:
    aka: retractBid
    about: taking back a proposal
    says: |
      Withdraw my proposal | applied yesterday but I've no time for it now, take me out of the running | I submitted to the wrong job, pull it | retract bid
  Proposal_NoReplies:
    aka: bidsIgnored
    about: proposals get no response
    says: |
      nobody replies to my proposals | Forty applications and total silence | I submit every day and clients never even view them | why am i always ghosted on bids
  Credits_Buy:
    aka: topUpBidTokens
    about: purchasing bidding credits
    says: |
      Buy more credits | I'm out of tokens and want to pay for some | need to top up so I can send a proposal | 80 connects pls
  Credits_MonthlyAllowance:
    aka: freeBidTokens
    about: the free credits given each month
    reply: You get ten free credits on the first.
    says: |
      how many free credits do I get a month | When do my tokens refill by themselves? | if I never buy any, how many credits come free | do the free ones roll over
  Contract_AcceptOffer:
    aka: takeTheGig
    about: agreeing to a client's offer
    says: |
      How do I accept an offer? | she wants to hire me and I'm in, what do I click | proposal won, how do I start the contract | say yes to Nordic Ltd
  Contract_End:
    aka: closeEngagement
    about: finishing or leaving a contract
    says: |
      end a contract | I can't work with this man any more, I want out | all milestones paid, close it off | quit the Acme project
  Contract_ExtendDeadline:
    aka: moreTimeToDeliver
    about: asking for a later due date
    says: |
      Can I extend the deadline? | down with flu, no way I'll deliver by Friday | move the milestone's end date back a week | need 3 more days
  Milestone_SubmitWork:
    aka: handInDeliverable
    about: delivering finished work
    says: |
      how do I submit work for a milestone | The illustrations are done, where do I hand them in? | it's funded and finished, need to send the files for approval | deliver phase 2
  Milestone_NotFunded:
    aka: escrowEmpty
    about: the client has not deposited the money
    reply: Wait for funding before you start.
    says: |
      The milestone isn't funded | he wants me to start but escrow shows zero | accepted the offer and the client's deposited nothing | phase 2 has no money behind it
  Milestone_AwaitingApproval:
    aka: clientNotSigningOff
    about: delivered work has not been approved
    reply: It is approved automatically after fourteen days.
    says: |
      client hasn't approved my milestone | Handed it all in ten days ago and she's gone quiet | it's funded and submitted but he hasn't clicked release | when does it auto approve
  Hours_AddManually:
    aka: logOfflineTime
    about: entering time by hand
    says: |
      Add hours manually | worked all morning and forgot to start the timer | tracker works, but I need to log a phone call I took away from my desk | put 2h on tuesday
  Hours_TrackerNotWorking:
    aka: timerAppBroken
    about: the time tracker fails
    says: |
      the time tracker isn't working | Desktop timer crashes as soon as I hit start | don't want to add hours by hand, why has the app stopped counting | no screenshots captured
  Dispute_Open:
    aka: startMediation
    about: raising a formal dispute
    says: |
      I want to open a dispute | he's using my design and flatly refuses to pay, you need to step in | client rejected the milestone unfairly, I want mediation | file a case
  Dispute_Status:
    aka: mediationProgress
    about: news on an existing dispute
    says: |
      any news on my dispute | Sent the mediator my evidence two weeks ago, what's happening? | I opened a case in May, is it decided | case 7731 update
  Review_Leave:
    aka: rateClient
    about: giving feedback on a client
    says: |
      How do I leave a review for a client? | she was a dream to work for and others should know | contract ended, where do I give stars | rate Acme
  Review_Remove:
    aka: eraseBadFeedback
    about: getting received feedback taken down
    says: |
      remove a bad review | His one star is all lies and it's killing my business | a client left nasty feedback on my profile, take it down | delete unfair rating
  Fees_Commission:
    aka: platformCut
    about: the share the platform keeps
    reply: We keep ten percent of each payment.
    says: |
      What's your commission? | if I bill 1000 how much do I keep | is your cut the same on hourly contracts | why 10% off my earnings
  Badge_TopRatedCriteria:
    aka: eliteStatusRules
    about: how to earn the top badge
    says: |
      how do I become top rated | Others have a gold star by their name, what does it take? | how many good reviews do I need for the badge | elite requirements
unsupported: |
  I want to hire someone | do I have to register as self employed | is there a mobile app | change my email address | do you run courses | can I form an agency with friends
