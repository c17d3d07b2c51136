intents:
  SiteSurvey:
    aka: solar_quote | book_assessment
    about: Homeowner asks for a solar assessment
    form: roof_material facing qtr_bill want_battery post_code
    reply: We'll be in touch with a design.
    says: |
      sick of power bills, keen to make my own | quote for solar | all this sun going to waste on my roof
      got a {roof_material} roof facing {facing}, worth a look? | paying {qtr_bill} a quarter, size me a system | panels in {post_code}, [with storage](want_battery=true)
      can someone assess our {roof_material} roof | bill's {qtr_bill}, postcode {post_code}, what can ya do | neighbours got panels and now I want some | want solar, [just panels no battery](want_battery=false)
  SystemFault:
    aka: log_fault | not_generating
    about: An installed system is not working
    form: serial inverter_brand error_code since
    reply: A technician will ring you.
    says: |
      app shows zero all day | red light on the box in the garage | system's carked it
      my {inverter_brand} shows {error_code} | nothing generated since {since} | serial {serial} throwing {error_code}
      {inverter_brand} has been dead since {since} | full sun and bugger all output | fault on unit {serial} | getting {error_code} on the screen
  FaqRebate:
    aka: ask_incentives
    about: Government help with purchase cost
    reply: The rebate is taken off our quoted price.
    says: |
      is the rebate still going | does the government chip in | what are STCs | Any grants? | am I eligible for the subsidy | who lodges the incentive forms | interest free state loan?
  FaqFeedIn:
    aka: ask_export
    about: Payment for exported power
    reply: Your retailer credits each kWh exported.
    says: |
      do I get paid for extra power | feed in tariff? | what happens to what I don't use | Can I sell back to the grid | cents per kwh exported | is there an export cap | will the retailer owe me money
  FaqCleaning:
    aka: panel_care
    about: Looking after panels
    reply: A yearly rinse is enough.
    says: |
      do they need washing | covered in bird poo, what do i do | can I pressure hose them | How much upkeep is there? | does dust matter | lichen on the glass | will rain keep em clean
  FaqBlackout:
    aka: backup_power
    about: Whether solar works in an outage
    reply: Only with a backup-capable battery.
    says: |
      will it work in a blackout | grid goes down, do my lights stay on | can it run the fridge in an outage | Does it shut off when the street does? | storm backup? | am I covered when lines are down | does it island
slots:
  roof_material:
    kind: text
    aka: roof
    about: What the roof is made of
    asks: Roof material? | What's on top of the house?
    values: Colorbond | terracotta tile | slate | concrete tile | tin | Klip-Lok | corrugated iron | shingle | fibro | flat membrane
    says: |
      roof is {} | we've got {} up top | a {} roof | mounting on {}
  facing:
    kind: choice
    aka: orientation
    about: Direction the roof faces
    asks: Which way is it facing? | Where does the main slope point?
    values:
      north: north | due north
      east: east | eastward
      west: west | westward
    implies:
      north: towards the equator, we're in Sydney | top of the map
      east: looks at the sunrise | only gets morning sun
      west: looks at the sunset | cops the late arvo sun
    says: |
      faces {} | slopes {} | it points {} | aspect is {}
  qtr_bill:
    kind: money
    range: 200 1800
    aka: power_spend
    about: Quarterly electricity bill
    asks: What's your quarterly bill? | What do you pay for power?
    says: |
      we pay {} a quarter | last bill was {} | power costs us {} | bills run about {}
  want_battery:
    kind: bool
    aka: storage
    about: Whether a battery is wanted
    asks: Want a battery too? | Would you like to store power for night?
    implies:
      true: chuck in a battery | I want to use it after dark | keen on a Powerwall | include storage
      false: panels only | batteries are too dear | no storage for now | happy using the grid at night
  post_code:
    kind: postcode
    aka: pc
    about: Postcode of the home
    asks: Postcode? | Whereabouts are you?
    says: |
      we're in {} | postcode {} | out at {} | house is in {}
  serial:
    kind: code
    aka: sn
    about: Inverter serial number
    asks: Serial number? | What's under the barcode?
    values: SN%%%%%%%% | ??%%%%%%?
    says: |
      serial {} | sticker reads {} | unit number {} | barcode says {}
  error_code:
    kind: code
    aka: err
    about: Code on the display
    asks: Error code? | What's on the screen?
    values: E%%% | F-%%
    says: |
      error {} | flashing {} | screen shows {} | fault {} came up
  inverter_brand:
    kind: text
    aka: make
    about: Inverter maker
    asks: Inverter brand? | Whose logo is on the box?
    values: Fronius | Sungrow | SMA | GoodWe | Enphase | SolarEdge | Growatt | Huawei | Solis | Delta
    says: |
      it's a {} | made by {} | {} inverter | the box says {}
  since:
    kind: date
    aka: fault_start
    about: When the fault began
    asks: Since when? | What day did it stop?
    says: |
      since {} | it stopped {} | first noticed {} | began {}
