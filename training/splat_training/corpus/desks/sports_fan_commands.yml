intents:
  get_live_score:
    aka: CurrentGameState
    about: the score of a game in progress
    says: |
      live score Arsenal Spurs | stuck at work, are the Celtics ahead right now | can't watch, how are India doing this over | whos winning Alcaraz v Sinner
  get_result:
    aka: FinalOutcome
    about: how a finished game ended
    says: |
      result of Ajax PSV on Sunday | I fell asleep in the 7th, did the Dodgers hold on | final score from last night's Leafs game | who won the 2014 World Cup final
  get_next_game:
    aka: UpcomingFixture
    about: when a team plays next
    says: |
      next game for the Packers | when are Celtic out again | what time's kick off for Boca on Saturday, I've got tickets | who do the All Blacks face this weekend
  get_standings:
    aka: LeagueTable
    about: positions in a league
    says: |
      Bundesliga standings | are Everton still in the bottom three | where does that result leave Napoli in the table | top of the AL East?
  get_lineup:
    aka: StartingTeamSheet
    about: who starts a game
    says: |
      lineup for Real Madrid tonight | is Foden starting or on the bench | who's in goal for the next Wales game | Australia's XI at Lord's
  get_player_stats:
    aka: AthleteNumbers
    about: a player's performance figures
    says: |
      stats for Caitlin Clark | how many has Haaland got this season | what does Jokic score per game | Kohli test average
  get_player_bio:
    aka: AthleteBackground
    about: a player's age, origin and background
    says: |
      bio of Shohei Ohtani | how old is Modric these days | never mind stats, where did Giannis grow up | Wembanyama height
  compare_players:
    aka: AthleteVersusAthlete
    about: set two players side by side
    says: |
      compare Messi and Ronaldo in 2012 | who's been better this year, Mahomes or Allen | Salah's stats next to Saka's | Curry vs Lillard from three
  get_head_to_head:
    aka: PastMeetingsRecord
    about: the record between two teams
    says: |
      head to head Lakers Celtics | how often have Scotland beaten England | overall results between Inter and Milan since 2000 | all time series Michigan Ohio State
  get_top_scorers:
    aka: GoldenBootRace
    about: who has scored most in a competition
    says: |
      top scorers in La Liga | who's leading the golden boot | five players with most goals in the NHL | most tries this Six Nations
  get_injury_news:
    aka: WhoIsHurt
    about: who is injured and for how long
    says: |
      injury news for the 49ers | Pedri limped off, how bad is it | will Embiid's knee heal before the next game | how long's Stokes out
  get_transfer_news:
    aka: SigningsAndTrades
    about: players moving between teams
    says: |
      Chelsea transfer news | is Osimhen really off to Saudi | which players did the Mets trade for | have Leeds signed anyone
  get_odds:
    aka: WinProbability
    about: how likely each side is to win
    says: |
      odds on Fury v Usyk | do Luton stand a chance at Anfield | who's favourite to top the standings in May | spread for Chiefs Bills
  find_broadcast:
    aka: WhichChannel
    about: where a game is being shown
    says: |
      who's broadcasting the Ryder Cup | is the derby on Sky or TNT | where can I see the Knicks live in Canada | channel for Wimbledon semis
  play_highlights:
    aka: ShowBestMoments
    about: watch the best moments
    says: |
      play highlights of Brazil Argentina | I have to see that Bellingham overhead kick | roll the clips of every score from Monday Night Football | 3 min recap video, Monza
  play_commentary:
    aka: ListenToMatchAudio
    about: listen to a game
    says: |
      play the commentary for Rangers Hibs | I'm on the M6 and want to listen to the Ashes | live radio call of the Cubs please | audio feed for Lyon v Lille in French
  follow_team:
    aka: AddFavouriteClub
    about: add a team to the user's own
    reply: Added to your teams.
    says: |
      follow Wrexham | just moved to Denver so count me a Nuggets fan | put the Matildas in my favourites, no alerts needed | add Mumbai Indians to my teams
  unfollow_team:
    aka: DropFavouriteClub
    about: take a team out of the user's own
    says: |
      unfollow the Jets | I'm through with United, get them off my page | I no longer want to follow Ferrari | drop Sevilla from my clubs
  set_alert:
    aka: NotifyMe
    about: be told when something happens
    reply: I'll let you know.
    says: |
      set an alert for Liverpool goals | buzz me if the Heat go to overtime | tell me the moment the Barca lineup drops | ping 10 mins before lights out at Suzuka
  mute_alerts:
    aka: SilenceNotifications
    about: stop notifications
    says: |
      mute alerts until Monday | I'm recording the Super Bowl so no spoilers on my phone | still follow the Yankees but quit pinging me | no more cricket buzzes overnight
  buy_tickets:
    aka: GetSeats
    about: buy seats at a game
    says: |
      buy 2 tickets for Fulham v Brentford | I want to take my dad to Fenway on June 9 | get me four seats at the next Raptors game | pair behind the goal, under 60 each
  sell_tickets:
    aka: ResellSeats
    about: offer seats for resale
    says: |
      sell my tickets for the Bears game | can't make Twickenham now, find someone to take my seats for 80 | see if anyone will buy my two in row F | list my Game 5 pair at face value
  get_venue_info:
    aka: StadiumFacts
    about: facts about a stadium
    says: |
      venue info for Camp Nou | how many does the MCG hold | which ground do the Chargers play at | does Lambeau have a roof
  explain_rule:
    aka: LawsOfTheGame
    about: how a rule works
    says: |
      explain the offside rule | why is he out when it only hit his leg | how does scoring work in a tiebreak | whats icing
  add_fantasy_player:
    aka: DraftToMySquad
    about: bring a player into the fantasy team
    says: |
      add Palmer to my fantasy team | grab Puka Nacua off waivers for me | transfer Isak into Kloppelgangers | I want Bumrah in my squad
  drop_fantasy_player:
    aka: ReleaseFromMySquad
    about: take a player out of the fantasy team
    says: |
      drop Rashford from my fantasy side | Pitts has done nothing for me in six weeks, cut him | with that injury I want Rodri out of my squad | release Zion
  set_fantasy_captain:
    aka: GiveArmband
    about: choose the fantasy captain
    says: |
      set Son as captain | armband on Watkins this week | make the player I just added my skipper | double points on Mbappe for gameweek 12
  get_fantasy_points:
    aka: MySquadTotal
    about: how the fantasy team has scored
    says: |
      my fantasy points for week 9 | how did Gridiron Grannies do for me this weekend | what did my captain earn me | my FPL total so far
unsupported: |
  book a tennis court for 6pm | order a Messi shirt in medium | how do I become a referee | teach me to bowl leg spin | find a five-a-side team near me | change my profile picture
