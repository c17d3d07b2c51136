intents:
  orderPizza:
    aka: new_order | place_delivery
    about: Customer wants pizza delivered
    form: qty size toppings addr drop_time contactless
    reply: It's going in the oven now.
    says: |
      yo im starving send a pie | I'd like to place an order | need dinner for the kids asap | pizza pls
      {qty} {size} pizzas with {toppings} | can i get a {size} w {toppings} | deliver {qty} pies to {addr} at {drop_time} | one with {toppings}, [just leave it on the porch](contactless=true) | hungry. {addr}. {size} | need food here by {drop_time}
  cancelOrder:
    aka: void_ticket | call_off
    about: Customer no longer wants an order
    form: ticket phone
    reply: That order is canceled.
    says: |
      nvm dont make it | cancel my pizza | we're going out instead, stop the order | oops ordered twice
      kill {ticket} | scrap order {ticket} please | don't send it, my number is {phone} | {ticket} was a mistake, call {phone} if needed | pls cancel the one under {phone} | don't need {ticket} anymore
  reportWrongFood:
    aka: order_mistake | missingItem
    about: Something was left out of the delivery
    form: ticket side phone
    reply: Sorry! We're sending it right over.
    says: |
      you forgot half my stuff | bag is short an item | paid for a side and didnt get it | this isn't everything
      no {side} in the bag | where's my {side}?? order {ticket} | driver left without giving us the {side} | {ticket} came incomplete | charged for {side}, never got any, call me {phone} | missing {side}
  askGlutenFree:
    aka: faq_gf_crust
    about: Question about gluten-free crust
    reply: We have a gluten-free crust, made in a shared kitchen.
    says: |
      got gf crust? | my son is celiac can he eat here | anything without wheat | is the cauliflower base flour free | do you use a separate oven for gluten free | i cant have regular dough | wheat allergy options
  askDeals:
    aka: faq_specials
    about: Question about current offers
    reply: Tuesdays are two for one.
    says: |
      any deals tonight | whats the cheapest way to feed 6 | still doing bogo? | got coupons | student discount? | is there a lunch special | im broke what's on sale
  complainCold:
    aka: food_quality
    about: Food arrived cold or in bad shape
    reply: Sorry about that. We've put a credit on your account.
    says: |
      pizza was stone cold | cheese all stuck to the lid | crust is burnt black | had to microwave it smh | box was upside down | soggy and gross | worst pie i ever had from you
slots:
  qty:
    kind: number
    range: 2 12
    aka: pizza_count
    about: number of pizzas
    asks: How many pizzas? | How many should we make?
    says: |
      {} pizzas | make it {} pies | we need {} of them | gimme {}
  size:
    kind: choice
    aka: pie_size
    about: pizza size
    asks: What size? | How big?
    values:
      small: small | personal
      medium: medium | regular
      large: large | family size | XL
    implies:
      small: the littlest you got | tiny, I'm barely hungry
      medium: the in-between one | not the biggest, not the smallest
      large: biggest you make | as huge as it gets
    says: |
      size {} | go with {} | {} is good | make them {}
  toppings:
    kind: list
    aka: tops
    about: what goes on the pizza
    values: pepperoni | mushrooms | black olives | sausage | pineapple | jalapenos | red onion | extra cheese | bacon | spinach
    asks: Which toppings? | What do you want on it?
    says: |
      put {} on it | topped with {} | add {} | load it with {}
  addr:
    kind: address
    aka: deliveryAddress
    about: where to deliver
    asks: What's the address? | Where's it going?
    says: |
      bring it to {} | we're at {} | address {} | i live at {}
  drop_time:
    kind: time
    aka: eta_wanted
    about: when the food should arrive
    asks: What time do you want it? | When should the driver show up?
    says: |
      get it here by {} | deliver at {} | we eat at {} | aim for {}
  contactless:
    kind: bool
    aka: leave_at_door
    about: whether to leave the food at the door
    asks: Contactless delivery? | Should the driver leave it at the door?
    implies:
      true: drop it on the mat | I'm sick so just set it down outside | contactless please | leave it and go
      false: hand it to me | don't leave it outside | I'll meet the driver in person | wait till someone opens up
  ticket:
    kind: code
    aka: orderNum
    about: order ticket number
    values: P%%%% | ?%%%
    asks: What's the ticket number? | Which order is it?
    says: |
      ticket {} | order # is {} | receipt shows {} | confirmation was {}
  phone:
    kind: phone
    aka: cell
    about: customer's phone
    asks: Phone number? | How can we reach you?
    says: |
      call {} | my cell is {} | text me on {} | reach me at {}
  side:
    kind: text
    aka: missing_item
    about: item that was left out
    values: garlic knots | wings | ranch dip | caesar salad | cheesy bread | diet coke | brownies | mozzarella sticks | fries | marinara cup | lemonade
    asks: Which item is missing? | What didn't you get?
    says: |
      didn't get the {} | the {} never came | no sign of the {} | you left out the {}
