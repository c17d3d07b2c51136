intents:
  make_stamp:
    aka: new_stamp | stampOrder
    about: Get a rubber stamp made
    form: mechanism ink firm pcs dia_mm urgent matter
    reply: Proof will be shared shortly.
    says: |
      need one rubber stamp | bank is asking for company seal on the form | stamp banwana hai | tired of writing same address by hand daily
      {pcs} {mechanism} stamps for {firm}
      {ink} ink, {dia_mm} mm, {mechanism}
      Sir we have newly registered {firm}, seal required, [tender closes tonight](urgent=true)
      want {pcs} pcs in {ink}, [whichever is cheapest](mechanism=wooden)
      round seal {dia_mm}mm for {firm} in {ink}
      [no hurry](urgent=false), but make {pcs} of {mechanism} type
      I am accountant at {firm}, we do 500 invoices daily so [fastest click-click type](mechanism=self_inking)
      kindly quote {pcs} nos, {dia_mm} mm
      {firm} - {mechanism} - {ink} - {pcs} pieces
      for my clinic one {mechanism} stamp with {ink} colour
  order_refill:
    aka: reink | inkRefill
    about: Buy refill ink or pads
    form: ink pcs send_addr
    reply: Refills will be sent today.
    says: |
      impression has become very light | need refill ink | pad is dried up | replacement cartridge required | ink finished
      {pcs} bottles {ink} refill | send {ink} pad | need {pcs} spare pads | my {ink} one is fading, send top up
  faq_documents:
    aka: proof_needed
    about: Documents needed for official seals
    reply: Official seals need an authorisation letter.
    says: any documents required | do I need letterhead for company seal | ID proof needed? | can anyone make a doctor stamp | authorisation letter compulsory? | what papers for notary seal | will you ask registration certificate
  faq_languages:
    aka: scripts
    about: Languages available
    reply: All Indian scripts and English.
    says: can you do in Hindi | Tamil possible? | bilingual stamp | which languages | Urdu font is there? | regional script available | English and Marathi both in one?
  faq_signature:
    aka: facsimile
    about: Signature stamps
    reply: Send your own signature on white paper.
    says: can my signature be made as stamp | facsimile possible? | how to send my sign | will it look like real handwriting | do you do sign stamps | is photo of signature enough | autograph stamp?
  faq_surfaces:
    aka: cloth_plastic
    about: Stamping on cloth or plastic
    reply: Ask for quick-dry permanent ink.
    says: will it work on cloth | can I stamp plastic | smudges on glossy paper? | ok for metal parts | can we mark school uniforms | works on cartons? | which surfaces it prints on
slots:
  mechanism:
    kind: choice
    aka: stamp_type
    about: Type of stamp
    asks: Which mechanism? | Wooden, self-inking or embosser? | How will you use it?
    values:
      wooden: wooden | wood handle | traditional
      self_inking: self-inking | automatic | spring loaded
      embosser: embosser | embossing | dry seal
    implies:
      wooden: cheapest one | old style with separate pad | simplest, no moving parts
      self_inking: pad should be inside | fastest for bulk work | the click-click type
      embosser: letters should be raised | it should press into the paper | hardest to photocopy
    says: |
      {} type | make it {} | I want {} | {} model | give {} only
  ink:
    kind: text
    aka: colour
    about: Ink colour
    asks: Which ink? | Ink colour? | What shade should it print?
    values: violet | royal blue | black | red | green | maroon | brown | orange | sky blue | magenta | navy | grey
    says: |
      {} ink | in {} | colour {} | should print {} | {} only
  firm:
    kind: company
    aka: org
    about: Business name
    asks: Firm name? | Which company? | Bill to whom?
    says: |
      firm is {} | for {} | I am from {} | company {} | bill to {}
  pcs:
    kind: number
    range: 2 40
    aka: qty
    about: Number of pieces
    asks: How many pieces? | Quantity? | How many required?
    says: |
      {} pcs | {} nos | quantity {} | need {} | total {} pieces
  dia_mm:
    kind: number
    range: 15 70
    aka: size_mm
    about: Size in millimetres
    asks: Diameter in mm? | What size? | How big?
    says: |
      {} mm | size {}mm | diameter {} | {} millimetre | about {} mm wide
  urgent:
    kind: bool
    aka: same_day
    about: Same-day job
    asks: Is it urgent? | Same day service? | Do you need it express?
    implies:
      true: very urgent | tender closes tonight | I am waiting at the bank | need within two hours | will pay extra for speed
      false: no hurry | take your time | normal delivery is fine | office is not yet opened, so no rush | whenever convenient
  matter:
    kind: free
    aka: stamp_text
    about: Text on the stamp
    asks: What is the matter? | What text? | What should it print?
    values: |
      Paid with thanks | Received, contents not verified | Certified true copy | Goods once sold will not be taken back or exchanged | Authorised signatory, accounts department | Checked by class teacher, parent to sign below | Subject to Pune jurisdiction only | From the personal library of Dr Rao, kindly return
    says: |
      matter is {} | it should print {} | text {} | write {} | wording will be {}
  send_addr:
    kind: address
    aka: dlv_addr
    about: Delivery address
    asks: Delivery address? | Where to send? | Where is your office?
    says: |
      send to {} | office is at {} | deliver at {} | address is {} | courier it to {}
