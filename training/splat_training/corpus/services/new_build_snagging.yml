intents:
  log_snag:
    aka: report_defect | aftercareTicket
    about: Homeowner reports a defect in a newly built home
    form: development plot trade rooms completed_on access_day key_release snag
    reply: Your snag is with the site team.
    says: |
      found more snags | brand new house and nothing fits | need to report a defect | your builders have left a right mess of the finish
      plot {plot} at {development}, need a {trade} | defects in the {rooms}, we only completed {completed_on}
      {trade} needed for the {rooms}, home {access_day} | [the sockets are dead](trade=electrician) in the {rooms}, plot {plot}
      snag at {development}, come {access_day}, [use the site key](key_release=true) | Got keys {completed_on} and already [a tap's dripping](trade=plumber)
      {development} plot {plot}, {rooms} not up to standard | send the {trade} {access_day}, [I want to be there](key_release=false)
      We moved into {development} on {completed_on} and have faults in the {rooms} | hiya plot {plot} again, one for the {trade}, {access_day} ok?
  escalate:
    aka: formal_complaint | overdueSnag
    about: Homeowner escalates a defect that was never fixed
    form: ticket_ref plot development trade
    reply: This has gone to the customer care director.
    says: |
      reported it four times and nobody comes | I want a manager | making a formal complaint | next stop is the ombudsman
      escalate {ticket_ref} | plot {plot}, months of being ignored | your {trade} has no-showed thrice on {ticket_ref} | who's above the site manager at {development}, I've had enough | {ticket_ref} still open, plot {plot}, unacceptable
  faq_shrinkage:
    aka: hairline_cracks
    about: Whether small cracks are normal
    reply: Hairline cracks are normal as the house dries.
    says: |
      are hairline cracks normal | what's shrinkage | should I worry about nail pops | how wide before a crack matters | is settling expected | do new houses move | is a gap by the stairs just drying out
  faq_decorating:
    aka: when_to_paint
    about: When the owner can decorate
    reply: Wait nine months before papering.
    says: |
      when can we decorate | ok to wallpaper yet | what paint on new plaster | must we wait a year to paint | can I tile now | will redecorating affect anything | is vinyl silk ok this early
  faq_cover_period:
    aka: warranty_length
    about: How long defects are covered
    reply: Two years for defects, ten for structure.
    says: |
      how long is the warranty | when does the snag period end | is it two years or ten | what's covered in year three | deadline for reporting defects? | structural cover length | when do you stop being responsible
  faq_lawn:
    aka: new_turf
    about: Caring for new turf
    reply: Water daily and keep off it for three weeks.
    says: |
      when can we walk on the turf | how often to water the lawn | first mow when | should I feed new grass | can the trampoline go on yet | turf care tips | is the dog ok on fresh sod
slots:
  development:
    kind: text
    aka: site
    about: name of the estate
    asks: Which development? | Site name? | Which estate do you live on?
    values: Oak Meadows | Kings Reach | The Paddocks | Saxon Gate | Willow Park | Heron's Rise | Millfields | Abbey View | Foxglove Green | Priory Chase | The Maltings | Lark Hill
    says: |
      at {} | we're on {} | development is {} | {} estate | bought at {}
  plot:
    kind: number
    range: 1 320
    aka: plot_no
    about: plot number
    asks: Plot number? | Which plot? | Which home on the site plan?
    says: |
      plot {} | we're plot {} | plot no {} | {} on the site plan | ours is plot {}
  trade:
    kind: choice
    aka: contractor_type
    about: trade required
    asks: Which trade? | Plumber, electrician, joiner or decorator? | Who should we send?
    values:
      plumber: plumber | plumbing team | heating engineer
      electrician: electrician | sparky | electrical contractor
      joiner: joiner | carpenter | chippy
      decorator: decorator | painter | paint team
    implies:
      plumber: a tap's dripping | loo won't stop filling | whoever's best with pipes
      electrician: the sockets are dead | lights keep tripping | switches are wired backwards
      joiner: doors won't close | skirting's come away | banister wobbles
      decorator: walls are patchy | drips in the gloss | worst emulsion job I've seen
    says: |
      send the {} | need a {} | one for the {} | get your {} out | {} job
  rooms:
    kind: list
    aka: locations
    about: rooms with defects
    asks: Which rooms? | Where in the house? | Where should they look?
    values: en suite | kitchen | landing | lounge | utility | box room | cloakroom | garage
    says: |
      in the {} | it's the {} | affects the {} | check the {} | {} mainly
  completed_on:
    kind: date
    aka: legal_completion
    about: day the purchase completed
    asks: Completion date? | When did you complete? | When did you get the keys?
    says: |
      completed {} | got keys {} | moved in {} | ours since {} | handover was {}
  access_day:
    kind: date
    aka: visit_date
    about: day for the repair visit
    asks: Which day for access? | When can we come? | What date suits?
    says: |
      come {} | home {} | access on {} | {} suits for the visit | send them {}
  key_release:
    kind: bool
    aka: enter_if_out
    about: whether staff may enter when nobody is in
    asks: May we use the site key? | Can we enter if you're out? | Happy for work to go ahead unattended?
    implies:
      true: use the site key | let yourselves in | no need for me to be there | go ahead while we're at work | office has a spare, that's fine
      false: I want to be there | nobody comes in without us | only when I'm home | don't use any keys | not comfortable with unattended visits
  snag:
    kind: free
    aka: defect_desc
    about: description of the defect
    asks: Describe the snag. | What's the defect? | What isn't right?
    values: |
      handle came off | hot and cold are swapped | you can see daylight round the frame and feel the wind from the sofa | floor creaks badly | fan never turns off | someone has left a boot print under the paint halfway up the wall | sealant is missing | shelf slopes so things roll off
    says: |
      snag is {} | the defect, {} | we found {} | put down that {} | problem being {}
  ticket_ref:
    kind: code
    aka: snag_id
    about: existing ticket
    asks: Ticket reference? | Which snag ID? | What number were you given?
    values: SN-%%%%% | CC%%%%
    says: |
      ticket {} | ref {} | logged as {} | snag number {} | it's {} on the portal
