intents:
  book_roast:
    aka: catering_enquiry | bookSpit
    about: Books a spit roast for an event.
    form: meat feast_date meat_eaters veggies serve_at sides staffed town
    reply: Lovely, the date's pencilled in.
    says: |
      I'd like to book a hog roast | got a crowd to feed outdoors | can you cater our do | we want a whole animal turning on a spit
      {meat} for {meat_eaters} on {feast_date} please
      Rugby club here in {town}. {meat_eaters} carnivores and {veggies} veggies, eating at {serve_at}
      are you free {feast_date}? want [plenty of crackling](meat=pork) with {sides}
      Dad's 70th is {feast_date}, thinking {meat}, [we'll carve it ourselves](staffed=false)
      food at {serve_at}, {sides} on the side, {meat_eaters} having meat
      we're getting married near {town} on {feast_date} and [want your chef there serving](staffed=true)
      {veggies} vegetarians, the other {meat_eaters} will demolish the {meat}
      could you do {meat} and {sides} in {town}
      evening all, need {meat_eaters} meat portions ready for {serve_at} {feast_date}
      street party in {town}, we fancy [whatever goes with mint sauce](meat=lamb)
  update_numbers:
    aka: final_headcount | amendGuests
    about: Changes the head count on a booking.
    form: feast_date meat_eaters veggies
    reply: Numbers updated.
    says: |
      our numbers have changed | a few more have said yes | half the family's dropped out | need to give you final figures | can I add people
      we're now {meat_eaters} for meat and {veggies} veggie | up the vegetarians to {veggies} | for our {feast_date} booking it's now {meat_eaters} meat eaters | headcount's changed for {feast_date}
  faq_gluten:
    aka: coeliac
    about: Asks about gluten-free food.
    reply: We bring gluten-free rolls and stuffing on request.
    says: any gluten free rolls | my aunt's coeliac | is there wheat in the stuffing | GF options? | can you do it without bread for an allergy | is the gravy gluten free | one guest can't have wheat
  faq_halal:
    aka: religious_diet
    about: Asks about halal meat.
    reply: Halal lamb and chicken are cooked on their own spit.
    says: is the lamb halal | we have Muslim guests | halal option? | do you keep a spit that never touches pig | is your meat certified halal | can you source zabiha | anything my in-laws can eat, they keep halal
  faq_leftovers:
    aka: spare_meat
    about: Asks what happens to uneaten food.
    reply: We box it up for you to keep.
    says: do we keep the leftovers | what happens to what's not eaten | can I freeze the rest | doggy bags? | do you take the spare meat away | hate waste, who gets the extra | can we have the remains for sandwiches
  faq_cook_time:
    aka: how_long
    about: Asks how long roasting takes.
    reply: About seven hours, on site.
    says: how long does it take to cook | how early do you turn up | is it cooked on site | hours on the spit? | will you be here at dawn | when do you light it | does it arrive already roasted
slots:
  meat:
    kind: choice
    aka: roast_type
    about: The meat to roast.
    asks: Which meat? | Pork, lamb or chicken? | What's going on the spit?
    values:
      pork: pork | pig | whole hog
      lamb: lamb | whole lamb | spring lamb
      chicken: chicken | rotisserie chicken | chickens
    implies:
      pork: the one with crackling | whatever goes with apple sauce | your biggest beast
      lamb: the mint sauce one | like a Greek Easter | the woolly one
      chicken: no red meat | poultry only | the lightest option
    says: |
      we'll have {} | {} on the spit | make it {} | roast us {} | everyone likes {}
  feast_date:
    kind: date
    aka: event_day
    about: The day of the event.
    asks: What date? | When's the do? | Which day are we cooking?
    says: |
      it's {} | the do is {} | cook for us {} | we're celebrating {} | date's {}
  meat_eaters:
    kind: number
    range: 30 300
    aka: meat_covers
    about: Guests eating meat.
    asks: How many meat eaters? | How many are having the roast? | How many portions do we carve?
    says: |
      {} eating meat | {} carnivores | carve for {} | {} meat portions | {} want the roast
  veggies:
    kind: number
    range: 2 30
    aka: veg_covers
    about: Vegetarian guests.
    asks: How many veggies? | Number of vegetarians? | How many won't touch meat?
    says: |
      {} vegetarians | {} don't eat meat | {} veggie meals | meat-free for {} | plus {} veggies
  serve_at:
    kind: time
    aka: service_time
    about: When food is served.
    asks: What time do we serve? | When do you want to eat? | Food ready for when?
    says: |
      serve at {} | we eat at {} | food for {} | start carving {} | grub up by {}
  sides:
    kind: list
    aka: trimmings
    about: Side dishes.
    asks: Which sides? | Any side dishes? | What would you like with it?
    values: coleslaw | roast potatoes | sage stuffing | corn on the cob | green salad | baps | baked beans | potato salad
    says: |
      with {} | {} on the side | sides are {} | add {} | we'd like {} alongside
  staffed:
    kind: bool
    aka: with_chef
    about: Whether our staff stay to serve.
    asks: Do you want it staffed? | Shall our chef stay? | Would you like us to carve and serve?
    implies:
      true: send a chef | we want it served | I don't want to lift a finger | none of us can carve | full service please
      false: just drop it off | we'll serve ourselves | no staff needed | my brother's a butcher, he'll do the carving | self service is fine
  town:
    kind: text
    aka: area
    about: Town of the event.
    asks: Which town? | Nearest town? | Whereabouts are you?
    values: Ludlow | Hexham | Market Harborough | Frome | Bury St Edmunds | Skipton | Ross-on-Wye | Thirsk | Devizes | Bakewell | Chipping Norton | Louth
    says: |
      we're in {} | just outside {} | venue's near {} | it's over at {} | come to {}
