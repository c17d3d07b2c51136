intents:
  hire_skip:
    aka: order_skip | newHire
    about: Order a skip
    form: skip_size waste drop_day collect_day on_road drop_postcode beside
    reply: Skip booked.
    says: |
      ripping the kitchen out and nowhere to chuck it | need a skip | garden's a mountain of junk
      {skip_size} skip for {waste} | drop one {drop_day} pick up {collect_day} | skip to {drop_postcode}, [it'll go on the drive](on_road=false)
      got a load of {waste} to get shot of | {skip_size} one {drop_day} mate, {drop_postcode} | clearing me dad's house, need summat to fill | one for {drop_day}, [have to be on the street](on_road=true)
  collect_skip:
    aka: off_hire | takeAway
    about: Have a full skip removed
    form: ticket collect_day
    reply: We'll lift it then.
    says: |
      it's full | come and get it | want my drive back
      fetch {ticket} on {collect_day} | done with it, {collect_day} ok? | off hire {ticket}
      neighbours keep filling it, take it away {collect_day} | finished with the one at {drop_postcode} | ready for lifting | ticket {ticket} can go
  whats_allowed:
    aka: faq_banned
    about: What may go in a skip
    reply: No asbestos, tyres, fridges or paint.
    says: |
      can a mattress go in | tyres ok? | what cant i put in | Do you take asbestos | old fridge alright? | paint tins | is plasterboard allowed
  fill_level:
    aka: faq_overloading
    about: How full a skip may be
    reply: Level loads only.
    says: |
      how high can i pile it | can I use doors as sides | is there a weight limit | It's a bit over the top, problem? | heaped ok | what's a level load | bits sticking out matter?
  where_it_goes:
    aka: faq_recycling
    about: What happens to the waste
    reply: We recycle over 90 percent.
    says: |
      does it all go to landfill | do you recycle | where's it end up | Are you a licensed carrier? | not gonna be fly tipped is it | do you sort it after | can i get a waste transfer note
  bad_drop:
    aka: placement_complaint
    about: Skip was left badly
    reply: We'll send the driver back.
    says: |
      he's blocked my garage | its outside the wrong house | cracked my paving putting it down | Can't get the car out now | plonked on the lawn ffs | door end's against the wall | not where I asked
slots:
  skip_size:
    kind: choice
    aka: yardage
    about: Size of skip
    asks: What size skip? | How much have you got?
    values:
      mini: mini | 2 yard
      builders: builders | 8 yard
      maxi: maxi | 14 yard
    implies:
      mini: only twenty bin bags | the littlest you do
      builders: the normal one you see everywhere | middle of the range
      maxi: biggest you've got | a whole house worth
    says: |
      a {} skip | {} will do | send the {} | make it a {}
  waste:
    kind: list
    aka: waste_types
    about: What is being thrown away
    asks: What waste is it? | What's going in?
    values: rubble | soil | timber | old carpet | hedge cuttings | kitchen units | tiles | scrap metal | cardboard
    says: |
      it's {} | chucking {} | mainly {} | filling it with {}
  drop_day:
    kind: date
    aka: deliver_on
    about: Delivery day
    asks: Drop-off day? | When do you want it?
    says: |
      drop it {} | deliver {} | want it here {} | bring it {}
  collect_day:
    kind: date
    aka: lift_on
    about: Collection day
    asks: Collection day? | When should it go?
    says: |
      pick up {} | take it away {} | keep it till {} | gone by {}
  on_road:
    kind: bool
    aka: needs_permit
    about: Whether it stands on a public road
    asks: Is it going on the road? | Will it sit on council land?
    implies:
      true: it'll be on the street | no drive so kerbside | in the parking bay out front | on the public highway
      false: on my drive | in our own yard | it's private land | stick it on the front lawn
  drop_postcode:
    kind: postcode
    aka: pcode
    about: Delivery postcode
    asks: Postcode? | Where's it going?
    says: |
      we're {} | to {} | postcode's {} | site is in {}
  ticket:
    kind: code
    aka: hire_no
    about: Hire ticket number
    asks: Ticket number? | What's on the driver's slip?
    values: SK%%%%% | T%%%%
    says: |
      ticket {} | slip says {} | hire number {} | ref {}
  beside:
    kind: text
    aka: position
    about: Landmark the driver should place it beside
    asks: Any position in mind? | What should it go next to?
    values: the garage | the lamp post | the side gate | the big tree | the scaffolding | the bins | the front wall | the porch | the hedge | the white van
    says: |
      next to {} | put it by {} | alongside {} | close to {}
