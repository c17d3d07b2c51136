intents:
  ScheduleMeeting:
    aka: new_calendar_event
    about: put a new meeting in the calendar
    says: |
      schedule Q4 Planning with Ravi on Tuesday at 2 | Helen and I need half an hour tomorrow at ten, put it in | set up a call Friday 9am about the cancelled Nokia order | 1:1 w/ Tom, 12 May, 3pm
  RescheduleMeeting:
    aka: move_event_time
    about: change when a meeting is
    says: |
      reschedule Design Review to Thursday | my train's late, push the 9:30 back an hour | don't cancel Deloitte, make it the 18th | standup at 10 instead
  CancelMeeting:
    aka: call_off_event
    about: call off a meeting
    says: |
      cancel Budget Sync | the Bosch deal's dead so my 4pm isn't happening | call off the workshop I scheduled for June 3 | scrap fridays retro for everyone
  AcceptInvite:
    aka: rsvp_yes
    about: agree to attend
    says: |
      accept the All Hands invite | I'll be there for Mei's leaving lunch, confirm me | RSVP going to the rescheduled audit | put me down as attending Sales Kickoff
  DeclineInvite:
    aka: rsvp_no
    about: say the user will not attend
    says: |
      decline Vendor Demo | no way I can make Greg's 8am, they can go ahead without me | I can't accept the offsite on the 21st | rsvp not going, Lunch and Learn
  AddAttendee:
    aka: include_person_in_event
    about: add a person to a meeting
    says: |
      add Sunita to Roadmap Review | someone from Legal should be in the 3pm, bring in Paul | extend the Monday meeting invite to Chen | loop Ada into tomorrow's demo
  RemoveAttendee:
    aka: uninvite_person
    about: take a person off a meeting
    says: |
      remove Boris from the Hiring Panel | Kate's changed teams and needn't come to standup | I added the wrong James to the 11:00, take him off | uninvite finance
  ListAttendees:
    aka: who_is_coming
    about: who is going to a meeting
    says: |
      list attendees for Board Prep | who'll be at the Siemens pitch | who has accepted Thursday's training | is Olga coming to the 2:30
  ShowAgenda:
    aka: my_day_overview
    about: what is in the user's calendar
    says: |
      show my agenda for Wednesday | what have I got after lunch | which meetings are scheduled on 4 July | hows tomorrow looking
  CheckAvailability:
    aka: colleague_free_slots
    about: when a colleague is free
    says: |
      check Diego's availability Monday | is Fatima free at 3 | when do Lee and Ann both have no meetings | any gap in the CFO's diary this week
  JoinCall:
    aka: dial_in
    about: enter a video meeting
    reply: Connecting you.
    says: |
      join the Weekly Ops call | they've started without me, get me in | connect me to the 10:00 meeting on Zoom | dial into Tokyo sync
  BookRoom:
    aka: reserve_conference_space
    about: reserve a meeting room
    says: |
      book Everest from 1 to 2 | need somewhere with a projector for eight people at noon | get a room for the meeting I've already scheduled with KPMG | grab 4B for Tues am
  ReleaseRoom:
    aka: free_up_conference_space
    about: give up a reserved room
    says: |
      release the Boardroom at 3 | we're going remote so someone else can have Orion | cancel only the room booking, keep the meeting | free up 2A
  BookDesk:
    aka: reserve_workstation
    about: reserve a hot desk
    says: |
      book desk 41 for Thursday | I'm in the Berlin office on the 6th and need somewhere to sit | a workstation near the print room tomorrow | hotdesk, 3rd floor, Mon to Wed
  SendEmail:
    aka: compose_new_mail
    about: write a new email
    says: |
      send an email to Joanna, subject Invoice 2291 | drop HR a line that my badge is broken | mail Victor asking whether he wants to book a room | new message to sales, prices rise 1 March
  ReplyToEmail:
    aka: answer_mail
    about: answer a received email
    says: |
      reply to Stefan that 40 units is fine | get back to her and say I agree | answer Nora's email with "looking forward to it" | respond all, figures coming by 5
  ForwardEmail:
    aka: pass_mail_on
    about: pass a received email to someone else
    says: |
      forward the DHL email to Imran | accounts ought to see what Oracle just wrote, pass it along | send Lucy's reply on to my manager | fwd to beth
  ReadEmail:
    aka: speak_mail_aloud
    about: hear an email
    says: |
      read the latest email from Marco | my hands are full, what's the boss written | let me hear Yara's reply | top 3 unread, out loud
  SearchEmail:
    aka: find_in_mailbox
    about: look for an email
    says: |
      search email for PO 77410 | somebody sent me a floor plan back in April | dig up whatever Hugo forwarded about Project Kite | messages from Zurich with attachments
  DeleteEmail:
    aka: trash_mail
    about: throw an email away
    says: |
      delete the LinkedIn emails | that chain about the fridge can go in the bin | I've read Carla's, trash it | wipe all mail older than 2019
  FlagEmail:
    aka: mark_mail_important
    about: mark an email as important
    says: |
      flag the email from Unilever | that one from the auditor matters, put a star on it | mark Jin's as important, I'll reply later | red marker on Contract v3
  RecallEmail:
    aka: unsend_mail
    about: take back a sent email
    says: |
      recall my last email | oh no the salary sheet went to the whole company, get it back | undo send on the reply to Mr Okafor | unsend!!
  SetOutOfOffice:
    aka: away_autoresponder
    about: set an automatic away reply
    reply: Your away message is set.
    says: |
      set out of office 5 to 19 August | I'm in Goa next week, anyone who writes should be told to try Sam | automatic reply till Monday | OOO tomorrow
  CreateTask:
    aka: new_todo
    about: add a to-do
    says: |
      create a task to renew the Adobe licence | I have to finish the deck by Friday, put that on my list | to-do, email the landlord | new action item, chase Pirelli
  AssignTask:
    aka: delegate_todo
    about: give a task to someone
    says: |
      assign Update Pricing Page to Noor | I'm swamped, Felix can take the stock report | hand the task I created yesterday to Gwen | OPS-114 goes to Ian
  CompleteTask:
    aka: todo_done
    about: mark a task done
    says: |
      complete the Submit Timesheets task | the Hamburg quote's finished, cross it off | mark Book Venue as done | close out OPS-98, sorted
  LookUpColleague:
    aka: staff_directory
    about: find a colleague's details
    says: |
      look up Amira Haddad | who runs procurement in Madrid | what's Tobias's email address | extension for Wendy in payroll
  RegisterVisitor:
    aka: guest_pass
    about: tell reception a guest is coming
    reply: Reception will expect them.
    says: |
      register a visitor, Paul Dunn, Friday 11am | two people from Canon are coming at 3 and will need to get past reception | guest badge for Dr Ito who's attending the meeting | tell front desk to expect Ms Reyes
unsupported: |
  how many holiday days have I got left | the printer on 2 is jammed | book flights to Munich | reset my VPN password | what's in the canteen today | download my March payslip
