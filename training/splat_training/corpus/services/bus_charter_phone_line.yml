intents:
  charter_bus:
    aka: hire_vehicle | groupTrip
    about: Hire a bus and driver for a group
    form: organisation from_town to_town going_date return_date passengers vehicle escort surname
    reply: Your charter is noted. We will call with the driver's details.
    says: |
      hello good morning ehn we need a bus from {from_town} to {to_town} {going_date} we are {passengers}
      i'm calling from {organisation} we have {purpose} in {to_town} and we want to hire a {vehicle}
      {passengers} people {to_town} going {going_date} coming back {return_date}
      yes this is mr {surname} please can your driver carry us to {to_town} from {from_town} and [that road is not safe so add security](escort=true)
      so so the thing is we are travelling for {purpose} {going_date} and we will be carrying {load}
      we must be back {return_date} but we want to leave {from_town} {going_date} do you have a {vehicle}
      ehm one {vehicle} for {organisation} {going_date}
      na mrs {surname} be this we are {passengers} going for {purpose} and we need motor
      i want to charter a bus | hello do you people hire out vehicle with driver | we are travelling as a group i don't have the number yet | please i need i need transport for my members
  change_return:
    aka: extend_charter | newReturnDay
    about: Change the return day of a charter already booked
    form: surname organisation return_date
    reply: We have told the driver about the new return day.
    says: |
      hello we are the people you carried to {to_town} we will now come back {return_date}
      it's mr {surname} from {organisation} please let the driver wait till {return_date}
      ehn they have added one more day to {purpose} so our return is {return_date}
      we left {going_date} and we want to to stay until {return_date} instead
      shift the return for {organisation} to {return_date}
      the {vehicle} that is bringing us back to {from_town} can it come {return_date} instead
      this is chief {surname} we finished early come and carry us {return_date}
      all {passengers} of us have agreed to stay longer in {to_town} so change our coming back
      we want to change our return | ehm the programme has not finished we can't come back as planned | can the driver stay extra days | please adjust the day we are coming home
  who_buys_fuel:
    aka: faq_included
    about: Asks what the price covers
    reply: Fuel and tolls are included. You provide the driver's lodging.
    says: is fuel inside the money | ehn who will feed the driver | are we the ones to pay toll gate | does the price cover everything | where will the driver sleep | any any hidden charges | if diesel goes up will you ask for more
  report_driver:
    aka: complaint
    about: Complains about a driver
    reply: We are sorry. A manager will call you back.
    says: your man is overspeeding | he was insulting our mothers | ehn he is picking other passengers on the road | the driver is pressing phone while driving | i am not happy with the person you sent | he is asking us for extra money | he he smells of drink
  inspect_vehicle:
    aka: faq_viewing
    about: Asks to see the buses before paying
    reply: Come to our yard any weekday to see the fleet.
    says: can i come and see it first | ehm where is your yard | i want to check the tyres with my own eyes | send me pictures of the inside | can our mechanic look at it | i don't pay for what i have not seen | is it the same one on your flyer let me come and confirm
slots:
  organisation:
    kind: text
    aka: group_name
    about: group that is hiring
    asks: Which organisation is it for? | What is your group called?
    values: christ the king choir | umuahia progressive union | bright future academy | the market women association | rotaract club | nasfat youth wing | government college old boys | zenith cooperative | daughters of zion | the law students society | golden eaglets supporters | mountain top assembly | ijebu social club | the nurses forum | good women fellowship | team no dulling
    says: |
      i'm calling from {} | it's for {} | we are {} | ehn i'm the secretary of {}
    answers: |
      last time i booked for my office but this one is {} | {} sir | they call us {}
    changes: |
      the group is {} not {old} | write the organisation as {}
  purpose:
    kind: text
    aka: event
    about: what the trip is for
    asks: What is the trip for? | What's the occasion?
    values: a burial | our annual convention | an excursion | a wedding | the new yam festival | a retreat | a football match | orientation camp | a coronation | a trade fair | a quiz competition | a condolence visit | the carnival | an ordination | a site inspection | our general meeting
    says: |
      we are going for {} | it's {} we are attending | ehm the trip is for {} | we have {} there
    answers: |
      it's not a party o it's {} | {} sir | ehn just {}
    changes: |
      sorry the trip is for {} | it's {} not {old}
  from_town:
    kind: city
    aka: origin
    about: town the group sets out from
    asks: Where are you taking off from? | Which town do you start in?
    says: |
      we are taking off from {} | carry us from {} | ehn we load in {} | pickup is {}
    answers: |
      i live in ota but we all gather in {} | {} by the main roundabout | from ehm {}
    changes: |
      we take off from {} not {old} | change the pickup to {}
  to_town:
    kind: city
    aka: destination
    about: town the group is going to
    asks: Where are you going? | What's the destination?
    says: |
      we are going to {} | drop us in {} | ehm destination is {} | the thing is holding in {}
    answers: |
      last year was jos this year it's {} | {} the town itself | we are heading to {}
    changes: |
      we are going to {} not {old} | they moved the venue to {}
  going_date:
    kind: date
    aka: depart
    about: day of the outward trip
    asks: When are you going? | What day do you leave?
    says: |
      we leave {} | we are going {} | ehn departure is {} | we hit the road {}
    answers: |
      the programme starts on the fifteenth so {} | {} very early | by god's grace {}
    changes: |
      we now leave {} | going is {} not {old}
  return_date:
    kind: date
    aka: back
    about: day of the return trip
    asks: When are you coming back? | What day is the return?
    says: |
      we come back {} | return is {} | ehm bring us home {} | we are staying till {}
    answers: |
      people resume work on the twentieth so {} | {} after the thanksgiving | let's say ehn {}
    changes: |
      coming back is {} not {old} | shift the return to {}
  passengers:
    kind: number
    range: 8 55
    aka: heads
    about: number travelling
    asks: How many people? | How many are travelling?
    says: |
      we are {} | {} passengers | ehn like {} people | seats for {}
    answers: |
      seventy wrote their names but {} have paid | {} including myself | we should be {}
    changes: |
      we are now {} | {} people not {old}
  vehicle:
    kind: choice
    aka: bus_type
    about: minibus or full-size coach
    asks: Minibus or luxury coach? | Which type of bus?
    values:
      minibus: minibus | hiace | hummer bus
      coach: coach | luxury bus | marcopolo
    implies:
      minibus: not the big one | something that can enter a narrow village road | the small one will do | we don't need all that space
      coach: the long one with toilet | we don't want to squeeze at all | the biggest you have | our elders must stretch their legs
    says: |
      we want a {} | send the {} | ehm give us {} | a {} will be okay
    answers: |
      {} if it's in good condition | chairman said {} | ehn {}
    changes: |
      change it to {} | not {old} again send {}
    any: anyone that is sound
  load:
    kind: list
    aka: cargo
    about: bulky things being carried
    asks: What load are you carrying? | Any heavy luggage?
    values: coolers of food | drums | bags of rice | a generator | canopies | plastic chairs | speakers | tubers of yam | crates of malt | mattresses | choir robes | cooking pots
    says: |
      we are carrying {} | there must be space for {} | ehn we have {} | {} will follow us
    answers: |
      nothing much just {} | {} and that's all | the women are bringing {}
    changes: |
      add {} | ehen {} too | we are not carrying {old} again | remove {old} | it's {} instead of {old}
  escort:
    kind: bool
    aka: security
    about: whether a security escort is wanted
    asks: Do you want a security escort? | Should we add an escort?
    implies:
      true: we can't pass that road without mopol | let one officer follow us | i won't refuse extra protection | with the way things are we need guards
      false: god is our security | we don't want any uniform with us | that road is peaceful | driver alone is okay
  surname:
    kind: last_name
    aka: family_name
    about: caller's surname
    asks: Your surname, please? | What surname should I write?
    says: |
      my surname is {} | this is mr {} | ehn mrs {} speaking | book it under {}
    answers: |
      our chairman is eze but i am {} | {} sir | it's ehm {}
    changes: |
      the surname is {} not {old} | no no write mr {}
remarks: |
  hello hello can you hear me | my credit is remaining fifty naira | brother emeka gave me your number
  we slept on the road in 2019 | rain has been falling since morning | i'm inside market now
unsupported: |
  i want to buy one of your buses | ehn can i send a parcel with you | do you employ drivers
  help us book hotel | do you have trailer for cement | can you do vehicle papers for me
