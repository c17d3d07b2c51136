intents:
  request_care:
    aka: care_assessment | startCare
    about: Family or client asks for carers to visit at home
    form: client care_level tasks visits_per_week home_address lives_alone
    reply: A care manager will ring to arrange an assessment.
    says: |
      Mum isn't coping on her own any more | we need a carer | Dad's coming out of hospital and can't manage | I'm worn out looking after my husband
      {care_level} for {client} please | need help with {tasks}, {visits_per_week} times a week | could someone call on {client} at {home_address} | my aunt [has nobody in the house](lives_alone=true) and struggles with {tasks} | looking into {care_level} at {home_address} | {client} has {diagnosis} and needs support
  pause_visits:
    aka: suspend_care | hold
    about: Stop care visits for a while
    form: client pause_from resume_on
    reply: Visits are on hold for those dates.
    says: |
      pause the visits | she's staying with us for a bit so nobody need come | he's been admitted, hold the calls | we'd like a short break from the carers
      no visits from {pause_from} to {resume_on} | {client} is away until {resume_on} | suspend {client} from {pause_from} | stop on {pause_from}, restart {resume_on} | house at {home_address} will be empty for a fortnight | {client} goes into respite {pause_from}
  missed_call:
    aka: carer_no_show
    about: A carer did not arrive
    reply: We're sorry. The coordinator is sending cover now.
    says: |
      nobody came this morning | mum's still in bed waiting | where's the carer | the tea call was missed | he's had no lunch as no one turned up | an hour late and no word | doorbell camera shows no visit today
  too_many_carers:
    aka: continuity_complaint
    about: Unhappy that carers keep changing
    reply: We'll review the rota to keep a small regular team.
    says: |
      it's a different face every day | can't we keep the same girl | strangers confuse him | nine carers in two weeks is too many | why does the rota keep changing | I'm forever explaining things to new staff | we were promised regulars
  faq_vetting:
    aka: staff_checks
    about: How carers are checked and trained
    reply: All carers are background checked and trained.
    says: |
      are staff DBS checked | how do I know they're trustworthy | what training do they get | do you take references | are they qualified | who exactly are you letting into her house | police checks?
  faq_council_funding:
    aka: who_pays
    about: Public help with care fees
    reply: We accept council funding and personal budgets.
    says: |
      will the council pay | do you take direct payments | can attendance allowance go towards it | is it means tested | does she have to use her savings | any state help with fees | do social services contribute
slots:
  client:
    kind: person
    aka: service_user
    about: Person receiving care
    asks: What is the client's name? | Who needs the support?
    says: |
      it's for {} | my mother is {} | the client is {} | I look after {}
  care_level:
    kind: choice
    aka: packageType
    about: Type of care
    asks: Visiting, overnight or live-in care? | How much cover is needed?
    values:
      visiting: visiting care | drop-in care
      overnight: overnight care | night sits
      live_in: live-in care | 24 hour care
    implies:
      visiting: just someone popping by | half an hour here and there
      overnight: only while we sleep | from bedtime to breakfast
      live_in: they can have the spare room | someone there round the clock
    says: |
      we want {} | {} would suit | the nurse suggested {} | thinking of {}
  tasks:
    kind: list
    aka: support_needs
    about: Things the carer helps with
    asks: Which tasks need doing? | What do they struggle with?
    values: washing | dressing | medication | meals | shopping | laundry | toileting | getting out of bed
    says: |
      help with {} | she can't manage {} | mainly {} | carer should see to {}
  diagnosis:
    kind: text
    aka: condition
    about: Main health condition
    asks: Any diagnosis? | What are they living with?
    values: dementia | Parkinson's | arthritis | MS | COPD | heart failure | a broken hip | macular degeneration | diabetes | Alzheimer's
    says: |
      he has {} | diagnosed with {} | she lives with {} | it's due to {}
  visits_per_week:
    kind: number
    range: 2 28
    aka: freq
    about: Visits each week
    asks: How many visits a week? | How often should we come?
    says: |
      {} visits a week | {} calls weekly | come {} times a week | {} per week
  home_address:
    kind: address
    aka: addr
    about: Client's home
    asks: What's the address? | Where do they live?
    says: |
      she lives at {} | the house is {} | he's at {} | carers go to {}
  lives_alone:
    kind: bool
    aka: livesAlone
    about: Whether the client lives alone
    asks: Do they live alone? | Are they on their own at home?
    implies:
      true: she lives alone | by himself since mum died | nobody else in the house | just her and the budgie
      false: he lives with us | her husband is there | my brother has moved in | she shares with her sister
  pause_from:
    kind: date
    aka: hold_start
    about: First day without visits
    asks: Pause from when? | Which is the first day we shouldn't come?
    says: |
      stop from {} | she leaves {} | pause starting {} | no calls as of {}
  resume_on:
    kind: date
    aka: hold_end
    about: Day visits start again
    asks: When should we resume? | When are they home again?
    says: |
      restart {} | he's home {} | resume on {} | carers back from {}
