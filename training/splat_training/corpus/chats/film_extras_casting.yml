intents:
  joinRoster: {aka: becomeExtra, about: apply to be a background artist, form: givenName familyName homeCity skills experience visibleTattoos email}
  applyForCall: {aka: putMeForward, about: apply for a particular production, form: production givenName familyName shootCity roleType cellNumber}
  payRates: {aka: dayRate, about: what extras are paid}
  ageLimits: {about: minimum and maximum age}
  photoRules: {aka: headshots, about: which photos to supply}
slots:
  givenName: {kind: first_name, aka: first, about: applicant's first name, asks: "What's your first name?"}
  familyName: {kind: last_name, aka: last, about: applicant's last name, asks: "Last name?"}
  homeCity: {kind: city, aka: basedIn, about: where they live, asks: "Where are you based?"}
  shootCity: {kind: city, about: where they want to work on the shoot, asks: "Which shoot location?"}
  skills: {kind: list, about: special skills, asks: "Any special skills?"}
  experience: {kind: free, aka: background, about: past performing experience, asks: "Tell us about any experience."}
  visibleTattoos: {kind: bool, about: whether tattoos show, asks: "Any visible tattoos?"}
  email: {kind: email, about: email for casting calls, asks: "Your email?"}
  cellNumber: {kind: phone, about: phone for call times, asks: "Cell number?"}
  production: {kind: title, aka: show, about: production applied for, asks: "Which production?"}
  roleType: {kind: choice, about: kind of work, asks: "Crowd, featured or standin?", values: crowd | featured | standin}
chats:
- |
  joinRoster> just retired to [Savannah](homeCity) and my wife wants me out of the house. I'm [Clifford](givenName)
  ? familyName
  > [Boudreaux](familyName) with an x
  ? experience
  > not much, [played a shepherd in church pageants for thirty years](experience)
  ? skills
  ageLimits> is 71 too old by the way
  ? skills: No upper limit. Any skills?
  > [fly fishing](skills) and I can do a decent [waltz](skills)
- |
  applyForCall> saw the post for [Iron Harvest](production), I'm in [Macon](homeCity) but can get to the [Atlanta](shootCity) days
  ? roleType
  > [happy being a blur at the back](roleType=crowd)
  ? givenName
  > [Tanisha](givenName) [Greer](familyName) [404-555-0171](cellNumber)
  ! You're on the list.
  none> will I get to meet the lead
  ! I can't promise that.
  > lol ok. send details to [tgreer22@example.com](email) too
- |
  joinRoster> how do I get on your books
  ? email
  > [xiomara.p@example.net](email)
  ? skills
  > [horse riding](skills), [fencing](skills), [juggling](skills)
  ? visibleTattoos
  > [full sleeve on the left arm](visibleTattoos=true). swap [fencing](skills-) for [archery](skills), I'm too rusty
  ? experience
  > [two student shorts and a mattress commercial](experience)
  ? givenName
  > [it's in the email](givenName=xiomara)
- |
  applyForCall> put me up for the hospital thing pls
  ? production: That could be Ward Nine or The Night Surgeon.
  > [the one with the number in it](production=Ward Nine)
  ? roleType
  > I'm the same height as the star so [I could hold her place for lighting](roleType=standin)
  ? familyName
  payRates> my mate Josh got 180 a day is that normal
  ? familyName: That's typical. Last name?
  > stage name is Fox but legally [Fuchsberger](familyName)
  ? shootCity
  > got a van so [anywhere you need me](shootCity=any)
- |
  joinRoster> Respected team, I am [Arjun](givenName) [Nair](familyName) from [Kochi](homeCity), kindly register me
  ? experience
  > I have [done street plays in college and one crowd scene in a cricket movie](experience)
  ? visibleTattoos
  > [my mother would never allow](visibleTattoos=false)
  ? email
  none> network is slow, are my messages reaching
  ? email: They are. Your email?
  > [arjun.nair97@example.in](email). I am shifting to [Chennai](homeCity) this week so put that
- |
  photoRules> are selfies ok or do I need a pro
  ! A plain phone photo is fine.
  applyForCall> sweet then I want in on [Dust Road](production)
  ? shootCity
  > [Broken Hill](shootCity)
  ? homeCity
  > [born and bred right there](homeCity=Broken Hill)
  ? cellNumber
  > [0491 570 737](cellNumber) name's [Kylie](givenName)
  ? roleType: Crowd okay?
  deny,answer> I'd want [my face properly in shot](roleType=featured)
- |
  joinRoster> my friend Ola works with you and said sign up. [Nkem](givenName) here
  ? skills
  > [roller skating](skills) n [sign language](skills)
  ? experience
  none> brb pasta boiling over
  ? experience
  > [never been on a set but I was a living statue one summer](experience)
  ? email
  > actually [wipe the skills](skills=none), don't wanna be tested on them
  ? email
  > [nkem.e@example.org](email) or text [07700 900348](cellNumber)
- |
  applyForCall> [Bergström](familyName), [Linnea](givenName). Applying to [A Winter Abroad](production).
  ? cellNumber
  > [+46 70 174 06 21](cellNumber)
  ? shootCity: Can you do Kiruna?
  affirm,answer> Cold, but [why not](shootCity=Kiruna)
  ! Linnea Bergström for A Winter Abroad in Kiruna. Send it?
  deny,answer> I got married, ID now says [Haglund](familyName)
  ! Changed. Send it now?
  affirm> Off it goes
