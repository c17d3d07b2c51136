intents:
  book_survey: {aka: siteAssessment, about: have a roof surveyed for solar, form: suburb roof_type owns_home quarterly_bill spend_limit equipment survey_date}
  report_low_output: {aka: system_fault, about: report a problem with installed panels, form: serial_no symptoms}
  faq_rebates: {aka: subsidy_q, about: government rebates}
  faq_feed_in: {aka: export_rate, about: what exported power earns}
  faq_blackout: {aka: grid_down, about: whether solar works in a power cut}
slots:
  suburb: {kind: city, about: where the house is, asks: "Which town or suburb?"}
  roof_type: {kind: choice, about: roof covering, asks: "Tile, metal or slate roof?", values: tile | metal | slate}
  owns_home: {kind: bool, aka: is_owner, about: whether they own the house, asks: "Do you own the home?"}
  quarterly_bill: {kind: money, aka: power_cost, about: current power bill, asks: "What's your usual power bill?"}
  spend_limit: {kind: money, aka: budget, about: most to spend on the system, asks: "What's your budget?"}
  equipment: {kind: list, about: extra hardware, asks: "Any extra equipment?"}
  survey_date: {kind: date, about: day of the survey, asks: "When can we visit?"}
  serial_no: {kind: code, about: inverter serial number, asks: "What's the inverter serial?"}
  symptoms: {kind: free, about: what the system is doing wrong, asks: "What are you seeing?"}
chats:
- |
  book_survey> just copped a [$940](quarterly_bill) power bill and I've had enough. got [$8k](spend_limit) for panels, we're in [Dubbo](suburb)
  ? roof_type
  > [corrugated iron](roof_type=metal)
  ? owns_home
  affirm,answer> [paid it off last year](owns_home=true)
  ? equipment
  faq_blackout> would a battery keep the fridge on when the grid drops
  ? equipment: It would. Add a battery?
  affirm,answer> [chuck it in](equipment=battery), and lift me to [$15k](spend_limit)
- |
  report_low_output> [inverter is beeping and the app shows zero](symptoms) on a 38 degree day
  ? serial_no
  none> hang about, its round the side
  ? serial_no
  > model is SG5K, serial [B2207319](serial_no)
  ! That serial isn't ours.
  > spider on the sticker. [B2207819](serial_no)
  ! Found it, a technician will ring.
  faq_feed_in> whats the export rate now, still 7c?
- |
  book_survey> can someone look at our [terracotta](roof_type=tile) roof on [Wednesday](survey_date), keen on an [EV charger](equipment) and [hot water diverter](equipment) too
  ? suburb
  > I work in Geelong, house is in [Torquay](suburb)
  ? quarterly_bill
  > won't go past [ten grand](spend_limit) for the job
  ? quarterly_bill
  > about [$610](quarterly_bill)
  ? owns_home
  affirm,answer> [title's in both our names](owns_home=true). lose [the car thing](equipment-=EV charger), not buying one yet
- |
  faq_rebates> is the govt still chipping in
  ! Yes, about a third.
  book_survey> ok come and measure up, [Ballarat](suburb)
  ? owns_home
  deny,answer> [renting, but the landlord's keen](owns_home=false)
  ? survey_date: We're there 4 March and 18 March.
  > [the nearer date](survey_date=4 March)
  ? spend_limit
  > [he says no limit](spend_limit=any)
- |
  book_survey> We want solar. Can pay [6500 dollars](spend_limit) maximum, now electricity costs us [480 dollars](quarterly_bill)
  ? roof_type
  > It is heritage house with [thin grey stone pieces](roof_type=slate)
  ? survey_date: Would Saturday work?
  deny,answer> Saturday is temple. Better [Monday 9th](survey_date)
  ? suburb
  > [Launceston](suburb). I checked the last bill, it was really [525 dollars](quarterly_bill)
  ? equipment
  none> You also repair gutter?
- |
  report_low_output> my system's playing up, serial [H5530012](serial_no)
  ? symptoms
  > [making half what it did before the hailstorm](symptoms)
  ! We'll inspect it.
  book_survey> while youre at it quote panels for mum's in [Gympie](suburb), [she owns it](owns_home=true)
  ? survey_date
  > [she's always home, you pick](survey_date=any)
  ? quarterly_bill
  > mine's 300, hers is more like [$720](quarterly_bill)
- |
  book_survey> after a solar quote with [optimisers](equipment), [bird mesh](equipment) and a [smart meter](equipment)
  ? spend_limit: That typically costs $11,500. Is that your budget?
  deny,answer> strewth no, [$7000](spend_limit)
  ! The extras won't fit in that.
  > fine, [just bare panels](equipment=none)
  ? roof_type
  faq_rebates> is that price before or after the $2400 rebate
  ? roof_type: After. Which roof?
  > [colorbond steel](roof_type=metal)
- |
  book_survey> building in [Mandurah](suburb), roof goes on soon so survey it [12 Nov](survey_date)?
  ? quarterly_bill
  > at the current place its [$390](quarterly_bill)
  ? roof_type: New builds there are mostly tile. Yours?
  affirm,answer> [spot on](roof_type=tile)
  ? spend_limit
  > builder's just texted a delay, [pull the visit date](survey_date=none)
  ! Removed.
  goodbye> I'll be back when I know, hooroo
