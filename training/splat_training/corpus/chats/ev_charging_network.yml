intents:
  query_session: {aka: billing_dispute, about: dispute the bill for a charging session, form: charger_id session_day kwh_billed kwh_received}
  update_vehicle: {aka: change_car, about: replace the car on the account, form: old_plate new_plate connector plug_and_charge}
  report_charger: {aka: station_down, about: report a charger that is not working, form: charger_id site_town fault}
  info_idle_fee: {aka: overstay, about: fees for staying after charging ends}
  info_tariff: {about: price per kWh}
  info_roaming: {about: using other networks with this account}
slots:
  charger_id: {kind: code, aka: evse, about: ID on the charger, asks: "What's the charger ID?"}
  session_day: {kind: date, about: day of the session, asks: "Which day was it?"}
  kwh_billed: {kind: number, about: energy on the invoice, asks: "How many kWh were you billed for?"}
  kwh_received: {kind: number, aka: kwh_actual, about: energy the car really got, asks: "How many kWh did the car get?"}
  old_plate: {kind: code, aka: reg_remove, about: registration of the former car, asks: "What's the old registration?"}
  new_plate: {kind: code, aka: reg_add, about: registration of the new car, asks: "What's the new registration?"}
  connector: {kind: choice, about: plug type, asks: "Which connector?", values: CCS | CHAdeMO | Type 2}
  plug_and_charge: {kind: bool, aka: autocharge, about: whether charging starts without the app, asks: "Turn on plug and charge?"}
  site_town: {kind: city, about: where the charger is, asks: "Which town is it in?"}
  fault: {kind: free, about: what is wrong with the charger, asks: "What's wrong with it?"}
chats:
- |
  query_session> invoice for [last Thursday](session_day) says [71](kwh_billed) kWh. my battery only holds 58 and it took [40](kwh_received). unit [GB-2231](charger_id)
  ! Disputing 71 against 40 kWh.
  > car's log has it as [41.6](kwh_received) to be exact
  info_idle_fee> could it be because I was 25 mins late back
  ! Idle fees are listed separately, so no. Submit?
  affirm> please do
  thank> appreciated
- |
  update_vehicle> swapped the Leaf for an Ioniq, [LD73 XKP](new_plate) replaces [YE17 OMW](old_plate), it's [CCS](connector=CCS)
  ? plug_and_charge
  > [anything to avoid that app](plug_and_charge=true)
  > private plate goes on this week so use [J4 NEY](new_plate)
  info_roaming> will my card work in France
  ! Yes, at our partner sites.
  goodbye> lovely, bye now
- |
  report_charger> stuck in [Barstow](site_town) at 4 percent, [the screen is frozen on initializing](fault)
  ? charger_id
  > [CA-0917](charger_id)
  ! I've restarted it. Any change?
  > screen's back but now [the cable won't release from the holster](fault)
  > and sorry I'm at [CA-0918](charger_id), 17 is the one with the truck
  none> is there a motel near here
- |
  query_session> I think I am overbilled
  ? session_day: You charged on 4 April and on 11 April. Which?
  > [the more recent](session_day=11 April). car got [22](kwh_received), you wrote [35](kwh_billed)
  ? charger_id
  none> I have a photo somewhere, moment
  > [NO-556](charger_id). and I see the bill is [53](kwh_billed), even more wrong
  info_tariff> is it still 5 kroner per unit in the night
- |
  greet> gday
  update_vehicle> need to take [1ABX44](old_plate) off, it got written off
  ? new_plate
  > loaner for now, [ZTR809](new_plate), it's got [the old Japanese style plug](connector=CHAdeMO)
  ? plug_and_charge
  > [not on a car I'm handing back](plug_and_charge=false)
  > actually [don't list the loaner](new_plate=none), I'll wait for the real one
- |
  report_charger,query_session> [MH-3302](charger_id) in [Lonavala](site_town) [trips after two minutes](fault), still I was billed [18](kwh_billed) units
  ? kwh_received
  > hardly [1](kwh_received). this was [day before yesterday](session_day)
  ! Reporting MH-3302 in Lonavala.
  > strictly speaking it falls in [Khandala](site_town)
  human_handoff> please have an executive call me
  thank> ok thank you
- |
  info_tariff> what are you charging on the 150kW ones now
  ! 69p per kWh.
  update_vehicle> daylight robbery. anyway new van, out with [BF20 HHT](old_plate) in with [BF24 RUA](new_plate)
  ? connector: Is it Type 2 like the last one?
  affirm,answer> [same again yeah](connector=Type 2), [autostart on](plug_and_charge=true)
  > old one was [BF21 HHT](old_plate) if you can't find it
  > and the lads share the van so [turn autostart back off](plug_and_charge=false)
- |
  report_charger> Your charger at the mall is out of order
  ? site_town
  > [someone has cut the cable off](fault). I drove from Pretoria for this
  ? site_town
  > [Midrand](site_town), ID [ZA-074](charger_id)
  query_session> Also on [the 2nd](session_day) it gave me [30](kwh_received) and charged for [44](kwh_billed)
  > [Forget my figure for what I received](kwh_received=none), I was looking at the wrong trip
