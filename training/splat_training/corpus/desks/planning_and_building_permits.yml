intents:
  do_i_need_permit:
    aka: isApprovalRequired
    about: whether a project needs permission
    says: |
      do I need a permit | can I just put up a 10x12 shed without asking anyone | before I apply, is a low deck exempt | ok to swap windows with no paperwork?
  apply_building_permit:
    aka: constructionApproval
    about: applying to build
    says: |
      apply for a building permit | drawings are done for our two storey addition, where do I submit | no demolition, just putting up a garage, start the application | file for a new house on lot 7
  apply_demolition_permit:
    aka: teardownApproval
    about: applying to knock something down
    says: |
      apply for a demolition permit | want the go ahead to knock down the old barn | paperwork to raze a building | tearing down the garage, form pls
  apply_sign_permit:
    aka: advertisingConsent
    about: applying to put up a sign
    says: |
      apply for a sign permit | I want my shop's name in neon over the door | approval for a banner on our building | billboard application
  apply_tree_removal:
    aka: fellingConsent
    about: applying to cut down a tree
    says: |
      tree removal application | the big oak is lifting my drive and I want it gone | need a permit to fell a protected beech | ok to chop down two pines
  apply_change_of_use:
    aka: convertPremisesPurpose
    about: using a building for something else
    says: |
      apply for change of use | turning an old shop into flats | no building work, but the office will become a daycare | warehouse to church
  permit_fees:
    aka: applicationCost
    about: what a permit costs
    says: |
      what are the permit fees | what will the city charge me on a 40k remodel | cost to apply for demolition? | price list
  permit_review_time:
    aka: typicalTurnaround
    about: how long decisions usually take
    reply: Most reviews take six weeks.
    says: |
      how long does review take | if I hand it in now could we break ground by June | typical wait after you apply | weeks or months usually
  permit_status:
    aka: trackMyApplication
    about: progress of an application
    says: |
      check my permit status | put our plans in on May 2, any decision | is mine still in review | BP-24-0881
  permit_denied_appeal:
    aka: contestRefusal
    about: challenging a refusal
    says: |
      appeal a denied permit | you turned down our loft and I'm not accepting that | I object to the refusal of my application | take my rejection to the board
  permit_extend:
    aka: approvalExpiring
    about: more time on a permit
    says: |
      extend my permit | it lapses in August and we haven't even dug | contractor's delayed, I need more time on the approval | 6 more months pls
  permit_fee_refund:
    aka: moneyBackAbandonedProject
    about: getting the fee back
    says: |
      refund my permit fee | project's dead, can I have my 900 back | paid the fees twice | withdrew before review so return my money
  revise_approved_plans:
    aka: designAmendment
    about: changing approved drawings
    says: |
      revise my approved plans | we got the ok but now want the door on the other side | can I extend the deck 2 feet past what was approved | amended drawings to submit
  change_contractor:
    aka: newBuilderOnRecord
    about: naming another builder on the permit
    says: |
      change the contractor on my permit | fired our builder, Ortiz and Sons are taking over | same plans, different crew, update it | swap GC
  check_contractor_license:
    aka: isBuilderRegistered
    about: verifying a builder
    says: |
      check a contractor's license | is Apex Roofing legit | what's the status of this electrician's registration | look up lic 448120
  schedule_inspection:
    aka: bookSiteVisit
    about: booking an inspector
    says: |
      schedule an inspection | framing's up and ready for someone to look at | need the final visit so I can get occupancy | rough plumbing Thursday
  cancel_inspection:
    aka: callOffSiteVisit
    about: calling off an inspection
    says: |
      cancel my inspection | wiring isn't ready, don't send anyone tomorrow | take Friday's visit off the schedule | call off the footing check
  inspection_failed:
    aka: correctionNotice
    about: the work did not pass
    says: |
      I failed my inspection | he left a red tag on the panel, what do I fix | the scheduled visit happened and we didn't pass | got a correction list for the stairs
  inspector_no_show:
    aka: nobodyCameToSite
    about: the inspector did not come
    says: |
      inspector didn't show | waited on site 8 to 4 and nobody came | I never cancelled so where was he | your guy stood us up, concrete truck waiting
  occupancy_certificate:
    aka: clearedToMoveIn
    about: the paper allowing use of a building
    says: |
      get a certificate of occupancy | house is finished, what paper lets us move in | passed final inspection, now the CO | temporary occupancy ok?
  zoning_lookup:
    aka: landDesignation
    about: how a lot is zoned
    says: |
      what's my zoning | is 40 Bay St residential or commercial | not after a variance, just which district I'm in | am I R1
  zoning_variance:
    aka: exceptionToRules
    about: asking for an exception
    says: |
      request a variance | lot's so narrow I can't meet the rules, can you make an exception | I want to be allowed inside the setback | waiver to go over the height cap
  setback_rules:
    aka: distanceFromBoundary
    about: how near the boundary one may build
    says: |
      what are the setback rules | how close to the property line can a garage go | distance from a building to the fence | side yard minimum
  fence_height_limit:
    aka: maxBoundaryWall
    about: how tall a fence may be
    reply: Six feet behind, four in front.
    says: |
      fence height limit | how tall can the panels between us and next door be | does zoning allow an 8 foot fence | max for front pickets
  object_to_neighbor_application:
    aka: opposeProposal
    about: opposing someone's proposal
    says: |
      object to my neighbor's application | the flats proposed behind us would take all our light | please deny the permit for 22 Elm | I'm against the drive thru plan
  report_unpermitted_work:
    aka: illegalConstruction
    about: someone is building without approval
    says: |
      report unpermitted work | guy across the road is adding a whole floor and never asked you | my neighbor is building with no application on file | illegal basement unit at 9 Cole
  legalize_existing_work:
    aka: retrospectiveApproval
    about: approval after the fact
    says: |
      legalize existing work | we finished the basement years ago without telling you and now we're selling | my own deck is unpermitted, how do I make it right | retroactive approval
  property_permit_history:
    aka: pastApprovalsSearch
    about: past permits at an address
    says: |
      permit history for a property | buying 14 Lake Dr, was the sunroom ever signed off | what plans were approved here before we moved in | records back to 1990
unsupported: |
  what's my house worth | recommend an architect | pay property tax | get a liquor license | what color should I paint it | there's a pothole outside
