intents:
  Houseboat_Booking:
    aka: reserve_boat | backwater_stay
    about: Book a houseboat on the backwaters
    form: boarding_point drop_point sail_date members bedrooms cruise_type dishes surname
    reply: Your houseboat is blocked. Kindly pay the advance.
    says: |
      We are {members} members, need a {bedrooms} bedroom boat from {boarding_point} to {drop_point} {sail_date}
      Kindly arrange one {cruise_type} cruise {sail_date} for Mr {surname} and family
      {boarding_point} to {drop_point}, {members} pax, {sail_date}
      My in-laws are visiting Kerala for the first time and I want to take them on the backwaters {sail_date}, with {dishes} for lunch if possible
      Is it possible to get down at {drop_point} if we board at {boarding_point}? Then please book
      need {bedrooms} rooms for {members} people, [we want to sleep on the water](cruise_type=overnight)
      Sir this is Dr {surname}, I want a boat ending at {drop_point}, [my mother cannot bear the heat](full_time_ac=true)
      pls block a boat at {boarding_point} {sail_date}, budget is {budget}
      I want to book a houseboat | Planning a backwater trip, boarding place not yet decided | any boat available for a family? | Please do the needful for a reservation
  Request_Lower_Rate:
    aka: negotiate | counter_offer
    about: Ask for a better price than was quoted
    form: quoted budget sail_date surname
    reply: We will check with the boat owner and revert.
    says: |
      You have quoted {quoted} but I can give maximum {budget}
      {budget} final, for {sail_date}, what do you say
      {quoted} is too much for only {members} people, please reduce
      Can you do {budget} instead of {quoted}? We are taking {bedrooms} bedrooms after all
      This is Mrs {surname}, your agent told {quoted} for the {cruise_type} trip, kindly give some concession
      I have discussed with my family and we cannot go beyond {budget} for the {boarding_point} boat
      for {sail_date} you are asking {quoted}, it is off season no?
      make it {budget} including {dishes} and I will pay advance right now
      give your best price | The rate is on the higher side | any discount possible on the quotation | please adjust something in the amount
  Advance_Received:
    aka: payment_status
    about: Asks whether the advance has reached
    reply: A receipt is sent within an hour of the payment reaching us.
    says: I have paid, did you get it? | amount is debited but no receipt | kindly confirm the transfer has reflected | money went from my account, what is the status | sent the screenshot, please check | has my token amount reached | still showing unpaid, why
  Cancellation_Refund:
    aka: drop_trip
    about: Cancel the trip and get a refund
    reply: Cancellations a week ahead are refunded in full.
    says: Our trip is dropped | leave did not get approved so we are not coming | kindly return my advance | we have to call it off due to a function at home | cancel the boat | flights got cancelled, please release our booking | not travelling now, how much will I get back
  Safety_Onboard:
    aka: faq_life_jackets
    about: Asks about safety on the boat
    reply: All boats are licensed, with railings and life jackets.
    says: None of us knows swimming, is it ok? | are life jackets provided | is there railing all around for the toddler | is the crew licensed | can the boat topple in monsoon | is it safe for ladies travelling alone | what if there is a medical emergency midway
slots:
  boarding_point:
    kind: text
    aka: from_jetty
    about: where the guests board
    asks: Where will you board? | From which jetty?
    values: Alleppey | Kumarakom | Punnamada | Kollam | Pallathuruthy | Nedumudy | Kainakary | Thanneermukkom | Champakulam | Muhamma | Kottayam | Finishing Point | Thottappally | Vaikom | Kavalam | Pulinkunnu
    says: |
      we will board at {} | starting from {} | pick us from {} jetty | our cab will leave us at {} to get on
    answers: |
      We are coming from Munnar so {} is convenient | {} only | driver is suggesting {}
    changes: |
      we will board from {}, not {old} | change the starting point to {}
    any: whichever jetty is nearest to the highway
  drop_point:
    kind: text
    aka: to_jetty
    about: where the guests get off
    asks: Where should we drop you? | At which jetty will you get down?
    values: Alleppey | Kumarakom | Kollam | Alumkadavu | Nedumudy | Kainakary | Amritapuri | Champakulam | Muhamma | Kottayam | Munroe Island | Thottappally | Vaikom | Kayamkulam | Karumadi | Chavara South
    says: |
      drop us at {} | we will get down at {} | ending at {} | we want to go up to {}
    answers: |
      Next we go to Varkala, so {} | {} would be best I think | our car will be waiting at {}
    changes: |
      drop should be {} | we will get down at {} instead of {old}
  sail_date:
    kind: date
    aka: check_in_date
    about: day of the cruise
    asks: Which date? | When would you like to sail?
    says: |
      we are coming {} | date of journey is {} | we need it {} | planning for {}
    answers: |
      We reach Kochi on 11th, so {} | {} itself | tentatively {}
    changes: |
      kindly shift the date to {} | not {old}, we are coming {}
  members:
    kind: number
    range: 2 16
    aka: pax
    about: number of guests
    asks: How many members? | How many guests in total?
    says: |
      we are {} members | total {} persons | {} pax | {} of us including kids
    answers: |
      Full family is 22 but only {} are travelling | {}, driver not included | as of now {}
    changes: |
      now we are {} members | guest count is {}, not {old}
  bedrooms:
    kind: number
    range: 2 6
    aka: rooms
    about: number of bedrooms
    asks: How many bedrooms? | What size of boat, in bedrooms?
    says: |
      a {} bedroom boat | we need {} rooms | {} cabins with attached bath | minimum {} bedrooms
    answers: |
      One will not be enough, give {} | {} is sufficient | we can adjust in {}
    changes: |
      make it {} bedrooms | {} rooms instead of {old}
  cruise_type:
    kind: choice
    aka: package
    about: day or overnight cruise
    asks: Day cruise or overnight? | Which package?
    values:
      day: day | daytime | same-day
      overnight: overnight | night stay | night halt
    implies:
      day: we must be back in the hotel by dinner | no need of sleeping there | just a few hours with lunch | our flight is the same night
      overnight: we want to wake up on the lake | we have not booked any hotel for that night | wouldn't want to miss the sunrise on board | with dinner and next morning breakfast
    says: |
      the {} package | we want the {} cruise | go for {} option | book as {} trip
    answers: |
      {} is fine | elders are preferring {} | I feel {} is value for money
    changes: |
      change the package to {} | {} instead of {old} please
  dishes:
    kind: list
    aka: menu
    about: dishes wanted on board
    asks: Any dishes you would like? | What should the cook prepare?
    values: karimeen pollichathu | avial | appam | prawn roast | puttu | duck mappas | banana fritters | palada payasam | Jain dal | chapati | fish moilee | curd rice | tender coconut
    says: |
      please serve {} | we want to taste {} | ask the cook for {} | menu should have {}
    answers: |
      Children will eat only {} | {}, less spicy | we have heard a lot about {}
    changes: |
      add {} also | kindly include {} | no need of {old} | remove {old} from the menu | give {} in place of {old}
    any: standard menu is fine
  full_time_ac:
    kind: bool
    aka: aircon
    about: whether air conditioning is needed all day
    asks: Do you need full-time AC? | Should the AC run all day?
    implies:
      true: we cannot manage without AC | please don't switch off the cooling | baby gets heat rash | we sweat very badly in humidity
      false: fan is enough | we prefer natural breeze | father catches cold in AC | why pay extra for cooling
  quoted:
    kind: money
    range: 9000 45000
    aka: our_quote
    about: price the guest was quoted
    asks: What rate were you quoted? | How much was our quotation?
    says: |
      you quoted {} | your office told {} | the quotation shows {} | I was asked to pay {}
    answers: |
      Last year it was 7000 and now they said {} | {} plus tax | if I remember correctly {}
    changes: |
      sorry, your quote was {} | quotation says {}, not {old}
  budget:
    kind: money
    range: 6000 35000
    aka: offer
    about: most the guest will pay
    asks: What is your budget? | How much can you offer?
    says: |
      I can give {} | our budget is {} | not more than {} from my side | my offer is {}
    answers: |
      Wife is saying 5000 but I can stretch to {} | {}, all inclusive | around {} only
    changes: |
      ok I will raise my offer to {} | budget is {} actually, not {old}
  surname:
    kind: last_name
    aka: last_name
    about: guest's surname
    asks: Your surname, please? | Under which surname?
    says: |
      surname is {} | book for the {} family | this is Mr {} | my last name is {}
    answers: |
      My colleague Gupta enquired, but put {} | {}, as per Aadhaar | it is {} sir
    changes: |
      surname spelling is {} | not {old}, family name is {}
remarks: |
  We did Goa in 2021 | My brother Suresh is settled in Dubai | It is 41 degrees here in Nagpur
  I saw these boats in a Shah Rukh film | Flight tickets itself cost 30k | I am in a meeting till 4
unsupported: |
  Can you arrange Ayurvedic treatment? | I want to invest in a boat | need temple darshan tickets
  book a cab for five days | do you courier banana chips | passes for the snake boat race?
