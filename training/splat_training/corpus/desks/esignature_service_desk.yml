intents:
  document.sendForSignature:
    aka: new_envelope
    about: sending a document to be signed
    says: |
      send a document for signature | Got a lease here that my tenant needs to put her name to | no template, just get this one PDF out to be signed | NDA to mark@acme
  document.signMyself:
    aka: self_sign
    about: signing one's own file with nobody else
    says: |
      How do I sign something myself? | school form needs my autograph and I've no printer | not sending it to anyone, I'm the only signer | self sign pdf
  document.checkStatus:
    aka: envelope_progress
    about: who has signed so far
    says: |
      what's the status of my document | Has Helen done hers yet? | before I send a reminder, who's still outstanding | Baxter contract signed or not
  document.void:
    aka: withdraw_envelope
    about: the sender cancels a sent document
    says: |
      Void a document | deal's off, pull back what I sent so nobody can complete it | don't correct it, cancel the whole request | recall the offer letter
  document.correctAfterSending:
    aka: amend_envelope
    about: fixing the content of a sent document
    says: |
      can I correct a document I already sent | Just spotted the salary's wrong on page 2 and it's gone out | fix one clause without voiding | swap the attachment in flight
  document.downloadSignedCopy:
    aka: get_executed_pdf
    about: getting the finished document
    says: |
      Download the signed copy | everyone's done and I want the final thing for my files | status is complete, where's the PDF | executed lease pls
  document.extendDeadline:
    aka: later_expiry
    about: giving signers more time
    says: |
      extend the signing deadline | He's away until the 20th and it lapses on the 15th | give them another week before the link expires | push due date
  document.bulkSend:
    aka: mass_envelopes
    about: sending separate copies to many people
    says: |
      How does bulk send work? | all 400 staff need their own copy of the policy to agree to | send one template to a whole spreadsheet of signers | mass mail waivers
  document.auditTrail:
    aka: completion_certificate
    about: the record of who did what and when
    says: |
      get the audit trail | She claims it wasn't her, I need times and IP addresses | not the signed copy, the log of events behind it | certificate of completion
  signer.add:
    aka: extra_recipient
    about: adding another person to sign
    says: |
      Add another signer | turns out her husband has to be on it too | order doesn't matter, just include the CFO as well | one more signatory
  signer.remove:
    aka: drop_recipient
    about: taking a signer off
    says: |
      remove a signer | We don't need the guarantor after all | added Paul by mistake, take him off | drop 3rd recipient
  signer.fixEmailAddress:
    aka: recipient_typo
    about: correcting where the request was sent
    says: |
      Fix a signer's email address | I typed gmial instead of gmail for her | document is correct but it went to his old work address | should be jen@ not jan@
  signer.setOrder:
    aka: routing_sequence
    about: who signs first
    says: |
      set the signing order | The director should only get it once legal has been through | keep both signers but buyer goes first | sequential not parallel
  signer.sendReminder:
    aka: nudge_recipient
    about: prompting someone who has not signed
    says: |
      Send a reminder | he's sat on it for a week, give him a poke | deadline's tomorrow, chase whoever hasn't signed | nudge Ana
  signing.emailNotReceived:
    aka: invite_never_came
    about: the signing request did not arrive
    says: |
      I never got the email to sign | Agent swears she sent the contract but my inbox and junk are empty | address is correct yet no request has come | nothing from you, where is it
  signing.linkExpired:
    aka: invite_timed_out
    about: the signer's link is no longer valid
    reply: Ask the sender for a fresh link.
    says: |
      My signing link expired | finally clicked the button and it says no longer valid | received the email but the link's timed out | dead link, opened too late
  signing.decline:
    aka: refuse_envelope
    about: the recipient refuses to sign
    says: |
      how do I decline to sign | These aren't the terms we agreed and I won't put my name to them | I'm the recipient so can't void it, but I want to say no | reject this contract
  signing.delegate:
    aka: pass_to_colleague
    about: the recipient hands signing to someone else
    says: |
      Can I delegate signing? | this came to me but only my boss has the authority | not declining, it just needs to go to my colleague instead | reassign mine to Fatima
  signing.finishButtonDisabled:
    aka: cannot_submit
    about: the signer cannot complete
    reply: A required field is still empty.
    says: |
      finish button is greyed out | Filled in every box and it won't let me submit | my signature's on there but Finish does nothing | cant click done
  signature.changeStyle:
    aka: redraw_autograph
    about: changing how a signature looks
    says: |
      Change my signature style | my finger scribble looks like a toddler did it, can I redo it | no image, I just want another font for my signature | redraw sig
  signature.uploadImage:
    aka: scanned_autograph
    about: using a picture of a signature
    says: |
      upload an image of my signature | I wrote my name on paper and took a photo, can I use that? | instead of your styles use my scan | sig.png
  signature.legalValidity:
    aka: is_it_binding
    about: whether e-signatures count in law
    reply: They are binding for most contracts.
    says: |
      Are e-signatures legally valid? | would this hold up in court | is a signed copy from you as binding as ink | eIDAS compliant?
  field.addDate:
    aka: day_stamp_box
    about: placing a date field
    says: |
      add a date field | I want the day they did it filled in automatically at the bottom | put a date box next to the signature | date signed tag
  field.addCheckbox:
    aka: tick_box
    about: placing a checkbox
    says: |
      How do I add a checkbox? | they should tick whether they want the extended cover or not | little tick square above the date field | opt in tickbox
  template.create:
    aka: save_reusable_form
    about: making a reusable document
    says: |
      create a template | I send the same agreement daily and lay it out from scratch each time | save this document with its fields for reuse | new NDA template
  template.edit:
    aka: update_reusable_form
    about: changing an existing template
    says: |
      Edit my template | our saved standard contract still has last year's rates | don't create another, update the existing template | change wording in master NDA
  template.shareWithTeam:
    aka: publish_reusable_form
    about: letting colleagues use a template
    says: |
      share a template with my team | The other recruiters should be able to use my standard offer letter | let sales use the template I created | make my template visible to HR
  plan.monthlyDocumentLimit:
    aka: envelope_allowance
    about: how many documents can be sent
    reply: The free plan sends five a month.
    says: |
      How many documents can I send a month? | done four contracts since the 1st, am I about to run out | do voided ones count toward my limit | envelope cap
unsupported: |
  can you write a contract for me | is this clause fair | I need a notary | reset my password | translate this to Spanish | do you integrate with Salesforce
