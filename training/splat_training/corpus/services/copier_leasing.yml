intents:
  OrderToner:
    aka: consumables | supplies_req
    about: Order cartridges for a leased copier
    form: serial colours fully_out
    reply: Toner is on its way.
    says: |
      printer wants more ink | {colours} running low | send {colours} for {serial} | replace cartridge message is on | need toner
      {colours} please, [it's refusing to print](fully_out=true) | {copier_model} needs refills | just put the last spare in | supplies for {serial} | we're at 5% on {colours}
  SubmitMeter:
    aka: page_count | meter_read
    about: Give the page counter readings
    form: serial mono_count colour_count
    reply: Readings recorded.
    says: |
      got this month's numbers for you | mono {mono_count} colour {colour_count} | reading for {serial} | you emailed asking for the counter | {mono_count} black and white on {serial}
      here are our clicks | colour pages at {colour_count} | quarterly usage figures | {serial} shows {mono_count} b/w and {colour_count} colour | meter submission
  CallEngineer:
    aka: service_call
    about: Get a technician for a faulty copier
    form: copier_model serial symptom
    reply: An engineer will attend within eight hours.
    says: |
      copier's on strike again | {copier_model} has a {symptom} problem | [paper crumples inside](symptom=jam) every time | send a tech for {serial} | it's making a horrible noise
      [streaks on every page](symptom=quality) from the {copier_model} | machine broken | need somebody to come look | {symptom} fault on {serial} | [no PC can find it](symptom=network)
  AskLeaseEnd:
    aka: faq_contract_end
    about: Options when the lease finishes
    reply: You can return, upgrade or buy the machine.
    says: |
      when's our contract up | can we buy it outright | what happens after five years | want to hand it back early | due a newer model? | does the lease roll over | exit fee
  AskClickRate:
    aka: faq_page_cost
    about: Price per page
    reply: Mono is 0.4p and colour 4p a page.
    says: |
      what's a page cost | is A3 counted double | do scans get charged | how much dearer is colour | cost per copy | overage rate | is duplex one click or two
  AskRecycling:
    aka: faq_empties
    about: Disposal of used cartridges
    reply: We collect empties free.
    says: |
      what do I do with empties | can old cartridges go in the bin | pile of used toners here | recycling box pls | do you take back the waste bottle | green disposal? | collect the dead ones
slots:
  serial:
    kind: code
    aka: machine_id
    about: Serial number
    asks: Serial number? | What's on our label on the front?
    values: W%%%?%%%%% | EQ-%%%%%
    says: |
      serial {} | label says {} | machine ID {} | unit {}
  copier_model:
    kind: text
    aka: model
    about: Copier model
    asks: Which model? | What kind of machine is it?
    values: Ricoh IM C3000 | bizhub C258 | Xerox AltaLink | canon imageRUNNER | Kyocera TASKalfa | Sharp MX-3071 | LaserJet M528 | toshiba e-studio | VersaLink C405 | Lexmark XC4150
    says: |
      it's the {} | model {} | we lease a {} | our {}
  colours:
    kind: list
    aka: toners
    about: Cartridges needed
    asks: Which colours? | What's running out?
    values: black | cyan | magenta | yellow | waste bottle | staples | drum unit
    says: |
      we need {} | send {} | low on {} | {} to be replaced
  fully_out:
    kind: bool
    aka: empty
    about: Whether it has run out entirely
    asks: Are you fully out? | Has it stopped printing?
    implies:
      true: bone dry | not a page will come out | completely empty | we're printing next door meanwhile
      false: a bit left | just ordering ahead | still prints fine | one spare in the cupboard
  mono_count:
    kind: number
    range: 1000 99000
    aka: bw_meter
    about: Black and white counter
    asks: Mono count? | What's the black and white total?
    says: |
      mono is {} | {} black and white | b/w reads {} | {} on the mono meter
  colour_count:
    kind: number
    range: 200 50000
    aka: clr_meter
    about: Colour counter
    asks: Colour count? | And the second counter?
    says: |
      colour is {} | {} colour pages | colour meter reads {} | {} in colour
  symptom:
    kind: choice
    aka: fault_type
    about: Kind of fault
    asks: What's the symptom? | What is it doing?
    values:
      jam: jam | paper feed
      quality: print quality | image
      network: network | connection
    implies:
      jam: sheets get stuck | it pulls five pages at once
      quality: everything's smudged | faint stripes across copies
      network: shows offline | jobs never reach it
    says: |
      a {} problem | {} fault | it's {} related | trouble with the {}
