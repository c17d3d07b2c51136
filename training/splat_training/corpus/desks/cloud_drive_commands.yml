intents:
  FindFile:
    aka: search_documents
    about: look for a file
    says: |
      find Lease Agreement 2023 | I had a spreadsheet about Norway somewhere | where's the PDF Tariq shared in May | anything named invoice_0457
  OpenFile:
    aka: view_document
    about: open a file
    says: |
      open Pitch Deck v7 | put the Staff Handbook on my screen | view the copy of Floor Plan B | bring up notes.txt
  UploadFile:
    aka: put_in_cloud
    about: put a file in the drive
    says: |
      upload thesis_final.docx | the scan's only on my laptop and it needs to be up here | put site.zip from my Downloads into the cloud | push these 14 from my phone
  DownloadFile:
    aka: save_to_device
    about: save a file to this device
    says: |
      download Annual Report 2024 | I'll need the Tender Pack on my laptop for the flight | save the video Mia uploaded to my phone | grab logo.svg locally
  DeleteFile:
    aka: trash_document
    about: throw a file away
    says: |
      delete Draft 2 OLD | nobody needs the 2017 seating chart | bin the copy of Moving Quote | trash untitled(4)
  RestoreFile:
    aka: undelete_document
    about: bring back a deleted file
    says: |
      restore Payroll March | I binned the Grant Application and it's due at 5 | get Contract_Lee back out of the trash | undelete map.png
  EmptyTrash:
    aka: purge_bin
    about: clear the bin for good
    reply: The bin is empty.
    says: |
      empty the trash | everything I've binned can go forever | purge all deleted files | clear out the recycle bin, all 9GB
  RenameFile:
    aka: change_document_name
    about: give a file another name
    says: |
      rename scan0032 to Birth Certificate | final_final2 is embarrassing, call it Proposal | the one I uploaded should be titled Share Prices | Doc1 becomes Minutes 8 Jan
  MoveFile:
    aka: relocate_document
    about: put a file in another folder
    says: |
      move CV 2025 to Job Hunt | the Boiler Manual belongs under House | shift the Acme files into the folder I created | drag Q1 Report to Old Stuff
  CopyFile:
    aka: duplicate_document
    about: duplicate a file
    says: |
      copy Quote Template | I want a second Risk Register to play with | don't move Syllabus, put a duplicate in Term 2 | clone Rota Week 8
  StarFile:
    aka: mark_favourite
    about: mark a file as a favourite
    says: |
      star Price List | I use Brand Guide daily, make it a favourite | favourite Org Chart so it's easy to find | bookmark Shift Plan
  PrintFile:
    aka: hard_copy
    about: print a file
    says: |
      print Boarding Pass | I need the Consent Form on paper by 9 | 12 copies of Agenda, double sided | pages 3 to 6 of Survey to the LaserJet
  ConvertFile:
    aka: change_format
    about: turn a file into another format
    says: |
      convert Essay.docx to PDF | their portal only takes JPG and mine's a HEIC | turn the downloaded Pages thing into Word | intro.mov as mp4
  CompressFile:
    aka: zip_up
    about: make files smaller
    says: |
      compress Portfolio.pdf | Brochure is 48MB and has to be under 10 | zip the Evidence files before I share them | shrink demo.mp4
  ExtractArchive:
    aka: unzip
    about: unpack a zip
    says: |
      extract assets.zip | Bo sent a rar and I need what's inside | unpack the compressed Fonts bundle | unzip Wave 2
  ScanDocument:
    aka: digitise_paper
    about: capture paper with the camera
    says: |
      scan a document | I've a paper letter from the council to get in here | use the camera to capture these 3 printed pages | digitise my diploma
  SignDocument:
    aka: add_my_signature
    about: put the user's own signature on a file
    says: |
      sign the Tenancy Renewal | page 4 of the NDA needs my autograph | put my signature on the waiver Kim requested | initial and date Offer Letter for me
  RequestSignature:
    aka: send_for_signing
    about: ask someone else to sign
    says: |
      request a signature from Mr Alvarez on SOW 12 | both tenants have to put their names to the Inventory, send it round | get Nina to sign the contract | out to the directors for e-signing
  ShareFile:
    aka: grant_access
    about: let someone into a file
    says: |
      share Budget 2026 with Aoife | Hamid can't get into Site Survey and he should | let the design team open Moodboard | give Lou edit rights on Script
  RevokeAccess:
    aka: unshare
    about: take someone's access away
    says: |
      revoke Brett's access to Client List | the agency's contract ended, lock them out of Campaigns | stop sharing Salaries with Jill | kick Anton off Roadmap
  ListCollaborators:
    aka: who_can_see
    about: who has access to a file
    says: |
      list collaborators on Merger Memo | who can see my Appraisal | who did I share Trip Plan with | does Uma have access to Specs
  TransferOwnership:
    aka: make_someone_owner
    about: make someone else the owner
    says: |
      transfer ownership of Ops Manual to Grace | I leave Friday so Sprint Board should belong to Niko | don't just share it, make Ed the owner | hand Archive Index over to Pia for good
  CopyLink:
    aka: get_url
    about: get a file's web address
    reply: It's on your clipboard.
    says: |
      copy the link to Menu.pdf | I need a URL for Press Kit to paste in Slack | web address of the open file | short link for Timetable
  RevertVersion:
    aka: roll_back_changes
    about: go back to an earlier version
    says: |
      revert Bylaws to version 6 | Todd mangled the Forecast, put it how it was Monday | restore the 10:15 draft over the current one | roll back Homepage Text a day
  AddComment:
    aka: leave_feedback
    about: leave a remark on a file
    says: |
      add a comment on Slide 9, needs a source | tell Bea in the margin of Chapter 2 that it drags | note on Logo v3 saying please delete the shadow | remark "approved" on Layout A
  CreateFolder:
    aka: new_directory
    about: make a folder
    says: |
      create a folder called Tax 2025 | the Okada project needs a place of its own | new directory Uploads inside Clients | make one named Receipts under Car
  CheckStorage:
    aka: space_used
    about: how much space is used
    says: |
      check my storage | am I nearly full | is there room to upload 30GB | gigs used so far
  UpgradeStorage:
    aka: buy_more_space
    about: buy more space
    says: |
      upgrade storage to 2TB | I keep hitting the ceiling, sell me more room | move me to the 200GB plan | add another terabyte
unsupported: |
  write a cover letter for me | turn on two factor | book a meeting with Aoife | my mouse is frozen | translate this into German | where are your servers
