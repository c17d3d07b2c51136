intents:
  supported_devices:
    aka: compatiblePlatforms
    about: which hardware and systems the app runs on
    says: |
      Which devices can I install your VPN on? | My son gave me his old Chromebook. Do you make a version for that? | Before I buy a plan, I want to know if there is an app for Fire TV Stick | will it run on ubuntu or only windows and mac
  device_limit:
    aka: maxSimultaneousConnections
    about: how many devices may be online at once
    reply: Six devices can be connected at once.
    says: |
      What is the maximum number of devices on one account? | We are five in the house and everyone has a phone. Can all use it together? | If my laptop and TV are connected, is there still room for a third one? | how many gadgets at the same time
  unrecognised_device:
    aka: strangerInSessionList
    about: the account lists a device that is not the user's
    says: |
      There is a device on my account that I do not recognise. | I only own Apple things, so why is a Galaxy S21 showing in my dashboard? | I hit the limit because of some Windows PC that was never mine | Got an alert that a tablet in Minsk signed in as me. Who is that?
  remove_old_device:
    aka: deauthoriseHardware
    about: take one's own former device off the account
    says: |
      How do I remove my old device from the account? | I sold my laptop yesterday and it is still signed in. Kindly log it out. | I want to free a slot under the limit by dropping my broken phone | take the office iPad off my list please
  server_countries:
    aka: availableExitLocations
    about: the places where servers are offered
    says: |
      In which countries do you have servers? | I am abroad for studies and need to appear as if I am in Kenya. Possible? | Is Brazil supported as a location I can pick from the list? | do you have anything in Tokyo or Osaka
  connection_failed:
    aka: cannotConnectError
    about: the tunnel never starts and shows an error
    says: |
      The connection fails every time I try to start the VPN. | I press the big button and straight away it turns red with error 809. | Tried four different servers and each one says unable to connect | Since morning it is giving handshake error, I have not been able to get on even once.
  connection_keeps_dropping:
    aka: frequentDisconnects
    about: it connects but cuts out repeatedly
    says: |
      Why does my connection keep dropping every few minutes? | It works for ten minutes, goes off, comes back, and goes off again all day. | Speed is fine but I got kicked off three times during one Zoom call | vpn turns itself off whenever my screen locks
  slow_speed:
    aka: poorThroughput
    about: browsing is slow while connected
    reply: Try the nearest server with WireGuard.
    says: |
      My internet speed is very slow with the VPN on. | I get 300 Mbps without you and about 8 with you. Is that normal? | The connection stays up but every page takes a full minute to load | downloads are crawling on the Frankfurt one
  wrong_location_shown:
    aka: geolocationMismatch
    about: sites see a different place from the one chosen
    says: |
      Websites are showing the wrong location for the server I chose. | I picked Toronto but Google thinks I am in Romania. | Your server is labelled as one country and my IP lookup gives another | selected London, getting all the ads and prices in Dutch
  streaming_site_blocked:
    aka: proxyDetectedByVideoService
    about: a video service refuses VPN traffic
    says: |
      My streaming service is blocked whenever the VPN is on. | Netflix says I seem to be using an unblocker and will not play anything. | The location is right, but iPlayer still detects you and refuses me | hulu proxy error again, any fix?
  account_suspended:
    aka: bannedForAbuse
    about: the provider has disabled the account
    says: |
      Why has my account been suspended without any warning? | I got a mail saying I violated your terms and can no longer use the service. | You blocked me for suspicious activity although I have paid until June. | Login page says this user is disabled. I did nothing wrong, please restore me.
  verification_email_missing:
    aka: noSignupConfirmation
    about: the sign-up email has not come
    says: |
      I never received the verification email after signing up. | It told me to check my inbox an hour ago and there is nothing, not even in spam. | How can I click a link when you have not sent me one? | registered with yahoo address, still no mail from you
  verification_link_expired:
    aka: staleActivationUrl
    about: the sign-up link came but is too old
    reply: Request a fresh link from the login page.
    says: |
      The verification link says that it has expired. | I registered Friday, only clicked today, and the page says I am too late. | The email arrived alright but the button in it is no longer valid | activation url timed out, need a fresh one
  plan_prices:
    aka: subscriptionCost
    about: what each plan costs
    says: |
      What are the prices of your different plans? | I am on a tight budget. How much would two years set me back? | Once the trial is over, what will I pay per month? | yearly rate in rupees please
  free_trial_terms:
    aka: tryBeforeBuying
    about: whether there is a trial and how long it lasts
    reply: New customers get seven days free.
    says: |
      Do you offer a free trial, and how long is it? | I would like to test it for some days before spending any money. | Can I try the full plan first without paying? | is the no-cost period 7 days or 30
  payment_declined:
    aka: checkoutRejected
    about: the purchase was refused
    says: |
      My payment was declined when I tried to subscribe. | I have entered my details three times and checkout keeps saying use another method. | The coupon applied fine but then you refused my Visa | Money is there in my account but your site is rejecting the transaction.
  payment_pending:
    aka: orderStillProcessing
    about: the purchase is neither confirmed nor refused
    says: |
      My payment has been pending since last night. | I bought a year this morning and the order page still shows a little hourglass. | It was not declined, it just says awaiting confirmation. Should I wait? | order stuck on processing for 6 hrs
  duplicate_charge:
    aka: billedTwice
    about: the same purchase was charged more than once
    says: |
      I have a duplicate charge for my subscription this month. | You took $12.99 on Monday and then another $12.99 one minute later. | I made only one payment but two have gone out to you | page froze so i clicked again, now debited two times
  renewal_price_higher:
    aka: introRateEnded
    about: the renewal cost more than the first term
    says: |
      Why is my renewal price so much higher than before? | Last year I paid 39 dollars and today you have taken 99 for the same thing. | The charge for my second term is nearly triple the first. Explain please. | how come it jumped up in year two
  turn_off_auto_renewal:
    aka: stopRecurringBilling
    about: let the subscription end with the current term
    reply: Switch it off under Account, Billing.
    says: |
      How can I turn off auto renewal on my account? | I will use it until March, but after that please do not bill me again. | No refund needed, I only want the plan to stop when this month ends | cancel my subscription going forward
  request_refund:
    aka: moneyBackGuarantee
    about: ask for money back
    says: |
      I would like to request a refund for my subscription. | I bought it ten days ago and have no use for it. Please return my money. | The speed is not the issue, I changed my mind and want my $60 back | claiming the 30 day guarantee
  refund_not_received:
    aka: reimbursementOverdue
    about: a promised refund has not arrived
    says: |
      My refund was approved but I have not received it. | Your agent promised my money back two weeks ago and I am still waiting. | You accepted my request on the 3rd, so where is the $60? | reversal mail came but amount not yet credited
  coupon_invalid:
    aka: promoCodeRejected
    about: a discount code is not accepted
    says: |
      Checkout is telling me that my coupon is invalid. | I typed TECH70 exactly like the YouTuber said and got a red error. | The price will not go down, it says no such discount code exists | promo from the podcast isnt being accepted
  referral_months_missing:
    aka: friendBonusNotAdded
    about: free time for inviting someone was not added
    says: |
      The free months for my referral are missing from my account. | My cousin joined through my invite last week, yet my end date has not moved. | She used my link and her payment went through, so where is my reward? | brought in three friends, got nothing
  get_dedicated_ip:
    aka: buyStaticAddress
    about: obtain a fixed personal address
    says: |
      How do I get a dedicated IP with my subscription? | My employer needs me to come from the same address every day. Can you arrange it? | Can I add a static IP to my plan that nobody shares? | want a fixed address only for me
  logging_policy:
    aka: whatActivityIsStored
    about: what usage records are kept
    reply: We keep no browsing records.
    says: |
      What is your policy on keeping logs of users? | If somebody asked you which websites I visited, would you have anything to give them? | Do you store my connection times or my real IP? | can your staff see my browsing history
  exclude_app_from_tunnel:
    aka: splitTunnelling
    about: let chosen apps bypass the VPN
    says: |
      How do I exclude one app from the VPN tunnel? | I want my browser protected but my games to go through normal internet. | Can Teams use my regular connection while everything else stays covered? | where is the split tunneling setting
  accepted_payment_methods:
    aka: waysToPay
    about: which ways of paying are taken
    reply: We take cards, PayPal and Bitcoin.
    says: |
      Which payment methods do you accept for subscriptions? | I don't own a card. Is there some other way I could buy this? | Is UPI supported at checkout for the yearly plan? | do you take bitcoin
unsupported: |
  Do you sell an antivirus as well? | I want to apply for a job in your support team | Can I switch the app to dark mode? | Who owns your company? | How do I open a port for my game server? | Please send an invoice with my company name
