intents:
  BOOK_DOCK:
    aka: new_delivery_slot | bookInbound
    about: Book a time to unload at the warehouse
    form: carrier supplier goods pallets arrival_day arrival_time vehicle storage needs_forklift
    reply: You're booked in. Report to the gatehouse.
    says: |
      need a slot to drop a load | g'day, how do I book a truck in | we've got a few pallets for you, when can you take them | I was told I can't just rock up without a booking
      {pallets} pallets of {goods} {arrival_day} at {arrival_time} | {carrier} bringing {goods} from {supplier} on a {vehicle}
      Hi there, I do the allocations at {carrier} and we've picked up a job for {supplier}, hoping to get it off {arrival_day} if you've got a door free
      can you take a {vehicle} around {arrival_time}, it's all {storage} | {supplier} has {pallets} skids ready and {carrier} will run them over {arrival_day}
      book in {goods} for {arrival_day}, [driver's got no way of getting it off himself](needs_forklift=true) | {arrival_time} {arrival_day} for {pallets} pallets, [has to stay at minus eighteen](storage=frozen) | put us down for a {storage} load of {goods}
  REPORT_LATE:
    aka: running_behind | updateEta
    about: Say that a booked truck will be late
    form: driver_surname arrival_time new_eta whereabouts
    reply: Thanks, we'll hold a door if we can.
    says: |
      we're not going to make our slot | truck's running behind | stuck in traffic, can you hold the door | my driver's been held up, I'll get you a new time
      booked for {arrival_time} but it'll be more like {new_eta} | {driver_surname} here, I'm {whereabouts} and won't be there till {new_eta}
      Sorry about this, the {vehicle} did a tyre {whereabouts} so our {arrival_time} isn't happening | expect {driver_surname} at {new_eta} rather than {arrival_time}
      the {carrier} truck is still {whereabouts} | your {goods} will be late, {new_eta} at best | driver {driver_surname} is delayed with the {supplier} order | running late, now looking at {new_eta}
  CANCEL_DOCK:
    aka: release_slot | dropBooking
    about: Give up a booked slot
    reply: Use the link in your confirmation to release the slot.
    says: we're not coming at all | the order's been pulled | give our spot to someone else | scratch that delivery | load isn't ready so take us off the sheet | I double booked, bin one | call it off thanks
  SITE_RULES:
    aka: faq_ppe | driverInduction
    about: Asks what drivers must wear and do on site
    reply: Hi-vis and safety boots, keys handed in, and wait in the marked zone.
    says: does he need steel caps | is hi-vis compulsory | can I stay in the cab | is there an induction | are passengers allowed in | what gear do I have to wear | can I have a smoke in the yard
  GET_POD:
    aka: proof_of_delivery | signedDocket
    about: Asks for proof that a load was received
    reply: Signed dockets are on the carrier portal within a day.
    says: can I get the signed docket | customer says it never arrived | who signed for it | I need paperwork so we can invoice | driver lost his copy | send the receipt for that drop | got anything to show you took it in
slots:
  carrier:
    kind: company
    aka: haulier | transport_co
    about: firm that runs the truck
    asks: Who's the carrier? | Which transport company?
    says: the carrier is {} | {} is carting it | it's coming on a {} truck | freight's with {}
    answers: |
      usually Toll but this one's with {} | {}, we're subbing for them | says {} on the door
    changes: |
      {} is hauling it now | carrier's {}, not {old}
  supplier:
    kind: company
    aka: vendor | consignor
    about: firm whose goods are being delivered
    asks: Who's the supplier? | Whose stock is it?
    says: the supplier is {} | it's stock from {} | we loaded at {} | {} made the goods
    answers: |
      {} according to the con note | they used to be Baxter Foods, now it's {} | pretty sure it's {}
    changes: |
      the sender is actually {} | the stock's from {} rather than {old}
  goods:
    kind: text
    aka: commodity | load_desc
    about: what is being delivered
    asks: What's on the load? | What are you delivering?
    values: tinned tomatoes | toilet paper | dog biscuits | long life milk | garden hose | fish fingers | nappies | sparkling water | flat cartons | laundry powder | Easter eggs | basmati rice | potting mix | AA batteries | salt and vinegar chips | Zesto cordial | yoghurt pouches
    says: it's a load of {} | we're carrying {} | the freight is {} | all of it's {}
    answers: |
      {}, nothing dangerous | the cereal's next week, this is {} | manifest just says {}
    changes: |
      sorry, the load's {} | they've put {} on instead of {old}
  pallets:
    kind: number
    range: 2 34
    aka: plt_count | spaces
    about: number of pallets
    asks: How many pallets? | How many spaces is it?
    says: there's {} pallets | {} skids all up | it takes {} spaces | we've got {} lifts on
    answers: |
      order was for 40 but only {} fit | {}, a couple are double stacked | about {} I reckon
    changes: |
      it's {} pallets now | count's {} rather than {old}
  arrival_day:
    kind: date
    aka: delivery_date | day
    about: day of the delivery
    asks: Which day? | When are you delivering?
    says: we'll deliver {} | it's due in {} | book it for {} | truck gets there {}
    answers: |
      we load on the 6th so {} | {} if you can squeeze us in | has to be {}, sorry
    changes: |
      shift the day to {} | {old} is no good, make it {}
    any: first day you've got
  arrival_time:
    kind: time
    aka: slot_time | booked_time
    about: time of the booked slot
    asks: What time's the slot? | What time is the booking for?
    says: the slot is {} | booking's for {} | put us on the sheet for {} | our window opens at {}
    answers: |
      {}, so he beats the traffic | we normally get 4am but this one's {} | should be {}
    changes: |
      the slot should say {} | booking time is {}, not {old}
  new_eta:
    kind: time
    aka: eta | revised_arrival
    about: time at which the late truck now expects to arrive
    asks: When do you expect to get here now? | What's the new ETA?
    says: new ETA is {} | won't get there until {} | GPS now says {} | we should roll in by {} at this rate
    answers: |
      {} if nothing else goes wrong | he told me 1:10 but realistically {} | hard to say, maybe {}
    changes: |
      ETA's slipped again to {} | forget {old}, he'll get there {}
  driver_surname:
    kind: last_name
    aka: last_name | driverName
    about: the driver's surname
    asks: Driver's surname? | What last name is on the booking?
    says: driver's surname is {} | last name {} | it's Mr {} at the wheel | the driver's down as {}
    answers: |
      Dobson called in sick so it's {} | {}, hope I've spelt that right | licence says {}
    changes: |
      the driver's now {} | surname is {}, not {old}
  vehicle:
    kind: text
    aka: truck_type | rig
    about: kind of vehicle
    asks: What sort of truck? | What's it coming on?
    values: B-double | semi | tautliner | rigid | 12 tonne pantech | flat top | reefer | side loader | courier van | 40 foot skel | drop deck | ute | curtainsider | truck and dog | Hino 500 | mezzanine trailer
    says: it's on a {} | we're sending a {} | vehicle is a {} | he drives a {}
    answers: |
      a {}, hope it fits | the tipper's in the shop so a {} | most likely a {}
    changes: |
      we've swapped to a {} | it'll be a {} instead of the {old}
  whereabouts:
    kind: text
    aka: current_position | location
    about: where the truck is now
    asks: Where's the truck now? | Whereabouts are you?
    values: just outside Goulburn | on the ring road | at the weighbridge | about 80 km north | behind a crash | halfway across the bridge | at the previous drop | near the airport turnoff | in the port queue | two suburbs away | back at the depot | south of the border | at a servo | on the Hume | past the second roundabout | this side of the tunnel
    says: he's {} | currently {} | tracker has him {} | we're sitting {}
    answers: |
      he's left Albury and he's {} | {}, not moving | last I heard, {}
    changes: |
      update, he's now {} | not {old}, he's {}
  storage:
    kind: choice
    aka: temp_zone | temperature
    about: temperature at which the goods are kept
    asks: Ambient, chilled or frozen? | Which temperature zone?
    values:
      ambient: ambient | dry | room temperature
      chilled: chilled | refrigerated | cool room
      frozen: frozen | freezer | deep frozen
    implies:
      ambient: it doesn't need to be kept cold | any old shelf will do | it's shelf stable | heat won't hurt it
      chilled: keep it at four degrees | cold but it mustn't ice up | same as you'd keep butter | not the freezer, the other cold one
      frozen: it can't be allowed to thaw | minus twenty | has to stay rock solid | treat it like ice cream
    says: it's {} stock | goes to the {} dock | the load is {} | we need the {} side
    answers: |
      {}, the whole lot | paperwork says {} | all {} this time
    changes: |
      it's {} stock, my mistake | {} dock instead of {old}
  needs_forklift:
    kind: bool
    aka: fork_required | assistUnload
    about: whether the warehouse must supply a forklift
    asks: Will you need our forklift? | Do you need us to unload?
    implies:
      true: there's no tail lift on it | we can't get it off without you | wouldn't knock back a hand unloading | it's far too heavy to shift by hand
      false: he carries his own Moffett | driver will unload himself | we've got a tailgate and a jack | your forkie can stay on smoko
remarks: |
  diesel's gone up 20 cents again | I've been driving since 1998 | Shazza on your gate is a legend
  it's bucketing down in Geelong | I knock off at 5 | my brother works for Linfox
unsupported: |
  got any backloads going | we want to rent pallet space | are you hiring forkies
  when's our invoice getting paid | send a mechanic out | can I park up there overnight
