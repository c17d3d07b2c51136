intents:
  report_player:
    aka: flag_user | abuseReport
    about: Report another player's behaviour
    form: offender offence realm has_clip
    reply: A game master will review it.
    says: |
      this guy is ruining the game | {offender} is [shooting thru walls](offence=cheating) | report {offender} for {offence} | ban {offender} on {realm} | someone needs to deal with this troll
      {offender} [keeps calling me slurs](offence=harassment), [i recorded it](has_clip=true) | lots of {offence} on {realm} | how do i flag someone | mods pls look at {offender} | bad player in my lobby
  restore_items:
    aka: item_recovery | gear_back
    about: Get lost in-game items back
    form: my_char realm items what_happened
    reply: We'll check the logs and mail back what we can.
    says: |
      my stuff is gone | sold my {items} by accident | {my_char} lost {items} | bags empty after the patch | can a gm undelete something
      restore {items} on {my_char}, {realm} | misclicked and trashed my best gear | loot never showed up on {my_char} | where did my {items} go | want my things back
  appeal_ban:
    aka: unban_me
    about: Contest a suspension
    reply: Appeals go through the link in your suspension email.
    says: |
      banned for nothing | it was my little brother i swear | let me back in, I never cheated | why am i suspended | perma is way too harsh | unmute me | false flag on my acct
  account_hacked:
    aka: compromised
    about: Someone else took the account
    reply: Use account recovery and turn on the authenticator.
    says: |
      someone changed my email | got hacked | friends saw me online while I slept | login from another country wasnt me | my acc was stolen | gave my pass to a fake site | a stranger is playing my main
  faq_servers:
    aka: maintenance
    about: Whether the servers are up
    reply: Live status is shown in the launcher.
    says: |
      servers down? | when's maint over | is it just me or can nobody connect | stuck in queue | eta on patch downtime | all realms show offline | when can we play again
  missing_gems:
    aka: purchase_not_received
    about: Paid currency did not arrive
    reply: Purchases can take an hour. Relog to refresh.
    says: |
      paid and got no gems | card charged, wallet still 0 | wheres my battle pass | bought coins, nothing | store took my cash | top up didnt land | have the receipt but not the crystals
slots:
  offender:
    kind: text
    aka: reported_name
    about: player being reported
    asks: Who's the offender? | What name do they go by?
    values: xXSlayerXx | noobmaster69 | DarkPriest | toxic_tim | Grimjaw | lootgoblin7 | Vexx | sn1perwolf | BigChungus | Mordak
    says: |
      their name is {} | it was {} who did it | I'm reporting {} | the guy's called {}
  my_char:
    kind: text
    aka: toon
    about: the user's own character
    asks: Which character is yours? | Who do you play as?
    values: Elowen | Thrain | pixiedust22 | SirBonk | Kaelith | moonmoth | Zug | healz4u | Ravenna | frost_byte
    says: |
      my char is {} | I play {} | my main's {} | on my alt {}
  realm:
    kind: text
    aka: server
    about: game server
    asks: Which realm? | Where do you play?
    values: Stormreach | EU West | Ashen Vale | NA-2 | Ironhold | Oceania | Frostmere | Dragon's Rest | Asia 3 | Silverpine
    says: |
      on {} | server is {} | realm {} | we're over on {}
  offence:
    kind: choice
    aka: violation
    about: rule that was broken
    asks: What's the offence? | What did they do?
    values:
      cheating: cheating | hacking
      harassment: harassment | abuse | bullying
      spam: spam | advertising
      griefing: griefing | sabotage
    implies:
      cheating: obvious aimbot | he flies across the map
      harassment: sends me threats | insults me nonstop
      spam: posts gold selling links | same line in chat every second
      griefing: kills his own team | wipes the raid on purpose
    says: |
      for {} | it's {} | blatant {} | they're guilty of {}
  has_clip:
    kind: bool
    aka: evidence
    about: whether there is a recording
    asks: Got a clip? | Any evidence?
    implies:
      true: got it on video | took screenshots | it's on my stream vod | i have proof
      false: wasn't recording | just my word | no screenshots | too fast to capture
  items:
    kind: list
    aka: lost_gear
    about: items lost
    asks: Which items? | What's missing?
    values: Flame Sword | epic helm | dragon mount | mana potions | Ring of Dusk | guild tabard | mithril ore | pet owl
    says: |
      I lost {} | missing my {} | give back the {} | the {} vanished
  what_happened:
    kind: free
    aka: story
    about: how the items were lost
    asks: What happened? | How did they go missing?
    values: |
      game crashed mid trade and when i logged back in nothing was there | vendored it while clearing junk from my bags | I mailed them to an alt and the mail expired | fell through the floor and couldnt reach my corpse | the server rolled back right after the boss died
    says: |
      basically {} | so what happened was {} | tell the gm {} | long story short {}
