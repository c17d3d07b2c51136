intents:
  startSubscription: {aka: new_daily_milk, about: start daily milk delivery, form: milkType weekdayPackets weekendPackets extras ringBell society}
  pauseDelivery: {aka: vacation_hold, about: stop deliveries for some days, form: pauseFrom resumeOn}
  faqCutoff: {aka: last_time_to_edit, about: latest time to change the next order}
  faqPurity: {aka: milk_testing, about: how the milk is tested}
  faqWallet: {aka: recharge_help, about: how the prepaid balance works}
slots:
  milkType: {kind: choice, about: kind of milk, asks: "Which milk?", values: toned | full cream | buffalo | skimmed}
  weekdayPackets: {kind: number, about: packets each weekday, asks: "How many packets on weekdays?"}
  weekendPackets: {kind: number, aka: satSunQty, about: packets on each weekend day, asks: "And on weekends?"}
  extras: {kind: list, about: other daily items, asks: "Anything along with the milk?"}
  ringBell: {kind: bool, about: whether to ring the doorbell, asks: "Should we ring the bell?"}
  society: {kind: title, aka: apartmentName, about: name of the housing society, asks: "Which society?"}
  pauseFrom: {kind: date, about: first day without delivery, asks: "Pause from when?"}
  resumeOn: {kind: date, about: day delivery restarts, asks: "When do we restart?"}
chats:
- |
  startSubscription> newly moved to [Prestige Lakeside](society), need [2](weekdayPackets) packets on working days
  ? weekendPackets
  > [no change for sat sun](weekendPackets=2)
  ? milkType
  > doctor said [zero fat](milkType=skimmed)
  ? ringBell
  deny,answer> [baby will wake up](ringBell=false)
  ? extras
  > [curd](extras)
- |
  pauseDelivery> going to native for Pongal, stop from [12 Jan](pauseFrom)
  ? resumeOn: Restart on 19 Jan?
  deny,answer> train reaches 19th night so [20 Jan](resumeOn)
  ! Paused from 12 Jan, back on 20 Jan.
  > return ticket is still waitlisted, [remove the restart date](resumeOn=none)
  faqWallet> my 640 balance won't lapse no?
  ! It never expires.
  thank> super, thanks ma
- |
  startSubscription> our doodhwala is mixing water, want to switch to you
  ? milkType
  > not cow. [bhains ka](milkType=buffalo)
  ? weekdayPackets
  > [five](weekendPackets) on weekends when children visit, otherwise [three](weekdayPackets)
  ? extras: Fresh paneer is on offer. Add it?
  affirm,answer> [chalo let's try](extras=paneer)
  faqPurity> how do I know yours is not adulterated
- |
  startSubscription> bachelor here, [1](weekdayPackets) packet mon to fri plus [eggs](extras) and [brown bread](extras)
  ? milkType
  > only for chai bro, [anything white](milkType=any)
  ? ringBell
  affirm,answer> [pls do, it'll be my alarm](ringBell=true)
  ? society
  > [Sai Krupa Residency](society)
  ! All set from tomorrow.
  > owner is pure veg and just saw this, cut the [eggs](extras-)
- |
  pauseDelivery> resume on [5th May](resumeOn), we are out of station from [28th April](pauseFrom)
  ! Paused from 28th April until 5th May.
  > leave not approved yet, [undo the starting day](pauseFrom=none)
  faqCutoff> can I tell you at 11 pm the night before
  ! Changes close at 10 pm.
  none> ok checking with manager, stay there
  ? pauseFrom
  > approved! [go with what I said first](pauseFrom=28th April)
- |
  startSubscription> milk for [Gaur City](society) please
  ? milkType: Toned is Rs 28 and full cream is Rs 35.
  > [costlier one](milkType=full cream), I make ghee
  ? weekdayPackets: A family usually takes 4. Okay?
  affirm,answer> [theek hai](weekdayPackets=4)
  ? weekendPackets
  > [copy the weekday count](weekendPackets=4)
  ? ringBell
  > I'm up at 5 anyway, [ring or don't](ringBell=any)
- |
  pauseDelivery> fridge conked off, hold my milk
  ? pauseFrom: From tomorrow morning?
  affirm,answer> [yes immediately](pauseFrom=tomorrow morning)
  ? resumeOn
  > mechanic comes today evening, so [start again any day, not particular](resumeOn=any)
  none> can your boy bring newspaper from the gate also
  ! Sorry, he can't.
  deny> that's not helpful
- |
  startSubscription> for our PG we need [toned](milkType=toned), with [buttermilk](extras) and [idli batter](extras)
  ? weekdayPackets
  > 22 girls are there, [twelve](weekdayPackets) should do
  ? weekendPackets: Twelve on weekends too?
  deny> no most of them go home
  ? weekendPackets
  > [seven](weekendPackets). and cook says [milk only, cancel those other things](extras=none)
  ? society
  > [Lotus Nest](society)
