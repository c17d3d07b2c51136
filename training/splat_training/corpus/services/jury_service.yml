intents:
  postpone_service:
    aka: deferral | juryDefer
    about: Juror asks to serve at a later date
    form: juror_no summons_date preferred_date deferred_before
    reply: Your deferral has been requested.
    says: |
      happy to do it, just not that week | I'll be on vacation when you want me | postpone jury duty | bad timing, can I come later
      called for {summons_date} but I'm away | move me to {preferred_date} | juror {juror_no}, {preferred_date} instead of {summons_date} | push it back, [first time I've asked](deferred_before=false) | can't do {summons_date}, could do {preferred_date} | reschedule {juror_no}
  request_excusal:
    aka: exemption | juryExcuse
    about: Juror asks not to serve at all
    form: juror_no ground explanation
    reply: A judge will review your request.
    says: |
      how do I get out of this | there's no way I can ever serve | please excuse me | take me off the list
      excuse me on {ground} grounds | {juror_no} requesting exemption | [I look after my mom full time](ground=caregiver) so can't serve | {ground} exemption for {juror_no} | release me, [I'm on dialysis](ground=medical) | want the {summons_date} summons dismissed for good
  request_accommodation:
    aka: ada_request | accessNeeds
    about: Juror needs support to take part
    form: juror_no aids courthouse
    reply: The court will have it ready.
    says: |
      I can serve but I'm hard of hearing | I'll need some help in the building | disability accommodation | stairs are a problem for me
      I'll need {aids} | can {courthouse} provide {aids} | juror {juror_no} requires {aids} | arrange {aids} for {summons_date} | access needs at {courthouse} | serving at {courthouse}, please set up {aids}
  faq_pay:
    aka: juror_fee
    about: Payment for jurors
    reply: Jurors get 40 a day plus mileage.
    says: |
      do I get paid | is gas reimbursed | what's the daily rate | who covers my lost wages | when does the check come | is lunch on you | Are jurors compensated?
  faq_no_show:
    aka: penalty
    about: Consequences of not attending
    reply: Ignoring a summons can bring a fine.
    says: |
      what if I just don't go | totally forgot to show up | can I be arrested for skipping | fine for ignoring it? | overslept and missed court | is there a warrant if you miss it | does anyone actually check
  faq_what_to_bring:
    aka: dress_and_items
    about: What to wear and bring
    reply: Dress neatly and bring your summons and ID.
    says: |
      are jeans ok | can I bring my laptop | phones allowed? | do I need a tie | should i pack a book | will security take my knitting | what do I take with me
slots:
  juror_no:
    kind: code
    values: J%%%%%%% | 10-%%%%%
    aka: badge
    about: Juror number
    asks: Juror number? | What's by the barcode on your summons?
    says: |
      juror {} | badge number {} | my id is {} | summons shows {}
  summons_date:
    kind: date
    aka: report_dt
    about: Date originally called
    asks: What's the summons date? | When were you told to appear?
    says: |
      I'm called for {} | told to report {} | letter says {} | supposed to appear {}
  preferred_date:
    kind: date
    aka: new_dt
    about: Date the juror would rather serve
    asks: Your preferred date? | When could you come instead?
    says: |
      I could do {} instead | rather come {} | move it to {} | free from {}
  deferred_before:
    kind: bool
    aka: prior_deferral
    about: Whether already postponed once
    asks: Have you deferred before? | Has this been moved already?
    implies:
      true: I already pushed it once | this is my second request | you moved it last spring | postponed before
      false: first time asking | never delayed it | this is the original date | haven't moved it yet
  ground:
    kind: choice
    aka: excuse_cat
    about: Basis for excusal
    asks: On what ground? | What stops you serving?
    values:
      medical: medical | health
      caregiver: caregiver | dependent care
      financial: financial | economic hardship
      age: age | senior
    implies:
      medical: I'm having chemo | my doctor forbids it
      caregiver: nobody else can watch my disabled son | I nurse my wife at home
      financial: I'd miss rent without my shifts | my shop would go under
      age: I'm 84 | I'm well past seventy five
    says: |
      {} grounds | for {} reasons | the {} exemption | basis is {}
  explanation:
    kind: free
    aka: statement
    about: Explanation for the judge
    asks: Please explain. | What should the judge know?
    values: |
      I cannot sit for more than twenty minutes since my operation | im the only driver in the house and dad has daily treatment | My employer doesn't pay for days off and I have no savings
      the courthouse is three hours away and I no longer drive | I run the farm alone and the animals can't be left
    says: |
      tell the judge {} | my statement is {} | to explain, {} | the situation is {}
  aids:
    kind: list
    aka: accommodations
    about: Support needed
    asks: Which aids do you need? | What can we provide?
    values: a hearing loop | a ramp | an ASL interpreter | large print | live captions | extra breaks | a nursing room | accessible parking
    says: |
      I need {} | please provide {} | I rely on {} | set up {}
  courthouse:
    kind: text
    aka: venue
    about: Court attended
    asks: Which courthouse? | Where are you reporting?
    values: Superior Court | the county courthouse | Hall of Justice | the federal building | Kings County Supreme | the downtown annex | District Court | Daley Center | the north courthouse | Civic Center
    says: |
      reporting to {} | it's at {} | assigned to {} | my court is {}
