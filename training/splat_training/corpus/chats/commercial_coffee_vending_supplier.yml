intents:
  restock: {aka: supplies.order, about: order supplies for the office coffee machine, form: products roast kilos standing_order}
  engineer_visit: {aka: machine.repair, about: get the coffee machine repaired, form: serial issue earliest latest contact_name}
  faq_contract_length: {about: minimum rental term}
  faq_descaling: {aka: info.cleaning, about: how and when to clean the machine}
  faq_fairtrade: {about: how the coffee is sourced}
slots:
  products: {kind: list, aka: consumables, about: supplies other than coffee, asks: "Any other supplies?"}
  roast: {kind: choice, about: coffee roast, asks: "Which roast?", values: light | medium | dark}
  kilos: {kind: number, about: kilos of beans, asks: "How many kilos of beans?"}
  standing_order: {kind: bool, aka: recurring, about: whether to repeat it automatically, asks: "Make it a standing order?"}
  serial: {kind: code, about: machine serial number, asks: "What's the serial number?"}
  issue: {kind: free, about: what is wrong with the machine, asks: "What's up with it?"}
  earliest: {kind: time, aka: window_start, about: earliest the engineer may come, asks: "What's the earliest we can come?"}
  latest: {kind: time, aka: window_end, about: latest the engineer may come, asks: "And the latest?"}
  contact_name: {kind: person, about: who to ask for on site, asks: "Who should we ask for?"}
chats:
- |
  engineer_visit> mutiny on the second floor, the machine [grinds but no water comes out](issue)
  ? serial
  > [JX9-44102](serial)
  ? earliest
  > we lock up at [5.30](latest) and someone's in from [8](earliest)
  ? contact_name
  > [Bronwen](contact_name) on reception
  ! Between 8 and 5.30, asking for Bronwen. OK?
  deny,answer> there's a fire drill first thing, not before [10](earliest)
- |
  restock> we're scraping the bottom of the hopper, send [12](kilos) kg plus [oat milk](products) and [stirrers](products)
  ? roast
  > [darkest you've got](roast=dark)
  ? standing_order
  affirm,answer> [anything so I never have to remember again](standing_order=true)
  ! 12 kilos of dark, oat milk and stirrers.
  > trade the [stirrers](products-) for [cup lids](products)
  faq_fairtrade> someone asked if the Colombian is ethically sourced?
- |
  restock> Need [sugar sachets](products), [tea premix](products) and [paper cups](products) for pantry
  ? kilos: And beans? You usually take 5 kilos.
  deny,answer> half the staff is WFH, [3](kilos) is enough
  ? roast
  > [nobody can tell the difference, send any](roast=any)
  ? standing_order
  deny,answer> [this time only](standing_order=false)
  > [cups](products-=paper cups) cancel, admin has bought mugs
- |
  faq_descaling> orange light with a tap symbol, how do i clean it
  ! Run a tablet through the rinse cycle.
  engineer_visit> did that and now [its leaking from underneath](issue). send someone and have them ask for [Deshawn](contact_name)
  ? serial: Is it the lobby machine, WM-3018, or the canteen one, WM-3077?
  > [where people eat](serial=WM-3077)
  ? earliest
  > [we're staffed 24/7 so no limit](earliest=any)
  ? latest
  > try for before [4pm](latest)
- |
  engineer_visit> machine [FR-88215](serial) is kaputt, technician can come after [13:00](earliest)
  ? issue
  > [the milk foam is cold](issue)
  ? latest: Would up to 17:00 be fine?
  affirm,answer> [passt, yes](latest=17:00)
  ? contact_name
  none> moment, I see who is in office
  ? contact_name
  > not me, I am in Graz. [Frau Oberhuber](contact_name)
- |
  restock> last lot tasted burnt, can we get [six](kilos) kilos of something gentler
  ? roast: We have light and medium.
  > [the milder of those](roast=light)
  ? products
  > [drinking chocolate](products) and [biscuits](products)
  ? standing_order
  faq_contract_length> does that tie us in for another 24 months
  ? standing_order: No, you can stop any time. Make it standing?
  affirm,answer> [oh go for it](standing_order=true). boss says [beans only, no extras](products=none)
- |
  greet> Morning o
  engineer_visit> Our coffee machine [keeps swallowing coins without dispensing](issue). I am [Chidi Eze](contact_name), ask for me
  ? serial
  > Come between [9am](earliest) and [11am](latest)
  ? serial
  > [NC-5064](serial). My meeting was cancelled so [remove that cutoff](latest=none)
  none> Can you fix our water dispenser too? It is from another company
- |
  restock> top us up with [middle of the road](roast=medium) beans please
  ? kilos
  > there's 40 of us, say [9](kilos)
  ? products
  > [cleaning tablets](products), and [don't auto-repeat](standing_order=false)
  ! 9 kilos of medium and cleaning tablets. Send?
  deny,answer> conference next week, up it to [15](kilos)
  thank,goodbye> that's us sorted, ta ra
