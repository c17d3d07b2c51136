intents:
  find-grant-opportunities:
    aka: searchFundingCalls
    about: looking for funding
    says: |
      find grant opportunities | who might pay for a study on coral bleaching | any open calls I could submit to as a postdoc | funding for medieval history
  grant-budget-costing:
    aka: priceUpProposal
    about: working out a proposal's costs
    says: |
      help costing my grant budget | what figure do I put for two postdocs over three years | need staff and overheads priced before I submit | fEC calc
  submit-grant-proposal:
    aka: sendBidToFunder
    about: sending in a bid
    says: |
      submit my grant proposal | the Wellcome bid is finished, can you press the button | budget's signed off, send it to the funder | ERC application ready to go
  grant-proposal-outcome:
    aka: bidDecision
    about: the funder's decision
    says: |
      any outcome on my proposal | did Leverhulme say yes | submitted in March, has the panel decided on funding | R01 result?
  grant-remaining-funds:
    aka: awardBalance
    about: money left on an award
    says: |
      remaining funds on my grant | how much have I still got to spend on the bee project | what's left in the travel budget of my award | balance R4471
  grant-no-cost-extension:
    aka: moreTimeOnAward
    about: more time without more money
    says: |
      request a no cost extension | project ends in June but we need till December, same money | can the funder give us longer to use the remaining funds | NCE 6 months
  grant-allowable-spending:
    aka: whatAwardCanBuy
    about: what funds may be spent on
    says: |
      what spending is allowable on my grant | would NSF mind if I bought an iPad | can remaining funds go on participant vouchers | is alcohol chargeable to the award
  ethics-approval-needed:
    aka: faqDoesStudyNeedIRB
    about: whether review is required
    says: |
      do I need ethics approval | only analysing public tweets, must a committee see that | should I apply to the IRB for an anonymous survey or is it exempt | review required for secondary data?
  ethics-apply:
    aka: startIRBProtocol
    about: making an ethics application
    says: |
      apply for ethics | supervisor says the committee must clear my interviews, where's the form | I know approval is needed, let me start | new IRB protocol
  ethics-review-status:
    aka: irbProgress
    about: progress of the review
    says: |
      status of my ethics review | can't recruit until the committee answers and it's been seven weeks | applied in Jan, has the IRB met yet | ETH-2210 news?
  ethics-amend-protocol:
    aka: modifyApprovedStudy
    about: changing an approved study
    says: |
      amend my ethics protocol | we were cleared for adults but now want teenagers too | already have approval, adding a questionnaire | IRB modification
  change-supervisor:
    aka: replaceAdvisor
    about: getting a different supervisor
    says: |
      I want to change supervisor | Prof Hale and I can't work together, I need someone else | not a co-supervisor, a full replacement | advisor's moving to Yale, reassign me
  add-co-supervisor:
    aka: secondAdvisor
    about: adding a further supervisor
    says: |
      add a co-supervisor | I'd like Dr Sato guiding the stats side alongside my current prof | no change to my main advisor, just one more | second advisor form
  supervisor-not-responding:
    aka: advisorSilent
    about: the supervisor cannot be reached
    says: |
      my supervisor isn't responding | five emails since March and not a word from her | don't want to change advisor, just need him to answer | prof ghosting me
  annual-progress-review:
    aka: yearlyCandidateCheck
    about: the yearly doctoral review
    says: |
      how does the annual progress review work | end of first year, what do I show to be allowed to continue | does my supervisor attend the yearly check | APR paperwork
  thesis-word-limit:
    aka: maxDissertationLength
    about: the maximum length
    reply: 80,000 words excluding references.
    says: |
      what's the thesis word limit | I'm at 94k, is that too much | does the bibliography count toward length when I submit | max pages
  thesis-formatting:
    aka: dissertationLayout
    about: layout rules
    says: |
      thesis formatting rules | what margins and line spacing do you want | is there a Word template for the title page | font for dissertation
  thesis-deadline-extension:
    aka: lateDissertationRequest
    about: more time to finish the thesis
    says: |
      extend my thesis deadline | my four years are up in May and I've two chapters unwritten | can I submit the PhD three months later | need longer writing up
  submit-thesis:
    aka: handInDissertation
    about: handing in for examination
    says: |
      how do I submit my thesis | It's DONE. All seven chapters. Who gets it? | ready to hand in ahead of the deadline | upload phd for examination
  thesis-embargo:
    aka: restrictDissertationAccess
    about: keeping a thesis private
    says: |
      put an embargo on my thesis | we're filing a patent so nobody should read it for two years | don't make my dissertation open access yet | hide phd from repository
  viva-nominate-examiners:
    aka: chooseDefencePanel
    about: proposing examiners
    says: |
      nominate my examiners | I'd like Prof Adeyemi from Leeds to be the one who grills me | my supervisor and I picked an external, where do names go | propose defence committee
  viva-date:
    aka: whenIsDefence
    about: when the oral takes place
    says: |
      what date is my viva | handed in two months ago, when do I defend | have the examiners agreed a day | oral when?
  post-viva-corrections:
    aka: revisionsAfterDefence
    about: making required revisions
    says: |
      how do post viva corrections work | passed with minors! what do I do with the list of fixes | who checks the changes my examiners asked for | major revisions process
  stipend-amount:
    aka: studentshipRate
    about: the size of the stipend
    reply: 19,237 a year, tax free.
    says: |
      how much is the stipend | what do funded PhDs get to live on | has the amount paid gone up this year | UKRI rate
  stipend-not-paid:
    aka: studentshipMissing
    about: a stipend payment did not come
    says: |
      stipend hasn't been paid | my quarterly living money should have come on the 1st and didn't | usual amount never arrived this month | no studentship £ yet
  conference-travel-funding:
    aka: moneyToAttendMeeting
    about: money to attend a conference
    says: |
      is there conference travel funding | paper accepted in Lisbon but I can't afford to get there | small grant for flights to NeurIPS? | help with airfare to present
  open-access-fee:
    aka: articleProcessingCharge
    about: paying to publish openly
    says: |
      who pays the open access fee | PLOS want 2,300 dollars to publish my paper | is there central funding for an APC | Elsevier gold charge
  research-data-storage:
    aka: whereToKeepDatasets
    about: space for research data
    says: |
      I need research data storage | 4TB of microscope images and nowhere to put them | secure drive for recordings, as my ethics form promised | more disk quota
unsupported: |
  run a t-test for me | parking permit | is there a postgrad bar | proofread my abstract | how do I mark undergrad essays | office heater is broken
