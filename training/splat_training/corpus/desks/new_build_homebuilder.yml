intents:
  Lot.Availability:
    aka: which_plots_are_left
    about: which lots remain for sale
    says: |
      Which lots are still available at Cedar Ridge? | We'd love something backing onto the woods. Is anything like that unsold? | Before I reserve, are there any corner plots left? | Any east facing villa is remaining in phase 2?
  Lot.Reserve:
    aka: hold_a_plot
    about: put a hold on a lot
    says: |
      I'd like to reserve lot 42. | We've fallen for the one at the end of the close, please hold it for us. | If number 17 is still available, put our name on it today. | I want to block villa 9 with a token amount.
  Lot.Swap:
    aka: switch_plot
    about: move a reservation to another lot
    says: |
      Can we swap our lot for a different one? | We picked 12 but it's too near the road. Could we have 30 instead? | Don't cancel the reservation, just move it to the plot next door. | Kindly shift our booking to the park side.
  Reservation.Cancel:
    aka: pull_out_of_purchase
    about: give up the reservation
    says: |
      We need to cancel our reservation. | The sale of our flat fell through, so we can't go ahead with you. | We don't want another lot, we are pulling out entirely. | Please release our booking, we have decided not to buy.
  Reservation.Extend:
    aka: more_time_to_sign
    about: keep the hold for longer
    says: |
      Could you extend our reservation by two weeks? | Our hold runs out Friday and the lawyer needs more time. | We don't want to cancel, we only need ten more days to sign. | I am abroad till the 20th, please keep it for me until then.
  ModelHome.Visit:
    aka: see_show_house
    about: see the show home
    reply: Model homes open daily from ten.
    says: |
      Can we visit the model home on Sunday? | We'd like to walk around a furnished example before deciding anything. | We haven't picked a lot, we just want to see the show house. | Is the sample flat open for viewing tomorrow?
  FloorPlan.Request:
    aka: send_layout_drawing
    about: get the layout drawings
    says: |
      Could you send me the floor plan for the Aspen? | I need the room measurements to see if our sofa will fit. | No changes, I'd just like a PDF of the layout. | Please share the 3BHK drawing on email.
  FloorPlan.Modify:
    aka: structural_change
    about: alter the layout
    says: |
      Can we modify the floor plan? | We'd like the wall between the kitchen and dining room taken out. | This goes beyond finishes, I want the study turned into a fourth bedroom. | Is it possible to add a guest toilet downstairs?
  Finishes.Choose:
    aka: design_studio_selection
    about: pick finishes for the first time
    says: |
      We're ready to choose our finishes. | How do we go about picking the cabinets, tiles and carpet? | I know the deadline, now I want an appointment to make our selections. | Where should we come to select paint and granite?
  Finishes.Change:
    aka: revise_selection
    about: alter finishes already chosen
    says: |
      I want to change the finishes we picked. | We went with grey cabinets and now regret it. Can we have white? | We chose carpet for the hall, please switch that to oak. | My wife does not like the tiles we selected, replace with the beige.
  Finishes.Deadline:
    aka: selection_cutoff
    about: the last date for selections
    reply: Selections close when framing begins.
    says: |
      What is the deadline for our finishes? | How long have we got before the kitchen colours are locked in? | By when must we choose the flooring? | What is the last date to tell you about tiles?
  Upgrades.Price:
    aka: cost_of_extras
    about: what optional extras cost
    says: |
      Can I see the prices for upgrades? | How much more would it be for quartz counters? | Before we change anything, what does underfloor heating add to the bill? | Modular wardrobe will cost how much extra?
  Inclusions.Standard:
    aka: what_comes_with_base_price
    about: what the base house includes
    reply: Flooring, oven and front lawn are standard.
    says: |
      What are the standard inclusions with the house? | Does it come with a fridge and a fence or do we buy our own? | With no upgrades at all, what do we actually get? | Are fans and geysers provided by the builder?
  Construction.Progress:
    aka: build_stage_update
    about: how far the build has got
    says: |
      Can I have an update on construction progress? | We live far away and wonder if the roof is on ours yet. | I can't make a site visit, so what stage is plot 8 at? | Has the slab been cast for our unit?
  Construction.SiteVisit:
    aka: hard_hat_tour
    about: see their own house while being built
    says: |
      May we visit the construction site to see our house? | I'd like to go inside ours and take photos before the drywall goes up. | Not the model home, we want to walk our own half built one. | Can I bring my father to see our block while work is on?
  Closing.Date:
    aka: when_do_we_get_keys
    about: when the home will be handed over
    says: |
      What is our closing date? | I have to give my landlord notice. When will we get the keys? | Given the progress so far, what day do we complete? | By when you will give possession?
  Closing.Postpone:
    aka: buyer_needs_later_handover
    about: the buyer wants a later handover
    says: |
      Could we postpone closing by a week? | I'm having surgery on the 3rd and can't take the keys until later. | The closing date you gave doesn't suit us, please push it to July. | We are travelling, kindly do our handover after Diwali.
  Closing.DelayCompensation:
    aka: payment_for_late_handover
    about: money for the builder's lateness
    says: |
      Do we get compensation for the delayed closing? | You're four months behind and we're paying for a hotel. Who covers that? | Since you postponed twice, I expect our storage costs paid back. | As per agreement you owe penalty for late possession.
  Walkthrough.Schedule:
    aka: pre_handover_inspection
    about: arrange the final check of the finished home
    says: |
      I'd like to schedule our final walkthrough. | Now it's finished we want to check every room with your manager before we sign. | Can we do the pre closing inspection on Thursday? | Please fix a time for the joint check before handover.
  Defect.Report:
    aka: log_new_snag
    about: report a new fault
    says: |
      I need to report a defect in our new house. | We moved in last month and a crack has appeared above the stairs. | We missed it at the walkthrough, but the bathroom door doesn't latch. | Tiles in the hall have started lifting.
  Defect.RepairOverdue:
    aka: chase_open_snag
    about: a reported fault has not been attended to
    says: |
      The repair of our defects is long overdue. | I told you about the window in March and nobody has ever come. | This isn't a new report, I'm chasing the list from eight weeks ago. | Complaint 554 is pending since two months.
  Defect.RepairFailed:
    aka: snag_came_back
    about: a repair did not hold
    says: |
      The repair you did on the defect has failed. | Your plumber came Tuesday and the shower is dripping all over again. | The crack you filled after our report has opened back up. | They patched the damp wall but it has returned.
  Warranty.Coverage:
    aka: what_is_guaranteed
    about: what the warranty covers
    reply: Structure for ten years, fittings for two.
    says: |
      What does the warranty cover? | If the foundation moved in year six, would that be on you? | I have no defect now, but are appliances part of the guarantee? | Waterproofing is guaranteed for how many years?
  Hoa.Fees:
    aka: estate_service_charge
    about: community charges
    reply: Dues are 85 dollars a month.
    says: |
      How much are the HOA fees? | Will we pay something every month for the gate and shared gardens? | Never mind the rules, what are the yearly association dues? | What is the estate levy for a three bedroom?
  Hoa.Rules:
    aka: community_restrictions
    about: what residents may do
    says: |
      Where can I read the HOA rules? | Would I be allowed to keep my camper on the driveway? | I'm fine with the fees, but does the association limit fence heights? | Does the estate permit us to paint our house another colour?
  Incentives.Current:
    aka: buyer_promotions
    about: offers for buyers
    says: |
      What incentives are you currently offering? | Any deals going if we sign before the end of the month? | Are you throwing in free upgrades for first time buyers? | Is there some festive offer now?
  PartExchange.OldHome:
    aka: builder_buys_my_house
    about: trade the current home in
    says: |
      Do you take an old home in part exchange? | Ours hasn't sold. Would you buy it from us so we can move? | We'd reserve today if you took our bungalow as a trade. | Can my present flat be adjusted against the new one?
  Utilities.SetUp:
    aka: connect_power_and_water
    about: getting services in the buyer's name
    reply: Supplier details are in your handover pack.
    says: |
      How do we set up utilities at the new house? | Who do I call to get the electric and water in our name? | Do I need to arrange gas and internet before closing? | How to get the meter connection started for our villa?
unsupported: |
  Would you like to buy my farmland? | I'm a bricklayer looking for subcontract work. | Can you build an extension on my current house? | Your trucks are blocking my street. | Do you have rentals? | Can you recommend a mover?
