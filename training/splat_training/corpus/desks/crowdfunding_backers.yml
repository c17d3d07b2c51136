intents:
  make_pledge:
    aka: BackAProject
    about: how to back a project
    says: |
      How do I make a pledge to a project? | My friend is raising money for her board game and I want to chip in. | I have picked a reward, now what do I press to become a backer? | put me down for $40 on the solar lamp
  increase_pledge:
    aka: GiveMore
    about: raise the amount
    says: |
      Can I increase my pledge before the campaign ends? | They are so near the goal that I want to go from 30 to 60. | Keep my reward the same but let me give ten dollars more | bump mine up to 100
  reduce_pledge:
    aka: GiveLess
    about: lower the amount
    says: |
      I need to reduce the amount of my pledge. | I typed 500 when I meant 50. Please correct it. | I do not want to cancel, just give a bit less | drop mine to $10
  cancel_pledge:
    aka: WithdrawBacking
    about: pull out before the end
    reply: Cancel any time before the campaign ends.
    says: |
      How do I cancel my pledge? | The campaign has three days left and I have changed my mind. Count me out. | Rather than reduce it, I want to withdraw altogether | unback the drone thing
  duplicate_pledge:
    aka: BackedTwice
    about: two pledges to one project
    says: |
      I seem to have made a duplicate pledge. | The same comic is listed two times under things I have backed. | I wanted to increase it but it created a second one beside the first | backed it twice by accident
  when_am_i_charged:
    aka: CollectionDate
    about: when money is taken
    reply: You pay only when the campaign succeeds.
    says: |
      When am I charged for backing something? | Payday is the 28th. Does the money leave now or at the end? | If I make a pledge today, which day do you collect it? | do u take it right away
  pledge_payment_failed:
    aka: CollectionError
    about: the money could not be collected
    says: |
      The payment for my pledge failed, how can I fix it? | You wrote that you could not collect and I have seven days to sort it. | The project was funded but my card got declined | backing shows errored, want to retry
  pledge_payment_pending:
    aka: CollectionInProgress
    about: collection is still processing
    says: |
      My pledge payment is still pending after three days. | The campaign closed Sunday and my page still says collecting. | It has not failed, it is only showing processing. Is that okay? | my $75 is stuck in progress
  charged_wrong_amount:
    aka: BilledSumDiffers
    about: the sum taken differs
    says: |
      I was charged the wrong amount for this project. | My confirmation says 45 in total but 72 was taken. | I reduced my pledge in time and you still collected the old sum | debit doesnt match what i agreed
  unrecognised_charge:
    aka: UnknownDebit
    about: a charge the user cannot place
    says: |
      I do not recognise a charge from your site. | I have never backed anything in my life, so why did you take $90? | There is a payment to you on my statement and no pledge I know of | whats this 25 from you guys
  backer_fees:
    aka: CostOnTopOfPledge
    about: whether backers pay fees
    reply: Backers pay no platform fee.
    says: |
      Are there any fees for backers? | If I give fifty, will your site add something on top for itself? | Am I charged a commission besides the pledge? | any platform surcharge for supporters
  maximum_pledge:
    aka: BackingCap
    about: the most one may give
    reply: The maximum is 10,000 dollars.
    says: |
      What is the maximum I can pledge? | I would like to put twenty thousand into my nephew's film. Is that permitted? | Is there a ceiling on how far I can increase it? | upper limit per backer
  change_reward:
    aka: PickOtherPerk
    about: choose a different reward
    says: |
      Can I change the reward I selected? | I picked the paperback but now I prefer the signed hardcover. | Leave my pledge amount alone and swap me to the T-shirt tier | switch me to deluxe edition
  reward_sold_out:
    aka: PerkAllGone
    about: a limited reward is gone
    says: |
      The reward I want is sold out, will there be more? | The early bird is greyed and says none left. Any chance for me? | I tried to change tiers but all 100 spots are taken | collectors box all gone, waitlist?
  reward_delayed:
    aka: PerkBehindSchedule
    about: the reward has not shipped on time
    says: |
      My reward is delayed by many months. | They estimated March, it is now October, and manufacturing is still going on. | The creator posts updates but keeps pushing the shipping date | a year late and not dispatched yet
  reward_lost_in_post:
    aka: ShippedPerkNeverCame
    about: a shipped reward never came
    says: |
      I think my reward got lost in the post. | It was sent six weeks ago and the tracking stopped in Leipzig. | Production was not delayed, they mailed it, but it never reached me | marked shipped in may, no parcel
  reward_damaged:
    aka: PerkArrivedBroken
    about: the reward came broken
    says: |
      My reward arrived damaged this morning. | I opened the box and half the miniatures are snapped. | It is the right item, but the post crushed it | the lamp came cracked
  wrong_reward_received:
    aka: GotOtherPerk
    about: a different reward came
    says: |
      I received the wrong reward from the creator. | I backed the blue backpack and a red wallet has come. | Nothing is damaged but this is the basic set and I chose deluxe | got size S, picked XL
  shipping_countries:
    aka: WherePerksAreSent
    about: where rewards can be sent
    says: |
      Which countries can rewards be shipped to? | I live in Zambia. If I back this, can they deliver here? | My address is in Sri Lanka, is that a supported destination? | do they send to NZ
  update_shipping_address:
    aka: NewDeliveryDetails
    about: change the delivery address
    says: |
      How do I update my shipping address? | I have moved from Denver to Austin since I backed this. | I filled the survey with the wrong house number and need to fix it | send it to my office instead
  survey_not_received:
    aka: NoBackerQuestionnaire
    about: the survey has not come
    says: |
      I have not received my backer survey. | Everyone in the comments has been asked their size and colour except me. | The creator says address forms went out, but my inbox has none | no questionnaire yet
  survey_link_expired:
    aka: QuestionnaireClosed
    about: the survey has closed
    says: |
      My survey link has expired before I answered. | I found the questionnaire late and it says responses are closed. | I received the form but the deadline passed while I was away | too late to pick my colour it says
  project_missed_goal:
    aka: FundingUnsuccessful
    about: the target was not reached
    reply: Nobody pays if the goal is missed.
    says: |
      What happens now that the project missed its goal? | They only raised sixty percent by the deadline. Where does that leave me? | Will I be charged if the campaign falls short of target? | it didnt get funded, now what
  project_suspended:
    aka: CampaignHaltedByStaff
    about: the platform stopped a project
    says: |
      Why was the project I backed suspended? | The page has a banner saying your integrity team stopped the funding. | It had passed its goal and then you shut it down | smart ring campaign frozen by the site
  creator_not_responding:
    aka: MakerGoneSilent
    about: the creator does not answer
    says: |
      The creator is not responding to my messages. | I have written four times since June and heard nothing from them. | I asked the project owner about my reward and he ignores me | makers gone totally silent
  request_refund:
    aka: MoneyBackAfterCollection
    about: ask for collected money back
    says: |
      I want to request a refund from this project. | The money was taken in January, but I no longer want the thing. Give it back. | It is too late to cancel since I have been charged, so can I be repaid? | want my $120 returned
  refund_not_arrived:
    aka: RepaymentOverdue
    about: an issued refund has not come
    says: |
      My refund has not arrived after two weeks. | The maker says he sent my money back on the 2nd, but I see nothing. | My request was approved and I am still waiting for the amount | shows refunded, not credited
  pledge_anonymously:
    aka: HideMyName
    about: back without being named
    reply: Tick Hide my name at checkout.
    says: |
      Is it possible to pledge anonymously? | It is my ex's campaign and I would rather she never knew it was me. | Can my name be hidden from the creator and other backers? | keep me off the supporters list
unsupported: |
  How do I launch my own campaign? | Do I get shares in the company? | Recommend me some good board games | I forgot my password | Is my support tax deductible? | How do I stop your newsletter?
