intents:
  commissionPortrait:
    aka: order_painting | newPortrait
    about: Someone wants their animal painted or drawn
    form: petName breed medium ownerName dueDate hasPassed character
    reply: Send me your favourite photos and I'll begin.
    says: |
      would you paint my dog | I want her on the wall forever | portrait commission | saw your spaniel drawing and need one of mine
      {medium} of {petName} please, he's a {breed}
      My friend {ownerName} [just lost her](hasPassed=true) {breed} and I'd like to give her a picture
      could you do {petName} by {dueDate}
      a {breed} in {medium} for {dueDate}
      {petName} belongs to my dad {ownerName}, birthday is {dueDate}
      I'd love {petName} done [like an old master](medium=oil)
      our {breed} {petName}, [still going strong at 14](hasPassed=false), in {medium}
      present for {ownerName}, {medium}, of their {breed}
      [just black and white](medium=pencil) of my {breed}, needed {dueDate}
      hi! {petName}, {breed}, {medium}, by {dueDate} if poss x
  requestTweak:
    aka: revise | proof_changes
    about: Someone wants a change to the preview
    form: petName tweak
    reply: I'll adjust it and send a new preview.
    says: |
      the preview isn't quite right | can you change something | it doesn't look like him yet | I have notes on the sketch | lovely but needs a small fix
      {petName}'s draft needs altering | could you rework {petName} a bit | feedback on the proof of {petName} | something's off in {petName}'s picture
  askPhotoQuality:
    aka: reference_photos
    about: What photos are needed
    reply: Daylight, eye level, as sharp as you have.
    says: what photos do you need | is a phone pic ok | I only have blurry ones | how many pictures should I send | best angle? | can you work from an old print | does lighting matter
  askMultiplePets:
    aka: group_portrait
    about: Several animals in one picture
    reply: Up to four, from separate photos if need be.
    says: can you do two in one | they never sit together, can you combine them | how many animals fit | extra for a second pet? | cat and dog together ok? | group portraits? | could all three be on one canvas
  askPrints:
    aka: copies
    about: Copies of a portrait
    reply: Prints and cards can be made from any original.
    says: can I get copies | do you do prints of it | my sister will want one too | is a digital file included | could it go on cards | duplicates? | can I have a scan
  askWaitlist:
    aka: lead_time
    about: Current waiting time
    reply: About five weeks.
    says: how long's the wait | are your books open | turnaround? | how many weeks does one take | are you very booked up | is there a queue | how far ahead should I order
slots:
  petName:
    kind: text
    aka: animal_name
    about: The animal's name
    asks: What's the pet's name? | What are they called? | Who's my sitter?
    values: Biscuit | Luna | Mr Pickles | Teddy | Nala | Ziggy | Bramble | Mochi | Duke | Olive | Captain | Pepper
    says: |
      he's called {} | her name's {} | the pet is {} | answers to {} | it's of {}
  breed:
    kind: text
    aka: animal_type
    about: Breed or species
    asks: What breed? | Which breed are they? | What sort of animal?
    values: border collie | tabby cat | cockapoo | Shetland pony | greyhound | Maine Coon | lop rabbit | dachshund | budgie | staffie | black lab | bearded dragon
    says: |
      she's a {} | a {} | breed is {} | my {} | he's mostly {}
  medium:
    kind: choice
    aka: style
    about: Art medium
    asks: Which medium? | Oil, watercolour or pencil? | What look do you like?
    values:
      oil: oil | oils | oil on canvas
      watercolour: watercolour | watercolor | aquarelle
      pencil: pencil | graphite | pencil sketch
    implies:
      oil: like an old master | the richest, grandest one | thick brushstrokes
      watercolour: soft and splashy | pale washes that run together | the dreamiest one
      pencil: just black and white | your cheapest | drawn rather than painted
    says: |
      in {} | I'd like {} | do it in {} | {} please | I love your {} ones
  ownerName:
    kind: first_name
    aka: owner
    about: The owner's first name
    asks: Owner's name? | Whose pet is it? | Who's the human?
    says: |
      owner is {} | belongs to {} | a gift for {} | his human is {} | {} owns her
  dueDate:
    kind: date
    aka: needed_by
    about: When it's needed
    asks: Any due date? | When do you need it? | Is there a special day?
    says: |
      by {} | needed {} | giving it {} | finished before {} | birthday is {}
  hasPassed:
    kind: bool
    aka: memorial
    about: The animal has died
    asks: Is this a memorial piece? | Has the pet passed away? | May I ask, have you lost them?
    implies:
      true: we lost her last month | he crossed the rainbow bridge | it's in her memory | he was put to sleep | she died in spring
      false: he's alive and well | she's snoring next to me | still a puppy | very much with us | he's chewing my shoe as I type
  character:
    kind: free
    aka: personality
    about: Personality to capture
    asks: Tell me about their character. | What's their personality? | What should I capture?
    values: |
      a total diva | gentle, a bit dim, loves everyone | always has one ear up and a tennis ball nearby | looks furious but is really the softest thing you ever met | cheeky sock thief | wise old soul who watched over the kids | never sits still | nervous rescue who's slowly coming out of her shell
    says: |
      personality wise, {} | in character, {} | I'd describe them as {} | try to capture this, {} | temperament is {}
  tweak:
    kind: free
    aka: change
    about: Change wanted
    asks: What tweak would you like? | What should change? | What isn't right?
    values: |
      eyes are too dark | leave the collar out | his muzzle is greyer than that and a bit longer | make the background warmer | she has a white patch on the left paw that's missing | ears should flop more | he looks sad and he never ever looked sad | slim her down a little
    says: |
      the change is {} | my note is {} | one thing, {} | on the preview, {} | feedback, {}
