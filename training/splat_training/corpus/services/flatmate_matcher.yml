intents:
  find_flatmate:
    aka: roomieSearch | match_people
    about: Search profiles for a compatible flatmate
    form: district min_age max_age rent tidiness smoker_ok interests occupation
    reply: These people look like a good fit.
    says: |
      need a flatmate | can't cover the rent alone any more | my roomie is moving out | who's looking to share
      someone {tidiness} in {district} | aged {min_age} to {max_age}, can pay {rent} | Hi, I'm a {occupation} new to {district} and want to live with people into {interests}
      room's {rent} a month, [no smokers](smoker_ok=false), who have you got | last one was a nightmare so [not a crumb on the counter](tidiness=spotless), over {min_age}
      {district} share, nobody older than {max_age} | ideally likes {interests}, {tidiness}, [smoking's fine](smoker_ok=true)
      {occupation} here seeking a sharer at {rent} | anyone {min_age} or up round {district} who enjoys {interests} | {rent} each, {district}, under {max_age}, {tidiness}
  edit_profile:
    aka: updateMe | change_details
    about: Change the user's own profile
    form: occupation interests
    reply: Your profile is updated.
    says: |
      edit my profile | my page is out of date | I sound so boring on here, let me fix it | changed jobs so that needs amending | update my details
      change my job to {occupation} | add {interests} to my page | profile should say {occupation} who likes {interests} | I'm a {occupation} now, update it
  faq_verified:
    aka: id_checks
    about: How members are verified
    reply: A tick means we checked photo ID.
    says: |
      are people verified | what's the blue tick | do you check ID | could profiles be fake | background checks? | how do I get the badge | is he who he says he is
  faq_meeting:
    aka: meet_safely
    about: Meeting a match safely
    reply: Meet in public and tell a friend.
    says: |
      tips for meeting safely | should I bring a friend | where to meet first | nervous having a stranger round | ok to give my address? | video call first? | safety advice for viewings
  faq_match_pct:
    aka: compatibility
    about: What the match percentage means
    reply: It compares your lifestyle answers.
    says: |
      what's the percentage | how's compatibility worked out | is 70% good | why are all my matches low | what goes into the score | how do you pair people | why's she ranked first
  faq_agreement:
    aka: contract_template
    about: Flatmate agreements
    reply: There's a free template under Resources.
    says: |
      do we need a contract | got an agreement template | should house rules be in writing | anything to sign between us | sample roommate agreement | do you do the paperwork | is a handshake enough
slots:
  district:
    kind: text
    aka: area
    about: where the flat is
    asks: Which district? | Where do you want to live? | What part of town?
    values: Hackney | Leith | Chorlton | Rathmines | Kreuzberg | Brixton | Jesmond | the Southside | Shepherd's Bush | headingley | Stokes Croft | zone 2
    says: |
      in {} | flat's in {} | around {} | want to live in {} | {} area
  occupation:
    kind: text
    aka: my_job
    about: the user's job
    asks: Your occupation? | What do you do? | How do you earn a living?
    values: junior doctor | barista | PhD student | teacher | chef | software engineer | paralegal | night porter | freelance illustrator | Deliveroo rider | civil servant | plumber
    says: |
      I'm a {} | I work as a {} | job is {} | {} by day | just started as a {}
  min_age:
    kind: number
    range: 18 29
    aka: ageFrom
    about: youngest acceptable age
    asks: Minimum age? | Youngest you'd live with? | Lower limit?
    says: |
      over {} | at least {} years old | {} or older | no younger than {} | ages from {}
  max_age:
    kind: number
    range: 30 60
    aka: ageTo
    about: oldest acceptable age
    asks: Maximum age? | Oldest you'd live with? | Upper limit?
    says: |
      under {} | no older than {} | {} or younger | ages up to {} | {} at the oldest
  rent:
    kind: money
    range: 350 1400
    aka: pcm
    about: monthly share of rent
    asks: What rent? | How much a month each? | What's their share?
    says: |
      {} a month | rent is {} | {} each | their share's {} | {} pcm
  tidiness:
    kind: choice
    aka: cleanliness
    about: how tidy they should be
    asks: What level of tidiness? | How do you feel about mess? | Spotless, average or relaxed?
    values:
      spotless: spotless | very tidy | immaculate
      average: averagely tidy | fairly neat | reasonably clean
      relaxed: relaxed about mess | messy | untidy
    implies:
      spotless: cleanest person you've got | dishes done the second they're used | I hoover daily
      average: a weekly clean will do | lived in but not grim | neither slob nor neat freak
      relaxed: I don't notice clutter | my clothes live on the floor | least fussy about chores
    says: |
      someone {} | they should be {} | {} like me | prefer {} | looking for {} types
  smoker_ok:
    kind: bool
    aka: allowSmoking
    about: whether a smoker is acceptable
    asks: Is a smoker OK? | Could you live with cigarettes? | Include people who smoke?
    implies:
      true: smokers welcome | I smoke myself | ashtray's on the balcony | cigs don't bother me | they can light up
      false: no smokers | I'm asthmatic | the smell makes me gag | smoke-free flat | lease bans smoking
  interests:
    kind: list
    aka: hobbies
    about: pastimes to share
    asks: Your interests? | What do you do for fun? | Any hobbies?
    values: cooking | gigs | board games | climbing | films | gardening | gaming | pub quizzes
    says: |
      into {} | I like {} | hobbies are {} | big on {} | weekends are for {}
