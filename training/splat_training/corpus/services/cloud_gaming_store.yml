intents:
  refund_game:
    aka: money_back | rfnd
    about: return a purchased game
    form: title refund_reason hours_played to_wallet
    reply: Your refund is being reviewed.
    says: |
      i want my money back | refund {title} | only played {hours_played} hours of {title}, take it back | {title} [crashes on launch](refund_reason=technical) return pls | regret buying this
      [my kid bought it without asking](refund_reason=accident) | return {title}, [store credit is fine](to_wallet=true) | undo my purchase | {title} refund, reason {refund_reason} | can i un-buy a game
  send_gift:
    aka: gift_game | buyForFriend
    about: buy a game for someone else
    form: title friend_email send_on gift_note
    reply: Your gift is scheduled.
    says: |
      wanna get my mate a game | gift {title} to {friend_email} | {title} for my sister, deliver {send_on} | buy for someone else | its his birthday {send_on}, want to surprise him with a game
      send {title} as a present | can I pay and they get it | treat {friend_email} to {title} on {send_on} | gifting | second copy of {title} for my co-op buddy
  code_invalid:
    aka: key_not_working
    about: a redeem code fails
    reply: Check the code's region and send us a photo of it.
    says: |
      says already redeemed | key wont activate | scratched off the numbers too hard | voucher rejected | wrong region error on my code | card from the shop doesnt work | typed it 5 times, invalid
  faq_saves:
    aka: cloud_sync
    about: saved progress across devices
    reply: Saves sync when you quit the game.
    says: |
      will my progress carry over | new pc, are saves kept | sync conflict which do i pick | continue on my laptop? | if I uninstall do i lose my character | cloud saves? | where's my save stored
  faq_parental:
    aka: child_controls
    about: limits for children
    reply: Set limits under Family.
    says: |
      stop my son spending | block 18 rated stuff | screen time limit | child account setup | pin for purchases | hide violent games | turn off chat for my daughter
  faq_sharing:
    aka: family_library
    about: sharing games with others
    reply: Up to five household members can share a library.
    says: |
      can my brother play my games | one copy two people? | lend a game | share library | do we both need to buy it | use my stuff on her profile | can we both be on at once
slots:
  title:
    kind: text
    aka: game
    about: the game
    asks: Which title? | What game?
    values: Elden Ring | stardew valley | Hades II | Cyberpunk | Baldur's Gate 3 | It Takes Two | Terraria | civ 6 | Hollow Knight | Forza Horizon 5
    says: |
      it's {} | game is {} | the one called {} | talking about {}
  refund_reason:
    kind: choice
    aka: why
    about: reason for the return
    asks: Reason for the refund? | What's wrong with it?
    values:
      technical: technical issues | bugs
      accident: accidental purchase | a mistake
      dislike: not fun | not for me
      price: price drop | found cheaper
    implies:
      technical: runs at 5 fps | black screen on start
      accident: clicked the wrong edition | cat walked on the keyboard
      dislike: bored stiff | the story is awful
      price: went on sale next day | half the cost elsewhere
    says: |
      reason is {} | put {} | file under {} | basically {}
  hours_played:
    kind: number
    range: 2 40
    aka: playtime
    about: hours played
    asks: Hours played? | How long have you spent in it?
    says: |
      {} hours in | played {} hrs | playtime {} | clocked {} hours
  to_wallet:
    kind: bool
    aka: store_credit
    about: whether to refund as credit
    asks: Refund to your wallet? | Is store credit ok?
    implies:
      true: credit is fine | I'll spend it on another game | wallet pls | leave it on my account
      false: back on my card | I want real money | no credit | return it to my bank
  friend_email:
    kind: email
    aka: recipient
    about: recipient's email
    asks: Friend's email? | Where do we send it?
    says: |
      send to {} | their email is {} | it's for {} | recipient {}
  my_email:
    kind: email
    aka: receipt_to
    about: buyer's own email
    asks: Your own email? | Where should the receipt go?
    says: |
      receipt to {} | mine is {} | my account's {} | confirm to me at {}
  send_on:
    kind: date
    aka: delivery_day
    about: when the gift arrives
    asks: Send on which day? | When should they get it?
    says: |
      deliver {} | hold it until {} | should land {} | schedule for {}
  gift_note:
    kind: free
    aka: message
    about: message with the gift
    asks: Add a note? | What should the card say?
    values: |
      happy birthday nerd, see you online | Now you have no excuse not to play with me | congrats on the exams, goodbye free time | Get well soon, this should keep you busy on the sofa | sorry for deleting your save, friends again?
    says: |
      write {} | note should say {} | message is {} | on the card put {}
