intents:
  hire_outfit:
    aka: rent_suit | newHire
    about: Hire an outfit for an occasion
    form: outfit chest waist out_date back_date accessories
    reply: Your outfit is reserved.
    says: |
      got a black tie do and nothing to wear | need a suit just for one night | I'm best man and own only jeans | hire please
      {outfit} from {out_date} to {back_date} | rent a {outfit}, chest {chest} waist {waist} | {outfit} with {accessories} | need something smart from {out_date} | {chest} chest, after a {outfit} | borrow a {outfit} until {back_date}
  book_fitting:
    aka: try_on | fittingAppt
    about: Come in to be measured
    form: fit_time occasion first_visit
    reply: See you at your fitting.
    says: |
      no idea what size I am, can I come in | want to try a few on | get me measured | fitting appointment
      fitting at {fit_time} | measure me up for a {occasion} | can I try on at {fit_time}, [never been before](first_visit=true) | {occasion} coming up, can I pop in {fit_time} | need the tape measure, [I'm getting married](occasion=wedding) | {fit_time} to get sized?
  faq_stains:
    aka: damage_charge
    about: What happens if the outfit is damaged
    reply: Ordinary stains are covered; tears are charged.
    says: |
      spilt red wine on it | ripped the trousers dancing | what if I wreck it | cigarette burn on the cuff, how much | lost a button | will I be charged for marks | there's gravy down the front
  faq_cleaning:
    aka: wash_before_return
    about: Whether to clean before returning
    reply: No need; we dry-clean everything.
    says: |
      do I wash it first | must it be dry cleaned | can I hand it back sweaty | is laundering included | should I iron before returning | who does the cleaning | ok to return as worn?
  faq_late_fee:
    aka: overdue
    about: Charges for late return
    reply: Late returns cost £10 a day.
    says: |
      what if I bring it back late | forgot it's still in my wardrobe | overdue charge? | I'll miss the return day | is there a grace period | penalty per day? | should've been back yesterday, sorry
  faq_group:
    aka: party_discount
    about: Discounts for groups
    reply: Hire five and the sixth is free.
    says: |
      any deal for all the ushers | does the groom go free | group rate? | there's loads of us, cheaper? | discount for the whole team | better price if we book together | bulk hire offers
slots:
  outfit:
    kind: text
    aka: style
    about: outfit to hire
    values: tuxedo | morning suit | kilt | navy three piece | tweed suit | dinner jacket | tailcoat | velvet blazer | grey lounge suit | sherwani
    asks: Which outfit? | What would you like to wear?
    says: |
      a {} | I fancy the {} | going for a {} | the {} look
  chest:
    kind: number
    range: 34 54
    aka: jacket_size
    about: chest in inches
    asks: Chest size? | What jacket do you take?
    says: |
      chest {} | {} inch chest | jacket's a {} | {} up top
  waist:
    kind: number
    range: 28 48
    aka: trouser_size
    about: waist in inches
    asks: Waist size? | What trousers do you take?
    says: |
      waist {} | {} inch waist | trousers are {} | {} round the middle
  out_date:
    kind: date
    aka: hire_start
    about: day it goes out
    asks: When does the hire start? | When will you pick it up?
    says: |
      pick up {} | from {} | I'll take it {} | collecting {}
  back_date:
    kind: date
    aka: hire_end
    about: day it comes back
    asks: When will you bring it back? | Until when?
    says: |
      return {} | back by {} | keeping it till {} | drop it off {}
  accessories:
    kind: list
    aka: extras
    about: accessories
    values: bow tie | cufflinks | top hat | cummerbund | pocket square | braces | patent shoes | cravat
    asks: Any accessories? | Anything to go with it?
    says: |
      add {} | plus {} | I'll need {} too | throw in {}
  fit_time:
    kind: time
    aka: appt
    about: time of the fitting
    asks: What time for the fitting? | When can you get here?
    says: |
      I can come at {} | {} suits | see you {} | slot at {}
  occasion:
    kind: choice
    aka: event_type
    about: the occasion
    asks: What's the occasion? | Where are you wearing it?
    values:
      wedding: wedding | marriage ceremony
      prom: prom | school formal
      funeral: funeral | memorial
    implies:
      wedding: my sister's tying the knot | I'm walking her down the aisle
      prom: the leavers' dance | end of year 11 party
      funeral: we're burying my grandad | I'm a pallbearer
    says: |
      it's for a {} | going to a {} | {} outfit | I've a {} to attend
  first_visit:
    kind: bool
    aka: new_customer
    about: whether this is a first visit
    asks: Is this your first visit? | Are you new to us?
    implies:
      true: first time | never hired before | you won't have me on file | only just found you
      false: I've been before | you've got my old measurements | hired from you last year | I'm a regular
