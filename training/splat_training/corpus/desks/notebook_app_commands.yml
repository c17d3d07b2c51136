intents:
  CreateNote:
    aka: jot_down_new
    about: start a new note
    says: |
      create a note called Ideas for Dad's 70th | jot this down, gate code at Elm Court is 4418 | new note, delete old accounts before June | fresh page titled Q3 Retro
  AppendToNote:
    aka: add_text_to_existing
    about: add text to a note that exists
    says: |
      append "ask about parking" to Flat Questions | Baby Names needs Rowan at the bottom | in the Standup note I created earlier also put that Li is off Friday | one more line for Best Man Speech, the canoe story
  ReadNote:
    aka: speak_contents
    about: hear a note aloud
    says: |
      read me Interview Prep | I'm driving, what does Directions to the Cabin say | go through the pinned Wifi note out loud | lets hear Poem Draft 2
  SearchNotes:
    aka: find_by_keyword
    about: find notes that mention something
    says: |
      search my notes for Kowalski | I wrote the boiler model down somewhere | anything mentioning Osaka, archived ones too | where did I put that Seneca quote
  DeleteNote:
    aka: trash_page
    about: throw a note away
    says: |
      delete Old Passwords | Things to Say to Mark should never have been written, destroy it | bin the duplicate of Tax 2021 | trash the one from 3am
  RecoverNote:
    aka: undelete_page
    about: bring back a deleted note
    says: |
      recover Thesis Outline | I binned Chapter Nine by accident!! | undo deleting Camping Spots | fish Monday's minutes out of the trash
  RenameNote:
    aka: change_title
    about: give a note a new title
    says: |
      rename Untitled 14 to Loft Measurements | Stuff is a useless heading, call it Visa Steps | change the title of Read Later to Articles | Draft should be Final Toast
  MoveNote:
    aka: refile_page
    about: put a note in another notebook
    says: |
      move Sprint Goals to Work | Verb Endings belongs under Spanish, not Personal | put Tile Quotes in the House notebook I created | refile Kant Lecture 3 into Philosophy
  DuplicateNote:
    aka: make_a_copy
    about: make a copy of a note
    says: |
      duplicate Weekly Review | I want a second Cover Letter to mess with, leaving the first alone | create a copy of Lesson Plan 5 | clone Invoice Wording
  MergeNotes:
    aka: combine_pages
    about: join several notes into one
    says: |
      merge Rome Day 1 and Rome Day 2 | I've three separate ones on the Henderson job and want just one | combine the two duplicates of Gift Ideas | join Intro with Methods
  PinNote:
    aka: keep_at_top
    about: keep a note at the top
    reply: It'll stay at the top.
    says: |
      pin Emergency Numbers | I'm sick of scrolling for Bus Times, it should always come first | keep the shared Rota stuck at the top | pin todays one
  ArchiveNote:
    aka: shelve_page
    about: put a note away without deleting it
    says: |
      archive Wedding Seating | done with Project Falcon but might need it one day, get it out of my way | don't delete Semester 1, just shelve it | stash away everything from 2020
  LockNote:
    aka: password_protect
    about: protect a note with a code
    says: |
      lock my Diary | the kids use this iPad and mustn't get into Christmas Presents | require a PIN to read Therapy | face id on Safe Combination
  ShareNote:
    aka: invite_collaborator
    about: give someone access to a note
    says: |
      share Trip Budget with Anneke | Omar needs to be able to edit Launch Copy | let Tess read Dog Sitting Instructions | send Minutes 4 May to the committee
  ExportNote:
    aka: download_as_file
    about: save a note as a file
    says: |
      export Field Report as PDF | I need Essay 2 as a Word file | download the archived Journal in markdown | Reading Log to .txt
  TagNote:
    aka: apply_label
    about: put a label on a note
    says: |
      tag Acme Call as urgent | Mitosis should carry the exam label | put the hashtag toread on this note | label these three clients
  AttachFile:
    aka: insert_image_or_pdf
    about: put a picture or document in a note
    says: |
      attach lease.pdf to New Flat | the whiteboard snap should go inside Workshop Recap | insert the exported chart in Results | stick my last photo in Paint Colours
  SummarizeNote:
    aka: short_version
    about: get the gist of a note
    says: |
      summarize Board Meeting March | Lecture 12 is nine pages and I have two minutes | don't read it all, only the main points of Vendor Call | tldr of Strategy Offsite
  TranslateNote:
    aka: into_other_language
    about: put a note into another language
    says: |
      translate House Rules into Polish | Yuki only understands Japanese, redo Welcome Guide for her | French version of the Agenda I shared | Allergy Card in Thai
  ShowNoteHistory:
    aka: earlier_versions
    about: see earlier versions and who changed what
    says: |
      show the history of Pricing Draft | who's been changing Team Charter | how did Manifesto look before Tuesday's merge | past versions of Bio
  CreateNotebook:
    aka: new_folder
    about: start a folder for notes
    says: |
      create a notebook named Chemistry | all the renovation pages need a folder of their own | new notebook Clients 2025, I'll move things later | set up a binder called Novel
  CreateChecklist:
    aka: new_todo_list
    about: start a list with tick boxes
    says: |
      create a checklist for Glastonbury | I need something with tick boxes for the handover | start a fresh to-do list called Move House | new packing list, Oslo
  AddChecklistItem:
    aka: put_on_todo
    about: add an entry to a checklist
    says: |
      add sun cream to the Crete checklist | Saturday Jobs also needs clear the gutters | put "tick spray" on Camping | passport and 2 adapters onto Packing
  TickOffItem:
    aka: mark_done
    about: mark a checklist entry done
    reply: Marked as done.
    says: |
      tick off call the vet | I've posted the parcel to Lena now | mark "add Raj to payroll" complete on the checklist | number 4 is done
  ListOpenItems:
    aka: whats_left_todo
    about: hear what is still undone on a checklist
    says: |
      list the open items on Launch Day | what have I still got to do before the party | which ones haven't I ticked in Spring Clean | anything outstanding on Onboarding?
  SetReminder:
    aka: nudge_me_later
    about: be alerted at a time or place
    reply: I'll nudge you then.
    says: |
      set a reminder for 4:30 to ring Dr Shah | don't let me forget the bins on Wednesday night | ping me at 8 to read the Pitch note | nudge me about stamps when I reach Tesco
  CancelReminder:
    aka: drop_alert
    about: remove a reminder
    says: |
      cancel the dentist reminder | no need to nag me about Paulo's keys, he's got them | delete the alert I set for Friday at 6 | stop the daily 9am nudge
  RecordVoiceMemo:
    aka: capture_audio
    about: make a sound recording
    says: |
      record a voice memo | Professor Adeyemi is about to speak, get the audio | tape the next 20 minutes, sound not a typed note | mic on, capture this
unsupported: |
  what's 18% of 240 | upgrade me to the Pro plan | switch to dark mode | book a cab to Euston | how tall is Kilimanjaro | my stylus won't pair
