intents:
  join_trust:
    aka: take_membership | becomeMember
    about: Take out membership of the historic houses trust
    form: member category postcode visited gift_aid
    reply: Thank you for joining. Cards arrive within ten days.
    says: |
      I should like to join | we visit so often it's silly paying each time | membership please | want a card for the castles and gardens
      {category} membership for {member} | loved {visited} and want to join, we're at {postcode} | {member}, {postcode}, joining [with Gift Aid](gift_aid=true)
      [me and my husband](category=joint) would like cards after seeing {visited} | in the queue at {visited}, quick, {category} membership
      Dear Trust, I am {member} of {postcode}. Following a day at {visited} I'd like {category} membership, and [I do pay UK tax](gift_aid=true)
      {category} pls, [not a taxpayer](gift_aid=false) | [I want to pay once and be done for ever](category=life), name {member} | send {category} cards to {postcode} | the guide at {visited} talked me into joining. {member}
  moved_house:
    aka: update_address | changeDetails
    about: Change the address held on a membership
    form: supporter_no old_addr new_addr
    reply: Our records are updated.
    says: |
      we've moved | change my address | the magazine's still going to our old house | downsizing next month, amend your records
      moved from {old_addr} to {new_addr} | member {supporter_no}, now at {new_addr} | we've left {old_addr} | send post to {new_addr} in future | new address for {supporter_no}
  faq_parking:
    aka: member_parking
    about: Whether members park free
    reply: Yes, scan your card at the machine.
    says: is parking free for members | do I need a car sticker | must we pay and display | does it cover coastal car parks | how do I scan for parking | motorhomes park free too? | car park included?
  faq_prebook:
    aka: need_booking
    about: Whether members must book visits
    reply: Only for special events.
    says: do members need to book | can we just turn up | are there timed slots | reserve ahead on bank holidays? | could we be turned away when busy | is prebooking still a thing | walk in ok?
  faq_forgot_card:
    aka: no_card
    about: Visiting without the card
    reply: Reception can look you up.
    says: left my card at home | will you let me in without it | is a photo of the card ok | cards not arrived and we go tomorrow | can staff look me up | is there a digital pass | will the welcome email do for entry
  faq_where_money_goes:
    aka: use_of_funds
    about: What subscriptions pay for
    reply: Conservation of our houses, gardens and coast.
    says: where does my money go | what do subs pay for | how much goes on admin | are you a charity | does it fund restoration | can I see your accounts | who benefits from fees
slots:
  member:
    kind: person
    aka: lead_member
    about: Name of the lead member
    asks: Member's name? | To whom am I speaking? | What should the card say?
    says: I am {} | in the name of {} | card should read {} | my name is {} | lead member {}
  category:
    kind: choice
    aka: memb_type
    about: Membership category
    asks: Which category? | Who is it to cover? | Individual, joint, family or life?
    values:
      individual: individual | single | solo
      joint: joint | couple | dual
      family: family | household | parents-and-children
      life: life | lifetime | lifelong
    implies:
      individual: only me | I go on my own | one adult for the year
      joint: my wife and I | the two of us | myself and my partner
      family: us and the three children | the kids come too | two adults plus our brood
      life: the dearest one | never want to renew again | until I pop my clogs
    says: we'd like {} | the {} sort | category {} | make it {} | a {} membership
  postcode:
    kind: postcode
    aka: pc
    about: Home postcode
    asks: Your postcode? | Which postal area do you live in? | Postcode for the cards?
    says: postcode {} | we're at {} | I live at {} | post to {} | home is {}
  visited:
    kind: text
    aka: property
    about: Property that prompted them to join
    asks: Which property did you visit? | Where did you last go? | Which place should get the credit?
    values: Ashcombe Hall | Dunmere Castle | the Old Mill | Harlow Abbey | Penwyn Gardens | Blackthorn Manor | Gull Point lighthouse | the Roman villa | Lydford Priory | Weaver's Cottage | Stanway Park | the tin mine
    says: we visited {} | just been to {} | credit it to {} | spent Sunday at {} | our last trip was {}
  gift_aid:
    kind: bool
    aka: giftAid
    about: Whether Gift Aid may be claimed
    asks: May we claim Gift Aid? | Are you a UK taxpayer? | Can we reclaim tax on this?
    implies:
      true: add Gift Aid | I pay UK tax | do claim the extra 25p | HMRC takes plenty off me | I'm on PAYE
      false: no Gift Aid | I don't pay tax | my pension's under the threshold | I'm taxed abroad | please don't claim anything
  supporter_no:
    kind: code
    values: HT%%%%%%% | %%%-%%%-%%%
    aka: membership_no
    about: Supporter number
    asks: Supporter number? | What's printed under the barcode? | Your reference?
    says: supporter number {} | card says {} | ref {} | we're member {} | my number is {}
  old_addr:
    kind: address
    aka: previous_address
    about: Address they have left
    asks: Old address? | Where were you before? | What do we have on file?
    says: we were at {} | old address {} | leaving {} | no longer at {} | used to live at {}
  new_addr:
    kind: address
    aka: current_address
    about: Address they have moved to
    asks: New address? | Where are you now? | Where should post go?
    says: now at {} | moved to {} | new address is {} | our new home is {} | redirect to {}
