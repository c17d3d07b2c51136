intents:
  bookFieldwork:
    aka: hire_contractor | field_job
    about: Farmer books a contracting operation
    form: operation crop acres field ready_date own_diesel
    reply: You're in the diary, weather allowing.
    says: |
      grass is fit and my mower's in bits | need a contractor | can you get a machine over to us
      {operation} on {acres} acres | {crop} in {field} will be ready {ready_date} | want {operation} done {ready_date}, [fill up from our tank](own_diesel=true)
      {acres} acres of {crop} [to get the combine through](operation=harvest) | any chance of {operation} in {field} | we're behind and could use a hand with the land work | put us down for {ready_date}
  postponeJob:
    aka: rained_off | delay_work
    about: Farmer puts a booked job back
    form: field ready_date delay_days
    reply: We've put it back.
    says: |
      ground's too wet, hold off | you'd sink to the axles today | not fit yet
      leave {field} another {delay_days} days | push the {operation} back {delay_days} days | {crop} is still green, wait till {ready_date}
      don't come to {field} yet | give it {delay_days} days to dry | forecast's awful, put us back | hang fire until {ready_date}
  askRates:
    aka: faq_per_acre
    about: Contracting prices
    reply: Our per-acre rates are on the price sheet.
    says: |
      what are you charging this season | per acre or per hour | price a bale? | Is there a fuel surcharge | cheaper for a big block? | rate sheet | do you charge road time
  askKit:
    aka: faq_machinery
    about: What machinery we run
    reply: We run GPS-guided tractors on flotation tyres.
    says: |
      what combine do you run | will it fit a 12ft gate | got GPS steering? | Tracks or tyres? | how wide's the header | round or square baler | can your kit do yield maps
  propertyDamage:
    aka: driver_complaint
    about: A driver caused damage
    reply: We'll come and put it right.
    says: |
      your lad took the gatepost out | ruts a foot deep in my headland | he's flattened the fence | Water trough got clipped | mud all over the lane and council's moaning | drain's been crushed | hedge is wrecked where he turned
  askJobs:
    aka: faq_vacancies
    about: Seasonal work with us
    reply: Send your tickets and experience to the yard.
    says: |
      need any drivers | looking for harvest work | are you hiring | I've my tractor ticket, anything going? | take on ag students? | summer job | wages for trailer drivers
slots:
  operation:
    kind: choice
    aka: job_type
    about: Field operation
    asks: Which operation? | What do you need doing?
    values:
      plough: ploughing | cultivating
      drill: drilling | sowing
      spray: spraying | crop spraying
      harvest: harvesting | combining
    implies:
      plough: turn the stubble over | ground wants breaking up
      drill: get the seed in | it needs planting
      spray: put the fungicide on | weeds want knocking back with glyphosate
      harvest: it's ripe and wants cutting | get the grain in the shed
    says: |
      it's {} | we need {} | book {} | job is {}
  crop:
    kind: text
    aka: crop_type
    about: The crop
    asks: Which crop? | What's growing there?
    values: winter wheat | spring barley | oats | oilseed rape | maize | field beans | linseed | rye | peas | triticale
    says: |
      it's in {} | crop is {} | we're growing {} | a block of {}
  field:
    kind: text
    aka: parcel
    about: Field name
    asks: Which field? | Where on the farm?
    values: Long Meadow | Top Piece | Church Close | the river ground | Mill Bank | Far Leys | Windy Ridge | the Park | Pond Field | Gallows Hill
    says: |
      over in {} | field's called {} | start in {} | down at {}
  acres:
    kind: number
    range: 5 400
    aka: area_ac
    about: Area in acres
    asks: How many acres? | How much ground?
    says: |
      {} acres | about {} ac | a {} acre block | acreage is {}
  delay_days:
    kind: number
    range: 2 14
    aka: wait
    about: Days to wait
    asks: How many days' delay? | How long shall we leave it?
    says: |
      wait {} days | give it {} days | {} days later | back by {} days
  ready_date:
    kind: date
    aka: fit_on
    about: When the field will be ready
    asks: Ready date? | When will it be fit?
    says: |
      fit by {} | ready {} | aim for {} | should go {}
  own_diesel:
    kind: bool
    aka: fuel_supplied
    about: Whether the farmer supplies fuel
    asks: Are you supplying diesel? | Can we fill up at yours?
    implies:
      true: fill up from our tank | we'll find the fuel | bowser's in the yard for you | diesel's on us
      false: bring your own fuel | our tank's dry | price it with diesel in | we don't keep any red
