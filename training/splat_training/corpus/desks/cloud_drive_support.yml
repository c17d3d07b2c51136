intents:
  upload_files:
    aka: putInCloud
    about: how to put files in the drive
    says: |
      How do I upload files? | I've a stack of scans on my desktop that I want kept online | no syncing, just put one folder up there once | add pdf to my drive
  upload_failed:
    aka: transferUpError
    about: an upload ends in an error
    says: |
      my upload failed | Dragged a doc in and got a red cross, network error | it's well under the size limit and still errors going up | 14 items couldn't be added
  upload_slow:
    aka: transferUpCrawling
    about: uploads take too long
    says: |
      Uploads are so slow | 9 hours remaining to put up one little video, on fibre | nothing's failed, it's just going up at 40KB/s | speed up uploading
  max_file_size:
    aka: largestSingleItem
    about: how big one file may be
    reply: One file can be up to 100 GB.
    says: |
      what's the maximum file size | Will you take a single 80 gig video? | I have plenty of storage but is there a cap per upload | biggest zip allowed
  download_folder:
    aka: saveDirectoryLocally
    about: getting a whole folder at once
    says: |
      Download a whole folder | there's 600 wedding pics and I'm not saving them one at a time | get everything in the shared folder as a zip | grab all of Projects
  rename_file:
    aka: changeItemTitle
    about: changing a file's name
    says: |
      rename a file | It's called Untitled 7 and should be Lease | keep it in the same folder but change what it's called | fix typo in filename
  move_file:
    aka: relocateItem
    about: putting a file in another folder
    says: |
      How do I move a file? | this invoice is sitting in Recipes and belongs in Work | shift it to another folder without downloading | put cv.docx in Archive
  search_for_file:
    aka: locateItem
    about: finding a file
    says: |
      search for a file | My will is in here somewhere and I can't think where | it's not deleted, I moved it and forgot where to | find anything with Henderson in it
  restore_deleted_file:
    aka: undelete
    about: getting back a removed file
    says: |
      Restore a deleted file | binned my thesis yesterday, please tell me it's not gone | get my photo back out of the trash | undelete taxes.pdf
  restore_previous_version:
    aka: rollBackEdits
    about: returning a file to an earlier state
    says: |
      go back to a previous version | Saved over the good draft, need it how it was on Monday | file's still there but a colleague deleted half the rows, revert it | undo today's edits
  empty_trash:
    aka: purgeBin
    about: permanently clearing deleted files
    says: |
      How do I empty the trash? | the stuff I threw away should be gone for good, now | purge all deleted files, I won't restore them | clear bin
  trash_retention_period:
    aka: howLongBinKeeps
    about: how long deleted files are kept
    reply: Deleted files are kept for thirty days.
    says: |
      how long do files stay in the trash | If I bin something, how many days do I have to change my mind? | when does trash empty by itself | bin kept 30 or 60 days
  create_share_link:
    aka: getPublicUrl
    about: making a link to a file
    says: |
      Create a share link | video's too big to email and gran has no account, how can she see it | just a plain link, no password | url for this doc
  disable_share_link:
    aka: revokePublicUrl
    about: switching a link off now
    says: |
      disable a shared link | Sent it to the wrong Chris, he mustn't be able to open it | don't wait for expiry, kill the link now | revoke url
  password_protect_link:
    aka: lockPublicUrl
    about: requiring a password on a link
    says: |
      Put a password on a link | they should have to type a code before they see the contracts | keep sharing it but only for people with the passphrase | pin on url
  set_link_expiry:
    aka: timeLimitedUrl
    about: making a link end on a date
    says: |
      set a link to expire | Client should only get at the proofs until Friday | can the link disable itself after a week | 48 hour url
  shared_link_access_denied:
    aka: cannotOpenTheirUrl
    about: a link from someone else will not open
    says: |
      I get access denied on a shared link | teacher sent the notes and it tells me I need permission | no password box, the link just says forbidden | 403 on what Amy sent
  change_collaborator_permissions:
    aka: viewerOrEditor
    about: changing what a person may do
    says: |
      Change someone's permissions | Luis keeps messing things up, he should only be able to look | leave her in the folder but let her edit | viewer to editor
  leave_shared_folder:
    aka: removeMyselfFromShare
    about: dropping out of another person's folder
    says: |
      how do I leave a shared folder | My old club's stuff still shows up and I'm not involved any more | take me out of it without deleting their files | remove me from Team Docs
  sync_stuck:
    aka: desktopClientHung
    about: syncing never finishes
    says: |
      Sync is stuck | the blue arrows have been spinning on 3 items for two days | I haven't paused it but syncing never ends | indexing forever
  pause_sync:
    aka: suspendDesktopClient
    about: stopping syncing for a while
    reply: Click the tray icon, then Pause.
    says: |
      pause syncing | I'm on a phone hotspot, stop using data for an hour | hold off all sync and uploads during my call | snooze sync
  sync_conflict_copies:
    aka: clashingEdits
    about: two versions appear after simultaneous edits
    says: |
      Why do I have conflicted copies? | we both edited at once and now there's two of the spreadsheet | sync made a second version with my PC's name on | budget (conflict 2).xlsx??
  make_available_offline:
    aka: keepOnDevice
    about: using files without internet
    says: |
      make files available offline | Long flight tomorrow and I need to read these with no wifi | keep this folder synced on my tablet for when there's no signal | pin to device
  check_storage_usage:
    aka: spaceBreakdown
    about: how much space is used
    says: |
      How much storage am I using? | what's eating all my space | before I buy more show me what's left | gb remaining
  buy_more_storage:
    aka: expandQuota
    about: paying for more space
    says: |
      buy more storage | I'm full and won't delete a thing, I'll pay | usage is at 99%, upgrade me | 2TB please
  enable_camera_backup:
    aka: autoSavePhonePhotos
    about: saving phone photos automatically
    reply: Turn on Camera Backup in the mobile app.
    says: |
      Turn on camera backup | every picture I take should be saved without me doing anything | auto upload from my iPhone roll | back up phone pics nightly
  request_files_from_others:
    aka: collectSubmissions
    about: letting other people send files in
    says: |
      how do I request files from people | Thirty pupils need to hand in essays without seeing each other's | a link where guests can upload to me | collect everyone's party pics
  file_preview_not_loading:
    aka: viewerBlank
    about: a file cannot be viewed in the browser
    reply: Download the file to open it instead.
    says: |
      The preview won't load | click my PDF in the browser and just get a grey page | it downloads fine but won't display online | no preview for heic
unsupported: |
  convert this pdf to word | can I sign a document | change my login email | is there a Linux app | print and post my photos | where are your servers
