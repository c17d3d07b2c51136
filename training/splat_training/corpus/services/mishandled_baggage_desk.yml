intents:
  bag_missing:
    aka: file_pir | delayedLuggage
    about: Checked bag did not arrive
    form: tag_no flight_no flew_from landed_at bag_kind contents away_from_home
    reply: We have started tracing your bag.
    says: |
      my suitcase is not come | belt stopped and I'm still standing here | everyone got their luggage except me | you lost my bag
      flew {flew_from} to {landed_at} and no bag | tag {tag_no}, flight {flight_no}, never came out
      I am in {landed_at} but my {bag_kind} is still in {flew_from} I think | {bag_kind} missing off {flight_no}, has {contents} in it
      no luggage and [I'm in a hotel with nothing](away_from_home=true), tag is {tag_no} | Good evening, I arrive from {flew_from} with {flight_no}, baggage is absent
      please find it, {contents} inside!! {tag_no} | [I live here](away_from_home=false) so no panic but my {bag_kind} didn't reach {landed_at}
      tight connection, [the rigid one on wheels](bag_kind=hard_case) didnt make {flight_no} | {flight_no} into {landed_at}, one {bag_kind} short, receipt {tag_no}
  bag_damaged:
    aka: damage_report | brokenLuggage
    about: Bag arrived broken
    form: tag_no bag_brand damage flight_no
    reply: Our repair partner will contact you.
    says: |
      my case came out smashed | wheel is gone | looks like a truck drove over my luggage | bag arrived but ruined
      you broke my {bag_brand} | {tag_no} arrived ripped | brand new {bag_brand}, tag {tag_no}, cracked open | handle torn off on {flight_no} | my {bag_brand} got crushed on {flight_no}
  faq_essentials:
    aka: interim_expenses
    about: Refunds for purchases while waiting
    reply: Keep receipts; we refund up to 75 euros a day.
    says: |
      can I buy clothes and claim | who pays for toothbrush | daily allowance? | do you refund toiletries | I need a shirt for meeting, you cover it? | should I keep receipts | how much may I spend meanwhile
  faq_declared_lost:
    aka: when_lost
    about: When a delayed bag counts as lost for good
    reply: After 21 days.
    says: |
      when is it officially lost | how long do you search | what if it never turns up | after how many days you give up | delayed vs lost difference | is 3 weeks the cutoff | when does tracing end
  faq_delivery:
    aka: bag_courier
    about: How a found bag is returned
    reply: We deliver it free of charge.
    says: |
      will you bring it to me | must I return to airport | do you deliver to hotels | is the courier free | can reception sign for it | how do found bags get back | do drivers come at night
  faq_left_onboard:
    aka: cabin_items
    about: Things forgotten in the cabin
    reply: Cabin finds go to the airport's lost and found.
    says: |
      left my kindle in the seat pocket | forgot coat in overhead | who handles things left on the plane | dropped earbuds on board | cabin lost and found? | my hat stayed on the aircraft | glasses left at my seat
slots:
  tag_no:
    kind: code
    aka: bag_tag
    about: baggage tag number
    asks: Tag number? | What is on the baggage receipt? | What does the sticker on your boarding pass say?
    values: |
      ??%%%%%%
    says: |
      tag {} | sticker says {} | bag receipt {} | label number {} | checked in as {}
  flight_no:
    kind: code
    aka: flt
    about: flight number
    asks: Flight number? | Which flight? | Which service were you on?
    values: |
      ??%%% | ?? %%%%
    says: |
      flight {} | I flew on {} | came with {} | we were aboard {} | flight number is {}
  flew_from:
    kind: city
    aka: dep
    about: departure city
    asks: Where did you fly from? | Departure city? | Where did you check it in?
    says: |
      from {} | checked it in at {} | departed {} | started in {} | out of {}
  landed_at:
    kind: city
    aka: arr
    about: arrival city
    asks: Where did you land? | Arrival city? | Where did the trip end?
    says: |
      landed in {} | to {} | arrived at {} | I'm now in {} | final stop {}
  bag_kind:
    kind: choice
    aka: luggage_type
    about: sort of bag
    asks: What kind of bag? | Case, backpack or duffel? | What are we looking for?
    values:
      hard_case: hard case | hardshell | spinner
      backpack: backpack | rucksack | trekking pack
      duffel: duffel | holdall | sports bag
    implies:
      hard_case: rigid with four wheels | shiny polycarbonate | the stiffest sort, opens like a clam
      backpack: two shoulder straps | I wear it for hiking | has a hip belt
      duffel: soft tube with handles | the floppiest sort, one long zip | sausage shaped canvas thing
    says: |
      it's a {} | a black {} | big {} | type is {} | look for a {}
  bag_brand:
    kind: text
    aka: maker
    about: luggage brand
    asks: Which brand? | Who makes the bag? | What logo is on it?
    values: Samsonite | Rimowa | Delsey | American Tourister | Osprey | Eastpak | Tumi | Antler | Travelpro | Deuter | Roncato | Kipling
    says: |
      brand {} | it is a {} | made by {} | logo says {} | from {} brand
  contents:
    kind: list
    aka: items_inside
    about: recognisable things inside
    asks: What are the contents? | Name some items inside. | What did you pack?
    values: a grey suit | medication | hiking boots | baby clothes | chocolates | a hairdryer | textbooks | a red dress
    says: |
      inside is {} | I packed {} | it has {} | contains {} | you'll see {} on top
  away_from_home:
    kind: bool
    aka: is_visitor
    about: whether the passenger is away from home
    asks: Are you away from home? | Are you a visitor here? | Was this the outbound leg?
    implies:
      true: I'm in a hotel | first day of our holiday | here for a conference | just visiting | I know nobody in this country
      false: I live here | this was my return flight | back in my own flat | trip is over | I'm a resident
  damage:
    kind: free
    aka: damage_desc
    about: how the bag is damaged
    asks: Describe the damage. | What is broken? | What state is it in?
    values: |
      two wheels missing | long crack across the lid | handle does not go down anymore | it is soaked with some oily liquid and the smell went in all my clothes | zip burst open | corner is pushed in | lock was cut and side is torn | fabric has a burn hole big as my hand
    says: |
      damage is {} | I see {} | condition, {} | when it came out, {} | for the report, {}
