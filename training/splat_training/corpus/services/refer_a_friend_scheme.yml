intents:
  send_referral:
    aka: invite_friend | referSomeone
    about: Refer a friend to the broadband service
    form: referrer friend friend_email reward consent relation
    reply: Invite sent. You're rewarded when they go live.
    says: |
      I want to refer someone | my mate's wifi is rubbish and I said you're good | send an invite | got a new customer for you
      refer {friend}, email {friend_email} | I'm {referrer}, recommending my {relation} {friend} | invite {friend_email} and I'll take {reward}
      my {relation} wants to switch to you, [she said to pass on her details](consent=true) | referring {friend}, [just knock it off what I owe](reward=credit)
      Hi, {referrer} here. Please invite {friend}, my {relation}, at {friend_email}. I'd like {reward} | {friend} is moving house so good time to invite, [haven't asked him yet](consent=false)
      from {referrer} to {friend_email}, one referral | want {reward} for bringing in my {relation} | {friend_email} is my {relation}, send them the offer
  chase_reward:
    aka: missing_bonus | whereIsReward
    about: Chase a referral reward that has not arrived
    form: ref_code friend joined_on amount
    reply: We'll check and reply in three days.
    says: |
      where's my reward | friend joined and I got nothing | still waiting on that bonus | you owe me for a referral
      {friend} joined {joined_on} and no {amount} yet | code {ref_code} was used but not paid | was promised {amount} for {friend} | they went live {joined_on} with {ref_code}, any sign of my bonus | missing {amount} referral
  faq_cap:
    aka: max_referrals
    about: Limit on number of referrals
    reply: Ten a year.
    says: how many people can I refer | is there a cap | can I do my whole street | yearly limit? | max I can earn | is it once only | unlimited invites?
  faq_friend_gets:
    aka: their_offer
    about: What the referred friend receives
    reply: They get their first month free.
    says: what does my friend get | is there anything in it for them | do we both benefit | do they get a discount | what's the new customer's side of the deal | why would they use my link | their bonus?
  faq_who_counts:
    aka: eligibility
    about: Who may be referred
    reply: Anyone at another address who is new to us.
    says: do ex customers count | can someone in my house be referred | are businesses eligible | could I refer myself | who qualifies | does family count | must they be brand new
  faq_public_link:
    aka: sharing_rules
    about: Posting the referral link publicly
    reply: Personal social media is fine, coupon sites aren't.
    says: can I post my link on facebook | ok to put the code on reddit | are voucher sites allowed | may I advertise my code | link in my bio ok? | can I print flyers with it | rules on sharing publicly
slots:
  referrer:
    kind: person
    aka: customer_name
    about: existing customer who refers
    asks: Referrer's name? | Whose account gets the reward? | Who are you?
    says: I'm {} | my account is under {} | say it's from {} | reward goes to {} | my own name is {}
  friend:
    kind: person
    aka: referee
    about: person being referred
    asks: Friend's name? | Who did you recommend us to? | Who's the new customer?
    says: my friend is {} | referring {} | their name's {} | the new customer is {} | I told {} about you
  friend_email:
    kind: email
    aka: invite_to
    about: the friend's email
    asks: Their email? | Where do we send the invite? | How do we reach them?
    says: their email is {} | invite {} | she's at {} | send the link to {} | he uses {}
  reward:
    kind: choice
    aka: payout
    about: form the reward takes
    asks: Which reward? | How shall we thank you? | Credit, voucher or donation?
    values:
      credit: bill credit | account credit | credit
      voucher: a voucher | a gift card | an e-voucher
      donation: a donation | the charity option | a charity gift
    implies:
      credit: take it off next month | whatever makes my bill lowest | put it towards what I owe
      voucher: something to spend at Tesco | I'd like to go shopping with it | Amazon would be nice
      donation: give it to a good cause | the most selfless one | someone else needs it more
    says: I'll take {} | reward as {} | pay me with {} | I'd prefer {} | go with {}
  consent:
    kind: bool
    aka: has_permission
    about: whether the friend agreed to be contacted
    asks: Do you have their consent? | Are they expecting us? | Did they agree to an email?
    implies:
      true: she's agreed | he asked me to send it | they're expecting it | got their permission | she's next to me nodding
      false: haven't asked | he doesn't know yet | it'd be out of the blue | no permission so far | I've not mentioned it to them
  relation:
    kind: text
    aka: how_known
    about: how they know the friend
    asks: What's your relation to them? | How do you know them? | Who are they to you?
    values: neighbour | sister | colleague | cousin | landlord | old flatmate | mother-in-law | best mate | hairdresser | uncle | boss | godson
    says: it's my {} | they're my {} | relationship is {} | I know them as my {} | the person's my {}
  ref_code:
    kind: code
    values: RAF-????% | ???%%%
    aka: invite_code
    about: referral code used
    asks: Your referral code? | What did they enter at checkout? | What's at the end of your link?
    says: code {} | they entered {} | my link ends {} | referral ID is {} | used {}
  joined_on:
    kind: date
    aka: go_live
    about: when the friend joined
    asks: When did they join? | What day were they connected? | Their start date?
    says: they joined {} | went live {} | installed {} | signed up on {} | connected {}
  amount:
    kind: money
    range: 20 150
    aka: owed
    about: reward expected
    asks: What amount were you expecting? | How much was offered? | What are you owed?
    says: I'm owed {} | offer said {} | expecting {} | should be {} | you promised {}
