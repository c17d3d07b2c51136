intents:
  report_wrong_dish:
    aka: incorrect_item | gotWrongFood
    about: Report that a different dish was delivered
    form: restaurant ordered_dish received_dish missing fix story
    reply: Sorry about that. We've sorted it and told the restaurant.
    says: |
      this isn't what I ordered | I think I've got someone else's dinner | the restaurant messed up | wrong food in the bag
      I asked for {ordered_dish} and got {received_dish} | {restaurant} sent {received_dish} instead of my {ordered_dish}, I want a {fix}
      I've just opened the bag from {restaurant} after a twelve hour shift and there's {received_dish} in it, no {ordered_dish}, and they forgot the {missing} too
      why is there {received_dish} in my order | my {ordered_dish} got mixed up and [I still need to eat, so send the right one](fix=redelivery)
      {restaurant} order is wrong and has no {missing} | paid for {ordered_dish}, looking at {received_dish}, {fix} please | got {received_dish} from {restaurant} which I never picked
  report_late_arrival:
    aka: late_order | cameCold
    about: Complain that an order came late
    form: restaurant promised arrived edible fix
    reply: Apologies for the wait. That's been put right.
    says: |
      my food took forever | it came way after the estimate | I want to complain about how slow that was | the driver went all round town first
      due at {promised}, came at {arrived} | {restaurant} didn't get here until {arrived}
      The app swore my {ordered_dish} would be here by {promised} and he finally knocked at {arrived}, by which point [it was only fit for the bin](edible=false)
      {arrived} for a {promised} delivery is a joke, I'd like a {fix} | late order from {restaurant}, [we ate it anyway](edible=true)
      you said {promised} for {restaurant} and missed it by miles | my {ordered_dish} showed up at {arrived} | {fix} for my {restaurant} order that was meant for {promised}
  locate_courier:
    aka: live_status
    about: Asks where an order on its way is
    reply: The live map shows your courier.
    says: where's the driver now | has it been picked up | how far away is he | is the kitchen still on it | what's the ETA | the little dot isn't moving | should I go down to the door yet
  abort_order:
    aka: cancel_now
    about: Cancel an order before it arrives
    reply: You can cancel free until the restaurant accepts.
    says: I don't want it any more | ordered to the wrong house, stop it | can I pull out | we'll cook instead | tell them not to make it | my toddler pressed checkout | cancel before it leaves
  adjust_tip:
    aka: edit_gratuity
    about: Change the courier's tip
    reply: Tips can be edited for two hours after delivery.
    says: I forgot to leave something for the rider | she deserves more for that rain | I tipped too much by accident | can I add a bit for the driver | take the gratuity off | how do I thank him with money | lower what I gave the courier
slots:
  restaurant:
    kind: text
    aka: merchant
    about: where the food came from
    asks: Which restaurant? | Where did you order from?
    values: Nando's | Golden Dragon | Thai Me Up | Mamma Rosa | Wok This Way | Five Guys | Bombay Palace | The Codfather | Eat Well | Pho Real | Little Lebanon | Wagamama | Seoul Kitchen | Two Fat Greeks | Just Wings | Addis Ababa Cafe | El Toro Loco | Home Sweet Home
    says: |
      it was from {} | the restaurant is {} | I ordered off {} | the bag says {}
    answers: |
      we usually use Lotus House but it was {} | a place called {} | {}, never again
    changes: |
      sorry, the restaurant was {} | it came from {}, not {old}
  ordered_dish:
    kind: text
    aka: expected_item
    about: dish that was ordered
    asks: What did you order? | What should it have been?
    values: pad thai | chicken korma | lamb shawarma | veggie lasagne | beef pho | sweet and sour pork | falafel wrap | katsu curry | bibimbap | fish and chips | mushroom risotto | jerk chicken | saag paneer | Buddha bowl | carne asada tacos | doro wat | salt and pepper squid
    says: |
      I ordered {} | it should have been {} | I paid for {} | my receipt lists {}
    answers: |
      my partner's burger was fine, mine was {} | just {} | {}, same as every week
    changes: |
      what I ordered was {} | I'd asked for {}, not {old}
  received_dish:
    kind: text
    aka: delivered_item
    about: dish that came instead
    asks: What did you get? | What was in the bag?
    values: egg fried rice | lamb vindaloo | Caesar salad | pad thai | doner kebab | spaghetti carbonara | hot wings | tofu stir fry | chicken korma | moussaka | prawn toast | tom yum | bean burrito | chow mein | shepherd's pie | falafel wrap | tteokbokki
    says: |
      I got {} | they sent {} | what came was {} | the box had {} in it
    answers: |
      the lid says ramen but it's {} | looks like {} | {}, as far as I can tell
    changes: |
      what came is {} actually | they sent {}, I mistook it for {old}
  missing:
    kind: list
    aka: left_out
    about: sides and drinks that were left out
    asks: Was anything missing? | What did they leave out?
    values: garlic naan | spring rolls | dips | Diet Coke | poppadoms | brownie | prawn crackers | coleslaw | mango lassi | chilli sauce | side salad | dough balls
    says: |
      they forgot the {} | there's no {} | also missing the {} | the {} never came
    answers: |
      the chips are here but not the {} | only the {} | can't see the {} anywhere
    changes: |
      no {} either | add the {} to what's missing | found the {old} | the {old} turned up under the napkins | I've got the {old}, it's the {} they forgot
  promised:
    kind: time
    aka: eta
    about: time that was promised
    asks: When was it due? | What time were you told?
    says: |
      it was due at {} | you promised {} | the estimate was {} | I was told {}
    answers: |
      I ordered at 5:05 and it said {} | originally {} | {}, before it kept slipping
    changes: |
      the estimate was {} sorry | it was due {}, not {old}
  arrived:
    kind: time
    aka: delivered_at
    about: time the food came
    asks: When did it arrive? | What time did you get it?
    says: |
      it came at {} | he knocked at {} | I didn't get it till {} | it was handed over at {}
    answers: |
      he marked it done at 6:02 but it was really {} | gone {} | about {}
    changes: |
      it actually came at {} | it arrived {}, not {old}
  fix:
    kind: choice
    aka: resolution
    about: how to put it right
    asks: Refund, credit or redelivery? | How can we put it right?
    values:
      refund: refund | repayment | full refund
      credit: credit | voucher | promo code
      redelivery: redelivery | remake | fresh order
    implies:
      refund: I want my money back | put it back on my card | I won't be using you again so no coupons | just reverse the charge
      credit: knock it off my next one | leave it in my app wallet | no need to involve the bank | I'll use it another night
      redelivery: I still need to eat | get them to cook it again | money won't feed the kids tonight | send another driver
    says: |
      I want a {} | give me a {} | a {} would do | sort out a {}
    answers: |
      a {} I suppose | at this point, a {} | a {} seems fair
    changes: |
      I'd rather have a {} | a {} instead of the {old}
    any: whatever's quickest
  edible:
    kind: bool
    aka: food_ok
    about: whether the food could still be eaten
    asks: Was the food still okay? | Could you eat it?
    implies:
      true: we ate it anyway | it wasn't bad once microwaved | nothing wrong with the taste | can't fault the food itself
      false: it was only fit for the bin | stone cold and congealed | the dog enjoyed it, we couldn't | nobody could touch it
  story:
    kind: free
    aka: comments
    about: further comments for the restaurant
    asks: Anything to pass on to the restaurant? | Any other details?
    values: |
      The receipt stapled on says Gareth, order 47, so he probably has mine
      I've been vegetarian for 15 years and took a bite before I realised. Please be more careful.
      Same thing happened on 3 June. I rang and a man hung up on me.
      The driver was lovely and it's not his fault, the bag was sealed
      We had six people round for my mum's birthday and one had to eat toast
      Your menu photo shows something completely different from the description
      I wrote no peanuts in capitals. My son is allergic and luckily I checked first.
      I spend about £40 a week with you and expected better
    says: |
      tell the restaurant {} | for the record, {} | add this comment - {} | pass on that {}
remarks: the film starts at 9 | we're on the fourteenth floor | Dan said we should've cooked | I had the best curry in Bradford once | it's our anniversary on Sunday | the oven's been broken for two weeks
unsupported: list my cafe on your app | how do I become a rider | what's good near me | show me hygiene ratings | change my phone number | can you pick up my dry cleaning
