intents:
  package_enquiry:
    aka: plan_trip | newLead
    about: Customer wants a tour package
    form: destination start_date travellers budget hotel_grade veg_only
    reply: Our executive will share the itinerary shortly.
    says: |
      planning one family trip | suggest something for vacation | want to take parents somewhere | honeymoon options please
      {destination} for {travellers} persons | package within {budget} | {destination} from {start_date}, {hotel_grade} hotels | we are {travellers}, [strictly Jain food](veg_only=true), where can you send us | what is possible in {destination} under {budget} | leave is sanctioned from {start_date}, plan something
  pay_instalment:
    aka: make_payment | payBalance
    about: Customer wants to pay towards a booked tour
    form: file_no pay_amount
    reply: A payment link has been sent.
    says: |
      want to clear the dues | send link, I will pay | second instalment is pending from my side | ready with the balance
      paying {pay_amount} now | {pay_amount} towards {file_no} | settle {file_no} | advance for our {destination} tour | take {pay_amount} for the {destination} booking | depositing for the {start_date} departure
  faq_visa:
    aka: visa_help
    about: Help with visas
    reply: We handle visas for all our tours.
    says: |
      visa you will arrange? | is it on arrival for Indians | embassy appointment who will take | how many days for stamping | bank statement needed for consulate? | do you help with Schengen | what if visa is rejected
  faq_seniors:
    aka: elderly
    about: Suitability for older travellers
    reply: Our senior tours have a gentle pace and a helper.
    says: |
      mother is 78, can she manage | too much walking is there? | palki available for aged people | any doctor with the group | is it hectic for elders | senior citizen batch? | father has knee problem
  faq_guide_language:
    aka: tour_manager
    about: Languages spoken by guides
    reply: Guides speak Hindi and English; others on request.
    says: |
      guide knows Hindi? | we only understand Tamil | Marathi speaking manager is there? | commentary in which language | parents don't know English | any Gujarati group | will someone translate
  itinerary_complaint:
    aka: not_as_promised
    about: The tour differed from the brochure
    reply: We apologise. A manager will call today.
    says: |
      two places were skipped | brochure showed something else | you promised lake view | half the time we sat in shops | this is cheating, no boating was given | sightseeing was cut short | not what we paid for
slots:
  destination:
    kind: text
    aka: sector
    about: Where the tour goes
    asks: Which destination? | Where do you wish to go?
    values: Kashmir | Char Dham | Kerala | Dubai | Andamans | Bali | Varanasi | Switzerland | Leh Ladakh | Tirupati | Thailand
    says: |
      we want to see {} | trip to {} | thinking of {} | {} side
  start_date:
    kind: date
    aka: dep_date
    about: First day
    asks: Start date? | When will you travel?
    says: |
      starting {} | from {} onwards | departure {} | we can leave {}
  travellers:
    kind: number
    range: 2 20
    aka: pax
    about: Number of people
    asks: How many travellers? | Total members?
    says: |
      {} persons | we are {} | {} members | total {} pax
  budget:
    kind: money
    range: 500 9000
    aka: max_spend
    about: Most they will spend
    asks: Your budget? | How much are you looking to spend?
    says: |
      within {} | budget is {} | cannot go above {} | {} per head maximum
  pay_amount:
    kind: money
    range: 100 4000
    aka: instalment
    about: Amount paid now
    asks: What amount? | How much will you pay today?
    says: |
      paying {} today | I will deposit {} | make the link for {} | {} as of now
  hotel_grade:
    kind: choice
    aka: category
    about: Standard of hotels
    asks: Which hotel grade? | What kind of stay?
    values:
      budget: budget | economy
      deluxe: deluxe | mid-range
      luxury: luxury | five star
    implies:
      budget: only for sleeping, clean is enough | simple lodge will do
      deluxe: decent but not too fancy | something in between
      luxury: Taj or Oberoi type | best of the best
    says: |
      {} hotels | stay should be {} | {} category | keep it {}
  veg_only:
    kind: bool
    aka: pure_veg
    about: Whether meals must be vegetarian
    asks: Veg only? | Should meals be without meat?
    implies:
      true: we are pure veg | not even egg | no meat for any of us | satvik food required
      false: we eat everything | chicken is a must | non veg also fine | want to try local fish
  file_no:
    kind: code
    aka: booking_id
    about: Booking file number
    asks: File number? | What is on your voucher?
    values: TR/%%%%/?? | HOL%%%%%
    says: |
      file {} | booking id {} | voucher number {} | against {}
