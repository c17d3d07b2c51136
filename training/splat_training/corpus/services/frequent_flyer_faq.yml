intents:
  retro.claim:
    aka: claim_miles | add_flight
    about: Claim miles for a past flight
    form: member_no airline origin dest flown cabin
    reply: Your claim is in. Allow a week.
    says: |
      I want to claim for a past flight | please credit a trip I took | forgot to give my number at check-in, can add the flight now? | submit a claim, I have the boarding pass with the date
      credit my {origin} to {dest} flight | I flew {airline} to {dest} {flown} in {cabin}, please add it | claim for {flown}, member {member_no} | {airline}, {origin}-{dest}, {flown}, claim
      hi, came back from {origin} {flown} and [had the flat bed](cabin=business), can help me put in the claim | add my {cabin} trip on {airline} to {member_no} | landed in {dest} {flown} and want to claim it | file a claim for the {airline} leg out of {origin}
  shop.redeem:
    aka: order_reward | spend
    about: Order a reward from the catalogue
    form: member_no reward surname gift_wrap interests
    reply: Your reward is ordered.
    says: |
      I want to order something from the catalogue | use my miles on merchandise | let me redeem an item | got a lot to burn, want to get a product
      redeem the {reward} | one {reward} for member {member_no} | surname {surname}, I'd like the {reward} and [it's a present so make it pretty](gift_wrap=true) | {member_no}, {surname}, {reward}
      not flying much this year so might as well take the {reward}, [plain box can already](gift_wrap=false) | order the {reward} and send me offers on {interests} | redeem an item under {surname} | spend my miles on the {reward} lah
  miles.balance:
    aka: bal | how_many
    about: Where to see the miles balance
    reply: It's at the top of the app's home page.
    says: how many have I got | where to see my total | check my points | what's in my account now | can I get a statement | want to know how much I've saved up | show my current tally
  miles.expiry:
    aka: validity | use_by
    about: When miles expire
    reply: Three years after they are earned.
    says: do they run out | how long are points good for | is there a use-by date | will I lose them if I don't fly | which ones lapse first | got a batch ending soon or not | how to keep them alive
  miles.reinstate:
    aka: expired | revive
    about: Getting expired miles back
    reply: You can restore them within six months, for a fee.
    says: they lapsed last month, can I have them back | logged in and the whole lot had been forfeited | can pay to restore or not | missed the deadline by two days | nobody warned me and now they're gone | any way to revive dead points | I was in hospital when they ran out
  miles.posting:
    aka: how_soon | credit_time
    about: How soon miles appear after a flight
    reply: Within three days, or two weeks for partners.
    says: just landed, when will they show | how many days to be credited | is it instant | do partner flights take longer to appear | should I wait before chasing | how soon after the trip can I use them | do they come in after each leg or at the end
  miles.short:
    aka: too_few | earn_rate
    about: Why a flight earned fewer miles than expected
    reply: Discount fares earn a share of the distance.
    says: I got only a quarter of the distance | why so little for such a long trip | my colleague on the same plane earned double | it credited but the amount looks low | do promo fares give less | the calculator promised more | thirteen hours for this tiny amount ah
  miles.buy:
    aka: top_up | purchase
    about: Buying miles
    reply: You can buy them in blocks of 1,000.
    says: I'm a bit short, can pay cash for the rest | do you sell points | what's the price per thousand | any bonus if I purchase now | is there a cap on how many I can get with money | need a few more for a ticket and no time to fly | how to top up
  miles.pool:
    aka: family | combine
    about: Combining miles within a household
    reply: Up to six relatives can share a pool.
    says: can my wife and I put ours together | my kids have small amounts sitting there | is there a household account | who counts as a relative for sharing | want everyone's to go in one pot | can I use my father's with mine | how to link the family
  acct.merge:
    aka: two_accounts | duplicate
    about: One person has two memberships
    reply: We'll merge them into the older number.
    says: I signed up twice by accident | got two numbers, both mine | found an old membership in my maiden name | my own points are split across logins | travel agent opened another one for me | can make my two profiles into one | which of my cards should I keep
  tier.qualify:
    aka: next_level | reach_gold
    about: What it takes to reach the next tier
    reply: Gold takes 50,000 status miles in a year.
    says: how do I get to gold | how far am I from the next level | how many sectors to move up | what counts towards elite | do hotel points help me climb | fastest way to platinum | what's the threshold for silver
  tier.drop:
    aka: downgraded | lost_status
    about: Why a member's tier went down
    reply: Tiers are reviewed each year on the last 12 months.
    says: I was gold and now I'm silver | why has my card changed to the basic colour | you demoted me | ten years elite and suddenly nothing | can I get a grace period, I just missed requalifying | my level fell overnight | app shows a lower rank than last week
  tier.match:
    aka: status_match | challenge
    about: Matching status held with another airline
    reply: Send your other card for a 90-day match.
    says: I'm top level with your competitor, will you honour it | can I bring my status over | do you do challenges for switchers | what proof of my other elite card do you need | company changed carriers and I don't want to start from zero | give me the same rank I have elsewhere | any fast track for rival programme members
  tier.perks:
    aka: benefits | what_i_get
    about: What each tier gives
    reply: Extra baggage, priority boarding and more.
    says: what do I get as silver | is gold worth it | any extra baggage with my level | do I board first | what's the difference between the ranks | free seat selection included or not | list my privileges
  lounge.guest:
    aka: plus_one | lounge
    about: Bringing someone into the lounge
    reply: Gold members may bring one guest.
    says: can my husband come in with me | do children count as my plus one | how many people can I bring inside | must my friend be on the same flight | can pay for an extra person at the door | travelling with my boss who has no status, can he sit with me before boarding | can my helper enter also
  award.none:
    aka: no_seats | waitlist
    about: No reward seats can be found
    reply: Try other dates or join the waitlist.
    says: every date shows sold out for points | seats for cash but none for miles, why | when do you release redemption space | will my waitlist clear | are school holidays blacked out | can never find anything for four people | searched the whole year and nothing
  award.fees:
    aka: surcharge | taxes
    about: Why a reward ticket still costs money
    reply: Taxes and carrier charges are paid in cash.
    says: thought it was free, why must I pay | what's this cash part on my redemption | can points cover the airport tax | the fuel levy is nearly the normal fare | why is checkout asking for money as well | which routes have lower add-on charges | break down the extra on my reward ticket
slots:
  member_no:
    kind: code
    aka: ffn | member_id
    about: membership number
    asks: What's your membership number? | Member ID, please?
    values: |
      %%%%%%%%% | ??%%%%%%% | %%% %%% %%%
    says: member number {} | my account is {} | membership {} | frequent flyer no. {}
    answers: old card was 4471002, new one is {} | wait ah, open the app, {} | should be {}
    changes: membership number is {}, sorry | my ID is {} not {old}
  airline:
    kind: text
    aka: carrier
    about: airline that operated the flight
    asks: Which airline did you fly? | Who operated the flight?
    values: Lufthansa | ANA | Air New Zealand | Thai | Ethiopian | EVA Air | United | Swiss | Scoot | Turkish Airlines | Copa | Air India | LOT | Bamboo Airways | Virgin Australia | TAP Portugal
    says: I flew {} | it was on {} | operated by {} | the carrier was {}
    answers: booked through Qantas but the plane was {} | {}, quite good actually | boarding pass says {}
    changes: the airline was {}, sorry | I flew {}, not {old}
  origin:
    kind: city
    aka: from
    about: city of departure
    asks: Where did you fly from? | Departure city?
    says: from {} | took off from {} | out of {} | boarded in {}
    answers: I live in Penang but flew from {} | {}, the red-eye | started at {}
    changes: I departed from {} actually | it left from {}, not {old}
  dest:
    kind: city
    aka: to
    about: city of arrival
    asks: Where did you fly to? | Arrival city?
    says: to {} | landed in {} | going to {} | bound for {}
    answers: supposed to be Manila but we ended up in {} | {}, for a wedding | all the way to {}
    changes: the destination was {} | I landed in {} rather than {old}
  flown:
    kind: date
    aka: flight_date
    about: date of the flight
    asks: When did you fly? | Date of the flight?
    says: I flew {} | the flight was {} | travelled {} | departed {}
    answers: booked for the 3rd but delayed to {} | passport stamp says {} | {}, if not wrong
    changes: flight date should be {} | I travelled {}, not {old}
  cabin:
    kind: choice
    aka: travel_class
    about: cabin flown
    asks: Which cabin? | Economy, premium or business?
    values:
      economy: economy | coach
      premium: premium economy | premium
      business: business | business class | biz
    implies:
      economy: right at the back, knees squashed | cheapest seat | nothing fancy, row 58 | cattle class
      premium: one step up from the back | wider seat but no bed | the in-between cabin | not the cheapest, not the front
      business: had the flat bed | champagne and my own pod | turned left at the door | slept lying down the whole way
    says: in {} | seated in {} | a {} ticket | cabin was {}
    answers: company paid, so {} | {}, as usual | ticket says {}
    changes: the cabin was really {} | I sat in {}, not {old}
  reward:
    kind: text
    aka: item
    about: catalogue item to order
    asks: Which item would you like? | What do you want to redeem?
    values: cabin trolley | noise cancelling headphones | rice cooker | model A350 | leather passport holder | Dyson fan | spa voucher | Go Anywhere backpack | batik scarf | air fryer | tea sampler | kids' pilot costume | 20000 mAh power bank | Sleep Tight travel pillow | set of wine glasses | Instax Mini 12
    says: I want the {} | the item is the {} | redeem for the {} | send the {}
    answers: not enough for the iPad so the {} | my mother's been eyeing the {} | the {}, if still got stock
    changes: change the item to the {} | the {} instead of the {old}
    any: any item that uses them up
  surname:
    kind: last_name
    aka: last_name
    about: member's surname
    asks: Surname on the account? | Your family name?
    says: surname {} | family name is {} | last name {} | under the surname {}
    answers: husband is Koh but I kept {} | {}, same as passport | just {}
    changes: surname should be {} | family name is {}, not {old}
  gift_wrap:
    kind: bool
    aka: wrap
    about: whether the item is gift wrapped
    asks: Would you like it gift wrapped? | Shall we wrap it?
    implies:
      true: it's a present so make it pretty | ribbon and all | I'm hopeless at wrapping, you do it | can't hand it over in a brown carton
      false: plain box can already | it's only for myself | save the paper | I'll happily wrap it at home
  interests:
    kind: list
    aka: offer_topics
    about: topics on which the member wants offers
    asks: What would you like offers about? | Which topics interest you?
    values: golf | fine dining | beach holidays | electronics | skiing | car hire | family travel | wine | city breaks | concerts | duty free beauty | hotel deals
    says: send me offers on {} | I'm into {} | keep me posted about {} | promos for {}
    answers: no more cruises please, just {} | mostly {} these days | maybe {}, don't spam me
    changes: offers on {} also | add {} to my interests | stop the {old} promos | not into {old} any more | send {} offers instead of {old}
    any: any topic also can
remarks: I've been a member since 2009 | my colleague Wei flies every week | the laksa at Terminal 3 is good | I watched four movies on the way | taxi home cost me 40 dollars | my daughter studies in Perth
unsupported: check me in for my flight | my suitcase didn't arrive | do I need a visa for Vietnam | order a vegetarian meal | is my flight delayed | apply as cabin crew
