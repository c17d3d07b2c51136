intents:
  SendForSignature:
    aka: new_envelope | request_signing
    about: Send a document out to be signed
    form: document signer copy_to deadline stamp_position fields verification in_order cover_note
    reply: The envelope is on its way.
    says: |
      I need to get something signed | can you send a contract out for me | got a PDF that needs a couple of autographs | start a new envelope, I'll find the file in a second | have {signer} sign the {document} {stamp_position}
      send the {document} to {signer} and copy {copy_to} | {signer} needs to sign the {document} by {deadline}
      Okay so legal finally finished the {document}, and I'd like it back by {deadline} with {fields} filled in, keeping {copy_to} in the loop
      with {copy_to} on cc, get a signature from {signer} using {verification} verification | {document} out for signing please, box {stamp_position}, [one person after the other](in_order=true)
      send it to {signer} with the message {cover_note} | collect {fields} on the {document} and [make them show a passport](verification=photo_id) | by {deadline} I need {signer} to have signed, [everyone can do it at once](in_order=false)
  SetReminders:
    aka: nudge_signer | auto_chase
    about: Set up reminders on an envelope already sent
    form: document reminder_rate remind_from deadline
    reply: Reminders are on.
    says: |
      they still haven't signed, can you bug them | turn on automatic nudges | I'm tired of following up by hand | I'd like to change how often they get pinged
      remind {signer} {reminder_rate} | chase the {document} {reminder_rate} from {remind_from} until {deadline}
      I don't want to be a pest, but {signer} has been sitting on the {document} so maybe start poking {remind_from} | nudge them {reminder_rate}
      it expires {deadline}, so begin reminders {remind_from} | keep after whoever has the {document} | {reminder_rate}, starting {remind_from}, send {signer} a reminder | ping {signer} until {deadline}
  VoidEnvelope:
    aka: recall | cancel_signing
    about: Stop an envelope that was sent
    reply: Open the envelope and choose Void; signers are told at once.
    says: I sent the wrong version, pull it back | kill that contract before they sign | the deal's dead | make the link stop working | can I unsend it | recall what I just sent | we don't want it signed anymore
  EnvelopeStatus:
    aka: track | who_signed
    about: Asks who has signed so far
    reply: The Sent tab shows who has opened and signed.
    says: has everybody signed | did they even open it | who's holding it up | is it done yet | where does my contract stand | can you tell if it was delivered | how many are left to go
  IsItLegal:
    aka: faq_validity | binding
    about: Asks whether electronic signatures are valid
    reply: They are binding for most business documents.
    says: will this hold up in court | is it as good as ink | my lawyer doesn't trust these | does typing a name really count | is it enforceable overseas | could they deny it later | do you comply with the ESIGN Act
  DownloadCopy:
    aka: get_pdf | signed_copy
    about: Asks for the finished document
    reply: Completed documents can be saved from the Done tab.
    says: where's the final PDF | I need it for my records | can I print the executed version | how do I save it | lost the email with the finished one | export the certificate too | get me the completed file
slots:
  document:
    kind: text
    aka: file_title | doc
    about: the document to be signed
    asks: Which document? | What's the file called?
    values: mutual NDA | offer letter | Master Services Agreement | lease renewal | W-9 | change order | board consent | photo release | Statement of Work 4 | severance agreement | Harborview purchase contract | liability waiver | code of conduct | reseller addendum | bill of sale | letter of intent | promissory note
    says: it's the {} | the document is the {} | use the {} | the file's named {}
    answers: |
      the quote already went, so the {} | the {}, final version | should be saved as {}
    changes: |
      wrong file, use the {} | the {} instead of the {old}
  signer:
    kind: person
    aka: signatory | recipient
    about: person who must sign
    asks: Who needs to sign? | Who's the signer?
    says: the signer is {} | {} has to sign | I need a signature from {} | {} is signing for them
    answers: |
      I dealt with Chuck Dalton but the one with authority is {} | {}, their CFO | I believe it's {}
    changes: |
      {} will be signing instead | {old} can't sign, make it {}
  copy_to:
    kind: person
    aka: cc | observer
    about: person who only gets a copy
    asks: Who should get a copy? | Anyone to cc?
    says: cc {} | {} just gets a copy | keep {} informed | loop in {} as a viewer
    answers: |
      {}, only for the files | Marcy Webb left so {} | better include {} or I'll hear about it
    changes: |
      send the copy to {} instead | cc {} rather than {old}
  deadline:
    kind: date
    aka: expires | sign_by
    about: day by which it must be signed
    asks: When must it be signed by? | When should it expire?
    says: it has to be signed by {} | let it expire {} | I need it back by {} | the cutoff is {}
    answers: |
      we close on the 31st so {} | {} at the very latest | give them until {}
    changes: |
      move the cutoff to {} | it should expire {}, not {old}
    any: there's no real deadline, you pick
  remind_from:
    kind: date
    aka: first_reminder | nudge_start
    about: day of the first reminder
    asks: When should reminders start? | When do I send the first one?
    says: start reminding {} | first nudge {} | leave them alone until {} | begin chasing {}
    answers: |
      they're traveling till the 10th, so {} | {} seems polite | let's do {}
    changes: |
      hold the first reminder until {} | start nudging {} instead of {old}
  reminder_rate:
    kind: text
    aka: interval | frequency
    about: how often reminders go out
    asks: How often should I remind them? | At what interval?
    values: every day | every three days | once a week | twice daily | each morning | every 48 hours | on business days | just once | every other week | Mondays and Thursdays | three times a week | every 12 hours | weekly | every couple of days | monthly | each afternoon
    says: remind them {} | send a nudge {} | follow up {} | have it go out {}
    answers: |
      hourly would be rude, so {} | {}, they're forgetful | oh, {} I guess
    changes: |
      make the reminders {} | {} instead of {old}
    any: whatever's standard
  stamp_position:
    kind: text
    aka: placement | anchor
    about: where the signature box goes
    asks: Where should the signature go? | Where do I place the box?
    values: at the bottom of page 3 | on the last page | under the price table | next to my name | above the dotted line | in the lower right corner | after clause 12 | on every page | beside the logo | below the final paragraph | on the cover sheet | left of the seal | in the margin | at the very end | between the two exhibits | top of the appendix
    says: put the signature box {} | they sign {} | the box goes {} | have them sign {}
    answers: |
      not on the front, {} | {}, there's a gap there | I'd say {}
    changes: |
      move the box so it's {} | they should sign {} rather than {old}
    any: wherever it fits
  fields:
    kind: list
    aka: form_fields | tags
    about: details the signer must fill in
    asks: What else should they fill in? | Which fields do you need?
    values: initials | job title | date signed | mailing address | tax ID | company name | phone number | printed name | license number | emergency contact | PO number | date of birth
    says: ask for their {} | they should fill in {} | include boxes for {} | I need their {}
    answers: |
      we have their email, so just {} | {} and that's it | probably {}
    changes: |
      also ask for {} | add a box for {} | get rid of {old} | we don't need {old} | replace {old} with {}
  verification:
    kind: choice
    aka: auth_method | id_check
    about: how the signer proves who they are
    asks: Verify by email, text code or photo ID? | How should we check their identity?
    values:
      email: email | link-only | basic
      sms: text code | SMS | one-time passcode
      photo_id: photo ID | government ID | ID scan
    implies:
      email: no extra hoops | clicking from their inbox is enough | don't make it hard, she's eighty | I trust them, skip the checks
      sms: send six digits to their cell | like my bank does on my phone | they won't show documents but they have a mobile | buzz their phone with a PIN
      photo_id: have them scan a driver's license | I want a face match | the strictest you have | I can't accept less than a passport
    says: verify by {} | use {} verification | require the {} check | authenticate with {}
    answers: |
      compliance says {} | {} is probably enough | let's go {} this time
    changes: |
      switch the check to {} | {} instead of {old}
  in_order:
    kind: bool
    aka: sequential | signing_order
    about: whether people must sign one after another
    asks: Do they need to sign in order? | Should I enforce a signing order?
    implies:
      true: I shouldn't get it until they've signed | one at a time | the client goes first and we countersign | nobody gets to jump the line
      false: blast it to everyone at once | whoever gets to it first is fine | sequence doesn't matter | I'm good with a free-for-all
  cover_note:
    kind: free
    aka: message | email_body
    about: message that goes with the document
    asks: What should the message say? | Any note for the signer?
    values: |
      Hi Dana, here's the version we discussed Tuesday. Only section 4 has changed.
      please sign before noon so we can release the $2,500 deposit
      Welcome aboard! We can't wait to see you in Austin on June 2. Call Phil if anything looks off.
      Ignore the one I sent earlier, it had the wrong address.
      third time's the charm, sorry for all the back and forth
      This replaces our 2021 agreement. The rate goes up 3 percent and everything else stays the same. Thanks for sticking with us.
      Your attorney, Ms. Feld, has already reviewed this and had no comments.
      no need to print anything, it works fine from a phone
    says: |
      the note should say {} | add the message {} | write to them: {} | in the email put {}
remarks: |
  I haven't owned a printer since 2015 | my handwriting is awful anyway | Rhonda still uses the fax
  this deal took nine months | I'm at the airport in Phoenix | we've got 30 people at lunch today
unsupported: |
  draft the contract for me | is this clause fair | I need a notary
  translate it into Spanish | upgrade my subscription | mail a paper copy
