intents:
  tm_file:
    aka: register_mark | protectBrand
    about: Client wants to register a trademark
    form: mark mark_type goods owner_co in_use
    reply: We'll prepare the filing.
    says: |
      want to lock down my brand | how do I get the little R | file a trademark | launching soon and don't want anyone taking the name
      register {mark} | protect {mark} for {goods} | {mark_type} filing for {owner_co} | trademark {mark}, [we're already selling](in_use=true) | {owner_co} wants {mark} as a {mark_type} for {goods} | need to own our {mark_type}
  tm_infringement:
    aka: cease_desist | copycat
    about: Someone else is using the client's mark
    form: mark infringer seen_on
    reply: An attorney will review the evidence.
    says: |
      somebody ripped off our brand | knockoffs everywhere | send a cease and desist | customers keep confusing us with an imitator
      {infringer} is using our name | fake {mark} stuff on {seen_on} | {infringer} copied {mark}, saw it on {seen_on} | we're {owner_co} and {infringer} stole our {mark_type} | take down the copycat on {seen_on} | make {infringer} stop
  tm_renew:
    aka: maintain_reg | renewal
    about: Keep an existing registration alive
    form: reg_no expires
    reply: We'll file the renewal.
    says: |
      our ten years are nearly up | don't let it lapse | renew my mark | got a reminder that protection is ending
      renew {reg_no} | {mark} expires {expires} | keep {reg_no} going past {expires} | another decade for {mark} | registration runs out {expires} | maintenance filing on {reg_no}
  faq_ip_types:
    aka: tm_vs_patent
    about: Difference between kinds of IP
    reply: Trademarks cover brands, patents inventions, and copyright creative works.
    says: |
      patent or trademark, which do I need | is copyright the same thing | can you trademark an idea | what covers an invention | difference between the IP types | is a song a trademark | confused about what protects what
  faq_abroad:
    aka: international
    about: Protection in other countries
    reply: Rights are national, but one Madrid filing can cover many countries.
    says: |
      does it work worldwide | am I covered overseas | what's the madrid protocol | one filing for all europe? | is there a global trademark | we export, does that matter | do I file in every country
  faq_timeline:
    aka: how_long
    about: Time to registration
    reply: Usually eight to twelve months.
    says: |
      how long does registering take | can it be rushed | when would I get the certificate | is the office backed up | weeks or months? | typical turnaround | how soon till an examiner looks
slots:
  mark:
    kind: text
    aka: brand
    about: The brand to protect
    asks: What's the mark? | What's the brand called?
    values: Moonberry | ZAPLY | Iron Finch | good dog co | Nimbus Nine | Kettle & Crow | Snoozo | Wild Acre | PIXELPOP | True North Roast
    says: |
      the brand is {} | it's called {} | mark is {} | we sell under {}
  mark_type:
    kind: choice
    aka: format
    about: Form of the mark
    asks: Word mark, logo or slogan? | What form does it take?
    values:
      word: word mark | brand name
      logo: logo | design mark
      slogan: slogan | tagline
    implies:
      word: just the letters in any font | plain text only
      logo: the little fox drawing | our graphic symbol
      slogan: the catchphrase in our ads | the line we say under the name
    says: |
      it's a {} | as a {} | cover the {} | type is {}
  goods:
    kind: list
    aka: classes
    about: Products covered
    asks: Which goods? | What do you sell?
    values: t-shirts | coffee | software | candles | skincare | pet food | toys | hot sauce | backpacks
    says: |
      we sell {} | for {} | it goes on {} | products are {}
  owner_co:
    kind: company
    aka: applicant
    about: Company that owns the mark
    asks: Who's the owner? | What's your company?
    says: |
      we're {} | owned by {} | my company is {} | file in the name of {}
  infringer:
    kind: company
    aka: other_side
    about: Company copying the mark
    asks: Who's infringing? | Who is copying you?
    says: |
      the copycat is {} | {} is doing it | go after {} | fakes come from {}
  in_use:
    kind: bool
    aka: use_in_commerce
    about: Whether already used in trade
    asks: Is it in use? | Have you sold anything under it?
    implies:
      true: been on shelves two years | we ship orders daily | already trading with it | customers buy it now
      false: haven't launched | still just a prototype | no sales yet | we open next year
  seen_on:
    kind: text
    aka: channel
    about: Where the copy was seen
    asks: Where was it seen? | Where are they selling?
    values: Amazon | etsy | Instagram | a billboard | eBay | their website | TikTok | AliExpress | a TV ad | the App Store
    says: |
      saw it on {} | it's all over {} | found it on {} | they advertise on {}
  reg_no:
    kind: code
    values: 6,%%%,%%% | TM%%%%%%%
    aka: registration
    about: Registration number
    asks: Registration number? | What's on the certificate?
    says: |
      reg {} | certificate says {} | number {} | registered as {}
  expires:
    kind: date
    aka: renewal_due
    about: Expiry date
    asks: When does it expire? | What's the deadline?
    says: |
      expires {} | lapses {} | due {} | good until {}
