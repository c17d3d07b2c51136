intents:
  listing/create:
    aka: sellSkin
    about: putting a skin up for sale
    says: |
      How do I create a listing for my knife? | I've quit playing and want to turn my gloves into money. | My inventory is showing, now how do I put something up for sale? | wanna sell my AK Redline
  listing/reprice:
    aka: changeAskingAmount
    about: changing the asking price
    says: |
      Can I reprice a listing that's already live? | Nobody is biting at eighty dollars, make it seventy. | Don't remove it, I just want to ask for more. | typed 15 meant 150 on my AWP
  listing/remove:
    aka: takeOffSale
    about: taking a skin off sale
    says: |
      Please remove my listing. | I've decided to keep the Karambit, so it's not for sale now. | Cancel the sale ad before anybody makes an offer. | delist all my stickers
  listing/limit:
    aka: maxItemsOnSale
    about: how many skins may be on sale
    reply: Up to 500 at once.
    says: |
      What's the limit on active listings? | I have 900 cases. Can all be on sale together? | How many can I create before you stop me? | max items up at once
  listing/fee:
    aka: sellerCommission
    about: the commission on a sale
    reply: We take five percent.
    says: |
      What is the fee when my listing sells? | If my knife goes for $200, how much of that do you keep? | Before any payout, what commission comes off a sale? | ur cut on sales?
  offer/make:
    aka: proposePrice
    about: proposing a lower price
    says: |
      How do I make an offer on a skin? | He wants $90 and I'd like to propose 75. | Can I haggle on a listing and not pay the full price? | bid 40 for that Deagle
  offer/cancel:
    aka: retractBid
    about: taking back a proposal
    says: |
      I want to cancel the offer I sent. | I proposed $60 last night but found a better one, take it back. | The seller didn't accept yet so withdraw my bid. | undo my 120 bid
  offer/accept:
    aka: agreeToBid
    about: agreeing to a buyer's proposal
    says: |
      How do I accept an offer from a buyer? | Someone proposed $45 for my gloves and that's fine by me. | I don't need to reprice, I'll just take his bid. | say yes to the 300
  offer/expiry:
    aka: bidLifetime
    about: how long a proposal stays open
    reply: Offers last 24 hours.
    says: |
      When does an offer expire? | If the seller stays silent, how long does my bid remain open? | How many hours do I have to accept? | do bids time out
  item/not_delivered:
    aka: purchaseNeverCame
    about: a bought skin has not come
    says: |
      The item I bought was not delivered. | I paid six hours ago and the seller has sent nothing. | There's no trade hold on it, yet my purchase never came. | wheres my Butterfly knife, money is gone
  item/wrong:
    aka: differentSkinSent
    about: a different skin came
    says: |
      I received the wrong item. | I paid for Factory New and this one is Battle-Scarred. | It was delivered, but it's not the pattern shown in the listing. | bought M4A4 got M4A1
  item/refund:
    aka: undoPurchase
    about: money back after a change of mind
    says: |
      Can I get a refund on an item I don't like? | It looks ugly in game and I'd like my money back. | Nothing is wrong with it, I only clicked buy by accident. | regret the gloves, reverse the purchase
  item/trade_hold:
    aka: cooldownLock
    about: the waiting lock on a skin
    reply: Traded items lock for seven days.
    says: |
      Why is there a trade hold on my item? | My new knife has a padlock and a seven day countdown. | It was delivered but I can't pass it on until Tuesday, why? | when does the cooldown end
  inventory/not_loading:
    aka: emptyBackpack
    about: the user's skins do not show
    says: |
      My inventory is not loading on your site. | I own 200 skins and your page shows an empty grid. | I did link Steam but none of my stuff appears. | backpack spins forever
  steam/link:
    aka: connectGameProfile
    about: connecting a game profile
    says: |
      How do I link my Steam account? | It's asking for a trade URL to connect my game profile, where does it go? | What do I connect so you can read my inventory? | hook up my gaming profile
  steam/unlink:
    aka: disconnectGameProfile
    about: disconnecting a game profile
    says: |
      I need to unlink my Steam. | That's my brother's game profile attached, please detach it. | Keep my account here but break the link to Valve. | disconnect my old gaming profile
  payout/request:
    aka: cashOutEarnings
    about: how to take out earnings
    says: |
      How do I request a payout? | My knife sold and now I want that money in real life. | I'm over the minimum, where's the cash out button? | send me my $340 earnings
  payout/minimum:
    aka: smallestCashOut
    about: the least that can be taken out
    reply: The minimum is $10.
    says: |
      What is the minimum payout? | I've earned only four dollars. Is that enough to take out? | How much must I have before I can request my money? | smallest cash out?
  payout/maximum:
    aka: largestCashOut
    about: the most that can be taken out
    says: |
      What's the maximum payout per day? | My Dragon Lore sold for nine grand. Can I take it all in one go? | Is there an upper limit on cashing out? | biggest withdrawal allowed
  payout/fee:
    aka: cashOutCharge
    about: the charge for taking out earnings
    says: |
      Is there a fee on payouts? | Do you keep anything when I take my earnings out? | I've paid the listing commission, does cashing out cost more? | charge for withdrawing 100
  payout/pending:
    aka: cashOutWaiting
    about: a payout has not finished
    says: |
      My payout has been pending for five days. | I cashed out my sales on Monday and I am still waiting. | It hasn't failed, it just sits on processing. | when do i see the $80 i withdrew
  payout/failed:
    aka: cashOutBounced
    about: a payout did not go through
    says: |
      My payout failed and I don't know why. | I tried to take out my earnings and they bounced back to the site. | It was pending and now it says unsuccessful. | withdrawal error, third time
  kyc/submit:
    aka: sendIdentityProof
    about: how to prove identity
    says: |
      Where do I submit my KYC documents? | I have my passport here, how do I show you it's me? | I want a higher maximum, so walk me through the ID check. | steps to get verified
  kyc/why:
    aka: identityProofReason
    about: why identity proof is needed
    reply: The law requires it for sellers.
    says: |
      Why do you need KYC from me? | It's only game cosmetics, what do you want my passport for? | Explain the reason I must submit a selfie. | id for pixels, how come
  kyc/pending:
    aka: identityUnderReview
    about: the identity check is unfinished
    says: |
      My KYC is still pending. | I sent my licence four days ago and nobody has looked at it. | Not rejected so far, but how much longer is the ID review? | verification stuck on checking
  kyc/rejected:
    aka: identityRefused
    about: the identity proof was refused
    says: |
      Why was my KYC rejected? | You said my PAN card photo is not acceptable. | Each time I submit my ID it comes back declined. | face check failed again
  account/banned:
    aka: tradingBlocked
    about: the site has blocked the user
    says: |
      My account was banned and I did nothing. | I log in and see a notice that I'm permanently barred from trading. | My KYC was fine, so why have you suspended me? | appeal my suspension
  account/hacked:
    aka: someoneGotIn
    about: someone else used the account
    says: |
      I think my account has been hacked. | I woke up and all my skins were sold from a login in another country. | Someone else got in and made a payout request. | email changed and it wasnt me
unsupported: |
  Will this knife go up in value? | Do you sponsor streamers? | My game keeps crashing | how do i rank up faster | Is there an affiliate scheme? | Do you sell gaming mice?
