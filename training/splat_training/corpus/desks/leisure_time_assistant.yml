intents:
  FindSportingEvent:
    aka: upcoming_fixtures
    about: when and where a team plays
    says: |
      When do the Lakers next play at home? | I'm in Manchester on the 14th and would love to see some football | Not the score, I want to know what day Sundowns meet Pirates | Any IPL matches in Chennai during April?
  GetMatchScore:
    aka: game_result
    says: |
      What's the score in the Arsenal Chelsea match? | I fell asleep in the seventh inning, did the Mets hold on? | I follow Nigeria, so tell me how it ended against Ghana | How many has India made so far?
  GetLeagueStandings:
    aka: show_table
    says: |
      Show me the current La Liga table | Are Everton still in the bottom three after this weekend? | After today's match, who sits top of the NFC East? | Where do Gor Mahia rank at present?
  GetAthleteStats:
    aka: player_numbers
    says: |
      Give me Caitlin Clark's stats for this season | My uncle claims Kohli has fifty centuries, is he right? | How many did Haaland score in the league last year? | Kipchoge's personal best over the marathon
  FollowTeam:
    aka: subscribe_to_club
    reply: You'll get their updates from now on.
    says: |
      Follow the Springboks and send me their updates | I've become a Napoli fan, keep me posted on everything they do | Alert me each time the Celtics score or sign anyone | Add Mumbai Indians to my sides
  UnfollowTeam:
    aka: stop_club_alerts
    says: |
      Unfollow the Dallas Cowboys for me please | I'm tired of my phone buzzing about Tottenham, make it end | I no longer follow the league, so drop Leeds from my feed | No more Ferrari notifications
  BuyMatchTicket:
    aka: get_stadium_seats
    says: |
      Buy three tickets for Yankees vs Red Sox on June 9 | Get me and Dad into Eden Gardens on Sunday, upper tier is fine | I found the Knicks game I want, purchase two in section 112 | One seat at Anfield for the derby, under 90 pounds
  SearchVideoGame:
    aka: look_up_game_title
    says: |
      Look up the game Hollow Knight for me | My nephew keeps talking about something called Stardew Valley on Switch, can you find it? | Search for Elden Ring, but don't start anything | Is there a co-op racer for PS5?
  StartVideoGame:
    aka: launch_game
    reply: Launching it now.
    says: |
      Start Minecraft on the living room Xbox | Homework is done and I'm ready for some Fortnite, fire it up | Open FC 25, I have a match with Kwame in five minutes | Boot Mario Kart
  RateVideoGame:
    reply: Your score for the game is saved.
    aka: give_game_stars
    says: |
      Rate Baldur's Gate 3 five out of five | Finished Starfield last night and honestly it deserves a 4 out of 10 | Put down my score for Hades as nine points | Two stars for Gran Turismo 7
  AddToCollection:
    aka: log_owned_item
    about: record a game or puzzle as owned
    says: |
      Add Ticket to Ride Europe to my collection | I got Wingspan for my birthday, so put it with the ones I own | Catan is not a wish anymore, I bought it, log it on my shelf | Zelda Echoes of Wisdom goes in Family Cupboard
  RemoveFromCollection:
    reply: It's off your shelf.
    aka: no_longer_own
    says: |
      Remove Pandemic Legacy from my collection | I sold Azul at a yard sale, so it shouldn't show on my shelf | I added Risk by accident, take it out again | Delete Halo 3 from the ones I own
  GetGameRules:
    aka: how_to_play
    says: |
      Explain the rules of gin rummy to me | We're arguing here, can you stack a draw four on a draw two in Uno? | How many cards does each person start with in Whot? | How does castling work?
  StartQuiz:
    aka: play_trivia
    reply: Here comes question one.
    says: |
      Start a ten question quiz about world capitals | We are bored in the car, test us on dinosaurs | Fire some sporting trivia at me and keep score | Let's do a round of Jeopardy
  RollDice:
    aka: throw_die
    says: |
      Roll two six sided dice for me | We lost the little cubes from the Ludo box, can you do my turn? | Give me a d20 plus three for my attack score | 4d6, drop the lowest
  SearchPodcast:
    aka: discover_audio_show
    says: |
      Find me a podcast about Roman history | I have a long commute and want some true crime talk to listen to | Don't play it, only check whether Radiolab did one on octopuses | Look for audio interviews with Chimamanda Adichie
  PlayPodcast:
    aka: listen_to_episode
    says: |
      Play the newest episode of This American Life | I'm about to do the dishes, put on Stuff You Should Know | Start The Rest Is History on the kitchen speaker | Let me hear today's The Daily
  SubscribeToPodcast:
    aka: get_new_episodes
    says: |
      Subscribe me to the Hidden Brain podcast | I never want to miss The Seen and the Unseen, fetch each one as it drops | Follow Planet Money so new ones land in my library | Sign me up for every 99% Invisible
  SharePodcast:
    aka: send_episode_to_friend
    says: |
      Share this episode with Lucia on WhatsApp | My sister has to hear this interview, get it to her | Text Dev a link to the Freakonomics that's playing | Forward Serial part 3 to Omar
  FindHikingTrail:
    aka: search_walks
    says: |
      Find an easy hike under five miles near Boulder | We want to get up into the hills on Sunday with the dog, where could we go? | No campsite needed, just a good day trek from Pune | Waterfall walks around Hogsback
  GetTrailConditions:
    aka: is_path_open
    says: |
      What condition is the Mist Trail in this week? | I heard there was a landslide on the way to Triund, can people get through? | Before we hike it, is Angels Landing closed for repairs? | Is Kinder Scout very boggy underfoot now?
  BookCampsite:
    aka: reserve_tent_pitch
    reply: Your pitch is reserved.
    says: |
      Book a campsite at Big Sur from July 3 to 6 | We have two tents and need a spot held at Lake Naivasha on Friday | Reserve an RV pitch close to the trail head at Zion | Upper Pines, two nights, five people
  BookTennisCourt:
    aka: reserve_court_time
    says: |
      Book a tennis court at Riverside for 7 pm | Anjali and I want to hit some balls on clay tomorrow, get us an hour | We have a doubles match Saturday, reserve number 3 from ten | Hold the indoor court Tuesday at six
  GetTVSchedule:
    aka: whats_on_television
    says: |
      What is on BBC One at nine tonight? | I don't want to miss Bake Off, when does it air? | Which channel is carrying Survivor, and at what time? I won't record it | Star Plus lineup for this evening
  RecordTVShow:
    aka: set_dvr
    reply: The recording is set.
    says: |
      Record Wheel of Fortune every weekday at seven | I'll be out during Big Brother Naija, so save it for me to watch later | Tape the Liverpool match on Sky, with thirty minutes extra | DVR all new Abbott Elementary
  GetCrosswordHint:
    aka: help_with_clue
    says: |
      Give me a hint for 14 across in today's crossword | Seven letters, starts with P, and it means a flightless bird | I'm stuck on 3 down, the clue is sporting venue, blank R blank N A | Nudge me on the top corner of the NYT Mini
  TellJoke:
    aka: say_something_funny
    says: |
      Tell me a joke about penguins | It has been a miserable day and I could use a laugh | Got any football puns for my team chat? | Do a knock knock for Sofia
  GetHoroscope:
    aka: zodiac_reading
    says: |
      Read me today's horoscope for Scorpio | I was born on 2 August, what do the stars have in store this week? | Is it a lucky day for a Libra to start something? | Pisces, love, tomorrow
unsupported: |
  Order a large pepperoni pizza | My controller won't charge anymore | What is 18 percent of 240? | Call my dentist | Lock the back door | I want to sell my old tent
