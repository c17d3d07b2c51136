intents:
  join_loyalty_scheme:
    aka: EnrolRewards
    about: becoming a member
    says: |
      I want to join the loyalty scheme | cashier keeps asking if I'm a member and I suppose I should be | sign me up so I can start earning points | enrol me
  leave_loyalty_scheme:
    aka: CloseMembership
    about: ending membership
    says: |
      how do I leave the scheme | don't shop with you any more, shut it all down | I joined last year and now want out, never mind the points | close my rewards account
  points_balance:
    aka: HowManyDoIHave
    about: the current total
    says: |
      points balance | how much have I built up so far | before I redeem, what's my total | am i at 5000 yet
  points_history:
    aka: ActivityStatement
    about: past earning and spending
    says: |
      show my points history | list what I got on each visit since June | not just the balance, every transaction please | rewards statement for last month
  points_value:
    aka: faq_worth_in_money
    about: what points are worth
    reply: 100 points are worth one dollar.
    says: |
      what's the value of a point | what does 2,400 come to in dollars | is my balance worth much in real money | 1000 pts = ?
  points_earn_rate:
    aka: faq_how_many_per_dollar
    about: how many points spending brings
    says: |
      what's the earn rate | if I spend fifty bucks how many do I get | do I collect one point or two per dollar | pts per litre of fuel
  points_excluded_products:
    aka: faq_non_qualifying_goods
    about: goods that earn nothing
    reply: Tobacco, lottery and formula earn no points.
    says: |
      which products are excluded | do cigarettes count | is there anything in store that doesn't earn | lotto tickets eligible for points?
  claim_missing_points:
    aka: AddFromReceipt
    about: crediting a shop that was not recorded
    says: |
      claim missing points | forgot to scan on Saturday but I kept the receipt | my balance didn't go up at all after yesterday's shop | $140 at Parramatta never credited
  bonus_points_not_applied:
    aka: PromoMultiplierFailed
    about: only base points were given
    says: |
      bonus points weren't applied | it was triple weekend and I only got the normal amount | activated the offer, bought the coffee, got base points but not the extra 500 | wheres my 10x
  points_expiry_date:
    aka: faq_use_by_when
    about: when points will lapse
    says: |
      when do my points expire | if I save them until next Christmas will they still be there | how long does my balance last | any lapsing soon?
  reinstate_expired_points:
    aka: RestoreLapsed
    about: getting lapsed points back
    says: |
      reinstate my expired points | I was in hospital for months and they all timed out. Any chance of having them back? | missed the expiry date by two days, please restore them | undo the lapse
  points_stolen:
    aka: UnrecognisedRedemption
    about: someone else spent the points
    says: |
      my points were stolen | 8000 spent in Perth and I've never been there | history shows a redemption that wasn't me | hacked, rewards drained
  redeem_points_at_checkout:
    aka: MoneyOffShop
    about: spending points on shopping
    says: |
      redeem points at checkout | can I knock ten dollars off today's groceries with what I've saved | want to use my balance at the till | pay with pts
  convert_points_to_air_miles:
    aka: FrequentFlyerSwap
    about: turning points into airline miles
    says: |
      convert points to air miles | I'd rather put them towards a flight | transfer my balance to my frequent flyer | 4000 over to Qantas
  donate_points:
    aka: GiveToCharity
    about: giving points to a cause
    says: |
      donate my points | I never use them, could a good cause have them | transfer the balance to a charity | give 2000 to Red Cross
  transfer_points_to_member:
    aka: GiftToFriend
    about: sending points to another person
    says: |
      transfer points to another member | my daughter's short this week, can she have 3000 of mine | one-off gift to a friend's card, not linking households | send 500 to Raj
  link_household_accounts:
    aka: FamilyPooling
    about: collecting together
    says: |
      link our household accounts | husband and I want everything going in one pot from now on | can my flatmate's card share a balance with mine | family pooling
  unlink_household_member:
    aka: SplitSharedAccount
    about: removing someone from a shared account
    says: |
      unlink a household member | we've separated and I don't want him sharing my rewards | my son's leaving home, split his card from ours | take Maria off the pool
  replace_loyalty_card:
    aka: NewKeyFob
    about: getting a new card
    says: |
      I need a replacement loyalty card | dog ate my little keyring tag | card's gone missing, post me another | lost my fob
  loyalty_card_not_scanning:
    aka: BarcodeWontRead
    about: the till cannot read the card
    says: |
      my card won't scan | self serve just beeps red when I hold my phone up | the replacement you sent doesn't read at the till | barcode not recognised
  activate_bonus_offer:
    aka: LoadBooster
    about: switching on a promotion
    says: |
      activate my bonus offer | email says I have to boost before I shop, do that for me | switch on the double points deal | load all boosters
  member_price_not_given:
    aka: ChargedFullShelfPrice
    about: the member discount did not come off
    says: |
      didn't get the member price | yellow ticket said $4 for club and I paid $6.50 | Card scanned fine but I was charged full whack. | no club discount on the Finish tablets
  tier_status:
    aka: MyLevel
    about: the current level and progress
    says: |
      what tier am I | am I silver or gold these days | how many more points until the next level | close to platinum?
  tier_benefits:
    aka: faq_level_perks
    about: what each level gives
    reply: Gold gets free delivery and monthly discounts.
    says: |
      what are the tier benefits | is there any advantage in being gold | what perks come with platinum status | silver vs gold
  tier_downgraded:
    aka: LostMyLevel
    about: the member dropped a level
    says: |
      why was I downgraded | been gold six years and today it says bronze | my benefits vanished and status dropped a level | demoted??
  birthday_reward:
    aka: AnnualTreat
    about: the birthday gift
    says: |
      is there a birthday reward | turning 40 on Thursday, do I get anything | any bonus for my bday | free cake on my big day?
  refer_a_friend:
    aka: InviteLink
    about: inviting others for a reward
    says: |
      refer a friend | do I get something for bringing my sister in | my mate wants to join, what's my invite code | referral link
  fuel_discount_voucher:
    aka: CentsOffPetrol
    about: the petrol discount
    reply: Spend $30 for 4c off a litre.
    says: |
      how does the fuel voucher work | can I fill the ute up cheaper after a big shop | do members get money off petrol | 4c a litre docket
unsupported: |
  what time does the Bondi store shut | the mince I bought was off | do you sell phone chargers | car park gave me a fine | any weekend jobs going | which aisle is tahini
