intents:
  SET_GOALS:
    aka: create objectives
    about: entering new objectives
    says: |
      I need to set my goals | new year and my boss wants three things I'll deliver, where do they go | add objectives ahead of my review | create OKRs
  EDIT_GOAL:
    aka: revise an objective
    about: changing an objective
    says: |
      edit one of my goals | put 20 new clients back in January but 12 is more realistic | the objective I set needs rewording | change KR2 target
  WRITE_SELF_ASSESSMENT:
    aka: own appraisal form
    about: completing a self evaluation
    says: |
      help with my self assessment | I have to describe my own year and I hate bragging | where do I give myself a rating | self eval form
  REQUEST_PEER_FEEDBACK:
    aka: ask colleagues for comments
    about: asking others for feedback
    says: |
      request peer feedback | I'd like to hear what Sam and Ife think of my work | ask three teammates to give me comments | start my 360
  GIVE_PEER_FEEDBACK:
    aka: comment on a colleague
    about: writing feedback for another
    says: |
      give feedback on a peer | got an email asking what Tariq is like to work with, where do I answer | respond to Mei's request for comments | fill in Jo's 360
  VIEW_PERFORMANCE_RATING:
    aka: see appraisal score
    about: seeing the appraisal result
    says: |
      view my performance rating | did I get meets or exceeds | show my manager's final assessment score | 2023 appraisal result
  APPEAL_PERFORMANCE_RATING:
    aka: contest appraisal score
    about: challenging the appraisal result
    says: |
      appeal my rating | "needs improvement" after my best year ever? not accepting that | hit every goal and got a 2, I want it overturned | contest appraisal
  IMPROVEMENT_PLAN_EXPLAINED:
    aka: what a PIP means
    about: how improvement plans work
    says: |
      explain the improvement plan | boss gave me 60 days to shape up, what happens at the end | does a low rating PIP mean I'm fired | what's a PIP
  PROMOTION_CRITERIA:
    aka: next level requirements
    about: what is needed to move up
    says: |
      what are the promotion criteria | what must I show to become a senior | which rating do I need to go up a grade | L4 to L5 expectations
  ASK_FOR_RAISE:
    aka: salary increase request
    about: asking for more pay
    says: |
      how do I ask for a raise | recruiters quote me 10k more for the same job, can you match it | don't want promotion, just better pay | need a hike
  INTERNAL_TRANSFER:
    aka: move to another team
    about: moving within the company
    says: |
      I'd like an internal transfer | bored of support, could I go over to product | sideways move to marketing, not a promotion | switch departments
  ENROL_IN_TRAINING:
    aka: book a workshop
    about: getting a training place
    says: |
      enrol me in training | I freeze when presenting, put me on something for that | any cancelled places on the Excel day? I'll take one | book first aid course
  CANCEL_TRAINING:
    aka: drop out of workshop
    about: giving up a training place
    says: |
      cancel my training | can't make Thursday's negotiation day, give my seat away | I enrolled in Prince2 but take me off | drop SQL workshop
  MANDATORY_TRAINING_DUE:
    aka: compulsory modules outstanding
    about: which required training is outstanding
    says: |
      what mandatory training is due | keep getting nagged that I'm non-compliant, what haven't I done | deadline for the anti harassment module | overdue e-learning
  TUITION_REIMBURSEMENT:
    aka: company funded degree
    about: the company paying for outside study
    reply: Up to 3,000 a year.
    says: |
      is there tuition reimbursement | would the firm chip in for my MBA | paid for outside training at night school, can I get it back | ACCA fees covered?
  REQUEST_REMOTE_WORK:
    aka: work from home arrangement
    about: working from home regularly
    says: |
      request remote work | commute's two hours, could I stay home Mondays and Fridays | still full time, just not in the office | permanent wfh
  WORK_FROM_ABROAD:
    aka: overseas working permission
    about: working from another country
    reply: Up to 20 days a year.
    says: |
      can I work from abroad | thinking of taking my laptop to Portugal for a month | is remote from my parents' in India allowed | workation in Bali
  GO_PART_TIME:
    aka: reduce contracted hours
    about: working fewer hours
    says: |
      I want to go part time | five days is too much with the baby, could I do three | not resigning, just cutting my hours | drop to 0.6 FTE
  SECOND_JOB_PERMISSION:
    aka: moonlighting rules
    about: outside work
    says: |
      do I need permission for a second job | thinking of driving Uber at weekends, any issue | can I freelance part time on the side | etsy shop allowed?
  REPORT_HARASSMENT:
    aka: unwanted conduct complaint
    about: reporting harassment
    says: |
      I want to report harassment | he keeps touching my back and texting at night after I said stop | my lead's so-called feedback is sexual comments | coworker won't leave me alone, scared
  REPORT_FRAUD:
    aka: whistleblow financial wrongdoing
    about: reporting dishonesty
    says: |
      report fraud | my director is paying invoices to a firm that doesn't exist | colleague pockets cash from his second till | books are being cooked
  COMPLAINT_STATUS:
    aka: grievance progress
    about: progress of a complaint
    says: |
      status of my complaint | spoke to an investigator a month ago and nothing since | any update on the harassment case I filed | grievance 3318?
  REQUEST_MEDIATION:
    aka: help settling a conflict
    about: a neutral person to settle a dispute
    says: |
      request mediation | Kate and I argue daily, could someone neutral sit down with us | no formal complaint, just help us patch it up | need a go-between
  COUNSELLING_SERVICE:
    aka: employee assistance line
    about: emotional support
    reply: The support line is free and confidential.
    says: |
      is there a counselling service | I'm burnt out and need to talk to someone | since my rating I've been so low, do we get therapy | EAP number
  SUBMIT_RESIGNATION:
    aka: quit my job
    about: resigning
    says: |
      submit my resignation | accepted a job elsewhere, how do I make it official | I'm handing in my notice | i quit
  WITHDRAW_RESIGNATION:
    aka: undo quitting
    about: taking back a resignation
    says: |
      withdraw my resignation | new job fell through, can I stay after all | submitted notice in anger and regret it | un-quit pls
  NOTICE_PERIOD_LENGTH:
    aka: how much warning to leave
    about: how much notice is owed
    says: |
      how long is my notice period | another firm asks how soon I could start, what do I tell them | if I resigned would it be one month or three | weeks of notice, grade 5
  EMPLOYMENT_VERIFICATION_LETTER:
    aka: proof that I work here
    about: a letter confirming employment
    says: |
      need an employment verification letter | letting agent wants something showing I have a job | embassy needs my title and start date in writing for a trip abroad | proof of employment
unsupported: |
  where's my payslip | the printer's out of toner | book a desk | who won employee of the month | vpn won't connect | what's the dress code
