intents:
  book-eye-test:
    aka: arrange sight exam
    about: wants an eye test
    says: |
      I'd like to book an eye test | road signs have got gradually fuzzier this year and I should get it looked at | before choosing new glasses I need my sight checked | eye exam sat am
  cancel-eye-test:
    aka: call off sight exam
    about: drops a booked test
    says: |
      Cancel my eye test | the hospital did it for me so I won't need Tuesday | booked for the 5th, please remove it | not coming tmrw, dont rebook
  move-eye-test:
    aka: reschedule sight exam
    about: wants the test at another time
    says: |
      Can I move my eye test? | I've been put on earlies that week, anything after three instead | no need to cancel, the next day would do | change 10.40 to pm
  eye-test-price:
    aka: sight exam fee
    about: what a test costs
    reply: An eye test is thirty pounds.
    says: |
      How much is an eye test? | what do I pay to read the chart and have the puff of air | I know I don't get it free, so what's the fee | exam with OCT cost
  free-test-eligibility:
    aka: nhs funded exam
    about: who gets a test without paying
    says: |
      Am I eligible for a free test? | turned 60 last week, does that mean the NHS picks it up | is the price waived for diabetics | kids go free?
  next-test-due:
    aka: recall date
    about: when they should next be tested
    says: |
      When is my next test due? | can't remember if it's been one year or three, am I overdue | do I need to book yet or is it too soon | my recall date pls
  request-home-visit:
    aka: domiciliary exam
    about: wants a test at home
    says: |
      Do you do home visits? | Mum's bedbound and there's no way to get her to you | could the eye test be done at the care home | housebound, can u come out
  sudden-vision-problem:
    aka: urgent eye symptoms
    about: reports a sudden change in sight
    reply: Please seek urgent eye care now.
    says: |
      My vision has suddenly gone strange | flashes since lunchtime and a dark curtain coming over the left side | can't wait for a routine test, I woke up unable to see from one eye | shower of floaters just now
  prescription-copy:
    aka: send my rx
    about: wants their prescription
    says: |
      Can I have a copy of my prescription? | website's asking for sph and cyl and I've lost the slip | email me the numbers from my last test | need my rx
  explain-prescription:
    aka: what my rx means
    about: wants the figures explained
    says: |
      Can you explain my prescription? | it says -2.25 and axis 90, is that bad | I have the copy but don't understand ADD | whats prism mean
  glasses-ready:
    aka: spectacles order status
    about: asks whether ordered glasses are in
    says: |
      Are my glasses ready? | chose the tortoiseshell pair ten days ago and no text yet | have my new frames come back with the lenses in | specs in yet
  cancel-glasses-order:
    aka: withdraw spectacles purchase
    about: no longer wants ordered glasses
    says: |
      I want to cancel my glasses order | found my old pair so don't make the ones I picked yesterday | if they're not ready yet, stop them, I can't afford it | scrap the Ray-Bans
  change-frame-choice:
    aka: swap chosen style
    about: wants a different frame on an order
    says: |
      Can I change the frame I chose? | slept on it and I prefer the blue ones to the black | don't cancel the order, just use the round pair | switch to the Oakleys pls
  glasses-broken:
    aka: spectacles repair
    about: glasses need mending
    says: |
      My glasses are broken | sat on them and the arm's come clean off | not just loose, the bridge has snapped | hinge gone, fixable?
  glasses-loose:
    aka: fit adjustment
    about: glasses need tightening
    says: |
      My glasses are too loose | they slide down my nose every time I look at the floor | nothing broken, they only need tightening behind the ears | keep slipping off
  new-glasses-blurry:
    aka: cannot adapt to spectacles
    about: cannot see well in new glasses
    says: |
      My new glasses are blurry | a week in the pair you made and I see better in my old ones | frame fits fine but I think the prescription's been made up wrong | these varifocals make the floor swim
  lens-coating-peeling:
    aka: surface finish flaking
    about: the lens surface is failing
    says: |
      The coating is peeling off my lenses | there's a crazed film lifting at the edges that won't wipe away | glasses aren't broken but the anti-glare is flaking | bubbly layer after 8 months
  reglaze-own-frames:
    aka: new lenses in old pair
    about: wants new lenses in frames they own
    says: |
      Can you reglaze my own frames? | I adore the pair I've got and only want the glass swapped | put my new prescription in these old Pradas | lenses only?
  varifocal-price:
    aka: progressive lens cost
    about: what varifocals cost
    says: |
      How much are varifocals? | what would I pay for one pair that does both reading and distance | cost of progressives without the frame | varilux £
  contact-lens-trial:
    aka: first contacts fitting
    about: wants to try contact lenses
    says: |
      I'd like a contact lens trial | fed up of specs on the football pitch, could I try the ones that go in your eye | never worn contacts, can I test some before ordering | try dailies?
  reorder-contact-lenses:
    aka: more contacts
    about: wants another supply
    says: |
      I need to reorder contact lenses | down to my last three dailies | trial went well, get me 90 more of the same | 2 boxes acuvue oasys
  contact-lenses-not-delivered:
    aka: contacts parcel missing
    about: a supply has not arrived
    says: |
      My contact lenses haven't been delivered | the box usually drops through the door on the 1st and it's the 9th | reordered two weeks ago, still nothing in the post | where r my monthlies
  wrong-contact-lenses-sent:
    aka: incorrect contacts received
    about: received the wrong lenses
    says: |
      You sent the wrong contact lenses | packet says -3.00 and I'm -1.75 | they were delivered but they're someone else's | got monthlies not dailies
  join-lens-plan:
    aka: start contacts subscription
    about: wants a regular supply plan
    says: |
      I want to join the lens plan | could they just come automatically every month | tired of having to reorder, set up a subscription | sign me up to the £18/mo scheme
  leave-lens-plan:
    aka: end contacts subscription
    about: ends the supply plan
    says: |
      I'm leaving the lens plan | had laser surgery so you can stop sending them | cancel my monthly contacts for good | end my scheme
  complain-about-service:
    aka: poor treatment in shop
    about: unhappy with the staff
    says: |
      I want to complain about your service | kept waiting fifty minutes then rushed through and talked down to | the test was fine but the sales pressure afterwards was disgraceful | rude assistant today
  shop-hours:
    aka: opening times
    about: when the shop is open
    reply: Monday to Saturday, nine until five.
    says: |
      What hours is the shop open? | would I catch you at quarter to six | my glasses are ready, what time do you close | open sunday
  shop-location:
    aka: where to find us
    about: where the shop is
    says: |
      Where's your shop? | are you inside the precinct or out on the main road | which street do I come to for my test | address
unsupported: |
  do you do hearing aids | can I donate old specs | do you sell binoculars | who's a good laser surgeon | is screen time bad for toddlers | any receptionist vacancies
