intents:
  register_alum:
    aka: alumni_signup | joinNetwork
    about: join the alumni network
    form: alum major class_year degree lives_in will_mentor
    reply: You're in the network. Welcome home!
    says: |
      I'd like to join the alumni association | graduated ages ago and lost touch with everyone | add me to the alumni network | miss the old place, how do I get involved
      {alum}, class of {class_year}, sign me up | studied {major}, now in {lives_in}, want to join | got my {degree} in {class_year} and never registered
      Hi! I'm {alum}, {degree} in {major}, {class_year}, living in {lives_in} these days. Count me in | joining, {major} grad, [glad to advise students](will_mentor=true)
      [defended my dissertation](degree=doctorate) in {class_year}, want my alumni card | new to {lives_in} and want to meet fellow grads, I'm {alum}
      register {alum} but [no mentoring please](will_mentor=false) | {major} {class_year} here, enroll me | finally finished the {degree}! moving to {lives_in}, keep me connected
  reunion_rsvp:
    aka: attend_reunion | rsvp
    about: register for reunion weekend
    form: alum class_year party_size events
    reply: See you at reunion.
    says: |
      I'm coming to reunion | rsvp yes | wouldn't miss our 25th | save me a seat at homecoming
      {party_size} of us for reunion, class of {class_year} | {alum} attending, put me down for {events} | reunion tickets for {party_size} | we'll be back on campus for {events} | rsvp for {alum}, {class_year}
  ask_perks:
    aka: benefits
    about: what members get
    reply: Career coaching, travel deals and the magazine.
    says: what are the benefits | why should I join | any discounts for alumni | what's in it for me | member perks? | what does the card get me | is it worth it
  ask_email_forever:
    aka: keep_email
    about: keeping the university email address
    reply: Your address forwards for life.
    says: can I keep my edu email | will my student inbox be deleted | is there lifetime forwarding | when does my campus email expire | do grads get an alumni address | what happens to my old mail | email after graduation?
  ask_journal_access:
    aka: library_access
    about: library and journal access for graduates
    reply: Members can use the library and JSTOR.
    says: do I still get JSTOR | can alumni borrow books | journal access? | hitting paywalls since I left | can I study in the library | are databases open to grads | research papers still free for us?
  ask_chapters:
    aka: local_groups
    about: regional alumni chapters
    reply: We have sixty chapters, listed on our site.
    says: is there a chapter near me | any groups overseas | do alumni meet up locally | list of regional clubs | who runs my area's chapter | are there game watch parties out west | how many chapters are there
slots:
  alum:
    kind: person
    aka: grad_name
    about: graduate's name
    asks: Your name? | Who's writing? | What's on your diploma?
    says: I'm {} | name's {} | diploma says {} | you'll have me as {} | this is {}
  major:
    kind: text
    aka: subject
    about: what they studied
    asks: Your major? | What did you study? | Which department were you in?
    values: economics | English lit | biochem | computer science | nursing | poli sci | art history | mechanical engineering | psychology | accounting | journalism | linguistics
    says: I majored in {} | studied {} | my subject was {} | from the {} department | did {} there
  class_year:
    kind: code
    values: 199% | 200% | 201% | 198%
    aka: grad_yr
    about: year of graduation
    asks: Class year? | When did you graduate? | When did you finish?
    says: class of {} | graduated {} | I finished in {} | walked in {} | left campus in {}
  degree:
    kind: choice
    aka: award
    about: level of degree earned
    asks: Which degree? | What did you graduate with? | Bachelor's, master's or doctorate?
    values:
      bachelors: bachelor's | BA | BS | undergrad degree
      masters: master's | MA | MS
      doctorate: doctorate | PhD | doctoral degree
    implies:
      bachelors: four years straight out of high school | just the first degree | freshman through senior year
      masters: two years of grad school | the one in the middle | one step past undergrad
      doctorate: the highest you award | they call me Dr. now | six years and a dissertation
    says: I earned a {} | got my {} | degree was a {} | left with a {} | I hold a {}
  lives_in:
    kind: city
    aka: current_city
    about: where they live now
    asks: Where do you live? | Which city is home? | Where did you end up?
    says: I live in {} | based in {} now | ended up in {} | home is {} | settled in {}
  will_mentor:
    kind: bool
    aka: mentor_opt_in
    about: willing to mentor students
    asks: Would you mentor? | Can students contact you for advice? | Up for guiding an undergrad?
    implies:
      true: I'd love to mentor | send students my way | happy to review resumes | someone helped me once so I'll pay it forward | I can host a job shadow
      false: not interested in mentoring | please don't give students my info | too swamped to advise anyone | I'd make a terrible role model | social stuff only for me
  party_size:
    kind: number
    range: 2 8
    aka: attendees
    about: people attending the reunion
    asks: Party size? | How many are coming? | How many name tags?
    says: we'll be {} | party of {} | need {} tickets | there's {} coming | name tags for {}
  events:
    kind: list
    aka: sessions
    about: reunion events chosen
    asks: Which events? | What will you go to? | What should I reserve?
    values: the class dinner | the tailgate | campus tour | farewell brunch | the parade | dean's lecture | the gala | memorial service
    says: we'll go to {} | reserve {} | count us in for {} | interested in {} | only doing {}
