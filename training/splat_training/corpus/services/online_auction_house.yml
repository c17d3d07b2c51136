intents:
  place_bid:
    aka: absentee_bid | bid
    about: Bid on a lot
    form: lot opening max_bid
    reply: Your bid is in.
    says: |
      I want that one, put me in | make a bid for me | can't watch live, bid on my behalf | been outbid, go higher
      {max_bid} max on lot {lot} | start at {opening} and go up to {max_bid} | I'm in for {lot} | lot {lot}, open with {opening} | go as far as {max_bid} for me | {lot} from {opening}, ceiling {max_bid}
  consign:
    aka: sell_at_auction | valuation_req
    about: Offer an object for sale
    form: object era has_provenance history
    reply: A specialist will send an estimate.
    says: |
      found something in the attic, might be worth a bit | want to put a thing in your next sale | what would it fetch | selling grandma's antiques
      I have a {era} {object} | value my {object} | {object} to sell, [with the original receipt](has_provenance=true) | auction off a {object}. {history} | something {era} to consign | is my {object} worth entering
  faq_premium:
    aka: buyers_fee
    about: Fees on top of the hammer price
    reply: Buyers pay 22% on top of the hammer price.
    says: |
      why's my invoice more than I bid | what's the buyer's premium | any fees if I win | is tax added to hammer | what do I really end up paying | hidden extras? | what's this 22 percent
  faq_retract:
    aka: undo_bid
    about: Withdrawing a bid
    reply: Bids can be withdrawn up to an hour before the sale.
    says: |
      typed an extra zero!! | can I take back a bid | my kid pressed the button | are bids binding | changed my mind about that lot | bid on the wrong thing | get me out of it
  faq_viewing:
    aka: preview
    about: Inspecting lots before a sale
    reply: Viewing is open for two days before each sale.
    says: |
      can I see it in person | when's the preview | want to check for cracks myself | may I handle the lots | is the saleroom open beforehand | photos aren't enough | can my expert inspect it
  faq_collection:
    aka: after_winning
    about: Getting a won lot home
    reply: Collect within a week or use our shipper.
    says: |
      I won, how do I get it | do you ship | how long will you store it | can my own van pick up | too big for my car, options? | will you pack it for posting | where's the collection bay
slots:
  lot:
    kind: code
    aka: lot_no
    about: Lot number
    values: L%%% | %%%?
    asks: Which lot? | What's the catalogue number?
    says: |
      lot {} | catalogue no {} | item {} | I'm eyeing {}
  opening:
    kind: money
    range: 20 400
    aka: start_bid
    about: First bid
    asks: Opening bid? | Where shall we start?
    says: |
      open at {} | start with {} | first bid {} | begin from {}
  max_bid:
    kind: money
    range: 300 9000
    aka: ceiling
    about: Highest bid
    asks: Maximum bid? | Where do we stop?
    says: |
      stop at {} | my limit's {} | no more than {} | up to {}
  object:
    kind: text
    aka: item_desc
    about: Thing to be sold
    values: writing desk | vase | tea service | landscape painting | stamp album | violin | rug | chess set | bronze figure | mirror | teddy bear
    asks: What's the object? | What have you got?
    says: |
      it's a {} | I own a {} | selling a {} | the item's a {}
  era:
    kind: choice
    aka: period
    about: Period of the object
    asks: Which era? | How old is it?
    values:
      victorian: Victorian | 19th century
      art_deco: Art Deco | deco
      modern: modern | contemporary
    implies:
      victorian: from about 1870 | the days of Dickens
      art_deco: Gatsby sort of time | made between the wars
      modern: only a few years old | the maker's still working
    says: |
      it's {} | I believe {} | {} period | looks {} to me
  has_provenance:
    kind: bool
    aka: documented
    about: Whether papers show its origin
    asks: Do you have provenance? | Any paperwork with it?
    implies:
      true: I have the documents | there's a letter from the maker | the gallery invoice survives | fully documented
      false: no papers | only family hearsay | nothing in writing | the records were all lost
  history:
    kind: free
    aka: backstory
    about: How the owner came by it
    values: |
      My great aunt brought it back from her travels and it sat in her hall for decades | picked it up at a car boot for next to nothing
      it was in the loft when we bought the house | A wedding present to my parents, kept in a cabinet ever since | left to me by an old neighbour I used to shop for
    asks: What's its history? | How did you come by it?
    says: |
      the story is {} | background, {} | as for where it's from, {} | all I know is {}
