intents:
  controller/pair:
    aka: syncGamepad
    about: linking a controller
    says: |
      pair a controller | mate brought his pad round, how do we get it on mine | new controller's charged, how do I link it | where's the sync button
  controller/stick_drift:
    aka: analogMovesByItself
    about: a stick registers movement untouched
    says: |
      I've got stick drift | my character walks left with my hands off | paired fine but the camera creeps up on its own | aim wanders by itself
  controller/disconnects:
    aka: gamepadDropsOut
    about: the controller loses its link
    says: |
      controller keeps disconnecting | mid race the pad light goes out then comes back | it pairs, then drops every few minutes | "reconnect your pad" ten times a night
  controller/not_charging:
    aka: gamepadBatteryWontFill
    about: the controller takes no charge
    says: |
      controller won't charge | pad's been on the cable all night and it's still empty | no orange glow when I connect the USB | tried 3 leads, 0 bars
  controller/remap_buttons:
    aka: customGamepadLayout
    about: changing what buttons do
    says: |
      remap buttons | I only have use of one hand and need jump on the trigger | swap the stick click with circle | make A be B
  console/overheating:
    aka: systemTooHot
    about: the console gets too hot
    says: |
      console is overheating | you could fry an egg on it after an hour | powers off with a temperature warning | fan screaming, case scorching
  console/no_power:
    aka: systemDead
    about: the console does not turn on
    says: |
      console has no power | press the button, no beep, no light | it's not overheated, it's cold and won't turn on | dead since the blackout
  console/no_video:
    aka: hdmiBlank
    about: nothing shows on the TV
    says: |
      no video output | light's white but the TV says no signal | it has power, screen stays black | HDMI showing nothing on two tellies
  console/wipe_before_selling:
    aka: eraseForResale
    about: clearing the console for a new owner
    says: |
      wipe it before I sell | going on eBay tomorrow and I want my stuff off it | remove my account and saves for the buyer | factory reset, trading it in
  disc/not_reading:
    aka: unrecognisedMedia
    about: a disc is not read
    says: |
      it won't read discs | put FIFA in, it whirs, nothing appears | ejects fine but says unrecognised | spotless blu-ray, "unsupported media"
  disc/wont_eject:
    aka: mediaTrapped
    about: a disc is stuck
    says: |
      disc won't eject | my friend's game is trapped inside | reads fine but I can't get it out | slot clicks, keeps the cd
  storage/free_up_space:
    aka: clearRoomOnDrive
    about: making room
    says: |
      free up space | need 40 more gigs for COD, what can I clear | don't want to expand, just uninstall stuff | drive full, how to tidy
  storage/expand:
    aka: addSsd
    about: adding a drive
    says: |
      expand my storage | I refuse to delete anything, can I put a bigger drive in | want more space via an external | will a 2TB NVMe fit
  save/back_up:
    aka: copyProgressToCloud
    about: copying saves
    says: |
      back up my saves | 200 hours in Elden Ring and I want a safe copy | in case it ever corrupts, upload my progress | saves to USB
  save/corrupted:
    aka: progressFileDamaged
    about: a save will not load
    says: |
      save is corrupted | lights went out mid game and now Continue gives an error | no backup and it says data damaged | my Skyrim file wont load
  download/slow:
    aka: installCrawling
    about: downloads take too long
    says: |
      downloads are so slow | 99 hours remaining on gigabit fibre | hasn't failed, it's just doing 1MB a second | patch is crawling
  download/failed:
    aka: installError
    about: a download stops with an error
    says: |
      download failed | gets to 80% then throws an error and starts over | not slow, it aborts outright | "cannot install" on Fortnite
  game/refund:
    aka: returnDigitalPurchase
    about: money back for a game
    says: |
      refund a game | bought the wrong edition, want my money back | never downloaded it, can I return it | Starfield's awful. £60 back pls
  game/preorder:
    aka: reserveUpcomingTitle
    about: buying before release
    says: |
      preorder a game | it's out in March and I want to pay now | reserve it so it downloads on launch day | put me down for the next GTA
  game/backward_compatibility:
    aka: faqOldTitlesPlayable
    about: whether older games work
    reply: Most last-generation games work.
    says: |
      is it backward compatible | will my last gen collection run on the new one | do discs from the old console play | 2014 titles ok?
  code/redeem:
    aka: enterVoucher
    about: where to enter a code
    reply: Open the store and choose Redeem.
    says: |
      how do I redeem a code | gran gave me a card with 12 characters under the scratch bit | got a valid voucher for a game, where's it go | enter gift key
  code/already_used:
    aka: voucherClaimedError
    about: a code is reported as spent
    says: |
      code says already used | just scratched it and apparently someone's claimed it | tried to redeem, told it's been redeemed before | brand new voucher, "previously activated"
  account/hacked:
    aka: profileTakenOver
    about: someone else has the account
    says: |
      my account's been hacked | email was changed at 3am and it wasn't me | somebody else is playing under my gamertag | login from Brazil, I'm in Hull
  account/appeal_ban:
    aka: contestSuspension
    about: challenging a ban
    says: |
      appeal my ban | kicked offline for 30 days and I did nothing | a player reported me out of spite and now I'm suspended | unban me
  account/change_gamertag:
    aka: newOnlineName
    about: changing the display name
    says: |
      change my gamertag | I'm 30 and still called xXnoobslayerXx | same account, new name | rename me to MossyOak
  family/playtime_limit:
    aka: childScreenHours
    about: capping a child's hours
    says: |
      set a playtime limit | my son's on it till 2am | spending's fine, it's the hours I want capped | 1 hr on school nights
  family/spending_limit:
    aka: childPurchaseCap
    about: capping a child's purchases
    says: |
      set a spending limit | stop my daughter buying endless V-Bucks | she can play all she likes but only £10 a month in the store | ask me before he buys
  player/report:
    aka: flagAbusiveUser
    about: reporting another player
    says: |
      report a player | some guy keeps sending me slurs | this cheater should be banned | DarkLord99 is aimbotting
unsupported: |
  when's the next console coming out | how do I stream to Twitch | how do I beat the second boss | headset mic is crackly | do you sell hoodies | hide my trophies
