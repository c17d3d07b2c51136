intents:
  HIRE_STANDER: {aka: wait_for_me, about: pay someone to wait in a line, form: PLACE LINE_TYPE DAY START_TIME SWAP_TIME BUY_FOR_ME MAX_SPEND PHOTO_UPDATES}
  LINE_STATUS: {aka: check_position, about: find out where your stander is in line, form: JOB_ID}
  FAQ_RATE: {about: the hourly rate}
  FAQ_SOLD_OUT: {aka: no_luck_policy, about: what happens if it sells out}
  FAQ_ALLOWED: {aka: is_it_legit, about: whether paid line standing is allowed}
slots:
  PLACE: {kind: company, aka: venue, about: the shop or office with the line, asks: "Where's the line?"}
  LINE_TYPE: {kind: choice, about: what the line is for, asks: "What kind of line is it?", values: retail | government | food | tickets}
  DAY: {kind: date, about: day of the wait, asks: "Which day?"}
  START_TIME: {kind: time, aka: join_at, about: when the stander joins the line, asks: "When should we start waiting?"}
  SWAP_TIME: {kind: time, aka: handover, about: when the customer takes over, asks: "When will you take over?"}
  BUY_FOR_ME: {kind: bool, about: whether the stander makes the purchase, asks: "Should we make the purchase for you?"}
  MAX_SPEND: {kind: money, about: spending limit, asks: "What's the most we can spend?"}
  PHOTO_UPDATES: {kind: bool, aka: send_pics, about: whether to text photos from the line, asks: "Want photo updates?"}
  JOB_ID: {kind: code, about: job number, asks: "What's the job number?"}
chats:
- |
  HIRE_STANDER> [new Jordans drop](LINE_TYPE=retail) at [Kith](PLACE) on [Saturday](DAY) and I'm not sleeping on a sidewalk
  ? START_TIME
  > I'll roll up at [9:45](SWAP_TIME), have your guy there from [3am](START_TIME)
  ? BUY_FOR_ME
  deny,answer> [gotta try them on myself](BUY_FOR_ME=false)
  ? PHOTO_UPDATES
  deny,answer> [wake me and you're fired](PHOTO_UPDATES=false)
  FAQ_SOLD_OUT> do I still pay if size 11 is gone
- |
  HIRE_STANDER> I need somebody to queue for me, my knees are bad
  ? LINE_TYPE
  > [to renew my passport](LINE_TYPE=government)
  ? PLACE
  > [Home Affairs](PLACE)
  ? START_TIME: We recommend 5am. Shall I book that?
  affirm,answer> [rather you than me, ja](START_TIME=5am)
  ? PHOTO_UPDATES
  deny,answer> [my phone only does calls](PHOTO_UPDATES=false)
  FAQ_ALLOWED> the guards won't chase him away?
- |
  LINE_STATUS> how close is my person to the door
  ? JOB_ID
  > [Q8841](JOB_ID)
  ! That job ended last month.
  > oops old text, [toss that](JOB_ID=none)
  > here we go [Q9307](JOB_ID)
  ! She's sixth in line.
  thank> legend
- |
  HIRE_STANDER> craving [the brisket](LINE_TYPE=food) from [Franklin](PLACE) but not the 4 hour wait
  ? BUY_FOR_ME
  affirm,answer> [I don't plan on leaving my couch](BUY_FOR_ME=true)
  ? MAX_SPEND
  > [$120](MAX_SPEND)
  ? DAY
  > [this Sunday](DAY). in-laws are coming now so [$200](MAX_SPEND)
  ? PHOTO_UPDATES
  affirm,answer> [keep em coming](PHOTO_UPDATES=true)
- |
  FAQ_RATE> What do you charge overnight?
  ! 22 an hour.
  HIRE_STANDER> Very well. I'm after [two Centre Court seats](LINE_TYPE=tickets) on [2 July](DAY), please queue from [10pm](START_TIME)
  ? BUY_FOR_ME
  deny,answer> [They only sell to whoever's going in](BUY_FOR_ME=false)
  ? SWAP_TIME: Take over at 7 or 8.30?
  > [Whichever gives me more sleep](SWAP_TIME=8.30)
  ! Handover at 8.30.
  > There's a rail strike. [Withdraw the handover time](SWAP_TIME=none) until I've found a lift
- |
  HIRE_STANDER> pls stand for me at [Pop Mart](PLACE), [they restock the labubu toys](LINE_TYPE=retail)
  ? BUY_FOR_ME
  affirm,answer> [can lah, i stuck in office](BUY_FOR_ME=true)
  ? MAX_SPEND: Cap it at $80?
  affirm,answer> [ok can](MAX_SPEND=$80)
  ? DAY
  > [any day also can](DAY=any)
  ! Pop Mart, up to $80.
  > wait dunno the new price yet, [take away the cap first](MAX_SPEND=none)
- |
  HIRE_STANDER> Our partner must get into [a Senate committee hearing](LINE_TYPE=government) on [March 5](DAY). Need a placeholder.
  ? PHOTO_UPDATES
  affirm,answer> [Billing will want proof](PHOTO_UPDATES=true)
  ? START_TIME: Start at midnight?
  deny> Overkill.
  ? START_TIME
  > [4:30 AM](START_TIME)
  ? SWAP_TIME
  > Just heard it's been postponed indefinitely. [Strike the date](DAY=none), keep the rest.
- |
  greet> sup
  HIRE_STANDER> need a sitter outside the [Richard Rodgers](PLACE)
  ? LINE_TYPE
  > [cancellation seats for hamilton](LINE_TYPE=tickets)
  ? PHOTO_UPDATES
  deny,answer> [eh I trust you](PHOTO_UPDATES=false)
  ? DAY
  > she might prefer wicked, [unpick the theater](PLACE=none)
  none> could someone wait at my apartment for a couch delivery too
