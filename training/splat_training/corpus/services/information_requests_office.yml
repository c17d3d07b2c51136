intents:
  newFoiRequest:
    aka: request_records | foi
    about: Ask a public body for its records
    form: authority subject recordTypes fromDate toDate delivery purpose
    reply: Your request is logged. A decision is due in four weeks.
    says: |
      I'd like to make a freedom of information request | how do I get hold of government files | I want some documents released, I'll work out the dates in a minute
      all {recordTypes} held by {authority} on {subject} | I'm looking for anything about {subject} between {fromDate} and {toDate}
      Dear Sir or Madam, under the Act I request from {authority} copies of {recordTypes} concerning {subject}, from {fromDate} onwards
      what has {authority} got on {subject}? [just send me PDFs](delivery=electronic) | {recordTypes} up to {toDate}, {delivery} please
      Would it be possible to get {delivery} access to the {recordTypes} about {subject}, going back as far as {fromDate} | FOI to {authority}
      {subject}, {fromDate} to {toDate}, [I'll come in and read them there](delivery=inspection) | I want to request records. {purpose}
  internalReview:
    aka: appeal_refusal | challengeDecision
    about: Challenge the decision on a request
    form: reference authority exemption journalist
    reply: A more senior officer will review the decision.
    says: |
      I want to appeal your refusal | half the pages are blacked out and I don't accept it | I disagree with the reason they gave | get somebody senior to look at this again
      review {reference} please | {authority} turned me down citing {exemption} | I don't buy {exemption} as an excuse on {reference}
      [I'm a reporter with the Examiner](journalist=true) and I'm challenging the decision by {authority} on {reference} | appealing the refusal of my request about {subject}
      They hid behind {exemption} to keep the {recordTypes} from me and [I'm only an ordinary citizen](journalist=false) but I know my rights | contest {reference}, refused for {exemption} | {authority} got it wrong and I want it reconsidered
  requestStatus:
    aka: chase_request
    about: Ask how a request is going
    reply: Your decision maker will update you within two days.
    says: it's been over a month and not a word | when's my answer due | are you still searching | any movement on mine | has it been assigned to anyone | you've missed the deadline | what stage is it at
  withdrawRequest:
    aka: drop_request
    about: Withdraw a request
    reply: It has been closed.
    says: I found it online so you can stop | don't need those files any more | call off the search | close it, thanks | the story's been spiked, never mind | I sent a duplicate, bin one | consider it dropped
  fees:
    aka: faq_cost
    about: What a request costs
    reply: Asking is free. Long searches may be charged.
    says: is there a charge | do I pay per page | how much will this set me back | why was I asked for a deposit | is it free for students | what's the hourly search rate | can the cost be waived
slots:
  authority:
    kind: text
    aka: public_body
    about: public body that holds the records
    asks: Which public body? | Who holds the records?
    values: the Department of Health | Cork City Council | Revenue | the HSE | the Prison Service | Inland Fisheries | the Arts Council | Trinity College | the Office of Public Works | RTE | the Central Bank | Foreign Affairs | the Housing Agency | Teagasc | the Road Safety Authority | Sport Ireland
    says: send it to {} | the body is {} | the records are held by {} | it's addressed to {}
    answers: I tried Justice and they said {} | I assume {} | {}, unless you know better
    changes: send it to {} instead | the body is {}, not {old}
  subject:
    kind: text
    aka: topic
    about: what the records are about
    asks: What are the records about? | What's the subject?
    values: the new bypass | consultancy spending | school closures | data centre approvals | staff bonuses | the ransomware attack | flood defences | vacant homes | ministerial travel | Project Larch | waiting lists | the sale of the old barracks | badger culling | asbestos in public buildings | the logo redesign | use of facial recognition | taxi expenses
    says: it's about {} | anything concerning {} | the subject is {} | I'm digging into {}
    answers: not the budget generally, only {} | broadly, {} | anything that mentions {}
    changes: change the subject to {} | make it about {} rather than {old}
  recordTypes:
    kind: list
    aka: document_kinds
    about: kinds of record wanted
    asks: What kinds of record do you want? | Which documents?
    values: emails | meeting minutes | invoices | briefing notes | contracts | diary entries | internal memos | audit reports | photographs | tender documents | risk assessments | letters | spreadsheets
    says: I want the {} | please include {} | I'm after {} | search for {}
    answers: never mind press releases, just {} | {} would do | to keep it narrow, {}
    changes: include {} as well | add {} | leave out the {old} | I can do without {old} | {} in place of {old}
    any: whatever they hold | any kind at all
  fromDate:
    kind: date
    aka: period_start
    about: start of the period covered
    asks: From what date? | How far back should we search?
    says: starting from {} | go back to {} | nothing earlier than {} | the period begins {}
    answers: it was announced on the 10th so go from {} | say {} | {} should catch it
    changes: start from {} instead | move the start from {old} to {}
  toDate:
    kind: date
    aka: period_end
    about: end of the period covered
    asks: Up to what date? | When should the period end?
    says: up to {} | stop at {} | nothing later than {} | the period ends {}
    answers: I was going to say year end but {} | {} inclusive | let it run to {}
    changes: run it up to {} instead | the end date is {}, not {old}
  delivery:
    kind: choice
    aka: format
    about: how the records are supplied
    asks: How would you like the records? | Electronic, paper or inspection?
    values:
      electronic: electronic | digital | soft copy
      paper: paper | hard copy | printed
      inspection: inspection | in-person | reading room
    implies:
      electronic: a download link is grand | don't kill any trees for me | something I can search on the laptop | attach them to your reply
      paper: I've no computer so post them | photocopies in an envelope | I can't read off a screen, send a bundle | something I can take a highlighter to
      inspection: I'll call in and look at the originals | no copies, I'll come to you | give me a desk and the box | I want to see them at your office
    says: I'd like {} access | the format should be {} | go with the {} option | {} access suits me
    answers: I think {} | {}, if it's no trouble | better make it {}
    changes: change the format to {} | {} access rather than {old}
    any: whatever's quickest | I don't mind how
  reference:
    kind: code
    aka: case_ref
    about: reference of the earlier request
    asks: What's the reference? | Which request number?
    values: FOI-%%%% | FOI/%%/%%% | IR%%%%%?
    says: the reference is {} | request {} | it's case {} | your letter quotes {}
    answers: I have 3 open, this one is {} | top of the letter says {} | should be {}
    changes: the reference is {}, not {old} | wrong case, use {}
  exemption:
    kind: text
    aka: refusal_reason
    about: reason given for refusing
    asks: What reason did they give? | Which exemption was used?
    values: commercial sensitivity | legal privilege | section 29 | national security | personal information | cabinet confidentiality | excessive workload | no records found | an ongoing investigation | being vexatious | future publication | third party objections | the deliberative process | s.36(1)(b) | public safety | international relations
    says: they cited {} | it was refused for {} | the exemption was {} | their excuse is {}
    answers: first it was cost, now it's {} | {}, if you can believe it | something about {}
    changes: they cited {}, not {old} | rereading it, the exemption is {}
  journalist:
    kind: bool
    aka: is_media
    about: whether the requester is a journalist
    asks: Are you a journalist? | Is this for the media?
    implies:
      true: I write for a Sunday paper | my editor is waiting on it | I won't pretend I'm not press | freelance reporter here
      false: I'm just a nosy local | nothing to do with the media | I gave up reporting years ago | I'm asking as a parent, privately
  purpose:
    kind: free
    aka: background
    about: context that may help the search
    asks: Any background that would help the search? | Is there anything else to add?
    values: |
      The Minister mentioned a report in the Dail on 14 February but it was never published.
      it's for my thesis at Maynooth, which is due in September
      Try the office of Niamh Costello first. She chaired the group until 2022.
      I don't need names of junior staff, so redact away
      The figure of 2.3 million was quoted on the radio. I'd like to know where it came from.
      our residents' group has asked three times and been fobbed off
      If it's too broad, ring me before refusing. I'm happy to narrow it.
      a similar file was released in Scotland last year without any fuss
    says: for context, {} | it may help to know {} | tell the decision maker {} | by way of background, {}
remarks: this is my 5th cup of tea | I read about it in the Irish Times | I'm in Sligo till Friday | my uncle Pat was a civil servant | the Act came in around 1997 | stamps are 1.65 now
unsupported: I need my birth cert | delete my data from Facebook | write the article for me | who's my local TD | I want to leak a document | renew my motor tax
