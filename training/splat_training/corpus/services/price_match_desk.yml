intents:
  claim_price_match:
    aka: beat_that_price | matchCompetitor
    about: Ask the shop to match another shop's price
    form: product rival our_price their_price bought_already payback
    reply: Thanks, we'll verify it and be in touch today.
    says: |
      I found it cheaper somewhere else | will you match a competitor | your price is way higher than the shop next door | I feel a bit ripped off after seeing an ad
      {rival} has the {product} for {their_price} | you want {our_price} for the {product} but it's {their_price} at {rival}
      G'day, [I picked one up from you on the weekend](bought_already=true) for {our_price} and now I see {rival} is flogging the same {product} for {their_price}, not happy
      {their_price} there versus {our_price} here, can you do anything | match {rival} on the {product} and give me the gap as {payback}
      [before I buy](bought_already=false), can you get the {product} down to {their_price} | why would I pay {our_price} when {rival} is cheaper | beat {their_price} from {rival}
  notify_price_drop:
    aka: track_price | dealAlert
    about: Be told when a product gets cheaper
    form: product finishes target how_long email
    reply: We'll email you if it drops.
    says: |
      tell me when it goes on special | I'll wait till it's cheaper | keep an eye on a price for me | set up a deal alert, I'll think of a figure
      let me know if the {product} gets under {target} | email {email} when the {product} in {finishes} drops
      I'm in no rush for the {product}, I could hang on for {how_long}, but the second it hits {target} I want to know
      track {product} for {how_long} | it's {our_price} now and I'd bite at {target}
      {target} or less on a {product}, {finishes}, send it to {email} | for {how_long} keep tabs on the {product} | ping {email} at {target}
  claim_status:
    aka: check_claim
    about: Asks about a price match already submitted
    reply: Claims are decided within one business day.
    says: was my match approved | I sent the screenshot and heard nothing | any word on my claim | when do I see the difference | has someone looked at it yet | did it get knocked back | following up on my request
  stop_alerts:
    aka: remove_tracker
    about: Stop price alerts
    reply: Your alerts are off.
    says: stop emailing me about drops | I've bought it so quit tracking | not interested in that item now | turn those notifications off | delete my tracker | too many deal messages | take it off my list
  match_rules:
    aka: faq_eligibility
    about: Asks what the price promise covers
    reply: We match identical, in-stock items from local retailers for 14 days.
    says: do overseas sites count | what's the fine print | are clearance deals included | does it have to be the identical model | how many days after buying can I ask | what proof do you need | is freight counted in the comparison
slots:
  product:
    kind: text
    aka: item | model
    about: the product
    asks: Which product? | What's the item?
    values: Sony WH-1000XM5 | Breville Barista Express | LG C3 OLED | iPad Air | Dyson Airwrap | Kindle Paperwhite | Weber Baby Q | Roomba j7 | Fisher and Paykel dishwasher | GoPro Hero 12 | KitchenAid mixer | Sonos One | Xbox Series X | chest freezer | NutriBullet 900 | Samsung Frame | Bosch front loader | Ring doorbell
    says: |
      it's the {} | the product is the {} | I'm looking at the {} | this is about the {}
    answers: |
      not the toaster, the {} | the {}, latest version | it's listed as {}
    changes: |
      sorry, the product's the {} | I meant the {}, not the {old}
  rival:
    kind: text
    aka: competitor
    about: the cheaper shop
    asks: Which shop has it cheaper? | Where did you see it?
    values: JB Hi-Fi | The Good Guys | Harvey Norman | Officeworks | Big W | Kogan | Bing Lee | Amazon | Appliances Online | Costco | Myer | Catch | Betta | Retravision | Dave's Discount Electrical | Target
    says: |
      I saw it at {} | the other shop is {} | it's cheaper at {} | {} is advertising it
    answers: |
      I checked Kmart too but it was {} | {}, in their catalogue | some mob called {}
    changes: |
      it was at {} actually | the shop's {}, not {old}
  our_price:
    kind: money
    range: 400 2500
    aka: price_here
    about: price in this shop
    asks: What's our price? | How much is it with us?
    says: |
      you're charging {} | it's {} on your site | your tag says {} | here it costs {}
    answers: |
      RRP is $3000 but you've got {} | {} last I looked | I think {}
    changes: |
      your price is {} sorry | you have it at {}, not {old}
  their_price:
    kind: money
    range: 150 399
    aka: competitor_price
    about: price at the other shop
    asks: What's their price? | How much are they asking?
    says: |
      they've got it for {} | their price is {} | it's only {} over there | the other lot want {}
    answers: |
      was $2800, they've slashed it to {} | {} delivered | {}, I've got a screenshot
    changes: |
      their price is really {} | they're at {} now, not {old}
  target:
    kind: money
    range: 100 390
    aka: alert_price
    about: price at which to send an alert
    asks: At what price should we tell you? | What's your target?
    says: |
      alert me at {} | I'd buy at {} | my target is {} | tell me once it's below {}
    answers: |
      I'd love $50 but realistically {} | {} would tempt me | say {}
    changes: |
      set the alert to {} | change my target from {old} to {}
    any: any drop at all
  how_long:
    kind: text
    aka: duration
    about: how long to track the price
    asks: How long should we track it? | For how long?
    values: a fortnight | three months | 30 days | six weeks | a year | a couple of months | ten days | the rest of the year | half a year | one week | 90 days | a month or so | the whole summer | 48 hours | eight weeks | a few weeks
    says: |
      track it for {} | keep looking for {} | I can wait {} | leave the alert on for {}
    answers: |
      two years is silly, {} | oh, {} | {}, then I'll just buy it
    changes: |
      track it for {} instead | make it {} rather than {old}
    any: no limit, just leave it running
  finishes:
    kind: list
    aka: colours
    about: colours that the customer would accept
    asks: Which colours would you take? | Any particular finish?
    values: black | white | stainless steel | midnight blue | rose gold | graphite | silver | matte green | cream | cherry red | space grey | copper
    says: |
      in {} | I'd take {} | colour wise {} | only the {} finish
    answers: |
      not pink, {} | {} to match the rest | ideally {}
    changes: |
      I'd take {} too | add {} | forget {old} | drop {old} from the colours | {} instead of {old}
    any: don't care about colour
  email:
    kind: email
    aka: alert_address
    about: address for alerts
    asks: Which email? | Where should alerts go?
    says: |
      email me at {} | send it to {} | my address is {} | alerts to {}
    answers: |
      not kez@oldmail.com any more, use {} | {} is the one I read | try {}
    changes: |
      use {} for the email | send to {} instead of {old}
  payback:
    kind: choice
    aka: refund_form
    about: how the difference is given
    asks: Money off or a voucher? | How would you like the difference?
    values:
      money: cash | money off | a refund
      voucher: a voucher | store credit | a gift card
    implies:
      money: back in my bank | nothing that ties me to your shop | just take it off the bill | I'd like actual dollars
      voucher: I'll spend it here anyway | put it toward my next buy | no need to touch my bank account | I've got my eye on something else of yours
    says: |
      give it to me as {} | I'd prefer {} | the difference as {} | I'll take {}
    answers: |
      {} thanks | {} if that's allowed | may as well be {}
    changes: |
      make it {} instead | {} rather than {old}
    any: either way
  bought_already:
    kind: bool
    aka: post_purchase
    about: whether it has already been bought here
    asks: Have you bought it already? | Is this for a past purchase?
    implies:
      true: it's already in my lounge room | I've got the receipt | wish I hadn't paid so soon | I picked it up from you last week
      false: it's still in my cart | haven't pulled the trigger | I'm ready to pay once you match | only shopping around so far
remarks: our old one lasted 12 years | Macca reckons I'm a tightarse | we're off to Noosa on Saturday | the power bill was $700 | I've got three tabs open | my Nokia still works
unsupported: which telly is best | can I pay it off monthly | take away my old fridge | do you do trade-ins | my remote's stopped working | is the Penrith store open
