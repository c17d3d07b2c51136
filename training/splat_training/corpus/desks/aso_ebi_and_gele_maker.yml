intents:
  orderCustomOutfit:
    aka: sew_me_something_new
    about: have one garment made
    says: |
      I want to order a custom outfit, a three-piece agbada in navy. | My introduction is on 14 March and I need you to sew me a corset gown. | It's not for a group, only one kaftan made for my husband. | Ankara jumpsuit, wide legs, size 14, for Funke Bello, needed by the 20th.
  orderGroupOutfits:
    aka: matching_family_clothes
    about: have matching clothes made for many people
    says: |
      I'd like to place a group order for twelve bridesmaids. | All of us cousins must wear the same thing for Grandma's 80th, please take the job. | We accept your quote, begin the outfits for the whole choir. | 8 men and 15 women, wine and gold, Adebayo wedding on 6 December.
  orderReadyGele:
    aka: buy_pretied_headwrap
    about: buy a pre-tied head tie
    says: |
      Please I want to order one ready gele in champagne colour. | I can never tie my own headwrap, so send me the type you just wear like a cap. | My outfit is sorted, I only need two auto geles to match it. | Fan style head tie with stones, royal blue, 22 inch head, I'll take three.
  bookMeasurement:
    aka: appointment_to_be_measured
    about: arrange to have sizes taken
    says: |
      Can I book to have my measurements taken on Saturday? | I don't know my bust or hip size, so let me come in Tuesday for you to use the tape. | Nothing is sewn yet so it's not a fitting, I need a slot to be measured. | Mr Eze and his two sons will come for sizing on 9 May at 4.
  bookFitting:
    aka: appointment_to_try_on
    about: arrange to try a garment in progress
    says: |
      I would like to book a fitting for my reception dress. | You said the gown is tacked together, so give me a time to come and put it on. | You already have my measurements, can I come Friday to test how it sits? | Order 1182, I want to try the blouse on 3rd April at noon before beading.
  moveAppointment:
    aka: reschedule_my_visit
    about: change the time of a visit
    says: |
      Please move my appointment from Wednesday to Friday. | I am stuck on Third Mainland Bridge and can't reach you by two. Is five okay? | Can my fitting be next week in place of tomorrow? | Ngozi, booked for 11 am on the 8th, I now prefer the 10th.
  cancelAppointment:
    aka: not_coming_in
    about: call off a visit
    says: |
      Kindly cancel my appointment for Monday morning. | I won't be coming to the shop on the 15th again, give the slot to somebody else. | Keep sewing my order, but drop Thursday's fitting completely. | Remove Mrs Danjuma's 3 pm from your diary, I don't need another time.
  cancelOrder:
    aka: stop_sewing
    about: call off clothes being made
    says: |
      I want to cancel order 1407, the green boubou. | The wedding is no longer holding, so please don't cut anything. | I don't want a different style, I don't want the dress at all any more. | Forget about the two senator suits for Emeka, he has bought ready-made.
  changeStyle:
    aka: amend_design
    about: change the design of an order
    says: |
      Can I change the style on my order to off-shoulder? | I saw something on Instagram last night and now I want puff sleeves and a slit. | Same fabric and same measurements, but make it a mermaid shape. | For 1356 please do a round neck, my mother says the V is too deep.
  updateMeasurements:
    aka: my_size_has_changed
    about: correct the sizes on file
    says: |
      Please update my measurements, my waist is now 34. | I have lost eight kilos since you last sewed for me, so the old numbers won't work. | Keep the style, but the sleeve length I sent should be 25 and not 23. | Bust 40, hip 46, shoulder 16. Replace what you have for Aisha Lawal.
  requestExpressSewing:
    aka: need_it_sooner
    about: speed up an order
    says: |
      Can you do express sewing on my order? I will pay more. | They brought the naming ceremony forward to this Sunday and I have nothing else to wear. | I know the normal time is three weeks, but I need it in four days. | My flight to Toronto is now on the 11th, please push 1290 to the front.
  checkOrderStatus:
    aka: are_my_clothes_ready
    about: progress of an order
    says: |
      What is the status of order 1333, please? | I dropped my lace with you on 2 February and have heard nothing since. How far? | Has my fabric been cut, or have you not started? | Is Tunde's white agbada finished with the embroidery man?
  askSewingTime:
    aka: usual_lead_time
    about: how long making normally takes
    reply: Most outfits take three weeks.
    says: |
      How long does sewing normally take in your shop? | My event is in August. How far ahead should I bring the material? | Without express, how many weeks is it for a simple dress? | Around Christmas, what is the usual wait for new customers?
  getQuoteFromPhoto:
    aka: estimate_for_this_design
    about: cost of a specific pictured design
    says: |
      Can you give me a quote from this photo I am sending? | I've attached what Toke wore at the awards. How much to recreate it? | This one has heavy beading so your price list won't cover it, see picture and tell me. | Look at the second slide, the one with feathers. What will it cost in size 18?
  askPriceList:
    aka: standard_charges
    about: usual sewing prices
    reply: Simple dresses start at 18,000 naira.
    says: |
      Please can I see your price list? | I'm new in the area and comparing tailors. What do you collect for ordinary skirt and blouse? | I have no photo, I just want your usual charge for a kaftan. | How much do you people normally sew children's wear?
  askYardsNeeded:
    aka: how_much_material
    about: quantity of fabric for a garment
    says: |
      How many yards are needed for a long gown? | I am in Balogun market right now. Will four be enough for iro and buba? | How much fabric should I buy for a man of six foot two? | Can one bundle of lace make dresses for me and my daughter?
  askFabricInStock:
    aka: material_availability
    about: whether the shop has a fabric
    says: |
      Do you have any emerald green fabric in stock? | I don't have time to go to market. Is there cord lace on your shelves? | I need about ten yards, do you still carry that peacock print? | Any Swiss voile or sanyan available at the moment?
  askOpeningHours:
    aka: when_is_shop_open
    about: opening days and times
    reply: Monday to Saturday, nine to six.
    says: |
      What are your opening hours on Saturday? | If I pass by after church, will I meet anybody there? | I don't want an appointment, just tell me what time you close today. | Are you working during the Sallah break?
  askShopAddress:
    aka: directions_to_workshop
    about: where the shop is
    says: |
      What is your shop address, please? | I have reached Ojuelegba bus stop. Where do I go from here? | My fitting is at two and I don't know how to find you. | Which plaza and floor should my driver look for?
  askDeliveryCoverage:
    aka: where_do_you_send
    about: places the shop delivers to
    says: |
      Does your delivery cover Abuja and Kaduna? | I live in Maryland, USA. Can the clothes get to me here? | Your shop is far from me, do your riders reach Ajah? | Do you waybill to Port Harcourt or is it Lagos only?
  askPaymentOptions:
    aka: accepted_ways_to_pay
    about: forms of payment taken
    reply: Cash, POS or transfer.
    says: |
      What payment options do you have? | I don't move around with cash. Do you have a POS machine? | My sister in London is settling the order, can she use her card? | Will you accept a company cheque from Zenco Ltd?
  askInstalments:
    aka: pay_in_parts
    about: spreading the cost
    reply: Pay half now and half at collection.
    says: |
      Can I pay in instalments for the wedding outfits? | Salary doesn't come until the 28th. Can I drop something now and complete it later? | The price is okay, but may I split it over three months? | Is 40k upfront and 35k on collection acceptable?
  reportPoorFit:
    aka: too_tight_or_loose
    about: finished garment is the wrong size
    says: |
      The dress you made is a poor fit around the chest. | I wore it at home and I can't raise my arms or sit down. | The style is exactly right, but the trousers are three inches too long. | Order 1248 hangs on me like a sack, it looks like a size 20.
  reportWrongDesign:
    aka: not_what_i_asked_for
    about: finished garment differs from the request
    says: |
      You sewed the wrong design for order 1301. | I asked for long sleeves and a flare, and what came is a sleeveless pencil dress. | It fits well, but it looks nothing like the photo we agreed on. | Why is the embroidery silver circles when I chose gold diamonds?
  reportFabricRuined:
    aka: my_material_was_damaged
    about: the shop damaged the customer's cloth
    says: |
      Your people have ruined the fabric I brought. | There is a brown iron mark on my mother's lace that was not there when I gave it to you. | The stitching is neat, but machine oil has stained the whole back panel. | That George cost me 150,000 and somebody's scissors went through the middle of it.
  reportStitchingCameApart:
    aka: seam_or_zip_failed
    about: workmanship failed after collection
    says: |
      The stitching came apart the first time I wore it. | I was dancing at the reception and the whole side seam opened. | The fit is fine, but the hem has already unravelled after one outing. | I collected 1275 on Friday and by Sunday the zip had pulled away.
  complainMissedDeadline:
    aka: finished_too_late
    about: upset that a promised date was missed
    says: |
      I want to complain because you missed the deadline we agreed. | The party was yesterday and I had to borrow my sister's clothes. I am very upset. | I'm not asking for status, I'm telling you three broken promises is unacceptable. | You swore it would be 10 June and delivered on the 19th, after my graduation.
  requestLeftoverFabric:
    aka: return_my_offcuts
    about: wants unused cloth back
    says: |
      Please can I have my leftover fabric back? | I gave you six and the dress only used four, so keep the rest for me. | Pack any remaining yards with my order, I want to make a purse. | Don't throw away the small pieces from Mama Kemi's damask, I'll collect them.
unsupported: |
  Do you take apprentices who want to learn sewing? | Can you recommend a makeup artist for my wedding? | Which sewing machine is best for a beginner? | Do you sell shoes and clutch bags? | I'd love to model for your page. | How do I remove palm oil from a white shirt?
