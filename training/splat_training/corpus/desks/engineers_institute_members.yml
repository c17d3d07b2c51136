intents:
  membership_join:
    aka: BecomeMember
    about: joining for the first time
    says: |
      how do I join | just got my civil degree and my boss says I should be one of you | never been a member, happy to pay the fee, sign me up | new applicant form
  membership_renew:
    aka: PayAnotherYear
    about: continuing for another year
    says: |
      renew my membership | mine runs out on the 31st and I want to stay on | pay next year's subs before I lapse | 2026 renewal
  membership_resign:
    aka: LeaveInstitute
    about: ending membership
    says: |
      I wish to resign my membership | I've left engineering and have no more use for you | won't be renewing, take me off | cancel member 448120
  membership_reinstate_lapsed:
    aka: RejoinAfterGap
    about: returning after a lapse
    says: |
      reinstate my lapsed membership | stopped paying in 2019 and would like to come back | resigned years ago, can I have my old number again | rejoin
  membership_fee_amount:
    aka: AnnualSubsCost
    about: the standard yearly fee
    reply: Standard membership is 240 a year.
    says: |
      how much is the membership fee | what does it cost a year to belong | price to renew as an associate | annual subs?
  membership_fee_reduction:
    aka: ConcessionRate
    about: lower fees for low income
    says: |
      can I get a fee reduction | been made redundant and 240 is a lot right now | rather not resign, is there a cheaper rate for pensioners | maternity concession
  membership_fee_receipt:
    aka: ProofOfSubsPaid
    about: a receipt for fees
    says: |
      receipt for my membership fee | work will pay me back if I show them I paid | renewed last week, need the VAT paperwork | subs invoice marked paid
  chartership_eligibility:
    aka: DoIQualifyForCEng
    about: who can become chartered
    says: |
      am I eligible for chartership | BEng and six years on site, is that enough for CEng | can someone with no masters apply to be chartered | CEng criteria
  chartership_submit_application:
    aka: SendCEngPortfolio
    about: sending in the application
    says: |
      submit my chartership application | competence report's finished and signed, where does it go | sponsors are sorted, ready to send the portfolio | upload CEng forms
  chartership_application_status:
    aka: CEngProgress
    about: progress of an application
    says: |
      status of my chartership application | sent my portfolio in February and it's been silence | submitted 10 weeks ago, have assessors seen it | CEng update?
  chartership_sponsor_rules:
    aka: WhoCanSupportCEng
    about: who may act as sponsor
    says: |
      what are the rules on sponsors | can my line manager be the one who vouches for me | is my mentor eligible to countersign | how many supporters needed
  chartership_interview_booking:
    aka: ScheduleProfessionalReview
    about: arranging the interview
    says: |
      book my chartership interview | told I'm through to the panel, what dates are there | application accepted, want a review slot in May | schedule PRI
  chartership_appeal_rejection:
    aka: ContestCEngDecision
    about: challenging a refusal
    says: |
      appeal my chartership rejection | panel failed me on leadership without asking one question about it | interview was unfair and I want the decision overturned | contest CEng fail
  fellowship_nomination:
    aka: ProposeFellow
    about: putting someone up for Fellow
    says: |
      nominate someone for fellowship | my director has 30 years in bridges and deserves your highest grade | she's already chartered, I want to propose her as a Fellow | FIE nomination
  cpd_log_activity:
    aka: RecordLearningHours
    about: adding development hours
    says: |
      log a CPD activity | spent Friday on a welding course, put it on my record | add 6 hours for the conference | record 1h webinar
  cpd_delete_entry:
    aka: RemoveLearningRecord
    about: removing a logged item
    says: |
      delete a CPD entry | the BIM seminar is on there twice | logged a course I never went to, take it off | remove 3 May item
  cpd_hours_required:
    aka: YearlyLearningMinimum
    about: how many hours are needed
    reply: Thirty hours a year.
    says: |
      how many CPD hours are required | what's the least training I can do in a year and stay compliant | must I log 30 or 35 | annual cpd minimum
  cpd_what_counts:
    aka: QualifyingLearningTypes
    about: which activities qualify
    says: |
      what counts as CPD | would listening to technical podcasts be acceptable | does mentoring qualify towards my hours | is reading ok for cpd
  cpd_audit_notice:
    aka: LearningRecordInspection
    about: being picked for audit
    says: |
      I got a CPD audit notice | letter says I've been randomly picked to show my training evidence | you want to inspect my log, what do I send | selected for sampling, help
  mentor_find:
    aka: GetCareerGuide
    about: getting a mentor
    says: |
      find me a mentor | only engineer at my firm and I could use someone senior to talk to | want a Fellow to guide me for a year | mentor in rail, Glasgow
  mentor_volunteer:
    aka: OfferToCoach
    about: becoming a mentor
    says: |
      volunteer as a mentor | newly retired and keen to help youngsters along | can you find me a graduate to coach | I'll take 2 mentees
  conference_register:
    aka: AnnualCongressTicket
    about: attending the conference
    says: |
      register for the conference | I'd like to be there in Manchester for both days | not presenting a paper, just want a delegate place | 3 congress tickets
  conference_submit_paper:
    aka: CallForAbstracts
    about: offering a talk
    says: |
      submit a conference paper | I'd love to present our tunnel project on stage in October | already registered, where do I send my abstract | call for speakers
  magazine_not_received:
    aka: JournalIssueMissing
    about: the magazine did not come
    says: |
      haven't received the magazine | nothing through the letterbox since the spring issue | renewed in Jan and not one copy has come | where's my October issue
  magazine_stop_print:
    aka: JournalDigitalOnly
    about: ending paper copies
    says: |
      stop the print magazine | it goes straight in the recycling, email is plenty | I receive it fine but don't want paper | digital only pls
  verify_member_credentials:
    aka: CheckTheRegister
    about: checking someone's standing
    says: |
      verify a member's credentials | about to hire a Mr Doyle who says he's one of yours, is he? | is Anita Rao really chartered | look up reg no 55102
  report_misconduct:
    aka: EthicsComplaint
    about: complaining about a member
    says: |
      report professional misconduct | he signed off a structure he never inspected | one of your Fellows is taking bribes | engineer faked test results
  post_nominal_letters:
    aka: faq_designation_after_name
    about: which letters a member may use
    reply: Members may use MIE.
    says: |
      which post nominals can I use | what goes after my name on business cards | now I'm chartered does CEng come before MIE | designatory letters
unsupported: |
  calculate this beam load | what's the average engineer salary | can I hire your lecture theatre | autocad keeps crashing | who founded the institute | I need a plumber
