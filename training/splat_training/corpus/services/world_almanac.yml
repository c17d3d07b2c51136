intents:
  country_fact:
    aka: lookupCountry | geo.fact
    about: Look up facts about a country or compare two
    form: facts nation other_nation as_chart
    reply: Here are the figures.
    says: |
      {nation} {facts} | {facts} of {nation} | {nation} versus {other_nation} {facts} | tell me about {nation} | [graph](as_chart=true) {facts} for {nation}
      my daughter has a project due and she needs the {facts} for {nation}, with {other_nation} alongside for comparison | how does {nation} stack up against {other_nation}
      what's the {facts} in {nation}, [no pictures](as_chart=false) | relative to {other_nation}, where is {nation} on {facts} | look up {facts} | {nation} fact sheet | quick, {facts} {nation} vs {other_nation}
      I have a geography question | compare two countries | need some national statistics | look up a country for me
  history_timeline:
    aka: whatHappened | history.search
    about: Get a timeline of a historical event or person
    form: event figure from_year to_year level
    reply: Here's the timeline.
    says: |
      {event} timeline | {figure} {from_year} to {to_year} | what did {figure} do during {event} | {event} {level} level | history up to {to_year}
      I just saw a documentary on {figure} and now I want to know everything that happened between {from_year} and {to_year} | who was {figure}
      walk me through {event} from {from_year} on | {level} summary {figure} {event} | explain {event} [so my six-year-old gets it](level=child) | {from_year} {to_year} {event} key dates | when was {event}
      I need a timeline | history question | what happened back then | give me the dates for something
  animal_fact:
    aka: speciesInfo | nature.lookup
    about: Look up a fact about an animal
    form: species trait level
    reply: Here's what is known.
    says: |
      {species} {trait} | what's the {trait} of a {species} | {trait} {species} {level} version | tell me about the {species}
      we saw a {species} on vacation and now we're arguing about its {trait} | {species} facts at {level} level | how about {trait} for the {species}
      I'm [writing my dissertation](level=expert) on the {species} and need its {trait} | look up an animal's {trait} | what on earth is a {species} | {species} {trait} go
      animal question | I want to know about a creature | look up a species | got a wildlife fact to check | does anyone know the {species} {trait}
  cite_source:
    aka: reference
    about: Asks for the source of the last answer
    reply: The citation is shown below the answer.
    says: where's that from | I need it for my bibliography | how do you know | give me a reference | my teacher will want proof | link to the original | says who
  random_fact:
    aka: surprise_me
    about: Asks for a random fact
    reply: Honey found in ancient tombs was still edible.
    says: tell me something cool | I'm bored, amaze me | teach me anything | got a fun tidbit | something to impress my date | blow my mind | trivia of the day
  flag_error:
    aka: dispute_answer
    about: Says that an answer is wrong
    reply: Thanks, it has been flagged for checking.
    says: that can't be right | my textbook disagrees | that's out of date | you've mixed two things up | wrong | I lived there and it isn't true | you should fix that entry
slots:
  nation:
    kind: country
    aka: country
    about: country asked about
    asks: Which country? | What country are you looking up?
    says: I'm asking about {} | the main country is {} | look up {} | my report is on {}
    answers: I wanted Tuvalu but got assigned {} | let's do {} | it's {}, I think
    changes: look up {} instead | the main country is {}, not {old}
  other_nation:
    kind: country
    aka: compare_with
    about: country to compare with
    asks: Compare it with which country? | Against which other one?
    says: compared to {} | next to {} | use {} as the benchmark | against {}
    answers: Monaco's too tiny so {} | maybe {} | we're from {} so use that
    changes: compare it to {} instead | benchmark against {} rather than {old}
    any: any neighbor
  facts:
    kind: list
    aka: indicators
    about: facts wanted about the country
    asks: Which facts? | What do you want to know about it?
    values: population | capital | land area | life expectancy | official language | GDP per head | highest point | literacy rate | main exports | longest river | dialing code | median age | coastline length
    says: I need the {} | show its {} | give me {} | list the {}
    answers: I have the flag already, so {} | the worksheet asks for {} | just {}
    changes: add {} | also the {} | skip {old} | I already have {old} | give me {} instead of {old}
    any: just the basics
  as_chart:
    kind: bool
    aka: visual
    about: whether to show a chart
    asks: Want it as a chart? | Should I draw a graph?
    implies:
      true: graph it | I can't make sense of bare numbers | bars would help | I wouldn't turn down a diagram
      false: no pictures | I'm only listening | plain figures are great | I can live without the visuals
  event:
    kind: text
    aka: period
    about: historical event or period
    asks: Which event or period? | What part of history?
    values: the French Revolution | the Meiji Restoration | Prohibition | the Scramble for Africa | the Dust Bowl | the Space Race | the Opium Wars | Partition | the Gold Rush | the Thirty Years' War | the Harlem Renaissance | the Great Stink | the Cold War | women's suffrage | the Year Without a Summer | the Boxer Rebellion
    says: the event is {} | it's about {} | during {} | we're studying {}
    answers: we finished the Crusades, now it's {} | I think it's called {} | oh, {}
    changes: change the event to {} | not {old}, cover {}
  figure:
    kind: text
    aka: historical_person
    about: historical person
    asks: Which person? | Anyone in particular?
    values: Napoleon | Harriet Tubman | Catherine the Great | Simón Bolívar | Marie Curie | Sitting Bull | Queen Victoria | Sun Yat-sen | Haile Selassie | Ada Lovelace | Toussaint Louverture | Atatürk | Tipu Sultan | Yaa Asantewaa | Louis XIV | Ida B. Wells
    says: the person is {} | focus on {} | the life of {} | where {} comes into it
    answers: everyone's doing Lincoln so {} | someone called {} | probably {}
    changes: focus on {} instead | I confused {old} with {}, who's the one I want
    any: nobody in particular
  from_year:
    kind: number
    range: 1600 1900
    aka: start_year
    about: first year of the timeline
    asks: Starting in what year? | From which year?
    says: starting in {} | from {} onward | nothing before {} | begin with {}
    answers: 1492 is too early, start at {} | around {} | the chapter opens in {}
    changes: start from {} instead | begin in {}, not {old}
    any: from the very beginning
  to_year:
    kind: number
    range: 1820 2010
    aka: end_year
    about: last year of the timeline
    asks: Up to what year? | Where should it end?
    says: up to {} | ending in {} | nothing after {} | through {}
    answers: I don't need it up to 2020, stop at {} | say {} | the exam only goes to {}
    changes: end it in {} instead | go through {} rather than {old}
  species:
    kind: text
    aka: animal
    about: the animal
    asks: Which animal? | What species?
    values: blue whale | pangolin | snow leopard | mantis shrimp | kakapo | naked mole rat | Komodo dragon | bar-tailed godwit | capybara | leafy sea dragon | honey badger | tardigrade | Greenland shark | secretary bird | quokka | monarch butterfly | hellbender
    says: the animal is the {} | it's a {} | I mean the {} | about the {}
    answers: I thought it was a beaver but it's a {} | the sign said {} | my son's obsessed with the {}
    changes: make the animal a {} | the {}, not the {old}
  trait:
    kind: text
    aka: attribute
    about: what they want to know about the animal
    asks: What about it? | Which fact about the animal?
    values: lifespan | top speed | diet | adult weight | natural habitat | gestation period | conservation status | scientific name | bite force | main predators | sleeping pattern | migration route | litter size | mating call | body temperature | closest living relative
    says: I want its {} | tell me the {} | specifically the {} | what about {}
    answers: I know the color, I need the {} | mainly {} | um, its {}
    changes: tell me the {} instead | forget {old}, I want its {}
    any: anything interesting
  level:
    kind: choice
    aka: reading_level
    about: how advanced the explanation is
    asks: Kids', general or expert level? | How advanced should it be?
    values:
      child: kids' | elementary | junior
      general: general | adult | layman's
      expert: expert | scholarly | advanced
    implies:
      child: so my six-year-old gets it | no big words | it's for second graders | she's only just learned to read
      general: I'm a grown-up but no specialist | like a newspaper would put it | not babyish, not a journal | for a curious retiree
      expert: I'm writing my dissertation | don't dumb it down | I teach this at college | jargon doesn't scare me
    says: at {} level | the {} version | pitch it as {} | keep it {}
    answers: let's go with {} | I guess {} | better make it {}
    changes: switch to the {} version | make it {} rather than {old}
remarks: we had the full Britannica growing up | Mr. Delgado was my favorite teacher | quiz night's at 8 | I've been to 14 states | my globe cost $60 | the library closes Sunday
unsupported: write my essay | book a safari | trace my family tree | is this mole cancerous | what are tonight's lottery numbers | sell me an atlas
