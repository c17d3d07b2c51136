intents:
  StartFirstBackup:
    aka: initial_setup
    about: how to begin backing up
    reply: Install the app and press Start.
    says: |
      How do I start my first backup after installing the app? | I signed up ten minutes ago and want my laptop protected. What do I do now? | I will set a schedule later, just show me how to get the initial copy going. | new here, how to begin
  BackupStuck:
    aka: upload_not_progressing
    about: a backup has stopped moving
    says: |
      My backup has been stuck at 62 percent since Tuesday. | It has said 4,112 files remaining for three days and the number never changes. | It has not failed or shown an error, it just does not move at all. | frozen on preparing file list
  BackupFailed:
    aka: upload_ended_in_error
    about: a backup ended in an error
    says: |
      Last night's backup failed and I would like to know why. | Every morning there is a red cross telling me the job ended with error 23. | My storage is not full, but the nightly run aborts with an error message. | 3 unsuccessful runs in a row
  BackupSlow:
    aka: upload_crawling
    about: a backup moves but slowly
    says: |
      Why is my backup so slow when I have fibre at home? | It is sending about one gigabyte a day, so at this rate it will finish next year. | It is not stuck, it does move, but only at 200 KB a second. | any way to speed up the upload
  ChangeBackupSchedule:
    aka: set_run_time
    about: change when backups run
    says: |
      How can I change the schedule of my backups? | My data is free after midnight, so I want it to run only at that time. | It makes my work calls slow at noon. Can it start at 7pm instead? | weekly instead of daily pls
  ExcludeFolder:
    aka: skip_directory
    about: leave a folder out
    says: |
      How do I exclude a folder from being backed up? | My games take 400 GB and I can always reinstall them, so please leave those out. | To stop my storage getting full, I want it to skip Downloads. | dont copy my Temp directory
  AddExternalDrive:
    aka: include_usb_disk
    about: include an external disk
    reply: Plug it in and tick it in Settings.
    says: |
      Can I add an external drive to my backup as well? | All our wedding videos are on a Seagate that I plug in. I want those protected too. | I have no second computer, only a USB disk that should be included. | include my WD passport
  FilesMissingFromBackup:
    aka: items_never_copied
    about: some files are not in the backup
    says: |
      Some of my files are missing from the backup on your website. | It says everything is up to date, but my thesis is nowhere in the online list. | I did not exclude that folder, so why are its photos not there? | none of my outlook data got copied
  HowToRestore:
    aka: get_files_back
    about: steps to get files back
    reply: Choose Restore and select your files.
    says: |
      How do I restore my files from your service? | My laptop was stolen on the bus and I need my documents back. Where do I begin? | I deleted a folder by mistake. What are the steps to fetch it from the backup? | need yesterdays budget.xlsx back
  RestorePending:
    aka: recovery_being_prepared
    about: a restore is still being prepared
    says: |
      My restore has been pending for more than a day now. | I asked for my photos back yesterday and it still says preparing your zip. | I have no link yet because the recovery request is still in the queue. | how long till my recovery is ready
  RestoreFailed:
    aka: recovery_error
    about: a restore ended in an error
    says: |
      The restore failed halfway through and I only have one try left today. | I am pulling my documents back down and it quits with error 51 each time. | The backup looks complete, but recovering it ends with could not finish. | recovery aborted again
  RestoreLinkExpired:
    aka: recovery_download_too_old
    about: the restore download ran out
    says: |
      My restore link expired before I was able to download anything. | You prepared my zip last week, I was travelling, and now it says no longer available. | The recovery did not fail, I just clicked the email too late. | download url timed out after 7 days
  RestoredFilesCorrupted:
    aka: recovered_items_unreadable
    about: restored files do not open
    says: |
      The files I restored are corrupted and will not open. | I got my pictures back, but half of each one is a grey block. | Nothing is missing from the recovery, yet Word says every document is damaged. | recovered pdfs are all gibberish
  RestoredFilesDuplicated:
    aka: recovered_items_doubled
    about: a restore made extra copies
    says: |
      All of my restored files are duplicated on the new laptop. | Since getting my things back I have two of everything, with (1) after the name. | They are not corrupted, but the recovery put each photo there twice. | recovery made double copies
  VersionHistoryLength:
    aka: how_long_old_copies_stay
    about: how long old versions are kept
    reply: Old versions are kept for a year.
    says: |
      How long is the version history that you keep for each file? | If I overwrite something today and only notice at Christmas, will the earlier one still exist? | How many months back is it possible to restore from? | are old copies kept 30 days or forever
  MaximumFileSize:
    aka: largest_single_item
    about: the largest file allowed
    reply: There is no limit on file size.
    says: |
      What is the maximum size for a single file? | I edit films and one clip can be 200 GB. Would you take something that big? | I have plenty of storage, but is there a cap on each individual item? | 80gb vm image too large?
  StorageFull:
    aka: quota_reached
    about: the allowance is used up
    says: |
      I am getting a warning that my storage is full. | It says I have used 500 of 500 GB and nothing new can be saved. | I have hit the maximum space on my plan, so what are my options? | out of room already
  StorageUsageWrong:
    aka: quota_miscounted
    about: the usage figure is incorrect
    says: |
      The storage usage shown on my dashboard is clearly wrong. | My whole laptop holds only 256 GB, so how can you be counting 900? | It claims I am half full, but I have only sent you a few documents. | space meter doesnt match my files
  SupportedOperatingSystems:
    aka: compatible_platforms
    about: which systems the app runs on
    reply: Windows 10 or later, and macOS.
    says: |
      Which operating systems are supported by your backup app? | My father still uses Windows 7 in his shop. Will your program run there? | Before I add a computer, do you have a version for Linux? | works on macos sonoma?
  AddComputer:
    aka: cover_another_machine
    about: protect one more computer
    says: |
      How do I add another computer to my subscription? | My wife has bought a MacBook and I would like hers covered along with mine. | I do not want to transfer, I want both the desktop and the laptop protected. | second pc on same account
  TransferLicence:
    aka: move_seat_to_new_machine
    about: move the licence to a replacement computer
    says: |
      Can I transfer my licence from the old laptop to the new one? | The Dell has died and I bought a Lenovo, which should take its place on my plan. | I do not wish to add a computer and pay more, only to swap machines. | move my seat to the new imac
  LicenceKeyInvalid:
    aka: activation_code_refused
    about: the key is not accepted
    says: |
      The app says my licence key is invalid when I paste it in. | I typed the twenty characters from the box very carefully and it does not recognise them. | My subscription has not expired, but the activation code is refused. | serial not accepted
  EncryptionPassphraseLost:
    aka: forgot_private_key
    about: the private passphrase is forgotten
    says: |
      I have lost my encryption passphrase, is there any way in? | Years ago I chose a secret sentence to lock my data and now I cannot remember it. | The licence is fine and I can sign in, but I forgot the private key for my files. | cant recall my decrypt phrase
  SubscriptionExpired:
    aka: plan_lapsed
    about: the plan has run out
    says: |
      My subscription expired last month, is my data still with you? | I let my year run out in April and the app now says protection has ended. | I never meant to cancel, the plan just lapsed. How do I pick it up again? | plan ran out, what now
  CancelSubscription:
    aka: end_plan
    about: end the plan
    says: |
      I would like to cancel my subscription at the end of this term. | My company now covers my laptop, so I have no more need of your service. | Please do not take another renewal, I am leaving for good. | end my plan
  RenewalDeclined:
    aka: rebill_refused
    about: the renewal charge was refused
    says: |
      My renewal was declined and I want to try the payment again. | You emailed that you could not collect this year's $99 from me. | The plan has not expired yet, but your automatic charge keeps being refused. | auto pay bounced
  ChargedAfterCancelling:
    aka: billed_though_ended
    about: billed after the plan was ended
    says: |
      I was charged again after cancelling, please look into it. | I left you in February and have the confirmation, yet nine dollars went out today. | Why was a renewal taken when I had already closed my subscription? | quit months ago, still being billed
  DeleteStoredData:
    aka: erase_cloud_copies
    about: erase what is held on the servers
    says: |
      How do I delete all the data you have stored for me? | Those are old client records and by law they must be wiped from your servers. | Keep my subscription running, but erase the backup of my previous laptop. | purge everything i uploaded
unsupported: |
  Can you remove a virus from my computer? | Which external disk brand is best? | How do I share a file with a colleague? | Do you have a reseller programme? | My laptop will not switch on | Can I get a charity discount?
