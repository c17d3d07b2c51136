intents:
  birth.register:
    aka: recordNewBaby
    about: registering a newborn
    says: |
      register a birth | she arrived on Tuesday and we need to make her official | no certificate yet, baby hasn't been recorded | appointment for our newborn
  birth.registration_deadline:
    aka: daysAllowedForNewBaby
    about: how long parents have
    reply: You have 42 days.
    says: |
      deadline for registering a birth | he's five weeks old and we've not picked a name, how long have we got | is 50 days too late to register her | time limit newborn
  birth.order_certificate:
    aka: copyOfBirthRecord
    about: getting a copy
    says: |
      order a birth certificate | new job wants proof of where and when I was born | I was registered in 1984 and need a copy | long form one with my parents on
  birth.add_father:
    aka: includeSecondParent
    about: adding the father to the record
    says: |
      add the father to a birth record | dad's box was left blank and now he wants to be on it | get my name on my son's certificate, I'm his dad | we left Tom off, can he go on
  birth.remove_father:
    aka: deleteWrongParent
    about: removing a man wrongly named
    says: |
      remove the father from the record | DNA shows the man listed isn't her dad | he was added but the child's not his | take my ex off the birth cert
  death.register:
    aka: recordAPassing
    about: registering a death
    says: |
      register a death | Mum passed on Sunday and the hospital said to contact you | doctor has sent the medical certificate for my husband, what now | need to record dad's passing
  death.order_certificate:
    aka: copyOfDeathRecord
    about: copies of a death certificate
    says: |
      order a death certificate | pension people want proof that he's died | already registered her passing, need three more copies | spare copy for probate
  death.occurred_abroad:
    aka: diedOverseas
    about: a death in another country
    says: |
      the death happened abroad | my brother drowned on holiday in Greece | do I register here if she died in Spain | dad passed in Jamaica, paperwork?
  death.coroner_delay:
    aka: awaitingInquest
    about: registration is held by the coroner
    says: |
      coroner is delaying things | they're doing a post mortem and we can't move forward | can't register until the inquest, how long | still waiting on coroners release
  marriage.give_notice:
    aka: declareIntentToWed
    about: the legal notice before a wedding
    says: |
      give notice of marriage | we've to do some legal declaration 29 days before the wedding | venue and ceremony are booked, now the notice appointment | post our banns
  marriage.book_ceremony:
    aka: reserveWeddingSlot
    about: booking a wedding
    says: |
      book a marriage ceremony | we'd like to tie the knot at the town hall in June | notice is done, can we reserve a room | any saturdays free for a wedding
  marriage.ceremony_cost:
    aka: weddingPrices
    about: what a wedding costs
    says: |
      cost of a ceremony | cheapest way to get hitched with you? | how much is a Saturday before we book | price for the Mayor's Parlour
  marriage.move_ceremony:
    aka: newWeddingDate
    about: changing the wedding date
    says: |
      move our ceremony | he's being deployed so we need August instead | not cancelling, just a later date | shift wedding to 3pm
  marriage.cancel_ceremony:
    aka: weddingOff
    about: calling off the wedding
    says: |
      cancel our ceremony | we've split up and won't need the room | don't move it, the wedding's off | scrap 12 July, not marrying
  marriage.witness_rules:
    aka: whoSignsWithUs
    about: who may witness
    reply: Bring two adults who understand the ceremony.
    says: |
      who can be a witness | eloping, could two strangers sign for us | how many people must watch the ceremony for it to be legal | can my 15 yr old sign the register
  marriage.guest_limit:
    aka: roomCapacity
    about: how many can attend
    says: |
      is there a guest limit | will 60 relatives fit | how many can come besides the witnesses | seats in the small room
  marriage.order_certificate:
    aka: copyOfWeddingRecord
    about: a copy of a marriage certificate
    says: |
      order a marriage certificate | need proof we're husband and wife for a visa | ceremony was in 1998 and we've lost the paper | copy of our wedding lines
  marriage.no_impediment_letter:
    aka: proofSingleForOverseasWedding
    about: proof of being free to marry abroad
    says: |
      I need a no impediment letter | Italy wants proof I'm single | marrying abroad and they ask for a certificate that I'm free to | CNI
  civil_partnership.form:
    aka: legalUnionWithoutWedding
    about: entering a civil partnership
    says: |
      form a civil partnership | we want the legal rights of a couple without being wed | not marriage, the other kind of union | can straight couples become civil partners
  civil_partnership.convert:
    aka: upgradeUnionToMarriage
    about: turning a partnership into a marriage
    says: |
      convert our civil partnership | we had our union in 2008 and now want to be husbands | what form turns a partnership into a marriage | CP to marriage
  certificate.price:
    aka: copyFee
    about: what copies cost
    reply: Each copy is 12.50.
    says: |
      price of a certificate | what do you charge per copy | how much if I order three birth ones | still 11 quid each?
  certificate.express_service:
    aka: urgentCopy
    about: getting a copy quickly
    says: |
      is there an express service | need the copy in my hand by tomorrow | any price, just rush the certificate | same day?
  certificate.not_arrived:
    aka: copyLostInPost
    about: an ordered copy has not come
    says: |
      certificate hasn't arrived | paid three weeks ago and the postman's brought nothing | chose express and still waiting | order 88213 where
  certificate.fix_mistake:
    aka: correctEntry
    about: correcting an error
    says: |
      there's a mistake on the certificate | you've put Dad down as a plumber, he was a printer | it arrived with her name misspelt | wrong date on the entry
  certificate.apostille:
    aka: legaliseForForeignUse
    about: authenticating for use abroad
    says: |
      how do I get an apostille | Dubai won't accept it without an official stamp | need my birth certificate legalised for use abroad | hague seal
  name.legal_change:
    aka: deedPoll
    about: taking a new name
    says: |
      legally change my name | always hated Keith, I want to be Kit officially | no mistake on my record, I just want a new surname | deed poll
  records.family_history_search:
    aka: genealogy
    about: tracing ancestors
    says: |
      family history search | trying to trace my great grandmother, born about 1890 | can I browse old marriage registers for my tree | ancestors called Pugh
  records.adoption_file:
    aka: traceBiologicalParents
    about: an adopted person's original records
    says: |
      access my adoption file | I was given up as a baby and want to know who she was | I'm adopted, can I see my original birth entry | find biological parents
unsupported: |
  how do I get divorced | recommend a wedding photographer | buy a cemetery plot | apply for child benefit | register to vote | who inherits without a will
