intents:
  rename character:
    aka: change_hero_name
    about: giving a character a new name
    says: |
      how do i rename my character | I was 13 when I picked xXSlayerXx and I'm ashamed | guild name is fine, it's my own I want changed | call my druid Elowen instead
  delete character:
    aka: erase_hero
    about: removing a character
    says: |
      Delete one of my characters | all my slots are full and I never play the rogue, bin him | I won't want it restored, just remove the level 3 mage | scrap my alt
  restore deleted character:
    aka: undelete_hero
    about: bringing back a removed character
    says: |
      can you restore my deleted character | Little brother wiped my level 80 paladin | I deleted her in 2020, is she recoverable with her items | undelete Thrain
  transfer character to server:
    aka: realm_move
    about: moving a character to another server
    says: |
      I want to transfer to another server | all my mates play on Silverpine and I'm on Ashfall | queue's too long here so move my character somewhere quieter | EU to NA move
  change character appearance:
    aka: hero_makeover
    about: altering face, hair or body
    reply: Visit the barber in any capital.
    says: |
      How do I change my appearance? | regretting the green mohawk | no rename, just a different face and skin tone | make my elf taller
  character stuck:
    aka: trapped_in_terrain
    about: a character cannot move
    reply: Type /unstuck to return to the inn.
    says: |
      my character is stuck | Fell between two rocks and can't jump out | not lag, I'm literally inside a wall | falling under the map forever
  create guild:
    aka: found_clan
    about: starting a guild
    says: |
      how to create a guild | Five of us want our own banner and tag | I'd rather start a guild than join one | where's the charter npc
  join guild:
    aka: find_clan
    about: becoming a member of a guild
    says: |
      How do I join a guild? | tired of playing solo, want a regular crew to take me in | left my old guild, how do I apply to another | accept invite from Iron Wolves
  leave guild:
    aka: quit_clan
    about: quitting a guild
    says: |
      leave my guild | Too much drama with these people, I want the tag off my head | joined yesterday, leader's a jerk, how do I get out | gquit
  replace inactive guild leader:
    aka: claim_clan_ownership
    about: taking over from an absent leader
    says: |
      Our guild leader is inactive, can I take over? | the founder hasn't logged in since spring and nobody can promote anyone | we don't want to leave or create a new one, just pass lead to an officer | dethrone absent GM
  restore sold item:
    aka: vendor_buyback
    about: getting back an item sold by mistake
    says: |
      I sold an item by mistake, can I have it back | was clearing junk at the merchant and my epic bow went with it | restore the boss sword I vendored | buyback tab empty and I need my ring
  boss loot missing:
    aka: no_raid_drop
    about: a kill gave no reward
    says: |
      didn't get my boss loot | We killed the dragon, everyone got a chest except me | disconnected as the boss died and my item never came | no drop from Vorgath??
  loot drop rates:
    aka: reward_odds
    about: the chance of an item dropping
    says: |
      What are the drop rates? | how many runs on average till I see the phoenix mount | what percent chance does that boss have for a legendary | odds on the staff
  quest bugged:
    aka: mission_wont_progress
    about: a quest cannot be completed
    says: |
      this quest is bugged | Collected 10 of 10 pelts and the hunter won't talk to me | escort npc is stuck so the quest can't finish | Ashes of Korr objective not updating
  buy gems:
    aka: get_premium_currency
    about: purchasing gems
    says: |
      How do I buy gems? | want the shop wings but I'm 200 short, where do I top up | can i get gems with paypal rather than a code | 1200 pack please
  purchased gems not received:
    aka: premium_currency_missing
    about: paid gems did not arrive
    says: |
      my gems never arrived | Paid 20 bucks an hour ago and the counter's still 0 | I don't want a refund, I want the gems I bought | got receipt, no crystals
  refund gem purchase:
    aka: premium_currency_money_back
    about: money back for gems
    says: |
      I want a refund on gems | my 8 year old spent 300 in your shop, I need that money back | received the gems but picked the wrong pack, reverse it | undo the 49.99, unspent
  redeem code:
    aka: enter_voucher
    about: where to enter a code
    says: |
      where do I redeem a code | Collector's box came with a card with 16 letters on it, now what | got a code for free gems, where's it typed | enter promo
  code already used:
    aka: voucher_claimed_error
    about: a code is refused as claimed
    says: |
      It says my code was already used | scratched the card just now and apparently someone's claimed it | tried to redeem and got previously activated | brand new key, taken??
  report cheater:
    aka: flag_hacks
    about: another player uses cheats or bots
    says: |
      I want to report a cheater | guy in the arena is flying and hitting through walls | ban Zorblax, he's speed hacking | same toon mining in a perfect loop for 3 days, obvious bot
  report abusive chat:
    aka: flag_toxic_player
    about: another player is insulting or threatening
    says: |
      report someone for abuse in chat | The tank keeps whispering that I should kill myself | a guild member is spamming slurs | racist stuff in general from Grimm99
  report trade scam:
    aka: swindled_by_player
    about: another player cheated in a trade
    says: |
      I got scammed in a trade | handed over 50k gold and he logged off without giving the mount | she swapped the item for junk at the last second | crafter ran off with my mats
  appeal account ban:
    aka: contest_suspension
    about: disputing a ban
    says: |
      I'd like to appeal my ban | login says permanently closed for third party software, I only run Discord | I'm no cheater, lift the suspension | unban pls
  appeal chat mute:
    aka: contest_silence
    about: disputing a chat restriction
    says: |
      please remove my mute | I can play but can't type to anyone for 7 days, over one joke | nothing I said was abusive, why am I silenced | unmute
  account hacked:
    aka: login_compromised
    about: someone else got into the account
    says: |
      My account was hacked | friends saw me online at 4am and now my bags are empty | someone got in, changed my email and sold my items | login from Russia, not me
  server maintenance times:
    aka: downtime_schedule
    about: when servers are down for maintenance
    reply: Servers are down Tuesdays from 6 to 9.
    says: |
      when is server maintenance | What time will the realms be back after the patch? | will tuesday's downtime hit our guild raid | weekly restart hour
  login queue too long:
    aka: realm_full_wait
    about: a long wait to get in
    reply: The realm is full, so please stay in line.
    says: |
      the login queue is ridiculous | Position 4,812, estimated 3 hours. Really? | maintenance is over and I'm still waiting in line | full realm, cant get in
  high ping:
    aka: latency_spikes
    about: network lag in play
    says: |
      My ping is really high | spells go off two seconds after I press and I rubberband | server feels laggy, 400ms | lag from Perth unplayable
unsupported: |
  best build for a frost mage | when is the next expansion | will it run on Steam Deck | how do I remap my keys | do you sell t-shirts | there's no sound in cutscenes
