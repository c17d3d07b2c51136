intents:
  gc_purchase:
    aka: buy_voucher | sendGiftCard
    about: buy a gift card
    form: amount design to_name from_name delivery
    reply: Your gift card is ready.
    says: |
      she's impossible to buy for, let her choose | need a last minute present | buy a voucher | one gift card pls
      {amount} card for {to_name} | {design} design, {amount} | voucher to {to_name} from {from_name} | send {amount} by {delivery} | get {to_name} a card, [something I can hand over](delivery=post) | {amount} with the {design} picture, from {from_name}
  gc_balance:
    aka: check_funds | balanceInquiry
    about: see what is left on a card
    form: card_code
    reply: I've sent the balance to your screen.
    says: |
      how much is left | found one in a drawer, anything on it? | balance | did I use it all
      what's on {card_code} | check {card_code} | {card_code} remaining? | is {card_code} empty | funds left on card {card_code} | can I still buy anything with {card_code}
  gc_freeze:
    aka: report_stolen | blockCard
    about: block a lost or stolen card
    form: card_code amount registered
    reply: The card is frozen.
    says: |
      somebody else is spending my card | left it on the bus | block it quick | envelope came opened with no card inside
      freeze {card_code} | lost a {amount} voucher | {card_code} stolen with {amount} on it | card's gone, [it's linked to my account](registered=true) | stop {card_code} before anyone uses it | misplaced my {amount} card, [never signed it up](registered=false)
  faq_where:
    aka: accepted_stores
    about: where cards can be spent
    reply: Cards work at all 200 partner stores and online.
    says: |
      which shops take it | does it work online | where can I spend this | valid in restaurants? | list of stores | can I use it at the outlet | accepted abroad?
  faq_cash_out:
    aka: exchange_for_cash
    about: turning a card into money
    reply: Cards can't be exchanged for cash.
    says: |
      can I get cash instead | move it to my bank? | do I get change | will an ATM take it | I'd rather have the money | buy it back off me | cash out the last bit
  faq_validity:
    aka: expiry
    about: how long cards last
    reply: Cards are valid for five years.
    says: |
      does it expire | how long have I got | it's from two christmases ago, too late? | is there a deadline to spend | can the date be extended | does value drop over time | valid till when
slots:
  amount:
    kind: money
    range: 10 500
    aka: value
    about: value of the card
    asks: What amount? | How much is it for?
    says: |
      worth {} | value {} | loaded with {} | a {} card
  design:
    kind: text
    aka: theme
    about: picture on the card
    values: balloons | snowflake | thank you | gold stars | new baby | confetti | puppy | plain black | Diwali lamps | graduation cap | rainbow
    asks: Which design? | What picture would you like?
    says: |
      the {} design | {} theme | with {} on it | use the {} picture
  to_name:
    kind: first_name
    aka: recipient
    about: who gets it
    asks: Recipient's name? | Who's it for?
    says: |
      for {} | to {} | {} is getting it | make it out to {}
  from_name:
    kind: first_name
    aka: giver
    about: who gives it
    asks: Giver's name? | Who's it from?
    says: |
      from {} | signed {} | love from {} | I'm {}
  delivery:
    kind: choice
    aka: channel
    about: how it is delivered
    asks: Which delivery method? | How should it reach them?
    values:
      email: email | e-mail
      post: post | regular mail
      sms: text | SMS
    implies:
      email: straight to her inbox | to his gmail
      post: a real card in an envelope | through the letterbox
      sms: to her mobile number | ping his phone
    says: |
      by {} | send via {} | {} delivery | over {} please
  card_code:
    kind: code
    aka: gcNumber
    about: code on the card
    values: ????-%%%%-???? | GC%%%%%%%%
    asks: Card code? | What's under the scratch panel?
    says: |
      code is {} | card {} | the back says {} | number {}
  registered:
    kind: bool
    aka: linked
    about: whether the card was registered
    asks: Was it registered? | Did you link it to an account?
    implies:
      true: I registered it | it shows in my profile | added it to the app on day one | it's in my name on your site
      false: never registered | didn't know I could link it | I have no account | hadn't got round to signing it up
