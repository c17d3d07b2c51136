intents:
  resume-length:
    aka: cvPageCount
    about: how long a resume should be
    reply: One or two pages suits most people.
    says: |
      How long should my resume be with ten years of experience? | Mine has grown to four pages. Will anybody read that far? | Not counting the cover letter, is one page really the rule? | is 3 sheets too much for a CV
  resume-employment-gap:
    aka: cvCareerBreak
    about: showing time out of work
    says: |
      How do I explain an employment gap on my resume? | I spent 2021 to 2024 caring for my mother and the dates look bad. | I have lots of experience but then three blank years, what do I write? | Should I list my time at home with the kids on my CV
  resume-no-experience:
    aka: firstCv
    about: a resume with no work history
    says: |
      What do I put on a resume when I have no experience? | I've just finished school and have never worked, so the page is empty. | I am a fresher, what can I write in my CV besides my degree? | It's not a gap, I've simply never had a job to list
  resume-photo:
    aka: pictureOnCv
    about: whether to include a picture
    says: |
      Should I include a photo on my resume? | In my country we always attach a headshot. Is it the same in Canada? | Can my LinkedIn picture go at the top of my CV too? | do employers want to see my face on the application
  resume-beat-ats:
    aka: keywordScreening
    about: getting past screening software
    says: |
      How do I get my resume past the ATS? | I suspect a robot is binning my applications before a person sees them. | Will two columns confuse the scanning software? | which keywords does Workday filter on
  cover-letter-writing:
    aka: draftMotivationLetter
    about: how to write a cover letter
    says: |
      Can you help me write a cover letter for a nursing job? | I've typed Dear Hiring Manager and now I'm completely stuck. | How do I do the application letter without repeating my resume? | need a strong opening paragraph for my motivation statement
  cover-letter-needed:
    aka: canISkipTheLetter
    about: whether to send a cover letter at all
    reply: Send one when you can tailor it.
    says: |
      Do I really need a cover letter these days? | The form marks the motivation statement as optional. Can I skip it? | Is the resume alone enough or must a letter go with it? | does anybody even read covering letters
  linkedin-profile-tips:
    aka: improveOnlineProfile
    about: improving a LinkedIn profile
    says: |
      How can I improve my LinkedIn profile? | Recruiters never view my page. What should the headline say? | Should my About section on LinkedIn just copy my resume? | is the green Open to Work banner a good idea
  interview-what-to-wear:
    aka: dressCode
    about: clothes for an interview
    says: |
      What should I wear to a job interview? | I'm meeting a startup on Monday. Is a suit too much? | Would a saree be suitable for the panel round? | I'm nervous about looking underdressed, are clean sneakers okay
  interview-nerves:
    aka: calmBeforePanel
    about: managing interview anxiety
    says: |
      How do I calm my nerves before an interview? | My voice shakes and my mind goes blank when the panel looks at me. | I know the answers to the questions but I panic in the room | It's tomorrow at nine and I'm too anxious to sleep
  interview-weakness-answer:
    aka: greatestFlawQuestion
    about: answering the weakness question
    says: |
      How should I answer when they ask my biggest weakness? | Is it a cliche to tell them I'm a perfectionist? | If they ask what I'm bad at, can I say nerves when presenting? | I never know what to say about my shortcomings
  interview-questions-to-ask:
    aka: myTurnToAsk
    about: what the candidate should ask
    says: |
      What are good questions to ask the interviewer? | At the end they always say anything for us, and I just say no. | Give me three smart things to ask about the team before any offer | what should I try to find out from the manager when it's my turn
  interview-video-setup:
    aka: onlineCallPrep
    about: preparing equipment for a remote interview
    says: |
      How should I set up for a video interview? | It's on Teams and my room is dark and messy. | Should I wear a headset or use the laptop mic? | is a blurred background okay, and where do I put the camera
  interview-reschedule:
    aka: askForAnotherSlot
    about: asking to move an interview
    reply: Ask early and offer two other times.
    says: |
      How do I politely ask to reschedule an interview? | They want me Thursday but I have an exam that same morning. | I don't want to decline, I just can't make the time they gave | Woke up with fever and I'm due there at two. How to ask for another day?
  interview-thank-you-note:
    aka: gratitudeEmail
    about: writing thanks after an interview
    says: |
      What should I put in a thank you note after the interview? | I met the team this morning and want to tell them I appreciated their time. | Is a handwritten letter of thanks too much? | should each panelist get a separate appreciation email
  no-reply-follow-up:
    aka: ghostedByEmployer
    about: chasing an employer who has gone quiet
    says: |
      How do I follow up when the company hasn't replied? | They said I'd hear by Friday and that was two weeks ago. | I sent a thank you and since then total silence. Should I chase? | HR is not reverting after my final round
  rejection-ask-feedback:
    aka: whyWasntIPicked
    about: asking why one was turned down
    says: |
      Can I ask for feedback after a rejection? | They went with someone else and I'd like to ask them what I lacked. | How do I reply to a no and find out the reason? | Got the regret mail. Is it rude to enquire why?
  offer-negotiate-salary:
    aka: counterOffer
    about: bargaining over a new job's pay
    says: |
      How do I negotiate the salary in a job offer? | The new company said 62k and I was hoping for 70. | Can I get them to raise the number before I sign? | They are giving 8 LPA to join, how do I push for ten
  offer-decline:
    aka: turnDownJob
    about: refusing an offer politely
    says: |
      How do I decline a job offer gracefully? | They want me, but I've decided against it and don't want to burn bridges. | I don't wish to negotiate, just to tell them no nicely | help me word an email turning down Deloitte
  offer-compare-two:
    aka: chooseBetweenJobs
    about: deciding between offers
    says: |
      I have two offers, how do I compare them? | One pays more and the other is ten minutes from home. I'm torn. | I can't work out which to accept and which to decline | Infosys or the small startup, both have said yes
  offer-more-time:
    aka: extendDecisionDeadline
    about: asking for longer to decide
    reply: Thank them and name a specific date.
    says: |
      Can I ask for more time to consider an offer? | They want my answer tomorrow and I need until next week. | The salary is fine, but how do I get a few extra days to think? | how to stall politely before signing
  ask-for-raise:
    aka: payRiseRequest
    about: asking the current employer for more pay
    says: |
      How do I ask my boss for a raise? | I've been here three years on the same money while prices keep climbing. | I don't want a promotion, only a better salary for what I already do | Appraisal is next week, how do I request an increment
  ask-for-promotion:
    aka: moveUpALevel
    about: making the case for a higher role
    says: |
      What's the best way to ask for a promotion? | I already do a team lead's work and I want the title. | How do I raise the subject of becoming a senior with my manager? | My supervisor is retiring and I'd like to be considered for her chair
  resignation-letter:
    aka: handInNotice
    about: wording a resignation
    says: |
      Can you help me write my resignation letter? | I need to tell my boss in writing that the 30th is my last day. | I accepted the offer, now how do I word my two weeks notice? | putting down my papers tomorrow, need a short format
  choose-references:
    aka: pickReferees
    about: who to name as a referee
    says: |
      Who should I choose as my references? | They want two people to vouch for me and my old boss has died. | Can a professor be a referee if I have little experience? | is it okay to give a coworker's name instead of my manager's
  career-change:
    aka: switchField
    about: moving to a new line of work
    says: |
      How do I make a career change at forty? | I've taught for fifteen years and now I want to get into software. | No promotion would keep me in sales, I want a different field | is it realistic to go from chef to electrician
  spot-job-scam:
    aka: fakeVacancyCheck
    about: telling whether a job is fraudulent
    reply: Real employers never charge you to be hired.
    says: |
      How can I tell if a job posting is a scam? | A recruiter on WhatsApp wants 15,000 naira for processing before I start. | I got an offer with no interview and they're mailing a check. Is it real? | $500 a day for liking videos sounds fishy
  find-remote-jobs:
    aka: workFromHomeListings
    about: where to look for remote work
    says: |
      Where can I find fully remote jobs? | I live far from any city and need something I can do from my laptop. | Apart from LinkedIn, which sites list work from home roles? | who hires people in Ghana to work online for overseas companies
unsupported: |
  How do I claim unemployment benefit? | My coworker keeps taking credit for my ideas | Help me write a business plan for a bakery | How much tax will I pay on a bonus? | Can I be fired while on sick leave? | When should I start saving for retirement?
