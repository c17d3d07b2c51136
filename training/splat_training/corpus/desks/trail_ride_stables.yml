intents:
  book trail ride:
    aka: ReserveGuidedHack
    about: reserve a guided outing on horseback
    says: |
      I'd like to book a trail ride for two on Saturday morning. | We're staying at the lake next week and want to see the hills on horseback. Put us down for Tuesday. | Not a lesson, just reserve us the guided hour through the woods. | Four adults, sunset ridge route, September 13, under Castellano.
  book riding lesson:
    aka: ReserveInstruction
    about: reserve teaching
    says: |
      Can I book a riding lesson for my daughter on Wednesday? | I'm forty and want to finally learn to trot properly. Give me an hour with an instructor Friday. | We enjoyed the trail, now I'd like to schedule some teaching in the arena. | Private half hour with Beth for Aarav, age 9, on 4 May at 4.
  book pony party:
    aka: ReserveKidsBirthday
    about: reserve a children's party
    says: |
      I want to book a pony party for June 22. | Ellie turns six next month and we'd like to celebrate at your barn on the 10th. | It's not a lesson, it's a birthday for eight little ones, please hold Sunday for us. | Ten kids, two Shetlands, 1 to 3 pm on April 27, for Zuri's big day.
  order manure bags:
    aka: BuyGardenMuck
    about: buy manure
    says: |
      I'd like to order ten bags of manure. | My vegetable beds need feeding, so I'll take a load of your well-rotted stuff. | Please put six sacks of horse compost on Friday's delivery for me. | 15 x 20 kg aged muck for Mr Botha, 8 Vine Road.
  cancel booking:
    aka: CallOffVisit
    about: drop a booking
    says: |
      Please cancel my booking for Sunday, number TR-551. | I've just learned I'm pregnant, so we won't be coming at all. | I don't want to reschedule the ride, just release our places. | The Nguyens have to fly home early. Take us off the 10:30 on the 6th.
  reschedule booking:
    aka: MoveVisit
    about: change the time of a booking
    says: |
      Can we reschedule our booking to the following Saturday? | My son's game now overlaps with our slot. Is the afternoon open? | I'd rather not cancel the lesson, could it be Thursday? | TR-608 is for 9 am on the 3rd, and we'd like 4 pm on the 5th.
  add rider:
    aka: OneMorePerson
    about: add someone to a booking
    says: |
      I need to add a rider to our group tomorrow. | My husband has got his courage up and wants to come along after all. | Same booking, same time, but five horses and not four. | Please include Fatima, 5 ft 4, 130 lb, on TR-577.
  check booking confirmed:
    aka: DidItGoThrough
    about: whether a booking is in the system
    says: |
      Can you check whether my booking is confirmed? | I filled in the form on Monday and never got an email. Are you expecting us? | The payment page froze, so did my ride go through? | Do you have Johansson, three people, down for July 19?
  request specific horse:
    aka: ChooseMyMount
    about: ask for a particular animal
    says: |
      Can I request a specific horse for my next visit? | My daughter adored Biscuit last time and is hoping to have him again. | For Friday's lesson, please put me on the gray mare. | Keep Thunder for Mr Singh on the 14th if he's free.
  group event quote:
    aka: EstimateForLargeParty
    about: cost for a large group
    says: |
      Could you send a group quote for 22 people? | Our department wants a team day out with you in October, and I need a total for my manager. | The ride prices are per person, but what would a whole scout troop come to? | Bachelorette, 14 ladies, two hours plus picnic, May 31. Estimate please.
  ride prices:
    aka: CostPerPerson
    about: standard prices
    reply: One hour is $60 a person.
    says: |
      What are your ride prices per person? | It's only me and my son. What would an hour set us back? | Is the sunset trail dearer than the daytime one? | How much are you charging for 30 minutes on the horse?
  stable hours:
    aka: OpeningTimes
    about: when the stables are open
    says: |
      What hours are the stables open? | We'd be passing through at about seven in the evening. Is anyone around then? | How early can I come by for manure on weekdays? | Are you shut on Mondays in winter?
  stable directions:
    aka: HowToFindUs
    about: where the stables are
    says: |
      Can you send directions to the stables? | The road has turned to gravel and all we can see is cows. Where are you? | What address do I give parents for the pony party? | From Highway 9, is it left or right at the water tower?
  manure delivery area:
    aka: WhereWeDropMuck
    about: where manure can be delivered
    reply: We deliver within 15 miles.
    says: |
      What is your delivery area for manure? | My garden is over in Fairview. Would your truck come that far? | Before I order any bags, do you go to zip 80537? | Do you bring the compost into town, or only to nearby farms?
  payment methods:
    aka: CashOrCard
    about: accepted ways to pay
    reply: Cash or card at the barn.
    says: |
      Which payment methods do you take at the barn? | Do I need to stop at an ATM on the way, or is plastic fine? | Can I pay for the lesson by check? | We have only a European Maestro card, is it accepted?
  rider weight limit:
    aka: HowHeavyAllowed
    about: maximum rider weight
    reply: The limit is 240 pounds.
    says: |
      Is there a weight limit for riders? | I'm a big guy, around 265. Could one of your horses carry me? | Age isn't the issue, but is 110 kg too much for the trail? | Do you put people on a scale, and what's the cutoff?
  rider age limit:
    aka: HowYoungAllowed
    about: minimum rider age
    reply: Riders must be seven or older.
    says: |
      What is the age limit for children on the trail? | Our youngest has just turned four. Is she old enough to join us? | He's well under the weight, but is six too young? | From how many years can a child sit on his own horse?
  experience needed:
    aka: OkForBeginners
    about: whether novices can take part
    says: |
      Is any experience needed for the mountain route? | None of us has ever sat on a horse. Will we manage? | Do I have to take a lesson before I'm allowed on the trail? | I rode once as a child in Shimla, is that enough?
  what to wear:
    aka: ClothingAdvice
    about: suitable clothing
    says: |
      What should I wear for my first time? | I only brought sneakers and shorts on this trip. Will they do? | Apart from the helmet, do I need long pants and boots? | Is a long skirt alright in the saddle?
  helmet provided:
    aka: BorrowHardHat
    about: whether helmets are supplied
    reply: Helmets are lent free.
    says: |
      Are helmets provided, or must we bring them? | We don't own any head protection. Do you have some to lend? | I'm happy to wear one, but do you have helmets in toddler sizes? | Have you got a hard hat that fits 62 cm?
  sign waiver:
    aka: LiabilityForm
    about: completing the release form
    says: |
      Where do I sign the waiver before we come? | I'm bringing my friend's kid. What paperwork does her mother have to fill in? | Our booking email mentions a release form, can you send it? | Can all six of us do the consent thing online tonight?
  running late:
    aka: DelayedOnRoad
    about: the customer will be late
    says: |
      We're running late for our eleven o'clock, sorry. | We're stuck behind a tractor and will be fifteen more minutes. Please wait for us. | No need to reschedule, we'll be there just a little after two. | Abara, party of three, flat tyre fixed, arriving 9:20.
  report rider injury:
    aka: SomeoneWasHurt
    about: a person was hurt
    says: |
      I need to report an injury from yesterday's ride. | My wife came off near the creek and the X-ray shows a broken collarbone. | During the party one of the ponies bit my son's hand and it's swollen. | Duke stepped on my foot on 12 June and I needed four stitches.
  report vehicle damage:
    aka: CarHarmedAtYard
    about: a customer's car was damaged
    says: |
      I want to report damage to my vehicle in your lot. | We came back from the hills to find a horse had chewed the paint off our hood. | No injury to anyone, but your tractor reversed into my door. | Your gate swung into my blue Corolla on Sunday and broke the mirror.
  complain about guide:
    aka: RudeWrangler
    about: unhappy with the guide
    says: |
      I'd like to complain about our guide on Friday. | The woman leading us was on her phone throughout and mocked my son for being scared. | The trail was beautiful, but the wrangler shouted at us the whole way. | Cody galloped off and left three beginners alone. That's unacceptable.
  complain ride cut short:
    aka: LessTimeThanPaid
    about: the outing was shorter than sold
    says: |
      I have a complaint, our ride was cut short. | We paid for two hours and were back at the barn in seventy minutes. | The guide was nice, but we turned around long before the promised waterfall. | TR-530 set off at 10:25 and ended at 11, and you call that an hour?
  horse welfare concern:
    aka: AnimalLooksMistreated
    about: worry about an animal's condition
    says: |
      I have a concern about the welfare of one of your horses. | The chestnut by the road has ribs showing and its trough is dry. | The mare I had on the trail was limping and had sores under the saddle. | Your ponies stood tied in full sun for five hours on Saturday and it worried me.
  lost property:
    aka: LeftSomethingBehind
    about: belongings lost at the stables
    says: |
      Do you have a lost property box? I'm missing a jacket. | My phone must have bounced out of my pocket somewhere near the meadow. | I think I left my sunglasses inside the helmet I borrowed. | Did anyone find a silver bracelet engraved Nia on 8 August?
unsupported: |
  Do you have any horses for sale? | Can I keep my own gelding at your place? | Could my teenager volunteer at weekends? | Who is a good farrier around here? | Is there a motel close by? | Do you buy second-hand saddles?
