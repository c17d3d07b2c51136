intents:
  FindTVSeries:
    aka: look_up_show
    says: |
      Find the series called Slow Horses | There's one about a chef who inherits a sandwich shop, pull it up | Don't play it, just see if Panchayat is on any app | Search Korean dramas with Hyun Bin
  PlayEpisode:
    aka: watch_show_now
    says: |
      Play season two episode five of Bluey | Dinner's on my lap, put on the next Ted Lasso | Start the first Shogun from my watchlist | Carry on with Blood and Water
  GetEpisodeRecap:
    aka: previously_on
    says: |
      Give me a recap of the last episode of Severance | It's been two years and I forget how Stranger Things left off | Before you play it, what happened in Anupamaa yesterday? | Catch me up on EastEnders
  GetCastDetails:
    aka: who_is_that_actor
    says: |
      Who is in the cast of The Crown? | That woman in the red coat looks so familiar, what's her name? | Who plays the uncle in this episode? | Voice of Homer Simpson
  GetNextAirDate:
    aka: when_is_it_back
    says: |
      When does the next episode of Doctor Who air? | That cliffhanger is killing me, how long till more White Lotus? | Is there a date for the new series of Mirzapur? | When's Shark Tank back?
  AddToWatchlist:
    aka: save_show_for_later
    reply: It's on your watchlist.
    says: |
      Add Planet Earth III to my watchlist | Kemi says The Diplomat is great, keep it for when I have time | No need to record it, just put Fargo on my list | Stick Taskmaster in Weekend Binge
  RemoveFromWatchlist:
    aka: unsave_show
    says: |
      Remove Lost from my watchlist | Let's be honest, I'm never getting round to The Wire | The kids added Cocomelon to my list, take it off | Drop Suits from Up Next
  RateSeries:
    aka: score_show
    says: |
      Rate the series Chernobyl ten out of ten | Emily in Paris was silly but fun, call it three stars | After that last episode, Dexter gets a one | Thumbs up for Kota Factory
  RecommendSeries:
    aka: what_should_i_watch
    says: |
      Recommend a funny series with short episodes | We finished Breaking Bad and now feel empty, what next? | Nothing on my watchlist appeals, surprise me | Something like Downton for Grandma
  ChangeChannel:
    aka: tune_to_station
    says: |
      Change the channel to CNN | The bulletin is starting on Citizen, flip over | Leave this episode and go to SuperSport 3 | Put on 204
  ScheduleRecording:
    aka: tape_broadcast
    reply: It will be recorded.
    says: |
      Schedule a recording of Jeopardy at seven | I'm on night shift during the Oscars, catch it for me | Tape channel 4 from nine to ten tomorrow | DVR every Top Chef
  DeleteRecording:
    reply: Erased from the box.
    aka: erase_taped_show
    says: |
      Delete the recording of Sunday's Grand Prix | The box is 98 percent full, clear the old Pointless ones | Erase the taped episodes I've already played | Wipe last year's Super Bowl
  SetSubtitles:
    aka: captions_on_off
    says: |
      Turn on English subtitles for this | They mumble so much that I need the words at the bottom | Keep the audio language but give me French captions | CC off
  SetAudioLanguage:
    aka: switch_dub
    says: |
      Set the audio language to Telugu | Abuela can't follow English, can they speak Spanish instead? | I hate subtitles, give me the dubbed version | Original Japanese voices please
  SetVolume:
    aka: louder_or_quieter
    says: |
      Set the volume to fifteen | The baby just fell asleep and this is blasting | This channel is too quiet, bump it up | Mute the adverts
  SkipAhead:
    aka: fast_forward
    says: |
      Skip ahead two minutes | I've seen these opening titles fifty times, get past them | Jump over the recap to the new part | Forward to 41:30
  FindLiveMatch:
    aka: where_is_game_broadcast
    says: |
      Find the live Liverpool match for me | India are batting right now, who is showing it? | Which channel has the Chiefs game tonight? | Where can I watch AFCON?
  GetLiveScore:
    aka: who_is_winning
    says: |
      What's the live score in the Madrid derby? | I'm stuck watching cartoons, are the Warriors ahead? | Don't switch to the match, only tell me how Sinner is doing | Proteas, how many for how many?
  PlayHighlights:
    aka: best_moments_of_game
    says: |
      Play the highlights of yesterday's Arsenal game | I missed the race, show me just the good bits | I know the score, let me see Osimhen's goals | All the sixes from RCB last night
  VoteForContestant:
    aka: talent_show_ballot
    reply: Your vote has been counted.
    says: |
      Vote for contestant number four on Strictly | I want Wanni to stay in the house this week, back her | Use all ten of mine on the ventriloquist in tonight's episode | Save Rahul on Bigg Boss
  StartWatchParty:
    aka: view_together_remotely
    says: |
      Start a watch party with Jo and Malik | My boyfriend is in Leeds and we want to see Bridgerton in sync | Invite the cousins to stream this episode along with me | Group viewing of the finale with College Crew
  MirrorPhone:
    reply: Your phone is on the screen.
    aka: cast_to_screen
    says: |
      Mirror my phone on the television | Everyone is squinting at my Galaxy, throw it on the big screen | Cast what's playing on my iPhone up there | AirPlay to the lounge
  OpenApp:
    aka: launch_service
    says: |
      Open the YouTube app please | I want to browse around Showmax myself | Leave the live channels and go into Hotstar | Launch iPlayer
  SwitchProfile:
    aka: change_viewer
    says: |
      Switch to Nadia's profile | These are all my husband's suggestions, it's me watching now | Change over to Kids before opening the app | Use Guest
  SetParentalLock:
    reply: Those shows now need a PIN.
    aka: restrict_mature_content
    says: |
      Set a parental lock on anything over PG | My eight year old found Squid Game and that can't happen again | Require a PIN for shows rated 18 | Keep the children out of HBO
  SetSleepTimer:
    aka: auto_power_off
    reply: The TV will switch itself off.
    says: |
      Set the sleep timer for 45 minutes | I always nod off on the couch, so go dark at midnight | Power down once this episode ends | TV off in an hour
  ShowDoorCamera:
    aka: who_is_outside
    says: |
      Show the door camera on the TV | Someone knocked and I'm not getting up unless it's important | Put the live porch feed in the corner | Let me see the front gate
  OrderTakeaway:
    aka: food_delivery
    says: |
      Order a takeaway from Golden Dragon | Nobody wants to cook, get two pepperonis from Domino's | Have wings delivered before the match starts | Chicken biryani on Swiggy, same as last time
unsupported: |
  How do I mount this on the wall? | Add eggs to my shopping list | Book a dentist appointment | What's the traffic like to work? | The remote needs which batteries? | Find me a hotel in Rome
