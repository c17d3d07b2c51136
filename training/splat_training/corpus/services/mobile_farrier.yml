intents:
  book_farrier:
    aka: shoeing_appt | schedule
    about: Book a routine trim or shoeing
    form: horse breed service barn visit_date interval stands_well
    reply: You're on the schedule.
    says: |
      my mare's feet are getting long | need to get on your schedule | looking for a new shoer, I can tell you the barn later | my gelding is overdue
      {service} for {horse} {visit_date} | can you get out to {barn} {visit_date} for my {breed} | {horse} needs doing {interval}
      Hi there, I just moved my {breed} {horse} to {barn} and I'd love to set up {service} {interval} starting {visit_date} | {breed} at {barn}, {service}
      come do {horse}, [he goes barefoot](service=trim) | I've got a {breed} due {visit_date} and fair warning, [she kicks](stands_well=false) | put {barn} on your route {interval}
  hoof_problem:
    aka: lost_shoe | urgent_call
    about: Report a lost shoe or a sore foot
    form: horse foot signs barn owner handler
    reply: I'll fit you in between stops.
    says: |
      he pulled a shoe | something's wrong with her foot, not sure which one | came in from the field hobbling | there's a shoe lying in the paddock
      {horse} threw the {foot} | seeing {signs} in the {foot} | {owner} here, {horse} has {signs}
      I'm stuck at work but {handler} just called from {barn} to say {horse} is off on the {foot} with {signs}, and can hold him for you | {foot} shoe hanging off at {barn}
      my {breed} has {signs}, {handler} will meet you | {owner} owns the sore one and {handler} will bring her in | lame horse at {barn}
  running_late:
    aka: eta_check
    about: Asks when the farrier will arrive
    reply: I text when I leave the stop before yours.
    says: |
      are you still coming | how far out are you | should I bring them in yet | we've been in the cross ties an hour | what time will you get here | am I next | on your way?
  scratch_appt:
    aka: cancel
    about: Cancel a visit
    reply: Taken off the book.
    says: |
      I sold him so don't come | take {horse} off your list | barn's under quarantine, call it off | the vet already pulled them | we won't need you after all | I have to bail on this one | found someone closer, sorry
  rates:
    aka: faq_cost
    about: Asks about prices
    reply: Trims are $55 and a full set is $190.
    says: |
      what do you charge | is there a trip fee | do you give a discount for several | how much should I write the check for | are drafts extra | have your prices gone up | what'll it run me
slots:
  horse:
    kind: text
    aka: horse_name
    about: the horse's name
    asks: Which horse? | What's the horse's name?
    values: Dusty | Whiskey | Second Chance | Maple | Doc | Zippo's Last Dance | Juniper | Big Red | Tater Tot | Monday Blues | Apollo | Miss Behaving | Cricket | Rio | Not My Fault | Willow | Kachina | Sarge
    says: |
      it's for {} | the horse is {} | his name's {} | her stall says {}
    answers: |
      Pepper's fine, it's {} | {} again, of course | the bay, {}
    changes: |
      I meant {}, not {old} | wrong horse, it's {}
  breed:
    kind: text
    aka: type
    about: breed of the horse
    asks: What breed? | What kind of horse?
    values: quarter horse | Thoroughbred | Percheron | Shetland pony | Tennessee Walker | Morgan | mustang | Haflinger | Paso Fino | Dutch warmblood | mini donkey | Friesian cross | paint | Clydesdale | mule | Welsh cob
    says: |
      he's a {} | she's a {} | breed is {} | I have a {}
    answers: |
      sold to me as an Arabian but he's a {} | mostly {} | papers say {}
    changes: |
      she's actually a {} | {} rather than {old}
  service:
    kind: choice
    aka: work
    about: trim, front shoes or a full set
    asks: Trim, fronts or a full set? | What are we doing?
    values:
      trim: a trim | a barefoot trim
      fronts: front shoes | a half set | fronts
      full: a full set | four shoes
    implies:
      trim: he goes barefoot | no metal on her | just rasp them back | he's never worn shoes and won't start
      fronts: shoe two and leave the hinds bare | nothing on the back, only the other pair | just the forefeet shod | she can't have shoes behind but needs them ahead
      full: shod all the way around | don't leave any foot bare | steel on every corner | both ends need shoeing
    says: |
      he needs {} | do {} | she gets {} | we'll go with {}
    answers: |
      the vet recommends {} | {}, same as always | probably {} for the season
    changes: |
      make it {} this time | {} instead of {old}
    any: see what you think when you look
  barn:
    kind: text
    aka: yard | stable
    about: where the horse is kept
    asks: Which barn? | Where's the horse kept?
    values: Willow Creek Stables | Lazy J Ranch | Fox Run Farm | High Hopes Equestrian | the fairgrounds | Stone Hollow | Double Diamond | Painted Sky Ranch | Hidden Acres | the Hendersons' place | Blue Ridge Riding Academy | Last Chance Farm | Sweetwater | Three Gates | Bar None Arena | Tamarack Hill
    says: |
      we're at {} | he boards at {} | come out to {} | the barn is {}
    answers: |
      we left Oak Knoll, she's at {} | {}, second aisle | out at {} for now
    changes: |
      he's been moved to {} | go to {}, not {old}
  visit_date:
    kind: date
    aka: day
    about: day of the visit
    asks: What day works? | When do you want me out?
    says: |
      come {} | {} works for us | I'll be at the barn {} | put us down {}
    answers: |
      we show on the 22nd so {} | {} if you're out this way | hoping for {}
    changes: |
      can we do {} instead | move {old} to {}
    any: any day you're nearby
  interval:
    kind: text
    aka: cycle
    about: how often the farrier should return
    asks: How often should I come? | What cycle is the horse on?
    values: every six weeks | every 5 weeks | monthly | every other month | every eight weeks | four times a year | every 45 days | once a season | every seven weeks | twice a month | every 4 to 5 weeks | on a six week cycle | every ten weeks | before each show | about once a month | quarterly
    says: |
      come back {} | he's done {} | she needs it {} | keep us going {}
    answers: |
      we tried twelve weeks and it was too long, so {} | {} in summer anyway | the last guy came {}
    changes: |
      let's do it {} instead | {} rather than {old}
    any: as often as you think
  stands_well:
    kind: bool
    aka: well_behaved
    about: whether the horse stands quietly
    asks: Does the horse stand well? | Good for the farrier?
    implies:
      true: never gives any trouble | he falls asleep while you work | wouldn't hurt a fly | she won't move a muscle
      false: she kicks | he's an angel once the vet sedates him | the last guy refused to come back | he's great at rearing
  foot:
    kind: text
    aka: hoof
    about: which foot is affected
    asks: Which foot? | Which hoof is it?
    values: left front | right front | left hind | right hind | near fore | off fore | near hind | off hind | back left | back right | front left | front right | left rear | right rear | LF | RH
    says: |
      it's the {} | on the {} | the {} is the bad one | he's favoring the {}
    answers: |
      last time it was the other side, now the {} | {}, I had to think | looks like the {}
    changes: |
      sorry, it's the {} | the {}, not the {old}
  signs:
    kind: list
    aka: symptoms
    about: what the owner has noticed
    asks: What are you seeing? | Any signs of trouble?
    values: heat | a strong pulse | a quarter crack | swelling | a bad smell | a bent nail | bruising | black discharge | a chunk missing | short striding | bleeding | a raised clinch
    says: |
      I'm seeing {} | there's {} | I noticed {} | he's showing {}
    answers: |
      no fever, but {} | {} since this morning | just {} so far
    changes: |
      now there's {} too | add {} | scratch {old} | no sign of {old} anymore | it's {} more than {old}
  owner:
    kind: person
    aka: bill_to
    about: who owns the horse
    asks: Who's the owner? | Whose horse is it?
    says: |
      the owner is {} | he belongs to {} | bill {} | {} owns her
    answers: |
      Kaylee leases him but the owner's {} | that's me, {} | {}, on paper
    changes: |
      the owner is {}, not {old} | send the bill to {} instead
  handler:
    kind: person
    aka: holder
    about: who will hold the horse
    asks: Who'll be there to hold? | Who's meeting me?
    says: |
      {} will hold him | {} is meeting you | ask for {} when you pull in | {} can catch her for you
    answers: |
      Hank's off that day so {} | the barn manager, {} | probably {}
    changes: |
      {} will hold instead | you'll be met by {}, not {old}
remarks: hay's up to $14 a bale | we placed third in Lexington | my first pony was named Buttons | the mud's been awful since March | Dr. Ames was out Tuesday for shots | there are 22 stalls here
unsupported: can you float teeth | know anyone selling a trailer | do you fit saddles | can you weld my gate | would you haul him to a show | do you take apprentices
