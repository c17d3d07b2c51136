intents:
  SellGrain: {aka: forward_contract, about: contract grain for sale, form: Crop Bushels TargetPrice Elevator Organic}
  BookUnload: {aka: dump_slot, about: book a time to unload a truck, form: Crop LoadingTown Elevator Arrival Tests}
  MoistureDock: {aka: faq_wet_grain, about: deductions for wet grain}
  StorageFees: {about: cost of storing grain}
  PaymentTiming: {aka: faq_when_paid, about: how soon growers are paid}
slots:
  Crop: {kind: choice, aka: commodity, about: type of grain, asks: "Which crop?", values: corn | soybeans | wheat | canola}
  Bushels: {kind: number, about: bushels to sell, asks: "How many bushels?"}
  TargetPrice: {kind: money, aka: ask_price, about: wanted price per bushel, asks: "What price are you after?"}
  Elevator: {kind: city, aka: deliver_to, about: town of the receiving elevator, asks: "Which location will you deliver to?"}
  LoadingTown: {kind: city, aka: hauling_from, about: town the truck leaves from, asks: "Where are you hauling from?"}
  Organic: {kind: bool, about: whether certified organic, asks: "Is it certified organic?"}
  Arrival: {kind: time, aka: eta, about: when the truck arrives, asks: "What time will you get here?"}
  Tests: {kind: list, about: quality tests to run, asks: "Any tests on the load?"}
chats:
- |
  SellGrain> market's up so I'm ready to let go of [10,000](Bushels) bu of [beans](Crop=soybeans)
  ? TargetPrice: Today's bid is $11.42. Take it?
  deny,answer> I'll hold out for [$11.60](TargetPrice)
  ? Elevator
  > [Mankato](Elevator)
  ? Organic
  deny,answer> [sprayed em twice](Organic=false)
  ! 10,000 bushels at $11.60 to Mankato. Confirm?
  deny,answer> dad wants to sit on half. [5,000](Bushels)
- |
  BookUnload> got a semi of [corn](Crop=corn) headed to [Ames](Elevator) out of [Boone](LoadingTown)
  ? Arrival
  MoistureDock> its running 18 percent, how bad will you ding me
  ? Arrival: Four cents a point over 15. What time?
  > [3ish](Arrival)
  ? Tests
  > [aflatoxin](Tests) and [test weight](Tests)
  > blew a tire. more like [5:30](Arrival) now
- |
  SellGrain> looking to price some [durum](Crop=wheat), [got our organic cert last fall](Organic=true)
  ? Bushels
  > need at least [$14](TargetPrice)
  ? Bushels
  > bin holds 6000 but there's [4200](Bushels) in it
  ? Elevator: Weyburn takes it now, Estevan from next month.
  > [the one that takes it now](Elevator=Weyburn)
  PaymentTiming> cheque same day or do I wait
- |
  BookUnload> need a tipping slot, leaving [Horsham](LoadingTown) at 5 and should be with you by [6.20](Arrival)
  ? Elevator
  > [same town, just the far side](Elevator=Horsham)
  ? Crop
  > [rapeseed](Crop=canola) as the old man calls it
  ? Tests
  > [oil content](Tests), [admixture](Tests)
  > swap [the second](Tests-=admixture) for [green seed count](Tests) ta
- |
  StorageFees> what's it cost to leave it with you till March
  ! Five cents a bushel each month.
  SellGrain> forget that, I'll sell. [7500](Bushels) of [yellow maize](Crop=corn)
  ? TargetPrice: I can do $4.35.
  affirm,answer> [deal](TargetPrice=$4.35)
  ? Elevator
  > [I'm dead center so any of them](Elevator=any)
  none> you guys still sell propane?
- |
  BookUnload> my driver Efrain is bringing [hard red winter](Crop=wheat) over, run [protein](Tests) and [falling number](Tests) on it
  ? LoadingTown
  > picks up in [Pratt](LoadingTown), dumps at [Hutchinson](Elevator)
  ? Arrival: Open slots are 7:10, 9:40 and 11:50.
  > [middle one works](Arrival=9:40)
  ! Pratt to Hutchinson at 9:40. Good?
  deny,answer> he's loading from the [Kingman](LoadingTown) bins, my bad
  > and [no testing](Tests=none), the co-op already did it
- |
  greet> howdy
  SellGrain> put in an offer for me on [canola](Crop=canola) at [$15.25](TargetPrice), delivered [Minot](Elevator)
  ? Bushels
  none> hold on the yield monitor's rebooting
  ? Bushels
  > [three thousand](Bushels). [pull my price](TargetPrice=none) for now, report's out at 11
  ? Organic
  > [conventional](Organic=false)
- |
  BookUnload> hello I drive for farmer, have [soya](Crop=soybeans), where I can unload
  ? Elevator: Is Decatur all right?
  deny,answer> bridge is closed there. [Clinton](Elevator) better
  ? Arrival
  > [any hour, I sleep in truck](Arrival=any)
  ? LoadingTown
  > [Maroa](LoadingTown), boss wants check for [splits](Tests)
  human_handoff> can I talk to scale man please
