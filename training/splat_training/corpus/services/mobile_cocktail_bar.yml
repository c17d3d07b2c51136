intents:
  hire_bar:
    aka: bar_booking | bookBartenders
    about: Hire a pop-up bar with bartenders
    form: tab_style drinks party_size night opens last_orders has_sink
    reply: We'll shake up a quote tonight.
    says: |
      want a cocktail bar at my party | I refuse to spend my own birthday pouring drinks | bartender hire | our barn has no bar, can you be it
      {party_size} guests {night}, mostly {drinks}
      open at {opens}, close {last_orders}, {tab_style}
      Hiya! Turning 30 on {night} and dreaming of {drinks}, [drinks are all on me](tab_style=open)
      {tab_style} for {party_size}, [it's a field with no tap](has_sink=false)
      could you serve {drinks} from {opens}
      office party {night}, {party_size} staff, must shut by {last_orders}
      we're skint so [guests buy their own](tab_style=cash). about {party_size} coming
      {night} {opens} to {last_orders}, {party_size} ppl, {drinks}
      [there's a kitchen you can use](has_sink=true), after a {tab_style} on {night}
      two mixologists doing {drinks} until {last_orders} please
  name_cocktail:
    aka: signature_drink | customRecipe
    about: Have a signature drink invented
    form: spirit taste_brief
    reply: We'll send three recipes to pick from.
    says: |
      can you invent a drink for us | we'd like a signature cocktail | something nobody's had before, named after the dog | bespoke recipe pls | design us a his and hers
      create something with {spirit} | I want my own {spirit} cocktail | he loves {spirit}, dream one up for him | a one-off based on {spirit}?
  faq_licence:
    aka: alcohol_permit
    about: Who arranges the alcohol licence
    reply: We apply for the event notice.
    says: do I need a licence | are you licensed | venue can't sell alcohol, is that an issue | who sorts the council notice | is it legal in a village hall | temporary event notice? | do you hold a liquor permit
  faq_id_checks:
    aka: underage
    about: Age checks
    reply: We ask for ID from anyone who looks under 25.
    says: do you ID people | there'll be teenagers trying it on | will you card guests | how do you stop underage drinking | should friends bring passports | can a 17 year old be served | age checks?
  faq_mocktails:
    aka: alcohol_free
    about: Drinks without alcohol
    reply: Every menu has three mocktails.
    says: do you do mocktails | anything for drivers | half of us are teetotal | zero percent options? | what can pregnant guests have | soft drinks too? | got alcohol free beer
  faq_glassware:
    aka: glasses_ice
    about: Glasses and ice
    reply: Glassware and ice are included.
    says: do you bring glasses | is ice included | real glass or plastic | do I have to find flutes | who supplies cups | should I fill my freezer with ice | glassware extra?
slots:
  tab_style:
    kind: choice
    aka: who_pays
    about: How drinks are paid for
    asks: Which tab style? | Open, cash or capped? | Who's paying for drinks?
    values:
      open: open bar | free bar | unlimited bar
      cash: cash bar | pay bar | pay as you go bar
      capped: capped tab | limited tab | fixed kitty
    implies:
      open: it's all on me | nobody should touch their wallet | the most generous option
      cash: guests buy their own | whichever costs me least | everyone pays for themselves
      capped: I'll cover it up to a point | free until the money runs out | first few rounds on us, then they pay
    says: |
      make it a {} | {} please | we want the {} | run it as {} | thinking {}
  drinks:
    kind: list
    aka: menu
    about: Cocktails on the menu
    asks: Which drinks? | What's on the menu? | Any favourites?
    values: mojitos | espresso martinis | negronis | margaritas | Aperol spritz | whisky sours | daiquiris | cosmos
    says: |
      serve {} | we love {} | put {} on the menu | lots of {} | must do {}
  party_size:
    kind: number
    range: 20 250
    aka: pax
    about: Number of guests
    asks: Party size? | How many guests? | How many are drinking?
    says: |
      {} guests | {} of us | about {} drinkers | a crowd of {} | {} on the list
  night:
    kind: date
    aka: event_date
    about: Date of the party
    asks: Which night? | What date? | When's the party?
    says: |
      it's {} | party's on {} | we need you {} | date is {} | happening {}
  opens:
    kind: time
    aka: bar_open
    about: When service starts
    asks: When does the bar open? | Start time? | First drink at what time?
    says: |
      open at {} | from {} | start pouring {} | guests arrive {} | kick off at {}
  last_orders:
    kind: time
    aka: bar_close
    about: When service ends
    asks: When's last orders? | Closing time? | When do we stop?
    says: |
      close at {} | until {} | last orders {} | curfew is {} | stop serving {}
  has_sink:
    kind: bool
    aka: running_water
    about: Running water on site
    asks: Is there a sink? | Any running water? | Can we wash up there?
    implies:
      true: there's a sink | you can use the kitchen | we have an outside tap | utility room's next door | it's fully plumbed
      false: no water on site | it's a bare field | bring your own tank | the barn isn't plumbed | nearest tap is a mile off
  spirit:
    kind: text
    aka: base
    about: Base spirit
    asks: Which spirit? | What base? | What's your usual tipple?
    values: gin | dark rum | mezcal | bourbon | vodka | pisco | brandy | tequila | sloe gin | cachaça | rye | limoncello
    says: |
      base it on {} | use {} | I drink {} | with {} in it | {} as the spirit
  taste_brief:
    kind: free
    aka: flavour_notes
    about: How it should taste
    asks: What's the taste brief? | How should it taste? | Describe your dream drink.
    values: |
      sharp and fizzy | like rhubarb crumble in a glass | smoky with a bit of chilli but not painful | something that reminds us of Lisbon, where we met, oranges maybe | not too sweet | bright purple and dangerously easy to drink | herby, cucumber, very cold | rich and chocolatey for after dinner
    says: |
      it should be {} | flavour wise, {} | I'm imagining {} | the brief is {} | make it {}
