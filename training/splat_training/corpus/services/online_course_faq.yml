intents:
  enroll:
    aka: join_course | ENROL
    about: Enroll in a course
    form: course start pace study_time subs
    reply: You're enrolled.
    says: |
      I want to join a class | please register me for one of your courses | good day, I would like to start learning with you | sign me up, I will tell you which course
      enroll me in {course} | I want to begin {course} {start} and can give it {study_time} | {course}, {pace}, from {start} | register me for {course} with subtitles in {subs}
      please I work full time so I only have {study_time}, but I want to take {course} [at my own speed](pace=self_paced) | put me in the {pace} class starting {start} | I can study {study_time}, sign me up | start me on {course}, I need captions in {subs}
  aid_apply:
    aka: fin_aid | fee_waiver
    about: Apply for financial aid
    form: course field income can_pay employed essay
    reply: Your aid application has been sent.
    says: |
      I can't afford the fee and want to apply for help | please consider me for a waiver | start a financial aid application | I want to apply for sponsorship, my income is small
      aid for {course} please | I earn {income} a month and can only pay {can_pay}, I want to apply for support | applying for a waiver on {course}, [I have no job](employed=false) | my background is {field} and I need aid to take {course}
      good evening, I studied {field}, [I am working](employed=true) but the salary is just {income}, kindly assist with the fee | I can manage {can_pay} for {course}, please waive the rest | fee support, monthly income {income} | apply for aid, I'd contribute {can_pay}
  cert_get:
    aka: cert_dl | diploma
    about: How to download a certificate
    reply: It's under Achievements, as a PDF.
    says: where do I download my certificate | can I get it as a PDF | how do I print proof that I finished | do you post a hard copy | which tab has my credentials | I want to save the award to my phone | how can I put it on LinkedIn
  cert_missing:
    aka: no_cert | cert_locked
    about: No certificate was issued after finishing
    reply: Check that every graded item and your ID check are complete.
    says: I passed everything and nothing was issued | achievements page is empty though I'm done | finished last week, still no award | the download button is grey | it says not eligible but I scored 90 | my classmates got theirs and I didn't | completed the final, so why is there nothing
  cert_name:
    aka: cert_typo | rename
    about: The name on a certificate is wrong
    reply: Edit your verified name and it is reissued.
    says: my surname is misspelt on it | it printed my nickname | the certificate has my email where my name should be | need my middle name added to the award | it doesn't match my passport | first and last are the wrong way round | I married since, can it be reissued
  cert_value:
    aka: accredited | recognition
    about: Whether certificates are recognised
    reply: They show completion but carry no university credit.
    says: will employers respect it | does it count toward a degree | is this thing recognised abroad | can I use it for a master's application | is any official body behind it | is the paper worth anything | do I earn credits
  extension:
    aka: late | deadline
    about: Submitting after a deadline
    reply: You can shift your deadlines once a month.
    says: can I hand it in late | I won't make the due date | there was no light for three days and I missed the cutoff | need more time for the assignment | is there a penalty for being overdue | can the schedule be pushed | I've fallen two weeks behind
  retake:
    aka: attempts | resit
    about: Trying a failed quiz again
    reply: You have three tries every eight hours.
    says: I failed, can I try again | how many goes do I get | how long must I wait to resit | does the best score count or the last | used up all my tries | can I redo it to get a higher mark | is one bad test the end
  regrade:
    aka: appeal | unfair_mark
    about: Challenging a mark
    reply: Flag the item and staff will look again.
    says: my answer was right and it marked it wrong | the reviewer gave me zero without reading | I don't agree with this score | can staff look at it again | the answer key has an error | peers were unfair to me | I deserve more than that for my project
  ungraded:
    aka: no_mark | awaiting_review
    about: Submitted work has not been marked
    reply: Marking takes up to ten days.
    says: submitted a week ago and no score | nobody has reviewed my project | when will I get feedback | it's still saying awaiting assessment | how long does marking take | my essay is just sitting there | handed in on time but the result is blank
  upload_err:
    aka: cant_submit | submit_fail
    about: An assignment cannot be uploaded
    reply: Use a PDF or ZIP under 50 MB.
    says: it won't take my file | the submit button does nothing | says attachment too large | my homework stops at 99 percent when sending | unsupported format, what should I use | error every time I try to hand in | can't attach my notebook
  video_err:
    aka: playback | buffering
    about: Lectures will not play
    reply: Lower the quality or try another browser.
    says: the lecture keeps freezing | black screen with only sound | it just spins forever | no audio on the lesson | picture is too blurry to read the slides | player shows an error | stops every few seconds even on good network
  offline:
    aka: save_videos | no_data
    about: Studying without a connection
    reply: The app can save lessons to your device.
    says: can I watch without internet | data is expensive, can I keep the lessons on my phone | going to the village where there's no network | is there a way to grab everything on wifi | can I study on a flight | how do I store lectures for later | does the app work in airplane mode
  progress:
    aka: not_ticked | lost_progress
    about: Finished lessons are not recorded
    reply: Play to the very end while online.
    says: watched it all and it's still not ticked | my percentage went back to zero | it forgot where I was | stuck at 97 though I've done every lesson | the green marks have disappeared | what I did on mobile isn't counted | keeps telling me to do week one again
  drop:
    aka: unenroll | leave_course
    about: Leaving one course
    reply: Choose Leave from the course's menu.
    says: this class isn't for me, how do I get out | remove one from my dashboard | joined the wrong one by mistake | I want to quit just this subject and keep my others | will withdrawing show on my profile | too hard, take me off it | how to exit a class
  stop_billing:
    aka: cancel_sub | end_plan
    about: Ending the paid subscription
    reply: Turn off renewal under Billing.
    says: don't charge me next month | how do I end my membership | turn off auto renew | I want to go back to the free plan | make sure the trial doesn't become paid | I'm done paying but keep my account | where do I stop the monthly debit
  access_len:
    aka: expiry | lifetime
    about: How long materials stay available
    reply: For a year after you enroll.
    says: can I still see the lessons after I finish | is it mine forever | when do the materials lock | how long do I keep it | could I come back next year to revise | does it run out | will the readings vanish once the class ends
slots:
  course:
    kind: text
    aka: class | programme
    about: the course to take
    asks: Which course? | What do you want to study?
    values: Python for Everyone | Intro to Statistics | Learning How to Learn | UX Basics | Supply Chain 101 | Excel from Zero | Write Better Emails | Machine Learning II | public health foundations | Start Your Own Business | cloud fundamentals | Financial Modelling | Speak with Confidence | digital marketing | Solar System Design | Think Again
    says: the course is {} | I want to take {} | it's for {} | the class called {}
    answers: I finished Algebra Refresher, so next is {} | my mentor recommended {} | {}, the new one
    changes: change the course to {} | I'd rather take {} than {old}
  field:
    kind: text
    aka: background
    about: what the learner studied before
    asks: What did you study before? | What's your background?
    values: microbiology | mass communication | civil engineering | accounting | nursing | Yoruba literature | agricultural economics | law | fine art | political science | catering | pure maths | estate management | early years education | geology | auto mechanics
    says: I studied {} | my background is {} | I have a diploma in {} | trained in {}
    answers: I wanted medicine but they gave me {} | {}, though I never practised | it was {} at the polytechnic
    changes: my background is really {} | I read {}, not {old}
  study_time:
    kind: text
    aka: commitment
    about: how much time the learner can give
    asks: How much time can you give it? | How often can you study?
    values: an hour a day | five hours a week | weekends only | 30 minutes each night | two evenings a week | every other day | ten hrs weekly | my lunch breaks | three mornings a week | 20 mins daily | one full day a week | alternate Saturdays | about 15 hours a month | twice a week | four hours every Sunday | 45 minutes before work
    says: I can give it {} | I have {} to study | my study time is {} | I can spare {}
    answers: I'd love six hours daily but realistically {} | with the children, {} | {}, if there is light
    changes: I can actually study {} | {old} is too much, make it {}
    any: as much time as it needs, I'm free
  start:
    kind: date
    aka: begin_on
    about: day on which to start
    asks: When do you want to start? | Start date?
    says: starting {} | I'll begin {} | from {} | first lesson {}
    answers: my exams end on the 10th so {} | {}, by God's grace | let it be {}
    changes: move my start to {} | I'll begin {} instead of {old}
    any: whenever the next one opens
  pace:
    kind: choice
    aka: mode
    about: whether to study alone or with a group
    asks: Self-paced or with a cohort? | Which study mode?
    values:
      self_paced: self-paced | on demand | independent
      cohort: cohort | instructor-led | live group
    implies:
      self_paced: at my own speed | I can't keep to a timetable | no fixed classes for me | my shifts change every week
      cohort: I need classmates to push me | left alone I'll never finish | I like a teacher and set dates | not on my own please
    says: the {} mode | I prefer {} study | make it {} | as a {} learner
    answers: I think {} will suit me | my friend did {} and liked it | {}, if the price is the same
    changes: switch my mode to {} | {} study rather than {old}
    any: either mode is okay
  subs:
    kind: list
    aka: captions
    about: subtitle languages
    asks: Which subtitle languages do you want? | Captions in what languages?
    values: English | French | Hausa | Igbo | Swahili | Arabic | Brazilian Portuguese | simplified Chinese | Hindi | Spanish | Amharic | Nigerian Pidgin
    says: subtitles in {} | I need {} captions | caption it in {} | with {} subs
    answers: my German is poor so {} | {} will help me follow | just {} for now
    changes: add {} subtitles | captions in {} too | I don't need {old} captions | remove the {old} subs | subtitles in {} instead of {old}
  income:
    kind: money
    range: 80 3000
    aka: monthly_income
    about: monthly income
    asks: What is your monthly income? | How much do you earn a month?
    says: I earn {} a month | my income is {} | I take home {} | salary is {}
    answers: it was 4000 before the layoffs, now {} | in a good month {} | roughly {}, it's not steady
    changes: my income is really {} | I earn {}, not {old}
  can_pay:
    kind: money
    range: 3 60
    aka: contribution
    about: what the learner can pay
    asks: How much can you pay? | What could you contribute?
    says: I can pay {} | I could contribute {} | {} is what I can afford | I can put in {}
    answers: 99 is beyond me but {} is possible | after rent, {} | sorry, only {}
    changes: I can stretch to paying {} | my contribution is {} rather than {old}
  employed:
    kind: bool
    aka: has_job
    about: whether the learner has a job
    asks: Are you employed? | Do you have a job at present?
    implies:
      true: I am working | my boss keeps me busy | I'm not jobless, just underpaid | I do nine to five at an office
      false: I have no job | still sending out CVs | they laid us all off | I'd love to be working
  essay:
    kind: free
    aka: motivation
    about: why the learner needs aid
    asks: Why are you applying for aid? | How will this help you?
    values: |
      I graduated in 2021 and every vacancy asks for skills my school never taught. | I support three siblings so there is nothing left for fees
      Our shop in Onitsha burnt in March. I want to start again with a skill no fire can take. | The exchange rate has tripled the price for me since last year.
      I teach 60 pupils and want to pass this on to them | My manager Mrs Bello promised me a promotion if I qualify before December.
      I stopped school to care for my mother. She is well now and it is my turn. | I want remote work so that I can stay home with my baby
    says: |
      my reason is this: {} | for the statement write {} | tell the committee {} | why I need it: {}
remarks: my brother Tunde did two of these | I left school in 2015 | it's raining heavily in Jos | my phone is on 12 percent | I bought this laptop for 300 dollars | I used to hate chemistry
unsupported: do my quiz for me | find me a job | I want to teach on your site | help with my student visa | sell me a laptop | send a tutor to my house
