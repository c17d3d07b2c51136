intents:
  suggest_game:
    aka: whatToPlay | bg_find
    about: Suggest a board game for the group
    form: players minutes weight theme favourite coop mechanics
    reply: Try one of these.
    says: |
      what shall we play | friends come over and I have no plan | recommend boardgame | we are tired from Monopoly
      {players} players, {minutes} minutes | {weight} game about {theme} | Hallo, we love {favourite} and search something new for {players} persons
      [my family fights when someone loses, so all on one team](coop=true), max {minutes} min | something with {mechanics}, similar like {favourite}
      [grandma must understand the rules](weight=light), we are {players} | my boyfriend likes {theme} and {mechanics}, what to buy
      [I want to crush my friends](coop=false) in something {weight} | {theme} theme, {players} people, under {minutes} mins | after {favourite} we are ready for {weight} one with {mechanics}
  find_rulebook:
    aka: rulesPdf | manual_lookup
    about: Find the rulebook of a game
    form: game_title
    reply: Here is the rulebook.
    says: |
      we lost the manual | need rules pdf | bought used and no instructions inside | how was the setup again | dog ate the rulebook
      rules for {game_title} | how to play {game_title} | {game_title} manual pls | we forgot how {game_title} is scored
  faq_sleeves:
    aka: card_protection
    about: Sleeving cards
    reply: Card sizes are on each game's page.
    says: |
      which sleeves I need | should I sleeve cards | card size in mm? | how to protect cards | matte or glossy sleeves | cards get worn, what to do | how many sleeve packs
  faq_missing_parts:
    aka: spare_pieces
    about: Replacing lost pieces
    reply: Publishers usually send spares.
    says: |
      a piece is missing | where get spare meeples | lost one die | box came without tokens | can I buy single parts | board is damaged, replacement? | who sends new components
  faq_expansions:
    aka: need_base
    about: Whether expansions need the base game
    reply: Yes, unless marked standalone.
    says: |
      do expansions need base game | what means standalone | can I play add-on alone | is big box including core | must I own the original | expansion works by itself? | bought only the extension, is it playable
  faq_ranking:
    aka: rank_source
    about: Where rankings come from
    reply: They come from player votes.
    says: |
      who makes the ranking | is it from BGG | why this is number one | how are games rated | can I vote | scores are from players? | how top 100 is made
slots:
  players:
    kind: number
    range: 2 10
    aka: playerCount
    about: people playing
    asks: How many players? | How many at the table? | Group size?
    says: |
      {} players | we are {} | for {} people | {} of us | plays with {}
  minutes:
    kind: number
    range: 15 180
    aka: playtime
    about: time available in minutes
    asks: How many minutes? | How long may it take? | Time available?
    says: |
      {} minutes | under {} mins | we have {} min | over in {} minutes | playtime {}
  weight:
    kind: choice
    aka: complexity
    about: how complex the rules are
    asks: What weight? | How much thinking? | Light, medium or heavy?
    values:
      light: light | casual | simple
      medium: medium | midweight | moderate
      heavy: heavy | complex | hardcore
    implies:
      light: fewest rules possible | we will be drinking | explained in two sentences
      medium: some strategy but no headache | one step above family games | a bit to chew on
      heavy: deepest you know | forty page rulebook is fine | melt my brain
    says: |
      something {} | a {} game | rules {} | we prefer {} | {} complexity
  theme:
    kind: text
    aka: setting
    about: theme of the game
    asks: Which theme? | What should it be about? | Any world you like?
    values: space | pirates | Ancient Rome | zombies | farming | Lord of the Rings | detectives | dinosaurs | Vikings | nature | the Cold War | cats
    says: |
      about {} | {} theme | set around {} | we like {} as topic | story with {}
  favourite:
    kind: text
    aka: liked_game
    about: a game they already enjoy
    asks: Your favourite? | What do you enjoy already? | Which box hits the table most?
    values: Catan | Wingspan | Carcassonne | Pandemic | azul | Codenames | 7 Wonders | Terraforming Mars | Dixit | Splendor | uno | King of Tokyo
    says: |
      we love {} | similar to {} | our favourite is {} | fans of {} | we play {} a lot
  game_title:
    kind: text
    aka: rules_for
    about: game whose rules are wanted
    asks: Game title? | Which rules do you need? | What's on the box?
    values: Risk | Gloomhaven | Root | Cluedo | Scythe | Sushi Go | Betrayal at House on the Hill | rummikub | Everdell | Dominion | Twilight Struggle | Love Letter
    says: |
      rules of {} | manual for {} | box says {} | we're setting up {} | instructions to {}
  coop:
    kind: bool
    aka: cooperative
    about: whether players work together
    asks: Co-op? | All on the same team? | Do you want to win together?
    implies:
      true: cooperative please | us against the game | my son cries if he loses alone | we want teamwork | nobody should compete
      false: competitive | there must be one winner | we love backstabbing | no co-op | everyone for himself
  mechanics:
    kind: list
    aka: mechs
    about: mechanisms liked
    asks: Which mechanics? | What do you like doing on a turn? | Any styles of play?
    values: deck building | worker placement | bluffing | tile laying | dice rolling | drafting | auctions | trading
    says: |
      with {} | we enjoy {} | based on {} | lots of {} | must have {}
