intents:
  giftMembership:
    aka: buy_gift_sub | gift
    about: Give someone an audiobook membership as a present
    form: recipient giver length sendOn genres giftNote
    reply: Your gift is scheduled.
    says: |
      I want to gift a membership | mum's eyes are going and she misses reading | present for a bookworm with a long commute | can I buy this for someone else
      {length} for {recipient}, to arrive {sendOn} | gift from {giver} to {recipient} | my brother {recipient} loves {genres}, get him a membership
      It's {recipient}'s birthday {sendOn} and I'd like to give {length}, from {giver} | [the longest you do](length=year) as a present for {recipient}
      send a gift sub {sendOn}, she's into {genres} | I'm {giver} and want to treat a colleague to {length} | {length} of {genres} for my nan pls
      leaving present for {recipient} from {giver}, {length}, deliver {sendOn}, likes {genres} | can a {length} gift go out {sendOn}
  returnTitle:
    aka: swap_book | refund_credit
    about: Give back an audiobook and recover the credit
    form: title finished
    reply: The credit is back in your account.
    says: |
      return a book | can't stand this narrator | bought the wrong one, want my credit back | this one's sending me to sleep, swap it
      take back {title} | {title} is awful, [gave up in chapter two](finished=false) | [heard it all](finished=true) but want to exchange {title} | clicked {title} by accident | credit back for {title} pls
  creditsExpiry:
    aka: faq_rollover
    about: Do unused credits expire?
    reply: Credits last twelve months.
    says: do credits expire | do they roll over | I've six unused, will I lose them | how long to spend a credit | max I can save up? | use it or lose it? | what if I don't pick a book this month
  keepBooks:
    aka: faq_ownership
    about: Are books kept after leaving?
    reply: Books you bought are yours for good.
    says: do I keep my books if I leave | are they mine forever | does my library vanish when I stop paying | own or rent? | can ex members still listen | will I lose purchases | what happens to my titles afterwards
  playbackSpeed:
    aka: faq_speed
    about: How do I change listening speed?
    reply: Tap 1x on the player.
    says: can I speed it up | he reads too slowly | where's the 1.5x | slow the narration down | playback rate setting? | why does she sound like a chipmunk | how to listen faster
  otherLanguages:
    aka: faq_languages
    about: Are there books in other languages?
    reply: We carry thirty languages.
    says: any books in spanish | is it english only | do you have Hindi titles | foreign language catalogue? | I'm learning German, got anything | which languages | polish audiobooks?
slots:
  recipient:
    kind: person
    aka: gift_to
    about: who receives the gift
    asks: Who's the recipient? | Who is it for? | Who's the lucky listener?
    says: it's for {} | send it to {} | recipient is {} | a present for {} | going to my friend {}
  giver:
    kind: person
    aka: gift_from
    about: who the gift is from
    asks: Giver's name? | Who is it from? | How shall we sign it?
    says: it's from {} | sign it {} | I'm {} | sender is {} | with love from {}
  length:
    kind: choice
    aka: duration
    about: how long the gift lasts
    asks: What length? | How long should it run? | One, six or twelve months?
    values:
      month: one month | a single month | 30 days
      half_year: six months | half a year | 6 months
      year: a year | twelve months | 12 months
    implies:
      month: the shortest | just a little taster | only one book's worth
      half_year: the middle option | January through June | neither shortest nor longest
      year: the biggest gift you do | right through to her next birthday | all four seasons
    says: make it {} | lasting {} | I'll pay for {} | give them {} | run it for {}
  sendOn:
    kind: date
    aka: delivery_date
    about: when the gift email goes out
    asks: Send on which date? | When should it arrive? | When's the big day?
    says: send it {} | to arrive {} | hold it until {} | the birthday is {} | deliver {}
  genres:
    kind: list
    aka: tastes
    about: what the recipient likes
    asks: Which genres? | What do they like? | What's on their shelves?
    values: crime | sci-fi | memoirs | romance | history | fantasy | poetry | self-help | horror
    says: she likes {} | he's into {} | suggest {} | big fan of {} | reads mostly {}
  giftNote:
    kind: free
    aka: message
    about: message sent with the gift
    asks: Gift note? | What would you like to say? | Any words for the card?
    values: Happy birthday Mum | something for those long drives up the M6 | Get well soon, rest your eyes and let someone else do the reading | now you've no excuse at book club | Enjoy retirement you old goat | thanks for everything this year, we'd have been lost without you | for the 3am feeds x | Merry Christmas from all of us
    says: the note should say {} | write {} | message is {} | on the card put {} | add the words {}
  title:
    kind: text
    aka: book
    about: audiobook being returned
    asks: Which title? | What are you sending back? | What's the book called?
    values: Dune | Wolf Hall | Atomic Habits | The Hobbit | Gone Girl | Sapiens | Middlemarch | Project Hail Mary | Becoming | Normal People | War and Peace | The Thursday Murder Club
    says: the book is {} | returning {} | it's called {} | get rid of {} | title's {}
  finished:
    kind: bool
    aka: completed
    about: whether they listened to the end
    asks: Did you finish it? | Have you heard the whole thing? | Did you reach the end?
    implies:
      true: I finished it | listened to every minute | the ending was a letdown | stuck it out to the credits | it shows 100 percent
      false: didn't finish | gave up after an hour | never pressed play | I'm only halfway | couldn't get past the prologue
