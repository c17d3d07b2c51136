intents:
  return_for_refund:
    aka: start_return | sendBack
    about: Send clothes back and get the money back
    form: order_ref garment faults arrived_on drop_off_on refund_to tags_on
    reply: Your return is booked and the QR code is on its way.
    says: |
      I want to send something back | it looked nothing like the photo and I'd rather just have my money | I haven't got the order number to hand but I need to do a return
      none of it suits me, how do I get rid of it | return {order_ref}
      The {garment} that came {arrived_on} has {faults} so I'll be taking it to the post office {drop_off_on}
      Hiya, bit disappointed really, I'd been saving up for the {garment} and when I opened the bag I found {faults}, could you put the money on my {refund_to}
      refund the {garment} from {order_ref} to my {refund_to} | I can drop the {garment} off {drop_off_on}, it only got here {arrived_on} and [I haven't so much as snipped a label](tags_on=true)
      {order_ref} turned up {arrived_on} with {faults} and I don't want a replacement | [I've already binned the tags](tags_on=false) but can the {garment} still go back?
      sending back the {garment}, [I'll only spend it with you again so keep it on my login](refund_to=credit)
  exchange_size:
    aka: swap_item | sizeSwap
    about: Swap a garment for another size
    form: garment size_have size_want order_ref drop_off_on tags_on
    reply: We've put the new size aside and will post it once yours is scanned.
    says: |
      love it but it doesn't fit | can I swap for a different size | I can't get the zip done up, have you got it any bigger | exchange please
      Could I get the {garment} in {size_want} instead of {size_have}? | the {size_have} is no good on me, I need {size_want}
      I went for {size_have} like I always do but this {garment} is cut really oddly so I think {size_want} would be better
      swap {order_ref} to {size_want} | My sister got me the {garment} in {size_have}, bless her, and I'm actually {size_want}, I could post it {drop_off_on}
      {size_want} please, for the {garment} on {order_ref}, [labels all still attached](tags_on=true) | same {garment}, different fit | if I hand in the {size_have} {drop_off_on} will you send me {size_want}
  refund_progress:
    aka: wheres_my_money
    about: Asks when the money for a posted return will arrive
    reply: Refunds are paid within five days of the parcel reaching our warehouse.
    says: I posted it ages ago and heard nothing | has my parcel reached you yet | still no money in my bank | when do I get paid back | how long do refunds take | tracking says you've had it a week | chasing what you owe me
  cancel_return:
    aka: keep_item
    about: Call off a return that was already booked
    reply: No problem. Ignore the QR code and it will lapse.
    says: I've decided to keep it after all | it's grown on me | scrap that return I booked | what happens if I never use the QR code | my flatmate wants it so it's not coming back | undo the send-back | stop the exchange, it fits now it's washed
  return_window:
    aka: faq_policy
    about: Asks how long there is to return things and what it costs
    reply: You have 28 days, and returns cost £1.95.
    says: how long have I got to make my mind up | is it free to post stuff back | what's the deadline | do you charge for the label | can sale things go back | have I left it too late | what are the rules on swimwear
slots:
  order_ref:
    kind: code
    aka: order_number | ref
    about: number of the order
    asks: What's the order number? | Which order was it on?
    values: UK%%%%%%% | ??-%%%%%
    says: the order is {} | it was on {} | my confirmation says {} | order no {}
    answers: hang on, found the email, {} | there's two here, UK5520913 was last month's so it must be {} | I think it's {}, the slip is a bit smudged
    changes: wrong order sorry, it's {} | I gave you {old} but it was on order {}
  garment:
    kind: text
    aka: item | product_name
    about: the piece of clothing
    asks: Which item is it? | What are you sending back?
    values: satin slip dress | wide leg jeans | Marlowe trench coat | cropped cardigan | Off Duty hoodie | linen co-ord | pleated midi skirt | borg gilet | playsuit | Sunday Best shirt | faux leather blazer | ribbed roll neck | cargo joggers | Ottilie wrap top | shacket | longline puffer | tankini | barely there cami
    says: it's the {} | the item is the {} | I bought the {} | this is about the {}
    answers: the scarf's lovely, it's just the {} | only the {}, I'm keeping the rest | I think you call it the {}
    changes: sorry, it's the {} that's going back | I'm keeping the {old}, I meant the {}
  size_have:
    kind: text
    aka: current_size | sizeReceived
    about: size that the customer received
    asks: What size have you got? | Which size did we send?
    values: small | medium | large | XS | XXL | UK 8 | UK 12 | UK 16 | petite 10 | tall 14 | 32 regular | W30 L32 | EU 40 | extra large | curve 22 | 34 short
    says: the one I've got is {} | you sent {} | the label says {} | I originally ordered {}
    answers: it says {} in the back | I nearly got a 6 but in the end I bought {} | pretty sure it's {}, let me look, yes
    changes: just checked the label and it's {} | the one I have isn't {old}, it's {}
  size_want:
    kind: text
    aka: new_size | sizeWanted
    about: size that the customer wants instead
    asks: Which size would you like instead? | What size should we send?
    values: small | medium | large | XL | XXS | UK 10 | UK 14 | UK 18 | petite 8 | tall 12 | 34 regular | W32 L34 | EU 42 | extra small | curve 24 | 30 long
    says: send me {} instead | I need it in {} | the replacement should be {} | I'd be better off in {}
    answers: let's try {} and hope | my mum reckons a 20 but I'll go {} | going by your chart, {}
    changes: make the new one {} | don't send {old}, send {}
    any: whichever is the next one along | whatever you've got left
  faults:
    kind: list
    aka: problems | defects
    about: what is wrong with the garment
    asks: What's wrong with it? | Which faults did you find?
    values: a broken zip | loose threads | a missing button | make-up on the collar | a hole under the arm | a funny smell | uneven sleeves | bobbling | a dropped hem | torn lining | dye marks | snags | a wonky seam
    says: it's got {} | I noticed {} | it came with {} | the trouble is {}
    answers: the fit's fine, it's more {} | well, {}, for a start | I didn't see till I got it in daylight but {}
    changes: it's also got {} | add {} to the faults | ignore what I said about {old} | take off {old}, that was my doing | it's not {old} so much as {}
  arrived_on:
    kind: date
    aka: delivered_date
    about: day on which the order was delivered
    asks: When did it arrive? | What day was it delivered?
    says: it arrived {} | the courier left it {} | I got it {} | delivery was {}
    answers: it was meant to be the 2nd but it came {} | going by the doorbell camera, {} | erm, {} I think
    changes: no, it was delivered {} | it didn't come {old}, it came {}
  drop_off_on:
    kind: date
    aka: posting_date
    about: day on which the customer will post it back
    asks: When will you drop it off? | Which day can you post it?
    says: I'll post it {} | I can get to the locker {} | I'm dropping it off {} | it'll go back {}
    answers: I'm on nights until the 9th so {} | probably {}, when I'm in town | sorry, can't do it before {}
    changes: I'll have to post it {} instead | move the drop-off from {old} to {}
    any: whenever, I pass it every day
  refund_to:
    kind: choice
    aka: refund_method
    about: where the refund goes
    asks: Where would you like the refund? | Card or store credit?
    values:
      card: card | debit card | bank card
      credit: store credit | shop balance | e-voucher
    implies:
      card: back the way I paid | I need it for rent | no vouchers thanks | real money please
      credit: I'll only spend it with you again | don't bother the bank | keep it for my next order | put it towards something else on the site
    says: refund to my {} | put it on my {} | the money can go to my {} | I'd like it on my {}
    answers: my {} if that's quicker | oh, {} I suppose | last time took ten days, but {} anyway
    changes: actually pay it to my {} | not my {old}, my {}
    any: either's fine | whichever is fastest
  tags_on:
    kind: bool
    aka: has_tags
    about: whether the tags are still attached
    asks: Are the tags still on? | Does it still have its labels?
    implies:
      true: I haven't cut anything off | the labels are all attached | never touched the tags | it's exactly as it came, swing ticket and all
      false: I snipped the tags off | the labels are in the bin | yes well, I'd already taken the scissors to them | there's no ticket on it any more
remarks: it was meant for Priya's hen do | I've been ordering from you since 2017 | the model in the photo must be six foot | my boots from Zara were the same | I'm on the bus to Leeds so I might lose signal | I spent £200 on clothes last month, oops
unsupported: do you do student discount | when is the next sale | can I model for you | delete my account | will you take up a hem for me | do you buy old clothes
