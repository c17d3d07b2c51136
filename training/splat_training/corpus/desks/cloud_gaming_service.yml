intents:
  faq.supported_countries:
    aka: ServiceRegions
    about: where the service operates
    says: |
      Which countries is your service supported in? | I stay in Nairobi. Can somebody from here sign up and play? | My device is fine, but have you launched in India yet? | available in peru?
  faq.supported_devices:
    aka: WhatItRunsOn
    about: which screens can run it
    says: |
      What devices are supported for streaming games? | I only have a 2017 MacBook Air. Would that be good enough? | If I have a controller, can I play straight on my LG TV? | works on ipad?
  faq.supported_controllers:
    aka: CompatibleGamepads
    about: which gamepads work
    reply: Xbox and PlayStation pads both work.
    says: |
      Which controllers are supported by your app? | I am thinking of buying a DualSense. Would it work with you? | Can a Switch Pro pad be used on any device? | racing wheels compatible?
  faq.required_internet_speed:
    aka: BandwidthNeeded
    about: how fast the connection must be
    reply: You need at least 15 Mbps.
    says: |
      What internet speed is required to play? | My home line is 20 megs. Is that going to be enough? | How fast must my wifi be to avoid lag at 4K? | min mbps for 1080p
  faq.membership_prices:
    aka: TierCosts
    about: what memberships cost
    says: |
      What are the prices for each membership? | I am on the free one now. How much would the top tier set me back? | What do I pay monthly for the plan that skips the queue? | ultimate yearly cost
  faq.session_time_limit:
    aka: MaxPlayLength
    about: how long one sitting may last
    reply: Sessions last up to six hours.
    says: |
      Is there a time limit on each session? | Our raids take five hours. Can I stay on that long in one go? | On the free membership, how long may I play at a stretch? | max length of one sitting
  session.stuck_in_queue:
    aka: WaitingForRig
    about: waiting for a free machine
    says: |
      I have been stuck in the queue for an hour. | It says 340 gamers ahead of me and the number is not going down. | I cannot even launch yet because I am still waiting for a rig | position 12 since forever
  session.launch_failed:
    aka: StartupError
    about: the game errors on starting
    says: |
      My session failed to launch three times today. | I hit Play on Fortnite, see the logo, and get error 0x800B. | I get through the queue and then it says could not start | game never boots, just an error box
  session.disconnected:
    aka: KickedMidGame
    about: play is cut off midway
    says: |
      I keep getting disconnected in the middle of my session. | Halfway through a match I am thrown back to the home screen. | I was well inside the time limit and it dropped me after ten minutes | booted out mid boss fight again
  stream.input_lag:
    aka: DelayedControls
    about: actions respond late
    says: |
      There is terrible input lag when I play. | I press jump and my guy moves half a second afterwards. | The controller is detected but every move arrives late | aiming feels super delayed
  stream.blurry_picture:
    aka: PixelatedVideo
    about: the image is poor
    says: |
      The picture is very blurry on my stream. | Everything looks like mush and I cannot read the subtitles. | There is no lag, but the image turns into big squares | looks like 240p on my monitor
  stream.no_sound:
    aka: AudioMissing
    about: there is no audio
    says: |
      There is no sound in any of my games. | Guns are firing and people are talking, but I hear nothing at all. | The picture is perfect, only it is totally silent | audio dead on headphones and speakers
  controller.not_detected:
    aka: GamepadIgnored
    about: a gamepad is not seen
    says: |
      My controller is not detected by the app. | The Xbox pad is paired and lit up, yet no button does anything. | It is on your supported list but the game only sees my keyboard | says connect a gamepad, it IS connected
  game.check_availability:
    aka: IsTitleInCatalogue
    about: whether a title is offered
    says: |
      How can I check if a game is available? | I would only join for Baldur's Gate 3. Do you have it? | Is Elden Ring included with the basic membership? | got GTA V?
  game.removed_from_catalogue:
    aka: TitlePulled
    about: a title is no longer offered
    says: |
      Why was my game removed from the catalogue? | I was playing Hades all last month and now it says no longer offered. | My save is still listed but the title itself has left the service | you pulled Far Cry? is it coming back
  game.save_missing:
    aka: ProgressLost
    about: saved progress is gone
    says: |
      My save is missing when I load the game. | Sixty hours of Witcher, and tonight the only option is start new. | After I was disconnected, all my progress was gone | my level 40 character vanished
  store_link.how_to:
    aka: ConnectSteam
    about: how to connect a game store
    reply: Open Settings, Connections and sign in.
    says: |
      How do I link my game store account? | I own two hundred titles on Steam. How do I bring them in here? | Where do I connect Epic so my catalogue shows up? | steps to hook up ubisoft
  store_link.failed:
    aka: SteamConnectionError
    about: connecting a store ends in an error
    says: |
      The store link failed with an unknown error. | I sign in to Steam, approve it, and get sent back with something went wrong. | I know how to connect Epic, it just refuses each time | xbox account wont attach, error 403
  store_link.wrong_account:
    aka: ConnectedOtherProfile
    about: the wrong store profile is connected
    says: |
      I linked the wrong store account by mistake. | My little brother was signed in to Steam, so now I see his library. | The link worked, but it is my old Epic profile and not my main | attached my alt, need to swap
  membership.cancel:
    aka: EndSubscription
    about: end the membership
    says: |
      I want to cancel my membership this month. | I finally bought a gaming PC, so I do not need you anymore. | The price is too high now, please stop renewing me | end my sub
  membership.upgrade_not_applied:
    aka: PaidStillOldTier
    about: a paid upgrade has no effect
    says: |
      My membership upgrade has not been applied. | I paid for Ultimate last night and my profile still says Free. | The payment succeeded but I am still on the basic rigs | bought top tier, nothing changed
  payment.declined:
    aka: ChargeRefused
    about: payment was refused
    says: |
      My payment was declined at the checkout. | I am trying to give you money and it keeps saying try another card. | I cannot upgrade because the transaction is refused | mastercard rejected twice
  payment.duplicated:
    aka: BilledTwice
    about: charged twice
    says: |
      My payment was duplicated this month. | I can see 19.99 going out to you two times on the 5th. | I have one membership but two identical charges | double debit, pls fix
  day_pass.buy:
    aka: Get24HourAccess
    about: buy one day of access
    reply: Day passes are on the Plans page.
    says: |
      How do I buy a day pass? | I am only free this Saturday and want to pay for just that. | Can I get 24 hours without taking a membership? | one day access please
  day_pass.expired_early:
    aka: ShortChangedHours
    about: a day pass ended too soon
    says: |
      My day pass expired earlier than it should. | I paid for 24 hours at 8pm and it was over by midnight. | I should not have to buy another, the first ran out after six hours | one day ticket ended way too soon
  voucher.invalid:
    aka: CodeNotRecognised
    about: a code is not recognised
    says: |
      The site says my voucher is invalid. | I typed the sixteen characters from my router box and it says no such thing. | It does not say expired, just that the code is not recognised | gift code doesnt exist apparently
  voucher.wrong_region:
    aka: CodeForOtherCountry
    about: a code is for another country
    says: |
      My voucher is for the wrong region, can you swap it? | My uncle bought the card in Canada and it will not redeem here in Ireland. | The code is valid but only for accounts in another country | US gift card, EU account, help
  account.age_verification_why:
    aka: ReasonForBirthdateCheck
    about: why age must be proved
    reply: Some games are restricted to adults.
    says: |
      Why do I need age verification to play? | I am 43. What is the point of making me prove I am an adult? | What does my date of birth have to do with launching a game? | why ask for id just for Doom
unsupported: |
  How do I beat the second boss? | Can I install mods? | I want to add a friend | Can I broadcast to Twitch from here? | I am a developer and want to list my game | Where are my screenshots kept?
