intents:
  order.storefront_sign:
    aka: new_shop_fascia
    about: order a sign for a business front
    says: |
      I want to order a storefront sign for my new bakery. | We open on May 1 and there's nothing above the door yet, so please make us a board. | The quote is fine, go ahead with the big one for the front of the shop. | 12 ft by 2 ft, cream on dark green, reading Patel & Sons Hardware.
  order.house_plaque:
    aka: home_name_plate
    about: order a name or number for a home
    says: |
      I'd like to order a house plaque with the number 42. | The mailman keeps missing our cottage, so make us something with its name for the gate. | It's not for a store, just a small family name plate beside our front door. | Oval oak, 30 cm, The Fernandes Family, gold letters, one piece.
  order.vehicle_lettering:
    aka: paint_my_van
    about: order lettering on a vehicle
    says: |
      I need to order vehicle lettering for my work truck. | I just bought a Transit and want my name and phone number down both sides. | You did our storefront, now please put the same logo on the van. | Two lorries, tailgates and doors, to read Amani Movers, available from 8 July.
  order.sidewalk_board:
    aka: a_frame_chalkboard
    about: order a freestanding pavement sign
    says: |
      Can I order a sidewalk board for my cafe? | People walk right past us, so I want one of those folding things to stand outside. | Our storefront is done, we just need an A-frame to go by the curb. | Double-sided sandwich board, 24 by 36, with Fresh Chai Daily on it.
  order.cancel:
    aka: stop_the_job
    about: call off an order
    says: |
      Please cancel order S-1184 for the hanging sign. | The lease fell through and there won't be any shop, so don't paint it. | I'm not changing the wording, I don't want the plaque at all. | Mr Dlamini here, stop the barber board I paid for on Monday.
  order.status:
    aka: is_my_sign_ready
    about: progress of an order
    says: |
      What's the status of my order, number S-1097? | I signed off three weeks ago and haven't heard a thing. How's it coming along? | Before we talk installation, is the painting finished yet? | Has the gilding started on the Blue Heron Inn board?
  order.rush:
    aka: need_it_faster
    about: speed up an order
    says: |
      Can you rush my order? I'm happy to pay extra. | The grand opening has been pulled forward to Friday and we need it by then. | I know your lead time is a month, but could mine be done in ten days? | The mayor is visiting on the 6th, please put S-1210 ahead of the others.
  design.change_wording:
    aka: edit_the_text
    about: alter the text before painting
    says: |
      I need to change the wording before you start painting. | We've got a new phone number, so please use 555-0172 and not the one I gave. | Keep the colors, but add Est. 1998 underneath. | On S-1166 make it Kitchen in place of Cafe.
  design.change_colors:
    aka: different_paint_shades
    about: alter colours before painting
    says: |
      Could we change the colors on my design? | My partner thinks the yellow is too loud and would like a soft cream. | The wording on the proof is right, but make the background navy. | Swap the black for Pantone 349 on the Greenleaf job please.
  design.approve_proof:
    aka: sign_off_artwork
    about: accept the drawing
    says: |
      I approve the proof you sent this morning. | The drawing looks exactly how I pictured it, so get your brushes out. | No changes to wording or colors, you can go ahead. | Version 3 for S-1142 is the one, consider it signed off by Maria Kovacs.
  design.proof_not_received:
    aka: still_waiting_for_artwork
    about: the drawing has not come
    says: |
      I have not received the proof for my sign yet. | You promised a sketch by Tuesday and there's nothing in my inbox or spam. | You're asking me to approve it, but no drawing was attached. | Mock-up for Tandoor House was due on the 11th, can you resend it?
  install.book:
    aka: arrange_fitting
    about: arrange to have a sign put up
    says: |
      I'd like to book the installation for next Wednesday. | I've no ladder and no drill, so can your guys come and hang it on Monday? | Now that my order is finished, give me a slot to have it put up. | Please mount it at 210 Front Street on June 4, before we open at 9.
  install.move:
    aka: reschedule_fitting
    about: change the fitting date
    says: |
      Can we move the installation from the 8th to the 15th? | The scaffolding won't be down on Thursday, so your men should come the week after. | Don't cancel the fitting, only make it later in the day. | Hanging for S-1073 is set for 7 am Friday, but Saturday suits us better.
  install.cancel:
    aka: no_fitter_needed
    about: call off the fitting only
    says: |
      Please cancel the installation on the 19th. | My brother is a carpenter and will hang it himself, so don't send your crew. | I still want the order, just not the fitting visit. | Landlord insists on his own contractor for mounting, drop Tuesday's appointment.
  pricing.custom_quote:
    aka: estimate_my_project
    about: cost of a specific job
    says: |
      Could you give me a custom quote for a wall mural with our logo? | I've attached a photo of our frontage, about five metres wide. What would it come to? | Before I order, what's the total for lettering two windows and a door? | Church notice board, 6 by 4 feet, 40 words, gold leaf. Please send an estimate.
  pricing.standard_rates:
    aka: price_list
    about: usual prices
    reply: Plaques start at $80, storefronts at $600.
    says: |
      What are your standard rates? | I have no project yet, I'm only wondering what hand-painted work usually starts at. | I don't need a quote, do you have a general price sheet? | Do you charge by the letter or by the square foot?
  info.lead_time:
    aka: usual_turnaround
    about: how long jobs normally take
    reply: Most signs take three to four weeks.
    says: |
      What is your current lead time for new work? | We're hoping to open in October. How early should I come to you? | Without a rush fee, how many weeks does a plaque take? | Normally after how many days a board gets ready?
  info.hours:
    aka: opening_times
    about: when the shop is open
    says: |
      What hours is your workshop open? | I close my own store at six. Would you still be around after that? | My order's ready, how late can I come by today? | Are you in on Saturdays or the day after New Year?
  info.location:
    aka: workshop_address
    about: where the shop is
    says: |
      Where is your workshop located? | Funny thing, I'm on Mill Lane and can't see your sign. Which building is it? | What address do I bring the van to for its lettering? | Are you near the railway station or on the market side?
  info.delivery_area:
    aka: how_far_we_go
    about: places served
    says: |
      How big is your delivery area? | Our inn is two hours upstate. Would you bring it all the way here? | Does your installation crew travel to Fort Collins? | Can a name plate be sent to Kochi?
  info.payment_methods:
    aka: ways_to_pay
    about: accepted forms of payment
    reply: Card, check or cash.
    says: |
      Which payment methods do you accept? | Our club treasurer only writes checks. Is that all right with you? | Can I put the order on my business Mastercard? | I'd prefer to bring the 350 in cash, okay?
  info.permit_needed:
    aka: city_approval_for_signage
    about: whether permission is required
    says: |
      Is a permit needed to put up a projecting sign? | Our building is in the historic district. Does the city have to agree first? | Can I legally stand a board on the sidewalk without a license? | Will the municipality fine me for a 3 metre one without approval?
  info.cleaning_care:
    aka: looking_after_sign
    about: how to clean and maintain
    reply: Use mild soap and a soft cloth.
    says: |
      How should I clean and care for my new sign? | The pigeons have made a mess of it. Can I use a pressure washer? | Is it safe to take the vehicle lettering through a car wash? | Should gold leaf be waxed or only wiped?
  problem.spelling_mistake:
    aka: typo_on_finished_sign
    about: the finished text is wrong
    says: |
      There is a spelling mistake on the sign you delivered. | It's up on the wall and customers are laughing because it says Stationary. | The proof I approved had two Ls in Phillips and the board has one. | S-1029 came back reading Srinivsan, the second A is missing.
  problem.paint_peeling:
    aka: finish_flaking_off
    about: the paint is failing
    says: |
      The paint is peeling after only five months. | Every morning I find little red flakes on the step under it. | It arrived in perfect shape, but now the letters are blistering and lifting. | The varnish and gold you did in March are coming away in strips.
  problem.damaged_in_delivery:
    aka: arrived_broken
    about: harmed in transit
    says: |
      My plaque was damaged in delivery. | I opened the crate and the slate is in two halves. | It's not peeling, there's a deep gouge where the courier's box was punctured. | S-1155 came today with one corner crushed and the frame split.
  problem.hung_crooked:
    aka: badly_mounted
    about: the sign was put up badly
    says: |
      Your fitters hung the sign crooked. | From across the street you can see the left end is lower than the right. | The installation was on time, but it's tilted and not centred over the door. | I put a level on it and it drops 4 cm from one side to the other.
  problem.staff_complaint:
    aka: rude_worker
    about: unhappy with staff behaviour
    says: |
      I want to complain about the way your staff treated me. | The man who answered your phone called my logo stupid and hung up. | During the installation your two guys swore loudly in front of my customers. | Pete was very dismissive to my wife on 3 March and we expect an apology.
unsupported: |
  Do you print business cards? | Could you paint my living room? | Do you teach lettering workshops? | Can you build a website for my shop? | What should I call my new salon? | I have an antique enamel sign to sell.
