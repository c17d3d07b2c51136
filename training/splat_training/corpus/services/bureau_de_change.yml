intents:
  exchangeCurrency:
    aka: fx_order | convert
    about: Order one currency and pay with another
    form: haveCurrency wantCurrency amount noteSize branch collectDay
    reply: Your order is reserved at today's rate.
    says: |
      I need some travel money | got a wad of foreign notes I want turned into something else | can you change cash for me | off abroad and haven't sorted the currency
      I need {wantCurrency} and I've got {haveCurrency} | take my {haveCurrency}, give me {wantCurrency} | sell {amount} {haveCurrency} buy {wantCurrency}
      {wantCurrency} is what I'm short of, {haveCurrency} I have plenty of | will {amount} {haveCurrency} get me enough {wantCurrency}? I'd pop into {branch} {collectDay}
      My uncle left me {amount} {haveCurrency} in a biscuit tin and as I'm travelling soon I thought I'd have {wantCurrency} instead, {noteSize} notes if poss
      buy {wantCurrency} spend {haveCurrency} | {wantCurrency} please, [it's mostly for tips](noteSize=small), branch {branch}
  moveCollection:
    aka: change_pickup | amendOrder
    about: Change where, when or by whom an order is collected
    form: orderNo branch collectDay collector buyer idDocs
    reply: The collection has been updated.
    says: |
      I can't get in to fetch my money | could somebody else pick it up | wrong branch on my order | need a different collection day
      move order {orderNo} | order {orderNo} branch {branch} | {collector} will fetch what {buyer} ordered | {buyer} paid but {collector} is coming in, bringing {idDocs}
      I'm stuck at work all week so could {orderNo} wait at {branch} until {collectDay} | {collector} is standing in for {buyer} {collectDay}
      {buyer} has asked {collector} to go to {branch} instead | I'll come for the {wantCurrency} {collectDay} now, and [add the buy-back](buyBack=true)
  todays_rate:
    aka: faq_rates
    about: Where rates are shown and how they are set
    reply: Rates are on our home page and refresh hourly.
    says: how often do the prices move | is it better online than in the shop | where's your board | do you match the bank | why's it worse than Google | is the figure locked in | will it go up by the weekend
  commission:
    aka: faq_fees
    about: Whether fees are charged
    reply: There's no commission.
    says: what's your cut | any fees | is there a handling charge | do I pay extra by card | is it really 0% | what do you add on top | are small amounts surcharged
  coins:
    aka: faq_old_money
    about: Whether coins and old notes are accepted
    reply: We take current, undamaged notes only.
    says: do you take loose change | I've a jar of foreign shrapnel | is a torn note ok | these were withdrawn years ago | what about old paper ones | one's been through the wash | is metal money any use to you
slots:
  haveCurrency:
    kind: text
    aka: sell_ccy | source
    about: currency the customer hands over
    asks: Which currency do you have? | What are you paying with?
    values: &money euros | US dollars | sterling | yen | Swiss francs | Thai baht | rand | dirhams | Polish zloty | Mexican pesos | forints | CAD | Norwegian kroner | Turkish lira | ringgit | Kenyan shillings | AUD | Korean won
    says: |
      I'm holding {} | I'll pay in {} | {} is what I'm getting rid of | selling {}
    answers: |
      {}, left over from a work trip | I spent all the rupees so just {} | I think these are {}
    changes: |
      I'm handing over {}, not {old} | it's {} in my wallet, I misread them as {old}
  wantCurrency:
    kind: text
    aka: buy_ccy | target
    about: currency the customer receives
    asks: Which currency do you want? | What do you need to take away?
    values: *money
    says: |
      I need {} | pay me in {} | {} is what I'll be spending out there | buying {}
    answers: |
      they stopped using kuna so {} | {} if you have any in | the hotel only takes {}
    changes: |
      give me {} rather than {old} | {} is what I need, scrap the {old}
  amount:
    kind: number
    range: 50 9000
    aka: sell_amount
    about: how much of their currency the customer hands over
    asks: How much are you changing? | What amount?
    says: |
      amount {} | I'm changing {} | there's {} in the envelope | {} to convert
    answers: |
      I counted twice and it's {} | {}, I'm keeping 20 back | about {}
    changes: |
      change {} instead of {old} | make the amount {}
  noteSize:
    kind: choice
    aka: denominations
    about: size of notes wanted
    asks: Small, large or mixed notes? | How would you like the notes?
    values:
      small: small | low value | little
      large: large | big | high value
      mixed: mixed | assorted
    implies:
      small: it's for tips and buses | nothing a market stall would refuse | not the big ones | nobody ever has change out there
      large: as thin a bundle as possible | it's all going on one hotel bill | no fiddly stuff | I don't want a fat wallet
      mixed: a bit of everything | some of each | not all the same | half and half
    says: |
      {} notes | in {} bills please | I'd like the notes {} | give me {} denominations
    answers: |
      {} would be handiest | {}, if the till allows | oh, {} I suppose
    changes: |
      {} notes, not {old} | make the notes {} after all
    any: whatever's in the drawer | it all spends the same
  branch:
    kind: text
    aka: store | pickup_point
    about: branch for collection
    asks: Which branch? | Where will you collect?
    values: Terminal 2 | Market Street | Victoria Arcade | Old Town | Queensway | the ferry port | Castle Mall | North Parade | Bullring | Harbour Exchange | Kings Cross | Mill Lane | the retail park | Deansgate | Five Ways | St Enoch
    says: |
      branch {} | I'll collect at {} | {} is my nearest | have it waiting at {}
    answers: |
      Bridge Road has shut so {} | {}, it's by my office | is {} still open? there then
    changes: |
      {} is handier than {old} | collect at {}, not {old}
    any: whichever has stock | any of them
  collectDay:
    kind: date
    aka: pickup_date
    about: day of collection
    asks: When will it be collected? | Which day?
    says: |
      collecting {} | I can call in {} | have it ready {} | pickup {}
    answers: |
      I fly on the 27th so {} | {} in my lunch hour | sorry, not before {}
    changes: |
      I'll come {} rather than {old} | collection's {} now
  orderNo:
    kind: code
    values: FX%%%%%% | %%%-%%%% | ?%%%%%
    aka: ref
    about: order number
    asks: What's the order number? | Do you have the reference?
    says: |
      order {} | ref {} | my confirmation says {} | {} is the order
    answers: |
      {} I believe | FX220981 was cancelled, it's {} | got it here, {}
    changes: |
      order {}, not {old} | I misread the number, it's {}
  buyer:
    kind: person
    aka: ordered_by
    about: person who placed the order
    asks: Who placed the order? | Whose name is it in?
    says: |
      {} ordered it | it was paid for by {} | buyer {} | the money belongs to {}
    answers: |
      that'd be {} | {}, it was Smith before the wedding | should be under {}
    changes: |
      {} ordered it, not {old} | the buyer's actually {}
  collector:
    kind: person
    aka: picked_up_by
    about: person who will collect
    asks: Who is collecting? | Who should we expect at the counter?
    says: |
      {} will fetch it | hand it to {} | collector {} | I'm sending {}
    answers: |
      Dave can't get away so {} | my neighbour, {} | {} has offered
    changes: |
      {} is coming in place of {old} | expect {} at the counter instead
  idDocs:
    kind: list
    aka: identification
    about: identity documents that will be shown
    asks: What ID will be shown? | Which documents can be brought?
    values: a passport | a driving licence | a gas bill | a bank statement | a residence permit | a student card | a signed letter | a payslip | a birth certificate | a national ID card | a tenancy agreement | a forces pass
    says: |
      ID will be {} | we can show {} | bringing {} | for proof there's {}
    answers: |
      would {} do | {}, the bus pass has expired | only {} I'm afraid
    changes: |
      there's {} too | add {} as ID | can't find {old} | we'll show {} instead of {old} | not {old} but {}
  buyBack:
    kind: bool
    aka: rate_guarantee
    about: whether to add the buy-back guarantee
    asks: Add the buy-back guarantee? | Want leftovers bought back at the same rate?
    implies:
      true: add the buy-back | I always come home with leftovers | wouldn't say no to the guarantee | I don't want to lose out on what's unspent
      false: skip the buy-back | I'll spend every last bit | happy to keep what's left for next time | I can live without a guarantee
remarks: I remember when we had pesetas. | The flight's eleven hours. | My mate Colin got fleeced in Prague. | There were 9 people in your queue on Saturday. | It's our 25th anniversary trip. | A coffee there costs a fiver apparently.
unsupported: do you sell bitcoin | cash a cheque for me | I want to buy gold bars | can I get a loan | do I need a visa | book me airport parking
