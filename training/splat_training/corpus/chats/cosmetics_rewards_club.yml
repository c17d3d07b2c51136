intents:
  merge_accounts: {aka: combine_cards, about: join two loyalty accounts into one, form: card_to_keep card_to_close}
  redeem_points: {aka: spend_rewards, about: spend points on rewards, form: points rewards fulfilment store_town}
  update_profile: {aka: edit_details, about: correct the member's name or birthday, form: forename surname birthday sms_offers}
  faq_birthday_gift: {about: how the birthday gift works}
  faq_tiers: {aka: vip_status, about: how to reach a higher level}
  faq_animal_testing: {aka: cruelty_free, about: whether products are tested on animals}
slots:
  card_to_keep: {kind: code, aka: primary_card, about: loyalty card that stays, asks: "Which card do you want to keep?"}
  card_to_close: {kind: code, aka: duplicate_card, about: loyalty card to shut, asks: "Which card should we close?"}
  points: {kind: number, about: points to spend, asks: "How many points will you spend?"}
  rewards: {kind: list, about: reward products chosen, asks: "Which rewards?"}
  fulfilment: {kind: choice, about: how the rewards reach the member, asks: "Delivery or store pickup?", values: delivery | store pickup}
  store_town: {kind: city, about: town of the member's store, asks: "Which store is yours?"}
  forename: {kind: first_name, about: member's first name, asks: "What's your first name?"}
  surname: {kind: last_name, about: member's last name, asks: "And your surname?"}
  birthday: {kind: date, aka: dob, about: member's birthday, asks: "When's your birthday?"}
  sms_offers: {kind: bool, about: whether offers are sent by text, asks: "Want offers by text?"}
chats:
- |
  merge_accounts> the girl at the till signed me up twice. fold [6340 1182](card_to_close) into [6340 0057](card_to_keep)
  ! 6340 1182 has gold status, which would be lost.
  > oh god no, other way then, keep [6340 1182](card_to_keep) and bin [6340 0057](card_to_close)
  redeem_points> then use [750](points) on the [lip oil](rewards) and [mini mascara](rewards), [I'll pop in for them](fulfilment=store pickup)
  ? store_town
  > I live in Stockport but work in [Manchester](store_town) so there
  thank> fab thank you x
- |
  update_profile> you have me as Jenifer Lopes born in May, I'm [Jennifer](forename) [Lopez-Ruiz](surname), [August 5](birthday)
  ? sms_offers
  faq_birthday_gift> so do I still get the freebie this year
  ? sms_offers: Yes, any time in your birthday month. Offers by text?
  > [I get enough texts](sms_offers=false)
  > typo, its [August 15](birthday)
  ! Jennifer Lopez-Ruiz, August 15. Save?
  affirm> yup
- |
  redeem_points> I have 2300 points, want to use [1200](points) for [kajal](rewards), [sunscreen](rewards) and [hair serum](rewards)
  ? fulfilment
  > [send to home](fulfilment=delivery), mall is too far
  ! Those come to 1400 points.
  > ok [take that much](points=1400)
  faq_animal_testing> serum is not tested on rabbits no?
  ! We can't confirm that for that brand.
  > then remove [it](rewards-=hair serum) and back to [1000](points)
- |
  greet> hi
  merge_accounts> I have two cards and want only one
  ? card_to_keep: I see BC-2291 from 2018 and BC-8804 from this year. Which stays?
  > [the old one](card_to_keep=BC-2291) stays, [the new](card_to_close=BC-8804) can go
  faq_tiers> together I have 900, is this enough for VIP
  ! VIP starts at 1000.
  update_profile> ok. also my name is with z, [Katarzyna](forename), and [sms yes please](sms_offers=true)
- |
  redeem_points> what can I get for my wife with [500](points) points
  ? rewards: A hand cream, a sleep mask or a perfume sample set. Which?
  > [the smelly one](rewards=perfume sample set) I suppose
  ? fulfilment
  > [whichever](fulfilment=any), nearest shop's [Geelong](store_town)
  > she's just said perfume gives her headaches. [not that](rewards-=perfume sample set), [the cream](rewards=hand cream)
  none> what shade of foundation would she be
- |
  update_profile> divorced and going back to [Mensah](surname)
  ? forename: Is your first name still Abena?
  affirm,answer> [he didn't get that in the settlement](forename=Abena)
  ? birthday
  > [2 November](birthday), and [do text me the sales](sms_offers=true)
  > in fact [I'd prefer you didn't hold my birthday](birthday=none)
  goodbye> that's everything, bye
- |
  merge_accounts> mom gave me her card [R55019](card_to_close), can the points go on mine
  ? card_to_keep
  none> brb its in my other bag
  > [R72460](card_to_keep)
  > wait she still wants hers. [dont close that one](card_to_close=none)
  ? card_to_close
  > theres my old college one, [R10388](card_to_close), do that
- |
  redeem_points> [300](points) points, [nail polish](rewards) and [cotton pads](rewards), [collecting](fulfilment=store pickup) in [Sandton](store_town)
  ! Sandton is closed for a refit. Rosebank and Fourways are open.
  > [first one](store_town=Rosebank) is closer
  > ag, my car's in for a service, rather [courier it](fulfilment=delivery)
  ! Delivery costs 200 more points.
  > no ways. [cancel the items](rewards=none), I'll save up
  bot_challenge> are you an actual consultant or AI
