intents:
  session.failed_to_start:
    aka: ChargeWontBegin
    about: the charger does not begin delivering power
    reply: Unplug, wait thirty seconds and try again.
    says: |
      My charging session fails to start every time I try. | I'm at Rugby services on 4% and can't get number six going. | I'm at the supermarket with two kids in the back. It accepted my tag with a green tick, but no power ever begins to flow. | I've plugged in and the screen says preparing, then it goes back to the welcome page.
  session.stopped_early:
    aka: ChargeCutOut
    about: charging ended by itself too soon
    says: |
      The power keeps dropping out partway through on my Kona. | Why did my session stop early without me touching anything? | I plugged in and went off to get some lunch. It started fine, then the charger gave up at 43 percent. | I left the car for an hour expecting it full. It had cut out after eight minutes.
  session.wont_stop:
    aka: CannotEndCharge
    about: the driver cannot end a running charge
    says: |
      I can't stop my session from the app or the screen. | I need to leave now, but it keeps pumping power in whatever I press. | I've got enough in the battery to get home now. I want to finish early and the end button does nothing. | Can you shut off charger 2210 remotely? It's ignoring me and still going.
  session.too_slow:
    aka: LowChargingSpeed
    about: power is far below the advertised rate
    reply: Speed depends on your car and battery temperature.
    says: |
      I only stopped here because it's meant to be quick. It hasn't stopped, but it's only trickling in. | The sign says 150kW. I've been sitting here forty minutes getting 22. | Why is this session so slow on a rapid charger? | It's estimating five hours for what normally takes me thirty minutes.
  session.missing_from_history:
    aka: ChargeNotListed
    about: a finished charge is not in the app
    says: |
      I charged five times in May and can only see four. | I'm doing my mileage expenses for last month. I can't get a receipt because that charge isn't listed in my activity at all. | Tuesday's session is missing from my history. | I topped the car up in Carlisle last week, but the app has no record I was there.
  session.not_recognised:
    aka: ChargeWasntMe
    about: the account shows a charge the driver did not make
    says: |
      Apparently I plugged in at Aberdeen at 3am. I was asleep in Kent. | Who used 61 kWh on my account on Sunday? It wasn't me. | There's a session on my account that I don't recognise. | I was looking through the app this morning. My tag isn't lost, but someone else's charging is appearing in my history.
  session.billed_twice:
    aka: DuplicateChargeCost
    about: one charge was paid for two times
    says: |
      Please refund the duplicate from Friday night. | I've been billed twice for the same session. | I only plugged in once at Exeter, yet two lots of £27.40 have been taken. | I used your charger in Bath on Saturday afternoon. These aren't holds, they're two completed payments for a single charge.
  session.wrong_rate:
    aka: IncorrectPricePerKwh
    about: the unit price billed differs from the one shown
    says: |
      You've billed my last session at the wrong rate. | The sign said 59p a unit, but my receipt works out at 79p. | I've just compared my receipt with your price list. My membership is active and I was still charged the guest price per kWh. | I plugged in after midnight, so why did I pay peak prices?
  hold.still_pending:
    aka: PreauthNotReleased
    about: the temporary hold has not been released
    reply: Holds are normally released within five working days.
    says: |
      Still waiting on three temporary holds to drop off. | I used one of your rapids over a week ago. The session was billed correctly, but when will the pre-authorisation be released? | The £45 hold from last week is still pending. | You set aside some of my money before I plugged in, and nine days later I haven't got it back.
  hold.why_needed:
    aka: PreauthExplained
    about: the reason for a temporary hold
    says: |
      Why do you need to place a hold before I charge? | What's the point of the pre-authorisation? | This is my first time using a public charger. The screen warns there'll be a pending amount before starting. What is that for? | I only want a fiver's worth. What's the reason for reserving forty-five pounds up front?
  payment.declined:
    aka: PaymentRefusedAtCharger
    about: the driver's payment is refused
    says: |
      Why won't the app take my money for this charge? | My payment has been declined at two of your chargers today. | I'm at your Reading hub with an almost flat battery. I don't use a tag, I pay contactless, and it keeps being refused. | I tap my phone on the reader to pay and it flashes up not authorised.
  cable.stuck:
    aka: ConnectorWontRelease
    about: the plug will not come out
    reply: Unlock your car twice, then push in and pull.
    says: |
      I've been in this car park for half an hour. The session has stopped but the connector won't release. | I've finished and paid, but I'm tethered to your post and can't drive away. | The cable is stuck in my car and I can't get it out. | Can you unlock socket B? My lead is trapped in it.
  cable.damaged:
    aka: BrokenConnector
    about: the lead or plug is physically broken
    says: |
      I thought you should know before somebody gets hurt. Nothing is stuck, but one of the pins on the CCS connector is bent. | It looks like someone has driven over the plug. It's cracked and I can see copper. | Thieves have cut the leads off both units at the retail park. | I want to report a damaged cable at your Swindon site.
  charger.offline:
    aka: UnitOutOfService
    about: a unit is dead or out of service
    says: |
      I've just pulled in at the leisure centre. The bay is free, but the unit says out of service. | The charger outside the library has been offline for a week. | When will the dead machines at Tebay be working again? | I drove here specially and the screen is black, with no lights on anywhere.
  charger.bay_blocked:
    aka: SpaceOccupiedByNonEv
    about: something is obstructing the charging space
    says: |
      The charging bay is blocked by a diesel van. | I've driven ten miles out of my way for this one. The charger is online but I can't reach it for a builder's skip. | Somebody has left their petrol car in the only space and gone shopping. | Both spots at the hotel are ICEd again, can you get them moved?
  charger.find_nearby:
    aka: LocateChargePoint
    about: where to charge
    reply: The app's map shows live availability.
    says: |
      Do you have anything within walking distance of York station? | I don't know this area and my battery is low. This one's offline, so where is the next closest? | I'm on the A9 near Perth with twenty miles left. Where should I head? | Can you find me a rapid charger nearby?
  tag.order:
    aka: RequestRfidFob
    about: get an RFID tag
    reply: Order one in the app under Account.
    says: |
      There's no phone signal where I live, so I'd like something I can tap instead of using the app. | Please send me one of your RFID fobs. | How do I order a charging tag? | We share the car and he doesn't have a smartphone. I haven't lost mine, I just want a second fob for my husband.
  tag.not_arrived:
    aka: FobStillInPost
    about: an ordered tag has not come
    says: |
      I have a long drive coming up next weekend. I placed the order last month, so where is my RFID? | My tag still hasn't arrived after three weeks. | Has my fob been dispatched? I'm still waiting for it. | You emailed on the 2nd to say my fob was posted. I've had nothing through the door.
  tag.rejected:
    aka: FobNotAccepted
    about: chargers refuse the tag
    says: |
      Why has my key fob stopped working when the app is fine? | My tag is being rejected at every charger. | I hold the fob against the reader and get a red light and two beeps. | I was looking forward to not needing the app. The RFID arrived yesterday but the posts all say unknown user.
  tag.lost:
    aka: FobMislaidOrStolen
    about: the tag is gone and should be disabled
    reply: Freeze it in the app right away.
    says: |
      I sold the car and stupidly left the fob in the glovebox. | I've lost my tag, please make sure nobody can use it. | I can't find my charging fob anywhere. | Someone took my bag from a cafe this afternoon. My keys were stolen with the RFID on them, can you block it?
  account.blocked:
    aka: ProfileSuspended
    about: the whole account is suspended
    says: |
      Why has my account been blocked? | When I open the app there's a red banner saying my access is suspended. | I rely on you because I can't charge at home. I settled the declined payment yesterday but I'm still barred from the whole network. | What do I have to do to get my profile reinstated?
  idle_fee.dispute:
    aka: ContestOverstayCharge
    about: the driver objects to an overstay fee
    says: |
      You've added £12 for staying too long, but I moved the car two minutes after it finished. | I want to dispute the idle fee from Saturday. | I've just seen an extra £20 on Thursday's receipt. It's unfair to fine me for overstaying when your cable was stuck. | Please take the overstay penalty off, I never got the warning text.
  idle_fee.rules:
    aka: OverstayPolicy
    about: when overstay fees apply
    reply: They begin ten minutes after charging ends.
    says: |
      I'd like to leave it plugged in overnight. Will it cost extra once the battery's full? | Is there a grace period for overstaying? | I'm planning to see a play while the car charges. How long can I stay in the bay after my session stops? | When does the idle fee start to apply?
  membership.expired:
    aka: PlanLapsed
    about: the discount plan has run out
    says: |
      I had a free year of Plus with the car, and now the app says it ended. | I joined on a twelve month offer last summer. I didn't cancel, but my plan seems to have run out on the 1st. | Why does it say former member on my profile? | My membership has expired, how do I get it going again?
  membership.cancel:
    aka: EndMonthlyPlan
    about: stop the discount plan
    says: |
      How do I leave Plus and go back to pay as you go? | I'd like to cancel my membership from next month. | I've gone back to a hybrid and hardly charge now. Don't wait until it expires, end my plan today. | We've had a wallbox fitted at home, so the £7.99 a month isn't worth it now.
  credit.missing:
    aka: PromoBalanceNotAdded
    about: promised free credit never appeared
    says: |
      The free credit I was promised is missing. | Where's the £500 of free charging that came with my new Kia? | My brother joined with my link and we were both meant to get £10. I've had nothing. | I entered the offer from your leaflet on Monday. The voucher code wasn't rejected, but no money was ever added to my balance.
  credit.expired:
    aka: PromoBalanceTimedOut
    about: free credit ran out of time before use
    says: |
      My credit expired before I could use it. Can you restore it? | Any chance of reviving my out of date promo balance? | I was saving the welcome £20 for our holiday. Nobody told me it only lasted ninety days. | I was given some free charging when I joined. The bonus isn't missing, I can see it, but it's greyed out as past its date.
  receipt.request:
    aka: GetVatInvoice
    about: get a receipt for a charge
    says: |
      My accountant is asking for last month's paperwork. I can see the session in my history, but how do I download an invoice? | I need a PDF for the £31.20 at Gretna. | I charged on a work trip and my employer wants proof of what I paid. | Could you send me a VAT receipt for yesterday?
unsupported: |
  Can you install a charger on my driveway? | I own a pub and would like to host your units. | Which electric car has the best range? | Is your electricity from renewable sources? | Are there toilets at the Banbury hub? | How do I change my email address?
