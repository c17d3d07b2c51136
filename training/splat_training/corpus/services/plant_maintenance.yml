intents:
  log_breakdown:
    aka: wo_create | machineDown
    about: Operator reports a machine fault
    form: machine line_no error_code line_stopped observed
    reply: A fitter has been dispatched.
    says: |
      need a fitter | {machine} jammed on line {line_no} | {machine} showing {error_code} | machine no work | somethings grinding over here
      {error_code} on the {machine}, [we're at a standstill](line_stopped=true) | it tripped again | line {line_no} has a fault but [still running](line_stopped=false) | smoke from the {machine} | get maintenance down here
  draw_spares:
    aka: stores_request | parts_req
    about: Request parts from the stores
    form: spares how_many shift
    reply: Stores will have them at the hatch.
    says: |
      need parts from stores | {how_many} {spares} pls | have {spares} ready for {shift} shift | pick some bits for me | ran out of {spares} on line {line_no}
      requisition | book out {spares} for the {machine} | can the crib put something aside | {how_many} of each, {spares} | my spares drawer is empty
  ask_lockout:
    aka: faq_loto
    about: How to isolate a machine
    reply: Follow the isolation card on the machine and fit your own lock.
    says: |
      how do i isolate this | loto steps | where do I get a padlock and tag | safe to reach inside? | someone left their lock on | what to shut off before clearing it | who can remove a tag
  ask_pm_schedule:
    aka: faq_planned_service
    about: When planned servicing happens
    reply: The service plan is on the board by the workshop.
    says: |
      when's the next service | PM calendar | is there planned downtime this week | when is summer shutdown | how often do they grease it | calibration due when | which day do they overhaul ours
  ask_manual:
    aka: faq_documents
    about: Finding manuals and drawings
    reply: Scan the QR code on the machine for its documents.
    says: |
      wheres the handbook | need wiring diagram | got the SOP for changeover | torque specs? | drawing for the gearbox | is there a list of what the codes mean | instructions in Polish?
  slow_response:
    aka: nobody_came
    about: Complaint that maintenance has not arrived
    reply: We've escalated to the shift engineer.
    says: |
      called an hour ago still nobody | where is the fitter | we're stood about waiting | you said ten minutes | third time asking | maintenance never shows on time | my job's been ignored
slots:
  machine:
    kind: text
    aka: asset
    about: machine concerned
    asks: Which machine? | What are you working on?
    values: palletiser | filler | labeller | hydraulic press | CNC lathe | shrink tunnel | infeed conveyor | robot welder | mixer | case packer | extruder
    says: |
      it's the {} | on the {} | {} is the one | problem with {}
  line_no:
    kind: number
    range: 1 16
    aka: line
    about: production line
    asks: Which line? | Where on the floor are you?
    says: |
      line {} | we're on line {} | over at number {} line | cell {}
  how_many:
    kind: number
    range: 2 50
    aka: qty
    about: quantity of parts
    asks: How many? | What quantity?
    says: |
      {} pieces | I need {} of them | qty {} | {} off
  error_code:
    kind: code
    aka: alarm
    about: code on the panel
    asks: What's the error code? | What does the panel show?
    values: E%%% | F-%% | AL%%%%
    says: |
      panel shows {} | error {} | flashing {} | HMI says {}
  line_stopped:
    kind: bool
    aka: production_down
    about: whether production has halted
    asks: Has the line stopped? | Is production halted?
    implies:
      true: nothing's moving | we hit the e-stop | everyone is stood idle | zero output
      false: still running | we're limping along | making product at half speed | we bypassed to the spare and carried on
  observed:
    kind: free
    aka: fault_notes
    about: what the operator noticed
    asks: What did you observe? | Tell me what it's doing.
    values: |
      loud bang then oil all over the floor | belt drifts left and chews the cartons | motor very hot and smell like burning rubber | It stops every twenty cycles and needs a reset to go again | guard is shut but sensor thinks its open
    says: |
      what I saw, {} | tell the fitter {} | notes are {} | basically {}
  spares:
    kind: list
    aka: parts
    about: parts wanted
    asks: Which spares? | What should we pick?
    values: bearings | drive belts | fuses | o-rings | proximity sensors | air filters | M8 bolts | solenoid valves
    says: |
      I need {} | pick {} | parts are {} | get me {}
  shift:
    kind: choice
    aka: crew
    about: shift that needs the parts
    asks: Which shift? | When are you working?
    values:
      early: early | morning | first
      late: late | afternoon | second
      night: night | graveyard | third
    implies:
      early: I clock in at dawn | we do six till two
      late: I start after lunch | we do two till ten
      night: we work while you sleep | ten till six
    says: |
      for {} shift | I'm on the {} crew | {} shift needs them | leave for the {} team
