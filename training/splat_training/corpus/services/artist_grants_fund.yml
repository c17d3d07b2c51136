intents:
  apply_grant:
    aka: funding_application | newBid
    about: Apply for money for a creative project
    form: artist artform strand ask_amount total_budget funded_before summary
    reply: Your application is logged. Decisions take eight weeks.
    says: |
      I want to apply for a grant | have a project and no money | could you fund my work | time I put a bid in
      applying for {ask_amount} towards {artform} | I'm {artist}, working in {artform}, going for {strand} | need {ask_amount} of a {total_budget} budget
      {strand} bid for {ask_amount}, [first time applying](funded_before=false) | [I want to take the show round the country](strand=touring), it's {artform}, can I bid
      Hello, {artist} here. My {artform} project costs {total_budget} and I'm requesting {ask_amount} under {strand} | [you backed me in 2021](funded_before=true), back for more, {artist}
      whole thing is {total_budget}, hoping you'll cover {ask_amount} | open a {strand} application for {artist} | skint but stubborn, seeking {strand} money for {artform}
  withdraw_bid:
    aka: pull_application | withdraw
    about: Withdraw a submitted application
    form: app_ref artist
    reply: It has been withdrawn.
    says: |
      withdraw my application | project's fallen through | got the money elsewhere so take me out | please don't consider my bid
      pull {app_ref} | {artist} withdrawing {app_ref} | venue cancelled so scrap {app_ref} | remove the bid by {artist} | sent {app_ref} by mistake, bin it
  faq_deadline:
    aka: closing_date
    about: When applications close
    reply: Rounds close on 1 March and 1 September.
    says: when's the deadline | is this round still open | closing date? | do you take late entries | when's the next round | is it rolling | how long have I got to submit
  faq_eligible_costs:
    aka: what_is_covered
    about: What a grant may be spent on
    reply: Fees, materials, space and travel.
    says: can I pay myself from it | does it cover studio rent | is a laptop allowed | what can't I spend it on | childcare eligible? | can it go on costs already paid | is travel covered
  faq_decision:
    aka: when_hear
    about: When and how decisions are made
    reply: A panel of artists decides within eight weeks.
    says: when will I hear | who decides | how long does the panel take | do you tell unsuccessful people | how are bids scored | results date? | what are the judges looking for
  faq_repay:
    aka: strings_attached
    about: Whether the money must be repaid
    reply: It's a grant. We only ask for a short report.
    says: do I have to pay it back | is it a loan | any strings | do you take a share of sales | what do you want in return | what if I underspend | must I repay if it flops
slots:
  artist:
    kind: person
    aka: applicant
    about: applicant's name
    asks: Artist's name? | Who's applying? | Who leads the project?
    says: I'm {} | lead artist {} | name is {} | applying as {} | the bid's from {}
  artform:
    kind: text
    aka: medium
    about: kind of art
    asks: Which artform? | What do you make? | What's your practice?
    values: ceramics | spoken word | contemporary dance | documentary film | puppetry | printmaking | sound art | street theatre | photography | textiles | graphic novels | circus
    says: I work in {} | my practice is {} | medium is {} | it's a {} project | I do {}
  strand:
    kind: choice
    aka: programme
    about: funding strand
    asks: Which strand? | What stage is the work at? | Research, production or touring?
    values:
      research: research | R&D | development
      production: production | new work | creation
      touring: touring | tour support | on-the-road
    implies:
      research: the earliest stage, just an idea | I need time to experiment | nothing to show yet, only questions
      production: it's planned and now I need to build it | ready to make the final piece | script's done, time to shoot
      touring: it's finished and other towns want it | ten venues and a van | the last stage, getting it seen widely
    says: the {} strand | under {} | it's a {} bid | going for {} | programme is {}
  ask_amount:
    kind: money
    range: 500 9000
    aka: requested
    about: sum requested from the fund
    asks: What amount are you asking for? | How much do you need from us? | Size of grant?
    says: asking for {} | I need {} from you | requesting {} | a grant of {} | your share would be {}
  total_budget:
    kind: money
    range: 5000 40000
    aka: project_cost
    about: full cost of the project
    asks: Total budget? | What does it all cost? | Overall spend, from every source?
    says: total budget {} | whole thing costs {} | all in it's {} | overall spend is {} | project comes to {}
  funded_before:
    kind: bool
    aka: past_grantee
    about: has had a grant from the fund
    asks: Have we funded you before? | Are you a past grantee? | Had money from us?
    implies:
      true: you funded me before | had a grant in 2022 | your logo's on my last show | I'm a past recipient | this would be my second award
      false: never been funded | first application | you turned me down both times | only just heard of you | I've always paid my own way
  summary:
    kind: free
    aka: project_desc
    about: short description of the project
    asks: Summarise the project. | What's the idea? | What would the money make happen?
    values: a mural with local teenagers | recording the last shipyard workers and turning their voices into an installation in the old dry dock | my first solo show | a piece about my mother's dementia | portraits of night shift workers | free workshops in three villages ending with a lantern procession along the river | a book on coastal erosion | a show for deaf toddlers
    says: the project is {} | my idea is {} | it'd pay for {} | in a line, {} | I'm planning {}
  app_ref:
    kind: code
    values: AG-%%%%% | BID%%%?
    aka: reference
    about: application reference
    asks: Application reference? | What's in the confirmation email's subject? | Which bid number?
    says: ref {} | application {} | bid number {} | the email says {} | logged as {}
