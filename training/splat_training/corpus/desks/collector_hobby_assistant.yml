intents:
  search_collectible:
    aka: FindItemInCatalogue
    says: |
      Search the catalogue for Amazing Spider-Man 300 | There was a Lego pirate ship in the late eighties, can you pull it up? | Look up the Penny Red, I'm not adding it to anything | Show me Hot Wheels Redlines from 1968
  identify_coin:
    aka: WhatCoinIsThis
    says: |
      Identify the coin in this photo | I dug up a small copper disc with a hole and a king's head on it | Never mind the value, which country is this silver piece from? | One anna, 1944, wavy edge, what is it?
  identify_stamp:
    aka: WhatPostageIsThis
    says: |
      Can you identify this blue stamp? | Grandpa's old envelope has a tiny giraffe picture marked Tanganyika, which issue is it? | It was in a box of coins, perforated, says Helvetia 10 | Which Gandhi postage is this?
  get_item_value:
    aka: WhatsItWorth
    says: |
      What's the value of a first edition Charizard? | I found my old Game Boy boxed in the attic, am I rich? | Before I sell, what does a 1921 Morgan dollar go for? | How much is a Jordan rookie worth?
  check_authenticity:
    aka: RealOrFake
    says: |
      Check if this signed Pele shirt is authentic | The hologram looks blurry and I worry I've been cheated | The seller says it's graded, but is certificate 4471902 genuine? | Is this Funko a knockoff?
  submit_for_grading:
    aka: GetConditionCertified
    reply: Your submission form is ready.
    says: |
      Submit my Mickey Mantle card for grading | I want PSA to put these three in slabs with an official number | Send X-Men 94 from my collection off to CGC | Get the gold sovereign certified by NGC
  add_to_collection:
    aka: LogNewPiece
    says: |
      Add the 1977 Luke Skywalker to my collection | I picked up Tintin in Tibet today, record that I own it | The Mewtwo from my wishlist has arrived, put it in Binder 2 | Log Lego 10294 under Big Sets
  remove_from_collection:
    aka: DeleteOwnedPiece
    says: |
      Remove Batman 404 from my collection | I gave the Hornby engine to my grandson, so it's no longer mine | I added the Kennedy half twice, delete one | Take Snorlax out of Binder 1
  create_collection:
    aka: NewAlbum
    says: |
      Create a collection called Cricket Cards | I've begun keeping matchboxes and need a fresh place for them | Make an empty album named Biafra Issues, I'll add things later | New shelf, Vintage Barbies
  rename_collection:
    aka: ChangeAlbumTitle
    says: |
      Rename my Misc collection to Enamel Pins | Dad's Stuff is a silly title, it should say Railway Badges | The album I created yesterday has a typo in its name, make it Pokemon | Call Box 3 Silver Age instead
  share_collection:
    aka: ShowAlbumToFriend
    says: |
      Share my stamp collection with Harold | Imran doesn't believe I own all 151, let him see | Send Bea a link to Manga Shelf so she can pick a trade | Let the club view my Dinky Toys
  get_missing_items:
    aka: GapsInSet
    says: |
      Which items am I missing from the Base Set? | I'm close to finishing the 2022 Panini album, what's left? | List the state quarters that aren't in my collection | Gaps in my Asterix run
  add_to_wishlist:
    aka: WantThisOneDay
    reply: It's on your wishlist.
    says: |
      Add the Millennium Falcon set to my wishlist | I can't afford a Black Lotus now but one day I want it | No bid for now, just note the Steiff bear as wanted | Put Action Comics 252 on Dream Finds
  find_auction:
    aka: UpcomingSales
    says: |
      Find coin auctions happening this month | Is anything going under the hammer at Bonhams for toy lovers? | Where could I bid on old maps next week? | Next Heritage comics sale
  place_bid:
    aka: OfferOnLot
    reply: Your bid is in.
    says: |
      Place a bid of 85 dollars on lot 212 | Someone has gone above me on the tin robot, go to 140 | In tonight's auction put me in for 6000 rupees on the Mughal mohur | Max 300 on the Corgi Batmobile
  retract_bid:
    reply: Your bid has been withdrawn.
    aka: TakeBackOffer
    says: |
      Retract my bid on the Beano annual | I typed 900 when I meant 90, undo it quickly | The offer I placed on lot 47 should be withdrawn | Pull me out of the Meccano lot
  get_auction_result:
    aka: DidIWin
    says: |
      What was the auction result for lot 310? | It closed while I was asleep, is the Rolleiflex mine? | Did my bid on the Zulu beadwork win? | Hammer price on yesterday's Inverted Jenny
  sell_item:
    reply: Buyers can now see your listing.
    aka: ListForSale
    says: |
      Sell my spare Pikachu for 40 dollars | I need the space, so find a buyer for the Scalextric at 120 | List Hulk 181 from my collection on eBay | Put the Beanie Babies up at ten each
  propose_trade:
    aka: OfferSwap
    says: |
      Propose a trade to Kenji, my Gengar for his Lugia | I have two Messi stickers and Tayo has a spare Mbappe, set it up | I won't sell, but ask Ruth if she'd swap for my Penny Black | Offer Al my Boba Fett for his Yoda
  accept_trade:
    reply: The swap is agreed.
    aka: AgreeToSwap
    says: |
      Accept the trade that Monica sent | Vik's offer of two commons for my foil works for me | Tell Jorge I agree to what he proposed | It's a deal on Sam's Optimus swap
  rate_seller:
    aka: LeaveDealerFeedback
    says: |
      Rate the seller RetroRita five stars | CardKing99 posted it bent in a thin envelope, one out of five | Give the dealer from last week's auction a four | Top marks for Mumbai Numismatics
  follow_seller:
    aka: WatchDealer
    says: |
      Follow the seller OldTownToys | Whenever Pete's Comics lists something new I want to know | That dealer is highly rated, keep me updated on her stock | Subscribe to StampsOfAfrica
  find_convention:
    aka: FairsAndMeetups
    says: |
      Find comic conventions in Texas this summer | I'd like to spend a weekend in a hall full of model train people | Any collector fairs near Birmingham? I'll get tickets myself | When is the next Lagos Comic Con?
  buy_convention_ticket:
    aka: GetFairPass
    says: |
      Buy two tickets for the Gen Con convention | Get my son and me into Brickworld on Saturday | Purchase a weekend badge for the fair you found | One VIP pass, MCM London
  find_hobby_shop:
    aka: LocalCollectorStore
    says: |
      Find a hobby shop near Pasadena | I'm in Leeds for the day and want to browse Warhammer in person | Is there a walk-in store for coins around Fort, Mumbai? | Closest place that stocks Yu-Gi-Oh
  get_release_date:
    aka: WhenDoesItComeOut
    says: |
      What's the release date of the next Magic set? | I saw a leak of the Lego Shire, how long must I wait? | When does One Piece volume 110 hit the shops? | Launch day for the new Royal Mint 50p
  preorder_item:
    aka: ReserveBeforeLaunch
    reply: Reserved for launch day.
    says: |
      Preorder the new Gundam kit for me | The Zelda amiibo isn't out till May but I want mine locked in | Reserve one booster box ahead of release | Put my name on Saga 73 before it ships
  get_storage_tips:
    aka: HowToPreserve
    says: |
      Give me storage tips for old comics | It's very humid in Chennai and my first day covers are spotting | How should I keep a coin collection from tarnishing? | Sleeves or toploaders for the long term?
unsupported: |
  Set an alarm for seven | What's a good name for a puppy? | Directions to the airport | Order me a burrito | How tall is Kilimanjaro? | Turn up the heating
