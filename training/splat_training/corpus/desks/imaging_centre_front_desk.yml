intents:
  book mri:
    aka: schedule_magnetic_resonance
    about: make an MRI appointment
    says: |
      I need to book an MRI of my left knee. | My neurologist wants pictures of my brain from the big magnet machine. When can you fit me in? | The ultrasound showed nothing so now I need an MRI slot. | Any opening on the 3 Tesla this Saturday for lumbar spine?
  book ultrasound:
    aka: schedule_sonogram
    about: make an ultrasound appointment
    says: |
      Can I book an abdominal ultrasound for next week? | I'm twenty weeks pregnant and my midwife says it's time to have a look at the baby. | I have the referral already and would like a sonogram on Friday. | Doctor has advised USG pelvis, please give a morning slot.
  book mammogram:
    aka: schedule_breast_screening
    about: make a mammogram appointment
    says: |
      I'd like to book my annual mammogram. | I just turned forty and want to come in for my first breast screening. | It's not the ultrasound I need a date for, it's the mammo. | Can my mother and I both come for breast checks on the 12th?
  walk in xray:
    aka: radiograph_without_appointment
    about: whether an X-ray needs a booking
    reply: X-rays are walk-in until 6 pm.
    says: |
      Do you take walk-ins for X-rays? | I've got a form for a chest film and I'm nearby. Can I just turn up? | Do I have to book for a wrist x-ray or simply join the queue? | Can we come directly for xray without token?
  reschedule scan:
    aka: move_appointment
    about: change the appointment time
    says: |
      I need to reschedule my scan to another day. | My shift changed and I can't do Wednesday anymore. Is Friday open? | Please don't cancel my MRI, just move it to the afternoon. | Is it possible to prepone my CT to tomorrow?
  cancel scan:
    aka: drop_appointment
    about: call off the appointment
    says: |
      Please cancel my scan on the 14th. | The hospital did it while I was admitted, so I won't be coming. | I don't want to reschedule, take the ultrasound off altogether. | My father has refused to do the test, you can release his slot.
  late cancellation fee:
    aka: no_show_charge
    about: the charge for missing or dropping late
    reply: Under 24 hours' notice costs 50 dollars.
    says: |
      Is there a fee for cancelling at the last minute? | If my ride falls through and I don't show up, will you bill me? | What's the penalty if I drop my MRI the night before? | Why was I charged $50 for an appointment I missed?
  is referral required:
    aka: need_doctors_order
    about: whether a doctor must request the scan
    says: |
      Is a referral required to have a scan with you? | I haven't seen any doctor, I just want my back looked at. Is that allowed? | Can I book a mammogram without a note from my physician? | Prescription is compulsory for CT or not?
  confirm referral received:
    aka: did_order_arrive
    about: check the doctor's request has arrived
    says: |
      Can you confirm you received my referral? | Dr. Okafor's office says they faxed something over on Monday. Do you have it? | Before I book, has the request from my GP reached you? | My clinic emailed the order yesterday, is it in your system?
  referral expired:
    aka: order_out_of_date
    about: the doctor's request is too old
    says: |
      My referral has expired, what should I do now? | The doctor's slip is from last year and your receptionist said it's too old. | You received my order in January but the portal says it's no longer valid. | The form said use within 90 days and I have passed that.
  fasting instructions:
    aka: eating_before_exam
    about: eating and drinking beforehand
    says: |
      How many hours of fasting do I need before the scan? | My appointment is at eleven. Can I have breakfast and coffee first? | Am I allowed to eat before a CT with contrast? | Should I come empty stomach for the liver test?
  what to wear:
    aka: clothing_guidance
    about: suitable clothes for the visit
    reply: Wear loose clothes without zips or hooks.
    says: |
      What should I wear to my appointment? | I'm coming straight from the office in a suit. Will I have to get into a gown? | Are leggings and a sports bra okay for the MRI? | Can I keep my saree on or I must change?
  metal implant safety:
    aka: pacemaker_or_hardware_check
    about: scanning with devices in the body
    says: |
      Is the scan safe if I have a metal implant? | They put a plate and six screws in my ankle in 2019. Is that a problem? | My dad has a pacemaker, can he go in the MRI? | I have a cochlear device, will the magnet affect it?
  claustrophobia support:
    aka: afraid_of_enclosed_scanner
    about: help for fear of tight spaces
    says: |
      I have claustrophobia, what can you do to help me through it? | Last time I panicked inside the tube and they had to pull me out. | I'm booked for an MRI and terrified of tight spaces. Is sedation possible? | Madam I fear closed places too much, is there an open machine?
  why contrast is needed:
    aka: purpose_of_dye
    about: the reason for the injection
    reply: Contrast makes vessels and tissue easier to see.
    says: |
      Why do I need contrast for this scan? | My letter mentions an injection of dye. What is that for? | I have no allergy, I just want to understand what the contrast adds. | What's the point of the gadolinium if the machine sees everything anyway?
  report contrast allergy:
    aka: previous_dye_reaction
    about: tell staff about a past reaction
    says: |
      I need to let you know I'm allergic to contrast. | Two years ago I broke out in hives after they injected me for a CT. | I know why the dye is needed but I react badly to iodine, please note it. | Put on my wife's file that gadolinium made her face swell last time.
  radiation dose:
    aka: exposure_concern
    about: how much radiation is involved
    says: |
      What is the radiation dose from a chest CT? | This will be my third one this year. Are all those rays adding up? | Does a mammogram expose me to more than a normal x-ray? | how many millisieverts will my son get
  scan duration:
    aka: length_of_exam
    about: how long the appointment lasts
    reply: Most visits take 20 to 45 minutes.
    says: |
      How long does the scan itself take? | I have school pickup at three. If I go in at two will I be out by then? | Never mind the results, how many minutes will I be lying in there? | For whole spine how much time inside the machine?
  self pay price:
    aka: cash_rate
    about: the cost when paying directly
    says: |
      What is the self pay price for a shoulder MRI? | I'll be covering this out of my own pocket, so how much should I bring? | What's the cash fee for a thyroid ultrasound? | Please how much is CT of the head at your Ikeja branch?
  request itemized receipt:
    aka: detailed_bill_copy
    about: wants proof of payment with line items
    says: |
      Could you email me an itemized receipt for my visit? | My employer will reimburse me but needs a paper showing each thing I paid for. | I was self pay last Tuesday and need the bill with the procedure codes. | Kindly issue stamped invoice with full breakup for my scan.
  results turnaround:
    aka: when_report_is_ready
    about: how long results normally take
    reply: Reports are ready in two working days.
    says: |
      How soon do results usually come back? | If I come in on Monday, will the radiologist have written it up by Wednesday? | After the scan, how many days does the report normally take? | Do you give the findings same day?
  results overdue:
    aka: chase_late_report
    about: results are later than promised
    says: |
      My results are overdue, I was scanned ten days ago. | You told me 48 hours and it's been two weeks of silence. I'm worried sick. | So much for your quick turnaround, where is my mammogram report? | We came thrice to the counter and still they say it is not ready.
  send results to doctor:
    aka: forward_report_to_physician
    about: share the report with a clinician
    says: |
      Please send my results to my doctor at Lakeside Clinic. | I'm seeing a new surgeon on Friday and she needs to have the findings beforehand. | The referral came from my GP but the report should also go to my oncologist. | Can you fax the write-up to Dr. Patel?
  get images on disc:
    aka: copy_of_pictures
    about: wants a personal copy of the images
    says: |
      Can I get my images on a disc? | I'm moving abroad and want to carry the actual pictures with me. | I have the written results, but I'd like the scans on a CD or USB too. | Where do I collect the DICOM files from my March visit?
  mistake in report:
    aka: correct_radiology_writeup
    about: the report contains a factual error
    says: |
      There is a mistake in my report that needs correcting. | It says right shoulder all the way through, but you scanned my left. | The results came on time but with the wrong date of birth. | They have written male, 54. I am female and 34.
  request second opinion:
    aka: reread_by_another_radiologist
    about: have the images read again
    says: |
      I'd like a second opinion on my scan. | It came back normal but I'm not convinced. Could a different radiologist take a look? | I'm not saying there's a mistake, I just want another specialist to read the images. | Can your senior consultant review the CT I did elsewhere?
  bring a companion:
    aka: someone_in_the_room
    about: whether someone may accompany the patient
    reply: One adult may come with you.
    says: |
      Can I bring a companion to my appointment? | My daughter is only six. May I stay beside her while it's done? | Is my husband allowed in the room during the ultrasound? | One attender can come inside with the patient?
  wheelchair access:
    aka: step_free_facilities
    about: getting in and around with a wheelchair
    says: |
      Does your centre have wheelchair access? | My mother can't manage stairs at all. Is there a ramp or an elevator? | I have no companion to lift me, do you have a hoist from my chair to the table? | Will my mobility scooter fit through your doors?
unsupported: |
  Do you do blood tests as well? | I left my glasses in the changing room. | Are there any radiographer vacancies? | Can you refill my blood pressure tablets? | Where can I park? | We sell scanner maintenance contracts, who should I talk to?
