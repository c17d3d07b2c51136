intents:
  TrackPackage:
    aka: order_status | wismo
    about: Find out where an order is
    form: lastName product orderedOn promisedBy carrier wantsTexts
    reply: I found it. The latest scan is in your inbox.
    says: |
      where's my stuff | I keep refreshing and the status hasn't moved | has it shipped yet | the delivery date came and went
      I bought a {product} {orderedOn} and it's supposed to be here {promisedBy}, any news? | track the {product} for {lastName}
      Hi, this is Mrs. {lastName}, I hate to be a bother but {carrier} has had my {product} forever and the email promised {promisedBy}
      will the {product} really make it by {promisedBy} | {carrier} shows label created and nothing else, and I paid {orderedOn}
      looking for the {lastName} order from {orderedOn}, and [ping my phone when it moves](wantsTexts=true) | any idea how far along my {product} is | due {promisedBy}, placed {orderedOn}, still no {product}
  ReportNotReceived:
    aka: marked_delivered | missing_package
    about: Report a package that shows as delivered but cannot be found
    form: lastName product photoSpot checked remedy details
    reply: Sorry about that. Your claim is filed.
    says: |
      it says delivered but there's nothing here | I think somebody swiped my package | that's not even my house in the picture | the carrier claims they left it and they didn't
      The photo shows my {product} {photoSpot} but it's gone, and I've tried {checked} | {product} marked delivered, never got it, I want a {remedy}
      So {carrier} says they put it {photoSpot}, and I've been out there twice with a flashlight and also checked {checked}, no luck
      file a stolen package claim for {lastName} | {remedy} please, the {product} was supposedly left {photoSpot} and isn't there
      my {product} vanished after drop-off and [I still need one](remedy=replacement) | no sign of it at {checked} even though {carrier} marked it delivered | the {lastName} household never got the {product} you say we signed for
  CancelOrder:
    aka: stop_order
    about: Stop an order before it ships
    reply: Open Your Orders and tap Cancel while it still says Processing.
    says: I don't want it anymore | my kid bought that by accident | please don't ship it | found it cheaper down the street | I clicked buy twice | can I back out | call off my purchase
  ChangeShippingAddress:
    aka: redirect
    about: Have an order sent somewhere else
    reply: You can edit the address until the label is printed.
    says: it's going to my old apartment | can you send it to my office instead | I typed the wrong zip | we just moved | reroute my package | forgot the unit number | have it go to my mom's
  ShippingRates:
    aka: faq_shipping_cost
    about: Asks what shipping costs
    reply: Shipping is free over $35, otherwise $6.99.
    says: how much is delivery | what's the minimum to get it free | do you charge extra for Alaska | what does overnight run | is there a fee for heavy things | why was six bucks added at checkout | is postage included
slots:
  lastName:
    kind: last_name
    aka: surname | family_name
    about: last name on the order
    asks: What's the last name on the order? | Your last name, please?
    says: last name is {} | it's under {} | the family name's {} | look under {}
    answers: it used to be Miller but it's {} now | my husband ordered, so {} | should be {}, unless I typoed it
    changes: sorry, the last name is {} | try {} instead of {old}
  product:
    kind: text
    aka: item_name | merchandise
    about: what was ordered
    asks: What did you order? | Which item is this about?
    values: Ninja air fryer | 55 inch Roku TV | patio umbrella | Keurig K-Mini | weighted blanket | Dyson V8 | car seat | Pack 'n Play | standing desk | Crock-Pot | Good Morning bath towel set | leaf blower | Nintendo Switch | shower caddy | dehumidifier | Brumley floor lamp | queen size air mattress | waffle maker
    says: I ordered a {} | the item is a {} | I'm waiting on the {} | it's the box with the {}
    answers: the batteries came fine, it's the {} | a {}, it's for my niece | uh, the {}, if I'm reading this right
    changes: wait, I mean the {} | the {old} showed up, it's the {} I'm asking about
  carrier:
    kind: text
    aka: shipper | courier
    about: company that carries the package
    asks: Who's the carrier? | Which company is delivering it?
    values: UPS | FedEx | USPS | DHL | OnTrac | LaserShip | FedEx Ground | the post office | Veho | Roadie | Spee-Dee | Lone Star Overnight | Pitney Bowes | Old Dominion | Better Trucks | UniUni
    says: it shipped with {} | the carrier is {} | it's coming through {} | you handed it to {}
    answers: usually it's Purolator but this time {} | some outfit called {} | the link goes to {}, so them I guess
    changes: my bad, the carrier is {} | it got passed from {old} to {}
  photoSpot:
    kind: text
    aka: left_at | drop_location
    about: where the driver says the package was left
    asks: Where does it say it was left? | Where is it in the delivery photo?
    values: on the front porch | behind the planter | under the mat | by the side gate | at the top of the stairs | next to the trash cans | inside the screen door | halfway up the driveway | on the curb | against the fence | in the lobby | left of the door | on the swing | out back | beneath the bay window | between the two pillars
    says: the driver says it was left {} | the picture shows it {} | supposedly it's {} | the notice says dropped {}
    answers: I asked for it on the deck but the photo has it {} | it's blurry, looks like {} | apparently {}, which is news to me
    changes: looking again, the photo has it {} | it was left {}, not {old}
  checked:
    kind: list
    aka: places_searched
    about: places where the customer has already looked
    asks: Where have you looked? | Which places did you check?
    values: the mailbox | the leasing office | the garage | the neighbor's house | the parcel locker | the bushes | the mail room | the front desk | the shed | the basement | the carport | the building next door
    says: I already checked {} | I've searched {} | no luck at {} | we looked around {}
    answers: so far just {} | I tried {} and came up empty | my son went through {} for me
    changes: I also tried {} | add {} to where I looked | I haven't really checked {old} | scratch {old} | I said {old} but it was {} I searched
  orderedOn:
    kind: date
    aka: purchase_date
    about: day the order was placed
    asks: When did you place the order? | What's the purchase date?
    says: I ordered {} | I checked out {} | purchase date is {} | I paid for it {}
    answers: it sat in my cart since the 1st but I bought it {} | receipt says {} | I want to say {}
    changes: actually I placed it {} | the purchase was {}, not {old}
  promisedBy:
    kind: date
    aka: eta | expected_date
    about: delivery date that was promised
    asks: When was it due? | What delivery date were you given?
    says: it's due {} | you promised it by {} | the estimate is {} | it should arrive {}
    answers: first it said the 12th, now it says {} | supposedly {} | the app has {}, for what that's worth
    changes: the estimate is really {} | it's due {} rather than {old}
  remedy:
    kind: choice
    aka: resolution
    about: how to make it right
    asks: Refund or replacement? | How can we make it right?
    values:
      refund: refund | full refund | reimbursement
      replacement: replacement | reshipment | resend
    implies:
      refund: just give me my money back | don't send another | I already bought one somewhere else | the party's over so it's no use now
      replacement: I still need the thing | ship another one | it's not the money I care about | I can't do without it
    says: I'd like a {} | give me a {} | a {} would fix it | let's do a {}
    answers: a {} if you can | honestly a {} is easiest | I've waited two weeks so a {}
    changes: on second thought, a {} | switch that {old} to a {}
    any: whatever's easier for you
  wantsTexts:
    kind: bool
    aka: sms_updates
    about: wants tracking updates by text
    asks: Want text updates? | Should we text you as it moves?
    implies:
      true: text me when it moves | I wouldn't mind a heads up on my phone | don't leave me in the dark, message me | I never read email so use my cell
      false: no texts | my phone buzzes enough already | I'm happy checking the site myself | please leave my cell alone
  details:
    kind: free
    aka: statement
    about: the customer's account for the claim
    asks: Tell me what happened. | Anything the claims team should know?
    values: |
      I was home all day Tuesday and nobody rang. The camera shows no truck between 1 and 4.
      The door in the photo is red and ours is white
      This is the third one since March. Dave across the street lost two as well.
      There's a 418 Elm Court and a 418 Elm Street and drivers mix them up all the time
      A guy in a gray hoodie took something at 3:12, I have video. Officer Ruiz has a copy.
      It says signed by Tina but no one called Tina lives here
      We were in Tampa until the 6th and it came four days early, so it sat outside all weekend
      I found the empty box torn open about two blocks away
    says: for the claim, {} | here's what happened, {} | put this in the report - {} | tell the claims people {}
remarks: we've had 8 inches of snow here | my daughter Kayla turns ten soon | I used to work at a Sears in Toledo | the dog barks at every truck | I've got a call at 2 | my last blender lasted eleven years
unsupported: are you hiring for the holidays | I need to refill a prescription | can someone mount my TV | how do I become a supplier | what aisle is the bleach in | reset my password
