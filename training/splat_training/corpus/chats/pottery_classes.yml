intents:
  book_class: {aka: reserveWheel, about: book a pottery class, form: technique class_date seats been_before glazes}
  buy_voucher: {aka: giftCard, about: buy a gift voucher, form: amount recipient giver}
  ask_clothes: {aka: whatToWear, about: what to wear}
  ask_firing: {aka: whenPotsReady, about: when finished pots can be taken home}
  ask_parking: {aka: whereToPark, about: parking at the studio}
slots:
  technique: {kind: choice, about: type of class, asks: "Wheel, handbuilding or painting?", values: wheel | handbuilding | painting}
  class_date: {kind: date, about: day of the class, asks: "Which day?"}
  seats: {kind: number, aka: places, about: people attending, asks: "How many of you?"}
  been_before: {kind: bool, aka: returning, about: whether they have been to the studio before, asks: "Been to us before?"}
  glazes: {kind: list, about: glaze colours to set out, asks: "Which glaze colours?"}
  amount: {kind: money, about: voucher value, asks: "How much for?"}
  recipient: {kind: person, aka: gift_to, about: who gets the voucher, asks: "Who's it for?"}
  giver: {kind: person, aka: gift_from, about: who the voucher is from, asks: "Who's it from?"}
chats:
- |
  book_class> [two](seats) of us wanna try [the spinny thing](technique=wheel)
  ? class_date
  > [valentines day](class_date)
  ? been_before
  deny,answer> [total newbies here](been_before=false)
  ? glazes
  ask_clothes> will it wreck white jeans
  ? glazes: Wear something old. Colours?
  > [teal](glazes) and [oatmeal](glazes)
- |
  buy_voucher> [£50](amount) voucher from [Tom](giver) to [Aunty Jo](recipient)
  ! £50 to Aunty Jo from Tom. OK?
  deny,answer> shes turning 70, make it [£70](amount)
  ! £70 then?
  > sign it [Tommy](giver), she calls me that
  ! Done. All correct?
  affirm> lovely
  ! It's on its way.
  goodbye> cheerio
- |
  book_class> hen do, [9](seats) people, [decorating ready made mugs](technique=painting)
  ? class_date: Saturday 7th or Sunday 8th?
  > [not the sunday](class_date=Saturday 7th)
  ? glazes
  > [pink](glazes) [gold](glazes) [lilac](glazes)
  ? been_before
  > one dropped out so [8](seats)
  ? been_before
  none> can you order us pizza
- |
  buy_voucher> leaving present for my boss
  ? amount
  > her name's [Mei Ling](recipient)
  ? amount: £45 covers one class. Go with that?
  affirm,answer> [sounds about right](amount=£45)
  ? giver
  > [Farah](giver)
  ! £45 for Mei Ling from Farah.
  > actually [keep it anonymous](giver=none)
- |
  book_class> [me again](been_before=true)! space [thursday](class_date)?
  ? technique: Wheel again?
  deny,answer> wrists hurt, [coils and slabs](technique=handbuilding) this time
  ? seats
  > [1](seats)
  ? glazes
  > [surprise me](glazes=any)
  ! You're booked.
  ask_firing> would i have it by xmas
- |
  ask_parking> anywhere to leave the car
  ! Free spaces behind the studio.
  book_class> good, book [three](seats) places [19 March](class_date)
  ? technique
  > [we are happy with all](technique=any)
  ? glazes
  > [cobalt](glazes), [rust](glazes)
  ? been_before
  affirm,answer> [last summer](been_before=true). change [the blue](glazes-=cobalt) to [sage](glazes)
- |
  buy_voucher> do a gift card for [Oisin](recipient) pls
  ? amount
  none> wait checking with my sister
  ? amount
  > 30 each so [60 quid](amount)
  ? giver
  > [Niamh](giver)
  ! For Oisin from Niamh, 60 quid?
  deny,answer> wrong brother lol, [Cian](recipient)
- |
  book_class> id like a [throwing](technique=wheel) lesson [tonight](class_date)
  ? seats
  > [four](seats), nan's only watching
  ? been_before
  > [scrap tonight](class_date=none), sitter cancelled
  ? class_date: How about next Wednesday?
  affirm,answer> [go for it](class_date=next Wednesday)
  ? been_before
  deny,answer> [only walked past](been_before=false)
