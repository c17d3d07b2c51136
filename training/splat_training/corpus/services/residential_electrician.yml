intents:
  getEstimate:
    aka: quote_request | newWork
    about: Customer wants electrical work priced.
    form: workItem quantity homeType ownsHome zip emailAddr
    reply: Your estimate is on its way.
    says: |
      I need some wiring done | we never have enough places to plug things in | can you bid a job for me
      price on {quantity} {workItem}? | Looking to add {workItem} to my {homeType} | need {workItem} put in, zip {zip}, [I'm the owner](ownsHome=true)
      send a quote for {workItem} to {emailAddr} | [I rent](ownsHome=false) a {homeType} and want {quantity} {workItem} | remodeling and need an electrician | ballpark for {workItem} in {zip}
  bookInspection:
    aka: safety_check | inspectWiring
    about: Schedule a wiring safety inspection.
    form: inspectDate earliest latest homeType zip
    reply: The inspection is scheduled.
    says: |
      house is from 1952 and I worry about what's in the walls | want my wiring checked over | buyer wants an electrical report
      inspection {inspectDate} after {earliest} | Can someone evaluate the panel in our {homeType}? | safety check between {earliest} and {latest} on {inspectDate}
      is my place up to code? come look {inspectDate} | need it inspected by {latest}, we're in {zip} | just moved in, have someone test everything | audit the wiring {inspectDate}
  faqPermits:
    aka: ask_permit
    about: Questions about city permits.
    reply: We pull all required permits.
    says: |
      do I need a permit | who deals with the city | Is county paperwork included? | does the town have to sign off | how long do permits take | do yall file with the building dept | can we skip the approval
  faqLicense:
    aka: ask_credentials
    about: Questions about our qualifications.
    reply: All crews are led by a licensed master electrician.
    says: |
      are you licensed | is it an apprentice doing it | What's your state registration? | are your guys certified | how do I know you're legit | master or journeyman | background checked?
  burningSmell:
    aka: hazard
    about: Reports sparks, smoke or heat.
    reply: Turn off the main breaker if safe, get out and call 911.
    says: |
      outlet is smoking | smells like melting plastic by the panel | saw sparks!! | The switch plate is hot to the touch | got zapped by the light switch | black marks and crackling | wall is buzzing and smells fishy
  breakerTrips:
    aka: faq_tripping
    about: Asks why a breaker trips or how to reset it.
    reply: Unplug things, push the breaker fully off, then on.
    says: |
      how do i reset a breaker | microwave plus toaster kills the kitchen | Why does it keep tripping? | switch is stuck in the middle | hair dryer knocks the lights out | gfci keeps popping | it flips right back off
slots:
  workItem:
    kind: text
    aka: install_item
    about: What is to be installed.
    asks: What's the work item? | What do you need put in?
    values: outlets | ceiling fans | recessed lights | dimmers | smoke detectors | floodlights | USB receptacles | dedicated circuits | pendant lights | ethernet drops | bath fans
    says: |
      I want {} installed | it's for {} | we need new {} | the job is adding {}
  quantity:
    kind: number
    range: 2 16
    aka: qty
    about: How many units.
    asks: What quantity? | How many of them?
    says: |
      {} of them | I need {} total | figure {} units | put in {} altogether
  homeType:
    kind: choice
    aka: dwelling
    about: Type of home.
    asks: What type of home is it? | What kind of building do you live in?
    values:
      house: house | single-family home
      condo: condo | apartment
      mobile: mobile home | trailer
    implies:
      house: detached with our own yard | two story colonial on its own lot
      condo: unit on the ninth floor | we're in a high-rise
      mobile: it's a double-wide | the place came in on wheels
    says: |
      it's a {} | we live in a {} | the property is a {} | this is for my {}
  ownsHome:
    kind: bool
    aka: is_owner
    about: Whether the customer owns the property.
    asks: Do you own the home? | Is the deed in your name?
    implies:
      true: I'm the owner | we bought it last spring | still paying the mortgage on it | my name's on the deed
      false: I rent | it belongs to my landlord | we're only leasing | I'm a tenant here
  zip:
    kind: postcode
    aka: postal
    about: Postal code of the job.
    asks: Zip code? | What area are you in, by postal code?
    says: |
      zip is {} | we're in {} | postal code {} | located in {}
  emailAddr:
    kind: email
    aka: mail
    about: Where the estimate is sent.
    asks: Your email? | Where do we send the estimate?
    says: |
      send it to {} | my email is {} | write me at {} | use {} for the quote
  inspectDate:
    kind: date
    aka: visit_dt
    about: Inspection day.
    asks: What date for the inspection? | Which day works?
    says: |
      come {} | {} works | I'm off work {} | schedule it {}
  earliest:
    kind: time
    aka: window_start
    about: Start of the arrival window.
    asks: Earliest we can arrive? | From what time are you home?
    says: |
      not before {} | any time after {} | I'm home from {} | {} at the earliest
  latest:
    kind: time
    aka: window_end
    about: End of the arrival window.
    asks: Latest we can arrive? | Until when are you there?
    says: |
      no later than {} | I leave at {} | get here by {} | I'm around until {}
