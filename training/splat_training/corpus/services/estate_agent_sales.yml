intents:
  valuation:
    aka: value_my_home | market_appraisal
    about: Owner wants their home valued for sale
    form: home_addr prop_style owner_name visit_date
    reply: Our valuer will confirm.
    says: |
      what's my place worth | kids have flown, thinking of selling | next door went for a fortune and I'm curious
      value {home_addr} please | selling a {prop_style}, can you come {visit_date} | {owner_name} here, want {home_addr} on the market
      appraisal {visit_date} | what would my {prop_style} fetch | put a price on ours, [it's all on one floor with a garden](prop_style=bungalow) | want a board up outside
  make_offer:
    aka: bid | submitOffer
    about: Buyer puts forward an offer
    form: home_addr offer deposit chain_free solicitor
    reply: We'll put it to the vendor today.
    says: |
      we loved it and want it | I'd like to put in a bid | would they take {offer}
      {offer} for {home_addr} | offering {offer} with {deposit} down | {offer}, [we've nothing to sell](chain_free=true)
      tell the vendor we'll go to {offer}, {solicitor} acting | want to buy {home_addr} | ready to talk numbers on the one we saw | best and final {offer}, [ours has to sell first](chain_free=false)
  faq_commission:
    aka: ask_fees
    about: Our selling fee
    reply: 1.2 percent on completion.
    says: |
      what's your cut | do I pay if it doesn't sell | fixed fee or percent | Are photos extra? | commission? | will you match the online lot's price | is vat on top
  faq_tie_in:
    aka: ask_contract
    about: Length and terms of our agreement
    reply: Twelve weeks' sole agency.
    says: |
      how long am I tied in | can I use two agents | notice period? | What does sole agency mean | can i walk away from you | what if I find my own buyer | min contract length
  sale_progress:
    aka: chase_completion
    about: Chasing an agreed sale
    reply: Your progressor will ring with an update.
    says: |
      are we any nearer exchange | searches back yet? | it's been 4 months since we agreed | Any completion date | whats holding it up | has their mortgage come through | when do we get keys
  no_interest:
    aka: marketing_complaint
    about: Seller is unhappy with marketing
    reply: We'll review the listing with you.
    says: |
      not one viewing in six weeks | the photos are dreadful | listing has the wrong floorplan | Are you even advertising it? | can't find mine online | description's full of typos | you promised a queue of buyers
slots:
  home_addr:
    kind: address
    aka: property
    about: The property's address
    asks: Home address? | Which property?
    says: |
      it's {} | the house at {} | property is {} | regarding {}
  prop_style:
    kind: choice
    aka: type
    about: Type of property
    asks: What style of property? | What sort of home is it?
    values:
      flat: flat | apartment
      terrace: terrace | townhouse
      semi: semi | semi-detached
      bungalow: bungalow | single-storey house
    implies:
      flat: fourth floor of a block | we share a lift and a lobby
      terrace: joined on both sides | middle of a row
      semi: attached on one side only | one half of a pair
      bungalow: a house with no upstairs | all on one floor with its own garden
    says: |
      it's a {} | we own a {} | a 1930s {} | selling our {}
  owner_name:
    kind: person
    aka: vendor
    about: The owner
    asks: Owner's name? | Who's on the deeds?
    says: |
      I'm {} | owned by {} | name's {} | it belongs to {}
  visit_date:
    kind: date
    aka: appt
    about: Valuation day
    asks: Which date? | When can we call round?
    says: |
      come {} | {} suits | we're in {} | pop round {}
  offer:
    kind: money
    range: 110000 900000
    aka: bid_amt
    about: Price offered
    asks: What's your offer? | How much will you pay?
    says: |
      we offer {} | we'll go to {} | bid of {} | willing to pay {}
  deposit:
    kind: money
    range: 8000 100000
    aka: down_payment
    about: Buyer's deposit
    asks: Size of deposit? | How much are you putting down?
    says: |
      {} down | deposit of {} | we've saved {} | putting in {} of our own
  chain_free:
    kind: bool
    aka: no_chain
    about: Whether the buyer is free of a chain
    asks: Are you chain free? | Can you proceed without selling?
    implies:
      true: first time buyers | nothing to sell | we're renting at the moment | already sold and staying with family
      false: ours has to sell first | we're in a chain | waiting on our own buyer | need the money from our flat
  solicitor:
    kind: text
    aka: conveyancer
    about: Buyer's law firm
    asks: Who's your solicitor? | Which firm is acting?
    values: Harker and Lowe | Penn Legal | Okafor Law | Bright Conveyancing | Dunne Solicitors | Shah and Co | Mercer Reid | Castlegate Law | Whitlock LLP | Evans Pryce
    says: |
      {} are acting | solicitor is {} | we've instructed {} | legal work by {}
