intents:
  order_drink: {aka: NewDrink, about: order bubble tea for pickup, form: drink add_ins sugar iced cups branch pickup_time}
  send_gift_voucher: {aka: EGift, about: send someone a drinks voucher, form: sender recipient amount}
  faq_caffeine: {aka: CaffeineInfo, about: how much caffeine drinks have}
  faq_stamps: {aka: LoyaltyInfo, about: how loyalty stamps work}
  faq_own_cup: {aka: ReusableCup, about: whether customers can bring a cup}
slots:
  drink: {kind: title, aka: MenuItem, about: name of the drink, asks: "Which drink?"}
  add_ins: {kind: list, aka: Toppings, about: pearls and jellies, asks: "Any add-ins?"}
  sugar: {kind: choice, aka: Sweetness, about: sweetness level, asks: "How sweet?", values: zero | half | full}
  iced: {kind: bool, about: whether it is served cold over ice, asks: "Iced?"}
  cups: {kind: number, about: how many drinks, asks: "How many cups?"}
  branch: {kind: text, aka: Outlet, about: which shop, asks: "Which branch?"}
  pickup_time: {kind: time, about: when it is collected, asks: "What time?"}
  sender: {kind: person, aka: FromName, about: who the voucher is from, asks: "Who is it from?"}
  recipient: {kind: person, aka: ToName, about: who gets the voucher, asks: "Who is it for?"}
  amount: {kind: money, about: voucher value, asks: "How much?"}
chats:
- |
  order_drink> lecture ends at 3 so can i grab [2](cups) [Taro Cloud](drink) at [3:10](pickup_time)
  ? add_ins
  > [boba](add_ins) n [egg pudding](add_ins)
  ? sugar
  > [50%](sugar=half)
  ? iced
  affirm,answer> [its 35 degrees out, obviously](iced=true)
  ? branch: Campus Walk or Harbourfront?
  > [the one at uni](branch=Campus Walk). and [grass jelly](add_ins) not [pudding](add_ins-=egg pudding)
- |
  send_gift_voucher> [Mei Lin](recipient) covered my shift so I owe her like [$15](amount) of tea
  ? sender
  > [Darnell](sender)
  ! $15 to Mei Lin from Darnell.
  > it was a double shift tbh, go [$25](amount)
  ! Updated.
  faq_stamps> do I get points for buying this or does she
  ! She does, when she spends it.
  affirm> fair enough send it
- |
  order_drink> sore throat, want a [Ginger Milk Tea](drink) [nice and warm](iced=false)
  ? sugar
  > [im diabetic so leave it out](sugar=zero)
  ? add_ins: Some aloe with that?
  deny> ew slimy, pass
  ? cups
  > [1](cups) only, from [Tampines](branch)
  ? pickup_time
  > [anytime can lah](pickup_time=any)
- |
  faq_caffeine> would the Jasmine Snow keep a 9 year old awake
  ! It has some. Mango Fizz has none.
  order_drink> [the one without](drink=Mango Fizz) then, [three](cups) of them
  ? add_ins
  > they want [popping pearls](add_ins), [lychee jelly](add_ins) and [cheese foam](add_ins)
  ? sugar: Full sugar is standard. Keep that?
  deny,answer> good lord no, [cut it in two](sugar=half)
  ! That's 27.60.
  > For squash?! [Take every topping off](add_ins=none)
- |
  send_gift_voucher> voucher from [Aunty Bola](sender) to [Temi](recipient) for passing her exams
  ? amount: We have £10, £20 and £50.
  > [the top one](amount=£50), she got 3 As
  ! £50 to Temi from Aunty Bola.
  > sign it [Uncle Femi](sender), he's the one paying
  ! Changed.
  none> do you sell the straws wholesale
  ! I can't help with that.
  thank> no matter, thanks dear
- |
  order_drink> office run, [Brown Sugar Tiger](drink) from [George St](branch)
  ? cups
  none> hang on still taking hands
  ! OK.
  > [11](cups), [max sweet](sugar=full)
  ? pickup_time: We could have them ready at 2:40.
  affirm,answer> [bonza](pickup_time=2:40)
  ? iced
  > [yeah](iced=true) oh and the intern's going past [Haymarket](branch) so do it there
- |
  order_drink> one question first no wait just order, [Matcha Wave](drink) with [red bean](add_ins)
  ? pickup_time
  faq_own_cup> can u put it in my 700ml tumbler
  ? pickup_time: Sure, bring it along. What time?
  > [5ish](pickup_time)
  ? sugar
  > [however you normally make it, idc](sugar=any)
  ! Matcha Wave with red bean at 5ish.
  > boss wants me to stay, [unset the time](pickup_time=none)
- |
  send_gift_voucher> I like to send a gift card please
  ? recipient
  > value is [300 pesos](amount)
  ? recipient
  > my ate [Luzviminda](recipient), and I am [Paolo](sender)
  ! 300 pesos for Luzviminda from Paolo.
  > [erase my name](sender=none) po, I will think of a nickname
  ! Removed.
  bot_challenge> you are robot right? so you wont tell her
