intents:
  tradein.quote:
    aka: value_my_old_handset
    about: what the shop would pay
    says: |
      trade in quote please | what would you give me for an iPhone 12 | how much for my old Pixel before I send it | S21 128gb cracked, worth?
  tradein.request_postage_kit:
    aka: send_me_mailer
    about: packaging for sending a phone in
    says: |
      send me a postage kit | I've nothing to pack my old one in | happy with the quote, now I need the prepaid box | mailer pls
  tradein.check_received:
    aka: did_my_handset_reach_you
    about: whether the old phone arrived
    says: |
      have you received my trade in | posted my old Samsung Monday, did it get there | used your kit last week and heard nothing about it arriving | has it reached the warehouse
  tradein.offer_reduced:
    aka: revalued_lower
    about: the price dropped after inspection
    says: |
      why was my offer reduced | you said 210 and now you've looked at it it's 90 | quote got slashed over a scratch | revalued way lower
  tradein.send_device_back:
    aka: want_my_old_handset
    about: getting the old phone returned
    says: |
      send my device back | changed my mind about selling, I want my old one home | I reject the reduced offer, return it to me | gimme my Pixel back
  tradein.payment_late:
    aka: not_paid_for_handset
    about: the money has not come
    says: |
      trade in payment is late | you approved my old iPhone ten days ago and I've had no money | it was received and the offer agreed, so when am I paid | still owed £140
  tradein.wipe_data:
    aka: erase_before_selling
    about: clearing an old phone
    says: |
      how do I wipe my data | don't want anyone seeing my photos when I sell it | should I factory reset before using the postage kit | erase an S20
  grade.explain:
    aka: faq_condition_levels
    about: what cosmetic grades mean
    reply: Grades describe looks only; all phones work fully.
    says: |
      explain the grades | what's the difference between good and excellent | does fair mean screen scratches | grade B meaning
  grade.worse_than_advertised:
    aka: more_scuffed_than_promised
    about: the phone looks worse than its grade
    says: |
      condition is worse than advertised | paid for pristine and it's covered in dents | works fine but explain how this scuffed thing is grade A | like new?? its scratched to bits
  battery.minimum_health:
    aka: faq_capacity_promise
    about: the guaranteed battery capacity
    reply: Every battery has at least 85% health.
    says: |
      what's the minimum battery health | what capacity percentage do you guarantee | worried a used one will drain fast, what's your threshold | all above 80%?
  battery.drains_fast:
    aka: dies_quickly
    about: a bought phone runs down quickly
    says: |
      battery drains fast | full at eight, dead by lunch | health says 90 but it lasts three hours | loses 40% overnight
  battery.not_charging:
    aka: no_power_from_cable
    about: the phone takes no charge
    says: |
      it's not charging | plug it in and nothing happens, tried three leads | included charger works on my tablet but not this | stuck on 1% on the cable
  battery.swollen:
    aka: bulging_cell
    about: the battery is bulging
    reply: Stop using it; we'll arrange safe collection.
    says: |
      battery looks swollen | the back is bulging and lifting off | screen's being pushed out by something puffy inside | phone has ballooned
  battery.add_new_at_checkout:
    aka: fresh_cell_upgrade
    about: paying for a new battery
    says: |
      add a new battery to my order | I'd pay extra to have it at 100% capacity | minimum health isn't enough, fit a fresh one | £29 battery upgrade pls
  lock.carrier:
    aka: tied_to_network
    about: the phone is tied to a network
    says: |
      phone is carrier locked | put my Three SIM in and it says only Vodafone allowed | activated fine but asks for a network unlock code | sold as sim free, tied to EE
  lock.previous_owner_account:
    aka: activation_blocked
    about: someone else's account is on it
    says: |
      previous owner's account is still on it | setup wants a password for some stranger's email | not a carrier thing, it's iCloud locked | google FRP screen
  lock.imei_blacklisted:
    aka: flagged_lost_or_stolen
    about: the handset is barred
    says: |
      the IMEI is blacklisted | O2 tell me this handset was reported stolen | it's unlocked but barred on every carrier | shows as lost on CheckMEND
  screen.dead_pixels:
    aka: display_spots_lines
    about: spots or lines on the display
    says: |
      screen has dead pixels | little black dots that never go away | touch works but there's a green line down the display | stuck bright spot top left
  screen.touch_unresponsive:
    aka: taps_ignored
    about: touch input fails
    says: |
      touchscreen is unresponsive | I tap and swipe and nothing happens | pixels look perfect but the bottom row ignores my finger | cant press the letter p
  parts.are_they_genuine:
    aka: faq_oem_components
    about: whether repairs use original parts
    says: |
      are the parts genuine | do you fix them up with cheap knockoff bits | would a replaced screen be Apple's own | OEM or aftermarket
  warranty.length:
    aka: faq_how_long_covered
    about: how long the warranty runs
    reply: Twelve months from delivery.
    says: |
      how long is the warranty | bought in March, when does my guarantee run out | without extending, how many months do I get | 1 year or 2
  warranty.coverage:
    aka: faq_what_faults_count
    about: what the warranty includes
    says: |
      what does the warranty cover | if I dropped it in the bath would you fix it free | are batteries included in the guarantee | accidental cracks covered?
  warranty.extend:
    aka: buy_extra_year
    about: buying a longer warranty
    says: |
      extend my warranty | can I pay for a second year | coverage ends next month and I want more | add 12 months
  warranty.repair_status:
    aka: is_it_fixed_yet
    about: progress of a repair
    says: |
      status of my repair | your technicians have had my phone for two weeks | sent it under warranty, is it fixed yet | RMA 5520 update
  box.charger_included:
    aka: faq_comes_with_plug
    about: whether a charger is supplied
    says: |
      is a charger included | will I need to buy my own plug | anything in the box for charging the battery | comes with cable?
  model.esim_support:
    aka: faq_digital_sim
    about: whether a model takes eSIM
    says: |
      does it support eSIM | my provider has no physical cards, just a QR, will the XR work | carrier only does esim, ok on this model? | pixel 6 esim
  model.software_updates:
    aka: faq_os_lifespan
    about: how long a model gets updates
    says: |
      does it still get software updates | will an iPhone 11 run the next iOS | how long will Samsung support this model with patches | android 15 on a 6a?
  model.compare:
    aka: which_is_better
    about: comparing two phones
    says: |
      compare these two models | 13 mini or SE, which would you go for | same grade and price, is the Pixel better than the Galaxy | S22 vs S23
unsupported: |
  do you sell washing machines | cheapest data plan | I lost my phone on a bus | student discount | where's your head office | can I get 50 for my company
