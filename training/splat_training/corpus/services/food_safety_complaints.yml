intents:
  report_food_poisoning:
    aka: illness_report | madeMeSick
    about: Report illness after eating at a food business
    form: premises dish ate_at ill_at diners num_ill symptoms saw_doctor
    reply: An environmental health officer will contact you.
    says: |
      I think I've got food poisoning | a takeaway has made us all ill | not sure which dish it was but I've been up all night
      had the {dish} from {premises} and now I've got {symptoms} | {num_ill} out of {diners} of us are ill after {premises}
      We ate at {ate_at} and by {ill_at} I was on the bathroom floor with {symptoms}, and I'm certain it was the {dish}
      {premises} poisoned me, [ended up at the walk-in centre](saw_doctor=true) | dodgy {dish}, {symptoms} since {ill_at}
      Hello, I took a party of {diners} to {premises} at {ate_at} and I'm sorry to say {num_ill} have been unwell since | {symptoms} after eating out, [haven't bothered the GP](saw_doctor=false)
      the {num_ill} of us who had the {dish} are all sick | felt awful from {ill_at}, lunch was at {premises}
  report_hygiene:
    aka: dirty_premises | tipOff
    about: Report poor hygiene seen at a food business
    form: premises hazard source details
    reply: Thanks. We will consider an unannounced inspection.
    says: |
      somebody needs to inspect this place | I saw something disgusting in a cafe | want to report a filthy kitchen | nobody's ill but it's only a matter of time
      {hazard} at {premises} | [I wash up there](source=worker) and {premises} has {hazard} | as a {source} I'm appalled by the state of {premises}
      [I was waiting for my order](source=customer) at {premises} when I noticed {hazard}, and I just walked out | please send someone to {premises}
      [I live over the shop](source=neighbour) and keep seeing {hazard} | reporting {hazard}, I'm a {source} | Hygiene complaint. {details}
  look_up_rating:
    aka: faq_scores
    about: Where to see hygiene ratings
    reply: All ratings are on the national ratings website.
    says: how many stars has my local got | when were they last inspected | is there a list of clean places | what does the green sticker mean | can I read inspection reports | do they have to display their score | how do I check somewhere before I go
  can_i_get_refund:
    aka: faq_compensation
    about: Asks about money back or compensation
    reply: We can't recover money. Ask the business or seek legal advice.
    says: will I get my money back | can I sue them | I lost wages over this | do you make them pay me | am I owed anything | they offered a voucher, should I take it | who handles damages
  sample_kit:
    aka: faq_specimen
    about: How to give a sample for testing
    reply: We post a pot with a prepaid box. Keep leftovers sealed and frozen.
    says: do you need a stool specimen | I've still got leftovers, want them | how do I get it tested | where do I send the pot | should I freeze what's left | can a lab prove what it was | do I keep the packaging
slots:
  premises:
    kind: text
    aka: business_name
    about: food business concerned
    asks: Which business was it? | What's the place called?
    values: Golden Dragon | The Red Lion | Cod Almighty | Spice Hut | Mario's | Wrap It Up | Chicken Cottage | the hospital canteen | Bean There | Kebab King 2 | Just Like Mum's | Sakura | the market noodle stall | Hartley's Deli | Eat Well | Zorbelli | The Hungry Horse
    says: the place is {} | it was at {} | the business is called {} | I'm reporting {}
    answers: it used to be Gino's, now it's {} | {}, by the roundabout | the receipt says {}
    changes: the place was {}, not {old} | wrong business sorry, it's {}
  dish:
    kind: text
    aka: suspect_food
    about: food thought to be the cause
    asks: What did you eat? | Which dish do you suspect?
    values: egg fried rice | chicken liver pate | oysters | lamb doner | prawn cocktail | toad in the hole | tiramisu | salmon nigiri | all day breakfast | Caesar salad | mussels | pulled pork bap | soup of the day | chicken tikka masala | rare burger | coleslaw | bubble and squeak
    says: I had the {} | I suspect the {} | I ordered the {} | it must have been the {}
    answers: the chips were fine, it was the {} | the {}, it tasted a bit off | we all shared the {}
    changes: I had the {}, not the {old} | thinking about it, the culprit was the {}
  ate_at:
    kind: time
    aka: meal_time
    about: time of the meal
    asks: What time did you eat? | When was the meal?
    says: we ate at {} | the meal was at {} | food came at {} | I had it around {}
    answers: we ordered at 6.05 but ate at {} | about {} | going by the receipt, {}
    changes: we ate at {}, not {old} | the meal was nearer {}
  ill_at:
    kind: time
    aka: onset_time
    about: time the illness began
    asks: What time did you start feeling ill? | When did the symptoms begin?
    says: I felt ill at {} | it hit me at {} | symptoms began around {} | I was poorly from {}
    answers: fine at teatime, then bang, {} | roughly {} | I looked at the clock and it was {}
    changes: I got ill at {}, not {old} | symptoms started more like {}
  diners:
    kind: number
    range: 5 20
    aka: party_size
    about: number of people who ate
    asks: How many of you ate there? | How big was the group?
    says: there were {} of us eating | a group of {} | {} people had the meal | we were a party of {}
    answers: thirty were invited but {} came | {} including kids | I think {} altogether
    changes: it was {} of us eating, not {old} | the group was {} in total
  num_ill:
    kind: number
    range: 2 5
    aka: cases
    about: number of people who fell ill
    asks: How many are ill? | How many people have symptoms?
    says: we've got {} ill | {} people are sick | it's affected {} of us | {} have gone down with it
    answers: just one at first but now {} | {} that I know of | so far {}
    changes: it's {} ill now | the number sick is {}, not {old}
  symptoms:
    kind: list
    aka: illness_signs
    about: symptoms of the illness
    asks: What symptoms have you had? | How has it affected you?
    values: vomiting | diarrhoea | stomach cramps | a fever | nausea | chills | a pounding headache | aching joints | dizziness | bloating | cold sweats | tingling lips
    says: I've had {} | we've all got {} | it gave me {} | symptoms are {}
    answers: no blood thankfully, just {} | sorry to be graphic, {} | mainly {}
    changes: add {} | I've now got {} too | take {old} off | I didn't have {old}, that was my wife | not {old}, more {}
  saw_doctor:
    kind: bool
    aka: sought_care
    about: whether medical help was sought
    asks: Have you seen a doctor? | Did you get medical advice?
    implies:
      true: the GP saw me this morning | I'd no choice but to go to A&E | paramedics came out | couldn't put it off so I went to the surgery
      false: I'm just riding it out | I'd love to have seen a doctor but there were no appointments | been treating myself at home | haven't spoken to anyone medical
  hazard:
    kind: text
    aka: problem_seen
    about: hygiene problem that was seen
    asks: What did you see? | What's the problem there?
    values: mouse droppings | cockroaches | raw meat on the floor | no hot water | relabelled dates | a broken fridge | staff not washing hands | overflowing bins | flies on the cakes | a blocked drain | mouldy chopping boards | rice left out overnight | a cat on the worktop | grease dripping from the ceiling | smoking in the kitchen | dirty cloths
    says: I saw {} | the problem is {} | they've got {} | I'm reporting them for {}
    answers: the front looks spotless but out the back, {} | brace yourself, {} | worst of it was {}
    changes: what I saw was {}, not {old} | change the problem to {}
  source:
    kind: choice
    aka: complainant_type
    about: how the reporter knows the business
    asks: Are you a customer, a worker or a neighbour? | How do you know the business?
    values:
      customer: customer | diner | regular
      worker: worker | member of staff | former employee
      neighbour: neighbour | local resident | nearby resident
    implies:
      customer: I popped in for lunch | I don't work there, I only eat there | I was paying at the till | we get a takeaway from them most weeks
      worker: I do weekend shifts there | the owner's my boss | I'd be sacked if they knew | I'm not a punter, I'm the chef
      neighbour: my garden backs onto their yard | never been inside, I see it from my window | we share an alley | I'm in the flat next door
    says: I'm a {} | speaking as a {} | I know it as a {} | put me as a {}
    answers: just a {} | a {}, unfortunately | I'm a {} but keep that quiet
    changes: I'm a {}, not a {old} | list me as a {} instead
  details:
    kind: free
    aka: further_info
    about: more information for the inspector
    asks: Anything else the inspector should know? | Please give details.
    values: |
      Go after 9 on a Friday, that's when it's worst. They tidy up if they know you're coming.
      I told the manager, Darren, and he just laughed
      I've got 4 photos and a short video from 2 June.
      there's a second storeroom in the cellar that they never show anyone
      The window says five stars but the website says 1. It changed hands at Christmas.
      they supply sandwiches to St Anne's primary, which is why I'm worried
      It's been like it for months. Two people have already left over it.
      you can smell it from the bus stop on Canal Street
    says: tell the inspector {} | also worth knowing, {} | for your notes, {} | the details are that {}
remarks: it was my mum's 70th as well | the bill came to £140 | I used to work in catering in Hull | I'm meant to be at work on Monday | it had 4.5 on Google | my friend Sandra picked it
unsupported: register my new cafe | book a food hygiene course | my neighbour's music is too loud | where's good for a curry | I need an alcohol licence | my delivery is late
