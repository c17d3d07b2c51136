intents:
  room_booking:
    aka: stay | takeReservation
    about: Book a room at the farmhouse
    form: night adults children room breakfast evening_meal christian_name family_name
    reply: That's in the book for you now.
    says: |
      hello em would you have a room {night} for {adults} adults and {children} kids
      ah hiya it's {christian_name} {family_name} here we're down for {occasion} and we need a bed {night}
      i was wondering is {room} free {night} we had it before and we loved it
      {adults} grown ups {night} name of {family_name}
      so we've {children} small ones with us and em [we'd be glad of a dinner when we land](evening_meal=true) could you put us up
      yeah we're coming over for {occasion} the {adults} of us and all we'd want in the morning is {breakfast}
      could you put {christian_name} down for {room} that's me like and [we'll eat in the village](evening_meal=false)
      em somewhere to stay {night} and [the stairs are beyond me](floor=downstairs) so bear that in mind
      have ye any vacancies | hello is that the b and b i'm looking to stay | i want to book in but i've to check the date with himself | we we need a bed for the night
  leaveWordForHost:
    aka: message | pass_on
    about: Leave a message for the host about a stay already booked
    form: family_name night message
    reply: I'll pass that on to the house.
    says: |
      it's {christian_name} {family_name} would you tell herself {message}
      em we're booked in {night} and i just wanted to leave word {message}
      a message from the {family_name} family in {room} please
      hi yeah {christian_name} here could you pass this on {message}
      we're the ones coming for {occasion} and i've a a note for the woman of the house
      mrs {family_name} here we're due {night} can i leave a message
      would you write this down for her {message}
      we have {room} {night} and there's something she ought to know before we come
      can i leave a message | is she there no ah sure you can tell her for me | i've a thing to pass on about our stay | em take a note there would you
  directions:
    aka: find_us
    about: Asks the way to the farm
    reply: Turn left at the church and we're the second gate.
    says: we're after getting lost | em the sat nav has us in a field | is it before or after the bridge | how do i find ye | what's the eircode | which which turn do i take off the main road | is there a sign at the gate
  confirm_booking:
    aka: am_i_booked
    about: Checks that a stay is in the book
    reply: If you had a text from us, you're in the book.
    says: just making sure ye have us down | i never heard anything back | em are we expected | did my daughter ring ye about us or did she forget | is that all still okay for our stay | i wanted to double check it went through | am i in the book
  see_the_animals:
    aka: faq_farm
    about: Asks whether guests can look round the farm
    reply: Guests are welcome at feeding time each morning.
    says: can we watch the milking | are there lambs at the minute | em is it a real working farm | would we be let feed the hens | should we bring wellies for the yard | do you still have the donkey | are guests allowed walk the fields
slots:
  night:
    kind: date
    aka: arrival
    about: night of arrival
    asks: What night is it for? | When are you coming?
    says: |
      we'd be landing {} | it's for {} | em we're coming {} | we need the bed {}
    answers: |
      we're in galway till the tenth so {} | ah {} please god | hold on till i see the calendar {}
    changes: |
      no sorry it's {} we're coming not {old} | could you make the night {}
  adults:
    kind: number
    range: 2 7
    aka: num_adults
    about: number of adults
    asks: How many adults? | How many grown-ups are there?
    says: |
      {} adults | there's {} grown ups | em {} of us over eighteen | we're {} not counting kids
    answers: |
      there was to be eight but it's {} now | {} with the mother in law | just the {} of us
    changes: |
      it's {} adults not {old} | sorry make that {} grown ups
  children:
    kind: number
    range: 2 5
    aka: num_children
    about: number of children
    asks: How many children? | And how many little ones?
    says: |
      we've {} kids | {} children with us | and em {} small ones | bringing the {} grandchildren
    answers: |
      i have six but only {} are coming | {} god help us | em {} and they're no trouble
    changes: |
      {} children i should have said | it's not {old} kids it's {}
  room:
    kind: text
    aka: room_name
    about: which bedroom
    asks: Which room would you like? | Had you a room in mind?
    values: the blue room | the hayloft | the one over the kitchen | granny's room | the fuchsia suite | the old dairy | the room facing the lake | seomra na mara | the attic | the one at the far end | the parlour | the skellig room | the big front room | the annexe | the one beside the bathroom | the corncrake
    says: |
      we'd like {} | put us in {} | em {} if it's going | we'll sleep in {}
    answers: |
      we had the yellow room before and it was cold so {} | {} i think you call it | ah {} would be grand
    changes: |
      give us {} instead of {old} | actually change the room to {}
    any: ah anywhere at all | whatever you have
  floor:
    kind: choice
    aka: level
    about: upstairs or downstairs
    asks: Upstairs or downstairs? | Which floor suits you?
    values:
      upstairs: upstairs | on the top floor | up above
      downstairs: downstairs | on the ground floor | down below
    implies:
      upstairs: the higher the better for the view | i can't stand footsteps over my head | not at ground level anyway | we'd climb for a look at the sea
      downstairs: i'm only after getting the hip done | he's in a wheelchair | no steps if you can help it | the stairs are beyond me
    says: |
      we'd want to be {} | put us {} | em somewhere {} | we'd sleep better {}
    answers: |
      {} if you have it | oh {} i'd say | the wife says {}
    changes: |
      not {old} put us {} | on second thoughts we'll sleep {}
    any: it's all the one to us
  occasion:
    kind: text
    aka: reason_for_visit
    about: what brings the guests to the area
    asks: What brings you down? | Are you here for anything special?
    values: a wedding | the races | the fleadh | a month's mind | the ploughing | our anniversary | a bit of hill walking | the oyster festival | a christening | the county final | a school reunion | puck fair | my niece's communion | the matchmaking festival | a sheepdog trial | the writers week
    says: |
      we're down for {} | it's {} that's bringing us | em we're over for {} | the trip is for {}
    answers: |
      last time it was a funeral but this time {} | ah just {} | {} would you believe
    changes: |
      no it's {} we're coming for | did i say {old} i meant {}
  breakfast:
    kind: list
    aka: morning_order
    about: what the guests want for breakfast
    asks: What would you like for breakfast? | What'll you have in the morning?
    values: porridge | the full irish | poached eggs | brown bread | smoked salmon | rashers | white pudding | pancakes | stewed rhubarb | gluten free toast | kippers | a pot of tea
    says: |
      we'll have {} in the morning | em {} for breakfast | we'd love to wake up to {} | do us {} before we go
    answers: |
      i'm not a big eater so {} | ah {} would do us | {} if it's no trouble to you
    changes: |
      and {} as well | throw in {} | leave out {old} | we won't bother with {old} | em {} in place of {old}
    any: whatever's going
  evening_meal:
    kind: bool
    aka: dinner
    about: whether they want dinner at the house
    asks: Will you want dinner with us? | Would you like an evening meal?
    implies:
      true: i wouldn't say no to a dinner | we'll be starving after the drive | set a place for us that evening | we won't want to go out again to eat
      false: we'll eat in the village | we'll have been fed already | don't go cooking for us that night | we'll grab chips on the road
  christian_name:
    kind: first_name
    aka: first
    about: caller's first name
    asks: What's your first name? | Who am I speaking to?
    says: |
      it's {} here | em {} is the first name | this is {} | i'm {} by the way
    answers: |
      {} it was my sister nuala rang before | oh sorry it's {} | {} that's what they all call me
    changes: |
      no it's {} not {old} | the first name is {} you misheard me
  family_name:
    kind: last_name
    aka: surname
    about: caller's surname
    asks: And the surname? | What family name will I put down?
    says: |
      the surname is {} | name of {} | em it's mrs {} | we're the {} family
    answers: |
      i was a daly but i'm {} since i married | {} will i spell it | it'd be under {}
    changes: |
      the surname's {} not {old} | put the second name as {}
  message:
    kind: free
    aka: note
    about: message for the host
    asks: What's the message? | What will I tell her?
    values: |
      the boat doesn't get in till half nine so it could be near midnight before we're with her and not to wait up
      my brother declan might call in on the sunday for an hour if that's alright
      the young lad can't have nuts at all not even a trace he carries two pens
      we'll be gone at six in the morning so we'll leave the key and the ninety euro on the hall table
      there's a parcel coming from dublin on the fourth with my name on it would she take it in
      feather pillows set me off sneezing so the other kind if she has them
      it's mam's seventieth and she doesn't know a thing about it so say nothing when we come in
      we've a horse box on the back of the jeep and we'll need somewhere to turn it
    says: |
      tell her {} | the message is {} | em just let her know {} | would you mention {}
remarks: |
  it's lashing here in mullingar | my father stayed with ye in 1987 | hold on there's someone at the door
  i got the number off bridie in the post office | we've three hours of driving done already | the hotel wanted two hundred euro imagine
unsupported: |
  are ye selling any calves | could we pitch a tent in the field | em can you get me a taxi from the pub
  what time is mass | i'm looking for summer work | do you post out the jam
