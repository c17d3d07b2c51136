intents:
  SearchJobPosting:
    aka: find_vacancies
    says: |
      Find nursing jobs in Houston posted this week | I was laid off in March and need something remote in data entry | I won't apply yet, only show what Infosys has open in Pune | Who is hiring welders around Tema?
  SaveJobPosting:
    aka: shortlist_vacancy
    reply: Saved to your shortlist.
    says: |
      Save this job so I can look at it later | The Deloitte analyst role looks interesting, keep it aside for Sunday | Star the third one in that search | Shortlist Store Manager at Woolworths
  ApplyToJob:
    reply: The employer has your application.
    aka: submit_application
    says: |
      Apply to the warehouse supervisor job at DHL | I want to go for that Safaricom opening, put me forward | Send my resume in for the barista position I saved | Throw my hat in for Senior Editor at Penguin
  WithdrawApplication:
    aka: pull_out_of_hiring
    says: |
      Withdraw my application from Accenture please | I accepted another offer, so Unilever can stop considering me | I applied to the wrong job at Wipro, take it back | Pull me out of the running at Target
  GetApplicationStatus:
    aka: any_news_from_employer
    says: |
      What is the status of my application with Shell? | It has been three weeks and Flutterwave has said nothing, where do I stand? | Has anyone at Boeing opened my resume yet? | Did I make the next round at KPMG?
  GetSalaryEstimate:
    aka: typical_pay
    says: |
      What's the average salary of a pharmacist in Ohio? | They offered me 9 lakhs as a tester in Hyderabad, is that fair? | How much does a job like crane operator pay? | What do teachers earn in Dubai?
  GetCompanyDetails:
    aka: about_employer
    says: |
      Tell me about the company Zoho | A recruiter from Andela wrote and I've no idea what they do | Before the interview, who runs Patagonia and how many work there? | Where is Nestle headquartered?
  CompareEmployers:
    aka: which_firm_is_better
    says: |
      Compare TCS and Cognizant as employers | I have offers from both Costco and Kroger and can't choose | Which company is rated higher by staff, MTN or Airtel? | PwC versus EY for working hours
  RateEmployer:
    aka: score_workplace
    says: |
      Rate my old employer Capita two stars | Six happy years at Wegmans, they get a five from me | Score the company Teleperformance 3 out of 5 for management | Put Siemens down as an eight
  UpdateResume:
    aka: edit_cv
    reply: Your CV has been changed.
    says: |
      Update my resume with the forklift certificate | I got promoted to team lead in June and my CV still says associate | Remove the Burger King job from my work history | Add Python and SQL under skills
  ShareResume:
    aka: send_cv_to_someone
    says: |
      Share my resume with Denise Walker | My uncle said he'd look over my CV, email it to him | No application, just give Sanjay a link to my resume | WhatsApp my biodata to Mr Adeyemi
  DraftCoverLetter:
    aka: write_motivation_note
    says: |
      Draft a cover letter for the Oxfam role | They want a page on why I'm the right person and I'm staring at a blank screen | Write the note that goes with my resume for Marriott | Three paragraphs to the hiring manager at Bosch, formal tone
  StartMockInterview:
    aka: practise_questions
    reply: Tell me about yourself.
    says: |
      Start a mock interview for a sales position | I face the Amazon panel on Monday and I'm nervous, grill me | Pretend you're the employer and ask me the hard ones | Let's rehearse STAR answers for ten minutes
  ScheduleMeeting:
    aka: set_up_appointment
    says: |
      Schedule a meeting with Laura for Wednesday at ten | Tariq and I should catch up over coffee next week, find us a slot | Put half an hour with my mentor in the diary for Friday | Fix a Zoom with Chen and Bola at 3
  JoinMeeting:
    reply: Connecting you to the call.
    aka: dial_in_now
    says: |
      Join my two o'clock meeting now | They've all started on Teams without me, get me in | Connect me to the call we scheduled with Ravi | Dial into the standup, muted
  FindContact:
    aka: look_up_person
    says: |
      Find the contact for Michelle Osei | I met a Daniel from Oracle last spring, what was his number? | What email did I add for Professor Iyer? | Who do I know at Google?
  AddContact:
    aka: store_new_person
    says: |
      Add a contact named Paul Kim, 415 555 0142 | I just met Zainab from Dangote, keep her details from this card | Save the recruiter's number under Helen, Hays | New entry for Suresh Nair, he is with Tata Steel
  RequestIntroduction:
    aka: ask_to_be_connected
    says: |
      Request an introduction to the design head at Canva | Maya knows the founder of Paystack, see if she'll put us in touch | Ask my contact Greg to connect me with his boss | Could Anil open a door to Rebecca Stone for me?
  EndorseSkill:
    aka: vouch_for_colleague
    says: |
      Endorse Tina for project management | Joseph is brilliant with AutoCAD and I want his profile to show I said so | Back up my contact Leila on negotiation | Give Amit a plus one for Java
  FindConference:
    aka: industry_events
    says: |
      Find cybersecurity conferences in Europe this autumn | I want to go where lots of HR people gather and give talks | Are there any fintech summits in Kigali still open to register? | When and where is the next PyCon?
  RegisterForConference:
    aka: get_delegate_pass
    reply: Your pass is confirmed.
    says: |
      Register me for the Nasscom conference in February | My boss approved Web Summit, so get me a pass | Sign me up for the expo you found, both days | One early bird place at Grace Hopper
  BookCoworkingDesk:
    aka: reserve_workspace
    says: |
      Book a hot desk at WeWork Koramangala tomorrow | The power is off at home and I need somewhere to sit and work till five | Not a meeting room, only one seat at Regus for Monday | Day pass at Workstation Lekki
  BookMeetingRoom:
    aka: reserve_boardroom
    says: |
      Book a meeting room for six at eleven on Thursday | Four clients are coming and we need a door that shuts and a projector | A desk won't do, reserve the boardroom for two hours | Hold Maple on the third floor from 2 to 3
  OrderBusinessCards:
    aka: print_name_cards
    says: |
      Order 250 business cards in matte white | I handed out my last one at the expo, get another box printed | I need visiting cards with my new title before the conference | Reprint 100 from Moo, same design
  PublishPost:
    aka: write_to_my_feed
    says: |
      Publish a post saying I'm open to work | I want my whole network to know I passed the PMP | Share on LinkedIn that our company turned five today | Put my piece on remote teams on my feed
  GetIndustryNews:
    aka: sector_headlines
    says: |
      Give me today's news from the logistics industry | I've been away two weeks, what did I miss in semiconductors? | Any headlines about company layoffs in tech? | Latest on oil and gas in Angola
  TranscribeRecording:
    aka: speech_to_text
    says: |
      Transcribe the recording from this morning | I taped forty minutes with Dr Rao and need it all in writing | Type out the audio of yesterday's meeting word for word | Turn voice memo 12 into text
  SignDocument:
    aka: add_my_signature
    reply: Signed and returned.
    says: |
      Sign the NDA document that Acme sent | I'm happy with the Barclay Homes contract, put my name on the dotted line | Add my signature to the job offer | Initial every page of offer.pdf
unsupported: |
  How do I file my taxes? | Get me a cab to the station | My laptop won't connect to the printer | What should I cook tonight? | Can my boss legally cut my hours? | Set a timer for ten minutes
