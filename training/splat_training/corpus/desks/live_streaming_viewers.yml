intents:
  coins.prices:
    aka: TokenPackCosts
    about: what coin packs cost
    reply: 100 coins cost 1.29.
    says: |
      What are the prices of the coin packs in my country? | I would like to have about a thousand to throw around tonight. What will that cost me? | Is it cheaper to purchase coins on the website than in the app? | how much for 500 tokens
  coins.purchase_declined:
    aka: RechargeRefused
    about: buying coins was refused
    says: |
      My coin purchase was declined although there is money on the card. | Each time I try to recharge, a red box tells me to use another method. | I am nowhere near the spending limit, but checkout refuses to sell me a pack. | top up rejected 3 times
  coins.purchase_pending:
    aka: RechargeProcessing
    about: a coin order is still processing
    says: |
      My coin purchase has been showing as pending for two hours. | I recharged before the show began and the order still has a clock beside it. | It was not declined, it only says processing. Should I wait or try again? | top up stuck in progress
  coins.wrong_amount_added:
    aka: RechargeShort
    about: fewer coins came than were bought
    says: |
      The wrong amount of coins was added after I paid. | I chose the pack of 1400 and my total only went up by 700. | The purchase completed, but I am 200 short of what the price list promised. | paid for 5000 got 500
  coins.charged_twice:
    aka: RechargeDoubleBilled
    about: one pack was billed twice
    says: |
      I was charged twice for a single pack of coins. | I recharged only one time yesterday, but two debits of 799 have gone from my side. | The right amount was added, yet you billed me for it two times. | double payment for one top up
  coins.spending_limit:
    aka: DailyRechargeCap
    about: the most one may spend
    reply: You can spend 500 dollars a day.
    says: |
      Is there a spending limit on coins for each day? | There is a big battle on Saturday. What is the most I am allowed to put in? | How much can I purchase in a week before you stop me? | max recharge per day
  coins.unauthorised_purchase:
    aka: RechargeNotMine
    about: someone else bought coins
    says: |
      There is an unauthorised coin purchase on my account from last night. | My nine year old took my phone and spent $300 without my knowing. | I was charged for three packs while I was asleep, and it was not me. | i never made these top ups
  gift.how_to_send:
    aka: TipAStreamer
    about: how to give a virtual gift
    reply: Tap the gift box during a stream.
    says: |
      How do I send a gift to a streamer I like? | Everyone is throwing roses and lions on the screen and I want to join in. | I have bought my coins, so what do I press to give her something? | how to tip the host
  gift.not_delivered:
    aka: TipNeverShowed
    about: a sent gift did not reach the streamer
    says: |
      The gift I sent was not delivered to the streamer. | I gave him a rocket, there was no animation, and he says he got nothing. | My coins were taken but the rose never appeared on her side. | sent a galaxy and it vanished
  gift.sent_to_wrong_streamer:
    aka: TippedOtherHost
    about: a gift went to the wrong person
    says: |
      I sent a gift to the wrong streamer, can you move it? | The feed scrolled just as I tapped, and some stranger got my lion. | It was delivered alright, but to her opponent in the battle and not to her. | meant it for Ayo, went to Mike
  subscription.benefits:
    aka: SubPerks
    about: what subscribing gives
    reply: You get emotes, a badge and no ads.
    says: |
      What benefits do I get with a channel subscription? | I already follow him for free. What would be different if I paid monthly? | Does subscribing come with a badge and emotes, or only fewer ads? | tier 2 perks?
  subscription.cancel:
    aka: EndSub
    about: end a channel subscription
    says: |
      I want to cancel my subscription to one of the channels. | She hardly goes live anymore, so I do not wish to keep paying every month. | Please make sure there is no renewal for DJ Kemi after this month. | unsub me from that chess guy
  subscription.renewal_failed:
    aka: SubRebillError
    about: a renewal did not go through
    says: |
      The renewal of my subscription failed and I want to keep it going. | You wrote that you could not collect this month's five dollars for my favourite channel. | I did not cancel, the automatic payment simply did not go through. | monthly rebill bounced
  subscription.badge_missing:
    aka: SubIconAbsent
    about: the subscriber badge is not shown
    says: |
      My subscriber badge is missing even though I am paid up. | I have supported him for a year and the little star by my name has gone. | The renewal worked, but in chat I appear with no icon like everybody else. | wheres my 6 month crown
  chat.banned_from_channel:
    aka: StreamerBarredMe
    about: one channel barred the user
    says: |
      I have been banned from chat in one channel and think it is unfair. | Her moderator kicked me out over a joke and now I can never write there. | My account is not suspended, only this one streamer has shut me out. | how do i appeal to his mods
  chat.message_not_sending:
    aka: CommentsFail
    about: comments fail to post
    says: |
      My chat messages are not sending in any stream today. | I type a comment, press enter, and it spins for a while and disappears. | Nobody has banned me, but whatever I write gives a network error. | comments wont post anywhere
  chat.block_user:
    aka: MuteAViewer
    about: stop seeing another user
    says: |
      How can I block a user who is bothering me in chat? | One man follows me from room to room with insults and I want him out of my sight. | I do not need him banned, I just never want to see his messages. | mute troll_99 for me
  stream.buffering:
    aka: VideoKeepsFreezing
    about: video keeps stopping to load
    says: |
      Every stream keeps buffering even though my wifi is strong. | The picture freezes every ten seconds with a circle turning in the middle. | The chat moves along fine but the video stops and starts all the time. | so choppy tonight, cant watch
  stream.blocked_in_country:
    aka: RegionLockedBroadcast
    about: a broadcast is not shown in the user's region
    says: |
      Why is this stream blocked in my country when others work? | My cousin in Dubai is watching the cricket, but here it says unavailable in your area. | The device is supported, yet this one broadcast says it is region restricted. | cant see the final from canada, geo locked
  stream.replay_expired:
    aka: PastBroadcastTooOld
    about: a recording is no longer kept
    reply: Replays are kept for 14 days.
    says: |
      The replay I wanted to watch has expired, can you bring it back? | I saved last month's cooking show for later and now it says too old to view. | It is not blocked, the recording just passed its time and was removed. | vod from june timed out
  stream.alerts_missing:
    aka: NoGoLiveNotices
    about: go-live notices do not come
    says: |
      My alerts are missing whenever a stream I follow begins. | She was live for three hours yesterday and my phone never told me. | I have a subscription and the bell is on, but I get no notifications. | never get pinged when he starts
  account.suspended:
    aka: SitewideBan
    about: the whole account is disabled
    says: |
      My account has been suspended and I do not know what I did. | When I open the app it says I broke community rules and signs me out. | This is not one channel, I am banned from the entire platform. | 30 day sitewide ban, why
  account.delete:
    aka: EraseProfile
    about: remove the account for good
    says: |
      I would like to delete my account and all of its data. | I waste too many nights here and want my profile gone for ever. | Do not just cancel my subscriptions, erase everything you have on me. | close my profile permanently
  age_check.why_needed:
    aka: ReasonForAgeProof
    about: why age must be proved
    reply: Only adults may send gifts.
    says: |
      Why is an age check needed when I only want to watch? | I am a grandmother of four. For what reason must I prove that I am an adult? | What does my date of birth have to do with sending a gift? | why do u want my id
  age_check.pending:
    aka: AgeProofWaiting
    about: age proof is still being reviewed
    says: |
      My age check is still pending after four whole days. | I sent a photo of my licence on Sunday to show I am 25 and have heard nothing. | It has not been rejected, but my proof of birth date is still in review. | still waiting to be confirmed as 18+
  age_check.rejected:
    aka: AgeProofRefused
    about: age proof was refused
    says: |
      My age check was rejected even though I am thirty years old. | Your face scan has decided that I am a child, which is ridiculous. | After a week pending, you said my ID does not prove I am an adult. | 18+ proof refused again
  voucher.already_redeemed:
    aka: CodeUsedBefore
    about: a code shows as used
    says: |
      The app says my voucher has already been redeemed by somebody. | I bought the card at Walmart today, scratched it, and it shows as used. | I got no coins from this code, so how can it have been claimed before? | new code says spent
  app.supported_devices:
    aka: WhereCanIWatch
    about: which devices have the app
    reply: Phones, browsers, Roku and Android TV.
    says: |
      Which devices is your app supported on at the moment? | My eyes are tired of the small phone. Can I watch on my Samsung television? | Is it possible to open a stream on a PS5 or a Roku? | any version for huawei
unsupported: |
  How do I start broadcasting myself? | Who is the most popular streamer? | Can I advertise my shop here? | How do I change my display name? | Do you sell hoodies? | Can you give me her phone number?
