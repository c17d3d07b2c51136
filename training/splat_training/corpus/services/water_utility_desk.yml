intents:
  start_service:
    aka: new_account | TurnOn
    about: Open water service at an address
    form: svc_address turn_on holder occupants paperless
    reply: Service will begin as requested.
    says: |
      just closed on a house and need the water in my name | start service | I'm new in town, how about getting the taps on
      turn on {svc_address} by {turn_on} | new account for {holder} | We move into {svc_address} {turn_on}, {occupants} people
      sign up {holder}, [email the bills](paperless=true) | need water from {turn_on} | lease says I have to set up water | open an account at {svc_address}
  report_leak:
    aka: main_break | StreetLeak
    about: Report water escaping in a public place
    form: leak_spot landmark flow callback
    reply: A crew has been notified.
    says: |
      road is wet and it hasn't rained | reporting a leak | looks like a main broke
      water coming out of the {leak_spot} near {landmark} | {flow} leak by {landmark} | the {leak_spot} is leaking, call me at {callback}
      [it's shooting ten feet high](flow=gushing) outside {landmark} | there's a river running down our block | puddle around the {leak_spot} for days | {flow} flow from a {leak_spot}
  discolored_water:
    aka: quality_issue
    about: Tap water looks or tastes wrong
    reply: Run the cold tap ten minutes and call if it persists.
    says: |
      its coming out brown | tastes like a swimming pool | bath looks like tea | Cloudy water, safe to drink? | rotten egg smell from faucet | little black specks in my glass | tastes metallic
  low_pressure:
    aka: weak_flow
    about: Pressure at home is poor
    reply: We are checking pressure in your zone.
    says: |
      shower barely dribbles | no pressure | takes forever to fill a pot | Upstairs faucets are weak | sprinklers won't even pop up | flow dropped since yesterday | neighbors say theirs is feeble too
  faq_restrictions:
    aka: watering_rules
    about: Outdoor watering limits
    reply: Water outdoors twice a week, before 9am.
    says: |
      can I water my lawn | is the drought order still on | ok to wash the car? | Am I allowed to fill the pool | which days are odd addresses | fine for sprinklers at noon? | hose ban
  faq_assistance:
    aka: bill_help
    about: Help for low-income customers
    reply: Eligible households get 30 percent off.
    says: |
      I can't afford this | senior discount? | lost my job, any programs | Is there hardship help | on disability, do I get a break | low income rate | behind on bills and scared of shutoff
slots:
  svc_address:
    kind: address
    aka: premise
    about: Address to be served
    asks: Service address? | Where are you moving in?
    says: |
      the house is {} | service at {} | moving to {} | we bought {}
  turn_on:
    kind: date
    aka: start_date
    about: Day service begins
    asks: Turn-on date? | When do you need water?
    says: |
      start {} | on by {} | we arrive {} | effective {}
  holder:
    kind: person
    aka: acct_name
    about: Account holder
    asks: Account holder's name? | Who will be billed?
    says: |
      bill {} | in the name of {} | I'm {} | holder is {}
  occupants:
    kind: number
    range: 1 9
    aka: hh_size
    about: People in the household
    asks: Number of occupants? | How many live there?
    says: |
      {} people | household of {} | there's {} of us | {} living there
  paperless:
    kind: bool
    aka: ebill
    about: Whether bills are electronic
    asks: Go paperless? | OK to send bills online only?
    implies:
      true: email the bills | save the trees | I never open my mailbox | online statements are fine
      false: mail me a hard copy | I don't use a computer | I like paper for my files | no e-bills
  leak_spot:
    kind: text
    aka: source
    about: What the water is coming from
    asks: What's the leak spot? | What is it coming out of?
    values: hydrant | sidewalk | meter box | manhole | curb | median | valve cover | pothole | grass verge | crosswalk
    says: |
      from the {} | bubbling out of the {} | it's the {} | seeping through the {}
  landmark:
    kind: text
    aka: near
    about: Nearest landmark
    asks: Nearest landmark? | What's it close to?
    values: the library | Lincoln Elementary | the Shell station | 5th and Main | the post office | Riverside Park | the Baptist church | city hall | the bus depot | Walgreens
    says: |
      near {} | across from {} | right by {} | in front of {}
  flow:
    kind: choice
    aka: severity
    about: How much water is escaping
    asks: How strong is the flow? | How bad is it?
    values:
      trickle: slight | trickling
      steady: steady | moderate
      gushing: gushing | massive
    implies:
      trickle: only a damp patch | a few drops
      steady: about like a garden hose | a constant little stream
      gushing: shooting ten feet high | cars can't get through
    says: |
      it's {} | a {} leak | flow is {} | looks {} to me
  callback:
    kind: phone
    aka: contact_no
    about: Reporter's phone
    asks: Callback number? | How can the crew reach you?
    says: |
      call me at {} | my cell is {} | reach me on {} | crew can phone {}
