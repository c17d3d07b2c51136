intents:
  game.launch:
    aka: StartPlaying
    about: open a game
    says: |
      launch Elden Ring | I fancy an hour of Stardew Valley | fire up the Forza I installed yesterday | play It Takes Two
  game.quit:
    aka: CloseTitle
    about: close the running game
    says: |
      quit Fortnite | that's enough Dark Souls for one night, back to the dashboard | close Halo but leave the console on | exit Don't Starve
  game.search:
    aka: BrowseStore
    about: look for games in the store
    says: |
      search for co-op games under 20 dollars | anything out there like Hollow Knight | show me racers I could play with a friend | titles by FromSoftware
  game.buy:
    aka: PurchaseTitle
    about: buy a game for oneself
    says: |
      buy Baldur's Gate 3 | 14.99 for Hades, go on then, charge me | purchase the Deluxe Cyberpunk, I'll install later | I'll take Sea of Thieves
  game.gift:
    aka: SendTitleAsPresent
    about: buy a game for someone else
    says: |
      gift Terraria to PixelPete | it's my niece's birthday, get Minecraft onto her account from me | buy Overcooked for my friend Jas | treat xNova to Portal 2
  game.refund:
    aka: MoneyBackForTitle
    about: get the money back for a game
    says: |
      refund Redfall | twenty minutes of Gollum and I want my 50 quid back | I didn't mean to buy FC 25, reverse it | return Starfield
  game.install:
    aka: DownloadTitle
    about: download an owned game
    says: |
      install Red Dead 2 | I own Skyrim but it's not on this machine, fetch it | download the Doom I bought to the SSD | put Celeste back on here
  game.uninstall:
    aka: DeleteTitle
    about: take a game off the console
    says: |
      uninstall Warzone | never touch Ark these days, get it off the drive | delete GTA V to free some storage | wipe Anthem
  game.update:
    aka: PatchTitle
    about: get a game's latest version
    says: |
      update Apex Legends | Rocket League says my version's too old | install patch 1.6 for Stardew | get Destiny current before 8
  game.rate:
    aka: ScoreTitle
    about: give a game a score
    says: |
      rate Outer Wilds 5 stars | Concord's a 2 out of 10 from me | thumbs up for the Zelda I was gifted | give Tunic four
  game.release_date:
    aka: WhenIsItOut
    about: when a game comes out
    says: |
      release date of GTA 6 | how long must I wait for the next Elder Scrolls | when does Fable launch | Witcher 4 out when
  playtime.show:
    aka: HoursSpent
    about: how long has been spent playing
    says: |
      show my playtime for Factorio | how much of my life has gone into Civ 6 | hours I was online last week | how long was Ollie on Roblox today
  playtime.limit:
    aka: ParentalTimeCap
    about: cap how long someone may play
    reply: The limit is in place.
    says: |
      limit Ollie to 90 minutes a day | no gaming for the twins after 8 on school nights | make Roblox quit once she's had an hour | cap weekends at 3h
  achievements.show:
    aka: TrophyList
    about: see trophies earned and missing
    says: |
      show my achievements in Hades | what's left for the Bloodborne platinum | which trophies did I earn with the party last night | gamerscore from Halo 3
  hint.get:
    aka: StuckNeedTip
    about: get help with a hard part
    says: |
      hint for the Water Temple | Malenia has killed me 40 times, what am I doing wrong | where do I search for the third key in Resident Evil 4 | how to beat level 8-4
  friend.add:
    aka: SendBuddyRequest
    about: send a friend request
    says: |
      add ShadowFox92 as a friend | that medic was great, I'd like her on my list | friend request to Kai_07 from the party | buddy up with LagLord
  friend.remove:
    aka: Unfriend
    about: take someone off the friends list
    says: |
      remove TacoTim from friends | haven't spoken to Zed44 in years, off the list | no need to block him, just unfriend Rob | drop MissMayhem from my buddies
  friend.who_is_online:
    aka: BuddiesActiveNow
    about: which friends are on now
    says: |
      which friends are online | is Bex about | anyone on that I could invite | whos in Valorant rn
  player.block:
    aka: StopContactFromUser
    about: stop someone making contact
    says: |
      block Sn1perKing | I never want to hear from GrimJim or be matched with him again | stop DaveX messaging me for good | blacklist that last guy
  player.report:
    aka: FlagCheaterToMods
    about: tell moderators about someone
    reply: The moderators will take a look.
    says: |
      report AimGod for cheating | number 7 is shooting through walls, the mods should know | I've blocked Troll88, now flag him for slurs | turn in xXViperXx, aimbot
  party.invite:
    aka: BringIntoSquad
    about: ask someone into the party
    says: |
      invite Luna to the party | we need a fourth for Helldivers, pull Marco in | add my friend Dex to our voice chat | get Bex and Jo in the lobby
  party.leave:
    aka: ExitSquad
    about: leave the party
    says: |
      leave the party | this lot are too loud, I'll carry on solo | quit the group chat but keep Diablo running | drop me out of Marco's squad
  message.send:
    aka: TextPlayer
    about: send someone a message
    says: |
      message Kai that I'll be on at 9 | tell Luna gg | write to Dex "did you buy the DLC" | dm PixelPete brb 5 mins
  screenshot.take:
    aka: CaptureStill
    about: capture a still picture
    says: |
      take a screenshot | look at that sunset over Saint Denis, grab a pic | a still of the scoreboard, not a clip | snap this
  clip.record:
    aka: CaptureVideo
    about: save a video of play
    says: |
      record a clip | triple kill!! save the last 30 seconds | video of that goal, don't stream it | capture the past 2 mins
  stream.start:
    aka: GoLive
    about: broadcast play
    says: |
      start streaming on Twitch | my viewers are waiting, put me on air | launch a broadcast titled Road to Diamond | go live youtube 1080p
  storage.check:
    aka: DiskSpaceLeft
    about: how much room is on the drive
    says: |
      check storage | how full is the SSD | is there room to install a 150GB game | gigs free?
  console.power_off:
    aka: ShutDownMachine
    about: turn the console off
    says: |
      power off | bedtime, shut the whole thing down | switch the Xbox off once the update's done | turn off in 20 min
unsupported: |
  my controller has stick drift | change my gamertag to FrostByte | order a pizza | how do I become a game designer | trade in my old PS4 | set the screen to 120Hz
