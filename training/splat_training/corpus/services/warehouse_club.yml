intents:
  NEW_MEMBER:
    aka: buy_membership | joinClub
    about: Open a new club membership
    form: primary tier home_club cardholder2 auto_renew shops_for
    reply: Welcome! Get your photo taken at the member desk.
    says: |
      I want a membership | tired of borrowing my neighbor's card | how do i get in to shop, sign me up | three teenagers, I need to start buying bulk
      {tier} membership for {primary} | I'm {primary}, joining at {home_club}, second card for {cardholder2} | sign me up {tier} and [keep it renewing](auto_renew=true)
      y'all just opened in {home_club} so I want the {tier} card | [I'm buying for my restaurant](tier=business), name's {primary}, need to join
      new account for {primary} with {cardholder2} as the extra, {tier}, {home_club}, [one year only](auto_renew=false) | me and my wife {cardholder2} want to join, {tier} level
      join at {home_club}, [don't auto charge me next year](auto_renew=false) | {primary} here, just moved to {home_club} and need a card | get me {tier} and put my roommate {cardholder2} on it
  REPLACE_CARD:
    aka: lost_card | newCard
    about: Get a replacement membership card
    form: member_no primary what_happened
    reply: A new card will be at the desk.
    says: |
      lost my card | my card won't scan | need a new one, wallet got stolen | the dog chewed up my membership card
      replace card {member_no} | this is {primary}, can't find my card | {member_no} snapped in half, name {primary} | reprint for {primary} please | left my card at the pump and it's gone, number {member_no}
  CASHBACK_INFO:
    aka: rewards_faq
    about: How the annual reward works
    reply: Top-tier members get 2% back each February.
    says: how does the 2% work | when's my reward check come | is there a cap on cash back | does gas earn rewards | what do I get back on spending | do rewards expire | explain the rebate
  GUEST_RULES:
    aka: bring_guest
    about: Bringing non-members into the store
    reply: Two guests may come in, but only members can pay.
    says: can I bring a friend | can my mom come in with me | how many guests | can a non member pay | do kids count as guests | will they stop my boyfriend at the door | guest rules
  FEE_REFUND_POLICY:
    aka: guarantee
    about: Whether the membership fee is refundable
    reply: We refund the fee any time you're not satisfied.
    says: is the fee refundable | what if I never use it | money back guarantee? | would I get a prorated refund | any risk in trying for a year | do you give dues back if I hate it | satisfaction policy on memberships
  ABROAD_USE:
    aka: other_clubs
    about: Using the card at other locations
    reply: Your card works at every club worldwide.
    says: does my card work in other states | can I shop in canada | is it good at every location | on vacation, can I use the club here | valid overseas? | am I tied to one store | will the one across town let me in
slots:
  primary:
    kind: person
    aka: member_name
    about: Main account holder
    asks: Primary member's name? | Who owns the account? | Your name?
    says: I'm {} | main member is {} | account under {} | my name is {} | primary is {}
  cardholder2:
    kind: person
    aka: household_member
    about: Person getting the free second card
    asks: Who's the second cardholder? | Who else at home will shop? | Name for the extra card?
    says: second card for {} | add my husband {} | extra card goes to {} | my partner is {} | also put {} on it
  tier:
    kind: choice
    aka: level
    about: Membership level
    asks: Which tier? | Basic, Executive or Business? | What kind of card do you want?
    values:
      basic: basic | standard | everyday
      executive: executive | premium | exec
      business: business | commercial | trade
    implies:
      basic: the cheapest | just get me in the door | no perks needed
      executive: the best one you've got | the one with cash back | I want every perk
      business: I resell at my corner store | it's for my daycare company | need tax exempt buying for my firm
    says: the {} level | I want {} | make it {} | a {} card | tier should be {}
  home_club:
    kind: text
    aka: store
    about: Store they will use most
    asks: Which is your home club? | Where will you shop? | Closest store?
    values: Plano | North Tulsa | Mesa | Round Rock | Fort Wayne | Boise | Katy | Overland Park | Sparks | East Peoria | Marietta | Sioux Falls
    says: I shop in {} | home club {} | the {} store | nearest is {} | I'll mostly use {}
  auto_renew:
    kind: bool
    aka: autoRenew
    about: Renew automatically each year
    asks: Want auto-renew? | Should we bill you each year automatically? | Keep it going without asking?
    implies:
      true: turn on auto renew | just bill me yearly | I never want it to lapse | I'd forget so do it for me | set it and forget it
      false: no auto renew | ask me before charging again | one year and we'll see | I'll renew by hand | don't keep my card on file
  member_no:
    kind: code
    values: 111%%%%%%% | WC-%%%%%%
    aka: memberId
    about: Membership number
    asks: Member number? | What digits are on your last receipt? | Your account ID?
    says: member number {} | my ID is {} | receipt says {} | account {} | card number was {}
  what_happened:
    kind: free
    aka: card_issue
    about: What became of the card
    asks: What happened to it? | Why do you need another? | Lost, stolen or damaged? Tell me more.
    values: it went through the wash | purse was taken out of my car at the ballpark | barcode wore off | I think I left it in a cart last Sunday | my toddler hid it somewhere | my ex still has it and isn't giving it back | cracked it scraping ice off the windshield | it never came in the mail
    says: what happened is {} | long story, {} | need it because {} | so basically {} | the card problem is {}
  shops_for:
    kind: list
    aka: interests
    about: Departments they want offers from
    asks: What do you shop for? | Which coupons would you like? | Favorite departments?
    values: groceries | gas | tires | diapers | electronics | pet food | paper goods | patio furniture
    says: I mostly buy {} | send coupons for {} | I come for {} | interested in deals on {} | we go through a lot of {}
