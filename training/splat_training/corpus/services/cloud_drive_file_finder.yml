intents:
  search_files:
    aka: find_doc | driveSearch
    about: Find a file in the drive
    form: file_name file_type owner folder edited_on larger_than include_trash
    reply: These files match.
    says: |
      find {file_name} | {owner} {file_type} {edited_on} | open {file_name} {file_type} in {folder} | anything over {larger_than} in {folder}
      kindly locate the {file_name} which {owner} had prepared, I need it urgently for the review | where is {file_name}, [check the bin also](include_trash=true)
      {folder} {file_type} above {larger_than} | show {owner}'s {file_type} from {edited_on} | pull up {file_name} dated {edited_on} [not the deleted copies](include_trash=false)
      there was one {file_type} lying in {folder}, {file_name} or something, please fetch the same | {file_name} {owner} | list files by {owner} crossing {larger_than}
      I am not able to find my file | search the drive | don't remember which folder I saved it in | need to look up a document by owner
  move_file:
    aka: relocate | mv
    about: Move a file to another folder
    form: file_name folder target_folder
    reply: File moved.
    says: |
      move {file_name} to {target_folder} | {file_name} from {folder} to {target_folder} | shift {file_name} into {target_folder} | put it under {target_folder}
      by mistake I have kept {file_name} in {folder} whereas it belongs in {target_folder} | take {file_name} out of {folder} | {target_folder} is where {file_name} should go
      drag the latest one in {folder} over to {target_folder} | into {target_folder} goes {file_name}, it's sitting in {folder} now | file {file_name} away | transfer {file_name} {folder} to {target_folder}
      this is in the wrong place | move one file | want to change its folder | reorganise a document | {file_name} {target_folder} move
  share_file:
    aka: grant_access | addCollaborator
    about: Give someone access to a file
    form: file_name recipient rights cover_note
    reply: Shared.
    says: |
      share {file_name} with {recipient} | {recipient} {rights} on {file_name} | give {recipient} {rights} | add {recipient} to {file_name}
      {recipient} has joined our team only this week and will need {rights} for {file_name}, please do the needful | open up {file_name} for {rights}
      send {file_name} to {recipient} saying {cover_note} | let {recipient} into {file_name} with {rights} | {file_name} access {recipient} | share it with the note {cover_note}
      allow {rights} for {recipient} on this | my colleague cannot open it | need to give permission | share one document | add somebody to a file | grant {recipient} {file_name} {rights}
  revoke_access:
    aka: unshare
    about: Stop sharing a file
    reply: Open Manage Access and remove the person.
    says: he has left the company, lock him out | make it private again | kill the public link | they should not see this any more | stop sharing | remove everyone except me | I added the wrong person
  version_history:
    aka: older_copy
    about: See or restore earlier versions
    reply: Earlier versions are under File, History.
    says: somebody has overwritten my work | go back to the earlier draft | who changed this | roll it back | what did it look like before | show past revisions | undo all his edits
  quota_check:
    aka: storage_used
    about: Asks how much storage is left
    reply: You have used 11 of 15 GB.
    says: how much space is left | am I near the limit | why is it saying full | what is my usage | can I upload more | balance storage please | how many gigs remaining
slots:
  file_name:
    kind: text
    aka: title | doc_name
    about: name of the file
    asks: What is the file called? | Which file?
    values: Q3 budget final | rent agreement | invoice_0472 | Minutes of Meeting | Things To Fix | offer letter v2 | Form 16 | vendor comparison | README | Diwali guest list | How We Work | site survey Pune | untitled 7 | resume-latest | Project Kestrel kickoff | do not delete | leave tracker | GST working
    says: the file is {} | it is named {} | file name {} | it's saved as {}
    answers: earlier it was draft1 but now it is {} | something like {} | I think {}, spelling may differ
    changes: sorry, the file is {} | not {old}, I want the file {}
  folder:
    kind: text
    aka: source_dir
    about: folder where the file is now
    asks: Which folder is it in now? | Where is it kept at present?
    values: Downloads | Shared with me | Accounts 2024 | Desktop | Old Laptop | HR Policies | Scans | To Sort | Client Work | Personal | Archive | New Folder 3 | Tenders | My Documents | Legal | College Stuff
    says: it is currently in {} | it's lying in {} | look inside {} | right now it sits under {}
    answers: I checked Temp already, so it must be {} | most probably {} | in {} only
    changes: it is actually sitting in {} | look in {} instead of {old}
    any: search everywhere
  target_folder:
    kind: text
    aka: dest_dir
    about: folder to move the file to
    asks: Move it to which folder? | Where should it go?
    values: Archive | Signed Copies | Accounts 2025 | Personal | Ready for Review | Tax Proofs | Legal | Done | Team Drive | Board Pack | Client Work | Keep Forever | Audit | House Purchase | Desktop | Onboarding
    says: move it to {} | it should go in {} | destination is {} | put it under {}
    answers: Misc is too crowded, put in {} | boss wants it in {} | let it be {}
    changes: send it to {} instead | destination should be {}, not {old}
  larger_than:
    kind: text
    aka: min_size
    about: smallest file size to match
    asks: Bigger than what size? | Any minimum size?
    values: 10 MB | 500 KB | 1 GB | half a gig | 25 megs | 2.5 GB | 100MB | fifty megabytes | 750 kb | two gigabytes | 5 mb | 300 megabytes | a terabyte | 64 KB | 1.2 gigs | 40 MB
    says: bigger than {} | at least {} in size | above {} | size over {}
    answers: mail refused it at 20 MB so say {} | roughly {} | must be more than {}
    changes: make the minimum size {} | over {} rather than {old}
    any: size doesn't matter
  owner:
    kind: person
    aka: author
    about: person who created the file
    asks: Who created it? | Whose file is it?
    says: created by {} | the owner is {} | it was made by {} | it belongs to {}
    answers: Mr Rao only reviewed it, author is {} | our accountant, {} | if I am not wrong, {}
    changes: it was created by {} actually | owner is {}, not {old}
    any: anyone's
  recipient:
    kind: person
    aka: share_with
    about: person who gets access
    asks: Share with whom? | Who needs access?
    says: share with {} | give access to {} | it has to go to {} | add {} as collaborator
    answers: Mrs Iyer is on leave so {} | to {} please | the new auditor, {}
    changes: share with {} instead | access is for {}, not {old}
  file_type:
    kind: choice
    aka: format
    about: type of file
    asks: What type of file? | PDF, spreadsheet or slides?
    values:
      pdf: PDF | Acrobat file | pdf copy
      sheet: spreadsheet | Excel | xlsx
      slides: slides | PowerPoint | deck
    implies:
      pdf: it opens in Adobe Reader | the scanned one which can't be edited | not cells or bullets, just fixed pages | the print-ready kind
      sheet: it has rows and columns | the one with the pivot tables | full of formulas | no pages as such, only tabs of numbers
      slides: we showed it on the projector | it has speaker notes | the one I presented | not for reading, for showing in the meeting
    says: type is {} | only {} results | it's in {} format | filter by {}
    answers: I thought Word but it is {} | should be {} | most likely {}
    changes: the type is {} actually | filter by {}, not {old}
    any: any format
  edited_on:
    kind: date
    aka: modified
    about: date on the file
    asks: What date does it carry? | Dated when?
    says: dated {} | modified date {} | the date on it is {} | stamped {}
    answers: not the copy of the 3rd, the one dated {} | approximately {} | I believe {}
    changes: the date should be {} | dated {}, not {old}
    any: any date
  include_trash:
    kind: bool
    aka: search_bin
    about: whether to search deleted files too
    asks: Search the bin as well? | Include deleted files?
    implies:
      true: check the bin also | I may have deleted it | don't leave out the trash | no harm looking in removed items
      false: live files only | I never delete anything | skip the trash | please ignore whatever is binned
  rights:
    kind: list
    aka: permissions
    about: what the recipient may do
    asks: Which permissions? | What should they be able to do?
    values: viewing | editing | commenting | downloading | printing | resharing | suggesting changes | making copies | e-signing | renaming | adding attachments | seeing version history
    says: allow {} | they need {} | permit {} | enable {} for them
    answers: only {}, he is external | for now {} is enough | I suppose {}
    changes: allow {} also | add {} | remove {old} | no {old} after all | give {} in place of {old}
  cover_note:
    kind: free
    aka: message
    about: note sent with the share
    asks: Any note to go with it? | What should the invitation say?
    values: |
      Please go through section 4 and revert by Thursday | figures are provisional, Anand will confirm after the audit on the 18th
      This replaces what I sent on Monday. Kindly ignore the older one. | sign on pages 2 and 9 only, rest is for information
      As discussed on call. The Chennai numbers are still pending from their side. | do not forward this outside the team till the announcement
      I have highlighted three rows where totals are not matching | Welcome aboard! Start with this and ping Meera if anything is unclear.
    says: add the note {} | with a message saying {} | tell them {} | write in the invite {}
remarks: I have been in this office 9 years | our Noida branch still uses pen drives | Suresh names everything final | audit starts on the 21st | my laptop is a ThinkPad | net is slow after 4
unsupported: write the report for me | reset my laptop password | print 20 copies | upgrade our company plan | scan this for viruses | convert it to Hindi
