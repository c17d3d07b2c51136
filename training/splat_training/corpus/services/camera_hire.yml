intents:
  rent_kit:
    aka: newRental | hire
    about: Rent camera equipment
    form: body accessories shoot_start shoot_end handover
    reply: The kit is on hold for you.
    says: |
      got a shoot and no gear | need to borrow a camera | what can I rent for a wedding | my body died and I have a gig
      {body} from {shoot_start} to {shoot_end} | is the {body} in | {body} plus {accessories} | need {accessories} {shoot_start} | {body} til {shoot_end}, [I'll swing by for it](handover=counter) | {accessories} by {handover}
  report_damage:
    aka: oops | dmgReport
    about: Tell us rented gear got damaged
    form: contract_no what_happened powers_on
    reply: Thanks, a tech will assess it.
    says: |
      so I dropped it | had an accident with your gear | um the lens is cracked | gotta confess something about the rental
      broke the {body} | damage on {contract_no} | {body} took a swim, [totally dead](powers_on=false) | dinged it but [it still shoots](powers_on=true) | {contract_no}, the {body} fell | scratched up the {accessories}
  q_cards:
    aka: media_included
    about: Whether memory cards come with it
    reply: One card and two batteries are included.
    says: |
      does it come with an SD | do I bring my own media | how many batteries in the bag | charger included? | what's in the box | need to buy cfexpress? | is it ready to shoot out the case
  q_abroad:
    aka: travel_with_gear
    about: Taking gear out of the country
    reply: Fine with advance notice.
    says: |
      can I fly with it | shooting in iceland, allowed? | do I need a carnet | ok to cross the border | overseas use | does it have to stay in state | taking it on safari cool?
  q_buy_used:
    aka: ex_rental
    about: Buying former rental gear
    reply: Ex-rental gear is listed on our sale page.
    says: |
      love this thing can I keep it | do you sell old stock | rent to own? | any used lenses for sale | does my fee count toward purchase | name a price and its mine | when do you retire bodies
  q_student:
    aka: edu_rate
    about: Student discount
    reply: Students get 25% off with ID.
    says: |
      film school discount? | it's for my thesis, any break | edu pricing | broke undergrad here | does a college ID get me anything | cheaper for class projects? | student rates
slots:
  body:
    kind: text
    aka: camera
    about: camera model
    asks: Which body? | What do you want to shoot on?
    values: Sony FX3 | Canon R5 | A7 IV | Nikon Z8 | RED Komodo | Alexa Mini | Fuji X-T5 | Blackmagic 6K | GoPro | Leica Q3 | GH6
    says: |
      the {} | shooting on {} | camera is the {} | gimme a {}
  accessories:
    kind: list
    aka: addons
    about: other gear
    asks: Any accessories? | What else goes in the case?
    values: tripod | gimbal | 50mm prime | ND filters | shotgun mic | LED panel | monitor | slider | lav kit | wide zoom
    says: |
      plus {} | throw in {} | also need {} | rigged with {}
  shoot_start:
    kind: date
    aka: out_dt
    about: first day
    asks: Start date? | When do you need it?
    says: |
      from {} | need it {} | we roll {} | day one is {}
  shoot_end:
    kind: date
    aka: due_dt
    about: return day
    asks: End date? | When's it coming back?
    says: |
      back {} | we wrap {} | til {} | returning {}
  handover:
    kind: choice
    aka: fulfillment
    about: how the gear gets to the customer
    asks: Which handover method? | How do you want to get it?
    values:
      counter: counter pickup | store pickup
      messenger: messenger | local courier
      shipped: mail | FedEx
    implies:
      counter: I'll come grab it | my assistant will stop in
      messenger: run it over to set | have someone drive it across town
      shipped: I'm three states away | box it up and post it
    says: |
      by {} | via {} | {} works | let's do {}
  contract_no:
    kind: code
    aka: rentalId
    about: rental contract number
    asks: Contract number? | What's on the case label?
    values: RC-%%%%% | K%%%??
    says: |
      contract {} | rental {} | label says {} | agreement no {}
  what_happened:
    kind: free
    aka: incident
    about: how the damage occurred
    asks: What happened? | Walk me through it.
    values: |
      wind knocked the stand over onto concrete | a wave came in way higher than we expected and soaked the bag
      The best man backed into me and it hit the dance floor | strap came loose while I was climbing a ladder | left it on the car roof and drove off, found it about a block later
    says: |
      basically {} | what happened is {} | long story short {} | for the report, {}
  powers_on:
    kind: bool
    aka: still_works
    about: whether it still turns on
    asks: Does it power on? | Is it still usable?
    implies:
      true: boots up fine | it still records | only cosmetic | we kept filming with it
      false: screen stays black | it's a brick | won't turn on | no life even with a fresh battery
