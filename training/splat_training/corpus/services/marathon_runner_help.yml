intents:
  enter:
    aka: signup | register
    about: Enter the race
    form: runner distance target club first_timer extras
    reply: You're in. Happy training!
    says: |
      I'd like to sign up | right, I've been talked into it, put me down | can I get a place please | want to enter, haven't thought about a finish time
      enter {runner} for the {distance} | {distance} please, aiming for {target} | I run with {club} and want a {distance} place, hoping for {target} | {runner}, {club}, {distance}
      hiya, [never done a race before](first_timer=true) but I'd love a go at the {distance}, name's {runner} | sign me up with {extras} | put me in for [the full 26.2](distance=marathon) and add {extras}
      after a year off injured I'm ready to enter again, in {club} colours, and I reckon I've got {target} in me
  transfer:
    aka: give_place | name_swap
    about: Pass a place to another runner
    form: runner new_runner distance charity
    reply: The place has been transferred.
    says: |
      I want to give my place to a friend | can you put my entry in someone else's name | my brother's going to run instead of me | hand my spot over, I'll get you her name
      transfer my place to {new_runner} | {new_runner} is taking over from {runner} | I'm {runner} and {new_runner} will have my {distance} entry | {runner} to {new_runner} please
      I've done my knee, so could {new_runner} have my spot and still raise for {charity} | pass my {distance} place on | move the entry held by {runner} to a colleague | give it to {new_runner}, who's running for {charity}
  defer:
    aka: next_year | rollover
    about: Whether a place can be kept for next year
    reply: You can roll over once, up to a week before.
    says: can I hold my place till next year | I'm pregnant, could I run the following one | not fit enough yet, can it carry over | is postponing my entry allowed | I'd rather do it in twelve months | will you keep my spot for a later edition | injured but I still want to do it eventually
  refund:
    aka: money_back | pull_out
    about: Whether the fee is returned on withdrawing
    reply: Half is refunded up to eight weeks before.
    says: if I drop out do I get the fee back | can't run and want my cash | is the entry returnable | I'm not doing it now or ever, can I be repaid | do I lose what I paid if I withdraw | would a doctor's note get me reimbursed | how much comes back if I cancel
  called_off:
    aka: weather | race_cancelled
    about: What happens if the organisers cancel
    reply: We'd text everyone by 6am and offer a new date.
    says: is it still on with this storm | would you scrap it in a heatwave | what if you lot cancel | does it go ahead in snow | how will I hear if it's not happening | forecast looks grim, any chance it's postponed | heard a rumour the event's been pulled
  bib_pickup:
    aka: collect | expo
    about: How to get the race number
    reply: Collect it at the expo with photo ID.
    says: where do I get my number | is the race pack posted | can a mate fetch mine for me | what ID do I bring to the expo | can I grab it on the morning | haven't had anything to pin on yet | when's the collection desk open
  bib_lost:
    aka: reprint | bib_damaged
    about: A collected race number is lost or spoiled
    reply: The help tent can print another.
    says: left my number on the bus | the dog's chewed my race pack | picked it up and now can't find it | it went through the wash | can you print me another | I've ripped the thing with the chip on | it's sat on my kitchen table and I'm at the hotel
  wave:
    aka: my_start | pen
    about: When a runner's group starts
    reply: Your colour and start time are on your number.
    says: what time do I set off | which pen am I in | when does the green group go | how early should I be lined up | is it a staggered start | what does the colour on my number mean | when's the gun
  wave_change:
    aka: move_pen | reseed
    about: Moving to another starting group
    reply: You may move back freely. Moving up needs a recent result.
    says: can I start further forward | I've got quicker since I entered | want to set off with my slower friend | am I allowed to drop back a group | you've put me in with the speedy lot by mistake | what proof do you need to bump me up | could I go in a later pen
  cutoff:
    aka: time_limit | sweeper
    about: How long runners have to finish
    reply: The course is open for seven hours.
    says: how slow is too slow | will I be pulled off if I walk | when does the finish close | is there a bus for stragglers | worried I'll be last and it'll all be packed up | what's the minimum pace | how long have I got
  closures:
    aka: roads | traffic
    about: Which roads are shut for residents and drivers
    reply: Roads shut from 6am and reopen in stages.
    says: I live on the route, can I get my car out | when does the high street reopen | will the buses be diverted | need to drive to work that morning | how will my carer reach me | which streets are blocked | is the bridge shut to vehicles
  results:
    aka: times | finish_list
    about: Where results are published
    reply: They're on the results page the same evening.
    says: where can I see how I did | when do the rankings go up | can I look up my splits | how do I find my age group position | who won | is there a certificate to download | are last year's finishers listed
  no_time:
    aka: chip_fail | result_wrong
    about: A runner's result is missing or wrong
    reply: Send the timers your number and any GPS trace.
    says: I finished but I'm not on the list | it's got me as a DNF | official clock is ten minutes off my Garmin | don't think the mat picked me up | my halfway split is blank | everyone's there except me | I've been put in the wrong age group in the rankings
  tracking:
    aka: live | follow
    about: Following a runner during the race
    reply: Search their name in the race app.
    says: can my family see where I've got to | is there an app with dots on a map | how do I know when my wife's near the end | will it text as he passes each marker | want to follow along from abroad | can I check her progress while she's running | does it show positions in real time
  bags:
    aka: bag_drop | kit
    about: Leaving belongings at the start
    reply: Use the clear bag and hand it in at the lorries.
    says: where do I leave my stuff | are there lockers | will my coat be taken to the finish | can I hand in a suitcase | what do I do with my keys | does it have to be the clear sack | is somebody minding our things
  lost_prop:
    aka: left_behind | missing_kit
    about: Belongings that went missing at the race
    reply: Found items are kept for a month.
    says: never got my bag back | dropped my glasses around mile nine | has a blue jacket been handed in | went home without collecting my things | my phone fell out somewhere on the course | who do I ask about stuff that was found | came away with only one glove
  aid:
    aka: water | fuel
    about: Drinks and food on the course
    reply: Water every three miles, gels at 14 and 21.
    says: how often are the drink stations | which gels do you hand out | cups or bottles | do I need to carry my own fluids | is there anything to eat on the way round | will there be electrolytes | where can I refill
slots:
  runner:
    kind: person
    aka: entrant | holder
    about: person whose entry it is
    asks: Whose name is the entry in? | Entrant's name?
    says: I'm {} | the entry's under {} | entrant is {} | it's {} who's entered
    answers: my coach Bev filled it in, but it's for {} | {}, as on my licence | that's me, {}
    changes: the entry should be under {} | I'm {}, not {old}
  new_runner:
    kind: person
    aka: recipient
    about: person who takes over the place
    asks: Who's taking the place? | Who will run instead?
    says: it's going to {} | {} will run instead | hand it to {} | my replacement is {}
    answers: Colin said no, so {} | a lad from work, {} | {}, who's far fitter than me
    changes: give it to {} instead | {old} has backed out, {} will take it
  distance:
    kind: choice
    aka: race | event
    about: which race
    asks: Which distance? | Marathon, half or 10k?
    values:
      marathon: marathon | full marathon | full
      half: half | half marathon
      10k: 10k | ten k | 10 km
    implies:
      marathon: the full 26.2 | the longest one | go big or go home | all forty-two kilometres
      half: thirteen miles is plenty | the middle one | not the longest, not the shortest | 21 km
      10k: the shortest you do | about six miles | nothing longer than an hour or so | the little one
    says: doing the {} | it's the {} race | a {} place | down for the {}
    answers: the {}, heaven help me | did a 5k last year so now the {} | physio says the {}
    changes: switch me to the {} | the {} race rather than the {old}
  target:
    kind: text
    aka: est_finish | goal_time
    about: expected finishing time
    asks: What finish time do you expect? | How long do you think you'll take?
    values: |
      four hours | 3:45 | sub three | 55 minutes | two and a half hours | 1h50 | just under five hours | 4 hrs 20 | an hour and ten | 2:05 | ninety minutes | six hours | 48 mins | sub-4 | three and a quarter hours | 5h30
    says: aiming for {} | I should finish in {} | predicted time {} | hoping to do {}
    answers: |
      my best is 4:52 but I'm going for {} | {} with a following wind | be realistic and put {}
    changes: change my predicted time to {} | {old} was optimistic, say {}
    any: put any time, I only want to get round
  club:
    kind: text
    aka: team | affiliation
    about: the runner's club
    asks: Which club do you run for? | What's your running club?
    values: Holme Valley Harriers | Slow and Steady | Dulwich Runners | Penny Lane Striders | Run Like a Mother | Tyne Bridge AC | Lonely Goat | Clwb Rhedeg Eryri | Early Birds | Otley Plodders | Serpentine | Red Rose Road Runners | Chasing Cake | Fife AC | Beeston Joggers | Not Fast Just Furious
    says: I run with {} | my club's {} | member of {} | in a {} vest
    answers: left Kent AC last spring, it's {} now | {}, when I turn up | only a small one, {}
    changes: my club should be {} | I've moved from {old} to {}
  charity:
    kind: text
    aka: cause
    about: charity for which money is raised
    asks: Which charity is it for? | Who's being raised for?
    values: Mind | Shelter | Macmillan | the air ambulance | Guide Dogs | St Luke's Hospice | WaterAid | Save the Children | our village school | Parkinson's UK | Crisis | the RNLI | Tommy's | Young Lives vs Cancer | Hedgehog Rescue North | Scope
    says: raising for {} | in aid of {} | sponsorship goes to {} | the charity is {}
    answers: it was Oxfam last time, this year {} | {}, they looked after my dad | still {}, as far as I know
    changes: the money's going to {} instead | charity is {}, not {old}
    any: any good cause will do
  first_timer:
    kind: bool
    aka: debut
    about: whether it is the runner's first race
    asks: Is this your first race? | Are you new to racing?
    implies:
      true: never done a race before | total novice | I've not pinned on a number in my life | only started jogging in lockdown and never competed
      false: I've a drawer full of medals | hardly my first | did this one last year | old hand at racing
  extras:
    kind: list
    aka: addons
    about: extras bought with the entry
    asks: Any extras? | What would you like to add?
    values: a finisher's shirt | medal engraving | the photo package | a shuttle ticket | a massage | the pasta party | parking | a hoodie | a training plan | a grandstand seat | a race belt | tree planting
    says: I'll have {} too | with {} added | extras are {} | throw in {}
    answers: no cap, I've dozens, just {} | might as well get {} | {}, as a treat
    changes: add {} to my entry | I'd like {} as well | take {old} off my entry | I won't need {old} | {} in place of {old}
remarks: I did 14 miles on Sunday | my mate Gaz ran Berlin once | these shoes cost me 130 quid | it's chucking it down in Leeds | I turn fifty in June | my toenails have never recovered
unsupported: which trainers should I buy | book me a hotel near the start | why does my shin hurt | enter me for a triathlon | can I run a food stall | find me a coach
