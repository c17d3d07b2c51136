intents:
  arrange_funeral:
    aka: new_arrangement | first_call
    about: Begin arrangements for someone who has died
    form: deceased next_of_kin died_on funeral_kind service_date viewing wishes
    reply: We are so sorry. An arranger will telephone within the hour.
    says: |
      My father passed away last night | we've lost mum and I don't know where to begin | I need to arrange a funeral | the hospice told us to contact you
      {deceased} died on {died_on} | We would like a {funeral_kind} on {service_date} | This is {next_of_kin}, my aunt {deceased} has died | a {funeral_kind} for {deceased}, about {mourners} attending | Dad's gone and [he wanted his ashes scattered](funeral_kind=cremation) | she passed {died_on}, could the service be {service_date}
  amend_service:
    aka: change_details
    about: Alter a funeral that is already arranged
    form: deceased service_date mourners music
    reply: We have noted the changes.
    says: |
      we need to alter the arrangements | the family has had second thoughts about the order of service | can the date still be moved | more people are coming than we told you
      please play {music} instead | move the service for {deceased} to {service_date} | it will now be {mourners} people | swap the last piece to {music} for {deceased} | postpone until {service_date} | update to {mourners} mourners and change the song to {music}
  ask_costs:
    aka: faq_fees
    about: What a funeral costs
    reply: Attended funerals start at £2,400.
    says: |
      what will it all come to | your prices please | how much is a simple one | are coffins charged separately | is the hearse extra | cheapest option? | may I see an itemised list of fees
  ask_financial_help:
    aka: faq_cant_afford
    about: Help with paying for a funeral
    reply: We offer instalments and can help you claim support.
    says: |
      we can't afford this | is there a government grant | could I pay monthly | he left no money | can the bill wait for probate | I'm on benefits, any support | what if the family has nothing
  ask_register_death:
    aka: faq_certificate
    about: How a death is registered
    reply: Contact the register office within five days.
    says: |
      how do I get the death certificate | who has to be officially told | what's the green form | do I go to the registrar or do you | how long have we to register it | what papers does the town hall want | the bank wants official proof she died
  ask_ashes:
    aka: faq_remains
    about: When and how ashes are returned
    reply: Ashes may be collected after three working days.
    says: |
      when can we bring him home afterwards | are the ashes ready | do we supply an urn | can they be split between us | how long will you hold the remains | who may collect the ashes | what container do they come in
slots:
  deceased:
    kind: person
    aka: name_of_deceased
    about: The person who has died
    asks: What is the name of the deceased? | Who has passed away?
    says: |
      the late {} | her name was {} | we have lost {} | the funeral is for {}
  next_of_kin:
    kind: person
    aka: nok
    about: Relative making the arrangements
    asks: Who is next of kin? | With whom should we speak?
    says: |
      I am {} | next of kin is {} | please deal with {} | {} is handling things
  died_on:
    kind: date
    aka: date_of_death
    about: Date of death
    asks: When did they die? | On what day did it happen?
    says: |
      he died {} | she passed on {} | date of death {} | we lost him {}
  service_date:
    kind: date
    aka: funeral_dt
    about: Day of the funeral
    asks: Which date for the service? | When should the family gather?
    says: |
      hold it on {} | the service should be {} | funeral on {} | we'd say goodbye on {}
  funeral_kind:
    kind: choice
    aka: committal
    about: Type of funeral
    asks: Cremation, burial or woodland burial? | How should they be laid to rest?
    values:
      cremation: cremation | crematorium service
      burial: cemetery burial | churchyard burial
      woodland: woodland burial | green funeral
    implies:
      cremation: we want to keep the ashes | she asked to be scattered at sea
      burial: there is a family grave | in the plot beside his wife
      woodland: under a tree with no headstone | back to nature in a meadow
    says: |
      a {} please | he wanted a {} | we've agreed on a {} | her will asks for a {}
  mourners:
    kind: number
    range: 5 200
    aka: attendees
    about: People expected
    asks: How many mourners? | How many do you expect?
    says: |
      {} mourners | we expect {} | seating for {} | about {} will attend
  viewing:
    kind: bool
    aka: chapel_visit
    about: Whether family wish to see the body
    asks: Would you like a viewing? | Will anyone visit the chapel of rest?
    implies:
      true: we'd like a viewing | I want to see her one last time | the family will come to sit with him | open coffin please
      false: no viewing | we'd rather remember him as he was | keep the coffin closed | I couldn't bear to see her
  music:
    kind: text
    aka: song
    about: Music for the service
    asks: Which music? | What should be played?
    values: Abide With Me | My Way | Ave Maria | Nimrod | Amazing Grace | Danny Boy | Time to Say Goodbye | Jerusalem | Moon River | Fields of Gold
    says: |
      play {} | the music is {} | she loved {} | we'll walk out to {}
  wishes:
    kind: free
    aka: special_requests
    about: Personal wishes for the day
    asks: Any particular wishes? | What would make the day right?
    values: |
      Nobody is to wear black, she hated it | please drive past the allotments on the way | He should be dressed in his navy uniform with the medals | the grandchildren want to put drawings in with her | keep it short and nothing religious at all
    says: |
      one wish, {} | the family asks this, {} | please note {} | it matters to us that {}
