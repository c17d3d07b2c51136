intents:
  Store Identity Document:
    aka: save_id
    about: save a passport, licence or ID card
    says: |
      Save this scan of my passport. | My new Aadhaar came today and I want a copy kept safe here. | here's my driver's license, you can retrieve it for me later | keep my NIN slip
  Retrieve Identity Document:
    aka: show_id
    about: bring up a saved passport, licence or ID card
    says: |
      Show me my passport. | The hotel clerk wants to see my licence and I left it in the car. | open the voter card I stored last year | PAN card pls
  Store Educational Credential:
    aka: save_diploma
    about: save a degree, transcript or certificate
    says: |
      Upload my MBA diploma. | I graduated on Friday and have photographed the certificate for safekeeping. | add my class 12 marksheet, it has my identity number on top | save IELTS result
  Retrieve Educational Credential:
    aka: show_diploma
    about: bring up a saved degree, transcript or certificate
    says: |
      Pull up my college transcript. | The recruiter wants proof that I really finished at Makerere. | where's the WAEC certificate I stored | open my BSc
  Store Legal Agreement:
    aka: save_contract
    about: save a lease or contract
    says: |
      File this apartment lease for me. | We closed the deal with the builder today and here are the pages we both initialled. | keep this NDA, it's already signed | upload my employment contract
  Retrieve Legal Agreement:
    aka: show_contract
    about: bring up a saved lease or contract
    says: |
      Open my tenancy contract. | The landlord says pets were never allowed and I want to read what we actually agreed. | bring up the prenup, I won't share it | show the Acme NDA
  Store Access Credential:
    aka: save_password
    about: save a password or code
    says: |
      Remember my new Netflix password. | I've changed the combination on the shed padlock and I'll never keep it in my head. | save the login for my educational portal | note down the office wifi key
  Retrieve Access Credential:
    aka: show_password
    about: bring up a saved password or code
    reply: Confirm with your fingerprint to see it.
    says: |
      What's my Gmail password? | I'm standing at the gate keypad and my mind has gone blank. | tell me the locker code I stored | home wifi key?
  Share Document:
    aka: send_file_to_someone
    about: send a saved file to someone
    says: |
      Send my birth certificate to Mrs Rao. | The estate agent needs my last three payslips by tonight, get them to her. | email the signed lease to my roommate | give HR a link to my degree
  Revoke Document Access:
    aka: stop_sharing_file
    about: stop someone seeing a file
    reply: That link no longer works.
    says: |
      Stop the agent from seeing my payslips. | I didn't take the job, so that company shouldn't be able to open my passport any more. | kill the link I shared for the deed | cut Tom off from my will
  View Access History:
    aka: who_opened_file
    about: see who has opened a file
    says: |
      Who has looked at my will? | I sent the lawyer the deed on Monday and wonder if she ever opened it. | did anyone download the transcript I shared | last people to open my visa
  Sign Document:
    aka: add_signature
    about: put a signature on a file
    says: |
      Put my signature on the permission slip. | The offer letter is fine and only needs my name on the dotted line. | initial each page of the rental agreement for me | e-sign the W-9
  Redact Document:
    aka: black_out_details
    about: hide sensitive details in a file
    says: |
      Black out my salary on this payslip. | The shop needs my Aadhaar but shouldn't see the first eight digits. | blur the address on my licence before I share it | mask the SSN
  Merge Documents:
    aka: combine_files
    about: combine files into one
    says: |
      Combine the front and back of my ID into one PDF. | The portal takes a single upload and I have six separate marksheets. | join the two halves of the lease that got split | staple these receipts together
  Split Document:
    aka: separate_pages
    about: break a file into parts
    says: |
      Separate page 3 of the contract into its own file. | I scanned everybody's passports in one go and now I need one file each. | undo the merged payslips, one per month | break the deed in two
  Compress Document:
    aka: shrink_file
    about: make a file smaller
    says: |
      Get my passport photo under 50 KB. | The exam website keeps saying my certificate is too large. | shrink the lease PDF without splitting it | CV is 12MB, reduce
  Convert Document Format:
    aka: change_file_type
    about: change a file's type
    says: |
      Turn my resume into a PDF. | My licence is a HEIC picture and the form only takes JPG. | I want the agreement as a Word file | diploma png to pdf
  Rename Document:
    aka: change_file_title
    about: change a file's title
    says: |
      Call scan0042 Car Title. | The lease is showing as IMG_8831, which tells me nothing. | the merged file should be titled Visa Pack | label that one Ada's Report Card
  Delete Document:
    aka: trash_file
    about: remove a file
    reply: Moved to the bin for thirty days.
    says: |
      Get rid of my old student ID. | We left that flat years ago and I don't need its inventory any more. | bin the expired parking permit | erase the blurry passport scan
  Restore Document:
    aka: undelete_file
    about: bring back a removed file
    says: |
      Bring back the marriage certificate I binned. | My toddler got hold of the phone and now the deed is in the trash. | I deleted my CV by mistake | undo removing that payslip
  Get Document Expiry:
    aka: valid_until
    about: when a document runs out
    says: |
      When does my passport run out? | We're planning Dubai in November. Will my residence permit still be valid? | no reminder needed, just tell me the end date of the lease | licence good till when
  Set Renewal Reminder:
    aka: warn_before_it_lapses
    about: be warned before a document runs out
    reply: I'll warn you in good time.
    says: |
      Warn me three months before my visa ends. | Last time my nursing licence lapsed without my noticing. Don't let that happen again. | nudge me ahead of the expiry on my work permit | ping me in May about the lease
  Verify Document Authenticity:
    aka: is_it_genuine
    about: check that a document is genuine
    says: |
      Is this degree certificate genuine? | A seller sent me a land title and something about the stamp looks off. | check whether this signed offer letter has been tampered with | real or fake, this ID
  Summarize Document:
    aka: give_the_gist
    about: give the main points of a file
    says: |
      Give me the main points of my lease. | The employment contract is forty pages and I have five minutes. | what does this legal notice say in short | tl;dr of the HOA rules
  Add Trusted Person:
    aka: name_emergency_contact
    about: name someone who can open the vault in an emergency
    says: |
      Make my sister my emergency contact. | If something happens to me, my son Arjun should be able to get into all this. | nominate my solicitor to have access when I die | next of kin, Grace Mensah
  Remove Trusted Person:
    aka: drop_emergency_contact
    about: take someone off the emergency list
    says: |
      Take my brother off as emergency contact. | We're divorced now, so Paul shouldn't inherit this vault. | I added my aunt as nominee but have changed my mind | Grace is no longer next of kin
  Get Storage Usage:
    aka: space_left
    about: how much space is used
    reply: Here's how much space you've used.
    says: |
      How many gigabytes have I got left? | I'm about to scan twenty years of tax returns. Will they fit? | how full am I, before I think of increasing anything | space taken by my scans
  Increase Storage Quota:
    aka: buy_more_space
    about: get more space
    reply: Here are the larger plans.
    says: |
      I want to go up to 100 GB. | It says I'm full and I still have all the kids' certificates to upload. Sell me more. | rather than delete anything I'll pay for extra room | bigger plan please
unsupported: |
  How do I apply for a new passport? | Can you recommend a lawyer? | turn on dark mode | Write me a cover letter | which country are your servers in | My scanner isn't detected by Windows
