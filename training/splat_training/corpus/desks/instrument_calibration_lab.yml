intents:
  ask_can_you_calibrate_this:
    aka: InstrumentSupported
    about: whether the lab handles a type of instrument
    says: |
      Are you able to calibrate torque wrenches? | We have an old Fluke 87 and some pipettes. Are those things you handle? | Before we discuss price, do you do pressure gauges up to 700 bar? | Is sound level meter within your capability?
  ask_calibration_price:
    aka: QuotePerInstrument
    about: what a calibration costs
    says: |
      What is the price to calibrate a digital multimeter? | We have twelve micrometers due next month. What would the lot come to? | With the certificate included, how much per thermometer? | Kindly share your best rate for 5 vernier calipers.
  ask_standard_lead_time:
    aka: UsualTurnaround
    about: how long calibration normally takes
    reply: Standard service is seven working days.
    says: |
      What is your standard lead time at the moment? | If we send our scale in, how long will we be without it? | We don't need expedited service, just the normal number of days. | Usually how many days you keep the gauges?
  expedite_calibration:
    aka: RushService
    about: needs the work done faster
    says: |
      Can you expedite the calibration on our order? | The auditor comes Thursday and we must have that meter back by Wednesday. | Your standard lead time is too long, we'll pay for 24 hours. | Our line is stopped without this gauge, please do it on priority.
  book_onsite_calibration:
    aka: TechnicianAtOurPlant
    about: have the work done at the customer's site
    says: |
      I'd like to book an onsite calibration at our factory. | The ovens are bolted to the floor, so your people would have to come to us. | We can't ship the weighbridge, can a technician do it here? | Please depute your engineer to our Chennai plant next week.
  reschedule_onsite_visit:
    aka: MoveTechnicianDate
    about: change the date of a site visit
    says: |
      We need to reschedule the onsite visit on the 9th. | Our shutdown slipped a week, so could your technician come on the 16th instead? | We booked Tuesday but the plant will be closed, please move it. | Can the engineer come Friday rather than tomorrow?
  ask_how_to_pack_instrument:
    aka: PackagingGuidance
    about: how to box equipment for sending
    reply: Double box with five centimetres of foam.
    says: |
      How should I pack the instrument for shipping? | I've lost the original case for our balance. Will bubble wrap and a carton do? | I have your address, but should the gauge blocks be oiled and wrapped first? | Must we remove batteries before boxing it?
  ask_drop_off_hours:
    aka: GoodsInOpeningTimes
    about: when items can be brought in
    reply: Goods-in is open weekdays, eight to four.
    says: |
      What hours can I drop off equipment? | I'll be driving past around 7am with two meters. Will anybody be there? | Rather than pack and ship it, can I hand it in on Saturday? | Till what time is your inward counter open?
  confirm_instrument_arrived:
    aka: DidYouReceiveIt
    about: whether the lab has received the item
    says: |
      Can you confirm our instrument arrived at your lab? | FedEx says someone named Carl signed for our box. Do you have it? | I'm not asking about progress, only whether the parcel reached you. | We dispatched three gauges on Monday, have you received same?
  check_calibration_progress:
    aka: WorkOrderStatus
    about: how far the work has got
    says: |
      What's the progress on our calibration, order 6618? | You've had our oscilloscope for a week. Has it been on the bench yet? | I know it arrived safely, but is the work finished? | Any update on the thermocouples for Dangote?
  track_return_shipment:
    aka: WhereIsMyParcelBack
    about: locate an item on its way back
    says: |
      Can I have tracking for the return shipment? | You said our meter left you on Friday and it isn't here yet. | The calibration is complete, so which courier is bringing it back? | Please share the waybill number for our balance.
  change_return_address:
    aka: SendBackElsewhere
    about: send the item back to another place
    says: |
      Please change the return address on our order. | When you're done, send it to our Houston site instead of head office. | Before the shipment leaves, note that we've moved to Unit 9. | Deliver it back to the mine directly, not to Johannesburg.
  instrument_returned_damaged:
    aka: CameBackBroken
    about: the item came back harmed
    says: |
      Our instrument was returned damaged. | We opened the case and the display is cracked. It was perfect when it left us. | You packed it so badly that the dial came back bent. | The probe has reached us in two pieces.
  accessories_not_returned:
    aka: LeadsOrCaseMissing
    about: items sent with the instrument did not come back
    says: |
      The accessories we sent were not returned. | The meter is back but where are its test leads and charger? | Nothing is damaged, but the carry case is missing from the box. | We gave adapter also along with it, that has not come.
  get_certificate_copy:
    aka: ResendCalDocument
    about: another copy of a certificate
    says: |
      Could you send me a copy of our certificate? | We've misplaced the paperwork for serial 44871 and the auditor wants to see it. | There's no error on it, I just need last year's cert again as a PDF. | Kindly resend soft copy of the March calibration report.
  certificate_has_error:
    aka: AmendCalDocument
    about: details on the certificate are wrong
    says: |
      There is an error on the certificate you issued. | The paperwork shows serial 1187 but the unit is 1178. | The copy you sent has our company name misspelled. | Model is mentioned wrongly in the report, please reissue.
  verify_certificate_authentic:
    aka: IsThisDocumentGenuine
    about: check the lab really issued a certificate
    says: |
      I want to verify that a certificate is authentic. | A supplier handed us a document with your logo. Did it really come from you? | I have a copy of cert 22-9051 and suspect it's forged. | Please confirm this report number exists in your records.
  replace_calibration_sticker:
    aka: NewDueDateLabel
    about: a new label for the instrument
    reply: Replacement stickers are posted free.
    says: |
      Can you send a replacement calibration sticker? | The little label on our caliper has rubbed off and can't be read. | We have the certificate but the tag on the unit peeled away. | Oil has spoiled the due date labels on four gauges, we need new.
  ask_lab_accreditation:
    aka: Iso17025Status
    about: the lab's accreditation
    reply: We are accredited to ISO 17025.
    says: |
      What accreditation does your lab hold? | Our customer insists on ISO 17025 suppliers. Are you one? | Are your certificates issued under UKAS or A2LA? | Is your laboratory NABL approved?
  explain_measurement_uncertainty:
    aka: PlusMinusMeaning
    about: what the uncertainty figure means
    says: |
      Can you explain the measurement uncertainty on my results? | There's a column with plus or minus 0.02 and k=2. What does it mean? | Is the uncertainty figure the same thing as tolerance? | I don't understand this 95 percent confidence value.
  request_custom_test_points:
    aka: SpecifyCheckValues
    about: calibrate at values the customer chooses
    says: |
      Can we request custom test points for this job? | We only use the probe in freezers, so check it at minus 20 and minus 80. | Instead of the standard readings, please measure at 5, 50 and 95 percent. | Do it at 121 degrees also, that is our autoclave setting.
  instrument_out_of_tolerance:
    aka: FailedCalibrationNotice
    about: what a failed result means
    says: |
      You say our instrument is out of tolerance, what does that mean for us? | We got a fail notice for the scale. How far off was it reading? | The certificate shows as-found outside limits, do we have to recheck our product? | Why did our gauge not pass?
  approve_repair:
    aka: AuthoriseFix
    about: agrees to a proposed repair
    says: |
      We approve the repair you quoted. | Go ahead and fit the new sensor, 180 is fine. | Since it's out of tolerance, yes, please fix it as proposed. | Management has sanctioned the load cell replacement, kindly proceed.
  decline_repair:
    aka: SendBackUnfixed
    about: refuses a proposed repair
    says: |
      We are going to decline the repair. | That's more than a new one costs. Just send it back as it is. | My manager won't approve the fix, so leave it. | Do not change the board, we will buy another meter.
  ask_recommended_interval:
    aka: HowOftenToRecalibrate
    about: how frequently to calibrate
    reply: Every twelve months suits most instruments.
    says: |
      What calibration interval do you recommend for pipettes? | We hardly use this wrench. Does it really need doing every year? | Before setting reminders, how often should a balance be checked? | Six monthly or yearly, which is correct for gauges?
  list_instruments_due:
    aka: UpcomingExpiries
    about: which items need calibrating soon
    says: |
      Can you list which of our instruments are due soon? | I've taken over quality here and need to know what expires before June. | I missed your reminder, which of our meters are coming up? | Send me everything of ours that is overdue.
  set_up_due_reminders:
    aka: RecallEmails
    about: be warned before calibration is due
    says: |
      Can you set up reminders before our due dates? | We keep missing the deadline. Could you email me a month ahead each time? | I have the list of instruments, now I'd like automatic alerts for them. | Please SMS our storekeeper whenever something is about to expire.
  borrow_loaner_instrument:
    aka: TemporaryReplacementUnit
    about: a stand-in while theirs is at the lab
    says: |
      Could we borrow a loaner while ours is with you? | It's our only torque tester. Have you a spare we can use in the meantime? | During the repair, can you lend us a similar meter? | Do you give standby gauge for that one week?
unsupported: |
  Can you test our drinking water? | Do you run metrology training courses? | We want to sell you some used gauges. | I'm applying for the technician vacancy. | Can we get 60 day payment terms? | Do you sell new microscopes?
