intents:
  bookRoom:
    aka: reserve_ktv | room.new
    about: Book a private karaoke room
    form: outlet singDate startTime endTime pax package snacks givenName isStudent
    reply: Room booked. See you!
    says: |
      Got room at {outlet} {singDate} from {startTime} to {endTime}? {pax} of us
      {pax} pax {singDate} {startTime}, {package} package
      Hi I'm {givenName}, my colleagues want to go sing after our project closes {singDate}, can get a room until {endTime} or not
      want to book {outlet}, [we all got student pass](isStudent=true), reaching around {startTime}
      Can I have a room for {pax} with {snacks} ready when we walk in at {startTime}
      We must leave by {endTime} so start {startTime} can? Put under {givenName}
      need a room {singDate} where I can sing {song} without strangers hearing
      {outlet} for {pax} please, [we're driving so no alcohol](package=soft_drinks), and throw in {snacks}
      I want to book a room | feel like singing, still got slot? | Not sure which outlet or how many people yet but can reserve first? | planning a ktv session for my cousins
  requestSong:
    aka: add_track | catalogue.request
    about: Ask for a song to be added to the catalogue
    form: song artist outlet givenName
    reply: Noted, we load new songs every week.
    says: |
      Can you add {song} by {artist} before we come {singDate}
      your {outlet} machine don't have {song} leh, please put in
      {artist} {song} pls upload
      My mother only sings {artist} and last time we couldn't find a single one, can load some at {outlet}?
      {givenName} here, would love to see {song} in the system
      I need the {artist} version of {song}, the one you have is some cover
      please get more {artist}
      Any chance of bringing in {song}? I've been practising it in the shower for months
      I have a song to suggest | the track I want is missing | How to ask for a singer you don't carry? | your list very outdated, I want to request something
  extendSession:
    aka: add_time
    about: Asks to keep the room longer while singing
    reply: Press the service button and staff will check the next slot.
    says: can we stay a bit longer | we're not done yet, anyone after us? | screen says time almost up, how | top up our room please | still got so many songs in the queue, don't chase us | can extend or not | nobody wants to go home, can we keep going
  cancelRoom:
    aka: room.cancel
    about: Cancel a room booking
    reply: Tap Cancel in your confirmation SMS.
    says: cannot make it already | all my friends fly aeroplane, not coming | please release our slot | lost my voice so forget it | cancel my booking | we don't need the room anymore | paiseh, have to drop the session
  outsideFood:
    aka: faq_corkage
    about: Asks about bringing own food or drink
    reply: Only birthday cakes may be brought in.
    says: can bring our own cake? | is there corkage | ok to dabao dinner in | will you check bags for bubble tea | Can I get delivery sent to the room? | must we buy from your menu | outside food allowed?
slots:
  outlet:
    kind: text
    aka: branch
    about: which branch
    asks: Which outlet? | Which branch is convenient?
    values: Bugis | Tampines Hub | Clarke Quay | Jurong Point | Ang Mo Kio | Somerset | Paya Lebar | Chinatown Point | HarbourFront | Bedok | Toa Payoh Central | Holland Village | Punggol | Suntec | Yishun | Tanjong Pagar
    says: |
      the {} outlet | we'll go to {} | your branch at {} | {} is nearest for everyone
    answers: |
      I work at Changi but the rest prefer {} | {} lah, easier to park | maybe {}, if it's finished renovating
    changes: |
      change outlet to {} | not {old}, we go {} branch
    any: any outlet also can | wherever got room
  singDate:
    kind: date
    aka: date
    about: day of the session
    asks: Which day? | When are you coming?
    says: |
      we're coming {} | session is {} | book it for {} | everyone's free {}
    answers: |
      Exams end on the 12th so {} | {} can? | group chat voted for {}
    changes: |
      shift the day to {} | {old} cannot, make it {}
  startTime:
    kind: time
    aka: from
    about: when the session starts
    asks: Starting what time? | What time will you arrive?
    says: |
      we start at {} | reaching at {} | open the room from {} | we'll come in at {}
    answers: |
      I knock off at 5 so {} | around {}, they're always late | {} should be safe
    changes: |
      start at {} instead of {old} | we can only reach at {} now
  endTime:
    kind: time
    aka: until
    about: when the session ends
    asks: Until what time? | When will you finish?
    says: |
      sing until {} | we'll be out by {} | end at {} | keep the room till {}
    answers: |
      Last bus is 11.50 so {} | {}, my throat won't last longer | put {} first
    changes: |
      finish at {}, not {old} | change the end time to {}
    any: until you close also can
  pax:
    kind: number
    range: 2 18
    aka: groupSize
    about: number of singers
    asks: How many pax? | How big is the group?
    says: |
      {} pax | we have {} people | room for {} | total {} of us
    answers: |
      Invited 25 but only {} replied | {} confirmed so far | should be {} including me
    changes: |
      now {} pax, not {old} | update the headcount to {}
  package:
    kind: choice
    aka: drinks_plan
    about: drinks package
    asks: Soft drinks or beer package? | Which drinks package?
    values:
      soft_drinks: soft drinks | non-alcoholic | soda
      beer: beer | alcohol | beer tower
    implies:
      soft_drinks: we don't drink | half of us are under eighteen | Coke and green tea enough | not the boozy one
      beer: won't say no to a few Tigers | nobody dares to sing sober | we're all taking Grab home so bring it on | a few pints would be nice
    says: |
      we take the {} package | give us the {} deal | the {} set please | go with the {} promo
    answers: |
      {} lor | boss is paying and he said {} | I think {} is more worth it
    changes: |
      swap the package to {} | don't want {old} already, take {}
  snacks:
    kind: list
    aka: food_order
    about: food to have ready in the room
    asks: Any snacks? | What food should we prepare?
    values: truffle fries | chicken wings | satay | fruit platter | salted egg fish skin | nachos | spring rolls | edamame | popcorn chicken | otah | prawn crackers | luncheon meat chips
    says: |
      prepare {} for us | we want {} to eat | order {} also | have {} on the table
    answers: |
      We're eating before so just {} | {}, heard it's good | hmm {} bah
    changes: |
      add {} | one more thing, {} also | remove {old} | nobody wants {old} | change the {old} to {}
    any: just give whatever is popular
  song:
    kind: text
    aka: title
    about: title of the song
    asks: Which song? | What's the title?
    values: I Want It That Way | Tong Hua | Someone Like You | Dancing Queen | Yesterday Once More | Home | Don't Stop Me Now | Xiao Xing Yun | Cruel Summer | Isabella | Call Me Maybe | Ditto | Nothing's Gonna Change My Love | Ai Pia Cia Eh Yia | Thank You | Before You Go | Kopi Dangdut | See You Again
    says: |
      the song is {} | it's called {} | I want to sing {} | title is {}
    answers: |
      You already have My Way, the missing one is {} | {}, I think that's the name | don't laugh, {}
    changes: |
      wrong title, it's {} | not {old}, the song I mean is {}
  artist:
    kind: text
    aka: singer
    about: singer or band
    asks: Who sings it? | Which artist?
    values: Jay Chou | Stefanie Sun | Backstreet Boys | Adele | Teresa Teng | Mayday | Siti Nurhaliza | BLACKPINK | Michael Learns to Rock | JJ Lin | Air Supply | Anirudh | The Carpenters | Beyond | YOASOBI | One Direction
    says: |
      it's by {} | the singer is {} | sung by {} | the {} recording
    answers: |
      Everyone thinks it's Westlife but it's {} | {} if I'm not wrong | Google says {}
    changes: |
      artist should be {} | sorry it's by {}, not {old}
    any: any version is fine
  givenName:
    kind: first_name
    aka: name
    about: first name of the person booking
    asks: How to address you? | Your first name?
    says: |
      I'm {} | put under {} | my name is {} | counter can ask for {}
    answers: |
      Wei Ling is paying but I'm the one booking, {} | just {} will do | {} here
    changes: |
      name should be {} | typo, I'm {} not {old}
  isStudent:
    kind: bool
    aka: student_rate
    about: whether the group are students
    asks: Are you students? | Do you qualify for the student rate?
    implies:
      true: we're all from poly | still in uni | haven't graduated yet | can show our matric cards
      false: all working adults | left school long ago | I wish I was still that young | we're retirees
remarks: |
  Last time I scored 98 on your machine | My friend Marcus always hogs the mic | I just came back from Taipei
  It's been raining since 2pm | The Coldplay concert cost me $300 | sorry slow reply, on the bus
unsupported: |
  Do you sell microphones? | I want singing lessons | any part time job opening
  can record our session and send me | I left my umbrella in the room | how to join the singing contest
