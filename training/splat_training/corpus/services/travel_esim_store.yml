intents:
  buy_esim:
    aka: new_plan | purchaseData
    about: Buy a travel data plan
    form: countries handset data_allowance fly_out fly_back usage hotspot
    reply: Your QR code is on the way.
    says: |
      need data for my trip | going overseas, don't want to pay roaming | got any plan for travellers ah | I want to buy one but not sure how much data to get
      {data_allowance} for {countries} from {fly_out} to {fly_back} | flying to {countries} {fly_out} with my {handset}
      Hi, bringing my parents around {countries}, we come home {fly_back} and I think {data_allowance} should be enough, can help me buy?
      one esim for a {handset}, {usage} use | get me {data_allowance} until {fly_back}, [my laptop needs to share it](hotspot=true)
      {countries} trip, [only need maps and the odd email](usage=light) | back {fly_back}, leaving {fly_out}, what can I buy for my {handset} | a {usage} plan for {countries} pls, [phone only](hotspot=false)
  move_esim:
    aka: change_device | transferProfile
    about: Move an eSIM to a different phone
    form: order_no old_handset handset
    reply: A fresh QR code has been issued for the new phone.
    says: |
      changed phone, how to bring the esim over | I installed it on the wrong device | my phone died and the plan is inside | can transfer to another handset or not
      move it from my {old_handset} to my {handset} | I want it on the {handset}, right now it's on the {old_handset}
      So paiseh, I dropped my {old_handset} in the pool and bought a {handset}, order is {order_no}, can reissue? | transfer {order_no} to a {handset}
      traded in the {old_handset} and forgot the esim was on it | need my {countries} plan on the new {handset} before {fly_out} | shift the remaining {data_allowance} off my {old_handset} | {order_no} needs to go on a different phone
  no_connection:
    aka: not_working | troubleshoot
    about: Report that the eSIM does not connect
    form: handset screen_message order_no
    reply: We've reset your profile. Restart the phone in two minutes.
    says: |
      landed already but no internet | the thing cannot connect | it shows some error and nothing loads | paid for data and it doesn't work
      my {handset} just says {screen_message} | getting {screen_message} ever since I reached {countries} | order {order_no} is dead
      I've restarted three times and toggled everything but the {handset} still shows {screen_message}, quite urgent leh | no data in {countries} on {order_no}
      why does it say {screen_message} when I still have {data_allowance} | {screen_message} on screen, order {order_no} | cannot get online with my {handset}
  data_left:
    aka: check_balance | remaining
    about: Asks how much data remains
    reply: Your balance is on the home screen of our app.
    says: how much have I used | am I running out | still got how many gigs | check my balance | will it last till I go home | did that video eat everything | where to see usage
  top_up:
    aka: add_data | reload
    about: Asks to add to an existing plan
    reply: Tap Top Up in the app; no new QR code is needed.
    says: finished already, need more | can add on to the same one | reload please | staying longer, extend it | used it all up | give me a bit extra on my current plan | how to recharge
  refund:
    aka: money_back | cancelOrder
    about: Asks for money back
    reply: Unused eSIMs are refunded in full within 30 days.
    says: trip cancelled, can return it | I never activated it, want my money | bought twice by accident | reverse the charge | don't need it anymore | can cancel the purchase | I want to be paid back
slots:
  countries:
    kind: list
    aka: destinations | coverage
    about: places where data is needed
    asks: Where are you going? | Which countries should it cover?
    values: Japan | South Korea | Thailand | New Zealand | Vietnam | Taiwan | Hong Kong | Sri Lanka | Italy | the UK | Switzerland | Iceland | the United States | Turkey | Laos
    says: I'm going to {} | it must cover {} | we're visiting {} | the trip is to {}
    answers: |
      transit in Dubai only, so just {} | {}, first time going | should be {}
    changes: |
      add {} also | we're popping over to {} too | not going {old} anymore | drop {old} | {} instead of {old}
  handset:
    kind: text
    aka: device | phone_model
    about: phone on which the eSIM is to be used
    asks: Which phone will you use it on? | What model is the phone?
    values: iPhone 15 Pro | Galaxy S24 | Pixel 8a | Oppo Find X5 | iPhone SE | Z Flip 5 | Xiaomi 14 | Nothing Phone 3 | iPad mini | Motorola Razr | Honor Magic 6 | Xperia 10 V | Fairphone 5 | iPhone 13 | OnePlus 12 | Vivo X100
    says: I'll be using a {} | it should go on my {} | my current phone is a {} | I'm bringing the {}
    answers: |
      my wife has a Redmi but mine is {} | {}, just bought | settings says {}
    changes: |
      I'll use the {} instead | it should go on the {}, not the {old}
  old_handset:
    kind: text
    aka: previous_device | from_phone
    about: phone that the eSIM is being taken off
    asks: Which phone is it on now? | What was the old phone?
    values: iPhone 11 | Galaxy S20 | Pixel 5 | Huawei P40 | iPhone XR | Note 20 Ultra | Z Fold 3 | iPhone 13 | Oppo Reno 6 | Pixel 8a | Nokia G60 | Aquos Sense | iPhone 12 mini | Surface Duo | Galaxy A54 | Rakuten Hand
    says: the old phone is a {} | it was installed on my {} | take it off the {} | I used to have a {}
    answers: |
      a {}, screen totally gone | not the BlackBerry lah, the {} | I think it was a {}
    changes: |
      the old one was actually a {} | it's coming off the {}, not the {old}
  data_allowance:
    kind: text
    aka: data_size | quota
    about: amount of data
    asks: How much data? | What size of plan?
    values: 5GB | 10 gigs | 500 MB | 1GB a day | twenty gigabytes | unlimited data | 3 GB | half a gig | 50GB | 2 gigs daily | 15 gb | one gig | 7.5GB | 100 GB | thirty gigs | 750MB per day
    says: I want {} | give me {} | {} should be enough | the plan with {}
    answers: |
      last trip 4GB not enough so {} | {} can already | maybe {} to be safe
    changes: |
      change the data to {} | {} rather than {old}
    any: whichever is most worth it
  screen_message:
    kind: text
    aka: error_text | status_shown
    about: message shown on the phone
    asks: What does the screen say? | Any error message?
    values: No Service | SOS only | PDP authentication failure | Activating | Emergency calls only | code no longer valid | Searching | unable to complete plan change | SIM not provisioned | error 8.2.6 | Not registered on network | connected without internet | carrier locked | try again later | Invalid APN | roaming is off
    says: it says {} | the screen shows {} | I keep getting {} | the error is {}
    answers: |
      just now it was Loading, now it's {} | {}, whatever that means | something like {}
    changes: |
      now the message is {} | it says {}, not {old}
  fly_out:
    kind: date
    aka: start | departure
    about: day the trip starts
    asks: When do you leave? | When should the plan start?
    says: I leave {} | start it {} | we fly off {} | the trip begins {}
    answers: |
      my leave starts on the 1st but flight is {} | {}, red-eye | {} if nothing changes
    changes: |
      now leaving {} | departure is {}, not {old}
  fly_back:
    kind: date
    aka: end | return_day
    about: day the trip ends
    asks: When are you back? | Until when do you need it?
    says: I'm back {} | it must last until {} | we fly home {} | the trip ends {}
    answers: |
      the rest return on the 17th, I return {} | {}, sadly | should be {}
    changes: |
      coming home {} instead | return changed from {old} to {}
  order_no:
    kind: code
    aka: order_id | ref
    about: order number
    asks: What's the order number? | Can I have your order reference?
    values: ES%%%%%% | ??-%%%%-?? | %%%%%%%%
    says: order number is {} | my reference is {} | the receipt says {} | it's order {}
    answers: |
      wait ah, {} | got two emails, ignore 55102, it's {} | {} I think
    changes: |
      wrong order, it's {} | use {} instead of {old}
  usage:
    kind: choice
    aka: profile | intensity
    about: how heavily they use data
    asks: Light, medium or heavy use? | What kind of user are you?
    values:
      light: light | minimal | occasional
      medium: medium | moderate | average
      heavy: heavy | intensive | hardcore
    implies:
      light: only for directions | I'll be on hotel wifi mostly | I hardly touch my phone | no videos, no photos
      medium: some browsing and posting pictures | not a lot, not a little | social media but no streaming | same as most people
      heavy: can't live without Netflix | video calls all day | I never put the thing down | I livestream everything
    says: I'm a {} user | for {} use | my usage is {} | expect {} usage
    answers: |
      {}, to be honest | quite {} lah | my kids would say {}
    changes: |
      put me as a {} user | more {} than {old}
  hotspot:
    kind: bool
    aka: tethering | share_data
    about: whether they need to share the connection
    asks: Do you need hotspot? | Will you share the data with other devices?
    implies:
      true: can't work without tethering | the whole family will leech off me | my laptop needs to get online too | wouldn't mind being able to share it
      false: it's just for the one phone | everyone is buying their own | I never tether | happy to leave the laptop at home
remarks: |
  last time roaming cost me $300 | my cousin Wei Ling recommended you | so hot today, 34 degrees
  Changi is my favourite place | I haven't even packed | my first phone was a Nokia 3310
unsupported: |
  can book my hotel also | do I need a visa | port my home number to you
  unlock my phone | sell me a pocket wifi | what's the weather there
