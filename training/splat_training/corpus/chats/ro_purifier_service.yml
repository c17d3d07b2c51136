intents:
  raise_complaint: {aka: serviceTicket, about: get a faulty water purifier repaired, form: fault brand visit_day mobile_no whatsapp_no}
  buy_amc: {aka: annualPlan, about: take a yearly maintenance contract, form: brand water_source parts_covered gst_bill mobile_no}
  faq_tds: {aka: safeReading, about: what TDS level is good}
  faq_visit_charge: {aka: inspectionFee, about: the technician's visiting charge}
  faq_filter_life: {aka: whenToReplace, about: how long filters last}
slots:
  fault: {kind: free, aka: issue, about: what is wrong with the purifier, asks: "What is the problem?"}
  brand: {kind: company, about: maker of the purifier, asks: "Which brand is it?"}
  visit_day: {kind: date, about: day the technician comes, asks: "When should the technician come?"}
  mobile_no: {kind: phone, aka: calling_no, about: number for calls, asks: "Which number should we call?"}
  whatsapp_no: {kind: phone, about: number for WhatsApp updates, asks: "Which number for WhatsApp updates?"}
  water_source: {kind: choice, about: where the water comes from, asks: "What is your water source?", values: borewell | municipal | tanker}
  parts_covered: {kind: list, about: parts included in the plan, asks: "Which parts should the plan cover?"}
  gst_bill: {kind: bool, about: whether a GST invoice is needed, asks: "Do you need a GST invoice?"}
chats:
- |
  raise_complaint> since 2 days [water is tasting salty](fault) from our [Kent](brand)
  ? visit_day: Technician is free day after tomorrow. Shall I book?
  affirm,answer> [haan that is fine](visit_day=day after tomorrow)
  ? mobile_no
  > [98450 22817](mobile_no)
  ? whatsapp_no
  > [same number only](whatsapp_no=98450 22817)
  faq_tds> meter is showing 480, is it ok to drink till then
- |
  buy_amc> want yearly contract for clinic purifier, [we have to claim input credit](gst_bill=true)
  ? brand
  > earlier it was Pureit, now [Livpure](brand)
  ? water_source
  > [corporation line](water_source=municipal)
  ? parts_covered
  > [membrane](parts_covered), [pump](parts_covered) and [UV lamp](parts_covered)
  ! That comes to Rs 5,200.
  > too much, remove [last item](parts_covered-=UV lamp)
- |
  raise_complaint> machine is [leaking from bottom continuously](fault) kindly send someone
  ? visit_day
  > mother is always at home, [any day will do](visit_day=any)
  ? mobile_no
  > whatsapp me on [99001 45362](whatsapp_no) but call her on [94480 71155](mobile_no)
  ? brand
  > [Aquaguard](brand)
  ! Ticket raised. Updates will go to 99001 45362.
  > that is office phone actually, [pls delete it](whatsapp_no=none)
- |
  faq_filter_life> my neighbour says candle must be changed in 3 months, true?
  ! About six months for most homes.
  buy_amc> ok better I take AMC. we are on [society's own bore](water_source=borewell)
  ? parts_covered: For hard water I suggest covering the sediment filter.
  affirm,answer> [as you say](parts_covered=sediment filter)
  ? gst_bill
  deny,answer> [it's for home, kaccha receipt is enough](gst_bill=false)
  ? mobile_no
  > [70220 98413](mobile_no)
- |
  raise_complaint> [AO Smith](brand) unit, [red light blinking and beeping](fault), come [Saturday](visit_day)
  ? mobile_no: Shall we call on the registered number 81234 00976?
  affirm,answer> [that one itself](mobile_no=81234 00976)
  ? whatsapp_no
  faq_visit_charge> first tell, 350 is charged even if nothing is repaired?
  ! Yes, that is the visiting charge.
  > then [keep the day pending](visit_day=none), I will ask my husband
  none> you people repair geyser also?
- |
  buy_amc> warranty on my [Havells](brand) got over, need maintenance plan
  ? water_source
  > Cauvery connection has not come yet, [lorry fills our sump](water_source=tanker)
  ? gst_bill
  > [either type of bill, no issue](gst_bill=any)
  ? parts_covered
  > [adapter](parts_covered) and [solenoid valve](parts_covered)
  ! Electrical parts add Rs 1,400.
  > leave it, only labour. [no parts](parts_covered=none)
- |
  greet> namaste
  raise_complaint> need technician for RO
  ? fault
  > [tank takes four hours to fill](fault)
  ? visit_day: We have 6th Nov or 9th Nov.
  > 6th is puja at home so [the other one](visit_day=9th Nov)
  ? whatsapp_no
  > [63660 51209](whatsapp_no)
  ? mobile_no
  > [you can ring on that also](mobile_no=63660 51209)
- |
  raise_complaint> your person came on Monday and now [tap has broken off](fault)
  ? visit_day: Sorry. Can he come on Friday?
  deny,answer> what Friday, we have no drinking water. [today](visit_day) itself
  ? brand: It's the Blue Star unit, correct?
  affirm,answer> [correct correct](brand=Blue Star)
  ? mobile_no
  > don't use the one ending 4410, it is switched off. [90080 36724](mobile_no)
  human_handoff> and connect me to your supervisor
