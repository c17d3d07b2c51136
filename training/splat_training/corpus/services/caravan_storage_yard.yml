intents:
  take_a_bay:
    aka: new_storage | storeMyVan
    about: Start storing a caravan
    form: van van_length cover from_day stay_for power
    reply: Your bay's reserved. We'll text the gate code.
    says: |
      need somewhere to keep the van | council says it can't stay on the nature strip | got any room? I'd have to measure it | the wife wants her driveway back
      {cover} bay for a {van_length} {van} | can I park my {van} with you for {stay_for} from {from_day} | {van_length}, {cover}, starting {from_day}
      We've just finished the big lap and need to put the {van} somewhere for {stay_for}, and [I don't want hail getting at it](cover=roofed) | store a {van} from {from_day}
      a spot for {stay_for} please, [the fridge has to stay running](power=true) | bringing a {van_length} {van} in {from_day} if you've got space | after {stay_for} of {cover} storage
  get_van_out:
    aka: trip_prep | pullOut
    about: Have the caravan made ready for a trip
    form: out_day out_time back_day prep heading_to
    reply: She'll be waiting out the front.
    says: |
      we're going away, can you pull the van out | need the van for a trip, dates to come | get her ready for us would you | time to hitch up again
      out {out_day} at {out_time}, back {back_day} | off to {heading_to} {out_day}, could you do {prep} | have it at the gate by {out_time} with {prep} done
      Taking the grandkids to {heading_to} till {back_day}, so we'll swing past about {out_time} {out_day} to hook on | need the {van} {out_day}
      {prep} before we leave {out_day} thanks | we'll have her from {out_day} to {back_day} | {out_time} pickup, we're driving to {heading_to}
  give_up_bay:
    aka: end_storage
    about: Stop storing a caravan
    reply: We need two weeks' notice. We'll send a final invoice.
    says: |
      we've sold it | won't need the spot anymore | built a carport so she's coming home for good | this is our notice | let someone else have our space | close off the account | the {van} isn't coming back
  scrap_trip:
    aka: cancel_pullout
    about: Cancel a pickup but keep the bay
    reply: We'll leave her where she is.
    says: |
      trip's off, leave her parked | we're not going now | don't bother pulling it out | road's flooded so we're staying home | I'm crook, no camping for us | put it back in the row | holiday fell through but we're keeping the spot
  security:
    aka: faq_safe
    about: Asks how secure the yard is
    reply: Fenced, floodlit and on camera, with a caretaker on site.
    says: |
      how safe is it there | got cameras? | ever had one pinched | does anyone live on site | is the gate locked at night | can anybody just wander in | should I put a wheel clamp on
slots:
  van:
    kind: text
    aka: make_model
    about: make of caravan
    asks: What sort of van is it? | Make and model?
    values: Jayco Starcraft | New Age Manta Ray | Coromal | Avan Cruiseliner | Lotus Trooper | Kedron Top Ender | Windsor Genesis | Viscount | Zone Sojourn | Jayco Swan | Bushtracker | Retreat Daydream | Millard | Adria Altea | Crusader Musketeer | Golf Savannah
    says: |
      it's a {} | we've got a {} | the van's a {} | we tow a {}
    answers: |
      traded the Franklin for a {} | a {}, getting on a bit | {}, our pride and joy
    changes: |
      sorry, the van's a {} | it's a {}, not a {old}
  van_length:
    kind: text
    aka: size
    about: length of the caravan
    asks: How long is it? | Length including the drawbar?
    values: 16 foot | 18ft | 21 foot | 6.5 metre | seven metre | 19'6 | twenty foot | 8.2m | 14 ft | 5 metre | 23 foot | seventeen and a half foot | 7.4 m | 12 foot | nine metre | 25ft
    says: |
      it's {} long | she measures {} | {} overall | a {} van
    answers: |
      brochure says 15 foot but with the drawbar it's {} | {} near enough | I paced it out at {}
    changes: |
      got the tape out and it's {} | length is {}, not {old}
  cover:
    kind: choice
    aka: bay_type
    about: kind of bay
    asks: Open, undercover or enclosed? | What sort of bay?
    values:
      open: open | outdoor | hardstand
      roofed: undercover | roofed | carport
      shed: enclosed | indoor | lock-up
    implies:
      open: bit of rain won't hurt it | the cheapest going | no need for a roof | it's got its own tarp
      roofed: shade on top, don't need walls | just keep the hail off | something overhead will do | not a full shed but not out in the sun
      shed: four walls and a door | I don't want a speck of dust on it | shut away out of sight | a roof alone isn't enough
    says: |
      an ordinary {} bay | we want {} storage | make it {} | {} spot please
    answers: |
      {} if there's one going | reckon {} | better go {}
    changes: |
      swap us to {} | {} rather than {old}
    any: whatever's free
  from_day:
    kind: date
    aka: start
    about: day storage begins
    asks: When's it coming in? | Start date?
    says: |
      storing from {} | start the bay {} | first day would be {} | we'd move it in {}
    answers: |
      settlement's on the 17th so {} | {} if that's not too soon | probably {}
    changes: |
      start the storage {} instead | moving in {}, not {old}
  stay_for:
    kind: text
    aka: term
    about: how long it will be stored
    asks: For how long? | How long do you want the bay?
    values: six months | a year | three weeks | the whole winter | 18 months | a fortnight | two years | ten weeks | the wet season | a couple of months | 90 days | one school term | the foreseeable future | nine months | a month or so | 12 months
    says: |
      for {} | we'd need it for {} | it'll sit there for {} | book it for {}
    answers: |
      was going to be a week but now it's {} | {} at least | say {}, could be longer
    changes: |
      make the stay {} | for {} instead of {old}
  power:
    kind: bool
    aka: powered_bay
    about: needs a power point
    asks: Do you need power? | Want a powered bay?
    implies:
      true: the fridge has to stay running | batteries die if it's not plugged in | can't do without a power point | wouldn't say no to a socket
      false: the solar keeps it topped up | I take the battery home | everything's switched off | happy to be off the grid
  out_day:
    kind: date
    aka: pickup_day
    about: day the caravan is collected for a trip
    asks: What day are you picking up? | When do you head off?
    says: |
      we leave {} | picking up {} | we'll hook on {} | need it out {}
    answers: |
      school breaks up on the 19th so {} | {}, weather permitting | looking like {}
    changes: |
      we're leaving {} now | pick up {}, not {old}
  out_time:
    kind: time
    aka: pickup_time
    about: time of collection
    asks: What time will you be here? | Pickup time?
    says: |
      we'll be there at {} | have it ready by {} | about {} | see you at {}
    answers: |
      I knock off at 2:10 so {} | {} to beat the traffic | say {}
    changes: |
      make it {} instead of {old} | we'll get there at {} now
    any: any time the gate's open
  back_day:
    kind: date
    aka: return_day
    about: day the caravan comes back
    asks: When's it coming back? | What day do you return?
    says: |
      back {} | we'll return it {} | home again {} | we're away until {}
    answers: |
      site's booked to the 26th so {} | {}, unless the fish are biting | should be {}
    changes: |
      we're coming back {} instead | return's {}, not {old}
  prep:
    kind: list
    aka: jobs
    about: jobs to do before the trip
    asks: Anything to do before you go? | What prep would you like?
    values: tyre pressures | a wash | a gas swap | the water tanks | a battery charge | wheel bearings | a light check | the toilet cassette | an awning clean | brake adjustment | a spider spray | a weigh-in
    says: |
      could you do {} | please sort {} | get {} done | take care of {} first
    answers: |
      I'll do the windows, you do {} | just {} ta | {} if you've got time
    changes: |
      do {} as well | better add {} | skip {old} | don't worry about {old} | {} instead of {old}
  heading_to:
    kind: text
    aka: destination
    about: where the trip is to
    asks: Where are you off to? | Where's the trip?
    values: Yamba | the Flinders Ranges | Coober Pedy | Lakes Entrance | Seventeen Seventy | Kakadu | the Grampians | Broken Hill | Hat Head | Exmouth | Bright | Cape York | Lightning Ridge | the Murray | Airlie Beach | Wilsons Prom
    says: |
      we're off to {} | heading for {} | the trip's to {} | towing it to {}
    answers: |
      Byron was booked out so {} | {}, same as every year | as far as {}
    changes: |
      we're going to {} now | {} instead of {old}
remarks: diesel was $2.40 at the roadhouse | Bev and Col store theirs with you | we did 14,000 ks last year | I tow with a LandCruiser | my daughter lives in Dubbo | it hit 41 on Tuesday
unsupported: can we sleep in it at the yard | will you sell it for me | do you fit tow bars | can I hire a van | could you book us a campsite | do you store furniture
