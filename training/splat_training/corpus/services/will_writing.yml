intents:
  make_will:
    aka: draft_testament | newWill
    about: Have a will drawn up.
    form: will_type executor heir assets minor_children charity
    reply: A draft will be with you in five days.
    says: |
      I ought to put my affairs in order | nothing's written down if I die | need a will | not getting any younger and want the family looked after
      a {will_type} will please | want to leave the {assets} to {heir} | draw one up with {executor} as executor | everything to {heir}, and {executor} to handle it | [just had a baby](minor_children=true) so we need {will_type} wills | first will, covering my {assets}
  amend_will:
    aka: codicil | updateWill
    about: Alter an existing will.
    form: will_ref change_wanted
    reply: We shall prepare the amendment.
    says: |
      fallen out with my son and want him out of it | the one you wrote is out of date | add a codicil | I've changed my mind about who gets what
      update {will_ref} | add {heir} to my existing will | swap my executor to {executor} | on {will_ref} the {assets} should now go to {heir} | my will doesn't mention the {assets}, put that right | revise document {will_ref}
  start_probate:
    aka: estate_admin | bereavement
    about: Deal with the estate of someone who has died.
    form: deceased estate_value assets
    reply: We are sorry for your loss. A specialist will ring.
    says: |
      dad passed away and I don't know where to begin | bank won't release mum's money without a grant | need probate | I've been left to sort out my aunt's things
      {deceased} has died | probate for {deceased}, about {estate_value} | late husband left the {assets} | estate of {estate_value} to wind up | we lost {deceased} and must deal with the {assets} | apply for the grant for {deceased}
  faq_witnesses:
    aka: signing_rules
    about: Who may witness a will.
    reply: Two adults who do not benefit from it.
    says: |
      can my neighbour witness it | how many people watch me sign | does it need a notary | may a beneficiary sign | is signing over zoom valid | Who can be a witness? | do both have to be in the room
  faq_inheritance_tax:
    aka: iht
    about: Tax on estates.
    reply: Tax is due only above the threshold.
    says: |
      will the kids be taxed on it | what's the IHT threshold | seven year rule? | how much does the government take when I go | death duties | are gifts taxed | does a spouse pay anything on what they inherit
  faq_intestacy:
    aka: no_will_rules
    about: What happens when there is no will.
    reply: The law then decides who inherits.
    says: |
      what if I never make one | who gets it by default | we're not married, would she get anything automatically | intestate meaning | does the crown take it all | do stepchildren inherit with nothing in writing | dying without a will
slots:
  will_type:
    kind: choice
    aka: product
    about: Kind of will.
    asks: Which type of will? | Is it for you alone, a couple, or with a trust?
    values:
      single: single | individual
      mirror: mirror | joint
      trust: trust | protective trust
    implies:
      single: only for me | just the one person
      mirror: matching ones for me and my wife | we each leave it all to the other
      trust: the money held back until they're older | ring-fenced and managed for my disabled son
    says: |
      a {} will | the {} kind | I'd like the {} option | make it {}
  executor:
    kind: person
    aka: personal_rep
    about: Who carries out the will.
    asks: Who is your executor? | Who should handle things afterwards?
    says: |
      {} as executor | {} will handle the paperwork | put {} in charge | I appoint {}
  heir:
    kind: person
    aka: main_beneficiary
    about: Who inherits.
    asks: Who is the main heir? | Who should it go to?
    says: |
      leave it to {} | {} inherits | it all goes to {} | beneficiary is {}
  deceased:
    kind: person
    aka: late_name
    about: The person who died.
    asks: What was the name of the deceased? | Who has passed away?
    says: |
      {} passed away | the late {} | it was {} who died | we've lost {}
  assets:
    kind: list
    aka: estate_items
    about: What the estate holds.
    asks: What are the main assets? | What is there to pass on?
    values: house | savings | shares | holiday cottage | jewellery | classic car | premium bonds | farmland | paintings | piano
    says: |
      there's the {} | include the {} | the estate has the {} | mostly the {}
  estate_value:
    kind: money
    range: 20000 950000
    aka: gross_estate
    about: Worth of the estate.
    asks: What is the estate's value? | What does it all come to?
    says: |
      worth about {} | it totals {} | valued at {} | roughly {} altogether
  minor_children:
    kind: bool
    aka: needs_guardian
    about: Whether there are children under 18.
    asks: Any children under 18? | Is there anyone who'd need a guardian?
    implies:
      true: the twins are six | we have a toddler | my youngest is still at primary | two little ones
      false: they're all grown up | never had children | youngest is forty | no kids
  will_ref:
    kind: code
    values: W-%%%%% | ??/%%%%
    aka: doc_id
    about: Reference of the stored will.
    asks: The will reference? | What's on your storage certificate?
    says: |
      reference {} | certificate says {} | stored as {} | document {}
  change_wanted:
    kind: free
    aka: amendment
    about: The alteration to make.
    asks: What change is wanted? | What should it say now?
    values: |
      split it equally between all the grandchildren including any born later | take my brother out altogether | The hospice should receive a tenth before anything else
      whoever takes the dog gets something for his keep | I want to be cremated rather than buried
    says: |
      the change is {} | it should now say {} | new wording, {} | my instruction is {}
  charity:
    kind: text
    aka: legacy_to
    about: Charity to receive a gift.
    asks: Which charity would you remember? | Any good cause to benefit?
    values: Oxfam | the RNLI | Cancer Research | Dogs Trust | our parish church | Macmillan | the air ambulance | Shelter | the National Trust | Age UK
    says: |
      a gift to {} | donate some to {} | my charity is {} | remember {} too
