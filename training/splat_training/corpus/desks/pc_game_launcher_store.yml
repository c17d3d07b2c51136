intents:
  game_refund_request:
    aka: ReturnTitle
    about: asking for money back on a game
    says: |
      I want to refund a game | played 20 mins, hated it, give me my money back | it crashes and I'm done troubleshooting, refund please | return Starfield
  game_refund_policy:
    aka: ReturnRules
    about: the conditions for refunds
    reply: Within fourteen days and two hours played.
    says: |
      What's the refund policy? | how many hours can I play and still get my money back | not requesting one yet, are sale games refundable | return window
  game_refund_status:
    aka: ReturnProgress
    about: progress of a requested refund
    says: |
      where's my refund | You agreed to give the 60 back last week and I've not seen it | put in a request on Monday, any decision | refund still pending
  game_refund_denied:
    aka: ReturnRefused
    about: a refund was turned down
    says: |
      Why was my refund denied? | you won't give my money back but most of those 3 hours were the loading screen | I was within the policy and still got a no | return refused, look again
  game_preorder:
    aka: ReserveUpcomingTitle
    about: buying before release
    says: |
      how do I preorder | It's not out till November but I want to pay now | more than wishlist it, I want to buy ahead of launch | reserve GTA 6
  cancel_preorder:
    aka: DropReservation
    about: withdrawing an order for an unreleased game
    says: |
      Cancel my preorder | it's been delayed again and I no longer want it on release | game's not out yet, undo my purchase | drop my Fable reservation
  send_game_as_gift:
    aka: BuyForFriend
    about: buying a game for someone else
    says: |
      how do I gift a game | Nephew's birthday is Sunday and he wants Terraria | buy something off my friend's wishlist for her | send Hades to Mo
  gift_not_received:
    aka: PresentMissing
    about: a gifted game did not arrive
    says: |
      I haven't received my gift | my brother bought me Elden Ring yesterday and there's no sign of it | he sent it as a gift but no notification came | present never showed
  activate_product_key:
    aka: RedeemSerial
    about: where to enter a key
    says: |
      Where do I activate a key? | got a code with my graphics card, what do I do with it | add a game to my library from a Humble serial | redeem cd key
  product_key_region_locked:
    aka: SerialWrongCountry
    about: a key is not valid in the user's country
    says: |
      my key is region locked | Code from my cousin in Turkey says not available in your country | tried to activate and it's for LATAM only | wrong territory serial
  change_store_region:
    aka: SwitchShopCountry
    about: changing the account's country
    says: |
      Change my store region | emigrated to Canada and the shop still thinks I'm in India | my account's locked to the old country, update it | set country to Spain
  download_slow:
    aka: PoorTransferSpeed
    about: games download slowly
    says: |
      downloads are really slow | I've gigabit and it says 2 days remaining | no limit set and I'm only getting 300KB/s | crawling install
  limit_download_speed:
    aka: ThrottleBandwidth
    about: capping bandwidth use
    says: |
      Can I limit download speed? | nobody in the house can watch Netflix when I'm installing something | I actually want it to go slow, cap at 5MB | throttle
  game_wont_launch:
    aka: NothingOnPlay
    about: a game does not start
    says: |
      game won't launch | I hit Play, it says running for a second, then nothing | no crash message, it just never opens | Skyrim not starting
  game_crashes_during_play:
    aka: MidSessionExit
    about: a game quits while being played
    says: |
      My game keeps crashing | half an hour in I'm suddenly looking at my desktop | launches fine but dies at every boss | CTD in act 3
  game_missing_from_library:
    aka: OwnedTitleGone
    about: an owned game is not listed
    says: |
      a game is missing from my library | Bought Portal years ago and now it's asking me to buy it | I never uninstalled or hid it but it's gone from my list | had 212 titles now 211
  hide_game_from_library:
    aka: ConcealTitle
    about: keeping a game out of view
    says: |
      Hide a game | I'd rather my roommate didn't spot that anime one in my collection | keep it installed but off the library list | conceal junk freebies
  uninstall_game:
    aka: RemoveFromDisk
    about: removing a game from the computer
    says: |
      how do I uninstall a game | Finished it and want my 150 gigs back | wipe it off the drive but keep it in my library | delete CoD from pc
  move_game_to_another_drive:
    aka: RelocateInstall
    about: changing where a game is installed
    says: |
      Move a game to another drive | got a new SSD and want Cyberpunk on that one | shift it from C to D without uninstalling | relocate install folder
  cloud_save_lost:
    aka: ProgressGone
    about: saved progress has disappeared
    says: |
      my cloud save is gone | 90 hours in and the menu only offers New Game | game launches on my laptop but my progress is missing | save overwritten, help
  disable_auto_updates:
    aka: StopPatching
    about: stopping automatic patches
    says: |
      Turn off auto updates | every patch breaks my mods, leave it alone | don't download new versions unless I say | stay on 1.5
  system_requirements:
    aka: CanMyPcRunIt
    about: the hardware a game needs
    reply: They are listed on each store page.
    says: |
      what are the system requirements | Will it run on a GTX 1060 with 8 gigs? | before I preorder, is my laptop good enough | min specs
  wishlist_add:
    aka: SaveForLater
    about: putting a game on the wishlist
    says: |
      Add this to my wishlist | can't afford it now, keep it on my want list | wishlist it so I hear when it's on sale | heart Silksong
  next_sale_dates:
    aka: UpcomingDiscountEvent
    about: when the next sale is
    reply: The summer sale starts in late June.
    says: |
      when's the next sale | Should I hold off, is stuff about to get cheaper? | waiting to clear my wishlist, when do the winter deals start | black friday dates
  family_library_sharing:
    aka: LendTitlesAtHome
    about: letting relatives play one's games
    says: |
      How does family sharing work? | can my daughter play what I own on her own login | not a gift, I just want my wife to borrow my games | share library w brother
  parental_controls:
    aka: ChildRestrictions
    about: limiting what a child can do
    says: |
      set up parental controls | My ten year old shouldn't see 18 rated stuff or buy anything | limit my kid to two hours a day | child PIN
  play_offline:
    aka: NoInternetMode
    about: playing without a connection
    reply: Choose Go Offline in the main menu.
    says: |
      Can I play offline? | I'm on an oil rig for a month with no internet | will games launch without a connection | offline mode
  achievement_not_unlocking:
    aka: TrophyBugged
    about: an earned achievement was not given
    says: |
      achievement didn't unlock | Beat it on nightmare and nothing popped | all 100 feathers in my save but the trophy's missing | cheevo stuck at 99%
unsupported: |
  how do I beat the second boss | I want to publish my own game | my controller drifts | change my avatar | recommend me an RPG | can I sell my account
