intents:
  find_course:
    aka: browseClasses
    about: looking for something to study
    says: |
      help me find a course | I'd like to get into data analysis, what have you got | anything on UX that comes with a certificate | beginner python
  course_length:
    aka: timeToComplete
    about: how long a course takes
    says: |
      how long is the course | with three evenings a week would I be done by June | total hours of video in SQL Basics | weeks to finish?
  course_prerequisites:
    aka: priorKnowledgeNeeded
    about: what to know beforehand
    says: |
      any prerequisites? | haven't done maths since school, will I cope with Deep Learning | must I finish the intro course first | need coding experience?
  unenroll_from_course:
    aka: leaveClass
    about: leaving one course
    says: |
      unenroll me from this course | lost interest in Watercolour, get it off my dashboard | keep my subscription but drop the Excel one | leave Java 101
  rate_course:
    aka: leaveClassReview
    about: reviewing a course
    says: |
      I want to rate this course | Loved every minute and want other learners to know | where do I leave stars for the instructor's class | 2/5 for Agile Basics, post that
  video_buffering:
    aka: lectureKeepsStalling
    about: playback stalls
    says: |
      video keeps buffering | lesson 4 stops every ten seconds with a spinning circle | sound is fine when it plays but it freezes constantly | lectures so laggy
  video_no_sound:
    aka: lectureAudioMissing
    about: no audio
    says: |
      no sound on the video | her lips move but I hear nothing | subtitles appear but the lecture's silent | 3.2 is mute
  video_subtitles:
    aka: turnOnCaptions
    about: getting captions
    reply: Press CC in the player.
    says: |
      how do I get subtitles | I'm deaf and need the words on screen | sound's ok but I'd like Spanish captions | CC?
  download_videos_offline:
    aka: saveLecturesToDevice
    about: watching without a connection
    says: |
      download videos for offline | twelve hour flight tomorrow and I'd like to keep studying | can I save lessons to my phone to avoid buffering | watch without wifi
  progress_not_saved:
    aka: completedLessonsUnticked
    about: finished lessons show as unfinished
    says: |
      my progress isn't saved | did all of week 2 last night and today it's back at 0% | lessons keep resetting to unwatched | ticks disappeared
  reset_progress:
    aka: startClassOver
    about: starting again from scratch
    says: |
      reset my progress | been away a year and want a clean slate from lesson one | wipe everything saved, I'm starting over | restart from zero
  submit_assignment:
    aka: handInProject
    about: how to hand in work
    says: |
      how do I submit my assignment | essay's finished, where does it go | want to hand in before the deadline, which button | turn in capstone
  assignment_upload_error:
    aka: projectFileRejected
    about: the upload fails
    says: |
      error uploading my assignment | it keeps saying my zip is too large | I press submit and get a 500 | ipynb rejected
  assignment_deadline_extension:
    aka: moreTimeForProject
    about: asking for more time
    says: |
      can I get a deadline extension | kids have been ill and there's no way I'll finish by Sunday | let me submit three days late | 1 more week pls
  assignment_not_graded_yet:
    aka: awaitingProjectMark
    about: work has not been marked
    says: |
      assignment not graded yet | handed it in 12 days ago and nobody's looked | submitted before the deadline, still no mark | capstone stuck in review
  plagiarism_flag:
    aka: accusedOfCopying
    about: work was flagged as copied
    says: |
      I got flagged for plagiarism | it says 78% similar but I wrote every word | my assignment was graded zero for copying, I didn't | accused of using ChatGPT
  quiz_attempt_limit:
    aka: howManyTestTries
    about: the number of tries allowed
    reply: Three tries a day.
    says: |
      how many quiz attempts do I get | failed twice, is the next go my last | do tries reset after a day | unlimited retakes?
  quiz_answer_key_wrong:
    aka: testMarkedIncorrectly
    about: a quiz has the wrong answer
    says: |
      the quiz answer key is wrong | Q7 insists that 2 to the power 3 is 6 | lost an attempt because the right option is marked false | B is correct, not C, check the docs
  download_certificate:
    aka: getCompletionPdf
    about: getting the certificate file
    says: |
      download my certificate | all done! want something to print and frame | finished the final quiz, where's my pdf | copy of my cert
  share_certificate_linkedin:
    aka: addCredentialToProfile
    about: showing a certificate on LinkedIn
    says: |
      share my certificate on LinkedIn | want recruiters to see this on my profile | already downloaded it, how do I post it to my network | linkedin credential url
  change_certificate_name:
    aka: fixNameOnCredential
    about: altering the printed name
    says: |
      change the name on my certificate | it's been awarded to xXdaveXx, can't show that to anyone | downloaded it and my surname's missing | cert should say Katarzyna not Kasia
  is_certificate_accredited:
    aka: faq_credential_recognition
    about: whether it is formally recognised
    reply: Our certificates carry no academic credit.
    says: |
      is the certificate accredited | would a university take this seriously | does the course count as an official qualification | recognised by PMI?
  subscription_price:
    aka: planCost
    about: what the plan costs
    says: |
      subscription price? | what would a year of unlimited learning run me | how much a month after the trial | Plus cost in India
  cancel_subscription:
    aka: endPlan
    about: ending the plan
    says: |
      cancel my subscription | I've learned what I came for, don't bill me again | not a pause, end it for good | turn off auto renew
  pause_subscription:
    aka: freezePlan
    about: suspending the plan for a while
    says: |
      pause my subscription | swamped until March, can billing stop till then and pick up after | don't want to cancel, just skip two months | freeze plan
  apply_financial_aid:
    aka: scholarshipRequest
    about: help for those who cannot pay
    says: |
      apply for financial aid | I'm unemployed and really want to study but have no money | can't afford the price, is there a hardship scheme | scholarship for refugees
  live_session_link:
    aka: joinWebinar
    about: getting into a live class
    says: |
      link for the live session | class starts in five minutes and I don't know where to click | don't want the recording, I want to attend tonight | zoom url
  live_session_recording:
    aka: webinarReplay
    about: watching a past live class
    says: |
      is there a recording of the live session | I was at work during yesterday's Q&A, can I catch up | link to rewatch Tuesday's workshop | webinar replay
unsupported: |
  do my homework for me | I want to teach on your site | which laptop should I buy | delete my forum post | find me a job | is there a dark mode
