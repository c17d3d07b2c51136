intents:
  arrange_viewing:
    aka: book_viewing | seeProperty
    about: The applicant wishes to view a rental property
    form: listing_ref view_date view_time applicant
    reply: Your viewing is confirmed.
    says: |
      can I have a look round that flat | saw one in your window, when can I get inside | viewing please
      I'd like to see {listing_ref} on {view_date} | could someone show me round at {view_time} | {applicant} here, keen to visit {listing_ref}
      {view_date} at {view_time} for a look at {listing_ref}? | photos look lovely, want to see it in person | tour {view_date} for {applicant} | meet me at the flat {view_date}
  register_search:
    aka: find_home | newApplicant
    about: Register what sort of home the applicant is seeking
    form: area max_rent furnishing must_haves has_guarantor move_in
    reply: We shall send you matching homes.
    says: |
      need somewhere to live | landlord's selling so I'm on the hunt | put me on your books
      anything in {area} under {max_rent}? | after a {furnishing} place with {must_haves} | new job starts soon, need a flat in {area} from {move_in}
      student looking to rent, [dad will guarantee it](has_guarantor=true) | {max_rent} tops, {area}, must have {must_haves} | what have you got to let | house hunting, [bringing all my own furniture](furnishing=unfurnished)
  ask_deposit_size:
    aka: faq_upfront
    about: Asks what must be paid before moving in
    reply: Five weeks' deposit and the first month's rent.
    says: |
      how much upfront | is the deposit five weeks | What do I need saved before I get keys? | any admin fees | holding fee? | do you want months in advance | total move in cost
  ask_deposit_return:
    aka: deposit_back
    about: A former tenant is chasing their deposit
    reply: Deposits are released within ten days of check-out.
    says: |
      moved out a month ago, where's my money | deposit still not back | When is the bond released? | you're still sitting on my 1200 | handed keys in, when do I get repaid | how do i reclaim from the scheme | chasing my deposit
  ask_referencing:
    aka: faq_checks
    about: Asks about tenant checks
    reply: We check identity, income and your last tenancy.
    says: |
      do you credit check | what salary do I need | Will a CCJ rule me out? | what documents do you want | im self employed is that a problem | will you ring my boss | how many payslips
  agent_no_show:
    aka: complaint_agent
    about: Complains about an agent's conduct
    reply: We apologise. The branch manager will ring you.
    says: |
      stood outside 40 mins and no one came | your negotiator was so rude | nobody ever rings back | He turned up without the keys. | took a half day for nothing | agent lied to my face | appalling service from your branch
slots:
  listing_ref:
    kind: code
    aka: property_id
    about: reference of the advertised property
    asks: What is the listing reference? | Which property is it?
    values: LET%%%% | R%%%%??
    says: |
      the advert is {} | property {} | listing ref {} | it's the one marked {}
  view_date:
    kind: date
    aka: viewDay
    about: day of the viewing
    asks: Which date for the viewing? | What day can you come?
    says: |
      I can view {} | show me round {} | viewing on {} | I could pop over {}
  view_time:
    kind: time
    aka: slot
    about: time of the viewing
    asks: What time? | When in the day suits?
    says: |
      at {} | I can be there for {} | say {} | meet at {}
  applicant:
    kind: person
    aka: full_name
    about: name of the applicant
    asks: Applicant's name? | Who will be attending?
    says: |
      my name is {} | it's for {} | this is {} | book it under {}
  area:
    kind: text
    aka: neighbourhood
    about: preferred district
    asks: Which area? | Where would you like to live?
    values: Didsbury | Chorlton | the city centre | Salford Quays | Ancoats | Levenshulme | Old Trafford | Prestwich | the Northern Quarter | Stretford | Heaton Moor
    says: |
      somewhere in {} | around {} | I'm keen on {} | close to {} ideally
  max_rent:
    kind: money
    range: 500 2800
    aka: budget_pcm
    about: highest monthly rent
    asks: Maximum rent? | What can you spend a month?
    says: |
      up to {} a month | budget is {} | can't go over {} | {} pcm max
  furnishing:
    kind: choice
    aka: furnished_state
    about: level of furnishing
    asks: What furnishing do you want? | Should it come with beds and sofas?
    values:
      furnished: furnished | fully furnished
      part: part-furnished | semi furnished
      unfurnished: unfurnished | empty
    implies:
      furnished: I only own a suitcase | needs everything in it already
      part: just a few basics, I've some bits | have a bed but need the rest
      unfurnished: bringing all my own stuff | I've a houseful of things already
    says: |
      I want it {} | {} please | only {} places | has to be {}
  must_haves:
    kind: list
    aka: features
    about: required features
    asks: Any must-haves? | What can't you do without?
    values: parking | garden | balcony | dishwasher | lift | en suite | double glazing | home office | bathtub
    says: |
      it must have {} | can't live without {} | needs {} | {} would be essential
  has_guarantor:
    kind: bool
    aka: guarantor
    about: whether a guarantor is available
    asks: Do you have a guarantor? | Could someone cover the rent if you can't?
    implies:
      true: mum will guarantee it | I've a guarantor lined up | my uncle will co-sign | parents are backing the rent
      false: no guarantor | nobody can co-sign | I've no one to back me | my family won't sign for me
  move_in:
    kind: date
    aka: tenancy_start
    about: desired start of the tenancy
    asks: Move-in date? | When do you need the keys?
    says: |
      moving in {} | need keys by {} | tenancy from {} | I'd start renting {}
