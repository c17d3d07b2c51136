intents:
  enterCompetition:
    aka: submit_image | comp_entry
    about: Enter a photograph in a club competition
    form: imageTitle theme medium takenAt camera blurb
    reply: Entered. Good luck on the night.
    says: |
      I'd like to put a picture in | got one for the judge, haven't thought of a title | is it too late to submit? I have a shot ready | here's my entry for this month
      enter {imageTitle} in {theme} | {imageTitle}, {medium}, shot at {takenAt} | for {theme} I have one from {takenAt} taken on the {camera}
      After much dithering I've settled on {imageTitle}, which I got at {takenAt} with my {camera}, and I think it belongs in {theme} | one {medium} for {theme} please
      put {imageTitle} in, [I've had it mounted](medium=print) | my {theme} entry is called {imageTitle} | submitting {imageTitle} with the caption {blurb}
  becomeMember:
    aka: join | new_subscription
    about: Join the club
    form: firstName lastName level camera interests dues gift mentor
    reply: Welcome! We meet on Thursdays at half seven.
    says: |
      I'd like to join | came as a guest and enjoyed it, where do I sign | I've a new camera and want to meet others, can I be a member | add me to the membership
      {firstName} {lastName}, {level}, into {interests} | joining with {dues} for subs and {gift} for the projector fund | I use a {camera} and want to join for {interests}
      Hello, I'm {firstName}, recently retired and given a {camera}, and I'd like to sign up as [I've never taken it off auto](level=beginner) | membership for Ms {lastName}, paying {dues}
      count me in as {level}, plus a {gift} donation | {firstName} here, keen to join and [I wouldn't turn down some guidance](mentor=true) | new member {lastName}, mostly {interests}
  pullEntry:
    aka: withdraw_image
    about: Withdraw a competition entry
    reply: It has been taken out.
    says: |
      take my picture out | I've spotted a dust mark, don't show it | withdraw {imageTitle} | I've lost my nerve | please don't send mine to the judge | I'll sit this round out after all | remove what I sent for {theme}
  myMarks:
    aka: results
    about: Asks how an entry did
    reply: Marks go on the members' page the next day.
    says: |
      how did I do | what did the judge give {imageTitle} | was I placed | I missed the night, who won | are the scores up | where am I in the league | did mine get held back
  editingRules:
    aka: faq_photoshop
    about: Asks what editing is allowed
    reply: All of it must be your own photography. Nothing generated.
    says: |
      can I swap the sky | is AI allowed | may I clone out a lamp post | are composites okay | how much Photoshop is too much | does cropping count as cheating | is focus stacking permitted
slots:
  imageTitle:
    kind: text
    aka: title
    about: title of the photograph
    asks: What's the title? | What have you called it?
    values: Last Light | Waiting for the Bus | Three Sisters | Not Today | Kingfisher with Catch | After the Rain | Monday Morning | Who Goes There | Rust Never Sleeps | The Long Way Home | Study in Blue | Grandad's Hands | Just Looking | Murmuration | Five More Minutes | No Entry | Hoar Frost | Out of Office
    says: |
      it's called {} | the title is {} | I've named it {} | list it as {}
    answers: |
      it was Untitled 4 but I've gone with {} | {}, for want of anything better | my wife suggested {}
    changes: |
      retitle it {} | call it {} instead of {old}
  theme:
    kind: text
    aka: category
    about: competition category
    asks: Which category? | Which competition is it for?
    values: Open Colour | Monochrome | Reflections | Natural History | Decay | People at Work | After Dark | Leading Lines | Close to Home | Motion | the President's Cup | Minimalism | Weather | Something Red | Triptych | Shadows
    says: |
      it's for {} | the category is {} | put it under {} | in the {} round
    answers: |
      I missed Curves so {} | {}, though it's a stretch | I think it fits {}
    changes: |
      move it to {} | category {} rather than {old}
    any: wherever you think it fits
  medium:
    kind: choice
    aka: format
    about: print or projected image
    asks: Print or digital? | Which format?
    values:
      print: print | mounted print
      digital: digital image | PDI | projected image
    implies:
      print: I've had it mounted | it's on lovely baryta paper | not a file, the real thing | I'll carry it in on the night
      digital: I'll email the JPEG | my printer's out of ink so on screen | nothing on paper | it's on a memory stick
    says: |
      it's a {} | as a {} | entering a {} | format is {}
    answers: |
      a {} this time | {}, it looks better that way | just a {}
    changes: |
      make it a {} | a {}, not a {old}
  takenAt:
    kind: text
    aka: location
    about: where the photograph was taken
    asks: Where was it taken? | What's the location?
    values: Bempton Cliffs | Glencoe | Borough Market | my back garden | Lake Bled | Dungeness | the Giant's Causeway | Durdle Door | Varanasi | the local tip | Salford Quays | Skomer | Lofoten | the county show | Malham Cove | a disused mill
    says: |
      taken at {} | I shot it at {} | the location is {} | it's from a trip to {}
    answers: |
      everyone guesses Iceland but it's {} | {}, at dawn | believe it or not, {}
    changes: |
      it was taken at {}, sorry | the location's {}, not {old}
  camera:
    kind: text
    aka: kit
    about: camera used
    asks: Which camera? | What do you shoot with?
    values: Nikon Z6 | Canon R7 | Fujifilm X-T5 | Sony A7 III | Pentax K1000 | Leica Q2 | Ricoh GR | Lumix G9 | Rolleiflex | Pixel 8 | Nikon D750 | Hasselblad 500 | Canon 90D | Holga | Zenit E | Sony RX100
    says: |
      I use a {} | shot on a {} | my camera's a {} | with the {}
    answers: |
      I sold the Minolta and have a {} | only a {} | a second-hand {}
    changes: |
      the camera was the {} | a {}, not a {old}
  blurb:
    kind: free
    aka: caption
    about: caption to be read out
    asks: Anything to be read out with it? | What's the caption?
    values: |
      I lay in wet grass from 5am for this. He stayed for two seconds.
      my neighbour Tom on his last day after 44 years at the forge
      A thirty second exposure, with the torch held by my very patient daughter.
      Taken on New Year's Day. The building was pulled down a week later.
      this was an accident, I was trying to photograph the boat behind
      Nothing has been added. The sky really was that colour, ask anyone who was there.
      one of a series about the people who clean our town before we wake up
      Fourth attempt, third winter, and the first time the fog did as it was told.
    says: |
      the caption is {} | please read out: {} | put underneath {} | tell the judge {}
  firstName:
    kind: first_name
    aka: forename
    about: member's first name
    asks: First name? | What shall we put on your badge?
    says: |
      I'm {} | first name {} | everyone calls me {} | put {} on the badge
    answers: |
      Reg is my husband, I'm {} | {} will do | it's {}, nice to meet you
    changes: |
      my first name's {} | the badge should say {}, not {old}
  lastName:
    kind: last_name
    aka: surname
    about: member's surname
    asks: And your surname? | Last name?
    says: |
      surname {} | my last name's {} | it's Mr {} | family name is {}
    answers: |
      I exhibit as Marlowe but legally it's {} | {}, no relation | that's {}
    changes: |
      my surname is {} | last name {}, not {old}
  level:
    kind: choice
    aka: class
    about: level of experience
    asks: Beginner, intermediate or advanced? | Which class should we put you in?
    values:
      beginner: beginner | novice
      intermediate: intermediate | improver
      advanced: advanced | expert
    implies:
      beginner: I've never taken it off auto | what's an f-stop | it's barely out of the box | I'm great at cutting heads off
      intermediate: I know the basics but I'm no master | comfortable in manual, never won anything | somewhere in the middle | not new to it, not brilliant
      advanced: I shot weddings for a living | I hold an RPS fellowship | there's not much I haven't tried | I judge at other clubs
    says: |
      I'm {} level | put me in {} | the {} class | I'd call myself {}
    answers: |
      {}, if I'm honest | my last club had me as {} | probably {}
    changes: |
      move me to {} | {} class rather than {old}
  interests:
    kind: list
    aka: genres
    about: kinds of photography the member likes
    asks: What do you like to photograph? | Your main interests?
    values: landscapes | street | macro | portraits | wildlife | astro | architecture | motorsport | still life | darkroom work | infrared | live music
    says: |
      I'm into {} | I mostly do {} | I'd like to learn {} | my thing is {}
    answers: |
      anything but selfies, mainly {} | {} when I get time | lately {}
    changes: |
      add {} | I like {} too | cross out {old} | I've gone off {old} | {} rather than {old}
  dues:
    kind: money
    range: 20 120
    aka: subscription
    about: subscription the member chooses to pay
    asks: Subs are pay what you can. How much? | What will you pay for the year?
    says: |
      {} for my subs | I'll pay {} for the year | subscription of {} | {} as the membership fee
    answers: |
      my old club was £15 but I can do {} | {} seems right | would {} be acceptable
    changes: |
      make my subs {} | {} for the year, not {old}
  gift:
    kind: money
    range: 5 200
    aka: donation
    about: donation to the projector fund
    asks: Anything for the projector fund? | How much would you like to donate?
    says: |
      {} towards the projector | I'll donate {} | add {} as a gift | an extra {} for the fund
    answers: |
      I can't match Derek's £500 but {} | go on, {} | {}, it's not much
    changes: |
      make the donation {} | {} for the fund instead of {old}
  mentor:
    kind: bool
    aka: wants_buddy
    about: wants a mentor
    asks: Would you like a mentor? | Shall we pair you with an experienced member?
    implies:
      true: I wouldn't turn down some guidance | I need all the help I can get | I'd be lost without a buddy | someone to ask would be lovely
      false: I prefer to find my own way | no hand-holding thanks | I'm happy working alone | give the mentor to someone who needs one
remarks: I took 2000 frames in Norway | my first was a Box Brownie | Ansel Adams is my hero | film is £16 a roll now | there's a full moon on Tuesday | the hall was freezing last time
unsupported: can someone shoot my wedding | do you do passport photos | I want to sell a lens | can you clean my sensor | can you recover a memory card | who's the speaker next month
