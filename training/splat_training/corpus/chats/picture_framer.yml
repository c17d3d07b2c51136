intents:
  FRAME_ORDER: {aka: newFrame, about: get something framed, form: artwork width_cm height_cm frame_finish mount_colours uv_glass max_spend}
  ORDER_STATUS: {aka: chaseFrame, about: ask whether a frame is ready, form: order_no}
  FAQ_LEAD_TIME: {aka: howLong, about: how long framing usually takes}
  FAQ_DELIVERY: {aka: doYouDeliver, about: whether we deliver}
  FAQ_MEASURING: {aka: howToMeasure, about: how to measure a picture}
slots:
  artwork: {kind: text, aka: piece, about: what is being framed, asks: "What are we framing?"}
  width_cm: {kind: number, about: width in cm, asks: "How wide, in cm?"}
  height_cm: {kind: number, about: height in cm, asks: "How tall?"}
  frame_finish: {kind: choice, aka: moulding, about: frame finish, asks: "Oak, black or gilt?", values: oak | black | gilt}
  mount_colours: {kind: list, about: mount colours to sample, asks: "Which mount colours shall we try?"}
  uv_glass: {kind: bool, about: whether to use anti-fade glass, asks: "Anti-fade glass?"}
  max_spend: {kind: money, aka: budget, about: spending limit, asks: "Any budget?"}
  order_no: {kind: code, about: order number, asks: "Order number?"}
chats:
- |
  FRAME_ORDER> want my [degree certificate](artwork) framed, [30](height_cm) tall [21](width_cm) wide
  ? frame_finish
  > [natural wood](frame_finish=oak)
  ? mount_colours
  > [ivory](mount_colours) or [navy](mount_colours), try both
  ? uv_glass
  affirm,answer> [yeah it faces a window](uv_glass=true)
  ? max_spend
  > under [£55](max_spend)
- |
  FRAME_ORDER> got a [record sleeve](artwork) to frame
  ? width_cm
  > [31.5](width_cm)
  ? height_cm
  > [its square](height_cm=31.5)
  ? frame_finish: Black suits those. Yes?
  affirm,answer> [sold](frame_finish=black)
  ? uv_glass
  deny,answer> [ordinary is fine](uv_glass=false)
- |
  ORDER_STATUS> been 3 weeks, wheres my frame
  ? order_no
  > [F8814](order_no)
  ! It was finished today.
  FAQ_DELIVERY> can you drop it round
  ! Within five miles, yes.
  ORDER_STATUS> and is [F8820](order_no) done
  ! Not yet.
  none> my wife will kill me
- |
  FRAME_ORDER> nans [oil painting](artwork) needs a [gold](frame_finish=gilt) frame
  ? width_cm
  FAQ_MEASURING> do i include the old frame
  ? width_cm: Just the canvas. Width?
  none> brb ruler
  ? width_cm
  > [60](width_cm) across [45](height_cm) down
  ! 60 by 45.
  > misread, the 45 is [48](height_cm)
- |
  FRAME_ORDER> can you frame a [rugby shirt](artwork) for [£120](max_spend)
  ? mount_colours
  > [red](mount_colours), [white](mount_colours), [green](mount_colours)
  ? uv_glass: Anti-fade takes it to £150. Want it?
  affirm,answer> [ok yes](uv_glass=true), [ignore my limit](max_spend=none)
  ? frame_finish
  > [you choose](frame_finish=any)
  ? width_cm
  > not the [green](mount_colours-) on reflection
- |
  FAQ_LEAD_TIME> how quick are you
  ! About ten days.
  FRAME_ORDER> fine, one [map](artwork) to frame
  ? width_cm
  > i know its [84](height_cm) high
  ? width_cm: That sounds like A1, so 59 wide?
  affirm,answer> [thatll be it](width_cm=59)
  ? frame_finish
  > [neither oak nor gilt](frame_finish=black)
- |
  FRAME_ORDER> framing for a [cross stitch](artwork), [plain glass](uv_glass=false)
  ? mount_colours
  > [blush](mount_colours)
  ? frame_finish
  > [first you said](frame_finish=oak), and make the mount [dove grey](mount_colours) not [blush](mount_colours-)
  ? max_spend: Ranges are £35, £65 or £90.
  > [mid range](max_spend=£65)
  ? width_cm
  none> do you value antiques
- |
  greet> hello there
  ! Hello, what can I do for you?
  FRAME_ORDER> I need frame for [wedding photo](artwork)
  ? mount_colours
  > [cream](mount_colours) and [taupe](mount_colours)
  ? max_spend
  > other shop wanted 100, i pay [80 euro](max_spend)
  ? width_cm
  > [40](width_cm). and [no mount at all](mount_colours=none) please
