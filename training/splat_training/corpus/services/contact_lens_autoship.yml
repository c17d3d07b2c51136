intents:
  start_autoship:
    aka: subscribe | newLensPlan
    about: Start regular contact lens shipments
    form: lens left_power right_power cadence add_ons rx_current
    reply: Your subscription is set up.
    says: |
      I keep running out of contacts | can you just send them automatically | I'd like to subscribe, I have my prescription somewhere | sign me up for refills
      {lens} {cadence}, left {left_power} right {right_power} | I wear {lens} and want them sent {cadence} with {add_ons}
      My doctor just switched me to {lens}, I'm {right_power} in the right eye and {left_power} in the left, and I'd love to never think about ordering again
      OD {right_power} OS {left_power} in {lens} | ship {lens} {cadence}, [I had my exam last month](rx_current=true)
      put me on {lens} plus {add_ons} | refills {cadence} please, though [my prescription ran out a while ago](rx_current=false) | {left_power} for the left and {right_power} for the other, delivered {cadence}
  pause_shipments:
    aka: snooze | hold_plan
    about: Pause shipments for a while
    form: pause_from resume_on why
    reply: Paused. We'll remind you before it restarts.
    says: |
      I need a break from the deliveries | put my plan on hold | don't cancel, just stop for a bit | can I snooze it, not sure till when
      pause from {pause_from} to {resume_on} | nothing until {resume_on} please, [my bathroom is overflowing with boxes](why=surplus)
      [I'm going to be overseas](why=travel) starting {pause_from}, so could you hold my {lens} and pick back up {resume_on}
      freeze it {pause_from} because of {why} | start me again {resume_on} but stop as of {pause_from}
      hold the {lens} through {resume_on} | taking a break for {why}, back {resume_on} | [money's tight](why=cost) so suspend it from {pause_from}
  end_subscription:
    aka: cancel_plan
    about: Stop the subscription for good
    reply: Your plan is closed.
    says: I got LASIK | stop sending them permanently | I'm going back to glasses for good | close my plan | never bill me again | I'm done with this service | moving to another supplier, take me off
  next_box:
    aka: shipment_status
    about: Asks when the next shipment comes
    reply: Your next ship date is at the top of your account page.
    says: when's my refill coming | I'm on my last pair, is more on the way | has this one shipped | what day do I get charged next | got a tracking number | how soon is the delivery | did it go out yet
  how_to_send_rx:
    aka: faq_upload
    about: Asks how to provide a prescription
    reply: Upload a photo, or we can call your doctor.
    says: how do I get you my script | can you call my eye doctor | is a photo good enough | where do I upload the paper | do you have a fax | what documents do you need | how does verification work
slots:
  lens:
    kind: text
    aka: brand | lens_product
    about: brand of lens
    asks: Which lenses do you wear? | What brand is on the box?
    values: Acuvue Oasys | Biofinity | Dailies Total1 | Air Optix Night and Day | MyDay | Biotrue ONEday | Precision1 | clariti 1 day | Proclear | Acuvue Moist | Ultra for Astigmatism | Avaira Vitality | Infuse | SofLens 38 | Miru | FreshLook Colorblends
    says: |
      I wear {} | the brand is {} | my box says {} | I was fitted for {}
    answers: |
      I was in Hubble but now it's {} | {}, the blue box | I believe they're called {}
    changes: |
      the brand should be {} | switch me from {old} to {}
  left_power:
    kind: text
    aka: os_sphere
    about: lens power for the left eye
    asks: Power for the left eye? | What's listed under OS?
    values: -1.25 | -2.00 | minus 3.5 | +1.75 | -4.75 | plus two | -0.50 | minus six | -3.25 | +3.00 | negative 2.25 | -7.50 | plano | minus one and a half | +0.75 | -5.00
    says: |
      left eye is {} | {} on the left | OS {} | my left needs {}
    answers: |
      it was -8.00 on the old script, now {} | looks like {} | {}, that's my lazy one
    changes: |
      the left should be {} | left is {}, not {old}
  right_power:
    kind: text
    aka: od_sphere
    about: lens power for the right eye
    asks: Power for the right eye? | What's listed under OD?
    values: -1.50 | -2.00 | minus 3.75 | +1.25 | -4.25 | plus three | -0.75 | minus five | -3.25 | +2.50 | negative 2.75 | -6.50 | plano | minus two and a quarter | +0.75 | -5.50
    says: |
      right eye is {} | {} on the right | OD {} | my right needs {}
    answers: |
      my glasses are -9.00 but the contact is {} | the box says {} | {} I'm fairly sure
    changes: |
      the right should be {} | change the right eye from {old} to {}
  cadence:
    kind: text
    aka: frequency
    about: how often to ship
    asks: How often should we ship? | What schedule works?
    values: monthly | every 3 months | quarterly | twice a year | every six weeks | every other month | once a year | every 90 days | every 30 days | three times a year | each season | every 8 weeks | annually | every four months | once a month | every ten weeks
    says: |
      send them {} | ship {} | I want a box {} | refill me {}
    answers: |
      weekly would be crazy, so {} | let's try {} | {} ought to cover it
    changes: |
      ship {} instead | go from {old} to {}
    any: whatever most people do
  add_ons:
    kind: list
    aka: care_products
    about: care products in each box
    asks: Any care products? | Add anything to the box?
    values: saline | rewetting drops | a lens case | multipurpose solution | Clear Care | eyelid wipes | a travel kit | tweezers | enzyme tablets | a compact mirror | allergy drops | a warm compress
    says: |
      include {} | toss in {} | I also use {} | with {} in each box
    answers: |
      I buy Renu at the store so just {} | {} would be handy | hmm, maybe {}
    changes: |
      add {} | I could use {} too | drop {old} | stop including {old} | send {} in place of {old}
  pause_from:
    kind: date
    aka: hold_start
    about: first day of the pause
    asks: When should the pause begin? | Stop from when?
    says: |
      stop as of {} | pause starting {} | the break begins {} | nothing after {}
    answers: |
      let the one on the 5th come, then {} | from {} I guess | {} if that's enough notice
    changes: |
      start the pause {} instead | stop from {}, not {old}
  resume_on:
    kind: date
    aka: hold_end
    about: day shipments restart
    asks: When should we restart? | Pause until when?
    says: |
      restart {} | pick it back up {} | paused until {} | I'll want them again {}
    answers: |
      I land on the 18th so {} | say {} for now | {}, I can always push it
    changes: |
      restart {} instead | extend the pause from {old} to {}
  why:
    kind: choice
    aka: pause_reason
    about: reason for the pause
    asks: What's the reason? | Mind telling us why?
    values:
      surplus: overstock | too many lenses | a surplus
      travel: travel | a trip | vacation
      cost: cost | budget | finances
    implies:
      surplus: I haven't opened the last two boxes | my drawer won't close | I'm hardly short of them | I wear them less than I thought
      travel: I'll be in Peru | nobody will be home for months | I'm being deployed | we're backpacking
      cost: I just got laid off | money's tight | I can't swing it right now | rent went up
    says: |
      it's because of {} | the reason is {} | put down {} | due to {}
    answers: |
      mostly {} | nothing you did, just {} | {}, honestly
    changes: |
      the real reason is {} | put {} instead of {old}
  rx_current:
    kind: bool
    aka: valid_prescription
    about: whether the prescription is still valid
    asks: Is your prescription current? | Had an eye exam in the past year?
    implies:
      true: I just had my exam | it doesn't expire for ages | no worries, the script's fresh | the doctor signed it last week
      false: my script expired | I'm overdue for an exam | yeah, it's been about four years | I haven't seen an eye doctor since college
remarks: I've worn contacts since I was 14 | Dr. Feldman retired in May | my Ray-Bans cost $180 | pollen is awful in Atlanta | my husband has perfect vision | I stare at a screen nine hours a day
unsupported: my eye is red and it hurts | do you sell frames | book me an exam | one is stuck, how do I get it out | do you have Halloween lenses | can you recycle the blister packs
