intents:
  bid_place:
    aka: makeABid
    about: bidding on a lot
    says: |
      place a bid | put me down for 60 on the brass telescope | nothing automatic, just one bid of $45 | 120 on lot 88
  bid_retract:
    aka: takeBackBid
    about: withdrawing a bid
    says: |
      retract my bid | typed 1500 when I meant 150, undo it | I placed a bid on the wrong lot | pull me out of lot 12
  bid_set_automatic_maximum:
    aka: proxyBidding
    about: letting the site bid up to a limit
    says: |
      set an automatic maximum | I'll be asleep at the end, keep me in front up to 300 | whenever I'm outbid go higher for me, limit $90 | proxy to 500
  bid_increment:
    aka: faq_step_size
    about: the smallest raise
    reply: Steps are 5% of the current price.
    says: |
      what's the bid increment | why does it jump in tens | what is the least I can raise by when I place one | step size above $1000?
  bid_history:
    aka: whoBidWhat
    about: seeing past bids on a lot
    says: |
      show the bid history | how many people have gone for this vase and at what amounts | list every bid placed on lot 40 | earlier bids w timestamps
  bid_blocked:
    aka: notAllowedToBid
    about: the site refuses the user's bids
    says: |
      I'm blocked from bidding | says I don't meet this seller's requirements | every time I place one I get account restricted | why am i barred from lot 7
  outbid_alerts:
    aka: notifyWhenOvertaken
    about: notices when someone bids higher
    says: |
      turn on outbid alerts | text me the moment somebody beats my price | don't raise it automatically, only tell me if I lose the lead | notify if overtaken
  report_shill_bidding:
    aka: priceRigging
    about: suspected fake bids
    says: |
      report shill bidding | I reckon the owner's using a second account to push the price up | history shows the same zero feedback user on all his lots, it's rigged | fake bidders on lot 19
  reserve_set:
    aka: addFloorPrice
    about: putting a reserve on a lot
    says: |
      set a reserve | I don't want Dad's medals going for under 400 | start bids at $1 but add a hidden minimum | floor of 250 on my lot
  reserve_lower:
    aka: reduceFloorPrice
    about: reducing an existing reserve
    says: |
      lower my reserve | I was greedy asking at least 800, I'd let it go at 600 | the reserve I set is too high | drop the floor to 90
  reserve_not_met:
    aka: endedBelowFloor
    about: bidding fell short of the reserve
    says: |
      what does reserve not met mean | I was the top bidder yet it says unsold | bids finished lower than the reserve, now what | highest offer but no win??
  auction_end_time:
    aka: whenDoesItClose
    about: when bidding closes
    says: |
      when does the auction end | how long is left on the Leica | what time is the last moment to bid | lot 5 closes when
  auction_extended:
    aka: faq_anti_sniping
    about: why the clock added time
    reply: Late bids add two minutes.
    says: |
      why was the auction extended | clock hit ten seconds then jumped back to two minutes | end time keeps moving later | is there anti sniping overtime
  auction_end_early:
    aka: pullMyLot
    about: a seller stops the sale
    says: |
      end my auction early | dropped the teapot I'm selling so I need to stop it now | it has bids but I want to withdraw my lot | close my sale today not sunday
  auction_relist:
    aka: runItAgain
    about: offering an unsold lot again
    says: |
      relist my item | nobody wanted the stamps, give them another week | missed the reserve so put it up again | rerun lot 31
  watchlist_add:
    aka: saveLot
    about: saving a lot
    says: |
      add to my watchlist | want to keep an eye on this one | not bidding yet, just save it for me | watch the Moorcroft bowl
  watchlist_remove:
    aka: unsaveLot
    about: unsaving a lot
    says: |
      remove from watchlist | gone off that painting, stop showing it in my saved things | clear the ended auctions I'm watching | unwatch 77
  buy_it_now:
    aka: instantPurchase
    about: buying at a fixed price
    says: |
      can I buy it now | don't want to wait six days, I'll take it at the asking price | skip the bidding and purchase outright | BIN on the typewriter
  won_pay_for_lot:
    aka: settleWinnings
    about: paying after winning
    says: |
      pay for the lot I won | the mirror's mine! how do I settle up | auction ended with me on top, where's checkout | pay lot 14
  won_back_out:
    aka: regretAfterWinning
    about: not wanting a won lot
    says: |
      I won but want to back out | never thought I'd get it and now I can't afford it | too late to retract, it's ended, but I don't want the thing | cancel my win
  winner_has_not_paid:
    aka: deadbeatBuyer
    about: a seller awaits payment
    says: |
      winner hasn't paid | my rug sold a week ago and not a cent from the guy | top bidder is ignoring my invoice | non paying buyer
  second_chance_offer:
    aka: sellToRunnerUp
    about: offering to the next bidder
    says: |
      send a second chance offer | can the runner up have it at her price | winner backed out so offer it to the next bidder | go to the underbidder
  buyers_premium:
    aka: faq_fee_on_hammer
    about: the fee on top of the winning bid
    reply: We add 15% to the hammer price.
    says: |
      what's the buyer's premium | hammer was 200, why's the bill 230 | do I pay a percentage on top if I win | BP rate
  condition_report:
    aka: askAboutFlaws
    about: details of a lot's state
    says: |
      request a condition report | any chips or restoration on the jug | before I bid, how worn is the binding | flaws on lot 62?
  provenance:
    aka: ownershipHistory
    about: where a lot came from
    says: |
      what's the provenance | who owned this sketch before | is there a documented history tracing it to the artist's estate | which collection is lot 9 from
  get_valuation:
    aka: whatIsMineWorth
    about: estimating the user's item
    says: |
      I'd like a valuation | found a sword in the attic, is it worth anything | what might my Lalique fetch at auction | appraise my coins
  past_sale_prices:
    aka: realisedResults
    about: what earlier lots fetched
    says: |
      look up past sale prices | what did that Eames chair go for in May | results for auctions that ended last year | hammer price archive
  collect_lot_in_person:
    aka: localPickup
    about: picking up a won lot
    says: |
      can I collect in person | it's a huge dresser and I live nearby, I'll bring a van | already paid for what I won, when can I fetch it | pickup for lot 14
unsupported: |
  change my email | is there an android app | how do I train as an auctioneer | site in Spanish? | delete my data | can I advertise on your homepage
