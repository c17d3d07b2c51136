intents:
  maint_request:
    aka: new_work_order | reportRepair
    about: resident reports something broken in the apartment
    form: apt room trade details enter_ok
    reply: Work order created.
    says: |
      something's broken in my place | can the super come up | need maintenance
      {trade} issue in the {room} | apt {apt}, problem in the {room}, [let yourselves in](enter_ok=true) | [no heat again](trade=hvac) in {apt}
      send someone to {apt} for a {trade} thing | {room} needs fixing, [only when I'm home](enter_ok=false) | put in a ticket for me | [faucet wont stop dripping](trade=plumbing) in the {room}
  renew_lease:
    aka: extend_tenancy | stayOn
    about: resident wants to stay another term
    form: apt term_months offer_rent
    reply: The office will send renewal papers.
    says: |
      we'd like to stay | lease is almost up and I'm not going anywhere | renew pls
      another {term_months} months on {apt} | I'd re-sign at {offer_rent} | extend {apt}
      would you take {offer_rent} for {term_months} months | love it here, send the paperwork for next year | keep me in {apt} | can i do {term_months} more months
  swap_roommate:
    aka: lease_name_change | replaceTenant
    about: replace one person on the lease with another
    form: apt leaving joining
    reply: We'll send the change form.
    says: |
      roommate's moving out and I found a new one | change who's on the lease | {joining} is taking over from {leaving}
      take {leaving} off and put {joining} on | {leaving} is leaving {apt}, got a replacement | {joining} wants the empty room in {apt}
      new housemate | replace {leaving} on our lease | one out one in at our place | {apt} swap, {leaving} out, {joining} in
  noise:
    aka: neighbor_complaint
    about: complaint about neighbors
    reply: We'll speak with them.
    says: |
      upstairs is bowling at 2am or something | dog next door never stops | cant sleep, bass thru the wall | Party again on our floor | neighbors screaming nightly | who drums at midnight | so loud here
  faq_decorating:
    aka: alterations
    about: rules on altering the apartment
    reply: Small nails are fine; ask before painting.
    says: |
      can I paint | ok to mount a tv | nail holes allowed? | May I change the blinds | peel and stick wallpaper ok | want to put up shelves, allowed? | can i swap the light fixture
  faq_late_fee:
    aka: rent_due
    about: rent due date and late fees
    reply: Rent is due on the 1st, with a fee after the 5th.
    says: |
      when's rent due | is there a grace period | payday's the 7th, what happens | How much is the late fee? | if the 1st is a sunday? | penalty for paying late | last day i can pay
slots:
  apt:
    kind: code
    aka: unit
    about: apartment number
    asks: Apartment number? | Where in the building do you live?
    values: |
      %%? | %?
    says: |
      I'm in {} | apt {} | unit {} | we live in {}
  room:
    kind: text
    aka: area
    about: room with the problem
    asks: Which room? | Where in the apartment?
    values: kitchen | bathroom | master bedroom | hallway | living room | laundry closet | balcony | den | second bedroom | entryway
    says: |
      in the {} | it's the {} | {} is where it is | go to the {}
  trade:
    kind: choice
    aka: category
    about: type of repair
    asks: What category? | What sort of problem?
    values:
      plumbing: plumbing | water
      electrical: electrical | wiring
      hvac: HVAC | heating
      pest: pest | bug
    implies:
      plumbing: toilet keeps running | the drain's backed up
      electrical: outlets are dead | lights keep flickering
      hvac: radiators are ice cold | AC blows warm
      pest: saw a mouse | roaches everywhere
    says: |
      it's a {} issue | file under {} | {} problem | need the {} guy
  details:
    kind: free
    aka: desc
    about: what is wrong
    asks: Give me the details. | What's going on?
    values: |
      started last week and gets worse every night | makes a grinding sound and then just quits | same thing you guys patched in the spring, it's back | theres a wet patch and the paint is peeling off in sheets | I tried resetting it twice and nothing changed, my neighbor has the same thing
    says: |
      basically {} | note for maintenance, {} | fyi {} | more detail, {}
  enter_ok:
    kind: bool
    aka: pte
    about: permission to enter when nobody is home
    asks: Permission to enter? | Can we go in if you're out?
    implies:
      true: let yourselves in | use the master key | I don't need to be there | go ahead while I'm at work
      false: only when I'm home | don't go in without me | I want to be present | nobody enters while we're out
  term_months:
    kind: number
    range: 3 24
    aka: term
    about: renewal length
    asks: What term in months? | How long will you stay?
    says: |
      {} months | a {} month lease | stay {} more months | sign for {} months
  offer_rent:
    kind: money
    range: 800 3900
    aka: proposed_rent
    about: monthly rent proposed
    asks: What rent do you propose? | What would you pay monthly?
    says: |
      I'd pay {} | at {} a month | my offer is {} | keep it at {}
  leaving:
    kind: person
    aka: outgoing
    about: person coming off the lease
    asks: Who's leaving? | Whose name comes off?
    says: |
      {} is moving out | remove {} | take {} off | {} is going
  joining:
    kind: person
    aka: incoming
    about: person going on the lease
    asks: Who's joining? | Whose name goes on?
    says: |
      {} is moving in | add {} | new roommate is {} | {} takes the room
