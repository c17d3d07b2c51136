intents:
  give_kudos:
    aka: shoutout | thankColleague
    about: Thank a colleague with points
    form: recipient achievement points values_shown is_public message
    reply: Sent! You just made someone's day.
    says: |
      I want to thank someone | a teammate really saved me and deserves something | shoutout time | can I send a few points to a coworker
      {points} points to {recipient} for {achievement} | big thanks to {recipient}, pure {values_shown}
      I don't usually do these but {recipient} was amazing {achievement} and I'd like to send {points}, [let the whole company see](is_public=true)
      for {achievement}, give {recipient} a high five | send {recipient} kudos saying {message} | {points} pts for showing {values_shown}
      recognize {recipient} for {achievement} but [quietly, they hate attention](is_public=false) | tag it {values_shown} and drop {points} on {recipient}
  nominate_for_award:
    aka: nomination | putForward
    about: Nominate a colleague for a company award
    form: recipient award achievement seconder
    reply: Your nomination is with the committee.
    says: |
      I'd like to put someone up for an award | who do I tell if I think a coworker should win | submit a nomination | I have a candidate for this year's prizes
      {recipient} for {award} | with {seconder} backing me, I nominate {recipient} | {award} should go to {recipient} for {achievement}
      After {achievement} I honestly can't think of anyone who deserves {award} more than {recipient}, and {seconder} agrees
      {seconder} and I want to enter a name for {award} | put {recipient} forward on the strength of {values_shown} | I have an entry for {award} | nominating {recipient}, seconded by {seconder}
  redeem_points:
    aka: spend | claimReward
    about: Spend points on a reward
    form: reward delivery
    reply: Redeemed. Enjoy!
    says: |
      I want to cash in | time to spend what I've saved | let me pick something from the catalog | can I trade these for a gift
      I'll take the {reward} | {reward} by {delivery} please | spend {points} points on the {reward}
      I've been saving forever and I think I can finally afford the {reward}, [send it to my house](delivery=mail) | get me the {reward}, [I'll grab it from reception](delivery=pickup)
      use {points} of my points | order the {reward} for {delivery} | is the {reward} still in stock, I want it
  points_balance:
    aka: my_points | howMany
    about: Asks how many points they have
    reply: Your balance is at the top of the Rewards page.
    says: how many do I have | what's my total | am I rich yet | how much is left to give this month | show my wallet | do I have enough for anything | what have I earned so far
  undo_kudos:
    aka: retract | deleteShoutout
    about: Takes back kudos that were sent
    reply: You can delete a shoutout within 24 hours.
    says: oops, wrong person | take that back | delete what I just posted | I sent it twice | can I unsend a thank you | remove my shoutout | didn't mean to give that many
  points_expiry:
    aka: faq_expire | useBy
    about: Asks whether points run out
    reply: Points to give reset monthly; earned points never expire.
    says: do they roll over | is it use it or lose it | when do they reset | will mine vanish at new year | can I save them up forever | what happens to them if I quit | is there a deadline to spend
slots:
  recipient:
    kind: person
    aka: nominee | honoree
    about: colleague being recognized
    asks: Who are you recognizing? | Who's it for?
    says: it's for {} | {} deserves it | I'm recognizing {} | the star here is {}
    answers: |
      Todd Marsh got the credit but it was really {} | {}, hands down | has to be {}
    changes: |
      it should go to {} | I meant to recognize {}, not {old}
  seconder:
    kind: person
    aka: supporter | co_nominator
    about: colleague who supports the nomination
    asks: Who's seconding it? | Who else backs this?
    says: seconded by {} | {} will back me up | {} supports the nomination | my co-signer is {}
    answers: |
      Joy Alden is on the committee so she can't, but {} will | {}, we talked at lunch | I'm fairly sure {} would
    changes: |
      {} will second it instead | swap the seconder from {old} to {}
  achievement:
    kind: text
    aka: reason | what_for
    about: what the colleague did
    asks: What did they do? | What's it for?
    values: covering my shift | fixing the payroll mess | landing the Norwood account | mentoring the interns | staying late on launch night | organizing the picnic | catching a huge typo | calming an angry customer | rewriting the handbook | running the food drive | rescuing the demo | clearing the backlog | finding the missing shipment | teaching me pivot tables | passing the audit | planning the office move
    says: it's for {} | they were brilliant {} | the reason is {} | thanks to them for {}
    answers: |
      I could name ten things but mainly {} | {}, without being asked | not the usual sales stuff, it's for {}
    changes: |
      say it's for {} instead | the reason should be {}, not {old}
  award:
    kind: text
    aka: prize | category
    about: the award
    asks: Which award? | What category?
    values: Employee of the Month | Unsung Hero | Rookie of the Year | the Golden Stapler | Above and Beyond | President's Club | Best Team Player | the Founders Medal | Safety First | Bright Idea | Customer Champion | the Lighthouse Prize | Most Improved | Rising Star | Quiet Achiever | Manager of the Quarter
    says: the award is {} | enter them for {} | the category's {} | they should win {}
    answers: |
      they won Top Seller already so {} | {} fits best | I was thinking {}
    changes: |
      change the category to {} | {} rather than {old}
    any: whichever fits best
  reward:
    kind: text
    aka: gift | catalog_item
    about: reward they want
    asks: Which reward? | What would you like?
    values: company hoodie | Starbucks card | noise canceling headphones | Yeti tumbler | movie night bundle | desk plant | Kindle Paperwhite | reserved parking pass | cast iron skillet | picnic blanket | Lego bonsai | spa voucher | mechanical keyboard | national parks pass | hot sauce sampler | weighted blanket
    says: I want the {} | I've got my eye on the {} | the reward is the {} | redeem for the {}
    answers: |
      I have too many mugs so the {} | the {}, it's for my mom | hmm, the {} I think
    changes: |
      get me the {} instead | swap the {old} for the {}
    any: surprise me
  points:
    kind: number
    range: 5 500
    aka: amount | pts
    about: number of points
    asks: How many points? | How many should I use?
    says: make it {} points | {} points | use {} of my points | worth {} pts
    answers: |
      I'd do 1000 if I could, but {} | {}, that's all I have left | is {} too stingy?
    changes: |
      change it to {} points | {} points, not {old}
  values_shown:
    kind: list
    aka: company_values | tags
    about: company values that were shown
    asks: Which values did they show? | How should I tag it?
    values: teamwork | ownership | curiosity | customer focus | grit | kindness | bias for action | integrity | attention to detail | courage | thinking big | frugality
    says: tag it {} | it showed {} | a great example of {} | file it under {}
    answers: |
      speed isn't on the list so {} | {}, definitely | I'd say {}
    changes: |
      add {} | tag {} too | take off {old} | {old} doesn't really fit | change {old} to {}
  delivery:
    kind: choice
    aka: fulfillment | how_to_get
    about: how the reward reaches them
    asks: Mail, pickup or desk drop? | How do you want to get it?
    values:
      mail: mail | home delivery | post
      pickup: pickup | collection | front desk pickup
      desk: desk drop | desk delivery | internal mail
    implies:
      mail: I never come into the office | I'm fully remote | leave it on my porch | don't send it to work
      pickup: I'll come get it | no need to send it anywhere | I pass reception every day | hold it for me downstairs
      desk: leave it by my keyboard | bring it up to my cubicle | I can't get away from my seat | not home, just put it on my chair
    says: I'd like {} | by {} please | go with {} | {} works for me
    answers: |
      {} is easiest | {}, if it's no trouble | let's do {}
    changes: |
      switch it to {} | {} instead of {old}
  is_public:
    kind: bool
    aka: post_to_feed | visible
    about: whether everyone can see it
    asks: Post it on the company feed? | Should everyone see it?
    implies:
      true: shout it from the rooftops | this shouldn't stay a secret | I want their boss to see | no reason to hide it
      false: keep it between the two of us | they'd die of embarrassment | they'd love it more without an audience | skip the feed
  message:
    kind: free
    aka: note | card_text
    about: personal message
    asks: What do you want to say? | Add a personal note?
    values: |
      You picked up the phone at 6am on a Sunday and never complained once. I owe you.
      couldn't have gotten through March without you
      Three weeks in and you already know more than I do. So glad Nina hired you!
      The client in Boston asked for you by name. That says it all.
      thanks for the 47 tiny things you do that nobody notices
      I was ready to give up on Thursday. You sat with me for two hours and we got it done. Lunch is on me.
      Best deck I have seen in ten years here, and only 9 slides.
      you make this place a lot more fun, please never leave
    says: |
      the note should read {} | tell them {} | write on the card: {} | my message is {}
remarks: |
  there's cake on the 4th floor | my work anniversary was Monday | Greg never thanks anybody
  our Chicago team is so competitive | my old job gave out pens | I've had six meetings today
unsupported: |
  can I get a raise | I want to complain about a coworker | convert my points to cash
  start my performance review | plan a farewell party | who has the fewest points
