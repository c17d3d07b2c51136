sections:
- heading: Service levels
  text: >-
    STAT orders are picked up within 45 minutes and driven directly to the receiving laboratory. Routine orders are
    picked up within three hours and may share a vehicle with other stops. Same-day routine requests must be placed by
    2:30 pm. STAT service operates around the clock, including federal holidays. To upgrade an existing order, call
    dispatch with your tracking number.
  answers:
    "within 45 minutes": how fast can someone get here for an urgent specimen
    "by 2:30 pm": cutoff for a regular pickup today?
    "STAT service operates around the clock, including federal holidays": can we get an emergency run on Thanksgiving
    "call dispatch with your tracking number": booked it as routine but the doctor now wants it rushed, how do I change that
- heading: Packaging
  text: >-
    Place each leakproof primary container in a sealed secondary bag with enough absorbent to soak up the entire
    contents. Insert the requisition in the outer pocket of the bag. No primary container may hold more than 1 liter,
    and no outer box more than 4 liters. Syringes with needles attached will be refused. Drivers are not permitted to
    pack or relabel specimens.
  answers:
    "in the outer pocket of the bag": where does the paperwork go
    "4 liters": max total volume per box
    "Syringes with needles attached will be refused": can I send an aspirate with the needle still on
    "Drivers are not permitted to pack or relabel specimens": we're short staffed, will your guy bag the tubes for us
- heading: Temperature control
  text: >-
    Ambient specimens travel at 15 to 25°C and refrigerated specimens at 2 to 8°C. Frozen material is carried on dry
    ice, which we supply for $18 a shipment. A logger in each compartment takes a reading every five minutes. Liquid
    nitrogen shippers are available with two business days' notice. If a reading goes out of range, our quality manager
    phones you before delivery.
  answers:
    "2 to 8°C": how cold are chilled samples kept
    "$18 a shipment": dry ice cost
    "two business days' notice": how far ahead do I need to ask for an LN2 dewar
- heading: What won't you carry?
  text: >-
    We handle blood, urine, swabs and tissue classed as Category B or exempt. We aren't licensed for Category A
    infectious substances or radioactive material. Veterinary samples are fine, though live animals are not.
    For used sharps and other medical waste, try Tri-County Biodisposal. Members of the public can't book with us
    directly, so please ask your clinic to arrange collection.
  answers:
    "We aren't licensed for Category A infectious substances or radioactive material": why did you turn down our radiolabeled samples
    "Veterinary samples are fine": we're an animal hospital, will you take canine bloodwork?
    "Tri-County Biodisposal": who can haul away our biohazard trash
    "Members of the public can't book with us directly": I'm a patient with a home test kit, can I order a pickup myself
- heading: Chain of custody
  text: >-
    Every bag is scanned at pickup and again at handover. You can follow the vehicle on the live map in the client
    portal. Signed delivery records stay online for 18 months and are archived for seven years. Do not enter patient
    names in the booking form; use the accession number. If the lab is closed on arrival, we hold the shipment at our
    Dayton depot at the correct temperature.
  answers:
    "on the live map in the client portal": where can I see how far away the driver is
    "18 months": how long can I pull up proof of delivery on the website
    "Do not enter patient names in the booking form": should I put the patient's name on the order
- heading: After you've gone home
  text: >-
    No need to keep someone at the front desk! We'll lend you an insulated lockbox for free and empty it between 7 and
    9 pm. Hang the orange tag on the handle so the driver knows there's something inside. Spinal fluid must never be
    left in the box. Replacement keys are $10, and a lost box is $85.
  answers:
    "between 7 and 9 pm": what time is the evening lockbox collection
    "Hang the orange tag on the handle": how do we signal that there are samples waiting
    "Spinal fluid must never be left in the box": ok to leave CSF out for the night pickup?
- heading: Charges
  text: >-
    A routine pickup is $24 and a STAT pickup is $62, each including the first 15 miles. Additional distance is billed
    at $1.40 per mile. The first ten minutes of waiting are free, after which we charge 75 cents a minute. Invoices
    are issued monthly and are payable within 30 days. There is no minimum volume or contract term.
  answers:
    "$62": price of a rush job
    "75 cents a minute": what do you bill if the driver has to hang around a long time
    "There is no minimum volume or contract term": we only send two or three a month, do we have to commit to more
- heading: If something goes wrong
  text: >-
    All vehicles carry a spill kit, and drivers recertify in bloodborne pathogen safety every year. We notify the
    sender of any leak or loss within one hour. A written incident report follows in three business days. Claims must
    be filed within 14 days, and our liability is limited to $250 per shipment. If we miss a STAT pickup window, that
    run is free.
  answers:
    "within one hour": how soon would you tell us about a broken, leaking tube
    "$250 per shipment": most you'll pay out for a lost sample?
    "If we miss a STAT pickup window, that run is free": driver showed up 90 min after our stat call, do we still get charged
unanswered: |
  what's the phone number for dispatch | how much does a liquid nitrogen shipper cost | what are the lockbox dimensions | how often are the loggers calibrated | how do I reset my portal password | is there a late fee on overdue invoices | where can we order more specimen bags | what is the street address of the Dayton depot | when will my test results be ready | do you ship to Canada | can you integrate with Epic? | which color tube do I use for a CBC | how do i apply to be a driver | will you sign a BAA | are your vans electric | do you deliver prescriptions too
