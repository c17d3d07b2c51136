intents:
  club.join:
    aka: become_member | join
    about: Become a member and receive regular cases
    form: style bottles budget region
    reply: Welcome to the club.
    says: |
      I'd like wine turning up regularly | how do I become a member | fancy a case every month | count me in
      {bottles} bottles of {style} a month | join with a budget of {budget} | sign me up, I love {region} | monthly {style} case under {budget} | membership please, [anything with bubbles](style=sparkling) | {bottles} from {region} each month for about {budget}
  tasting.book:
    aka: reserve_tasting | eventBooking
    about: Reserve places at a tasting evening
    form: event_date guests is_member lead_name
    reply: Your places are reserved.
    says: |
      can we come and try some wines | tickets for the tasting | any seats left at the cellar evening | want to sample before I buy, in person
      {guests} places on {event_date} | tasting for {guests}, name {lead_name} | put {lead_name} down for {event_date} | [I'm in the club](is_member=true) and want to come {event_date} | party of {guests} for a sip and swirl | book {event_date}, [we haven't joined](is_member=false)
  faq.corked:
    aka: faulty_bottle
    about: A wine tastes faulty
    reply: We replace any faulty bottle free.
    says: |
      smells like wet cardboard | this one's vinegar | I think it's corked | poured it down the sink, it was off | the red is oddly fizzy | tastes musty | cork crumbled and the wine's brown
  faq.breakage:
    aka: smashed_in_transit
    about: Bottles broke in delivery
    reply: Send us a photo and we'll reship.
    says: |
      box was dripping | two bottles smashed | glass everywhere when I opened it | courier dropped the case | cardboard soaked red | neck snapped off in transit | arrived in pieces
  faq.id_check:
    aka: signature_needed
    about: Whether an adult must accept the delivery
    reply: Someone over 18 must sign.
    says: |
      do I need to be in | can my teenager take it | will the driver ask for ID | can it be left in the shed | signature required? | may a neighbour sign | do you check age at the door
  faq.pairing:
    aka: food_match
    about: Which wine suits a dish
    reply: Each bottle's card lists the dishes it suits.
    says: |
      what goes with lamb | having curry, which do I open | best with blue cheese? | pairing ideas | cooking fish for the in-laws, help | what should I eat with this one | red with chicken ok?
slots:
  style:
    kind: choice
    aka: wine_colour
    about: Preferred style
    asks: Which style? | What do you usually drink?
    values:
      red: red | reds
      white: white | whites
      sparkling: sparkling | fizz
      mixed: mixed | assorted
    implies:
      red: malbec and merlot sort of thing | dark and tannic
      white: I'm a chardonnay person | sauvignon blanc mostly
      sparkling: prosecco, cava, that lot | something that pops
      mixed: a bit of each | I like them all
    says: |
      I drink {} | make the case {} | {} for me | we prefer {}
  bottles:
    kind: number
    range: 3 24
    aka: case_size
    about: Bottles per case
    asks: How many bottles? | How large a case?
    says: |
      {} bottles | a case of {} | we get through {} a month | {} per delivery
  guests:
    kind: number
    range: 2 14
    aka: pax
    about: People attending
    asks: How many guests? | How large is your party?
    says: |
      {} of us | {} tickets | seats for {} | we'll be {} people
  budget:
    kind: money
    range: 40 300
    aka: max_spend
    about: Monthly spend
    asks: Your budget? | How much a month?
    says: |
      up to {} | keep it below {} | I can spend {} | {} a month tops
  region:
    kind: text
    aka: fav_region
    about: Favourite wine region
    values: Rioja | Burgundy | Barossa Valley | Marlborough | Tuscany | Napa | the Loire | Mendoza | the Douro | Alsace | Stellenbosch
    asks: A favourite region? | Where do the wines you love come from?
    says: |
      I'm fond of {} | mostly from {} | lean towards {} | anything grown in {}
  event_date:
    kind: date
    aka: tasting_day
    about: Date of the tasting
    asks: Which event date? | When would you like to come?
    says: |
      we'll come {} | the one on {} | {} suits us | attending {}
  is_member:
    kind: bool
    aka: existing_member
    about: Whether already a member
    asks: Are you a member? | Do you already get our cases?
    implies:
      true: I'm a member | been getting your cases for years | I joined last spring | I pay you every month already
      false: not a member | never bought from you | only just heard of you | my membership lapsed
  lead_name:
    kind: person
    aka: booker
    about: Name on the booking
    asks: Name for the booking? | Who goes on the door list?
    says: |
      under {} | I am {} | list us as {} | booking name {}
