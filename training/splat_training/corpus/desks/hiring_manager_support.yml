intents:
  Vacancy.Create:
    aka: open_new_role
    about: opening a position
    says: |
      create a vacancy | Priya's leaving and I need to replace her | want to start getting candidates for a new analyst post | open a req, warehouse lead
  Vacancy.EditAdvert:
    aka: amend_job_posting
    about: changing the advert text
    says: |
      edit my advert | the posting says Bristol but the job's in Bath | add the salary range to the live ad | typo in the listing title
  Vacancy.ExtendClosingDate:
    aka: keep_role_open_longer
    about: accepting applications for longer
    says: |
      extend the closing date | only three people so far, give it another fortnight | don't withdraw the ad Friday, run it to the 30th | one more week on req 88
  Vacancy.Withdraw:
    aka: pull_role
    about: stopping recruitment for a post
    says: |
      withdraw the vacancy | budget's frozen, we aren't hiring after all | take the advert down for good | kill req 412
  Vacancy.SalaryBand:
    aka: pay_range_for_role
    about: the pay range of a post
    says: |
      what's the salary band | how much do we normally pay a senior tester | before I create the ad I need the grade 6 range | min and max for HR advisor
  Candidates.ViewApplications:
    aka: see_who_applied
    about: seeing the applicants
    says: |
      view applications | has anybody gone for my designer job yet | show the CVs so I can start on a shortlist | who's applied
  Candidates.Shortlist:
    aka: advance_applicant
    about: moving applicants forward
    says: |
      shortlist these candidates | Chen and Obi look strong, put them through to the next stage | viewed them all, keep numbers 2 and 5 | advance Laura M
  Candidates.Reject:
    aka: turn_down_applicant
    about: declining applicants
    says: |
      reject this candidate | he hasn't got the experience, let him down gently | send regrets to everyone not on the shortlist | it's a no for Peter
  Candidates.HireRelative:
    aka: family_conflict_of_interest
    about: an applicant is related to the manager
    reply: Declare it and leave the panel.
    says: |
      can I hire a relative | just noticed one of the CVs is my brother-in-law's | should I be interviewing my own niece | wife applied to my team, problem?
  Interview.Schedule:
    aka: set_up_candidate_meeting
    about: arranging an interview
    says: |
      schedule an interview | I'd like to meet Amara sometime Thursday | get the shortlist in for 45 mins each | set up 2nd round with Luis
  Interview.Reschedule:
    aka: move_candidate_meeting
    about: changing an interview time
    says: |
      reschedule the interview | I've a clash with seeing Tom at 2, can he do 4 | the panel can't make Monday now, shift it | push Amara to next wk
  Interview.AddPanelMember:
    aka: extra_interviewer
    about: adding an interviewer
    says: |
      add a panel member | I want Jo from finance in the room with me when we see them | keep the schedule but include a second interviewer | put Raj on the panel
  Interview.SuggestedQuestions:
    aka: what_to_ask_applicants
    about: ideas for questions
    says: |
      suggest some interview questions | never done this before, what should I ask her | good prompts for testing a candidate's teamwork | competency q bank
  Interview.SubmitFeedback:
    aka: enter_scorecard
    about: recording an assessment
    says: |
      submit interview feedback | just saw Luis, where do I write up how he did | enter my marks for each question | scorecard 4/5 for Dana
  Interview.NoShow:
    aka: applicant_did_not_attend
    about: the candidate did not turn up
    says: |
      interview no show | been sat on Teams alone for 20 minutes | she was scheduled for 10 and never came | my 3pm ghosted
  Offer.Send:
    aka: issue_job_letter
    about: making an offer
    says: |
      send an offer | Dana's the one, tell her the job is hers | references are fine, get the letter out at 42k | make it official with Chen
  Offer.CounterRequest:
    aka: applicant_negotiating
    about: the candidate wants better terms
    says: |
      candidate has countered our offer | she'll only come for 5k more | he hasn't declined but is asking above the band | wants a signing bonus, can we?
  Offer.DeclinedByCandidate:
    aka: applicant_said_no
    about: the candidate turned the job down
    says: |
      candidate declined the offer | our first choice has gone to Google instead | sent the letter and he rejected us | she's staying where she is, now what
  Offer.Rescind:
    aka: take_back_job_letter
    about: the company takes an offer back
    says: |
      rescind an offer | he's accepted but he lied about his degree and I don't want him | can we withdraw the letter we sent Mark | revoke Sam's contract before he starts
  References.Request:
    aka: contact_referees
    about: asking for references
    says: |
      request references | can someone ask her last two employers what she was like | contact his referees before we send the offer | take up refs for Obi
  References.Negative:
    aka: bad_referee_report
    about: a reference raises concerns
    says: |
      got a negative reference | her old boss wrote that he'd never employ her again | the ref we requested mentions a dismissal | worrying ref, advice?
  BackgroundCheck.Status:
    aka: vetting_progress
    about: progress of vetting
    says: |
      background check status | has Ola's criminal record search come back | references are in, is the vetting finished too | DBS cleared yet?
  Visa.Sponsorship:
    aka: work_permit_support
    about: sponsoring a foreign hire
    says: |
      do we offer visa sponsorship | best applicant is in Nairobi with no right to work here | can we take over a candidate's H-1B | skilled worker cert possible?
  Agency.Engage:
    aka: use_external_recruiter
    about: bringing in a recruiter
    says: |
      I want to engage an agency | getting nowhere on our own, can a headhunter have a go | whatever the fee, give this vacancy to Hays | brief an outside recruiter
  Agency.Fee:
    aka: recruiter_commission
    about: what recruiters charge
    reply: Fifteen percent of first year salary.
    says: |
      what's the agency fee | how big a cut does the headhunter take | what would Reed charge on a 50k salary | placement commission %
  NewStarter.ChangeStartDate:
    aka: move_first_day
    about: moving a joiner's first day
    says: |
      change a start date | his old firm is holding him to his notice so he can't join until May | reschedule Dana's first day to the 9th | she can begin a week sooner
  NewStarter.OrderEquipment:
    aka: kit_for_joiner
    about: ordering kit for a joiner
    says: |
      order equipment for my new starter | Chen joins Monday and has nothing to work on | need a laptop here by her start date | MacBook + headset for new hire
  NewStarter.ExtendProbation:
    aka: longer_trial_period
    about: lengthening probation
    says: |
      extend probation | six months in and I'm still not sure about him, can I have three more | move the end date of Ali's trial period back | not ready to confirm her, need longer
unsupported: |
  how do I make someone redundant | book my annual leave | I want to apply for a job myself | team lunch ideas | my mouse is broken | what's our revenue this year
