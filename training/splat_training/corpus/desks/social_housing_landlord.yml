intents:
  join-waiting-list:
    aka: applyForAHome
    about: applying for social housing
    says: |
      how do I join the waiting list | sofa surfing with two kids, I want to put my name down for a council flat | not a tenant yet, how do I apply to rent from you | housing register form
  waiting-list-position:
    aka: placeInQueue
    about: how near the top the applicant is
    says: |
      what's my position on the list | how many families are ahead of us | joined in 2021, am I near the top | queue number for ref 55820
  challenge-priority-band:
    aka: bandingReview
    about: disputing the assessed need
    says: |
      I want to challenge my band | you put us in C and ignored my son's disability | my priority on the waiting list should be higher | review banding, we're 6 in a one bed
  bid-on-property:
    aka: expressInterest
    about: bidding for an advertised home
    says: |
      place a bid | that two bed on Canal Street in this week's ads, put me forward | I'm on the list, how do I go for an advertised flat | interested in advert 3301
  withdraw-bid:
    aka: retractInterest
    about: taking a bid back
    says: |
      withdraw my bid | went for the tower block flat but changed my mind | I bid on the wrong property, undo it | take me off advert 3301
  mutual-exchange:
    aka: homeSwap
    about: swapping homes with another tenant
    says: |
      how does mutual exchange work | a lady in Leeds wants my flat and I want hers | can I swap tenancies with my sister | homeswapper match found, what now
  request-repair:
    aka: logNewFault
    about: reporting a new routine fault
    says: |
      I need a repair | kitchen cupboard door has come off | no appointment yet, first time reporting this dripping tap | bedroom window handle snapped
  repair-overdue:
    aka: chaseOutstandingJob
    about: a reported job has not been done
    says: |
      my repair is overdue | told you about the gutter in March and still nobody | I've requested this three times, when is it getting done | chasing job 77120
  repair-done-badly:
    aka: poorWorkmanship
    about: finished work is not good enough
    says: |
      the repair was done badly | your man came Monday and the tap's worse than before | I request a redo, the new tiles are already falling off | total bodge by your plasterer
  move-repair-appointment:
    aka: rebookTradesperson
    about: changing the visit time
    says: |
      move my repair appointment | won't be in when the joiner comes Thursday | can the plumber exchange my morning slot for an afternoon | rebook electrician to the 19th
  repair-recharge-dispute:
    aka: contestBillForWorks
    about: disputing a bill for repair work
    says: |
      I dispute this repair charge | billed 180 for a door that was broken when I got here | why add the glazier's cost to my rent, it wasn't my fault | not paying for that callout
  damp-and-mould:
    aka: blackSpotsCondensation
    about: damp or mould in the home
    says: |
      we have damp and mould | black fur growing behind the baby's cot | heating's on all day yet the walls are wet | wallpaper peeling, musty smell
  no-heating:
    aka: boilerBreakdown
    about: the heating has failed
    says: |
      no heating | radiators stone cold and we're in coats | boiler passed its gas check last week and now it's dead | Worcester showing EA, freezing here
  gas-safety-check:
    aka: annualBoilerInspection
    about: the yearly gas inspection
    reply: We inspect every home once a year.
    says: |
      book my gas safety check | yearly boiler certificate runs out soon | heating works fine, it's just due its annual inspection | CP12 due
  lift-out-of-order:
    aka: elevatorBroken
    about: the block's lift is not working
    says: |
      lift is out of order | had to carry the pram up nine floors again | elevator wont move from ground | Both are dead in Byron House, stairs only
  rent-balance:
    aka: whatDoIOwe
    about: the current state of the rent account
    says: |
      what's my rent balance | am I up to date with you | not paying right now, just want to see what I owe | in credit?
  pay-rent:
    aka: makeWeeklyPayment
    about: paying the rent
    says: |
      pay my rent | got this week's 112 for you | let me clear the balance now | wages are in, take October's
  rent-arrears-help:
    aka: behindAndStruggling
    about: support for tenants who cannot pay
    says: |
      need help with arrears | hours got cut and I'm two months behind, I'm scared | I can't pay the rent | could I catch up at a tenner a week
  rent-increase-reason:
    aka: whyChargeWentUp
    about: why the rent rose
    reply: Rents rise each April with inflation.
    says: |
      why has my rent increased | it was 98 a week and now it's 106, how come | why do I pay more from April | 7 percent rise?? explain
  permission-for-pet:
    aka: keepAnAnimal
    about: asking to keep an animal
    says: |
      can I have a pet | kids are begging for a kitten, is it allowed | I'd like to add a small dog to the household | staffy ok in a flat?
  permission-for-alterations:
    aka: diyConsent
    about: asking to change the home at own cost
    says: |
      permission to make alterations | ok if I lay laminate and knock the pantry through | not a repair, I want to fit my own kitchen | can i put up a sky dish
  disability-adaptations:
    aka: accessibilityAids
    about: equipment for disabled tenants
    says: |
      I need disability adaptations | since the stroke I can't climb into the bath | could you fit a stair lift for my wife | wheelchair ramp and grab rails
  noisy-neighbour:
    aka: noiseNuisance
    about: noise from another home
    says: |
      my neighbour is so noisy | upstairs party till 4 every night | next door's pet barks all day long | cant sleep for the shouting at no 9
  add-joint-tenant:
    aka: partnerOnAgreement
    about: putting another person on the tenancy
    says: |
      add a joint tenant | we got married and I want his name on the agreement too | can my partner join my tenancy | put Sam on the lease with me
  remove-joint-tenant:
    aka: exOffAgreement
    about: taking a person off the tenancy
    says: |
      remove a joint tenant | we split up, she's gone, I want it in my name only | don't end the tenancy, just take my ex off | get Darren off the lease
  end-tenancy:
    aka: giveNotice
    about: leaving the home
    reply: We need four weeks of written notice.
    says: |
      I want to end my tenancy | going to live with my daughter so you can have the flat back | we both move out in June, how much notice | handing in keys for good
  succeed-tenancy-after-death:
    aka: inheritTheHome
    about: staying on after the tenant dies
    says: |
      can I succeed to the tenancy | Dad was the one on the agreement and he's passed, can I stay | does it end now mum's died or go to me | inherit nans flat, lived there 10 yrs
  right-to-buy:
    aka: purchaseMyHome
    about: buying the rented home
    says: |
      do I have the right to buy | been here 20 years and would love to own it | rather purchase the house than pay rent forever | what discount if I bought my flat
unsupported: |
  apply for a school place | pothole on the high street | which broadband is fastest here | register to vote | any caretaker jobs | I need a removal van
