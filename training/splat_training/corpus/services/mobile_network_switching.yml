intents:
  port_number:
    aka: switch_network | portIn
    about: Move a mobile number from one network to another
    form: old_network new_network number_to_keep temp_number switch_day sim_type
    reply: The switch is booked. Expect a short break in service.
    says: |
      I want to change provider but keep my number | abeg help me port my line | tired of this network, get me out | how do I carry my number across
      joining {new_network}, leaving {old_network} | {old_network} is losing me and {new_network} is getting me | port {number_to_keep} | dump {old_network} try {new_network} {switch_day}
      {new_network} has won me over, {old_network} has disappointed me too much | they gave me {temp_number} for now but everybody knows me by {number_to_keep}
      Good afternoon, please I have used {number_to_keep} for eleven years and I want it to replace {temp_number} once {new_network} takes over {switch_day}
      I choose {new_network} over {old_network}, [my phone has no card slot](sim_type=esim) | keep {number_to_keep} discard {temp_number}, {sim_type} please, [my contract has ended](in_contract=false)
  change_plan:
    aka: upgrade_tariff | swapBundle
    about: Move from one plan to another
    form: current_plan wanted_plan switch_day addons in_contract
    reply: Your plan change is scheduled.
    says: |
      my data keeps finishing, I need something bigger | put me on a cheaper tariff | I want another plan but forgot what mine is called | upgrade me
      I want {wanted_plan}, I have {current_plan} | {current_plan} no longer suits me, {wanted_plan} would | activate plan {wanted_plan} | let {wanted_plan} replace {current_plan} {switch_day}
      replace {current_plan} with {wanted_plan} and add {addons} | Since I started working at home I have outgrown {current_plan} and my colleague swears by {wanted_plan}, so do it for me
      start {wanted_plan} stop {current_plan} | {wanted_plan} plus {addons} please, although [I still have six months to run](in_contract=true)
  port_progress:
    aka: switch_status
    about: Asks how far a switch has got
    reply: You can follow each stage under My Switch.
    says: has it gone through | still seeing the former name on my screen | how far with my request | I applied already and nothing yet | any update | why is it taking long | calls still ring on the other SIM
  leftover_credit:
    aka: faq_airtime
    about: What happens to unused credit
    reply: Unused credit does not move, so spend it first.
    says: will I lose my airtime | does my balance follow me | what of my remaining data | can unused minutes be refunded | I just recharged o | do bonuses carry over | should I finish my bundle first
  downtime:
    aka: faq_outage
    about: How long service is interrupted
    reply: Usually under an hour.
    says: will I be unreachable | how long without signal | can I miss calls during it | will my OTPs still come | I can't afford to be offline | is there a gap | does the line go dead
slots:
  old_network:
    kind: text
    aka: donor | losing_carrier
    about: network the customer is leaving
    asks: Which network are you with now? | Who are you leaving?
    values: &nets MTN | Airtel | Glo | 9mobile | Vodafone | Orange | Lebara | Smile | Blue Mast | Telkom | giffgaff | Zento Mobile | Safaricom | Talk Home | Kwiktel | Lyca | Open Air Wireless
    says: |
      I'm leaving {} | {} bills me at present | I've had enough of {} | current network {}
    answers: |
      {}, unfortunately | it was Etisalat long ago but now {} | the SIM says {}
    changes: |
      I'm quitting {}, not {old} | my present network is really {}
  new_network:
    kind: text
    aka: recipient | gaining_carrier
    about: network the customer is joining
    asks: Which network do you want? | Who are you joining?
    values: *nets
    says: |
      I'm joining {} | {} will have my custom | sign me up with {} | new network {}
    answers: |
      I considered Tigo but {} | {}, their mast is behind my house | let me try {}
    changes: |
      I'll join {} rather than {old} | {} should get me, forget {old}
    any: whoever has the best coverage | any other one
  number_to_keep:
    kind: phone
    aka: msisdn
    about: existing number that is being kept
    asks: Which number are you keeping? | What number should we port?
    says: |
      keep {} | {} is the one I can't lose | my customers all call {} | port number {}
    answers: |
      {}, I've had it since school | not the one ending 4410, it's {} | it is {} please
    changes: |
      keep {}, not {old} | the number to save is {}
  temp_number:
    kind: phone
    aka: interim_number
    about: temporary number on the new SIM
    asks: What temporary number came with the new SIM? | Which number will be overwritten?
    says: |
      the new SIM came with {} | {} is only a stopgap | temporary number {} | you can overwrite {}
    answers: |
      the pack says {} | {} if I'm reading well | one moment, {}
    changes: |
      the temporary one is {} and not {old} | the stopgap number should be {}
  current_plan:
    kind: text
    aka: existing_tariff
    about: plan the customer has now
    asks: Which plan are you on? | What's your present tariff?
    values: &plans Pulse | Talk More | Unlimited Max | Starter 2GB | Family Share | Night Owl | Biz Lite | Pay As You Go | Awoof Plus | Campus | Flex 30 | All You Need | Platinum | Data Only 50 | Easy Weekend | SmartValue
    says: |
      I'm on {} now | {} is what I've been paying for | I've outgrown {} | current plan {}
    answers: |
      {}, since they scrapped Classic | my bill shows {} | I think {}
    changes: |
      I currently have {}, not {old} | sorry, my existing plan is {}
  wanted_plan:
    kind: text
    aka: target_tariff
    about: plan the customer wants
    asks: Which plan would you like? | What should we move you to?
    values: *plans
    says: |
      I'd like {} | {} would suit me better | activate {} | new plan {}
    answers: |
      Diamond is too costly so {} | {} looks fine | let it be {}
    changes: |
      give me {} instead of {old} | {} is the one I want, I said {old} by mistake
    any: whichever is cheapest | you choose for me
  switch_day:
    kind: date
    aka: effective_date
    about: day the change takes effect
    asks: When should it happen? | Which day should it take effect?
    says: |
      do it {} | effective {} | let it start {} | {} is good for the changeover
    answers: |
      salary enters on the 25th so {} | {} if possible | I'm travelling, make it {}
    changes: |
      switch {} rather than {old} | shift the start to {}
    any: as soon as you can | any day is okay
  sim_type:
    kind: choice
    aka: simFormat
    about: form of the new SIM
    asks: Physical SIM or eSIM? | What kind of SIM do you need?
    values:
      physical: physical SIM | plastic SIM | nano SIM
      esim: eSIM | digital SIM | embedded SIM
    implies:
      physical: my phone is very old | something I can pull out and move | none of that QR business | post me the little card
      esim: my phone has no tray | I'll scan a code | I don't want to wait for delivery | no plastic please
    says: |
      {} please | I'll use the {} | give me the {} | set it up as {}
    answers: |
      {} should work | the shop said {} | {}, I suppose
    changes: |
      {} rather than {old} | change it to {}
  addons:
    kind: list
    aka: bolt_ons
    about: extras to add to the plan
    asks: Any add-ons? | Which extras do you want?
    values: roaming | voicemail | caller tunes | hotspot | international minutes | data rollover | spam blocking | 5G | a spending cap | night browsing | itemised billing | call forwarding
    says: |
      add {} | include {} | I'll want {} as well | with {} on top
    answers: |
      only {} | {}, since I travel | maybe {} for now
    changes: |
      put {} also | I forgot {} | remove {old} | {} instead of {old} | drop {old} and give me {}
  in_contract:
    kind: bool
    aka: locked_in
    about: whether a minimum term is still running
    asks: Are you still under contract? | Is a minimum term running?
    implies:
      true: I'm still tied in | I'm not free until next year | I only signed last month | the handset isn't paid off
      false: my contract has ended | I'm free to go | I finished the minimum term | nothing is holding me
remarks: My brother in Abuja has three phones. | I bought this Tecno in 2021. | Light has been off since Monday. | Chidi told me about you. | My battery is at 8 percent. | Calls used to cost 50 naira a minute.
unsupported: my screen is cracked | trace my stolen phone | sell me a laptop | who called me last night | install home broadband | lend me airtime
