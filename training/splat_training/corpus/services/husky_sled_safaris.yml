intents:
  safari.book:
    aka: reserve_tour | BookSledRide
    about: Book a husky sled safari
    form: route tour_date drivers passengers hotel clothing has_own_transport surname wishes
    reply: Your safari is reserved. Dress warmly!
    says: |
      Hello, we would like make {route} {tour_date}, {drivers} will drive and {passengers} only sit
      We are staying in {hotel} and want to go with the dogs {tour_date} if is possible
      {route} for family {surname}, {tour_date}
      {passengers} persons in the sled and {drivers} driving, and we need to borrow {clothing}
      It is dream of my wife since many years, so please reserve us {route}, [we have rented a car](has_own_transport=true)
      Is there still place {tour_date} in the {light} departure? Name is {surname}
      I want book {route} and [we have no way to reach the farm](has_own_transport=false), we sleep at {hotel}
      please a tour {tour_date}, [we hope to see the aurora from the sled](light=night), {drivers} drivers
      I want to ride with huskies | We like to reserve but still don't know our hotel | how I can book the dog sled | Do you have free places for a tour?
  safari.gift:
    aka: surprise_for_someone | GiftTour
    about: Order a safari as a present for another person
    form: route recipient giver wishes
    reply: We will prepare the gift letter.
    says: |
      I want to give {route} as present to {recipient}, from {giver}
      Here is {giver}, my friend {recipient} comes to Lapland and I like to pay the tour as surprise
      gift letter for {recipient} please
      Can you leave a gift card for {route} at reception of {hotel}? It is for {recipient}
      From {giver} to {recipient}, one {light} tour as a gift
      My colleague {recipient} goes to pension and we collected money for {route}
      I need a voucher signed {giver}, valid for {route}
      a present for family {surname}, they would love the {light} ride
      Do you make gift cards? I want one | I want to pay a tour for other person | it should be a surprise for somebody, I don't come myself | voucher please, the name I tell you later
  faq.weather:
    aka: too_cold
    about: Asks what happens in bad weather
    reply: We run down to minus 30, and refund if we call it off.
    says: What if there is no snow? | do you go also in storm | from which temperature you stop | the forecast looks terrible, tour is still happening? | if it rains we get money back? | is it too cold for going out | what happens when the lake is not frozen
  faq.dog_welfare:
    aka: about_the_dogs
    about: Asks how the dogs are treated
    reply: Our dogs run at most five days a week and retire with us.
    says: Are the animals happy? | how much they must run in a day | do they live on chains | what happens when they are old | I worry it is cruel | does a vet control them | where do the huskies sleep
  faq.fitness:
    aka: who_can_join
    about: Asks who is able to take part
    reply: Anyone over four may ride. Drivers need fair balance.
    says: Can I come if pregnant? | is it hard for the body | my back is not good, is problem? | from what age is allowed | must I be sporty | is there maximum of kilos | I never did before, I will manage?
slots:
  route:
    kind: text
    aka: tour_name
    about: name of the safari
    asks: Which safari would you like? | Which route?
    values: Taste of Mushing | the Frozen River Run | Call of the Wild | Kaamos Trail | the Little Loop | Over the Fell | Trapper's Day | Ounas Explorer | Paws and Pancakes | Into the White | the Border Expedition | Tunturi Express | Follow the Leader | the Old Post Road | Silent Forest | Happy Tails
    says: |
      we choose {} | the tour is {} | we are interested for {} | put us on {}
    answers: |
      Arctic Marathon is too long for us, so {} | I think it was called {} | {}, it has best reviews
    changes: |
      better {} than {old} | please change the tour to {}
    any: what you recommend | any route is okay
  tour_date:
    kind: date
    aka: day
    about: day of the safari
    asks: On which day? | When would you like to go?
    says: |
      we want to go {} | the day is {} | for us is best {} | we have free time {}
    answers: |
      We land only on the 6th, so {} | {}, if is not full | on Friday we visit Santa, therefore {}
    changes: |
      sorry, not {old} but {} | can we move the day to {}
  drivers:
    kind: number
    range: 2 8
    aka: mushers
    about: how many will drive a sled
    asks: How many will drive? | How many want to steer a sled?
    says: |
      {} will drive | {} drivers | {} of us want to steer | we have {} who stand behind and brake
    answers: |
      First all ten wanted but now only {} | {}, the others have fear | I think {}
    changes: |
      drivers are {} now | {} will steer, not {old}
  passengers:
    kind: number
    range: 2 9
    aka: sitters
    about: how many will only sit in a sled
    asks: How many will only sit in the sled? | How many passengers?
    says: |
      {} only sit | {} passengers | {} persons ride under the blanket | {} of us want just to be carried
    answers: |
      {}, with the grandmother | I wrote eleven in the email but it is {} | only {}
    changes: |
      passengers are {}, sorry | {} will sit instead of {old}
  hotel:
    kind: text
    aka: accommodation
    about: where the guests are staying
    asks: Where are you staying? | What is your accommodation?
    values: Hotel Pohjanhovi | Arctic Light | Scandic City | Guesthouse Borealis | the glass igloos | Sokos Vaakuna | Lumi Apartments | Snowman Lodge | Hostel Koti | Apukka Resort | the Aakenus | Villa Revontuli | Nova Skyland | the ice hotel | Motelli Rovaniemi | Beana Laponia
    says: |
      we sleep at {} | our hotel is {} | we are living in {} | you find us at {}
    answers: |
      First night in Hilton Helsinki, but after that {} | {}, I hope I write correct | the booking paper says {}
    changes: |
      we changed hotel to {} | we are not in {old}, we stay at {}
  clothing:
    kind: list
    aka: gear_to_borrow
    about: winter clothing to borrow
    asks: What clothing do you need to borrow? | Which gear should we prepare?
    values: thermal overalls | boots | mittens | balaclavas | wool socks | goggles | fur hats | hand warmers | head lamps | snow trousers | scarves | down jackets
    says: |
      we need to borrow {} | please prepare {} | we came without {} | can you lend us {}
    answers: |
      We are from Brazil so we don't own {} | only {}, the rest we have | {} would be very kind
    changes: |
      also {} please | I forgot to say {} | we don't need {old} anymore | we bought {old} ourselves, take it away | {} in place of {old}
  light:
    kind: choice
    aka: departure_type
    about: daytime or night departure
    asks: Daytime or night safari? | Which departure do you prefer?
    values:
      day: daytime | daylight | morning
      night: night | evening | after-dark
    implies:
      day: we want to see the landscape | not in the darkness please | children go to bed early | for photos we need the sun
      night: we hope for northern lights | under the stars | we ski until the lifts close | darkness is no problem, it is the reason we came
    says: |
      the {} departure | we prefer a {} ride | take the {} group | it should be {} tour
    answers: |
      {} is better for us | we discussed and say {} | maybe {}, if same price
    changes: |
      change to the {} departure | not {old}, we want {}
    any: both are fine
  has_own_transport:
    kind: bool
    aka: self_arrival
    about: whether guests reach the farm by themselves
    asks: Can you get to the farm yourselves? | Do you have your own transport?
    implies:
      true: we have a rental car | no need to pick us up | a friend will bring us | don't send the bus for us
      false: we need the transfer | nobody of us dares to drive on ice | without your minibus we cannot come | we are only by foot
  recipient:
    kind: person
    aka: gift_for
    about: person receiving the gift
    asks: Who is the gift for? | Who will receive it?
    says: |
      it is for {} | {} will receive it | the lucky one is {} | we want to surprise {}
    answers: |
      Not for Hans as I told before, for {} | {}, my best friend | please write {}
    changes: |
      the gift goes to {}, not {old} | receiver should be {}
  giver:
    kind: person
    aka: gift_from
    about: person giving the gift
    asks: Who is it from? | Whose name goes as the giver?
    says: |
      it is from {} | sign it {} | {} is paying the present | with greetings of {}
    answers: |
      From me, {} | Aunt Olga helps to pay but write only {} | {}, so they know who to thank
    changes: |
      sender should be {} | sign {} instead of {old}
  surname:
    kind: last_name
    aka: family_name
    about: family name on the booking
    asks: What is your family name? | Under which surname?
    says: |
      family name is {} | we are family {} | reserve under {} | surname {}
    answers: |
      My husband is Weber but I am {} | {}, like in passport | it is {}, sorry, difficult one
    changes: |
      surname is written {} | not {old}, family name {}
  wishes:
    kind: free
    aka: note_for_guide
    about: anything the guide should know
    asks: Anything the guide should know? | Any special wishes?
    values: |
      Our son Mateo is 6 and a little afraid of barking. Maybe he can meet one calm dog first.
      I plan to ask my girlfriend to marry me at the break, please don't say nothing
      We must be back before 15:00 because the flight to Munich goes the same day
      my father hears badly on left side so the guide should speak loud
      Two of us don't eat pork. Fish soup is fine.
      In 2022 we had a lead dog called Nalle, if he still works we would love to see him
      I had operation of the knee in October and cannot run uphill
      please take some photos of us together, we always have only selfies
    says: |
      please tell the guide: {} | one more information, {} | for your notes: {} | my wish is this, {}
remarks: |
  At home in Valencia it is 22 degrees now | Sorry for my English | We have a poodle called Bruno
  Yesterday we saw three reindeers on the road | The flight was 400 euros each | I watched the film Togo two times
unsupported: |
  Can I buy a puppy? | we want to rent snowmobiles | do you sell ski passes
  I search a winter job as handler | can you book our igloo | where is a pharmacy
