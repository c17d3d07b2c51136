intents:
  book_harvest: {aka: pickingCrew, about: book a grape harvest, form: varieties hectares method pick_date vineyard winery night_pick}
  hire_bins: {aka: binRental, about: hire fruit bins, form: bin_count vineyard pick_date}
  rain_policy: {aka: faqWetDay, about: what happens if it rains on the day}
  rates_info: {about: what harvesting costs}
  slope_limit: {aka: faqSteepGround, about: how steep a block can be worked}
slots:
  varieties: {kind: list, aka: grapes, about: grape varieties to pick, asks: "Which varieties?"}
  hectares: {kind: number, about: area to pick, asks: "How many hectares?"}
  method: {kind: choice, about: how grapes are picked, asks: "By hand or machine?", values: hand | machine}
  pick_date: {kind: date, about: harvest day, asks: "Which day are you picking?"}
  vineyard: {kind: company, aka: grower, about: estate where the grapes grow, asks: "Which vineyard?"}
  winery: {kind: company, aka: receiver, about: winery the fruit goes to, asks: "Which winery takes the fruit?"}
  night_pick: {kind: bool, about: whether to pick at night, asks: "Do you want it picked at night?"}
  bin_count: {kind: number, about: number of bins, asks: "How many bins?"}
chats:
- |
  book_harvest> sugars have shot up, the [shiraz](varieties) has to come off by [Tuesday](pick_date), about [14](hectares) ha
  ? method
  > [bring the harvester](method=machine)
  ? vineyard
  > it's going to [Redgum Cellars](winery) from our place, [Two Crows](vineyard)
  ? night_pick
  affirm,answer> [it'll be 39 in the day so has to be](night_pick=true)
  > do the [grenache](varieties) as well, takes it to [17](hectares)
- |
  hire_bins> short of bins at [Klein Vallei](vineyard), can you spare [60](bin_count)
  ? pick_date
  rain_policy> if it pours on the 10th do I pay for them standing there
  ? pick_date: No, wet days are free. Which day?
  > [11 Feb](pick_date)
  ! 60 bins for 11 Feb. Right?
  deny,answer> neighbour is lending 20 so only [40](bin_count)
  thank> baie dankie
- |
  book_harvest> We're [Hartley Down](vineyard), with [chardonnay](varieties), [pinot noir](varieties) and [meunier](varieties) nearly ready
  ? method
  > It's for sparkling, so [people with snips](method=hand)
  ? winery
  > [We press it ourselves](winery=Hartley Down)
  ? pick_date: I have a crew on 3 October or 10 October.
  > [The sooner the better](pick_date=3 October), but [the white one](varieties-=chardonnay) won't be ripe so leave it
  ? night_pick
  deny,answer> [Daylight is fine](night_pick=false)
- |
  slope_limit> my parcel is 25 degrees, it is possible for you?
  ! Only by hand at that angle.
  book_harvest> ok so [manual](method=hand), for [2.5](hectares) hectares of [riesling](varieties)
  ? pick_date
  > the buyer is [Weingut Sommer](winery)
  ? pick_date
  > [28 September](pick_date)
  > the lab says acid is too high still. [cancel this date](pick_date=none), I write again
- |
  book_harvest> need our [zin](varieties) picked and trucked to [Calloway Wines](winery)
  ? hectares
  none> lemme convert from acres
  ? hectares
  > 20 acres so [8](hectares)
  ? method
  > [doesn't matter to me how](method=any)
  ? vineyard
  > [Dry Fork Ranch](vineyard). Calloway backed out btw, [Mesa Vintners](winery) is taking it
- |
  rates_info> what do you charge per tonne these days
  ! About 95 by machine.
  book_harvest> sweet as, put us down for [mechanical](method=machine) on [March 24](pick_date)
  ? varieties
  > [sav blanc](varieties)
  ? night_pick: We usually start after midnight. OK?
  deny,answer> [the neighbours would murder me](night_pick=false)
  ? vineyard
  > [Kowhai Flat](vineyard), and I meant [pinot gris](varieties) not the [sav](varieties-=sav blanc)
- |
  hire_bins> picking [next weekend](pick_date) with family, only need containers from you
  ? bin_count: For your block I'd suggest 24.
  affirm,answer> [I trust you](bin_count=24)
  ? vineyard
  > I am Ernesto, the finca is [Los Alamos Viejos](vineyard)
  none> you sell also used barrels?
  ! We don't, sorry.
  goodbye> no problem, chau
- |
  book_harvest> [Sahyadri Crush](winery) told us to arrange harvesting at our plot [Patil Grape Garden](vineyard)
  ? varieties
  > [chenin](varieties) and [viognier](varieties), total [six](hectares) hectare
  ? night_pick
  > [day or night no issue](night_pick=any)
  ? pick_date
  > [remove both grapes](varieties=none) for now, winery will confirm which they want
  human_handoff> please connect supervisor
