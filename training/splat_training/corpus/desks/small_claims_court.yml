intents:
  fileClaim:
    aka: sue_someone
    about: starting a case
    says: |
      how do I file a claim | builder took 2000 and vanished, I want to take him to court | mediation went nowhere so I'm ready to sue | start case against Currys
  claimAmountLimit:
    aka: maximum_sum
    about: the most that can be claimed
    reply: You can claim up to 10,000.
    says: |
      what's the limit on the amount | is 14 grand too big for this court | most I can file for? | upper cap on damages
  claimTimeLimit:
    aka: limitation_period
    about: how long after the event one can sue
    says: |
      is there a time limit for claims | it happened in 2017, have I left it too long | how many years do I have to file | statute of limitations on an unpaid invoice
  filingFee:
    aka: cost_to_sue
    about: what starting a case costs
    says: |
      how much is the filing fee | what do you charge to take someone to court | cost for a claim amount of 1500? | price to issue
  feeWaiver:
    aka: help_with_court_costs
    about: not paying because of low income
    says: |
      apply for a fee waiver | I'm on benefits and can't find the 115 | is filing free if you're broke | remission form
  amendClaim:
    aka: edit_particulars
    about: changing a filed claim
    says: |
      amend my claim | put the wrong company name on the form I sent | already filed but need to raise the amount | forgot interest, can I add it
  withdrawClaim:
    aka: discontinue_case
    about: dropping the case
    says: |
      withdraw my claim | she's paid up so I don't want to go on | no need for a hearing, I'm dropping it | discontinue K4QZ221
  serveDefendant:
    aka: deliver_papers
    about: how to give the other side the papers
    says: |
      how do I serve the defendant | do I hand him the papers myself or post them | filed today, how does the other side get notified | can i use a process server
  serviceFailed:
    aka: papers_undeliverable
    about: the papers could not be delivered
    says: |
      service failed, what now | envelope came back marked gone away | tried to serve the defendant three times and he won't open the door | sheriff says no such address
  defendClaim:
    aka: dispute_being_sued
    about: the defendant disagrees
    says: |
      I want to defend this claim | old landlord is suing me and it's all lies | I admit nothing, how do I respond | got court papers, dont owe a penny
  admitClaim:
    aka: accept_liability
    about: the defendant agrees the money is owed
    says: |
      I admit the claim | papers came and fair enough, I do owe it | not going to defend, she's right | how do i say I accept the debt
  fileCounterclaim:
    aka: sue_them_back
    about: claiming against the claimant
    says: |
      file a counterclaim | he's suing me but he's the one who owes me 800 | as well as defending I want damages from her | can I sue back
  requestMediation:
    aka: neutral_settlement_talks
    about: help settling without a hearing
    reply: Mediation is a free one-hour phone call.
    says: |
      I'd like mediation | could someone neutral help us reach a deal | rather talk it out than have a hearing | book a mediator
  findHearingDate:
    aka: when_am_i_listed
    about: looking up when the hearing is
    says: |
      when is my hearing | lost the letter saying what day to come in | was it postponed or am I still on for Tuesday | Jones v Malik listed when
  postponeHearing:
    aka: adjournment
    about: asking for a later date
    says: |
      postpone my hearing | I'm due to give birth that week | that date doesn't work, can it be later | adjourn 4 May pls
  attendHearingRemotely:
    aka: video_appearance
    about: joining by video or phone
    says: |
      can I attend remotely | I live 300 miles away, would Zoom do | no need to postpone if I can phone in | video link request
  missedHearing:
    aka: failed_to_appear
    about: the user did not turn up
    says: |
      I missed my hearing | train broke down and it was all over when I got there | mixed up the date, it was yesterday | didnt show up, what happens
  requestInterpreter:
    aka: language_support
    about: a translator in court
    says: |
      I need an interpreter | my english not good for speak with judge | my witness only speaks Polish | BSL signer for the 12th
  submitEvidence:
    aka: lodge_exhibits
    about: sending in proof
    says: |
      how do I submit evidence | I've got texts and receipts the judge should see | where do I send photos before the hearing | upload dashcam clip
  summonWitness:
    aka: subpoena
    about: making someone testify
    says: |
      summon a witness | the mechanic saw everything but refuses to come | can I force my neighbour to give evidence | subpoena form
  requestDefaultJudgment:
    aka: win_for_no_response
    about: a ruling because the other side never replied
    says: |
      request default judgment | 14 days are up and they've ignored it, do I win | he was served and never defended, rule for me | no reply from other side, next step?
  setAsideJudgment:
    aka: vacate_ruling_made_without_me
    about: cancelling a ruling made without the user's knowledge
    says: |
      set aside a judgment | just found a CCJ I knew nothing about, it all went to my old flat | undo the default, I never got the papers | motion to vacate
  appealJudgment:
    aka: higher_court_review
    about: challenging the decision after a hearing
    says: |
      I want to appeal | I lost and the judge got the law wrong | my evidence was ignored at the hearing, can a higher court look | take it to a senior judge
  enforceJudgment:
    aka: collect_award
    about: getting money after winning
    says: |
      how to enforce a judgment | I won in March and haven't seen a penny | defendant won't pay what was ordered | send the bailiffs in
  payJudgmentInInstalments:
    aka: vary_order_monthly
    about: paying an award bit by bit
    says: |
      pay the judgment in instalments | I lost and can't find 3000 at once | not appealing, but could I do it monthly | offer 40 a week on the order
  copyOfJudgment:
    aka: duplicate_sealed_order
    about: getting the written decision
    says: |
      copy of the judgment please | need what the judge decided on paper | send me a duplicate of the order so I can think about an appeal | sealed order pdf
  doINeedALawyer:
    aka: self_representation
    about: whether representation is needed
    reply: Most people represent themselves.
    says: |
      do I need a lawyer | can I just speak for myself in there | must a solicitor attend the hearing with me | attorney required?
  courthouseDirections:
    aka: getting_to_the_building
    about: where the court is
    says: |
      directions to the courthouse | which bus stops near you | can't find the building, where is it | postcode for satnav
unsupported: |
  I want a divorce | excuse me from jury duty | pay a speeding ticket | will I win | how do I make a will | visit someone in prison
