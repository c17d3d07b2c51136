intents:
  find_alum:
    aka: peopleSearch | directory_lookup
    about: Searches the directory for graduates
    form: major industry degree year_from year_to mentors_only
    reply: These graduates match your search.
    says: |
      looking for old classmates | who from our school could help my career | search the directory | I lost touch with everyone after graduation
      {major} grads working in {industry} | anyone who finished between {year_from} and {year_to} with a {degree} | I'm a junior and [need someone to coach me](mentors_only=true), ideally in {industry}
      planning a reunion for {major}, classes {year_from} through {year_to} | {degree} holders in {industry}, {year_from} or later
      Hello! Who studied {major} and left before {year_to}? [No need for them to be mentors](mentors_only=false) | [people who defended a dissertation](degree=doctorate) in {major}
      trying to break into {industry} with my {major} background, who's done that | {degree}, {major}, since {year_from} | writing a piece on alums in {industry} from classes up to {year_to}
  request_intro:
    aka: connectMe | intro_req
    about: Requests an introduction to one graduate
    form: alum_name intro_note
    reply: We've passed on your request.
    says: |
      can you introduce me | found her, now how about putting us in touch | I'd like to reach this person | connect me with him | please forward a hello from me
      introduce me to {alum_name} | would love a coffee chat with {alum_name} | tell {alum_name} {intro_note} | get me in touch w {alum_name}
  faq_who_sees:
    aka: profile_visibility
    about: Asks who can view profiles
    reply: Only verified students and graduates.
    says: |
      who can see my profile | is this public | will google show my entry | can recruiters view me | is my email visible to outsiders | how private is it | do strangers have access
  faq_opt_out:
    aka: remove_listing
    about: Asks how to leave the directory
    reply: Turn off your listing under Settings.
    says: |
      how do I get unlisted | I never asked to be in here | take me out | can I opt out | delete my entry | don't want to be found | where's the remove option
  faq_dues:
    aka: membership_cost
    about: Asks about association dues
    reply: There are no dues.
    says: |
      are there dues | do I have to donate to use this | membership cost? | is it free for life | annual fee? | will I be billed | what's the price to join
  faq_transcripts:
    aka: records_request
    about: Asks where to get academic records
    reply: The registrar issues those.
    says: |
      need my transcript | lost my diploma | who has my old grades | employer wants proof I graduated | can you send my GPA | where do I order records | degree verification letter?
slots:
  major:
    kind: text
    aka: field_of_study
    about: Subject the graduate studied
    asks: Which major? | What did they study? | Which department?
    values: economics | Art History | mechanical engineering | poli sci | nursing | Computer Science | French | biochem | philosophy | Film and Media | math | Urban Planning
    says: |
      majored in {} | they studied {} | {} majors | from the {} department | degree subject {}
  industry:
    kind: text
    aka: sector
    about: Field they work in now
    asks: Which industry? | What line of work? | Where are their careers now?
    values: consulting | biotech | publishing | venture capital | public health | Big Tech | aerospace | video games | the Foreign Service | real estate | nonprofits | advertising
    says: |
      working in {} | now in {} | with a career in {} | employed in {} | who went into {}
  degree:
    kind: choice
    aka: degLevel
    about: Level of degree
    asks: Which degree? | What level did they reach? | Bachelor's, master's or doctorate?
    values:
      bachelors: bachelor's | BA | undergrad degree
      masters: master's | MSc | MA
      doctorate: doctorate | PhD | doctoral degree
    implies:
      bachelors: the regular four years | came straight from high school | the lowest level
      masters: the two-year grad program | one step past college | MBA types
      doctorate: the highest you award | they go by Dr. now | defended a dissertation
    says: |
      with a {} | {} holders | earned a {} | {} level | who got their {} here
  year_from:
    kind: number
    range: 1975 2005
    aka: earliestClass
    about: Earliest class year
    asks: From which year? | Earliest class? | How far back?
    says: |
      class of {} onward | since {} | no earlier than {} | graduated after {} | starting with {}
  year_to:
    kind: number
    range: 2006 2025
    aka: latestClass
    about: Latest class year
    asks: Up to which year? | Latest class? | How recent at most?
    says: |
      through {} | graduated before {} | no later than {} | up to the class of {} | stop at {}
  mentors_only:
    kind: bool
    aka: mentorFlag
    about: Whether to show only volunteer mentors
    asks: Mentors only? | Just those offering guidance? | Limit to people who volunteer to advise?
    implies:
      true: just mentors | I need someone to coach me | only folks willing to advise | I'm after career guidance | skip those who don't mentor
      false: show everybody | not looking for a mentor | it's purely social | I don't need advice | mentor or not is fine
  alum_name:
    kind: person
    aka: contact
    about: Graduate to be contacted
    asks: What's the alum's name? | Who do you want to meet? | Whom should we write to?
    says: |
      the person is {} | I want to meet {} | send it to {} | listed as {} | reach out to {}
  intro_note:
    kind: free
    aka: message
    about: Note sent with the request
    asks: What's your note? | What should we tell them? | Why are you reaching out?
    values: |
      remember me from choir? | I'm a senior and would love fifteen minutes of advice | we shared a dorm freshman year and I still have your lamp | loved your talk | Our club is running a careers panel in the spring and we'd be thrilled if you could speak about your first job | is your team hiring interns | moving to your city and know nobody | the old gang is getting together
    says: |
      say {} | my note is {} | let them know {} | add the message {} | pass along {}
